"""Lists as people type them."""

from dataclasses import replace

import pytest
from deck_lists import LEGAL, answers, held, problems

from destiny_engine.decks.deck import Deck, Member

TEAM = "eHan Solo (AW 46)\neRey (AW 38)\n"
ON_TEAM = {"elite AW 46": 1, "elite AW 38": 1}


def test_a_whole_list_with_a_title_headings_and_remarks():
    text = """
        Kessel Karaoke
        Player: Sam
        Event: Spring Open
        Format: FFG Infinite

        Team (30 pts)
        - eHan Solo - Scoundrel (18)
        - eRey - Force Prodigy (12)
        Plot: none
        BF - Frozen Wastes

        Guns and swords:
        2 Lightsaber  // always keep
        holdout blaster x2

        == Tricks ==
        1x Dodge
        Its a trap
        # Cut: Block

        Set aside
        Flank
        Total: 6 cards
    """
    assert Deck.parse(text) == Deck(
        team=(Member("AW 38", 2), Member("AW 46", 2)),
        cards=("AW 59", "AW 59", "AW 63", "AW 63", "AW 107", "AW 155"),
        battlefields=("AW 168",),
        aside=("AW 156",),
        name="Kessel Karaoke",
        format="ffg-infinite",
    )


@pytest.mark.parametrize(
    "line",
    [
        "2 Lightsaber", "2x Lightsaber", "2 x Lightsaber", "x2 Lightsaber", "2\u00d7 Lightsaber",
        "Lightsaber x2", "Lightsaber (2)", "Lightsaber (x2)", "Lightsaber - 2", "Lightsaber: 2",
        "Lightsaber\t2", "2\tLightsaber", "2,Lightsaber", "2\u00a0LIGHTSABER",
        "Lightsaber\nLightsaber",
        "2 Lightsaber (AW)", "2 Lightsaber (AW 59)", "2 Lightsaber AW59", "2 Lightsaber 59",
        "2 Lightsaber [Awakenings]", "2x AW 59", "2x 01059", "2 Lightsaber (3)",
        "2 Lightsaber (cost 3)", "* **2x** Lightsaber", "<b>2x</b> Lightsaber", "1. 2x Lightsaber",
        "2x [Lightsaber](https://example.org/card/01059) _(Awakenings)_",
    ],
)  # fmt: skip
def test_ways_to_write_two_copies(line):
    assert held(line) == {"AW 59": 2}


@pytest.mark.parametrize(
    "line",
    [
        "eRey (AW 38)", "e-Rey AW38", "erey, force prodigy", "Elite Rey - Force Prodigy",
        "Rey (Force Prodigy) elite", "Rey: Force Prodigy (Elite)", "Rey, Force Prodigy (2 dice)",
        "Rey, Force Prodigy 2d", "Rey, Force Prodigy (12)", "Rey, Force Prodigy - 12 points",
        "eRey, Force Prodigy 12pts", "eRey (AW 38) (9/12)",
    ],
)  # fmt: skip
def test_ways_to_write_elite(line):
    assert held(line) == {"elite AW 38": 1}


@pytest.mark.parametrize(
    ("line", "cards"),
    [
        ("Rey, Force Prodigy (9)", {"AW 38": 1}),
        ("Rey, Force Prodigy (9/12)", {"AW 38": 1}),
        ("Rey, Force Prodigy (non-elite)", {"AW 38": 1}),
        ("First Order Stormtrooper (7)", {"AW 2": 1}),
        ("First Order Stormtrooper (3)", {"AW 2": 3}),
        ("2x First Order Stormtrooper (14)", {"AW 2": 2}),
        ("Fortify (2)", {"LEG 169": 1}),
        ("Solidarity (-1)", {"AtG 156": 1}),
        ("Lightsaber (59)", {"AW 59": 1}),
    ],
)
def test_points_and_numbers_after_a_title_are_not_counts(line, cards):
    assert held(line) == cards


