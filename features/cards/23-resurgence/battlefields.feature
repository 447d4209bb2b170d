Feature: Resurgence battlefields
  What the battlefields of Resurgence do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.the-tower-res93
  Rule: The Tower's controller picks a number each round, and must turn a die when it comes up
    [[RES 93]] waits for the first card of that cost that an opponent plays. The turn is
    [[abilities.as-much-as-possible|mandatory]], can be made in any pool, and
    [[choose-target.must-be-valid|must end]] on a side of that value. That must be
    [[turn-die.must-change-side|a new side]].

    Scenario: Only the opponent's first card of cost 2 turns a die
      Given the battlefield is The Tower (RES 93)
      And Player 1 has Han Solo (AW 46)
      And Player 1 holds Jetpack (AW 66)
      And Player 2 has Death Trooper (SoR 1)
      And Player 2 holds Hunting Rifle (LEG 73), Z-95 Headhunter (EaW 56) and Survival Gear (AW 34)
      And Player 2 has 3 resources
      When Player 1 passes
      And Player 2 passes
      And Player 1 chooses 2 for The Tower
      And Player 1 activates Han Solo
      And Player 2 plays Hunting Rifle on Death Trooper
      And Player 1 plays Jetpack on Han Solo
      Then the Han Solo die shows blank
      When Player 2 plays Z-95 Headhunter
      And Player 1 chooses the Han Solo die, then 2 ranged for The Tower
      Then the Han Solo die shows 2 ranged
      But Player 1 could not have chosen the Han Solo die, then 1 resource for The Tower
      When Player 1 passes
      And Player 2 plays Survival Gear on Death Trooper
      Then the Han Solo die shows 2 ranged

    Scenario: Player 2 holds The Tower, picks 0 and blanks an opposing die
      Given the battlefield is The Tower (RES 93)
      And Player 2 controls the battlefield
      And Player 1 has Han Solo (AW 46)
      And Player 1 holds Hunker Down (AW 164)
      When Player 2 passes
      And Player 1 passes
      And Player 2 chooses 0 for The Tower
      And Player 2 passes
      And Player 1 activates Han Solo
      And the Han Solo die rolls 2 ranged
      And Player 2 passes
      And Player 1 plays Hunker Down on Han Solo
      Then the Han Solo die shows blank

  @id:card.imperial-prison-complex-res101
  Rule: Imperial Prison Complex hits the claimer's characters too
    [[RES 101]] deals 1 damage for each character, not for each die, and
    [[character-die.not-upgrade-dice|upgrade dice]] do not count. You may
    [[claim.ability-optional|skip the ability]], but not part of it.

    Scenario: Han and elite Vader take 1 each, and the trooper with only a rifle die takes none
      Given the battlefield is Imperial Prison Complex (RES 101)
      And Player 1 has Han Solo (AW 46) and Padawan (AW 36)
      And the Han Solo die shows blank
      And Player 2 has elite Darth Vader (AW 10) and Death Trooper (SoR 1)
      And Hunting Rifle (LEG 73) is attached to Death Trooper
      And the first Darth Vader die shows 2 melee
      And the second Darth Vader die shows 3 melee
      And the Hunting Rifle die shows 1 ranged
      When Player 1 claims the battlefield
      And Player 1 uses Imperial Prison Complex
      Then Han Solo has 1 damage
      And Darth Vader has 1 damage
      And Padawan has 0 damage
      And Death Trooper has 0 damage

    Scenario: A die in the opposing pool still convicts its character
      Given the battlefield is Imperial Prison Complex (RES 101)
      And Player 1 has Han Solo (AW 46)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die is in Player 1's pool
      When Player 1 claims the battlefield
      And Player 1 uses Imperial Prison Complex
      Then Darth Vader has 1 damage
      And Han Solo has 0 damage

  @id:card.garsas-sanctuary-res109
  Rule: Garsa's Sanctuary rewards a right guess by turning a second die
    Name the symbol for [[RES 109]] before the reroll. If it comes up, another die in any pool
    may turn to that symbol, on [[choose-target.must-be-valid|a side worth 2 at most]]. It
    works [[power-action.once-per-round|once a round]]. The second die must
    [[turn-die.must-change-side|change sides]].

    Scenario: The Padawan rolls the melee that was named, and Luke's die turns to 2 melee
      Given the battlefield is Garsa's Sanctuary (RES 109)
      And Player 1 has Padawan (AW 36) and Luke Skywalker (AW 35)
      And the Padawan die shows blank
      And the Luke Skywalker die shows blank
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 takes the power action on Garsa's Sanctuary, choosing melee, then the Padawan die, then the Luke Skywalker die, then 2 melee
      And the Padawan die rolls 1 melee
      Then the Padawan die shows 1 melee
      And the Luke Skywalker die shows 2 melee
      But Player 1 could not have chosen melee, then the Padawan die, then the Luke Skywalker die, then 3 melee for Garsa's Sanctuary
      And Player 1 could not have chosen melee, then the Padawan die, then the Padawan die, then 2 melee for Garsa's Sanctuary

    Scenario: A wrong guess rerolls Vader's die and turns nothing
      Given the battlefield is Garsa's Sanctuary (RES 109)
      And Player 1 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows blank
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 takes the power action on Garsa's Sanctuary, choosing melee, then the Darth Vader die
      And the Darth Vader die rolls 1 shield
      And Player 2 passes
      Then the Darth Vader die shows 1 shield
      And the Luke Skywalker die shows blank
      And Player 1 cannot take the power action on Garsa's Sanctuary

  @id:card.rix-road-res118
  Rule: Rix Road lets the opponent pick what they lose, which may be nothing
    Each opponent makes both choices for [[RES 118]]: a die or a card, and which one. They may
    take [[choose-either.opponent-too|an option that they cannot carry out]].

    Background:
      Given the battlefield is Rix Road (RES 118)
      And Player 2 has elite Darth Vader (AW 10)
      And the first Darth Vader die shows 3 melee
      And the second Darth Vader die shows blank

    Scenario: The opponent gives up a blank die
      Given Player 2 holds Dodge (AW 155)
      When Player 1 claims the battlefield
      And Player 1 uses Rix Road
      And Player 2 chooses the first option (a die), then the second Darth Vader die for Rix Road
      Then the second Darth Vader die is on its card
      And the first Darth Vader die shows 3 melee
      And Player 2 holds Dodge

    Scenario: The opponent gives up Block
      Given Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 claims the battlefield
      And Player 1 uses Rix Road
      And Player 2 chooses the second option (a card), then Block for Rix Road
      Then Player 2 holds only Dodge
      And Player 2's pool has 2 dice

    Scenario: An opponent with an empty hand chooses to discard
      When Player 1 claims the battlefield
      And Player 1 uses Rix Road
      And Player 2 chooses the second option (a card) for Rix Road
      Then Player 2's pool has 2 dice
