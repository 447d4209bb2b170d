Feature: Rivals supports
  What the supports of Rivals do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.fang-fighter-riv8
  Rule: A Fang Fighter can be played and activated in one turn
    [[RIV 8]] [[supports.enter-play|enters play ready]], so the action from
    [[ambush.extra-action|Ambush]] can roll its die. Resolving that die takes another turn.

    Scenario: The extra action rolls the new ship's die
      Given Player 1 holds Fang Fighter (RIV 8)
      And Player 1 has 3 resources
      When Player 1 plays Fang Fighter
      Then Player 1 has 1 extra action
      When Player 1 activates Fang Fighter
      And the Fang Fighter die rolls 3 ranged
      Then the Fang Fighter die shows 3 ranged
      And it is Player 2's turn

  @id:card.bespin-wing-guard-riv18
  Rule: The opponent picks the card lost to the Bespin Wing Guard
    The discard from [[RIV 18]] is not random. It needs both a ready support and
    [[edge.spend-to-needs-resources|a resource to spend]].

    Background:
      Given Player 1 has Bespin Wing Guard (RIV 18)
      And Player 2 holds Dodge (AW 155) and Block (AW 153)

    Scenario: One resource makes the opponent give up a card
      Given Player 1 has 2 resources
      When Player 1 takes the action on Bespin Wing Guard
      And Player 2 chooses Block for Bespin Wing Guard
      Then Player 2 holds only Dodge
      And Block is in Player 2's discard pile
      And Player 1 has 1 resource
      And Bespin Wing Guard is exhausted

    Scenario: A last resource is enough
      Given Player 1 has 1 resource
      When Player 1 takes the action on Bespin Wing Guard
      And Player 2 chooses Dodge for Bespin Wing Guard
      Then Player 2 holds only Block
      And Player 1 has 0 resources

    Scenario: With no resource nothing is discarded
      When Player 1 takes the action on Bespin Wing Guard
      Then Player 2 holds 2 cards

    Scenario: An exhausted guard discards nothing
      Given Player 1 has 1 resource
      And Bespin Wing Guard is exhausted
      When Player 1 takes the action on Bespin Wing Guard
      Then Player 2 holds 2 cards
