"""Unlikely Heroes battlefields."""

from destiny_engine.dsl import (
    BattlefieldTaken,
    Do,
    after,
    card,
    claim,
    power_action,
    reroll_one,
    roll_die_of,
    shift_damage,
    special,
    when,
)


@card(
    "UH 95",
    "After you take control of it, its die is removed. Power action: roll in its die. Special: "
    "move 1 damage off any character and onto another.",
    after(BattlefieldTaken, when.about_you)(lambda do, _: do.remove(do.this_dice)),
    power_action(lambda do: roll_die_of(do, do.this)),
)
@special
def palace_of_the_jedi(do: Do) -> None:
    shift_damage(do, do.characters)


def _retest(do: Do) -> None:
    if die := reroll_one(do, do.my_dice):
        do.may_resolve(die)


@card(
    "UH 102",
    "Power action: reroll a die of yours, and then you may resolve it. Claim: reroll a die of an "
    "opponent's, and then you may make them resolve it if they can.",
    power_action(_retest),
)
@claim
def tipoca_city(do: Do) -> None:
    if die := reroll_one(do, do.their_dice):
        opponent = do.acting(die.controller)
        if do.may(opponent.resolvable([die])):
            opponent.resolve(die)


def _trade_a_card(do: Do) -> None:
    if do.draw():
        do.put_on_bottom(do.choose(do.hand))


undercity = card(
    "UH 109",
    "Power action: draw a card, and then put any card in your hand under your deck. Claim: draw a "
    "card.",
    power_action(_trade_a_card),
    claim(lambda do: do.draw()),
)


high_valley = card(
    "UH 115",
    "Power action: resolve a non-unique character die of yours with +1 value.",
    power_action(lambda do: do.resolve_one(do.my_dice.that("non-unique", "character"), bonus=1)),
)
