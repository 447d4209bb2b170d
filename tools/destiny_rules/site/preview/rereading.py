"""Reading a book again at the cost of only the files that changed."""

from contextlib import suppress
from pathlib import Path

from destiny_rules.rulebook.entries import Book, as_typed, feature_files, read_book
from destiny_steps.limits import MOST_BYTES


class Rereader:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._contents: dict[str, bytes | None] = {}
        self._book = Book()

    def read(self) -> tuple[Book, set[str]]:
        """The book, and the feature files and lists of words that differ from the last time."""
        features = {as_typed(path): path for path in feature_files([self._root / "features"])}
        lists = {as_typed(path): path for path in (self._root / "docs").glob("*.yaml")}
        # By content: a file can be saved twice within one tick of its clock.
        now = {name: _content(path) for name, path in (features | lists).items()}
        changed = {name for name, _ in now.items() ^ self._contents.items()}
        new = read_book([path for name, path in features.items() if name in changed])
        topics = {t.feature.path: t for t in self._book.topics if t.feature.path not in changed}
        topics |= {topic.feature.path: topic for topic in new.topics}
        faults = [fault for fault in self._book.faults if fault.path not in changed] + new.faults
        self._contents = now
        self._book = Book([topics[name] for name in features if name in topics], faults)
        return self._book, changed


def _content(path: Path) -> bytes | None:
    with suppress(OSError), path.open("rb") as file:
        return file.read(MOST_BYTES + 1)
    return None
