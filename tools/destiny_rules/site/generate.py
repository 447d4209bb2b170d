"""The whole site as plain files, for any builder that reads Markdown."""

from collections import deque
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import Any

from destiny_engine.editions import editions
from destiny_rules.lint.book import lint
from destiny_rules.lint.ids import Ids
from destiny_rules.rulebook.entries import Book, Topic, read_book
from destiny_rules.site import addresses, navigation
from destiny_rules.site.contents import Contents
from destiny_rules.site.data import data_files, permanent_links
from destiny_rules.site.decks.deck_page import RULINGS, deck_page, rulings_file
from destiny_rules.site.decks.format_pages import format_pages
from destiny_rules.site.downloads import Export, schema_files
from destiny_rules.site.guides.engines import published_reports
from destiny_rules.site.guides.pages import guide_pages
from destiny_rules.site.guides.written import read_guides
from destiny_rules.site.pages import Page, card_pages, pages, renderer, short_title
from destiny_rules.site.playground.data import playground_files
from destiny_steps.faults import Fault

_Source = Page | Callable[[], str]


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
    return Plan(root, card_text).whole()


class Plan:
    """The same site, of which each file is made only when it is asked for."""

    def __init__(
        self, root: Path, card_text: Mapping[str, str] = {}, book: Book | None = None
    ) -> None:
        self.book = book = book or read_book([root / "features"])
        self.contents = contents = Contents(book, root / "docs", card_text)
        self._faults: list[Fault] | None = None
        self._evident = list(_clashes(book))
        self.guides = read_guides(root / "docs", self._evident)
        generated = list(guide_pages(contents))
        tabs = navigation.guides(set(self.guides), {page.path for page in generated})
        self.nav = navigation.outline(contents.folders, tabs)
        names = [[name, short_title(name), edition.title] for name, edition in editions().items()]
        self.extra: dict[str, Any] = {"editions": names}
        self._render = renderer(contents)
        listed = [*pages(contents, tabs), deck_page(tabs["Decks"]), *format_pages(book), *generated]
        self._main: dict[str, _Source] = {
            **{page.path: page for page in listed},
            **data_files(contents),
            **playground_files(book),
            **schema_files(),
            RULINGS: partial(rulings_file, contents),
        }
        # These folders have thousands of files, which take time even to list.
        self._folders: dict[str, Callable[[], Mapping[str, _Source]]] = {
            "card": cache(lambda: {page.path: page for page in card_pages(contents)}),
            "go": cache(lambda: permanent_links(book.entries)),
        }

    def paths(self) -> list[str]:
        return [*self._main, *(path for folder in self._folders.values() for path in folder())]

    def __contains__(self, path: str) -> bool:
        return self._source(path) is not None

    def page(self, path: str) -> Page | None:
        return source if isinstance(source := self._source(path), Page) else None

    def text(self, path: str) -> str:
        """Empty if there is no such file."""
        source = self._source(path)
        return self._render(source) if isinstance(source, Page) else source() if source else ""

    def whole(self) -> Site:
        faults, export = self.faults(), Export(self.book)
        files = {path: text for path in self.paths() if (text := self.text(path))}
        return Site(files, export, self.nav, self.extra, faults, self.book, self.guides)

    def faults(self) -> list[Fault]:
        """All of them, for which every scenario is played."""
        if self._faults is None:
            playing = self.contents.replays.playing()
            written = self.faults_as_written()
            deque(playing, maxlen=0)
            self._faults = sorted({*written, *self.failures(self.book.topics)})
        return self._faults

    def faults_as_written(self) -> list[Fault]:
        """All but the scenarios that fail."""
        faults = [*self._evident, *lint(self.book), *self.contents.faults_in(lambda _: True)]
        deque(published_reports(self.contents.docs, faults), maxlen=0)
        return sorted(set(faults))

    def faults_in(self, paths: Collection[str]) -> list[Fault]:
        """Those of a few files, and any others that take no time to find."""
        topics = [topic for topic in self.book.topics if topic.feature.path in paths]
        linted = lint(Book(topics, self.book.faults), Ids(self.book))
        written = self.contents.faults_in(paths.__contains__)
        return sorted({*self._evident, *linted, *written, *self.failures(topics)})

    def failures(self, topics: list[Topic]) -> Iterator[Fault]:
        return (fault for topic in topics for fault in self.contents.replays.faults(topic))

    def _source(self, path: str) -> _Source | None:
        folder = self._folders.get(path.partition("/")[0])
        return self._main.get(path) or (folder().get(path) if folder else None)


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
