"""The error that ends a command with status 2."""

import click


class BadInput(click.ClickException):
    """What the user gave cannot be worked with."""

    exit_code = 2
