Feature: Piloting
  A character with Piloting brings a vehicle along when it activates, which saves an
  action. It is then "piloting" that vehicle, a link that does nothing by itself but that
  many cards reward.

  Source: arh-1.07, Part 7, Piloting

  @id:piloting.activate-vehicle @since:arh-1.07
  Rule: After a Piloting character activates, you may activate one of your vehicles
    The character is then piloting it. You
    [[choose-target.must-be-valid|choose a vehicle that you control]] after seeing the
    character's roll. Activating the vehicle by itself later does not make anyone its
    pilot.

    Scenario: One action rolls the pilot and the ship
      Given Player 1 has Rebel Pilot (HS 52) and Z-95 Headhunter (EaW 56)
      And Player 2 has First Order TIE Fighter (AW 6)
      When Player 1 activates Rebel Pilot
      And Player 1 uses Piloting on Rebel Pilot, choosing Z-95 Headhunter
      Then Rebel Pilot is piloting Z-95 Headhunter
      And Player 1's pool has 2 dice
      But Player 1 could not have used Piloting on Rebel Pilot, choosing First Order TIE Fighter

    Scenario: A ship that takes off alone has no pilot
      Given Player 1 has Rebel Pilot (HS 52) and Z-95 Headhunter (EaW 56)
      When Player 1 activates Rebel Pilot
      And Player 1 declines Piloting on Rebel Pilot
      And Player 2 passes
      And Player 1 activates Z-95 Headhunter
      Then Z-95 Headhunter is exhausted
      And Rebel Pilot is piloting nothing

  @id:piloting.exhausted-vehicle @since:arh-1.07
  Rule: An exhausted vehicle can be piloted
    It [[activate.not-exhausted|does not activate again]], so no die is rolled, but the
    character still becomes its pilot.

    Scenario: The pilot boards without rolling the ship's die
      Given Player 1 has Rebel Pilot (HS 52) and Z-95 Headhunter (EaW 56)
      And Z-95 Headhunter is exhausted
      When Player 1 activates Rebel Pilot
      And Player 1 uses Piloting on Rebel Pilot
      Then Rebel Pilot is piloting Z-95 Headhunter
      And the Z-95 Headhunter die is on its card

  @id:piloting.several-pilots @since:arh-1.07
  Rule: Several characters can pilot one vehicle
    A second pilot joins the first and does not push it out. An ability that rewards each
    pilot rewards them all.

    Scenario: Ghost shields both its pilots
      Given Player 1 has 2 copies of Rebel Pilot (HS 52) and Ghost (CM 83)
      And Ghost is exhausted
      And the Ghost die shows 1 resource
      And the first Rebel Pilot is piloting Ghost
      When Player 1 activates the second Rebel Pilot
      And Player 1 uses Piloting on the second Rebel Pilot
      And Player 2 passes
      And Player 1 resolves the Ghost die
      And Player 1 uses Ghost
      Then the first Rebel Pilot has 1 shield
      And the second Rebel Pilot has 1 shield

  @id:piloting.one-vehicle @since:arh-1.07
  Rule: A character pilots one vehicle at a time
    If it is readied and takes a second vehicle, it leaves the first. The first vehicle's
    die stays in the pool.

    Scenario: A readied pilot changes ships, and the first loses Iden Versio's bonus
      Given Player 1 has Iden Versio (UH 18), Imperial Pilot (CM 24), Z-95 Headhunter (EaW 56) and First Order TIE Fighter (AW 6)
      And the Iden Versio die shows blank
      And Imperial Pilot is piloting Z-95 Headhunter
      And the Z-95 Headhunter die shows 1 ranged
      Then the Z-95 Headhunter die has a value of 2
      When Player 1 activates Imperial Pilot
      And Player 1 uses Piloting on Imperial Pilot, choosing First Order TIE Fighter
      Then Imperial Pilot is piloting First Order TIE Fighter
      And the Z-95 Headhunter die has a value of 1

  @id:piloting.ends-with-round @since:arh-1.07
  Rule: Piloting ends with the round
    Resolving the vehicle's die does not end it. In the next round the character pilots
    nothing until it activates and takes a vehicle again.

    Scenario: The link survives the die but not the round
      Given Player 1 has Rebel Pilot (HS 52) and Z-95 Headhunter (EaW 56)
      And Rebel Pilot is piloting Z-95 Headhunter
      And the Z-95 Headhunter die shows 1 resource
      When Player 1 resolves the Z-95 Headhunter die
      Then Rebel Pilot is piloting Z-95 Headhunter
      When Player 2 passes
      And Player 1 passes
      Then Rebel Pilot is piloting nothing

  @id:piloting.vehicle-leaves @since:arh-1.07
  Rule: A character stops piloting when the vehicle leaves play
    The pilot is unharmed and keeps its dice. It does not move across to another vehicle.

    Scenario: AT-ST shoots the ship out from under its pilot
      Given Player 1 has AT-ST (AW 5)
      And the AT-ST die shows special
      And Player 2 has Rebel Pilot (HS 52), Z-95 Headhunter (EaW 56) and Black One (AW 32)
      And Rebel Pilot is piloting Z-95 Headhunter
      When Player 1 resolves the AT-ST die, choosing Z-95 Headhunter
      Then Rebel Pilot is piloting nothing
      And Rebel Pilot has 0 damage

  @id:piloting.pilots-leave @since:arh-1.07
  Rule: A vehicle is unpiloted once all its pilots have left play
    The vehicle stays in play and its die stays in the pool. Only the benefits of having a
    pilot are lost, and one surviving pilot is enough to keep them.

    Scenario: Imperial Pilot falls, and the ship flies on without Iden Versio's bonus
      Given Player 1 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      And Player 2 has Iden Versio (UH 18), Imperial Pilot (CM 24) and First Order TIE Fighter (AW 6)
      And the Iden Versio die shows blank
      And Imperial Pilot has 5 damage
      And Imperial Pilot is piloting First Order TIE Fighter
      And the First Order TIE Fighter die shows 1 disrupt
      Then the First Order TIE Fighter die has a value of 2
      When Player 1 resolves the Rebel Trooper die on Imperial Pilot
      Then the First Order TIE Fighter die has a value of 1

    Scenario: One of two pilots falls and the other stays aboard
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has 2 copies of Rebel Pilot (HS 52) and Z-95 Headhunter (EaW 56)
      And the first Rebel Pilot has 6 damage
      And the first Rebel Pilot is piloting Z-95 Headhunter
      And the second Rebel Pilot is piloting Z-95 Headhunter
      When Player 1 resolves the First Order Stormtrooper die on the first Rebel Pilot
      Then the first Rebel Pilot is piloting nothing
      And the second Rebel Pilot is piloting Z-95 Headhunter
