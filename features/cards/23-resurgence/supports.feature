Feature: Resurgence supports
  What the supports of Resurgence do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.corruption-res9
  Rule: Corruption blanks a die after you have seen the roll
    [[RES 9]] waits for [[after-abilities.follow-trigger|the activation to finish]]. The die
    [[choose-target.must-be-valid|must be]] a character die of the opposing character that was
    activated, and the support is spent.

    Scenario: Han's better die goes blank
      Given Player 1 has Darth Vader (AW 10) and Corruption (RES 9)
      And Player 2 has elite Han Solo (AW 46) and Padawan (AW 36)
      And Hunting Rifle (LEG 73) is attached to Han Solo
      And the Padawan die shows 2 melee
      When Player 2 activates Han Solo
      And the first Han Solo die rolls 2 ranged
      And the second Han Solo die rolls 1 resource
      And the Hunting Rifle die rolls 1 ranged
      And Player 1 uses Corruption, choosing the first Han Solo die, then blank
      Then the first Han Solo die shows blank
      And the second Han Solo die shows 1 resource
      And Corruption is in Player 1's discard pile
      But Player 1 could not have chosen the Hunting Rifle die, then blank for Corruption
      And Player 1 could not have chosen the Padawan die, then blank for Corruption

    Scenario: Corruption ignores your own character and an opposing support
      Given Player 1 has Death Trooper (SoR 1) and Corruption (RES 9)
      And Player 2 has Han Solo (AW 46) and Z-95 Headhunter (EaW 56)
      When Player 1 activates Death Trooper
      And the Death Trooper die rolls 2 ranged
      And Player 2 activates Z-95 Headhunter
      And the Z-95 Headhunter die rolls 1 ranged
      Then Corruption is in play

  @id:card.nightsister-fortress-res10
  Rule: Nightsister Fortress raises a Zombie in time to keep you in the game
    [[RES 10]] acts [[before-abilities.interrupt|before the witch is gone]], but does not save
    her. You need a curse [[downgrades.controller|that you played]] and a [[SoH 4]] that you
    [[set-aside.referenced|brought]]. The Zombie takes over one of her dice.

    Background:
      Given Player 1 has Nightsister (AW 12) and Nightsister Fortress (RES 10)
      And Player 1 brings Nightsister Zombie (SoH 4)
      And Nightsister has 6 damage
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged

    Scenario: The last witch falls and a Zombie carries on with her die
      Given Recurring Nightmare (CM 5) is attached to Han Solo
      When Player 2 resolves the Han Solo die on Nightsister
      And Player 1 uses Nightsister Fortress
      Then Nightsister is defeated
      And Nightsister Zombie is in play
      And the Nightsister die matches Nightsister Zombie
      And Nightsister Fortress is set aside
      And the game goes on

    Scenario: The opponent's curse raises no Zombie
      Given Player 1 has Death Trooper (SoR 1)
      And Recurring Nightmare (CM 5) is attached to Death Trooper
      When Player 2 resolves the Han Solo die on Nightsister
      Then Nightsister Zombie is set aside
      And Nightsister Fortress is in play

    Scenario: A fallen trooper raises no Zombie
      Given Player 1 has Death Trooper (SoR 1)
      And Death Trooper has 9 damage
      And Recurring Nightmare (CM 5) is attached to Han Solo
      When Player 2 resolves the Han Solo die on Death Trooper
      Then Nightsister Zombie is set aside
      And Nightsister Fortress is in play

  @id:card.aldhani-outpost-res23
  Rule: Aldhani Outpost can be attacked, and only 6 damage will discard it
    [[RES 23]] is an exception to [[supports.no-damage|the rule for supports]], for melee and ranged
    damage alone. It is no character for any other purpose: other effects
    [[choose-target.must-be-valid|cannot choose it]] as one, and indirect damage cannot be
    [[damage.distribute-assign|assigned]] to it.

    Scenario: It stands at 5 damage and falls at 6
      Given Player 1 has Darth Vader (AW 10) and First Order Stormtrooper (AW 2)
      And the Darth Vader die shows 3 melee
      And the First Order Stormtrooper die shows 1 ranged
      And Player 2 has General Veers (AW 4) and Aldhani Outpost (RES 23)
      And Aldhani Outpost has 2 damage
      When Player 1 resolves the Darth Vader die on Aldhani Outpost
      Then Aldhani Outpost has 5 damage
      And Aldhani Outpost is in play
      When Player 2 passes
      And Player 1 resolves the First Order Stormtrooper die on Aldhani Outpost
      Then Aldhani Outpost is in Player 2's discard pile

    Scenario: Indirect damage cannot be put on it
      Given Player 1 has Clone Trooper (LEG 38)
      And the Clone Trooper die shows 2 indirect
      And Player 2 has General Veers (AW 4), Darth Vader (AW 10) and Aldhani Outpost (RES 23)
      When Player 1 resolves the Clone Trooper die
      And Player 2 assigns 2 to General Veers
      Then General Veers has 2 damage
      But Player 2 could not have assigned 2 to Aldhani Outpost

    Scenario: Nor can damage that is neither melee nor ranged, or a shield
      Given Player 1 has Rey (AW 38) and Qui-Gon Jinn (AW 37)
      And Lightsaber (AW 59) is attached to Rey
      And the Lightsaber die shows special
      And the Qui-Gon Jinn die shows 1 shield
      And Player 2 has General Veers (AW 4) and Aldhani Outpost (RES 23)
      Then Player 1 cannot resolve the Lightsaber die on Aldhani Outpost
      And Player 1 cannot resolve the Qui-Gon Jinn die on Aldhani Outpost

    Scenario: An AT-ST cannot discard it at 5 damage
      Given Player 1 has First Order Stormtrooper (AW 2) and AT-ST (AW 5)
      And the AT-ST die shows special
      And Player 2 has General Veers (AW 4), Aldhani Outpost (RES 23) and Z-95 Headhunter (EaW 56)
      And Aldhani Outpost has 5 damage
      When Player 1 resolves the AT-ST die, choosing Aldhani Outpost
      Then Aldhani Outpost is in play

  @id:card.arrestor-cruiser-res24
  Rule: Arrestor Cruiser's special either launches a vehicle or shields a leader
    You [[special.choose-among-several|pick one]] of the two on [[RES 24]], and the card
    [[choose-target.must-be-valid|must have that subtype]]. The vehicle's die is rolled without
    an activation, so it stays ready. As the Cruiser arrives, it may also cost an opponent a
    resource and the use of a support.

    Scenario: The Cruiser arrives, grounds the Falcon and costs the opponent 1
      Given Player 1 has Death Trooper (SoR 1)
      And Player 1 holds Arrestor Cruiser (RES 24)
      And Player 1 has 4 resources
      And Player 2 has Han Solo (AW 46), Millennium Falcon (AW 49) and Z-95 Headhunter (EaW 56)
      And Player 2 has 2 resources
      When Player 1 plays Arrestor Cruiser
      And Player 1 uses Arrestor Cruiser, choosing Millennium Falcon
      Then Millennium Falcon is exhausted
      And Z-95 Headhunter is ready
      And Player 2 has 1 resource
      But Player 1 could not have chosen Arrestor Cruiser for Arrestor Cruiser

    Scenario Outline: A TIE launches from the <pile> for 2
      Given Player 1 has Death Trooper (SoR 1) and Arrestor Cruiser (RES 24)
      And the Arrestor Cruiser die shows special
      And First Order TIE Fighter (AW 6), Z-95 Headhunter (EaW 56) and Dark Trooper (HS 21) are in Player 1's <pile>
      And Player 1 has 2 resources
      When Player 1 resolves the Arrestor Cruiser die, choosing the first option (vehicle), then First Order TIE Fighter
      And the First Order TIE Fighter die rolls 2 ranged
      Then the First Order TIE Fighter die shows 2 ranged
      And First Order TIE Fighter is ready
      And Player 1 has 0 resources
      But Player 1 could not have chosen the first option, then Dark Trooper for Arrestor Cruiser

      Examples:
        | pile         |
        | hand         |
        | discard pile |

    Scenario: Veers gets 3 shields, and a trooper cannot
      Given Player 1 has General Veers (AW 4), Darth Vader (AW 10), Death Trooper (SoR 1) and Arrestor Cruiser (RES 24)
      And the Arrestor Cruiser die shows special
      When Player 1 resolves the Arrestor Cruiser die, choosing the second option (shields), then General Veers
      Then General Veers has 3 shields
      But Player 1 could not have chosen the second option, then Death Trooper for Arrestor Cruiser

  @id:card.isb-central-office-res25
  Rule: ISB Central Office deals its damage only if it rolls in an agent's die
    [[RES 25]] needs an [[FA 14]] die that you [[set-aside.referenced|brought]], and without one
    the damage [[then.needs-full-resolution|does not follow]]. A reveal from any hand or deck will
    do, [[ruling.isb-central-office-res25.own-hand-counts|yours included]], but
    [[ruling.isb-central-office-res25.discard-is-not-hand-reveal|a discard]] will not.

    Background:
      Given Player 1 has Major Partagaz (RES 17) and ISB Central Office (RES 25)
      And Player 2 has Han Solo (AW 46)

    Scenario: A card revealed from a deck brings a die and 1 indirect damage
      Given Player 1 brings an ISB Agent (FA 14) die
      When Player 1 takes the power action on Major Partagaz, choosing Player 2
      And Player 1 uses ISB Central Office
      Then the ISB Agent die is in Player 1's pool
      And Han Solo has 1 damage
      And ISB Central Office is exhausted

    Scenario: With no agent's die the Office exhausts for nothing
      When Player 1 takes the power action on Major Partagaz, choosing Player 2
      And Player 1 uses ISB Central Office
      Then ISB Central Office is exhausted
      And Han Solo has 0 damage

  @id:card.pre-mor-enforcers-res26
  Rule: Pre-Mor Enforcers keep their resources when they call in conscripts
    Each resource on [[RES 26]], up to two, is worth a [[CONV 134]] die at every activation.
    You [[set-aside.referenced|bring those dice]]. The power action adds a resource only if you
    [[spotting.must-have-in-play|have a leader]].

    Scenario: Veers funds one conscript
      Given Player 1 has General Veers (AW 4) and Pre-Mor Enforcers (RES 26)
      And Player 1 brings 2 Conscript Squad (CONV 134) dice
      When Player 1 takes the power action on Pre-Mor Enforcers
      And Player 2 passes
      And Player 1 activates Pre-Mor Enforcers
      And Player 1 uses Pre-Mor Enforcers
      Then Player 1's pool has 2 dice
      And Pre-Mor Enforcers has 1 resource

    Scenario: Three resources call in only two conscripts
      Given Player 1 has Death Trooper (SoR 1) and Pre-Mor Enforcers (RES 26)
      And Pre-Mor Enforcers has 3 resources
      And Player 1 brings 3 Conscript Squad (CONV 134) dice
      When Player 1 activates Pre-Mor Enforcers
      And Player 1 uses Pre-Mor Enforcers
      Then Player 1's pool has 3 dice
      And Pre-Mor Enforcers has 3 resources

    Scenario: An opposing leader funds no conscript
      Given Player 1 has Death Trooper (SoR 1) and Pre-Mor Enforcers (RES 26)
      And Player 2 has Leia Organa (AW 28)
      When Player 1 takes the power action on Pre-Mor Enforcers
      Then Pre-Mor Enforcers has 0 resources

  @id:card.annihilator-droid-res38
  Rule: Annihilator Droid deals more each time that its die is resolved, on any side
    The new token on [[RES 38]] counts at once. The tokens
    [[supports.no-damage|do the support no harm]] and keep piling up, but the
    [[indirect.opponent-distributes|indirect damage]] stops at 3. The power action rolls the
    die in even while the droid is exhausted.
    It also takes the die back from
    [[ruling.sy-snootles-sa32.from-opponents-pool|an opponent's pool]].

    Scenario: A resource deals 1, and the die comes back to deal 2
      Given Player 1 has Pirate Loyalist (RM 27) and Annihilator Droid (RES 38)
      And Annihilator Droid is exhausted
      And the Annihilator Droid die shows 1 resource
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the Annihilator Droid die
      Then Han Solo has 1 damage
      When Player 2 passes
      And Player 1 takes the power action on Annihilator Droid
      And the Annihilator Droid die rolls 1 resource
      And Player 2 passes
      And Player 1 resolves the Annihilator Droid die
      Then Han Solo has 3 damage
      And Annihilator Droid has 2 damage

    Scenario: The fourth token still deals 3, and another die adds none
      Given Player 1 has Pirate Loyalist (RM 27) and Annihilator Droid (RES 38)
      And Annihilator Droid has 3 damage
      And the Annihilator Droid die shows 1 resource
      And the Pirate Loyalist die shows 1 resource
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the Annihilator Droid die
      And Player 1 also resolves the Pirate Loyalist die
      Then Han Solo has 3 damage
      And Annihilator Droid has 4 damage

    Scenario: The droid reclaims its die from the opponent
      Given Player 1 has Pirate Loyalist (RM 27) and Annihilator Droid (RES 38)
      And the Annihilator Droid die is in Player 2's pool
      When Player 1 takes the power action on Annihilator Droid
      Then the Annihilator Droid die is in Player 1's pool

  @id:card.c-21-highsinger-res39
  Rule: C-21 Highsinger deals 1 when his die enters your pool, and not on a reroll
    [[RES 39]] asks for more than [[rolling.includes-rerolls|a roll]]: the die must come into
    the pool. His special gives a shield, or replays
    [[choose-target.must-be-valid|a Yellow event]] at full cost and sets it aside.

    Scenario: Highsinger's activation deals 1 and his reroll nothing
      Given Player 1 has Pirate Loyalist (RM 27) and C-21 Highsinger (RES 39)
      And Player 1 holds Aim (AW 151)
      And Player 2 has Han Solo (AW 46)
      When Player 1 activates C-21 Highsinger
      Then Han Solo has 1 damage
      When Player 2 passes
      And Player 1 discards Aim to reroll the C-21 Highsinger die
      Then Han Solo has 1 damage

    Scenario: Highsinger shields the pirate
      Given Player 1 has Pirate Loyalist (RM 27) and C-21 Highsinger (RES 39)
      And the C-21 Highsinger die shows special
      When Player 1 resolves the C-21 Highsinger die, choosing the first option (shield), then Pirate Loyalist
      Then Pirate Loyalist has 1 shield

    Scenario: Highsinger pays for a discarded Electroshock, which is set aside
      Given Player 1 has Pirate Loyalist (RM 27) and C-21 Highsinger (RES 39)
      And the C-21 Highsinger die shows special
      And Electroshock (AW 159), Scramble (AW 161) and Aim (AW 151) are in Player 1's discard pile
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 resolves the C-21 Highsinger die, choosing the second option (event), then Electroshock
      And Player 1 chooses the Han Solo die for Electroshock
      Then the Han Solo die is on its card
      And Electroshock is set aside
      And Player 1 has 0 resources
      But Player 1 could not have chosen the second option, then Aim for C-21 Highsinger

  @id:card.salacious-b-crumb-res40
  Rule: Salacious B. Crumb deals no damage unless two of your dice match
    [[RES 40]] activates [[activate.diceless-support|despite having no die]]. The damage
    [[then.after-may|depends on the resource]]. It is indirect, unless you have
    [[card-titles.any-version|any Jabba the Hutt]] and so can aim it.

    Scenario: A ranged side and a ranged modifier earn a resource and 1 indirect damage
      Given Player 1 has Pirate Loyalist (RM 27), Death Trooper (SoR 1) and Salacious B. Crumb (RES 40)
      And the Pirate Loyalist die shows 2 ranged
      And the Death Trooper die shows +2 ranged
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      When Player 1 activates Salacious B. Crumb
      And Player 1 uses Salacious B. Crumb
      And Player 1 uses Salacious B. Crumb
      And Player 2 assigns 1 to Han Solo
      Then Player 1 has 1 resource
      And Han Solo has 1 damage
      And Salacious B. Crumb is exhausted
      And Player 1's pool has 2 dice

    Scenario: Beside Jabba, Crumb picks the victim
      Given Player 1 has elite Jabba the Hutt (AW 20) and Salacious B. Crumb (RES 40)
      And the first Jabba the Hutt die shows 1 focus
      And the second Jabba the Hutt die shows 1 focus
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      When Player 1 activates Salacious B. Crumb
      And Player 1 uses Salacious B. Crumb
      And Player 1 uses Salacious B. Crumb, choosing Padawan
      Then Player 1 has 1 resource
      And Padawan has 1 damage
      And Han Solo has 0 damage

    Scenario: A match with an opposing die earns Crumb nothing
      Given Player 1 has Pirate Loyalist (RM 27), Death Trooper (SoR 1) and Salacious B. Crumb (RES 40)
      And the Pirate Loyalist die shows 2 melee
      And the Death Trooper die shows 2 ranged
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 activates Salacious B. Crumb
      Then Player 1 has 0 resources
      And Han Solo has 0 damage

  @id:card.the-khetanna-res41
  Rule: The Khetanna rerolls a die whoever removes its own, but not when you resolve it
    For [[RES 41]], [[removing-dice.back-to-card|removing]] and resolving are different things.
    Its power action lets [[choose-target.must-be-valid|any modifier of yours]] resolve
    [[modifier.not-alone|alone]].

    Scenario: Electroshock takes the barge's die, and Han's is rerolled
      Given Player 1 has Pirate Loyalist (RM 27) and The Khetanna (RES 41)
      And The Khetanna die shows 2 focus
      And the Pirate Loyalist die shows blank
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 2 holds Electroshock (AW 159)
      And Player 2 has 1 resource
      When Player 2 plays Electroshock, choosing The Khetanna die
      And Player 1 uses The Khetanna, choosing the Han Solo die
      And the Han Solo die rolls 1 resource
      Then the Han Solo die shows 1 resource

    Scenario: Resolving the barge's die rerolls nothing
      Given Player 1 has Pirate Loyalist (RM 27) and The Khetanna (RES 41)
      And The Khetanna die shows 1 resource
      And the Pirate Loyalist die shows 2 melee
      When Player 1 resolves The Khetanna die
      Then the Pirate Loyalist die shows 2 melee

    Scenario: A trooper's +2 fires alone
      Given Player 1 has Death Trooper (SoR 1), Pirate Loyalist (RM 27) and The Khetanna (RES 41)
      And the Death Trooper die shows +2 ranged
      And The Khetanna die shows +1 resource
      And the Pirate Loyalist die shows 2 melee
      And Player 2 has Han Solo (AW 46)
      When Player 1 takes the power action on The Khetanna, choosing the Death Trooper die
      And Player 1 chooses Han Solo for the Death Trooper die
      Then Han Solo has 2 damage
      But Player 1 could not have chosen the Pirate Loyalist die for The Khetanna

  @id:card.dc0052-speeder-res52
  Rule: DC0052 Speeder brings a Jedi along in the same action
    It is a full activation, so the Jedi's [[triggered.resolves-on-condition|own abilities]]
    trigger. An apprentice is [[choose-target.must-be-valid|no valid choice]] for [[RES 52]],
    and a Jedi support is.
    The text does not say whose Jedi, so we allow an opponent's. Its dice go to that player's
    pool, and its "after you activate" ability does not trigger, as the books rule for Roll In
    The Mud.

    Background:
      Given Player 1 has Luke Skywalker (AW 35), Padawan (AW 36), Jedi Temple Guards (SA 53) and DC0052 Speeder (RES 52)

    Scenario: Luke rides along and draws his card
      When Player 1 activates DC0052 Speeder
      And Player 1 uses DC0052 Speeder, choosing Luke Skywalker
      Then Luke Skywalker is exhausted
      And Player 1's pool has 2 dice
      And Player 1 holds 1 card
      But Player 1 could not have chosen Padawan for DC0052 Speeder

    Scenario: The Temple Guards ride along
      When Player 1 activates DC0052 Speeder
      And Player 1 uses DC0052 Speeder, choosing Jedi Temple Guards
      Then Jedi Temple Guards is exhausted
      And Luke Skywalker is ready

    @house
    Scenario: An opposing Luke rolls into his own player's pool and draws nothing
      Given Player 2 has Luke Skywalker (AW 35)
      When Player 1 activates DC0052 Speeder
      And Player 1 uses DC0052 Speeder, choosing Player 2's Luke Skywalker
      Then Player 2's Luke Skywalker is exhausted
      And Player 2's Luke Skywalker die is in Player 2's pool
      And Player 2 holds 0 cards

  @id:card.jedi-archives-res53
  Rule: Jedi Archives needs a shield die, and not just a shield
    Only [[triggered.condition|resolving that symbol]] on a die of yours opens [[RES 53]].
    Everyone [[reveal.shown-to-all|sees]] the three cards, and you may keep one.

    Background:
      Given Player 1 has elite Luke Skywalker (AW 35) and Jedi Archives (RES 53)
      And the first Luke Skywalker die shows 1 shield
      And the second Luke Skywalker die shows 1 resource
      And Player 1's deck starts with Dodge (AW 155), Block (AW 153), Aim (AW 151) and Flank (AW 156)

    Scenario: Luke's shield finds Block and buries the other two
      When Player 1 resolves the first Luke Skywalker die on Luke Skywalker
      And Player 1 uses Jedi Archives, choosing Block, then Aim and Dodge
      Then Player 1 holds only Block
      And Player 1's deck starts with Flank
      And Player 1's deck ends with Aim and Dodge
      And Player 2 was shown Dodge, Block and Aim
      And Jedi Archives is exhausted

    Scenario: A shield from an event, an opposing shield die and a resource die find nothing
      Given Player 1 holds Defensive Stance (AW 115)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 1 shield
      When Player 1 plays Defensive Stance, choosing Luke Skywalker
      And Player 2 resolves the Darth Vader die on Darth Vader
      And Player 1 resolves the second Luke Skywalker die
      Then Jedi Archives is ready
      And Player 1 holds 0 cards

  @id:card.home-one-res65
  Rule: Home One's second power action launches a docked vehicle
    [[RES 65]] can dock and launch in the same round. Its own cost cannot be
    [[decreases.temporary|decreased]].

    Scenario: The Headhunter docks and becomes a support again
      Given Player 1 has Home One (RES 65) and Z-95 Headhunter (EaW 56)
      When Player 1 takes the first power action on Home One
      Then Z-95 Headhunter is an upgrade
      When Player 2 passes
      And Player 1 takes the second power action on Home One
      Then Z-95 Headhunter is a support

    Scenario: The Long Game takes nothing off Home One
      Given Player 1 has Rebel Trooper (AW 30) and Z-95 Headhunter (EaW 56)
      And the Rebel Trooper die shows 1 ranged
      And the Z-95 Headhunter die shows 1 ranged
      And Player 1 holds The Long Game (RES 96) and Home One (RES 65)
      And Player 1 has 5 resources
      When Player 1 plays The Long Game
      Then Home One is in play
      And Player 1 has 0 resources

  @id:card.jetpack-trooper-res66
  Rule: Jetpack Trooper's die is safe from removal once the opponent's characters are all exhausted
    [[RES 66]] [[negative-effects.cannot-wins|stops]] only that opponent's removals, and only
    of its own die. A ready support is no help to them. It has [[ambush.extra-action|Ambush]].

    Scenario: The trooper lands and activates in one turn
      Given Player 1 holds Jetpack Trooper (RES 66)
      And Player 1 has 2 resources
      When Player 1 plays Jetpack Trooper
      And Player 1 activates Jetpack Trooper
      Then the Jetpack Trooper die is in Player 1's pool

    Scenario: An exhausted team dodges Leia's die and not the trooper's
      Given Player 1 has Leia Organa (AW 28) and Jetpack Trooper (RES 66)
      And the Leia Organa die shows 2 ranged
      And the Jetpack Trooper die shows 2 ranged
      And Player 2 has Darth Vader (AW 10) and Z-95 Headhunter (EaW 56)
      And Darth Vader is exhausted
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 2 resources
      When Player 2 plays Dodge
      Then the Leia Organa die is on its card
      And the Jetpack Trooper die shows 2 ranged

    Scenario: One ready character is enough to dodge the trooper
      Given Player 1 has Leia Organa (AW 28) and Jetpack Trooper (RES 66)
      And Leia Organa is exhausted
      And the Jetpack Trooper die shows 2 ranged
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And Darth Vader is exhausted
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 2 resources
      When Player 2 plays Dodge
      Then the Jetpack Trooper die is on its card

  @id:card.luthens-haulcraft-res67
  Rule: Luthen's Haulcraft removes a die worth exactly its resources, the new one included
    The resources stay on [[RES 67]], so
    [[choose-target.must-be-valid|the value that it needs]] climbs with each use. It gives
    [[piloting.activate-vehicle|Piloting]] to your Luthen Rael and no other.

    Scenario: Your Luthen pilots the Haulcraft, and the opponent's is no pilot
      Given Player 1 has Luthen Rael (RES 59), Han Solo (AW 46) and Luthen's Haulcraft (RES 67)
      And Player 2 has Luthen Rael (RES 59)
      When Player 1 activates Luthen Rael
      And Player 1 uses Piloting on Player 1's Luthen Rael, choosing Luthen's Haulcraft
      Then Player 1's Luthen Rael is piloting Luthen's Haulcraft
      And Player 2's Luthen Rael does not have Piloting
      And Han Solo does not have Piloting

    Scenario: The second resource removes a 2, and neither a 1 nor a 3
      Given Player 1 has Han Solo (AW 46) and Luthen's Haulcraft (RES 67)
      And Luthen's Haulcraft has 1 resource
      And the Luthen's Haulcraft die shows 1 resource
      And Player 2 has elite Darth Vader (AW 10) and Death Trooper (SoR 1)
      And the first Darth Vader die shows 2 melee
      And the second Darth Vader die shows 3 melee
      And the Death Trooper die shows 1 ranged
      When Player 1 resolves the Luthen's Haulcraft die
      And Player 1 uses Luthen's Haulcraft, choosing the first Darth Vader die
      Then the first Darth Vader die is on its card
      And Luthen's Haulcraft has 2 resources
      And Player 1 has 1 resource
      But Player 1 could not have chosen the second Darth Vader die for Luthen's Haulcraft
      And Player 1 could not have chosen the Death Trooper die for Luthen's Haulcraft

  @id:card.marauder-res68
  Rule: Marauder swaps a card, so it draws nothing into an empty hand
    The card that you put under your deck pays for [[draw.top-card|the draw]], and is not
    discarded. [[RES 68]] offers this after any side of its die.

    Background:
      Given Player 1 has Leia Organa (AW 28) and Marauder (RES 68)
      And the Marauder die shows 1 resource
      And Player 1's deck starts with Aim (AW 151)

    Scenario: Dodge goes under the deck and Aim is drawn
      Given Player 1 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 resolves the Marauder die
      And Player 1 uses Marauder, choosing Dodge
      Then Player 1 holds only Block and Aim
      And Player 1's deck ends with Dodge

    Scenario: An empty hand stays empty
      When Player 1 resolves the Marauder die
      Then Player 1 holds 0 cards

  @id:card.alliance-pathfinders-res79
  Rule: Alliance Pathfinders earn a second activation for every two uses of their die
    The resources on [[RES 79]] last from round to round, and your own cannot stand in for
    them. Once [[ready.readying|readied]], the support still takes an action to activate.

    Background:
      Given Player 1 has Han Solo (AW 46) and Alliance Pathfinders (RES 79)
      And Alliance Pathfinders is exhausted
      And the Alliance Pathfinders die shows 1 resource

    Scenario: The second resource readies the Pathfinders
      Given Alliance Pathfinders has 1 resource
      When Player 1 resolves the Alliance Pathfinders die
      Then Alliance Pathfinders has 2 resources
      When Player 2 passes
      And Player 1 takes the power action on Alliance Pathfinders
      Then Alliance Pathfinders is ready
      And Alliance Pathfinders has 0 resources
      And Player 1 has 1 resource
      And Player 1's pool is empty

    Scenario: One resource on the Pathfinders and one in stock ready nothing
      When Player 1 resolves the Alliance Pathfinders die
      And Player 2 passes
      And Player 1 takes the power action on Alliance Pathfinders
      Then Alliance Pathfinders is exhausted
      And Player 1 has 1 resource

  @id:card.b2emo-res80
  Rule: B2EMO deals 1 each time that you take resources off a card, however many
    Spending from your stock is [[triggered.condition|not that]]. [[RES 80]] deals the damage
    even while exhausted. The shield needs him ready, Cassian or Maarva Andor on your side, and
    [[then.after-may|the damage first]].

    Background:
      Given Player 1 has Han Solo (AW 46), Alliance Pathfinders (RES 79) and B2EMO (RES 80)
      And Alliance Pathfinders is exhausted
      And Alliance Pathfinders has 2 resources
      And Player 2 has Darth Vader (AW 10)

    Scenario: Two resources off the Pathfinders deal 1, with no Andor for a shield
      When Player 1 takes the power action on Alliance Pathfinders
      And Player 1 uses B2EMO
      Then Darth Vader has 1 damage
      And B2EMO is ready

    Scenario Outline: Beside <andor> B2EMO also shields Han
      Given Player 1 has <andor> (<number>)
      When Player 1 takes the power action on Alliance Pathfinders
      And Player 1 uses B2EMO
      And Player 1 uses B2EMO, choosing Han Solo
      Then Darth Vader has 1 damage
      And Han Solo has 1 shield
      And B2EMO is exhausted

      Examples:
        | andor         | number |
        | Cassian Andor | FA 40  |
        | Maarva Andor  | RES 74 |

    Scenario: An exhausted B2EMO deals the damage and gives no shield
      Given Player 1 has Maarva Andor (RES 74)
      And B2EMO is exhausted
      When Player 1 takes the power action on Alliance Pathfinders
      And Player 1 uses B2EMO
      Then Darth Vader has 1 damage
      And Han Solo has 0 shields

    Scenario: Declining B2EMO's damage gives up the shield
      Given Player 1 has Maarva Andor (RES 74)
      When Player 1 takes the power action on Alliance Pathfinders
      And Player 1 declines B2EMO
      Then Darth Vader has 0 damage
      And B2EMO is ready

    Scenario: Paying for a Jetpack does not stir B2EMO
      Given Player 1 holds Jetpack (AW 66)
      And Player 1 has 2 resources
      When Player 1 plays Jetpack on Han Solo
      Then Darth Vader has 0 damage

  @id:card.cloud-riders-res81
  Rule: Cloud-Riders count their own die when they compare pools
    [[RES 81]] compares [[after-abilities.follow-trigger|after the roll]]. A tie is not enough,
    unless you have [[card-titles.any-version|any Enfys Nest]]. The special rolls in two dice
    that need not share a character.

    Scenario: The riders' die makes it two against one
      Given Player 1 has Han Solo (AW 46) and Cloud-Riders (RES 81)
      And the Han Solo die shows blank
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 activates Cloud-Riders
      And Player 1 uses Cloud-Riders, choosing the Darth Vader die
      Then the Darth Vader die is on its card

    Scenario: One die each removes nothing
      Given Player 1 has Han Solo (AW 46) and Cloud-Riders (RES 81)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 activates Cloud-Riders
      Then the Darth Vader die shows 3 melee

    Scenario: With Enfys Nest the riders need no majority
      Given Player 1 has Enfys Nest (CONV 141) and Cloud-Riders (RES 81)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 activates Cloud-Riders
      And Player 1 uses Cloud-Riders, choosing the Darth Vader die
      Then the Darth Vader die is on its card

    Scenario: The riders' special rolls in Han and the Padawan's dagger
      Given Player 1 has Han Solo (AW 46), Padawan (AW 36) and Cloud-Riders (RES 81)
      And Jetpack (AW 66) is attached to Han Solo
      And Punch Dagger (CONV 171) is attached to Padawan
      And the Cloud-Riders die shows special
      When Player 1 resolves the Cloud-Riders die, choosing the Han Solo die, then the Punch Dagger die
      Then the Han Solo die and the Punch Dagger die are in Player 1's pool
      And Player 1's pool has 2 dice
      And Han Solo is ready

  @id:card.partisan-x-wing-res82
  Rule: A Partisan X-Wing with an upgrade may deal 1 damage as it activates
    Any upgrade on [[RES 82]] will do.

    Scenario: With an astromech aboard, it hits Vader
      Given Player 1 has Han Solo (AW 46) and Partisan X-Wing (RES 82)
      And Targeting Astromech (AtG 154) is attached to Partisan X-Wing
      And Player 2 has Darth Vader (AW 10)
      When Player 1 activates Partisan X-Wing
      And Player 1 uses Partisan X-Wing, choosing Darth Vader
      Then Darth Vader has 1 damage

    Scenario: An upgrade on Han is no help
      Given Player 1 has Han Solo (AW 46) and Partisan X-Wing (RES 82)
      And Jetpack (AW 66) is attached to Han Solo
      And Player 2 has Darth Vader (AW 10)
      When Player 1 activates Partisan X-Wing
      Then Darth Vader has 0 damage

  @id:card.daughters-of-ferrix-res86
  Rule: Daughters of Ferrix do one of three things each time that they exhaust
    Each option of [[RES 86]] has [[choose-target.must-be-valid|its own requirement]]: a
    discard side of yours, a partisan, or a blank of yours. Without the blank, the third leaves
    the decks alone.

    Background:
      Given Player 1 has Cham Syndulla (DoP 69), Saw Gerrera (FA 52), elite Padme Amidala (AW 48) and Daughters of Ferrix (RES 86)
      And the first Padme Amidala die shows 1 discard
      And Player 2 has Darth Vader (AW 10)
      And Player 2 holds Dodge (AW 155)
      And Player 2's deck starts with Aim (AW 151)

    Scenario: Padme's discard side shoots Vader
      Given the second Padme Amidala die shows 2 focus
      When Player 1 takes the action on Daughters of Ferrix, choosing the first option (shoot), then the first Padme Amidala die
      And Player 1 chooses Darth Vader for the first Padme Amidala die
      Then Darth Vader has 1 damage
      And Player 2 holds Dodge
      And Daughters of Ferrix is exhausted
      But Player 1 could not have chosen the first option, then the second Padme Amidala die for Daughters of Ferrix

    Scenario: Cham gets a shield, and Padme cannot
      When Player 1 takes the action on Daughters of Ferrix, choosing the second option (shield), then Cham Syndulla
      Then Cham Syndulla has 1 shield
      But Player 1 could not have chosen the second option, then Padme Amidala for Daughters of Ferrix

    Scenario: Padme's blank discards the opponent's top card
      Given the second Padme Amidala die shows blank
      When Player 1 takes the action on Daughters of Ferrix, choosing the third option (deck), then the second Padme Amidala die, then Player 2
      Then Aim is in Player 2's discard pile
      And the second Padme Amidala die is on its card

    Scenario: Vader's blank discards nothing
      Given the Darth Vader die shows blank
      When Player 1 takes the action on Daughters of Ferrix, choosing the third option (deck)
      Then Player 2's deck starts with Aim
      And the Darth Vader die shows blank

  @id:card.vergence-res90
  Rule: Vergence's special rolls its upgrade's die and draws in a Blue ability
    [[RES 90]] still holds only one upgrade.

    Scenario: Force Throw rolls in and stays
      Given Player 1 has Luke Skywalker (AW 35) and Vergence (RES 90)
      And Force Throw (AW 57) is attached to Vergence
      And the Vergence die shows special
      When Player 1 resolves the Vergence die
      Then the Force Throw die is in Player 1's pool

    Scenario: Force Throw moves over from Luke
      Given Player 1 has Luke Skywalker (AW 35) and Vergence (RES 90)
      And Force Throw (AW 57) is attached to Luke Skywalker
      And the Vergence die shows special
      When Player 1 resolves the Vergence die, choosing Force Throw
      Then Force Throw is attached to Vergence

    Scenario: A second Blue ability played on Vergence pushes one out
      Given Player 1 has Luke Skywalker (AW 35) and Vergence (RES 90)
      And Force Throw (AW 57) is attached to Vergence
      And Player 1 holds Force Training (AW 58)
      And Player 1 has 2 resources
      When Player 1 plays Force Training on Vergence
      And Player 1 chooses Force Throw for the limit
      Then Force Training is attached to Vergence
      And Force Throw is in Player 1's discard pile

  @id:card.preemptive-defense-res98
  Rule: Preemptive Defense works on a claim even if the battlefield was yours already
    [[RES 98]] gives a shield as it arrives. Later it answers
    [[claim.already-controlled|any claim of yours]], or
    [[taking-battlefield.control-changes|taking the battlefield]] some other way. The removal
    costs both a resource and the support.

    Background:
      Given Player 1 has Death Trooper (SoR 1)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged

    Scenario: A shield on arrival, and Han's die on the claim
      Given Player 1 holds Preemptive Defense (RES 98)
      And Player 1 has 1 resource
      When Player 1 plays Preemptive Defense
      And Player 1 chooses Death Trooper for Preemptive Defense
      Then Death Trooper has 1 shield
      When Player 2 activates Han Solo
      And Player 1 claims the battlefield
      And Player 1 uses Preemptive Defense
      Then the Han Solo die is on its card
      And Player 1 has 0 resources
      And Preemptive Defense is in Player 1's discard pile

    Scenario: Seizing Territory sets off the defense
      Given Player 1 has Preemptive Defense (RES 98)
      And Player 2 controls the battlefield
      And Player 1 holds Seizing Territory (SoH 129)
      And Player 1 has 1 resource
      When Player 1 plays Seizing Territory
      And Player 1 uses Preemptive Defense
      Then the Han Solo die is on its card

    Scenario: A claim with no resource removes nothing
      Given Player 1 has Preemptive Defense (RES 98)
      When Player 1 claims the battlefield
      Then the Han Solo die shows 2 ranged
      And Preemptive Defense is in play

    Scenario: The opponent's claim removes nothing
      Given Player 1 has Preemptive Defense (RES 98)
      And Player 1 has 1 resource
      When Player 2 claims the battlefield
      Then the Han Solo die shows 2 ranged
      And Preemptive Defense is in play

  @id:card.skyblade-swoop-bike-res107
  Rule: Skyblade Swoop Bike can become an upgrade, and then stays with its rider
    [[RES 107]] [[type-change.clears-tokens-and-upgrades|loses its own upgrades]] in the change
    and [[type-change.dice-return|takes its die back]]. The die then
    [[upgrades.roll-with-host|rolls with the character]], even if the bike was used this round.
    It has [[ambush.extra-action|Ambush]]. The rider [[choose-target.must-be-valid|must be]] a
    character of yours.

    Scenario: Han mounts the bike in the turn that it is played
      Given Player 1 has Han Solo (AW 46) and Padawan (AW 36)
      And Player 2 has Darth Vader (AW 10)
      And Player 1 holds Skyblade Swoop Bike (RES 107)
      And Player 1 has 2 resources
      When Player 1 plays Skyblade Swoop Bike
      And Player 1 declines Han Solo
      And Player 1 takes the power action on Skyblade Swoop Bike, choosing Han Solo
      Then Skyblade Swoop Bike is attached to Han Solo
      And Skyblade Swoop Bike is an upgrade and a vehicle
      And Skyblade Swoop Bike is not a mod
      But Player 1 could not have chosen Darth Vader for Skyblade Swoop Bike

    Scenario: A used bike sheds its turret and rolls again with Han
      Given Player 1 has Han Solo (AW 46) and Skyblade Swoop Bike (RES 107)
      And Dorsal Turret (AtG 131) is attached to Skyblade Swoop Bike
      And Skyblade Swoop Bike is exhausted
      And the Skyblade Swoop Bike die shows blank
      When Player 1 takes the power action on Skyblade Swoop Bike
      Then Dorsal Turret is in Player 1's discard pile
      And Player 1's pool is empty
      When Player 2 passes
      And Player 1 activates Han Solo
      Then the Skyblade Swoop Bike die is in Player 1's pool

    Scenario: Next round the bike cannot change riders
      Given Player 1 has Han Solo (AW 46), Padawan (AW 36) and Skyblade Swoop Bike (RES 107)
      When Player 1 takes the power action on Skyblade Swoop Bike, choosing Han Solo
      And Player 2 passes
      And Player 1 passes
      And Player 1 takes the power action on Skyblade Swoop Bike
      Then Skyblade Swoop Bike is attached to Han Solo
