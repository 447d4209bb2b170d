Feature: Faltering Allegiances plots
  What the plots of Faltering Allegiances do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.the-inquisitorius-fa9
  Rule: The Inquisitorius needs a team of Inquisitors, and blanks a character die
    You exhaust [[FA 9]] to turn [[choose-target.must-be-valid|an opponent's character die]] to a
    blank.

    Scenario: Two Inquisitors may take it, and one with a Nightsister may not
      Given Player 1 has Seventh Sister (EaW 10), Second Sister (FA 3) and The Inquisitorius (FA 9)
      And Player 2 has Seventh Sister (EaW 10), Nightsister (AW 12) and The Inquisitorius (FA 9)
      Then Player 1's team is legal
      And Player 2's team is illegal because of restriction

    Scenario: One of Luke's dice is blanked, and the exhausted plot cannot reach the other
      Given Player 1 has Seventh Sister (EaW 10) and The Inquisitorius (FA 9)
      And the Seventh Sister die shows 1 melee
      And Player 2 has elite Luke Skywalker (AW 35)
      And Lightsaber (AW 59) is attached to Luke Skywalker
      And the first Luke Skywalker die shows 3 melee
      And the second Luke Skywalker die shows 2 melee
      And the Lightsaber die shows +2 melee
      And Player 2 holds Drudge Work (AW 76)
      When Player 1 takes the action on The Inquisitorius, choosing the first Luke Skywalker die, then blank
      Then the first Luke Skywalker die shows blank
      And The Inquisitorius is exhausted
      But Player 1 could not have chosen the Lightsaber die, then blank for The Inquisitorius
      And Player 1 could not have chosen the Seventh Sister die, then blank for The Inquisitorius
      When Player 2 plays Drudge Work
      And Player 1 takes the action on The Inquisitorius
      Then the second Luke Skywalker die shows 2 melee

  @id:card.intelligence-operation-fa62
  Rule: Intelligence Operation needs a team of spies, and plays one detected card
    You exhaust [[FA 62]] and pay for the card, which must be
    [[choose-target.must-be-valid|detected]] and may be in any hand. The plot does not
    [[upkeep.ready|ready in upkeep]], but a card such as [[FA 40]] can ready it.

    Scenario: Two spies may take it, and one with a trooper may not
      Given Player 1 has Jyn Erso (FA 42), Kallus (SA 59) and Intelligence Operation (FA 62)
      And Player 2 has Jyn Erso (FA 42), Rebel Trooper (AW 30) and Intelligence Operation (FA 62)
      Then Player 1's team is legal
      And Player 2's team is illegal because of restriction

    Scenario: The opponent's detected ship changes sides
      Given Player 1 has ISB Agent (FA 14) and Intelligence Operation (FA 62)
      And Player 1 has 2 resources
      And Player 2 holds Z-95 Headhunter (EaW 56) and Infamous (AW 163)
      And Z-95 Headhunter is detected
      When Player 1 takes the action on Intelligence Operation, choosing Z-95 Headhunter
      Then Player 1 controls Z-95 Headhunter
      And Player 1 has 0 resources
      And Intelligence Operation is exhausted
      But Player 1 could not have chosen Infamous for Intelligence Operation

    Scenario: Your own detected card can be played too
      Given Player 1 has ISB Agent (FA 14) and Intelligence Operation (FA 62)
      And Player 1 holds Drudge Work (AW 76)
      And Drudge Work is detected
      When Player 1 takes the action on Intelligence Operation
      Then Drudge Work is in play

    Scenario: Once exhausted it plays nothing, and upkeep passes it by
      Given Player 1 has ISB Agent (FA 14) and Intelligence Operation (FA 62)
      And ISB Agent and Intelligence Operation are exhausted
      And Player 2 holds Drudge Work (AW 76)
      And Drudge Work is detected
      When Player 1 takes the action on Intelligence Operation
      And Player 2 passes
      Then it is round 2
      And Player 2 holds Drudge Work
      And ISB Agent is ready
      But Intelligence Operation is exhausted

    Scenario: Cassian Andor readies it
      Given Player 1 has Cassian Andor (FA 40), Jyn Erso (FA 42) and Intelligence Operation (FA 62)
      And Intelligence Operation is exhausted
      And Player 1 holds Long Con (SoR 113)
      When Player 1 takes the power action on Cassian Andor, choosing Long Con, then Intelligence Operation
      Then Intelligence Operation is ready

  @id:card.extremist-campaign-fa83
  Rule: Extremist Campaign needs an all-Yellow team
    One character of another color breaks the [[team.include-restrictions|restriction]] on [[FA 83]].
    You also lose the [[setup.roll-off|starting roll]], and must
    [[errata.extremist-campaign|shuffle in six events]].

    Scenario: A Red character is not allowed
      Given Player 1 has Han Solo (AW 46), Rebel Trooper (AW 30) and Extremist Campaign (FA 83)
      Then Player 1's team is illegal because of restriction

    Scenario: Two Yellow characters are
      Given Player 1 has Han Solo (AW 46), Hired Gun (AW 47) and Extremist Campaign (FA 83)
      Then Player 1's team is legal

    Scenario: The opponent picks the battlefield without a roll, and six events join the deck
      Given Player 1 has Han Solo (AW 46) and Extremist Campaign (FA 83)
      And Player 1 brings 2 copies of Disable (EaW 137), 2 copies of Rebel (SoR 112) and 2 copies of Act Of Cruelty (AtG 38)
      And Player 2 has Rey (AW 38)
      When the game is set up
      And Player 2 chooses Player 2's Open Ground for the battlefield
      And Player 1 uses Extremist Campaign
      Then Player 2 controls the battlefield
      And Player 1's deck has 11 cards
