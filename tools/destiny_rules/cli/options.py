"""Arguments and options that several commands take."""

from collections.abc import Callable

import click

targets_argument = click.argument("targets", nargs=-1, metavar="[PATH or ID]...")
jobs_option = click.option(
    "--jobs",
    "-j",
    type=click.IntRange(1, 256),
    default=1,
    metavar="N",
    help="How many processes to share the work among.",
)


def selection_options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the arguments of `select`."""
    for name, metavar, meaning in (
        ("card", "CARD", "Only scenarios that name or are about this card, by number or title."),
        ("part", "PART", "Only this part of the book, such as 6 or errata."),
        ("edition", "EDITION", "Only this edition."),
    ):
        text = f"{meaning} Repeatable."
        option = click.option(f"--{name}", f"{name}s", metavar=metavar, multiple=True, help=text)
        command = option(command)
    return targets_argument(command)
