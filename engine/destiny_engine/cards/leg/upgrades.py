"""Legacies upgrades."""

from functools import partial

from destiny_engine.dsl import (
    Do,
    Removed,
    Taken,
    XValue,
    action,
    after,
    card,
    only_on,
    power_action,
    printed,
    remove_one,
    roll_die_of,
    special,
    when,
)


def _roll_in_against_the_shieldless(do: Do, price: int) -> None:
    exposed = any(
        not player.characters.where(lambda each: each.shields) for player in do.you.opponents
    )
    if exposed and do.spend(price):
        roll_die_of(do, do.this)


mauls_lightsaber = card(
    "LEG 8",
    "Blue character only. Power action: if an opponent has no shields, pay 1 to roll its die in.",
    only_on("blue"),
    power_action(partial(_roll_in_against_the_shieldless, price=1)),
)


mauls_lightsaber_as_printed = printed(
    "LEG 8",
    "Blue character only. Power action: if an opponent has no shields, roll its die in.",
    only_on("blue"),
    power_action(partial(_roll_in_against_the_shieldless, price=0)),
)


@card("LEG 44", "Special: deal a character 2 damage, or 3 if you have the battlefield.")
@special
def camouflaged_rifle(do: Do) -> None:
    do.deal_to_one(3 if do.has_battlefield else 2)


@card("LEG 64", "Action: resolve its die and a character die of its bearer, in either order.")
@action
def speeder_bike(do: Do) -> None:
    rider = do.choose(do.host.dice.in_pool if do.host else [])
    pair = do.this_dice.first(1).plus([rider] if rider else [])
    for die in do.choose_some(pair, 2, 2, ordered=True):
        do.resolve(die)


gang_up = card(
    "LEG 68",
    "Its X counts your Yellow characters.",
    XValue(lambda do: len(do.my_characters.that("yellow"))),
)


@card(
    "LEG 74",
    "After its die makes a character take damage, you may spend 1 resource to remove a character "
    "die of that character.",
)
@after(Taken, when.from_this_die, lambda do, damage: damage.card.is_character)
def stun_baton(do: Do, damage: Taken) -> None:
    if damage.card.dice.in_pool and do.may_spend(1):
        remove_one(do, damage.card.dice)


@card(
    "LEG 135",
    "Exhaust it to roll back a character die of its bearer that an opposing card removed.",
)
@after(
    Removed, when.card_effect, when.opponents_effect, lambda do, event: event.die.card is do.host
)
def resilient(do: Do, event: Removed) -> None:
    if do.may_exhaust():
        do.roll(event.die)
