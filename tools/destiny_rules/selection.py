"""From the paths and ids on a command line to the scenarios that they mean."""

import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import click

from destiny_engine.editions import editions
from destiny_rules.commands import BadInput
from destiny_rules.entries import Book, Entry, read_book
from destiny_rules.index import book_index
from destiny_rules.lint import lint
from destiny_steps.faults import suggestion
from destiny_steps.scripts import Case, Script

T = TypeVar("T")
_AT_LINE = re.compile(r"(.+):(\d{1,9})")


@dataclass
class Selection:
    book: Book
    cases: list[Case]

    def entry(self, script: Script) -> Entry:
        return next(entry for entry in self.book.entries if script in entry.scripts)


def select(targets: Sequence[str], only_editions: Sequence[str] = ()) -> Selection:
    """A target is a file, folder or `FILE:LINE`, or the id, or its start, of an entry or case."""
    for edition in only_editions:
        if edition not in editions():
            raise BadInput(
                f"Unknown edition '{edition}'. The editions are {', '.join(editions())}."
            )
    places = {target: _files(target) for target in targets}
    book = read_book([path for paths in places.values() for path in paths] if targets else None)
    refuse_faults(book)
    every = [case for entry in book.entries for script in entry.scripts for case in script.cases]
    cases = [c for c in every if not only_editions or c.edition in only_editions]
    chosen: dict[int, Case] = {} if targets else {id(case): case for case in cases}
    for target in targets:
        found = _matching(target, cases, book)
        if not found:
            raise BadInput(
                f"'{target}' selects no scenario" + " in that edition" * bool(only_editions) + "."
            )
        chosen |= {id(case): case for case in found}
    if not chosen:
        raise BadInput("That selects no scenario.")
    return Selection(book, list(chosen.values()))


def refuse_faults(book: Book) -> None:
    if faults := lint(book):
        raise BadInput("\n".join([f"{len(faults)} to mend first:", *map(str, faults)]))


def with_progress(items: Sequence[T], label: str) -> Iterator[T]:
    """Show a bar on a terminal, and otherwise an occasional line, if the run is long."""
    if len(items) < 500:
        yield from items
    elif sys.stderr.isatty():
        with click.progressbar(items, label=label, file=sys.stderr) as bar:
            yield from bar
    else:
        for number, item in enumerate(items, 1):
            yield item
            if number % 1000 == 0:
                click.echo(f"{label}: {number} of {len(items)}", err=True)


def _path_and_line(target: str) -> tuple[Path, int | None] | None:
    found = _AT_LINE.fullmatch(target)
    for text, line in [(target, None), *([(found[1], int(found[2]))] if found else [])]:
        try:
            if Path(text).exists():
                return Path(text), line
        except (OSError, ValueError):
            continue
    return None


def _files(target: str) -> Iterable[Path]:
    if place := _path_and_line(target):
        return [place[0]]
    entry = re.split("[/@]", target)[0]
    index = book_index()
    files = [
        path
        for known, (path, _) in index.items()
        if entry == known or known.startswith(f"{entry}.")
    ]
    if not files:
        raise BadInput(f"No file or entry is called '{target}'.{suggestion(entry, index)}")
    return files


def _matching(target: str, cases: list[Case], book: Book) -> list[Case]:
    if not (place := _path_and_line(target)):
        name, _, edition = target.partition("@")
        starts = (f"{name}.", f"{name}/", f"{name}@")
        return [c for c in cases if c.id.startswith(starts) and edition in ("", c.edition)]
    path, line = place[0].resolve(), place[1]
    topics = [t for t in book.topics if Path(t.feature.path).resolve().is_relative_to(path)]
    entries = [entry for topic in topics for entry in topic.entries]
    scripts = [script for entry in entries for script in entry.scripts]
    if line is not None:
        within = [entry for entry in entries if entry.rule.line <= line][-1:]
        scripts = [script for entry in within for script in entry.scripts]
        scripts = [script for script in scripts if script.scenario.line <= line][-1:] or scripts
    wanted = set(scripts)
    return [case for case in cases if case.script in wanted]
