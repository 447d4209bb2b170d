"""A replay shows why: what is pending, who acts on whom, and what each card does."""

from browsing import present_flaws
from playwright.sync_api import expect
from printing import sheets

OBI_WAN = "faq.obi-wan-healed-while-defeated"


def opened(page, entry_url, entry):
    page.goto(entry_url[entry])
    scenario = page.locator(f'[id="{entry}"] .scenario:visible').first
    scenario.locator("summary").click()
    expect(scenario.locator(".table")).to_be_visible()
    return scenario


def step_to(scenario, words):
    forward = scenario.get_by_role("button", name="Next")
    while words not in scenario.locator(".event").inner_text():
        assert forward.get_attribute("aria-disabled") == "false", f"no frame says {words}"
        forward.click()


def test_healing_is_shown_inside_a_defeat_that_has_begun(page, entry_url):
    scenario = opened(page, entry_url, OBI_WAN)
    step_to(scenario, "heals 1 damage")
    obi_wan = scenario.locator(".piece", has_text="Obi-Wan Kenobi")
    expect(obi_wan.locator(".token.damage")).to_have_text("10 damage")
    expect(obi_wan.locator(".mark")).to_have_text(["Target", "defeat pending"])
    expect(scenario.locator(".slip", has_text="Rejuvenate").locator(".mark")).to_have_text("Acting")
    under_way = scenario.get_by_role("list", name="Under way")
    expect(under_way).to_contain_text("Pending The defeat of Obi-Wan Kenobi")
    expect(scenario.locator(".event-rule")).to_be_empty()
    assert present_flaws(page, ignoring=("minor", "moderate")) == []

    step_to(scenario, "only a replacement stops it")
    step_to(scenario, "is defeated")
    expect(scenario.locator(".mark.pending")).to_have_count(0)


def test_a_card_opens_by_tap_or_key(page, entry_url):
    scenario = opened(page, entry_url, OBI_WAN)
    scenario.locator(".piece", has_text="Obi-Wan Kenobi").locator(".token").click()
    details = page.get_by_role("dialog", name="Obi-Wan Kenobi")
    expect(details).to_contain_text("Before he is defeated")
    expect(details.locator(".die")).to_have_count(6)
    expect(details.get_by_role("link")).to_have_js_property("pathname", "/book/card/sor-37/")
    assert present_flaws(page, ignoring=("minor", "moderate")) == []
    details.get_by_role("button", name="Close").click()

    scenario.get_by_role("button", name="Hired Gun").focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog", name="Hired Gun")).to_be_visible()
    page.keyboard.press("Escape")
    expect(scenario.get_by_role("button", name="Hired Gun")).to_be_focused()


def test_a_card_reads_as_its_scenario_plays_it(page, entry_url):
    page.goto(entry_url["errata.strategic-planning"])
    for name, has_erratum in [
        ("modded vehicle is not a choice", True),
        ("As printed it readies the modded", False),
    ]:
        scenario = page.locator(".scenario", has_text=name)
        scenario.locator("summary").click()
        scenario.get_by_role("button", name="Strategic Planning").click()
        assert ("no mod" in page.get_by_role("dialog").inner_text()) == has_erratum
        page.keyboard.press("Escape")


def test_the_table_is_loaded_only_for_a_replay(page, server, entry_url):
    page.goto(entry_url[OBI_WAN])
    assert not [path for path in server.sent if path.endswith("picture.js")]
    server.withheld = "picture.js"
    page.locator(f'[id="{OBI_WAN}"] .scenario summary').first.click()
    expect(page.locator(".stage")).to_contain_text("could not be loaded")


def test_open_scenarios_print_on_full_sheets(page, entry_url):
    scenario = opened(page, entry_url, OBI_WAN)
    step_to(scenario, "heals 1 damage")
    for summary in page.locator(".scenario:not([open]):visible > summary").element_handles()[:6]:
        summary.click()
    expect(page.locator(".scenario[open] .table")).to_have_count(7)
    *full, _last = sheets(page)
    assert len(full) > 2
    assert min(full) > 0.7, full
