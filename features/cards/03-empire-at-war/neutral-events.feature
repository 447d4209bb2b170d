Feature: Empire at War neutral events
  What the neutral events of Empire at War do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.battle-of-wills-eaw128
  Rule: Battle of Wills removes no dice unless every player activates
    If a player has no ready character, the others still activate, but the
    [[then.needs-full-resolution|"then"]] on [[EaW 128]] is not reached.

    Scenario: Against an exhausted team, a roll of 0 is kept
      Given Player 1 has Darth Vader (SoR 10)
      And Player 1 holds Battle of Wills (EaW 128)
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47)
      And Hired Gun is exhausted
      When Player 1 plays Battle of Wills
      And the Darth Vader die rolls special
      Then the Darth Vader die shows special

    Scenario: Against a ready one, it is lost
      Given Player 1 has Darth Vader (SoR 10)
      And Player 1 holds Battle of Wills (EaW 128)
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47)
      When Player 1 plays Battle of Wills
      And the Darth Vader die rolls special
      And the Hired Gun die rolls 1 resource
      Then the Darth Vader die is on its card
      And the Hired Gun die shows 1 resource

  @id:card.disable-eaw137
  Rule: Disable exhausts a support
    [[EaW 137]] can pick either player's.

    Scenario: An opposing vehicle is grounded
      Given Player 1 holds Disable (EaW 137)
      And Player 2 has Z-95 Headhunter (EaW 56)
      When Player 1 plays Disable, choosing Z-95 Headhunter
      Then Z-95 Headhunter is exhausted
