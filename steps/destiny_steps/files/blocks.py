"""The parts of a feature file, as plain data."""

from dataclasses import dataclass, field
from typing import Literal

from destiny_steps.faults import Fault

Phase = Literal["given", "when", "then"]


@dataclass(frozen=True)
class Step:
    line: int
    keyword: str
    phase: Phase
    text: str

    def __str__(self) -> str:
        return f"{self.keyword} {self.text}"


@dataclass(frozen=True)
class Block:
    """What features, rules and scenarios have in common."""

    path: str
    line: int
    name: str
    description: str
    tags: tuple[str, ...]
    """In small letters, without the `@`, and without those of enclosing blocks."""
    tag_lines: tuple[int, ...] = field(default=(), kw_only=True)
    description_line: int = field(default=0, kw_only=True)

    def tagged(self, prefix: str) -> list[str]:
        """The values of tags such as `@since:E`."""
        return [tag.partition(":")[2] for tag in self.tags if tag.startswith(f"{prefix}:")]

    def fault(self, message: str, line: int | None = None) -> Fault:
        return Fault(self.path, line or self.line, message)

    def line_at(self, offset: int) -> int:
        """The line of the file on which a character of the description stands."""
        return self.description_line + self.description.count("\n", 0, offset)


@dataclass(frozen=True)
class Scenario(Block):
    """Each row of an outline is one, at that row's line."""

    steps: tuple[Step, ...]
    """Those of any Background come first."""
    outline_line: int | None = None

    def fault(self, message: str, line: int | None = None) -> Fault:
        return super().fault(message, line or self.outline_line)


@dataclass(frozen=True)
class Rule(Block):
    scenarios: tuple[Scenario, ...]


@dataclass(frozen=True)
class Feature(Block):
    rules: tuple[Rule, ...]
    """Scenarios outside any rule stand in a first one that has the feature's name."""
