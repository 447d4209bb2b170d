"""Each fault in a step is told once, on its line, with the likely fix."""

import pytest

pytestmark = pytest.mark.usefixtures("new_set")

FAULTS = {
    "misspelt word": """
        Given Player 1 has Rey (AW 38)
        And Rey has 2 sheilds  <-- Did you mean 'Rey has 2 shields'?
        And Rey haz 2 damage  <-- Did you mean 'Rey has 2 damage'?
        Then Rey has 2 shields""",
    "number in words": """
        Given Player 1 has Rey (AW 38)
        Then Rey has two shields  <-- 'Rey has 2 shields'
        And Rey has a shield  <-- 'Rey has 1 shield'""",
    "word too many": """
        Given Player 1 has Rey (AW 38)
        Then Rey still has 2 shields  <-- Leave out 'still'""",
    "unknown sentence": """
        When Player 1 claims  <-- Player 1 claims the battlefield
        Then Player 1 controls the battlefield""",
    "misspelt card": """
        Given Player 1 has Darth Vader (AW 10)
        Then Darth Vder is ready  <-- Unknown card 'Darth Vder'. Did you mean 'Darth Vader'?""",
    "shortened title": """
        Given Player 1 has Darth Vader (AW 10)
        Then Vader is ready  <-- whole title: 'Darth Vader'""",
    "card never introduced": """
        Given Player 1 holds Dodge  <-- Write Dodge (AW 155)
        Then Player 1 holds Dodge""",
    "two cards never introduced": """
        Given Player 1 holds Dodge and Hit and Run  <-- has not been introduced
        Then Player 1 holds 2 cards""",
    "first name": """
        Given Player 1 has Luke  <-- Did you mean Luke Skywalker (AW 35)
        Then the game goes on""",
    "no such card": """
        Then Xyzzy Plugh is ready  <-- Unknown card 'Xyzzy Plugh'""",
    "no such card in words that are no sentence": """
        Given Player 1 has Rey (AW 38)
        Then Rey has Zorgon Blade  <-- Unknown card 'Zorgon Blade'""",
    "card introduced too late": """
        When Player 1 plays Dodge (AW 155)  <-- earlier Given step
        Then Player 1 holds 0 cards""",
    "title and number disagree": """
        Given Player 1 has Han Solo (AW 35)  <-- is Luke Skywalker. Did you mean Han Solo (AW 46)
        And the Han Solo die shows 2 ranged
        When Player 1 activates Han Solo
        And the Han Solo die rolls blank
        Then Han Solo is exhausted""",
    "misspelt title with its number": """
        Given Player 1 has Luke Skywaker (AW 35)  <-- Did you mean Luke Skywalker (AW 35)?
        Then Luke Skywalker is ready""",
    "number past the set": """
        Given Player 1 has Rey (AW 380)  <-- AW runs from 1 to 174
        Then Rey is ready""",
    "unknown set": """
        Given Player 1 has Rey (AWK 38)  <-- Did you mean 'AW'?
        Then Rey is ready""",
    "face left off": """
        Given Player 1 has Anakin Skywalker (TR 1)  <-- Anakin Skywalker (TR 1A)
        Then the game goes on""",
    "misspelt side": """
        Given Player 1 has Rey (AW 38)
        And the Rey die shows 1 mele  <-- Did you mean '1 melee'?
        Then the game goes on""",
    "side that the die lacks": """
        Given Player 1 has Darth Vader (AW 10)
        And the Darth Vader die shows 9 melee  <-- Its sides are: 2 melee, 3 melee
        Then the game goes on""",
    "no die": """
        Given Player 1 holds Dodge (AW 155)
        Then the Dodge die is set aside  <-- Dodge has no die""",
    "copies of two players": """
        Given Player 1 has Rey (AW 38)
        And Player 2 has Rey (TPG 24)
        And Rey has 1 shield  <-- 'Player 1's Rey' for AW 38 or 'Player 2's Rey' for TPG 24
        Then Rey has 1 shield  <-- ambiguous""",
    "dice of an elite": """
        Given Player 1 has elite Rey (AW 38)
        Then the Rey die is on its card  <-- 'the first Rey die' or 'the second Rey die'""",
    "no such player": """
        When Player 3 passes  <-- there are 3 players
        And Player 3 passes
        Then Player 0 wins  <-- no Player 0""",
    "move under Given": """
        Given Player 1 passes  <-- goes under When or Then, not Given
        And Player 2 passes
        Then it is round 2""",
    "position after a move": """
        When Player 1 passes
        Given Player 1 has Rey (AW 38)  <-- The position comes first
        And Rey has 1 shield
        Then Rey has 1 shield""",
    "refusal under When": """
        When Player 1 cannot pass  <-- put it under Then
        Then the game goes on""",
    "answer after Then": """
        Given Player 1 has Rey (AW 38)
        When Player 1 activates Rey
        Then Rey is exhausted
        When the Rey die rolls blank  <-- A Then closes the move""",
    "also after Then": """
        Given Player 1 has elite Rey (AW 38)
        When Player 1 resolves the first Rey die
        Then the game goes on
        When Player 1 also resolves the second Rey die  <-- no Then between""",
    "answer to a faulty move": """
        Given Player 1 has Rey (AW 38)
        When Player 1 activtes Rey  <-- 'Player 1 activates Rey'
        And the Rey die rolls blank
        Then Player 1 could not have used Rey""",
    "independent faults": """
        Given Player 1 has Han Solo (AW 35)  <-- disagree
        And Player 2 has Darth Vader (AW 10)
        And the Darth Vader die shows 9 melee  <-- no side
        And Han Solo has 1 sheild  <-- 'Han Solo has 1 shield'
        Then Player 2 has 1000 resources  <-- numbers go up to 999""",
    "seeing what is no fact": """
        Then Player 1 can see that pigs fly  <-- takes a fact""",
    "awaited card outside a proposal": """
        Given Player 1 holds Some New Card (NEW 37)  <-- Tag the entry @proposed
        When Player 1 plays Some New Card
        Then Some New Card is in Player 1's discard pile""",
    "every mention of a player who is not there": """
        Given Player 3 has no characters  <-- no Player 3
        And Player 4's pool is empty  <-- no Player 4
        And Player 1 has Rey (AW 38)
        Then Player 5 owns Rey  <-- there are 5 players
        And Player 1 can see that Player 6 has 0 extra actions  <-- no Player 6""",
    "no copies, which would check nothing": """
        Given Player 1 holds Dodge (AW 155)
        Then Player 1 holds 0 copies of Dodge  <-- Name 1 copy or more""",
    "more copies than there are": """
        Given Player 1 has Rey (AW 38) and Finn (AW 45)
        And Player 1 holds Dodge (AW 155)
        Then Player 1 owns 2 copies of Rey  <-- no such copy of 'Rey'
        And Player 1 can see 2 copies of Dodge  <-- no such copy of 'Dodge'
        And 2 copies of the Rey die are on their cards  <-- no such copy of 'the Rey die'
        And Player 1 cannot resolve the Rey die on 2 copies of Finn  <-- no such copy""",
    "elite in a name, of a card that is not": """
        Given Player 1 has Rey (AW 38) and elite Finn (AW 45)
        Then Player 1 has elite Rey  <-- was not introduced with 2 dice
        And Player 1 has elite Finn""",
    "a number given again": """
        Given Player 1 holds Jetpack (AW 66)
        And Player 1 has Rey (AW 38) and Finn (AW 45)
        And Jetpack (AW 66) is attached to Rey
        Then Jetpack is ready  <-- leave out its number at line 5""",
    "a number given again for a unique card": """
        Given Player 1 has Rey (AW 38) and Finn (AW 45)
        And Finn (AW 45) is defeated  <-- a second Finn (AW 45)
        And Player 2's Rey (AW 38) is defeated
        Then the game goes on""",
    "states that do not apply": """
        Given Player 1 has Rey (AW 38) and Anakin Skywalker (TR 1A)
        And Anakin Skywalker is flipped  <-- the number of its back
        And the Rey die is in play  <-- say where the die is
        Then Rey is flipped  <-- only one face
        And Rey is on its card  <-- Write 'the Rey die'
        And the Rey die is exhausted  <-- Only a card can be exhausted""",
    "answer with no move": """
        Given Player 1 has Rey (AW 38)
        When Player 1 uses Rey  <-- takes the action on
        Then Rey is ready""",
    "check that carries on a When": """
        Given Player 1 has Rey (AW 38)
        When Player 1 activates Rey
        And the Rey die shows 1 melee  <-- When above it. Did you mean 'the Rey die rolls 1 melee'?
        Then Rey is exhausted""",
    "two steps on a line": """
        Given Player 1 has Rey (AW 38) and Finn (AW 45)
        Then Rey is ready and Finn is ready  <-- Start a new one after 'Rey is ready'""",
    "a whole move that is allowed": """
        Given Player 1 has Rey (AW 38)
        Then Player 1 can resolve the Rey die on Rey  <-- make it under When""",
    "may for can": "Then Player 1 may pass  <-- Did you mean 'Player 1 can pass'?",
    "options joined by and": """
        Then Player 1 can only claim and pass  <-- can only claim the battlefield or pass'""",
    "an option twice": "Then Player 1 can only pass or pass  <-- one move twice",
    "an option as a move": """
        When Player 1 can pass  <-- goes under Then
        Then the game goes on""",
    "placeholder outside an outline": "Then it is round <n>  <-- column of 'Examples:'",
    "side with no value": """
        Given Player 1 has Rey (AW 38)
        Then the Rey die shows melee  <-- Did you mean '1 melee'?""",
    "slip beside awaited cards": """
        Feature: Sample
        @proposed
        Scenario: Sample
        Given Player 1 holds Some New Card (NEW 37) and Hit and Miss (NEW 36)
        When Player 1 plays Hit and Miss, choosing Some New Card
        Then Some New Card is exausted  <-- 'Some New Card is exhausted'""",
}


@pytest.mark.parametrize("text", FAULTS.values(), ids=FAULTS)
def test_fault(expect_faults, lacking_facts, text):
    expect_faults(text)


@pytest.mark.parametrize(
    "step",
    [
        "Rey is piloting",
        "Rey is piloting Rey nothing",
        "the Rey die matches",
        "the Rey die matches Rey no card",
        "Player 1 see Rey",
        "Player 1 cannot can see Rey",
        "Rey does not has Guardian",
        "Player 1 cannot discard Rey to reroll",
    ],
)
def test_half_a_sentence_is_not_one(expect_faults, step):
    expect_faults(f"Given Player 1 has Rey (AW 38)\nThen {step}  <-- Unknown")
