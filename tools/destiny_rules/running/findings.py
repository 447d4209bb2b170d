"""What `fuzz` finds, as files and in words."""

import json
import re
import textwrap
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from destiny_rules.running.other_engine import OtherEngine
from destiny_rules.terminal import counted, printable
from destiny_steps.conformance.fuzzing.campaign import Campaign, Finding
from destiny_steps.conformance.fuzzing.telling import (
    ON_ANY_MOVE,
    engine_outcome,
    feature_text,
    headline,
)
from destiny_steps.drivers import command_lines
from destiny_steps.language.titles import slug
from destiny_steps.verdicts.differences import Difference

_MOST_TOLD = 8


def file_for(finding: Finding, seed: int) -> tuple[str, str]:
    """Its name and text: a scenario or, where none shows the difference, the request."""
    found, scenario, cause = finding.shrunk.mismatch, finding.shrunk.scenario, finding.cause
    words = f"{cause.fields[0]} {cause.kind} {cause.card or cause.rule or ''}"
    name = slug(re.sub("[._]", " ", words))
    if not scenario:
        return f"{name}.json", json.dumps(found.question.request) + "\n"
    origin = f"Written by 'destiny-rules fuzz', from position {finding.number} of seed {seed}."
    return f"{name}.feature", feature_text(found, cause, scenario, origin)


def finding_text(finding: Finding, path: Path, engine: OtherEngine) -> str:
    found, scenario, cause = finding.shrunk.mismatch, finding.shrunk.scenario, finding.cause
    if scenario:
        engine = replace(engine, whole_table=scenario.needs_whole_table)
        target = f"{'./' * str(path).startswith('-')}{path}"
        lines = [*(f"  {step}" for step in scenario.steps), *engine_outcome(found, scenario)]
        rerun = [
            f"Rerun:    {command_lines.join(['destiny-rules', 'test', target, *engine.options])}"
        ]
    else:
        lines = ["No scenario was found that shows it, so the file has the request.", found.words]
        lines += map(_raw_text, found.differences[:_MOST_TOLD])
        rerun = []
    if cause.event:
        rule = cause.rule or cause.card
        lines.append(f"Event:    {cause.event}" + f"  [{rule}]" * bool(rule))
    lines += [ON_ANY_MOVE] * cause.on_any_move
    body = "\n".join([*map(printable, filter(None, lines)), *rerun])
    return f"{path}: {headline(found, cause)}\n{textwrap.indent(body, '  ')}\n"


def _raw_text(difference: Difference) -> str:
    """In the protocol's terms, as there is no scenario to name things."""
    actual, expected = map(json.dumps, (difference.actual, difference.expected))
    where = "/".join(map(str, difference.path))
    return f"{where}: {actual}, where the reference engine has {expected}."


def summary_text(campaign: Campaign, paths: Sequence[Path]) -> str:
    counts = campaign.counts
    lines = [
        f"{path}: seen in {counted(finding.count, 'position')}"
        for finding, path in zip(campaign.findings, paths, strict=False)
    ]
    lines += [
        f"Position {number} broke the reference engine, so please report it: {fault}"
        for number, fault in campaign.breakdowns.items()
    ]
    if campaign.wrong_rows:
        lines.append(
            f"Not every row could be compared. {printable(campaign.wrong_rows)} "
            "A list must have each row of the position once."
        )
    parts = [counted(counts["positions"], "position"), counted(counts["moves"], "move")]
    if counts["unsupported"]:
        parts.append(f"{counts['unsupported']} of {counts['requests']} requests unsupported")
    return "\n".join([*lines, ", ".join([*parts, counted(len(paths), "difference")])])
