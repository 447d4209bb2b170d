import pytest
from browsing import flaws
from playwright.sync_api import expect

KINDS = [
    "./", "./?q=guardian", "rules/?q=guardian", "rules/game-concepts/", "rulings/",
    "go/guardian.timing/", "card/", "card/aw-9/", "card/aw-129/", "card/ex-1/", "editions/",
    "glossary/", "a-z/", "steps/", "coverage/", "card-language/", "scenarios/", "404.html",
    "card/eod/", "card/eod-261/", "card/af-58/", "formats/", "formats/arh-standard/",
    "../sample/community/proposals/", "./?q=can+vader+use+force+throw+twice", "not-covered/",
]  # fmt: skip
# Long lists repeat one pattern, and checking every row takes axe minutes.
LATER_ROWS = ".columns li:nth-child(n+9), .sentence:nth-of-type(n+9), .word:nth-child(n+4)"


@pytest.mark.parametrize(("screen", "scheme"), [("phone", "dark"), ("desktop", "light")])
@pytest.mark.parametrize("address", KINDS)
def test_a_page_fits_the_screen_and_axe_finds_nothing_serious(page, address, scheme):
    page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    page.goto(address)
    expect(page.locator("h1")).to_be_attached()
    page.wait_for_load_state()
    if "?q=" in address:
        expect(page.locator(".results a").first).to_be_visible()
    scenarios = page.locator(".scenario[data-replays]:visible")
    if scenarios.count():
        scenarios.first.locator("summary").click()
        scenarios.first.locator("[type=range]").evaluate("s => { s.value = s.max; s.oninput() }")
        # A rule goes by its id until its title has loaded.
        page.evaluate("Destiny.book().then(() => {})")
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    page.locator(LATER_ROWS).evaluate_all("rows => rows.forEach((row) => row.remove())")
    assert flaws(page, ignoring=("minor", "moderate")) == []
