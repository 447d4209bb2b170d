Feature: Empire at War characters
  What the characters of Empire at War do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.ciena-ree-eaw1
  Rule: Ciena Ree readies a vehicle for 2 resources, and does not roll it
    [[EaW 1]] need not be ready herself. She needs
    [[edge.spend-to-needs-resources|both resources]], and other supports are
    [[choose-target.must-be-valid|no target]]. From arh-1.07, an erratum limits her to
    [[errata.ciena-ree|once a round]].

    Background:
      Given Player 1 has Ciena Ree (EaW 1), AT-ST (AW 5), Z-95 Headhunter (EaW 56) and Outpost (AW 53)
      And Ciena Ree, AT-ST, Z-95 Headhunter and Outpost are exhausted

    Scenario: An exhausted Ciena readies the walker, and could not ready the Outpost
      Given Player 1 has 3 resources
      When Player 1 takes the action on Ciena Ree, choosing AT-ST
      Then AT-ST is ready
      And the AT-ST die is on its card
      And Z-95 Headhunter is exhausted
      And Player 1 has 1 resource
      But Player 1 could not have chosen Outpost for Ciena Ree

    Scenario: One resource readies no vehicle
      Given Player 1 has 1 resource
      When Player 1 takes the action on Ciena Ree
      Then AT-ST and Z-95 Headhunter are exhausted
      And Player 1 has 1 resource

  @id:card.general-hux-eaw2
  Rule: General Hux counts himself, and teammates of any color
    The special on [[EaW 2]] plays [[choose-target.must-be-valid|a Red event]] for 1 less for
    each character of yours that is
    [[ruling.general-hux-eaw2.defeated-not-counted|still in play]]. You pay what is left.

    Scenario: Hux and a Raider take 2 off Endless Ranks
      Given Player 1 has General Hux (EaW 2) and Tusken Raider (AW 22)
      And the General Hux die shows special
      And Player 1 holds Endless Ranks (AW 70), Probe (AW 72), Dodge (AW 155) and Outpost (AW 53)
      And Player 1 has 4 resources
      When Player 1 resolves the General Hux die, choosing Endless Ranks
      Then Endless Ranks is in Player 1's discard pile
      And Player 1 has 1 resource
      But Player 1 could not have chosen Dodge for General Hux
      And Player 1 could not have chosen Outpost for General Hux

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

  @id:card.thrawn-eaw4
  Rule: Thrawn names his number before he sees the hand
    [[EaW 4]] discards one card of [[choose-target.must-be-valid|exactly that cost]], and his
    player picks among several. A wrong guess still earns the look, but
    [[then.after-may|naming no number]] does not.

    Scenario: He names 2 and takes one of two cards at that cost
      Given Player 1 has Thrawn (EaW 4)
      And Player 2 holds Dodge (AW 155), Jetpack (AW 66), Aim (AW 151) and Lightsaber (AW 59)
      When Player 1 activates Thrawn
      And Player 1 uses Thrawn, choosing 2, then Jetpack
      Then Jetpack is in Player 2's discard pile
      And Player 2 holds only Dodge, Aim and Lightsaber
      But Player 1 could not have chosen 2, then Aim for Thrawn
      And Player 1 could not have chosen 2, then Lightsaber for Thrawn

    Scenario: Zero is a number that he can name
      Given Player 1 has Thrawn (EaW 4)
      And Player 2 holds Dodge (AW 155) and Probe (AW 72)
      When Player 1 activates Thrawn
      And Player 1 uses Thrawn, choosing 0, then Probe
      Then Player 2 holds only Dodge

    Scenario: A wrong guess shows him the hand and discards nothing
      Given Player 1 has Thrawn (EaW 4)
      And Player 2 holds Dodge (AW 155) and Aim (AW 151)
      When Player 1 activates Thrawn
      And Player 1 uses Thrawn, choosing 3
      Then Player 1 was shown Dodge and Aim
      And Player 2 holds only Dodge and Aim

    Scenario: With no number named the hand stays hidden
      Given Player 1 has Thrawn (EaW 4)
      And Player 2 holds Dodge (AW 155)
      When Player 1 activates Thrawn
      And Player 1 declines Thrawn
      Then Player 1 was not shown Dodge
      And Player 2 holds only Dodge

  @id:card.quinlan-vos-eaw8
  Rule: Quinlan Vos deals damage only for the cards by which your hand is the larger
    The special on [[EaW 8]] subtracts the opponent's hand from yours, and must be aimed at
    [[choose-target.must-be-valid|a character of that opponent]]. If you are level or behind,
    it [[damage.zero-is-none|deals nothing]].

    Scenario: Four cards against one deal 3
      Given Player 1 has Quinlan Vos (EaW 8)
      And the Quinlan Vos die shows special
      And Player 1 holds 4 cards
      And Player 2 has Hired Gun (AW 47) and Padawan (AW 36)
      And Player 2 holds 1 card
      When Player 1 resolves the Quinlan Vos die on Padawan
      Then Padawan has 3 damage
      And Hired Gun has 0 damage
      But Player 1 could not have chosen Quinlan Vos for Quinlan Vos

    Scenario: One card against three deals nothing
      Given Player 1 has Quinlan Vos (EaW 8)
      And the Quinlan Vos die shows special
      And Player 1 holds 1 card
      And Player 2 has Padawan (AW 36)
      And Padawan has 2 damage
      And Player 2 holds 3 cards
      When Player 1 resolves the Quinlan Vos die
      Then Padawan has 2 damage
      And the Quinlan Vos die is on its card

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

  @id:card.seventh-sister-eaw10
  Rule: Seventh Sister rolls in a spare seeker die, with no seeker in play
    The die that [[EaW 10]] calls on must be one that you brought. Its X
    [[ruling.id9-seeker-droid-eaw13.inherent|works without the card]], and it is set aside again
    once it is resolved or removed.

    Background:
      Given Player 1 has Seventh Sister (EaW 10)
      And Player 1 brings an ID9 Seeker Droid (EaW 13) die

    Scenario: The seeker's die is rolled in, and set aside when it is removed
      Given Player 2 holds Block (AW 153)
      And Player 2 has 2 resources
      When Player 1 activates Seventh Sister
      And Player 1 uses Seventh Sister
      And the ID9 Seeker Droid die rolls X melee
      Then the ID9 Seeker Droid die is in Player 1's pool
      When Player 2 plays Block
      Then the ID9 Seeker Droid die is set aside

    Scenario: She hunts alone
      When Player 1 activates Seventh Sister
      And Player 1 declines Seventh Sister
      Then Player 1's pool has 1 die

  @id:card.grand-inquisitor-eaw11
  Rule: Grand Inquisitor punishes a blank character die, even one of yours
    The special on [[EaW 11]] needs a blank on a [[choose-target.must-be-valid|character die]],
    and without a removal there is [[then.needs-full-resolution|no damage]]. It is
    [[abilities.special-mandatory|mandatory]], so if the only such die is yours, your own
    character suffers.

    Scenario: A blank costs the Padawan its die and 2 health
      Given Player 1 has Grand Inquisitor (EaW 11)
      And the Grand Inquisitor die shows special
      And Player 2 has Padawan (AW 36), Hired Gun (AW 47) and Rebel Trooper (AW 30)
      And DH-17 Blaster Pistol (AW 54) is attached to Rebel Trooper
      And the Padawan die shows blank
      And the Hired Gun die shows blank
      And the Rebel Trooper die shows 2 ranged
      And the DH-17 Blaster Pistol die shows blank
      When Player 1 resolves the Grand Inquisitor die, choosing the Padawan die
      Then the Padawan die is on its card
      And Padawan has 2 damage
      And Hired Gun has 0 damage
      And the Hired Gun die shows blank
      But Player 1 could not have chosen the Rebel Trooper die for Grand Inquisitor
      And Player 1 could not have chosen the DH-17 Blaster Pistol die for Grand Inquisitor

    Scenario: With no blank in sight nobody is hurt
      Given Player 1 has Grand Inquisitor (EaW 11)
      And the Grand Inquisitor die shows special
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 resolves the Grand Inquisitor die
      Then Padawan has 0 damage
      And the Padawan die shows 2 melee

    Scenario: The only blank is his own trooper's
      Given Player 1 has Grand Inquisitor (EaW 11) and First Order Stormtrooper (AW 2)
      And the Grand Inquisitor die shows special
      And the First Order Stormtrooper die shows blank
      When Player 1 resolves the Grand Inquisitor die
      Then the First Order Stormtrooper die is on its card
      And First Order Stormtrooper has 2 damage

  @id:card.bazine-netal-eaw16
  Rule: Bazine Netal deals 3 to an undamaged character and 1 to any other
    Each special on [[EaW 16]] looks at its target afresh, because dice are resolved
    [[resolve-dice.one-at-a-time|one at a time]]. A character whose shields
    [[taking-damage.tokens-placed|stopped a whole hit]] is still undamaged.

    Scenario: Two specials on one character deal 3 and then 1
      Given Player 1 has elite Bazine Netal (EaW 16)
      And the first Bazine Netal die shows special
      And the second Bazine Netal die shows special
      And Player 2 has Padawan (AW 36)
      When Player 1 resolves the first Bazine Netal die on Padawan
      And Player 1 also resolves the second Bazine Netal die on Padawan
      Then Padawan has 4 damage

    Scenario: Three shields stop the first special, so the second deals 3 as well
      Given Player 1 has elite Bazine Netal (EaW 16)
      And Bazine Netal has 2 damage
      And the first Bazine Netal die shows special
      And the second Bazine Netal die shows special
      And Player 2 has Padawan (AW 36)
      And Padawan has 3 shields
      When Player 1 resolves the first Bazine Netal die on Padawan
      And Player 1 also resolves the second Bazine Netal die on Padawan
      Then Padawan has 3 damage and 0 shields

  @id:card.bossk-eaw17
  Rule: Bossk shifts damage that an opponent's character already has
    The damage that [[EaW 17]] moves must
    [[choose-target.must-be-valid|come off an opposing character]], but can land on any other,
    [[move.damage-ignores-shields|past its shields]]. He cannot use it to heal his own team.

    Scenario: One damage crosses to a shielded teammate of the victim
      Given Player 1 has Bossk (EaW 17)
      And Bossk has 2 damage
      And Player 2 has Hired Gun (AW 47) and Padawan (AW 36)
      And Hired Gun has 3 damage
      And Padawan has 1 shield
      When Player 1 activates Bossk
      And Player 1 uses Bossk, choosing Hired Gun, then Padawan
      Then Hired Gun has 2 damage
      And Padawan has 1 damage and 1 shield
      But Player 1 could not have chosen Bossk, then Padawan for Bossk
      And Player 1 could not have chosen Hired Gun, then Hired Gun for Bossk

    Scenario: Against a lone character he can only take the damage himself
      Given Player 1 has Bossk (EaW 17)
      And Player 2 has Padawan (AW 36)
      And Padawan has 3 damage
      When Player 1 activates Bossk
      And Player 1 uses Bossk, choosing Padawan, then Bossk
      Then Padawan has 2 damage
      And Bossk has 1 damage

    Scenario: Bossk leaves the damage where it is
      Given Player 1 has Bossk (EaW 17)
      And Player 2 has Padawan (AW 36)
      And Padawan has 3 damage
      When Player 1 activates Bossk
      And Player 1 declines Bossk
      Then Padawan has 3 damage
      And Bossk has 0 damage

  @id:card.cad-bane-eaw18
  Rule: Cad Bane arms himself and activates in one action
    The upgrade is on [[EaW 18]] by the time he activates, so its die
    [[upgrades.roll-with-host|rolls with his]]. It is paid for as usual, and if none is played
    he [[then.needs-full-resolution|does not activate]].

    Scenario: The new pistol rolls at once
      Given Player 1 has Cad Bane (EaW 18) and First Order Stormtrooper (AW 2)
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      And Player 1 has 2 resources
      When Player 1 takes the action on Cad Bane
      And Player 1 uses Cad Bane
      Then DH-17 Blaster Pistol is attached to Cad Bane
      And Player 1 has 1 resource
      And Cad Bane is exhausted
      And the Cad Bane die and the DH-17 Blaster Pistol die are in Player 1's pool
      And it is Player 2's turn

    Scenario: He takes the pistol and stays ready
      Given Player 1 has Cad Bane (EaW 18)
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      And Player 1 has 1 resource
      When Player 1 takes the action on Cad Bane
      And Player 1 declines Cad Bane
      Then DH-17 Blaster Pistol is attached to Cad Bane
      And Cad Bane is ready
      And Player 1's pool is empty

    Scenario: With no upgrade that he can afford, there is no activation
      Given Player 1 has Cad Bane (EaW 18)
      And Player 1 holds Jetpack (AW 66) and Backup Muscle (AW 99)
      And Player 1 has 1 resource
      When Player 1 takes the action on Cad Bane
      Then Player 1 holds only Jetpack and Backup Muscle
      And Cad Bane is ready

    Scenario: Exhausted, he gets the pistol and rolls nothing
      Given Player 1 has Cad Bane (EaW 18)
      And Cad Bane is exhausted
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      And Player 1 has 1 resource
      When Player 1 takes the action on Cad Bane
      Then DH-17 Blaster Pistol is attached to Cad Bane
      And Player 1's pool is empty

  @id:card.gamorrean-guard-eaw19
  Rule: Gamorrean Guard takes the damage on an opposing die to remove it
    [[EaW 19]] has [[guardian.take-damage-remove-die|Guardian]], which reaches only
    [[guardian.damage-symbols|dice that show damage]].

    Scenario: The guard takes 2 melee, and can do nothing about a resource
      Given Player 1 has Gamorrean Guard (EaW 19)
      And Player 2 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And the Padawan die shows 2 melee
      And the Rebel Trooper die shows 1 resource
      When Player 1 activates Gamorrean Guard
      And Player 1 uses Guardian on Gamorrean Guard, choosing the Padawan die
      Then Gamorrean Guard has 2 damage
      And the Padawan die is on its card
      But Player 1 could not have chosen the Rebel Trooper die for Guardian on Gamorrean Guard

  @id:card.general-rieekan-eaw24
  Rule: General Rieekan counts shielded teammates, not shields
    Each other character [[controller.your|of yours]] with a shield is worth one card off an
    opposing deck when [[EaW 24]] activates. His own shields count for nothing, and none is
    spent.

    Scenario: Two shielded teammates discard two cards
      Given Player 1 has General Rieekan (EaW 24), Padawan (AW 36), Rebel Trooper (AW 30) and Hired Gun (AW 47)
      And General Rieekan has 1 shield
      And Padawan has 3 shields
      And Rebel Trooper has 1 shield
      And Player 2 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper has 1 shield
      And Player 2's deck is Dodge (AW 155), Block (AW 153), Aim (AW 151) and Flank (AW 156)
      When Player 1 activates General Rieekan
      And Player 1 uses General Rieekan
      Then Player 2's deck is Aim and Flank
      And Dodge and Block are in Player 2's discard pile
      And Padawan has 3 shields
      And Player 1's deck has 10 cards

    Scenario: Rieekan spares the deck
      Given Player 1 has General Rieekan (EaW 24) and Padawan (AW 36)
      And Padawan has 1 shield
      When Player 1 activates General Rieekan
      And Player 1 declines General Rieekan
      Then Player 2's deck has 10 cards

  @id:card.hera-syndulla-eaw25
  Rule: Hera Syndulla borrows a vehicle until the action phase is over
    The special on [[EaW 25]] plays [[choose-target.must-be-valid|a vehicle]], whether support
    or upgrade, for [[free.no-cost|nothing]]. It is back in your hand
    [[edge.phase-end-before-upkeep|before you draw in upkeep]], even if she has fallen
    [[delayed-effects.happen-later|in the meantime]]. One that has left play stays where it is.

    Scenario: Black One flies for free and takes up a place in the next hand
      Given Player 1 has Hera Syndulla (EaW 25) and Z-95 Headhunter (EaW 56)
      And the Hera Syndulla die shows special
      And Player 1 holds Black One (AW 32), Millennium Falcon (AW 49) and Outpost (AW 53)
      When Player 1 resolves the Hera Syndulla die, choosing Black One
      Then Black One is in play
      But Player 1 could not have chosen Outpost for Hera Syndulla
      When Player 2 passes
      And Player 1 passes
      Then Player 1 holds Black One
      And Player 1 holds 5 cards
      And Player 1's deck has 8 cards
      And Z-95 Headhunter is in play

    Scenario: A vehicle upgrade is borrowed in the same way
      Given Player 1 has Hera Syndulla (EaW 25)
      And the Hera Syndulla die shows special
      And Player 1 holds 74-Z Speeder Bike (LEG 64)
      When Player 1 resolves the Hera Syndulla die
      Then 74-Z Speeder Bike is attached to Hera Syndulla
      When Player 2 passes
      And Player 1 passes
      Then Player 1 holds 74-Z Speeder Bike

    Scenario: A vehicle that was shot down does not come back
      Given Player 1 has Hera Syndulla (EaW 25)
      And the Hera Syndulla die shows special
      And Player 1 holds Black One (AW 32)
      And Player 2 has First Order Stormtrooper (AW 2) and AT-ST (AW 5)
      And the AT-ST die shows special
      When Player 1 resolves the Hera Syndulla die
      And Player 2 resolves the AT-ST die, choosing Black One
      And Player 1 passes
      And Player 2 passes
      Then it is round 2
      And Black One is in Player 1's discard pile

    Scenario: The vehicle goes home although Hera is defeated
      Given Player 1 has Hera Syndulla (EaW 25) and Padawan (AW 36)
      And Hera Syndulla has 9 damage
      And the Hera Syndulla die shows special
      And Player 1 holds Black One (AW 32)
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 ranged
      When Player 1 resolves the Hera Syndulla die
      And Player 2 resolves the First Order Stormtrooper die on Hera Syndulla
      Then Hera Syndulla is defeated
      And Black One is in play
      When Player 1 passes
      And Player 2 passes
      Then Player 1 holds Black One

  @id:card.k-2so-eaw26
  Rule: K-2SO pays 2 more for weapons, and only his first of the game readies him
    A weapon played on [[EaW 26]] must be
    [[play-card.cannot-afford|affordable at the higher cost]], while one that is moved to him,
    as [[edge.redeploy-is-a-move|by Redeploy]], costs nothing. The first to arrive either way
    uses up the ability, even if he is [[ready.not-twice|already ready]].

    Scenario: Only a weapon on K-2SO himself is dearer, and readies him
      Given Player 1 has K-2SO (EaW 26) and Rebel Trooper (AW 30)
      And K-2SO is exhausted
      And Player 1 holds Survival Gear (AW 34), Hunting Rifle (LEG 73), DH-17 Blaster Pistol (AW 54) and Rey's Staff (AW 44)
      And Player 1 has 6 resources
      When Player 1 plays Survival Gear on K-2SO
      And Player 2 passes
      And Player 1 plays Hunting Rifle on Rebel Trooper
      And Player 2 passes
      Then Player 1 has 3 resources
      And K-2SO is exhausted
      And Player 1 cannot play Rey's Staff on K-2SO
      When Player 1 plays DH-17 Blaster Pistol on K-2SO
      Then Player 1 has 0 resources
      And K-2SO is ready

    Scenario: A first weapon while he is ready leaves nothing for the next round
      Given Player 1 has K-2SO (EaW 26)
      And Player 1 holds DH-17 Blaster Pistol (AW 54) and Hunting Rifle (LEG 73)
      And Player 1 has 4 resources
      When Player 1 plays DH-17 Blaster Pistol on K-2SO
      And Player 2 passes
      And Player 1 passes
      And Player 1 activates K-2SO
      And Player 2 passes
      And Player 1 plays Hunting Rifle on K-2SO
      Then it is round 2
      And K-2SO is exhausted
      And Player 1 has 0 resources

    Scenario: A redeployed blaster readies him at no cost
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has K-2SO (EaW 26) and Rebel Trooper (AW 30)
      And K-2SO is exhausted
      And Rebel Trooper has 5 damage
      And Holdout Blaster (AW 63) is attached to Rebel Trooper
      And Player 2 has 2 resources
      When Player 1 resolves the First Order Stormtrooper die on Rebel Trooper
      And Player 2 uses Redeploy on Holdout Blaster
      Then Holdout Blaster is attached to K-2SO
      And K-2SO is ready
      And Player 2 has 2 resources
      And K-2SO has been used this game

    Scenario: A move does not ready him once he has had a weapon
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has K-2SO (EaW 26) and Rebel Trooper (AW 30)
      And K-2SO is exhausted
      And K-2SO has been used this game
      And Rebel Trooper has 5 damage
      And Holdout Blaster (AW 63) is attached to Rebel Trooper
      When Player 1 resolves the First Order Stormtrooper die on Rebel Trooper
      And Player 2 uses Redeploy on Holdout Blaster
      Then Holdout Blaster is attached to K-2SO
      And K-2SO is exhausted

  @id:card.rookie-pilot-eaw27
  Rule: Rookie Pilot rerolls a vehicle die that is already in your pool
    [[EaW 27]] does not activate the vehicle, and a die
    [[dice-on-cards.inactive|still on its card]] is out of reach. The die must be
    [[choose-target.must-be-valid|a vehicle's, and yours]].

    Scenario: Black One gets a second try
      Given Player 1 has Rookie Pilot (EaW 27), Black One (AW 32), Z-95 Headhunter (EaW 56) and Outpost (AW 53)
      And the Black One die shows blank
      And the Z-95 Headhunter die shows 1 ranged
      And the Outpost die shows blank
      And Player 2 has AT-ST (AW 5)
      And the AT-ST die shows 4 ranged
      When Player 1 activates Rookie Pilot
      And Player 1 uses Rookie Pilot, choosing the Black One die
      And the Black One die rolls 3 ranged
      Then the Black One die shows 3 ranged
      And the Z-95 Headhunter die shows 1 ranged
      But Player 1 could not have chosen the Outpost die for Rookie Pilot
      And Player 1 could not have chosen the AT-ST die for Rookie Pilot

    Scenario: A vehicle that has not rolled stays on the ground
      Given Player 1 has Rookie Pilot (EaW 27) and Black One (AW 32)
      When Player 1 activates Rookie Pilot
      Then Black One is ready
      And the Black One die is on its card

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

  @id:card.jedi-instructor-eaw32
  Rule: Jedi Instructor passes on its symbol, at any value
    [[EaW 32]] turns [[choose-target.must-be-valid|a character die of yours]] to the symbol
    that the Instructor's own die shows. The [[turn-die.must-change-side|new side]] can be
    worth more, and can be [[showing.includes-modifiers|a modifier]].

    Scenario: The Instructor's 1 melee becomes Luke's 3
      Given Player 1 has Jedi Instructor (EaW 32) and Luke Skywalker (AW 35)
      And Lightsaber (AW 59) is attached to Luke Skywalker
      And the Luke Skywalker die shows blank
      And the Lightsaber die shows blank
      And Player 2 has Tusken Raider (AW 22)
      And the Tusken Raider die shows 1 ranged
      When Player 1 activates Jedi Instructor
      And the Jedi Instructor die rolls 1 melee
      And Player 1 uses Jedi Instructor, choosing the Luke Skywalker die, then 3 melee
      Then the Luke Skywalker die shows 3 melee
      And the Jedi Instructor die shows 1 melee
      But Player 1 could not have chosen the Luke Skywalker die, then 1 focus for Jedi Instructor
      And Player 1 could not have chosen the Lightsaber die, then +2 melee for Jedi Instructor
      And Player 1 could not have chosen the Tusken Raider die, then 1 melee for Jedi Instructor

    Scenario: A resource side lets Rey turn to her resource modifier
      Given Player 1 has Jedi Instructor (EaW 32) and Rey (AW 38)
      And the Rey die shows blank
      When Player 1 activates Jedi Instructor
      And the Jedi Instructor die rolls 1 resource
      And Player 1 uses Jedi Instructor, choosing the Rey die, then +1 resource
      Then the Rey die shows +1 resource

    Scenario: The Instructor need not pass on a blank
      Given Player 1 has Jedi Instructor (EaW 32) and Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      When Player 1 activates Jedi Instructor
      And the Jedi Instructor die rolls blank
      And Player 1 declines Jedi Instructor
      Then the Luke Skywalker die shows 3 melee

  @id:card.kanan-jarrus-eaw33
  Rule: Kanan Jarrus resolves one die of his ahead of each action of yours
    The die of [[EaW 33]] is resolved
    [[ruling.kanan-jarrus-eaw33.no-declaration-needed|before you name the action]], and does not
    use the action up. An elite Kanan resolves just one of his two. An opponent's action gives
    him no chance.

    Background:
      Given Player 1 has elite Kanan Jarrus (EaW 33) and Padawan (AW 36)
      And the first Kanan Jarrus die shows 1 resource
      And the second Kanan Jarrus die shows 1 resource
      And Player 2 has Death Trooper (SoR 1)

    Scenario: One of his two resources comes in before the Padawan activates
      When Player 1 activates Padawan
      And Player 1 uses Kanan Jarrus, choosing the first Kanan Jarrus die
      Then Player 1 has 1 resource
      And the second Kanan Jarrus die shows 1 resource
      And Padawan is exhausted

    Scenario: He gets no offer on the opponent's action, and turns down the one on yours
      When Player 2 activates Death Trooper
      And Player 1 activates Padawan
      And Player 1 declines Kanan Jarrus
      Then Player 1 has 0 resources

    Scenario: An extra action that is declined brings no second offer
      Given Player 1 holds Holdout Blaster (AW 63)
      And Player 1 has 1 resource
      When Player 1 plays Holdout Blaster on Kanan Jarrus
      And Player 1 uses Kanan Jarrus, choosing the first Kanan Jarrus die
      And Player 1 declines an extra action
      Then the second Kanan Jarrus die shows 1 resource
      And Player 1 has 0 resources
      And it is Player 2's turn

  @id:card.mace-windu-eaw34
  Rule: Mace Windu gives up his die, on any side, to defeat a character on its last 2 health
    [[EaW 34]] looks at [[remaining-health.health-minus-damage|remaining health]], to which
    [[ruling.mace-windu-eaw34.shields-not-health|shields add nothing]]. A character with 3 left
    is [[choose-target.must-be-valid|no target]], and his die has to be in the pool.

    Background:
      Given Player 1 has Mace Windu (EaW 34)
      And Player 2 has First Order Stormtrooper (AW 2) and Tusken Raider (AW 22)
      And First Order Stormtrooper has 5 damage
      And Tusken Raider has 5 damage

    Scenario: A blank defeats the trooper on 2 health, but not the Raider on 3
      Given the Mace Windu die shows blank
      When Player 1 takes the action on Mace Windu, choosing First Order Stormtrooper
      Then First Order Stormtrooper is defeated
      And the Mace Windu die is on its card
      But Player 1 could not have chosen Tusken Raider for Mace Windu

    Scenario: With his die on its card he defeats nobody
      When Player 1 takes the action on Mace Windu
      Then First Order Stormtrooper is in play

  @id:card.ezra-bridger-eaw38
  Rule: Ezra Bridger takes any Blue upgrade without being Blue
    [[EaW 38]] waives [[play-restrictions.color-character|play restrictions]] only for Blue
    upgrades played on him, and [[deckbuilding.color|does not let them into the deck]]. His
    special [[taking-resources.transfer|takes]] a resource, so it gains nothing from an
    opponent who has none.

    Scenario: Force Throw goes on Ezra, but not on his friend, and a Red-only upgrade is refused
      Given Player 1 has Ezra Bridger (EaW 38) and Rebel Trooper (AW 30)
      And Player 1 holds Force Throw (AW 57) and Promotion (AW 56)
      And Player 1 has 3 resources
      Then Player 1 cannot play Force Throw on Rebel Trooper
      And Player 1 cannot play Promotion on Ezra Bridger
      When Player 1 plays Force Throw on Ezra Bridger
      Then Force Throw is attached to Ezra Bridger
      And Player 1 has 0 resources

    Scenario: He needs no Blue character to spot for Force Training
      Given Player 1 has Ezra Bridger (EaW 38)
      And Player 1 holds Force Training (AW 58)
      And Player 1 has 2 resources
      When Player 1 plays Force Training on Ezra Bridger
      Then Force Training is attached to Ezra Bridger

    Scenario: Blue upgrades in his deck still need a Blue teammate
      Given Player 1 has Ezra Bridger (EaW 38)
      And Player 1's deck is Force Throw (AW 57)
      Then Player 1's deck is illegal because of color

    Scenario: Each special takes one resource while there is one to take
      Given Player 1 has elite Ezra Bridger (EaW 38)
      And the first Ezra Bridger die shows special
      And the second Ezra Bridger die shows special
      And Player 2 has 1 resource
      When Player 1 resolves the first Ezra Bridger die
      And Player 1 also resolves the second Ezra Bridger die
      Then Player 1 has 1 resource
      And Player 2 has 0 resources

    Scenario: A rich opponent loses only one to Ezra
      Given Player 1 has Ezra Bridger (EaW 38)
      And the Ezra Bridger die shows special
      And Player 2 has 3 resources
      When Player 1 resolves the Ezra Bridger die
      Then Player 1 has 1 resource
      And Player 2 has 2 resources

  @id:card.lando-calrissian-eaw39
  Rule: Lando Calrissian's extra resource comes once, in setup
    With [[EaW 39]] you begin on 3 instead of [[setup.two-resources|the usual 2]], whether or
    not he is elite. [[upkeep.gain-two|Upkeep]] pays no more than normal.

    Scenario: An elite Lando starts on 3 and gains 2 in upkeep
      Given Player 1 has elite Lando Calrissian (EaW 39)
      And Player 1 brings Command Center (AW 165)
      And Player 2 has First Order Stormtrooper (AW 2)
      When the game is set up
      And the first Lando Calrissian die rolls 1 ranged
      And Player 1 chooses Command Center for the battlefield
      Then Player 1 has 3 resources
      And Player 2 has 2 resources
      When Player 1 passes
      And Player 2 passes
      Then Player 1 has 5 resources

  @id:card.sabine-wren-eaw40
  Rule: Sabine Wren replays a Thermal weapon for 1 less
    [[EaW 40]] plays the weapon [[before-abilities.interrupt|before she activates]], so its die
    rolls with hers. A weapon that is a support cannot go on her, so it is
    [[choose-target.must-be-valid|no valid choice]].

    Scenario: A Thermal Detonator comes back for 2
      Given Player 1 has Sabine Wren (EaW 40)
      And Thermal Detonator (AW 67) is in Player 1's discard pile
      And Player 1 has 2 resources
      When Player 1 activates Sabine Wren
      And Player 1 uses Sabine Wren, choosing Thermal Detonator, then Sabine Wren
      And the Thermal Detonator die rolls special
      Then the Thermal Detonator die shows special
      And Player 1 has 0 resources

    Scenario: A weapon support stays in the discard pile
      Given Player 1 has Sabine Wren (EaW 40)
      And Thermal Detonator (AW 67) is in Player 1's discard pile
      And Improvised Explosive (EoD 158) is in Player 1's discard pile
      And Player 1 has 2 resources
      When Player 1 activates Sabine Wren
      And Player 1 uses Sabine Wren, choosing Thermal Detonator, then Sabine Wren
      Then Improvised Explosive is in Player 1's discard pile
      But Player 1 could not have chosen Improvised Explosive for Sabine Wren
