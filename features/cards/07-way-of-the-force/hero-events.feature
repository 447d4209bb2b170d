Feature: Way of the Force hero events
  What the hero events of Way of the Force do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.fond-memories-wotf58
  Rule: Fond Memories returns cards to their own player's deck, and is then set aside
    The cards for [[WotF 58]], [[edge.up-to-bounds|three at most]], all
    [[choose-target.must-be-valid|come from one discard pile]]. You order them, even in an
    opponent's deck. The event [[limbo.event-while-resolving|is not in the pile]] to be chosen.

    Scenario: Three of your four discards go under your deck in order
      Given Player 1 holds Fond Memories (WotF 58)
      And Player 1 has 1 resource
      And Dodge (AW 155), Block (AW 153), Aim (AW 151) and Flank (AW 156) are in Player 1's discard pile
      And Jetpack (AW 66) is in Player 2's discard pile
      When Player 1 plays Fond Memories, choosing Player 1, then Aim, Dodge and Block
      Then Player 1's deck ends with Aim, Dodge and Block
      And Player 1's discard pile has 1 card
      And Fond Memories is set aside
      But Player 1 could not have chosen Player 1, then Aim, Dodge, Block and Flank for Fond Memories
      And Player 1 could not have chosen Player 1, then Aim and Jetpack for Fond Memories

    Scenario: An opponent's discard goes under the opponent's deck
      Given Player 1 holds Fond Memories (WotF 58)
      And Player 1 has 1 resource
      And Dodge (AW 155) is in Player 1's discard pile
      And Jetpack (AW 66) and Block (AW 153) are in Player 2's discard pile
      When Player 1 plays Fond Memories, choosing Player 2, then Jetpack
      Then Player 2's deck ends with Jetpack
      And Block is in Player 2's discard pile
      And Player 1's deck has 10 cards

  @id:card.loth-wolf-bond-wotf59
  Rule: Loth-Wolf Bond shields Blue characters whether or not they activate
    [[WotF 59]] picks [[choose-target.must-be-valid|one or two Blue characters of yours]]. The
    activations are [[abilities.may-is-optional|optional]] and come after the shields. An
    exhausted character gets its shield but [[activate.not-exhausted|does not roll]].

    Scenario: Two of three Blue characters are shielded and activated
      Given Player 1 has Padawan (AW 36), Rey (AW 38), Luke Skywalker (AW 35) and Hired Gun (AW 47)
      And Player 1 holds Loth-Wolf Bond (WotF 59)
      And Player 1 has 1 resource
      When Player 1 plays Loth-Wolf Bond, choosing Padawan and Rey, then Rey and Padawan
      Then Padawan has 1 shield
      And Rey has 1 shield
      And Padawan and Rey are exhausted
      And Player 1's pool has 2 dice
      And Luke Skywalker has 0 shields
      But Player 1 could not have chosen Padawan and Hired Gun, then Padawan and Hired Gun for Loth-Wolf Bond
      And Player 1 could not have chosen Padawan, Rey and Luke Skywalker, then Rey and Padawan for Loth-Wolf Bond

    Scenario: An exhausted Rey gets a shield and the Padawan stays ready by choice
      Given Player 1 has Padawan (AW 36) and Rey (AW 38)
      And Rey is exhausted
      And Player 1 holds Loth-Wolf Bond (WotF 59)
      And Player 1 has 1 resource
      When Player 1 plays Loth-Wolf Bond, choosing Padawan and Rey
      And Player 1 declines Loth-Wolf Bond
      Then Padawan has 1 shield
      And Rey has 1 shield
      And Padawan is ready
      And Player 1's pool is empty

  @id:card.lukes-training-wotf60
  Rule: Luke's Training plays a Blue ability for 1 less, even out of the discard pile
    [[card-titles.any-version|Any Luke Skywalker]] meets the spot for [[WotF 60]] by himself. A
    Blue weapon, or an ability of another color, is
    [[choose-target.must-be-valid|not a legal choice]].

    Scenario: Two Blue characters bring back Force Throw for 2
      Given Player 1 has Padawan (AW 36) and Rey (AW 38)
      And Force Throw (AW 57) is in Player 1's discard pile
      And Player 1 holds Luke's Training (WotF 60), Lightsaber (AW 59) and Infiltrate (AW 52)
      And Player 1 has 2 resources
      When Player 1 plays Luke's Training, choosing Force Throw, then Padawan
      Then Force Throw is attached to Padawan
      And Player 1 has 0 resources
      But Player 1 could not have chosen Lightsaber, then Padawan for Luke's Training
      And Player 1 could not have chosen Infiltrate, then Padawan for Luke's Training

    Scenario: Luke alone learns an ability from hand
      Given Player 1 has Luke Skywalker (AW 35)
      And Player 1 holds Luke's Training (WotF 60) and Force Throw (AW 57)
      And Player 1 has 3 resources
      When Player 1 plays Luke's Training
      Then Force Throw is attached to Luke Skywalker
      And Player 1 has 1 resource

    Scenario: A lone Padawan cannot learn from the opponent's Luke
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Luke's Training (WotF 60) and Force Throw (AW 57)
      And Player 1 has 3 resources
      And Player 2 has Luke Skywalker (AW 35)
      When Player 1 plays Luke's Training
      Then Player 1 holds only Force Throw
      And Player 1 has 3 resources

  @id:card.pacify-wotf61
  Rule: Pacify shields the character whose die it removes, even an opponent's
    [[WotF 61]] takes [[choose-target.must-be-valid|a character die]] from any pool. If no die
    goes, [[then.needs-full-resolution|nobody gains shields]]. The FAQ covers dice
    [[faq.pacify-on-tusken-camp-die|with no character in play]],
    [[faq.pacify-on-darth-zannah-die|inherited by one]] and
    [[faq.pacify-on-chain-of-command-die|moved off one]].

    Scenario: Vader loses his die and gains 2 shields
      Given Player 1 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows blank
      And Player 1 holds Pacify (WotF 61)
      And Player 2 has Darth Vader (AW 10)
      And Holdout Blaster (AW 63) is attached to Darth Vader
      And the Darth Vader die shows 3 melee
      And the Holdout Blaster die shows 1 ranged
      When Player 1 plays Pacify, choosing the Darth Vader die
      Then the Darth Vader die is on its card
      And Darth Vader has 2 shields
      And Luke Skywalker has 0 shields
      But Player 1 could not have chosen the Holdout Blaster die for Pacify

    Scenario: A blank of your own becomes 2 shields
      Given Player 1 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows blank
      And Player 1 holds Pacify (WotF 61)
      When Player 1 plays Pacify
      Then the Luke Skywalker die is on its card
      And Luke Skywalker has 2 shields

    Scenario: With no character die in a pool, nobody is pacified
      Given Player 1 has Luke Skywalker (AW 35)
      And Player 1 holds Pacify (WotF 61)
      When Player 1 plays Pacify
      Then Luke Skywalker has 0 shields

  @id:card.propel-wotf62
  Rule: Propel turns one die of each kind, and skips a kind that is missing
    The three sentences of [[WotF 62]] are [[then.needs-full-resolution|independent]], and each
    can reach any pool. None can be spent on
    [[choose-target.must-be-valid|another kind of die]].

    Scenario: Your character and support dice improve, and their upgrade die is blanked
      Given Player 1 has Padawan (AW 36) and Black One (AW 32)
      And the Padawan die shows blank
      And the Black One die shows blank
      And Player 1 holds Propel (WotF 62)
      And Player 1 has 2 resources
      And Player 2 has Kylo Ren (AW 11)
      And Lightsaber (AW 59) is attached to Kylo Ren
      And the Kylo Ren die shows 1 melee
      And the Lightsaber die shows +2 melee
      When Player 1 plays Propel, choosing the Padawan die, then 2 melee, then the Lightsaber die, then blank, then the Black One die, then 3 ranged
      Then the Padawan die shows 2 melee
      And the Lightsaber die shows blank
      And the Black One die shows 3 ranged
      But Player 1 could not have chosen the Padawan die, then 2 melee, then the Kylo Ren die, then blank, then the Black One die, then 3 ranged for Propel

    Scenario: A support die turns though there is no other kind
      Given Player 1 has Black One (AW 32)
      And the Black One die shows blank
      And Player 1 holds Propel (WotF 62)
      And Player 1 has 2 resources
      When Player 1 plays Propel, choosing the Black One die, then 3 ranged
      Then the Black One die shows 3 ranged

  @id:card.renewed-purpose-wotf63
  Rule: Renewed Purpose needs a plot of your own in play
    [[WotF 63]] [[spotting.not-opponents|cannot spot an opponent's plot]]. A plot whose ability
    was spent at setup [[plots.start-in-play|is still there]] to be spotted.

    Scenario: Fortify is spotted for three cards
      Given Player 1 has Padawan (AW 36) and Fortify (LEG 169)
      And Player 1 holds Renewed Purpose (WotF 63)
      And Player 1 has 1 resource
      When Player 1 plays Renewed Purpose
      Then Player 1 holds 3 cards
      And Player 1's deck has 7 cards

    Scenario: The opponent's Fortify draws you nothing
      Given Player 1 holds Renewed Purpose (WotF 63)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36) and Fortify (LEG 169)
      When Player 1 plays Renewed Purpose
      Then Player 1 holds 0 cards

  @id:card.steadfast-wotf64
  Rule: Steadfast does not spoil your empty discard pile
    [[WotF 64]] is [[limbo.event-while-resolving|not discarded until it has resolved]], so it
    can move 2. The damage leaves [[choose-target.must-be-valid|a Blue character of yours]] for
    any other character, [[move.damage-ignores-shields|past shields]].

    Scenario: With your pile empty, 2 damage moves past a shield
      Given Player 1 has Padawan (AW 36) and Hired Gun (AW 47)
      And Padawan has 3 damage
      And Hired Gun has 3 damage
      And Player 1 holds Steadfast (WotF 64)
      And Player 1 has 1 resource
      And Player 2 has Kylo Ren (AW 11)
      And Kylo Ren has 1 shield
      And Player 2's discard pile has 1 card
      When Player 1 plays Steadfast, choosing Padawan, then Kylo Ren
      Then Padawan has 1 damage
      And Kylo Ren has 2 damage and 1 shield
      But Player 1 could not have chosen Hired Gun, then Kylo Ren for Steadfast

    Scenario: With a card in your pile, 1 damage moves to a teammate
      Given Player 1 has Padawan (AW 36) and Rey (AW 38)
      And Padawan has 3 damage
      And Player 1's discard pile has 1 card
      And Player 1 holds Steadfast (WotF 64)
      And Player 1 has 1 resource
      And Player 2 has Kylo Ren (AW 11)
      And Kylo Ren has 1 damage
      When Player 1 plays Steadfast, choosing Padawan, then Rey
      Then Padawan has 2 damage
      And Rey has 1 damage
      But Player 1 could not have chosen Kylo Ren, then Rey for Steadfast

  @id:card.blaze-of-glory-wotf75
  Rule: Blaze of Glory removes dice only after a character has activated
    With no ready character, [[WotF 75]] [[then.needs-full-resolution|does nothing]]. The
    [[choose-target.must-be-valid|opposing damage dice]] are all removed before their
    [[combined-value.sum|total]] is dealt, so it may be more than the character can survive.

    Scenario: Han rolls in and takes 5 for two dice
      Given Player 1 has Han Solo (AW 46) and Padawan (AW 36)
      And Player 1 holds Blaze of Glory (WotF 75)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10), Death Trooper (SoR 1) and Nightsister (AW 12)
      And the Darth Vader die shows 3 melee
      And the Death Trooper die shows +2 ranged
      And the Nightsister die shows 1 disrupt
      When Player 1 plays Blaze of Glory, choosing Han Solo, then the Darth Vader die and the Death Trooper die
      And the Han Solo die rolls 2 ranged
      Then Han Solo is exhausted
      And the Han Solo die shows 2 ranged
      And Han Solo has 5 damage
      And Player 2's pool has 1 die
      But Player 1 could not have chosen Han Solo, then the Nightsister die for Blaze of Glory
      And Player 1 could not have chosen Han Solo, then the Han Solo die for Blaze of Glory

    Scenario: A dying Padawan takes 6 damage worth of dice along
      Given Player 1 has Han Solo (AW 46) and Padawan (AW 36)
      And Padawan has 6 damage
      And Player 1 holds Blaze of Glory (WotF 75)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and Veteran Stormtrooper (LEG 13)
      And the Darth Vader die shows 3 melee
      And the Veteran Stormtrooper die shows 3 indirect
      When Player 1 plays Blaze of Glory, choosing Padawan, then the Darth Vader die and the Veteran Stormtrooper die
      Then Padawan is defeated
      And Han Solo has 0 damage
      And Player 2's pool is empty

    Scenario: An exhausted team gets no blaze of glory
      Given Player 1 has Han Solo (AW 46)
      And Han Solo is exhausted
      And Player 1 holds Blaze of Glory (WotF 75)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Blaze of Glory
      Then the Darth Vader die shows 3 melee
      And Han Solo has 0 damage

  @id:card.desperate-hour-wotf76
  Rule: Desperate Hour adds up the health left on your whole team
    One dying character does not [[play-restrictions.only|allow]] [[WotF 76]] while another has
    health to spare. Shields are no part of
    [[remaining-health.health-minus-damage|remaining health]].

    Scenario: Three health left behind two shields readies Han
      Given Player 1 has Han Solo (AW 46) and Padawan (AW 36)
      And Han Solo has 8 damage and 2 shields
      And Padawan has 6 damage
      And Han Solo and Padawan are exhausted
      And Player 1 holds Desperate Hour (WotF 76)
      And Player 1 has 2 resources
      When Player 1 plays Desperate Hour, choosing Han Solo
      Then Han Solo is ready
      And Padawan is exhausted

    Scenario: Four health between two characters is not desperate
      Given Player 1 has Han Solo (AW 46) and Padawan (AW 36)
      And Han Solo has 7 damage
      And Padawan has 6 damage
      And Han Solo is exhausted
      And Player 1 holds Desperate Hour (WotF 76)
      And Player 1 has 2 resources
      Then Player 1 cannot play Desperate Hour

  @id:card.first-aid-wotf77
  Rule: First Aid heals 4 in round 1, and 2 after that
    The two amounts of [[WotF 77]] do not add up. Either way it [[heal.removes-damage|heals]]
    [[choose-target.must-be-valid|only a Red character]].

    Scenario: Leia heals 4 in the first round
      Given Player 1 has Leia Organa (AW 28) and Han Solo (AW 46)
      And Leia Organa has 7 damage
      And Han Solo has 7 damage
      And Player 1 holds First Aid (WotF 77)
      And Player 1 has 1 resource
      When Player 1 plays First Aid, choosing Leia Organa
      Then Leia Organa has 3 damage
      But Player 1 could not have chosen Han Solo for First Aid

    Scenario: Leia heals 2 in the second round
      Given it is round 2
      And Player 1 has Leia Organa (AW 28)
      And Leia Organa has 7 damage
      And Player 1 holds First Aid (WotF 77)
      And Player 1 has 1 resource
      When Player 1 plays First Aid
      Then Leia Organa has 5 damage

  @id:card.gungan-offensive-wotf78
  Rule: Gungan Offensive turns three dice in all, Gungan and artillery together
    A die has [[dice.share-card-traits|the subtypes of its own card]], so a weapon that a
    Gungan carries is [[choose-target.must-be-valid|not a legal choice]] for [[WotF 78]]. Each
    die must [[turn-die.must-change-side|turn to a new side]] with
    [[showing.damage-kinds|some kind of damage]].

    Scenario: Two Gungan dice turn to different kinds of damage
      Given Player 1 has 2 copies of Gungan Warrior (WotF 72)
      And Hunting Rifle (LEG 73) is attached to the first Gungan Warrior
      And the first Gungan Warrior die shows blank
      And the second Gungan Warrior die shows blank
      And the Hunting Rifle die shows blank
      And Player 1 holds Gungan Offensive (WotF 78)
      And Player 1 has 2 resources
      When Player 1 plays Gungan Offensive, choosing the first Gungan Warrior die and the second Gungan Warrior die, then 1 melee, then 2 indirect
      Then the first Gungan Warrior die shows 1 melee
      And the second Gungan Warrior die shows 2 indirect
      But Player 1 could not have chosen the Hunting Rifle die, then 1 ranged for Gungan Offensive
      And Player 1 could not have chosen the first Gungan Warrior die, then 1 shield for Gungan Offensive

    Scenario: A catapult takes one of the three turns
      Given Player 1 has 3 copies of Gungan Warrior (WotF 72) and Gungan Catapult (WotF 82)
      And the first Gungan Warrior die shows blank
      And the second Gungan Warrior die shows blank
      And the third Gungan Warrior die shows blank
      And the Gungan Catapult die shows blank
      And Player 1 holds Gungan Offensive (WotF 78)
      And Player 1 has 2 resources
      When Player 1 plays Gungan Offensive, choosing the Gungan Catapult die, the first Gungan Warrior die and the second Gungan Warrior die, then 4 indirect, then 2 indirect, then 2 indirect
      Then the Gungan Catapult die shows 4 indirect
      And the second Gungan Warrior die shows 2 indirect
      And the third Gungan Warrior die shows blank
      But Player 1 could not have chosen the Gungan Catapult die, the first Gungan Warrior die, the second Gungan Warrior die and the third Gungan Warrior die, then 4 indirect, then 2 indirect, then 2 indirect, then 2 indirect for Gungan Offensive

  @id:card.motivate-wotf79
  Rule: Motivate adds 1 to a character die of any color and symbol
    The spot for [[WotF 79]] does not limit whose die is resolved, so long as it is a
    [[choose-target.must-be-valid|character die of yours]].
    [[card-titles.any-version|Any Leia Organa]] meets it alone.

    Scenario: Two Red characters make the Padawan hit for 3
      Given Player 1 has Rebel Trooper (AW 30), Gungan Warrior (WotF 72) and Padawan (AW 36)
      And Hunting Rifle (LEG 73) is attached to Padawan
      And the Padawan die shows 2 melee
      And the Hunting Rifle die shows 1 resource
      And Player 1 holds Motivate (WotF 79)
      And Player 2 has Kylo Ren (AW 11)
      When Player 1 plays Motivate, choosing the Padawan die
      And Player 1 chooses Kylo Ren for the Padawan die
      Then Kylo Ren has 3 damage
      But Player 1 could not have chosen the Hunting Rifle die for Motivate

    Scenario: Leia alone makes 1 resource into 2
      Given Player 1 has Leia Organa (AW 28)
      And the Leia Organa die shows 1 resource
      And Player 1 holds Motivate (WotF 79)
      When Player 1 plays Motivate
      Then Player 1 has 2 resources
      And the Leia Organa die is on its card

    Scenario: One Rebel Trooper motivates nobody
      Given Player 1 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 1 resource
      And Player 1 holds Motivate (WotF 79)
      When Player 1 plays Motivate
      Then Player 1 has 0 resources
      And the Rebel Trooper die shows 1 resource

  @id:card.reposition-wotf80
  Rule: Reposition lets the opponent turn first, and you cannot undo their turn
    Both dice for [[WotF 80]] can be in any pool, but you
    [[choose-target.must-be-valid|must pick another die]] than they did. Each
    [[turn-die.must-change-side|has to change sides]].

    Scenario: They blank your die and you blank theirs
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 1 holds Reposition (WotF 80)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Reposition, choosing the Darth Vader die, then blank
      And Player 2 chooses the Han Solo die, then blank for Reposition
      Then the Han Solo die shows blank
      And the Darth Vader die shows blank
      But Player 1 could not have chosen the Han Solo die, then 2 ranged for Reposition

    Scenario: A lone die is turned by the opponent and stays that way
      Given Player 1 holds Reposition (WotF 80)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Reposition
      And Player 2 chooses the Darth Vader die, then 2 melee for Reposition
      Then the Darth Vader die shows 2 melee
      But Player 2 could not have chosen the Darth Vader die, then 3 melee for Reposition

  @id:card.clandestine-operation-wotf92
  Rule: Clandestine Operation discards a card for each die, whatever its value
    A modifier that [[through-cards.modifiers-need-multiple|joins a die]] counts for
    [[WotF 92]] as well. The dice [[edge.same-symbol-through-card|must share a symbol]], though
    they [[ruling.clandestine-operation-wotf92.newly-showing-dice|may come to show it on the way]],
    and the cards come from [[edge.one-deck|one deck]].

    Scenario: A die and its modifier deal 4 and discard 2 cards
      Given Player 1 has Han Solo (AW 46) and Ezra Bridger (EaW 38)
      And the Han Solo die shows 2 ranged
      And the Ezra Bridger die shows +2 ranged
      And Player 1 holds Clandestine Operation (WotF 92)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Clandestine Operation, choosing the Han Solo die and the Ezra Bridger die, then Player 2
      And Player 1 chooses Darth Vader for the Han Solo die
      Then Darth Vader has 4 damage
      And Player 2's discard pile has 2 cards

    Scenario: Cassian Andor is enough by himself
      Given Player 1 has Cassian Andor (WotF 90)
      And Holdout Blaster (AW 63) is attached to Cassian Andor
      And the Holdout Blaster die shows 1 resource
      And Player 1 holds Clandestine Operation (WotF 92)
      And Player 1 has 1 resource
      When Player 1 plays Clandestine Operation, choosing the Holdout Blaster die, then Player 2
      Then Player 1 has 1 resource
      And Player 2's discard pile has 1 card

    Scenario: One other Yellow character runs no operation
      Given Player 1 has Han Solo (AW 46) and Rey (AW 38)
      And the Han Solo die shows 1 resource
      And Player 1 holds Clandestine Operation (WotF 92)
      And Player 1 has 1 resource
      When Player 1 plays Clandestine Operation
      Then the Han Solo die shows 1 resource
      And Player 2's discard pile is empty

  @id:card.closing-the-deal-wotf93
  Rule: Closing the Deal ends your round without claiming the battlefield
    On your later turns you [[negative-effects.cannot-wins|can only pass]], so after
    [[WotF 93]] you cannot even claim. An [[ambush.extra-action|extra action]] in the same turn
    is still yours to take.

    Scenario: The 5 resources wait for the next round
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Closing the Deal (WotF 93)
      And Player 1 has 3 resources
      And Player 2 has Padawan (AW 36) and Rey (AW 38)
      When Player 1 plays Closing the Deal
      And Player 2 activates Padawan
      Then Player 1 has 5 resources
      But Player 1 cannot activate Hired Gun
      When Player 1 passes
      And Player 2 activates Rey
      Then Player 1 cannot claim the battlefield
      When Player 1 passes
      And Player 2 passes
      And Player 1 activates Hired Gun
      Then it is round 2
      And Player 1 has 7 resources
      And Hired Gun is exhausted

    Scenario: Ambush spends the money before the turn is over
      Given Player 1 has Hired Gun (AW 47) and Infamous (AW 163)
      And Player 1 holds Closing the Deal (WotF 93) and Black One (AW 32)
      And Player 1 has 3 resources
      When Player 1 plays Closing the Deal
      And Player 1 uses Infamous
      And Player 1 plays Black One
      Then Black One is in play
      And Player 1 has 1 resource

  @id:card.defensive-racing-wotf94
  Rule: Defensive Racing must answer the loss of a vehicle die at once
    [[WotF 94]] [[play-restrictions.only|looks back]] to the opponent's most recent turn and no
    further, even if that was a pass. It rolls in
    [[choose-target.must-be-valid|one of the vehicle dice]] lost then, and no other die.

    Scenario: Dodge takes three dice and one vehicle die comes back
      Given Player 1 has Han Solo (AW 46), Z-95 Headhunter (EaW 56) and Black One (AW 32)
      And the Han Solo die shows 2 ranged
      And the Z-95 Headhunter die shows 1 ranged
      And the Black One die shows 3 ranged
      And Player 1 holds Defensive Racing (WotF 94)
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 2 resources
      When Player 2 plays Dodge
      And Player 1 plays Defensive Racing, choosing the Black One die
      And the Black One die rolls 2 shield
      Then the Black One die shows 2 shield
      And Player 1's pool has 1 die
      But Player 1 could not have chosen the Han Solo die for Defensive Racing

    Scenario: Losing only a character die does not allow Defensive Racing
      Given Player 1 has Han Solo (AW 46) and Black One (AW 32)
      And the Han Solo die shows 2 ranged
      And Player 1 holds Defensive Racing (WotF 94)
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 2 resources
      When Player 2 plays Dodge
      Then Player 1 cannot play Defensive Racing

    Scenario: A turn later the vehicle die is past saving
      Given Player 1 has Han Solo (AW 46) and Black One (AW 32)
      And the Black One die shows 3 ranged
      And Player 1 holds Defensive Racing (WotF 94)
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 2 resources
      When Player 2 plays Dodge
      And Player 1 activates Han Solo
      And Player 2 passes
      Then Player 1 cannot play Defensive Racing

    Scenario: With no Yellow character it is played and rolls nothing
      Given Player 1 has Padawan (AW 36) and Black One (AW 32)
      And the Black One die shows 3 ranged
      And Player 1 holds Defensive Racing (WotF 94)
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 2 resources
      When Player 2 plays Dodge
      And Player 1 plays Defensive Racing
      Then the Black One die is on its card

  @id:card.dumb-luck-wotf95
  Rule: Dumb Luck counts only the blanks that it has just rolled
    A blank that you leave out of the reroll adds nothing to [[WotF 95]]. It takes
    [[choose-target.must-be-valid|five of your own dice at most]], and the opponent
    [[indirect.opponent-distributes|shares out]] the damage.

    Scenario: Two new blanks deal 2, and the old ones nothing
      Given Player 1 has elite Han Solo (AW 46), Padawan (AW 36), Rey (AW 38), BB-8 (AW 43) and Black One (AW 32)
      And the first Han Solo die shows blank
      And the second Han Solo die shows blank
      And the Padawan die shows 1 focus
      And the Rey die shows blank
      And the BB-8 die shows blank
      And the Black One die shows blank
      And Player 1 holds Dumb Luck (WotF 95)
      And Player 1 has 1 resource
      And Player 2 has Kylo Ren (AW 11)
      And the Kylo Ren die shows 1 melee
      When Player 1 plays Dumb Luck, choosing the Padawan die, the Rey die and the Black One die
      And the Padawan die rolls blank
      And the Rey die rolls blank
      And the Black One die rolls 3 ranged
      Then Kylo Ren has 2 damage
      And the Black One die shows 3 ranged
      But Player 1 could not have chosen the Kylo Ren die for Dumb Luck
      And Player 1 could not have chosen the first Han Solo die, the second Han Solo die, the Padawan die, the Rey die, the BB-8 die and the Black One die for Dumb Luck

    Scenario: A Red Gungan is lucky too
      Given Player 1 has Gungan Warrior (WotF 72)
      And the Gungan Warrior die shows 1 shield
      And Player 1 holds Dumb Luck (WotF 95)
      And Player 1 has 1 resource
      And Player 2 has Kylo Ren (AW 11) and Nightsister (AW 12)
      When Player 1 plays Dumb Luck, choosing the Gungan Warrior die
      And the Gungan Warrior die rolls blank
      And Player 2 assigns 1 to Nightsister
      Then Nightsister has 1 damage

    Scenario: A Padawan has no dumb luck
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows 1 focus
      And Player 1 holds Dumb Luck (WotF 95)
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47)
      When Player 1 plays Dumb Luck
      Then the Padawan die shows 1 focus
      And Hired Gun has 0 damage

  @id:card.mechanical-insight-wotf96
  Rule: Mechanical Insight buries the cards that it looks at, even if it finds nothing
    [[WotF 96]] takes [[choose-target.must-be-valid|one droid or podracer]] from among the top
    five. That card alone is [[reveal.shown-to-all|shown to everyone]], and the deck is not
    shuffled.

    Scenario: A droid in fifth place is taken, and one in sixth is out of reach
      Given Player 1 holds Mechanical Insight (WotF 96)
      And Player 1's deck starts with Dodge (AW 155), Block (AW 153), Black One (AW 32), Aim (AW 151), BB-8 (AW 43) and Medical Droid (TPG 26)
      When Player 1 plays Mechanical Insight, choosing BB-8, then Aim, Dodge, Black One and Block
      Then Player 1 holds only BB-8
      And Player 2 was shown BB-8
      And Player 2 was not shown Dodge
      And Player 1's deck starts with Medical Droid
      And Player 1's deck ends with Aim, Dodge, Black One and Block
      But Player 1 could not have chosen Black One, then Aim, Dodge, BB-8 and Block for Mechanical Insight
      And Player 1 could not have chosen Medical Droid, then Aim, Dodge, Black One and Block for Mechanical Insight

    Scenario: A podracer is taken and the droid beside it is buried
      Given Player 1 holds Mechanical Insight (WotF 96)
      And Player 1's deck starts with BB-8 (AW 43), Podracer (WotF 153), Dodge (AW 155), Block (AW 153) and Aim (AW 151)
      When Player 1 plays Mechanical Insight, choosing Podracer, then Dodge, Block, Aim and BB-8
      Then Player 1 holds only Podracer
      And Player 1's deck ends with Dodge, Block, Aim and BB-8

    Scenario: Five useless cards all go to the bottom
      Given Player 1 holds Mechanical Insight (WotF 96)
      And Player 1's deck starts with Dodge (AW 155), Block (AW 153), Aim (AW 151), Flank (AW 156) and Jetpack (AW 66)
      When Player 1 plays Mechanical Insight, choosing Jetpack, Flank, Aim, Block and Dodge
      Then Player 1 holds 0 cards
      And Player 1's deck ends with Jetpack, Flank, Aim, Block and Dodge

  @id:card.narrow-escape-wotf97
  Rule: Narrow Escape must be the last card in your hand
    Any other card there [[play-restrictions.only|forbids]] [[WotF 97]], even a second copy.

    Scenario: Your last card removes a die
      Given Player 1 holds Narrow Escape (WotF 97)
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 2 ranged
      And Player 2 holds 3 cards
      When Player 1 plays Narrow Escape, choosing the Darth Vader die
      Then the Darth Vader die is on its card
      And the Nightsister die shows 2 ranged

    Scenario: Two copies of Narrow Escape block each other
      Given Player 1 holds 2 copies of Narrow Escape (WotF 97)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      Then Player 1 cannot play the first Narrow Escape

  @id:card.rigged-detonation-wotf98
  Rule: Rigged Detonation counts the opponent's resources and leaves them there
    [[WotF 98]] [[play-restrictions.only|needs the battlefield to be theirs]]. It deals no more
    than 5, which they [[indirect.opponent-distributes|share out]].

    Scenario: Three resources mean 3 indirect damage
      Given Player 1 holds Rigged Detonation (WotF 98)
      And Player 1 has 2 resources
      And Player 2 has Kylo Ren (AW 11) and Nightsister (AW 12)
      And Player 2 has 3 resources
      And Player 2 controls the battlefield
      When Player 1 plays Rigged Detonation
      And Player 2 assigns 2 to Kylo Ren and 1 to Nightsister
      Then Kylo Ren has 2 damage
      And Nightsister has 1 damage
      And Player 2 has 3 resources

    Scenario: Six resources mean only 5
      Given Player 1 holds Rigged Detonation (WotF 98)
      And Player 1 has 1 resource
      And Player 2 has Kylo Ren (AW 11)
      And Player 2 has 6 resources
      And Player 2 controls the battlefield
      When Player 1 plays Rigged Detonation
      Then Kylo Ren has 5 damage

    Scenario: You cannot rig a battlefield that you control
      Given Player 1 holds Rigged Detonation (WotF 98)
      And Player 1 has 1 resource
      And Player 1 controls the battlefield
      And Player 2 has 3 resources
      Then Player 1 cannot play Rigged Detonation

  @id:card.righteous-cause-wotf99
  Rule: Righteous Cause keeps damage on your side and on the same type of card
    [[WotF 99]] [[choose-target.must-be-valid|cannot]] shift damage from a character to a
    support or to an opponent. The damage [[move.damage-ignores-shields|goes past shields]],
    and [[ambush.extra-action|Ambush]] gives you another action.

    Scenario: A shielded Wookiee takes 1 damage off the Padawan
      Given Player 1 has Padawan (AW 36), Wookiee Warrior (EaW 41) and BB-8 (AW 43)
      And Padawan has 2 damage
      And Wookiee Warrior has 1 shield
      And Player 1 holds Righteous Cause (WotF 99)
      And Player 2 has Kylo Ren (AW 11)
      And Kylo Ren has 1 damage
      When Player 1 plays Righteous Cause, choosing Padawan, then Wookiee Warrior
      Then Padawan has 1 damage
      And Wookiee Warrior has 1 damage and 1 shield
      And Player 1 has 1 extra action
      But Player 1 could not have chosen Padawan, then BB-8 for Righteous Cause
      And Player 1 could not have chosen Padawan, then Kylo Ren for Righteous Cause
      And Player 1 could not have chosen Kylo Ren, then Padawan for Righteous Cause

    Scenario: Damage on a support can go only to another support
      Given Player 1 has Padawan (AW 36), Backup Muscle (AW 99) and BB-8 (AW 43)
      And Backup Muscle has 3 damage
      And Player 1 holds Righteous Cause (WotF 99)
      When Player 1 plays Righteous Cause, choosing Backup Muscle, then BB-8
      Then Backup Muscle has 2 damage
      And BB-8 has 1 damage
      But Player 1 could not have chosen Backup Muscle, then Padawan for Righteous Cause

  @id:card.scoping-the-target-wotf100
  Rule: Blanks and specials are among the symbols that Scoping the Target counts
    [[WotF 100]] counts each symbol [[showing.faceup-in-pool|showing in your pool]] once,
    [[showing.includes-modifiers|modifiers included]]. Melee, ranged and indirect are three
    different symbols. At ten you pick between the damage and the defeat.

    Scenario: Five dice with four symbols do nothing, and a blank makes the fifth
      Given Player 1 has elite Han Solo (AW 46), Rey (AW 38), Padawan (AW 36), BB-8 (AW 43) and Black One (AW 32)
      And the first Han Solo die shows 2 ranged
      And the second Han Solo die shows 2 disrupt
      And the Rey die shows +2 melee
      And the BB-8 die shows special
      And the Black One die shows 3 ranged
      And Player 1 holds 2 copies of Scoping the Target (WotF 100)
      And Player 1 has 2 resources
      And Player 2 has Kylo Ren (AW 11)
      And the Kylo Ren die shows 1 shield
      When Player 1 plays the first Scoping the Target
      Then Kylo Ren has 0 damage
      When Player 2 passes
      And Player 1 activates Padawan
      And the Padawan die rolls blank
      And Player 2 passes
      And Player 1 plays the second Scoping the Target, choosing Kylo Ren
      Then Kylo Ren has 2 damage
      And Player 1's pool has 6 dice

    Scenario: Nine symbols deal 2, and ten defeat
      Given Player 1 has elite Han Solo (AW 46), elite Padme Amidala (AW 48), elite Rey (AW 38), Gungan Warrior (WotF 72), Padawan (AW 36), BB-8 (AW 43) and Z-95 Headhunter (EaW 56)
      And the first Han Solo die shows 2 ranged
      And the second Han Solo die shows 2 disrupt
      And the first Padme Amidala die shows 2 focus
      And the second Padme Amidala die shows special
      And the first Rey die shows 1 melee
      And the second Rey die shows 1 discard
      And the Gungan Warrior die shows 2 indirect
      And the BB-8 die shows 1 shield
      And the Z-95 Headhunter die shows 1 resource
      And Player 1 holds 2 copies of Scoping the Target (WotF 100)
      And Player 1 has 2 resources
      And Player 2 has Kylo Ren (AW 11) and Nightsister (AW 12)
      When Player 1 plays the first Scoping the Target, choosing Kylo Ren
      Then Kylo Ren has 2 damage
      When Player 2 passes
      And Player 1 activates Padawan
      And the Padawan die rolls blank
      And Player 2 passes
      And Player 1 plays the second Scoping the Target, choosing the second option (defeat), then Kylo Ren
      Then Kylo Ren is defeated
      And Nightsister has 0 damage

  @id:card.shootout-wotf101
  Rule: Shootout turns as many of your dice as you turned of theirs
    You pick every [[turn-die.must-change-side|new side]] for [[WotF 101]], so the opponent can
    be given their weakest [[showing.damage-kinds|damage]]. You
    [[choose-target.must-be-valid|cannot turn more]] of your own, and an
    empty opposing pool leaves yours as it is.

    Scenario: Two weak sides for them buy two strong ones for you
      Given Player 1 has Han Solo (AW 46), Padawan (AW 36) and Black One (AW 32)
      And the Han Solo die shows blank
      And the Padawan die shows blank
      And the Black One die shows blank
      And Player 1 holds Shootout (WotF 101)
      And Player 1 has 3 resources
      And Player 2 has Kylo Ren (AW 11) and Nightsister (AW 12)
      And the Kylo Ren die shows special
      And the Nightsister die shows 2 ranged
      When Player 1 plays Shootout, choosing the Kylo Ren die and the Nightsister die, then 1 melee, then 1 ranged, then the Padawan die and the Black One die, then 2 melee, then 3 ranged
      Then the Kylo Ren die shows 1 melee
      And the Nightsister die shows 1 ranged
      And the Padawan die shows 2 melee
      And the Black One die shows 3 ranged
      And the Han Solo die shows blank
      But Player 1 could not have chosen the Kylo Ren die, then 1 melee, then the Padawan die and the Black One die, then 2 melee, then 3 ranged for Shootout
      And Player 1 could not have chosen the Kylo Ren die, then blank, then the Padawan die, then 2 melee for Shootout

    Scenario: A shootout takes three opposing dice and no fourth
      Given Player 1 holds Shootout (WotF 101)
      And Player 1 has 3 resources
      And Player 2 has elite Rey (AW 38), Padawan (AW 36) and Nightsister (AW 12)
      And the first Rey die shows 1 discard
      And the second Rey die shows 1 resource
      And the Padawan die shows 1 focus
      And the Nightsister die shows 1 disrupt
      When Player 1 plays Shootout, choosing the first Rey die, the second Rey die and the Nightsister die, then +2 melee, then +2 melee, then 1 ranged
      Then the second Rey die shows +2 melee
      And the Nightsister die shows 1 ranged
      But Player 1 could not have chosen the first Rey die, the second Rey die, the Nightsister die and the Padawan die, then +2 melee, then +2 melee, then 1 ranged, then 2 melee for Shootout

    Scenario: There is no shootout with an empty pool
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows blank
      And Player 1 holds Shootout (WotF 101)
      And Player 1 has 3 resources
      When Player 1 plays Shootout
      Then the Padawan die shows blank

  @id:card.way-of-the-light-wotf106
  Rule: Way of the Light removes neutral dice as well as villain ones
    A die has [[dice.share-card-traits|the affiliation of its own card]], whoever carries that
    card. Only hero dice are [[choose-target.must-be-valid|safe]] from [[WotF 106]].

    Scenario: A hero's neutral Lightsaber loses its die
      Given Player 1 holds Way of the Light (WotF 106)
      And Player 1 has 1 resource
      And Player 2 has Rey (AW 38)
      And Lightsaber (AW 59) is attached to Rey
      And the Rey die shows 1 melee
      And the Lightsaber die shows +2 melee
      When Player 1 plays Way of the Light, choosing the Lightsaber die
      Then the Lightsaber die is on its card
      But Player 1 could not have chosen the Rey die for Way of the Light

    Scenario: Vader loses his die to the light
      Given Player 1 holds Way of the Light (WotF 106)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Way of the Light
      Then the Darth Vader die is on its card
