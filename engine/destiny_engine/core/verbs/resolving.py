"""Resolving dice."""

from collections.abc import Callable, Iterable, Sequence
from itertools import permutations
from typing import TYPE_CHECKING, TypedDict, Unpack

from destiny_engine.core import stats
from destiny_engine.core.abilities import (
    A,
    Action,
    ClaimAbility,
    DieText,
    ModifiesAny,
    Special,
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
from destiny_engine.facts import SYMBOLS, VALUELESS, Side, Symbol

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


class ResolvingVerbs(CardVerbs):
    """Resolving dice through a card. `as_if` is a symbol that the die counts as showing."""

    def resolvable(
        self,
        dice: Iterable[Die],
        *showing: Symbol,
        as_if: Symbol | None = None,
        **terms: Unpack[Terms],
    ) -> Dice:
        """The dice that you could resolve alone, as one of these symbols if any are given."""
        return Dice(dice).in_pool.where(lambda die: self.ways(die, showing, as_if, **terms))

    def resolve(
        self, die: Die | None, *showing: Symbol, as_if: Symbol | None = None, **terms: Unpack[Terms]
    ) -> Resolved | None:
        """Resolve a die alone, as though it were in your pool. None if it cannot be.

        With `showing`, it must count as showing one of those symbols.
        """
        ways = self.ways(die, showing, as_if, **terms) if die and die.pool else []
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
        decide_bonus: Callable[[], int] | None = None,
        **terms: Unpack[Terms],
    ) -> list[Resolved]:
        """Resolve any number of dice, modifiers included. `dice` is asked again as they change.

        You must resolve `least` of them, or as many as you can. `valid` tests all the dice picked
        so far. `decide_bonus` gives `bonus_each` once the first have been picked.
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

        def due(left: Dice) -> int:
            sizes = range(least - len(used), 0, -1)
            return next((n for n in sizes if any(fit([*p]) for p in permutations(left, n))), 0)

        while chosen := self.choose_some(
            left := Dice(dice()).in_pool.other_than(*used),
            least=(needed := due(left)),
            most=None if most is None else most - len(used),
            valid=fit,
            ordered=True,
            usual=[] if used and not needed else None,
            rule="through-cards.modifiers-need-multiple",
        ):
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

    def resolve_other_sides(self, die: Die | None, count: int = 1) -> list[Resolved]:
        """ "Resolve another side of this die", or several, one at a time. The die does not turn.

        It leaves its pool as any resolved die does, unless its own special is still resolving.
        """
        if die is None:
            return []
        do = self if self.die is die else self.of_die(die, self.you)
        own = do.resolution.side if do.resolution else die.side
        left = list(die.sides)
        left.remove(own)
        # A second special would offer the first again, without end.
        left = [side for side in left if not own.symbol == side.symbol == "special"]
        pool = None if die in self.game.resolving else die.pool
        done: list[Resolved] = []
        while len(done) < count and (way := do._resolve_one_of(die, left, pool)):
            left.remove(way.side)
            done.append(way)
        return done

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
            ability.effect(self.do)

    def _one_of(self, abilities: Sequence[A]) -> A | None:
        labels = ["that ability"] * len(abilities)
        number = self.choose_options(*labels)[0] if len(abilities) > 1 else 1
        return abilities[number - 1] if abilities else None

    def reroll_instead(self) -> None:
        """ "Reroll this die instead of removing it", which needs the die to be resolving."""
        if self.resolution:
            self.resolution.afterwards = "reroll"

    def readings(self, die: Die, symbol: Symbol | None) -> dict[Symbol | None, _Route]:
        """Core only. The symbols that a die may be resolved as, each with what makes it so."""
        found: dict[Symbol | None, _Route] = {symbol: ()}
        substitutions = self.game.effects.of_kind(Substitution)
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
        for symbol, route in self.readings(die, as_if or (side or die.side).symbol).items():
            pool = None if side else die.pool
            way = Resolved(self, die, side or die.side, symbol, pool, Dice(modifiers), **terms)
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
        attempts = self.attempts(die, as_if, modifiers, side, **terms)
        return [
            a for a in attempts if (not showing or a.symbol in showing) and not self.obstacle(a)
        ]

    def obstacle(self, way: Resolved) -> Refusal | None:
        """Core only. Why a resolution is illegal."""
        die = way.die
        if way.pool and any(each in way.dice for each in self.game.resolving):
            return Refusal("resolve-dice.once-per-action", f"{die} is already being resolved")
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
        return resolved

    def _carry_out(self, way: Resolved) -> Resolved | None:
        """Resolve the die whose context this is."""
        game, do = self.game, self.do
        do.resolution = way
        for die in way.dice:
            for text in game.effects.inherent(die, DieText):
                text.shape(self.of_die(die, self.you), way)
        bill = die_costs.agree(way)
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
            # An effect that changes the plain die's symbol changes that of its like too.
            readings = self.readings(modifier, side.symbol)
            return way.symbol in readings or (
                way.as_if is not None and side.symbol == way.side.symbol
            )
        do = self.of_die(modifier, self.you)
        return any(
            each.fits(do, way.die) for each in self.game.effects.inherent(modifier, ModifiesAny)
        )

    def _fit(
        self,
        picked: list[Die],
        showing: Sequence[Symbol],
        as_if: Symbol | None,
        same: bool,
        terms: Terms,
    ) -> bool:
        """Whether dice could be resolved in this order. Later costs may be met by earlier dice."""
        shared: set[Symbol | None] | None = None
        for index, (die, *modifiers) in enumerate(self._groups(picked)):
            lenient: Terms = {**terms, "free": True} if index else terms
            symbols = {way.symbol for way in self.ways(die, showing, as_if, modifiers, **lenient)}
            shared = symbols & shared if same and shared is not None else symbols
            if not shared:
                return False
        return True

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
