Feature: Spark of Hope cards
  What some cards of this set do. Errata and clarifications have entries of their own.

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

  @id:card.net-trap-soh99
  Rule: Net Trap catches a damage die as its host activates
    You discard [[SoH 99]] to remove the die, which may be the host's own or an upgrade's.

    Scenario: Kylo rolls into the net
      Given Player 2 has Kylo Ren (AW 11)
      And Net Trap (SoH 99) is attached to Kylo Ren
      When Player 2 activates Kylo Ren
      And the Kylo Ren die rolls 1 melee
      And Player 1 uses Net Trap
      Then the Kylo Ren die is on its card
      And Net Trap is in Player 1's discard pile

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

  @id:card.coruscant-police-soh135
  Rule: Playing Coruscant Police may remove a scoundrel die
    [[SoH 135]] does not care what the die shows.

    Scenario: Han is arrested
      Given Player 1 has General Veers (AW 4)
      And Player 1 holds Coruscant Police (SoH 135)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46) and Leia Organa (AW 28)
      And the Han Solo die shows 2 ranged
      And the Leia Organa die shows 2 ranged
      When Player 1 plays Coruscant Police
      And Player 1 uses Coruscant Police
      Then the Han Solo die is on its card
      And the Leia Organa die shows 2 ranged

  @id:card.seizing-territory-soh129
  Rule: Seizing Territory needs a trooper for the battlefield, but not for Ambush
    [[SoH 129]] gives its extra action even when there is no trooper to spot.

    Scenario: A Rebel Trooper takes the battlefield
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 1 holds Seizing Territory (SoH 129)
      And Player 2 controls the battlefield
      When Player 1 plays Seizing Territory
      Then Player 1 controls the battlefield

    Scenario: A Padawan gets only the extra action
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Seizing Territory (SoH 129)
      And Player 2 controls the battlefield
      When Player 1 plays Seizing Territory
      Then Player 2 controls the battlefield
      And Player 1 has 1 extra action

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
