"""The picked edition's answer comes first, and an edition that a link brings lasts."""

from browsing import flaws, watched_tab
from playwright.sync_api import expect

CAN = "A shield can be moved to a character who already has three"
CANNOT = "A shield cannot be moved to a character who already has three"
SEEN = {"use_inner_text": True}


def picker(page):
    return page.get_by_label("Edition of the rules")


def test_an_entry_opens_with_the_picked_edition_s_headline_and_answer(page):
    page.goto("go/move.shields-to-full/?edition=ffg-1.7")
    entry = page.locator(".entry:target")
    page.locator(".on-page details").evaluate("outline => outline.open = true")
    row = page.locator(".on-page a[href='#move.shields-to-full']:visible")
    for edition, headline, answer, holds, other in [
        ("ffg-1.7", CANNOT, "stays where it is", "FFG launch, SWDB web, FFG 1.7", CAN),
        ("arh-1.07", CAN, "leaves its source", "ARH 1.07", CANNOT),
    ]:
        picker(page).select_option(edition)
        expect(entry.locator("h2")).to_have_text(headline, **SEEN)
        expect(entry.locator(".answer:visible")).to_contain_text(answer)
        expect(entry.locator(".holds:visible")).to_have_text(holds)
        expect(entry.locator(".other-wording:visible strong")).to_have_text(other)
        expect(row).to_have_text(headline)
    assert flaws(page) == []


def test_quotations_lists_and_the_glossary_follow_the_edition(page, entry_url):
    page.goto("card/aw-23/?edition=ffg-1.7")
    quoted = page.locator(".quoted h3 a[href$='versus-running-out-of-cards']")
    expect(quoted).to_have_text(
        "Crime Lord's defeat comes after a loss for running out of cards", **SEEN
    )
    page.goto(entry_url["move.somewhere-else"])
    related = page.locator(".entry:target .related")
    related.locator("summary").click()
    expect(related.locator("[data-brief='move.shields-to-full']")).to_have_text(CANNOT, **SEEN)
    page.goto("glossary/")
    expect(page.locator("#term-point-value a")).to_have_text(
        "The smaller point value buys one die and the larger buys two", **SEEN
    )


def test_without_scripts_the_newest_wording_comes_first(browser, server, screen, entry_url):
    with watched_tab(browser, server, screen, java_script_enabled=False) as page:
        page.goto(entry_url["move.shields-to-full"])
        entry = page.locator(".entry:target")
        expect(entry.locator("h2")).to_have_text(CAN, **SEEN)
        expect(entry.locator(".other-wording:visible strong")).to_have_text(CANNOT)


def test_a_link_s_edition_lasts_in_its_tab_and_leaves_the_reader_s_choice(page):
    page.goto("rules/")
    picker(page).select_option("swdb-web")
    page.goto("go/guardian.timing/?edition=ffg-1.7")
    page.locator("a[rel=next]").click()
    expect(page.locator("h1")).to_have_text("Redeploy")
    expect(picker(page)).to_have_value("ffg-1.7")
    page.goto("go/move.shields-to-full/?edition=nonsense")
    expect(page.locator(".entry:target")).to_be_visible()
    expect(picker(page)).to_have_value("ffg-1.7")

    other_tab = page.context.new_page()
    other_tab.goto("rules/")
    expect(picker(other_tab)).to_have_value("swdb-web")
    other_tab.close()

    page.get_by_role("button", name="Back to SWDB web").click()
    page.goto("rules/")
    expect(picker(page)).to_have_value("swdb-web")


def test_no_heading_stands_over_nothing(page):
    page.goto("card/sa-10/")
    headings = page.locator("article h2:visible")
    every = headings.all_inner_texts()
    picker(page).select_option("ffg-1.7")
    expect(page.locator("#in-play:visible, #erratum:visible")).to_have_count(0)
    expect(page.locator("a[href='#in-play']:visible")).to_have_count(0)
    assert headings.count() < len(every)
    page.get_by_role("button", name="Show them").click()
    expect(page.locator("#in-play")).to_be_visible()
    picker(page).select_option("arh-1.07")
    assert headings.all_inner_texts() == every


def test_a_search_result_and_a_preview_give_the_picked_editions_answer(page, entry_url):
    page.goto("./?edition=ffg-1.7&q=move+a+shield+to+a+character+with+three")
    result = page.locator(".results [data-id='move.shields-to-full'] strong")
    expect(result).to_have_text(f"{CANNOT}In FFG 1.7")
    picker(page).select_option("arh-1.07")
    expect(result).to_contain_text("A shield can be moved")
    page.goto(entry_url["move.somewhere-else"].replace("#", "?edition=ffg-1.7#"))
    page.locator(".entry:target .related summary").click()
    page.keyboard.press("Tab")
    page.locator(".entry:target .related [data-brief='move.shields-to-full']").focus()
    expect(page.locator("#preview strong")).to_contain_text(CANNOT)
