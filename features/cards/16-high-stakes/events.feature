Feature: High Stakes events
  What the events of High Stakes do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.dark-contrition-hs5
  Rule: Dark Contrition turns a small melee die into random discards
    [[HS 5]] needs [[spotting.must-have-in-play|two Blue characters of yours]], and
    [[choose-target.must-be-valid|a melee die of yours worth at most 2]]. The die deals no
    damage.

    Scenario: Vader's 2 melee discards two cards
      Given Player 1 has elite Darth Vader (AW 10) and Nightsister (AW 12)
      And the first Darth Vader die shows 2 melee
      And the second Darth Vader die shows 3 melee
      And the Nightsister die shows 2 ranged
      And Player 1 holds Dark Contrition (HS 5)
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 1 melee
      And Player 2 holds Dodge (AW 155), Block (AW 153) and Aim (AW 151)
      When Player 1 plays Dark Contrition, choosing the first Darth Vader die
      And Dodge and Block are picked at random
      Then Player 2 holds only Aim
      And Padawan has 0 damage
      And the first Darth Vader die is on its card
      But Player 1 could not have chosen the second Darth Vader die for Dark Contrition
      And Player 1 could not have chosen the Nightsister die for Dark Contrition
      And Player 1 could not have chosen the Padawan die for Dark Contrition

    Scenario: One Blue character on each side is not enough for Dark Contrition
      Given Player 1 has Darth Vader (AW 10) and First Order Stormtrooper (AW 2)
      And the Darth Vader die shows 2 melee
      And Player 1 holds Dark Contrition (HS 5)
      And Player 2 has Padawan (AW 36)
      And Player 2 holds Dodge (AW 155)
      When Player 1 plays Dark Contrition
      Then the Darth Vader die shows 2 melee
      And Player 2 holds only Dodge

  @id:card.dark-dispatch-hs6
  Rule: Dark Dispatch brings its Purge Trooper die only after a removal and a turn
    With an Inquisitor, [[HS 6]] removes [[choose-target.must-be-valid|a damage die]], blanks
    another die and rolls in a spare [[FA 2]] die. Each step
    [[then.needs-full-resolution|needs the one before]].

    Scenario: One die goes, one is blanked and the Purge Trooper die arrives
      Given Player 1 has Seventh Sister (EaW 10)
      And Player 1 brings a Purge Trooper (FA 2) die
      And Player 1 holds Dark Dispatch (HS 6)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And the Han Solo die shows 2 ranged
      And the Padawan die shows 1 focus
      When Player 1 plays Dark Dispatch, choosing the Han Solo die, then the Padawan die, then blank
      And the Purge Trooper die rolls 2 melee
      Then the Han Solo die is on its card
      And the Padawan die shows blank
      And the Purge Trooper die is in Player 1's pool
      But Player 1 could not have chosen the Padawan die, then the Han Solo die, then blank for Dark Dispatch

    Scenario: With no second die to turn, no Purge Trooper die arrives
      Given Player 1 has Seventh Sister (EaW 10)
      And Player 1 brings a Purge Trooper (FA 2) die
      And Player 1 holds Dark Dispatch (HS 6)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 plays Dark Dispatch
      Then the Han Solo die is on its card
      And the Purge Trooper die is set aside

    Scenario: With no damage die to remove, Dark Dispatch blanks nothing
      Given Player 1 has Seventh Sister (EaW 10)
      And Player 1 brings a Purge Trooper (FA 2) die
      And Player 1 holds Dark Dispatch (HS 6)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 disrupt
      When Player 1 plays Dark Dispatch
      Then the Han Solo die shows 2 disrupt
      And the Purge Trooper die is set aside

    Scenario: A Sith cannot send the dispatch
      Given Player 1 has Darth Vader (AW 10)
      And Player 1 holds Dark Dispatch (HS 6)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 plays Dark Dispatch
      Then the Han Solo die shows 2 ranged

  @id:card.why-take-the-chance-hs7
  Rule: Why Take The Chance hurts a teammate to turn a die to a blank or a special
    Both [[value.blank-and-special-zero|have a value of 0]], and
    [[turn-die.must-change-side|no other side]] will do. [[HS 7]] must damage
    [[choose-target.must-be-valid|a character of yours besides the one spotted]], so a lone
    Sith or Inquisitor [[then.needs-full-resolution|turns nothing]].

    Scenario: Vader hurts the Stormtrooper to blank Han's die
      Given Player 1 has Darth Vader (AW 10) and First Order Stormtrooper (AW 2)
      And Player 1 holds Why Take The Chance (HS 7)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 plays Why Take The Chance, choosing Darth Vader, then First Order Stormtrooper, then the Han Solo die, then blank
      Then First Order Stormtrooper has 1 damage
      And the Han Solo die shows blank
      But Player 1 could not have chosen Darth Vader, then Darth Vader, then the Han Solo die, then blank for Why Take The Chance
      And Player 1 could not have chosen Darth Vader, then First Order Stormtrooper, then the Han Solo die, then 1 resource for Why Take The Chance

    Scenario: An Inquisitor hurts Kylo Ren to find his special
      Given Player 1 has Seventh Sister (EaW 10) and Kylo Ren (AW 11)
      And the Kylo Ren die shows 1 shield
      And Player 1 holds Why Take The Chance (HS 7)
      When Player 1 plays Why Take The Chance, choosing Seventh Sister, then Kylo Ren, then the Kylo Ren die, then special
      Then Kylo Ren has 1 damage
      And the Kylo Ren die shows special

    Scenario: Vader alone has nobody to hurt
      Given Player 1 has Darth Vader (AW 10)
      And Player 1 holds Why Take The Chance (HS 7)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 plays Why Take The Chance
      Then Darth Vader has 0 damage
      And the Han Solo die shows 2 ranged

    Scenario: With no Sith or Inquisitor, nobody is hurt and no die turns
      Given Player 1 has Nightsister (AW 12) and First Order Stormtrooper (AW 2)
      And Player 1 holds Why Take The Chance (HS 7)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 plays Why Take The Chance
      Then First Order Stormtrooper has 0 damage
      And the Han Solo die shows 2 ranged

  @id:card.danger-close-hs16
  Rule: Danger Close replays a vehicle or artillery card for 1 less and 1 damage
    You place the indirect damage from [[HS 16]] on your own team, and it pays for the play
    [[taking-damage.blocked-still-dealt|even if a shield stops it]]. The card must be
    [[choose-target.must-be-valid|a vehicle or artillery in your discard pile]], of any card
    type.

    Scenario: The Headhunter comes back for 1
      Given Player 1 has General Veers (AW 4) and First Order Stormtrooper (AW 2)
      And Player 1 holds Danger Close (HS 16) and First Order TIE Fighter (AW 6)
      And Z-95 Headhunter (EaW 56) and Outpost (AW 53) are in Player 1's discard pile
      And Player 1 has 2 resources
      When Player 1 plays Danger Close, choosing Z-95 Headhunter
      And Player 1 assigns 1 to First Order Stormtrooper
      Then Z-95 Headhunter is in play
      And First Order Stormtrooper has 1 damage
      And Player 1 has 1 resource
      But Player 1 could not have chosen Outpost for Danger Close
      And Player 1 could not have chosen First Order TIE Fighter for Danger Close

    Scenario: A shield takes the damage, and an artillery upgrade comes back free
      Given Player 1 has General Veers (AW 4) and Z-95 Headhunter (EaW 56)
      And General Veers has 1 shield
      And Player 1 holds Danger Close (HS 16)
      And Cluster Missiles (RES 115) is in Player 1's discard pile
      When Player 1 plays Danger Close, choosing Cluster Missiles, then Z-95 Headhunter
      Then Cluster Missiles is attached to Z-95 Headhunter
      And General Veers has 0 damage and 0 shields

  @id:card.deserted-hs17
  Rule: The opponent picks the option for Deserted, but you pick the dice
    [[HS 17]] costs them two dice, two random cards or two resources. They
    [[choose-either.opponent-too|may pick something that they do not have]], and lose nothing.

    Background:
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Deserted (HS 17)
      And Player 1 has 1 resource
      And Player 2 has elite Han Solo (AW 46) and Padawan (AW 36)
      And the first Han Solo die shows 2 ranged
      And the second Han Solo die shows blank
      And the Padawan die shows 2 melee
      And Player 2 holds Dodge (AW 155), Block (AW 153) and Aim (AW 151)

    Scenario: They offer dice, and lose the two best
      When Player 1 plays Deserted
      And Player 2 chooses the first option (dice) for Deserted
      And Player 1 chooses the first Han Solo die and the Padawan die for Deserted
      Then Player 2's pool has 1 die
      And the second Han Solo die shows blank
      And Player 2 holds 3 cards

    Scenario: They give up two random cards
      When Player 1 plays Deserted
      And Player 2 chooses the second option (cards) for Deserted
      And Dodge and Aim are picked at random
      Then Player 2 holds only Block
      And Player 2's pool has 3 dice

    Scenario: They give up two of three resources
      Given Player 2 has 3 resources
      When Player 1 plays Deserted
      And Player 2 chooses the third option (resources) for Deserted
      Then Player 2 has 1 resource
      And Player 1 has 0 resources

    Scenario: They offer resources that they do not have
      When Player 1 plays Deserted
      And Player 2 chooses the third option (resources) for Deserted
      Then Player 2's pool has 3 dice
      And Player 2 holds 3 cards

  @id:card.intel-breach-hs18
  Rule: Intel Breach recycles a card if its random discard hits an event
    With a leader to spot, [[HS 18]] also draws, but
    [[then.needs-full-resolution|only if you did put a card back]]. It is set aside either way.

    Scenario: Jetpack goes on top of the deck and is drawn
      Given Player 1 has Captain Phasma (AW 1)
      And Player 1 holds Intel Breach (HS 18)
      And Jetpack (AW 66) is in Player 1's discard pile
      And Player 2 holds Dodge (AW 155)
      When Player 1 plays Intel Breach, choosing Jetpack
      Then Player 1 holds only Jetpack
      And Intel Breach is set aside

  @id:card.overwhelming-forces-hs19
  Rule: Overwhelming Forces counts and hits only ready characters
    [[HS 19]] [[play-restrictions.only|cannot be played]] unless you have more of them than the
    opponent. Their exhausted characters are dealt nothing.

    Scenario: Three ready against two, and the exhausted Padawan is spared
      Given Player 1 has General Veers (AW 4), First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And Player 1 holds Overwhelming Forces (HS 19)
      And Player 1 has 3 resources
      And Player 2 has Han Solo (AW 46), Rebel Trooper (AW 30) and Padawan (AW 36)
      And Padawan is exhausted
      When Player 1 plays Overwhelming Forces
      Then Han Solo has 2 damage
      And Rebel Trooper has 2 damage
      And Padawan has 0 damage
      And General Veers has 0 damage

    Scenario: A bigger team with as many ready characters cannot overwhelm
      Given Player 1 has General Veers (AW 4) and First Order Stormtrooper (AW 2)
      And General Veers is exhausted
      And Player 1 holds Overwhelming Forces (HS 19)
      And Player 1 has 3 resources
      And Player 2 has Han Solo (AW 46)
      Then Player 1 cannot play Overwhelming Forces

  @id:card.rewritten-history-hs20
  Rule: Rewritten History discards two of the top three cards of either deck
    [[HS 20]] [[reveal.shown-to-all|shows the three to everyone]], and you pick
    [[choose-target.must-be-valid|exactly two of them]]. The third is shuffled in with the
    rest.

    Scenario: The opponent loses two cards, and the third is shuffled away
      Given Player 1 holds Rewritten History (HS 20)
      And Player 1 has 1 resource
      And Player 2's deck is Dodge (AW 155), Block (AW 153), Aim (AW 151) and Jetpack (AW 66)
      When Player 1 plays Rewritten History, choosing Player 2, then Dodge and Aim
      And Player 2's deck is shuffled to Jetpack
      Then Dodge and Aim are in Player 2's discard pile
      And Player 2's deck is Jetpack and Block
      And Player 2 was shown Block
      But Player 1 could not have chosen Player 2, then Dodge and Jetpack for Rewritten History
      And Player 1 could not have chosen Player 2, then Dodge for Rewritten History

    Scenario: You rewrite your own deck
      Given Player 1 holds Rewritten History (HS 20)
      And Player 1 has 1 resource
      And Player 1's deck is Dodge (AW 155), Block (AW 153), Aim (AW 151) and Jetpack (AW 66)
      When Player 1 plays Rewritten History, choosing Player 1, then Dodge and Block
      Then Dodge and Block are in Player 1's discard pile
      And Player 1's deck has 2 cards
      And Player 2 was shown Aim
      And Player 2's deck has 10 cards

  @id:card.chemical-strike-hs29
  Rule: Chemical Strike hits your own characters too
    [[HS 29]] deals 2 damage to everyone, including the Yellow character that
    [[spotting.not-opponents|you must have]].

    Scenario: Both teams are gassed
      Given Player 1 has Tusken Raider (AW 22) and First Order Stormtrooper (AW 2)
      And Player 1 holds Chemical Strike (HS 29)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And Padawan has 1 shield
      When Player 1 plays Chemical Strike
      Then Tusken Raider has 2 damage
      And First Order Stormtrooper has 2 damage
      And Han Solo has 2 damage
      And Padawan has 1 damage and 0 shields

    Scenario: An opposing Yellow character releases no gas
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Chemical Strike (HS 29)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      When Player 1 plays Chemical Strike
      Then Han Solo has 0 damage
      And First Order Stormtrooper has 0 damage

  @id:card.grab-hs30
  Rule: Grab pays for each opposing die that you removed last turn, and offers one back
    You choose the die for [[HS 30]], and its owner decides whether to roll it. Dice of your own
    do not count, nor do removals on an earlier turn. Dice
    [[ruling.grab-hs30.counts-dice-out-of-play|that have left play]] do.

    Background:
      Given Player 1 has Tusken Raider (AW 22)
      And Player 1 holds Block (AW 153) and Grab (HS 30)
      And Player 1 has 2 resources
      And Player 2 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And the Luke Skywalker die shows 3 melee
      And the Padawan die shows 2 melee

    Scenario: Two blocked dice gain 2, and the Padawan's comes back
      When Player 1 plays Block
      And Player 2 passes
      And Player 1 plays Grab, choosing the Padawan die
      And Player 2 uses Grab
      Then Player 1 has 2 resources
      And the Padawan die is in Player 2's pool
      And the Luke Skywalker die is on its card

    Scenario: The owner leaves the die where it is
      When Player 1 plays Block
      And Player 2 passes
      And Player 1 plays Grab, choosing the Padawan die
      And Player 2 declines Grab
      Then Player 1 has 2 resources
      And Player 2's pool is empty

    Scenario: A turn later there is nothing to grab
      When Player 1 plays Block
      And Player 2 passes
      And Player 1 activates Tusken Raider
      And Player 1 declines Tusken Raider
      And Player 2 passes
      And Player 1 plays Grab
      Then Player 1 has 0 resources
      And Player 2's pool is empty

  @id:card.interdiction-field-hs31
  Rule: Interdiction Field exhausts supports one for one
    You [[choose-target.must-be-valid|choose the supports on both sides]] for [[HS 31]], and no
    dice are rolled. One of yours that is [[exhausted.not-twice|already exhausted]] does not
    count.

    Scenario: Two cheap supports ground two vehicles of three
      Given Player 1 has Tusken Raider (AW 22), Hired Muscle (AoN 12), Underworld Connections (AW 101) and Backup Muscle (AW 99)
      And Backup Muscle is exhausted
      And Player 1 holds Interdiction Field (HS 31)
      And Player 1 has 1 resource
      And Player 2 has Black One (AW 32), Millennium Falcon (AW 49) and Z-95 Headhunter (EaW 56)
      When Player 1 plays Interdiction Field, choosing Hired Muscle and Underworld Connections, then Black One and Millennium Falcon
      Then Hired Muscle, Underworld Connections, Black One and Millennium Falcon are exhausted
      And Z-95 Headhunter is ready
      And Player 1's pool is empty
      And Player 2's pool is empty
      But Player 1 could not have chosen Hired Muscle, then Black One and Millennium Falcon for Interdiction Field
      And Player 1 could not have chosen Hired Muscle and Backup Muscle, then Black One and Millennium Falcon for Interdiction Field

    Scenario: Exhausting none of yours grounds none of theirs
      Given Player 1 has Tusken Raider (AW 22) and Hired Muscle (AoN 12)
      And Player 1 holds Interdiction Field (HS 31)
      And Player 1 has 1 resource
      And Player 2 has Black One (AW 32)
      When Player 1 plays Interdiction Field, choosing nothing
      Then Hired Muscle and Black One are ready

  @id:card.self-destruct-hs32
  Rule: Self-Destruct deals its 3 indirect damage for either kind of droid
    [[HS 32]] gives up
    [[choose-target.must-be-valid|a droid support or droid character of yours]]. You
    [[choose-either.empty-option|may pick a kind that you lack]], but that deals no damage.

    Scenario: A droid support blows up
      Given Player 1 has IG-11 (HS 27), Dark Trooper (HS 21) and Z-95 Headhunter (EaW 56)
      And Player 1 holds Self-Destruct (HS 32)
      And Player 2 has Han Solo (AW 46), Padawan (AW 36) and BB-8 (AW 43)
      When Player 1 plays Self-Destruct, choosing the first option (a support), then Dark Trooper
      And Player 2 assigns 2 to Han Solo and 1 to Padawan
      Then Dark Trooper is in Player 1's discard pile
      And IG-11 is in play
      And Han Solo has 2 damage
      And Padawan has 1 damage
      But Player 1 could not have chosen the first option, then Z-95 Headhunter for Self-Destruct
      And Player 1 could not have chosen the first option, then BB-8 for Self-Destruct

    Scenario: A droid character blows up
      Given Player 1 has IG-11 (HS 27) and Tusken Raider (AW 22)
      And Player 1 holds Self-Destruct (HS 32)
      And Player 2 has Han Solo (AW 46)
      When Player 1 plays Self-Destruct, choosing the second option (a character), then IG-11
      Then IG-11 is defeated
      And Han Solo has 3 damage
      But Player 1 could not have chosen the second option, then Tusken Raider for Self-Destruct

    Scenario: With no droid nothing blows up
      Given Player 1 has Tusken Raider (AW 22)
      And Player 1 holds Self-Destruct (HS 32)
      And Player 2 has Han Solo (AW 46)
      When Player 1 plays Self-Destruct, choosing the first option (a support)
      Then Han Solo has 0 damage

  @id:card.smash-hs33
  Rule: Smash removes one die for every 2 damage on the die, rounding up
    [[HS 33]] counts the die's value, not the damage that gets past shields, and
    [[choose-target.must-be-valid|allows no more dice than that]]. It removes nothing
    [[then.needs-full-resolution|unless a damage die of yours resolved]].

    Scenario: A blocked 3 melee still removes two dice
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      And Player 1 holds Smash (HS 33)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46), Padawan (AW 36) and Rebel Trooper (AW 30)
      And Han Solo has 2 shields
      And the Han Solo die shows 2 ranged
      And the Padawan die shows 1 focus
      And the Rebel Trooper die shows 1 shield
      When Player 1 plays Smash, choosing the Darth Vader die, then the Han Solo die and the Padawan die
      And Player 1 chooses Han Solo for the Darth Vader die
      Then Han Solo has 1 damage and 0 shields
      And Player 2's pool has 1 die
      And the Rebel Trooper die shows 1 shield
      But Player 1 could not have chosen the Darth Vader die, then the Han Solo die, the Padawan die and the Rebel Trooper die for Smash

    Scenario: A disrupt die smashes nothing
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 disrupt
      And Player 1 holds Smash (HS 33)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 plays Smash
      Then the Darth Vader die shows 2 disrupt
      And the Han Solo die shows 2 ranged

  @id:card.dissuade-hs42
  Rule: Dissuade looks at the color of the die, not of the character who rolled it
    [[HS 42]] removes [[choose-target.must-be-valid|any die that is not Blue]], Gray included.
    A die has [[dice.share-card-traits|its own card's color]]. The event can be
    [[renew.play-from-discard|renewed]] for 2.

    Scenario: A Gray die goes for 1, and a Red die for 2 more
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Dissuade (HS 42)
      And Player 1 has 3 resources
      And Player 2 has Darth Vader (AW 10) and First Order Stormtrooper (AW 2)
      And Hunting Rifle (LEG 73) is attached to Darth Vader
      And Lightsaber (AW 59) is attached to First Order Stormtrooper
      And the Hunting Rifle die shows 1 ranged
      And the Lightsaber die shows special
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays Dissuade, choosing the Hunting Rifle die
      Then the Hunting Rifle die is on its card
      And Player 1 has 2 resources
      But Player 1 could not have chosen the Lightsaber die for Dissuade
      When Player 2 passes
      And Player 1 plays Dissuade, choosing the First Order Stormtrooper die
      Then the First Order Stormtrooper die is on its card
      And Player 1 has 0 resources
      And Dissuade is set aside

    Scenario: Without a Blue character of your own, nobody is dissuaded
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Dissuade (HS 42)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays Dissuade
      Then the First Order Stormtrooper die shows 2 ranged

  @id:card.i-sense-a-trap-hs43
  Rule: I Sense A Trap trades cards off your deck for shields on one character
    You may discard more cards for [[HS 43]] than [[shields.limit-three|the shield limit]] can
    use, but [[choose-target.must-be-valid|no more than the deck has]]. It can be
    [[renew.play-from-discard|renewed]] for 2.

    Scenario: Two cards buy two shields, and renewed, four cards buy three
      Given Player 1 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And Player 1 holds I Sense A Trap (HS 43)
      And Player 1's deck starts with Dodge (AW 155) and Block (AW 153)
      And Player 1 has 3 resources
      When Player 1 plays I Sense A Trap, choosing 2, then Rebel Trooper
      Then Rebel Trooper has 2 shields
      And Dodge and Block are in Player 1's discard pile
      And Player 1 has 2 resources
      When Player 2 passes
      And Player 1 plays I Sense A Trap, choosing 4, then Padawan
      Then Padawan has 3 shields
      And Player 1's deck has 6 cards
      And Player 1 has 0 resources
      And I Sense A Trap is set aside

    Scenario: A deck of one card buys one shield
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds I Sense A Trap (HS 43)
      And Player 1's deck is Dodge (AW 155)
      And Player 1 has 1 resource
      When Player 1 plays I Sense A Trap, choosing 1, then Padawan
      Then Padawan has 1 shield
      But Player 1 could not have chosen 2, then Padawan for I Sense A Trap

  @id:card.tranquility-hs44
  Rule: Tranquility can be played when anyone discards it from your deck
    That play of [[HS 44]] [[abilities.from-out-of-play|comes from the discard pile]] and takes
    no action. A discard from hand does not allow it. However it is played, the resource needs
    [[exhausted.not-twice|a ready character]] to exhaust.

    Scenario: Played from hand, it exhausts the Padawan for a resource
      Given Player 1 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And Player 1 holds Tranquility (HS 44)
      When Player 1 plays Tranquility, choosing Padawan
      Then Padawan is exhausted
      And Rebel Trooper is ready
      And Player 1 has 1 resource
      And Player 1's pool is empty

    Scenario: An exhausted team finds no tranquility
      Given Player 1 has Padawan (AW 36)
      And Padawan is exhausted
      And Player 1 holds Tranquility (HS 44)
      When Player 1 plays Tranquility
      Then Player 1 has 0 resources

    Scenario: The opponent discards it from the deck, and it is played at once
      Given the battlefield is Command Center (AW 165)
      And Player 1 has Padawan (AW 36)
      And Player 1's deck starts with Tranquility (HS 44)
      When Player 2 claims the battlefield
      And Player 2 uses Command Center
      And Player 1 uses Tranquility
      Then Padawan is exhausted
      And Player 1 has 1 resource
      And Tranquility is in Player 1's discard pile
      And it is Player 1's turn

    Scenario: Discarded from hand, Tranquility is not played
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows blank
      And Player 1 holds Tranquility (HS 44)
      When Player 1 discards Tranquility to reroll the Padawan die
      Then Padawan is ready
      And Player 1 has 0 resources

  @id:card.contraband-seizure-hs54
  Rule: Contraband Seizure recovers only resources that were taken on the last turn
    [[HS 54]] counts what that player [[taking-resources.transfer|took]] from you. Resources
    that you [[disrupt.loses-value|lost to disrupt]] were not taken. You draw a card in any
    case.

    Scenario: Val takes two resources in one turn, and both come back
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 1 holds Contraband Seizure (HS 54)
      And Player 1 has 3 resources
      And Player 2 has elite Val (AtG 37)
      And the first Val die shows special
      And the second Val die shows special
      And Player 2 has 1 resource
      When Player 2 resolves the first Val die
      And Player 2 also resolves the second Val die
      And Player 1 plays Contraband Seizure, choosing Player 2
      Then Player 1 has 3 resources
      And Player 2 has 1 resource
      And Player 1 holds 1 card

    Scenario: An older theft and a fresh disrupt recover nothing, but the card is drawn
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 1 holds Contraband Seizure (HS 54)
      And Player 1 has 4 resources
      And Player 2 has Val (AtG 37) and Darth Vader (AW 10)
      And the Val die shows special
      And the Darth Vader die shows 2 disrupt
      When Player 2 resolves the Val die
      And Player 1 passes
      And Player 2 resolves the Darth Vader die
      And Player 1 plays Contraband Seizure, choosing Player 2
      Then Player 1 has 1 resource
      And Player 2 has 1 resource
      And Player 1 holds 1 card

  @id:card.coordinated-strike-hs55
  Rule: Coordinated Strike spends shields from anywhere on your team
    [[HS 55]] adds 1 for each shield removed, [[choose-target.must-be-valid|up to 3]] in all.
    The die's vehicle must [[piloting.activate-vehicle|have a pilot]]. With no shields the die
    resolves at its own value.

    Scenario: Three shields from two characters raise 1 ranged to 4
      Given Player 1 has Rebel Pilot (HS 52), Leia Organa (AW 28), Z-95 Headhunter (EaW 56) and Black One (AW 32)
      And Rebel Pilot is piloting Z-95 Headhunter
      And Rebel Pilot has 2 shields
      And Leia Organa has 2 shields
      And the Z-95 Headhunter die shows 1 ranged
      And the Black One die shows 3 ranged
      And the Rebel Pilot die shows 2 ranged
      And Player 1 holds Coordinated Strike (HS 55)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Coordinated Strike, choosing 3, then the Z-95 Headhunter die
      And Player 1 assigns 2 to Rebel Pilot and 1 to Leia Organa
      And Player 1 chooses Darth Vader for the Z-95 Headhunter die
      Then Darth Vader has 4 damage
      And Rebel Pilot has 0 shields
      And Leia Organa has 1 shield
      But Player 1 could not have chosen 4, then the Z-95 Headhunter die for Coordinated Strike
      And Player 1 could not have chosen 3, then the Black One die for Coordinated Strike
      And Player 1 could not have chosen 3, then the Rebel Pilot die for Coordinated Strike

    Scenario: With no shields the piloted die deals its own 1
      Given Player 1 has Rebel Pilot (HS 52) and Z-95 Headhunter (EaW 56)
      And Rebel Pilot is piloting Z-95 Headhunter
      And the Z-95 Headhunter die shows 1 ranged
      And Player 1 holds Coordinated Strike (HS 55)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Coordinated Strike
      And Player 1 chooses Darth Vader for the Z-95 Headhunter die
      Then Darth Vader has 1 damage

  @id:card.pitch-in-hs56
  Rule: Pitch In gains a resource for each of your Red upgrades, 3 at most
    [[HS 56]] [[choose-target.must-be-valid|counts upgrades that are Red themselves]], whoever
    on your team carries them. [[spotting.not-opponents|An opponent's]] do not count.

    Scenario: Four Red upgrades gain 3
      Given Player 1 has Rebel Trooper (AW 30) and Han Solo (AW 46)
      And Scout (AW 33) and Survival Gear (AW 34) are attached to Rebel Trooper
      And DH-17 Blaster Pistol (AW 54) and IQA-11 Blaster Rifle (AW 55) are attached to Han Solo
      And Player 1 holds Pitch In (HS 56)
      And Player 1 has 1 resource
      When Player 1 plays Pitch In, choosing Scout, Survival Gear and DH-17 Blaster Pistol
      Then Player 1 has 3 resources
      But Player 1 could not have chosen Scout, Survival Gear, DH-17 Blaster Pistol and IQA-11 Blaster Rifle for Pitch In

    Scenario: A Gray upgrade, a Red support and an opposing Red upgrade add nothing
      Given Player 1 has Rebel Trooper (AW 30) and Outpost (AW 53)
      And Scout (AW 33) and Hunting Rifle (LEG 73) are attached to Rebel Trooper
      And Player 1 holds Pitch In (HS 56)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And F-11D Rifle (AW 8) is attached to First Order Stormtrooper
      When Player 1 plays Pitch In, choosing Scout
      Then Player 1 has 1 resource
      But Player 1 could not have chosen Scout and Hunting Rifle for Pitch In
      And Player 1 could not have chosen Scout and Outpost for Pitch In
      And Player 1 could not have chosen Scout and F-11D Rifle for Pitch In

  @id:card.roll-in-the-mud-hs57
  Rule: Roll In The Mud removes a die only if both characters activate
    You choose both characters for [[HS 57]], and each one's dice go to its own player's pool. The
    die removed must be [[choose-target.must-be-valid|one that just rolled in]], from either side.
    If either team is all exhausted, [[then.needs-full-resolution|none is removed]].

    Background:
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Roll In The Mud (HS 57)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36) and Finn (AW 45)
      And Finn is exhausted
      And the Finn die shows 2 ranged

    Scenario: The Padawan's new die goes, and Finn's old one could not
      When Player 1 plays Roll In The Mud, choosing Han Solo, then Padawan, then the Padawan die
      Then Han Solo and Padawan are exhausted
      And the Han Solo die is in Player 1's pool
      And the Padawan die is on its card
      But Player 1 could not have chosen Han Solo, then Padawan, then the Finn die for Roll In The Mud

    Scenario: With no ready enemy, Han activates and keeps his die
      Given Padawan is exhausted
      When Player 1 plays Roll In The Mud
      Then Han Solo is exhausted
      And the Han Solo die is in Player 1's pool

    Scenario: With Han exhausted, the Padawan activates and keeps its die
      Given Han Solo is exhausted
      When Player 1 plays Roll In The Mud
      Then the Padawan die is in Player 2's pool

  @id:card.strategic-strike-hs58
  Rule: Strategic Strike pays for a support with dice of any symbol
    The [[combined-value.sum|total value]] of the dice that you remove for [[HS 58]]
    [[choose-target.must-be-valid|must reach the support's cost]]. Modifiers count. Removing
    [[choose-target.any-number-zero|no dice]] is enough for a support that costs 0.

    Scenario: A shield side and a modifier add up to a TIE Fighter
      Given Player 1 has Rebel Trooper (AW 30)
      And DH-17 Blaster Pistol (AW 54) is attached to Rebel Trooper
      And the Rebel Trooper die shows 1 shield
      And the DH-17 Blaster Pistol die shows +2 ranged
      And Player 1 holds Strategic Strike (HS 58)
      And Player 1 has 1 resource
      And Player 2 has First Order TIE Fighter (AW 6), AT-ST (AW 5) and Underworld Connections (AW 101)
      When Player 1 plays Strategic Strike, choosing the Rebel Trooper die and the DH-17 Blaster Pistol die, then First Order TIE Fighter
      Then First Order TIE Fighter is in Player 2's discard pile
      And Player 1's pool is empty
      But Player 1 could not have chosen the Rebel Trooper die and the DH-17 Blaster Pistol die, then AT-ST for Strategic Strike
      And Player 1 could not have chosen the DH-17 Blaster Pistol die, then First Order TIE Fighter for Strategic Strike

    Scenario: No dice at all discard Drudge Work
      Given Player 1 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      And Player 1 holds Strategic Strike (HS 58)
      And Player 1 has 1 resource
      And Player 2 has Drudge Work (AW 76)
      When Player 1 plays Strategic Strike, choosing nothing, then Drudge Work
      Then Drudge Work is in Player 2's discard pile
      And the Rebel Trooper die shows 2 ranged

  @id:card.fly-casual-hs66
  Rule: Fly Casual removes a die only if your vehicle's die resolves
    [[HS 66]] takes [[choose-target.must-be-valid|a vehicle die of yours]] with any symbol. One
    whose [[through-cards.pay-cost|cost you cannot pay]] buys no removal.

    Scenario: The Headhunter gains a resource and Vader's die goes
      Given Player 1 has Han Solo (AW 46) and Z-95 Headhunter (EaW 56)
      And the Z-95 Headhunter die shows 1 resource
      And the Han Solo die shows 1 resource
      And Player 1 holds Fly Casual (HS 66)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Fly Casual, choosing the Z-95 Headhunter die, then the Darth Vader die
      Then Player 1 has 1 resource
      And the Z-95 Headhunter die is on its card
      And the Darth Vader die is on its card
      But Player 1 could not have chosen the Han Solo die, then the Darth Vader die for Fly Casual

    Scenario: The event takes the last resource, so the costly side removes nothing
      Given Player 1 has Han Solo (AW 46) and Z-95 Headhunter (EaW 56)
      And the Z-95 Headhunter die shows 3 ranged costing 1
      And Player 1 holds Fly Casual (HS 66)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Fly Casual
      Then the Darth Vader die shows 3 melee
      And Darth Vader has 0 damage

  @id:card.i-have-spoken-hs67
  Rule: I Have Spoken stops an opponent from resolving dice for one turn, even through cards
    After [[HS 67]] they [[negative-effects.cannot-wins|cannot]] resolve a die on their next
    turn, though they may still play a card that tries to. Your own dice are free to resolve,
    for instance with the event's [[ambush.extra-action|Ambush]] action.

    Scenario: You resolve with Ambush, and Vader must wait a turn
      Given Player 1 has Finn (AW 45)
      And the Finn die shows 2 ranged
      And Player 1 holds I Have Spoken (HS 67)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays I Have Spoken
      And Player 1 resolves the Finn die on Darth Vader
      Then Darth Vader has 2 damage
      And it is Player 2's turn
      And Player 2 cannot resolve the Darth Vader die on Finn
      When Player 2 passes
      And Player 1 activates Finn
      And Player 2 resolves the Darth Vader die on Finn
      Then Finn has 3 damage

    Scenario: Natural Talent is paid for and resolves nothing
      Given Player 1 has Finn (AW 45)
      And Player 1 holds I Have Spoken (HS 67)
      And Player 2 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 1 resource
      And Player 2 holds Natural Talent (AW 108)
      And Player 2 has 1 resource
      When Player 1 plays I Have Spoken
      And Player 1 declines an extra action
      And Player 2 plays Natural Talent
      Then Player 2 has 0 resources
      And the Rebel Trooper die shows 1 resource

  @id:card.i-like-those-odds-hs68
  Rule: I Like Those Odds wins or loses a resource on one reroll
    [[HS 68]] rerolls [[choose-target.must-be-valid|a die of yours]], and any damage side wins,
    [[showing.includes-modifiers|even a modifier]]. With no die to reroll there is
    [[then.failure-ends-ability|no bet, and no loss]].

    Scenario: A melee modifier wins the bet
      Given Player 1 has Rey (AW 38)
      And the Rey die shows blank
      And Player 1 holds I Like Those Odds (HS 68)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays I Like Those Odds, choosing the Rey die
      And the Rey die rolls +2 melee
      Then Player 1 has 2 resources
      And the Rey die shows +2 melee
      But Player 1 could not have chosen the Darth Vader die for I Like Those Odds

    Scenario: A resource side loses the bet
      Given Player 1 has Rey (AW 38)
      And the Rey die shows 1 melee
      And Player 1 holds I Like Those Odds (HS 68)
      And Player 1 has 2 resources
      When Player 1 plays I Like Those Odds
      And the Rey die rolls 1 resource
      Then Player 1 has 1 resource

    Scenario: An empty pool places no bet
      Given Player 1 holds I Like Those Odds (HS 68)
      And Player 1 has 1 resource
      When Player 1 plays I Like Those Odds
      Then Player 1 has 1 resource

  @id:card.im-alright-pal-hs69
  Rule: I'm Alright Pal moves its damage before Guardian resolves
    [[HS 69]] activates [[choose-target.must-be-valid|your character with Guardian]], whose
    keyword [[after-abilities.wait-for-whole-ability|waits for the rest of the event]]. The 2
    damage may go to any character of yours, [[move.damage-ignores-shields|past shields]]. None
    moves [[then.needs-full-resolution|without the activation]].

    Scenario: The trooper sheds 2 damage in time to survive guarding
      Given Player 1 has Rebel Trooper (AW 30) and Han Solo (AW 46)
      And Rebel Trooper has 5 damage
      And Han Solo has 1 shield
      And Player 1 holds I'm Alright Pal (HS 69)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays I'm Alright Pal, choosing Rebel Trooper, then Rebel Trooper, then Han Solo
      And Player 1 uses Guardian on Rebel Trooper, choosing the Darth Vader die
      Then Rebel Trooper has 6 damage
      And Han Solo has 2 damage and 1 shield
      And the Rebel Trooper die is in Player 1's pool
      But Player 1 could not have chosen Han Solo, then Rebel Trooper, then Han Solo for I'm Alright Pal
      And Player 1 could not have chosen Rebel Trooper, then Rebel Trooper, then Darth Vader for I'm Alright Pal

    Scenario: With the Guardian exhausted, no damage moves
      Given Player 1 has Rebel Trooper (AW 30) and Han Solo (AW 46)
      And Rebel Trooper is exhausted
      And Han Solo has 4 damage
      And Player 1 holds I'm Alright Pal (HS 69)
      When Player 1 plays I'm Alright Pal
      Then Han Solo has 4 damage
      And Han Solo is ready
      And Rebel Trooper has 0 damage

  @id:card.nimble-fingers-hs70
  Rule: Nimble Fingers compares the number of damage dice, not their values
    [[HS 70]] [[play-restrictions.only|needs you to have fewer]] than an opponent, and a tie
    will not do. It turns
    [[choose-target.must-be-valid|the die of a Yellow character of yours]] to
    [[turn-die.must-change-side|a new side]] that shows damage.

    Scenario: One big die against two small ones lets Han find his shot
      Given Player 1 has Han Solo (AW 46) and Luke Skywalker (AW 35)
      And Jetpack (AW 66) is attached to Han Solo
      And the Han Solo die shows blank
      And the Jetpack die shows blank
      And the Luke Skywalker die shows 3 melee
      And Player 1 holds Nimble Fingers (HS 70)
      And Player 2 has First Order Stormtrooper (AW 2) and Tusken Raider (AW 22)
      And the First Order Stormtrooper die shows 1 ranged
      And the Tusken Raider die shows 1 melee
      When Player 1 plays Nimble Fingers, choosing the Han Solo die, then 2 ranged
      Then the Han Solo die shows 2 ranged
      But Player 1 could not have chosen the Han Solo die, then 2 disrupt for Nimble Fingers
      And Player 1 could not have chosen the Jetpack die, then +3 ranged for Nimble Fingers
      And Player 1 could not have chosen the Luke Skywalker die, then 2 melee for Nimble Fingers
      And Player 1 could not have chosen the Tusken Raider die, then 1 ranged for Nimble Fingers

    Scenario: One damage die each is a tie
      Given Player 1 has Han Solo (AW 46) and Padawan (AW 36)
      And the Han Solo die shows blank
      And the Padawan die shows 1 melee
      And Player 1 holds Nimble Fingers (HS 70)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      Then Player 1 cannot play Nimble Fingers

  @id:card.uprising-hs71
  Rule: Uprising needs an exhausted opposing character to ready
    A ready one [[ready.not-twice|cannot pay]] for [[HS 71]]. The support that you discard
    [[choose-target.must-be-valid|may cost 3 at most]].

    Scenario: Vader is readied and the TIE Fighter is lost
      Given Player 1 has Han Solo (AW 46)
      And Han Solo is exhausted
      And Player 1 holds Uprising (HS 71)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10), First Order TIE Fighter (AW 6) and Black One (AW 32)
      And Darth Vader is exhausted
      When Player 1 plays Uprising, choosing Darth Vader, then First Order TIE Fighter
      Then Darth Vader is ready
      And First Order TIE Fighter is in Player 2's discard pile
      But Player 1 could not have chosen Darth Vader, then Black One for Uprising
      And Player 1 could not have chosen Han Solo, then First Order TIE Fighter for Uprising

    Scenario: Against a ready team there is no uprising
      Given Player 1 holds Uprising (HS 71)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and First Order TIE Fighter (AW 6)
      When Player 1 plays Uprising
      Then First Order TIE Fighter is in play

  @id:card.contentious-opportunity-hs78
  Rule: With Makashi Mastery, Contentious Opportunity also resolves the die
    [[HS 78]] needs [[HS 84]] on the character who lost it.

    Scenario: Luke's blocked die returns and strikes
      Given Player 1 has Luke Skywalker (AW 35)
      And Makashi Mastery (HS 84) is attached to Luke Skywalker
      And the Luke Skywalker die shows 2 melee
      And Player 1 holds Contentious Opportunity (HS 78)
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds Block (AW 153)
      And Player 2 has 2 resources
      When Player 2 plays Block
      And Player 1 plays Contentious Opportunity
      And the Luke Skywalker die rolls 3 melee
      And Player 1 uses Contentious Opportunity
      And Player 1 chooses Han Solo for the Luke Skywalker die
      Then Han Solo has 3 damage

  @id:card.kyber-quest-hs79
  Rule: Kyber Quest exhausts an elite Blue character for a free Blue upgrade on it
    [[HS 79]] plays [[choose-target.must-be-valid|a Blue upgrade that costs 3 or less]],
    [[ruling.kyber-quest-hs79.no-discount-to-qualify|before any discount]]. The character rolls no
    dice, and must be [[exhausted.not-twice|ready]].

    Scenario: Luke exhausts for a free Lightsaber
      Given Player 1 has elite Luke Skywalker (AW 35), Padawan (AW 36) and elite Han Solo (AW 46)
      And Player 1 holds Kyber Quest (HS 79), Lightsaber (AW 59), Mind Probe (AW 60) and Hunting Rifle (LEG 73)
      When Player 1 plays Kyber Quest, choosing Luke Skywalker, then Lightsaber, then Luke Skywalker
      Then Lightsaber is attached to Luke Skywalker
      And Luke Skywalker is exhausted
      And Player 1's pool is empty
      But Player 1 could not have chosen Luke Skywalker, then Mind Probe, then Luke Skywalker for Kyber Quest
      And Player 1 could not have chosen Luke Skywalker, then Hunting Rifle, then Luke Skywalker for Kyber Quest
      And Player 1 could not have chosen Padawan, then Lightsaber, then Padawan for Kyber Quest
      And Player 1 could not have chosen Han Solo, then Lightsaber, then Han Solo for Kyber Quest

    Scenario: An exhausted Luke goes on no quest
      Given Player 1 has elite Luke Skywalker (AW 35)
      And Luke Skywalker is exhausted
      And Player 1 holds Kyber Quest (HS 79) and Lightsaber (AW 59)
      When Player 1 plays Kyber Quest
      Then Player 1 holds only Lightsaber

  @id:card.makashi-riposte-hs80
  Rule: Makashi Riposte gives its shields only if the striking character has Makashi Mastery
    [[HS 80]] resolves
    [[choose-target.must-be-valid|a melee die of a Blue character or its upgrade]] as
    [[unblockable.ignores-shields|unblockable]]. The 2 shields need [[HS 84]] on that
    character, and [[then.needs-full-resolution|a die to have resolved]]. It can be
    [[renew.play-from-discard|renewed]] for 1.

    Scenario: Luke strikes past shields, and only the Padawan's renewed strike earns any
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And Makashi Mastery (HS 84) is attached to Padawan
      And the Luke Skywalker die shows 3 melee
      And the Makashi Mastery die shows 2 melee
      And Player 1 holds Makashi Riposte (HS 80)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 2 shields
      When Player 1 plays Makashi Riposte, choosing Luke Skywalker, then the Luke Skywalker die
      And Player 1 chooses Darth Vader for the Luke Skywalker die
      Then Darth Vader has 3 damage and 2 shields
      And Luke Skywalker has 0 shields
      And Padawan has 0 shields
      But Player 1 could not have chosen Padawan, then the Luke Skywalker die for Makashi Riposte
      When Player 2 passes
      And Player 1 plays Makashi Riposte, choosing Padawan, then the Makashi Mastery die
      And Player 1 chooses Darth Vader for the Makashi Mastery die
      Then Darth Vader has 5 damage and 2 shields
      And Padawan has 2 shields
      And Player 1 has 0 resources
      And Makashi Riposte is set aside

    Scenario: The Blue character shows no melee, so there is no strike and no shield
      Given Player 1 has Padawan (AW 36) and Finn (AW 45)
      And Makashi Mastery (HS 84) is attached to Padawan
      And the Padawan die shows 1 resource
      And the Finn die shows 1 melee
      And Player 1 holds Makashi Riposte (HS 80)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Makashi Riposte
      Then Padawan has 0 shields
      And Player 1's pool has 2 dice

  @id:card.come-to-aid-hs86
  Rule: Come To Aid exhausts any character of yours to boost a non-unique character's die
    [[HS 86]] adds 2 to [[choose-target.must-be-valid|a non-unique character die]] of any
    symbol. It does nothing if your whole team is [[exhausted.not-twice|already exhausted]].

    Scenario: Veers exhausts, and the Stormtrooper's resource side gains 3
      Given Player 1 has General Veers (AW 4) and First Order Stormtrooper (AW 2)
      And Hunting Rifle (LEG 73) is attached to First Order Stormtrooper
      And the First Order Stormtrooper die shows 1 resource
      And the Hunting Rifle die shows 1 resource
      And the General Veers die shows 1 resource
      And Player 1 holds Come To Aid (HS 86)
      And Player 1 has 1 resource
      When Player 1 plays Come To Aid, choosing General Veers, then the First Order Stormtrooper die
      Then Player 1 has 3 resources
      And General Veers is exhausted
      But Player 1 could not have chosen General Veers, then the General Veers die for Come To Aid
      And Player 1 could not have chosen General Veers, then the Hunting Rifle die for Come To Aid

    Scenario: Nobody is ready to come to aid
      Given Player 1 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper is exhausted
      And the First Order Stormtrooper die shows 1 resource
      And Player 1 holds Come To Aid (HS 86)
      And Player 1 has 1 resource
      When Player 1 plays Come To Aid
      Then Player 1 has 0 resources
      And the First Order Stormtrooper die shows 1 resource

  @id:card.military-prowess-hs87
  Rule: Military Prowess needs a trooper character and a resource for each die
    You may spot fewer troopers for [[HS 87]] than you have. Trooper supports
    [[choose-target.must-be-valid|do not count]], and no die is removed
    [[edge.spend-to-needs-resources|unless you pay]].

    Scenario: Two troopers and 2 resources remove two dice
      Given Player 1 has First Order Stormtrooper (AW 2), Death Trooper (SoR 1), General Veers (AW 4) and Dark Trooper (HS 21)
      And Player 1 holds Military Prowess (HS 87)
      And Player 1 has 3 resources
      And Player 2 has elite Han Solo (AW 46) and Padawan (AW 36)
      And the first Han Solo die shows 2 ranged
      And the second Han Solo die shows 2 disrupt
      And the Padawan die shows 2 melee
      When Player 1 plays Military Prowess, choosing First Order Stormtrooper and Death Trooper, then the first Han Solo die and the second Han Solo die
      Then Player 2's pool has 1 die
      And the Padawan die shows 2 melee
      And Player 1 has 1 resource
      But Player 1 could not have chosen First Order Stormtrooper and Dark Trooper, then the first Han Solo die and the second Han Solo die for Military Prowess
      And Player 1 could not have chosen First Order Stormtrooper and General Veers, then the first Han Solo die and the second Han Solo die for Military Prowess
      And Player 1 could not have chosen First Order Stormtrooper, then the first Han Solo die and the second Han Solo die for Military Prowess

    Scenario: A trooper with no resource removes nothing
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Military Prowess (HS 87)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 plays Military Prowess, choosing First Order Stormtrooper
      Then the Han Solo die shows 2 ranged

  @id:card.plan-ahead-hs88
  Rule: Plan Ahead resolves up to three Red dice, no two with the same symbol
    Melee and ranged are different symbols for [[HS 88]], and
    [[choose-target.must-be-valid|two ranged dice]] are not. You choose the order, so
    [[edge.earlier-die-pays|one die can pay for the next]].

    Scenario: A resource, a paid shot and a melee blow in one action
      Given Player 1 has Leia Organa (AW 28), Rebel Trooper (AW 30) and Hired Gun (AW 47)
      And Survival Gear (AW 34) and DH-17 Blaster Pistol (AW 54) are attached to Rebel Trooper
      And the Rebel Trooper die shows 1 resource
      And the Leia Organa die shows 2 ranged costing 1
      And the Survival Gear die shows 1 melee
      And the DH-17 Blaster Pistol die shows 1 shield
      And Player 1 holds Plan Ahead (HS 88)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Plan Ahead, choosing the Rebel Trooper die, the Leia Organa die and the Survival Gear die
      And Player 1 chooses Darth Vader for the Leia Organa die
      And Player 1 chooses Darth Vader for the Survival Gear die
      Then Darth Vader has 3 damage
      And Player 1 has 0 resources
      And the DH-17 Blaster Pistol die shows 1 shield
      But Player 1 could not have chosen the Rebel Trooper die, the Leia Organa die, the Survival Gear die and the DH-17 Blaster Pistol die for Plan Ahead

    Scenario: A second resource die and a Yellow die are left out of the plan
      Given Player 1 has Leia Organa (AW 28), Rebel Trooper (AW 30) and Hired Gun (AW 47)
      And the Leia Organa die shows 1 resource
      And the Rebel Trooper die shows 1 resource
      And the Hired Gun die shows 1 disrupt
      And Player 1 holds Plan Ahead (HS 88)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Plan Ahead, choosing the Leia Organa die
      Then Player 1 has 1 resource
      But Player 1 could not have chosen the Leia Organa die and the Rebel Trooper die for Plan Ahead
      And Player 1 could not have chosen the Leia Organa die and the Hired Gun die for Plan Ahead

  @id:card.target-their-supplies-hs89
  Rule: Target Their Supplies resolves a damage die of any color as disrupt
    [[HS 89]] needs [[spotting.must-have-in-play|two Red characters of yours]], and
    [[choose-target.must-be-valid|a damage die of yours]]. The opponent
    [[disrupt.loses-value|loses its value in resources]] and is dealt nothing.

    Scenario: Vader's 3 melee costs the opponent 3 resources
      Given Player 1 has General Veers (AW 4), First Order Stormtrooper (AW 2) and Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      And the General Veers die shows 1 shield
      And Player 1 holds Target Their Supplies (HS 89)
      And Player 2 has Han Solo (AW 46)
      And Player 2 has 4 resources
      When Player 1 plays Target Their Supplies, choosing the Darth Vader die
      Then Player 2 has 1 resource
      And Han Solo has 0 damage
      And the Darth Vader die is on its card
      But Player 1 could not have chosen the General Veers die for Target Their Supplies

    Scenario: One Red character on each side leaves the supplies alone
      Given Player 1 has General Veers (AW 4) and Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      And Player 1 holds Target Their Supplies (HS 89)
      And Player 2 has Rebel Trooper (AW 30)
      And Player 2 has 4 resources
      When Player 1 plays Target Their Supplies
      Then Player 2 has 4 resources
      And the Darth Vader die shows 3 melee

  @id:card.boring-conversation-anyway-hs97
  Rule: Boring Conversation Anyway removes any die, if the spy is yours
    The spy for [[HS 97]] may be of any color, but
    [[spotting.not-opponents|not an opponent's]].

    Scenario: A Red spy removes a special
      Given Player 1 has ISB Agent (FA 14)
      And Player 1 holds Boring Conversation Anyway (HS 97)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46) and Black One (AW 32)
      And the Han Solo die shows 2 ranged
      And the Black One die shows special
      When Player 1 plays Boring Conversation Anyway, choosing the Black One die
      Then the Black One die is on its card
      And the Han Solo die shows 2 ranged

    Scenario: The only spy is across the table
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Boring Conversation Anyway (HS 97)
      And Player 1 has 1 resource
      And Player 2 has ISB Agent (FA 14)
      And the ISB Agent die shows 1 discard
      When Player 1 plays Boring Conversation Anyway
      Then the ISB Agent die shows 1 discard

  @id:card.fake-your-own-death-hs98
  Rule: Fake Your Own Death deals real damage to shed a character's bounties
    The die for [[HS 98]] must hit [[choose-target.must-be-valid|a character of yours]], who
    loses every bounty and keeps any other downgrade. With no damage die to resolve, you
    [[then.needs-full-resolution|do not draw]]. No book says how indirect damage is resolved against
    a character; we have all of it land on the one chosen.

    Scenario: Han shoots himself free of two bounties
      Given Player 1 has Han Solo (AW 46) and Padawan (AW 36)
      And Wanted (CONV 143), Death Mark (CONV 39) and Wounded (CONV 161) are attached to Han Solo
      And Now It's Personal (HS 28) is attached to Padawan
      And the Han Solo die shows 2 ranged
      And Player 1 holds Fake Your Own Death (HS 98)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Fake Your Own Death, choosing the Han Solo die
      And Player 1 chooses Han Solo for the Han Solo die
      Then Han Solo has 2 damage
      And Wanted and Death Mark are in Player 2's discard pile
      And Wounded is attached to Han Solo
      And Now It's Personal is attached to Padawan
      And Player 1 holds 1 card
      But Player 1 could not have chosen Darth Vader for the Han Solo die

    @house
    Scenario: An indirect die hits the one character chosen
      Given Player 1 has Gungan Warrior (WotF 72) and Han Solo (AW 46)
      And Wanted (CONV 143) is attached to Han Solo
      And the Gungan Warrior die shows 2 indirect
      And Player 1 holds Fake Your Own Death (HS 98)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Fake Your Own Death
      And Player 1 chooses Han Solo for the Gungan Warrior die
      Then Han Solo has 2 damage
      And Darth Vader has 0 damage
      And Wanted is in Player 2's discard pile

    Scenario: With no damage die the bounty stays and no card is drawn
      Given Player 1 has Han Solo (AW 46)
      And Wanted (CONV 143) is attached to Han Solo
      And the Han Solo die shows 2 disrupt
      And Player 1 holds Fake Your Own Death (HS 98)
      When Player 1 plays Fake Your Own Death
      Then Wanted is attached to Han Solo
      And Player 1's hand is empty

  @id:card.rally-the-covert-hs99
  Rule: Each die from Rally The Covert either resolves or can take another die with it
    [[HS 99]] [[then.needs-full-resolution|needs a character to exhaust]], and rolls four spare
    [[WotF 37]] dice. None stays in your pool. Each one left unresolved may remove
    [[choose-target.must-be-valid|a die of equal value]], whatever its symbol. A blank
    [[value.blank-and-special-zero|matches a special]].

    Background:
      Given Player 1 has Tusken Raider (AW 22)
      And Player 1 brings 4 Mandalorian Super Commando (WotF 37) dice
      And Player 1 holds Rally The Covert (HS 99)
      And Player 1 has 3 resources
      And Player 2 has Han Solo (AW 46), Luke Skywalker (AW 35) and Black One (AW 32)
      And the Han Solo die shows 2 disrupt
      And the Luke Skywalker die shows 3 melee
      And the Black One die shows special

    Scenario: Three dice resolve, and the unused 2 removes an opposing 2
      When Player 1 plays Rally The Covert, choosing Tusken Raider, then the first Mandalorian Super Commando die, the second Mandalorian Super Commando die and the third Mandalorian Super Commando die, then the Han Solo die
      And the first Mandalorian Super Commando die rolls 2 ranged
      And the second Mandalorian Super Commando die rolls 1 melee
      And the third Mandalorian Super Commando die rolls 1 shield
      And the fourth Mandalorian Super Commando die rolls 2 ranged
      And Player 1 chooses Han Solo for the first Mandalorian Super Commando die
      And Player 1 chooses Han Solo for the second Mandalorian Super Commando die
      And Player 1 chooses Tusken Raider for the third Mandalorian Super Commando die
      Then Han Solo has 3 damage
      And Tusken Raider has 1 shield
      And Tusken Raider is exhausted
      And Player 1's pool is empty
      And the Han Solo die is on its card
      And Player 2's pool has 2 dice
      But Player 1 could not have chosen Tusken Raider, then the first Mandalorian Super Commando die, the second Mandalorian Super Commando die and the third Mandalorian Super Commando die, then the Luke Skywalker die for Rally The Covert

    Scenario: Nothing is resolved, and a blank removes the special
      When Player 1 plays Rally The Covert, choosing Tusken Raider, then nothing, then the Black One die
      And the first Mandalorian Super Commando die rolls blank
      And the second Mandalorian Super Commando die rolls 1 melee
      And the third Mandalorian Super Commando die rolls 1 shield
      And the fourth Mandalorian Super Commando die rolls 1 ranged
      Then the Black One die is on its card
      And Player 2's pool has 2 dice
      And Player 1's pool is empty

    Scenario: An exhausted team rallies nobody
      Given Tusken Raider is exhausted
      When Player 1 plays Rally The Covert
      Then Player 1's pool is empty
      And Player 2's pool has 3 dice

  @id:card.slice-hs100
  Rule: Slice gives up a die to detect a card of your choice
    The opponent picks the die that [[HS 100]] costs you.

    Scenario: Han's die buys a look and a detected Dodge
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows blank
      And Player 1 holds Slice (HS 100)
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 plays Slice, choosing Dodge
      Then the Han Solo die is on its card
      And Dodge is detected
      And Block is not detected
