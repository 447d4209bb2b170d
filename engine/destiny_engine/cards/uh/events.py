"""Unlikely Heroes events."""

from destiny_engine.dsl import (
    Acted,
    Do,
    ResolveDice,
    cannot,
    card,
    deal_gap_between_hands,
    on_play,
    renew,
    roll_die_of,
    when,
)


@card(
    "UH 35",
    "With a bounty hunter, deal an opponent indirect damage equal to the gap between your "
    "hands, at most 5.",
)
@on_play
def alternative_methods(do: Do) -> None:
    if do.spot("bounty hunter"):
        deal_gap_between_hands(do, most=5)


@card(
    "UH 38",
    "With a Yellow character, show a card from hand. An opponent removes a die of theirs whose "
    "value is that card's cost.",
)
@on_play
def trick(do: Do) -> None:
    shown = do.choose(do.hand) if do.spot("yellow", "character") else None
    if shown and do.reveal(shown):
        opponent = do.acting(do.opponent())
        matching = opponent.my_dice.where(lambda die: die.value == shown.cost)
        opponent.remove(opponent.choose(matching))


def _from_discard_pile(do: Do) -> bool:
    return do.played is not None and do.played.origin == "discard"


@card(
    "UH 53",
    "Renew 1. Give a Blue character 1 shield. Played from the discard pile, it also draws a card.",
    renew(1),
)
@on_play
def fear_nothing(do: Do) -> None:
    do.give_shields(do.choose(do.characters.that("blue")), 1)
    if _from_discard_pile(do):
        do.draw()


@card(
    "UH 76",
    "Play a support that has a die for 2 less. An opponent may roll that die into their own pool.",
)
@on_play
def a_gift(do: Do) -> None:
    supports = do.hand.that("support").where(lambda support: support.facts.sides)
    if play := do.play_one(supports, discount=2, wait=True):
        opponent = do.acting(do.opponent())
        if opponent.may():
            roll_die_of(opponent, play.card)


@card("UH 78", "Gain 2 actions, but you cannot take the resolve dice action this turn.")
@on_play
def swift(do: Do) -> None:
    do.gain_actions(2)
    no_resolving = cannot(Acted, when.by_you, lambda do, act: isinstance(act.move, ResolveDice))
    do.lasting(no_resolving, until=when.end_of_turn)


@card(
    "UH 89",
    "Renew 2. With a Jedi or Sith, play a discarded Blue ability on another character for 1 "
    "less. Played from the discard pile, it also rolls that die in.",
    renew(2),
)
@on_play
def grow_beyond(do: Do) -> None:
    if teacher := do.choose(do.spot("character").any_of("jedi", "sith")):
        abilities, rolls = do.discard_pile.that("blue", "ability"), _from_discard_pile(do)
        play = do.play_one(abilities, do.cards.other_than(teacher), discount=1, wait=rolls)
        if play and rolls:
            roll_die_of(do, play.card)


@card(
    "UH 107",
    "With a Yellow character, remove a die of yours and then gain 1 resource. With a Red "
    "character, also take an extra action.",
)
@on_play
def greed(do: Do) -> None:
    if do.spot("yellow", "character") and do.remove(do.choose(do.my_dice)):
        do.gain(1)
        if do.spot("red", "character"):
            do.gain_actions()
