"""Names that would keep the book from being checked out or built on Windows or macOS."""

import re
from collections.abc import Iterator

from destiny_rules.rulebook.entries import Book
from destiny_steps.faults import Fault

_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", re.IGNORECASE)
_FORBIDDEN = re.compile(r'[<>:"\\|?*\0-\x1f]|[. ]$')


def is_forbidden(name: str) -> bool:
    return bool(_FORBIDDEN.search(name) or _DEVICE.match(name))


def name_faults(book: Book) -> Iterator[Fault]:
    """Only for files in a section of the book. Any other stays on its author's computer."""
    taken: dict[str, str] = {}
    for topic in (each for each in book.topics if each.place):
        for name in filter(is_forbidden, topic.place):
            yield topic.feature.fault(f"Windows does not allow the name '{name}'. Rename it.")
        path = topic.feature.path
        if (first := taken.setdefault(path.casefold(), path)) != path:
            yield topic.feature.fault(f"Its name differs only by case from {first}. Rename it.")
        for entry in topic.entries:
            if entry.rule.tagged("id") and _DEVICE.match(entry.id):
                yield entry.rule.fault(
                    f"Windows does not allow a folder called '{entry.id}', which the site would "
                    "make. Start the id with another word."
                )
