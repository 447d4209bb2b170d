"""The snapshots of a started engine that a browser keeps, and handing them from tab to tab."""

from base64 import b64decode

from browsing import PATIENCE_MS, watched_tab, web_server
from playwright.sync_api import expect

PRIVATE = "Nobody else may read this"
"""The first thing that was asked of the engines whose snapshots are saved."""

_NAMES = """async () => {
  const kept = await (await caches.open(`destiny-started ${Destiny.root}`)).keys();
  return kept.map(({ url }) => url.split("/started/")[1]);
}"""
_READ = """async (name) => {
  const kept = await caches.match(`${Destiny.root}started/${name}`);
  return new Uint8Array(await kept.arrayBuffer()).toBase64();
}"""
_GIVE = """async () => {
  const root = new URL("../book/", location.href);
  const cache = await caches.open(`destiny-started ${root}`);
  for (const { text } of document.links)
    await cache.put(`${root}started/${text.replace("-", "/")}`, await fetch(text));
}"""


def snapshots_of(page):
    """Each as `<hash>/<module of calls>`."""
    return page.evaluate(_NAMES)


def wait_for_snapshots(page, number, apart_from=()):
    for _ in range(PATIENCE_MS // 100):
        names = [name for name in snapshots_of(page) if name not in apart_from]
        if len(names) == number:
            return names
        page.wait_for_timeout(100)
    raise AssertionError(f"{names} are not {number} snapshots")


def expect_start(page, how):
    expect(page.locator("html")).to_have_attribute("data-engine", how)


def save_snapshots(browser, web_root):
    """Use both pages of book/ as a new reader, and put what the browser keeps in snapshots/."""
    with (
        web_server(web_root) as server,
        watched_tab(browser, server, "desktop", service_workers="block") as page,
    ):
        for number, address in enumerate(["playground/#text=", "deck-check/#list="], 1):
            page.goto(address + PRIVATE)
            expect_start(page, "fresh")
            names = wait_for_snapshots(page, number)
        kept = {name: b64decode(page.evaluate(_READ, name)) for name in names}
    (web_root / "snapshots").mkdir()
    for name, content in kept.items():
        (web_root / "snapshots" / name.replace("/", "-")).write_bytes(content)


def give_snapshots(page):
    page.goto("../snapshots/")
    page.evaluate(_GIVE)
