"""The stages of playing a card."""

from __future__ import annotations

from dataclasses import dataclass, field

from destiny_engine.core.events.base import Event
from destiny_engine.core.state import Card, Player, Zone


@dataclass(eq=False)
class Played(Event):
    """A play and its terms.

    Before abilities resolve ahead of payment, and after abilities once the card has resolved.
    """

    card: Card
    host: Card | None = None
    replacing: Card | None = None
    discount: int = 0
    free: bool = False
    renewed: bool = False
    ambush: bool = False
    cost: int = 0
    """What was paid, once it has been."""
    origin: Zone = field(init=False)
    last_in_hand: bool = field(default=False, init=False)
    """Whether playing it left the hand that it came from empty."""
    rule = "play-card.pay-then-resolve"
    story = "{e.player} plays {e.card}"
    mechanic = "playing"

    def __post_init__(self) -> None:
        self.origin = self.card.zone

    @property
    def player(self) -> Player:
        return self.by.you


@dataclass(eq=False)
class Declared(Event):
    """The intent to play a card, ahead of the check that it can be paid for."""

    play: Played
    rule = "actions.declare-first"
    story = "{e.by.you} shows {e.play.card}"
    mechanic = "playing"
    is_result = False


@dataclass(eq=False)
class EventResolved(Event):
    """An event's effects are about to be carried out."""

    play: Played
    rule = "events.resolve-then-discard"
    story = "{e.play.card} resolves"
    is_result = False
