Feature: Legacies characters
  What the characters of Legacies do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.battle-droid-leg9
  Rule: A Battle Droid that rolls indirect damage may activate another
    [[LEG 9]] can set off a chain, which ends at the first die that rolls anything else.

    Scenario: The second droid rolls ranged damage and the third stays ready
      Given Player 1 has 3 copies of Battle Droid (LEG 9)
      When Player 1 activates the first Battle Droid
      And the first Battle Droid die rolls 1 indirect
      And Player 1 uses the first Battle Droid, choosing the second Battle Droid
      And the second Battle Droid die rolls 1 ranged
      Then the second Battle Droid is exhausted
      And the third Battle Droid is ready

  @id:card.boba-fett-leg19
  Rule: Boba Fett's special deals the value of any die
    [[LEG 19]] can read an opposing die, whatever its symbol, and the die stays in its pool.

    Scenario: Vader's own 3 is turned against him
      Given Player 1 has Boba Fett (LEG 19)
      And the Boba Fett die shows special
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 resolves the Boba Fett die, choosing Darth Vader, then the Darth Vader die
      Then Darth Vader has 3 damage
      And the Darth Vader die shows 3 melee

  @id:card.doctor-aphra-leg20
  Rule: Doctor Aphra takes 1 off your first droid each round
    [[LEG 20]] gives the discount to that droid only; the next is at full price.

    Scenario: Two 1-cost droids cost 1 in all
      Given Player 1 has Doctor Aphra (LEG 20)
      And Player 1 holds 2 copies of Medical Droid (TPG 26)
      And Player 1 has 1 resource
      When Player 1 plays the first Medical Droid
      Then Player 1 has 1 resource
      When Player 2 passes
      And Player 1 plays the second Medical Droid
      Then Player 1 has 0 resources

  @id:card.luke-skywalker-leg31
  Rule: Luke Skywalker pays 2 to resolve a die at +2
    The power action on [[LEG 31]] takes one of his own dice or one from his upgrades.

    Scenario: One shield becomes three
      Given Player 1 has Luke Skywalker (LEG 31)
      And the Luke Skywalker die shows 1 shield
      And Player 1 has 2 resources
      When Player 1 takes the power action on Luke Skywalker
      And Player 1 chooses Luke Skywalker for the Luke Skywalker die
      Then Luke Skywalker has 3 shields
      And Player 1 has 0 resources

    Scenario: With 1 resource the die is not resolved
      Given Player 1 has Luke Skywalker (LEG 31)
      And the Luke Skywalker die shows 1 shield
      And Player 1 has 1 resource
      When Player 1 takes the power action on Luke Skywalker
      Then the Luke Skywalker die shows 1 shield
      And Player 1 has 1 resource

  @id:card.yoda-leg33
  Rule: Yoda's special gives two of a resource, a shield, a turned die and a discard from a deck
    The two picks on [[LEG 33]] must differ, though either
    [[choose-either.empty-option|may do nothing]].

    Scenario: A resource and a shield
      Given Player 1 has Yoda (LEG 33) and Padawan (AW 36)
      And the Yoda die shows special
      When Player 1 resolves the Yoda die, choosing the first option (resource) and the second option (shield), then Padawan
      Then Player 1 has 1 resource
      And Padawan has 1 shield
      But Player 1 could not have chosen the first option and the first option for Yoda

    Scenario: A turned die and the top of the opponent's deck
      Given Player 1 has Yoda (LEG 33) and Padawan (AW 36)
      And the Yoda die shows special
      And the Padawan die shows 1 focus
      And Player 2's deck starts with Dodge (AW 155)
      When Player 1 resolves the Yoda die, choosing the third option (turn) and the fourth option (discard), then the Padawan die, then 2 melee, then Player 2
      Then the Padawan die shows 2 melee
      And Dodge is in Player 2's discard pile
      And Player 1 has 0 resources

  @id:card.rose-leg40
  Rule: Rose's special gains a resource and may take damage off a support
    [[LEG 40]] can pick an opponent's support, which weakens one that stores damage to use.

    Scenario: Rose wears down Backup Muscle
      Given Player 1 has Rose (LEG 40)
      And the Rose die shows special
      And Player 2 has Jabba the Hutt (AW 20) and Backup Muscle (AW 99)
      And Backup Muscle has 3 damage
      When Player 1 resolves the Rose die, choosing Backup Muscle
      Then Player 1 has 1 resource
      And Backup Muscle has 2 damage
