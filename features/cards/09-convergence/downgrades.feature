Feature: Convergence downgrades
  What the downgrades of Convergence do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.mind-extraction-conv5
  Rule: The victim of Mind Extraction can exhaust to be rid of it
    The action on [[CONV 5]] is for the attached character's player, and rolls no dice.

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
