Feature: Empire at War errata
  Three cards of this set no longer do what is printed on them. Each correction limits
  how often the card works or how many dice it reaches.

  Source: arh-1.07, Errata, Empire at War

  @id:errata.ciena-ree
  Rule: Ciena Ree readies one vehicle a round
    Spending 2 resources to ready a vehicle with [[EaW 1]] is a
    [[power-action.once-per-round|power action]].

    Rule until ffg-1.7: Ciena Ree readies vehicles as often as you can pay
    [[EaW 1]] has no erratum yet. As printed, spending 2 resources to ready a vehicle is an
    ordinary action, which she can repeat while the resources last.

    Source: arh-1.07, Errata, Ciena Ree

    @since:arh-1.07
    Scenario: The second vehicle stays exhausted
      Given Player 1 has Ciena Ree (EaW 1), Z-95 Headhunter (EaW 56) and AT-ST (AW 5)
      And Z-95 Headhunter and AT-ST are exhausted
      And Player 1 has 4 resources
      When Player 1 takes the action on Ciena Ree, choosing AT-ST
      And Player 2 passes
      Then AT-ST is ready
      And Player 1 has 2 resources
      But Player 1 cannot take the action on Ciena Ree

    @until:ffg-1.7
    Scenario: Before the erratum, she readied both
      Given Player 1 has Ciena Ree (EaW 1), Z-95 Headhunter (EaW 56) and AT-ST (AW 5)
      And Z-95 Headhunter and AT-ST are exhausted
      And Player 1 has 4 resources
      When Player 1 takes the action on Ciena Ree, choosing AT-ST
      And Player 2 passes
      And Player 1 takes the action on Ciena Ree, choosing Z-95 Headhunter
      Then Z-95 Headhunter and AT-ST are ready
      And Player 1 has 0 resources

  @id:errata.heat-of-battle
  Rule: Heat Of Battle turns two dice a player at most
    With [[EaW 123]] an opponent [[turn-die.must-change-side|turns]]
    [[choose-target.must-be-valid|up to two]] of their dice to damage, and then you do the same.
    As printed, each of you turned any number. The corrected reminder lists three symbols,
    since [[showing.damage-kinds|indirect is damage too]].

    Source: arh-1.07, Errata, Heat of Battle; ffg-1.7, Errata, Heat of Battle

    Scenario: The third die stays blank
      Given Player 1 has First Order Stormtrooper (AW 2), Death Trooper (SoR 1) and Veteran Stormtrooper (LEG 13)
      And the First Order Stormtrooper die shows blank
      And the Death Trooper die shows blank
      And the Veteran Stormtrooper die shows blank
      And Player 1 holds Heat Of Battle (EaW 123)
      And Player 1 has 2 resources
      When Player 1 plays Heat Of Battle, choosing the Death Trooper die and the Veteran Stormtrooper die, then 2 ranged, then 3 indirect
      Then the Death Trooper die shows 2 ranged
      And the Veteran Stormtrooper die shows 3 indirect
      But Player 1 could not have chosen the First Order Stormtrooper die, the Death Trooper die and the Veteran Stormtrooper die, then 2 ranged, then 2 ranged, then 2 ranged for Heat Of Battle

    Scenario: The opponent turns their own dice
      Given Player 1 holds Heat Of Battle (EaW 123)
      And Player 1 has 2 resources
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows blank
      When Player 1 plays Heat Of Battle
      And Player 2 chooses the Luke Skywalker die, then 3 melee for Heat Of Battle
      Then the Luke Skywalker die shows 3 melee
      But Player 2 could not have chosen the Luke Skywalker die, then 1 shield for Heat Of Battle

    Scenario: As printed, all three dice turned
      Given Player 1 has First Order Stormtrooper (AW 2), Death Trooper (SoR 1) and Veteran Stormtrooper (LEG 13)
      And the First Order Stormtrooper die shows blank
      And the Death Trooper die shows blank
      And the Veteran Stormtrooper die shows blank
      And Player 1 holds Heat Of Battle (EaW 123)
      And Heat Of Battle is played as printed
      And Player 1 has 2 resources
      When Player 1 plays Heat Of Battle, choosing the First Order Stormtrooper die, the Death Trooper die and the Veteran Stormtrooper die, then 2 ranged, then 2 ranged, then 2 ranged
      Then the First Order Stormtrooper die shows 2 ranged
      And the Death Trooper die shows 2 ranged
      And the Veteran Stormtrooper die shows 2 ranged

    Scenario: The opponent is held to two dice as well
      Given Player 1 holds Heat Of Battle (EaW 123)
      And Player 1 has 2 resources
      And Player 2 has Padawan (AW 36), Rebel Trooper (AW 30) and Rey (AW 38)
      And the Padawan die shows blank
      And the Rebel Trooper die shows blank
      And the Rey die shows blank
      When Player 1 plays Heat Of Battle
      And Player 2 chooses the Padawan die and the Rey die, then 2 melee, then 1 melee for Heat Of Battle
      Then the Padawan die shows 2 melee
      And the Rey die shows 1 melee
      But Player 2 could not have chosen the Padawan die, the Rey die and the Rebel Trooper die, then 2 melee, then 1 melee, then 2 ranged for Heat Of Battle

  @id:errata.running-interference
  Rule: Running Interference is set aside when used
    After your action you may set [[EaW 115]] aside, and an opponent
    [[negative-effects.cannot-wins|cannot]] take that [[actions.six-kinds|kind of action]] on
    their next turn. As printed it only exhausted, and so could lock a player out every round.

    Source: arh-1.07, Errata, Running Interference; ffg-1.7, Errata, Running Interference

    Scenario: One lock-out, and the support is gone
      Given Player 1 has Hired Gun (AW 47) and Running Interference (EaW 115)
      And Player 2 has Death Trooper (SoR 1)
      And Player 2 holds Take Cover (AW 157)
      When Player 1 activates Hired Gun
      And Player 1 uses Running Interference
      Then Running Interference is set aside
      And Player 2 cannot activate Death Trooper
      When Player 2 plays Take Cover, choosing Death Trooper
      Then Death Trooper has 1 shield

    Scenario: As printed, the support was ready again next round
      Given Player 1 has Hired Gun (AW 47) and Running Interference (EaW 115)
      And Running Interference is played as printed
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 activates Hired Gun
      And Player 1 uses Running Interference
      Then Running Interference is exhausted
      And Player 2 cannot activate Death Trooper
      When Player 2 passes
      And Player 1 passes
      Then Running Interference is in play
      And Running Interference is ready
