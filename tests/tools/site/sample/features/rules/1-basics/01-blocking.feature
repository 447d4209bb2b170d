Feature: Blocking <img src=x onerror=alert(1)>
  A small book for the site's own tests.

  Source: arh-1.07, Part 6, <b>Shields</b>

  @id:sample.blocks
  Rule: A shield blocks <script>alert(2)</script> & *stays* text
    Guardian aside, [[AW 47]] takes <img src=x onerror=alert(3)> less. Guardian is
    [[sample.guardian|another <i>matter</i>]], and so is Hunker Down.

    | Shields | See |
    |---|---|
    | 1 | [[sample.guardian|in a cell]] |

    Scenario: One shield stops <b onmouseover=alert(4)>one</b>
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Hired Gun (AW 47)
      And Hired Gun has 1 shield
      When Player 1 resolves the First Order Stormtrooper die on Hired Gun
      Then Hired Gun has 1 damage and 0 shields
