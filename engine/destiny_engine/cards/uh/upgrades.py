"""Unlikely Heroes upgrades."""

from destiny_engine.dsl import (
    Defeated,
    Die,
    Do,
    card,
    instead,
    ongoing,
    only_on,
    power_action,
    stats,
    when,
)


@card(
    "UH 12",
    "Blue character only. Its die has +1 while that character has 6 damage, or +2 from 9.",
    only_on("blue"),
)
@ongoing(stats.VALUE)
def dark_rage(do: Do, die: Die, value: int) -> int:
    damage = do.character.damage if do.character and die.card is do.this else 0
    return value + (damage >= 6) + (damage >= 9)


@card(
    "UH 13",
    "In place of its character's defeat, discard a Blue ability of yours from play to heal by "
    "its cost. Discard this too.",
)
@instead(Defeated, when.attached_character)
def deny_death(do: Do, defeat: Defeated) -> None:
    ability = do.choose(do.my_cards.that("blue", "ability"))
    if ability and do.discard(ability):
        defeat.cancel()
        do.heal(defeat.card, ability.cost)
    do.discard(do.this)


@card("UH 43", "Power action: remove a die of yours to roll its die in.")
@power_action
def modified_relby_v_10(do: Do) -> None:
    if do.remove(do.choose(do.my_dice)):
        do.roll(do.this.dice.where(lambda die: die.pool is not do.you).first(1))
