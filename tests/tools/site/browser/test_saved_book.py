"""The saved book on a bad connection, and what a new deploy does to each kind of reader."""

import itertools
import json
import math
import os
import re
import shutil
import time
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from unittest import mock

import pytest
from browsing import PATIENCE_MS, present_flaws, wait_until_kept, watched_tab, web_server
from playwright.sync_api import expect

from destiny_rules.site import packing

BLOCKING = "rules/basics/blocking/"
ENGINE = "playground/runtime/destiny.zip"
EARLIER_WORKERS = Path(__file__).parent / "earlier_workers"


class Host:
    """Publishes the sample at book/. A deploy renames a scenario, and marks a page and a script."""

    def __init__(self, versions, root):
        self.versions, self.site = versions, root / "book"
        # A server tells what has changed by its time, to the second.
        self.times = itertools.count(int(time.time()), 2)

    def deploy(self, mark, finish=packing.pack):
        shutil.rmtree(self.site, ignore_errors=True)
        shutil.copytree(self.versions(mark, finish), self.site, copy_function=shutil.copyfile)
        now = next(self.times)
        for file in self.site.rglob("*"):
            os.utime(file, (now, now))

    def packs(self):
        return {file.name for file in self.site.glob("packs/*.bin")}


@pytest.fixture(scope="module")
def versions(sample_site, tmp_path_factory):
    """Gives the folder of the sample with a mark. Each is made once."""

    def edit(file, old, new):
        file.write_text(re.sub(old, new, file.read_text("utf-8")), "utf-8")

    @cache
    def version(mark, finish):
        site = tmp_path_factory.mktemp("version") / "book"
        shutil.copytree(sample_site, site, ignore=shutil.ignore_patterns("*@*", "packs"))
        page = (site / BLOCKING / "index.html").read_text("utf-8")
        scenario = re.search(r'data-script="([^"]+)"', page)[1]
        for file in site.rglob("*.html"):
            edit(file, r"@[0-9a-f]{12}/", "/")
        for path in (f"{BLOCKING}index.html", "data/replays/rules/basics/blocking.js"):
            edit(site / path, f'"{re.escape(scenario)}"', f'"{scenario}-{mark}"')
        edit(site / BLOCKING / "index.html", "<body", f'<body data-page="{mark}"')
        edit(site / "assets/site/page.js", r"\Z", f'window.scripts = "{mark}";')
        (site / ENGINE).parent.mkdir(parents=True)
        (site / ENGINE).write_text(mark)
        with mock.patch.object(packing, "PACK_BYTES", 300_000):
            finish(site)
        return site

    return version


@pytest.fixture
def host(versions, tmp_path):
    host = Host(versions, tmp_path)
    host.deploy("old")
    return host


@pytest.fixture
def wifi(host):
    with web_server(host.site.parent) as server:
        yield server


@pytest.fixture
def tab(browser, screen, wifi):
    with watched_tab(browser, wifi, screen) as page:
        yield page


def status(page):
    return page.locator(".save [role=status]")


def notice(page):
    return page.get_by_role("complementary", name="Version of the book")


def save(page, address=BLOCKING):
    page.goto(address)
    page.get_by_role("button", name="Save the whole book").click()
    expect(status(page)).to_contain_text("Saved on this device")


def open_replay(page):
    page.locator(".scenario[data-replays]:visible summary").first.click()


def read(page):
    """Search, follow a link and watch a replay. Gives the marks of the page and of its scripts."""
    page.goto("./?q=blocks")
    expect(page.locator("[data-id='sample.blocks']")).to_be_visible()
    page.goto("go/sample.blocks/")
    page.wait_for_url(f"**/{BLOCKING}#sample.blocks")
    open_replay(page)
    expect(page.locator(".table").first).to_be_visible()
    return page.evaluate("[document.body.dataset.page, window.scripts]")


@contextmanager
def unplugged(server):
    server.reachable = False
    yield
    server.reachable = True


def stored(page):
    return page.evaluate("""async () => {
      const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      return (await Promise.all(all.map((cache) => cache.keys()))).flat().map(({ url }) => url);
    }""")


