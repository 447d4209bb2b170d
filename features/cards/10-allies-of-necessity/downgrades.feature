Feature: Allies of Necessity downgrades
  What the downgrades of Allies of Necessity do. Errata and clarifications have entries of
  their own.

  Source: the cards' own text

  @id:card.shadowed-aon10
  Rule: Shadowed punishes only an action that is printed on its host
    [[AoN 10]] follows the character's own [[card-action.follow-text|action ability]] or power
    action. Activating the character does not count, nor does an action on its upgrade or
    teammate. [[downgrades.controller|Whoever played it]] decides whether to deal the damage.

    Scenario: Each use of Veers's action may cost his side 1 damage
      Given Player 1 has elite General Veers (AW 4) and Tusken Raider (AW 22)
      And Shadowed (AoN 10) is attached to General Veers
      And the first General Veers die shows blank
      And the second General Veers die shows blank
      And Player 2 has Han Solo (AW 46)
      When Player 1 takes the action on General Veers, choosing the first General Veers die
      And Player 2 uses Shadowed
      And Player 1 assigns 1 to Tusken Raider
      Then Tusken Raider has 1 damage
      When Player 2 passes
      And Player 1 takes the action on General Veers
      And Player 2 declines Shadowed
      Then Tusken Raider has 1 damage
      And General Veers has 0 damage
      And Han Solo has 0 damage

    Scenario: A power action counts
      Given Player 1 has Tobias Beckett (AtG 36)
      And Shadowed (AoN 10) is attached to Tobias Beckett
      When Player 1 takes the power action on Tobias Beckett
      And Player 2 uses Shadowed
      Then Tobias Beckett has 1 damage
      And Player 1 has 1 resource

    Scenario: An activation, an upgrade's action and a teammate's power action do not
      Given Player 1 has General Veers (AW 4) and Tobias Beckett (AtG 36)
      And Shadowed (AoN 10) and Hunker Down (AW 164) are attached to General Veers
      When Player 1 activates General Veers
      And Player 2 passes
      And Player 1 takes the action on Hunker Down
      And Player 2 passes
      And Player 1 takes the power action on Tobias Beckett
      Then General Veers has 0 damage and 1 shield
      And Tobias Beckett has 0 damage
