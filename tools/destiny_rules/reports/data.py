"""The JSON report. Its schema is schemas/report-1.schema.json."""

import json
from collections import Counter
from typing import Literal, NotRequired, TypedDict

from destiny_engine import catalogue
from destiny_rules.reports.formats import book_version
from destiny_rules.reports.table import Area, table_in_words
from destiny_rules.rulebook.entries import Entry
from destiny_rules.rulebook.links import LINK, link_from
from destiny_rules.running.additions import Unlock, unlocks
from destiny_rules.running.console import explain_command, rerun_command, sources_for, summary_line
from destiny_rules.running.excerpts import reply_excerpt, request_excerpt
from destiny_rules.running.other_engine import OtherEngine
from destiny_rules.running.runs import Run
from destiny_rules.terminal import printable
from destiny_steps.cases.scripts import Script
from destiny_steps.verdicts.counting import (
    FATAL,
    LABELS,
    Count,
    Standing,
    Status,
    is_scored,
    is_undeclared,
    status,
)
from destiny_steps.verdicts.judge import Result, Verdict

MOST_IN_FULL = 100
"""Failing scenarios whose whole request and reply are kept. Each pair is some 15 kB."""
_LONGEST_MESSAGE = 200_000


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
    differs: NotRequired[int]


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
    sources: NotRequired[list[str]]
    explain: NotRequired[str]
    request_excerpt: NotRequired[str]
    reply_excerpt: NotRequired[str]
    request: NotRequired[dict[str, object]]
    reply: NotRequired[dict[str, object]]


class BaselineChange(TypedDict):
    change: Literal["worse", "better", "new"]
    was: str | None
    now: str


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
    baseline: NotRequired[BaselineChange]


class Report(TypedDict):
    format: Literal["destiny-rules-report"]
    version: Literal[1]
    book: str
    engine: ReportedEngine
    summary: str
    counts: dict[Count, int]
    scores: list[Score]
    unlocks: list[Unlock]
    cases: list[ReportedCase]
    whole_table: NotRequired[bool]
    undeclared: NotRequired[dict[str, int]]


def report_data(run: Run) -> Report:
    counts, in_full = run.counts, _told_in_full(run)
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
        "whole_table": run.whole_table,
        "undeclared": Counter(r.case.edition for r, *_ in run.rows if is_undeclared(r)),
        "cases": [_case(*row, run, in_full=row[0].case.script in in_full) for row in run.rows],
    }


def scores(run: Run) -> list[Score]:
    """Official cases in declared editions, and by verdict: a known failure is still a failure."""
    rows: dict[tuple[str, str], Score] = {}
    for result, entry, _ in run.rows:
        if is_scored(result):
            part, edition = entry.part, result.case.edition
            empty = Score(part=part, edition=edition, passed=0, failed=0, unsupported=0)
            row = rows.setdefault((part, edition), empty)
            row["passed"] += result.verdict == "passed"
            row["failed"] += result.failed
            row["unsupported"] += result.verdict == "unsupported"
            if run.whole_table:
                row["differs"] = row.get("differs", 0) + (result.verdict == "differs")
    return list(rows.values())


def _is_at_fault(result: Result, standing: Standing) -> bool:
    return result.failed or result.verdict == "differs" or standing in ("failed", "known")


def _told_in_full(run: Run) -> set[Script]:
    """Those that fail the run come first."""
    rows = sorted(run.rows, key=lambda row: row[2] not in FATAL)
    failing = dict.fromkeys(r.case.script for r, _, standing in rows if _is_at_fault(r, standing))
    return set(list(failing)[:MOST_IN_FULL])


def _case(
    result: Result, entry: Entry, standing: Standing, run: Run, *, in_full: bool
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
    if _is_at_fault(result, standing):
        row["failure"] = _failure(result, entry, run.engine)
        _add_exchange(row["failure"], result, in_full=in_full)
    if change := run.changes.get(result.case.id):
        was = str(change.was) if change.was else None
        row["baseline"] = {"change": change.kind, "was": was, "now": str(change.now)}
    return row


def _add_exchange(failure: Failure, result: Result, *, in_full: bool) -> None:
    if result.request:
        failure["request_excerpt"] = request_excerpt(result)
    if excerpt := reply_excerpt(result):
        failure["reply_excerpt"] = excerpt
    for key in ("request", "reply") if in_full else ():
        text = json.dumps(getattr(result, key))
        if text != "null" and len(text) <= _LONGEST_MESSAGE:
            # Python reads NaN in a reply, but no browser would read it in a report.
            whole = json.loads(text, parse_constant=lambda _: None)
            failure[key] = {name: value for name, value in whole.items() if name != "id"}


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
        "explain": explain_command(result, entry, engine),
        "sources": sources_for(entry, result.case.edition),
    }


def _without_links(text: str) -> str:
    links = {found[0]: link_from(found) for found in LINK.finditer(text)}
    for written, link in links.items():
        text = text.replace(written, link.label or str(catalogue.find(link.target) or link.target))
    return text
