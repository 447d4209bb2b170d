Feature: Shields
  Source: arh-1.07, Part 6, Shields

  @id:sample.shields
  Rule: A shield blocks one damage
    The shield is then removed.

    @since:ffg-1.7
    Scenario: One of two damage gets through
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Hired Gun (AW 47)
      And Hired Gun has 1 shield
      When Player 1 resolves the First Order Stormtrooper die on Hired Gun
      Then Hired Gun has 1 damage and 0 shields
