Feature: "Then" and "cannot"
  Two small words override the rule that an ability
  [[abilities.as-much-as-possible|does all it can]]. "Then" makes what follows depend on
  what came before. "Cannot" stops an effect whatever else allows it.

  Source: arh-1.07, Part 7, "Then" effects

  @id:then.needs-full-resolution
  Rule: What follows "then" needs everything before it to have resolved in full
    Doing part of the first half is not enough, and neither is trying. Sentences that are
    not joined by "then" have no such link: each does what it can.

    Scenario: Shoot First has no die to resolve, so it removes none
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows 1 resource
      And Player 1 holds Shoot First (AW 133)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays Shoot First
      And Player 1 declines Han Solo
      Then Shoot First is in Player 1's discard pile
      And the First Order Stormtrooper die shows 2 ranged

    Scenario: Shoot First resolves a die and goes on to remove one
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 1 holds Shoot First (AW 133)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays Shoot First
      And Player 1 chooses First Order Stormtrooper for the Han Solo die
      And Player 1 declines Han Solo
      Then First Order Stormtrooper has 2 damage
      And the First Order Stormtrooper die is on its card

  @id:then.example-scavenge
  Rule: Scavenge needs three cards in the deck to bring one back
    With a shorter deck, [[AW 132]] still discards what is there. That falls short of
    three, so nothing returns to your hand. Exactly three is enough.

    Scenario: Two cards are discarded for nothing
      Given Player 1 holds Scavenge (AW 132)
      And Player 1's deck is Survival Gear (AW 34) and Dodge (AW 155)
      When Player 1 plays Scavenge
      Then Survival Gear and Dodge are in Player 1's discard pile
      And Player 1's hand is empty

    Scenario: Three cards are discarded and one comes back
      Given Player 1 holds Scavenge (AW 132)
      And Player 1's deck is Survival Gear (AW 34), Dodge (AW 155) and Block (AW 153)
      When Player 1 plays Scavenge, choosing Survival Gear
      Then Player 1 holds only Survival Gear
      And Player 1's deck is empty

  @id:then.failure-ends-ability
  Rule: A failed "then" ends the whole ability
    You lose every later sentence of that paragraph, not just the one that starts with
    "then". That holds even for a sentence whose own condition you meet.

    Scenario: Greed removes no die, so its last sentence gives no action
      Given Player 1 has Hired Gun (AW 47) and Rebel Trooper (AW 30)
      And Player 1 holds Greed (UH 107)
      When Player 1 plays Greed
      Then Player 1 has 0 resources
      And it is Player 2's turn

    Scenario: Greed removes a die and runs to the end
      Given Player 1 has Hired Gun (AW 47) and Rebel Trooper (AW 30)
      And the Hired Gun die shows blank
      And Player 1 holds Greed (UH 107)
      When Player 1 plays Greed
      Then Player 1 has 1 resource
      And Player 1 has 1 extra action

  @id:then.after-may
  Rule: Declining a "may" also skips the "then" after it
    In "you may do this, then that", the second part happens only if you chose the first
    and completed it. This cuts both ways: you miss a reward, but you also escape a
    drawback.

    Scenario: Armor Plating stays when its block is declined
      Given Player 1 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      And Player 2 has First Order Stormtrooper (AW 2)
      And Armor Plating (SoR 89) is attached to First Order Stormtrooper
      When Player 1 resolves the Rebel Trooper die on First Order Stormtrooper
      And Player 2 declines Armor Plating
      Then First Order Stormtrooper has 2 damage
      And Armor Plating is attached to First Order Stormtrooper

    Scenario: Armor Plating goes when its block is used
      Given Player 1 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      And Player 2 has First Order Stormtrooper (AW 2)
      And Armor Plating (SoR 89) is attached to First Order Stormtrooper
      When Player 1 resolves the Rebel Trooper die on First Order Stormtrooper
      And Player 2 uses Armor Plating, choosing 2
      Then First Order Stormtrooper has 0 damage
      And Armor Plating is in Player 2's discard pile

  @id:negative-effects.cannot-wins
  Rule: "Cannot" beats "can"
    When one effect forbids what another allows or orders, the ban wins, whichever came
    first. The other card can still be played, and does whatever is not forbidden.

    Source: arh-1.07, Part 7, Negative effects

    Scenario: Dodge fails against a die that cannot be removed
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Dodge (AW 155)
      And Player 1 has 2 resources
      And Player 2 has TIE Pilot (SoR 4) and First Order Stormtrooper (AW 2)
      And the TIE Pilot die shows 1 focus
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays Dodge
      Then Dodge is in Player 1's discard pile
      And the First Order Stormtrooper die shows 2 ranged

    Scenario: With the ban not in force, Dodge removes it
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Dodge (AW 155)
      And Player 1 has 2 resources
      And Player 2 has TIE Pilot (SoR 4) and First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays Dodge
      Then the First Order Stormtrooper die is on its card
