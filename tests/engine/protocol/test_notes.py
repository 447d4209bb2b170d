"""What a card remembers, as it goes to an engine and comes back."""

import copy
import json

import pytest

from destiny_engine.protocol.lines import answer
from destiny_engine.protocol.schema import encode, validated
from destiny_engine.protocol.server import handle
from destiny_steps.conformance.needs import needs_of

TABLE = """
    Given Player 1 has Separatist Embargo (SoH 33)
    And Player 2 holds Aim (AW 151)
    And Player 2 has 1 resource
    {more}
    When Player 1 passes
    Then it is Player 2's turn
"""
EMBARGO, AIM = "separatist-embargo-1", "aim-1"


@pytest.fixture
def case(book_of):
    return lambda more="": book_of(TABLE.format(more=more)).entries[0].scripts[0].cases[-1]


@pytest.fixture
def ask(case):
    """The reply to a request in which the embargo has these notes."""

    def ask(notes, *moves):
        request = copy.deepcopy(request_of(case()))
        embargo_in(request["position"])["notes"] = notes
        request["moves"] += moves
        return validated(json.loads(answer(handle, encode(request))), "reply")

    return ask


def request_of(case):
    return case.request(case.script.probes[-1])


def embargo_in(table):
    (row,) = [card for card in table["cards"] if card["id"] == EMBARGO]
    return row


@pytest.mark.parametrize(
    "notes",
    [
        [],
        [{"card": AIM}],
        [{"number": 0}],
        [{"word": "used"}],
        [{"word": "red"}, {"card": EMBARGO}, {"number": 3}, {"word": "3"}],
    ],
    ids=str,
)
def test_notes_come_back_as_they_were_sent(ask, notes):
    state = ask(notes)["state"]
    assert embargo_in(state)["notes"] == notes
    assert [card["id"] for card in state["cards"] if card["notes"]] == [EMBARGO] * bool(notes)


def test_a_note_in_the_position_is_in_force(ask):
    play = {"kind": "play", "player": 2, "card": AIM, "host": None, "replacing": None}
    play |= {"choices": [], "answers": []}
    assert ask([], play)["type"] == "state"
    refusal = ask([{"card": AIM}], play)
    assert (refusal["type"], refusal["move"]) == ("refused", 1)


@pytest.mark.parametrize(
    ("notes", "told"),
    [
        ([{"card": "block-1"}], "there is no card 'block-1'"),
        ([{"die": "aim-die-1"}], f"a note on {EMBARGO} must be a card, number or word, not 'die'"),
        ([{"number": 1}, {"player": 2}], "must be a card, number or word, not 'player'"),
        ("used", '/notes: "used" is not of type "array"'),
        (["used"], '/notes/0: "used" is not of type "object"'),
        ([{"number": "3"}], '/notes/0/number: "3" is not of type "integer"'),
        ([{}], "/notes/0: "),
        ([{"card": AIM, "number": 1}], "/notes/0: "),
        ([{"colour": "red"}], "/notes/0"),
    ],
    ids=str,
)
def test_bad_notes_are_told_what_is_wrong(ask, notes, told):
    reply = ask(notes)
    assert reply["type"] == "error"
    assert told in reply["message"]


def test_only_a_position_with_a_note_has_the_field_and_needs_the_mechanic(case):
    plain, noted = case(), case("And Aim was chosen for Separatist Embargo")
    assert "notes" not in embargo_in(request_of(plain)["position"])
    assert embargo_in(request_of(noted)["position"])["notes"] == [{"card": AIM}]
    assert set(needs_of(noted).mechanics) - set(needs_of(plain).mechanics) == {"notes"}
