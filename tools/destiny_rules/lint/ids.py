"""The ids of the files being checked, and those of the book around them."""

from collections.abc import Callable, Iterator
from functools import cache, cached_property
from pathlib import Path

from destiny_rules.rulebook.entries import Book, Entry, Topic, as_typed
from destiny_rules.rulebook.index import Index, Outline, indexed, outline_of
from destiny_rules.rulebook.paths import book_root
from destiny_steps.faults import Fault


class Ids:
    def __init__(self, book: Book) -> None:
        self._book = book
        self._first = {e.id: e for e in reversed(book.entries) if e.rule.tagged("id")}
        self._unread: dict[Path, Index] = {}
        self._outline: Callable[[Path], Outline] = cache(outline_of)

    @cached_property
    def known(self) -> set[str]:
        """Those that a link may name."""
        folders = {book_root() / "features", *map(_folder_around, self._book.topics)}
        return {*self._book.by_id, *(each for f in folders for each in indexed(self._outline(f)))}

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

    def _around(self, topic: Topic) -> Index:
        """The ids in the files around one that are not being checked."""
        folder = _folder_around(topic)
        if folder not in self._unread:
            read = {Path(each.feature.path).resolve() for each in self._book.topics}
            files = self._outline(folder).items()
            self._unread[folder] = indexed({p: ids for p, ids in files if p.resolve() not in read})
        return self._unread[folder]


class DistinctIds(Ids):
    """For files whose ids are already known to stand nowhere else."""

    def __init__(self, known: set[str]) -> None:
        super().__init__(Book())
        self.known = known


def _folder_around(topic: Topic) -> Path:
    """That of the book that a file is part of, or else of the rulebook."""
    path = Path(topic.feature.path).absolute()
    own = path.parents[len(topic.place) - 1] if len(path.parents) >= len(topic.place) > 0 else None
    return own if own and (own / "rules").is_dir() else book_root() / "features"


def _id_line(entry: Entry) -> int:
    return entry.rule.tag_lines[entry.rule.tags.index(f"id:{entry.id}")]


def _features_folder(path: Path) -> Path | None:
    return next((each for each in path.resolve().parents if each.name == "features"), None)
