import shutil
from urllib.parse import parse_qs

from playwright.sync_api import expect

TITLE = "Hunker Down goes when one point gets through"


def test_from_a_ruling_to_a_published_proposal(
    open_tab, server, small_book, web_root, destiny_rules, tmp_path
):
    tab = open_tab("phone", is_returning=True)
    page = tab.page
    page.goto("go/sample.hunker-down/")
    page.get_by_text("Two shields stop two melee damage").tap()
    expect(page.locator(".player")).to_be_visible()
    assert not [path for path in server.sent if "runtime" in path]
    page.get_by_role("link", name="Try a variation").tap()
    tab.wait_for("The engine agrees")

    changed = tab.editor.input_value().replace("2 shields", "1 shield")
    changed = changed.replace("Two shields stop two", "One shield against two")
    tab.write(changed, "The engine disagrees")
    expect(tab.verdict).to_contain_text("You say 0 The engine says 1")
    expect(page.locator(".mirror .failing")).to_have_text("Then Rey has 0 damage")
    expect(tab.editor).to_have_value(changed)

    outcome = "Then Rey has 1 damage\nAnd Hunker Down is in Player 2's discard pile"
    tab.write(changed.partition("Then")[0] + outcome, "The engine agrees")
    expect(page.locator("#board .token.damage")).to_have_text("1 damage")
    page.locator("#board .piece:has(.token.damage) .opener").click()
    expect(page.get_by_role("dialog").get_by_role("link", name="Open the card")).to_be_visible()
    expect(page.get_by_role("dialog")).not_to_contain_text("does not play")
    page.get_by_role("button", name="Close").click()
    tab.make_file(title=TITLE, answer="One melee damage is enough to discard Hunker Down.")
    expect(page.locator("#finished")).to_contain_text("Say where the ruling comes from")
    tab.make_file(source="Club night")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").tap()

    book = shutil.copytree(small_book, tmp_path / "book")
    file = book / "features" / "community" / download.value.suggested_filename
    download.value.save_as(file)
    github = page.get_by_role("link", name="Propose on GitHub").get_attribute("href")
    address, _, query = github.partition("?")
    assert address == "https://example.org/owner/book/new/main"
    assert parse_qs(query) == {
        "filename": [file.relative_to(book).as_posix()],
        "value": [file.read_text("utf-8")],
    }
    assert destiny_rules(book, "check").startswith("0 faults in 5 entries")
    assert "4 passed, 0 failed" in destiny_rules(book, "test", file)
    destiny_rules(book, "build", "--out", web_root / "next")

    for card in ("aw-10", "aw-38", "aw-164"):
        page.goto(f"../next/card/{card}/")
        expect(page.get_by_role("link", name=TITLE)).to_be_visible()
    entry = page.locator(".entry", has_text=TITLE)
    expect(entry).to_contain_text("Proposed")
    expect(entry).to_contain_text("Club night")
    page.goto(f"../next/go/community.{file.stem}/")
    expect(page.locator(".entry:target")).to_contain_text("One shield against two melee damage")
