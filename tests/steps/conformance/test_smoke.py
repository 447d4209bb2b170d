"""`smoke` names what an adapter mistranslates, and nothing else."""

import json
import re
import shlex
import sys
from functools import cache

import mistranslating
import pytest
from mistranslating import ADAPTERS, served

from destiny_engine.protocol.messages import Atom
from destiny_engine.protocol.schema import BadMessage, decode, encode, schema, validated
from destiny_engine.protocol.server import handle, hello
from destiny_steps.conformance.declaration import Declaration
from destiny_steps.conformance.every_choice import SpellingOut
from destiny_steps.conformance.smoke.diagnosis import diagnose
from destiny_steps.conformance.smoke.mistakes import MISTAKES, reply_with
from destiny_steps.conformance.smoke.topics import samples, topics
from destiny_steps.drivers import reference
from destiny_steps.verdicts.judge import EngineFault

SMALL = {"mechanics": ["resolving", "damage", "shields", "resources"], "cards": []}


@pytest.fixture(scope="module", autouse=True)
def _played_once():
    """Every test here puts the same probes to the reference engine, which is not on trial."""
    reply_to = cache(lambda line: json.dumps(handle(json.loads(line))))
    with pytest.MonkeyPatch.context() as patch:
        for user in (mistranslating, reference):
            patch.setattr(user, "handle", lambda request: json.loads(reply_to(json.dumps(request))))
        yield


def smoke(*adapters, **declared):
    serve = served(*(each() if isinstance(each, type) else each for each in adapters), **declared)

    def engine(request):
        try:
            return validated(decode(serve(encode(request))), "reply")
        except BadMessage as error:
            raise EngineFault(f"The engine's reply {error}.") from None

    opening = engine({"type": "hello", "protocol": 1})
    return diagnose(
        SpellingOut(engine) if "every_choice" in opening else engine, Declaration(opening)
    )


def named(diagnosis):
    return [finding.topic.id for finding in diagnosis.findings]


@pytest.fixture(scope="module")
def every_sample():
    declared = Declaration(hello())
    found = [each for topic in topics().values() for each in samples(topic, declared)]
    assert [each for each in found if isinstance(each, str)] == [
        "The engine declares every type of request."
    ]
    return [each for each in found if not isinstance(each, str)]


def test_every_alternative_is_true_of_the_reference_engine(every_sample):
    for sample in every_sample:
        script, due = sample.case.script, sample.due
        probe = script.probes[-1]
        assert script.faults == []
        if probe.expects_refusal:
            assert (due["cause"], due["answer"]) == ("illegal", probe.refused_answer), script.id
        elif "stops" in sample.topic.rule.tags:
            assert due["type"] == "question" or due["cause"] == "unused", script.id
        elif due["type"] not in ("unsupported", "moves"):
            assert due["type"] == probe.query["type"], (script.id, due)
            assert all(check.holds(due) for check in probe.checks), script.id


def test_every_kind_of_request_move_answer_and_atom_is_tried(every_sample):
    shapes = schema()["$defs"]
    text = json.dumps([[each.request["type"], each.request["moves"]] for each in every_sample])
    for name, shape in shapes.items():
        if name.endswith(("Move", "Answer")) and name != "listedMove":
            assert f'"kind": "{shape["properties"]["kind"]["const"]}"' in text
        elif name.endswith("Request") and name != "helloRequest":
            assert f'["{shape["properties"]["type"]["const"]}", ' in text
    assert [field for field in Atom.__annotations__ if f'[{{"{field}": ' not in text] == []


def test_every_topic_links_to_a_section_and_rests_on_earlier_ones(repository):
    page = (repository / "docs/protocol.md").read_text("utf-8")
    anchors = {each.lower().replace(" ", "-") for each in re.findall("^#+ (.*)", page, re.M)}
    order = list(topics().values())
    for place, topic in enumerate(order):
        assert topic.anchor in anchors
        assert topic.advice
        assert set(topic.foundations) <= set(order[:place]), topic.id


def test_every_known_mistake_spoils_some_reply(every_sample):
    for mistake in MISTAKES:
        assert mistake.topic in topics()
        plain = (each for each in every_sample if each.due["type"] != "unsupported")
        assert any(reply_with([mistake], s.request) != s.due for s in plain), mistake.does


@pytest.mark.parametrize("declared", [{}, {"every_choice": True}], ids=["plain", "every choice"])
def test_the_reference_engine_passes_all(declared):
    diagnosis = smoke(**declared)
    assert (named(diagnosis), diagnosis.waiting) == ([], [])
    assert [topic.id for topic in diagnosis.untried] == ["undeclared-request"]


@pytest.mark.parametrize("name", ADAPTERS)
def test_it_names_the_one_thing_that_an_adapter_gets_wrong(name):
    topic, words, adapter = ADAPTERS[name]
    diagnosis = smoke(adapter)
    assert named(diagnosis) == [topic]
    found = diagnosis.findings[0].diagnosis
    assert words in found if words else found is None


