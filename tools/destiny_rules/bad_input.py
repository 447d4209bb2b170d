"""The error that ends a command with status 2."""

import click


class BadInput(click.ClickException):
    """What the user gave cannot be worked with."""

    exit_code = 2


def in_words(error: OSError, verb: str) -> str:
    """A failure of the system, which names no file if one was open already."""
    cause = str(error.strerror or error).removesuffix(".")
    return f"Cannot {verb} {error.filename}: {cause}." if error.filename else f"{cause}."
