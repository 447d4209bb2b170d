"""The book, with everything worked out from it that more than one page needs."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

from destiny_rules.rulebook.entries import Book, Entry
from destiny_rules.site import addresses, navigation
from destiny_rules.site.cards.card import gather_cards
from destiny_rules.site.cards.governing import Governing
from destiny_rules.site.not_covered import read_not_covered
from destiny_rules.site.prose import Prose, Wording, editions_without
from destiny_rules.site.replays import replays_of
from destiny_rules.site.vocabulary import read_glossary, read_questions, read_slang
from destiny_steps.faults import Fault

_MOST_CARDS_LISTED = 20


class Contents:
    def __init__(self, book: Book, docs: Path, card_text: Mapping[str, str] = {}) -> None:
        self.book = book
        self.card_text = card_text
        """The printed words of cards by ref, as plain lines, if the publisher has supplied them."""
        self.faults: list[Fault] = []
        self.terms = read_glossary(docs / "glossary.yaml", book.by_id, self.faults)
        self.slang = read_slang(docs / "slang.yaml", self.faults)
        prose = Prose(book.by_id, self.terms, self.faults)
        self.answers = {entry: prose.of_entry(entry) for entry in book.entries}
        self.wordings: dict[Entry, list[Wording]] = {
            entry: prose.wordings_of(entry) for entry in book.entries
        }
        """For the editions in which an entry's title and answer do not hold. Most have none."""
        self.openings = {topic: prose.of_topic(topic) for topic in book.topics}
        self.replays = replays_of(book.topics)
        self.faults += [fault for each in self.replays.values() for fault in each.faults]
        self.cards = gather_cards(book)
        self.governing = Governing(book, self.cards, self.replays)
        self.not_covered = read_not_covered(docs)
        answers = {*book.by_id, *(each.id for each in self.not_covered)}
        self.questions = read_questions(docs / "questions.yaml", answers, self.faults)
        self.folders = navigation.folders_of(book)
        self.links_to = {entry: self._linked_entries(entry) for entry in book.entries}
        self.links_from: defaultdict[Entry, list[Entry]] = defaultdict(list)
        for entry, targets in self.links_to.items():
            for target in targets:
                self.links_from[target].append(entry)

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
