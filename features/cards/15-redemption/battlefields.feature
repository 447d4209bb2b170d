Feature: Redemption battlefields
  What the battlefields of Redemption do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.perimeter-outpost-rm100
  Rule: Perimeter Outpost needs two Red characters, and is given away for two actions
    The opponent who receives [[RM 100]] [[power-action.survives-control-change|cannot use it]]
    until [[power-action.once-per-round|the next round]], but needs no Red characters to do so.

    Scenario: Two Red characters may bring it, and one may not
      Given Player 1 has 2 copies of Rebel Trooper (AW 30) and Padawan (AW 36)
      And Player 1 brings Perimeter Outpost (RM 100)
      And Player 2 has elite Leia Organa (AW 28) and Padawan (AW 36)
      And Player 2 brings Perimeter Outpost (RM 100)
      Then Player 1's kit is legal
      And Player 2's kit is illegal because of restriction

    Scenario: Two activations cost the battlefield, which comes back the same way
      Given Player 1 has Leia Organa (AW 28) and Rebel Trooper (AW 30)
      And the battlefield is Perimeter Outpost (RM 100)
      When Player 1 takes the power action on Perimeter Outpost
      Then Player 2 controls the battlefield
      And Player 1 has 2 extra actions
      When Player 1 activates Leia Organa
      And Player 1 activates Rebel Trooper
      Then Player 2 cannot take the power action on Perimeter Outpost
      When Player 2 passes
      And Player 1 passes
      And Player 2 takes the power action on Perimeter Outpost
      Then Player 1 controls the battlefield
      And Player 2 has 2 extra actions

    Scenario: Used from the set-aside zone in Alliances, it hands nothing over
      Given four players play Alliances
      And Player 3 brings Perimeter Outpost (RM 100)
      When Player 1 claims the battlefield
      And Player 1 chooses Perimeter Outpost for the battlefield
      And Player 1 uses Perimeter Outpost
      Then Player 1 controls the battlefield
