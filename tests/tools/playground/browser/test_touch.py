"""The table, used by touch alone."""

from urllib.parse import urlencode

import pytest
from browsing import present_flaws, watched_tab, web_server
from playwright.sync_api import expect

STRIKE = """\
Given Player 1 has Darth Vader (AW 10)
And Player 2 has Rey (AW 38) and Finn (AW 45)
And Hunker Down (AW 164) is attached to Rey
And the Darth Vader die shows 3 melee"""


class Hand:
    """Counts its taps, and types only into the card picker."""

    def __init__(self, page):
        self.page, self.taps = page, 0
        self.board, self.sheet = page.locator("#board"), page.locator("#sheet")
        self.decision, self.facts = page.locator("#decision"), page.locator("#facts")
        self.text = page.get_by_label("Scenario", exact=True)
        self.is_touch = page.evaluate("navigator.maxTouchPoints > 0")

    def tap(self, name, within=None, *, exact=True):
        button = (within or self.page).get_by_role("button", name=name, exact=exact).first
        (button.tap if self.is_touch else button.click)()
        self.taps += 1

    def group(self, name, within=None):
        return (within or self.sheet).get_by_role("group", name=name, exact=True)

    def add(self, letters, *buttons):
        expect(self.page.get_by_label("Card name")).to_be_focused()
        self.page.keyboard.type(letters)
        for name in buttons:
            self.tap(name, self.sheet, exact=False)

    def start(self, text=""):
        self.tap("New")
        if text:
            self.text.fill(text)
            expect(self.board).to_have_attribute("aria-busy", "false")
            expect(self.board.get_by_role("button", name="Rey", exact=True)).to_be_visible()


@pytest.fixture(scope="module", params=["phone", "desktop"])
def shared_page(request, browser, web_root, returning):
    with web_server(web_root) as server, watched_tab(browser, server, request.param) as page:
        returning(page).goto("playground/")
        yield page


@pytest.fixture
def hand(shared_page):
    hand = Hand(shared_page)
    shared_page.keyboard.press("Escape")
    expect(hand.board.get_by_role("button").first).to_be_visible()
    hand.start()
    return hand


def test_a_judge_builds_a_position_plays_an_event_and_reads_the_outcome(open_tab, server):
    page = open_tab("phone", is_returning=True).page
    hand = Hand(page)
    with server.holding("destiny.zip"):
        page.goto("playground/")
        hand.tap("Add cards", hand.group("Player 1", hand.board))
        hand.add("rey", "Rey (AW 38): Elite")
        hand.add("finn", "Finn First Order Defector")
        hand.add("holdo", "Holdout Blaster", "On Finn")
        hand.add("deflec", "Deflect")
        hand.tap("Player 2", hand.sheet)
        hand.add("vad", "Darth Vader Sith Lord")
        hand.add("stormt", "First Order Stormtrooper")
        hand.add("f-11", "F-11D Rifle", "On First Order Stormtrooper")
        hand.add("hunk", "Hunker Down", "On Darth Vader")
        hand.tap("Close")
        for card, side in [
            ("Holdout Blaster", "1 ranged"),
            ("F-11D Rifle", "+1 ranged"),
            ("First Order Stormtrooper", "2 ranged"),
            ("Darth Vader", "3 melee"),
        ]:
            hand.tap(card, hand.board)
            hand.tap(side, hand.sheet)
            if card == "Darth Vader":
                hand.tap("Damage: one more")
            hand.tap("Close")
        hand.tap("Resources: one more", hand.group("Player 1", hand.board))
        # All that was done before the engine had come.
        expect(hand.board.locator(".piece, .slip")).to_have_count(8)
        expect(hand.board.locator(".rolled")).to_have_count(4)
        expect(hand.text).to_have_value("")

    hand.tap("Play")
    expect(hand.decision).to_contain_text("What does Player 1 do?")
    hand.tap("Deflect", hand.board)
    hand.tap("Play Deflect")
    hand.tap("First Order Stormtrooper die, 2 ranged", hand.board)
    hand.tap("Darth Vader", hand.decision)

    # Deflect deals half of the 2 damage on the die that it removes, and Vader had 1.
    expect(page.locator("#story")).to_contain_text("First Order Stormtrooper die is removed")
    expect(hand.facts.get_by_role("button", name="Darth Vader has 2 damage")).to_be_visible()
    print(f"{hand.taps} taps")
    assert hand.taps < 40
    assert present_flaws(page) == []

    hand.tap("Darth Vader has 2 damage")
    expect(page.get_by_role("region", name="Verdict")).to_contain_text("The engine agrees")
    for name in ("title", "answer", "source"):
        page.locator(f"#proposal [name={name}]").fill("Deflect deals half")
    hand.tap("Make the file")
    expect(page.locator("pre.file")).to_contain_text("Then Darth Vader has 2 damage")


