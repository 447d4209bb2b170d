from destiny_engine.cards import when
from destiny_engine.cards.kit import before, card, on_play, works_from
from destiny_engine.core.do import Do
from destiny_engine.core.events import Discarded, Event, Revealed


def _roll_in_a_great_die(do: Do) -> None:
    great = do.spot("character").where(lambda each: each.points >= 18)
    do.roll(do.choose(great.dice.other_than(*do.my_dice)))


def _play_in_response(do: Do, threat: Event) -> None:
    if do.may(do.playable([do.this], free=True)):
        threat.counts_as_done = True
        do.play(do.this, free=True)


anticipation = card(
    "SA 103",
    "Roll in a die of your character worth 18 points or more. You may play it for free before "
    "an opponent's effect reveals or discards it from your hand.",
    on_play(_roll_in_a_great_die),
    works_from(before(Revealed, when.this_card, when.opponents_effect)(_play_in_response), "hand"),
    works_from(before(Discarded, when.this_card, when.opponents_effect)(_play_in_response), "hand"),
)
