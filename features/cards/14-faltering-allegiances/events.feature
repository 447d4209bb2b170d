Feature: Faltering Allegiances events
  What the events of Faltering Allegiances do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.rotten-deal-fa28
  Rule: Rotten Deal lets each player play one of the opponent's top two cards
    Whoever plays [[FA 28]] picks first, and may take the card that was not revealed.

    Scenario: Both cards are played for free
      Given Player 1 has Jango Fett (AW 21)
      And Player 1 holds Rotten Deal (FA 28)
      And Player 1 has 2 resources
      And Player 2's deck starts with Z-95 Headhunter (EaW 56) and Underworld Connections (AW 101)
      When Player 1 plays Rotten Deal
      And Player 2 chooses Underworld Connections for Rotten Deal
      And Player 1 uses Rotten Deal, choosing Z-95 Headhunter
      And Player 2 uses Rotten Deal, choosing Underworld Connections
      Then Player 1 controls Z-95 Headhunter
      And Underworld Connections is in play

  @id:card.forewarned-fa80
  Rule: Forewarned removes a die that shows less than an opponent's detected card costs
    For [[FA 80]] an equal value is [[choose-target.must-be-valid|too high]]. Hidden cards and your own
    detected cards do not count.

    Scenario: A detected Dodge, costing 2, reaches a 1 and not a 2
      Given Player 1 holds Forewarned (FA 80) and Black One (AW 32)
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And the Darth Vader die shows 2 melee
      And the Nightsister die shows 1 ranged
      And Player 2 holds Dodge (AW 155) and AT-ST (AW 5)
      And Dodge and Black One are detected
      When Player 1 plays Forewarned, choosing the Nightsister die
      Then the Nightsister die is on its card
      But Player 1 could not have chosen the Darth Vader die for Forewarned
