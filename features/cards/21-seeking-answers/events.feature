Feature: Seeking Answers events
  What the events of Seeking Answers do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.lightsaber-feint-sa84
  Rule: Lightsaber Feint trades a Jedi or Sith die for an activation
    [[SA 84]] activates a Blue character, and has Ambush.

    Scenario: Luke's blank activates the Padawan
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And the Luke Skywalker die shows blank
      And Player 1 holds Lightsaber Feint (SA 84)
      And Player 1 has 1 resource
      When Player 1 plays Lightsaber Feint, choosing the Luke Skywalker die, then Padawan
      Then Padawan is exhausted
      And Player 1 has 1 extra action
