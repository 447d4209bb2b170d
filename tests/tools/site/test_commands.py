"""`build` and `serve`, as a user runs them."""

import socket
import subprocess
import sys
from pathlib import Path

import pytest

from destiny_rules.site.output import may_replace

PROGRAM = str(Path(sys.executable).with_name("destiny-rules"))
KEYWORDS = "features/rules/1-basics/02-keywords.feature"


def run(folder: Path, *command: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=300)


def test_written_pages_build_without_the_plugin_and_a_build_replaces_them(sample):
    assert run(sample, PROGRAM, "build", "--pages", "--out", "out").returncode == 0
    assert (sample / "out/docs/rules/basics/blocking/index.md").is_file()
    plain = run(sample / "out", sys.executable, "-m", "mkdocs", "build", "--strict")
    assert plain.returncode == 0, plain.stderr
    paths = ["rules/basics/blocking/index.html", "downloads/cases-1.json"]
    without_plugin = [(sample / "out/site" / path).read_text() for path in paths]

    assert run(sample, PROGRAM, "build", "--out", "out").returncode == 0
    assert not (sample / "out/docs").exists()
    assert [(sample / "out" / path).read_text() for path in paths] == without_plugin


@pytest.mark.parametrize("out", ["mine", "mine/notes.txt", "mine/notes.txt/site", ".", "docs/new"])
def test_build_leaves_other_folders_alone(sample, out):
    (sample / "mine").mkdir()
    (sample / "mine/notes.txt").write_text("mine")
    result = run(sample, PROGRAM, "build", "--out", out)
    assert result.returncode == 2
    assert "Traceback" not in result.stderr
    assert (sample / "mine/notes.txt").read_text() == "mine"


def test_a_build_is_known_by_its_marker(sample_site, sample):
    assert may_replace(sample_site)
    assert not may_replace(sample / "docs")


def test_a_broken_link_in_an_entry_fails_the_build(sample):
    feature = sample / KEYWORDS
    feature.write_text(feature.read_text().replace("It was dropped.", "See [[no.such-entry]]."))
    ours = run(sample, PROGRAM, "build")
    assert ours.returncode == 1
    assert f"{KEYWORDS}:12: " in ours.stderr
    theirs = run(sample, sys.executable, "-m", "mkdocs", "build", "--strict")
    assert theirs.returncode == 1
    assert f"{KEYWORDS}:12: " in theirs.stderr


def test_a_broken_link_in_a_guide_fails_the_build_and_spares_the_last_one(sample, sample_site):
    out = sample / "out"
    out.mkdir()
    kept = ["built-by-destiny-rules.txt", "entries.json"]
    for name in kept:
        (out / name).write_bytes((sample_site / name).read_bytes())
    (sample / "docs/engines.md").write_text("# Engines\n\nSee [this](missing.md).\n")
    result = run(sample, PROGRAM, "build", "--out", "out")
    assert result.returncode == 1
    assert "docs/engines.md:3: " in result.stderr
    assert sorted(path.name for path in out.iterdir()) == kept


def test_serve_refuses_a_port_in_use(sample):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run(sample, PROGRAM, "serve", "--port", str(taken.getsockname()[1]))
    assert result.returncode == 2
    assert "--port" in result.stderr


def test_serve_shows_an_edit_and_outlives_a_fault(sample, serving):
    with serving(sample, "--no-playground") as comes_to_hold:
        assert comes_to_hold("rules/basics/keywords/", "It was dropped.")
        feature = sample / KEYWORDS
        feature.write_text(feature.read_text().replace("It was dropped.", "See [[no.such-entry]]."))
        assert comes_to_hold("rules/basics/keywords/", f"{KEYWORDS}:12: ")
