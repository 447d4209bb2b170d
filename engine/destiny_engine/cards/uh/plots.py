"""Unlikely Heroes plots."""

from destiny_engine.dsl import (
    Discarded,
    Do,
    after,
    card,
    power_action,
    spend_from_this,
    team_up,
    when,
)


def _discarded_by_card(do: Do, event: Discarded) -> bool:
    return event.origin == "hand" and do.you.opposes(event.holder) and when.card_effect(do, event)


@card(
    "UH 25",
    "Team Up 1: each leader. It gains a resource for each opposing hand card that a card effect "
    "discards. Power action: remove 3 for 2 extra actions.",
    *team_up(1, lambda do, mate: mate.has("leader")),
    after(Discarded, _discarded_by_card)(lambda do, _: do.place(do.this, resources=1)),
)
@power_action
def crucial_intel(do: Do) -> None:
    if spend_from_this(do, 3):
        do.gain_actions(2)
