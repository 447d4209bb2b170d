"""Reports and links from past releases. The samples are in tests/promises/."""

import pytest
from browsing import watched_tab
from playwright.sync_api import expect


def test_stored_reports_can_be_compared(release, browser, server, sample_site):
    with watched_tab(browser, server, "desktop") as page:
        page.goto("../sample/compare-engines/")
        totals = page.get_by_role("row", name="Whole book").locator("td")
        for path, report in release.reports.items():
            page.set_input_files("input[type=file]", path)
            expect(page.get_by_role("columnheader").last).to_contain_text(report["engine"]["name"])
            official = [case for case in report["cases"] if case["status"] == "official"]
            passed = sum(case["verdict"] == "passed" for case in official)
            expect(totals.last).to_contain_text(f"{passed} of {len(official)}")
            for entry in {case["entry"] for case in official if "failure" in case}:
                expect(page.locator(".engine-failures")).to_contain_text(entry)


@pytest.mark.parametrize(
    ("address", "entry_id"),
    [
        ("cards/resurgence/", "card.enfys-nest-res72"),
        ("cards/awakenings-characters/", "card.poe-dameron-aw29"),
        ("cards/two-player-game-villain/", "card.first-strike-tpg11"),
    ],
)
def test_a_link_to_an_entry_on_a_former_page_reaches_it(page, address, entry_id):
    page.goto(f"{address}#{entry_id}")
    expect(page.locator(".entry:target")).to_have_id(entry_id)
