Feature: Faltering Allegiances characters
  What the characters of Faltering Allegiances do. Errata and clarifications have entries of
  their own.

  Source: the cards' own text

  @id:card.ninth-sister-fa1
  Rule: An opponent buys off Ninth Sister with one card, or two for an unshielded character
    [[FA 1]] picks [[choose-target.must-be-valid|an opposing character]], and its player then
    decides whether to pay. Half the price buys nothing, so a player who is short of cards
    keeps them, and the character is [[damage.placed-on-character|dealt]] all 3.

    Scenario: One card saves a shielded Han, whoever else has no shield
      Given Player 1 has Ninth Sister (FA 1)
      And the Ninth Sister die shows special
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And Han Solo has 1 shield
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      Then Player 1 cannot resolve the Ninth Sister die on Ninth Sister
      When Player 1 resolves the Ninth Sister die on Han Solo
      And Player 2 uses Ninth Sister, choosing Dodge
      Then Han Solo has 0 damage and 1 shield
      And Player 2 holds only Block

    Scenario: An unshielded Padawan costs two cards
      Given Player 1 has Ninth Sister (FA 1)
      And the Ninth Sister die shows special
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And Han Solo has 1 shield
      And Player 2 holds Dodge (AW 155), Block (AW 153) and Jetpack (AW 66)
      When Player 1 resolves the Ninth Sister die on Padawan
      And Player 2 uses Ninth Sister, choosing Dodge and Block
      Then Padawan has 0 damage
      And Player 2 holds only Jetpack
      But Player 2 could not have used Ninth Sister, choosing Dodge

    Scenario: The opponent keeps the card and lets a shield block part of the 3
      Given Player 1 has Ninth Sister (FA 1)
      And the Ninth Sister die shows special
      And Player 2 has Han Solo (AW 46)
      And Han Solo has 1 shield
      And Player 2 holds Dodge (AW 155)
      When Player 1 resolves the Ninth Sister die on Han Solo
      And Player 2 declines Ninth Sister
      Then Han Solo has 2 damage and 0 shields
      And Player 2 holds only Dodge

    Scenario: A hand of one cannot meet a price of two
      Given Player 1 has Ninth Sister (FA 1)
      And the Ninth Sister die shows special
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds Dodge (AW 155)
      When Player 1 resolves the Ninth Sister die on Han Solo
      Then Han Solo has 3 damage
      And Player 2 holds only Dodge

  @id:card.purge-trooper-fa2
  Rule: An equipped Purge Trooper can strip a shield ahead of its own hit
    With any upgrade on [[FA 2]], the shield comes off [[before-abilities.interrupt|before]]
    its character die takes effect, whatever the symbol. The only upgrades that you
    [[negative-effects.cannot-wins|cannot play]] on it are those that are both Blue and
    abilities.

    Scenario: A Blue weapon and a Yellow ability fit, and Force Choke goes to Dooku
      Given Player 1 has Purge Trooper (FA 2) and Count Dooku (AW 9)
      And Player 1 holds Force Choke (AW 13), Lightsaber (AW 59) and Hunker Down (AW 164)
      And Player 1 has 5 resources
      Then Player 1 cannot play Force Choke on Purge Trooper
      When Player 1 plays Lightsaber on Purge Trooper
      And Player 2 passes
      And Player 1 plays Hunker Down on Purge Trooper
      And Player 2 passes
      And Player 1 plays Force Choke on Count Dooku
      Then Lightsaber and Hunker Down are attached to Purge Trooper
      And Force Choke is attached to Count Dooku

    Scenario: One of two shields is gone before 2 melee lands
      Given Player 1 has Purge Trooper (FA 2)
      And Punch Dagger (CONV 171) is attached to Purge Trooper
      And the Purge Trooper die shows 2 melee
      And Player 2 has Han Solo (AW 46)
      And Han Solo has 2 shields
      When Player 1 resolves the Purge Trooper die on Han Solo
      And Player 1 uses Purge Trooper, choosing Han Solo
      Then Han Solo has 1 damage and 0 shields

    Scenario: Its resource side strips a shield, and its dagger's die does not
      Given Player 1 has Purge Trooper (FA 2)
      And Punch Dagger (CONV 171) is attached to Purge Trooper
      And the Purge Trooper die shows 1 resource
      And the Punch Dagger die shows 1 resource
      And Player 2 has Han Solo (AW 46)
      And Han Solo has 2 shields
      When Player 1 resolves the Punch Dagger die
      Then Han Solo has 2 shields
      When Player 2 passes
      And Player 1 resolves the Purge Trooper die
      And Player 1 uses Purge Trooper, choosing Han Solo
      Then Han Solo has 1 shield
      And Player 1 has 2 resources

    Scenario: With no upgrade of its own, both shields block
      Given Player 1 has Purge Trooper (FA 2) and First Order Stormtrooper (AW 2)
      And Punch Dagger (CONV 171) is attached to First Order Stormtrooper
      And the Purge Trooper die shows 2 melee
      And Player 2 has Han Solo (AW 46)
      And Han Solo has 2 shields
      When Player 1 resolves the Purge Trooper die on Han Solo
      Then Han Solo has 0 damage and 0 shields

  @id:card.second-sister-fa3
  Rule: Second Sister's special turns and resolves another character die, with a bonus
    [[FA 3]] adds 1, or 2 if an opposing die shows the same symbol. Activating her turns an
    opposing die to a symbol that she shows.

    Scenario: Melee that an opponent also shows gets +2
      Given Player 1 has Second Sister (FA 3) and Darth Vader (AW 10)
      And the Second Sister die shows special
      And the Darth Vader die shows blank
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 2 melee
      When Player 1 resolves the Second Sister die, choosing the Darth Vader die, then 3 melee
      And Player 1 chooses Luke Skywalker for the Darth Vader die
      Then Luke Skywalker has 5 damage

    Scenario: An unmatched resource gets +1
      Given Player 1 has Second Sister (FA 3) and Darth Vader (AW 10)
      And the Second Sister die shows special
      And the Darth Vader die shows blank
      When Player 1 resolves the Second Sister die, choosing the Darth Vader die, then 1 resource
      Then Player 1 has 2 resources

    Scenario: She rolls a resource, and turns Luke's melee to a resource
      Given Player 1 has Second Sister (FA 3)
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      When Player 1 activates Second Sister
      And the Second Sister die rolls 1 resource
      Then the Luke Skywalker die shows 1 resource

  @id:card.taron-malicos-fa4
  Rule: A shield side in any pool stops Taron Malicos from buying 2 damage
    [[FA 4]] checks [[after-abilities.follow-trigger|after his roll]], so his own die can spoil
    it. Shield tokens do not matter. His power action turns one
    [[choose-target.must-be-valid|opposing die]] for each Blue teammate that you
    [[spotting.must-have-in-play|spot]], two at most, and works
    [[power-action.once-per-round|once a round]].

    Scenario: A shield token on Han does not stop the purchase
      Given Player 1 has Taron Malicos (FA 4)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46)
      And Han Solo has 1 shield
      When Player 1 activates Taron Malicos
      And Player 1 uses Taron Malicos, choosing Han Solo
      Then Han Solo has 1 damage and 0 shields
      And Player 1 has 1 resource

    Scenario: He rolls a shield himself
      Given Player 1 has Taron Malicos (FA 4)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      When Player 1 activates Taron Malicos
      And the Taron Malicos die rolls 1 shield
      Then Han Solo has 0 damage
      And Player 1 has 1 resource

    Scenario: An opposing die shows a shield
      Given Player 1 has Taron Malicos (FA 4)
      And Player 1 has 1 resource
      And Player 2 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 1 shield
      When Player 1 activates Taron Malicos
      Then Rebel Trooper has 0 damage
      And Player 1 has 1 resource

    Scenario: Two Blue teammates turn two opposing dice
      Given Player 1 has Taron Malicos (FA 4), Nightsister (AW 12), Count Dooku (AW 9) and Kylo Ren (AW 11)
      And Player 2 has Han Solo (AW 46), Padawan (AW 36) and Rey (AW 38)
      And the Han Solo die shows 2 ranged
      And the Padawan die shows 2 melee
      And the Rey die shows 1 melee
      When Player 1 takes the power action on Taron Malicos, choosing Nightsister and Count Dooku, then the Han Solo die and the Padawan die, then blank, then 1 focus
      Then the Han Solo die shows blank
      And the Padawan die shows 1 focus
      And the Rey die shows 1 melee
      But Player 1 could not have chosen Nightsister, Count Dooku and Kylo Ren, then the Han Solo die, the Padawan die and the Rey die, then blank, then blank, then blank for Taron Malicos
      When Player 2 passes
      Then Player 1 cannot take the power action on Taron Malicos

    Scenario: He cannot spot himself or a Red teammate, or turn his own die
      Given Player 1 has Taron Malicos (FA 4), Nightsister (AW 12) and First Order Stormtrooper (AW 2)
      And the Taron Malicos die shows blank
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 takes the power action on Taron Malicos, choosing Nightsister, then the Han Solo die, then blank
      Then the Han Solo die shows blank
      But Player 1 could not have chosen Taron Malicos, then the Han Solo die, then blank for Taron Malicos
      And Player 1 could not have chosen First Order Stormtrooper, then the Han Solo die, then blank for Taron Malicos
      And Player 1 could not have chosen Nightsister, then the Taron Malicos die, then 2 melee for Taron Malicos

  @id:card.isb-agent-fa14
  Rule: ISB Agent makes an opponent discard a detected card in place of a hidden one
    [[FA 14]] has [[detect.reveal-random|Detect]] to supply that card.

    Scenario: The detected Dodge pays for the reroll
      Given Player 1 has ISB Agent (FA 14)
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows blank
      When Player 1 activates ISB Agent
      And Dodge is picked at random
      And Player 2 discards Block to reroll the Han Solo die
      And Player 1 uses ISB Agent
      Then Player 2 holds only Block

    Scenario: The card that is switched in counts as a detected discard for Galen Erso
      Given Player 1 has ISB Agent (FA 14) and Galen Erso (FA 41)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows blank
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      And Dodge is detected
      When Player 2 discards Block to reroll the Han Solo die
      And Player 1 uses ISB Agent
      And Player 1 uses Galen Erso
      Then Player 1 has 1 resource

  @id:card.fn-2199-fa15
  Rule: FN-2199 digs for a weapon after the opening draw, and swings one without activating
    [[FA 15]] looks [[setup.after-setup-abilities|at the end of setup]], so the weapon is a
    sixth card and the others [[look-at.keeps-position|stay as they lay]]. His
    [[power-action.once-per-round|power action]] rolls
    [[choose-target.must-be-valid|the die of a weapon that he carries]]. You must resolve it if
    you can, and a blank, a modifier or a side that you
    [[through-cards.pay-cost|cannot pay for]] is removed.

    Scenario: He takes a weapon from the next four cards, but not equipment or the fifth card
      Given Player 1 has FN-2199 (FA 15)
      And Player 1's deck starts with 5 copies of Take Cover (AW 157), Dodge (AW 155), Jetpack (AW 66), Block (AW 153), Hunting Rifle (LEG 73) and Punch Dagger (CONV 171)
      When the game is set up
      And the FN-2199 die rolls 2 melee
      And Player 1 chooses Player 1's Open Ground for the battlefield
      And Player 1 uses FN-2199, choosing Hunting Rifle
      Then Player 1 holds Hunting Rifle
      And Player 1 holds 6 cards
      And Player 1's deck starts with Dodge, Jetpack, Block and Punch Dagger
      And Player 2 was shown Hunting Rifle
      And Player 2 was not shown Jetpack
      But Player 1 could not have used FN-2199, choosing Jetpack
      And Player 1 could not have used FN-2199, choosing Punch Dagger

    Scenario: His rifle is rolled and fired while he stays ready
      Given Player 1 has FN-2199 (FA 15) and First Order Stormtrooper (AW 2)
      And Hunting Rifle (LEG 73), Punch Dagger (CONV 171) and Jetpack (AW 66) are attached to FN-2199
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And Player 2 has Han Solo (AW 46)
      When Player 1 takes the power action on FN-2199, choosing the Hunting Rifle die
      And the Hunting Rifle die rolls 1 ranged
      And Player 1 chooses Han Solo for the Hunting Rifle die
      Then Han Solo has 1 damage
      And FN-2199 is ready
      And Player 1's pool is empty
      But Player 1 could not have chosen the Jetpack die for FN-2199
      And Player 1 could not have chosen the DH-17 Blaster Pistol die for FN-2199
      When Player 2 passes
      Then Player 1 cannot take the power action on FN-2199

    Scenario Outline: With no resources, a roll of <side> is removed
      Given Player 1 has FN-2199 (FA 15)
      And DH-17 Blaster Pistol (AW 54) is attached to FN-2199
      And Player 2 has Han Solo (AW 46)
      When Player 1 takes the power action on FN-2199
      And the DH-17 Blaster Pistol die rolls <side>
      Then the DH-17 Blaster Pistol die is on its card
      And Han Solo has 0 damage

      Examples:
        | side               |
        | blank              |
        | +2 ranged          |
        | 2 ranged costing 1 |

  @id:card.bala-tik-fa21
  Rule: Bala Tik collects his shields whichever player claims
    [[FA 21]] counts every [[detected.revealed-by-detect|detected card]] that an opponent still
    holds, and not only the one from his own [[detect.reveal-random|Detect]]. Hidden cards, and
    detected cards of yours, add nothing.

    Scenario: He detects a second card, and the opponent's claim gives him 2 shields
      Given Player 1 has Bala Tik (FA 21)
      And Player 2 holds Dodge (AW 155), Block (AW 153) and Jetpack (AW 66)
      And Dodge is detected
      When Player 1 activates Bala Tik
      And Block is picked at random
      Then Block is detected
      And Bala Tik has no shields
      When Player 2 claims the battlefield
      And Player 1 uses Bala Tik
      Then Bala Tik has 2 shields

    Scenario: His own player's claim counts the opposing hand alone
      Given Player 1 has Bala Tik (FA 21)
      And Player 1 holds Block (AW 153)
      And Player 2 holds Dodge (AW 155) and Jetpack (AW 66)
      And Dodge and Block are detected
      When Player 1 claims the battlefield
      And Player 1 uses Bala Tik
      Then Bala Tik has 1 shield

  @id:card.bazine-netal-fa22
  Rule: Bazine Netal punishes a detected card that is played, and not one that is discarded
    It is enough for [[FA 22]] that the card was detected as it
    [[detected.ends|left the hand]]. Her power action needs her die on a resource side,
    [[showing.includes-modifiers|plus or plain]]. It moves resources between the supply and
    [[choose-target.must-be-valid|a card that is no character]], on either side of the table.

    Scenario: The card that she detected costs its player 1 damage, and a hidden one nothing
      Given Player 1 has Bazine Netal (FA 22)
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      And Player 2 has 4 resources
      When Player 1 activates Bazine Netal
      And Dodge is picked at random
      And Player 2 plays Block
      Then Han Solo has 0 damage
      When Player 1 passes
      And Player 2 plays Dodge
      And Player 1 uses Bazine Netal, choosing Han Solo
      Then Han Solo has 1 damage

    Scenario: She ignores a reroll, and a detected card that her own player plays
      Given Player 1 has Bazine Netal (FA 22)
      And Player 1 holds Block (AW 153)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows blank
      And Player 2 holds Dodge (AW 155)
      And Dodge and Block are detected
      When Player 2 discards Dodge to reroll the Han Solo die
      And Player 1 plays Block
      Then Han Solo has 0 damage
      And Bazine Netal has 0 damage

    Scenario: Her +2 resource side puts two resources on an opposing support
      Given Player 1 has Bazine Netal (FA 22)
      And the Bazine Netal die shows +2 resource
      And Player 2 has Han Solo (AW 46) and Tactical Delay (CM 125)
      And Tactical Delay has 1 resource
      When Player 1 takes the power action on Bazine Netal, choosing the first option (place), then 2, then Tactical Delay
      Then Tactical Delay has 3 resources
      And the Bazine Netal die is on its card
      And Player 1 has 0 resources
      But Player 1 could not have chosen the first option (place), then 3, then Tactical Delay for Bazine Netal
      And Player 1 could not have chosen the first option (place), then 2, then Han Solo for Bazine Netal

    Scenario: Resources that she removes go to nobody
      Given Player 1 has Bazine Netal (FA 22)
      And the Bazine Netal die shows 1 resource
      And Player 2 has Kamino Cloning Facility (FA 72)
      And Kamino Cloning Facility has 5 resources
      When Player 1 takes the power action on Bazine Netal, choosing the second option (remove), then Kamino Cloning Facility, then 2
      Then Kamino Cloning Facility has 3 resources
      And Player 1 has 0 resources
      And Player 2 has 0 resources

    Scenario: Her focus side pays for nothing
      Given Player 1 has Bazine Netal (FA 22)
      And the Bazine Netal die shows 1 focus
      And Player 2 has Kamino Cloning Facility (FA 72)
      And Kamino Cloning Facility has 5 resources
      When Player 1 takes the power action on Bazine Netal
      Then Kamino Cloning Facility has 5 resources
      And the Bazine Netal die shows 1 focus

  @id:card.bing-fa23
  Rule: The card that Bing has just detected can be the second one that earns his action
    You [[simultaneous.own-order|order]] the two abilities that activating [[FA 23]] sets off,
    so [[detect.reveal-random|Detect]] can go first. His bonus is for damage sides alone, and
    applies to [[showing.includes-modifiers|his modifier]] too.

    Scenario: A second detected card gives an action, which he spends on 3 damage
      Given Player 1 has Bing (FA 23)
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds Dodge (AW 155), Block (AW 153) and Jetpack (AW 66)
      And Dodge is detected
      When Player 1 activates Bing
      And the Bing die rolls 1 indirect
      And Block is picked at random
      Then Player 1 has 1 extra action
      When Player 1 resolves the Bing die
      And Player 1 uses Bing
      Then Han Solo has 3 damage
      And it is Player 2's turn

    Scenario: A first detected card gives no action, and the bonus may be declined
      Given Player 1 has Bing (FA 23)
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 activates Bing
      And the Bing die rolls 1 indirect
      And Dodge is picked at random
      Then Dodge is detected
      And it is Player 2's turn
      When Player 2 passes
      And Player 1 resolves the Bing die
      And Player 1 declines Bing
      Then Han Solo has 1 damage

    Scenario: His modifier grows, and the die that it joins does not
      Given Player 1 has Bing (FA 23) and Battle Droid (LEG 9)
      And the Bing die shows +2 indirect
      And the Battle Droid die shows 1 indirect
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds Dodge (AW 155)
      And Dodge is detected
      When Player 1 resolves the Battle Droid die with the Bing die
      And Player 1 uses Bing
      Then Han Solo has 4 damage

    Scenario: His resource side gets no bonus
      Given Player 1 has Bing (FA 23)
      And the Bing die shows 1 resource
      And Player 2 holds Dodge (AW 155)
      And Dodge is detected
      When Player 1 resolves the Bing die
      Then Player 1 has 1 resource

  @id:card.haxion-brood-droid-fa24
  Rule: A Haxion Brood Droid needs a second one to hurt before its die is free
    [[FA 24]] [[choose-target.must-be-valid|cannot pay with itself]], and resolves only its own
    character die. Damage that a shield stops [[taking-damage.blocked-still-dealt|still pays]].

    Scenario: Its twin takes 1, and 3 melee costs nothing
      Given Player 1 has 2 copies of Haxion Brood Droid (FA 24)
      And the first Haxion Brood Droid die shows 3 melee costing 1
      And the second Haxion Brood Droid die shows 2 melee costing 1
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      When Player 1 takes the power action on the first Haxion Brood Droid, choosing the second Haxion Brood Droid, then the first Haxion Brood Droid die
      And Player 1 chooses Han Solo for the first Haxion Brood Droid die
      Then Han Solo has 3 damage
      And the second Haxion Brood Droid has 1 damage
      And the first Haxion Brood Droid has 0 damage
      And Player 1 has 1 resource
      And the second Haxion Brood Droid die shows 2 melee costing 1

    Scenario: A shielded twin pays as well, for a player with no resources
      Given Player 1 has 2 copies of Haxion Brood Droid (FA 24)
      And the first Haxion Brood Droid die shows 2 ranged costing 1
      And the second Haxion Brood Droid has 1 shield
      And Player 2 has Han Solo (AW 46)
      When Player 1 takes the power action on the first Haxion Brood Droid
      And Player 1 chooses Han Solo for the first Haxion Brood Droid die
      Then Han Solo has 2 damage
      And the second Haxion Brood Droid has 0 damage and 0 shields

    Scenario: Beside a different droid it does nothing
      Given Player 1 has Haxion Brood Droid (FA 24) and Battle Droid (LEG 9)
      And the Haxion Brood Droid die shows 3 melee costing 1
      When Player 1 takes the power action on Haxion Brood Droid
      Then the Haxion Brood Droid die shows 3 melee costing 1
      And Haxion Brood Droid has 0 damage
      And Battle Droid has 0 damage

  @id:card.cal-kestis-fa31
  Rule: Cal Kestis takes only Blue upgrades, and a full set adds 1 to his die
    You [[negative-effects.cannot-wins|cannot]] play another color on [[FA 31]]. The set is an
    equipment, a weapon and an ability. We count a modifier as a die resolved.

    Scenario: A Gray upgrade must go to his teammate
      Given Player 1 has Cal Kestis (FA 31) and Padawan (AW 36)
      And Player 1 holds Datapad (AW 62) and Force Throw (AW 57)
      And Player 1 has 4 resources
      Then Player 1 cannot play Datapad on Cal Kestis
      When Player 1 plays Force Throw on Cal Kestis
      And Player 2 passes
      And Player 1 plays Datapad on Padawan
      Then Force Throw is attached to Cal Kestis
      And Datapad is attached to Padawan

    Scenario: With all three, his own die gains 1 and his upgrade's does not
      Given Player 1 has Cal Kestis (FA 31)
      And Jedi Robes (AW 40), Lightsaber (AW 59) and Force Throw (AW 57) are attached to Cal Kestis
      And the Cal Kestis die shows 1 resource
      And the Jedi Robes die shows 1 resource
      When Player 1 resolves the Cal Kestis die
      Then Player 1 has 2 resources
      When Player 2 passes
      And Player 1 resolves the Jedi Robes die
      Then Player 1 has 3 resources

    Scenario: A second ability is no substitute for the equipment
      Given Player 1 has Cal Kestis (FA 31)
      And Mind Probe (AW 60), Lightsaber (AW 59) and Force Throw (AW 57) are attached to Cal Kestis
      And the Cal Kestis die shows 1 resource
      When Player 1 resolves the Cal Kestis die
      Then Player 1 has 1 resource

    @house
    Scenario: Two of his dice resolved together gain 1 each
      Given Player 1 has elite Cal Kestis (FA 31)
      And Jedi Robes (AW 40), Lightsaber (AW 59) and Force Throw (AW 57) are attached to Cal Kestis
      And the first Cal Kestis die shows 1 melee
      And the second Cal Kestis die shows +2 melee
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the first Cal Kestis die with the second Cal Kestis die on Darth Vader
      Then Darth Vader has 5 damage

  @id:card.sifo-dyas-fa32
  Rule: Once Sifo-Dyas reveals a card that is not Blue, it must be discarded
    The reveal on [[FA 32]] is [[abilities.may-is-optional|optional]], and so is the draw. We
    read "otherwise" as answering the color test, so a Blue card that you leave
    [[reveal.shown-to-all|stays on top]].

    Scenario: A Blue card is shown and drawn
      Given Player 1 has Sifo-Dyas (FA 32)
      And Player 1's deck starts with Deflect (AW 145)
      When Player 1 activates Sifo-Dyas
      And Player 1 uses Sifo-Dyas
      And Player 1 uses Sifo-Dyas
      Then Player 1 holds only Deflect
      And Player 2 was shown Deflect

    Scenario: A Gray card is lost
      Given Player 1 has Sifo-Dyas (FA 32)
      And Player 1's deck starts with Dodge (AW 155)
      When Player 1 activates Sifo-Dyas
      And Player 1 uses Sifo-Dyas
      Then Dodge is in Player 1's discard pile
      And Player 1's hand is empty

    Scenario: With no reveal, nothing is discarded
      Given Player 1 has Sifo-Dyas (FA 32)
      And Player 1's deck starts with Dodge (AW 155)
      When Player 1 activates Sifo-Dyas
      And Player 1 declines Sifo-Dyas
      Then Player 1's deck starts with Dodge
      And Player 2 was not shown Dodge

    @house
    Scenario: A Blue card that is not drawn stays on the deck
      Given Player 1 has Sifo-Dyas (FA 32)
      And Player 1's deck starts with Deflect (AW 145)
      When Player 1 activates Sifo-Dyas
      And Player 1 uses Sifo-Dyas
      And Player 1 declines Sifo-Dyas
      Then Player 1's deck starts with Deflect
      And Player 1's hand is empty

  @id:card.cassian-andor-fa40
  Rule: Cassian Andor takes any four intel cards, and plays a Yellow card to ready another card
    [[FA 40]] has [[detect.reveal-random|Detect]]. We read "different" as one copy of each, and intel
    that the team could take anyway uses up none of the four. His power action readies
    [[choose-target.must-be-valid|anything but a character]], if you
    [[then.needs-full-resolution|played the Yellow card]] and spot a leader.

    Scenario: Four intel cards of the wrong side or color, and two that need no help
      Given Player 1 has Cassian Andor (FA 40)
      And Player 1's deck is Extort Cooperation (FA 25), Dark Memories (RM 89), Intel Breach (HS 18), Slice (HS 100) and 2 copies of Target Acquired (CONV 76)
      Then Player 1's deck is legal apart from its size

    Scenario: A fifth of the wrong color is too many
      Given Player 1 has Cassian Andor (FA 40)
      And Player 1's deck is Secrets Laid Bare (CONV 105), Forewarned (FA 80), Tailed (FA 77), Dark Memories (RM 89) and Slice (HS 100)
      Then Player 1's deck is illegal because of color

    Scenario: A Yellow card that is not intel stays out
      Given Player 1 has Cassian Andor (FA 40)
      And Player 1's deck is Electroshock (AW 159)
      Then Player 1's deck is illegal because of color

    @house
    Scenario: So does a second copy
      Given Player 1 has Cassian Andor (FA 40)
      And Player 1's deck is 2 copies of Slice (HS 100)
      Then Player 1's deck is illegal because of color

    Scenario: He detects a card as he activates
      Given Player 1 has Cassian Andor (FA 40)
      And Player 2 holds Dodge (AW 155)
      When Player 1 activates Cassian Andor
      Then Dodge is detected

    Scenario: With Leia beside him, a Yellow card readies a ship
      Given Player 1 has Cassian Andor (FA 40), Leia Organa (AW 28) and Black One (AW 32)
      And Leia Organa and Black One are exhausted
      And Player 1 holds Infamous (AW 163) and Take Cover (AW 157)
      And Player 1 has 1 resource
      When Player 1 takes the power action on Cassian Andor, choosing Infamous, then Black One
      Then Infamous is in play
      And Player 1 has 0 resources
      And Black One is ready
      But Player 1 could not have chosen Infamous, then Leia Organa for Cassian Andor
      And Player 1 could not have chosen Take Cover, then Black One for Cassian Andor

    Scenario: With no leader he only plays the card
      Given Player 1 has Cassian Andor (FA 40) and Black One (AW 32)
      And Black One is exhausted
      And Player 1 holds Infamous (AW 163)
      And Player 1 has 1 resource
      When Player 1 takes the power action on Cassian Andor
      Then Infamous is in play
      And Black One is exhausted

    Scenario: With no Yellow card he readies nothing
      Given Player 1 has Cassian Andor (FA 40), Leia Organa (AW 28) and Black One (AW 32)
      And Black One is exhausted
      When Player 1 takes the power action on Cassian Andor
      Then Black One is exhausted

  @id:card.galen-erso-fa41
  Rule: Galen Erso is paid only when the opponent picks the detected card to discard
    [[FA 41]] profits from [[detected.still-usable|a reroll]] or a "choose and discard" effect,
    but not from [[discard-symbol.random-cards|a random discard]]. His action
    [[defeated.leaves-with-dice|defeats him]] and exhausts
    [[choose-target.must-be-valid|a character or support]] without rolling its dice.

    Scenario: The detected card pays for a reroll and earns 1, and a hidden card earns nothing
      Given Player 1 has Galen Erso (FA 41)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows blank
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 activates Galen Erso
      And Dodge is picked at random
      And Player 2 discards Block to reroll the Han Solo die
      Then Player 1 has 0 resources
      When Player 1 passes
      And Player 2 discards Dodge to reroll the Han Solo die
      And Player 1 uses Galen Erso
      Then Player 1 has 1 resource

    Scenario: A forced discard counts if the opponent picks the card
      Given Player 1 has Galen Erso (FA 41) and Darth Vader (AW 10)
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      And Dodge is detected
      When Player 1 activates Darth Vader
      And Player 1 uses Darth Vader
      And Player 2 chooses Dodge for Darth Vader
      And Player 1 uses Galen Erso
      Then Player 1 has 1 resource

    Scenario: A discard die that hits the detected card earns nothing
      Given Player 1 has Galen Erso (FA 41) and Rey (AW 38)
      And the Rey die shows 1 discard
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      And Dodge is detected
      When Player 1 resolves the Rey die
      And Dodge is picked at random
      Then Dodge is in Player 2's discard pile
      And Player 1 has 0 resources

    Scenario Outline: He gives his life to exhaust <target>
      Given Player 1 has Galen Erso (FA 41) and Rey (AW 38)
      And Galen Erso is exhausted
      And Player 2 has Darth Vader (AW 10) and AT-ST (AW 5)
      And Lightsaber (AW 59) is attached to Darth Vader
      Then Player 1 cannot take the action on Galen Erso, choosing Lightsaber
      When Player 1 takes the action on Galen Erso, choosing <target>
      Then Galen Erso is defeated
      And <target> is exhausted
      And Player 2's pool is empty

      Examples:
        | target      |
        | Darth Vader |
        | AT-ST       |

  @id:card.jyn-erso-fa42
  Rule: Jyn Erso locks and discards detected cards
    Opponents [[negative-effects.cannot-wins|cannot]] play a detected card while [[FA 42]] is in
    play, and her power action trades a card of yours for one.

    Scenario: The detected card cannot be played and is then discarded
      Given Player 1 has Jyn Erso (FA 42)
      And Player 1 holds Dodge (AW 155)
      And Player 2 holds Take Cover (AW 157)
      When Player 1 activates Jyn Erso
      Then Player 2 cannot play Take Cover
      When Player 2 passes
      And Player 1 takes the power action on Jyn Erso
      Then Player 1's hand is empty
      And Player 2's hand is empty

  @id:card.babu-frik-fa49
  Rule: Vehicles can hurt Babu Frik only indirectly, and he can salvage an opponent's droid
    A vehicle's melee or ranged side [[negative-effects.cannot-wins|deals nothing]] to
    [[FA 49]], but [[indirect.opponent-distributes|indirect damage]] can still be put on him.
    His power action discards first, so [[choose-target.must-be-valid|the droid]] that it plays
    may be the very card that paid for it.

    Scenario: A ship's shot does nothing to him, and a trooper's does
      Given Player 1 has Babu Frik (FA 49)
      And Player 2 has First Order Stormtrooper (AW 2) and First Order TIE Fighter (AW 6)
      And the First Order TIE Fighter die shows 2 ranged
      And the First Order Stormtrooper die shows 1 ranged
      When Player 2 resolves the First Order TIE Fighter die on Babu Frik
      Then Babu Frik has 0 damage
      When Player 1 passes
      And Player 2 resolves the First Order Stormtrooper die on Babu Frik
      Then Babu Frik has 1 damage

    Scenario: A ship's indirect damage reaches him, and its shot reaches his teammate
      Given Player 1 has Babu Frik (FA 49) and Hired Gun (AW 47)
      And Player 2 has First Order Stormtrooper (AW 2), TIE Striker (FA 19) and Z-95 Headhunter (EaW 56)
      And the TIE Striker die shows 2 indirect
      And the Z-95 Headhunter die shows 1 ranged
      When Player 2 resolves the TIE Striker die
      And Player 1 assigns 2 to Babu Frik
      And Player 1 passes
      And Player 2 resolves the Z-95 Headhunter die on Hired Gun
      Then Babu Frik has 2 damage
      And Hired Gun has 1 damage

    Scenario: He turns an opposing droid die, and no other kind
      Given Player 1 has Babu Frik (FA 49)
      And Player 1 holds Dodge (AW 155)
      And Player 2 has First Order Stormtrooper (AW 2) and Dark Trooper (HS 21)
      And the Dark Trooper die shows 3 ranged
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 takes the power action on Babu Frik, choosing Dodge, then the first option (turn), then the Dark Trooper die, then blank
      Then the Dark Trooper die shows blank
      And Dodge is in Player 1's discard pile
      But Player 1 could not have chosen Dodge, then the first option (turn), then the First Order Stormtrooper die, then blank for Babu Frik

    Scenario: He plays the opponent's Dark Trooper for 2
      Given Player 1 has Babu Frik (FA 49)
      And Player 1 holds Dodge (AW 155)
      And Player 1 has 3 resources
      And Dark Trooper (HS 21) and Z-95 Headhunter (EaW 56) are in Player 2's discard pile
      When Player 1 takes the power action on Babu Frik, choosing Dodge, then the second option (play), then Dark Trooper
      Then Dark Trooper is in play
      And Player 1 controls Dark Trooper
      And Player 1 has 1 resource
      But Player 1 could not have chosen Dodge, then the second option (play), then Z-95 Headhunter for Babu Frik

    Scenario: The droid that he discards comes straight into play
      Given Player 1 has Babu Frik (FA 49)
      And Player 1 holds Medical Droid (TPG 26)
      When Player 1 takes the power action on Babu Frik, choosing Medical Droid, then the second option (play), then Medical Droid
      Then Medical Droid is in play

    Scenario: With an empty hand he salvages nothing
      Given Player 1 has Babu Frik (FA 49)
      And Medical Droid (TPG 26) is in Player 1's discard pile
      When Player 1 takes the power action on Babu Frik
      Then Medical Droid is in Player 1's discard pile

  @id:card.greez-dritus-fa50
  Rule: Greez Dritus must guess, and a wrong guess costs a die of the opponent's choice
    The guess on [[FA 50]] is [[abilities.as-much-as-possible|compulsory]], and the card
    [[reveal.shown-to-all|stays on the deck]]. If you put
    [[piloting.activate-vehicle|Piloting]] first, the vehicle's die is there to be turned or
    lost. A right guess turns [[choose-target.must-be-valid|only your own dice]].

    Scenario: A right guess turns his die and his ship's
      Given Player 1 has Greez Dritus (FA 50) and Z-95 Headhunter (EaW 56)
      And Player 1's deck starts with Dodge (AW 155)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 activates Greez Dritus
      And Player 1 uses Piloting on Greez Dritus, choosing Z-95 Headhunter
      And Player 1 chooses 2, then the Greez Dritus die and the Z-95 Headhunter die, then 1 resource, then 1 ranged for Greez Dritus
      Then Greez Dritus is piloting Z-95 Headhunter
      And the Greez Dritus die shows 1 resource
      And the Z-95 Headhunter die shows 1 ranged
      And Player 1's deck starts with Dodge
      And Player 2 was shown Dodge
      But Player 1 could not have chosen 2, then the Han Solo die, then blank for Greez Dritus

    Scenario Outline: A guess of <guess> at a cost of 2 lets the opponent remove a die
      Given Player 1 has Greez Dritus (FA 50) and Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 1's deck starts with Dodge (AW 155)
      When Player 1 activates Greez Dritus
      And Player 1 chooses <guess> for Greez Dritus
      And Player 2 chooses the Han Solo die for Greez Dritus
      Then the Han Solo die is on its card
      And the Greez Dritus die shows blank
      And Player 1's deck starts with Dodge

      Examples:
        | guess |
        | 0     |
        | 3     |

    Scenario: With an empty deck no guess is right
      Given Player 1 has Greez Dritus (FA 50)
      And Player 1's deck is empty
      When Player 1 activates Greez Dritus
      And Player 1 chooses 0 for Greez Dritus
      Then the Greez Dritus die is on its card

  @id:card.rebel-partisan-fa51
  Rule: Rebel Partisan fires when your last card is discarded, by you or by an opponent
    [[FA 51]] is [[abilities.as-much-as-possible|not optional]], and deals nothing unless your
    deck has a card to lose. Playing your last event does not count, since it reaches the pile
    [[limbo.event-while-resolving|from the queue]].

    Scenario: The second of two rerolls empties the hand
      Given Player 1 has Rebel Partisan (FA 51)
      And the Rebel Partisan die shows blank
      And Player 1 holds Dodge (AW 155) and Block (AW 153)
      And Player 1's deck starts with Jetpack (AW 66)
      And Player 2 has Han Solo (AW 46)
      When Player 1 discards Dodge to reroll the Rebel Partisan die
      Then Han Solo has 0 damage
      When Player 2 passes
      And Player 1 discards Block to reroll the Rebel Partisan die
      Then Han Solo has 1 damage
      And Jetpack is in Player 1's discard pile

    Scenario: An opposing discard die sets off two Partisans
      Given Player 1 has 2 copies of Rebel Partisan (FA 51)
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Rey (AW 38)
      And the Rey die shows 1 discard
      When Player 2 resolves the Rey die
      Then Rey has 2 damage
      And Player 1's deck has 8 cards

    Scenario: Neither playing your last card nor the opponent discarding theirs counts
      Given Player 1 has Rebel Partisan (FA 51)
      And Player 1 holds Block (AW 153)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows blank
      And Player 2 holds Dodge (AW 155)
      When Player 1 plays Block
      And Player 2 discards Dodge to reroll the Han Solo die
      Then Han Solo has 0 damage
      And Player 1's deck has 10 cards

    Scenario: An empty deck cannot pay for the damage
      Given Player 1 has Rebel Partisan (FA 51)
      And the Rebel Partisan die shows blank
      And Player 1 holds Dodge (AW 155)
      And Player 1's deck is empty
      And Player 2 has Han Solo (AW 46)
      When Player 1 discards Dodge to reroll the Rebel Partisan die
      Then Han Solo has 0 damage

  @id:card.saw-gerrera-fa52
  Rule: An elite Saw Gerrera hurts his own team when his die is rolled or turned
    In the action phase, each roll or turn of a die of an elite [[FA 52]] costs 1 indirect
    damage.

    Scenario: Two rolls and a turn deal 3 damage
      Given Player 1 has elite Saw Gerrera (FA 52)
      And Player 1 holds Concentrate (TPG 38)
      And Player 1 has 1 resource
      When Player 1 activates Saw Gerrera
      And Player 2 passes
      And Player 1 plays Concentrate, choosing the first Saw Gerrera die, then 3 disrupt
      Then Saw Gerrera has 3 damage

    Scenario: A non-elite Saw rolls for nothing
      Given Player 1 has Saw Gerrera (FA 52)
      When Player 1 activates Saw Gerrera
      Then Saw Gerrera has 0 damage

  @id:card.merrin-fa63
  Rule: Merrin takes Blue villain curses, starts with a Zombie, and exhausts the cursed
    [[FA 63]] adds a [[SoH 4]] that you [[set-aside.referenced|brought]]. Her power action exhausts
    [[choose-target.must-be-valid|an opposing character with a curse]], and
    [[then.needs-full-resolution|then]] rolls its character and upgrade dice for its player. That
    is not an activation.

    Scenario: A Blue villain curse is allowed, and another Blue villain downgrade is not
      Given Player 1 has Merrin (FA 63)
      And Player 1's deck is 2 copies of Recurring Nightmare (CM 5)
      And Player 2 has Merrin (FA 63)
      And Player 2's deck is Mind Extraction (CONV 5)
      Then Player 1's deck is legal apart from its size
      And Player 2's deck is illegal because of affiliation

    Scenario: She may bring a Zombie
      Given Player 1 has Merrin (FA 63)
      And Player 1 brings Echo Base (AW 166) and Nightsister Zombie (SoH 4)
      Then Player 1's kit is legal

    Scenario: One Zombie joins her after setup
      Given Player 1 has Merrin (FA 63)
      And Player 1 brings 2 copies of Nightsister Zombie (SoH 4)
      When the game is set up
      And the Merrin die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then the first Nightsister Zombie is in play
      And the first Nightsister Zombie is ready
      But the second Nightsister Zombie is set aside

    Scenario: The cursed Luke rolls without activating
      Given Player 1 has Merrin (FA 63)
      And Player 2 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And Lightsaber (AW 59), Recurring Nightmare (CM 5) and Dark Memories (RM 89) are attached to Luke Skywalker
      And Wounded (CONV 161) is attached to Padawan
      When Player 1 takes the power action on Merrin, choosing Luke Skywalker
      Then Luke Skywalker is exhausted
      And the Luke Skywalker die and the Lightsaber die are in Player 2's pool
      And the Recurring Nightmare die is on its card
      And Luke Skywalker has 0 damage
      But Player 1 could not have chosen Padawan for Merrin

    Scenario: A Luke who is already exhausted rolls nothing
      Given Player 1 has Merrin (FA 63)
      And Player 2 has Luke Skywalker (AW 35)
      And Recurring Nightmare (CM 5) is attached to Luke Skywalker
      And Luke Skywalker is exhausted
      When Player 1 takes the power action on Merrin
      Then Player 2's pool is empty
