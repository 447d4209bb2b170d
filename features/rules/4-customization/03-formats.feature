Feature: Formats
  A format says which cards may be brought to a game, and at what points. The Rules Reference has
  no formats: each is kept by its publisher, and applies on top of the
  [[team.thirty-points|rules for building]]. With no format, every card is allowed at its printed
  points.

  Source: the community database of A Renewed Hope, formats as of July 2026

  @id:formats.sets
  Rule: A card is in a format if any printing of it is in one of the format's sets
    It does not matter which printing you bring. FFG Trilogy has no Awakenings cards as such, but
    [[AW 23]] was reprinted in Convergence, so the old copy may be used. This goes for characters,
    plots and battlefields as well as for the deck.

    Scenario: An Awakenings copy of a reprinted card is allowed
      Given the format is FFG Trilogy
      And Player 1 has Watto (CONV 38)
      And Player 1's deck is 2 copies of Crime Lord (AW 23)
      Then Player 1's deck is legal apart from its size

    Scenario: An Awakenings card with no reprint is not
      Given the format is FFG Trilogy
      And Player 1 has Watto (CONV 38)
      And Player 1's deck is 2 copies of Flame Thrower (AW 24)
      Then Player 1's deck is illegal because of not in format

    Scenario: The team and the battlefield must be in the format too
      Given the format is FFG Trilogy
      And Player 1 has Han Solo (AW 46)
      And Player 1 brings Starship Graveyard (AW 174)
      Then Player 1's team is illegal because of not in format
      And Player 1's kit is illegal because of not in format

  @id:formats.named-cards @house @since:arh-1.07
  Rule: A card that one of yours names may be set aside although it is not in the format
    [[UH 73]] is in ARH Standard, and the [[AW 50]] that she plays is in none of
    [[formats.sets|its sets]]. The format does not say what follows. We let a card
    [[set-aside.referenced|bring what it names]], because its text could not work otherwise.

    Background:
      Given the format is ARH Standard
      And Player 1 brings Moisture Farm (SA 110)
      And Player 1 brings Diplomatic Immunity (AW 50)

    Scenario: Padmé Amidala brings Diplomatic Immunity
      Given Player 1 has Padmé Amidala (UH 73)
      Then Player 1's kit is legal

    Scenario: Jan Dodonna, who does not name it, cannot
      Given Player 1 has Jan Dodonna (AF 58)
      Then Player 1's kit is illegal because of not in format

  @id:formats.banned
  Rule: A banned card may not be in a list, in any printing
    A ban holds even though the card is in one of the [[formats.sets|format's sets]]. ARH Standard
    has [[AW 155]] through a reprint, and bans it. A ban in one format says nothing about another.

    Scenario: The first printing is banned along with the reprint
      Given the format is ARH Standard
      And Player 1 has First Order Stormtrooper (AW 2)
      And Player 1's deck is Dodge (AW 155)
      Then Player 1's deck is illegal because of banned

    Scenario: Another format allows it
      Given the format is Galactic Infinite
      And Player 1 has First Order Stormtrooper (AW 2)
      And Player 1's deck is Dodge (AW 155)
      Then Player 1's deck is legal apart from its size

  @id:formats.banned-back @since:arh-1.07
  Rule: A ban on the back of a card does not ban its front
    Formats ban some backs, such as [[TR 9B]], so that no list starts on them. The card may still
    be brought [[double-sided.build-with-side-a|front side up]], and flips in play as usual.

    Scenario: United may be brought
      Given the format is FFG Infinite
      And Player 1 has Han Solo (AW 46) and United (TR 9A)
      Then Player 1's team is legal

    Scenario: Its back may not
      Given the format is FFG Infinite
      And Player 1 has Han Solo (AW 46) and We Stand (TR 9B)
      Then Player 1's team is illegal because of banned and side

  @id:formats.restricted
  Rule: A list may have only one of a format's restricted cards
    It may have [[deckbuilding.two-copies|as many copies]] of that one as usual. The team, the deck
    and the battlefield count together, so a restricted character rules out a restricted event.

    Scenario: Two copies of one restricted card are allowed
      Given the format is FFG Infinite
      And Player 1 has Leia Organa (AW 28) and Han Solo (AW 46)
      And Player 1's deck is 2 copies of Retreat (AW 110)
      Then Player 1's deck is legal apart from its size

    Scenario: One copy each of two is not
      Given the format is FFG Infinite
      And Player 1 has Leia Organa (AW 28) and Han Solo (AW 46)
      And Player 1's deck is Retreat (AW 110) and Hyperspace Jump (AW 129)
      Then Player 1's deck is illegal because of restricted

    Scenario: A restricted character counts
      Given the format is FFG Infinite
      And Player 1 has Leia Organa (AW 28) and Chopper (SoH 94)
      And Player 1's deck is Retreat (AW 110)
      Then Player 1's team is illegal because of restricted
      And Player 1's deck is illegal because of restricted

  @id:formats.pairs @house
  Rule: The two cards of a restricted pair may not be in one list
    Either may be brought without the other, and neither counts as the list's one
    [[formats.restricted|restricted card]]. ARH Standard pairs [[GS 4]] with [[RES 115]]. The
    database lists the pairs but does not enforce them, so this is our reading.

    Scenario: The Squadron with Cluster Missiles
      Given the format is ARH Standard
      And Player 1 has First Order Stormtrooper (AW 2)
      And Player 1's deck is TIE Fighter Squadron (GS 4) and Cluster Missiles (RES 115)
      Then Player 1's deck is illegal because of restricted

    Scenario: Two Cluster Missiles without it
      Given the format is ARH Standard
      And Player 1 has First Order Stormtrooper (AW 2)
      And Player 1's deck is 2 copies of Cluster Missiles (RES 115)
      Then Player 1's deck is legal apart from its size

    Scenario: Opponents may bring one card of the pair each
      Given the format is ARH Standard
      And Player 1 has First Order Stormtrooper (AW 2)
      And Player 1's deck is TIE Fighter Squadron (GS 4)
      And Player 2 has First Order Stormtrooper (AW 2)
      And Player 2's deck is Cluster Missiles (RES 115)
      Then Player 1's deck is legal apart from its size
      And Player 2's deck is legal apart from its size

  @id:formats.points
  Rule: A format's points take the place of the printed ones
    They can be higher or lower, and they count toward the [[team.thirty-points|30 for a team]].
    FFG Infinite makes [[AW 35]] 14/18 in place of 15/20, and [[AW 29]] 16/20 in place of 14/18.

    Scenario: A team of 32 printed points fits at 29
      Given the format is FFG Infinite
      And Player 1 has elite Luke Skywalker (AW 35) and Leia Organa (AW 28)
      Then Player 1's team is legal

    Scenario: A team of 30 printed points is over at 31
      Given the format is FFG Infinite
      And Player 1 has elite Poe Dameron (AW 29) and Leia Organa (AW 28)
      Then Player 1's team is illegal because of points

    Scenario: With no format, the printed points stand
      Given Player 1 has elite Poe Dameron (AW 29) and Leia Organa (AW 28)
      Then Player 1's team is legal

  @id:formats.points-in-play @house @since:arh-1.07
  Rule: A card that looks at a point value sees the format's
    [[RM 96]] needs a character worth 17 points or more. Elite [[AW 46]] is printed at 18, but is
    worth 16 in Galactic Infinite. The database gives only the changed numbers. We take them to
    replace the [[point-value.fixed-in-game|point value]] for the whole game, and not only for
    building.

    Scenario: At 16 points Han Solo is not enough for Fury
      Given the format is Galactic Infinite
      And Player 1 has elite Han Solo (AW 46)
      And Player 1 has 1 resource
      And Player 1 holds Fury (RM 96)
      And Player 2 has Rey (AW 38)
      And the Rey die shows 1 melee
      When Player 1 plays Fury
      Then the Rey die is in Player 2's pool

    Scenario: At his printed 18 he is
      Given Player 1 has elite Han Solo (AW 46)
      And Player 1 has 1 resource
      And Player 1 holds Fury (RM 96)
      And Player 2 has Rey (AW 38)
      And the Rey die shows 1 melee
      When Player 1 plays Fury
      Then the Rey die is on its card

  @id:formats.card-names-a-format @house @since:arh-1.07
  Rule: A card that names a format may be brought only in a format of that kind
    [[TR 8A]] is for Infinite alone, so FFG Standard does not allow it although it has
    [[formats.sets|that card's set]]. We count both FFG Infinite and Galactic Infinite as Infinite.
    [[RM 101]] is for 40/40, which is none of the formats here. With no format, either may be brought.

    Scenario: Choose Your Destiny is not for FFG Standard
      Given the format is FFG Standard
      And Player 1 has Watto (CONV 38) and Choose Your Destiny (TR 8A)
      Then Player 1's team is illegal because of not in format

    Scenario: It is for Galactic Infinite
      Given the format is Galactic Infinite
      And Player 1 has Watto (CONV 38) and Choose Your Destiny (TR 8A)
      And Player 1's deck is Crime Lord (CONV 49)
      Then Player 1's team is legal
