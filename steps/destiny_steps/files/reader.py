"""Reading a feature file."""

import re
import textwrap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from gherkin.errors import CompositeParserException, ParserError
from gherkin.parser import Parser

from destiny_engine.decoding import NotText, decode
from destiny_steps import limits
from destiny_steps.faults import Fault, suggestion
from destiny_steps.files.blocks import Feature, Phase, Rule, Scenario, Step
from destiny_steps.files.cleaning import clean_lines
from destiny_steps.files.line_checks import check_lines

Node = Mapping[str, Any]
_PHASES: dict[str, Phase] = {"Context": "given", "Action": "when", "Outcome": "then"}
_PLACEHOLDER = re.compile(r"<([^<>]*)>")
FILL_IN = "FILL IN"
"""Marks what the author of a started file has yet to write. The rest of its line says what."""
_TOO_BIG = f"A file holds at most {limits.MOST_BYTES:,} bytes. Split it."


@dataclass
class Reading:
    """What a file held: its feature, if it could be parsed, and its faults."""

    feature: Feature | None = None
    faults: list[Fault] = field(default_factory=list)
    text: str = ""
    """The file as strict Gherkin, with every line where it was."""


class _Refused(ValueError):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


def read_file(path: Path, shown_as: str | None = None) -> Reading:
    name = shown_as or path.as_posix()
    try:
        with path.open("rb") as file:
            data = file.read(limits.MOST_BYTES + 1)
    except OSError as error:
        return Reading(faults=[Fault(name, 1, f"Cannot read the file: {error.strerror}.")])
    return read_bytes(data, name)


def read_bytes(data: bytes, path: str) -> Reading:
    if len(data) > limits.MOST_BYTES:
        return Reading(faults=[Fault(path, 1, _TOO_BIG)])
    try:
        return read_text(decode(data), path)
    except NotText as error:
        return Reading(faults=[Fault(path, error.line, str(error))])


def read_text(text: str, path: str) -> Reading:
    reading = Reading()
    try:
        reading.text, reading.faults = check_lines(_lines(text), path)
        reading.faults += _unfinished(reading.text, path)
        if node := Parser().parse(reading.text).get("feature"):
            reading.feature = _Builder(reading, path).feature(node)
        elif not reading.faults:
            raise _Refused(1, "The file has no 'Feature:' line.")
    except (NotText, _Refused) as error:
        reading.faults.append(Fault(path, error.line, str(error)))
    except ParserError as error:
        errors = error.errors if isinstance(error, CompositeParserException) else [error]
        reading.faults = reading.faults or [_syntax_fault(path, each) for each in errors]
    return reading


def _lines(text: str) -> list[str]:
    if len(text) > limits.MOST_BYTES:
        raise _Refused(1, _TOO_BIG)
    if max(text.count("\n"), text.count("\r")) > limits.MOST_LINES:
        raise _Refused(1, f"A file holds at most {limits.MOST_LINES:,} lines. Split it.")
    lines = clean_lines(text)
    for number, line in enumerate(lines, 1):
        if len(line) > limits.LONGEST_LINE:
            raise _Refused(number, f"A line holds at most {limits.LONGEST_LINE:,} characters.")
    return lines


def _unfinished(text: str, path: str) -> Iterator[Fault]:
    for number, line in enumerate(text.split("\n"), 1):
        _, marker, wanted = line.partition(FILL_IN)
        if marker and not line.lstrip().startswith("#"):
            yield Fault(
                path, number, f"Replace '{FILL_IN}' with {wanted.strip(': .') or 'your words'}."
            )


def _syntax_fault(path: str, error: Any) -> Fault:
    message = str(error).partition("): ")[2]
    if "cell count" in message:
        message = "This row does not have as many cells as the table's first."
    elif "end of file" in message:
        return Fault(path, max(1, error.location["line"] - 1), "These tags have no heading below.")
    return Fault(path, error.location["line"], message)


def _children(node: Node, kind: str) -> list[Node]:
    return [child[kind] for child in node["children"] if kind in child]


def _line(node: Node) -> int:
    return int(node["location"]["line"])


