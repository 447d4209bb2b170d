"""Controls: a legal move for each move that must be refused, to show that the refusal is earned.

An engine gives no reason that a program can read. It may refuse everything, or think that the turn
has passed. So from the same point it must also allow the nearest move that the rules do.
"""

import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from destiny_engine.protocol.listing import begun
from destiny_engine.protocol.messages import Engine, GameRequest, Move, Position, Reply
from destiny_steps.cases.scripts import Case, asking
from destiny_steps.conformance.declaration import Declaration
from destiny_steps.conformance.gaps import gaps_of
from destiny_steps.conformance.mechanics import mechanics_of
from destiny_steps.conformance.move_lists import with_optional_blank
from destiny_steps.conformance.neighbours import answered, eased, with_plain_dice
from destiny_steps.drivers.reference import events_in, reference_engine
from destiny_steps.language.draft import Probe
from destiny_steps.verdicts.judge import EngineFault, Result

_MOST_QUESTIONS = 6
_FARTHEST = (True, sys.maxsize, True)


@dataclass(frozen=True)
class Control:
    probe: int
    """The index of the probe that expects the refusal."""
    moves: list[Move]
    position: Position | None
    """Unless it is the case's own."""
    mechanics: set[str]
    gaps: set[str]
    """Like `mechanics`, only those that the case does not call on anyway."""

    def asks_no_more_than(self, other: "Control") -> bool:
        return self.mechanics <= other.mechanics and self.gaps <= other.gaps


def controls_of(case: Case) -> list[list[Control]]:
    """For each refusal that needs one, the controls that would serve, best first.

    A refused answer needs none, because the engine must point to that very answer.
    """
    probes = case.script.probes
    refusals = [n for n, p in enumerate(probes) if p.expects_refusal and p.refused_answer is None]
    try:
        return [found for index in refusals if (found := _controls(case, index))]
    except EngineFault:
        # The reference engine broke down, as it may on a proposal.
        return []


def declared_controls(case: Case, declared: Declaration) -> tuple[list[str], list[Control]]:
    """What an engine lacks where it can be given no control, and the best that it can be given."""
    chosen = [
        next(
            (each for each in controls if not declared.lacks(each.mechanics, each.gaps)),
            controls[0],
        )
        for controls in controls_of(case)
    ]
    missing = (need for each in chosen for need in declared.lacks(each.mechanics, each.gaps))
    return list(dict.fromkeys(missing)), chosen


def with_controls(result: Result, controls: list[Control], engine: Engine) -> Result:
    """A control is not the book's word, so it can withhold a pass but never fails a case."""
    case = result.case
    for control in controls if result.verdict == "passed" else ():
        probe = case.script.probes[control.probe]
        request = _varied(case.request(probe), control.moves, control.position)
        reply: Reply | None = None
        try:
            reply = engine(request)
            if _allows(reply, len(control.moves) - 1):
                continue
            outcome = _told(reply)
        except EngineFault as fault:
            outcome = str(fault)
        message = (
            f"This refusal earns no pass, because the engine does not allow {_worded(control)} "
            f"either. {outcome}"
        )
        withheld = Result(case, "unsupported", probe.step, message, reply=reply, request=request)
        return replace(withheld, unjudged={probe.step: message})
    return result


def _allows(reply: Reply, move: int) -> bool:
    """To ask about a move, or to have no use for one of its choices, is to have let it begin."""
    if reply["type"] == "question" or (
        reply["type"] == "refused" and reply.get("cause") == "unused"
    ):
        return reply["move"] == move
    return reply["type"] == "state"


def _told(reply: Reply) -> str:
    reason = reply.get("reason") or reply.get("message")
    return f"It replied '{reply['type']}'" + (f": {reason}" if reason else ".")


def _worded(control: Control) -> str:
    move = control.moves[-1]
    dice = " of two or more dice" if _has_several_dice(move) else ""
    where = " on a table that is changed to allow it" if control.position else ""
    return f"a legal '{move['kind']}' move{dice} by Player {move['player']} at that point{where}"


