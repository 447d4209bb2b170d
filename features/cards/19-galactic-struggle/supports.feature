Feature: Galactic Struggle supports
  What the supports of Galactic Struggle do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.tie-fighter-squadron-gs4
  Rule: A card from your hand rolls the TIE Fighter Squadron die back in
    You may pay each time the die of [[GS 4]] is resolved or removed, by either player. It cannot be
    resolved [[resolve-dice.once-per-action|twice in one action]].

    Scenario: It fires, comes back for a card, and fires again on the next turn
      Given Player 1 has General Veers (AW 4) and TIE Fighter Squadron (GS 4)
      And the TIE Fighter Squadron die shows 2 ranged
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the TIE Fighter Squadron die on Han Solo
      And Player 1 uses TIE Fighter Squadron, choosing Dodge
      And the TIE Fighter Squadron die rolls 1 ranged
      Then Dodge is in Player 1's discard pile
      And Player 1 cannot also resolve the TIE Fighter Squadron die on Han Solo
      When Player 2 passes
      And Player 1 resolves the TIE Fighter Squadron die on Han Solo
      Then Han Solo has 3 damage
      And the TIE Fighter Squadron die is on its card

    Scenario: It comes back from an opponent's Dodge
      Given Player 1 holds Dodge (AW 155)
      And Player 1 has 2 resources
      And Player 2 has General Veers (AW 4) and TIE Fighter Squadron (GS 4)
      And the TIE Fighter Squadron die shows 2 ranged
      And the General Veers die shows 1 ranged
      And Player 2 holds Aim (AW 151) and Block (AW 153)
      When Player 1 plays Dodge
      And Player 2 uses TIE Fighter Squadron, choosing Aim
      And the TIE Fighter Squadron die rolls 2 indirect
      Then the TIE Fighter Squadron die is in Player 2's pool
      And Player 2's pool has 1 die
      And Player 2 holds only Block

    Scenario: It stays out if you keep the card
      Given Player 1 has General Veers (AW 4) and TIE Fighter Squadron (GS 4)
      And the TIE Fighter Squadron die shows 1 disrupt
      And Player 1 holds Dodge (AW 155)
      When Player 1 resolves the TIE Fighter Squadron die
      And Player 1 declines TIE Fighter Squadron
      Then the TIE Fighter Squadron die is on its card
      And Player 1 holds only Dodge
