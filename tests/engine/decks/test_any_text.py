"""Limits, and what holds for any text at all."""

import json
import pickle

import pytest
from deck_lists import LEGAL, api_json, held, problems
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from destiny_engine import catalogue
from destiny_engine.decks.deck import Deck, Member, Unreadable
from destiny_engine.decks.formats import formats
from destiny_engine.decks.legality import check
from destiny_engine.decks.reading import limits
from destiny_engine.facts import DECK_TYPES

QUICK = settings(
    max_examples=100,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
PRINTED = [card for card in catalogue.cards() if card.set_code != catalogue.EXAMPLES]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (lambda: "x" * (limits.CHARACTERS + 1), "longer than 10,000,000 characters"),
        (lambda: "Dodge\n" + "\n" * limits.LINES + "Block", "more than 500 lines"),
        (lambda: "Dodge\n" + "x" * (limits.LINE_LENGTH + 1), "longer than 500 characters"),
        (lambda: "0 Dodge / 0 Block\n" * 300, "more than 500 entries"),
        (lambda: "100 Dodge", "at most 99"),
        (lambda: "99 Dodge\n99 Block\n3 Flank", "more than 200 cards"),
        (lambda: "Rey (AW 38) (4 dice)", "from 1 to 3 dice"),
        (lambda: "[" * 100_000, "nested more than 32 deep"),
        (lambda: '{"slots": ' + "9" * 5000 + "}", "number too long"),
        (lambda: json.dumps({"slots": dict.fromkeys(range(501), 1)}), "more than 500 entries"),
        (lambda: " \n", "names no cards"),
    ],
)
def test_past_a_limit_the_message_names_it(text, words):
    (problem,) = problems(text())
    assert words in problem.message


def test_a_list_at_the_limits_is_read():
    text = "99 Dodge\n99 Block\n" + "\n" * (limits.LINES - 3) + "2 Flank"
    assert held(text) == {"AW 155": 99, "AW 153": 99, "AW 156": 2}


def test_a_text_with_too_many_lists_says_where_reading_stopped(monkeypatch):
    monkeypatch.setattr(limits, "LISTS", 2)
    *read, (line, rest) = Deck.parse_all(f"{api_json(LEGAL)}\n" * 5)
    assert (read, line) == ([(1, LEGAL), (2, LEGAL)], 3)
    assert str(rest) == "line 3: The text holds more than 2 lists."


def test_the_error_is_a_value_error_that_pickles_with_its_candidates():
    with pytest.raises(ValueError, match="line 2") as raised:
        Deck.parse("Block\n2 Dodg")
    copied = pickle.loads(pickle.dumps(raised.value))
    assert str(copied) == "line 2: No card is called 'Dodg'.\n    2x Dodge (AW 155)"


def refs(*types, most):
    fitting = [card.ref for card in PRINTED if not types or card.type in types]
    copies = st.lists(st.tuples(st.sampled_from(fitting), st.integers(1, 3)), max_size=most)
    return copies.map(lambda found: [ref for ref, count in found for _ in range(count)])


def in_order(found):
    return tuple(sorted(found, key=catalogue.collector_order))


@st.composite
def decks(draw):
    team = []
    for kind in ("character", "plot"):
        for ref in in_order(dict.fromkeys(draw(refs(kind, most=2)))):
            dice = draw(st.lists(st.integers(1, 3), min_size=1, max_size=3))
            team += [Member(ref, each) for each in sorted(dice, reverse=True)]
    return Deck(
        team=tuple(team),
        cards=in_order([*draw(refs(*DECK_TYPES, most=8)), "AW 155"]),
        battlefields=in_order(draw(refs("battlefield", most=1))),
        aside=in_order(draw(refs(most=2))),
        name=draw(st.sampled_from([None, "Mine", "Dodge", "eRey: 2 # <b>é</b>", '{"slots"'])),
        format=draw(st.sampled_from([None, *formats()])),
    )


@QUICK
@given(decks())
def test_a_deck_is_read_back_from_its_text(deck):
    assert Deck.parse(deck.as_text()) == deck


def test_every_printing_is_read_back_from_its_text():
    decks = [Deck(aside=(card.ref,)) for card in PRINTED]
    assert [deck.aside for deck in decks if Deck.parse(deck.as_text()) != deck] == []


PIECES = [
    "\n", "\r\n", "\n\n", " ", "\t", ",", ";", "/", ":", " - ", "(", ")", "#", '"', "|", "----",
    "2", "2x ", "x2", "12", "-1", "0", "1. ", "\u00b2", "\u0663", "\x00", "\ud800", "\u2028", "e",
    "elite ", " dice", " pts", "Rey", "Dodge", "United", "Jedi Knight", "We Stand", "AW 38",
    "SA 83", "(Awakenings #38)", "01038",
    "Characters", "Set aside", "Name", "Format", "Qty,Card", "Sets: AW",
]  # fmt: skip
KEYS = [
    "slots", "characters", "quantity", "dice", "dices", "01038", "12054", "13009A", "1059", "name",
    "format_code", "ObjectStates", "ContainedObjects", "Name", "Nickname", "Description",
]  # fmt: skip
VALUES = st.recursive(
    st.sampled_from([None, True, 0, 1, 2, 3, -1, 1e999, "", "1,2", "Card", "Bag", "elite AW 38"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner),
    max_leaves=12,
)
TEXTS = st.one_of(
    st.lists(st.sampled_from(PIECES), max_size=12).map("".join),
    VALUES.map(json.dumps),
    VALUES.map(lambda value: json.dumps({"slots": {"12054": value}})),
    VALUES.map(lambda value: json.dumps({"ObjectStates": [value]})),
    st.text(max_size=40),
)


@settings(QUICK, max_examples=500)
@given(TEXTS)
def test_any_text_gives_rulings_or_problems_that_point_into_it(text):
    found = [deck for _, deck in Deck.parse_all(text)]
    assert found
    for deck in found:
        if isinstance(deck, Unreadable):
            assert deck.problems
            for problem in deck.problems:
                assert 1 <= problem.line <= 1 + text.count("\n") + text.count("\r")
                assert problem.text in text
                assert problem.message.encode()
        else:
            assert not check(deck, formats()["arh-standard"]).legal
