import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import few_pages
import pytest
from browsing import CHROMIUM_FLAGS, LIGHT_CHROMIUM, SCREENS, watched_tab, web_server
from playwright.sync_api import expect, sync_playwright
from snapshots import give_snapshots, save_snapshots


class Playground:
    """The page, in the words that its tests use."""

    def __init__(self, page):
        self.page = page
        self.editor = page.get_by_label("Scenario", exact=True)
        self.verdict = page.get_by_role("region", name="Verdict")
        self.suggestions = page.get_by_role("listbox").get_by_role("option")

    def wait_for(self, heading):
        expect(self.verdict.get_by_role("heading")).to_contain_text(heading)

    def write(self, text, heading):
        self.editor.fill(text)
        expect(self.verdict).not_to_have_attribute("aria-busy", "true")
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
            [sys.executable, few_pages.__file__, *map(str, arguments)],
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
    of_the_real_book = shutil.ignore_patterns("*.md", "questions.yaml")
    shutil.copytree(repository / "docs", root / "docs", ignore=of_the_real_book)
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
def browser():
    assert LIGHT_CHROMIUM, "These tests need chromium: install it, or set CHROMIUM to its path."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=LIGHT_CHROMIUM, args=CHROMIUM_FLAGS)


@pytest.fixture
def server(web_root):
    with web_server(web_root) as server:
        yield server


@pytest.fixture(scope="module")
def returning(browser, web_root):
    """Makes a tab that of a reader who has used the engine, so that it starts in a second."""

    def returning(page):
        if not (web_root / "snapshots").exists():
            save_snapshots(browser, web_root)
        give_snapshots(page)
        return page

    return returning


@pytest.fixture
def open_tab(browser, server, returning):
    with ExitStack() as tabs:

        def open_tab(screen="desktop", *, is_returning=False, **options):
            page = tabs.enter_context(watched_tab(browser, server, screen, **options))
            return Playground(returning(page) if is_returning else page)

        yield open_tab


@pytest.fixture(scope="module")
def started(browser, web_root, returning):
    with web_server(web_root) as server, watched_tab(browser, server, "desktop") as page:
        tab = Playground(returning(page))
        page.goto("playground/")
        tab.write("Given Player 1 has Rey (AW 38)", "The position is set")
        page.evaluate("Destiny.load('data/phrases.js').then(() => {})")
        yield tab


@pytest.fixture
def tab(started):
    """An empty editor. The tests of a module share one tab."""
    started.page.set_viewport_size(SCREENS["desktop"]["viewport"])
    started.press("New")
    started.wait_for("Start with the position")
    started.editor.focus()
    return started
