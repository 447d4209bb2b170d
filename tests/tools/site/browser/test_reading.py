"""Previews, scenarios, editions and links."""

import re

import pytest
from playwright.sync_api import expect

one_screen = pytest.mark.parametrize("screen", ["desktop"])


@pytest.fixture
def blocking(page):
    page.goto("../sample/rules/basics/blocking/")
    return page


def test_a_link_previews_on_hover_or_on_a_first_tap(blocking, screen):
    link = blocking.get_by_role("link", name="another <i>matter</i>")
    link.tap() if screen == "phone" else link.hover()
    expect(blocking.locator("#preview")).to_contain_text("The character takes the damage.")
    expect(blocking.locator("#preview")).to_be_in_viewport(ratio=1)
    expect(blocking).to_have_url(re.compile("/blocking/$"))
    link.tap() if screen == "phone" else link.click()
    expect(blocking.locator(".entry:target")).to_have_id("sample.guardian")


def test_a_card_previews_with_its_die_on_focus_until_escape(blocking):
    blocking.locator(".entry h2 a").focus()
    blocking.keyboard.press("Tab")
    expect(blocking.locator("#preview strong")).to_have_text("Hired Gun")
    expect(blocking.locator("#preview .die")).to_have_count(6)
    blocking.keyboard.press("Escape")
    expect(blocking.locator("#preview")).to_be_hidden()


def test_a_scenario_steps_from_its_position_to_its_outcome(blocking):
    blocking.locator(".scenario summary").click()
    attacker, victim = (blocking.get_by_role("group", name=f"Player {n}") for n in (1, 2))
    expect(attacker.get_by_role("img", name="2 ranged")).to_be_visible()
    expect(victim.locator(".token")).to_have_text(["1 shield"])
    expect(blocking.locator(".steps .now")).to_have_count(4)

    forward = blocking.get_by_role("button", name="Next")
    forward.click()
    expect(blocking.locator(".steps .now").first).to_contain_text("resolves")
    expect(blocking.locator(".event-rule a")).to_be_visible()
    while forward.get_attribute("aria-disabled") == "false":
        blocking.keyboard.press("ArrowRight")
    expect(victim.locator(".token.damage")).to_have_text("1 damage")
    expect(attacker.get_by_role("img", name="2 ranged")).to_have_count(0)
    expect(blocking.locator(".steps .now").last).to_contain_text("Then")

    blocking.locator(".steps b").first.click()
    expect(victim.locator(".token")).to_have_text(["1 shield"])
    blocking.get_by_role("button", name="To the end of the move").click()
    expect(victim.locator(".token.damage")).to_have_text("1 damage")


def test_a_refused_move_is_a_frame_with_its_rule(page, entry_url):
    page.goto(entry_url["modifier.not-alone"])
    entry = page.locator(".entry:target")
    entry.locator(".scenario summary").first.click()
    expect(entry.locator(".table")).to_be_visible()
    entry.locator(".steps li", has_text="cannot").first.locator("b").click()
    expect(entry.locator(".event")).to_contain_text("Refused")
    expect(entry.locator(".event-rule a")).to_have_attribute("href", re.compile(r"#modifier\."))


def test_html_in_the_book_shows_as_text(blocking):
    expect(blocking).to_have_title(re.compile("^Blocking <img src=x onerror=alert"))
    expect(blocking.locator("h1")).to_contain_text("<img src=x")
    expect(blocking.locator(".entry h2")).to_contain_text("<script>alert(2)</script> & *stays*")
    expect(blocking.locator(".answer")).to_contain_text("<img src=x onerror=alert(3)>")
    expect(blocking.locator(".citation")).to_contain_text("<b>Shields</b>")
    expect(blocking.locator(".scenario summary")).to_contain_text("<b onmouseover")
    for address in ("rules/basics/", "rules/basics/keywords/", "card/aw-47/", "a-z/", "steps/"):
        blocking.goto(f"../sample/{address}")
        expect(blocking.locator("img[src=x], [onmouseover], article script")).to_have_count(0)
    blocking.goto("../sample/community/proposals/")
    expect(blocking.locator(".steps").last).to_contain_text("<u>New</u>")
    blocking.goto("../sample/?q=blocks")
    expect(blocking.locator("[data-id='sample.blocks']")).to_contain_text("<script>alert(2)")


