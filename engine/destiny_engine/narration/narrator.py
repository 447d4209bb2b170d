"""Puts the narrating parts in place of a game's own."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from destiny_engine.core.game import Game
from destiny_engine.core.witness import witness
from destiny_engine.narration.clock import NarratedClock
from destiny_engine.narration.decider import NarratedDecider
from destiny_engine.narration.lines import Line
from destiny_engine.narration.teller import Teller
from destiny_engine.narration.witness import NarratedWitness


@contextmanager
def narrating(game: Game, hear: Callable[[Line], None]) -> Iterator[None]:
    """Hand `hear` each line of the moves made inside the block. The queue must be empty."""
    teller = Teller(game, hear)
    clock, decider = game.clock, game.decider
    game.clock, game.decider = NarratedClock(teller), NarratedDecider(decider, teller)
    game.happen = game.clock.happen
    token = witness.set(NarratedWitness(teller))
    try:
        yield
    finally:
        witness.reset(token)
        game.clock, game.decider, game.happen = clock, decider, clock.happen
