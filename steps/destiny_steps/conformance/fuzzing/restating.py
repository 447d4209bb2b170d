"""A mismatch as steps in the book's own sentences, which are seen to show it again."""

from collections.abc import Callable
from dataclasses import dataclass

from destiny_engine.protocol.messages import Engine, Move, Position, State
from destiny_steps.cases.scripts import Script, compile_rule
from destiny_steps.conformance.engine_under_test import run_if_declared
from destiny_steps.conformance.fuzzing.comparing import Mismatch
from destiny_steps.conformance.fuzzing.stock import Stock
from destiny_steps.conformance.fuzzing.trials import Question, Sketch
from destiny_steps.drivers.reference import reference_engine
from destiny_steps.faults import StepError
from destiny_steps.files.reader import read_text
from destiny_steps.language.position import DEFAULTS, FILLER
from destiny_steps.verdicts.differences import Difference, table_differences
from destiny_steps.verdicts.judge import Result, run
from destiny_steps.verdicts.move_words import can_text
from destiny_steps.writing.given import Given
from destiny_steps.writing.layout import Layout
from destiny_steps.writing.then import Then, trait_step
from destiny_steps.writing.when import When, with_keywords

_MOST_CHECKS = 2
_UNSAID = ("roll", "order", "shuffle", "seat", "assign", "choose")
"""Kinds of answer that may only say what would happen anyway."""


@dataclass(frozen=True)
class Scenario:
    steps: list[str]
    result: Result
    """Of running those steps on the engine, with its whole table compared."""

    @property
    def needs_whole_table(self) -> bool:
        """Whether no step fails. An engine may also break down over its list of moves."""
        return self.result.by_the_book is not None


def scenario_for(
    found: Mismatch, engine: Engine, is_sound: Callable[[Script], bool]
) -> Scenario | None:
    """None unless the steps, once read again, hold on the reference engine and not on this one."""
    try:
        tellings = _tellings(found, _without_defaults(found.question))
    except (StepError, LookupError, StopIteration):
        # The language cannot state every position that a game comes to.
        return None
    stock = found.question.sketch.stock
    return next(filter(None, (_shown(steps, stock, engine, is_sound) for steps in tellings)), None)


def _shown(
    steps: list[str], stock: Stock, engine: Engine, is_sound: Callable[[Script], bool]
) -> Scenario | None:
    lines = ["Feature: Trial", f"@only:{stock.edition.name}", "Scenario: Trial", *steps]
    feature = read_text("\n".join(lines), "trial").feature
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


def _tellings(found: Mismatch, moves: list[Move]) -> list[list[str]]:
    """The best first. A step about legal moves may need more than the engine declares."""
    sketch, request = found.question.sketch, found.question.request
    given = Given(_layout(sketch.position), sketch.stock.edition)
    when = When(given.names, sketch.position, request["cards"])
    first = next((each["player"] for each in (*moves, sketch.attempt) if each), None)
    steps = with_keywords("Given", given.steps(first))
    for move in moves:
        steps += with_keywords("When", when.steps(move))
    if sketch.attempt:
        taken, denial = when.refusal(sketch.attempt)
        return [[*steps, *with_keywords("When", taken), f"Then {denial}"]]
    endings = [*([each] for each in _of_the_list(found, given)), _checks(found, given)]
    return [steps + with_keywords("Then", each) for each in endings]


def _of_the_list(found: Mismatch, given: Given) -> list[str]:
    """A step that a wrong list of moves fails, if there is one."""
    due = found.question.expected
    if due["type"] != "moves" or not (due["moves"] and found.differences):
        return []
    left_out = [each.expected for each in found.differences if each.expected]
    return [can_text(left_out[:1] or due["moves"], given.names, only=not left_out)]


def _checks(found: Mismatch, given: Given) -> list[str]:
    """Of what differs or, where the engine gave no table, of one thing that the last move does."""
    sketch, moves = found.question.sketch, found.question.moves
    table = _table(sketch, moves)
    then = Then(given.names, table, sketch.stock.facts)
    two_faced = {card["id"] for card in sketch.position["cards"] if card["other_face"]}

    def step(difference: Difference) -> str | None:
        path = difference.path
        if path[0] == "traits":
            name = given.names[str(path[1])]
            return trait_step(name, difference.field, difference.expected, difference.actual)
        # No sentence speaks of a row that the game lacks, or of the face of a card that has one.
        if difference.field == "id" or (difference.field == "ref" and path[-2] not in two_faced):
            return None
        return then.step(path) if path[0] == "state" else None

    facts, most = found.differences, _MOST_CHECKS
    if not facts:
        facts, most = (
            table_differences(found.question.request, table, _table(sketch, moves[:-1])),
            1,
        )
    return list(dict.fromkeys(filter(None, map(step, facts))))[:most] or [then.result()]


def _table(sketch: Sketch, moves: list[Move]) -> State:
    reply = reference_engine(sketch.stock.request(sketch.position, moves))
    assert reply["type"] == "state"
    return reply["state"]


def _layout(position: Position) -> Layout:
    unnamed = [
        card["id"]
        for card in position["cards"]
        if card["ref"] in DEFAULTS and (card["zone"] == "deck") == (card["ref"] == FILLER)
    ]
    return {"position": position, "unnamed": unnamed, "as_printed": []}
