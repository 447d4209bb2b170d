Feature: Seeking Answers characters
  What the characters of Seeking Answers do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.cultist-of-the-sith-eternal-sa1
  Rule: A Cultist takes on a Sith's damage, and deals 2 indirect damage as it falls
    [[SA 1]] needs a Sith on the team. Its power action moves up to 2 damage from
    [[choose-target.must-be-valid|a Sith]], which may [[move.damage-cap|defeat it]].

    Scenario: Darth Vader may bring a Cultist
      Given Player 1 has Darth Vader (AW 10) and Cultist Of The Sith Eternal (SA 1)
      Then Player 1's team is legal

    Scenario: Kylo Ren is no Sith
      Given Player 1 has Kylo Ren (AW 11) and Cultist Of The Sith Eternal (SA 1)
      Then Player 1's team is illegal because of restriction

    Scenario: Two damage move from Vader, past the Cultist's shield
      Given Player 1 has Darth Vader (AW 10), Nightsister (AW 12) and Cultist Of The Sith Eternal (SA 1)
      And Darth Vader has 3 damage
      And Nightsister has 3 damage
      And Cultist Of The Sith Eternal has 1 shield
      When Player 1 takes the power action on Cultist Of The Sith Eternal, choosing 2, then Darth Vader
      Then Darth Vader has 1 damage
      And Cultist Of The Sith Eternal has 2 damage and 1 shield
      But Player 1 could not have chosen 3, then Darth Vader for Cultist Of The Sith Eternal
      And Player 1 could not have chosen 2, then Nightsister for Cultist Of The Sith Eternal

    Scenario: The opponent who defeats it shares out 2 damage
      Given Player 1 has Han Solo (AW 46) and Rey (AW 38)
      And the Han Solo die shows 2 ranged
      And Player 2 has Darth Vader (AW 10) and Cultist Of The Sith Eternal (SA 1)
      And Cultist Of The Sith Eternal has 3 damage
      When Player 1 resolves the Han Solo die on Cultist Of The Sith Eternal
      And Player 1 assigns 1 to Han Solo and 1 to Rey
      Then Cultist Of The Sith Eternal is defeated
      And Han Solo has 1 damage
      And Rey has 1 damage

  @id:card.emperors-royal-guard-sa2
  Rule: The indirect cost on his own die sets off Emperor's Royal Guard
    [[SA 2]] reacts to the first indirect damage dealt to him in a round, even if it is
    [[die-costs.indirect|a die's cost]] or
    [[taking-damage.blocked-still-dealt|a shield blocks it]]. The die that he removes
    [[choose-target.must-be-valid|must not show damage]].

    Scenario: Paying for his melee side removes a disrupt die
      Given Player 1 has Emperor's Royal Guard (SA 2)
      And Emperor's Royal Guard has 1 shield
      And the Emperor's Royal Guard die shows 2 melee costing 1 indirect
      And Player 1 holds Dodge (AW 155) and Block (AW 153)
      And Player 2 has Darth Vader (AW 10) and Death Trooper (SoR 1)
      And the Darth Vader die shows 2 disrupt
      And the Death Trooper die shows 2 ranged
      When Player 1 resolves the Emperor's Royal Guard die on Darth Vader
      And Player 1 uses Emperor's Royal Guard, choosing Dodge, then the Darth Vader die
      Then Darth Vader has 2 damage
      And the Darth Vader die is on its card
      And Player 1 holds only Block
      But Player 1 could not have used Emperor's Royal Guard, choosing Dodge, then the Death Trooper die

    Scenario: Ranged damage offers the Guard nothing, and neither does a second indirect hit
      Given Player 1 has Emperor's Royal Guard (SA 2)
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Death Trooper (SoR 1), Veteran Stormtrooper (LEG 13), Battle Droid (LEG 9) and First Order Stormtrooper (AW 2)
      And the Death Trooper die shows 1 ranged
      And the Veteran Stormtrooper die shows 3 indirect
      And the Battle Droid die shows 1 indirect
      And the First Order Stormtrooper die shows 1 resource
      When Player 2 resolves the Death Trooper die on Emperor's Royal Guard
      And Player 1 passes
      And Player 2 resolves the Veteran Stormtrooper die
      And Player 1 declines Emperor's Royal Guard
      And Player 1 passes
      And Player 2 resolves the Battle Droid die
      Then Emperor's Royal Guard has 5 damage
      And the First Order Stormtrooper die shows 1 resource
      And Player 1 holds Dodge

    Scenario: Indirect damage assigned to a teammate does not count for the Guard
      Given Player 1 has Emperor's Royal Guard (SA 2) and Death Trooper (SoR 1)
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Veteran Stormtrooper (LEG 13) and Darth Vader (AW 10)
      And the Veteran Stormtrooper die shows 3 indirect
      And the Darth Vader die shows 2 disrupt
      When Player 2 resolves the Veteran Stormtrooper die
      And Player 1 assigns 3 to Death Trooper
      Then the Darth Vader die shows 2 disrupt
      And Player 1 holds Dodge

  @id:card.mother-talzin-sa3
  Rule: Mother Talzin heals for each odd value she rolls
    [[SA 3]] checks her character dice after you activate her. Her power action resolves any
    character die of yours with an odd value, and rerolls it.

    Scenario: A 3 and a 2 heal 1 damage
      Given Player 1 has elite Mother Talzin (SA 3)
      And Mother Talzin has 4 damage
      When Player 1 activates Mother Talzin
      And the first Mother Talzin die rolls 3 melee
      And the second Mother Talzin die rolls 2 ranged
      Then Mother Talzin has 3 damage

    Scenario: Vader's 3 is resolved and rerolled, and her own 2 is left alone
      Given Player 1 has Mother Talzin (SA 3) and Darth Vader (AW 10)
      And the Mother Talzin die shows 2 ranged
      And the Darth Vader die shows 3 melee
      And Player 2 has Han Solo (AW 46)
      When Player 1 takes the power action on Mother Talzin
      And Player 1 chooses Han Solo for the Darth Vader die
      And the Darth Vader die rolls 1 shield
      Then Han Solo has 3 damage
      And the Darth Vader die shows 1 shield
      And the Mother Talzin die shows 2 ranged

  @id:card.ochi-of-bestoon-sa4
  Rule: Ochi's extra damage goes to the character picked at setup, whoever his die hits
    [[SA 4]] picks [[choose-target.must-be-valid|an opposing character]]
    [[setup.after-setup-abilities|after setup]], and only
    his damage sides hurt it. He has [[piloting.activate-vehicle|Piloting]]. A Blue ability
    [[negative-effects.cannot-wins|cannot be played]] on him, though a Blue weapon can.

    Scenario: Ochi shoots Vader and the marked trooper is hurt too
      Given Player 1 has Ochi Of Bestoon (SA 4)
      And Player 2 has Darth Vader (AW 10) and Death Trooper (SoR 1)
      When the game is set up
      And the Ochi Of Bestoon die rolls 1 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      And Player 2 assigns 2 to Darth Vader
      And Player 1 chooses Death Trooper for Ochi Of Bestoon
      Then Player 1 could not have chosen Ochi Of Bestoon for Ochi Of Bestoon
      When Player 1 activates Ochi Of Bestoon
      And the Ochi Of Bestoon die rolls 1 ranged
      And Player 2 passes
      And Player 1 resolves the Ochi Of Bestoon die on Darth Vader
      Then Darth Vader has 0 damage and 1 shield
      And Death Trooper has 1 damage

    Scenario: Ochi's resource side and a teammate's damage leave the mark alone
      Given Player 1 has Ochi Of Bestoon (SA 4) and First Order Stormtrooper (AW 2)
      And Player 2 has Darth Vader (AW 10) and Death Trooper (SoR 1)
      When the game is set up
      And the Ochi Of Bestoon die rolls 1 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      And Player 2 assigns 2 to Darth Vader
      And Player 1 chooses Death Trooper for Ochi Of Bestoon
      And Player 1 activates Ochi Of Bestoon
      And the Ochi Of Bestoon die rolls 1 resource
      And Player 2 passes
      And Player 1 resolves the Ochi Of Bestoon die
      And Player 2 passes
      And Player 1 activates First Order Stormtrooper
      And the First Order Stormtrooper die rolls 1 ranged
      And Player 2 passes
      And Player 1 resolves the First Order Stormtrooper die on Darth Vader
      Then Player 1 has 3 resources
      And Death Trooper has 0 damage

    Scenario: Ochi refuses Force Choke, takes a Lightsaber and flies a ship
      Given Player 1 has Ochi Of Bestoon (SA 4) and Z-95 Headhunter (EaW 56)
      And Player 1 holds Force Choke (AW 13) and Lightsaber (AW 59)
      And Player 1 has 3 resources
      Then Player 1 cannot play Force Choke on Ochi Of Bestoon
      When Player 1 plays Lightsaber on Ochi Of Bestoon
      And Player 2 passes
      And Player 1 activates Ochi Of Bestoon
      And Player 1 uses Piloting on Ochi Of Bestoon
      Then Ochi Of Bestoon is piloting Z-95 Headhunter
      And Player 1's pool has 3 dice

  @id:card.snoke-sa5a
  Rule: Snoke takes 1 damage to roll in an ability's die
    The ability must be on [[SA 5A]] himself. If the damage defeats him, he returns as
    [[SA 5B]] as he does after any defeat, and has no ability left to roll.

    Scenario: Force Throw rolls without an activation
      Given Player 1 has Snoke (SA 5A)
      And Force Throw (AW 57) is attached to Snoke
      When Player 1 takes the power action on Snoke
      Then Snoke has 1 damage
      And the Force Throw die is in Player 1's pool

    Scenario: His own last damage leaves a ready Laboratory and no die
      Given Player 1 has Snoke (SA 5A) and Death Trooper (SoR 1)
      And Force Throw (AW 57) is attached to Snoke
      And Snoke has 10 damage
      And Snoke is exhausted
      When Player 1 takes the power action on Snoke
      Then Sith Citadel Laboratory is in play
      And Sith Citadel Laboratory is ready
      And Player 1's pool is empty

  @id:card.sith-citadel-laboratory-sa5b
  Rule: Sith Citadel Laboratory gives Snoke back after two action phases, with 5 damage
    [[SA 5B]] enters play with 2 tokens and loses one after each action phase, so the round in
    which Snoke falls counts. It [[then.needs-full-resolution|must lose a token]] in order to
    flip, and [[ruling.sith-citadel-laboratory-sa5b.elite-flips-to-two-dice|stays elite]] if it
    was.

    Scenario: Snoke falls in round 1 and is back for round 3
      Given Player 1 has Snoke (SA 5A) and Death Trooper (SoR 1)
      And Snoke has 9 damage
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 2 resolves the Han Solo die on Snoke
      Then Sith Citadel Laboratory has 2 resources
      When Player 1 passes
      And Player 2 passes
      Then Sith Citadel Laboratory is a support
      And Sith Citadel Laboratory has 1 resource
      When Player 1 passes
      And Player 2 passes
      Then it is round 3
      And Snoke is a character
      And Snoke has 5 damage

    Scenario: A Laboratory with no token to lose does not flip
      Given Player 1 has Death Trooper (SoR 1) and Sith Citadel Laboratory (SA 5B)
      And Sith Citadel Laboratory has 0 resources
      When Player 1 passes
      And Player 2 passes
      Then Sith Citadel Laboratory is a support
      And Sith Citadel Laboratory has 0 damage

  @id:card.lorth-needa-sa14
  Rule: Lorth Needa's character dice never wait in the pool after he activates
    Resolving them is [[abilities.as-much-as-possible|not optional]] for [[SA 14]], and one
    that [[blank.cannot-resolve|cannot be resolved]] is removed. His upgrade dice stay. His
    power action fetches [[choose-target.must-be-valid|a capital ship]], which a vehicle is
    not.

    Scenario: Needa's ranged side fires at once and his pistol's does not
      Given Player 1 has Lorth Needa (SA 14)
      And DH-17 Blaster Pistol (AW 54) is attached to Lorth Needa
      And Player 2 has Han Solo (AW 46)
      When Player 1 activates Lorth Needa
      And the Lorth Needa die rolls 2 ranged
      And the DH-17 Blaster Pistol die rolls 1 ranged
      And Player 1 chooses Han Solo for the Lorth Needa die
      Then Han Solo has 2 damage
      And the Lorth Needa die is on its card
      And the DH-17 Blaster Pistol die shows 1 ranged

    Scenario: Elite Needa resolves his resource and loses his blank
      Given Player 1 has elite Lorth Needa (SA 14)
      When Player 1 activates Lorth Needa
      And the first Lorth Needa die rolls 1 resource
      And the second Lorth Needa die rolls blank
      Then Player 1 has 1 resource
      And Player 1's pool is empty

    Scenario: Needa finds a capital ship in the deck and shuffles
      Given Player 1 has Lorth Needa (SA 14)
      And Player 1's deck is AT-ST (AW 5), Executor (DoP 23) and Dodge (AW 155)
      When Player 1 takes the power action on Lorth Needa, choosing the first option (the deck), then Executor
      And Player 1's deck is shuffled to Dodge
      Then Player 1 holds only Executor
      And Player 2 was shown Executor
      And Player 1's deck is Dodge and AT-ST
      But Player 1 could not have chosen the first option (the deck), then AT-ST for Lorth Needa

    Scenario: Needa finds a capital ship in the discard pile
      Given Player 1 has Lorth Needa (SA 14)
      And Executor (DoP 23) is in Player 1's discard pile
      When Player 1 takes the power action on Lorth Needa, choosing the second option (the discard pile), then Executor
      Then Player 1 holds only Executor
      And Player 1's discard pile is empty

  @id:card.rukh-sa15
  Rule: Rukh's own Guardian lets him strike at once
    [[SA 15]] may resolve a damage die of his for 1 more after you turn or remove an opposing
    die, and [[guardian.take-damage-remove-die|Guardian]] is such a removal. A reroll
    [[triggered.condition|is neither]], and your own dice do not count.

    Scenario: Rukh guards against a die and hits for 2
      Given Player 1 has Rukh (SA 15)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 activates Rukh
      And the Rukh die rolls 1 melee
      And Player 1 uses Guardian on Rukh
      And Player 1 uses Rukh
      And Player 1 chooses Han Solo for the Rukh die
      Then Rukh has 2 damage
      And Han Solo has 2 damage
      And Player 2's pool is empty

    Scenario: Turning an opposing die wakes Rukh, but not rerolling it or turning his own
      Given Player 1 has Rukh (SA 15) and Nightsister (AW 12)
      And the Rukh die shows blank
      And Player 1 holds 2 copies of Use The Force (AW 149) and Sweep the Area (AW 73)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 plays the first Use The Force, choosing the Rukh die, then 1 melee
      And Player 2 passes
      And Player 1 plays Sweep the Area
      And the Han Solo die rolls 2 disrupt
      Then the Rukh die shows 1 melee
      When Player 2 passes
      And Player 1 plays the second Use The Force, choosing the Han Solo die, then blank
      And Player 1 uses Rukh
      And Player 1 chooses Han Solo for the Rukh die
      Then Han Solo has 2 damage

    Scenario: Rukh cannot resolve a resource side or his weapon's die this way
      Given Player 1 has Rukh (SA 15)
      And Punch Dagger (CONV 171) is attached to Rukh
      And the Rukh die shows 1 resource
      And the Punch Dagger die shows 1 melee
      And Player 1 holds Dodge (AW 155)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 plays Dodge
      Then Player 2's pool is empty
      And Player 1's pool has 2 dice

  @id:card.soontir-fel-sa16
  Rule: Soontir Fel gives or strips shields by what his vehicle's die shows
    [[SA 16]] reads the die once [[piloting.activate-vehicle|Piloting]] has rolled it, and does
    not spend it. A die [[dice-on-cards.inactive|on its card]] has no value for him to use.

    Scenario: The ship rolls a 2 and Fel gains 2 shields
      Given Player 1 has Soontir Fel (SA 16) and Z-95 Headhunter (EaW 56)
      When Player 1 activates Soontir Fel
      And Player 1 uses Piloting on Soontir Fel
      And the Z-95 Headhunter die rolls 2 ranged costing 1
      And Player 1 chooses the Z-95 Headhunter die, then the first option (give), then Soontir Fel for Soontir Fel
      Then Soontir Fel has 2 shields
      And the Z-95 Headhunter die shows 2 ranged costing 1

    Scenario: Fel boards a ship that has already rolled and strips 2 of 3 shields
      Given Player 1 has Soontir Fel (SA 16) and Z-95 Headhunter (EaW 56)
      And Z-95 Headhunter is exhausted
      And the Z-95 Headhunter die shows 2 ranged costing 1
      And Player 2 has Han Solo (AW 46)
      And Han Solo has 3 shields
      When Player 1 activates Soontir Fel
      And Player 1 uses Piloting on Soontir Fel
      And Player 1 chooses the Z-95 Headhunter die, then the second option (remove), then Han Solo for Soontir Fel
      Then Han Solo has 1 shield
      And Soontir Fel has 0 shields

    Scenario: Another pilot's ship does nothing for Fel
      Given Player 1 has Soontir Fel (SA 16), Imperial Pilot (CM 24) and Z-95 Headhunter (EaW 56)
      When Player 1 activates Imperial Pilot
      And Player 1 uses Piloting on Imperial Pilot
      And the Z-95 Headhunter die rolls 2 ranged costing 1
      Then Soontir Fel has 0 shields

  @id:card.thrawn-sa17
  Rule: Thrawn counts cards of his color however they leave an opponent's hand
    Playing a card and discarding one both put a resource on [[SA 17]]. Two of those tokens
    turn [[choose-target.must-be-valid|an opposing die of the same color]], and with fewer
    [[edge.spend-to-needs-resources|the action does nothing]].

    Scenario: A Blue play and a Blue discard pay for turning a Blue die
      Given Player 1 has Thrawn (SA 17)
      And Player 2 has Padawan (AW 36) and Han Solo (AW 46)
      And Player 2's deck starts with Defensive Stance (AW 115), Patience (AW 119) and Dodge (AW 155)
      When the game is set up
      And the Thrawn die rolls 2 disrupt
      And Player 1 chooses Player 1's Open Ground for the battlefield
      And Player 2 assigns 2 to Han Solo
      And Player 1 chooses Blue for Thrawn
      And Player 1 passes
      And Player 2 activates Padawan
      And the Padawan die rolls 2 melee
      And Player 1 passes
      And Player 2 activates Han Solo
      And Player 1 passes
      And Player 2 discards Dodge to reroll no dice
      Then Thrawn has 0 resources
      When Player 1 passes
      And Player 2 plays Defensive Stance, choosing Padawan
      And Player 1 passes
      And Player 2 discards Patience to reroll no dice
      Then Thrawn has 2 resources
      When Player 1 takes the action on Thrawn, choosing the Padawan die, then blank
      Then the Padawan die shows blank
      And Thrawn has 0 resources
      And Player 1 has 2 resources
      But Player 1 could not have chosen the Han Solo die, then 2 ranged for Thrawn

    Scenario: Thrawn's own Red card adds nothing, and one token turns nothing
      Given Player 1 has Thrawn (SA 17)
      And Player 1's deck starts with Probe (AW 72)
      And Player 2 has Death Trooper (SoR 1)
      And Player 2's deck starts with Logistics (AW 142)
      When the game is set up
      And the Thrawn die rolls 2 disrupt
      And Player 1 chooses Player 1's Open Ground for the battlefield
      And Player 1 chooses Red for Thrawn
      And Player 1 discards Probe to reroll no dice
      And Player 2 activates Death Trooper
      And the Death Trooper die rolls 2 ranged
      And Player 1 passes
      And Player 2 discards Logistics to reroll no dice
      Then Thrawn has 1 resource
      When Player 1 takes the action on Thrawn
      Then the Death Trooper die shows 2 ranged

  @id:card.black-krrsantan-sa29
  Rule: Black Krrsantan hits back, and readies when his power action defeats a character
    A character is dealt 1 damage for each of its character dice showing damage that an
    opponent resolves against [[SA 29]]. We count a modifier as one.

    Scenario: The trooper who shoots him is finished off
      Given Player 1 has Black Krrsantan (SA 29)
      And Black Krrsantan is exhausted
      And Player 2 has First Order Stormtrooper (AW 2) and Darth Vader (AW 10)
      And First Order Stormtrooper has 3 damage
      And the First Order Stormtrooper die shows 2 ranged
      When Player 2 resolves the First Order Stormtrooper die on Black Krrsantan
      And Player 1 takes the power action on Black Krrsantan
      And the Black Krrsantan die rolls 3 melee
      And Player 1 chooses First Order Stormtrooper for the Black Krrsantan die
      Then First Order Stormtrooper is defeated
      And Black Krrsantan is ready

    @house
    Scenario: Rey's die and her modifier cost her 1 damage each
      Given Player 1 has Black Krrsantan (SA 29)
      And Player 2 has elite Rey (AW 38)
      And the first Rey die shows 1 melee
      And the second Rey die shows +2 melee
      When Player 2 resolves the first Rey die with the second Rey die on Black Krrsantan
      Then Black Krrsantan has 3 damage
      And Rey has 2 damage

  @id:card.cornelius-evazan-sa30
  Rule: Cornelius Evazan trades die for die, and his defeat pays the opponent
    The die that [[SA 30]] gives up need not be his, and may be a blank. His trade works
    [[power-action.once-per-round|once a round]]. When he falls, an opponent
    [[abilities.may-is-optional|may]] take both the resources and the cards, or neither.

    Scenario: A teammate's blank buys off 3 melee
      Given Player 1 has Cornelius Evazan (SA 30) and Death Trooper (SoR 1)
      And the Cornelius Evazan die shows 2 ranged
      And the Death Trooper die shows blank
      And Player 2 has Luke Skywalker (AW 35) and Han Solo (AW 46)
      And the Luke Skywalker die shows 3 melee
      And the Han Solo die shows 2 ranged
      When Player 1 takes the power action on Cornelius Evazan, choosing the Death Trooper die, then the Luke Skywalker die
      And Player 2 passes
      Then the Death Trooper die is on its card
      And the Luke Skywalker die is on its card
      And Player 1 cannot take the power action on Cornelius Evazan

    Scenario: With an empty pool Evazan removes nothing
      Given Player 1 has Cornelius Evazan (SA 30)
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      When Player 1 takes the power action on Cornelius Evazan
      Then the Luke Skywalker die shows 3 melee

    Scenario: The opponent collects on Evazan
      Given Player 1 has Cornelius Evazan (SA 30) and Death Trooper (SoR 1)
      And Cornelius Evazan has 10 damage
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 2 resolves the Han Solo die on Cornelius Evazan
      And Player 2 uses Cornelius Evazan
      Then Player 2 has 2 resources
      And Player 2 holds 2 cards
      And Player 1 has 0 resources
      And Player 1's hand is empty

  @id:card.ponda-baba-sa31
  Rule: Ponda Baba breaks gear, and costs you your hand if an opponent defeats him
    The power action on [[SA 31]] takes a die of his and 1 resource to discard
    [[choose-target.must-be-valid|a weapon or equipment]] that the new value covers. You keep
    your hand if your own damage defeats him, such as [[die-costs.indirect|a die's cost]].

    Scenario: A rerolled 2 discards a Jetpack, but not a dearer weapon or an ability
      Given Player 1 has Ponda Baba (SA 31)
      And the Ponda Baba die shows blank
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And Jetpack (AW 66), Lightsaber (AW 59) and Infiltrate (AW 52) are attached to Han Solo
      When Player 1 takes the power action on Ponda Baba
      And the Ponda Baba die rolls 2 ranged
      And Player 1 uses Ponda Baba, choosing the Ponda Baba die, then Jetpack
      Then Jetpack is in Player 2's discard pile
      And the Ponda Baba die is on its card
      And Player 1 has 0 resources
      But Player 1 could not have used Ponda Baba, choosing the Ponda Baba die, then Lightsaber
      And Player 1 could not have used Ponda Baba, choosing the Ponda Baba die, then Infiltrate

    Scenario: With no resource Ponda Baba only rerolls
      Given Player 1 has Ponda Baba (SA 31)
      And the Ponda Baba die shows blank
      And Player 2 has Han Solo (AW 46)
      And Jetpack (AW 66) is attached to Han Solo
      When Player 1 takes the power action on Ponda Baba
      And the Ponda Baba die rolls 2 ranged
      Then the Ponda Baba die shows 2 ranged
      And Jetpack is attached to Han Solo

    Scenario: An opponent's die defeats Ponda Baba and the hand goes
      Given Player 1 has Ponda Baba (SA 31) and Death Trooper (SoR 1)
      And Ponda Baba has 11 damage
      And Player 1 holds 3 cards
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds 2 cards
      And the Han Solo die shows 2 ranged
      When Player 2 resolves the Han Solo die on Ponda Baba
      Then Player 1's hand is empty
      And Player 2 holds 2 cards

    Scenario: A teammate's die cost defeats Ponda Baba and the hand stays
      Given Player 1 has Ponda Baba (SA 31) and Cornelius Evazan (SA 30)
      And Ponda Baba has 11 damage
      And the Cornelius Evazan die shows 2 discard costing 1 indirect
      And Player 1 holds 3 cards
      When Player 1 resolves the Cornelius Evazan die
      And Player 1 assigns 1 to Ponda Baba
      Then Ponda Baba is defeated
      And Player 1 holds 3 cards

  @id:card.sy-snootles-sa32
  Rule: Sy Snootles borrows a die only from a character who is exhausted and twice charmed
    [[SA 32]] has [[charm.place-token|Charm]], and her activation makes her a target herself. The
    die may come [[ruling.sy-snootles-sa32.from-opponents-pool|out of an opponent's pool]], but
    [[ruling.sy-snootles-sa32.not-from-own-pool|not out of yours]].

    Background:
      Given Player 1 has Sy Snootles (SA 32)
      And Player 2 has Han Solo (AW 46)

    Scenario: Her Charm places the second token, which buys Han's die
      Given Han Solo is exhausted
      And Han Solo has 1 charm token
      When Player 1 activates Sy Snootles
      And Player 1 uses Charm on Sy Snootles, choosing Han Solo
      And Player 2 passes
      And Player 1 takes the power action on Sy Snootles
      Then the Han Solo die is in Player 1's pool
      And Han Solo has 0 charm tokens

    Scenario: A ready Han keeps his tokens and his die
      Given Han Solo has 2 charm tokens
      When Player 1 takes the power action on Sy Snootles
      Then the Han Solo die is on its card
      And Han Solo has 2 charm tokens

    Scenario: One token does not buy Han's die
      Given Han Solo is exhausted
      And Han Solo has 1 charm token
      When Player 1 takes the power action on Sy Snootles
      Then the Han Solo die is on its card
      And Han Solo has 1 charm token

  @id:card.ben-solo-sa43
  Rule: Ben Solo gives his life to heal a teammate by 3, or any Rey by 5
    [[SA 43]] may do so while exhausted, so he can use
    [[guardian.take-damage-remove-die|Guardian]] first.
    [[card-titles.any-version|Any version of Rey]] gets the larger amount, if she is
    [[choose-target.must-be-valid|yours]].

    Scenario: Ben guards, and then heals Rey by 5
      Given Player 1 has Ben Solo (SA 43), Rey (AW 38) and Padawan (AW 36)
      And Rey has 6 damage
      And Padawan has 4 damage
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 4 damage
      And the Darth Vader die shows 3 melee
      When Player 1 activates Ben Solo
      And Player 1 uses Guardian on Ben Solo
      Then Ben Solo has 3 damage
      And the Darth Vader die is on its card
      When Player 2 passes
      And Player 1 takes the action on Ben Solo, choosing Rey
      Then Ben Solo is defeated
      And Rey has 1 damage
      But Player 1 could not have chosen Darth Vader for Ben Solo

    Scenario: Ben heals a Padawan by only 3, even beside Rey
      Given Player 1 has Ben Solo (SA 43), Rey (AW 38) and Padawan (AW 36)
      And Rey has 6 damage
      And Padawan has 5 damage
      When Player 1 takes the action on Ben Solo, choosing Padawan
      Then Padawan has 2 damage
      And Rey has 6 damage

  @id:card.beru-lars-sa44
  Rule: Beru Lars has no die but can be activated, which plays a Blue card for 1 less
    The card that [[SA 44]] plays must be
    [[choose-target.must-be-valid|Blue and in your hand]]. When you claim she offers a draw,
    and heals 1 damage if you [[spotting.must-have-in-play|have Owen Lars]], whether you draw
    or not.

    Scenario: Beru plays Defensive Stance with no resources
      Given Player 1 has Beru Lars (SA 44)
      And Player 1 holds Defensive Stance (AW 115) and Aim (AW 151)
      When Player 1 activates Beru Lars
      And Player 1 uses Beru Lars, choosing Defensive Stance
      And Player 1 chooses Beru Lars for Defensive Stance
      Then Beru Lars has 2 shields
      But Player 1 could not have used Beru Lars, choosing Aim

    Scenario: Without Owen a claim draws and heals nothing
      Given Player 1 has Beru Lars (SA 44)
      And Beru Lars has 2 damage
      And Player 2 has Owen Lars (SA 72)
      When Player 1 claims the battlefield
      And Player 1 uses Beru Lars
      Then Player 1 holds 1 card
      And Beru Lars has 2 damage

    Scenario: With Owen a claim also heals
      Given Player 1 has Beru Lars (SA 44) and Owen Lars (SA 72)
      And Owen Lars has 2 damage
      When Player 1 claims the battlefield
      And Player 1 uses Beru Lars
      And Player 1 chooses Owen Lars for Beru Lars
      And Player 1 declines Owen Lars
      Then Player 1 holds 1 card
      And Owen Lars has 1 damage

  @id:card.rey-sa45a
  Rule: Rey rolls in Jedi dice, and flips for three of them
    The flip on [[SA 45A]] takes three Jedi support dice and 2 resources.

    Scenario: She rolls in Luke's die
      Given Player 1 has Rey (SA 45A) and Luke Skywalker (AW 35)
      When Player 1 takes the power action on Rey, choosing the second option (roll), then the Luke Skywalker die
      Then the Luke Skywalker die is in Player 1's pool

    Scenario: Three Temple Guard dice flip her
      Given Player 1 has Rey (SA 45A), elite Jedi Temple Guards (SA 53) and Jedi Temple Guards (SA 53)
      And Player 1 has 2 resources
      When Player 1 activates the first Jedi Temple Guards
      And Player 2 passes
      And Player 1 activates the second Jedi Temple Guards
      And Player 2 passes
      And Player 1 takes the power action on Rey, choosing the first option (flip), then the first Jedi Temple Guards die, the second Jedi Temple Guards die and the third Jedi Temple Guards die
      Then Rey is flipped
      And Player 1's pool is empty

  @id:card.rey-sa45b
  Rule: Rey, All The Jedi, heals with her own dice and not with the one that Luke lends
    The die that [[SA 45B]] [[errata.rey|rolls in]] is not
    [[character-die.matches-character|her character die]]. One of hers heals her by its value,
    whatever the symbol and [[ruling.rey-sa45b.die-in-opponents-pool|whichever pool]] it is in.

    Background:
      Given Player 1 has Rey (SA 45B)
      And Rey has 5 damage
      And Player 1 brings a Luke Skywalker (AW 35) die

    Scenario: Her resource side heals 2 and gains nothing, and Luke's 3 cannot stand in
      When Player 1 activates Rey
      And the Rey die rolls 2 resource
      And the Luke Skywalker die rolls 3 melee
      And Player 2 passes
      And Player 1 takes the power action on Rey
      Then Rey has 3 damage
      And Player 1 has 0 resources
      And the Luke Skywalker die shows 3 melee

    Scenario: With her die on her card she heals nothing
      When Player 1 takes the power action on Rey
      Then Rey has 5 damage

  @id:card.yoda-sa46
  Rule: Yoda replays Blue cards, and any play from your discard pile doubles his special
    [[SA 46]] pays full cost for [[choose-target.must-be-valid|a Blue card]], and sets it aside
    only if it is an event. [[renew.play-from-discard|Renew]] also raises his special to 2. The
    damage that he moves [[move.damage-ignores-shields|goes past shields]], and may come from a
    support.

    Scenario: Yoda replays an event, sets it aside and moves 2 damage
      Given Player 1 has Yoda (SA 46)
      And Yoda has 3 damage
      And the Yoda die shows special
      And Defensive Stance (AW 115), Jedi Council (AW 123) and Aim (AW 151) are in Player 1's discard pile
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10)
      When Player 1 takes the power action on Yoda, choosing Defensive Stance
      And Player 1 chooses Darth Vader for Defensive Stance
      Then Defensive Stance is set aside
      And Player 1 has 1 resource
      But Player 1 could not have chosen Aim for Yoda
      When Player 2 passes
      And Player 1 resolves the Yoda die, choosing Yoda, then Darth Vader
      Then Yoda has 1 damage
      And Darth Vader has 2 damage and 2 shields

    Scenario: A support that Yoda replays stays in play
      Given Player 1 has Yoda (SA 46)
      And Jedi Council (AW 123) is in Player 1's discard pile
      And Player 1 has 2 resources
      When Player 1 takes the power action on Yoda
      Then Jedi Council is in play
      And Player 1 has 0 resources

    Scenario: After a play from hand Yoda moves 1 damage, here off a support
      Given Player 1 has Yoda (SA 46)
      And the Yoda die shows special
      And Player 1 holds Take Cover (AW 157)
      And Player 2 has Darth Vader (AW 10) and Backup Muscle (AW 99)
      And Backup Muscle has 3 damage
      When Player 1 plays Take Cover, choosing Yoda
      And Player 2 passes
      And Player 1 resolves the Yoda die, choosing Backup Muscle, then Darth Vader
      Then Backup Muscle has 2 damage
      And Darth Vader has 1 damage

    Scenario: A renewed card counts for Yoda's special
      Given Player 1 has Yoda (SA 46)
      And Yoda has 3 damage
      And the Yoda die shows special
      And Fear Nothing (UH 53) is in Player 1's discard pile
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      When Player 1 plays Fear Nothing
      And Player 2 passes
      And Player 1 resolves the Yoda die, choosing Yoda, then Han Solo
      Then Han Solo has 2 damage

  @id:card.finn-sa57
  Rule: Finn deals 1 damage for any reroll side that you resolve, and none for other rerolls
    The die need not be that of [[SA 57]], and it
    [[reroll-symbol.up-to-value|need not reroll anything]].
    [[reroll.discard-to-reroll|The reroll action]] resolves no die.

    Background:
      Given Player 1 has Finn (SA 57) and Jedi Temple Guards (SA 53)
      And Player 2 has Darth Vader (AW 10)

    Scenario: A support's reroll side deals 1, though its value is 2
      Given the Jedi Temple Guards die shows 2 reroll
      When Player 1 resolves the Jedi Temple Guards die
      And Player 1 chooses Darth Vader for Finn
      Then Darth Vader has 1 damage

    Scenario: The reroll action and a resource side deal nothing
      Given the Finn die shows blank
      And Player 1 holds Dodge (AW 155)
      When Player 1 discards Dodge to reroll the Finn die
      And the Finn die rolls 1 resource
      And Player 2 passes
      And Player 1 resolves the Finn die
      Then Darth Vader has 0 damage

    Scenario: An opponent's reroll side does not set Finn off
      Given Player 2 has Luke Skywalker's Spirit (SA 54)
      And the Luke Skywalker's Spirit die shows 2 reroll
      When Player 2 resolves the Luke Skywalker's Spirit die
      Then Darth Vader has 0 damage
      And Finn has 0 damage

  @id:card.jannah-sa58 @house
  Rule: Jannah may start with a Red villain weapon, paid for out of the starting resources
    [[SA 58]] plays it [[play-card.choose-host|on herself]] for 1 less. Her text names a kind of
    card and no title. We read it as letting you [[set-aside.referenced|bring]] any weapon
    [[choose-target.must-be-valid|of that kind]], because a hero team has no other way to set
    one aside.

    Scenario: Jannah takes a rifle for 1, and not a neutral or Yellow weapon
      Given Player 1 has Jannah (SA 58)
      And Player 1 brings F-11D Rifle (AW 8), DH-17 Blaster Pistol (AW 54), Gaffi Stick (AW 25) and Personal Escort (AW 78)
      When the game is set up
      And the Jannah die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      And Player 1 uses Jannah, choosing F-11D Rifle, then Jannah
      Then F-11D Rifle is attached to Jannah
      And Player 1 has 1 resource
      But Player 1 could not have used Jannah, choosing DH-17 Blaster Pistol, then Jannah
      And Player 1 could not have used Jannah, choosing Gaffi Stick, then Jannah
      And Player 1 could not have used Jannah, choosing Personal Escort, then Jannah

    Scenario: The rifle cannot go to Jannah's teammate
      Given Player 1 has Jannah (SA 58) and Rebel Pilot (HS 52)
      And Player 1 brings F-11D Rifle (AW 8)
      When the game is set up
      And the Jannah die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      And Player 1 declines Jannah
      Then F-11D Rifle is set aside
      And Player 1 has 2 resources
      But Player 1 could not have used Jannah, choosing F-11D Rifle, then Rebel Pilot

  @id:card.kallus-sa59
  Rule: Kallus opens both hands, and the opponent may play an event of yours too
    Each player pays for the event that [[SA 59]] lets them play. His indirect damage is 1
    [[ruling.kallus-sa59.nothing-revealed-no-damage|however many cards]] are revealed, and
    [[look-at.counts-as-reveal|a look at the hand]] counts. Your own hand
    [[ruling.kallus-sa59.empty-hand-reveal|may be empty]].

    Background:
      Given Player 1 has Kallus (SA 59)
      And Player 2 has Han Solo (AW 46)

    Scenario: Each player plays the other's event
      Given Player 1 holds Defensive Stance (AW 115)
      And Player 2 has 1 resource
      And Player 2 holds Disturbance in the Force (AW 146) and Jetpack (AW 66)
      And Player 1 has 1 resource
      When Player 1 takes the power action on Kallus, choosing Disturbance in the Force
      And Player 2 chooses Defensive Stance for Kallus
      And Player 2 chooses Han Solo for Defensive Stance
      Then Player 1 has 0 resources
      And Player 2 has 0 resources
      And Disturbance in the Force is in Player 2's discard pile
      And Defensive Stance is in Player 1's discard pile
      And Han Solo has 1 damage and 2 shields

    Scenario: An event that Kallus cannot pay for stays in the opposing hand
      Given Player 2 holds Disturbance in the Force (AW 146)
      When Player 1 takes the power action on Kallus
      Then Player 2 holds Disturbance in the Force
      And Han Solo has 1 damage

    Scenario: A look at the opposing hand deals the damage too
      Given Player 1 holds Espionage (SA 18)
      And Player 1 has 1 resource
      And Player 2 holds Jetpack (AW 66)
      When Player 1 plays Espionage
      Then Han Solo has 1 damage

  @id:card.leia-organa-sa60
  Rule: Leia Organa plays the top card of a charmed character's deck, or digs through that deck
    [[SA 60]] needs two [[charm.place-token|charm tokens]] on one character. If you
    [[play-restrictions.only|cannot]] or do not play the card [[free.no-cost|for free]], it is
    discarded, followed by as many more as it costs.

    Scenario: Leia's second token wins her the opponent's AT-ST
      Given Player 1 has Leia Organa (SA 60)
      And Player 2 has Death Trooper (SoR 1)
      And Death Trooper has 1 charm token
      And Player 2's deck starts with AT-ST (AW 5)
      When Player 1 activates Leia Organa
      And Player 1 uses Charm on Leia Organa, choosing Death Trooper
      And Player 2 passes
      And Player 1 takes the power action on Leia Organa
      And Player 1 uses Leia Organa
      Then AT-ST is in play
      And Player 1 controls AT-ST
      And Death Trooper has 0 charm tokens
      And Player 2's deck has 10 cards

    Scenario: Leia cannot play Force Choke, so it goes with two more cards
      Given Player 1 has Leia Organa (SA 60)
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 2 charm tokens
      And Player 2's deck starts with Force Choke (AW 13)
      When Player 1 takes the power action on Leia Organa
      Then Force Choke is in Player 2's discard pile
      And Player 2's deck has 8 cards

    Scenario: Tokens on Leia herself reach her own deck, and she may decline the card
      Given Player 1 has Leia Organa (SA 60)
      And Leia Organa has 2 charm tokens
      And Player 1's deck starts with Z-95 Headhunter (EaW 56)
      When Player 1 takes the power action on Leia Organa
      And Player 1 declines Leia Organa
      Then Player 1's discard pile has 3 cards
      And Player 2's deck has 10 cards

    Scenario: One token on each of two characters is not enough for Leia
      Given Player 1 has Leia Organa (SA 60)
      And Player 2 has Darth Vader (AW 10) and Death Trooper (SoR 1)
      And Darth Vader has 1 charm token
      And Death Trooper has 1 charm token
      And Player 2's deck starts with AT-ST (AW 5)
      When Player 1 takes the power action on Leia Organa
      Then Player 2's deck starts with AT-ST
      And Player 1 was not shown AT-ST

  @id:card.tallissan-lintra-sa61
  Rule: Tallissan Lintra rolls spare A-Wing dice, and may scramble on the opponent's turn
    [[SA 61]] has no die of her own, so you must [[set-aside.referenced|bring]] the [[CONV 82]]
    dice: one, or two if she is elite. Only an opponent's vehicle lets her activate out of
    turn.

    Scenario: An opposing fighter brings out one A-Wing die
      Given Player 1 has Tallissan Lintra (SA 61)
      And Player 1 brings 2 A-Wing (CONV 82) dice
      And Player 2 has First Order TIE Fighter (AW 6)
      When Player 2 activates First Order TIE Fighter
      And Player 1 uses Tallissan Lintra
      Then Tallissan Lintra is exhausted
      And Player 1's pool has 1 die
      And it is Player 1's turn

    Scenario: Elite Tallissan ignores her own side's vehicle and an opposing trooper, then rolls two
      Given Player 1 has elite Tallissan Lintra (SA 61) and Z-95 Headhunter (EaW 56)
      And Player 1 brings 2 A-Wing (CONV 82) dice
      And Player 2 has Dark Trooper (HS 21)
      When Player 1 activates Z-95 Headhunter
      And Player 2 activates Dark Trooper
      Then Tallissan Lintra is ready
      When Player 1 activates Tallissan Lintra
      Then Player 1's pool has 3 dice

  @id:card.cobb-vanth-sa71
  Rule: Cobb Vanth can guard and shoot in one activation
    [[SA 71]] has [[guardian.take-damage-remove-die|Guardian]], and may then resolve
    [[choose-target.must-be-valid|one ranged die of his or his upgrades']].
    [[through-cards.modifiers-need-multiple|No modifier]] can join it.

    Scenario: Cobb takes Vader's blow and fires his rifle
      Given Player 1 has Cobb Vanth (SA 71) and Han Solo (AW 46)
      And Hunting Rifle (LEG 73) is attached to Cobb Vanth
      And the Han Solo die shows 2 ranged
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 activates Cobb Vanth
      And the Cobb Vanth die rolls 2 ranged
      And the Hunting Rifle die rolls 1 ranged
      And Player 1 uses Guardian on Cobb Vanth
      And Player 1 uses Cobb Vanth, choosing the Hunting Rifle die
      And Player 1 chooses Darth Vader for the Hunting Rifle die
      Then Cobb Vanth has 3 damage
      And Darth Vader has 1 damage
      And the Cobb Vanth die shows 2 ranged
      But Player 1 could not have used Cobb Vanth, choosing the Han Solo die

    Scenario: Cobb fires his own die, and cannot swing a dagger
      Given Player 1 has Cobb Vanth (SA 71)
      And Punch Dagger (CONV 171) is attached to Cobb Vanth
      And Player 2 has Darth Vader (AW 10)
      When Player 1 activates Cobb Vanth
      And the Cobb Vanth die rolls 2 ranged
      And the Punch Dagger die rolls 1 melee
      And Player 1 uses Cobb Vanth, choosing the Cobb Vanth die
      And Player 1 chooses Darth Vader for the Cobb Vanth die
      Then Darth Vader has 2 damage
      But Player 1 could not have used Cobb Vanth, choosing the Punch Dagger die

  @id:card.owen-lars-sa72
  Rule: Owen Lars plays a droid or location from the deck, and needs Beru only for the discount
    [[SA 72]] finds [[choose-target.must-be-valid|either kind of card]] at full cost, or for 1
    less if you [[spotting.must-have-in-play|have Beru Lars]]. His shield comes with your
    claim, and not with an opponent's.

    Scenario: Alone, Owen pays for the droid in full
      Given Player 1 has Owen Lars (SA 72)
      And Player 1's deck is Z-95 Headhunter (EaW 56), Medical Droid (TPG 26) and Uneti Force Tree (CONV 66)
      And Player 1 has 2 resources
      When Player 1 takes the power action on Owen Lars, choosing Medical Droid
      And Player 1's deck is shuffled to Uneti Force Tree
      Then Medical Droid is in play
      And Player 1 has 1 resource
      And Player 1's deck is Uneti Force Tree and Z-95 Headhunter
      But Player 1 could not have chosen Z-95 Headhunter for Owen Lars

    Scenario: With Beru, Owen gets the location for nothing
      Given Player 1 has Owen Lars (SA 72) and Beru Lars (SA 44)
      And Player 1's deck ends with Uneti Force Tree (CONV 66)
      When Player 1 takes the power action on Owen Lars, choosing Uneti Force Tree
      Then Uneti Force Tree is in play

    Scenario: Owen's claim gives a shield
      Given Player 1 has Owen Lars (SA 72) and Padawan (AW 36)
      And Player 2 has Owen Lars (SA 72)
      When Player 1 claims the battlefield
      And Player 1 uses Owen Lars, choosing Padawan
      Then Padawan has 1 shield
      And Player 2's Owen Lars has 0 shields

  @id:card.sabine-wren-sa73
  Rule: Sabine Wren turns disrupt into indirect damage, and her special keeps its die
    The power action on [[SA 73]] takes [[choose-target.must-be-valid|up to two disrupt dice]]
    from any of your cards, [[through-cards.modifiers-need-multiple|modifiers included]], and the
    opponent loses no resources to them. Her special die
    [[special.reroll-not-twice|cannot go again]] in
    [[resolve-dice.once-per-action|the same action]].

    Scenario: Two disrupt dice deal 4 and take no resources
      Given Player 1 has Sabine Wren (SA 73), Han Solo (AW 46), Hired Gun (AW 47) and Padawan (AW 36)
      And the Sabine Wren die shows 2 disrupt
      And the Han Solo die shows 2 disrupt
      And the Hired Gun die shows 1 disrupt
      And the Padawan die shows 1 resource
      And Player 2 has Darth Vader (AW 10)
      And Player 2 has 3 resources
      When Player 1 takes the power action on Sabine Wren, choosing the Sabine Wren die and the Han Solo die
      Then Darth Vader has 4 damage
      And Player 2 has 3 resources
      But Player 1 could not have chosen the Sabine Wren die, the Han Solo die and the Hired Gun die for Sabine Wren
      And Player 1 could not have chosen the Padawan die for Sabine Wren

    Scenario: Sabine's special hits the whole team and rolls a special again
      Given Player 1 has Sabine Wren (SA 73)
      And the Sabine Wren die shows special
      And Player 2 has Darth Vader (AW 10) and Death Trooper (SoR 1)
      When Player 1 resolves the Sabine Wren die
      And the Sabine Wren die rolls special
      Then Darth Vader has 1 damage
      And Death Trooper has 1 damage
      And Sabine Wren has 0 damage
      And the Sabine Wren die shows special
      But Player 1 cannot also resolve the Sabine Wren die

  @id:card.the-armorer-sa74
  Rule: The Armorer's special shields her and turns a weapon die
    [[SA 74]] may then resolve your die, or deals 1 damage if it was an opponent's. That
    [[then.needs-full-resolution|needs the shield to be given]] as well as the die turned.

    Scenario: Her own rifle is turned and resolved
      Given Player 1 has The Armorer (SA 74)
      And Hunting Rifle (LEG 73) is attached to The Armorer
      And The Armorer die shows special
      And the Hunting Rifle die shows blank
      When Player 1 resolves The Armorer die, choosing the Hunting Rifle die, then 1 resource
      And Player 1 uses The Armorer
      Then Player 1 has 1 resource
      And The Armorer has 1 shield

    Scenario: A spare die of hers shields nobody, so the turned rifle earns no damage
      Given Player 1 brings a The Armorer (SA 74) die
      And The Armorer die shows special
      And Player 2 has Darth Vader (AW 10)
      And Hunting Rifle (LEG 73) is attached to Darth Vader
      And the Hunting Rifle die shows 1 ranged
      When Player 1 resolves The Armorer die, choosing the Hunting Rifle die, then blank
      Then the Hunting Rifle die shows blank
      And Darth Vader has 0 damage

    Scenario: An opposing rifle is turned for 1 damage
      Given Player 1 has The Armorer (SA 74)
      And The Armorer die shows special
      And Player 2 has Darth Vader (AW 10)
      And Hunting Rifle (LEG 73) is attached to Darth Vader
      And the Hunting Rifle die shows 1 ranged
      When Player 1 resolves The Armorer die, choosing the Hunting Rifle die, then blank, then Darth Vader
      Then Darth Vader has 1 damage

  @id:card.zorii-bliss-sa75
  Rule: Zorii Bliss deals damage for a vehicle's resource side, twice if it has a pilot
    You still gain the resource. The second hit from [[SA 75]] comes on top of the first, and
    anyone may be [[piloting.activate-vehicle|piloting]] the vehicle.

    Scenario: The ship that Zorii flies deals both hits
      Given Player 1 has Zorii Bliss (SA 75) and Z-95 Headhunter (EaW 56)
      And Player 2 has Darth Vader (AW 10) and Death Trooper (SoR 1)
      When Player 1 activates Zorii Bliss
      And Player 1 uses Piloting on Zorii Bliss
      And the Z-95 Headhunter die rolls 1 resource
      And Player 2 passes
      And Player 1 resolves the Z-95 Headhunter die
      And Player 2 assigns 1 to Death Trooper
      And Player 1 chooses Darth Vader for Zorii Bliss
      Then Player 1 has 1 resource
      And Death Trooper has 1 damage
      And Darth Vader has 1 damage

    Scenario: An unpiloted ship deals one hit, and Zorii's own resource side none
      Given Player 1 has Zorii Bliss (SA 75) and Z-95 Headhunter (EaW 56)
      And the Zorii Bliss die shows 1 resource
      And the Z-95 Headhunter die shows 1 resource
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Zorii Bliss die
      And Player 1 also resolves the Z-95 Headhunter die
      Then Darth Vader has 1 damage

    Scenario: A ship's damage side gets nothing from Zorii
      Given Player 1 has Zorii Bliss (SA 75) and Z-95 Headhunter (EaW 56)
      And the Z-95 Headhunter die shows 1 ranged
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Z-95 Headhunter die on Darth Vader
      Then Darth Vader has 1 damage

  @id:card.boba-fett-sa95
  Rule: Boba Fett takes four Yellow cards from each side, and two Yellow plays buy him a roll
    [[SA 95]] gains a token after you play a Yellow card. His power action spends two of them to
    roll one of his own dice in, even while he is exhausted, and
    [[ruling.sy-snootles-sa32.from-opponents-pool|even out of an opponent's pool]].

    Scenario: Four Yellow hero cards and four Yellow villain cards are legal
      Given Player 1 has Boba Fett (SA 95)
      And Player 1's deck is 2 copies of Negotiate (AW 131), 2 copies of Scavenge (AW 132), 2 copies of Fight Dirty (AW 95) and 2 copies of Go for the Kill (AW 96)
      Then Player 1's deck is legal apart from its size

    Scenario: Five from one side are not
      Given Player 1 has Boba Fett (SA 95)
      And Player 1's deck is 2 copies of Fight Dirty (AW 95), 2 copies of Go for the Kill (AW 96) and Confiscation (AW 94)
      And Player 2 has Boba Fett (SA 95)
      And Player 2's deck is 2 copies of Negotiate (AW 131), 2 copies of Scavenge (AW 132) and Smuggling (AW 134)
      Then Player 1's deck is illegal because of affiliation
      And Player 2's deck is illegal because of affiliation

    Scenario: A Gray villain card is not let in
      Given Player 1 has Boba Fett (SA 95)
      And Player 1's deck is Infantry Grenades (AW 17)
      Then Player 1's deck is illegal because of affiliation

    Scenario: Only your own Yellow card adds a token
      Given Player 1 has Boba Fett (SA 95)
      And Player 1 holds Jetpack (AW 66) and Dodge (AW 155)
      And Player 1 has 4 resources
      And Player 2 holds Infamous (AW 163)
      And Player 2 has 1 resource
      When Player 1 plays Jetpack on Boba Fett
      Then Boba Fett has 1 resource
      When Player 2 plays Infamous
      And Player 1 plays Dodge
      Then Boba Fett has 1 resource

    Scenario: Two tokens roll in one of his two dice
      Given Player 1 has elite Boba Fett (SA 95)
      And Jetpack (AW 66) is attached to Boba Fett
      And Boba Fett is exhausted
      And Boba Fett has 3 resources
      When Player 1 takes the power action on Boba Fett
      And the first Boba Fett die rolls 2 ranged
      Then the first Boba Fett die shows 2 ranged
      And Player 1's pool has 1 die
      And Boba Fett has 1 resource

    Scenario: With his own die in the pool, an upgrade's die does not stand in
      Given Player 1 has Boba Fett (SA 95)
      And Jetpack (AW 66) is attached to Boba Fett
      And the Boba Fett die shows 1 ranged
      And Boba Fett has 2 resources
      When Player 1 takes the power action on Boba Fett
      Then the Jetpack die is on its card
      And the Boba Fett die shows 1 ranged

    Scenario: Two tokens take his die back from an opposing pool
      Given Player 1 has Boba Fett (SA 95)
      And the Boba Fett die is in Player 2's pool
      And Boba Fett has 2 resources
      When Player 1 takes the power action on Boba Fett
      Then the Boba Fett die is in Player 1's pool

    Scenario: One token rolls nothing
      Given Player 1 has Boba Fett (SA 95)
      And Boba Fett has 1 resource
      When Player 1 takes the power action on Boba Fett
      Then Player 1's pool is empty
      And Boba Fett has 1 resource

  @id:card.garsa-fwip-sa96
  Rule: Garsa Fwip turns a charmed character's die
    [[SA 96]] spends the charm token to do so. Her own [[charm.place-token|Charm]] can place it.

    Scenario: Vader's 3 melee becomes a blank
      Given Player 1 has Garsa Fwip (SA 96)
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 1 charm token
      And the Darth Vader die shows 3 melee
      When Player 1 takes the power action on Garsa Fwip, choosing Darth Vader, then the Darth Vader die, then blank
      Then the Darth Vader die shows blank
      And Darth Vader has 0 charm tokens

    Scenario: Garsa charms Vader as she activates
      Given Player 1 has Garsa Fwip (SA 96)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 activates Garsa Fwip
      And Player 1 uses Charm on Garsa Fwip, choosing Darth Vader
      Then Darth Vader has 1 charm token

  @id:card.figrin-dan-sa102
  Rule: Figrin D'an resolves a charmed character's die and leaves it where it is
    [[SA 102]] spends two [[charm.place-token|charm tokens]] from one character. An opposing
    die [[resolve-dice.opponents-die|works for you]], but its player can still use it
    afterwards.

    Scenario: Figrin charms Vader into striking himself
      Given Player 1 has Figrin D'an (SA 102)
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 1 charm token
      And the Darth Vader die shows 3 melee
      When Player 1 activates Figrin D'an
      And Player 1 uses Charm on Figrin D'an, choosing Darth Vader
      And Player 2 passes
      And Player 1 takes the power action on Figrin D'an
      And Player 1 chooses Darth Vader for the Darth Vader die
      Then Darth Vader has 3 damage and 0 charm tokens
      And the Darth Vader die is in Player 2's pool
      And the Darth Vader die shows 3 melee

    Scenario: One token is not enough for Figrin
      Given Player 1 has Figrin D'an (SA 102)
      And Figrin D'an has 1 charm token
      And the Figrin D'an die shows 1 resource
      When Player 1 takes the power action on Figrin D'an
      Then Player 1 has 0 resources

    Scenario: Figrin cannot resolve the charmed character's upgrade die
      Given Player 1 has Figrin D'an (SA 102)
      And Hunting Rifle (LEG 73) is attached to Figrin D'an
      And Figrin D'an has 2 charm tokens
      And the Hunting Rifle die shows 1 resource
      When Player 1 takes the power action on Figrin D'an
      Then Player 1 has 0 resources
