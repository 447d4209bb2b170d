Feature: Empire at War neutral events
  What the neutral events of Empire at War do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.covering-fire-eaw118
  Rule: Covering Fire rerolls one opposing die for each ranged die that you show
    [[EaW 118]] counts dice and not their values, and
    [[showing.includes-modifiers|modifiers are included]]. Your own dice
    [[choose-target.must-be-valid|cannot be chosen]].

    Scenario: A 2 and a modifier reroll two dice, and no third
      Given Player 1 has Leia Organa (AW 28), Rebel Trooper (AW 30) and Padawan (AW 36)
      And the Leia Organa die shows 2 ranged
      And the Rebel Trooper die shows +1 ranged
      And the Padawan die shows 2 melee
      And Player 1 holds Covering Fire (EaW 118)
      And Player 2 has Darth Vader (AW 10), Nightsister (AW 12) and Death Trooper (SoR 1)
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 1 resource
      And the Death Trooper die shows 2 ranged
      When Player 1 plays Covering Fire, choosing the Darth Vader die and the Nightsister die
      And the Darth Vader die rolls 1 shield
      And the Nightsister die rolls blank
      Then the Darth Vader die shows 1 shield
      And the Nightsister die shows blank
      And the Leia Organa die shows 2 ranged
      But Player 1 could not have chosen the Darth Vader die, the Nightsister die and the Death Trooper die for Covering Fire
      And Player 1 could not have chosen the Padawan die for Covering Fire

  @id:card.deploy-squadron-eaw119
  Rule: Deploy Squadron activates as many supports as you like in one action
    They need not be vehicles. [[EaW 119]] still [[choose-target.must-be-valid|cannot activate]]
    a support that is [[activate.not-exhausted|exhausted]] or
    [[activate.diceless-support|has no die]].

    Scenario: A fighter and a droid roll while another fighter is held back
      Given Player 1 has Leia Organa (AW 28), Z-95 Headhunter (EaW 56), BB-8 (AW 43), Black One (AW 32), Outpost (AW 53) and Supporting Fire (AW 144)
      And Outpost is exhausted
      And Player 1 holds Deploy Squadron (EaW 119)
      When Player 1 plays Deploy Squadron, choosing BB-8 and Z-95 Headhunter
      Then BB-8 and Z-95 Headhunter are exhausted
      And Player 1's pool has 2 dice
      And Black One is ready
      But Player 1 could not have chosen Outpost for Deploy Squadron
      And Player 1 could not have chosen Supporting Fire for Deploy Squadron
      And Player 1 could not have chosen Leia Organa for Deploy Squadron

  @id:card.fall-back-eaw120
  Rule: Fall Back leaves each player one upgrade to save, not one for each character
    [[EaW 120]] discards [[choose-target.must-be-valid|all but one]] of your upgrades too, and
    [[dice-leaving-play.set-aside|their dice leave the pools]]. Supports and downgrades stay.
    Nobody is defeated, so [[redeploy.move-on-defeat|Redeploy]] does not help.

    Background:
      Given Player 1 has Leia Organa (AW 28) and Han Solo (AW 46)
      And Survival Gear (AW 34) is attached to Leia Organa
      And Jetpack (AW 66) is attached to Han Solo
      And Player 1 holds Fall Back (EaW 120)
      And Player 1 has 4 resources
      And Player 2 has Darth Vader (AW 10), Nightsister (AW 12) and AT-ST (AW 5)
      And Lightsaber (AW 59) and Force Choke (AW 13) are attached to Darth Vader
      And the Lightsaber die shows +2 melee

    Scenario: Each player keeps one upgrade
      Given Wounded (CONV 161) is attached to Han Solo
      When Player 1 plays Fall Back, choosing Jetpack
      And Player 2 chooses Force Choke for Fall Back
      Then Jetpack and Wounded are attached to Han Solo
      And Force Choke is attached to Darth Vader
      And Survival Gear is in Player 1's discard pile
      And Lightsaber is in Player 2's discard pile
      And Player 2's pool is empty
      And AT-ST is in play
      But Player 1 could not have chosen Jetpack and Survival Gear for Fall Back

    Scenario: A player who chooses none loses them all
      When Player 1 plays Fall Back, choosing nothing
      And Player 2 chooses Lightsaber for Fall Back
      Then Jetpack and Survival Gear are in Player 1's discard pile
      And Force Choke is in Player 2's discard pile
      And the Lightsaber die shows +2 melee

  @id:card.feint-eaw121
  Rule: Feint lets you see a roll and then take all of it back
    To ready the character, [[EaW 121]] removes its upgrade dice along with its own. You cannot
    keep some of them. If no character can activate, the
    [[then.needs-full-resolution|"then"]] readies nobody.

    Background:
      Given Player 1 has Leia Organa (AW 28) and Padawan (AW 36)
      And DH-17 Blaster Pistol (AW 54) is attached to Leia Organa
      And the Padawan die shows 2 melee
      And Player 1 holds Feint (EaW 121)
      And Player 1 has 1 resource

    Scenario: A poor roll is removed and Leia is ready again
      When Player 1 plays Feint, choosing Leia Organa
      And the Leia Organa die rolls blank
      And the DH-17 Blaster Pistol die rolls 1 shield
      And Player 1 uses Feint
      Then Leia Organa is ready
      And Player 1's pool has 1 die
      And the Padawan die shows 2 melee

    Scenario: A good roll is kept and Leia stays exhausted
      When Player 1 plays Feint, choosing Leia Organa
      And the Leia Organa die rolls 2 ranged
      And the DH-17 Blaster Pistol die rolls +2 ranged
      And Player 1 declines Feint
      Then Leia Organa is exhausted
      And Player 1's pool has 3 dice

    Scenario: A team that is already exhausted stays so
      Given Leia Organa and Padawan are exhausted
      When Player 1 plays Feint
      Then Leia Organa and Padawan are exhausted
      And the Padawan die shows 2 melee

  @id:card.flanking-maneuver-eaw122
  Rule: Flanking Maneuver counts the support dice that you have rolled, blanks included
    The dice stay in your pool. [[EaW 122]] ignores a die on its card, and that of a mod, which
    is [[dice.share-card-traits|an upgrade die]] even on a support.

    Scenario: Two support dice among four deal 2
      Given Player 1 has Leia Organa (AW 28), Z-95 Headhunter (EaW 56), Black One (AW 32) and BB-8 (AW 43)
      And Dorsal Turret (AtG 131) is attached to Black One
      And the Leia Organa die shows 1 ranged
      And the Z-95 Headhunter die shows blank
      And the Black One die shows 3 ranged
      And the Dorsal Turret die shows 1 ranged
      And Player 1 holds Flanking Maneuver (EaW 122)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10) and AT-ST (AW 5)
      And the AT-ST die shows 3 ranged
      When Player 1 plays Flanking Maneuver, choosing Darth Vader
      Then Darth Vader has 2 damage
      And Player 1's pool has 4 dice

  @id:card.heat-of-battle-eaw123
  Rule: Heat Of Battle turns your dice whatever the opponent does with theirs
    [[EaW 123]] has no "then", so an opponent who turns nothing does not stop you. Each player
    turns [[choose-target.must-be-valid|only their own dice]],
    [[errata.heat-of-battle|two at most]], and [[turn-die.must-change-side|only to damage]].

    Background:
      Given Player 1 has Death Trooper (SoR 1)
      And the Death Trooper die shows blank
      And Player 1 holds Heat Of Battle (EaW 123)
      And Player 1 has 2 resources
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 1 shield

    Scenario: Both players turn a die to damage
      When Player 1 plays Heat Of Battle, choosing the Death Trooper die, then 2 ranged
      And Player 2 chooses the Luke Skywalker die, then 3 melee for Heat Of Battle
      Then the Death Trooper die shows 2 ranged
      And the Luke Skywalker die shows 3 melee

    Scenario: The opponent keeps a shield, and yours is turned all the same
      When Player 1 plays Heat Of Battle, choosing the Death Trooper die, then 2 ranged
      And Player 2 chooses nothing for Heat Of Battle
      Then the Death Trooper die shows 2 ranged
      And the Luke Skywalker die shows 1 shield
      But Player 1 could not have chosen the Luke Skywalker die, then 2 melee for Heat Of Battle
      And Player 1 could not have chosen the Death Trooper die, then 1 disrupt for Heat Of Battle

  @id:card.pinned-down-eaw124
  Rule: Pinned Down needs a vehicle of yours in play, and not its die
    An exhausted vehicle or a vehicle upgrade is enough for [[EaW 124]]. An opponent's
    [[spotting.not-opponents|cannot be spotted]].

    Background:
      Given Player 1 has Leia Organa (AW 28)
      And Player 1 holds Pinned Down (EaW 124)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and AT-ST (AW 5)
      And the Darth Vader die shows 3 melee
      And the AT-ST die shows 4 ranged

    Scenario: An exhausted fighter pins Vader down
      Given Player 1 has Z-95 Headhunter (EaW 56)
      And Z-95 Headhunter is exhausted
      When Player 1 plays Pinned Down, choosing the Darth Vader die
      Then the Darth Vader die is on its card
      And the AT-ST die shows 4 ranged

    Scenario: A speeder bike pins the AT-ST down
      Given 74-Z Speeder Bike (LEG 64) is attached to Leia Organa
      When Player 1 plays Pinned Down, choosing the AT-ST die
      Then the AT-ST die is on its card

    Scenario: A droid and an opposing vehicle pin nothing down
      Given Player 1 has BB-8 (AW 43)
      When Player 1 plays Pinned Down
      Then Player 2's pool has 2 dice

  @id:card.the-day-is-ours-eaw125
  Rule: The Day is Ours is a full claim, even as the second of the round
    [[EaW 125]] sets aside the [[claim.once-per-round|limit of one claim]]. You take control,
    may use the Claim ability and [[claim.auto-pass|pass from then on]]. An opponent who
    claimed earlier does not get to act again.

    Background:
      Given the battlefield is Echo Base (AW 166)
      And Player 2 controls the battlefield
      And Player 1 has Leia Organa (AW 28)
      And Player 1 holds The Day is Ours (EaW 125)
      And Player 1 has 2 resources
      And Player 2 has Death Trooper (SoR 1)

    Scenario: The battlefield is claimed back, and the round is over
      When Player 2 claims the battlefield
      And Player 2 uses Echo Base, choosing Death Trooper
      Then Player 1 cannot claim the battlefield
      When Player 1 plays The Day is Ours
      And Player 1 uses Echo Base, choosing Leia Organa
      Then Player 1 controls the battlefield
      And Leia Organa has 1 shield
      And Death Trooper has 1 shield
      And it is round 2
      And it is Player 1's turn

    Scenario: Played first, it uses up the round's claim and its player's turns
      When Player 1 plays The Day is Ours
      And Player 1 declines Echo Base
      Then Player 1 controls the battlefield
      And Player 2 cannot claim the battlefield
      When Player 2 activates Death Trooper
      Then it is Player 2's turn
      And Player 1 cannot activate Leia Organa

  @id:card.battle-of-wills-eaw128
  Rule: Battle of Wills removes no dice unless every player activates
    If a player has no ready character, the others still activate, but the
    [[then.needs-full-resolution|"then"]] on [[EaW 128]] is not reached.

    Scenario: Against an exhausted team, a roll of 0 is kept
      Given Player 1 has Darth Vader (SoR 10)
      And Player 1 holds Battle of Wills (EaW 128)
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47)
      And Hired Gun is exhausted
      When Player 1 plays Battle of Wills
      And the Darth Vader die rolls special
      Then the Darth Vader die shows special

    Scenario: Against a ready one, it is lost
      Given Player 1 has Darth Vader (SoR 10)
      And Player 1 holds Battle of Wills (EaW 128)
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47)
      When Player 1 plays Battle of Wills
      And the Darth Vader die rolls special
      And the Hired Gun die rolls 1 resource
      Then the Darth Vader die is on its card
      And the Hired Gun die shows 1 resource

    @until:ffg-1.7
    Scenario: A Guardian who falls before he can activate leaves the other roll alone
      Given Player 1 has First Order Stormtrooper (AW 2) and Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      And Player 1 holds Battle of Wills (EaW 128)
      And Player 1 has 1 resource
      And Player 2 has Rebel Trooper (AW 30) and Hired Gun (AW 47)
      And Rebel Trooper has 6 damage
      When Player 1 plays Battle of Wills, choosing First Order Stormtrooper
      And the First Order Stormtrooper die rolls blank
      And Player 2 chooses Rebel Trooper for Battle of Wills
      And Player 2 uses Guardian on Rebel Trooper, choosing the Death Trooper die
      Then Rebel Trooper is defeated
      And the First Order Stormtrooper die shows blank

  @id:card.force-vision-eaw129
  Rule: Force Vision shows five cards of either deck to you alone
    [[EaW 129]] [[look-at.keeps-position|leaves them in order]], and the deck's owner does not
    see them. You may then act on what you saw, with [[ambush.extra-action|Ambush]].

    Scenario: The opponent's top five are seen, and not the sixth
      Given Player 1 holds Force Vision (EaW 129)
      And Player 2's deck is Dodge (AW 155), Block (AW 153), Aim (AW 151), Flank (AW 156), Jetpack (AW 66) and Comlink (AW 61)
      When Player 1 plays Force Vision, choosing Player 2
      Then Player 1 was shown Dodge, Block, Aim, Flank and Jetpack
      And Player 1 was not shown Comlink
      And Player 2 was not shown Dodge
      And Player 2's deck is Dodge, Block, Aim, Flank, Jetpack and Comlink
      And Player 1 has 1 extra action

    Scenario: A short deck of your own shows what it has
      Given Player 1 holds Force Vision (EaW 129)
      And Player 1's deck is Dodge (AW 155) and Block (AW 153)
      When Player 1 plays Force Vision, choosing Player 1
      Then Player 1 was shown Dodge and Block
      And Player 2 was not shown Block

  @id:card.lightsaber-pull-eaw130
  Rule: Lightsaber Pull finds only a card that is both Blue and a weapon
    [[EaW 130]] shows the opponent [[edge.search-finds-one|the one card found]], and
    [[search.private-look|no other]]. A Blue ability or a Gray weapon
    [[choose-target.must-be-valid|will not do]]. Without a Blue character there is
    [[spotting.failure-does-nothing|no search]], but the shuffle is a sentence of its own, and
    still happens.

    Background:
      Given Player 1 holds Lightsaber Pull (EaW 130)
      And Player 1's deck is Force Throw (AW 57), Lightsaber (AW 59) and Punch Dagger (CONV 171)

    Scenario: A Lightsaber is shown and taken, and the rest are shuffled
      Given Player 1 has Padawan (AW 36)
      When Player 1 plays Lightsaber Pull, choosing Lightsaber
      And Player 1's deck is shuffled to Punch Dagger and Force Throw
      Then Player 1 holds only Lightsaber
      And Player 2 was shown Lightsaber
      And Player 2 was not shown Force Throw
      And Player 1's deck is Punch Dagger and Force Throw
      But Player 1 could not have chosen Force Throw for Lightsaber Pull
      And Player 1 could not have chosen Punch Dagger for Lightsaber Pull

    Scenario: With no Blue character of your own, the deck is only shuffled
      Given Player 1 has Han Solo (AW 46)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Lightsaber Pull
      And Player 1's deck is shuffled to Punch Dagger, Lightsaber and Force Throw
      Then Player 1's hand is empty
      And Player 1's deck is Punch Dagger, Lightsaber and Force Throw

  @id:card.lightsaber-training-eaw131
  Rule: Lightsaber Training turns only dice that are both Blue and weapons
    [[EaW 131]] goes by [[dice.share-card-traits|the die's own card]], so the color of the
    bearer does not matter. A Blue ability or a Gray weapon
    [[choose-target.must-be-valid|cannot be chosen]].

    Scenario: Two of three lightsabers are turned, one of them Han's
      Given Player 1 has Luke Skywalker (AW 35) and Han Solo (AW 46)
      And Luke Skywalker's Lightsaber (AW 41), Force Throw (AW 57) and Punch Dagger (CONV 171) are attached to Luke Skywalker
      And Lightsaber (AW 59) and Ancient Lightsaber (EaW 49) are attached to Han Solo
      And the Luke Skywalker's Lightsaber die shows blank
      And the Force Throw die shows blank
      And the Punch Dagger die shows blank
      And the Lightsaber die shows blank
      And the Ancient Lightsaber die shows blank
      And Player 1 holds Lightsaber Training (EaW 131)
      And Player 1 has 1 resource
      And Player 2 has Kylo Ren (AW 11)
      And Kylo Ren's Lightsaber (AW 15) is attached to Kylo Ren
      And the Kylo Ren's Lightsaber die shows +3 melee
      When Player 1 plays Lightsaber Training, choosing the Luke Skywalker's Lightsaber die and the Lightsaber die, then 2 shield, then special
      Then the Luke Skywalker's Lightsaber die shows 2 shield
      And the Lightsaber die shows special
      But Player 1 could not have chosen the Force Throw die, then special for Lightsaber Training
      And Player 1 could not have chosen the Punch Dagger die, then 1 melee for Lightsaber Training
      And Player 1 could not have chosen the Kylo Ren's Lightsaber die, then blank for Lightsaber Training
      And Player 1 could not have chosen the Luke Skywalker's Lightsaber die, the Lightsaber die and the Ancient Lightsaber die, then 2 shield, then special, then 1 shield for Lightsaber Training

  @id:card.no-surrender-eaw132
  Rule: No Surrender gives a Blue character's blank a second roll that you may use at once
    [[EaW 132]] [[choose-target.must-be-valid|takes only a blank]], and
    [[character-die.not-upgrade-dice|not an upgrade's]]. If you do not resolve the new side,
    the die stays in your pool.

    Background:
      Given Player 1 has Luke Skywalker (AW 35), Padawan (AW 36), Rey (AW 38) and Han Solo (AW 46)
      And Lightsaber (AW 59) is attached to Luke Skywalker
      And the Luke Skywalker die shows blank
      And the Padawan die shows blank
      And the Rey die shows 1 discard
      And the Han Solo die shows blank
      And the Lightsaber die shows blank
      And Player 1 holds No Surrender (EaW 132)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows blank

    Scenario: Luke's blank becomes 3 damage
      When Player 1 plays No Surrender, choosing the Luke Skywalker die
      And the Luke Skywalker die rolls 3 melee
      And Player 1 uses No Surrender
      And Player 1 chooses Darth Vader for the Luke Skywalker die
      Then Darth Vader has 3 damage
      And the Luke Skywalker die is on its card

    Scenario: A second blank cannot be resolved, and no other die could have been rerolled
      When Player 1 plays No Surrender, choosing the Luke Skywalker die
      And the Luke Skywalker die rolls blank
      Then the Luke Skywalker die shows blank
      But Player 1 could not have chosen the Rey die for No Surrender
      And Player 1 could not have chosen the Han Solo die for No Surrender
      And Player 1 could not have chosen the Lightsaber die for No Surrender
      And Player 1 could not have chosen the Darth Vader die for No Surrender

    Scenario: The new side is kept for later
      When Player 1 plays No Surrender, choosing the Padawan die
      And the Padawan die rolls 1 resource
      And Player 1 declines No Surrender
      Then the Padawan die shows 1 resource
      And Player 1 has 0 resources

  @id:card.something-familiar-eaw133
  Rule: Something Familiar turns as many dice as the revealed card costs, in any pools
    You may turn fewer dice, but [[choose-target.must-be-valid|no more]]. The card
    [[reveal.shown-to-all|stays in the opponent's hand]]. Without two Blue characters of your
    own, or a card to reveal, [[EaW 133]] [[then.needs-full-resolution|turns nothing]].

    Background:
      Given Player 1 has Luke Skywalker (AW 35) and Han Solo (AW 46)
      And the Luke Skywalker die shows blank
      And the Han Solo die shows blank
      And Player 1 holds Something Familiar (EaW 133)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee

    Scenario: A cost of 2 turns a die in each pool, and no third
      Given Player 1 has Padawan (AW 36)
      And Player 2 holds AT-ST (AW 5) and Dodge (AW 155)
      When Player 1 plays Something Familiar, choosing the Luke Skywalker die and the Darth Vader die, then 3 melee, then blank
      And Dodge is picked at random
      Then the Luke Skywalker die shows 3 melee
      And the Darth Vader die shows blank
      And Player 1 was shown Dodge
      And Player 1 was not shown AT-ST
      And Player 2 holds only AT-ST and Dodge
      But Player 1 could not have chosen the Luke Skywalker die, the Han Solo die and the Darth Vader die, then 3 melee, then 2 ranged, then blank for Something Familiar

    Scenario: An empty hand turns nothing
      Given Player 1 has Padawan (AW 36)
      When Player 1 plays Something Familiar
      Then the Darth Vader die shows 3 melee

    Scenario: One Blue character reveals nothing
      Given Player 2 holds Dodge (AW 155)
      When Player 1 plays Something Familiar
      Then Player 1 was not shown Dodge
      And the Darth Vader die shows 3 melee

  @id:card.voices-cry-out-eaw134
  Rule: Voices Cry Out rerolls your high dice along with everyone else's
    [[EaW 134]] gives no choice, and takes a value of 2 or more with any symbol, modifiers
    included. Specials are safe, since they [[value.blank-and-special-zero|are worth 0]].

    Scenario: Three dice in two pools are rerolled, while a 1 and a special stay
      Given Player 1 has Han Solo (AW 46) and Padawan (AW 36)
      And the Han Solo die shows 2 disrupt
      And the Padawan die shows 1 focus
      And Player 1 holds Voices Cry Out (EaW 134)
      And Player 2 has Darth Vader (AW 10), Death Trooper (SoR 1) and Kylo Ren (AW 11)
      And the Darth Vader die shows 3 melee
      And the Death Trooper die shows +2 ranged
      And the Kylo Ren die shows special
      When Player 1 plays Voices Cry Out
      And the Han Solo die rolls 1 resource
      And the Darth Vader die rolls 2 melee
      And the Death Trooper die rolls 1 disrupt
      Then the Han Solo die shows 1 resource
      And the Darth Vader die shows 2 melee
      And the Death Trooper die shows 1 disrupt
      And the Padawan die shows 1 focus
      And the Kylo Ren die shows special

  @id:card.battle-rage-eaw136
  Rule: Battle Rage boosts only the wounded character's own die
    [[EaW 136]] needs 6 damage on one character [[spotting.not-opponents|of yours]]. It
    [[choose-target.must-be-valid|cannot resolve another character's die]], or
    [[character-die.not-upgrade-dice|that of an upgrade]].

    Background:
      Given Player 1 has elite Han Solo (AW 46) and Padawan (AW 36)
      And Hunting Rifle (LEG 73) is attached to Han Solo
      And the first Han Solo die shows 2 ranged
      And the Hunting Rifle die shows 1 ranged
      And the Padawan die shows 2 melee
      And Player 1 holds Battle Rage (EaW 136)
      And Player 2 has Darth Vader (AW 10)

    Scenario: With 6 damage on him, Han's 2 deals 4
      Given Han Solo has 6 damage
      And the second Han Solo die shows 3 ranged costing 1
      And Player 1 has 2 resources
      When Player 1 plays Battle Rage, choosing Han Solo, then the first Han Solo die
      And Player 1 chooses Darth Vader for the first Han Solo die
      Then Darth Vader has 4 damage
      And Player 1's pool has 3 dice
      But Player 1 could not have chosen Han Solo, then the Hunting Rifle die for Battle Rage
      And Player 1 could not have chosen Han Solo, then the Padawan die for Battle Rage

    Scenario: A side that is not damage is no option
      Given Han Solo has 7 damage
      And the second Han Solo die shows 1 resource
      And Player 1 has 1 resource
      When Player 1 plays Battle Rage
      And Player 1 chooses Darth Vader for the first Han Solo die
      Then Darth Vader has 4 damage
      And the second Han Solo die shows 1 resource

    Scenario: Five damage is too little, and an opponent's six do not count
      Given Han Solo has 5 damage
      And Darth Vader has 6 damage
      And the Darth Vader die shows 3 melee
      And Player 1 has 1 resource
      When Player 1 plays Battle Rage
      Then Darth Vader has 6 damage
      And Player 1's pool has 3 dice
      And the Darth Vader die shows 3 melee

  @id:card.disable-eaw137
  Rule: Disable exhausts a support
    [[EaW 137]] can pick either player's.

    Scenario: An opposing vehicle is grounded
      Given Player 1 holds Disable (EaW 137)
      And Player 2 has Z-95 Headhunter (EaW 56)
      When Player 1 plays Disable, choosing Z-95 Headhunter
      Then Z-95 Headhunter is exhausted

  @id:card.persuade-eaw138
  Rule: Persuade works only on an opponent who is strictly poorer than you
    With equal resources there is [[choose-target.none-valid|nobody to choose]], and [[EaW 138]]
    is played to no effect. It [[choose-target.must-be-valid|never turns a die of your own]].

    Background:
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows blank
      And Player 1 holds Persuade (EaW 138)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 2 ranged

    Scenario: Two resources against one blank Vader's die
      Given Player 2 has 1 resource
      When Player 1 plays Persuade, choosing the Darth Vader die, then blank
      Then the Darth Vader die shows blank
      And the Nightsister die shows 2 ranged
      But Player 1 could not have chosen the Han Solo die, then 2 ranged for Persuade

    Scenario: Two against two persuade nobody
      Given Player 2 has 2 resources
      When Player 1 plays Persuade
      Then the Darth Vader die shows 3 melee
      And Persuade is in Player 1's discard pile

  @id:card.pickpocket-eaw139
  Rule: Pickpocket draws only for the cards that were really discarded
    [[EaW 139]] hits [[free-for-all.choose-opponent|every opponent]], and one with an empty
    hand earns you nothing. You [[draw.top-card|draw from your own deck]], and do not get the
    discarded cards.

    Scenario: Two of three opponents have a card to lose
      Given there are 4 players
      And Player 1 holds Pickpocket (EaW 139)
      And Player 1 has 1 resource
      And Player 1's deck is Jetpack (AW 66), Comlink (AW 61) and Datapad (AW 62)
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      And Player 3 holds Aim (AW 151)
      When Player 1 plays Pickpocket
      And Block is picked at random
      Then Player 2 holds only Dodge
      And Aim is in Player 3's discard pile
      And Player 1 holds only Jetpack and Comlink

    Scenario: An empty pocket yields no draw
      Given Player 1 holds Pickpocket (EaW 139)
      And Player 1 has 1 resource
      When Player 1 plays Pickpocket
      Then Player 1's hand is empty

  @id:card.threaten-eaw140 @house
  Rule: Threaten lets the opponent keep a die by hurting the character that rolled it
    You [[choose-target.must-be-valid|pick an opposing]]
    [[character-die.matches-character|character die]] for [[EaW 140]], and its player decides.
    We read "that character" as the die's own and not the one you spotted, because damage to
    your character would be no price for them to pay.

    Background:
      Given Player 1 holds Threaten (EaW 140)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and Tusken Raider (AW 22)
      And Lightsaber (AW 59) is attached to Darth Vader
      And the Darth Vader die shows 3 melee
      And the Tusken Raider die shows 1 ranged
      And the Lightsaber die shows +2 melee

    Scenario: The opponent lets the die go
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 plays Threaten, choosing the Darth Vader die
      And Player 2 declines Threaten
      Then the Darth Vader die is on its card
      And Darth Vader has 0 damage
      But Player 1 could not have chosen the Lightsaber die for Threaten
      And Player 1 could not have chosen the Han Solo die for Threaten

    Scenario: Vader keeps his 3, though shields stop most of the price
      Given Player 1 has Han Solo (AW 46)
      And Darth Vader has 2 shields
      When Player 1 plays Threaten, choosing the Darth Vader die
      And Player 2 uses Threaten
      Then the Darth Vader die shows 3 melee
      And Darth Vader has 1 damage and 0 shields
      And Han Solo has 0 damage

    Scenario: With no Yellow character of your own the threat is empty
      Given Player 1 has Padawan (AW 36)
      When Player 1 plays Threaten
      Then Player 2's pool has 3 dice
      And Darth Vader has 0 damage

  @id:card.trickery-eaw141
  Rule: Trickery matches each discarded card to one die of exactly its cost
    The whole hand goes, however few dice you remove, and [[EaW 141]]
    [[limbo.event-while-resolving|is not itself part of it]]. A die of any other value
    [[choose-target.must-be-valid|cannot be chosen]]. A card that costs 0 can remove a special,
    which [[value.blank-and-special-zero|has a value of 0]].

    Background:
      Given Player 1 holds Trickery (EaW 141)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10), Kylo Ren (AW 11), Nightsister (AW 12) and Death Trooper (SoR 1)
      And the Darth Vader die shows 2 melee
      And the Kylo Ren die shows special
      And the Nightsister die shows 2 ranged
      And the Death Trooper die shows 1 ranged

    Scenario: Costs of 2, 0 and 6 remove a 2 and a special
      Given Player 1 holds Dodge (AW 155), Scramble (AW 161) and AT-ST (AW 5)
      When Player 1 plays Trickery, choosing the Darth Vader die, then the Kylo Ren die
      Then Player 2's pool has 2 dice
      And the Nightsister die shows 2 ranged
      And the Death Trooper die shows 1 ranged
      And Dodge, Scramble and AT-ST are in Player 1's discard pile
      But Player 1 could not have chosen the Death Trooper die, then the Kylo Ren die for Trickery

    Scenario: Two cards of one cost remove two dice
      Given Player 1 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 plays Trickery, choosing the Darth Vader die, then the Nightsister die
      Then the Darth Vader die is on its card
      And the Nightsister die is on its card

    Scenario: The removal may be declined, but not the discard
      Given Player 1 holds Dodge (AW 155)
      When Player 1 plays Trickery, choosing nothing
      Then Player 2's pool has 4 dice
      And Player 1's hand is empty

  @id:card.truce-eaw142
  Rule: Truce pays everyone, but you get to spend first
    The [[ambush.extra-action|Ambush]] action from [[EaW 142]] comes after the resources are
    gained and before an opponent's turn.

    Scenario: The new resource buys a dagger in the same turn
      Given Player 1 has Han Solo (AW 46)
      And Player 2 has Tusken Raider (AW 22)
      And Player 2 holds Truce (EaW 142) and Punch Dagger (CONV 171)
      When Player 2 plays Truce
      Then Player 1 has 1 resource
      And Player 2 has 1 resource
      When Player 2 plays Punch Dagger on Tusken Raider
      Then Punch Dagger is attached to Tusken Raider
      And it is Player 1's turn

  @id:card.dangerous-mission-eaw146
  Rule: Dangerous Mission turns any player's die to a side that costs resources
    [[EaW 146]] charges nothing for [[turn-die.must-change-side|the new side]]. That cost is
    [[die-costs.pay-resources|due when the die is resolved]], so it can strand the die of an
    opponent who [[die-costs.cannot-pay|cannot pay]].

    Background:
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows blank
      And Player 1 holds Dangerous Mission (EaW 146)
      And Player 1 has 1 resource
      And Player 2 has Tusken Raider (AW 22)
      And the Tusken Raider die shows 1 resource

    Scenario: Han's blank becomes his paid side, and no free one
      When Player 1 plays Dangerous Mission, choosing the Han Solo die, then 3 ranged costing 1
      Then the Han Solo die shows 3 ranged costing 1
      But Player 1 could not have chosen the Han Solo die, then 2 ranged for Dangerous Mission

    Scenario: A penniless opponent is left with a side that they cannot use
      When Player 1 plays Dangerous Mission, choosing the Tusken Raider die, then 3 melee costing 1
      Then the Tusken Raider die shows 3 melee costing 1
      And Player 2 cannot resolve the Tusken Raider die on Han Solo

  @id:card.endurance-eaw147
  Rule: Endurance rolls back one die that was removed in an opponent's last turn
    [[EaW 147]] [[play-restrictions.only|cannot be played]] for a die lost in an earlier turn,
    or for one [[faq.endurance-after-prized-possession|that an opponent holds]]. It brings back
    [[choose-target.must-be-valid|just one of the dice removed]], on a new side.

    Background:
      Given Player 1 has Luke Skywalker (AW 35), Padawan (AW 36) and Han Solo (AW 46)
      And the Luke Skywalker die shows 3 melee
      And the Padawan die shows 2 melee
      And Player 1 holds Endurance (EaW 147)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)
      And Player 2 holds Block (AW 153)
      And Player 2 has 2 resources

    Scenario: One of two blocked dice is rolled again
      When Player 2 plays Block
      And Player 1 plays Endurance, choosing the Luke Skywalker die
      And the Luke Skywalker die rolls 1 focus
      Then the Luke Skywalker die shows 1 focus
      And the Padawan die is on its card
      But Player 1 could not have chosen the Han Solo die for Endurance

    Scenario: It is too early before the removal, and too late a turn after it
      Then Player 1 cannot play Endurance
      When Player 1 passes
      And Player 2 plays Block
      And Player 1 passes
      And Player 2 activates Death Trooper
      Then Player 1 cannot play Endurance

  @id:card.partnership-eaw148
  Rule: Partnership sells an extra action only after both activations
    With no support to activate, [[EaW 148]]
    [[abilities.as-much-as-possible|still activates the character]], but the
    [[then.needs-full-resolution|"then"]] is not reached. You see both rolls before you pay.

    Background:
      Given Player 1 has Leia Organa (AW 28), Padawan (AW 36) and Z-95 Headhunter (EaW 56)
      And Player 1 holds Partnership (EaW 148)
      And Player 1 has 1 resource

    Scenario: Leia and a fighter roll, and a resource buys another action
      When Player 1 plays Partnership, choosing Leia Organa, then Z-95 Headhunter
      And Player 1 uses Partnership
      Then Leia Organa and Z-95 Headhunter are exhausted
      And Padawan is ready
      And Player 1's pool has 2 dice
      And Player 1 has 0 resources
      And Player 1 has 1 extra action

    Scenario: The resource is kept and the turn ends
      When Player 1 plays Partnership, choosing Leia Organa, then Z-95 Headhunter
      And Player 1 declines Partnership
      Then Player 1 has 1 resource
      And it is Player 2's turn

    Scenario: With the fighter exhausted, Leia rolls and no action is on offer
      Given Z-95 Headhunter is exhausted
      When Player 1 plays Partnership, choosing Leia Organa
      Then Leia Organa is exhausted
      And Player 1's pool has 1 die
      And Player 1 has 1 resource
      And it is Player 2's turn

  @id:card.recycle-eaw149
  Rule: Recycle refunds the whole cost of a support, even a used one
    [[EaW 149]] [[choose-target.must-be-valid|takes only a support of yours]], ready or not. A
    die of that support in your pool [[dice-leaving-play.set-aside|is lost with it]].

    Scenario: An exhausted Black One is sold for 4
      Given Player 1 has Leia Organa (AW 28), Black One (AW 32) and BB-8 (AW 43)
      And Jetpack (AW 66) is attached to Leia Organa
      And Black One is exhausted
      And the Black One die shows 3 ranged
      And Player 1 holds Recycle (EaW 149)
      And Player 1 has 1 resource
      And Player 2 has AT-ST (AW 5)
      When Player 1 plays Recycle, choosing Black One
      Then Black One is in Player 1's discard pile
      And Player 1 has 4 resources
      And Player 1's pool is empty
      But Player 1 could not have chosen AT-ST for Recycle
      And Player 1 could not have chosen Jetpack for Recycle

  @id:card.rend-eaw150
  Rule: Rend goes by a card's cost, not by what was paid for it
    A [[decreases.temporary|discount ends]] once the card is played, so [[EaW 150]]
    [[choose-target.must-be-valid|cannot discard]] a dearer card that was played for nothing.

    Background:
      Given Player 1 holds Rend (EaW 150)
      And Player 2 has Padawan (AW 36), Han Solo (AW 46) and Street Informants (AW 136)
      And Hunker Down (AW 164) is attached to Han Solo

    Scenario: An upgrade that costs 0 is discarded, but a dagger played for 0 is safe
      Given Player 2 holds Punch Dagger (CONV 171)
      When Player 2 plays Punch Dagger on Padawan
      And Player 1 plays Rend, choosing Hunker Down
      Then Hunker Down is in Player 2's discard pile
      And Street Informants is in play
      But Player 1 could not have chosen Punch Dagger for Rend

    Scenario: A support that costs 0 is discarded, but one that costs 1 is safe
      Given Player 2 has BB-8 (AW 43)
      When Player 1 plays Rend, choosing Street Informants
      Then Street Informants is in Player 2's discard pile
      But Player 1 could not have chosen BB-8 for Rend

  @id:card.roll-on-eaw151
  Rule: Roll On rolls one die up to three times, and you keep the last result
    The first reroll from [[EaW 151]] is compulsory, and you
    [[abilities.may-is-optional|may stop]] after seeing it or the second. All three go to the
    same die of yours.

    Background:
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And the Luke Skywalker die shows blank
      And the Padawan die shows 1 focus
      And Player 1 holds Roll On (EaW 151)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee

    Scenario: The third roll stands, though the first was better
      When Player 1 plays Roll On, choosing the Luke Skywalker die
      And the Luke Skywalker die rolls 2 melee
      And Player 1 uses Roll On
      And the Luke Skywalker die rolls 1 resource
      And Player 1 uses Roll On
      And the Luke Skywalker die rolls 1 shield
      Then the Luke Skywalker die shows 1 shield
      And the Padawan die shows 1 focus

    Scenario: The player stops at the second roll
      When Player 1 plays Roll On, choosing the Luke Skywalker die
      And the Luke Skywalker die rolls 1 focus
      And Player 1 uses Roll On
      And the Luke Skywalker die rolls 3 melee
      And Player 1 declines Roll On
      Then the Luke Skywalker die shows 3 melee

    Scenario: A player with an empty pool cannot reroll an opponent's dice
      Given Player 2 holds Roll On (EaW 151)
      When Player 2 resolves the Darth Vader die on Padawan
      And Player 1 discards Roll On to reroll the Luke Skywalker die
      And Player 2 plays Roll On
      Then the Padawan die shows 1 focus
