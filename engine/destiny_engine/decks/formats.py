"""Formats: which cards may be brought to a game, and at what points."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cache, cached_property
from typing import Literal

from destiny_engine import catalogue, data
from destiny_engine.facts import Facts, title_key
from destiny_engine.terms import DeckFormat

Status = Literal["legal", "restricted", "banned", "not in format"]


@dataclass(frozen=True, eq=False)
class Format:
    """Every ref here is a first printing, and stands for all of that card's printings."""

    name: str
    title: str
    order: int
    keeper: str
    """Who decides what it allows."""
    checked: str
    """The month in which this copy last matched the keeper's, such as `2026-07`."""
    sets: Sequence[str]
    database_code: str | None = None
    kinds: Sequence[str] = ()
    """What a card's text may call it, as in "Infinite format only"."""
    banned: Sequence[str] = ()
    restricted: Sequence[str] = ()
    pairs: Sequence[Sequence[str]] = ()
    points: Mapping[str, Sequence[int]] = field(default_factory=dict)

    @property
    def as_of(self) -> str:
        """Such as `July 2026`."""
        return f"{date.fromisoformat(f'{self.checked}-01'):%B %Y}"

    def has(self, card: Facts) -> bool:
        """Whether any printing of a card is in one of its sets."""
        return card.set_code in (*self.sets, catalogue.EXAMPLES) or card.original in self._cards

    def status(self, card: Facts) -> Status:
        """By its lists alone. `legality.status` also heeds a card that names a format."""
        if not self.has(card):
            return "not in format"
        if card.original in self.banned:
            return "banned"
        return "restricted" if card.original in self.restricted else "legal"

    def partners(self, card: Facts) -> list[str]:
        """The cards that may not share a list with this one."""
        pairs = (pair for pair in self.pairs if card.original in pair)
        return [ref for pair in pairs for ref in pair if ref != card.original]

    def facts(self, card: Facts) -> Facts:
        """A card at the points that it costs here."""
        points = self.points.get(card.original)
        return _at_points(card, tuple(points)) if points else card

    def rules_for(self, cards: Iterable[Facts]) -> DeckFormat:
        """What it says of these cards, which is all that an engine needs to judge them."""
        known = {card.original: card for card in cards}
        return {
            "title": self.title,
            "kinds": list(self.kinds),
            "excluded": [ref for ref, card in known.items() if not self.has(card)],
            "banned": [ref for ref in known if ref in self.banned],
            "restricted": [ref for ref in known if ref in self.restricted],
            "pairs": [list(pair) for pair in self.pairs if known.keys() >= set(pair)],
        }

    @cached_property
    def _cards(self) -> frozenset[str]:
        sets = map(catalogue.cards_in, self.sets)
        return frozenset(card.original for cards in sets for card in cards.values())


@cache
def formats() -> dict[str, Format]:
    """Every format by name, in the order in which they are shown."""
    found = map(_read, data.names_in("formats"))
    return {each.name: each for each in sorted(found, key=lambda each: each.order)}


def find_format(text: str) -> Format | None:
    """By its name, its title or the database's code, however that is typed."""
    key = title_key(text)
    for each in formats().values():
        if key in map(title_key, (each.name, each.title, each.database_code or each.name)):
            return each
    return None


def _read(name: str) -> Format:
    return data.read(f"formats/{name}", lambda fields: Format(name, **fields))


@cache
def _at_points(card: Facts, points: tuple[int, ...]) -> Facts:
    return replace(card, points=points)
