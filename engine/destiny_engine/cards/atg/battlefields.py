"""Across the Galaxy battlefields."""

from functools import partial

from destiny_engine.dsl import (
    Do,
    Played,
    after,
    card,
    power_action,
    printed,
    remove_one,
    reroll_one,
    when,
)


def _offer_the_dock(do: Do, play: Played) -> None:
    player = do.acting(play.player)
    if player.may(do.this.in_play and not player.has_battlefield):
        player.take_battlefield()


landing_dock = card(
    "AtG 157",
    "After a vehicle is played, whoever played it may take control of this. Power action: reroll "
    "any die.",
    after(Played, lambda do, play: play.card.has("vehicle"))(_offer_the_dock),
    power_action(lambda do: reroll_one(do, do.dice)),
)


@card(
    "AtG 158",
    "After a support or upgrade is played by an opponent, you may discard 1 card off the top of "
    "their deck.",
)
@after(
    Played,
    when.about_opponent,
    lambda do, play: play.card.has("support") or play.card.has("upgrade"),
)
def occupied_city(do: Do, play: Played) -> None:
    if do.may(play.player.deck):
        do.discard_top(1, play.player)


def _hold_court(do: Do, for_a_die: bool) -> None:
    if not for_a_die or remove_one(do, do.my_dice):
        do.gain(1)
    if do.spot("neutral", "character"):
        do.gain_actions()


theed_royal_palace = card(
    "AtG 159",
    "Power action: remove a die of yours to gain 1 resource. Either way, spot a neutral character "
    "to take an additional action.",
    power_action(partial(_hold_court, for_a_die=True)),
)


theed_royal_palace_as_printed = printed(
    "AtG 159",
    "Power action: gain 1 resource. Spot a neutral character to take an additional action.",
    power_action(partial(_hold_court, for_a_die=False)),
)


@card("AtG 160", "Power action: reroll as many non-unique character dice of yours as you like.")
@power_action
def training_room(do: Do) -> None:
    do.reroll(do.choose_dice(do.my_dice.that("non-unique", "character")))