def _controls(case: Case, index: int) -> list[Control]:
    """One for each least set of further demands, unless the scenario makes as good a move."""
    probe = case.script.probes[index]
    request = case.request(probe)
    *earlier, refused = request["moves"]

    def distance(move: Move, further: int = 0) -> tuple[bool, int, bool]:
        # An engine that ends the turn after one die refuses any second die as out of turn.
        is_shorter = _has_several_dice(refused) and not _has_several_dice(move)
        return is_shorter, further, move["kind"] != refused["kind"]

    def rank(control: Control) -> tuple[bool, int, bool]:
        return distance(control.moves[-1], len(control.mechanics) + len(control.gaps))

    least = min(map(distance, _made_there(case, probe)), default=_FARTHEST)
    if not any(least):
        return []
    mechanics, gaps = _demands(map(case.request, case.script.probes))
    found = []
    for move, position in _candidates(request):
        if distance(move) < least and (
            trial := _completed(_varied(request, [*earlier, move], position))
        ):
            called_on, touched = _demands([trial])
            control = Control(
                index, trial["moves"], position, called_on - mechanics, touched - gaps
            )
            if rank(control) < least:
                found.append(control)
                least = least if control.mechanics or control.gaps else rank(control)
    kept: list[Control] = []
    for control in sorted(found, key=rank):
        is_as_long = not kept or rank(control)[0] == rank(kept[0])[0]
        if is_as_long and not any(each.asks_no_more_than(control) for each in kept):
            kept.append(control)
    return kept


def _made_there(case: Case, refusal: Probe) -> Iterator[Move]:
    """The moves that the scenario makes in place of a refused one."""
    count = len(refusal.moves) - 1
    for probe in case.script.probes:
        is_further = len(probe.moves) > count and not probe.expects_refusal
        if is_further and probe.moves[:count] == refusal.moves[:count]:
            yield probe.moves[count].written


def _candidates(request: GameRequest) -> Iterator[tuple[Move, Position | None]]:
    *earlier, refused = request["moves"]
    listing = reference_engine(asking({"type": "moves"}, _varied(request, earlier, None)))
    legal = listing["moves"] if listing["type"] == "moves" else []
    is_in_turn = any(move["player"] == refused["player"] for move in legal)
    if earlier and not is_in_turn:
        # The turn is the right reason, and the earlier moves show that not all is refused.
        return
    yield from ((begun(move), None) for move in legal)
    yield refused, eased(request["position"])
    yield from with_plain_dice(request, 2 if _has_several_dice(refused) else 1)


def _completed(request: GameRequest) -> GameRequest | None:
    """With its last move answered, if that is legal and optional text still changes nothing."""
    for _ in range(_MOST_QUESTIONS):
        *earlier, move = request["moves"]
        reply = reference_engine(request)
        if reply["type"] == "state":
            return request if reply == reference_engine(with_optional_blank(request)) else None
        if reply["type"] != "question" or not (further := answered(move, reply)):
            break
        request = _varied(request, [*earlier, further], None)
    return None


def _demands(requests: Iterable[GameRequest]) -> tuple[set[str], set[str]]:
    """The mechanics that they call on, and the gaps that they touch."""
    mechanics: set[str] = set()
    gaps: set[str] = set()
    for request in map(with_optional_blank, requests):
        request["trace"] = "events"
        events = events_in(reference_engine(request))
        mechanics |= mechanics_of(request, events)
        gaps |= gaps_of(request, events)
    return mechanics, gaps


def _has_several_dice(move: Move) -> bool:
    return move["kind"] == "resolve" and len(move["dice"]) > 1


def _varied(request: GameRequest, moves: list[Move], position: Position | None) -> GameRequest:
    varied = request.copy()
    varied["moves"], varied["position"] = moves, position or request["position"]
    return varied
