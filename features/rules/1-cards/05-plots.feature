Feature: Plots
  A plot is an optional extra member of your team, bought with points. It has no health and
  is not a character, so it cannot keep you in the game. The launch rules have no plots.

  Source: arh-1.07, Part 1, Plots

  @id:plots.at-most-one @since:swdb-web
  Rule: A team is built with one plot at most
    Spare points do not buy a second, whether it is another plot or a copy of the first. You
    never have to take one. The limit is on building the team: a card can
    [[ruling.you-will-go-to-the-dagobah-system-rm45.several-plots|add another during the game]].

    Scenario: One plot is legal
      Given Player 1 has Darth Vader (AW 10) and Fortify (LEG 169)
      Then Player 1's team is legal

    Scenario: A second plot is illegal with points to spare
      Given Player 1 has Darth Vader (AW 10), Fortify (LEG 169) and Stolen Intel (LEG 172)
      Then Player 1's team is illegal because of plots

  @id:plots.count-toward-points @since:swdb-web
  Rule: A plot is paid for out of the team's 30 points
    There is no separate allowance. Characters worth 28 leave room for a 2-point plot such
    as [[LEG 169]], and characters worth 29 do not.

    Scenario: Fortify rounds out 28 points of characters
      Given Player 1 has 4 copies of First Order Stormtrooper (AW 2) and Fortify (LEG 169)
      Then Player 1's team is legal

    Scenario: Fortify pushes 29 points of characters over the limit
      Given Player 1 has elite Darth Vader (AW 10), Nightsister (AW 12) and Fortify (LEG 169)
      Then Player 1's team is illegal because of points

  @id:plots.negative-points @since:arh-1.07
  Rule: A plot with negative points buys a bigger team
    Add its value like any other. With [[AtG 115]] at -1, characters worth 31 bring the
    total to exactly 30. The plot still fills your [[plots.at-most-one|one plot slot]].

    Scenario: Bitter Rivalry allows 31 points of characters
      Given Player 1 has elite Darth Vader (AW 10), Kylo Ren (AW 11) and Bitter Rivalry (AtG 115)
      Then Player 1's team is legal

    Scenario: It does not stretch to 32
      Given Player 1 has elite Darth Vader (AW 10), Count Dooku (AW 9) and Bitter Rivalry (AtG 115)
      Then Player 1's team is illegal because of points

  @id:plots.affiliation @since:swdb-web
  Rule: A hero plot needs a hero on the team, and a villain plot a villain
    Having nobody of the opposite side is not enough: an all-neutral team can take only a
    neutral plot.

    Scenario: A villain may take the villain plot Blockade
      Given Player 1 has First Order Stormtrooper (AW 2) and Blockade (WotF 29)
      Then Player 1's team is legal

    Scenario: A neutral character of the right color may not
      Given Player 1 has Lobot (RIV 2) and Blockade (WotF 29)
      Then Player 1's team is illegal because of affiliation

  @id:plots.color @since:swdb-web
  Rule: A plot that is not Gray needs a character of its color
    One matching character is enough, and the others may be any color. It need not be the
    character that supplies the [[plots.affiliation|affiliation]].

    Scenario: A Blue villain alone cannot take the Red plot Blockade
      Given Player 1 has Darth Vader (AW 10) and Blockade (WotF 29)
      Then Player 1's team is illegal because of color

    Scenario: A neutral Red partner supplies the color
      Given Player 1 has Darth Vader (AW 10), Lobot (RIV 2) and Blockade (WotF 29)
      Then Player 1's team is legal

  @id:plots.start-in-play @since:swdb-web
  Rule: A plot starts the game in play and stays there
    It is laid out with your characters and never shuffled into the deck. A plot whose
    [[setup.after-setup-abilities|"after setup" ability]] has been used stays in play,
    although that ability does not come round again. It leaves only if a card says so.

    Scenario: Stolen Intel draws its card at setup and is still there next round
      Given Player 1 has First Order Stormtrooper (AW 2) and Stolen Intel (LEG 172)
      And Player 1 brings Echo Base (AW 166)
      When the game is set up
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 chooses Echo Base for the battlefield
      Then Player 1 holds 6 cards
      When Player 1 passes
      And Player 2 passes
      Then Stolen Intel is in play
      And Player 1 holds 6 cards
