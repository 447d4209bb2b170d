from urllib.parse import parse_qs, urlsplit

import pytest
from browsing import flaws
from playwright.sync_api import expect

PASSING = "Given Player 1 has Rey (AW 38)\nWhen Player 1 passes\nThen Rey has 0 damage"
WORDS = {"title": "Passing is safe", "answer": "Rey is unhurt.", "source": "A judge"}
MARKUP = "<img src=x onerror=alert(1)><b>bold</b>"
VADER = "Given Player 1 has Darth Vader (AW 10)\nAnd Player 2 has Rey (AW 38) and Finn (AW 45)"
REPLACING_TWICE = """\
Given Player 1 has Finn (AW 45)
And Jetpack (AW 66) is attached to Finn
And Player 1 holds Survival Gear (AW 34) and Datapad (AW 62)
When Player 1 plays Survival Gear on Finn, replacing Jetpack
And Player 2 passes
Then Player 1 cannot play Datapad on Finn, replacing Survival Gear"""


def test_sentences_cards_and_sides_are_completed_by_keyboard(tab):
    keys = tab.page.keyboard
    for begun in ("g", "pl", " ha", "darth v"):
        keys.type(begun)
        keys.press("Tab")
    for begun in ("\na", "the d", " sh"):
        keys.type(begun)
        keys.press("Enter")
    expect(tab.suggestions).to_have_count(6)
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        keys.press(key)
    expect(tab.editor).to_have_value(
        "Given Player 1 has Darth Vader (AW 10)\nAnd the Darth Vader die shows 3 melee"
    )
    tab.wait_for("The position is set")
    keys.press("Tab")
    expect(tab.editor).not_to_be_focused()


@pytest.mark.parametrize(
    ("begun", "offered", "withheld"),
    [
        ("Given Player 1 holds c3po", "C-3PO (SoR 30)", "Rey"),
        ("Given Player 1 holds aw 155", "Dodge (AW 155)", "Block"),
        (f"{VADER}\nWhen Player 1 ", "activates", "cannot"),
        (f"{VADER}\nThen Player 1 ", "cannot activate", "activates"),
        (f"{VADER}\nThen Player 1 can only pass or cl", "claim the battlefield", "claims"),
        (f"{VADER}\nWhen Player 2 activates fi", "Finn", "(AW 45)"),
        (f"{VADER}\nThen Rey and Finn ", "are under", "is under"),
    ],
)
def test_suggestions_fit_the_place(tab, begun, offered, withheld):
    tab.editor.fill(begun)
    expect(tab.suggestions.filter(has_text=withheld)).to_have_count(0)
    tab.suggestions.filter(has_text=offered).first.click()
    assert tab.editor.input_value().rstrip().endswith(offered)


def test_every_fault_is_marked_on_its_line(tab):
    lines = [
        "Given Player 1 has Rey (AW 38)",
        "And Player 2 has Finn (AW 9)",
        "Wehn Player 1 passes",
    ]
    tab.write("\n".join(lines), "2 things to mend")
    expect(tab.page.locator(".mirror .faulty")).to_have_text(lines[1:])
    expect(tab.page.locator("#faults li")).to_contain_text(["Finn (AW 45)", "'When'"])
    tab.press("Line 2")
    tab.page.keyboard.type("!")
    assert tab.editor.input_value().split("\n")[1] == f"{lines[1]}!"
    tab.write(PASSING, "The engine agrees")
    expect(tab.page.locator(".mirror .faulty")).to_have_count(0)


def test_plain_words_are_mended_by_taps_that_can_be_taken_back(tab):
    tab.write(f"{VADER}\nRey has Holdout Blaster\nI play Dodge", "2 things to mend")
    tab.press("Write “And Holdout Blaster (AW 63) is attached to Rey”")
    tab.wait_for("1 thing to mend")
    tab.verdict.get_by_role("button", name="put Dodge in Player 1's hand").click()
    tab.wait_for("It plays out")
    assert tab.editor.input_value().endswith("Player 1 has 2 resources\nWhen Player 1 plays Dodge")
    tab.press("Undo")
    tab.wait_for("1 thing to mend")


def test_a_card_placed_twice_is_warned_of_and_still_played(tab):
    tab.write(f"{VADER}\nAnd Player 1 has Rey\nWhen Player 1 activates Rey", "It plays out")
    expect(tab.verdict).to_contain_text("This moves Rey, which was in play for Player 2 at line 2")
    tab.press("Make it a second copy: Rey (AW 38)")
    expect(tab.verdict).not_to_contain_text("This moves")
    assert "And Player 1 has Rey (AW 38)\n" in tab.editor.input_value()


def test_what_if_asks_for_each_choice_then_tells_what_happens(tab):
    hand = "And Player 2 holds Dodge (AW 155) and Block (AW 153)"
    tab.write(f"{VADER}\n{hand}\nWhen Player 1 activates Darth Vader", "Does Player 1 use")
    keys = tab.page.keyboard
    keys.press("Control+Enter")
    keys.press("Enter")
    tab.wait_for("What does Player 2 choose for Darth Vader?")
    keys.press("Tab")
    keys.press("Enter")
    tab.wait_for("It plays out")
    tab.verdict.get_by_role("button", name="3 melee").click()
    expect(tab.page.locator("#board .pool [role=img]")).to_have_attribute("aria-label", "3 melee")
    assert tab.editor.input_value().split("\n")[4:] == [
        "And Player 1 uses Darth Vader",
        "And Player 2 chooses Block for Darth Vader",
        "And the Darth Vader die rolls 3 melee",
    ]
    expect(tab.page.locator("#story")).to_contain_text("Choice Player 2 chooses Block")
    event = tab.page.locator("#story li", has_text="die rolls 3 melee").last
    assert "/go/" in event.get_by_role("link").get_attribute("href")
    tab.press("Undo")
    tab.press("Undo")
    tab.wait_for("What does Player 2 choose")


