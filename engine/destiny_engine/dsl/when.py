"""Common trigger conditions, and common ends for lasting effects."""

from collections.abc import Callable
from itertools import takewhile
from math import inf
from typing import Protocol

from destiny_engine.core.abilities import E
from destiny_engine.core.do import Do
from destiny_engine.core.events import (
    Activated,
    Boundary,
    Dealt,
    Defeated,
    DieEvent,
    Event,
    PhaseBegan,
    PhaseEnded,
    Piloted,
    Played,
    Relocated,
    Removed,
    Resolved,
    Rolled,
    RoundEnded,
    Taken,
    TurnEnded,
)
from destiny_engine.core.state import Card, Player
from destiny_engine.facts import DAMAGE, Keyword, Side, Symbol, Trait


class _AboutCard(Protocol):
    @property
    def card(self) -> Card: ...


class _AboutPlayer(Protocol):
    @property
    def player(self) -> Player: ...


# What it happens to


def this_card(do: Do, event: _AboutCard) -> bool:
    """It happens to this card."""
    return event.card is do.this


def attached_character(do: Do, event: _AboutCard) -> bool:
    """It happens to this card's host, which is a character in play."""
    return event.card is do.host and event.card.is_character


def opposing_character(do: Do, defeat: Defeated) -> bool:
    """The defeated character was an opponent's."""
    return do.you.opposes(defeat.controller)


def about_you(do: Do, event: _AboutPlayer) -> bool:
    """The event's `player` is you, whoever caused it."""
    return event.player is do.you


def about_opponent(do: Do, event: _AboutPlayer) -> bool:
    """The event's `player` is an opponent, whoever caused it."""
    return do.you.opposes(event.player)


def this_die(do: Do, event: DieEvent) -> bool:
    """A die that is added as a modifier is resolved too, so it counts.

    An elite card can have two dice in one resolution: `Condition.each_die` fires for both.
    """
    dice = event.dice if isinstance(event, Resolved) else [event.die]
    return any(die.card is do.this for die in dice)


def this_die_showing(test: Callable[[Side], object]) -> Callable[[Do, Resolved], bool]:
    """`this_die` for a resolution, testing this die's own side and not that of a die beside it."""
    return lambda do, way: any(
        die.card is do.this and test(side) for die, side in zip(way.dice, way.sides, strict=True)
    )


def this_die_for_damage(do: Do, way: Resolved) -> bool:
    """`this_die`, resolved as any kind of damage."""
    return this_die(do, way) and way.symbol in DAMAGE


def this_die_rolls(*symbols: Symbol) -> Callable[[Do, Rolled], bool]:
    """This card's die comes up one of these symbols, in a roll or a reroll."""
    return lambda do, roll: roll.die.card is do.this and roll.die.symbol in symbols


def your_die_rolls(*symbols: Symbol) -> Callable[[Do, Rolled], bool]:
    """A die in your pool comes up one of these symbols, whoever rolls or rerolls it."""
    return lambda do, roll: roll.pool is do.you and roll.die.symbol in symbols


def from_this_die(do: Do, damage: Dealt | Taken) -> bool:
    """The damage comes from this card's die, alone or as a modifier."""
    return damage.resolution is not None and this_die(do, damage.resolution)


def attached_characters_die(do: Do, event: DieEvent) -> bool:
    """It happens to a character die of the character that this card is attached to."""
    dice = event.dice if isinstance(event, Resolved) else [event.die]
    return any(die.character and die.character is do.host for die in dice)


def attached_card(do: Do, event: _AboutCard) -> bool:
    """It happens to this card's host, of whatever type."""
    return event.card is do.host


def this_pilots(do: Do, piloting: Piloted) -> bool:
    """This character begins piloting a vehicle."""
    return piloting.pilot is do.this


def your_character_die(do: Do, removal: Removed) -> bool:
    """The die is a character die, and is removed from your pool."""
    return removal.pool is do.you and removal.die.has("character")


def from_opponents_hand(do: Do, event: Relocated) -> bool:
    """The card leaves an opponent's hand, whoever causes it."""
    return event.origin == "hand" and do.you.opposes(event.holder)


# Who or what does it


def by_you(do: Do, event: Event) -> bool:
    """You do it, even if an opponent's effect forces you to."""
    return event.actor is do.you


def by_opponent(do: Do, event: Event) -> bool:
    """An opponent does it, even if your effect forces them to."""
    return do.you.opposes(event.actor)


def opponents_effect(do: Do, event: Event) -> bool:
    """It comes from an opponent's card or die, whoever carries it out."""
    return do.you.opposes(event.author)


