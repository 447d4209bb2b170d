Feature: Choosing
  Cards ask for two kinds of choice. Between options, you may pick one that achieves
  nothing. Among targets, which are the cards or dice that an effect acts on, you must
  pick ones that fit the text.

  Source: arh-1.07, Part 8, Choose - Target

  @id:choose-either.empty-option
  Rule: With "choose either", you may pick an option that does nothing
    There is no duty to pick the option that you can carry out, or the one that does more.
    An impossible option is a legal way to avoid the other.

    Source: arh-1.07, Part 8, Choose - Either

    Scenario: A player with no dice chooses to remove two
      Given Player 1 holds Let The Wookiee Win (AW 130)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper is exhausted
      When Player 1 plays Let The Wookiee Win
      And Player 2 chooses the second option (remove dice) for Let The Wookiee Win
      Then Let The Wookiee Win is in Player 1's discard pile
      And First Order Stormtrooper has 0 damage

    Scenario: The same player could take the damage
      Given Player 1 holds Let The Wookiee Win (AW 130)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper is exhausted
      When Player 1 plays Let The Wookiee Win
      And Player 2 chooses the first option (take damage), then First Order Stormtrooper for Let The Wookiee Win
      Then First Order Stormtrooper has 2 damage

    Scenario: Darth Vader's own player chooses to resolve a die while having none
      Given Player 1 has Darth Vader (TR 1B)
      And Player 2 has Hired Gun (AW 47)
      And Hired Gun has 2 shields
      When Player 1 takes the power action on Darth Vader, choosing the second option (resolve a die)
      Then Hired Gun has 0 damage and 2 shields
      And it is Player 2's turn

  @id:choose-either.resolve-fully
  Rule: The option you pick is carried out as far as it can be
    The freedom ends with the choice. If you can do half of the option you must do that
    half, and the shortfall is not made up from the other option.

    Source: arh-1.07, Part 8, Choose - Either

    Scenario: A player with one die chooses to remove two, and loses it
      Given Player 1 holds Let The Wookiee Win (AW 130)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper is exhausted
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays Let The Wookiee Win
      And Player 2 chooses the second option (remove dice), then the First Order Stormtrooper die for Let The Wookiee Win
      Then the First Order Stormtrooper die is on its card
      And First Order Stormtrooper has 0 damage

  @id:choose-either.opponent-too
  Rule: An opponent who is forced to choose may take the harmless option
    "Force" makes them choose, not suffer. Before you play such a card, check that both
    options would cost them something.

    Source: arh-1.07, Part 8, Choose - Either

    Scenario: An opponent with no resources gives up all of them and keeps the hand
      Given Player 1 holds Abandon All Hope (AW 79)
      And Player 1 has 2 resources
      And Player 2 holds 3 cards
      When Player 1 plays Abandon All Hope
      And Player 2 chooses the first option (lose all resources) for Abandon All Hope
      Then Player 1 has 0 resources
      And Player 2 holds 3 cards

    Scenario: An opponent with no hand discards it and keeps the resources
      Given Player 1 holds Abandon All Hope (AW 79)
      And Player 1 has 2 resources
      And Player 2 has 3 resources
      When Player 1 plays Abandon All Hope
      And Player 2 chooses the second option (discard the hand) for Abandon All Hope
      Then Player 1 has 0 resources
      And Player 2 has 3 resources

  @id:choose-target.must-be-valid
  Rule: A target must meet every requirement of the ability
    The player resolving the effect picks it, and cannot waste the effect on something
    that does not qualify. A defeated character is out of play, so it is never a target
    for damage.

    Scenario: Commanding Presence needs a Red die
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Commanding Presence (AW 7) is attached to First Order Stormtrooper
      And the Commanding Presence die shows special
      And Player 2 has Rebel Trooper (AW 30) and Hired Gun (AW 47)
      And the Rebel Trooper die shows 1 ranged
      And the Hired Gun die shows 3 ranged costing 1
      When Player 1 resolves the Commanding Presence die, choosing the Rebel Trooper die
      Then the Rebel Trooper die is on its card
      But Player 1 could not have chosen the Hired Gun die for Commanding Presence

    Scenario: Damage cannot be aimed at a defeated character
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Hired Gun (AW 47)
      And Player 2's Rebel Trooper (AW 30) is defeated
      Then Player 1 cannot resolve the First Order Stormtrooper die on Rebel Trooper
      When Player 1 resolves the First Order Stormtrooper die on Hired Gun
      Then Hired Gun has 2 damage

  @id:choose-target.none-valid
  Rule: With no valid target, the effect does nothing
    The card can [[events.playable-without-effect|still be played]], and its cost is not
    refunded. The rulebook says that the card does nothing. We read that as the part that
    needed the target, and any [[then.needs-full-resolution|"then"]] after it.

    Scenario: Electroshock finds no die low enough
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Electroshock (AW 159)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Electroshock
      Then Player 1 has 0 resources
      And the Darth Vader die shows 3 melee

    Scenario: Electroshock must take the only valid die, though it is its player's own
      Given Player 1 has Hired Gun (AW 47)
      And the Hired Gun die shows 1 resource
      And Player 1 holds Electroshock (AW 159)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Electroshock
      Then the Hired Gun die is on its card
      And the Darth Vader die shows 3 melee

    @house
    Scenario: Jetpack finds no melee die and still gives its shield
      Given Player 1 has Hired Gun (AW 47)
      And Jetpack (AW 66) is attached to Hired Gun
      And the Jetpack die shows special
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 resolves the Jetpack die
      Then Hired Gun has 1 shield
      And the First Order Stormtrooper die shows 2 ranged

  @id:choose-target.simultaneous
  Rule: Several targets are chosen all at once
    Name them all, each a different [[choose-target.must-be-valid|valid target]], before
    anything happens to any. You cannot see one reroll and then pick the next die, or
    remove a protector first to get at the die it protects.

    Scenario: The Best Defense... cannot clear a TIE Pilot die to reach another
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 1 holds The Best Defense... (AW 75)
      And Player 1 has 1 resource
      And Player 2 has TIE Pilot (SoR 4) and First Order Stormtrooper (AW 2)
      And the TIE Pilot die shows 1 focus
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays The Best Defense..., choosing Rebel Trooper, then the TIE Pilot die and the First Order Stormtrooper die
      Then the TIE Pilot die is on its card
      And the First Order Stormtrooper die shows 2 ranged

    Scenario: Leia Organa rerolls two dice, not one die twice
      Given Player 1 has Leia Organa (AW 28), Rebel Trooper (AW 30) and Hired Gun (AW 47)
      And the Leia Organa die shows blank
      And the Rebel Trooper die shows blank
      And the Hired Gun die shows blank
      When Player 1 takes the action on Leia Organa, choosing the Rebel Trooper die and the Hired Gun die
      And the Rebel Trooper die rolls 2 ranged
      And the Hired Gun die rolls 1 resource
      Then the Rebel Trooper die shows 2 ranged
      And the Hired Gun die shows 1 resource
      But Player 1 could not have chosen the Hired Gun die and the Hired Gun die for Leia Organa

  @id:choose-target.any-number-zero
  Rule: "Any number" includes zero
    Choosing none still counts as resolving that part in full, so a
    [[then.needs-full-resolution|"then"]] after it goes ahead.

    Scenario: Daring Escape rerolls nothing and still removes the blank
      Given Player 1 holds Daring Escape (AW 126)
      And Player 1 has 2 resources
      And Player 2 has First Order Stormtrooper (AW 2) and Tusken Raider (AW 22)
      And the First Order Stormtrooper die shows blank
      And the Tusken Raider die shows 1 shield
      When Player 1 plays Daring Escape, choosing nothing
      Then the First Order Stormtrooper die is on its card
      And the Tusken Raider die shows 1 shield
