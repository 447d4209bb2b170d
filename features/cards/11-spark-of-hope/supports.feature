Feature: Spark of Hope supports
  What the supports of Spark of Hope do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.coruscant-police-soh135
  Rule: Playing Coruscant Police may remove a scoundrel die
    [[SoH 135]] does not care what the die shows.

    Scenario: Han is arrested
      Given Player 1 has General Veers (AW 4)
      And Player 1 holds Coruscant Police (SoH 135)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46) and Leia Organa (AW 28)
      And the Han Solo die shows 2 ranged
      And the Leia Organa die shows 2 ranged
      When Player 1 plays Coruscant Police
      And Player 1 uses Coruscant Police
      Then the Han Solo die is on its card
      And the Leia Organa die shows 2 ranged
