import re

import pytest
from browsing import SCREENS, present_flaws, wait_until_kept, watched_tab, web_server
from playwright.sync_api import expect
from villain_list import LEGAL, WITH_A_HERO_CARD, WITH_AN_UNCLEAR_LINE

DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


class DeckPage:
    """The page, in the words that its tests use."""

    def __init__(self, page):
        self.page = page
        self.editor = page.locator("#list")
        self.format = page.get_by_label("Format", exact=True)
        self.verdict = page.get_by_role("region", name="Verdict")
        self.sheet = page.locator("#deck-sheet")
        self.rows = page.locator("#all-lists button")

    def wait_for(self, heading):
        expect(self.verdict).not_to_have_attribute("aria-busy", "true")
        expect(self.verdict.get_by_role("heading")).to_have_text(heading)

    def paste(self, text, heading):
        self.editor.fill(text)
        self.wait_for(heading)

    def open_files(self, files):
        with self.page.expect_file_chooser() as chooser:
            self.press("Open files")
        listed = [{"name": n, "mimeType": "text/plain", "buffer": b} for n, b in files.items()]
        chooser.value.set_files(listed)

    def press(self, name):
        self.page.get_by_role("button", name=name).click()


@pytest.fixture(scope="module", params=SCREENS)
def started(request, browser, web_root, returning):
    with web_server(web_root) as server, watched_tab(browser, server, request.param) as page:
        returning(page).goto("./")
        page.get_by_role("link", name="Check a deck Paste a list").click()
        wait_until_kept(page)
        yield DeckPage(page)


@pytest.fixture
def tab(started):
    """An empty page. The tests of one screen share a tab."""
    started.editor.fill("AW 1")
    started.format.select_option("")
    started.press("Clear")
    expect(started.verdict).to_be_hidden()
    return started


def test_a_good_list_is_legal_and_says_what_was_not_checked(tab):
    tab.paste(LEGAL, "Legal by the rulebook")
    expect(tab.verdict).to_contain_text("Saturday Vader · 30 points · 30 cards")
    expect(tab.verdict).to_contain_text("at printed points, and against no format")
    expect(tab.sheet.get_by_role("listitem").first).to_have_text("21elite Darth Vader (AW 10)")
    assert present_flaws(tab.page, ignoring=("minor", "moderate")) == []


def test_an_illegal_list_names_its_card_and_links_to_the_rule(tab):
    tab.paste(WITH_A_HERO_CARD, "Illegal by the rulebook")
    links = tab.verdict.get_by_role("list", name="Faults").get_by_role("link")
    expect(links).to_have_count(2)
    expect(links.first).to_have_text("Hyperspace Jump (AW 129)")
    expect(links.first).to_have_attribute("href", re.compile("/book/card/aw-129/$"))
    expect(links.last).to_have_attribute("href", re.compile("/book/go/deckbuilding.affiliation"))
    assert present_flaws(tab.page, ignoring=("minor", "moderate")) == []


def test_picking_a_format_checks_the_list_again(tab):
    tab.paste(LEGAL, "Legal by the rulebook")
    tab.format.select_option(label="FFG Trilogy")
    tab.wait_for("Illegal in FFG Trilogy")
    expect(tab.verdict).to_contain_text("Darth Vader (AW 10) is in no set of FFG Trilogy.")


def test_an_unclear_line_is_shown_and_mended_with_a_tap(tab):
    tab.paste(WITH_AN_UNCLEAR_LINE, "Cannot be read")
    expect(tab.sheet).to_be_empty()
    assert present_flaws(tab.page, ignoring=("minor", "moderate")) == []
    tab.press("Line 10")
    selected = "list => list.value.slice(list.selectionStart, list.selectionEnd)"
    assert tab.editor.evaluate(selected) == "2 Force Choke"
    choices = tab.verdict.get_by_role("group").get_by_role("button")
    expect(choices).to_contain_text(["Awakenings", "Awaiting Fate"])
    choices.first.click()
    tab.wait_for("Legal by the rulebook")
    expect(tab.editor).to_have_value(LEGAL.replace("2 Force Choke", "2x Force Choke"))


