Feature: Awakenings supports
  What the supports of Awakenings do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.at-st-aw5
  Rule: AT-ST's special discards a support
    [[AW 5]] reaches any support [[in-play.from-play|in play]], whatever it costs, but
    [[choose-target.must-be-valid|no upgrade]]. The special is
    [[abilities.special-mandatory|mandatory]], so with no other support it discards itself.

    Scenario: It destroys the Falcon
      Given Player 1 has AT-ST (AW 5)
      And the AT-ST die shows special
      And Player 2 has Millennium Falcon (AW 49)
      When Player 1 resolves the AT-ST die, choosing Millennium Falcon
      Then Millennium Falcon is in Player 2's discard pile

    Scenario: As the only support it must discard itself, and not an upgrade
      Given Player 1 has AT-ST (AW 5)
      And the AT-ST die shows special
      And Player 2 has Rebel Trooper (AW 30)
      And Jetpack (AW 66) is attached to Rebel Trooper
      When Player 1 resolves the AT-ST die, choosing AT-ST
      Then AT-ST is in Player 1's discard pile
      But Player 1 could not have chosen Jetpack for AT-ST

  @id:card.first-order-tie-fighter-aw6
  Rule: First Order TIE Fighter's special strips an opponent's shields
    [[AW 6]] clears every character of one opponent and leaves yours alone.

    Scenario: Both enemies lose all their shields
      Given Player 1 has First Order Stormtrooper (AW 2) and First Order TIE Fighter (AW 6)
      And First Order Stormtrooper has 1 shield
      And the First Order TIE Fighter die shows special
      And Player 2 has Rebel Trooper (AW 30) and Padawan (AW 36)
      And Rebel Trooper has 3 shields
      And Padawan has 1 shield
      When Player 1 resolves the First Order TIE Fighter die
      Then Rebel Trooper has 0 shields
      And Padawan has 0 shields
      And First Order Stormtrooper has 1 shield

  @id:card.speeder-bike-scout-aw18
  Rule: Speeder Bike Scout's special removes a die and acts again
    [[AW 18]] removes any die and offers [[extra-actions.use-or-lose|an extra action]].

    Scenario: A die goes and its player keeps the turn
      Given Player 1 has Speeder Bike Scout (AW 18)
      And the Speeder Bike Scout die shows special
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 resolves the Speeder Bike Scout die, choosing the First Order Stormtrooper die
      And Player 1 uses Speeder Bike Scout
      Then the First Order Stormtrooper die is on its card
      And Player 1 has 1 extra action

    Scenario: The die goes even if the extra action is declined
      Given Player 1 has Speeder Bike Scout (AW 18)
      And the Speeder Bike Scout die shows special
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 resolves the Speeder Bike Scout die, choosing the Padawan die
      And Player 1 declines Speeder Bike Scout
      Then the Padawan die is on its card
      And Player 1 has 0 extra actions

  @id:card.launch-bay-aw31
  Rule: Launch Bay's X is the number of cards in your hand
    The [[x.defined-by-card|value]] of a [[AW 31]] die follows your hand as it grows and
    shrinks.

    Scenario: Playing a card lowers the damage from 4 to 3
      Given Player 1 has Launch Bay (AW 31)
      And the Launch Bay die shows X ranged
      And Player 1 holds Drudge Work (AW 76)
      And Player 1 holds 4 cards
      And Player 2 has First Order Stormtrooper (AW 2)
      Then the Launch Bay die has a value of 4
      When Player 1 plays Drudge Work
      And Player 2 passes
      And Player 1 resolves the Launch Bay die on First Order Stormtrooper
      Then First Order Stormtrooper has 3 damage

  @id:card.black-one-aw32
  Rule: Black One's special deals 1 and rolls again
    The [[AW 32]] die stays in the pool, but
    [[resolve-dice.once-per-action|cannot resolve again in that action]], even if it
    [[special.reroll-not-twice|rolls its special]].

    Scenario: It pings and comes up damage
      Given Player 1 has Black One (AW 32)
      And the Black One die shows special
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Black One die on First Order Stormtrooper
      And the Black One die rolls 3 ranged
      Then First Order Stormtrooper has 1 damage
      And the Black One die shows 3 ranged

    Scenario: A second special has to wait for another action
      Given Player 1 has Black One (AW 32)
      And the Black One die shows special
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Black One die on First Order Stormtrooper
      And the Black One die rolls special
      Then Player 1 cannot also resolve the Black One die on First Order Stormtrooper

  @id:card.bb-8-aw43
  Rule: BB-8's special rerolls itself and another die
    The [[AW 43]] die stays in the pool with its new side. The other die
    [[choose-target.must-be-valid|must be yours]], and without one
    [[abilities.as-much-as-possible|it rerolls alone]].

    Scenario: Both dice get a new side
      Given Player 1 has Rebel Trooper (AW 30) and BB-8 (AW 43)
      And the BB-8 die shows special
      And the Rebel Trooper die shows blank
      When Player 1 resolves the BB-8 die, choosing the Rebel Trooper die
      And the BB-8 die rolls 1 focus
      And the Rebel Trooper die rolls 2 ranged
      Then the BB-8 die shows 1 focus
      And the Rebel Trooper die shows 2 ranged

    Scenario: With only an opposing die beside it, it rerolls alone
      Given Player 1 has BB-8 (AW 43)
      And the BB-8 die shows special
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 resolves the BB-8 die
      And the BB-8 die rolls 1 shield
      Then the BB-8 die shows 1 shield
      And the First Order Stormtrooper die shows 2 ranged

  @id:card.millennium-falcon-aw49
  Rule: Millennium Falcon's special plays a Yellow event for free
    [[AW 49]] takes the event from your hand or your discard pile and
    [[free.no-cost|pays nothing]].

    Scenario: Electroshock is replayed with no resources
      Given Player 1 has Han Solo (AW 46) and Millennium Falcon (AW 49)
      And the Millennium Falcon die shows special
      And Electroshock (AW 159) is in Player 1's discard pile
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 resolves the Millennium Falcon die, choosing Electroshock
      And Player 1 chooses the First Order Stormtrooper die for Electroshock
      Then the First Order Stormtrooper die is on its card
      And Electroshock is in Player 1's discard pile

    Scenario: Reversal is played from hand with no resources
      Given Player 1 has Han Solo (AW 46) and Millennium Falcon (AW 49)
      And the Millennium Falcon die shows special
      And Player 1 holds Reversal (AW 160)
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 resolves the Millennium Falcon die, choosing Reversal
      And Player 1 chooses the First Order Stormtrooper die, then First Order Stormtrooper for Reversal
      Then First Order Stormtrooper has 2 damage

    Scenario: A Gray event and a Yellow support both stay in hand
      Given Player 1 has Han Solo (AW 46) and Millennium Falcon (AW 49)
      And the Millennium Falcon die shows special
      And Player 1 holds Dodge (AW 155) and Infamous (AW 163)
      When Player 1 resolves the Millennium Falcon die
      Then Player 1 holds only Dodge and Infamous

  @id:card.outpost-aw53
  Rule: Outpost's special uses the battlefield's Claim ability
    [[AW 53]] does not [[claim.take-control|claim]]: control stays put and you keep taking
    turns.

    Scenario: The opponent's Command Center is turned on them
      Given Player 1 has Outpost (AW 53)
      And the Outpost die shows special
      And Player 2 controls the battlefield
      And the battlefield is Command Center (AW 165)
      When Player 1 resolves the Outpost die
      Then Player 2's deck has 8 cards
      And Player 2 controls the battlefield
      When Player 2 passes
      Then it is round 1
      And it is Player 1's turn

  @id:card.black-market-aw64
  Rule: Black Market's special draws two and sells an upgrade for 1 less
    The upgrade that [[AW 64]] [[abilities.may-is-optional|may play]] can be one it just drew.
    [[choose-target.must-be-valid|Only an upgrade]] will do.

    Scenario: A freshly drawn upgrade is played at a discount
      Given Player 1 has Rebel Trooper (AW 30) and Black Market (AW 64)
      And the Black Market die shows special
      And Player 1 has 1 resource
      And Player 1's deck starts with Survival Gear (AW 34) and Dodge (AW 155)
      When Player 1 resolves the Black Market die, choosing Survival Gear, then Rebel Trooper
      Then Survival Gear is attached to Rebel Trooper
      And Player 1 has 0 resources
      And Player 1 holds only Dodge

    Scenario: The cards can be kept, and a support is not on sale
      Given Player 1 has Rebel Trooper (AW 30) and Black Market (AW 64)
      And the Black Market die shows special
      And Player 1's deck starts with DH-17 Blaster Pistol (AW 54) and BB-8 (AW 43)
      When Player 1 resolves the Black Market die, choosing nothing
      Then Player 1 holds only DH-17 Blaster Pistol and BB-8
      But Player 1 could not have chosen BB-8 for Black Market

  @id:card.drudge-work-aw76
  Rule: Drudge Work exhausts a character for a resource
    [[AW 76]] needs a ready character, who is [[exhausted.exhausting|exhausted]] without
    rolling.

    Scenario: The trooper works instead of activating
      Given Player 1 has First Order Stormtrooper (AW 2) and Drudge Work (AW 76)
      When Player 1 takes the action on Drudge Work, choosing First Order Stormtrooper
      Then Player 1 has 1 resource
      And First Order Stormtrooper and Drudge Work are exhausted
      And Player 1's pool is empty

    Scenario: With nobody ready there is no pay
      Given Player 1 has First Order Stormtrooper (AW 2) and Drudge Work (AW 76)
      And First Order Stormtrooper is exhausted
      When Player 1 takes the action on Drudge Work
      Then Player 1 has 0 resources

  @id:card.local-garrison-aw77
  Rule: Local Garrison cuts opponents' upkeep income by 1
    [[AW 77]] leaves each opponent at least 1 of the
    [[upkeep.gain-two|2 upkeep resources]], so a second copy adds nothing.

    Scenario: The opponent gains 1 and its player 2
      Given Player 1 has Local Garrison (AW 77)
      When Player 1 passes
      And Player 2 passes
      Then Player 1 has 2 resources
      And Player 2 has 1 resource

    Scenario: Two garrisons still leave 1
      Given Player 1 has 2 copies of Local Garrison (AW 77)
      When Player 1 passes
      And Player 2 passes
      Then Player 2 has 1 resource

  @id:card.emperors-favor-aw88
  Rule: Emperor's Favor raises your hand size by 1
    With [[AW 88]], you [[upkeep.discard-then-draw|refill]] to six in upkeep.

    Scenario: Its player draws six and the opponent five
      Given Player 1 has Emperor's Favor (AW 88)
      When Player 1 passes
      And Player 2 passes
      Then Player 1 holds 6 cards
      And Player 2 holds 5 cards

  @id:card.power-of-the-dark-side-aw89
  Rule: Power of the Dark Side rerolls a die and punishes a blank
    If the die that [[AW 89]] rerolls comes up blank, you deal 2
    [[unblockable.ignores-shields|unblockable]] damage.

    Scenario: A blank deals 2 past a shield
      Given Player 1 has Nightsister (AW 12) and Power of the Dark Side (AW 89)
      And the Nightsister die shows 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper has 1 shield
      When Player 1 takes the action on Power of the Dark Side, choosing the Nightsister die, then First Order Stormtrooper
      And the Nightsister die rolls blank
      Then First Order Stormtrooper has 2 damage and 1 shield
      And Power of the Dark Side is exhausted

    Scenario: Any other side is just a reroll
      Given Player 1 has Nightsister (AW 12) and Power of the Dark Side (AW 89)
      And the Nightsister die shows blank
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 takes the action on Power of the Dark Side, choosing the Nightsister die
      And the Nightsister die rolls 2 ranged
      Then the Nightsister die shows 2 ranged
      And First Order Stormtrooper has 0 damage

    Scenario: An opposing die is out of its reach
      Given Player 1 has Nightsister (AW 12) and Power of the Dark Side (AW 89)
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 takes the action on Power of the Dark Side
      Then the First Order Stormtrooper die shows 2 ranged
      And First Order Stormtrooper has 0 damage

  @id:card.backup-muscle-aw99
  Rule: Backup Muscle hands out 3 damage, one point at a time
    [[AW 99]] arrives carrying 3 damage and exhausts to move 1 to a character,
    [[move.damage-ignores-shields|past any shields]].

    Scenario: It arrives loaded and moves its first point
      Given Player 1 holds Backup Muscle (AW 99)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper has 1 shield
      When Player 1 plays Backup Muscle
      And Player 2 passes
      And Player 1 takes the action on Backup Muscle, choosing First Order Stormtrooper
      Then Backup Muscle has 2 damage
      And First Order Stormtrooper has 1 damage and 1 shield

    Scenario: Exhausted, it keeps its damage
      Given Player 1 has Backup Muscle (AW 99)
      And Backup Muscle has 2 damage
      And Backup Muscle is exhausted
      When Player 1 takes the action on Backup Muscle
      Then Backup Muscle has 2 damage

  @id:card.my-kind-of-scum-aw100
  Rule: My Kind of Scum pockets what your disrupt die takes
    [[AW 100]] gains what the opponent [[disrupt.takes-what-is-left|really lost]], which
    may be less than the die's value.

    Scenario: A 2 disrupt against 1 resource earns 1
      Given Player 1 has Jabba the Hutt (AW 20) and My Kind of Scum (AW 100)
      And the Jabba the Hutt die shows 2 disrupt
      And Player 2 has 1 resource
      When Player 1 resolves the Jabba the Hutt die
      And Player 1 uses My Kind of Scum
      Then Player 1 has 1 resource
      And Player 2 has 0 resources
      And My Kind of Scum is exhausted

    Scenario: Once exhausted it earns nothing
      Given Player 1 has Nightsister (AW 12) and My Kind of Scum (AW 100)
      And My Kind of Scum is exhausted
      And the Nightsister die shows 1 disrupt
      And Player 2 has 1 resource
      When Player 1 resolves the Nightsister die
      Then Player 2 has 0 resources
      And Player 1 has 0 resources

    Scenario: An opponent's disrupt die earns it nothing
      Given Player 1 has My Kind of Scum (AW 100)
      And Player 1 has 1 resource
      And Player 2 has Nightsister (AW 12)
      And the Nightsister die shows 1 disrupt
      When Player 2 resolves the Nightsister die
      Then Player 1 has 0 resources
      And My Kind of Scum is ready

  @id:card.underworld-connections-aw101
  Rule: Underworld Connections exhausts for a resource
    Using [[AW 101]] takes [[card-action.follow-text|an action]], and it readies in
    upkeep.

    Scenario: It pays 1
      Given Player 1 has Underworld Connections (AW 101)
      When Player 1 takes the action on Underworld Connections
      Then Player 1 has 1 resource
      And Underworld Connections is exhausted

    Scenario: Exhausted, it pays nothing
      Given Player 1 has Underworld Connections (AW 101)
      And Underworld Connections is exhausted
      When Player 1 takes the action on Underworld Connections
      Then Player 1 has 0 resources

  @id:card.resistance-hq-aw113
  Rule: Resistance HQ turns cards into shields until an opponent pays
    [[AW 113]] readies itself after each shield unless an opponent spends 1 resource to keep it
    down. With no card to discard there is no shield, and
    [[then.needs-full-resolution|it stays exhausted]].

    Scenario: A penniless opponent cannot stop it readying
      Given Player 1 has Rebel Trooper (AW 30) and Resistance HQ (AW 113)
      And Player 1 holds Dodge (AW 155)
      When Player 1 takes the action on Resistance HQ, choosing Dodge, then Rebel Trooper
      Then Rebel Trooper has 1 shield
      And Resistance HQ is ready
      And Player 1's hand is empty

    Scenario: One resource keeps it exhausted
      Given Player 1 has Rebel Trooper (AW 30) and Resistance HQ (AW 113)
      And Player 1 holds Dodge (AW 155)
      And Player 2 has 1 resource
      When Player 1 takes the action on Resistance HQ, choosing Dodge, then Rebel Trooper
      And Player 2 uses Resistance HQ
      Then Rebel Trooper has 1 shield
      And Resistance HQ is exhausted
      And Player 2 has 0 resources

    Scenario: With an empty hand it exhausts for nothing
      Given Player 1 has Rebel Trooper (AW 30) and Resistance HQ (AW 113)
      And Player 1's hand is empty
      When Player 1 takes the action on Resistance HQ
      Then Rebel Trooper has 0 shields
      And Resistance HQ is exhausted

  @id:card.jedi-council-aw123
  Rule: Jedi Council looks at two cards and may discard one
    If [[AW 123]] discards one of a deck's top two cards, that deck's player draws the
    other. Otherwise [[look-at.keeps-position|both stay]]. A deck's last card is only
    looked at, since [[then.needs-full-resolution|"then"]] needs two.

    Scenario: The opponent loses the Falcon and draws Dodge
      Given Player 1 has Jedi Council (AW 123)
      And Player 2's deck starts with Dodge (AW 155) and Millennium Falcon (AW 49)
      When Player 1 takes the action on Jedi Council, choosing Player 2, then Millennium Falcon
      Then Millennium Falcon is in Player 2's discard pile
      And Player 2 holds only Dodge

    Scenario: Declining leaves the deck as it was
      Given Player 1 has Jedi Council (AW 123)
      And Player 2's deck starts with Dodge (AW 155) and Millennium Falcon (AW 49)
      When Player 1 takes the action on Jedi Council, choosing Player 2, then nothing
      Then Player 1 was shown Dodge and Millennium Falcon
      And Player 2's deck starts with Dodge and Millennium Falcon

    Scenario: The last card of a deck cannot be discarded
      Given Player 1 has Jedi Council (AW 123)
      And Player 2's deck is Dodge (AW 155)
      When Player 1 takes the action on Jedi Council, choosing Player 2
      Then Player 1 was shown Dodge
      And Player 2's deck is Dodge

    Scenario: Exhausted, it shows nothing
      Given Player 1 has Jedi Council (AW 123)
      And Jedi Council is exhausted
      And Player 2's deck starts with Dodge (AW 155)
      When Player 1 takes the action on Jedi Council
      Then Player 1 was not shown Dodge

  @id:card.awakening-aw124
  Rule: Awakening resolves a modifier as a plain side
    [[AW 124]] is an exception to the rule that
    [[modifier.not-alone|a modifier cannot resolve alone]].

    Scenario: A lone +2 melee deals 2
      Given Player 1 has Rey (AW 38) and Awakening (AW 124)
      And the Rey die shows +2 melee
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 takes the action on Awakening, choosing the Rey die
      And Player 1 chooses First Order Stormtrooper for the Rey die
      Then First Order Stormtrooper has 2 damage
      And Awakening is exhausted

    Scenario: Exhausted, it leaves the modifier stranded
      Given Player 1 has Rebel Trooper (AW 30) and Awakening (AW 124)
      And Awakening is exhausted
      And the Rebel Trooper die shows +1 ranged
      When Player 1 takes the action on Awakening
      Then the Rebel Trooper die shows +1 ranged

    Scenario: A plain side is not for it to resolve
      Given Player 1 has Rey (AW 38) and Awakening (AW 124)
      And the Rey die shows 1 resource
      When Player 1 takes the action on Awakening
      Then the Rey die shows 1 resource
      And Player 1 has 0 resources

  @id:card.the-force-is-strong-aw125
  Rule: The Force is Strong discards one copy of a Blue card to play the other free
    Both [[copy.same-title|copies]] must be in your hand when you use [[AW 125]].

    Scenario: One Mind Probe pays for the other
      Given Player 1 has Padawan (AW 36) and The Force is Strong (AW 125)
      And Player 1 holds 2 copies of Mind Probe (AW 60)
      When Player 1 takes the action on The Force is Strong, choosing the first Mind Probe, then the second Mind Probe, then Padawan
      Then the second Mind Probe is attached to Padawan
      And the first Mind Probe is in Player 1's discard pile

    Scenario: A different Blue card is no copy
      Given Player 1 has Padawan (AW 36) and The Force is Strong (AW 125)
      And Player 1 holds Mind Probe (AW 60) and Force Throw (AW 57)
      When Player 1 takes the action on The Force is Strong, choosing Mind Probe
      Then Player 1 holds only Force Throw

    Scenario: A Yellow pair stays in hand
      Given Player 1 has Padawan (AW 36) and The Force is Strong (AW 125)
      And Player 1 holds 2 copies of Jetpack (AW 66)
      When Player 1 takes the action on The Force is Strong
      Then Player 1 holds 2 cards

  @id:card.play-the-odds-aw135
  Rule: Play the Odds rerolls a Yellow die and pays for a resource side
    The resource from [[AW 135]] is a bonus: the die stays in the pool to be resolved. That die
    must be [[choose-target.must-be-valid|Yellow and yours]].

    Scenario: A resource side pays at once
      Given Player 1 has Han Solo (AW 46) and Play the Odds (AW 135)
      And the Han Solo die shows blank
      When Player 1 takes the action on Play the Odds, choosing the Han Solo die
      And the Han Solo die rolls 1 resource
      Then Player 1 has 1 resource
      And the Han Solo die shows 1 resource

    Scenario: Another side pays nothing
      Given Player 1 has Han Solo (AW 46) and Play the Odds (AW 135)
      And the Han Solo die shows blank
      When Player 1 takes the action on Play the Odds, choosing the Han Solo die
      And the Han Solo die rolls 2 ranged
      Then Player 1 has 0 resources
      And the Han Solo die shows 2 ranged

    Scenario: Your Red die and an opposing Yellow die are left alone
      Given Player 1 has Rebel Trooper (AW 30) and Play the Odds (AW 135)
      And the Rebel Trooper die shows 1 shield
      And Player 2 has Tusken Raider (AW 22)
      And the Tusken Raider die shows 1 melee
      When Player 1 takes the action on Play the Odds
      Then the Rebel Trooper die shows 1 shield
      And the Tusken Raider die shows 1 melee

  @id:card.street-informants-aw136
  Rule: Street Informants look at an opponent's hand
    [[AW 136]] have [[ambush.extra-action|Ambush]], so they can be played and used in one
    turn.

    Scenario: They are played and report at once
      Given Player 1 holds Street Informants (AW 136)
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 plays Street Informants
      And Player 1 takes the action on Street Informants
      Then Player 1 was shown Dodge and Block
      And Street Informants is exhausted

    Scenario: Exhausted, they report nothing
      Given Player 1 has Street Informants (AW 136)
      And Street Informants is exhausted
      And Player 2 holds Dodge (AW 155)
      When Player 1 takes the action on Street Informants
      Then Player 1 was not shown Dodge

  @id:card.supporting-fire-aw144
  Rule: Supporting Fire resolves a ranged die at 1 more
    [[AW 144]] exhausts to resolve one die of yours, so
    [[through-cards.modifiers-need-multiple|no modifier can join]] it. A modifier is
    [[choose-target.must-be-valid|no choice]] by itself either.

    Scenario: A 2 ranged deals 3
      Given Player 1 has Rebel Trooper (AW 30) and Supporting Fire (AW 144)
      And the Rebel Trooper die shows 2 ranged
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 takes the action on Supporting Fire, choosing the Rebel Trooper die
      And Player 1 chooses First Order Stormtrooper for the Rebel Trooper die
      Then First Order Stormtrooper has 3 damage
      And Supporting Fire is exhausted

    Scenario: A modifier is left behind
      Given Player 1 has Rebel Trooper (AW 30) and Supporting Fire (AW 144)
      And DH-17 Blaster Pistol (AW 54) is attached to Rebel Trooper
      And the Rebel Trooper die shows 1 ranged
      And the DH-17 Blaster Pistol die shows +2 ranged
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 takes the action on Supporting Fire, choosing the Rebel Trooper die
      And Player 1 chooses First Order Stormtrooper for the Rebel Trooper die
      Then First Order Stormtrooper has 2 damage
      But Player 1 could not have chosen the Rebel Trooper die and the DH-17 Blaster Pistol die for Supporting Fire
      And Player 1 could not have chosen the DH-17 Blaster Pistol die for Supporting Fire

    Scenario: Exhausted, it does not resolve the die at all
      Given Player 1 has Rebel Trooper (AW 30) and Supporting Fire (AW 144)
      And Supporting Fire is exhausted
      And the Rebel Trooper die shows 2 ranged
      When Player 1 takes the action on Supporting Fire
      Then the Rebel Trooper die shows 2 ranged

    Scenario: A melee die gets no support
      Given Player 1 has Padawan (AW 36) and Supporting Fire (AW 144)
      And the Padawan die shows 2 melee
      When Player 1 takes the action on Supporting Fire
      Then the Padawan die shows 2 melee

  @id:card.it-binds-all-things-aw150
  Rule: It Binds All Things takes 1 off a Blue upgrade
    [[AW 150]] exhausts [[play-card.apply-modifiers|before you pay]], so it can bring a
    card within reach.

    Scenario: Two resources buy a Lightsaber
      Given Player 1 has Rebel Trooper (AW 30) and It Binds All Things (AW 150)
      And Player 1 holds Lightsaber (AW 59)
      And Player 1 has 2 resources
      When Player 1 plays Lightsaber on Rebel Trooper
      And Player 1 uses It Binds All Things
      Then Lightsaber is attached to Rebel Trooper
      And It Binds All Things is exhausted

    Scenario: A Red upgrade gets no offer
      Given Player 1 has Rebel Trooper (AW 30) and It Binds All Things (AW 150)
      And Player 1 holds Survival Gear (AW 34)
      And Player 1 has 2 resources
      When Player 1 plays Survival Gear on Rebel Trooper
      Then Player 1 has 0 resources
      And It Binds All Things is ready

    Scenario: A Blue support gets no offer
      Given Player 1 has It Binds All Things (AW 150)
      And Player 1 holds Awakening (AW 124)
      And Player 1 has 1 resource
      When Player 1 plays Awakening
      Then Player 1 has 0 resources
      And It Binds All Things is ready

  @id:card.infamous-aw163
  Rule: Infamous gives a Yellow card Ambush
    [[AW 163]] exhausts as you play the card, which then earns
    [[ambush.extra-action|an extra action]].

    Scenario: A Yellow support is played and used in one turn
      Given Player 1 has Infamous (AW 163)
      And Player 1 holds Underworld Connections (AW 101)
      And Player 1 has 2 resources
      When Player 1 plays Underworld Connections
      And Player 1 uses Infamous
      And Player 1 takes the action on Underworld Connections
      Then Player 1 has 1 resource
      And Infamous is exhausted

    Scenario: It can be saved for a later card
      Given Player 1 has Hired Gun (AW 47) and Infamous (AW 163)
      And Player 1 holds Hunker Down (AW 164)
      When Player 1 plays Hunker Down on Hired Gun
      And Player 1 declines Infamous
      Then Infamous is ready
      And it is Player 2's turn

    Scenario: A Red card is not offered Ambush
      Given Player 1 has Infamous (AW 163)
      And Player 1 holds Drudge Work (AW 76)
      When Player 1 plays Drudge Work
      Then Infamous is ready
      And it is Player 2's turn
