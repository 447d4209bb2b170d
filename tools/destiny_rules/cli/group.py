"""The group of subcommands."""

import atexit
import gc
import importlib
import pkgutil
import sys
from contextlib import suppress
from typing import Any

import click

from destiny_engine.data import BadData
from destiny_rules.bad_input import BadInput, in_words
from destiny_rules.cli import commands
from destiny_rules.terminal import forgiving_streams
from destiny_steps.signals import exit_on_signals


class _Commands(click.Group):
    """Each module of `commands` is one, imported only when it is used so that a start is quick."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name for module in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        if name not in self.list_commands(ctx):
            return None
        command: click.Command = importlib.import_module(f"{commands.__name__}.{name}").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        try:
            return super().resolve_command(ctx, args)
        except click.NoSuchCommand as error:
            # Click looks for a near name only among the commands that are loaded.
            names = self.list_commands(ctx)
            raise click.NoSuchCommand(error.command_name, possibilities=names, ctx=ctx) from None

    def main(self, *args: Any, **options: Any) -> Any:
        """A full disk, a closed pipe or a signal is no bug, so none of them gets a traceback."""
        # A book is a great many objects that live long, and searching them for garbage is waste,
        # above all as the program ends.
        gc.set_threshold(5000, 10, 100)
        atexit.register(gc.freeze)
        with forgiving_streams(), exit_on_signals():
            try:
                return super().main(*args, **options)
            except OSError as error:
                with suppress(OSError):
                    BadInput(in_words(error, "use")).show()
                sys.exit(BadInput.exit_code)
            except KeyboardInterrupt:
                # A second one, which came while Click was telling of the first.
                sys.exit(1)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except BadData as error:
            raise BadInput(f"{error}\n'destiny-rules check' may say more.") from error


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="destiny-rules")
def main() -> None:
    """An executable rulebook for Star Wars: Destiny.

    The exit status is 0 if all is well, 1 if something failed, and 2 for bad input or usage.
    """
