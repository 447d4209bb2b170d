Feature: Faltering Allegiances downgrades
  What the downgrades of Faltering Allegiances do. Errata and clarifications have entries of
  their own.

  Source: the cards' own text

  @id:card.extort-cooperation-fa25
  Rule: Extort Cooperation saves up its die's resources
    Resources from the die of [[FA 25]] go on the card, and its action does nothing until they
    reach the character's points.

    Scenario: Three resources are banked, which is too few
      Given Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And Extort Cooperation (FA 25) is attached to Han Solo
      And the Extort Cooperation die shows 3 resource costing 1
      When Player 1 resolves the Extort Cooperation die
      And Player 2 activates Han Solo
      And Player 1 takes the action on Extort Cooperation
      Then Extort Cooperation has 3 resources
      And Player 1 has 0 resources
      And Player 2 controls Han Solo

  @id:card.tailed-fa77
  Rule: Tailed turns a die of its host, which the host's player picks
    After the host of [[FA 77]] activates, its player picks
    [[choose-target.must-be-valid|one of its character dice]]. You may turn that die if you
    [[spotting.not-opponents|spot an exhausted character of your own]], or else by discarding Tailed.

    Background:
      Given Player 1 has Han Solo (AW 46)
      And Player 2 has elite Luke Skywalker (AW 35)
      And Lightsaber (AW 59) and Tailed (FA 77) are attached to Luke Skywalker

    Scenario: An exhausted Han turns the die and keeps Tailed
      Given Han Solo is exhausted
      When Player 2 activates Luke Skywalker
      And the second Luke Skywalker die rolls 3 melee
      And Player 2 chooses the second Luke Skywalker die for Tailed
      And Player 1 uses Tailed, choosing the first option (spot), then 1 shield
      Then the second Luke Skywalker die shows 1 shield
      And Tailed is attached to Luke Skywalker
      But Player 2 could not have chosen the Lightsaber die for Tailed

    Scenario: With Han ready, spotting turns nothing
      When Player 2 activates Luke Skywalker
      And the second Luke Skywalker die rolls 3 melee
      And Player 2 chooses the second Luke Skywalker die for Tailed
      And Player 1 uses Tailed, choosing the first option (spot)
      Then the second Luke Skywalker die shows 3 melee

    Scenario: Discarding Tailed turns it instead
      When Player 2 activates Luke Skywalker
      And the second Luke Skywalker die rolls 3 melee
      And Player 2 chooses the second Luke Skywalker die for Tailed
      And Player 1 uses Tailed, choosing the second option (discard), then 1 shield
      Then the second Luke Skywalker die shows 1 shield
      And Tailed is in Player 1's discard pile
