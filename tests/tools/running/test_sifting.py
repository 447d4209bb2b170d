"""The whole book, taken a file at a time, ends as it does when its files are read together."""

import subprocess
import sys

import pytest

from destiny_rules.lint.sifting import sift
from destiny_rules.running.runs import count_if_all_pass

FILE = """Feature: Topic

  @id:{id}
  Rule: Resources stay
    {text}

    {tag}
    Scenario: Holding in {name}
      Given Player 1 has 2 resources
      {step}
      Then Player 1 has {then} resources
"""
SOUND = {"text": "See [[topic.t0]].", "tag": "", "step": "", "then": 2}
MOVED = "And Player 1 has Rey (AW 38)\nAnd Player 1 holds Rey"
ODD_FILES = {
    "none": {},
    "a failure": {"then": 3},
    "a disputed proposal": {"then": 3, "tag": "@proposed"},
    "an unknown step": {"step": "And nothing is what it seems"},
    "a dead link": {"text": "See [[topic.nowhere]]."},
    "a taken id": {"id": "topic.t1"},
    "no id": {"id": "topic.odd\n  Rule: A second"},
    "a warning": {"step": MOVED},
    "a name that differs by case": {"name": "T1"},
}


@pytest.fixture
def book_with(tmp_path, monkeypatch):
    def write(odd):
        (rules := tmp_path / "features/rules").mkdir(parents=True)
        (tmp_path / "mkdocs.yml").touch()
        files = [{"id": f"topic.t{number}", "name": f"t{number}"} for number in range(5)]
        for fields in (*files, {"id": "topic.odd", "name": "odd"} | odd):
            (rules / f"{fields['name']}.feature").write_text(FILE.format_map(SOUND | fields))
        monkeypatch.chdir(tmp_path)

    return write


@pytest.mark.parametrize("odd", ODD_FILES.values(), ids=ODD_FILES)
def test_sifting_changes_no_outcome(cli, book_with, monkeypatch, odd):
    monkeypatch.setattr("destiny_rules.cli.commands.check._check_data", lambda: None)
    book_with(odd)
    for command in (["test", "-j", 2], ["check"], ["audit"]):
        sifted, together = cli(*command), cli(*command, "features")
        assert (sifted.exit_code, sifted.output) == (together.exit_code, together.output)


def test_only_a_file_with_something_to_report_is_left(book_with):
    book_with(ODD_FILES["a failure"])
    sifted = sift(count_if_all_pass, "Running", jobs=2)
    assert (sifted.tallies, [path.name for path in sifted.left]) == ([4] * 5, ["odd.feature"])


def test_files_are_shared_where_there_is_no_fork(book_with, like_windows):
    book_with(ODD_FILES["a failure"])
    command = [sys.executable, "-m", "destiny_rules", "test", "--jobs", "2"]
    done = subprocess.run(command, env=like_windows, capture_output=True, text=True)
    assert (done.stdout.splitlines()[-1], done.stderr) == ("20 passed, 4 failed, 0 unsupported", "")
