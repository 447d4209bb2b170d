"""Lists of cards and dice that narrow the way card text does."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Self, TypeVar

from destiny_engine.facts import Symbol, Trait

if TYPE_CHECKING:
    from destiny_engine.core.state import Card, Die, Player

Thing = TypeVar("Thing", "Card", "Die")


class Selection(list[Thing]):
    """A list that narrows the way card text does. Each step makes a new list."""

    def where(self, test: Callable[[Thing], object]) -> Self:
        """Those that pass a test."""
        return type(self)([each for each in self if test(each)])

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
        return self.where(lambda each: each.titled(*titles))

    def printed_as(self, ref: str) -> Self:
        """Those of that very card or a reprint of it. `ref` is the first printing."""
        return self.where(lambda each: each.facts.original == ref)

    def other_than(self, *others: Thing | None) -> Self:
        """All but these."""
        return self.where(lambda each: each not in others)

    def of(self, player: Player | None) -> Self:
        """Those that a player controls."""
        return self.where(lambda each: each.controller is player)

    def plus(self, others: Iterable[Thing]) -> Self:
        """These and then the others, with none of the others repeated."""
        both = type(self)(self)
        both.extend(each for each in others if each not in both)
        return both

    def first(self, count: int) -> Self:
        """The first `count`, or all if there are fewer. Of a deck, these are the top cards."""
        return type(self)(self[:count])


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
    def upgrades(self) -> Self:
        """The upgrades on these cards."""
        return type(self)([upgrade for card in self for upgrade in card.upgrades])

    @property
    def dice(self) -> Dice:
        """Their matching dice, wherever those are."""
        return Dice([die for card in self for die in card.dice])


class Dice(Selection["Die"]):
    """A list of dice that narrows the way card text does. Each step makes a new list."""

    def showing(self, *symbols: Symbol | None) -> Self:
        """Those in a pool that show any of these symbols, modifiers included."""
        return self.where(lambda die: die.pool and die.side.symbol in symbols)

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
