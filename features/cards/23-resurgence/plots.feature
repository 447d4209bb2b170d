Feature: Resurgence plots
  What the plots of Resurgence do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.aldhani-heist-res78
  Rule: Aldhani Heist gives an opponent the Outpost, and pays 4 once it is gone
    [[RES 78]] needs a partisan on the team, and you bring the [[RES 23]]. It pays as upkeep starts,
    if you control the battlefield and no opponent has an Outpost, and is then set aside.

    Scenario: One partisan is enough
      Given Player 1 has Cham Syndulla (DoP 69), Hired Gun (AW 47) and Aldhani Heist (RES 78)
      Then Player 1's team is legal

    Scenario: None is not
      Given Player 1 has Han Solo (AW 46), Hired Gun (AW 47) and Aldhani Heist (RES 78)
      Then Player 1's team is illegal because of restriction

    Scenario: The opponent starts with the Outpost and can use its die
      Given Player 1 has Cham Syndulla (DoP 69) and Aldhani Heist (RES 78)
      And Player 1 brings Aldhani Outpost (RES 23)
      When the game is set up
      And the Cham Syndulla die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Player 2 controls Aldhani Outpost
      And Player 1 owns Aldhani Outpost
      When Player 1 passes
      And Player 2 activates Aldhani Outpost
      Then the Aldhani Outpost die is in Player 2's pool

    Scenario: Two Heists can leave one player with two Outposts, since neither can be discarded
      Given there are 3 players
      And Player 1 has Cham Syndulla (DoP 69) and Aldhani Heist (RES 78)
      And Player 1 brings Aldhani Outpost (RES 23)
      And Player 2 has Saw Gerrera (FA 52) and Aldhani Heist (RES 78)
      And Player 2 brings Aldhani Outpost (RES 23)
      When the game is set up
      And the Cham Syndulla die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      And Player 1 chooses Player 3 for Player 1's Aldhani Heist
      And Player 2 chooses Player 3 for Player 2's Aldhani Heist
      Then Player 3 controls Player 1's Aldhani Outpost and Player 2's Aldhani Outpost

    Scenario: With the Outpost destroyed, upkeep brings 4 more resources
      Given Player 1 has Cham Syndulla (DoP 69) and Aldhani Heist (RES 78)
      And the Cham Syndulla die shows 2 ranged
      And Player 2 has General Veers (AW 4) and Aldhani Outpost (RES 23)
      And Aldhani Outpost has 4 damage
      When Player 1 resolves the Cham Syndulla die on Aldhani Outpost
      And Player 2 passes
      And Player 1 passes
      Then Player 1 has 6 resources
      And Aldhani Heist is set aside

    Scenario: It pays nothing while the Outpost stands
      Given Player 1 has Cham Syndulla (DoP 69) and Aldhani Heist (RES 78)
      And Player 2 has General Veers (AW 4) and Aldhani Outpost (RES 23)
      When Player 1 passes
      And Player 2 passes
      Then Player 1 has 2 resources
      And Aldhani Heist is in play

    Scenario: It pays nothing without the battlefield
      Given Player 1 has Cham Syndulla (DoP 69) and Aldhani Heist (RES 78)
      And Player 2 controls the battlefield
      When Player 2 passes
      And Player 1 passes
      Then Player 1 has 2 resources
      And Aldhani Heist is in play
