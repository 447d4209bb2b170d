Feature: Convergence upgrades
  What the upgrades of Convergence do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.force-storm-conv14
  Rule: Force Storm holds resources only while it is in play
    Resolved from the discard pile, the special on [[CONV 14]] has none to count. It is played on
    [[play-restrictions.color-character|a Blue character]].

    Scenario: Poe gets no damage out of it, even as printed
      Given Player 1 has Poe Dameron (AW 29)
      And the Poe Dameron die shows special
      And Player 1 holds Force Storm (CONV 14)
      And Force Storm is played as printed
      And Player 2 has Rey (AW 38)
      When Player 1 resolves the Poe Dameron die, choosing Force Storm, then special
      And Player 1 chooses Rey for the Force Storm die
      Then Force Storm is in Player 1's discard pile
      And Rey has 0 damage

    Scenario: In play, it adds to the resources from earlier rounds
      Given Player 1 has Darth Vader (AW 10)
      And Force Storm (CONV 14) is attached to Darth Vader
      And Force Storm has 2 resources
      And the Force Storm die shows special
      And Player 2 has Rey (AW 38)
      When Player 1 resolves the Force Storm die, choosing Rey
      Then Rey has 3 damage

    Scenario: Only Vader can raise a Force Storm
      Given Player 1 has Darth Vader (AW 10) and First Order Stormtrooper (AW 2)
      And Player 1 holds Force Storm (CONV 14)
      And Player 1 has 4 resources
      Then Player 1 cannot play Force Storm on First Order Stormtrooper
      When Player 1 plays Force Storm on Darth Vader
      Then Force Storm is attached to Darth Vader

    Scenario: An exhausted Force Storm gains no resource, but still strikes and rerolls
      Given Player 1 has Darth Vader (AW 10)
      And Force Storm (CONV 14) is attached to Darth Vader
      And Force Storm has 2 resources
      And Force Storm is exhausted
      And the Force Storm die shows special
      And Player 2 has Rey (AW 38)
      When Player 1 resolves the Force Storm die, choosing Rey
      And the Force Storm die rolls 2 shield
      Then Rey has 2 damage
      And the Force Storm die shows 2 shield

  @id:card.malice-conv15
  Rule: Malice deals 1 to a character however many blanks its character dice show
    [[CONV 15]] hits any or all of [[choose-target.must-be-valid|those characters]], as you choose.
    A blank on [[character-die.not-upgrade-dice|an upgrade die]] does not count. It has
    [[redeploy.move-on-defeat|Redeploy]].

    Scenario: Malice hits two characters with blanks and spares its own bearer
      Given Player 1 has Nightsister (AW 12)
      And Malice (CONV 15) is attached to Nightsister
      And the Malice die shows special
      And the Nightsister die shows blank
      And Player 2 has elite Rey (AW 38), Padawan (AW 36) and Hired Gun (AW 47)
      And Hunting Rifle (LEG 73) is attached to Hired Gun
      And the first Rey die shows blank
      And the second Rey die shows blank
      And the Padawan die shows blank
      And the Hired Gun die shows 1 resource
      And the Hunting Rifle die shows blank
      When Player 1 resolves the Malice die, choosing Rey and Padawan
      Then Rey has 1 damage
      And Padawan has 1 damage
      And Nightsister has 0 damage
      But Player 1 could not have chosen Rey and Hired Gun for Malice

    Scenario: Malice outlives its bearer
      Given Player 1 has Nightsister (AW 12) and Count Dooku (AW 9)
      And Malice (CONV 15) is attached to Nightsister
      And Nightsister has 5 damage
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 2 resolves the Han Solo die on Nightsister
      And Player 1 uses Redeploy on Malice
      Then Malice is attached to Count Dooku

  @id:card.palpatines-lightsaber-conv16
  Rule: Palpatine's Lightsaber refunds up to 2 on any bearer, and on Palpatine allows a second copy
    [[CONV 16]] is [[play-card.pay-then-resolve|paid for first]], and then gains 1 for each ability
    on its bearer. [[uniqueness.one-in-play|A second copy]] can be played, on anyone, only while
    the first is on Palpatine.

    Scenario: Three abilities refund only 2
      Given Player 1 has Palpatine (CONV 2)
      And Force Choke (AW 13), Immobilize (AW 14) and Hunker Down (AW 164) are attached to Palpatine
      And Player 1 holds Palpatine's Lightsaber (CONV 16)
      And Player 1 has 2 resources
      When Player 1 plays Palpatine's Lightsaber on Palpatine
      Then Player 1 has 2 resources

    Scenario: On a Nightsister the saber counts her one ability and stays unique
      Given Player 1 has Palpatine (CONV 2) and Nightsister (AW 12)
      And Force Choke (AW 13) and Punch Dagger (CONV 171) are attached to Nightsister
      And Immobilize (AW 14) is attached to Palpatine
      And Player 1 holds 2 copies of Palpatine's Lightsaber (CONV 16)
      And Player 1 has 4 resources
      When Player 1 plays the first Palpatine's Lightsaber on Nightsister
      And Player 2 passes
      Then Player 1 has 3 resources
      And Player 1 cannot play the second Palpatine's Lightsaber on Palpatine

    Scenario: With one saber on Palpatine a teammate takes the other
      Given Player 1 has Palpatine (CONV 2) and Nightsister (AW 12)
      And Palpatine's Lightsaber (CONV 16) is attached to Palpatine
      And Player 1 holds Palpatine's Lightsaber (CONV 16)
      And Player 1 has 2 resources
      When Player 1 plays the second Palpatine's Lightsaber on Nightsister
      Then the first Palpatine's Lightsaber is attached to Palpatine
      And the second Palpatine's Lightsaber is attached to Nightsister
      And Player 1 has 0 resources

  @id:card.sith-teachings-conv17
  Rule: Sith Teachings deals 2 once you have removed an opposing die this round
    Any such removal counts for [[CONV 17]], including that of
    [[choose-target.must-be-valid|the blank]] that it takes when played. You must spot a Sith
    [[play-restrictions.only|to play it]], but the bearer can be anyone.

    Scenario: An opposing Sith does not allow Sith Teachings
      Given Player 1 has Nightsister (AW 12)
      And Player 1 holds Sith Teachings (CONV 17)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10)
      Then Player 1 cannot play Sith Teachings on Nightsister

    Scenario: Removing an opposing blank raises the special to 2
      Given Player 1 has Count Dooku (AW 9) and First Order Stormtrooper (AW 2)
      And Player 1 holds Sith Teachings (CONV 17)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And the Han Solo die shows blank
      And the Padawan die shows 2 melee
      When Player 1 plays Sith Teachings on First Order Stormtrooper
      And Player 1 uses Sith Teachings, choosing the Han Solo die
      Then the Han Solo die is on its card
      But Player 1 could not have used Sith Teachings, choosing the Padawan die
      When Player 2 passes
      And Player 1 activates First Order Stormtrooper
      And the Sith Teachings die rolls special
      And Player 2 passes
      And Player 1 resolves the Sith Teachings die on Han Solo
      Then Han Solo has 2 damage

    Scenario: Removing your own blank leaves the special at 1
      Given Player 1 has Count Dooku (AW 9) and First Order Stormtrooper (AW 2)
      And the Count Dooku die shows blank
      And Player 1 holds Sith Teachings (CONV 17)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46)
      When Player 1 plays Sith Teachings on First Order Stormtrooper
      And Player 1 uses Sith Teachings, choosing the Count Dooku die
      And Player 2 passes
      And Player 1 activates First Order Stormtrooper
      And the Sith Teachings die rolls special
      And Player 2 passes
      And Player 1 resolves the Sith Teachings die on Han Solo
      Then the Count Dooku die is on its card
      And Han Solo has 1 damage

    Scenario: Last round's removal leaves the special at 1
      Given Player 1 has Count Dooku (AW 9)
      And Sith Teachings (CONV 17) is attached to Count Dooku
      And Player 1 holds Dodge (AW 155)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 plays Dodge
      And Player 2 passes
      And Player 1 passes
      And Player 1 activates Count Dooku
      And the Sith Teachings die rolls special
      And Player 2 passes
      And Player 1 resolves the Sith Teachings die on Han Solo
      Then it is round 2
      And Han Solo has 1 damage

  @id:card.e-5-blaster-carbine-conv33
  Rule: E-5 Blaster Carbine redeploys from a droid, to anyone
    [[CONV 33]] has [[redeploy.move-on-defeat|Redeploy]] according to the bearer that it leaves.
    The new bearer need not be a droid, but the keyword is then gone.

    Scenario: The Carbine passes from a droid to a trooper and no further
      Given Player 1 has Battle Droid (LEG 9), First Order Stormtrooper (AW 2) and Commando Droid (CONV 19)
      And E-5 Blaster Carbine (CONV 33) is attached to Battle Droid
      And Battle Droid has 4 damage
      And First Order Stormtrooper has 5 damage
      And Player 2 has elite Han Solo (AW 46)
      And the first Han Solo die shows 2 ranged
      And the second Han Solo die shows 2 ranged
      When Player 2 resolves the first Han Solo die on Battle Droid
      And Player 1 uses Redeploy on E-5 Blaster Carbine, choosing First Order Stormtrooper
      Then E-5 Blaster Carbine is attached to First Order Stormtrooper
      When Player 1 passes
      And Player 2 resolves the second Han Solo die on First Order Stormtrooper
      Then E-5 Blaster Carbine is in Player 1's discard pile

  @id:card.modular-frame-conv34
  Rule: Modular Frame can go on anyone, but stays only on a droid or General Grievous
    The last sentence of [[CONV 34]] is [[ongoing-abilities.always-on|ongoing]], not a play
    restriction. So [[redeploy.ignores-restrictions|Redeploy]] does not get around it.

    Scenario: The Frame stays on Grievous and falls off a trooper
      Given Player 1 has General Grievous (CONV 21) and First Order Stormtrooper (AW 2)
      And Player 1 holds 2 copies of Modular Frame (CONV 34)
      When Player 1 plays the first Modular Frame on General Grievous
      And Player 2 passes
      And Player 1 plays the second Modular Frame on First Order Stormtrooper
      Then General Grievous has 10 health
      And the second Modular Frame is in Player 1's discard pile
      And First Order Stormtrooper has 7 health

    Scenario: The Frame carries its health from one droid to the next
      Given Player 1 has Battle Droid (LEG 9) and Commando Droid (CONV 19)
      And Modular Frame (CONV 34) is attached to Battle Droid
      And Battle Droid has 6 damage
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 2 resolves the Han Solo die on Battle Droid
      And Player 1 uses Redeploy on Modular Frame
      Then Modular Frame is attached to Commando Droid
      And Commando Droid has 8 health

    Scenario: A Frame redeployed to a trooper is discarded
      Given Player 1 has Battle Droid (LEG 9) and First Order Stormtrooper (AW 2)
      And Modular Frame (CONV 34) is attached to Battle Droid
      And Battle Droid has 5 damage
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 2 resolves the Han Solo die on Battle Droid
      And Player 1 uses Redeploy on Modular Frame
      Then Modular Frame is in Player 1's discard pile

  @id:card.dengars-fire-blade-conv50
  Rule: Dengar's Fire Blade needs Dengar only for its power action
    On any bearer, playing [[CONV 50]] may deal 1 to
    [[choose-target.must-be-valid|a character with a bounty]]. Its
    [[power-action.once-per-round|power action]] turns a character die of Dengar's to
    [[turn-die.must-change-side|another side]] with a value of 1, and only if he carries the blade.

    Scenario: On a teammate the Fire Blade deals its damage but turns nothing
      Given Player 1 has Dengar (CONV 35) and Pirate Loyalist (RM 27)
      And the Dengar die shows blank
      And the Pirate Loyalist die shows blank
      And Player 1 holds Dengar's Fire Blade (CONV 50)
      And Player 1 has 3 resources
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And Wanted (CONV 143) is attached to Han Solo
      When Player 1 plays Dengar's Fire Blade on Pirate Loyalist
      And Player 1 uses Dengar's Fire Blade, choosing Han Solo
      Then Han Solo has 1 damage
      But Player 1 could not have used Dengar's Fire Blade, choosing Padawan
      When Player 2 activates Padawan
      And Player 1 takes the power action on Dengar's Fire Blade
      Then the Dengar die shows blank
      And the Pirate Loyalist die shows blank

    Scenario: On Dengar the Fire Blade turns his die to a 1, once a round
      Given Player 1 has Dengar (CONV 35)
      And Dengar's Fire Blade (CONV 50) is attached to Dengar
      And the Dengar die shows blank
      And the Dengar's Fire Blade die shows +4 melee
      When Player 1 takes the power action on Dengar's Fire Blade, choosing the Dengar die, then 1 melee
      Then the Dengar die shows 1 melee
      But Player 1 could not have chosen the Dengar die, then 2 ranged for Dengar's Fire Blade
      And Player 1 could not have chosen the Dengar's Fire Blade die, then 1 resource for Dengar's Fire Blade
      When Player 2 passes
      Then Player 1 cannot take the power action on Dengar's Fire Blade

  @id:card.skilled-tracker-conv51
  Rule: Skilled Tracker removes a character die, whatever it shows
    An upgrade or support die is [[choose-target.must-be-valid|no target]] for [[CONV 51]]. It is
    played on [[play-restrictions.color-character|a Yellow character]].

    Scenario: Only the pirate can become a Skilled Tracker
      Given Player 1 has Pirate Loyalist (RM 27) and Nightsister (AW 12)
      And Player 1 holds Skilled Tracker (CONV 51)
      And Player 1 has 1 resource
      Then Player 1 cannot play Skilled Tracker on Nightsister
      When Player 1 plays Skilled Tracker on Pirate Loyalist
      Then Skilled Tracker is attached to Pirate Loyalist

    Scenario: Skilled Tracker removes Han's die and could not take his rifle's
      Given Player 1 has Pirate Loyalist (RM 27)
      And Skilled Tracker (CONV 51) is attached to Pirate Loyalist
      And the Skilled Tracker die shows special
      And the Pirate Loyalist die shows 2 melee
      And Player 2 has Han Solo (AW 46)
      And Hunting Rifle (LEG 73) is attached to Han Solo
      And the Han Solo die shows 2 disrupt
      And the Hunting Rifle die shows 1 ranged
      When Player 1 resolves the Skilled Tracker die, choosing the Han Solo die
      Then the Han Solo die is on its card
      But Player 1 could not have chosen the Hunting Rifle die for Skilled Tracker

  @id:card.jedi-holocron-conv68
  Rule: Jedi Holocron draws before it plays, so a card just drawn can be the ability
    [[CONV 68]] goes under the deck first, and is drawn again from a deck of two cards or fewer.
    The discount is for [[choose-target.must-be-valid|a Blue ability]]. You must spot a Jedi
    [[play-restrictions.only|to play the Holocron]], but the bearer can be anyone.

    Scenario: A Jedi teammate allows the Holocron, and an opposing Jedi does not
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Jedi Holocron (CONV 68)
      And Player 1 has 1 resource
      And Player 2 has Vigilant Jedi (CONV 58) and Hired Gun (AW 47)
      And Player 2 holds Jedi Holocron (CONV 68)
      And Player 2 has 1 resource
      Then Player 1 cannot play Jedi Holocron on Padawan
      When Player 1 passes
      And Player 2 plays Jedi Holocron on Hired Gun
      Then Player 2's Jedi Holocron is attached to Hired Gun

    Scenario: The Holocron draws Force Throw and plays it for 2
      Given Player 1 has Vigilant Jedi (CONV 58)
      And Jedi Holocron (CONV 68) is attached to Vigilant Jedi
      And the Jedi Holocron die shows special
      And Player 1's deck starts with Force Throw (AW 57), Lightsaber (AW 59) and Hunker Down (AW 164)
      And Player 1 has 3 resources
      When Player 1 resolves the Jedi Holocron die, choosing Force Throw, then Vigilant Jedi
      Then Force Throw is attached to Vigilant Jedi
      And Player 1 has 1 resource
      And Player 1 holds only Lightsaber and Hunker Down
      And Player 1's deck ends with Jedi Holocron
      But Player 1 could not have chosen Lightsaber, then Vigilant Jedi for Jedi Holocron
      And Player 1 could not have chosen Hunker Down, then Vigilant Jedi for Jedi Holocron

    Scenario: From a deck of two the Holocron draws itself
      Given Player 1 has Vigilant Jedi (CONV 58)
      And Jedi Holocron (CONV 68) is attached to Vigilant Jedi
      And the Jedi Holocron die shows special
      And Player 1's deck is Dodge (AW 155) and Block (AW 153)
      When Player 1 resolves the Jedi Holocron die
      Then Player 1 holds only Dodge, Block and Jedi Holocron

  @id:card.lore-hunter-conv69
  Rule: Lore Hunter works on either deck, and the card that it adds is not drawn
    You decide whether to use [[CONV 69]] before you look, and must then discard one of the two.
    The other goes to that deck's player, without [[draw.top-card|a draw]] that abilities could
    respond to.

    Scenario: Lore Hunter discards the opponent's better card and hands them the other
      Given Player 1 has Padawan (AW 36) and Hired Gun (AW 47)
      And Lore Hunter (CONV 69) is attached to Padawan
      And Player 2's deck starts with Dodge (AW 155) and Millennium Falcon (AW 49)
      When Player 1 activates Hired Gun
      Then Player 2's hand is empty
      When Player 2 passes
      And Player 1 activates Padawan
      And Player 1 uses Lore Hunter, choosing Player 2, then Millennium Falcon
      Then Millennium Falcon is in Player 2's discard pile
      And Player 2 holds only Dodge
      And Player 1's hand is empty

    Scenario: Lore Hunter fills your own hand without waking General Kalani
      Given Player 1 has Padawan (AW 36)
      And Lore Hunter (CONV 69) is attached to Padawan
      And Player 1's deck starts with Dodge (AW 155) and Block (AW 153)
      And Player 2 has General Kalani (DoP 16)
      When Player 1 activates Padawan
      And Player 1 uses Lore Hunter, choosing Player 1, then Dodge
      Then Player 1 holds only Block
      And Dodge is in Player 1's discard pile
      And Player 2 was not shown Block
      And Padawan has 0 damage

    Scenario: Lore Hunter discards a deck's last card, and nobody gains one
      Given Player 1 has Padawan (AW 36)
      And Lore Hunter (CONV 69) is attached to Padawan
      And Player 2's deck is Dodge (AW 155)
      When Player 1 activates Padawan
      And Player 1 uses Lore Hunter, choosing Player 2, then Dodge
      Then Dodge is in Player 2's discard pile
      And Player 2's hand is empty

  @id:card.mace-windus-lightsaber-conv70
  Rule: Mace Windu's Lightsaber finishes a character that it leaves on 1 health
    The special on [[CONV 70]] [[unblockable.ignores-shields|ignores shields]], and checks
    remaining health after its damage. The [[power-action.once-per-round|power action]] moves it
    to your own Mace Windu, which [[move.upgrade-die-returns|takes its die out of the pool]].

    Scenario: The saber defeats a shielded character with 3 health left
      Given Player 1 has Padawan (AW 36)
      And Mace Windu's Lightsaber (CONV 70) is attached to Padawan
      And the Mace Windu's Lightsaber die shows special
      And Player 2 has First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And First Order Stormtrooper has 4 damage and 2 shields
      And Nightsister has 6 damage
      When Player 1 resolves the Mace Windu's Lightsaber die on First Order Stormtrooper
      Then First Order Stormtrooper is defeated
      And Nightsister is in play

    Scenario: A character with 4 health left survives the saber
      Given Player 1 has Padawan (AW 36)
      And Mace Windu's Lightsaber (CONV 70) is attached to Padawan
      And the Mace Windu's Lightsaber die shows special
      And Player 2 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper has 3 damage and 1 shield
      When Player 1 resolves the Mace Windu's Lightsaber die on First Order Stormtrooper
      Then First Order Stormtrooper has 5 damage and 1 shield

    Scenario: Mace calls his saber and its roll is lost
      Given Player 1 has Padawan (AW 36) and Mace Windu (CONV 56)
      And Mace Windu's Lightsaber (CONV 70) is attached to Padawan
      And the Mace Windu's Lightsaber die shows 2 melee
      When Player 1 takes the power action on Mace Windu's Lightsaber
      And Player 2 passes
      Then Mace Windu's Lightsaber is attached to Mace Windu
      And the Mace Windu's Lightsaber die is on its card
      And Player 1 cannot take the power action on Mace Windu's Lightsaber

    Scenario: The saber does not go to an opposing Mace
      Given Player 1 has Padawan (AW 36) and Vigilant Jedi (CONV 58)
      And Mace Windu's Lightsaber (CONV 70) is attached to Padawan
      And Player 2 has Mace Windu (CONV 56)
      When Player 1 takes the power action on Mace Windu's Lightsaber
      Then Mace Windu's Lightsaber is attached to Padawan

  @id:card.republic-jedi-armor-conv71
  Rule: Republic Jedi Armor adds health to anyone, and a shield only to a Jedi
    The shield from [[CONV 71]] comes once, as it is played. The health
    [[ongoing-abilities.always-on|lasts while it is attached]].

    Scenario: A Jedi gets a shield and health, and a Padawan only health
      Given Player 1 has Vigilant Jedi (CONV 58) and Padawan (AW 36)
      And Player 1 holds 2 copies of Republic Jedi Armor (CONV 71)
      And Player 1 has 4 resources
      When Player 1 plays the first Republic Jedi Armor on Vigilant Jedi
      And Player 2 passes
      And Player 1 plays the second Republic Jedi Armor on Padawan
      Then Vigilant Jedi has 1 shield
      And Vigilant Jedi has 9 health
      And Padawan has 0 shields
      And Padawan has 8 health

  @id:card.resistance-ring-conv87
  Rule: Resistance Ring replays a Red event from either discard pile, and then sets it aside
    You pay for [[choose-target.must-be-valid|the Red event]] that [[CONV 87]] plays, and it works
    for you whoever owns it. Playing the Ring discards from [[edge.one-deck|one deck]] of your
    choice, and that is not optional.

    Scenario: The Ring discards an opposing Mobilize and then plays it
      Given Player 1 has Leia Organa (AW 28)
      And Player 1 holds Resistance Ring (CONV 87)
      And Player 1 has 4 resources
      And Player 2's deck starts with Mobilize (TPG 14)
      When Player 1 plays Resistance Ring on Leia Organa
      And Player 1 chooses Player 2 for Resistance Ring
      Then Mobilize is in Player 2's discard pile
      And Player 1's deck has 10 cards
      When Player 2 passes
      And Player 1 activates Leia Organa
      And the Resistance Ring die rolls special
      And Player 2 passes
      And Player 1 resolves the Resistance Ring die
      Then Player 1 has 4 resources
      And Player 2 has 0 resources
      And Mobilize is set aside
      And Player 2's discard pile is empty

    Scenario: The Ring replays your own Red event, and no other kind of card
      Given Player 1 has Leia Organa (AW 28)
      And Leia Organa has 3 damage
      And Resistance Ring (CONV 87) is attached to Leia Organa
      And the Resistance Ring die shows special
      And Field Medic (AW 105), Logistics (AW 142), Defensive Stance (AW 115) and Outpost (AW 53) are in Player 1's discard pile
      And Player 1 has 2 resources
      When Player 1 resolves the Resistance Ring die, choosing Field Medic
      And Player 1 chooses Leia Organa for Field Medic
      Then Leia Organa has 1 damage
      And Player 1 has 1 resource
      And Field Medic is set aside
      But Player 1 could not have chosen Defensive Stance for Resistance Ring
      And Player 1 could not have chosen Outpost for Resistance Ring

    Scenario: An event that the Ring cannot pay for stays in the discard pile
      Given Player 1 has Leia Organa (AW 28)
      And Resistance Ring (CONV 87) is attached to Leia Organa
      And the Resistance Ring die shows special
      And Mobilize (TPG 14) is in Player 1's discard pile
      And Player 1 has 2 resources
      When Player 1 resolves the Resistance Ring die
      Then Mobilize is in Player 1's discard pile
      And Player 1 has 2 resources

  @id:card.chewbaccas-blaster-rifle-conv102
  Rule: Chewbacca's Blaster Rifle rolls in for 1 damage on anyone, and fires at once on Chewbacca
    The damage from [[CONV 102]] is [[taking-damage.blocked-still-dealt|dealt even if blocked]], so
    a shield can pay for the roll. If you decline it,
    [[then.after-may|nothing is rolled or resolved]].

    Scenario: Chewbacca takes 1 damage and fires
      Given Player 1 has Chewbacca (CONV 88)
      And Player 1 holds Chewbacca's Blaster Rifle (CONV 102)
      And Player 1 has 3 resources
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Chewbacca's Blaster Rifle on Chewbacca
      And Player 1 uses Chewbacca's Blaster Rifle
      And the Chewbacca's Blaster Rifle die rolls 3 ranged
      And Player 1 uses Chewbacca's Blaster Rifle
      And Player 1 chooses Darth Vader for the Chewbacca's Blaster Rifle die
      Then Chewbacca has 1 damage
      And Darth Vader has 3 damage

    Scenario: Han pays with a shield and only rolls the rifle
      Given Player 1 has Chewbacca (CONV 88) and Han Solo (AW 46)
      And Han Solo has 1 shield
      And Player 1 holds Chewbacca's Blaster Rifle (CONV 102)
      And Player 1 has 3 resources
      When Player 1 plays Chewbacca's Blaster Rifle on Han Solo
      And Player 1 uses Chewbacca's Blaster Rifle
      And the Chewbacca's Blaster Rifle die rolls 3 ranged
      Then Han Solo has 0 damage and 0 shields
      And the Chewbacca's Blaster Rifle die shows 3 ranged

    Scenario: Chewbacca declines the damage and the rifle's die stays put
      Given Player 1 has Chewbacca (CONV 88)
      And Player 1 holds Chewbacca's Blaster Rifle (CONV 102)
      And Player 1 has 3 resources
      When Player 1 plays Chewbacca's Blaster Rifle on Chewbacca
      And Player 1 declines Chewbacca's Blaster Rifle
      Then Chewbacca has 0 damage
      And the Chewbacca's Blaster Rifle die is on its card

  @id:card.custom-bandolier-conv103
  Rule: Custom Bandolier frees all its bearer's equipment from the limit, itself included
    With [[CONV 103]], only that character's other upgrades count toward
    [[upgrades.limit-three|the three]]. Its action rerolls
    [[choose-target.must-be-valid|an equipment or weapon die of yours]], on any character.

    Scenario: Equipment goes on beside three weapons, and a fourth weapon does not
      Given Player 1 has Han Solo (AW 46)
      And Punch Dagger (CONV 171), Hunting Rifle (LEG 73) and DH-17 Blaster Pistol (AW 54) are attached to Han Solo
      And Player 1 holds Custom Bandolier (CONV 103), Datapad (AW 62) and DC-17 Hand Blaster (RM 85)
      And Player 1 has 2 resources
      When Player 1 plays Custom Bandolier on Han Solo
      And Player 2 passes
      And Player 1 plays Datapad on Han Solo
      And Player 2 passes
      And Player 1 plays DC-17 Hand Blaster on Han Solo
      And Player 1 chooses Punch Dagger for the limit
      Then Custom Bandolier, Datapad, Hunting Rifle, DH-17 Blaster Pistol and DC-17 Hand Blaster are attached to Han Solo
      And Punch Dagger is in Player 1's discard pile

    Scenario: A teammate's equipment still counts despite the Bandolier
      Given Player 1 has Han Solo (AW 46) and Hired Gun (AW 47)
      And Custom Bandolier (CONV 103) is attached to Han Solo
      And Punch Dagger (CONV 171), Hunting Rifle (LEG 73) and Jetpack (AW 66) are attached to Hired Gun
      And Player 1 holds Datapad (AW 62)
      And Player 1 has 1 resource
      When Player 1 plays Datapad on Hired Gun
      And Player 1 chooses Jetpack for the limit
      Then Jetpack is in Player 1's discard pile

    Scenario Outline: The Bandolier rerolls a teammate's <upgrade> die
      Given Player 1 has Han Solo (AW 46) and Hired Gun (AW 47)
      And Custom Bandolier (CONV 103) is attached to Han Solo
      And Hunting Rifle (LEG 73) and Datapad (AW 62) are attached to Hired Gun
      And the Hunting Rifle die shows blank
      And the Datapad die shows blank
      And the Han Solo die shows blank
      And Player 2 has Padawan (AW 36)
      And Punch Dagger (CONV 171) is attached to Padawan
      And the Punch Dagger die shows 1 melee
      When Player 1 takes the action on Custom Bandolier, choosing the <upgrade> die
      And the <upgrade> die rolls 1 resource
      Then the <upgrade> die shows 1 resource
      And Custom Bandolier is exhausted
      But Player 1 could not have chosen the Han Solo die for Custom Bandolier
      And Player 1 could not have chosen the Punch Dagger die for Custom Bandolier

      Examples:
        | upgrade       |
        | Hunting Rifle |
        | Datapad       |

  @id:card.moxie-conv104 @house
  Rule: Moxie uses its bearer's special without the die, or repeats its power action
    [[CONV 104]] reaches only the text of the attached character, not of its upgrades or
    teammates. We count it as the power action's [[power-action.once-per-round|use for the round]],
    because the card lifts that limit only for its own use.

    Scenario: Moxie uses the Vigilant Jedi's special while his die rests
      Given Player 1 has Vigilant Jedi (CONV 58)
      And Moxie (CONV 104) is attached to Vigilant Jedi
      And the Moxie die shows special
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 resolves the Moxie die
      And Player 1 chooses the Darth Vader die, then Darth Vader for Vigilant Jedi
      Then the Darth Vader die is on its card
      And Darth Vader has 1 damage

    Scenario: Moxie repeats Obi-Wan's spent power action
      Given Player 1 has elite Obi-Wan Kenobi (CONV 57)
      And Moxie (CONV 104) is attached to Obi-Wan Kenobi
      And the Moxie die shows special
      And the first Obi-Wan Kenobi die shows 2 melee
      And the second Obi-Wan Kenobi die shows 2 melee
      And Player 2 has Darth Vader (AW 10)
      When Player 1 takes the power action on Obi-Wan Kenobi, choosing the first Obi-Wan Kenobi die
      And Player 1 chooses Darth Vader for the first Obi-Wan Kenobi die
      And Player 2 passes
      And Player 1 resolves the Moxie die
      And Player 1 chooses Darth Vader for the second Obi-Wan Kenobi die
      Then Darth Vader has 6 damage

    Scenario: A power action used through Moxie cannot then be taken as usual
      Given Player 1 has Obi-Wan Kenobi (CONV 57)
      And Moxie (CONV 104) is attached to Obi-Wan Kenobi
      And the Moxie die shows special
      And the Obi-Wan Kenobi die shows 2 melee
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Moxie die
      And Player 1 chooses Darth Vader for the Obi-Wan Kenobi die
      And Player 2 passes
      Then Darth Vader has 3 damage
      And Player 1 cannot take the power action on Obi-Wan Kenobi

    Scenario: Moxie finds nothing in a plain action, an upgrade's special or a teammate's
      Given Player 1 has Leia Organa (AW 28) and Vigilant Jedi (CONV 58)
      And Moxie (CONV 104) and Lightsaber (AW 59) are attached to Leia Organa
      And the Moxie die shows special
      And the Leia Organa die shows 2 ranged
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Moxie die
      Then the Leia Organa die shows 2 ranged
      And Darth Vader has 0 damage

  @id:card.force-pull-conv117
  Rule: Force Pull borrows a die only from a character that it has activated
    An exhausted character [[activate.not-exhausted|cannot activate]], so [[CONV 117]]
    [[then.needs-full-resolution|takes nothing]] from it. The die must be
    [[choose-target.must-be-valid|one of that character's own]], and
    [[resolve-dice.opponents-die|works as yours]]. The upgrade is played on
    [[play-restrictions.color-character|a Blue character]].

    Scenario: Only the Padawan can learn Force Pull
      Given Player 1 has Padawan (AW 36) and Hired Gun (AW 47)
      And Player 1 holds Force Pull (CONV 117)
      And Player 1 has 2 resources
      Then Player 1 cannot play Force Pull on Hired Gun
      When Player 1 plays Force Pull on Padawan
      Then Force Pull is attached to Padawan

    Scenario: Han is pulled into shooting his teammate at your expense
      Given Player 1 has Padawan (AW 36)
      And Force Pull (CONV 117) is attached to Padawan
      And the Force Pull die shows special
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46) and Hired Gun (AW 47)
      And Hunting Rifle (LEG 73) is attached to Han Solo
      And the Hired Gun die shows 1 resource
      And Player 2 has 1 resource
      When Player 1 resolves the Force Pull die, choosing Han Solo, then the Han Solo die
      And the Han Solo die rolls 3 ranged costing 1
      And the Hunting Rifle die rolls 1 resource
      And Player 1 chooses Hired Gun for the Han Solo die
      Then Han Solo is exhausted
      And Hired Gun has 3 damage
      And Player 1 has 0 resources
      And Player 2 has 1 resource
      And the Hunting Rifle die is in Player 2's pool
      And it is Player 2's turn
      But Player 1 could not have chosen Han Solo, then the Hunting Rifle die for Force Pull
      And Player 1 could not have chosen Han Solo, then the Hired Gun die for Force Pull

    Scenario: An exhausted Han keeps his die from Force Pull
      Given Player 1 has Padawan (AW 36)
      And Force Pull (CONV 117) is attached to Padawan
      And the Force Pull die shows special
      And Player 2 has Han Solo (AW 46)
      And Han Solo is exhausted
      And the Han Solo die shows 1 resource
      When Player 1 resolves the Force Pull die
      Then the Han Solo die shows 1 resource
      And Player 1 has 0 resources

  @id:card.soresu-mastery-conv119
  Rule: Soresu Mastery's special removes a damage die and gives a shield
    [[CONV 119]] also lets [[CONV 107]] leave its bearer's die in the pool. It is played on
    [[play-restrictions.color-character|a Blue character]], who
    [[limits.discard-excess|keeps only one form]], and may remove a damage die as it arrives.

    Scenario: The special parries Vader
      Given Player 1 has Luke Skywalker (AW 35)
      And Soresu Mastery (CONV 119) is attached to Luke Skywalker
      And the Soresu Mastery die shows special
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 resolves the Soresu Mastery die, choosing the Darth Vader die, then Luke Skywalker
      Then the Darth Vader die is on its card
      And Luke Skywalker has 1 shield

    Scenario: Circle of Shelter keeps a master's die
      Given Player 1 has Luke Skywalker (AW 35)
      And Soresu Mastery (CONV 119) is attached to Luke Skywalker
      And the Luke Skywalker die shows 3 melee
      And Player 1 holds Circle of Shelter (CONV 107)
      When Player 1 plays Circle of Shelter
      And Player 1 chooses Luke Skywalker for the Luke Skywalker die
      Then Luke Skywalker has 3 shields
      And the Luke Skywalker die shows 3 melee

    Scenario: The Mastery goes only on Luke, ousts his other form and removes a die
      Given Player 1 has Luke Skywalker (AW 35) and Hired Gun (AW 47)
      And Soresu Mastery (CONV 119) is attached to Luke Skywalker
      And Player 1 holds Soresu Mastery (CONV 119)
      And Player 1 has 3 resources
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      Then Player 1 cannot play the second Soresu Mastery on Hired Gun
      When Player 1 plays the second Soresu Mastery on Luke Skywalker
      And Player 1 chooses the first Soresu Mastery for the limit
      And Player 1 uses the second Soresu Mastery, choosing the Darth Vader die
      Then the first Soresu Mastery is in Player 1's discard pile
      And the Darth Vader die is on its card

  @id:card.soresu-training-conv120
  Rule: Soresu Training shields anyone, and can become a free Soresu Mastery on its own bearer
    The shields from [[CONV 120]] come whether or not you trade it in. [[CONV 119]] is then played
    [[free.no-cost|for free]] from hand or discard pile, so its own "after you play" ability works.
    The Training is played on [[play-restrictions.color-character|a Blue character]].

    Scenario: Only the Padawan can train in Soresu
      Given Player 1 has Padawan (AW 36) and Hired Gun (AW 47)
      And Player 1 holds Soresu Training (CONV 120)
      And Player 1 has 2 resources
      Then Player 1 cannot play Soresu Training on Hired Gun
      When Player 1 plays Soresu Training on Padawan
      Then Soresu Training is attached to Padawan

    Scenario: The Training shields a teammate and becomes a Mastery from the discard pile
      Given Player 1 has Padawan (AW 36) and Vigilant Jedi (CONV 58)
      And Soresu Training (CONV 120) is attached to Padawan
      And the Soresu Training die shows special
      And Soresu Mastery (CONV 119) is in Player 1's discard pile
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 resolves the Soresu Training die, choosing Vigilant Jedi, then Soresu Mastery, then Padawan
      And Player 1 uses Soresu Mastery, choosing the Darth Vader die
      Then Vigilant Jedi has 2 shields
      And Soresu Mastery is attached to Padawan
      And Soresu Training is in Player 1's discard pile
      And the Darth Vader die is on its card

    Scenario: The Training becomes a Mastery from hand
      Given Player 1 has Padawan (AW 36)
      And Soresu Training (CONV 120) is attached to Padawan
      And the Soresu Training die shows special
      And Player 1 holds Soresu Mastery (CONV 119) and Force Throw (AW 57)
      And Player 1 has 3 resources
      When Player 1 resolves the Soresu Training die, choosing Padawan, then Soresu Mastery, then Padawan
      Then Soresu Mastery is attached to Padawan
      And Player 1 has 3 resources

    Scenario: The Training is kept and still gives its shields
      Given Player 1 has Padawan (AW 36)
      And Soresu Training (CONV 120) is attached to Padawan
      And the Soresu Training die shows special
      And Player 1 holds Soresu Mastery (CONV 119)
      When Player 1 resolves the Soresu Training die, choosing Padawan
      And Player 1 declines Soresu Training
      Then Padawan has 2 shields
      And Soresu Training is attached to Padawan
      And Player 1 holds Soresu Mastery

  @id:card.a-300-blaster-conv138
  Rule: A-300 Blaster survives its bearer, but its roll does not
    [[CONV 138]] has [[redeploy.move-on-defeat|Redeploy]], and its die
    [[redeploy.die-leaves-pool|leaves the pool]] as it moves.

    Scenario: The A-300 passes to Leia with its die on the card
      Given Player 1 has Gungan Warrior (WotF 72) and Leia Organa (AW 28)
      And A-300 Blaster (CONV 138) is attached to Gungan Warrior
      And the A-300 Blaster die shows 2 ranged
      And Gungan Warrior has 3 damage
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 2 resolves the Darth Vader die on Gungan Warrior
      And Player 1 uses Redeploy on A-300 Blaster
      Then A-300 Blaster is attached to Leia Organa
      And the A-300 Blaster die is on its card

  @id:card.quicksilver-baton-conv139
  Rule: Quicksilver Baton gives both benefits to a leader who is also a trooper
    On a leader, [[CONV 139]] must roll in its own die. On a trooper, you may
    [[edge.spend-to-needs-resources|pay 1]] to roll in one of that character's dice, even if the
    character is exhausted. Neither is an activation.

    Scenario: An exhausted Kes rolls in the Baton's die and one of his own
      Given Player 1 has elite Kes Dameron (CONV 73)
      And Kes Dameron is exhausted
      And Player 1 holds Quicksilver Baton (CONV 139)
      And Player 1 has 3 resources
      When Player 1 plays Quicksilver Baton on Kes Dameron
      And Player 1 uses Quicksilver Baton, choosing the first Kes Dameron die
      Then the Quicksilver Baton die and the first Kes Dameron die are in Player 1's pool
      And the second Kes Dameron die is on its card
      And Player 1 has 0 resources

    Scenario: A leader who is no trooper rolls only the Baton
      Given Player 1 has Leia Organa (AW 28) and Rebel Trooper (AW 30)
      And Player 1 holds Quicksilver Baton (CONV 139)
      And Player 1 has 3 resources
      When Player 1 plays Quicksilver Baton on Leia Organa
      Then the Quicksilver Baton die is in Player 1's pool
      And Player 1's pool has 1 die
      And Player 1 has 1 resource

    Scenario: A trooper who is no leader rolls only its own die
      Given Player 1 has Leia Organa (AW 28) and Rebel Trooper (AW 30)
      And Player 1 holds Quicksilver Baton (CONV 139)
      And Player 1 has 3 resources
      When Player 1 plays Quicksilver Baton on Rebel Trooper
      And Player 1 uses Quicksilver Baton
      Then the Rebel Trooper die is in Player 1's pool
      And the Quicksilver Baton die is on its card
      And Rebel Trooper is ready

    Scenario: A trooper with no resource left after the Baton rolls nothing
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 1 holds Quicksilver Baton (CONV 139)
      And Player 1 has 2 resources
      When Player 1 plays Quicksilver Baton on Rebel Trooper
      Then Player 1's pool is empty

  @id:card.riot-shield-conv140
  Rule: Riot Shield blocks part of one blow, 3 for a trooper and 2 for anyone else
    [[CONV 140]] is discarded to block, and protects only its bearer. It is no use against
    [[unblockable.ignores-card-blocks|unblockable damage]].

    Scenario Outline: Riot Shield on <name> lets <damage> of 4 damage through
      Given Player 1 has Mace Windu (EaW 34)
      And the Mace Windu die shows 4 melee costing 1
      And Player 1 has 1 resource
      And Player 2 has <name> (<number>)
      And Riot Shield (CONV 140) is attached to <name>
      When Player 1 resolves the Mace Windu die on <name>
      And Player 2 uses Riot Shield
      Then <name> has <damage> damage
      And Riot Shield is in Player 2's discard pile

      Examples:
        | name          | number | damage |
        | Rebel Trooper | AW 30  | 1      |
        | Leia Organa   | AW 28  | 2      |

    Scenario: Riot Shield stops neither unblockable damage nor a blow to a teammate
      Given Player 1 has Padawan (AW 36)
      And Lightsaber (AW 59) is attached to Padawan
      And the Lightsaber die shows special
      And the Padawan die shows 2 melee
      And Player 2 has Rebel Trooper (AW 30) and Leia Organa (AW 28)
      And Riot Shield (CONV 140) is attached to Rebel Trooper
      When Player 1 resolves the Lightsaber die on Rebel Trooper
      And Player 2 passes
      And Player 1 resolves the Padawan die on Leia Organa
      Then Rebel Trooper has 2 damage
      And Leia Organa has 2 damage
      And Riot Shield is attached to Rebel Trooper

  @id:card.enfys-nests-electroripper-conv156
  Rule: Enfys Nest's Electroripper removes a die only when she carries it
    On any bearer, the special on [[CONV 156]] hits a whole opposing team
    [[unblockable.ignores-shields|past its shields]]. On Enfys Nest it also removes
    [[choose-target.must-be-valid|a character die of that opponent]], picked by you.

    Scenario: Enfys shocks both opponents and removes a character die
      Given Player 1 has Enfys Nest (CONV 141)
      And Enfys Nest's Electroripper (CONV 156) is attached to Enfys Nest
      And the Enfys Nest's Electroripper die shows special
      And the Enfys Nest die shows 1 melee
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And Hunting Rifle (LEG 73) is attached to Han Solo
      And Han Solo has 1 shield
      And the Han Solo die shows 2 ranged
      And the Padawan die shows 2 melee
      And the Hunting Rifle die shows 1 ranged
      When Player 1 resolves the Enfys Nest's Electroripper die, choosing the Han Solo die
      Then Han Solo has 1 damage and 1 shield
      And Padawan has 1 damage
      And Enfys Nest has 0 damage
      And the Han Solo die is on its card
      But Player 1 could not have chosen the Hunting Rifle die for Enfys Nest's Electroripper
      And Player 1 could not have chosen the Enfys Nest die for Enfys Nest's Electroripper

    Scenario: On her teammate the Electroripper only deals damage
      Given Player 1 has Enfys Nest (CONV 141) and Hired Gun (AW 47)
      And Enfys Nest's Electroripper (CONV 156) is attached to Hired Gun
      And the Enfys Nest's Electroripper die shows special
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 resolves the Enfys Nest's Electroripper die
      Then Han Solo has 1 damage
      And the Han Solo die shows 2 ranged

  @id:card.mandalorian-jetpack-conv157
  Rule: Mandalorian Jetpack deals the new value of any die that it rerolls
    [[CONV 157]] rerolls [[choose-target.must-be-valid|another die]] in either pool, and that die
    stays there. Its symbol and cost do not matter. With no other die,
    [[then.needs-full-resolution|no damage follows]].

    Scenario: The Jetpack rerolls an opposing die into a 3
      Given Player 1 has Hired Gun (AW 47)
      And Mandalorian Jetpack (CONV 157) is attached to Hired Gun
      And the Mandalorian Jetpack die shows special
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And the Han Solo die shows 1 resource
      When Player 1 resolves the Mandalorian Jetpack die, choosing the Han Solo die, then Padawan
      And the Han Solo die rolls 3 ranged costing 1
      Then Padawan has 3 damage
      And the Han Solo die shows 3 ranged costing 1
      But Player 1 could not have chosen the Mandalorian Jetpack die, then Padawan for Mandalorian Jetpack

    Scenario: The Jetpack turns your own disrupt roll into damage
      Given Player 1 has Han Solo (AW 46)
      And Mandalorian Jetpack (CONV 157) is attached to Han Solo
      And the Mandalorian Jetpack die shows special
      And the Han Solo die shows blank
      And Player 2 has Padawan (AW 36)
      When Player 1 resolves the Mandalorian Jetpack die, choosing the Han Solo die, then Padawan
      And the Han Solo die rolls 2 disrupt
      Then Padawan has 2 damage

    Scenario: A lone Jetpack die deals nothing
      Given Player 1 has Han Solo (AW 46)
      And Mandalorian Jetpack (CONV 157) is attached to Han Solo
      And the Mandalorian Jetpack die shows special
      And Player 2 has Padawan (AW 36)
      When Player 1 resolves the Mandalorian Jetpack die
      Then Padawan has 0 damage
      And Player 1's pool is empty

  @id:card.ordnance-launcher-conv158
  Rule: Ordnance Launcher fires alone after any scoundrel die of yours, whatever the symbols
    Every side of [[CONV 158]] is a modifier, and [[modifier.not-alone|normally needs a partner]].
    Once you resolve a scoundrel die it may resolve by itself, with its own target. It has
    [[ambush.extra-action|Ambush]].

    Scenario: The Launcher is played, rolled and fired after a scoundrel's resource
      Given Player 1 has Padawan (AW 36) and Hired Gun (AW 47)
      And the Hired Gun die shows 1 resource
      And Player 1 holds Ordnance Launcher (CONV 158)
      And Player 1 has 3 resources
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Ordnance Launcher on Hired Gun
      And Player 1 activates Hired Gun
      And the Ordnance Launcher die rolls +3 ranged
      And Player 2 passes
      And Player 1 resolves the Hired Gun die
      And Player 1 uses Ordnance Launcher
      And Player 1 chooses Darth Vader for the Ordnance Launcher die
      Then Darth Vader has 3 damage
      And Player 1 has 1 resource
      And Player 1's pool is empty

    Scenario: Neither an apprentice's die nor an opposing scoundrel's fires the Launcher
      Given Player 1 has Padawan (AW 36) and Hired Gun (AW 47)
      And Ordnance Launcher (CONV 158) is attached to Hired Gun
      And the Ordnance Launcher die shows +3 ranged
      And the Padawan die shows 1 resource
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 1 resource
      When Player 1 resolves the Padawan die
      And Player 2 resolves the Han Solo die
      Then the Ordnance Launcher die shows +3 ranged
      And Player 1 cannot resolve the Ordnance Launcher die on Han Solo

  @id:card.unscrupulous-conv159
  Rule: Unscrupulous lets you, not the opponent, pick between a card and a resource
    The special on [[CONV 159]] does one of the two, and a lost resource
    [[supply.tokens-come-and-go|goes to the supply]]. It can be played
    [[play-restrictions.only|only on a scoundrel]].

    Scenario: A Yellow Wookiee is not unscrupulous enough
      Given Player 1 has Wookiee Warrior (EaW 41) and Hired Gun (AW 47)
      And Player 1 holds Unscrupulous (CONV 159)
      And Player 1 has 1 resource
      Then Player 1 cannot play Unscrupulous on Wookiee Warrior
      When Player 1 plays Unscrupulous on Hired Gun
      Then Unscrupulous is attached to Hired Gun

    Scenario: Unscrupulous discards a card
      Given Player 1 has Hired Gun (AW 47)
      And Unscrupulous (CONV 159) is attached to Hired Gun
      And the Unscrupulous die shows special
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      And Player 2 has 2 resources
      When Player 1 resolves the Unscrupulous die, choosing the first option (discard)
      And Block is picked at random
      Then Player 2 holds only Dodge
      And Player 2 has 2 resources

    Scenario: Unscrupulous costs the opponent a resource
      Given Player 1 has Hired Gun (AW 47)
      And Unscrupulous (CONV 159) is attached to Hired Gun
      And the Unscrupulous die shows special
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 2 resources
      When Player 1 resolves the Unscrupulous die, choosing the second option (resource)
      Then Player 2 has 1 resource
      And Player 1 has 0 resources
      And Player 2 holds Dodge

  @id:card.grievance-striker-conv169
  Rule: Grievance Striker deals 1 when played on Grievous or Obi-Wan, but not when it redeploys
    [[card-titles.any-version|Any version]] of either will do for [[CONV 169]]. Its
    [[redeploy.move-on-defeat|Redeploy]] is [[edge.redeploy-is-a-move|a move]] and not a play.

    Scenario Outline: The Striker deals 1 when played on <name>
      Given Player 1 has <name> (<number>)
      And Player 1 holds Grievance Striker (CONV 169)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46)
      When Player 1 plays Grievance Striker on <name>
      And Player 1 uses Grievance Striker, choosing Han Solo
      Then Han Solo has 1 damage

      Examples:
        | name             | number  |
        | General Grievous | AW 3    |
        | Obi-Wan Kenobi   | CONV 57 |

    Scenario: The Striker deals nothing on a droid, nor when it passes to Grievous
      Given Player 1 has Battle Droid (LEG 9) and General Grievous (CONV 21)
      And Battle Droid has 4 damage
      And Player 1 holds Grievance Striker (CONV 169)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 plays Grievance Striker on Battle Droid
      And Player 2 resolves the Han Solo die on Battle Droid
      And Player 1 uses Redeploy on Grievance Striker
      Then Grievance Striker is attached to General Grievous
      And Han Solo has 0 damage

  @id:card.protective-suit-conv170
  Rule: Protective Suit keeps out new downgrades other than bounties, and removes none
    Such a downgrade [[negative-effects.cannot-wins|cannot be played]] on the wearer of
    [[CONV 170]], but one that is already there [[downgrades.stay-until-host-leaves|stays]]. Its
    action returns the Suit to your hand, with no refund.

    Scenario: The Suit stops an injury on its wearer, but not a bounty
      Given Player 1 holds Wounded (CONV 161) and Wanted (CONV 143)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And Protective Suit (CONV 170) is attached to Han Solo
      Then Player 1 cannot play Wounded on Han Solo
      When Player 1 plays Wanted on Han Solo
      And Player 2 passes
      And Player 1 plays Wounded on Padawan
      Then Wanted is attached to Han Solo
      And Wounded is attached to Padawan

    Scenario: The Suit goes on over an injury and comes off again
      Given Player 1 has Han Solo (AW 46)
      And Wounded (CONV 161) is attached to Han Solo
      And Player 1 holds Protective Suit (CONV 170)
      And Player 1 has 1 resource
      When Player 1 plays Protective Suit on Han Solo
      Then Wounded and Protective Suit are attached to Han Solo
      When Player 2 passes
      And Player 1 takes the action on Protective Suit
      Then Player 1 holds Protective Suit
      And Player 1 has 0 resources

  @id:card.sonic-detonators-conv172
  Rule: Sonic Detonators spends one of its own resources for each different character
    The 6 resources on [[CONV 172]] come from [[supply.tokens-come-and-go|the supply]], and are not
    yours to spend. Each one [[choose-target.must-be-valid|that you remove]] buys 2 damage to
    [[choose-target.simultaneous|a different character]].

    Scenario: Two of the six charges hit two of three characters
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Sonic Detonators (CONV 172)
      And Player 1 has 3 resources
      And Player 2 has Darth Vader (AW 10), Nightsister (AW 12) and Battle Droid (LEG 9)
      When Player 1 plays Sonic Detonators on Han Solo
      Then Sonic Detonators has 6 resources
      And Player 1 has 0 resources
      When Player 2 passes
      And Player 1 activates Han Solo
      And the Sonic Detonators die rolls special
      And Player 2 passes
      And Player 1 resolves the Sonic Detonators die, choosing 2, then Darth Vader and Nightsister
      Then Darth Vader has 2 damage
      And Nightsister has 2 damage
      And Battle Droid has 0 damage
      And Sonic Detonators has 4 resources
      But Player 1 could not have chosen 2, then Darth Vader and Darth Vader for Sonic Detonators

    Scenario: The last charge hits one character, and the Detonators stay attached
      Given Player 1 has Han Solo (AW 46)
      And Sonic Detonators (CONV 172) is attached to Han Solo
      And Sonic Detonators has 1 resource
      And the Sonic Detonators die shows special
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      When Player 1 resolves the Sonic Detonators die, choosing 1, then Nightsister
      Then Nightsister has 2 damage
      And Sonic Detonators is attached to Han Solo
      And Player 1 has 2 resources
      But Player 1 could not have chosen 2, then Darth Vader and Nightsister for Sonic Detonators
