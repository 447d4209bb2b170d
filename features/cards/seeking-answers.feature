Feature: Seeking Answers cards
  What some cards of this set do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.mother-talzin-sa3
  Rule: Mother Talzin heals for each odd value she rolls
    [[SA 3]] checks her character dice after you activate her.

    Scenario: A 3 and a 2 heal 1 damage
      Given Player 1 has elite Mother Talzin (SA 3)
      And Mother Talzin has 4 damage
      When Player 1 activates Mother Talzin
      And the first Mother Talzin die rolls 3 melee
      And the second Mother Talzin die rolls 2 ranged
      Then Mother Talzin has 3 damage

  @id:card.snoke-sa5a
  Rule: Snoke takes 1 damage to roll in an ability's die
    The ability must be on [[SA 5A]] himself.

    Scenario: Force Throw rolls without an activation
      Given Player 1 has Snoke (SA 5A)
      And Force Throw (AW 57) is attached to Snoke
      When Player 1 takes the power action on Snoke
      Then Snoke has 1 damage
      And the Force Throw die is in Player 1's pool

  @id:card.black-krrsantan-sa29
  Rule: Black Krrsantan hits back, and readies when his power action defeats a character
    A character is dealt 1 damage for each of its character dice showing damage that an
    opponent resolves against [[SA 29]]. We count a modifier as one.

    Scenario: The trooper who shoots him is finished off
      Given Player 1 has Black Krrsantan (SA 29)
      And Black Krrsantan is exhausted
      And Player 2 has First Order Stormtrooper (AW 2) and Darth Vader (AW 10)
      And First Order Stormtrooper has 3 damage
      And the First Order Stormtrooper die shows 2 ranged
      When Player 2 resolves the First Order Stormtrooper die on Black Krrsantan
      And Player 1 takes the power action on Black Krrsantan
      And the Black Krrsantan die rolls 3 melee
      And Player 1 chooses First Order Stormtrooper for the Black Krrsantan die
      Then First Order Stormtrooper is defeated
      And Black Krrsantan is ready

    @house
    Scenario: Rey's die and her modifier cost her 1 damage each
      Given Player 1 has Black Krrsantan (SA 29)
      And Player 2 has elite Rey (AW 38)
      And the first Rey die shows 1 melee
      And the second Rey die shows +2 melee
      When Player 2 resolves the first Rey die with the second Rey die on Black Krrsantan
      Then Black Krrsantan has 3 damage
      And Rey has 2 damage

  @id:card.rey-sa45a
  Rule: Rey rolls in Jedi dice, and flips for three of them
    The flip on [[SA 45A]] takes three Jedi support dice and 2 resources.

    Scenario: She rolls in Luke's die
      Given Player 1 has Rey (SA 45A) and Luke Skywalker (AW 35)
      When Player 1 takes the power action on Rey, choosing the second option (roll), then the Luke Skywalker die
      Then the Luke Skywalker die is in Player 1's pool

    Scenario: Three Temple Guard dice flip her
      Given Player 1 has Rey (SA 45A), elite Jedi Temple Guards (SA 53) and Jedi Temple Guards (SA 53)
      And Player 1 has 2 resources
      When Player 1 activates the first Jedi Temple Guards
      And Player 2 passes
      And Player 1 activates the second Jedi Temple Guards
      And Player 2 passes
      And Player 1 takes the power action on Rey, choosing the first option (flip), then the first Jedi Temple Guards die, the second Jedi Temple Guards die and the third Jedi Temple Guards die
      Then Rey is flipped
      And Player 1's pool is empty

  @id:card.the-armorer-sa74
  Rule: The Armorer's special shields her and turns a weapon die
    [[SA 74]] may then resolve your die, or deals 1 damage if it was an opponent's.

    Scenario: Her own rifle is turned and resolved
      Given Player 1 has The Armorer (SA 74)
      And Hunting Rifle (LEG 73) is attached to The Armorer
      And The Armorer die shows special
      And the Hunting Rifle die shows blank
      When Player 1 resolves The Armorer die, choosing the Hunting Rifle die, then 1 resource
      And Player 1 uses The Armorer
      Then Player 1 has 1 resource
      And The Armorer has 1 shield

    Scenario: An opposing rifle is turned for 1 damage
      Given Player 1 has The Armorer (SA 74)
      And The Armorer die shows special
      And Player 2 has Darth Vader (AW 10)
      And Hunting Rifle (LEG 73) is attached to Darth Vader
      And the Hunting Rifle die shows 1 ranged
      When Player 1 resolves The Armorer die, choosing the Hunting Rifle die, then blank, then Darth Vader
      Then Darth Vader has 1 damage

  @id:card.lightsaber-feint-sa84
  Rule: Lightsaber Feint trades a Jedi or Sith die for an activation
    [[SA 84]] activates a Blue character, and has Ambush.

    Scenario: Luke's blank activates the Padawan
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And the Luke Skywalker die shows blank
      And Player 1 holds Lightsaber Feint (SA 84)
      And Player 1 has 1 resource
      When Player 1 plays Lightsaber Feint, choosing the Luke Skywalker die, then Padawan
      Then Padawan is exhausted
      And Player 1 has 1 extra action

  @id:card.garsa-fwip-sa96
  Rule: Garsa Fwip turns a charmed character's die
    [[SA 96]] spends the charm token to do so.

    Scenario: Vader's 3 melee becomes a blank
      Given Player 1 has Garsa Fwip (SA 96)
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 1 charm token
      And the Darth Vader die shows 3 melee
      When Player 1 takes the power action on Garsa Fwip, choosing Darth Vader, then the Darth Vader die, then blank
      Then the Darth Vader die shows blank
      And Darth Vader has 0 charm tokens

  @id:card.krayt-dragon-bones-sa109
  Rule: Krayt Dragon Bones turns a die on a cost of 0 and removes one on a cost of 3
    [[SA 109]] goes by the card that it reveals.

    Scenario: A 0-cost card turns the die
      Given Player 1 has Krayt Dragon Bones (SA 109)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 2 holds Take Cover (AW 157)
      When Player 1 takes the action on Krayt Dragon Bones, choosing the Han Solo die, then blank
      Then the Han Solo die shows blank

    Scenario: A 3-cost card removes it
      Given Player 1 has Krayt Dragon Bones (SA 109)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 2 holds Lightsaber (AW 59)
      When Player 1 takes the action on Krayt Dragon Bones
      Then the Han Solo die is on its card

  @id:card.cultist-of-the-sith-eternal-sa1
  Rule: A Cultist takes on a Sith's damage, and deals 2 indirect damage as it falls
    [[SA 1]] needs a Sith on the team. Its power action moves up to 2 damage from
    [[choose-target.must-be-valid|a Sith]], which may [[move.damage-cap|defeat it]].

    Scenario: Darth Vader may bring a Cultist
      Given Player 1 has Darth Vader (AW 10) and Cultist Of The Sith Eternal (SA 1)
      Then Player 1's team is legal

    Scenario: Kylo Ren is no Sith
      Given Player 1 has Kylo Ren (AW 11) and Cultist Of The Sith Eternal (SA 1)
      Then Player 1's team is illegal because of restriction

    Scenario: Two damage move from Vader, past the Cultist's shield
      Given Player 1 has Darth Vader (AW 10), Nightsister (AW 12) and Cultist Of The Sith Eternal (SA 1)
      And Darth Vader has 3 damage
      And Nightsister has 3 damage
      And Cultist Of The Sith Eternal has 1 shield
      When Player 1 takes the power action on Cultist Of The Sith Eternal, choosing 2, then Darth Vader
      Then Darth Vader has 1 damage
      And Cultist Of The Sith Eternal has 2 damage and 1 shield
      But Player 1 could not have chosen 3, then Darth Vader for Cultist Of The Sith Eternal
      And Player 1 could not have chosen 2, then Nightsister for Cultist Of The Sith Eternal

    Scenario: The opponent who defeats it shares out 2 damage
      Given Player 1 has Han Solo (AW 46) and Rey (AW 38)
      And the Han Solo die shows 2 ranged
      And Player 2 has Darth Vader (AW 10) and Cultist Of The Sith Eternal (SA 1)
      And Cultist Of The Sith Eternal has 3 damage
      When Player 1 resolves the Han Solo die on Cultist Of The Sith Eternal
      And Player 1 assigns 1 to Han Solo and 1 to Rey
      Then Cultist Of The Sith Eternal is defeated
      And Han Solo has 1 damage
      And Rey has 1 damage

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

  @id:card.boba-fett-sa95
  Rule: Boba Fett takes four Yellow cards from each side, and two Yellow plays buy him a roll
    [[SA 95]] gains a token after you play a Yellow card. His power action spends two of them to
    roll one of his own dice in, even while he is exhausted.

    Scenario: Four Yellow hero cards and four Yellow villain cards are legal
      Given Player 1 has Boba Fett (SA 95)
      And Player 1's deck is 2 copies of Negotiate (AW 131), 2 copies of Scavenge (AW 132), 2 copies of Fight Dirty (AW 95) and 2 copies of Go for the Kill (AW 96)
      Then Player 1's deck is legal apart from its size

    Scenario: Five from one side are not
      Given Player 1 has Boba Fett (SA 95)
      And Player 1's deck is 2 copies of Fight Dirty (AW 95), 2 copies of Go for the Kill (AW 96) and Confiscation (AW 94)
      And Player 2 has Boba Fett (SA 95)
      And Player 2's deck is 2 copies of Negotiate (AW 131), 2 copies of Scavenge (AW 132) and Smuggling (AW 134)
      Then Player 1's deck is illegal because of affiliation
      And Player 2's deck is illegal because of affiliation

    Scenario: A Gray villain card is not let in
      Given Player 1 has Boba Fett (SA 95)
      And Player 1's deck is Infantry Grenades (AW 17)
      Then Player 1's deck is illegal because of affiliation

    Scenario: Only your own Yellow card adds a token
      Given Player 1 has Boba Fett (SA 95)
      And Player 1 holds Jetpack (AW 66) and Dodge (AW 155)
      And Player 1 has 4 resources
      And Player 2 holds Infamous (AW 163)
      And Player 2 has 1 resource
      When Player 1 plays Jetpack on Boba Fett
      Then Boba Fett has 1 resource
      When Player 2 plays Infamous
      And Player 1 plays Dodge
      Then Boba Fett has 1 resource

    Scenario: Two tokens roll in one of his two dice
      Given Player 1 has elite Boba Fett (SA 95)
      And Jetpack (AW 66) is attached to Boba Fett
      And Boba Fett is exhausted
      And Boba Fett has 3 resources
      When Player 1 takes the power action on Boba Fett
      And the first Boba Fett die rolls 2 ranged
      Then the first Boba Fett die shows 2 ranged
      And Player 1's pool has 1 die
      And Boba Fett has 1 resource

    Scenario: With his own die in the pool, an upgrade's die does not stand in
      Given Player 1 has Boba Fett (SA 95)
      And Jetpack (AW 66) is attached to Boba Fett
      And the Boba Fett die shows 1 ranged
      And Boba Fett has 2 resources
      When Player 1 takes the power action on Boba Fett
      Then the Jetpack die is on its card
      And the Boba Fett die shows 1 ranged

    Scenario: One token rolls nothing
      Given Player 1 has Boba Fett (SA 95)
      And Boba Fett has 1 resource
      When Player 1 takes the power action on Boba Fett
      Then Player 1's pool is empty
      And Boba Fett has 1 resource
