"""Lists of cards and dice that narrow the way card text does."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from math import inf
from typing import TYPE_CHECKING, Self, TypeVar

from destiny_engine.facts import Symbol, Trait, title_key

if TYPE_CHECKING:
    from destiny_engine.core.state import Card, Die, Player

Thing = TypeVar("Thing", "Card", "Die")


class Selection(list[Thing]):
    """A list that narrows the way card text does. Each step makes a new list."""

    falls_short = False
    """Whether it has fewer than were asked for. No verb that is given it counts as complete."""

    def where(self, test: Callable[[Thing], object]) -> Self:
        """Those that pass a test."""
        found = type(self)()
        for each in self:
            if test(each):
                found.append(each)
        return found

    def that(self, *traits: Trait) -> Self:
        """Those with all of these traits."""
        return type(self)([each for each in self if each.traits.issuperset(traits)])

    def any_of(self, *traits: Trait) -> Self:
        """Those with at least one of these traits."""
        return self.where(lambda each: not each.traits.isdisjoint(traits))

    def without(self, *traits: Trait) -> Self:
        """Those with none of these traits."""
        return self.where(lambda each: each.traits.isdisjoint(traits))

    def titled(self, *titles: str) -> Self:
        """Those with any of these titles."""
        keys = set(map(title_key, titles))
        return type(self)([each for each in self if title_key(each.title) in keys])

    def with_in_title(self, word: str) -> Self:
        """Those whose title has this word in it."""
        return self.where(lambda each: title_key(word) in each.facts.title_key)

    def printed_as(self, ref: str) -> Self:
        """Those of that very card or a reprint of it. `ref` is the first printing."""
        return self.where(lambda each: each.facts.original == ref)

    def other_than(self, *others: Thing | None) -> Self:
        """All but these."""
        return self.where(lambda each: each not in others)

    def of(self, player: Player | None) -> Self:
        """Those that a player controls."""
        return type(self)([each for each in self if each.controller is player])

    def plus(self, others: Iterable[Thing]) -> Self:
        """These and then the others, with none of the others repeated."""
        both = type(self)(self)
        both.extend(each for each in others if each not in both)
        return both

    def first(self, count: int) -> Self:
        """The first `count`, or all if there are fewer. Of a deck, these are the top cards."""
        return type(self)(self[:count]).wanting(count)

    def wanting(self, count: int) -> Self:
        """Core only. The same list, marked if it has fewer than this."""
        self.falls_short = len(self) < count
        return self


class Cards(Selection["Card"]):
    """A list of cards that narrows the way card text does. Each step makes a new list."""

    @property
    def ready(self) -> Self:
        """Those that are not exhausted."""
        return self.where(lambda card: not card.exhausted)

    @property
    def exhausted(self) -> Self:
        """Those that are exhausted."""
        return self.where(lambda card: card.exhausted)

    @property
    def damaged(self) -> Self:
        """Those with damage on them."""
        return self.where(lambda card: card.damage)

    @property
    def shielded(self) -> Self:
        """Those with shields on them."""
        return self.where(lambda card: card.shields)

    @property
    def diceless(self) -> Self:
        """Those with no matching die."""
        return self.where(lambda card: not (card.dice or card.facts.sides))

    def costing(self, least: int = 0, most: float = inf) -> Self:
        """Those whose printed cost is from `least` to `most`."""
        return self.where(lambda card: least <= card.cost <= most)

    def carrying(self, *traits: Trait) -> Self:
        """Those with an upgrade or downgrade on them that has all these traits."""
        return self.where(lambda card: card.attachments.that(*traits))

    @property
    def upgrades(self) -> Self:
        """The upgrades on these cards."""
        return type(self)([upgrade for card in self for upgrade in card.upgrades])

    @property
    def dice(self) -> Dice:
        """Their matching dice, wherever those are."""
        return Dice([die for card in self for die in card.dice])

    @property
    def all_dice(self) -> Dice:
        """Their own dice and those of their upgrades, wherever those are."""
        return Dice([die for card in self for die in card.all_dice])


class Dice(Selection["Die"]):
    """A list of dice that narrows the way card text does. Each step makes a new list."""

    def showing(self, *symbols: Symbol | None) -> Self:
        """Those in a pool that show any of these symbols, modifiers included."""
        return self.where(lambda die: die.pool and die.side.symbol in symbols)

    def not_showing(self, *symbols: Symbol | None) -> Self:
        """Those in a pool that show none of these symbols."""
        return self.where(lambda die: die.pool and die.side.symbol not in symbols)

    def valued(self, least: int = 0, most: float = inf) -> Self:
        """Those in a pool that show a value from `least` to `most`."""
        return self.where(lambda die: die.pool and least <= die.value <= most)

    def with_value(self, value: int) -> Self:
        """Those in a pool that show just this value."""
        return self.valued(value, value)

    @property
    def with_cost(self) -> Self:
        """Those in a pool that show a cost of either kind."""
        return self.where(lambda die: die.pool and die.cost)

    @property
    def modifiers(self) -> Self:
        """Those in a pool that show a modifier."""
        return self.where(lambda die: die.pool and die.side.modifier)

    @property
    def in_pool(self) -> Self:
        """Those in any player's pool."""
        return self.where(lambda die: die.pool)

    @property
    def on_card(self) -> Self:
        """Those on their matching card, from where they can be rolled."""
        return self.where(lambda die: die.place == "card")

    @property
    def value(self) -> int:
        """Their combined value."""
        return sum(die.value for die in self)

    @property
    def symbols(self) -> list[Symbol]:
        """Each symbol that they show, once."""
        return list(dict.fromkeys(die.symbol for die in self if die.symbol))
