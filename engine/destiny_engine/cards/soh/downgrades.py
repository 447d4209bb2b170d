"""Spark of Hope downgrades."""

from destiny_engine.dsl import DAMAGE, Activated, Do, after, card, when


@card("SoH 99", "When its host activates, you may discard it to remove a damage die of theirs.")
@after(Activated, when.attached_character)
def net_trap(do: Do, event: Activated) -> None:
    die = do.may_choose(event.card.all_dice.showing(*DAMAGE), do.this.in_play)
    if die and do.discard(do.this):
        do.remove(die)
