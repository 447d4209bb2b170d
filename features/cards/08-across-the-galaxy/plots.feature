Feature: Across the Galaxy plots
  What the plots of Across the Galaxy do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.retribution-atg54
  Rule: Retribution deals 1 when an opponent removes your character dice
    [[AtG 54]] triggers once for dice that are removed together. It needs a character of 20
    points or more on your team.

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

    Scenario: Vader is enough at 21 points, and not at 16
      Given Player 1 has elite Darth Vader (AW 10) and Retribution (AtG 54)
      And Player 2 has Darth Vader (AW 10), Nightsister (AW 12) and Retribution (AtG 54)
      Then Player 1's team is legal
      And Player 2's team is illegal because of restriction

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

  @id:card.armored-reinforcement-atg129
  Rule: Armored Reinforcement searches one place, once, and the vehicle must still be paid for
    [[AtG 129]] is set aside even if you [[search.private-look|search]] in vain. The
    [[errata.armored-reinforcement|Red vehicle support]] costs 1 less, and your deck is
    shuffled only if that is where you looked.

    Background:
      Given Player 1 has General Veers (AW 4) and Armored Reinforcement (AtG 129)

    Scenario: A fighter comes back from the discard pile for 2
      Given First Order TIE Fighter (AW 6) is in Player 1's discard pile
      And Player 1 has 3 resources
      When Player 1 takes the action on Armored Reinforcement, choosing the second option (the discard pile), then First Order TIE Fighter
      Then First Order TIE Fighter is in play
      And Player 1 has 1 resource
      And Armored Reinforcement is set aside

    Scenario: A deck with no vehicle is shuffled, and the plot is spent
      Given First Order TIE Fighter (AW 6) is in Player 1's discard pile
      And Player 1's deck is Dodge (AW 155) and Block (AW 153)
      And Player 1 has 3 resources
      When Player 1 takes the action on Armored Reinforcement, choosing the first option (the deck)
      And Player 1's deck is shuffled to Block and Dodge
      Then First Order TIE Fighter is in Player 1's discard pile
      And Player 1's deck is Block and Dodge
      And Armored Reinforcement is set aside
      And Player 1 has 3 resources

  @id:card.double-down-atg143
  Rule: Double Down allows a third copy of two cards, and never a fourth of one
    Each of the two cards that [[AtG 143]] covers goes one past its
    [[deckbuilding.two-copies|usual limit]], even [[ruling.double-down-atg143.five-x-wings|a
    raised one]]. The cards must still suit your team.

    Background:
      Given Player 1 has Finn (AW 45) and Double Down (AtG 143)

    Scenario: Three Dodges and three Blocks are legal
      Given Player 1's deck is 3 copies of Dodge (AW 155) and 3 copies of Block (AW 153)
      Then Player 1's deck is legal apart from its size

    Scenario: Both extra copies cannot go to one card
      Given Player 1's deck is 4 copies of Dodge (AW 155)
      Then Player 1's deck is illegal because of copies

    Scenario: A third card cannot have an extra copy
      Given Player 1's deck is 3 copies of Dodge (AW 155), 3 copies of Block (AW 153) and 3 copies of Aim (AW 151)
      Then Player 1's deck is illegal because of copies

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
