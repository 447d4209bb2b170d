Feature: Empire at War cards
  What some cards of this set do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.magnaguard-eaw3
  Rule: MagnaGuard postpones only a defeat by damage
    An effect that defeats [[EaW 3]] outright works at once, even while it is holding on.

    Scenario: Mace Windu finishes a MagnaGuard that damage could not
      Given Player 1 has elite Mace Windu (EaW 34)
      And the first Mace Windu die shows 2 melee
      And the second Mace Windu die shows blank
      And Player 2 has MagnaGuard (EaW 3) and Death Trooper (SoR 1)
      And MagnaGuard has 6 damage
      When Player 1 resolves the first Mace Windu die on MagnaGuard
      Then MagnaGuard is in play
      When Player 2 passes
      And Player 1 takes the action on Mace Windu, choosing MagnaGuard
      Then MagnaGuard is defeated

  @id:card.servant-of-the-dark-side-eaw9
  Rule: Servant of the Dark Side inherits an upgrade from a Blue character
    Just before another Blue character of yours is defeated, [[EaW 9]] may take one of its upgrades.

    Scenario: The Nightsister's Force Choke passes to the Servant
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      And Player 2 has Nightsister (AW 12) and Servant of the Dark Side (EaW 9)
      And Force Choke (AW 13) is attached to Nightsister
      And Nightsister has 5 damage
      When Player 1 resolves the Padawan die on Nightsister
      And Player 2 uses Servant of the Dark Side, choosing Force Choke
      Then Force Choke is attached to Servant of the Dark Side

  @id:card.id9-seeker-droid-eaw13
  Rule: An ID9 Seeker Droid die counts itself for whoever resolves it
    An opponent resolves the [[EaW 13]] die [[resolve-dice.opponents-die|as if it were in their pool]],
    so X is 1 plus the seeker dice that they have there.

    Scenario: Double-Cross gets 1 damage out of one of two seekers
      Given Player 1 has Hired Gun (AW 47)
      And the Hired Gun die shows blank
      And Player 1 holds Double-Cross (EaW 110)
      And Player 1 has 2 resources
      And Player 2 has Nightsister (AW 12)
      And 2 copies of ID9 Seeker Droid (EaW 13) are attached to Nightsister
      And the first ID9 Seeker Droid die shows X melee
      And the second ID9 Seeker Droid die shows blank
      When Player 1 plays Double-Cross, choosing the Hired Gun die, then the first ID9 Seeker Droid die
      And Player 1 chooses Nightsister for the first ID9 Seeker Droid die
      Then Nightsister has 1 damage

  @id:card.grand-inquisitors-lightsaber-eaw15
  Rule: Grand Inquisitor's Lightsaber goes on a Blue character
    [[EaW 15]] [[play-restrictions.color-character|cannot be played]] on any other.

    Scenario: Vader can wield it and the trooper cannot
      Given Player 1 has Darth Vader (AW 10) and Death Trooper (SoR 1)
      And Player 1 holds Grand Inquisitor's Lightsaber (EaW 15)
      And Player 1 has 4 resources
      Then Player 1 cannot play Grand Inquisitor's Lightsaber on Death Trooper
      When Player 1 plays Grand Inquisitor's Lightsaber on Darth Vader
      Then Grand Inquisitor's Lightsaber is attached to Darth Vader

  @id:card.ahsoka-tano-eaw31
  Rule: Ahsoka Tano readies herself once a round
    Only the first activation of [[EaW 31]] in a round offers it, for 1 resource for each
    die just rolled.

    Scenario: The second activation leaves her exhausted
      Given Player 1 has Ahsoka Tano (EaW 31)
      And Player 1 has 3 resources
      When Player 1 activates Ahsoka Tano
      And Player 1 uses Ahsoka Tano
      And Player 2 passes
      And Player 1 activates Ahsoka Tano
      Then Ahsoka Tano is exhausted
      And Player 1 has 2 resources

  @id:card.sabine-wren-eaw40
  Rule: Sabine Wren replays a Thermal weapon for 1 less
    [[EaW 40]] plays the weapon [[before-abilities.interrupt|before she activates]], so its die
    rolls with hers.

    Scenario: A Thermal Detonator comes back for 2
      Given Player 1 has Sabine Wren (EaW 40)
      And Thermal Detonator (AW 67) is in Player 1's discard pile
      And Player 1 has 2 resources
      When Player 1 activates Sabine Wren
      And Player 1 uses Sabine Wren, choosing Thermal Detonator, then Sabine Wren
      And the Thermal Detonator die rolls special
      Then the Thermal Detonator die shows special
      And Player 1 has 0 resources

  @id:card.chopper-eaw42
  Rule: Chopper removes a die of value 2 or less
    A higher value is [[choose-target.must-be-valid|no target]] for the special of [[EaW 42]].

    Scenario: A 2 is removed and a 3 cannot be
      Given Player 1 has Chopper (EaW 42)
      And the Chopper die shows special
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 2 ranged
      When Player 1 resolves the Chopper die, choosing the Nightsister die
      Then the Nightsister die is on its card
      But Player 1 could not have chosen the Darth Vader die for Chopper

  @id:card.battle-of-wills-eaw128
  Rule: Battle of Wills removes no dice unless every player activates
    If a player has no ready character, the others still activate, but the
    [[then.needs-full-resolution|"then"]] on [[EaW 128]] is not reached.

    Scenario: Against an exhausted team, a roll of 0 is kept
      Given Player 1 has Darth Vader (SoR 10)
      And Player 1 holds Battle of Wills (EaW 128)
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47)
      And Hired Gun is exhausted
      When Player 1 plays Battle of Wills
      And the Darth Vader die rolls special
      Then the Darth Vader die shows special

    Scenario: Against a ready one, it is lost
      Given Player 1 has Darth Vader (SoR 10)
      And Player 1 holds Battle of Wills (EaW 128)
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47)
      When Player 1 plays Battle of Wills
      And the Darth Vader die rolls special
      And the Hired Gun die rolls 1 resource
      Then the Darth Vader die is on its card
      And the Hired Gun die shows 1 resource

  @id:card.disable-eaw137
  Rule: Disable exhausts a support
    [[EaW 137]] can pick either player's.

    Scenario: An opposing vehicle is grounded
      Given Player 1 holds Disable (EaW 137)
      And Player 2 has Z-95 Headhunter (EaW 56)
      When Player 1 plays Disable, choosing Z-95 Headhunter
      Then Z-95 Headhunter is exhausted

  @id:card.port-district-eaw159
  Rule: Port District helps only its controller
    An opponent's cards get no Ambush from [[EaW 159]], whatever they cost.

    Scenario: The same event earns an extra action for one player only
      Given the battlefield is Port District (EaW 159)
      And Player 1 holds Mobilize (TPG 14)
      And Player 2 holds Mobilize (TPG 14)
      And Player 1 has 3 resources
      And Player 2 has 3 resources
      When Player 2 plays Mobilize
      Then Player 2 has 0 extra actions
      When Player 1 plays Mobilize
      Then Player 1 has 1 extra action
