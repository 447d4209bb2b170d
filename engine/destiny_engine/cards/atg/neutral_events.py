"""Across the Galaxy neutral events."""

from destiny_engine.dsl import Do, card, on_play


@card("AtG 108", "Remove a die with an odd value. This may go to the bottom of its owner's deck.")
@on_play
def at_odds(do: Do) -> None:
    do.remove(do.choose(do.dice.where(lambda die: die.value % 2)))
    if do.may():
        do.put_on_bottom(do.this)
