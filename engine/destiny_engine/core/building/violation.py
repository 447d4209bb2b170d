"""One way in which a list breaks a rule."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from destiny_engine.core.selections import Cards
from destiny_engine.core.state import Card
from destiny_engine.terms import ListPart, ListReason


@dataclass(frozen=True)
class Violation:
    part: ListPart
    reason: ListReason
    rule: str
    """The id of the entry that it breaks."""
    message: str
    cards: Sequence[Card] = ()
    """Those at fault, a copy at a time."""


def named(cards: Iterable[Card]) -> str:
    """Such as `Rey (AW 38) and Finn (AW 45)`, with each printing once."""
    *others, last = dict.fromkeys(str(card.facts) for card in cards)
    return f"{', '.join(others)} and {last}" if others else last


def by_title(cards: Iterable[Card]) -> list[Cards]:
    groups: dict[str, Cards] = {}
    for card in cards:
        groups.setdefault(card.facts.title_key, Cards()).append(card)
    return list(groups.values())


def repeats(cards: Iterable[Card]) -> list[Cards]:
    return [copies for copies in by_title(cards) if len(copies) > 1]
