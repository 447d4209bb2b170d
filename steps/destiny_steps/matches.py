"""A match of `destiny_engine.play` to and from a scenario."""

from collections.abc import Iterator, Mapping
from textwrap import indent
from typing import Any

from destiny_engine.editions import editions
from destiny_engine.play import Match
from destiny_engine.protocol.messages import State, StateRequest
from destiny_steps.cases.scripts import Case, Script, compile_rule
from destiny_steps.drivers.reference import reference_engine
from destiny_steps.files.reader import read_text
from destiny_steps.language.draft import STATE, Probe
from destiny_steps.verdicts.answer_lines import as_list
from destiny_steps.writing.given import Given
from destiny_steps.writing.layout import layout_of_request
from destiny_steps.writing.when import When, with_keywords

_NAME = "A match"


def as_scenario(match: Match, *, brief: bool = False) -> str:
    """A feature file that plays the match's finished moves. It checks only who has won.

    With `brief` it starts from a late position that steps can state and that leads to the
    same table, and not from the start of the match. A scenario cannot stop part-way through
    setting up, so that is finished with the last option of each decision.
    """
    if match.as_request()["position"]["phase"] == "setup" and not match.moves:
        match = match.copy()
        while not match.moves:
            match.choose(match.pending.options[-1])
    whole = match.as_request()
    if brief:
        table = _table_after(whole)
        for since in _latest_first(match.resting_points[1:]):
            text, ids = _written(match.as_request(since), match.winners)
            if _gives(text, _renamed(table, ids)):
                return text
    return _written(whole, match.winners)[0]


def match_from(text: str, edition: str | None = None, **options: Any) -> Match:
    """The game as the first scenario of a feature file leaves it, by default in its newest edition.

    The options are those of `Match`. Raises `ValueError` with the first fault of the text.
    """
    script = _script(text)
    if not script.probes:
        # The defaults are filled in at the first step that is no Given, and this has none.
        script.position.fill_in_defaults(before_game=False)
    if edition and edition not in script.editions:
        raise ValueError(f"The scenario runs in {as_list(script.editions)}, not in {edition}.")
    return Match.from_request(request_of(Case(script, edition or script.editions[-1])), **options)


def request_of(case: Case) -> StateRequest:
    """A scenario's position with every move that it makes."""
    request = case.request(Probe(0, STATE, case.script.moves))
    assert request["type"] == "state"
    return request


def _latest_first(points: list[int]) -> Iterator[int]:
    """Each try plays the match again, so those far back are tried at ever wider gaps."""
    back = 1
    while back <= len(points):
        yield points[-back]
        back += 1 + back // 8


def _script(text: str) -> Script:
    reading = read_text(text, "scenario")
    feature, faults = reading.feature, list(reading.faults)
    scripts = (
        [s for rule in feature.rules for s in compile_rule(feature, rule, "")] if feature else []
    )
    faults += [fault for script in scripts[:1] for fault in script.faults]
    if faults:
        raise ValueError(f"Line {faults[0].line}: {faults[0].message}")
    if not scripts:
        raise ValueError("The text has no scenario.")
    return scripts[0]


def _written(request: StateRequest, winners: list[int]) -> tuple[str, dict[str, str]]:
    """The file, and the id that each card and die has in it."""
    given, moves = (
        Given(layout_of_request(request), editions()[request["edition"]]),
        request["moves"],
    )
    when = When(given.names, request["position"], request["cards"])
    steps = with_keywords("Given", given.steps(moves[0]["player"] if moves else None))
    for move in moves:
        steps += with_keywords("When", when.steps(move))
    who = as_list([f"Player {number}" for number in winners])
    steps.append(
        f"Then {who} win{'s' * (len(winners) == 1)}" if winners else "Then the game goes on"
    )
    scenario = f"@only:{request['edition']}\nScenario: {_NAME}\n" + indent("\n".join(steps), "  ")
    return f"Feature: {_NAME}\n\n{indent(scenario, '  ')}\n", given.ids


def _table_after(request: StateRequest) -> State | None:
    reply = reference_engine(request)
    return reply["state"] if reply["type"] == "state" else None


def _gives(text: str, table: object) -> bool:
    try:
        (case,) = _script(text).cases
    except ValueError:
        return False
    return _renamed(_table_after(request_of(case)), {}) == table


def _renamed(value: object, ids: Mapping[str, str]) -> object:
    """Part of a table with other ids, and with its rows by id, whose order means nothing."""
    if isinstance(value, dict):
        return {key: _renamed(each, ids) for key, each in value.items()}
    if isinstance(value, list):
        if all(isinstance(row, dict) and "id" in row for row in value):
            return {_renamed(row["id"], ids): _renamed(row, ids) for row in value}
        return [_renamed(each, ids) for each in value]
    return ids.get(value, value) if isinstance(value, str) else value
