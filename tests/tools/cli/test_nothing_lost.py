"""A full disk, a closed pipe and a signal, on a system that can be made to have them."""

import json
import os
import resource
import shutil
import signal
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from destiny_rules.whole_files import write_whole

PROGRAM = (sys.executable, "-B", "-m", "destiny_rules")
KNOWN = "# destiny-rules known failures, version 1\n# Mine, with care.\nsome/case@ffg-1.7\n"


def run(*arguments, room=None, program=PROGRAM, **options):
    """With `room`, no file can grow past that many bytes."""

    def fill_the_disk():
        if room is not None:
            resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    command = [*program, *map(str, arguments)]
    return subprocess.run(command, preexec_fn=fill_the_disk, text=True, timeout=300, **options)


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    "command", ["test --write-known-failures", "test --json", "test --html", "export --out"]
)
def test_a_full_disk_leaves_the_earlier_file(feature, holding, tmp_path, command):
    (out := tmp_path / "earlier.txt").write_text(KNOWN)
    path = feature(holding(1, 2))
    before = files_in(tmp_path)
    done = run(*command.split(), out, path, room=20)
    assert (done.returncode, done.stderr) == (2, f"Error: Cannot write {out}: File too large.\n")
    assert files_in(tmp_path) == before


def test_a_full_disk_leaves_no_new_clarification(tmp_path):
    (tmp_path / "features/rules").mkdir(parents=True)
    (tmp_path / "mkdocs.yml").touch()
    done = run("new", "clarification", "AW 9", cwd=tmp_path, room=20)
    assert done.returncode == 2
    assert f"Cannot write {tmp_path}/features/community/count-dooku" in done.stderr
    assert list(files_in(tmp_path)) == [tmp_path / "mkdocs.yml"]


def test_a_full_disk_leaves_a_set_as_it_was(tmp_path, repository):
    engine = tmp_path / "engine/destiny_engine"
    shutil.copytree(repository / "engine/destiny_engine/data", engine / "data")
    before = files_in(tmp_path)
    script = (
        "import sys, pathlib; from destiny_rules.starters import card, naming;"
        "card.start_card(naming.NamedCard('AW 999', 'New', None), pathlib.Path(sys.argv[1]))"
    )
    done = run(engine, program=(sys.executable, "-B", "-c", script), room=20)
    assert f"File too large: '{engine}/data/sets/aw.yaml'" in done.stderr
    assert files_in(tmp_path) == before


def test_a_file_keeps_its_permissions_and_its_links(tmp_path):
    (file := tmp_path / "file").write_text("old")
    file.chmod(0o640)
    (link := tmp_path / "link").symlink_to(file)
    write_whole(link, b"new")
    assert (link.is_symlink(), file.read_text()) == (True, "new")
    assert stat.S_IMODE(file.stat().st_mode) == 0o640
    (twin := tmp_path / "twin").hardlink_to(file)
    write_whole(file, b"2")
    assert twin.read_text() == "2"


def test_a_file_that_cannot_be_swapped_is_still_whole(feature, holding, tmp_path):
    (out := tmp_path / "out").write_text("old")
    (tmp_path / "twin").hardlink_to(out)
    assert run("export", feature(holding(1)), "--out", out, room=20).returncode == 2
    assert out.read_text() == "old"


def test_a_file_that_another_program_holds_is_written_in_place(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Access is denied")

    (file := tmp_path / "file").write_text("older")
    monkeypatch.setattr(os, "replace", refuse)
    write_whole(file, b"new")
    assert files_in(tmp_path) == {file: b"new"}


def test_the_target_may_be_standard_output_or_a_pipe(tmp_path):
    schema = run("export", "--schema", "--out", "/dev/stdout").stdout
    assert json.loads(schema)
    (log := tmp_path / "log").write_text("Earlier\n")
    with log.open("a") as appending:
        run("export", "--schema", "--out", "/dev/stdout", stdout=appending)
    assert log.read_text() == f"Earlier\n{schema}"
    os.mkfifo(pipe := tmp_path / "pipe")
    with subprocess.Popen([*PROGRAM, "export", "--schema", "--out", pipe]):
        assert pipe.read_text() == schema


@pytest.mark.parametrize("command", ["--help", "export --schema", "simulate --games 1", "engine"])
def test_a_full_standard_output_is_told_in_a_line(command):
    with Path("/dev/full").open("w") as full:
        done = run(*command.split(), stdout=full, input='{"type":"hello","protocol":1}\n')
    assert (done.returncode, done.stderr) == (2, "Error: No space left on device.\n")


def test_a_closed_pipe_is_quiet_and_loses_no_report(feature, holding, tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    done = run("test", feature(holding(1, 2)), "--json", tmp_path / "report", stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, "")
    assert json.loads((tmp_path / "report").read_text())["counts"]["failed"]


STALLING = """
import os, time
from destiny_rules.cli import main
from destiny_rules.cli.commands import export, simulate
from destiny_rules.running import runs

def stall(*_, **__):
    os.write(1, b"stalled\\n")
    time.sleep(600)

export.findings_of = simulate.play = runs.run = stall
main()
"""


@pytest.mark.parametrize("kill", [os.kill, os.killpg])
@pytest.mark.parametrize(
    ("command", "number"),
    [
        ("export -j 2", signal.SIGTERM),
        ("export", signal.SIGHUP),
        ("test -j 2", signal.SIGINT),
        ("simulate -j 2", signal.SIGTERM),
    ],
)
def test_a_signal_ends_a_command_and_its_workers(feature, holding, command, number, kill):
    targets = [] if "simulate" in command else [feature(*[holding(1)] * 30)]
    with subprocess.Popen(
        [sys.executable, "-c", STALLING, *command.split(), *targets],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A shell or `nohup` may have started us with it ignored.
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
    ) as process:
        assert process.stdout.readline() == "stalled\n"
        kill(process.pid, number)
        # The pipes close only once the workers are gone too.
        _, errors = process.communicate(timeout=120)
    assert (process.returncode, errors.strip()) == (1, "Aborted!")
