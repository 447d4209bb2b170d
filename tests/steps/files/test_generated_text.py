"""Whatever the text, reading it gives faults on real lines or scenarios that can be run."""

import os
import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from destiny_rules.lint.book import lint
from destiny_rules.rulebook.entries import Book
from destiny_steps.drivers.reference import reference_engine
from destiny_steps.files.reader import read_bytes
from destiny_steps.language.sentences import SENTENCES
from destiny_steps.verdicts.judge import run

pytestmark = pytest.mark.usefixtures("new_set")

seeded = settings(
    max_examples=int(os.environ.get("EXAMPLES", "150")),
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)

LINES = [
    "Feature: F", "Rule: R", "rule : r", "Background:", "Scenario: S", "Senario: T", "Example:",
    "Scenario Outline: <a>", "Examples:", "| a |", "| 1 | 2", "|", '"""', "```", "# note", "",
    "@id:a.b", "@id:", "@prose", "@only:x y", "@", "Given Player 1 has Rey (AW 38)", "Given", "* x",
    "When Player <a> passes", "Then the game goes on", "and Rey has 1 shield", "Ability: A",
    "[[AW 38]] [[", "[[ ]]", "Source:", "# language: en", "Then ! (NEW 37) is ready", "FILL IN",
]  # fmt: skip
CARDS = [
    "Rey", "Finn", "Dodge", "Jetpack", "Player 2's Hired Gun", "the second Rey", "Take Cover",
    "elite Hired Gun (AW 47)", "Rey (AW 38)", "Anakin Skywalker (TR 1A)", "Echo Base (AW 166)",
    "Lightsaber (AW 59)", "Novelty (NEW 37)", "Player 0's Dodge (AW 155)",
]  # fmt: skip
DICE = ["the Rey die", "the Finn die", "the Jetpack die", "the Lightsaber (AW 59) die"]
COUNTS = ["0", "1", "4", "no", "999"]
SIDES = ["1 melee", "+2 ranged", "blank", "+2", "X focus costing 1", "special", "1 resource"]
PLAYERS = ["Player 1", "Player 2", "Player 1", "Player 2", "Player 0", "Player 3"]
FILLINGS = {
    "player": PLAYERS, "players": PLAYERS, "number": [*COUNTS, "-1"], "count": COUNTS,
    "ordinal": ["second"], "card": CARDS, "die": DICE, "dice": DICE, "side": SIDES, "sides": SIDES,
    "cards": [*CARDS, "0 copies of Dodge (AW 155)", "2 copies of Rey (AW 38)", "Rey and Rey"],
    "card or die": CARDS + DICE, "cards or dice": CARDS + DICE, "cards or players": CARDS + PLAYERS,
    "cards or spare dice": [*CARDS, "2 Rey dice", "a Dodge die"], "symbol": ["melee"],
    "keyword": ["Guardian"], "ability": [*CARDS, "upkeep", "Guardian on Rey"],
    "choices": [*CARDS, *DICE, "nothing", "2, then Red", "Player 3", "replacing Jetpack"],
    "shares": ["1 to Rey", "0 to Dodge"], "tokens": ["4 shields", "10 damage and 1 resource"],
    "state": ["in play", "set aside", "defeated", "exhausted", "flipped", "on its card"],
    "pile": ["hand", "deck", "discard pile"], "traits": ["Blue", "elite"], "subtypes": ["jedi"],
    "list": ["team", "deck", "kit"], "reasons": ["points"], "set and number": ["AW 38", "Z 0"],
    "moves": ["pass", "play Dodge or activate Finn", "resolve the Rey die", "play Rey on Dodge"],
    "text": ['"Rey"', '""'], "fact": ["Rey is ready", "Player 1 passes"],
}  # fmt: skip
OPENING = """Feature: F
@proposed
Scenario: S
Given Player 1 has Rey (AW 38) and Finn (AW 45)
And Jetpack (AW 66) is attached to Finn
And Player 1 holds Dodge (AW 155)
"""


@st.composite
def steps(draw, phase):
    """A sentence of the language, with slots filled without regard to sense."""

    def pick(options):
        return draw(st.sampled_from(options))

    text = pick([each for each in SENTENCES if phase in each.phases]).template
    text = re.sub(r"\[([^\]]*)\]", lambda m: pick(["", m[1]]), text)
    text = re.sub(r"\((\w+)\)", r"\1", text)
    text = re.sub(r"\{([^}]*)\}", lambda m: pick(FILLINGS.get(m[1], m[1].split("/"))), text)
    return f"{phase} {re.sub(r'/[a-z]+', '', text)}"


def read_and_run(data: bytes) -> None:
    book = Book()
    book.add(read_bytes(data, "sample.feature"))
    faults = lint(book)
    last = data.count(b"\n") + data.count(b"\r") + 1
    assert all(1 <= fault.line <= last and fault.message for fault in faults)
    assert faults or book.entries
    for script in (script for entry in book.entries for script in entry.scripts):
        if not faults:
            result = run(script.cases[-1], reference_engine)
            assert result.verdict != "crashed", result.message


@seeded
@given(st.binary(max_size=200))
def test_any_bytes(data):
    read_and_run(data)


@seeded
@given(st.lists(st.tuples(st.integers(0, 2), st.sampled_from(LINES) | st.text(max_size=8))))
def test_any_order_of_lines(lines):
    read_and_run("\n".join(["Feature: F", *("  " * n + line for n, line in lines)]).encode())


@seeded
@given(st.lists(st.sampled_from(CARDS + DICE + SIDES + PLAYERS) | st.text(max_size=5), max_size=8))
def test_any_words_in_a_step(words):
    read_and_run(f"{OPENING}Then {' '.join(words)}".encode())


@seeded
@given(st.lists(st.sampled_from([*CARDS, "(AW 38)", "(", ")", "AW 38"]), min_size=1, max_size=4))
def test_any_names_in_a_description(words):
    above = f"{' '.join(words)}\n"
    read_and_run(f"Feature: F\n{above}Scenario: S\n{above}Then the game goes on".encode())


@seeded
@given(st.lists(steps("given"), max_size=3), st.lists(steps("when"), max_size=2), steps("then"))
def test_any_sentences(position, moves, check):
    read_and_run((OPENING + "\n".join([*position, *moves, check])).encode())
