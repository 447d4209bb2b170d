Feature: Spark of Hope upgrades
  What the upgrades of Spark of Hope do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.talisman-of-resurrection-soh19
  Rule: Talisman of Resurrection prices a flipped character by the side it started on
    [[SoH 19]] asks for the point value that the character started the game with,
    [[ruling.talisman-of-resurrection-soh19.starting-point-value|ignoring discounts such as Team Up]],
    whichever side was up at the defeat. Short of that price, you keep the 2 resources that
    it gives.

    Source: the card's own text; arh-1.07, Card clarifications, Talisman of Resurrection

    Scenario: Savage Opress flips to a side worth 12 and returns for 8
      Given Player 1 has Nightsister (AW 12) and Savage Opress (RM 4A)
      And Talisman of Resurrection (SoH 19) is attached to Nightsister
      And the Talisman of Resurrection die shows special
      And Savage Opress has 8 damage
      And Player 1 holds only Dodge (AW 155)
      And Player 1 has 10 resources
      And Player 2 has Mace Windu (EaW 34)
      And the Mace Windu die shows 4 melee costing 1
      And Player 2 has 1 resource
      When Player 1 takes the power action on Savage Opress, choosing Dodge
      And Player 2 resolves the Mace Windu die on Savage Opress
      Then Savage Opress is defeated
      When Player 1 resolves the Talisman of Resurrection die, choosing Savage Opress
      Then Savage Opress is in play
      And Player 1 has 1 resource

    Scenario: One resource short, the Padawan stays defeated
      Given Player 1 has Nightsister (AW 12)
      And Talisman of Resurrection (SoH 19) is attached to Nightsister
      And the Talisman of Resurrection die shows special
      And Player 1 has 5 resources
      And Player 2's Padawan (AW 36) is defeated
      When Player 1 resolves the Talisman of Resurrection die
      Then Padawan is defeated
      And Player 1 has 7 resources
