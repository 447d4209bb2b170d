Feature: Empire at War hero events
  What the hero events of Empire at War do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.all-quiet-on-the-front-eaw89
  Rule: All Quiet On The Front can draw its shields from several characters
    [[EaW 89]] takes [[edge.any-number-bounds|as many of your team's shields as you like]], and
    each discards one card off an opposing deck. An opponent's shields
    [[choose-target.must-be-valid|cannot be used]].

    Background:
      Given Player 1 has Leia Organa (AW 28) and Padawan (AW 36)
      And Leia Organa has 2 shields
      And Padawan has 2 shields
      And Player 1 holds All Quiet On The Front (EaW 89)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 2 shields
      And Player 2's deck is Dodge (AW 155), Block (AW 153), Aim (AW 151) and Flank (AW 156)

    Scenario: Three shields from two characters discard three cards
      When Player 1 plays All Quiet On The Front, choosing 3
      And Player 1 assigns 2 to Leia Organa and 1 to Padawan
      Then Leia Organa has 0 shields
      And Padawan has 1 shield
      And Darth Vader has 2 shields
      And Player 2's deck is Flank
      And Player 2's discard pile has 3 cards
      But Player 1 could not have chosen 5 for All Quiet On The Front

    Scenario: Keeping every shield leaves the deck alone
      When Player 1 plays All Quiet On The Front, choosing 0
      Then Leia Organa has 2 shields
      And Player 2's deck has 4 cards

  @id:card.entrenched-eaw90
  Rule: Entrenched needs two characters to make use of all five shields
    [[EaW 90]] shares them [[choose-target.must-be-valid|within your own team]], and
    [[shields.limit-three|no character keeps more than 3]].

    Scenario: Five shields are split three and two
      Given Player 1 has Leia Organa (AW 28) and Padawan (AW 36)
      And Player 1 holds Entrenched (EaW 90)
      And Player 1 has 3 resources
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Entrenched
      And Player 1 assigns 3 to Leia Organa and 2 to Padawan
      Then Leia Organa has 3 shields
      And Padawan has 2 shields
      But Player 1 could not have assigned 3 to Leia Organa and 2 to Darth Vader

    Scenario: A lone character ends with three
      Given Player 1 has Leia Organa (AW 28)
      And Player 1 holds Entrenched (EaW 90)
      And Player 1 has 3 resources
      When Player 1 plays Entrenched
      Then Leia Organa has 3 shields

  @id:card.fortuitous-strike-eaw91
  Rule: Fortuitous Strike counts rerolled dice that land on ranged, not their values
    A [[showing.includes-modifiers|modifier counts]] for [[EaW 91]], and a ranged die that you
    did not reroll does not. The dice stay in your pool, to be resolved later.

    Scenario: Two of three rerolled dice come up ranged
      Given Player 1 has Leia Organa (AW 28), Padawan (AW 36) and Han Solo (AW 46)
      And DH-17 Blaster Pistol (AW 54) is attached to Leia Organa
      And the Leia Organa die shows blank
      And the DH-17 Blaster Pistol die shows blank
      And the Padawan die shows blank
      And the Han Solo die shows 2 ranged
      And Player 1 holds Fortuitous Strike (EaW 91)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Fortuitous Strike, choosing the Leia Organa die, the DH-17 Blaster Pistol die and the Padawan die, then Darth Vader
      And the Leia Organa die rolls 2 ranged
      And the DH-17 Blaster Pistol die rolls +2 ranged
      And the Padawan die rolls 2 melee
      Then Darth Vader has 2 damage
      And the Leia Organa die shows 2 ranged
      And Player 1's pool has 4 dice

    Scenario: With no Red character of your own there is no reroll and no damage
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 1 holds Fortuitous Strike (EaW 91)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 plays Fortuitous Strike
      Then the Han Solo die shows 2 ranged
      And First Order Stormtrooper has 0 damage

  @id:card.rearguard-eaw92
  Rule: Rearguard counts Red shield dice without spending them
    Each such die of yours lets [[EaW 92]] [[choose-target.must-be-valid|remove one die]],
    whatever its value. Shield dice of other colors, and an opponent's, do not raise
    [[edge.up-to-bounds|the limit]].

    Scenario: Two Red shield dice remove two dice, and no third
      Given Player 1 has Rebel Trooper (AW 30) and Luke Skywalker (AW 35)
      And Survival Gear (AW 34) and DH-17 Blaster Pistol (AW 54) are attached to Rebel Trooper
      And the Rebel Trooper die shows 1 shield
      And the Survival Gear die shows 2 shield
      And the DH-17 Blaster Pistol die shows 1 ranged
      And the Luke Skywalker die shows 1 shield
      And Player 1 holds Rearguard (EaW 92)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10), General Veers (AW 4) and Nightsister (AW 12)
      And the Darth Vader die shows 3 melee
      And the General Veers die shows 1 shield
      And the Nightsister die shows 2 ranged
      When Player 1 plays Rearguard, choosing the Darth Vader die and the Nightsister die
      Then Player 2's pool has 1 die
      And the General Veers die shows 1 shield
      And Player 1's pool has 4 dice
      But Player 1 could not have chosen the Darth Vader die, the Nightsister die and the General Veers die for Rearguard

  @id:card.reckless-reentry-eaw93
  Rule: Reckless Reentry rolls a vehicle's die without activating the vehicle
    [[EaW 93]] takes [[choose-target.must-be-valid|a vehicle die of yours]] that is
    [[dice-on-cards.rest-on-card|resting on its card]], and the vehicle stays ready or exhausted
    as it was. A blank discards the vehicle, and
    [[dice-leaving-play.set-aside|its die goes too]].

    Scenario: An exhausted fighter rolls again
      Given Player 1 has Leia Organa (AW 28), Z-95 Headhunter (EaW 56), Black One (AW 32), Millennium Falcon (AW 49) and BB-8 (AW 43)
      And Z-95 Headhunter is exhausted
      And the Millennium Falcon die shows 2 focus
      And Player 1 holds Reckless Reentry (EaW 93)
      And Player 1 has 1 resource
      And Player 2 has AT-ST (AW 5)
      When Player 1 plays Reckless Reentry, choosing the Z-95 Headhunter die
      And the Z-95 Headhunter die rolls 1 ranged
      Then the Z-95 Headhunter die shows 1 ranged
      And Z-95 Headhunter is exhausted
      But Player 1 could not have chosen the BB-8 die for Reckless Reentry
      And Player 1 could not have chosen the Millennium Falcon die for Reckless Reentry
      And Player 1 could not have chosen the AT-ST die for Reckless Reentry

    Scenario: A ready fighter stays ready
      Given Player 1 has Z-95 Headhunter (EaW 56)
      And Player 1 holds Reckless Reentry (EaW 93)
      And Player 1 has 1 resource
      When Player 1 plays Reckless Reentry
      And the Z-95 Headhunter die rolls 1 resource
      Then the Z-95 Headhunter die shows 1 resource
      And Z-95 Headhunter is ready

    Scenario: A blank wrecks a speeder bike
      Given Player 1 has Leia Organa (AW 28)
      And 74-Z Speeder Bike (LEG 64) is attached to Leia Organa
      And Player 1 holds Reckless Reentry (EaW 93)
      And Player 1 has 1 resource
      When Player 1 plays Reckless Reentry
      And the 74-Z Speeder Bike die rolls blank
      Then 74-Z Speeder Bike is in Player 1's discard pile
      And Player 1's pool is empty

  @id:card.strike-briefing-eaw94
  Rule: Strike Briefing can discard whichever of three cards you put on top
    The discard from [[EaW 94]] is optional and comes after the rearranging. With fewer than
    three cards in the deck, the [[then.needs-full-resolution|"then"]] is not reached.

    Background:
      Given Player 1 holds Strike Briefing (EaW 94)

    Scenario: The third card is brought up and discarded
      Given Player 2's deck is Dodge (AW 155), Block (AW 153), Jetpack (AW 66) and Flank (AW 156)
      When Player 1 plays Strike Briefing, choosing Jetpack, Block and Dodge
      And Player 1 uses Strike Briefing
      Then Jetpack is in Player 2's discard pile
      And Player 2's deck is Block, Dodge and Flank
      And Player 1 was not shown Flank

    Scenario: The new order stands without a discard
      Given Player 2's deck is Dodge (AW 155), Block (AW 153), Jetpack (AW 66) and Flank (AW 156)
      When Player 1 plays Strike Briefing, choosing Block, Jetpack and Dodge
      And Player 1 declines Strike Briefing
      Then Player 2's deck is Block, Jetpack, Dodge and Flank
      And Player 1 was shown Dodge, Block and Jetpack
      And Player 2 was not shown Jetpack

    Scenario: A deck of two is rearranged and loses nothing
      Given Player 2's deck is Dodge (AW 155) and Block (AW 153)
      When Player 1 plays Strike Briefing, choosing Block and Dodge
      Then Player 2's deck is Block and Dodge

  @id:card.swift-strike-eaw95
  Rule: Swift Strike removes a modifier of any symbol
    [[EaW 95]] is not limited to damage, but [[choose-target.must-be-valid|the plus side]]
    [[showing.faceup-in-pool|must be the one showing]].

    Scenario: A resource modifier goes, and a plain side is safe
      Given Player 1 holds Swift Strike (EaW 95)
      And Player 1 has 1 resource
      And Player 2 has Jango Fett (AW 21), Death Trooper (SoR 1) and General Veers (AW 4)
      And the Jango Fett die shows +1 resource
      And the Death Trooper die shows +2 ranged
      And the General Veers die shows 2 ranged
      When Player 1 plays Swift Strike, choosing the Jango Fett die
      Then the Jango Fett die is on its card
      And the Death Trooper die shows +2 ranged
      But Player 1 could not have chosen the General Veers die for Swift Strike

  @id:card.at-peace-eaw98
  Rule: At Peace blanks your own dice as well
    [[EaW 98]] turns the dice in every pool. It misses only a die with no blank side, and
    [[dice-on-cards.inactive|dice on their cards]].

    Scenario: Both pools go blank, except for an AT-ST
      Given Player 1 has Padawan (AW 36) and Han Solo (AW 46)
      And the Padawan die shows 2 melee
      And Player 1 holds At Peace (EaW 98)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10), Nightsister (AW 12) and AT-ST (AW 5)
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 1 resource
      And the AT-ST die shows 4 ranged
      When Player 1 plays At Peace
      Then the Padawan die shows blank
      And the Darth Vader die shows blank
      And the Nightsister die shows blank
      And the AT-ST die shows 4 ranged
      And the Han Solo die is on its card

  @id:card.bestow-eaw99
  Rule: Bestow moves an upgrade off a Blue character to one of any color
    [[EaW 99]] [[choose-target.must-be-valid|cannot move an ability]]. The move must go
    [[move.somewhere-else|to another character]]. It
    [[move.ignores-restrictions|ignores play restrictions]], and the upgrade's die
    [[move.upgrade-die-returns|leaves the pool]].

    Scenario: Han inherits a lightsaber that he could not have been given from hand
      Given Player 1 has Luke Skywalker (AW 35), Han Solo (AW 46) and Rebel Trooper (AW 30)
      And Luke Skywalker's Lightsaber (AW 41), Survival Gear (AW 34) and Force Throw (AW 57) are attached to Luke Skywalker
      And Jetpack (AW 66) is attached to Han Solo
      And the Luke Skywalker's Lightsaber die shows 2 shield
      And Player 1 holds Bestow (EaW 99)
      And Player 1 has 1 resource
      When Player 1 plays Bestow, choosing Luke Skywalker's Lightsaber, then Han Solo
      Then Luke Skywalker's Lightsaber is attached to Han Solo
      And Player 1's pool is empty
      But Player 1 could not have chosen Force Throw, then Han Solo for Bestow
      And Player 1 could not have chosen Jetpack, then Luke Skywalker for Bestow
      And Player 1 could not have chosen Survival Gear, then Luke Skywalker for Bestow

  @id:card.bring-balance-eaw100
  Rule: Bring Balance fills your hand to match an opponent's larger one
    [[EaW 100]] has [[limbo.event-while-resolving|already left your hand]] when the two are
    compared. You draw the difference, even [[hand.no-maximum|beyond five cards]].

    Scenario Outline: Two other cards in hand against <theirs>
      Given Player 1 holds Bring Balance (EaW 100), Dodge (AW 155) and Block (AW 153)
      And Player 1 has 1 resource
      And Player 2 holds <theirs> cards
      When Player 1 plays Bring Balance
      Then Player 1 holds <yours> cards
      And Player 2 holds <theirs> cards

      Examples:
        | theirs | yours |
        | 1      | 2     |
        | 2      | 2     |
        | 3      | 3     |
        | 7      | 7     |

  @id:card.reaping-the-crystal-eaw101
  Rule: Reaping The Crystal checks a card's cost before its own discount
    A Blue card that costs exactly 3 qualifies for [[EaW 101]], and is
    [[play-card.discounts-count|played for 2]]. A cheaper card, or one of another color,
    [[choose-target.must-be-valid|cannot be chosen]].

    Scenario: Two resources buy a Lightsaber
      Given Player 1 has Luke Skywalker (AW 35)
      And Player 1 holds Reaping The Crystal (EaW 101), Lightsaber (AW 59), Force Throw (AW 57), Force Training (AW 58) and IQA-11 Blaster Rifle (AW 55)
      And Player 1 has 2 resources
      When Player 1 plays Reaping The Crystal, choosing Lightsaber, then Luke Skywalker
      Then Lightsaber is attached to Luke Skywalker
      And Player 1 has 0 resources
      But Player 1 could not have chosen Force Training, then Luke Skywalker for Reaping The Crystal
      And Player 1 could not have chosen IQA-11 Blaster Rifle, then Luke Skywalker for Reaping The Crystal

  @id:card.secret-mission-eaw102
  Rule: Secret Mission discards the card whether or not you guess its color
    Only the resource from [[EaW 102]] depends on the guess, which you make before seeing the
    card. Gray is [[colors.four-colors|a color like the others]].

    Scenario Outline: A guess of <color> against a Gray card
      Given Player 1 holds Secret Mission (EaW 102)
      And Player 2's deck is Dodge (AW 155) and Lightsaber (AW 59)
      When Player 1 plays Secret Mission, choosing <color>
      Then Dodge is in Player 2's discard pile
      And Player 2's deck is Lightsaber
      And Player 1 has <gained> resources

      Examples:
        | color | gained |
        | Gray  | 1      |
        | Blue  | 0      |

    Scenario: An empty deck pays nothing
      Given Player 1 holds Secret Mission (EaW 102)
      And Player 2's deck is empty
      And Dodge (AW 155) is in Player 2's discard pile
      When Player 1 plays Secret Mission, choosing Gray
      Then Player 1 has 0 resources

  @id:card.trust-the-force-eaw103
  Rule: Trust The Force rerolls Blue dice in any pool
    [[EaW 103]] can mix your dice with an opponent's. A die has
    [[dice.share-card-traits|the color of its own card]], so a Gray weapon on a Blue character
    is [[choose-target.must-be-valid|out of reach]].

    Scenario: One Blue die on each side is rerolled, and a third is kept
      Given Player 1 has Padawan (AW 36) and Luke Skywalker (AW 35)
      And Punch Dagger (CONV 171) is attached to Padawan
      And the Padawan die shows blank
      And the Punch Dagger die shows blank
      And the Luke Skywalker die shows 3 melee
      And Player 1 holds Trust The Force (EaW 103)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Trust The Force, choosing the Padawan die and the Darth Vader die
      And the Padawan die rolls 2 melee
      And the Darth Vader die rolls 1 shield
      Then the Padawan die shows 2 melee
      And the Darth Vader die shows 1 shield
      And the Luke Skywalker die shows 3 melee
      But Player 1 could not have chosen the Punch Dagger die for Trust The Force

  @id:card.against-the-odds-eaw107
  Rule: Against The Odds needs the same symbol again, not the same side
    The value may change, and a [[showing.includes-modifiers|modifier has its symbol too]]. If
    the symbol differs, or you pass up the offer from [[EaW 107]], the die stays in your pool
    with no bonus.

    Background:
      Given Player 1 has Rey (AW 38)
      And Player 1 holds Against The Odds (EaW 107)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee

    Scenario: A melee modifier becomes 1 melee and deals 3
      Given the Rey die shows +2 melee
      When Player 1 plays Against The Odds
      And the Rey die rolls 1 melee
      And Player 1 uses Against The Odds
      And Player 1 chooses Darth Vader for the Rey die
      Then Darth Vader has 3 damage
      And the Rey die is on its card

    Scenario: Another symbol of the same value is not resolved
      Given the Rey die shows 1 melee
      When Player 1 plays Against The Odds
      And the Rey die rolls 1 resource
      Then the Rey die shows 1 resource
      And Player 1 has 0 resources

    Scenario: The bonus cannot be saved for later
      Given the Rey die shows 1 resource
      When Player 1 plays Against The Odds
      And the Rey die rolls 1 resource
      And Player 1 declines Against The Odds
      And Player 2 passes
      And Player 1 resolves the Rey die
      Then Player 1 has 1 resource

  @id:card.appraise-eaw108
  Rule: Appraise trades any resource die for 2 off a support
    The die
    [[choose-target.must-be-valid|must show a resource, and the card must be a support]]. The
    die gains you nothing, and [[removing-dice.unresolvable-counts|a lone modifier will do]].
    With no such die of your own, [[EaW 108]] plays no card at all.

    Scenario: A resource modifier brings Black One down to 2
      Given Player 1 has Rey (AW 38), Han Solo (AW 46) and Padawan (AW 36)
      And the Rey die shows +1 resource
      And the Han Solo die shows 1 resource
      And the Padawan die shows 2 melee
      And Player 1 holds Appraise (EaW 108), Black One (AW 32) and Jetpack (AW 66)
      And Player 1 has 2 resources
      When Player 1 plays Appraise, choosing the Rey die, then Black One
      Then Black One is in play
      And Player 1 has 0 resources
      And the Rey die is on its card
      But Player 1 could not have chosen the Padawan die, then Black One for Appraise
      And Player 1 could not have chosen the Rey die, then Jetpack, then Han Solo for Appraise

    Scenario: An opponent's resource die buys nothing
      Given Player 1 holds Appraise (EaW 108) and Black One (AW 32)
      And Player 1 has 4 resources
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 1 resource
      When Player 1 plays Appraise
      Then Player 1 holds only Black One
      And the Darth Vader die shows 1 resource

  @id:card.bad-feeling-eaw109
  Rule: Bad Feeling gives up one of your dice to reroll dice in any pools
    Even a blank pays for [[EaW 109]], but it must be
    [[removing-dice.pool-only|in your pool]]. With none there, nothing is rerolled.

    Scenario: A blank buys a reroll on both sides of the table
      Given Player 1 has Han Solo (AW 46) and Padawan (AW 36)
      And the Han Solo die shows blank
      And the Padawan die shows 1 focus
      And Player 1 holds Bad Feeling (EaW 109)
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 1 disrupt
      When Player 1 plays Bad Feeling, choosing the Han Solo die, then the Padawan die and the Darth Vader die
      And the Padawan die rolls 2 melee
      And the Darth Vader die rolls 1 shield
      Then the Han Solo die is on its card
      And the Padawan die shows 2 melee
      And the Darth Vader die shows 1 shield
      And the Nightsister die shows 1 disrupt

    Scenario: An empty pool leaves Vader's 3 standing
      Given Player 1 holds Bad Feeling (EaW 109)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Bad Feeling
      Then the Darth Vader die shows 3 melee

  @id:card.double-cross-eaw110
  Rule: Double-Cross pays with a Yellow character's die of any side to resolve any opposing die
    Even a blank pays for [[EaW 110]], but it must be
    [[choose-target.must-be-valid|yours and Yellow]], and
    [[character-die.not-upgrade-dice|not an upgrade's]]. The opposing die
    [[resolve-dice.opponents-die|works for you]], and you
    [[through-cards.pay-cost|pay its cost]].

    Background:
      Given Player 1 has Han Solo (AW 46), Hired Gun (AW 47) and Padawan (AW 36)
      And Jetpack (AW 66) is attached to Han Solo
      And the Jetpack die shows blank
      And the Padawan die shows 2 melee
      And Player 1 holds Double-Cross (EaW 110)
      And Player 2 has Tusken Raider (AW 22) and Death Trooper (SoR 1)
      And the Tusken Raider die shows 3 melee costing 1

    Scenario: A blank and 1 more resource turn the raider's 3 on its own team
      Given the Han Solo die shows blank
      And the Hired Gun die shows 1 resource
      And the Death Trooper die shows 2 ranged
      And Player 1 has 3 resources
      When Player 1 plays Double-Cross, choosing the Han Solo die, then the Tusken Raider die
      And Player 1 chooses Death Trooper for the Tusken Raider die
      Then Death Trooper has 3 damage
      And the Han Solo die is on its card
      And the Tusken Raider die is on its card
      And Player 1 has 0 resources
      But Player 1 could not have chosen the Jetpack die, then the Tusken Raider die for Double-Cross
      And Player 1 could not have chosen the Padawan die, then the Tusken Raider die for Double-Cross
      And Player 1 could not have chosen the Han Solo die, then the Padawan die for Double-Cross

    Scenario: Your die is lost even if you cannot pay for theirs
      Given the Han Solo die shows blank
      And Player 1 has 2 resources
      When Player 1 plays Double-Cross
      Then the Han Solo die is on its card
      And the Tusken Raider die shows 3 melee costing 1

    Scenario: With no such die of your own to remove, nothing is resolved
      Given Player 1 has 3 resources
      When Player 1 plays Double-Cross
      Then the Tusken Raider die shows 3 melee costing 1
      And Player 1's pool has 2 dice

  @id:card.impersonate-eaw111
  Rule: Impersonate rearranges your team's damage and never lessens it
    Damage that [[EaW 111]] moves [[move.damage-ignores-shields|goes past shields]]. All of it
    [[choose-target.must-be-valid|stays on your team]]. A character may be given enough to
    defeat it, but [[move.damage-cap|no more]].

    Background:
      Given Player 1 has Han Solo (AW 46), Padawan (AW 36) and Wookiee Warrior (EaW 41)
      And Han Solo has 8 damage
      And Padawan has 1 damage
      And Wookiee Warrior has 2 shields
      And Player 1 holds Impersonate (EaW 111)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10)

    Scenario: Nine damage is spread over three characters
      When Player 1 plays Impersonate
      And Player 1 assigns 1 to Han Solo, 3 to Padawan and 5 to Wookiee Warrior
      Then Han Solo has 1 damage
      And Padawan has 3 damage
      And Wookiee Warrior has 5 damage and 2 shields
      But Player 1 could not have assigned 1 to Han Solo, 3 to Padawan and 4 to Wookiee Warrior
      And Player 1 could not have assigned 1 to Han Solo and 8 to Darth Vader

    Scenario: The Padawan can be given seven, and not eight
      When Player 1 plays Impersonate
      And Player 1 assigns 2 to Han Solo and 7 to Padawan
      Then Padawan is defeated
      And Han Solo has 2 damage
      But Player 1 could not have assigned 1 to Han Solo and 8 to Padawan

  @id:card.local-patrol-eaw112
  Rule: Local Patrol costs nothing to an opponent who has no resources
    The opponent picks the penalty of [[EaW 112]], and
    [[choose-either.opponent-too|may pick one that does nothing]].

    Background:
      Given Player 1 holds Local Patrol (EaW 112)
      And Player 2's deck is Dodge (AW 155), Block (AW 153) and Aim (AW 151)

    Scenario: The opponent gives up a resource
      Given Player 2 has 2 resources
      When Player 1 plays Local Patrol
      And Player 2 chooses the first option (lose a resource) for Local Patrol
      Then Player 2 has 1 resource
      And Player 1 has 0 resources
      And Player 2's deck has 3 cards

    Scenario: The opponent gives up two cards
      Given Player 2 has 2 resources
      When Player 1 plays Local Patrol
      And Player 2 chooses the second option (discard two cards) for Local Patrol
      Then Player 2 has 2 resources
      And Dodge and Block are in Player 2's discard pile
      And Player 2's deck is Aim

    Scenario: A penniless opponent chooses the resource and keeps the cards
      When Player 1 plays Local Patrol
      And Player 2 chooses the first option (lose a resource) for Local Patrol
      Then Player 2's deck has 3 cards

  @id:card.quick-escape-eaw113
  Rule: Quick Escape ends your round without claiming the battlefield
    After [[EaW 113]] you [[negative-effects.cannot-wins|cannot take an action]] on any later
    turn of the round, not even to claim. That holds even if it removed none of the
    [[choose-target.must-be-valid|two damage dice that it allows]].

    Scenario: Two damage dice go, and its player sits out until the next round
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Quick Escape (EaW 113)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10), Nightsister (AW 12), Death Trooper (SoR 1) and Z-95 Headhunter (EaW 56)
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 2 ranged
      And the Death Trooper die shows 1 ranged
      And the Z-95 Headhunter die shows 1 resource
      When Player 1 plays Quick Escape, choosing the Darth Vader die and the Nightsister die
      Then Player 2's pool has 2 dice
      But Player 1 could not have chosen the Z-95 Headhunter die for Quick Escape
      And Player 1 could not have chosen the Darth Vader die, the Nightsister die and the Death Trooper die for Quick Escape
      When Player 2 resolves the Z-95 Headhunter die
      Then Player 1 cannot activate Han Solo
      When Player 1 passes
      And Player 2 resolves the Death Trooper die on Han Solo
      Then Player 1 cannot claim the battlefield
      When Player 1 passes
      And Player 2 passes
      And Player 1 activates Han Solo
      Then it is round 2
      And Han Solo is exhausted

    Scenario: With nothing to remove, the passes are still owed
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Quick Escape (EaW 113)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 plays Quick Escape
      And Player 2 activates Death Trooper
      Then Player 1 cannot activate Han Solo

  @id:card.tenacity-eaw114
  Rule: Tenacity exhausts a character of an opponent who outnumbers you
    With teams of equal size, [[EaW 114]] [[play-restrictions.only|cannot be played]]. Exhausted
    characters count and defeated ones do not. The target
    [[choose-target.must-be-valid|must be that opponent's]]. It is not activated, so it rolls no
    dice.

    Background:
      Given Player 1 has Han Solo (AW 46) and Padawan (AW 36)
      And Player 1 holds Tenacity (EaW 114)
      And Player 1 has 3 resources
      And Player 2 has Darth Vader (AW 10), Nightsister (AW 12) and Death Trooper (SoR 1)

    Scenario: Three against two, Vader loses his activation
      Given Death Trooper is exhausted
      When Player 1 plays Tenacity, choosing Darth Vader
      Then Darth Vader is exhausted
      And Nightsister is ready
      And Player 2's pool is empty
      But Player 1 could not have chosen Han Solo for Tenacity

    Scenario: Two against two is not outnumbered
      Given Death Trooper is defeated
      Then Player 1 cannot play Tenacity

    Scenario: In a free-for-all, a smaller team is safe
      Given there are 3 players
      And Player 3 has Tusken Raider (AW 22)
      When Player 1 plays Tenacity, choosing Nightsister
      Then Nightsister is exhausted
      But Player 1 could not have chosen Tusken Raider for Tenacity

  @id:card.defiance-eaw117
  Rule: Defiance heals by the new value, whatever the symbol
    [[EaW 117]] heals the character whose [[choose-target.must-be-valid|own die]] it rerolled,
    and the die stays in your pool with any cost unpaid. A blank
    [[value.blank-and-special-zero|is worth 0]] and heals nothing.

    Background:
      Given Player 1 has Han Solo (AW 46) and Padawan (AW 36)
      And Jetpack (AW 66) is attached to Han Solo
      And Han Solo has 5 damage
      And Padawan has 3 damage
      And the Han Solo die shows 1 resource
      And the Padawan die shows blank
      And the Jetpack die shows blank
      And Player 1 holds Defiance (EaW 117)
      And Player 1 has 1 resource

    Scenario: A 3 that Han cannot pay for heals him by 3
      When Player 1 plays Defiance, choosing the Han Solo die
      And the Han Solo die rolls 3 ranged costing 1
      Then Han Solo has 2 damage
      And Padawan has 3 damage
      And the Han Solo die shows 3 ranged costing 1
      But Player 1 could not have chosen the Jetpack die for Defiance

    Scenario: A blank heals nothing
      When Player 1 plays Defiance, choosing the Han Solo die
      And the Han Solo die rolls blank
      Then Han Solo has 5 damage
      And the Han Solo die shows blank
