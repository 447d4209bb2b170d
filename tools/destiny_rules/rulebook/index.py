"""Where each entry of the rulebook stands, found without parsing the whole book."""

import re
from collections.abc import Container, Iterator
from pathlib import Path

from destiny_rules.rulebook.entries import feature_files
from destiny_rules.rulebook.paths import book_root
from destiny_steps.files.decoding import NotText, decode

_ID = re.compile(r"@id: ?([^\s@,;]+)", re.IGNORECASE)


def book_index() -> dict[str, tuple[Path, int]]:
    """Each id with its file and line."""
    return ids_under(book_root() / "features")


def ids_under(folder: Path, leaving_out: Container[Path] = ()) -> dict[str, tuple[Path, int]]:
    index: dict[str, tuple[Path, int]] = {}
    for path in feature_files([folder]):
        if path.resolve() not in leaving_out:
            for entry_id, line in _ids_in(path):
                index.setdefault(entry_id, (path, line))
    return index


def _ids_in(path: Path) -> Iterator[tuple[str, int]]:
    """Whatever keeps a file from being read is reported when that file is checked."""
    try:
        lines = decode(path.read_bytes()).splitlines()
    except (OSError, NotText):
        return
    for number, line in enumerate(lines, 1):
        if "@" in line and line.lstrip().startswith("@") and (found := _ID.search(line)):
            yield found[1].lower(), number
