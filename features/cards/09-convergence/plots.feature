Feature: Convergence plots
  What the plots of Convergence do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.lightsaber-mastery-conv114
  Rule: Lightsaber Mastery leaves alone the moves set aside for another card
    The limit of two on [[CONV 114]] counts only the moves brought for it. A list that also
    sets moves aside for [[FA 65]] says which ones are under the plot.

    Scenario: One move is under the plot and two wait for Form Drills
      Given Player 1 has Luke Skywalker (AW 35) and Lightsaber Mastery (CONV 114)
      And Twin Strike (CONV 111) is under Lightsaber Mastery
      And Player 1's deck starts with Form Drills (FA 65)
      And Player 1 brings Circle of Shelter (CONV 107) and Finishing Strike (EoD 176)
      When the game is set up
      And the Luke Skywalker die rolls 3 melee
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Twin Strike is under Lightsaber Mastery
      And Circle of Shelter and Finishing Strike are set aside

    Scenario: Five moves are legal when only two are for the plot
      Given Player 1 has Luke Skywalker (AW 35) and Lightsaber Mastery (CONV 114)
      And Twin Strike (CONV 111) and Circle of Shelter (CONV 107) are under Lightsaber Mastery
      And Player 1's deck is Form Drills (FA 65)
      And Player 1 brings Twin Strike (CONV 111), Circle of Shelter (CONV 107) and Finishing Strike (EoD 176)
      Then Player 1's kit is legal

    Scenario: Two copies of one move cannot both go under it
      Given Player 1 has Luke Skywalker (AW 35) and Lightsaber Mastery (CONV 114)
      And 2 copies of Twin Strike (CONV 111) are under Lightsaber Mastery
      Then Player 1's kit is illegal because of restriction
