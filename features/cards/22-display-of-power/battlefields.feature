Feature: Display of Power battlefields
  What the battlefields of Display of Power do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.jawa-trade-route-dop116
  Rule: Jawa Trade Route takes a resource if its die cannot be resolved
    [[DoP 116]] removes the die to do so.

    Scenario: A blank takes 1 resource
      Given the battlefield is Jawa Trade Route (DoP 116)
      And Player 1 brings a Jawa Scavenger (RIV 4) die
      And Player 2 has 1 resource
      When Player 1 claims the battlefield
      And Player 1 uses Jawa Trade Route
      And the Jawa Scavenger die rolls blank
      Then Player 1 has 1 resource
      And Player 2 has 0 resources
