"""The `--playground` option of `build` and `serve`."""

import click

from destiny_rules.site.playground.runtime import NoRuntime, fetch


def _fetch_first(_context: click.Context, _option: click.Parameter, wanted: bool) -> bool:
    """So that a missing npm is told at once, and not after the whole book has been played."""
    if wanted:
        try:
            fetch()
        except NoRuntime as error:
            raise click.ClickException(str(error)) from None
    return wanted


playground_option = click.option(
    "--playground",
    is_flag=True,
    callback=_fetch_first,
    help="Let the playground run scenarios. The first time, this fetches Pyodide with npm.",
)
