Feature: Across the Galaxy battlefields
  What the battlefields of Across the Galaxy do. Errata and clarifications have entries of
  their own.

  Source: the cards' own text

  @id:card.theed-royal-palace-atg159
  Rule: Theed Royal Palace gives an extra action for a neutral character
    That part of [[AtG 159]] does not depend on [[errata.theed-royal-palace|removing a die]].

    Scenario: Enfys Nest acts again with an empty pool
      Given Player 1 has Enfys Nest (CONV 141)
      And the battlefield is Theed Royal Palace (AtG 159)
      When Player 1 takes the power action on Theed Royal Palace
      Then Player 1 has 1 extra action
      And Player 1 has 0 resources
