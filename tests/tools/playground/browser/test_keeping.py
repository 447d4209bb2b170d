"""Links and drafts, which work without the engine, and what is said when it is missing."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

BARE = "../bare/playground/"
NO_LINK = re.compile("/playground/$")
TEXT = "Scenario: 100% & #1 + é\nGiven Player 1 has Rey (AW 38)\nThen Rey has 0 damage"


@pytest.fixture
def bare(open_tab):
    # A service worker would double the cost of each page, and has no part in drafts.
    tab = open_tab(permissions=["clipboard-read", "clipboard-write"], service_workers="block")
    tab.page.goto(BARE)
    tab.wait_for("Nothing can be run here")
    return tab


def test_a_build_without_the_runtime_says_how_to_add_it(bare, web_root):
    expect(bare.page.get_by_text("destiny-rules build --playground")).to_be_visible()
    assert not (web_root / "bare/playground/runtime").exists()
    bare.make_file()
    expect(bare.page.locator("#finished")).to_contain_text("without the engine")


def test_a_site_opened_from_disk_says_what_it_needs(bare, web_root):
    bare.page.goto((web_root / "book/playground/index.html").as_uri())
    expect(bare.verdict).to_contain_text("web server")


def test_the_draft_outlives_a_reload(bare):
    bare.editor.fill(TEXT)
    bare.page.locator("#title").fill("My ruling")
    bare.page.reload()
    expect(bare.editor).to_have_value(TEXT)
    expect(bare.page.locator("#title")).to_have_value("My ruling")


def test_a_variation_keeps_its_tags_and_its_changes_outlive_a_reload(bare):
    bare.page.goto(f"{BARE}?from=sample.shields/one-of-two-damage-gets-through")
    expect(bare.page.locator("#arrival")).to_contain_text("A shield blocks one damage")
    assert bare.editor.input_value().startswith("@since:ffg-1.7\nScenario: One of two")
    bare.editor.fill(TEXT)
    expect(bare.page).to_have_url(NO_LINK)
    bare.page.reload()
    expect(bare.editor).to_have_value(TEXT)


def shelf(tab):
    if not tab.page.locator("#drafts").is_visible():
        tab.press("Drafts")
    return tab.page.locator("#drafts .open b")


def test_neither_links_nor_new_cost_the_reader_a_draft(bare):
    bare.editor.fill("Given mine")
    arrivals = [
        f"#{urlencode({'text': 'Given <b>theirs</b>'})}",
        "?from=sample.shields/one-of-two-damage-gets-through",
        "?card=AW+10",
        "#deck=Rey",
    ]
    for number, address in enumerate(arrivals):
        before = bare.editor.input_value()
        bare.page.goto(BARE + address)
        expect(bare.page.locator("#arrival")).to_contain_text("Drafts")
        expect(bare.editor).not_to_have_value(before)
        bare.editor.fill(f"Given <i>{number}")
        bare.page.locator("#title").fill("")
        expect(bare.page).to_have_url(NO_LINK)
    bare.press("New")
    bare.page.reload()
    bare.wait_for("Nothing can be run here")
    expect(bare.editor).to_have_value("")
    expect(shelf(bare)).to_have_text(["<i>3", "<i>2", "<i>1", "<i>0", "mine"])
    shelf(bare).last.click()
    bare.page.reload()
    expect(bare.editor).to_have_value("Given mine")


def test_two_tabs_on_one_draft_each_keep_their_own(bare):
    bare.editor.fill("Given first")
    other = type(bare)(bare.page.context.new_page())
    other.page.goto(bare.page.url)
    expect(other.editor).to_have_value("Given first")
    other.editor.fill("Given second")
    expect(bare.page.locator("#arrival")).to_contain_text("Another tab")
    expect(shelf(other)).to_have_text(["second", "first"])
    for tab, text in [(bare, "Given first"), (other, "Given second")]:
        tab.page.reload()
        expect(tab.editor).to_have_value(text)


def test_deleting_a_draft_can_be_undone(bare):
    bare.editor.fill("Given mine")
    bare.press("Drafts")
    bare.press("Delete mine")
    expect(shelf(bare)).to_have_count(0)
    expect(bare.editor).to_have_value("")
    bare.press("Undo deleting mine")
    shelf(bare).click()
    expect(bare.editor).to_have_value("Given mine")


def test_full_storage_is_said_and_the_tab_still_holds_the_draft(bare):
    bare.page.evaluate("""() => {
        for (let size = 2 ** 22, key = 0; size >= 1; )
            try { localStorage.setItem(key++, "x".repeat(size)); } catch { size /= 2; }
    }""")
    bare.editor.fill("Given mine")
    expect(bare.page.locator("#unkept")).to_contain_text("storage is full")
    bare.press("New")
    shelf(bare).click()
    expect(bare.editor).to_have_value("Given mine")
    bare.page.evaluate("localStorage.clear()")
    bare.editor.press("x")
    expect(bare.page.locator("#unkept")).to_be_hidden()


def test_what_was_typed_before_the_sentences_arrived_is_completed(open_tab, server):
    tab = open_tab()
    with server.holding("phrases.js"):
        tab.page.goto(BARE, wait_until="commit")
        tab.wait_for("Nothing can be run here")
        tab.editor.fill("Given Player 1 holds c3po")
        expect(tab.suggestions).to_have_count(0)
    expect(tab.suggestions.first).to_contain_text("C-3PO")


def test_a_new_scenario_does_not_wait_for_the_engine(open_tab, server):
    tab = open_tab()
    with server.holding("worker.js"):
        tab.page.goto("playground/#text=Given+it+is+round+2", wait_until="commit")
        tab.wait_for("Starting the engine")
        expect(tab.page.get_by_text("will lay this scenario out")).to_be_in_viewport(ratio=1)
        tab.press("New")
        tab.wait_for("Start with the position")


@pytest.mark.parametrize("wanted", ["no.such/scenario", "sample.shields/gone", "../../x"])
def test_a_link_to_nothing_says_so(bare, wanted):
    bare.page.goto(f"{BARE}?from={wanted}")
    expect(bare.page.locator("#arrival")).to_contain_text("could not be found")


@pytest.mark.parametrize("kept", ["{", "7", '{"text": [1]}'])
def test_a_damaged_draft_leaves_the_editor_working(bare, kept):
    bare.page.evaluate("kept => localStorage.setItem('destiny-rules.draft', kept)", kept)
    bare.page.reload()
    bare.wait_for("Nothing can be run here")
    bare.editor.fill(TEXT)
    expect(bare.page.locator(".mirror > div")).to_have_count(3)


def test_a_shared_link_gives_another_reader_the_verdict_even_after_a_failed_start(
    bare, open_tab, server
):
    bare.editor.fill(TEXT)
    bare.page.get_by_label("Edition of the rules").select_option("ffg-1.7")
    bare.press("Share")
    expect(bare.page.get_by_label("Link copied")).to_be_visible()
    link = bare.page.evaluate("navigator.clipboard.readText()")

    other = open_tab("phone", is_returning=True)
    server.withheld = "destiny.zip"
    other.page.goto(link.replace("/bare/", "/book/"))
    expect(other.editor).to_have_value(TEXT)
    other.wait_for("No verdict")
    server.withheld = None
    other.page.get_by_role("region", name="Table").get_by_role("button", name="Try again").tap()
    other.wait_for("The engine agrees")
    expect(other.verdict.get_by_role("button", pressed=True)).to_have_text("FFG 1.7")
