import copy
import json
import re
import shlex
import sys
from functools import reduce
from operator import getitem

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from destiny_engine.core.events import Event
from destiny_engine.protocol.lines import answer
from destiny_engine.protocol.schema import (
    LONGEST_LINE,
    BadMessage,
    decode,
    encode,
    mechanics,
    schema,
    validated,
)
from destiny_engine.protocol.server import handle
from destiny_steps.conformance.engine_under_test import open_candidate
from destiny_steps.conformance.mechanics import mechanics_of
from destiny_steps.drivers.reference import reference_engine
from destiny_steps.verdicts.judge import run

QUICK = settings(
    max_examples=250,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
STANDARD = {
    direction: Draft202012Validator({"$ref": f"#/$defs/{direction}", "$defs": schema()["$defs"]})
    for direction in ("request", "reply")
}
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 7) | st.floats(-9, 9) | st.text(max_size=4),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=4), inner, max_size=2)
    ),
    max_leaves=3,
)


@pytest.fixture(scope="module")
def requests(whole_book):
    """One for each kind of query, move and answer that the book has."""
    found = {}
    for case in whole_book.cases:
        for probe in case.script.probes:
            moves = [move.as_json() for move in probe.moves]
            kinds = [probe.query["type"], *(f"move {move['kind']}" for move in moves)]
            for kind in [*kinds, *(each["kind"] for move in moves for each in move["answers"])]:
                if kind not in found:
                    found[kind] = case.request(probe)
    return json.loads(json.dumps(list(found.values())))


@pytest.fixture(scope="module")
def examples(repository):
    """The requests and replies of the protocol reference."""
    text = (repository / "docs/protocol.md").read_text("utf-8")
    blocks = [json.loads(each) for each in re.findall(r"```json.*?\n(.*?)```", text, re.DOTALL)]
    hello, whole, *changes = blocks[::2]
    return list(zip([hello, whole, *(whole | each for each in changes)], blocks[1::2], strict=True))


def ask(request):
    return validated(json.loads(answer(handle, encode(request))), "reply")


def fits(message, direction):
    try:
        return bool(validated(message, direction))
    except BadMessage:
        return False


def places(value, path=()):
    children = value.items() if isinstance(value, dict) else ()
    for key, child in enumerate(value[:4]) if isinstance(value, list) else children:
        yield (*path, key), child
        yield from places(child, (*path, key))


def damaged(message, data):
    """The message with one value dropped, or swapped for rubbish or for another of its values."""
    message = copy.deepcopy(message)
    everywhere = list(places(message))
    depth = data.draw(st.integers(1, 8))
    (*route, key), old = data.draw(st.sampled_from([p for p in everywhere if len(p[0]) <= depth]))
    parent = reduce(getitem, route, message)
    alike = [copy.deepcopy(value) for _, value in everywhere if type(value) is type(old)]
    if data.draw(st.integers(0, 4)):
        parent[key] = data.draw(VALUES | st.sampled_from(alike))
    else:
        del parent[key]
    return decode(encode(message))


def contains(whole, part):
    if isinstance(part, dict):
        return all(key in whole and contains(whole[key], value) for key, value in part.items())
    if isinstance(part, list) and part:
        return all(any(contains(item, each) for item in whole) for each in part)
    return whole == part


def test_the_schema_is_sound_and_is_what_the_command_prints(cli):
    Draft202012Validator.check_schema(schema())
    assert json.loads(cli("engine", "--schema").stdout) == schema()


def test_every_scenario_gets_the_same_verdict_over_the_pipe(book):
    """Each end validates what it is sent, so every request and every reply fits the schema too.

    One edition of each will do, since editions differ only in their switches. `make coverage`
    shows that all but proposals pass in process.
    """
    cases = [script.cases[-1] for entry in book.entries for script in entry.scripts]
    due = [run(c, reference_engine).verdict if c.script.proposed else "passed" for c in cases]
    command = shlex.join([sys.executable, "-m", "destiny_rules", "engine"])
    with open_candidate(command, timeout=300, processes=2) as candidate:
        results = zip(candidate.run_all(cases), due, strict=True)
        assert [(r.case.id, r.message) for r, verdict in results if r.verdict != verdict] == []


def test_a_standard_validator_takes_each_kind_of_message(requests):
    for request in requests:
        STANDARD["request"].validate(request)
        STANDARD["reply"].validate(ask(request | {"trace": "events"}))


@settings(QUICK, max_examples=150)
@given(data=st.data())
def test_our_validator_agrees_with_the_standard_one(examples, data):
    side = data.draw(st.integers(0, 1))
    direction = ("request", "reply")[side]
    message = damaged(data.draw(st.sampled_from(examples))[side], data)
    assert fits(message, direction) == STANDARD[direction].is_valid(message)


@QUICK
@given(data=st.data())
def test_a_damaged_request_is_played_or_told_what_is_wrong(requests, data):
    reply = ask(damaged(data.draw(st.sampled_from(requests)), data))
    assert reply["type"] != "error" or reply["message"].startswith("the request ")


