"""Files that commands write."""

import os
from pathlib import Path
from typing import Any

import click

from destiny_rules.commands import BadInput


class _Output(click.Path):
    """Refuses a place that cannot be written before the work starts, not after."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        path = Path(os.fsdecode(super().convert(value, param, ctx)))
        nearest = next(each for each in (path, *path.absolute().parents) if os.path.lexists(each))
        if not os.access(nearest, os.W_OK) or nearest.is_dir() == (nearest == path):
            self.fail(f"Cannot write {str(path)!r}.", param, ctx)
        if path.suffix == ".feature":
            self.fail(f"{str(path)!r} is a feature file. Name the file to write first.", param, ctx)
        return path


OUTPUT = _Output(dir_okay=False, readable=False)


def write(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8", "backslashreplace")
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}.") from None
