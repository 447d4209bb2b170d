"""What must work on Windows and macOS too. The workflow runs this folder on both."""

import json
import subprocess
import sys
from pathlib import PureWindowsPath

import pytest

from destiny_rules.lint.book import lint
from destiny_rules.lint.file_names import is_forbidden
from destiny_rules.rulebook import entries
from destiny_steps.drivers import command_lines
from destiny_steps.drivers.process import Process
from destiny_steps.files.reader import read_text
from destiny_steps.verdicts.judge import EngineFault


@pytest.fixture
def run(like_windows, tmp_path):
    def run(*arguments):
        command = [sys.executable, "-m", "destiny_rules", *map(str, arguments)]
        options = {"env": like_windows, "cwd": tmp_path, "encoding": "cp1252", "timeout": 300}
        return subprocess.run(command, capture_output=True, **options)

    return run


@pytest.fixture
def _on_windows(monkeypatch):
    monkeypatch.setattr(command_lines, "WINDOWS", True)


def test_what_the_console_cannot_encode_is_escaped(run, feature, holding, tmp_path):
    path = feature(holding(1, 2))
    path.write_bytes(path.read_bytes().replace(b"Number 1", "One → two".encode()))
    done = run("test", path, "--json", "report.json", "--html", "report.html")
    assert (done.returncode, done.stderr, r"One \u2192 two" in done.stdout) == (1, "", True)
    for name in ("report.json", "report.html"):
        assert b"\r" not in (tmp_path / name).read_bytes()
    assert "One → two" in str(json.loads((tmp_path / "report.json").read_bytes()))
    assert r"One \u2192 two" in run("explain", path).stdout


def test_another_engine_runs_and_its_rerun_suits_the_shell(run, feature, holding, tmp_path):
    engine = f"'{sys.executable}' -m destiny_rules engine"
    path = feature(holding(1), holding(1, 2))
    done = run("test", path, "--edition", "ffg-1.7", "--engine", engine, "--jobs", 2)
    assert done.stdout.endswith("1 passed, 1 failed, 0 unsupported\n"), done.stderr
    assert f'--engine "{engine}"' in done.stdout


def test_work_is_shared_without_forking(run, feature, holding):
    path = feature(*[holding(1)] * 30)
    alone, shared = run("export", path), run("export", path, "--jobs", 2)
    assert (shared.returncode, shared.stderr, shared.stdout) == (0, "", alone.stdout)
    assert run("test", path, "--jobs", 2).stdout == run("test", path).stdout


def test_an_engine_that_stalls_is_ended_with_its_children():
    """The log's pipe closes only when the child that shares it has gone."""
    sleeper = [sys.executable, "-c", "import time; time.sleep(600)"]
    script = (
        f"import subprocess as s; input(); c = s.Popen({sleeper}); print(1, flush=True); c.wait()"
    )
    process = Process([sys.executable, "-c", script])
    assert process.exchange(b"\n", 300).strip() == b"1"
    with pytest.raises(EngineFault, match="no reply within"):
        process.exchange(b"x" * 2**20 + b"\n", 0.1)
    process.close()
    process._logger.join(120)
    assert not process._logger.is_alive()


def test_an_engine_that_replies_without_reading_is_told():
    process = Process([sys.executable, "-uc", "import time; print(1); time.sleep(600)"])
    with pytest.raises(EngineFault, match="wrote before it had read"):
        process.exchange(b"x" * 2**20 + b"\n", 300)
    process.close()


@pytest.mark.usefixtures("_on_windows")
@pytest.mark.parametrize(
    ("command", "words"),
    [
        (r"C:\path\x.exe --fast", [r"C:\path\x.exe", "--fast"]),
        (r'"C:\Program Files\x.exe" --in="a b"', [r"C:\Program Files\x.exe", "--in=a b"]),
        (r"node 'C:\My engine\x.js' ''", ["node", r"C:\My engine\x.js", ""]),
        (r"C:\Users\O'Brien\x.exe \\host\share", [r"C:\Users\O'Brien\x.exe", r"\\host\share"]),
    ],
)
def test_a_windows_command_keeps_its_backslashes(command, words):
    assert command_lines.split(command) == words


@pytest.mark.usefixtures("_on_windows")
@pytest.mark.parametrize("command", ["'open", 'x "open'])
def test_a_windows_command_closes_its_quotes(command):
    with pytest.raises(ValueError, match="No closing quotation"):
        command_lines.split(command)


@pytest.mark.usefixtures("_on_windows")
def test_a_windows_rerun_has_double_quotes():
    words = [r"C:\x.feature:3", "a/b@ffg-1.7", "a&b", '"my x" 1', "my dir\\", ""]
    expected = r'C:\x.feature:3 a/b@ffg-1.7 "a&b" """my x"" 1" "my dir\\" ""'
    assert command_lines.join(words) == expected


def test_a_path_in_a_report_has_forward_slashes(monkeypatch):
    monkeypatch.setattr(entries.Path, "cwd", lambda: PureWindowsPath(r"C:\book"))
    assert entries.as_typed(PureWindowsPath(r"C:\book\features\a.feature")) == "features/a.feature"


@pytest.mark.parametrize(
    ("names", "entry_id", "told"),
    [
        (["why?.feature"], "a", "Windows does not allow the name 'why?.feature'"),
        (["aux.feature"], "a", "Windows does not allow the name 'aux.feature'"),
        (["odd./a.feature"], "a", "Windows does not allow the name 'odd.'"),
        (["a.feature"], "con.test", "Windows does not allow a folder called 'con.test'"),
        (["a.feature", "A.feature"], "a", "differs only by case from"),
    ],
)
def test_a_name_that_windows_cannot_hold_is_a_fault(names, entry_id, told):
    book = entries.Book()
    for name in names:
        text = f"Feature: F\n  @id:{entry_id} @prose\n  Rule: R\n    Words.\n"
        book.add(read_text(text, f"features/community/{name}"), ("community", *name.split("/")))
    assert any(told in fault.message for fault in lint(book))


def test_every_file_of_the_repository_can_be_checked_out_on_windows(repository):
    def git(*arguments):
        done = subprocess.run(["git", *arguments], cwd=repository, capture_output=True, check=True)
        return done.stdout.decode()

    paths = git("ls-files", "-z").strip("\0").split("\0")
    assert [path for path in paths if any(map(is_forbidden, path.split("/")))] == []
    assert len({path.lower() for path in paths}) == len(paths)
    assert max(map(len, paths)) < 160
    assert git("check-attr", "eol", "README.md").split()[-1] == "lf"
