"""From the targets and filters on a command line to the cases that they mean."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from destiny_engine import catalogue
from destiny_engine.facts import title_key
from destiny_rules.bad_input import BadInput
from destiny_rules.lint.book import lint
from destiny_rules.rulebook.entries import Book, Entry, read_book
from destiny_rules.running.targets import known_edition, read_target
from destiny_rules.terminal import counted
from destiny_steps.cases.scripts import Case, Script
from destiny_steps.faults import suggestion


@dataclass
class Selection:
    book: Book
    cases: list[Case]

    def entry(self, script: Script) -> Entry:
        return self._entries[script]

    @cached_property
    def _entries(self) -> dict[Script, Entry]:
        return {script: entry for entry in self.book.entries for script in entry.scripts}


def select(
    targets: Sequence[str],
    only_editions: Sequence[str] = (),
    parts: Sequence[str] = (),
    cards: Sequence[str] = (),
) -> Selection:
    """With no target, the whole book. Each target, part and card must select something."""
    wanted = list(map(known_edition, only_editions))
    pointed_at = {text: read_target(text) for text in targets}
    paths = [path for target in pointed_at.values() for path in target.paths]
    book = read_book(paths if targets else None)
    _refuse_faults(book)
    found = {f"'{text}'": target.cases(book) for text, target in pointed_at.items()} or {
        "The book": book.cases
    }
    chosen: dict[tuple[Script, str], Case] = {}
    for name, cases in found.items():
        kept = [case for case in cases if not wanted or case.edition in wanted]
        if not kept:
            raise BadInput(f"{name} selects no scenario{_where_it_runs(cases)}.")
        chosen |= {(case.script, case.edition): case for case in kept}
    selection = Selection(book, list(chosen.values()))
    _narrow(selection, "part", parts, _in_part)
    _narrow(selection, "card", cards, _with_card)
    return selection


def select_sifted(
    count: Callable[[Book], int | None], label: str, jobs: int | None = None
) -> tuple[Selection, int]:
    """The whole book less the files that `count` can see to apart, and the sum of their counts."""
    # Imported here so that the run of one file starts quickly.
    from destiny_rules.lint.sifting import sift  # noqa: PLC0415

    sifted = sift(count, label, jobs)
    if not (total := sum(sifted.tallies)):
        return select([]), 0
    book = read_book(sifted.left)
    _refuse_faults(book)
    return Selection(book, book.cases), total


def _where_it_runs(cases: list[Case]) -> str:
    names = ", ".join(dict.fromkeys(case.edition for case in cases))
    return f" in that edition, only in {names}" if cases else ""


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
        if wanted in (entry.topic.section, entry.part, *entry.part.split("-", 1))
    ]
    if not found:
        known = ", ".join(dict.fromkeys(entry.part for entry in entries))
        raise BadInput(f"The part '{name}' selects no scenario. The parts here are {known}.")
    return {script for entry in found for script in entry.scripts}


def cards_called(name: str) -> set[str]:
    """The first printings that a number or title may mean. A number need not be a known one."""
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
    return named or {ref or name}


def _with_card(selection: Selection, name: str) -> set[Script]:
    named = cards_called(name)
    refs = {card.ref for card in catalogue.cards() if card.original in named} or named
    scripts = {case.script for case in selection.cases}
    return {
        script for script in scripts if not refs.isdisjoint([*script.cards, script.subject or ""])
    }


def _refuse_faults(book: Book) -> None:
    if faults := lint(book):
        heading = f"{counted(len(faults), 'fault')} to mend first:"
        raise BadInput("\n".join([heading, *map(str, faults)]))
