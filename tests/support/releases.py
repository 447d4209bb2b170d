"""The samples that past releases left in tests/promises/, a folder for each."""

import json
from dataclasses import dataclass
from pathlib import Path

import yaml


@dataclass(frozen=True)
class Release:
    folder: Path

    def __truediv__(self, name):
        return self.folder / name

    def __str__(self):
        return self.folder.name

    def read(self, name):
        """A sample as data. A plain text file is a list of words."""
        path = self / name
        return _READERS[path.suffix](path.read_text("utf-8"))

    @property
    def reports(self):
        return {path: self.read(path) for path in sorted((self / "reports").glob("*.json"))}

    @property
    def edition_options(self):
        """Keeps a run to the editions that the release had, whichever have been added."""
        return [f"--edition={name}" for name in self.read("cases.json")["switches"]]


_READERS = {
    ".json": json.loads,
    ".jsonl": lambda text: list(map(json.loads, text.splitlines())),
    ".txt": str.split,
    ".yaml": yaml.safe_load,
}
_PROMISES = Path(__file__).parents[1] / "promises"
RELEASES = [Release(path.parent) for path in sorted(_PROMISES.glob("*/README.md"))]


def kept_part(today, stored, wording=()):
    """Today's data without the fields that were added, so that it can equal what was stored.

    A field named in `wording` may hold any text.
    """
    if isinstance(today, dict) and isinstance(stored, dict):
        return {
            key: stored[key]
            if key in wording and isinstance(value, str) and isinstance(stored[key], str)
            else kept_part(value, stored[key], wording)
            for key, value in today.items()
            if key in stored
        }
    if isinstance(today, list) and isinstance(stored, list) and len(today) == len(stored):
        return [kept_part(*pair, wording) for pair in zip(today, stored, strict=True)]
    return today


def verdicts(report):
    """By case id, how each case of a report came out and was counted."""
    fields = ("entry", "part", "edition", "status", "verdict", "standing")
    return {case["id"]: [case[field] for field in fields] for case in report["cases"]}
