Feature: Spotting
  "Spot a Blue character" asks whether you have one. Spotting is only a check: it does not
  exhaust, target or otherwise touch the card spotted.

  Source: arh-1.07, Part 8, Spotting

  @id:spotting.must-have-in-play
  Rule: You can spot only what you control in play
    Ready or exhausted makes no difference. A card in your hand or discard pile does not
    count, and neither does the right color on the wrong card type.

    Scenario: An exhausted Blue character is spotted
      Given Player 1 has Padawan (AW 36)
      And Padawan is exhausted
      And the Padawan die shows blank
      And Player 1 holds Use The Force (AW 149)
      And Player 1 has 1 resource
      When Player 1 plays Use The Force, choosing the Padawan die, then 2 melee
      Then the Padawan die shows 2 melee

    Scenario: A Blue upgrade does not make a Blue character
      Given Player 1 has Hired Gun (AW 47)
      And Lightsaber (AW 59) is attached to Hired Gun
      And the Lightsaber die shows blank
      And Player 1 holds Use The Force (AW 149)
      And Player 1 has 1 resource
      When Player 1 plays Use The Force
      Then Player 1 has 0 resources
      And the Lightsaber die shows blank

  @id:spotting.example-use-the-force
  Rule: Use The Force needs a Blue character who is still standing
    Once your last Blue character is defeated, [[AW 149]] does nothing. While one stands,
    the die that you turn can be of any color.

    Scenario: The Padawan lets a Yellow die turn, until the Padawan falls
      Given Player 1 has Padawan (AW 36) and Hired Gun (AW 47)
      And Padawan has 6 damage
      And the Hired Gun die shows blank
      And Player 1 holds 2 copies of Use The Force (AW 149)
      And Player 1 has 2 resources
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 ranged
      When Player 1 plays the first Use The Force, choosing the Hired Gun die, then 1 disrupt
      And Player 2 resolves the First Order Stormtrooper die on Padawan
      And Player 1 plays the second Use The Force
      Then Player 1 has 0 resources
      And the Hired Gun die shows 1 disrupt

  @id:spotting.not-opponents
  Rule: You cannot spot an opponent's cards
    Seeing the character across the table is not enough. Only text that expressly names an
    opponent's card lets you spot one.

    Scenario: The opponent's Padawan powers their Isolation and not yours
      Given Player 1 has Hired Gun (AW 47)
      And the Hired Gun die shows 1 resource
      And Player 1 holds Isolation (AW 85)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      And Player 2 holds Isolation (AW 85)
      And Player 2 has 1 resource
      When Player 1 plays Isolation
      Then the Padawan die shows 2 melee
      When Player 2 plays Isolation, choosing the Hired Gun die
      Then the Hired Gun die is on its card

  @id:spotting.failure-does-nothing
  Rule: If you cannot spot it, that effect does not happen
    A spot is not a [[play-restrictions.only|play restriction]] unless the card says so: you can
    play the card and pay for it. Sentences that do not depend on the spot still resolve. The
    older editions say that "the card" does nothing, which comes to the same for a card with one
    effect, such as [[AW 85]].

    Source: arh-1.07, Part 8, Spotting; ffg-1.7, Part 8, Spotting

    Scenario: Isolation is paid for with no Blue character, and removes nothing
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Isolation (AW 85)
      And Player 1 has 1 resource
      And Player 2 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      When Player 1 plays Isolation
      Then Player 1 has 0 resources
      And the Rebel Trooper die shows 2 ranged

    Scenario: Salvage Run takes its resource with no scoundrel, and removes no die
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Salvage Run (RM 31)
      And Player 1 has 2 resources
      And Player 2 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      And Player 2 has 1 resource
      When Player 1 plays Salvage Run
      Then Player 1 has 1 resource
      And the Rebel Trooper die shows 2 ranged

    Scenario: With a scoundrel it does both
      Given Player 1 has Bala-Tik (AW 19)
      And Player 1 holds Salvage Run (RM 31)
      And Player 1 has 2 resources
      And Player 2 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      And Player 2 has 1 resource
      When Player 1 plays Salvage Run
      Then Player 1 has 1 resource
      And the Rebel Trooper die is on its card
