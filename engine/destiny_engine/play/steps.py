"""Breaking a pick of several things into single picks, each of which can still end legally."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import chain, combinations, islice, permutations

from destiny_engine.core.decisions import Pick, T
from destiny_engine.core.state import Card
from destiny_engine.protocol.answers.atoms import appearance

_TRIES = 500
"""Shared by a decision's options, as the search is exponential. Every pair is tried anyway."""


def alike(things: Iterable[T], looks_of: Callable[[object], object] = appearance) -> list[list[T]]:
    """The things in groups that no player could tell apart."""
    groups: dict[object, list[T]] = {}
    for thing in things:
        looks = looks_of(thing)
        groups.setdefault(looks if isinstance(looks, Hashable) else id(thing), []).append(thing)
    return list(groups.values())


def as_option(thing: object) -> object:
    """Copies that lie facedown in one place are one option, as those in one hand are."""
    if isinstance(thing, Card) and thing.facedown and thing.zone in ("set-aside", "under"):
        return thing.facts, thing.other_face, thing.owner, thing.host, thing.bought_dice
    return appearance(thing)


def without(things: Sequence[T], taken: Iterable[T]) -> list[T]:
    left = list(things)
    for each in taken:
        left.remove(each)
    return left


def next_picks(question: Pick[T], picked: list[T], ending: list[T]) -> dict[int, list[int]]:
    """What may be picked next, one of each kind, with the rest of a legal pick that it begins.

    All are given by their places among the options. `ending` is known to complete `picked`.
    """
    if len(picked) >= question.most:
        return {}
    options = question.options
    left = without(options, picked)
    groups = alike(left, as_option)
    tries = max(len(left), _TRIES // len(groups)) if groups else 0
    found = {}
    for thing, *_ in groups:
        begun, rest = [*picked, thing], without(left, [thing])
        endings = chain(_near(ending, thing), islice(_smallest(question, len(begun), rest), tries))
        legal = (each for each in endings if question.allows([*begun, *each]))
        if (end := next(legal, None) if question.valid else ()) is not None:
            found[options.index(thing)] = [options.index(each) for each in end]
    return found


def _near(ending: list[T], thing: T) -> Iterator[Sequence[T]]:
    """Most conditions let a thing join a legal pick, or take the place of one of its members."""
    if thing in ending:
        yield without(ending, [thing])
    elif ending:
        yield from combinations(ending, len(ending) - 1)
        yield ending


def _smallest(question: Pick[T], begun: int, left: list[T]) -> Iterator[Sequence[T]]:
    draw = permutations if question.ordered else combinations
    for size in range(max(question.least - begun, 0), question.most - begun + 1):
        yield from draw(left, size)
