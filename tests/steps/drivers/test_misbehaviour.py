import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from destiny_steps.drivers.pipe import MOST_FAULTS_IN_A_ROW

NEWEST = ("--edition", "arh-1.07")


def eventually(condition):
    deadline = time.monotonic() + 120
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


@pytest.fixture
def _stalls_end_at_once(tmp_path, monkeypatch):
    """Once the engine has stalled the clock jumps an hour, so no test races a short timeout.

    It jumps one reading late, which leaves the runner a turn to take in what was written before.
    """
    real, jump = time.monotonic, 0

    def monotonic():
        nonlocal jump
        now, jump = real() + jump, 3600 * (tmp_path / "stalls").exists()
        return now

    monkeypatch.setattr(time, "monotonic", monotonic)


def noted(path):
    return path.read_text().splitlines() if path.exists() else []


def started(tmp_path):
    return noted(tmp_path / "pids")


def survivors(tmp_path):
    return list(filter(is_running, " ".join(started(tmp_path)).split()))


def is_running(pid):
    """In a container, an orphan that has ended can linger as a zombie."""
    try:
        os.kill(int(pid), 0)
        return sys.platform != "linux" or ") Z " not in Path(f"/proc/{pid}/stat").read_text()
    except (ProcessLookupError, FileNotFoundError):
        return False


@pytest.mark.usefixtures("_stalls_end_at_once")
@pytest.mark.parametrize(
    ("fault", "told", "starts"),
    [
        ("exit", "exited with status 1 before it replied.\nIts standard error ends:\n  out of", 2),
        ("stall", "no reply within 200 s", 2),
        ("close", "no reply within 200 s", 2),
        ("chatter", "'Thinking...'. Standard output is for replies alone", 2),
        ("bytes", "not JSON in UTF-8", 2),
        ("deep", "not JSON", 2),
        ("unfinished", "lacks a closing newline", 2),
        ("twice", "more than its reply", 2),
        ("stray", "replied to request 0", 2),
        ("shape", '/state/players/0/resources: "7" is not of type "integer"', 2),
        ("list", '[] is not of type "object"', 2),
        ("flood-out", "flooded standard output", 2),
        ("flood-err", "flooded standard error", 2),
        ("other-type", "A 'legality' reply came to a 'state' request", 1),
        ("no-such-move", "move 3, which the request lacks", 1),
        ("error", r"</script>\x1b[2J\ud800", 1),
    ],
)
def test_a_fault_costs_one_case(
    run_reported, feature, holding, mock_engine, tmp_path, fault, told, starts
):
    path = feature(holding(1), holding(7), holding(2))
    outcome, report = run_reported(path, *NEWEST, "--engine", mock_engine(fault), "--timeout", 200)
    assert [case["verdict"] for case in report["cases"]] == ["passed", "crashed", "passed"]
    assert told in report["cases"][1]["message"]
    assert outcome.exit_code == 1
    assert outcome.stdout.endswith("2 passed, 1 failed, 0 unsupported\n")
    assert len(started(tmp_path)) == starts
    assert eventually(lambda: not survivors(tmp_path))


@pytest.mark.parametrize(
    ("fault", "verdict"),
    [
        ("log", "passed"),
        ("floats", "passed"),
        ("untracked", "unsupported"),
        ("unsupported", "unsupported"),
    ],
)
def test_what_is_no_fault(run_reported, feature, holding, mock_engine, fault, verdict):
    outcome, report = run_reported(feature(holding(7)), *NEWEST, "--engine", mock_engine(fault))
    assert (outcome.exit_code, report["cases"][0]["verdict"]) == (0, verdict)


def test_a_card_left_out_passes_no_check(run_reported, feature, mock_engine):
    steps = ["Given Player 1 has 7 resources", "And Player 1 holds Dodge (AW 155)"]
    path = feature([*steps, "Then Dodge is not in play"])
    _, report = run_reported(path, *NEWEST, "--engine", mock_engine("untracked"))
    assert report["cases"][0]["verdict"] == "unsupported"


def test_a_question_needs_no_details(run_reported, feature, mock_engine):
    path = feature(["Given Player 1 has 7 resources", "When Player 1 passes", "Then it is round 1"])
    engine = mock_engine("bare-question", mechanics=["rounds"])
    _, report = run_reported(path, *NEWEST, "--engine", engine)
    assert report["cases"][0]["verdict"] == "failed-script"


