import json
import shutil

import pytest
from browsing import PATIENCE_MS, present_flaws
from few_pages import few_cards
from playwright.sync_api import expect
from scripted_engine import scripted

from destiny_engine.editions import editions
from destiny_engine.protocol.schema import schema
from destiny_rules.site.generate import generate
from destiny_rules.site.output import build_site

EVERY = len(editions())
HOSTILE = "<img src=x onerror=alert(1)>"
TOPIC = """Feature: Resources
  Source: arh-1.07, Part 6, Resources

  @id:sample.kept
  Rule: Resources are kept
    They stay until they are spent.

    Scenario: Passing spends nothing
      Given Player 1 has 1 resource
      When Player 1 passes
      Then Player 1 has 1 resource
      And it is Player 2's turn
"""


@pytest.fixture
def book(repository, tmp_path):
    """A book of one entry, with the real theme."""
    root = tmp_path / "book"
    shutil.copytree(
        repository / "docs", root / "docs", ignore=shutil.ignore_patterns("*.md", "*.yaml")
    )
    shutil.copy(repository / "mkdocs.yml", root)
    (root / "docs/scenarios.md").write_text("# Writing scenarios\n")
    (root / "docs/reports").mkdir(exist_ok=True)
    (root / "features/rules/1-basics").mkdir(parents=True)
    (root / "features/rules/1-basics/01-resources.feature").write_text(TOPIC)
    with few_cards():
        yield root


@pytest.fixture
def reports(cli, book, mock_engine, tmp_path):
    """Of an engine that fails that entry."""
    paths = {kind: tmp_path / f"mine.{kind}" for kind in ("json", "html")}
    engine = mock_engine(name=HOSTILE, mechanics=["rounds"])
    options = [part for kind, path in paths.items() for part in (f"--{kind}", path)]
    assert cli("test", book / "features", "--engine", engine, *options).exit_code == 1
    return paths


@pytest.fixture(params=[(360, "dark"), (1360, "light")], ids=["phone", "desktop"])
def tab(request, browser):
    """A script error, an alert or an outside request fails the test."""
    width, scheme = request.param
    faults = []
    with browser.new_page(viewport={"width": width, "height": 800}, color_scheme=scheme) as page:
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", faults.append)
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.on("request", lambda r: r.url.startswith(("file:", "data:")) or faults.append(r.url))
        yield page
    assert faults == []


def test_the_html_report_stands_alone(tab, reports):
    tab.goto(reports["html"].as_uri())
    expect(tab.locator("h1")).to_have_text(HOSTILE)
    expect(tab.get_by_role("row", name="1. Basics")).to_contain_text("0 of 2")
    failure = tab.locator(".failure")
    for words in ("They stay until they are spent.", "Resources: 1", "destiny-rules test"):
        expect(failure).to_contain_text(words)
    expect(failure.locator("dd")).to_have_text(["Player 2", "Player 1"])
    expect(failure).to_contain_text("Source: arh-1.07, Part 6, Resources")
    tab.get_by_text("The whole request").click()
    request = json.loads(failure.locator(".whole[open] pre").inner_text())
    assert request["moves"][0]["kind"] == "pass"
    assert present_flaws(tab) == []


def test_comparing_engines(tab, book, reports, tmp_path):
    shutil.copy(reports["json"], book / "docs/reports")
    build_site(book, tmp_path / "site")
    tab.goto((tmp_path / "site/compare-engines/index.html").as_uri())
    totals = tab.get_by_role("row", name="Whole book").locator("td")
    expect(totals).to_have_text([f"{EVERY} of {EVERY}", "0 of 22 failed"])

    newer = json.loads(reports["json"].read_text()) | {"version": 2}
    (tmp_path / "newer.json").write_text(json.dumps(newer))
    tab.set_input_files(
        "input[type=file]", [reports["json"], reports["html"], tmp_path / "newer.json"]
    )
    for words in (f"Added {HOSTILE}", "mine.html is not JSON", "newer.json is not of version 1"):
        expect(tab.locator(".report-status")).to_contain_text(words)
    tab.select_option("[name=edition]", "arh-1.07")
    expect(totals).to_have_text(["1 of 1", "0 of 11 failed", "0 of 11 failed"])
    assert present_flaws(tab) == []

    tab.get_by_role("button", name="Remove").click()
    expect(totals).to_have_count(2)
    tab.get_by_text("fails 1 entry").click()
    tab.get_by_role("link", name="sample.kept").click()
    tab.wait_for_url("**/resources/**")
    expect(tab.locator("h1")).to_contain_text("Resources")


@pytest.mark.parametrize("tab", [(360, "dark")], ids=["phone"], indirect=True)
def test_two_runs_of_one_engine_are_compared_and_outlast_back(tab, cli, book, tmp_path):
    topic = book / "features/rules/1-basics/01-resources.feature"
    topic.write_text(TOPIC.replace("      And it is Player 2's turn\n", ""))
    files = [tmp_path / "before.json", tmp_path / "after.json"]
    cli("test", topic, *scripted("passed"), "--json", files[0])
    cli("test", topic, *scripted("passed"), "--whole-table", "--json", files[1])
    build_site(book, tmp_path / "site")
    tab.goto((tmp_path / "site/compare-engines/index.html").as_uri())
    tab.set_input_files("input[type=file]", files)
    tab.select_option("[name=edition]", "ffg-1.7")
    lists = tab.locator(".pair-lists")
    tab.get_by_text("Only Scripted (before.json) passes 1 case").click()
    lists.get_by_role("link", name="sample.kept").click()
    tab.wait_for_url("**/resources/**")
    tab.go_back()

    totals = tab.get_by_role("row", name="Whole book").locator("td")
    expect(totals).to_have_text(["1 of 1", "1 of 1", "0 of 11 differing"])
    expect(tab.get_by_role("columnheader").last).to_contain_text("Scripted (after.json)")
    expect(
        lists.get_by_text("The other differs from the reference engine: FFG 1.7")
    ).to_be_visible()
    assert present_flaws(tab) == []
    tab.select_option("[name=other]", label="Reference engine")
    tab.select_option("[name=edition]", "ffg-launch")
    expect(totals.last).to_have_text("not declared")
    expect(lists).to_contain_text("Only Reference engine passes 1 case")


def test_the_site_offers_the_cases_and_schemas(book, tmp_path):
    site = tmp_path / "site"
    build_site(book, site)
    assert json.loads((site / "downloads/protocol-1.schema.json").read_bytes()) == schema()
    assert len(json.loads((site / "downloads/cases-1.json").read_bytes())["cases"]) == EVERY


def test_a_failing_scenario_is_found_among_topics_that_workers_share(book):
    for number in range(10, 22):
        text = TOPIC.replace("sample.kept", f"sample.kept-{number}")
        if number == 17:
            text = text.replace("Then Player 1 has 1 resource", "Then Player 1 has 2 resources")
        (book / f"features/rules/1-basics/{number}-kept-{number}.feature").write_text(text)
    (fault,) = generate(book).faults
    assert "17-kept-17.feature:8: The scenario fails." in str(fault)


def test_a_bad_published_report_is_a_fault(book):
    (book / "docs/reports/bad.json").write_text('{"format": "other"}')
    (fault,) = generate(book).faults
    assert str(fault).startswith("docs/reports/bad.json:1: This is not a report")
