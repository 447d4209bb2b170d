"""Allies of Necessity downgrades."""

from destiny_engine.dsl import ActionUsed, Do, after, card, when


@card(
    "AoN 10",
    "After its character's own action or power action is used, you may deal that character's "
    "controller 1 indirect damage.",
)
@after(ActionUsed, when.attached_character)
def shadowed(do: Do, use: ActionUsed) -> None:
    if do.may():
        do.deal_indirect(1, use.card.controller)
