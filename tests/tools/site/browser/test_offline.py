"""From disk, and with no book saved."""

import gzip
import re

from browsing import wait_until_kept
from playwright.sync_api import expect


def test_a_built_site_works_from_disk(page, site):
    page.goto((site / "index.html").as_uri())
    page.get_by_role("searchbox").fill("max shields")
    page.locator("[data-id='shields.limit-three']").click()
    page.locator(".entry:target .scenario:visible summary").first.click()
    expect(page.locator(".table")).to_be_visible()
    page.locator(".trail a").first.click()
    expect(page.locator("h1")).to_have_text("Rules")
    page.goto((site / "go/setup.mulligan/index.html").as_uri())
    expect(page.locator(".entry:target")).to_have_id("setup.mulligan")


def test_a_page_that_the_worker_missed_is_taken_over(page):
    page.goto("rules/")
    wait_until_kept(page)
    with page.expect_navigation():
        page.context.new_cdp_session(page).send("Page.reload", {"ignoreCache": True})
    wait_until_kept(page)
    assert page.evaluate("navigator.serviceWorker.controller.state") == "activated"


def test_visited_pages_and_search_work_offline(page, server, entry_url):
    page.goto(entry_url["setup.mulligan"])
    wait_until_kept(page)
    server.reachable = False
    page.reload()
    expect(page.locator(".entry:target")).to_be_visible()

    server.reachable = True
    page.goto("./")
    wait_until_kept(page)
    server.reachable = False
    page.goto("card/aw-9/")
    expect(page).to_have_url(re.compile(r"/book/\?q="))
    expect(page.locator(".results a").first).to_contain_text("Count Dooku")


def test_a_first_visit_by_the_name_of_the_file_is_kept_too(page, server):
    page.goto("../sample/rules/index.html")
    wait_until_kept(page)
    server.reachable = False
    page.reload()
    expect(page.locator("h1")).to_have_text("Rules")


def test_a_browser_with_no_service_worker_is_told_that_nothing_is_kept(page, server):
    server.withheld = "service-worker.js"
    page.goto("../sample/rules/")
    expect(page.locator(".save")).to_contain_text("cannot be kept")
    expect(page.locator(".save button")).to_be_disabled()


def test_the_largest_page_of_entries_moves_under_100_kb(page, server, site, published, entry_url):
    addresses = {url.partition("#")[0] for url in entry_url.values()}
    largest = max(addresses, key=lambda address: (site / address / "index.html").stat().st_size)
    page.goto(largest)
    wait_until_kept(page)
    files = [published / re.sub("/$", "/index.html", path)[1:] for path in server.sent]
    moved = sum(len(gzip.compress(file.read_bytes())) for file in files)
    print(f"{largest}: {moved / 1000:.0f} kB in {len(files)} requests")
    assert moved < 100_000
