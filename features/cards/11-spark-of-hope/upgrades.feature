Feature: Spark of Hope upgrades
  What the upgrades of Spark of Hope do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.ancient-magicks-soh17
  Rule: Ancient Magicks readies a curse for a second use
    The special on [[SoH 17]] deals its indirect damage with or without
    [[choose-target.must-be-valid|a curse]] to ready. The upgrade is played on
    [[play-restrictions.color-character|a Blue character]].

    Scenario: Hex is readied, and the other exhausted cards are not
      Given Player 1 has Nightsister (AW 12) and Underworld Connections (AW 101)
      And Ancient Magicks (SoH 17) is attached to Nightsister
      And the Ancient Magicks die shows special
      And Player 2 has Han Solo (AW 46)
      And Hex (SoH 7) and Uncontrollable Rage (SoH 9) are attached to Han Solo
      And Hex, Uncontrollable Rage and Underworld Connections are exhausted
      When Player 1 resolves the Ancient Magicks die, choosing Hex
      Then Han Solo has 1 damage
      And Hex is ready
      And Uncontrollable Rage is exhausted
      But Player 1 could not have chosen Underworld Connections for Ancient Magicks

    Scenario: Only the Blue character learns the Magicks, which hurt with no curse in play
      Given Player 1 has Nightsister (AW 12) and First Order Stormtrooper (AW 2)
      And Player 1 holds Ancient Magicks (SoH 17)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      Then Player 1 cannot play Ancient Magicks on First Order Stormtrooper
      When Player 1 plays Ancient Magicks on Nightsister
      And Player 2 passes
      And Player 1 activates Nightsister
      And the Ancient Magicks die rolls special
      And Player 2 passes
      And Player 1 resolves the Ancient Magicks die
      And Player 2 assigns 1 to Padawan
      Then Padawan has 1 damage

  @id:card.recovered-sith-lightsaber-soh18
  Rule: Recovered Sith Lightsaber strips 2 shields only when a Sith carries it
    [[SoH 18]] looks at its own host, and takes the shields from one character
    [[after-abilities.follow-trigger|after it is played]]. A Sith on the team or as the target
    changes nothing.

    Scenario: On Vader it removes two of three shields
      Given Player 1 has Darth Vader (AW 10)
      And Player 1 holds Recovered Sith Lightsaber (SoH 18)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46)
      And Han Solo has 3 shields
      When Player 1 plays Recovered Sith Lightsaber on Darth Vader
      And Player 1 uses Recovered Sith Lightsaber, choosing Han Solo
      Then Han Solo has 1 shield

    Scenario: On Vader's teammate it removes one, even from a Sith
      Given Player 1 has Darth Vader (AW 10) and First Order Stormtrooper (AW 2)
      And Player 1 holds Recovered Sith Lightsaber (SoH 18)
      And Player 1 has 2 resources
      And Player 2 has Count Dooku (AW 9)
      And Count Dooku has 3 shields
      When Player 1 plays Recovered Sith Lightsaber on First Order Stormtrooper
      And Player 1 uses Recovered Sith Lightsaber, choosing Count Dooku
      Then Count Dooku has 2 shields

  @id:card.talisman-of-resurrection-soh19
  Rule: Talisman of Resurrection prices a flipped character by the side it started on
    [[SoH 19]] asks for the point value that the character started the game with,
    [[ruling.talisman-of-resurrection-soh19.starting-point-value|ignoring discounts such as Team Up]],
    whichever side was up at the defeat. Short of that price, you keep the 2 resources that
    it gives. It is played [[play-restrictions.only|only on a witch]].

    Source: the card's own text; arh-1.07, Card clarifications, Talisman of Resurrection

    Scenario: Savage Opress flips to a side worth 12 and returns for 8
      Given Player 1 has Nightsister (AW 12) and Savage Opress (RM 4A)
      And Talisman of Resurrection (SoH 19) is attached to Nightsister
      And the Talisman of Resurrection die shows special
      And Savage Opress has 8 damage
      And Player 1 holds only Dodge (AW 155)
      And Player 1 has 10 resources
      And Player 2 has Mace Windu (EaW 34)
      And the Mace Windu die shows 4 melee costing 1
      And Player 2 has 1 resource
      When Player 1 takes the power action on Savage Opress, choosing Dodge
      And Player 2 resolves the Mace Windu die on Savage Opress
      Then Savage Opress is defeated
      When Player 1 resolves the Talisman of Resurrection die, choosing Savage Opress
      Then Savage Opress is in play
      And Player 1 has 1 resource

    Scenario: The Nightsister can wear the Talisman, and Vader cannot
      Given Player 1 has Nightsister (AW 12) and Darth Vader (AW 10)
      And Player 1 holds Talisman of Resurrection (SoH 19)
      And Player 1 has 3 resources
      Then Player 1 cannot play Talisman of Resurrection on Darth Vader
      When Player 1 plays Talisman of Resurrection on Nightsister
      Then Talisman of Resurrection is attached to Nightsister

    Scenario: One resource short, the Padawan stays defeated
      Given Player 1 has Nightsister (AW 12)
      And Talisman of Resurrection (SoH 19) is attached to Nightsister
      And the Talisman of Resurrection die shows special
      And Player 1 has 5 resources
      And Player 2's Padawan (AW 36) is defeated
      When Player 1 resolves the Talisman of Resurrection die
      Then Padawan is defeated
      And Player 1 has 7 resources

  @id:card.crimson-star-soh35
  Rule: Crimson Star needs a fallen opponent, and adds 1 to its bearer's own die
    [[SoH 35]] [[play-restrictions.only|cannot be played]] on the strength of your own losses.
    Its action resolves [[choose-target.must-be-valid|a character die of its bearer]], showing
    any symbol.

    Scenario: The Star can be played once an opposing character is defeated
      Given Player 1 has General Veers (AW 4) and First Order Stormtrooper (AW 2)
      And First Order Stormtrooper is defeated
      And the General Veers die shows 2 ranged
      And Player 1 holds Crimson Star (SoH 35)
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And Padawan has 5 damage
      Then Player 1 cannot play Crimson Star on General Veers
      When Player 1 resolves the General Veers die on Padawan
      And Player 2 passes
      And Player 1 plays Crimson Star on General Veers
      Then Crimson Star is attached to General Veers

    Scenario: Veers's resource side pays 2
      Given Player 1 has elite General Veers (AW 4) and First Order Stormtrooper (AW 2)
      And Crimson Star (SoH 35) and Datapad (AW 62) are attached to General Veers
      And the first General Veers die shows 1 resource
      And the second General Veers die shows 1 shield
      And the Datapad die shows 1 resource
      And the First Order Stormtrooper die shows 1 resource
      When Player 1 takes the action on Crimson Star, choosing the first General Veers die
      Then Player 1 has 2 resources
      And Crimson Star is exhausted
      But Player 1 could not have chosen the Datapad die for Crimson Star
      And Player 1 could not have chosen the First Order Stormtrooper die for Crimson Star

  @id:card.mastermind-soh36
  Rule: Mastermind names a card unseen, and takes every copy from the hand
    You guess before [[SoH 36]] [[reveal.shown-to-all|reveals]] the hand, which is shown even
    if you miss. [[copy.same-title|Copies]] in the deck or in your own hand stay where they
    are.

    Scenario: Both Dodges in the opponent's hand are set aside
      Given Player 1 has General Veers (AW 4)
      And Mastermind (SoH 36) is attached to General Veers
      And the Mastermind die shows special
      And Player 2 holds 2 copies of Dodge (AW 155) and Block (AW 153)
      And Player 1 holds Dodge (AW 155)
      When Player 1 resolves the Mastermind die, choosing Player 1's Dodge
      Then Player 2's first Dodge and Player 2's second Dodge are set aside
      And Player 2 holds only Block
      And Player 1 holds 1 card

    Scenario: A card still in the deck is missed, and the hand is shown anyway
      Given Player 1 has General Veers (AW 4)
      And Mastermind (SoH 36) is attached to General Veers
      And the Mastermind die shows special
      And Player 2 holds Block (AW 153)
      And Player 2's deck starts with Dodge (AW 155)
      When Player 1 resolves the Mastermind die, choosing Dodge
      Then Player 1 was shown Block
      And Player 2 holds only Block
      And Dodge is in Player 2's deck

  @id:card.tl-50-heavy-repeater-soh37
  Rule: TL-50 Heavy Repeater sets its own die for a trooper, and its special keeps the die
    The power action on [[SoH 37]] does nothing on any other host. The special works for
    anyone, but [[special.reroll-not-twice|a rerolled special]]
    [[resolve-dice.once-per-action|must wait for another action]].

    Scenario: A trooper turns it to the special, which cannot go twice in one action
      Given Player 1 has First Order Stormtrooper (AW 2)
      And TL-50 Heavy Repeater (SoH 37) is attached to First Order Stormtrooper
      And the TL-50 Heavy Repeater die shows blank
      And Player 2 has Han Solo (AW 46)
      When Player 1 takes the power action on TL-50 Heavy Repeater, choosing special
      And Player 2 passes
      And Player 1 resolves the TL-50 Heavy Repeater die
      And the TL-50 Heavy Repeater die rolls special
      Then Han Solo has 1 damage
      And the TL-50 Heavy Repeater die shows special
      But Player 1 cannot also resolve the TL-50 Heavy Repeater die

    Scenario: Veers cannot turn the Repeater's die, but its special works for him
      Given Player 1 has General Veers (AW 4) and First Order Stormtrooper (AW 2)
      And TL-50 Heavy Repeater (SoH 37) is attached to General Veers
      And the TL-50 Heavy Repeater die shows special
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      When Player 1 takes the power action on TL-50 Heavy Repeater
      Then the TL-50 Heavy Repeater die shows special
      When Player 2 activates Padawan
      And Player 1 resolves the TL-50 Heavy Repeater die
      And Player 2 assigns 1 to Padawan
      And the TL-50 Heavy Repeater die rolls 2 ranged
      Then Padawan has 1 damage
      And the TL-50 Heavy Repeater die shows 2 ranged

  @id:card.0-0-0-protocol-matrix-soh51
  Rule: 0-0-0 Protocol Matrix fits only a droid, whether character or support
    On [[SoH 51]], "droid" governs both [[modify.eligible-host|kinds of host]]. A droid upgrade
    is [[modify.type-must-match|neither]].

    Scenario: The Matrix goes on a Battle Droid and on no other card here
      Given Player 1 has Battle Droid (LEG 9), Nightsister (AW 12) and Z-95 Headhunter (EaW 56)
      And ID9 Seeker Droid (EaW 13) is attached to Nightsister
      And Player 1 holds 0-0-0 Protocol Matrix (SoH 51)
      And Player 1 has 1 resource
      Then Player 1 cannot play 0-0-0 Protocol Matrix on Nightsister
      And Player 1 cannot play 0-0-0 Protocol Matrix on Z-95 Headhunter
      And Player 1 cannot play 0-0-0 Protocol Matrix on ID9 Seeker Droid
      When Player 1 plays 0-0-0 Protocol Matrix on Battle Droid
      Then 0-0-0 Protocol Matrix is attached to Battle Droid

    Scenario: On a droid support, the Matrix rolls with its host
      Given Player 1 has Nightsister (AW 12) and Dark Trooper (HS 21)
      And Player 1 holds 0-0-0 Protocol Matrix (SoH 51)
      And Player 1 has 1 resource
      When Player 1 plays 0-0-0 Protocol Matrix on Dark Trooper
      And Player 2 passes
      And Player 1 activates Dark Trooper
      Then the 0-0-0 Protocol Matrix die is in Player 1's pool

  @id:card.gauntlet-rockets-soh53
  Rule: Gauntlet Rockets turn to a value no higher than one character's bounties
    The action on [[SoH 53]] counts the bounties on a single character to
    [[turn-die.must-change-side|cap the new side]], and the die can later hit anyone. The
    Rockets are played [[play-restrictions.only|only on a bounty hunter]].

    Scenario: Two bounties on Han allow a 2, which is fired at the Padawan
      Given Player 1 has Ketsu Onyo (RIV 3)
      And Gauntlet Rockets (SoH 53) is attached to Ketsu Onyo
      And the Gauntlet Rockets die shows blank
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And Wanted (CONV 143), Death Mark (CONV 39) and Wounded (CONV 161) are attached to Han Solo
      And Priority Target (SoH 24) is attached to Padawan
      When Player 1 takes the action on Gauntlet Rockets, choosing Han Solo, then 2 ranged
      Then the Gauntlet Rockets die shows 2 ranged
      But Player 1 could not have chosen Han Solo, then 3 ranged for Gauntlet Rockets
      And Player 1 could not have chosen Padawan, then 2 ranged for Gauntlet Rockets
      When Player 2 passes
      And Player 1 resolves the Gauntlet Rockets die on Padawan
      Then Padawan has 2 damage

    Scenario: With no bounty on Han, the Rockets can turn only to their blank
      Given Player 1 has Ketsu Onyo (RIV 3)
      And Gauntlet Rockets (SoH 53) is attached to Ketsu Onyo
      And the Gauntlet Rockets die shows 2 ranged
      And Player 2 has Han Solo (AW 46)
      When Player 1 takes the action on Gauntlet Rockets, choosing Han Solo, then blank
      Then the Gauntlet Rockets die shows blank
      But Player 1 could not have chosen Han Solo, then 1 ranged for Gauntlet Rockets

    Scenario: A hunter's teammate cannot wear the Rockets
      Given Player 1 has Ketsu Onyo (RIV 3) and Tusken Raider (AW 22)
      And Player 1 holds Gauntlet Rockets (SoH 53)
      And Player 1 has 3 resources
      Then Player 1 cannot play Gauntlet Rockets on Tusken Raider
      When Player 1 plays Gauntlet Rockets on Ketsu Onyo
      Then Gauntlet Rockets is attached to Ketsu Onyo

  @id:card.pulse-cannon-soh54
  Rule: Pulse Cannon resolves its die three times, for as long as you can pay
    [[SoH 54]] starts from a die that is already in your pool, and each side's
    [[through-cards.pay-cost|cost is paid]]. We read a roll that you cannot pay for as
    [[then.failure-ends-ability|ending the ability]], because that die stays in the pool and so
    cannot be rolled in again.

    Scenario: Three shots, one of them paid for, go to two targets
      Given Player 1 has Tusken Raider (AW 22)
      And Pulse Cannon (SoH 54) is attached to Tusken Raider
      And the Pulse Cannon die shows 1 ranged
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      When Player 1 takes the power action on Pulse Cannon
      And Player 1 chooses Han Solo for the Pulse Cannon die
      And the Pulse Cannon die rolls 3 ranged costing 1
      And Player 1 chooses Padawan for the Pulse Cannon die
      And the Pulse Cannon die rolls 2 ranged
      And Player 1 chooses Han Solo for the Pulse Cannon die
      Then Han Solo has 3 damage
      And Padawan has 3 damage
      And Player 1 has 0 resources
      And the Pulse Cannon die is on its card

    @house
    Scenario: A second shot that cannot be paid for stays in the pool
      Given Player 1 has Tusken Raider (AW 22)
      And Pulse Cannon (SoH 54) is attached to Tusken Raider
      And the Pulse Cannon die shows 1 disrupt
      And Player 2 has 3 resources
      When Player 1 takes the power action on Pulse Cannon
      And the Pulse Cannon die rolls 3 ranged costing 1
      Then Player 2 has 2 resources
      And the Pulse Cannon die shows 3 ranged costing 1

    Scenario: With its die on the card, the Cannon rolls nothing
      Given Player 1 has Tusken Raider (AW 22)
      And Pulse Cannon (SoH 54) is attached to Tusken Raider
      And Player 1 has 2 resources
      And Player 2 has 3 resources
      When Player 1 takes the power action on Pulse Cannon
      Then the Pulse Cannon die is on its card
      And Player 2 has 3 resources

  @id:card.jedi-lightsaber-soh72
  Rule: Jedi Lightsaber gives its bearer 1 shield, or 2 if the bearer is a Jedi
    Anyone can carry [[SoH 72]], and an apprentice
    [[card-subtypes.no-own-rules|is not a Jedi]]. The shields come only
    [[triggered.condition|when it is played]].

    Scenario: Luke gains two shields and the apprentice Rey one
      Given Player 1 has Luke Skywalker (AW 35) and Rey (TPG 24)
      And Player 1 holds 2 copies of Jedi Lightsaber (SoH 72)
      And Player 1 has 4 resources
      When Player 1 plays the first Jedi Lightsaber on Luke Skywalker
      And Player 1 uses the first Jedi Lightsaber
      And Player 2 passes
      And Player 1 plays the second Jedi Lightsaber on Rey
      And Player 1 uses the second Jedi Lightsaber
      Then Luke Skywalker has 2 shields
      And Rey has 1 shield

  @id:card.sacred-jedi-texts-soh73
  Rule: Sacred Jedi Texts can pass to an apprentice or Jedi each time their die resolves
    Any side of [[SoH 73]] allows the move, a [[modifier.adds-value|modifier]] included. The
    new bearer must be [[choose-target.must-be-valid|your own apprentice or Jedi]], and will
    [[upgrades.roll-with-host|roll the die again]] on activating.

    Scenario: The Texts draw a card and roll again with the Padawan
      Given Player 1 has Rey (AW 38), Padawan (AW 36), Luke Skywalker (AW 35) and Rebel Trooper (AW 30)
      And Sacred Jedi Texts (SoH 73) is attached to Rey
      And the Sacred Jedi Texts die shows special
      And Player 1's deck starts with Dodge (AW 155)
      And Player 2 has Kylo Ren (AW 11)
      When Player 1 resolves the Sacred Jedi Texts die
      And Player 1 uses Sacred Jedi Texts, choosing Padawan
      Then Player 1 holds only Dodge
      And Sacred Jedi Texts is attached to Padawan
      But Player 1 could not have chosen Rebel Trooper for Sacred Jedi Texts
      And Player 1 could not have chosen Kylo Ren for Sacred Jedi Texts
      When Player 2 passes
      And Player 1 activates Padawan
      Then the Sacred Jedi Texts die is in Player 1's pool

    Scenario: Rey's die alone moves nothing, and the Texts' modifier sends them to Luke
      Given Player 1 has elite Rey (AW 38) and Luke Skywalker (AW 35)
      And Sacred Jedi Texts (SoH 73) is attached to Rey
      And the Sacred Jedi Texts die shows +1 resource
      And the first Rey die shows 1 resource
      And the second Rey die shows 1 resource
      When Player 1 resolves the first Rey die
      Then Sacred Jedi Texts is attached to Rey
      When Player 2 passes
      And Player 1 resolves the second Rey die with the Sacred Jedi Texts die
      And Player 1 uses Sacred Jedi Texts, choosing Luke Skywalker
      Then Player 1 has 3 resources
      And Sacred Jedi Texts is attached to Luke Skywalker

  @id:card.yodas-lightsaber-soh74
  Rule: Yoda's Lightsaber shields only Yoda, but any bearer can spend a shield on it
    The special on [[SoH 74]] deals 1, or 2 for a shield off its bearer, and both amounts
    [[unblockable.ignores-shields|go past shields]]. [[card-titles.any-version|Any Yoda]] gains
    the shield when it is played on him.

    Scenario: Yoda gains a shield and spends it for 2 damage
      Given Player 1 has Yoda (LEG 33)
      And Player 1 holds Yoda's Lightsaber (SoH 74)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 1 shield
      When Player 1 plays Yoda's Lightsaber on Yoda
      And Player 1 uses Yoda's Lightsaber
      Then Yoda has 1 shield
      When Player 2 passes
      And Player 1 activates Yoda
      And the Yoda's Lightsaber die rolls special
      And Player 2 passes
      And Player 1 resolves the Yoda's Lightsaber die on Darth Vader
      And Player 1 uses Yoda's Lightsaber
      Then Darth Vader has 2 damage and 1 shield
      And Yoda has 0 shields

    Scenario: A Gungan gains no shield, and cannot spend Yoda's
      Given Player 1 has Yoda (LEG 33) and Gungan Warrior (WotF 72)
      And Yoda has 1 shield
      And Player 1 holds Yoda's Lightsaber (SoH 74)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 1 shield
      When Player 1 plays Yoda's Lightsaber on Gungan Warrior
      Then Gungan Warrior has 0 shields
      When Player 2 passes
      And Player 1 activates Gungan Warrior
      And the Yoda's Lightsaber die rolls special
      And Player 2 passes
      And Player 1 resolves the Yoda's Lightsaber die on Darth Vader
      Then Darth Vader has 1 damage and 1 shield
      And Yoda has 1 shield

    Scenario: A Padawan may keep the shield and deal 1
      Given Player 1 has Padawan (AW 36)
      And Yoda's Lightsaber (SoH 74) is attached to Padawan
      And Padawan has 1 shield
      And the Yoda's Lightsaber die shows special
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Yoda's Lightsaber die on Darth Vader
      And Player 1 declines Yoda's Lightsaber
      Then Darth Vader has 1 damage
      And Padawan has 1 shield

  @id:card.el-16-heavy-field-blaster-soh90
  Rule: EL-16 Heavy Field Blaster adds 1 more to a trooper die, whoever carries it
    The bonus on [[SoH 90]] depends on the die that it [[modifier.adds-value|modifies]], and
    not on its bearer. It works for resources as well as damage.

    Scenario: Leia's blaster adds 3 to a trooper's shot
      Given Player 1 has Leia Organa (AW 28) and Rebel Trooper (AW 30)
      And EL-16 Heavy Field Blaster (SoH 90) is attached to Leia Organa
      And the Rebel Trooper die shows 1 ranged
      And the EL-16 Heavy Field Blaster die shows +2 ranged
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Rebel Trooper die with the EL-16 Heavy Field Blaster die on Darth Vader
      And Player 1 uses EL-16 Heavy Field Blaster
      Then Darth Vader has 4 damage

    Scenario: A trooper's blaster adds only its printed 2 to Leia's shot
      Given Player 1 has Leia Organa (AW 28) and Rebel Trooper (AW 30)
      And EL-16 Heavy Field Blaster (SoH 90) is attached to Rebel Trooper
      And the Leia Organa die shows 1 ranged
      And the EL-16 Heavy Field Blaster die shows +2 ranged
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Leia Organa die with the EL-16 Heavy Field Blaster die on Darth Vader
      Then Darth Vader has 3 damage

    Scenario: The blaster raises a trooper's resource to 3
      Given Player 1 has Rebel Trooper (AW 30)
      And EL-16 Heavy Field Blaster (SoH 90) is attached to Rebel Trooper
      And the Rebel Trooper die shows 1 resource
      And the EL-16 Heavy Field Blaster die shows +1 resource
      When Player 1 resolves the Rebel Trooper die with the EL-16 Heavy Field Blaster die
      And Player 1 uses EL-16 Heavy Field Blaster
      Then Player 1 has 3 resources

  @id:card.salvaged-arm-soh91
  Rule: Salvaged Arm adds 1 to one die of its droid, or of an upgrade on that droid
    [[SoH 91]] is a mod for [[modify.eligible-host|a droid character or droid support]]. It
    exhausts [[before-abilities.interrupt|just before the die resolves]], so it costs no action
    of its own.

    Scenario: The Arm fits the droid support, and raises its die but not Leia's
      Given Player 1 has Leia Organa (AW 28), BB-8 (AW 43) and Z-95 Headhunter (EaW 56)
      And the Leia Organa die shows 1 resource
      And the BB-8 die shows 1 resource
      And Player 1 holds Salvaged Arm (SoH 91)
      And Player 1 has 1 resource
      Then Player 1 cannot play Salvaged Arm on Leia Organa
      And Player 1 cannot play Salvaged Arm on Z-95 Headhunter
      When Player 1 plays Salvaged Arm on BB-8
      And Player 2 passes
      And Player 1 resolves the Leia Organa die
      Then Player 1 has 1 resource
      When Player 2 passes
      And Player 1 resolves the BB-8 die
      And Player 1 uses Salvaged Arm
      Then Player 1 has 3 resources
      And Salvaged Arm is exhausted

    Scenario: Spent on Chopper's dagger, the Arm has nothing left for his own die
      Given Player 1 has Chopper (SoH 94)
      And Salvaged Arm (SoH 91) and Punch Dagger (CONV 171) are attached to Chopper
      And the Punch Dagger die shows 1 melee
      And the Chopper die shows 2 melee
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      When Player 1 resolves the Punch Dagger die on Nightsister
      And Player 1 uses Salvaged Arm
      And Player 1 also resolves the Chopper die on Darth Vader
      Then Nightsister has 2 damage
      And Darth Vader has 2 damage

    Scenario: The Arm raises a modifier of Chopper's that joins a teammate's die
      Given Player 1 has Chopper (SoH 94) and Padawan (AW 36)
      And Salvaged Arm (SoH 91) and Grappling Arm (SoH 155) are attached to Chopper
      And the Grappling Arm die shows +2 melee
      And the Padawan die shows 1 melee
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Padawan die with the Grappling Arm die on Darth Vader
      And Player 1 uses Salvaged Arm
      Then Darth Vader has 4 damage

    Scenario: The Arm raises Chopper's character die
      Given Player 1 has Chopper (SoH 94)
      And the Chopper die shows 2 melee
      And Player 1 holds Salvaged Arm (SoH 91)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Salvaged Arm on Chopper
      And Player 2 passes
      And Player 1 resolves the Chopper die on Darth Vader
      And Player 1 uses Salvaged Arm
      Then Darth Vader has 3 damage

  @id:card.tico-pendant-soh92
  Rule: Tico Pendant draws damage onto its wearer, and up to 2 from another wearer
    The damage that [[SoH 92]] moves [[move.damage-ignores-shields|goes past shields]]. For
    [[choose-target.must-be-valid|up to 2]], the second Pendant must be on the character that
    the damage leaves, and that one stays ready.

    Scenario: One damage comes from a Padawan with no Pendant
      Given Player 1 has Leia Organa (AW 28), Rebel Trooper (AW 30) and Padawan (AW 36)
      And Tico Pendant (SoH 92) is attached to Leia Organa
      And Tico Pendant (SoH 92) is attached to Rebel Trooper
      And Leia Organa has 1 shield
      And Padawan has 3 damage
      And Rebel Trooper has 3 damage
      When Player 1 takes the action on the first Tico Pendant, choosing Padawan
      Then Padawan has 2 damage
      And Leia Organa has 1 damage and 1 shield
      And the first Tico Pendant is exhausted

    Scenario: Two damage come from the other wearer
      Given Player 1 has Leia Organa (AW 28) and Rebel Trooper (AW 30)
      And Tico Pendant (SoH 92) is attached to Leia Organa
      And Tico Pendant (SoH 92) is attached to Rebel Trooper
      And Rebel Trooper has 3 damage
      When Player 1 takes the action on the first Tico Pendant, choosing Rebel Trooper, then 2
      Then Rebel Trooper has 1 damage
      And Leia Organa has 2 damage
      And the second Tico Pendant is ready
      But Player 1 could not have chosen Rebel Trooper, then 3 for the first Tico Pendant

  @id:card.ewok-bow-soh107
  Rule: Ewok Bow redeploys from an Ewok to anyone, but from nobody else
    It is [[SoH 107]] that gains [[redeploy.move-on-defeat|Redeploy]], and only its present
    bearer matters. Once it has passed to a character who is no Ewok, it falls with them.

    Scenario: The Bow passes from a Warrior to a Padawan, and no further
      Given Player 1 has Wicket (SoH 97), Ewok Warrior (SoH 95) and Padawan (AW 36)
      And Ewok Bow (SoH 107) is attached to Ewok Warrior
      And Ewok Warrior has 2 damage
      And Padawan has 5 damage
      And Player 2 has elite Darth Vader (AW 10)
      And the first Darth Vader die shows 2 melee
      And the second Darth Vader die shows 2 melee
      When Player 2 resolves the first Darth Vader die on Ewok Warrior
      And Player 1 uses Redeploy on Ewok Bow, choosing Padawan
      Then Ewok Bow is attached to Padawan
      And Ewok Bow does not have Redeploy
      When Player 1 passes
      And Player 2 resolves the second Darth Vader die on Padawan
      Then Ewok Bow is in Player 1's discard pile

  @id:card.han-solos-blaster-soh108
  Rule: Han Solo's Blaster activates Han only if it removed a damage die
    The opponent picks [[choose-target.must-be-valid|which damage die]] to lose to [[SoH 108]].
    With none removed there is [[then.needs-full-resolution|no activation]], though
    [[ambush.extra-action|Ambush]] still gives its action.

    Scenario: A die goes, Han activates, and the extra action is still to come
      Given Player 1 has Han Solo (SoH 96)
      And Player 1 holds Han Solo's Blaster (SoH 108)
      And Player 1 has 3 resources
      And Player 2 has elite Darth Vader (AW 10) and Nightsister (AW 12)
      And the first Darth Vader die shows 3 melee
      And the second Darth Vader die shows blank
      And the Nightsister die shows 1 ranged
      When Player 1 plays Han Solo's Blaster on Han Solo
      And Player 1 uses Han Solo's Blaster
      And Player 2 chooses the Nightsister die for Han Solo's Blaster
      And Player 1 uses Han Solo's Blaster
      Then the Nightsister die is on its card
      And Han Solo is exhausted
      And the Han Solo's Blaster die is in Player 1's pool
      And Player 1 has 1 extra action
      But Player 2 could not have chosen the second Darth Vader die for Han Solo's Blaster

    Scenario: With no damage die to remove, Han stays ready
      Given Player 1 has Han Solo (SoH 96)
      And Player 1 holds Han Solo's Blaster (SoH 108)
      And Player 1 has 3 resources
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 disrupt
      When Player 1 plays Han Solo's Blaster on Han Solo
      Then the Darth Vader die shows 2 disrupt
      And Han Solo is ready
      And Player 1 has 1 extra action

    Scenario: On Leia the Blaster removes a die and activates nobody
      Given Player 1 has Han Solo (SoH 96) and Leia Organa (AW 28)
      And Player 1 holds Han Solo's Blaster (SoH 108)
      And Player 1 has 3 resources
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Han Solo's Blaster on Leia Organa
      And Player 1 uses Han Solo's Blaster
      Then the Darth Vader die is on its card
      And Han Solo and Leia Organa are ready

  @id:card.han-solos-dice-soh109
  Rule: Han Solo's Dice rerolls one blank of its bearer's own, and readies again only on Han
    [[SoH 109]] answers a roll or [[rolling.includes-rerolls|a reroll]] of a character die, and
    [[character-die.not-upgrade-dice|not of an upgrade die]]. On anyone else it then stays
    exhausted, while Han can [[ruling.han-solos-dice-soh109.repeats-on-han|keep using it]].

    Scenario: Leia rerolls her blank once, and the second blank stands
      Given Player 1 has Leia Organa (AW 28) and Han Solo (AW 46)
      And Han Solo's Dice (SoH 109) is attached to Leia Organa
      When Player 1 activates Leia Organa
      And the Leia Organa die rolls blank
      And the Han Solo's Dice die rolls 1 resource
      And Player 1 uses Han Solo's Dice
      And the Leia Organa die rolls blank
      Then the Leia Organa die shows blank
      And Han Solo's Dice is exhausted

    Scenario: A blank from the reroll action is rerolled, and Han readies the Dice
      Given Player 1 has Han Solo (AW 46)
      And Han Solo's Dice (SoH 109) is attached to Han Solo
      And the Han Solo die shows 1 resource
      And Player 1 holds Dodge (AW 155)
      When Player 1 discards Dodge to reroll the Han Solo die
      And the Han Solo die rolls blank
      And Player 1 uses Han Solo's Dice
      And the Han Solo die rolls 2 ranged
      And Player 1 uses Han Solo's Dice
      Then the Han Solo die shows 2 ranged
      And Han Solo's Dice is ready

    Scenario: The upgrade's own blank and a teammate's blank stand
      Given Player 1 has Leia Organa (AW 28) and Han Solo (AW 46)
      And Han Solo's Dice (SoH 109) is attached to Han Solo
      When Player 1 activates Han Solo
      And the Han Solo die rolls 2 ranged
      And the Han Solo's Dice die rolls blank
      And Player 2 passes
      And Player 1 activates Leia Organa
      And the Leia Organa die rolls blank
      Then the Han Solo's Dice die shows blank
      And the Leia Organa die shows blank
      And Han Solo's Dice is ready

  @id:card.niman-mastery-soh122
  Rule: Niman Mastery turns one die when played, and one of each kind with its special
    [[SoH 122]] turns [[choose-target.must-be-valid|character and upgrade dice]] in either
    pool, but never a support's. It is played on
    [[play-restrictions.color-character|a Blue character]], who
    [[limits.discard-excess|keeps only one form]].

    Scenario: Played on Luke, it blanks Vader's die
      Given Player 1 has Luke Skywalker (AW 35) and Rebel Trooper (AW 30)
      And the Luke Skywalker die shows blank
      And Player 1 holds Niman Mastery (SoH 122)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10) and Z-95 Headhunter (EaW 56)
      And the Darth Vader die shows 3 melee
      And the Z-95 Headhunter die shows 1 ranged
      Then Player 1 cannot play Niman Mastery on Rebel Trooper
      When Player 1 plays Niman Mastery on Luke Skywalker
      And Player 1 chooses the Darth Vader die, then blank for Niman Mastery
      Then the Darth Vader die shows blank
      But Player 1 could not have chosen the Z-95 Headhunter die, then 1 resource for Niman Mastery

    Scenario: It pushes out Soresu and turns an upgrade die
      Given Player 1 has Luke Skywalker (AW 35)
      And Soresu Mastery (CONV 119) and Lightsaber (AW 59) are attached to Luke Skywalker
      And the Lightsaber die shows blank
      And Player 1 holds Niman Mastery (SoH 122)
      And Player 1 has 2 resources
      When Player 1 plays Niman Mastery on Luke Skywalker
      And Player 1 chooses Soresu Mastery for the limit
      And Player 1 chooses the Lightsaber die, then special for Niman Mastery
      Then Soresu Mastery is in Player 1's discard pile
      And the Lightsaber die shows special

    Scenario: Luke cannot keep two Niman Masteries
      Given Player 1 has Luke Skywalker (AW 35)
      And Niman Mastery (SoH 122) is attached to Luke Skywalker
      And Player 1 holds Niman Mastery (SoH 122)
      And Player 1 has 2 resources
      When Player 1 plays the second Niman Mastery on Luke Skywalker
      And Player 1 chooses the first Niman Mastery for the limit
      Then the first Niman Mastery is in Player 1's discard pile
      And the second Niman Mastery is attached to Luke Skywalker

    Scenario: The special turns a character die and an upgrade die, and not two of a kind
      Given Player 1 has Luke Skywalker (AW 35)
      And Niman Mastery (SoH 122) and Lightsaber (AW 59) are attached to Luke Skywalker
      And the Niman Mastery die shows special
      And the Lightsaber die shows blank
      And the Luke Skywalker die shows blank
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 resolves the Niman Mastery die, choosing the Darth Vader die, then blank, then the Lightsaber die, then +2 melee
      Then the Darth Vader die shows blank
      And the Lightsaber die shows +2 melee
      But Player 1 could not have chosen the Darth Vader die, then blank, then the Luke Skywalker die, then 3 melee for Niman Mastery

  @id:card.niman-training-soh123
  Rule: Niman Training turns an upgrade die, and can be traded for Niman Mastery
    The special on [[SoH 123]] turns [[choose-target.must-be-valid|an upgrade die]], and you
    may then give up the card to play [[SoH 122]] [[free.no-cost|free]] on
    [[play-card.choose-host|the same character]].
    That is a play, so the Mastery turns a die too. The Training needs
    [[play-restrictions.color-character|a Blue character]].

    Scenario: A discarded Mastery takes the Training's place and turns Luke's die
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And Niman Training (SoH 123) and Lightsaber (AW 59) are attached to Luke Skywalker
      And the Niman Training die shows special
      And the Lightsaber die shows blank
      And the Luke Skywalker die shows blank
      And Niman Mastery (SoH 122) is in Player 1's discard pile
      And Player 1 holds Soresu Mastery (CONV 119)
      When Player 1 resolves the Niman Training die, choosing the Lightsaber die, then +2 melee, then Niman Mastery, then Luke Skywalker
      And Player 1 chooses the Luke Skywalker die, then 3 melee for Niman Mastery
      Then the Lightsaber die shows +2 melee
      And the Luke Skywalker die shows 3 melee
      And Niman Mastery is attached to Luke Skywalker
      And Niman Training is in Player 1's discard pile
      But Player 1 could not have chosen the Lightsaber die, then +2 melee, then Niman Mastery, then Padawan for Niman Training
      And Player 1 could not have chosen the Lightsaber die, then +2 melee, then Soresu Mastery, then Luke Skywalker for Niman Training
      And Player 1 could not have chosen the Luke Skywalker die, then 3 melee, then Niman Mastery, then Luke Skywalker for Niman Training

    Scenario: The Training blanks an opposing weapon and stays, with the Mastery still in hand
      Given Player 1 has Luke Skywalker (AW 35)
      And Niman Training (SoH 123) is attached to Luke Skywalker
      And the Niman Training die shows special
      And Player 1 holds Niman Mastery (SoH 122)
      And Player 2 has Darth Vader (AW 10)
      And Lightsaber (AW 59) is attached to Darth Vader
      And the Lightsaber die shows special
      When Player 1 resolves the Niman Training die, choosing the Lightsaber die, then blank
      And Player 1 declines Niman Training
      Then the Lightsaber die shows blank
      And Niman Training is attached to Luke Skywalker
      And Player 1 holds Niman Mastery

    Scenario: A trooper cannot train in Niman
      Given Player 1 has Luke Skywalker (AW 35) and Rebel Trooper (AW 30)
      And Player 1 holds Niman Training (SoH 123)
      And Player 1 has 1 resource
      Then Player 1 cannot play Niman Training on Rebel Trooper
      When Player 1 plays Niman Training on Luke Skywalker
      Then Niman Training is attached to Luke Skywalker

  @id:card.untamed-power-soh124
  Rule: Untamed Power defends on a hero, attacks on a villain and does nothing on a neutral
    The [[affiliation.three-kinds|affiliation]] of its bearer decides the special on
    [[SoH 124]], and with it [[choose-target.must-be-valid|which dice can be removed]]. It is
    played [[play-restrictions.only|only on an apprentice]].

    Scenario: A hero gives a shield and removes a damage die
      Given Player 1 has Padawan (AW 36)
      And Untamed Power (SoH 124) is attached to Padawan
      And the Untamed Power die shows special
      And Player 2 has elite Darth Vader (AW 10) and Nightsister (AW 12)
      And the first Darth Vader die shows 3 melee
      And the second Darth Vader die shows 2 disrupt
      And the Nightsister die shows 1 ranged
      When Player 1 resolves the Untamed Power die, choosing Padawan, then the first Darth Vader die
      Then Padawan has 1 shield and 0 damage
      And the first Darth Vader die is on its card
      But Player 1 could not have chosen Padawan, then the second Darth Vader die for Untamed Power

    Scenario: A villain deals 1 and removes a die that shows no damage
      Given Player 1 has Kylo Ren (AW 11)
      And Untamed Power (SoH 124) is attached to Kylo Ren
      And the Untamed Power die shows special
      And Player 2 has elite Han Solo (AW 46) and Padawan (AW 36)
      And the first Han Solo die shows 2 ranged
      And the second Han Solo die shows 2 disrupt
      And the Padawan die shows 1 focus
      When Player 1 resolves the Untamed Power die, choosing Padawan, then the second Han Solo die
      Then Padawan has 1 damage and 0 shields
      And the second Han Solo die is on its card
      But Player 1 could not have chosen Padawan, then the first Han Solo die for Untamed Power

    Scenario: The neutral Anakin may take it, unlike a Jedi, but his special does nothing
      Given Player 1 has Anakin Skywalker (RIV 1) and Luke Skywalker (AW 35)
      And Player 1 holds Untamed Power (SoH 124)
      And Player 1 has 2 resources
      And Player 2 has elite Darth Vader (AW 10)
      And the first Darth Vader die shows 3 melee
      And the second Darth Vader die shows 2 disrupt
      Then Player 1 cannot play Untamed Power on Luke Skywalker
      When Player 1 plays Untamed Power on Anakin Skywalker
      And Player 2 passes
      And Player 1 activates Anakin Skywalker
      And the Untamed Power die rolls special
      And Player 2 passes
      And Player 1 resolves the Untamed Power die
      Then Player 2's pool has 2 dice
      And Darth Vader has 0 damage
      And Anakin Skywalker has 0 shields

  @id:card.admiral-soh136
  Rule: Admiral's special readies a character or vehicle only while the title is ready
    Readying the bearer of [[SoH 136]] rolls its die again, but a second special
    [[exhausted.not-twice|has nothing to exhaust]]. It is played
    [[play-restrictions.only|only on a leader]], and 2 more resources then ready
    [[choose-target.must-be-valid|a character or vehicle]].

    Scenario: Six resources promote Leia and ready a ship
      Given Player 1 has Leia Organa (AW 28), Rebel Trooper (AW 30), Z-95 Headhunter (EaW 56) and Outpost (AW 53)
      And Rebel Trooper, Z-95 Headhunter and Outpost are exhausted
      And Player 1 holds Admiral (SoH 136)
      And Player 1 has 6 resources
      Then Player 1 cannot play Admiral on Rebel Trooper
      When Player 1 plays Admiral on Leia Organa
      And Player 1 uses Admiral, choosing Z-95 Headhunter
      Then Z-95 Headhunter and Admiral are ready
      And Rebel Trooper is exhausted
      And Player 1 has 0 resources
      But Player 1 could not have chosen Outpost for Admiral

    Scenario: Five resources promote her and ready nothing
      Given Player 1 has Leia Organa (AW 28)
      And Leia Organa is exhausted
      And Player 1 holds Admiral (SoH 136)
      And Player 1 has 5 resources
      When Player 1 plays Admiral on Leia Organa
      Then Leia Organa is exhausted
      And Player 1 has 1 resource

    Scenario: The first special readies Leia, and the second does not
      Given Player 1 has Leia Organa (AW 28) and Z-95 Headhunter (EaW 56)
      And Admiral (SoH 136) is attached to Leia Organa
      And Leia Organa and Z-95 Headhunter are exhausted
      And the Admiral die shows special
      When Player 1 resolves the Admiral die, choosing Leia Organa
      Then Leia Organa is ready
      And Admiral is exhausted
      When Player 2 passes
      And Player 1 activates Leia Organa
      And the Admiral die rolls special
      And Player 2 passes
      And Player 1 resolves the Admiral die
      Then Leia Organa and Z-95 Headhunter are exhausted

  @id:card.communication-module-soh137
  Rule: Communication Module turns a die of the other card type than its droid
    On a character, [[SoH 137]] turns [[choose-target.must-be-valid|a support die]], and on a
    support, a character die. Either pool will do. It fits
    [[modify.eligible-host|only a droid]], and answers only that droid's activation.

    Scenario: On Chopper it turns a ship's die
      Given Player 1 has Chopper (SoH 94), Leia Organa (AW 28), Black One (AW 32) and Z-95 Headhunter (EaW 56)
      And the Black One die shows blank
      And the Z-95 Headhunter die shows 1 ranged
      And Player 1 holds Communication Module (SoH 137)
      And Player 1 has 1 resource
      Then Player 1 cannot play Communication Module on Leia Organa
      And Player 1 cannot play Communication Module on Black One
      When Player 1 plays Communication Module on Chopper
      And Player 2 passes
      And Player 1 activates Chopper
      And Player 1 uses Communication Module, choosing the Black One die, then 3 ranged
      Then the Black One die shows 3 ranged
      But Player 1 could not have chosen the Chopper die, then 2 melee for Communication Module

    Scenario: On BB-8 it ignores Chopper's activation, and blanks Vader after its own
      Given Player 1 has Chopper (SoH 94) and BB-8 (AW 43)
      And Player 1 holds Communication Module (SoH 137)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Communication Module on BB-8
      And Player 2 passes
      And Player 1 activates Chopper
      And Player 2 passes
      And Player 1 activates BB-8
      And Player 1 uses Communication Module, choosing the Darth Vader die, then blank
      Then the Darth Vader die shows blank
      But Player 1 could not have chosen the BB-8 die, then 1 shield for Communication Module

  @id:card.bounty-hunter-mask-soh152
  Rule: Bounty Hunter Mask adds 1 health and a subtype only while it is worn
    The wearer of [[SoH 152]] meets any need for a bounty hunter. Losing the Mask
    [[damage.defeats-at-health|defeats]] a character who was living on the extra point.

    Scenario: The masked Tusken Raider can take Gauntlet Rockets
      Given Player 1 has Tusken Raider (AW 22) and Nightsister (AW 12)
      And Player 1 holds Bounty Hunter Mask (SoH 152) and Gauntlet Rockets (SoH 53)
      And Player 1 has 3 resources
      When Player 1 plays Bounty Hunter Mask on Tusken Raider
      And Player 2 passes
      And Player 1 plays Gauntlet Rockets on Tusken Raider
      Then Tusken Raider has 9 health
      And Tusken Raider is a scavenger and a bounty hunter
      And Nightsister has 7 health
      And Nightsister is not a bounty hunter

    Scenario: Unmasked at 8 damage, the Raider falls
      Given Player 1 has Tusken Raider (AW 22) and Nightsister (AW 12)
      And Bounty Hunter Mask (SoH 152) is attached to Tusken Raider
      And Tusken Raider has 8 damage
      And Player 2 holds Disassemble (SoH 140)
      And Player 2 has 2 resources
      When Player 2 plays Disassemble
      Then Tusken Raider is defeated

  @id:card.dx-2-disruptor-blaster-pistol-soh153
  Rule: DX-2 Disruptor Blaster Pistol makes the whole total unblockable, as base or modifier
    [[SoH 153]] carries a die that it modifies [[unblockable.ignores-shields|past shields]],
    and [[unblockable.covers-modifiers|its own modifiers]] too. A separate die in the same
    action is blocked as usual.

    Scenario: The pistol's +2 takes one of Han's dice past the shields, and not the other
      Given Player 1 has elite Han Solo (AW 46)
      And DX-2 Disruptor Blaster Pistol (SoH 153) is attached to Han Solo
      And the first Han Solo die shows 2 ranged
      And the second Han Solo die shows 2 ranged
      And the DX-2 Disruptor Blaster Pistol die shows +2 ranged
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 3 shields
      When Player 1 resolves the first Han Solo die with the DX-2 Disruptor Blaster Pistol die on Darth Vader
      And Player 1 also resolves the second Han Solo die on Darth Vader
      Then Darth Vader has 4 damage and 1 shield

    Scenario: The pistol's plain side takes a Jetpack's +3 along
      Given Player 1 has Han Solo (AW 46)
      And DX-2 Disruptor Blaster Pistol (SoH 153) and Jetpack (AW 66) are attached to Han Solo
      And the DX-2 Disruptor Blaster Pistol die shows 1 ranged
      And the Jetpack die shows +3 ranged
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 3 shields
      When Player 1 resolves the DX-2 Disruptor Blaster Pistol die with the Jetpack die on Darth Vader
      Then Darth Vader has 4 damage and 3 shields

  @id:card.grappling-arm-soh155
  Rule: Grappling Arm gives up its die, on any side, to clear a trap
    The die of [[SoH 155]] [[removing-dice.pool-only|must be in the pool]].
    [[choose-target.must-be-valid|The trap]] can be on any character, though the Arm itself
    fits [[modify.eligible-host|only a droid]].

    Scenario: A blank frees Leia from one of two traps
      Given Player 1 has Chopper (SoH 94) and Leia Organa (AW 28)
      And Net Trap (SoH 99), Ensnare (SoH 98) and Wanted (CONV 143) are attached to Leia Organa
      And Player 1 holds Grappling Arm (SoH 155)
      And Player 1 has 1 resource
      Then Player 1 cannot play Grappling Arm on Leia Organa
      When Player 1 plays Grappling Arm on Chopper
      And Player 2 passes
      And Player 1 activates Chopper
      And Player 2 passes
      And Player 1 takes the action on Grappling Arm, choosing Net Trap
      Then Net Trap is in Player 2's discard pile
      And Ensnare is attached to Leia Organa
      And the Grappling Arm die is on its card
      But Player 1 could not have chosen Wanted for Grappling Arm

    Scenario: Fresh on BB-8, the Arm has no die to give up
      Given Player 1 has Leia Organa (AW 28), BB-8 (AW 43) and Z-95 Headhunter (EaW 56)
      And Net Trap (SoH 99) is attached to Leia Organa
      And Player 1 holds Grappling Arm (SoH 155)
      And Player 1 has 1 resource
      Then Player 1 cannot play Grappling Arm on Z-95 Headhunter
      When Player 1 plays Grappling Arm on BB-8
      And Player 2 activates Hired Gun
      And Player 1 takes the action on Grappling Arm
      Then Net Trap is attached to Leia Organa

  @id:card.rocket-booster-soh156
  Rule: Rocket Booster activates its droid and resolves the dice in one action
    [[SoH 156]] resolves any symbols among
    [[choose-target.must-be-valid|the dice of the droid and its upgrades]], its own included,
    and is discarded last. With the droid already exhausted,
    [[then.failure-ends-ability|none of that happens]]. It fits
    [[modify.eligible-host|only a droid]].

    Scenario: Chopper's resource pays for the Booster's own die
      Given Player 1 has Chopper (SoH 94) and Leia Organa (AW 28)
      And Punch Dagger (CONV 171) is attached to Chopper
      And the Leia Organa die shows 1 resource
      And Player 1 holds Rocket Booster (SoH 156)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10)
      Then Player 1 cannot play Rocket Booster on Leia Organa
      When Player 1 plays Rocket Booster on Chopper
      And Player 2 passes
      And Player 1 takes the action on Rocket Booster, choosing the Chopper die and the Rocket Booster die
      And the Chopper die rolls 1 resource
      And the Rocket Booster die rolls 3 indirect costing 1
      And the Punch Dagger die rolls 1 melee
      Then Darth Vader has 3 damage
      And Player 1 has 0 resources
      And Chopper is exhausted
      And the Punch Dagger die shows 1 melee
      And Rocket Booster is in Player 1's discard pile
      But Player 1 could not have chosen the Leia Organa die for Rocket Booster

    Scenario: On BB-8 the support die resolves, and the Booster's unused die is lost
      Given Player 1 has Leia Organa (AW 28), BB-8 (AW 43) and Z-95 Headhunter (EaW 56)
      And Player 1 holds Rocket Booster (SoH 156)
      And Player 1 has 2 resources
      Then Player 1 cannot play Rocket Booster on Z-95 Headhunter
      When Player 1 plays Rocket Booster on BB-8
      And Player 2 passes
      And Player 1 takes the action on Rocket Booster, choosing the BB-8 die
      And the BB-8 die rolls 1 resource
      And the Rocket Booster die rolls 1 ranged
      Then Player 1 has 1 resource
      And the Rocket Booster die is set aside

    Scenario: An exhausted droid resolves nothing and keeps the Booster
      Given Player 1 has Chopper (SoH 94)
      And Rocket Booster (SoH 156) is attached to Chopper
      And Chopper is exhausted
      And the Chopper die shows 1 resource
      When Player 1 takes the action on Rocket Booster
      Then the Chopper die shows 1 resource
      And Rocket Booster is attached to Chopper
