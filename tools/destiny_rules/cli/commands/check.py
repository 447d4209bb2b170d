"""`destiny-rules check`."""

from collections.abc import Iterator
from pathlib import Path

import click

from destiny_engine import data
from destiny_rules.bad_input import BadInput
from destiny_rules.lint.book import lint
from destiny_rules.lint.displacements import displacement_warnings
from destiny_rules.lint.misplaced import stray_faults
from destiny_rules.lint.unplayed import awaited_cards, unplayed_faults
from destiny_rules.lint.wordings import wording_warnings
from destiny_rules.rulebook.entries import Book, read_book
from destiny_rules.terminal import counted
from destiny_steps.faults import Fault


@click.command("check")
@click.argument(
    "paths", nargs=-1, metavar="[PATH]...", type=click.Path(exists=True, path_type=Path)
)
def command(paths: tuple[Path, ...]) -> None:
    """Find mistakes in feature files, without running them.

    By default it checks the cards' facts and the formats, and then the whole book.
    """
    book, sizes = (read_book(paths), []) if paths else _sifted_book()
    if not (book.topics or book.faults or sizes):
        raise BadInput("There is no .feature file there.")
    faults = lint(book) or _unplayed(book)
    if not paths:
        faults += stray_faults()
    for line in faults or _remarks(book):
        click.echo(str(line))
    entries, scenarios = map(sum, zip(_size(book), *sizes, strict=True))
    click.echo(
        f"{counted(len(faults), 'fault')} in "
        f"{counted(entries, 'entry', 'entries')} with "
        f"{counted(scenarios, 'scenario')}"
    )
    raise SystemExit(int(bool(faults)))


def _sifted_book() -> tuple[Book, list[tuple[int, int]]]:
    """The files that have something to report, and the size of each of the rest."""
    # Imported here so that the check of one file starts quickly.
    from destiny_rules.lint.sifting import sift  # noqa: PLC0415

    _check_data()
    sifted = sift(_size_if_silent, "Checking")
    return read_book(sifted.left), sifted.tallies


def _size(book: Book) -> tuple[int, int]:
    return len(book.entries), sum(len(entry.rule.scenarios) for entry in book.entries)


def _size_if_silent(book: Book) -> tuple[int, int] | None:
    return None if _unplayed(book) or any(_remarks(book)) else _size(book)


def _unplayed(book: Book) -> list[Fault]:
    return sorted({f for e in book.entries for each in e.scripts for f in unplayed_faults(each)})


def _remarks(book: Book) -> Iterator[str]:
    for warning in sorted({*wording_warnings(book), *displacement_warnings(book)}):
        yield f"{warning.path}:{warning.line}: Warning: {warning.message}"
    for script in (script for entry in book.entries for script in entry.scripts):
        if script.proposed and (awaited := awaited_cards(script)):
            place = f"{script.scenario.path}:{script.scenario.line}"
            yield f"{place}: Awaiting the engine, which lacks {', '.join(awaited)}."


def _check_data() -> None:
    """No scenario can be read with the catalogue or a format broken."""
    # Pydantic takes a tenth of a second to load, which the check of one file is spared.
    from destiny_rules.lint.card_facts import card_fact_faults  # noqa: PLC0415
    from destiny_rules.lint.format_files import format_file_faults  # noqa: PLC0415

    for folder, faults_of, what in (
        ("sets", card_fact_faults, "the cards' facts"),
        ("formats", format_file_faults, "the formats"),
    ):
        files = sorted((data.FOLDER / folder).glob("*.yaml"))
        if faults := [fault for path in files for fault in faults_of(path)]:
            click.echo("\n".join(map(str, faults)))
            click.echo(f"{counted(len(faults), 'fault')} in {what}")
            raise SystemExit(1)
