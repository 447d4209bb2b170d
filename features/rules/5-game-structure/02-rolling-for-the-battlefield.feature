Feature: Rolling for the battlefield
  Each player brings a battlefield and only one is used. In the sixth step of setup a roll
  decides who picks it. One player comes away with the battlefield and the first turn, and
  the other with 2 shields.

  Source: arh-1.07, Part 5, Setup

  @id:setup.roll-off
  Rule: The higher total on the character dice chooses the battlefield
    Each player rolls all their starting character dice and adds the values, whatever the
    symbols. Modifiers and pay sides count in full, and
    [[value.blank-and-special-zero|blanks and specials are 0]]. This is the roll-off, and
    the winner's choice [[setup.owner-controls-battlefield|settles who goes first]].

    Scenario: A resource and a lone modifier beat the single best die
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 brings Command Center (AW 165)
      And Player 2 has Hired Gun (AW 47) and Rey (AW 38)
      And Player 2 brings Echo Base (AW 166)
      When the game is set up
      And the First Order Stormtrooper die rolls 2 ranged
      And the Hired Gun die rolls 1 resource
      And the Rey die rolls +2 melee
      And Player 2 chooses Echo Base for the battlefield
      Then the battlefield is Echo Base

    Scenario: A cost is not taken off the value
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 brings Command Center (AW 165)
      And Player 2 has Hired Gun (AW 47)
      And Player 2 brings Echo Base (AW 166)
      When the game is set up
      And the First Order Stormtrooper die rolls 2 ranged
      And the Hired Gun die rolls 3 ranged costing 1
      And Player 2 chooses Echo Base for the battlefield
      Then the battlefield is Echo Base
      And Player 2 has 2 resources

  @id:setup.roll-off-tie
  Rule: A tied roll is rolled again
    Both players reroll all their character dice, as often as it takes. Nothing else, such
    as team points or the number of dice, breaks the tie.

    Scenario: Two all is followed by a second roll
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 brings Command Center (AW 165)
      And Player 2 has Hired Gun (AW 47)
      And Player 2 brings Echo Base (AW 166)
      When the game is set up
      And the First Order Stormtrooper die rolls 2 ranged
      And the Hired Gun die rolls 2 ranged costing 1
      And the First Order Stormtrooper die rolls blank
      And the Hired Gun die rolls 1 disrupt
      And Player 2 chooses Echo Base for the battlefield
      Then the battlefield is Echo Base

  @id:setup.roll-off-undecidable @since:arh-1.07
  Rule: If no roll could settle it, a random player chooses
    Two teams with no character dice would tie at 0 for ever, so flip a coin. If just one
    team has dice, roll as usual.

    Scenario: Two diceless teams leave it to chance
      Given Player 1 has Pyke Sentinel (CM 40)
      And Player 1 brings Command Center (AW 165)
      And Player 2 has Pyke Sentinel (CM 40)
      And Player 2 brings Echo Base (AW 166)
      When the game is set up
      And Player 2 is picked at random
      And Player 2 chooses Echo Base for the battlefield
      Then the battlefield is Echo Base

    Scenario: One die against none is rolled until it scores
      Given Player 1 has Pyke Sentinel (CM 40)
      And Player 1 brings Command Center (AW 165)
      And Player 2 has Hired Gun (AW 47)
      And Player 2 brings Echo Base (AW 166)
      When the game is set up
      And the Hired Gun die rolls blank
      And the Hired Gun die rolls 1 disrupt
      And Player 2 chooses Echo Base for the battlefield
      Then the battlefield is Echo Base

  @id:setup.owner-controls-battlefield
  Rule: The player who brought the chosen battlefield controls it
    Winning the roll gives you the choice and no more. Pick your own battlefield and you
    [[action-phase.controller-first|go first]]; pick the opponent's and they do.

    Scenario: The winner picks their own battlefield and starts
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 brings Command Center (AW 165)
      And Player 2 has Hired Gun (AW 47)
      And Player 2 brings Echo Base (AW 166)
      When the game is set up
      And the Hired Gun die rolls 1 disrupt
      And Player 2 chooses Echo Base for the battlefield
      Then Player 2 controls the battlefield
      And it is Player 2's turn

    Scenario: The winner picks the other battlefield and gives up the first turn
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 brings Command Center (AW 165)
      And Player 2 has Hired Gun (AW 47)
      And Player 2 brings Echo Base (AW 166)
      When the game is set up
      And the Hired Gun die rolls 1 disrupt
      And Player 2 chooses Command Center for the battlefield
      Then Player 1 controls the battlefield
      And it is Player 1's turn

  @id:setup.two-shields
  Rule: The player whose battlefield is not used gets 2 shields
    They may put both on one character or split them between two. The starting shields
    follow the battlefield and not the roll, so the winner can take them by picking the
    opponent's battlefield.

    Scenario: The loser of the roll splits the shields
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 brings Command Center (AW 165)
      And Player 2 has Hired Gun (AW 47) and Rey (AW 38)
      When the game is set up
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 chooses Command Center for the battlefield
      And Player 2 assigns 1 to Hired Gun and 1 to Rey
      Then Hired Gun has 1 shield
      And Rey has 1 shield
      And First Order Stormtrooper has 0 shields

    Scenario: The winner of the roll takes the shields instead
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 2 has Hired Gun (AW 47)
      And Player 2 brings Echo Base (AW 166)
      When the game is set up
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 chooses Echo Base for the battlefield
      Then First Order Stormtrooper has 2 shields
      And Hired Gun has 0 shields

  @id:setup.dice-return
  Rule: The dice from the roll go back on their cards
    The roll is not an activation. Its results
    [[dice-on-cards.inactive|cannot be resolved]], the characters stay ready, and the game
    begins with empty pools.

    Scenario: The winning 2 ranged has to be rolled afresh
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 brings Command Center (AW 165)
      And Player 2 has Hired Gun (AW 47)
      When the game is set up
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 chooses Command Center for the battlefield
      Then the First Order Stormtrooper die and the Hired Gun die are on their cards
      And Player 1 cannot resolve the First Order Stormtrooper die on Hired Gun
      When Player 1 activates First Order Stormtrooper
      And the First Order Stormtrooper die rolls 1 ranged
      Then the First Order Stormtrooper die shows 1 ranged

  @id:setup.set-aside-battlefield
  Rule: The battlefield not chosen is the "set-aside battlefield"
    Keep it at hand. It does nothing there, but cards such as [[SoH 131]] can switch it in.
    Older cards such as [[AW 129]] call it the battlefield that is not being used.

    Scenario: Hyperspace Jump brings in the battlefield that lost the roll
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 brings Echo Base (AW 166)
      And Player 1's deck starts with Hyperspace Jump (AW 129)
      And Player 2 has First Order Stormtrooper (AW 2)
      And Player 2 brings Command Center (AW 165)
      When the game is set up
      And the Hired Gun die rolls 1 disrupt
      And Player 1 chooses Echo Base for the battlefield
      Then Command Center is set aside
      When Player 1 passes
      And Player 2 passes
      And Player 1 plays Hyperspace Jump
      And Player 1 uses Hyperspace Jump
      Then the battlefield is Command Center
      And Echo Base is set aside
