"""What the page that compares engines starts with: our own scores, and those in docs/reports/."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import TypedDict

from destiny_engine.decoding import decode
from destiny_engine.protocol.shapes import compile_shape
from destiny_rules.reports.data import EngineName, Report, Score, scores
from destiny_rules.reports.formats import book_version, format_schema
from destiny_rules.running.runs import Run
from destiny_rules.site.contents import Contents
from destiny_rules.site.pages import Page
from destiny_steps.faults import Fault
from destiny_steps.verdicts.counting import Status
from destiny_steps.verdicts.judge import Result, Verdict


class FailedCase(TypedDict):
    entry: str
    edition: str
    status: Status
    verdict: Verdict


class ShortReport(TypedDict):
    """As much of a report as docs/assets/engines.js reads."""

    engine: EngineName
    book: str
    scores: list[Score]
    cases: list[FailedCase]


def engines_page(contents: Contents, docs: Path) -> Page:
    """A report that cannot be read is added to the faults of `contents`."""
    reports = [_reference_report(contents), *_published_reports(docs, contents.faults)]
    meta = {"scripts": ["assets/site/reports.js", "assets/site/engines.js"], "wide": True}
    return Page("compare-engines.md", "Compare engines", "engines", {"reports": reports}, meta)


def _reference_report(contents: Contents) -> ShortReport:
    """From the runs that drew the site's pictures."""
    run = Run()
    for entry in contents.book.entries:
        failures = contents.replays[entry.topic].failures
        for script in entry.scripts:
            verdict: Verdict = "failed-check" if script.id in failures else "passed"
            for case in script.cases:
                run.add(Result(case, verdict), entry)
    engine: EngineName = {"name": "Reference engine", "version": None}
    return {"engine": engine, "book": book_version(), "scores": scores(run), "cases": []}


def _published_reports(docs: Path, faults: list[Fault]) -> Iterator[ShortReport]:
    fits = compile_shape(format_schema("report"))
    for path in sorted((docs / "reports").glob("*.json")):
        try:
            report: Report = json.loads(decode(path.read_bytes()))
            fits(report)
        except (OSError, ValueError, RecursionError) as error:
            message = f"This is not a report of 'destiny-rules test --json': {error}"
            faults.append(Fault(f"docs/reports/{path.name}", getattr(error, "lineno", 1), message))
            continue
        yield _shortened(report)


def _shortened(report: Report) -> ShortReport:
    failing = [
        FailedCase(entry=c["entry"], edition=c["edition"], status=c["status"], verdict=c["verdict"])
        for c in report["cases"]
        if "failure" in c
    ]
    return {
        "engine": report["engine"],
        "book": report["book"],
        "scores": report["scores"],
        "cases": failing,
    }