def test_it_tells_several_mistakes_apart():
    names = ["rolls_from_one", "move_from_one", "answer_from_one", "deck_as_a_stack", "no_cause"]
    names += ["only_cards_in_play", "chosen_side_without_its_cost"]
    diagnosis = smoke(*(ADAPTERS[name][2] for name in names))
    assert sorted(named(diagnosis)) == sorted(ADAPTERS[name][0] for name in names)


def test_every_choice_spares_an_adapter_the_forced_choices_and_the_defaults():
    names = ["wants_forced_choices", "wants_forced_assignments", "rolls_for_itself", "only_answers"]
    assert named(smoke(*(ADAPTERS[name][2] for name in names), every_choice=True)) == []


def test_an_engine_is_sent_only_what_it_declares():
    def small(request, engine):
        assert request["edition"] == "ffg-launch"
        assert {move["kind"] for move in request["moves"]} <= {"resolve"}
        assert {facts["text"] for facts in request["cards"].values()} <= {"blank", "optional"}
        return engine(request)

    diagnosis = smoke(small, editions=["ffg-launch"], **SMALL)
    assert named(diagnosis) == []
    assert len(diagnosis.passed) > 20
    assert "mechanic activating" in diagnosis.untried[topics()["roll"]][0]


def test_a_card_that_the_engine_declares_is_picked_among_alternatives():
    (use,) = (each for each in smoke(cards=["AW 21"]).passed if each.topic.id == "use")
    assert "AW 21" in use.sent["cards"]


def test_a_field_that_is_not_tracked_is_no_pass_and_no_failure():
    def no_turn(request, engine):
        (reply := engine(request)).get("state", {}).pop("turn", None)
        return reply

    diagnosis = smoke(no_turn, **SMALL)
    assert named(diagnosis) == []
    assert diagnosis.untried[topics()["turn"]][0] == "The engine does not track `turn`."


def test_an_id_of_its_own_is_seen_in_a_pile_as_well_as_in_a_row():
    def own_ids_in_decks(request, engine):
        for player in (reply := engine(request)).get("state", {}).get("players", ()):
            player["deck"] = [each.upper() for each in player["deck"]]
        return reply

    assert named(smoke(own_ids_in_decks, **SMALL)) == ["ids"]


def test_what_an_engine_lacks_is_named_once():
    assert smoke(**SMALL).untried[topics()["blank-text"]][0].count("AW 35") == 1


def test_an_undeclared_request_must_not_be_taken_for_a_state_request():
    diagnosis = smoke(lambda request, engine: engine(request | {"type": "state"}), **SMALL)
    assert named(diagnosis) == ["undeclared-request"]


def spoiling(name):
    return shlex.join([sys.executable, mistranslating.__file__, name])


@pytest.mark.parametrize(
    ("name", "topic"),
    [
        ("wrong-id", "echo"),
        ("logs", "lines"),
        ("latin-1", "non-ascii-reply"),
        ("dies-on-unknown-type", "unknown-request"),
    ],
)
def test_the_command_names_what_is_wrong_with_a_line(cli, name, topic):
    outcome = cli("smoke", "--engine", spoiling(name))
    assert (outcome.exit_code, re.findall("^WRONG (.*?):", outcome.output, re.M)) == (1, [topic])


def test_the_command_shows_the_request_the_reply_the_field_and_a_link(cli, tmp_path, monkeypatch):
    (tmp_path / "adapter.py").write_text(
        "from destiny_engine.protocol.server import handle\n"
        "def engine(request):\n"
        "    reply = handle(request)\n"
        "    return reply | {'move': reply['move'] + 1} if 'move' in reply else reply\n"
    )
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SITE_URL", "https://example.org/book/")
    outcome = cli("smoke", "--engine", "adapter:engine")
    assert outcome.exit_code == 1
    for line in (
        "Cause:    It replies just as an adapter would that counts `move` from 1.",
        "See:      https://example.org/book/protocol/#refused",
        'Request:  {"type": "state", "edition": "arh-1.07", "moves": [{"kind": "resolve"',
        'Reply:    {"type": "refused", "move": 2',
        "Field:    move is 2, and should be 1",
        "1 thing to mend.",
    ):
        assert line in outcome.output


def test_the_command_passes_the_reference_engine(cli):
    outcome = cli("smoke", "-v", "--engine", "destiny_engine.protocol.server:handle")
    assert outcome.exit_code == 0
    assert "  side-choice: A die and then a side as choices" in outcome.output
    assert outcome.output.endswith("0 failed, 1 not tried. Nothing to mend.\n")


def test_an_engine_that_supports_nothing_does_not_pass(cli):
    outcome = cli("smoke", "--engine", spoiling("declines"))
    assert (outcome.exit_code, "Nothing could be tried" in outcome.output) == (1, True)


def test_an_engine_that_does_not_open_is_bad_input_with_advice(cli):
    outcome = cli("smoke", "--engine", spoiling("banner"))
    assert (outcome.exit_code, "Log to standard error" in outcome.output) == (2, True)


@pytest.mark.parametrize("arguments", [[], ["--engine", ""], ["--engine", "x", "--timeout", "0"]])
def test_bad_usage(cli, arguments):
    assert cli("smoke", *arguments).exit_code == 2
