"""Resurgence upgrades."""

from destiny_engine.dsl import (
    REDEPLOY,
    Do,
    Played,
    action,
    adds,
    after,
    card,
    grants_trait,
    is_attached_character,
    modify,
    stats,
    when,
)


@card(
    "RES 84",
    "Redeploy. Its character is a partisan with room for 1 more upgrade. After you play a hero "
    "card, exhaust it to heal 1.",
    REDEPLOY,
    grants_trait("partisan", is_attached_character),
    adds(stats.UPGRADE_LIMIT, 1, is_attached_character),
)
@after(Played, when.you_play("hero"))
def nemiks_manifesto(do: Do, _: Played) -> None:
    if do.exhaust(do.this):
        do.heal(do.choose(do.characters), 1)


@card(
    "RES 115",
    "Modify vehicle support. Action: remove a die of that vehicle, or of an upgrade on it, to deal "
    "1 damage to every character of one opponent.",
    *modify("vehicle", "support"),
)
@action
def cluster_missiles(do: Do) -> None:
    if do.host and do.remove(do.choose(do.host.all_dice.in_pool)):
        do.deal(do.opponent().characters, 1)
