"""What a match tells its players, as plain values. Cards and dice are given by id."""

from dataclasses import dataclass
from typing import Literal

from destiny_engine.facts import Side

DecisionKind = Literal["move", "may", "choose", "assign", "order", "roll", "random", "shuffle"]
OptionKind = Literal[
    "play", "activate", "resolve", "reroll", "action", "claim", "pass", "decline", "act",
    "yes", "no", "pick", "done", "chance",
]  # fmt: skip


@dataclass(frozen=True)
class Option:
    """One way to go on. No two options of a decision have the same label."""

    label: str
    kind: OptionKind = "pick"
    things: tuple[str, ...] = ()
    """The card or die that it uses or picks, with any copies that would do as well."""
    side: Side | None = None
    """The side that it picks, or that its die shows."""

    def __str__(self) -> str:
        return self.label


@dataclass(frozen=True)
class Decision:
    kind: DecisionKind
    player: int | None
    """None if it is chance's to make."""
    prompt: str
    options: list[Option]
    source: str | None = None
    """The card or die that asks, or that is rolled."""
    rule: str | None = None
    """The id of the entry under which it is asked."""


@dataclass(frozen=True)
class Refused:
    """A move or choice that is not among the options, and why."""

    label: str
    reason: str
    rule: str | None


@dataclass(frozen=True)
class Happening:
    """One line of a game's story."""

    move: int
    """How many moves came before it. Setting up counts as one."""
    text: str
    rule: str | None
    source: str | None
    targets: tuple[str, ...]
