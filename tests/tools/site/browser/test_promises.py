"""Reports that past releases wrote. The samples are in tests/promises/."""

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
