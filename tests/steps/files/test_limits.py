"""Past a limit, or on text made to be slow, the refusal is quick and names its cause."""

import cProfile

import pytest

from destiny_rules.lint.book import lint
from destiny_rules.rulebook.paths import book_root
from destiny_steps import limits

pytestmark = pytest.mark.usefixtures("new_set")

MOST_CALLS = 5_000_000
"""A few seconds' work, counted in function calls so that a busy machine changes nothing."""
CHECK = "Then the game goes on\n"
REY = "Given Player 1 has Rey (AW 38)\n"
OUTLINE = "Feature: F\nScenario Outline: S\n{}Examples:\n| n |\n{}"
TOO_MUCH = {
    "bytes": ("Feature: F\n" + "x" * limits.MOST_BYTES, "2,000,000 bytes"),
    "lines": ("Feature: F\n" + "x\n" * (limits.MOST_LINES + 1), "50,000 lines"),
    "line": ("Feature: " + "x" * limits.LONGEST_LINE, "10,000 characters"),
    "steps": (CHECK * (limits.MOST_STEPS + 1), "5,000 steps"),
    "step": ("Then " + "Rey and " * 300, "2,000 characters"),
    "number": ("Then Player 1 has " + "9" * 900 + " resources", "up to 999"),
    "cards": (f"Given Player 1 holds 999 cards\n{CHECK}", "400 cards"),
    "rows": (OUTLINE.format(CHECK, "| 1 |\n" * 5001), "5,000 scenarios"),
    "rows of steps": (OUTLINE.format(CHECK * 500, "| 1 |\n" * 101), "50,000 steps"),
    "long cells": (OUTLINE.format(f"Then {'<n>' * 3000}\n", f"| {'x' * 9000} |"), "2,000 char"),
    "faults": ("".join(f"Then nonsense {n} of a kind\n" for n in range(500)), "after 50 faults"),
    "choices": (f"{REY}Then Player 1 cannot play Rey, choosing {'blank, ' * 270}?", "Unknown"),
    "traits": (f"{REY}Then Rey is {'a leader, ' * 190}?", "Unknown"),
    "titles": (f"{REY}Then {'Rey and ' * 245}?", "Unknown"),
    "awaited cards": (f"Then {'a b c d e f g (NEW 1) ' * 90}", "Unknown"),
    "habits": (f"{REY}Then {'P1 has a Rey AW 38 on two dice & ' * 59}!", "Unknown"),
    "nested facts": (f"Then {'Player 1 can see that ' * 90}x", "takes a fact"),
    "links": (f"Feature: F\n{'[[a' * 3000}\n@prose\nRule: R", "not closed"),
}


@pytest.mark.parametrize(("text", "cause"), TOO_MUCH.values(), ids=TOO_MUCH)
def test_refusal(book_of, lacking_facts, text, cause):
    with cProfile.Profile() as profile:
        faults = lint(book_of(text))
    assert sum(entry.callcount for entry in profile.getstats()) < MOST_CALLS
    assert any(cause in fault.message for fault in faults), faults[:3]
    assert len(faults) <= limits.MOST_FAULTS + 1


def test_the_longest_scenario_runs(play):
    passes = "When Player 1 passes\nAnd Player 2 passes\n"
    steps = "Then it is round 1\n" * (limits.MOST_STEPS - 3)
    assert play(f"{steps}{passes}Then it is round 2").verdict == "passed"


def test_the_guide_states_every_limit():
    guide = (book_root() / "docs/scenarios.md").read_text("utf-8").partition("| At most")[2]
    values = [value for name, value in vars(limits).items() if name.isupper()]
    assert [value for value in values if f" {value:,} " not in guide] == []
