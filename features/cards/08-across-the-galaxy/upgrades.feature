Feature: Across the Galaxy upgrades
  What the upgrades of Across the Galaxy do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.donderbus-blaster-pistol-atg50
  Rule: Playing Donderbus Blaster Pistol may activate its bearer
    [[AtG 50]] is already attached by then, so its die is rolled too.

    Scenario: Jango rolls both dice
      Given Player 1 has Jango Fett (AW 21)
      And Player 1 holds Donderbus Blaster Pistol (AtG 50)
      And Player 1 has 2 resources
      When Player 1 plays Donderbus Blaster Pistol on Jango Fett
      And Player 1 uses Donderbus Blaster Pistol
      Then Player 1's pool has 2 dice

  @id:card.dorsal-turret-atg131
  Rule: Dorsal Turret may roll in as it is played
    [[AtG 131]] does not wait for its vehicle, which stays ready.

    Scenario: The turret rolls and the Z-95 does not
      Given Player 1 has Leia Organa (AW 28) and Z-95 Headhunter (EaW 56)
      And Player 1 holds Dorsal Turret (AtG 131)
      And Player 1 has 1 resource
      When Player 1 plays Dorsal Turret on Z-95 Headhunter
      And Player 1 uses Dorsal Turret
      Then the Dorsal Turret die is in Player 1's pool
      And Z-95 Headhunter is ready

  @id:card.targeting-astromech-atg154
  Rule: Targeting Astromech turns its vehicle's die
    [[AtG 154]] exhausts to do it, and the side is your choice.

    Scenario: A blank becomes a shot
      Given Player 1 has Leia Organa (AW 28) and Z-95 Headhunter (EaW 56)
      And Targeting Astromech (AtG 154) is attached to Z-95 Headhunter
      And the Z-95 Headhunter die shows blank
      When Player 1 takes the action on Targeting Astromech, choosing the Z-95 Headhunter die, then 1 ranged
      Then the Z-95 Headhunter die shows 1 ranged
      And Targeting Astromech is exhausted
