import pytest

from destiny_engine import catalogue
from destiny_rules.running.selection import select

LAID_OUT = """\
Feature: Lines
  Background:
    Given Player 1 has 1 resource

  @id:sample.one
  Rule: One
    Scenario: Plain
      Then Player 1 has 1 resource

    @house
    Scenario Outline: Row <n>
      Given Player 2 has <n> resources
      Then Player 2 has <n> resources
      Examples:
        | n |
        | 1 |
        | 2 |

  @id:sample.two
  Rule: Two
    Scenario: Last
      Then Player 1 has 1 resource
"""


def names(*targets):
    return [case.script.scenario.name for case in select(targets, ["arh-1.07"]).cases]


@pytest.mark.parametrize(
    ("lines", "selected"),
    [
        ([1, 3], ["Plain", "Row 1", "Row 2", "Last"]),
        ([5, 6], ["Plain", "Row 1", "Row 2"]),
        ([7, 8], ["Plain"]),
        ([10, 11, 13, 15], ["Row 1", "Row 2"]),
        ([16], ["Row 1"]),
        ([17], ["Row 2"]),
        ([19, 20, 22], ["Last"]),
    ],
)
def test_a_line_selects_the_smallest_thing_that_holds_it(tmp_path, lines, selected):
    (path := tmp_path / "lines.feature").write_text(LAID_OUT)
    assert [names(f"{path}:{line}") for line in lines] == [selected] * len(lines)


def test_a_case_that_two_targets_select_runs_once(tmp_path):
    (path := tmp_path / "lines.feature").write_text(LAID_OUT)
    assert names(f"{path}:7", str(tmp_path)) == ["Plain", "Row 1", "Row 2", "Last"]


def test_an_id_is_hidden_only_by_a_folder_of_feature_files(tmp_path, monkeypatch):
    in_book = names("shields", "melee")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "shields").mkdir()
    (tmp_path / "melee").write_text("An engine's own file")
    assert names("shields", "melee") == names("Shields", "MELEE") == in_book
    (tmp_path / "shields/lines.feature").write_text(LAID_OUT)
    assert names("shields")[0] == "Plain"


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ([""], "cannot be empty"),
        (["shields.block-one-eech"], "Did you mean 'shields.block-one-each'"),
        (["shields/nothing"], "selects no scenario"),
        (["shields.block-one-each/one-shield-stops"], "each/one-shield-stops-1-of-3-damage'?"),
        (["shields@arh"], "Unknown edition"),
        (["shields", "--edition", "arh"], "Unknown edition"),
        (["shields@arh-1.07", "--edition", "ffg-1.7"], "in that edition, only in arh-1.07."),
        (["shields", "--part", "6", "--part", "errata"], "The part 'errata' selects no scenario"),
        (["shields", "--card", "AW 174"], "The card 'AW 174' selects no scenario"),
        (["shields", "--card", "Dart Vader"], "Did you mean 'Darth Vader'"),
    ],
)
def test_what_selects_nothing_is_bad_input(cli, arguments, told):
    outcome = cli("test", *arguments)
    assert (outcome.exit_code, told in outcome.stderr) == (2, True), outcome.output


def test_selecting_by_part_and_card():
    by_part = select(["shields", "melee"], parts=["part2"]).cases
    assert {case.script.entry.partition(".")[0] for case in by_part} == {"melee"}
    by_number = select(["shields"], cards=["aw2"]).cases
    by_title = select(["shields"], cards=[catalogue.facts("AW 2").title.lower()]).cases
    assert [case.id for case in by_number] == [case.id for case in by_title]
    assert all("AW 2" in case.script.cards for case in by_number)
