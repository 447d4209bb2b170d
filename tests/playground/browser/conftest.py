import os
import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

SCREENS = {
    "phone": {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True},
    "desktop": {"viewport": {"width": 1360, "height": 860}},
}
# Starting Python in a browser takes seconds, and far longer on a busy machine.
STARTING_MS = 120_000
expect.set_options(timeout=20_000)


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.requested.append(self.path)
        if self.server.withheld and self.server.withheld in self.path:
            self.send_error(503)
        else:
            super().do_GET()

    def log_message(self, *_):
        pass


class Playground:
    """The page, in the words that its tests use."""

    def __init__(self, page):
        self.page = page
        self.editor = page.get_by_label("Scenario", exact=True)
        self.verdict = page.get_by_role("region", name="Verdict")
        self.suggestions = page.get_by_role("listbox").get_by_role("option")

    def wait_for(self, heading):
        expect(self.verdict.get_by_role("heading")).to_contain_text(heading, timeout=STARTING_MS)

    def write(self, text, heading):
        self.editor.fill(text)
        expect(self.verdict).not_to_have_attribute("aria-busy", "true", timeout=STARTING_MS)
        self.wait_for(heading)

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def make_file(self, **words):
        for name, text in words.items():
            self.page.locator(f"#proposal [name={name}]").fill(text)
        self.press("Make the file")


@pytest.fixture(scope="session")
def destiny_rules():
    def run(book, *arguments):
        done = subprocess.run(
            [sys.executable, "-m", "destiny_rules", *map(str, arguments)],
            cwd=book,
            env=os.environ | {"REPO_URL": "https://example.org/owner/book"},
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


@pytest.fixture(scope="session")
def small_book(tmp_path_factory, repository):
    """The real theme around a few entries, which builds in seconds."""
    root = tmp_path_factory.mktemp("book")
    shutil.copytree(Path(__file__).parent / "features", root / "features")
    shutil.copytree(repository / "docs", root / "docs", ignore=shutil.ignore_patterns("*.md"))
    (root / "docs/glossary.yaml").write_text("Shield: sample.shields\n")
    (root / "docs/scenarios.md").write_text("# Writing scenarios\n")
    shutil.copy(repository / "mkdocs.yml", root)
    return root


@pytest.fixture(scope="session")
def web_root(tmp_path_factory, small_book, destiny_rules):
    root = tmp_path_factory.mktemp("published")
    destiny_rules(small_book, "build", "--playground", "--out", root / "book")
    destiny_rules(small_book, "build", "--out", root / "bare")
    return root


@pytest.fixture(scope="module")
def server(web_root):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=web_root)) as server:
        server.requested, server.withheld = [], None
        server.url = f"http://127.0.0.1:{server.server_port}/"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="module")
def open_tab(chromium_path, server):
    """A script error, an alert or an outside request, a worker's too, fails the tests."""
    faults = []
    own = (server.url, "file:", "data:", "blob:")

    def open_tab(screen="desktop", **options):
        context = browser.new_context(base_url=f"{server.url}book/", **SCREENS[screen], **options)
        context.on("request", lambda r: r.url.startswith(own) or faults.append(r.url))
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        return Playground(page)

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path)
        yield open_tab
    assert faults == []


@pytest.fixture(scope="module")
def started(open_tab):
    tab = open_tab()
    tab.page.goto("playground/")
    tab.wait_for("Does Player 1 use Darth Vader?")
    return tab


@pytest.fixture
def tab(started):
    """An empty editor. The tests of a module share one engine, which is slow to start."""
    started.press("New")
    started.wait_for("Start with the position")
    return started
