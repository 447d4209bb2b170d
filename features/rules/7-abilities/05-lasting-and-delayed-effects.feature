Feature: Lasting and delayed effects
  An effect is whatever an ability brings about. Most are over at once. Some last for a
  stated time, and some are set up now to happen later.

  Source: arh-1.07, Part 7, Effects

  @id:effects.duration
  Rule: An effect lasts as long as the thing it describes
    A bonus to one resolution ends with that resolution. It does not stick to the die or
    carry over to the next one. Damage, shields and resources that the effect produced
    stay, like any others.

    Scenario: Natural Talent's bonus is gone when the same die comes round again
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 1 holds Natural Talent (AW 108)
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47)
      When Player 1 plays Natural Talent
      And Player 1 chooses Hired Gun for the First Order Stormtrooper die
      Then Hired Gun has 3 damage
      When Player 2 passes
      And Player 1 activates First Order Stormtrooper
      And the First Order Stormtrooper die rolls 2 ranged
      Then the First Order Stormtrooper die has a value of 2

  @id:delayed-effects.happen-later
  Rule: A delayed effect waits for the moment or condition that it names
    The ability resolves now and leaves an instruction behind. Nothing changes until the
    time comes, and then the instruction is carried out with no further action or payment.

    Source: arh-1.07, Part 7, Delayed effects

    Scenario: The die from Ace in the Hole stays until it is removed, and is then set aside
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Ace in the Hole (AW 92) and Jetpack (AW 66)
      And Player 2 has First Order Stormtrooper (AW 2)
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 2 resources
      When Player 1 plays Ace in the Hole
      And the Jetpack die rolls +3 ranged
      Then the Jetpack die is in Player 1's pool
      When Player 2 plays Dodge
      Then the Jetpack die is set aside

    Scenario: A vehicle borrowed with Take Control stays until the upkeep phase
      Given Player 1 holds Take Control (SoH 85)
      And Player 1 has 1 resource
      And Z-95 Headhunter (EaW 56) is in Player 2's discard pile
      When Player 1 plays Take Control
      And Player 2 passes
      Then Z-95 Headhunter is in play
      When Player 1 passes
      Then Z-95 Headhunter is in Player 2's discard pile

  @id:delayed-effects.example-crime-lord
  Rule: Crime Lord's victim plays on until the end of the round
    The character that [[AW 23]] marks can still activate and resolve dice. It is defeated just
    before the round ends, ahead of the check for [[winning.out-of-cards|running out of cards]].

    Rule until ffg-1.7: Crime Lord's victim plays on until the round is over
    The character that [[AW 23]] marks can still activate and resolve dice. It is defeated after
    the round ends, so a player who is [[winning.out-of-cards|out of cards]] loses first.

    Source: arh-1.07, Part 7, Delayed effects; ffg-1.7, Part 7, Delayed effects

    Scenario: The marked character activates once more and then falls
      Given Player 1 has Jabba the Hutt (AW 20)
      And Crime Lord (AW 23) is attached to Jabba the Hutt
      And the Crime Lord die shows special
      And Player 1 has 5 resources
      And Player 2 has First Order Stormtrooper (AW 2) and Tusken Raider (AW 22)
      When Player 1 resolves the Crime Lord die, choosing First Order Stormtrooper
      And Player 2 activates First Order Stormtrooper
      Then First Order Stormtrooper is in play
      When Player 1 passes
      And Player 2 passes
      Then First Order Stormtrooper is defeated

    @since:arh-1.07
    Scenario: The defeat wins the game for a player who is out of cards
      Given Player 1 has Jabba the Hutt (AW 20)
      And Crime Lord (AW 23) is attached to Jabba the Hutt
      And the Crime Lord die shows special
      And Player 1 has 5 resources
      And Player 1's deck is empty
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Crime Lord die, choosing First Order Stormtrooper
      And Player 2 passes
      And Player 1 passes
      Then Player 1 wins

    @until:ffg-1.7
    Scenario: A player who is out of cards loses before the defeat
      Given Player 1 has Jabba the Hutt (AW 20)
      And Crime Lord (AW 23) is attached to Jabba the Hutt
      And the Crime Lord die shows special
      And Player 1 has 5 resources
      And Player 1's deck is empty
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Crime Lord die, choosing First Order Stormtrooper
      And Player 2 passes
      And Player 1 passes
      Then Player 2 wins

  @id:delayed-effects.event-discarded
  Rule: An event is discarded without waiting for its delayed effect
    The card does not stay on the table as a reminder. It goes to the discard pile as
    usual, and the effect happens on time wherever the card is by then.

    Source: arh-1.07, Part 7, Delayed effects

    Scenario: Final Moment lies in the discard pile and still loses the game
      Given Player 1 has Rebel Trooper (AW 30)
      And Rebel Trooper is exhausted
      And Player 1 holds Final Moment (LEG 110)
      And Player 1 has 4 resources
      When Player 1 plays Final Moment
      Then Final Moment is in Player 1's discard pile
      And the game goes on
      When Player 2 passes
      And Player 1 passes
      Then Player 2 wins
