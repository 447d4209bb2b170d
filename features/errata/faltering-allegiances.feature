Feature: Errata: Faltering Allegiances
  Three cards of this set no longer do what is printed on them. Two gained a cap, and
  one a penalty.

  Source: arh-1.07, Errata

  @id:errata.unending-hate
  Rule: Unending Hate deals at most 2 damage
    [[FA 7]] turns an opponent's die to a blank and [[then.needs-full-resolution|then]] deals
    1 damage for each blank in that pool, up to a maximum of 2. As printed it had no cap.

    Source: arh-1.07, Errata, Unending Hate

    Scenario: Three blanks deal only 2 damage
      Given Player 1 has Darth Vader (AW 10)
      And Player 1 holds Unending Hate (FA 7)
      And Player 1 has 1 resource
      And Player 2 has elite Luke Skywalker (AW 35) and Han Solo (AW 46)
      And the first Luke Skywalker die shows blank
      And the second Luke Skywalker die shows blank
      And the Han Solo die shows 2 ranged
      When Player 1 plays Unending Hate, choosing the Han Solo die, then blank, then Han Solo
      Then the Han Solo die shows blank
      And Han Solo has 2 damage

    Scenario: As printed, three blanks dealt 3 damage
      Given Player 1 has Darth Vader (AW 10)
      And Player 1 holds Unending Hate (FA 7)
      And Unending Hate is played as printed
      And Player 1 has 1 resource
      And Player 2 has elite Luke Skywalker (AW 35) and Han Solo (AW 46)
      And the first Luke Skywalker die shows blank
      And the second Luke Skywalker die shows blank
      And the Han Solo die shows 2 ranged
      When Player 1 plays Unending Hate, choosing the Han Solo die, then blank, then Han Solo
      Then Han Solo has 3 damage

  @id:errata.force-affinity
  Rule: Force Affinity draws at most two cards
    [[FA 64]] lets you [[spotting.must-have-in-play|spot]] no more than two apprentices, Sith
    or Jedi, and draws a card for each. As printed you could spot any number, so a third
    was a [[choose-target.must-be-valid|valid choice]]. The Jedi's resource and the Sith's
    damage are unchanged.

    Source: arh-1.07, Errata, Force Affinity

    Scenario: A team of three can spot only two
      Given Player 1 has Luke Skywalker (AW 35), Padawan (AW 36) and Darth Vader (AW 10)
      And Player 1 holds Force Affinity (FA 64)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      When Player 1 plays Force Affinity, choosing Luke Skywalker and Padawan, then Han Solo
      Then Player 1 holds 2 cards
      And Player 1 has 1 resource
      And Han Solo has 1 damage
      But Player 1 could not have chosen Luke Skywalker, Padawan and Darth Vader, then Han Solo for Force Affinity

    Scenario: As printed, three characters drew three cards
      Given Player 1 has Luke Skywalker (AW 35), Padawan (AW 36) and Qui-Gon Jinn (AW 37)
      And Player 1 holds Force Affinity (FA 64)
      And Force Affinity is played as printed
      And Player 1 has 1 resource
      When Player 1 plays Force Affinity, choosing Luke Skywalker, Padawan and Qui-Gon Jinn
      Then Player 1 holds 3 cards

  @id:errata.extremist-campaign
  Rule: Extremist Campaign loses the game unless all six events are shuffled in
    With [[FA 83]] you must shuffle two set-aside copies each of [[EaW 137]], [[SoR 112]] and
    [[AtG 38]] into your deck [[setup.after-setup-abilities|after setup]], or lose. As printed,
    leaving them at home cost nothing. The team must still be all Yellow, and still loses
    the [[setup.roll-off|starting roll]].

    Source: arh-1.07, Errata, Extremist Campaign

    Scenario: With all six events the game goes on
      Given Player 1 has Han Solo (AW 46) and Extremist Campaign (FA 83)
      And Player 1 brings 2 copies of Disable (EaW 137), 2 copies of Rebel (SoR 112) and 2 copies of Act Of Cruelty (AtG 38)
      When the game is set up
      And Player 2 chooses Player 2's Open Ground for the battlefield
      And Player 1 uses Extremist Campaign
      Then Player 1's deck has 11 cards
      And Player 2 controls the battlefield
      And the game goes on

    Scenario: One event short, the game is lost
      Given Player 1 has Han Solo (AW 46) and Extremist Campaign (FA 83)
      And Player 1 brings 2 copies of Disable (EaW 137), 2 copies of Rebel (SoR 112) and Act Of Cruelty (AtG 38)
      When the game is set up
      And Player 2 chooses Player 2's Open Ground for the battlefield
      Then Player 2 wins

    Scenario: As printed, missing events cost nothing
      Given Player 1 has Han Solo (AW 46) and Extremist Campaign (FA 83)
      And Extremist Campaign is played as printed
      And Player 1 brings Disable (EaW 137)
      When the game is set up
      And Player 2 chooses Player 2's Open Ground for the battlefield
      Then Disable is in Player 1's deck
      And the game goes on
