Feature: Empire at War supports
  What the supports of Empire at War do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.chopper-eaw42
  Rule: Chopper removes a die of value 2 or less
    A higher value is [[choose-target.must-be-valid|no target]] for the special of [[EaW 42]].

    Scenario: A 2 is removed and a 3 cannot be
      Given Player 1 has Chopper (EaW 42)
      And the Chopper die shows special
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 2 ranged
      When Player 1 resolves the Chopper die, choosing the Nightsister die
      Then the Nightsister die is on its card
      But Player 1 could not have chosen the Darth Vader die for Chopper
