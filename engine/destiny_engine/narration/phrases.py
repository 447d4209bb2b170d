"""An event as a thing that can be waited for, forbidden or replaced, and what it is about."""

from collections.abc import Sequence

from destiny_engine.core import events as ev
from destiny_engine.core.context import Context
from destiny_engine.core.events import Event
from destiny_engine.core.state import Card, Die
from destiny_engine.narration.names import Names, joined

_PHRASES: dict[type[Event], tuple[str, str]] = {
    ev.AboutToAct: ("action", "{e.player}'s next action"),
    ev.AboutToSetUp: ("setup", "setup"),
    ev.Acted: ("action", "{e.move.player}'s action"),
    ev.ActionGained: ("action", "an extra action for {e.extra.player}"),
    ev.ActionUsed: ("action", "the use of {e.card}"),
    ev.Activated: ("activation", "the activation of {e.card}"),
    ev.BattlefieldChosen: ("choice", "the choice of {e.card} as the battlefield"),
    ev.BattlefieldTaken: ("control", "{e.player}'s taking of the battlefield"),
    ev.CardResolved: ("resolution", "the resolution of {e.play.card}"),
    ev.Claimed: ("claim", "{e.player}'s claim"),
    ev.ControlTaken: ("control", "{e.player}'s taking of {e.card}"),
    ev.Dealt: ("damage", "the dealing of {e.amount} damage to {e.card}"),
    ev.Declared: ("play", "the declaring of {e.play.card}"),
    ev.Defeated: ("defeat", "the defeat of {e.card}"),
    ev.Discarded: ("discard", "the discard of {e.card}"),
    ev.Drawn: ("draw", "the drawing of {e.card}"),
    ev.EnteredPlay: ("entry", "the entry of {e.card} into play"),
    ev.Exhausted: ("exhausting", "the exhausting of {e.card}"),
    ev.Flipped: ("flip", "the flipping of {e.card}"),
    ev.Gained: ("gain", "{e.player}'s gain of {e.resources}"),
    ev.HandDrawn: ("draw", "{e.player}'s starting hand"),
    ev.Healed: ("healing", "the healing of {e.card}"),
    ev.Held: ("placing", "the placing of {e.die} on {e.holder}"),
    ev.IndirectDealt: ("damage", "the dealing of {e.amount} indirect damage to {e.player}"),
    ev.KeywordTriggered: ("keyword", "{e.by}"),
    ev.Lost: ("loss", "{e.player}'s loss of {e.resources}"),
    ev.Moved: ("move", "the move of {e.card} to {e.host}"),
    ev.PhaseBegan: ("phase", "the start of the {e.phase} phase"),
    ev.PhaseCutShort: ("phase", "the early end of the action phase"),
    ev.PhaseEnded: ("phase", "the end of the {e.phase} phase"),
    ev.Piloted: ("piloting", "the piloting of {e.card}"),
    ev.Placed: ("placing", "the placing of {e.die} in a pool"),
    ev.Played: ("play", "the play of {e.card}"),
    ev.Readied: ("readying", "the readying of {e.card}"),
    ev.Relocated: ("move", "the move of {e.card} out of {origin}"),
    ev.Removed: ("removal", "the removal of {e.die}"),
    ev.Resolved: ("resolution", "the resolution of {e.die}"),
    ev.Returned: ("return", "the return of {e.die} to its card"),
    ev.Revealed: ("reveal", "the revealing of {e.card}"),
    ev.RollOff: ("roll", "the roll for the battlefield"),
    ev.Rolled: ("roll", "the roll of {e.die}"),
    ev.RoundEnded: ("round", "the end of the round"),
    ev.Seen: ("look", "the look at {e.card}"),
    ev.SetupEnded: ("setup", "the end of setup"),
    ev.ShieldsGained: ("shield", "the gain of {e.shields} by {e.card}"),
    ev.ShieldsRemoved: ("shield loss", "the loss of {e.shields} by {e.card}"),
    ev.Shuffled: ("shuffle", "the shuffling of {e.player}'s deck"),
    ev.Spent: ("spending", "{e.player}'s spending of {e.resources}"),
    ev.Taken: ("damage", "the taking of damage by {e.card}"),
    ev.TokensChanged: ("tokens", "the change to the tokens on {e.card}"),
    ev.TurnEnded: ("turn", "the end of {e.player}'s turn"),
    ev.Turned: ("turning", "the turning of {e.die}"),
    ev.TypeChanged: ("change", "the change of {e.card} to another type"),
    ev.CardEvent: ("change", "the change to {e.card}"),
    ev.DieEvent: ("change", "the change to {e.die}"),
    Event: ("effect", "the effect of {e.by}"),
}
"""For each kind of event, one word for it and a phrase."""
_MOST_NAMED = 2


def _entry(of: type[Event]) -> tuple[str, str]:
    return next(_PHRASES[kind] for kind in of.__mro__ if kind in _PHRASES)


def word(kind: type[Event]) -> str:
    return _entry(kind)[0]


def phrase(names: Names, *events: Event) -> str:
    """Such as "the defeat of Rey"."""
    phrases = [names.format(_entry(type(each))[1], e=each, origin=origin(each)) for each in events]
    if len(phrases) > _MOST_NAMED:
        phrases[1:] = [f"{len(phrases) - 1} more like it"]
    return joined(phrases)


def origin(event: Event) -> str:
    """Where a card comes from."""
    if not isinstance(event, ev.Relocated):
        return ""
    return {
        "hand": f"{event.holder}'s hand",
        "deck": f"{event.holder}'s deck",
        "discard": f"{event.holder}'s discard pile",
        "set-aside": "the set-aside zone",
        "queue": "the queue",
        "under": "its stack",
        "outside": "the cards outside the game",
        "play": "play",
    }[event.origin]


def source_of(do: Context) -> Card | Die | None:
    return do.die or do.source


def parties(event: Event) -> tuple[Card | Die | None, Sequence[object]]:
    """What acts in an event, and what is acted on."""
    match event:
        case ev.Played():
            return event.card, [event.host]
        case ev.CardResolved() | ev.Declared():
            return event.play.card, []
        case ev.Resolved():
            return event.die, event.modifiers
        case ev.Activated() | ev.ActionUsed() if not event.by.source:
            return event.card, []
    return source_of(event.by), [getattr(event, f, None) for f in ("card", "die", "host", "holder")]


def subjects(events: Sequence[Event]) -> list[object]:
    """What these events would happen to."""
    plays = [getattr(event, "play", event) for event in events]
    return [getattr(each, "die", None) or getattr(each, "card", None) for each in plays]


def ids(things: Sequence[object]) -> list[str]:
    return list(dict.fromkeys(each.id for each in things if isinstance(each, Card | Die)))
