"""Redemption downgrades."""

from destiny_engine.dsl import (
    REDEPLOY,
    Activated,
    Defeated,
    Do,
    after,
    card,
    modify,
    needs_spotted,
    refers_to,
    set_aside_copies,
    when,
)


@card(
    "RM 6",
    "To play it you must spot a witch. After attached character is defeated, a set-aside "
    "Nightsister Zombie (SoH 4) joins your team.",
    needs_spotted("witch"),
    refers_to("SoH 4"),
)
@after(Defeated, when.attached_character)
def the_haunted(do: Do, _: Defeated) -> None:
    do.put_into_play(set_aside_copies(do, "SoH 4"))


@card(
    "RM 68",
    "Modify an opponent's vehicle support. After that support is activated, you may discard this "
    "to resolve one die of that support or of an upgrade on it.",
    *modify("vehicle", "support"),
)
@after(Activated, when.attached_card)
def grand_theft_speeder(do: Do, activation: Activated) -> None:
    dice = do.resolvable(activation.card.all_dice)
    if do.may(do.this.in_play, leads_to=dice) and do.discard(do.this):
        do.resolve_one(dice)


dark_memories = card(
    "RM 89",
    "Redeploy. After attached character activates, it is dealt 1 damage.",
    REDEPLOY,
    after(Activated, when.attached_character)(lambda do, activation: do.deal(activation.card, 1)),
)
