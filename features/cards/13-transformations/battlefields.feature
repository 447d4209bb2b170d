Feature: Transformations battlefields
  What the battlefields of Transformations do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.mortis-day-tr10a
  Rule: Claiming Mortis heals by day and hurts by night
    Whoever claims [[TR 10A]] or [[TR 10B]] picks one character, and may flip the card. As
    upkeep begins, the Day side heals every character by 1 and must flip.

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

    Scenario: Upkeep heals both teams, and the night that follows hurts nobody yet
      Given the battlefield is Mortis (Day) (TR 10A)
      And Player 1 has Rey (AW 38)
      And Rey has 2 damage
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 1 damage
      When Player 1 passes
      And Player 2 passes
      Then Rey has 1 damage
      And Darth Vader has 0 damage
      And Mortis (Day) is titled "Mortis (Night)"

  @id:card.mortis-night-tr10b
  Rule: Mortis by night hurts every character in upkeep, and the day that follows waits a round
    As upkeep begins, [[TR 10B]] deals 1 damage to each character on every team, which
    [[shields.block-one-each|a shield blocks]], and flips. [[TR 10A]] was face down when the phase
    began, so it heals nobody until [[ruling.mortis-tr10a.starts-on-side-a|the next upkeep]].
    Its claim deals any one character 1 damage, and you may flip it. A flip at that point brings
    the day in time for this round's upkeep.

    Scenario: Both teams are hurt, and healed a round later
      Given the battlefield is Mortis (Night) (TR 10B)
      And Player 1 has Rey (AW 38) and Finn (AW 45)
      And Finn has 1 shield
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 2 damage
      When Player 1 passes
      And Player 2 passes
      Then Rey has 1 damage
      And Finn has 0 damage and 0 shields
      And Darth Vader has 3 damage
      And Mortis (Night) is titled "Mortis (Day)"
      When Player 1 passes
      And Player 2 passes
      Then Rey has 0 damage
      And Darth Vader has 2 damage
      And Mortis (Night) is titled "Mortis (Night)"

    Scenario: A claim deals 1 and brings the day in time for upkeep to heal it
      Given the battlefield is Mortis (Night) (TR 10B)
      And Player 1 has Rey (AW 38)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 claims the battlefield
      And Player 1 uses Mortis (Night), choosing Darth Vader
      And Player 1 uses Mortis (Night)
      Then Darth Vader has 1 damage
      And Mortis (Night) is titled "Mortis (Day)"
      When Player 2 passes
      Then Darth Vader has 0 damage
      And Rey has 0 damage

    Scenario: The claim can pick a support that is dealt damage as a character
      Given the battlefield is Mortis (Night) (TR 10B)
      And Player 2 has Nightsister (AW 12) and Gamorrean Guard (UA 11)
      When Player 1 claims the battlefield
      And Player 1 uses Mortis (Night), choosing Gamorrean Guard
      And Player 1 declines Mortis (Night)
      Then Gamorrean Guard has 1 damage
