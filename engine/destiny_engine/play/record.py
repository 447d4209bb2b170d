"""Writing down what was decided in a move, as the answers that make the protocol play it again."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count, takewhile
from typing import Any, Literal

from destiny_engine.core.actions import Part
from destiny_engine.core.context import Context
from destiny_engine.core.decisions import Pick
from destiny_engine.core.state import Die, Player
from destiny_engine.facts import Symbol
from destiny_engine.protocol.answers.atoms import atom
from destiny_engine.protocol.messages import (
    AbilityAnswer,
    AbilitySource,
    Answer,
    Choice,
    ChooseAnswer,
    UseAnswer,
)

Said = Literal["chosen", "forced", "passed over"]
"""How a pick came about. One is passed over if it was for nothing, and that goes without saying."""


@dataclass(eq=False)
class _Item:
    moment: int
    answer: bool | Choice
    said: Said = "chosen"


@dataclass(eq=False)
class _Resolution:
    """One player's part in one resolution of an ability."""

    asker: Context
    items: list[_Item] = field(default_factory=list)

    @property
    def has_chosen(self) -> bool:
        return any(isinstance(i.answer, list) and i.said == "chosen" for i in self.items)

    def would_take(self, other: "_Resolution") -> bool:
        """Whether the protocol would offer it the other's answers."""
        mine, theirs = self.asker, other.asker
        is_alike = (mine.you, mine.keyword) == (theirs.you, theirs.keyword)
        return is_alike and theirs.source_ids[-1] in mine.source_ids


@dataclass(eq=False)
class _Written:
    moment: int
    answer: Answer
    heard_as: tuple[str, ...] = ()
    """The sources whose answers its resolution would take."""
    is_needed: bool = True
    """If not, it is written only to keep a later answer of its kind from being taken too soon."""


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


class Record:
    def __init__(self) -> None:
        self.parts: list[DicePart] = []
        self.rerolled: Sequence[Die] = ()
        self._moments = count()
        self._resolutions: dict[tuple[object, Player], _Resolution] = {}
        self._others: list[_Written] = []

    def may(self, asker: Context, wanted: bool) -> None:
        self._resolution(asker).items.append(_Item(next(self._moments), wanted))

    def pick(self, question: Pick[Any], picked: list[Any], *, is_forced: bool) -> None:
        if not question.asker.source_ids:
            self._pick_of_move(picked)
            return
        is_no_choice = not question.options or not question.most or question.usual is not None
        said: Said = "forced" if is_forced else "chosen"
        item = _Item(next(self._moments), list(map(atom, picked)), said)
        if is_no_choice and not picked:
            item.said = "passed over"
        self._resolution(question.asker).items.append(item)

    def forget(self) -> None:
        self._resolutions.clear()
        self._others.clear()

    def other(self, answer: Answer, *, is_needed: bool = True) -> None:
        self._others.append(_Written(next(self._moments), answer, is_needed=is_needed))

    def answers(
        self, mover: int | None, sources: Sequence[str]
    ) -> tuple[dict[str, list[Choice]], list[Answer]]:
        """The choices that can be written in the move itself, by source, and all other answers."""
        written = sorted([*self._for_abilities(), *self._for_others()], key=lambda w: w.moment)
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

    def _resolution(self, asker: Context) -> _Resolution:
        return self._resolutions.setdefault((asker.occasion, asker.you), _Resolution(asker))

    def _for_others(self) -> Iterator[_Written]:
        for each in self._others:
            later = (other for other in self._others if other.moment >= each.moment)
            if any(o.is_needed and _topic(o.answer) == _topic(each.answer) for o in later):
                yield each

    def _for_abilities(self) -> Iterator[_Written]:
        """What is forced goes unsaid, unless another's answer would be taken in its place."""
        listing = [each for each in self._resolutions.values() if each.has_chosen]
        for resolution in reversed(self._resolutions.values()):
            start = resolution.items[0].moment
            is_shadowed = any(
                other is not resolution and other.items[-1].moment > start
                for other in filter(resolution.would_take, listing)
            )
            if is_shadowed and resolution not in listing:
                listing.append(resolution)
            picks = [item for item in resolution.items if isinstance(item.answer, list)]
            kept = [item for item in picks if item.said != "passed over"]
            if is_shadowed and not kept:
                kept = picks[:1]
            unsaid = [p for p in picks if p not in kept or resolution not in listing]
            yield from _answers(resolution.asker, [i for i in resolution.items if i not in unsaid])


def _topic(answer: Answer) -> object:
    return answer["kind"], answer["player"] if answer["kind"] == "shuffle" else None


def _answers(asker: Context, items: list[_Item]) -> Iterator[_Written]:
    """Each "may" starts an answer, and the choices that follow it join that one."""
    source: AbilitySource = {"source": asker.source_ids[-1], "keyword": asker.keyword}
    player, has_listed = asker.you.id, False
    taking: UseAnswer | ChooseAnswer | None = None
    for number, item in enumerate(items):
        answer: AbilityAnswer
        rest = takewhile(lambda each: each.answer is not True, items[number + 1 :])
        if item.answer is True:
            answer = taking = {"kind": "use", **source, "player": player, "choices": []}
        elif item.answer is False and not (has_listed and any(i.answer is not False for i in rest)):
            answer, taking = {"kind": "decline", **source, "player": player}, None
        elif taking:
            # Among listed choices, a "no" is a choice of nothing.
            taking["choices"].append(item.answer or [])
            has_listed = True
            continue
        else:
            choices = [item.answer or []]
            answer = taking = {"kind": "choose", **source, "player": player, "choices": choices}
            has_listed = True
        yield _Written(item.moment, answer, () if asker.keyword else asker.source_ids)
