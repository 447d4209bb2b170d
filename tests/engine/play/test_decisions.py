"""What a match asks, in positions whose answers follow from the rules and the cards."""

import pytest

from destiny_engine.protocol.server import handle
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
