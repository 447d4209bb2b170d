Feature: Uncharted Alliances downgrades
  What the downgrades of Uncharted Alliances do. Errata and clarifications have entries of
  their own.

  Source: the cards' own text

  @id:card.hunters-guild-target-ua36
  Rule: Hunters' Guild Target gives a shield or strips one each time its host activates
    [[downgrades.controller|The player who played]] [[UA 36]] chooses. Only
    [[choose-target.must-be-valid|a bounty hunter]] can gain the shield, but any character can
    lose one.

    Background:
      Given Player 1 has IG-11 (HS 27), Ketsu Onyo (RIV 3) and Nightsister (AW 12)
      And Player 2 has Finn (AW 45) and Rey (AW 38)
      And Rey has 2 shields
      And Hunters' Guild Target (UA 36) is attached to Finn

    Scenario: IG-11 gains a shield, which the Nightsister cannot
      When Player 2 activates Finn
      And Player 1 uses Hunters' Guild Target, choosing the first option (give), then IG-11
      Then IG-11 has 1 shield
      And Rey has 2 shields
      But Player 1 could not have used Hunters' Guild Target, choosing the first option (give), then Nightsister

    Scenario: Rey loses a shield when Finn activates, and not when she does
      When Player 2 activates Rey
      Then Rey has 2 shields
      When Player 1 passes
      And Player 2 activates Finn
      And Player 1 uses Hunters' Guild Target, choosing the second option (remove), then Rey
      Then Rey has 1 shield
      And IG-11 has 0 shields
