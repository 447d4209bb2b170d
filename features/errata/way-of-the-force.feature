Feature: Way of the Force errata
  One Way of the Force card plays differently from its printed text.

  Source: arh-1.07, Errata

  @id:errata.snoke
  Rule: Snoke's power action boosts only a die showing damage
    [[WotF 4]] hurts another of your characters for 1 and resolves one of its character dice
    at +2, but the die [[choose-target.must-be-valid|must]] now
    [[showing.damage-kinds|show damage]]. As printed, resource and focus sides worked too.
    The rulebook's heading gives his number as 8; it is 4.

    Source: arh-1.07, Errata, Snoke

    Scenario: The ranged die is boosted, and the resource die cannot be
      Given Player 1 has Snoke (WotF 4) and elite General Veers (AW 4)
      And the first General Veers die shows 2 ranged
      And the second General Veers die shows 1 resource
      And Player 2 has Rey (AW 38)
      When Player 1 takes the power action on Snoke, choosing General Veers, then the first General Veers die
      And Player 1 chooses Rey for the first General Veers die
      Then General Veers has 1 damage
      And Rey has 4 damage
      But Player 1 could not have chosen General Veers, then the second General Veers die for Snoke

    Scenario: As printed, a resource side pays 3
      Given Player 1 has Snoke (WotF 4) and General Veers (AW 4)
      And Snoke is played as printed
      And the General Veers die shows 1 resource
      When Player 1 takes the power action on Snoke
      Then General Veers has 1 damage
      And Player 1 has 3 resources
