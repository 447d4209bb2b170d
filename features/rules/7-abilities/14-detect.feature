Feature: Detect
  Detect turns cards in an opponent's hand face up for the rest of the action phase. Those
  cards are [[detected.revealed-by-detect|detected]], which other abilities can exploit.

  Source: arh-1.07, Part 7, Detect

  @id:detect.reveal-random @since:arh-1.07
  Rule: Activating a Detect card reveals a random card in an opponent's hand
    It is not optional, and neither player picks. Cards that are already detected are left
    out of the draw, so Detect always finds a new card if there is one.

    Scenario: One card of two is turned up
      Given Player 1 has Tseebo (RM 16)
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 activates Tseebo
      And Block is picked at random
      Then Block is detected
      And Player 1 can see Block
      And Player 1 cannot see Dodge

    Scenario: With one card already detected, the other is certain
      Given Player 1 has Tseebo (RM 16)
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      And Dodge is detected
      When Player 1 activates Tseebo
      Then Dodge and Block are detected

  @id:detect.number @since:arh-1.07
  Rule: Detect 2 reveals two cards
    Detect with no number is Detect 1. If the hand has too few hidden cards, reveal those
    it has.

    Scenario: Obi-Wan Kenobi turns up two cards of three
      Given Player 1 has Obi-Wan Kenobi (RM 66)
      And Player 2 holds DH-17 Blaster Pistol (AW 54), Survival Gear (AW 34) and Dodge (AW 155)
      When Player 1 activates Obi-Wan Kenobi
      And DH-17 Blaster Pistol and Survival Gear are picked at random
      Then DH-17 Blaster Pistol and Survival Gear are detected
      And Dodge is not detected

    Scenario: A hand of one gives up its one card
      Given Player 1 has Obi-Wan Kenobi (RM 66)
      And Player 2 holds Survival Gear (AW 34)
      When Player 1 activates Obi-Wan Kenobi
      Then Survival Gear is detected

  @id:detect.until-phase-ends @since:arh-1.07
  Rule: A detected card stays face up until the action phase ends
    It stays through later turns, even if the card that detected it is defeated. It is
    hidden again by the time its holder discards and draws in upkeep.

    Scenario: The card outlasts Tseebo but not the phase
      Given Player 1 has Tseebo (RM 16) and First Order Stormtrooper (AW 2)
      And Tseebo has 9 damage
      And Player 2 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 1 ranged
      And Player 2 holds Dodge (AW 155)
      When Player 1 activates Tseebo
      And Player 2 resolves the Rebel Trooper die on Tseebo
      Then Player 1 can see Dodge
      When Player 1 passes
      And Player 2 passes
      Then Player 2 holds Dodge
      And Player 1 cannot see Dodge

  @id:detect.still-in-hand @since:arh-1.07
  Rule: A detected card is still in its owner's hand
    Laying it on the table does not move it. It counts toward the number of cards in hand,
    and a random discard can hit it like any other.

    Scenario: A discard side takes the detected card
      Given Player 1 has Nightsister (AW 12)
      And the Nightsister die shows 1 discard
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      And Dodge is detected
      Then Player 2 holds 2 cards
      When Player 1 resolves the Nightsister die
      And Dodge is picked at random
      Then Player 2 holds only Block
