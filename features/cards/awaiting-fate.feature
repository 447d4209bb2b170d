Feature: Awaiting Fate cards
  What some cards of this set do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.medic-af67
  Rule: Medic's special heals 1 damage, and Medic can follow it with another
    The second heal from [[AF 67]] exhausts it.

    Scenario: The special and the after ability heal 2 in all
      Given Player 1 has Leia Organa (AW 28)
      And Leia Organa has 3 damage
      And Medic (AF 67) is attached to Leia Organa
      And the Medic die shows special
      When Player 1 resolves the Medic die on Leia Organa
      And Player 1 uses Medic, choosing Leia Organa
      Then Leia Organa has 1 damage
      And Medic is exhausted

  @id:card.paz-vizsla-af71
  Rule: Paz Vizsla fights on until the round has ended
    Damage defeats [[AF 71]] only after the round, even if he is healed in between, as is
    [[ruling.magnaguard-eaw3.healing-does-not-save|ruled for MagnaGuard]]. No book says
    whether a second lethal hit sets up a second defeat; we count only one.

    Source: the card's own text; arh-1.07, Card clarifications, MagnaGuard

    Scenario: Healed from lethal damage, he still falls after upkeep
      Given Player 1 has Paz Vizsla (AF 71) and Han Solo (AW 46)
      And Paz Vizsla has 9 damage
      And Player 1 holds Field Medic (AW 105)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      When Player 2 resolves the Darth Vader die on Paz Vizsla
      And Player 1 plays Field Medic, choosing Paz Vizsla
      Then Paz Vizsla has 9 damage
      When Player 2 passes
      And Player 1 passes
      Then Paz Vizsla is defeated

    @house
    Scenario: However often he is hit, one Second Chance answers the one delayed defeat
      Given Player 1 has elite Darth Vader (AW 10)
      And the first Darth Vader die shows 2 melee
      And the second Darth Vader die shows 2 melee
      And Player 2 has Paz Vizsla (AF 71)
      And Paz Vizsla has 9 damage
      And Player 2 holds Second Chance (AW 137)
      And Player 2 has 3 resources
      When Player 1 resolves the first Darth Vader die on Paz Vizsla
      And Player 1 also resolves the second Darth Vader die on Paz Vizsla
      And Player 2 plays Second Chance on Paz Vizsla
      And Player 1 passes
      And Player 2 passes
      Then it is round 2
      And Paz Vizsla is in play
      And Paz Vizsla has 6 damage
