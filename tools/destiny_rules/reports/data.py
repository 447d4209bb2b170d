"""The JSON report. Its schema is schemas/report-1.schema.json."""

from typing import Literal, NotRequired, TypedDict

from destiny_engine import catalogue
from destiny_rules.reports.formats import book_version
from destiny_rules.reports.table import Area, table_in_words
from destiny_rules.rulebook.entries import Entry
from destiny_rules.rulebook.links import LINK, link_from
from destiny_rules.running.console import Unlock, rerun_command, summary_line, unlocks
from destiny_rules.running.other_engine import OtherEngine
from destiny_rules.running.runs import Run
from destiny_rules.terminal import printable
from destiny_steps.verdicts.counting import LABELS, Standing, Status, status
from destiny_steps.verdicts.judge import Result, Verdict


class EngineName(TypedDict):
    name: str
    version: str | None


class ReportedEngine(EngineName):
    command: str | None


class Score(TypedDict):
    part: str
    edition: str
    passed: int
    failed: int
    unsupported: int


class Failure(TypedDict):
    path: str
    line: int
    title: str
    rule: str
    scenario: str
    steps: list[str]
    step: int | None
    table: list[Area]
    expected: str | None
    actual: str | None
    rerun: str


class ReportedCase(TypedDict):
    id: str
    entry: str
    part: str
    edition: str
    status: Status
    verdict: Verdict
    standing: Standing
    message: NotRequired[str]
    missing: NotRequired[list[str]]
    failure: NotRequired[Failure]


class Report(TypedDict):
    format: Literal["destiny-rules-report"]
    version: Literal[1]
    book: str
    engine: ReportedEngine
    summary: str
    counts: dict[Standing, int]
    scores: list[Score]
    unlocks: list[Unlock]
    cases: list[ReportedCase]


def report_data(run: Run) -> Report:
    counts = run.counts
    return {
        "format": "destiny-rules-report",
        "version": 1,
        "book": book_version(),
        "engine": {
            "name": printable(run.name, 100),
            "version": run.version and printable(run.version, 100),
            "command": run.engine.command if run.engine else None,
        },
        "summary": summary_line(run),
        "counts": {standing: counts[standing] for standing in LABELS},
        "scores": scores(run),
        "unlocks": unlocks(run),
        "cases": [_case(*row, run.engine) for row in run.rows],
    }


def scores(run: Run) -> list[Score]:
    """Official cases alone, and by verdict: a known failure is still a failure."""
    rows: dict[tuple[str, str], Score] = {}
    for result, entry, _ in run.rows:
        if status(result.case.script) == "official":
            part, edition = entry.part, result.case.edition
            empty = Score(part=part, edition=edition, passed=0, failed=0, unsupported=0)
            row = rows.setdefault((part, edition), empty)
            row["passed"] += result.verdict == "passed"
            row["failed"] += result.failed
            row["unsupported"] += result.verdict == "unsupported"
    return list(rows.values())


def _case(
    result: Result, entry: Entry, standing: Standing, engine: OtherEngine | None
) -> ReportedCase:
    row: ReportedCase = {
        "id": result.case.id,
        "entry": entry.id,
        "part": entry.part,
        "edition": result.case.edition,
        "status": status(result.case.script),
        "verdict": result.verdict,
        "standing": standing,
    }
    if result.message:
        row["message"] = printable(result.message)
    if result.missing:
        row["missing"] = result.missing
    if result.failed or standing in ("failed", "known"):
        row["failure"] = _failure(result, entry, engine)
    return row


def _failure(result: Result, entry: Entry, engine: OtherEngine | None) -> Failure:
    scenario = result.case.script.scenario
    title, text = entry.worded_for(result.case.edition)
    return {
        "path": scenario.path,
        "line": (result.step or scenario).line,
        "title": title,
        "rule": _without_links(text),
        "scenario": scenario.name,
        "steps": list(map(str, scenario.steps)),
        "step": result.step_index,
        "table": [] if result.case.script.awaited else table_in_words(result.case),
        "expected": result.expected,
        "actual": result.actual and printable(result.actual),
        "rerun": rerun_command(result, entry, engine),
    }


def _without_links(text: str) -> str:
    links = {found[0]: link_from(found) for found in LINK.finditer(text)}
    for written, link in links.items():
        text = text.replace(written, link.label or str(catalogue.find(link.target) or link.target))
    return text
