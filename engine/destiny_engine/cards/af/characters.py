"""Awaiting Fate characters."""

from destiny_engine.dsl import (
    BLUE_AFTER_SETUP,
    DAMAGE,
    GUARDIAN,
    LASTS_THE_ROUND,
    YELLOW_AFTER_SETUP,
    Activated,
    Do,
    Resolved,
    after,
    card,
    may_include_color,
    power_action,
    refers_to,
    special,
    spend_from_this,
    team_up,
    when,
)


def _odd_dice(do: Do, way: Resolved) -> int:
    return sum(value % 2 for value in way.values)


@card(
    "AF 18",
    "She is also Blue after setup, and Blue villain cards may go in your deck. She gets a resource "
    "for each die with an odd value that you resolve. Power action: take 4 off her to roll in a "
    "set-aside Thrawn die.",
    BLUE_AFTER_SETUP,
    may_include_color("blue", "villain"),
    after(Resolved, when.by_you, _odd_dice)(
        lambda do, way: do.place(do.this, resources=_odd_dice(do, way))
    ),
    refers_to("SoH 23"),
)
@power_action
def morgan_elsbeth(do: Do) -> None:
    if spend_from_this(do, 4):
        do.roll_spare("SoH 23")


@card(
    "AF 47",
    "He is also Yellow after setup, and Yellow upgrades may go in your deck. Special: deal a "
    "character 1 damage. You may show a Yellow card in your hand to deal a character 1 damage, and "
    "a Blue one to heal a character by 1.",
    YELLOW_AFTER_SETUP,
    may_include_color("yellow", "upgrade"),
)
@special
def cal_kestis(do: Do) -> None:
    do.deal_to_one(1)
    if do.reveal(do.may_choose(do.hand.that("yellow"))):
        do.deal_to_one(1)
    if do.reveal(do.may_choose(do.hand.that("blue"))):
        do.heal(do.choose(do.characters), 1)


paz_vizsla = card(
    "AF 71",
    "Guardian. Damage does not defeat him until the round has ended.",
    GUARDIAN,
    LASTS_THE_ROUND,
)


@card(
    "AF 72",
    "Team Up 1: Ahsoka Tano. She is also Blue after setup. After you activate her, you may reroll "
    "a die. If that die then shows damage, deal a character 1 unblockable damage.",
    *team_up(1, lambda do, mate: mate.titled("Ahsoka Tano")),
    BLUE_AFTER_SETUP,
)
@after(Activated, when.you_activate_this)
def sabine_wren(do: Do, _: Activated) -> None:
    die = do.may_choose(do.dice)
    if die and do.reroll(die) and die.symbol in DAMAGE:
        do.deal_to_one(1, unblockable=True)
