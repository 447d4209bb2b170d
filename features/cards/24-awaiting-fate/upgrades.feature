Feature: Awaiting Fate upgrades
  What the upgrades of Awaiting Fate do. Errata and clarifications have entries of their own.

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
