Feature: Covert Missions cards
  What some cards of this set do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.imperial-death-trooper-cm23
  Rule: Imperial Death Trooper copies another die, and has Guardian beside Director Krennic
    The power action on [[CM 23]] needs a side with both the same symbol and the same value.

    Scenario: A blank copies Krennic's resource
      Given Player 1 has Imperial Death Trooper (CM 23) and Director Krennic (SoR 3)
      And the Imperial Death Trooper die shows blank
      And the Director Krennic die shows 1 resource
      When Player 1 takes the power action on Imperial Death Trooper, choosing the Imperial Death Trooper die, then the Director Krennic die, then 1 resource
      Then the Imperial Death Trooper die shows 1 resource
      And Imperial Death Trooper has Guardian

  @id:card.imperial-pilot-cm24
  Rule: Imperial Pilot turns the die of a Red vehicle that it is piloting
    The power action on [[CM 24]] does nothing for a vehicle of another color.

    Scenario: The TIE Fighter's blank becomes a shot
      Given Player 1 has Imperial Pilot (CM 24) and First Order TIE Fighter (AW 6)
      And Imperial Pilot is piloting First Order TIE Fighter
      And the First Order TIE Fighter die shows blank
      When Player 1 takes the power action on Imperial Pilot, choosing the First Order TIE Fighter die, then 2 ranged
      Then the First Order TIE Fighter die shows 2 ranged

    Scenario: A Gray Z-95 keeps its blank
      Given Player 1 has Imperial Pilot (CM 24) and Z-95 Headhunter (EaW 56)
      And Imperial Pilot is piloting Z-95 Headhunter
      And the Z-95 Headhunter die shows blank
      When Player 1 takes the power action on Imperial Pilot
      Then the Z-95 Headhunter die shows blank

  @id:card.destroy-the-death-star-cm81
  Rule: Pilots and vehicles shoot the shields off Destroy the Death Star
    [[CM 81]] starts with 20, and other dice are [[choose-target.must-be-valid|no use]] against it.

    Scenario: Poe can hit it and Leia cannot
      Given Player 1 has Poe Dameron (AW 29), Leia Organa (AW 28) and Destroy the Death Star (CM 81)
      And Destroy the Death Star has 20 shields
      And the Poe Dameron die shows 2 ranged
      And the Leia Organa die shows 2 ranged
      Then Player 1 cannot resolve the Leia Organa die on Destroy the Death Star
      When Player 1 resolves the Poe Dameron die on Destroy the Death Star
      Then Destroy the Death Star has 18 shields

    Scenario: Setup raises the shields
      Given Player 1 has Poe Dameron (AW 29) and Destroy the Death Star (CM 81)
      When the game is set up
      And the Poe Dameron die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Destroy the Death Star has 20 shields

    Scenario: One shield left stops the attack run
      Given Player 1 has Poe Dameron (AW 29), Z-95 Headhunter (EaW 56) and Destroy the Death Star (CM 81)
      And Destroy the Death Star has 1 shield
      And the Poe Dameron die shows 2 ranged
      And the Z-95 Headhunter die shows 1 ranged
      And Player 1 has 1 resource
      When Player 1 takes the action on Destroy the Death Star
      Then the Poe Dameron die shows 2 ranged
      And Player 1 has 1 resource

  @id:card.ghost-cm83
  Rule: Ghost activates a Spectre as it enters play, and shields its pilots
    [[CM 83]] has Ambush as well, so the Spectre's dice can be resolved straight away. The
    shields follow any resolution of its die, even as a modifier.

    Scenario: Chopper comes aboard
      Given Player 1 has Chopper (SoH 94)
      And Player 1 holds Ghost (CM 83)
      And Player 1 has 3 resources
      When Player 1 plays Ghost
      And Player 1 uses Ghost
      Then Chopper is exhausted
      And Player 1 has 1 extra action

    Scenario: Its +3 joins the pilot's shot and shields him
      Given Player 1 has Rebel Pilot (HS 52) and Ghost (CM 83)
      And Rebel Pilot is piloting Ghost
      And the Rebel Pilot die shows 1 ranged
      And the Ghost die shows +3 ranged
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Rebel Pilot die with the Ghost die on Darth Vader
      And Player 1 uses Ghost
      Then Rebel Pilot has 1 shield

  @id:card.shien-mastery-cm114
  Rule: Shien Mastery rolls in at once, and its special hits and parries
    [[CM 114]] deals 2 damage, and may remove a die that shows damage.

    Scenario: It rolls a special on the turn that it is played
      Given Player 1 has Luke Skywalker (AW 35)
      And Player 1 holds Shien Mastery (CM 114)
      And Player 1 has 4 resources
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Shien Mastery on Luke Skywalker
      And Player 1 uses Shien Mastery
      And the Shien Mastery die rolls special
      And Player 2 passes
      And Player 1 resolves the Shien Mastery die, choosing Darth Vader, then the Darth Vader die
      Then Darth Vader has 2 damage
      And the Darth Vader die is on its card

  @id:card.systems-malfunction-cm116
  Rule: The special on Systems Malfunction discards its vehicle
    [[CM 116]] goes with it, to its own player's discard pile.

    Scenario: The Z-95 breaks down
      Given Player 2 has Leia Organa (AW 28) and Z-95 Headhunter (EaW 56)
      And Systems Malfunction (CM 116) is attached to Z-95 Headhunter
      And the Systems Malfunction die shows special
      When Player 1 resolves the Systems Malfunction die
      Then Z-95 Headhunter is in Player 2's discard pile
      And Systems Malfunction is in Player 1's discard pile

  @id:card.tactical-delay-cm125
  Rule: Tactical Delay counts down from 2
    [[CM 125]] loses one resource each round, and does nothing until the last has gone.

    Scenario: One round later it is still waiting
      Given Player 1 holds Tactical Delay (CM 125)
      And Player 1 has 1 resource
      When Player 1 plays Tactical Delay
      And Player 2 passes
      And Player 1 passes
      Then Tactical Delay has 1 resource
      And Player 1 has 0 extra actions

  @id:card.death-star-plans-cm126
  Rule: Death Star Plans works on your Death Star plot once a round
    [[CM 126]] exhausts to put a resource on the plot or to take two shields off it.

    Scenario: Two shields come off
      Given Player 1 has Leia Organa (AW 28) and Destroy the Death Star (CM 81)
      And Destroy the Death Star has 20 shields
      And Death Star Plans (CM 126) is attached to Leia Organa
      When Player 1 takes the action on Death Star Plans, choosing Destroy the Death Star, then the second option (shields)
      Then Destroy the Death Star has 18 shields

    Scenario: A resource goes on
      Given Player 1 has Leia Organa (AW 28) and Destroy the Death Star (CM 81)
      And Death Star Plans (CM 126) is attached to Leia Organa
      When Player 1 takes the action on Death Star Plans, choosing Destroy the Death Star, then the first option (resource)
      Then Destroy the Death Star has 1 resource

  @id:card.coaxium-heist-cm139
  Rule: Coaxium Heist trades four different symbols for 10 resources
    [[CM 139]] pays only if no opponent controls a Pyke Sentinel. You must bring one to the
    game, and it joins an opposing team after setup.

    Scenario: The heist comes off
      Given Player 1 has elite Han Solo (AW 46), elite Finn (AW 45) and Coaxium Heist (CM 139)
      And the first Han Solo die shows 2 ranged
      And the second Han Solo die shows 2 disrupt
      And the first Finn die shows 1 shield
      And the second Finn die shows blank
      When Player 1 takes the action on Coaxium Heist
      Then Player 1 has 10 resources
      And Player 1's pool is empty
      And Coaxium Heist is set aside

    Scenario: An opposing Sentinel foils it
      Given Player 1 has elite Han Solo (AW 46), elite Finn (AW 45) and Coaxium Heist (CM 139)
      And the first Han Solo die shows 2 ranged
      And the second Han Solo die shows 2 disrupt
      And the first Finn die shows 1 shield
      And the second Finn die shows blank
      And Player 2 has Jango Fett (AW 21) and Pyke Sentinel (CM 40)
      When Player 1 takes the action on Coaxium Heist
      Then Player 1 has 0 resources
      And Coaxium Heist is in play

    Scenario: A team that brings no Sentinel is illegal
      Given Player 1 has Han Solo (AW 46) and Coaxium Heist (CM 139)
      Then Player 1's team is illegal because of restriction
