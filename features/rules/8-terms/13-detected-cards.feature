Feature: Detected cards
  "Detected" is a status that a card in hand gets from the
  [[detect.reveal-random|Detect keyword]]. Being known to everyone is not the same thing.

  Source: arh-1.07, Part 8, Detected cards

  @id:detected.revealed-by-detect @since:arh-1.07
  Rule: A card is detected only while Detect has it revealed
    Every other card is non-detected, and is
    [[choose-target.must-be-valid|not a valid choice]] for an effect that asks for a
    detected card.

    Scenario: Booby Trap takes the card that Tseebo found and no other
      Given Player 1 has Tseebo (RM 16)
      And Player 1 holds Booby Trap (FA 26)
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47)
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 activates Tseebo
      And Dodge is picked at random
      And Player 2 passes
      And Player 1 plays Booby Trap, choosing Dodge
      Then Player 2 holds only Block
      And Hired Gun has 2 damage
      But Player 1 could not have chosen Block for Booby Trap

  @id:detected.still-usable @since:arh-1.07
  Rule: You can play a detected card, or discard it to reroll
    Detect gives information and locks nothing. Spending the card is the simplest way to
    keep it from being used against you.

    Scenario: A detected card is played as usual
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Survival Gear (AW 34)
      And Survival Gear is detected
      And Player 1 has 2 resources
      When Player 1 plays Survival Gear on First Order Stormtrooper
      Then Survival Gear is attached to First Order Stormtrooper

    Scenario: A detected card pays for a reroll
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows blank
      And Player 1 holds Dodge (AW 155)
      And Dodge is detected
      When Player 1 discards Dodge to reroll the First Order Stormtrooper die
      And the First Order Stormtrooper die rolls 2 ranged
      Then the First Order Stormtrooper die shows 2 ranged

  @id:detected.ends @since:arh-1.07
  Rule: A card stops being detected when it leaves the hand or is hidden again
    If it returns to the hand later in the round, it comes back hidden. Cards that stay in
    hand lose the status [[detect.until-phase-ends|when the action phase ends]].

    Scenario: A detected upgrade is played, and returns to hand undetected
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      And DH-17 Blaster Pistol is detected
      And Player 1 has 1 resource
      And Player 2 holds Confiscation (AW 94)
      And Player 2 has 1 resource
      When Player 1 plays DH-17 Blaster Pistol on First Order Stormtrooper
      And Player 2 plays Confiscation
      Then Player 1 holds DH-17 Blaster Pistol
      And DH-17 Blaster Pistol is not detected

    Scenario: Booby Trap finds nothing in the next round
      Given Player 1 holds Booby Trap (FA 26)
      And Player 2 holds Dodge (AW 155)
      And Dodge is detected
      When Player 1 passes
      And Player 2 passes
      And Player 1 plays Booby Trap
      Then Player 2 holds Dodge
      And Dodge is not detected

  @id:detected.plain-reveal-is-not @since:arh-1.07
  Rule: Revealing a card in some other way does not detect it
    After an effect such as [[EaW 81]] the hand is hidden again, and cards that need a
    detected card have nothing to work on.

    Scenario: Coercion shows a card and leaves it non-detected
      Given Player 1 has Tusken Raider (AW 22)
      And Player 1 holds Coercion (EaW 81)
      And Player 1 has 1 resource
      And Player 2 holds Dodge (AW 155)
      When Player 1 plays Coercion
      Then Player 1 was shown Dodge
      And Dodge is not detected
      And Player 1 cannot see Dodge

  @id:detected.survives-reveal @since:arh-1.07
  Rule: A detected card stays detected after another effect reveals it
    When [[EaW 81]] is over, the rest of the hand turns back and the detected card remains
    face up.

    Scenario: Coercion comes and goes, and one card is still showing
      Given Player 1 has Tusken Raider (AW 22)
      And Player 1 holds Coercion (EaW 81)
      And Player 1 has 1 resource
      And Player 2 holds Dodge (AW 155) and Survival Gear (AW 34)
      And Survival Gear is detected
      When Player 1 plays Coercion
      Then Player 1 was shown Dodge
      And Player 1 cannot see Dodge
      And Survival Gear is detected
