"""Links and drafts from the playgrounds of past releases. The samples are in tests/promises/."""

from playwright.sync_api import expect


def expect_to_hold(tab, fields, edition):
    expect(tab.page.get_by_label("Edition of the rules")).to_have_value(edition)
    for name, value in fields.items():
        box = tab.editor if name == "text" else tab.page.locator(f"#proposal [name={name}]")
        expect(box).to_have_value(value)


def test_a_shared_link_opens_whole(release, open_tab):
    link = release.read("playground.json")["link"]
    tab = open_tab()
    tab.page.goto(f"../bare/{link['address']}")
    expect_to_hold(tab, link["fields"], link["edition"])


def test_a_draft_opens_whole_and_so_does_the_one_that_it_displaced(release, open_tab, server):
    saved = release.read("playground.json")["saved"]
    items = [{"name": name, "value": value} for name, value in saved["localStorage"].items()]
    origin = {"origin": server.url.removesuffix("/"), "localStorage": items}
    tab = open_tab(storage_state={"cookies": [], "origins": [origin]})
    tab.page.goto("../bare/playground/")
    expect_to_hold(tab, saved["fields"], saved["edition"])
    tab.press("Drafts")
    expect(tab.page.locator("#drafts li")).to_have_count(2)
    tab.page.locator("#drafts .open", has_text=saved["earlier_fields"]["title"]).click()
    expect_to_hold(tab, saved["earlier_fields"], saved["edition"])
