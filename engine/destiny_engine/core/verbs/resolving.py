"""Resolving dice, sides and specials through a card."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Unpack

from destiny_engine.core import stats
from destiny_engine.core.abilities import (
    A,
    Action,
    ClaimAbility,
    Special,
)
from destiny_engine.core.decisions import Hopeful, Pick, Refusal, all_differ
from destiny_engine.core.events import Resolved
from destiny_engine.core.selections import Dice
from destiny_engine.core.state import Card, Die, Player
from destiny_engine.core.verbs.prospects import Prospects
from destiny_engine.core.verbs.resolve_rules import ResolveRules, Terms
from destiny_engine.core.witness import witness
from destiny_engine.facts import SYMBOLS, Side, Symbol

_SYMBOLS_DIFFER: Hopeful[Die] = all_differ(lambda die: die.symbol)


class ResolvingVerbs(ResolveRules):
    """Resolving dice through a card. `as_if` is a symbol that the die counts as showing."""

    def resolvable(
        self,
        dice: Iterable[Die],
        *showing: Symbol,
        as_if: Symbol | None = None,
        **terms: Unpack[Terms],
    ) -> Dice:
        """The dice that you could resolve alone, as one of these symbols if any are given."""
        pooled = Dice(dice).in_pool
        found = pooled.where(lambda die: self.ways(die, showing, as_if, **terms))
        if not found:
            witness.get().ruled_out(self, (self._why_not([die], as_if, terms) for die in pooled))
        return found

    def resolve(
        self, die: Die | None, *showing: Symbol, as_if: Symbol | None = None, **terms: Unpack[Terms]
    ) -> Resolved | None:
        """Resolve a die alone, as though it were in your pool. None if it cannot be.

        With `showing`, it must count as showing one of those symbols.
        """
        ways = self.ways(die, showing, as_if, **terms) if die and die.pool else []
        if die and die.pool and not ways:
            witness.get().ruled_out(self, (self._why_not([each], as_if, terms) for each in [die]))
        return self.resolve_one_way(ways)

    def resolve_one(
        self,
        dice: Iterable[Die],
        *showing: Symbol,
        as_if: Symbol | None = None,
        **terms: Unpack[Terms],
    ) -> Resolved | None:
        """ "Resolve one of these dice": choose among those that you could, and resolve it."""
        options = self.resolvable(dice, *showing, as_if=as_if, **terms)
        return self.resolve(self.choose(options), *showing, as_if=as_if, **terms)

    def may_resolve(self, die: Die | None, **terms: Unpack[Terms]) -> Resolved | None:
        """ "You may resolve that die". It is offered only if you could."""
        able = die and self.resolvable([die], **terms)
        return self.resolve(die, **terms) if self.may(able) else None

    def resolve_many(
        self,
        dice: Callable[[], Iterable[Die]],
        most: int | None = None,
        *,
        least: int = 0,
        same_symbol: bool = False,
        different_symbols: bool = False,
        symbol: Symbol | None = None,
        as_if: Symbol | None = None,
        valid: Callable[[Dice], object] = lambda dice: True,
        hopeful: Hopeful[Die] | None = None,
        decide_bonus: Callable[[], int] | None = None,
        **terms: Unpack[Terms],
    ) -> list[Resolved]:
        """Resolve any number of dice, modifiers included. `dice` is asked again as they change.

        You must resolve `least` of them, or as many as you can. `valid` tests all the dice picked
        so far, and `hopeful` is as for `choose_some`. `decide_bonus` gives `bonus_each` once the
        first have been picked.
        """
        done: list[Resolved] = []
        used = Dice()

        def showing() -> list[Symbol]:
            if different_symbols:
                return [each for each in SYMBOLS if all(way.symbol != each for way in done)]
            required = done[0].symbol if same_symbol and done else symbol
            return [required] if required else []

        def fit(picked: list[Die]) -> bool:
            repeats = different_symbols and len(Dice(picked).symbols) < len(picked)
            allowed = not repeats and valid(used.plus(picked))
            return bool(allowed) and self._fit(picked, showing(), as_if, same_symbol, terms)

        def next_pick() -> list[Die]:
            left = Dice(dice()).in_pool.other_than(*used)
            question = Pick(self, left, valid=fit, ordered=True)
            question.why_not = lambda picked: self._why_not(picked, as_if, terms)
            required = showing()
            # Dice that must share a symbol have prospects of their own for each that it may be.
            shown = [[each] for each in SYMBOLS] if same_symbol and not required else [required]
            prospects = [Prospects(self, left, each, as_if, terms) for each in shown]
            self._guide(question, prospects, _SYMBOLS_DIFFER if different_symbols else hopeful)
            question.least = _most_possible(question, min(least - len(used), len(left)))
            question.most = len(left) if most is None else min(most - len(used), len(left))
            question.usual = [] if used and not question.least else None
            return self._ask(question)

        while chosen := next_pick():
            if decide_bonus and not used:
                terms["bonus_each"] = decide_bonus()
            used += chosen
            for die, *modifiers in self._groups(chosen):
                ways = self.ways(die, showing(), as_if, modifiers, **terms) if die.pool else []
                done += filter(None, [self.resolve_one_way(ways)])
        return done

    def resolve_side(self, card: Card) -> Resolved | None:
        """Choose and resolve a side of a card's die, without the die."""
        return self._resolve_one_of(card.dice[0], card.dice[0].sides) if card.dice else None

    def resolve_other_sides(self, die: Die | None, count: int = 1) -> None:
        """ "Resolve another side of this die", or several, one at a time. The die does not turn.

        It leaves its pool as any resolved die does, unless its own special is still resolving.
        """
        if die is None:
            return
        do = self if self.die is die else self.of_die(die, self.you)
        own = do.resolution.side if do.resolution else die.side
        left = list(die.sides)
        left.remove(own)
        # A second special would offer the first again, without end.
        left = [side for side in left if not own.symbol == side.symbol == "special"]
        pool = None if die in self.game.resolving else die.pool
        while count and (way := do._resolve_one_of(die, left, pool)):
            left.remove(way.side)
            count -= 1

    def _resolve_one_of(
        self, die: Die, sides: Sequence[Side], pool: Player | None = None
    ) -> Resolved | None:
        ways = {side: self.ways(die, side=side) for side in sides}
        side = self.choose([side for side in ways if ways[side]])
        for way in ways[side] if side else ():
            way.pool = pool
        return self.resolve_one_way(ways[side]) if side else None

    def specials(self, card: Card) -> list[Special]:
        """The special abilities that a card has now."""
        return self.game.effects.specials(card.facts, card)

    def use_special(self, card: Card | None) -> None:
        """Resolve a special ability of another card as if that card were yours, with no die.

        Where specials borrow from each other, none is borrowed again while it is resolving.
        """
        if card and card not in self.borrowed:
            do = self.of_card(card, self.you, cause="die")
            do.borrowed = (*self.borrowed, card)
            do.use_one_of(self.specials(card))

    def use_one_of(self, abilities: Sequence[Special | ClaimAbility | Action]) -> None:
        """Carry out one of these abilities as part of this effect. You choose among several."""
        if ability := self._one_of(abilities):
            self.game.clock.perform(ability.effect, self.do)

    def _one_of(self, abilities: Sequence[A]) -> A | None:
        labels = ["that ability"] * len(abilities)
        number = self.choose_options(*labels)[0] if len(abilities) > 1 else 1
        return abilities[number - 1] if abilities else None

    def reroll_instead(self) -> None:
        """ "Reroll this die instead of removing it", which needs the die to be resolving."""
        if self.resolution:
            self.resolution.afterwards = "reroll"

    def _guide(
        self, question: Pick[Die], prospects: list[Prospects], also: Hopeful[Die] | None
    ) -> None:
        def in_some_order(begun: list[Die], left: Sequence[Die], more: int) -> bool:
            return any(
                each.in_some_order(begun, left, more)
                and (not also or also(begun, each.usable(left, [*begun, *left]), more))
                for each in prospects
            )

        def in_this_order(begun: list[Die], left: Sequence[Die], more: int) -> bool:
            groups = self._groups(begun)
            return in_some_order(begun, left, more) and (
                not begun or any(each.in_this_order(groups, left, more) for each in prospects)
            )

        question.hopeful, question.hopeful_in_order = in_some_order, in_this_order

    def _fit(
        self,
        picked: list[Die],
        showing: Sequence[Symbol],
        as_if: Symbol | None,
        same: bool,
        terms: Terms,
    ) -> bool:
        """Whether dice could be resolved in this order."""
        shared: set[Symbol | None] | None = None
        for (die, *modifiers), lenient in self._in_turn(picked, terms):
            symbols = {way.symbol for way in self.ways(die, showing, as_if, modifiers, **lenient)}
            shared = symbols & shared if same and shared is not None else symbols
            if not shared:
                return False
        return True

    def _why_not(self, picked: list[Die], as_if: Symbol | None, terms: Terms) -> Refusal | None:
        """Why one of these dice cannot be resolved, whatever symbol the card asks for."""
        for (die, *modifiers), lenient in self._in_turn(picked, terms):
            obstacles = [self.obstacle(a) for a in self.attempts(die, as_if, modifiers, **lenient)]
            if all(obstacles):
                return obstacles[0]
        return None

    def _in_turn(self, picked: list[Die], terms: Terms) -> Iterator[tuple[list[Die], Terms]]:
        """Each group with the terms to test it on. Later costs may be met by earlier dice."""
        for index, group in enumerate(self._groups(picked)):
            yield group, {**terms, "free": True} if index else terms

    def _groups(self, dice: list[Die]) -> list[list[Die]]:
        """Each plain die with the modifiers listed after it. Leading modifiers join the first."""
        groups: list[list[Die]] = []
        leading: list[Die] = []
        for die in dice:
            if not self._stands_alone(die, groups[-1][0] if groups else None):
                (groups[-1] if groups else leading).append(die)
            else:
                groups.append([die, *([] if groups else leading)])
        return groups or [[die] for die in leading]

    def _stands_alone(self, die: Die, previous: Die | None) -> bool:
        """A die that may do either joins the die before it if it can."""
        if not (die.side.modifier or self.game.effects.under[stats.MODIFIES]):
            return True
        if previous and any(self.can_modify(die, way) for way in self.attempts(previous)):
            return False
        return not die.side.modifier or self.attempts(die)[0].stat(stats.RESOLVES_ALONE, False)


def _most_possible(question: Pick[Die], wanted: int) -> int:
    """The size of the largest legal pick, up to the one wanted."""
    sizes = range(wanted, 0, -1)
    return next((n for n in sizes if any(replace(question, least=n, most=n).selections())), 0)
