"""The subcommands. Each module defines one, as `command`."""

import click


class BadInput(click.ClickException):
    """What the user gave cannot be worked with."""

    exit_code = 2
