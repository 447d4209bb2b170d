"""Seeking Answers plots."""

from destiny_engine.dsl import DAMAGE, Rolled, action, cannot, card

no_room_for_failure = card(
    "SA 10",
    "Nobody can reroll your character dice. Action: resolve one of them that shows damage, at +1.",
    cannot(Rolled, lambda do, roll: roll.reroll and roll.die in do.my_dice.that("character")),
    action(lambda do: do.resolve_one(do.my_dice.that("character"), *DAMAGE, bonus=1)),
)
