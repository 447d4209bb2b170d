"""The words for an effect that an ability leaves behind."""

from collections.abc import Sequence

from destiny_engine.core import events as ev
from destiny_engine.core.abilities import Trigger
from destiny_engine.core.context import Context
from destiny_engine.core.effects import Lasting
from destiny_engine.core.state import Card, Die, Player
from destiny_engine.dsl import when
from destiny_engine.narration.lines import Said
from destiny_engine.narration.names import Names
from destiny_engine.narration.phrases import word

_ENDS: dict[object, str] = {
    when.end_of_turn: "this turn ends",
    when.end_of_phase: "this phase ends",
    when.end_of_round: "this round ends",
}
_TIMINGS = {"before": "just before", "after": "just after", "instead": "in place of"}


def left_behind(names: Names, do: Context, chosen: Sequence[object]) -> Said:
    """`chosen` is all that the ability has chosen so far."""
    left = next(each for each in reversed(do.game.effects.lasting) if each.do is do)
    end = _end(left)
    if left.once and isinstance(left.ability, Trigger):
        rule, what = "delayed-effects.happen-later", f"a delayed effect, due {_moment(left)}"
        what += f". Unused, it lasts until {end}" if end else ""
    else:
        rule, what = "effects.duration", "a lasting effect, "
        what += f"until {end}" if end else "with no time limit"
    marked = [each for each in dict.fromkeys(chosen) if _is_at_table(each)]
    whom = f", with {names.of(marked)} chosen," if marked else ""
    return Said(f"{names.of(do)}{whom} sets up {what}", rule)


def _is_at_table(thing: object) -> bool:
    return isinstance(thing, Player | Die) or (isinstance(thing, Card) and thing.in_play)


def _moment(left: Lasting) -> str:
    trigger, do = left.ability, left.do
    assert isinstance(trigger, Trigger)
    timing, kind = _TIMINGS[trigger.timing], trigger.event
    if kind is ev.RoundEnded:
        return f"{timing} the round ends"
    if kind is ev.TurnEnded:
        return f"{timing} the end of the turn that its text names"
    if kind in (ev.PhaseBegan, ev.PhaseEnded):
        phases = [each for each in ("action", "upkeep") if trigger.when(do, kind(do, each))]
        phase = f"the {phases[0]} phase" if len(phases) == 1 else "a phase"
        return f"{timing} {phase} {'begins' if kind is ev.PhaseBegan else 'ends'}"
    return f"{timing} the next {word(kind)} that its text names"


def _end(left: Lasting) -> str | None:
    until, do = left.until, left.do
    if until is None:
        return None
    if until in _ENDS and (do.game.turn or until is not when.end_of_turn):
        return _ENDS[until]
    if isinstance(turn := getattr(until, "__self__", None), when.NextTurn):
        return f"the end of {turn}"
    if until(ev.PhaseEnded(do, do.game.phase)):
        return "this phase ends"
    return (
        "this round ends, at the latest" if until(ev.RoundEnded(do)) else "the time that it names"
    )
