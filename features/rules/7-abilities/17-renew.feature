Feature: Renew
  Renew gives a card a second use from the discard pile. The number after the keyword is
  what that use costs.

  Source: arh-1.07, Part 7, Renew

  @id:renew.play-from-discard @since:arh-1.07
  Rule: A Renew card can be played from your discard pile for its Renew cost
    You pay that in place of the printed cost, not on top of it, and
    [[play-card.cannot-afford|must be able to afford it]]. It does not matter how the card
    came to be discarded. A card without the keyword
    [[cost.pay-to-play|is played from hand]], unless an effect plays it from elsewhere.

    Scenario: Fear Nothing comes back for 1, and Take Cover does not come back
      Given Player 1 has Padawan (AW 36)
      And Fear Nothing (UH 53) and Take Cover (AW 157) are in Player 1's discard pile
      And Player 1 has 1 resource
      Then Player 1 cannot play Take Cover
      When Player 1 plays Fear Nothing
      Then Padawan has 1 shield
      And Player 1 has 0 resources

    Scenario: A printed cost of 0 is no help in the discard pile
      Given Player 1 has Padawan (AW 36)
      And Fear Nothing (UH 53) is in Player 1's discard pile
      Then Player 1 cannot play Fear Nothing

    Scenario: Fear Nothing becomes an option only once its Renew cost is in reach
      Given Player 1 has Padawan (AW 36)
      And Padawan is exhausted
      And the Padawan die shows 1 resource
      And Fear Nothing (UH 53) and Take Cover (AW 157) are in Player 1's discard pile
      Then Player 1 can only resolve the Padawan die, claim the battlefield or pass
      When Player 1 resolves the Padawan die
      And Player 2 passes
      Then Player 1 can only play Fear Nothing, claim the battlefield or pass

  @id:renew.event-set-aside @since:arh-1.07
  Rule: A renewed event is set aside afterwards
    So each copy renews once. We read this as applying only to the play from the discard
    pile: played from hand, the event is discarded as usual.

    Scenario: Renewed, Fear Nothing does not return to the discard pile
      Given Player 1 has Padawan (AW 36)
      And Fear Nothing (UH 53) is in Player 1's discard pile
      And Player 1 has 1 resource
      When Player 1 plays Fear Nothing
      Then Fear Nothing is set aside
      And Padawan has 1 shield

    @house
    Scenario: Played from hand, Fear Nothing is discarded
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Fear Nothing (UH 53)
      When Player 1 plays Fear Nothing
      Then Fear Nothing is in Player 1's discard pile
      And Padawan has 1 shield

  @id:renew.any-chance-to-play @since:arh-1.07
  Rule: Renew works whenever you may play a card
    That means the ordinary action, and also any ability that says "play a card" without
    saying where from.

    Scenario: Palpatine's power action renews Fear Nothing
      Given Player 1 has Palpatine (RES 18) and Nightsister (AW 12)
      And Fear Nothing (UH 53) is in Player 1's discard pile
      And Player 1 has 1 resource
      When Player 1 takes the power action on Palpatine, choosing Fear Nothing
      Then Nightsister has 1 shield
      And Fear Nothing is set aside
      And Player 1 has 0 resources

  @id:renew.not-from-named-area @since:arh-1.07
  Rule: "Play a card from your hand" cannot reach a Renew card in the discard pile
    Renew does not make the card count as being in your hand. If an effect names any area
    but the discard pile, the card is [[choose-target.must-be-valid|not a valid choice]].

    Scenario: Hidden Agenda plays the event in hand and not the one to renew
      Given Player 1 has Padawan (AW 36)
      And Hidden Agenda (EaW 144) is attached to Padawan
      And Player 1 holds Defensive Stance (AW 115)
      And Fear Nothing (UH 53) is in Player 1's discard pile
      And Player 1 has 1 resource
      When Player 1 takes the action on Hidden Agenda, choosing Defensive Stance
      And Player 1 chooses Padawan for Defensive Stance
      Then Padawan has 2 shields
      But Player 1 could not have chosen Fear Nothing for Hidden Agenda

  @id:renew.counts-as-cost @since:arh-1.07
  Rule: While a card is being renewed, its Renew cost is its cost
    Every ability that looks at the cost of the card you play sees the Renew number.
    [[RES 51]] costs 2 from hand and renews for 3, so only the renewal meets the threshold
    of [[EaW 159]].

    Scenario: Renewed for 3, Sanctuary gains Ambush from Port District
      Given the battlefield is Port District (EaW 159)
      And Player 1 has Padawan (AW 36)
      And Sanctuary (RES 51) is in Player 1's discard pile
      And Player 1 has 3 resources
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays Sanctuary, choosing Padawan, then the First Order Stormtrooper die
      Then Player 1 has 0 resources
      And Player 1 has 1 extra action

    Scenario: Played from hand for 2, it does not
      Given the battlefield is Port District (EaW 159)
      And Player 1 has Padawan (AW 36)
      And Player 1 holds Sanctuary (RES 51)
      And Player 1 has 3 resources
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays Sanctuary, choosing Padawan, then the First Order Stormtrooper die
      Then Player 1 has 1 resource
      And it is Player 2's turn
