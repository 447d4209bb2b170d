"""Empire at War upgrades."""

from destiny_engine.dsl import (
    Do,
    XValue,
    action,
    card,
    discard_this_from_play,
    only_on,
    special,
    turn_one,
)


def _seekers(do: Do) -> int:
    # A die resolved out of an opponent's pool counts as being in yours.
    pool = do.dice.where(lambda die: die.pool is do.you or die is do.die)
    return len(pool.titled("ID9 Seeker Droid"))


id9_seeker_droid = card(
    "EaW 13", "Its X is how many ID9 Seeker Droid dice your pool holds.", XValue(_seekers)
)


@card(
    "EaW 15",
    "Blue character only. Special: blank a character die, and this die is rerolled and kept.",
    only_on("blue"),
)
@special
def grand_inquisitors_lightsaber(do: Do) -> None:
    turn_one(do, do.dice.that("character"), "blank")
    do.reroll_instead()


@card("EaW 49", "Action: its bearer heals 2 damage, and it goes under its owner's deck.")
@action
def ancient_lightsaber(do: Do) -> None:
    do.heal(do.character, 2)
    do.put_on_bottom(do.this)


@card("EaW 58", "Special: discard a droid or vehicle that is no character, and this card too.")
@special
def emp_grenades(do: Do) -> None:
    do.discard(do.choose(do.cards.any_of("droid", "vehicle").without("character")))
    discard_this_from_play(do)


@card("EaW 144", "Action: play an event from hand for 2 less, and discard this card.")
@action
def hidden_agenda(do: Do) -> None:
    do.play_one(do.hand.that("event"), discount=2)
    do.discard(do.this)
