"""The things that can be under way."""

from dataclasses import dataclass, field
from typing import Literal

from destiny_engine.core.context import Context
from destiny_engine.core.events import Event, Resolved
from destiny_engine.core.pending import Pending
from destiny_engine.narration.lines import Line, Said


@dataclass(eq=False)
class Happening:
    """Simultaneous events on their way down the path."""

    events: list[Event]
    stage: Literal["announced", "applied", "over"] = "announced"
    unresolved: list[Pending] = field(default_factory=list)
    """The replacements and before abilities that have triggered, and are still to come."""
    forestalled: list[Context] = field(default_factory=list)
    """Abilities that will trigger if no replacement comes first."""
    amounts: dict[Event, int | None] = field(default_factory=dict)
    """The `amount_of` each, from before any was applied."""
    applying: Event | None = None
    untold: list[Event] = field(default_factory=list)
    """Those that have happened, and will be told in one line."""

    @property
    def whole(self) -> Event | None:
        """The event that any which happen now are parts of, as a roll is of an activation."""
        return (self.applying or self.events[0]) if self.stage == "applied" else None


@dataclass(eq=False)
class Resolving:
    """An ability whose effect is being carried out."""

    do: Context
    pending: Pending | None = None
    is_open: bool = False
    """Whether its start has been told."""
    is_explained: bool = False
    """Whether anything that it did, or a reason for doing nothing, has been told."""
    found_nothing: bool = False
    """Whether a verb was given nothing to act on."""
    fell_short: bool = False
    """Whether it has tested a verb's report, found it false, and done nothing since."""
    tried: list[Event] = field(default_factory=list)
    """The events of the step that fell short."""
    chosen: list[object] = field(default_factory=list)
    passed_up: Line | None = None
    """The line that told of a "may" that it declined, or could not use."""
    unspotted: list[str] = field(default_factory=list)
    ruled_out: list[Said] = field(default_factory=list)
    """Why options were left out of the choice that is about to be made."""


Scope = Happening | Resolving | Resolved
