Feature: Spark of Hope downgrades
  What the downgrades of Spark of Hope do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.net-trap-soh99
  Rule: Net Trap catches a damage die as its host activates
    You discard [[SoH 99]] to remove the die, which may be the host's own or an upgrade's.

    Scenario: Kylo rolls into the net
      Given Player 2 has Kylo Ren (AW 11)
      And Net Trap (SoH 99) is attached to Kylo Ren
      When Player 2 activates Kylo Ren
      And the Kylo Ren die rolls 1 melee
      And Player 1 uses Net Trap
      Then the Kylo Ren die is on its card
      And Net Trap is in Player 1's discard pile
