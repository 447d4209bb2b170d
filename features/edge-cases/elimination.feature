Feature: Elimination and the end of the game
  What a player who is knocked out leaves behind, and what stops when the game does.

  Source: arh-1.07, Part 9, Player Elimination

  @id:edge.no-moves-after-the-end
  Rule: Nobody moves once the game is won
    The game [[winning.no-characters|ends at once]], even for a player with an extra action to
    come. The books do not say how the table is left. We clear the extra actions, and discard
    the event that ended the game.

    Source: arh-1.07, Part 5, Winning the Game

    Scenario: Neither player can pass or activate
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Padawan (AW 36)
      And Padawan has 5 damage
      When Player 1 resolves the First Order Stormtrooper die on Padawan
      Then Player 1 wins
      And Player 1 cannot activate First Order Stormtrooper
      And Player 2 cannot pass

    Scenario: The winner cannot use a remaining extra action
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 1 has 2 extra actions
      And Player 2 has Padawan (AW 36)
      And Padawan has 5 damage
      When Player 1 resolves the First Order Stormtrooper die on Padawan
      Then Player 1 wins
      And Player 1 cannot activate First Order Stormtrooper

    @house
    Scenario: A win by event leaves no action waiting and no card in limbo
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 ranged
      And Player 1 has 2 extra actions
      And Player 1 has 2 resources
      And Player 1 holds Natural Talent (AW 108)
      And Player 2 has Padawan (AW 36)
      And Padawan has 5 damage
      When Player 1 plays Natural Talent, choosing the First Order Stormtrooper die
      And Player 1 chooses Padawan for the First Order Stormtrooper die
      Then Player 1 wins
      And Player 1 has 0 extra actions
      And Natural Talent is in Player 1's discard pile

  @id:edge.eliminated-player-cannot-move
  Rule: An eliminated player cannot even claim or pass
    They are [[free-for-all.cards-removed|out of the game]], and the turn skips their seat.

    Scenario: The turn goes to the third player
      Given there are 3 players
      And Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Padawan (AW 36)
      And Padawan has 5 damage
      When Player 1 resolves the First Order Stormtrooper die on Padawan
      Then Player 2 cannot claim the battlefield
      And Player 2 cannot pass
      And it is Player 3's turn

  @id:edge.survivors-property-comes-back
  Rule: A survivor's cards and dice do not leave the game with an eliminated player
    Only [[free-for-all.cards-removed|that player's own]] are removed. A downgrade
    [[downgrades.stay-until-host-leaves|is discarded with its host]]. The books do not cover a
    survivor's die in that player's pool, and we return it to its card.

    Scenario: A downgrade on the eliminated player's vehicle is discarded
      Given there are 3 players
      And Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Padawan (AW 36) and Z-95 Headhunter (EaW 56)
      And Padawan has 5 damage
      And Player 3's Systems Malfunction (CM 116) is attached to Z-95 Headhunter
      When Player 1 resolves the First Order Stormtrooper die on Padawan
      Then Systems Malfunction is in Player 3's discard pile

    @house
    Scenario: A die in the eliminated player's pool returns to its card
      Given there are 3 players
      And Player 1 has First Order Stormtrooper (AW 2) and Outpost (AW 53)
      And the First Order Stormtrooper die shows 2 ranged
      And the Outpost die shows 2 disrupt
      And the Outpost die is in Player 2's pool
      And Player 2 has Padawan (AW 36)
      And Padawan has 5 damage
      When Player 1 resolves the First Order Stormtrooper die on Padawan
      Then the Outpost die is on its card

  @id:edge.delayed-effects-and-elimination
  Rule: An elimination leaves the other players' delayed effects in force
    They [[delayed-effects.happen-later|still happen]]. The books do not say what becomes of
    the eliminated player's own, and we end them along with
    [[free-for-all.cards-removed|that player's cards]].

    Scenario: A survivor's Crime Lord still strikes
      Given there are 3 players
      And Player 1 has Tusken Raider (AW 22)
      And Crime Lord (AW 23) is attached to Tusken Raider
      And the Crime Lord die shows special
      And Player 1 has 5 resources
      And Player 2 has First Order Stormtrooper (AW 2) and Padawan (AW 36)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 3 has Rey (AW 38)
      And Rey has 8 damage
      When Player 1 resolves the Crime Lord die, choosing Padawan
      And Player 2 resolves the First Order Stormtrooper die on Rey
      And Player 1 passes
      And Player 2 passes
      Then Padawan is defeated

    @house
    Scenario: The eliminated player's Crime Lord does not
      Given there are 3 players
      And Player 1 has Tusken Raider (AW 22)
      And Tusken Raider has 6 damage
      And Crime Lord (AW 23) is attached to Tusken Raider
      And the Crime Lord die shows special
      And Player 1 has 5 resources
      And Player 2 has First Order Stormtrooper (AW 2) and Padawan (AW 36)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 resolves the Crime Lord die, choosing Padawan
      And Player 2 resolves the First Order Stormtrooper die on Tusken Raider
      And Player 3 passes
      And Player 2 passes
      Then it is round 2
      And Padawan is in play

  @id:edge.queue-and-elimination
  Rule: An elimination leaves the other players' abilities in the queue
    They [[queue.first-in-first-out|resolve in turn]]. The books do not cover the eliminated
    player's own, and we drop them.

    Scenario: Wanted pays for the defeat that knocks a player out
      Given there are 3 players
      And Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Padawan (AW 36)
      And Padawan has 5 damage
      And Player 3's Wanted (CONV 143) is attached to Padawan
      When Player 1 resolves the First Order Stormtrooper die on Padawan
      And Player 3 uses Wanted
      Then Player 2 is eliminated
      And Player 3 has 2 resources

    @house
    Scenario: Vader falls on activating, and nobody is made to discard
      Given there are 3 players
      And Player 1 has Padawan (AW 36)
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 12 damage
      And Player 1's Dark Memories (RM 89) is attached to Darth Vader
      When Player 2 activates Darth Vader
      And Player 1 puts Dark Memories before Darth Vader
      Then Player 2 is eliminated
      And Player 1 holds Dodge
