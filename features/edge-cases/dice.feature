Feature: Dice in odd corners
  Positions that rarely come up at a table, but that an engine must get right.

  Source: arh-1.07, Part 5, Resolve dice

  @id:edge.die-cannot-resolve-inside-itself
  Rule: A die cannot be resolved again while it is resolving
    A die stays in the pool until its effect is over, but it resolves
    [[resolve-dice.once-per-action|only once]]. So when [[AW 53]] borrows the ability of
    [[AW 171]], the Outpost die is [[choose-target.must-be-valid|no valid choice]].

    Scenario: Outpost resolves another die through Rebel War Room, and not its own
      Given Player 1 has Hired Gun (AW 47) and Outpost (AW 53)
      And the battlefield is Rebel War Room (AW 171)
      And the Outpost die shows special
      And the Hired Gun die shows 1 resource
      When Player 1 resolves the Outpost die
      And Player 1 chooses the Hired Gun die for Rebel War Room
      Then Player 1 has 1 resource
      But Player 1 could not have chosen the Outpost die for Rebel War Room
