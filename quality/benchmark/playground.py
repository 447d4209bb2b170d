"""How long a reader of a built site waits for the playground's first verdict."""

import os
import shutil
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import Page, Playwright, sync_playwright

_SCENARIO = """\
Given Player 1 has First Order Stormtrooper (AW 2)
And the First Order Stormtrooper die shows 2 ranged
And Player 2 has Hired Gun (AW 47)
And Hired Gun has 1 shield
When Player 1 resolves the First Order Stormtrooper die on Hired Gun
Then Hired Gun has 1 damage and 0 shields
"""
_TIME_OF_VERDICT = """() =>
  document.querySelector("#verdict")?.textContent.includes("The engine agrees") && performance.now()
"""
_PATIENCE_MS = 180_000
_SETTLING_MS = 3_000
_READING_MS = 5_000
_HAS_SNAPSHOT = (
    "async () => (await (await caches.open(`destiny-started ${Destiny.root}`)).keys()).length"
)


def first_verdict_times(site: Path) -> tuple[float, float]:
    """Seconds from opening a shared link to its verdict, on a first and a second visit.

    `site` was built with --playground. Chromium is closed between visits, and keeps its profile.
    """
    with _served(site) as root, tempfile.TemporaryDirectory() as profile, sync_playwright() as tool:
        with _tab(tool, profile) as page:
            first = _time_to_verdict(page, root)
            _read_on(page, site)
        with _tab(tool, profile) as page:
            return first, _time_to_verdict(page, root)


def _time_to_verdict(page: Page, root: str) -> float:
    page.goto(f"{root}playground/#{urlencode({'text': _SCENARIO})}", wait_until="commit")
    return float(page.wait_for_function(_TIME_OF_VERDICT, polling=20).json_value()) / 1000


def _read_on(page: Page, site: Path) -> None:
    """Stay while the site keeps what it will, and longer if a busy machine needs it."""
    takes_snapshots = (site / "assets/playground/snapshots.js").exists()
    for _ in range(_PATIENCE_MS // _READING_MS):
        page.wait_for_timeout(_READING_MS)
        if not takes_snapshots or page.evaluate(_HAS_SNAPSHOT):
            return


@contextmanager
def _tab(tool: Playwright, profile: str) -> Iterator[Page]:
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    with tool.chromium.launch_persistent_context(profile, executable_path=chromium) as reader:
        reader.set_default_timeout(_PATIENCE_MS)
        # The browser's own start goes on for a while, and is not the site's doing.
        reader.pages[0].wait_for_timeout(_SETTLING_MS)
        yield reader.pages[0]


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def _served(folder: Path) -> Iterator[str]:
    handler = partial(_QuietHandler, directory=str(folder))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        # With the usual five, a page's burst of requests overflows, and one waits a second.
        server.socket.listen(128)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()
