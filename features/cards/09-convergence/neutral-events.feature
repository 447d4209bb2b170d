Feature: Convergence neutral events
  What the neutral events of Convergence do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.twin-strike-conv111
  Rule: Twin Strike resolves up to two melee dice as unblockable
    [[CONV 111]] takes the character dice of your Blue characters.

    Scenario: Both of Luke's dice go past the shields
      Given Player 1 has elite Luke Skywalker (AW 35)
      And the first Luke Skywalker die shows 2 melee
      And the second Luke Skywalker die shows 3 melee
      And Player 1 holds Twin Strike (CONV 111)
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 2 shields
      When Player 1 plays Twin Strike, choosing the first Luke Skywalker die and the second Luke Skywalker die
      And Player 1 chooses Darth Vader for the first Luke Skywalker die
      And Player 1 chooses Darth Vader for the second Luke Skywalker die
      Then Darth Vader has 5 damage and 2 shields
