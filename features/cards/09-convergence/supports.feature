Feature: Convergence supports
  What the supports of Convergence do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.bounty-board-conv47
  Rule: Bounty Board fetches a bounty from your deck
    [[CONV 47]] shows the card to everyone, and the deck is shuffled afterwards.

    Scenario: Wanted is found at the bottom of the deck
      Given Player 1 has Jango Fett (AW 21) and Bounty Board (CONV 47)
      And Player 1's deck ends with Wanted (CONV 143)
      When Player 1 takes the action on Bounty Board, choosing Wanted
      Then Player 1 holds Wanted
      And Player 2 was shown Wanted
