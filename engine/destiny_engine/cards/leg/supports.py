"""Legacies supports."""

from destiny_engine.dsl import Do, card, power_action, refers_to, set_aside_copies, special


@card(
    "LEG 14",
    "Special: pay 2 to add a Battle Droid to your team. Either way, discard this.",
    refers_to("LEG 9"),
)
@special
def separatist_landing_craft(do: Do) -> None:
    if do.spend(2):
        do.put_into_play(set_aside_copies(do, "LEG 9"))
    do.discard(do.this)


@card(
    "LEG 25",
    "Power action: reroll a Yellow die of yours, and you may remove an opposing die of the "
    "value rolled.",
)
@power_action
def slave_i(do: Do) -> None:
    own = do.choose(do.my_dice.that("yellow"))
    if own and do.reroll(own):
        do.remove(do.may_choose(do.their_dice.where(lambda die: die.value == own.value)))
