Feature: Two-Player Game battlefields
  What the battlefields of Two-Player Game do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.hangar-bay-tpg23
  Rule: Hangar Bay deals 1 damage if the opponent's top card is an event or support
    Claiming [[TPG 23]] reveals that card, which [[reveal.shown-to-all|stays on the deck]].

    Scenario: An event on top deals 1
      Given the battlefield is Hangar Bay (TPG 23)
      And Player 2 has Padawan (AW 36)
      And Player 2's deck starts with Dodge (AW 155)
      When Player 1 claims the battlefield, choosing Padawan
      Then Padawan has 1 damage
      And Player 2's deck starts with Dodge

    Scenario: An upgrade on top deals nothing
      Given the battlefield is Hangar Bay (TPG 23)
      And Player 2 has Padawan (AW 36)
      And Player 2's deck starts with Jetpack (AW 66)
      When Player 1 claims the battlefield
      And Player 1 uses Hangar Bay
      Then Player 1 was shown Jetpack
      And Padawan has 0 damage

    Scenario: A support on top deals 1 too
      Given the battlefield is Hangar Bay (TPG 23)
      And Player 2 has Padawan (AW 36)
      And Player 2's deck starts with BB-8 (AW 43)
      When Player 1 claims the battlefield, choosing Padawan
      Then Padawan has 1 damage

  @id:card.obi-wans-hut-tpg46
  Rule: Obi-Wan's Hut shields a Blue character, or a non-Blue one for 1 resource
    Claiming [[TPG 46]] gives one shield in all, and the free one
    [[choose-target.must-be-valid|must go to a Blue character]].

    Scenario: The Padawan's shield is free
      Given the battlefield is Obi-Wan's Hut (TPG 46)
      And Player 1 has Padawan (AW 36)
      And Player 1 has 1 resource
      When Player 1 claims the battlefield, choosing the first option (a Blue character), then Padawan
      Then Padawan has 1 shield
      And Player 1 has 1 resource

    Scenario: The trooper's shield costs 1
      Given the battlefield is Obi-Wan's Hut (TPG 46)
      And Player 1 has Rebel Trooper (AW 30)
      And Player 1 has 1 resource
      When Player 1 claims the battlefield, choosing the second option (another character), then Rebel Trooper
      Then Rebel Trooper has 1 shield
      And Player 1 has 0 resources

    Scenario: With no resource the trooper gets no shield
      Given the battlefield is Obi-Wan's Hut (TPG 46)
      And Player 1 has Rebel Trooper (AW 30)
      When Player 1 claims the battlefield, choosing the second option (pay)
      Then Rebel Trooper has 0 shields
      And Player 1 controls the battlefield

    Scenario: The free shield can go to a Blue enemy, but not to a Red friend
      Given the battlefield is Obi-Wan's Hut (TPG 46)
      And Player 1 has Rebel Trooper (AW 30)
      And Player 2 has Nightsister (AW 12)
      When Player 1 claims the battlefield, choosing the first option (a Blue character), then Nightsister
      Then Nightsister has 1 shield
      But Player 1 could not have chosen the first option, then Rebel Trooper for Obi-Wan's Hut
