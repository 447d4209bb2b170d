Feature: Covert Missions downgrades
  What the downgrades of Covert Missions do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.systems-malfunction-cm116
  Rule: The special on Systems Malfunction discards its vehicle
    [[CM 116]] goes with it, to its own player's discard pile.

    Scenario: The Z-95 breaks down
      Given Player 2 has Leia Organa (AW 28) and Z-95 Headhunter (EaW 56)
      And Systems Malfunction (CM 116) is attached to Z-95 Headhunter
      And the Systems Malfunction die shows special
      When Player 1 resolves the Systems Malfunction die
      Then Z-95 Headhunter is in Player 2's discard pile
      And Systems Malfunction is in Player 1's discard pile
