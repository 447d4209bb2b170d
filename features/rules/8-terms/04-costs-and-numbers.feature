Feature: Costs and numbers
  Cards raise, lower, compare and add up numbers. Work each one out when it is needed,
  from the effects in force at that moment.

  Source: arh-1.07, Part 8, Decreases

  @id:decreases.temporary
  Rule: A decrease lasts only as long as its effect
    A one-time discount is used up by the card it applies to. A decrease from an
    [[ongoing-abilities.always-on|ongoing ability]] lasts while that card is in play, and
    the number springs back when it leaves.

    Scenario: The discount on one upgrade does not reach the next
      Given Player 1 has Nightsister (AW 12) and It Binds All Things (AW 150)
      And Player 1 holds Force Choke (AW 13) and Immobilize (AW 14)
      And Player 1 has 3 resources
      When Player 1 plays Force Choke on Nightsister
      And Player 1 uses It Binds All Things
      Then Player 1 has 2 resources
      When Player 2 passes
      And Player 1 plays Immobilize on Nightsister
      Then Player 1 has 0 resources

    Scenario: The upgrade limit is 2 while the cannon is attached
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Handheld L-S1 Cannon (AtG 132) and Survival Gear (AW 34) are attached to First Order Stormtrooper
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      And Player 1 has 1 resource
      When Player 1 plays DH-17 Blaster Pistol on First Order Stormtrooper
      And Player 1 chooses Survival Gear for the limit
      Then Survival Gear is in Player 1's discard pile

    Scenario: The limit is 3 again once the cannon is gone
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Handheld L-S1 Cannon (AtG 132) and Survival Gear (AW 34) are attached to First Order Stormtrooper
      And Player 1 holds DH-17 Blaster Pistol (AW 54) and Datapad (AW 62)
      And Player 1 has 1 resource
      When Player 1 plays DH-17 Blaster Pistol on First Order Stormtrooper, replacing Handheld L-S1 Cannon
      And Player 2 passes
      And Player 1 plays Datapad on First Order Stormtrooper
      Then Survival Gear, DH-17 Blaster Pistol and Datapad are attached to First Order Stormtrooper

  @id:decreases.example-it-binds-all-things
  Rule: An upgrade discounted by It Binds All Things has its full cost in play
    [[AW 150]] lowers the cost only while the upgrade is being played. Once it is in play,
    anything that looks at it sees the printed cost, including
    [[upgrades.replace-for-discount|the discount for replacing it]].

    Scenario: Force Choke is bought for 1 and replaced for 2
      Given Player 1 has Nightsister (AW 12) and It Binds All Things (AW 150)
      And Player 1 holds Force Choke (AW 13) and Survival Gear (AW 34)
      And Player 1 has 1 resource
      When Player 1 plays Force Choke on Nightsister
      And Player 1 uses It Binds All Things
      Then Force Choke costs 2
      And Player 1 has 0 resources
      When Player 2 passes
      And Player 1 plays Survival Gear on Nightsister, replacing Force Choke
      Then Survival Gear is attached to Nightsister

  @id:increases.temporary
  Rule: An increase lasts only as long as its effect
    A die resolved at a higher value is boosted for that one resolution. An increase that
    a card in play grants ends as soon as the card leaves.

    Source: arh-1.07, Part 8, Increases

    Scenario: The hand size drops back when Emperor's Favor is discarded
      Given Player 1 has AT-ST (AW 5)
      And the AT-ST die shows special
      And Player 2 has Emperor's Favor (AW 88)
      When Player 1 resolves the AT-ST die, choosing Emperor's Favor
      And Player 2 passes
      And Player 1 passes
      Then Player 2 holds 5 cards

    Scenario: Natural Talent raises one die and not the next
      Given Player 1 has 2 copies of First Order Stormtrooper (AW 2)
      And the first First Order Stormtrooper die shows 1 resource
      And the second First Order Stormtrooper die shows 1 resource
      And Player 1 holds Natural Talent (AW 108)
      And Player 1 has 1 resource
      When Player 1 plays Natural Talent, choosing the first First Order Stormtrooper die
      Then Player 1 has 2 resources
      When Player 2 passes
      And Player 1 resolves the second First Order Stormtrooper die
      Then Player 1 has 3 resources

  @id:increases.example-emperors-favor
  Rule: Emperor's Favor raises your hand size round after round
    [[AW 88]] states no end, so it applies for as long as it is in play. The bonus does
    not grow: your [[hand.size-five|hand size]] is 6 in every upkeep.

    Source: ffg-1.7, Part 8, Increases

    Scenario: The hand refills to six in two upkeeps running
      Given Player 1 has First Order Stormtrooper (AW 2) and Emperor's Favor (AW 88)
      And Player 1's deck starts with Survival Gear (AW 34)
      When Player 1 passes
      And Player 2 passes
      Then Player 1 holds 6 cards
      When Player 1 plays Survival Gear on First Order Stormtrooper
      And Player 2 passes
      And Player 1 passes
      Then Player 1 holds 6 cards

  @id:free.no-cost
  Rule: A card or die that is "free" has its cost decreased to 0
    You pay nothing. But free is a decrease, so a card whose cost
    [[negative-effects.cannot-wins|cannot be decreased]] must be paid for in full.

    Rule until ffg-1.7: A card or die that is "free" costs nothing
    The payment is simply skipped, even for a card whose cost cannot be decreased.

    Source: arh-1.07, Part 8, Free; ffg-1.7, Part 8, Free

    Scenario: Millennium Falcon plays an event with no resources
      Given Player 1 has Hired Gun (AW 47) and Millennium Falcon (AW 49)
      And the Millennium Falcon die shows special
      And Player 1 holds Electroshock (AW 159)
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 resolves the Millennium Falcon die, choosing Electroshock
      And Player 1 chooses the First Order Stormtrooper die for Electroshock
      Then the First Order Stormtrooper die is on its card
      And Player 1 has 0 resources

    Scenario: Rebel War Room resolves a costly side with no resources
      Given the battlefield is Rebel War Room (AW 171)
      And Player 1 has Hired Gun (AW 47)
      And the Hired Gun die shows 3 ranged costing 1
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 claims the battlefield
      And Player 1 uses Rebel War Room
      And Player 1 chooses First Order Stormtrooper for the Hired Gun die
      Then First Order Stormtrooper has 3 damage

    @since:arh-1.07
    Scenario: A free Home One still costs 5
      Given Player 1 holds 2 copies of Premonitions (SoR 131) and Home One (RES 65)
      And Player 1 has 5 resources
      When Player 1 plays the first Premonitions, choosing the first option, then Home One
      And Player 2 passes
      And Player 1 plays the second Premonitions, choosing the second option, then the first Premonitions
      Then Home One is in play
      And Player 1 has 0 resources

    @only:ffg-1.7 @only:swdb-web @only:ffg-launch
    Scenario: A free Home One is not paid for
      Given Player 1 holds 2 copies of Premonitions (SoR 131) and Home One (RES 65)
      And Player 1 has 5 resources
      When Player 1 plays the first Premonitions, choosing the first option, then Home One
      And Player 2 passes
      And Player 1 plays the second Premonitions, choosing the second option, then the first Premonitions
      Then Home One is in play
      And Player 1 has 5 resources

  @id:cheapest.lowest-cost
  Rule: The cheapest card is the one with the lowest cost
    A cost of 0 counts, and card type is irrelevant. A dearer card is
    [[choose-target.must-be-valid|not a valid choice]], so you get to pick only when there
    is a tie.

    Source: arh-1.07, Part 8, Cheapest

    Scenario: Scout picks between two cards at 1 and cannot take the 2
      Given Player 1 has Rebel Trooper (AW 30)
      And Scout (AW 33) is attached to Rebel Trooper
      And the Scout die shows special
      And Player 2 holds Dodge (AW 155), Aim (AW 151) and DH-17 Blaster Pistol (AW 54)
      When Player 1 resolves the Scout die, choosing DH-17 Blaster Pistol
      Then Player 2 holds only Dodge and Aim
      But Player 1 could not have chosen Dodge for Scout

  @id:cheapest.modified-cost
  Rule: Changes to cost count when finding the cheapest
    Compare what the cards cost now, not the printed numbers. A standing discount can
    break a tie, and leave just one [[choose-target.must-be-valid|valid choice]].

    Source: arh-1.07, Part 8, Cheapest

    Scenario: Jyn Erso's discount makes the Yellow event the cheapest
      Given Player 1 has Rebel Trooper (AW 30)
      And Scout (AW 33) is attached to Rebel Trooper
      And the Scout die shows special
      And Player 2 has Jyn Erso (SoR 44)
      And Player 2 holds Aim (AW 151) and Electroshock (AW 159)
      When Player 1 resolves the Scout die, choosing Electroshock
      Then Player 2 holds only Aim
      But Player 1 could not have chosen Aim for Scout

  @id:combined-value.sum
  Rule: A combined value is the total of the values
    Add up every die in question, whatever its symbol. Blanks and specials
    [[value.blank-and-special-zero|add 0]]. A limit applies to the total, and dice that
    exceed it together are [[choose-target.must-be-valid|not a valid choice]]. In arh-1.07
    numbers on cards combine in the same way, as in a "combined cost".

    Source: arh-1.07, Part 8, Combined value

    Scenario: Entangle takes a 3 with a special, but not with a 1
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Entangle (LEG 151)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10), Kylo Ren (AW 11) and First Order Stormtrooper (AW 2)
      And the Darth Vader die shows 3 melee
      And the Kylo Ren die shows special
      And the First Order Stormtrooper die shows 1 resource
      When Player 1 plays Entangle, choosing the Darth Vader die and the Kylo Ren die
      Then Player 2's pool has 1 die
      But Player 1 could not have chosen the Darth Vader die and the First Order Stormtrooper die for Entangle

    @since:arh-1.07
    Scenario: Lightspeed Assault adds the costs of two cards, 2 and 3
      Given Player 1 has Leia Organa (AW 28), Hired Gun (AW 47) and Z-95 Headhunter (EaW 56)
      And Player 1 holds Lightspeed Assault (SoH 81)
      And Player 2 has First Order Stormtrooper (AW 2) and First Order TIE Fighter (AW 6)
      When Player 1 plays Lightspeed Assault
      Then First Order Stormtrooper has 5 damage

  @id:combined-value.example-two-dice
  Rule: A 2 ranged and a 1 ranged have a combined value of 3
    It is the values that are added, not the dice that are counted. Two dice showing 2
    make 4, which is [[choose-target.must-be-valid|too much]] for an effect that stops at
    3.

    Source: ffg-1.7, Part 8, Combined value

    Scenario: Entangle takes the 2 and the 1, but not both 2s
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Entangle (LEG 151)
      And Player 1 has 2 resources
      And Player 2 has elite Leia Organa (AW 28) and Rebel Trooper (AW 30)
      And the first Leia Organa die shows 2 ranged
      And the second Leia Organa die shows 2 ranged
      And the Rebel Trooper die shows 1 ranged
      When Player 1 plays Entangle, choosing the first Leia Organa die and the Rebel Trooper die
      Then Player 2's pool has 1 die
      But Player 1 could not have chosen the first Leia Organa die and the second Leia Organa die for Entangle

  @id:x.defined-by-card
  Rule: X is whatever its card says it is
    It has no usual value and the player does not pick one. It is not fixed when the die
    is rolled: it follows the thing that it counts, and can be 0.

    Source: arh-1.07, Part 8, X as a variable

    Scenario: Launch Bay's X shrinks with the hand
      Given Player 1 has Rebel Trooper (AW 30) and Launch Bay (AW 31)
      And the Launch Bay die shows X ranged
      And Player 1 holds Take Cover (AW 157), Dodge (AW 155) and Block (AW 153)
      And Player 2 has First Order Stormtrooper (AW 2)
      Then the Launch Bay die has a value of 3
      When Player 1 plays Take Cover, choosing Rebel Trooper
      And Player 2 passes
      And Player 1 resolves the Launch Bay die on First Order Stormtrooper
      Then First Order Stormtrooper has 2 damage
