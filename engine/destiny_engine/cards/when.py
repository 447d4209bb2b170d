"""Common trigger conditions, and common ends for lasting effects."""

from collections.abc import Callable
from itertools import takewhile
from typing import Protocol

from destiny_engine.core.abilities import E
from destiny_engine.core.do import Do
from destiny_engine.core.events import (
    Activated,
    Boundary,
    DieEvent,
    Event,
    PhaseBegan,
    PhaseEnded,
    Played,
    RoundEnded,
    TurnEnded,
)
from destiny_engine.core.state import Card


class _AboutCard(Protocol):
    @property
    def card(self) -> Card: ...


def this_card(do: Do, event: _AboutCard) -> bool:
    return event.card is do.this


def attached_character(do: Do, event: _AboutCard) -> bool:
    return event.card is do.host and event.card.is_character


def this_die(do: Do, event: DieEvent) -> bool:
    return event.die.card is do.this


def by_you(do: Do, event: Event) -> bool:
    return event.actor is do.you


def by_opponent(do: Do, event: Event) -> bool:
    return do.you.opposes(event.actor)


def opponents_effect(do: Do, event: Event) -> bool:
    """A card effect or a die's effect."""
    return do.you.opposes(event.author)


def card_effect(do: Do, event: Event) -> bool:
    """Dice, their specials included, are not card effects."""
    return event.by.cause == "card"


def you_activate_this(do: Do, event: Activated) -> bool:
    return event.card is do.this and event.actor is do.you


def you_activate_attached(do: Do, event: Activated) -> bool:
    return attached_character(do, event) and event.actor is do.you


def you_play_this(do: Do, event: Played) -> bool:
    return event.card is do.this


def action_phase(do: Do, event: PhaseBegan | PhaseEnded) -> bool:
    return event.phase == "action"


def upkeep_phase(do: Do, event: PhaseBegan | PhaseEnded) -> bool:
    return event.phase == "upkeep"


def first_each_round(test: Callable[[Do, E], object]) -> Callable[[Do, E], bool]:
    def first(do: Do, event: E) -> bool:
        earlier = takewhile(lambda other: other is not event, do.history(type(event)))
        return bool(test(do, event)) and not any(test(do, other) for other in earlier)

    return first


def end_of_turn(moment: Boundary) -> bool:
    return isinstance(moment, TurnEnded | PhaseEnded)


def end_of_phase(moment: Boundary) -> bool:
    return isinstance(moment, PhaseEnded)


def end_of_round(moment: Boundary) -> bool:
    return isinstance(moment, RoundEnded)
