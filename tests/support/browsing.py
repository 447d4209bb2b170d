"""What the browser tests share: a web server, tabs that notice faults, and axe."""

import gzip
import os
import shutil
import threading
from contextlib import contextmanager, suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium")
LIGHT_CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium-headless-shell") or CHROMIUM
"""The same engine with no browser around it, in which a new reader costs half as much."""
FIREFOX = os.environ.get("FIREFOX") or shutil.which("firefox-esr") or shutil.which("firefox")
_UNWANTED = (
    # Even headless, Chromium draws its address bar's pop-ups for each reader: a second of CPU.
    "WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup SpareRendererForSitePerProcess "
    # The flag takes the place of Playwright's own, which has these.
    "AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose HttpsUpgrades "
    "HttpsFirstBalancedModeAutoEnable LensOverlay MediaRouter PaintHolding "
    "ThirdPartyStoragePartitioning AvoidCorsURLLoaderRestartOnRedirect OptimizationHints "
    "NetworkTimeServiceQuerying AimEnabled PreconnectToSearch"
)
CHROMIUM_FLAGS = [f"--disable-features={_UNWANTED.replace(' ', ',')}"]
PATIENCE_MS = 90_000
"""For any one wait. Starting Python in a browser takes seconds, and far longer on busy cores."""

SCREENS = {
    "phone": {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True},
    "desktop": {"viewport": {"width": 1360, "height": 860}},
}
(_AXE,) = (Path(__file__).parent / "vendor").glob("axe-core-*.js.gz")
_VIOLATIONS = """async () => {
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  return violations.map(({ id, impact, nodes: [node] }) =>
    [impact, `${id}: ${node.html} ${node.failureSummary}`]);
}"""


class Server(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=folder))
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.sent = []
        """The paths that were answered in full."""
        self.reachable = True
        """False to go offline, for service workers too."""
        self.withheld = None
        """Paths that hold this text are answered with an error."""
        self.held = {}
        self.forged = None
        """Paths that hold this text are answered with a sign-in page."""

    @contextmanager
    def holding(self, name):
        """Files of this name, or all for "*", are answered only when the block ends."""
        self.held[name] = released = threading.Event()
        try:
            yield
        finally:
            released.set()


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        if not self.server.reachable:
            return
        held = self.server.held
        if released := held.get(self.path.rpartition("/")[2]) or held.get("*"):
            released.wait()
        # A tab that moves on drops its connections.
        with suppress(ConnectionError):
            if self.server.withheld and self.server.withheld in self.path:
                self.send_error(HTTPStatus.SERVICE_UNAVAILABLE)
            elif self.server.forged and self.server.forged in self.path:
                self.send_response(HTTPStatus.OK)
                self.end_headers()
                self.wfile.write(b"<h1>Sign in to the hall's Wi-Fi</h1>")
            else:
                super().do_GET()

    def send_response(self, code, message=None):
        if code == HTTPStatus.OK:
            self.server.sent.append(self.path)
        super().send_response(code, message)
        # Or the browser would trust its own copy for a time that depends on the file's age.
        self.send_header("Cache-Control", "no-cache")

    def log_message(self, *_):
        pass


@contextmanager
def web_server(folder):
    with Server(folder) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@contextmanager
def watched_tab(browser, server, screen, **options):
    """A new reader's tab at book/. A script error, an alert or an outside request is a failure."""
    faults = []
    own = (server.url, "file:", "data:", "blob:")
    with browser.new_context(base_url=f"{server.url}book/", **SCREENS[screen], **options) as reader:
        reader.set_default_timeout(PATIENCE_MS)
        reader.on("request", lambda r: r.url.startswith(own) or faults.append(r.url))
        page = reader.new_page()
        page.on("pageerror", faults.append)
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        yield page
    assert faults == []


def wait_until_kept(page):
    """Until the service worker holds the page, which is the last thing that changes on it."""
    page.wait_for_selector(".save[data-kept] [role=status]:not(:empty)")
    page.wait_for_function("navigator.serviceWorker.controller")


def flaws(page, ignoring=()):
    """The flaws of a served page, once it has settled."""
    # axe reads the page in stages, and misjudges whatever changes meanwhile: the offer to save,
    # or a preview that opens under a resting pointer.
    wait_until_kept(page)
    page.mouse.move(0, 0)
    page.evaluate("scrollTo(0, 0)")
    return present_flaws(page, ignoring)


def present_flaws(page, ignoring=()):
    """Sideways scrolling, and what axe finds apart from the impacts in `ignoring`."""
    page.evaluate(gzip.decompress(_AXE.read_bytes()).decode())
    found = [words for impact, words in page.evaluate(_VIOLATIONS) if impact not in ignoring]
    width = page.evaluate("document.documentElement.scrollWidth")
    return found + [f"{width} pixels wide"] * (width > page.viewport_size["width"])
