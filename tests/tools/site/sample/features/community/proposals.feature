Feature: Proposals
  Contributions that the engine does not bear out.

  Source: arh-1.07, Part 6, Shields

  @id:community.shields-last @proposed
  Rule: Shields are never spent
    A shield on [[AW 47]] stays.

    Scenario: The shield stays
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Hired Gun (AW 47)
      And Hired Gun has 1 shield
      When Player 1 resolves the First Order Stormtrooper die on Hired Gun
      Then Hired Gun has 1 shield
