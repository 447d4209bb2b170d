"""Parts of effects on dice that several cards have in common."""

from collections.abc import Iterable
from typing import Unpack

from destiny_engine.core.do import Do
from destiny_engine.core.events import Defeated, Resolved, Rolled
from destiny_engine.core.selections import Cards, Dice
from destiny_engine.core.state import Card, Die
from destiny_engine.core.verbs.dice import SideTest
from destiny_engine.core.verbs.done import Done
from destiny_engine.core.verbs.resolve_rules import Terms
from destiny_engine.facts import DAMAGE, SYMBOLS, Symbol

NOT_DAMAGE = tuple(symbol for symbol in (*SYMBOLS, None) if symbol not in DAMAGE)
"""Every symbol but damage, with None for a modifier that has no symbol."""


def other_dice(do: Do, dice: Dice) -> Dice:
    """The dice that a special can reach: in a pool, and not being resolved."""
    return dice.in_pool.other_than(*do.game.resolving)


def character_dice(do: Do) -> Dice:
    """ "Attached character's character dice" that are in a pool. None without such a character."""
    return do.character.dice.in_pool if do.character else Dice()


def support_and_mod_dice(support: Card) -> Dice:
    """ "Its support and mod dice" that are in a pool."""
    return support.dice.plus(support.attachments.that("mod").dice).in_pool


def rollable(do: Do, dice: Dice) -> Dice:
    """What "roll into your pool" reaches unless it says "on a card": also another player's pool."""
    return dice.on_card.plus(dice.in_pool.other_than(*do.my_dice))


def roll_die_of(do: Do, card: Card) -> Done[Die]:
    """Roll in one `rollable` die of a card. One that is on the card goes without saying."""
    dice = rollable(do, card.dice)
    if not dice.in_pool:
        return do.roll(dice.first(1))
    return do.roll(do.choose_some(dice, 1, 1, usual=dice[:1]))


def pick_this_die(do: Do, dice: Dice) -> Die | None:
    """ "This die", among those of this card's dice that will do. A lone one goes without saying."""
    return next(iter(do.choose_some(dice, 1, 1, usual=dice if len(dice) == 1 else None)), None)


def remove_this_die(do: Do) -> Done[Die]:
    """Remove one of this card's dice. If only one is in a pool, it goes without saying."""
    return do.remove(pick_this_die(do, do.this_dice))


def resolve_this_die(do: Do, *showing: Symbol, **terms: Unpack[Terms]) -> Resolved | None:
    """Resolve one of this card's dice. If only one can be, it goes without saying."""
    dice = do.resolvable(do.this_dice, *showing, **terms)
    return do.resolve(pick_this_die(do, dice), *showing, **terms)


def may_resolve_this_die(do: Do, **terms: Unpack[Terms]) -> Resolved | None:
    """ "You may resolve this die". It is offered only if you could."""
    dice = do.resolvable(do.this.dice, **terms)
    return do.resolve(pick_this_die(do, dice), **terms) if do.may(dice) else None


def rerolled_by(do: Do, way: Resolved) -> Dice:
    """The dice that a resolution in this action has rerolled, and that are still in a pool."""
    rolls = do.history(Rolled, "action")
    return Dice().plus(roll.die for roll in rolls if roll.by.resolution is way).in_pool


def turnable(
    do: Do,
    dice: Dice,
    *symbols: Symbol | None,
    value: int | None = None,
    where: SideTest | None = None,
) -> Dice:
    """The dice in a pool that have such a side to turn to, which is what a "may" needs."""
    return dice.in_pool.where(lambda die: do.faces(die, *symbols, value=value, where=where))


def turnable_up(do: Do, dice: Dice) -> Dice:
    """The dice in a pool that have a side worth exactly 1 more than they show."""
    return dice.in_pool.where(lambda die: do.faces(die, value=die.value + 1))


def turn_one(
    do: Do,
    dice: Dice,
    *symbols: Symbol | None,
    value: int | None = None,
    where: SideTest | None = None,
) -> Die | None:
    """Turn one of the dice that have such a side to turn to, and return it if it was turned."""
    return next(
        iter(turn_some(do, dice, 1, *symbols, least=1, value=value, where=where).items), None
    )


