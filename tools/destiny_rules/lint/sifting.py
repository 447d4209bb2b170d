"""Going through the whole book a file at a time, on several processors.

Nearly every file has nothing to report. A worker reads such a file, checks it and sends back a mere
tally. The few files that are left are then read together, as if a user had named them.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from destiny_rules.lint.book import lint
from destiny_rules.lint.ids import DistinctIds
from destiny_rules.rulebook.entries import Book, read_book
from destiny_rules.rulebook.index import Outline, indexed, outline_of
from destiny_rules.rulebook.paths import book_root
from destiny_rules.terminal import with_progress
from destiny_steps.parallel import spread, usual_jobs

T = TypeVar("T")


@dataclass
class Sifted(Generic[T]):
    tallies: list[T]
    left: list[Path]


def sift(tally: Callable[[Book], T | None], label: str, jobs: int | None = None) -> Sifted[T]:
    """`tally` gets each faultless file as a book, and gives None if it has something to report."""
    outline = outline_of(book_root() / "features")
    rivals = _rivals(outline)
    files = [(path, ids) for path, ids in outline.items() if path not in rivals]
    # Dealt out in this order, the workers' shares come out even.
    files.sort(key=lambda file: file[0].stat().st_size, reverse=True)
    task = partial(_tally_if_clean, tally, set(indexed(outline)))
    progress = with_progress(files, label, least=100, every=50, unit="files")
    tallies = spread(task, files, jobs or usual_jobs(), batch=1)
    pairs = zip(progress, tallies, strict=True)
    found = {path: each for (path, _), each in pairs if each is not None}
    return Sifted(list(found.values()), [path for path in outline if path not in found])


def _rivals(outline: Outline) -> set[Path]:
    """Files that share an id, or a name but for its case. Only together do they show the fault."""
    claims = {
        path: [path.as_posix().casefold(), *(entry_id for entry_id, _ in ids)]
        for path, ids in outline.items()
    }
    counts = Counter(claim for own in claims.values() for claim in own)
    return {path for path, own in claims.items() if any(counts[claim] > 1 for claim in own)}


def _tally_if_clean(
    tally: Callable[[Book], T | None], known: set[str], file: tuple[Path, list[tuple[str, int]]]
) -> T | None:
    path, ids = file
    book = read_book([path])
    is_as_outlined = [entry.id for entry in book.entries] == [entry_id for entry_id, _ in ids]
    return tally(book) if is_as_outlined and not lint(book, DistinctIds(known)) else None
