Feature: Uncharted Alliances characters
  What the characters of Uncharted Alliances do. Errata and clarifications have entries of
  their own.

  Source: the cards' own text

  @id:card.ezra-bridger-ua15
  Rule: Ezra Bridger costs 1 less beside another Spectre, and does two of three things on activating
    [[UA 15]] can activate [[choose-target.must-be-valid|a creature]], move 1 damage between two
    characters, or reroll a die, whoever they belong to. You do two different ones or none. His
    discount is 1 however many Spectres join him.

    Scenario: Kanan brings 31 points down to 30
      Given Player 1 has Ezra Bridger (UA 15), Kanan Jarrus (EaW 33) and Rey (AW 38)
      Then Player 1's team is legal

    Scenario: With no other Spectre they stay at 31
      Given Player 1 has Ezra Bridger (UA 15), Admiral Ackbar (AW 27) and Rey (AW 38)
      Then Player 1's team is illegal because of points

    Scenario: Two other Spectres bring 32 points down only to 31
      Given Player 1 has Ezra Bridger (UA 15), Kanan Jarrus (EaW 33) and Sabine Wren (AF 72)
      Then Player 1's team is illegal because of points

    Scenario: He activates a Krykna and rerolls its die
      Given Player 1 has Ezra Bridger (UA 15), Krykna (UA 14) and Z-95 Headhunter (EaW 56)
      When Player 1 activates Ezra Bridger
      And Player 1 uses Ezra Bridger, choosing the first option and the third option, then Krykna, then the Krykna die
      And the Krykna die rolls blank
      And the Krykna die rolls 2 indirect
      Then Krykna is exhausted
      And the Krykna die shows 2 indirect
      But Player 1 could not have chosen the first option and the third option, then Z-95 Headhunter, then the Ezra Bridger die for Ezra Bridger

    Scenario: He moves 1 damage past Vader's shield and rerolls Vader's die
      Given Player 1 has Ezra Bridger (UA 15)
      And Ezra Bridger has 2 damage
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 1 shield
      And the Darth Vader die shows 3 melee
      When Player 1 activates Ezra Bridger
      And Player 1 uses Ezra Bridger, choosing the second option and the third option, then Ezra Bridger, then Darth Vader, then the Darth Vader die
      And the Darth Vader die rolls blank
      Then Ezra Bridger has 1 damage
      And Darth Vader has 1 damage and 1 shield
      And the Darth Vader die shows blank

    Scenario: The creature may be an opponent's, and its die goes to their pool
      Given Player 1 has Ezra Bridger (UA 15)
      And Player 2 has Darth Vader (AW 10) and Krykna (UA 14)
      When Player 1 activates Ezra Bridger
      And Player 1 uses Ezra Bridger, choosing the first option and the third option, then Krykna, then the Ezra Bridger die
      Then Krykna is exhausted
      And the Krykna die is in Player 2's pool

    Scenario: He may do nothing
      Given Player 1 has Ezra Bridger (UA 15) and Krykna (UA 14)
      When Player 1 activates Ezra Bridger
      And Player 1 declines Ezra Bridger
      Then Krykna is ready
