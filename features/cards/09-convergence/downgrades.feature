Feature: Convergence downgrades
  What the downgrades of Convergence do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.mind-extraction-conv5
  Rule: The victim of Mind Extraction can exhaust to be rid of it
    The action on [[CONV 5]] is for the attached character's player, and rolls no dice. Until
    then the character has no abilities but its specials.

    Scenario: Luke gives up his activation
      Given Player 2 has Luke Skywalker (AW 35)
      And Mind Extraction (CONV 5) is attached to Luke Skywalker
      When Player 2 takes the action on Mind Extraction
      Then Luke Skywalker is exhausted
      And Mind Extraction is in Player 1's discard pile

    Scenario: A Luke who is already exhausted has nothing to give up
      Given Player 2 has Luke Skywalker (AW 35)
      And Luke Skywalker is exhausted
      And Mind Extraction (CONV 5) is attached to Luke Skywalker
      When Player 2 takes the action on Mind Extraction
      Then Mind Extraction is attached to Luke Skywalker

    Scenario: Under Mind Extraction Luke draws no card
      Given Player 2 has Luke Skywalker (AW 35)
      And Mind Extraction (CONV 5) is attached to Luke Skywalker
      When Player 2 activates Luke Skywalker
      Then Player 2's hand is empty

  @id:card.death-mark-conv39
  Rule: Death Mark draws 3 cards for the player who played it
    [[CONV 39]] pays [[downgrades.controller|its own player]] when its host is defeated. The draw
    is [[abilities.may-is-optional|optional]], but cannot be for fewer cards.

    Background:
      Given Player 1 has Jango Fett (AW 21)
      And the Jango Fett die shows 2 ranged
      And Player 2 has Padawan (AW 36) and Rey (AW 38)
      And Padawan has 5 damage

    Scenario: The marked Padawan falls and three cards are drawn
      Given Death Mark (CONV 39) is attached to Padawan
      When Player 1 resolves the Jango Fett die on Padawan
      And Player 1 uses Death Mark
      Then Player 1 holds 3 cards
      And Player 2's hand is empty

    Scenario: The Mark's cards can be declined
      Given Death Mark (CONV 39) is attached to Padawan
      When Player 1 resolves the Jango Fett die on Padawan
      And Player 1 declines Death Mark
      Then Player 1's hand is empty

    Scenario: The defeat of the marked character's teammate draws nothing
      Given Death Mark (CONV 39) is attached to Rey
      When Player 1 resolves the Jango Fett die on Padawan
      Then Player 1's hand is empty

  @id:card.enticing-reward-conv40
  Rule: Enticing Reward gives its own player a free weapon or equipment
    [[CONV 40]] pays [[downgrades.controller|whoever played it]], no matter who defeats the host.
    The [[choose-target.must-be-valid|weapon or equipment]] comes from that player's hand or
    discard pile, and is [[free.no-cost|free]].

    Scenario: The Reward plays a weapon from the discard pile
      Given Player 1 has Pirate Loyalist (RM 27)
      And the Pirate Loyalist die shows 2 ranged
      And Flame Thrower (AW 24) is in Player 1's discard pile
      And Player 1 holds On The Hunt (AW 26)
      And Player 2 has Padawan (AW 36) and Han Solo (AW 46)
      And Jetpack (AW 66) is in Player 2's discard pile
      And Enticing Reward (CONV 40) is attached to Padawan
      And Padawan has 5 damage
      When Player 1 resolves the Pirate Loyalist die on Padawan
      And Player 1 uses Enticing Reward, choosing Flame Thrower, then Pirate Loyalist
      Then Flame Thrower is attached to Pirate Loyalist
      But Player 1 could not have used Enticing Reward, choosing On The Hunt, then Pirate Loyalist
      And Player 1 could not have used Enticing Reward, choosing Jetpack, then Pirate Loyalist

    Scenario: A host who defeats herself pays out equipment from hand
      Given Player 1 has Pirate Loyalist (RM 27)
      And Player 1 holds Jetpack (AW 66)
      And Player 1 has 2 resources
      And Player 2 has Nightsister (AW 12) and Darth Vader (AW 10)
      And Enticing Reward (CONV 40) is attached to Nightsister
      And Nightsister has 6 damage
      And the Darth Vader die shows blank
      When Player 2 takes the action on Nightsister
      And Player 1 uses Enticing Reward, choosing Jetpack, then Pirate Loyalist
      Then Jetpack is attached to Pirate Loyalist
      And Player 1 has 2 resources

    Scenario: The defeat of the host's teammate earns no Reward
      Given Player 1 has Pirate Loyalist (RM 27)
      And the Pirate Loyalist die shows 2 ranged
      And Player 1 holds Jetpack (AW 66)
      And Player 2 has Padawan (AW 36) and Han Solo (AW 46)
      And Enticing Reward (CONV 40) is attached to Han Solo
      And Padawan has 5 damage
      When Player 1 resolves the Pirate Loyalist die on Padawan
      Then Player 1 holds Jetpack

  @id:card.target-acquired-conv76
  Rule: Target Acquired draws indirect damage to its host until the host has no room
    The host of [[CONV 76]] is [[edge.assign-first-exact|assigned all that fits]], counting its
    shields, and only the rest goes to teammates. It can be played
    [[play-restrictions.only|only on a damaged character]].

    Scenario: An unhurt character cannot be acquired
      Given Player 1 holds Target Acquired (CONV 76)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36) and Rey (AW 38)
      And Rey has 1 damage
      Then Player 1 cannot play Target Acquired on Padawan
      When Player 1 plays Target Acquired on Rey
      Then Target Acquired is attached to Rey

    Scenario: The target's shield and last health take 2, and a teammate takes the third
      Given Player 1 has Veteran Stormtrooper (LEG 13)
      And the Veteran Stormtrooper die shows 3 indirect
      And Player 2 has Padawan (AW 36) and Rey (AW 38)
      And Padawan has 6 damage and 1 shield
      And Target Acquired (CONV 76) is attached to Padawan
      When Player 1 resolves the Veteran Stormtrooper die
      Then Padawan is defeated
      And Rey has 1 damage

  @id:card.secrets-laid-bare-conv105
  Rule: Secrets Laid Bare shows three random cards each time its host activates
    The cards that [[CONV 105]] reveals [[reveal.shown-to-all|stay in the hand]] of the host's player.

    Scenario: Three of four cards are shown
      Given Player 2 has Rey (AW 38)
      And Secrets Laid Bare (CONV 105) is attached to Rey
      And Player 2 holds Dodge (AW 155), Block (AW 153), Aim (AW 151) and Flank (AW 156)
      When Player 2 activates Rey
      And Dodge, Block and Flank are picked at random
      Then Player 1 was shown Dodge, Block and Flank
      And Player 1 was not shown Aim
      And Player 2 holds 4 cards

    Scenario: A teammate's activation shows nothing
      Given Player 2 has Rey (AW 38) and Finn (AW 45)
      And Secrets Laid Bare (CONV 105) is attached to Rey
      And Player 2 holds Dodge (AW 155)
      When Player 2 activates Finn
      Then Player 1 was not shown Dodge

  @id:card.hampered-conv121
  Rule: Hampered binds only its host's character dice
    Under [[CONV 121]] those dice [[negative-effects.cannot-wins|cannot]] be modified, and only one
    is resolved [[ruling.hampered-conv121.per-turn|each turn]]. The dice of the host's upgrades and
    teammates are free of both limits.

    Scenario: Beside one die of Han's, his pistol and a teammate fire as usual
      Given Player 1 has elite Han Solo (AW 46) and Rebel Trooper (AW 30)
      And Hampered (CONV 121) and DH-17 Blaster Pistol (AW 54) are attached to Han Solo
      And the first Han Solo die shows 2 ranged
      And the second Han Solo die shows 2 ranged
      And the DH-17 Blaster Pistol die shows 1 ranged
      And the Rebel Trooper die shows +1 ranged
      And Player 2 has Darth Vader (AW 10)
      Then Player 1 cannot resolve the first Han Solo die with the Rebel Trooper die on Darth Vader
      When Player 1 resolves the DH-17 Blaster Pistol die with the Rebel Trooper die on Darth Vader
      And Player 1 also resolves the first Han Solo die on Darth Vader
      Then Darth Vader has 4 damage
      And Player 1 cannot also resolve the second Han Solo die on Darth Vader

  @id:card.wanted-conv143
  Rule: Wanted pays 2 resources when its host is defeated
    [[CONV 143]] pays the player who played it.

    Scenario: Jango collects on the Padawan
      Given Player 1 has Jango Fett (AW 21)
      And the Jango Fett die shows 2 ranged
      And Player 2 has Padawan (AW 36) and Rey (AW 38)
      And Wanted (CONV 143) is attached to Padawan
      And Padawan has 5 damage
      When Player 1 resolves the Jango Fett die on Padawan
      And Player 1 uses Wanted
      Then Player 1 has 2 resources

  @id:card.shock-collar-conv160
  Rule: Shock Collar damages its host after every activation
    The damage from [[CONV 160]] is mandatory, and [[shields.must-block|shields block it]]. It
    comes after the roll, so a host that it defeats
    [[defeated.leaves-with-dice|takes those dice along]].

    Scenario: The Collar shocks its host and not a teammate
      Given Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And Shock Collar (CONV 160) is attached to Han Solo
      When Player 2 activates Padawan
      Then Han Solo has 0 damage
      When Player 1 passes
      And Player 2 activates Han Solo
      Then Han Solo has 1 damage
      And Padawan has 0 damage
      And Shock Collar is attached to Han Solo

    Scenario: A shield absorbs the shock
      Given Player 2 has Han Solo (AW 46)
      And Shock Collar (CONV 160) is attached to Han Solo
      And Han Solo has 1 shield
      When Player 2 activates Han Solo
      Then Han Solo has 0 damage and 0 shields

    Scenario: A fatal shock wastes the roll
      Given Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And Shock Collar (CONV 160) is attached to Han Solo
      And Han Solo has 9 damage
      When Player 2 activates Han Solo
      And the Han Solo die rolls 2 ranged
      Then Han Solo is defeated
      And Player 2's pool is empty

  @id:card.wounded-conv161
  Rule: Wounded defeats a character that has 1 health left
    [[CONV 161]] lowers its host's health [[ongoing-abilities.always-on|while it is attached]]. It
    deals no damage, so shields do not help.

    Scenario: Wounded lowers one character's health, and finishes a shielded one
      Given Player 1 holds 2 copies of Wounded (CONV 161)
      And Player 1 has 2 resources
      And Player 2 has Padawan (AW 36) and Rey (AW 38)
      And Padawan has 6 damage and 2 shields
      When Player 1 plays the first Wounded on Rey
      Then Rey has 9 health
      And Padawan has 7 health
      When Player 2 passes
      And Player 1 plays the second Wounded on Padawan
      Then Padawan is defeated
