Feature: Redemption events
  What the events of Redemption do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.salvage-run-rm31
  Rule: Salvage Run takes a resource and, with a scoundrel or pirate, a small die
    [[RM 31]] removes an opposing die of value 2 or less.

    Scenario: The 2 melee goes and the 3 melee stays
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Salvage Run (RM 31)
      And Player 1 has 2 resources
      And Player 2 has elite Darth Vader (AW 10)
      And the first Darth Vader die shows 2 melee
      And the second Darth Vader die shows 3 melee
      When Player 1 plays Salvage Run
      Then the first Darth Vader die is on its card
      And the second Darth Vader die shows 3 melee
