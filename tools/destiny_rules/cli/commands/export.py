"""`destiny-rules export`."""

from functools import partial
from pathlib import Path

import click

from destiny_rules.bad_input import BadInput
from destiny_rules.cli.options import jobs_option, selection_options
from destiny_rules.cli.output_files import OUTPUT, write
from destiny_rules.reports.formats import export_text, exportable, schema_text
from destiny_rules.running.selection import select
from destiny_rules.terminal import with_progress
from destiny_steps.conformance.export import findings_of
from destiny_steps.parallel import spread


@click.command("export")
@selection_options
@click.option("--out", type=OUTPUT, help="The file to write. By default, standard output.")
@click.option(
    "--whole-table", is_flag=True, help="Add the reference engine's table to each state request."
)
@jobs_option
@click.option("--schema", is_flag=True, help="Write the JSON Schema of the export instead.")
def command(
    targets: tuple[str, ...],
    editions: tuple[str, ...],
    parts: tuple[str, ...],
    cards: tuple[str, ...],
    out: Path | None,
    whole_table: bool,
    jobs: int,
    schema: bool,
) -> None:
    """Write cases as plain JSON.

    Each has its requests and checks. By default that is the whole book, in every edition.
    """
    if schema:
        text = schema_text("cases")
    else:
        selection = select(targets, editions, parts, cards)
        cases = selection.cases = exportable(selection.cases)
        if not cases:
            raise BadInput("Each of those scenarios awaits a card, so there is nothing to export.")
        findings = spread(partial(findings_of, whole_table=whole_table), cases, jobs)
        found = zip(with_progress(cases, "Exporting"), findings, strict=True)
        text = export_text(selection, (each for _, each in found))
    if out:
        write(out, text)
    else:
        click.echo(text, nl=False)
