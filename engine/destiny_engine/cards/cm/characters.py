"""Covert Missions characters."""

from destiny_engine.dsl import (
    GUARDIAN,
    PILOTING,
    Do,
    after_claiming_or_taking,
    card,
    grants_keyword,
    may_deal_one_indirect,
    power_action,
)

commander_pyre = card(
    "CM 20",
    "When you claim or take the battlefield, you may deal an opponent 1 indirect damage.",
    *after_claiming_or_taking(may_deal_one_indirect),
)


@card(
    "CM 23",
    "Guardian beside Director Krennic. Power action: turn its die to match another of yours.",
    grants_keyword(
        "guardian", lambda do, each: each is do.this and do.my_cards.titled("Director Krennic")
    ),
)
@power_action
def imperial_death_trooper(do: Do) -> None:
    die = do.choose(do.this_dice)
    if die and (model := do.choose(do.my_dice.other_than(die))):
        do.turn(die, model.symbol, value=model.value)


@card(
    "CM 24", "Piloting. Power action: turn the die of a Red vehicle that it is piloting.", PILOTING
)
@power_action
def imperial_pilot(do: Do) -> None:
    vehicle = do.this.piloting
    if vehicle and vehicle.has("red"):
        do.turn(do.choose(vehicle.dice.in_pool.that("support")))


pyke_sentinel = card("CM 40", "Guardian.", GUARDIAN)
