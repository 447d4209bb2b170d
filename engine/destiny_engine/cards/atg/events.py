"""Across the Galaxy events."""

from destiny_engine.dsl import Do, card, on_play


@card(
    "AtG 38",
    "Each damaged character of one opponent is dealt 1 unblockable damage. That player then "
    "discards a random card for each of their defeated characters.",
)
@on_play
def act_of_cruelty(do: Do) -> None:
    opponent = do.opponent()
    if do.deal(opponent.characters.damaged, 1, unblockable=True):
        do.discard_at_random(len(opponent.defeated), opponent)


@card(
    "AtG 60", "Resolve a melee die of yours as unblockable, and defeat a target left on 1 health."
)
@on_play
def finishing_strike(do: Do) -> None:
    if blow := do.resolve_one(do.my_dice, "melee", unblockable=True):
        do.defeat(blow.targets.where(lambda each: each.remaining_health == 1))


@card("AtG 108", "Remove a die with an odd value. This may go to the bottom of its owner's deck.")
@on_play
def at_odds(do: Do) -> None:
    do.remove(do.choose(do.dice.where(lambda die: die.value % 2)))
    if do.may():
        do.put_on_bottom(do.this)
