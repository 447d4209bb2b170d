Feature: Resurgence cards
  What some cards of this set do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.crosshair-res14
  Rule: Crosshair has one chance a round to pick the discards
    If you decline it, [[RES 14]] discards at random for the rest of the round. The ability is
    his and not [[inherent.which-abilities|inherent to his die]].

    Scenario: Declined once, he is not asked again
      Given Player 1 has elite Crosshair (RES 14)
      And the first Crosshair die shows 1 discard
      And the second Crosshair die shows 1 discard
      And Player 2 holds Dodge (AW 155), Block (AW 153) and Jetpack (AW 66)
      When Player 1 resolves the first Crosshair die
      And Player 1 declines Crosshair
      And Dodge is picked at random
      And Player 1 also resolves the second Crosshair die
      And Block is picked at random
      Then Player 2 holds only Jetpack
      And Player 1 was not shown Jetpack

    Scenario: Accepted, it shows him the whole hand
      Given Player 1 has Crosshair (RES 14)
      And the Crosshair die shows 1 discard
      And Player 2 holds Dodge (AW 155) and Jetpack (AW 66)
      When Player 1 resolves the Crosshair die
      And Player 1 uses Crosshair, choosing Dodge
      Then Player 1 was shown Jetpack

    Scenario: On Chain Of Command his die discards at random
      Given Player 1 has Crosshair (RES 14) and First Order Stormtrooper (AW 2)
      And Chain Of Command (DoP 97) is attached to Crosshair
      And Crosshair has 10 damage
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 2 holds Dodge (AW 155) and Jetpack (AW 66)
      When Player 2 resolves the Han Solo die on Crosshair
      And Player 1 uses Redeploy on Chain Of Command
      And Player 1 activates First Order Stormtrooper
      And the Crosshair die rolls 1 discard
      And Player 2 passes
      And Player 1 resolves the Crosshair die
      And Dodge is picked at random
      Then Player 2 holds only Jetpack
      And Player 1 was not shown Jetpack

  @id:card.palpatine-res18
  Rule: Palpatine is Blue as well as Red after setup
    [[RES 18]] does not count as Blue for building the deck.

    Scenario: Setup adds the second color
      Given Player 1 has Palpatine (RES 18)
      Then Palpatine is not Blue
      When the game is set up
      And the Palpatine die rolls 2 indirect
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Palpatine is Red and Blue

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

  @id:card.enfys-nest-res72
  Rule: Enfys Nest answers a lost die and preys on characters with no die in a pool
    The special on [[RES 72]] deals 2 unblockable damage, or 3 to a character with no
    character die in any pool. Upgrade dice do not count.

    Scenario: Vader takes 2 and the idle trooper 3
      Given Player 1 has elite Enfys Nest (RES 72)
      And the first Enfys Nest die shows special
      And the second Enfys Nest die shows special
      And Player 2 has Darth Vader (AW 10) and First Order Stormtrooper (AW 2)
      And the Darth Vader die shows blank
      And Darth Vader has 1 shield
      When Player 1 resolves the first Enfys Nest die on Darth Vader
      And Player 1 also resolves the second Enfys Nest die on First Order Stormtrooper
      Then Darth Vader has 2 damage and 1 shield
      And First Order Stormtrooper has 3 damage

    Scenario: A die of hers lost to Dodge costs the opponent one
      Given Player 1 has Enfys Nest (RES 72)
      And the Enfys Nest die shows 2 ranged
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 2 resources
      When Player 2 plays Dodge
      And Player 1 uses Enfys Nest
      Then the Darth Vader die is on its card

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
