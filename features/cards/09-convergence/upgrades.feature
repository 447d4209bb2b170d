Feature: Convergence upgrades
  What the upgrades of Convergence do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.force-storm-conv14
  Rule: Force Storm holds resources only while it is in play
    Resolved from the discard pile, the special on [[CONV 14]] has none to count.

    Scenario: Poe gets no damage out of it, even as printed
      Given Player 1 has Poe Dameron (AW 29)
      And the Poe Dameron die shows special
      And Player 1 holds Force Storm (CONV 14)
      And Force Storm is played as printed
      And Player 2 has Rey (AW 38)
      When Player 1 resolves the Poe Dameron die, choosing Force Storm, then special
      And Player 1 chooses Rey for the Force Storm die
      Then Force Storm is in Player 1's discard pile
      And Rey has 0 damage

    Scenario: In play, it adds to the resources from earlier rounds
      Given Player 1 has Darth Vader (AW 10)
      And Force Storm (CONV 14) is attached to Darth Vader
      And Force Storm has 2 resources
      And the Force Storm die shows special
      And Player 2 has Rey (AW 38)
      When Player 1 resolves the Force Storm die, choosing Rey
      Then Rey has 3 damage

  @id:card.soresu-mastery-conv119
  Rule: Soresu Mastery's special removes a damage die and gives a shield
    [[CONV 119]] also lets [[CONV 107]] leave its bearer's die in the pool.

    Scenario: The special parries Vader
      Given Player 1 has Luke Skywalker (AW 35)
      And Soresu Mastery (CONV 119) is attached to Luke Skywalker
      And the Soresu Mastery die shows special
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 resolves the Soresu Mastery die, choosing the Darth Vader die, then Luke Skywalker
      Then the Darth Vader die is on its card
      And Luke Skywalker has 1 shield

    Scenario: Circle of Shelter keeps a master's die
      Given Player 1 has Luke Skywalker (AW 35)
      And Soresu Mastery (CONV 119) is attached to Luke Skywalker
      And the Luke Skywalker die shows 3 melee
      And Player 1 holds Circle of Shelter (CONV 107)
      When Player 1 plays Circle of Shelter
      And Player 1 chooses Luke Skywalker for the Luke Skywalker die
      Then Luke Skywalker has 3 shields
      And the Luke Skywalker die shows 3 melee
