"""Reading a book again at the cost of only the files that changed."""

from contextlib import suppress
from pathlib import Path

from destiny_rules.rulebook.entries import Book, as_typed, feature_files, read_book
from destiny_steps.limits import MOST_BYTES
from destiny_steps.parallel import ahead

_FILES_A_BATCH = 10


class Rereader:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._contents: dict[str, bytes | None] = {}
        self._book = Book()

    def read(self, *, in_parallel: bool = False) -> tuple[Book, set[str]]:
        """The book, and the feature files and lists of words that differ from the last time."""
        features = {as_typed(path): path for path in feature_files([self._root / "features"])}
        lists = {as_typed(path): path for path in (self._root / "docs").glob("*.yaml")}
        # By content: a file can be saved twice within one tick of its clock.
        now = {name: _content(path) for name, path in (features | lists).items()}
        changed = {name for name, _ in now.items() ^ self._contents.items()}
        paths = [[path] for name, path in features.items() if name in changed]
        new = list(
            ahead(read_book, paths, _FILES_A_BATCH) if in_parallel else map(read_book, paths)
        )
        topics = {t.feature.path: t for t in self._book.topics if t.feature.path not in changed}
        topics |= {topic.feature.path: topic for each in new for topic in each.topics}
        faults = [fault for fault in self._book.faults if fault.path not in changed]
        faults += [fault for each in new for fault in each.faults]
        self._contents = now
        self._book = Book([topics[name] for name in features if name in topics], faults)
        return self._book, changed


def _content(path: Path) -> bytes | None:
    with suppress(OSError), path.open("rb") as file:
        return file.read(MOST_BYTES + 1)
    return None
