Feature: Rerolls and card actions
  Any card in your hand can be given up for a reroll. Cards in play may offer actions of
  their own, marked "Action" or "Power Action". Each of these takes your turn.

  Source: arh-1.07, Part 5, Use a Card Action

  @id:reroll.discard-to-reroll
  Rule: Discard one card to reroll any of the dice in your pool
    You pick the card, and its cost and text do not matter. One card covers as many dice as
    you like, whatever they show, but none of an opponent's and none that is
    [[dice-on-cards.inactive|on a card]]. With an empty hand you cannot take this action.
    Players call it pitching to reroll.

    Source: arh-1.07, Part 5, Reroll Dice

    Scenario: One card rerolls two dice and leaves a third alone
      Given Player 1 has Hired Gun (AW 47)
      And DH-17 Blaster Pistol (AW 54) and Survival Gear (AW 34) are attached to Hired Gun
      And the Hired Gun die shows blank
      And the DH-17 Blaster Pistol die shows +2 ranged
      And the Survival Gear die shows 2 shield
      And Player 1 holds Dodge (AW 155) and Block (AW 153)
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 discards Dodge to reroll the Hired Gun die and the DH-17 Blaster Pistol die
      And the Hired Gun die rolls 1 resource
      And the DH-17 Blaster Pistol die rolls 1 ranged
      Then the Hired Gun die shows 1 resource
      And the DH-17 Blaster Pistol die shows 1 ranged
      And the Survival Gear die shows 2 shield
      And Dodge is in Player 1's discard pile

    Scenario: An opponent's die cannot be rerolled this way
      Given Player 1 has Hired Gun (AW 47)
      And the Hired Gun die shows blank
      And Player 1 holds Dodge (AW 155)
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      Then Player 1 cannot discard Dodge to reroll the First Order Stormtrooper die
      When Player 1 discards Dodge to reroll the Hired Gun die
      And the Hired Gun die rolls 1 resource
      Then the Hired Gun die shows 1 resource

  @id:reroll.choose-first
  Rule: All the dice are chosen before any is rerolled
    You cannot roll one, look, and then add or withdraw another. The new sides stand even if
    they are worse, and another try takes [[action-phase.alternate|another turn]] and
    another card.

    Source: arh-1.07, Part 5, Reroll Dice

    Scenario: A die left out must wait for a second discard
      Given Player 1 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the First Order Stormtrooper die shows 1 ranged
      And the DH-17 Blaster Pistol die shows +2 ranged
      And Player 1 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 discards Dodge to reroll the First Order Stormtrooper die
      And the First Order Stormtrooper die rolls blank
      Then the First Order Stormtrooper die shows blank
      And the DH-17 Blaster Pistol die shows +2 ranged
      And Player 1 cannot discard Block to reroll the DH-17 Blaster Pistol die
      When Player 2 passes
      And Player 1 discards Block to reroll the DH-17 Blaster Pistol die
      And the DH-17 Blaster Pistol die rolls 1 ranged
      Then the DH-17 Blaster Pistol die shows 1 ranged

  @id:reroll.no-dice
  Rule: You may discard a card to reroll no dice
    The action rerolls "any number" of dice, which we read as
    [[choose-target.any-number-zero|including none]]. It works with an empty pool, and is not a
    pass.

    Rule until swdb-web: You cannot discard a card to reroll no dice
    At least one die must be rerolled, so you cannot take the action with an empty pool.

    Source: arh-1.07, Part 5, Reroll Dice; swdb-web, Part 5, Discard to Reroll Dice

    @since:ffg-1.7 @house
    Scenario: A discard with an empty pool keeps the round going
      Given Player 1 holds Dodge (AW 155)
      When Player 2 passes
      And Player 1 discards Dodge to reroll no dice
      Then Dodge is in Player 1's discard pile
      And it is round 1
      And it is Player 2's turn

    @until:swdb-web
    Scenario: The discard had to reroll at least one die
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows blank
      And Player 1 holds Dodge (AW 155)
      Then Player 1 cannot discard Dodge to reroll no dice
      When Player 1 discards Dodge to reroll the First Order Stormtrooper die
      Then Dodge is in Player 1's discard pile

    @until:swdb-web
    Scenario: The reroll became an option only with a die in the pool
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Dodge (AW 155)
      Then Player 1 can only activate First Order Stormtrooper, claim the battlefield or pass
      When Player 1 activates First Order Stormtrooper
      And Player 2 passes
      Then Player 1 can discard Dodge to reroll

  @id:card-action.follow-text
  Rule: An "Action" ability takes your action and does what it says
    Unless its text says otherwise, it must be on a card that you control, and it neither
    exhausts the card nor needs it to be ready. You may use it as often in a round as you
    can carry it out.

    Scenario: An exhausted Nightsister uses her action twice in a round
      Given Player 1 has Nightsister (AW 12)
      And Nightsister is exhausted
      And the Nightsister die shows blank
      When Player 1 takes the action on Nightsister
      And the Nightsister die rolls 1 disrupt
      Then it is Player 2's turn
      And Player 2 cannot take the action on Nightsister
      When Player 2 passes
      And Player 1 takes the action on Nightsister
      And the Nightsister die rolls 2 ranged
      Then the Nightsister die shows 2 ranged
      And Nightsister has 2 damage

  @id:power-action.once-per-round @since:swdb-web
  Rule: A power action can be used once each round
    It is available again when the next round starts. Using it does not exhaust its card,
    and readying the card does not restore it. Unlike a plain card action, one used to no
    effect is [[faq.useless-power-action-is-not-a-pass|not a pass]]. Players shorten it to
    PA.

    @only:swdb-web @only:ffg-1.7 @only:arh-1.07
    Scenario: Training Room is refused a second time and works next round
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows blank
      And the battlefield is Training Room (AtG 160)
      When Player 1 takes the action on Training Room, choosing the First Order Stormtrooper die
      And Player 2 passes
      Then Player 1 cannot take the action on Training Room
      When Player 1 passes
      And Player 1 activates First Order Stormtrooper
      And Player 2 passes
      And Player 1 takes the action on Training Room, choosing the First Order Stormtrooper die
      And the First Order Stormtrooper die rolls 2 ranged
      Then the First Order Stormtrooper die shows 2 ranged

    @only:swdb-web @only:ffg-1.7 @only:arh-1.07
    Scenario: Once used, Training Room's power action is no longer among the options
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows blank
      And the battlefield is Training Room (AtG 160)
      Then Player 1 can take the power action on Training Room
      When Player 1 takes the power action on Training Room, choosing the First Order Stormtrooper die
      And the First Order Stormtrooper die rolls blank
      And Player 2 passes
      Then Player 1 can only activate First Order Stormtrooper, claim the battlefield or pass

  @id:power-action.survives-control-change @since:swdb-web
  Rule: A used power action stays used when its card changes hands
    The [[power-action.once-per-round|limit]] belongs to the card and not to the player.
    Taking control of the card, or moving it to another character, gives no second use that
    round.

    Source: arh-1.07, Part 5, Use a Card Action; ffg-1.7, Part 5, Use a Card Action

    Scenario: Seizing the battlefield does not refresh its power action
      Given Player 1 has Hired Gun (AW 47)
      And the Hired Gun die shows blank
      And the battlefield is Training Room (AtG 160)
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows blank
      And Player 2 holds Seizing Territory (SoH 129)
      When Player 1 takes the action on Training Room, choosing the Hired Gun die
      And Player 2 plays Seizing Territory
      Then Player 2 controls the battlefield
      And Player 2 has 1 extra action
      And Player 2 cannot take the action on Training Room

    Scenario: The new controller may use it if nobody has
      Given Player 1 has Hired Gun (AW 47)
      And the battlefield is Training Room (AtG 160)
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows blank
      And Player 2 holds Seizing Territory (SoH 129)
      When Player 2 plays Seizing Territory
      And Player 2 takes the action on Training Room, choosing the First Order Stormtrooper die
      And the First Order Stormtrooper die rolls 2 ranged
      Then the First Order Stormtrooper die shows 2 ranged

  @id:power-action.per-card @since:swdb-web
  Rule: Each power action on each card has its own use
    You are not held to one power action a round. Two copies of a card give
    [[power-action.once-per-round|one use each]], and so do two power actions printed on one
    card.

    Scenario: Two copies of a weapon are used in one round
      Given Player 1 has First Order Stormtrooper (AW 2)
      And 2 copies of Modified Relby V-10 (UH 43) are attached to First Order Stormtrooper
      And the First Order Stormtrooper die shows blank
      When Player 1 takes the action on the first Modified Relby V-10
      And Player 2 passes
      Then Player 1 cannot take the action on the first Modified Relby V-10
      When Player 1 takes the action on the second Modified Relby V-10
      And the second Modified Relby V-10 die rolls 2 ranged
      Then the second Modified Relby V-10 die shows 2 ranged

    Scenario: Home One uses both its power actions in one round
      Given Player 1 has Hired Gun (AW 47), Home One (RES 65) and Z-95 Headhunter (EaW 56)
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 takes the first power action on Home One
      Then Z-95 Headhunter is attached to Home One
      When Player 2 passes
      And Player 1 takes the second power action on Home One
      Then Z-95 Headhunter is a support
