"""Results in words, as a run prints them."""

import shlex
import textwrap
from pathlib import Path

from destiny_rules.entries import Entry
from destiny_rules.home import book_root
from destiny_rules.other_engine import OtherEngine
from destiny_rules.runs import Run
from destiny_rules.terminal import printable
from destiny_rules.unlocks import unlocks
from destiny_steps.standing import LABELS, Standing
from destiny_steps.verdicts import Result

VERDICT_LABELS = {
    "failed-check": "Failed a check",
    "failed-script": "Failed the script",
    "crashed": "Crashed",
    "unsupported": "Unsupported",
}
_HEADINGS: dict[Standing, str] = {
    "disputed": LABELS["disputed"],
    "awaiting": LABELS["awaiting"],
    "fixed": "passed, so take it off the known failures",
}
_UNLOCKS_SHOWN = 5


def rerun_command(result: Result, entry: Entry, engine: OtherEngine | None) -> str:
    case = result.case
    scenario = case.script.scenario
    in_book = Path(scenario.path).resolve().is_relative_to(book_root().resolve() / "features")
    place = f"{'./' * scenario.path.startswith('-')}{scenario.path}:{scenario.line}"
    target = case.script.id if in_book and entry.rule.tagged("id") else place
    options = ["--edition", case.edition, *(engine.options if engine else [])]
    return shlex.join(["destiny-rules", "test", target, *options])


def failure_text(
    result: Result, entry: Entry, engine: OtherEngine | None, standing: Standing = "failed"
) -> str:
    scenario, step = result.case.script.scenario, result.step
    details = [
        f"Entry:    {entry.id}: {entry.title}",
        f"Scenario: {scenario.name} ({result.case.edition})",
        f"Step:     {step}" if step else "",
        result.message,
        f"Expected: {result.expected}" if result.expected is not None else "",
        f"Actual:   {result.actual}" if result.expected is not None else "",
    ]
    lines = [
        *map(printable, filter(None, details)),
        f"Rerun:    {rerun_command(result, entry, engine)}",
    ]
    label = _HEADINGS.get(standing) or VERDICT_LABELS[result.verdict]
    if standing in ("excused", "known"):
        label += f" ({LABELS[standing]})"
    heading = f"{scenario.path}:{step.line if step else scenario.line}"
    body = textwrap.indent("\n".join(lines), "  ")
    return f"{heading}: {label.upper()}\n{body}\n"


def summary_line(run: Run) -> str:
    counts = run.counts
    always = ("passed", "failed", "unsupported")
    return ", ".join(
        f"{counts[k]} {label}" for k, label in LABELS.items() if counts[k] or k in always
    )


def unlocks_text(run: Run) -> str:
    lines = [
        f"  {row['need']}: {row['alone']} (of {row['blocks']} that need it)\n"
        for row in unlocks(run)[:_UNLOCKS_SHOWN]
    ]
    return "".join(["Scenarios that one addition would unlock:\n", *lines, "\n"]) if lines else ""
