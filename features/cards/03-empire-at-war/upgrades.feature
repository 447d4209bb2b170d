Feature: Empire at War upgrades
  What the upgrades of Empire at War do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.t-7-ion-disruptor-rifle-eaw7
  Rule: T-7 Ion Disruptor Rifle climbs one step for each card discarded
    The action on [[EaW 7]] can be repeated, and starts from a blank, which is
    [[value.blank-and-special-zero|worth 0]]. Any character can carry the rifle, but you must
    [[spotting.must-have-in-play|spot]] a Red one [[play-restrictions.only|to play it]].

    Scenario: A Red friend lets the Raider take the rifle
      Given Player 1 has Tusken Raider (AW 22) and First Order Stormtrooper (AW 2)
      And Player 1 holds T-7 Ion Disruptor Rifle (EaW 7)
      And Player 1 has 5 resources
      When Player 1 plays T-7 Ion Disruptor Rifle on Tusken Raider
      Then T-7 Ion Disruptor Rifle is attached to Tusken Raider

    Scenario: An opposing Red character does not
      Given Player 1 has Tusken Raider (AW 22)
      And Player 1 holds T-7 Ion Disruptor Rifle (EaW 7)
      And Player 1 has 5 resources
      And Player 2 has Rebel Trooper (AW 30)
      Then Player 1 cannot play T-7 Ion Disruptor Rifle on Tusken Raider

    Scenario: One card turns a 3 into a 4, and an empty hand turns it no further
      Given Player 1 has First Order Stormtrooper (AW 2)
      And T-7 Ion Disruptor Rifle (EaW 7) is attached to First Order Stormtrooper
      And the T-7 Ion Disruptor Rifle die shows 3 ranged
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Padawan (AW 36)
      When Player 1 takes the action on T-7 Ion Disruptor Rifle
      Then the T-7 Ion Disruptor Rifle die shows 4 ranged costing 1
      And Dodge is in Player 1's discard pile
      When Player 2 activates Padawan
      And Player 1 takes the action on T-7 Ion Disruptor Rifle
      Then the T-7 Ion Disruptor Rifle die shows 4 ranged costing 1

    Scenario: The rifle's blank becomes a 1
      Given Player 1 has First Order Stormtrooper (AW 2)
      And T-7 Ion Disruptor Rifle (EaW 7) is attached to First Order Stormtrooper
      And the T-7 Ion Disruptor Rifle die shows blank
      And Player 1 holds Dodge (AW 155)
      When Player 1 takes the action on T-7 Ion Disruptor Rifle
      Then the T-7 Ion Disruptor Rifle die shows 1 ranged

    Scenario: There is no step above 5
      Given Player 1 has First Order Stormtrooper (AW 2)
      And T-7 Ion Disruptor Rifle (EaW 7) is attached to First Order Stormtrooper
      And the T-7 Ion Disruptor Rifle die shows 5 ranged costing 1
      And Player 1 holds Dodge (AW 155)
      When Player 1 takes the action on T-7 Ion Disruptor Rifle
      Then the T-7 Ion Disruptor Rifle die shows 5 ranged costing 1

  @id:card.id9-seeker-droid-eaw13
  Rule: An ID9 Seeker Droid die counts itself for whoever resolves it
    An opponent resolves the [[EaW 13]] die [[resolve-dice.opponents-die|as if it were in their pool]],
    so X is 1 plus the seeker dice that they have there.

    Scenario: Double-Cross gets 1 damage out of one of two seekers
      Given Player 1 has Hired Gun (AW 47)
      And the Hired Gun die shows blank
      And Player 1 holds Double-Cross (EaW 110)
      And Player 1 has 2 resources
      And Player 2 has Nightsister (AW 12)
      And 2 copies of ID9 Seeker Droid (EaW 13) are attached to Nightsister
      And the first ID9 Seeker Droid die shows X melee
      And the second ID9 Seeker Droid die shows blank
      When Player 1 plays Double-Cross, choosing the Hired Gun die, then the first ID9 Seeker Droid die
      And Player 1 chooses Nightsister for the first ID9 Seeker Droid die
      Then Nightsister has 1 damage

    Scenario: A lone seeker is worth 1 to Double-Cross as well
      Given Player 1 has Hired Gun (AW 47)
      And the Hired Gun die shows blank
      And Player 1 holds Double-Cross (EaW 110)
      And Player 1 has 2 resources
      And Player 2 has Nightsister (AW 12)
      And ID9 Seeker Droid (EaW 13) is attached to Nightsister
      And the ID9 Seeker Droid die shows X melee
      When Player 1 plays Double-Cross, choosing the Hired Gun die, then the ID9 Seeker Droid die
      And Player 1 chooses Nightsister for the ID9 Seeker Droid die
      Then Nightsister has 1 damage

  @id:card.temptation-eaw14
  Rule: Temptation lets the opponent decide what you get
    The [[abilities.may-is-optional|"may"]] on [[EaW 14]] is the opponent's. If they take two
    cards you get 2 resources from the supply, and if they refuse, the two cards that you draw
    come from your own deck.

    Scenario: The opponent gives in and you are paid
      Given Player 1 has Nightsister (AW 12)
      And Temptation (EaW 14) is attached to Nightsister
      And the Temptation die shows special
      And Player 2 has 2 resources
      When Player 1 resolves the Temptation die
      And Player 2 uses Temptation
      Then Player 2 holds 2 cards
      And Player 2 has 2 resources
      And Player 1 has 2 resources
      And Player 1's hand is empty

    Scenario: The opponent resists and you draw
      Given Player 1 has Nightsister (AW 12)
      And Temptation (EaW 14) is attached to Nightsister
      And the Temptation die shows special
      When Player 1 resolves the Temptation die
      And Player 2 declines Temptation
      Then Player 1 holds 2 cards
      And Player 1 has 0 resources
      And Player 2's hand is empty
      And Player 2's deck has 10 cards

  @id:card.grand-inquisitors-lightsaber-eaw15
  Rule: Grand Inquisitor's Lightsaber goes on a Blue character
    [[EaW 15]] [[play-restrictions.color-character|cannot be played]] on any other. Its special
    turns [[choose-target.must-be-valid|a character die]] to a blank, and its own die stays in
    the pool on a new roll.

    Scenario: Vader can wield it and the trooper cannot
      Given Player 1 has Darth Vader (AW 10) and Death Trooper (SoR 1)
      And Player 1 holds Grand Inquisitor's Lightsaber (EaW 15)
      And Player 1 has 4 resources
      Then Player 1 cannot play Grand Inquisitor's Lightsaber on Death Trooper
      When Player 1 plays Grand Inquisitor's Lightsaber on Darth Vader
      Then Grand Inquisitor's Lightsaber is attached to Darth Vader

    Scenario: The special blanks Luke's die, but not his Lightsaber's, and is rerolled
      Given Player 1 has Darth Vader (AW 10)
      And Grand Inquisitor's Lightsaber (EaW 15) is attached to Darth Vader
      And the Grand Inquisitor's Lightsaber die shows special
      And Player 2 has Luke Skywalker (AW 35)
      And Lightsaber (AW 59) is attached to Luke Skywalker
      And the Luke Skywalker die shows 3 melee
      And the Lightsaber die shows +2 melee
      When Player 1 resolves the Grand Inquisitor's Lightsaber die, choosing the Luke Skywalker die, then blank
      And the Grand Inquisitor's Lightsaber die rolls 3 melee
      Then the Luke Skywalker die shows blank
      And the Grand Inquisitor's Lightsaber die shows 3 melee
      But Player 1 could not have chosen the Lightsaber die, then blank for Grand Inquisitor's Lightsaber

  @id:card.cable-launcher-eaw21
  Rule: Cable Launcher removes one die of a character, or two for a resource
    Both dice must be [[choose-target.must-be-valid|character dice of the one character]] that
    the special on [[EaW 21]] picks. It is played on
    [[play-restrictions.color-character|a Yellow character]].

    Scenario: The Raider can carry the launcher and the trooper cannot
      Given Player 1 has Tusken Raider (AW 22) and First Order Stormtrooper (AW 2)
      And Player 1 holds Cable Launcher (EaW 21)
      And Player 1 has 2 resources
      Then Player 1 cannot play Cable Launcher on First Order Stormtrooper
      When Player 1 plays Cable Launcher on Tusken Raider
      Then Cable Launcher is attached to Tusken Raider

    Scenario: One of Luke's dice goes for free, but not his Lightsaber's
      Given Player 1 has Tusken Raider (AW 22)
      And Cable Launcher (EaW 21) is attached to Tusken Raider
      And the Cable Launcher die shows special
      And Player 1 has 1 resource
      And Player 2 has elite Luke Skywalker (AW 35)
      And Lightsaber (AW 59) is attached to Luke Skywalker
      And the first Luke Skywalker die shows 3 melee
      And the second Luke Skywalker die shows 2 melee
      And the Lightsaber die shows +2 melee
      When Player 1 resolves the Cable Launcher die, choosing Luke Skywalker, then the first option (one die), then the first Luke Skywalker die
      Then the first Luke Skywalker die is on its card
      And the second Luke Skywalker die shows 2 melee
      And Player 1 has 1 resource
      But Player 1 could not have chosen Luke Skywalker, then the first option, then the Lightsaber die for Cable Launcher

    Scenario: A resource takes both of Luke's dice and leaves the Padawan's
      Given Player 1 has Tusken Raider (AW 22)
      And Cable Launcher (EaW 21) is attached to Tusken Raider
      And the Cable Launcher die shows special
      And Player 1 has 1 resource
      And Player 2 has elite Luke Skywalker (AW 35) and Padawan (AW 36)
      And the first Luke Skywalker die shows 3 melee
      And the second Luke Skywalker die shows 2 melee
      And the Padawan die shows 2 melee
      When Player 1 resolves the Cable Launcher die, choosing Luke Skywalker, then the second option (two dice), then the first Luke Skywalker die and the second Luke Skywalker die
      Then Player 2's pool has 1 die
      And the Padawan die shows 2 melee
      And Player 1 has 0 resources
      But Player 1 could not have chosen Luke Skywalker, then the second option, then the first Luke Skywalker die and the Padawan die for Cable Launcher

    Scenario: A resource takes only two of Din's three dice
      Given Player 1 has Tusken Raider (AW 22)
      And Cable Launcher (EaW 21) is attached to Tusken Raider
      And the Cable Launcher die shows special
      And Player 1 has 1 resource
      And Player 2 has three-dice Din Djarin (HS 63)
      And the first Din Djarin die shows blank
      And the second Din Djarin die shows blank
      And the third Din Djarin die shows blank
      When Player 1 resolves the Cable Launcher die, choosing Din Djarin, then the second option (two dice), then the first Din Djarin die and the second Din Djarin die
      Then Player 2's pool has 1 die
      But Player 1 could not have chosen Din Djarin, then the second option, then the first Din Djarin die, the second Din Djarin die and the third Din Djarin die for Cable Launcher

  @id:card.ll-30-blaster-pistol-eaw22
  Rule: LL-30 Blaster Pistol aims another die of yours, never its own
    The special on [[EaW 22]] turns
    [[choose-target.must-be-valid|a different die in your pool]] to
    [[turn-die.must-change-side|any ranged side that is not up]],
    [[showing.includes-modifiers|modifiers included]]. The pistol has
    [[ambush.extra-action|Ambush]] and [[redeploy.move-on-defeat|Redeploy]].

    Scenario: Veers's blank becomes a ranged modifier
      Given Player 1 has General Veers (AW 4)
      And LL-30 Blaster Pistol (EaW 22) is attached to General Veers
      And the LL-30 Blaster Pistol die shows special
      And the General Veers die shows blank
      And Player 2 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      When Player 1 resolves the LL-30 Blaster Pistol die, choosing the General Veers die, then +2 ranged
      Then the General Veers die shows +2 ranged
      And the LL-30 Blaster Pistol die is on its card
      But Player 1 could not have chosen the General Veers die, then 1 shield for LL-30 Blaster Pistol
      And Player 1 could not have chosen the Rebel Trooper die, then 1 ranged for LL-30 Blaster Pistol
      And Player 1 could not have chosen the LL-30 Blaster Pistol die, then 1 ranged for LL-30 Blaster Pistol

    Scenario: The pistol is drawn and rolled in one turn, and outlives its bearer
      Given Player 1 has First Order Stormtrooper (AW 2) and Death Trooper (SoR 1)
      And First Order Stormtrooper has 5 damage
      And Player 1 holds LL-30 Blaster Pistol (EaW 22)
      And Player 1 has 2 resources
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 plays LL-30 Blaster Pistol on First Order Stormtrooper
      And Player 1 activates First Order Stormtrooper
      Then the LL-30 Blaster Pistol die is in Player 1's pool
      When Player 2 resolves the Padawan die on First Order Stormtrooper
      And Player 1 uses Redeploy on LL-30 Blaster Pistol
      Then LL-30 Blaster Pistol is attached to Death Trooper

  @id:card.relby-v10-mortar-gun-eaw23
  Rule: Relby-V10 Mortar Gun can shell a whole team with its modifier side
    The action on [[EaW 23]] removes the die and does not resolve it, so
    [[removing-dice.unresolvable-counts|+3 ranged works alone]]. It needs a ranged side and
    [[edge.spend-to-needs-resources|both resources]].

    Scenario: The +3 deals 3 to every opposing character
      Given Player 1 has Tusken Raider (AW 22)
      And Relby-V10 Mortar Gun (EaW 23) is attached to Tusken Raider
      And the Relby-V10 Mortar Gun die shows +3 ranged
      And Player 1 has 3 resources
      And Player 2 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And Rebel Trooper has 1 shield
      When Player 1 takes the action on Relby-V10 Mortar Gun
      Then Padawan has 3 damage
      And Rebel Trooper has 2 damage and 0 shields
      And Tusken Raider has 0 damage
      And Player 1 has 1 resource
      And the Relby-V10 Mortar Gun die is on its card

    Scenario: One resource fires no shell
      Given Player 1 has Tusken Raider (AW 22)
      And Relby-V10 Mortar Gun (EaW 23) is attached to Tusken Raider
      And the Relby-V10 Mortar Gun die shows 2 ranged
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      When Player 1 takes the action on Relby-V10 Mortar Gun
      Then Padawan has 0 damage
      And Player 1 has 1 resource

    Scenario: Nor does a disrupt side
      Given Player 1 has Tusken Raider (AW 22)
      And Relby-V10 Mortar Gun (EaW 23) is attached to Tusken Raider
      And the Relby-V10 Mortar Gun die shows 2 disrupt
      And Player 1 has 2 resources
      And Player 2 has Padawan (AW 36)
      When Player 1 takes the action on Relby-V10 Mortar Gun
      Then Padawan has 0 damage
      And the Relby-V10 Mortar Gun die shows 2 disrupt

  @id:card.a280-blaster-rifle-eaw30
  Rule: A280 Blaster Rifle's two shields can be split
    Unlike [[shield-symbol.one-target-per-die|a shield side]], the special on [[EaW 30]] can
    cover two characters, but [[choose-target.must-be-valid|only yours]]. The rifle has
    [[redeploy.move-on-defeat|Redeploy]].

    Scenario: The trooper and the Padawan get one each
      Given Player 1 has Rebel Trooper (AW 30) and Padawan (AW 36)
      And A280 Blaster Rifle (EaW 30) is attached to Rebel Trooper
      And the A280 Blaster Rifle die shows special
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the A280 Blaster Rifle die
      And Player 1 assigns 1 to Rebel Trooper and 1 to Padawan
      Then Rebel Trooper has 1 shield
      And Padawan has 1 shield
      But Player 1 could not have assigned 1 to Rebel Trooper and 1 to First Order Stormtrooper

    Scenario: The Padawan picks up the fallen trooper's rifle
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Rebel Trooper (AW 30) and Padawan (AW 36)
      And Rebel Trooper has 5 damage
      And A280 Blaster Rifle (EaW 30) is attached to Rebel Trooper
      When Player 1 resolves the First Order Stormtrooper die on Rebel Trooper
      And Player 2 uses Redeploy on A280 Blaster Rifle
      Then A280 Blaster Rifle is attached to Padawan

  @id:card.master-of-the-council-eaw36
  Rule: Master of the Council readies a character once a round
    The special on [[EaW 36]] costs [[edge.spend-to-needs-resources|2 resources]] and exhausts
    the upgrade, which [[exhausted.not-twice|cannot pay again]] though its die
    [[upgrades.roll-with-host|still rolls]]. It is played on
    [[play-restrictions.color-character|a Blue character]].

    Scenario: The Padawan can hold the title and the trooper cannot
      Given Player 1 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And Player 1 holds Master of the Council (EaW 36)
      And Player 1 has 4 resources
      Then Player 1 cannot play Master of the Council on Rebel Trooper
      When Player 1 plays Master of the Council on Padawan
      Then Master of the Council is attached to Padawan

    Scenario: The bearer readies and rolls a second special, which readies nobody
      Given Player 1 has Padawan (AW 36)
      And Padawan is exhausted
      And Master of the Council (EaW 36) is attached to Padawan
      And the Master of the Council die shows special
      And Player 1 has 4 resources
      When Player 1 resolves the Master of the Council die, choosing Padawan
      Then Padawan is ready
      And Master of the Council is exhausted
      And Player 1 has 2 resources
      When Player 2 passes
      And Player 1 activates Padawan
      And the Master of the Council die rolls special
      And Player 2 passes
      And Player 1 resolves the Master of the Council die
      Then Padawan is exhausted

    Scenario: A Red teammate can be readied too
      Given Player 1 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And Padawan and Rebel Trooper are exhausted
      And Master of the Council (EaW 36) is attached to Padawan
      And the Master of the Council die shows special
      And Player 1 has 2 resources
      When Player 1 resolves the Master of the Council die, choosing Rebel Trooper
      Then Rebel Trooper is ready
      And Padawan is exhausted

    Scenario: One resource readies nobody
      Given Player 1 has Padawan (AW 36)
      And Padawan is exhausted
      And Master of the Council (EaW 36) is attached to Padawan
      And the Master of the Council die shows special
      And Player 1 has 1 resource
      When Player 1 resolves the Master of the Council die
      Then Padawan is exhausted
      And Player 1 has 1 resource

  @id:card.coordination-eaw37
  Rule: Coordination gives one shield to each character on your team
    The special on [[EaW 37]] includes its bearer. The shield meant for a character
    [[shields.limit-three|at the limit]] is lost, and does not go to another.

    Scenario: Two characters gain a shield and a full one stays at three
      Given Player 1 has Padawan (AW 36), Rebel Trooper (AW 30) and Hired Gun (AW 47)
      And Rebel Trooper has 1 shield
      And Hired Gun has 3 shields
      And Coordination (EaW 37) is attached to Padawan
      And the Coordination die shows special
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Coordination die
      Then Padawan has 1 shield
      And Rebel Trooper has 2 shields
      And Hired Gun has 3 shields
      And First Order Stormtrooper has 0 shields

  @id:card.energy-slingshot-eaw43
  Rule: Energy Slingshot reloads for 1 resource, but fires once an action
    Paying keeps the [[EaW 43]] die in your pool on a new roll. Whatever it lands on, it
    [[resolve-dice.once-per-action|must wait for another action]]. No other die gets the offer.

    Scenario: The slingshot is reloaded, and fires again a turn later
      Given Player 1 has Rebel Trooper (AW 30)
      And Energy Slingshot (EaW 43) is attached to Rebel Trooper
      And the Energy Slingshot die shows 1 ranged
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Energy Slingshot die on First Order Stormtrooper
      And Player 1 uses Energy Slingshot
      And the Energy Slingshot die rolls 1 ranged
      Then First Order Stormtrooper has 1 damage
      And Player 1 has 0 resources
      And Player 1 cannot also resolve the Energy Slingshot die on First Order Stormtrooper
      When Player 2 passes
      And Player 1 resolves the Energy Slingshot die on First Order Stormtrooper
      Then First Order Stormtrooper has 2 damage
      And the Energy Slingshot die is on its card

    Scenario: The bearer's die gets no offer, and the slingshot's is turned down
      Given Player 1 has Rebel Trooper (AW 30)
      And Energy Slingshot (EaW 43) is attached to Rebel Trooper
      And the Rebel Trooper die shows 1 resource
      And the Energy Slingshot die shows 1 disrupt
      When Player 1 resolves the Rebel Trooper die
      And Player 2 passes
      And Player 1 resolves the Energy Slingshot die
      And Player 1 declines Energy Slingshot
      Then Player 1's pool is empty
      And Player 1 has 1 resource

  @id:card.tough-haggler-eaw44
  Rule: Tough Haggler picks two cards, and the opponent ransoms both or neither
    The opponent knows which cards [[EaW 44]] threatens before deciding, and the 2 resources go
    to the supply. A hand of one card is only looked at: two cannot be chosen, so the
    [[then.needs-full-resolution|"then"]] fails.

    Scenario: The opponent pays and keeps the hand
      Given Player 1 has Rebel Trooper (AW 30)
      And Tough Haggler (EaW 44) is attached to Rebel Trooper
      And the Tough Haggler die shows special
      And Player 2 holds Dodge (AW 155), Jetpack (AW 66) and Block (AW 153)
      And Player 2 has 3 resources
      When Player 1 resolves the Tough Haggler die, choosing Dodge and Jetpack
      And Player 2 uses Tough Haggler
      Then Player 2 holds only Dodge, Jetpack and Block
      And Player 2 has 1 resource
      And Player 1 has 0 resources
      And Player 1 was shown Block

    Scenario: The opponent keeps the resources and loses the two cards
      Given Player 1 has Rebel Trooper (AW 30)
      And Tough Haggler (EaW 44) is attached to Rebel Trooper
      And the Tough Haggler die shows special
      And Player 2 holds Dodge (AW 155), Jetpack (AW 66) and Block (AW 153)
      And Player 2 has 2 resources
      When Player 1 resolves the Tough Haggler die, choosing Dodge and Jetpack
      And Player 2 declines Tough Haggler
      Then Player 2 holds only Block
      And Dodge and Jetpack are in Player 2's discard pile
      And Player 2 has 2 resources

    Scenario: One resource ransoms neither card
      Given Player 1 has Rebel Trooper (AW 30)
      And Tough Haggler (EaW 44) is attached to Rebel Trooper
      And the Tough Haggler die shows special
      And Player 2 holds Dodge (AW 155) and Jetpack (AW 66)
      And Player 2 has 1 resource
      When Player 1 resolves the Tough Haggler die
      Then Player 2's hand is empty
      And Player 2 has 1 resource

    Scenario: A lone card is seen and kept
      Given Player 1 has Rebel Trooper (AW 30)
      And Tough Haggler (EaW 44) is attached to Rebel Trooper
      And the Tough Haggler die shows special
      And Player 2 holds Dodge (AW 155)
      When Player 1 resolves the Tough Haggler die
      Then Player 1 was shown Dodge
      And Player 2 holds only Dodge

  @id:card.electrostaff-eaw47
  Rule: Electrostaff cheapens its bearer's character die only while modifying it
    The [[EaW 47]] die has to be [[modifier.adds-value|resolved together]] with that die. A
    teammate's die or an [[character-die.not-upgrade-dice|upgrade's]] can take the modifier,
    but [[die-costs.cannot-pay|must be paid for]] in full.

    Scenario: With no resources, only the bearer's modified die can be resolved
      Given Player 1 has Tusken Raider (AW 22) and General Grievous (AW 3)
      And Electrostaff (EaW 47) and Lightsaber (AW 59) are attached to Tusken Raider
      And the Tusken Raider die shows 3 melee costing 1
      And the General Grievous die shows 3 melee costing 1
      And the Lightsaber die shows 3 melee costing 1
      And the Electrostaff die shows +2 melee
      And Player 2 has Padawan (AW 36)
      Then Player 1 cannot resolve the Tusken Raider die on Padawan
      And Player 1 cannot resolve the General Grievous die with the Electrostaff die on Padawan
      And Player 1 cannot resolve the Lightsaber die with the Electrostaff die on Padawan
      When Player 1 resolves the Tusken Raider die with the Electrostaff die on Padawan
      Then Padawan has 5 damage
      And Player 1 has 0 resources

    Scenario: Another modifier earns no discount, and a free side earns no refund
      Given Player 1 has elite Kylo Ren (AW 11)
      And Electrostaff (EaW 47) and Lightsaber (AW 59) are attached to Kylo Ren
      And the first Kylo Ren die shows 2 melee costing 1
      And the second Kylo Ren die shows 1 melee
      And the Lightsaber die shows +2 melee
      And the Electrostaff die shows +1 melee
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      When Player 1 resolves the first Kylo Ren die with the Lightsaber die on Padawan
      And Player 1 also resolves the second Kylo Ren die with the Electrostaff die on Padawan
      Then Padawan has 6 damage
      And Player 1 has 0 resources

  @id:card.natural-pilot-eaw48
  Rule: Natural Pilot readies a vehicle when its bearer activates
    [[EaW 48]] does not roll the vehicle's die, and one that is already out
    [[faq.readying-leaves-dice-in-pool|stays in the pool]]. Other supports are
    [[choose-target.must-be-valid|no target]].

    Scenario: Black One readies and keeps its die
      Given Player 1 has Padawan (AW 36), Black One (AW 32), Z-95 Headhunter (EaW 56) and Outpost (AW 53)
      And Natural Pilot (EaW 48) is attached to Padawan
      And Black One, Z-95 Headhunter and Outpost are exhausted
      And the Black One die shows 3 ranged
      When Player 1 activates Padawan
      And Player 1 uses Natural Pilot, choosing Black One
      Then Black One is ready
      And the Black One die shows 3 ranged
      And Z-95 Headhunter is exhausted
      But Player 1 could not have chosen Outpost for Natural Pilot

    Scenario: A teammate's activation readies no vehicle
      Given Player 1 has Padawan (AW 36), Rookie Pilot (EaW 27) and Black One (AW 32)
      And Natural Pilot (EaW 48) is attached to Padawan
      And Black One is exhausted
      When Player 1 activates Rookie Pilot
      Then Black One is exhausted

  @id:card.ancient-lightsaber-eaw49
  Rule: Ancient Lightsaber heals its bearer and leaves, even if there was nothing to heal
    The action on [[EaW 49]] [[heal.removes-damage|heals]] 2 at no cost. Going to the bottom of
    [[ruling.ancient-lightsaber-eaw49.owners-deck|its owner's deck]] is a sentence of its own,
    which [[abilities.as-much-as-possible|happens anyway]].

    Background:
      Given Player 1 has Padawan (AW 36)
      And Ancient Lightsaber (EaW 49) is attached to Padawan
      And Player 1's deck is Dodge (AW 155)

    Scenario: Two of three damage are healed, and the die leaves with the card
      Given Padawan has 3 damage
      And the Ancient Lightsaber die shows +3 melee
      When Player 1 takes the action on Ancient Lightsaber
      Then Padawan has 1 damage
      And Player 1's deck is Dodge and Ancient Lightsaber
      And the Ancient Lightsaber die is set aside

    Scenario: An unhurt bearer gives it up all the same
      When Player 1 takes the action on Ancient Lightsaber
      Then Player 1's deck is Dodge and Ancient Lightsaber

  @id:card.psychometry-eaw50
  Rule: Psychometry reads a weapon or equipment die in any pool, and need not remove it
    The special on [[EaW 50]] draws for the value of
    [[choose-target.must-be-valid|such a die]]. One that is
    [[value.blank-and-special-zero|worth 0]] draws nothing and can still be removed. It is
    played on [[play-restrictions.color-character|a Blue character]].

    Scenario: The Padawan can learn it and the trooper cannot
      Given Player 1 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And Player 1 holds Psychometry (EaW 50)
      And Player 1 has 3 resources
      Then Player 1 cannot play Psychometry on Rebel Trooper
      When Player 1 plays Psychometry on Padawan
      Then Psychometry is attached to Padawan

    Scenario: An opposing Jetpack's +3 draws three and is removed
      Given Player 1 has Padawan (AW 36)
      And Psychometry (EaW 50) is attached to Padawan
      And the Psychometry die shows special
      And Player 2 has Nightsister (AW 12)
      And Jetpack (AW 66), DH-17 Blaster Pistol (AW 54) and Force Choke (AW 13) are attached to Nightsister
      And the Nightsister die shows 2 ranged
      And the Jetpack die shows +3 ranged
      And the DH-17 Blaster Pistol die shows 1 ranged
      And the Force Choke die shows 2 disrupt
      When Player 1 resolves the Psychometry die
      And Player 1 uses Psychometry, choosing the Jetpack die
      Then Player 1 holds 3 cards
      And the Jetpack die is on its card
      But Player 1 could not have chosen the Force Choke die for Psychometry
      And Player 1 could not have chosen the Nightsister die for Psychometry

    Scenario: Your own Lightsaber draws two and stays
      Given Player 1 has Padawan (AW 36)
      And Psychometry (EaW 50) and Lightsaber (AW 59) are attached to Padawan
      And the Psychometry die shows special
      And the Lightsaber die shows +2 melee
      When Player 1 resolves the Psychometry die, choosing the Lightsaber die
      And Player 1 declines Psychometry
      Then Player 1 holds 2 cards
      And the Lightsaber die shows +2 melee

    Scenario: An opposing weapon's special draws nothing and is removed
      Given Player 1 has Padawan (AW 36)
      And Psychometry (EaW 50) is attached to Padawan
      And the Psychometry die shows special
      And Player 2 has Nightsister (AW 12)
      And Lightsaber (AW 59) is attached to Nightsister
      And the Lightsaber die shows special
      When Player 1 resolves the Psychometry die, choosing the Lightsaber die
      And Player 1 uses Psychometry
      Then Player 1's hand is empty
      And the Lightsaber die is on its card

  @id:card.shoto-lightsaber-eaw51
  Rule: Shoto Lightsaber needs a second Blue weapon on the same character
    [[EaW 51]] does not count itself, but [[upgrades.duplicate-non-unique|two copies]] count
    each other and both trigger. Each gives the bearer a shield or takes one from any
    character.

    Scenario: Beside a Lightsaber it shields its bearer
      Given Player 1 has Padawan (AW 36)
      And Shoto Lightsaber (EaW 51) and Lightsaber (AW 59) are attached to Padawan
      And Player 2 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper has 2 shields
      When Player 1 activates Padawan
      And Player 1 uses Shoto Lightsaber, choosing the first option (give a shield)
      Then Padawan has 1 shield
      And First Order Stormtrooper has 2 shields

    Scenario: One of a pair strips a shield and the other gives one
      Given Player 1 has Padawan (AW 36)
      And 2 copies of Shoto Lightsaber (EaW 51) are attached to Padawan
      And Player 2 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper has 2 shields
      When Player 1 activates Padawan
      And Player 1 uses the first Shoto Lightsaber, choosing the second option (remove a shield), then First Order Stormtrooper
      And Player 1 uses the second Shoto Lightsaber, choosing the first option (give a shield)
      Then First Order Stormtrooper has 1 shield
      And Padawan has 1 shield

    Scenario: A Red weapon, a Blue ability and a teammate's Lightsaber are no partners
      Given Player 1 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And Shoto Lightsaber (EaW 51), DH-17 Blaster Pistol (AW 54) and Force Throw (AW 57) are attached to Padawan
      And Lightsaber (AW 59) is attached to Rebel Trooper
      When Player 1 activates Padawan
      Then Padawan has 0 shields

  @id:card.bd-1-cutter-vibro-ax-eaw53
  Rule: BD-1 Cutter Vibro-AX strips every shield before its own damage lands
    [[EaW 53]] [[before-abilities.interrupt|acts ahead of the blow]], so the target loses even
    the shields that would have been left over. The bearer's other dice are
    [[shields.must-block|blocked as usual]].

    Scenario: Three shields go and both damage land
      Given Player 1 has Tusken Raider (AW 22)
      And BD-1 Cutter Vibro-AX (EaW 53) is attached to Tusken Raider
      And the BD-1 Cutter Vibro-AX die shows 2 melee
      And Player 2 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And Padawan has 3 shields
      And Rebel Trooper has 1 shield
      When Player 1 resolves the BD-1 Cutter Vibro-AX die on Padawan
      And Player 1 uses BD-1 Cutter Vibro-AX
      Then Padawan has 2 damage and 0 shields
      And Rebel Trooper has 1 shield

    Scenario: Shields block the bearer's die, and the ax's when its player lets them
      Given Player 1 has Tusken Raider (AW 22)
      And BD-1 Cutter Vibro-AX (EaW 53) is attached to Tusken Raider
      And the Tusken Raider die shows 1 melee
      And the BD-1 Cutter Vibro-AX die shows 2 melee
      And Player 2 has Padawan (AW 36)
      And Padawan has 3 shields
      When Player 1 resolves the Tusken Raider die on Padawan
      Then Padawan has 0 damage and 2 shields
      When Player 2 passes
      And Player 1 resolves the BD-1 Cutter Vibro-AX die on Padawan
      And Player 1 declines BD-1 Cutter Vibro-AX
      Then Padawan has 0 damage and 0 shields

  @id:card.extortion-eaw54
  Rule: Extortion compares the number of ranged dice, not their values
    The special on [[EaW 54]] takes a resource only if you are strictly ahead, and
    [[showing.includes-modifiers|modifiers count]]. It is played on
    [[play-restrictions.color-character|a Yellow character]].

    Scenario: The Raider can extort and the trooper cannot
      Given Player 1 has Tusken Raider (AW 22) and First Order Stormtrooper (AW 2)
      And Player 1 holds Extortion (EaW 54)
      And Player 1 has 1 resource
      Then Player 1 cannot play Extortion on First Order Stormtrooper
      When Player 1 plays Extortion on Tusken Raider
      Then Extortion is attached to Tusken Raider

    Scenario: A 1 and a modifier outnumber a 4
      Given Player 1 has Tusken Raider (AW 22)
      And Extortion (EaW 54) and DH-17 Blaster Pistol (AW 54) are attached to Tusken Raider
      And the Extortion die shows special
      And the Tusken Raider die shows 1 ranged
      And the DH-17 Blaster Pistol die shows +2 ranged
      And Player 2 has Padawan (AW 36) and Millennium Falcon (AW 49)
      And the Millennium Falcon die shows 4 ranged
      And the Padawan die shows 2 melee
      And Player 2 has 3 resources
      When Player 1 resolves the Extortion die
      Then Player 1 has 1 resource
      And Player 2 has 2 resources

    Scenario: One ranged die each is a tie, and melee does not break it
      Given Player 1 has Tusken Raider (AW 22) and First Order Stormtrooper (AW 2)
      And Extortion (EaW 54) is attached to Tusken Raider
      And the Extortion die shows special
      And the Tusken Raider die shows 1 melee
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 1 ranged
      And Player 2 has 3 resources
      When Player 1 resolves the Extortion die
      Then Player 1 has 0 resources
      And Player 2 has 3 resources

  @id:card.x-8-night-sniper-eaw55
  Rule: X-8 Night Sniper turns its own die for 1 resource
    The action on [[EaW 55]] only [[turn-die.new-side-shows|turns]] the die: resolving it takes
    another action, and [[die-costs.cannot-pay|any cost on the new side]] is extra. The weapon
    has [[ambush.extra-action|Ambush]].

    Scenario: It is rolled in the turn that it is played, and the last resource aims it
      Given Player 1 has Death Trooper (SoR 1)
      And Player 1 holds X-8 Night Sniper (EaW 55)
      And Player 1 has 3 resources
      And Player 2 has Padawan (AW 36)
      When Player 1 plays X-8 Night Sniper on Death Trooper
      And Player 1 activates Death Trooper
      And the X-8 Night Sniper die rolls blank
      And Player 2 passes
      And Player 1 takes the action on X-8 Night Sniper, choosing the X-8 Night Sniper die, then 3 ranged costing 1
      And Player 2 passes
      Then the X-8 Night Sniper die shows 3 ranged costing 1
      And Player 1 has 0 resources
      And Player 1 cannot resolve the X-8 Night Sniper die on Padawan

    Scenario: With no resource the sniper's blank stays
      Given Player 1 has Death Trooper (SoR 1)
      And X-8 Night Sniper (EaW 55) is attached to Death Trooper
      And the X-8 Night Sniper die shows blank
      When Player 1 takes the action on X-8 Night Sniper
      Then the X-8 Night Sniper die shows blank

  @id:card.chance-cube-eaw57
  Rule: Chance Cube must be paid for before each roll
    You decide on [[EaW 57]] [[before-abilities.interrupt|ahead of the activation]], without
    seeing any dice. If you will not or cannot spend the resource, it returns to your hand and
    its die is [[dice-leaving-play.set-aside|set aside]] unrolled.

    Scenario: One resource keeps the cube in the roll
      Given Player 1 has Padawan (AW 36)
      And Chance Cube (EaW 57) is attached to Padawan
      And Player 1 has 1 resource
      When Player 1 activates Padawan
      And Player 1 uses Chance Cube
      And the Chance Cube die rolls 3 resource
      Then the Chance Cube die shows 3 resource
      And Player 1 has 0 resources

    Scenario: A player who keeps the resource takes the cube back
      Given Player 1 has Padawan (AW 36)
      And Chance Cube (EaW 57) is attached to Padawan
      And Player 1 has 1 resource
      When Player 1 activates Padawan
      And Player 1 declines Chance Cube
      Then Player 1 holds only Chance Cube
      And the Chance Cube die is set aside
      And the Padawan die is in Player 1's pool
      And Player 1 has 1 resource

    Scenario: With no resource it survives a teammate's activation but not its bearer's
      Given Player 1 has Padawan (AW 36) and Death Trooper (SoR 1)
      And Chance Cube (EaW 57) is attached to Padawan
      When Player 1 activates Death Trooper
      Then Chance Cube is attached to Padawan
      When Player 2 passes
      And Player 1 activates Padawan
      Then Player 1 holds only Chance Cube

  @id:card.emp-grenades-eaw58
  Rule: EMP Grenades discard a droid or vehicle of any cost, and are spent even on nothing
    The special on [[EaW 58]] reaches [[choose-target.must-be-valid|a droid or vehicle]] that is
    a support or an upgrade, but
    [[ruling.emp-grenades-eaw58.not-droid-characters|not a character]]. The grenades are
    discarded [[abilities.as-much-as-possible|with or without a target]].

    Background:
      Given Player 1 has Hired Gun (AW 47)
      And EMP Grenades (EaW 58) is attached to Hired Gun
      And the EMP Grenades die shows special
      And Player 2 has Nightsister (AW 12) and Outpost (AW 53)

    Scenario: The walker goes, and the Outpost could not
      Given Player 2 has AT-ST (AW 5) and Probe Droid (EaW 6)
      When Player 1 resolves the EMP Grenades die, choosing AT-ST
      Then AT-ST is in Player 2's discard pile
      And Probe Droid is in play
      And EMP Grenades is in Player 1's discard pile
      But Player 1 could not have chosen Outpost for EMP Grenades

    Scenario: A droid upgrade is knocked out
      Given ID9 Seeker Droid (EaW 13) is attached to Nightsister
      When Player 1 resolves the EMP Grenades die
      Then ID9 Seeker Droid is in Player 2's discard pile

    Scenario: With no machine in play the grenades are wasted
      When Player 1 resolves the EMP Grenades die
      Then EMP Grenades is in Player 1's discard pile
      And Outpost is in play

  @id:card.lead-by-example-eaw59
  Rule: Lead by Example activates a support along with its bearer
    [[EaW 59]] needs [[choose-target.must-be-valid|a support of yours]] that could be activated
    normally: one that is [[activate.not-exhausted|ready]] and
    [[activate.diceless-support|has a die]].

    Scenario: Black One rolls in the same action as the Padawan
      Given Player 1 has Padawan (AW 36), Black One (AW 32), Outpost (AW 53) and Awakening (AW 124)
      And Lead by Example (EaW 59) is attached to Padawan
      And Player 2 has AT-ST (AW 5)
      When Player 1 activates Padawan
      And Player 1 uses Lead by Example, choosing Black One
      And the Black One die rolls 3 ranged
      Then Black One is exhausted
      And the Black One die shows 3 ranged
      And Outpost is ready
      And it is Player 2's turn
      But Player 1 could not have chosen AT-ST for Lead by Example
      And Player 1 could not have chosen Awakening for Lead by Example

    Scenario: An exhausted support does not follow
      Given Player 1 has Padawan (AW 36) and Black One (AW 32)
      And Lead by Example (EaW 59) is attached to Padawan
      And Black One is exhausted
      When Player 1 activates Padawan
      Then the Black One die is on its card

    Scenario: A teammate sets no example
      Given Player 1 has Padawan (AW 36), Death Trooper (SoR 1) and Black One (AW 32)
      And Lead by Example (EaW 59) is attached to Padawan
      When Player 1 activates Death Trooper
      Then Black One is ready

  @id:card.scatterblaster-eaw60
  Rule: Scatterblaster hits up to four characters once each, and its bearer's die can aim it
    The targets of the special on [[EaW 60]] [[choose-target.must-be-valid|must all differ]].
    Its action is paid for with a [[character-die.matches-character|character die]] of the
    bearer, on any side.

    Scenario: Four characters are hit, but neither five nor one of them twice
      Given Player 1 has Death Trooper (SoR 1)
      And Scatterblaster (EaW 60) is attached to Death Trooper
      And the Scatterblaster die shows special
      And Player 2 has Hired Gun (AW 47), Padawan (AW 36), Rebel Trooper (AW 30) and Gungan Warrior (WotF 72)
      When Player 1 resolves the Scatterblaster die, choosing Hired Gun, Padawan, Rebel Trooper and Gungan Warrior
      Then Hired Gun has 1 damage
      And Padawan has 1 damage
      And Rebel Trooper has 1 damage
      And Gungan Warrior has 1 damage
      But Player 1 could not have chosen Hired Gun, Padawan, Rebel Trooper, Gungan Warrior and Death Trooper for Scatterblaster
      And Player 1 could not have chosen Padawan and Padawan for Scatterblaster

    Scenario: Veers's blank buys the special, which is aimed at a single enemy
      Given Player 1 has elite General Veers (AW 4) and Death Trooper (SoR 1)
      And Scatterblaster (EaW 60) and DH-17 Blaster Pistol (AW 54) are attached to General Veers
      And the Scatterblaster die shows blank
      And the first General Veers die shows blank
      And the second General Veers die shows 2 ranged
      And the DH-17 Blaster Pistol die shows blank
      And the Death Trooper die shows blank
      And Player 2 has Padawan (AW 36)
      When Player 1 takes the action on Scatterblaster, choosing the first General Veers die, then the Scatterblaster die, then special
      Then the first General Veers die is on its card
      And the Scatterblaster die shows special
      But Player 1 could not have chosen the Death Trooper die, then the Scatterblaster die, then special for Scatterblaster
      And Player 1 could not have chosen the DH-17 Blaster Pistol die, then the Scatterblaster die, then special for Scatterblaster
      When Player 2 passes
      And Player 1 resolves the Scatterblaster die, choosing Padawan
      Then Padawan has 1 damage
      And General Veers has 0 damage

    Scenario: With no die of the bearer in the pool it does not turn
      Given Player 1 has Death Trooper (SoR 1)
      And Scatterblaster (EaW 60) is attached to Death Trooper
      And the Scatterblaster die shows blank
      When Player 1 takes the action on Scatterblaster
      Then the Scatterblaster die shows blank

  @id:card.hate-eaw77
  Rule: Hate trades 1 damage for 1, even if a shield stops the bearer's share
    Damage that is blocked [[taking-damage.blocked-still-dealt|was still dealt]], so it pays
    for [[EaW 77]]. The second point must go to [[choose-target.must-be-valid|someone else]].
    The upgrade has [[redeploy.move-on-defeat|Redeploy]].

    Scenario: The Nightsister and her victim take 1 each
      Given Player 1 has Nightsister (AW 12)
      And Hate (EaW 77) is attached to Nightsister
      And Player 2 has Padawan (AW 36) and Rebel Trooper (AW 30)
      When Player 1 activates Nightsister
      And Player 1 uses Hate, choosing Padawan
      Then Nightsister has 1 damage
      And Padawan has 1 damage
      But Player 1 could not have chosen Nightsister for Hate

    Scenario: A shield pays her share
      Given Player 1 has Nightsister (AW 12)
      And Nightsister has 1 shield
      And Hate (EaW 77) is attached to Nightsister
      And Player 2 has Padawan (AW 36)
      When Player 1 activates Nightsister
      And Player 1 uses Hate, choosing Padawan
      Then Nightsister has 0 damage and 0 shields
      And Padawan has 1 damage

    Scenario: She holds back on her last health, and Hate passes on when she falls
      Given Player 1 has Nightsister (AW 12) and Death Trooper (SoR 1)
      And Nightsister has 6 damage
      And Hate (EaW 77) is attached to Nightsister
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 1 melee
      When Player 1 activates Nightsister
      And Player 1 declines Hate
      Then Nightsister has 6 damage
      And Padawan has 0 damage
      When Player 2 resolves the Padawan die on Nightsister
      And Player 1 uses Redeploy on Hate
      Then Hate is attached to Death Trooper

  @id:card.deadly-eaw86 @house
  Rule: Deadly turns one of its bearer's own dice into 2 unblockable damage
    [[EaW 86]] takes the die on any side, and the damage
    [[unblockable.ignores-shields|leaves shields in place]]. We read the bearer's dice as its
    character dice [[choose-target.must-be-valid|and no others]], because cards
    [[faq.character-die-meaning|name upgrade dice]] when they mean them.

    Scenario: Jabba's blank deals 2 past two shields
      Given Player 1 has elite Jabba the Hutt (AW 20) and Death Trooper (SoR 1)
      And Deadly (EaW 86) and DH-17 Blaster Pistol (AW 54) are attached to Jabba the Hutt
      And the first Jabba the Hutt die shows blank
      And the second Jabba the Hutt die shows 1 focus
      And the DH-17 Blaster Pistol die shows blank
      And the Death Trooper die shows blank
      And Player 2 has Padawan (AW 36)
      And Padawan has 2 shields
      When Player 1 takes the action on Deadly, choosing the first Jabba the Hutt die, then Padawan
      Then Padawan has 2 damage and 2 shields
      And the first Jabba the Hutt die is on its card
      And Deadly is exhausted
      But Player 1 could not have chosen the Death Trooper die, then Padawan for Deadly
      And Player 1 could not have chosen the DH-17 Blaster Pistol die, then Padawan for Deadly

    Scenario: Exhausted, Deadly deals nothing
      Given Player 1 has Death Trooper (SoR 1)
      And Deadly (EaW 86) is attached to Death Trooper
      And Deadly is exhausted
      And the Death Trooper die shows blank
      And Player 2 has Padawan (AW 36)
      When Player 1 takes the action on Deadly
      Then Padawan has 0 damage

    Scenario: Nor does it without a die to give up
      Given Player 1 has Death Trooper (SoR 1)
      And Deadly (EaW 86) is attached to Death Trooper
      And Player 2 has Padawan (AW 36)
      When Player 1 takes the action on Deadly
      Then Padawan has 0 damage

  @id:card.fearless-eaw106
  Rule: Fearless gives a shield and a card together, or neither
    One [[abilities.may-is-optional|"may"]] covers both halves of [[EaW 106]]. The draw does
    not depend on the shield, so a bearer [[shields.limit-three|who has three]] still gets the
    card.

    Scenario: The bearer's activation gives both, and a teammate's gives nothing
      Given Player 1 has Padawan (AW 36) and Gungan Warrior (WotF 72)
      And Fearless (EaW 106) is attached to Padawan
      When Player 1 activates Gungan Warrior
      And Player 2 passes
      And Player 1 activates Padawan
      And Player 1 uses Fearless
      Then Padawan has 1 shield
      And Gungan Warrior has 0 shields
      And Player 1 holds 1 card

    Scenario: A fully shielded bearer still draws
      Given Player 1 has Padawan (AW 36)
      And Padawan has 3 shields
      And Fearless (EaW 106) is attached to Padawan
      When Player 1 activates Padawan
      And Player 1 uses Fearless
      Then Padawan has 3 shields
      And Player 1 holds 1 card

    Scenario: Refusing the card gives up the shield
      Given Player 1 has Padawan (AW 36)
      And Fearless (EaW 106) is attached to Padawan
      When Player 1 activates Padawan
      And Player 1 declines Fearless
      Then Padawan has 0 shields
      And Player 1's hand is empty

  @id:card.thermal-paint-eaw116
  Rule: Thermal Paint lets the opponent pick the victim, and you decide on the second point
    The first damage from [[EaW 116]] is mandatory, and goes to
    [[choose-target.must-be-valid|a character of that opponent]]. Discarding the upgrade hits
    the same character again, even if a shield
    [[taking-damage.blocked-still-dealt|blocked the first]].

    Scenario: The opponent picks the Raider, and the paint is kept
      Given Player 1 has Padawan (AW 36)
      And Thermal Paint (EaW 116) is attached to Padawan
      And Player 2 has First Order Stormtrooper (AW 2) and Tusken Raider (AW 22)
      When Player 1 activates Padawan
      And Player 2 chooses Tusken Raider for Thermal Paint
      And Player 1 declines Thermal Paint
      Then Tusken Raider has 1 damage
      And First Order Stormtrooper has 0 damage
      And Thermal Paint is attached to Padawan
      But Player 2 could not have chosen Padawan for Thermal Paint

    Scenario: A shield stops the first point, and the paint is set off for a second
      Given Player 1 has Padawan (AW 36)
      And Thermal Paint (EaW 116) is attached to Padawan
      And Player 2 has First Order Stormtrooper (AW 2) and Tusken Raider (AW 22)
      And Tusken Raider has 1 shield
      When Player 1 activates Padawan
      And Player 2 chooses Tusken Raider for Thermal Paint
      And Player 1 uses Thermal Paint
      Then Tusken Raider has 1 damage and 0 shields
      And First Order Stormtrooper has 0 damage
      And Thermal Paint is in Player 1's discard pile

  @id:card.keen-instincts-eaw135
  Rule: Keen Instincts trades its bearer's character dice for shields, one an action
    [[EaW 135]] does not exhaust, so it works for as long as the bearer has
    [[choose-target.must-be-valid|a character die]] in the pool. It is played on
    [[play-restrictions.color-character|a Blue character]].

    Scenario: The Padawan can have the instincts and the trooper cannot
      Given Player 1 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And Player 1 holds Keen Instincts (EaW 135)
      Then Player 1 cannot play Keen Instincts on Rebel Trooper
      When Player 1 plays Keen Instincts on Padawan
      Then Keen Instincts is attached to Padawan

    Scenario: Luke's two dice make two shields, and no other die makes a third
      Given Player 1 has elite Luke Skywalker (AW 35) and Padawan (AW 36)
      And Keen Instincts (EaW 135) and Lightsaber (AW 59) are attached to Luke Skywalker
      And the first Luke Skywalker die shows blank
      And the second Luke Skywalker die shows 3 melee
      And the Lightsaber die shows blank
      And the Padawan die shows blank
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 takes the action on Keen Instincts, choosing the first Luke Skywalker die
      Then Luke Skywalker has 1 shield
      But Player 1 could not have chosen the Lightsaber die for Keen Instincts
      And Player 1 could not have chosen the Padawan die for Keen Instincts
      When Player 2 passes
      And Player 1 takes the action on Keen Instincts
      And Player 2 activates Death Trooper
      And Player 1 takes the action on Keen Instincts
      Then Luke Skywalker has 2 shields
      And Player 1's pool has 2 dice

  @id:card.hidden-agenda-eaw144
  Rule: Hidden Agenda takes 2 off one event, and is discarded even if none is played
    [[EaW 144]] plays [[choose-target.must-be-valid|an event in your hand]], and you
    [[play-card.discounts-count|pay what is left]] of its cost. The discard is a sentence of its
    own and [[abilities.as-much-as-possible|happens anyway]].

    Background:
      Given Player 1 has Tusken Raider (AW 22)
      And Hidden Agenda (EaW 144) is attached to Tusken Raider
      And Player 1 holds Outpost (AW 53)

    Scenario: Dodge costs nothing, and a support is not on offer
      Given Player 1 holds Dodge (AW 155)
      And Player 1 has 1 resource
      And Player 2 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      When Player 1 takes the action on Hidden Agenda, choosing Dodge
      Then the Rebel Trooper die is on its card
      And Player 1 has 1 resource
      And Hidden Agenda is in Player 1's discard pile
      But Player 1 could not have chosen Outpost for Hidden Agenda

    Scenario: An event that is still too dear stays in hand, and the upgrade is lost
      Given Player 1 holds Endless Ranks (AW 70)
      And Player 1 has 2 resources
      When Player 1 takes the action on Hidden Agenda
      Then Player 1 holds only Outpost and Endless Ranks
      And Hidden Agenda is in Player 1's discard pile

  @id:card.mandalorian-armor-eaw145
  Rule: Mandalorian Armor makes room for the shield that it brings
    [[EaW 145]] raises its bearer's [[shields.limit-can-change|shield limit]] as soon as it is
    attached, so its own shield can be the fourth. If the armor leaves, a fourth shield goes
    with it.

    @except:swdb-web
    Scenario: The armor's shield is the fourth, and there is no fifth
      Given Player 1 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And Padawan has 3 shields
      And Rebel Trooper has 3 shields
      And Player 1 holds Mandalorian Armor (EaW 145) and 2 copies of Defensive Stance (AW 115)
      And Player 1 has 3 resources
      When Player 1 plays Mandalorian Armor on Padawan
      Then Padawan has 4 shields
      When Player 2 passes
      And Player 1 plays the first Defensive Stance, choosing Padawan
      And Player 2 passes
      And Player 1 plays the second Defensive Stance, choosing Rebel Trooper
      Then Padawan has 4 shields
      And Rebel Trooper has 3 shields

    Scenario: An unshielded bearer gets one shield
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Mandalorian Armor (EaW 145)
      And Player 1 has 1 resource
      When Player 1 plays Mandalorian Armor on Padawan
      Then Padawan has 1 shield

    Scenario: Losing the armor costs the fourth shield
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 ranged
      And Player 1 holds Disarm (AW 158)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      And Mandalorian Armor (EaW 145) is attached to Padawan
      And Padawan has 4 shields
      When Player 1 plays Disarm
      Then Mandalorian Armor is in Player 2's discard pile
      And Padawan has 3 shields

  @id:card.plastoid-armor-eaw152
  Rule: A character that Plastoid Armor keeps alive falls when the armor goes
    [[EaW 152]] adds to its bearer's [[health.means-total|health]] and heals nothing. Without
    it, damage that now equals that health [[damage.defeats-at-health|defeats at once]].

    Scenario: The trooper survives a seventh damage until he is disarmed
      Given Player 1 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And the Padawan die shows 2 melee
      And the Rebel Trooper die shows 1 ranged
      And Player 1 holds Disarm (AW 158)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2) and Tusken Raider (AW 22)
      And First Order Stormtrooper has 5 damage
      And Plastoid Armor (EaW 152) is attached to First Order Stormtrooper
      When Player 1 resolves the Padawan die on First Order Stormtrooper
      Then First Order Stormtrooper has 8 health
      And First Order Stormtrooper has 7 damage
      And Tusken Raider has 8 health
      When Player 2 passes
      And Player 1 plays Disarm
      Then First Order Stormtrooper is defeated
