"""The playground in a hall with no signal."""

from browsing import present_flaws
from playwright.sync_api import expect
from snapshots import expect_start, snapshots_of, wait_for_snapshots

FETCH_ALL = "paths => Promise.all(paths.map(async path => (await fetch(Destiny.root + path)).ok))"
HAS_ENGINE = (
    "async () => Boolean(await caches.match(Destiny.root + 'playground/runtime/destiny.zip'))"
)


def engine_status(page):
    return page.locator(".save-engine [role=status]")


def test_a_playground_never_opened_gives_a_verdict_offline(open_tab, server, web_root):
    tab = open_tab("phone")
    page, site = tab.page, web_root / "book"
    page.goto("rules/")
    size = sum(file.stat().st_size for file in site.glob("playground/runtime/*"))
    expect(engine_status(page)).to_contain_text(f"not saved. It takes {-(-size // 10**6)} MB more")
    assert present_flaws(page, ignoring=("minor", "moderate")) == []
    tab.press("Save the book with the engine")
    expect(engine_status(page)).to_contain_text("The engine is saved")

    server.reachable = False
    page.goto("playground/?from=sample.shields/one-of-two-damage-gets-through")
    tab.wait_for("The engine agrees")
    wait_for_snapshots(page, 1)
    page.reload()
    tab.wait_for("The engine agrees")
    expect_start(page, "resumed")
    files = [file for file in site.glob("assets/playground/**/*") if file.is_file()]
    paths = ["data/phrases.js", *(file.relative_to(site).as_posix() for file in files)]
    assert page.evaluate(FETCH_ALL, paths) == [True] * len(paths)


def test_the_engine_joins_a_saved_book_only_when_whole_and_goes_with_it(open_tab, server):
    tab = open_tab(is_returning=True)
    page = tab.page
    page.goto("rules/")
    tab.press("Save the whole book for offline use")
    expect(page.locator(".save")).to_contain_text("Saved on this device")
    expect(engine_status(page)).to_contain_text("not saved")
    assert not [path for path in server.sent if "runtime" in path]

    server.forged = "python_stdlib.zip"
    tab.press("Save the engine too")
    expect(page.locator(".save")).to_contain_text("when the connection allows")
    expect(engine_status(page)).to_contain_text("is being saved")
    server.forged = None
    page.reload()
    expect(engine_status(page)).to_contain_text("The engine is saved")
    assert page.evaluate(HAS_ENGINE)
    assert snapshots_of(page)

    tab.press("Remove the saved book")
    expect(page.get_by_role("button", name="Save the book with the engine")).to_be_visible()
    assert not page.evaluate(HAS_ENGINE)
    assert not snapshots_of(page)


def test_a_site_without_the_engine_does_not_offer_it(open_tab):
    page = open_tab().page
    page.goto("../bare/rules/")
    expect(page.locator(".save")).to_contain_text("Not saved")
    expect(page.locator(".save-engine")).to_have_count(0)
