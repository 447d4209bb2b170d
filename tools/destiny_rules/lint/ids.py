"""The ids of the files being checked, and those of the book around them."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from destiny_rules.rulebook.entries import Book, Entry, Topic, as_typed
from destiny_rules.rulebook.index import book_index, ids_under
from destiny_rules.rulebook.paths import book_root
from destiny_steps.faults import Fault


class Ids:
    def __init__(self, book: Book) -> None:
        self._book = book
        self._first = {e.id: e for e in reversed(book.entries) if e.rule.tagged("id")}
        self._unread: dict[Path, dict[str, tuple[Path, int]]] = {}

    @cached_property
    def known(self) -> set[str]:
        """Those that a link may name."""
        around = (each for topic in self._book.topics for each in self._around(topic))
        return {*self._book.by_id, *around, *book_index()}

    def has(self, entry_id: str) -> bool:
        return entry_id in self._book.by_id or entry_id in self.known

    def faults(self, entry: Entry) -> Iterator[Fault]:
        if entry.id not in self._first or not entry.rule.tagged("id"):
            return
        first = self._first[entry.id]
        place = None if first is entry else f"{first.rule.path}:{_id_line(first)}"
        # A file outside the book may reuse its ids, as a copy made to try a change does.
        elsewhere = self._around(entry.topic).get(entry.id)
        if elsewhere and _features_folder(elsewhere[0]) == _features_folder(Path(entry.rule.path)):
            place = f"{as_typed(elsewhere[0])}:{elsewhere[1]}"
        if place:
            message = f"The id {entry.id} is taken, at {place}. A new entry needs a new id."
            yield entry.rule.fault(message, _id_line(entry))

    def _around(self, topic: Topic) -> dict[str, tuple[Path, int]]:
        """The ids in the rest of the book that a file is part of, or else of the rulebook."""
        path = Path(topic.feature.path).absolute()
        own = (
            path.parents[len(topic.place) - 1]
            if len(path.parents) >= len(topic.place) > 0
            else None
        )
        folder = own if own and (own / "rules").is_dir() else book_root() / "features"
        if folder not in self._unread:
            read = {Path(each.feature.path).resolve() for each in self._book.topics}
            self._unread[folder] = ids_under(folder, leaving_out=read)
        return self._unread[folder]


def _id_line(entry: Entry) -> int:
    return entry.rule.tag_lines[entry.rule.tags.index(f"id:{entry.id}")]


def _features_folder(path: Path) -> Path | None:
    return next((each for each in path.resolve().parents if each.name == "features"), None)
