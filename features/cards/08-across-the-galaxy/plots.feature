Feature: Across the Galaxy plots
  What the plots of Across the Galaxy do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.retribution-atg54
  Rule: Retribution deals 1 when an opponent removes your character dice
    [[AtG 54]] triggers once for dice that are removed together.

    Scenario: Two dice blocked deal 1
      Given Player 1 has Rey (AW 38)
      And Player 1 holds Block (AW 153)
      And Player 1 has 2 resources
      And Player 2 has elite Darth Vader (AW 10) and Retribution (AtG 54)
      And the first Darth Vader die shows 2 melee
      And the second Darth Vader die shows 3 melee
      When Player 1 plays Block
      And Player 2 uses Retribution, choosing Rey
      Then Rey has 1 damage

  @id:card.bitter-rivalry-atg115
  Rule: Bitter Rivalry starts you 2 damage down and an opponent a card up
    The opponent picks who takes the damage from [[AtG 115]], and setup shields do not stop it.

    Scenario: The opponent hits the shielded Rey
      Given Player 1 has Rey (AW 38), Finn (AW 45) and Bitter Rivalry (AtG 115)
      And Player 2 has Darth Vader (AW 10)
      When the game is set up
      And the Darth Vader die rolls 3 melee
      And Player 2 chooses Player 2's Open Ground for the battlefield
      And Player 1 assigns 2 to Rey
      And Player 2 chooses Rey for Bitter Rivalry
      Then Rey has 2 damage and 2 shields
      And Player 2 holds 6 cards

  @id:card.no-allegiance-atg155
  Rule: No Allegiance needs an all-neutral team, and gives each of them 1 more health
    [[AtG 155]] does nothing for an opponent's neutral characters, or for a hero or villain who
    joins you during the game.

    Scenario: Neutral characters worth 31 points are legal
      Given Player 1 has elite Enfys Nest (CONV 141), elite Lobot (RIV 2) and No Allegiance (AtG 155)
      Then Player 1's team is legal

    Scenario: One hero or one villain rules it out
      Given Player 1 has Lobot (RIV 2), Padawan (AW 36) and No Allegiance (AtG 155)
      And Player 2 has Lobot (RIV 2), Nightsister (AW 12) and No Allegiance (AtG 155)
      Then Player 1's team is illegal because of restriction
      And Player 2's team is illegal because of restriction

    Scenario: Lobot survives a ninth damage
      Given Player 1 has Ketsu Onyo (RIV 3)
      And the Ketsu Onyo die shows 2 ranged
      And Player 2 has Lobot (RIV 2), Pyke Sentinel (CM 40) and No Allegiance (AtG 155)
      And Lobot has 7 damage
      When Player 1 resolves the Ketsu Onyo die on Lobot
      Then Lobot has 1 remaining health
      But Ketsu Onyo has 9 health
      And Pyke Sentinel has 7 health

  @id:card.solidarity-atg156
  Rule: Solidarity needs a team of one color and a deck with no card twice
    [[AtG 156]] counts copies [[copy.same-title|by title]], whatever the printing.

    Scenario: Two Blue characters worth 31 points, with single copies
      Given Player 1 has elite Darth Vader (AW 10), Kylo Ren (AW 11) and Solidarity (AtG 156)
      And Player 1's deck is Dodge (AW 155) and Block (AW 153)
      Then Player 1's team is legal
      And Player 1's deck is legal apart from its size

    Scenario: A second color rules it out
      Given Player 1 has Darth Vader (AW 10), Tusken Raider (AW 22) and Solidarity (AtG 156)
      And Player 1's deck is Dodge (AW 155) and Block (AW 153)
      Then Player 1's team is illegal because of restriction

    Scenario: So does a second Dodge, even from another set
      Given Player 1 has Darth Vader (AW 10), Kylo Ren (AW 11) and Solidarity (AtG 156)
      And Player 1's deck is Dodge (AW 155) and Dodge (CONV 164)
      Then Player 1's deck is illegal because of restriction
