Feature: Unlikely Heroes supports
  What the supports of Unlikely Heroes do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.defiant-uprising-uh79
  Rule: Defiant Uprising may activate after a Blue or Red character
    A character of neither color does not stir [[UH 79]].

    Scenario: It ignores Han and follows Leia
      Given Player 1 has Han Solo (AW 46), Leia Organa (AW 28) and Defiant Uprising (UH 79)
      When Player 1 activates Han Solo
      Then Defiant Uprising is ready
      When Player 2 passes
      And Player 1 activates Leia Organa
      And Player 1 uses Defiant Uprising
      Then the Defiant Uprising die is in Player 1's pool

  @id:card.z-95-uh113
  Rule: Activating the Z-95 costs 1 indirect damage
    [[UH 113]] deals it to whoever activates it.

    Scenario: Han takes the damage
      Given Player 1 has Han Solo (AW 46) and Z-95 (UH 113)
      When Player 1 activates Z-95
      Then Han Solo has 1 damage
