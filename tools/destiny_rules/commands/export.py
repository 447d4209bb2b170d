"""`destiny-rules export`."""

from pathlib import Path

import click

from destiny_rules.files import OUTPUT, write
from destiny_rules.formats import export_text, schema_text
from destiny_rules.selection import select, selecting


@click.command("export")
@selecting
@click.option("--out", type=OUTPUT, help="The file to write. By default, standard output.")
@click.option("--jobs", "-j", type=click.IntRange(1, 64), default=1, help="Processes to use.")
@click.option("--schema", is_flag=True, help="Write the JSON Schema of the export instead.")
def command(
    targets: tuple[str, ...],
    editions: tuple[str, ...],
    parts: tuple[str, ...],
    cards: tuple[str, ...],
    out: Path | None,
    jobs: int,
    schema: bool,
) -> None:
    """Write cases, by default the whole book, as plain JSON with their requests and checks."""
    if schema:
        text = schema_text("cases")
    else:
        text = export_text(select(targets, editions, parts, cards), jobs)
    if out:
        write(out, text)
    else:
        click.echo(text, nl=False)
