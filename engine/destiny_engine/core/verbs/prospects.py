"""Which dice could still be resolved together, so that a search need not try every set and order.

Each test may say yes in vain, but never says no to a start that can end legally. That rests on two
things: a modifier can make a resolution cheaper but no more permitted, and never makes another
of its dice dearer.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from destiny_engine.core import stats
from destiny_engine.core.abilities import DieDiscount
from destiny_engine.core.state import Die
from destiny_engine.core.verbs import die_costs
from destiny_engine.core.verbs.resolve_rules import Terms
from destiny_engine.facts import Symbol

if TYPE_CHECKING:
    from destiny_engine.core.verbs.resolve_rules import ResolveRules


class Prospects:
    """A pick is a row of groups, each a head with its modifiers. Only the first must be affordable.

    It holds for one choice, during which the game stands still.
    """

    def __init__(
        self,
        do: ResolveRules,
        dice: Sequence[Die],
        showing: Sequence[Symbol],
        as_if: Symbol | None,
        terms: Terms,
    ) -> None:
        self._do, self._dice, self._showing, self._as_if = do, dice, showing, as_if
        self._terms = terms

    def usable(self, dice: Iterable[Die], among: Iterable[Die]) -> list[Die]:
        """Those that could head a group, or modify one of `among`."""
        others = set(among)
        return [d for d in dice if d in self._heads or not self._carriers[d].isdisjoint(others)]

    def in_some_order(self, begun: Sequence[Die], left: Sequence[Die], more: int) -> bool:
        """Whether `more` of `left` might make a legal pick with `begun`."""
        every = {*begun, *left}
        if len(self.usable(begun, every)) < len(begun) or len(self.usable(left, every)) < more:
            return False
        carriers = {die: self._carriers[die] & every for die in begun if die not in self._heads}
        openers = self._openers & every
        # Only a head that some die cannot do without can be made too dear by the rest of the pick.
        for head in openers & self._sole_carriers(every):
            if not self._affordable(head, self._least_load(head, begun, left, more)):
                openers.remove(head)
        wanted = [each for each in (*carriers.values(), openers) if each.isdisjoint(begun)]
        return bool(openers) and _apart(wanted) <= more

    def in_this_order(self, groups: list[list[Die]], left: Sequence[Die], more: int) -> bool:
        """The same, for a pick that starts with these groups. The last may get more modifiers.

        It has been asked of each shorter start, so the older groups are known to pass.
        """
        (first, *modifiers), (last, *_) = groups[0], groups[-1]
        if first not in self._heads:
            leading = [die for group in groups for die in group]
            shared = self._openers.intersection(left, *(self._carriers[die] for die in leading))
            return any(self._affordable(head, leading) for head in shared)
        if first not in self._openers or not self._is_permitted(*groups[-1]):
            return False
        if len(groups) <= 2 and not self._affordable(first, modifiers, is_whole=len(groups) == 2):
            return False
        return len(self.usable(left, [last, *left])) >= more

    def _sole_carriers(self, dice: set[Die]) -> set[Die]:
        carriers = (self._carriers[die] & dice for die in dice - self._heads)
        return {head for each in carriers if len(each) == 1 for head in each}

    def _least_load(
        self, head: Die, begun: Sequence[Die], left: Sequence[Die], more: int
    ) -> list[Die]:
        """The cheapest modifiers that a head could be left with, once the pick is complete."""
        every = {*begun, *left}
        tied = {die for die in every - self._heads if self._carriers[die] & every == {head}}
        load = [die for die in begun if die in tied]
        under = self._do.game.effects.under
        if self._do.assumed or under[stats.DIE_COST] or under[DieDiscount]:
            return load  # What a die shows is then no guide to which are cheapest.
        others = [die for die in self.usable(left, every) if die not in tied]
        by_cost = sorted(tied.intersection(left), key=lambda die: die.side.cost)
        return load + by_cost[: max(0, more - len(others))]

    @cached_property
    def _heads(self) -> set[Die]:
        return set(filter(self._is_permitted, self._dice))

    @cached_property
    def _openers(self) -> set[Die]:
        """The heads that could go first."""
        return {head for head in self._heads if self._affordable(head, [])}

    @cached_property
    def _carriers(self) -> dict[Die, set[Die]]:
        """For each die, the heads that it can modify."""
        unusual = self._do.game.effects.under[stats.MODIFIES]
        return {
            die: {head for head in self._heads - {die} if self._is_permitted(head, die)}
            if unusual or die.side.modifier
            else set()
            for die in self._dice
        }

    def _is_permitted(self, head: Die, *modifiers: Die) -> bool:
        free: Terms = {**self._terms, "free": True}
        return bool(self._do.ways(head, self._showing, self._as_if, modifiers, **free))

    def _affordable(self, head: Die, modifiers: list[Die], *, is_whole: bool = False) -> bool:
        """Unless the group is whole, it gets whatever any further modifier would take off."""
        every = modifiers if is_whole else [d for d in self._dice if head in self._carriers[d]]
        ways = self._do.attempts(head, self._as_if, every, **self._terms)
        return any(die_costs.can_afford(way, only=[head, *modifiers]) for way in ways)


def _apart(wanted: Iterable[set[Die]]) -> int:
    """It takes at least this many dice to have one out of each set."""
    count, seen = 0, set[Die]()
    for each in wanted:
        if seen.isdisjoint(each):
            count += 1
            seen |= each
    return count
