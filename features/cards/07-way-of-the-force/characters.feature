Feature: Way of the Force characters
  What the characters of Way of the Force do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.count-dooku-wotf1
  Rule: Count Dooku must turn an opposing melee die, even if he leaves his own alone
    Only the first sentence of [[WotF 1]] is optional. No "then" joins the second to it, so
    that one [[abilities.as-much-as-possible|resolves whenever it can]]. The first turns a die
    of his own, [[character-die.not-upgrade-dice|not an upgrade's]], and each needs a
    [[choose-target.must-be-valid|valid die]] and [[turn-die.must-change-side|side]].

    Scenario: Dooku finds his 3 melee and blanks the Padawan
      Given Player 1 has elite Count Dooku (WotF 1) and Tusken Raider (AW 22)
      And Lightsaber (AW 59) is attached to Count Dooku
      And the Tusken Raider die shows 1 melee
      And Player 2 has Padawan (AW 36) and Hired Gun (AW 47)
      And the Padawan die shows 2 melee
      And the Hired Gun die shows 2 ranged costing 1
      When Player 1 activates Count Dooku
      And Player 1 uses Count Dooku, choosing the first Count Dooku die, then 3 melee costing 1, then the Padawan die, then blank
      Then the first Count Dooku die shows 3 melee costing 1
      And the second Count Dooku die shows blank
      And the Padawan die shows blank
      But Player 1 could not have used Count Dooku, choosing the first Count Dooku die, then 2 shield, then the Padawan die, then blank
      And Player 1 could not have used Count Dooku, choosing the Lightsaber die, then +2 melee, then the Padawan die, then blank
      And Player 1 could not have used Count Dooku, choosing the Tusken Raider die, then 3 melee costing 1, then the Padawan die, then blank
      And Player 1 could not have used Count Dooku, choosing the first Count Dooku die, then 2 melee, then the Hired Gun die, then blank
      And Player 1 could not have used Count Dooku, choosing the first Count Dooku die, then 2 melee, then the Tusken Raider die, then blank

    Scenario: Dooku keeps his shields and still turns Rey's modifier
      Given Player 1 has Count Dooku (WotF 1)
      And Player 2 has Rey (AW 38)
      And the Rey die shows +2 melee
      When Player 1 activates Count Dooku
      And the Count Dooku die rolls 2 shield
      And Player 1 declines Count Dooku
      And Player 1 chooses the Rey die, then 1 discard for Count Dooku
      Then the Count Dooku die shows 2 shield
      And the Rey die shows 1 discard

    Scenario: With no opposing melee die, Dooku turns just his own
      Given Player 1 has Count Dooku (WotF 1)
      And Player 2 has Hired Gun (AW 47)
      And the Hired Gun die shows 1 disrupt
      When Player 1 activates Count Dooku
      And Player 1 uses Count Dooku, choosing the Count Dooku die, then 2 melee
      Then the Count Dooku die shows 2 melee
      And the Hired Gun die shows 1 disrupt

  @id:card.fifth-brother-wotf2
  Rule: Fifth Brother's special gets a second use out of a Blue weapon or equipment die
    The die that [[WotF 2]] resolves keeps its side, ready for a later action, and
    [[through-cards.pay-cost|its cost is due each time]]. Its upgrade may be on any character
    of yours, but [[choose-target.must-be-valid|must be Blue and no ability]].

    Scenario: A teammate's Lightsaber is paid for twice and strikes twice
      Given Player 1 has Fifth Brother (WotF 2) and Nightsister (AW 12)
      And Sith Holocron (AW 16), Force Throw (AW 57) and Hunting Rifle (LEG 73) are attached to Fifth Brother
      And Lightsaber (AW 59) is attached to Nightsister
      And the Fifth Brother die shows special
      And the Lightsaber die shows 3 melee costing 1
      And the Sith Holocron die shows 1 focus
      And the Force Throw die shows 1 disrupt
      And the Hunting Rifle die shows 1 resource
      And the Nightsister die shows 1 resource
      And Player 1 has 2 resources
      And Player 2 has Rey (AW 38)
      And Jedi Robes (AW 40) is attached to Rey
      And the Jedi Robes die shows 1 resource
      When Player 1 resolves the Fifth Brother die, choosing the Lightsaber die
      And Player 1 chooses Rey for the Lightsaber die
      Then Rey has 3 damage
      And Player 1 has 1 resource
      And the Lightsaber die shows 3 melee costing 1
      And the Fifth Brother die is on its card
      But Player 1 could not have chosen the Force Throw die for Fifth Brother
      And Player 1 could not have chosen the Hunting Rifle die for Fifth Brother
      And Player 1 could not have chosen the Nightsister die for Fifth Brother
      And Player 1 could not have chosen the Jedi Robes die for Fifth Brother
      When Player 2 passes
      And Player 1 resolves the Lightsaber die on Rey
      Then Rey has 6 damage
      And Player 1 has 0 resources
      And the Lightsaber die is on its card

    Scenario: Fifth Brother can do nothing with a Lightsaber's modifier
      Given Player 1 has Fifth Brother (WotF 2)
      And Lightsaber (AW 59) is attached to Fifth Brother
      And the Fifth Brother die shows special
      And the Lightsaber die shows +2 melee
      And Player 2 has Rey (AW 38)
      When Player 1 resolves the Fifth Brother die
      Then Rey has 0 damage
      And the Lightsaber die shows +2 melee

  @id:card.force-sensitive-outcast-wotf3
  Rule: Force Sensitive Outcast must be damaged before her first Blue ability of the round
    The discount on [[WotF 3]] is [[ongoing-abilities.always-on|automatic]]. A Blue ability
    played on her while she is unhurt was still the first, so damaging her afterwards is too
    late for that round.

    Scenario: A damaged Outcast saves 1 in each round
      Given Player 1 has Force Sensitive Outcast (WotF 3)
      And Force Sensitive Outcast has 1 damage
      And Player 1 holds Force Choke (AW 13), Immobilize (AW 14) and Force Throw (AW 57)
      And Player 1 has 3 resources
      When Player 1 plays Force Choke on Force Sensitive Outcast
      Then Player 1 has 2 resources
      When Player 2 passes
      And Player 1 plays Immobilize on Force Sensitive Outcast
      Then Player 1 has 0 resources
      When Player 2 passes
      And Player 1 passes
      And Player 1 plays Force Throw on Force Sensitive Outcast
      Then Force Throw is attached to Force Sensitive Outcast
      And Player 1 has 0 resources

    Scenario: Other upgrades and other hosts neither get the discount nor use it up
      Given Player 1 has Force Sensitive Outcast (WotF 3) and Nightsister (AW 12)
      And Force Sensitive Outcast has 2 damage
      And Nightsister has 1 damage
      And Player 1 holds Lightsaber (AW 59), On The Hunt (AW 26), Immobilize (AW 14) and Force Choke (AW 13)
      And Player 1 has 8 resources
      When Player 1 plays Lightsaber on Force Sensitive Outcast
      And Player 2 passes
      And Player 1 plays On The Hunt on Force Sensitive Outcast
      And Player 2 passes
      And Player 1 plays Immobilize on Nightsister
      Then Player 1 has 2 resources
      When Player 2 passes
      And Player 1 plays Force Choke on Force Sensitive Outcast
      Then Player 1 has 1 resource

    Scenario: Enrage comes too late after a first ability at full price
      Given Player 1 has Force Sensitive Outcast (WotF 3)
      And Player 1 holds Force Choke (AW 13), Enrage (AW 81) and Immobilize (AW 14)
      And Player 1 has 3 resources
      When Player 1 plays Force Choke on Force Sensitive Outcast
      Then Player 1 has 1 resource
      When Player 2 passes
      And Player 1 plays Enrage
      And Player 2 passes
      And Player 1 plays Immobilize on Force Sensitive Outcast
      Then Force Sensitive Outcast has 1 damage
      And Player 1 has 0 resources

  @id:card.snoke-wotf4
  Rule: Snoke boosts a teammate's character die even if a shield blocks his damage
    Damage that is [[taking-damage.blocked-still-dealt|blocked was still dealt]], so it pays
    for the [[power-action.once-per-round|power action]] of [[WotF 4]]. He needs
    [[choose-target.must-be-valid|another character of yours, and a die of its own]]. See also
    [[errata.snoke|the erratum]] and
    [[ruling.snoke-wotf4.defeated-by-the-damage|what happens if the damage is lethal]].

    Scenario: A shielded Stormtrooper fires for 4, once a round
      Given Player 1 has Snoke (WotF 4), First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And First Order Stormtrooper has 1 shield
      And Hunting Rifle (LEG 73) is attached to First Order Stormtrooper
      And the Snoke die shows 2 indirect
      And the First Order Stormtrooper die shows 2 ranged
      And the Hunting Rifle die shows 1 ranged
      And the Nightsister die shows 1 ranged
      And Player 2 has Rey (AW 38)
      When Player 1 takes the power action on Snoke, choosing First Order Stormtrooper, then the First Order Stormtrooper die
      And Player 1 chooses Rey for the First Order Stormtrooper die
      Then First Order Stormtrooper has 0 damage and 0 shields
      And Rey has 4 damage
      But Player 1 could not have chosen Snoke, then the Snoke die for Snoke
      And Player 1 could not have chosen Rey for Snoke
      And Player 1 could not have chosen First Order Stormtrooper, then the Hunting Rifle die for Snoke
      And Player 1 could not have chosen First Order Stormtrooper, then the Nightsister die for Snoke
      When Player 2 passes
      Then Player 1 cannot take the power action on Snoke

    Scenario: Alone, Snoke hurts nobody
      Given Player 1 has Snoke (WotF 4)
      And the Snoke die shows 2 indirect
      And Player 2 has Rey (AW 38)
      When Player 1 takes the power action on Snoke
      Then Snoke has 0 damage
      And Rey has 0 damage
      And the Snoke die shows 2 indirect

  @id:card.arihnda-pryce-wotf18
  Rule: Arihnda Pryce needs the battlefield to resolve a die, but not to turn it
    The special of [[WotF 18]] turns [[choose-target.must-be-valid|a different die of yours]].
    The extra 1 [[increases.temporary|is not kept]] by a die that you leave in the pool.

    Scenario: With the battlefield, a blank becomes 3 damage
      Given Player 1 has Arihnda Pryce (WotF 18) and First Order Stormtrooper (AW 2)
      And the Arihnda Pryce die shows special
      And the First Order Stormtrooper die shows blank
      And Player 2 has Rey (AW 38)
      And the Rey die shows 1 melee
      When Player 1 resolves the Arihnda Pryce die, choosing the First Order Stormtrooper die, then 2 ranged
      And Player 1 uses Arihnda Pryce
      And Player 1 chooses Rey for the First Order Stormtrooper die
      Then Rey has 3 damage
      And Player 1's pool is empty

    Scenario: A die that Pryce leaves for later has its printed value
      Given Player 1 has Arihnda Pryce (WotF 18) and First Order Stormtrooper (AW 2)
      And the Arihnda Pryce die shows special
      And the First Order Stormtrooper die shows blank
      When Player 1 resolves the Arihnda Pryce die, choosing the First Order Stormtrooper die, then 1 resource
      And Player 1 declines Arihnda Pryce
      And Player 2 passes
      And Player 1 resolves the First Order Stormtrooper die
      Then Player 1 has 1 resource

    Scenario: Without the battlefield, Pryce only turns the die
      Given Player 1 has Arihnda Pryce (WotF 18) and First Order Stormtrooper (AW 2)
      And the Arihnda Pryce die shows special
      And the First Order Stormtrooper die shows blank
      And Player 2 has Rey (AW 38)
      And the Rey die shows 1 melee
      And Player 2 controls the battlefield
      When Player 1 resolves the Arihnda Pryce die, choosing the First Order Stormtrooper die, then 1 resource
      Then the First Order Stormtrooper die shows 1 resource
      And Player 1 has 0 resources
      But Player 1 could not have chosen the Arihnda Pryce die, then 1 resource for Arihnda Pryce
      And Player 1 could not have chosen the Rey die, then blank for Arihnda Pryce

  @id:card.executioner-wotf19
  Rule: Executioner's die can come straight back from the blow that defeated a character
    The die is on its card again when the [[after-abilities.follow-trigger|after ability]] of
    [[WotF 19]] resolves, though it [[resolve-dice.once-per-action|cannot resolve twice]] in
    that action. This is no activation: he may be exhausted, and his upgrades' dice stay put.

    Scenario: The Executioner's killing die returns alone
      Given Player 1 has Executioner (WotF 19)
      And Executioner is exhausted
      And Punch Dagger (CONV 171) is attached to Executioner
      And the Executioner die shows 2 melee
      And Player 2 has Padawan (AW 36) and Rey (AW 38)
      And Padawan has 5 damage
      When Player 1 resolves the Executioner die on Padawan
      And Player 1 uses Executioner
      And the Executioner die rolls 1 melee
      Then the Executioner die shows 1 melee
      And the Punch Dagger die is on its card
      And Executioner is exhausted
      But Player 1 cannot also resolve the Executioner die on Rey

    Scenario: The Executioner ignores a fallen teammate, and may ignore a fallen enemy
      Given Player 1 has Executioner (WotF 19), First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And First Order Stormtrooper has 5 damage
      And the Nightsister die shows 2 ranged
      And Player 2 has Padawan (AW 36) and Rey (AW 38)
      And Padawan has 5 damage
      And the Padawan die shows 2 melee
      When Player 2 resolves the Padawan die on First Order Stormtrooper
      Then First Order Stormtrooper is defeated
      And the Executioner die is on its card
      When Player 1 resolves the Nightsister die on Padawan
      And Player 1 declines Executioner
      Then Padawan is defeated
      And the Executioner die is on its card

  @id:card.firmus-piett-wotf20
  Rule: Firmus Piett turns any vehicle's die to a 1, but never his own
    "Non-unique" on [[WotF 20]] restricts only the characters, so a unique vehicle is a
    [[choose-target.must-be-valid|valid choice]]. The [[turn-die.must-change-side|new side]] may
    have any symbol, and you may [[choose-target.any-number-zero|turn no dice at all]].

    Background:
      Given Player 1 has Firmus Piett (WotF 20), First Order Stormtrooper (AW 2), General Grievous' Wheel Bike (WotF 31) and Outpost (AW 53)
      And Hunting Rifle (LEG 73) is attached to First Order Stormtrooper
      And the First Order Stormtrooper die shows blank
      And the General Grievous' Wheel Bike die shows blank
      And the Hunting Rifle die shows blank
      And the Outpost die shows blank
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee

    Scenario: A trooper and a unique vehicle turn to different symbols
      When Player 1 activates Firmus Piett
      And Player 1 chooses the First Order Stormtrooper die and the General Grievous' Wheel Bike die, then 1 resource, then 1 ranged for Firmus Piett
      Then the First Order Stormtrooper die shows 1 resource
      And the General Grievous' Wheel Bike die shows 1 ranged
      But Player 1 could not have chosen the First Order Stormtrooper die, then 2 ranged for Firmus Piett
      And Player 1 could not have chosen the Firmus Piett die, then 1 resource for Firmus Piett
      And Player 1 could not have chosen the Hunting Rifle die, then 1 ranged for Firmus Piett
      And Player 1 could not have chosen the Outpost die, then 1 shield for Firmus Piett
      And Player 1 could not have chosen the Padawan die, then 1 focus for Firmus Piett

    Scenario: Piett turns nothing
      When Player 1 activates Firmus Piett
      And Player 1 chooses nothing for Firmus Piett
      Then the First Order Stormtrooper die shows blank
      And the General Grievous' Wheel Bike die shows blank

  @id:card.general-grievous-wotf21
  Rule: General Grievous carries four of any weapon, and deals 4 without spending their dice
    [[WotF 21]] lifts [[play-restrictions.color-character|play restrictions]] for weapons
    alone, but his [[upgrades.limit-three|fourth upgrade]] can be of any kind. The
    [[power-action.once-per-round|power action]] counts the dice of weapons on him, whatever
    they show, and leaves them in the pool.

    Scenario: Grievous takes a Blue-only weapon, but no Blue-only ability
      Given Player 1 has General Grievous (WotF 21) and First Order Stormtrooper (AW 2)
      And Player 1 holds Kylo Ren's Lightsaber (AW 15) and Force Choke (AW 13)
      And Player 1 has 3 resources
      Then Player 1 cannot play Force Choke on General Grievous
      And Player 1 cannot play Kylo Ren's Lightsaber on First Order Stormtrooper
      When Player 1 plays Kylo Ren's Lightsaber on General Grievous
      Then Kylo Ren's Lightsaber is attached to General Grievous

    Scenario: Grievous keeps a fourth upgrade and not a fifth
      Given Player 1 has General Grievous (WotF 21)
      And Hunting Rifle (LEG 73), Punch Dagger (CONV 171) and DH-17 Blaster Pistol (AW 54) are attached to General Grievous
      And Player 1 holds Datapad (AW 62) and On The Hunt (AW 26)
      And Player 1 has 2 resources
      When Player 1 plays Datapad on General Grievous
      Then Hunting Rifle, Punch Dagger, DH-17 Blaster Pistol and Datapad are attached to General Grievous
      When Player 2 passes
      And Player 1 plays On The Hunt on General Grievous
      And Player 1 chooses Datapad for the limit
      Then Datapad is in Player 1's discard pile
      And Hunting Rifle, Punch Dagger, DH-17 Blaster Pistol and On The Hunt are attached to General Grievous

    Scenario: Four blank weapon dice deal 4, once
      Given Player 1 has General Grievous (WotF 21)
      And Hunting Rifle (LEG 73), Punch Dagger (CONV 171), DH-17 Blaster Pistol (AW 54) and Lightsaber (AW 59) are attached to General Grievous
      And Player 2 has Rey (AW 38)
      When Player 1 activates General Grievous
      And Player 2 passes
      And Player 1 takes the power action on General Grievous, choosing Rey
      Then Rey has 4 damage
      And Player 1's pool has 5 dice
      When Player 2 passes
      Then Player 1 cannot take the power action on General Grievous, choosing Rey

    Scenario: His own die, his equipment and a teammate's weapon do not make up the four
      Given Player 1 has General Grievous (WotF 21) and First Order Stormtrooper (AW 2)
      And Hunting Rifle (LEG 73), Punch Dagger (CONV 171), DH-17 Blaster Pistol (AW 54) and Datapad (AW 62) are attached to General Grievous
      And Gaffi Stick (AW 25) is attached to First Order Stormtrooper
      And the General Grievous die, the Hunting Rifle die, the Punch Dagger die, the DH-17 Blaster Pistol die, the Datapad die and the Gaffi Stick die are in Player 1's pool
      And Player 2 has Rey (AW 38)
      When Player 1 takes the power action on General Grievous
      Then Rey has 0 damage

    Scenario: Nor does a fourth weapon whose die is on its card
      Given Player 1 has General Grievous (WotF 21)
      And Hunting Rifle (LEG 73), Punch Dagger (CONV 171), DH-17 Blaster Pistol (AW 54) and Lightsaber (AW 59) are attached to General Grievous
      And the Hunting Rifle die, the Punch Dagger die and the DH-17 Blaster Pistol die are in Player 1's pool
      And Player 2 has Rey (AW 38)
      When Player 1 takes the power action on General Grievous
      Then Rey has 0 damage

  @id:card.dj-wotf35
  Rule: DJ deals 1 for each opposing die that you remove, whatever it showed
    The damage of [[WotF 35]] is optional, and goes to the opponent whose dice they were. Your
    own dice earn nothing. The clarifications cover [[ruling.dj-wotf35.one-source|several dice]],
    [[ruling.dj-wotf35.only-your-removals|forced removals]] and
    [[ruling.dj-wotf35.not-game-removals|dice that leave play]].

    Scenario Outline: After dodging two dice, DJ <answers> the damage
      Given Player 1 has DJ (WotF 35)
      And the DJ die shows 2 ranged
      And Player 1 holds Dodge (AW 155)
      And Player 1 has 2 resources
      And Player 2 has elite Han Solo (AW 46)
      And the first Han Solo die shows 2 ranged
      And the second Han Solo die shows 3 ranged costing 1
      When Player 1 plays Dodge
      And Player 1 <answers> DJ
      Then Player 2's pool is empty
      And Han Solo has <damage> damage

      Examples:
        | answers  | damage |
        | uses     | 2      |
        | declines | 0      |

    Scenario: DJ earns nothing for a die of your own
      Given Player 1 has DJ (WotF 35) and Dark Empowerment (WotF 12)
      And the DJ die shows blank
      And Player 2 has Rey (AW 38)
      When Player 1 takes the action on Dark Empowerment
      Then the DJ die is on its card
      And Rey has 1 damage
      And DJ has 0 damage

    Scenario: Among three players, the die's player takes the damage
      Given there are 3 players
      And Player 1 has DJ (WotF 35)
      And Player 1 holds Electroshock (AW 159)
      And Player 1 has 1 resource
      And Player 2 has Rey (AW 38)
      And Player 3 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 plays Electroshock
      And Player 1 uses DJ
      Then Padawan has 1 damage
      And Rey has 0 damage

  @id:card.jabba-the-hutt-wotf36
  Rule: Jabba The Hutt counts your specials afresh for each of his dice
    Dice resolve [[resolve-dice.one-at-a-time|one at a time]], so a special that has left the
    pool no longer counts for [[WotF 36]]. Resolve his dice ahead of your other specials.

    Scenario: Three specials deal 3 and then 2
      Given Player 1 has elite Jabba The Hutt (WotF 36)
      And On The Hunt (AW 26) and Hunting Rifle (LEG 73) are attached to Jabba The Hutt
      And the first Jabba The Hutt die shows special
      And the second Jabba The Hutt die shows special
      And the On The Hunt die shows special
      And the Hunting Rifle die shows 1 ranged
      And Player 2 has Padme Amidala (AW 48)
      And the Padme Amidala die shows special
      When Player 1 resolves the first Jabba The Hutt die
      And Player 1 also resolves the second Jabba The Hutt die
      Then Padme Amidala has 5 damage
      And the On The Hunt die shows special

    Scenario: Resolved out of an opponent's pool, Jabba's die still counts itself
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows 1 resource
      And Player 1 holds Double-Cross (EaW 110)
      And Player 1 has 5 resources
      And Player 2 has Jabba The Hutt (WotF 36)
      And the Jabba The Hutt die shows special
      When Player 1 plays Double-Cross
      Then Jabba The Hutt has 1 damage

    Scenario: Jabba's only special deals 1, where the opponent likes
      Given Player 1 has Jabba The Hutt (WotF 36)
      And the Jabba The Hutt die shows special
      And Player 2 has Rey (AW 38) and Finn (AW 45)
      When Player 1 resolves the Jabba The Hutt die
      And Player 2 assigns 1 to Finn
      Then Finn has 1 damage
      And Rey has 0 damage

  @id:card.mandalorian-super-commando-wotf37
  Rule: Mandalorian Super Commando deals damage only if it really plays the upgrade
    The [[power-action.once-per-round|power action]] of [[WotF 37]] plays
    [[choose-target.must-be-valid|a weapon or equipment]], [[play-card.choose-host|on itself]],
    at full cost. With none that you can pay for, the [[then.needs-full-resolution|"then"]]
    fails.

    Scenario: The Commando buys a rifle and deals 1
      Given Player 1 has Mandalorian Super Commando (WotF 37) and First Order Stormtrooper (AW 2)
      And Player 1 holds Hunting Rifle (LEG 73), Datapad (AW 62) and On The Hunt (AW 26)
      And Player 1 has 2 resources
      And Player 2 has Rey (AW 38)
      When Player 1 takes the power action on Mandalorian Super Commando, choosing Hunting Rifle, then Mandalorian Super Commando, then Rey
      Then Hunting Rifle is attached to Mandalorian Super Commando
      And Player 1 has 1 resource
      And Rey has 1 damage
      But Player 1 could not have chosen On The Hunt, then Mandalorian Super Commando, then Rey for Mandalorian Super Commando
      And Player 1 could not have chosen Hunting Rifle, then First Order Stormtrooper, then Rey for Mandalorian Super Commando
      When Player 2 passes
      Then Player 1 cannot take the power action on Mandalorian Super Commando, choosing Datapad, then Mandalorian Super Commando, then Rey

    @since:arh-1.07
    Scenario: Equipment that is a support cannot go on the Commando
      Given Player 1 has Mandalorian Super Commando (WotF 37)
      And Player 1 holds Kalikori (DoP 113)
      And Player 1 has 1 resource
      And Player 2 has Rey (AW 38)
      When Player 1 takes the power action on Mandalorian Super Commando
      Then Player 1 holds only Kalikori
      And Rey has 0 damage

    Scenario: Equipment serves the Commando as well
      Given Player 1 has Mandalorian Super Commando (WotF 37)
      And Player 1 holds Datapad (AW 62)
      And Player 1 has 1 resource
      And Player 2 has Rey (AW 38)
      When Player 1 takes the power action on Mandalorian Super Commando, choosing Datapad, then Mandalorian Super Commando, then Rey
      Then Datapad is attached to Mandalorian Super Commando
      And Rey has 1 damage

    Scenario: A Commando who cannot pay deals nothing
      Given Player 1 has Mandalorian Super Commando (WotF 37)
      And Player 1 holds Hunting Rifle (LEG 73)
      And Player 2 has Rey (AW 38)
      When Player 1 takes the power action on Mandalorian Super Commando
      Then Player 1 holds Hunting Rifle
      And Rey has 0 damage

  @id:card.sebulba-wotf38
  Rule: Sebulba changes the resources on any support, and nobody's own stock
    The token that [[WotF 38]] adds or removes comes from
    [[supply.tokens-come-and-go|the supply]] or goes back there. The
    [[choose-target.must-be-valid|support]] may be either player's.

    Background:
      Given Player 1 has Sebulba (WotF 38) and Prized Goods (WotF 139)
      And the Sebulba die shows special
      And Player 1 has 1 resource
      And Player 2 has Rey (AW 38) and XS Stock Light Freighter (WotF 141)
      And XS Stock Light Freighter has 2 resources

    Scenario: Sebulba adds to his own goods for free
      When Player 1 resolves the Sebulba die, choosing the first option (place), then Prized Goods
      Then Prized Goods has 1 resource
      And Player 1 has 1 resource
      But Player 1 could not have chosen the first option (place), then Rey for Sebulba

    Scenario: Sebulba lightens an opposing freighter and gains nothing
      When Player 1 resolves the Sebulba die, choosing the second option (remove), then XS Stock Light Freighter
      Then XS Stock Light Freighter has 1 resource
      And Player 1 has 1 resource
      And Player 2 has 0 resources

  @id:card.ezra-bridger-wotf54
  Rule: Ezra Bridger with three upgrades draws two cards, not three
    The larger [[draw.top-card|draw]] on [[WotF 54]] takes the place of the smaller. Only
    upgrades on him count, and he draws [[power-action.once-per-round|once a round]].

    Scenario: One upgrade draws Ezra one card, once
      Given Player 1 has Ezra Bridger (WotF 54)
      And Datapad (AW 62) is attached to Ezra Bridger
      When Player 1 takes the power action on Ezra Bridger
      Then Player 1 holds 1 card
      When Player 2 passes
      Then Player 1 cannot take the power action on Ezra Bridger

    Scenario: Two upgrades still draw Ezra one
      Given Player 1 has Ezra Bridger (WotF 54)
      And Datapad (AW 62) and Lightsaber (AW 59) are attached to Ezra Bridger
      When Player 1 takes the power action on Ezra Bridger
      Then Player 1 holds 1 card

    Scenario: Three upgrades draw Ezra two
      Given Player 1 has Ezra Bridger (WotF 54)
      And Datapad (AW 62), Lightsaber (AW 59) and Hunker Down (AW 164) are attached to Ezra Bridger
      When Player 1 takes the power action on Ezra Bridger
      Then Player 1 holds 2 cards
      And Player 1's deck has 8 cards

    Scenario: A teammate's upgrade draws Ezra nothing
      Given Player 1 has Ezra Bridger (WotF 54) and Padawan (AW 36)
      And Datapad (AW 62) is attached to Padawan
      When Player 1 takes the power action on Ezra Bridger
      Then Player 1's hand is empty

  @id:card.jedi-sentinel-wotf55
  Rule: Jedi Sentinel's starting shield can go to anyone, but its special counts only its own
    [[WotF 55]] gives the shield
    [[setup.after-setup-abilities|once the rest of setup is done]]. Added to the
    [[setup.two-shields|two for an unused battlefield]], it can make the three that raise the
    special's damage. The special spends none of them.

    Scenario: The Sentinel shields a Padawan after setup
      Given Player 1 has Jedi Sentinel (WotF 55) and Padawan (AW 36)
      When the game is set up
      And the Jedi Sentinel die rolls 1 melee
      And Player 1 chooses Player 1's Open Ground for the battlefield
      And Player 1 chooses Padawan for Jedi Sentinel
      Then Padawan has 1 shield
      And Jedi Sentinel has 0 shields

    Scenario Outline: A Sentinel with <shields> shields deals <damage>
      Given Player 1 has Jedi Sentinel (WotF 55) and Padawan (AW 36)
      And Jedi Sentinel has <shields> shields
      And Padawan has 3 shields
      And the Jedi Sentinel die shows special
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Jedi Sentinel die on Darth Vader
      Then Darth Vader has <damage> damage
      And Jedi Sentinel has <shields> shields

      Examples:
        | shields | damage |
        | 2       | 2      |
        | 3       | 3      |

  @id:card.luke-skywalker-wotf56
  Rule: Luke Skywalker passes a Blue ability to another Blue character
    The power action on [[WotF 56]] moves the upgrade, so nothing is paid for it. His shield
    sides can be melee damage instead, [[edge.substitution-named-dice|on his own die alone]].

    Scenario Outline: Luke resolves 2 shield as <symbol>
      Given Player 1 has Luke Skywalker (WotF 56)
      And the Luke Skywalker die shows 2 shield
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Luke Skywalker die as <symbol> on Darth Vader
      Then Darth Vader has <damage> damage and <shields> shields

      Examples:
        | symbol | damage | shields |
        | melee  | 2      | 0       |
        | shield | 0      | 2       |

    Scenario: Rey learns Force Throw
      Given Player 1 has Luke Skywalker (WotF 56), Rey (AW 38) and Hired Gun (AW 47)
      And Force Throw (AW 57) and Lightsaber (AW 59) are attached to Luke Skywalker
      When Player 1 takes the power action on Luke Skywalker
      Then Force Throw is attached to Rey
      And Lightsaber is attached to Luke Skywalker

  @id:card.plo-koon-wotf57
  Rule: Plo Koon has the abilities of your non-unique characters only while they are in play
    [[WotF 57]] gets their keywords too, and "this character" in a borrowed ability means him.
    Unique teammates and opposing characters lend him nothing. Two characters with one ability
    [[ruling.plo-koon-wotf57.duplicate-abilities-stack|give it to him twice]].

    Scenario: Plo Koon is a Guardian until the Rebel Trooper falls
      Given Player 1 has Plo Koon (WotF 57) and Rebel Trooper (AW 30)
      And Rebel Trooper has 5 damage
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      Then Plo Koon has Guardian
      When Player 2 resolves the Darth Vader die on Rebel Trooper
      Then Plo Koon does not have Guardian

    Scenario: Plo Koon buys a weapon as cheaply as his Padawan would
      Given Player 1 has Plo Koon (WotF 57) and Padawan (AW 36)
      And Player 1 holds Lightsaber (AW 59)
      And Player 1 has 3 resources
      When Player 1 plays Lightsaber on Plo Koon
      Then Player 1 has 1 resource

    Scenario: Neither Rey nor an opposing Padawan teaches Plo Koon anything
      Given Player 1 has Plo Koon (WotF 57) and Rey (AW 38)
      And Player 1 holds Lightsaber (AW 59)
      And Player 1 has 3 resources
      And Player 2 has Padawan (AW 36)
      When Player 1 plays Lightsaber on Plo Koon
      Then Player 1 has 0 resources
      And it is Player 2's turn

  @id:card.boss-nass-wotf71
  Rule: Boss Nass counts the blanks that the activated Gungan's own dice have just rolled
    [[WotF 71]] is a Gungan himself. He does not count
    [[character-die.not-upgrade-dice|upgrade dice]], or blanks that
    [[activate.pool-dice-stay|were in the pool already]]. What counts is the roll, even if the
    die has been turned by the time his ability resolves.

    Scenario: Both of Nass's blanks count, and his rifle's does not
      Given Player 1 has elite Boss Nass (WotF 71)
      And Hunting Rifle (LEG 73) is attached to Boss Nass
      And Player 2 has Rey (AW 38) and Finn (AW 45)
      When Player 1 activates Boss Nass
      And the first Boss Nass die rolls blank
      And the second Boss Nass die rolls blank
      And the Hunting Rifle die rolls blank
      And Player 1 uses Boss Nass
      And Player 2 assigns 1 to Rey and 1 to Finn
      Then Rey has 1 damage
      And Finn has 1 damage
      And Player 1's pool has 3 dice

    Scenario: Old blanks add nothing, whichever Gungan activates
      Given Player 1 has elite Boss Nass (WotF 71) and Gungan Warrior (WotF 72)
      And the first Boss Nass die shows blank
      And Player 2 has Rey (AW 38)
      When Player 1 activates Gungan Warrior
      And the Gungan Warrior die rolls blank
      And Player 1 uses Boss Nass
      Then Rey has 1 damage
      When Player 2 passes
      And Player 1 activates Boss Nass
      And the second Boss Nass die rolls blank
      And Player 1 uses Boss Nass
      Then Rey has 2 damage

    Scenario: A blank that is turned away first still counts
      Given Player 1 has Boss Nass (WotF 71)
      And Tailed (FA 77) is attached to Boss Nass
      And Player 2 has Rey (AW 38)
      And Rey is exhausted
      And Player 2 controls the battlefield
      When Player 1 activates Boss Nass
      And the Boss Nass die rolls blank
      And Player 2 uses Tailed, choosing the first option (spot), then 1 disrupt
      And Player 1 uses Boss Nass
      Then the Boss Nass die shows 1 disrupt
      And Rey has 1 damage

    Scenario: One blank in two deals 1
      Given Player 1 has elite Boss Nass (WotF 71)
      And Player 2 has Rey (AW 38)
      When Player 1 activates Boss Nass
      And the first Boss Nass die rolls 2 indirect
      And the second Boss Nass die rolls blank
      And Player 1 uses Boss Nass
      Then Rey has 1 damage

    Scenario: Nass ignores a Padawan and an opposing Gungan
      Given Player 1 has Boss Nass (WotF 71) and Padawan (AW 36)
      And Player 2 has Gungan Warrior (WotF 72)
      When Player 1 activates Padawan
      And the Padawan die rolls blank
      And Player 2 activates Gungan Warrior
      And the Gungan Warrior die rolls blank
      Then Gungan Warrior has 0 damage

  @id:card.leia-organa-wotf73
  Rule: Leia Organa can spend the die of any character of yours on a deck
    The [[power-action.once-per-round|power action]] of [[WotF 73]] removes
    [[choose-target.must-be-valid|a character die of yours]] without resolving it, so
    [[removing-dice.unresolvable-counts|its cost is not paid]]. The deck may be your own.

    Scenario: A Hired Gun's unpaid 3 discards three cards
      Given Player 1 has Leia Organa (WotF 73) and Hired Gun (AW 47)
      And Hunting Rifle (LEG 73) is attached to Leia Organa
      And the Leia Organa die shows 1 shield
      And the Hired Gun die shows 3 ranged costing 1
      And the Hunting Rifle die shows 1 ranged
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 takes the power action on Leia Organa, choosing the Hired Gun die, then Player 2
      Then Player 2's deck has 7 cards
      And Player 2's discard pile has 3 cards
      And the Hired Gun die is on its card
      But Player 1 could not have chosen the Hunting Rifle die, then Player 2 for Leia Organa
      And Player 1 could not have chosen the Padawan die, then Player 2 for Leia Organa
      When Player 2 passes
      Then Player 1 cannot take the power action on Leia Organa, choosing the Leia Organa die, then Player 2

    Scenario: Leia discards the top two of her own deck
      Given Player 1 has Leia Organa (WotF 73)
      And the Leia Organa die shows 2 focus
      And Player 1's deck is Dodge (AW 155), Block (AW 153) and Flank (AW 156)
      When Player 1 takes the power action on Leia Organa, choosing the Leia Organa die, then Player 1
      Then Player 1's deck is Flank
      And Player 2's deck has 10 cards

  @id:card.rex-wotf74
  Rule: Rex may take the battlefield as he activates
    [[WotF 74]] does it for 1 resource, or for nothing beside a Clone Trooper.

    Scenario: Alone he pays
      Given Player 1 has Rex (WotF 74)
      And Player 1 has 1 resource
      And Player 2 controls the battlefield
      When Player 1 activates Rex
      And Player 1 uses Rex, choosing the first option (spend)
      Then Player 1 controls the battlefield
      And Player 1 has 0 resources

    Scenario: With a Clone Trooper he does not
      Given Player 1 has Rex (WotF 74) and Clone Trooper (LEG 38)
      And Player 2 controls the battlefield
      When Player 1 activates Rex
      And Player 1 uses Rex, choosing the second option (spot)
      Then Player 1 controls the battlefield

    Scenario: An opposing Clone Trooper wins Rex nothing
      Given Player 1 has Rex (WotF 74)
      And Player 1 has 1 resource
      And Player 2 has Clone Trooper (LEG 38)
      And Player 2 controls the battlefield
      When Player 1 activates Rex
      And Player 1 uses Rex, choosing the second option (spot)
      Then Player 2 controls the battlefield
      And Player 1 has 1 resource

    Scenario: Alone and penniless, he leaves the battlefield where it is
      Given Player 1 has Rex (WotF 74)
      And Player 2 controls the battlefield
      When Player 1 activates Rex
      Then Rex is exhausted
      And Player 2 controls the battlefield

    Scenario: Beside a Clone Trooper he keeps his resource, unless told to spend it
      Given Player 1 has Rex (WotF 74) and Clone Trooper (LEG 38)
      And Player 1 has 1 resource
      And Player 2 controls the battlefield
      When Player 1 activates Rex
      And Player 1 uses Rex
      Then Player 1 controls the battlefield
      And Player 1 has 1 resource

  @id:card.anakin-skywalker-wotf88
  Rule: Anakin Skywalker turns a droid or podracer die that you rolled earlier
    A die [[dice-on-cards.inactive|on its card cannot be turned]], so activate the droid or
    podracer before [[WotF 88]]. Other vehicles are
    [[choose-target.must-be-valid|no use to him]].

    Scenario: Anakin tunes his podracer, and no other vehicle
      Given Player 1 has Anakin Skywalker (WotF 88), Anakin Skywalker's Podracer (WotF 102) and Z-95 Headhunter (EaW 56)
      And the Anakin Skywalker's Podracer die shows blank
      And the Z-95 Headhunter die shows blank
      And Player 2 has BB-8 (AW 43)
      And the BB-8 die shows 1 resource
      When Player 1 activates Anakin Skywalker
      And Player 1 uses Anakin Skywalker, choosing the Anakin Skywalker's Podracer die, then 2 shield
      Then the Anakin Skywalker's Podracer die shows 2 shield
      But Player 1 could not have used Anakin Skywalker, choosing the Z-95 Headhunter die, then 1 ranged
      And Player 1 could not have used Anakin Skywalker, choosing the BB-8 die, then blank

    Scenario: Anakin fixes BB-8's blank
      Given Player 1 has Anakin Skywalker (WotF 88) and BB-8 (AW 43)
      And the BB-8 die shows blank
      When Player 1 activates Anakin Skywalker
      And Player 1 uses Anakin Skywalker, choosing the BB-8 die, then 1 resource
      Then the BB-8 die shows 1 resource

    Scenario: Anakin goes first and finds no die to turn
      Given Player 1 has Anakin Skywalker (WotF 88) and BB-8 (AW 43)
      When Player 1 activates Anakin Skywalker
      And Player 2 passes
      And Player 1 activates BB-8
      And the BB-8 die rolls blank
      Then the BB-8 die shows blank

  @id:card.bo-katan-kryze-wotf89
  Rule: Bo-Katan Kryze takes Yellow villain upgrades, and hits harder with one
    [[WotF 89]] lets any number of them into the deck. Her special deals 2 damage, or 3 if she
    herself carries a villain upgrade.

    Scenario: Yellow villain upgrades are allowed
      Given Player 1 has Bo-Katan Kryze (WotF 89)
      And Player 1's deck is 2 copies of Gaffi Stick (AW 25), 2 copies of Flame Thrower (AW 24) and 2 copies of On The Hunt (AW 26)
      Then Player 1's deck is legal apart from its size

    Scenario: A Yellow villain event is not, and nor is a Red villain upgrade
      Given Player 1 has Bo-Katan Kryze (WotF 89)
      And Player 1's deck is Fight Dirty (AW 95)
      And Player 2 has Bo-Katan Kryze (WotF 89) and Rebel Trooper (AW 30)
      And Player 2's deck is F-11D Rifle (AW 8)
      Then Player 1's deck is illegal because of affiliation
      And Player 2's deck is illegal because of affiliation

    Scenario: With a Gaffi Stick she deals 3
      Given Player 1 has Bo-Katan Kryze (WotF 89)
      And Gaffi Stick (AW 25) is attached to Bo-Katan Kryze
      And the Bo-Katan Kryze die shows special
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Bo-Katan Kryze die, choosing Darth Vader
      Then Darth Vader has 3 damage

    Scenario: A neutral upgrade, a villain downgrade and a teammate's Gaffi Stick leave it at 2
      Given Player 1 has Bo-Katan Kryze (WotF 89) and Rebel Trooper (AW 30)
      And Jetpack (AW 66) and Death Mark (CONV 39) are attached to Bo-Katan Kryze
      And Gaffi Stick (AW 25) is attached to Rebel Trooper
      And the Bo-Katan Kryze die shows special
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Bo-Katan Kryze die, choosing Darth Vader
      Then Darth Vader has 2 damage

  @id:card.cassian-andor-wotf90
  Rule: Cassian Andor offers his choice for each of his dice, whatever it showed
    [[WotF 90]] [[triggered.resolves-on-condition|triggers once per die]], and you
    [[edge.each-trigger-chooses-anew|choose anew]] each time. His upgrades' dice do not set him
    off, and neither does a die that is only removed.

    Scenario: Two resource dice bring 1 damage and 1 card off a deck
      Given Player 1 has elite Cassian Andor (WotF 90)
      And the first Cassian Andor die shows 1 resource
      And the second Cassian Andor die shows 1 resource
      And Player 2 has Rey (AW 38)
      When Player 1 resolves the first Cassian Andor die
      And Player 1 also resolves the second Cassian Andor die
      And Player 1 uses Cassian Andor, choosing the first option (damage)
      And Player 1 uses Cassian Andor, choosing the second option (discard), then Player 2
      Then Player 1 has 2 resources
      And Rey has 1 damage
      And Player 2's deck has 9 cards

    Scenario: Cassian gets nothing from his rifle's die or from a removal
      Given Player 1 has Cassian Andor (WotF 90)
      And Hunting Rifle (LEG 73) is attached to Cassian Andor
      And the Hunting Rifle die shows 1 resource
      And the Cassian Andor die shows 2 ranged
      And Player 2 has Rey (AW 38)
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 2 resources
      When Player 1 resolves the Hunting Rifle die
      And Player 2 plays Dodge
      Then the Cassian Andor die is on its card
      And Rey has 0 damage
      And Player 2's deck has 10 cards

  @id:card.trusted-informant-wotf91
  Rule: Trusted Informant shows you the whole hand, but only for a moment
    The cards that [[WotF 91]] looks at [[look-at.keeps-position|stay in the hand]] and are
    [[edge.look-does-not-last|hidden again afterwards]].

    Scenario: The Informant reads both cards
      Given Player 1 has Trusted Informant (WotF 91)
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 activates Trusted Informant
      And Player 1 uses Trusted Informant
      Then Player 1 was shown Dodge and Block
      And Player 2 holds only Dodge and Block
      But Player 1 cannot see Dodge

    Scenario: A teammate's activation shows nothing, and the Informant may look away
      Given Player 1 has Trusted Informant (WotF 91) and Padawan (AW 36)
      And Player 2 holds Dodge (AW 155)
      When Player 1 activates Padawan
      Then Player 1 was not shown Dodge
      When Player 2 passes
      And Player 1 activates Trusted Informant
      And Player 1 declines Trusted Informant
      Then Player 1 was not shown Dodge
