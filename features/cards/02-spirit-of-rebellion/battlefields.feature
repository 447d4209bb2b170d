Feature: Spirit of Rebellion battlefields
  What the battlefields of Spirit of Rebellion do. Errata and clarifications have entries of
  their own.

  Source: the cards' own text

  @id:card.carbon-freezing-chamber-sor151
  Rule: Carbon-freezing Chamber stops one character die for one round
    [[SoR 151]] leaves an elite character its other die, and
    [[character-die.not-upgrade-dice|an upgrade's die]] is
    [[choose-target.must-be-valid|not a valid choice]]. The die
    [[ruling.carbon-freezing-chamber-sor151.die-outside-pool|need not be in a pool]]. It rolls
    again in the round after.

    Scenario: Luke rolls one die in round 2 and both in round 3
      Given the battlefield is Carbon-freezing Chamber (SoR 151)
      And Player 2 has elite Luke Skywalker (AW 35)
      And Lightsaber (AW 59) is attached to Luke Skywalker
      And the first Luke Skywalker die shows 3 melee
      And the Lightsaber die shows special
      Then Player 1 cannot claim the battlefield, choosing the Lightsaber die
      When Player 1 claims the battlefield, choosing the first Luke Skywalker die
      Then the first Luke Skywalker die shows 3 melee
      When Player 2 passes
      And Player 1 passes
      And Player 2 activates Luke Skywalker
      Then the first Luke Skywalker die is on its card
      And the second Luke Skywalker die and the Lightsaber die are in Player 2's pool
      When Player 1 passes
      And Player 2 passes
      And Player 1 passes
      And Player 2 activates Luke Skywalker
      Then it is round 3
      And Player 2's pool has 3 dice

  @id:card.cargo-hold-sor152
  Rule: Cargo Hold can move an opponent's upgrade, but only within their team
    [[SoR 152]] reaches either team, and [[choose-target.must-be-valid|never crosses]] from one to
    the other. The upgrade's die [[move.upgrade-die-returns|leaves the pool]]. The new bearer
    [[ruling.cargo-hold-sor152.ignores-play-restrictions|need not meet its restrictions]], and
    [[ruling.cargo-hold-sor152.move-over-limit|may have three upgrades already]].

    Background:
      Given the battlefield is Cargo Hold (SoR 152)
      And Player 1 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And Holdout Blaster (AW 63) is attached to Padawan
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And Lightsaber (AW 59) is attached to Darth Vader

    Scenario: Vader's Lightsaber goes to his teammate and loses its roll
      Given the Lightsaber die shows special
      When Player 1 claims the battlefield, choosing Lightsaber, then Nightsister
      Then Lightsaber is attached to Nightsister
      And Player 2 controls Lightsaber
      And the Lightsaber die is on its card
      But Player 1 could not have chosen Lightsaber, then Padawan for Cargo Hold

    Scenario: The claimer moves a blaster of their own
      When Player 1 claims the battlefield, choosing Holdout Blaster, then Rebel Trooper
      Then Holdout Blaster is attached to Rebel Trooper

  @id:card.docking-bay-sor153
  Rule: Docking Bay plays one support for 1 less, even from your discard pile
    You pay the rest of the cost for [[SoR 153]]. An upgrade, an opponent's card and a support
    that you still cannot afford are [[choose-target.must-be-valid|not valid choices]]. A support
    played this way [[faq.outmaneuver-played-by-docking-bay|has missed the claim]].

    Background:
      Given the battlefield is Docking Bay (SoR 153)
      And Player 1 holds BB-8 (AW 43), AT-ST (AW 5) and Holdout Blaster (AW 63)
      And Underworld Connections (AW 101) is in Player 1's discard pile
      And Infamous (AW 163) is in Player 2's discard pile
      And Player 1 has 1 resource

    Scenario: A discarded support that costs 2 returns for 1
      When Player 1 claims the battlefield, choosing Underworld Connections
      Then Underworld Connections is in play
      And Player 1 has 0 resources
      But Player 1 could not have chosen AT-ST for Docking Bay
      And Player 1 could not have chosen Holdout Blaster, then Player 1's Hired Gun for Docking Bay
      And Player 1 could not have chosen Infamous for Docking Bay

    Scenario: A support in hand that costs 1 is played for nothing
      When Player 1 claims the battlefield, choosing BB-8
      Then BB-8 is in play
      And Player 1 has 1 resource

  @id:card.ewok-village-sor154
  Rule: Ewok Village strips one character's shields, not a team's
    The player who [[claim.use-ability|claims]] [[SoR 154]] picks the character. If only your
    own have shields, you can [[claim.ability-optional|skip the ability]].

    Background:
      Given the battlefield is Ewok Village (SoR 154)
      And Player 1 has Padawan (AW 36)
      And Padawan has 2 shields
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)

    Scenario: Vader loses three shields and his teammate keeps one
      Given Darth Vader has 3 shields
      And Nightsister has 1 shield
      When Player 1 claims the battlefield
      And Player 1 uses Ewok Village, choosing Darth Vader
      Then Darth Vader has 0 shields
      And Nightsister has 1 shield
      And Padawan has 2 shields

    Scenario: The claimer declines and keeps their own shields
      When Player 1 claims the battlefield
      And Player 1 declines Ewok Village
      Then Padawan has 2 shields

  @id:card.mazs-castle-sor155
  Rule: Maz's Castle can put any cards of your hand under the deck, or none
    [[SoR 155]] draws first, so both new and old cards can go, in the order that you choose.
    [[choose-target.any-number-zero|Keeping them all]] is allowed, even
    [[hand.no-maximum|above your hand size]].

    Background:
      Given the battlefield is Maz's Castle (SoR 155)
      And Player 1 holds Dodge (AW 155)
      And Player 1's deck is Block (AW 153), Jetpack (AW 66) and Flank (AW 156)

    Scenario: A new card and an old one go to the bottom
      When Player 1 claims the battlefield
      And Player 1 uses Maz's Castle, choosing Jetpack and Dodge
      Then Player 1 holds only Block
      And Player 1's deck is Flank, Jetpack and Dodge

    Scenario: A hand of five grows to seven
      Given Player 1 holds 5 cards
      When Player 1 claims the battlefield
      And Player 1 uses Maz's Castle, choosing nothing
      Then Player 1 holds 7 cards
      And Player 1's deck is Flank

  @id:card.moisture-farm-sor156
  Rule: Moisture Farm pays whoever claims it
    It does not matter who brought [[SoR 156]] or who held it before. Only
    [[claim.use-ability|a claim]] gains the resource, and merely keeping control gains none.

    Background:
      Given the battlefield is Moisture Farm (SoR 156)

    Scenario: The opponent claims the farm and gains the resource
      When Player 2 claims the battlefield
      And Player 2 uses Moisture Farm
      Then Player 2 has 1 resource
      And Player 1 has 0 resources

    Scenario: An unclaimed farm adds nothing to upkeep
      When Player 1 passes
      And Player 2 passes
      Then Player 1 has 2 resources

  @id:card.otoh-gunga-sor157
  Rule: Otoh Gunga heals one character by 1
    The claimer of [[SoR 157]] picks any one character, of any color.
    [[heal.removes-damage|Healing]] leaves shields as they are.

    Scenario: One of two wounded characters heals
      Given the battlefield is Otoh Gunga (SoR 157)
      And Player 1 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And Padawan has 3 damage and 1 shield
      And Rebel Trooper has 2 damage
      When Player 1 claims the battlefield
      And Player 1 uses Otoh Gunga, choosing Padawan
      Then Padawan has 2 damage and 1 shield
      And Rebel Trooper has 2 damage

  @id:card.secluded-beach-sor158
  Rule: Secluded Beach removes one opposing ranged die
    [[SoR 158]] can take [[showing.includes-modifiers|a ranged modifier]]. A melee die or a die
    of your own is [[choose-target.must-be-valid|not a valid choice]].

    Scenario: The modifier goes and the other dice stay
      Given the battlefield is Secluded Beach (SoR 158)
      And Player 1 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 1 ranged
      And Player 2 has Death Trooper (SoR 1), Nightsister (AW 12) and Tusken Raider (AW 22)
      And the Death Trooper die shows +2 ranged
      And the Nightsister die shows 1 ranged
      And the Tusken Raider die shows 1 melee
      When Player 1 claims the battlefield
      And Player 1 uses Secluded Beach, choosing the Death Trooper die
      Then the Death Trooper die is on its card
      And Player 2's pool has 2 dice
      But Player 1 could not have used Secluded Beach, choosing the Tusken Raider die
      And Player 1 could not have used Secluded Beach, choosing the Rebel Trooper die

  @id:card.secret-facility-sor159
  Rule: Secret Facility can resolve melee and ranged dice together
    The dice for [[SoR 159]] need not share a symbol, but
    [[choose-target.must-be-valid|each must show damage]]. A modifier
    [[through-cards.modifiers-need-multiple|may join a die]] and is one of the three, and
    [[through-cards.pay-cost|costs are still paid]].

    Background:
      Given the battlefield is Secret Facility (SoR 159)
      And Player 1 has Nightsister (AW 12), Death Trooper (SoR 1), Tusken Raider (AW 22) and General Veers (AW 4)
      And the Nightsister die shows 2 ranged
      And the Death Trooper die shows +2 ranged
      And the Tusken Raider die shows 3 melee costing 1
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36) and Rebel Trooper (AW 30)

    Scenario: A modified shot and a paid blow leave no room for a fourth die
      Given the General Veers die shows 1 ranged
      When Player 1 claims the battlefield
      And Player 1 uses Secret Facility, choosing the Nightsister die, the Death Trooper die and the Tusken Raider die
      And Player 1 chooses Padawan for the Nightsister die
      And Player 1 chooses Rebel Trooper for the Tusken Raider die
      Then Padawan has 4 damage
      And Rebel Trooper has 3 damage
      And Player 1 has 0 resources
      And the General Veers die shows 1 ranged
      But Player 1 could not have used Secret Facility, choosing the Nightsister die, the Death Trooper die, the Tusken Raider die and the General Veers die

    Scenario: One die is enough, and it cannot be a resource or an opponent's
      Given the General Veers die shows 1 resource
      And the Padawan die shows 2 melee
      When Player 1 claims the battlefield
      And Player 1 uses Secret Facility, choosing the Nightsister die
      And Player 1 chooses Padawan for the Nightsister die
      Then Padawan has 2 damage
      And Player 1's pool has 3 dice
      But Player 1 could not have used Secret Facility, choosing the General Veers die
      And Player 1 could not have used Secret Facility, choosing the Padawan die

  @id:card.war-torn-streets-sor160
  Rule: Nobody chooses the card that War-Torn Streets discards
    [[SoR 160]] takes one card at random, and the rest of the hand
    [[hand.cards-hidden|stays hidden]].

    Scenario: One of three cards is lost, and the others are not seen
      Given the battlefield is War-Torn Streets (SoR 160)
      And Player 1 holds Flank (AW 156)
      And Player 2 holds Dodge (AW 155), Block (AW 153) and Jetpack (AW 66)
      When Player 1 claims the battlefield
      And Player 1 uses War-Torn Streets
      And Block is picked at random
      Then Block is in Player 2's discard pile
      And Player 2 holds only Dodge and Jetpack
      And Player 1 was not shown Dodge
      And Player 1 holds only Flank
