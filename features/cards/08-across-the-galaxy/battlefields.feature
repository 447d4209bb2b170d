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

    Scenario: A hero gets the resource but no extra action, though the opponent is neutral
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows blank
      And Player 2 has Enfys Nest (CONV 141)
      And the battlefield is Theed Royal Palace (AtG 159)
      When Player 1 takes the power action on Theed Royal Palace
      Then Player 1 has 1 resource
      And the Padawan die is on its card
      And Player 1 has 0 extra actions
      And it is Player 2's turn
