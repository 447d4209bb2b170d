"""Without a connection, or on a poor one."""

import gzip
import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.parametrize("screen", ["phone"])


def settle(page):
    page.wait_for_function("navigator.serviceWorker.controller")
    page.wait_for_load_state("networkidle")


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


def test_visited_pages_and_search_work_offline(page, server, entry_url):
    page.goto(entry_url["setup.mulligan"])
    settle(page)
    server.reachable = False
    page.reload()
    expect(page.locator(".entry:target")).to_be_visible()

    server.reachable = True
    page.goto("./")
    expect(page.locator(".save button")).to_be_enabled()
    server.reachable = False
    page.goto("card/aw-9/")
    expect(page).to_have_url(re.compile(r"/book/\?q="))
    expect(page.locator(".results a").first).to_contain_text("Count Dooku")


def test_the_whole_book_can_be_saved(page, server, sample_site):
    page.goto("../sample/")
    page.get_by_role("button", name="Save the whole book").click()
    expect(page.locator(".save")).to_contain_text("Saved", timeout=180_000)
    settle(page)
    server.reachable = False
    page.goto("../sample/go/sample.blocks/")
    page.locator(".entry:target .scenario summary").click()
    expect(page.locator(".table")).to_be_visible()


def test_the_largest_page_of_entries_moves_under_300_kb(page, server, site, published, entry_url):
    addresses = {url.partition("#")[0] for url in entry_url.values()}
    largest = max(addresses, key=lambda address: (site / address / "index.html").stat().st_size)
    page.goto(largest)
    settle(page)
    files = [published / re.sub("/$", "/index.html", path)[1:] for path in server.requested]
    moved = sum(len(gzip.compress(file.read_bytes())) for file in files)
    print(f"{largest}: {moved / 1000:.0f} kB in {len(files)} requests")
    assert moved < 300_000
