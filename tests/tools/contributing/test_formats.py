"""Updating a format, as docs/maintaining.md tells it."""

import json
import re

import pytest

from destiny_rules.lint.format_files import format_file_faults

FILE = "engine/destiny_engine/data/formats/kitchen-table.yaml"
LIST = "elite Luke Skywalker (AW 35)\nLeia Organa (AW 28)\n2 Dodge (AW 155)\n"
ENTRY = """\
Feature: The kitchen table

  @id:kitchen
  Rule: Dodge is banned
    Scenario: A deck with Dodge
      Given the format is Kitchen Table
      And Player 1's deck is Dodge (AW 155)
      Then Player 1's deck is illegal because of banned
"""


@pytest.fixture
def example(repository):
    guide = (repository / "docs/maintaining.md").read_text("utf-8")
    return re.search(r"```yaml\n(title: Kitchen.*?)```", guide, re.DOTALL)[1]


def verdict(checkout):
    checkout.write("list.txt", LIST)
    output = checkout.run("deck", "list.txt", "--format", "kitchen-table", "--json", status=1)
    found = json.loads(output)
    return found["points"], "banned" in {fault["reason"] for fault in found["faults"]}


def test_the_checker_the_scenarios_and_the_site_follow_the_file(checkout, example):
    checkout.write(FILE, example)
    checkout.write("features/faq/kitchen.feature", ENTRY)
    checkout.run("check")
    checkout.run("test", "kitchen")
    assert verdict(checkout) == (18 + 12, True)

    changed = example.replace("AW 155  # Dodge", "AW 153").replace("[14, 18]", "[14, 17]")
    checkout.write(FILE, changed.replace("2026-12", "2027-01"))
    assert verdict(checkout) == (17 + 12, False)
    assert "A deck with Dodge" in checkout.run("test", "kitchen", status=1)

    checkout.write(
        "features/faq/kitchen.feature", ENTRY.replace("Dodge (AW 155)", "Block (AW 153)")
    )
    checkout.build()
    page = checkout.read("site/formats/kitchen-table/index.html")
    assert "January 2027" in page
    assert "card/aw-153/" in page
    assert "14/17 points" in checkout.read("site/card/aw-35/index.html")


def test_check_reports_a_mistake_before_anything_trips_over_it(checkout, example):
    checkout.write(FILE, example.replace("AW 155", "AW 555"))
    assert f"{FILE}:7: No card has the number 'AW 555'." in checkout.run("check", status=1)


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("banned:", "baned:", "6: Unknown field 'baned'. Did you mean 'banned'?"),
        ("[AW, SoR]", "[AW, SOR]", "5: No set has the code 'SOR'. Did you mean 'SoR'?"),
        ("AW 155", "CONV 49", "7: Write AW 23, the first printing of Crime Lord."),
        ("AW 155", "aw155", "7: Write AW 155, the first printing of Dodge."),
        ("[14, 18]", "[14]", "12: Luke Skywalker (AW 35) has 2 point values."),
        ("[14, 18]", "14/18", "12: Write 'points' like this: {AW 35: [14, 18]}"),
        ("AW 35:", "AW 350:", "12: No card has the number 'AW 350'."),
        ("[AW 28, AW 46]", "[AW 28]", "10: Write 'pairs' like this"),
        ('"2026-12"', "2026-12-01", "4: Write 'checked' like this"),
        ("keeper: Our club\n", "", "1: A format needs 'keeper'."),
        ("Our club", "Our: club", "3: Cannot read this"),
    ],
)
def test_a_mistake_is_told_with_its_line(tmp_path, example, old, new, fault):
    path = tmp_path / "club.yaml"
    path.write_text(example.replace(old, new))
    (found,) = format_file_faults(path)
    assert f"club.yaml:{fault}" in str(found)
