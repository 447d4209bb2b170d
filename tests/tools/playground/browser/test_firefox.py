"""The main paths of the site in Firefox."""

from urllib.parse import urlencode

import pytest
from browsing import web_server
from firefox import firefox_tab
from snapshots import snapshots_of
from villain_list import WITH_A_HERO_CARD


@pytest.fixture(scope="module")
def server(web_root):
    with web_server(web_root) as server:
        yield server


@pytest.fixture(scope="module")
def tab(server, tmp_path_factory):
    with firefox_tab(server, tmp_path_factory.mktemp("firefox")) as tab:
        yield tab


def test_search_leads_to_an_entry_whose_replay_steps_forward(tab):
    tab.open("")
    tab.type("input[type=search]", "sheild blocks")
    tab.click(".results a[data-id='sample.shields']")
    tab.click(".entry:target summary", "One of two damage gets through")
    assert "1 shield" in tab.find(".piece", "Hired Gun").text
    while tab.find(".player button", "Next").get_attribute("aria-disabled") == "false":
        tab.click(".player button", "Next")
    assert tab.find(".piece .token.damage").get_property("textContent") == "1 damage"


def test_a_card_s_page_has_its_rulings(tab):
    tab.open("?q=aw164")
    tab.click(".results a[data-id='AW 164']")
    assert tab.find("h1", "Hunker Down")
    assert tab.find("main a", "Hunker Down stays when shields stop")


def test_the_playground_gives_a_verdict_on_a_first_visit_and_offline_on_a_second(tab, server):
    variation = "playground/?from=sample.shields/one-of-two-damage-gets-through"
    tab.open(variation)
    assert tab.find("[data-engine=fresh] #verdict", "The engine agrees")
    tab.until(lambda: snapshots_of(tab), "a snapshot")
    tab.click(".save-engine button", "Save the book with the engine")
    assert tab.find(".save-engine", "The engine is saved")
    server.reachable = False
    try:
        tab.open("rules/")
        tab.open(variation)
        assert tab.find("[data-engine=resumed] #verdict", "The engine agrees")
    finally:
        server.reachable = True


def test_a_position_is_set_up_and_played_on_the_table(tab):
    text = "Given Player 1 has Darth Vader (AW 10)\nAnd Player 2 has Rey (AW 38)"
    tab.open(f"playground/#{urlencode({'text': text})}")
    tab.click("#board button", "Darth Vader")
    tab.click("#sheet button", "3 melee")
    tab.click("#sheet button", "Close")
    assert tab.find(".mirror", "And the Darth Vader die shows 3 melee")
    tab.click("#mode-play")
    assert tab.find("#decision", "What does Player 1 do?")
    tab.click("#board button", "Darth Vader die, 3 melee")
    tab.click("#sheet .moves button", "Resolve")
    tab.click("#decision button", "Rey")
    tab.click("#facts button", "Rey has 3 damage")
    assert tab.find("#verdict", "The engine agrees")


def test_the_deck_page_checks_a_list(tab):
    tab.open("deck-check/")
    tab.type("#list", WITH_A_HERO_CARD)
    assert tab.find("#deck-verdict", "Illegal by the rulebook")
    assert tab.find("#deck-verdict a", "Hyperspace Jump (AW 129)")