def test_the_sheet_has_the_errata_and_rulings_of_this_deck_alone_and_prints(tab):
    tab.paste(LEGAL, "Legal by the rulebook")
    tab.page.emulate_media(media="print")
    try:
        entries = tab.sheet.locator(".entry:visible")
        expect(entries).to_contain_text(["Fast Hands needs a Yellow", "Hunker Down stays"])
        expect(entries).to_have_count(2)
        expect(entries.first).to_contain_text("Source: arh-1.07, Errata, Fast Hands")
        expect(tab.verdict).to_be_visible()
        expect(tab.page.locator("main :is(button, select, textarea):visible")).to_have_count(0)
    finally:
        tab.page.emulate_media(media="screen")


def test_the_sheet_follows_the_picked_edition(tab):
    tab.paste(LEGAL, "Legal by the rulebook")
    picker = tab.page.get_by_label("Edition of the rules")
    ruling = tab.sheet.locator(".entry", has_text="Hunker Down stays")
    try:
        picker.select_option("ffg-launch")
        expect(ruling.locator("h3")).to_have_text("Hunker Down is worded otherwise at launch")
        expect(ruling.locator(".other-wording")).to_contain_text("ARH 1.07Hunker Down stays")
    finally:
        picker.select_option("arh-1.07")
    expect(ruling.locator("h3")).to_contain_text("Hunker Down stays")


def test_files_are_read_however_they_were_saved_and_end_in_a_table(tab):
    named = LEGAL.replace("Saturday", "Sam\N{RIGHT SINGLE QUOTATION MARK}s").replace("\n", "\r\n")
    tab.open_files(
        {
            "notepad.txt": named.encode("utf-16"),
            "windows.txt": named.encode("cp1252"),
            "hero.txt": WITH_A_HERO_CARD.encode(),
            "scan.pdf": b"%PDF-1.4",
            "huge.txt": b"x" * 2_000_001,
        }
    )
    expect(tab.page.locator("#totals")).to_have_text("5 lists: 2 legal, 1 illegal, 2 unreadable")
    expect(tab.rows.filter(has_text="Sam\N{RIGHT SINGLE QUOTATION MARK}s Vader")).to_have_count(2)
    assert present_flaws(tab.page, ignoring=("minor", "moderate")) == []
    tab.press("hero.txt")
    tab.wait_for("Illegal by the rulebook")
    expect(tab.editor).to_have_value(WITH_A_HERO_CARD)
    for file, cause in (("scan.pdf", "The file is a PDF"), ("huge.txt", "at most 2 MB")):
        tab.press(file)
        expect(tab.verdict).to_contain_text(cause)


def test_a_dropped_file_joins_a_pasted_list_and_its_words_stay_text(tab):
    tab.paste(LEGAL, "Legal by the rulebook")
    markup = "<img src=x onerror=alert(1)>"
    for _ in range(2):
        tab.page.evaluate(DROP, [markup, f"Name: {markup}\n2 Dodge (AW 155)"])
        tab.wait_for("Illegal by the rulebook")
    expect(tab.rows).to_contain_text(["Pasted list", markup, f"{markup} (2)"])
    expect(tab.verdict).to_contain_text(markup)
    expect(tab.page.locator("article img")).to_have_count(0)


def test_a_link_carries_the_list_and_its_format_and_then_works_offline(open_tab, server):
    sender = DeckPage(open_tab(is_returning=True).page)
    reader = DeckPage(open_tab("phone", is_returning=True).page)
    sender.page.goto("deck-check/")
    sender.format.select_option(label="FFG Trilogy")
    sender.paste(LEGAL, "Illegal in FFG Trilogy")
    sender.press("Share a link")
    expect(sender.page.locator("#link")).to_be_visible()
    reader.page.goto(sender.page.locator("#link").input_value())
    reader.wait_for("Illegal in FFG Trilogy")
    assert reader.sheet.text_content() == sender.sheet.text_content()
    expect(reader.page.get_by_role("status").filter(has_text="now works offline")).to_be_visible()
    server.reachable = False
    reader.page.reload()
    reader.wait_for("Illegal in FFG Trilogy")
    expect(reader.sheet).to_contain_text("Fast Hands needs a Yellow character")


def test_a_site_without_the_engine_says_so(open_tab):
    tab = DeckPage(open_tab().page)
    tab.page.goto("../bare/deck-check/")
    expect(tab.page.locator("#obstacle")).to_contain_text("built without the engine")
    expect(tab.editor).to_be_hidden()
