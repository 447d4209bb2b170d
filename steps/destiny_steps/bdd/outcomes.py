"""What came of a case, step by step."""

from dataclasses import dataclass
from typing import Literal

from destiny_steps.cases.scripts import Case
from destiny_steps.verdicts.judge import Result

Status = Literal["passed", "failed", "xfailed", "skipped"]


@dataclass(frozen=True)
class StepOutcome:
    status: Status
    message: str = ""


@dataclass(frozen=True)
class Outcome:
    case: Case
    steps: list[StepOutcome]
    ending: int | None = None
    """The step whose status is that of the whole test, unless every step passed."""


def outcome_of(result: Result, ending: StepOutcome) -> Outcome:
    """`ending` is how the result counts, and goes to the step at fault."""
    steps = [StepOutcome("passed")] * len(result.case.script.scenario.steps)
    if result.verdict == "passed":
        return Outcome(result.case, steps)
    for index, reason in result.unjudged.items():
        steps[index] = StepOutcome("skipped", reason)
    at_fault = result.step_index or 0
    # Checks go on after one that is not tracked, but nothing runs after a failure or if the case
    # was never sent.
    if result.failed or result.step_index is None:
        steps[at_fault:] = [StepOutcome("skipped")] * len(steps[at_fault:])
    steps[at_fault] = ending
    return Outcome(result.case, steps, at_fault)
