"""What the playground's table asks of the engine: the text and the table are one scenario."""

import json
from random import Random

import pytest

from destiny_rules.playground.calls import respond

NEWEST = "arh-1.07"
POSITION = """\
Given Player 1 has Darth Vader (AW 10)
And Player 2 has Rey (AW 38)
And the Darth Vader die shows 3 melee"""
STRIKE = f"{POSITION}\nWhen Player 1 resolves the Darth Vader die on Rey"


def call(name, **values):
    return json.loads(respond(name, json.dumps(values)))


def look(text, picks=(), *, line=1, edition=NEWEST, by_chance=False):
    return call(
        "look", text=text, edition=edition, line=line, picks=picks, seed=1, by_chance=by_chance
    )


def take(text, *labels):
    sight = look(text)
    for label in labels:
        offered = [option["label"] for option in sight["play"]["decision"]["options"]]
        sight = look(sight["text"], [*sight["play"]["picks"], offered.index(label)])
    return sight


def card_in(layout, card_id):
    return next(card for card in layout["position"]["cards"] if card["id"] == card_id)


def arranged(text, change, line=1):
    layout = look(text, line=line)["layout"]
    change(layout)
    return call("arrange", text=text, line=line, layout=layout)


def test_a_move_joins_the_text_only_when_it_is_finished():
    begun = take(POSITION, "Resolve the Darth Vader die (3 melee)")
    assert begun["text"] == POSITION
    assert begun["play"]["under_way"][0]["text"].startswith("Player 1 resolves")
    assert take(POSITION, "Resolve the Darth Vader die (3 melee)", "Rey")["text"] == STRIKE


def test_all_that_is_left_to_chance_is_written_down():
    text = "Given Player 1 has elite Rey (AW 38)"
    sight = look(text, take(text, "Activate Rey")["play"]["picks"], by_chance=True)
    assert sight["text"].count(" die rolls ") == 2


def test_a_move_goes_after_the_checks_of_its_own_scenario():
    text = f"Scenario: One\n{STRIKE}\nThen Rey has 3 damage\n\nScenario: Two\n{POSITION}"
    assert take(text, "Pass")["text"] == text.replace(
        "3 damage\n", "3 damage\nWhen Player 2 passes\n"
    )


def test_a_move_that_cannot_be_made_stops_the_table_before_it():
    play = look(f"{STRIKE}\nWhen Player 1 passes")["play"]
    assert (play["decision"], play["stuck_at"]) == (None, 4)
    assert next(card for card in play["state"]["cards"] if card["id"] == "rey-1")["damage"] == 3


def test_setting_up_rewrites_only_the_position():
    text = f"@since:ffg-1.7\nScenario: Mine\n# A note\n{STRIKE}\nThen rey has 3 damage"
    new = arranged(text, lambda layout: card_in(layout, "rey-1").update(shields=2))
    assert new == {
        "text": text.replace("And the Darth", "And Rey has 2 shields\nAnd the Darth"),
        "problems": [],
        "dropped": 0,
    }


def test_the_turn_is_kept_when_the_first_move_is_one_tried_out_of_turn():
    text = f"{POSITION}\nAnd it is Player 1's turn\nThen Player 2 cannot pass\nWhen Player 1 passes"
    assert arranged(text, lambda _: None)["text"] == text


def test_a_second_copy_renames_the_first_in_the_moves():
    def add_rey(layout):
        layout["position"]["cards"].append(
            card_in(layout, "rey-1") | {"id": "#1", "owner": 1, "controller": 1}
        )

    assert arranged(STRIKE, add_rey)["text"].endswith("die on Player 2's Rey")


TROOPERS = """\
Given Player 1 has Rey (AW 38)
And Player 2 has 3 copies of First Order Stormtrooper (AW 2)
And the Rey die shows 1 melee
Then the first First Order Stormtrooper is ready
And the third First Order Stormtrooper die is on its card
When Player 1 resolves the Rey die on the second First Order Stormtrooper
Then Player 2's second First Order Stormtrooper has 1 damage"""


def without_trooper(number):
    def take_off(layout):
        position, card_id = layout["position"], f"first-order-stormtrooper-{number}"
        position["cards"].remove(card_in(layout, card_id))
        position["dice"] = [die for die in position["dice"] if die["card"] != card_id]

    new = arranged(TROOPERS, take_off)
    return new["text"].replace("First Order Storm", "").split("\n")[3:], new["dropped"]


