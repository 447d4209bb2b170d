"""Legacies plots."""

from destiny_engine.dsl import Do, SetupEnded, after, card


@card("LEG 169", "After setup, one character gets 1 shield.")
@after(SetupEnded)
def fortify(do: Do, _: SetupEnded) -> None:
    do.give_shields(do.choose(do.characters), 1)


@card("LEG 172", "After setup, you draw a card.")
@after(SetupEnded)
def stolen_intel(do: Do, _: SetupEnded) -> None:
    do.draw()
