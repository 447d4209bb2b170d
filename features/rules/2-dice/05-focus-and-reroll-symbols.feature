Feature: Focus and reroll symbols
  These two symbols change what other dice show. Focus is certain but reaches only your own
  pool. Reroll is left to chance but reaches every pool.

  Source: arh-1.07, Part 2, Dice Symbols

  @id:focus.turns-dice
  Rule: A focus side turns your dice to the sides you pick
    Each die must be in [[focus.not-opponents-dice|your own pool]],
    [[dice-on-cards.inactive|not on its card]], and must
    [[turn-die.must-change-side|move to another side]]. Turning a die does not resolve it,
    so damage that you set up this way waits for a later action. The two oldest editions say
    "other" dice, which changes nothing: the focus die goes back to its card.

    Scenario: A blank becomes 3 ranged, to be resolved later
      Given Player 1 has Hired Gun (AW 47)
      And Survival Gear (AW 34) and DH-17 Blaster Pistol (AW 54) are attached to Hired Gun
      And the Survival Gear die shows 1 focus
      And the Hired Gun die shows blank
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Survival Gear die, choosing the Hired Gun die, then 3 ranged costing 1
      Then the Hired Gun die shows 3 ranged costing 1
      And the Survival Gear die is on its card
      And First Order Stormtrooper has 0 damage
      But Player 1 could not have chosen the DH-17 Blaster Pistol die, then 1 ranged for the Survival Gear die

  @id:focus.up-to-value
  Rule: Focus turns up to as many dice as its value
    The value counts dice, and is [[choose-target.must-be-valid|the most you may choose]].
    You may turn fewer, and what you leave unused is lost. The dice need not go to the same
    symbol.

    Scenario: Two focus turns two dice and not three
      Given Player 1 has Admiral Ackbar (AW 27) and Hired Gun (AW 47)
      And DH-17 Blaster Pistol (AW 54) and Survival Gear (AW 34) are attached to Hired Gun
      And the Admiral Ackbar die shows 2 focus
      And the Hired Gun die shows blank
      And the DH-17 Blaster Pistol die shows blank
      And the Survival Gear die shows 1 melee
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Admiral Ackbar die, choosing the Hired Gun die and the DH-17 Blaster Pistol die, then 1 disrupt, then 1 ranged
      Then the Hired Gun die shows 1 disrupt
      And the DH-17 Blaster Pistol die shows 1 ranged
      But Player 1 could not have chosen the Hired Gun die, the DH-17 Blaster Pistol die and the Survival Gear die, then 1 disrupt, then 1 ranged, then 2 shield for the Admiral Ackbar die

    Scenario: Two focus may turn just one die
      Given Player 1 has Admiral Ackbar (AW 27)
      And DH-17 Blaster Pistol (AW 54) and Survival Gear (AW 34) are attached to Admiral Ackbar
      And the Admiral Ackbar die shows 2 focus
      And the DH-17 Blaster Pistol die shows blank
      And the Survival Gear die shows 2 shield
      When Player 1 resolves the Admiral Ackbar die, choosing the DH-17 Blaster Pistol die, then 1 ranged
      Then the DH-17 Blaster Pistol die shows 1 ranged
      And the Survival Gear die shows 2 shield

  @id:focus.not-opponents-dice
  Rule: Focus cannot turn an opponent's dice
    It is no way to blank a threat. For that you need a card that turns "a die", such as
    [[AW 149]]. In Alliances, focus does reach
    [[alliances.focus-teammate|a teammate's dice]].

    Scenario: Focus is confined to the player's own pool
      Given Player 1 has Hired Gun (AW 47)
      And Survival Gear (AW 34) is attached to Hired Gun
      And the Survival Gear die shows 1 focus
      And the Hired Gun die shows blank
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 resolves the Survival Gear die, choosing the Hired Gun die, then 1 disrupt
      Then the Hired Gun die shows 1 disrupt
      But Player 1 could not have chosen the First Order Stormtrooper die, then blank for the Survival Gear die

  @id:reroll-symbol.up-to-value @since:arh-1.07
  Rule: A reroll side rerolls up to as many dice as its value
    The value is [[choose-target.must-be-valid|the most dice you may choose]], not a number
    of tries for one die. Unlike the [[reroll.discard-to-reroll|reroll action]], it costs no
    card. [[SA 57]] has the symbol, and deals 1 damage after you resolve it.

    Scenario: Two reroll takes two dice and not three
      Given Player 1 has Finn (SA 57) and Wookiee Warrior (EaW 41)
      And DH-17 Blaster Pistol (AW 54) and Survival Gear (AW 34) are attached to Finn
      And the Finn die shows 2 reroll
      And the Wookiee Warrior die shows blank
      And the DH-17 Blaster Pistol die shows blank
      And the Survival Gear die shows 1 melee
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Finn die, choosing the Wookiee Warrior die and the DH-17 Blaster Pistol die
      And the Wookiee Warrior die rolls 1 shield
      And the DH-17 Blaster Pistol die rolls 1 ranged
      And Player 1 chooses First Order Stormtrooper for Finn
      Then the Wookiee Warrior die shows 1 shield
      And the DH-17 Blaster Pistol die shows 1 ranged
      But Player 1 could not have chosen the Wookiee Warrior die, the DH-17 Blaster Pistol die and the Survival Gear die for the Finn die

    Scenario: Two reroll may take just one die
      Given Player 1 has Finn (SA 57)
      And DH-17 Blaster Pistol (AW 54) and Survival Gear (AW 34) are attached to Finn
      And the Finn die shows 2 reroll
      And the DH-17 Blaster Pistol die shows blank
      And the Survival Gear die shows 2 shield
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Finn die, choosing the DH-17 Blaster Pistol die
      And the DH-17 Blaster Pistol die rolls 1 ranged
      And Player 1 chooses First Order Stormtrooper for Finn
      Then the DH-17 Blaster Pistol die shows 1 ranged
      And the Survival Gear die shows 2 shield

  @id:reroll-symbol.any-pools @since:arh-1.07
  Rule: A reroll side can reroll your dice, an opponent's, or some of each
    One die can mend your bad roll and spoil an opponent's good one at the same time. Every
    die stays in the pool where it was.

    Scenario: One die from each pool is rerolled
      Given Player 1 has Finn (SA 57)
      And DH-17 Blaster Pistol (AW 54) is attached to Finn
      And the Finn die shows 2 reroll
      And the DH-17 Blaster Pistol die shows blank
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 resolves the Finn die, choosing the DH-17 Blaster Pistol die and the First Order Stormtrooper die
      And the DH-17 Blaster Pistol die rolls 1 ranged
      And the First Order Stormtrooper die rolls blank
      And Player 1 chooses First Order Stormtrooper for Finn
      Then the DH-17 Blaster Pistol die shows 1 ranged
      And the First Order Stormtrooper die shows blank
      And the First Order Stormtrooper die is in Player 2's pool
