"""Redemption upgrades."""

from destiny_engine.dsl import (
    REDEPLOY,
    Cards,
    Dice,
    Do,
    Limit,
    Played,
    Resolved,
    adds,
    after,
    before,
    card,
    deal_two_unblockable,
    is_attached_character,
    only_on,
    printed,
    special,
    stats,
    when,
)


def _press_advantage(do: Do) -> None:
    do.resolve_one(do.my_dice.that("red").other_than(do.die), bonus=1)
    do.remove(do.choose(do.their_dice))


def _pay_to_heal(do: Do, _: Played) -> None:
    if do.may_spend(1):
        do.heal(do.character, 2)


veteran_of_war = card(
    "RM 62",
    "Unique Red character only. On play, you may pay 1 to heal it by 2. Special: resolve a Red "
    "die of yours at +1, and remove an opposing die.",
    only_on("unique", "red"),
    after(Played, when.you_play_this)(_pay_to_heal),
    special(_press_advantage),
)


veteran_of_war_as_printed = printed(
    "RM 62",
    "Unique Red character only. On play, heal it by 2 at no cost. Special: resolve a Red die of "
    "yours at +1, and remove an opposing die.",
    only_on("unique", "red"),
    after(Played, when.you_play_this)(lambda do, _: do.heal(do.character, 2)),
    special(_press_advantage),
)


def _dual_wielded(do: Do, way: Resolved) -> Dice:
    weapons = do.character.upgrades.that("weapon") if do.character else Cards()
    return way.dice.where(lambda die: len(weapons) >= 2 and die.card in weapons)


@card(
    "RM 77",
    "Blue character only, one form each. It can hold 2 more upgrades, and with two or more "
    "weapons its weapon dice resolve at +1.",
    only_on("blue"),
    Limit(1, "form"),
    adds(stats.UPGRADE_LIMIT, 2, is_attached_character),
)
@before(Resolved, when.by_you, _dual_wielded)
def jarkai(do: Do, way: Resolved) -> None:
    way.bonus += len(_dual_wielded(do, way))


mandalorian_executioner_vibro_ax = card(
    "RM 97",
    "Only on a character with 13 or more health. Redeploy. Special: deal 2 unblockable damage.",
    only_on(where=lambda do, host: host.health >= 13),
    REDEPLOY,
    special(deal_two_unblockable),
)
