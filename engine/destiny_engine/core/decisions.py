"""Every choice and every random outcome is put to one decider."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, islice, permutations
from typing import TYPE_CHECKING, Generic, Protocol, TypeVar

if TYPE_CHECKING:
    from destiny_engine.core.context import Context
    from destiny_engine.core.state import Card, Die, Player

T = TypeVar("T")
Hopeful = Callable[[list[T], Sequence[T], int], object]
"""A test of whether a pick that is begun could end legally, which cuts a search short.

It is given the things picked, those left, and how many more are to be picked. It may say yes in
vain, but must never say no wrongly.
"""

MOST_TRIES = 20_000
"""In one search for a legal pick, beyond what it takes to try every pair both ways round."""
MOST_STARTS = 2_000
"""Likewise for `hopeful`, which takes longer, beyond trying each option in each place."""


class Refusal(Exception):
    """The rules do not allow a move. `rule` is the id of the entry that says so."""

    def __init__(self, rule: str, reason: str) -> None:
        self.rule, self.reason = rule, reason

    def __str__(self) -> str:
        return self.reason


class TooHard(Refusal):
    """It would take too long to work out what the rules allow. A move under way is undone."""

    def __init__(self, reason: str) -> None:
        super().__init__("illegal-actions.reversed", reason)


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
    hopeful: Hopeful[T] | None = None
    """Spares a search the picks that cannot pass `valid`."""
    hopeful_in_order: Hopeful[T] | None = None
    """The same, where the things picked so far are to come first and in that order."""

    def allows(self, picked: list[T]) -> bool:
        return self.least <= len(picked) <= self.most and (
            not self.valid or bool(self.valid(picked))
        )

    def selections(self) -> Iterator[list[T]]:
        """Every legal pick, smallest first, and each in one order."""
        search = _Search(self)
        for size in range(self.least, self.most + 1):
            # A pick may be legal only in another order. That is searched for at the smallest size
            # alone, since the search grows with the factorial of the size.
            if self.ordered and size == self.least:
                for picked in search.sets([], self.options, size, self.hopeful):
                    yield from islice(filter(search.allows, search.orders([], picked)), 1)
            else:
                hopeful = self.hopeful_in_order or self.hopeful
                yield from filter(search.allows, search.sets([], self.options, size, hopeful))


class _Search(Generic[T]):
    """Goes through picks in the order of the options, leaving out those that start hopelessly."""

    def __init__(self, question: Pick[T]) -> None:
        self._question = question
        self._tries_left = MOST_TRIES + 2 * len(question.options) ** 2
        self._starts_left = MOST_STARTS + len(question.options) ** 2

    def sets(
        self, begun: list[T], left: Sequence[T], more: int, hopeful: Hopeful[T] | None
    ) -> Iterator[list[T]]:
        if not hopeful or not more or (more == 1 and not begun):
            yield from ([*begun, *rest] for rest in combinations(left, more))
        elif self._may_go_on(hopeful, begun, left, more):
            for index in range(len(left) - more + 1):
                yield from self.sets([*begun, left[index]], left[index + 1 :], more - 1, hopeful)

    def orders(self, begun: list[T], left: list[T]) -> Iterator[list[T]]:
        hopeful = self._question.hopeful_in_order
        if not hopeful or len(left) <= 1:
            yield from ([*begun, *rest] for rest in permutations(left))
        elif self._may_go_on(hopeful, begun, left, len(left)):
            for index, each in enumerate(left):
                yield from self.orders([*begun, each], left[:index] + left[index + 1 :])

    def allows(self, picked: list[T]) -> bool:
        self._tries_left -= self._question.valid is not None
        if self._tries_left < 0:
            raise self._too_hard(f"{MOST_TRIES:,} picks")
        return self._question.allows(picked)

    def _may_go_on(self, hopeful: Hopeful[T], begun: list[T], left: Sequence[T], more: int) -> bool:
        self._starts_left -= 1
        if self._starts_left < 0:
            raise self._too_hard(f"{MOST_STARTS:,} starts")
        return bool(hopeful(begun, left, more))

    def _too_hard(self, limit: str) -> TooHard:
        asker, count = self._question.asker, len(self._question.options)
        return TooHard(
            f"{asker} offers too many ways to choose among {count} options: "
            f"the engine gives up after trying some {limit}"
        )


def all_differ(key: Callable[[T], Hashable]) -> Hopeful[T]:
    """The `hopeful` of a pick in which no two things may have the same key."""

    def hopeful(begun: list[T], left: Sequence[T], more: int) -> bool:
        taken = set(map(key, begun))
        return len(taken) == len(begun) and len(set(map(key, left)) - taken) >= more

    return hopeful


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
