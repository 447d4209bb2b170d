Feature: Allies of Necessity battlefields
  What the battlefields of Allies of Necessity do. Errata and clarifications have entries of
  their own.

  Source: the cards' own text

  @id:card.chalmuns-cantina-aon19
  Rule: Only the first die rerolled in Chalmun's Cantina has to be a character die
    The second die for [[AoN 19]] is optional, and can be
    [[choose-target.must-be-valid|any other die]] with a
    [[dice.share-card-traits|subtype in common]]. The battlefield's controller has this action
    [[power-action.once-per-round|once a round]].

    Background:
      Given the battlefield is Chalmun's Cantina (AoN 19)
      And Player 1 has Padawan (AW 36) and Hired Muscle (AoN 12)
      And the Hired Muscle die shows 2 shield costing 1

    Scenario: An opposing scoundrel is rerolled, and then a scoundrel support
      Given the Padawan die shows blank
      And Player 2 has Han Solo (AW 46) and Hired Gun (AW 47)
      And the Han Solo die shows 2 ranged
      And the Hired Gun die shows 1 resource
      When Player 1 takes the power action on Chalmun's Cantina, choosing the Han Solo die, then the Hired Muscle die
      And the Han Solo die rolls 1 resource
      And the Hired Muscle die rolls 3 melee costing 1
      Then the Han Solo die shows 1 resource
      And the Hired Muscle die shows 3 melee costing 1
      But Player 1 could not have chosen the Han Solo die, then the Padawan die for Chalmun's Cantina
      And Player 1 could not have chosen the Han Solo die, then the Han Solo die for Chalmun's Cantina
      And Player 1 could not have chosen the Hired Muscle die, then the Han Solo die for Chalmun's Cantina
      When Player 2 passes
      Then Player 1 cannot take the power action on Chalmun's Cantina

    Scenario: The second reroll is turned down
      Given the Padawan die shows blank
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 takes the power action on Chalmun's Cantina, choosing the Han Solo die, then nothing
      And the Han Solo die rolls blank
      Then the Han Solo die shows blank
      And the Hired Muscle die shows 2 shield costing 1

    Scenario: The player's own die is rerolled, and has no match
      Given the Padawan die shows blank
      When Player 1 takes the power action on Chalmun's Cantina
      And the Padawan die rolls 2 melee
      Then the Padawan die shows 2 melee
      And the Hired Muscle die shows 2 shield costing 1

    Scenario: A die that is rolled in without its card is still a trooper's
      Given Player 1 has Director Krennic (SoR 3)
      And Player 1 brings a Death Trooper (SoR 1) die
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 activates Director Krennic
      And Player 2 passes
      And Player 1 takes the power action on Chalmun's Cantina, choosing the Death Trooper die, then the First Order Stormtrooper die
      And the Death Trooper die rolls 2 ranged
      And the First Order Stormtrooper die rolls blank
      Then the Death Trooper die shows 2 ranged
      And the First Order Stormtrooper die shows blank

  @id:card.wheeta-palace-aon20
  Rule: The resources on Wheeta Palace go to whoever controls it when they are taken
    They come from the [[supply.tokens-come-and-go|supply]], and stay on [[AoN 20]] when it
    [[claim.take-control|changes hands]]. Its power action adds one or takes them all, and
    [[power-action.once-per-round|cannot do both in one round]].

    Background:
      Given the battlefield is Wheeta Palace (AoN 20)
      And Wheeta Palace has 1 resource

    Scenario: The controller adds one, and cannot collect in that round
      Given Player 1 has 1 resource
      When Player 1 takes the power action on Wheeta Palace, choosing the first option (place)
      Then Wheeta Palace has 2 resources
      And Player 1 has 1 resource
      When Player 2 passes
      Then Player 1 cannot take the power action on Wheeta Palace

    Scenario: The opponent claims it, adds one, and collects both in the next round
      When Player 2 claims the battlefield
      And Player 2 uses Wheeta Palace
      Then Wheeta Palace has 2 resources
      And Player 2 has 0 resources
      When Player 1 passes
      And Player 2 takes the power action on Wheeta Palace, choosing the second option (take)
      Then Wheeta Palace has 0 resources
      And Player 2 has 4 resources
      And Player 1 has 2 resources