@pytest.mark.usefixtures("_stalls_end_at_once")
@pytest.mark.parametrize(
    ("fault", "hello", "told"),
    [
        ("open:stall", {}, "no reply within 200 s"),
        ("open:exit", {}, "out of cheese"),
        ("open:chatter", {}, "Thinking..."),
        ("open:unsupported", {}, "did not answer 'hello'"),
        ("none", {"protocol": 2}, "/protocol: 1 was expected, not 2"),
        ("none", {"mechanics": ["sheilds"]}, '/mechanics/0: "sheilds" is not one of'),
        ("none", {"editions": ["arh"]}, "The editions are ffg-launch"),
        ("none", {"cards": ["ZZ 1", "aw35"]}, "Spell that 'AW 35'"),
    ],
)
def test_a_bad_opening_ends_the_run(
    cli, feature, holding, mock_engine, tmp_path, fault, hello, told
):
    engine = mock_engine(fault, **hello)
    outcome = cli("test", feature(holding(1), holding(2)), "--engine", engine, "--timeout", 200)
    assert outcome.exit_code == 2
    assert told in outcome.stderr
    assert len(started(tmp_path)) == 1
    assert eventually(lambda: not survivors(tmp_path))


def test_the_timeout_runs_on_the_real_clock(cli, feature, holding, mock_engine):
    engine = mock_engine("open:stall")
    outcome = cli("test", feature(holding(1)), "--engine", engine, "--timeout", 0.1)
    assert (outcome.exit_code, "no reply within 0.1 s" in outcome.stderr) == (2, True)


@pytest.mark.parametrize(
    ("command", "told"),
    [
        ("./no-such-engine", "Cannot start"),
        ("", "is empty"),
        ("'open", "cannot be read"),
        ("no_such_module:engine", "No module named"),
        ("math:pi", "cannot be called"),
    ],
)
def test_a_command_that_cannot_start(cli, feature, holding, command, told):
    outcome = cli("test", feature(holding(1)), "--engine", command)
    assert (outcome.exit_code, told in outcome.stderr) == (2, True)


def test_an_engine_that_only_breaks_down_is_given_up(
    run_reported, feature, holding, mock_engine, tmp_path
):
    path = feature(*[holding(7)] * (MOST_FAULTS_IN_A_ROW + 2))
    _, report = run_reported(path, *NEWEST, "--engine", mock_engine("exit"))
    assert report["counts"]["failed"] == MOST_FAULTS_IN_A_ROW + 2
    assert report["cases"][-1]["message"].startswith("Not run")
    assert len(started(tmp_path)) == MOST_FAULTS_IN_A_ROW


@pytest.mark.parametrize(
    ("number", "jobs"), [(signal.SIGINT, 1), (signal.SIGINT, 2), (signal.SIGTERM, 2)]
)
def test_an_interrupted_run_leaves_no_process(
    feature, holding, mock_engine, tmp_path, number, jobs
):
    path = feature(*[holding(7)] * 4)
    options = ["--engine", mock_engine("stall"), "--timeout", "500", "--jobs", str(jobs)]
    with subprocess.Popen(
        [sys.executable, "-m", "destiny_rules", "test", path, *options],
        stderr=subprocess.PIPE,
        text=True,
        # A shell starts its background jobs with Ctrl-C ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as runner:
        assert eventually(lambda: len(noted(tmp_path / "stalls")) == jobs)
        runner.send_signal(number)
        _, errors = runner.communicate(timeout=120)
    assert (runner.returncode, errors.strip()) == (1, "Aborted!")
    assert eventually(lambda: not survivors(tmp_path))


def test_a_python_engine_may_print_and_raise(run_reported, feature, holding, tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(
        "from destiny_engine.protocol.server import handle\n"
        "class Engine:\n"
        "    def __call__(self, request):\n"
        "        print('thinking')\n"
        "        if 'position' in request:\n"
        "            1 / request['position']['players'][0]['resources']\n"
        "        return handle(request)\n"
    )
    monkeypatch.chdir(tmp_path)
    _, report = run_reported(feature(holding(0), holding(1)), *NEWEST, "--engine", "mine:Engine")
    assert [case["verdict"] for case in report["cases"]] == ["crashed", "passed"]
    assert "ZeroDivisionError" in report["cases"][0]["message"]
