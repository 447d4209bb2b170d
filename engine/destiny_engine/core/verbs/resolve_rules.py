"""The rules for resolving one die with its modifiers, by an action or through a card."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, TypedDict, Unpack

from destiny_engine.core import stats
from destiny_engine.core.abilities import (
    DieText,
    ModifiesAny,
    Substitution,
)
from destiny_engine.core.decisions import Refusal
from destiny_engine.core.events import Resolved, Returned
from destiny_engine.core.events.dice import Afterwards
from destiny_engine.core.selections import Cards, Dice
from destiny_engine.core.state import Card, Die, Player
from destiny_engine.core.verbs import die_costs
from destiny_engine.core.verbs.cards import CardVerbs
from destiny_engine.core.verbs.symbols import SYMBOL_EFFECTS
from destiny_engine.facts import VALUELESS, Side, Symbol

if TYPE_CHECKING:
    from destiny_engine.core.do import Do


_Route = tuple[tuple[Substitution, "Do"], ...]


class Terms(TypedDict, total=False):
    """What a card adds to a die's resolution. `Resolved` says what each means."""

    bonus: int
    bonus_each: int
    bonus_against: Callable[[Card], int] | None
    fixed_value: int | None
    unblockable: bool
    free: bool
    discount: int
    opponent: Player | None
    against: list[Card] | None
    afterwards: Afterwards
    modifiers_stay: bool
    again: bool


