"""Redemption battlefields."""

from destiny_engine.cards.kit import card, power_action
from destiny_engine.core.do import Do


@card("RM 73", "Power action: remove a die of yours to give a character 2 shields.")
@power_action
def defensive_perimeter(do: Do) -> None:
    if do.remove(do.choose(do.my_dice)):
        do.give_shields(do.choose(do.characters), 2)
