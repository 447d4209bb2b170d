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
    """The card that is played."""
    host: Card | None = None
    """The card that it is played on."""
    replacing: Card | None = None
    """The upgrade that is discarded to decrease its cost."""
    discount: int = 0
    """How much this play's cost is decreased, besides by ongoing abilities and replacing."""
    free: bool = False
    """Whether it is played for free."""
    renewed: bool = False
    """Whether it is played from the discard pile with Renew."""
    ambush: bool = False
    """Whether it is played with Ambush. The card's own keyword shows here once it resolves."""
    cost: int = 0
    """What was paid, once it has been."""
    origin: Zone = field(init=False)
    """The zone that it is played from."""
    was_detected: bool = field(init=False)
    """Whether it was a detected card in a hand."""
    last_in_hand: bool = field(default=False, init=False)
    """Whether playing it left the hand that it came from empty."""
    rule = "play-card.pay-then-resolve"
    story = "{e.player} plays {e.card}"
    mechanic = "playing"

    def __post_init__(self) -> None:
        self.origin, self.was_detected = self.card.zone, self.card.detected
        # A cost of X can change as the card enters play.
        self._card_cost = self.by.game.effects.cost(self.card, self.by.you)

    @property
    def player(self) -> Player:
        """The player who plays it."""
        return self.by.you

    @property
    def base_cost(self) -> int:
        """The card's cost ahead of any change: what is printed, or its Renew cost if renewed."""
        return self.card.keywords["renew"] if self.renewed else self._card_cost


@dataclass(eq=False)
class Declared(Event):
    """The intent to play a card, ahead of the check that it can be paid for."""

    play: Played
    """The play that is intended."""
    rule = "actions.declare-first"
    story = "{e.by.you} shows {e.play.card}"
    mechanic = "playing"
    is_result = False


@dataclass(eq=False)
class CardResolved(Event):
    """A card of any type has been paid for, and is about to resolve. Cancelled, it is discarded."""

    play: Played
    """The play of that card."""
    rule = "play-card.pay-then-resolve"
    story = "{e.play.card} resolves"
    is_result = False


class EventResolved(CardResolved):
    """An event's effects are about to be carried out."""

    rule = "events.resolve-then-discard"
