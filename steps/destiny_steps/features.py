"""Feature files as plain data."""

import textwrap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from gherkin.errors import CompositeParserException, ParserError
from gherkin.parser import Parser

from destiny_steps.faults import Fault

Phase = Literal["given", "when", "then"]
_PHASES: dict[str, Phase] = {"Context": "given", "Action": "when", "Outcome": "then"}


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
    """Without the `@`, and without those of enclosing blocks."""

    def tagged(self, prefix: str) -> list[str]:
        """The values of tags such as `@since:E`."""
        return [tag.partition(":")[2] for tag in self.tags if tag.startswith(f"{prefix}:")]


@dataclass(frozen=True)
class Scenario(Block):
    steps: tuple[Step, ...]
    """Those of any Background come first."""


@dataclass(frozen=True)
class Rule(Block):
    scenarios: tuple[Scenario, ...]


@dataclass(frozen=True)
class Feature(Block):
    rules: tuple[Rule, ...]
    """Scenarios outside any rule stand in a first one that has the feature's name."""


@dataclass
class Reading:
    """What a file held: its feature, if it could be parsed, and its faults."""

    feature: Feature | None = None
    faults: list[Fault] = field(default_factory=list)


def read_file(path: Path, shown_as: str | None = None) -> Reading:
    name = shown_as or str(path)
    try:
        return read_text(path.read_text("utf-8-sig"), name)
    except (OSError, UnicodeError) as error:
        return Reading(faults=[Fault(name, 1, f"Cannot read the file: {error}")])


def read_text(text: str, path: str) -> Reading:
    try:
        node = Parser().parse(text).get("feature")
    except ParserError as error:
        errors = error.errors if isinstance(error, CompositeParserException) else [error]
        return Reading(faults=[_syntax_fault(path, each) for each in errors])
    if node is None:
        return Reading(faults=[Fault(path, 1, "The file has no 'Feature:' line.")])
    return Reading(Feature(**_block(node, path), rules=tuple(_rules(node, path))))


def _syntax_fault(path: str, error: Any) -> Fault:
    return Fault(path, error.location["line"], str(error).partition("): ")[2])


def _block(node: Mapping[str, Any], path: str) -> dict[str, Any]:
    return {
        "path": path,
        "line": node["location"]["line"],
        "name": node["name"],
        "description": textwrap.dedent(node["description"]).strip(),
        "tags": tuple(tag["name"][1:] for tag in node["tags"]),
    }


def _children(node: Mapping[str, Any], kind: str) -> list[Mapping[str, Any]]:
    return [child[kind] for child in node["children"] if kind in child]


def _rules(feature: Mapping[str, Any], path: str) -> Iterator[Rule]:
    if loose := _scenarios(feature, [], path):
        yield Rule(path, feature["location"]["line"], feature["name"], "", (), loose)
    for rule in _children(feature, "rule"):
        scenarios = _scenarios(rule, _children(feature, "background"), path)
        yield Rule(**_block(rule, path), scenarios=scenarios)


def _scenarios(
    parent: Mapping[str, Any], inherited: list[Mapping[str, Any]], path: str
) -> tuple[Scenario, ...]:
    backgrounds = inherited + _children(parent, "background")
    return tuple(
        Scenario(**_block(node, path), steps=tuple(_steps([*backgrounds, node])))
        for node in _children(parent, "scenario")
    )


def _steps(blocks: list[Mapping[str, Any]]) -> Iterator[Step]:
    phase: Phase = "given"
    for step in (step for block in blocks for step in block["steps"]):
        phase = _PHASES.get(step["keywordType"], phase)
        yield Step(step["location"]["line"], step["keyword"].strip(), phase, step["text"])
