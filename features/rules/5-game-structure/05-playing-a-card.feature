Feature: Playing a card
  To play a card, show it, check its [[play-restrictions.only|play restrictions]], choose
  what it attaches to, work out its cost, apply discounts, pay, and resolve it. A play that
  fails at any step before payment is illegal.

  Source: arh-1.07, Part 5, Play a Card

  @id:play-card.choose-host
  Rule: An upgrade or downgrade needs its host before it is paid for
    The host can change the price, as [[AW 36]] does for a weapon, and so decide whether you
    [[play-card.cannot-afford|can afford the card]]. With no
    [[play-restrictions.color-character|eligible]] host you cannot play it at all, whereas
    an event [[events.playable-without-effect|may be played to no effect]].

    Scenario: The pistol is affordable on one character and not on the other
      Given Player 1 has Padawan (AW 36) and Hired Gun (AW 47)
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      And Player 2 has First Order Stormtrooper (AW 2)
      Then Player 1 cannot play DH-17 Blaster Pistol on Hired Gun
      When Player 1 plays DH-17 Blaster Pistol on Padawan
      Then DH-17 Blaster Pistol is attached to Padawan

    Scenario: With no Blue character, Force Choke cannot be played
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Force Choke (AW 13) and DH-17 Blaster Pistol (AW 54)
      And Player 1 has 2 resources
      Then Player 1 cannot play Force Choke on First Order Stormtrooper
      When Player 1 plays DH-17 Blaster Pistol on First Order Stormtrooper
      Then DH-17 Blaster Pistol is attached to First Order Stormtrooper

  @id:play-card.cannot-afford
  Rule: A card that you cannot pay for in full cannot be played
    You cannot pay part now and part later. The card stays in your hand, nothing is spent,
    and you [[illegal-actions.act-again|still have your turn]]. Spending your last resource
    is fine.

    Scenario: One resource buys the pistol and not the gear
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Survival Gear (AW 34) and DH-17 Blaster Pistol (AW 54)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      Then Player 1 cannot play Survival Gear on Hired Gun
      When Player 1 plays DH-17 Blaster Pistol on Hired Gun
      Then Player 1 has 0 resources
      And Player 1 holds only Survival Gear

  @id:play-card.discounts-count
  Rule: A card is affordable if its discounts make it so
    You need resources for the final cost only, not the printed one. If the play depends on
    an optional discount such as [[AW 150]], you must use it, or you
    [[play-card.cannot-afford|cannot pay]]. The two oldest editions say that a card you
    cannot pay for cannot be played, and we read that as the cost after discounts.

    Rule until swdb-web: the same

    @since:ffg-1.7
    Scenario: Two resources and a discount buy a 3-cost Lightsaber
      Given Player 1 has Luke Skywalker (AW 35) and It Binds All Things (AW 150)
      And Player 1 holds Lightsaber (AW 59)
      And Player 1 has 2 resources
      When Player 1 plays Lightsaber on Luke Skywalker
      And Player 1 uses It Binds All Things
      Then Lightsaber is attached to Luke Skywalker
      And Player 1 has 0 resources
      But Player 1 could not have declined It Binds All Things

    Scenario: With the discount spent, two resources are too few
      Given Player 1 has Luke Skywalker (AW 35) and It Binds All Things (AW 150)
      And It Binds All Things is exhausted
      And Player 1 holds Lightsaber (AW 59)
      And Player 1 has 2 resources
      Then Player 1 cannot play Lightsaber on Luke Skywalker

    @until:swdb-web @house
    Scenario: In the two oldest editions too, the discount comes before the test of what you can pay
      Given Player 1 has Padawan (AW 36) and It Binds All Things (AW 150)
      And Player 1 holds Force Throw (AW 57)
      And Player 1 has 2 resources
      When Player 1 plays Force Throw on Padawan
      And Player 1 uses It Binds All Things
      Then Force Throw is attached to Padawan
      And Player 1 has 0 resources

  @id:play-card.apply-modifiers
  Rule: Replacing and "before you play" abilities come just before payment
    Any discounts from them stack: you can
    [[upgrades.replace-for-discount|replace an upgrade]] and use a discount on the same
    card. Once you have paid, it is too late for either.

    Scenario: Replacing and a discount bring 3 down to 1
      Given Player 1 has Luke Skywalker (AW 35) and It Binds All Things (AW 150)
      And DH-17 Blaster Pistol (AW 54) is attached to Luke Skywalker
      And Player 1 holds Lightsaber (AW 59)
      And Player 1 has 3 resources
      When Player 1 plays Lightsaber on Luke Skywalker, replacing DH-17 Blaster Pistol
      And Player 1 uses It Binds All Things
      Then Player 1 has 2 resources
      And It Binds All Things is exhausted
      And DH-17 Blaster Pistol is in Player 1's discard pile

  @id:play-card.pay-then-resolve
  Rule: A card is paid for before it does anything
    So it cannot [[play-card.cannot-afford|pay for itself]] out of the resources that it
    would gain, and what you spent on it is gone when its effect asks for more.

    Scenario: Natural Talent cannot be bought with the resources it would gain
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 resource
      And Player 1 holds Natural Talent (AW 108)
      Then Player 1 cannot play Natural Talent

    Scenario: With the cost in hand, it is paid and then earned back
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 resource
      And Player 1 holds Natural Talent (AW 108)
      And Player 1 has 1 resource
      When Player 1 plays Natural Talent
      Then Player 1 has 2 resources

  @id:play-card.waits-in-queue
  Rule: A played card waits its turn in the queue
    When an ability such as that of [[AoN 9]] plays a card, the ability finishes first. The card
    lies faceup until it resolves; then an event is discarded and any other card enters play.

    We count the card as played, for a [[then.needs-full-resolution|"then"]], once it is
    paid for and queued. We let it resolve at once in two cases: when a before ability plays
    it, and when the rest of the ability needs it in play, as on [[CONV 22]].

    Rule until ffg-1.7: A played card resolves at once and does not wait in the queue
    When an ability plays a card, the card resolves first and the rest of the ability follows.
    An event resolves [[limbo.event-while-resolving|from limbo]] and is discarded, and any other
    card enters play.

    Source: arh-1.07, Part 5, Play a Card; ffg-1.7, Part 5, Play a Card from Hand

    @since:arh-1.07
    Scenario: Electroshock waits for the Outlaw's reroll and catches the die
      Given Player 1 has Outer Rim Outlaw (AoN 9)
      And Player 1 holds Electroshock (AW 159)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 takes the action on Outer Rim Outlaw, choosing Electroshock, then the first option, then the Darth Vader die
      And the Darth Vader die rolls 2 melee
      Then the Darth Vader die is on its card
      And Electroshock is in Player 1's discard pile

    @only:ffg-launch @only:swdb-web @only:ffg-1.7
    Scenario: Electroshock resolved before the reroll and found no target
      Given Player 1 has Outer Rim Outlaw (AoN 9)
      And Player 1 holds Electroshock (AW 159)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 takes the action on Outer Rim Outlaw, choosing Electroshock, then the first option, then the Darth Vader die
      And the Darth Vader die rolls 2 melee
      Then the Darth Vader die shows 2 melee
      And Electroshock is in Player 1's discard pile

    @house
    Scenario: A weapon played by a before ability is in time for the activation
      Given Player 1 has Sabine Wren (EaW 40)
      And DH-17 Blaster Pistol (AW 54) is in Player 1's discard pile
      And Player 1 has 1 resource
      When Player 1 activates Sabine Wren
      And Player 1 uses Sabine Wren
      And the DH-17 Blaster Pistol die rolls 1 ranged
      Then the DH-17 Blaster Pistol die shows 1 ranged

    @house
    Scenario: Wat Tambor's support arrives in time for him to roll its die
      Given Player 1 has Wat Tambor (CONV 22)
      And Player 1 holds First Order TIE Fighter (AW 6)
      And Player 1 has 3 resources
      When Player 1 takes the action on Wat Tambor
      And the First Order TIE Fighter die rolls 2 ranged
      Then the First Order TIE Fighter die shows 2 ranged
