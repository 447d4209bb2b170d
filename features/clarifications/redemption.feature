Feature: Clarifications: Redemption
  Rulings on single cards of this set: cards and dice that arrive from the set-aside
  zone, Darth Zannah's inherited dice, and giving up the starting roll.

  Source: arh-1.07, Card clarifications

  @id:ruling.admiral-ackbar-rm49.x-wings-not-played
  Rule: The X-Wings that Admiral Ackbar adds are not played
    [[RM 49]] makes an [[AtG 86]] [[in-play.enters-play|enter play]] without anyone playing it,
    so no "after you play" ability triggers.

    Source: arh-1.07, Card clarifications, Admiral Ackbar

    Scenario: Rex ignores an added X-Wing and answers a played one
      Given Player 1 has Admiral Ackbar (RM 49) and Rex (UH 63)
      And Player 1 brings X-Wing (AtG 86)
      And Player 1 holds X-Wing (AtG 86)
      And Player 2 controls the battlefield
      When Player 2 passes
      And Player 1 passes
      And Player 1 uses Admiral Ackbar
      Then the first X-Wing is in play
      And Player 2 controls the battlefield
      When Player 2 passes
      And Player 1 plays the second X-Wing
      And Player 1 uses Rex
      Then Player 1 controls the battlefield

  @id:ruling.admiral-ackbar-rm49.x-wings-come-with-die
  Rule: An X-Wing that Admiral Ackbar adds comes with its die
    Although [[RM 49]] does not play the [[AtG 86]], its die is placed on it as for
    [[supports.enter-play|any support]], ready to roll.

    Source: arh-1.07, Card clarifications, Admiral Ackbar

    Scenario: The X-Wing added after setup can be activated at once
      Given Player 1 has elite Admiral Ackbar (RM 49)
      And Player 1 brings X-Wing (AtG 86)
      When the game is set up
      And the first Admiral Ackbar die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      And Player 1 uses Admiral Ackbar
      Then the X-Wing die is on its card
      When Player 1 activates X-Wing
      And the X-Wing die rolls 1 shield
      Then the X-Wing die shows 1 shield

  @id:ruling.darth-zannah-rm1.character-dice-only
  Rule: Darth Zannah inherits character dice, not upgrade dice
    [[RM 1]] gains every character die of your defeated Sith, even one that it gained during
    the game. Its [[character-die.not-upgrade-dice|upgrade dice]] go wherever their upgrades
    go.

    Source: arh-1.07, Card clarifications, Darth Zannah

    Scenario: She gains both of Vader's dice and not his pistol's
      Given Player 1 has Darth Zannah (RM 1) and elite Darth Vader (AW 10)
      And DH-17 Blaster Pistol (AW 54) is attached to Darth Vader
      And Darth Vader has 12 damage
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 2 resolves the Han Solo die on Darth Vader
      Then Darth Zannah has 2 dice
      And the DH-17 Blaster Pistol die is set aside

    Scenario: She also gains the die that Vader had inherited
      Given Player 1 has Darth Zannah (RM 1), Darth Vader (AW 10), Ig-Rm Thug Droid (DoP 29) and Tydirium (DoP 96)
      And Darth Vader has 12 damage
      And Ig-Rm Thug Droid has 6 damage
      And Player 2 has elite Han Solo (AW 46)
      And the first Han Solo die shows 2 ranged
      And the second Han Solo die shows 2 ranged
      When Player 1 activates Tydirium, choosing Darth Vader, then scoundrel
      And Player 2 resolves the first Han Solo die on Ig-Rm Thug Droid
      And Player 2 also resolves the second Han Solo die on Darth Vader
      Then Darth Zannah has 2 dice
      And the Ig-Rm Thug Droid die matches Darth Zannah

  @id:ruling.darth-zannah-rm1.dice-become-hers
  Rule: Inherited dice are Darth Zannah's own character dice
    [[RM 1]] becomes their [[character-die.matches-character|matching card]]. They roll when she
    activates, return to her, and can be hit by anything that asks for one of her dice.

    Source: arh-1.07, Card clarifications, Darth Zannah

    Scenario: Vader's old die rolls with her and is removed as a character die
      Given Player 1 has Darth Zannah (RM 1) and Darth Vader (AW 10)
      And Darth Vader has 12 damage
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 2 melee
      And Player 2 holds Isolation (AW 85)
      And Player 2 has 1 resource
      When Player 2 resolves the Luke Skywalker die on Darth Vader
      And Player 1 activates Darth Zannah
      And the Darth Vader die rolls 3 melee
      Then the Darth Vader die matches Darth Zannah
      And the Darth Vader die shows 3 melee
      When Player 2 plays Isolation, choosing the Darth Vader die
      Then the Darth Vader die is on its card

  @id:ruling.darth-zannah-rm1.specials-stay-with-dice
  Rule: Darth Zannah's inherited dice keep their specials
    [[RM 1]] has no special of her own. An inherited special side still does what its
    first card said, because that ability is [[inherent.kept-on-new-card|inherent to the die]].

    Source: arh-1.07, Card clarifications, Darth Zannah

    Scenario: Vader's special deals 3 damage and hurts Zannah
      Given Player 1 has Darth Zannah (RM 1) and Darth Vader (SoR 10)
      And Darth Vader has 10 damage
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 2 resolves the Han Solo die on Darth Vader
      And Player 1 activates Darth Zannah
      And the Darth Vader die rolls special
      And Player 2 passes
      And Player 1 resolves the Darth Vader die on Han Solo
      Then Han Solo has 3 damage
      And Darth Zannah has 1 damage

  @id:ruling.doctor-aphra-rm87.no-copy-limit
  Rule: Doctor Aphra may shuffle in six copies of one droid
    The [[deckbuilding.two-copies|limit of two copies]] binds only while you build a deck.
    [[RM 87]] adds her droids after setup, so all six may be [[SoH 135]].

    Source: arh-1.07, Card clarifications, Doctor Aphra

    Scenario: Six Coruscant Police join the deck
      Given Player 1 has Doctor Aphra (RM 87)
      And Player 1 brings 6 copies of Coruscant Police (SoH 135)
      When the game is set up
      And the Doctor Aphra die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      And Player 1 uses Doctor Aphra, choosing the first Coruscant Police, the second Coruscant Police, the third Coruscant Police, the fourth Coruscant Police, the fifth Coruscant Police and the sixth Coruscant Police
      Then Player 1's deck has 11 cards

  @id:ruling.doctor-aphra-rm87.choose-droids-on-resolution
  Rule: Doctor Aphra picks her droids only when her ability resolves
    [[set-aside.referenced|Set aside]] as many droids as you like and choose among them for
    [[RM 87]] after setup, when you have seen the other team. A droid character is not a
    [[choose-target.must-be-valid|valid choice]].

    Source: arh-1.07, Card clarifications, Doctor Aphra

    Scenario: One of eight droids is chosen and the rest stay aside
      Given Player 1 has Doctor Aphra (RM 87)
      And Player 1 brings 6 copies of Dark Trooper (HS 21), BB-8 (AW 43) and IG-11 (HS 27)
      When the game is set up
      And the Doctor Aphra die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      And Player 1 uses Doctor Aphra, choosing BB-8
      Then BB-8 is in Player 1's deck
      And the first Dark Trooper is set aside
      But Player 1 could not have chosen IG-11 for Doctor Aphra

  @id:ruling.hondo-ohnaka-rm88.loyalist-dice-set-aside
  Rule: Hondo Ohnaka's Pirate Loyalist dice go back to the set-aside zone
    [[RM 88]] rolls in two [[RM 27]] dice that have no card to
    [[resolve-dice.return-to-card|return to]]. Resolved or removed, each is set aside, and he
    can roll it in again later.

    Source: arh-1.07, Card clarifications, Hondo Ohnaka

    Scenario: One die is dodged and the other resolved
      Given Player 1 has Hondo Ohnaka (RM 88)
      And Player 1 brings 2 Pirate Loyalist (RM 27) dice
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 2 resources
      When Player 1 activates Hondo Ohnaka
      And Player 1 uses Hondo Ohnaka
      And the first Pirate Loyalist die rolls 2 ranged
      And the second Pirate Loyalist die rolls 1 resource
      And Player 2 plays Dodge
      And Player 1 resolves the second Pirate Loyalist die
      Then Player 1 has 1 resource
      And the first Pirate Loyalist die and the second Pirate Loyalist die are set aside

  @id:ruling.kendal-ozzel-rm14.random-order
  Rule: Rival Kendal Ozzels resolve in a random order
    Pick at random which [[RM 14]] makes his offer first, since nobody controls the
    battlefield yet for the usual [[simultaneous.between-players|tie-break]]. His offer is
    settled, shields and all, before the next is made; where several opponents answer one, we
    go round the table. The rulebook's heading numbers him 17.

    Source: arh-1.07, Card clarifications, Kendal Ozzel

    Scenario: Chance has Player 2's Ozzel make the first offer
      Given Player 1 has Kendal Ozzel (RM 14)
      And Player 2 has Kendal Ozzel (RM 14)
      When the game is set up
      And Player 2 is picked at random
      And Player 1 uses Player 2's Kendal Ozzel
      And Player 2 declines Player 1's Kendal Ozzel
      And Player 2 chooses Player 1's Open Ground for the battlefield
      Then Player 1's Kendal Ozzel has 2 shields
      And Player 1 controls the battlefield

    Scenario: Player 3's offer comes first, so Player 2's shields are there to stop Qui-Gon
      Given there are 3 players
      And Player 1 has Qui-Gon Jinn (AW 37)
      And Player 2 has Kendal Ozzel (RM 14)
      And Player 3 has Kendal Ozzel (RM 14)
      When the game is set up
      And Player 3 is picked at random
      And Player 1 uses Player 3's Kendal Ozzel
      And Player 2 uses Player 3's Kendal Ozzel
      And Player 1 uses Player 2's Kendal Ozzel
      And Player 1 uses Qui-Gon Jinn, choosing Player 2's Kendal Ozzel
      And Player 3 declines Player 2's Kendal Ozzel
      And Player 3 chooses Player 1's Open Ground for the battlefield
      Then Player 2's Kendal Ozzel has 0 damage and 2 shields

    @house
    Scenario: Player 2's offer comes first, so the same choices let Qui-Gon's damage through
      Given there are 3 players
      And Player 1 has Qui-Gon Jinn (AW 37)
      And Player 2 has Kendal Ozzel (RM 14)
      And Player 3 has Kendal Ozzel (RM 14)
      When the game is set up
      And Player 2 is picked at random
      And Player 3 declines Player 2's Kendal Ozzel
      And Player 1 uses Player 2's Kendal Ozzel
      And Player 1 uses Player 3's Kendal Ozzel
      And Player 1 uses Qui-Gon Jinn, choosing Player 2's Kendal Ozzel
      And Player 2 uses Player 3's Kendal Ozzel
      And Player 3 chooses Player 1's Open Ground for the battlefield
      Then Player 2's Kendal Ozzel has 1 damage and 3 shields

  @id:ruling.kendal-ozzel-rm14.already-losing-the-roll
  Rule: A player who must lose the starting roll anyway can still take Ozzel's shields
    The offer from [[RM 14]] is open even to a player whom [[FA 83]] already makes lose the
    [[setup.roll-off|roll]]. They give up nothing and gain 2 shields. If every player loses the
    roll, pick at random who chooses the battlefield.

    Source: arh-1.07, Card clarifications, Kendal Ozzel; arh-1.07, Part 5, Setup

    Scenario: The Extremist Campaign player takes the 2 shields
      Given Player 1 has Kendal Ozzel (RM 14)
      And Player 2 has Han Solo (AW 46) and Extremist Campaign (FA 83)
      And Player 2 brings 2 copies of Disable (EaW 137), 2 copies of Rebel (SoR 112) and 2 copies of Act Of Cruelty (AtG 38)
      When the game is set up
      And Player 2 uses Kendal Ozzel
      And Player 1 chooses Player 2's Open Ground for the battlefield
      And Player 2 uses Extremist Campaign
      Then Han Solo has 2 shields
      And Player 2 controls the battlefield

    Scenario: Both players take an Ozzel's shields and chance picks the chooser
      Given Player 1 has Kendal Ozzel (RM 14)
      And Player 2 has Kendal Ozzel (RM 14)
      When the game is set up
      And Player 1 is picked at random
      And Player 2 uses Player 1's Kendal Ozzel
      And Player 1 uses Player 2's Kendal Ozzel
      And Player 2 is picked at random
      And Player 2 chooses Player 2's Open Ground for the battlefield
      Then Player 2's Kendal Ozzel has 2 shields
      And Player 2 controls the battlefield

  @id:ruling.luminara-unduli-rm40.discard-is-random
  Rule: Luminara Unduli's special discards a random card
    Neither player picks the card that [[RM 40]] discards, and you do not see the hand. It
    works like the [[discard-symbol.random-cards|discard symbol]].

    Source: arh-1.07, Card clarifications, Luminara Unduli

    Scenario: Chance picks the card and the other stays hidden
      Given Player 1 has Luminara Unduli (RM 40)
      And the Luminara Unduli die shows special
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 resolves the Luminara Unduli die, choosing the first option (discard) and the second option (shield), then Luminara Unduli
      And Block is picked at random
      Then Block is in Player 2's discard pile
      And Player 1 was not shown Dodge

  @id:ruling.maul-rm3b.resolves-opponents-die
  Rule: Maul's special can resolve an opponent's die
    "Any die" on [[RM 3B]] reaches [[through-cards.either-pool|either pool]]. You resolve it
    [[resolve-dice.opponents-die|as your own]], so you choose its target.

    Source: arh-1.07, Card clarifications, Maul

    Scenario: Luke is struck by his own die
      Given Player 1 has Maul (RM 3B)
      And the Maul die shows special costing 1
      And Player 1 has 1 resource
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      When Player 1 resolves the Maul die, choosing the second option (resolve a die), then the Luke Skywalker die
      And Player 1 chooses Luke Skywalker for the Luke Skywalker die
      Then Luke Skywalker has 3 damage
      And the Luke Skywalker die is on its card

  @id:ruling.you-will-go-to-the-dagobah-system-rm45.several-plots
  Rule: You Will Go to the Dagobah System can give you a second plot
    [[RM 45]] adds [[CM 65]] beside any plot you have. [[plots.at-most-one|One plot a team]] is
    a limit on building the team, not on the game.

    Source: arh-1.07, Card clarifications, You Will Go to the Dagobah System

    Scenario: Jedi Trials joins Fortify
      Given Player 1 has Padawan (AW 36) and Fortify (LEG 169)
      And Player 1 brings Jedi Trials (CM 65)
      And Player 1 holds You Will Go to the Dagobah System (RM 45)
      And Player 1 has 3 resources
      When Player 1 plays You Will Go to the Dagobah System
      Then Jedi Trials and Fortify are in play
      And Padawan has 3 shields
