"""What the page that compares engines starts with: our own scores, and those in docs/reports/."""

import json
from collections.abc import Iterable, Iterator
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
from destiny_steps.verdicts.counting import is_scored
from destiny_steps.verdicts.judge import Result, Verdict

ENGINES = "compare-engines.md"


class ShortReport(TypedDict):
    """As much of a report as docs/assets/site/engines.js reads. reports.js makes the same."""

    engine: EngineName
    book: str
    scores: list[Score]
    file: str | None
    whole_table: bool
    undeclared: list[str]
    verdicts: list[tuple[Verdict, list[str], list[str]]]
    """Of official cases: a verdict, some editions, and the scenarios that have it in just those."""
    passes_the_rest: bool


def engines_page(contents: Contents) -> Page:
    def values() -> dict[str, object]:
        return {"reports": [_reference_report(contents), *published_reports(contents.docs, [])]}

    meta = {
        "scripts": [
            "assets/site/reports.js",
            "assets/site/engine-pairs.js",
            "assets/site/engines.js",
        ],
        "wide": True,
    }
    return Page(ENGINES, "Compare engines", "engines", values, meta)


def _reference_report(contents: Contents) -> ShortReport:
    """From the runs that drew the site's pictures."""
    run = Run()
    for entry in contents.book.entries:
        for script in entry.scripts:
            fails = contents.replays.of(entry, script).failures
            verdict: Verdict = "failed-check" if fails else "passed"
            for case in script.cases:
                run.add(Result(case, verdict), entry)
    cases = [(r.case.id, r.verdict) for r, *_ in run.rows if r.failed and is_scored(r)]
    return {
        "engine": {"name": "Reference engine", "version": None},
        "book": book_version(),
        "scores": scores(run),
        "file": None,
        "whole_table": False,
        "undeclared": [],
        "verdicts": _packed(cases),
        "passes_the_rest": True,
    }


def published_reports(docs: Path, faults: list[Fault]) -> Iterator[ShortReport]:
    fits = compile_shape(format_schema("report"))
    for path in sorted((docs / "reports").glob("*.json")):
        try:
            report: Report = json.loads(decode(path.read_bytes()))
            fits(report)
        except (OSError, ValueError, RecursionError) as error:
            message = f"This is not a report of 'destiny-rules test --json': {error}"
            faults.append(Fault(f"docs/reports/{path.name}", getattr(error, "lineno", 1), message))
            continue
        yield _shortened(report, path.name)


def _shortened(report: Report, file: str) -> ShortReport:
    scored = (case for case in report["cases"] if case["status"] == "official")
    return {
        "engine": report["engine"],
        "book": report["book"],
        "scores": report["scores"],
        "file": file,
        "whole_table": report.get("whole_table", False),
        "undeclared": list(report.get("undeclared", {})),
        "verdicts": _packed((case["id"], case["verdict"]) for case in scored),
        "passes_the_rest": False,
    }


def _packed(cases: Iterable[tuple[str, Verdict]]) -> list[tuple[Verdict, list[str], list[str]]]:
    editions: dict[tuple[Verdict, str], list[str]] = {}
    for case, verdict in cases:
        scenario, _, edition = case.rpartition("@")
        editions.setdefault((verdict, scenario), []).append(edition)
    groups: dict[tuple[Verdict, tuple[str, ...]], list[str]] = {}
    for (verdict, scenario), names in editions.items():
        groups.setdefault((verdict, tuple(names)), []).append(scenario)
    return [(verdict, list(names), scenarios) for (verdict, names), scenarios in groups.items()]
