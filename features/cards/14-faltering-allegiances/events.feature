Feature: Faltering Allegiances events
  What the events of Faltering Allegiances do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.peace-is-a-lie-fa5
  Rule: Peace Is a Lie strips your own shields too
    [[FA 5]] [[play-restrictions.only|cannot be played]] while you have a character in play
    that is not Blue. A Blue team with no Sith or Inquisitor may play it,
    [[spotting.failure-does-nothing|to no effect]].

    Scenario Outline: <spotted> clears every shield on the table
      Given Player 1 has <spotted> and Nightsister (AW 12)
      And Nightsister has 1 shield
      And Player 1 holds Peace Is a Lie (FA 5)
      And Player 2 has Han Solo (AW 46) and Rey (AW 38)
      And Han Solo has 3 shields
      And Rey has 2 shields
      When Player 1 plays Peace Is a Lie
      Then Nightsister has no shields
      And Han Solo has no shields
      And Rey has no shields

      Examples:
        | spotted                 |
        | Darth Vader (AW 10)     |
        | Seventh Sister (EaW 10) |

    Scenario: A Red teammate bars it until he is defeated
      Given Player 1 has Darth Vader (AW 10) and First Order Stormtrooper (AW 2)
      And First Order Stormtrooper has 6 damage
      And Player 1 holds Peace Is a Lie (FA 5)
      And Player 2 has Han Solo (AW 46)
      And Han Solo has 1 shield
      And the Han Solo die shows 2 ranged
      Then Player 1 cannot play Peace Is a Lie
      When Player 1 passes
      And Player 2 resolves the Han Solo die on First Order Stormtrooper
      And Player 1 plays Peace Is a Lie
      Then Han Solo has no shields

    Scenario: The only Sith is the opponent's, and he keeps his shields
      Given Player 1 has Nightsister (AW 12)
      And Player 1 holds Peace Is a Lie (FA 5)
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 2 shields
      When Player 1 plays Peace Is a Lie
      Then Darth Vader has 2 shields

  @id:card.siphoning-anger-fa6
  Rule: Siphoning Anger pays only if a die of yours really turns to a blank
    [[FA 6]] counts the opponent's blanks and not yours. If
    [[choose-target.must-be-valid|no die of yours]] can be turned, the
    [[then.needs-full-resolution|"then"]] fails however many they have.

    Scenario: Vader's blank earns 1 against two opposing blanks
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 1 shield
      And Player 1 holds Siphoning Anger (FA 6)
      And Player 2 has Han Solo (AW 46), Rey (AW 38) and Padawan (AW 36)
      And the Han Solo die shows blank
      And the Rey die shows blank
      And the Padawan die shows 2 melee
      When Player 1 plays Siphoning Anger
      Then the Darth Vader die shows blank
      And the Padawan die shows 2 melee
      And Player 1 has 1 resource

    Scenario: One opposing blank is too few
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 1 shield
      And Player 1 holds Siphoning Anger (FA 6)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows blank
      When Player 1 plays Siphoning Anger
      Then the Darth Vader die shows blank
      And Player 1 has 0 resources

    Scenario: With no die to turn, two opposing blanks earn nothing
      Given Player 1 has Darth Vader (AW 10)
      And Player 1 holds Siphoning Anger (FA 6)
      And Player 2 has Han Solo (AW 46) and Rey (AW 38)
      And the Han Solo die shows blank
      And the Rey die shows blank
      When Player 1 plays Siphoning Anger
      Then Player 1 has 0 resources

  @id:card.unending-hate-fa7
  Rule: Unending Hate counts the blank that it makes, and deals nothing if no die turns
    [[FA 7]] needs [[spotting.not-opponents|a Sith or an Inquisitor of yours]], and turns
    [[choose-target.must-be-valid|an opposing die]]. Blanks that were there already count only
    [[then.needs-full-resolution|if that die turns]], and yours never do. The damage has
    [[errata.unending-hate|a cap of 2]].

    Scenario Outline: <spotted> blanks a die, and that one blank deals 1
      Given Player 1 has <spotted> and Nightsister (AW 12)
      And the Nightsister die shows blank
      And Player 1 holds Unending Hate (FA 7)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46) and Rey (AW 38)
      And the Han Solo die shows 2 ranged
      And the Rey die shows 1 melee
      When Player 1 plays Unending Hate, choosing the Han Solo die, then blank, then Rey
      Then the Han Solo die shows blank
      And Rey has 1 damage

      Examples:
        | spotted                 |
        | Darth Vader (AW 10)     |
        | Seventh Sister (EaW 10) |

    Scenario: A die that is on its only blank cannot turn, so nothing is dealt
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      And Player 1 holds Unending Hate (FA 7)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows blank
      When Player 1 plays Unending Hate
      Then Han Solo has 0 damage
      And the Darth Vader die shows 2 melee

    Scenario: The only Sith is the opponent's
      Given Player 1 has Nightsister (AW 12)
      And Player 1 holds Unending Hate (FA 7)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      When Player 1 plays Unending Hate
      Then the Darth Vader die shows 2 melee
      And Darth Vader has 0 damage

  @id:card.vicious-rebuttal-fa8
  Rule: Vicious Rebuttal lets both players use one die, and only the opponent uses it for free
    [[FA 8]] takes [[choose-target.must-be-valid|an opposing damage die]], and its player goes
    first. You may then resolve it [[resolve-dice.opponents-die|as your own]] whether or not
    they did, but you [[through-cards.pay-cost|pay its cost]]. It leaves the pool only if you
    resolve it.

    Scenario: Han shoots for free, and is shot for 1 resource
      Given Player 1 has Darth Vader (AW 10)
      And Player 1 holds Vicious Rebuttal (FA 8)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 3 ranged costing 1
      When Player 1 plays Vicious Rebuttal
      And Player 2 uses Vicious Rebuttal
      And Player 2 chooses Darth Vader for the Han Solo die
      And Player 1 uses Vicious Rebuttal
      And Player 1 chooses Han Solo for the Han Solo die
      Then Darth Vader has 3 damage
      And Han Solo has 3 damage
      And Player 1 has 0 resources
      And the Han Solo die is on its card

    Scenario: The opponent declines, and the die is still turned on them
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      And Player 1 holds Vicious Rebuttal (FA 8)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46), Padawan (AW 36) and Rey (AW 38)
      And the Han Solo die shows 2 ranged
      And the Padawan die shows 1 melee
      And the Rey die shows 1 resource
      When Player 1 plays Vicious Rebuttal, choosing the Han Solo die
      And Player 2 declines Vicious Rebuttal
      And Player 1 uses Vicious Rebuttal
      And Player 1 chooses Han Solo for the Han Solo die
      Then Han Solo has 2 damage
      And Darth Vader has 0 damage

    Scenario: A die that you cannot pay for stays with the opponent
      Given Player 1 has Darth Vader (AW 10)
      And Player 1 holds Vicious Rebuttal (FA 8)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 3 ranged costing 1
      When Player 1 plays Vicious Rebuttal
      And Player 2 uses Vicious Rebuttal
      And Player 2 chooses Darth Vader for the Han Solo die
      Then Darth Vader has 3 damage
      And Han Solo has 0 damage
      And the Han Solo die shows 3 ranged costing 1

    Scenario: Neither a resource die nor a die of your own can be chosen
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      And Player 1 holds Vicious Rebuttal (FA 8)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46), Padawan (AW 36) and Rey (AW 38)
      And the Han Solo die shows 3 ranged costing 1
      And the Padawan die shows 1 melee
      And the Rey die shows 1 resource
      When Player 1 plays Vicious Rebuttal, choosing the Han Solo die
      And Player 2 declines Vicious Rebuttal
      Then the Han Solo die shows 3 ranged costing 1
      But Player 1 could not have chosen the Rey die for Vicious Rebuttal
      And Player 1 could not have chosen the Darth Vader die for Vicious Rebuttal

  @id:card.exposing-disloyalty-fa16
  Rule: Exposing Disloyalty needs two cards of different colors, and Gray is a color
    The player of [[FA 16]] picks [[choose-target.must-be-valid|one of the two]] to discard.
    Two [[colors.four-colors|Gray]] cards are safe, and so is a hand of one, since the
    [[then.needs-full-resolution|look falls short]].

    Scenario: Gray and Yellow differ, and the Yellow card goes
      Given Player 1 holds Exposing Disloyalty (FA 16)
      And Player 2 holds Dodge (AW 155), Jetpack (AW 66) and Block (AW 153)
      When Player 1 plays Exposing Disloyalty, choosing Jetpack
      And Dodge and Jetpack are picked at random
      Then Player 2 holds only Dodge and Block
      And Player 1 was not shown Block
      But Player 1 could not have chosen Block for Exposing Disloyalty

    Scenario: Two Gray cards are seen and kept
      Given Player 1 holds Exposing Disloyalty (FA 16)
      And Player 2 holds Dodge (AW 155), Jetpack (AW 66) and Block (AW 153)
      When Player 1 plays Exposing Disloyalty
      And Dodge and Block are picked at random
      Then Player 2 holds 3 cards
      And Player 1 was shown Dodge and Block

    Scenario: A lone card is seen and kept
      Given Player 1 holds Exposing Disloyalty (FA 16)
      And Player 2 holds Dodge (AW 155)
      When Player 1 plays Exposing Disloyalty
      Then Player 2 holds only Dodge
      And Player 1 was shown Dodge

  @id:card.extermination-order-fa17
  Rule: Extermination Order refunds nothing for a leader unless you also have a trooper
    The 2 resources from [[FA 17]] [[then.needs-full-resolution|depend on the damage]]. One Red
    character with both subtypes can be [[spotting.must-have-in-play|spotted]] for both.

    Scenario: Phasma is both the trooper and the leader
      Given Player 1 has Captain Phasma (AW 1)
      And Player 1 holds Extermination Order (FA 17)
      And Player 1 has 3 resources
      And Player 2 has Han Solo (AW 46) and Rey (AW 38)
      When Player 1 plays Extermination Order
      And Player 2 assigns 2 to Han Solo and 1 to Rey
      Then Han Solo has 2 damage
      And Rey has 1 damage
      And Player 1 has 2 resources

    Scenario: A Red trooper and a Blue leader get the damage alone
      Given Player 1 has First Order Stormtrooper (AW 2) and Darth Vader (AW 10)
      And Player 1 holds Extermination Order (FA 17)
      And Player 1 has 3 resources
      And Player 2 has Leia Organa (AW 28)
      When Player 1 plays Extermination Order
      Then Leia Organa has 3 damage
      And Player 1 has 0 resources

    Scenario: A Red leader and a Blue trooper get nothing
      Given Player 1 has General Veers (AW 4) and Purge Trooper (FA 2)
      And Player 1 holds Extermination Order (FA 17)
      And Player 1 has 3 resources
      And Player 2 has Rebel Trooper (AW 30)
      When Player 1 plays Extermination Order
      Then Rebel Trooper has 0 damage
      And Player 1 has 0 resources

  @id:card.raze-fa18 @house
  Rule: Raze cannot reach a ready upgrade, even on an exhausted character
    We read "exhausted" on [[FA 18]] as
    [[choose-target.must-be-valid|covering both card types]], since one adjective stands before
    the pair. An upgrade
    [[upgrades.do-not-exhaust-with-host|does not exhaust with its bearer]]. The damage goes to
    whoever controlled the card, and that can be you.

    Scenario: A ship that cost 5 deals its player 2
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Raze (FA 18)
      And Player 1 has 3 resources
      And Player 2 has Han Solo (AW 46), Millennium Falcon (AW 49), Black One (AW 32) and Z-95 Headhunter (EaW 56)
      And Jetpack (AW 66) is attached to Han Solo
      And Han Solo, Millennium Falcon and Z-95 Headhunter are exhausted
      When Player 1 plays Raze, choosing Millennium Falcon
      Then Millennium Falcon is in Player 2's discard pile
      And Han Solo has 2 damage
      But Player 1 could not have chosen Black One for Raze
      And Player 1 could not have chosen Jetpack for Raze

    Scenario: The only exhausted upgrade is your own
      Given Player 1 has First Order Stormtrooper (AW 2)
      And FN-2199's Riot Baton (FA 20) is attached to First Order Stormtrooper
      And FN-2199's Riot Baton is exhausted
      And Player 1 holds Raze (FA 18)
      And Player 1 has 3 resources
      And Player 2 has Han Solo (AW 46)
      When Player 1 plays Raze
      Then FN-2199's Riot Baton is in Player 1's discard pile
      And First Order Stormtrooper has 1 damage
      And Han Solo has 0 damage

    Scenario: With no Red character of yours, the ship survives
      Given Player 1 has Darth Vader (AW 10)
      And Player 1 holds Raze (FA 18)
      And Player 1 has 3 resources
      And Player 2 has Leia Organa (AW 28) and Black One (AW 32)
      And Black One is exhausted
      When Player 1 plays Raze
      Then Black One is in play
      And Leia Organa has 0 damage

  @id:card.booby-trap-fa26
  Rule: Booby Trap hurts the owner of the detected card, even if that is you
    [[FA 26]] takes [[detected.revealed-by-detect|a detected card]] from any hand, and has
    [[abilities.as-much-as-possible|no "may"]]. The card's owner
    [[indirect.opponent-distributes|shares out]] damage equal to its cost.

    Scenario: A detected AT-ST goes off for 6
      Given Player 1 holds Booby Trap (FA 26)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And Player 2 holds AT-ST (AW 5) and Dodge (AW 155)
      And AT-ST is detected
      When Player 1 plays Booby Trap
      And Player 2 assigns 4 to Darth Vader and 2 to Nightsister
      Then Player 2 holds only Dodge
      And Darth Vader has 4 damage
      And Nightsister has 2 damage

    Scenario: The only detected card is your own
      Given Player 1 has Jango Fett (AW 21)
      And Player 1 holds Booby Trap (FA 26) and Dodge (AW 155)
      And Dodge is detected
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds Jetpack (AW 66)
      When Player 1 plays Booby Trap
      Then Dodge is in Player 1's discard pile
      And Jango Fett has 2 damage
      And Han Solo has 0 damage

  @id:card.bounty-averted-fa27
  Rule: Bounty Averted trades each bounty for a die of the character that bore it
    [[FA 27]] works on one character, and may leave some of its bounties in place. It removes
    [[choose-target.must-be-valid|only that character's dice and its upgrades']]. The bounties
    go to [[out-of-play.owner-only|their owner's discard pile]].

    Scenario: Two bounties remove Han's die and his pistol's
      Given Player 1 has Jango Fett (AW 21)
      And Player 1 holds Bounty Averted (FA 27)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46) and Rey (AW 38)
      And Wanted (CONV 143), Death Mark (CONV 39) and Wounded (CONV 161) are attached to Han Solo
      And DH-17 Blaster Pistol (AW 54) and Jetpack (AW 66) are attached to Han Solo
      And the Han Solo die, the DH-17 Blaster Pistol die, the Jetpack die and the Rey die are in Player 2's pool
      When Player 1 plays Bounty Averted, choosing Han Solo, then Wanted and Death Mark, then the Han Solo die and the DH-17 Blaster Pistol die
      Then Wanted and Death Mark are in Player 1's discard pile
      And the Han Solo die is on its card
      And the DH-17 Blaster Pistol die is on its card
      And Player 2's pool has 2 dice
      But Player 1 could not have chosen Han Solo, then Wanted, then the Rey die for Bounty Averted
      And Player 1 could not have chosen Han Solo, then Wounded, then the Han Solo die for Bounty Averted
      And Player 1 could not have chosen Han Solo, then Wanted, then the Han Solo die and the Jetpack die for Bounty Averted

    Scenario: With no bounty hunter, the bounty and the die both stay
      Given Player 1 has Tusken Raider (AW 22)
      And Player 1 holds Bounty Averted (FA 27)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And Wanted (CONV 143) is attached to Han Solo
      And the Han Solo die shows 2 ranged
      When Player 1 plays Bounty Averted
      Then Wanted is attached to Han Solo
      And the Han Solo die shows 2 ranged

  @id:card.rotten-deal-fa28
  Rule: Rotten Deal lets each player play one of the opponent's top two cards
    Whoever plays [[FA 28]] picks first, and may take the card that was not revealed. The opponent
    plays the other [[then.needs-full-resolution|only if]] one was played. With fewer than two cards
    to look at, [[then.failure-ends-ability|the event ends there]].

    Scenario: Both cards are played for free
      Given Player 1 has Jango Fett (AW 21)
      And Player 1 holds Rotten Deal (FA 28)
      And Player 1 has 2 resources
      And Player 2's deck starts with Z-95 Headhunter (EaW 56) and Underworld Connections (AW 101)
      When Player 1 plays Rotten Deal
      And Player 2 chooses Underworld Connections for Rotten Deal
      And Player 1 uses Rotten Deal, choosing Z-95 Headhunter
      And Player 2 uses Rotten Deal, choosing Underworld Connections
      Then Player 1 controls Z-95 Headhunter
      And Underworld Connections is in play

    Scenario: A deck of one card is too short to look at two, and nothing is played
      Given Player 1 has Jango Fett (AW 21)
      And Player 1 holds Rotten Deal (FA 28)
      And Player 1 has 2 resources
      And Player 2's deck is Z-95 Headhunter (EaW 56)
      When Player 1 plays Rotten Deal
      Then Z-95 Headhunter is in Player 2's deck
      And Player 1 was not shown Z-95 Headhunter

    Scenario: If you play neither card, nor does the opponent
      Given Player 1 has Jango Fett (AW 21)
      And Player 1 holds Rotten Deal (FA 28)
      And Player 1 has 2 resources
      And Player 2's deck starts with Z-95 Headhunter (EaW 56) and Underworld Connections (AW 101)
      When Player 1 plays Rotten Deal
      And Player 2 chooses Underworld Connections for Rotten Deal
      And Player 1 declines Rotten Deal
      Then Player 2's deck starts with Z-95 Headhunter and Underworld Connections
      And Player 1 was shown Underworld Connections

  @id:card.discord-fa30
  Rule: Discord turns two dice to different symbols, at the price of your next turn
    [[FA 30]] hurts two of your own characters of one color,
    [[unblockable.ignores-shields|past their shields]]. The two [[turn-die.must-change-side|new sides]]
    [[choose-target.must-be-valid|may not share a symbol]]. On your next turn you
    [[negative-effects.cannot-wins|cannot act]], unless the event
    [[then.failure-ends-ability|failed at its start]].

    Scenario: Two dice are turned, one turn is lost, and the one after is free
      Given Player 1 has Darth Vader (AW 10), Nightsister (AW 12) and First Order Stormtrooper (AW 2)
      And Darth Vader has 1 shield
      And the Darth Vader die shows blank
      And the First Order Stormtrooper die shows blank
      And Player 1 holds Discord (FA 30)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46) and Rey (AW 38)
      When Player 1 plays Discord, choosing Darth Vader and Nightsister, then the Darth Vader die and the First Order Stormtrooper die, then 3 melee, then 2 ranged
      Then Darth Vader has 1 damage and 1 shield
      And Nightsister has 1 damage
      And First Order Stormtrooper has 0 damage
      And the Darth Vader die shows 3 melee
      And the First Order Stormtrooper die shows 2 ranged
      But Player 1 could not have chosen Darth Vader and Nightsister, then the Darth Vader die and the First Order Stormtrooper die, then 1 resource, then 1 resource for Discord
      And Player 1 could not have chosen Darth Vader and First Order Stormtrooper, then the Darth Vader die, then 3 melee for Discord
      When Player 2 activates Han Solo
      Then Player 1 cannot resolve the Darth Vader die on Han Solo
      When Player 1 passes
      And Player 2 activates Rey
      And Player 1 resolves the Darth Vader die on Han Solo
      Then Han Solo has 3 damage

    Scenario: With no pair of one color, nothing is turned and no turn is lost
      Given Player 1 has Darth Vader (AW 10) and First Order Stormtrooper (AW 2)
      And the Darth Vader die shows blank
      And Player 1 holds Discord (FA 30)
      And Player 1 has 1 resource
      And Player 2 has Rey (AW 38)
      When Player 1 plays Discord
      Then Darth Vader has 0 damage
      And the Darth Vader die shows blank
      When Player 2 activates Rey
      And Player 1 activates First Order Stormtrooper
      Then First Order Stormtrooper is exhausted

  @id:card.apt-lesson-fa33
  Rule: Apt Lesson sets up a die, and can follow it with a move from the discard pile
    [[FA 33]] turns [[choose-target.must-be-valid|a Blue character die of yours]], which
    [[character-die.not-upgrade-dice|an upgrade's die is not]]. The move is played at its usual
    cost, and [[then.needs-full-resolution|only if a die was turned]].

    Scenario: The Padawan's die is turned, and a discarded Twin Strike resolves it
      Given Player 1 has Padawan (AW 36) and Hired Gun (AW 47)
      And Lightsaber (AW 59) is attached to Padawan
      And the Padawan die, the Lightsaber die and the Hired Gun die are in Player 1's pool
      And Player 1 holds Apt Lesson (FA 33)
      And Twin Strike (CONV 111) and Heroism (AW 117) are in Player 1's discard pile
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      When Player 1 plays Apt Lesson, choosing the Padawan die, then 2 melee, then Twin Strike
      And Player 1 chooses the Padawan die for Twin Strike
      And Player 1 chooses Han Solo for the Padawan die
      Then Han Solo has 2 damage
      But Player 1 could not have chosen the Padawan die, then 2 melee, then Heroism for Apt Lesson
      And Player 1 could not have chosen the Lightsaber die, then special, then nothing for Apt Lesson
      And Player 1 could not have chosen the Hired Gun die, then 1 disrupt, then nothing for Apt Lesson

    Scenario: A move from hand is paid for
      Given Player 1 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows blank
      And Player 1 holds Apt Lesson (FA 33) and Will of the Force (FA 67)
      And Player 1 has 2 resources
      When Player 1 plays Apt Lesson, choosing the Luke Skywalker die, then 1 shield, then Will of the Force
      And Player 1 chooses Luke Skywalker for the Luke Skywalker die
      And Player 1 chooses Luke Skywalker for the Luke Skywalker die
      Then Luke Skywalker has 2 shields
      And Player 1 has 0 resources

    Scenario: With no die to turn, the move stays in hand
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Apt Lesson (FA 33) and Twin Strike (CONV 111)
      And Player 1 has 1 resource
      When Player 1 plays Apt Lesson
      Then Player 1 holds only Twin Strike

    Scenario: The move may be left in hand
      Given Player 1 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows blank
      And Player 1 holds Apt Lesson (FA 33) and Twin Strike (CONV 111)
      And Player 1 has 1 resource
      When Player 1 plays Apt Lesson, choosing the Luke Skywalker die, then 3 melee
      And Player 1 declines Apt Lesson
      Then Player 1 holds only Twin Strike
      And the Luke Skywalker die shows 3 melee

  @id:card.protect-the-younglings-fa34
  Rule: Protect the Younglings turns any side of a Jedi's die into 3 shields for an apprentice
    Even a blank pays for [[FA 34]], but it must be
    [[character-die.not-upgrade-dice|the Jedi's own die]]. The shields all go to
    [[choose-target.must-be-valid|one apprentice of yours]].

    Scenario: Luke's blank shields the Padawan
      Given Player 1 has Luke Skywalker (AW 35), Padawan (AW 36) and Jedi Apprentice (RM 38)
      And the Luke Skywalker die shows blank
      And Player 1 holds Protect the Younglings (FA 34)
      And Player 2 has Kylo Ren (AW 11)
      When Player 1 plays Protect the Younglings, choosing the Luke Skywalker die, then Padawan
      Then Padawan has 3 shields
      And the Luke Skywalker die is on its card
      But Player 1 could not have chosen the Luke Skywalker die, then Luke Skywalker for Protect the Younglings
      And Player 1 could not have chosen the Luke Skywalker die, then Kylo Ren for Protect the Younglings

    Scenario: His weapon's die, the Padawan's and an opposing Jedi's do not pay
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And Lightsaber (AW 59) is attached to Luke Skywalker
      And the Lightsaber die and the Padawan die are in Player 1's pool
      And Player 1 holds Protect the Younglings (FA 34)
      And Player 2 has Qui-Gon Jinn (AW 37)
      And the Qui-Gon Jinn die shows 2 melee
      When Player 1 plays Protect the Younglings
      Then Padawan has no shields
      And Player 1's pool has 2 dice
      And Player 2's pool has 1 die

  @id:card.medic-fa43
  Rule: Medic! heals one character by the number of Red characters that you spot
    The patient of [[FA 43]] need not be Red. [[spotting.not-opponents|Opposing]] Red
    characters [[choose-target.must-be-valid|cannot be counted]]. The event has
    [[ambush.extra-action|Ambush]].

    Scenario: Two Red characters heal Han by 2, and you act again
      Given Player 1 has Leia Organa (AW 28), Rebel Trooper (AW 30) and Han Solo (AW 46)
      And Han Solo has 4 damage
      And Leia Organa has 1 damage
      And Player 1 holds Medic! (FA 43)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 plays Medic!, choosing Leia Organa and Rebel Trooper, then Han Solo
      And Player 1 declines Han Solo
      Then Han Solo has 2 damage
      And Leia Organa has 1 damage
      And Player 1 has 1 extra action
      But Player 1 could not have chosen Leia Organa and Han Solo, then Han Solo for Medic!
      And Player 1 could not have chosen Leia Organa and First Order Stormtrooper, then Han Solo for Medic!

  @id:card.rebel-schemes-fa44
  Rule: Rebel Schemes detects a card of your choice in place of a random one
    [[FA 44]] [[replacement.original-never-happens|replaces]] the Detect of the character that
    it activates, so one card stays face up and
    [[detected.plain-reveal-is-not|the rest are hidden again]]. With no ready Detect character,
    [[then.needs-full-resolution|you see nothing]].

    Scenario: Cassian picks one card of three, for this action phase
      Given Player 1 has Cassian Andor (FA 40) and Leia Organa (AW 28)
      And Player 1 holds Rebel Schemes (FA 44)
      And Player 1 has 1 resource
      And Player 2 holds Dodge (AW 155), Block (AW 153) and Jetpack (AW 66)
      When Player 1 plays Rebel Schemes, choosing Cassian Andor, then Block
      Then Cassian Andor is exhausted
      And the Cassian Andor die is in Player 1's pool
      And Player 1 was shown Dodge and Jetpack
      And Block is detected
      And Dodge and Jetpack are not detected
      And Player 1 cannot see Dodge
      When Player 2 passes
      And Player 1 passes
      Then Block is not detected

    Scenario: Leia has no Detect, and Cassian is already exhausted
      Given Player 1 has Cassian Andor (FA 40) and Leia Organa (AW 28)
      And Cassian Andor is exhausted
      And Player 1 holds Rebel Schemes (FA 44)
      And Player 1 has 1 resource
      And Player 2 holds Dodge (AW 155)
      When Player 1 plays Rebel Schemes
      Then Leia Organa is ready
      And Player 1 was not shown Dodge
      And Dodge is not detected

    Scenario: A later activation detects as usual
      Given Player 1 has Cassian Andor (FA 40) and Galen Erso (FA 41)
      And Player 1 holds Rebel Schemes (FA 44)
      And Player 1 has 1 resource
      And Player 2 holds Dodge (AW 155), Block (AW 153) and Jetpack (AW 66)
      When Player 1 plays Rebel Schemes, choosing Cassian Andor, then Block
      And Player 2 passes
      And Player 1 activates Galen Erso
      And Dodge is picked at random
      Then Block and Dodge are detected
      And Player 1 was not shown Jetpack

  @id:card.secret-mission-fa45
  Rule: The card that Secret Mission hides can be played in any later round, at its cost
    [[FA 45]] hides any card in your hand, new or old, but only
    [[then.needs-full-resolution|if you drew]]. The card counts as in hand for playing alone:
    it [[edge.reroll-needs-card-in-hand|cannot pay]] for [[reroll.discard-to-reroll|a reroll]], it
    takes up no room in upkeep, and you must still [[play-card.cannot-afford|afford it]]. Only you
    can [[cost.pay-to-play|play it]], and only while it is set aside. An effect that plays a card
    from your hand reaches it too.

    Scenario: Two cards are drawn, and a hidden ship is played the next round
      Given Player 1 has Leia Organa (AW 28)
      And the Leia Organa die shows blank
      And Player 1 holds Secret Mission (FA 45) and Z-95 Headhunter (EaW 56)
      And Player 1's deck starts with Field Medic (AW 105) and Aim (AW 151)
      And Player 1 has 1 resource
      And Player 2 holds Dodge (AW 155), Block (AW 153) and Jetpack (AW 66)
      And Dodge and Block are detected
      When Player 1 plays Secret Mission, choosing Z-95 Headhunter
      Then Player 1 holds only Field Medic and Aim
      And Z-95 Headhunter is set aside
      And Player 2 cannot see Z-95 Headhunter
      When Player 2 passes
      Then Player 1 cannot play Z-95 Headhunter
      And Player 1 cannot discard Z-95 Headhunter to reroll the Leia Organa die
      When Player 1 passes
      Then Player 1 holds 5 cards
      When Player 1 plays Z-95 Headhunter
      Then Z-95 Headhunter is in play
      And Player 1 has 0 resources

    Scenario: With nothing detected, no card is drawn or hidden
      Given Player 1 has Leia Organa (AW 28)
      And Player 1 holds Secret Mission (FA 45) and Z-95 Headhunter (EaW 56)
      And Player 1 has 1 resource
      And Player 2 holds Dodge (AW 155)
      When Player 1 plays Secret Mission
      Then Player 1 holds only Z-95 Headhunter

    Scenario: The opponent cannot play the hidden card, and you can play it only once
      Given Player 1 holds Secret Mission (FA 45)
      And Player 1's deck starts with Dodge (AW 155)
      And Player 1 has 5 resources
      And Player 2 holds Block (AW 153)
      And Block is detected
      And Player 2 has 2 resources
      When Player 1 plays Secret Mission
      Then Player 2 cannot play Player 1's Dodge
      When Player 2 plays Block
      And Player 1 plays Dodge
      And Player 2 passes
      Then Player 1 cannot play Dodge

    Scenario: An effect that plays a card from hand can play the hidden one
      Given the battlefield is Imperial Armory (AW 169)
      And Player 1 has Leia Organa (AW 28)
      And Player 1 holds Secret Mission (FA 45) and Lightsaber (AW 59)
      And Player 1 has 3 resources
      And Player 2 holds Dodge (AW 155)
      And Dodge is detected
      When Player 1 plays Secret Mission, choosing Lightsaber
      And Player 2 passes
      And Player 1 claims the battlefield
      And Player 1 uses Imperial Armory
      Then Lightsaber is attached to Leia Organa
      And Player 1 has 0 resources

  @id:card.change-of-plans-fa53
  Rule: Change of Plans keeps a die's value and must change its symbol
    [[FA 53]] resolves [[choose-target.must-be-valid|a Yellow support die of yours]], with
    [[through-cards.normal-effect|the usual effect]] of the new symbol. One character in play
    that is not Yellow [[play-restrictions.only|bars it]].

    Scenario: The Falcon's 4 ranged gains 4 resources
      Given Player 1 has Han Solo (AW 46), Millennium Falcon (AW 49), Black Market (AW 64) and Z-95 Headhunter (EaW 56)
      And the Millennium Falcon die shows 4 ranged
      And the Black Market die shows 2 shield
      And the Z-95 Headhunter die shows 1 ranged
      And the Han Solo die shows 2 ranged
      And Player 1 holds Change of Plans (FA 53)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Change of Plans, choosing the Millennium Falcon die
      And Player 1 chooses resource for the Millennium Falcon die
      Then Player 1 has 4 resources
      And the Millennium Falcon die is on its card
      But Player 1 could not have chosen ranged, then Darth Vader for the Millennium Falcon die
      And Player 1 could not have chosen the Z-95 Headhunter die for Change of Plans
      And Player 1 could not have chosen the Han Solo die for Change of Plans

    Scenario: Leia on the team rules it out
      Given Player 1 has Han Solo (AW 46), Leia Organa (AW 28) and Millennium Falcon (AW 49)
      And the Millennium Falcon die shows 4 ranged
      And Player 1 holds Change of Plans (FA 53)
      Then Player 1 cannot play Change of Plans

  @id:card.explosive-cocktail-fa54
  Rule: Explosive Cocktail removes a die only after one of yours has dealt indirect damage
    [[FA 54]] resolves the die [[through-cards.normal-effect|in full]], and the die that it
    removes can show anything. A [[through-cards.no-lone-modifier|lone modifier]] cannot be
    resolved, so it removes nothing.

    Scenario: Vader is dealt 2 and loses his die
      Given Player 1 has Gungan Warrior (WotF 72) and Han Solo (AW 46)
      And the Gungan Warrior die shows 2 indirect
      And the Han Solo die shows 2 ranged
      And Player 1 holds Explosive Cocktail (FA 54)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Explosive Cocktail, choosing the Gungan Warrior die, then the Darth Vader die
      Then Darth Vader has 2 damage
      And the Darth Vader die is on its card
      And the Gungan Warrior die is on its card
      And the Han Solo die shows 2 ranged

    Scenario: A ranged side, a modifier and an opposing indirect side are no use
      Given Player 1 has Han Solo (AW 46)
      And Auto Cannon (LEG 62) is attached to Han Solo
      And the Han Solo die shows 2 ranged
      And the Auto Cannon die shows +4 indirect
      And Player 1 holds Explosive Cocktail (FA 54)
      And Player 1 has 1 resource
      And Player 2 has Veteran Stormtrooper (LEG 13)
      And the Veteran Stormtrooper die shows 3 indirect
      When Player 1 plays Explosive Cocktail
      Then Veteran Stormtrooper has 0 damage
      And Player 1's pool has 2 dice
      And Player 2's pool has 1 die

  @id:card.hey-hey-fa55
  Rule: Hey Hey! takes your resources first and looks for an engineer afterwards
    [[FA 55]] resolves [[choose-target.must-be-valid|a support die]], and you may spend
    [[choose-target.any-number-zero|nothing]]. The die's own [[through-cards.pay-cost|cost]] is
    paid on top, and adds nothing to its value.

    Scenario: Two resources make 2 ranged into 4, and a third pays for the side
      Given Player 1 has Kuiil (HS 65) and Z-95 Headhunter (EaW 56)
      And the Z-95 Headhunter die shows 2 ranged costing 1
      And the Kuiil die shows 1 resource
      And Player 1 holds Hey Hey! (FA 55)
      And Player 1 has 4 resources
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Hey Hey!, choosing 2, then the Z-95 Headhunter die
      And Player 1 chooses Darth Vader for the Z-95 Headhunter die
      Then Darth Vader has 4 damage
      And Player 1 has 1 resource
      But Player 1 could not have chosen 2, then the Kuiil die for Hey Hey!

    Scenario: Spending nothing still resolves the die
      Given Player 1 has Kuiil (HS 65) and Z-95 Headhunter (EaW 56)
      And the Z-95 Headhunter die shows 1 resource
      And Player 1 holds Hey Hey! (FA 55)
      And Player 1 has 1 resource
      When Player 1 plays Hey Hey!, choosing 0, then the Z-95 Headhunter die
      Then Player 1 has 2 resources

    Scenario: With no engineer the resources are wasted
      Given Player 1 has Han Solo (AW 46) and Z-95 Headhunter (EaW 56)
      And the Z-95 Headhunter die shows 1 ranged
      And Player 1 holds Hey Hey! (FA 55)
      And Player 1 has 2 resources
      When Player 1 plays Hey Hey!, choosing 2
      Then Player 1 has 0 resources
      And the Z-95 Headhunter die shows 1 ranged

  @id:card.reckless-ambush-fa56
  Rule: Reckless Ambush hurts you even when it has no die to remove
    [[FA 56]] does [[abilities.as-much-as-possible|as much as it can]] once you spot a
    scoundrel or a partisan. It removes
    [[choose-target.must-be-valid|any die but a character die]], and despite its title it has
    no Ambush.

    Scenario: A scoundrel's team shares 2 damage to remove a weapon's die
      Given Player 1 has Han Solo (AW 46) and Rey (AW 38)
      And Player 1 holds Reckless Ambush (FA 56)
      And Player 2 has Darth Vader (AW 10) and AT-ST (AW 5)
      And Lightsaber (AW 59) is attached to Darth Vader
      And the Darth Vader die, the Lightsaber die and the AT-ST die are in Player 2's pool
      When Player 1 plays Reckless Ambush, choosing the Lightsaber die
      And Player 1 assigns 1 to Han Solo and 1 to Rey
      Then Han Solo has 1 damage
      And Rey has 1 damage
      And the Lightsaber die is on its card
      And it is Player 2's turn
      But Player 1 could not have chosen the Darth Vader die for Reckless Ambush

    Scenario: A partisan takes the 2 with only a character die on the table
      Given Player 1 has Rebel Partisan (FA 51)
      And Player 1 holds Reckless Ambush (FA 56)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Reckless Ambush
      Then Rebel Partisan has 2 damage
      And the Darth Vader die shows 3 melee

    Scenario: With neither subtype there is no damage and no removal
      Given Player 1 has Padme Amidala (AW 48)
      And Player 1 holds Reckless Ambush (FA 56)
      And Player 2 has Hired Gun (AW 47) and Z-95 Headhunter (EaW 56)
      And the Z-95 Headhunter die shows 1 ranged
      When Player 1 plays Reckless Ambush
      Then Padme Amidala has 0 damage
      And the Z-95 Headhunter die shows 1 ranged

  @id:card.scrounging-parts-fa57
  Rule: Scrounging Parts shows your hand whether or not it gains you anything
    [[FA 57]] pays 1 for each [[choose-target.must-be-valid|engineer of yours]]. The cards that
    you show are [[detected.plain-reveal-is-not|not detected]].

    Scenario: Two engineers gain 2
      Given Player 1 has Kuiil (HS 65), Rose (LEG 40) and Hired Gun (AW 47)
      And Player 1 holds Scrounging Parts (FA 57) and Dodge (AW 155)
      And Player 1 has 1 resource
      And Player 2 has Tseebo (RM 16)
      When Player 1 plays Scrounging Parts, choosing Kuiil and Rose
      Then Player 1 has 2 resources
      And Player 2 was shown Dodge
      And Dodge is not detected
      But Player 1 could not have chosen Kuiil and Hired Gun for Scrounging Parts
      And Player 1 could not have chosen Kuiil and Tseebo for Scrounging Parts

    Scenario: With no engineer the hand is shown for nothing
      Given Player 1 holds Scrounging Parts (FA 57) and Dodge (AW 155)
      And Player 1 has 1 resource
      When Player 1 plays Scrounging Parts
      Then Player 1 has 0 resources
      And Player 2 was shown Dodge

  @id:card.unity-fa61
  Rule: Unity gives a resource back only if it removed a die
    Both characters for [[FA 61]] must be [[spotting.not-opponents|yours]], and the resource
    [[then.needs-full-resolution|depends on the removal]].

    Scenario: Two Blue characters remove Vader's die, whatever the third is
      Given Player 1 has Rey (AW 38), Padawan (AW 36) and Hired Gun (AW 47)
      And Player 1 holds Unity (FA 61)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Unity
      Then the Darth Vader die is on its card
      And Player 1 has 1 resource

    Scenario: Rey shares a color only with an opposing character
      Given Player 1 has Rey (AW 38) and Hired Gun (AW 47)
      And Player 1 holds Unity (FA 61)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Unity
      Then the Darth Vader die shows 3 melee
      And Player 1 has 0 resources

    Scenario: A matching pair with no die to remove gains nothing
      Given Player 1 has Rey (AW 38) and Padawan (AW 36)
      And Player 1 holds Unity (FA 61)
      And Player 1 has 2 resources
      When Player 1 plays Unity
      Then Player 1 has 0 resources

  @id:card.force-affinity-fa64
  Rule: Force Affinity pays for a Jedi or a Sith whether or not you draw for them
    Each sentence of [[FA 64]] has [[spotting.must-have-in-play|its own spot]], so one character
    can serve for two. The draw is for [[errata.force-affinity|up to two]]
    [[choose-target.must-be-valid|apprentices, Sith or Jedi]], and an apprentice earns nothing more.

    Scenario: An apprentice draws one card, and opposing characters add nothing
      Given Player 1 has Padawan (AW 36) and Rey (AW 38)
      And Player 1 holds Force Affinity (FA 64)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and Luke Skywalker (AW 35)
      When Player 1 plays Force Affinity, choosing Padawan
      Then Player 1 holds 1 card
      And Player 1 has 0 resources
      And Darth Vader has 0 damage
      But Player 1 could not have chosen Padawan and Rey for Force Affinity

    Scenario: A Jedi who draws nothing still gains the resource
      Given Player 1 has Luke Skywalker (AW 35)
      And Player 1 holds Force Affinity (FA 64)
      And Player 1 has 1 resource
      When Player 1 plays Force Affinity, choosing nothing
      Then Player 1's hand is empty
      And Player 1 has 1 resource

    Scenario: One Sith draws a card and deals the damage
      Given Player 1 has Darth Vader (AW 10)
      And Player 1 holds Force Affinity (FA 64)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      When Player 1 plays Force Affinity, choosing Darth Vader, then Han Solo
      Then Player 1 holds 1 card
      And Player 1 has 0 resources
      And Han Solo has 1 damage

    Scenario: A third apprentice cannot be spotted
      Given Player 1 has 3 copies of Padawan (AW 36)
      And Player 1 holds Force Affinity (FA 64)
      And Player 1 has 1 resource
      When Player 1 plays Force Affinity, choosing the first Padawan and the second Padawan
      Then Player 1 holds 2 cards
      But Player 1 could not have chosen the first Padawan, the second Padawan and the third Padawan for Force Affinity

  @id:card.form-drills-fa65
  Rule: Form Drills shuffles in move events only, and shows them first
    [[FA 65]] takes two with different titles from
    [[ruling.form-drills-fa65.any-legal-moves|those that you set aside]]. A support with the move
    subtype is [[choose-target.must-be-valid|no event]]. With only one title to hand, you
    [[abilities.as-much-as-possible|shuffle in one card]].

    Scenario: Two events go in, and a move support stays out
      Given Player 1 holds Form Drills (FA 65)
      And Player 1 brings Twin Strike (CONV 111), Will of the Force (FA 67), Sarlaac Sweep (FA 66) and Prescient Leap (FA 68)
      And Player 1's deck is Dodge (AW 155)
      When Player 1 plays Form Drills, choosing Twin Strike and Will of the Force
      And Player 1's deck is shuffled to Will of the Force, Dodge and Twin Strike
      Then Player 1's deck is Will of the Force, Dodge and Twin Strike
      And Player 2 was shown Twin Strike and Will of the Force
      And Player 2 was not shown Sarlaac Sweep
      But Player 1 could not have chosen Twin Strike and Prescient Leap for Form Drills
      And Player 1 could not have chosen Twin Strike for Form Drills

    Scenario: Of two copies of one move, one goes in
      Given Player 1 holds Form Drills (FA 65)
      And Player 1 brings 2 copies of Twin Strike (CONV 111)
      When Player 1 plays Form Drills, choosing the first Twin Strike
      Then the first Twin Strike is in Player 1's deck
      And the second Twin Strike is set aside

  @id:card.sarlaac-sweep-fa66 @house
  Rule: Sarlaac Sweep deals half a die to each of two characters
    [[FA 66]] removes [[choose-target.must-be-valid|a character or upgrade die]] and does not
    resolve it, so [[removing-dice.unresolvable-counts|a modifier or an unpaid cost]] is no
    obstacle. We read "that character" as the one whose die or upgrade it was, because a form
    goes on your own character.

    Scenario: Luke's 3 melee deals 2 and 2, and a teammate's form does not bring it back
      Given Player 1 has Luke Skywalker (AW 35), Padawan (AW 36) and Z-95 Headhunter (EaW 56)
      And Shii-Cho Mastery (FA 69) is attached to Padawan
      And the Luke Skywalker die shows 3 melee
      And the Padawan die shows 1 resource
      And the Z-95 Headhunter die shows 1 ranged
      And Player 1 holds Sarlaac Sweep (FA 66)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46) and Rey (AW 38)
      When Player 1 plays Sarlaac Sweep, choosing the Luke Skywalker die, then Han Solo and Rey
      Then Han Solo has 2 damage
      And Rey has 2 damage
      And the Luke Skywalker die is on its card
      And Sarlaac Sweep is in Player 1's discard pile
      But Player 1 could not have chosen the Z-95 Headhunter die, then Han Solo and Rey for Sarlaac Sweep
      And Player 1 could not have chosen the Padawan die, then Han Solo and Rey for Sarlaac Sweep
      And Player 1 could not have chosen the Luke Skywalker die, then Han Solo for Sarlaac Sweep

    Scenario: A modifier from the form's bearer deals 1 and 1, and the event returns
      Given Player 1 has Luke Skywalker (AW 35)
      And Shii-Cho Mastery (FA 69) and Lightsaber (AW 59) are attached to Luke Skywalker
      And the Lightsaber die shows +2 melee
      And Player 1 holds Sarlaac Sweep (FA 66)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46) and Rey (AW 38)
      When Player 1 plays Sarlaac Sweep, choosing the Lightsaber die, then Han Solo and Rey
      Then Han Solo has 1 damage
      And Rey has 1 damage
      And Player 1 holds only Sarlaac Sweep

    Scenario: The sweep reaches neither one character nor three
      Given Player 1 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 2 melee
      And Player 1 holds Sarlaac Sweep (FA 66)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46), Rey (AW 38) and Padawan (AW 36)
      When Player 1 plays Sarlaac Sweep, choosing the Luke Skywalker die, then Han Solo and Rey
      Then Rey has 1 damage
      But Player 1 could not have chosen the Luke Skywalker die, then Han Solo for Sarlaac Sweep
      And Player 1 could not have chosen the Luke Skywalker die, then Han Solo, Rey and Padawan for Sarlaac Sweep

  @id:card.will-of-the-force-fa67
  Rule: Will of the Force resolves one shield die twice, and each time may have its own target
    The die leaves the pool after the second time. Any card of yours in play with "Mastery" in
    its title makes [[FA 67]] refund 1, but
    [[then.failure-ends-ability|not if there was no shield die]].

    Scenario: One die shields two characters, and an opposing Mastery refunds nothing
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And the Luke Skywalker die shows 1 shield
      And Player 1 holds Will of the Force (FA 67)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And Shien Mastery (CM 114) is attached to Darth Vader
      When Player 1 plays Will of the Force
      And Player 1 chooses Luke Skywalker for the Luke Skywalker die
      And Player 1 chooses Padawan for the Luke Skywalker die
      Then Luke Skywalker has 1 shield
      And Padawan has 1 shield
      And the Luke Skywalker die is on its card
      And Player 1 has 0 resources

    Scenario: A Mastery that is a plot refunds 1
      Given Player 1 has Luke Skywalker (AW 35) and Lightsaber Mastery (CONV 114)
      And the Luke Skywalker die shows 1 shield
      And Player 1 holds Will of the Force (FA 67)
      And Player 1 has 1 resource
      When Player 1 plays Will of the Force
      And Player 1 chooses Luke Skywalker for the Luke Skywalker die
      And Player 1 chooses Luke Skywalker for the Luke Skywalker die
      Then Luke Skywalker has 2 shields
      And Player 1 has 1 resource

    Scenario: With no shield showing, Soresu Mastery refunds nothing
      Given Player 1 has Luke Skywalker (AW 35)
      And Soresu Mastery (CONV 119) is attached to Luke Skywalker
      And the Luke Skywalker die shows 1 resource
      And Player 1 holds Will of the Force (FA 67)
      And Player 1 has 1 resource
      When Player 1 plays Will of the Force
      Then the Luke Skywalker die shows 1 resource
      And Player 1 has 0 resources

  @id:card.planned-operation-fa71
  Rule: The steps of Planned Operation add up, and the same Red characters count for each
    With three Red characters [[FA 71]] does all three things in order, so it can resolve the
    die that it has just turned. Each sentence has
    [[spotting.failure-does-nothing|its own spot]], and none depends on the one before.

    Scenario: Three Red characters heal, turn a blank to 2 ranged and deal 3
      Given Player 1 has Leia Organa (AW 28), Rebel Trooper (AW 30) and Gungan Warrior (WotF 72)
      And Leia Organa has 3 damage
      And the Leia Organa die shows blank
      And Player 1 holds Planned Operation (FA 71)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Planned Operation, choosing Leia Organa, then the Leia Organa die, then 2 ranged, then the Leia Organa die
      And Player 1 chooses Darth Vader for the Leia Organa die
      Then Leia Organa has 1 damage
      And Darth Vader has 3 damage

    Scenario: Two Red characters heal and turn an opposing die, and resolve nothing
      Given Player 1 has Leia Organa (AW 28), Rebel Trooper (AW 30) and Han Solo (AW 46)
      And Han Solo has 3 damage
      And the Leia Organa die shows 2 ranged
      And Player 1 holds Planned Operation (FA 71)
      And Player 1 has 2 resources
      And Player 2 has General Veers (AW 4)
      And the General Veers die shows 2 ranged
      When Player 1 plays Planned Operation, choosing Han Solo, then the General Veers die, then blank
      Then Han Solo has 1 damage
      And the General Veers die shows blank
      And the Leia Organa die shows 2 ranged

    Scenario: One Red character only heals
      Given Player 1 has Leia Organa (AW 28) and Han Solo (AW 46)
      And Han Solo has 3 damage
      And the Leia Organa die shows blank
      And Player 1 holds Planned Operation (FA 71)
      And Player 1 has 2 resources
      When Player 1 plays Planned Operation, choosing Han Solo
      Then Han Solo has 1 damage
      And the Leia Organa die shows blank

    Scenario: With no Red character nobody heals
      Given Player 1 has Han Solo (AW 46)
      And Han Solo has 3 damage
      And Player 1 holds Planned Operation (FA 71)
      And Player 1 has 2 resources
      When Player 1 plays Planned Operation
      Then Han Solo has 3 damage

  @id:card.demand-tribute-fa78
  Rule: Demand Tribute counts the opponent's colors and not their characters
    [[FA 78]] counts each color once, and [[colors.four-colors|Gray is one of them]]. Supports
    and your own characters add nothing.

    Scenario: Two Blue characters and a Gray one lose two cards
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Demand Tribute (FA 78)
      And Player 1 has 2 resources
      And Player 2 has Rey (AW 38), Padawan (AW 36), Jawa Scavenger (RIV 4) and Black One (AW 32)
      And Player 2 holds Dodge (AW 155), Block (AW 153), Aim (AW 151) and Jetpack (AW 66)
      When Player 1 plays Demand Tribute
      And Dodge and Jetpack are picked at random
      Then Player 2 holds only Block and Aim

    Scenario: The only scoundrel is the opponent's
      Given Player 1 has Padme Amidala (AW 48)
      And Player 1 holds Demand Tribute (FA 78)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds Dodge (AW 155)
      When Player 1 plays Demand Tribute
      Then Player 2 holds only Dodge

  @id:card.faltering-allegiances-fa79
  Rule: Faltering Allegiances hits your own character if nobody else has that color
    Each sentence of [[FA 79]] is [[abilities.as-much-as-possible|compulsory]], and needs
    [[choose-target.must-be-valid|a character of its color]]. A color that is missing from the
    table is skipped.

    Scenario: One character of each color is dealt 1
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Faltering Allegiances (FA 79)
      And Player 2 has Darth Vader (AW 10), First Order Stormtrooper (AW 2) and Tusken Raider (AW 22)
      When Player 1 plays Faltering Allegiances, choosing Darth Vader, then First Order Stormtrooper, then Tusken Raider
      Then Darth Vader has 1 damage
      And First Order Stormtrooper has 1 damage
      And Tusken Raider has 1 damage
      And Han Solo has 0 damage
      But Player 1 could not have chosen Darth Vader, then First Order Stormtrooper, then Darth Vader for Faltering Allegiances

    Scenario: Nobody is Blue, and the only Yellow character is your own
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Faltering Allegiances (FA 79)
      And Player 2 has First Order Stormtrooper (AW 2) and Jawa Scavenger (RIV 4)
      When Player 1 plays Faltering Allegiances
      Then First Order Stormtrooper has 1 damage
      And Han Solo has 1 damage
      And Jawa Scavenger has 0 damage

  @id:card.forewarned-fa80
  Rule: Forewarned removes a die that shows less than an opponent's detected card costs
    For [[FA 80]] an equal value is [[choose-target.must-be-valid|too high]]. Hidden cards and your own
    detected cards do not count.

    Scenario: A detected Dodge, costing 2, reaches a 1 and not a 2
      Given Player 1 holds Forewarned (FA 80) and Black One (AW 32)
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And the Darth Vader die shows 2 melee
      And the Nightsister die shows 1 ranged
      And Player 2 holds Dodge (AW 155) and AT-ST (AW 5)
      And Dodge and Black One are detected
      When Player 1 plays Forewarned, choosing the Nightsister die
      Then the Nightsister die is on its card
      But Player 1 could not have chosen the Darth Vader die for Forewarned

  @id:card.selling-intel-fa81
  Rule: Selling Intel cashes in a detected card, which is then hidden again
    [[FA 81]] needs [[choose-target.must-be-valid|a detected card in an opposing hand]]. That
    card stays there and [[detected.ends|stops being detected]], and any others stay face up.

    Scenario Outline: <sold> sells for <gain>
      Given Player 1 holds Selling Intel (FA 81)
      And Player 2 holds Dodge (AW 155), Lightsaber (AW 59) and Block (AW 153)
      And Dodge and Lightsaber are detected
      When Player 1 plays Selling Intel, choosing <sold>
      Then Player 1 has <gain> resources
      And <sold> is not detected
      And Player 1 cannot see <sold>
      And <other> is detected
      And Player 2 holds 3 cards
      But Player 1 could not have chosen Block for Selling Intel

      Examples:
        | sold       | other      | gain |
        | Dodge      | Lightsaber | 1    |
        | Lightsaber | Dodge      | 2    |

    Scenario: A detected card of your own cannot be sold
      Given Player 1 holds Selling Intel (FA 81) and Dodge (AW 155)
      And Dodge is detected
      When Player 1 plays Selling Intel
      Then Player 1 has 0 resources
      And Dodge is detected

  @id:card.trash-to-treasure-fa82
  Rule: Trash to Treasure plays an opponent's weapon or vehicle, and a Yellow scavenger counts once
    [[FA 82]] takes 1 off for each character of yours that is Yellow, a scavenger or both. It
    reaches [[choose-target.must-be-valid|a weapon upgrade or a vehicle support]] in their
    discard pile, and [[opponents-card.owner-supplies-die|the die comes with it]].

    Scenario: A Yellow character, a Blue scavenger and a Yellow scavenger get an AT-ST for 3
      Given Player 1 has Hired Gun (AW 47), Rey (AW 38), Tusken Raider (AW 22) and Padawan (AW 36)
      And Player 1 holds Trash to Treasure (FA 82)
      And Player 1 has 5 resources
      And Z-95 Headhunter (EaW 56) is in Player 1's discard pile
      And Player 2 has Jango Fett (AW 21)
      And AT-ST (AW 5), First Order TIE Fighter (AW 6) and Outpost (AW 53) are in Player 2's discard pile
      When Player 1 plays Trash to Treasure, choosing AT-ST
      Then AT-ST is in play
      And Player 1 controls AT-ST
      And Player 1 has 1 resource
      But Player 1 could not have chosen Outpost for Trash to Treasure
      And Player 1 could not have chosen Z-95 Headhunter for Trash to Treasure

    Scenario: Han takes a Lightsaber for 2, and cannot take a vehicle that is an upgrade
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Trash to Treasure (FA 82)
      And Player 1 has 4 resources
      And Lightsaber (AW 59), Hunting Rifle (LEG 73) and 74-Z Speeder Bike (LEG 64) are in Player 2's discard pile
      When Player 1 plays Trash to Treasure, choosing Lightsaber, then Han Solo
      Then Lightsaber is attached to Han Solo
      And Player 2 owns Lightsaber
      And Player 1 has 1 resource
      But Player 1 could not have chosen 74-Z Speeder Bike, then Han Solo for Trash to Treasure

  @id:card.sneaky-diversion-fa88
  Rule: Sneaky Diversion swaps a detected card in either hand, and the new card is detected too
    [[FA 88]] puts [[choose-target.must-be-valid|the detected card]] on top of its owner's
    deck, where it [[detected.ends|is detected no longer]]. The card that it is switched with
    stays face up [[detect.until-phase-ends|for the action phase]].

    Scenario: An opposing Dodge gives way to a detected Jetpack
      Given Player 1 holds Sneaky Diversion (FA 88)
      And Player 2 holds Dodge (AW 155), Aim (AW 151) and Block (AW 153)
      And Dodge and Aim are detected
      And Player 2's deck starts with Jetpack (AW 66)
      When Player 1 plays Sneaky Diversion, choosing Dodge
      Then Player 2 holds only Jetpack, Aim and Block
      And Player 2's deck starts with Dodge
      And Jetpack is detected
      And Dodge is not detected
      But Player 1 could not have chosen Block for Sneaky Diversion
      When Player 2 passes
      And Player 1 passes
      Then Jetpack is not detected

    Scenario: Your own detected card is swapped with your own top card
      Given Player 1 holds Sneaky Diversion (FA 88) and Dodge (AW 155)
      And Dodge is detected
      And Player 1's deck starts with Jetpack (AW 66)
      When Player 1 plays Sneaky Diversion
      Then Player 1 holds only Jetpack
      And Player 1's deck starts with Dodge
      And Player 2 can see Jetpack

    Scenario: With an empty deck there is nothing to switch with
      Given Player 1 holds Sneaky Diversion (FA 88)
      And Player 2 holds Dodge (AW 155)
      And Dodge is detected
      And Player 2's deck is empty
      When Player 1 plays Sneaky Diversion
      Then Player 2 holds only Dodge
      And Dodge is detected
