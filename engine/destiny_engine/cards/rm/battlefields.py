"""Redemption battlefields."""

from destiny_engine.dsl import Do, Requirement, card, power_action, works_from


@card("RM 73", "Power action: remove a die of yours to give a character 2 shields.")
@power_action
def defensive_perimeter(do: Do) -> None:
    if do.remove(do.choose(do.my_dice)):
        do.give_shields(do.choose(do.characters), 2)


_TWO_RED_CHARACTERS = Requirement(
    "kit", lambda do: len(do.my_characters.that("red")) >= 2, "two Red characters on the team"
)


@card(
    "RM 100",
    "Only for a team with 2 or more Red characters. Power action: gain 2 actions, and hand this "
    "battlefield to an opponent.",
    works_from(_TWO_RED_CHARACTERS, "set-aside"),
)
@power_action
def perimeter_outpost(do: Do) -> None:
    do.gain_actions(2)
    # In Alliances a set-aside battlefield can be used, and that one is not yours to give.
    if do.this in do.my_cards:
        do.take_battlefield(do.opponent())
