Feature: Seeking Answers battlefields
  What the battlefields of Seeking Answers do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.monastery-sa88
  Rule: Monastery gives you your top card or a shield, never both
    The card that [[SA 88]] reveals is discarded for the shield if you decline it or
    [[play-card.cannot-afford|cannot afford it]]. An empty deck gives nothing.

    Scenario: The top card is paid for and played
      Given the battlefield is Monastery (SA 88)
      And Player 1 has Padawan (AW 36)
      And Player 1's deck starts with Z-95 Headhunter (EaW 56)
      And Player 1 has 2 resources
      When Player 1 takes the power action on Monastery
      And Player 1 uses Monastery
      Then Z-95 Headhunter is in play
      And Player 1 has 0 resources
      And Padawan has 0 shields

    Scenario: A card that costs too much becomes a shield
      Given the battlefield is Monastery (SA 88)
      And Player 1 has Padawan (AW 36)
      And Player 1's deck starts with Z-95 Headhunter (EaW 56)
      And Player 1 has 1 resource
      When Player 1 takes the power action on Monastery, choosing Padawan
      Then Z-95 Headhunter is in Player 1's discard pile
      And Padawan has 1 shield

    Scenario: With no card to reveal there is no shield
      Given the battlefield is Monastery (SA 88)
      And Player 1 has Padawan (AW 36)
      And Player 1's deck is empty
      When Player 1 takes the power action on Monastery
      Then Padawan has 0 shields

  @id:card.death-star-ii-wreckage-sa94
  Rule: Death Star II Wreckage salvages a support from either discard pile
    The resource from [[SA 94]] depends on setting [[choose-target.must-be-valid|a support]]
    aside, so [[choose-target.none-valid|with none there]] the claim pays nothing.

    Scenario: The opponent's AT-ST is scrapped for 1 resource
      Given the battlefield is Death Star II Wreckage (SA 94)
      And Z-95 Headhunter (EaW 56) is in Player 1's discard pile
      And AT-ST (AW 5) and Jetpack (AW 66) are in Player 2's discard pile
      When Player 1 claims the battlefield, choosing AT-ST
      Then AT-ST is set aside
      And Player 1 has 1 resource
      And Z-95 Headhunter is in Player 1's discard pile
      But Player 1 could not have chosen Jetpack for Death Star II Wreckage

    Scenario: A discarded upgrade is worth nothing
      Given the battlefield is Death Star II Wreckage (SA 94)
      And Jetpack (AW 66) is in Player 1's discard pile
      When Player 1 claims the battlefield
      And Player 1 uses Death Star II Wreckage
      Then Player 1 has 0 resources

  @id:card.the-dune-sea-sa101
  Rule: The Dune Sea can make an opponent's first reroll action of the round cost two cards
    [[SA 101]] serves [[edge.battlefield-ability-follows-control|its controller]], and the
    opponent picks the second card. Only [[reroll.discard-to-reroll|the reroll action]] counts,
    and not a reroll by card text.

    Scenario: The first reroll costs an extra card and the second does not
      Given the battlefield is The Dune Sea (SA 101)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows blank
      And Player 2 holds Dodge (AW 155), Block (AW 153), Aim (AW 151) and Jetpack (AW 66)
      When Player 2 discards Dodge to reroll the Han Solo die
      And Player 1 uses The Dune Sea
      And Player 2 chooses Block for The Dune Sea
      And Player 1 passes
      And Player 2 discards Aim to reroll the Han Solo die
      Then Player 2 holds only Jetpack

    Scenario: The controller's reroll and an opponent's event cost nothing more
      Given the battlefield is The Dune Sea (SA 101)
      And Player 1 has Padawan (AW 36)
      And the Padawan die shows blank
      And Player 1 holds Dodge (AW 155) and Block (AW 153)
      And Player 2 holds Disturbance in the Force (AW 146) and Jetpack (AW 66)
      And Player 2 has 1 resource
      When Player 1 discards Dodge to reroll the Padawan die
      And Player 2 plays Disturbance in the Force
      Then Player 1 holds only Block
      And Player 2 holds only Jetpack

  @id:card.substrata-sa113
  Rule: Substrata can hurt your own character
    [[SA 113]] rerolls [[choose-target.must-be-valid|a character die]] on each side, and
    whoever rolls lower is dealt 1 damage. You settle a tie. The damage
    [[then.needs-full-resolution|needs both rerolls]].

    Background:
      Given the battlefield is Substrata (SA 113)
      And Player 1 has Padawan (AW 36)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee

    Scenario: Vader rolls lower, and his weapon's die could not stand in
      Given the Padawan die shows blank
      And Punch Dagger (CONV 171) is attached to Darth Vader
      And the Punch Dagger die shows 1 melee
      When Player 1 takes the power action on Substrata, choosing the Darth Vader die, then the Padawan die
      And the Darth Vader die rolls 1 shield
      And the Padawan die rolls 2 melee
      Then Darth Vader has 1 damage
      And Padawan has 0 damage
      And the Padawan die shows 2 melee
      But Player 1 could not have chosen the Punch Dagger die, then the Padawan die for Substrata

    Scenario: The Padawan rolls a blank and is hurt
      Given the Padawan die shows 1 melee
      When Player 1 takes the power action on Substrata
      And the Darth Vader die rolls 1 shield
      And the Padawan die rolls blank
      Then Padawan has 1 damage
      And Darth Vader has 0 damage

    Scenario: A tie is settled against Vader
      Given the Padawan die shows blank
      When Player 1 takes the power action on Substrata, choosing the Darth Vader die, then the Padawan die, then Darth Vader
      And the Darth Vader die rolls 2 disrupt
      And the Padawan die rolls 2 melee
      Then Darth Vader has 1 damage
      And Padawan has 0 damage

    Scenario: With no die of your own, Vader's is rerolled and nobody is hurt
      When Player 1 takes the power action on Substrata
      And the Darth Vader die rolls blank
      Then the Darth Vader die shows blank
      And Darth Vader has 0 damage
