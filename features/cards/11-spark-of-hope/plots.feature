Feature: Spark of Hope plots
  What the plots of Spark of Hope do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.temporary-truce-soh119
  Rule: Temporary Truce joins Kylo Ren and Rey, and bans Gray cards
    [[SoH 119]] allows no other character, and opens the deck to both sides.

    Scenario: Hero and villain cards share the deck
      Given Player 1 has Kylo Ren (AW 11), Rey (AW 38) and Temporary Truce (SoH 119)
      And Player 1's deck is Isolation (AW 85) and Defensive Stance (AW 115)
      Then Player 1's team is legal
      And Player 1's deck is legal apart from its size

    Scenario: Another character or a Gray card breaks the truce
      Given Player 1 has Kylo Ren (AW 11), Nightsister (AW 12) and Temporary Truce (SoH 119)
      And Player 1's deck is Dodge (AW 155)
      Then Player 1's team is illegal because of restriction
      And Player 1's deck is illegal because of restriction