def until(page, holds):
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not holds():
        assert time.monotonic() < deadline
        page.wait_for_timeout(50)


def fetched_packs(server):
    return [path.rpartition("/")[2] for path in server.sent if path.endswith(".bin")]


def test_the_real_book_opens_though_the_network_hangs_or_fails(page, server, site):
    save(page, "rules/")
    expect(status(page)).to_contain_text(re.compile("as published (today|yesterday)"))
    assert len(server.sent) < 300
    for trouble, card in (("hangs", "aw-35"), ("fails", "ua-34")):
        server.withheld = "/"
        with server.holding("*" if trouble == "hangs" else "nothing"):
            page.goto("go/shields.limit-three/?edition=ffg-1.7")
            page.locator(".entry:target .scenario:visible summary").first.click()
            expect(page.locator(".table").first).to_be_visible()
            assert page.goto(f"card/{card}").text() == (site / f"card/{card}/index.html").read_text(
                "utf-8"
            )
            page.goto("./?q=max+shields")
            expect(page.locator("[data-id='shields.limit-three']")).to_be_visible()
            page.goto("go/no.such-entry/")
            expect(page).to_have_url(re.compile(r"/book/\?q=no\+such\+entry"))


def test_the_printed_text_of_a_card_is_saved_and_shown_as_text(tab, wifi):
    save(tab)
    wifi.reachable = False
    printed = tab.locator("figure.printed-text")
    tab.goto("card/aw-128/")
    expect(printed.locator("blockquote")).to_have_text("Hum.\n<img src=x onerror=alert(1)>")
    expect(printed.locator("figcaption")).to_have_text("Printed text")
    tab.goto("card/aw-129/")
    expect(printed).to_contain_text("has an erratum, which wins over these words")
    tab.goto("card/aw-127/")
    expect(tab.locator(".card-sheet")).to_be_visible()
    expect(printed).to_have_count(0)


def test_saving_outlasts_the_page_and_the_worker(tab, host, wifi):
    tab.goto(BLOCKING)
    manifest = json.loads((host.site / "packs/manifest.json").read_bytes())
    size = math.ceil(manifest["bytes"] / 1e6)
    expect(status(tab)).to_have_text(f"Not saved on this device. It takes {size} MB.")
    late = manifest["packs"][0]["hash"]
    with wifi.holding(f"{late}.bin"):
        tab.get_by_role("button", name="Save the whole book").click()
        tab.goto("rules/")
        expect(status(tab)).to_contain_text("Saving: ")
        # All but one pack, and the mark of a saving.
        until(tab, lambda: sum("/packs/" in url for url in stored(tab)) == len(host.packs()))
        devtools = tab.context.new_cdp_session(tab)
        devtools.send("ServiceWorker.enable")
        devtools.send("ServiceWorker.stopAllWorkers")
    expect(status(tab)).to_contain_text("Saved on this device")
    others = [name for name in fetched_packs(wifi) if name != f"{late}.bin"]
    assert len(others) == len(host.packs()) - 1
    with unplugged(wifi):
        assert read(tab) == ["old", "old"]
    tab.get_by_role("button", name="Remove the saved book").click()
    expect(status(tab)).to_contain_text("Not saved")
    assert [url for url in stored(tab) if "/packs/" in url] == []


def test_an_update_fetches_what_changed_and_switches_only_when_whole(tab, host, wifi):
    save(tab)
    assert tab.evaluate("path => Destiny.keepOffline([path])", ENGINE)
    before = host.packs()
    host.deploy("new")
    changed = host.packs() - before
    wifi.sent.clear()
    wifi.forged = min(changed)
    tab.reload()
    expect(notice(tab)).to_contain_text("There is a newer book")
    assert present_flaws(tab, ignoring=("minor", "moderate")) == []
    notice(tab).get_by_role("button", name="Update").click()
    expect(status(tab)).to_contain_text("will go on when the connection allows")
    with unplugged(wifi):
        assert read(tab) == ["old", "old"]
        tab.reload()
    wifi.forged = None
    expect(notice(tab)).to_contain_text("has changed since this page was opened")
    assert set(fetched_packs(wifi)) == changed != host.packs()

    with unplugged(wifi):
        # The open tab still has its own pictures.
        open_replay(tab)
        expect(tab.locator(".table").first).to_be_visible()
        assert read(tab) == ["new", "new"]
        engine = tab.evaluate("async path => (await fetch(Destiny.root + path)).text()", ENGINE)
        assert engine == "new"
        gone = [name.removesuffix(".bin") for name in before - host.packs()]
        tab.reload()
        until(tab, lambda: not any(url.endswith(tuple(gone)) for url in stored(tab)))


