from destiny_engine.cards.kit import card, on_play
from destiny_engine.core.do import Do


@card(
    "CM 63",
    "Reroll up to 2 of your dice, and you may resolve one die. If you do, you may use the "
    "action on Destroy the Death Star for free.",
)
@on_play
def trust_your_feelings(do: Do) -> None:
    rerolled = do.reroll(do.choose_dice(do.my_dice, 0, 2))
    if rerolled and do.resolve(do.may_choose(do.resolvable(do.my_dice))):
        plots = do.my_cards.that("plot").titled("Destroy the Death Star")
        if do.may(plots):
            do.queue_action(plots[0], free=True)
