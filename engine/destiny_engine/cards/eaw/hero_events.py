"""Empire at War hero events."""

from destiny_engine.dsl import Do, card, on_play


@card("EaW 110", "Remove a Yellow character die of yours to resolve an opposing die as your own.")
@on_play
def double_cross(do: Do) -> None:
    if do.remove(do.choose(do.my_dice.that("yellow", "character"))):
        do.resolve_one(do.their_dice)
