"""What the folders of tests share."""

import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest
from browsing import CHROMIUM, CHROMIUM_FLAGS, FIREFOX, PATIENCE_MS
from playwright.sync_api import expect, sync_playwright
from releases import RELEASES

from destiny_rules.site.output import build_site
from destiny_rules.site.playground.runtime import cached_package

# Not in the root's conftest.py: at every step of the book, pytest-bdd looks through all fixtures.
pytest_plugins = ["made_up_cards", "reading_fixtures", "run_fixtures"]

HERE = Path(__file__).parent
_NEEDS = {
    "tools/reports/test_in_browser.py": {"chromium": CHROMIUM},
    "examples": {"node": shutil.which("node")},
    "promises/test_javascript.py": {"node": shutil.which("node")},
    "tools/site/playground/test_completions.py": {"node": shutil.which("node")},
    "tools/site/browser": {"chromium": CHROMIUM},
    "tools/playground/browser/test_firefox.py": {"firefox": FIREFOX},
    "tools/playground/browser": {
        "chromium": CHROMIUM,
        "npm": shutil.which("npm") or cached_package().is_file(),
    },
}
_left_out = {}

expect.set_options(timeout=PATIENCE_MS)


def pytest_ignore_collect(collection_path):
    """In CI a missing program is a failure. Elsewhere the summary says what was left out."""
    for path, programs in _NEEDS.items():
        lacking = [name for name, found in programs.items() if not found]
        if collection_path == HERE / path and lacking and not os.environ.get("CI"):
            _left_out[path] = lacking
            return True
    return None


def pytest_terminal_summary(terminalreporter):
    for path, lacking in _left_out.items():
        terminalreporter.write_line(f"Left out tests/{path}: install {' and '.join(lacking)}.")


@pytest.fixture(scope="session")
def repository():
    return HERE.parent


@pytest.fixture(scope="module", params=RELEASES, ids=str)
def release(request):
    return request.param


@pytest.fixture(scope="session")
def published(tmp_path_factory):
    """A web root. Each site is built into a sub-path of it."""
    return tmp_path_factory.mktemp("published")


@pytest.fixture(scope="session")
def site(published, repository):
    """The real book, built once for all tests."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SITE_URL", "https://example.org/book/")
        build_site(repository, published / "book")
    return published / "book"


@pytest.fixture(scope="module")
def browser():
    assert CHROMIUM, "These tests need chromium: install it, or set CHROMIUM to its path."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=CHROMIUM_FLAGS)


@pytest.fixture
def serving():
    """Runs `destiny-rules serve`, and gives a test of whether an address comes to hold a text."""

    @contextmanager
    def serve(book, *options, program=("-m", "destiny_rules")):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        command = [sys.executable, *program, "serve", "--port", str(port), *options]
        direct = build_opener(ProxyHandler({}))

        def page_at(url):
            try:
                response = direct.open(url, timeout=120)
            except HTTPError as error:
                response = error
            with response:
                return response.read()

        def comes_to_hold(address, text):
            url, deadline = f"http://127.0.0.1:{port}/{address}", time.monotonic() + 180
            while time.monotonic() < deadline and process.poll() is None:
                with suppress(OSError):
                    if text.encode() in page_at(url):
                        return True
                time.sleep(0.2)
            return False

        with subprocess.Popen(command, cwd=book) as process:
            try:
                yield comes_to_hold
            finally:
                process.terminate()

    return serve
