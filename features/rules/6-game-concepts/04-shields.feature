Feature: Shields
  A shield is a token on a character that stops one point of damage. Shields come from
  [[shield-symbol.gives-value|dice]], from cards and from [[setup.two-shields|setup]], and
  last from round to round. [[unblockable.ignores-shields|Unblockable damage]] passes them
  by.

  Source: arh-1.07, Part 6, Shields

  @id:shields.block-one-each
  Rule: Each shield blocks 1 damage and is then removed
    A shield stops one point, not one hit. Damage beyond the shields gets through, and
    shields beyond the damage stay, even when the round ends. They protect only the
    character who has them. Blocked damage is
    [[taking-damage.blocked-still-dealt|dealt but not taken]], even in the two oldest
    editions, whose shields block damage that "would be" dealt.

    Scenario: One shield stops 1 of 3 damage
      Given Player 1 has Hired Gun (AW 47)
      And the Hired Gun die shows 3 ranged costing 1
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper has 1 shield
      When Player 1 resolves the Hired Gun die on First Order Stormtrooper
      Then First Order Stormtrooper has 2 damage and 0 shields

    Scenario: Three shields stop 2 damage and one is left
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Hired Gun (AW 47)
      And Hired Gun has 3 shields
      When Player 1 resolves the First Order Stormtrooper die on Hired Gun
      Then Hired Gun has 0 damage and 1 shield

    Scenario: A teammate's shields are no help
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Hired Gun (AW 47) and Wookiee Warrior (EaW 41)
      And Wookiee Warrior has 2 shields
      When Player 1 resolves the First Order Stormtrooper die on Hired Gun
      Then Hired Gun has 2 damage
      And Wookiee Warrior has 2 shields

  @id:shields.must-block
  Rule: Shields must block when they can
    You cannot take the damage and save the shield for later. That goes for damage from your
    own cards and dice as well, such as the point that [[AW 12]] deals herself.

    Scenario: A healthy character cannot save a shield
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 ranged
      And Player 2 has Hired Gun (AW 47)
      And Hired Gun has 1 shield
      When Player 1 resolves the First Order Stormtrooper die on Hired Gun
      Then Hired Gun has 0 damage and 0 shields

    Scenario: The Nightsister's shield blocks her own damage
      Given Player 1 has Nightsister (AW 12)
      And Nightsister has 1 shield
      And the Nightsister die shows blank
      When Player 1 takes the action on Nightsister
      And the Nightsister die rolls 2 ranged
      Then Nightsister has 0 damage and 0 shields
      And the Nightsister die shows 2 ranged

  @id:shields.order-with-other-blocks
  Rule: Other blocking effects can go before or after shields
    They act at the same moment as shields, so they are ordered like any
    [[simultaneous.own-order|simultaneous abilities]]. Using [[SoR 135]] first saves the
    shields; using it last costs fewer cards.

    Scenario: Shields go first and Force Illusion blocks the last point
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      And Player 2 has Rey (AW 38)
      And Rey has 2 shields
      And Force Illusion (SoR 135) is attached to Rey
      And Player 2's deck has 5 cards
      When Player 1 resolves the Darth Vader die on Rey
      And Player 2 puts the shields on Rey before Force Illusion
      And Player 2 uses Force Illusion
      Then Rey has 0 damage and 0 shields
      And Player 2's deck has 4 cards

    Scenario: Force Illusion goes first and the shields are kept
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      And Player 2 has Rey (AW 38)
      And Rey has 2 shields
      And Force Illusion (SoR 135) is attached to Rey
      And Player 2's deck has 5 cards
      When Player 1 resolves the Darth Vader die on Rey
      And Player 2 puts Force Illusion before the shields on Rey
      And Player 2 uses Force Illusion
      Then Rey has 0 damage and 2 shields
      And Player 2's deck has 2 cards

  @id:shields.limit-three
  Rule: A character can keep at most 3 shields
    Any more are lost. Part 2 of arh-1.07 says that they are never given, but Part 6 has them
    given and then discarded. We reconcile the two by keeping Part 2 for
    [[shield-symbol.excess-ignored|shields from a die]] and Part 6 for card effects. On that
    reading, an ability like that of [[AtG 71]] sees a card's surplus being removed.

    Rule until ffg-1.7:
    Any more are never given, whether they come [[shield-symbol.excess-ignored|from a die]] or
    from a card. So no ability sees a surplus being removed.

    Source: arh-1.07, Part 6, Shields; ffg-1.7, Part 6, Shields

    Scenario: Defensive Stance on two shields leaves three
      Given Player 1 has Rey (AW 38)
      And Rey has 2 shields
      And Player 1 holds Defensive Stance (AW 115)
      And Player 1 has 1 resource
      When Player 1 plays Defensive Stance, choosing Rey
      Then Rey has 3 shields

    @since:arh-1.07 @house
    Scenario: A fourth shield comes and goes, and the lightsaber notices
      Given Player 1 has Rey (AW 38)
      And Rey has 3 shields
      And Qui-Gon Jinn's Lightsaber (AtG 71) is attached to Rey
      And Player 1 holds Take Cover (AW 157)
      When Player 1 plays Take Cover, choosing Rey
      And Player 1 uses Qui-Gon Jinn's Lightsaber
      Then Rey has 3 shields
      And Qui-Gon Jinn's Lightsaber is exhausted

    @only:ffg-launch @only:swdb-web @only:ffg-1.7
    Scenario: A fourth shield never came, so there was nothing to notice
      Given Player 1 has Rey (AW 38)
      And Rey has 3 shields
      And Qui-Gon Jinn's Lightsaber (AtG 71) is attached to Rey
      And Player 1 holds Take Cover (AW 157)
      When Player 1 plays Take Cover, choosing Rey
      Then Rey has 3 shields
      And Qui-Gon Jinn's Lightsaber is ready

  @id:shields.limit-can-change @since:arh-1.07
  Rule: Cards can change a character's shield limit
    [[RM 41]] has a limit of 4. The rule for shield dice still says 3, which we read as
    the character's limit, so dice can give him the fourth. If a limit drops below the
    number of shields on the character, the surplus is discarded at once.

    @house
    Scenario: Qui-Gon Jinn stops at four shields
      Given Player 1 has Qui-Gon Jinn (RM 41)
      And Qui-Gon Jinn has 3 shields
      And the Qui-Gon Jinn die shows 2 shield
      When Player 1 resolves the Qui-Gon Jinn die on Qui-Gon Jinn
      Then Qui-Gon Jinn has 4 shields

    Scenario: Losing his ability costs him the fourth
      Given Player 1 has Count Dooku (AW 9)
      And Player 1 holds Mind Extraction (CONV 5)
      And Player 1 has 2 resources
      And Player 2 has Qui-Gon Jinn (RM 41)
      And Qui-Gon Jinn has 4 shields
      When Player 1 plays Mind Extraction on Qui-Gon Jinn
      Then Qui-Gon Jinn has 3 shields