def test_what_if_takes_several_picks_in_order(tab):
    team = "Given Player 1 has First Order Stormtrooper (AW 2) and Death Trooper (SoR 1)"
    play = "And Player 1 holds Squad Tactics (AW 143)\nWhen Player 1 plays Squad Tactics"
    tab.write(f"{team}\n{play}", "What does Player 1 choose")
    for name in ("Death Trooper", "First Order Stormtrooper", "Done"):
        tab.verdict.get_by_role("button", name=name, exact=True).click()
    tab.wait_for("It plays out")
    assert "chooses Death Trooper and First Order Stormtrooper for" in tab.editor.input_value()


def test_what_if_shares_out_damage(tab):
    die = "And Player 1 has Greedo (LEG 21)\nAnd the Greedo die shows 2 indirect"
    tab.write(f"{VADER}\n{die}\nWhen Player 1 resolves the Greedo die", "share out 2")
    expect(tab.page.get_by_role("button", name="Done")).to_be_disabled()
    for name in ("More to Rey", "More to Finn", "Done"):
        tab.verdict.get_by_role("button", name=name, exact=True).click()
    tab.wait_for("It plays out")
    assert tab.editor.input_value().endswith("And Player 2 assigns 1 to Rey and 1 to Finn")


def test_a_move_that_is_not_allowed_comes_with_its_rule(tab):
    tab.write(f"{VADER}\nAnd Rey is exhausted\nWhen Player 2 activates Rey", "not allowed")
    assert "/go/" in tab.verdict.get_by_role("link").get_attribute("href")


def test_editions_that_differ_are_left_out_once_by_a_double_click(tab):
    tab.write(REPLACING_TWICE, "The engine agrees")
    tab.verdict.get_by_role("button", name="leave out").evaluate("b => { b.click(); b.click() }")
    expect(tab.verdict).not_to_contain_text("another way")
    assert tab.editor.input_value().startswith("@except:ffg-launch")
    assert tab.editor.input_value().count("@except:ffg-launch") == 1


def test_no_file_is_made_until_the_author_states_the_outcome(tab):
    tab.write(PASSING.rpartition("\n")[0], "It plays out")
    tab.make_file(**WORDS)
    expect(tab.page.locator("#finished")).to_contain_text("End each scenario with a Then")
    assert "Then" not in tab.editor.input_value()


def test_github_is_handed_the_file_until_the_scenario_changes(tab):
    tab.write(PASSING, "The engine agrees")
    tab.make_file(**WORDS)
    link = tab.page.get_by_role("link", name="Propose on GitHub")
    address = urlsplit(link.get_attribute("href"))
    assert address.path == "/owner/book/new/main"
    assert parse_qs(address.query) == {
        "filename": ["features/community/passing-is-safe.feature"],
        "value": [tab.page.locator("pre.file").text_content()],
    }
    tab.editor.press("Backspace")
    expect(link).to_have_count(0)


def test_users_text_stays_text(tab):
    made = tab.page.locator(".page-playground :is(img, b:text-is('bold'))")
    tab.write(f"Given Player 1 has {MARKUP}", "to mend")
    expect(tab.page.locator(".mirror")).to_contain_text(MARKUP)
    expect(made).to_have_count(0)
    tab.write(f"Scenario: {MARKUP}\n{PASSING}\nScenario: Two\n{PASSING}", "The engine agrees")
    tab.make_file(title=MARKUP, answer=MARKUP, source=MARKUP)
    expect(tab.page.locator("pre.file")).to_contain_text(f"Rule: {MARKUP}")
    expect(tab.verdict).to_contain_text(MARKUP)
    expect(made).to_have_count(0)


@pytest.mark.parametrize(("width", "scheme"), [(360, "dark"), (1360, "light")])
def test_each_state_fits_the_screen_and_axe_finds_nothing(tab, width, scheme):
    page = tab.page
    page.set_viewport_size({"width": width, "height": 860})
    page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    tab.editor.fill("Given Player 1 has luke")
    expect(tab.suggestions.first).to_be_visible()
    assert flaws(page) == []
    for text, heading in [
        ("Given Player 1 has Finn (AW 9)", "to mend"),
        (f"{VADER}\nAnd Player 2 holds 1 card\nWhen Player 1 activates Darth Vader", "Does"),
        (f"{VADER}\nAnd Player 1 has Finn\nWhen Player 2 activates Rey", "It plays out"),
        (PASSING.replace("0 damage", "1 damage"), "disagrees"),
    ]:
        tab.write(text, heading)
        assert flaws(page) == []
    tab.press("Share")
    tab.make_file(**WORDS)
    expect(page.locator("#finished")).to_contain_text("shown as disputed")
    assert flaws(page) == []
