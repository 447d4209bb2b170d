"""The report as a page that stands alone, and as a badge."""

import json
from collections.abc import Iterable

import jinja2

from destiny_engine.editions import editions
from destiny_rules.reports.data import Report, ReportedCase, Score
from destiny_rules.running.additions import foremost
from destiny_rules.running.console import VERDICT_LABELS
from destiny_steps.verdicts.counting import FATAL, LABELS

_MOST_UNLOCKS = 20


def html(report: Report) -> str:
    scores = report["scores"]
    return _template("report.html").render(
        report=report,
        headline=_headline(report),
        unofficial=[
            case
            for case in report["cases"]
            if case["status"] != "official" and case["edition"] not in report.get("undeclared", {})
        ],
        changes=_changes(report["cases"]),
        unlocks=foremost(report["unlocks"], _MOST_UNLOCKS),
        one_line=lambda message: json.dumps(message, separators=(",", ":")),
        parts=list(dict.fromkeys(row["part"] for row in scores)),
        editions=[name for name in editions() if any(row["edition"] == name for row in scores)],
        failures=_failures(report["cases"]),
        tally=lambda **where: _tally(row for row in scores if row.items() >= where.items()),
        part_title=part_title,
        labels=LABELS,
        verdicts=VERDICT_LABELS,
    )


def badge(report: Report) -> str:
    total = _tally(report["scores"])
    color = "#1b7340" if 0 < total["passed"] == total["all"] else "#1a55b5"
    color = "#b3261e" if total["failed"] else "#8a5a00" if total["differs"] else color
    return _template("badge.svg").render(text=_headline(report), color=color)


def _headline(report: Report) -> str:
    total = _tally(report["scores"])
    text = f"{total['passed']} of {total['all']} passed"
    text += f", {total['failed']} failed" if total["failed"] else ""
    return text + (f", {total['differs']} differing" if total["differs"] else "")


def part_title(part: str) -> str:
    number, _, name = part.partition("-")
    if number == "0":
        return name.replace("-", " ").capitalize()
    if number.isdecimal():
        return f"{number}. {name.replace('-', ' ').capitalize()}"
    return "FAQ" if part == "faq" else part.replace("-", " ").capitalize()


def _tally(rows: Iterable[Score]) -> dict[str, int]:
    listed = list(rows)
    sums = {key: sum(row[key] for row in listed) for key in ("passed", "failed", "unsupported")}
    sums["differs"] = sum(row.get("differs", 0) for row in listed)
    return sums | {"all": sum(sums.values())}


def _failures(cases: list[ReportedCase]) -> list[list[ReportedCase]]:
    """Grouped where editions fail alike, with those that fail the run first."""
    groups: dict[object, list[ReportedCase]] = {}
    for case in cases:
        if failure := case.get("failure"):
            scenario = case["id"].rpartition("@")[0]
            key = (scenario, case["standing"], case.get("message"), failure["actual"])
            groups.setdefault(key, []).append(case)
    return sorted(
        groups.values(),
        key=lambda group: (group[0]["standing"] not in FATAL, group[0]["verdict"] == "differs"),
    )


def _changes(cases: list[ReportedCase]) -> dict[str, dict[tuple[str, str | None, str], list[str]]]:
    """By kind, the editions in which each scenario went from one verdict to another."""
    found: dict[str, dict[tuple[str, str | None, str], list[str]]] = {"worse": {}, "better": {}}
    for case in cases:
        if (change := case.get("baseline")) and change["change"] in found:
            key = (case["id"].rpartition("@")[0], change["was"], change["now"])
            found[change["change"]].setdefault(key, []).append(case["edition"])
    return found


def _template(name: str) -> jinja2.Template:
    return jinja2.Environment(
        loader=jinja2.PackageLoader(__package__ or __name__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    ).get_template(name)
