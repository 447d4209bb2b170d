"""Seeking Answers events."""

from destiny_engine.dsl import (
    AMBUSH,
    Discarded,
    Do,
    Event,
    Revealed,
    before,
    card,
    on_play,
    spend_charm,
    when,
    works_from,
)


@card(
    "SA 84",
    "Ambush. Remove a Jedi or Sith die of yours to activate a Blue character of yours.",
    AMBUSH,
)
@on_play
def lightsaber_feint(do: Do) -> None:
    if do.remove(do.choose(do.my_dice.any_of("jedi", "sith"))):
        do.activate(do.choose(do.activatable(do.my_characters.that("blue"))))


def _roll_in_a_great_die(do: Do) -> None:
    great = do.spot("character").where(lambda each: each.points >= 18)
    do.roll(do.choose(great.dice.other_than(*do.my_dice)))


def _play_in_response(do: Do, threat: Event) -> None:
    if do.may(do.playable([do.this], free=True)) and do.play(do.this, free=True):
        threat.waive()


anticipation = card(
    "SA 103",
    "Roll in a die of your character worth 18 points or more. You may play it for free before "
    "an opponent's effect reveals or discards it from your hand.",
    on_play(_roll_in_a_great_die),
    works_from(before(Revealed, when.this_card, when.opponents_effect)(_play_in_response), "hand"),
    works_from(before(Discarded, when.this_card, when.opponents_effect)(_play_in_response), "hand"),
)


@card("SA 104", "Remove a charm token from a character to remove any character die.")
@on_play
def charm_offensive(do: Do) -> None:
    if spend_charm(do, do.characters):
        do.remove(do.choose(do.dice.that("character")))
