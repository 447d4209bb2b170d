"""The answers written for a move, and how much of each has been used."""

from collections import deque
from dataclasses import dataclass
from typing import Generic, TypeVar

from destiny_engine.protocol.messages import (
    AbilityAnswer,
    AbilitySource,
    Answer,
    Choice,
    QuestionReply,
    RefusedReply,
)

Key = tuple[str, str | None]
_Kind = TypeVar("_Kind", bound=Answer, covariant=True)


class Halt(Exception):
    """A move cannot go on as written. `reply` says why."""

    def __init__(self, reply: RefusedReply | QuestionReply) -> None:
        self.reply = reply


@dataclass(eq=False)
class Written(Generic[_Kind]):
    written: _Kind
    move: int
    index: int | None
    """Its place among the move's answers, or None for choices written in the move itself."""
    taken: bool = False
    objection: tuple[str, str] | None = None
    """The rule and reason that make it illegal, should it turn out to answer nothing else."""

    def refused(self, rule: str | None, reason: str) -> Halt:
        return Halt(
            {
                "type": "refused",
                "move": self.move,
                "answer": self.index,
                "cause": "illegal" if rule else "unused",
                "rule": rule,
                "reason": reason,
            }
        )

    @property
    def is_used_up(self) -> bool:
        return self.taken


class ForAbility(Written[AbilityAnswer]):
    """A `use`, `decline` or `choose`, which is used up a part at a time."""

    def __init__(self, written: AbilityAnswer, move: int, index: int | None) -> None:
        super().__init__(written, move, index)
        self.kind, self.player, self.key = written["kind"], written["player"], key_of(written)
        self.choices = deque(() if written["kind"] == "decline" else written["choices"])
        self.lists_choices = bool(self.choices)
        self.owes_may = self.kind != "choose"
        self.futile: Choice | None = None
        """A choice that was made where nothing fits, and so need not be taken."""

    @property
    def is_used_up(self) -> bool:
        ends_in_vain = list(self.choices) == [self.futile]
        return not self.owes_may and (ends_in_vain or (self.taken and not self.choices))


def tracked(written: Answer, move: int, index: int | None) -> Written[Answer]:
    match written["kind"]:
        case "use" | "decline" | "choose":
            return ForAbility(written, move, index)
    return Written(written, move, index)


def key_of(ability: AbilitySource) -> Key:
    return ability["source"], ability["keyword"]
