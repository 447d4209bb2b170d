Feature: Unlikely Heroes events
  What the events of Unlikely Heroes do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.grow-beyond-uh89
  Rule: A renewed Grow Beyond also rolls the ability's die
    [[UH 89]] must be played from the discard pile for that.

    Scenario: The Padawan learns Force Throw and rolls it at once
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And Grow Beyond (UH 89) and Force Throw (AW 57) are in Player 1's discard pile
      And Player 1 has 4 resources
      When Player 1 plays Grow Beyond
      Then Force Throw is attached to Padawan
      And the Force Throw die is in Player 1's pool
