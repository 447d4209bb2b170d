"""Faltering Allegiances supports and plots."""

from destiny_engine.cards import when
from destiny_engine.cards.kit import (
    action,
    after,
    card,
    printed,
    refers_to,
    sets,
    works_from,
)
from destiny_engine.core import stats
from destiny_engine.core.abilities import Requirement
from destiny_engine.core.do import Do
from destiny_engine.core.events import Activated, PhaseBegan, Resolved, SetupEnded
from destiny_engine.core.state import Card


def _scramble(do: Do) -> None:
    activations = do.last_turn(Activated, *do.you.opponents)
    provoked = any(when.by_opponent(do, each) and each.card.has("vehicle") for each in activations)
    # A copy that leaves play and comes back is a new card, which the delayed effect has lost.
    arrival = do.this.instance + 1
    paid = do.discard(do.may_choose(do.hand.other_than(do.this), provoked))
    if paid and do.play(do.this, free=True):
        do.later(after(PhaseBegan, when.upkeep_phase)(lambda do, _: _pay_for_upkeep(do, arrival)))


def _pay_for_upkeep(do: Do, instance: int) -> None:
    stayed = do.this.in_play and do.this.instance == instance
    if stayed and not (do.may(len(do.deck) >= 4) and do.discard_top(4)):
        do.discard(do.this)


tie_striker = card(
    "FA 19",
    "Action, from hand: answer an opponent's vehicle activation by discarding a card to play it "
    "for free. That upkeep, discard it or your top 4 cards.",
    works_from(action(_scramble), "hand"),
)


def _grow_clone(do: Do, way: Resolved) -> None:
    for _ in way.dice.that("red"):
        if do.may():
            do.place(do.this, resources=1)


@card(
    "FA 72",
    "It may gain a resource for each Red die you resolve. Action: at 11, discard it and pay 2 "
    "to add a set-aside non-unique, non-elite trooper of your team's affiliation.",
    after(Resolved, when.by_you, lambda do, way: way.dice.that("red"))(_grow_clone),
    refers_to("AW 2", "AW 30", "LEG 13"),
)
@action
def kamino_cloning_facility(do: Do) -> None:
    if do.this.resources >= 11 and do.you.resources >= 2 and do.discard(do.this) and do.spend(2):
        team = {each.facts.affiliation for each in do.my_characters.plus(do.you.defeated)}
        troopers = do.you.aside.that("non-unique", "trooper", "character").any_of(*team)
        do.put_into_play(do.choose(troopers.where(lambda each: not each.elite)))


_CAMPAIGN_EVENTS = ("EaW 137", "SoR 112", "AtG 38")
_CAMPAIGN_TERMS = (
    Requirement("team", lambda do: not do.my_characters.without("yellow")),
    sets(stats.FORFEITS, True, lambda do, player: player is do.you),
    refers_to(*_CAMPAIGN_EVENTS),
)


def _campaign_events(do: Do) -> list[Card]:
    return [each for ref in _CAMPAIGN_EVENTS for each in do.you.aside.printed_as(ref).first(2)]


@card(
    "FA 83",
    "Yellow characters only, and you lose the starting roll. After setup, shuffle in two each "
    "of Disable, Rebel and Act of Cruelty, or lose.",
    *_CAMPAIGN_TERMS,
)
@after(SetupEnded)
def extremist_campaign(do: Do, _: SetupEnded) -> None:
    events = _campaign_events(do)
    if not (do.may(len(events) == 6) and do.shuffle_in(events)):
        do.lose_game()


extremist_campaign_as_printed = printed(
    "FA 83",
    "Missing events did not lose the game.",
    *_CAMPAIGN_TERMS,
    after(SetupEnded)(lambda do, _: do.shuffle_in(_campaign_events(do))),
)
