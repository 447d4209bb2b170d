"""Playing seeded random games from setup to the end."""

import time
import traceback
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from random import Random

from destiny_engine.core.abilities import Restriction
from destiny_engine.core.actions import Move, PlayCard, Reroll
from destiny_engine.core.decisions import Refusal
from destiny_engine.core.events import Event
from destiny_engine.core.flow import turns
from destiny_engine.core.game import Game
from destiny_engine.decks.deck import Deck
from destiny_engine.editions import editions, newest
from destiny_engine.simulation import invariants
from destiny_engine.simulation.chance import RandomDecider
from destiny_engine.simulation.lists import game_between, new_game
from destiny_engine.terms import GameFormat

MOST_ACTIONS = 20_000
"""A game that lasts longer is taken never to end."""
_UNDO_RATE = 0.03
"""How often undoing is tried. It copies the whole game, which costs as much as several actions."""
_EAGERNESS = 0.8
"""Short of 1, or an event that returns to hand for nothing would be played for ever."""


@dataclass(frozen=True)
class Setting:
    edition: str
    format: GameFormat
    players: int


@dataclass
class Outcome:
    seed: int
    actions: int = 0
    fault: str | None = None
    played: set[str] = field(default_factory=set)
    """First printings of the cards that were played or were in play."""
    cpu_seconds: float = 0


def settings() -> list[Setting]:
    """What the seeds cycle through. The newest edition has most of the cards, so most games."""
    duels = [Setting(name, "duel", 2) for name in editions()]
    brawls = [Setting(name, "free-for-all", 3) for name in editions()]
    latest = newest().name
    extra = [Setting(latest, "free-for-all", 4), Setting(latest, "alliances", 4)]
    return [*duels * 4, *[Setting(latest, "duel", 2)] * 14, *brawls, *extra]


def setting_for(seed: int) -> Setting:
    every = settings()
    return every[seed % len(every)]


def pairing(seed: int, lists: int) -> tuple[int, int]:
    """Which two lists a seed plays. As many seeds in a row as there are lists use them all."""
    return seed % lists, Random(seed).randrange(lists)


class _Fault(Exception):
    pass


def play(
    seed: int,
    decks: Sequence[Deck] = (),
    *,
    check: bool = True,
    observer: Callable[[Event], None] | None = None,
) -> Outcome:
    """One game, between `decks` if given. The seed decides the rest, invariants checked or not."""
    outcome, started = Outcome(seed), time.process_time()
    setting, random = setting_for(seed), Random(seed)
    try:
        game = (
            game_between(decks, random)
            if decks
            else new_game(setting.edition, setting.format, setting.players, random)
        )
        game.clock.observer = observer
        _play_out(game, outcome, random, Random(~seed) if check else None)
    except _Fault as fault:
        outcome.fault = str(fault)
    except Refusal as refusal:
        outcome.fault = f"a listed move was refused: {refusal}"
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)[-3:]
        outcome.fault = f"{error!r} in {' > '.join(f'{f.name}:{f.lineno}' for f in frames)}"
    outcome.cpu_seconds = time.process_time() - started
    return outcome


def _play_out(game: Game, outcome: Outcome, random: Random, prober: Random | None) -> None:
    # Some plots do all their work during setup, and are gone by the first action.
    outcome.played.update([card.facts.original for card in game.in_play])
    turns.start(game)
    while not game.winners:
        if outcome.actions >= MOST_ACTIONS:
            raise _Fault("the game does not end")
        turns.open_window(game)
        if game.winners:
            break
        outcome.played.update([card.facts.original for card in game.in_play])
        moves = turns.legal_moves(game)
        if prober:
            _try_illegal_moves(game, moves, prober)
        move = _choose(moves, random)
        if isinstance(move, PlayCard):
            outcome.played.add(move.card.facts.original)
        turns.make(move)
        outcome.actions += 1
        if prober:
            _demand(invariants.broken(game))


def _try_illegal_moves(game: Game, listed: list[Move], prober: Random) -> None:
    """These tries are no part of the game, so they neither draw on its seed nor show in its log."""
    decider, observer = game.decider, game.clock.observer
    game.decider, game.clock.observer = RandomDecider(prober), None
    _demand(invariants.try_unlisted_move(game, listed, prober))
    if prober.random() < _UNDO_RATE:
        _demand(invariants.try_half_legal_move(listed))
    game.decider, game.clock.observer = decider, observer


def _choose(moves: list[Move], random: Random) -> Move:
    # Some "play only if" conditions are met so seldom that the chance must be taken.
    fleeting = [move for move in moves if _is_restricted_play(move)]
    if fleeting and random.random() < _EAGERNESS:
        return random.choice(fleeting)
    # Every card in hand offers a reroll. Left at that, they would crowd out the other moves.
    move = random.choice(moves)
    return random.choice(moves) if isinstance(move, Reroll) else move


def _is_restricted_play(move: Move) -> bool:
    if not isinstance(move, PlayCard) or move.card.type != "event":
        return False
    return bool(move.card.game.effects.text(move.card.facts).of_kind(Restriction))


def _demand(faults: Iterable[str]) -> None:
    for fault in faults:
        raise _Fault(fault)
