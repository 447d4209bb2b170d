"""The reference engine plays the facts that it is sent, and not those of its catalogue."""

import copy

import pytest

from destiny_engine.protocol.consistency import inconsistencies
from destiny_engine.protocol.server import handle

SHOT = """
    Given Player 1 has First Order Stormtrooper (AW 2)
    And the First Order Stormtrooper die shows 1 ranged
    And Player 2 has Hired Gun (AW 47)
    And Hired Gun has 8 damage
    When Player 1 resolves the First Order Stormtrooper die on Hired Gun
    Then Hired Gun is defeated
"""


@pytest.fixture
def shot(book_of):
    (script,) = book_of(SHOT).entries[0].scripts
    return copy.deepcopy(script.cases[-1].request(script.probes[-1]))


def target_in(reply):
    (row,) = [card for card in reply["state"]["cards"] if card["id"] == "hired-gun-1"]
    return row["zone"], row["damage"]


def test_health(shot):
    assert target_in(handle(shot)) == ("set-aside", 0)
    shot["cards"]["AW 47"]["health"] = 99
    assert target_in(handle(shot)) == ("play", 9)
    (traits,) = handle(shot | {"type": "traits", "of": ["hired-gun-1"]})["traits"]
    assert (traits["health"], traits["remaining_health"]) == (99, 90)


def test_sides(shot):
    shot["cards"]["AW 47"]["health"] = 99
    shot["cards"]["AW 2"]["sides"][0]["value"] = 40
    assert target_in(handle(shot)) == ("play", 48)


def test_title_and_traits(shot):
    changes = {"title": "Made Up", "color": "blue", "unique": True, "subtypes": ["mandalorian"]}
    shot["cards"]["AW 2"] |= changes
    question = {"type": "traits", "of": ["first-order-stormtrooper-1"], "moves": []}
    (traits,) = handle(shot | question)["traits"]
    assert traits["title"] == "Made Up"
    assert traits["traits"] == ["blue", "character", "mandalorian", "unique", "villain"]


def test_points(shot):
    question = {"type": "legality", "player": 1, "moves": []}
    assert "points" not in handle(shot | question)["legality"]["team"]
    shot["cards"]["AW 2"]["points"] = [31]
    assert "points" in handle(shot | question)["legality"]["team"]


@pytest.mark.parametrize("ref", ["NEW 1", "homebrew", "", "os.path 1"])
@pytest.mark.parametrize("text", ["blank", "optional", "current"])
def test_a_card_outside_the_catalogue_is_played_unless_its_text_is_wanted(shot, ref, text):
    shot["cards"][ref] = shot["cards"].pop("AW 47") | {"health": 20, "text": text}
    for row in (*shot["position"]["cards"], *shot["position"]["dice"]):
        row["ref"] = ref if row["ref"] == "AW 47" else row["ref"]
    reply = handle(shot)
    if text == "current":
        assert (reply["type"], reply["cards"]) == ("unsupported", [ref])
    else:
        assert target_in(reply) == ("play", 9)


@pytest.mark.parametrize(
    ("count", "problem"), [(0, "AW 2 has no die"), (5, "the die of AW 2 must have 6 sides, not 5")]
)
def test_a_die_needs_six_sides(shot, count, problem):
    del shot["cards"]["AW 2"]["sides"][count:]
    assert next(inconsistencies(shot)) == problem
