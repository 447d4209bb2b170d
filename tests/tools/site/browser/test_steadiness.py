"""Once a page is drawn it stays put, so that a tap lands where it was aimed."""

import time

import pytest
from browsing import wait_until_kept

# Notes where things are in each frame that the reader sees.
WATCH = """
window.layouts = new Set();
(function watch() {
  const footer = document.querySelector("footer.bottom");
  if (footer) layouts.add(`footer at ${footer.offsetTop}, ${footer.offsetHeight} high`);
  requestAnimationFrame(watch);
})();
"""
NEXT_FRAME = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def after_a_pause(route):
    time.sleep(0.05)
    route.continue_()


@pytest.mark.parametrize(
    "address",
    [
        "../sample/rules/basics/blocking/#sample.blocks",
        "../sample/rules/basics/keywords/?edition=ffg-1.7",
        "../sample/rules/basics/keywords/#sample.old",
        "../sample/card/aw-47/",
        "editions/",
        "compare-engines/",
    ],
)
def test_nothing_moves_when_slow_scripts_arrive(page, address):
    page.add_init_script(WATCH)
    page.route("**/assets/**/*.js", after_a_pause)
    assert page.goto(address).ok
    wait_until_kept(page)
    page.evaluate(NEXT_FRAME)
    assert len(layouts := page.evaluate("[...layouts]")) == 1, layouts
