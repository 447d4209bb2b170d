"""A proposal that misses its folder is refused, and a user's other files are let be."""

import pytest
import yaml

from destiny_rules.lint.book import lint
from destiny_rules.lint.misplaced import stray_faults
from destiny_rules.rulebook.entries import read_book

PROPOSAL = """\
Feature: A pass

  @id:community.a-pass @proposed
  Rule: A pass ends the turn
    Scenario: The turn moves on
      When Player 1 passes
      Then it is Player 2's turn
"""


@pytest.fixture
def faults_with(tmp_path, monkeypatch):
    (tmp_path / "features/rules").mkdir(parents=True)
    (tmp_path / "mkdocs.yml").touch()
    (tmp_path / "env").mkdir()
    (tmp_path / "env/pyvenv.cfg").touch()
    monkeypatch.chdir(tmp_path)

    def faults(name, text=PROPOSAL):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
        return [*lint(read_book()), *stray_faults()]

    return faults


@pytest.mark.parametrize(
    "name",
    [
        "a.feature",
        "features/a.feature",
        "features/comunity/a.feature",
        "community/a.feature",
        "docs/features/community/a.feature",
        ".github/a.feature",
        "features/community/a.feature.txt",
    ],
)
def test_a_proposal_that_the_site_would_not_show_is_refused(faults_with, name):
    [fault] = faults_with(name)
    assert (fault.path, fault.line) == (name, 4)
    assert fault.message.endswith("Move it to features/community/a.feature.")


@pytest.mark.parametrize("folder", ["features/community", "features/faq", "tests/book", "env/lib"])
def test_one_in_a_section_or_in_a_sample_passes(faults_with, folder):
    assert faults_with(f"{folder}/a.feature") == []


@pytest.mark.parametrize("name", ["a.feature", "features/a.feature"])
def test_a_users_own_file_passes_anywhere(faults_with, name):
    assert faults_with(name, PROPOSAL.replace("community.", "club.")) == []


def test_the_workflow_catches_one_at_the_root_though_it_can_be_tried_there(checkout, repository):
    workflow = yaml.safe_load((repository / ".github/workflows/contribution.yml").read_text())
    # YAML reads the key `on` as true.
    assert "**.feature" in workflow[True]["pull_request"]["paths"]
    checkout.write("a.feature", PROPOSAL)
    assert checkout.run("check", status=1).startswith("a.feature:4: The site would not show")
    checkout.run("check", "a.feature")
