"""Where each entry of the rulebook stands, found without parsing the whole book."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from destiny_engine.decoding import NotText, decode
from destiny_rules.rulebook.entries import feature_files
from destiny_rules.rulebook.paths import book_root

_ID = re.compile(r"@id: ?([^\s@,;]+)", re.IGNORECASE)
OUTLINE = "playground-outline.json"
"""Stands for the feature files in a browser: each file's ids, with their lines."""
Outline = dict[Path, list[tuple[str, int]]]
Index = dict[str, tuple[Path, int]]
"""Each id with its file and line."""


def book_index() -> Index:
    return ids_under(book_root() / "features")


def ids_under(folder: Path) -> Index:
    return indexed(outline_of(folder))


def indexed(outline: Outline) -> Index:
    index: Index = {}
    for path, ids in outline.items():
        for entry_id, line in ids:
            index.setdefault(entry_id, (path, line))
    return index


def outline_of(folder: Path) -> Outline:
    if (outline := folder / OUTLINE).exists():
        return {folder / name: ids for name, ids in json.loads(outline.read_bytes()).items()}
    return {path: list(_ids_in(path)) for path in feature_files([folder])}


def _ids_in(path: Path) -> Iterator[tuple[str, int]]:
    """Whatever keeps a file from being read is reported when that file is checked."""
    try:
        lines = decode(path.read_bytes()).splitlines()
    except (OSError, NotText):
        return
    for number, line in enumerate(lines, 1):
        if "@" in line and line.lstrip().startswith("@") and (found := _ID.search(line)):
            yield found[1].lower(), number
