"""Trying many mutants at once. Nearly all that get this far survive, so one run clears a group."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from random import Random
from typing import TypeVar

import click

from destiny_engine.protocol.messages import Engine
from destiny_steps.parallel import spread
from quality.mutation.mutants import Mutant
from quality.mutation.planted import planted

Trial = TypeVar("Trial")
Catches = Callable[[Trial, Engine], bool]
_FIRST_ROUND, _LONGEST_ROUND = 200, 3200
_MOST_HITS = 20
"""Trials that catch a group are gathered before they are explained, as a fresh start is slow."""


def kills(
    mutants: Sequence[Mutant], trials: Sequence[Trial], catches: Catches[Trial], jobs: int
) -> Iterator[tuple[Mutant, Trial]]:
    """Each mutant that a trial catches with no other planted, and the first such trial.

    The groups are drawn again for each round. They get fewer as mutants die, and a mutant that
    masks another in a way that `may_mask` cannot see does not do so throughout.
    """
    killed: set[Mutant] = set()
    start = 0
    while start < len(trials) and (alive := [each for each in mutants if each not in killed]):
        batch = trials[start : start + min(start + _FIRST_ROUND, _LONGEST_ROUND)]
        groups = grouped(Random(start).sample(alive, len(alive)))
        found = spread(partial(_run, batch, catches), groups, jobs, batch=1)
        for group, places in zip(groups, found, strict=True):
            for member, trial in places.items():
                killed.add(group[member])
                yield group[member], batch[trial]
        start += len(batch)
        left = f"{len(mutants) - len(killed)} left, in {len(groups)} groups"
        click.echo(f"  {start} of {len(trials)}: {left}", err=True)


def grouped(mutants: Sequence[Mutant]) -> list[list[Mutant]]:
    """Few groups, and even ones, so that the work is shared and a culprit is soon found."""
    scopes = Counter((each.path, each.scope) for each in mutants)
    groups: list[list[Mutant]] = [[] for _ in range(max(scopes.values(), default=0))]
    for mutant in sorted(mutants, key=lambda each: -scopes[each.path, each.scope]):
        for group in sorted(groups, key=len):
            if not any(mutant.may_mask(each) or each.may_mask(mutant) for each in group):
                group.append(mutant)
                break
        else:
            groups.append([mutant])
    return groups


def _run(trials: Sequence[Trial], catches: Catches[Trial], group: list[Mutant]) -> dict[int, int]:
    """By their places, the members that are caught and the trials that catch them."""
    found: dict[Mutant, int] = {}

    def hits(mutants: list[Mutant], places: Iterable[int]) -> list[int]:
        if not (alive := [each for each in mutants if each not in found]):
            return []
        with planted(alive) as engine:
            return list(islice((n for n in places if catches(trials[n], engine)), _MOST_HITS))

    def explain(mutants: list[Mutant], places: list[int]) -> None:
        while places:
            alive = [each for each in mutants if each not in found]
            if culprit := _culprit(alive, partial(catches, trials[places[0]])):
                found[culprit] = places[0]
                places = hits(alive, places)
                continue
            # It takes several together, so each half is tried without the other.
            for half in _halves(alive) if len(alive) > 1 else ():
                explain(half, hits(half, places))
            return

    untried = iter(range(len(trials)))
    while places := hits(group, untried):
        explain(group, places)
    return {group.index(mutant): place for mutant, place in found.items()}


def _culprit(suspects: list[Mutant], is_caught: Callable[[Engine], bool]) -> Mutant | None:
    """Of a group that is caught, one that is caught alone, if halving leads to one."""

    def shows(mutants: list[Mutant]) -> bool:
        with planted(mutants) as engine:
            return is_caught(engine)

    while len(suspects) > 1:
        first, second = _halves(suspects)
        suspects = first if shows(first) else second
    return suspects[0] if shows(suspects) else None


def _halves(mutants: list[Mutant]) -> tuple[list[Mutant], list[Mutant]]:
    return mutants[: len(mutants) // 2], mutants[len(mutants) // 2 :]
