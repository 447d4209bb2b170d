"""Other moves from the point of a mismatch, which tell what the fault behind it rests on."""

from dataclasses import replace

from destiny_engine.play import Refusal
from destiny_engine.protocol.listing import begun
from destiny_engine.protocol.messages import Engine, ListedMove
from destiny_steps.conformance.fuzzing.comparing import Mismatch, mismatch
from destiny_steps.conformance.fuzzing.plans import Intent, Walker
from destiny_steps.conformance.fuzzing.trials import Question, Sketch, asked
from destiny_steps.conformance.mechanics import OF_MOVE
from destiny_steps.language.draft import STATE
from destiny_steps.verdicts.differences import REPEATS
from destiny_steps.verdicts.judge import EngineFault

Showing = dict[str, bool]
"""By each kind of move that was tried, whether the engine went wrong on it in the same way."""
_MOST_MADE = 3


def in_play(found: Mismatch, engine: Engine) -> Mismatch:
    """A move that is wrongly listed or left out may be wrongly allowed or refused too.

    That is then the fault, and the list is only its echo.
    """
    question = found.question
    if question.request["type"] != "moves":
        return found
    for each in [each for each in found.differences if each.path != REPEATS][:_MOST_MADE]:
        if move := each.expected:
            sketch, thing = question.sketch, move.get("card") or move.get("die")
            made = _with_move(sketch, sketch.plan, move["kind"], thing)
        else:
            made = _attempted(question, each.actual)
        again = mismatch(made, engine) if made else None
        if again and again.kind == ("refuses" if move else "allows"):
            return again
    return found


def on_other_moves(found: Mismatch, engine: Engine) -> Showing:
    """Tries a move of each other kind in place of the last."""
    sketch, moves = found.question.sketch, found.question.moves
    if not moves or sketch.query != STATE or sketch.attempt or found.kind == "crashes":
        return {}
    showing: Showing = {moves[-1]["kind"]: True}
    for kind, mechanic in OF_MOVE.items():
        is_open = kind not in (*showing, "set-up") and mechanic in sketch.stock.declared.mechanics
        if is_open and (other := _with_move(sketch, sketch.plan[:-1], kind)):
            again = mismatch(other, engine)
            showing[kind] = again is not None and _is_alike(found, again)
    return showing


def shows_on_any_move(*showings: Showing) -> bool:
    """Most kinds will do, since a pass, for one, may take another path through an engine."""
    tried = {kind for each in showings for kind in each}
    shown = {kind for each in showings for kind, shows in each.items() if shows}
    return len(shown) > max(1, len(tried) / 2)


def _is_alike(found: Mismatch, other: Mismatch) -> bool:
    ours, theirs = ({each.field for each in one.differences} for one in (found, other))
    return found.kind == other.kind and (ours == theirs or not ours.isdisjoint(theirs))


def _with_move(
    sketch: Sketch, plan: list[Intent], kind: str, thing: str | None = None
) -> Question | None:
    walker = Walker(sketch.stock, sketch.position)
    try:
        walker.follow(plan)
        if not walker.make_one(kind, thing):
            return None
        return asked(replace(sketch, plan=walker.walk.plan, query=STATE), walker.walk.moves)
    except (Refusal, EngineFault):
        # Both are the reference engine's, so there is nothing to compare.
        return None


def _attempted(question: Question, move: ListedMove) -> Question | None:
    try:
        return asked(replace(question.sketch, query=STATE, attempt=begun(move)), question.moves)
    except (KeyError, EngineFault):
        # The engine may have listed a move with no card or die.
        return None
