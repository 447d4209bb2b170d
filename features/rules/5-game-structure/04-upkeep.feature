Feature: The upkeep phase
  When the action phase ends, each player readies their cards, clears their pool, gains
  resources and refills their hand, in that order. Nobody takes actions during upkeep.

  Source: arh-1.07, Part 5, Upkeep Phase

  @id:upkeep.ready
  Rule: Upkeep readies every exhausted card
    That means characters, supports and upgrades alike, for both players, however they came
    to be exhausted. Damage and shields stay as they are.

    Scenario: Cards of every type stand up again
      Given Player 1 has First Order Stormtrooper (AW 2) and Underworld Connections (AW 101)
      And Hunker Down (AW 164) is attached to First Order Stormtrooper
      And First Order Stormtrooper has 2 damage and 1 shield
      And Player 2 has Hired Gun (AW 47)
      And First Order Stormtrooper, Underworld Connections, Hunker Down and Hired Gun are exhausted
      When Player 1 passes
      And Player 2 passes
      Then First Order Stormtrooper, Underworld Connections, Hunker Down and Hired Gun are ready
      And First Order Stormtrooper has 2 damage and 1 shield

  @id:upkeep.return-dice
  Rule: Upkeep returns unresolved dice to their cards
    They have no effect as they go. You cannot save a good roll for the next round.

    Scenario: Unspent damage and resources are lost
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Hired Gun (AW 47)
      And the Hired Gun die shows 1 resource
      When Player 1 passes
      And Player 2 passes
      Then the First Order Stormtrooper die and the Hired Gun die are on their cards
      And Hired Gun has 0 damage
      And Player 2 has 2 resources

  @id:upkeep.gain-two
  Rule: Each player gains 2 resources in upkeep
    Unspent resources carry over and the 2 are added to them, so you can save up for a
    costly card.

    Scenario: Three saved resources become five
      Given Player 1 has 3 resources
      And Player 2 has 0 resources
      When Player 1 passes
      And Player 2 passes
      Then Player 1 has 5 resources
      And Player 2 has 2 resources

  @id:upkeep.discard-then-draw
  Rule: In upkeep you may discard any cards, then you draw up to your hand size
    Discard first, and all at once: you do not see the new cards until you have finished.
    The cards go to the discard pile, not back into the deck as in a
    [[setup.mulligan|mulligan]]. Discarding is optional, but drawing up to your
    [[hand.size-five|hand size]] is not.

    Scenario: Discarded cards go to the discard pile and are replaced
      Given Player 1 holds Dodge (AW 155), Block (AW 153) and Aim (AW 151)
      And Player 1's deck has 10 cards
      When Player 1 passes
      And Player 2 passes
      And Player 1 chooses Dodge and Block for upkeep
      Then Dodge and Block are in Player 1's discard pile
      And Player 1 holds Aim
      And Player 1 holds 5 cards
      And Player 1's deck has 6 cards

    Scenario: A player who keeps three cards draws two
      Given Player 1 holds 3 cards
      And Player 1's deck has 10 cards
      When Player 1 passes
      And Player 2 passes
      Then Player 1 holds 5 cards
      And Player 1's deck has 8 cards

  @id:upkeep.full-hand-no-draw
  Rule: A full hand draws nothing in upkeep
    If you still hold your hand size or more after discarding, you draw no cards. You
    [[hand.no-maximum|need not discard down]] either.

    Scenario: Going from six cards to five earns no draw
      Given Player 1 holds Dodge (AW 155)
      And Player 1 holds 6 cards
      And Player 1's deck has 10 cards
      When Player 1 passes
      And Player 2 passes
      And Player 1 chooses Dodge for upkeep
      Then Player 1 holds 5 cards
      And Player 1's deck has 10 cards

    Scenario: Going from five cards to four earns one
      Given Player 1 holds Dodge (AW 155)
      And Player 1 holds 5 cards
      And Player 1's deck has 10 cards
      When Player 1 passes
      And Player 2 passes
      And Player 1 chooses Dodge for upkeep
      Then Player 1 holds 5 cards
      And Player 1's deck has 9 cards

  @id:upkeep.short-deck
  Rule: A deck that cannot refill the hand gives what it has
    The discard pile is not shuffled back in. You play on with a short hand, unless upkeep
    leaves you [[winning.out-of-cards|no card at all]].

    Scenario: The last two cards make a hand of two
      Given Player 1's deck has 2 cards
      And Player 1's discard pile has 5 cards
      When Player 1 passes
      And Player 2 passes
      Then Player 1 holds 2 cards
      And Player 1's deck is empty
      And Player 1's discard pile has 5 cards
      And the game goes on
