"""Unlikely Heroes characters."""

from collections.abc import Sequence

from destiny_engine.dsl import (
    PILOTING,
    Cards,
    Die,
    DieEvent,
    Do,
    Played,
    Removed,
    Resolved,
    SetupEnded,
    Taken,
    Turned,
    action,
    adds,
    after,
    card,
    power_action,
    refers_to,
    sets,
    special,
    spend_from_this,
    stats,
    when,
)


def _you_manipulate(do: Do, event: DieEvent) -> object:
    character = event.die.character
    return when.by_you(do, event) and character and do.you.opposes(character.controller)


def _punish(do: Do, events: Sequence[DieEvent]) -> None:
    do.deal(Cards().plus(filter(None, (event.die.character for event in events))), 1)


count_dooku = card(
    "UH 2",
    "Each effect of yours that removes, turns or resolves opposing character dice deals 1 "
    "damage to each of their characters.",
    after(Removed, _you_manipulate).one_or_more(_punish),
    after(Turned, _you_manipulate).one_or_more(_punish),
    after(Resolved, _you_manipulate).one_or_more(_punish),
)


@card("UH 3", "Action: play a card of odd cost from hand to reroll a die.")
@action
def nightsister_acolyte(do: Do) -> None:
    if do.play_one(do.hand.where(lambda each: each.cost % 2)):
        do.reroll(do.choose(do.dice))


@card(
    "UH 4",
    "The first time he takes damage each round, you may discard from hand to roll in a Servant "
    "of the Dark Side die.",
    refers_to("EaW 9"),
)
@after(Taken, when.first_each_round(when.this_card))
def ren(do: Do, _: Taken) -> None:
    if do.discard(do.may_choose(do.hand)):
        do.roll_spare("EaW 9")


droideka = card(
    "UH 16",
    "It starts with 1 shield. Shielded, its dice have +1; unshielded, it is dealt 1 more damage.",
    after(SetupEnded)(lambda do, _: do.give_shields(do.this, 1)),
    adds(stats.VALUE, 1, lambda do, die: die.card is do.this and do.this.shields),
    adds(stats.DAMAGE_DEALT, 1, lambda do, hit: hit.card is do.this and not do.this.shields),
)


def _led_by_iden(do: Do, die: Die) -> object:
    return do.this_dice.of(do.you) and die.controller is do.you and die.card and die.card.pilots


iden_versio = card(
    "UH 18",
    "She may join a hero team that has a Red hero leader. Piloting. While her die is in your "
    "pool, your piloted vehicles' dice have +1.",
    sets(stats.MIXES, True, lambda do, each: each is do.this and do.spot("red", "hero", "leader")),
    PILOTING,
    adds(stats.VALUE, 1, _led_by_iden),
)


@card("UH 62", "Power action: play an event from hand to make an opponent discard at random.")
@power_action
def republic_senator(do: Do) -> None:
    if do.play_one(do.hand.that("event")):
        do.discard_at_random(1, do.opponent())


def _you_play_red_materiel(do: Do, play: Played) -> object:
    materiel = Cards([play.card]).any_of("weapon", "equipment", "vehicle")
    return when.by_you(do, play) and materiel.that("red")


@card(
    "UH 63",
    "After your first Red weapon, equipment or vehicle of the round, you may take the battlefield.",
)
@after(Played, when.first_each_round(_you_play_red_materiel))
def rex(do: Do, _: Played) -> None:
    if do.may():
        do.take_battlefield()


def _claim_immunity(do: Do) -> None:
    if spend_from_this(do, 3):
        do.play(next(iter(do.you.aside.printed_as("AW 50")), None), free=True)


@card(
    "UH 73",
    "Power action: remove 3 resources from her to play a set-aside Diplomatic Immunity for "
    "free. Special: discard 2 cards from a deck, and she gains a resource.",
    power_action(_claim_immunity),
    refers_to("AW 50"),
)
@special
def padme_amidala(do: Do) -> None:
    do.discard_top(2, do.player())
    do.place(do.this, resources=1)
