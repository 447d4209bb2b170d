"""The book, with everything worked out from it that more than one page needs."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from markupsafe import Markup

from destiny_rules.rulebook.entries import Book, Entry, Topic, as_typed
from destiny_rules.site import addresses, navigation
from destiny_rules.site.cards.card import Card, gather_cards
from destiny_rules.site.cards.governing import Governing
from destiny_rules.site.not_covered import NotCovered, read_not_covered
from destiny_rules.site.prose import Prose, Wording, editions_without
from destiny_rules.site.replays import Replays
from destiny_rules.site.vocabulary import Term, read_glossary, read_questions, read_slang
from destiny_steps.faults import Fault

Key = TypeVar("Key")
Value = TypeVar("Value")
_MOST_CARDS_LISTED = 20
_WORD_LISTS = {"glossary.yaml": "terms", "slang.yaml": "slang", "questions.yaml": "questions"}


class _OnDemand(dict[Key, Value]):
    def __init__(self, make: Callable[[Key], Value]) -> None:
        self._make = make

    def __missing__(self, key: Key) -> Value:
        return self.setdefault(key, self._make(key))


class Contents:
    """Each part is worked out when it is first wanted, so one page costs only what it shows."""

    def __init__(self, book: Book, docs: Path, card_text: Mapping[str, str] = {}) -> None:
        self.book, self.docs = book, docs
        self.card_text = card_text
        """The printed words of cards by ref, as plain lines, if the publisher has supplied them."""
        self.faults: list[Fault] = []
        """Those met in the parts that have been worked out."""
        self.answers = _OnDemand[Entry, Markup](lambda entry: self._prose.of_entry(entry))
        self.wordings = _OnDemand[Entry, list[Wording]](lambda e: self._prose.wordings_of(e))
        """For the editions in which an entry's title and answer do not hold. Most have none."""
        self.openings = _OnDemand[Topic, Markup](lambda topic: self._prose.of_topic(topic))
        self.links_to = _OnDemand(self._linked_entries)
        self.replays = Replays(book)
        self.folders = navigation.folders_of(book)

    @cached_property
    def terms(self) -> list[Term]:
        return read_glossary(self.docs / "glossary.yaml", self.book.by_id, self.faults)

    @cached_property
    def slang(self) -> dict[str, list[str]]:
        return read_slang(self.docs / "slang.yaml", self.faults)

    @cached_property
    def not_covered(self) -> list[NotCovered]:
        return read_not_covered(self.docs)

    @cached_property
    def questions(self) -> dict[str, list[str]]:
        answers = {*self.book.by_id, *(each.id for each in self.not_covered)}
        return read_questions(self.docs / "questions.yaml", answers, self.faults)

    @cached_property
    def cards(self) -> dict[str, Card]:
        return gather_cards(self.book)

    @cached_property
    def governing(self) -> Governing:
        return Governing(self.book, self.cards, self.replays)

    @cached_property
    def links_from(self) -> Mapping[Entry, list[Entry]]:
        found = defaultdict(list)
        for entry in self.book.entries:
            for target in self.links_to[entry]:
                found[target].append(entry)
        return found

    @cached_property
    def _prose(self) -> Prose:
        return Prose(self.book.by_id, self.terms, self.faults)

    def faults_in(self, is_wanted: Callable[[str], bool]) -> list[Fault]:
        """Of the descriptions and lists of words in the files that have these paths."""
        for name, part in _WORD_LISTS.items():
            if is_wanted(as_typed(self.docs / name)):
                getattr(self, part)
        for topic in self.book.topics:
            if is_wanted(topic.feature.path):
                self.openings[topic]
                for entry in topic.entries:
                    self.every_wording(entry)
        return [fault for fault in self.faults if is_wanted(fault.path)]

    def every_wording(self, entry: Entry) -> list[Wording]:
        """Its own wording first, with the editions that are left to it, and then the others."""
        others = self.wordings[entry]
        left = [name for name in editions_without(others) if name in entry.editions]
        return [Wording(left, entry.title, self.answers[entry]), *others]

    def listed_links_from(self, entry: Entry) -> list[Entry]:
        """Hundreds of cards can lean on one rule. Past a few, they are counted and not listed."""
        every = self.links_from[entry]
        others = [each for each in every if each.topic.section != "cards"]
        return every if len(every) - len(others) <= _MOST_CARDS_LISTED else others

    def _linked_entries(self, entry: Entry) -> list[Entry]:
        ids = dict.fromkeys(link.target for link in entry.links if link.target != entry.id)
        return [self.book.by_id[each] for each in ids if each in self.book.by_id]


def where(entry: Entry) -> str:
    """Such as `Rules · Shields`."""
    section = navigation.folder_title(addresses.place(entry.topic)[:1])
    return " · ".join(dict.fromkeys([section, entry.topic.feature.name]))


def labels(entry: Entry) -> list[str]:
    return [tag for tag in ("house", "proposed") if entry.has_tag(tag)]
