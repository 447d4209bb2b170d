"""Running what is in the editor."""

from typing import Literal, TypedDict

from destiny_rules.playground.fixes.offers import Fix, Mendable, Mender
from destiny_rules.playground.questions import Question, open_question, question_of
from destiny_rules.playground.rolls import UnstatedRoll, unstated_rolls
from destiny_rules.playground.sheet import Sheet
from destiny_rules.rulebook.in_force import drop_lapsed, if_in_force
from destiny_steps.cases.scripts import Case, Script
from destiny_steps.story import Story, explaining_engine, tell
from destiny_steps.verdicts.judge import Result, run

Outcome = Literal["agrees", "played", "asks", "unused", "refused", "disagrees", "awaits", "crashed"]


class ListedScenario(TypedDict):
    name: str
    line: int


class ListedStep(TypedDict):
    text: str
    line: int


class Faults(TypedDict):
    faults: list[Mendable]


class Trial(Faults):
    """What came of a scenario that has no faults."""

    scenarios: list[ListedScenario]
    current: int
    steps: list[ListedStep]
    edition: str
    outcome: Outcome
    outcomes: dict[str, Outcome]
    line: int | None
    message: str
    expected: str | None
    actual: str | None
    reason: str | None
    rule: str | None
    question: Question | None
    rolls: list[UnstatedRoll]
    story: Story | None
    fixes: list[Fix]
    """For the step at `line`, if that is refused, never called for or disagreed with."""
    warnings: list[Mendable]


def examine(text: str, edition: str, line: int) -> Trial | Faults:
    """The faults or, with none, what comes of the scenario at `line`."""
    sheet = Sheet(text)
    script = sheet.script_at(line)
    mender = Mender(sheet, edition)
    if sheet.faults or not script:
        return {"faults": mender.faults()}
    results = {case.edition: run(case, explaining_engine) for case in script.cases}
    shown = results.get(edition) or results[script.editions[-1]]
    reason, rule = _objection(shown)
    return {
        "faults": [],
        "scenarios": [
            {"name": each.scenario.name, "line": sheet.line_of(each.scenario)}
            for each in sheet.scripts
        ],
        "current": sheet.scripts.index(script),
        "steps": [{"text": str(each), "line": sheet.line_of(each)} for each in sheet.steps(script)],
        "edition": shown.case.edition,
        "outcome": outcome(sheet, shown),
        "outcomes": {name: outcome(sheet, result) for name, result in results.items()},
        "line": sheet.line_of(shown.step) if shown.step else None,
        "message": shown.message,
        "expected": shown.expected,
        "actual": shown.actual,
        "reason": reason,
        "rule": rule,
        "question": question_of(shown),
        "rolls": unstated_rolls(shown.case) if outcome(sheet, shown) == "played" else [],
        "story": _story(script, shown.case),
        "fixes": _fixes(sheet, mender, shown),
        "warnings": mender.warnings(script),
    }


def outcome(sheet: Sheet, result: Result) -> Outcome:
    """The verdict, with the cases told apart that a person would want told apart."""
    if open_question(result):
        return "asks"
    if result.verdict == "passed":
        return "played" if sheet.is_open_ended(result.case.script) else "agrees"
    if result.verdict == "failed-script":
        reply = result.reply
        is_unused = reply and reply["type"] == "refused" and reply["cause"] == "unused"
        return "unused" if is_unused else "refused"
    if result.verdict == "failed-check":
        return "disagrees"
    return "awaits" if result.verdict == "unsupported" else "crashed"


def _fixes(sheet: Sheet, mender: Mender, result: Result) -> list[Fix]:
    """The engine's outcome is never written in place of the author's, who may be right."""
    if result.step and outcome(sheet, result) in ("refused", "unused"):
        return mender.refusal(sheet.line_of(result.step))
    if result.step and outcome(sheet, result) == "disagrees":
        return mender.removal(sheet.line_of(result.step))
    return []


def _objection(result: Result) -> tuple[str | None, str | None]:
    """Why the engine would not go on, if it would not, and under which rule."""
    reply = result.reply
    if reply and reply["type"] == "refused":
        return reply["reason"], if_in_force(reply["rule"], result.case.edition)
    if reply and reply["type"] == "unsupported":
        return reply["reason"], None
    return None, None


def _story(script: Script, case: Case) -> Story | None:
    story = tell(script, case.edition, reasons=True)
    drop_lapsed(story, case.edition)
    return story if story["frames"] else None
