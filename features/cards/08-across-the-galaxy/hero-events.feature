Feature: Across the Galaxy hero events
  What the hero events of Across the Galaxy do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.bewilder-atg59
  Rule: Bewilder discards from the deck by the value that the die rolls
    [[AtG 59]] uses the new side, whatever its symbol, and the die stays in the pool. It must
    be [[choose-target.must-be-valid|an opposing character die]]. With no Blue character there
    is no reroll, and so [[then.needs-full-resolution|no discard]].

    Scenario: A 3 becomes a 2 disrupt and costs two cards
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows blank
      And Player 1 holds Bewilder (AtG 59)
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And Lightsaber (AW 59) is attached to Darth Vader
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 1 ranged
      And the Lightsaber die shows +2 melee
      And Player 2's deck starts with Dodge (AW 155), Block (AW 153) and Aim (AW 151)
      When Player 1 plays Bewilder, choosing the Darth Vader die
      And the Darth Vader die rolls 2 disrupt
      Then Dodge and Block are in Player 2's discard pile
      And Player 2's deck starts with Aim
      And the Darth Vader die shows 2 disrupt
      But Player 1 could not have chosen the Lightsaber die for Bewilder
      And Player 1 could not have chosen the Padawan die for Bewilder

    Scenario: Bewilder does nothing without a Blue character of yours
      Given Player 1 has Finn (AW 45)
      And Player 1 holds Bewilder (AtG 59)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Bewilder
      Then the Darth Vader die shows 3 melee
      And Player 2's deck has 10 cards

  @id:card.finishing-strike-atg60
  Rule: Finishing Strike defeats a character that its damage leaves on exactly 1 health
    [[AtG 60]] resolves [[choose-target.must-be-valid|a melee die of yours]], which
    [[unblockable.ignores-shields|ignores shields]]. Only the character who was dealt that damage
    can be finished off, and [[then.needs-full-resolution|only if a die was resolved]].

    Background:
      Given Player 1 has Luke Skywalker (AW 35) and Finn (AW 45)
      And the Finn die shows 2 ranged
      And Player 1 holds Finishing Strike (AtG 60)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2) and Tusken Raider (AW 22)
      And First Order Stormtrooper has 3 damage and 2 shields
      And Tusken Raider has 7 damage

    Scenario: Three damage past the shields leave 1 health, and the trooper falls
      Given the Luke Skywalker die shows 3 melee
      When Player 1 plays Finishing Strike, choosing the Luke Skywalker die
      And Player 1 chooses First Order Stormtrooper for the Luke Skywalker die
      Then First Order Stormtrooper is defeated
      And Tusken Raider has 1 remaining health
      But Player 1 could not have chosen the Finn die for Finishing Strike

    Scenario: Two damage leave 2 health, and the trooper stands
      Given the Luke Skywalker die shows 2 melee
      When Player 1 plays Finishing Strike
      And Player 1 chooses First Order Stormtrooper for the Luke Skywalker die
      Then First Order Stormtrooper has 5 damage and 2 shields

    Scenario: With no melee die, a character on 1 health is safe
      When Player 1 plays Finishing Strike
      Then Tusken Raider has 1 remaining health

    Scenario: A die worth 0 deals no damage, and so finishes nobody
      Given Lightsaber Training Staff (AtG 69) is attached to Luke Skywalker
      And the Lightsaber Training Staff die shows 0 melee
      When Player 1 plays Finishing Strike
      And Player 1 chooses Tusken Raider for the Lightsaber Training Staff die
      Then Tusken Raider has 1 remaining health

  @id:card.gathering-intelligence-atg61
  Rule: Gathering Intelligence shows you the top of your own deck too
    [[AtG 61]] covers every opposing hand and every deck. Only you see the top cards, and
    [[look-at.keeps-position|nothing moves]].

    Scenario: One hand and two top cards are seen
      Given Player 1 holds Gathering Intelligence (AtG 61)
      And Player 1's deck starts with Aim (AW 151) and Flank (AW 156)
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      And Player 2's deck starts with Jetpack (AW 66) and Comlink (AW 61)
      When Player 1 plays Gathering Intelligence
      Then Player 1 was shown Dodge, Block, Aim and Jetpack
      And Player 1 was not shown Flank and Comlink
      And Player 2 was not shown Aim and Jetpack
      And Player 1's deck starts with Aim and Flank
      And Player 2's deck starts with Jetpack and Comlink

    Scenario: With three players it covers both opponents
      Given there are 3 players
      And Player 1 holds Gathering Intelligence (AtG 61)
      And Player 2 holds Dodge (AW 155)
      And Player 3 holds Block (AW 153)
      And Player 3's deck starts with Jetpack (AW 66)
      When Player 1 plays Gathering Intelligence
      Then Player 1 was shown Dodge, Block and Jetpack
      And Player 2 was not shown Block

  @id:card.hold-off-atg62
  Rule: Hold Off removes a melee die or gives a shield, not both
    Either option of [[AtG 62]] [[play-restrictions.only|needs a shield side]] in your pool,
    which is not spent. The die removed [[choose-target.must-be-valid|must show melee]].

    Scenario: One shield side serves two copies, one for each option
      Given Player 1 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 1 shield
      And Player 1 holds 2 copies of Hold Off (AtG 62)
      And Player 2 has elite Darth Vader (AW 10) and Nightsister (AW 12)
      And the first Darth Vader die shows 3 melee
      And the second Darth Vader die shows 2 melee
      And the Nightsister die shows 2 ranged
      When Player 1 plays the first Hold Off, choosing the first option (remove), then the first Darth Vader die
      Then the first Darth Vader die is on its card
      And Luke Skywalker has 0 shields
      But Player 1 could not have chosen the first option (remove), then the Nightsister die for the first Hold Off
      When Player 2 passes
      And Player 1 plays the second Hold Off, choosing the second option (shield), then Luke Skywalker
      Then Luke Skywalker has 1 shield
      And Player 2's pool has 2 dice
      And the Luke Skywalker die shows 1 shield

    Scenario: Neither a shield token nor an opposing shield side will do
      Given Player 1 has Luke Skywalker (AW 35)
      And Luke Skywalker has 1 shield
      And the Luke Skywalker die shows 1 focus
      And Player 1 holds Hold Off (AtG 62)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 1 shield
      Then Player 1 cannot play Hold Off

  @id:card.insight-atg63
  Rule: Insight puts two cards back even if it drew fewer
    The cards that [[AtG 63]] sends under the deck can be old or newly drawn, and
    [[choose-target.must-be-valid|there must be two]] if you hold them. No "then" joins its
    sentences, so a [[draw.short-deck|short draw]] does not excuse you.

    Scenario: An old card and a new one go under in the order chosen
      Given Player 1 holds Insight (AtG 63) and Jetpack (AW 66)
      And Player 1's deck starts with Dodge (AW 155), Block (AW 153) and Aim (AW 151)
      When Player 1 plays Insight, choosing Block and Jetpack
      Then Player 1 holds only Dodge
      And Player 1's deck starts with Aim
      And Player 1's deck ends with Block and Jetpack
      But Player 1 could not have chosen Block for Insight

    Scenario: A deck of one gives one card and takes two
      Given Player 1 holds Insight (AtG 63), Jetpack (AW 66) and Block (AW 153)
      And Player 1's deck is Dodge (AW 155)
      When Player 1 plays Insight, choosing Block and Jetpack
      Then Player 1 holds only Dodge
      And Player 1's deck is Block and Jetpack

  @id:card.into-exile-atg64
  Rule: Into Exile does not stop indirect damage, unblockable damage or your own
    The character that [[AtG 64]] exhausts rolls no dice, and opposing damage to it is blocked
    for the rest of the action phase. [[unblockable.ignores-card-blocks|Unblockable damage]]
    still lands. You need [[play-restrictions.only|two ready characters]] of your own, and the
    event is set aside.

    Background:
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And Player 1 holds Into Exile (AtG 64)
      And Player 1 has 1 resource

    Scenario: Luke is safe from hit after hit, and the Padawan is not
      Given Player 2 has Darth Vader (AW 10), Nightsister (AW 12) and First Order Stormtrooper (AW 2)
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 2 ranged
      And the First Order Stormtrooper die shows 1 ranged
      When Player 1 plays Into Exile, choosing Luke Skywalker
      Then Luke Skywalker is exhausted
      And Player 1's pool is empty
      And Into Exile is set aside
      When Player 2 resolves the Darth Vader die on Luke Skywalker
      And Player 1 passes
      And Player 2 resolves the Nightsister die on Luke Skywalker
      And Player 2 also resolves the First Order Stormtrooper die on Padawan
      Then Luke Skywalker has 0 damage
      And Padawan has 1 damage

    Scenario: Indirect, unblockable and friendly damage all reach him
      Given the Padawan die shows 1 melee
      And Player 2 has Veteran Stormtrooper (LEG 13)
      And IQA-11 Blaster Rifle (AW 55) is attached to Veteran Stormtrooper
      And the Veteran Stormtrooper die shows 3 indirect
      And the IQA-11 Blaster Rifle die shows special
      When Player 1 plays Into Exile, choosing Luke Skywalker
      And Player 2 resolves the Veteran Stormtrooper die
      And Player 1 assigns 3 to Luke Skywalker
      Then Luke Skywalker has 3 damage
      When Player 1 resolves the Padawan die on Luke Skywalker
      Then Luke Skywalker has 4 damage
      When Player 2 resolves the IQA-11 Blaster Rifle die on Luke Skywalker
      Then Luke Skywalker has 6 damage

    Scenario: The protection is gone next round
      Given Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 plays Into Exile, choosing Luke Skywalker
      And Player 2 passes
      And Player 1 passes
      Then it is round 2
      When Player 1 passes
      And Player 2 activates First Order Stormtrooper
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 passes
      And Player 2 resolves the First Order Stormtrooper die on Luke Skywalker
      Then Luke Skywalker has 2 damage

    Scenario: One ready character on each side is not enough
      Given Padawan is exhausted
      And Player 2 has First Order Stormtrooper (AW 2)
      Then Player 1 cannot play Into Exile

  @id:card.repulse-atg65
  Rule: Repulse removes two dice of different colors, or none
    The dice for [[AtG 65]] can be in any pools, and [[colors.four-colors|Gray is a color]].
    Each has [[dice.share-card-traits|the color of its own card]]. Without
    [[choose-target.must-be-valid|a valid pair]],
    [[then.needs-full-resolution|no die is removed]].

    Scenario: Vader's Blue die goes with the Gray die of his own weapon
      Given Player 1 holds Repulse (AtG 65)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And Punch Dagger (CONV 171) is attached to Darth Vader
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 2 ranged
      And the Punch Dagger die shows 1 melee
      When Player 1 plays Repulse, choosing the Darth Vader die and the Punch Dagger die
      Then the Darth Vader die and the Punch Dagger die are on their cards
      And the Nightsister die shows 2 ranged
      But Player 1 could not have chosen the Darth Vader die and the Nightsister die for Repulse

    Scenario: A table of Blue dice loses nothing
      Given Player 1 holds Repulse (AtG 65)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 2 ranged
      When Player 1 plays Repulse
      Then Player 2's pool has 2 dice

  @id:card.safeguard-atg66
  Rule: Safeguard can count one character's upgrades and shield another
    [[AtG 66]] counts the upgrades on
    [[choose-target.must-be-valid|a single character of yours]], not those of the whole team. A
    scenario names the character who gets the shields, then the one whose upgrades are counted.

    Scenario: Luke's two upgrades shield the Padawan
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And Lightsaber (AW 59) and Hunker Down (AW 164) are attached to Luke Skywalker
      And Wounded (CONV 161) is attached to Luke Skywalker
      And Datapad (AW 62) is attached to Padawan
      And Player 1 holds Safeguard (AtG 66)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And Force Choke (AW 13) is attached to Darth Vader
      When Player 1 plays Safeguard, choosing Padawan, then Luke Skywalker
      Then Padawan has 2 shields
      And Luke Skywalker has 0 shields
      But Player 1 could not have chosen Padawan, then Darth Vader for Safeguard

  @id:card.aerial-advantage-atg76
  Rule: Aerial Advantage has three parts, each with its own spot
    A Red character, a vehicle and a mod each earn one effect from [[AtG 76]], and
    [[spotting.failure-does-nothing|missing one]] does not cost you the others. All must be
    [[spotting.not-opponents|yours]], and so must [[play-restrictions.only|the battlefield]].

    Background:
      Given Player 1 holds Aerial Advantage (AtG 76)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10), Nightsister (AW 12) and First Order Stormtrooper (AW 2)
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 2 ranged
      And the First Order Stormtrooper die shows 2 ranged

    Scenario: With all three, one die is turned and two are removed
      Given Player 1 has Leia Organa (AW 28) and Black One (AW 32)
      And Dorsal Turret (AtG 131) is attached to Black One
      When Player 1 plays Aerial Advantage, choosing the Darth Vader die, then blank, then the Nightsister die, then the second option (remove), then the First Order Stormtrooper die
      And Player 1 uses Aerial Advantage
      And Player 1 uses Aerial Advantage
      Then the Darth Vader die shows blank
      And Player 2's pool has 1 die

    Scenario: With no Red character, the vehicle is declined and the mod turns a die
      Given Player 1 has Finn (AW 45) and Black One (AW 32)
      And Dorsal Turret (AtG 131) is attached to Black One
      When Player 1 plays Aerial Advantage, choosing the first option (turn), then the Darth Vader die, then 1 shield
      And Player 1 declines Aerial Advantage
      And Player 1 uses Aerial Advantage
      Then the Darth Vader die shows 1 shield
      And Player 2's pool has 3 dice

    Scenario: An opposing vehicle and mod add nothing to the first turn
      Given Player 1 has Leia Organa (AW 28)
      And Player 2 has AT-ST (AW 5)
      And Dorsal Turret (AtG 131) is attached to AT-ST
      When Player 1 plays Aerial Advantage, choosing the Darth Vader die, then blank
      Then the Darth Vader die shows blank
      And Player 2's pool has 3 dice

    Scenario: Aerial Advantage cannot be played without the battlefield
      Given Player 1 has Leia Organa (AW 28)
      And Player 2 controls the battlefield
      Then Player 1 cannot play Aerial Advantage

  @id:card.attack-of-the-clones-atg77
  Rule: Attack of The Clones readies non-unique characters of one title
    They need not be clones, but [[AtG 77]] [[choose-target.must-be-valid|cannot mix titles]]
    or take a unique character. [[ready.readying|Readying]] leaves their dice where they are.

    Scenario: Two Gungans stand up, and the trooper cannot join them
      Given Player 1 has 2 copies of Gungan Warrior (WotF 72), Rebel Trooper (AW 30) and Rey (AW 38)
      And the first Gungan Warrior, the second Gungan Warrior, Rebel Trooper and Rey are exhausted
      And the first Gungan Warrior die shows 1 melee
      And Player 1 holds Attack of The Clones (AtG 77)
      And Player 1 has 5 resources
      And Player 2 has Nightsister (AW 12)
      And Nightsister is exhausted
      When Player 1 plays Attack of The Clones, choosing the first Gungan Warrior and the second Gungan Warrior
      Then the first Gungan Warrior and the second Gungan Warrior are ready
      And Rebel Trooper and Rey are exhausted
      And the first Gungan Warrior die shows 1 melee
      But Player 1 could not have chosen the first Gungan Warrior and Rebel Trooper for Attack of The Clones
      And Player 1 could not have chosen Rey for Attack of The Clones
      And Player 1 could not have chosen Nightsister for Attack of The Clones

  @id:card.dogfight-atg78
  Rule: Dogfight readies a vehicle only if it has exhausted an opposing one
    [[AtG 78]] cannot meet its [[then.needs-full-resolution|"then"]] with a vehicle that is
    [[exhausted.not-twice|already exhausted]]. Both targets
    [[choose-target.must-be-valid|must be vehicles]], and a mod is no obstacle.

    Background:
      Given Player 1 has Black One (AW 32) and Outpost (AW 53)
      And Dorsal Turret (AtG 131) is attached to Black One
      And Black One and Outpost are exhausted
      And Player 1 holds Dogfight (AtG 78)
      And Player 1 has 2 resources
      And Player 2 has AT-ST (AW 5), First Order TIE Fighter (AW 6) and Dark Trooper (HS 21)

    Scenario: The AT-ST is grounded and Black One flies again
      When Player 1 plays Dogfight, choosing AT-ST, then Black One
      Then AT-ST is exhausted
      And Black One and First Order TIE Fighter are ready
      And Player 2's pool is empty
      But Player 1 could not have chosen Dark Trooper, then Black One for Dogfight
      And Player 1 could not have chosen AT-ST, then Outpost for Dogfight

    Scenario: With every opposing vehicle exhausted, Black One stays down
      Given AT-ST and First Order TIE Fighter are exhausted
      When Player 1 plays Dogfight
      Then Black One is exhausted
      And Dark Trooper is ready

  @id:card.evacuate-atg79
  Rule: Evacuate really defeats the character, who comes back undamaged and bare
    [[AtG 79]] takes [[choose-target.must-be-valid|a non-unique character of yours]], whose
    [[defeated.upgrades-discarded|upgrades are discarded]]. It returns as
    [[in-play.new-instance|a new card]] once the action phase is over, which is too late if it
    was [[winning.no-characters|your last]].

    Scenario: A badly hurt trooper returns fresh, without its pistol
      Given Player 1 has Rebel Trooper (AW 30), Padawan (AW 36) and Leia Organa (AW 28)
      And Rebel Trooper has 6 damage
      And DH-17 Blaster Pistol (AW 54) is attached to Rebel Trooper
      And Player 1 holds Evacuate (AtG 79)
      And Player 1 has 4 resources
      And Player 2 has Nightsister (AW 12)
      When Player 1 plays Evacuate, choosing Rebel Trooper
      Then Rebel Trooper is defeated
      But Player 1 could not have chosen Leia Organa for Evacuate
      And Player 1 could not have chosen Nightsister for Evacuate
      When Player 2 passes
      Then Rebel Trooper is defeated
      When Player 1 passes
      Then Rebel Trooper is in play
      And Rebel Trooper has 0 damage
      And the Rebel Trooper die is on its card
      And DH-17 Blaster Pistol is in Player 1's discard pile

    Scenario: Evacuating your last character loses the game
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 1 holds Evacuate (AtG 79)
      And Player 1 has 4 resources
      When Player 1 plays Evacuate
      Then Player 2 wins

  @id:card.inflame-atg80
  Rule: Inflame turns an opposing die to the damage side that you pick
    [[AtG 80]] [[choose-target.must-be-valid|cannot touch your own dice]]. Any damage side will
    do, even a [[showing.includes-modifiers|modifier]], and [[ambush.extra-action|Ambush]] lets
    you act before the opponent can use it. The die must go to
    [[turn-die.must-change-side|a new side]] that shows damage.

    Scenario: A resource becomes a modifier that Dodge then removes
      Given Player 1 has Leia Organa (AW 28)
      And the Leia Organa die shows blank
      And Player 1 holds Inflame (AtG 80) and Dodge (AW 155)
      And Player 1 has 2 resources
      And Player 2 has General Veers (AW 4) and Darth Vader (AW 10)
      And the General Veers die shows 1 resource
      And the Darth Vader die shows 1 shield
      When Player 1 plays Inflame, choosing the General Veers die, then +2 ranged
      Then the General Veers die shows +2 ranged
      But Player 1 could not have chosen the General Veers die, then blank for Inflame
      And Player 1 could not have chosen the Leia Organa die, then 2 ranged for Inflame
      When Player 1 plays Dodge
      Then the General Veers die is on its card

  @id:card.outgun-atg81
  Rule: Outgun removes a die for each mod that you spot and pay for
    [[AtG 81]] costs [[edge.spend-to-needs-resources|1 resource a mod]], and the mods stay in
    play. They can be on different vehicles, but an opponent's downgrade on your vehicle is
    [[spotting.not-opponents|not yours to spot]]. The dice removed
    [[choose-target.must-be-valid|must match the mods in number]].

    Background:
      Given Player 1 has Black One (AW 32) and Z-95 Headhunter (EaW 56)
      And Dorsal Turret (AtG 131) is attached to Black One
      And Targeting Astromech (AtG 154) is attached to Z-95 Headhunter
      And Systems Malfunction (CM 116) is attached to Black One
      And Player 1 holds Outgun (AtG 81)
      And Player 2 has Darth Vader (AW 10), Nightsister (AW 12) and First Order Stormtrooper (AW 2)
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 2 ranged
      And the First Order Stormtrooper die shows 1 ranged

    Scenario: Two mods and two resources remove two dice
      Given Player 1 has 3 resources
      When Player 1 plays Outgun, choosing Dorsal Turret and Targeting Astromech, then the Darth Vader die and the Nightsister die
      Then Player 1 has 1 resource
      And Player 2's pool has 1 die
      And the First Order Stormtrooper die shows 1 ranged
      And Dorsal Turret and Targeting Astromech are in play
      But Player 1 could not have chosen Systems Malfunction, then the Darth Vader die for Outgun

    Scenario: One resource stretches to one mod and one die
      Given Player 1 has 1 resource
      When Player 1 plays Outgun, choosing Dorsal Turret, then the Darth Vader die
      Then Player 1 has 0 resources
      And Player 2's pool has 2 dice
      But Player 1 could not have chosen Dorsal Turret, then the Darth Vader die and the Nightsister die for Outgun

  @id:card.turn-the-tables-atg82
  Rule: Turn The Tables turns your dice only after removing a damage die
    With no damage on the table, [[AtG 82]] [[then.needs-full-resolution|turns nothing]]. The
    focus die that [[play-restrictions.only|lets you play it]] can be one of the
    [[choose-target.must-be-valid|two dice of yours]] that turn to damage. Each must go to
    [[turn-die.must-change-side|a new side]].

    Background:
      Given Player 1 has Leia Organa (AW 28), Gungan Warrior (WotF 72) and Padawan (AW 36)
      And the Gungan Warrior die shows blank
      And the Padawan die shows blank
      And Player 1 holds Turn The Tables (AtG 82)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10), Nightsister (AW 12) and Count Dooku (AW 9)
      And the Count Dooku die shows 1 focus

    Scenario: Vader's die goes, and the focus die and a blank turn to damage
      Given the Leia Organa die shows 1 focus
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 2 ranged
      When Player 1 plays Turn The Tables, choosing the Darth Vader die, then the Leia Organa die and the Gungan Warrior die, then 2 ranged, then 2 indirect
      Then the Darth Vader die is on its card
      And the Leia Organa die shows 2 ranged
      And the Gungan Warrior die shows 2 indirect
      But Player 1 could not have chosen the Count Dooku die, then nothing for Turn The Tables
      And Player 1 could not have chosen the Darth Vader die, then the Leia Organa die, then 1 resource for Turn The Tables
      And Player 1 could not have chosen the Darth Vader die, then the Nightsister die, then 1 ranged for Turn The Tables
      And Player 1 could not have chosen the Darth Vader die, then the Leia Organa die, the Gungan Warrior die and the Padawan die, then 2 ranged, then 2 indirect, then 2 melee for Turn The Tables

    Scenario: With no damage die to remove, the blanks stay
      Given the Leia Organa die shows 1 focus
      When Player 1 plays Turn The Tables
      Then the Gungan Warrior die shows blank
      And the Leia Organa die shows 1 focus

    Scenario: An opposing focus side does not allow Turn The Tables
      Given the Darth Vader die shows 3 melee
      Then Player 1 cannot play Turn The Tables

  @id:card.a-good-investment-atg92 @house
  Rule: A Good Investment pays 5 when it is played as an extra action
    [[AtG 92]] counts only this turn's actions. We count the action that plays it, because it
    has been taken by the time the event resolves, so one
    [[ambush.extra-action|Ambush]] card beforehand is enough. You need
    [[play-restrictions.only|a resource side]] in your pool, which is not spent.

    Background:
      Given Player 1 has Finn (AW 45)
      And Player 1 holds A Good Investment (AtG 92) and Street Informants (AW 136)
      And Player 1 has 3 resources

    Scenario: After an Ambush card it gains 5
      Given the Finn die shows 1 resource
      When Player 1 plays Street Informants
      And Player 1 plays A Good Investment
      Then Player 1 has 5 resources
      And the Finn die shows 1 resource

    Scenario: Two actions on an earlier turn leave it at 4
      When Player 1 plays Street Informants
      And Player 1 activates Finn
      And the Finn die rolls 1 resource
      And Player 2 passes
      And Player 1 plays A Good Investment
      Then Player 1 has 4 resources

    Scenario: An opposing resource side does not allow A Good Investment
      Given the Finn die shows 1 shield
      And Player 2 has Nightsister (AW 12)
      And the Nightsister die shows 1 resource
      Then Player 1 cannot play A Good Investment

    Scenario: Played twice through Déjà Vu it is still one action, and gains 4 each time
      Given Player 1 has Déjà Vu (AtG 47)
      And the Finn die shows 1 resource
      When Player 1 plays A Good Investment
      And Player 1 uses Déjà Vu
      Then Player 1 has 5 resources

  @id:card.aid-from-above-atg93
  Rule: Aid From Above gives you the two benefits that an opponent picks
    The opponent chooses [[choose-target.must-be-valid|two different options]] for [[AtG 93]],
    but "you" is still the player of the event. Any actions are
    [[extra-actions.use-or-lose|taken at once]]. They must pick two, though one may be
    [[choose-either.empty-option|of no use to you]].

    Background:
      Given Player 1 holds Aid From Above (AtG 93)
      And Player 1 has 2 resources

    Scenario: The opponent allows cards and resources
      When Player 1 plays Aid From Above
      And Player 2 chooses the first option and the second option for Aid From Above
      Then Player 1 holds 2 cards
      And Player 1 has 2 resources
      And Player 2 holds 0 cards
      And Player 2 has 0 resources
      And it is Player 2's turn
      But Player 2 could not have chosen the first option for Aid From Above

    Scenario: The opponent allows cards and actions
      When Player 1 plays Aid From Above
      And Player 2 chooses the first option and the third option for Aid From Above
      Then Player 1 holds 2 cards
      And Player 1 has 0 resources
      And Player 1 has 2 extra actions

  @id:card.daring-gambit-atg94
  Rule: Daring Gambit empties your pool even if no die can be resolved
    [[AtG 94]] resolves [[choose-target.must-be-valid|one Yellow die]] after the reroll, at 1
    more for each other die in your pool, of any color and on any side. No
    [[then.needs-full-resolution|"then"]] ties the final removal to that.

    Background:
      Given Player 1 has elite Finn (AW 45) and Padawan (AW 36)
      And Datapad (AW 62) is attached to Finn
      And the first Finn die shows 1 ranged
      And the second Finn die shows 1 melee
      And the Padawan die shows 1 focus
      And the Datapad die shows special
      And Player 1 holds Daring Gambit (AtG 94)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee

    Scenario: Three other dice make a 2 into a 5
      When Player 1 plays Daring Gambit, choosing the first Finn die
      And the first Finn die rolls 2 ranged
      And the second Finn die rolls 1 shield
      And the Padawan die rolls 2 melee
      And the Datapad die rolls blank
      And Player 1 chooses Darth Vader for the first Finn die
      Then Darth Vader has 5 damage
      And Player 1's pool is empty
      And the Darth Vader die shows 3 melee
      But Player 1 could not have chosen the Padawan die for Daring Gambit

    Scenario: Both Yellow dice roll blanks and everything is lost
      When Player 1 plays Daring Gambit
      And the first Finn die rolls blank
      And the second Finn die rolls blank
      And the Padawan die rolls 2 melee
      And the Datapad die rolls 1 resource
      Then Player 1's pool is empty
      And Darth Vader has 0 damage
      And Player 1 has 0 resources

  @id:card.drop-in-atg95 @house
  Rule: Drop In has Ambush only on the battlefield that you brought
    [[AtG 95]] activates [[choose-target.must-be-valid|a character or support of yours]]
    anywhere. For its [[ambush.extra-action|Ambush]], we read "your battlefield" as the one you
    [[owner.who-brought-it|own]], whoever controls it, because other cards say "control" when
    they mean that.

    Background:
      Given Player 1 has Finn (AW 45) and Z-95 Headhunter (EaW 56)
      And Player 1 holds Drop In (AtG 95)
      And Player 2 has Nightsister (AW 12)

    Scenario: Finn rolls and fires on his own battlefield, which the opponent controls
      Given the battlefield is Player 1's Echo Base (AW 166)
      And Player 2 controls the battlefield
      When Player 1 plays Drop In, choosing Finn
      And the Finn die rolls 2 ranged
      Then Finn is exhausted
      But Player 1 could not have chosen Nightsister for Drop In
      When Player 1 resolves the Finn die on Nightsister
      Then Nightsister has 2 damage

    Scenario: A support rolls on the opponent's battlefield, and the turn ends
      Given the battlefield is Player 2's Echo Base (AW 166)
      And Player 1 controls the battlefield
      When Player 1 plays Drop In, choosing Z-95 Headhunter
      Then the Z-95 Headhunter die is in Player 1's pool
      And Player 1 has 0 extra actions
      And it is Player 2's turn

  @id:card.hijack-atg96
  Rule: Hijack borrows a vehicle for the action phase, ready and with its die unrolled
    [[AtG 96]] takes [[choose-target.must-be-valid|an opposing vehicle support with no mod]].
    You do not get the side that its die was showing, and must activate it yourself. It
    [[delayed-effects.happen-later|goes back]] in time for its owner's upkeep. You must
    [[spotting.failure-does-nothing|spot a Yellow character]].

    Scenario: A spent AT-ST fires on its owner and goes home
      Given Player 1 has Finn (AW 45)
      And Player 1 holds Hijack (AtG 96)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10), AT-ST (AW 5), Z-95 Headhunter (EaW 56), First Order TIE Fighter (AW 6) and Dark Trooper (HS 21)
      And Dorsal Turret (AtG 131) is attached to First Order TIE Fighter
      And AT-ST is exhausted
      And the AT-ST die shows 4 ranged
      When Player 1 plays Hijack, choosing AT-ST
      Then Player 1 controls AT-ST
      And AT-ST is ready
      And the AT-ST die is on its card
      But Player 1 could not have chosen First Order TIE Fighter for Hijack
      And Player 1 could not have chosen Dark Trooper for Hijack
      When Player 2 passes
      And Player 1 activates AT-ST
      And the AT-ST die rolls 3 ranged
      And Player 2 passes
      And Player 1 resolves the AT-ST die on Darth Vader
      Then Darth Vader has 3 damage
      When Player 2 passes
      And Player 1 passes
      Then Player 2 controls AT-ST
      And AT-ST is ready

    Scenario: A vehicle that was ready when taken also goes home
      Given Player 1 has Finn (AW 45)
      And Player 1 holds Hijack (AtG 96)
      And Player 1 has 2 resources
      And Player 2 has AT-ST (AW 5)
      When Player 1 plays Hijack
      Then Player 1 controls AT-ST
      When Player 2 passes
      And Player 1 passes
      Then Player 2 controls AT-ST

    Scenario: Hijack takes nothing without a Yellow character
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Hijack (AtG 96)
      And Player 1 has 2 resources
      And Player 2 has AT-ST (AW 5)
      And AT-ST is exhausted
      When Player 1 plays Hijack
      Then Player 2 controls AT-ST
      And AT-ST is exhausted

  @id:card.karabast-atg97
  Rule: Karabast! needs an opposing damage die, and leaves that die alone
    The die only [[play-restrictions.only|lets you play]] [[AtG 97]], and its value does not
    matter. As much as 3 damage moves [[choose-target.must-be-valid|within your team]], and it
    [[move.damage-ignores-shields|goes past shields]].

    Background:
      Given Player 1 has Finn (AW 45) and Wookiee Warrior (EaW 41)
      And Finn has 5 damage
      And Wookiee Warrior has 1 shield
      And the Finn die shows 2 ranged
      And Player 1 holds Karabast! (AtG 97)
      And Player 2 has Nightsister (AW 12)

    Scenario: A 1 ranged lets three damage move to the Wookiee
      Given the Nightsister die shows 1 ranged
      When Player 1 plays Karabast!, choosing 3, then Finn, then Wookiee Warrior
      Then Finn has 2 damage
      And Wookiee Warrior has 3 damage and 1 shield
      And the Nightsister die shows 1 ranged
      But Player 1 could not have chosen 4, then Finn, then Wookiee Warrior for Karabast!
      And Player 1 could not have chosen 3, then Finn, then Nightsister for Karabast!

    Scenario: Your own damage die does not allow it
      Given the Nightsister die shows 1 disrupt
      Then Player 1 cannot play Karabast!

  @id:card.leverage-atg98
  Rule: Leverage needs a damage die of yours, which need not match the one removed
    Your die only [[play-restrictions.only|lets you play]] [[AtG 98]], and stays in the pool. A
    [[showing.includes-modifiers|modifier]] is enough. The die removed
    [[choose-target.must-be-valid|must show damage]] of some kind.

    Background:
      Given Player 1 has Rey (AW 38)
      And Player 1 holds Leverage (AtG 98)
      And Player 1 has 1 resource
      And Player 2 has Veteran Stormtrooper (LEG 13) and Darth Vader (AW 10)
      And the Veteran Stormtrooper die shows 3 indirect
      And the Darth Vader die shows 2 disrupt

    Scenario: A melee modifier is leverage against 3 indirect
      Given the Rey die shows +2 melee
      When Player 1 plays Leverage, choosing the Veteran Stormtrooper die
      Then the Veteran Stormtrooper die is on its card
      And the Rey die shows +2 melee
      But Player 1 could not have chosen the Darth Vader die for Leverage

    Scenario: A discard side is no leverage
      Given the Rey die shows 1 discard
      Then Player 1 cannot play Leverage

  @id:card.reluctance-atg99
  Rule: Reluctance holds an opponent to one die for one turn, and a modifier is a die
    The victim of [[AtG 99]] [[negative-effects.cannot-wins|cannot]] resolve a second die on
    their next turn, alone or as a [[modifier.adds-value|modifier]]. The limit ends with that
    turn, however they spend it. The event has [[ambush.extra-action|Ambush]].

    Background:
      Given Player 1 has Finn (AW 45) and Padawan (AW 36)
      And Player 1 holds Reluctance (AtG 99)
      And Player 2 has First Order Stormtrooper (AW 2), Nightsister (AW 12) and Death Trooper (SoR 1)
      And the First Order Stormtrooper die shows 2 ranged
      And the Nightsister die shows 1 ranged
      And the Death Trooper die shows +2 ranged

    Scenario: One die this turn, and the other two on the next
      When Player 1 plays Reluctance
      And Player 1 activates Finn
      Then Player 2 cannot resolve the First Order Stormtrooper die with the Death Trooper die on Finn
      When Player 2 resolves the First Order Stormtrooper die on Finn
      Then Player 2 cannot also resolve the Nightsister die on Finn
      When Player 1 passes
      And Player 2 resolves the Nightsister die with the Death Trooper die on Finn
      Then Finn has 5 damage

    Scenario: A pass uses up the limited turn
      When Player 1 plays Reluctance
      And Player 1 declines an extra action
      And Player 2 passes
      And Player 1 activates Padawan
      And Player 2 resolves the First Order Stormtrooper die on Finn
      And Player 2 also resolves the Nightsister die on Finn
      Then Finn has 3 damage

  @id:card.slice-and-dice-atg100
  Rule: Slice And Dice needs two melee dice, but not ones that you could resolve
    [[AtG 100]] removes [[choose-target.must-be-valid|two melee dice of yours]], so
    [[removing-dice.unresolvable-counts|modifiers work and costs are not paid]]. You share out
    their total, and it [[unblockable.ignores-shields|ignores shields]]. A single die is lost
    [[then.needs-full-resolution|for no damage]].

    Background:
      Given Player 1 has Wookiee Warrior (EaW 41), Rey (AW 38) and elite Finn (AW 45)
      And the Wookiee Warrior die shows 3 melee costing 1
      And the first Finn die shows 2 ranged
      And Player 1 holds Slice And Dice (AtG 100)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And Darth Vader has 2 shields
      And the Darth Vader die shows 3 melee

    Scenario: An unpaid 3 and a modifier make 5 to share out
      Given the Rey die shows +2 melee
      And the second Finn die shows 1 melee
      When Player 1 plays Slice And Dice, choosing the Wookiee Warrior die and the Rey die
      And Player 1 assigns 4 to Darth Vader and 1 to Nightsister
      Then Darth Vader has 4 damage and 2 shields
      And Nightsister has 1 damage
      And the Wookiee Warrior die and the Rey die are on their cards
      But Player 1 could not have chosen the Wookiee Warrior die and the first Finn die for Slice And Dice
      And Player 1 could not have chosen the Wookiee Warrior die and the Darth Vader die for Slice And Dice

    Scenario: A lone melee die deals nothing
      When Player 1 plays Slice And Dice
      Then the Wookiee Warrior die is on its card
      And Darth Vader has 0 damage
      And Nightsister has 0 damage

    Scenario: With just two melee dice there is nothing to choose, not even an order
      Given the Rey die shows +2 melee
      When Player 1 plays Slice And Dice
      And Player 1 assigns 5 to Darth Vader
      Then Darth Vader has 5 damage and 2 shields
      And the Wookiee Warrior die and the Rey die are on their cards

  @id:card.through-the-pass-atg101
  Rule: Through The Pass charges for every die rolled, upgrade dice included
    Readying the card that [[AtG 101]] activated costs 1 resource a die,
    [[edge.spend-to-needs-resources|all or nothing]]. A die that was
    [[activate.pool-dice-stay|already in the pool]] is not rolled, and so is not counted.

    Background:
      Given Player 1 has elite Finn (AW 45) and Z-95 Headhunter (EaW 56)
      And Hunting Rifle (LEG 73) is attached to Finn
      And Player 1 holds Through The Pass (AtG 101)

    Scenario: Three dice cost three resources, and stay in the pool
      Given Player 1 has 5 resources
      When Player 1 plays Through The Pass, choosing Finn
      And Player 1 uses Through The Pass
      Then Finn is ready
      And Player 1's pool has 3 dice
      And Player 1 has 1 resource

    Scenario: Two resources cannot pay for three dice
      Given Player 1 has 3 resources
      When Player 1 plays Through The Pass, choosing Finn
      Then Finn is exhausted
      And Player 1 has 2 resources

    Scenario: With the rifle's die already out, two resources are enough
      Given Player 1 has 3 resources
      And the Hunting Rifle die shows 1 ranged
      When Player 1 plays Through The Pass, choosing Finn
      And Player 1 uses Through The Pass
      Then Finn is ready
      And Player 1 has 0 resources

    Scenario: A support is activated and the payment is declined
      Given Player 1 has 2 resources
      When Player 1 plays Through The Pass, choosing Z-95 Headhunter
      And Player 1 declines Through The Pass
      Then Z-95 Headhunter is exhausted
      And the Z-95 Headhunter die is in Player 1's pool
      And Player 1 has 1 resource
