Feature: Choices
  How many things a player may pick, and how few.

  Source: arh-1.07, Part 8, Choose - Target

  @id:edge.any-number-bounds
  Rule: "Any number" of shields runs from none to all
    [[AW 121]] may remove [[choose-target.any-number-zero|zero]], and never
    [[choose-target.must-be-valid|more than there are]].

    Source: arh-1.07, Part 8, Choose - Target

    Scenario: Riposte removes no shields
      Given Player 1 has Rey (AW 38)
      And Rey has 2 shields
      And Player 2 has Hired Gun (AW 47)
      And Player 1 holds Riposte (AW 121)
      When Player 1 plays Riposte, choosing Rey, then 0, then Hired Gun
      Then Rey has 2 shields
      And Hired Gun has 0 damage
      And Riposte is in Player 1's discard pile

    Scenario: Riposte removes both shields, and no third
      Given Player 1 has Rey (AW 38)
      And Rey has 2 shields
      And Player 2 has Hired Gun (AW 47)
      And Player 1 holds Riposte (AW 121)
      Then Player 1 cannot play Riposte, choosing Rey, then 3, then Hired Gun
      When Player 1 plays Riposte, choosing Rey, then 2, then Hired Gun
      Then Rey has 0 shields
      And Hired Gun has 2 damage

  @id:edge.up-to-bounds
  Rule: "Up to 2" stops at 2
    [[AW 128]] moves 0, 1 or 2 damage, and [[choose-target.must-be-valid|no other amount]].

    Source: arh-1.07, Part 8, Choose - Target

    Scenario: Draw Attention cannot move a third damage
      Given Player 1 has Rey (AW 38) and Hired Gun (AW 47)
      And Rey has 4 damage
      And Player 1 holds Draw Attention (AW 128)
      Then Player 1 cannot play Draw Attention, choosing 3, then Rey, then Hired Gun
      When Player 1 plays Draw Attention, choosing 2, then Rey, then Hired Gun
      Then Rey has 2 damage
      And Hired Gun has 2 damage

    Scenario: Draw Attention moves nothing
      Given Player 1 has Rey (AW 38) and Hired Gun (AW 47)
      And Rey has 4 damage
      And Player 1 holds Draw Attention (AW 128)
      When Player 1 plays Draw Attention, choosing 0
      Then Rey has 4 damage
      And Draw Attention is in Player 1's discard pile

  @id:edge.search-finds-one
  Rule: A search for a card finds one at most
    [[EaW 130]] takes [[choose-target.must-be-valid|one weapon]], however many the deck
    holds.

    Source: arh-1.07, Part 8, Search

    Scenario: Lightsaber Pull leaves the second weapon in the deck
      Given Player 1 has Rey (AW 38)
      And Player 1 holds Lightsaber Pull (EaW 130)
      And Player 1 has 1 resource
      And Player 1's deck is Lightsaber (AW 59) and Kylo Ren's Lightsaber (AW 15)
      Then Player 1 cannot play Lightsaber Pull, choosing Lightsaber and Kylo Ren's Lightsaber
      When Player 1 plays Lightsaber Pull, choosing Lightsaber
      Then Player 1 holds only Lightsaber

  @id:edge.one-opponent
  Rule: "An opponent" is exactly one opponent
    With several to pick from, a player [[free-for-all.choose-opponent|chooses one]] and
    cannot name two, or none.

    Source: arh-1.07, Part 9, Free-for-All

    Scenario: A disrupt die hits one of two opponents
      Given there are 3 players
      And Player 1 has Hired Gun (AW 47)
      And the Hired Gun die shows 1 disrupt
      And Player 2 has 1 resource
      And Player 3 has 1 resource
      Then Player 1 cannot resolve Player 1's Hired Gun die, choosing Player 2 and Player 3
      And Player 1 cannot resolve Player 1's Hired Gun die, choosing nothing
      When Player 1 resolves Player 1's Hired Gun die, choosing Player 3
      Then Player 2 has 1 resource
      And Player 3 has 0 resources

  @id:edge.one-bid
  Rule: A bid is one number, and has no ceiling
    Each player hides [[choose-target.must-be-valid|one number]] of tokens for [[CONV 41]].
    They come from the supply, so a bid is not limited by the bidder's resources.

    Source: arh-1.07, Part 3, Supply

    Scenario: The higher bidder takes the damage
      Given Player 1 has Hired Gun (AW 47)
      And Player 2 has Rey (AW 38)
      And Player 1 holds Barter with Blood (CONV 41)
      And Player 1 has 3 resources
      When Player 1 plays Barter with Blood, choosing 2
      And Player 2 chooses 1 for Barter with Blood
      Then Hired Gun has 2 damage
      And Rey has 0 damage
      And Player 2 could not have chosen 0 and 1 for Barter with Blood

    Scenario: A player with no resources bids 12
      Given Player 1 has Hired Gun (AW 47) and Wookiee Warrior (EaW 41)
      And Player 2 has Rey (AW 38)
      And Player 1 holds Barter with Blood (CONV 41)
      And Player 1 has 2 resources
      When Player 1 plays Barter with Blood, choosing 12
      And Player 2 chooses 0 for Barter with Blood
      And Player 1 assigns 6 to Hired Gun and 6 to Wookiee Warrior
      Then Hired Gun has 6 damage
      And Wookiee Warrior has 6 damage

  @id:edge.any-number-of-cards-none
  Rule: "Any number" of characters may be none
    [[HS 75]] can be resolved against [[choose-target.any-number-zero|no character at all]].

    Source: arh-1.07, Part 8, Choose - Target

    Scenario: Whistling Birds are fired at nobody
      Given Player 1 has Hired Gun (AW 47)
      And Whistling Birds (HS 75) is attached to Hired Gun
      And Whistling Birds has 1 resource
      And the Whistling Birds die shows 2 ranged
      And Player 2 has Rey (AW 38)
      When Player 1 resolves the Whistling Birds die
      And Player 1 uses Whistling Birds, choosing nothing
      Then Whistling Birds has 0 resources
      And Rey has 0 damage

    Scenario: Whistling Birds are fired at two characters
      Given Player 1 has Hired Gun (AW 47)
      And Whistling Birds (HS 75) is attached to Hired Gun
      And Whistling Birds has 1 resource
      And the Whistling Birds die shows 2 ranged
      And Player 2 has Rey (AW 38) and Padawan (AW 36)
      When Player 1 resolves the Whistling Birds die
      And Player 1 uses Whistling Birds, choosing Rey and Padawan
      Then Rey has 2 damage
      And Padawan has 2 damage

  @id:edge.one-deck
  Rule: "A deck" is exactly one deck
    [[WotF 92]] discards from [[choose-target.must-be-valid|a single deck]], which may be
    its player's own.

    Source: arh-1.07, Part 8, Choose - Target

    Scenario: Clandestine Operation cannot reach both decks
      Given Player 1 has Hired Gun (AW 47) and Wookiee Warrior (EaW 41)
      And Player 2 has First Order Stormtrooper (AW 2)
      And Player 1 holds Clandestine Operation (WotF 92)
      And Player 1 has 1 resource
      And the Wookiee Warrior die shows 1 resource
      Then Player 1 cannot play Clandestine Operation, choosing the Wookiee Warrior die, then Player 1 and Player 2
      When Player 1 plays Clandestine Operation, choosing the Wookiee Warrior die, then Player 1
      Then Player 1's deck has 9 cards
      And Player 2's deck has 10 cards

  @id:edge.one-name
  Rule: "A color" is one color, and "name a card" is one title
    A player [[choose-target.must-be-valid|cannot hedge]] a guess for [[EaW 102]] or [[AtG 28]]
    by giving two.

    Source: arh-1.07, Part 8, Choose - Target

    Scenario: Secret Mission takes a single guess at the color
      Given Player 1 holds Secret Mission (EaW 102)
      And Player 2's deck starts with Lightsaber (AW 59)
      Then Player 1 cannot play Secret Mission, choosing Red and Blue
      When Player 1 plays Secret Mission, choosing Blue
      Then Player 1 has 1 resource

    Scenario: Questioned Loyalty takes a single guess at the hand
      Given Player 1 has Captain Phasma (AW 1)
      And the Captain Phasma die shows 1 discard
      And Player 1 holds Questioned Loyalty (AtG 28)
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      Then Player 1 cannot play Questioned Loyalty, choosing Dodge and Block
      When Player 1 plays Questioned Loyalty, choosing Dodge
      Then Player 2 holds only Block
