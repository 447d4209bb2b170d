"""Lists of cards and dice that narrow the way card text does."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Self, TypeVar

from destiny_engine.facts import Symbol, Trait

if TYPE_CHECKING:
    from destiny_engine.core.state import Card, Die, Player

Thing = TypeVar("Thing", "Card", "Die")


class Selection(list[Thing]):
    def where(self, test: Callable[[Thing], object]) -> Self:
        return type(self)([each for each in self if test(each)])

    def that(self, *traits: Trait) -> Self:
        """Those with all of these traits."""
        return type(self)([each for each in self if each.traits.issuperset(traits)])

    def any_of(self, *traits: Trait) -> Self:
        return self.where(lambda each: not each.traits.isdisjoint(traits))

    def without(self, *traits: Trait) -> Self:
        return self.where(lambda each: each.traits.isdisjoint(traits))

    def titled(self, *titles: str) -> Self:
        return self.where(lambda each: each.titled(*titles))

    def printed_as(self, ref: str) -> Self:
        """Those of that very card or a reprint of it. `ref` is the first printing."""
        return self.where(lambda each: each.facts.original == ref)

    def other_than(self, *others: Thing | None) -> Self:
        return self.where(lambda each: each not in others)

    def of(self, player: Player | None) -> Self:
        return self.where(lambda each: each.controller is player)

    def plus(self, others: Iterable[Thing]) -> Self:
        both = type(self)(self)
        both.extend(each for each in others if each not in both)
        return both

    def first(self, count: int) -> Self:
        return type(self)(self[:count])


class Cards(Selection["Card"]):
    @property
    def ready(self) -> Self:
        return self.where(lambda card: not card.exhausted)

    @property
    def exhausted(self) -> Self:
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
    def showing(self, *symbols: Symbol | None) -> Self:
        return self.where(lambda die: die.pool and die.side.symbol in symbols)

    @property
    def in_pool(self) -> Self:
        return self.where(lambda die: die.pool)

    @property
    def on_card(self) -> Self:
        return self.where(lambda die: die.place == "card")

    @property
    def value(self) -> int:
        """Their combined value."""
        return sum(die.value for die in self)

    @property
    def symbols(self) -> list[Symbol]:
        """Each symbol that they show, once."""
        return list(dict.fromkeys(die.symbol for die in self if die.symbol))
