"""Answers, refusals, names and defaults, as docs/scenarios.md states them."""

import re

import pytest

from destiny_rules.lint.book import lint
from destiny_rules.rulebook.paths import book_root
from destiny_steps.drivers.reference import reference_engine
from destiny_steps.language.sentences import SENTENCES
from destiny_steps.verdicts.judge import run

SHOT = """\
Given Player 1 has First Order Stormtrooper (AW 2)
And the First Order Stormtrooper die shows 2 ranged
And Player 2 has Rey (AW 38) and Finn (AW 45)
"""
FIRE = "Player 1 resolves the First Order Stormtrooper die"
CLAIM = """\
Given Player 1 has Rey (AW 38) and Finn (AW 45)
And the battlefield is Echo Base (AW 166)
When Player 1 claims the battlefield
"""
DISCARD = """\
Given Player 1 has Rey (AW 38)
And the Rey die shows 1 discard
And Player 2 holds Dodge (AW 155) and Jetpack (AW 66)
When Player 1 resolves the Rey die
"""
SPREAD = """\
Given Player 1 has Clone Trooper (LEG 38)
And the Clone Trooper die shows 2 indirect
And Player 2 has Rey (AW 38) and Finn (AW 45)
When Player 1 resolves the Clone Trooper die
"""
SCRIPT_FAULTS = {
    "no target": (f"{SHOT}When {FIRE}", "Player 1 chooses Rey for"),
    "no yes or no": (CLAIM, "And Player 1 declines Echo Base"),
    "yes but no choice": (f"{CLAIM}And Player 1 uses Echo Base", "chooses Finn for Echo Base"),
    "no random pick": (DISCARD, "And Dodge is picked at random"),
    "no sharing-out": (SPREAD, "And Player 2 assigns 2 to Rey"),
    "pick from elsewhere": (f"{DISCARD}And Rey is picked at random", "Dodge is picked"),
    "illegal sharing-out": (f"{SPREAD}And Player 2 assigns 3 to Rey", "was refused"),
    "illegal choice": (f"{CLAIM}And Player 1 chooses Echo Base for Echo Base", "was refused"),
    "illegal move": (f"{SHOT}When Player 1 activates Rey", "The move was refused"),
    "unused answer": (f"{SHOT}When {FIRE} on Rey\nAnd Player 2 uses Finn", "never called for"),
    "unused roll": (f"{SHOT}When Player 1 passes\nAnd the Rey die rolls blank", "never called"),
    "choice too many": (f"{SHOT}When {FIRE} on Rey, choosing Finn", "never called for"),
    "wrong player": (f"{CLAIM}And Player 2 uses Echo Base, choosing Rey", "Player 1 uses"),
}
REFUSALS = {
    "refused move": (f"{SHOT}Then Player 1 cannot activate Rey", "passed"),
    "allowed move": (f"{SHOT}Then Player 1 cannot pass", "failed-check"),
    "a question is no refusal": (
        f"{SHOT}Then Player 1 cannot resolve the First Order Stormtrooper die",
        "failed-check",
    ),
    "trying changes nothing": (
        f"{SHOT}Then Player 1 cannot activate Rey\nAnd it is Player 1's turn\nAnd Rey is ready",
        "passed",
    ),
    "refused answer": (
        f"{SPREAD}And Player 2 assigns 2 to Rey\nThen Player 2 could not have assigned 1 to Rey",
        "passed",
    ),
    "allowed answer": (
        f"{SPREAD}And Player 2 assigns 2 to Rey\nThen Player 2 could not have assigned 2 to Finn",
        "failed-check",
    ),
    "an answer never called for is no refusal": (
        f"{SHOT}When {FIRE} on Rey\nThen Player 2 could not have used Finn",
        "failed-check",
    ),
}
HOLDS = {
    "ordinals count by introduction": """
        Given Player 1 has 2 copies of Hired Gun (AW 47)
        And Player 1's second Hired Gun has 1 damage
        Then the first Hired Gun has 0 damage
        And the second Hired Gun has 1 damage""",
    "ordinals past tenth are figures": """
        Given Player 1 holds 23 copies of Take Cover (AW 157)
        And the 12th Take Cover is detected
        And the 23rd Take Cover is detected
        Then the 12th Take Cover is detected
        And the 23rd Take Cover is detected
        And the 11th Take Cover is not detected
        And the second Take Cover is not detected""",
    "a nothing that a choice with no options took serves the next choice too": """
        Given Player 1 has elite Clone Commander Wolffe (TR 5D)
        And Player 2 has Darth Vader (AW 10)
        When Player 1 activates Clone Commander Wolffe
        And Player 1 uses Clone Commander Wolffe, choosing nothing
        Then Darth Vader has 0 damage""",
    "the mover's own copy is meant": """
        Given Player 1 has Rey (AW 38)
        And Player 2 has Rey (AW 38)
        When Player 2 activates Rey
        Then Player 2's Rey is exhausted
        And Player 1's Rey is ready""",
    "a number tells titles apart": """
        Given Player 1 has Rey (AW 38)
        And Player 2 has Rey (TPG 24)
        And Rey (TPG 24) has 2 shields
        Then Player 2's Rey has 2 shields""",
    "a title may hold the language's words": """
        Given Player 1 holds Hit and Run (AW 106), Dodge (AW 155) and Take Cover (AW 157)
        Then Player 1 holds only Dodge, Take Cover and Hit and Run""",
    "a deck is in the order stated, not that of introduction": """
        Given Player 1 holds Dodge (AW 155) and Jetpack (AW 66)
        And Player 1's deck is Jetpack, Lightsaber (AW 59) and Dodge
        Then Player 1's deck is Jetpack, Lightsaber and Dodge""",
    "no is a count": """
        Given Player 1 has Rey (AW 38)
        And Rey has 1 damage
        Then Rey has 1 damage and no shields
        And Player 1 has no resources""",
    "a denial introduces no card": """
        Given Player 1 has Rey (AW 38)
        And Rey (AW 38) is not defeated
        Then Rey is in play""",
    "a card outside the game is as its name says": """
        Then Player 2's elite Rey (AW 38) is elite""",
    "the table's defaults": """
        Then it is round 1
        And Player 1 controls the battlefield
        And the battlefield is Open Ground
        And Player 1 has 0 resources
        And Player 2 holds 0 cards
        And Player 2's deck has 10 cards
        And Player 2's Hired Gun is ready""",
    "the first mover has the turn": "When Player 2 passes\nThen it is Player 1's turn",
    "an unstated roll is the last side": """
        Given Player 1 has Rey (AW 38)
        When Player 1 activates Rey
        Then the Rey die shows blank""",
    "nobody discards in upkeep": """
        Given Player 1 holds Dodge (AW 155)
        When Player 1 passes
        And Player 2 passes
        Then Player 1 holds Dodge
        And Player 1's discard pile is empty""",
    "a choice says yes": f"{CLAIM}And Player 1 chooses Rey for Echo Base\nThen Rey has 1 shield",
    "nothing says no": f"{CLAIM}And Player 1 chooses nothing for Echo Base\nThen Rey has 0 shields",
}


