"""Convergence neutral events."""

from destiny_engine.dsl import Do, card, on_play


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
