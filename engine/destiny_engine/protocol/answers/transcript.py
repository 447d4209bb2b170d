"""Writing down what was decided in a move, as the answers that make the protocol play it again."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count, takewhile
from typing import Literal

from destiny_engine.core.context import Context
from destiny_engine.core.state import Player
from destiny_engine.protocol.answers.written import Key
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
class Entry:
    moments: list[int]
    """Those of the decisions that it answers."""
    answer: Answer
    heard_as: tuple[str, ...] = ()
    """The sources whose answers its resolution would take."""
    is_needed: bool = True
    """If not, it is written only to keep a later answer of its kind from being taken too soon."""

    @property
    def moment(self) -> int:
        return self.moments[0]


class Transcript:
    def __init__(self) -> None:
        self._moments = count()
        self._resolutions: dict[tuple[object, Player], _Resolution] = {}
        self._others: list[Entry] = []

    def note(self, asker: Context, answer: bool | Choice, said: Said = "chosen") -> int:
        """A yes, a no or a pick. Like `other`, it returns the moment of the decision."""
        item = _Item(next(self._moments), answer, said)
        self._resolution(asker).items.append(item)
        return item.moment

    def other(self, answer: Answer, *, is_needed: bool = True) -> int:
        self._others.append(Entry([next(self._moments)], answer, is_needed=is_needed))
        return self._others[-1].moment

    def forget(self) -> None:
        self._resolutions.clear()
        self._others.clear()

    def entries(self) -> list[Entry]:
        """In the order in which they were first called for."""
        return sorted([*self._for_abilities(), *self._for_others()], key=lambda each: each.moment)

    def _resolution(self, asker: Context) -> _Resolution:
        return self._resolutions.setdefault((asker.occasion, asker.you), _Resolution(asker))

    def _for_others(self) -> Iterator[Entry]:
        for each in self._others:
            later = (other for other in self._others if other.moment >= each.moment)
            if any(o.is_needed and _topic(o.answer) == _topic(each.answer) for o in later):
                yield each

    def _for_abilities(self) -> Iterator[Entry]:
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


def _answers(asker: Context, items: list[_Item]) -> Iterator[Entry]:
    """Each "may" starts an answer, and the choices that follow it join that one."""
    source: AbilitySource = {"source": asker.source_ids[-1], "keyword": asker.keyword}
    player, has_listed = asker.you.id, False
    taking: UseAnswer | ChooseAnswer | None = None
    moments: list[int] = []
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
            moments.append(item.moment)
            has_listed = True
            continue
        else:
            choices = [item.answer or []]
            answer = taking = {"kind": "choose", **source, "player": player, "choices": choices}
            has_listed = True
        moments = [item.moment]
        yield Entry(moments, answer, () if asker.keyword else asker.source_ids)


def name_of(group: list[Context], groups: list[list[Context]]) -> Key:
    """A source by which an answer can name this group, and if possible no other."""
    names = [(source, do.keyword) for do in group for source in reversed(do.source_ids)]
    others = {(s, do.keyword) for g in groups if g is not group for do in g for s in do.source_ids}
    return next((name for name in names if name not in others), names[0])
