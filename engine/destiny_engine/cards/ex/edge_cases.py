"""Made-up cards of every type, for moments and effects that no real card reaches."""

from destiny_engine.cards import when
from destiny_engine.cards.kit import action, after, before, card, on_play
from destiny_engine.core.abilities import Silence
from destiny_engine.core.do import Do
from destiny_engine.core.events import (
    Activated,
    Dealt,
    PhaseBegan,
    PhaseEnded,
    Played,
    Readied,
    ShieldsGained,
    TurnEnded,
)


@card("EX 80", "For the rest of the round, gain 1 resource after each of your turns ends.")
@on_play
def example_stipend(do: Do) -> None:
    pay = after(TurnEnded, when.about_you)(lambda do, _: do.gain(1))
    do.lasting(pay, until=when.end_of_round)


@card("EX 81", "Action: take control of a support.")
@action
def example_requisition(do: Do) -> None:
    do.take_control(do.choose(do.cards.that("support")))


@card("EX 82", "Before a character is dealt damage, you may exhaust this to defeat it.")
@before(Dealt, lambda do, hit: hit.card.is_character)
def example_trapdoor(do: Do, hit: Dealt) -> None:
    if do.may_exhaust():
        do.defeat(hit.card)


@card(
    "EX 83", "After you play an upgrade, move it to another character of yours to gain 1 resource."
)
@after(Played, when.you_play("upgrade"))
def example_courier(do: Do, play: Played) -> None:
    if do.move(play.card, do.choose(do.my_characters.other_than(play.host))):
        do.gain(1)


@card("EX 84", "After a character of yours gains 1 or more shields, gain 1 resource.")
@after(ShieldsGained, lambda do, gain: gain.card in do.my_characters)
def example_dynamo(do: Do, _: ShieldsGained) -> None:
    do.gain(1)


@card("EX 85", "After a card is activated, it loses all but its specials for the round.")
@after(Activated)
def example_hush(do: Do, activation: Activated) -> None:
    do.lasting(Silence(lambda _: [activation.card]), until=when.end_of_round)


@card("EX 86", "After a character of yours is readied, draw a card.")
@after(Readied, lambda do, event: event.card in do.my_characters)
def example_reveille(do: Do, _: Readied) -> None:
    do.draw()


@card("EX 87", "Before the upkeep phase ends, heal 2 damage from each of your characters.")
@before(PhaseEnded, when.upkeep_phase)
def example_infirmary(do: Do, _: PhaseEnded) -> None:
    do.heal(do.my_characters, 2)


@card("EX 88", "After the action phase begins, defeat a character of yours.")
@after(PhaseBegan, when.action_phase)
def example_omen(do: Do, _: PhaseBegan) -> None:
    do.defeat(do.choose(do.my_characters))


@card("EX 89", "After it is dealt damage, discard the top card of your deck to gain 1 resource.")
@after(Dealt, when.this_card)
def example_scrounger(do: Do, _: Dealt) -> None:
    if do.discard_top(1):
        do.gain(1)


@card("EX 90", "An opponent chooses 2 cards in their hand and discards them.")
@on_play
def example_shakedown(do: Do) -> None:
    opponent = do.acting(do.opponent())
    opponent.discard(opponent.choose_cards(opponent.hand, 2, 2))
