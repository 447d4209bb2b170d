"""Galactic Struggle upgrades."""

from destiny_engine.dsl import (
    AMBUSH,
    Do,
    Played,
    Resolved,
    adds,
    after,
    card,
    deal_two_unblockable,
    grants_keyword,
    grants_trait,
    is_attached_character,
    is_mine,
    may_draw,
    needs_spotted,
    only_on,
    other_dice,
    redeploys_on,
    special,
    stats,
    turn_one,
    when,
)


@card(
    "GS 3",
    "Only for a unique leader character that is Red or Blue. After you play it, its character "
    "gains 3 shields. After you resolve a character die of that character, you may deal an "
    "opponent 2 indirect damage.",
    only_on("unique", "leader", where=lambda do, host: host.has("red") or host.has("blue")),
    after(Played, when.you_play_this)(lambda do, _: do.give_shields(do.character, 3)),
)
@after(Resolved, when.by_you, when.attached_characters_die).each_die
def emperor(do: Do, _: Resolved) -> None:
    if do.may():
        do.deal_indirect(2, do.opponent())


@card(
    "GS 7",
    "Special: deal any character 1 damage. Then turn a character die of that character to a side "
    "of your choice.",
)
@special
def devious(do: Do) -> None:
    target = do.choose_to_damage()
    if target and do.deal(target, 1):
        turn_one(do, other_dice(do, target.dice).that("character"))


@card(
    "GS 24",
    "Ambush. Special: either deal any character 2 unblockable damage, or gain 1 resource.",
    AMBUSH,
)
@special
def lando_calrissians_blaster(do: Do) -> None:
    if do.either("deal damage", "gain a resource"):
        deal_two_unblockable(do)
    else:
        do.gain(1)


dh_17_blaster_pistol = card(
    "GS 25", "It has Redeploy for as long as its character is Red.", redeploys_on("red")
)


co_pilot = card(
    "GS 26",
    "To play it you must spot a pilot. Its character is a pilot and has Piloting. Each of your "
    "pilots has 1 more health.",
    needs_spotted("pilot"),
    grants_trait("pilot", is_attached_character),
    grants_keyword("piloting", is_attached_character),
    adds(stats.HEALTH, 1, lambda do, each: is_mine(do, each) and each.has("pilot", "character")),
)


@card("GS 27", "After you play it, its character gains 1 shield, and you may draw a card.")
@after(Played, when.you_play_this)
def lavish_cape(do: Do, play: Played) -> None:
    do.give_shields(do.character, 1)
    may_draw(do, play)
