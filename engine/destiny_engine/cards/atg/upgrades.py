"""Across the Galaxy upgrades."""

from destiny_engine.dsl import (
    DAMAGE,
    REDEPLOY,
    Die,
    Do,
    Played,
    ShieldsRemoved,
    action,
    adds,
    after,
    card,
    is_host,
    may_roll_this_die,
    modify,
    ongoing,
    only_on,
    stats,
    when,
)


@card(
    "AtG 50",
    "Yellow character only. Redeploy. When you play it, you may activate its bearer.",
    only_on("yellow"),
    REDEPLOY,
)
@after(Played, when.you_play_this)
def donderbus_blaster_pistol(do: Do, _: Played) -> None:
    if do.may(do.character and do.character.ready):
        do.activate(do.character)


@card(
    "AtG 53", "Its bearer's character dice show 1 more damage for each defeated character of yours."
)
@ongoing(stats.VALUE)
def vow_of_vengeance(do: Do, die: Die, value: int) -> int:
    avenging = die.card is do.host and die.symbol in DAMAGE
    return value + len(do.you.defeated) if avenging else value


@card(
    "AtG 71", "When its bearer loses shields, exhaust it to give one back. Qui-Gon may then draw."
)
@after(ShieldsRemoved, when.attached_character)
def qui_gon_jinns_lightsaber(do: Do, event: ShieldsRemoved) -> None:
    restored = do.may_exhaust() and do.give_shields(event.card, 1)
    if restored and do.may(event.card.titled("Qui-Gon Jinn")):
        do.draw()


dorsal_turret = card(
    "AtG 131",
    "A mod for a vehicle support. When you play it, you may roll its die in.",
    *modify("vehicle", "support"),
    after(Played, when.you_play_this)(may_roll_this_die),
)


handheld_cannon = card(
    "AtG 132", "Its bearer may keep one upgrade fewer.", adds(stats.UPGRADE_LIMIT, -1, is_host)
)


@card(
    "AtG 154",
    "A mod for a vehicle support. Action: exhaust it to turn that support's die.",
    *modify("vehicle", "support"),
)
@action
def targeting_astromech(do: Do) -> None:
    if do.host and do.exhaust(do.this):
        do.turn(do.choose(do.host.dice.in_pool))
