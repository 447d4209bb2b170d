"""A scenario told event by event, from the reference engine's log."""

from typing import TypedDict

from destiny_engine.protocol.messages import CardFacts, State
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
    frames: list[Frame]


def tell(script: Script, edition: str) -> Story:
    """The verdict, and a frame for the opening position and for each event, with the table then."""
    case = Case(script, edition)
    result = run(case, reference_engine)
    try:
        frames = [] if script.awaited else _frames(case)
    except EngineFault:
        frames = []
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
        "frames": frames,
    }


def _frames(case: Case) -> list[Frame]:
    opening = reference_engine(case.request(Probe(0, STATE, [])))
    if opening["type"] != "state":
        return []
    frames = [_frame(None, "The position", opening["state"])]
    moves = max((p.moves for p in case.script.probes if not p.expects_refusal), key=len, default=[])
    request = case.request(Probe(0, STATE, moves))
    request["trace"] = "states"
    reply = reference_engine(request)
    for event in events_in(reply):
        frames.append(
            _frame(
                moves[event["move"]].step,
                event["text"],
                event["state"],
                event["rule"],
                event["queue"],
            )
        )
    if moves and reply["type"] == "state":
        # The turn passes after the last event of a move.
        frames[-1]["state"] = reply["state"]
    return frames


def _frame(
    step: int | None,
    text: str,
    state: State,
    rule: str | None = None,
    queue: list[str] | None = None,
) -> Frame:
    return {"step": step, "text": text, "rule": rule, "queue": queue or [], "state": state}
