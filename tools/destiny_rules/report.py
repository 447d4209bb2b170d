"""Results as text for a terminal."""

import shlex
import textwrap

from destiny_rules.entries import Entry
from destiny_steps.verdicts import Result

HEADINGS = {
    "failed-check": "FAILED A CHECK",
    "failed-script": "FAILED THE SCRIPT",
    "crashed": "CRASHED",
    "unsupported": "UNSUPPORTED",
}


def rerun_command(result: Result, entry: Entry, engine: str | None = None) -> str:
    case = result.case
    scenario = case.script.scenario
    target = case.script.id if entry.topic.section else f"{scenario.path}:{scenario.line}"
    options = ["--edition", case.edition, *(["--engine", engine] if engine else [])]
    return shlex.join(["destiny-rules", "test", target, *options])


def failure_text(result: Result, entry: Entry, engine: str | None = None) -> str:
    scenario, step = result.case.script.scenario, result.step
    details = [
        f"Entry:    {entry.id}: {entry.title}",
        f"Scenario: {scenario.name} ({result.case.edition})",
        *([f"Step:     {step}"] if step else []),
        result.message,
        *(
            [f"Expected: {result.expected}", f"Actual:   {result.actual}"]
            if result.expected
            else []
        ),
        f"Rerun:    {rerun_command(result, entry, engine)}",
    ]
    heading = f"{scenario.path}:{step.line if step else scenario.line}: {HEADINGS[result.verdict]}"
    return f"{heading}\n{textwrap.indent(chr(10).join(details), '  ')}\n"
