"""Every choice and every random outcome is put to one decider."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, islice, permutations
from typing import TYPE_CHECKING, Generic, Protocol, TypeVar

if TYPE_CHECKING:
    from destiny_engine.core.context import Context
    from destiny_engine.core.state import Card, Die, Player

T = TypeVar("T")


class Refusal(Exception):
    """The rules do not allow a move. `rule` is the id of the entry that says so."""

    def __init__(self, rule: str, reason: str) -> None:
        self.rule, self.reason = rule, reason

    def __str__(self) -> str:
        return self.reason


@dataclass(frozen=True)
class Option:
    """One branch of an "either ... or", counted from 1 in the order of the text."""

    number: int
    label: str


@dataclass(frozen=True)
class Replacing:
    """The choice to replace an upgrade, within a play made by an effect."""

    upgrade: Card


@dataclass
class Pick(Generic[T]):
    """Choose between `least` and `most` of the options. It is asked even if there are none."""

    asker: Context
    options: Sequence[T]
    least: int = 1
    most: int = 1
    rule: str = "choose-target.must-be-valid"
    count_rule: str | None = None
    """The entry that a wrong number of picks breaks, if it is not `rule`."""
    valid: Callable[[list[T]], object] | None = None
    ordered: bool = False
    usual: list[T] | None = None
    """What a player who says nothing is taken to pick."""
    any_number: bool = False
    """Whether every number is legal. The options are then only the likely ones."""
    why_not: Callable[[list[T]], Refusal | None] | None = None
    """What is wrong with a pick that fails `valid`, where there is more to say than `rule`."""
    futile: Sequence[T] = ()
    """With no options, what a player may name all the same, to no effect."""

    def allows(self, picked: list[T]) -> bool:
        return self.least <= len(picked) <= self.most and (
            not self.valid or bool(self.valid(picked))
        )

    def selections(self) -> Iterator[list[T]]:
        """Every legal pick, smallest first, and each in one order."""
        for size in range(self.least, self.most + 1):
            # A pick may be legal only in another order. That is searched for at the smallest size
            # alone, since the search grows with the factorial of the size.
            reorder = self.ordered and size == self.least
            for picked in combinations(self.options, size):
                orders = permutations(picked) if reorder else [picked]
                yield from islice(filter(self.allows, map(list, orders)), 1)


@dataclass
class May:
    """Take an optional effect or leave it. It is asked even if only one answer is allowed."""

    asker: Context
    allowed: tuple[bool, ...]
    leads_to: Sequence[object] | None = None
    """The options of the choice that follows a yes."""
    rule: str = "abilities.may-is-optional"


@dataclass
class Split:
    """Share out `total`, giving each card an amount within its range."""

    player: Player
    total: int
    ranges: dict[Card, range]
    rule: str
    range_rule: str | None = None
    """The entry that an amount outside its range breaks, if it is not `rule`."""


@dataclass
class Order:
    """Put groups of simultaneous abilities in order. They come in the usual order."""

    player: Player
    groups: list[list[Context]]
    rule: str


class Decider(Protocol):
    def pick(self, question: Pick[T]) -> list[T]: ...

    def may(self, question: May) -> bool: ...

    def split(self, question: Split) -> dict[Card, int]: ...

    def order(self, question: Order) -> list[int]:
        """The groups' indices, first to last."""

    def roll(self, die: Die) -> int:
        """The index of the side that comes up."""

    def at_random(self, options: Sequence[T], count: int) -> list[T]: ...

    def shuffle(self, deck: Sequence[Card], owner: Player) -> list[Card]: ...

    def seat(self, players: Sequence[Player]) -> list[Player]: ...
