"""What each symbol does with its value."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from destiny_engine.core.selections import Dice
from destiny_engine.core.state import Player
from destiny_engine.facts import Symbol

if TYPE_CHECKING:
    from destiny_engine.core.do import Do


def _damage(do: Do, value: int) -> None:
    way = do.resolution
    assert way
    shares = dict.fromkeys(do.targets(f"{way.symbol}.one-target-per-die"), value)
    if way.bonus_against:
        shares = {card: value + way.bonus_against(card) for card in shares}
    do.hit(shares, way.symbol, way.unblockable, way)


def _opponent(do: Do) -> Player:
    way = do.resolution
    assert way
    way.opponent = way.opponent or do.opponent()
    return way.opponent


def _indirect(do: Do, value: int) -> None:
    way = do.resolution
    assert way
    hits = do.deal_indirect(value, _opponent(do), way.unblockable, way)
    way.targets += [hit.card for hit in hits]


def _focus(do: Do, value: int) -> None:
    way = do.resolution
    assert way
    dice = Dice([die for player in do.you.side for die in player.pool])
    if way.turnable is not None:
        dice = way.turnable.in_pool
    options = dice if way.afterwards == "stay" else dice.other_than(*way.dice)
    # The dice can be named in one list, or one at a time with a side after each.
    turned = Dice()
    while chosen := do.choose_some(
        options.other_than(*turned),
        most=value - len(turned),
        usual=[] if turned else None,
        rule="focus.not-opponents-dice",
        count_rule="focus.up-to-value",
    ):
        do.turn(chosen)
        turned += chosen


def _reroll(do: Do, value: int) -> None:
    way = do.resolution
    assert way
    options = do.dice if way.afterwards == "stay" else do.dice.other_than(*way.dice)
    do.reroll(do.choose_dice(options, 0, value, rule="reroll-symbol.up-to-value"))


def _special(do: Do, value: int) -> None:
    assert do.die
    do.use_one_of(do.game.effects.specials(do.die.facts, do.die.card))


SYMBOL_EFFECTS: dict[Symbol, Callable[[Do, int], object]] = {
    "melee": _damage,
    "ranged": _damage,
    "indirect": _indirect,
    "shield": lambda do, value: do.give_shields(
        do.targets("shield-symbol.one-target-per-die"), value
    ),
    "resource": lambda do, value: do.gain(value),
    "disrupt": lambda do, value: do.lose(value, _opponent(do)),
    "discard": lambda do, value: do.discard_at_random(value, _opponent(do)),
    "focus": _focus,
    "reroll": _reroll,
    "special": _special,
}
