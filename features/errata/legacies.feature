Feature: Legacies errata
  One Legacies card plays differently from its printed text.

  Source: arh-1.07, Errata

  @id:errata.mauls-lightsaber
  Rule: Maul's Lightsaber costs 1 resource to roll in with its power action
    The [[power-action.once-per-round|power action]] on [[LEG 8]] still needs an opponent
    whose characters have no shields, and now also needs 1 resource. As printed, it was free.

    Source: arh-1.07, Errata, Maul's Lightsaber; ffg-1.7, Errata, Maul's Lightsaber

    Scenario: The roll is paid for
      Given Player 1 has Darth Vader (AW 10)
      And Maul's Lightsaber (LEG 8) is attached to Darth Vader
      And Player 1 has 1 resource
      When Player 1 takes the power action on Maul's Lightsaber
      And the Maul's Lightsaber die rolls 2 melee
      Then the Maul's Lightsaber die shows 2 melee
      And Player 1 has 0 resources

    Scenario: As printed, the roll is free
      Given Player 1 has Darth Vader (AW 10)
      And Maul's Lightsaber (LEG 8) is attached to Darth Vader
      And Maul's Lightsaber is played as printed
      And Player 1 has 1 resource
      When Player 1 takes the power action on Maul's Lightsaber
      And the Maul's Lightsaber die rolls 2 melee
      Then the Maul's Lightsaber die shows 2 melee
      And Player 1 has 1 resource

    Scenario: With no resource the die stays on its card
      Given Player 1 has Darth Vader (AW 10)
      And Maul's Lightsaber (LEG 8) is attached to Darth Vader
      When Player 1 takes the power action on Maul's Lightsaber
      Then the Maul's Lightsaber die is on its card

    Scenario: One opposing shield still stops the roll
      Given Player 1 has Darth Vader (AW 10)
      And Maul's Lightsaber (LEG 8) is attached to Darth Vader
      And Player 1 has 1 resource
      And Player 2 has Rey (AW 38) and Finn (AW 45)
      And Finn has 1 shield
      When Player 1 takes the power action on Maul's Lightsaber
      Then the Maul's Lightsaber die is on its card
      And Player 1 has 1 resource
