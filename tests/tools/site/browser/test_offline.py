"""Without a connection, or on a poor one."""

import gzip
import os
import re
import shutil
import time

import pytest
from browsing import wait_until_kept
from playwright.sync_api import expect

pytestmark = pytest.mark.parametrize("screen", ["phone"])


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


def test_the_whole_book_can_be_saved_from_any_page(page, server):
    page.goto("../sample/rules/")
    page.get_by_role("button", name="Save the whole book").click()
    expect(page.locator(".save")).to_contain_text("Saved", timeout=180_000)
    server.reachable = False
    page.goto("../sample/go/sample.blocks/")
    page.locator(".entry:target .scenario summary").click()
    expect(page.locator(".table")).to_be_visible()
    page.goto("../sample/?q=blocks")
    expect(page.locator("[data-id='sample.blocks']")).to_be_visible()


@pytest.fixture
def republish(page, published, sample_site, tmp_path):
    """The reader has saved a build at ../moving/ whose scripts lay elsewhere. This replaces it."""
    folder = shutil.copytree(sample_site, published / "moving")
    (folder / "assets/site").rename(folder / "assets/former")
    for file in folder.rglob("*"):
        if file.suffix in (".html", ".js", ".json"):
            text = file.read_text("utf-8").replace("assets/site/", "assets/former/")
            file.write_text(re.sub(r"VERSION = \d+", "VERSION = 0", text), "utf-8")
    page.goto("../moving/rules/")
    page.get_by_role("button", name="Save the whole book").click()
    expect(page.locator(".save")).to_contain_text("Saved", timeout=180_000)

    def republish():
        # A server tells what has changed by its time, to the second.
        later = time.time() + 2
        folder.rename(tmp_path / "former")
        for file in shutil.copytree(sample_site, folder).rglob("*"):
            os.utime(file, (later, later))

    yield republish
    shutil.rmtree(folder)


def update_worker(page):
    """Have the browser look for a new service worker, as it does after a visit. Gives its fate."""
    return page.evaluate("""async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting ?? registration.active;
      while (!["activated", "redundant"].includes(worker.state)) {
        await new Promise((changed) => (worker.onstatechange = changed));
      }
      return worker.state;
    }""")


def read_offline(page, server):
    """Open a replay and search. Gives the folder that the page's scripts are from."""
    server.reachable = False
    page.goto("../moving/go/sample.blocks/")
    page.locator(".entry:target .scenario summary").click()
    expect(page.locator(".table")).to_be_visible()
    page.goto("../moving/?q=blokcs")
    expect(page.locator("[data-id='sample.blocks']")).to_be_visible()
    server.reachable = True
    return page.locator("script[src$='core.js']").get_attribute("src").split("/")[-2]


def test_a_saved_book_is_renewed_whole_when_the_scripts_move(page, server, republish):
    republish()
    assert update_worker(page) == "activated"
    assert read_offline(page, server) == "site"
    assert len(page.evaluate("caches.keys()")) == 1


def test_a_saved_book_outlasts_a_renewal_that_fails(page, server, republish):
    republish()
    server.withheld = "keywords"
    assert update_worker(page) == "redundant"
    assert read_offline(page, server) == "former"
    server.withheld = None
    assert update_worker(page) == "activated"
    assert read_offline(page, server) == "site"


def test_a_kept_copy_stands_in_for_a_server_fault_or_a_moved_script(page, server, republish):
    server.withheld = "rules/"
    republish()
    page.reload()
    expect(page.locator("h1")).to_have_text("Rules")
    expect(page.locator("html")).to_have_class("js")


def test_a_browser_with_no_service_worker_is_told_that_nothing_is_kept(page, server):
    server.withheld = "service-worker.js"
    page.goto("../sample/rules/")
    expect(page.locator(".save")).to_contain_text("cannot be kept")
    expect(page.locator(".save button")).to_be_disabled()


def test_the_largest_page_of_entries_moves_under_300_kb(page, server, site, published, entry_url):
    addresses = {url.partition("#")[0] for url in entry_url.values()}
    largest = max(addresses, key=lambda address: (site / address / "index.html").stat().st_size)
    page.goto(largest)
    wait_until_kept(page)
    files = [published / re.sub("/$", "/index.html", path)[1:] for path in server.sent]
    moved = sum(len(gzip.compress(file.read_bytes())) for file in files)
    print(f"{largest}: {moved / 1000:.0f} kB in {len(files)} requests")
    assert moved < 300_000
