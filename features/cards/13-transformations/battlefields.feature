Feature: Transformations battlefields
  What the battlefields of Transformations do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.mortis-day-tr10a
  Rule: Claiming Mortis heals by day and hurts by night
    Whoever claims [[TR 10A]] or [[TR 10B]] picks one character, and may then flip the card.

    Scenario: Rey is healed and night falls
      Given Player 1 has Rey (AW 38)
      And Rey has 2 damage
      And the battlefield is Mortis (Day) (TR 10A)
      When Player 1 claims the battlefield
      And Player 1 uses Mortis (Day), choosing Rey
      And Player 1 uses Mortis (Day)
      Then Rey has 1 damage
      And Mortis (Day) is flipped

    Scenario: Vader is hurt and the night goes on
      Given Player 2 has Darth Vader (AW 10)
      And the battlefield is Mortis (Night) (TR 10B)
      When Player 1 claims the battlefield
      And Player 1 uses Mortis (Night), choosing Darth Vader
      And Player 1 declines Mortis (Night)
      Then Darth Vader has 1 damage
      And Mortis (Night) is titled "Mortis (Night)"
