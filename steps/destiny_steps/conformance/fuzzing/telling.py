"""A mismatch as a feature file, in the book's own sentences."""

from collections.abc import Callable
from dataclasses import dataclass
from textwrap import fill, indent

from destiny_engine.protocol.messages import Engine, Move, Position, State
from destiny_steps.cases.scripts import Script, compile_rule
from destiny_steps.conformance.engine_under_test import run_if_declared
from destiny_steps.conformance.fuzzing.causes import Cause
from destiny_steps.conformance.fuzzing.comparing import Mismatch
from destiny_steps.conformance.fuzzing.trials import Question
from destiny_steps.drivers.reference import reference_engine
from destiny_steps.faults import StepError
from destiny_steps.files.reader import read_text
from destiny_steps.language.position import DEFAULTS, FILLER
from destiny_steps.verdicts.judge import Result, run
from destiny_steps.writing.given import Given
from destiny_steps.writing.layout import Layout
from destiny_steps.writing.then import Then, trait_step
from destiny_steps.writing.when import When, with_keywords

_MOST_CHECKS = 2
_UNSAID = ("roll", "order", "shuffle", "seat", "assign", "choose")
"""Kinds of answer that may only say what would happen anyway."""
_WIDTH = 92
_NOTICE = (
    "The outcome below is the reference engine's. It was not worked out from the rulebooks, "
    "so hold it against them before you change an engine or add it to the book."
)
_HEADLINES = {
    "differs": "The engine's {} differs",
    "refuses": "The engine refuses a legal {} move",
    "asks": "The engine asks for a choice that a {} move does not call for",
    "allows": "The engine allows an illegal {} move",
    "crashes": "The engine breaks down on a {} move",
}
_FIELD_WORDS = {
    "zone": "place for a card",
    "place": "place for a die",
    "ref": "face for a card",
    "card": "card for a die",
    "shields": "count of shields",
    "resources": "count of resources",
    "winners": "winner",
    "exhausted": "exhaustion of a card",
}


@dataclass(frozen=True)
class Scenario:
    steps: list[str]
    result: Result
    """Of running those steps on the engine, with its whole table compared."""


def scenario_for(
    found: Mismatch, engine: Engine, is_sound: Callable[[Script], bool]
) -> Scenario | None:
    """None unless the steps, once read again, hold on the reference engine and not on this one."""
    question = found.question
    stock = question.sketch.stock
    try:
        steps = _steps(found, _without_defaults(question))
    except (StepError, LookupError, StopIteration):
        # The language cannot state every position that a game comes to.
        return None
    feature = read_text(_file("", [], [], stock.edition.name, steps), "fuzz").feature
    scripts = (
        [s for rule in feature.rules for s in compile_rule(feature, rule, "")] if feature else []
    )
    if len(scripts) != 1 or scripts[0].faults or not is_sound(scripts[0]):
        return None
    (case,) = scripts[0].cases
    if run(case, reference_engine).verdict != "passed":
        return None
    result = run_if_declared(case, engine, stock.declared, whole_table=True)
    return Scenario(steps, result) if result.failed or result.verdict == "differs" else None


def headline(found: Mismatch, cause: Cause) -> str:
    field = cause.fields[0]
    if found.question.request["type"] == "moves" and found.kind == "differs":
        return f"The engine's list of legal {field} moves differs"
    if found.kind == "differs":
        field = _FIELD_WORDS.get(field, field.replace("_", " "))
    return _HEADLINES[found.kind].format(field).replace(" a a", " an a")


def feature_text(found: Mismatch, cause: Cause, scenario: Scenario, origin: str) -> str:
    """`origin` says where it comes from. An engine's words go in comments, where any are safe."""
    links = [f"[[{each}]]" for each in (cause.rule, cause.card) if each]
    notes = [f"The event behind it: {cause.event}." if cause.event else ""]
    notes.append(f"See {' and '.join(links)}." if links else "")
    if scenario.result.verdict == "differs":
        notes.append("No step can state it, so run this with `--whole-table`.")
    told = [origin, "", *engine_outcome(scenario.result)]
    comments = [
        f"# {ascii(line)[1:-1] if not line.isprintable() else line}".rstrip() for line in told
    ]
    edition = found.question.request["edition"]
    return _file(headline(found, cause), comments, notes, edition, scenario.steps)


def engine_outcome(result: Result) -> list[str]:
    if result.expected is not None:
        return [f"At '{result.step.text if result.step else ''}', the engine has: {result.actual}"]
    return [line[:300] for line in result.for_engine_author().message.split("\n")[:12]]


def _file(title: str, comments: list[str], notes: list[str], edition: str, steps: list[str]) -> str:
    def prose(text: str, depth: int) -> str:
        margin = "  " * depth
        return fill(
            text,
            _WIDTH,
            initial_indent=margin,
            subsequent_indent=margin,
            break_on_hyphens=False,
            break_long_words=False,
        )

    lines = [
        *comments,
        "Feature: A difference from the reference engine",
        prose(_NOTICE, 1),
        "",
        f"  Rule: {title or 'A difference'}",
        *(prose(each, 2) for each in notes if each),
        "",
        f"    @only:{edition}",
        "    Scenario: The smallest case that shows it",
        indent("\n".join(steps), "      "),
    ]
    return "\n".join([*lines, ""])


def _without_defaults(question: Question) -> list[Move]:
    """Its moves, less each answer that changes nothing."""
    request = question.sketch.stock.request(question.sketch.position, question.moves)
    moves, table = request["moves"], reference_engine(request)
    for number in range(len(moves)):
        for index in reversed(range(len(moves[number]["answers"]))):
            shorter = moves[number].copy()
            shorter["answers"] = shorter["answers"][:]
            if shorter["answers"].pop(index)["kind"] in _UNSAID:
                fewer = [*moves[:number], shorter, *moves[number + 1 :]]
                if reference_engine(request | {"moves": fewer}) == table:
                    moves = fewer
    return moves


def _steps(found: Mismatch, moves: list[Move]) -> list[str]:
    sketch, request = found.question.sketch, found.question.request
    given = Given(_layout(sketch.position), sketch.stock.edition)
    when = When(given.names, sketch.position, request["cards"])
    first = next((each["player"] for each in (*moves, sketch.attempt) if each), None)
    steps = with_keywords("Given", given.steps(first))
    for move in moves:
        steps += with_keywords("When", when.steps(move))
    if sketch.attempt:
        taken, denial = when.refusal(sketch.attempt)
        return [*steps, *with_keywords("When", taken), f"Then {denial}"]
    return steps + with_keywords("Then", _checks(found, given))


def _checks(found: Mismatch, given: Given) -> list[str]:
    sketch = found.question.sketch
    reply = reference_engine(sketch.stock.request(sketch.position, found.question.moves))
    assert reply["type"] == "state"
    table: State = reply["state"]
    then = Then(given.names, table, sketch.stock.facts)
    steps = []
    for each in found.differences:
        if each.path[0] == "traits":
            name = given.names[str(each.path[1])]
            steps.append(trait_step(name, each.field, each.expected, each.actual))
        elif each.path[0] == "state":
            steps.append(then.step(each.path))
    return list(dict.fromkeys(filter(None, steps)))[:_MOST_CHECKS] or [then.result()]


def _layout(position: Position) -> Layout:
    unnamed = [
        card["id"]
        for card in position["cards"]
        if card["ref"] in DEFAULTS and (card["zone"] == "deck") == (card["ref"] == FILLER)
    ]
    return {"position": position, "unnamed": unnamed, "as_printed": []}
