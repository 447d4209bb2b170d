"""The editor's text, part-way through being changed."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeAlias

from destiny_rules.playground.sheet import HEADING, Sheet
from destiny_steps.files.blocks import Phase

_STEP = re.compile(r"(given|when|then|and|but|\*):?(?: |$)(.*)", re.IGNORECASE)
_PHASES: dict[str, Phase] = {"given": "given", "when": "when", "then": "then"}


@dataclass(frozen=True)
class Line:
    written: str
    phase: Phase | None
    """None for a heading, a tag, a comment or a blank."""
    origin: int | None = None
    """Its number in the editor, unless it is new."""
    is_touched: bool = False
    deed: str = ""
    """What adding or changing it does, if that is better said than shown."""

    @property
    def keyword(self) -> str:
        found = _STEP.fullmatch(" ".join(self.written.split()))
        return found[1].lower() if found else ""

    @property
    def words(self) -> str:
        """Without the keyword."""
        text = " ".join(self.written.split())
        return found[2] if (found := _STEP.fullmatch(text)) else text

    def saying(self, words: str, keyword: str = "") -> Line:
        indent = self.written.removesuffix(self.written.lstrip())
        step = " ".join(f"{(keyword or self.keyword or 'and').title()} {words}".split())
        return replace(self, written=indent + step)


@dataclass(frozen=True)
class Revision:
    """Lines are numbered from 1. Each edit gives a new one, whose steps keep their phases."""

    lines: tuple[Line, ...]
    deeds: tuple[str, ...] = ()
    """Those that no line is left to tell."""

    @classmethod
    def of(cls, sheet: Sheet) -> Revision:
        lines = (Line(each, None, number) for number, each in enumerate(sheet.lines, 1))
        revision = cls(tuple(_phased(lines)))
        # It has been read already.
        vars(revision)["sheet"] = sheet
        return revision

    @cached_property
    def text(self) -> str:
        return "\n".join(line.written for line in self.lines)

    @cached_property
    def sheet(self) -> Sheet:
        return Sheet(self.text)

    def __getitem__(self, number: int) -> Line:
        return self.lines[number - 1]

    def number_of(self, origin: int) -> int | None:
        return next((n for n, line in enumerate(self.lines, 1) if line.origin == origin), None)

    def block(self, number: int) -> list[int]:
        """The steps of the scenario or background that holds this line."""
        headings = [n for n, line in enumerate(self.lines, 1) if HEADING.match(line.written)]
        start = max((n for n in headings if n <= number), default=0)
        end = min((n for n in headings if n > number), default=len(self.lines) + 1)
        return [n for n in range(start + 1, end) if self[n].phase]

    def position_end(self, number: int) -> int:
        """The line above which a last Given would go."""
        steps = self.block(number) or [number]
        return next((n for n in steps if self[n].phase != "given"), steps[-1] + 1)

    def reworded(self, number: int, words: str, deed: str = "") -> Revision:
        """Each further line of `words` is a step of its own."""
        first, *rest = words.split("\n")
        old = self[number]
        line = replace(old.saying(first), is_touched=True, deed=deed or old.deed)
        more = (replace(line.saying(each, "and"), origin=None) for each in rest)
        return self._spliced(number, 1, [line, *more])

    def inserted(self, number: int, phase: Phase, words: str, deed: str = "") -> Revision:
        """Above that line."""
        beside = self[min(number, len(self.lines))].saying(words, "and")
        return self._spliced(number, 0, [Line(beside.written, phase, None, True, deed)])

    def given(self, number: int, words: str, deed: str, *, below: bool = False) -> Revision:
        """With a further Given, as late as will serve that line, or else just below it."""
        at = min(number + below, self.position_end(number))
        return self.inserted(at, "given", words, deed)

    def without(self, number: int, deed: str = "") -> Revision:
        shorter = self._spliced(number, 1, [])
        return replace(shorter, deeds=(*self.deeds, deed)) if deed else shorter

    def moved(self, number: int, above: int, phase: Phase, deed: str = "") -> Revision:
        old = self[number]
        line = replace(old.saying(old.words, "and"), phase=phase, is_touched=True, deed=deed)
        return self.without(number)._spliced(above - (above > number), 0, [line])

    def rekeyed(self, number: int, phase: Phase, words: str) -> Revision:
        """With this keyword, which the steps below that start with And then carry on."""
        lines = list(self.lines)
        lines[number - 1] = replace(self[number].saying(words, phase), is_touched=True)
        return replace(self, lines=tuple(_keyed(_phased(lines))))

    def _spliced(self, number: int, count: int, new: list[Line]) -> Revision:
        lines = [*self.lines[: number - 1], *new, *self.lines[number - 1 + count :]]
        return replace(self, lines=tuple(_keyed(lines)))


Option: TypeAlias = Iterable[Revision]
"""Ways to make one change, the best first. Only the first that works is offered."""


def _phased(lines: Iterable[Line]) -> Iterator[Line]:
    phase: Phase = "given"
    for line in lines:
        is_heading = HEADING.match(line.written)
        phase = "given" if is_heading else _PHASES.get(line.keyword, phase)
        is_step = not is_heading and line.written.strip()[:1] not in "#@|"
        yield replace(line, phase=phase if is_step else None)


def _keyed(lines: Iterable[Line]) -> Iterator[Line]:
    """With the keyword that each step needs. An author's own stays wherever it can."""
    above: Line | None = None
    for line in lines:
        keyword = line.keyword
        if HEADING.match(line.written):
            above = None
        elif line.phase and keyword:
            if not above or above.phase != line.phase:
                keyword = line.phase
            elif keyword in _PHASES and (line.is_touched or above.is_touched):
                keyword = "and"
            above = line
        yield line if keyword == line.keyword else line.saying(line.words, keyword)
