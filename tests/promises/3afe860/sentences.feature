Feature: Every sentence

  @only:arh-1.07
  Scenario: A Lightsaber shows nearly every part
    Then Lightsaber (AW 59) is neutral, Blue, non-unique, fixed and an upgrade
    And Lightsaber (AW 59) has the subtype weapon
    And Lightsaber (AW 59) has Redeploy
    And Lightsaber (AW 59) has the sides 3 melee costing 1, +2 melee, 1 shield, 1 resource, special and blank

  @only:arh-1.07
  Scenario: An event does without several
    Then Dodge (AW 155) is diceless and an event
    And Dodge (AW 155) has no subtypes
    And Dodge (AW 155) has no health

  @only:arh-1.07
  Scenario: A plot is not a support
    Then Fortify (LEG 169) is a plot
    But Fortify (LEG 169) is not a support

  @only:arh-1.07
  Scenario: A battlefield's subtitle is its planet
    Then Echo Base (AW 166) is titled "Echo Base"
    And Echo Base (AW 166) is subtitled "Hoth"

  @only:arh-1.07
  Scenario: Din Djarin with three dice leaves room for an 8-point partner
    Given Player 1 has three-dice Din Djarin (HS 63) and Rebel Trooper (AW 30)
    Then Din Djarin has 3 dice
    And Din Djarin is worth 22 points
    And Player 1's team is legal

  @only:arh-1.07
  Scenario: Dodge is played against an empty pool
    Given Player 1 holds Dodge (AW 155)
    And Player 1 has 2 resources
    And Player 2's pool is empty
    When Player 1 plays Dodge
    Then Dodge is in Player 1's discard pile
    And Player 1 has 0 resources

  @only:arh-1.07
  Scenario: An upgrade on another character cannot be traded in
    Given Player 1 has Leia Organa (AW 28) and Han Solo (AW 46)
    And Survival Gear (AW 34) is attached to Han Solo
    And Player 1 holds IQA-11 Blaster Rifle (AW 55)
    And Player 1 has 3 resources
    Then Player 1 cannot play IQA-11 Blaster Rifle on Leia Organa, replacing Survival Gear

  @only:arh-1.07
  Scenario: A resting die can be neither resolved nor rerolled
    Given Player 1 has Padawan (AW 36) and Leia Organa (AW 28)
    And the Padawan die shows blank
    And Player 1 holds Dodge (AW 155)
    Then Player 1 cannot resolve the Leia Organa die
    And Player 1 cannot discard Dodge to reroll the Leia Organa die
    When Player 1 discards Dodge to reroll the Padawan die
    And the Padawan die rolls 2 melee
    Then the Padawan die shows 2 melee

  @only:arh-1.07
  Scenario: The opponent knows that a card was drawn but not which
    Given Player 1 has Luke Skywalker (AW 35)
    And Player 1's deck starts with Dodge (AW 155)
    When Player 1 activates Luke Skywalker
    Then Player 1 can see Dodge
    And Player 2 can see that Player 1 holds 1 card
    But Player 2 cannot see Dodge

  @only:arh-1.07
  Scenario: Nobody at all is not
    Given Player 1 has no characters
    Then Player 1's team is illegal because of no characters

  @only:arh-1.07
  Scenario: So does a downgrade
    Given Player 1's deck is Wounded (CONV 161)
    Then Player 1's deck is legal apart from its size

  @only:arh-1.07
  Scenario: None is too few
    Given Player 1 brings no battlefield
    Then Player 1's kit is illegal because of battlefields

  @only:arh-1.07
  Scenario: Two diceless teams leave it to chance
    Given Player 1 has Pyke Sentinel (CM 40)
    And Player 1 brings Command Center (AW 165)
    And Player 2 has Pyke Sentinel (CM 40)
    And Player 2 brings Echo Base (AW 166)
    When the game is set up
    And Player 2 is picked at random
    And Player 2 chooses Echo Base for the battlefield
    Then the battlefield is Echo Base

  @only:arh-1.07
  Scenario: The last two cards make a hand of two
    Given Player 1's deck has 2 cards
    And Player 1's discard pile has 5 cards
    When Player 1 passes
    And Player 2 passes
    Then Player 1 holds 2 cards
    And Player 1's deck is empty
    And Player 1's discard pile has 5 cards
    And the game goes on

  @only:arh-1.07
  Scenario: Two plain dice cannot be resolved as one
    Given Player 1 has First Order Stormtrooper (AW 2)
    And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
    And the First Order Stormtrooper die shows 2 ranged
    And the DH-17 Blaster Pistol die shows 1 ranged
    And Player 2 has Hired Gun (AW 47)
    Then Player 1 cannot resolve the First Order Stormtrooper die with the DH-17 Blaster Pistol die on Hired Gun
    When Player 1 resolves the DH-17 Blaster Pistol die on Hired Gun
    And Player 1 also resolves the First Order Stormtrooper die on Hired Gun
    Then Hired Gun has 3 damage

  @only:arh-1.07
  Scenario: No dice is not an action, and one die is
    Given Player 1 has First Order Stormtrooper (AW 2)
    And the First Order Stormtrooper die shows 1 resource
    Then Player 1 cannot resolve no dice
    When Player 1 resolves the First Order Stormtrooper die
    Then Player 1 has 1 resource

  @only:arh-1.07
  Scenario: A discard with an empty pool keeps the round going
    Given Player 1 holds Dodge (AW 155)
    When Player 2 passes
    And Player 1 discards Dodge to reroll no dice
    Then Dodge is in Player 1's discard pile
    And it is round 1
    And it is Player 2's turn

  @only:swdb-web
  Scenario: The discard had to reroll at least one die
    Given Player 1 has First Order Stormtrooper (AW 2)
    And the First Order Stormtrooper die shows blank
    And Player 1 holds Dodge (AW 155)
    Then Player 1 cannot discard Dodge to reroll no dice
    When Player 1 discards Dodge to reroll the First Order Stormtrooper die
    Then Dodge is in Player 1's discard pile

  @only:arh-1.07
  Scenario: The opponent declines and has nothing saved for the next round
    Given Player 1 has Hired Gun (AW 47)
    And Player 1 holds Retreat (AW 110)
    And Player 1 has 2 resources
    And Player 2 has First Order Stormtrooper (AW 2)
    When Player 1 plays Retreat
    And Player 2 declines an extra action
    Then it is round 2
    And Player 2 has 0 extra actions

  @only:arh-1.07
  Scenario: An X-Wing docked on Home One as an upgrade still adds to X
    Given Player 1 has Home One (RES 65) and 2 copies of X-Wing (AtG 86)
    And the first X-Wing die shows X ranged
    When Player 1 takes the first power action on Home One, choosing the second X-Wing
    Then the second X-Wing is an upgrade
    And the first X-Wing die has a value of 2

  @only:arh-1.07
  Scenario: One action rolls the pilot and the ship
    Given Player 1 has Rebel Pilot (HS 52) and Z-95 Headhunter (EaW 56)
    And Player 2 has First Order TIE Fighter (AW 6)
    When Player 1 activates Rebel Pilot
    And Player 1 uses Piloting on Rebel Pilot, choosing Z-95 Headhunter
    Then Rebel Pilot is piloting Z-95 Headhunter
    And Player 1's pool has 2 dice
    But Player 1 could not have used Piloting on Rebel Pilot, choosing First Order TIE Fighter

  @only:arh-1.07
  Scenario: AT-ST shoots the ship out from under its pilot
    Given Player 1 has AT-ST (AW 5)
    And the AT-ST die shows special
    And Player 2 has Rebel Pilot (HS 52), Z-95 Headhunter (EaW 56) and Black One (AW 32)
    And Rebel Pilot is piloting Z-95 Headhunter
    When Player 1 resolves the AT-ST die, choosing Z-95 Headhunter
    Then Rebel Pilot is piloting nothing
    And Rebel Pilot has 0 damage

  @only:arh-1.07
  Scenario: Anakin Skywalker rolls the borrowed die and uses his own text
    Given Player 1 has Anakin Skywalker (TR 1A)
    And Player 2 has First Order Stormtrooper (AW 2)
    When Player 1 activates Anakin Skywalker
    And the Anakin Skywalker die rolls 4 melee costing 1
    Then the Anakin Skywalker die is numbered CM 53
    And the Anakin Skywalker die matches Anakin Skywalker
    And the Anakin Skywalker die is in Player 1's pool
    And First Order Stormtrooper has 2 damage

  @only:arh-1.07
  Scenario: Force Choke is bought for 1 and replaced for 2
    Given Player 1 has Nightsister (AW 12) and It Binds All Things (AW 150)
    And Player 1 holds Force Choke (AW 13) and Survival Gear (AW 34)
    And Player 1 has 1 resource
    When Player 1 plays Force Choke on Nightsister
    And Player 1 uses It Binds All Things
    Then Force Choke costs 2
    And Player 1 has 0 resources
    When Player 2 passes
    And Player 1 plays Survival Gear on Nightsister, replacing Force Choke
    Then Survival Gear is attached to Nightsister

  @only:arh-1.07
  Scenario: A claimed battlefield keeps its owner
    Given the battlefield is Player 1's Echo Base (AW 166)
    When Player 2 claims the battlefield
    And Player 2 declines Echo Base
    Then Player 2 controls the battlefield
    And Player 1 owns Echo Base

  @only:arh-1.07
  Scenario: A player with no support discards two cards for nothing
    Given Player 1 has Home One (RES 65) and Z-95 (UH 113)
    And Player 2 has First Order Stormtrooper (AW 2)
    And Player 2 holds Dodge (AW 155) and Block (AW 153)
    When Player 1 takes the first power action on Home One
    And Player 2 takes the action on Z-95
    Then Player 2's hand is empty
    And Z-95 is attached to Home One
    And Player 1 controls Z-95

  @only:arh-1.07
  Scenario: The Lightsaber is left in the deck, which is shuffled anyway
    Given Player 1 has Padawan (AW 36)
    And Player 1 holds Lightsaber Pull (EaW 130)
    And Player 1's deck is Dodge (AW 155) and Lightsaber (AW 59)
    When Player 1 plays Lightsaber Pull, choosing nothing
    And Player 1's deck is shuffled to Lightsaber
    Then Player 1's hand is empty
    And Player 1's deck is Lightsaber and Dodge

  @only:arh-1.07
  Scenario: The seating drawn at setup decides who goes next
    Given there are 3 players
    And Player 1 has First Order Stormtrooper (AW 2)
    And Player 1 brings Echo Base (AW 166)
    When the game is set up
    And the players are seated as Player 1, Player 3 and Player 2
    And the First Order Stormtrooper die rolls 2 ranged
    And Player 1 chooses Echo Base for the battlefield
    And Player 1 passes
    Then it is Player 3's turn

  @only:arh-1.07
  Scenario: The player with no cards is out and the player with one is not
    Given there are 3 players
    And Player 2's deck is empty
    And Player 3's deck is empty
    And Player 3 holds Dodge (AW 155)
    When Player 1 passes
    And Player 2 passes
    Then Player 2 is not eliminated
    When Player 3 passes
    Then Player 2 is eliminated
    But Player 3 is not eliminated

  @only:arh-1.07
  Scenario: The battlefield cannot be claimed from a fallen claimer until next round
    Given there are 3 players
    And Player 2 has Padawan (AW 36)
    And Padawan has 5 damage
    And Player 3 has Nightsister (AW 12)
    And the Nightsister die shows 2 ranged
    When Player 2 claims the battlefield
    And Player 3 resolves the Nightsister die on Padawan
    Then nobody controls the battlefield
    And Player 1 cannot claim the battlefield

  @only:arh-1.07
  Scenario: Choosing the second player's battlefield reorders the table
    Given four players play Alliances
    And Player 1 has First Order Stormtrooper (AW 2)
    And Player 2 brings Echo Base (AW 166)
    When the game is set up
    And the First Order Stormtrooper die rolls 2 ranged
    And Player 1 chooses Echo Base for the battlefield
    And Player 1 assigns 2 to First Order Stormtrooper
    Then the turn order is Player 2, Player 1, Player 4 and Player 3

  @only:arh-1.07
  Scenario: As printed, the Gray fighter can be fetched
    Given Player 1 has General Veers (AW 4) and Armored Reinforcement (AtG 129)
    And Armored Reinforcement is played as printed
    And Z-95 Headhunter (EaW 56) is in Player 1's discard pile
    And Player 1 has 2 resources
    When Player 1 takes the action on Armored Reinforcement, choosing the second option (the discard pile), then Z-95 Headhunter
    Then Z-95 Headhunter is in play
    And Player 1 has 1 resource

  @only:arh-1.07
  Scenario: The second vehicle stays exhausted
    Given Player 1 has Ciena Ree (EaW 1), Z-95 Headhunter (EaW 56) and AT-ST (AW 5)
    And Z-95 Headhunter and AT-ST are exhausted
    And Player 1 has 4 resources
    When Player 1 takes the action on Ciena Ree, choosing AT-ST
    And Player 2 passes
    Then AT-ST is ready
    And Player 1 has 2 resources
    But Player 1 cannot take the action on Ciena Ree

  @only:arh-1.07
  Scenario: With Phasma alone the blank cannot be resolved
    Given Player 1 has Captain Phasma (CONV 18) and First Order Stormtrooper (AW 2)
    And the First Order Stormtrooper die shows blank
    And Player 2 has Rey (AW 38)
    Then Player 1 cannot resolve the First Order Stormtrooper die as melee on Rey

  @only:arh-1.07
  Scenario: The two listed moves go under the plot with no choice offered
    Given Player 1 has Luke Skywalker (AW 35) and Lightsaber Mastery (CONV 114)
    And Player 1 brings Twin Strike (CONV 111) and Circle of Shelter (CONV 107)
    When the game is set up
    And the Luke Skywalker die rolls 3 melee
    And Player 1 chooses Player 1's Open Ground for the battlefield
    Then Twin Strike and Circle of Shelter are under Lightsaber Mastery

  @only:arh-1.07
  Scenario: Leia can become a Jedi but not a vehicle
    Given Player 1 has Leia Organa (AW 28) and Tydirium (DoP 96)
    When Player 1 activates Tydirium, choosing Leia Organa, then Jedi
    Then Leia Organa is a Jedi and a leader
    But Player 1 could not have chosen Leia Organa, then vehicle for Tydirium

  @only:arh-1.07
  Scenario: Grievous heals with a stolen saber and gives it back
    Given Player 1 has General Grievous (AW 3)
    And Player 2's Ancient Lightsaber (EaW 49) is attached to General Grievous
    And Player 1 controls Ancient Lightsaber
    And General Grievous has 3 damage
    When Player 1 takes the action on Ancient Lightsaber
    Then General Grievous has 1 damage
    And Player 2's deck ends with Ancient Lightsaber
    And Player 1's deck has 10 cards

  @only:arh-1.07
  Scenario: A forced activation rolls nothing
    Given Player 1 has Jabba the Hutt (AW 20) and Hostage Situation (HS 34)
    And Player 1 holds Example Muster (EX 55)
    And Player 2 has Han Solo (AW 46)
    And the Han Solo die is held on Hostage Situation
    When Player 1 plays Example Muster
    Then Hostage Situation is exhausted
    And the Han Solo die is held on Hostage Situation

  @only:arh-1.07
  Scenario: An untargeted Zombie cannot take it
    Given Player 1 has Veteran Stormtrooper (LEG 13)
    And the Veteran Stormtrooper die shows 3 indirect
    And Player 2 has Nightsister Zombie (SoH 4) and Nightsister (AW 12)
    When Player 1 resolves the Veteran Stormtrooper die
    And Player 2 assigns 3 to Nightsister
    Then Nightsister has 3 damage
    But Player 2 could not have assigned 3 to Nightsister Zombie

  @only:arh-1.07
  Scenario: Seven cards survive upkeep and none is drawn
    Given Player 1 holds 7 cards
    When Player 1 passes
    And Player 2 passes
    Then it is round 2
    And Player 1 holds 7 cards
    And Player 1's deck has 10 cards

  @only:arh-1.07
  Scenario: Rejuvenate played a turn earlier keeps him alive
    Given Player 1 has Death Trooper (SoR 1)
    And the Death Trooper die shows 1 ranged
    And Player 2 has Obi-Wan Kenobi (SoR 37)
    And Obi-Wan Kenobi has 10 damage
    And Player 2 holds Rejuvenate (SoR 132)
    When Player 2 plays Rejuvenate, choosing Obi-Wan Kenobi
    And Player 1 resolves the Death Trooper die on Obi-Wan Kenobi
    Then Obi-Wan Kenobi has 1 remaining health

  @only:arh-1.07
  Scenario: The support arrives too late for this claim
    Given the battlefield is Docking Bay (SoR 153)
    And Player 1 holds Outmaneuver (SoR 149)
    When Player 1 claims the battlefield, choosing Outmaneuver
    Then Outmaneuver is in play
    And Player 1 has 0 resources

  @only:arh-1.07
  Scenario: Round 2 gives one
    Given it is round 2
    And Player 1 has Rebel Trooper (AW 30)
    And Player 1 holds Jedi Robes (AW 40)
    And Player 1 has 2 resources
    When Player 1 plays Jedi Robes on Rebel Trooper
    Then Rebel Trooper has 1 shield

  @only:arh-1.07
  Scenario: Two cards swap places and the third is buried
    Given Player 1 holds Pulling the Strings (AW 87)
    And Player 2's deck starts with Millennium Falcon (AW 49), Dodge (AW 155) and Block (AW 153)
    When Player 1 plays Pulling the Strings, choosing Player 2, then Block and Dodge, then Millennium Falcon
    Then Player 2's deck starts with Block and Dodge
    And Player 2's deck ends with Millennium Falcon

  @only:arh-1.07
  Scenario: Wanted is found at the bottom of the deck
    Given Player 1 has Jango Fett (AW 21) and Bounty Board (CONV 47)
    And Player 1's deck ends with Wanted (CONV 143)
    When Player 1 takes the action on Bounty Board, choosing Wanted
    Then Player 1 holds Wanted
    And Player 2 was shown Wanted

  @only:arh-1.07
  Scenario: Five moves are legal when only two are for the plot
    Given Player 1 has Luke Skywalker (AW 35) and Lightsaber Mastery (CONV 114)
    And Twin Strike (CONV 111) and Circle of Shelter (CONV 107) are under Lightsaber Mastery
    And Player 1's deck is Form Drills (FA 65)
    And Player 1 brings Twin Strike (CONV 111), Circle of Shelter (CONV 107) and Finishing Strike (EoD 176)
    Then Player 1's kit is legal

  @only:arh-1.07
  Scenario: A resource short, he loses the card and does not flip
    Given Player 1 has Savage Opress (RM 4A)
    And Player 1 holds only Dodge (AW 155)
    And Player 1 has 2 resources
    When Player 1 takes the power action on Savage Opress, choosing Dodge
    Then Dodge is in Player 1's discard pile
    And Savage Opress is not flipped

  @only:arh-1.07
  Scenario: Four damage dice and a shield flip nothing
    Given Player 1 has elite Leia Organa (AW 28), 3 copies of Rebel Trooper (AW 30) and Send in the Troopers (TR 5A)
    And Send in the Troopers has Arc Trooper Echo (TR 5B) on its back
    And the first Leia Organa die shows 1 ranged
    And the second Leia Organa die shows 1 ranged
    And the first Rebel Trooper die shows 1 ranged
    And the second Rebel Trooper die shows 1 ranged
    And the third Rebel Trooper die shows 1 shield
    When Player 1 takes the action on Send in the Troopers
    Then Send in the Troopers is not flipped

  @only:arh-1.07
  Scenario: A non-elite Echo without the battlefield rolls none
    Given Player 1 has Arc Trooper Echo (TR 5B) and Leia Organa (AW 28)
    And Player 2 controls the battlefield
    When Player 1 activates Arc Trooper Echo
    Then Player 1's pool is empty

  @only:arh-1.07
  Scenario: The winner cannot use a remaining extra action
    Given Player 1 has First Order Stormtrooper (AW 2)
    And the First Order Stormtrooper die shows 2 ranged
    And Player 1 has 2 extra actions
    And Player 2 has Padawan (AW 36)
    And Padawan has 5 damage
    When Player 1 resolves the First Order Stormtrooper die on Padawan
    Then Player 1 wins
    And Player 1 cannot activate First Order Stormtrooper

  @only:arh-1.07
  Scenario: The turn goes to the third player
    Given there are 3 players
    And Player 1 has First Order Stormtrooper (AW 2)
    And the First Order Stormtrooper die shows 2 ranged
    And Player 2 has Padawan (AW 36)
    And Padawan has 5 damage
    When Player 1 resolves the First Order Stormtrooper die on Padawan
    Then Player 2 cannot claim the battlefield
    And Player 2 cannot pass
    And it is Player 3's turn

  @only:arh-1.07
  Scenario: Tseebo is shown one card of two
    Given Player 1 has Tseebo (RM 16)
    And Player 2 holds Dodge (AW 155) and Block (AW 153)
    When Player 1 activates Tseebo
    And Block is picked at random
    Then Player 1 was shown Block
    And Player 1 was not shown Dodge

  @only:arh-1.07
  Scenario: The last discount cannot be declined when it is needed
    Given Player 1 has Hired Gun (AW 47) and It Binds All Things (AW 150)
    And Player 1 holds Lightsaber (AW 59)
    And Player 1 has 2 resources
    When Player 1 plays Lightsaber on Hired Gun
    And Player 1 uses It Binds All Things
    Then Player 1 has 0 resources
    And Player 1 could not have declined It Binds All Things

  @only:arh-1.07
  Scenario: Obi-Wan loses Detect 2 and reveals two cards
    Given Player 1 has Obi-Wan Kenobi (RM 66) and Example Hush (EX 85)
    And Player 2 holds Datapad (AW 62) and Survival Gear (AW 34)
    When Player 1 activates Obi-Wan Kenobi
    And Player 1 puts Example Hush before Detect on Obi-Wan Kenobi
    Then Obi-Wan Kenobi does not have Detect
    And Datapad and Survival Gear are detected

  @only:arh-1.07
  Scenario: An ordinary turn cannot be declined
    Given it is Player 1's turn
    Then Player 1 cannot decline an extra action
    When Player 1 passes
    Then it is Player 2's turn

  @only:arh-1.07
  Scenario: The Headhunter die pays the player whose pool it is in
    Given Player 1 has Hired Gun (AW 47) and Z-95 Headhunter (EaW 56)
    And the Z-95 Headhunter die shows 1 resource
    And the Z-95 Headhunter die is in Player 2's pool
    Then Player 1 cannot resolve the Z-95 Headhunter die
    When Player 1 passes
    And Player 2 resolves the Z-95 Headhunter die
    Then Player 2 has 1 resource

  @only:arh-1.07
  Scenario: Forms that the book does not use
    Given Player 1 has Rey (AW 38)
    And Rey is piloting nothing
    And Player 1 brings a Death Trooper (SoR 1) die
    Then Player 1 has Rey
    And the Death Trooper die matches no card