def test_an_impossible_position_says_why_at_once(hand):
    hand.start(STRIKE)
    hand.tap("Rey", hand.board)
    for _ in range(3):
        hand.tap("Shields: one more")
    expect(hand.text).to_have_value(STRIKE.replace("And the", "And Rey has 3 shields\nAnd the"))
    expect(hand.page.get_by_role("region", name="Verdict")).not_to_have_attribute(
        "aria-busy", "true"
    )
    hand.tap("Shields: one more")
    expect(hand.sheet.get_by_role("alert")).to_contain_text("at most 3 shields")
    assert present_flaws(hand.page) == []
    hand.tap("Undo that", hand.sheet)
    expect(hand.sheet.get_by_role("alert")).to_be_empty()
    expect(hand.text).to_have_value(STRIKE.replace("And the", "And Rey has 3 shields\nAnd the"))


def test_a_refused_move_gives_its_rule_and_the_turn_can_be_handed_over(hand):
    hand.start(STRIKE)
    hand.tap("Play")
    hand.tap("Finn", hand.board)
    refused = hand.sheet.get_by_role("list", name="Refused")
    expect(refused).to_contain_text("It is for Player 1 to act")
    assert "action-phase.alternate" in refused.get_by_role("link").get_attribute("href")
    hand.tap("Make it Player 2's turn")
    expect(hand.decision).to_contain_text("What does Player 2 do?")


def test_an_event_stands_beside_the_rulings_on_its_cards_and_can_be_looked_at(hand):
    hand.start(f"{STRIKE}\nWhen Player 1 resolves the Darth Vader die on Rey")
    story = hand.page.locator("#story")
    ruling = story.get_by_role("link", name="Hunker Down stays when shields stop")
    expect(ruling).to_have_count(1)
    hand.tap("Player 1 resolves", story.locator("li:not(.move)"), exact=False)
    expect(hand.page.locator("#stage .table")).to_contain_text("Hunker Down")
    expect(hand.board).to_be_hidden()
    hand.tap("Back to the game")
    expect(hand.board).to_contain_text("3 damage")


def test_a_roll_is_picked_or_left_and_undo_goes_back_any_distance(hand):
    hand.start(f"{STRIKE}\nWhen Player 1 passes")
    for name, within in [("Finn", hand.board), ("Activate Finn", None), ("blank", hand.decision)]:
        hand.tap(name, within)
    played = f"{STRIKE}\nWhen Player 1 passes\nWhen Player 2 activates Finn"
    expect(hand.text).to_have_value(f"{played}\nAnd the Finn die rolls blank")
    hand.tap("Undo")
    hand.tap("Leave it to chance")
    expect(hand.decision).to_contain_text("What does Player 1 do?")
    assert hand.text.input_value().startswith(f"{played}\nAnd the Finn die rolls ")
    hand.tap("Go back to before: When Player 1 passes")
    expect(hand.text).to_have_value(STRIKE)
    for _ in range(3):
        hand.tap("Undo")
    expect(hand.text).to_have_value(f"{STRIKE}\nWhen Player 1 passes")
    expect(hand.decision).to_contain_text("What does Player 2 do?")


