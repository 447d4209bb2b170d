Feature: Spirit of Rebellion supports
  What the supports of Spirit of Rebellion do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.smuggling-freighter-sor47
  Rule: Smuggling Freighter goes on top of the deck after you resolve a 2
    [[SoR 47]] stays in play when its die is resolved on a 1.

    Scenario: Two resources cost the ship
      Given Player 1 has Smuggling Freighter (SoR 47)
      And the Smuggling Freighter die shows 2 resource
      When Player 1 resolves the Smuggling Freighter die
      Then Player 1 has 2 resources
      And Player 1's deck starts with Smuggling Freighter

    Scenario: One resource does not
      Given Player 1 has Smuggling Freighter (SoR 47)
      And the Smuggling Freighter die shows 1 resource
      When Player 1 resolves the Smuggling Freighter die
      Then Player 1 has 1 resource
      And Smuggling Freighter is in play
