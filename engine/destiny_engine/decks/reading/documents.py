"""JSON values that can say where in the text they were written."""

import json
import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Any

from destiny_engine.decks.reading import limits
from destiny_engine.decks.reading.listing import Listing
from destiny_engine.decks.reading.problems import LINE_END, Candidate, Problem

_START = re.compile(
    r"(?:[\s\ufeff]++|(?:```|~~~)\w*+|(?://|#)[^\r\n]*+)*+"
    r'(?:\{\s*+(?:["\'\u201c}]|//|$)|\[\s*+[{\[\]"])'
)
_NOT_JSON = re.compile(
    r"[\ufeff\u00a0]|(?<![^\n\r\ufeff])(?:(?:```|~~~)\w*|[ \t]*+(?://|#)[^\r\n]*)"
)
_STRING = re.compile(r'"(?:[^"\\\n]++|\\.)*+"?')
_SPACE = re.compile(r"\s*")
_PUNCTUATION = re.compile(r"[\s,:]*")
_ONE_A_LINE = re.compile(r"\s*+\{[^\r\n]*+(?:(?<=\})|\s++\{)")


class _Object(dict[str, Any]):
    """Remembers keys that were written twice, of which a plain dict silently keeps one."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__(pairs)
        counts = Counter(key for key, _ in pairs) if len(self) < len(pairs) else {}
        self.repeated = [key for key, count in counts.items() if count > 1]


_DECODER = json.JSONDecoder(object_pairs_hook=_Object)
_SKIPPER = json.JSONDecoder()


class _Source:
    def __init__(self, written: str) -> None:
        self.written = written
        # Blanked letter for letter, so that a place in one is the same place in the other.
        self.json = _NOT_JSON.sub(lambda found: " " * len(found[0]), written)
        self._line_starts = [0, *(end.end() for end in LINE_END.finditer(written))]

    def line_at(self, place: int) -> int:
        return bisect_right(self._line_starts, place)


@dataclass(frozen=True)
class Span:
    start: int
    """Of its key, if it has one."""
    value_start: int
    end: int


@dataclass
class Node:
    """A value. Its place is worked out only when asked for, which few ever are."""

    value: Any
    source: _Source
    within: "Span | tuple[Node, str | int]"

    def get(self, key: str) -> "Node | None":
        """A member of an object, unless it is missing or null."""
        value = self.value.get(key) if isinstance(self.value, dict) else None
        return None if value is None else Node(value, self.source, (self, key))

    def string(self, key: str) -> str:
        found = self.get(key)
        return found.value if found and isinstance(found.value, str) else ""

    def items(self) -> list["Node"]:
        values = self.value if isinstance(self.value, list) else ()
        return [Node(value, self.source, (self, at)) for at, value in enumerate(values)]

    def members(self) -> dict[str, "Node"]:
        pairs = self.value.items() if isinstance(self.value, dict) else ()
        return {key: Node(value, self.source, (self, key)) for key, value in pairs}

    def repeats(self) -> list[Problem]:
        """A problem for each key of an object that was written twice."""
        keys = self.value.repeated if isinstance(self.value, _Object) else ()
        nodes = (Node(None, self.source, (self, key)) for key in keys)
        return [node.problem("This key is written more than once.") for node in nodes]

    @property
    def span(self) -> Span:
        if isinstance(self.within, Span):
            return self.within
        parent, key = self.within
        return parent._spans[key]

    @property
    def line(self) -> int:
        return self.source.line_at(self.span.start)

    @property
    def text(self) -> str:
        return self.source.written[self.span.start : self.span.end]

    def problem(self, message: str, candidates: Sequence[Candidate] = ()) -> Problem:
        return Problem(self.line, self.text, message, tuple(candidates))

    @cached_property
    def _spans(self) -> dict[str | int, Span]:
        text, at = self.source.json, self.span.value_start + 1
        spans: dict[str | int, Span] = {}
        while text[start := _past(_PUNCTUATION, text, at)] not in "]}":
            key, at = len(spans), start
            if isinstance(self.value, dict):
                key, at = _SKIPPER.raw_decode(text, start)
            value_start = _past(_PUNCTUATION, text, at)
            at = _SKIPPER.raw_decode(text, value_start)[1]
            spans[key] = Span(start, value_start, at)
        return spans


def is_json(text: str) -> bool:
    return bool(_START.match(text))


def values(text: str) -> Iterator[Node | Listing]:
    """Each value in turn, or its refusal. In JSON Lines, a broken line spoils no other."""
    source = _Source(text)
    pieces = r"[^\r\n]+" if _ONE_A_LINE.match(source.json) else r"(?s).+"
    for piece in re.finditer(pieces, source.json):
        yield from _values_in(source, piece[0].rstrip(), piece.start())


def _values_in(source: _Source, piece: str, offset: int) -> Iterator[Node | Listing]:
    at = _past(_SPACE, piece, 0)
    if _is_too_deep(piece):
        message = f"The JSON is nested more than {limits.NESTING} deep."
        yield Listing.refused(source.line_at(offset + at), message)
        return
    while at < len(piece):
        start = offset + at
        try:
            value, at = _DECODER.raw_decode(piece, at)
        except json.JSONDecodeError as error:
            near = LINE_END.split(piece[error.pos : error.pos + 60])[0]
            cause = "it stops short" if error.pos >= len(piece) else error.msg.removesuffix(" at")
            message = f"The JSON is broken: {cause[0].lower()}{cause[1:]}."
            problem = Problem(source.line_at(offset + error.pos), near, message)
            yield Listing(source.line_at(start), problems=[problem])
            return
        except ValueError:
            yield Listing.refused(source.line_at(start), "The JSON has a number too long to read.")
            return
        yield Node(value, source, Span(start, start, offset + at))
        at = _past(_PUNCTUATION, piece, at)


def _is_too_deep(text: str) -> bool:
    """Asked before decoding, since a browser does not survive running out of stack."""
    if text.count("{") + text.count("[") <= limits.NESTING:
        return False
    brackets = re.sub(r"[^\[\]{}]+", "", _STRING.sub("", text))
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in brackets)
    return any(depth > limits.NESTING for depth in depths)


def _past(pattern: re.Pattern[str], text: str, at: int) -> int:
    found = pattern.match(text, at)
    return found.end() if found else at
