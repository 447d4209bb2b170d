Feature: Empire at War battlefields
  What the battlefields of Empire at War do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.port-district-eaw159
  Rule: Port District helps only its controller
    An opponent's cards get no Ambush from [[EaW 159]], whatever they cost.

    Scenario: The same event earns an extra action for one player only
      Given the battlefield is Port District (EaW 159)
      And Player 1 holds Mobilize (TPG 14)
      And Player 2 holds Mobilize (TPG 14)
      And Player 1 has 3 resources
      And Player 2 has 3 resources
      When Player 2 plays Mobilize
      Then Player 2 has 0 extra actions
      When Player 1 plays Mobilize
      Then Player 1 has 1 extra action
