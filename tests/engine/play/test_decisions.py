"""What a match asks, in positions whose answers follow from the rules and the cards."""

import pytest

from destiny_engine.core.decisions import Pick
from destiny_engine.play import Match, Option
from destiny_engine.protocol.server import handle
from destiny_engine.terms import ordinal
from destiny_steps.matches import as_scenario, match_from

VADER = """
Given Player 1 has elite Darth Vader (AW 10)
And Player 2 has Rey (AW 38) and Finn (AW 45)
"""


def start(steps, **options):
    return match_from(f"Feature: F\nScenario: S\n{steps}\nThen the game goes on", seed=1, **options)


def labels(match):
    return [str(option) for option in match.pending.options]


def take(match, *wanted):
    for label in wanted:
        assert label in labels(match), match.pending
        match.choose(match.pending.options[labels(match).index(label)])


def last_move(match):
    """Its steps. They must play to the table that the match has."""
    assert handle(match.as_request())["state"] == match.table()
    steps = as_scenario(match).rpartition("When ")[2].partition("Then ")[0]
    return [line.strip().removeprefix("And ") for line in steps.strip().splitlines()]


def card(match, card_id):
    return next(each for each in match.table()["cards"] if each["id"] == card_id)


def test_two_copies_in_hand_give_one_option_that_names_both():
    match = start(f"{VADER}And Player 1 holds 2 copies of Take Cover (AW 157)")
    assert labels(match) == [
        "Play Take Cover",
        "Activate Darth Vader",
        "Discard Take Cover to reroll",
        "Claim the battlefield",
        "Pass",
    ]
    assert match.pending.options[0].things == ("take-cover-1", "take-cover-2")


def test_a_resolve_action_is_asked_a_die_at_a_time():
    match = start(f"""{VADER}
        And Lightsaber (AW 59) is attached to Darth Vader
        And the first Darth Vader die shows 2 melee
        And the second Darth Vader die shows 3 melee
        And the Lightsaber die shows +2 melee""")
    take(match, "Resolve the first Darth Vader die (2 melee)")
    assert labels(match) == ["The Lightsaber die (+2 melee)", "No modifier"]
    take(match, "The Lightsaber die (+2 melee)", "Rey")
    assert card(match, "rey-1")["damage"] == 4
    assert labels(match) == ["The second Darth Vader die (3 melee)", "No more dice"]
    take(match, "The second Darth Vader die (3 melee)", "Finn")
    assert last_move(match) == [
        "Player 1 resolves the first Darth Vader die with the Lightsaber die on Rey",
        "Player 1 also resolves the second Darth Vader die on Finn",
    ]


def test_indirect_damage_is_shared_out_a_point_at_a_time_by_its_victim():
    match = start("""
        Given Player 1 has Dark Advisor (LEG 1)
        And the Dark Advisor die shows 2 indirect
        And Player 2 has Rey (AW 38) and Finn (AW 45)""")
    take(match, "Resolve the Dark Advisor die (2 indirect)")
    assert (match.pending.player, labels(match)) == (2, ["Rey", "Finn"])
    take(match, "Rey")
    assert labels(match) == ["Rey (1 so far)", "Finn"]
    take(match, "Finn")
    assert last_move(match)[1] == "Player 2 assigns 1 to Rey and 1 to Finn"


def test_only_a_die_that_has_a_partner_is_offered_for_a_pair():
    """Easy Pickings removes two dice that show the same symbol and value."""
    match = start("""
        Given Player 1 has Han Solo (AW 46)
        And Player 1 holds Easy Pickings (LEG 117)
        And Player 1 has 1 resource
        And Player 2 has elite Darth Vader (AW 10) and elite Kylo Ren (AW 11)
        And the first Darth Vader die shows 2 melee
        And the second Darth Vader die shows 1 shield
        And the first Kylo Ren die shows 1 shield
        And the second Kylo Ren die shows 1 resource""")
    take(match, "Play Easy Pickings")
    assert "The first Darth Vader die (2 melee)" not in labels(match)
    assert "The second Kylo Ren die (1 resource)" not in labels(match)
    assert [die["place"] for die in match.table()["dice"]].count("pool") == 2


TWO_TRIGGERS = """
    Given Player 1 has Darth Vader (AW 10)
    And Fast Hands (SoR 150) is attached to Darth Vader
    And Player 2 holds Dodge (AW 155)"""


