"""Faltering Allegiances supports."""

from destiny_engine.dsl import (
    Activated,
    Do,
    PhaseBegan,
    Resolved,
    action,
    after,
    card,
    refers_to,
    stays_in_play,
    when,
    works_from,
)


def _scramble(do: Do) -> None:
    activations = do.last_turn(Activated, *do.you.opponents)
    provoked = any(when.by_opponent(do, each) and each.card.has("vehicle") for each in activations)
    stayed = stays_in_play(do.this)

    def pay_for_upkeep(do: Do, _: PhaseBegan) -> None:
        if stayed() and not (do.may(len(do.deck) >= 4) and do.discard_top(4)):
            do.discard(do.this)

    paid = do.discard(do.may_choose(do.hand.other_than(do.this), provoked))
    if paid and do.play(do.this, free=True):
        do.later(after(PhaseBegan, when.upkeep_phase)(pay_for_upkeep))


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
