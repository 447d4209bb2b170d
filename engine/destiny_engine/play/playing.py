"""Making one move of a game with the options chosen for it."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext

from destiny_engine.core import actions
from destiny_engine.core.flow import turns
from destiny_engine.narration.lines import Line
from destiny_engine.narration.narrator import narrating
from destiny_engine.play import moves
from destiny_engine.play.decider import StepwiseDecider
from destiny_engine.play.record import DicePart
from destiny_engine.play.values import Decision, Option
from destiny_engine.play.wording import Wording, told_apart
from destiny_engine.protocol.listing import legal
from destiny_engine.protocol.messages import Move

_ACT = Option("Take an action", "act")


class Playing:
    """`make` raises `Paused` at an open decision, and leaves the game as it stands there."""

    def __init__(self, decider: StepwiseDecider, hear: Callable[[Line], None] | None) -> None:
        self._game, self._decider, self._hear = decider.game, decider, hear
        self._game.decider = decider

    def make(self) -> Move:
        game, record = self._game, self._decider.record
        if game.phase == "setup":
            with self._telling():
                turns.start(game)
            return {"kind": "set-up", "player": None, "answers": record.answers(None, [])[1]}
        if turns.has_window(game):
            return self._make_after_window()
        return self._finish(self._choose(legal(game)), turns.make)

    def _make_after_window(self) -> Move:
        """A player says that they will act, uses what comes before that, and then says how."""
        game = self._game
        *possible, idle = legal(game)

        def decision() -> Decision:
            return self._decision([_ACT, moves.option_for(Wording(game), [idle])])

        if not self._decider.chooser.ask([True, False], decision):
            return self._finish(idle, turns.make)
        before = game.snapshot()
        with self._telling():
            turns.begin(game, is_action=True)
        if game.winners:
            # The protocol has no move without an action, though this one is never taken.
            return self._finish(next(iter(possible), actions.Claim(idle.player)), turns.finish)
        if listed := legal(game)[:-1]:
            return self._finish(self._choose(listed), turns.finish)
        # An action that cannot be taken is reversed, with all that came before it.
        game.restore(before)
        self._decider.record.forget()
        return self._finish(idle, turns.make)

    def _choose(self, listed: list[actions.Move]) -> actions.Move:
        groups = moves.distinct(listed)

        def decision() -> Decision:
            words = Wording(self._game)
            return self._decision([moves.option_for(words, group) for group in groups])

        return self._decider.chooser.ask(groups, decision)[0]

    def _decision(self, options: list[Option]) -> Decision:
        player = self._game.player_to_act
        extra = " with the extra action" if self._game.extra_actions else ""
        return Decision("move", player.id, f"What does {player} do{extra}?", told_apart(options))

    def _finish(self, move: actions.Move, make: Callable[[actions.Move], None]) -> Move:
        record, written = self._decider.record, moves.written(move)
        if isinstance(move, actions.ResolveDice):
            record.parts.append(DicePart.of(move.parts[0]))
        with self._telling():
            make(move)
        moves.complete(written, record)
        return written

    def _telling(self) -> AbstractContextManager[None]:
        return narrating(self._game, self._hear) if self._hear else nullcontext()
