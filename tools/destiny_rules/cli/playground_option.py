"""The `--playground` option of `build` and `serve`."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from destiny_rules.site.playground.runtime import NoRuntime, cached_package, fetch

Command = TypeVar("Command", bound=Callable[..., Any])


def playground_option(*, tried_by_default: bool) -> Callable[[Command], Command]:
    default = (
        "By default they do if it can be had." if tried_by_default else "By default they do not."
    )
    return click.option(
        "--playground/--no-playground",
        default=None if tried_by_default else False,
        callback=_fetch_first,
        help="Let the playground and the deck page run the engine. The first time, this fetches "
        f"Pyodide with npm. {default}",
    )


def _fetch_first(_context: click.Context, _option: click.Parameter, wanted: bool | None) -> bool:
    """So that a missing npm is told at once, and not after the whole book has been played."""
    if wanted is False:
        return False
    if wanted is None and not cached_package().exists():
        click.echo("Fetching Pyodide with npm. To go without, give --no-playground.", err=True)
    try:
        fetch()
    except NoRuntime as error:
        if wanted:
            raise click.ClickException(str(error)) from None
        click.echo(f"{error}\nThe playground and the deck page will lack the engine.", err=True)
        return False
    return True
