"""Playing on from a position when a function makes every decision, so no move is made twice."""

from collections.abc import Callable, Sequence
from random import Random

from destiny_engine.play.chooser import Chooser, Value
from destiny_engine.play.decider import StepwiseDecider
from destiny_engine.play.playing import Playing
from destiny_engine.play.positions import position_of
from destiny_engine.play.record import Record
from destiny_engine.play.values import Decision, Option
from destiny_engine.protocol.answers.decider import ScriptedDecider
from destiny_engine.protocol.messages import GameRequest, Move, Position
from destiny_engine.protocol.table import Table

Policy = Callable[[Decision], Option]


class Driver:
    def __init__(self, request: GameRequest) -> None:
        """The request's moves are not made."""
        self._game = Table(request, ScriptedDecider()).game

    @property
    def is_over(self) -> bool:
        return bool(self._game.winners)

    @property
    def player_to_act(self) -> int:
        return self._game.player_to_act.id

    def position(self) -> Position:
        return position_of(self._game)

    def make(self, policy: Policy) -> Move:
        """One move, with chance put to the policy too. Raises `Refusal` if it would never end."""
        decider = StepwiseDecider(self._game, _Asking(policy), Record(), Random(0), is_asked=True)
        return Playing(decider, None).make()


class _Asking(Chooser):
    def __init__(self, policy: Policy) -> None:
        super().__init__((), {})
        self._policy = policy

    def ask(self, values: Sequence[Value], decision: Callable[[], Decision]) -> Value:
        asked = decision()
        return values[asked.options.index(self._policy(asked))]
