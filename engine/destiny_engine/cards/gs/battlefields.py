"""Galactic Struggle battlefields."""

from destiny_engine.dsl import Do, card, claim, power_action, roll_die_of, turn_one


@card(
    "GS 18",
    "Power action: turn a die of yours to a blank, to turn a die of an opponent's to a blank.",
)
@power_action
def emperors_tower(do: Do) -> None:
    if turn_one(do, do.my_dice, "blank"):
        turn_one(do, do.their_dice, "blank")


@card(
    "GS 36",
    "Claim: deal yourself 1 indirect damage, to choose a vehicle support of yours that costs at "
    "most 3 and roll in its die if you can. Then resolve that die.",
)
@claim
def reactor_shaft(do: Do) -> None:
    if do.deal_indirect(1, do.you):
        vehicle = do.choose(do.my_cards.that("vehicle", "support").costing(most=3))
        for die in roll_die_of(do, vehicle).items if vehicle else ():
            do.resolve(die)
