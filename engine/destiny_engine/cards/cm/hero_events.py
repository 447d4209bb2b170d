"""Covert Missions hero events."""

from destiny_engine.dsl import NOTHING_TO_SPEND, Do, card, on_play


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
            do.queue(plots[0], lambda do: do.assuming(NOTHING_TO_SPEND).use_action(plots[0]))


@card("CM 97", "Ready an opposing character to gain 1 resource.")
@on_play
def reciprocate(do: Do) -> None:
    if do.ready(do.choose(do.their_characters)):
        do.gain(1)
