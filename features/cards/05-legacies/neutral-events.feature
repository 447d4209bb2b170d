Feature: Legacies neutral events
  What the neutral events of Legacies do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.entangle-leg151
  Rule: Entangle needs a Yellow character of your own
    An opponent's Yellow character cannot be spotted for [[LEG 151]]. The event is still
    paid for.

    Scenario: Your own Hired Gun lets it remove a die
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Entangle (LEG 151)
      And Player 1 has 2 resources
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 plays Entangle, choosing the Padawan die
      Then the Padawan die is on its card

    Scenario: A Hired Gun across the table is no help
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Entangle (LEG 151)
      And Player 1 has 2 resources
      And Player 2 has Hired Gun (AW 47)
      And the Hired Gun die shows 1 disrupt
      When Player 1 plays Entangle
      Then the Hired Gun die shows 1 disrupt
      And Player 1 has 0 resources