@pytest.mark.parametrize(
    ("first", "second"), [("Darth Vader", "Fast Hands"), ("Fast Hands", "Darth Vader")]
)
def test_simultaneous_abilities_go_in_the_order_chosen(first, second):
    match = start(TWO_TRIGGERS, ask_chance=True)
    take(match, "Activate Darth Vader", "1 resource")
    assert match.pending.kind == "order"
    take(match, next(label for label in labels(match) if label.startswith(first)))
    assert first in match.pending.prompt
    take(match, "No")
    assert second in match.pending.prompt
    take(match, "No")
    assert f"Player 1 puts {first} before {second}" in last_move(match)


def test_a_roll_is_picked_or_left_to_chance():
    match = start(VADER, ask_chance=True)
    take(match, "Activate Darth Vader")
    assert (match.pending.kind, match.pending.player) == ("roll", None)
    take(match, "3 melee", "Leave it to chance", "No")
    assert last_move(match)[1] == "the first Darth Vader die rolls 3 melee"
    assert last_move(match)[2].startswith("the second Darth Vader die rolls")


KANAN = """
    Given Player 1 has Kanan Jarrus (EaW 33)
    And the Kanan Jarrus die shows 1 resource"""


def test_an_ability_that_comes_before_the_action_can_make_a_new_one_possible():
    match = start(f"{KANAN}\nAnd Player 1 holds DH-17 Blaster Pistol (AW 54)")
    assert labels(match) == ["Take an action", "Pass"]
    take(match, "Take an action", "Yes")
    assert "Pass" not in labels(match)
    take(match, "Play DH-17 Blaster Pistol on Kanan Jarrus")
    assert last_move(match)[1] == "Player 1 uses Kanan Jarrus"


def test_such_an_ability_is_reversed_if_it_leaves_no_action_to_take():
    match = start(f"{KANAN}\nAnd Kanan Jarrus is exhausted\nWhen Player 2 claims the battlefield")
    take(match, "Take an action", "Yes")
    assert last_move(match) == ["Player 1 passes"]
    assert match.table()["players"][0]["resources"] == 2


@pytest.mark.parametrize(
    ("thing", "label", "rule"),
    [
        ("lightsaber-1", "Play Lightsaber on Darth Vader", "play-card.cannot-afford"),
        ("lightsaber-1", "Play Lightsaber on Rey", "upgrades.attach-to-own-character"),
        ("darth-vader-1", "Activate Darth Vader", "activate.not-exhausted"),
        ("rey-1", "Activate Rey", "action-phase.alternate"),
        ("darth-vader-die-1", "Resolve the first Darth Vader die (blank)", "blank.cannot-resolve"),
    ],
)
def test_a_refused_move_gives_its_rule(thing, label, rule):
    match = start(f"""{VADER}
        And Player 1 holds Lightsaber (AW 59)
        And Darth Vader is exhausted
        And the first Darth Vader die shows blank""")
    assert {each.label: each.rule for each in match.why_not(thing)}[label] == rule


def test_a_card_that_is_no_option_says_so():
    match = start(f"""{VADER}
        And Player 1 holds Lightsaber (AW 59)
        And the first Darth Vader die shows 2 melee""")
    take(match, "Resolve the first Darth Vader die (2 melee)")
    assert match.why_not("rey-1") == []
    assert "not among the options" in match.why_not("lightsaber-1")[0].reason


def test_a_die_that_only_its_modifier_makes_affordable_is_offered_with_it():
    match = start("""
        Given Player 1 has Tusken Raider (AW 22)
        And Electrostaff (EaW 47) is attached to Tusken Raider
        And the Tusken Raider die shows 3 melee costing 1
        And the Electrostaff die shows +2 melee""")
    die, modifier = "the Tusken Raider die", "the Electrostaff die"
    take(match, f"Resolve {die} (3 melee costing 1) with {modifier} (+2 melee)", "Hired Gun")
    assert last_move(match) == [f"Player 1 resolves {die} with {modifier} on Hired Gun"]


def troopers(player, sides):
    """A trooper for each side, with its die showing that."""
    steps = [f"And Player {player} has {len(sides)} copies of First Order Stormtrooper (AW 2)"]
    for number, side in enumerate(sides, 1):
        die = f"Player {player}'s {ordinal(number)} First Order Stormtrooper die"
        steps.append(f"And {die} shows {side}")
    return "\n".join(steps)


