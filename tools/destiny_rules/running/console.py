"""Results in words, as a run prints them."""

import shlex
import textwrap
from collections import Counter
from pathlib import Path
from typing import TypedDict

from destiny_engine import catalogue
from destiny_rules.lint.unplayed import awaited_cards
from destiny_rules.rulebook.entries import Entry
from destiny_rules.rulebook.paths import book_root
from destiny_rules.running.other_engine import OtherEngine
from destiny_rules.running.runs import Run
from destiny_rules.terminal import printable
from destiny_steps.faults import AwaitedCard
from destiny_steps.verdicts.counting import LABELS, Standing
from destiny_steps.verdicts.judge import Result

VERDICT_LABELS = {
    "failed-check": "Failed a check",
    "failed-script": "Failed the script",
    "crashed": "Crashed",
    "unsupported": "Unsupported",
    "differs": "Differs from the reference engine",
}
_HEADINGS: dict[Standing, str] = {
    "disputed": LABELS["disputed"],
    "awaiting": LABELS["awaiting"],
    "fixed": "passed, so take it off the known failures",
}
_UNLOCKS_SHOWN = 5


class Unlock(TypedDict):
    need: str
    alone: int
    blocks: int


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
        f"Entry:    {entry.id}: {entry.worded_for(result.case.edition)[0]}",
        f"Scenario: {scenario.name} ({result.case.edition})",
        f"Step:     {step}" if step else "",
        result.message if engine else _on_the_reference(result),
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


def _on_the_reference(result: Result) -> str:
    """The message, or else which cards the reference engine lacks, and what to do about it."""
    script = result.case.script
    awaited = awaited_cards(script) if result.verdict == "unsupported" else []
    if not awaited:
        return result.message
    return f"This awaits {', '.join(awaited)}." if script.proposed else str(AwaitedCard(awaited[0]))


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


def unlocks(run: Run) -> list[Unlock]:
    """Each missing mechanic or card, with how many scenarios lack it alone, and at all."""
    alone: Counter[str] = Counter()
    blocks: Counter[str] = Counter()
    lacking = [(r.case.script, r.missing) for r, *_ in run.rows if r.missing]
    alone.update(need for _, need in {(s, needs[0]) for s, needs in lacking if len(needs) == 1})
    blocks.update(need for _, need in {(s, need) for s, needs in lacking for need in needs})
    needs = [need for need in blocks if not need.startswith("edition ")]
    return [
        {"need": _titled(need), "alone": alone[need], "blocks": blocks[need]}
        for need in sorted(needs, key=lambda need: (-alone[need], -blocks[need], need))
    ]


def _titled(need: str) -> str:
    kind, _, name = need.partition(" ")
    return f"card {catalogue.find(name) or name}" if kind == "card" else need