def test_moves_and_checks_follow_their_cards_when_a_copy_goes():
    assert without_trooper(1) == (
        [
            "Then the second trooper die is on its card",
            "When Player 1 resolves the Rey die on the first trooper",
            "Then the first trooper has 1 damage",
        ],
        1,
    )


def test_a_move_goes_with_its_card_and_is_never_turned_on_another():
    kept = ["Then the first trooper is ready", "And the second trooper die is on its card"]
    assert without_trooper(2) == (kept, 2)


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"shields": 4}, "Rey can have at most 3 shields, not 4."),
        ({"damage": 10}, "Rey has 10 health, so 10 damage would mean defeat."),
    ],
)
def test_an_impossible_position_says_why_and_can_still_be_changed(fields, why):
    new = arranged(POSITION, lambda layout: card_in(layout, "rey-1").update(fields))
    assert new["problems"] == [f"Impossible position: {why}"]
    sight = look(new["text"])
    assert sight["layout"]
    assert sight["play"] is None


@pytest.mark.parametrize("line", ["And Rey is smiling", "And Rey has Nobody (AW 1)", "nonsense:"])
def test_a_position_with_an_unread_step_is_not_offered_for_rewriting(line):
    assert look(f"{POSITION}\n{line}")["layout"] is None


def test_a_position_in_a_background_is_marked_as_shared():
    assert look(f"Background:\n{POSITION}\nScenario: One\nWhen Player 1 passes", line=6)[
        "is_shared"
    ]
    assert not look(STRIKE)["is_shared"]


def test_a_fact_becomes_a_check_that_can_be_changed_and_taken_out():
    changed = [fact["text"] for fact in look(STRIKE)["play"]["facts"] if fact["is_changed"]]
    assert changed == [
        "Rey has 3 damage",
        "the Darth Vader die is on its card",
        "it is Player 2's turn",
    ]
    text = STRIKE
    for old, new in [(None, changed[0]), (None, changed[2]), (changed[0], "Rey has 1 damage")]:
        text = call("claim", text=text, line=1, old=old, new=new)
    assert text == f"{STRIKE}\nThen Rey has 1 damage\nAnd it is Player 2's turn"
    assert [fact["stated"] for fact in look(text)["play"]["facts"] if fact["stated"]] == [
        "Rey has 1 damage",
        changed[2],
    ]
    text = call("claim", text=text, line=1, old="Rey has 1 damage", new=None)
    assert text == f"{STRIKE}\nThen it is Player 2's turn"


def test_taking_back_a_move_takes_all_after_it():
    text = f"{STRIKE}\nThen Rey has 3 damage\nWhen Player 2 passes\nThen the game goes on"
    assert call("takeBack", text=text, line=1, step=None) == f"{STRIKE}\nThen Rey has 3 damage"
    assert call("takeBack", text=text, line=1, step=3) == POSITION


def test_a_pasted_list_gives_its_team_or_its_faults():
    team = call("team", text="eRey (AW 38)\nFinn (AW 45)\n2 Dodge\nMos Eisley Spaceport")
    assert (team["team"], team["cards"]) == ([["AW 38", 2], ["AW 45", 1]], ["AW 155"])
    assert team["battlefield"]
    (problem,) = call("team", text="Finn (AW 45)\neRey")["problems"]
    assert problem["message"].startswith("Line 2: ")
    assert ["AW 38", 2] in call("team", text=problem["mends"][0]["text"])["team"]


def test_the_books_scenarios_mean_the_same_once_the_table_has_written_them(book):
    """Each fact that is then offered must hold, and each other choice must be a sentence."""
    scripts = [script for entry in book.entries for script in entry.scripts]
    for script in Random(1).sample(scripts, 120):
        edition = script.editions[-1]
        text = "\n".join([f"@only:{edition}", "Scenario: S", *map(str, script.scenario.steps)])
        written = arranged(text, lambda _: None)
        assert written["problems"] == [], script.id
        facts = look(written["text"], edition=edition)["play"]["facts"]
        checks = "".join(f"\nThen {fact['text']}" for fact in facts)
        examined = call("examine", text=written["text"] + checks, edition=edition, line=1)
        assert examined.get("outcome") == "agrees", (script.id, examined["faults"])
        others = "".join(f"\nThen {fact['choices'][-1]}" for fact in facts)
        assert look(written["text"] + others, edition=edition)["play"], script.id
