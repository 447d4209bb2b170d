Feature: Seeking Answers characters
  What the characters of Seeking Answers do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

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
