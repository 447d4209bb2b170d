Feature: Errata: Unlikely Heroes
  One card of this set has corrected text.

  Source: arh-1.07, Errata

  @id:errata.bb-8
  Rule: BB-8's special draws a card
    The [[special.uses-card-ability|special]] on [[UH 86]] draws one card. Its printed wording
    is unknown to this book. The erratum quotes only the special, so we read it as leaving
    alone the ability that makes BB-8 elite for 1 resource.

    Source: arh-1.07, Errata, BB-8

    Scenario: The special draws one card and the die is spent
      Given Player 1 has Rey (AW 38) and BB-8 (UH 86)
      And the BB-8 die shows special
      When Player 1 resolves the BB-8 die
      Then Player 1 holds 1 card
      And the BB-8 die is on its card

    @house
    Scenario: BB-8 can still be made elite
      Given Player 1 holds BB-8 (UH 86)
      And Player 1 brings a BB-8 (UH 86) die
      And Player 1 has 2 resources
      When Player 1 plays BB-8
      And Player 1 uses BB-8
      Then BB-8 has 2 dice
      And Player 1 has 0 resources
