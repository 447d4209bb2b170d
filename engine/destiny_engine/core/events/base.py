"""What every event has."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, ClassVar, Self

from destiny_engine.core.stats import Stat, Value

if TYPE_CHECKING:
    from destiny_engine.core.context import Context
    from destiny_engine.core.game import Game
    from destiny_engine.core.state import Player


@dataclass(eq=False)
class Event:
    """One change to one thing. A trigger on a kind of event also hears its special cases."""

    by: Context
    """The effect or action that causes it. `by.source` is its card, and `by.you` its player."""
    cancelled: bool = field(default=False, init=False)
    """Whether it has been kept from happening."""
    waived: bool = field(default=False, init=False)
    """Whether it was cancelled but counts as having happened."""
    turn: int = field(default=0, init=False)
    """Core only."""
    action: int = field(default=0, init=False)
    """Core only."""

    rule: ClassVar[str | None] = None
    """Core only. The id of the entry that governs every event of its kind, if one does."""
    story: ClassVar[str]
    """Core only. The event in words, as a format string over `e`."""
    mechanic: ClassVar[str | None] = None
    """Core only. What an engine must support in order to get it right."""
    is_result: ClassVar[bool] = True
    """Core only. Whether it keeps an action from counting as a pass."""
    needs_state_check: ClassVar[bool] = False
    """Core only. Whether it can cause a defeat or break a limit with no card rearranged."""
    looks_back: ClassVar[bool] = False
    """Core only. Whether its after abilities are found before the change takes them away."""
    told_first: ClassVar[bool] = False
    """Core only. Whether it is logged ahead of the events that make it up."""

    @classmethod
    def family(cls) -> list[type[Event]]:
        """Core only. This kind of event and its special cases: a discard is also a relocation."""
        return [cls, *(kind for child in cls.__subclasses__() for kind in child.family())]

    @property
    def game(self) -> Game:
        """Core only."""
        return self.by.game

    @property
    def actor(self) -> Player | None:
        """The player who does it, or None if the game does."""
        return None if self.by.cause == "game" else self.by.you

    @property
    def author(self) -> Player | None:
        """The player whose card or die effect it is, even if another is forced to carry it out."""
        return self.by.author if self.by.cause in ("card", "die") else None

    def cancel(self) -> None:
        """Keep it from happening. A "then" that follows it fails."""
        self.cancelled = True

    def waive(self) -> None:
        """Keep it from happening, but have its effect go on as though it had."""
        self.cancelled = self.waived = True

    def stat(self, stat: Stat[Self, Value], value: Value) -> Value:
        """Core only. What the ongoing abilities make of one of its terms."""
        return self.by.game.stat(stat, self, value, self.by.assumed)

    def possible(self) -> bool:
        """Core only. Whether it can still happen. This is asked again after each interruption."""
        return True

    def heard_by(self, listener: Context) -> bool:
        """Core only. Whether an ability may respond to it."""
        return True

    def prepare(self) -> None:
        """Core only. What each of several simultaneous events does before any is applied."""

    def apply(self) -> None:
        """Core only. Make the change."""

    def __str__(self) -> str:
        text = self.story.format(e=self)
        return text[:1].upper() + text[1:]


def counted(amount: int, noun: str) -> str:
    return f"{amount} {noun}" + "s" * (amount != 1)
