"""Unlikely Heroes supports and plots."""

from destiny_engine.cards import when
from destiny_engine.cards.kit import (
    action,
    action_for,
    after,
    before,
    card,
    power_action,
    special,
    team_up,
)
from destiny_engine.core.do import Do
from destiny_engine.core.events import Activated, Discarded, Played


def _discarded_by_card(do: Do, event: Discarded) -> bool:
    return event.origin == "hand" and do.you.opposes(event.holder) and when.card_effect(do, event)


@card(
    "UH 25",
    "Team Up 1: each leader. It gains a resource for each opposing hand card that a card effect "
    "discards. Power action: remove 3 for 2 extra actions.",
    *team_up(1, lambda mate: mate.has("leader")),
    after(Discarded, _discarded_by_card)(lambda do, _: do.place(do.this, resources=1)),
)
@power_action
def crucial_intel(do: Do) -> None:
    if do.this.resources >= 3 and do.place(do.this, resources=-3):
        do.gain_actions(2)


@card(
    "UH 27",
    "Action: exhaust it to play a Red support that has a die from your discard pile for 1 less.",
)
@action
def separatist_supply_ship(do: Do) -> None:
    if do.exhaust(do.this):
        supports = do.discard_pile.that("red", "support").where(lambda support: support.facts.sides)
        do.play_one(supports, discount=1)


@card("UH 79", "You may activate it after you activate a Blue or Red character.")
@after(Activated, when.by_you, lambda do, event: event.card in do.characters.any_of("blue", "red"))
def defiant_uprising(do: Do, _: Activated) -> None:
    if do.may(do.this.ready):
        do.activate(do.this)


def _pay_for_elite(do: Do, _: Played) -> None:
    if do.may_spend(1):
        do.make_elite(do.this)


bb_8 = card(
    "UH 86",
    "On play, you may pay 1 to make it elite. Special: draw a card.",
    after(Played, when.you_play_this)(_pay_for_elite),
    special(lambda do: do.draw()),
)


@card(
    "UH 113",
    "Activating it first deals you 1 indirect damage. Action, for any player: discard 2 cards "
    "from hand to take control of it.",
    before(Activated, when.you_activate_this)(lambda do, _: do.deal_indirect(1, do.you)),
)
@action_for(lambda do, player: True)
def z_95(do: Do) -> None:
    if len(do.hand) >= 2 and do.discard(do.choose_cards(do.hand, 2, 2)):
        do.take_control(do.this)
