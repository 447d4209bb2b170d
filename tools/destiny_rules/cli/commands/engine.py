"""`destiny-rules engine`."""

import sys

import click

from destiny_engine.protocol.lines import serve
from destiny_engine.protocol.schema import SCHEMA_FILE
from destiny_engine.protocol.server import handle


@click.command("engine")
@click.option("--schema", is_flag=True, help="Print the protocol's JSON Schema instead.")
def command(schema: bool) -> None:
    """Serve the reference engine over the protocol.

    That is JSON Lines on standard input and output.
    """
    if schema:
        click.echo(SCHEMA_FILE.read_text("utf-8"), nl=False)
    else:
        serve(handle, sys.stdin.buffer, sys.stdout.buffer)
