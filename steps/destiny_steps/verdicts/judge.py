"""Running a case against an engine, and judging its replies."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from destiny_engine.protocol.messages import Engine, GameRequest, QuestionReply, RefusedReply, Reply
from destiny_steps.cases.scripts import Case
from destiny_steps.files.blocks import Step
from destiny_steps.language.checks import Check, Path, Untracked
from destiny_steps.language.draft import Move, Probe
from destiny_steps.verdicts.answer_lines import answer_lines, as_list
from destiny_steps.verdicts.check_messages import expected_and_actual, subject
from destiny_steps.verdicts.differences import Difference

Verdict = Literal["passed", "failed-check", "failed-script", "crashed", "unsupported", "differs"]
FAILURES: tuple[Verdict, ...] = ("failed-check", "failed-script", "crashed")
_LINES_SHOWN = 6
_UNWORDED = "(the engine did not say which)"


class EngineFault(Exception):
    """The engine gave no usable reply: it crashed, stalled or broke the protocol."""


@dataclass
class Result:
    case: Case
    verdict: Verdict = "passed"
    step_index: int | None = None
    """The step at fault."""
    message: str = ""
    """For whoever wrote the scenario, who may have to change it."""
    expected: str | None = None
    actual: str | None = None
    reply: Reply | None = None
    """The reply that decided it."""
    refusals: list[tuple[int, RefusedReply]] = field(default_factory=list)
    """For each refusal that was expected and got, its step and the reply."""
    missing: list[str] = field(default_factory=list)
    """What the engine would have to declare, such as `mechanic shields` or `card AW 35`."""
    unjudged: dict[int, str] = field(default_factory=dict)
    """Each step that the engine could neither pass nor fail, with the reason."""
    request: GameRequest | None = None
    """The request that decided it, if it did not pass."""
    differences: list[Difference] = field(default_factory=list)
    """From the reference engine, under the verdict `differs`."""
    engine_message: str | None = None
    """For whoever wrote an engine on trial, where `message` would not do."""
    path: Path | None = None
    """Where in the reply the check at fault looked."""
    untracked: list[str] = field(default_factory=list)
    """The fields that steps check and replies left out, such as `state.cards[].damage`."""
    by_the_book: "Result | None" = None
    """What the steps alone made of it, where comparing the whole table changed the verdict."""

    @property
    def step(self) -> Step | None:
        return None if self.step_index is None else self.case.script.scenario.steps[self.step_index]

    @property
    def failed(self) -> bool:
        return self.verdict in FAILURES

    def for_engine_author(self) -> "Result":
        return replace(self, message=self.engine_message) if self.engine_message else self


def run(case: Case, engine: Engine) -> Result:
    """The first failure if there is one. A check that cannot be made never passes."""
    if case.script.awaited:
        return Result(case, "unsupported", message=f"This awaits {', '.join(case.script.awaited)}.")
    outcome, first_step = Result(case), 0
    unjudged: dict[int, str] = {}
    for probe in case.script.probes:
        end = max([probe.step, *(check.step for check in probe.checks)]) + 1
        steps, first_step = range(min(first_step, probe.step), end), end
        request = case.request(probe)
        try:
            reply = engine(request)
        except EngineFault as fault:
            crashed = Result(case, "crashed", probe.step, str(fault), unjudged=unjudged)
            return replace(crashed, request=request)
        for result in _judge(case, probe, reply):
            result.request, result.reply, result.unjudged = request, reply, unjudged
            if result.failed:
                return result
            for step in steps:
                if reply["type"] == "unsupported" or step == result.step_index:
                    unjudged.setdefault(step, result.message)
            if outcome.verdict == "passed":
                outcome = result
            outcome.untracked = list(dict.fromkeys(outcome.untracked + result.untracked))
        if probe.expects_refusal and reply["type"] == "refused":
            outcome.refusals.append((probe.step, reply))
    return outcome


def _judge(case: Case, probe: Probe, reply: Reply) -> Iterator[Result]:
    """Whatever keeps one reply from passing."""
    if reply["type"] == "unsupported":
        yield Result(case, "unsupported", probe.step, reply.get("reason", "unsupported"))
    elif reply["type"] == "error":
        message = f"The engine reported an error: {reply['message']}"
        yield Result(case, "crashed", probe.step, message)
    elif reply["type"] == "refused" or reply["type"] == "question":
        yield from _judge_stop(case, probe, reply)
    elif probe.expects_refusal:
        yield _not_refused(case, probe, "it was allowed")
    elif reply["type"] != probe.query["type"]:
        message = f"A '{reply['type']}' reply came to a '{probe.query['type']}' request."
        yield Result(case, "crashed", probe.step, message)
    else:
        for check in probe.checks:
            yield from _judge_check(case, check, reply)


def _judge_stop(case: Case, probe: Probe, reply: RefusedReply | QuestionReply) -> Iterator[Result]:
    """A reply that stops short of the end of the moves."""
    if not 0 <= reply["move"] < len(probe.moves):
        message = f"The reply is about move {reply['move']}, which the request lacks."
        yield Result(case, "crashed", probe.step, message)
    elif probe.expects_refusal and reply["move"] == len(probe.moves) - 1:
        yield from _judge_refusal(case, probe, reply)
    elif reply["type"] == "question":
        yield _unanswered(case, probe.moves[reply["move"]], reply)
    else:
        yield _refused(case, probe.moves[reply["move"]], reply)


def _judge_refusal(
    case: Case, probe: Probe, reply: RefusedReply | QuestionReply
) -> Iterator[Result]:
    if reply["type"] == "question":
        actual = f"it was allowed, and a choice followed: {answers_offered(case, reply)[0]}"
    elif reply.get("cause") == "unused":
        actual = "it was not refused, but a choice or answer was never called for"
    elif reply.get("answer") == probe.refused_answer:
        return
    else:
        actual = f"something else was refused: {reply.get('reason')}"
    yield _not_refused(case, probe, actual)


def _not_refused(case: Case, probe: Probe, actual: str) -> Result:
    return Result(case, "failed-check", probe.step, "That was not refused.", "a refusal", actual)


def _unanswered(case: Case, move: Move, question: QuestionReply) -> Result:
    lines = answers_offered(case, question)
    more = ["..."] * (len(lines) > _LINES_SHOWN)
    offer = "\n  " + "\nor\n  ".join([*(f"And {s}" for s in lines[:_LINES_SHOWN]), *more])
    is_begun = question.get("so_far")
    verb = "Give all its choices on one line" if is_begun else "Add a line after the move"
    message = f"A choice has no answer. {verb}, such as:{offer}"
    asked = "The engine asked a question that the scenario does not answer."
    if lines != [_UNWORDED]:
        options = as_list([*(f'"{s}"' for s in lines[:_LINES_SHOWN]), *more], "or")
        asked += f" It waits for {options}."
    to_engine = (
        f"{asked}\nEither the rules give no such choice here, or the engine missed the answer in "
        "the move. A choice with one option, or with a default, may be left for the engine to make."
    )
    return Result(case, "failed-script", move.step, message, engine_message=to_engine)


def _refused(case: Case, move: Move, reply: RefusedReply) -> Result:
    index = reply.get("answer")
    step = next((step for n, (_, step) in enumerate(move.answers) if n == index), move.step)
    what = "The move" if index is None else "The answer"
    if reply.get("cause") == "unused":
        what = "A choice in this move" if index is None else "This answer, or part of it,"
        message = f"{what} was never called for. Remove it, or check its player and source."
        to_engine = (
            f"The engine never asked for {what[0].lower()}{what[1:].rstrip(',')}.\nThe rules call "
            "for it here. See that the ability or choice comes up, and that the engine finds its "
            "answer by player and source."
        )
        return Result(case, "failed-script", step, message, engine_message=to_engine)
    rule = f" (see {reply['rule']})" if reply.get("rule") else ""
    reason = f"{reply.get('reason', 'no reason given')}{rule}"
    message = (
        f"{what} was refused: {reason}. "
        "If the rules allow it, correct the engine. If not, change or remove the step."
    )
    to_engine = f"{what} is allowed here, but the engine refused it: {reason}."
    return Result(case, "failed-script", step, message, engine_message=to_engine)


def answers_offered(case: Case, question: QuestionReply) -> list[str]:
    try:
        lines = answer_lines(question, case.script.names)
    except (LookupError, TypeError):
        # The details of a question are optional, so they may be too few to word.
        lines = []
    return lines or [_UNWORDED]


def _judge_check(case: Case, check: Check, reply: Reply) -> Iterator[Result]:
    try:
        if check.holds(reply):
            _require_subject(check, reply)
            return
        actual = check.actual(reply)
    except Untracked as error:
        message = f"The engine does not track '{error.args[0]}'."
        left_out = [_field_name(check.path, error.args[0])]
        yield Result(case, "unsupported", check.step, message, path=check.path, untracked=left_out)
        return
    wrong = f"{subject(case.script, check)} is not as stated."
    message = f"{wrong} Correct whichever is wrong, the step or the engine."
    expected, shown = expected_and_actual(case, check, actual)
    if actual is None and _lacks_subject(check, reply):
        shown = f"the reply has no row with the id {check.path[-2]!r}"
    result = Result(case, "failed-check", check.step, message, expected, shown)
    yield replace(result, engine_message=wrong, path=check.path)


def _field_name(path: Path, lacking: str | int) -> str:
    """As far as what a reply lacks, with `[]` for an item of a list, whichever it is."""
    keys = path[: path.index(lacking) + 1] if lacking in path else (*path, "", lacking)
    item = 1 if keys[0] == "traits" else 2
    return "".join("[]" if at == item or key == "" else f".{key}" for at, key in enumerate(keys))[
        1:
    ]


def _require_subject(check: Check, reply: Reply) -> None:
    """Leaving a card out of a reply does not show that it is not in play."""
    if _lacks_subject(check, reply):
        raise Untracked(check.path[-2])


def _lacks_subject(check: Check, reply: Reply) -> bool:
    return reply["type"] != "view" and replace(check, path=check.path[:-1]).actual(reply) is None
