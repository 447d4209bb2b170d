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
