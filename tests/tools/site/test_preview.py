"""`serve` makes each file when it is asked for, and makes the same one as `build`."""

import json
import re
from contextlib import closing
from pathlib import Path

import pytest
from mkdocs.config import load_config

from destiny_rules.rulebook.entries import read_book
from destiny_rules.site import downloads, generate, replays
from destiny_rules.site.output import build_site
from destiny_rules.site.press.rereading import Rereader
from destiny_rules.site.preview.draft import Draft
from destiny_rules.site.preview.helper import Helper
from destiny_rules.site.preview.whole_book import WholeBook

BLOCKING = "features/rules/1-basics/01-blocking.feature"
KEYWORDS = "features/rules/1-basics/02-keywords.feature"
ADDED = """\
Feature: Added

  @id:faq.added
  Rule: Is it added?
    Yes, to [[AW 47]]. See [[sample.guardian]].

    Scenario: It is there
      Given Player 1 has Rey (AW 38)
      When Player 1 passes
      Then Player 1 has 0 resources
"""
ONLY_BUILT = re.compile(r"packs/|sitemap|assets/[\w-]+@|\.destiny")


@pytest.fixture
def draft(sample, few_cards, tmp_path):
    def settings():
        return load_config(str(sample / "mkdocs.yml"), site_dir=str(tmp_path / "scratch"))

    with closing(Helper(sample)) as helper:
        yield Draft(sample, settings, helper)


def edit(path: Path, old: str, new: str) -> None:
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def built(root: Path, out: Path) -> dict[str, bytes]:
    """With nothing kept from earlier runs."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(replays, "_played", {})
        patch.setattr(downloads, "_needs", {})
        build_site(root, out)
    stamp = b"@" + json.loads((out / "packs/version.json").read_bytes())["version"].encode()
    files = {path.relative_to(out).as_posix(): path for path in out.rglob("*") if path.is_file()}
    wanted = (name for name in files if not ONLY_BUILT.match(name))
    return {name: files[name].read_bytes().replace(stamp, b"") for name in wanted}


def test_every_file_is_the_built_one_before_and_after_any_kind_of_change(sample, draft, tmp_path):
    def compared():
        draft.reread()
        draft.check(reload=lambda: None)
        files = built(sample, tmp_path / "out")
        assert [name for name, content in files.items() if draft.content(name) != content] == []
        return files.keys()

    (sample / "docs/engines.md").write_text("# `Engines` & more\n")
    before = compared()
    assert before > {"404.html", "card/aw-47/index.html", "data/search.js", downloads.CASES}

    edit(sample / BLOCKING, "Feature: Blocking", "# A new line\nFeature: Stopping")
    edit(sample / BLOCKING, "has 1 shield", "has 2 shields")
    edit(sample / BLOCKING, "has 1 damage and", "has 0 damage and")
    edit(sample / KEYWORDS, "It was dropped.", "It went.")
    edit(sample / "docs/scenarios.md", "Writing", "Penning")
    edit(sample / "docs/glossary.yaml", "Guardian", "Shield, shields")
    edit(sample / "docs/theme/partials/footer.html", "An unofficial", "A changed")
    (sample / "features/faq").mkdir()
    (sample / "features/faq/added.feature").write_text(ADDED)
    (sample / "features/community/proposals.feature").unlink()
    after = compared()
    assert "faq/added/index.html" in after - before
    assert "community/proposals/index.html" in before - after
    assert [name for name in before - after if draft.content(name) is not None] == []


def test_a_page_follows_no_scenario_that_it_does_not_show(sample):
    plan = generate.Plan(sample)

    def followed():
        return {entry.id for entry in plan.book.entries if "scripts" in vars(entry)}

    assert "Read the rules" in plan.text("index.md")
    assert "Luke Skywalker" in plan.text("card/aw-35/index.md")
    assert followed() == set()
    assert "One shield stops" in plan.text("rules/basics/blocking/index.md")
    assert "community.shields-last" not in followed()


def test_a_fault_shows_at_once_in_a_saved_file_and_later_in_any_other(sample, draft):
    def banner(page="index.html"):
        return re.findall(r"([\w-]+\.\w+):\d+: ", draft.content(page).decode())

    edit(sample / BLOCKING, "has 1 damage and", "has 2 damage and")
    draft.reread()
    assert banner() == []
    assert banner("rules/basics/blocking/index.html") == ["01-blocking.feature"]
    reloads = []
    draft.check(lambda: reloads.append(banner()))
    assert reloads[-1] == ["01-blocking.feature"]

    edit(sample / BLOCKING, "has 2 damage and", "has 1 damage and")
    edit(sample / KEYWORDS, "It was dropped.", "See [[no.such-entry]].")
    (sample / "docs/slang.yaml").write_text("word:\n")
    draft.reread()
    assert banner() == ["slang.yaml", "02-keywords.feature"]
    draft.check(lambda: pytest.fail("The banner was right already."))


def test_search_does_not_wait_for_the_book_to_be_played(sample, monkeypatch):
    monkeypatch.setattr(replays, "_played", {})
    assert b"sample.blocks" in WholeBook(sample).content(1, "data/search.js")
    assert replays._played == {}


def test_only_a_changed_file_is_read_again(sample):
    rereader = Rereader(sample)
    first, _ = rereader.read()
    edit(sample / KEYWORDS, "It was dropped.", "@broken")
    (sample / "features/rules/1-basics/00-empty.feature").write_text("Nothing")
    second, changed = rereader.read()
    assert {Path(name).name for name in changed} == {"00-empty.feature", "02-keywords.feature"}
    assert second.topics[0] is first.topics[0]
    afresh = read_book([sample / "features"])
    assert [each.feature for each in second.topics] == [each.feature for each in afresh.topics]
    assert sorted(second.faults) == sorted(afresh.faults) != []
