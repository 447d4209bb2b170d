"""`destiny-rules check`."""

from pathlib import Path

import click

from destiny_engine import data
from destiny_rules.bad_input import BadInput
from destiny_rules.lint.book import lint
from destiny_rules.lint.displacements import displacement_warnings
from destiny_rules.lint.misplaced import stray_faults
from destiny_rules.lint.unplayed import awaited_cards, unplayed_faults
from destiny_rules.lint.wordings import wording_warnings
from destiny_rules.rulebook.entries import read_book
from destiny_rules.terminal import counted


@click.command("check")
@click.argument(
    "paths", nargs=-1, metavar="[PATH]...", type=click.Path(exists=True, path_type=Path)
)
def command(paths: tuple[Path, ...]) -> None:
    """Find mistakes in feature files, without running them.

    By default it checks the cards' facts and the formats, and then the whole book.
    """
    if not paths:
        _check_data()
    book = read_book(paths or None)
    if not book.topics and not book.faults:
        raise BadInput("There is no .feature file there.")
    scripts = [script for entry in book.entries for script in entry.scripts]
    faults = lint(book) or sorted({f for script in scripts for f in unplayed_faults(script)})
    if not paths:
        faults += stray_faults()
    for fault in faults:
        click.echo(str(fault))
    scenarios = sum(len(entry.rule.scenarios) for entry in book.entries)
    if not faults:
        for warning in sorted({*wording_warnings(book), *displacement_warnings(book)}):
            click.echo(f"{warning.path}:{warning.line}: Warning: {warning.message}")
        for script in scripts:
            if script.proposed and (awaited := awaited_cards(script)):
                place = f"{script.scenario.path}:{script.scenario.line}"
                click.echo(f"{place}: Awaiting the engine, which lacks {', '.join(awaited)}.")
    click.echo(
        f"{counted(len(faults), 'fault')} in "
        f"{counted(len(book.entries), 'entry', 'entries')} with "
        f"{counted(scenarios, 'scenario')}"
    )
    raise SystemExit(int(bool(faults)))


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
