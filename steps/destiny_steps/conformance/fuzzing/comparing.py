"""Putting a question to an engine, and telling whether its reply is the reference engine's."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal

from destiny_engine.protocol import VERSION
from destiny_engine.protocol.messages import Engine, Reply
from destiny_steps.conformance.fuzzing.trials import Question, asked
from destiny_steps.conformance.whole_table import differences
from destiny_steps.language.draft import STATE
from destiny_steps.verdicts.differences import Difference
from destiny_steps.verdicts.judge import EngineFault

Kind = Literal["differs", "refuses", "asks", "allows", "crashes"]


@dataclass(frozen=True)
class Mismatch:
    question: Question
    kind: Kind
    differences: list[Difference] = field(default_factory=list)
    words: str = ""
    """What the engine said, or what became of it."""
    answer: int | None = None
    """The index of the answer that it refused."""


def first_mismatch(questions: Iterable[Question], engine: Engine) -> Mismatch | None:
    """Raises `EngineFault` if the engine breaks down and cannot be started again."""
    return next(filter(None, (mismatch(each, engine) for each in questions)), None)


def mismatch(question: Question, engine: Engine) -> Mismatch | None:
    try:
        reply = engine(question.request)
    except EngineFault as fault:
        # Shrinking a crash sets it off many times in a row, which must not count as a dead engine.
        engine({"type": "hello", "protocol": VERSION})
        return Mismatch(question, "crashes", words=str(fault))
    return judged(question, reply)


def judged(question: Question, reply: Reply) -> Mismatch | None:
    request = question.request
    if reply["type"] == "unsupported":
        return None
    if reply["type"] == "error":
        return Mismatch(question, "crashes", words=reply["message"])
    if reply["type"] == "refused" or reply["type"] == "question":
        if reply["move"] not in range(len(request["moves"])):
            words = f"The reply is about move {reply['move']}, which the request lacks."
            return Mismatch(question, "crashes", words=words)
        # An engine may ask for a choice before it finds that a move is illegal.
        if question.sketch.attempt and reply["move"] == len(question.moves):
            return None
        if reply["type"] == "question":
            return Mismatch(question, "asks")
        return Mismatch(
            question, "refuses", words=reply.get("reason", ""), answer=reply.get("answer")
        )
    if reply["type"] != request["type"]:
        words = f"A '{reply['type']}' reply came to a '{request['type']}' request."
        return Mismatch(question, "crashes", words=words)
    if question.sketch.attempt:
        return Mismatch(question, "allows")
    found = differences(request, question.expected, reply, question.sketch.stock.declared)
    return Mismatch(question, "differs", found) if found else None


def earliest(found: Mismatch, engine: Engine) -> Mismatch:
    """The mismatch after the fewest of its moves, since what follows is only its echo."""
    sketch, moves = found.question.sketch, found.question.moves
    queries = [STATE] if sketch.query == STATE else [STATE, sketch.query]
    questions = (
        asked(replace(sketch, plan=sketch.plan[:count], query=query, attempt=None), moves[:count])
        for query in queries
        for count in range(len(moves) + 1)
    )
    return first_mismatch(filter(None, questions), engine) or found
