Feature: Spirit of Rebellion hero events
  What the hero events of Spirit of Rebellion do. Errata and clarifications have entries of
  their own.

  Source: the cards' own text

  @id:card.destiny-sor101
  Rule: Destiny can play a card that costs 0 by removing a blank
    A blank [[value.blank-and-special-zero|is worth 0]] to [[SoR 101]], so
    [[choose-target.must-be-valid|a dearer card is out of reach]]. No ruling on Destiny
    covers removing no dice. We follow
    [[ruling.surgical-strike-aw112.zero-dice|the one on Surgical Strike]]: with no dice there is
    no value, so nothing is played.

    Scenario: A blank buys Hunker Down and not Survival Gear
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows blank
      And Player 1 holds Destiny (SoR 101), Hunker Down (AW 164) and Survival Gear (AW 34)
      When Player 1 plays Destiny, choosing the Padawan die, then Hunker Down, then Padawan
      Then Hunker Down is attached to Padawan
      And the Padawan die is on its card
      But Player 1 could not have chosen the Padawan die, then Survival Gear, then Padawan for Destiny

    @house
    Scenario: An empty pool does not buy even Hunker Down
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Destiny (SoR 101) and Hunker Down (AW 164)
      When Player 1 plays Destiny
      Then Hunker Down is in Player 1's hand
      And Destiny is in Player 1's discard pile

  @id:card.rebel-sor112
  Rule: Rebel plays a discarded card for 1 less
    [[SoR 112]] is [[play-restrictions.only|playable only]] while a die of yours shows discard.

    Scenario: A discard side brings BB-8 back for the price of the event
      Given Player 1 has Rey (AW 38)
      And Player 1 holds Rebel (SoR 112)
      And Player 1 has 2 resources
      And BB-8 (AW 43) is in Player 1's discard pile
      Then Player 1 cannot play Rebel
      When Player 1 activates Rey
      And the Rey die rolls 1 discard
      And Player 2 passes
      And Player 1 plays Rebel, choosing BB-8
      Then BB-8 is in play
      And Player 1 has 1 resource
