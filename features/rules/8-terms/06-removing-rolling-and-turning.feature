Feature: Removing, rolling and turning dice
  These are the three usual ways to interfere with a die in a pool. Removing takes it out,
  rolling leaves its new side to chance, and turning lets a player choose the side.

  Source: arh-1.07, Part 8, Removing dice

  @id:removing-dice.back-to-card
  Rule: A removed die goes back on its card
    It is not resolved and it does not leave play. It is rolled again the next time its
    card activates, even in the same round.

    Scenario: A removed die has no effect, and returns with the next activation
      Given Player 1 has Nightsister (AW 12)
      And Player 1 holds Isolation (AW 85)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 resource
      When Player 1 plays Isolation
      Then the First Order Stormtrooper die is on its card
      And Player 2 has 0 resources
      When Player 2 activates First Order Stormtrooper
      Then the First Order Stormtrooper die is in Player 2's pool

  @id:removing-dice.pool-only
  Rule: Only a die in a pool can be removed
    A die still on its card cannot be removed ahead of time, and cannot pay for an effect
    that asks you to remove one of your own.

    Scenario: He Doesn't Like You fails with its player's die on its card
      Given Player 1 has Tusken Raider (AW 22)
      And Player 1 holds He Doesn't Like You (AW 97)
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays He Doesn't Like You
      Then He Doesn't Like You is in Player 1's discard pile
      And the First Order Stormtrooper die shows 2 ranged

    Scenario: A blank in the pool is enough
      Given Player 1 has Tusken Raider (AW 22)
      And the Tusken Raider die shows blank
      And Player 1 holds He Doesn't Like You (AW 97)
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays He Doesn't Like You
      Then the Tusken Raider die and the First Order Stormtrooper die are on their cards

  @id:removing-dice.unresolvable-counts
  Rule: A die that you could not resolve can still be removed for its symbol
    Removing is not resolving. A lone modifier qualifies, and so does a side whose cost
    you cannot afford. You do not pay that cost.

    Scenario: A lone modifier feeds the Gaffi Stick
      Given Player 1 has Rey (AW 38)
      And Gaffi Stick (AW 25) is attached to Rey
      And the Rey die shows +2 melee
      And the Gaffi Stick die shows special
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Gaffi Stick die, choosing the Rey die, then First Order Stormtrooper
      Then First Order Stormtrooper has 3 damage
      And the Rey die is on its card

    Scenario: So does a costly side with no resources to pay for it
      Given Player 1 has Tusken Raider (AW 22)
      And Gaffi Stick (AW 25) is attached to Tusken Raider
      And the Tusken Raider die shows 3 melee costing 1
      And the Gaffi Stick die shows special
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Gaffi Stick die, choosing the Tusken Raider die, then First Order Stormtrooper
      Then First Order Stormtrooper has 3 damage
      And Player 1 has 0 resources

  @id:rolling.includes-rerolls @since:swdb-web
  Rule: "Roll" covers rerolls too
    An ability that watches a die being rolled triggers when it enters the pool, and again
    on every reroll. Turning a die is not rolling it.

    Source: arh-1.07, Part 8, Rolling

    Scenario: Blackmail can be bought off on the roll or on the reroll
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Blackmail (SoR 23) is attached to First Order Stormtrooper
      And Player 1 holds Dodge (AW 155)
      And Player 2 has 1 resource
      When Player 1 activates First Order Stormtrooper
      And Player 2 declines Blackmail
      And Player 2 passes
      And Player 1 discards Dodge to reroll the Blackmail die
      And the Blackmail die rolls 3 discard
      And Player 2 uses Blackmail
      Then the Blackmail die is on its card
      And Player 1 has 1 resource

    Scenario: Turning the die gives no such chance
      Given Player 1 has Captain Phasma (AW 1)
      And Blackmail (SoR 23) is attached to Captain Phasma
      And the Captain Phasma die shows 1 focus
      And the Blackmail die shows blank
      And Player 2 has 1 resource
      When Player 1 resolves the Captain Phasma die, choosing the Blackmail die, then 3 discard
      Then the Blackmail die shows 3 discard

  @id:turn-die.new-side-shows
  Rule: Turning a die puts the side you choose face up
    The die stays in its pool and is not resolved. The side must be
    [[turn-die.must-change-side|another of that die's own]], and any cost on it is paid
    only when the die is resolved.

    Source: arh-1.07, Part 8, Turn (die)

    Scenario: Use The Force turns a blank to a costly side for nothing extra
      Given Player 1 has Padawan (AW 36) and Hired Gun (AW 47)
      And the Hired Gun die shows blank
      And Player 1 holds Use The Force (AW 149)
      And Player 1 has 1 resource
      When Player 1 plays Use The Force, choosing the Hired Gun die, then 3 ranged costing 1
      Then the Hired Gun die shows 3 ranged costing 1
      But Player 1 could not have chosen the Hired Gun die, then 2 melee for Use The Force

  @id:turn-die.must-change-side
  Rule: A die cannot be turned to the side it is already on
    A turn has to move the die, whether it comes from focus or from a card. The only way
    to end up with the same face is [[turn-die.identical-side|a twin side]].

    Source: arh-1.07, Part 8, Turn (die)

    Scenario: Focus cannot keep a 2 ranged, but can reach the 2 ranged that has a cost
      Given Player 1 has Captain Phasma (AW 1) and First Order Stormtrooper (AW 2)
      And the Captain Phasma die shows 1 focus
      And the First Order Stormtrooper die shows 2 ranged
      Then Player 1 cannot resolve the Captain Phasma die, choosing the First Order Stormtrooper die, then 2 ranged
      When Player 1 resolves the Captain Phasma die, choosing the First Order Stormtrooper die, then 2 ranged costing 1
      Then the First Order Stormtrooper die shows 2 ranged costing 1

    Scenario: A die that already shows its only side of value 0 stays as it is
      Given Player 1 holds Peace and Quiet (WotF 113)
      And Player 1 has 2 resources
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows blank
      When Player 1 plays Peace and Quiet, choosing the Luke Skywalker die
      Then the Luke Skywalker die shows blank
      And Peace and Quiet is in Player 1's discard pile

  @id:turn-die.identical-side
  Rule: A die can be turned to a twin of the side it shows
    Two sides with the same symbol and value are still different sides. The turn counts as
    done, which matters when a [[then.needs-full-resolution|"then"]] follows it.

    Source: arh-1.07, Part 8, Turn (die)

    Scenario: Focus turns a Hired Gun's 1 resource to his other 1 resource
      Given Player 1 has Leia Organa (AW 28) and Hired Gun (AW 47)
      And the Leia Organa die shows 1 focus
      And the Hired Gun die shows 1 resource
      When Player 1 resolves the Leia Organa die, choosing the Hired Gun die, then 1 resource
      Then the Hired Gun die shows 1 resource
      And the Leia Organa die is on its card

    Scenario: Force Strike turns a Padawan's 1 melee to its twin and then resolves it
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows 1 melee
      And Player 1 holds Force Strike (AW 83)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 plays Force Strike, choosing the Padawan die, then 1 melee
      And Player 1 uses Force Strike
      And Player 1 chooses First Order Stormtrooper for the Padawan die
      Then First Order Stormtrooper has 1 damage
