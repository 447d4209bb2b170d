Feature: What a die is and what it shows
  Most cards that affect dice pick them out by kind, such as "a character die", or by
  face, such as "a die showing ranged damage". A die that does not fit is
  [[choose-target.must-be-valid|not a valid target]].

  Source: arh-1.07, Part 8, Showing

  @id:character-die.matches-character
  Rule: A character die is a die whose card is a character
    Both dice of an elite character qualify, and so do those of non-unique characters. A
    support's die is [[choose-target.must-be-valid|not a valid choice]].

    Source: arh-1.07, Part 8, Character die

    Scenario: Isolation reaches a Stormtrooper's die and not a TIE Fighter's
      Given Player 1 has Nightsister (AW 12)
      And Player 1 holds Isolation (AW 85)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2) and First Order TIE Fighter (AW 6)
      And the First Order Stormtrooper die shows 1 ranged
      And the First Order TIE Fighter die shows 2 ranged
      When Player 1 plays Isolation, choosing the First Order Stormtrooper die
      Then the First Order Stormtrooper die is on its card
      But Player 1 could not have chosen the First Order TIE Fighter die for Isolation

  @id:character-die.not-upgrade-dice
  Rule: An upgrade's die is not a character die
    Being rolled by a character does not make it one, so it is
    [[choose-target.must-be-valid|not a valid choice]]. A card that means both kinds says
    "character or upgrade dice".

    Source: arh-1.07, Part 8, Character die

    Scenario: Isolation reaches the Stormtrooper's die and not his pistol's
      Given Player 1 has Nightsister (AW 12)
      And Player 1 holds Isolation (AW 85)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the First Order Stormtrooper die shows 1 ranged
      And the DH-17 Blaster Pistol die shows +2 ranged
      When Player 1 plays Isolation, choosing the First Order Stormtrooper die
      Then the First Order Stormtrooper die is on its card
      But Player 1 could not have chosen the DH-17 Blaster Pistol die for Isolation

  @id:showing.faceup-in-pool
  Rule: A die shows only its faceup side, and only in a pool
    The other five sides do not count. A die
    [[dice-on-cards.inactive|resting on its card]] shows nothing, whichever way up it
    lies.

    Scenario: Dodge spares a die whose ranged sides are not up
      Given Player 1 holds Dodge (AW 155)
      And Player 1 has 2 resources
      And Player 2 has 2 copies of First Order Stormtrooper (AW 2)
      And the first First Order Stormtrooper die shows 2 ranged
      And the second First Order Stormtrooper die shows 1 resource
      When Player 1 plays Dodge
      Then the first First Order Stormtrooper die is on its card
      And the second First Order Stormtrooper die shows 1 resource

    Scenario: Feel Your Anger counts the blank in the pool and no die on a card
      Given Player 1 holds Feel Your Anger (AW 82)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2), Tusken Raider (AW 22) and Nightsister (AW 12)
      And the First Order Stormtrooper die shows blank
      And the Tusken Raider die shows 1 melee
      When Player 1 plays Feel Your Anger, choosing the Tusken Raider die
      Then Player 2's pool has 1 die

  @id:showing.includes-modifiers
  Rule: A modifier shows its symbol like any other side
    A +2 ranged side is showing ranged damage, even with no plain die beside it. It can be
    dodged, counted, or [[guardian.damage-symbols|taken by a Guardian]].

    Scenario: Dodge removes a lone +2 ranged
      Given Player 1 holds Dodge (AW 155)
      And Player 1 has 2 resources
      And Player 2 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the DH-17 Blaster Pistol die shows +2 ranged
      When Player 1 plays Dodge
      Then the DH-17 Blaster Pistol die is on its card

    Scenario: A Guardian steps in front of a lone +2 ranged
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 2 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the DH-17 Blaster Pistol die shows +2 ranged
      When Player 1 activates Rebel Trooper
      And Player 1 uses Guardian on Rebel Trooper
      Then Rebel Trooper has 2 damage
      And the DH-17 Blaster Pistol die is on its card

  @id:showing.damage-kinds @since:swdb-web
  Rule: "Showing damage" means melee, ranged or indirect
    A special that deals damage is showing a special, so it is
    [[choose-target.must-be-valid|not a valid choice]].

    Scenario: Soresu Mastery removes an indirect die and not a damaging special
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Soresu Mastery (CONV 119)
      And Player 1 has 3 resources
      And Player 2 has Veteran Stormtrooper (LEG 13)
      And IQA-11 Blaster Rifle (AW 55) is attached to Veteran Stormtrooper
      And the Veteran Stormtrooper die shows 3 indirect
      And the IQA-11 Blaster Rifle die shows special
      When Player 1 plays Soresu Mastery on Padawan
      And Player 1 uses Soresu Mastery, choosing the Veteran Stormtrooper die
      Then the Veteran Stormtrooper die is on its card
      But Player 1 could not have used Soresu Mastery, choosing the IQA-11 Blaster Rifle die