def take_die_of(do: Do, defeat: Defeated) -> Done[Die]:
    """This card gains one die of a defeated character, among those that no other card has taken."""
    left = defeat.dice.where(lambda die: die.place == "set-aside" and do.this.in_play)
    return do.give_dice(do.choose(left), do.this)


def resolve_or_remove(do: Do, die: Die | None) -> None:
    """Resolve a die or, if it cannot be resolved, remove it."""
    if not do.resolve(die):
        do.remove(die)


def resolve_as_another_symbol(do: Do, dice: Dice) -> Resolved | None:
    """Resolve one of the dice as if it showed a different symbol, which you pick."""

    def ways(die: Die) -> list[Resolved]:
        return [way for each in SYMBOLS if each != die.symbol for way in do.ways(die, as_if=each)]

    die = do.choose(dice.in_pool.where(ways))
    return do.resolve_one_way(ways(die), usual=False) if die else None


def choose_different_symbols(do: Do, dice: Dice, count: int) -> Dice:
    """Choose this many of the dice, each showing a symbol that none of the others does."""
    return do.choose_dice(
        dice,
        count,
        count,
        valid=lambda picked: len(Dice(picked).symbols) == count,
        hopeful=lambda begun, left, more: (
            len(Dice(begun).symbols) == len(begun) and len(Dice([*begun, *left]).symbols) >= count
        ),
    )


def force_removal(do: Do, count: int) -> Done[Die]:
    """An opponent removes this many dice of theirs, and picks which."""
    opponent = do.acting(do.opponent())
    return opponent.remove(opponent.choose_dice(opponent.my_dice, count, count))


def turn_some(
    do: Do,
    dice: Dice,
    most: int | None,
    *symbols: Symbol | None,
    least: int = 0,
    value: int | None = None,
    where: SideTest | None = None,
) -> Done[Die]:
    """Turn up to `most` of the dice that have such a side to turn to. None is any number."""
    able = turnable(do, dice, *symbols, value=value, where=where)
    chosen = Dice(do.choose_some(able, least, most, futile=dice)).wanting(least)
    return do.turn(chosen, *symbols, value=value, where=where)


def remove_one(do: Do, dice: Dice) -> Done[Die]:
    """Remove one of the dice that are in a pool."""
    return do.remove(do.choose(dice.in_pool))


def reroll_one(do: Do, dice: Dice) -> Die | None:
    """Reroll one of the dice that are in a pool, and return it if it was rerolled."""
    return next(iter(do.reroll(do.choose(dice.in_pool)).items), None)


def roll_one(do: Do, dice: Dice) -> Die | None:
    """Roll in one `rollable` die, and return it. For "a die on a card", pass `dice.on_card`."""
    dice = rollable(do, dice)
    # A die in another pool is taken only if it is named, or there is no other.
    plain = dice.on_card or dice
    usual = list(plain) if dice.in_pool and len(plain) == 1 else None
    chosen = do.choose_some(dice, 1, 1, usual=usual)
    return next(iter(do.roll(next(iter(chosen), None)).items), None)


def with_lowest_value(dice: Iterable[Die]) -> Dice:
    """The die that shows the least, or all that tie for it."""
    shown = Dice(dice).in_pool
    return shown.with_value(min((die.value for die in shown), default=0))


def has_more_dice(do: Do) -> bool:
    """Whether your pool has more dice than some opponent's."""
    return any(len(do.my_dice) > len(opponent.pool) for opponent in do.you.opponents)


def split_in_two(do: Do, dice: Dice) -> tuple[Dice, Dice]:
    """Two groups of any size: the dice that you list, and the rest."""
    listed = do.choose_dice(dice)
    return listed, dice.other_than(*listed)


def activate_in_order(do: Do, cards: Cards, most: int | None = None, least: int = 0) -> Cards:
    """Activate up to `most` cards one after another, and return them. None is any number."""
    chosen = do.choose_some(do.activatable(cards), least, most, ordered=True)
    activated = Cards([card for card in chosen if do.activate(card)])
    activated.falls_short = len(activated) < least
    return activated


def activate_one(do: Do, cards: Cards) -> Card | None:
    """Activate one of the cards that can be, and return it."""
    return next(iter(do.activate(do.choose(do.activatable(cards))).items), None)
