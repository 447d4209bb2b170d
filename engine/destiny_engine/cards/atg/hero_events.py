"""Across the Galaxy hero events."""

from destiny_engine.dsl import Do, card, on_play


@card(
    "AtG 60", "Resolve a melee die of yours as unblockable, and defeat a target left on 1 health."
)
@on_play
def finishing_strike(do: Do) -> None:
    if blow := do.resolve_one(do.my_dice, "melee", unblockable=True):
        do.defeat(blow.targets.where(lambda each: each.remaining_health == 1))
