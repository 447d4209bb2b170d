Feature: Resurgence supports
  What the supports of Resurgence do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.aldhani-outpost-res23
  Rule: Aldhani Outpost can be attacked, and only 6 damage will discard it
    [[RES 23]] is an exception to [[supports.no-damage|the rule for supports]], for melee and ranged
    damage alone. It is no character for any other purpose: other effects
    [[choose-target.must-be-valid|cannot choose it]] as one, and indirect damage cannot be
    [[damage.distribute-assign|assigned]] to it.

    Scenario: It stands at 5 damage and falls at 6
      Given Player 1 has Darth Vader (AW 10) and First Order Stormtrooper (AW 2)
      And the Darth Vader die shows 3 melee
      And the First Order Stormtrooper die shows 1 ranged
      And Player 2 has General Veers (AW 4) and Aldhani Outpost (RES 23)
      And Aldhani Outpost has 2 damage
      When Player 1 resolves the Darth Vader die on Aldhani Outpost
      Then Aldhani Outpost has 5 damage
      And Aldhani Outpost is in play
      When Player 2 passes
      And Player 1 resolves the First Order Stormtrooper die on Aldhani Outpost
      Then Aldhani Outpost is in Player 2's discard pile

    Scenario: Indirect damage cannot be put on it
      Given Player 1 has Clone Trooper (LEG 38)
      And the Clone Trooper die shows 2 indirect
      And Player 2 has General Veers (AW 4), Darth Vader (AW 10) and Aldhani Outpost (RES 23)
      When Player 1 resolves the Clone Trooper die
      And Player 2 assigns 2 to General Veers
      Then General Veers has 2 damage
      But Player 2 could not have assigned 2 to Aldhani Outpost

    Scenario: Nor can damage that is neither melee nor ranged, or a shield
      Given Player 1 has Rey (AW 38) and Qui-Gon Jinn (AW 37)
      And Lightsaber (AW 59) is attached to Rey
      And the Lightsaber die shows special
      And the Qui-Gon Jinn die shows 1 shield
      And Player 2 has General Veers (AW 4) and Aldhani Outpost (RES 23)
      Then Player 1 cannot resolve the Lightsaber die on Aldhani Outpost
      And Player 1 cannot resolve the Qui-Gon Jinn die on Aldhani Outpost

    Scenario: An AT-ST cannot discard it at 5 damage
      Given Player 1 has First Order Stormtrooper (AW 2) and AT-ST (AW 5)
      And the AT-ST die shows special
      And Player 2 has General Veers (AW 4), Aldhani Outpost (RES 23) and Z-95 Headhunter (EaW 56)
      And Aldhani Outpost has 5 damage
      When Player 1 resolves the AT-ST die, choosing Aldhani Outpost
      Then Aldhani Outpost is in play

  @id:card.home-one-res65
  Rule: Home One's second power action launches a docked vehicle
    [[RES 65]] can dock and launch in the same round.

    Scenario: The Headhunter docks and becomes a support again
      Given Player 1 has Home One (RES 65) and Z-95 Headhunter (EaW 56)
      When Player 1 takes the first power action on Home One
      Then Z-95 Headhunter is an upgrade
      When Player 2 passes
      And Player 1 takes the second power action on Home One
      Then Z-95 Headhunter is a support

  @id:card.partisan-x-wing-res82
  Rule: A Partisan X-Wing with an upgrade may deal 1 damage as it activates
    Any upgrade on [[RES 82]] will do.

    Scenario: With an astromech aboard, it hits Vader
      Given Player 1 has Han Solo (AW 46) and Partisan X-Wing (RES 82)
      And Targeting Astromech (AtG 154) is attached to Partisan X-Wing
      And Player 2 has Darth Vader (AW 10)
      When Player 1 activates Partisan X-Wing
      And Player 1 uses Partisan X-Wing, choosing Darth Vader
      Then Darth Vader has 1 damage

    Scenario: An upgrade on Han is no help
      Given Player 1 has Han Solo (AW 46) and Partisan X-Wing (RES 82)
      And Jetpack (AW 66) is attached to Han Solo
      And Player 2 has Darth Vader (AW 10)
      When Player 1 activates Partisan X-Wing
      Then Darth Vader has 0 damage

  @id:card.vergence-res90
  Rule: Vergence's special rolls its upgrade's die and draws in a Blue ability
    [[RES 90]] still holds only one upgrade.

    Scenario: Force Throw rolls in and stays
      Given Player 1 has Luke Skywalker (AW 35) and Vergence (RES 90)
      And Force Throw (AW 57) is attached to Vergence
      And the Vergence die shows special
      When Player 1 resolves the Vergence die
      Then the Force Throw die is in Player 1's pool

    Scenario: Force Throw moves over from Luke
      Given Player 1 has Luke Skywalker (AW 35) and Vergence (RES 90)
      And Force Throw (AW 57) is attached to Luke Skywalker
      And the Vergence die shows special
      When Player 1 resolves the Vergence die, choosing Force Throw
      Then Force Throw is attached to Vergence
