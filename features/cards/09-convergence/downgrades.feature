Feature: Convergence downgrades
  What the downgrades of Convergence do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.mind-extraction-conv5
  Rule: The victim of Mind Extraction can exhaust to be rid of it
    The action on [[CONV 5]] is for the attached character's player, and rolls no dice.

    Scenario: Luke gives up his activation
      Given Player 2 has Luke Skywalker (AW 35)
      And Mind Extraction (CONV 5) is attached to Luke Skywalker
      When Player 2 takes the action on Mind Extraction
      Then Luke Skywalker is exhausted
      And Mind Extraction is in Player 1's discard pile

    Scenario: A Luke who is already exhausted has nothing to give up
      Given Player 2 has Luke Skywalker (AW 35)
      And Luke Skywalker is exhausted
      And Mind Extraction (CONV 5) is attached to Luke Skywalker
      When Player 2 takes the action on Mind Extraction
      Then Mind Extraction is attached to Luke Skywalker

  @id:card.secrets-laid-bare-conv105
  Rule: Secrets Laid Bare shows three random cards each time its host activates
    The cards that [[CONV 105]] reveals [[reveal.shown-to-all|stay in the hand]] of the host's player.

    Scenario: Three of four cards are shown
      Given Player 2 has Rey (AW 38)
      And Secrets Laid Bare (CONV 105) is attached to Rey
      And Player 2 holds Dodge (AW 155), Block (AW 153), Aim (AW 151) and Flank (AW 156)
      When Player 2 activates Rey
      And Dodge, Block and Flank are picked at random
      Then Player 1 was shown Dodge, Block and Flank
      And Player 1 was not shown Aim
      And Player 2 holds 4 cards

    Scenario: A teammate's activation shows nothing
      Given Player 2 has Rey (AW 38) and Finn (AW 45)
      And Secrets Laid Bare (CONV 105) is attached to Rey
      And Player 2 holds Dodge (AW 155)
      When Player 2 activates Finn
      Then Player 1 was not shown Dodge

  @id:card.wanted-conv143
  Rule: Wanted pays 2 resources when its host is defeated
    [[CONV 143]] pays the player who played it.

    Scenario: Jango collects on the Padawan
      Given Player 1 has Jango Fett (AW 21)
      And the Jango Fett die shows 2 ranged
      And Player 2 has Padawan (AW 36) and Rey (AW 38)
      And Wanted (CONV 143) is attached to Padawan
      And Padawan has 5 damage
      When Player 1 resolves the Jango Fett die on Padawan
      And Player 1 uses Wanted
      Then Player 1 has 2 resources
