Feature: Play restrictions
  The word "only" marks a condition for playing a card, as in "Play only if" or "Blue
  character only". It is checked as you play the card and never again.

  Source: arh-1.07, Part 8, Play restrictions

  @id:play-restrictions.only
  Rule: A card cannot be played unless its "only" condition is met
    The check comes before you pay. Unlike a card that
    [[events.playable-without-effect|would merely do nothing]], it cannot be played just
    to use up a turn or empty your hand.

    Scenario: Occupation is refused without the battlefield
      Given Player 1 holds Occupation (AW 71)
      And Player 1 has 2 resources
      And Player 2 controls the battlefield
      Then Player 1 cannot play Occupation
      And Player 1 has 2 resources

    Scenario: Occupation is played with it
      Given Player 1 holds Occupation (AW 71)
      And Player 1 has 2 resources
      And Player 1 controls the battlefield
      And Player 2 has 3 resources
      When Player 1 plays Occupation
      Then Player 2 has 0 resources

  @id:play-restrictions.color-character
  Rule: "Blue character only" means that it must be played on a Blue character
    Having a Blue character elsewhere on the team is not enough. With no character of the
    color, the upgrade [[play-restrictions.only|cannot be played]] at all. An upgrade
    without such a line [[upgrades.color-need-not-match|fits any color]].

    Scenario: Force Choke goes on the Nightsister and not her teammate
      Given Player 1 has Nightsister (AW 12) and First Order Stormtrooper (AW 2)
      And Player 1 holds Force Choke (AW 13)
      And Player 1 has 2 resources
      Then Player 1 cannot play Force Choke on First Order Stormtrooper
      When Player 1 plays Force Choke on Nightsister
      Then Force Choke is attached to Nightsister

  @id:play-restrictions.checked-once
  Rule: An upgrade stays on when its restriction stops being true
    The bearer has to qualify only at the moment the upgrade is played. Afterwards the
    upgrade works in full, whatever becomes of the bearer's color, subtypes or health.

    Scenario: Darth Vader drops below 13 health and keeps the ax
      Given Player 1 has Darth Vader (AW 10)
      And Player 1 holds Mandalorian Executioner Vibro-Ax (RM 97)
      And Player 1 has 2 resources
      And Player 2 holds Wounded (CONV 161)
      And Player 2 has 1 resource
      When Player 1 plays Mandalorian Executioner Vibro-Ax on Darth Vader
      And Player 2 plays Wounded on Darth Vader
      Then Darth Vader has 12 health
      And Mandalorian Executioner Vibro-Ax is attached to Darth Vader
