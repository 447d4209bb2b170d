Feature: Rounds and turns
  A game is a series of rounds. In each, the players trade single actions back and forth
  until both pass, and then they refresh their cards for the next round.

  Source: arh-1.07, Part 5, Rounds; arh-1.07, Part 5, Actions

  @id:rounds.two-phases
  Rule: A round is an action phase and then an upkeep phase
    Both players share each round, and upkeep comes at its end. Rounds repeat with no limit
    until [[winning.no-characters|somebody wins]]. A turn is a much smaller thing: one
    player's go within the action phase.

    Scenario: Two rounds bring two upkeeps
      Given Player 1 has First Order Stormtrooper (AW 2)
      When Player 1 passes
      And Player 2 passes
      Then it is round 2
      And Player 1 has 2 resources
      When Player 1 passes
      And Player 2 passes
      Then it is round 3
      And Player 1 has 4 resources

  @id:action-phase.controller-first
  Rule: The battlefield's controller takes the first turn of each round
    The lead does not rotate, and it does not matter who passed first or last. To go first
    next round, [[claim.take-control|claim the battlefield]].

    Scenario: The controller starts although they had the last turn
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 2 has Hired Gun (AW 47)
      And Player 2 controls the battlefield
      When Player 1 passes
      And Player 2 passes
      Then it is round 2
      And it is Player 2's turn

    Scenario: The controller starts two rounds running
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 2 has Hired Gun (AW 47)
      And Player 2 controls the battlefield
      When Player 2 passes
      And Player 1 passes
      Then it is round 2
      And it is Player 2's turn

  @id:action-phase.alternate
  Rule: The players take turns one after the other
    You cannot take an action on the opponent's turn, not even to play an event in response.
    Only triggered abilities and [[extra-actions.out-of-turn|extra actions]] break in.

    Scenario: The turn goes across and comes back
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Hired Gun (AW 47)
      And the Hired Gun die shows 1 resource
      And it is Player 1's turn
      Then Player 2 cannot resolve the Hired Gun die
      When Player 1 resolves the First Order Stormtrooper die on Hired Gun
      Then it is Player 2's turn
      When Player 2 resolves the Hired Gun die
      Then it is Player 1's turn

  @id:action-phase.one-action-or-pass
  Rule: A turn is one action or a pass
    However much you could afford to do, the [[action-phase.alternate|opponent gets a turn]]
    after each action, unless a card grants an [[extra-actions.use-or-lose|extra action]].

    Scenario: Two characters take two turns to activate
      Given Player 1 has First Order Stormtrooper (AW 2) and Hired Gun (AW 47)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 activates First Order Stormtrooper
      Then Player 1 cannot activate Hired Gun
      When Player 2 passes
      And Player 1 activates Hired Gun
      Then First Order Stormtrooper and Hired Gun are exhausted

  @id:action-phase.ends-on-two-passes
  Rule: The action phase ends when both players pass in a row
    It ends even if there are ready characters and unresolved dice. An action between two
    passes starts the count again.

    Scenario: Two passes end the phase with a die unspent
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 passes
      Then it is round 1
      When Player 2 passes
      Then it is round 2

    Scenario: Two passes with an action between them do not
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 2 has Hired Gun (AW 47)
      When Player 1 passes
      And Player 2 activates Hired Gun
      And Player 1 activates First Order Stormtrooper
      And Player 2 passes
      Then it is round 1
      And it is Player 1's turn

  @id:actions.six-kinds
  Rule: There are six kinds of action
    [[play-card.pay-then-resolve|Play a card]],
    [[activate.exhaust-and-roll|activate a card]],
    [[resolve-dice.same-symbol|resolve dice]], [[reroll.discard-to-reroll|reroll dice]],
    [[card-action.follow-text|use a card action]] or
    [[claim.take-control|claim the battlefield]]. They come in any order, and all but the
    claim may be repeated. There is no action to draw a card or take a resource.

    Scenario: Six turns use one action of each kind
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds DH-17 Blaster Pistol (AW 54) and Dodge (AW 155)
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47)
      And Hunker Down (AW 164) is attached to Hired Gun
      When Player 1 plays DH-17 Blaster Pistol on First Order Stormtrooper
      And Player 2 takes the action on Hunker Down
      And Player 1 activates First Order Stormtrooper
      And Player 2 claims the battlefield
      And Player 1 discards Dodge to reroll the First Order Stormtrooper die
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 resolves the First Order Stormtrooper die on Hired Gun
      Then DH-17 Blaster Pistol is attached to First Order Stormtrooper
      And Hired Gun has 1 damage and 0 shields
      And Player 2 controls the battlefield

    Scenario: A player with the means has one action of each kind to choose from
      Given Player 1 has First Order Stormtrooper (AW 2) and Hired Gun (AW 47)
      And First Order Stormtrooper is exhausted
      And the First Order Stormtrooper die shows 2 ranged
      And Hunker Down (AW 164) is attached to Hired Gun
      And Player 1 holds Take Cover (AW 157)
      And Player 2 has Darth Vader (AW 10)
      Then Player 1 can only play Take Cover, activate Hired Gun, resolve the First Order Stormtrooper die, discard Take Cover to reroll, take the action on Hunker Down, claim the battlefield or pass

    Scenario: With no cards, dice or ready characters, the one action left is to claim
      Given Player 1 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper is exhausted
      Then Player 1 can only claim the battlefield or pass

  @id:actions.declare-first
  Rule: An action begins by being announced
    Say what you are doing, and show the card if you are using one, before you pay or roll.
    The opponent sees that card and no other, and can check that the action is
    [[illegal-actions.reversed|legal]].

    Scenario: Playing a card shows it and leaves the rest of the hand hidden
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds DH-17 Blaster Pistol (AW 54) and Dodge (AW 155)
      And Player 1 has 1 resource
      Then Player 2 cannot see DH-17 Blaster Pistol
      When Player 1 plays DH-17 Blaster Pistol on First Order Stormtrooper
      Then Player 2 can see DH-17 Blaster Pistol
      And Player 2 cannot see Dodge
