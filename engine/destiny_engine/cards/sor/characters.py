"""Spirit of Rebellion characters."""

from destiny_engine.dsl import (
    GUARDIAN,
    Activated,
    Defeated,
    Discarded,
    Do,
    Played,
    Removed,
    Resolved,
    adds,
    after,
    before,
    cannot,
    card,
    force_discard,
    printed,
    refers_to,
    special,
    stats,
    when,
)


@card("SoR 2", "A weapon that you play on him rolls its die, which you may resolve at once.")
@after(Played, when.you_play_on_this("weapon"))
def fn_2199(do: Do, play: Played) -> None:
    for die in do.roll(play.card.dice.on_card).items:
        do.may_resolve(die)


@card(
    "SoR 3",
    "Activating him while you have the battlefield rolls in a spare Death Trooper die.",
    refers_to("SoR 1"),
)
@after(Activated, when.you_activate_this)
def director_krennic(do: Do, _: Activated) -> None:
    if do.has_battlefield:
        do.roll_spare("SoR 1")


def _has_wingman(do: Do, removal: Removed) -> bool:
    escort = do.this_dice.of(do.you).other_than(removal.die)
    return bool(escort) and removal.die in do.my_dice.showing("ranged")


tie_pilot = card(
    "SoR 4",
    "With its die in your pool, opponents cannot remove any other ranged die of yours.",
    cannot(Removed, when.by_opponent, _has_wingman),
)


@card("SoR 9", "When an opponent discards to reroll, you may make them discard a second card.")
@after(Discarded, lambda do, event: event.reason == "reroll" and do.you.opposes(event.holder))
def asajj_ventress(do: Do, event: Discarded) -> None:
    if do.may(event.holder.hand):
        force_discard(do, event.holder)


@card("SoR 10", "Special: deal 3 damage to any character, and then 1 to him.")
@special
def darth_vader(do: Do) -> None:
    if do.deal_to_one(3):
        do.deal(do.character, 1)


@card("SoR 11", "Each time that you resolve his die, an opponent shares out 2 more damage.")
@after(Resolved, when.this_die, when.by_you)
def palpatine(do: Do, _: Resolved) -> None:
    do.distribute(2, do.opponent())


royal_guard = card(
    "SoR 12",
    "Guardian. His player cannot play a Blue ability on him.",
    GUARDIAN,
    cannot(Played, when.you_play_on_this("blue", "ability")),
)


@card(
    "SoR 37",
    "Guardian. Just before his defeat, you may play a Blue card free from hand or discard pile.",
    GUARDIAN,
)
@before(Defeated, when.this_card)
def obi_wan_kenobi(do: Do, _: Defeated) -> None:
    do.play_one(do.hand.plus(do.discard_pile).that("blue"), optional=True, free=True)


jyn_erso = card(
    "SoR 44",
    "Your first Yellow event of a round costs 1 less.",
    adds(stats.COST, -1, when.first_each_round(when.you_play("yellow", "event"))),
)


@card("SoR 45", "After you activate her, you may resolve one or two dice of yours.")
@after(Activated, when.you_activate_this)
def maz_kanata(do: Do, _: Activated) -> None:
    if do.may(do.resolvable(do.my_dice), leads_to=do.my_dice):
        do.resolve_many(lambda: do.my_dice, 2)


def _your_last_card(do: Do, play: Played) -> bool:
    return play.last_in_hand and play.player is play.card.owner is do.you


outer_rim_smuggler = card(
    "SoR 46",
    "Once a round, playing your last hand card gains you 1 resource.",
    after(Played, when.first_each_round(_your_last_card))(lambda do, _: do.gain(1)),
)


outer_rim_smuggler_as_printed = printed(
    "SoR 46",
    "Playing your last hand card gains you 1 resource, however often you do it.",
    after(Played, _your_last_card)(lambda do, _: do.gain(1)),
)
