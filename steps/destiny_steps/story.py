"""A scenario told event by event, from the reference engine's log."""

from contextlib import suppress
from typing import TypedDict

from destiny_engine.protocol.messages import CardFacts, LoggedEvent, Reply, Request, State, UnderWay
from destiny_steps.cases.scripts import Case, Script
from destiny_steps.drivers.reference import events_in, reference_engine
from destiny_steps.language.draft import STATE, Probe
from destiny_steps.verdicts.judge import EngineFault, Verdict, run


class Caption(TypedDict):
    step: int | None
    """None for the opening position."""
    text: str
    rule: str | None
    queue: list[str]
    kind: str | None
    """The kind of event or, with reasons, of a line that is none, such as `Choice`."""
    source: str | None
    targets: list[str]
    under_way: list[UnderWay]


class Frame(Caption):
    state: State


class ToldRefusal(TypedDict):
    step: int
    text: str | None
    rule: str | None


class Story(TypedDict):
    verdict: Verdict
    message: str
    expected: str | None
    actual: str | None
    refusals: list[ToldRefusal]
    names: dict[str, str]
    cards: dict[str, CardFacts]
    summaries: dict[str, str]
    """With reasons: by ref, what each card does in this edition."""
    frames: list[Frame]


def tell(script: Script, edition: str, *, reasons: bool = False) -> Story:
    """The verdict, and a frame for the opening position and for each event, with the table then.

    With `reasons` it is told for a reader, with frames for choices and for what did not happen.
    """
    case = Case(script, edition)
    result = run(case, explaining_engine if reasons else reference_engine)
    try:
        frames, summaries = ([], {}) if script.awaited else _frames(case, reasons)
    except EngineFault:
        frames, summaries = [], {}
    return {
        "verdict": result.verdict,
        "message": result.message,
        "expected": result.expected,
        "actual": result.actual,
        "refusals": [
            {"step": step, "text": reply.get("reason"), "rule": reply.get("rule")}
            for step, reply in result.refusals
        ],
        "names": script.names,
        "cards": {ref: facts.copy() for ref, facts in case.card_facts.items()},
        "summaries": summaries,
        "frames": frames,
    }


def explaining_engine(request: Request) -> Reply:
    """The reference engine, with a refusal worded for a reader."""
    reply = reference_engine(request)
    if request["type"] != "hello" and reply["type"] == "refused":
        again = request.copy()
        again["reasons"] = True
        # A fault in the telling must not change a verdict.
        with suppress(EngineFault):
            return reference_engine(again)
    return reply


def _frames(case: Case, reasons: bool) -> tuple[list[Frame], dict[str, str]]:
    request = case.request(Probe(0, STATE, []))
    request["reasons"] = reasons
    opening = reference_engine(request)
    if opening["type"] != "state":
        return [], {}
    frames = [_frame(None, {"text": "The position", "state": opening["state"]})]
    moves = case.script.moves
    request = case.request(Probe(0, STATE, moves))
    request["trace"], request["reasons"] = "states", reasons
    reply = reference_engine(request)
    frames += [_frame(moves[event["move"]].step, event) for event in events_in(reply)]
    if moves and reply["type"] == "state":
        # The turn passes after the last event of a move.
        frames[-1]["state"] = reply["state"]
    return frames, opening.get("summaries", {})


def _frame(step: int | None, event: LoggedEvent) -> Frame:
    return {
        "step": step,
        "text": event["text"],
        "rule": event.get("rule"),
        "queue": event.get("queue", []),
        "kind": event.get("kind"),
        "source": event.get("source"),
        "targets": event.get("targets", []),
        "under_way": event.get("under_way", []),
        "state": event["state"],
    }
