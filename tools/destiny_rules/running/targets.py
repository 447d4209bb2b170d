"""What a `PATH or ID` on a command line points at."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from destiny_engine.editions import editions
from destiny_rules.bad_input import BadInput
from destiny_rules.rulebook.entries import Book, Entry, as_typed, feature_files
from destiny_rules.rulebook.index import book_index
from destiny_steps.cases.scripts import Case, Script
from destiny_steps.faults import suggestion
from destiny_steps.files.blocks import Scenario

_AT_LINE = re.compile(r"(.+):(\d{1,9})")


@dataclass(frozen=True)
class PathTarget:
    """A folder, a file, or whatever a line of a file is part of."""

    path: Path
    line: int | None

    @property
    def paths(self) -> list[Path]:
        return [self.path]

    def cases(self, book: Book) -> list[Case]:
        files = set(map(as_typed, feature_files([self.path])))
        topics = [topic for topic in book.topics if topic.feature.path in files]
        entries = [entry for topic in topics for entry in topic.entries]
        scripts = _scripts(entries) if self.line is None else _at_line(entries, self.line)
        return [case for script in scripts for case in script.cases]


@dataclass(frozen=True)
class IdTarget:
    """`ENTRY/SCENARIO@EDITION` or part of it. The start of an entry's id stands for all such."""

    entry: str
    scenario: str
    edition: str
    paths: list[Path]

    def cases(self, book: Book) -> list[Case]:
        scripts = _scripts([entry for entry in book.entries if _is_within(entry.id, self.entry)])
        if self.scenario:
            wanted = f"{self.entry}/{self.scenario}"
            known = [script.id for script in scripts]
            if wanted not in known:
                raise BadInput(f"'{wanted}' selects no scenario.{suggestion(wanted, known)}")
            scripts = [script for script in scripts if script.id == wanted]
        return [c for script in scripts for c in script.cases if self.edition in ("", c.edition)]


def read_target(text: str) -> PathTarget | IdTarget:
    if not text:
        raise BadInput("A PATH or ID cannot be empty.")
    place = _existing_place(text)
    if place and ("/" in text or os.sep in text or _holds_features(place.path)):
        return place
    name, _, edition = text.lower().partition("@")
    entry, _, scenario = name.partition("/")
    index = book_index()
    # An engine's own repository may well have a `dice` or `cards`, which is not what is meant.
    if paths := [path for known, (path, _) in index.items() if _is_within(known, entry)]:
        return IdTarget(entry, scenario, edition and known_edition(edition), paths)
    if place:
        return place
    raise BadInput(f"No file or entry is called '{text}'.{suggestion(entry, index)}")


def known_edition(name: str) -> str:
    if name not in editions():
        raise BadInput(f"Unknown edition '{name}'. The editions are {', '.join(editions())}.")
    return name


def _existing_place(text: str) -> PathTarget | None:
    found = _AT_LINE.fullmatch(text)
    for name, line in [(text, None), *([(found[1], int(found[2]))] if found else [])]:
        try:
            if Path(name).exists():
                return PathTarget(Path(name), line)
        except (OSError, ValueError):
            continue
    return None


def _holds_features(path: Path) -> bool:
    return any(each.suffix.lower() == ".feature" for each in feature_files([path]))


def _is_within(entry_id: str, start: str) -> bool:
    return f"{entry_id}.".startswith(f"{start}.")


def _scripts(entries: list[Entry]) -> list[Script]:
    return [script for entry in entries for script in entry.scripts]


def _at_line(entries: list[Entry], line: int) -> list[Script]:
    """Those of the smallest thing that holds the line: row, scenario, entry or file."""
    begun = [entry for entry in entries if min([entry.rule.line, *entry.rule.tag_lines]) <= line]
    scripts = _scripts(begun[-1:] or entries)
    starts = {script: _first_line(script.scenario) for script in scripts}
    start = max((each for each in starts.values() if each <= line), default=None)
    rows = [script for script in scripts if starts[script] == start]
    return [script for script in rows if script.scenario.line == line] or rows or scripts


def _first_line(scenario: Scenario) -> int:
    return min([scenario.outline_line or scenario.line, *scenario.tag_lines])
