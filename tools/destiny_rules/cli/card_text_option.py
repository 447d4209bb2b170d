"""The `--card-text` option of `build` and `serve`."""

from pathlib import Path

import click

from destiny_rules.bad_input import BadInput
from destiny_rules.site.card_text import MOST_BYTES, BadCardText, read_card_text

_MOST_LISTED = 5

card_text_option = click.option(
    "--card-text",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Show each card's printed text, from your own copy of the card database's JSON "
    f"(at most {MOST_BYTES // 1_000_000} MB).",
)


def printed_texts(file: Path | None) -> dict[str, str]:
    """By ref. Read before the book is played, so that a bad file is told at once."""
    if file is None:
        return {}
    try:
        read = read_card_text(file)
    except BadCardText as error:
        raise BadInput(str(error)) from None
    for fault in read.passed_over[:_MOST_LISTED]:
        click.echo(fault, err=True)
    click.echo(
        f"Card text: {read.matched:,} matched, {len(read.passed_over):,} passed over, "
        f"{read.lacking:,} not in {file}."
    )
    return read.texts
