"""From the paths and ids on a command line to the scenarios that they mean."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TypeVar

import click

from destiny_engine import catalogue
from destiny_engine.editions import editions
from destiny_rules.commands import BadInput
from destiny_rules.entries import Book, Entry, read_book
from destiny_rules.index import book_index
from destiny_rules.lint import lint
from destiny_steps.faults import suggestion
from destiny_steps.scripts import Case, Script
from destiny_steps.titles import title_key

T = TypeVar("T")
_AT_LINE = re.compile(r"(.+):(\d{1,9})")


@dataclass
class Selection:
    book: Book
    cases: list[Case]

    def entry(self, script: Script) -> Entry:
        return self._entries[script]

    @cached_property
    def _entries(self) -> dict[Script, Entry]:
        return {script: entry for entry in self.book.entries for script in entry.scripts}


def selecting(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the arguments of `select`."""
    for name, metavar, meaning in (
        ("card", "CARD", "Only scenarios that name or are about this card, by number or title."),
        ("part", "PART", "Only this part of the book, such as 6 or errata."),
        ("edition", "EDITION", "Only this edition."),
    ):
        text = f"{meaning} Repeatable."
        option = click.option(f"--{name}", f"{name}s", metavar=metavar, multiple=True, help=text)
        command = option(command)
    return click.argument("targets", nargs=-1, metavar="[PATH or ID]...")(command)


def part_of(entry: Entry) -> str:
    """For a core rule its folder, such as `6-game-concepts`, and otherwise its section."""
    place = entry.topic.place
    return place[1] if len(place) > 2 and place[0] == "rules" else entry.topic.section or "other"


def select(
    targets: Sequence[str],
    only_editions: Sequence[str] = (),
    parts: Sequence[str] = (),
    cards: Sequence[str] = (),
) -> Selection:
    """A target is a file, folder or `FILE:LINE`, or the id, or its start, of an entry or case.

    Each target, part and card must select something.
    """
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
    selection = Selection(book, list(chosen.values()))
    _narrow(selection, "part", parts, _in_part)
    _narrow(selection, "card", cards, _with_card)
    return selection


def _narrow(
    selection: Selection,
    kind: str,
    names: Sequence[str],
    finder: Callable[[Selection, str], set[Script]],
) -> None:
    kept: set[Script] = set()
    for name in names:
        if not (found := finder(selection, name) & {case.script for case in selection.cases}):
            raise BadInput(f"The {kind} '{name}' selects no scenario.")
        kept |= found
    selection.cases = [case for case in selection.cases if not names or case.script in kept]


def _in_part(selection: Selection, name: str) -> set[Script]:
    wanted = re.sub(r"^part ?", "", name.lower())
    entries = selection.book.entries
    found = [
        entry
        for entry in entries
        if wanted in (entry.topic.section, part_of(entry), *part_of(entry).split("-", 1))
    ]
    if not found:
        known = ", ".join(dict.fromkeys(map(part_of, entries)))
        raise BadInput(f"The part '{name}' selects no scenario. The parts here are {known}.")
    return {script for entry in found for script in entry.scripts}


def _with_card(selection: Selection, name: str) -> set[Script]:
    ref, key, known = catalogue.parse_ref(name), title_key(name), catalogue.cards()
    named = {
        card.original
        for card in known
        if ref in (card.ref, card.ref.rstrip("ABCD"))
        or key in map(title_key, (card.title, str(card)))
    }
    if not (named or ref):
        hint = suggestion(name, (card.title for card in known))
        raise BadInput(f"No card is called '{name}'.{hint}")
    refs = {card.ref for card in known if card.original in named} or {ref or name}
    scripts = {case.script for case in selection.cases}
    return {
        script for script in scripts if not refs.isdisjoint([*script.cards, script.subject or ""])
    }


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
