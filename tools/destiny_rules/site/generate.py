"""The whole site as plain files, for any builder that reads Markdown."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from destiny_engine.editions import editions
from destiny_rules.lint.book import lint
from destiny_rules.rulebook.entries import Book, read_book
from destiny_rules.site import addresses, navigation
from destiny_rules.site.contents import Contents
from destiny_rules.site.data import data_files
from destiny_rules.site.decks.deck_page import deck_page, rulings_file
from destiny_rules.site.decks.format_pages import format_pages
from destiny_rules.site.downloads import Export, schema_files
from destiny_rules.site.guides.pages import guide_pages
from destiny_rules.site.guides.written import read_guides
from destiny_rules.site.pages import pages, renderer, short_title
from destiny_rules.site.playground.data import playground_files
from destiny_steps.faults import Fault


@dataclass
class Site:
    files: dict[str, str]
    """Text by path, to be laid over docs/."""
    export: Export
    """One more file, which is still being worked out."""
    nav: navigation.Nav
    extra: dict[str, Any]
    """Values for the theme."""
    faults: list[Fault]
    """The site must not be published with any of these, though it can be previewed."""
    book: Book
    guides: dict[str, str] = field(default_factory=dict)
    """The text of the Markdown files in docs/, by path."""


def generate(root: Path, card_text: Mapping[str, str] = {}) -> Site:
    """The site of the rulebook whose features/ and docs/ are in `root`.

    `card_text` has the printed words of cards by ref, for a publisher who wants them shown.
    """
    book = read_book([root / "features"])
    faults = [*lint(book), *_clashes(book)]
    written = read_guides(root / "docs", faults)
    contents = Contents(book, root / "docs", card_text)
    export = Export(book)
    generated_guides = list(guide_pages(contents, root / "docs"))
    guides = navigation.guides(set(written), {page.path for page in generated_guides})
    render = renderer(contents)
    generated = [
        *pages(contents, guides),
        deck_page(guides["Decks"]),
        *format_pages(book),
        *generated_guides,
    ]
    files = {page.path: render(page) for page in generated}
    files.update([*data_files(contents), *playground_files(book), rulings_file(contents)])
    files.update(schema_files())
    names = [[name, short_title(name), edition.title] for name, edition in editions().items()]
    nav = navigation.outline(contents.folders, guides)
    faults = sorted({*faults, *contents.faults})
    return Site(files, export, nav, {"editions": names}, faults, book, written)


def _clashes(book: Book) -> Iterator[Fault]:
    """Files that would share an address, once the numbers that order them are dropped."""
    taken = dict.fromkeys(navigation.folders_of(book), "a folder")
    for topic in book.topics:
        place, feature = addresses.place(topic), topic.feature
        if place in taken:
            message = (
                f"Its page, {addresses.of_place(place)}, is that of {taken[place]}. Rename it."
            )
            yield Fault(feature.path, feature.line, message)
        taken[place] = feature.path