def card_effect(do: Do, event: Event) -> bool:
    """It comes from any player's card. Dice, their specials included, are not card effects."""
    return event.by.cause == "card"


def die_or_card_effect(do: Do, event: Event) -> bool:
    """It comes from any player's card or die, and not from a basic action or the rules."""
    return event.author is not None


def by_keyword(keyword: Keyword) -> Callable[[Do, Event], bool]:
    """It comes from this keyword's ability, on the card that is `event.by.this`."""
    return lambda do, event: event.by.keyword == keyword


def opponent_activates(*traits: Trait) -> Callable[[Do, Activated], bool]:
    """An opponent activates a card that has all these traits."""
    return lambda do, activation: by_opponent(do, activation) and activation.card.has(*traits)


# What you do


def you_activate_this(do: Do, activation: Activated) -> bool:
    """You activate this card."""
    return this_card(do, activation) and by_you(do, activation)


def you_activate_attached(do: Do, activation: Activated) -> bool:
    """You activate the character that this card is attached to."""
    return attached_character(do, activation) and by_you(do, activation)


def you_activate(*traits: Trait) -> Callable[[Do, Activated], bool]:
    """You activate a card that has all these traits."""
    return lambda do, activation: by_you(do, activation) and activation.card.has(*traits)


def you_play_this(do: Do, play: Played) -> bool:
    """This card is played, by anyone: on an ally's character it has changed hands by now."""
    return this_card(do, play)


def you_play(*traits: Trait) -> Callable[[Do, Played], bool]:
    """You play a card that has all these traits."""
    return lambda do, play: by_you(do, play) and play.card.has(*traits)


def you_play_odd_cost(do: Do, play: Played) -> bool:
    """You play a card whose cost is odd, whatever you paid for it."""
    return by_you(do, play) and play.base_cost % 2 == 1


def you_damage_your_character(do: Do, hit: Dealt) -> bool:
    """You deal damage to a character of yours, as with Guardian or the cost on a die."""
    return by_you(do, hit) and hit.card.controller is do.you and hit.card.is_character


def you_play_on_this(*traits: Trait) -> Callable[[Do, Played], bool]:
    """You play a card that has all these traits on this card."""
    return lambda do, play: play.host is do.this and by_you(do, play) and play.card.has(*traits)


def you_resolve(symbol: Symbol) -> Callable[[Do, Resolved], bool]:
    """You resolve a die as this symbol."""
    return lambda do, way: by_you(do, way) and way.symbol == symbol


# When it happens


def action_phase(do: Do, event: PhaseBegan | PhaseEnded) -> bool:
    """The phase that begins or ends is the action phase."""
    return event.phase == "action"


def upkeep_phase(do: Do, event: PhaseBegan | PhaseEnded) -> bool:
    """The phase that begins or ends is the upkeep phase."""
    return event.phase == "upkeep"


def during_action_phase(do: Do, _: Event) -> bool:
    """It happens at any time in the action phase."""
    return do.phase == "action"


def first_each_round(test: Callable[[Do, E], object]) -> Callable[[Do, E], bool]:
    """The event passes `test`, and no earlier one of its kind this round does."""

    def first(do: Do, event: E) -> bool:
        earlier = takewhile(lambda other: other is not event, do.history(type(event)))
        return bool(test(do, event)) and not any(test(do, other) for other in earlier)

    return first


# Ends for lasting effects


def end_of_turn(moment: Boundary) -> bool:
    """For `until`: this turn ends or, outside any turn, this phase."""
    return isinstance(moment, TurnEnded | PhaseEnded)


def end_of_phase(moment: Boundary) -> bool:
    """For `until`: this phase ends."""
    return isinstance(moment, PhaseEnded)


def end_of_round(moment: Boundary) -> bool:
    """For `until`: this round ends."""
    return isinstance(moment, RoundEnded)


class NextTurn:
    """A player's next turn this round, or next `count`, for an effect that holds only then."""

    def __init__(self, do: Do, player: Player, count: float = 1) -> None:
        self._game, self._player, self._turns_before = do.game, player, len(do.game.turns)
        self._count = count

    def __str__(self) -> str:
        turns = {1: "next turn", inf: "turns"}.get(self._count, f"next {self._count} turns")
        return f"{self._player}'s {turns} this round"

    def is_now(self, *_: object) -> bool:
        """A condition for any ability: that turn is being taken."""
        return self._game.turn is self._player and len(self._game.turns) > self._turns_before

    def is_over(self, moment: Boundary) -> bool:
        """For `until`: that turn ends, or the round ends without it."""
        if not (isinstance(moment, TurnEnded) and self.is_now()):
            return end_of_round(moment)
        return self._game.turns[self._turns_before + 1 :].count(self._player) + 1 >= self._count
