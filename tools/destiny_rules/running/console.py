"""Results in words, as a run prints them."""

import textwrap
from pathlib import Path

from destiny_rules.lint.unplayed import awaited_cards
from destiny_rules.rulebook.entries import Entry
from destiny_rules.rulebook.paths import book_root
from destiny_rules.running.baselines.records import Change
from destiny_rules.running.excerpts import reply_excerpt, request_excerpt
from destiny_rules.running.other_engine import OtherEngine
from destiny_rules.running.runs import Run
from destiny_rules.terminal import printable
from destiny_steps.drivers import command_lines
from destiny_steps.faults import AwaitedCard
from destiny_steps.verdicts.counting import LABELS, Standing, status
from destiny_steps.verdicts.judge import Result

VERDICT_LABELS = {
    "failed-check": "Failed a check",
    "failed-script": "Failed the script",
    "crashed": "Crashed",
    "unsupported": "Unsupported",
    "differs": "Differs from the reference engine",
}
IN_FULL = "Add --request or --reply to that for the whole message, on one line."
_HEADINGS: dict[Standing, str] = {
    "disputed": LABELS["disputed"],
    "awaiting": LABELS["awaiting"],
    "fixed": "passed, so take it off the known failures",
}


def rerun_command(result: Result, entry: Entry, engine: OtherEngine | None) -> str:
    return _command("test", result, entry, engine)


def explain_command(result: Result, entry: Entry, engine: OtherEngine | None) -> str:
    return _command("explain", result, entry, engine)


def _command(name: str, result: Result, entry: Entry, engine: OtherEngine | None) -> str:
    case = result.case
    scenario = case.script.scenario
    in_book = Path(scenario.path).resolve().is_relative_to(book_root().resolve() / "features")
    place = f"{'./' * scenario.path.startswith('-')}{scenario.path}:{scenario.line}"
    target = case.script.id if in_book and entry.rule.tagged("id") else place
    options = ["--edition", case.edition, *(engine.options if engine else [])]
    return command_lines.join(["destiny-rules", name, target, *options])


def sources_for(entry: Entry, edition: str) -> list[str]:
    """The sections of the edition's own rulebook if the entry cites any, and else all it cites."""
    own = [each for each in entry.sources if each.partition(",")[0] == edition]
    return own or entry.sources


def failure_text(
    result: Result,
    entry: Entry,
    engine: OtherEngine | None,
    standing: Standing = "failed",
    change: Change | None = None,
) -> str:
    case, step = result.case, result.step
    scenario = case.script.scenario
    sources = "; ".join(sources_for(entry, case.edition))
    details = [
        f"Entry:    {entry.id}: {entry.worded_for(case.edition)[0]}",
        f"Source:   {sources}" if sources else "",
        f"Scenario: {scenario.name} ({case.edition})",
        f"Step:     {step}" if step else "",
        result.message if engine else _on_the_reference(result),
        f"Expected: {result.expected}" if result.expected is not None else "",
        f"Actual:   {result.actual}" if result.expected is not None else "",
        f"Baseline: {change.was or 'not recorded'}" if change else "",
        *(exchange_lines(result) if engine else []),
    ]
    lines = [
        *map(printable, filter(None, details)),
        f"Rerun:    {rerun_command(result, entry, engine)}",
    ]
    if engine and result.request:
        lines += [f"Explain:  {explain_command(result, entry, engine)}", f"          {IN_FULL}"]
    label = _HEADINGS.get(standing) or VERDICT_LABELS[result.verdict]
    if change and change.kind == "worse":
        label += f" ({LABELS['worse']})"
    elif standing in ("excused", "known"):
        label += f" ({LABELS[standing]})"
    heading = f"{scenario.path}:{step.line if step else scenario.line}"
    body = textwrap.indent("\n".join(lines), "  ")
    return f"{heading}: {label.upper()}\n{body}\n"


def exchange_lines(result: Result) -> list[str]:
    if result.request is None:
        return []
    shown = {"Request:  ": request_excerpt(result), "Reply:    ": reply_excerpt(result) or "none"}
    return [label + text.replace("\n", "\n" + " " * len(label)) for label, text in shown.items()]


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
    parts = {k: f"{counts[k]} {label}" for k, label in LABELS.items() if counts[k] or k in always}
    unofficial = (s for result, _, s in run.rows if status(result.case.script) != "official")
    if run.engine and (passing := list(unofficial).count("passed")):
        parts["excused"] += f" ({passing} passing)"
    return ", ".join(parts.values())
