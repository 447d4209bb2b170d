Feature: Resurgence characters
  What the characters of Resurgence do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.allya-res1
  Rule: Allya cheapens other witches, and draws strength from curses and Blue abilities
    [[RES 1]] has [[resilience.one-die-per-action|Resilience]], and may roll in a spare [[AW 12]]
    die after you play a curse. Her special counts the curses and Blue abilities that you
    control, up to 5. A curse is [[downgrades.controller|yours if you played it]].

    Scenario: A second witch brings 31 points down to 30
      Given Player 1 has elite Allya (RES 1) and elite Nightsister Acolyte (UH 3)
      Then Player 1's team is legal

    Scenario: She takes nothing off her own points
      Given Player 1 has elite Allya (RES 1) and Kylo Ren (AW 11)
      Then Player 1's team is illegal because of points

    Scenario: Dodge removes only one of her dice
      Given Player 1 holds Dodge (AW 155)
      And Player 1 has 2 resources
      And Player 2 has elite Allya (RES 1)
      And the first Allya die shows 3 ranged
      And the second Allya die shows 3 ranged
      When Player 1 plays Dodge, choosing the first Allya die
      Then Player 2's pool has 1 die

    Scenario: A curse rolls in a Nightsister die, and another downgrade does not
      Given Player 1 has Allya (RES 1)
      And Player 1 brings a Nightsister (AW 12) die
      And Player 1 holds Wounded (CONV 161) and Recurring Nightmare (CM 5)
      And Player 1 has 3 resources
      And Player 2 has Han Solo (AW 46)
      When Player 1 plays Wounded on Han Solo
      Then Player 1's pool is empty
      When Player 2 passes
      And Player 1 plays Recurring Nightmare on Han Solo
      And Player 1 uses Allya
      Then the Nightsister die is in Player 1's pool

    Scenario: Her curse and her ability count, but not her weapon or the opponent's ability
      Given Player 1 has Allya (RES 1)
      And Force Choke (AW 13) and Lightsaber (AW 59) are attached to Allya
      And the Allya die shows special
      And Player 2 has Rey (AW 38)
      And Recurring Nightmare (CM 5) and Force Throw (AW 57) are attached to Rey
      When Player 1 resolves the Allya die
      Then Rey has 2 damage

    Scenario: Six of them deal 5
      Given Player 1 has Allya (RES 1) and Nightsister (AW 12)
      And Force Choke (AW 13), Immobilize (AW 14) and Force Throw (AW 57) are attached to Allya
      And Force Training (AW 58) and Mind Probe (AW 60) are attached to Nightsister
      And the Allya die shows special
      And Player 2 has Rey (AW 38)
      And Recurring Nightmare (CM 5) is attached to Rey
      When Player 1 resolves the Allya die
      Then Rey has 5 damage

  @id:card.barriss-offee-res2
  Rule: Barriss Offee takes four hero events, and rewards the side of the card that she plays
    The power action of [[RES 2]] plays a card at its cost. A hero card then deals 1 damage, and a
    villain card turns a die to a blank. Her hero events must still
    [[deckbuilding.color|match a color on the team]]. They must be different, which we read as one
    copy of each.

    Scenario: Four different hero events are legal
      Given Player 1 has Barriss Offee (RES 2)
      And Player 1's deck is Heroism (AW 117), Patience (AW 119), Riposte (AW 121) and Daring Escape (AW 126)
      Then Player 1's deck is legal apart from its size

    Scenario: Five are not
      Given Player 1 has Barriss Offee (RES 2)
      And Player 1's deck is Heroism (AW 117), Patience (AW 119), Riposte (AW 121), Willpower (AW 122) and Daring Escape (AW 126)
      Then Player 1's deck is illegal because of affiliation

    @house
    Scenario: Nor are two copies of one
      Given Player 1 has Barriss Offee (RES 2)
      And Player 1's deck is 2 copies of Heroism (AW 117)
      Then Player 1's deck is illegal because of affiliation

    Scenario: Nor is a hero upgrade
      Given Player 1 has Barriss Offee (RES 2)
      And Player 1's deck is Jedi Robes (AW 40)
      Then Player 1's deck is illegal because of affiliation

    Scenario: A Red hero event needs a Red teammate
      Given Player 1 has Barriss Offee (RES 2) and First Order Stormtrooper (AW 2)
      And Player 1's deck is Field Medic (AW 105)
      And Player 2 has Barriss Offee (RES 2)
      And Player 2's deck is Field Medic (AW 105)
      Then Player 1's deck is legal apart from its size
      But Player 2's deck is illegal because of color

    Scenario: A hero card is followed by 1 damage
      Given Player 1 has Barriss Offee (RES 2)
      And Player 1 holds Defensive Stance (AW 115)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 takes the power action on Barriss Offee, choosing Defensive Stance, then Han Solo
      And Player 1 chooses Barriss Offee for Defensive Stance
      Then Barriss Offee has 2 shields
      And Player 1 has 0 resources
      And Han Solo has 1 damage
      And the Han Solo die shows 2 ranged

    Scenario: A villain card is followed by a blank
      Given Player 1 has Barriss Offee (RES 2)
      And Player 1 holds Backup Muscle (AW 99)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 takes the power action on Barriss Offee
      Then Backup Muscle is in play
      And the Han Solo die shows blank
      And Han Solo has 0 damage

    Scenario: A neutral card is followed by neither
      Given Player 1 has Barriss Offee (RES 2)
      And Player 1 holds Z-95 Headhunter (EaW 56)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 takes the power action on Barriss Offee
      Then Z-95 Headhunter is in play
      And the Han Solo die shows 2 ranged
      And Han Solo has 0 damage

  @id:card.the-hunter-res3
  Rule: An opposing blank pays either kind of cost on The Hunter's die
    [[RES 3]] saves the resource on one side and the [[die-costs.indirect|indirect damage]] on
    two others. The blank must be in an opponent's pool. Without one, and for any other die, a
    cost [[die-costs.cannot-pay|must be paid]] as usual.

    Scenario: Han's blank pays for her melee, but not for the trooper's shot
      Given Player 1 has The Hunter (RES 3) and First Order Stormtrooper (AW 2)
      And The Hunter die shows 3 melee costing 1
      And the First Order Stormtrooper die shows 2 ranged costing 1
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows blank
      Then Player 1 cannot resolve the First Order Stormtrooper die on Han Solo
      When Player 1 resolves The Hunter die on Han Solo
      Then Han Solo has 3 damage

    Scenario: Han's blank spares her the indirect damage
      Given Player 1 has The Hunter (RES 3)
      And The Hunter die shows 3 indirect costing 1 indirect
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows blank
      When Player 1 resolves The Hunter die
      Then Han Solo has 3 damage
      And The Hunter has 0 damage

    Scenario: A blank in her own pool pays for nothing
      Given Player 1 has The Hunter (RES 3) and First Order Stormtrooper (AW 2)
      And The Hunter die shows 3 melee costing 1
      And the First Order Stormtrooper die shows blank
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      Then Player 1 cannot resolve The Hunter die on Han Solo

  @id:card.sith-acolyte-res4
  Rule: A Sith Acolyte saves one Blue ability from each defeat, whether a teammate's or its own
    [[RES 4]] acts [[before-abilities.interrupt|before the defeat]] discards the upgrades. The
    upgrade [[choose-target.must-be-valid|must be]] both Blue and an ability, and the other
    character must be Blue too.
    Only the first ability says "your", so we let the second give the upgrade to an opponent's
    Blue character.

    Scenario: The Acolyte inherits one ability from a Nightsister
      Given Player 1 has Sith Acolyte (RES 4) and Nightsister (AW 12)
      And Force Choke (AW 13), Immobilize (AW 14) and Sith Holocron (AW 16) are attached to Nightsister
      And Nightsister has 6 damage
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 2 resolves the Han Solo die on Nightsister
      And Player 1 uses Sith Acolyte, choosing Force Choke
      Then Force Choke is attached to Sith Acolyte
      And Immobilize and Sith Holocron are in Player 1's discard pile
      But Player 1 could not have chosen Sith Holocron for Sith Acolyte

    Scenario: The Acolyte inherits nothing from a Red trooper
      Given Player 1 has Sith Acolyte (RES 4) and First Order Stormtrooper (AW 2)
      And Force Training (AW 58) is attached to First Order Stormtrooper
      And First Order Stormtrooper has 6 damage
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 2 resolves the Han Solo die on First Order Stormtrooper
      Then Force Training is in Player 1's discard pile

    Scenario: A falling Acolyte hands a Blue ability to a Blue teammate
      Given Player 1 has Sith Acolyte (RES 4), Nightsister (AW 12), Kylo Ren (AW 11) and Death Trooper (SoR 1)
      And Force Choke (AW 13), Immobilize (AW 14) and Overkill (SoR 33) are attached to Sith Acolyte
      And Sith Acolyte has 8 damage
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 2 resolves the Han Solo die on Sith Acolyte
      And Player 1 uses Sith Acolyte, choosing Force Choke, then Kylo Ren
      Then Force Choke is attached to Kylo Ren
      And Immobilize and Overkill are in Player 1's discard pile
      But Player 1 could not have chosen Force Choke, then Death Trooper for Sith Acolyte
      And Player 1 could not have chosen Overkill, then Kylo Ren for Sith Acolyte

    @house
    Scenario: A falling Acolyte may hand its ability across the table
      Given Player 1 has Sith Acolyte (RES 4) and Nightsister (AW 12)
      And Force Choke (AW 13) is attached to Sith Acolyte
      And Sith Acolyte has 8 damage
      And Player 2 has Rey (AW 38)
      And the Rey die shows 1 melee
      When Player 2 resolves the Rey die on Sith Acolyte
      And Player 1 uses Sith Acolyte, choosing Force Choke, then Rey
      Then Force Choke is attached to Rey
      And Sith Acolyte is defeated

  @id:card.crosshair-res14
  Rule: Crosshair has one chance a round to pick the discards
    If you decline it, [[RES 14]] discards at random for the rest of the round. The ability is
    his and not [[inherent.which-abilities|inherent to his die]].

    Scenario: Declined once, he is not asked again
      Given Player 1 has elite Crosshair (RES 14)
      And the first Crosshair die shows 1 discard
      And the second Crosshair die shows 1 discard
      And Player 2 holds Dodge (AW 155), Block (AW 153) and Jetpack (AW 66)
      When Player 1 resolves the first Crosshair die
      And Player 1 declines Crosshair
      And Dodge is picked at random
      And Player 1 also resolves the second Crosshair die
      And Block is picked at random
      Then Player 2 holds only Jetpack
      And Player 1 was not shown Jetpack

    Scenario: Accepted, it shows him the whole hand
      Given Player 1 has Crosshair (RES 14)
      And the Crosshair die shows 1 discard
      And Player 2 holds Dodge (AW 155) and Jetpack (AW 66)
      When Player 1 resolves the Crosshair die
      And Player 1 uses Crosshair, choosing Dodge
      Then Player 1 was shown Jetpack

    Scenario: On Chain Of Command his die discards at random
      Given Player 1 has Crosshair (RES 14) and First Order Stormtrooper (AW 2)
      And Chain Of Command (DoP 97) is attached to Crosshair
      And Crosshair has 10 damage
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 2 holds Dodge (AW 155) and Jetpack (AW 66)
      When Player 2 resolves the Han Solo die on Crosshair
      And Player 1 uses Redeploy on Chain Of Command
      And Player 1 activates First Order Stormtrooper
      And the Crosshair die rolls 1 discard
      And Player 2 passes
      And Player 1 resolves the Crosshair die
      And Dodge is picked at random
      Then Player 2 holds only Jetpack
      And Player 1 was not shown Jetpack

  @id:card.dedra-meero-res15
  Rule: Dedra Meero must discard from a deck, and only her own pays 1 damage
    [[RES 15]] has [[abilities.as-much-as-possible|no "may"]]. She orders both pairs of cards
    before she picks the deck. The opponent's pair is
    [[reveal.shown-to-all|shown to everyone]], and hers is not. With fewer than two cards in
    either deck, she [[then.needs-full-resolution|discards nothing]].

    Scenario: Dedra brings Block to the top and discards it
      Given Player 1 has Dedra Meero (RES 15)
      And Player 1's deck starts with Aim (AW 151) and Flank (AW 156)
      And Player 2 has Han Solo (AW 46)
      And Player 2's deck starts with Dodge (AW 155) and Block (AW 153)
      When Player 1 activates Dedra Meero
      And Player 1 chooses Block and Dodge, then Flank and Aim, then Player 2 for Dedra Meero
      Then Block is in Player 2's discard pile
      And Player 2's deck starts with Dodge
      And Player 1's deck starts with Flank and Aim
      And Player 2 was shown Dodge
      And Player 2 was not shown Aim
      And Han Solo has 0 damage

    Scenario: Dedra discards her own Flank to hurt Han
      Given Player 1 has Dedra Meero (RES 15)
      And Player 1's deck starts with Aim (AW 151) and Flank (AW 156)
      And Player 2 has Han Solo (AW 46)
      And Player 2's deck starts with Dodge (AW 155) and Block (AW 153)
      When Player 1 activates Dedra Meero
      And Player 1 chooses Dodge and Block, then Flank and Aim, then Player 1, then Han Solo for Dedra Meero
      Then Flank is in Player 1's discard pile
      And Player 1's deck starts with Aim
      And Player 2's deck starts with Dodge and Block
      And Han Solo has 1 damage

    Scenario: An opposing deck of one card stops Dedra short
      Given Player 1 has Dedra Meero (RES 15)
      And Player 2's deck is Dodge (AW 155)
      When Player 1 activates Dedra Meero
      Then Player 1 was shown Dodge
      And Player 1's discard pile is empty
      And Player 2's discard pile is empty

  @id:card.linus-mosk-res16
  Rule: Linus Mosk adds 2 to the starting roll, and up to six events to the deck
    The bonus of [[RES 16]] goes on [[setup.roll-off|the team's total]] once, however many dice
    he has. The events are [[set-aside.referenced|brought set aside]], and no more than
    [[edge.up-to-bounds|two of each]] join the deck, ahead of the opening draw. No other card is
    [[choose-target.must-be-valid|a valid choice]].

    Scenario: Mosk's blank beats a 1
      Given Player 1 has Linus Mosk (RES 16)
      And Player 2 has Padawan (AW 36)
      When the game is set up
      And the Linus Mosk die rolls blank
      And the Padawan die rolls 1 melee
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Player 1 controls the battlefield

    Scenario: Elite Mosk's two blanks lose to a 3
      Given Player 1 has elite Linus Mosk (RES 16)
      And Player 2 has Luke Skywalker (AW 35)
      When the game is set up
      And the first Linus Mosk die rolls blank
      And the second Linus Mosk die rolls blank
      And the Luke Skywalker die rolls 3 melee
      And Player 2 chooses Player 2's Open Ground for the battlefield
      Then Player 2 controls the battlefield

    Scenario: Mosk shuffles in four events, and cannot take a third copy
      Given Player 1 has Linus Mosk (RES 16)
      And Player 1 brings 3 copies of Seizing Territory (SoH 129), Measure for Measure (CONV 127), Fresh Supplies (CONV 126) and Dodge (AW 155)
      When the game is set up
      And Player 1 uses Linus Mosk, choosing the first Seizing Territory, the second Seizing Territory, Measure for Measure and Fresh Supplies
      And the Linus Mosk die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Player 1's deck has 9 cards
      And Player 1 holds 5 cards
      And the third Seizing Territory is set aside
      But Player 1 could not have chosen the first Seizing Territory, the second Seizing Territory and the third Seizing Territory for Linus Mosk
      And Player 1 could not have chosen Dodge for Linus Mosk

  @id:card.major-partagaz-res17
  Rule: Major Partagaz draws for the round's first discard by a card, whoever it hits
    [[RES 17]] watches every hand and deck, but the card given up
    [[reroll.discard-to-reroll|for a reroll]] is no card effect. His power action leaves the
    revealed card [[reveal.shown-to-all|where it is]], and the new side
    [[choose-target.must-be-valid|must match]] its cost exactly. It cannot be
    [[turn-die.must-change-side|the side already up]]. A special that discards is
    [[inherent.which-abilities|an ability of its die]], and no card effect either.

    Scenario: A reroll draws Partagaz nothing, and Vader's discard draws him a card
      Given Player 1 has Major Partagaz (RES 17) and Darth Vader (AW 10)
      And Player 1's deck starts with Aim (AW 151)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows blank
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 2 discards Dodge to reroll the Han Solo die
      Then Player 1 holds 0 cards
      When Player 1 activates Darth Vader
      And Player 1 uses Darth Vader
      And Player 1 uses Major Partagaz
      Then Block is in Player 2's discard pile
      And Player 1 holds only Aim

    Scenario: Padme's special draws Partagaz nothing
      Given Player 1 has Major Partagaz (RES 17)
      And Player 1's deck starts with Dodge (AW 155)
      And Player 2 has Padme Amidala (AW 48)
      And the Padme Amidala die shows special
      When Player 2 resolves the Padme Amidala die, choosing the first option (one card)
      Then Player 1 holds 0 cards
      And Dodge is in Player 1's discard pile

    Scenario: Two events discard from a deck, and Partagaz draws once
      Given Player 1 has Major Partagaz (RES 17)
      And Player 1 holds 2 copies of Uncharted Tactics (RES 21)
      And Player 1's deck starts with Dodge (AW 155), Aim (AW 151) and Block (AW 153)
      When Player 1 plays the first Uncharted Tactics
      And Player 1 uses Major Partagaz
      And Player 2 passes
      And Player 1 plays the second Uncharted Tactics
      Then Player 1 holds only Aim
      And Dodge and Block are in Player 1's discard pile

    Scenario: A revealed Aim turns Luke's die to a 1
      Given Player 1 has Major Partagaz (RES 17)
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      And Player 2's deck starts with Aim (AW 151)
      When Player 1 takes the power action on Major Partagaz, choosing Player 2, then the Luke Skywalker die, then 1 shield
      Then the Luke Skywalker die shows 1 shield
      And Player 2's deck starts with Aim
      And Player 2 was shown Aim
      But Player 1 could not have chosen Player 2, then the Luke Skywalker die, then blank for Major Partagaz

  @id:card.palpatine-res18
  Rule: Palpatine is Blue as well as Red after setup
    [[RES 18]] does not count as Blue for building the deck. His power action plays a card, and
    [[then.needs-full-resolution|only then]] may turn a character die to its cost.

    Scenario: Setup adds the second color
      Given Player 1 has Palpatine (RES 18)
      Then Palpatine is not Blue
      When the game is set up
      And the Palpatine die rolls 2 indirect
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Palpatine is Red and Blue

    Scenario: A support of cost 2 turns Vader's die to a 2
      Given Player 1 has Palpatine (RES 18) and Darth Vader (AW 10)
      And the Darth Vader die shows blank
      And Player 1 holds Z-95 Headhunter (EaW 56)
      And Player 1 has 2 resources
      When Player 1 takes the power action on Palpatine, choosing Z-95 Headhunter, then the Darth Vader die, then 2 melee
      Then Z-95 Headhunter is in play
      And the Darth Vader die shows 2 melee

    Scenario: With no card to play Palpatine turns nothing
      Given Player 1 has Palpatine (RES 18) and Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 takes the power action on Palpatine
      Then the Darth Vader die shows 3 melee

  @id:card.bib-fortuna-res29
  Rule: Bib Fortuna draws only when you remove his die yourself
    [[RES 29]] draws nothing for an opponent's removal, or for resolving the die, which
    [[removing-dice.back-to-card|is a different thing]]. His special turns
    [[choose-target.must-be-valid|a scoundrel or bounty hunter die]] in any pool, but resolves
    only one of yours.

    Scenario: Bib's die pays for He Doesn't Like You and draws a card
      Given Player 1 has Bib Fortuna (RES 29)
      And the Bib Fortuna die shows blank
      And Player 1 holds He Doesn't Like You (AW 97)
      And Player 1's deck starts with Aim (AW 151)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 plays He Doesn't Like You
      And Player 1 uses Bib Fortuna
      Then Player 1 holds only Aim

    Scenario: An opponent's removal draws Bib nothing
      Given Player 1 has Bib Fortuna (RES 29)
      And the Bib Fortuna die shows special
      And Player 2 holds Electroshock (AW 159)
      And Player 2 has 1 resource
      When Player 2 plays Electroshock
      Then the Bib Fortuna die is on its card
      And Player 1 holds 0 cards

    Scenario: Bib turns Cad Bane's die and fires it
      Given Player 1 has Bib Fortuna (RES 29), Cad Bane (HS 25) and Death Trooper (SoR 1)
      And the Bib Fortuna die shows special
      And the Cad Bane die shows blank
      And the Death Trooper die shows blank
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 resolves the Bib Fortuna die
      And Player 1 uses Bib Fortuna, choosing the Cad Bane die, then 3 ranged
      And Player 1 chooses Han Solo for the Cad Bane die
      Then Han Solo has 3 damage
      And Player 1 holds 0 cards
      But Player 1 could not have chosen the Death Trooper die, then 2 ranged for Bib Fortuna

    Scenario: Bib turns Han's die and cannot use it
      Given Player 1 has Bib Fortuna (RES 29)
      And the Bib Fortuna die shows special
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 resolves the Bib Fortuna die, choosing the Han Solo die, then 1 resource
      Then the Han Solo die shows 1 resource
      And Player 1 has 0 resources

  @id:card.dryden-vos-res30
  Rule: The red cost on Dryden Vos's own die sets off his extra damage
    You deal [[die-costs.indirect|that cost]] to your own character, so [[RES 30]] may answer
    it, once each action phase. Damage from an opponent neither counts nor uses up the chance.
    His +1 needs an opposing character to be defeated, and applies only to
    [[showing.damage-kinds|damage sides]].

    Scenario: Han's shot does not count, Dryden's first cost does, and his second does not
      Given Player 1 has elite Dryden Vos (RES 30)
      And the first Dryden Vos die shows 2 melee costing 1 indirect
      And the second Dryden Vos die shows 2 melee costing 1 indirect
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 2 resolves the Han Solo die on Dryden Vos
      And Player 1 resolves the first Dryden Vos die on Han Solo
      And Player 1 uses Dryden Vos, choosing Han Solo
      Then Han Solo has 3 damage
      When Player 2 passes
      And Player 1 resolves the second Dryden Vos die on Han Solo
      Then Han Solo has 5 damage
      And Dryden Vos has 4 damage

    Scenario: A fallen Padawan raises Dryden's melee and not his resource
      Given Player 1 has elite Dryden Vos (RES 30)
      And the first Dryden Vos die shows 2 melee
      And the second Dryden Vos die shows 1 resource
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And Padawan is defeated
      When Player 1 resolves the first Dryden Vos die on Han Solo
      And Player 1 uses Dryden Vos
      And Player 2 passes
      And Player 1 resolves the second Dryden Vos die
      Then Han Solo has 3 damage
      And Player 1 has 1 resource

    Scenario: A loss on Dryden's own side raises nothing
      Given Player 1 has Dryden Vos (RES 30) and Death Trooper (SoR 1)
      And Death Trooper is defeated
      And the Dryden Vos die shows 2 melee
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the Dryden Vos die on Han Solo
      Then Han Solo has 2 damage

  @id:card.jango-fett-res31
  Rule: Jango Fett gets his damage or shield only by playing a bounty
    The power action of [[RES 31]] [[then.needs-full-resolution|stops]] if he plays none. His
    reroll follows an opposing activation, and takes
    [[character-die.not-upgrade-dice|a character die]] in any pool, even one just rolled. He
    has [[resilience.one-die-per-action|Resilience]]. No other downgrade is
    [[choose-target.must-be-valid|a valid choice]] for the power action.

    Scenario: Dodge takes only one of Jango's dice
      Given Player 1 has elite Jango Fett (RES 31)
      And the first Jango Fett die shows 3 ranged
      And the second Jango Fett die shows 3 ranged
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 2 resources
      When Player 2 plays Dodge, choosing the first Jango Fett die
      Then Player 1's pool has 1 die

    Scenario: Jango ignores his own activation and rerolls the die that Han just rolled
      Given Player 1 has Jango Fett (RES 31)
      And Player 2 has Han Solo (AW 46)
      And Hunting Rifle (LEG 73) is attached to Han Solo
      When Player 1 activates Jango Fett
      And Player 2 activates Han Solo
      And the Han Solo die rolls 2 ranged
      And Player 1 uses Jango Fett, choosing the Han Solo die
      And the Han Solo die rolls 1 resource
      Then the Han Solo die shows 1 resource
      But Player 1 could not have chosen the Hunting Rifle die for Jango Fett

    Scenario: A bounty from hand brings 1 damage to its host
      Given Player 1 has Jango Fett (RES 31)
      And Player 1 holds Wanted (CONV 143) and Wounded (CONV 161)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      When Player 1 takes the power action on Jango Fett, choosing Wanted, then Han Solo, then the first option (damage)
      Then Wanted is attached to Han Solo
      And Han Solo has 1 damage
      And Jango Fett has 0 shields
      But Player 1 could not have chosen Wounded, then Han Solo, then the first option for Jango Fett

    Scenario: A discarded bounty brings Jango a shield
      Given Player 1 has Jango Fett (RES 31)
      And Wanted (CONV 143) is in Player 1's discard pile
      And Player 2 has Han Solo (AW 46)
      When Player 1 takes the power action on Jango Fett, choosing Wanted, then Han Solo, then the second option (shield)
      Then Wanted is attached to Han Solo
      And Han Solo has 0 damage
      And Jango Fett has 1 shield

    Scenario: With no bounty Jango gets neither
      Given Player 1 has Jango Fett (RES 31)
      And Player 2 has Han Solo (AW 46)
      When Player 1 takes the power action on Jango Fett
      Then Han Solo has 0 damage
      And Jango Fett has 0 shields

  @id:card.moralo-eval-res32
  Rule: A resource on Moralo Eval covers 1 of the cost of any die that you resolve
    The die need not belong to [[RES 32]], and the cost may be resources or
    [[die-costs.indirect|indirect damage]]. You can start to resolve a die that you
    [[die-costs.cannot-pay|could not afford]] without him.

    Scenario: Moralo starts with a resource of his own
      Given Player 1 has Moralo Eval (RES 32)
      When the game is set up
      And the Moralo Eval die rolls 1 resource
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Moralo Eval has 1 resource
      And Player 1 has 2 resources

    Scenario: Moralo's special earns the resource that pays for a trooper's shot
      Given Player 1 has Moralo Eval (RES 32) and First Order Stormtrooper (AW 2)
      And the Moralo Eval die shows special
      And the First Order Stormtrooper die shows 2 ranged costing 1
      And Player 2 has Han Solo (AW 46)
      Then Player 1 cannot resolve the First Order Stormtrooper die on Han Solo
      When Player 1 resolves the Moralo Eval die
      Then Han Solo has 2 damage
      And Moralo Eval has 1 resource
      When Player 2 passes
      And Player 1 resolves the First Order Stormtrooper die on Han Solo
      And Player 1 uses Moralo Eval
      Then Han Solo has 4 damage
      And Moralo Eval has 0 resources

    Scenario: Moralo buys off one red cost and takes the next
      Given Player 1 has elite Moralo Eval (RES 32)
      And Moralo Eval has 2 resources
      And the first Moralo Eval die shows 2 discard costing 1 indirect
      And the second Moralo Eval die shows 2 discard costing 1 indirect
      When Player 1 resolves the first Moralo Eval die
      And Player 1 uses Moralo Eval
      Then Moralo Eval has 0 damage and 1 resource
      When Player 2 passes
      And Player 1 resolves the second Moralo Eval die
      And Player 1 declines Moralo Eval
      Then Moralo Eval has 1 damage and 1 resource

    Scenario: His one resource goes to the cost that could not otherwise be paid
      Given Player 1 has Moralo Eval (RES 32), TIE Pilot (SoR 4) and Cumulus-Class Corsair (AF 37)
      And Moralo Eval has 1 resource
      And the Cumulus-Class Corsair die shows 3 ranged costing 1 indirect
      And the TIE Pilot die shows +3 ranged costing 1
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the Cumulus-Class Corsair die with the TIE Pilot die on Han Solo
      And Player 1 uses Moralo Eval
      And Player 1 assigns 1 to TIE Pilot
      Then Han Solo has 6 damage
      And TIE Pilot has 1 damage
      And Moralo Eval has 0 resources

    Scenario: Two resources on him cover a die and its modifier
      Given Player 1 has Moralo Eval (RES 32) and TIE Pilot (SoR 4)
      And Moralo Eval has 2 resources
      And the Moralo Eval die shows 2 ranged costing 1
      And the TIE Pilot die shows +3 ranged costing 1
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the Moralo Eval die with the TIE Pilot die on Han Solo
      And Player 1 uses Moralo Eval
      And Player 1 uses Moralo Eval
      Then Han Solo has 5 damage
      And Moralo Eval has 0 resources

    Scenario: One resource on him does not
      Given Player 1 has Moralo Eval (RES 32) and TIE Pilot (SoR 4)
      And Moralo Eval has 1 resource
      And the Moralo Eval die shows 2 ranged costing 1
      And the TIE Pilot die shows +3 ranged costing 1
      And Player 2 has Han Solo (AW 46)
      Then Player 1 cannot resolve the Moralo Eval die with the TIE Pilot die on Han Solo

  @id:card.zam-wesell-res33
  Rule: Zam Wesell borrows another character die's symbol and keeps her own value
    The die that [[RES 33]] copies can be in any pool, and stays there. It
    [[choose-target.must-be-valid|must be]] a character die worth at least as much as hers.
    Damage dealt this way is [[unblockable.ignores-shields|unblockable]].

    Scenario: Zam becomes a Jedi as well after setup
      Given Player 1 has Zam Wesell (RES 33)
      When the game is set up
      And the Zam Wesell die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      And Player 1 chooses Jedi for Zam Wesell
      Then Zam Wesell has the subtypes bounty hunter, shapeshifter and Jedi

    Scenario: Zam's 1 disrupt copies Luke's melee and passes his shield
      Given Player 1 has Zam Wesell (RES 33)
      And the Zam Wesell die shows 1 disrupt
      And Player 2 has Luke Skywalker (AW 35)
      And Luke Skywalker has 1 shield
      And the Luke Skywalker die shows 3 melee
      When Player 1 takes the power action on Zam Wesell
      And Player 1 chooses Luke Skywalker for the Zam Wesell die
      Then Luke Skywalker has 1 damage and 1 shield
      And the Luke Skywalker die shows 3 melee
      And the Zam Wesell die is on its card

    Scenario: Zam's 2 can copy an equal value, but not a lower one or an upgrade's
      Given Player 1 has Zam Wesell (RES 33)
      And the Zam Wesell die shows 2 ranged
      And Player 2 has Qui-Gon Jinn (AW 37), Han Solo (AW 46) and Padawan (AW 36)
      And Survival Gear (AW 34) is attached to Han Solo
      And the Qui-Gon Jinn die shows 2 melee
      And the Han Solo die shows 2 disrupt
      And the Padawan die shows 1 resource
      And the Survival Gear die shows 2 shield
      And Player 2 has 3 resources
      When Player 1 takes the power action on Zam Wesell, choosing the Han Solo die
      Then Player 2 has 1 resource
      But Player 1 could not have chosen the Padawan die for Zam Wesell
      And Player 1 could not have chosen the Survival Gear die for Zam Wesell

  @id:card.anakin-skywalker-res45
  Rule: A ready Anakin Skywalker must answer an opposing character's activation with his own
    [[RES 45]] [[golden-rule.card-wins|forbids you any other action]] next, unless he
    [[activate.not-exhausted|cannot activate]]. His bonus follows a die removed by
    [[guardian.take-damage-remove-die|Guardian]] on any character of yours, and takes
    [[choose-target.must-be-valid|a damage die]] of his or of his upgrades.

    Scenario: A ship leaves Anakin free, and a trooper forces him out
      Given Player 1 has Anakin Skywalker (RES 45), Padawan (AW 36) and Hired Gun (AW 47)
      And Player 2 has Death Trooper (SoR 1) and Z-95 Headhunter (EaW 56)
      When Player 2 activates Z-95 Headhunter
      And Player 1 activates Hired Gun
      And Player 2 activates Death Trooper
      Then Player 1 cannot activate Padawan
      And Player 1 cannot claim the battlefield
      When Player 1 activates Anakin Skywalker
      Then Anakin Skywalker is exhausted

    Scenario: A Rebel Trooper guards, and Anakin's rifle fires for 1 more
      Given Player 1 has Anakin Skywalker (RES 45) and Rebel Trooper (AW 30)
      And Hunting Rifle (LEG 73) is attached to Anakin Skywalker
      And the Anakin Skywalker die shows 1 melee
      And the Hunting Rifle die shows 1 ranged
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      When Player 1 activates Rebel Trooper
      And the Rebel Trooper die rolls 2 ranged
      And Player 1 uses Guardian on Rebel Trooper
      And Player 1 uses Anakin Skywalker, choosing the Hunting Rifle die
      And Player 1 chooses Death Trooper for the Hunting Rifle die
      Then Death Trooper has 2 damage
      And the Anakin Skywalker die shows 1 melee
      But Player 1 could not have chosen the Rebel Trooper die for Anakin Skywalker

    Scenario: An opposing Guardian gives an exhausted Anakin neither bonus nor duty
      Given Player 1 has elite Anakin Skywalker (RES 45) and Padawan (AW 36)
      And Anakin Skywalker is exhausted
      And the first Anakin Skywalker die shows 1 melee
      And the second Anakin Skywalker die shows 1 melee
      And Player 2 has Gamorrean Guard (EaW 19)
      When Player 2 activates Gamorrean Guard
      And Player 2 uses Guardian on Gamorrean Guard, choosing the first Anakin Skywalker die
      And Player 1 activates Padawan
      Then Gamorrean Guard has 1 damage
      And the second Anakin Skywalker die shows 1 melee

  @id:card.gungi-res46
  Rule: Gungi's special does two different things out of three
    [[RES 46]] takes [[choose-either.empty-option|any two options]], but not one twice. The damage is
    [[unblockable.ignores-shields|unblockable]], and the reroll reaches any pool.

    Scenario: Gungi strikes past a shield and shields a friend
      Given Player 1 has Gungi (RES 46) and Padawan (AW 36)
      And the Gungi die shows special
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 1 shield
      When Player 1 resolves the Gungi die, choosing the first option (damage) and the second option (shield), then Darth Vader, then Padawan
      Then Darth Vader has 1 damage and 1 shield
      And Padawan has 1 shield
      But Player 1 could not have chosen the first option and the first option, then Darth Vader, then Darth Vader for Gungi

    Scenario: Gungi shields himself and rerolls Vader's die
      Given Player 1 has Gungi (RES 46)
      And the Gungi die shows special
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 resolves the Gungi die, choosing the second option (shield) and the third option (reroll), then Gungi, then the Darth Vader die
      And the Darth Vader die rolls 1 resource
      Then Gungi has 1 shield
      And the Darth Vader die shows 1 resource
      And Darth Vader has 0 damage

  @id:card.shaak-ti-res47
  Rule: Shaak Ti follows a trooper's damage with her own, whatever its kind
    [[RES 47]] resolves her die [[through-cards.normal-effect|through her ability]], so melee
    can follow ranged in one action. The die [[choose-target.must-be-valid|must be]] a
    character die of hers. She is Red as well as Blue only
    [[setup.after-setup-abilities|after setup]].

    Scenario: Setup makes Shaak Ti Red too
      Given Player 1 has Shaak Ti (RES 47)
      Then Shaak Ti is not Red
      When the game is set up
      And the Shaak Ti die rolls 2 melee
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Shaak Ti is Blue and Red

    Scenario: A trooper shoots for 2 and Shaak Ti strikes for 3
      Given Player 1 has elite Shaak Ti (RES 47) and Rebel Trooper (AW 30)
      And Punch Dagger (CONV 171) is attached to Shaak Ti
      And the first Shaak Ti die shows 2 melee
      And the second Shaak Ti die shows 1 resource
      And the Punch Dagger die shows 1 melee
      And the Rebel Trooper die shows 2 ranged
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Rebel Trooper die on Darth Vader
      And Player 1 uses Shaak Ti, choosing the first Shaak Ti die
      And Player 1 chooses Darth Vader for the first Shaak Ti die
      Then Darth Vader has 5 damage
      But Player 1 could not have chosen the Punch Dagger die for Shaak Ti
      And Player 1 could not have chosen the second Shaak Ti die for Shaak Ti

    Scenario: Shaak Ti ignores a trooper's resource, a scoundrel's shot and an opposing trooper
      Given Player 1 has Shaak Ti (RES 47), Rebel Trooper (AW 30) and Han Solo (AW 46)
      And the Shaak Ti die shows 2 melee
      And the Rebel Trooper die shows 1 resource
      And the Han Solo die shows 2 ranged
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      When Player 1 resolves the Rebel Trooper die
      And Player 2 resolves the Death Trooper die on Han Solo
      And Player 1 resolves the Han Solo die on Death Trooper
      Then Death Trooper has 2 damage
      And the Shaak Ti die shows 2 melee

  @id:card.yaddle-res48
  Rule: Yaddle's special stands for any other side, or for the special of an ability on her
    [[RES 48]] uses the upgrade's special without its die, an exception to
    [[special.own-card-only|the usual rule]]. The upgrade
    [[choose-target.must-be-valid|must be]] an ability that she carries. She has
    [[guardian.take-damage-remove-die|Guardian]].

    Scenario: Yaddle guards against Vader
      Given Player 1 has Yaddle (RES 48)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 activates Yaddle
      And Player 1 uses Guardian on Yaddle
      Then Yaddle has 3 damage
      And the Darth Vader die is on its card

    Scenario: Yaddle's special resolves as her melee side
      Given Player 1 has Yaddle (RES 48)
      And the Yaddle die shows special
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Yaddle die, choosing the first option (another side), then 2 melee, then Darth Vader
      Then Darth Vader has 2 damage
      And the Yaddle die is on its card

    Scenario: Yaddle uses her Force Throw, and not her weapon or the Padawan's ability
      Given Player 1 has Yaddle (RES 48) and Padawan (AW 36)
      And Force Throw (AW 57), Force Protection (AW 39) and Lightsaber (AW 59) are attached to Yaddle
      And Mind Probe (AW 60) is attached to Padawan
      And the Yaddle die shows special
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 resolves the Yaddle die, choosing the second option (an ability), then Force Throw
      And Player 1 chooses the Darth Vader die, then Darth Vader for Force Throw
      Then Darth Vader has 3 damage
      And the Darth Vader die is on its card
      But Player 1 could not have chosen the second option, then Lightsaber for Yaddle
      And Player 1 could not have chosen the second option, then Mind Probe for Yaddle

  @id:card.hunter-res58
  Rule: Hunter draws once a round, for upgrades and supports together
    [[RES 58]] counts only Red ones. His power action spends his die on any side to defeat a
    character [[choose-target.must-be-valid|within 2]] of defeat. Shields are no part of
    [[remaining-health.health-minus-damage|remaining health]], and do not stop it.

    Scenario: A Gray dagger draws nothing, a Red pistol draws, and a Red support is too late
      Given Player 1 has Hunter (RES 58)
      And Player 1 holds Punch Dagger (CONV 171), DH-17 Blaster Pistol (AW 54) and Honor Guard (TPG 33)
      And Player 1 has 3 resources
      And Player 1's deck starts with Aim (AW 151)
      When Player 1 plays Punch Dagger on Hunter
      And Player 2 passes
      And Player 1 plays DH-17 Blaster Pistol on Hunter
      And Player 1 uses Hunter
      And Player 2 passes
      And Player 1 plays Honor Guard
      Then Player 1 holds only Aim

    Scenario: A Red event draws Hunter nothing, and a Red support draws
      Given Player 1 has Hunter (RES 58)
      And Player 1 holds Dug In (AW 139) and Honor Guard (TPG 33)
      And Player 1 has 2 resources
      And Player 1's deck starts with Aim (AW 151)
      When Player 1 plays Dug In
      And Player 2 passes
      And Player 1 plays Honor Guard
      And Player 1 uses Hunter
      Then Player 1 holds only Aim

    Scenario: Hunter's blank defeats a shielded trooper on 2 health, and not one on 3
      Given Player 1 has Hunter (RES 58)
      And the Hunter die shows blank
      And Player 2 has Death Trooper (SoR 1), First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And Death Trooper has 8 damage and 3 shields
      And First Order Stormtrooper has 4 damage
      And Nightsister has 6 damage
      When Player 1 takes the power action on Hunter, choosing Death Trooper
      Then Death Trooper is defeated
      And the Hunter die is on its card
      But Player 1 could not have chosen First Order Stormtrooper for Hunter

    Scenario: With his die on his card Hunter defeats nobody
      Given Player 1 has Hunter (RES 58)
      And Player 2 has Death Trooper (SoR 1)
      And Death Trooper has 9 damage
      When Player 1 takes the power action on Hunter
      Then Death Trooper is in play

  @id:card.luthen-rael-res59
  Rule: Luthen Rael collects a resource for either kind of cost, on any die that you resolve
    A [[die-costs.indirect|red box]] counts for [[RES 59]] as a yellow one does. The resources
    on him are not yours to spend. Two of them resolve
    [[choose-target.must-be-valid|a partisan or weapon die]] and keep it in the pool, rerolled.

    Scenario: Luthen counts his red cost and the Hired Gun's yellow one, but not a free side
      Given Player 1 has Luthen Rael (RES 59), Hired Gun (AW 47) and Padawan (AW 36)
      And the Luthen Rael die shows 1 resource costing 1 indirect
      And the Hired Gun die shows 2 ranged costing 1
      And the Padawan die shows 2 melee
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Luthen Rael die
      And Player 1 assigns 1 to Padawan
      And Player 2 passes
      And Player 1 resolves the Hired Gun die on Darth Vader
      And Player 2 passes
      And Player 1 resolves the Padawan die on Darth Vader
      Then Luthen Rael has 2 resources
      And Player 1 has 0 resources

    Scenario Outline: Luthen spends 2 to fire and reroll the <card> die
      Given Player 1 has Luthen Rael (RES 59) and Padawan (AW 36)
      And Luthen Rael has 3 resources
      And DC-17 Hand Blaster (RM 85) is attached to Padawan
      And the Luthen Rael die shows 2 ranged
      And the DC-17 Hand Blaster die shows 1 ranged
      And the Padawan die shows 2 melee
      And Player 2 has Darth Vader (AW 10)
      When Player 1 takes the power action on Luthen Rael, choosing the <card> die
      And Player 1 chooses Darth Vader for the <card> die
      And the <card> die rolls <side>
      Then Darth Vader has <damage> damage
      And the <card> die shows <side>
      And Luthen Rael has 1 resource
      But Player 1 could not have chosen the Padawan die for Luthen Rael

      Examples:
        | card               | damage | side       |
        | Luthen Rael        | 2      | 1 discard  |
        | DC-17 Hand Blaster | 1      | 2 indirect |

    Scenario: One resource on Luthen resolves nothing
      Given Player 1 has Luthen Rael (RES 59)
      And Luthen Rael has 1 resource
      And Player 1 has 2 resources
      And the Luthen Rael die shows 2 ranged
      When Player 1 takes the power action on Luthen Rael
      Then the Luthen Rael die shows 2 ranged
      And Player 1 has 2 resources

  @id:card.mon-mothma-res60
  Rule: Mon Mothma takes four Yellow supports, and plays troopers and partisans for 1 less
    [[RES 60]] has [[charm.place-token|Charm]]. Her power action plays
    [[choose-target.must-be-valid|a support from your hand]] that is a trooper or has "Partisan" in
    its title. The Yellow supports must still pass the [[deckbuilding.affiliation|affiliation]]
    test.

    Scenario: Four Yellow supports are legal
      Given Player 1 has Mon Mothma (RES 60)
      And Player 1's deck is 2 copies of Play the Odds (AW 135) and 2 copies of Infamous (AW 163)
      Then Player 1's deck is legal apart from its size

    Scenario: A fifth Yellow support is not
      Given Player 1 has Mon Mothma (RES 60)
      And Player 1's deck is 2 copies of Play the Odds (AW 135), 2 copies of Infamous (AW 163) and Black Market (AW 64)
      Then Player 1's deck is illegal because of color

    Scenario: Nor is a Yellow event, or a Yellow villain support
      Given Player 1 has Mon Mothma (RES 60)
      And Player 1's deck is Negotiate (AW 131)
      And Player 2 has Mon Mothma (RES 60)
      And Player 2's deck is Backup Muscle (AW 99)
      Then Player 1's deck is illegal because of color
      And Player 2's deck is illegal because of affiliation

    Scenario: She charms as she activates
      Given Player 1 has Mon Mothma (RES 60)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 activates Mon Mothma
      And Player 1 uses Charm on Mon Mothma, choosing Darth Vader
      Then Darth Vader has 1 charm token

    Scenario: A trooper support costs 1 less, and another support cannot be chosen
      Given Player 1 has Mon Mothma (RES 60)
      And Player 1 holds Twi'lek Resistance Fighter (DoP 78) and Z-95 Headhunter (EaW 56)
      And Player 1 has 1 resource
      When Player 1 takes the power action on Mon Mothma, choosing Twi'lek Resistance Fighter
      Then Twi'lek Resistance Fighter is in play
      And Player 1 has 0 resources
      But Player 1 could not have chosen Z-95 Headhunter for Mon Mothma

    Scenario: A support with "Partisan" in its title costs 1 less, though it is no trooper
      Given Player 1 has Mon Mothma (RES 60)
      And Player 1 holds Partisan X-Wing (RES 82)
      And Player 1 has 2 resources
      When Player 1 takes the power action on Mon Mothma
      Then Partisan X-Wing is in play
      And Player 1 has 1 resource

  @id:card.wrecker-res61
  Rule: Wrecker strikes after every Red upgrade or support, not just the round's first
    [[RES 61]] resolves [[character-die.not-upgrade-dice|a character die]] of his that shows
    damage, at +1. His power action takes any die of yours, and you
    [[through-cards.pay-cost|still pay its cost]]. An opponent's die is
    [[choose-target.must-be-valid|no valid choice]].

    Scenario: A Gray dagger does nothing, and a Red pistol and a Red support each fire a die
      Given Player 1 has elite Wrecker (RES 61)
      And the first Wrecker die shows 2 ranged
      And the second Wrecker die shows 2 indirect
      And Player 1 holds Punch Dagger (CONV 171), DH-17 Blaster Pistol (AW 54) and Honor Guard (TPG 33)
      And Player 1 has 3 resources
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Punch Dagger on Wrecker
      And Player 2 passes
      And Player 1 plays DH-17 Blaster Pistol on Wrecker
      And Player 1 uses Wrecker, choosing the first Wrecker die
      And Player 1 chooses Darth Vader for the first Wrecker die
      Then Darth Vader has 3 damage
      When Player 2 passes
      And Player 1 plays Honor Guard
      And Player 1 uses Wrecker
      Then Darth Vader has 6 damage

    Scenario: Wrecker's disrupt side and his dagger's die get no bonus
      Given Player 1 has Wrecker (RES 61)
      And Punch Dagger (CONV 171) is attached to Wrecker
      And the Wrecker die shows 2 disrupt
      And the Punch Dagger die shows 1 melee
      And Player 1 holds Honor Guard (TPG 33)
      And Player 1 has 1 resource
      When Player 1 plays Honor Guard
      Then Player 1's pool has 2 dice

    Scenario: Wrecker turns Hired Muscle's disrupt into indirect damage, at its cost
      Given Player 1 has Wrecker (RES 61) and Hired Muscle (AoN 12)
      And the Wrecker die shows 2 disrupt
      And the Hired Muscle die shows 3 disrupt costing 1
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      And Player 2 has 2 resources
      When Player 1 takes the power action on Wrecker, choosing the Hired Muscle die
      Then Darth Vader has 3 damage
      And Player 1 has 0 resources
      And Player 2 has 2 resources
      But Player 1 could not have chosen the Darth Vader die for Wrecker

  @id:card.bix-caleen-res70
  Rule: Bix Caleen takes Red mods, and plays any mod for 1 less
    The power action of [[RES 70]] takes [[choose-target.must-be-valid|only a mod]], from your hand
    or your discard pile. The mod still needs [[modify.eligible-host|a host that suits it]].

    Scenario: Red mods need no Red character, whether upgrades or downgrades
      Given Player 1 has Bix Caleen (RES 70)
      And Player 1's deck is 2 copies of Dorsal Turret (AtG 131) and 2 copies of Systems Malfunction (CM 116)
      Then Player 1's deck is legal apart from its size

    Scenario: Another Red upgrade does
      Given Player 1 has Bix Caleen (RES 70)
      And Player 1's deck is DH-17 Blaster Pistol (AW 54)
      Then Player 1's deck is illegal because of color

    Scenario Outline: A mod from the <pile> costs nothing, and a pistol cannot be chosen
      Given Player 1 has Bix Caleen (RES 70) and Z-95 Headhunter (EaW 56)
      And Targeting Astromech (AtG 154) and DH-17 Blaster Pistol (AW 54) are in Player 1's <pile>
      When Player 1 takes the power action on Bix Caleen, choosing Targeting Astromech, then Z-95 Headhunter
      Then Targeting Astromech is attached to Z-95 Headhunter
      But Player 1 could not have chosen DH-17 Blaster Pistol, then Bix Caleen for Bix Caleen

      Examples:
        | pile         |
        | hand         |
        | discard pile |

  @id:card.cassian-andor-res71
  Rule: Cassian Andor collects a resource even when an opponent discards to reroll
    [[RES 71]] counts [[triggered.resolves-on-condition|each card]] discarded from an opposing
    hand, for any reason, but not [[upkeep.discard-then-draw|in upkeep]]. Two such resources
    take 1 off [[choose-target.must-be-valid|a Yellow card]] in your hand. He has
    [[piloting.activate-vehicle|Piloting]].

    Scenario: Cassian takes the Headhunter up with him
      Given Player 1 has Cassian Andor (RES 71) and Z-95 Headhunter (EaW 56)
      When Player 1 activates Cassian Andor
      And Player 1 uses Piloting on Cassian Andor, choosing Z-95 Headhunter
      Then Cassian Andor is piloting Z-95 Headhunter

    Scenario: Cassian counts an opposing reroll and two forced discards
      Given Player 1 has Cassian Andor (RES 71)
      And the Cassian Andor die shows 2 discard costing 1 indirect
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows blank
      And Player 2 holds Dodge (AW 155), Block (AW 153) and Aim (AW 151)
      When Player 2 discards Dodge to reroll the Death Trooper die
      Then Cassian Andor has 1 resource
      When Player 1 resolves the Cassian Andor die
      Then Cassian Andor has 3 resources
      And Player 1 has 0 resources

    Scenario: Cassian counts neither his own reroll nor an upkeep discard
      Given Player 1 has Cassian Andor (RES 71)
      And the Cassian Andor die shows blank
      And Player 1 holds Aim (AW 151)
      And Player 2 holds Dodge (AW 155)
      When Player 1 discards Aim to reroll the Cassian Andor die
      And Player 2 passes
      And Player 1 passes
      And Player 2 chooses Dodge for upkeep
      Then Cassian Andor has 0 resources

    Scenario: Cassian spends 2 to play a Jetpack for 1
      Given Player 1 has Cassian Andor (RES 71)
      And Cassian Andor has 2 resources
      And Player 1 holds Jetpack (AW 66), Cunning (AW 65) and Survival Gear (AW 34)
      And Player 1 has 1 resource
      When Player 1 takes the power action on Cassian Andor, choosing Jetpack, then Cassian Andor
      Then Jetpack is attached to Cassian Andor
      And Cassian Andor has 0 resources
      And Player 1 has 0 resources
      But Player 1 could not have chosen Survival Gear, then Cassian Andor for Cassian Andor

    Scenario: One resource on Cassian plays nothing
      Given Player 1 has Cassian Andor (RES 71)
      And Cassian Andor has 1 resource
      And Player 1 holds Jetpack (AW 66)
      And Player 1 has 2 resources
      When Player 1 takes the power action on Cassian Andor
      Then Player 1 holds Jetpack

  @id:card.enfys-nest-res72
  Rule: Enfys Nest answers a lost die and preys on characters with no die in a pool
    The special on [[RES 72]] deals 2 unblockable damage, or 3 to a character with no
    character die in any pool. Upgrade dice do not count. She has
    [[resilience.one-die-per-action|Resilience]].

    Scenario: Vader takes 2 and the idle trooper 3
      Given Player 1 has elite Enfys Nest (RES 72)
      And the first Enfys Nest die shows special
      And the second Enfys Nest die shows special
      And Player 2 has Darth Vader (AW 10) and First Order Stormtrooper (AW 2)
      And the Darth Vader die shows blank
      And Darth Vader has 1 shield
      When Player 1 resolves the first Enfys Nest die on Darth Vader
      And Player 1 also resolves the second Enfys Nest die on First Order Stormtrooper
      Then Darth Vader has 2 damage and 1 shield
      And First Order Stormtrooper has 3 damage

    Scenario: A die of hers lost to Dodge costs the opponent one
      Given Player 1 has Enfys Nest (RES 72)
      And the Enfys Nest die shows 2 ranged
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 2 resources
      When Player 2 plays Dodge
      And Player 1 uses Enfys Nest
      Then the Darth Vader die is on its card

    Scenario: Dodge takes only one of her two dice
      Given Player 1 has elite Enfys Nest (RES 72)
      And the first Enfys Nest die shows 2 ranged
      And the second Enfys Nest die shows 2 ranged
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 2 resources
      When Player 2 plays Dodge, choosing the first Enfys Nest die
      Then Player 1's pool has 1 die

  @id:card.karis-nemik-res73
  Rule: Karis Nemik changes the resources on a card of either player, never those in a stock
    [[RES 73]] [[choose-target.must-be-valid|cannot choose]] a Blue card or a plot. The token
    comes from [[supply.tokens-come-and-go|the supply]] or goes back to it.

    Scenario: Nemik adds a resource to Cham, and cannot add one to a Blue card or a plot
      Given Player 1 has Karis Nemik (RES 73), Cham Syndulla (DoP 69), Padawan (AW 36) and Fortify (LEG 169)
      When Player 1 activates Karis Nemik
      And Player 1 uses Karis Nemik, choosing the first option (add), then Cham Syndulla
      Then Cham Syndulla has 1 resource
      And Player 1 has 0 resources
      But Player 1 could not have chosen the first option, then Padawan for Karis Nemik
      And Player 1 could not have chosen the first option, then Fortify for Karis Nemik

    Scenario: Nemik takes a resource off an opposing Red support
      Given Player 1 has Karis Nemik (RES 73)
      And Player 2 has Death Trooper (SoR 1) and Tactical Delay (CM 125)
      And Tactical Delay has 2 resources
      When Player 1 activates Karis Nemik
      And Player 1 uses Karis Nemik, choosing the second option (remove), then Tactical Delay
      Then Tactical Delay has 1 resource
      And Player 1 has 0 resources

  @id:card.maarva-andor-res74
  Rule: Maarva Andor rolls in a teammate's die without activating its card
    [[RES 74]] takes [[choose-target.must-be-valid|a partisan or scoundrel die]] that is
    resting on your character or support, ready or exhausted. The reroll needs B2EMO or
    [[card-titles.any-version|any Cassian Andor]] on your side.

    Scenario: Maarva rolls in Han's die, and Han stays ready
      Given Player 1 has Maarva Andor (RES 74), Han Solo (AW 46), Padawan (AW 36) and Hired Muscle (AoN 12)
      And Player 2 has Pirate Loyalist (RM 27)
      When Player 1 activates Maarva Andor
      And Player 1 uses Maarva Andor, choosing the Han Solo die
      And the Han Solo die rolls 2 ranged
      Then the Han Solo die shows 2 ranged
      And Han Solo is ready
      But Player 1 could not have chosen the Padawan die for Maarva Andor
      And Player 1 could not have chosen the Pirate Loyalist die for Maarva Andor

    Scenario Outline: With <friend> Maarva rerolls an exhausted partisan's die
      Given Player 1 has Maarva Andor (RES 74), Twi'lek Resistance Fighter (DoP 78) and <friend> (<number>)
      And Twi'lek Resistance Fighter is exhausted
      When Player 1 activates Maarva Andor
      And Player 1 uses Maarva Andor, choosing the Twi'lek Resistance Fighter die
      And the Twi'lek Resistance Fighter die rolls blank
      And Player 1 uses Maarva Andor
      And the Twi'lek Resistance Fighter die rolls 2 indirect
      Then the Twi'lek Resistance Fighter die shows 2 indirect

      Examples:
        | friend        | number |
        | Cassian Andor | FA 40  |
        | B2EMO         | RES 80 |

  @id:card.asajj-ventress-res87
  Rule: Asajj Ventress takes any four downgrades, and hurts a character that bears one
    The power action of [[RES 87]] rerolls two dice, and deals 1 unblockable damage to
    [[choose-target.must-be-valid|such a character]] if their symbols differ. She is Yellow as well
    as Blue after setup, but not for building the deck.

    Scenario: Four downgrades of other sides and colors are legal
      Given Player 1 has Asajj Ventress (RES 87)
      And Player 1's deck is 2 copies of Death Mark (CONV 39), 2 copies of Target Acquired (CONV 76) and Wounded (CONV 161)
      Then Player 1's deck is legal apart from its size

    Scenario: A fifth such downgrade is not
      Given Player 1 has Asajj Ventress (RES 87)
      And Player 1's deck is 2 copies of Death Mark (CONV 39), 2 copies of Target Acquired (CONV 76) and Net Trap (SoH 99)
      Then Player 1's deck is illegal because of affiliation and color

    Scenario: Nor is a Yellow event
      Given Player 1 has Asajj Ventress (RES 87)
      And Player 1's deck is Electroshock (AW 159)
      Then Player 1's deck is illegal because of color

    Scenario: Setup adds Yellow
      Given Player 1 has Asajj Ventress (RES 87)
      Then Asajj Ventress is not Yellow
      When the game is set up
      And the Asajj Ventress die rolls 2 melee
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Asajj Ventress is Blue and Yellow

    Scenario: Melee and a blank deal 1 past the wanted man's shield
      Given Player 1 has Asajj Ventress (RES 87)
      And the Asajj Ventress die shows blank
      And Player 2 has Han Solo (AW 46) and Rey (AW 38)
      And Wanted (CONV 143) is attached to Han Solo
      And Han Solo has 1 shield
      And the Rey die shows 1 melee
      When Player 1 takes the power action on Asajj Ventress, choosing the Asajj Ventress die and the Rey die, then Han Solo
      And the Asajj Ventress die rolls 2 melee
      And the Rey die rolls blank
      Then Han Solo has 1 damage and 1 shield
      But Player 1 could not have chosen the Asajj Ventress die and the Rey die, then Rey for Asajj Ventress

    Scenario: Melee and a melee modifier are one symbol, and deal nothing
      Given Player 1 has Asajj Ventress (RES 87)
      And the Asajj Ventress die shows blank
      And Player 2 has Rey (AW 38)
      And Wanted (CONV 143) is attached to Rey
      And the Rey die shows 1 resource
      When Player 1 takes the power action on Asajj Ventress
      And the Asajj Ventress die rolls 1 melee
      And the Rey die rolls +2 melee
      Then the Rey die shows +2 melee
      And Rey has 0 damage

    Scenario: A lone die is rerolled, and deals nothing
      Given Player 1 has Asajj Ventress (RES 87)
      And the Asajj Ventress die shows blank
      And Player 2 has Rey (AW 38)
      And Wanted (CONV 143) is attached to Rey
      When Player 1 takes the power action on Asajj Ventress
      And the Asajj Ventress die rolls 1 melee
      Then the Asajj Ventress die shows 1 melee
      And Rey has 0 damage

  @id:card.count-dooku-res88
  Rule: Count Dooku takes four Blue upgrades from either side, and his special turns any die
    Turning a villain die makes [[RES 88]] discard 2 cards at random from a hand. Any other die
    makes him deal 2 damage, and in our reading so does having none to turn. He has
    [[resilience.one-die-per-action|Resilience]].

    Scenario: Two hero and two villain Blue upgrades are legal
      Given Player 1 has Count Dooku (RES 88)
      And Player 1's deck is 2 copies of Jedi Robes (AW 40), 2 copies of Force Choke (AW 13) and Lightsaber (AW 59)
      Then Player 1's deck is legal apart from its size

    Scenario: A fifth is not
      Given Player 1 has Count Dooku (RES 88)
      And Player 1's deck is 2 copies of Jedi Robes (AW 40), 2 copies of Force Choke (AW 13) and Immobilize (AW 14)
      Then Player 1's deck is illegal because of affiliation

    Scenario: Nor is a Blue villain event, or a Gray villain upgrade
      Given Player 1 has Count Dooku (RES 88)
      And Player 1's deck is Enrage (AW 81)
      And Player 2 has Count Dooku (RES 88)
      And Player 2's deck is Infantry Grenades (AW 17)
      Then Player 1's deck is illegal because of affiliation
      And Player 2's deck is illegal because of affiliation

    Scenario: Block removes only one of his dice
      Given Player 1 holds Block (AW 153)
      And Player 1 has 2 resources
      And Player 2 has elite Count Dooku (RES 88)
      And the first Count Dooku die shows 2 melee
      And the second Count Dooku die shows 3 melee
      When Player 1 plays Block, choosing the second Count Dooku die
      Then the first Count Dooku die shows 2 melee
      And Player 2's pool has 1 die

    Scenario: Turning Vader's die discards two cards
      Given Player 1 has Count Dooku (RES 88)
      And the Count Dooku die shows special
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      And Player 2 holds Dodge (AW 155), Block (AW 153) and Aim (AW 151)
      When Player 1 resolves the Count Dooku die, choosing the Darth Vader die, then blank, then Player 2
      And Dodge and Aim are picked at random
      Then the Darth Vader die shows blank
      And Player 2 holds only Block
      And Darth Vader has 0 damage

    Scenario: Turning his own neutral die deals 2 damage
      Given Player 1 has elite Count Dooku (RES 88)
      And the first Count Dooku die shows special
      And the second Count Dooku die shows 1 discard
      And Player 2 has Darth Vader (AW 10)
      And Player 2 holds Dodge (AW 155)
      When Player 1 resolves the first Count Dooku die, choosing the second Count Dooku die, then 3 melee, then Darth Vader
      Then the second Count Dooku die shows 3 melee
      And Darth Vader has 2 damage
      And Player 2 holds only Dodge

    @house
    Scenario: With no die to turn, none was a villain's, so he deals 2 damage
      Given Player 1 has Count Dooku (RES 88)
      And the Count Dooku die shows special
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Count Dooku die on Darth Vader
      Then Darth Vader has 2 damage

  @id:card.droopy-mccool-res102
  Rule: Droopy McCool gains a resource only for blanking a die of your own
    [[RES 102]] has [[charm.place-token|Charm]]. Both tokens must come off one character, and
    the die [[choose-target.must-be-valid|must be]] a character die of that same one.

    Scenario: Droopy adds Vader's second token and spends both
      Given Player 1 has Droopy McCool (RES 102)
      And Player 2 has elite Darth Vader (AW 10) and Death Trooper (SoR 1)
      And Darth Vader has 1 charm token
      And the first Darth Vader die shows 3 melee
      And the second Darth Vader die shows 2 melee
      And the Death Trooper die shows 2 ranged
      When Player 1 activates Droopy McCool
      And Player 1 uses Charm on Droopy McCool, choosing Darth Vader
      And Player 2 passes
      And Player 1 takes the power action on Droopy McCool, choosing Darth Vader, then the first Darth Vader die, then blank
      Then the first Darth Vader die shows blank
      And Darth Vader has 0 charm tokens
      And Player 1 has 0 resources
      But Player 1 could not have chosen Darth Vader, then the Death Trooper die, then blank for Droopy McCool

    Scenario: Droopy blanks a teammate's die for a resource
      Given Player 1 has Droopy McCool (RES 102) and Han Solo (AW 46)
      And Han Solo has 3 charm tokens
      And the Han Solo die shows 2 disrupt
      When Player 1 takes the power action on Droopy McCool
      Then the Han Solo die shows blank
      And Han Solo has 1 charm token
      And Player 1 has 1 resource

    Scenario: One token gives Droopy nothing
      Given Player 1 has Droopy McCool (RES 102)
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 1 charm token
      And the Darth Vader die shows 3 melee
      When Player 1 takes the power action on Droopy McCool
      Then the Darth Vader die shows 3 melee
