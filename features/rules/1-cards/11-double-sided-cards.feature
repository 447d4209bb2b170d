Feature: Double-sided cards
  From the Transformations set onward, some cards have a second face in place of a card
  back, and their text says when to flip them. Many borrow an older card's die, called a
  [[parallel-die.borrowed-die|parallel die]]. Only arh-1.07 has them.

  Source: arh-1.07, Part 1, Double-Sided Cards

  @id:double-sided.two-faces @since:arh-1.07
  Rule: The two faces of a card can be of different types
    The letter after the collector number tells them apart. Side A is always a character, a
    plot or a battlefield, while side B, C or D can be something else. Only the face that is
    up counts in play.

    Scenario: Obi-Wan falls as a character and returns as a support
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Obi-Wan Kenobi (TR 3A) and Padawan (AW 36)
      And Obi-Wan Kenobi has 8 damage
      Then Obi-Wan Kenobi is a character
      When Player 1 resolves the First Order Stormtrooper die on Obi-Wan Kenobi
      Then Obi-Wan Kenobi's Spirit is in play
      And Obi-Wan Kenobi's Spirit is a support
      But Obi-Wan Kenobi's Spirit is not a character

  @id:double-sided.build-with-side-a @since:arh-1.07
  Rule: You can start on side B only if it has a point value
    Such a back can be bought for its own points instead of side A, as [[TR 1B]] can. A back
    without points is reached only during the game, through card text.

    Scenario: Darth Vader can be fielded without ever being Anakin
      Given Player 1 has elite Darth Vader (TR 1B) and Nightsister (AW 12)
      Then Darth Vader is worth 21 points
      And Player 1's team is legal

    Scenario: The plot We Stand has no points and cannot start faceup
      Given Player 1 has Luke Skywalker (AW 35) and We Stand (TR 9B)
      Then Player 1's team is illegal because of side

  @id:double-sided.back-not-in-deck @since:arh-1.07
  Rule: No side B can be put in a deck
    That holds even when it is a support or upgrade with a printed cost, such as [[TR 3B]].

    Scenario: Obi-Wan Kenobi's Spirit is no deck card
      Given Player 1 has Luke Skywalker (AW 35)
      And Player 1's deck is Obi-Wan Kenobi's Spirit (TR 3B)
      Then Player 1's deck is illegal because of side

    Scenario: The one-sided card whose die it borrows is
      Given Player 1 has Luke Skywalker (AW 35)
      And Player 1's deck is One With The Force (AW 42)
      Then Player 1's deck is legal apart from its size

  @id:double-sided.back-title-unique @since:arh-1.07
  Rule: A unique title on the back counts when you build the team
    Check both faces against your other cards, whether or not you mean to flip. [[TR 1A]]
    has Darth Vader on his back, so no other Darth Vader can join him.

    Scenario: Anakin and Darth Vader clash over the title as well as the affiliation
      Given Player 1 has Anakin Skywalker (TR 1A) and Darth Vader (AW 10)
      Then Player 1's team is illegal because of affiliation and uniqueness

    Scenario: With another villain only the affiliation is wrong
      Given Player 1 has Anakin Skywalker (TR 1A) and Count Dooku (AW 9)
      Then Player 1's team is illegal because of affiliation

  @id:double-sided.flip-stays-in-play @since:arh-1.07
  Rule: Flipping a card in play does not make it leave play
    Nor does its new face enter play or count as played, so abilities that wait for any of
    those do not trigger. [[EX 12]] pays a resource whenever another card comes or goes, and
    a flip earns it nothing.

    Scenario: Flipping Savage Opress goes unnoticed and playing a support does not
      Given Player 1 has Savage Opress (RM 4A) and Example Turnstile (EX 12)
      And Player 1 holds Dodge (AW 155)
      And Player 1 has 3 resources
      And Player 2 holds Drudge Work (AW 76)
      When Player 1 takes the power action on Savage Opress
      Then Savage Opress is flipped
      And Player 1 has 0 resources
      When Player 2 plays Drudge Work
      Then Player 1 has 1 resource

  @id:double-sided.flip-keeps-state @since:arh-1.07
  Rule: Flipping does not heal, ready or strip a card
    Damage, shields, upgrades and downgrades all carry over to the new face. An exhausted
    card stays exhausted, and a ready one can still activate.

    Scenario: Savage Opress flips ready, with his damage, shield and upgrade
      Given Player 1 has Savage Opress (RM 4A)
      And Savage Opress has 4 damage and 1 shield
      And Lightsaber (AW 59) is attached to Savage Opress
      And Player 1 holds Dodge (AW 155)
      And Player 1 has 3 resources
      When Player 1 takes the power action on Savage Opress
      Then Savage Opress is flipped
      And Savage Opress is ready
      And Savage Opress has 4 damage and 1 shield
      And Lightsaber is attached to Savage Opress

  @id:double-sided.flip-sets-dice-aside @since:arh-1.07
  Rule: The old face's parallel dice are set aside
    They go even from the pool, so whatever they were showing is lost. Dice of the card's
    upgrades stay where they are.

    Scenario: Anakin's fresh roll is lost and his Lightsaber's is kept
      Given Player 1 has Anakin Skywalker (TR 1A)
      And Lightsaber (AW 59) is attached to Anakin Skywalker
      And Player 2 has First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And First Order Stormtrooper has 5 damage
      When Player 1 activates Anakin Skywalker, choosing First Order Stormtrooper
      And the Anakin Skywalker die rolls 2 melee
      And the Lightsaber die rolls 1 shield
      Then the Anakin Skywalker die is set aside
      And the Lightsaber die shows 1 shield

  @id:double-sided.flip-gains-dice @since:arh-1.07
  Rule: The new face gets as many parallel dice as you paid for on side A
    That is one for the non-elite point value and two for the elite. They arrive on the
    card, unrolled, and the point values on the back play no part. This covers a flip in
    play: [[TR 3A]], who is defeated and returns flipped,
    [[ruling.obi-wan-kenobi-tr3a.spirit-has-one-die|gets one die even if he was elite]].

    Scenario: A non-elite Anakin becomes a Vader with one die
      Given Player 1 has Anakin Skywalker (TR 1A)
      And Player 2 has First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And First Order Stormtrooper has 5 damage
      When Player 1 activates Anakin Skywalker, choosing First Order Stormtrooper
      Then Darth Vader has 1 die
      And the Darth Vader die is on its card

    Scenario: An elite Anakin becomes a Vader with two
      Given Player 1 has elite Anakin Skywalker (TR 1A)
      And Player 2 has First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And First Order Stormtrooper has 5 damage
      When Player 1 activates Anakin Skywalker, choosing First Order Stormtrooper
      Then Darth Vader has 2 dice
      And Darth Vader is elite

  @id:double-sided.example-anakin @since:arh-1.07
  Rule: Example: Anakin becomes Darth Vader
    An elite [[TR 1A]] activates, finishes off a character with his ability, and flips. He
    is now [[TR 1B]], with two unrolled Vader dice and all that he carried. He is still
    exhausted, so those dice must wait for him to ready.

    Scenario: Anakin turns with everything he carries
      Given Player 1 has elite Anakin Skywalker (TR 1A)
      And Anakin Skywalker has 3 damage and 2 shields
      And Hunker Down (AW 164) and Wounded (CONV 161) are attached to Anakin Skywalker
      And Player 2 has First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And First Order Stormtrooper has 5 damage
      When Player 1 activates Anakin Skywalker, choosing First Order Stormtrooper
      Then Darth Vader is exhausted
      And Darth Vader has 3 damage and 1 shield
      And Hunker Down and Wounded are attached to Darth Vader
      And the first Anakin Skywalker die and the second Anakin Skywalker die are set aside
      And the first Darth Vader die and the second Darth Vader die are on their cards
