Feature: Free-for-all
  Three or more players, each on their own, fight until one is left. This page covers
  setup and turns, and the next covers what happens as players drop out. In the scenarios,
  players sit clockwise in number order unless a seating is given.

  Source: arh-1.07, Part 9, Free-for-All

  @id:free-for-all.normal-rules
  Rule: A free-for-all follows the two-player rules unless this part says otherwise
    Teams, decks, actions and upkeep are unchanged. Everyone else at the table is your
    opponent, and you may attack any of them, neighbor or not. The rulebook recommends
    three or four players.

    Scenario: One action hits two different opponents
      Given there are 3 players
      And Player 1 has elite Leia Organa (AW 28)
      And the first Leia Organa die shows 1 ranged
      And the second Leia Organa die shows 2 ranged
      And Player 2 has Padawan (AW 36)
      And Player 3 has Nightsister (AW 12)
      When Player 1 resolves the first Leia Organa die on Padawan
      And Player 1 also resolves the second Leia Organa die on Nightsister
      Then Padawan has 1 damage
      And Nightsister has 2 damage

  @id:free-for-all.random-seating
  Rule: Seats are drawn at random
    Nobody picks whom to sit next to, because the seating is the turn order for the whole
    game. Draw seats before rolling for the battlefield.

    Scenario: The seating drawn at setup decides who goes next
      Given there are 3 players
      And Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 brings Echo Base (AW 166)
      When the game is set up
      And the players are seated as Player 1, Player 3 and Player 2
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 chooses Echo Base for the battlefield
      And Player 1 passes
      Then it is Player 3's turn

  @id:free-for-all.roll-off
  Rule: The highest roller picks from everyone's battlefields
    All the players roll their character dice together. The winner may take any battlefield
    brought, and [[setup.owner-controls-battlefield|its owner]] controls it and goes first.

    Scenario: The third player wins the roll and picks the second player's battlefield
      Given there are 3 players
      And Player 1 has First Order Stormtrooper (AW 2)
      And Player 2 brings Echo Base (AW 166)
      And Player 3 has Nightsister (AW 12)
      When the game is set up
      And the First Order Stormtrooper die rolls 1 ranged
      And the Nightsister die rolls 2 ranged
      And Player 3 chooses Echo Base for the battlefield
      Then the battlefield is Echo Base
      And Player 2 controls the battlefield

  @id:free-for-all.tie-reroll
  Rule: A tie for the highest roll is rerolled by those players alone
    Anyone who rolled lower is out of the contest. They do not roll again, and their old
    total does not win if the new rolls are worse.

    Scenario: The tie is won with less than the third player rolled
      Given there are 3 players
      And Player 1 has Darth Vader (AW 10)
      And Player 2 has Luke Skywalker (AW 35)
      And Player 2 brings Echo Base (AW 166)
      And Player 3 has Nightsister (AW 12)
      When the game is set up
      And the Darth Vader die rolls 3 melee
      And the Luke Skywalker die rolls 3 melee
      And the Nightsister die rolls 2 ranged
      And the Darth Vader die rolls blank
      And the Luke Skywalker die rolls 1 focus
      And Player 2 chooses Echo Base for the battlefield
      Then Player 2 controls the battlefield

    Scenario: A third player whose die cannot roll under 2 gets no second try
      Given there are 3 players
      And Player 1 has Darth Vader (AW 10)
      And Player 2 has Luke Skywalker (AW 35)
      And Player 2 brings Echo Base (AW 166)
      And Player 3 has Black Krrsantan (SA 29)
      When the game is set up
      And the Darth Vader die rolls 3 melee
      And the Luke Skywalker die rolls 3 melee
      And the Black Krrsantan die rolls 2 ranged
      And the Darth Vader die rolls blank
      And the Luke Skywalker die rolls 1 focus
      And Player 2 chooses Echo Base for the battlefield
      Then Player 2 controls the battlefield

  @id:free-for-all.one-shield
  Rule: Each player whose battlefield is not chosen gets one shield
    That is one each, in place of the [[setup.two-shields|two]] of a duel. A winner of the roll
    who picks someone else's battlefield gets one, and its owner does not.

    Rule until swdb-web: Each player but the winner of the roll gets one shield
    That is one each, in place of the [[setup.two-shields|two]] of a duel. The winner goes
    without, even after picking someone else's battlefield.

    Source: arh-1.07, Part 9, Free-for-All; ffg-launch, Part 9, Free-for-All

    @since:ffg-1.7
    Scenario: A winner who picks another's battlefield takes a shield and its owner does not
      Given there are 3 players
      And Player 1 has First Order Stormtrooper (AW 2)
      And Player 2 has Padawan (AW 36)
      And Player 2 brings Echo Base (AW 166)
      And Player 3 has Nightsister (AW 12)
      When the game is set up
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 chooses Echo Base for the battlefield
      Then First Order Stormtrooper has 1 shield
      And Padawan has 0 shields
      And Nightsister has 1 shield

    @until:swdb-web
    Scenario: The winner goes without a shield whichever battlefield they pick
      Given there are 3 players
      And Player 1 has First Order Stormtrooper (AW 2)
      And Player 2 has Padawan (AW 36)
      And Player 2 brings Echo Base (AW 166)
      And Player 3 has Nightsister (AW 12)
      When the game is set up
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 chooses Echo Base for the battlefield
      Then First Order Stormtrooper has 0 shields
      And Padawan has 1 shield
      And Nightsister has 1 shield

  @id:free-for-all.clockwise
  Rule: Play passes to the left
    Each round opens with the battlefield's controller and goes clockwise. A claim changes where
    next round starts, never the direction. The two oldest editions say "the first player", and
    their rule for the action phase gives the first turn to the controller.

    Scenario: A new round starts with the controller and wraps around the table
      Given there are 3 players
      And Player 3 controls the battlefield
      When Player 1 passes
      And Player 2 passes
      And Player 3 passes
      Then it is Player 3's turn
      When Player 3 passes
      Then it is Player 1's turn

  @id:free-for-all.all-must-pass
  Rule: The action phase lasts until every player passes in a row
    Two passes are not enough. Any action restarts the count, and those who had passed may
    act again.

    Scenario: The third player's action cancels two passes
      Given there are 3 players
      And Player 3 has Nightsister (AW 12)
      When Player 1 passes
      And Player 2 passes
      And Player 3 activates Nightsister
      And Player 1 passes
      And Player 2 passes
      Then it is round 1
      When Player 3 passes
      Then it is round 2

  @id:free-for-all.one-claim
  Rule: There is still only one claim a round
    More players do not mean more claims: [[claim.once-per-round|the first]] shuts out
    everyone else. The others play on, skipping the claimer, until they have all passed.

    Scenario: After one claim the other two players can only play on
      Given there are 3 players
      And Player 3 has Nightsister (AW 12)
      When Player 1 claims the battlefield
      Then Player 2 cannot claim the battlefield
      When Player 2 passes
      Then Player 3 cannot claim the battlefield
      When Player 3 activates Nightsister
      Then it is Player 2's turn

  @id:free-for-all.choose-opponent
  Rule: You pick who "an opponent" is
    Choose one each time you use the ability, and the others are untouched. The same goes
    for a disrupt, discard or indirect damage die. "Each opponent" means all of them.

    Scenario: Occupation empties one chosen purse
      Given there are 3 players
      And Player 1 holds Occupation (AW 71)
      And Player 1 has 2 resources
      And Player 2 has 3 resources
      And Player 3 has 3 resources
      When Player 1 plays Occupation, choosing Player 3
      Then Player 3 has 0 resources
      And Player 2 has 3 resources

    Scenario: A disrupt die takes its whole value from one opponent
      Given there are 3 players
      And Player 1 has Han Solo (AW 46)
      And the Han Solo die shows 2 disrupt
      And Player 2 has 3 resources
      And Player 3 has 3 resources
      When Player 1 resolves the Han Solo die, choosing Player 3
      Then Player 3 has 1 resource
      And Player 2 has 3 resources

    Scenario: Command Center hits each opponent
      Given there are 3 players
      And the battlefield is Command Center (AW 165)
      When Player 1 claims the battlefield
      And Player 1 uses Command Center
      Then Player 2's discard pile has 2 cards
      And Player 3's discard pile has 2 cards