def test_a_pick_among_twenty_dice_tests_few_endings_and_none_twice(monkeypatch):
    match = start(f"""{VADER}
        And Player 1 holds All In (AW 152)
        And Player 1 has 1 resource
        {troopers(1, ["1 resource", "blank"] * 10)}""")
    tested, allows = [], Pick.allows
    monkeypatch.setattr(Pick, "allows", lambda *args: tested.append(1) or allows(*args))
    take(match, "Play All In")
    for left in range(10, 0, -1):
        assert len(labels(match)) == left + 1
        assert len(tested) < 700
        tested.clear()
        match.choose(match.pending.options[0])
    assert match.table()["players"][0]["resources"] == 10
    assert handle(match.as_request())["state"] == match.table()


def test_what_is_offered_after_an_undo_follows_the_new_pick():
    match = start(f"""{VADER}
        And Player 1 holds Easy Pickings (LEG 117)
        And Player 1 has 1 resource
        And Player 1 has Han Solo (AW 46)
        {troopers(2, ["1 resource"] * 3 + ["2 ranged"] * 3)}""")
    take(match, "Play Easy Pickings")
    for number, side in ((0, "1 resource"), (-1, "2 ranged")):
        match.choose(match.pending.options[number])
        assert [str(option.side) for option in match.pending.options] == [side] * 2
        match.undo()


def test_a_prompt_does_not_give_away_a_copy_in_the_other_hand():
    steps = f"""{VADER}
        And Player 2 holds Take Cover (AW 157)
        And it is Player 2's turn"""
    plain, rival = start(steps), start(f"{steps}\nAnd Player 1 holds Take Cover (AW 157)")
    for match in (plain, rival):
        take(match, "Play Take Cover")
    assert plain.pending.prompt == rival.pending.prompt
    assert plain.pending.prompt == "What does Player 2 choose for Take Cover?"


def test_two_cards_of_one_title_are_told_apart_by_their_numbers():
    match = start(f"""{VADER}
        And Player 1 holds Millennium Falcon (AW 49) and Millennium Falcon (AtG 103)""")
    assert [label for label in labels(match) if "Falcon" in label] == [
        "Discard Millennium Falcon (AW 49) to reroll",
        "Discard Millennium Falcon (AtG 103) to reroll",
    ]


def test_a_target_is_asked_for_with_the_side_that_is_resolved():
    match = start(f"{VADER}And the first Darth Vader die shows 3 melee")
    take(match, "Resolve the first Darth Vader die (3 melee)")
    assert match.pending.prompt.endswith("for the first Darth Vader die (3 melee)?")


def test_naming_a_card_lists_titles_and_not_where_the_cards_are():
    def asked(place):
        match = start(f"""{VADER}
            And Player 1 holds Scanning Crew (SA 20) and Block (AW 153)
            And Player 1 has 5 resources
            And Player 2's Block (AW 153) is in Player 2's {place}""")
        take(match, "Play Scanning Crew")
        return match.pending

    assert asked("deck").options == asked("discard pile").options
    assert Option("Block") in asked("deck").options


def test_a_card_that_is_chosen_unseen_is_not_named():
    match = start("""
        Given Player 1 has Jango Fett (AW 21)
        And Player 1 holds Rotten Deal (FA 28)
        And Player 1 has 2 resources
        And Player 2's deck starts with Z-95 Headhunter (EaW 56) and BB-8 (AW 43)""")
    take(match, "Play Rotten Deal", "BB-8", "Yes")
    assert labels(match) == ["A hidden card", "BB-8"]
    assert match.pending.options[0].things == ()


def test_facedown_copies_are_one_option():
    scenario = """Feature: F
        Scenario: S
        Given Player 1 has Nightsister (AW 12) and Order 66 (SoH 15)
        And Player 1 brings 5 copies of Execute Order 66 (SoH 27)
        When the game is set up
        And Player 1 chooses nothing for Order 66
        And the Nightsister die rolls 2 ranged
        And Player 1 chooses Player 1's Open Ground for the battlefield
        Then the game goes on"""
    match = Match.from_request(match_from(scenario).as_request() | {"moves": []}, seed=1)
    assert labels(match) == ["Execute Order 66", "Nothing"]
    take(match, "Execute Order 66", "Execute Order 66")
    assert len(match.pending.options[0].things) == 3
