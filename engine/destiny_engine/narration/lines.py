"""What a narrator hands over."""

from dataclasses import dataclass
from typing import NamedTuple

from destiny_engine.core.events import Event


class Said(NamedTuple):
    text: str
    rule: str | None = None
    """The id of the entry that explains it. None if a card's text is all there is to it."""


@dataclass(frozen=True)
class UnderWay:
    text: str
    interrupted: str | None
    """For an event that waits for abilities to resolve, a word for its kind, such as "defeat"."""
    targets: list[str]


@dataclass(frozen=True)
class Line:
    """One moment of a game. Cards and dice are given by id."""

    kind: str
    text: str
    rule: str | None
    source: str | None
    targets: list[str]
    under_way: list[UnderWay]
    """Outermost first."""
    queue: list[str]
    event: Event | None
