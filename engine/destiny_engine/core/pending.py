"""An ability, or a played card, that is waiting to resolve."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from destiny_engine.core.context import Context
    from destiny_engine.core.events import Event


@dataclass(eq=False)
class Pending:
    do: Context
    effect: Callable[[], object]
    rule: str
    events: list[Event] = field(default_factory=list)
    """What triggered it."""

    def resolve(self) -> None:
        self.do.game.note(self.rule, "{} resolves", self.do, by=self.do)
        self.effect()
