Feature: Does ranged damage discard it?

  @id:community.hunker-down-aw164.does-ranged-damage-discard-it @proposed
  Rule: Does ranged damage discard it?
    [[AW 164]] is discarded by melee damage alone.

    Source: Store championship, head judge

    Scenario: Does ranged damage discard it?
      Given Player 1 has Hired Gun (AW 47)
      And Hunker Down (AW 164) is attached to Player 1's Hired Gun
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 2 resolves the First Order Stormtrooper die on Hired Gun
      Then Hunker Down is attached to Hired Gun
