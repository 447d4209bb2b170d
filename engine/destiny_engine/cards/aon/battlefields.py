"""Allies of Necessity battlefields."""

from destiny_engine.dsl import Do, card, claim, power_action, reroll_one, save_or_cash_in


@card(
    "AoN 19",
    "Power action: reroll any player's character die. Then you may reroll another die that has a "
    "subtype in common with it.",
)
@power_action
def chalmuns_cantina(do: Do) -> None:
    if die := reroll_one(do, do.dice.that("character")):
        do.reroll(do.may_choose(do.dice.other_than(die).any_of(*die.subtypes)))


@card(
    "AoN 20",
    "Claim: put 1 resource on it. Power action: either put 1 resource on it, or take every "
    "resource that is on it.",
    claim(lambda do: do.place(do.this, resources=1)),
)
@power_action
def wheeta_palace(do: Do) -> None:
    save_or_cash_in(do, 1)
