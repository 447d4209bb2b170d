"""Cards and dice that one `Given` placed, and that a later one took elsewhere.

A title without its number means the copy that is there, where its author may have meant another.
"""

from dataclasses import dataclass
from typing import NamedTuple

from destiny_steps.language.grammar import Sentence
from destiny_steps.language.position import Position


class Whereabouts(NamedTuple):
    place: str
    """A card's zone, or a die's place."""
    player: int | None
    on: str | None
    side: int | None = None


@dataclass(frozen=True)
class Displacement:
    id: str
    line: int
    earlier_line: int
    was: Whereabouts


class Displacements:
    def __init__(self, position: Position) -> None:
        self.found: list[Displacement] = []
        self._position = position
        self._watched: dict[str, Whereabouts] = {}
        self._placings: dict[str, dict[str, int]] = {}
        """By id, the template and line of each step that has moved it, the latest last."""

    def begin_step(self) -> None:
        self._watched = {}

    def watch(self, row_id: str) -> None:
        """For each card and die that a step names, before the step does anything to it."""
        self._watched.setdefault(row_id, self._whereabouts(row_id))

    def note(self, sentence: Sentence) -> None:
        """After a step has had its effect."""
        line = self._position.line
        for row_id, was in self._watched.items():
            if self._whereabouts(row_id) != was:
                if earlier := self._undone_line(row_id, was, sentence):
                    self.found.append(Displacement(row_id, line, earlier, was))
                placings = self._placings.setdefault(row_id, {})
                placings.pop(sentence.template, None)
                placings[sentence.template] = line

    def _undone_line(self, row_id: str, was: Whereabouts, sentence: Sentence) -> int | None:
        """None if the step only adds to what was said, or says outright that it is a change."""
        position, placings = self._position, self._placings.get(row_id, {})
        latest = next(reversed(placings.values()), None)
        if die := position.dice.get(row_id):
            # One step gives a die its side, and another may give its pool.
            return latest if die["place"] != was.place else placings.get(sentence.template)
        if position.cards[row_id]["defeated"] or " controls " in sentence.template:
            return None
        return latest or (None if row_id in position.unnamed else position.lines[row_id, "ref"])

    def _whereabouts(self, row_id: str) -> Whereabouts:
        if card := self._position.cards.get(row_id):
            return Whereabouts(card["zone"], card["controller"], card["host"])
        die = self._position.dice[row_id]
        return Whereabouts(die["place"], die["pool"], die["holder"], die["side"])
