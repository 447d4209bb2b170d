Feature: Setting up
  Before the first round the players lay out their teams, draw and redraw their opening
  hands, and take their starting resources. They then
  [[setup.roll-off|roll for the battlefield]], which has a page of its own.

  Source: arh-1.07, Part 5, Setup

  @id:setup.steps-in-order
  Rule: Setup follows seven steps in a fixed order
    Lay out teams, show battlefields, draw five, mulligan, gain 2 resources, roll for the
    battlefield, then resolve "after setup" abilities. You therefore settle your hand before you
    know who goes first, and a card drawn after setup comes too late for
    [[setup.mulligan|the mulligan]].

    Rule in ffg-launch: Setup follows six steps in a fixed order
    Lay out teams, show battlefields, draw five, [[setup.mulligan|mulligan]], gain 2 resources,
    then roll for the battlefield. You therefore settle your hand before you know who goes
    first. There is no step for "after setup" abilities.

    Scenario: A whole setup leads to the first turn
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 brings Command Center (AW 165)
      And Player 1's deck starts with Dodge (AW 155)
      And Player 2 has Hired Gun (AW 47)
      When the game is set up
      And Player 1 chooses Dodge for the mulligan
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 chooses Command Center for the battlefield
      Then Player 1 holds 5 cards
      And Player 1 has 2 resources
      And Hired Gun has 2 shields
      And it is round 1
      And it is Player 1's turn

    Scenario: The card from Stolen Intel arrives after the mulligan
      Given Player 1 has First Order Stormtrooper (AW 2) and Stolen Intel (LEG 172)
      And Player 1 brings Command Center (AW 165)
      And Player 1's deck starts with 2 copies of Aim (AW 151), 2 copies of Block (AW 153), Flank (AW 156) and Dodge (AW 155)
      When the game is set up
      And Player 1 chooses nothing for the mulligan
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 chooses Command Center for the battlefield
      Then Player 1 holds 6 cards
      And Player 1 holds Dodge
      But Player 1 could not have chosen Dodge for the mulligan

  @id:setup.place-team
  Rule: Teams are laid out faceup, with their dice
    Characters and any plot start in play, ready and at no cost in resources. An elite
    character has both its dice. You see the opposing team before you decide on your
    mulligan.

    Scenario: An elite character can roll both dice on the first turn
      Given Player 1 has elite Rey (AW 38)
      And Player 1 brings Echo Base (AW 166)
      And Player 2 has First Order Stormtrooper (AW 2)
      When the game is set up
      And the first Rey die rolls 1 melee
      And Player 1 chooses Echo Base for the battlefield
      Then Rey and First Order Stormtrooper are ready
      And Player 2 can see Rey
      When Player 1 activates Rey
      Then Player 1's pool has 2 dice

  @id:setup.battlefields-faceup
  Rule: Both battlefields are shown before the roll
    Each player sets theirs aside faceup, so the winner of the roll chooses with both in
    view. The one that is not chosen stays open to both players, unlike
    [[set-aside.dice-at-start|other things set aside at the start]].

    Scenario: A battlefield is in view while the hand is hidden
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 brings Command Center (AW 165)
      And Player 2 has Hired Gun (AW 47)
      And Player 2 brings Echo Base (AW 166)
      And Player 2's deck starts with Dodge (AW 155)
      Then Player 1 can see Echo Base
      And Player 2 can see Command Center
      When the game is set up
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 chooses Command Center for the battlefield
      Then Player 1 can see Echo Base
      And Player 1 cannot see Dodge

  @id:setup.draw-five
  Rule: Each player shuffles and draws five cards
    The opening hand is the same size for both players, whoever ends up going first.

    Scenario: The hand comes from the top of the shuffled deck
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 brings Command Center (AW 165)
      And Player 1's deck ends with Dodge (AW 155)
      When the game is set up
      And Player 1's deck is shuffled to Dodge
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 chooses Command Center for the battlefield
      Then Player 1 holds Dodge
      And Player 1 holds 5 cards
      And Player 2 holds 5 cards

  @id:setup.mulligan
  Rule: Each player may mulligan once, redrawing any part of the opening hand
    Shuffle the cards you do not want into your deck, then draw back up to five. There is no
    penalty and no second mulligan. The shuffle comes before the draw, so you may get the
    same card back.

    Scenario: Two cards go back and two new ones come
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 brings Command Center (AW 165)
      And Player 1's deck starts with Dodge (AW 155), Block (AW 153), Flank (AW 156) and 2 copies of Aim (AW 151)
      When the game is set up
      And Player 1 chooses Dodge and Block for the mulligan
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 chooses Command Center for the battlefield
      Then Player 1 holds 5 cards
      And Player 1 holds Flank
      And Dodge and Block are in Player 1's deck
      And Player 1's discard pile is empty

    Scenario: A card sent back can be drawn again
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 brings Command Center (AW 165)
      And Player 1's deck starts with Dodge (AW 155)
      When the game is set up
      And Player 1's deck is shuffled to Dodge
      And Player 1 chooses Dodge for the mulligan
      And Player 1's deck is shuffled to Dodge
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 chooses Command Center for the battlefield
      Then Player 1 holds Dodge
      And Player 1 holds 5 cards

  @id:setup.mulligan-order
  Rule: The players choose their mulligans at the same time
    Neither is entitled to wait and see how many cards the other sends back. If they cannot
    agree to choose together, pick at random who chooses first. The cards sent back are not
    shown.

    Scenario: Both players redraw without showing a card
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 brings Command Center (AW 165)
      And Player 1's deck starts with Dodge (AW 155)
      And Player 2's deck starts with Block (AW 153)
      When the game is set up
      And Player 2 chooses Block for the mulligan
      And Player 1 chooses Dodge for the mulligan
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 chooses Command Center for the battlefield
      Then Player 1 holds 5 cards
      And Player 2 holds 5 cards
      And Dodge is in Player 1's deck
      And Block is in Player 2's deck
      And Player 1 was not shown Block
      And Player 2 was not shown Dodge

  @id:setup.two-resources
  Rule: Each player starts with 2 resources
    The first round has no upkeep before it, so these are all that you have for its action
    phase unless a die or card gains more. Resource sides in the roll for the battlefield
    gain nothing.

    Scenario: Winner and loser of the roll both have 2
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 brings Command Center (AW 165)
      When the game is set up
      And the First Order Stormtrooper die rolls 1 resource
      And Player 1 chooses Command Center for the battlefield
      Then Player 1 has 2 resources
      And Player 2 has 2 resources

  @id:setup.after-setup-abilities @since:swdb-web
  Rule: "After setup" abilities trigger last, before the first turn
    Hands, resources, the battlefield and the starting shields are all settled by then.
    These abilities, found on characters and plots, take no action.

    Scenario: Fortify adds a shield to the two from the roll
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 brings Command Center (AW 165)
      And Player 2 has Hired Gun (AW 47) and Fortify (LEG 169)
      When the game is set up
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 chooses Command Center for the battlefield
      And Player 2 chooses Hired Gun for Fortify
      Then Hired Gun has 3 shields
      And it is Player 1's turn

    Scenario: Blockade finds the starting resources already there
      Given Player 1 has First Order Stormtrooper (AW 2) and Blockade (WotF 29)
      And Player 1 brings Command Center (AW 165)
      When the game is set up
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 chooses Command Center for the battlefield
      Then Player 2 has 1 resource
