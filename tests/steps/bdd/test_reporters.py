"""What --cucumberjson and --gherkin-terminal-reporter say of each step."""

import json
import re
from dataclasses import dataclass

import pytest

NEWEST = ("--edition", "arh-1.07")
# The mock engine misbehaves when Player 1 has 7 resources.
SEVEN = ["Given Player 1 has 7 resources", "Then Player 1 has 7 resources"]
TRUE, FALSE = "And Player 2 has 0 resources", "And Player 2 has 3 resources"
OPENING = ["Given Player 1 has 1 resource", "Then Player 1 has 1 resource"]
LAID_OUT = """\
# A comment
@since:ffg-1.7
Feature: Laid out
  About the feature.

  Background:
    Given Player 1 has 1 resource

  Scenario: Loose
    Then Player 1 has 1 resource

  @id:sample.rows
  Rule: Rows run
    @house

    Scenario Outline: Row <n>
      About the rows.
      Given Player 2 has <n> resources
      Then Player 2 has <n> resources
      But Player 1 has 1 resource
      Examples:
        | n |
        | 2 |
"""


@dataclass
class Reported:
    status: int
    terminal: str
    features: list

    @property
    def elements(self):
        return [element for feature in self.features for element in feature["elements"]]

    @property
    def in_json(self):
        return [" ".join(step["result"]["status"] for step in e["steps"]) for e in self.elements]

    @property
    def on_terminal(self):
        """Each scenario's steps, and then its own status."""
        shown = re.findall(r"Scenario: .*\n((?:.* \.\.\. .*\n)+) +(\w+)", self.terminal)
        return [" ".join([*re.findall(r" \.\.\. (\w+)", steps), whole]) for steps, whole in shown]

    def message(self, scenario, step):
        return self.elements[scenario]["steps"][step]["result"].get("error_message")


@pytest.fixture
def reported(run_pytest, tmp_path):
    def run(*arguments, verbosity=2):
        done = run_pytest(
            *("-p", "destiny_rules.pytest_plugin", "--engine-timeout", "300", "--strict-markers"),
            *("--gherkin-terminal-reporter", f"--verbosity={verbosity}", "--cucumberjson=out.json"),
            *arguments,
        )
        assert done.stderr == ""
        features = json.loads((tmp_path / "out.json").read_text("utf-8"))
        return Reported(done.returncode, done.stdout, features)

    return run


def test_steps_pass_up_to_the_one_at_fault_and_none_after_it_does(reported, feature):
    out_of_turn = ["When Player 1 passes", "And Player 1 passes", "Then it is round 2"]
    disputed = ["@proposed", *OPENING, FALSE, TRUE]
    run = reported(
        feature([*OPENING, TRUE], [*OPENING, FALSE, TRUE], out_of_turn, disputed), *NEWEST
    )
    assert run.in_json == [
        "passed passed passed",
        "passed passed failed skipped",
        "passed failed skipped",
        "passed passed skipped skipped",
    ]
    assert run.on_terminal == [
        "passed passed passed PASSED",
        "passed passed failed skipped FAILED",
        "passed failed skipped FAILED",
        "passed passed xfailed skipped XFAIL",
    ]
    assert run.message(1, 2).startswith("sample.feature:12: FAILED A CHECK\n")
    assert "Expected: 3\n  Actual:   0" in run.message(1, 2)
    assert run.message(1, 2).strip() in run.terminal
    assert [run.message(1, step) for step in (0, 1, 3)] == [None] * 3
    assert "The move was refused" in run.message(2, 1)
    assert run.message(3, 2).startswith("disputed: ")


def test_a_check_that_is_not_tracked_is_skipped_whatever_follows(reported, feature, mock_engine):
    path = feature([*SEVEN, TRUE], [*SEVEN, FALSE, TRUE], ["@house", *SEVEN, TRUE, FALSE])
    run = reported(path, *NEWEST, "--engine", mock_engine("no-resources"), "-rs")
    assert run.in_json == [
        "passed skipped passed",
        "passed skipped failed skipped",
        "passed skipped passed skipped",
    ]
    assert run.on_terminal == [
        "passed skipped passed SKIPPED",
        "passed skipped failed skipped FAILED",
        "passed skipped passed xfailed XFAIL",
    ]
    assert run.message(1, 1) == "The engine does not track 'resources'."
    assert "SKIPPED [1] sample.feature:5: unsupported: The engine does not track" in run.terminal


@pytest.mark.parametrize(
    ("fault", "hello", "statuses", "whole", "told"),
    [
        ("exit", {}, "passed failed skipped", "FAILED", "out of cheese"),
        ("error", {}, "passed failed skipped", "FAILED", r"</script>\x1b[2J\ud800"),
        ("unsupported", {}, "skipped skipped skipped", "SKIPPED", "unsupported"),
        ("none", {"editions": ["ffg-1.7"]}, "skipped skipped skipped", "SKIPPED", "not declare"),
    ],
)
def test_a_case_that_an_engine_does_not_play(
    reported, feature, mock_engine, fault, hello, statuses, whole, told
):
    run = reported(feature([*SEVEN, TRUE]), *NEWEST, "--engine", mock_engine(fault, **hello))
    assert (run.in_json, run.on_terminal) == ([statuses], [f"{statuses} {whole}"])
    assert told in (run.message(0, 0) or run.message(0, 1))


