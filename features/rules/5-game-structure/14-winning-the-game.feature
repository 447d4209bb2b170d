Feature: Winning the game
  You win when your opponent runs out of characters or out of cards. The first ends the game
  at once; the second is checked only as a round ends.

  Source: arh-1.07, Part 5, Winning the Game

  @id:winning.no-characters
  Rule: A player with no characters loses at once
    Nothing still waiting gets to resolve, and supports cannot fight on. It does not matter how
    the last character went. No edition covers both teams falling together, as the invented
    [[EX 21]] can make them do; we give that game to the battlefield's controller.

    Rule until ffg-1.7: A player whose characters are all defeated loses at once
    Nothing still waiting gets to resolve, and supports cannot fight on. A last character who
    leaves in another way, such as by becoming an upgrade, does not lose the game. If both teams
    fall together, we give the game to the battlefield's controller.

    Source: arh-1.07, Part 5, Winning the Game; ffg-1.7, Part 5, Winning the Game

    Scenario: The last character falls with a support still in play
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Hired Gun (AW 47) and Z-95 Headhunter (EaW 56)
      And Hired Gun has 7 damage
      When Player 1 resolves the First Order Stormtrooper die on Hired Gun
      Then Player 1 wins

    Scenario: One character left is enough to play on
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Hired Gun (AW 47) and Rey (AW 38)
      And Hired Gun has 7 damage
      When Player 1 resolves the First Order Stormtrooper die on Hired Gun
      Then Hired Gun is defeated
      And the game goes on

    Scenario: The game ends before Bala-Tik can answer the last defeat
      Given Player 1 has Bala-Tik (AW 19)
      And Bala-Tik is exhausted
      And the Bala-Tik die shows 1 ranged
      And Player 2 has Hired Gun (AW 47)
      And Hired Gun has 8 damage
      When Player 1 resolves the Bala-Tik die on Hired Gun
      Then Player 1 wins
      And Bala-Tik is exhausted

    @since:arh-1.07
    Scenario: A last character who becomes an upgrade loses the game
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has L3-37 (AtG 91) and Z-95 Headhunter (EaW 56)
      And L3-37 has 6 damage
      When Player 1 resolves the First Order Stormtrooper die on L3-37
      Then L3-37 is not defeated
      And Player 1 wins

    @only:ffg-launch @only:swdb-web @only:ffg-1.7
    Scenario: A last character who became an upgrade did not
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has L3-37 (AtG 91) and Z-95 Headhunter (EaW 56)
      And L3-37 has 6 damage
      When Player 1 resolves the First Order Stormtrooper die on L3-37
      Then L3-37 is attached to Z-95 Headhunter
      And the game goes on

    @house
    Scenario: Both teams fall together and the battlefield decides
      Given Player 1 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper has 6 damage
      And Player 1 holds Example Blast (EX 21)
      And Player 2 has Hired Gun (AW 47)
      And Hired Gun has 8 damage
      And Player 2 controls the battlefield
      When Player 1 plays Example Blast
      Then Player 2 wins

  @id:winning.out-of-cards
  Rule: A player with no cards in hand or deck loses when the round ends
    Both must be empty, and the check comes after upkeep. Until then a player who is milled or
    decked out plays on, and can still win. The multiplayer rules of ffg-launch put the same
    test as [[free-for-all.eliminated-no-cards|no cards in deck "or" hand]].

    Scenario: The loss waits for the end of the round
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 resource
      And Player 1's deck is empty
      When Player 1 resolves the First Order Stormtrooper die
      And Player 2 passes
      Then the game goes on
      When Player 1 passes
      Then Player 2 wins

    Scenario: One card in hand is enough to play another round
      Given Player 1 holds Dodge (AW 155)
      And Player 1's deck is empty
      When Player 1 passes
      And Player 2 passes
      Then it is round 2
      And the game goes on

    Scenario: Discarding that card in upkeep loses the game
      Given Player 1 holds Dodge (AW 155)
      And Player 1's deck is empty
      When Player 1 passes
      And Player 2 passes
      And Player 1 chooses Dodge for upkeep
      Then Player 2 wins

    Scenario: An empty hand is safe while the deck has a card
      Given Player 1's hand is empty
      And Player 1's deck is Dodge (AW 155)
      When Player 1 passes
      And Player 2 passes
      Then Player 1 holds only Dodge
      And the game goes on

  @id:winning.both-out-of-cards
  Rule: If both players are out of cards, the battlefield's controller wins
    When both are milled there is no draw or tie, and it does not matter who ran out first
    or who has more health. Control at the end of the round is what counts, so a claim can
    decide the game.

    Scenario: The controller wins although far behind on damage
      Given Player 1 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper has 6 damage
      And Player 1's deck is empty
      And Player 2's deck is empty
      And Player 1 controls the battlefield
      When Player 1 passes
      And Player 2 passes
      Then Player 1 wins

    Scenario: A last claim takes the win
      Given Player 1's deck is empty
      And Player 2's deck is empty
      And Player 1 controls the battlefield
      When Player 2 claims the battlefield
      And Player 1 passes
      Then Player 2 wins
