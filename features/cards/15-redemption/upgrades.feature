Feature: Redemption upgrades
  What the upgrades of Redemption do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.electrohammer-rm25
  Rule: Electrohammer knocks out a die even when shields stop the blow
    [[taking-damage.blocked-still-dealt|Blocked damage was still dealt]] by [[RM 25]]. The die
    must belong to [[choose-target.must-be-valid|the character hit or an upgrade on it]].

    Scenario: A blocked hit removes the die of the target's dagger
      Given Player 1 has Death Trooper (SoR 1)
      And Electrohammer (RM 25) is attached to Death Trooper
      And the Electrohammer die shows 2 melee
      And Player 2 has Padawan (AW 36) and Hired Gun (AW 47)
      And Padawan has 2 shields
      And Punch Dagger (CONV 171) is attached to Padawan
      And the Padawan die shows 2 melee
      And the Punch Dagger die shows 1 melee
      And the Hired Gun die shows 1 disrupt
      When Player 1 resolves the Electrohammer die on Padawan
      And Player 1 uses Electrohammer, choosing the Punch Dagger die
      Then Padawan has 0 damage
      And the Punch Dagger die is on its card
      And the Padawan die shows 2 melee
      But Player 1 could not have used Electrohammer, choosing the Hired Gun die

    Scenario: The bearer's own die removes nothing, and the hammer's does
      Given Player 1 has Death Trooper (SoR 1)
      And Electrohammer (RM 25) is attached to Death Trooper
      And the Death Trooper die shows 1 ranged
      And the Electrohammer die shows 3 melee
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 resolves the Death Trooper die on Padawan
      Then the Padawan die shows 2 melee
      When Player 2 passes
      And Player 1 resolves the Electrohammer die on Padawan
      And Player 1 uses Electrohammer, choosing the Padawan die
      Then Padawan has 4 damage
      And the Padawan die is on its card

  @id:card.force-heal-rm47
  Rule: Force Heal hurts one of your characters to heal another
    The special on [[RM 47]] needs [[choose-target.must-be-valid|two different characters]],
    and neither has to be its bearer. A shield
    [[taking-damage.blocked-still-dealt|can absorb the price]]. It is played on
    [[play-restrictions.color-character|a Blue character]].

    Scenario: The trooper pays 1 and the Padawan heals 2
      Given Player 1 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And Padawan has 3 damage
      And Force Heal (RM 47) is attached to Padawan
      And the Force Heal die shows special
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 resolves the Force Heal die, choosing Rebel Trooper, then Padawan
      Then Rebel Trooper has 1 damage
      And Padawan has 1 damage
      But Player 1 could not have chosen Padawan, then Padawan for Force Heal
      And Player 1 could not have chosen Death Trooper, then Padawan for Force Heal

    Scenario: A shield pays for the healing
      Given Player 1 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And Padawan has 1 shield
      And Rebel Trooper has 3 damage
      And Force Heal (RM 47) is attached to Padawan
      And the Force Heal die shows special
      When Player 1 resolves the Force Heal die, choosing Padawan, then Rebel Trooper
      Then Padawan has 0 damage and 0 shields
      And Rebel Trooper has 1 damage

    Scenario: Only the Padawan can learn to heal
      Given Player 1 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And Player 1 holds Force Heal (RM 47)
      And Player 1 has 1 resource
      Then Player 1 cannot play Force Heal on Rebel Trooper
      When Player 1 plays Force Heal on Padawan
      Then Force Heal is attached to Padawan

  @id:card.leia-organas-lightsaber-rm48
  Rule: Leia Organa's Lightsaber adds its bearer's shields only as its die is resolved
    In the pool, the die of [[RM 48]] [[before-abilities.interrupt|has its printed value]]. The
    shields are not spent, and they raise its shield sides too. It has
    [[redeploy.move-on-defeat|Redeploy]] on [[card-titles.any-version|any Leia Organa]].

    Scenario: Two shields make a 0 deal 2
      Given Player 1 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And Padawan has 2 shields
      And Rebel Trooper has 1 shield
      And Leia Organa's Lightsaber (RM 48) is attached to Padawan
      And the Leia Organa's Lightsaber die shows 0 melee
      And Player 2 has Death Trooper (SoR 1)
      Then the Leia Organa's Lightsaber die has a value of 0
      When Player 1 resolves the Leia Organa's Lightsaber die on Death Trooper
      Then Death Trooper has 2 damage
      And Padawan has 2 shields

    Scenario: One shield makes a 1 shield side give 2
      Given Player 1 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And Padawan has 1 shield
      And Leia Organa's Lightsaber (RM 48) is attached to Padawan
      And the Leia Organa's Lightsaber die shows 1 shield
      When Player 1 resolves the Leia Organa's Lightsaber die on Rebel Trooper
      Then Rebel Trooper has 2 shields

    Scenario: It passes from Leia to the Padawan, and there loses Redeploy
      Given Player 1 has Leia Organa (AW 28) and Padawan (AW 36)
      And Leia Organa has 9 damage
      And Leia Organa's Lightsaber (RM 48) is attached to Leia Organa
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      When Player 2 resolves the Death Trooper die on Leia Organa
      And Player 1 uses Redeploy on Leia Organa's Lightsaber
      Then Leia Organa's Lightsaber is attached to Padawan
      And Leia Organa's Lightsaber does not have Redeploy

  @id:card.veteran-of-war-rm62
  Rule: Veteran of War's special boosts a Red die and removes an opposing one
    [[RM 62]] resolves your die at +1. It goes on
    [[play-restrictions.color-character|a unique Red character]], whom
    [[errata.veteran-of-war|1 more resource]] heals.

    Scenario: Leia's resource die pays 2 and Vader's die goes
      Given Player 1 has Leia Organa (AW 28)
      And Veteran of War (RM 62) is attached to Leia Organa
      And the Veteran of War die shows special
      And the Leia Organa die shows 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 resolves the Veteran of War die
      Then Player 1 has 2 resources
      And the Darth Vader die is on its card

    Scenario: Only Leia can take it, and she pays to heal 2
      Given Player 1 has Leia Organa (AW 28), Rebel Trooper (AW 30) and Rey (AW 38)
      And Leia Organa has 3 damage
      And Player 1 holds Veteran of War (RM 62)
      And Player 1 has 3 resources
      Then Player 1 cannot play Veteran of War on Rebel Trooper
      And Player 1 cannot play Veteran of War on Rey
      When Player 1 plays Veteran of War on Leia Organa
      And Player 1 uses Veteran of War
      Then Leia Organa has 1 damage
      And Player 1 has 0 resources

  @id:card.force-valor-rm76
  Rule: Force Valor picks two different effects, and cannot turn a die to a special
    [[RM 76]] lets you [[choose-either.empty-option|pick any two]]. It can turn a die in either
    pool, to [[turn-die.must-change-side|any other kind of side]]. It goes on any character, but
    you must spot a Blue one [[play-restrictions.only|to play it]].

    Scenario: It deals 1 and heals 1
      Given Player 1 has Padawan (AW 36)
      And Padawan has 2 damage
      And Force Valor (RM 76) is attached to Padawan
      And the Force Valor die shows special
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 resolves the Force Valor die, choosing the first option (damage) and the second option (heal), then Death Trooper, then Padawan
      Then Death Trooper has 1 damage
      And Padawan has 1 damage
      But Player 1 could not have chosen the first option and the first option for Force Valor

    Scenario: It deals 1 and blanks an opposing die
      Given Player 1 has Padawan (AW 36)
      And Force Valor (RM 76) is attached to Padawan
      And the Force Valor die shows special
      And Player 2 has Kylo Ren (AW 11)
      And the Kylo Ren die shows 1 melee
      When Player 1 resolves the Force Valor die, choosing the first option (damage) and the third option (turn), then Kylo Ren, then the Kylo Ren die, then blank
      Then Kylo Ren has 1 damage
      And the Kylo Ren die shows blank
      But Player 1 could not have chosen the first option (damage) and the third option (turn), then Kylo Ren, then the Kylo Ren die, then special for Force Valor

    Scenario: A trooper can take it only on the team with a Blue character
      Given Player 1 has Rebel Trooper (AW 30) and Padawan (AW 36)
      And Player 1 holds Force Valor (RM 76)
      And Player 1 has 2 resources
      And Player 2 has Death Trooper (SoR 1)
      And Player 2 holds Force Valor (RM 76)
      And Player 2 has 2 resources
      When Player 1 plays Force Valor on Rebel Trooper
      Then Player 1's Force Valor is attached to Rebel Trooper
      And Player 2 cannot play Force Valor on Death Trooper

  @id:card.jarkai-rm77
  Rule: Jar'Kai adds 1 to weapon dice when its character has two or more weapons
    [[RM 77]] does nothing for the character's own die. It goes on
    [[play-restrictions.color-character|a Blue character]], who may then keep five upgrades but
    [[limits.per-character|only one form]].

    Scenario: The pistol deals 2 and Luke's die its printed 2
      Given Player 1 has Luke Skywalker (AW 35)
      And Jar'Kai (RM 77), DH-17 Blaster Pistol (AW 54) and Hunting Rifle (LEG 73) are attached to Luke Skywalker
      And the DH-17 Blaster Pistol die shows 1 ranged
      And the Luke Skywalker die shows 2 melee
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the DH-17 Blaster Pistol die on Darth Vader
      Then Darth Vader has 2 damage
      When Player 2 passes
      And Player 1 resolves the Luke Skywalker die on Darth Vader
      Then Darth Vader has 4 damage

    Scenario: It goes on Luke as a fourth upgrade, and a fifth follows
      Given Player 1 has Luke Skywalker (AW 35) and Hired Gun (AW 47)
      And Lightsaber (AW 59), Hunting Rifle (LEG 73) and Survival Gear (AW 34) are attached to Luke Skywalker
      And Player 1 holds Jar'Kai (RM 77) and Hunker Down (AW 164)
      And Player 1 has 1 resource
      Then Player 1 cannot play Jar'Kai on Hired Gun
      When Player 1 plays Jar'Kai on Luke Skywalker
      And Player 2 passes
      And Player 1 plays Hunker Down on Luke Skywalker
      Then Lightsaber, Hunting Rifle, Survival Gear, Jar'Kai and Hunker Down are attached to Luke Skywalker

    Scenario: It pushes out even a form that has no limit of its own
      Given Player 1 has Luke Skywalker (AW 35)
      And Example Stance (EX 47) is attached to Luke Skywalker
      And Player 1 holds Jar'Kai (RM 77)
      And Player 1 has 1 resource
      When Player 1 plays Jar'Kai on Luke Skywalker
      And Player 1 chooses Example Stance for the limit
      Then Example Stance is in Player 1's discard pile

    Scenario: A lone weapon gains nothing
      Given Player 1 has Luke Skywalker (AW 35)
      And Jar'Kai (RM 77) and DH-17 Blaster Pistol (AW 54) are attached to Luke Skywalker
      And the DH-17 Blaster Pistol die shows 1 ranged
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the DH-17 Blaster Pistol die on Darth Vader
      Then Darth Vader has 1 damage

  @id:card.lightsaber-tonfa-rm78
  Rule: A resource on Lightsaber Tonfa raises its die for as long as it stays there
    The increase on [[RM 78]] is [[ongoing-abilities.always-on|ongoing]], so other cards see it
    in the pool. Resolving the die does not use the token up.

    Scenario: A second resource makes its 1 a 2
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Lightsaber Tonfa (RM 78)
      And Player 1 has 3 resources
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 plays Lightsaber Tonfa on Hired Gun
      And Player 1 uses Lightsaber Tonfa
      And Player 2 passes
      And Player 1 activates Hired Gun
      And the Lightsaber Tonfa die rolls 1 melee
      Then Player 1 has 1 resource
      And the Lightsaber Tonfa die has a value of 2
      When Player 2 passes
      And Player 1 resolves the Lightsaber Tonfa die on Death Trooper
      Then Death Trooper has 2 damage
      And Lightsaber Tonfa has 1 resource

    Scenario: With nothing left to spend it gets no token
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Lightsaber Tonfa (RM 78)
      And Player 1 has 1 resource
      When Player 1 plays Lightsaber Tonfa on Hired Gun
      And Player 2 passes
      And Player 1 activates Hired Gun
      And the Lightsaber Tonfa die rolls 0 melee
      Then Lightsaber Tonfa has 0 resources
      And the Lightsaber Tonfa die has a value of 0

  @id:card.quilloned-lightsaber-rm79
  Rule: Quilloned Lightsaber works again each time it redeploys
    [[edge.redeploy-is-a-move|Redeploy is a move]], so [[RM 79]] heals a new hero bearer or
    deals damage for a new villain. On a neutral character it does neither.

    Scenario: Played on a hero, it heals and hurts nobody
      Given Player 1 has Hired Gun (AW 47)
      And Hired Gun has 2 damage
      And Player 1 holds Quilloned Lightsaber (RM 79)
      And Player 1 has 3 resources
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 plays Quilloned Lightsaber on Hired Gun
      Then Hired Gun has 1 damage
      And Death Trooper has 0 damage

    Scenario: It deals 1 when played on a villain and 1 more when it redeploys
      Given Player 1 has Nightsister (AW 12) and Death Trooper (SoR 1)
      And Nightsister has 5 damage
      And Player 1 holds Quilloned Lightsaber (RM 79)
      And Player 1 has 3 resources
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 plays Quilloned Lightsaber on Nightsister
      Then Padawan has 1 damage
      And Nightsister has 5 damage
      When Player 2 resolves the Padawan die on Nightsister
      And Player 1 uses Redeploy on Quilloned Lightsaber
      Then Quilloned Lightsaber is attached to Death Trooper
      And Padawan has 2 damage

    Scenario: A neutral bearer gets neither effect
      Given Player 1 has Qi'Ra (AtG 135)
      And Qi'Ra has 2 damage
      And Player 1 holds Quilloned Lightsaber (RM 79)
      And Player 1 has 3 resources
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 plays Quilloned Lightsaber on Qi'Ra
      Then Qi'Ra has 2 damage
      And Death Trooper has 0 damage

  @id:card.security-baton-rm86
  Rule: Security Baton may strip a shield before any of its sides resolves
    The shield goes [[before-abilities.interrupt|ahead of the damage]], and can come from any
    opposing character. [[RM 86]] offers one reroll as its die enters the pool, and none after
    a reroll. It has [[redeploy.move-on-defeat|Redeploy]].

    Scenario: A blank is rerolled once, and the shield is gone before the blow
      Given Player 1 has Death Trooper (SoR 1)
      And Security Baton (RM 86) is attached to Death Trooper
      And Player 2 has Padawan (AW 36)
      And Padawan has 1 shield
      When Player 1 activates Death Trooper
      And the Security Baton die rolls blank
      And Player 1 uses Security Baton
      And the Security Baton die rolls 2 melee
      And Player 2 passes
      And Player 1 resolves the Security Baton die on Padawan
      And Player 1 uses Security Baton, choosing Padawan
      Then Padawan has 2 damage and 0 shields

    Scenario: Its resource side strips a shield too
      Given Player 1 has Death Trooper (SoR 1)
      And Security Baton (RM 86) is attached to Death Trooper
      And the Security Baton die shows 1 resource
      And Player 2 has Padawan (AW 36)
      And Padawan has 2 shields
      When Player 1 resolves the Security Baton die
      And Player 1 uses Security Baton, choosing Padawan
      Then Padawan has 1 shield
      And Player 1 has 1 resource

    Scenario: The baton outlives its bearer
      Given Player 1 has First Order Stormtrooper (AW 2) and Death Trooper (SoR 1)
      And First Order Stormtrooper has 5 damage
      And Security Baton (RM 86) is attached to First Order Stormtrooper
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 2 resolves the Padawan die on First Order Stormtrooper
      And Player 1 uses Redeploy on Security Baton
      Then Security Baton is attached to Death Trooper

  @id:card.black-market-arm-rm93
  Rule: Black Market Arm gives 1 or 2 health, and losing it can be fatal
    A pirate or bounty hunter gets 2 from [[RM 93]] in place of the 1. If the arm leaves,
    damage that equals the lower health
    [[damage.defeats-at-health|defeats the character at once]].

    Scenario: A pirate and a bounty hunter gain 2, and a trooper 1
      Given Player 1 has Pirate Loyalist (RM 27), Jango Fett (AW 21), Death Trooper (SoR 1) and Nightsister (AW 12)
      And Black Market Arm (RM 93) is attached to Pirate Loyalist
      And Black Market Arm (RM 93) is attached to Jango Fett
      And Black Market Arm (RM 93) is attached to Death Trooper
      Then Pirate Loyalist has 9 health
      And Jango Fett has 12 health
      And Death Trooper has 11 health
      And Nightsister has 7 health

    Scenario: The Padawan survives 7 damage until the arm is confiscated
      Given Player 1 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      And Player 1 holds Confiscation (AW 94)
      And Player 1 has 3 resources
      And Player 2 has Padawan (AW 36) and Hired Gun (AW 47)
      And Black Market Arm (RM 93) is attached to Padawan
      And Padawan has 5 damage
      When Player 1 resolves the Death Trooper die on Padawan
      Then Padawan is in play
      When Player 2 passes
      And Player 1 plays Confiscation
      Then Padawan is defeated

  @id:card.hustling-rm94
  Rule: Hustling gains a resource or removes one from a card, and never both
    A resource that [[RM 94]] removes [[supply.tokens-come-and-go|goes to the supply]]. It can
    come off [[choose-target.must-be-valid|any card in play but a plot]].

    Background:
      Given Player 1 has Hired Gun (AW 47)
      And Hustling (RM 94) is attached to Hired Gun
      And the Hustling die shows special
      And Player 2 has Death Trooper (SoR 1), Tactical Delay (CM 125) and Construct the Death Star (CM 30)
      And Tactical Delay has 2 resources
      And Construct the Death Star has 2 resources

    Scenario: The special gains 1
      When Player 1 resolves the Hustling die, choosing the first option (gain)
      Then Player 1 has 1 resource
      And Tactical Delay has 2 resources

    Scenario: It takes a token off a support, but not off a plot
      When Player 1 resolves the Hustling die, choosing the second option (remove), then Tactical Delay
      Then Tactical Delay has 1 resource
      And Player 1 has 0 resources
      But Player 1 could not have chosen the second option (remove), then Construct the Death Star for Hustling

  @id:card.syndicate-electrostaff-rm95
  Rule: Syndicate Electrostaff takes 1 off the cost of every die that its bearer rolls
    [[RM 95]] helps the bearer's upgrades too, but a teammate's die
    [[die-costs.cannot-pay|must be paid for]]. Your characters need a common subtype
    [[play-restrictions.only|to play it]], and
    [[play-restrictions.checked-once|not afterwards]].

    Scenario: The bearer and its rifle fire for nothing, and a teammate cannot
      Given Player 1 has Hired Gun (AW 47) and Han Solo (AW 46)
      And Hunting Rifle (LEG 73) is attached to Hired Gun
      And the Hired Gun die shows 3 ranged costing 1
      And the Hunting Rifle die shows 2 ranged costing 1
      And the Han Solo die shows 3 ranged costing 1
      And Player 1 holds Syndicate Electrostaff (RM 95)
      And Player 1 has 3 resources
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 plays Syndicate Electrostaff on Hired Gun
      And Player 2 passes
      Then Player 1 cannot resolve the Han Solo die on Death Trooper
      When Player 1 resolves the Hired Gun die on Death Trooper
      And Player 1 also resolves the Hunting Rifle die on Death Trooper
      Then Death Trooper has 5 damage
      And Player 1 has 0 resources

    Scenario: A scoundrel and an apprentice cannot play it
      Given Player 1 has Hired Gun (AW 47) and Padawan (AW 36)
      And Player 1 holds Syndicate Electrostaff (RM 95)
      And Player 1 has 3 resources
      Then Player 1 cannot play Syndicate Electrostaff on Hired Gun

  @id:card.mandalorian-executioner-vibro-ax-rm97
  Rule: Mandalorian Executioner Vibro-Ax deals 2 unblockable damage
    The special on [[RM 97]] [[unblockable.ignores-shields|ignores shields]]. It is
    [[play-restrictions.only|played only on]] a character with 13 or more health, but can
    [[redeploy.ignores-restrictions|redeploy to any]].

    Scenario: Han's shield does not help
      Given Player 1 has Darth Vader (AW 10)
      And Mandalorian Executioner Vibro-Ax (RM 97) is attached to Darth Vader
      And the Mandalorian Executioner Vibro-Ax die shows special
      And Player 2 has Han Solo (AW 46)
      And Han Solo has 1 shield
      When Player 1 resolves the Mandalorian Executioner Vibro-Ax die on Han Solo
      Then Han Solo has 2 damage and 1 shield

    Scenario: It needs Vader's 13 health, and outlives him
      Given Player 1 has Darth Vader (AW 10) and Tenth Brother (RM 5)
      And Darth Vader has 11 damage
      And Player 1 holds Mandalorian Executioner Vibro-Ax (RM 97)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      Then Player 1 cannot play Mandalorian Executioner Vibro-Ax on Tenth Brother
      When Player 1 plays Mandalorian Executioner Vibro-Ax on Darth Vader
      And Player 2 resolves the Han Solo die on Darth Vader
      And Player 1 uses Redeploy on Mandalorian Executioner Vibro-Ax
      Then Mandalorian Executioner Vibro-Ax is attached to Tenth Brother
