Feature: Legacies plots
  What the plots of Legacies do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.espionage-leg168
  Rule: Espionage discards from your own deck as well
    [[LEG 168]] triggers [[setup.after-setup-abilities|once the hands are drawn]], so each
    player loses the card that they would have drawn next.

    Scenario: Both players lose their sixth card
      Given Player 1 has First Order Stormtrooper (AW 2) and Espionage (LEG 168)
      And Player 1's deck is 5 copies of Take Cover (AW 157), Dodge (AW 155) and Block (AW 153)
      And Player 2's deck is 5 copies of Take Cover (AW 157), Aim (AW 151) and Flank (AW 156)
      When the game is set up
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Dodge is in Player 1's discard pile
      And Aim is in Player 2's discard pile
      And Player 1's deck is Block
      And Player 2's deck is Flank
      And Player 1 holds 5 cards

  @id:card.fortify-leg169
  Rule: Fortify's shield comes on top of the starting shields
    [[LEG 169]] triggers [[setup.after-setup-abilities|after those are given]], whoever's
    battlefield is used. The character need not be yours.

    Background:
      Given Player 1 has First Order Stormtrooper (AW 2) and Fortify (LEG 169)
      And Player 2 has Hired Gun (AW 47)

    Scenario: Two starting shields become three
      When the game is set up
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 chooses Player 2's Open Ground for the battlefield
      And Player 1 chooses First Order Stormtrooper for Fortify
      Then First Order Stormtrooper has 3 shields
      And Hired Gun has 0 shields

    Scenario: An opposing character may be fortified
      When the game is set up
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 chooses Player 2's Open Ground for the battlefield
      And Player 1 chooses Hired Gun for Fortify
      Then First Order Stormtrooper has 2 shields
      And Hired Gun has 1 shield

  @id:card.preemptive-strike-leg170
  Rule: The starting shields can block Preemptive Strike
    [[LEG 170]] triggers [[setup.after-setup-abilities|after they are given]], and the opponent
    [[indirect.opponent-distributes|says where its damage goes]].

    Background:
      Given Player 1 has First Order Stormtrooper (AW 2) and Preemptive Strike (LEG 170)

    Scenario: An unshielded team splits the 2 damage
      Given Player 2 has Hired Gun (AW 47) and Padawan (AW 36)
      When the game is set up
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 chooses Player 2's Open Ground for the battlefield
      And Player 2 assigns 1 to Hired Gun and 1 to Padawan
      Then Hired Gun has 1 damage
      And Padawan has 1 damage
      And First Order Stormtrooper has 0 damage and 2 shields

    Scenario: The two starting shields absorb it
      Given Player 2 has Hired Gun (AW 47)
      When the game is set up
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Hired Gun has 0 damage and 0 shields

  @id:card.profitable-connection-leg171
  Rule: Profitable Connection pays once, at the start of the game
    [[LEG 171]] raises your [[setup.two-resources|starting resources]] to 3. You gain
    [[upkeep.gain-two|the usual 2]] in each upkeep.

    Scenario: Three resources at first, and two more a round later
      Given Player 1 has First Order Stormtrooper (AW 2) and Profitable Connection (LEG 171)
      When the game is set up
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Player 1 has 3 resources
      And Player 2 has 2 resources
      When Player 1 passes
      And Player 2 passes
      Then Player 1 has 5 resources

  @id:card.stolen-intel-leg172
  Rule: Stolen Intel gives a sixth card once, and does not raise your hand size
    [[LEG 172]] draws [[setup.after-setup-abilities|after any redraw]], so that card cannot be
    shuffled back. In upkeep you draw up to five as usual.

    Scenario: Six cards at first, and five after two are discarded in upkeep
      Given Player 1 has First Order Stormtrooper (AW 2) and Stolen Intel (LEG 172)
      And Player 1's deck is Aim (AW 151), 4 copies of Take Cover (AW 157), Dodge (AW 155), Block (AW 153) and Flank (AW 156)
      When the game is set up
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Player 1 holds 6 cards
      And Player 1 holds Dodge
      And Player 2 holds 5 cards
      When Player 1 passes
      And Player 2 passes
      And Player 1 chooses Aim and Dodge for upkeep
      Then Player 1 holds 5 cards
      And Player 1's deck is Flank

  @id:card.taking-ground-leg173
  Rule: Taking Ground adds 2 to your total, not to each die
    [[LEG 173]] counts in [[setup.roll-off|the roll for the battlefield]], and again each time
    that [[setup.roll-off-tie|a tie is rerolled]].

    Background:
      Given Player 1 has First Order Stormtrooper (AW 2), Nightsister (AW 12) and Taking Ground (LEG 173)
      And Player 1 brings Command Center (AW 165)
      And Player 2 has Hired Gun (AW 47)
      And Player 2 brings Echo Base (AW 166)

    Scenario: Two blanks beat a 1
      When the game is set up
      And the First Order Stormtrooper die rolls blank
      And the Nightsister die rolls blank
      And the Hired Gun die rolls 1 disrupt
      And Player 1 chooses Command Center for the battlefield
      Then the battlefield is Command Center

    Scenario: Two blanks lose to a 3
      When the game is set up
      And the First Order Stormtrooper die rolls blank
      And the Nightsister die rolls blank
      And the Hired Gun die rolls 3 ranged costing 1
      And Player 2 chooses Command Center for the battlefield
      Then Hired Gun has 2 shields

    Scenario: Two blanks tie with a 2, and the bonus wins the second roll
      When the game is set up
      And the First Order Stormtrooper die rolls blank
      And the Nightsister die rolls blank
      And the Hired Gun die rolls 2 ranged costing 1
      And the First Order Stormtrooper die rolls blank
      And the Nightsister die rolls blank
      And the Hired Gun die rolls 1 disrupt
      And Player 1 chooses Command Center for the battlefield
      Then the battlefield is Command Center
