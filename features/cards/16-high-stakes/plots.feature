Feature: High Stakes plots
  What the plots of High Stakes do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.protect-the-child-hs45
  Rule: Protect The Child passes Grogu's damage to another of your characters
    [[HS 45]] needs [[HS 39A]] on the team, and exhausts to do this. The other character, who
    [[choose-target.must-be-valid|must be yours]], [[taking-damage.tokens-placed|takes]] the damage
    without being dealt it, so we let only Grogu's shields block.

    Scenario: It may join Grogu
      Given Player 1 has Grogu (HS 39A), Han Solo (AW 46) and Protect The Child (HS 45)
      Then Player 1's team is legal

    Scenario: Another Blue hero will not do
      Given Player 1 has Padawan (AW 36), Han Solo (AW 46) and Protect The Child (HS 45)
      Then Player 1's team is illegal because of restriction

    Scenario: Han takes the first blow, and Grogu the second
      Given Player 1 has elite Darth Vader (AW 10)
      And the first Darth Vader die shows 3 melee
      And the second Darth Vader die shows 2 melee
      And Player 2 has Grogu (HS 39A), Han Solo (AW 46) and Protect The Child (HS 45)
      When Player 1 resolves the first Darth Vader die on Grogu
      And Player 2 uses Protect The Child, choosing Han Solo
      Then Han Solo has 3 damage
      And Grogu has 0 damage
      And Protect The Child is exhausted
      But Player 2 could not have chosen Darth Vader for Protect The Child
      When Player 2 passes
      And Player 1 resolves the second Darth Vader die on Grogu
      Then Grogu has 2 damage

    Scenario: Damage to anyone else is not passed on
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      And Player 2 has Grogu (HS 39A), Han Solo (AW 46) and Protect The Child (HS 45)
      When Player 1 resolves the Darth Vader die on Han Solo
      Then Han Solo has 3 damage
      And Protect The Child is ready

    @house
    Scenario: Grogu's shield blocks 1, and Han's block none of the rest
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      And Player 2 has Grogu (HS 39A), Han Solo (AW 46) and Protect The Child (HS 45)
      And Grogu has 1 shield
      And Han Solo has 2 shields
      When Player 1 resolves the Darth Vader die on Grogu
      And Player 2 uses Protect The Child, choosing Han Solo
      Then Grogu has 0 damage and 0 shields
      And Han Solo has 2 damage and 2 shields