@pytest.mark.parametrize(
    ("line", "cards"),
    [
        ("Order 66", {"SoH 15": 1}),
        ("2 Execute Order 66", {"SoH 27": 2}),
        ("0-0-0", {"WotF 49": 1}),
        ("2 Elite Mercenary", {"UH 45": 2}),
        ("2 Electroshock", {"AW 159": 2}),
        ("2 Roger, Roger", {"CONV 27": 2}),
        ("2 \u201cFair\u201d Trade", {"SoR 145": 2}),
        ("Mortis (Day)", {"TR 10A": 1}),
        ("Padme Amidala (AW 48)", {"AW 48": 1}),
        ("2 It\u2019s a Trap", {"AW 107": 2}),
        ("2 It&#039;s a Trap!", {"AW 107": 2}),
        ("Anakin Skywalker (TR 1)", {"TR 1A": 1}),
    ],
)
def test_titles_that_look_like_marks_or_are_typed_loosely(line, cards):
    assert held(line) == cards


@pytest.mark.parametrize(
    "line", ["2 Dodge / 1 Block", "2 Dodge + Block", "2 Dodge, 1 Block", "Events: Dodge x2, Block"]
)
def test_a_line_may_hold_several_cards(line):
    assert held(line) == {"AW 155": 2, "AW 153": 1}


def test_mending_one_card_of_a_line_keeps_the_others():
    assert answers("2 Flank, 2 Dodg, 1 Block") == [{"AW 156": 2, "AW 155": 2, "AW 153": 1}]
    assert answers("2 Dodg (set aside)") == [{"aside AW 155": 2}]


def test_an_unknown_line_has_its_number_and_the_nearest_cards():
    first, second = problems(f"{TEAM}\n2 Lightsabre\nDodge\n2 Qqqq Zzzz")
    assert (first.line, first.text, first.candidates[0].ref) == (4, "2 Lightsabre", "AW 59")
    assert (second.line, second.message, second.candidates) == (
        6,
        "No card is called 'Qqqq Zzzz'.",
        (),
    )


def test_a_title_of_several_cards_offers_each_as_it_was_counted():
    (problem,) = problems("Dodge\neRey")
    assert (problem.line, problem.message) == (2, "More than one card is called 'Rey'.")
    assert {"AW 38", "TPG 24", "SoH 57"} <= {each.ref for each in problem.candidates}
    assert answers("Dodge\neRey")[0] == {"AW 155": 1, "elite AW 38": 1}


def test_a_heading_tells_apart_cards_of_one_title_and_different_types():
    assert len(answers("4-LOM")) == 2
    assert held("Characters\n4-LOM") == {"SoH 38": 1}


def test_reprints_are_asked_about_only_if_they_differ_for_building():
    assert held("2 Electroshock (CONV)") == {"CONV 144": 2}
    assert answers("Overkill") == [{"SoR 33": 1}, {"CONV 86": 1}]


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("2 lightsabers", [{"AW 59": 2}]),
        ("2 Holdout", [{"AW 63": 2}]),
        ("2x Rey (AW 38)", [{"elite AW 38": 1}, {"AW 38": 2}]),
        ("Rey, Force Prodigy (25)", [{"AW 38": 1}, {"elite AW 38": 1}]),
        ("Jawa Junk Dealer (5)", [{"CM 147": 1}, {"CM 147": 5}]),
        ("Lightsaber (12)", [{"AW 59": 1}, {"AW 59": 12}]),
        ("2. Lightsaber", [{"AW 59": 2}, {"AW 59": 1}]),
        ("2x SA 83", [{"SA 83": 2}, {"SA 81": 2}]),
        ("Dodge (AW 153)", [{"AW 155": 1}, {"AW 153": 1}]),
        ("Dodge (SoR)", [{"AW 155": 1}]),
        ("elite Dodge", [{"AW 155": 1}]),
    ],
)
def test_a_doubt_is_asked_about_and_never_settled_by_a_guess(text, readings):
    assert answers(text) == readings


def test_with_its_title_a_number_may_be_the_printed_one_or_the_position():
    assert held("Sabine's Westar (SA 81)") == held("Sabine's Westar (SA 83)") == {"SA 81": 1}
    assert held("Blue Milk (SA 83)") == {"SA 83": 1}


