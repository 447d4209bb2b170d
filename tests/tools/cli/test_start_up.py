"""A command loads only what it needs, so that its start does not grow with the catalogue."""

import subprocess
import sys

import pytest

WATCHED = """
import atexit, sys
from pathlib import Path

def note(event, arguments):
    if event == "open" and Path(str(arguments[0])).match("data/sets/*.yaml"):
        print("set", Path(arguments[0]).stem, file=sys.stderr)

sys.addaudithook(note)
atexit.register(lambda: "mkdocs" in sys.modules and print("mkdocs", file=sys.stderr))
from destiny_rules.cli import main
main()
"""
SCENARIO = """\
Feature: One card
  Scenario: It is ready
    Given Player 1 has Rey (AW 38)
    Then Rey is ready
"""


def loaded(*arguments):
    command = [sys.executable, "-c", WATCHED, *arguments]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    return set(done.stderr.splitlines())


def test_the_help_reads_no_cards_and_loads_no_site_builder():
    assert loaded("--help") == set()


@pytest.mark.parametrize("command", ["check", "test"])
def test_a_scenario_reads_only_the_sets_of_its_cards(tmp_path, command):
    (path := tmp_path / "one.feature").write_text(SCENARIO)
    # The default cards that fill out a position are from these two.
    assert {"set aw"} <= loaded(command, str(path)) <= {"set aw", "set ex"}
