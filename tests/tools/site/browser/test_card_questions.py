"""From a card to the rule that answers a question about it."""

import pytest
from playwright.sync_api import expect


def first_three(page):
    results = page.locator(".results a")
    expect(results.first).to_be_visible()
    return [each.get_attribute("data-id") for each in results.all()[:3]]


def test_a_card_s_page_leads_to_the_rules_that_govern_it(page):
    page.goto("card/aw-159/")
    page.locator(".jumps").get_by_role("link", name="Rules").click()
    expect(page.locator("#rules")).to_be_in_viewport()
    removing = page.locator(".grounds > div", has=page.locator("dt", has_text="Removing dice"))
    removing.get_by_role("link", name="Only a die in a pool can be removed").click()
    expect(page.locator(".entry:target")).to_have_id("removing-dice.pool-only")


def test_a_card_s_page_plays_its_scenarios_and_names_its_other_versions(page):
    page.goto("card/aw-10/")
    page.locator("#namesakes summary").click()
    expect(page.locator("#namesakes li", has_text="SoR 10")).to_contain_text("Dark Apprentice")
    scenario = page.locator(".part:has(#in-play) .scenario:visible").first
    scenario.locator("summary").click()
    expect(scenario.locator(".table")).to_contain_text("Darth Vader")


def test_a_card_that_a_list_of_subtypes_mentions_has_no_erratum(page):
    page.goto("card/conv-31/")
    expect(page.locator("#mentions")).to_be_visible()
    expect(page.locator("#erratum, .label.erratum")).to_have_count(0)


def test_a_card_and_a_question_show_the_card_above_the_rule(page):
    page.goto("./?q=can+electroshok+remove+a+die+that+is+still+on+its+card")
    assert "removing-dice.pool-only" in first_three(page)
    expect(page.locator(".search-status")).to_contain_text("Read “electroshok” as “electroshock”")
    rule = page.locator("[data-id='removing-dice.pool-only']")
    expect(rule).to_contain_text("Governs Electroshock")
    card = page.locator(".named-card a.brief")
    expect(card).to_be_in_viewport()
    card.click()
    expect(page.locator("h1")).to_have_text("Electroshock")


def test_two_cards_find_the_entry_that_has_both(page):
    page.goto("rules/?q=ace+in+the+hole+crime+lord")
    assert first_three(page)[0] == "faq.crime-lord-via-ace-in-the-hole"
    expect(page.locator(".named-card strong")).to_have_text(["Ace in the Hole", "Crime Lord"])


def test_a_unique_upgrade_is_not_answered_by_the_rule_for_others(page):
    page.goto("./?q=can+i+have+two+of+the+same+unique+upgrade")
    assert first_three(page)[0] == "uniqueness.one-in-play"


def test_search_says_when_it_has_no_good_answer(page):
    page.goto("./?q=is+yoda+wiser+than+a+philosopher")
    status = page.locator(".search-status")
    expect(status).to_contain_text("No good answer")
    status.get_by_role("link", name="the rules that govern Yoda").click()
    expect(page.locator("#rules")).to_be_in_viewport()


@pytest.mark.parametrize(
    ("query", "heading"),
    [
        ("time limit", "time-limits"),
        ("penalties", "penalties"),
        ("cocked dice", "cocked-dice"),
        ("draft", "draft-and-sealed"),
    ],
)
def test_what_the_rules_do_not_cover_is_said_to_be_so(page, query, heading):
    page.goto(f"./?q={query}")
    page.locator(".results a").first.click()
    expect(page.locator("h1")).to_contain_text("What the rules do not cover")
    expect(page.locator(f"#{heading}")).to_be_in_viewport()
