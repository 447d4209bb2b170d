Feature: Spirit of Rebellion errata
  Seven cards of this set no longer do what is printed on them. Five were corrected by
  ffg-1.7; Aftermath and Long Con changed only in arh-1.07.

  Source: arh-1.07, Errata, Spirit of Rebellion

  @id:errata.aftermath
  Rule: Aftermath exhausts to gain its resource
    After any character is defeated, you may exhaust [[SoR 123]] for 1 resource, so it
    [[exhausted.not-twice|pays once]] until it readies.

    Rule until ffg-1.7: Aftermath gains a resource for every defeat
    [[SoR 123]] has no erratum yet. As printed, it pays 1 resource after any character is
    defeated. It does not exhaust, and cannot be declined.

    Source: arh-1.07, Errata, Aftermath

    @since:arh-1.07
    Scenario: Two defeats in a round pay once
      Given Player 1 has elite Luke Skywalker (AW 35) and Aftermath (SoR 123)
      And the first Luke Skywalker die shows 2 melee
      And the second Luke Skywalker die shows 2 melee
      And Player 2 has First Order Stormtrooper (AW 2), Death Trooper (SoR 1) and Hired Gun (AW 47)
      And First Order Stormtrooper has 5 damage
      And Death Trooper has 8 damage
      When Player 1 resolves the first Luke Skywalker die on First Order Stormtrooper
      And Player 1 uses Aftermath
      And Player 1 also resolves the second Luke Skywalker die on Death Trooper
      Then Player 1 has 1 resource
      And Aftermath is exhausted

    @until:ffg-1.7
    Scenario: Before the erratum, two defeats paid twice
      Given Player 1 has elite Luke Skywalker (AW 35) and Aftermath (SoR 123)
      And the first Luke Skywalker die shows 2 melee
      And the second Luke Skywalker die shows 2 melee
      And Player 2 has First Order Stormtrooper (AW 2), Death Trooper (SoR 1) and Hired Gun (AW 47)
      And First Order Stormtrooper has 5 damage
      And Death Trooper has 8 damage
      When Player 1 resolves the first Luke Skywalker die on First Order Stormtrooper
      And Player 1 also resolves the second Luke Skywalker die on Death Trooper
      Then Player 1 has 2 resources
      And Aftermath is ready

    @since:arh-1.07
    Scenario: An exhausted Aftermath pays nothing
      Given Player 1 has Luke Skywalker (AW 35) and Aftermath (SoR 123)
      And Aftermath is exhausted
      And the Luke Skywalker die shows 2 melee
      And Player 2 has First Order Stormtrooper (AW 2) and Hired Gun (AW 47)
      And First Order Stormtrooper has 5 damage
      When Player 1 resolves the Luke Skywalker die on First Order Stormtrooper
      Then First Order Stormtrooper is defeated
      And Player 1 has 0 resources

    @since:arh-1.07
    Scenario: Declining leaves it ready
      Given Player 1 has Luke Skywalker (AW 35) and Aftermath (SoR 123)
      And the Luke Skywalker die shows 2 melee
      And Player 2 has First Order Stormtrooper (AW 2) and Hired Gun (AW 47)
      And First Order Stormtrooper has 5 damage
      When Player 1 resolves the Luke Skywalker die on First Order Stormtrooper
      And Player 1 declines Aftermath
      Then Player 1 has 0 resources
      And Aftermath is ready

  @id:errata.ammo-belt
  Rule: Ammo Belt saves weapons only
    When a card effect would discard a weapon from its character, [[SoR 141]] may be discarded
    [[replacement.original-never-happens|in the weapon's place]]. As printed it could stand in
    for any other upgrade there, equipment and abilities included. A special is no card effect,
    so the belt does not save a weapon that its own special discards.

    Source: arh-1.07, Errata, Ammo Belt; ffg-1.7, Errata, Ammo Belt; arh-1.07, Card clarifications, Maul

    Scenario: The belt goes in place of a blaster
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 1 holds Disarm (AW 158)
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47)
      And Ammo Belt (SoR 141) and DH-17 Blaster Pistol (AW 54) are attached to Hired Gun
      When Player 1 plays Disarm, choosing the First Order Stormtrooper die, then DH-17 Blaster Pistol
      And Player 2 uses Ammo Belt
      Then DH-17 Blaster Pistol is attached to Hired Gun
      And Ammo Belt is in Player 2's discard pile

    Scenario: Equipment gets no protection
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 1 holds Disarm (AW 158)
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47)
      And Ammo Belt (SoR 141) and Survival Gear (AW 34) are attached to Hired Gun
      When Player 1 plays Disarm, choosing the First Order Stormtrooper die, then Survival Gear
      Then Survival Gear is in Player 2's discard pile
      And Ammo Belt is attached to Hired Gun

    Scenario: As printed, the belt saved equipment too
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 1 holds Disarm (AW 158)
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47)
      And Ammo Belt (SoR 141) and Survival Gear (AW 34) are attached to Hired Gun
      And Ammo Belt is played as printed
      When Player 1 plays Disarm, choosing the First Order Stormtrooper die, then Survival Gear
      And Player 2 uses Ammo Belt
      Then Survival Gear is attached to Hired Gun
      And Ammo Belt is in Player 2's discard pile

    Scenario: Grenades discarded by their own special are not saved
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Ammo Belt (SoR 141) and Infantry Grenades (AW 17) are attached to First Order Stormtrooper
      And the Infantry Grenades die shows special
      When Player 1 resolves the Infantry Grenades die
      Then Infantry Grenades is in Player 1's discard pile
      And Ammo Belt is attached to First Order Stormtrooper

  @id:errata.fast-hands
  Rule: Fast Hands is played only on a Yellow character
    [[SoR 150]] now has a [[play-restrictions.color-character|color restriction]]; as printed
    it went on anyone. Its ability is unchanged: activate the character, and you may resolve
    one die belonging to it or to its upgrades.

    Source: arh-1.07, Errata, Fast Hands; ffg-1.7, Errata, Fast Hands

    Scenario: A Red character is refused and a Yellow one is quick on the draw
      Given Player 1 has First Order Stormtrooper (AW 2) and Hired Gun (AW 47)
      And Player 1 holds Fast Hands (SoR 150)
      Then Player 1 cannot play Fast Hands on First Order Stormtrooper
      When Player 1 plays Fast Hands on Player 1's Hired Gun
      And Player 2 passes
      And Player 1 activates Hired Gun
      And Player 1's Hired Gun die rolls 1 resource
      And Player 1 uses Fast Hands
      Then Player 1 has 1 resource

    Scenario: As printed, a Red character could take it
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Fast Hands (SoR 150)
      And Fast Hands is played as printed
      When Player 1 plays Fast Hands on First Order Stormtrooper
      Then Fast Hands is attached to First Order Stormtrooper

  @id:errata.imperial-inspection
  Rule: Imperial Inspection is set aside when used
    When a die of yours [[rolling.includes-rerolls|rolls]] disrupt, you may set [[SoR 70]] aside
    to return an upgrade of [[choose-target.must-be-valid|cost 2 or less]] to its owner's hand.
    As printed it only exhausted, and so could be used every round.

    Source: arh-1.07, Errata, Imperial Inspection; ffg-1.7, Errata, Imperial Inspection

    Scenario: One inspection, and the support is gone
      Given Player 1 has Death Trooper (SoR 1) and Imperial Inspection (SoR 70)
      And Player 2 has Hired Gun (AW 47)
      And Survival Gear (AW 34) and Lightsaber (AW 59) are attached to Hired Gun
      When Player 1 activates Death Trooper
      And the Death Trooper die rolls 1 disrupt
      And Player 1 uses Imperial Inspection, choosing Survival Gear
      Then Survival Gear is in Player 2's hand
      And Imperial Inspection is set aside
      But Player 1 could not have chosen Lightsaber for Imperial Inspection

    Scenario: As printed, the support stayed in play
      Given Player 1 has Death Trooper (SoR 1) and Imperial Inspection (SoR 70)
      And Imperial Inspection is played as printed
      And Player 2 has Hired Gun (AW 47)
      And Survival Gear (AW 34) is attached to Hired Gun
      When Player 1 activates Death Trooper
      And the Death Trooper die rolls 1 disrupt
      And Player 1 uses Imperial Inspection, choosing Survival Gear
      Then Survival Gear is in Player 2's hand
      And Imperial Inspection is in play
      And Imperial Inspection is exhausted

  @id:errata.long-con
  Rule: Long Con pays 1 resource for each copy already discarded
    [[SoR 113]] counts the other [[copy.same-title|copies]] in your discard pile, so the first
    pays nothing and the second pays 1.

    Rule until ffg-1.7: Long Con pays 3 resources if a copy is already discarded
    [[SoR 113]] has no erratum yet. As printed, another [[copy.same-title|copy]] in your discard
    pile makes it pay a flat 3, so the first pays nothing and the second pays 3.

    Source: arh-1.07, Errata, Long Con

    @since:arh-1.07
    Scenario: The first copy pays nothing and the second pays 1
      Given Player 1 holds 2 copies of Long Con (SoR 113)
      When Player 1 plays the first Long Con
      Then Player 1 has 0 resources
      When Player 2 activates Hired Gun
      And Player 1 plays the second Long Con
      Then Player 1 has 1 resource

    @until:ffg-1.7
    Scenario: Before the erratum, the second copy paid 3
      Given Player 1 holds 2 copies of Long Con (SoR 113)
      When Player 1 plays the first Long Con
      Then Player 1 has 0 resources
      When Player 2 activates Hired Gun
      And Player 1 plays the second Long Con
      Then Player 1 has 3 resources

  @id:errata.outer-rim-smuggler
  Rule: Outer Rim Smuggler pays once a round
    [[SoR 46]] gains you 1 resource for playing the last card in your hand, but only the first
    time in a [[rounds.two-phases|round]]. As printed it paid each time that you emptied your
    hand that way.

    Source: arh-1.07, Errata, Outer Rim Smuggler; ffg-1.7, Errata, Outer Rim Smuggler

    Scenario: Emptying the hand a second time pays nothing
      Given Player 1 has Outer Rim Smuggler (SoR 46)
      And Player 1 holds Don't Get Cocky (AW 127)
      And Player 1's deck is Hunker Down (AW 164)
      When Player 1 plays Don't Get Cocky
      Then Player 1 has 1 resource
      When Player 2 passes
      And Player 1 plays Hunker Down on Outer Rim Smuggler
      Then Player 1's hand is empty
      And Player 1 has 1 resource

    Scenario: As printed, it paid both times
      Given Player 1 has Outer Rim Smuggler (SoR 46)
      And Outer Rim Smuggler is played as printed
      And Player 1 holds Don't Get Cocky (AW 127)
      And Player 1's deck is Hunker Down (AW 164)
      When Player 1 plays Don't Get Cocky
      And Player 2 passes
      And Player 1 plays Hunker Down on Outer Rim Smuggler
      Then Player 1 has 2 resources

    Scenario: The Smuggler pays again in the next round
      Given Player 1 has Outer Rim Smuggler (SoR 46)
      And Player 1 holds Survival Gear (AW 34)
      And Player 1 has 2 resources
      And Player 1's deck is Hunker Down (AW 164)
      When Player 1 plays Survival Gear on Outer Rim Smuggler
      And Player 2 passes
      And Player 1 passes
      Then Player 1 has 3 resources
      When Player 1 plays Hunker Down on Outer Rim Smuggler
      Then Player 1 has 4 resources

  @id:errata.vibroknife
  Rule: Vibroknife makes only its own die, and dice combined with it, unblockable
    That damage [[unblockable.ignores-shields|goes past shields]], whether [[SoR 57]] modifies
    another die or [[unblockable.covers-modifiers|is modified]]. Your other melee dice get
    nothing, even in the same action. It keeps Ambush. As printed, all your melee damage was
    unblockable for as long as the die sat in your pool.

    Source: arh-1.07, Errata, Vibroknife; ffg-1.7, Errata, Vibroknife

    Scenario: Shields block another die, but not the knife
      Given Player 1 has Luke Skywalker (AW 35)
      And Vibroknife (SoR 57) is attached to Luke Skywalker
      And the Luke Skywalker die shows 2 melee
      And the Vibroknife die shows 1 melee
      And Player 2 has Death Trooper (SoR 1)
      And Death Trooper has 3 shields
      When Player 1 resolves the Luke Skywalker die on Death Trooper
      And Player 1 also resolves the Vibroknife die on Death Trooper
      Then Death Trooper has 1 damage and 1 shield

    Scenario: A die that the knife modifies is unblockable
      Given Player 1 has Luke Skywalker (AW 35)
      And Vibroknife (SoR 57) is attached to Luke Skywalker
      And the Luke Skywalker die shows 2 melee
      And the Vibroknife die shows +2 melee
      And Player 2 has Death Trooper (SoR 1)
      And Death Trooper has 3 shields
      When Player 1 resolves the Luke Skywalker die with the Vibroknife die on Death Trooper
      Then Death Trooper has 4 damage and 3 shields

    Scenario: A modifier added to the knife is unblockable
      Given Player 1 has Luke Skywalker (AW 35)
      And Vibroknife (SoR 57) and Lightsaber (AW 59) are attached to Luke Skywalker
      And the Vibroknife die shows 1 melee
      And the Lightsaber die shows +2 melee
      And Player 2 has Death Trooper (SoR 1)
      And Death Trooper has 3 shields
      When Player 1 resolves the Vibroknife die with the Lightsaber die on Death Trooper
      Then Death Trooper has 3 damage and 3 shields

    Scenario: As printed, the knife worked from the pool on any side
      Given Player 1 has Luke Skywalker (AW 35)
      And Vibroknife (SoR 57) is attached to Luke Skywalker
      And Vibroknife is played as printed
      And the Luke Skywalker die shows 2 melee
      And the Vibroknife die shows blank
      And Player 2 has Death Trooper (SoR 1)
      And Death Trooper has 3 shields
      When Player 1 resolves the Luke Skywalker die on Death Trooper
      Then Death Trooper has 2 damage and 3 shields
