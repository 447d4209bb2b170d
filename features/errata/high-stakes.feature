Feature: Errata: High Stakes
  One card of this set no longer does what is printed on it.

  Source: arh-1.07, Errata

  @id:errata.din-djarin
  Rule: Din Djarin must remove a damage die to gain resources
    After activating [[HS 63]] you may [[removing-dice.back-to-card|remove]] one of his
    character dice that shows damage, and gain half its value, rounded up. As printed he
    kept the die and gained a flat 1 resource. His power action is unchanged.

    Source: arh-1.07, Errata, Din Djarin

    Scenario: A 3 ranged is traded for 2 resources
      Given Player 1 has Din Djarin (HS 63)
      When Player 1 activates Din Djarin
      And the Din Djarin die rolls 3 ranged
      And Player 1 uses Din Djarin, choosing the Din Djarin die
      Then Player 1 has 2 resources
      And the Din Djarin die is on its card

    Scenario: As printed, he gained 1 resource and kept the die
      Given Player 1 has Din Djarin (HS 63)
      And Din Djarin is played as printed
      When Player 1 activates Din Djarin
      And the Din Djarin die rolls 3 ranged
      And Player 1 uses Din Djarin
      Then Player 1 has 1 resource
      And the Din Djarin die shows 3 ranged
