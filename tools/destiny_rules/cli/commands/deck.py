"""`destiny-rules deck`."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

import click

from destiny_engine.decks.formats import Format, find_format, formats
from destiny_rules.bad_input import BadInput
from destiny_rules.decks import console
from destiny_rules.decks.checking import MOST_BYTES, Checked, check_bytes, unread
from destiny_steps.faults import suggestion

_STATUS = {"legal": 0, "illegal": 1, "unreadable": 2}
_SYSTEM_FILES = ("thumbs.db", "desktop.ini", "__macosx")


@click.command("deck")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option(
    "--format",
    "format_name",
    metavar="FORMAT",
    help="Such as arh-standard. By default, the one that each list names, if any.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each list.")
def command(files: tuple[str, ...], format_name: str | None, as_json: bool) -> None:
    """Check deck lists.

    A FILE is a download from the card database, its JSON, a Tabletop Simulator object or a list
    typed by hand. It can also be a folder of those, or - for standard input.

    The exit status is 0 if all are legal, 1 if one is not, and 2 if one cannot be read.
    """
    deck_format = None if format_name is None else _known_format(format_name)
    everything = []
    for checked in (each for name in files for each in _check(name, deck_format)):
        everything.append(checked)
        if as_json:
            name = deck_format.name if deck_format else None
            click.echo(json.dumps(console.as_json(checked, name)))
            if checked.verdict == "unreadable":
                click.echo(console.report(checked), err=True)
        else:
            click.echo(console.report(checked))
    if len(everything) > 1 and not as_json:
        click.echo(console.table(everything))
    raise SystemExit(max(_STATUS[each.verdict] for each in everything))


def _known_format(name: str) -> Format:
    if found := find_format(name):
        return found
    known = f" The formats are {', '.join(formats())}."
    raise BadInput(f"There is no format called {name!r}.{suggestion(name, formats())}{known}")


def _check(name: str, deck_format: Format | None) -> Iterator[Checked]:
    try:
        if name == "-":
            yield from check_bytes(sys.stdin.buffer.read(MOST_BYTES + 1), name, deck_format)
        elif not Path(name).is_dir():
            with Path(name).open("rb") as file:
                yield from check_bytes(file.read(MOST_BYTES + 1), name, deck_format)
        elif paths := _files_under(Path(name)):
            for path in paths:
                yield from _check(str(path), deck_format)
        else:
            yield unread(name, "The folder holds no file.")
    except OSError as error:
        yield unread(name, f"Cannot read the file: {error.strerror}.")


def _files_under(folder: Path) -> list[Path]:
    """Any file may be somebody's list, so only what systems and editors leave is passed over."""

    def is_litter(path: Path) -> bool:
        parts = (part.lower() for part in path.relative_to(folder).parts)
        return any(part.startswith((".", "~$")) or part in _SYSTEM_FILES for part in parts)

    return sorted(path for path in folder.rglob("*") if path.is_file() and not is_litter(path))
