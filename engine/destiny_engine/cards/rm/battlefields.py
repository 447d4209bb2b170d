"""Redemption battlefields."""

from destiny_engine.dsl import (
    Do,
    Requirement,
    adds,
    card,
    claim,
    is_you,
    power_action,
    remove_one,
    stats,
    when,
    works_from,
)


@card("RM 73", "Power action: remove a die of yours to give a character 2 shields.")
@power_action
def defensive_perimeter(do: Do) -> None:
    if remove_one(do, do.my_dice):
        do.give_shields(do.choose(do.characters), 2)


@card(
    "RM 98",
    "Power action: look at an opponent's hand. If you spot a pilot, discard a card of your choice "
    "there that costs 0. Then that opponent may draw a card.",
)
@power_action
def cloud_city(do: Do) -> None:
    opponent = do.acting(do.opponent())
    seen = do.look_at(opponent.hand)
    if do.spot("pilot") and do.discard(do.choose(seen.costing(most=0))) and opponent.may():
        opponent.draw()


@card(
    "RM 99",
    "Claim: until this round ends, and so for its upkeep, your hand size is 1 larger. Heal any "
    "character of 1 damage.",
)
@claim
def cyber_center(do: Do) -> None:
    do.lasting(adds(stats.HAND_SIZE, 1, is_you), until=when.end_of_round)
    do.heal(do.choose(do.characters), 1)


_TWO_RED_CHARACTERS = Requirement(
    "kit", lambda do: len(do.my_characters.that("red")) >= 2, "two Red characters on the team"
)


@card(
    "RM 100",
    "Select it only with 2 or more Red characters on the team. Power action: gain 2 actions, and "
    "give an opponent control of this battlefield.",
    works_from(_TWO_RED_CHARACTERS, "set-aside"),
)
@power_action
def perimeter_outpost(do: Do) -> None:
    do.gain_actions(2)
    # In Alliances a set-aside battlefield can be used, and that one is not yours to give.
    if do.this in do.my_cards:
        do.take_battlefield(do.opponent())
