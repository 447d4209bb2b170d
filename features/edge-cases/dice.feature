Feature: Dice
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

  @id:edge.focus-die-by-die @house
  Rule: The dice for a focus may be named one after the other
    The books give no order for picking the dice and their sides, and it changes no result. We
    accept each die followed by its side, and [[focus.up-to-value|the value]] still caps
    [[choose-target.must-be-valid|how many]].

    Source: arh-1.07, Part 2, Dice Symbols

    Scenario: Each die is named with its new side
      Given Player 1 has Admiral Ackbar (AW 27), Hired Gun (AW 47) and Rebel Trooper (AW 30)
      And the Admiral Ackbar die shows 2 focus
      And the Hired Gun die shows blank
      And the Rebel Trooper die shows blank
      When Player 1 resolves the Admiral Ackbar die, choosing the Hired Gun die, then 1 disrupt, then the Rebel Trooper die, then 1 shield
      Then the Hired Gun die shows 1 disrupt
      And the Rebel Trooper die shows 1 shield

    Scenario: A third die is one too many
      Given Player 1 has Admiral Ackbar (AW 27), Hired Gun (AW 47), Rebel Trooper (AW 30) and Padawan (AW 36)
      And the Admiral Ackbar die shows 2 focus
      And the Hired Gun die shows blank
      And the Rebel Trooper die shows blank
      And the Padawan die shows blank
      Then Player 1 cannot resolve the Admiral Ackbar die, choosing the Hired Gun die, then 1 disrupt, then the Rebel Trooper die and the Padawan die, then 1 shield, then 1 melee

  @id:edge.this-die-needs-no-choice
  Rule: "Remove this die" is no choice when the card has one die in the pool
    [[AW 28]] pays with her only die, and her player picks just the dice to reroll.

    Source: arh-1.07, Part 7, Self-referential effects

    Scenario: Leia's die goes without being named
      Given Player 1 has Leia Organa (AW 28) and First Order Stormtrooper (AW 2)
      And the Leia Organa die shows blank
      And the First Order Stormtrooper die shows blank
      When Player 1 takes the action on Leia Organa, choosing the First Order Stormtrooper die
      And the First Order Stormtrooper die rolls 2 ranged
      Then the Leia Organa die is on its card
      And the First Order Stormtrooper die shows 2 ranged
