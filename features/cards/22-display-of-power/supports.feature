Feature: Display of Power supports
  What the supports of Display of Power do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.executor-dop23
  Rule: Executor's power action bombards or destroys a support
    [[DoP 23]] rolls in a [[WotF 33]] die, or discards a support for 2 resources.

    Scenario: The bombardment die rolls in
      Given Player 1 has Executor (DoP 23)
      And Player 1 brings a Planetary Bombardment (WotF 33) die
      When Player 1 takes the power action on Executor, choosing the first option (roll)
      Then the Planetary Bombardment die is in Player 1's pool

    Scenario: Two resources discard the Headhunter
      Given Player 1 has Executor (DoP 23)
      And Player 1 has 2 resources
      And Player 2 has Z-95 Headhunter (EaW 56)
      When Player 1 takes the power action on Executor, choosing the second option (discard), then Z-95 Headhunter
      Then Z-95 Headhunter is in Player 2's discard pile
      And Player 1 has 0 resources
