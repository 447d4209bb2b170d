Feature: Seeking Answers plots
  What the plots of Seeking Answers do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.no-room-for-failure-sa10
  Rule: No Room For Failure adds 1 to a character die as often as you take its action
    [[SA 10]] [[errata.no-room-for-failure|does not exhaust]], and the die must be
    [[choose-target.must-be-valid|a character die showing damage]]. Those dice
    [[negative-effects.cannot-wins|cannot]] be rerolled
    [[ruling.no-room-for-failure-sa10.binds-both-players|by anyone]], but can still be turned.

    Background:
      Given Player 1 has Darth Vader (AW 10), Death Trooper (SoR 1) and No Room For Failure (SA 10)
      And Player 2 has Han Solo (AW 46)

    Scenario: Two actions raise two dice, and a pistol's die is no choice
      Given the Darth Vader die shows 2 melee
      And the Death Trooper die shows 1 ranged
      And DH-17 Blaster Pistol (AW 54) is attached to Death Trooper
      And the DH-17 Blaster Pistol die shows 1 ranged
      When Player 1 takes the action on No Room For Failure, choosing the Darth Vader die
      And Player 1 chooses Han Solo for the Darth Vader die
      Then Han Solo has 3 damage
      But Player 1 could not have chosen the DH-17 Blaster Pistol die for No Room For Failure
      When Player 2 passes
      And Player 1 takes the action on No Room For Failure
      And Player 1 chooses Han Solo for the Death Trooper die
      Then Han Solo has 5 damage

    Scenario: A resource side is not raised
      Given the Darth Vader die shows 1 resource
      When Player 1 takes the action on No Room For Failure
      Then Player 1 has 0 resources
      And the Darth Vader die shows 1 resource

    Scenario: A blank cannot be rerolled, but can be turned
      Given the Darth Vader die shows blank
      And Player 1 holds Dodge (AW 155) and Use the Force (AW 149)
      And Player 1 has 1 resource
      Then Player 1 cannot discard Dodge to reroll the Darth Vader die
      When Player 1 plays Use the Force, choosing the Darth Vader die, then 3 melee
      Then the Darth Vader die shows 3 melee

  @id:card.losing-the-war-sa23
  Rule: Losing The War wins once the whole opposing team is within 3 damage of defeat
    [[SA 23]] adds up [[remaining-health.health-minus-damage|remaining health]], so shields do
    not help the opponent. The win takes an action, and a try that comes too early leaves the
    plot in play.

    Scenario: Remaining health of 1 and 2 loses, shields and all
      Given Player 1 has Death Trooper (SoR 1) and Losing The War (SA 23)
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And Han Solo has 9 damage and 3 shields
      And Padawan has 5 damage
      When Player 1 takes the action on Losing The War
      Then Player 1 wins

    Scenario: Remaining health of 2 and 2 holds out
      Given Player 1 has Death Trooper (SoR 1) and Losing The War (SA 23)
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And Han Solo has 8 damage
      And Padawan has 5 damage
      When Player 1 takes the action on Losing The War
      Then the game goes on
      And Losing The War is in play

  @id:card.underworld-sa37
  Rule: Underworld turns any die of yours into 1 resource off a Yellow card
    A blank will do for [[SA 37]], but with an empty pool nothing is played. The card must be
    [[choose-target.must-be-valid|Yellow and in your hand]].

    Scenario: A blank pays half of Underworld Connections
      Given Player 1 has Pirate Loyalist (RM 27) and Underworld (SA 37)
      And the Pirate Loyalist die shows blank
      And Player 1 holds Underworld Connections (AW 101), Infamous (AW 163) and Z-95 Headhunter (EaW 56)
      And Player 1 has 1 resource
      When Player 1 takes the action on Underworld, choosing the Pirate Loyalist die, then Underworld Connections
      Then Underworld Connections is in play
      And Underworld is exhausted
      And Player 1 has 0 resources
      And Player 1's pool is empty
      But Player 1 could not have chosen the Pirate Loyalist die, then Z-95 Headhunter for Underworld

    Scenario: With no die to remove the card stays in hand
      Given Player 1 has Pirate Loyalist (RM 27) and Underworld (SA 37)
      And Player 1 holds Infamous (AW 163)
      When Player 1 takes the action on Underworld
      Then Player 1 holds Infamous

    Scenario: An exhausted Underworld plays nothing
      Given Player 1 has Pirate Loyalist (RM 27) and Underworld (SA 37)
      And Underworld is exhausted
      And the Pirate Loyalist die shows blank
      And Player 1 holds Infamous (AW 163)
      When Player 1 takes the action on Underworld
      Then Player 1 holds Infamous

  @id:card.insurgent-group-sa82
  Rule: Insurgent Group toughens a team of partisans, and lets any four cards into its deck
    [[SA 82]] gives each of your partisans 1 more health. The four cards may be of any affiliation
    and color, and cards that the team could take anyway are not counted among them.

    Scenario: Two partisans may bring it
      Given Player 1 has Saw Gerrera (FA 52), Cham Syndulla (DoP 69) and Insurgent Group (SA 82)
      Then Player 1's team is legal

    Scenario: One character who is no partisan rules it out
      Given Player 1 has Hired Gun (AW 47), Cham Syndulla (DoP 69) and Insurgent Group (SA 82)
      Then Player 1's team is illegal because of restriction

    Scenario: Four Blue villain cards join the team's own
      Given Player 1 has Cham Syndulla (DoP 69) and Insurgent Group (SA 82)
      And Player 1's deck is 2 copies of Enrage (AW 81), 2 copies of Force Choke (AW 13) and Negotiate (AW 131)
      Then Player 1's deck is legal apart from its size

    Scenario: A fifth is too many
      Given Player 1 has Cham Syndulla (DoP 69) and Insurgent Group (SA 82)
      And Player 1's deck is 2 copies of Enrage (AW 81), 2 copies of Force Choke (AW 13) and Isolation (AW 85)
      Then Player 1's deck is illegal because of affiliation and color

    Scenario: The four are still held to two copies
      Given Player 1 has Cham Syndulla (DoP 69) and Insurgent Group (SA 82)
      And Player 1's deck is 3 copies of Enrage (AW 81)
      Then Player 1's deck is illegal because of copies

    Scenario: Cham survives his eleventh damage, and the opposing partisan gains nothing
      Given Player 1 has Saw Gerrera (FA 52) and Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 2 has Cham Syndulla (DoP 69) and Insurgent Group (SA 82)
      And Cham Syndulla has 9 damage
      When Player 1 resolves the Han Solo die on Cham Syndulla
      Then Cham Syndulla has 1 remaining health
      And Saw Gerrera has 12 health

  @id:card.strategic-discipline-sa91
  Rule: Strategic Discipline makes the deck 34 cards, and draws after events
    [[SA 91]] exhausts to draw after you play an event, and may ready after you play any other
    card. It raises a "deck limit" that no book defines. We take that to be
    [[deckbuilding.exactly-thirty|the deck's exact size]], and not the number of copies.

    @house
    Scenario: Thirty-four cards are legal
      Given Player 1 has Han Solo (AW 46), Leia Organa (AW 28) and Strategic Discipline (SA 91)
      And Player 1's deck is 2 copies of Aim (AW 151), 2 copies of All In (AW 152), 2 copies of Block (AW 153), 2 copies of Dodge (AW 155) and 2 copies of Flank (AW 156)
      And 2 copies of Disarm (AW 158), 2 copies of Electroshock (AW 159), 2 copies of Reversal (AW 160), 2 copies of Scramble (AW 161) and 2 copies of Infamous (AW 163) are in Player 1's deck
      And 2 copies of Comlink (AW 61), 2 copies of Datapad (AW 62), 2 copies of Holdout Blaster (AW 63), 2 copies of Cunning (AW 65) and 2 copies of Jetpack (AW 66) are in Player 1's deck
      And 2 copies of Field Medic (AW 105) and 2 copies of Logistics (AW 142) are in Player 1's deck
      Then Player 1's deck is legal

    @house
    Scenario: Thirty are too few
      Given Player 1 has Han Solo (AW 46), Leia Organa (AW 28) and Strategic Discipline (SA 91)
      And Player 1's deck is 2 copies of Aim (AW 151), 2 copies of All In (AW 152), 2 copies of Block (AW 153), 2 copies of Dodge (AW 155) and 2 copies of Flank (AW 156)
      And 2 copies of Disarm (AW 158), 2 copies of Electroshock (AW 159), 2 copies of Reversal (AW 160), 2 copies of Scramble (AW 161) and 2 copies of Infamous (AW 163) are in Player 1's deck
      And 2 copies of Comlink (AW 61), 2 copies of Datapad (AW 62), 2 copies of Holdout Blaster (AW 63), 2 copies of Cunning (AW 65) and 2 copies of Jetpack (AW 66) are in Player 1's deck
      Then Player 1's deck is illegal because of size

    @house
    Scenario: A third copy is still too many
      Given Player 1 has Leia Organa (AW 28) and Strategic Discipline (SA 91)
      And Player 1's deck is 3 copies of Dodge (AW 155)
      Then Player 1's deck is illegal because of copies

    Scenario: One event draws, a second does not, and an upgrade readies the plot
      Given Player 1 has Leia Organa (AW 28) and Strategic Discipline (SA 91)
      And Player 1 holds Dodge (AW 155), Block (AW 153) and Survival Gear (AW 34)
      And Player 1's deck is Aim (AW 151) and Flank (AW 156)
      And Player 1 has 6 resources
      When Player 1 plays Dodge
      And Player 1 uses Strategic Discipline
      Then Player 1 holds Aim
      When Player 2 passes
      And Player 1 plays Block
      Then Player 1's deck is Flank
      And Strategic Discipline is exhausted
      When Player 2 passes
      And Player 1 plays Survival Gear on Leia Organa
      And Player 1 uses Strategic Discipline
      Then Strategic Discipline is ready
      And Player 1's deck is Flank

    Scenario: An opponent's event draws nothing
      Given Player 1 has Leia Organa (AW 28) and Strategic Discipline (SA 91)
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 2 resources
      When Player 2 plays Dodge
      Then Player 1's hand is empty
      And Strategic Discipline is ready
