"""Holding all that an engine tracks, and the moves that it lists, against the reference engine."""

from dataclasses import replace

from destiny_engine.protocol.messages import Engine, GameRequest, Reply, Request
from destiny_steps.cases.scripts import Case
from destiny_steps.conformance.declaration import LEGAL_MOVES, Declaration
from destiny_steps.conformance.move_lists import list_differences
from destiny_steps.drivers.reference import reference_engine
from destiny_steps.language.draft import LISTING, Probe
from destiny_steps.verdicts.check_messages import difference_text
from destiny_steps.verdicts.differences import Difference, table_differences, trait_differences
from destiny_steps.verdicts.judge import EngineFault, Result, run

_MOST_TOLD = 8


def run_with_whole_table(case: Case, engine: Engine, declared: Declaration) -> Result:
    """The book comes first: only a case that the engine does not fail can differ."""
    replies: list[Reply] = []

    def overheard(request: Request) -> Reply:
        replies.append(engine(request))
        return replies[-1]

    result = run(case, overheard)
    if result.failed or not replies or any(each["type"] == "unsupported" for each in replies):
        return result
    for probe, reply in zip(case.script.probes, replies, strict=True):
        if reply["type"] == "state" and (found := _compared(case, probe, reply, declared)):
            return replace(found, by_the_book=result)
    if LEGAL_MOVES not in declared.mechanics:
        return result
    moves = case.script.moves
    listing = Probe(len(case.script.scenario.steps) - 1, LISTING, moves)
    found = _listed(case, listing, engine, declared)
    return replace(found, by_the_book=result) if found else result


def differences(
    request: GameRequest, ours: Reply, theirs: Reply, declared: Declaration
) -> list[Difference]:
    """Between the reference engine's reply and another. Replies of different types have none."""
    if ours["type"] == "state" and theirs["type"] == "state":
        return table_differences(request, ours["state"], theirs["state"])
    if ours["type"] == "traits" and theirs["type"] == "traits":
        return trait_differences(ours["traits"], theirs["traits"])
    if ours["type"] == "moves" and theirs["type"] == "moves":
        return list_differences(request, ours["moves"], theirs["moves"], declared)
    return []


def _listed(case: Case, probe: Probe, engine: Engine, declared: Declaration) -> Result | None:
    request = case.request(probe)
    try:
        reply = engine(request)
    except EngineFault as fault:
        return Result(case, "crashed", probe.step, str(fault), request=request)
    if reply["type"] in ("moves", "unsupported"):
        return _compared(case, probe, reply, declared)
    message = f"A '{reply['type']}' reply came to a 'moves' request."
    if reply["type"] == "error":
        message = f"The engine reported an error: {reply['message']}"
    return Result(case, "crashed", probe.step, message, reply=reply, request=request)


def _compared(case: Case, probe: Probe, reply: Reply, declared: Declaration) -> Result | None:
    request = case.request(probe)
    try:
        found = differences(request, reference_engine(request), reply, declared)
    except EngineFault:
        # The reference engine broke down, as it may on a proposal. That tells nothing of another.
        return None
    if not found:
        return None
    lines = [difference_text(case, each) for each in found[:_MOST_TOLD]]
    lines += [f"And {len(found) - _MOST_TOLD} more."] * (len(found) > _MOST_TOLD)
    message = "\n  ".join(["No step fails, but it differs from the reference engine.", *lines])
    step = probe.moves[-1].step if probe.moves else probe.step
    return Result(case, "differs", step, message, reply=reply, request=request, differences=found)
