Feature: Looking, searching and revealing
  Three verbs open up hidden cards. Looking and searching show them to one player, and
  revealing shows them to all. None of the three moves a card.

  Source: arh-1.07, Part 8, Reveal

  @id:look-at.keeps-position
  Rule: Cards that you look at go back where they were
    Keep a deck in the same order, and do not shuffle. The cards are hidden again when the
    effect ends. Only further text can move or rearrange them.

    Source: arh-1.07, Part 8, Look at

    Scenario: Jedi Council looks at two cards and leaves them in order
      Given Player 1 has Jedi Council (AW 123)
      And Player 2's deck is Dodge (AW 155), Block (AW 153) and Aim (AW 151)
      When Player 1 takes the action on Jedi Council, choosing Player 2, then nothing
      Then Player 1 was shown Dodge and Block
      And Player 2's deck is Dodge, Block and Aim

    Scenario: Street Informants sees a hand that then stays private
      Given Player 1 has Street Informants (AW 136)
      And Player 2 holds Dodge (AW 155)
      When Player 1 takes the action on Street Informants
      Then Player 1 was shown Dodge
      And Player 2 holds Dodge
      And Player 1 cannot see Dodge

  @id:look-at.counts-as-reveal @since:arh-1.07
  Rule: A look counts as a reveal when every player ends up seeing the cards
    With two players, looking at your opponent's hand reveals it, since they can see it
    already. A look at a deck, or at one hand in a larger game, does not. Cards that were
    [[reveal.not-twice|already revealed]] are not revealed again.

    Source: arh-1.07, Part 8, Look at

    Scenario: A look at the only opponent's hand triggers ISB Central Office
      Given Player 1 has Street Informants (AW 136) and ISB Central Office (RES 25)
      And Player 1 brings an ISB Agent (FA 14) die
      And Player 2 has First Order Stormtrooper (AW 2)
      And Player 2 holds Dodge (AW 155)
      When Player 1 takes the action on Street Informants
      And Player 1 uses ISB Central Office
      Then the ISB Agent die is in Player 1's pool

    Scenario: A look at a deck does not
      Given Player 1 has Jedi Council (AW 123) and ISB Central Office (RES 25)
      And Player 1 brings an ISB Agent (FA 14) die
      And Player 2's deck starts with Dodge (AW 155)
      When Player 1 takes the action on Jedi Council, choosing Player 2, then nothing
      Then Player 1 was shown Dodge
      And ISB Central Office is ready

    Scenario: Nor does a look at one hand when a third player is left out
      Given there are 3 players
      And Player 1 has Street Informants (AW 136) and ISB Central Office (RES 25)
      And Player 1 brings an ISB Agent (FA 14) die
      And Player 2 holds Dodge (AW 155)
      When Player 1 takes the action on Street Informants, choosing Player 2
      Then Player 1 was shown Dodge
      And Player 3 was not shown Dodge
      And ISB Central Office is ready

  @id:search.private-look @since:swdb-web
  Rule: A search shows you the whole area and shows opponents nothing
    You may read every card in the deck that you search, not just those that fit.
    Opponents see only what the card tells you to reveal.

    Source: arh-1.07, Part 8, Search

    Scenario: Lightsaber Pull shows the opponent the weapon alone
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Lightsaber Pull (EaW 130)
      And Player 1's deck is Dodge (AW 155), Lightsaber (AW 59) and Block (AW 153)
      When Player 1 plays Lightsaber Pull, choosing Lightsaber
      Then Player 1 was shown Dodge and Block
      And Player 2 was shown Lightsaber
      And Player 2 was not shown Dodge and Block

  @id:search.may-fail @since:swdb-web
  Rule: You may choose to find nothing in a search
    That holds even when a matching card is there, and you need not prove anything. The
    rest of the card, such as a shuffle, still happens.

    Source: arh-1.07, Part 8, Search

    Scenario: The Lightsaber is left in the deck, which is shuffled anyway
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Lightsaber Pull (EaW 130)
      And Player 1's deck is Dodge (AW 155) and Lightsaber (AW 59)
      When Player 1 plays Lightsaber Pull, choosing nothing
      And Player 1's deck is shuffled to Lightsaber
      Then Player 1's hand is empty
      And Player 1's deck is Lightsaber and Dodge

  @id:reveal.shown-to-all @since:arh-1.07
  Rule: A revealed card is shown to every player and stays where it is
    Usually it is hidden again as soon as the effect is over, as with [[LEG 82]]. It stays
    face up only if a duration is given, as with [[detect.until-phase-ends|Detect]].

    Scenario: Witch Magick shows three cards, which stay on top in order
      Given Player 1 has Nightsister (AW 12)
      And Nightsister has 3 damage
      And Player 1 holds Witch Magick (LEG 82)
      And Player 1 has 1 resource
      And Player 1's deck is Aim (AW 151), Dodge (AW 155), Block (AW 153) and Survival Gear (AW 34)
      When Player 1 plays Witch Magick, choosing Nightsister
      Then Player 2 was shown Aim, Dodge and Block
      And Player 2 was not shown Survival Gear
      And Player 2 cannot see Aim
      And Player 1's deck is Aim, Dodge, Block and Survival Gear

  @id:reveal.not-twice @since:arh-1.07
  Rule: A card that is already revealed is not revealed again
    The second effect can still use the card, but "after a card is revealed" abilities do
    not trigger for it.

    Scenario: Kylo Ren turns up a detected card and ISB Central Office stays quiet
      Given Player 1 has Kylo Ren (TPG 1) and ISB Central Office (RES 25)
      And Player 1 brings an ISB Agent (FA 14) die
      And Player 2 has Hired Gun (AW 47)
      And Player 2 holds Dodge (AW 155)
      And Dodge is detected
      When Player 1 activates Kylo Ren
      And Player 1 uses Kylo Ren, choosing Gray, then Hired Gun
      Then Hired Gun has 2 damage
      And ISB Central Office is ready

    Scenario: Kylo Ren turns up a hidden card and it triggers
      Given Player 1 has Kylo Ren (TPG 1) and ISB Central Office (RES 25)
      And Player 1 brings an ISB Agent (FA 14) die
      And Player 2 has Hired Gun (AW 47)
      And Player 2 holds Dodge (AW 155)
      When Player 1 activates Kylo Ren
      And Player 1 uses Kylo Ren, choosing Gray, then Hired Gun
      And Player 1 uses ISB Central Office
      Then Hired Gun has 3 damage
      And ISB Central Office is exhausted
