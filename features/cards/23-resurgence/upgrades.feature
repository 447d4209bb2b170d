Feature: Resurgence upgrades
  What the upgrades of Resurgence do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.nemiks-manifesto-res84
  Rule: Nemik's Manifesto makes its character a partisan with room for a fourth upgrade
    [[RES 84]] in effect takes up no [[upgrades.limit-three|upgrade slot]].

    Scenario: Han keeps three upgrades beside it
      Given Player 1 has Han Solo (AW 46)
      And Nemik's Manifesto (RES 84), Survival Gear (AW 34) and Hunting Rifle (LEG 73) are attached to Han Solo
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      And Player 1 has 1 resource
      When Player 1 plays DH-17 Blaster Pistol on Han Solo
      Then Han Solo is a partisan
      And Player 1's discard pile is empty

  @id:card.cluster-missiles-res115
  Rule: Cluster Missiles trade a die of their vehicle for 1 damage to each opposing character
    [[RES 115]] [[modify.eligible-host|goes on a vehicle support]]. The die
    [[choose-target.must-be-valid|must be]] the vehicle's own or that of an upgrade on it, whatever
    it shows. The action does not exhaust the card.

    Scenario: They go on a vehicle and not on a character
      Given Player 1 has Leia Organa (AW 28) and Z-95 Headhunter (EaW 56)
      And Player 1 holds Cluster Missiles (RES 115)
      And Player 1 has 1 resource
      Then Player 1 cannot play Cluster Missiles on Leia Organa
      When Player 1 plays Cluster Missiles on Z-95 Headhunter
      Then Cluster Missiles is attached to Z-95 Headhunter

    Scenario: The turret's blank and the vehicle's each hit the whole team
      Given Player 1 has Leia Organa (AW 28) and Z-95 Headhunter (EaW 56)
      And Cluster Missiles (RES 115) and Dorsal Turret (AtG 131) are attached to Z-95 Headhunter
      And the Z-95 Headhunter die shows blank
      And the Dorsal Turret die shows blank
      And the Leia Organa die shows blank
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      When Player 1 takes the action on Cluster Missiles, choosing the Dorsal Turret die
      Then Darth Vader has 1 damage
      And Nightsister has 1 damage
      And Leia Organa has 0 damage
      But Player 1 could not have chosen the Leia Organa die for Cluster Missiles
      When Player 2 passes
      And Player 1 takes the action on Cluster Missiles
      Then Darth Vader has 2 damage
      And the Z-95 Headhunter die is on its card

    Scenario: Another vehicle's die fires nothing
      Given Player 1 has Leia Organa (AW 28), Z-95 Headhunter (EaW 56) and Black One (AW 32)
      And Cluster Missiles (RES 115) is attached to Z-95 Headhunter
      And the Black One die shows blank
      And Player 2 has Darth Vader (AW 10)
      When Player 1 takes the action on Cluster Missiles
      Then Darth Vader has 0 damage
      And the Black One die is in Player 1's pool
