"""What a verb takes, and what it reports."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Generic, Self, TypeAlias, TypeVar

from destiny_engine.core.events import Event
from destiny_engine.core.selections import Selection
from destiny_engine.core.state import Card, Die, Player
from destiny_engine.core.witness import witness

T = TypeVar("T", Card, Die, Player)
Some: TypeAlias = T | Iterable[T] | None
"""One thing, several, or None where a choice found nothing to choose."""
_THINGS = (Card, Die, Player)


def listed(some: Some[T]) -> list[T]:
    if some is None:
        return []
    return [some] if isinstance(some, _THINGS) else list(some)


def is_all_there(some: Some[T]) -> bool:
    """Whether a choice found as much as the text asked for."""
    return some is not None and not (isinstance(some, Selection) and some.falls_short)


@dataclass
class Done(Generic[T]):
    """How much of an effect happened. It is true if all of it did, which "then" and "to" need."""

    complete: bool
    """Whether all of it happened. Testing the `Done` itself asks the same."""
    items: list[T] = field(default_factory=list)
    """What it happened to."""
    amount: int = 0
    """How many tokens it moved or, for a verb without tokens, how many items there are."""
    value: int = 0
    """For removed dice, the combined value that they showed."""
    taken: int = 0
    """For dealt damage, how much of it was not blocked."""
    blocked: int = 0
    """For dealt damage, how much of it was blocked. Excess over a character's health is not."""
    waived: int = 0
    """How much more counts as having happened, though it did not."""
    tried: Sequence[Event] = field(default=(), compare=False, repr=False)
    """Core only. The events that the verb made, whether or not they came about."""

    def __bool__(self) -> bool:
        if not self.complete:
            witness.get().fell_short(self.tried)
        return self.complete

    def at_least(self, count: int) -> Self:
        """The same report, complete only if this many were reached."""
        self.complete = self.amount + self.waived >= count
        return self


def done_to(asked: Some[T], wanted: int, items: list[T], events: Sequence[Event]) -> Done[T]:
    """The report of a verb that made an event for each thing. They happened to `items`."""
    waived = 0 if len(items) == len(events) else sum(event.waived for event in events)
    complete = is_all_there(asked) and len(items) + waived == wanted
    return Done(complete, items, len(items), waived=waived, tried=events)
