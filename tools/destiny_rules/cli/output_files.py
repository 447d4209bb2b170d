"""Files that commands write."""

import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click

from destiny_rules.bad_input import BadInput
from destiny_rules.whole_files import write_whole


class _Output(click.Path):
    """Refuses a place that cannot be written before the work starts, not after."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        path = Path(os.fsdecode(super().convert(value, param, ctx)))
        if str(path) == "-":
            self.fail(
                f"Name a {self.name}. '-' does not stand for standard output here.", param, ctx
            )
        nearest = next(each for each in (path, *path.absolute().parents) if os.path.lexists(each))
        is_the_file = self.file_okay and nearest == path
        if not os.access(nearest, os.W_OK) or nearest.is_dir() == is_the_file:
            self.fail(f"Cannot write {str(path)!r}.", param, ctx)
        if self.file_okay and path.suffix.lower() == ".feature":
            self.fail(f"{str(path)!r} is a feature file. Name the file to write first.", param, ctx)
        return path


OUTPUT = _Output(dir_okay=False, readable=False)
OUTPUT_FOLDER = _Output(file_okay=False, readable=False)


def refuse_shared(files: Mapping[str, Path | None]) -> None:
    """By option, the files of one command. Writing one must not wipe out another."""
    options: dict[str, str] = {}
    for option, path in files.items():
        if path and (first := options.setdefault(_identity(path), option)) != option:
            raise BadInput(f"--{first} and --{option} both name {path}. Give each its own file.")


def _identity(path: Path) -> str:
    """Windows and macOS take names that differ only by case for the same."""
    real = os.path.realpath(path)
    return real.casefold() if sys.platform in ("win32", "darwin") else real


def write(path: Path, text: str) -> None:
    """Whole or not at all, and the same bytes on every system."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, text.encode("utf-8", "backslashreplace"))
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}.") from None
