"""Proposals that have missed features/community, where the site would never show them."""

import os
from collections.abc import Iterator
from pathlib import Path

from destiny_rules.rulebook.entries import Topic, as_typed, is_feature_file
from destiny_rules.rulebook.paths import checkout, is_book_root
from destiny_steps.faults import Fault
from destiny_steps.files.reader import read_file

_NOT_SEARCHED = (".git", "node_modules", "tests")


def misplaced_faults(topic: Topic) -> Iterator[Fault]:
    """For a file under a book's features/ but in no section. Any other may be a copy to try."""
    path = Path(topic.feature.path).absolute()
    if not topic.section and any(
        folder.name == "features" and is_book_root(folder.parent) for folder in path.parents
    ):
        yield from _proposals(topic)


def stray_faults() -> list[Fault]:
    """For the files of the checkout that a reading of the book passes over."""
    root = checkout()
    readings = (read_file(path, as_typed(path)) for path in (_unread(root) if root else ()))
    return sorted(
        f for each in readings if each.feature for f in _proposals(Topic(each.feature, ()))
    )


def _proposals(topic: Topic) -> Iterator[Fault]:
    """Known by the id and tag that the playground and `new` give, so a user's own files pass."""
    name = Path(topic.feature.path).name.removesuffix(".txt")
    for entry in topic.entries:
        if entry.id.startswith("community.") and entry.has_tag("proposed"):
            yield entry.rule.fault(
                f"The site would not show this proposal. Move it to features/community/{name}."
            )


def _unread(root: Path) -> Iterator[Path]:
    for folder, folders, names in os.walk(root):
        folders[:] = [name for name in folders if _is_searched(Path(folder, name))]
        is_read = Path(folder).is_relative_to(root / "features")
        for path in (Path(folder, name) for name in names if ".feature" in name.lower()):
            # A phone may add .txt to a download.
            is_renamed = path.name.endswith(".feature.txt") and not path.name.startswith(".")
            if is_renamed or (is_feature_file(path) and not is_read):
                yield path


def _is_searched(folder: Path) -> bool:
    """Tests, environments and other copies of the book hold proposals of their own."""
    # Unlike pathlib's, this test takes a folder that cannot be read as having no such file.
    has_own = any(os.path.exists(folder / name) for name in ("pyvenv.cfg", "mkdocs.yml"))  # noqa: PTH110
    return folder.name not in _NOT_SEARCHED and not has_own
