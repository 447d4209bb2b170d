Feature: Unlikely Heroes upgrades
  What the upgrades of Unlikely Heroes do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.asajjs-lightsaber-uh11
  Rule: Asajj's Lightsaber can be elite on any Blue character, but is painless only for her
    Making [[UH 11]] elite takes 1 more resource and [[elite.needs-spare-die|a spare die]]. On
    Asajj Ventress its sides lose their [[die-costs.indirect|indirect damage cost]].

    Scenario: Darth Vader pays 3 for two dice
      Given Player 1 has Darth Vader (AW 10)
      And Player 1 holds Asajj's Lightsaber (UH 11)
      And Player 1 brings an Asajj's Lightsaber (UH 11) die
      And Player 1 has 3 resources
      When Player 1 plays Asajj's Lightsaber on Darth Vader
      And Player 1 uses Asajj's Lightsaber
      Then Asajj's Lightsaber has 2 dice
      And Player 1 has 0 resources

    Scenario: A Red bearer is not offered the second die
      Given Player 1 has Death Trooper (SoR 1) and Darth Vader (AW 10)
      And Player 1 holds Asajj's Lightsaber (UH 11)
      And Player 1 brings an Asajj's Lightsaber (UH 11) die
      And Player 1 has 3 resources
      When Player 1 plays Asajj's Lightsaber on Death Trooper
      Then Asajj's Lightsaber has 1 die
      And Player 1 has 1 resource

    Scenario: Asajj swings it without taking damage
      Given Player 1 has Asajj Ventress (UH 1)
      And Asajj's Lightsaber (UH 11) is attached to Asajj Ventress
      And the Asajj's Lightsaber die shows 2 melee costing 1 indirect
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the Asajj's Lightsaber die on Hired Gun
      Then Hired Gun has 2 damage
      And Asajj Ventress has 0 damage

    Scenario: Her teammate pays the indirect cost
      Given Player 1 has Asajj Ventress (UH 1) and Darth Vader (AW 10)
      And Asajj's Lightsaber (UH 11) is attached to Darth Vader
      And the Asajj's Lightsaber die shows 2 melee costing 1 indirect
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the Asajj's Lightsaber die on Hired Gun
      And Player 1 assigns 1 to Darth Vader
      Then Darth Vader has 1 damage

  @id:card.dark-rage-uh12
  Rule: Dark Rage adds 1 from its bearer's sixth damage, and 2 in all from the ninth
    The two bonuses of [[UH 12]] do not add up, and the die's
    [[ruling.dark-rage-uh12.cost-raises-value-at-once|own cost can bring them on]]. The bearer
    [[play-restrictions.color-character|must be Blue]].

    Background:
      Given Player 1 has Darth Vader (AW 10) and Death Trooper (SoR 1)

    Scenario: Only a Blue character can rage
      Given Player 1 holds Dark Rage (UH 12)
      And Player 1 has 1 resource
      Then Player 1 cannot play Dark Rage on Death Trooper
      When Player 1 plays Dark Rage on Darth Vader
      Then Dark Rage is attached to Darth Vader

    Scenario Outline: With <damage> damage on the bearer, 1 disrupt is worth <value>
      Given Dark Rage (UH 12) is attached to Darth Vader
      And Darth Vader has <damage> damage
      And the Dark Rage die shows 1 disrupt
      And the Darth Vader die shows 2 melee
      Then the Dark Rage die has a value of <value>
      And the Darth Vader die has a value of 2

      Examples:
        | damage | value |
        | 5      | 1     |
        | 6      | 2     |
        | 8      | 2     |
        | 9      | 3     |

  @id:card.deny-death-uh13
  Rule: Deny Death saves its bearer only if you have a Blue ability to give up
    The ability may be on any card of yours, but
    [[ruling.deny-death-uh13.ability-from-play|must be in play]]. [[UH 13]] heals its cost in
    [[replacement.original-never-happens|place of the defeat]], counting from full health, since
    excess damage is ignored.

    Background:
      Given Player 1 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      And Player 2 has Nightsister (AW 12) and Darth Vader (AW 10)
      And Deny Death (UH 13) is attached to Nightsister
      And Nightsister has 6 damage

    Scenario: A teammate's Force Throw heals 3
      Given Force Throw (AW 57) is attached to Darth Vader
      When Player 1 resolves the Luke Skywalker die on Nightsister
      Then Nightsister has 4 damage
      And Force Throw and Deny Death are in Player 2's discard pile

    Scenario: A Blue weapon and an opposing ability do not save her
      Given Lightsaber (AW 59) is attached to Darth Vader
      And Force Throw (AW 57) is attached to Luke Skywalker
      When Player 1 resolves the Luke Skywalker die on Nightsister
      Then Nightsister is defeated
      And Deny Death is in Player 2's discard pile

  @id:card.sith-master-uh14
  Rule: Sith Master rolls in one of its bearer's dice every round
    [[UH 14]] [[play-restrictions.only|goes only on a Sith]], and may remove a blank from
    either pool as it arrives. Its [[power-action.once-per-round|power action]] takes
    [[choose-target.must-be-valid|a die of the bearer or its upgrades]].

    Background:
      Given Player 1 has Darth Vader (AW 10) and Nightsister (AW 12)

    Scenario: Played on a Sith, it removes an opposing blank
      Given Player 1 holds Sith Master (UH 14)
      And Player 1 has 3 resources
      And Player 2 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And the Luke Skywalker die shows blank
      And the Padawan die shows 2 melee
      Then Player 1 cannot play Sith Master on Nightsister
      When Player 1 plays Sith Master on Darth Vader
      And Player 1 uses Sith Master, choosing the Luke Skywalker die
      Then the Luke Skywalker die is on its card
      But Player 1 could not have used Sith Master, choosing the Padawan die

    Scenario: An exhausted master rolls in his weapon, once
      Given Sith Master (UH 14) and Lightsaber (AW 59) are attached to Darth Vader
      And Darth Vader is exhausted
      When Player 1 takes the power action on Sith Master, choosing the Lightsaber die
      Then the Lightsaber die is in Player 1's pool
      And the Darth Vader die is on its card
      But Player 1 could not have chosen the Nightsister die for Sith Master
      When Player 2 passes
      Then Player 1 cannot take the power action on Sith Master

    Scenario: The master rolls in his own die
      Given Sith Master (UH 14) is attached to Darth Vader
      When Player 1 takes the power action on Sith Master
      Then the Darth Vader die is in Player 1's pool

  @id:card.water-of-life-uh15
  Rule: Water Of Life stays in the pool if you have a witch, whoever carries it
    The special of [[UH 15]] heals any character. The rerolled die
    [[special.reroll-not-twice|must wait for another action]].

    Background:
      Given Player 1 has Darth Vader (AW 10)
      And Water Of Life (UH 15) is attached to Darth Vader
      And Darth Vader has 3 damage
      And the Water Of Life die shows special

    Scenario: A witch on the team keeps the die
      Given Player 1 has Nightsister (AW 12)
      When Player 1 resolves the Water Of Life die on Darth Vader
      And the Water Of Life die rolls 1 resource
      Then Darth Vader has 2 damage
      And the Water Of Life die shows 1 resource

    Scenario: An opposing witch does not keep the die
      Given Player 2 has Nightsister (AW 12)
      When Player 1 resolves the Water Of Life die on Darth Vader
      Then Darth Vader has 2 damage
      And the Water Of Life die is on its card

  @id:card.uncompromising-uh29
  Rule: Uncompromising discards an opponent's cheapest card whichever side it resolves
    With [[UH 29]] you see the hand and break ties, but
    [[choose-target.must-be-valid|must take]] a card of
    [[cheapest.lowest-cost|the lowest cost]]. It has [[redeploy.move-on-defeat|Redeploy]] only
    while a leader carries it.

    Background:
      Given Player 1 has General Veers (AW 4) and Death Trooper (SoR 1)
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee

    Scenario: A resource side discards one of the two cheapest cards
      Given Uncompromising (UH 29) is attached to Death Trooper
      And the Uncompromising die shows 2 resource
      And Player 2 holds Dodge (AW 155), Aim (AW 151) and Flank (AW 156)
      When Player 1 resolves the Uncompromising die
      And Player 1 chooses Flank for Uncompromising
      Then Player 2 holds only Dodge and Aim
      And Player 1 was shown Dodge
      But Player 1 could not have chosen Dodge for Uncompromising

    Scenario: It redeploys from a fallen leader
      Given Uncompromising (UH 29) is attached to General Veers
      And General Veers has 8 damage
      When Player 2 resolves the Luke Skywalker die on General Veers
      And Player 1 uses Redeploy on Uncompromising
      Then Uncompromising is attached to Death Trooper

    Scenario: It is discarded with a fallen trooper
      Given Uncompromising (UH 29) is attached to Death Trooper
      And Death Trooper has 8 damage
      When Player 2 resolves the Luke Skywalker die on Death Trooper
      Then Uncompromising is in Player 1's discard pile

  @id:card.cad-banes-ll-30-uh42
  Rule: Cad Bane's LL-30 can be made elite only as it is played on him
    That takes 1 more resource and [[elite.needs-spare-die|a spare die]] for [[UH 42]]. Its
    special is [[unblockable.ignores-shields|unblockable]] for any bearer.

    Background:
      Given Player 1 has Cad Bane (HS 25) and Boba Fett (LEG 19)

    Scenario: Cad Bane pays 2 for a pair
      Given Player 1 holds Cad Bane's Ll-30 (UH 42)
      And Player 1 brings a Cad Bane's Ll-30 (UH 42) die
      And Player 1 has 2 resources
      When Player 1 plays Cad Bane's Ll-30 on Cad Bane
      And Player 1 uses Cad Bane's Ll-30
      Then Cad Bane's Ll-30 has 2 dice
      And Player 1 has 0 resources

    Scenario: Another hunter gets a single pistol
      Given Player 1 holds Cad Bane's Ll-30 (UH 42)
      And Player 1 brings a Cad Bane's Ll-30 (UH 42) die
      And Player 1 has 2 resources
      When Player 1 plays Cad Bane's Ll-30 on Boba Fett
      Then Cad Bane's Ll-30 has 1 die
      And Player 1 has 1 resource

    Scenario: The pistol's special passes a shield
      Given Cad Bane's Ll-30 (UH 42) is attached to Boba Fett
      And the Cad Bane's Ll-30 die shows special
      And Player 2 has Hired Gun (AW 47)
      And Hired Gun has 1 shield
      When Player 1 resolves the Cad Bane's Ll-30 die on Hired Gun
      Then Hired Gun has 1 damage and 1 shield

  @id:card.modified-relby-v-10-uh43
  Rule: Modified Relby V-10 can pay for its power action with its own die
    [[UH 43]] removes [[choose-target.must-be-valid|any die of yours]] first. If that is its own,
    the die comes straight back with a new roll.

    Background:
      Given Player 1 has Jango Fett (AW 21)
      And Modified Relby V-10 (UH 43) is attached to Jango Fett
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee

    Scenario: The bearer's blank brings in the rifle's die
      Given the Jango Fett die shows blank
      When Player 1 takes the power action on Modified Relby V-10, choosing the Jango Fett die
      Then the Modified Relby V-10 die is in Player 1's pool
      And the Jango Fett die is on its card
      But Player 1 could not have chosen the Luke Skywalker die for Modified Relby V-10

    Scenario: The rifle's own blank is rolled afresh
      Given the Modified Relby V-10 die shows blank
      When Player 1 takes the power action on Modified Relby V-10
      And the Modified Relby V-10 die rolls 2 ranged
      Then the Modified Relby V-10 die shows 2 ranged

    Scenario: With an empty pool the rifle stays on its card
      When Player 1 takes the power action on Modified Relby V-10
      Then the Modified Relby V-10 die is on its card

  @id:card.sentinel-lightsaber-uh58
  Rule: Sentinel Lightsaber's special rerolls its die even when the upgrade is exhausted
    Only the first sentence on [[UH 58]] needs it [[exhausted.not-twice|to exhaust]].
    [[choose-target.must-be-valid|The shield die]] that it resolves stays in the pool on the
    same side. Playing the upgrade may shield any character.

    Background:
      Given Player 1 has Luke Skywalker (AW 35) and Hired Gun (AW 47)

    Scenario: Playing the saber shields a teammate
      Given Player 1 holds Sentinel Lightsaber (UH 58)
      And Player 1 has 2 resources
      When Player 1 plays Sentinel Lightsaber on Luke Skywalker
      And Player 1 uses Sentinel Lightsaber, choosing Hired Gun
      Then Hired Gun has 1 shield

    Scenario: The first special reuses a shield die, and the second only rerolls
      Given Sentinel Lightsaber (UH 58) is attached to Luke Skywalker
      And the Sentinel Lightsaber die shows special
      And the Luke Skywalker die shows 1 shield
      And the Hired Gun die shows 1 resource
      When Player 1 resolves the Sentinel Lightsaber die, choosing the Luke Skywalker die
      And Player 1 chooses Hired Gun for the Luke Skywalker die
      And the Sentinel Lightsaber die rolls special
      Then Hired Gun has 1 shield
      And the Luke Skywalker die shows 1 shield
      And Sentinel Lightsaber is exhausted
      But Player 1 could not have chosen the Hired Gun die for Sentinel Lightsaber
      When Player 2 passes
      And Player 1 resolves the Sentinel Lightsaber die
      And the Sentinel Lightsaber die rolls 1 melee
      Then Hired Gun has 1 shield
      And the Sentinel Lightsaber die shows 1 melee

  @id:card.yodas-teachings-uh59
  Rule: Yoda's Teachings needs a Blue character on the team, but any character can carry it
    That is all that [[play-restrictions.only|the restriction]] on [[UH 59]] asks. As with
    [[LEG 33]], its special takes [[choose-either.empty-option|two different options]].

    Background:
      Given Player 1 has Hired Gun (AW 47)

    Scenario: A Blue teammate lets a Yellow character learn
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Yoda's Teachings (UH 59)
      And Player 1 has 2 resources
      When Player 1 plays Yoda's Teachings on Hired Gun
      Then Yoda's Teachings is attached to Hired Gun

    Scenario: An opposing Blue character does not
      Given Player 2 has Padawan (AW 36)
      And Player 1 holds Yoda's Teachings (UH 59)
      And Player 1 has 2 resources
      Then Player 1 cannot play Yoda's Teachings on Hired Gun

    Scenario: The special gives a resource and a shield, and not two resources
      Given Yoda's Teachings (UH 59) is attached to Hired Gun
      And the Yoda's Teachings die shows special
      When Player 1 resolves the Yoda's Teachings die, choosing the first option (resource) and the second option (shield), then Player 1's Hired Gun
      Then Player 1 has 1 resource
      And Player 1's Hired Gun has 1 shield
      But Player 1 could not have chosen the first option and the first option for Yoda's Teachings

    Scenario: The special discards a card and turns a die
      Given Yoda's Teachings (UH 59) is attached to Hired Gun
      And the Yoda's Teachings die shows special
      And the Hired Gun die shows blank
      And Player 2 has Darth Vader (AW 10)
      And Player 2's deck starts with Dodge (AW 155)
      When Player 1 resolves the Yoda's Teachings die, choosing the third option (discard) and the fourth option (turn), then Player 2, then the Hired Gun die, then 1 disrupt
      Then Dodge is in Player 2's discard pile
      And the Hired Gun die shows 1 disrupt
      And Player 1 has 0 resources

  @id:card.dc-15a-blaster-carbine-uh69
  Rule: DC-15A Blaster Carbine uses the battlefield without claiming it
    [[UH 69]] goes back to your hand, and control stays where it is. The ability works though
    the battlefield [[claim.once-per-round|has been claimed]], or its power action
    [[power-action.once-per-round|has been used]].

    Background:
      Given Player 1 has Rebel Pilot (HS 52)
      And Dc-15a Blaster Carbine (UH 69) is attached to Rebel Pilot

    Scenario: The carbine repeats the opponent's Claim ability
      Given the battlefield is Command Center (AW 165)
      When Player 2 claims the battlefield
      And Player 2 uses Command Center
      And Player 1 takes the action on Dc-15a Blaster Carbine
      Then Player 2's discard pile has 2 cards
      And Player 1 holds only Dc-15a Blaster Carbine
      And Player 2 controls the battlefield
      And it is round 1

    Scenario: The carbine repeats a spent power action
      Given the battlefield is High Valley (UH 115)
      And Player 1 has Gungan Warrior (WotF 72)
      And the Rebel Pilot die shows 1 resource
      And the Gungan Warrior die shows 1 resource
      When Player 1 takes the power action on High Valley, choosing the Rebel Pilot die
      And Player 2 passes
      And Player 1 takes the action on Dc-15a Blaster Carbine
      Then Player 1 has 4 resources
      And Player 1 holds only Dc-15a Blaster Carbine

  @id:card.medpack-uh70
  Rule: Medpack heals any character, and heals 2 from one with at least 11 damage
    [[UH 70]] triggers when its bearer activates. The damage that counts is on the character
    being [[heal.removes-damage|healed]].

    Background:
      Given Player 1 has Gungan Warrior (WotF 72) and Mace Windu (UH 47)
      And Medpack (UH 70) is attached to Gungan Warrior

    Scenario: Ten damage heals by 1, and only when the bearer activates
      Given Mace Windu has 10 damage
      When Player 1 activates Mace Windu
      Then Mace Windu has 10 damage
      When Player 2 passes
      And Player 1 activates Gungan Warrior
      And Player 1 chooses Mace Windu for Medpack
      Then Mace Windu has 9 damage

    Scenario: Eleven damage heals by 2
      Given Mace Windu has 11 damage
      When Player 1 activates Gungan Warrior
      And Player 1 chooses Mace Windu for Medpack
      Then Mace Windu has 9 damage

  @id:card.meebur-gascon-uh71
  Rule: Meebur Gascon rides one droid and can redirect any droid die of yours
    [[UH 71]] is [[modify.eligible-host|played on a droid]], whether character or support.
    [[choose-target.must-be-valid|The droid die]] that he resolves keeps its value.

    Background:
      Given Player 1 has IG-11 (HS 27), Rebel Pilot (HS 52), Medical Droid (TPG 26) and Z-95 Headhunter (EaW 56)
      And Player 1 holds Meebur Gascon (UH 71)
      And Player 1 has 1 resource

    Scenario: Meebur boards a droid character and nothing that is not a droid
      Then Player 1 cannot play Meebur Gascon on Rebel Pilot
      And Player 1 cannot play Meebur Gascon on Z-95 Headhunter
      When Player 1 plays Meebur Gascon on IG-11
      Then Meebur Gascon is attached to IG-11

    Scenario: From a droid support he turns another droid's shot into resources
      Given the IG-11 die shows 2 ranged
      And the Rebel Pilot die shows 2 ranged
      When Player 1 plays Meebur Gascon on Medical Droid
      And Player 2 passes
      And Player 1 takes the power action on Meebur Gascon, choosing the IG-11 die
      And Player 1 chooses resource for the IG-11 die
      Then Player 1 has 2 resources
      But Player 1 could not have chosen the Rebel Pilot die for Meebur Gascon

  @id:card.smuggling-compartment-uh84
  Rule: Smuggling Compartment protects resource sides from removal, and nothing else
    [[UH 84]] [[modify.eligible-host|goes on a vehicle support]]. That vehicle's dice and its
    upgrades' [[negative-effects.cannot-wins|cannot]] be removed on a resource side, so an
    effect that picks one is wasted. They still resolve as usual.

    Background:
      Given Player 1 has Hired Gun (AW 47) and Z-95 Headhunter (EaW 56)
      And Player 2 has Darth Vader (AW 10)
      And Player 2 holds Subjugate (TPG 22)
      And Player 2 has 2 resources

    Scenario: The compartment fits a vehicle and not a character
      Given Player 1 holds Smuggling Compartment (UH 84)
      And Player 1 has 2 resources
      Then Player 1 cannot play Smuggling Compartment on Hired Gun
      When Player 1 plays Smuggling Compartment on Z-95 Headhunter
      Then Smuggling Compartment is attached to Z-95 Headhunter

    Scenario: Of three resource dice, only the character's can be removed
      Given Smuggling Compartment (UH 84) is attached to Z-95 Headhunter
      And the Smuggling Compartment die shows 2 resource
      And the Z-95 Headhunter die shows 1 resource
      And the Hired Gun die shows 1 resource
      When Player 2 plays Subjugate, choosing the Hired Gun die
      Then the Hired Gun die is on its card
      When Player 1 resolves the Smuggling Compartment die
      Then Player 1 has 2 resources
      And the Smuggling Compartment die is on its card

    Scenario: The vehicle's ranged side is unprotected
      Given Smuggling Compartment (UH 84) is attached to Z-95 Headhunter
      And the Z-95 Headhunter die shows 1 ranged
      When Player 2 plays Subjugate
      Then the Z-95 Headhunter die is on its card

    Scenario Outline: Subjugate is wasted on the <protected> die
      Given Smuggling Compartment (UH 84) is attached to Z-95 Headhunter
      And the Smuggling Compartment die shows 2 resource
      And the Z-95 Headhunter die shows 1 resource
      When Player 2 plays Subjugate, choosing the <protected> die
      Then Player 1's pool has 2 dice

      Examples:
        | protected             |
        | Z-95 Headhunter       |
        | Smuggling Compartment |

  @id:card.chirruts-staff-uh87
  Rule: Chirrut's Staff rerolls a blank, or turns it if he is the bearer
    Either way, [[UH 87]] works once, as it is played, on
    [[choose-target.must-be-valid|a die that shows a blank]].

    Background:
      Given Player 1 has Chirrut Îmwe (UH 46) and Luke Skywalker (AW 35)
      And the Luke Skywalker die shows blank
      And the Chirrut Îmwe die shows 1 ranged
      And Player 1 holds Chirrut's Staff (UH 87)
      And Player 1 has 1 resource

    Scenario: On a teammate the staff rerolls the blank
      When Player 1 plays Chirrut's Staff on Luke Skywalker
      And Player 1 uses Chirrut's Staff, choosing the Luke Skywalker die
      And the Luke Skywalker die rolls 1 focus
      Then the Luke Skywalker die shows 1 focus
      But Player 1 could not have used Chirrut's Staff, choosing the Chirrut Îmwe die

    Scenario: On Chirrut the staff turns the blank
      When Player 1 plays Chirrut's Staff on Chirrut Îmwe
      And Player 1 uses Chirrut's Staff, choosing the Luke Skywalker die, then 3 melee
      Then the Luke Skywalker die shows 3 melee
      But Player 1 could not have used Chirrut's Staff, choosing the Chirrut Îmwe die, then 2 melee

  @id:card.ataru-mastery-uh93
  Rule: Ataru Mastery's special counts the shields after giving them
    Any character can receive them from [[UH 93]], and keeps them. The
    [[shields.limit-three|shield limit]] caps the damage. The bearer
    [[play-restrictions.color-character|must be Blue]], and
    [[limits.discard-excess|keeps only one form]].

    Background:
      Given Player 1 has Luke Skywalker (AW 35) and Hired Gun (AW 47)
      And Player 2 has Darth Vader (AW 10)

    Scenario: Played on a Blue character, it shields anyone and displaces another form
      Given Soresu Mastery (CONV 119) is attached to Luke Skywalker
      And Player 1 holds Ataru Mastery (UH 93)
      And Player 1 has 3 resources
      Then Player 1 cannot play Ataru Mastery on Hired Gun
      When Player 1 plays Ataru Mastery on Luke Skywalker
      And Player 1 chooses Soresu Mastery for the limit
      And Player 1 chooses Hired Gun for Ataru Mastery
      Then Hired Gun has 2 shields
      And Soresu Mastery is in Player 1's discard pile

    Scenario: An unshielded teammate gains 2 shields, and 2 damage follows
      Given Ataru Mastery (UH 93) is attached to Luke Skywalker
      And the Ataru Mastery die shows special
      When Player 1 resolves the Ataru Mastery die, choosing Hired Gun, then Darth Vader
      Then Hired Gun has 2 shields
      And Darth Vader has 2 damage

    Scenario: Two shields more on top of two deal 3
      Given Ataru Mastery (UH 93) is attached to Luke Skywalker
      And the Ataru Mastery die shows special
      And Luke Skywalker has 2 shields
      When Player 1 resolves the Ataru Mastery die, choosing Luke Skywalker, then Darth Vader
      Then Luke Skywalker has 3 shields
      And Darth Vader has 3 damage

    Scenario: A second copy is one form too many
      Given Ataru Mastery (UH 93) is attached to Luke Skywalker
      And Player 1 holds Ataru Mastery (UH 93)
      And Player 1 has 3 resources
      When Player 1 plays the second Ataru Mastery on Luke Skywalker
      And Player 1 chooses the first Ataru Mastery for the limit
      And Player 1 chooses Hired Gun for the second Ataru Mastery
      Then the first Ataru Mastery is in Player 1's discard pile

  @id:card.ataru-training-uh94
  Rule: Ataru Training strikes first, and may then give way to a free Ataru Mastery
    [[UH 94]] [[play-restrictions.color-character|needs a Blue bearer]]. Its special halves the
    shields after adding one, rounding up. [[UH 93]] may come from hand or discard pile, and is
    played, so [[after-abilities.follow-trigger|its own shields follow]].

    Background:
      Given Player 1 has Luke Skywalker (AW 35) and Hired Gun (AW 47)
      And Player 2 has Darth Vader (AW 10)

    Scenario: Only a Blue character can train
      Given Player 1 holds Ataru Training (UH 94)
      And Player 1 has 2 resources
      Then Player 1 cannot play Ataru Training on Hired Gun
      When Player 1 plays Ataru Training on Luke Skywalker
      Then Ataru Training is attached to Luke Skywalker

    Scenario: A third shield deals 2, and the training is kept
      Given Ataru Training (UH 94) is attached to Luke Skywalker
      And the Ataru Training die shows special
      And Hired Gun has 2 shields
      And Player 1 holds Ataru Mastery (UH 93)
      When Player 1 resolves the Ataru Training die, choosing Hired Gun, then Darth Vader, then nothing
      Then Hired Gun has 3 shields
      And Darth Vader has 2 damage
      And Ataru Training is attached to Luke Skywalker

    Scenario: A first shield deals 1, and the mastery comes from the discard pile
      Given Ataru Training (UH 94) is attached to Luke Skywalker
      And the Ataru Training die shows special
      And Ataru Mastery (UH 93) is in Player 1's discard pile
      When Player 1 resolves the Ataru Training die, choosing Luke Skywalker, then Darth Vader, then Ataru Mastery, then Luke Skywalker
      And Player 1 chooses Luke Skywalker for Ataru Mastery
      Then Darth Vader has 1 damage
      And Luke Skywalker has 3 shields
      And Ataru Mastery is attached to Luke Skywalker
      And Ataru Training is in Player 1's discard pile

    Scenario: A second shield deals 1, and the mastery comes from hand
      Given Ataru Training (UH 94) is attached to Luke Skywalker
      And the Ataru Training die shows special
      And Luke Skywalker has 1 shield
      And Player 1 holds Ataru Mastery (UH 93)
      When Player 1 resolves the Ataru Training die, choosing Luke Skywalker, then Darth Vader, then Ataru Mastery, then Luke Skywalker
      And Player 1 chooses Hired Gun for Ataru Mastery
      Then Darth Vader has 1 damage
      And Ataru Mastery is attached to Luke Skywalker

  @id:card.deflector-shield-uh100
  Rule: Deflector Shield is discarded in its vehicle's place
    [[UH 100]] [[modify.eligible-host|goes on a vehicle support]], and
    [[replacement.original-never-happens|saves it]] once, with no choice in the matter. Until
    then, each activation of that vehicle shields a character.

    Background:
      Given Player 1 has Gungan Warrior (WotF 72) and Z-95 Headhunter (EaW 56)

    Scenario: Fitted to a vehicle, it gives a shield when that vehicle activates
      Given Player 1 has Outpost (AW 53)
      And Player 1 holds Deflector Shield (UH 100)
      And Player 1 has 1 resource
      Then Player 1 cannot play Deflector Shield on Outpost
      And Player 1 cannot play Deflector Shield on Gungan Warrior
      When Player 1 plays Deflector Shield on Z-95 Headhunter
      And Player 2 passes
      And Player 1 activates Outpost
      And Player 2 passes
      And Player 1 activates Z-95 Headhunter
      And Player 1 chooses Gungan Warrior for Deflector Shield
      Then Gungan Warrior has 1 shield

    Scenario: The vehicle survives an AT-ST with its die in the pool
      Given Deflector Shield (UH 100) is attached to Z-95 Headhunter
      And the Z-95 Headhunter die shows 1 ranged
      And Player 2 has AT-ST (AW 5)
      And the AT-ST die shows special
      When Player 2 resolves the AT-ST die on Z-95 Headhunter
      Then Z-95 Headhunter is in play
      And the Z-95 Headhunter die shows 1 ranged
      And Deflector Shield is in Player 1's discard pile

  @id:card.utility-belt-uh101
  Rule: Utility Belt makes room only for itself
    [[UH 101]] raises its bearer's [[upgrades.limit-three|limit]] to four, and counts as one of
    the four.

    Background:
      Given Player 1 has Death Trooper (SoR 1) and General Veers (AW 4)
      And Hunting Rifle (LEG 73), Punch Dagger (CONV 171) and Datapad (AW 62) are attached to Death Trooper
      And Player 1 holds Utility Belt (UH 101) and DH-17 Blaster Pistol (AW 54)
      And Player 1 has 2 resources

    Scenario: The belt is a fourth upgrade, and a fifth is too many
      When Player 1 plays Utility Belt on Death Trooper
      Then Player 1's discard pile is empty
      When Player 2 passes
      And Player 1 plays DH-17 Blaster Pistol on Death Trooper
      And Player 1 chooses Datapad for the limit
      Then Utility Belt, Hunting Rifle, Punch Dagger and DH-17 Blaster Pistol are attached to Death Trooper

    Scenario: A teammate's belt makes no room
      When Player 1 plays Utility Belt on General Veers
      And Player 2 passes
      And Player 1 plays DH-17 Blaster Pistol on Death Trooper
      And Player 1 chooses Datapad for the limit
      Then Datapad is in Player 1's discard pile

  @id:card.bo-rifle-uh108
  Rule: Bo-Rifle may resolve as ranged, but shows melee while it waits
    As ranged, [[UH 108]] can take [[modifier.needs-same-symbol|ranged modifiers]].
    [[edge.substitution-named-dice|Only its own damage sides]] change
    [[symbol.decides-effect|their symbol]]. It has [[redeploy.move-on-defeat|Redeploy]].

    Background:
      Given Player 1 has Zeb Orrelios (UH 75) and Hired Gun (AW 47)
      And Bo-Rifle (UH 108) is attached to Zeb Orrelios
      And Player 2 has Darth Vader (AW 10)

    Scenario: The rifle escapes Dodge and then takes a ranged modifier
      Given the Bo-Rifle die shows 2 melee
      And DH-17 Blaster Pistol (AW 54) is attached to Hired Gun
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 2 resources
      When Player 2 plays Dodge
      And Player 1 activates Hired Gun
      And the DH-17 Blaster Pistol die rolls +2 ranged
      And Player 2 passes
      And Player 1 resolves the Bo-Rifle die with the DH-17 Blaster Pistol die as ranged on Darth Vader
      Then Darth Vader has 4 damage

    Scenario: The rifle's shield side is not ranged damage
      Given the Bo-Rifle die shows 2 shield
      Then Player 1 cannot resolve the Bo-Rifle die as ranged on Darth Vader

    Scenario: The rifle outlives its bearer
      Given Zeb Orrelios has 11 damage
      And the Darth Vader die shows 3 melee
      When Player 2 resolves the Darth Vader die on Zeb Orrelios
      And Player 1 uses Redeploy on Bo-Rifle
      Then Bo-Rifle is attached to Hired Gun

  @id:card.ee-3-carbine-rifle-uh114
  Rule: EE-3 Carbine Rifle turns any of its damage sides into 3 indirect at no cost
    [[UH 114]] removes the die, so
    [[removing-dice.unresolvable-counts|a modifier or an unpaid cost]] is no obstacle. It has
    [[redeploy.move-on-defeat|Redeploy]] on a bounty hunter or a trooper.

    Background:
      Given Player 1 has Boba Fett (LEG 19), Death Trooper (SoR 1) and Pirate Loyalist (RM 27)
      And Player 2 has Luke Skywalker (AW 35)

    Scenario: A side with an unpaid cost deals 3 indirect
      Given EE-3 Carbine Rifle (UH 114) is attached to Pirate Loyalist
      And the EE-3 Carbine Rifle die shows 3 ranged costing 1
      When Player 1 takes the power action on EE-3 Carbine Rifle
      Then Luke Skywalker has 3 damage
      And the EE-3 Carbine Rifle die is on its card

    Scenario: The carbine's blank deals nothing
      Given EE-3 Carbine Rifle (UH 114) is attached to Pirate Loyalist
      And the EE-3 Carbine Rifle die shows blank
      When Player 1 takes the power action on EE-3 Carbine Rifle
      Then Luke Skywalker has 0 damage
      And the EE-3 Carbine Rifle die shows blank

    Scenario: It passes from hunter to trooper to pirate, where it loses Redeploy
      Given EE-3 Carbine Rifle (UH 114) is attached to Boba Fett
      And Boba Fett has 10 damage
      And Death Trooper has 9 damage
      And Player 2 has Padawan (AW 36)
      And the Luke Skywalker die shows 2 melee
      And the Padawan die shows 1 melee
      When Player 2 resolves the Luke Skywalker die on Boba Fett
      And Player 1 uses Redeploy on EE-3 Carbine Rifle, choosing Death Trooper
      And Player 1 passes
      And Player 2 resolves the Padawan die on Death Trooper
      And Player 1 uses Redeploy on EE-3 Carbine Rifle
      Then EE-3 Carbine Rifle is attached to Pirate Loyalist
      And EE-3 Carbine Rifle does not have Redeploy
