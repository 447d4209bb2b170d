"""Running what is in the editor."""

from destiny_engine.protocol import Json
from destiny_rules.playground.questions import is_question, question_of
from destiny_rules.playground.rolls import unstated_rolls
from destiny_rules.playground.sheet import Sheet
from destiny_steps.cases.scripts import Case, Script
from destiny_steps.drivers.reference import reference_engine
from destiny_steps.story import tell
from destiny_steps.verdicts.judge import Result, run


def examine(text: str, edition: str, line: int) -> Json:
    """The faults or, with none, what comes of the scenario at `line`."""
    sheet = Sheet(text)
    script = sheet.script_at(line)
    if sheet.faults or not script:
        return {"faults": sheet.faults}
    results = {case.edition: run(case, reference_engine) for case in script.cases}
    shown = results.get(edition) or results[script.editions[-1]]
    reply = shown.reply or {}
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
        "line": shown.step and sheet.line_of(shown.step),
        "message": shown.message,
        "expected": shown.expected,
        "actual": shown.actual,
        "reason": reply.get("reason"),
        "rule": reply.get("rule"),
        "question": question_of(shown),
        "rolls": unstated_rolls(shown.case) if outcome(sheet, shown) == "played" else [],
        "story": _story(script, shown.case),
    }


def outcome(sheet: Sheet, result: Result) -> str:
    """The verdict, with the cases told apart that a person would want told apart."""
    if is_question(result):
        return "asks"
    if result.verdict == "passed":
        return "played" if sheet.is_open_ended(result.case.script) else "agrees"
    if result.verdict == "failed-script":
        return "unused" if (result.reply or {}).get("cause") == "unused" else "refused"
    return {"failed-check": "disagrees", "unsupported": "awaits"}.get(result.verdict, "crashed")


def _story(script: Script, case: Case) -> Json | None:
    story = tell(script, case.edition)
    return story if story["frames"] else None
