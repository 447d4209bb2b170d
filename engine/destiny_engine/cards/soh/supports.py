"""Spark of Hope supports."""

from destiny_engine.dsl import (
    Discarded,
    Do,
    Lost,
    PhaseBegan,
    Played,
    after,
    card,
    instead,
    may_activate_this,
    when,
)


def _opposing_gear_leaves_play(do: Do, event: Discarded) -> bool:
    gear = event.card.has("upgrade", "equipment") or event.card.has("upgrade", "weapon")
    return gear and event.origin == "play" and do.you.opposes(event.holder)


@card(
    "SoH 48",
    "When an opposing weapon or equipment would be discarded from play, you may discard this "
    "instead and move that upgrade to a bounty hunter of yours.",
)
@instead(Discarded, _opposing_gear_leaves_play)
def impound(do: Do, event: Discarded) -> None:
    hunter = do.may_choose(do.my_characters.that("bounty hunter"), do.this.in_play)
    if hunter and do.discard(do.this):
        event.cancel()
        do.move(event.card, hunter)


b_wing = card(
    "SoH 86",
    "You may activate it as each action phase begins.",
    after(PhaseBegan, when.action_phase)(may_activate_this),
)


@card("SoH 135", "When you play it, you may remove a scoundrel die.")
@after(Played, when.you_play_this)
def coruscant_police(do: Do, _: Played) -> None:
    do.remove(do.may_choose(do.dice.that("scoundrel")))


@card(
    "SoH 151", "When an opponent costs you resources, you may activate it to deal them 1 indirect."
)
@after(Lost, when.opponents_effect, when.about_you)
def mining_guild_tie_fighter(do: Do, event: Lost) -> None:
    if do.may(do.this.ready) and do.activate(do.this):
        do.deal_indirect(1, event.by.author)
