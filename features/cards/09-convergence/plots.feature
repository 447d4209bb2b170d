Feature: Convergence plots
  What the plots of Convergence do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.separatist-conspiracy-conv52
  Rule: One resource or one discard stops the whole draw from Separatist Conspiracy
    [[CONV 52]] draws a card for each leader character [[choose-target.must-be-valid|of yours]]
    that you spot. The opponent's price is the same however many there are. The plot is
    exhausted either way, so it works [[exhausted.not-twice|once until it readies]].

    Scenario: Two leaders draw two cards, and a second try draws none
      Given Player 1 has General Veers (AW 4), Jabba the Hutt (AW 20), First Order Stormtrooper (AW 2) and Separatist Conspiracy (CONV 52)
      And Player 2 has Leia Organa (AW 28)
      And Player 2 has 1 resource
      When Player 1 takes the action on Separatist Conspiracy, choosing General Veers and Jabba the Hutt
      And Player 2 declines Separatist Conspiracy
      Then Player 1 holds 2 cards
      And Separatist Conspiracy is exhausted
      And Player 2 has 1 resource
      But Player 1 could not have chosen General Veers and First Order Stormtrooper for Separatist Conspiracy
      And Player 1 could not have chosen General Veers and Leia Organa for Separatist Conspiracy
      When Player 2 activates Leia Organa
      And Player 1 takes the action on Separatist Conspiracy
      Then Player 1 holds 2 cards

    Scenario: One resource is spent to stop both cards
      Given Player 1 has General Veers (AW 4), Jabba the Hutt (AW 20) and Separatist Conspiracy (CONV 52)
      And Player 2 has 2 resources
      And Player 2 holds Dodge (AW 155)
      When Player 1 takes the action on Separatist Conspiracy, choosing General Veers and Jabba the Hutt
      And Player 2 uses Separatist Conspiracy, choosing the first option (spend a resource)
      Then Player 1's hand is empty
      And Player 1 has 0 resources
      And Player 2 has 1 resource
      And Player 2 holds only Dodge
      And Separatist Conspiracy is exhausted

    Scenario: A discard of the opponent's choice stops them too
      Given Player 1 has General Veers (AW 4), Jabba the Hutt (AW 20) and Separatist Conspiracy (CONV 52)
      And Player 2 has 2 resources
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 takes the action on Separatist Conspiracy, choosing General Veers and Jabba the Hutt
      And Player 2 uses Separatist Conspiracy, choosing the second option (discard a card), then Block
      Then Player 1's hand is empty
      And Player 2 has 2 resources
      And Player 2 holds only Dodge

    Scenario: Spotting one of two leaders draws one, and an opponent with nothing cannot stop it
      Given Player 1 has General Veers (AW 4), Jabba the Hutt (AW 20) and Separatist Conspiracy (CONV 52)
      When Player 1 takes the action on Separatist Conspiracy, choosing General Veers
      Then Player 1 holds 1 card

  @id:card.force-flow-conv113
  Rule: Force Flow turns one die in any pool, once a game
    [[CONV 113]] is set aside to pay for the turn, and its action
    [[out-of-play.abilities-inactive|cannot be used from there]]. The die
    [[turn-die.must-change-side|has to change sides]].

    Scenario: An opposing die is blanked, and the plot is still gone next round
      Given Player 1 has Padawan (AW 36) and Force Flow (CONV 113)
      And the Padawan die shows blank
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 takes the action on Force Flow, choosing the Darth Vader die, then blank
      Then the Darth Vader die shows blank
      And Force Flow is set aside
      But Player 1 could not have chosen the Darth Vader die, then 3 melee for Force Flow
      When Player 2 passes
      And Player 1 passes
      Then it is round 2
      And Player 1 cannot take the action on Force Flow

    Scenario: The Force turns your own blank into damage
      Given Player 1 has Padawan (AW 36) and Force Flow (CONV 113)
      And the Padawan die shows blank
      When Player 1 takes the action on Force Flow, choosing the Padawan die, then 2 melee
      Then the Padawan die shows 2 melee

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
