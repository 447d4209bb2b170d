"""The general rules that govern each card, the most particular first."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from destiny_engine.editions import editions
from destiny_rules.rulebook.entries import Book, Entry
from destiny_rules.site.cards.aspects import Aspect, aspects_of
from destiny_rules.site.cards.card import Card
from destiny_rules.site.replays import Replays

_GENERAL = ("rules", "edge-cases")


@dataclass
class Ground:
    """Rules that govern a card for one reason."""

    reason: str
    rules: list[Entry]

    @property
    def editions(self) -> list[str]:
        return [name for name in editions() if any(name in rule.editions for rule in self.rules)]


class Governing:
    def __init__(self, book: Book, cards: Mapping[str, Card], replays: Replays | None) -> None:
        """Without `replays`, what a card's scenarios meet is left out."""
        self._entries = book.by_id
        self._replays = replays
        originals = [card for card in cards.values() if not card.is_reprint]
        self.cards_with = Counter(
            aspect for card in originals if card.facts for aspect in aspects_of(card.facts)
        )

    def of(self, card: Card) -> list[Ground]:
        """A rule is given once, for the most particular reason."""
        found, linked = self.aspects(card), self.linked(card)
        # An entry may link a rule just to say that it does not apply, so links alone come last.
        of_text = [(each.name, self.rules(each.rules)) for each in found if each.is_ability]
        of_text.sort(key=lambda ground: set(linked).isdisjoint(ground[1]))
        reasons = [
            *of_text,
            ("Met in its scenarios", self.played(card)),
            *((each.name, self.rules(each.rules)) for each in found if not each.is_ability),
            ("Also mentioned in its entries", linked),
        ]
        grounds, given = [], set[Entry]()
        for reason, rules in reasons:
            if new := [rule for rule in rules if rule not in given]:
                grounds.append(Ground(reason, new))
                given.update(new)
        return grounds

    def aspects(self, card: Card) -> list[Aspect]:
        """The fewer cards share an aspect, the more it says of this one."""
        found = aspects_of(card.facts) if card.facts else []
        return sorted(found, key=lambda aspect: self.cards_with[aspect])

    def linked(self, card: Card) -> list[Entry]:
        return self.rules(link.target for entry in card.mentions.about for link in entry.links)

    def played(self, card: Card) -> list[Entry]:
        """The rules that stop something in the scenarios of its entries."""
        return self.rules(
            rule
            for entry in card.mentions.about
            for script in entry.scripts
            for rule in (self._replays.of(entry, script).obstacles if self._replays else ())
        )

    def rules(self, ids: Iterable[str]) -> list[Entry]:
        found = (self._entries.get(each) for each in dict.fromkeys(ids))
        return [entry for entry in found if entry and entry.topic.section in _GENERAL]
