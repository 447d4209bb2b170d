"""A scenario as the reference engine and another each play it, move by move."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from destiny_engine.protocol.messages import Engine, GameRequest, Reply, State
from destiny_engine.terms import PILES
from destiny_steps.cases.scripts import Case
from destiny_steps.drivers.reference import events_in, reference_engine
from destiny_steps.language.checks import Check, Path, Value
from destiny_steps.language.draft import STATE, Move, Probe
from destiny_steps.verdicts.answer_lines import as_list
from destiny_steps.verdicts.check_messages import expected_and_actual
from destiny_steps.verdicts.differences import table_differences
from destiny_steps.verdicts.judge import EngineFault, answers_offered

_TABLES = ("players", "cards", "dice")
"""A card's own `zone` tells when it changes pile."""
_FOLLOWERS = {"place": ("pool", "holder"), "zone": ("host", "piloting")}
"""What goes without saying when a thing moves."""
_MOST_EVENTS = 60


@dataclass(frozen=True)
class Row:
    ours: str
    theirs: str
    differs: bool = False


@dataclass
class Passage:
    """What follows one step."""

    step: int
    our_events: list[str] = field(default_factory=list)
    their_events: list[str] = field(default_factory=list)
    """Each engine has its own words, so events are never compared."""
    rows: list[Row] = field(default_factory=list)


@dataclass(frozen=True)
class _Moment:
    request: GameRequest
    ours: Reply
    theirs: Reply | None
    """None once the engine has stopped at an earlier move."""

    @property
    def differences(self) -> dict[Path, tuple[Value, Value]]:
        ours, theirs = _state(self.ours), _state(self.theirs)
        if ours is None or theirs is None:
            return {}
        found = table_differences(self.request, ours, theirs)
        return {each.path: (each.expected, each.actual) for each in found}


def passages(case: Case, engine: Engine) -> Iterator[Passage]:
    """Both engines are asked for the table after every move, and not only where a step looks."""
    opening = _moment(case, [], engine)
    givens = [n for n, step in enumerate(case.script.scenario.steps) if step.phase == "given"]
    if opening.differences or _stop(opening.ours) != _stop(opening.theirs):
        yield Passage(max(givens, default=0), rows=_rows(case, opening, opening, {}))
    reached: dict[tuple[int, ...], _Moment] = {(): opening}
    for steps, moves in _tries(case).items():
        before = reached[steps[:-1]]
        goes_on = _state(before.theirs) is not None
        now = reached[steps] = _moment(case, moves, engine if goes_on else None)
        ours, theirs = (_events(reply, len(moves) - 1) for reply in (now.ours, now.theirs))
        yield Passage(steps[-1], ours, theirs, _rows(case, before, now, before.differences))


def _tries(case: Case) -> dict[tuple[int, ...], list[Move]]:
    """Each move after those before it, by the step that completes each. Some are to be refused."""
    found: dict[tuple[int, ...], list[Move]] = {}
    for probe in case.script.probes:
        steps = [max([move.step, *(step for _, step in move.answers)]) for move in probe.moves]
        if probe.expects_refusal:
            steps[-1] = probe.step
        for count in range(1, len(steps) + 1):
            found.setdefault(tuple(steps[:count]), probe.moves[:count])
    return found


def _moment(case: Case, moves: list[Move], engine: Engine | None) -> _Moment:
    request = case.request(Probe(0, STATE, moves))
    request["trace"], request["reasons"] = "events", True
    return _Moment(request, _ask(reference_engine, request), engine and _ask(engine, request))


def _ask(engine: Engine, request: GameRequest) -> Reply:
    try:
        return engine(request)
    except EngineFault as fault:
        return {"type": "error", "message": str(fault).partition("\n")[0]}


def _state(reply: Reply | None) -> State | None:
    return reply["state"] if reply and reply["type"] == "state" else None


