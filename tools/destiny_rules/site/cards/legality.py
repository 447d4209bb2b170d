"""Where a card may be brought, and at what points."""

from dataclasses import dataclass

from destiny_engine import catalogue
from destiny_engine.decks import legality
from destiny_engine.decks.formats import Format, Status, formats
from destiny_engine.facts import Facts


@dataclass
class InFormat:
    format: Format
    status: Status
    points: tuple[int, ...] = ()
    """What it counts for, if it may be brought."""
    through: str | None = None
    """The printing that puts it in the format, where its own set is not one of the format's."""
    partners: tuple[str, ...] = ()
    """The cards that may not share a list with it."""


def in_formats(card: Facts) -> list[InFormat]:
    return [_in_format(card, each) for each in formats().values()]


def _in_format(card: Facts, deck_format: Format) -> InFormat:
    status = legality.status(card, deck_format)
    if status in ("banned", "not in format"):
        return InFormat(deck_format, status)
    inside = [each.ref for each in catalogue.printings(card) if each.set_code in deck_format.sets]
    through = inside[0] if inside and card.ref not in inside else None
    points, partners = deck_format.facts(card).points, tuple(deck_format.partners(card))
    return InFormat(deck_format, status, points, through, partners)
