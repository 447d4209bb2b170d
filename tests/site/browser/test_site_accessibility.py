import gzip
from pathlib import Path

import pytest
from playwright.sync_api import expect

AXE = next((Path(__file__).parent.parent / "vendor").glob("axe-core-*.js.gz"))
KINDS = [
    "./", "./?q=guardian", "rules/?q=guardian", "rules/game-concepts/", "rulings/",
    "go/guardian.timing/", "card/", "card/aw-9/", "card/aw-129/", "card/ex-1/", "editions/",
    "glossary/", "a-z/", "steps/", "coverage/", "scenarios/", "404.html",
    "../sample/community/proposals/",
]  # fmt: skip
SERIOUS_FAULTS = """async () => {
  // Long lists repeat one pattern, and checking every row takes axe minutes.
  document.querySelectorAll(".columns li:nth-child(n+9), .sentence:nth-of-type(n+9)")
    .forEach((row) => row.remove());
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}"""


@pytest.mark.parametrize(("screen", "scheme"), [("phone", "dark"), ("desktop", "light")])
@pytest.mark.parametrize("address", KINDS)
def test_a_page_fits_the_screen_and_axe_finds_nothing_serious(page, sample_site, address, scheme):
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
        page.evaluate("scrollTo(0, 0)")
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    page.add_script_tag(content=gzip.decompress(AXE.read_bytes()).decode())
    assert page.evaluate(SERIOUS_FAULTS) == []
