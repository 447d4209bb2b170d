"""Debian's Firefox, driven by Mozilla's Marionette. Playwright sends it commands that it lacks."""

import socket
from contextlib import contextmanager

from browsing import FIREFOX, PATIENCE_MS
from marionette_driver import Wait, errors
from marionette_driver.marionette import Marionette

_PREFS = {
    # The tests' server has no name, so Firefox reaches that and none of Mozilla's services.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    # Script errors go to the log.
    "browser.dom.window.dump.enabled": True,
    # With no graphics card, this would only be tried and given up.
    "gfx.webrender.software": True,
}
_FIND = """
const [selector, words] = arguments;
return [...document.querySelectorAll(selector)].find(
  (each) => each.checkVisibility() && (each.ariaLabel + each.textContent).includes(words),
);
"""
_NOT_YET = (
    errors.StaleElementException,
    errors.ElementClickInterceptedException,
    errors.ElementNotInteractableException,
)


class Tab:
    """Each method waits for a shown element whose label or text has the words."""

    def __init__(self, driver, root):
        self.driver, self.root = driver, root

    def open(self, address):
        self.driver.navigate(self.root + address)

    def until(self, condition, wanted):
        wait = Wait(self.driver, PATIENCE_MS / 1000, 0.2, ignored_exceptions=_NOT_YET)
        return wait.until(lambda _: condition(), message=f"Waited for {wanted}")

    def find(self, selector, words=""):
        return self.until(lambda: self._shown(selector, words), f"{selector} with {words!r}")

    def click(self, selector, words=""):
        self.until(lambda: self.find(selector, words).click() or True, f"a click on {selector}")

    def type(self, selector, text):
        self.find(selector).send_keys(text)

    def evaluate(self, function):
        """The awaited result of a function, in the page's own scope."""
        return self.driver.execute_script(f"return ({function})()", sandbox=None)

    def _shown(self, selector, words):
        return self.driver.execute_script(_FIND, [selector, words])


@contextmanager
def firefox_tab(server, folder):
    """A new reader's tab at book/, with its profile in `folder`. A script error is a failure."""
    assert FIREFOX, "These tests need Firefox: install it, or set FIREFOX to its path."
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    log = folder / "firefox.log"
    driver = Marionette(
        port=port,
        bin=FIREFOX,
        headless=True,
        prefs=_PREFS,
        gecko_log=str(log),
        workspace=str(folder),
    )
    try:
        driver.start_session()
        driver.set_window_rect(width=1360, height=860)
        yield Tab(driver, f"{server.url}book/")
    finally:
        driver.cleanup()
    lines = log.read_text("utf-8", "replace").splitlines()
    assert [line for line in lines if f"JavaScript error: {server.url}" in line] == []
