"""Arguments and options that several commands take."""

from collections.abc import Callable

import click

targets_argument = click.argument("targets", nargs=-1, metavar="[PATH or ID]...")
JOBS = click.IntRange(1, 256)
jobs_option = click.option(
    "--jobs",
    "-j",
    type=JOBS,
    default=1,
    metavar="N",
    help="How many processes to share the work among.",
)


def engine_options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the arguments of `named_engine`."""
    # Imported here so that the commands which test no engine start quickly.
    from destiny_rules.running import other_engine as other  # noqa: PLC0415

    for option in (
        click.option("--whole-table", is_flag=True, help=other.WHOLE_TABLE_HELP),
        click.option("--timeout", type=float, metavar="SECONDS", help=other.TIMEOUT_HELP),
        click.option("--engine", metavar="CMD", help=other.ENGINE_HELP),
    ):
        command = option(command)
    return command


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