class _Builder:
    """Turns the parser's tree into blocks."""

    def __init__(self, reading: Reading, path: str) -> None:
        self.path, self.faults = path, reading.faults
        self.lines = reading.text.split("\n")
        self.scenario_count = self.step_count = 0

    def feature(self, node: Node) -> Feature:
        backgrounds = self._backgrounds(node)
        loose = tuple(self._scenarios(node, backgrounds))
        rules = [Rule(self.path, _line(node), node["name"], "", (), loose)] if loose else []
        for rule in _children(node, "rule"):
            scenarios = tuple(self._scenarios(rule, backgrounds + self._backgrounds(rule)))
            rules.append(Rule(**self._block(rule), scenarios=scenarios))
        return Feature(**self._block(node), rules=tuple(rules))

    def _fault(self, node: Node, message: str) -> None:
        self.faults.append(Fault(self.path, _line(node), message))

    def _block(self, node: Node) -> dict[str, Any]:
        description = textwrap.dedent(node["description"]).strip()
        first = _line(node)
        while description and self.lines[first].lstrip()[:1] in ("", "#"):
            first += 1
        return {
            "path": self.path,
            "line": _line(node),
            "name": node["name"],
            "description": description,
            "tags": tuple(tag["name"][1:] for tag in node["tags"]),
            "tag_lines": tuple(map(_line, node["tags"])),
            "description_line": first + 1,
        }

    def _backgrounds(self, parent: Node) -> list[Node]:
        for background in _children(parent, "background"):
            if not background["steps"]:
                message = "This 'Background:' has no steps. In a description, write "
                self._fault(background, message + "'**Background:**'.")
        return [step for each in _children(parent, "background") for step in each["steps"]]

    def _scenarios(self, parent: Node, background: list[Node]) -> Iterator[Scenario]:
        for node in _children(parent, "scenario"):
            steps = tuple(_steps([*background, *node["steps"]]))
            if len(steps) > limits.MOST_STEPS:
                raise _Refused(_line(node), f"A scenario has at most {limits.MOST_STEPS:,} steps.")
            scenario = Scenario(**self._block(node), steps=steps)
            if not node["steps"]:
                # Any words under the heading were most likely meant as steps.
                line = scenario.description_line if scenario.description else scenario.line
                message = "This scenario has no steps. Each starts with Given, When or Then."
                self.faults.append(scenario.fault(message, line))
            is_outline = node["examples"] or node["keyword"] == "Scenario Outline"
            for each in self._rows(node, scenario) if is_outline else [scenario]:
                self._count(each)
                yield each

    def _count(self, scenario: Scenario) -> None:
        self.scenario_count += 1
        self.step_count += len(scenario.steps)
        for count, limit, what in (
            (self.scenario_count, limits.MOST_SCENARIOS, "scenarios"),
            (self.step_count, limits.MOST_STEPS_IN_FILE, "steps"),
        ):
            if count > limit:
                raise _Refused(scenario.line, f"A file holds at most {limit:,} {what}. Split it.")

    def _rows(self, node: Node, outline: Scenario) -> Iterator[Scenario]:
        for table in node["examples"] or [node]:
            if not table.get("tableBody"):
                self._fault(
                    table, "An outline needs 'Examples:' with a row of names and rows of values."
                )
                yield replace(outline, steps=())
                continue
            names = [cell["value"].lower() for cell in table["tableHeader"]["cells"]]
            if len(set(names)) < len(names):
                self._fault(table["tableHeader"], "Two columns have the same name.")
            self._check_placeholders(outline, names)
            for row in table["tableBody"]:
                values = (" ".join(cell["value"].split()) for cell in row["cells"])
                yield _filled(outline, dict(zip(names, values, strict=True)), _line(row))

    def _check_placeholders(self, outline: Scenario, names: list[str]) -> None:
        for step in outline.steps:
            unknown = (n for n in _PLACEHOLDER.findall(step.text) if n.strip().lower() not in names)
            if (name := next(unknown, None)) is not None and len(self.faults) <= limits.MOST_FAULTS:
                message = f"'Examples:' has no column '{name}'.{suggestion(name, names)}"
                self.faults.append(Fault(self.path, step.line, message))


def _filled(outline: Scenario, row: Mapping[str, str], line: int) -> Scenario:
    def fill(text: str) -> str:
        # Cut just past the limit, so that long cells cannot multiply into a huge text.
        pieces, room = [], limits.LONGEST_STEP + 1
        for index, piece in enumerate(_PLACEHOLDER.split(text)):
            pieces.append(row.get(piece.strip().lower(), f"<{piece}>") if index % 2 else piece)
            if (room := room - len(pieces[-1])) <= 0:
                break
        return "".join(pieces)[: limits.LONGEST_STEP + 1]

    name = fill(outline.name)
    return replace(
        outline,
        line=line,
        outline_line=outline.line,
        name=name if name != outline.name else f"{name} ({', '.join(row.values())})",
        steps=tuple(replace(step, text=fill(step.text)) for step in outline.steps),
    )


def _steps(nodes: list[Node]) -> Iterator[Step]:
    phase: Phase = "given"
    for step in nodes:
        phase = _PHASES.get(step["keywordType"], phase)
        yield Step(_line(step), step["keyword"].strip(), phase, step["text"])
