Feature: Spark of Hope neutral events
  What the neutral events of Spark of Hope do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.seizing-territory-soh129
  Rule: Seizing Territory needs a trooper for the battlefield, but not for Ambush
    [[SoH 129]] gives its extra action even when there is no trooper to spot.

    Scenario: A Rebel Trooper takes the battlefield
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 1 holds Seizing Territory (SoH 129)
      And Player 2 controls the battlefield
      When Player 1 plays Seizing Territory
      Then Player 1 controls the battlefield

    Scenario: A Padawan gets only the extra action
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Seizing Territory (SoH 129)
      And Player 2 controls the battlefield
      When Player 1 plays Seizing Territory
      Then Player 2 controls the battlefield
      And Player 1 has 1 extra action
