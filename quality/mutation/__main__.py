import compileall
import gc
import os
import sys
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from random import Random

import click

from destiny_rules.running.selection import select
from quality.mutation import checks, first_pass
from quality.mutation.groups import kills
from quality.mutation.mutants import Mutant, mutants
from quality.mutation.planted import CORE, ENGINE, planted
from quality.mutation.record import Record

TARGETS = {"core": 0.93, "cards": 0.85}
CHECKS = BOOK, WHOLE_TABLE, FUZZ = "book", "whole-table", "fuzz"


@click.command()
@click.argument("targets", nargs=-1, metavar="[PATH or ID]...")
@click.option("--part", type=click.Choice(list(TARGETS)), default="core", show_default=True)
@click.option("--sample", type=click.IntRange(1), help="Try only this many mutants.")
@click.option("--seed", default=0, show_default=True)
@click.option("--jobs", "-j", default=os.cpu_count() or 1)
@click.option(
    "--only", default="", help="Mutate only where FILE:LINE contains one of these, split by commas."
)
@click.option(
    "--against",
    type=click.Choice(CHECKS),
    multiple=True,
    default=CHECKS,
    help="What the core's mutants meet after the first pass. Repeat it for more. [default: all]",
)
@click.option(
    "--positions", type=click.IntRange(1), default=5000, show_default=True, help="For fuzz."
)
@click.option(
    "--shrunk",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write the smallest scenario for each kill by fuzz to this folder.",
)
@click.option(
    "--record",
    "record_path",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Keep each mutant's fate in this file, and do not repeat a kill that it has.",
)
def main(
    targets: tuple[str, ...],
    part: str,
    sample: int | None,
    seed: int,
    jobs: int,
    only: str,
    against: tuple[str, ...],
    positions: int,
    shrunk: Path | None,
    record_path: Path | None,
) -> None:
    """Plant faults in the engine, and list those that the book does not catch."""
    files = CORE.rglob("*.py") if part == "core" else ENGINE.glob("cards/*/*.py")
    every = [each for path in sorted(files) for each in mutants(path)]
    wanted = [m for m in every if any(text in f"{m.path}:{m.line}:" for text in only.split(","))]
    if not wanted:
        raise click.UsageError(f"No mutant's FILE:LINE contains {only!r}.")
    chosen = Random(seed).sample(wanted, min(sample or len(wanted), len(wanted)))
    record = Record(record_path, every)
    selection = select(targets)
    cases = [case for case in selection.cases if not case.script.proposed]
    Random(seed).shuffle(cases)
    by_the_book = partial(checks.by_the_book, {each.id: each for each in selection.book.entries})
    compileall.compile_dir(ENGINE, quiet=1)  # Every mutant imports the engine afresh.
    gc.freeze()  # Collecting the book in each child would copy all of its memory.

    def spared_by(check: str) -> list[Mutant]:
        return [each for each in chosen if not record.get(each, {}).keys() & {BOOK, check}]

    def note(check: str, killers: Iterable[tuple[Mutant, str]]) -> None:
        for mutant, killer in killers:
            record[mutant][check] = killer
            record.save()

    fresh = [each for each in spared_by(BOOK) if part == "cards" or each not in record]
    alive = first_pass.survivors(fresh, cases, by_the_book, jobs)
    record.update({each: {} if each in alive else {BOOK: "the first pass"} for each in fresh})
    record.save()
    for check in (each for each in CHECKS if each in against and part == "core"):
        if not (alive := spared_by(check)):
            continue
        click.echo(f"{len(alive)} mutants against {check}", err=True)
        if check == FUZZ:
            note(check, _fuzz(alive, checks.Fuzzing(seed, positions), shrunk, jobs))
        else:
            catches = by_the_book if check == BOOK else checks.by_the_whole_table(cases)
            note(check, ((m, case.id) for m, case in kills(alive, cases, catches, jobs)))

    survivors = sorted(spared_by(BOOK), key=lambda each: (each.path, each.line))
    _tell_of({each: record[each] for each in survivors})
    killed = len(chosen) - len(survivors)
    share = f"{killed / len(chosen):.1%}"
    click.echo(f"{killed} of {len(chosen)} mutants killed ({share}), from {len(every)} in all")
    sys.exit(killed < TARGETS[part] * len(chosen))


def _fuzz(
    alive: list[Mutant], fuzzing: checks.Fuzzing, shrunk: Path | None, jobs: int
) -> Iterator[tuple[Mutant, str]]:
    for mutant, number in kills(alive, fuzzing.numbers, fuzzing.catches, jobs):
        path = None
        if shrunk:
            prefix = f"{mutant.path.stem}-{mutant.line}-{alive.index(mutant)}"
            with planted([mutant]) as engine:
                path = fuzzing.write_shrunk(number, engine, shrunk, prefix)
        yield mutant, f"position {number}" + f", shrunk to {path}" * bool(path)


def _tell_of(survivors: dict[Mutant, dict[str, str]]) -> None:
    for mutant, fate in survivors.items():
        click.echo(f"Survived: {mutant}")
        for check, killer in fate.items():
            click.echo(f"  Killed by {check}: {killer}")
    if fates := [fate for fate in survivors.values() if fate]:
        each = [f"{sum(check in fate for fate in fates)} by {check}" for check in CHECKS[1:]]
        click.echo(f"{len(fates)} of {len(survivors)} survivors die otherwise: {', '.join(each)}")


if __name__ == "__main__":
    main()
