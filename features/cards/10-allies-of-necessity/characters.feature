Feature: Allies of Necessity characters
  What the characters of Allies of Necessity do. Errata and clarifications have entries of
  their own.

  Source: the cards' own text

  @id:card.count-dooku-aon1 @house
  Rule: Count Dooku forces a discard only if he really plays a Blue card
    The card [[choose-target.must-be-valid|must be Blue]] and paid in full, or the
    [[then.needs-full-resolution|"then"]] on [[AoN 1]] fails. He can do this
    [[power-action.once-per-round|once a round]]. We read the discard as the opponent's choice,
    because the text does not make it random.

    Background:
      Given Player 1 has Count Dooku (AoN 1)
      And Player 2 holds Dodge (AW 155) and Block (AW 153)

    Scenario: A Blue support is paid for, and the opponent gives up a card
      Given Player 1 holds Emperor's Favor (AW 88), It Binds All Things (AW 150) and Drudge Work (AW 76)
      And Player 1 has 2 resources
      When Player 1 takes the power action on Count Dooku, choosing Emperor's Favor
      And Player 2 chooses Block for Count Dooku
      Then Emperor's Favor is in play
      And Player 1 has 1 resource
      And Player 2 holds only Dodge
      But Player 1 could not have chosen Drudge Work for Count Dooku
      When Player 2 passes
      Then Player 1 cannot take the power action on Count Dooku

    Scenario: A Blue card that he cannot afford forces no discard
      Given Player 1 holds Emperor's Favor (AW 88)
      When Player 1 takes the power action on Count Dooku
      Then Player 1 holds only Emperor's Favor
      And Player 2 holds 2 cards

    Scenario: A Blue card played in the ordinary way forces no discard
      Given Player 1 holds Emperor's Favor (AW 88)
      And Player 1 has 1 resource
      When Player 1 plays Emperor's Favor
      Then Player 2 holds 2 cards

  @id:card.fenn-rau-aon6
  Rule: Fenn Rau adds 1 indirect damage to one Red card a round
    The [[power-action.once-per-round|power action]] on [[AoN 6]] gives no discount, and takes
    [[choose-target.must-be-valid|only a Red card]]. If none is played, there is
    [[then.needs-full-resolution|no damage]]. The opponent
    [[indirect.opponent-distributes|says where it lands]].

    Scenario: A Red upgrade is paid for, and the opponent places the damage
      Given Player 1 has Fenn Rau (AoN 6)
      And Player 1 holds Survival Gear (AW 34), Field Medic (AW 105) and Take Cover (AW 157)
      And Player 1 has 3 resources
      And Player 2 has Death Trooper (SoR 1) and Tusken Raider (AW 22)
      When Player 1 takes the power action on Fenn Rau, choosing Survival Gear, then Fenn Rau
      And Player 2 assigns 1 to Tusken Raider
      Then Survival Gear is attached to Fenn Rau
      And Player 1 has 1 resource
      And Tusken Raider has 1 damage
      And Death Trooper has 0 damage
      But Player 1 could not have chosen Take Cover for Fenn Rau
      When Player 2 passes
      Then Player 1 cannot take the power action on Fenn Rau

    Scenario: A Red card that he cannot afford deals nothing
      Given Player 1 has Fenn Rau (AoN 6)
      And Player 1 holds Survival Gear (AW 34)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 takes the power action on Fenn Rau
      Then Player 1 holds only Survival Gear
      And Death Trooper has 0 damage

    Scenario: A shield blocks his indirect damage
      Given Player 1 has Fenn Rau (AoN 6)
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      And Player 1 has 1 resource
      And Player 2 has Nightsister (AW 12)
      And Nightsister has 2 shields
      When Player 1 takes the power action on Fenn Rau
      Then DH-17 Blaster Pistol is attached to Fenn Rau
      And Nightsister has 0 damage and 1 shield

  @id:card.outer-rim-outlaw-aon9
  Rule: Outer Rim Outlaw rerolls only if a Yellow card is really played
    The card for [[AoN 9]] [[choose-target.must-be-valid|must be Yellow]] and paid in full, or the
    [[then.needs-full-resolution|"then"]] fails. The reroll is of one opposing die or up to three
    of yours, never a mix, and comes [[play-card.waits-in-queue|before the card resolves]]. It can
    be done [[power-action.once-per-round|once a round]].

    Background:
      Given Player 1 has Outer Rim Outlaw (AoN 9)
      And the Outer Rim Outlaw die shows blank
      And Player 1 holds Underworld Connections (AW 101) and Take Cover (AW 157)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee

    Scenario: A Yellow support is paid for, and an opposing die is rerolled
      Given Player 1 has 3 resources
      When Player 1 takes the power action on Outer Rim Outlaw, choosing Underworld Connections, then the first option (an opposing die), then the Darth Vader die
      And the Darth Vader die rolls blank
      Then Underworld Connections is in play
      And Player 1 has 1 resource
      And the Darth Vader die shows blank
      But Player 1 could not have chosen Take Cover, then the first option, then the Darth Vader die for Outer Rim Outlaw
      And Player 1 could not have chosen Underworld Connections, then the first option, then the Outer Rim Outlaw die for Outer Rim Outlaw
      When Player 2 passes
      Then Player 1 cannot take the power action on Outer Rim Outlaw

    Scenario: Three of your own dice are rerolled, and not four
      Given Player 1 has Tusken Raider (AW 22), Death Trooper (SoR 1) and Nightsister (AW 12)
      And the Tusken Raider die shows blank
      And the Death Trooper die shows blank
      And the Nightsister die shows blank
      And Player 1 has 2 resources
      When Player 1 takes the power action on Outer Rim Outlaw, choosing Underworld Connections, then the second option (your dice), then the Outer Rim Outlaw die, the Tusken Raider die and the Death Trooper die
      And the Outer Rim Outlaw die rolls 2 indirect
      And the Tusken Raider die rolls 1 resource
      And the Death Trooper die rolls 2 ranged
      Then the Outer Rim Outlaw die shows 2 indirect
      And the Tusken Raider die shows 1 resource
      And the Death Trooper die shows 2 ranged
      But Player 1 could not have chosen Underworld Connections, then the second option, then the Outer Rim Outlaw die, the Tusken Raider die, the Death Trooper die and the Nightsister die for Outer Rim Outlaw
      And Player 1 could not have chosen Underworld Connections, then the second option, then the Darth Vader die for Outer Rim Outlaw

    Scenario: Up to three of your dice may be none
      Given Player 1 has 2 resources
      When Player 1 takes the power action on Outer Rim Outlaw, choosing Underworld Connections, then the second option (your dice), then nothing
      Then Underworld Connections is in play
      And the Outer Rim Outlaw die shows blank

    Scenario: A Yellow card that cannot be paid for rerolls nothing
      Given Player 1 has 1 resource
      When Player 1 takes the power action on Outer Rim Outlaw
      Then Player 1 holds 2 cards
      And the Darth Vader die shows 3 melee

  @id:card.clawdite-shapeshifter-aon13
  Rule: Clawdite Shapeshifter adds a subtype for the round, and stays a shapeshifter
    After you activate [[AoN 13]], it may take any one subtype
    [[choosing-subtypes.fixed-list|from the list]]. Its die
    [[dice.share-card-traits|has that subtype too]], and you can spot it as one.

    Background:
      Given Player 1 has Clawdite Shapeshifter (AoN 13) and Tusken Raider (AW 22)

    Scenario: It is a pilot until the round ends
      When Player 1 activates Clawdite Shapeshifter
      And Player 1 uses Clawdite Shapeshifter, choosing pilot
      Then Clawdite Shapeshifter is a pilot
      And Clawdite Shapeshifter is a shapeshifter
      But Tusken Raider is not a pilot
      When Player 2 passes
      And Player 1 passes
      Then Clawdite Shapeshifter is not a pilot

    Scenario: It may stay as it is
      When Player 1 activates Clawdite Shapeshifter
      And Player 1 declines Clawdite Shapeshifter
      Then Clawdite Shapeshifter is not a pilot

    Scenario: A teammate's activation offers nothing
      When Player 1 activates Tusken Raider
      Then Clawdite Shapeshifter is not a pilot
