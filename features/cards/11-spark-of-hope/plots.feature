Feature: Spark of Hope plots
  What the plots of Spark of Hope do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.order-66-soh15
  Rule: Order 66 makes Jedi of the enemy, and adds its events on top of your 30 cards
    Opposing characters keep their other subtypes under [[SoH 15]], and
    [[dice.share-card-traits|their dice become Jedi dice]]. Up to four set-aside [[SoH 27]]
    join your deck in time for [[setup.draw-five|the starting hand]], and a fifth
    [[choose-target.must-be-valid|cannot]].

    Scenario: A scoundrel is executed as a Jedi, and your own trooper is spared
      Given Player 1 has First Order Stormtrooper (AW 2) and Order 66 (SoH 15)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 1 holds Execute Order 66 (SoH 27)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46) and Z-95 Headhunter (EaW 56)
      And the Han Solo die shows 2 ranged
      And the Z-95 Headhunter die shows 1 ranged
      Then Han Solo has the subtypes scoundrel and Jedi
      When Player 1 plays Execute Order 66
      Then Han Solo has 1 damage
      And the Han Solo die is on its card
      But the Z-95 Headhunter die shows 1 ranged
      And the First Order Stormtrooper die shows 2 ranged

    Scenario: Four of five copies are shuffled in
      Given Player 1 has Nightsister (AW 12) and Order 66 (SoH 15)
      And Player 1 brings 5 copies of Execute Order 66 (SoH 27)
      When the game is set up
      And Player 1 chooses the first Execute Order 66, the second Execute Order 66, the third Execute Order 66 and the fourth Execute Order 66 for Order 66
      And the Nightsister die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Player 1 holds 5 cards
      And Player 1's deck has 9 cards
      And the fifth Execute Order 66 is set aside
      But Player 1 could not have chosen the first Execute Order 66, the second Execute Order 66, the third Execute Order 66, the fourth Execute Order 66 and the fifth Execute Order 66 for Order 66

    Scenario: A copy can be drawn in the starting hand
      Given Player 1 has Nightsister (AW 12) and Order 66 (SoH 15)
      And Player 1's deck has 4 cards
      And Player 1 brings 2 copies of Execute Order 66 (SoH 27) and Dodge (AW 155)
      When the game is set up
      And Player 1 chooses the first Execute Order 66 for Order 66
      And the Nightsister die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Player 1 holds the first Execute Order 66
      And the second Execute Order 66 is set aside
      But Player 1 could not have chosen Dodge for Order 66

  @id:card.fateful-companions-soh111 @house
  Rule: Fateful Companions repeats a character's own activation ability, and not its keywords
    [[SoH 111]] is free with [[card-titles.any-version|any R2-D2 and any C-3PO]] together, and
    otherwise costs 1 resource. The character need not be either droid. We read it as leaving
    out keywords such as [[guardian.timing|Guardian]], because it quotes words that a keyword
    does not put on the card. [[SoH 22]] has those words, so its ability is repeated after its
    own activation, though not after a leader's.

    Scenario: A resource buys Luke a second card, once
      Given Player 1 has Luke Skywalker (AW 35), Rey (TPG 24) and Fateful Companions (SoH 111)
      And Rey has 1 shield
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46)
      When Player 1 activates Luke Skywalker
      And Player 1 uses Fateful Companions, choosing the second option (spend 1 resource)
      Then Player 1 holds 2 cards
      And Player 1 has 1 resource
      And Fateful Companions is exhausted
      When Player 2 passes
      And Player 1 activates Rey
      And Player 1 uses Rey, choosing Han Solo
      Then Han Solo has 1 damage
      And Player 1 has 1 resource

    Scenario: With both droids in play it costs nothing
      Given Player 1 has Luke Skywalker (AW 35), R2-D2 (SoH 56), C-3PO (SoR 30) and Fateful Companions (SoH 111)
      And Player 1 has 1 resource
      When Player 1 activates Luke Skywalker
      And Player 1 uses Fateful Companions, choosing the first option (spot the droids)
      Then Player 1 holds 2 cards
      And Player 1 has 1 resource
      And Fateful Companions is exhausted

    Scenario: One droid and no resource repeat nothing
      Given Player 1 has Luke Skywalker (AW 35), C-3PO (SoR 30) and Fateful Companions (SoH 111)
      When Player 1 activates Luke Skywalker
      Then Player 1 holds 1 card
      And Fateful Companions is ready

    Scenario: An opponent's activation is not repeated
      Given Player 1 has Fateful Companions (SoH 111)
      And Player 1 has 1 resource
      And Player 2 has Luke Skywalker (AW 35)
      When Player 2 activates Luke Skywalker
      Then Player 2 holds 1 card
      And Fateful Companions is ready

    Scenario: A Mudtrooper rerolls a second blank
      Given Player 1 has Mudtrooper (SoH 22), First Order Stormtrooper (AW 2) and Fateful Companions (SoH 111)
      And the First Order Stormtrooper die shows blank
      And Player 1 has 1 resource
      When Player 1 activates Mudtrooper
      And the Mudtrooper die rolls blank
      And Player 1 uses Mudtrooper, choosing the First Order Stormtrooper die
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 uses Fateful Companions, choosing the second option (spend 1 resource)
      And Player 1 uses Mudtrooper, choosing the Mudtrooper die
      And the Mudtrooper die rolls 1 ranged
      Then the First Order Stormtrooper die shows 2 ranged
      And the Mudtrooper die shows 1 ranged
      And Player 1 has 0 resources

    Scenario: The reroll that a leader earns from a Mudtrooper is not repeated
      Given Player 1 has Mudtrooper (SoH 22), General Veers (AW 4) and Fateful Companions (SoH 111)
      And the Mudtrooper die shows blank
      And Player 1 has 1 resource
      When Player 1 activates General Veers
      And the General Veers die rolls blank
      And Player 1 uses Mudtrooper, choosing the General Veers die
      And the General Veers die rolls 2 ranged
      Then the Mudtrooper die shows blank
      And Fateful Companions is ready

    Scenario: Guardian still removes only one die
      Given Player 1 has Rebel Trooper (AW 30) and Fateful Companions (SoH 111)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And the First Order Stormtrooper die shows 2 ranged
      And the Nightsister die shows 1 ranged
      When Player 1 activates Rebel Trooper
      And Player 1 uses Guardian on Rebel Trooper, choosing the Nightsister die
      Then Rebel Trooper has 1 damage
      And the First Order Stormtrooper die shows 2 ranged
      And Player 1 has 1 resource

    Scenario: A Battle Droid's repeated ability looks at the same roll, and wakes a third droid
      Given Player 1 has 3 copies of Battle Droid (LEG 9) and Fateful Companions (SoH 111)
      And Player 1 has 1 resource
      When Player 1 activates the first Battle Droid
      And the first Battle Droid die rolls 1 indirect
      And Player 1 uses the first Battle Droid, choosing the second Battle Droid
      And Player 1 uses Fateful Companions, choosing the second option (spend 1 resource)
      And Player 1 uses the first Battle Droid, choosing the third Battle Droid
      Then the second Battle Droid and the third Battle Droid are exhausted
      And Player 1 has 0 resources

  @id:card.temporary-truce-soh119
  Rule: Temporary Truce joins Kylo Ren and Rey, and bans Gray cards
    [[SoH 119]] allows no other character, and opens the deck to both sides.

    Scenario: Hero and villain cards share the deck
      Given Player 1 has Kylo Ren (AW 11), Rey (AW 38) and Temporary Truce (SoH 119)
      And Player 1's deck is Isolation (AW 85) and Defensive Stance (AW 115)
      Then Player 1's team is legal
      And Player 1's deck is legal apart from its size

    Scenario: Rey alone may still bring a villain card
      Given Player 1 has Rey (AW 38) and Temporary Truce (SoH 119)
      And Player 1's deck is Isolation (AW 85)
      Then Player 1's deck is legal apart from its size

    Scenario: Another character or a Gray card breaks the truce
      Given Player 1 has Kylo Ren (AW 11), Nightsister (AW 12) and Temporary Truce (SoH 119)
      And Player 1's deck is Dodge (AW 155)
      Then Player 1's team is illegal because of restriction
      And Player 1's deck is illegal because of restriction

  @id:card.any-means-necessary-soh149
  Rule: Any Means Necessary needs no bounty, but three on the target double its damage
    [[SoH 149]] is paid for by exhausting it and removing
    [[choose-target.must-be-valid|a bounty hunter die of yours]], which may show anything. The
    damage [[unblockable.ignores-shields|goes past shields]].

    Background:
      Given Player 1 has Ketsu Onyo (RIV 3), Hired Gun (AW 47) and Any Means Necessary (SoH 149)
      And Player 2 has Han Solo (AW 46) and Jango Fett (AW 21)
      And Han Solo has 1 shield
      And the Hired Gun die shows 1 disrupt
      And the Jango Fett die shows 2 ranged

    Scenario: A blank deals 1 to a character with no bounty
      Given the Ketsu Onyo die shows blank
      When Player 1 takes the action on Any Means Necessary, choosing the Ketsu Onyo die, then Han Solo
      Then Han Solo has 1 damage and 1 shield
      And the Ketsu Onyo die is on its card
      And Any Means Necessary is exhausted
      But Player 1 could not have chosen the Hired Gun die, then Han Solo for Any Means Necessary
      And Player 1 could not have chosen the Jango Fett die, then Han Solo for Any Means Necessary

    Scenario: Three bounties make it 2
      Given the Ketsu Onyo die shows blank
      And 2 copies of Wanted (CONV 143) and Death Mark (CONV 39) are attached to Han Solo
      When Player 1 takes the action on Any Means Necessary, choosing the Ketsu Onyo die, then Han Solo
      Then Han Solo has 2 damage and 1 shield

    Scenario: Two bounties and an injury leave it at 1
      Given the Ketsu Onyo die shows blank
      And 2 copies of Wanted (CONV 143) and Wounded (CONV 161) are attached to Han Solo
      And Death Mark (CONV 39) is attached to Jango Fett
      When Player 1 takes the action on Any Means Necessary, choosing the Ketsu Onyo die, then Han Solo
      Then Han Solo has 1 damage and 1 shield

    Scenario: With no bounty hunter die of yours there is no damage
      When Player 1 takes the action on Any Means Necessary
      Then Han Solo has 0 damage
      And the Jango Fett die shows 2 ranged

    Scenario: An exhausted plot deals nothing
      Given the Ketsu Onyo die shows blank
      And Any Means Necessary is exhausted
      When Player 1 takes the action on Any Means Necessary
      Then Han Solo has 0 damage
      And the Ketsu Onyo die shows blank
