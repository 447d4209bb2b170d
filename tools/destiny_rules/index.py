"""Where each entry of the rulebook stands, found without parsing the whole book."""

import re
from pathlib import Path

from destiny_rules.entries import feature_files
from destiny_rules.home import book_root
from destiny_steps.features import read_file

_ID = re.compile(rb"^[ \t]*(?:@\S+[ \t]+)*?@id:(\S+)", re.MULTILINE)


def book_index() -> dict[str, tuple[Path, int]]:
    """Each id with its file and line."""
    index: dict[str, tuple[Path, int]] = {}
    for path in feature_files([book_root() / "features"]):
        for entry_id, line in _ids_in(path):
            index.setdefault(entry_id, (path, line))
    return index


def _ids_in(path: Path) -> list[tuple[str, int]]:
    data = path.read_bytes() if path.is_file() else b""
    found = [
        (m[1].decode(errors="replace"), data.count(b"\n", 0, m.start()) + 1)
        for m in _ID.finditer(data)
    ]
    if found:
        return found
    # The quick scan sees nothing in a file of another encoding.
    feature = read_file(path).feature
    return [
        (each, rule.line)
        for rule in (feature.rules if feature else ())
        for each in rule.tagged("id")
    ]
