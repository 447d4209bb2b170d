Feature: Empire at War supports
  What the supports of Empire at War do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.at-dp-eaw5
  Rule: AT-DP discards a cheap support, and yours if there is no other
    The special on [[EaW 5]] reaches any player's support with
    [[choose-target.must-be-valid|a cost of 2 at most]], but no upgrade. Once you resolve the
    die, the discard is [[abilities.special-mandatory|not optional]].

    Scenario: A 2-cost support goes, and neither a 3-cost one nor an upgrade can
      Given Player 1 has AT-DP (EaW 5)
      And the AT-DP die shows special
      And Player 2 has Padawan (AW 36), Outpost (AW 53), Awakening (AW 124) and Black Market (AW 64)
      And DH-17 Blaster Pistol (AW 54) is attached to Padawan
      When Player 1 resolves the AT-DP die, choosing Outpost
      Then Outpost is in Player 2's discard pile
      And Awakening is in play
      But Player 1 could not have chosen Black Market for AT-DP
      And Player 1 could not have chosen DH-17 Blaster Pistol for AT-DP

    Scenario: The walker tramples its own side's Drudge Work
      Given Player 1 has AT-DP (EaW 5) and Drudge Work (AW 76)
      And the AT-DP die shows special
      When Player 1 resolves the AT-DP die
      Then Drudge Work is in Player 1's discard pile

  @id:card.probe-droid-eaw6
  Rule: Probe Droid discards every event among the two cards that it sees
    Any other card that the special on [[EaW 6]] turns up
    [[look-at.keeps-position|stays in hand]]. [[ambush.extra-action|Ambush]] lets you activate
    the droid in the turn that you play it.

    Scenario: The droid is played and rolled in one turn
      Given Player 1 holds Probe Droid (EaW 6)
      And Player 1 has 1 resource
      When Player 1 plays Probe Droid
      And Player 1 activates Probe Droid
      Then the Probe Droid die is in Player 1's pool
      And it is Player 2's turn

    Scenario: An event is discarded, an upgrade is kept and the third card is not seen
      Given Player 1 has Probe Droid (EaW 6)
      And the Probe Droid die shows special
      And Player 2 holds Dodge (AW 155), Jetpack (AW 66) and Block (AW 153)
      When Player 1 resolves the Probe Droid die
      And Dodge and Jetpack are picked at random
      Then Dodge is in Player 2's discard pile
      And Player 2 holds only Jetpack and Block
      And Player 1 was shown Jetpack
      And Player 1 was not shown Block

    Scenario: Two events are both lost
      Given Player 1 has Probe Droid (EaW 6)
      And the Probe Droid die shows special
      And Player 2 holds Dodge (AW 155), Jetpack (AW 66) and Block (AW 153)
      When Player 1 resolves the Probe Droid die
      And Dodge and Block are picked at random
      Then Player 2 holds only Jetpack

  @id:card.darth-vaders-tie-advanced-eaw12
  Rule: Darth Vader's TIE Advanced pays 2 to deal a character its damage over again
    The special on [[EaW 12]] deals new damage, so [[shields.block-one-each|shields block it]].
    Without [[edge.spend-to-needs-resources|both resources]] it does nothing.

    Scenario: Three damage becomes five through one shield
      Given Player 1 has Darth Vader's TIE Advanced (EaW 12)
      And the Darth Vader's TIE Advanced die shows special
      And Player 1 has 3 resources
      And Player 2 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And Padawan has 3 damage and 1 shield
      And Rebel Trooper has 1 damage
      When Player 1 resolves the Darth Vader's TIE Advanced die on Padawan
      Then Padawan has 5 damage and 0 shields
      And Rebel Trooper has 1 damage
      And Player 1 has 1 resource

    Scenario: One resource does not fire the TIE
      Given Player 1 has Darth Vader's TIE Advanced (EaW 12)
      And the Darth Vader's TIE Advanced die shows special
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      And Padawan has 3 damage
      When Player 1 resolves the Darth Vader's TIE Advanced die
      Then Padawan has 3 damage
      And Player 1 has 1 resource

  @id:card.hounds-tooth-eaw20
  Rule: Hound's Tooth sells a Yellow character die for 1 resource, whatever it shows
    The offer comes when [[EaW 20]] itself activates. The die must be
    [[choose-target.must-be-valid|a Yellow character die of yours]], which rules out the ship's
    own and those of [[character-die.not-upgrade-dice|upgrades]].

    Scenario: The Raider's blank is sold
      Given Player 1 has Tusken Raider (AW 22), Bala-Tik (AW 19), First Order Stormtrooper (AW 2) and Hound's Tooth (EaW 20)
      And Gaffi Stick (AW 25) is attached to Tusken Raider
      And the Tusken Raider die shows blank
      And the Bala-Tik die shows 1 ranged
      And the First Order Stormtrooper die shows blank
      And the Gaffi Stick die shows blank
      And Player 2 has Hired Gun (AW 47)
      And the Hired Gun die shows 1 disrupt
      When Player 1 activates Hound's Tooth
      And Player 1 uses Hound's Tooth, choosing the Tusken Raider die
      Then Player 1 has 1 resource
      And the Tusken Raider die is on its card
      But Player 1 could not have chosen the First Order Stormtrooper die for Hound's Tooth
      And Player 1 could not have chosen the Gaffi Stick die for Hound's Tooth
      And Player 1 could not have chosen the Hired Gun die for Hound's Tooth

    Scenario: With only its own die in the pool the ship earns nothing
      Given Player 1 has Tusken Raider (AW 22) and Hound's Tooth (EaW 20)
      When Player 1 activates Hound's Tooth
      Then Player 1 has 0 resources
      And the Hound's Tooth die is in Player 1's pool

  @id:card.ghost-eaw28
  Rule: Ghost's special stands in for any of its other five sides
    You pick [[choose-target.must-be-valid|a different side]] of the [[EaW 28]] die, and it has
    [[through-cards.normal-effect|its usual effect]]. A cost on that side
    [[through-cards.pay-cost|must still be paid]].

    Scenario: The special fires the 3 ranged side for 1 resource
      Given Player 1 has Ghost (EaW 28)
      And the Ghost die shows special
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Ghost die, choosing 3 ranged costing 1, then First Order Stormtrooper
      Then First Order Stormtrooper has 3 damage
      And Player 1 has 0 resources
      And the Ghost die is on its card

    Scenario: With no resources it can gain two, but neither fire for 3 nor repeat itself
      Given Player 1 has Ghost (EaW 28)
      And the Ghost die shows special
      And Player 2 has First Order Stormtrooper (AW 2)
      Then Player 1 cannot resolve the Ghost die, choosing 3 ranged costing 1, then First Order Stormtrooper
      And Player 1 cannot resolve the Ghost die, choosing special
      When Player 1 resolves the Ghost die, choosing 2 resource
      Then Player 1 has 2 resources
      And the Ghost die is on its card

  @id:card.y-wing-eaw29
  Rule: Y-Wing makes an opponent pay 4 in any mix of damage and resources
    The victim of [[EaW 29]] can count [[edge.losing-zero|only resources that they have]], and
    [[damage.distribute-assign|distributes]] the rest as damage. Damage that shields block
    [[taking-damage.blocked-still-dealt|still counts]]. A scenario
    [[choose-target.must-be-valid|chooses the number]] of resources lost, and then assigns the
    damage.

    Scenario: One resource and three damage, one of them blocked
      Given Player 1 has Y-Wing (EaW 29)
      And the Y-Wing die shows special
      And Player 2 has First Order Stormtrooper (AW 2) and Tusken Raider (AW 22)
      And Tusken Raider has 1 shield
      And Player 2 has 2 resources
      When Player 1 resolves the Y-Wing die
      And Player 2 chooses 1 for Y-Wing
      And Player 2 assigns 1 to First Order Stormtrooper and 2 to Tusken Raider
      Then Player 2 has 1 resource
      And First Order Stormtrooper has 1 damage
      And Tusken Raider has 1 damage and 0 shields
      And Player 1 has 0 resources
      But Player 2 could not have chosen 3 for Y-Wing

    Scenario: Four resources buy off all the damage
      Given Player 1 has Y-Wing (EaW 29)
      And the Y-Wing die shows special
      And Player 2 has First Order Stormtrooper (AW 2)
      And Player 2 has 5 resources
      When Player 1 resolves the Y-Wing die
      And Player 2 chooses 4 for Y-Wing
      Then Player 2 has 1 resource
      And First Order Stormtrooper has 0 damage

    Scenario: An opponent with no resources is dealt all 4
      Given Player 1 has Y-Wing (EaW 29)
      And the Y-Wing die shows special
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Y-Wing die
      Then First Order Stormtrooper has 4 damage

  @id:card.training-remote-eaw35
  Rule: Training Remote adds to any symbol, but only on a Blue character die
    The plus sides of [[EaW 35]] have [[symbol.side-without-symbol|no symbol]]. On any other
    die, a Blue [[character-die.not-upgrade-dice|upgrade's]] included, they have
    [[modifier.needs-same-symbol|nothing to match]], and they
    [[modifier.not-alone|cannot be resolved alone]].

    Scenario: The Padawan's resource is raised, and no other die's
      Given Player 1 has Padawan (AW 36), Rebel Trooper (AW 30) and Training Remote (EaW 35)
      And Lightsaber (AW 59) is attached to Padawan
      And the Padawan die shows 1 resource
      And the Rebel Trooper die shows 1 resource
      And the Lightsaber die shows 1 resource
      And the Training Remote die shows +1
      Then Player 1 cannot resolve the Rebel Trooper die with the Training Remote die
      And Player 1 cannot resolve the Lightsaber die with the Training Remote die
      And Player 1 cannot resolve the Training Remote die
      When Player 1 resolves the Padawan die with the Training Remote die
      Then Player 1 has 2 resources
      And the Training Remote die is on its card

    Scenario: The +2 side adds to melee damage for 1 resource
      Given Player 1 has Padawan (AW 36) and Training Remote (EaW 35)
      And the Padawan die shows 2 melee
      And the Training Remote die shows +2 costing 1
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Padawan die with the Training Remote die on First Order Stormtrooper
      Then First Order Stormtrooper has 4 damage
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

  @id:card.t-47-airspeeder-eaw45
  Rule: T-47 Airspeeder grounds a support or draws two cards, never both
    A support that the special on [[EaW 45]] exhausts rolls nothing, and
    [[activate.not-exhausted|cannot be activated]] until it readies.

    Scenario: The walker is tripped before it can roll
      Given Player 1 has T-47 Airspeeder (EaW 45)
      And the T-47 Airspeeder die shows special
      And Player 2 has AT-ST (AW 5) and Outpost (AW 53)
      When Player 1 resolves the T-47 Airspeeder die, choosing the first option (exhaust), then AT-ST
      Then AT-ST is exhausted
      And Outpost is ready
      And Player 2's pool is empty
      And Player 1's hand is empty
      And Player 2 cannot activate AT-ST

    Scenario: The speeder draws two and leaves the walker standing
      Given Player 1 has T-47 Airspeeder (EaW 45)
      And the T-47 Airspeeder die shows special
      And Player 2 has AT-ST (AW 5)
      When Player 1 resolves the T-47 Airspeeder die, choosing the second option (draw)
      Then Player 1 holds 2 cards
      And AT-ST is ready

  @id:card.lr1k-sonic-cannon-eaw46
  Rule: LR1K Sonic Cannon accepts an exhausted character in place of its whole die cost
    The offer on [[EaW 46]] comes [[before-abilities.interrupt|ahead of the payment]], so you
    need no resources at all. It takes
    [[choose-target.must-be-valid|a ready character of yours]] and serves this die alone. With
    neither a crew nor the resources, the side [[die-costs.cannot-pay|cannot be resolved]].

    Scenario: A trooper mans the cannon for a penniless player
      Given Player 1 has First Order Stormtrooper (AW 2), Death Trooper (SoR 1) and LR1K Sonic Cannon (EaW 46)
      And the LR1K Sonic Cannon die shows 6 ranged costing 3
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the LR1K Sonic Cannon die on Hired Gun
      And Player 1 uses LR1K Sonic Cannon, choosing Death Trooper
      Then Hired Gun has 6 damage
      And Death Trooper is exhausted
      And First Order Stormtrooper is ready
      And Player 1's pool is empty
      But Player 1 could not have chosen Hired Gun for LR1K Sonic Cannon

    Scenario: The player pays and keeps the trooper ready
      Given Player 1 has Death Trooper (SoR 1) and LR1K Sonic Cannon (EaW 46)
      And the LR1K Sonic Cannon die shows 5 ranged costing 2
      And Player 1 has 3 resources
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the LR1K Sonic Cannon die on Hired Gun
      And Player 1 declines LR1K Sonic Cannon
      Then Hired Gun has 5 damage
      And Player 1 has 1 resource
      And Death Trooper is ready

    Scenario: A trooper can be exhausted for the free side too, to no gain
      Given Player 1 has Death Trooper (SoR 1) and LR1K Sonic Cannon (EaW 46)
      And the LR1K Sonic Cannon die shows 3 ranged
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the LR1K Sonic Cannon die on Hired Gun
      And Player 1 uses LR1K Sonic Cannon
      Then Hired Gun has 3 damage
      And Death Trooper is exhausted

    Scenario: An exhausted trooper is no crew
      Given Player 1 has Death Trooper (SoR 1) and LR1K Sonic Cannon (EaW 46)
      And Death Trooper is exhausted
      And the LR1K Sonic Cannon die shows 4 ranged costing 1
      And Player 2 has Hired Gun (AW 47)
      Then Player 1 cannot resolve the LR1K Sonic Cannon die on Hired Gun

    Scenario: The cannon does not cover another die's cost
      Given Player 1 has First Order Stormtrooper (AW 2), Death Trooper (SoR 1) and LR1K Sonic Cannon (EaW 46)
      And the First Order Stormtrooper die shows 2 ranged costing 1
      And Player 2 has Hired Gun (AW 47)
      Then Player 1 cannot resolve the First Order Stormtrooper die on Hired Gun

  @id:card.weapons-cache-eaw52
  Rule: Weapons Cache takes 2 off a weapon, and gives no change
    The special on [[EaW 52]] plays [[choose-target.must-be-valid|a weapon in your hand]], and
    you [[play-card.discounts-count|pay what is left]] of its cost.

    Scenario: A Lightsaber costs 1, and equipment is not on offer
      Given Player 1 has Rebel Trooper (AW 30) and Weapons Cache (EaW 52)
      And the Weapons Cache die shows special
      And Player 1 holds Lightsaber (AW 59), DH-17 Blaster Pistol (AW 54) and Survival Gear (AW 34)
      And Player 1 has 1 resource
      When Player 1 resolves the Weapons Cache die, choosing Lightsaber, then Rebel Trooper
      Then Lightsaber is attached to Rebel Trooper
      And Player 1 has 0 resources
      But Player 1 could not have chosen Survival Gear, then Rebel Trooper for Weapons Cache

    Scenario: A 1-cost pistol is free and pays nothing back
      Given Player 1 has Rebel Trooper (AW 30) and Weapons Cache (EaW 52)
      And the Weapons Cache die shows special
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      When Player 1 resolves the Weapons Cache die
      Then DH-17 Blaster Pistol is attached to Rebel Trooper
      And Player 1 has 0 resources

  @id:card.imperial-hq-eaw69
  Rule: Imperial HQ takes 1 off a die's cost, even one that you could not otherwise pay
    [[EaW 69]] exhausts [[before-abilities.interrupt|before the payment]], for one die that you
    resolve. Whatever cost remains [[die-costs.cannot-pay|must be paid]].

    Scenario: One costly shot is free and the next is out of reach
      Given Player 1 has 2 copies of First Order Stormtrooper (AW 2) and Imperial HQ (EaW 69)
      And the first First Order Stormtrooper die shows 2 ranged costing 1
      And the second First Order Stormtrooper die shows 2 ranged costing 1
      And Player 2 has Padawan (AW 36)
      When Player 1 resolves the first First Order Stormtrooper die on Padawan
      And Player 1 uses Imperial HQ
      And Player 2 passes
      Then Padawan has 2 damage
      And Imperial HQ is exhausted
      And Player 1 cannot resolve the second First Order Stormtrooper die on Padawan

    Scenario: A cost of 2 comes down to 1
      Given Player 1 has Imperial HQ (EaW 69) and Hound's Tooth (EaW 20)
      And the Hound's Tooth die shows 4 resource costing 2
      And Player 1 has 2 resources
      When Player 1 resolves the Hound's Tooth die
      And Player 1 uses Imperial HQ
      Then Player 1 has 5 resources

    Scenario: A side with no cost and an opponent's die get no offer
      Given Player 1 has First Order Stormtrooper (AW 2) and Imperial HQ (EaW 69)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Hired Gun (AW 47)
      And the Hired Gun die shows 3 ranged costing 1
      And Player 2 has 1 resource
      When Player 1 resolves the First Order Stormtrooper die on Hired Gun
      And Player 2 resolves the Hired Gun die on First Order Stormtrooper
      Then Imperial HQ is ready
      And Player 2 has 0 resources

    Scenario: A player who can just pay may keep the HQ ready
      Given Player 1 has Imperial HQ (EaW 69) and Hound's Tooth (EaW 20)
      And the Hound's Tooth die shows 4 resource costing 2
      And Player 1 has 2 resources
      When Player 1 resolves the Hound's Tooth die
      And Player 1 declines Imperial HQ
      Then Player 1 has 4 resources
      And Imperial HQ is ready

    Scenario: A player who is 1 short has to use it
      Given Player 1 has Imperial HQ (EaW 69) and Hound's Tooth (EaW 20)
      And the Hound's Tooth die shows 4 resource costing 2
      And Player 1 has 1 resource
      When Player 1 resolves the Hound's Tooth die
      And Player 1 uses Imperial HQ
      Then Player 1 has 4 resources
      But Player 1 could not have declined Imperial HQ

    Scenario: It is no help to a player who is 2 short
      Given Player 1 has Imperial HQ (EaW 69) and Hound's Tooth (EaW 20)
      And the Hound's Tooth die shows 4 resource costing 2
      Then Player 1 cannot resolve the Hound's Tooth die

    Scenario: Either of two copies can make up the missing resource
      Given Player 1 has 2 copies of Imperial HQ (EaW 69) and Hound's Tooth (EaW 20)
      And the Hound's Tooth die shows 4 resource costing 2
      And Player 1 has 1 resource
      When Player 1 resolves the Hound's Tooth die
      And Player 1 declines the first Imperial HQ
      And Player 1 uses the second Imperial HQ
      Then Player 1 has 4 resources
      And the first Imperial HQ is ready

    Scenario: Two copies cover a die and its modifier, one each
      Given Player 1 has First Order Stormtrooper (AW 2), TIE Pilot (SoR 4) and 2 copies of Imperial HQ (EaW 69)
      And the First Order Stormtrooper die shows 2 ranged costing 1
      And the TIE Pilot die shows +3 ranged costing 1
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the First Order Stormtrooper die with the TIE Pilot die on Hired Gun
      And Player 1 uses the first Imperial HQ
      And Player 1 uses the second Imperial HQ
      Then Hired Gun has 5 damage

  @id:card.insidious-eaw76
  Rule: Insidious pays 1 for an opposing blank character die, however many there are
    [[EaW 76]] leaves the dice as they are. Blanks of your own or on
    [[character-die.not-upgrade-dice|upgrade dice]] earn nothing, and the support exhausts all
    the same.

    Scenario: Two opposing blanks pay 1, and only once
      Given Player 1 has Insidious (EaW 76)
      And Player 2 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And the Padawan die shows blank
      And the Rebel Trooper die shows blank
      When Player 1 takes the action on Insidious
      Then Player 1 has 1 resource
      And Insidious is exhausted
      And Player 2's pool has 2 dice
      When Player 2 claims the battlefield
      And Player 1 takes the action on Insidious
      Then it is round 2
      And Player 1 has 3 resources

    Scenario: Your own blank and an opposing pistol's pay nothing
      Given Player 1 has Nightsister (AW 12) and Insidious (EaW 76)
      And the Nightsister die shows blank
      And Player 2 has Rebel Trooper (AW 30)
      And DH-17 Blaster Pistol (AW 54) is attached to Rebel Trooper
      And the Rebel Trooper die shows 1 ranged
      And the DH-17 Blaster Pistol die shows blank
      When Player 1 takes the action on Insidious
      Then Player 1 has 0 resources
      And Insidious is exhausted

  @id:card.hutt-ties-eaw85
  Rule: Hutt Ties leaves both the option and the die to the opponent
    The victim of [[EaW 85]] loses 1 resource or removes
    [[choose-target.must-be-valid|a die of their own]], and may pick
    [[ruling.hutt-ties-eaw85.either-option|an option that costs them nothing]].

    Background:
      Given Player 1 has Tusken Raider (AW 22) and Hutt Ties (EaW 85)
      And the Tusken Raider die shows 1 ranged
      And Player 2 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And the Padawan die shows 2 melee
      And the Rebel Trooper die shows blank
      And Player 2 has 2 resources

    Scenario: The opponent loses a resource and keeps both dice
      When Player 1 takes the action on Hutt Ties
      And Player 2 chooses the first option (lose a resource) for Hutt Ties
      Then Player 2 has 1 resource
      And Player 2's pool has 2 dice
      And Player 1 has 0 resources
      And Hutt Ties is exhausted

    Scenario: The opponent gives up a blank and keeps both resources
      When Player 1 takes the action on Hutt Ties
      And Player 2 chooses the second option (remove a die), then the Rebel Trooper die for Hutt Ties
      Then the Rebel Trooper die is on its card
      And the Padawan die shows 2 melee
      And Player 2 has 2 resources
      But Player 2 could not have chosen the second option, then the Tusken Raider die for Hutt Ties

    Scenario: Exhausted ties bind nobody
      Given Hutt Ties is exhausted
      When Player 1 takes the action on Hutt Ties
      Then Player 2 has 2 resources
      And Player 2's pool has 2 dice

  @id:card.detention-center-eaw88
  Rule: Detention Center can be broken open only with another character die
    [[EaW 88]] removes [[choose-target.must-be-valid|a character die]] from any pool. Only
    [[then.needs-full-resolution|then]] can a player give up a character die of their own to
    discard it, so a victim with none left has no way out.

    Scenario: The opponent gives up a second die to discard it
      Given Player 1 has Detention Center (EaW 88)
      And Player 2 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And DH-17 Blaster Pistol (AW 54) is attached to Rebel Trooper
      And the Padawan die shows 2 melee
      And the Rebel Trooper die shows blank
      And the DH-17 Blaster Pistol die shows 1 ranged
      When Player 1 takes the action on Detention Center, choosing the Padawan die
      And Player 2 uses Detention Center
      Then the Padawan die is on its card
      And the Rebel Trooper die is on its card
      And Detention Center is in Player 1's discard pile
      But Player 1 could not have chosen the DH-17 Blaster Pistol die for Detention Center

    Scenario: The opponent keeps the second die and the cells stay
      Given Player 1 has Detention Center (EaW 88)
      And Player 2 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And the Padawan die shows 2 melee
      And the Rebel Trooper die shows 2 ranged
      When Player 1 takes the action on Detention Center, choosing the Padawan die
      And Player 2 declines Detention Center
      Then the Padawan die is on its card
      And the Rebel Trooper die shows 2 ranged
      And Detention Center is in play
      And Detention Center is exhausted

    Scenario: An upgrade die cannot buy the way out
      Given Player 1 has Detention Center (EaW 88)
      And Player 2 has Rebel Trooper (AW 30)
      And DH-17 Blaster Pistol (AW 54) is attached to Rebel Trooper
      And the Rebel Trooper die shows 2 ranged
      And the DH-17 Blaster Pistol die shows blank
      When Player 1 takes the action on Detention Center
      Then the Rebel Trooper die is on its card
      And Detention Center is in play

    Scenario: Its own player may discard it too
      Given Player 1 has Death Trooper (SoR 1) and Detention Center (EaW 88)
      And the Death Trooper die shows blank
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 takes the action on Detention Center, choosing the Padawan die, then the Death Trooper die
      Then Player 1's pool is empty
      And Detention Center is in Player 1's discard pile

    Scenario: Exhausted, it removes nothing and cannot be broken open
      Given Player 1 has Detention Center (EaW 88)
      And Detention Center is exhausted
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 takes the action on Detention Center
      Then the Padawan die shows 2 melee
      And Detention Center is in play

  @id:card.rally-aid-eaw96
  Rule: Rally Aid discounts whichever card chance turns up
    [[EaW 96]] [[reveal.shown-to-all|shows everyone]] a random card of yours, which you may
    play at once for 1 less, or for 2 less if it is a vehicle. A card that you pass over stays
    in hand, and [[decreases.temporary|the discount is gone]].

    Scenario: A revealed vehicle costs 2 less
      Given Player 1 has Rally Aid (EaW 96)
      And Player 1 holds Black One (AW 32) and Outpost (AW 53)
      And Player 1 has 2 resources
      When Player 1 takes the action on Rally Aid
      And Black One is picked at random
      And Player 1 uses Rally Aid
      Then Black One is in play
      And Player 1 has 0 resources
      And Rally Aid is exhausted
      And Player 2 was not shown Outpost

    Scenario: A revealed event costs 1 less
      Given Player 1 has Rally Aid (EaW 96)
      And Player 1 holds Black One (AW 32) and Dodge (AW 155)
      And Player 1 has 2 resources
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 takes the action on Rally Aid
      And Dodge is picked at random
      And Player 1 uses Rally Aid
      Then the First Order Stormtrooper die is on its card
      And Player 1 has 1 resource

    Scenario: A card that is passed over costs full price later
      Given Player 1 has Rally Aid (EaW 96)
      And Player 1 holds Black One (AW 32) and Outpost (AW 53)
      And Player 1 has 2 resources
      When Player 1 takes the action on Rally Aid
      And Outpost is picked at random
      And Player 1 declines Rally Aid
      Then Player 2 was shown Outpost
      And Player 1 holds only Black One and Outpost
      When Player 2 passes
      And Player 1 plays Outpost
      Then Player 1 has 0 resources

  @id:card.shield-generator-eaw97
  Rule: Shield Generator takes the fall for a support that an opponent would discard
    [[EaW 97]] works against an opponent's cards and dice alike, and the support that it saves
    [[replacement.original-never-happens|never leaves play]]. It does nothing for upgrades, or
    against your own effects.

    Scenario: The generator is lost to the AT-ST in place of Black One
      Given Player 1 has AT-ST (AW 5)
      And the AT-ST die shows special
      And Player 2 has Black One (AW 32) and Shield Generator (EaW 97)
      And the Black One die shows 3 ranged
      When Player 1 resolves the AT-ST die, choosing Black One
      And Player 2 uses Shield Generator
      Then Shield Generator is in Player 2's discard pile
      And Black One is in play
      And the Black One die shows 3 ranged

    Scenario: It can be held back from one event and used against the next
      Given Player 1 holds 2 copies of Disassemble (SoH 140)
      And Player 1 has 4 resources
      And Player 2 has Awakening (AW 124), Supporting Fire (AW 144) and Shield Generator (EaW 97)
      When Player 1 plays the first Disassemble, choosing Awakening
      And Player 2 declines Shield Generator
      And Player 2 passes
      And Player 1 plays the second Disassemble, choosing Supporting Fire
      And Player 2 uses Shield Generator
      Then Awakening and Shield Generator are in Player 2's discard pile
      And Supporting Fire is in play

    Scenario: It is no help against its own player's die
      Given Player 1 has AT-ST (AW 5), Outpost (AW 53) and Shield Generator (EaW 97)
      And the AT-ST die shows special
      When Player 1 resolves the AT-ST die, choosing Outpost
      Then Outpost is in Player 1's discard pile
      And Shield Generator is in play

    Scenario: It does not cover an upgrade
      Given Player 1 holds Disassemble (SoH 140)
      And Player 1 has 2 resources
      And Player 2 has Padawan (AW 36) and Shield Generator (EaW 97)
      And Hunker Down (AW 164) is attached to Padawan
      When Player 1 plays Disassemble, choosing Hunker Down
      Then Hunker Down is in Player 2's discard pile
      And Shield Generator is in play

  @id:card.funeral-pyre-eaw104
  Rule: Funeral Pyre saves one upgrade from each Blue character that you lose
    Only the fallen character has to be Blue for [[EaW 104]]. The heir is
    [[choose-target.must-be-valid|any other character of yours]],
    [[move.ignores-restrictions|whatever the upgrade's restrictions]], and the die
    [[move.upgrade-die-returns|leaves the pool]].

    Scenario: A trooper inherits Force Throw, and the Padawan's other upgrade is lost
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Padawan (AW 36), Rebel Trooper (AW 30), Hired Gun (AW 47) and Funeral Pyre (EaW 104)
      And Padawan has 5 damage
      And Force Throw (AW 57) and Survival Gear (AW 34) are attached to Padawan
      And the Force Throw die shows special
      When Player 1 resolves the First Order Stormtrooper die on Padawan
      And Player 2 uses Funeral Pyre, choosing Force Throw, then Rebel Trooper
      Then Padawan is defeated
      And Force Throw is attached to Rebel Trooper
      And the Force Throw die is on its card
      And Survival Gear is in Player 2's discard pile
      And Funeral Pyre is ready
      But Player 2 could not have chosen Force Throw, then First Order Stormtrooper for Funeral Pyre

    Scenario: No pyre is lit for a Red character or an opposing Blue one
      Given Player 1 has Rebel Trooper (AW 30), Padawan (AW 36) and Funeral Pyre (EaW 104)
      And Rebel Trooper has 6 damage
      And Force Training (AW 58) is attached to Rebel Trooper
      And the Padawan die shows 1 melee
      And Player 2 has Nightsister (AW 12) and First Order Stormtrooper (AW 2)
      And Nightsister has 6 damage
      And Force Choke (AW 13) is attached to Nightsister
      And the First Order Stormtrooper die shows 1 ranged
      When Player 1 resolves the Padawan die on Nightsister
      And Player 2 resolves the First Order Stormtrooper die on Rebel Trooper
      Then Force Choke is in Player 2's discard pile
      And Force Training is in Player 1's discard pile

  @id:card.yodas-quarters-eaw105
  Rule: Yoda's Quarters heals the character whose die you give up
    [[EaW 105]] takes [[choose-target.must-be-valid|a character die of yours]] on any side, and
    [[heal.removes-damage|heals]] 2 from that character alone. With no such die in the pool,
    nobody is healed.

    Scenario: The trooper's blank heals the trooper
      Given Player 1 has Padawan (AW 36), Rebel Trooper (AW 30) and Yoda's Quarters (EaW 105)
      And Padawan has 3 damage
      And Rebel Trooper has 3 damage
      And DH-17 Blaster Pistol (AW 54) is attached to Rebel Trooper
      And the Padawan die shows 2 melee
      And the Rebel Trooper die shows blank
      And the DH-17 Blaster Pistol die shows blank
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 takes the action on Yoda's Quarters, choosing the Rebel Trooper die
      Then Rebel Trooper has 1 damage
      And Padawan has 3 damage
      And the Rebel Trooper die is on its card
      And Yoda's Quarters is exhausted
      But Player 1 could not have chosen the DH-17 Blaster Pistol die for Yoda's Quarters
      And Player 1 could not have chosen the First Order Stormtrooper die for Yoda's Quarters

    Scenario: A character who has not rolled gets no rest
      Given Player 1 has Padawan (AW 36) and Yoda's Quarters (EaW 105)
      And Padawan has 3 damage
      When Player 1 takes the action on Yoda's Quarters
      Then Padawan has 3 damage

    Scenario: Exhausted quarters heal nobody
      Given Player 1 has Padawan (AW 36) and Yoda's Quarters (EaW 105)
      And Yoda's Quarters is exhausted
      And Padawan has 3 damage
      And the Padawan die shows blank
      When Player 1 takes the action on Yoda's Quarters
      Then Padawan has 3 damage

  @id:card.running-interference-eaw115
  Rule: Running Interference bars the kind of action, whichever card it is taken with
    After you play a card, [[EaW 115]] [[negative-effects.cannot-wins|keeps an opponent]] from
    playing any card on their next turn. The other
    [[ruling.running-interference-eaw115.six-actions-only|five actions]] stay open. Using it
    [[errata.running-interference|sets it aside]], and an opponent's action does not trigger it.

    Background:
      Given Player 1 has Hired Gun (AW 47) and Running Interference (EaW 115)
      And Player 1 holds Take Cover (AW 157)
      And Player 2 has Death Trooper (SoR 1)
      And Player 2 holds DH-17 Blaster Pistol (AW 54)
      And Player 2 has 1 resource

    Scenario: An event of yours shuts out an upgrade of theirs for one turn
      When Player 1 plays Take Cover, choosing Hired Gun
      And Player 1 uses Running Interference
      Then Player 2 cannot play DH-17 Blaster Pistol on Death Trooper
      When Player 2 activates Death Trooper
      And Player 1 passes
      And Player 2 plays DH-17 Blaster Pistol on Death Trooper
      Then DH-17 Blaster Pistol is attached to Death Trooper

    Scenario: Held back, it bars nothing and stays in play
      When Player 1 plays Take Cover, choosing Hired Gun
      And Player 1 declines Running Interference
      And Player 2 plays DH-17 Blaster Pistol on Death Trooper
      Then DH-17 Blaster Pistol is attached to Death Trooper
      And Running Interference is in play

  @id:card.drop-zone-eaw126
  Rule: Drop Zone stores 1 damage for each claim of yours, to drop in a later round
    [[EaW 126]] gains its damage even if you
    [[claim.already-controlled|already had the battlefield]]. Its action moves
    [[choose-target.must-be-valid|as much as you choose]], up to
    [[edge.any-number-bounds|all that is there]], onto one character and
    [[move.damage-ignores-shields|past shields]].

    Scenario: A claim adds to the store, and next round two of the three are dropped
      Given Player 1 has Drop Zone (EaW 126)
      And Drop Zone has 2 damage
      And Player 2 has Padawan (AW 36)
      And Padawan has 1 shield
      When Player 1 claims the battlefield
      And Player 1 uses Drop Zone
      And Player 2 passes
      Then Drop Zone has 3 damage
      And it is round 2
      When Player 1 takes the action on Drop Zone, choosing 2, then Padawan
      Then Padawan has 2 damage and 1 shield
      And Drop Zone has 1 damage
      And Drop Zone is exhausted
      But Player 1 could not have chosen 4, then Padawan for Drop Zone

    Scenario: An opponent's claim stores nothing
      Given Player 1 has Drop Zone (EaW 126)
      When Player 2 claims the battlefield
      Then Drop Zone has 0 damage

  @id:card.tech-team-eaw127
  Rule: Tech Team takes 1 off a support, and can bring it within reach
    [[EaW 127]] exhausts [[play-card.apply-modifiers|just before you pay]], so its discount
    [[play-card.discounts-count|counts toward affording]] the card. Once it is exhausted, you
    [[play-card.cannot-afford|need the full price]]. Upgrades and an opponent's supports get no
    discount.

    Scenario: Three resources buy Black One, and the next support costs full price
      Given Player 1 has Tech Team (EaW 127)
      And Player 1 holds Black One (AW 32) and Awakening (AW 124)
      And Player 1 has 3 resources
      When Player 1 plays Black One
      And Player 1 uses Tech Team
      And Player 2 passes
      Then Black One is in play
      And Player 1 has 0 resources
      And Tech Team is exhausted
      And Player 1 cannot play Awakening

    Scenario: The team ignores an upgrade and an opposing support
      Given Player 1 has Rebel Trooper (AW 30) and Tech Team (EaW 127)
      And Player 1 holds Survival Gear (AW 34)
      And Player 1 has 2 resources
      And Player 2 holds Outpost (AW 53)
      And Player 2 has 2 resources
      When Player 1 plays Survival Gear on Rebel Trooper
      And Player 2 plays Outpost
      Then Player 1 has 0 resources
      And Player 2 has 0 resources
      And Tech Team is ready

  @id:card.stolen-cache-eaw143
  Rule: Stolen Cache pays out only after it has readied
    [[EaW 143]] exhausts as soon as it is played, so its resource normally waits for
    [[upkeep.ready|the next round]]. Used too early, it [[exhausted.not-twice|gains nothing]].
    The discard is a sentence of its own and [[abilities.as-much-as-possible|happens anyway]].

    Scenario: The cache is buried in one round and dug up in the next
      Given Player 1 holds Stolen Cache (EaW 143)
      When Player 1 plays Stolen Cache
      Then Stolen Cache is exhausted
      When Player 2 passes
      And Player 1 passes
      And Player 1 takes the action on Stolen Cache
      Then Player 1 has 3 resources
      And Stolen Cache is in Player 1's discard pile

    Scenario: Opened while exhausted, it is thrown away for nothing
      Given Player 1 has Stolen Cache (EaW 143)
      And Stolen Cache is exhausted
      When Player 1 takes the action on Stolen Cache
      Then Player 1 has 0 resources
      And Stolen Cache is in Player 1's discard pile
