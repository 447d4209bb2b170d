Feature: Rivals characters
  What the characters of Rivals do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.anakin-skywalker-riv1
  Rule: Anakin Skywalker shuns Darth Vader, and turns hero cards into shields and villain cards into damage
    [[RIV 1]] cannot share a team with [[card-titles.any-version|any Darth Vader]]. His special
    costs a card from your hand, and each half takes
    [[choose-target.must-be-valid|only its own affiliation]].

    Scenario: Count Dooku may join him
      Given Player 1 has Anakin Skywalker (RIV 1) and Count Dooku (AW 9)
      Then Player 1's team is legal

    Scenario: Neither of two Darth Vaders may
      Given Player 1 has Anakin Skywalker (RIV 1) and Darth Vader (AW 10)
      And Player 2 has Anakin Skywalker (RIV 1) and Darth Vader (SoR 10)
      Then Player 1's team is illegal because of restriction
      And Player 2's team is illegal because of restriction

    Scenario: A hero card buys 2 shields
      Given Player 1 has Anakin Skywalker (RIV 1) and Padawan (AW 36)
      And the Anakin Skywalker die shows special
      And Player 1 holds Riposte (AW 121), Enrage (AW 81) and Dodge (AW 155)
      When Player 1 resolves the Anakin Skywalker die, choosing the first option (shields), then Riposte, then Padawan
      Then Padawan has 2 shields
      And Riposte is in Player 1's discard pile
      But Player 1 could not have chosen the first option, then Enrage, then Padawan for Anakin Skywalker

    Scenario: A villain card buys 2 damage
      Given Player 1 has Anakin Skywalker (RIV 1)
      And the Anakin Skywalker die shows special
      And Player 1 holds Riposte (AW 121), Enrage (AW 81) and Dodge (AW 155)
      And Player 2 has Rey (AW 38)
      When Player 1 resolves the Anakin Skywalker die, choosing the second option (damage), then Enrage, then Rey
      Then Rey has 2 damage
      And Enrage is in Player 1's discard pile
      But Player 1 could not have chosen the second option, then Riposte, then Rey for Anakin Skywalker

    Scenario: A neutral card buys nothing
      Given Player 1 has Anakin Skywalker (RIV 1)
      And the Anakin Skywalker die shows special
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Rey (AW 38)
      When Player 1 resolves the Anakin Skywalker die, choosing the second option (damage)
      Then Rey has 0 damage
      And Player 1 holds Dodge

  @id:card.lobot-riv2
  Rule: Lobot has Guardian with the battlefield, and boosts a die
    [[RIV 2]] has Guardian while you control the battlefield. His special resolves another die
    of yours, adding 2 to its value, but not one
    [[resolve-dice.once-per-action|already resolved in that action]]: that is
    [[choose-target.must-be-valid|no target]].

    Scenario: Guardian goes with the battlefield
      Given Player 1 has Lobot (RIV 2)
      Then Lobot has Guardian
      When Player 2 claims the battlefield
      Then Lobot does not have Guardian

    Scenario: One resource becomes three
      Given Player 1 has Lobot (RIV 2) and Rebel Trooper (AW 30)
      And the Lobot die shows special
      And the Rebel Trooper die shows 1 resource
      When Player 1 resolves the Lobot die, choosing the Rebel Trooper die
      Then Player 1 has 3 resources

    Scenario: A die that its own special has just rerolled cannot go again
      Given Player 1 has Lobot (RIV 2), Rebel Trooper (AW 30) and Black One (AW 32)
      And the Lobot die shows special
      And the Rebel Trooper die shows 1 resource
      And the Black One die shows special
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the Black One die on Hired Gun
      And the Black One die rolls 1 disrupt
      And Player 1 also resolves the Lobot die, choosing the Rebel Trooper die
      Then Player 1 has 3 resources
      But Player 1 could not have chosen the Black One die for Lobot

  @id:card.ketsu-onyo-riv3
  Rule: Ketsu Onyo inherits a weapon
    Just before a character of yours is defeated, [[RIV 3]] may take
    [[choose-target.must-be-valid|one of its weapons]].

    Scenario: She saves the blaster and cannot save the gear
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      And Player 2 has Ketsu Onyo (RIV 3) and First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) and Survival Gear (AW 34) are attached to First Order Stormtrooper
      And First Order Stormtrooper has 5 damage
      When Player 1 resolves the Padawan die on First Order Stormtrooper
      And Player 2 uses Ketsu Onyo, choosing DH-17 Blaster Pistol
      Then DH-17 Blaster Pistol is attached to Ketsu Onyo
      But Player 2 could not have chosen Survival Gear for Ketsu Onyo

  @id:card.jawa-scavenger-riv4
  Rule: Jawa Scavenger sells a card for 1 resource
    After [[RIV 4]] activates, you may discard a support or upgrade of yours that
    [[choose-target.must-be-valid|costs at least 2]].

    Scenario: The gear is sold and the pistol is too cheap
      Given Player 1 has Jawa Scavenger (RIV 4)
      And DH-17 Blaster Pistol (AW 54) and Survival Gear (AW 34) are attached to Jawa Scavenger
      When Player 1 activates Jawa Scavenger
      And Player 1 uses Jawa Scavenger, choosing Survival Gear
      Then Survival Gear is in Player 1's discard pile
      And Player 1 has 1 resource
      But Player 1 could not have chosen DH-17 Blaster Pistol for Jawa Scavenger
