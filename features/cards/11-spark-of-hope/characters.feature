Feature: Spark of Hope characters
  What the characters of Spark of Hope do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.maul-soh3
  Rule: Maul rerolls for melee damage and hits two characters with it
    The power action on [[SoH 3]] allows a second reroll for a discard.

    Scenario: The second reroll finds a 3
      Given Player 1 has Maul (SoH 3)
      And the Maul die shows blank
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Rey (AW 38) and Finn (AW 45)
      When Player 1 takes the power action on Maul, choosing the Maul die, then Dodge, then Rey and Finn
      And the Maul die rolls 1 resource
      And the Maul die rolls 3 melee
      Then Rey has 3 damage
      And Finn has 3 damage
      And the Maul die is on its card

  @id:card.nightsister-zombie-soh4
  Rule: A Nightsister Zombie bites a cursed character
    [[SoH 4]] has no die, but activating it beside another witch may deal 1 damage.

    Scenario: The Zombie bites the cursed Rey
      Given Player 1 has Nightsister Zombie (SoH 4) and Nightsister (AW 12)
      And Player 2 has Rey (AW 38) and Finn (AW 45)
      And Recurring Nightmare (CM 5) is attached to Rey
      When Player 1 activates Nightsister Zombie
      And Player 1 uses Nightsister Zombie
      Then Rey has 1 damage

  @id:card.old-daka-soh5
  Rule: Old Daka raises Zombies for 1 resource
    [[SoH 5]] adds one exhausted Zombie, or two if she is elite.

    Scenario: Elite Old Daka raises two
      Given Player 1 has elite Old Daka (SoH 5)
      And Player 1 brings 3 copies of Nightsister Zombie (SoH 4)
      And Player 1 has 1 resource
      When Player 1 takes the power action on Old Daka, choosing the first Nightsister Zombie and the second Nightsister Zombie
      Then the first Nightsister Zombie and the second Nightsister Zombie are in play
      And the first Nightsister Zombie is exhausted
      And Player 1 has 0 resources

    Scenario: With one die she raises one
      Given Player 1 has Old Daka (SoH 5)
      And Player 1 brings 2 copies of Nightsister Zombie (SoH 4)
      And Player 1 has 1 resource
      When Player 1 takes the power action on Old Daka
      Then the first Nightsister Zombie is in play
      And the second Nightsister Zombie is set aside

    Scenario: With no resource she raises nobody
      Given Player 1 has Old Daka (SoH 5)
      And Player 1 brings Nightsister Zombie (SoH 4)
      When Player 1 takes the power action on Old Daka
      Then Nightsister Zombie is set aside

  @id:card.thrawn-soh23
  Rule: Thrawn studies a deck, and spots an opponent's cards to play their event
    Activating [[SoH 23]] may show you the top four cards of any deck, in private. His power
    action reveals an opponent's top four and may play one event from them.

    Scenario: Only his player sees the card
      Given Player 1 has Thrawn (SoH 23)
      And Player 2's deck starts with Dodge (AW 155)
      When Player 1 activates Thrawn
      And Player 1 uses Thrawn, choosing Player 2
      Then Player 1 was shown Dodge
      But Player 2 was not shown Dodge

    Scenario: He spots Luke to play Isolation on him
      Given Player 1 has Thrawn (SoH 23)
      And Player 1 has 1 resource
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      And Player 2's deck starts with Isolation (AW 85)
      When Player 1 takes the power action on Thrawn, choosing Isolation
      Then the Luke Skywalker die is on its card

  @id:card.youngling-soh59
  Rule: Youngling needs a Jedi, and takes a Blue upgrade for 1 less
    The power action on [[SoH 59]] plays
    [[choose-target.must-be-valid|a Blue upgrade from your hand]], and the Youngling is its
    [[play-card.choose-host|only possible host]].

    Scenario: A Jedi will do, and another apprentice will not
      Given Player 1 has Luke Skywalker (AW 35) and Youngling (SoH 59)
      And Player 2 has Padawan (AW 36) and Youngling (SoH 59)
      Then Player 1's team is legal
      And Player 2's team is illegal because of restriction

    Scenario: A Lightsaber costs 2
      Given Player 1 has Luke Skywalker (AW 35) and Youngling (SoH 59)
      And Player 1 holds Lightsaber (AW 59), Comlink (AW 61) and Defensive Stance (AW 115)
      And Player 1 has 2 resources
      When Player 1 takes the power action on Youngling, choosing Lightsaber, then Youngling
      Then Lightsaber is attached to Youngling
      And Player 1 has 0 resources
      But Player 1 could not have chosen Lightsaber, then Luke Skywalker for Youngling
      And Player 1 could not have chosen Comlink, then Youngling for Youngling
      And Player 1 could not have chosen Defensive Stance for Youngling

  @id:card.chopper-soh94
  Rule: Chopper plays mods on himself for 1 less
    [[SoH 94]] takes one from your hand or discard pile, though he is no vehicle.

    Scenario: He bolts on a discarded turret
      Given Player 1 has Chopper (SoH 94)
      And Dorsal Turret (AtG 131) is in Player 1's discard pile
      When Player 1 takes the power action on Chopper
      And Player 1 declines Dorsal Turret
      Then Dorsal Turret is attached to Chopper

  @id:card.ewok-warrior-soh95
  Rule: Ewok Warrior deals 1 indirect damage on activating
    [[SoH 95]] can join only a team that has a unique Ewok.

    Scenario: The diceless Ewok still hurts
      Given Player 1 has Ewok Warrior (SoH 95) and Wicket (SoH 97)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 activates Ewok Warrior
      And Player 1 uses Ewok Warrior
      Then Darth Vader has 1 damage

    Scenario: Ewok Warriors alone are not a team
      Given Player 1 has 2 copies of Ewok Warrior (SoH 95)
      Then Player 1's team is illegal because of restriction

  @id:card.wicket-soh97
  Rule: Wicket sets a trap as he activates
    [[SoH 97]] can play it from your discard pile, at its usual cost.

    Scenario: A used net is set again
      Given Player 1 has Wicket (SoH 97)
      And Net Trap (SoH 99) is in Player 1's discard pile
      And Player 1 has 1 resource
      And Player 2 has Kylo Ren (AW 11)
      When Player 1 activates Wicket
      And Player 1 uses Wicket
      Then Net Trap is attached to Kylo Ren
      And Player 1 has 0 resources
