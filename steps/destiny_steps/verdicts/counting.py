"""Whether a verdict counts against the engine that earned it."""

from collections.abc import Container
from typing import Literal

from destiny_steps.cases.scripts import Script
from destiny_steps.verdicts.judge import Result

Standing = Literal[
    "passed",
    "failed",
    "unsupported",
    "disputed",
    "awaiting",
    "excused",
    "known",
    "fixed",
    "differs",
]
Count = Standing | Literal["undeclared", "worse", "better"]
"""What a run's last line counts. The last two are against a baseline, and overlap the rest."""
Status = Literal["official", "house", "proposed"]
FATAL: tuple[Standing, ...] = ("failed", "fixed", "differs")
LABELS: dict[Count, str] = {
    "passed": "passed",
    "failed": "failed",
    "unsupported": "unsupported",
    "disputed": "disputed",
    "awaiting": "awaiting the engine",
    "excused": "unofficial and not counted",
    "known": "known to fail",
    "fixed": "listed as failing but passing",
    "differs": "unlike the reference engine",
    "undeclared": "in editions not declared",
    "worse": "worse than the baseline",
    "better": "better than the baseline",
}


def status(script: Script) -> Status:
    return "proposed" if script.proposed else "house" if script.house else "official"


def is_undeclared(result: Result) -> bool:
    """Whether the case is in an edition that the engine does not claim to play."""
    return f"edition {result.case.edition}" in result.missing


def is_scored(result: Result) -> bool:
    """The one rule for what is in a score, a total or a badge."""
    return status(result.case.script) == "official" and not is_undeclared(result)


def counted_as(result: Result, counted: Standing, *, on_reference: bool) -> Count:
    """Another engine's first three counts hold only what its score does."""
    if is_undeclared(result):
        return "undeclared"
    return counted if on_reference or is_scored(result) or counted == "fixed" else "excused"


def standing(result: Result, *, on_reference: bool, known: Container[str] = ()) -> Standing:
    script, listed = result.case.script, result.case.id in known
    if result.verdict == "passed":
        return "fixed" if listed else "passed"
    if on_reference:
        if script.proposed:
            return "disputed" if result.failed else "awaiting"
    elif result.verdict == "unsupported":
        return "unsupported"
    elif script.house or script.proposed:
        return "excused"
    if listed:
        return "known"
    return "differs" if result.verdict == "differs" else "failed"
