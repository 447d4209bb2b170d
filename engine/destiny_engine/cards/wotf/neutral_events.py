"""Way of the Force neutral events."""

from destiny_engine.dsl import Do, card, on_play


@card("WotF 109", "Reroll one of an opponent's dice, then turn one, then remove one.")
@on_play
def beguile(do: Do) -> None:
    if first := do.choose(do.their_dice):
        pool = first.controller.pool
        if do.reroll(first) and do.turn(do.choose(pool)):
            do.remove(do.choose(pool))


@card(
    "WotF 122", "Activate a character of yours, and twice reroll any dice of it and its upgrades."
)
@on_play
def grand_entrance(do: Do) -> None:
    if star := do.choose(do.my_characters):
        activated = do.activate(star)
        if do.reroll(do.choose_dice(star.all_dice.in_pool)) and activated:
            do.reroll(do.choose_dice(star.all_dice.in_pool))
