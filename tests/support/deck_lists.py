"""Made-up deck lists, and the forms in which players hand them in."""

import json
from collections import Counter
from dataclasses import replace

import pytest

from destiny_engine import catalogue
from destiny_engine.decks.deck import Deck, Member, Unreadable

GRAY = [f"AW {number}" for number in (61, 62, 63, *range(151, 158))]
YELLOW = [f"AW {number}" for number in range(158, 163)]

LEGAL = Deck(
    team=(Member("AW 38", 2), Member("AW 46", 2)),
    cards=tuple(ref for ref in GRAY + YELLOW for _ in range(2)),
    battlefields=("AW 174",),
)
"""Elite Rey and elite Han Solo at 30 printed points, with neutral Gray and Yellow cards."""


def changed(*team, swapping_in=(), **fields):
    """`LEGAL` with another team, if any, and with these cards in place of its last ones."""
    members = tuple(each if isinstance(each, Member) else Member(each) for each in team)
    cards = (*LEGAL.cards[: 30 - len(swapping_in)], *swapping_in)
    return replace(LEGAL, **{"team": members or LEGAL.team, "cards": cards} | fields)


def held(text):
    """A list's cards, as in `{"elite AW 38": 1, "AW 59": 2, "aside AW 155": 1}`."""
    deck = Deck.parse(text)
    marks = {1: "", 2: "elite ", 3: "three-dice "}
    team = [marks[each.dice] + each.ref for each in deck.team]
    return Counter([*team, *deck.cards, *deck.battlefields, *(f"aside {r}" for r in deck.aside)])


def problems(text):
    with pytest.raises(Unreadable) as raised:
        Deck.parse(text)
    return raised.value.problems


def answers(text):
    """What a list with one problem holds after taking each candidate in turn."""
    (problem,) = problems(text)
    return [held(problem.mend(text, each)) for each in problem.candidates]


def api_json(deck, **fields):
    slots = {}
    for ref, dice in [*((each.ref, each.dice) for each in deck.team), *_unpriced(deck)]:
        slot = slots.setdefault(catalogue.database_code(ref), {"quantity": 0, "dice": 0})
        slot["quantity"] += 1
        slot["dice"] += dice if catalogue.facts(ref).sides else 0
    return json.dumps({"slots": slots, **fields})


def _unpriced(deck):
    return [(ref, 1) for ref in (*deck.cards, *deck.battlefields)]
