"""A scenario told event by event, from the reference engine's log."""

from dataclasses import replace

from destiny_engine.protocol import Json
from destiny_steps.cases.scripts import Case, Script
from destiny_steps.drivers.reference import reference_engine
from destiny_steps.language.draft import STATE, Probe
from destiny_steps.verdicts.judge import EngineFault, run


def tell(script: Script, edition: str) -> Json:
    """The verdict, and a frame for the opening position and for each event, with the table then."""
    case = Case(script, edition)
    result = run(case, reference_engine)
    story = {
        "verdict": result.verdict,
        "message": result.message,
        "expected": result.expected,
        "actual": result.actual,
        "refusals": [
            {"step": step, "text": reply.get("reason"), "rule": reply.get("rule")}
            for step, reply in result.refusals
        ],
        "names": script.names,
        "cards": script.card_facts,
    }
    try:
        return story | {"frames": [] if script.awaited else _frames(case)}
    except EngineFault:
        return story | {"frames": []}


def _frames(case: Case) -> list[Json]:
    opening = reference_engine(case.request(Probe(0, STATE, [])))
    if opening["type"] != "state":
        return []
    frames = [_frame(None, "The position", opening["state"])]
    moves = max((p.moves for p in case.script.probes if not p.expects_refusal), key=len, default=[])
    reply = reference_engine(
        replace(case, extra={"trace": "states"}).request(Probe(0, STATE, moves))
    )
    for event in reply.get("events", ()):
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
    state: Json,
    rule: str | None = None,
    queue: list[str] | None = None,
) -> Json:
    return {"step": step, "text": text, "rule": rule, "queue": queue or [], "state": state}
