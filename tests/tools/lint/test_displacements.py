"""A Given that moves what an earlier one placed is warned of, and keeps its meaning."""

import pytest

from destiny_rules.lint.book import lint
from destiny_rules.lint.displacements import displacement_warnings

POSITION = """\
Given Player 1 has Rey (AW 38) and Han Solo (AW 46)
And Holdout Blaster (AW 63) is attached to Rey
And Player 1 holds Dodge (AW 155)
And Player 1 brings Finn (AW 45)
And the Han Solo die shows 2 ranged
"""
CHECK = "\nThen it is round 1"
MOVES = {
    "Holdout Blaster is attached to Han Solo": "Holdout Blaster, which was attached to Rey",
    "Player 2 has Rey": "Rey, which was in play for Player 1",
    "Player 1 holds Holdout Blaster": "give its number: 'Holdout Blaster (AW 63)'",
    "Player 1's deck starts with Dodge": "Dodge, which was in Player 1's hand",
    "Dodge is in Player 1's discard pile": "Dodge, which was in Player 1's hand",
    "Dodge is under Rey": "Dodge, which was in Player 1's hand",
    "Dodge is set aside": "Dodge, which was in Player 1's hand",
    "Dodge is out of the game": "Dodge, which was in Player 1's hand",
    "Player 1 has Finn": "Finn, which was set aside",
    "the Han Solo die shows blank": "which was showing 2 ranged in Player 1's pool",
    "the Han Solo die is held on Rey": "'the second Han Solo die'",
    "the Han Solo die is on its card": "which was showing 2 ranged",
}
IDIOMS = [
    "Player 2 controls Rey",
    "Player 1 has Rey",
    "Player 1 holds only Dodge",
    "Player 2 has Rey (AW 38)",
    "Holdout Blaster (AW 63) is attached to Han Solo",
    "the Han Solo die is in Player 2's pool",
    "the Rey die is in Player 2's pool\nAnd the Rey die shows 1 melee",
    "Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)\nAnd Nightsister is defeated",
]


@pytest.mark.parametrize(("step", "words"), MOVES.items(), ids=MOVES)
def test_placing_again_is_a_warning_and_no_fault(book_of, step, words):
    book = book_of(f"{POSITION}And {step}{CHECK}")
    [warning] = displacement_warnings(book)
    assert words in warning.message
    assert warning.line == book.entries[0].scripts[0].scenario.steps[-2].line
    assert lint(book) == []


@pytest.mark.parametrize("step", IDIOMS)
def test_adding_to_what_was_said_is_not(book_of, step):
    book = book_of(f"{POSITION}And {step}{CHECK}")
    assert [*lint(book), *displacement_warnings(book)] == []


def test_a_scenario_may_vary_its_background(book_of):
    scenario = f"Scenario: S\nGiven the Han Solo die shows blank{CHECK}"
    assert displacement_warnings(book_of(f"Feature: F\nBackground:\n{POSITION}{scenario}")) == []


def test_check_tells_it_and_passes(cli, tmp_path):
    path = tmp_path / "moved.feature"
    path.write_text(f"Feature: F\nScenario: S\n{POSITION}And Player 2 has Rey{CHECK}")
    outcome = cli("check", path)
    assert outcome.exit_code == 0
    assert (
        ":8: Warning: This moves Rey, which was in play for Player 1 at line 3." in outcome.output
    )


def test_the_book_has_none(book):
    assert displacement_warnings(book) == []