def test_the_picker_shows_the_rules_as_they_stood_and_is_remembered(page, entry_url):
    page.goto(entry_url["guardian.timing"].partition("#")[0])
    timing = page.locator("[id='guardian.timing']")
    now = timing.locator(".scenario:visible").all_inner_texts()
    page.get_by_label("Edition of the rules").select_option("ffg-1.7")
    then = timing.locator(".scenario:visible").all_inner_texts()
    assert now and then and now != then
    page.goto(entry_url["renew.play-from-discard"].partition("#")[0])
    expect(page.get_by_label("Edition of the rules")).to_have_value("ffg-1.7")
    expect(page.locator(".entry:visible")).to_have_count(0)
    page.get_by_role("button", name="Show them").click()
    expect(page.locator(".entry").first).to_contain_text("This does not hold in FFG 1.7")


def test_a_link_reaches_an_entry_of_another_edition(page):
    page.goto("../sample/go/sample.old/?edition=arh-1.07")
    expect(page.locator(".entry:target")).to_be_visible()
    expect(page.locator(".entry:target")).to_contain_text("This does not hold in ARH 1.07")


def test_a_copied_link_is_permanent_and_pins_an_older_edition(page, server):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.clock.install(time=0)
    page.goto("../sample/rules/basics/keywords/?edition=ffg-1.7")
    # "Copied" shows for two seconds, which a busy machine could miss.
    page.clock.pause_at(3600)
    button = page.locator(".copy").last
    button.click()
    expect(button).to_have_text("Copied")
    page.clock.run_for(2000)
    expect(button).to_have_text("Copy link")
    link = page.evaluate("navigator.clipboard.readText()")
    assert link == f"{server.url}sample/go/sample.old/?edition=ffg-1.7"
    page.goto(link)
    expect(page.locator(".entry:target")).to_be_visible()
    expect(page.get_by_label("Edition of the rules")).to_have_value("ffg-1.7")


def test_two_editions_are_compared_by_the_positions_that_tell_them_apart(page):
    page.goto("editions/?from=ffg-1.7&to=arh-1.07")
    timing, replacing = page.locator("#guardian-timing"), page.locator("#replace-limit")
    expect(timing.locator(".outcome .kicker")).to_have_text(["FFG 1.7", "ARH 1.07"])
    expect(replacing).to_be_hidden()
    page.locator("[name=from]").select_option("ffg-launch")
    page.locator("[name=to]").select_option("ffg-1.7")
    expect(page).to_have_url(re.compile(r"\?from=ffg-launch&to=ffg-1\.7$"))
    page.reload()
    expect(timing).to_be_hidden()
    replacing.locator("summary").first.click()
    expect(replacing.locator(".table")).to_be_visible()


def test_the_colors_follow_the_system_until_switched(page):
    def paper():
        return page.evaluate("getComputedStyle(document.body).backgroundColor")

    page.emulate_media(color_scheme="dark")
    page.goto("rules/")
    assert paper() != "rgb(255, 255, 255)"
    page.get_by_role("button", name="Switch between light and dark").click()
    page.reload()
    assert paper() == "rgb(255, 255, 255)"


@pytest.mark.parametrize("screen", ["phone"])
def test_the_menu_opens_by_keyboard(page):
    page.goto("rules/")
    page.get_by_role("button", name="Menu").press("Enter")
    expect(page.locator("#menu [aria-current]")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("#menu")).to_be_hidden()


@one_screen
def test_print_keeps_the_entries_and_drops_the_frame(blocking):
    blocking.emulate_media(media="print", color_scheme="dark")
    expect(blocking.locator(".answer")).to_be_visible()
    expect(blocking.locator(".answer")).to_have_css("color", "rgb(25, 30, 43)")
    expect(blocking.locator("header:visible, #menu:visible, .copy:visible")).to_have_count(0)
