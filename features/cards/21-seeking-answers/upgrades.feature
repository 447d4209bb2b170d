Feature: Seeking Answers upgrades
  What the upgrades of Seeking Answers do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.ichor-sword-sa12
  Rule: Ichor Sword rolls in for an odd-cost discard on anyone, but redeploys only from a witch
    The card that you give up for [[SA 12]] must
    [[choose-target.must-be-valid|have an odd cost]], and 0 is even. The character that it
    [[redeploy.move-on-defeat|moves to]] need not be a witch.

    Scenario: A 1-cost card rolls the sword in
      Given Player 1 has Darth Vader (AW 10)
      And Player 1 holds Ichor Sword (SA 12), Aim (AW 151), Dodge (AW 155) and Take Cover (AW 157)
      And Player 1 has 3 resources
      When Player 1 plays Ichor Sword on Darth Vader
      And Player 1 uses Ichor Sword, choosing Aim
      Then the Ichor Sword die is in Player 1's pool
      And Aim is in Player 1's discard pile
      But Player 1 could not have used Ichor Sword, choosing Dodge
      And Player 1 could not have used Ichor Sword, choosing Take Cover

    Scenario: The sword passes from a witch to a trooper and loses Redeploy
      Given Player 1 has Nightsister (AW 12) and Death Trooper (SoR 1)
      And Ichor Sword (SA 12) is attached to Nightsister
      And Nightsister has 6 damage
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 2 resolves the Han Solo die on Nightsister
      And Player 1 uses Redeploy on Ichor Sword
      Then Ichor Sword is attached to Death Trooper
      And Ichor Sword does not have Redeploy

  @id:card.sith-dagger-sa13
  Rule: Sith Dagger cannot be discarded or replaced, but a hero who defeats its bearer can take it
    Only [[uniqueness.discard-duplicate|uniqueness]] gets past the
    [[negative-effects.cannot-wins|"cannot"]] on [[SA 13]], so it cannot be
    [[upgrades.replace-for-discount|replaced]]. An opponent with no hero character has nowhere to
    put it, and it [[redeploy.move-on-defeat|redeploys]] as usual. If it does not, it is set aside.

    Scenario: The dagger cannot be replaced, though the rifle beside it can
      Given Player 1 has Darth Vader (AW 10)
      And Sith Dagger (SA 13) and Hunting Rifle (LEG 73) are attached to Darth Vader
      And Player 1 holds Punch Dagger (CONV 171)
      Then Player 1 cannot play Punch Dagger on Darth Vader, replacing Sith Dagger
      When Player 1 plays Punch Dagger on Darth Vader, replacing Hunting Rifle
      Then Punch Dagger and Sith Dagger are attached to Darth Vader

    Scenario: Han takes the dagger from the Nightsister he shoots
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 2 has Nightsister (AW 12) and Death Trooper (SoR 1)
      And Sith Dagger (SA 13) is attached to Nightsister
      And Nightsister has 6 damage
      When Player 1 resolves the Han Solo die on Nightsister
      And Player 1 uses Sith Dagger
      Then Sith Dagger is attached to Han Solo
      And Player 1 controls Sith Dagger

    Scenario: A villain cannot take the dagger, so it redeploys
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      And Player 2 has Nightsister (AW 12) and Death Trooper (SoR 1)
      And Sith Dagger (SA 13) is attached to Nightsister
      And Nightsister has 6 damage
      When Player 1 resolves the Darth Vader die on Nightsister
      And Player 2 uses Redeploy on Sith Dagger
      Then Sith Dagger is attached to Death Trooper

    Scenario: A dagger that is not redeployed is set aside, and not discarded
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      And Player 2 has Nightsister (AW 12) and Death Trooper (SoR 1)
      And Sith Dagger (SA 13) is attached to Nightsister
      And Nightsister has 6 damage
      When Player 1 resolves the Darth Vader die on Nightsister
      And Player 2 declines Redeploy on Sith Dagger
      Then Sith Dagger is set aside

    Scenario: A defeat by its own player's card offers the heroes nothing
      Given Player 1 has Nightsister (AW 12) and Death Trooper (SoR 1)
      And Sith Dagger (SA 13) is attached to Nightsister
      And Nightsister has 6 damage
      And Player 1 holds Enrage (AW 81)
      And Player 2 has Han Solo (AW 46)
      When Player 1 plays Enrage
      And Player 1 uses Redeploy on Sith Dagger
      Then Sith Dagger is attached to Death Trooper

  @id:card.architect-of-war-sa28
  Rule: Each special on Architect Of War gives one of its two abilities, as you choose
    Either side of [[SA 28]] can [[special.choose-among-several|do either]]. It can be played
    [[play-restrictions.only|only on a leader]], of any color.

    Scenario: A Blue leader can be the Architect and a Red trooper cannot
      Given Player 1 has Darth Vader (AW 10) and Death Trooper (SoR 1)
      And Player 1 holds Architect Of War (SA 28)
      And Player 1 has 3 resources
      Then Player 1 cannot play Architect Of War on Death Trooper
      When Player 1 plays Architect Of War on Darth Vader
      Then Architect Of War is attached to Darth Vader

    Scenario: The Architect discards two cards from the opposing deck
      Given Player 1 has General Veers (AW 4)
      And Architect Of War (SA 28) is attached to General Veers
      And the Architect Of War die shows special
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the Architect Of War die, choosing the first option
      Then Player 2's discard pile has 2 cards
      And Player 2's deck has 8 cards
      And Han Solo has 0 damage

    Scenario: The Architect deals 3 damage
      Given Player 1 has General Veers (AW 4)
      And Architect Of War (SA 28) is attached to General Veers
      And the Architect Of War die shows special
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the Architect Of War die, choosing the second option, then Han Solo
      Then Han Solo has 3 damage
      And Player 2's deck has 10 cards

  @id:card.vibroknuckle-duster-sa42
  Rule: A hit from Vibroknuckle Duster denies the opponent the resolve action for one turn
    It is enough that [[SA 42]] [[taking-damage.blocked-still-dealt|deals]] the damage. The
    opponent [[negative-effects.cannot-wins|cannot]] take that action, but may still
    [[through-cards.normal-effect|resolve a die through a card]]. It has
    [[ambush.extra-action|Ambush]].

    Background:
      Given Player 1 has Pirate Loyalist (RM 27)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged

    Scenario: A blocked punch locks Han out for just one turn
      Given Vibroknuckle Duster (SA 42) is attached to Pirate Loyalist
      And the Vibroknuckle Duster die shows 1 melee
      And Han Solo has 1 shield
      When Player 1 resolves the Vibroknuckle Duster die on Han Solo
      Then Player 2 cannot resolve the Han Solo die on Pirate Loyalist
      When Player 2 passes
      And Player 1 activates Pirate Loyalist
      And Player 2 resolves the Han Solo die on Pirate Loyalist
      Then Pirate Loyalist has 2 damage

    Scenario: Natural Talent gets around the punch
      Given Vibroknuckle Duster (SA 42) is attached to Pirate Loyalist
      And the Vibroknuckle Duster die shows 2 melee
      And Player 2 holds Natural Talent (AW 108)
      And Player 2 has 1 resource
      When Player 1 resolves the Vibroknuckle Duster die on Han Solo
      And Player 2 plays Natural Talent
      And Player 2 chooses Pirate Loyalist for the Han Solo die
      Then Pirate Loyalist has 3 damage

    Scenario: The Duster has Ambush, and its resource side locks nobody out
      Given Player 1 holds Vibroknuckle Duster (SA 42)
      And Player 1 has 2 resources
      When Player 1 plays Vibroknuckle Duster on Pirate Loyalist
      And Player 1 activates Pirate Loyalist
      And the Vibroknuckle Duster die rolls 1 resource
      And Player 2 passes
      And Player 1 resolves the Vibroknuckle Duster die
      And Player 2 resolves the Han Solo die on Pirate Loyalist
      Then Pirate Loyalist has 2 damage

  @id:card.legacy-lightsaber-sa55
  Rule: Legacy Lightsaber can take its extra damage from the target's own shield
    The shield for [[SA 55]] may come off any card, [[before-abilities.interrupt|before]] the
    die deals its damage. It has [[redeploy.move-on-defeat|Redeploy]] only while a Jedi carries
    it.

    Scenario: Vader's shield makes the blow 3 and is not there to block it
      Given Player 1 has Padawan (AW 36)
      And Padawan has 1 shield
      And Legacy Lightsaber (SA 55) is attached to Padawan
      And the Legacy Lightsaber die shows 2 melee
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 1 shield
      When Player 1 resolves the Legacy Lightsaber die on Darth Vader
      And Player 1 uses Legacy Lightsaber, choosing Darth Vader
      Then Darth Vader has 3 damage and 0 shields
      And Padawan has 1 shield

    Scenario: The lightsaber's resource side cannot be raised
      Given Player 1 has Padawan (AW 36)
      And Padawan has 1 shield
      And Legacy Lightsaber (SA 55) is attached to Padawan
      And the Legacy Lightsaber die shows 1 resource
      When Player 1 resolves the Legacy Lightsaber die
      Then Player 1 has 1 resource
      And Padawan has 1 shield

    Scenario: The lightsaber passes from a Jedi to an apprentice and loses Redeploy
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And Legacy Lightsaber (SA 55) is attached to Luke Skywalker
      And Luke Skywalker has 11 damage
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      When Player 2 resolves the Darth Vader die on Luke Skywalker
      And Player 1 uses Redeploy on Legacy Lightsaber
      Then Legacy Lightsaber is attached to Padawan
      And Legacy Lightsaber does not have Redeploy

  @id:card.qui-gon-jinns-teachings-sa56
  Rule: Qui-Gon Jinn's Teachings spends a shield that its bearer already has
    [[SA 56]] acts [[before-abilities.interrupt|before]] the new shields arrive, once however
    many there are, so an unshielded bearer deals nothing. It goes
    [[play-restrictions.color-character|only on a Blue character]].

    Scenario: The first shield deals nothing, and is traded when two more come
      Given Player 1 has Rey (TPG 24) and Wookiee Warrior (EaW 41)
      And Player 1 holds Qui-Gon Jinn's Teachings (SA 56), Take Cover (AW 157) and Defensive Stance (AW 115)
      And Player 1 has 4 resources
      And Player 2 has Darth Vader (AW 10)
      Then Player 1 cannot play Qui-Gon Jinn's Teachings on Wookiee Warrior
      When Player 1 plays Qui-Gon Jinn's Teachings on Rey
      And Player 2 passes
      And Player 1 plays Take Cover, choosing Rey
      Then Darth Vader has 0 damage
      When Player 2 passes
      And Player 1 plays Defensive Stance, choosing Rey
      And Player 1 uses Qui-Gon Jinn's Teachings
      Then Rey has 2 shields
      And Darth Vader has 1 damage

    Scenario: A teammate's new shield does not call on the Teachings
      Given Player 1 has Padawan (AW 36) and Wookiee Warrior (EaW 41)
      And Qui-Gon Jinn's Teachings (SA 56) is attached to Padawan
      And Padawan has 1 shield
      And Wookiee Warrior has 1 shield
      And Player 1 holds Take Cover (AW 157)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Take Cover, choosing Wookiee Warrior
      Then Padawan has 1 shield
      And Darth Vader has 0 damage

  @id:card.finns-glie-44-blaster-pistol-sa70
  Rule: Finn's Glie-44 spends its die as a reroll, and gets it back with Finn or two Red characters
    The die of [[SA 70]] must be [[dice-on-cards.inactive|in the pool]] to be turned.
    [[card-titles.any-version|Any Finn]] will do, whatever his color. The pistol has
    [[redeploy.move-on-defeat|Redeploy]].

    Background:
      Given Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee

    Scenario: Yellow Finn rerolls Vader's die and rolls the pistol back in
      Given Player 1 has Finn (AW 45)
      And Finn's Glie-44 Blaster Pistol (SA 70) is attached to Finn
      And the Finn's Glie-44 Blaster Pistol die shows blank
      When Player 1 takes the power action on Finn's Glie-44 Blaster Pistol
      And Player 1 chooses the Darth Vader die for the Finn's Glie-44 Blaster Pistol die
      And the Darth Vader die rolls 1 shield
      And Player 1 uses Finn's Glie-44 Blaster Pistol
      And the Finn's Glie-44 Blaster Pistol die rolls 3 ranged
      Then the Darth Vader die shows 1 shield
      And the Finn's Glie-44 Blaster Pistol die shows 3 ranged

    Scenario: Two Red characters bring the pistol back too
      Given Player 1 has Rebel Pilot (HS 52) and Gungan Warrior (WotF 72)
      And Finn's Glie-44 Blaster Pistol (SA 70) is attached to Rebel Pilot
      And the Finn's Glie-44 Blaster Pistol die shows blank
      When Player 1 takes the power action on Finn's Glie-44 Blaster Pistol
      And Player 1 chooses the Darth Vader die for the Finn's Glie-44 Blaster Pistol die
      And Player 1 uses Finn's Glie-44 Blaster Pistol
      Then the Finn's Glie-44 Blaster Pistol die is in Player 1's pool

    Scenario: With one Red character the pistol's die stays spent
      Given Player 1 has Rebel Pilot (HS 52) and Padawan (AW 36)
      And Finn's Glie-44 Blaster Pistol (SA 70) is attached to Rebel Pilot
      And the Finn's Glie-44 Blaster Pistol die shows blank
      When Player 1 takes the power action on Finn's Glie-44 Blaster Pistol
      And Player 1 chooses the Darth Vader die for the Finn's Glie-44 Blaster Pistol die
      Then the Darth Vader die shows blank
      And the Finn's Glie-44 Blaster Pistol die is on its card

    Scenario: A resting pistol die is not rolled in, and the pistol outlives Finn
      Given Player 1 has Finn (AW 45) and Padawan (AW 36)
      And Finn's Glie-44 Blaster Pistol (SA 70) is attached to Finn
      And Finn has 8 damage
      When Player 1 takes the power action on Finn's Glie-44 Blaster Pistol
      Then Player 1's pool is empty
      When Player 2 resolves the Darth Vader die on Finn
      And Player 1 uses Redeploy on Finn's Glie-44 Blaster Pistol
      Then Finn's Glie-44 Blaster Pistol is attached to Padawan

  @id:card.sabines-westar-sa81
  Rule: Sabine's Westar can be made elite only as it is played on Sabine Wren
    [[card-titles.any-version|Any Sabine Wren]] will do for [[SA 81]]. It costs 1 more resource,
    and the second die must be [[elite.needs-spare-die|a spare that you brought]].

    Background:
      Given Player 1 has Sabine Wren (SA 73) and Hired Gun (AW 47)
      And Player 1 holds Sabine's Westar (SA 81)
      And Player 1 brings a Sabine's Westar (SA 81) die

    Scenario: Sabine pays 3 in all for two dice
      Given Player 1 has 3 resources
      When Player 1 plays Sabine's Westar on Sabine Wren
      And Player 1 uses Sabine's Westar
      Then Sabine's Westar has 2 dice
      And Player 1 has 0 resources

    Scenario: With nothing left to spend Sabine gets one die
      Given Player 1 has 2 resources
      When Player 1 plays Sabine's Westar on Sabine Wren
      Then Sabine's Westar has 1 die

    Scenario: On a teammate the Westar has one die
      Given Player 1 has 3 resources
      When Player 1 plays Sabine's Westar on Hired Gun
      Then Sabine's Westar has 1 die
      And Player 1 has 1 resource

  @id:card.force-assistance-sa87
  Rule: Force Assistance turns any die to the symbol that it rolls in with
    [[SA 87]] does so whether an activation or its own action brings the die in, but
    [[triggered.condition|not on a reroll]]. The new side must
    [[turn-die.must-change-side|show that symbol]]. It goes
    [[play-restrictions.color-character|only on a Blue character]].

    Scenario: The action rolls 0 melee and turns a blank to 3 melee
      Given Player 1 has Luke Skywalker (AW 35) and Wookiee Warrior (EaW 41)
      And the Luke Skywalker die shows blank
      And Player 1 holds Force Assistance (SA 87)
      And Player 1 has 1 resource
      Then Player 1 cannot play Force Assistance on Wookiee Warrior
      When Player 1 plays Force Assistance on Luke Skywalker
      And Player 2 passes
      And Player 1 takes the action on Force Assistance
      And the Force Assistance die rolls 0 melee
      And Player 1 uses Force Assistance, choosing the Luke Skywalker die, then 3 melee
      Then the Luke Skywalker die shows 3 melee
      And Force Assistance is exhausted
      But Player 1 could not have used Force Assistance, choosing the Luke Skywalker die, then 1 focus

    Scenario: A blank on activation blanks an opposing die, and a reroll turns nothing
      Given Player 1 has Padawan (AW 36)
      And Force Assistance (SA 87) is attached to Padawan
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 activates Padawan
      And the Force Assistance die rolls blank
      And Player 1 uses Force Assistance, choosing the Darth Vader die, then blank
      And Player 2 passes
      And Player 1 discards Dodge to reroll the Force Assistance die
      And the Force Assistance die rolls 0 melee
      Then the Darth Vader die shows blank
      And the Padawan die shows blank

    Scenario: The special of Force Assistance shields a teammate
      Given Player 1 has Padawan (AW 36) and Wookiee Warrior (EaW 41)
      And Force Assistance (SA 87) is attached to Padawan
      And the Force Assistance die shows special
      When Player 1 resolves the Force Assistance die on Wookiee Warrior
      Then Wookiee Warrior has 1 shield

  @id:card.special-operative-sa92
  Rule: Special Operative needs both the symbol and the value to match
    The opposing die must [[choose-target.must-be-valid|agree in both]] with that of [[SA 92]].
    [[showing.includes-modifiers|A modifier]] can be the match.

    Scenario: 1 ranged removes +1 ranged, but not 2 ranged or 1 melee
      Given Player 1 has Death Trooper (SoR 1)
      And Special Operative (SA 92) is attached to Death Trooper
      And the Special Operative die shows 1 ranged
      And Player 2 has Rebel Trooper (AW 30), Rebel Pilot (HS 52), Han Solo (AW 46) and Padawan (AW 36)
      And the Rebel Trooper die shows +1 ranged
      And the Rebel Pilot die shows 1 ranged
      And the Han Solo die shows 2 ranged
      And the Padawan die shows 1 melee
      When Player 1 takes the power action on Special Operative, choosing the Rebel Trooper die
      Then the Rebel Trooper die is on its card
      And the Special Operative die is on its card
      And Player 2's pool has 3 dice
      But Player 1 could not have chosen the Han Solo die for Special Operative
      And Player 1 could not have chosen the Padawan die for Special Operative

  @id:card.standard-issue-blaster-sa93
  Rule: Standard Issue Blaster may roll in whenever it reaches a character, even an exhausted one
    [[SA 93]] does so when it is played, and again when
    [[edge.redeploy-is-a-move|Redeploy moves it]]. The roll
    [[abilities.may-is-optional|is optional]].

    Background:
      Given Player 1 has Death Trooper (SoR 1) and First Order Stormtrooper (AW 2)

    Scenario: The blaster rolls in on an exhausted trooper
      Given Death Trooper is exhausted
      And Player 1 holds Standard Issue Blaster (SA 93)
      And Player 1 has 2 resources
      When Player 1 plays Standard Issue Blaster on Death Trooper
      And Player 1 uses Standard Issue Blaster
      Then the Standard Issue Blaster die is in Player 1's pool

    Scenario: The blaster's roll is declined
      Given Player 1 holds Standard Issue Blaster (SA 93)
      And Player 1 has 2 resources
      When Player 1 plays Standard Issue Blaster on Death Trooper
      And Player 1 declines Standard Issue Blaster
      Then Player 1's pool is empty

    Scenario: The blaster redeploys, and its blank is rolled afresh
      Given Standard Issue Blaster (SA 93) is attached to Death Trooper
      And the Standard Issue Blaster die shows blank
      And Death Trooper has 9 damage
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 2 resolves the Han Solo die on Death Trooper
      And Player 1 uses Redeploy on Standard Issue Blaster
      And Player 1 uses Standard Issue Blaster
      And the Standard Issue Blaster die rolls 2 indirect
      Then Standard Issue Blaster is attached to First Order Stormtrooper
      And the Standard Issue Blaster die shows 2 indirect

  @id:card.gaderffii-sa100
  Rule: Gaderffii has its own special, though it borrows the Gaffi Stick's die
    The [[parallel-die.borrowed-die|parallel die]] of [[SA 100]] removes
    [[choose-target.must-be-valid|any opposing die]]. The weapon has
    [[redeploy.move-on-defeat|Redeploy]] only while a Yellow character carries it.

    Scenario: The Gaderffii's special removes Vader's die
      Given Player 1 has Han Solo (AW 46)
      And Gaderffii (SA 100) is attached to Han Solo
      And the Gaderffii die shows special
      And the Han Solo die shows blank
      And Player 2 has Darth Vader (AW 10) and Death Trooper (SoR 1)
      And the Darth Vader die shows 2 disrupt
      And the Death Trooper die shows 2 ranged
      When Player 1 resolves the Gaderffii die, choosing the Darth Vader die
      Then the Darth Vader die is on its card
      And Darth Vader has 0 damage
      But Player 1 could not have chosen the Han Solo die for the Gaderffii die

    Scenario: The Gaderffii passes from a Yellow character to a Blue one and loses Redeploy
      Given Player 1 has Han Solo (AW 46) and Padawan (AW 36)
      And Gaderffii (SA 100) is attached to Han Solo
      And Han Solo has 9 damage
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      When Player 2 resolves the Darth Vader die on Han Solo
      And Player 1 uses Redeploy on Gaderffii
      Then Gaderffii is attached to Padawan
      And Gaderffii does not have Redeploy

  @id:card.ib-94-blaster-pistol-sa112
  Rule: The IB-94 can shield its bearer on the turn that it is played
    [[SA 112]] has [[ambush.extra-action|Ambush]]. Once exhausted it gives no second shield,
    but its die [[upgrades.roll-with-host|still rolls]].

    Scenario: The pistol gives one shield and rolls all the same
      Given Player 1 has Wookiee Warrior (EaW 41) and Padawan (AW 36)
      And Player 1 holds IB-94 Blaster Pistol (SA 112)
      And Player 1 has 2 resources
      And Player 2 has Hired Gun (AW 47)
      When Player 1 plays IB-94 Blaster Pistol on Wookiee Warrior
      And Player 1 takes the action on IB-94 Blaster Pistol
      Then Wookiee Warrior has 1 shield
      And IB-94 Blaster Pistol is exhausted
      When Player 2 passes
      And Player 1 activates Wookiee Warrior
      Then the IB-94 Blaster Pistol die is in Player 1's pool
      When Player 2 activates Hired Gun
      And Player 1 takes the action on IB-94 Blaster Pistol
      Then Wookiee Warrior has 1 shield
