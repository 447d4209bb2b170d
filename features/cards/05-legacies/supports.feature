Feature: Legacies supports
  What the supports of Legacies do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.separatist-landing-craft-leg14
  Rule: Separatist Landing Craft lands a spare Battle Droid or a defeated one
    [[LEG 14]] takes either from your set-aside zone. A defeated droid that comes back
    no longer counts as defeated.

    Scenario: A spare lands and the fallen droid stays defeated
      Given Player 1 has General Veers (AW 4), Battle Droid (LEG 9) and Separatist Landing Craft (LEG 14)
      And Battle Droid is defeated
      And Player 1 brings Battle Droid (LEG 9)
      And the Separatist Landing Craft die shows special
      And Player 1 has 2 resources
      When Player 1 resolves the Separatist Landing Craft die, choosing the second Battle Droid
      Then the second Battle Droid is in play
      And the first Battle Droid is defeated

    Scenario: The fallen droid lands in place of the spare
      Given Player 1 has General Veers (AW 4), Battle Droid (LEG 9) and Separatist Landing Craft (LEG 14)
      And Battle Droid is defeated
      And Player 1 brings Battle Droid (LEG 9)
      And the Separatist Landing Craft die shows special
      And Player 1 has 2 resources
      When Player 1 resolves the Separatist Landing Craft die, choosing the first Battle Droid
      Then the first Battle Droid is in play
      And the second Battle Droid is set aside

    Scenario: With 1 resource no droid lands, and the craft is still discarded
      Given Player 1 has Separatist Landing Craft (LEG 14)
      And Player 1 brings Battle Droid (LEG 9)
      And the Separatist Landing Craft die shows special
      And Player 1 has 1 resource
      When Player 1 resolves the Separatist Landing Craft die
      Then Battle Droid is set aside
      And Separatist Landing Craft is in Player 1's discard pile
      And Player 1 has 1 resource

  @id:card.slave-i-leg25
  Rule: Slave I rerolls a Yellow die and may remove an opposing die of that value
    The power action on [[LEG 25]] compares values after the reroll. The symbols need not match.

    Scenario: A rerolled 2 removes a 2
      Given Player 1 has Jango Fett (AW 21) and Slave I (LEG 25)
      And the Jango Fett die shows blank
      And Player 2 has elite Luke Skywalker (AW 35)
      And the first Luke Skywalker die shows 2 melee
      And the second Luke Skywalker die shows 3 melee
      When Player 1 takes the power action on Slave I, choosing the Jango Fett die, then the first Luke Skywalker die
      And the Jango Fett die rolls 2 ranged
      Then the first Luke Skywalker die is on its card
      And the second Luke Skywalker die shows 3 melee