def test_moves_that_were_made_pass_though_a_later_one_is_unsupported(reported, feature, tmp_path):
    (tmp_path / "one_move.py").write_text(
        "from destiny_engine.protocol.server import handle as reference\n"
        "def handle(request):\n"
        "    is_too_long = len(request.get('moves', [])) > 1\n"
        "    return {'type': 'unsupported'} if is_too_long else reference(request)\n"
    )
    steps = ["When Player 1 passes", "Then it is Player 2's turn"]
    steps += ["When Player 2 claims the battlefield", "Then Player 2 has 0 resources", TRUE]
    run = reported(feature(steps), *NEWEST, "--engine", "one_move:handle")
    assert run.in_json == ["passed passed skipped skipped skipped"]


def test_runxfail_makes_a_disputed_step_fail(reported, feature):
    run = reported(feature(["@proposed", *OPENING, FALSE, TRUE]), *NEWEST, "--runxfail")
    assert (run.status, run.in_json) == (1, ["passed passed failed skipped"])


def test_the_json_has_the_file_as_cucumber_gives_it(reported, tmp_path):
    (tmp_path / "folder").mkdir()
    (tmp_path / "folder/a.feature").write_text(LAID_OUT)
    run = reported("folder", *NEWEST)
    ((feature,), (loose, row)) = run.features, run.elements
    since = {"name": "@since:ffg-1.7", "line": 2}
    assert feature | {"elements": []} == {
        "keyword": "Feature",
        "uri": "folder/a.feature",
        "id": "folder/a.feature",
        "name": "Laid out",
        "description": "About the feature.",
        "line": 3,
        "language": "en",
        "tags": [since],
        "elements": [],
    }
    assert (loose["keyword"], loose["line"], loose["tags"]) == ("Scenario", 9, [since])
    assert row | {"steps": []} == {
        "keyword": "Scenario Outline",
        "type": "scenario",
        "id": "sample.rows/row-2[arh-1.07]",
        "name": "Row 2 (arh-1.07)",
        "description": "About the rows.",
        "line": 23,
        "tags": [since, {"name": "@id:sample.rows", "line": 12}, {"name": "@house", "line": 14}],
        "steps": [],
    }
    assert [(step["line"], step["keyword"] + step["name"]) for step in row["steps"]] == [
        (7, "Given Player 1 has 1 resource"),
        (18, "Given Player 2 has 2 resources"),
        (19, "Then Player 2 has 2 resources"),
        (20, "But Player 1 has 1 resource"),
    ]
    assert {type(step["result"]["duration"]) for step in row["steps"]} == {int}


def test_the_terminal_names_each_feature_rule_and_edition(reported, tmp_path):
    (tmp_path / "a.feature").write_text(LAID_OUT)
    run = reported("a.feature", "--edition", "ffg-1.7", *NEWEST, verbosity=1)
    assert re.findall(r"(?m)^ *((?:Feature|Rule|Scenario).*)", run.terminal) == [
        "Feature: Laid out",
        "Scenario: Loose (ffg-1.7) PASSED",
        "Feature: Laid out",
        "Scenario: Loose (arh-1.07) PASSED",
        "Feature: Laid out",
        "Rule: Rows run",
        "Scenario Outline: Row 2 (ffg-1.7) PASSED",
        "Feature: Laid out",
        "Scenario Outline: Row 2 (arh-1.07) PASSED",
    ]
    assert "a.feature::sample.rows/row-2[ffg-1.7]" in run.terminal


def test_files_that_are_alike_have_different_ids(reported, tmp_path):
    for folder in (tmp_path / "one", tmp_path / "two"):
        folder.mkdir()
        (folder / "a.feature").write_text("\n".join(["Feature: F", "Scenario: S", *OPENING]))
    run = reported(".", "--edition", "ffg-1.7", *NEWEST)
    assert [feature["uri"] for feature in run.features] == ["one/a.feature", "two/a.feature"]
    assert len({element["id"] for element in run.elements}) == 4


def test_other_tests_of_the_session_are_reported_as_ever(reported, feature, tmp_path):
    (tmp_path / "theirs.txt").write_text("Feature: Theirs\nScenario: Own\nGiven a cucumber\n")
    (tmp_path / "test_theirs.py").write_text(
        "from pytest_bdd import given, scenarios\n"
        "scenarios('theirs.txt')\n"
        "given('a cucumber')(lambda: None)\n"
        "def test_plain(): pass\n"
    )
    run = reported(feature(OPENING), "test_theirs.py", *NEWEST)
    assert [element["name"] for element in run.elements] == ["Number 1 (arh-1.07)", "Own"]
    assert (run.status, "3 passed" in run.terminal) == (0, True)
