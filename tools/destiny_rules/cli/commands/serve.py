"""`destiny-rules serve`."""

import socket
from pathlib import Path

import click

from destiny_rules.bad_input import BadInput
from destiny_rules.cli.card_text_option import card_text_option, printed_texts
from destiny_rules.cli.playground_option import playground_option
from destiny_rules.rulebook.paths import book_root


@click.command("serve")
@click.option("--port", type=click.IntRange(1, 65535), default=8000, show_default=True)
@playground_option(tried_by_default=True)
@card_text_option
def command(port: int, playground: bool, card_text: Path | None) -> None:
    """Show the rules site on this computer.

    It reloads when a file changes.
    """
    # `--help` loads every command, and is spared MkDocs and all that the site needs.
    from destiny_rules.site.output import BuildFailed, serve_site  # noqa: PLC0415

    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError:
        raise BadInput(f"Port {port} is taken or not allowed. Choose one with --port.") from None
    texts = printed_texts(card_text)
    try:
        serve_site(book_root(), port, click.echo, playground=playground, card_text=texts)
    except BuildFailed as failure:
        click.echo(failure, err=True)
        raise SystemExit(1) from None
