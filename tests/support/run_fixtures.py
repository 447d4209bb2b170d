"""Fixtures for running commands, on small files and on a mock engine."""

import json
import os
import shlex
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from destiny_rules.cli import main
from destiny_rules.running import other_engine
from destiny_rules.running.selection import select

HERE = Path(__file__).parent


@pytest.fixture(autouse=True)
def _patience(monkeypatch):
    """However busy the machine, an engine that is going to reply has time to."""
    monkeypatch.setattr(other_engine, "DEFAULT_TIMEOUT", 300)


@pytest.fixture(scope="session")
def whole_book(repository):
    """Every case of the real book, which is read once for all tests."""
    return select([str(repository / "features")])


@pytest.fixture(scope="session")
def book(whole_book):
    return whole_book.book


@pytest.fixture(scope="session")
def cli():
    def invoke(*arguments, **options):
        return CliRunner().invoke(main, map(str, arguments), catch_exceptions=False, **options)

    return invoke


@pytest.fixture
def run_reported(cli, tmp_path):
    """Runs `test`, and gives its outcome and its JSON report."""

    def run(*arguments):
        outcome = cli("test", *arguments, "--json", tmp_path / "report.json")
        assert outcome.exit_code in (0, 1), outcome.output
        return outcome, json.loads((tmp_path / "report.json").read_text("utf-8"))

    return run


@pytest.fixture
def feature(tmp_path):
    """Writes a file with a scenario for each list of steps. A list may open with tags."""

    def write(*scenarios, description="", encoding="utf-8"):
        lines = ["Feature: Sample", "  @id:sample.entry", "  Rule: A sample rule", description]
        for number, steps in enumerate(scenarios, 1):
            tags = [step for step in steps if step.startswith("@")]
            lines += [*tags, f"    Scenario: Number {number}", *steps[len(tags) :]]
        path = tmp_path / "sample.feature"
        path.write_text("\n".join([*lines, ""]), encoding)
        return path

    return write


@pytest.fixture
def holding():
    """Steps that give Player 1 some resources and then check them."""

    def steps(given, then=None):
        then = given if then is None else then
        return [f"Given Player 1 has {given} resources", f"Then Player 1 has {then} resources"]

    return steps


@pytest.fixture
def mock_engine(tmp_path):
    """The command for mock_engine.py. It keeps its notes in `tmp_path`."""

    def command(fault="none", **hello):
        arguments = [HERE / "mock_engine.py", fault, tmp_path, json.dumps(hello)]
        return shlex.join(map(str, [sys.executable, "-S", *arguments]))

    return command


@pytest.fixture(scope="session")
def like_windows():
    """An environment in which to start the program. See like_windows/sitecustomize.py."""
    paths = [str(HERE / "like_windows"), *filter(None, [os.environ.get("PYTHONPATH")])]
    return os.environ | {"PYTHONPATH": os.pathsep.join(paths)}