def test_a_claim_can_be_changed_without_typing(hand):
    hand.start(f"{STRIKE}\nWhen Player 1 resolves the Darth Vader die on Rey")
    hand.tap("Rey has 3 damage", hand.facts)
    hand.facts.get_by_role("combobox").select_option("Rey has 2 damage")
    expect(hand.facts).to_contain_text("The engine disagrees: Rey has 3 damage")
    assert hand.text.input_value().endswith("\nThen Rey has 2 damage")


def test_a_pasted_list_gives_a_team_or_says_what_is_wrong(hand):
    hand.tap("Add cards", hand.group("Player 2", hand.board))
    hand.tap("Paste a list")
    hand.page.get_by_label("Deck list").fill("eRey\nFinn (AW 45)\n2 Dodge")
    hand.tap("Put the team on the table")
    expect(hand.sheet).to_contain_text("Line 1: More than one card")
    hand.tap("AW 38", hand.sheet, exact=False)
    expect(hand.text).to_have_value("Given Player 2 has elite Rey (AW 38) and Finn (AW 45)")


def test_what_undo_takes_can_be_redone_and_stays_under_drafts(hand):
    text = STRIKE.replace("3 melee", "1 shield")
    hand.start(text)
    hand.tap("Undo")
    expect(hand.text).to_have_value("")
    kept = hand.page.evaluate("new Destiny.DraftShelf().list().map(({ draft }) => draft.text)")
    assert text in kept
    hand.tap("Redo")
    expect(hand.text).to_have_value(text)


def test_the_focus_goes_back_to_the_card_that_was_changed(hand):
    hand.start(STRIKE)
    rey = hand.board.get_by_role("button", name="Rey", exact=True)
    rey.press("Enter")
    hand.sheet.get_by_role("button", name="Exhausted").press("Enter")
    hand.page.keyboard.press("Escape")
    expect(rey).to_be_focused()


def test_a_list_waits_in_its_own_draft_and_spares_what_is_added_meanwhile(open_tab, server):
    page = open_tab(is_returning=True).page
    hand = Hand(page)
    with server.holding("destiny.zip"):
        page.goto(f"playground/#{urlencode({'deck': 'Rey (AW 38)'})}")
        expect(page.get_by_role("region", name="Table")).to_contain_text(
            "The list will be laid out"
        )
        hand.tap("Add cards")
        hand.add("finn", "Finn First Order Defector")
        page.reload()
        hand.tap("New")
        hand.tap("Resources: one more")
    expect(hand.text).to_have_value("Given Player 1 has 1 resource")
    hand.tap("Drafts")
    page.locator("#drafts .open", has_text="Finn").click()
    expect(hand.text).to_have_value("Given Player 1 has Finn (AW 45) and Rey (AW 38)")


def test_a_table_that_the_engine_has_not_seen_survives_a_reload(open_tab, server):
    page = open_tab("phone", is_returning=True).page
    hand = Hand(page)
    with server.holding("destiny.zip"):
        page.goto("card/aw-38/")
        page.get_by_role("link", name="Put it on the table").tap()
        hand.tap("Rey", hand.board)
        hand.tap("Damage: one more")
        page.reload()
        expect(hand.board).to_contain_text("1 damage")
    expect(hand.text).to_have_value("Given Player 1 has Rey (AW 38)\nAnd Rey has 1 damage")


def test_the_deck_page_opens_its_team_on_the_table(open_tab):
    page = open_tab(is_returning=True).page
    page.goto("deck-check/")
    page.get_by_label("List", exact=True).fill("eRey (AW 38)\nFinn (AW 45)\n2 Dodge")
    page.get_by_role("button", name="Put it on the table").click()
    expect(Hand(page).text).to_have_value("Given Player 1 has elite Rey (AW 38) and Finn (AW 45)")
    page.goto(f"playground/?{urlencode({'card': '<b>AW 1'})}")
    expect(page.get_by_role("alert").filter(has_text="a card that this site lacks")).to_be_visible()
