"""Breaking a pick of several things into single picks, each of which can still end legally."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import combinations, islice, permutations

from destiny_engine.core.decisions import Pick, T
from destiny_engine.protocol.answers.atoms import appearance

_MOST_TRIES = 2_000
"""For one option. The search is exponential, and the smallest endings are tried first."""


def alike(things: Iterable[T]) -> list[list[T]]:
    """The things in groups that no player could tell apart."""
    groups: dict[object, list[T]] = {}
    for thing in things:
        looks = appearance(thing)
        groups.setdefault(looks if isinstance(looks, Hashable) else id(thing), []).append(thing)
    return list(groups.values())


def without(things: Sequence[T], taken: Iterable[T]) -> list[T]:
    left = list(things)
    for each in taken:
        left.remove(each)
    return left


def next_picks(question: Pick[T], picked: list[T]) -> list[list[T]]:
    """What may be picked next, in groups of alike options."""
    if len(picked) >= question.most:
        return []
    left = without(question.options, picked)
    groups = alike(left)
    if not question.valid:
        return groups
    leading = [
        group
        for group in groups
        if _can_end(question, [*picked, group[0]], without(left, group[:1]))
    ]
    if leading or question.allows(picked):
        return leading
    # Every ending lies past the limit, so follow the first that the whole search finds.
    ending = next(each for each in question.selections() if each[: len(picked)] == picked)
    return [[ending[len(picked)]]]


def _can_end(question: Pick[T], begun: list[T], left: list[T]) -> bool:
    endings = islice(_endings(question, len(begun), left), _MOST_TRIES)
    return any(question.allows([*begun, *ending]) for ending in endings)


def _endings(question: Pick[T], begun: int, left: list[T]) -> Iterator[tuple[T, ...]]:
    draw = permutations if question.ordered else combinations
    for size in range(max(question.least - begun, 0), question.most - begun + 1):
        yield from draw(left, size)
