"""Convergence neutral events."""

from destiny_engine.dsl import NEEDS_BATTLEFIELD, Do, card, on_play, remove_one


@card(
    "CONV 107", "Resolve a character die of yours as a shield. With Soresu Mastery, the die stays."
)
@on_play
def circle_of_shelter(do: Do) -> None:
    if die := do.choose(do.resolvable(do.my_dice.that("character"), as_if="shield")):
        master = die.character and die.character.attachments.titled("Soresu Mastery")
        do.resolve(die, as_if="shield", afterwards="stay" if master else "return")


@card(
    "CONV 111",
    "Resolve up to two character dice of your Blue characters as unblockable, if they show melee.",
)
@on_play
def twin_strike(do: Do) -> None:
    do.resolve_many(
        lambda: do.my_dice.that("blue", "character"), 2, symbol="melee", unblockable=True
    )


fresh_supplies = card(
    "CONV 126",
    "Play only if the battlefield is under your control. Gain 1 resource.",
    NEEDS_BATTLEFIELD,
    on_play(lambda do: do.gain(1)),
)


@card("CONV 127", "Remove a trooper die of yours to remove any die.")
@on_play
def measure_for_measure(do: Do) -> None:
    if remove_one(do, do.my_dice.that("trooper")):
        remove_one(do, do.dice)


@card(
    "CONV 128",
    "An opponent discards a random card. If it was their last, they also lose the top 3 cards "
    "of their deck.",
)
@on_play
def no_answer(do: Do) -> None:
    opponent = do.opponent()
    if do.discard_at_random(1, opponent) and not opponent.hand:
        do.discard_top(3, opponent)
