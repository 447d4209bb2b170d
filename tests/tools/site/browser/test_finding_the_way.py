"""The opening of the rules, the indexes and the glossary."""

import re
from collections import Counter

from playwright.sync_api import expect

from destiny_rules.site import pages


def test_the_rules_open_with_the_aim_and_a_turn(page, repository):
    page.goto("rules/")
    opening = page.locator(".minute")
    expect(opening.locator("p").first).to_be_in_viewport()
    expect(opening.locator("strong")).to_have_text(["The aim.", "A turn.", "A round."])
    expect(opening.locator("li")).to_have_count(6)
    # An id that the book lacks would leave its words unlinked.
    template = pages.__file__.replace("pages.py", "templates/game-in-a-minute.html")
    ids = re.findall(r'rule\("([^"]+)"', (repository / template).read_text("utf-8"))
    assert [link.get_attribute("data-brief") for link in opening.locator("a").all()] == ids


def test_next_and_previous_lead_through_the_index_of_a_part(page):
    page.goto("rules/cards/double-sided-cards/")
    for way, heading in [
        ("next", "2. Dice"),
        ("next", "Reading a die"),
        ("prev", "2. Dice"),
        ("prev", "Double-sided cards"),
    ]:
        page.locator(f"a[rel={way}]").click()
        expect(page.locator("h1")).to_have_text(heading)


def test_every_term_has_a_definition(page):
    page.goto("glossary/")
    expect(page.locator("#term-ready dd > :first-child")).to_contain_text("Upright")
    expect(page.locator(".glossary .meaning")).to_have_count(page.locator(".glossary dt").count())


def test_cards_of_one_title_are_told_apart_by_more_than_a_number(page):
    page.goto("a-z/")
    rows = page.locator(".columns li:has(a.card)").evaluate_all(
        "rows => rows.map((row) => [...row.children].slice(1, -1).map((each) => each.textContent))"
    )
    titles = Counter(title for title, *_ in rows)
    assert [row for row in rows if titles[row[0]] > 1 and len(row) == 1] == []
    assert ["Darth Vader", "Sith Lord"] in rows
    assert ["Millennium Falcon", "Awakenings support"] in rows


def test_a_table_reads_as_sentences_in_a_search_result(page):
    page.goto("./?q=awakenings subtypes")
    result = page.locator(".results a", has_text="Captain Phasma: leader, trooper.").first
    expect(result).to_contain_text("trooper. First Order Stormtrooper: trooper.")