@pytest.mark.parametrize("line", ["2 Troopers", "Sent from my phone", "-1 Block", "**Dodg**"])
def test_no_stray_line_is_dropped_in_silence(line):
    assert [each.line for each in problems(f"{TEAM}{line}\nFlank")] == [3]


@pytest.mark.parametrize(
    "line",
    [
        "10 Upgrades",
        "Events - 12",
        "Removal (8)",
        "Tricks:",
        "30 cards",
        "No plot",
        "Plot: N/A",
        "Format:",
    ],
)
def test_headings_and_empty_fields_hold_no_cards(line):
    assert held(f"{TEAM}{line}\nFlank") == ON_TEAM | {"AW 156": 1}


@pytest.mark.parametrize(
    "name",
    ["eHan/eRey", "eRey2 + Han", "Han & Rey - Worlds", "eHan/eRey aggro", "Hero - Mill", "Han Rey"],
)
def test_a_list_may_be_named_after_its_team(name):
    assert (Deck.parse(f"{name}\n{TEAM}").name, held(f"{name}\n{TEAM}")) == (name, ON_TEAM)


def test_a_first_line_is_a_character_unless_that_unique_one_comes_again():
    assert held("Order 66\n\nOrder 66\nDodge") == {"SoH 15": 1, "AW 155": 1}
    assert held("Order 66\n\nDodge") == {"SoH 15": 1, "AW 155": 1}
    assert held("Hired Gun\n\nHired Gun\nDodge") == {"AW 47": 2, "AW 155": 1}
    assert problems(f"Han Solo/Finn\n\n{TEAM}")[0].line == 1


def test_a_cards_title_above_the_team_may_be_the_lists_name():
    assert answers(f"Dodge\n\n{TEAM}") == [ON_TEAM | {"AW 155": 1}]
    assert held(f"Dodge\n=====\n{TEAM}") == held(f"Name: Dodge\n\n{TEAM}") == ON_TEAM
    assert held(f"Dodge\n\nBlock\n\n{TEAM}") == ON_TEAM | {"AW 155": 1, "AW 153": 1}


@pytest.mark.parametrize("name", ["Dodge", "Mine", "Frozen Wastes", "Smugglers' run"])
def test_above_a_whole_list_a_line_that_can_be_no_character_is_its_name(name):
    assert Deck.parse(f"{name}\n\n{LEGAL.as_text()}") == replace(LEGAL, name=name)


def test_a_misspelt_character_is_not_taken_for_a_name():
    assert {"AW 47"} <= set(answers(f"Hired Gnu\n\n{LEGAL.as_text()}")[0])


@pytest.mark.parametrize("line", ["Format: ARH Standard", "format: ARHS", "arh-standard"])
def test_a_list_may_name_its_format(line):
    assert Deck.parse(f"My deck\n{line}\n{TEAM}").format == "arh-standard"


def test_a_format_that_could_be_either_of_two_is_refused():
    (problem,) = problems(f"{TEAM}Format: Standard")
    assert (problem.line, "ARH Standard" in problem.message) == (3, True)
    assert problems(f"Format: ARHS\nFormat: TRI\n{TEAM}")[0].line == 2


@pytest.mark.parametrize("between", [",", ";", "\t", " | "])
def test_a_spreadsheet_with_a_header(between):
    rows = [
        ("Qty", "Card", "Set", "Number", "Elite"),
        ("1", "Rey", "AW", "38", "yes"),
        ("2.0", "Sabine's Westar", "SA", "81", ""),
        ("", "", "", "", ""),
        ("3", "Total", "", "", ""),
    ]
    assert held("\r\n".join(map(between.join, rows))) == {"elite AW 38": 1, "SA 81": 2}


@pytest.mark.parametrize("count", ["#N/A", "#REF!", "about 2", "1.5"])
def test_a_spreadsheets_count_must_be_a_number(count):
    (problem,) = problems(f"Qty,Card\n2,Block\n{count},Dodge")
    assert (problem.line, problem.message) == (3, f"The count '{count}' is not a whole number.")
