"""Trying many mutants at once. Nearly all that get this far survive, so one run clears a group."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from typing import TypeVar

import click

from destiny_engine.protocol.messages import Engine
from destiny_steps.parallel import spread
from quality.mutation.mutants import Mutant
from quality.mutation.planted import planted

Trial = TypeVar("Trial")
Catches = Callable[[Trial, Engine], bool]
_FIRST_ROUND, _LONGEST_ROUND = 50, 3200


def kills(
    mutants: Sequence[Mutant], trials: Sequence[Trial], catches: Catches[Trial], jobs: int
) -> dict[Mutant, Trial]:
    """For each mutant that a trial catches with no other planted, the first such trial.

    The groups are drawn again for each round. They get fewer as mutants die, and a mutant that
    masks another in a way that `may_mask` cannot see does not do so throughout.
    """
    killed: dict[Mutant, Trial] = {}
    start = 0
    while start < len(trials) and (alive := [each for each in mutants if each not in killed]):
        batch = trials[start : start + min(start + _FIRST_ROUND, _LONGEST_ROUND)]
        groups = grouped(Random(start).sample(alive, len(alive)))
        found = spread(partial(_run, batch, catches), groups, jobs, batch=1)
        for group, places in zip(groups, found, strict=True):
            killed |= {group[member]: batch[trial] for member, trial in places.items()}
        start += len(batch)
        left = f"{len(mutants) - len(killed)} left, in {len(groups)} groups"
        click.echo(f"  {start} of {len(trials)}: {left}", err=True)
    return killed


def grouped(mutants: Sequence[Mutant]) -> list[list[Mutant]]:
    groups: list[list[Mutant]] = []
    for mutant in mutants:
        for group in groups:
            if not any(mutant.may_mask(each) or each.may_mask(mutant) for each in group):
                group.append(mutant)
                break
        else:
            groups.append([mutant])
    return groups


def _run(trials: Sequence[Trial], catches: Catches[Trial], group: list[Mutant]) -> dict[int, int]:
    """By their places, the members that are caught and the trials that catch them."""
    found: dict[int, int] = {}
    alive, start = group, 0
    while alive:
        with planted(alive) as engine:
            hit = next((n for n in range(start, len(trials)) if catches(trials[n], engine)), None)
        if hit is None:
            break
        caught = list(_culprits(alive, partial(catches, trials[hit])))
        found |= {group.index(each): hit for each in caught}
        alive, start = [each for each in alive if each not in caught], hit + 1
    return found


def _culprits(suspects: list[Mutant], is_caught: Callable[[Engine], bool]) -> Iterator[Mutant]:
    """Of a group that is caught, those that are caught alone. There may be none."""
    middle = len(suspects) // 2
    for half in filter(None, (suspects[:middle], suspects[middle:])):
        with planted(half) as engine:
            shows = is_caught(engine)
        if shows:
            yield from half if len(half) == 1 else _culprits(half, is_caught)
