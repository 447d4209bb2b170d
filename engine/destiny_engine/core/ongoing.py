"""Working a stat out from the ongoing abilities that change it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, cast

from destiny_engine.core.abilities import Ongoing
from destiny_engine.core.decisions import TooHard
from destiny_engine.core.stats import Stat, Subject, Value

if TYPE_CHECKING:
    from destiny_engine.core.do import Do

InForce = tuple[Ongoing[Any, Any], "Do"]
"""An ongoing ability, with the context that it works in."""
MOST_QUESTIONS = 5000
"""Inner ones, for one outer one. Each ability that asks about all the others doubles them."""
_TANGLED = (
    "too many ongoing abilities depend on each other: "
    f"the engine gives up after {MOST_QUESTIONS:,} questions about one stat"
)


class StatSolver:
    """Applies abilities whose conditions may ask for stats in their turn.

    An ability is left out of whatever its own condition asks. So "your Jedi are leaders" sees a
    Jedi made by any other ability, whichever came first, and no question leads back to itself.
    """

    def __init__(self) -> None:
        self._applying: tuple[InForce, ...] = ()
        self._answers: dict[object, tuple[object, object]] = {}
        """For the inner questions of one outer one, the base value and the result. Without them,
        abilities that ask about each other would be tried in every order."""

    def solve(
        self, stat: Stat[Subject, Value], subject: Subject, base: Value, order: Sequence[InForce]
    ) -> Value:
        outer, value = self._applying, base
        if outer:
            question = stat, subject, frozenset(outer)
            if (known := self._answers.get(question)) and known[0] == base:
                return cast(Value, known[1])
        try:
            for each in order:
                if each not in outer:
                    self._applying = (*outer, each)
                    value = each[0].change(each[1], subject, value)
        finally:
            self._applying = outer
            if not outer:
                self._answers.clear()
        if outer:
            self._answers[question] = base, value
            if len(self._answers) > MOST_QUESTIONS:
                raise TooHard(_TANGLED)
        return value
