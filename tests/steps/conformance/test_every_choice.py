"""What an engine gets when its `hello` has `every_choice`."""

import json
import random

import pytest

from destiny_engine.protocol.every_choice import gist, spelt_out
from destiny_engine.protocol.schema import encode, validated
from destiny_steps.conformance.every_choice import SpellingOut
from destiny_steps.drivers.reference import reference_engine
from destiny_steps.verdicts.judge import run

GUARDING = """
    Given Player 1 has Rebel Trooper (AW 30)
    And Player 2 has First Order Stormtrooper (AW 2)
    And the First Order Stormtrooper die shows 2 ranged
    When Player 1 activates Rebel Trooper
    And Player 1 uses Guardian on Rebel Trooper
    Then Rebel Trooper has 2 damage
"""
SHOOTING = """
    Given Player 1 has Death Trooper (SoR 1)
    And the Death Trooper die shows 2 ranged
    And Player 2 has Hired Gun (AW 47)
    When Player 1 resolves the Death Trooper die on Hired Gun
    Then Hired Gun has 2 damage
"""
ADAPTER = """
from destiny_engine.protocol.server import handle

def engine(request):
    if request["type"] == "hello":
        return handle(request) | {"every_choice": WANTED}
    if not any(answer["kind"] == "roll" for answer in request["moves"][0]["answers"]):
        return {"type": "error", "message": "I have no defaults"}
    return handle(request)
"""


@pytest.fixture
def case_of(book_of):
    def case_of(steps):
        (script,) = book_of(steps).entries[0].scripts
        assert script.faults == []
        return script.cases[-1]

    return case_of


@pytest.fixture
def last_move(case_of):
    def last_move(steps):
        case = case_of(steps)
        return spelt_out(case.request(case.script.probes[-1])).request["moves"][-1]

    return last_move


def briefly(move):
    return [tuple(answer[field] for field in sorted(answer)) for answer in move["answers"]]


def test_a_forced_choice_and_a_roll_are_spelt_out(last_move):
    assert briefly(last_move(GUARDING)) == [
        ("rebel-trooper-die-1", "roll", 5),
        ([[{"die": "first-order-stormtrooper-die-1"}]], "guardian", "use", 1, "rebel-trooper-1"),
    ]


def test_the_choices_of_a_move_become_answers(last_move):
    move = last_move(SHOOTING)
    assert move["dice"][0]["choices"] == []
    assert briefly(move) == [
        ([[{"card": "hired-gun-1"}]], None, "choose", 1, "death-trooper-die-1")
    ]


def test_a_forced_assignment_is_spelt_out(last_move):
    move = last_move("""
        Given Player 1 has Gungan Warrior (WotF 72)
        And the Gungan Warrior die shows 2 indirect
        When Player 1 resolves the Gungan Warrior die
        Then the game goes on
    """)
    assert briefly(move) == [("assign", 2, [{"card": "hired-gun-1", "amount": 2}])]


def test_upkeep_is_spelt_out(last_move):
    move = last_move("When Player 1 passes\nAnd Player 2 passes\nThen it is round 2")
    assert briefly(move) == [([[]], None, "choose", player, "upkeep") for player in (1, 2)]


def test_setup_has_its_seats_shuffles_mulligans_and_rolls(last_move):
    move = last_move("""
        Given there are 3 players
        And Player 1 has Death Trooper (SoR 1)
        When the game is set up
        And the Death Trooper die rolls 2 ranged
        And Player 1 chooses Player 1's Open Ground for the battlefield
        Then it is round 1
    """)
    kinds = [answer.get("source", answer["kind"]) for answer in move["answers"]]
    each = ["shuffle"] * 3 + ["mulligan"] * 3 + ["roll"] * 3
    assert kinds == ["seat", *each, "battlefield", "assign", "assign"]
    assert len(move["answers"][1]["top"]) == 10


def test_the_usual_order_is_spelt_out(last_move):
    move = last_move("""
        Given Player 1 has Luke Skywalker (AW 35)
        And Player 2 has Jango Fett (AW 21)
        When Player 1 activates Luke Skywalker
        And Player 2 declines Jango Fett
        Then Player 1 holds 1 card
    """)
    (order,) = (answer for answer in move["answers"] if answer["kind"] == "order")
    assert (order["first"]["source"], order["then"]["source"]) == (
        "luke-skywalker-1",
        "jango-fett-1",
    )


def test_an_illegal_choice_keeps_the_place_of_the_forced_one(last_move):
    refusal = "Player 1 could not have chosen the Rebel Trooper die for Guardian on Rebel Trooper"
    assert briefly(last_move(f"{GUARDING}    And {refusal}")) == [
        ("rebel-trooper-die-1", "roll", 5),
        ([[{"die": "rebel-trooper-die-1"}]], "guardian", "use", 1, "rebel-trooper-1"),
    ]


@pytest.mark.parametrize(("steps", "sent", "written"), [(GUARDING, 1, 0), (SHOOTING, 0, None)])
def test_the_index_of_a_refused_answer_is_turned_back(case_of, steps, sent, written):
    engine = SpellingOut(lambda _: {"type": "refused", "move": 0, "answer": sent})
    assert run(case_of(steps), engine).reply["answer"] == written


def test_refusing_an_added_answer_is_not_refusing_the_move(case_of):
    engine = SpellingOut(lambda _: {"type": "refused", "move": 0, "answer": 0})
    result = run(case_of(GUARDING), engine)
    assert (result.verdict, result.reply["answer"]) == ("failed-script", 1)
    assert '"kind": "roll"' in result.message


def test_an_added_answer_that_the_engine_never_asks_for_is_taken_out(case_of):
    def never_rolls(request):
        kinds = [answer["kind"] for answer in request["moves"][0]["answers"]]
        if "roll" in kinds:
            return {"type": "refused", "move": 0, "answer": kinds.index("roll"), "cause": "unused"}
        return reference_engine(request)

    assert run(case_of(GUARDING), SpellingOut(never_rolls)).verdict == "passed"


def test_a_written_answer_that_it_never_asks_for_still_fails(case_of):
    def never_guards(request):
        last = len(request["moves"][0]["answers"]) - 1
        return {"type": "refused", "move": 0, "answer": last, "cause": "unused"}

    assert run(case_of(GUARDING), SpellingOut(never_guards)).verdict == "failed-script"


@pytest.mark.parametrize(("wanted", "status"), [(True, 0), (False, 1)])
def test_only_an_engine_that_asks_gets_it(cli, feature, tmp_path, monkeypatch, wanted, status):
    (tmp_path / "adapter.py").write_text(ADAPTER.replace("WANTED", str(wanted)))
    monkeypatch.chdir(tmp_path)
    outcome = cli("test", feature(GUARDING.strip().splitlines()), "--engine", "adapter:engine")
    assert outcome.exit_code == status, outcome.output


def test_the_reference_engine_replies_alike_to_a_sample_of_the_book(whole_book):
    for case in random.Random(16).sample(whole_book.cases, 300):
        for request in map(case.request, case.script.probes):
            due, spelt = reference_engine(request), spelt_out(request)
            sent = validated(json.loads(encode(spelt.request)), "request")
            assert gist(spelt.as_to_plain(reference_engine(sent))) == gist(due), case.id
            if due["type"] == "state":
                assert len(spelt.answers) == len(request["moves"]), case.id
                assert spelt_out(sent).request["moves"] == sent["moves"], case.id
