"""What the site knows of each card: its facts, and the entries that name it."""

import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from destiny_engine import cards as behaviours
from destiny_engine import catalogue
from destiny_engine.editions import Edition, editions, newest
from destiny_engine.facts import Facts
from destiny_rules.rulebook.entries import Book, Entry
from destiny_rules.rulebook.links import links_in
from destiny_rules.site.cards import wording
from destiny_rules.site.cards.history import Period, history
from destiny_rules.site.cards.legality import InFormat, in_formats
from destiny_steps.language.titles import card_ref

_BRACKETED = re.compile(r"[(<]([^()<>\n]*)[)>]")
_card_ref = lru_cache(maxsize=16384)(card_ref)


@dataclass
class Mentions:
    ref: str
    """Of a first printing."""
    about: list[Entry] = field(default_factory=list)
    linking: list[Entry] = field(default_factory=list)
    numbering: list[Entry] = field(default_factory=list)
    """Other entries whose steps hold what may be its number."""

    @cached_property
    def using(self) -> list[Entry]:
        """Entries that name the card in a scenario alone."""
        return [each for each in self.numbering if self.ref in map(_original, _named(each))]


@dataclass
class Card:
    ref: str
    facts: Facts | None
    """None for a card that the engine awaits."""
    mentions: Mentions
    printings: list[str]
    """Every ref that shares its mentions, its own among them."""
    namesakes: list[str]
    """The first printing of each card that has its title, its own among them."""

    @property
    def title(self) -> str:
        return self.facts.title if self.facts else self.ref

    @property
    def set(self) -> catalogue.CardSet:
        return catalogue.sets()[self.ref.split()[0]]

    @property
    def original(self) -> str:
        return _original(self.ref)

    @property
    def is_reprint(self) -> bool:
        return self.original != self.ref

    @property
    def unlike_original(self) -> list[str]:
        """Each fact of the first printing that this one does not share."""
        return wording.differences(catalogue.facts(self.original), self.facts) if self.facts else []

    @property
    def is_example(self) -> bool:
        return self.set.code == catalogue.EXAMPLES

    @property
    def kind(self) -> str:
        """Such as `Blue hero character`."""
        facts = self.facts
        return f"{facts.color.title()} {facts.affiliation} {facts.type}" if facts else "Card"

    @property
    def is_played(self) -> bool:
        return self.facts is not None and behaviours.is_played(self.ref)

    @cached_property
    def summary(self) -> str | None:
        if self.facts and self.facts.textless:
            return "This card has no abilities."
        return behaviours.summary(self.ref) if self.facts else None

    @property
    def printed_summary(self) -> str | None:
        return behaviours.printed_summary(self.ref) if self.facts else None

    @property
    def history(self) -> list[Period]:
        return history(self.facts) if self.facts else []

    @property
    def errata(self) -> list[Entry]:
        return [entry for entry in self.mentions.about if entry.topic.section == "errata"]

    @property
    def rulings(self) -> list[Entry]:
        """An entry that only shows the card being played is none."""
        return [e for e in self.mentions.about if e.topic.section not in ("errata", "cards")]

    @property
    def in_play(self) -> list[Entry]:
        return [entry for entry in self.mentions.about if entry.topic.section == "cards"]

    @property
    def has_erratum(self) -> bool:
        return bool(self.errata or self.erratum_editions)

    @property
    def has_rulings(self) -> bool:
        return bool(self.rulings)

    @property
    def has_unlisted_erratum(self) -> bool:
        """Whether the community database flags one, on any printing, that no edition lists."""
        printings = catalogue.printings(self.facts) if self.facts else []
        return any(each.unlisted_erratum for each in printings) and not self.has_erratum

    @property
    def outdates(self) -> Edition | None:
        """The newest edition, if the card came out after it."""
        return newest() if self.original.split()[0] in newest().later_sets else None

    @cached_property
    def formats(self) -> list[InFormat]:
        return in_formats(self.facts) if self.facts and not self.is_example else []

    @property
    def editions(self) -> list[str]:
        return [name for name, edition in editions().items() if edition.has_set(self.set.code)]

    @property
    def erratum_editions(self) -> list[str]:
        return [name for name, edition in editions().items() if self.original in edition.errata]

    @property
    def other_faces(self) -> list[str]:
        return [face.ref for face in catalogue.faces(self.facts)] if self.facts else []

    @property
    def database_url(self) -> str | None:
        return catalogue.database_url(self.ref)


def gather_cards(book: Book) -> dict[str, Card]:
    """Every card that the catalogue holds or the book names, in collector order."""
    refs = {card.ref for card in catalogue.cards()}
    for topic in book.topics:
        refs |= {link.target for link in links_in(topic.text) if link.to_card}
    mentions = {ref: Mentions(ref) for ref in refs}
    for entry in book.entries:
        linked, numbered = {link.target for link in entry.links if link.to_card}, _numbered(entry)
        refs |= linked
        if not numbered <= refs:
            refs.update(_named(entry))
        subject, originals = subject_of(entry), set(map(_original, linked))
        for ref in originals.union(map(_original, numbered)):
            found = mentions.get(ref) or mentions.setdefault(ref, Mentions(ref))
            if ref == subject:
                found.about.append(entry)
            else:
                (found.linking if ref in originals else found.numbering).append(entry)
    printings: defaultdict[str, list[str]] = defaultdict(list)
    namesakes: defaultdict[str, list[str]] = defaultdict(list)
    cards = {}
    for ref in sorted(refs, key=catalogue.collector_order):
        facts, original = catalogue.find(ref), _original(ref)
        same_title = namesakes[facts.title_key if facts else ref]
        printings[original].append(ref)
        if ref == original:
            same_title.append(ref)
        cards[ref] = Card(ref, facts, mentions[original], printings[original], same_title)
    return cards


def _numbered(entry: Entry) -> set[str]:
    """At least the cards that its scenarios name, found without the cost of following them."""
    steps = "\n".join(step.text for each in entry.rule.scenarios for step in each.steps)
    numbers = _BRACKETED.findall(unicodedata.normalize("NFKD", steps))
    return set(filter(None, map(_card_ref, numbers)))


def _named(entry: Entry) -> list[str]:
    return [*entry.cards, *(ref for script in entry.scripts for ref in script.awaited)]


def subject_of(entry: Entry) -> str | None:
    """The first printing of the card that it is about. A table of cards is about no one of them."""
    is_table = any(line.lstrip().startswith("| [[") for line in entry.text.splitlines())
    return _original(entry.subject) if entry.subject and not is_table else None


def _original(ref: str) -> str:
    card = catalogue.find(ref)
    return card.original if card else ref
