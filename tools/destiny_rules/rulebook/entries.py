"""The rulebook: topics, their entries and the entries' scenarios."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from destiny_rules.rulebook.links import Link, disowns_subject, links_in, split_sources
from destiny_rules.rulebook.paths import book_root
from destiny_rules.rulebook.wordings import Variant, split_variants
from destiny_steps.cases.scripts import Case, Script, compile_rule
from destiny_steps.faults import Fault
from destiny_steps.files.blocks import Feature, Rule
from destiny_steps.files.edition_tags import rule_editions
from destiny_steps.files.reader import Reading, read_file
from destiny_steps.language.titles import slug

SECTIONS = ("rules", "errata", "clarifications", "faq", "cards", "edge-cases", "community")
_GENERAL_SECTIONS = ("rules", "edge-cases")


@dataclass(eq=False)
class Entry:
    """One `Rule:`."""

    topic: "Topic" = field(repr=False)
    rule: Rule

    @cached_property
    def id(self) -> str:
        """Its `@id:`. Outside the book that is optional, and the title stands in."""
        return next(iter(self.rule.tagged("id")), slug(self.title))

    @property
    def title(self) -> str:
        return self.rule.name

    @property
    def text(self) -> str:
        """The description as Markdown with `[[links]]`, less its citations and variants."""
        return split_variants(self.rule.description)[0]

    @cached_property
    def variants(self) -> list[Variant]:
        """What its description says for named editions."""
        return split_variants(self.rule.description)[1]

    @cached_property
    def rewordings(self) -> list[Variant]:
        """Its whole headline and answer in each group of editions where its own do not hold."""
        found, taken = [], set[str]()
        for variant in self.variants:
            names = [n for n in variant.editions if n in self.editions and n not in taken]
            taken.update(names)
            if names and not variant.is_same:
                title, text = variant.title or self.title, variant.text or self.text
                found.append(replace(variant, editions=names, title=title, text=text))
        return found

    def worded_for(self, edition: str) -> tuple[str, str]:
        """Its `title` and `text` as they stand in an edition."""
        found = (each for each in self.rewordings if edition in each.editions)
        return next(((each.title, each.text) for each in found), (self.title, self.text))

    @property
    def sources(self) -> list[str]:
        return split_sources(self.rule.description)[1] or self.topic.sources

    @property
    def part(self) -> str:
        """For a core rule its folder, such as `6-game-concepts`, and otherwise its section."""
        place, section = self.topic.place, self.topic.section
        return place[1] if len(place) > 2 and section == "rules" else section or "other"

    @cached_property
    def links(self) -> list[Link]:
        return links_in(self.rule.description)

    @property
    def subject(self) -> str | None:
        """The ref of the card that this entry is about."""
        if self.topic.section in _GENERAL_SECTIONS or disowns_subject(self.rule.description):
            return None
        return next((link.target for link in self.links if link.to_card), None)

    @cached_property
    def scripts(self) -> list[Script]:
        scripts = compile_rule(self.topic.feature, self.rule, self.id, self.subject)
        linked = [link.target for link in self.links if link.to_card]
        for script in scripts:
            script.linked, script.is_edge_case = linked, self.topic.section == "edge-cases"
        return scripts

    @cached_property
    def cards(self) -> list[str]:
        """Refs of the cards that its description links or its scenarios name."""
        linked = [link.target for link in self.links if link.to_card]
        return list(dict.fromkeys(linked + [ref for each in self.scripts for ref in each.cards]))

    @cached_property
    def editions(self) -> list[str]:
        """Those in which it holds: by its tags for a core rule, else where a scenario runs."""
        tagged = rule_editions(self.topic.feature, self.rule)
        running = {edition for script in self.scripts for edition in script.editions}
        if self.topic.section == "rules" or not running:
            return tagged
        return [edition for edition in tagged if edition in running]

    def has_tag(self, tag: str) -> bool:
        return tag in self.rule.tags or tag in self.topic.feature.tags


@dataclass(eq=False)
class Topic:
    """One feature file."""

    feature: Feature
    place: tuple[str, ...]
    """Its path under features/, as parts; empty for a file that is elsewhere."""

    @property
    def section(self) -> str | None:
        return self.place[0] if len(self.place) > 1 else None

    @property
    def text(self) -> str:
        return split_sources(self.feature.description)[0]

    @property
    def sources(self) -> list[str]:
        return split_sources(self.feature.description)[1]

    @cached_property
    def entries(self) -> list[Entry]:
        return [Entry(self, rule) for rule in self.feature.rules]


@dataclass
class Book:
    """Feature files in reading order, and the faults met in reading them."""

    topics: list[Topic] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)

    @property
    def entries(self) -> list[Entry]:
        return [entry for topic in self.topics for entry in topic.entries]

    @property
    def cases(self) -> list[Case]:
        return [case for entry in self.entries for script in entry.scripts for case in script.cases]

    @cached_property
    def by_id(self) -> dict[str, Entry]:
        return {entry.id: entry for entry in self.entries}

    def add(self, reading: Reading, place: tuple[str, ...] = ()) -> None:
        self.faults += reading.faults
        if reading.feature:
            self.topics.append(Topic(reading.feature, place))


def read_book(paths: Iterable[Path] | None = None) -> Book:
    """Read these files and folders, by default the whole rulebook."""
    book = Book()
    for path in feature_files([book_root() / "features"] if paths is None else paths):
        book.add(read_file(path, as_typed(path)), _place(path))
    return book


def feature_files(paths: Iterable[Path]) -> list[Path]:
    found = (
        sorted(filter(is_feature_file, path.rglob("*")), key=_reading_order)
        if path.is_dir()
        else [path]
        for path in paths
    )
    return list(dict.fromkeys(Path(os.path.normpath(f.absolute())) for each in found for f in each))


def is_feature_file(path: Path) -> bool:
    """Editors and macOS leave hidden companions beside a file, with the same ending."""
    is_named_so = path.suffix.lower() == ".feature"
    return is_named_so and not path.name.startswith((".", "~$")) and path.is_file()


def _place(path: Path) -> tuple[str, ...]:
    parts = path.parts
    for index in reversed(range(len(parts) - 2)):
        if parts[index] == "features" and parts[index + 1] in SECTIONS:
            return parts[index + 1 :]
    return ()


def _reading_order(path: Path) -> tuple[int, Path]:
    place = _place(path)
    return SECTIONS.index(place[0]) if place else len(SECTIONS), path


def as_typed(path: Path) -> str:
    """With forward slashes on Windows too, so that reports and links are alike everywhere."""
    return (path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path).as_posix()
