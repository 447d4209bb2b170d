"""Positions that no game could reach, and the effects that make some of them possible."""

import pytest

POSITIONS = {
    "damage past health": """
        Given Player 1 has Rey (AW 38)
        And Rey has 11 damage  <-- Rey has 10 health""",
    "damage equal to health": """
        Given Player 1 has Rey (AW 38)
        And Rey has 10 damage  <-- write 'Rey is defeated'""",
    "one health left": """
        Given Player 1 has Rey (AW 38)
        And Rey has 9 damage and 3 shields""",
    "health raised by an effect": """
        Given Player 1 has Luminara Unduli (RM 40) and Padawan (AW 36)
        And Padawan has 7 damage""",
    "defeat put off by an effect": """
        Given Player 1 has Paz Vizsla (AF 71)
        And Paz Vizsla has 11 damage""",
    "four shields": """
        Given Player 1 has Rey (AW 38)
        And Rey has 4 shields  <-- at most 3 shields""",
    "shield limit raised": """
        Given Player 1 has Qui-Gon Jinn (RM 41)
        And Qui-Gon Jinn has 4 shields""",
    "past a raised limit": """
        Given Player 1 has Qui-Gon Jinn (RM 41)
        And Qui-Gon Jinn has 5 shields  <-- at most 4 shields""",
    "four upgrades": """
        Given Player 1 has Rey (AW 38)
        And 3 copies of Survival Gear (AW 34) are attached to Rey
        And Jetpack (AW 66) is attached to Rey  <-- at most 3 upgrades""",
    "upgrade limit raised": """
        Given Player 1 has Qui-Gon Jinn (RM 41)
        And 4 copies of Survival Gear (AW 34) are attached to Qui-Gon Jinn""",
    "two of a unique title": """
        Given Player 1 has Rey (AW 38)
        And Player 1 has Rey (TPG 24)  <-- Rey is unique""",
    "one for each player": """
        Given Player 1 has Rey (AW 38)
        And Player 2 has Rey (AW 38)""",
    "event in play": "Given Player 1 has Dodge (AW 155)  <-- is an event",
    "loose upgrade": "Given Player 1 has Jetpack (AW 66)  <-- must be attached to a card",
    "defeated host": """
        Given Player 1 has Rey (AW 38) and Finn (AW 45)
        And Jetpack (AW 66) is attached to Rey
        And Rey is defeated  <-- Jetpack cannot be attached""",
    "elite with one value": "Given Player 1 has elite Hired Gun (AW 47)  <-- no second point value",
    "three dice with two values": "Given Player 1 has three-dice Rey (AW 38)  <-- no third",
    "elite with no die": "Given Player 1 holds elite Dodge (AW 155)  <-- has no die",
    "elite support": "Given Player 1 has elite BB-8 (UH 86)",
    "die of a card in hand": """
        Given Player 1 holds Lightsaber (AW 59)
        And the Lightsaber die shows +2 melee  <-- Lightsaber is not in play""",
    "tokens on a card in hand": """
        Given Player 1 holds Jetpack (AW 66)
        And Jetpack has 1 damage  <-- is in a hand""",
    "two battlefields": """
        Given the battlefield is Echo Base (AW 166)
        And the battlefield is Open Ground (EX 1)  <-- only one battlefield""",
    "fewer players than before": """
        Given there are 5 players
        And four players play alliances  <-- already has 5 players""",
    "a whole pile that already has other cards": """
        Given Player 1 holds Dodge (AW 155)
        And Player 1 holds only Jetpack (AW 66)  <-- other cards in Player 1's hand
        And Player 1's deck has 2 cards
        And Player 1's deck starts with Lightsaber (AW 59)  <-- other cards in Player 1's deck
        And Player 2's deck is Finn (AW 45)
        And Player 2's deck is Rey (AW 38)  <-- other cards in Player 2's deck""",
    "one card in two places of a pile": """
        Given Player 1 holds Dodge (AW 155)
        And Player 1's deck is Dodge and Dodge  <-- named twice""",
    "under itself": """
        Given Player 1 has Rey (AW 38)
        And Rey is under Rey  <-- under itself""",
    "beside a faulty step": """
        Given Player 1 has Rey (AW 38)
        And Rey has 4 shields  <-- at most 3 shields
        When Player 1 pases  <-- 'Player 1 passes'""",
    "a faulty step may have raised health": """
        Given Player 1 has Padawan (AW 36)
        And Player 1 hsa Luminara Unduli (RM 40)  <-- Unknown step
        And Padawan has 7 damage""",
}


@pytest.mark.parametrize("text", POSITIONS.values(), ids=POSITIONS)
def test_position(expect_faults, text):
    indent = " " * 8 * text.startswith("\n")
    expect_faults(f"{text}\n{indent}Then the game goes on")


def test_a_team_may_be_illegal_before_the_game(play):
    result = play("""
        Given Player 1 has Rey (AW 38) and Rey (TPG 24)
        Then Player 1's team is illegal because of uniqueness""")
    assert result.verdict == "passed"
