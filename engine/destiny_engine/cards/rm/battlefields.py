"""Redemption battlefields."""

from destiny_engine.dsl import Do, card, power_action


@card("RM 73", "Power action: remove a die of yours to give a character 2 shields.")
@power_action
def defensive_perimeter(do: Do) -> None:
    if do.remove(do.choose(do.my_dice)):
        do.give_shields(do.choose(do.characters), 2)
