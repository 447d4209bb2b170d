"""What was decided in a move: its answers, and the parts that the protocol has in the move."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from destiny_engine.core.actions import Part
from destiny_engine.core.context import Context
from destiny_engine.core.decisions import Pick
from destiny_engine.core.state import Die
from destiny_engine.facts import Symbol
from destiny_engine.protocol.answers.atoms import atom
from destiny_engine.protocol.answers.transcript import Said, Transcript
from destiny_engine.protocol.messages import Answer, Choice


@dataclass
class DicePart:
    """One die of a resolve action."""

    die: Die
    symbol: Symbol | None
    modifiers: Sequence[Die] = ()

    @classmethod
    def of(cls, part: Part) -> "DicePart":
        symbol = None if part.symbol == part.die.symbol else part.symbol
        return cls(part.die, symbol, part.modifiers or ())


class Record(Transcript):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[DicePart] = []
        self.rerolled: Sequence[Die] = ()

    def may(self, asker: Context, wanted: bool) -> None:
        self.note(asker, wanted)

    def pick(self, question: Pick[Any], picked: list[Any], *, is_forced: bool) -> None:
        if not question.asker.source_ids:
            self._pick_of_move(picked)
            return
        is_no_choice = not question.options or not question.most or question.usual is not None
        said: Said = "forced" if is_forced else "chosen"
        if is_no_choice and not picked:
            said = "passed over"
        self.note(question.asker, list(map(atom, picked)), said)

    def answers(
        self, mover: int | None, sources: Sequence[str]
    ) -> tuple[dict[str, list[Choice]], list[Answer]]:
        """The choices that can be written in the move itself, by source, and all other answers."""
        written = self.entries()
        own = {}
        for source in sources:
            first = next((each for each in written if source in each.heard_as), None)
            if first is None or first.answer["kind"] != "choose":
                continue
            if (first.answer["source"], first.answer["player"]) == (source, mover):
                own[source] = first.answer["choices"]
                written.remove(first)
        return own, [each.answer for each in written]

    def _pick_of_move(self, picked: list[Any]) -> None:
        """The core asks for the dice of an action, which the protocol has in the move."""
        if picked and isinstance(picked[0], Part):
            self.parts.append(DicePart.of(picked[0]))
        elif picked and self.parts:
            self.parts[-1].modifiers = picked
        elif picked:
            self.rerolled = picked