def _events(reply: Reply | None, move: int) -> list[str]:
    events = [each for each in events_in(reply) if each.get("move", move) == move] if reply else []
    lines = [
        "  " * min(len(each.get("under_way", [])), 4) + each.get("text", each.get("kind", "?"))
        for each in events[:_MOST_EVENTS]
    ]
    return lines + [f"(and {len(events) - len(lines)} more)"] * (len(events) > len(lines))


def _rows(case: Case, before: _Moment, now: _Moment, old: Mapping[Path, object]) -> list[Row]:
    """What changed for either engine. A difference that is `old` is not marked again."""
    ours, theirs = (
        _Changes(_flat(was), _flat(reply))
        for was, reply in ((before.ours, now.ours), (before.theirs, now.theirs))
    )
    rows = []
    if _state(now.ours) is None or _state(now.theirs) is None:
        differs = now.theirs is not None and _stop(now.ours) != _stop(now.theirs)
        rows.append(Row(_ending(case, now.ours), _ending(case, now.theirs), differs))
    fresh = {path: pair for path, pair in now.differences.items() if old.get(path) != pair}
    # Where like copies were swapped, a difference is under the reference engine's ids.
    theirs.new |= {path: actual for path, (_, actual) in fresh.items()}
    things: dict[Path, list[Path]] = {}
    for path in dict.fromkeys([*ours.paths, *theirs.paths, *fresh]):
        if path in ours.old:
            things.setdefault(path[:-1], []).append(path)
    for thing, paths in things.items():
        name = _name(case, thing)
        rows.append(Row(name if ours.new else "", name if theirs.new else ""))
        rows += [Row(ours.told(case, p), theirs.told(case, p), p in fresh) for p in paths]
    return rows


def _name(case: Case, thing: Path) -> str:
    if len(thing) == 1:
        return "The game"
    key = thing[-1]
    name = f"Player {key}" if isinstance(key, int) else case.script.names.get(key, key)
    return name[:1].upper() + name[1:]


def _stop(reply: Reply | None) -> object:
    if reply and reply["type"] == "refused":
        return reply.get("cause", "illegal"), reply.get("answer")
    return reply and reply["type"]


def _ending(case: Case, reply: Reply | None) -> str:
    if reply is None:
        return "(it has stopped)"
    match reply["type"]:
        case "refused" if reply.get("cause") == "unused":
            return "Never asks for a choice or answer that the move gives"
        case "refused":
            return f"Refuses: {reply.get('reason', 'no reason given')}"
        case "question":
            return f"Stops to ask: {as_list(answers_offered(case, reply)[:3], 'or')}"
        case "unsupported":
            return f"Does not support it: {reply.get('reason', 'no reason given')}"
        case "error":
            return f"Breaks down: {reply['message']}"
        case "state":
            return "Goes on"
    return f"Replies '{reply['type']}'"


def _flat(reply: Reply | None) -> dict[Path, Value]:
    state: Mapping[str, Value] = _state(reply) or {}
    flat: dict[Path, Value] = {
        ("state", table, row["id"], name): value
        for table in _TABLES
        for row in state.get(table, [])
        for name, value in row.items()
    }
    return flat | {("state", name): value for name, value in state.items() if name not in _TABLES}


@dataclass
class _Changes:
    """One engine's table before and after a move, by path. `new` is empty if it gave none."""

    old: dict[Path, Value]
    new: dict[Path, Value]

    @property
    def paths(self) -> list[Path]:
        paths = [path for path, now in self.new.items() if self.old.get(path, now) != now]
        implied = {(*p[:-1], name) for p in paths for name in _FOLLOWERS.get(str(p[-1]), ())}
        implied |= {(*p[:-1], "side") for p in paths if p[-1] == "place" and self.new[p] != "pool"}
        return [path for path in paths if path not in implied and path[-1] not in PILES]

    def told(self, case: Case, path: Path) -> str:
        if path not in self.new:
            return f"  {path[-1]}: not tracked" if self.new else ""
        check = Check(0, path, "is", self.old.get(path, self.new[path]))
        was, now = expected_and_actual(case, check, self.new[path])
        return f"  {path[-1]}: still {now}" if was == now else f"  {path[-1]}: {was} -> {now}"
