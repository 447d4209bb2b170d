"""A page for each format, and one that compares them."""

from collections.abc import Iterable, Iterator
from html import escape

from destiny_engine import catalogue
from destiny_engine.decks.formats import Format, formats
from destiny_rules.rulebook.entries import Book
from destiny_rules.site import addresses
from destiny_rules.site.pages import Page

_SECTIONS = {
    "sets": "Sets",
    "points": "Changed points",
    "restricted": "Restricted cards",
    "pairs": "Restricted pairs",
    "banned": "Banned cards",
}


def format_pages(book: Book) -> Iterator[Page]:
    rules = [entry for entry in book.entries if entry.id.startswith("formats.")]
    yield Page("formats/index.md", "Formats", "formats", {"rules": rules})
    yield from map(_page, formats().values())


def _page(each: Format) -> Page:
    meta = {
        "description": escape(f"The sets, bans, restricted cards and points of {each.title}."),
        "contents": [[name, title] for name, title in _SECTIONS.items() if getattr(each, name)],
    }
    values = {
        "format": each,
        "facts": catalogue.facts,
        "printings": catalogue.printings,
        "sections": _SECTIONS,
        "by_title": _by_title,
        # Keepers leave a card's points in their lists after its set has rotated out.
        "outside": [ref for ref in each.points if not each.has(catalogue.facts(ref))],
    }
    return Page(f"{addresses.of_format(each.name)}index.md", each.title, "format", values, meta)


def _by_title(refs: Iterable[str]) -> list[str]:
    return sorted(refs, key=lambda ref: catalogue.facts(ref).title_key)
