"""`destiny-rules check`."""

from pathlib import Path

import click

from destiny_rules.commands import BadInput
from destiny_rules.entries import read_book
from destiny_rules.lint import lint


@click.command("check")
@click.argument("paths", nargs=-1, type=click.Path(exists=True, path_type=Path))
def command(paths: tuple[Path, ...]) -> None:
    """Find mistakes in feature files, by default the whole book, without running them."""
    book = read_book(paths or None)
    if not book.topics and not book.faults:
        raise BadInput("There is no .feature file there.")
    faults = lint(book)
    for fault in faults:
        click.echo(str(fault))
    scenarios = sum(len(entry.scripts) for entry in book.entries)
    click.echo(f"{len(faults)} faults in {len(book.entries)} entries with {scenarios} scenarios")
    raise SystemExit(int(bool(faults)))
