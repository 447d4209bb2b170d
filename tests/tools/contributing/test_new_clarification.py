import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from destiny_engine.editions import editions
from destiny_rules.cli import main
from destiny_rules.lint.book import lint
from destiny_rules.rulebook.entries import read_book


@pytest.fixture
def folder(tmp_path, monkeypatch) -> Path:
    monkeypatch.chdir(tmp_path)
    return tmp_path / "features/community"


def invoke(*arguments: str, status: int = 0) -> str:
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def new(*arguments: str, status: int = 0) -> str:
    return invoke("new", "clarification", *arguments, status=status)


@pytest.mark.parametrize(
    "card",
    ["AW 164", "aw164", "AW-164", "aw #0164", "Hunker Down", "HUNKER  down", "Hunker Down (aw164)"],
)
def test_a_card_in_any_spelling(folder, card):
    new(*card.split(" "))
    (entry,) = read_book([folder]).entries
    assert (entry.subject, entry.has_tag("proposed")) == ("AW 164", True)


@pytest.mark.parametrize(
    "card",
    ["Darth Vader, Sith Lord", "AW 155", "AW 99", "AW 166", "CM 5", "CM 81", "TR 1B", "AW 66"],
)
def test_check_points_at_what_is_left_to_the_author_and_nothing_else(folder, card):
    new(card, "--title", "A question?", "--source", "A judge")
    (path,) = folder.iterdir()
    lines = path.read_text().splitlines()
    pointed_at = [lines[fault.line - 1].split()[0] for fault in lint(read_book([path]))]
    assert pointed_at[1:] == ["When", "Then"]
    invoke("test", str(path), status=2)

    steps = {"When": "When Player 1 passes", "Then": "Then the game goes on"}
    text = re.sub(r"(When|Then) FILL IN.*", lambda found: steps[found[1]], path.read_text())
    path.write_text(re.sub("FILL IN.*", "does so.", text))
    assert "0 failed" in invoke("test", str(path))


@pytest.mark.parametrize(
    ("card", "message"),
    [
        ("Darth Vader", "SoR 10: Darth Vader, Dark Apprentice"),
        ("Hunkr Down", "Did you mean Hunker Down (AW 164)"),
        ("AW 999", "AW runs from 1 to 174"),
        ("Rey (AW 35)", "AW 35 is Luke Skywalker"),
        ("TR 1", "TR 1A"),
        ("", "No card is titled"),
    ],
)
def test_an_unclear_card_is_refused(folder, card, message):
    assert message in new(card, status=2)
    assert not folder.exists()


def test_nothing_is_overwritten_and_no_id_is_given_twice(folder):
    new("AW 164", "--title", "Same")
    (first,) = folder.iterdir()
    first.write_text(mine := first.read_text() + "# mine\n")
    new("AW 164", "--title", "Same")
    assert first.read_text() == mine
    first.rename(folder / "moved.feature")
    new("AW 164", "--title", "Same")
    assert len({entry.id for entry in read_book([folder]).entries}) == 3


def test_titles_in_other_scripts_do_not_share_a_name_between_two_authors(folder):
    names = set()
    for title in ("Rey 盾", "Rey 剣"):
        new("AW 164", "--title", title)
        (path,) = folder.iterdir()
        names.add(path.name)
        path.unlink()
    assert len(names) == 2


def test_an_author_s_words_stay_text(folder, new_set):
    new("../é (NEW 1)", "--title", "../../x\n@house", "--source", "a\nScenario: b")
    (path,) = folder.iterdir()
    (entry,) = read_book([path]).entries
    assert (entry.title, entry.sources) == ("../../x @house", ["a Scenario: b"])
    assert not entry.has_tag("house")


def test_a_folder_that_cannot_be_made_is_bad_input(folder):
    folder.parent.write_text("a file")
    assert "Cannot write" in new("AW 164", status=2)


def test_the_guide_s_command_starts_the_guide_s_file(folder, quoted):
    invoke(*shlex.split(quoted("contributing.md", "sh").splitlines()[-1])[3:])
    (path,) = folder.iterdir()
    finished = quoted("contributing.md", "gherkin")
    assert path.read_text().splitlines()[:4] == finished.splitlines()[:4]
    path.write_text(finished)
    invoke("check", "features/community")
    assert f"{2 * len(editions())} passed, 0 failed" in invoke("test", "features/community")
    assert "Verdict: passed" in invoke("explain", "features/community")


def test_the_guide_s_ruling_is_fit_to_be_accepted(tmp_path, quoted):
    (path := tmp_path / "ruling.feature").write_text(quoted("contributing.md", "gherkin"))
    assert "1 sound" in invoke("audit", str(path))
