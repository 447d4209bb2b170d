import json
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright

SCREENS = {
    "phone": {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True},
    "desktop": {"viewport": {"width": 1360, "height": 860}},
}
expect.set_options(timeout=20_000)


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.server.reachable:
            self.server.requested.append(self.path)
            super().do_GET()

    def log_message(self, *_):
        pass


@pytest.fixture
def server(published):
    """Set `reachable` to False to go offline, for service workers too."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=published)) as server:
        server.reachable, server.requested = True, []
        server.url = f"http://127.0.0.1:{server.server_port}/"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="module")
def browser(chromium_path):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_path)


@pytest.fixture(params=SCREENS)
def screen(request):
    return request.param


@pytest.fixture
def page(browser, screen, server, site):
    """A tab on the real book. A script error, an alert or an outside request fails the test."""
    context = browser.new_context(base_url=f"{server.url}book/", **SCREENS[screen])
    page = context.new_page()
    faults = []
    page.on("pageerror", faults.append)
    page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
    own = (server.url, "file:", "data:")
    context.on("request", lambda r: r.url.startswith(own) or faults.append(r.url))
    yield page
    context.close()
    assert faults == []


@pytest.fixture(scope="session")
def entry_url(site):
    return {row["id"]: row["url"] for row in json.loads((site / "entries.json").read_text("utf-8"))}