class ResolveRules(CardVerbs):
    """The ways in which a die can be resolved, and carrying one of them out."""

    def readings(self, die: Die, symbol: Symbol | None) -> dict[Symbol | None, _Route]:
        """Core only. The symbols that a die may be resolved as, each with what makes it so."""
        found: dict[Symbol | None, _Route] = {symbol: ()}
        if not (substitutions := self.game.effects.of_kind(Substitution)):
            return found
        mine = [(s, do) for s, do in substitutions if do.you is self.you and s.fits(do, die)]
        for _ in mine:
            for each, do in mine:
                for old in found.keys() & each.symbols:
                    found.setdefault(each.becomes, (*found[old], (each, do)))
        return found

    def attempts(
        self,
        die: Die,
        as_if: Symbol | None = None,
        modifiers: Iterable[Die] = (),
        side: Side | None = None,
        **terms: Unpack[Terms],
    ) -> list[Resolved]:
        """Core only. A resolution, legal or not, for each symbol of `readings`, in order."""
        found = []
        side, pool = (side, None) if side else (die.side, die.pool)
        for symbol, route in self.readings(die, as_if or side.symbol).items():
            way = Resolved(self, die, side, symbol, pool, Dice(modifiers), **terms)
            way.as_if = as_if
            for substitution, do in route:
                if substitution.value is not None:
                    way.fixed_value = terms.get("fixed_value", substitution.value)
                if substitution.shape:
                    substitution.shape(do, way)
            found.append(way)
        return found

    def ways(
        self,
        die: Die,
        showing: Sequence[Symbol] = (),
        as_if: Symbol | None = None,
        modifiers: Iterable[Die] = (),
        side: Side | None = None,
        **terms: Unpack[Terms],
    ) -> list[Resolved]:
        """The legal resolutions of a die, for `do.resolve_one_way`."""
        found = []
        for way in self.attempts(die, as_if, modifiers, side, **terms):
            if (not showing or way.symbol in showing) and not self.obstacle(way):
                found.append(way)
        return found

    def obstacle(self, way: Resolved) -> Refusal | None:
        """Core only. Why a resolution is illegal."""
        die = way.die
        if way.pool and self.game.resolving and not set(way.dice).isdisjoint(self.game.resolving):
            return Refusal("resolve-dice.once-per-action", f"{die} is already being resolved")
        for player, used in self.game.resolved or ():
            excused = way.again and used is die
            if way.pool and player is self.you and used in way.dice and not excused:
                reason = f"{used} has been resolved in this action"
                return Refusal("resolve-dice.once-per-action", reason)
        if way.symbol == "blank":
            return Refusal("blank.cannot-resolve", f"{die} shows a blank")
        if way.symbol is None or (way.side.modifier and not way.stat(stats.RESOLVES_ALONE, False)):
            return Refusal("modifier.not-alone", f"{die} shows a modifier, which needs a plain die")
        for modifier in way.modifiers:
            if not self.can_modify(modifier, way):
                return Refusal("modifier.needs-same-symbol", f"{modifier} cannot modify {die}")
        if not die_costs.can_afford(way):
            return Refusal("die-costs.cannot-pay", f"{self.you} cannot pay to resolve {die}")
        return self.game.effects.objection(way, "resolving {}", die)

    def resolve_one_way(self, ways: list[Resolved], *, usual: bool = True) -> Resolved | None:
        """Resolve a die in one of these legal ways. If `usual`, the first goes without saying."""
        if not ways:
            return None
        do = self.of_die(ways[0].die, self.you)
        if self.die is do.die:
            do.occasion = self.occasion  # Its choices go on from those of the special.
        by_symbol = {way.symbol: way for way in ways}
        symbols = list(by_symbol)
        if len(symbols) > 1:
            symbols = do.choose_some(symbols, 1, 1, usual=symbols[:1] if usual else None)
        way, outer = by_symbol[symbols[0]], self.game.resolving
        self.game.resolving = outer + way.dice
        resolved = do._carry_out(way)
        self.game.resolving = outer
        if resolved and way.pool and self.game.resolved is not None:
            self.game.resolved += [(self.you, die) for die in way.dice]
        return resolved

    def _carry_out(self, way: Resolved) -> Resolved | None:
        """Resolve the die whose context this is."""
        game, do = self.game, self.do
        do.resolution = way
        for die in way.dice:
            for text in game.effects.inherent(die, DieText):
                text.shape(self.of_die(die, self.you), way)
        bill = die_costs.agree(way)
        way.resources_due = die_costs.resources(bill)
        if not game.clock.announce([way]):
            return None
        # A before ability can take a modifier out of its pool, and it then adds and costs nothing.
        way.modifiers = way.modifiers.in_pool
        bill = {cost: due for cost, due in bill.items() if cost.die in way.dice}
        game.clock.record(way)
        sides = dict(zip(way.dice, way.sides, strict=True))
        if not (way.free or die_costs.pay(do, bill)):
            return None
        way.values = self._values(way, sides)
        way.value = 0 if way.symbol in VALUELESS else max(0, sum(way.values) + way.bonus)
        assert way.symbol
        (way.effect or SYMBOL_EFFECTS[way.symbol])(do, way.value)
        leaving = way.dice.in_pool if way.pool else Dice()
        if way.afterwards == "stay" or (
            way.afterwards == "reroll" and leaving and do.reroll(way.die)
        ):
            leaving = leaving.other_than(way.die)
        if way.modifiers_stay:
            leaving = leaving.other_than(*way.modifiers)
        game.happen([Returned(do, die) for die in leaving])
        game.clock.conclude(way)
        return way

    def targets(self, rule: str) -> Cards:
        """Core only. Choose what the resolving die is aimed at, unless an effect has aimed it."""
        way = self.resolution
        assert way
        options = way.stat(stats.TARGETS, self.open_to(way.symbol))
        chosen = way.against
        if chosen is None:
            chosen = self.choose_some(options, 1, 1, count_rule=rule)
        way.targets = Cards(chosen)
        return way.targets

    def _values(self, way: Resolved, sides: dict[Die, Side]) -> list[int]:
        if way.symbol in VALUELESS:
            return [0] * len(sides)
        values = [self.game.effects.value(die, side, self.you) for die, side in sides.items()]
        if way.fixed_value is not None:
            values[0] = way.fixed_value
        return values

    def can_modify(self, die: Die, way: Resolved) -> bool:
        """Core only. Whether a die can be added to a resolution."""
        return self.stat(stats.MODIFIES, (die, way), self._modifies_as_printed(die, way))

    def _modifies_as_printed(self, modifier: Die, way: Resolved) -> bool:
        side = modifier.side
        if not side.modifier or not modifier.pool:
            return False
        if side.symbol:
            # An effect that resolves dice as another symbol does so for the modifiers among them.
            return way.symbol in self.readings(modifier, way.as_if or side.symbol)
        do = self.of_die(modifier, self.you)
        return any(
            each.fits(do, way.die) for each in self.game.effects.inherent(modifier, ModifiesAny)
        )
