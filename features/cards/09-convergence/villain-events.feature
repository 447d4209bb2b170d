Feature: Convergence villain events
  What the villain events of Convergence do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.barter-with-blood-conv41
  Rule: Only the highest bidder on Barter With Blood bleeds and plays a card free
    A lower bid on [[CONV 41]] costs nothing and wins nothing. There is no highest allowed
    bid. Tied bidders are dealt their damage together, and if both teams fall we give the game
    to the battlefield's controller.

    Scenario: Three damage buys an AT-ST
      Given Player 1 has Jango Fett (AW 21)
      And Player 1 holds Barter With Blood (CONV 41) and AT-ST (AW 5)
      And Player 1 has 2 resources
      And Player 2 has Rey (AW 38)
      And Player 2 holds Dodge (AW 155)
      When Player 1 plays Barter With Blood, choosing 3, then AT-ST
      And Player 2 chooses 2 for Barter With Blood
      Then AT-ST is in play
      And Jango Fett has 3 damage
      And Rey has 0 damage

    Scenario: Second Chance survives a bid of 100
      Given Player 1 has Jango Fett (AW 21)
      And Player 1 holds Barter With Blood (CONV 41)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46)
      And Second Chance (AW 137) is attached to Han Solo
      When Player 1 plays Barter With Blood, choosing 99
      And Player 2 chooses 100 for Barter With Blood
      Then Han Solo has 5 damage
      And Jango Fett has 0 damage

    @house
    Scenario: A tie that fells both teams goes to the battlefield's controller
      Given Player 1 has Jango Fett (AW 21)
      And Player 1 controls the battlefield
      And Player 1 holds Barter With Blood (CONV 41)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46)
      When Player 1 plays Barter With Blood, choosing 10
      And Player 2 chooses 10 for Barter With Blood
      Then Jango Fett and Han Solo are defeated
      And Player 1 wins

    Scenario: In a three-player game the others play on after a fatal bid
      Given there are 3 players
      And Player 1 has Jango Fett (AW 21)
      And Player 1 holds Barter With Blood (CONV 41) and AT-ST (AW 5)
      And Player 1 has 2 resources
      When Player 1 plays Barter With Blood, choosing 10
      And Player 2 chooses 0 for Barter With Blood
      And Player 3 chooses 0 for Barter With Blood
      Then Player 1 is eliminated
      And AT-ST is not in play
      And it is Player 2's turn
