"""What a player brings to a game, as a plain value."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Member:
    """A character or plot on a team."""

    ref: str
    dice: int = 1
    """Which of its point values is paid: 2 for elite. It is 1 even for a card with no die."""


@dataclass(frozen=True)
class Deck:
    """A list as it was written, legal or not. Each copy of a card has an item of its own."""

    team: tuple[Member, ...] = ()
    cards: tuple[str, ...] = ()
    """Refs of the events, upgrades, downgrades and supports."""
    battlefields: tuple[str, ...] = ()
    aside: tuple[str, ...] = ()
    """Refs of any cards that the list says are brought set aside."""
    name: str | None = None
    format: str | None = None
    """The name of the format that the list says it is for."""
