Feature: Covert Missions errata
  One Covert Missions card plays differently from its printed text.

  Source: arh-1.07, Errata

  @id:errata.eject
  Rule: Eject needs a vehicle that has a die
    [[CM 149]] discards a vehicle of yours to heal one of its
    [[piloting.activate-vehicle|pilots]] by 2 and give that pilot 2 shields, but a
    [[diceless.no-matching-die|diceless]] vehicle no longer qualifies. As printed, it did.

    Source: arh-1.07, Errata, Eject

    Scenario: The pilot ejects from a Z-95
      Given Player 1 has Rebel Pilot (HS 52) and Z-95 Headhunter (EaW 56)
      And Rebel Pilot is piloting Z-95 Headhunter
      And Rebel Pilot has 3 damage
      And Player 1 holds Eject (CM 149)
      When Player 1 plays Eject
      Then Z-95 Headhunter is in Player 1's discard pile
      And Rebel Pilot has 1 damage and 2 shields
      And Player 1 has 1 extra action

    Scenario: The pilot cannot eject from a supply ship with no die
      Given Player 1 has Rebel Pilot (HS 52) and Separatist Supply Ship (UH 27)
      And Rebel Pilot is piloting Separatist Supply Ship
      And Rebel Pilot has 3 damage
      And Player 1 holds Eject (CM 149)
      When Player 1 plays Eject
      Then Separatist Supply Ship is in play
      And Rebel Pilot has 3 damage and 0 shields

    Scenario: As printed, the supply ship will do
      Given Player 1 has Rebel Pilot (HS 52) and Separatist Supply Ship (UH 27)
      And Rebel Pilot is piloting Separatist Supply Ship
      And Rebel Pilot has 3 damage
      And Player 1 holds Eject (CM 149)
      And Eject is played as printed
      When Player 1 plays Eject
      Then Separatist Supply Ship is in Player 1's discard pile
      And Rebel Pilot has 1 damage and 2 shields
