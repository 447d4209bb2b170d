"""Making a mismatch as small as it will go."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import permutations
from math import inf

from destiny_engine.protocol.consistency import inconsistencies
from destiny_engine.protocol.messages import Engine
from destiny_engine.simulation.survey import Survey
from destiny_steps.cases.scripts import Script
from destiny_steps.conformance.fuzzing import edits
from destiny_steps.conformance.fuzzing.comparing import Mismatch, mismatch
from destiny_steps.conformance.fuzzing.plans import Intent, Walker
from destiny_steps.conformance.fuzzing.restating import Scenario, scenario_for
from destiny_steps.conformance.fuzzing.trials import Sketch, question_for
from destiny_steps.verdicts.judge import EngineFault

_MOST_TRIES = 1500
_Edits = Iterator[tuple[object, Sketch]]


@dataclass(frozen=True)
class Shrunk:
    mismatch: Mismatch
    scenario: Scenario | None
    """None if no steps were found that show it."""

    @property
    def size(self) -> tuple[float, ...]:
        if not self.scenario:
            return inf, len(json.dumps(self.mismatch.question.request))
        text = " ".join(self.scenario.steps)
        needs_whole_table = self.scenario.needs_whole_table
        numbers = sum(map(int, re.findall(r"(?<!Player )\b\d+ (?=[a-z])", text)))
        return needs_whole_table, len(self.scenario.steps), text.count("("), len(text), numbers


def shrink(found: Mismatch, engine: Engine, is_sound: Callable[[Script], bool]) -> Shrunk:
    """Edits are tried in rounds, the boldest first, until a round brings nothing."""
    best, tries = Shrunk(found, scenario_for(found, engine, is_sound)), 0
    while tries < _MOST_TRIES:
        before, tried = best, set[object]()
        untried = _edits(best.mismatch)
        while edit := next(untried, None):
            key, sketch = edit
            if key in tried:
                continue
            tried.add(key)
            tries += 1
            if again := _again(sketch, best.mismatch, engine):
                smaller = Shrunk(again, scenario_for(again, engine, is_sound))
                if smaller.size < best.size:
                    best, untried = smaller, _edits(again)
        if best is before:
            break
    return best


def _again(sketch: Sketch, found: Mismatch, engine: Engine) -> Mismatch | None:
    """The same kind of mismatch in a simpler sketch, if it is still there."""
    if sketch == found.question.sketch:
        return None
    if sketch.query["type"] == "traits":
        rows = (*sketch.position["cards"], *sketch.position["dice"])
        things = [row["id"] for row in rows if row["id"] in sketch.query["of"]]
        sketch = replace(sketch, query={"type": "traits", "of": things})
    try:
        question = _is_possible(sketch) and question_for(sketch)
    except EngineFault:
        # That is the reference engine, on a position that no game comes to.
        return None
    again = mismatch(question, engine) if question else None
    return again if again and again.kind == found.kind else None


def _is_possible(sketch: Sketch) -> bool:
    request = sketch.stock.request(sketch.position, [])
    if next(inconsistencies(request), None):
        return False
    return sketch.position["phase"] == "setup" or Survey(request).is_settled()


def _edits(found: Mismatch) -> _Edits:
    sketch = found.question.sketch
    named = {str(each.path[-2]) for each in found.differences}
    named.update(re.findall(r'"([^"]+)"', json.dumps(found.question.request["moves"])))
    yield from _fewer_moves(sketch)
    for number, position in enumerate(edits.sweeping(sketch.position, named)):
        yield ("sweep", number, len(position["cards"])), replace(sketch, position=position)
    for key, position in edits.one_at_a_time(sketch.position).items():
        yield key, replace(sketch, position=position)
    yield from _fewer_picks(sketch)
    yield from _duels(sketch)
    yield from _fewer_characters(sketch)
    yield from _shorter_attempts(sketch)


def _fewer_moves(sketch: Sketch) -> _Edits:
    plan, count = sketch.plan, len(sketch.plan)
    for start in reversed(range(1, count + 1)):
        yield ("from", start, count), _later(sketch, start)
        rest = plan[start:]
        mover = next((each.player for each in rest), sketch.attempt and sketch.attempt["player"])
        if mover and sketch.position["phase"] != "setup":
            turned = sketch.position | {"turn": mover, "extra_actions": []}
            yield ("skip", start, count), replace(sketch, position=turned, plan=rest)
    for length in (2, 1):
        for start in range(count - length + 1):
            fewer = [*plan[:start], *plan[start + length :]]
            yield ("drop", start, length, count), replace(sketch, plan=fewer)


def _fewer_picks(sketch: Sketch) -> _Edits:
    """A decision that is not planned is made in the way that takes the fewest words."""
    for number, intent in enumerate(sketch.plan):
        picks = intent.picks
        shorter = [picks[:1], *((*picks[:n], *picks[n + 1 :]) for n in range(1, len(picks)))]
        for index, fewer in enumerate(shorter):
            plan = [*sketch.plan[:number], Intent(intent.player, fewer), *sketch.plan[number + 1 :]]
            yield ("picks", number, index, len(picks)), replace(sketch, plan=plan)


def _fewer_characters(sketch: Sketch) -> _Edits:
    """One character often does for two, as the one who acts and the one who is acted on."""
    cards = sketch.position["cards"]
    characters = [card for card in cards if (card["type"], card["zone"]) == ("character", "play")]
    for card, heir in permutations(characters, 2):
        plan = [intent.aimed_at(heir["id"], instead_of=card["id"]) for intent in sketch.plan]
        position = edits.merged(sketch.position, card, heir)
        yield ("merge", card["id"], heir["id"]), replace(sketch, position=position, plan=plan)


def _shorter_attempts(sketch: Sketch) -> _Edits:
    attempt = sketch.attempt
    if not attempt or attempt["kind"] != "resolve":
        return
    parts = attempt["dice"]
    for number, part in enumerate(parts):
        fewer = [
            part | {"modifiers": [m for m in part["modifiers"] if m != n]}
            for n in part["modifiers"]
        ]
        for index, instead in enumerate([[], *([each] for each in fewer)]):
            shorter = attempt | {"dice": [*parts[:number], *instead, *parts[number + 1 :]]}
            yield ("attempt", number, index, len(str(parts))), replace(sketch, attempt=shorter)


def _later(sketch: Sketch, start: int) -> Sketch:
    """From the table that its first moves lead to."""
    walker = Walker(sketch.stock, sketch.position)
    walker.follow(sketch.plan[:start])
    return replace(sketch, position=walker.driver.position(), plan=sketch.plan[start:])


def _duels(sketch: Sketch) -> _Edits:
    """Two players are fewer than three, and what Player 1 does takes the fewest steps to say."""
    numbers = [player["id"] for player in sketch.position["players"]]
    for pair in permutations(numbers, 2):
        seats = {old: new for new, old in enumerate(pair, 1)}
        plan = [
            Intent(each.player and seats[each.player], each.picks)
            for each in sketch.plan
            if each.player in (None, *seats)
        ]
        attempt = sketch.attempt and sketch.attempt.copy()
        if attempt and attempt["kind"] != "set-up":
            attempt["player"] = seats.get(attempt["player"], 1)
        position = edits.as_duel(sketch.position, seats)
        for number, each in enumerate((edits.with_usual_holder(position), position)):
            duel = replace(sketch, position=each, plan=plan, attempt=attempt)
            yield ("duel", pair, number, len(numbers)), duel
