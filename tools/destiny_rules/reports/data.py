"""The JSON report. Its schema is schemas/report-1.schema.json."""

from destiny_engine import catalogue
from destiny_engine.protocol import Json
from destiny_rules.reports.formats import book_version
from destiny_rules.reports.table import table_in_words
from destiny_rules.rulebook.entries import Entry
from destiny_rules.rulebook.links import LINK, link_from
from destiny_rules.running.console import rerun_command, summary_line, unlocks
from destiny_rules.running.other_engine import OtherEngine
from destiny_rules.running.runs import Run
from destiny_rules.terminal import printable
from destiny_steps.verdicts.counting import LABELS, Standing, status
from destiny_steps.verdicts.judge import Result


def report_data(run: Run) -> Json:
    counts = run.counts
    return {
        "format": "destiny-rules-report",
        "version": 1,
        "book": book_version(),
        "engine": {
            "name": printable(run.name, 100),
            "version": run.version and printable(run.version, 100),
            "command": run.engine and run.engine.command,
        },
        "summary": summary_line(run),
        "counts": {standing: counts[standing] for standing in LABELS},
        "scores": scores(run),
        "unlocks": unlocks(run),
        "cases": [_case(*row, run.engine) for row in run.rows],
    }


def scores(run: Run) -> list[Json]:
    """Official cases alone, and by verdict: a known failure is still a failure."""
    rows: dict[tuple[str, str], Json] = {}
    for result, entry, _ in run.rows:
        if status(result.case.script) == "official":
            part, edition = entry.part, result.case.edition
            empty = {"part": part, "edition": edition, "passed": 0, "failed": 0, "unsupported": 0}
            row = rows.setdefault((part, edition), empty)
            row["failed" if result.failed else result.verdict] += 1
    return list(rows.values())


def _case(result: Result, entry: Entry, standing: Standing, engine: OtherEngine | None) -> Json:
    row: Json = {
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


def _failure(result: Result, entry: Entry, engine: OtherEngine | None) -> Json:
    scenario = result.case.script.scenario
    return {
        "path": scenario.path,
        "line": (result.step or scenario).line,
        "title": entry.title,
        "rule": _without_links(entry.text),
        "scenario": scenario.name,
        "steps": list(map(str, scenario.steps)),
        "step": result.step_index,
        "table": [] if result.case.script.awaited else table_in_words(result.case.script),
        "expected": result.expected,
        "actual": result.actual and printable(result.actual),
        "rerun": rerun_command(result, entry, engine),
    }


def _without_links(text: str) -> str:
    links = {found[0]: link_from(found) for found in LINK.finditer(text)}
    for written, link in links.items():
        text = text.replace(written, link.label or str(catalogue.find(link.target) or link.target))
    return text
