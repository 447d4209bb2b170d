Feature: Allies of Necessity plots
  What the plots of Allies of Necessity do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.allies-of-necessity-aon16
  Rule: Allies of Necessity needs two characters of one color, and costs a card and 2 resources
    The rest of the team may be any color. You pay for [[AoN 16]]
    [[setup.after-setup-abilities|after setup]], out of your starting hand and resources.

    Scenario: Two Blue characters and a Yellow one, worth 32 points
      Given Player 1 has elite Count Dooku (AW 9), Nightsister (AW 12), Tusken Raider (AW 22) and Allies of Necessity (AoN 16)
      Then Player 1's team is legal

    Scenario: Three colors share nothing, and nor does a lone character
      Given Player 1 has Count Dooku (AW 9), First Order Stormtrooper (AW 2), Tusken Raider (AW 22) and Allies of Necessity (AoN 16)
      And Player 2 has elite Darth Vader (AW 10) and Allies of Necessity (AoN 16)
      Then Player 1's team is illegal because of restriction
      And Player 2's team is illegal because of restriction

    Scenario: The game starts with four cards and no resources
      Given Player 1 has General Veers (AW 4), First Order Stormtrooper (AW 2) and Allies of Necessity (AoN 16)
      And Player 1's deck starts with Dodge (AW 155)
      When the game is set up
      And the General Veers die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      And Player 1 chooses Dodge for Allies of Necessity
      Then Dodge is in Player 1's discard pile
      And Player 1 holds 4 cards
      And Player 1 has 0 resources
      But Player 2 has 2 resources