def test_an_open_tab_is_not_given_the_pictures_of_a_later_deploy(tab, host):
    tab.goto(BLOCKING)
    wait_until_kept(tab)
    host.deploy("new")
    open_replay(tab)
    expect(notice(tab)).to_contain_text("has changed since this page was opened")
    expect(tab.locator(".table")).to_have_count(0)
    with tab.expect_navigation():
        notice(tab).get_by_role("button", name="Reload").click()
    assert read(tab) == ["new", "new"]


def test_a_visited_page_keeps_its_own_scripts_and_pictures(tab, host, wifi):
    tab.goto("./")
    wait_until_kept(tab)
    assert read(tab) == ["old", "old"]
    wait_until_kept(tab)
    host.deploy("new")
    tab.goto("rules/")
    wait_until_kept(tab)
    wifi.withheld = "/"
    assert read(tab) == ["old", "old"]


def test_a_full_device_is_told_and_keeps_the_book_that_it_has(tab, host, wifi):
    save(tab)
    host.deploy("new")
    tab.reload()
    quota = {"origin": wifi.url.rstrip("/"), "quotaSize": 1}
    tab.context.new_cdp_session(tab).send("Storage.overrideQuotaForOrigin", quota)
    notice(tab).get_by_role("button", name="Update").click()
    expect(status(tab)).to_contain_text("no room")
    with unplugged(wifi):
        assert read(tab) == ["old", "old"]


def test_a_preview_is_not_hidden_by_a_book_saved_at_its_address(tab, host):
    save(tab)
    host.deploy("new", packing.mark_as_draft)
    tab.goto(BLOCKING, wait_until="commit")
    expect(tab.locator("body")).to_have_attribute("data-page", "new")
    wait_until_kept(tab)
    expect(status(tab)).to_have_text("A preview cannot be saved.")
    host.deploy("edited", packing.mark_as_draft)
    assert read(tab) == ["edited", "edited"]


@pytest.mark.parametrize(("worker", "prefix"), [("first", ""), ("second", "2 ")])
def test_a_book_saved_by_an_earlier_release_serves_until_it_is_replaced(
    tab, host, wifi, worker, prefix
):
    def as_it_was(site):
        shutil.copytree(EARLIER_WORKERS / worker, site, dirs_exist_ok=True)
        start = "navigator.serviceWorker.register(new URL('service-worker.js', Destiny.root));"
        (site / "assets/offline/start.js").write_text(start)

    host.deploy("old", as_it_was)
    paths = [file.relative_to(host.site).as_posix() for file in host.site.rglob("*.*")]
    book = [path.removesuffix("index.html") or "./" for path in paths if not path.startswith("go/")]
    tab.goto("./")
    tab.wait_for_function("navigator.serviceWorker.controller")
    name = f"destiny-rules {prefix}{wifi.url}book/"
    tab.evaluate("async ([name, book]) => (await caches.open(name)).addAll(book)", [name, book])

    host.deploy("new")
    wifi.withheld = ".bin"
    tab.goto("rules/")
    expect(status(tab)).to_contain_text("will go on when the connection allows")
    with unplugged(wifi):
        assert read(tab) == ["old", "old"]
    wifi.withheld = None
    tab.goto("rules/")
    expect(status(tab)).to_contain_text("Saved on this device")
    with unplugged(wifi):
        assert read(tab) == ["new", "new"]
    assert name not in tab.evaluate("caches.keys()")
