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
Status = Literal["official", "house", "proposed"]
FATAL: tuple[Standing, ...] = ("failed", "fixed", "differs")
LABELS: dict[Standing, str] = {
    "passed": "passed",
    "failed": "failed",
    "unsupported": "unsupported",
    "disputed": "disputed",
    "awaiting": "awaiting the engine",
    "excused": "unofficial and not counted",
    "known": "known to fail",
    "fixed": "listed as failing but passing",
    "differs": "unlike the reference engine",
}


def status(script: Script) -> Status:
    return "proposed" if script.proposed else "house" if script.house else "official"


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
