"""What a run and `explain` say to whoever wrote the engine."""

import json
import re
import shlex
import subprocess

import pytest
from scripted_engine import scripted

from destiny_engine.protocol.schema import mechanics, validated
from destiny_rules.running.mechanic_words import MECHANICS
from destiny_steps.conformance.gaps import GAPS

NEWEST = ("--edition", "arh-1.07")
PASSING = ["Given Player 1 has 1 resource", "When Player 1 passes", "Then it is Player 2's turn"]
REFERENCE = ("--engine", "destiny_engine.protocol.server:handle")


def test_a_failure_shows_its_source_request_and_reply(cli, feature):
    sources = "Source: ffg-1.7, Part 5, Old; arh-1.07, Part 5, Passing"
    engine = scripted("passed")
    shown = cli("test", feature(PASSING, description=sources), *NEWEST, *engine).stdout
    assert "  Source:   arh-1.07, Part 5, Passing\n" in shown
    assert 'after 1 move\n            move 0: {"kind":"pass","player":1,"answers":[]}\n' in shown
    assert '  Reply:    {"type":"state","state":{"turn":1}} (in part)\n' in shown

    explain = shlex.split(re.search("Explain: (.*)", shown)[1])[1:]
    request, reply = (cli(*explain, option) for option in ("--request", "--reply"))
    assert (request.exit_code, request.stdout.count("\n")) == (0, 1)
    validated(json.loads(request.stdout), "request")
    piped = subprocess.check_output(shlex.split(engine[1]), input=request.stdout, text=True)
    assert json.loads(piped) == json.loads(reply.stdout)


def test_an_engine_that_wants_every_choice_is_shown_what_it_was_sent(cli, feature):
    steps = ["Given Player 1 has 1 resource", "And Player 1 has Hired Gun (AW 47)"]
    path = feature([*steps, "When Player 1 activates Hired Gun", "Then Hired Gun is exhausted"])
    for wish, answers in ((False, []), (True, ["roll"])):
        engine = scripted("passed", mechanics=mechanics(), every_choice=wish)
        (move,) = json.loads(cli("explain", path, *engine, "--request").stdout)["moves"]
        assert [answer["kind"] for answer in move["answers"]] == answers


def test_with_no_request_at_fault_nothing_goes_down_the_pipe(cli, feature, holding):
    outcome = cli("explain", feature(holding(1)), *scripted("passed"), "--request")
    assert (outcome.stdout, "The engine passes it" in outcome.stderr) == ("", True)
    assert "Add --engine" in cli("explain", feature(holding(1)), "--reply").stderr


@pytest.mark.parametrize(
    ("behaviour", "told", "beside"),
    [
        ("unused", "The engine never asked for a choice in this move.", "Never asks for"),
        ("asks", "The engine asked a question that the scenario", "Stops to ask"),
        ("refuses", "The move is allowed here, but the engine refused it: no.", "Refuses: no"),
        ("passed", "The player whose turn it is is not as stated.", "  turn: still Player 1"),
    ],
)
def test_nobody_is_told_to_change_the_scenario(run_reported, cli, feature, behaviour, told, beside):
    arguments = (feature(PASSING), *NEWEST, *scripted(behaviour))
    outcome, report = run_reported(*arguments)
    explained = cli("explain", *arguments)
    assert explained.exit_code == 1
    assert re.search(rf"\n  ! .*\| {beside}", explained.stdout)
    for text in (outcome.stdout, report["cases"][0]["message"], " ".join(explained.stdout.split())):
        assert told in text
        assert not re.search("[Rr]emove|Add a line|Correct|Give all", text)


def test_the_stories_stand_side_by_side_and_part_once(cli, feature):
    steps = [*PASSING[:2], "And Player 2 passes", "Then Player 1 has 3 resources"]
    shown = cli(
        "explain", feature(steps), *scripted("events", name="N" * 99, mechanics=mechanics())
    ).stdout
    assert re.search(r"\n    Player 1 passes +\| Nobody\\x1b\[2J moves\n", shown)
    assert "  !   turn: Player 1 -> Player 2         |   turn: still Player 1\n" in shown
    assert shown.count("They part here") == 1
    assert shown.index("They part here") < shown.index("And Player 2 passes")
    assert max(map(len, shown.splitlines())) <= 80


def test_a_position_that_is_read_wrongly_parts_before_any_move(cli, feature):
    shown = cli("explain", feature(PASSING), *scripted("differs")).stdout
    assert shown.index("round: still 2") < shown.index("They part") < shown.index("When Player 1")
    assert shown.count("round: ") == 2


def test_the_reference_engine_never_parts_from_itself(cli):
    entries = ["faq.dooku-versus-ackbar", "modifier.not-alone", "guardian.timing"]
    outcome = cli("explain", *entries, *REFERENCE, "--whole-table")
    assert (outcome.exit_code, "\n  !" in outcome.stdout) == (0, False)
    assert re.search(r"Refuses: .*\| Refuses: ", outcome.stdout)


def test_explain_picks_an_edition_that_the_engine_declares(cli, feature, holding):
    arguments = ("explain", feature(holding(1)), *scripted("passed", editions=["ffg-1.7"]))
    assert "Number 1 (ffg-1.7)" in cli(*arguments).stdout
    assert "does not declare: edition arh-1.07" in cli(*arguments, *NEWEST).stdout


def test_what_to_add_next_explains_mechanics_and_counts_fields(run_reported, feature, holding):
    path = feature(holding(1), holding(1), PASSING)
    outcome, report = run_reported(path, *scripted("untracked", mechanics=[]))
    assert [(row["need"], row["alone"]) for row in report["unlocks"]] == [
        ("field state.players[].resources", 2),
        ("mechanic rounds", 1),
    ]
    assert "rounds: 1 (of 1 that need it)\n    Passing, upkeep and new rounds.\n" in outcome.stdout


def test_what_to_add_next_explains_a_gap(run_reported, feature):
    path = feature(
        ["Given it is Player 2's turn", "When Player 2 passes", "Then it is Player 1's turn"]
    )
    _, report = run_reported(path, *scripted(gaps=["one-seat"]))
    (row,) = report["unlocks"]
    assert (row["need"], GAPS["one-seat"].meaning in row["meaning"]) == ("gap one-seat", True)


def test_every_field_that_a_case_lacks_is_counted(run_reported, feature, mock_engine):
    steps = ["Given Player 1 has 7 resources", "And Player 1 has Hired Gun (AW 47)"]
    steps += ["Then Player 1 has 7 resources", "And it is Player 1's turn"]
    _, report = run_reported(feature(steps), "--engine", mock_engine("untracked"))
    assert [(row["need"], row["alone"], row["blocks"]) for row in report["unlocks"]] == [
        ("field state.players[].resources", 0, 1),
        ("field state.turn", 0, 1),
    ]


def test_the_protocol_page_gives_each_mechanic_in_the_same_words(repository):
    page = (repository / "docs/protocol.md").read_text("utf-8")
    table = re.search(r"\| Mechanic \| Covers \|\n(.*?)\n\n", page, re.DOTALL)[1]
    assert dict(re.findall(r"^\| `(.*?)` \| (.*) \|$", table, re.MULTILINE)) == MECHANICS
    assert set(MECHANICS) == set(mechanics())
