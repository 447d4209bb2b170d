"""What is offered for a step in a player's own words reads, and says what the player meant."""

import pytest

from destiny_rules.lint.book import lint

POSITION = """\
Given Player 1 has Rey (AW 38)
And Player 1 holds Dodge (AW 155)
And Player 2 has Darth Vader (AW 10)
"""
MEANT = {
    "Given P1 has two resource tokens": "Player 1 has 2 resources",
    "Given Player one has 3 cards in hand": "Player 1 holds 3 cards",
    "Given Player 1 has Finn AW 45": "Player 1 has Finn (AW 45)",
    "Given Player 1 has Finn [AW 45]": "Player 1 has Finn (AW 45)",
    "Given Player 1 has AW 45": "Player 1 has Finn (AW 45)",
    "Given Player 1 has an elite Finn (AW 45)": "Player 1 has elite Finn (AW 45)",
    "Given Player 1 has 2x Hired Gun (AW 47)": "Player 1 has 2 copies of Hired Gun (AW 47)",
    "Given Rey has Jetpack (AW 66) attached": "Jetpack (AW 66) is attached to Rey",
    "Given Rey\u2019s die is showing 1 melee damage": "the Rey die shows 1 melee",
    "Given the Rey die shows a discard": "the Rey die shows 1 discard",
    "Given the Rey die shows + 1 resource": "the Rey die shows +1 resource",
    "When Player 1 rolls Rey": "Player 1 activates Rey",
    "When Player 1 resolves Rey against Darth Vader": (
        "Player 1 resolves the Rey die on Darth Vader"
    ),
    "When Player 1 plays Dodge on the Rey die": "Player 1 plays Dodge, choosing the Rey die",
    "When Player 1 discards Dodge to reroll Rey": "Player 1 discards Dodge to reroll the Rey die",
    "When Player 1 uses the action on Rey": "Player 1 takes the action on Rey",
    "Then Rey has 8 health left": "Rey has 8 remaining health",
    "Then Rey takes 2 damage": "Rey has 2 damage",
    "Given Vader's die is on 3 melee": "the Darth Vader die shows 3 melee",
    "When I play Dodge": "Player 1 plays Dodge",
    "Given my opponent has 2 resources": "Player 2 has 2 resources",
    "When Player 1 rerolls the Rey die": "Player 1 discards Take Cover to reroll the Rey die",
    "Then Player 2 has won": "Player 2 wins",
    "Then Player 1 can't pass": "Player 1 cannot pass",
    "Then Rey isn't tapped": "Rey is not exhausted",
    "Then Rey is dead": "Rey is defeated",
    "Then its Player 1s turn": "it is Player 1's turn",
    'Then "Rey" should have 2 damage!': "Rey has 2 damage",
    "Then Rey has 1 damage & 0 shields # after blocking": "Rey has 1 damage and 0 shields",
}
NEAREST = {
    "Then Rey suffers 2 damage": "Rey has 2 damage",
    "Then Rey is wounded badly": "Rey is exhausted",
    "Then Player 1 does not hold Dodge": "Player 1 holds Dodge",
    "Then Player 1 never holds Dodge": "Player 1 holds Dodge",
    "Then Player 1 won't pass": "Player 1 cannot pass",
    "When Player 2 chooses Rey": "Player 2 chooses Rey for Rey",
    "When both players pass": "Player 1 passes",
    "Given Player 1 has Finn (AW 45) with 2 shields": "Player 1 has Finn (AW 45)",
}


@pytest.fixture
def messages(book_of):
    return lambda step: [f.message for f in lint(book_of(f"{POSITION}{step}\nThen it is round 1"))]


@pytest.mark.parametrize(("step", "meant"), MEANT.items(), ids=MEANT)
def test_a_habit_of_speech_is_reworded(messages, step, meant):
    assert messages(step) == [f"Unknown step. Did you mean '{meant}'?"]
    assert messages(f"{step.split()[0]} {meant}") == []


@pytest.mark.parametrize(("step", "example"), NEAREST.items(), ids=NEAREST)
def test_otherwise_the_nearest_sentence_is_shown(messages, step, example):
    assert messages(step) == [f"Unknown step. The nearest sentence reads like '{example}'."]
