import shlex
import signal
import subprocess
import sys

import pytest


@pytest.fixture
def fuzz(cli, repository, tmp_path, monkeypatch):
    monkeypatch.chdir(repository / "tests/support")

    def run(engine, *options):
        command = engine if " " in engine else f"wrong_engines:{engine}"
        return cli("fuzz", "--engine", command, "--out", tmp_path / "found", *options)

    return run


def test_the_reference_engine_does_not_differ_from_itself_over_the_pipe(fuzz, tmp_path):
    done = fuzz(shlex.join([sys.executable, "-m", "destiny_rules", "engine"]), "--cases", 250)
    assert done.exit_code == 0
    assert "Fuzzing: 250 of 250" in done.stderr
    assert done.stdout.startswith("250 positions")
    assert done.stdout.endswith("0 differences\n")
    assert not (tmp_path / "found").exists()


def test_the_tutorials_engine_does_not_differ(fuzz, repository):
    done = fuzz(
        shlex.join(["node", str(repository / "examples/javascript/engine.mjs")]), "--cases", 200
    )
    assert done.exit_code == 0, done.output


@pytest.mark.parametrize("engine", ["untidy_for_dice", "choking", "unlisting"])
def test_a_file_is_sound_says_whose_outcome_it_has_and_shows_the_fault(fuzz, cli, tmp_path, engine):
    done = fuzz(engine, "--first")
    assert done.exit_code == 1
    (path,) = (tmp_path / "found").iterdir()
    text = path.read_text("utf-8")
    assert "The outcome below is the reference engine's" in text
    assert "\x1b" not in text + done.output
    assert cli("check", path).exit_code == cli("test", path).exit_code == 0
    rerun = shlex.split(done.output.partition("Rerun:")[2].splitlines()[0])
    assert cli(*rerun[1:]).exit_code == 1


def test_ctrl_c_is_no_difference(repository, tmp_path):
    options = ["--engine", "wrong_engines:choking", "--cases", "1000000", "--out", tmp_path]
    with subprocess.Popen(
        [sys.executable, "-m", "destiny_rules", "fuzz", *options],
        cwd=repository / "tests/support",
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A shell starts its background jobs with Ctrl-C ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        assert "breaks down" in run.stdout.readline()
        run.send_signal(signal.SIGINT)
        output, errors = run.communicate(timeout=120)
    assert (run.returncode, errors.split()[-1]) == (130, "Aborted!")
    assert output.endswith("1 difference\n")


def test_rows_that_are_left_out_are_told(fuzz):
    done = fuzz("forgetful", "--cases", 3)
    assert "Not every row could be compared. Its `dice` leaves out" in done.output


def test_a_file_that_was_edited_is_not_written_over(fuzz, tmp_path):
    fuzz("choking", "--first")
    fuzz("choking", "--first")
    (path,) = (tmp_path / "found").iterdir()
    path.write_text("Mine")
    fuzz("choking", "--first")
    assert path.read_text() == "Mine"
    assert len(list(path.parent.iterdir())) == 2


@pytest.mark.parametrize(
    ("engine", "options", "words"),
    [
        ("unwilling", ["--cases", 3], "Nothing was compared"),
        ("blind", ["--cases", 3], "Nothing was compared"),
        ("idle", [], "Nothing was compared"),
        ("right_for_dice", ["--card", "Dodge"], "does not declare the card 'Dodge'"),
        ("right", ["--card", "Dodgy"], "Did you mean"),
        ("right", ["--card", "LEG 20", "--edition", "ffg-launch"], "in none of those editions"),
        ("right", ["--out", "wrong_engines.py/found"], "Cannot write"),
        ("right", ["--out", "wrong_engines.py"], "is a file"),
        ("right", ["--out", "-"], "Name a directory"),
    ],
)
def test_a_run_that_can_compare_nothing_is_no_success(fuzz, engine, options, words):
    done = fuzz(engine, *options)
    assert done.exit_code == 2
    assert words in done.output
