"""Events of the game's course: setup, rounds, turns, the battlefield and the end."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from destiny_engine.core import placing
from destiny_engine.core.events.base import Event
from destiny_engine.core.state import Card, Player
from destiny_engine.terms import Phase

if TYPE_CHECKING:
    from destiny_engine.core.actions import Move


@dataclass(eq=False)
class Note(Event):
    """Core only. Something for the log that no ability can respond to."""

    text: str
    cites: str

    def __str__(self) -> str:
        return self.text


@dataclass(eq=False)
class PlayerEvent(Event):
    """Core only. The base of the events that happen to one player."""

    player: Player
    """The player that it happens to."""


class AboutToSetUp(Event):
    """The moment ahead of the first step of setup. Only `before` hears it."""


class HandDrawn(PlayerEvent):
    """A player is about to shuffle and draw a starting hand."""

    rule = "setup.draw-five"
    story = "{e.player} takes a starting hand"
    told_first = True

    def apply(self) -> None:
        referee = self.game.referee(self.player)
        referee.shuffle()
        referee.draw(5)


class RollOff(Event):
    """In setup, the players roll to see who chooses the battlefield."""

    rule = "setup.roll-off"
    story = "the players roll for the battlefield"


@dataclass(eq=False)
class BattlefieldChosen(Event):
    """A battlefield is put into play, as one is in setup."""

    card: Card
    """That battlefield."""
    rule = "setup.owner-controls-battlefield"
    story = "{e.card} is the battlefield"

    def apply(self) -> None:
        placing.relocate(self.card, "play")
        self.game.battlefield, self.game.battlefield_controller = self.card, self.card.owner


class SetupEnded(Event):
    """Setup is over. "After setup" abilities respond to this."""

    rule = "setup.after-setup-abilities"
    story = "setup ends"


class Boundary(Event):
    """A moment at which lasting effects can expire."""


@dataclass(eq=False)
class PhaseBegan(Boundary):
    """The action phase or the upkeep phase begins."""

    phase: Phase
    """The phase that begins."""
    rule = "rounds.two-phases"
    story = "the {e.phase} phase begins"
    mechanic = "rounds"

    def apply(self) -> None:
        self.game.phase = self.phase


@dataclass(eq=False)
class PhaseEnded(Boundary):
    """The action phase or the upkeep phase ends."""

    phase: Phase
    """The phase that ends."""
    rule = "rounds.two-phases"
    story = "the {e.phase} phase ends"


class RoundEnded(Boundary):
    """The round ends, after its upkeep phase."""

    rule = "rounds.two-phases"
    story = "round {e.game.round} ends"


class TurnEnded(Boundary, PlayerEvent):
    """A player's turn ends, after any extra actions."""

    rule = "action-phase.alternate"
    story = "{e.player}'s turn ends"


class AboutToAct(PlayerEvent):
    """The window before a player says which action they take. Only `before` hears it."""


@dataclass(eq=False)
class Acted(Boundary):
    """One of the six actions. It happens once the action is over, or is forbidden beforehand."""

    move: Move
    """The action, such as a `PlayCard`."""
    extra: bool
    """Whether it is an extra action."""
    rule = "actions.six-kinds"
    story = "{e.move.player}'s action is over"


@dataclass(eq=False)
class ActionUsed(Event):
    """An action or power action on a card is used, ahead of its effect."""

    card: Card
    """The card that has it."""
    rule = "card-action.follow-text"
    story = "{e.by.you} uses {e.card}"
    is_result = False


class PowerActionUsed(ActionUsed):
    """A power action is used up for the round, ahead of its effect."""

    rule = "power-action.once-per-round"
    story = "{e.by.you} uses up the power action on {e.card} for the round"
    is_result = True


@dataclass(eq=False)
class KeywordTriggered(Event):
    """A keyword's ability is about to resolve. Only `instead` and `before` hear it."""

    card: Card
    """The card that has the keyword. `when.by_keyword` tells which it is."""


@dataclass(frozen=True)
class ExtraAction:
    player: Player
    afterwards: Callable[[], object] | None = None
    """What is delayed until it has been taken or declined."""
    despite_claim: bool = False


@dataclass(eq=False)
class ActionGained(Event):
    """A player gains an extra action."""

    extra: ExtraAction
    """The action. `extra.player` is the player who gets it."""
    rule = "extra-actions.use-or-lose"
    story = "{e.extra.player} gains an extra action"
    mechanic = "extra-actions"

    def apply(self) -> None:
        self.game.extra_actions.append(self.extra)


class EffectLeft(Event):
    """Core only. A lasting or delayed effect is created, a result even before it does anything."""

    rule = "effects.duration"
    story = "{e.by} leaves an effect behind"


class PhaseCutShort(Event):
    """An effect ends the action phase early."""

    rule = "rounds.two-phases"
    story = "the action phase is cut short"

    def possible(self) -> bool:
        return self.game.phase == "action"

    def apply(self) -> None:
        self.game.phase_is_over = True


class Claimed(PlayerEvent):
    """A player claims the battlefield, whether or not they control it already."""

    rule = "claim.auto-pass"
    story = "{e.player} claims the battlefield"
    mechanic = "battlefield"

    def apply(self) -> None:
        self.player.has_claimed = True
        self.game.claims += 1


@dataclass(eq=False)
class BattlefieldTaken(PlayerEvent):
    """The battlefield passes to a player who did not control it."""

    by_claiming: bool = False
    """Whether a claim did it, and not an effect."""
    rule = "taking-battlefield.control-changes"
    story = "{e.player} takes control of the battlefield"
    mechanic = "battlefield"

    def possible(self) -> bool:
        return bool(self.game.battlefield) and self.game.battlefield_controller is not self.player

    def apply(self) -> None:
        assert self.game.battlefield
        self.game.battlefield.controller = self.game.battlefield_controller = self.player
        self.game.rearranged()


class BattlefieldSwitched(BattlefieldChosen):
    """The battlefield is set aside for another. Control stays where it is."""

    rule = "setup.set-aside-battlefield"
    mechanic = "battlefield"

    def apply(self) -> None:
        old = self.game.battlefield
        assert old
        controller = old.controller
        placing.relocate(old, "set-aside")
        placing.relocate(self.card, "play")
        self.game.battlefield, self.card.controller = self.card, controller
