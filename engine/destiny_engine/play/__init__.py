"""Playing a game from a program or by touch, one decision at a time. See docs/playing.md."""

from destiny_engine.core.decisions import Refusal
from destiny_engine.decks.deck import Deck
from destiny_engine.play.match import Match
from destiny_engine.play.values import Decision, Happening, Option, Refused

__all__ = ["Decision", "Deck", "Happening", "Match", "Option", "Refusal", "Refused"]
