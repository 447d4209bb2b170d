Feature: Covert Missions supports
  What the supports of Covert Missions do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.ghost-cm83
  Rule: Ghost activates a Spectre as it enters play, and shields its pilots
    [[CM 83]] has Ambush as well, so the Spectre's dice can be resolved straight away. The
    shields follow any resolution of its die, even as a modifier.

    Scenario: Chopper comes aboard
      Given Player 1 has Chopper (SoH 94)
      And Player 1 holds Ghost (CM 83)
      And Player 1 has 3 resources
      When Player 1 plays Ghost
      And Player 1 uses Ghost
      Then Chopper is exhausted
      And Player 1 has 1 extra action

    Scenario: Its +3 joins the pilot's shot and shields him
      Given Player 1 has Rebel Pilot (HS 52) and Ghost (CM 83)
      And Rebel Pilot is piloting Ghost
      And the Rebel Pilot die shows 1 ranged
      And the Ghost die shows +3 ranged
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Rebel Pilot die with the Ghost die on Darth Vader
      And Player 1 uses Ghost
      Then Rebel Pilot has 1 shield

  @id:card.tactical-delay-cm125
  Rule: Tactical Delay counts down from 2
    [[CM 125]] loses one resource each round, and does nothing until the last has gone.

    Scenario: One round later it is still waiting
      Given Player 1 holds Tactical Delay (CM 125)
      And Player 1 has 1 resource
      When Player 1 plays Tactical Delay
      And Player 2 passes
      And Player 1 passes
      Then Tactical Delay has 1 resource
      And Player 1 has 0 extra actions
