"""The examples of docs/decks.md do what it says."""

import re
from typing import get_args

import pytest
from click.testing import CliRunner
from deck_lists import held

from destiny_engine.terms import ListReason
from destiny_rules.cli import main


@pytest.fixture
def manual(repository):
    return (repository / "docs/decks.md").read_text("utf-8")


def blocks(manual, language):
    return re.findall(rf"```{language}\n(.*?)```", manual, re.DOTALL)


def test_the_command_prints_what_is_shown(manual, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("SITE_URL", raising=False)
    (tmp_path / "sam.txt").write_text(blocks(manual, "text")[0])
    (tmp_path / "kim.txt").write_text("Block\n2x Jedi Knight (Covert Missions #54)\n2 Dodg\n")
    for block in blocks(manual, "console"):
        command, shown = block.split("\n", 1)
        assert CliRunner().invoke(main, command.split()[2:]).stdout == f"{shown}\n"


@pytest.mark.parametrize(
    ("row", "cards"),
    [
        ("Two copies", {"AW 59": 2}),
        ("Which card of that title", {"AW 38": 1}),
        ("Elite", {"elite AW 38": 1}),
    ],
)
def test_the_ways_to_type_a_card_all_mean_the_same(manual, row, cards):
    ways = re.findall("`(.*?)`", re.search(rf"^\| {row} \|.*", manual, re.MULTILINE)[0])
    assert [held(way) for way in ways] == [cards] * 4


def test_every_reason_is_listed(manual):
    assert [reason for reason in get_args(ListReason) if f"`{reason}`" not in manual] == []


def test_the_python_example_runs(manual):
    names = {}
    exec(blocks(manual, "python")[0], names)
    assert names["problem"].line == 1
