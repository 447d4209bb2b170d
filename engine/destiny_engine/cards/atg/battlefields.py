"""Across the Galaxy battlefields."""

from functools import partial

from destiny_engine.dsl import Do, card, power_action, printed


def _hold_court(do: Do, for_a_die: bool) -> None:
    if not for_a_die or do.remove(do.choose(do.my_dice)):
        do.gain(1)
    if do.spot("neutral", "character"):
        do.gain_actions()


theed_royal_palace = card(
    "AtG 159",
    "Power action: trade a die of yours for 1 resource. With a neutral character, act again.",
    power_action(partial(_hold_court, for_a_die=True)),
)


theed_royal_palace_as_printed = printed(
    "AtG 159",
    "Power action: gain 1 resource. With a neutral character, act again.",
    power_action(partial(_hold_court, for_a_die=False)),
)


@card("AtG 160", "Power action: reroll any of your dice of non-unique characters.")
@power_action
def training_room(do: Do) -> None:
    do.reroll(do.choose_dice(do.my_dice.that("non-unique", "character")))
