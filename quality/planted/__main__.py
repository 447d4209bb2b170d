"""`python -m quality.planted`: does `fuzz` find each planted fault soon, and tell it briefly?"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

import click

from quality.planted.book import Book
from quality.planted.faults import Fault, faults
from quality.planted.hunt import MOST_SECONDS, MOST_STEPS, Hunt, hunt


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(faults())), metavar="[NAME]...")
@click.option("--seed", default=0, show_default=True)
@click.option("--book", is_flag=True, help="Run the book on each fault, and not the fuzzer.")
@click.option("--keep", is_flag=True, help="Keep the fuzzer's output and files, and say where.")
def main(names: tuple[str, ...], seed: int, book: bool, keep: bool) -> None:
    """Plant each fault of quality/planted/faults.toml, or those named, and look for it."""
    chosen = [fault for name, fault in faults().items() if name in names or not names]
    with TemporaryDirectory() as temporary:
        folder = Path(mkdtemp(prefix="planted-") if keep else temporary)
        if keep:
            click.echo(f"The files are in {folder}")
        if book:
            _run_the_book(chosen, folder)
        else:
            sys.exit(not _fuzz(chosen, seed, folder))


def _run_the_book(chosen: list[Fault], folder: Path) -> None:
    book, missed = Book(chosen), 0
    for fault in chosen:
        failure = book.first_failure(fault, folder)
        missed += not failure
        click.echo(f"{fault.name:30} {f'caught by {failure}' if failure else 'missed'}")
    click.echo(f"The book alone misses {missed} of {len(chosen)} faults")


def _fuzz(chosen: list[Fault], seed: int, folder: Path) -> bool:
    """A minute does not go round every card, so a fault in one gets a second try with `--card`."""
    unaided = aided = 0
    for fault in chosen:
        result = hunt(fault, seed, folder)
        unaided += result.succeeded
        click.echo(f"{fault.name:30} {_row(result)}")
        if not result.file and fault.card:
            result = hunt(fault, seed, folder, "--card", fault.card)
            aided += result.succeeded
            click.echo(f"{'  with --card':30} {_row(result)}")
        if not result.succeeded:
            click.echo(f"    Falls short: {fault.wrong}")
        if not result.file and result.cpu < MOST_SECONDS:
            click.echo(result.output)
    target = f"within {MOST_SECONDS} s of CPU time, in a sound file of {MOST_STEPS} steps or fewer"
    click.echo(f"{unaided} of {len(chosen)} faults found {target}, and {aided} more with --card")
    return unaided + aided == len(chosen)


def _row(result: Hunt) -> str:
    times = f"{result.cpu:5.1f} s CPU {result.wall:5.1f} s wall"
    if not result.file:
        return f"MISSED {times}  after {result.positions} positions"
    size = "no scenario" if result.steps is None else f"{result.steps:2} steps"
    trials = [f"{trial}: {'yes' if held else 'NO'}" for trial, held in result.trials.items()]
    return "  ".join([f"found  {times}", f"position {result.positions:>5}", size, *trials])


if __name__ == "__main__":
    main()
