"""Feeds a move the options chosen so far, and stops it at the first decision still open."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from destiny_engine.play.values import Decision

Value = TypeVar("Value")


class Paused(Exception):
    """Card code cannot be suspended, so a move is abandoned here and later made again."""

    def __init__(self, decision: Decision) -> None:
        self.decision = decision


class Chooser:
    def __init__(self, numbers: Iterable[int]) -> None:
        self._numbers = iter(numbers)

    def ask(self, values: Sequence[Value], decision: Callable[[], Decision]) -> Value:
        """`decision` has an option for each value. It is put into words only if it is open."""
        number = next(self._numbers, None)
        if number is None:
            raise Paused(decision())
        return values[number]

    def ask_unless_forced(self, values: Sequence[Value], decision: Callable[[], Decision]) -> Value:
        return values[0] if len(values) == 1 else self.ask(values, decision)
