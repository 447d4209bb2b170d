"""What can be wrong with a list, and how to mend it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

LINE_END = re.compile(r"\r\n|\r|\n")


@dataclass(frozen=True)
class Candidate:
    """One thing that the writer may have meant."""

    ref: str
    replacement: str
    """What to write in place of the problem's `text`: a whole line or, in JSON, a piece of JSON."""
    label: str
    """The card and its count as a person would type them, whatever the form of the list."""


@dataclass(frozen=True)
class Problem:
    line: int
    """Where `text` starts, from 1."""
    text: str
    """What was written, exactly. It is empty when the fault is in the list as a whole."""
    message: str
    candidates: tuple[Candidate, ...] = ()

    def mend(self, source: str, candidate: Candidate) -> str:
        """The text that was read, with one of the candidates in place of this problem."""
        start = [0, *(end.end() for end in LINE_END.finditer(source))][self.line - 1]
        return source[:start] + source[start:].replace(self.text, candidate.replacement, 1)

    def __str__(self) -> str:
        offers = "".join(f"\n    {each.label}" for each in self.candidates)
        return f"line {self.line}: {self.message}{offers}"


class Unreadable(ValueError):
    """A list that cannot be read, with all that is wrong with it, in order of line."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(sorted(problems, key=lambda each: each.line))
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def one_line(text: str) -> str:
    """With single spaces, and nothing that a terminal would obey or fail to print."""
    return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufeff\u200b]", " ", text).split())


def quoted(text: str) -> str:
    """A user's words, fit to stand in a message."""
    return f"'{one_line(text[:60])}{'...' * (len(text) > 60)}'"