@QUICK
@given(st.binary(max_size=40) | VALUES.map(encode))
def test_rubbish_gets_an_error(line):
    assert json.loads(answer(handle, line))["type"] == "error"


def test_the_command_answers_every_line_and_carries_on(cli):
    hello = encode({"type": "hello", "protocol": 1, "id": 5})
    lines = [
        b"nonsense\n",
        b"\n",
        b"1" * (2 * LONGEST_LINE + 9) + b"\n",
        b"[" * 10**5 + b"\n",
        hello,
    ]
    outcome = cli("engine", input=b"".join(lines))
    replies = [json.loads(line) for line in outcome.stdout.splitlines()]
    assert [reply["type"] for reply in replies] == ["error", "error", "error", "hello"]
    assert "longer than" in replies[1]["message"]
    assert (outcome.exit_code, replies[-1]["id"]) == (0, 5)


@pytest.mark.parametrize(
    ("path", "value", "told"),
    [
        (("edition",), "arh", "no edition 'arh'"),
        (("switches", "shield-overflow"), "kept", "the switch shield-overflow must be"),
        (("cards",), {}, "no entry in cards for 'AW 2'"),
        (("position", "format"), "alliances", "not for 2 players"),
        (("position", "phase"), "setup", "set-up must be the first move"),
        (("position", "turn"), 3, "no player 3"),
        (("position", "players", 0, "id"), 2, "numbered from 1"),
        (("position", "cards", 0, "id"), "trooper-2", "the same id"),
        (("position", "cards", 0, "host"), "trooper-1", "in a circle"),
        (("position", "cards", 0, "zone"), "hand", "the hand of player 1"),
        (("position", "cards", 0, "zone"), "queue", "empty between moves"),
        (("position", "cards", 0, "zone"), "under", "needs a host"),
        (("position", "dice", 0, "pool"), None, "must have a pool"),
        (("position", "dice", 0, "side"), None, "needs a side"),
        (("position", "dice", 1, "place"), "held", "must have a holder"),
        (("moves", 0, "dice", 0, "modifiers"), ["x"], "no die 'x'"),
    ],
)
def test_an_inconsistent_request_is_told_why(examples, path, value, told):
    request = copy.deepcopy(examples[1][0])
    reduce(getitem, path[:-1], request)[path[-1]] = value
    assert told in ask(request)["message"]


@pytest.mark.parametrize(
    ("path", "value", "told"),
    [
        (("type",), "stat", '/type: "stat" is not one of "hello", "state"'),
        (("position",), {}, '/position: "format" is a required property'),
        (("position", "turn"), 7, "/position/turn: 7 is greater than the maximum of 6"),
        (("moves", 0, "kind"), "jump", '/moves/0/kind: "jump" is not one of "play"'),
        (("moves", 0, "player"), True, '/moves/0/player: true is not of type "integer"'),
        (("moves",), "x" * 999, f'/moves: "{"x" * 59} is not of type "array"'),
        (("moves",), "\ud800", "is not Unicode"),
        (("edition",), json.loads("[" * 300 + "]" * 300), "is nested too deeply"),
    ],
)
def test_a_request_that_does_not_fit_is_told_where_and_why(examples, path, value, told):
    request = copy.deepcopy(examples[1][0])
    reduce(getitem, path[:-1], request)[path[-1]] = value
    assert told in ask(request)["message"]


def test_the_documented_examples_are_true(examples):
    assert len(examples) > 5
    for request, reply in examples:
        STANDARD["request"].validate(request)
        STANDARD["reply"].validate(reply)
        assert contains(ask(request), reply), reply


def test_the_reference_names_every_mechanic_move_and_answer(repository):
    text = (repository / "docs/protocol.md").read_text("utf-8")
    rows = re.findall(r"^\| (`.*?) \|", text, re.MULTILINE)
    kinds = [
        kind
        for name, each in schema()["$defs"].items()
        if name.endswith(("Move", "Answer"))
        for kind in each["properties"]["kind"].get("enum") or [each["properties"]["kind"]["const"]]
    ]
    assert {*mechanics(), *kinds} <= set(re.findall("`(.*?)`", " ".join(rows)))


def test_the_reference_explains_every_field_of_the_table_and_of_traits(repository):
    text = (repository / "docs/protocol.md").read_text("utf-8")
    shapes = schema()["$defs"]
    records = [shapes["position"], shapes["state"]]
    records += [r["properties"][k]["items"] for r in records for k in ("players", "cards", "dice")]
    fields = {field for record in (*records, shapes["traits"]) for field in record["properties"]}
    words = {*fields, *shapes["zone"]["enum"], *shapes["place"]["enum"]}
    assert {word for word in words if f"`{word}`" not in text} == set()


def test_every_labelled_event_calls_on_a_declarable_mechanic(examples):
    request = examples[1][0] | {"moves": []}
    for kind in (each for each in Event.family() if each.mechanic):
        event = {"kind": kind.__name__, "mechanic": kind.mechanic, "symbol": None, "keyword": None}
        assert mechanics_of(request, [event]), kind
