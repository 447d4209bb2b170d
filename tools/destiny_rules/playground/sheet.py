"""The text in the editor: scenarios, with or without the headings that a file needs."""

import re
from dataclasses import replace
from typing import TypedDict

from destiny_rules.lint.book import lint
from destiny_rules.rulebook.entries import Book
from destiny_steps.cases.scripts import Script
from destiny_steps.faults import Fault
from destiny_steps.files.blocks import Feature, Scenario, Step
from destiny_steps.files.reader import read_text

LONGEST = 20_000
UNNAMED = "Unnamed"
HEADING = re.compile(r"\s*(feature|rule|background|scenario[a-z ]*|example)\s*:", re.IGNORECASE)
_ANY_CHECK = "the game goes on"


class EditorFault(TypedDict):
    line: int
    message: str


class Sheet:
    def __init__(self, text: str) -> None:
        self.lines = text.split("\n")
        self.findings: list[Fault] = []
        """The faults with their remedies, at the editor's lines."""
        self.book = Book()
        self._origins: list[int] = []
        self._open_ended: set[int] = set()
        """The lines of the scenarios that end with no check."""
        if len(text) > LONGEST:
            message = f"The playground takes at most {LONGEST:,} characters."
            self.findings.append(Fault("playground", 1, message))
        else:
            self._read()
        self.faults: list[EditorFault] = [
            {"line": fault.line, "message": fault.message} for fault in self.findings
        ]

    @property
    def scripts(self) -> list[Script]:
        return [script for entry in self.book.entries for script in entry.scripts]

    def line_of(self, part: Step | Scenario) -> int:
        """The line of the editor, counted from 1."""
        return self.editor_line(part.line)

    def script_at(self, line: int) -> Script | None:
        above = [each for each in self.scripts if self.line_of(each.scenario) <= line]
        return next(iter(above[-1:] or self.scripts), None)

    def is_open_ended(self, script: Script) -> bool:
        return script.scenario.line in self._open_ended

    def steps(self, script: Script) -> tuple[Step, ...]:
        """Those that the author wrote."""
        return script.scenario.steps[: -1 if self.is_open_ended(script) else None]

    def editor_line(self, line: int) -> int:
        """For a line of the file that the text was read as."""
        return self._origins[min(max(line, 1), len(self._origins)) - 1]

    def as_shown(self, fault: Fault) -> Fault:
        """With the editor's lines."""
        message = re.sub(
            r"(?<=at line )\d+", lambda n: str(self.editor_line(int(n[0]))), fault.message
        )
        return replace(fault, line=self.editor_line(fault.line), message=message)

    def _read(self) -> None:
        numbered = _with_headings(self.lines)
        self._origins = [number for number, _ in numbered]
        reading = read_text("\n".join(line for _, line in numbered), "playground")
        if reading.feature:
            reading.feature = self._prepared(reading.feature)
        self.book.add(reading)
        self.findings += map(self.as_shown, lint(self.book))
        for script in filter(self.is_open_ended, self.scripts):
            added = len(script.scenario.steps) - 1
            for probe in script.probes:
                probe.checks[:] = [check for check in probe.checks if check.step != added]

    def _prepared(self, feature: Feature) -> Feature:
        """As a proposal, which may name a card that the engine lacks."""
        rules = (replace(r, scenarios=tuple(map(self._closed, r.scenarios))) for r in feature.rules)
        if "proposed" not in feature.tags:
            tags, lines = (*feature.tags, "proposed"), (*feature.tag_lines, feature.line)
            feature = replace(feature, tags=tags, tag_lines=lines)
        return replace(feature, rules=tuple(rules))

    def _closed(self, scenario: Scenario) -> Scenario:
        """A "what if?" has no check, so it is lent one for the linter, which is never made."""
        if not scenario.steps or scenario.steps[-1].phase == "then":
            return scenario
        self._open_ended.add(scenario.line)
        check = Step(scenario.steps[-1].line, "Then", "then", _ANY_CHECK)
        return replace(scenario, steps=(*scenario.steps, check))


def _with_headings(lines: list[str]) -> list[tuple[int, str]]:
    """The lines of a whole file, each with the line of the editor that it stands for."""
    numbered = list(enumerate(lines, 1))
    first = next((n for n, line in enumerate(lines) if line.strip()[:1] not in "#@"), None)
    heading = None if first is None else HEADING.match(lines[first])
    if heading and heading[1].lower() == "feature":
        return numbered
    if first is not None and not heading:
        numbered.insert(first, (first + 1, f"Scenario: {UNNAMED}"))
    # Comments are dropped, since Gherkin allows them in fewer places than an author expects.
    kept = [(number, "" if line.lstrip().startswith("#") else line) for number, line in numbered]
    return [(1, "Feature: Playground"), (1, ""), *kept]