@pytest.mark.parametrize(("text", "message"), SCRIPT_FAULTS.values(), ids=SCRIPT_FAULTS)
def test_a_faulty_answer_fails_the_script(play, text, message):
    result = play(f"{text}\nThen the game goes on")
    assert result.verdict == "failed-script"
    assert message in result.message


@pytest.mark.parametrize("text", [f"{SHOT}When {FIRE}\n", DISCARD, SPREAD])
def test_the_line_offered_is_an_answer(play, text):
    offered = play(f"{text}Then the game goes on").message.split("\n")[1]
    assert play(f"{text}{offered}\nThen the game goes on").verdict == "passed"


@pytest.mark.parametrize(("text", "verdict"), REFUSALS.values(), ids=REFUSALS)
def test_refusal(play, text, verdict):
    assert play(text).verdict == verdict


@pytest.mark.parametrize("text", HOLDS.values(), ids=HOLDS)
def test_names_and_defaults(play, text):
    result = play(text)
    assert result.verdict == "passed", result.message


@pytest.mark.parametrize(
    ("check", "subject", "expected", "actual"),
    [
        ("Rey has 3 damage", "The damage on Rey", "3", "2"),
        ("Rey has no damage", "The damage on Rey", "0", "2"),
        ("Rey is not ready", "Whether Rey is exhausted", "yes", "no"),
        ("it is Player 1's turn", "The player whose turn it is", "Player 1", "Player 2"),
        ("Player 1 holds 1 card", "number of cards in Player 1's hand", "1", "0"),
        ("Player 1's pool has 1 die", "The number of dice", "1", "0"),
        ("Player 1 cannot see Rey", "What that player can see", "hidden", "visible"),
        (
            "the Rey die is not in play",
            "The place of the Rey die",
            "set aside or out of the game",
            "on its card",
        ),
    ],
)
def test_a_failed_check_gives_its_step_and_both_values(play, check, subject, expected, actual):
    result = play(f"{SHOT}When {FIRE} on Rey\nThen Finn has 0 damage\nAnd {check}")
    assert (result.step.text, result.expected, result.actual) == (check, expected, actual)
    assert subject in result.message


def test_the_language_stays_small_and_explained():
    assert len({each.pattern for each in SENTENCES}) == len(SENTENCES) <= 85
    assert all(each.meaning for each in SENTENCES)


def test_the_guide_s_scenarios_pass(book_of):
    guide = (book_root() / "docs/scenarios.md").read_text("utf-8")
    blocks = re.findall(r"```gherkin\n(.*?)```", guide, re.DOTALL)
    book = book_of("Feature: Guide\n" + re.sub(r"@id:\S+", "", "\n".join(blocks)))
    assert lint(book) == []
    cases = [case for script in book.entries[0].scripts for case in script.cases]
    assert {run(case, reference_engine).verdict for case in cases} == {"passed"}
