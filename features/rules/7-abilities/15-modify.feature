Feature: Modify
  An upgrade or downgrade with Modify is a mod. The words after the keyword say what it
  attaches to, which is usually a vehicle support and not a character.

  Source: arh-1.07, Part 7, Modify

  @id:modify.eligible-host @since:arh-1.07
  Rule: A mod is played on the kind of card that its Modify line names
    The usual sides still apply: an upgrade goes on
    [[upgrades.attach-to-own-character|your own card]] and a downgrade on
    [[downgrades.attach-to-opponent|an opponent's]]. With
    [[play-card.choose-host|no eligible host]] the mod cannot be played.

    Scenario: Dorsal Turret fits your own vehicle and nothing else
      Given Player 1 has Rebel Trooper (AW 30), Outpost (AW 53) and Z-95 Headhunter (EaW 56)
      And Player 1 holds Dorsal Turret (AtG 131)
      And Player 1 has 1 resource
      And Player 2 has First Order TIE Fighter (AW 6)
      Then Player 1 cannot play Dorsal Turret on Rebel Trooper
      And Player 1 cannot play Dorsal Turret on Outpost
      And Player 1 cannot play Dorsal Turret on First Order TIE Fighter
      When Player 1 plays Dorsal Turret on Z-95 Headhunter
      And Player 1 declines Dorsal Turret
      Then Dorsal Turret is attached to Z-95 Headhunter

    Scenario: Systems Malfunction fits only an opposing vehicle
      Given Player 1 has Z-95 Headhunter (EaW 56)
      And Player 1 holds Systems Malfunction (CM 116)
      And Player 1 has 1 resource
      And Player 2 has First Order TIE Fighter (AW 6)
      Then Player 1 cannot play Systems Malfunction on Z-95 Headhunter
      When Player 1 plays Systems Malfunction on First Order TIE Fighter
      Then Systems Malfunction is attached to First Order TIE Fighter

  @id:modify.type-must-match @since:arh-1.07
  Rule: "Modify vehicle support" does not fit a vehicle upgrade
    The [[modify.eligible-host|host]] needs both the subtype and the card type. A speeder
    bike that a character rides is a vehicle, but not a support.

    Scenario: Dorsal Turret passes over the speeder bike
      Given Player 1 has Rebel Trooper (AW 30) and Z-95 Headhunter (EaW 56)
      And 74-Z Speeder Bike (LEG 64) is attached to Rebel Trooper
      And Player 1 holds Dorsal Turret (AtG 131)
      And Player 1 has 1 resource
      Then Player 1 cannot play Dorsal Turret on 74-Z Speeder Bike
      When Player 1 plays Dorsal Turret on Z-95 Headhunter
      And Player 1 declines Dorsal Turret
      Then Dorsal Turret is attached to Z-95 Headhunter

  @id:modify.not-a-play-restriction @since:arh-1.07
  Rule: Modify is not a play restriction
    An ability that ignores [[play-restrictions.only|play restrictions]] does not change
    what a mod [[modify.eligible-host|can attach to]]. [[AW 45]] takes any restricted
    weapon, but not a weapon built for a vehicle.

    Scenario: Finn can carry a Blue-only lightsaber but not a turret
      Given Player 1 has Finn (AW 45)
      And Player 1 holds Dorsal Turret (AtG 131) and Luke Skywalker's Lightsaber (AW 41)
      And Player 1 has 3 resources
      Then Player 1 cannot play Dorsal Turret on Finn
      When Player 1 plays Luke Skywalker's Lightsaber on Finn
      Then Luke Skywalker's Lightsaber is attached to Finn

  @id:modify.limit-three @since:arh-1.07
  Rule: Mods count toward the limits of three upgrades and three downgrades
    A support has the same [[upgrades.limit-three|upgrade limit]] and
    [[downgrades.limit-three|downgrade limit]] as a character. A fourth mod may be played,
    and then one is discarded. We read the two limits as separate.

    Scenario: A fourth mod upgrade pushes one out
      Given Player 1 has Z-95 Headhunter (EaW 56)
      And 2 copies of Dorsal Turret (AtG 131) and Targeting Astromech (AtG 154) are attached to Z-95 Headhunter
      And Player 1 holds Targeting Astromech (AtG 154)
      And Player 1 has 1 resource
      When Player 1 plays the second Targeting Astromech on Z-95 Headhunter
      And Player 1 chooses the first Dorsal Turret for the limit
      Then the first Dorsal Turret is in Player 1's discard pile
      And the second Targeting Astromech is attached to Z-95 Headhunter

    @house
    Scenario: A mod downgrade fits beside three mod upgrades
      Given Player 1 holds Systems Malfunction (CM 116)
      And Player 1 has 1 resource
      And Player 2 has Z-95 Headhunter (EaW 56)
      And 2 copies of Dorsal Turret (AtG 131) and Targeting Astromech (AtG 154) are attached to Z-95 Headhunter
      When Player 1 plays Systems Malfunction on Z-95 Headhunter
      Then Systems Malfunction is attached to Z-95 Headhunter
      And Player 2's discard pile is empty
