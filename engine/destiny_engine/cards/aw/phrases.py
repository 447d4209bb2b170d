"""Phrases that several Awakenings cards share."""

from destiny_engine.cards.kit import only_if
from destiny_engine.core.do import Do
from destiny_engine.core.selections import Dice
from destiny_engine.facts import DAMAGE, Trait

NEEDS_BATTLEFIELD = only_if(lambda do: do.has_battlefield)


def remove_this_die(do: Do) -> bool:
    """ "Remove this die to ...". Only an elite card with both dice in the pool offers a choice."""
    dice = do.this_dice
    return bool(dice and do.remove(do.choose(dice) if len(dice) > 1 else dice))


def other_dice(do: Do, dice: Dice) -> Dice:
    """Those that a special can reach: in a pool, and not a die that is being resolved."""
    return dice.in_pool.other_than(*do.game.resolving)


def force_removal(do: Do, count: int) -> None:
    """ "Force an opponent to choose and remove this many of their dice"."""
    opponent = do.acting(do.opponent())
    opponent.remove(opponent.choose_dice(opponent.my_dice, count, count))


def discard_this_from_play(do: Do) -> None:
    """A special can be resolved while its card is elsewhere, and then discards nothing."""
    if do.this.in_play:
        do.discard(do.this)


def take_the_hit(do: Do, uniqueness: Trait) -> None:
    """Deal one of your characters the value of an opposing damage die, then remove the die."""
    character = do.choose(do.my_characters.that(uniqueness))
    die = character and do.choose(do.their_dice.showing(*DAMAGE))
    if die and do.deal(character, die.value):
        do.remove(die)
