Feature: Empire at War villain events
  What the villain events of Empire at War do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.commandeer-eaw61
  Rule: Commandeer fires an opposing vehicle and waives the resources on its side
    [[EaW 61]] makes the die [[resolve-dice.opponents-die|work for you]], and neither player
    pays its resource cost. You still pay a [[die-costs.indirect|cost in indirect damage]]. A
    vehicle upgrade's die will do as well as a support's, but it
    [[choose-target.must-be-valid|must be a vehicle die of an opponent's]].

    Scenario: A paid side is turned on its owner for nothing
      Given Player 1 has First Order Stormtrooper (AW 2) and AT-ST (AW 5)
      And the AT-ST die shows 4 ranged
      And Player 1 holds Commandeer (EaW 61)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46), Z-95 Headhunter (EaW 56) and Black One (AW 32)
      And the Han Solo die shows 2 ranged
      And the Z-95 Headhunter die shows 3 ranged costing 1
      And the Black One die shows 2 ranged
      And Player 2 has 1 resource
      When Player 1 plays Commandeer, choosing the Z-95 Headhunter die
      And Player 1 chooses Han Solo for the Z-95 Headhunter die
      Then Han Solo has 3 damage
      And the Z-95 Headhunter die is on its card
      And Player 2 has 1 resource
      But Player 1 could not have chosen the Han Solo die for Commandeer
      And Player 1 could not have chosen the AT-ST die for Commandeer

    Scenario: The resource on an opposing speeder bike goes to the hijacker
      Given Player 1 holds Commandeer (EaW 61)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46)
      And 74-Z Speeder Bike (LEG 64) is attached to Han Solo
      And the 74-Z Speeder Bike die shows 1 resource
      When Player 1 plays Commandeer
      Then Player 1 has 1 resource
      And Player 2 has 0 resources

    Scenario: A cost in indirect damage is still paid, by the hijacker
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Commandeer (EaW 61)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10) and Night Buzzard (SA 11)
      And the Night Buzzard die shows 3 ranged costing 1 indirect
      When Player 1 plays Commandeer
      And Player 1 chooses Darth Vader for the Night Buzzard die
      Then Darth Vader has 3 damage
      And First Order Stormtrooper has 1 damage

  @id:card.crossfire-eaw62
  Rule: Crossfire removes only dice whose faceup side costs resources
    [[EaW 62]] takes [[choose-target.must-be-valid|one such die]], or two for 1 more resource. A
    cost on a side that is [[showing.faceup-in-pool|not showing]] does not count, and neither
    does a [[die-costs.indirect|cost in indirect damage]].

    Background:
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Crossfire (EaW 62)
      And Player 2 has Han Solo (AW 46), Wookiee Warrior (EaW 41) and Z-95 Headhunter (EaW 56)
      And the Han Solo die shows 3 ranged costing 1
      And the Wookiee Warrior die shows 2 melee costing 1

    Scenario: One paid side goes at no further cost
      Given Player 1 has 2 resources
      And Player 2 has Defiant Uprising (UH 79)
      And the Defiant Uprising die shows 3 indirect costing 1 indirect
      And the Z-95 Headhunter die shows 1 ranged
      When Player 1 plays Crossfire, choosing the first option, then the Han Solo die
      Then the Han Solo die is on its card
      And the Wookiee Warrior die shows 2 melee costing 1
      And Player 1 has 1 resource
      But Player 1 could not have chosen the first option, then the Z-95 Headhunter die for Crossfire
      And Player 1 could not have chosen the first option, then the Defiant Uprising die for Crossfire

    Scenario: One more resource removes two of three
      Given Player 1 has 2 resources
      And the Z-95 Headhunter die shows 2 ranged costing 1
      When Player 1 plays Crossfire, choosing the second option, then the Han Solo die and the Wookiee Warrior die
      Then Player 2's pool has 1 die
      And the Z-95 Headhunter die shows 2 ranged costing 1
      And Player 1 has 0 resources

    Scenario: Without that resource the second option removes nothing
      Given Player 1 has 1 resource
      When Player 1 plays Crossfire, choosing the second option
      Then Player 2's pool has 2 dice

  @id:card.drop-your-weapon-eaw63
  Rule: Drop Your Weapon! cannot disarm an exhausted character
    [[EaW 63]] [[choose-target.must-be-valid|reaches only weapons whose bearer is ready]]. Both
    Red characters that it spots [[spotting.not-opponents|must be yours]], though they may be
    exhausted.

    Scenario: Han loses a rifle, while an exhausted Wookiee's dagger is safe
      Given Player 1 has First Order Stormtrooper (AW 2) and Death Trooper (SoR 1)
      And Death Trooper is exhausted
      And Player 1 holds Drop Your Weapon! (EaW 63)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46) and Wookiee Warrior (EaW 41)
      And Hunting Rifle (LEG 73), DH-17 Blaster Pistol (AW 54) and Jetpack (AW 66) are attached to Han Solo
      And Punch Dagger (CONV 171) is attached to Wookiee Warrior
      And Wookiee Warrior is exhausted
      When Player 1 plays Drop Your Weapon!, choosing Hunting Rifle
      Then Hunting Rifle is in Player 2's discard pile
      And DH-17 Blaster Pistol is attached to Han Solo
      But Player 1 could not have chosen Punch Dagger for Drop Your Weapon!
      And Player 1 could not have chosen Jetpack for Drop Your Weapon!

    Scenario: One Red character on each side is not two
      Given Player 1 has First Order Stormtrooper (AW 2) and Tusken Raider (AW 22)
      And Player 1 holds Drop Your Weapon! (EaW 63)
      And Player 1 has 2 resources
      And Player 2 has Leia Organa (AW 28)
      And Hunting Rifle (LEG 73) is attached to Leia Organa
      When Player 1 plays Drop Your Weapon!
      Then Hunting Rifle is attached to Leia Organa

  @id:card.imperial-backing-eaw64
  Rule: Imperial Backing counts only the characters that you still have
    [[EaW 64]] plays [[choose-target.must-be-valid|only a support]]. Its discount ignores
    [[defeated.leaves-with-dice|defeated characters]] and an opponent's. Its
    [[ambush.extra-action|Ambush]] action comes once the support is in play, so it can activate
    that support.

    Scenario: Three characters halve an AT-ST, which rolls at once
      Given Player 1 has First Order Stormtrooper (AW 2), Death Trooper (SoR 1) and Tusken Raider (AW 22)
      And Player 1 holds Imperial Backing (EaW 64), AT-ST (AW 5), Z-95 Headhunter (EaW 56) and Hunting Rifle (LEG 73)
      And Player 1 has 5 resources
      When Player 1 plays Imperial Backing, choosing AT-ST
      Then AT-ST is in play
      And Player 1 has 0 resources
      And Player 1 has 1 extra action
      But Player 1 could not have chosen Hunting Rifle, then Death Trooper for Imperial Backing
      When Player 1 activates AT-ST
      Then the AT-ST die is in Player 1's pool

    Scenario: A fallen trooper takes nothing off
      Given Player 1 has First Order Stormtrooper (AW 2), Death Trooper (SoR 1) and Tusken Raider (AW 22)
      And Death Trooper is defeated
      And Player 1 holds Imperial Backing (EaW 64) and AT-ST (AW 5)
      And Player 1 has 6 resources
      When Player 1 plays Imperial Backing
      Then AT-ST is in play
      And Player 1 has 0 resources

  @id:card.prepare-for-war-eaw65
  Rule: Prepare for War can follow a pass, but no action by anyone
    Once either player has acted this round, [[EaW 65]]
    [[play-restrictions.only|cannot be played]]. A pass is
    [[action-phase.one-action-or-pass|not an action]], so it leaves the chance open.

    Scenario: After an opening pass, one copy can be played but not a second
      Given Player 1 holds 2 copies of Prepare for War (EaW 65)
      And Player 2 controls the battlefield
      When Player 2 passes
      And Player 1 plays the first Prepare for War
      Then Player 1 has 1 resource
      When Player 2 passes
      Then Player 1 cannot play the second Prepare for War

    Scenario: An opposing activation shuts it out until the next round
      Given Player 1 holds Prepare for War (EaW 65)
      And Player 2 has Han Solo (AW 46)
      When Player 2 activates Han Solo
      Then Player 1 cannot play Prepare for War
      When Player 1 passes
      And Player 2 passes
      And Player 1 plays Prepare for War
      Then it is round 2
      And Player 1 has 3 resources

  @id:card.red-alert-eaw66
  Rule: Red Alert lets a non-unique Red character activate again
    [[EaW 66]] [[ready.readying|readies]] the character and rolls nothing. A unique character,
    or one of another color, [[choose-target.must-be-valid|cannot be chosen]].

    Scenario: One of two troopers is readied, but never the general or the raider
      Given Player 1 has First Order Stormtrooper (AW 2), Death Trooper (SoR 1), General Veers (AW 4) and Tusken Raider (AW 22)
      And First Order Stormtrooper, Death Trooper, General Veers and Tusken Raider are exhausted
      And Player 1 holds Red Alert (EaW 66)
      And Player 1 has 3 resources
      When Player 1 plays Red Alert, choosing Death Trooper
      Then Death Trooper is ready
      And First Order Stormtrooper is exhausted
      And Player 1's pool is empty
      But Player 1 could not have chosen General Veers for Red Alert
      And Player 1 could not have chosen Tusken Raider for Red Alert
      When Player 2 passes
      And Player 1 activates Death Trooper
      Then the Death Trooper die is in Player 1's pool

  @id:card.ruthless-tactics-eaw67
  Rule: Ruthless Tactics adds a side's resource cost to its value, and you still pay it
    [[EaW 67]] [[through-cards.pay-cost|does not waive the cost]]. A side with no resource cost
    can be resolved too, for its plain value.

    Background:
      Given Player 1 has Tusken Raider (AW 22)
      And Player 1 holds Ruthless Tactics (EaW 67)
      And Player 2 has Han Solo (AW 46)

    Scenario: A 3 that costs 1 deals 4
      Given the Tusken Raider die shows 3 melee costing 1
      And the Han Solo die shows 3 ranged costing 1
      And Player 1 has 1 resource
      When Player 1 plays Ruthless Tactics
      And Player 1 chooses Han Solo for the Tusken Raider die
      Then Han Solo has 4 damage
      And Player 1 has 0 resources

    Scenario: A player who cannot pay for the side resolves nothing
      Given the Tusken Raider die shows 3 melee costing 1
      When Player 1 plays Ruthless Tactics
      Then Han Solo has 0 damage
      And the Tusken Raider die shows 3 melee costing 1

    Scenario: A side with no cost gains nothing
      Given the Tusken Raider die shows 1 melee
      When Player 1 plays Ruthless Tactics
      And Player 1 chooses Han Solo for the Tusken Raider die
      Then Han Solo has 1 damage

  @id:card.take-prisoner-eaw68
  Rule: Take Prisoner counts the chosen opponent's losses, not yours
    [[EaW 68]] discards two cards at random for each of that player's
    [[set-aside.defeated-and-unused|defeated characters]]. With none, it does nothing.

    Background:
      Given Player 1 has First Order Stormtrooper (AW 2) and Death Trooper (SoR 1)
      And Death Trooper is defeated
      And Player 1 holds Take Prisoner (EaW 68)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46), Padawan (AW 36) and Rebel Trooper (AW 30)
      And Player 2 holds Dodge (AW 155), Block (AW 153), Aim (AW 151), Flank (AW 156) and Jetpack (AW 66)

    Scenario: Two defeated characters cost four cards
      Given Padawan and Rebel Trooper are defeated
      When Player 1 plays Take Prisoner
      And Dodge, Block, Flank and Jetpack are picked at random
      Then Player 2 holds only Aim
      And Player 2's discard pile has 4 cards

    Scenario: An opponent who has lost nobody keeps every card
      When Player 1 plays Take Prisoner
      Then Player 2 holds 5 cards

  @id:card.as-you-command-eaw70
  Rule: As You Command spends a character die as focus of the same value
    With [[EaW 70]], a 2 of any symbol [[focus.up-to-value|turns up to two]] of your dice and
    has no other effect. The die [[choose-target.must-be-valid|must be yours]], and an upgrade's
    die is [[character-die.not-upgrade-dice|not a character die]].

    Scenario: Vader's 2 melee turns two dice and hurts nobody
      Given Player 1 has Darth Vader (AW 10), Nightsister (AW 12) and Tusken Raider (AW 22)
      And Punch Dagger (CONV 171) is attached to Darth Vader
      And the Darth Vader die shows 2 melee
      And the Nightsister die shows 1 disrupt
      And the Tusken Raider die shows blank
      And the Punch Dagger die shows 1 melee
      And Player 1 holds As You Command (EaW 70)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 plays As You Command, choosing the Darth Vader die
      And Player 1 chooses the Nightsister die and the Tusken Raider die, then 2 ranged, then 1 melee for the Darth Vader die
      Then the Nightsister die shows 2 ranged
      And the Tusken Raider die shows 1 melee
      And the Darth Vader die is on its card
      And Han Solo has 0 damage
      But Player 1 could not have chosen the Punch Dagger die for As You Command
      And Player 1 could not have chosen the Han Solo die for As You Command

    Scenario: A value of 1 turns only one die
      Given Player 1 has Darth Vader (AW 10), Nightsister (AW 12) and Tusken Raider (AW 22)
      And the Darth Vader die shows 1 resource
      And the Nightsister die shows 1 disrupt
      And the Tusken Raider die shows blank
      And Player 1 holds As You Command (EaW 70)
      When Player 1 plays As You Command, choosing the Darth Vader die
      And Player 1 chooses the Tusken Raider die, then 1 melee for the Darth Vader die
      Then the Tusken Raider die shows 1 melee
      And Player 1 has 0 resources
      But Player 1 could not have chosen the Nightsister die and the Tusken Raider die, then 2 ranged, then 1 melee for the Darth Vader die

  @id:card.cornered-prey-eaw71
  Rule: Cornered Prey turns an opponent's blanks into one hit and leaves them in the pool
    [[EaW 71]] counts the blanks that one opponent is [[showing.faceup-in-pool|showing]], and
    none of yours. All the damage goes to a single character, whose
    [[shields.block-one-each|shields block it]].

    Scenario: Two opposing blanks deal 2, and a shield stops one
      Given Player 1 has Nightsister (AW 12)
      And the Nightsister die shows blank
      And Player 1 holds Cornered Prey (EaW 71)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46), Padawan (AW 36) and Z-95 Headhunter (EaW 56)
      And Han Solo has 1 shield
      And the Han Solo die shows 2 ranged
      And the Padawan die shows blank
      And the Z-95 Headhunter die shows blank
      When Player 1 plays Cornered Prey, choosing Han Solo
      Then Han Solo has 1 damage and 0 shields
      And Padawan has 0 damage
      And Player 2's pool has 3 dice

  @id:card.indomitable-eaw72
  Rule: Indomitable is for a lone character, including the last survivor of a team
    With two characters in play you [[play-restrictions.only|cannot play]] [[EaW 72]]. Defeated
    ones are not counted. The shields still need a Blue character to go to.

    Scenario: Vader is shielded only once his companion has fallen
      Given Player 1 has Darth Vader (AW 10) and First Order Stormtrooper (AW 2)
      And First Order Stormtrooper has 6 damage
      And Player 1 holds Indomitable (EaW 72)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46) and Wookiee Warrior (EaW 41)
      And the Han Solo die shows 2 ranged
      Then Player 1 cannot play Indomitable
      When Player 1 passes
      And Player 2 resolves the Han Solo die on First Order Stormtrooper
      And Player 1 plays Indomitable
      Then Darth Vader has 3 shields

    Scenario: A lone Red character gets no shields
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Indomitable (EaW 72)
      And Player 1 has 1 resource
      When Player 1 plays Indomitable
      Then First Order Stormtrooper has 0 shields

  @id:card.it-will-all-be-mine-eaw73
  Rule: It Will All Be Mine resolves only the dice that it turned
    [[EaW 73]] turns every blank of one opponent, and you resolve
    [[choose-target.must-be-valid|those of them]] that you like
    [[resolve-dice.opponents-die|as your own]], [[through-cards.pay-cost|paying any costs]]. A
    modifier [[through-cards.modifiers-need-multiple|can join only another of those dice]]. A
    die that you leave stays in that player's pool on its new side.

    Background:
      Given Player 1 has Nightsister (AW 12)
      And the Nightsister die shows blank
      And Player 1 holds It Will All Be Mine (EaW 73)
      And Player 1 has 3 resources
      And Player 2 has Padawan (AW 36), Han Solo (AW 46) and Leia Organa (AW 28)
      And the Padawan die shows blank
      And the Han Solo die shows blank
      And the Leia Organa die shows 2 ranged

    Scenario: One stolen die pays for the other
      When Player 1 plays It Will All Be Mine, choosing 1 resource, then 3 ranged costing 1, then the Padawan die and the Han Solo die
      And Player 1 chooses Leia Organa for the Han Solo die
      Then Leia Organa has 3 damage
      And Player 1 has 0 resources
      And Player 2 has 0 resources
      And Player 2's pool has 1 die
      And the Nightsister die shows blank

    Scenario: A die left unresolved keeps its new side, and one that was not blank is out of reach
      When Player 1 plays It Will All Be Mine, choosing 1 resource, then 2 disrupt, then the Padawan die
      Then Player 1 has 1 resource
      And the Han Solo die shows 2 disrupt
      And the Han Solo die is in Player 2's pool
      But Player 1 could not have chosen 1 resource, then 2 disrupt, then the Leia Organa die for It Will All Be Mine

  @id:card.kill-them-all-eaw74
  Rule: Kill Them All hits the non-unique characters of every opponent
    [[EaW 74]] spares your own team and all [[uniqueness.unique-or-not|unique]] characters. In
    a free-for-all you do not [[free-for-all.choose-opponent|pick one opponent]].

    Scenario: Two opposing teams are hit, apart from Han
      Given there are 3 players
      And Player 1 has Nightsister (AW 12)
      And Player 1 holds Kill Them All (EaW 74)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46), Padawan (AW 36) and Rebel Trooper (AW 30)
      And Rebel Trooper has 1 shield
      And Player 3 has Tusken Raider (AW 22)
      When Player 1 plays Kill Them All
      Then Padawan has 1 damage
      And Rebel Trooper has 0 damage and 0 shields
      And Tusken Raider has 1 damage
      And Han Solo has 0 damage
      And Nightsister has 0 damage

  @id:card.unyielding-eaw75
  Rule: Unyielding sends Blue melee and ranged dice past shields together
    The dice that [[EaW 75]] resolves need not share a symbol, but each
    [[choose-target.must-be-valid|must be Blue and show damage]]. A
    [[through-cards.modifiers-need-multiple|modifier among them]] joins a plain die as usual.
    The target [[unblockable.ignores-shields|keeps its shields]], and they block later damage as
    usual.

    Scenario: Melee, a modifier and ranged all land, and a Red die is blocked afterwards
      Given Player 1 has Darth Vader (AW 10), Nightsister (AW 12) and First Order Stormtrooper (AW 2)
      And Lightsaber (AW 59) and Immobilize (AW 14) are attached to Darth Vader
      And the Darth Vader die shows 2 melee
      And the Lightsaber die shows +2 melee
      And the Immobilize die shows 1 resource
      And the Nightsister die shows 1 ranged
      And the First Order Stormtrooper die shows 2 ranged
      And Player 1 holds Unyielding (EaW 75)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And Han Solo has 3 shields
      When Player 1 plays Unyielding, choosing the Darth Vader die, the Lightsaber die and the Nightsister die
      And Player 1 chooses Han Solo for the Darth Vader die
      And Player 1 chooses Han Solo for the Nightsister die
      Then Han Solo has 5 damage and 3 shields
      But Player 1 could not have chosen the First Order Stormtrooper die for Unyielding
      And Player 1 could not have chosen the Immobilize die for Unyielding
      When Player 2 passes
      And Player 1 resolves the First Order Stormtrooper die on Han Solo
      Then Han Solo has 5 damage and 1 shield

  @id:card.anarchy-eaw78
  Rule: Anarchy uses the value of a Yellow die, whatever its symbol or cost
    The die [[choose-target.must-be-valid|must be Yellow and yours]]. It is
    [[removing-dice.unresolvable-counts|removed and not resolved]], so you do not pay for its
    side. [[EaW 78]] deals the full value to every character of one opponent, and
    [[then.needs-full-resolution|nothing if no die was removed]].

    Scenario: An unpaid 3 hits both opposing characters
      Given Player 1 has Tusken Raider (AW 22), Jabba the Hutt (AW 20) and First Order Stormtrooper (AW 2)
      And the Tusken Raider die shows 3 melee costing 1
      And the Jabba the Hutt die shows 2 disrupt
      And the First Order Stormtrooper die shows 2 ranged
      And Player 1 holds Anarchy (EaW 78)
      And Player 1 has 3 resources
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      When Player 1 plays Anarchy, choosing the Tusken Raider die
      Then Han Solo has 3 damage
      And Padawan has 3 damage
      And Jabba the Hutt has 0 damage
      And the Tusken Raider die is on its card
      But Player 1 could not have chosen the First Order Stormtrooper die for Anarchy

    Scenario: An opponent's Yellow die cannot fuel it
      Given Player 1 has Tusken Raider (AW 22)
      And Player 1 holds Anarchy (EaW 78)
      And Player 1 has 3 resources
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 plays Anarchy
      Then Han Solo has 0 damage
      And the Han Solo die shows 2 ranged

  @id:card.bounty-postings-eaw79
  Rule: Bounty Postings draws for the opposing characters that are still in play
    [[EaW 79]] counts exhausted characters but no defeated ones, and may take you
    [[hand.no-maximum|past your hand size]].

    Scenario: Two survivors of three take a hand of five to seven
      Given Player 1 holds Bounty Postings (EaW 79)
      And Player 1 holds 6 cards
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46), Padawan (AW 36) and Rebel Trooper (AW 30)
      And Padawan is exhausted
      And Rebel Trooper is defeated
      When Player 1 plays Bounty Postings
      Then Player 1 holds 7 cards
      And Player 1's deck has 8 cards
      And Player 2's hand is empty

  @id:card.buy-out-eaw80
  Rule: Buy Out discards one card from a deck for each resource that you choose to spend
    With [[EaW 80]] you may spend [[edge.any-number-bounds|anything from nothing to all]] that
    you have, and [[choose-target.must-be-valid|no more]]. You keep the rest.

    Background:
      Given Player 1 holds Buy Out (EaW 80)
      And Player 1 has 3 resources
      And Player 2's deck is Dodge (AW 155), Block (AW 153), Aim (AW 151) and Flank (AW 156)

    Scenario: Two of three resources buy the top two cards
      When Player 1 plays Buy Out, choosing 2
      Then Player 1 has 1 resource
      And Dodge and Block are in Player 2's discard pile
      And Player 2's deck is Aim and Flank
      But Player 1 could not have chosen 4 for Buy Out

    Scenario: Spending nothing discards nothing
      When Player 1 plays Buy Out, choosing 0
      Then Player 1 has 3 resources
      And Player 2's deck has 4 cards

  @id:card.coercion-eaw81
  Rule: Coercion picks an opponent's next action, and they still pay for it and aim it
    [[EaW 81]] needs a Yellow character [[spotting.not-opponents|of your own]], and can choose
    [[choose-target.must-be-valid|only an event]]. Its holder
    [[golden-rule.card-wins|must play it]], even
    [[ruling.coercion-eaw81.must-play-useless-event|to no effect]], unless they
    [[ruling.coercion-eaw81.unplayable-event|are unable to]].
    [[ruling.coercion-eaw81.passing-defers|A pass only puts that off]].

    Background:
      Given Player 1 holds Coercion (EaW 81)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And Player 2 has 2 resources

    Scenario: The chosen event comes before any activation
      Given Player 1 has Tusken Raider (AW 22)
      And Player 2 holds Take Cover (AW 157), Dodge (AW 155) and Jetpack (AW 66)
      When Player 1 plays Coercion, choosing Take Cover
      Then Player 1 was shown Take Cover, Dodge and Jetpack
      And Player 2 cannot activate Han Solo
      But Player 1 could not have chosen Jetpack for Coercion
      When Player 2 plays Take Cover, choosing Han Solo
      Then Han Solo has 1 shield

    Scenario: A hand with no event is seen, and its player is free
      Given Player 1 has Tusken Raider (AW 22)
      And Player 2 holds Jetpack (AW 66)
      When Player 1 plays Coercion
      Then Player 1 was shown Jetpack
      When Player 2 activates Han Solo
      Then Han Solo is exhausted

    Scenario: With no Yellow character of your own, nothing is seen or forced
      Given Player 1 has Death Trooper (SoR 1)
      And Player 2 holds Dodge (AW 155)
      When Player 1 plays Coercion
      Then Player 1 was not shown Dodge
      When Player 2 activates Han Solo
      Then Han Solo is exhausted

  @id:card.only-business-matters-eaw82
  Rule: Only Business Matters pays by the die, not by the value
    Each die that [[EaW 82]] removes is worth 1 resource, even a blank. The dice
    [[choose-target.must-be-valid|must be Yellow and yours]], and you may keep some back.

    Scenario: A 3 and a blank bring in 2
      Given Player 1 has Tusken Raider (AW 22), Jabba the Hutt (AW 20) and First Order Stormtrooper (AW 2)
      And Gaffi Stick (AW 25) is attached to Tusken Raider
      And the Tusken Raider die shows 3 melee costing 1
      And the Gaffi Stick die shows blank
      And the Jabba the Hutt die shows 2 disrupt
      And the First Order Stormtrooper die shows blank
      And Player 1 holds Only Business Matters (EaW 82)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 plays Only Business Matters, choosing the Tusken Raider die and the Gaffi Stick die
      Then Player 1 has 2 resources
      And Player 1's pool has 2 dice
      And the Jabba the Hutt die shows 2 disrupt
      But Player 1 could not have chosen the First Order Stormtrooper die for Only Business Matters
      And Player 1 could not have chosen the Han Solo die for Only Business Matters

  @id:card.pilfered-goods-eaw83
  Rule: Pilfered Goods gives each of your Yellow characters one free upgrade at most
    The upgrades that [[EaW 83]] plays can be of any color and [[free.no-cost|cost nothing]].
    Each goes [[play-card.choose-host|on a different Yellow character]], and
    [[choose-target.must-be-valid|must be playable there]], so their
    [[play-restrictions.color-character|restrictions still apply]].

    Scenario: Two Yellow characters get one upgrade each, and the Red one none
      Given Player 1 has Tusken Raider (AW 22), Jabba the Hutt (AW 20) and First Order Stormtrooper (AW 2)
      And Player 1 holds Pilfered Goods (EaW 83), Auto Cannon (LEG 62), Crime Lord (AW 23) and Jetpack (AW 66)
      And Player 1 has 5 resources
      When Player 1 plays Pilfered Goods, choosing Auto Cannon, then Tusken Raider, then Crime Lord, then Jabba the Hutt
      Then Auto Cannon is attached to Tusken Raider
      And Crime Lord is attached to Jabba the Hutt
      And Player 1 holds only Jetpack
      But Player 1 could not have chosen Auto Cannon, then Tusken Raider, then Crime Lord, then Tusken Raider for Pilfered Goods
      And Player 1 could not have chosen Auto Cannon, then First Order Stormtrooper, then Crime Lord, then Jabba the Hutt for Pilfered Goods

    Scenario: The upgrade may be turned down, and cannot be one for Blue characters only
      Given Player 1 has Tusken Raider (AW 22) and Nightsister (AW 12)
      And Player 1 holds Pilfered Goods (EaW 83), Force Choke (AW 13) and Jetpack (AW 66)
      And Player 1 has 5 resources
      When Player 1 plays Pilfered Goods, choosing nothing
      Then Player 1 holds only Force Choke and Jetpack
      But Player 1 could not have chosen Force Choke, then Tusken Raider for Pilfered Goods

  @id:card.twin-shadows-eaw84
  Rule: Twin Shadows needs both namesakes on your own team
    [[EaW 84]] removes [[choose-target.must-be-valid|one or two dice]] of any kind if you have
    two [[copy.same-title|copies]] of a character. An opponent's copy
    [[spotting.not-opponents|cannot be one of the pair]].

    Scenario: Two stormtroopers remove two dice, and no third
      Given Player 1 has 2 copies of First Order Stormtrooper (AW 2)
      And Player 1 holds Twin Shadows (EaW 84)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46), Padawan (AW 36) and Z-95 Headhunter (EaW 56)
      And the Han Solo die shows 2 ranged
      And the Padawan die shows 2 melee
      And the Z-95 Headhunter die shows 1 resource
      When Player 1 plays Twin Shadows, choosing the Han Solo die and the Z-95 Headhunter die
      Then Player 2's pool has 1 die
      And the Padawan die shows 2 melee
      But Player 1 could not have chosen the Han Solo die, the Padawan die and the Z-95 Headhunter die for Twin Shadows

    Scenario: A twin across the table removes nothing
      Given Player 1 has First Order Stormtrooper (AW 2) and Death Trooper (SoR 1)
      And Player 1 holds Twin Shadows (EaW 84)
      And Player 1 has 2 resources
      And Player 2 has First Order Stormtrooper (AW 2)
      And Player 2's First Order Stormtrooper die shows 2 ranged
      When Player 1 plays Twin Shadows
      Then Player 2's pool has 1 die

  @id:card.no-survivors-eaw87
  Rule: No Survivors hits only characters that already have damage
    [[EaW 87]] passes over the unhurt characters of the opponent, and all of yours.
    [[shields.must-block|Shields block]] its damage.

    Scenario: One wounded character falls, one is shielded and the unhurt one is spared
      Given Player 1 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper has 2 damage
      And Player 1 holds No Survivors (EaW 87)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46), Padawan (AW 36) and Rebel Trooper (AW 30)
      And Padawan has 6 damage
      And Rebel Trooper has 1 damage and 1 shield
      When Player 1 plays No Survivors
      Then Padawan is defeated
      And Rebel Trooper has 1 damage and 0 shields
      And Han Solo has 0 damage
      And First Order Stormtrooper has 2 damage
