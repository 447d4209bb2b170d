"""Allies of Necessity supports."""

from destiny_engine.dsl import (
    Do,
    Played,
    after,
    card,
    pick_this_die,
    power_action,
    special,
    turnable_up,
    when,
)


@card(
    "AoN 3",
    "Power action: discard a card from hand, to turn its die to the side whose value is 1 more "
    "than it now shows.",
)
@power_action
def sniper_team(do: Do) -> None:
    paid = do.discard(do.choose(do.hand))
    if paid and (die := pick_this_die(do, turnable_up(do, do.this_dice))):
        do.turn(die, value=die.value + 1)


@card(
    "AoN 17",
    "After you play it, put 1 resource on it. Special: put 1 resource on it. Then deal any "
    "character 1 damage for each resource that is on it.",
    after(Played, when.you_play_this)(lambda do, _: do.place(do.this, resources=1)),
)
@special
def lr_57_combat_droid(do: Do) -> None:
    if do.place(do.this, resources=1):
        do.deal_to_one(do.this.resources)
