"""Feeds a move the options chosen so far, and stops it at the first decision still open."""

from collections.abc import Callable, Sequence
from typing import TypeVar, cast

from destiny_engine.play.values import Decision

Value = TypeVar("Value")
Memory = dict[object, object]
"""What the searches of one move have found."""


class Paused(Exception):
    """Card code cannot be suspended, so a move is abandoned here and later made again."""

    def __init__(self, decision: Decision) -> None:
        self.decision = decision


class Chooser:
    def __init__(self, numbers: Sequence[int], memory: Memory) -> None:
        self._numbers, self._memory = tuple(numbers), memory
        self._asked = self._recalled = 0

    def recall(self, search: Callable[[], Value]) -> Value:
        """Search once, however often the move is made again. The result must be plain data."""
        self._recalled += 1
        key = self._numbers[: self._asked], self._recalled
        if key not in self._memory:
            self._memory[key] = search()
        return cast(Value, self._memory[key])

    def ask(self, values: Sequence[Value], decision: Callable[[], Decision]) -> Value:
        """`decision` has an option for each value. It is put into words only if it is open."""
        if self._asked == len(self._numbers):
            raise Paused(decision())
        self._asked += 1
        return values[self._numbers[self._asked - 1]]

    def ask_unless_forced(self, values: Sequence[Value], decision: Callable[[], Decision]) -> Value:
        return values[0] if len(values) == 1 else self.ask(values, decision)
