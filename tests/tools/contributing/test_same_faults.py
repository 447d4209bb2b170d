"""Every way in refuses what `check` does, and GitHub can show it on its line."""

import json
import re
import shlex
from pathlib import Path

import yaml

from destiny_rules.cli import main

GITHUB = Path(__file__).parents[3] / ".github"
FAULTY = """\
Feature: Faulty

  @id:community.faulty @proposed
  Rule: Too many shields
    Scenario: Four
      Given Player 1 has Rey (AW 38)
      And Rey has 4 shields
      Then Rey has 4 shields
"""


def test_check_test_and_build_refuse_the_same_fault(checkout):
    checkout.write("features/community/faulty.feature", FAULTY)
    fault = checkout.run("check", status=1).splitlines()[0]
    assert fault in checkout.run("test", status=2)
    assert fault in checkout.run("build", "--out", "site", status=1)

    matcher = json.loads((GITHUB / "faults-matcher.json").read_text())["problemMatcher"][0]
    found = re.match(matcher["pattern"][0]["regexp"], fault)
    assert found
    assert found.groups()[:2] == ("features/community/faulty.feature", "7")


def test_a_copy_of_an_entry_keeps_its_id_outside_the_book_but_not_inside(checkout):
    entry = checkout.read("features/rules/passing.feature").replace("may pass", "must pass")
    checkout.write("copy.feature", entry)
    checkout.run("check", "copy.feature")
    checkout.write("features/community/copy.feature", entry)
    assert "taken, at features/rules/passing.feature:3" in checkout.run(
        "check", "features/community/copy.feature", status=1
    )


def test_the_workflow_s_commands_are_well_formed():
    workflow = yaml.safe_load((GITHUB / "workflows/contribution.yml").read_text())
    lines = [shlex.split(step.get("run", "")) for step in workflow["jobs"]["check"]["steps"]]
    parsed = [
        main.get_command(None, words[1]).make_context(words[1], words[2:]).info_name
        for words in lines
        if words[:1] == ["destiny-rules"]
    ]
    assert parsed == ["check", "test", "audit", "build"]
