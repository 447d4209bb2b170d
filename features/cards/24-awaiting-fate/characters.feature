Feature: Awaiting Fate characters
  What the characters of Awaiting Fate do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.morgan-elsbeth-af18
  Rule: Morgan Elsbeth takes Blue villain cards, and four odd dice call in Thrawn's
    [[AF 18]] gains a token after you resolve a die with an odd value, and her power action spends
    four to roll in a spare [[SoH 23]] die. She is Blue as well as Red only after setup, so neutral
    Blue cards stay out of her deck. We go by each die's own value when one modifies another.

    Scenario: Any number of Blue villain cards are legal
      Given Player 1 has Morgan Elsbeth (AF 18)
      And Player 1's deck is 2 copies of Enrage (AW 81), 2 copies of Force Choke (AW 13) and 2 copies of Emperor's Favor (AW 88)
      Then Player 1's deck is legal apart from its size

    Scenario: A neutral Blue card is not
      Given Player 1 has Morgan Elsbeth (AF 18)
      And Player 1's deck is Lightsaber (AW 59)
      Then Player 1's deck is illegal because of color

    Scenario: Setup adds Blue
      Given Player 1 has Morgan Elsbeth (AF 18)
      Then Morgan Elsbeth is not Blue
      When the game is set up
      And the Morgan Elsbeth die rolls 2 melee
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Morgan Elsbeth is Red and Blue

    Scenario: Your 3 adds a token, but not your 2 or the opponent's 1
      Given Player 1 has Morgan Elsbeth (AF 18) and Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      And the Morgan Elsbeth die shows 2 melee
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 1 resource
      When Player 1 resolves the Darth Vader die on Han Solo
      Then Morgan Elsbeth has 1 resource
      When Player 2 resolves the Han Solo die
      And Player 1 resolves the Morgan Elsbeth die on Han Solo
      Then Morgan Elsbeth has 1 resource

    @house
    Scenario: A 1 and a +1 add two tokens, though their sum is even
      Given Player 1 has Morgan Elsbeth (AF 18) and Jango Fett (AW 21)
      And the Morgan Elsbeth die shows 1 resource
      And the Jango Fett die shows +1 resource
      When Player 1 resolves the Morgan Elsbeth die with the Jango Fett die
      Then Morgan Elsbeth has 2 resources

    Scenario: Four tokens roll in the Thrawn die
      Given Player 1 has Morgan Elsbeth (AF 18)
      And Morgan Elsbeth has 5 resources
      And Player 1 brings a Thrawn (SoH 23) die
      When Player 1 takes the power action on Morgan Elsbeth
      Then the Thrawn die is in Player 1's pool
      And Morgan Elsbeth has 1 resource

    Scenario: Three do not
      Given Player 1 has Morgan Elsbeth (AF 18)
      And Morgan Elsbeth has 3 resources
      And Player 1 brings a Thrawn (SoH 23) die
      When Player 1 takes the power action on Morgan Elsbeth
      Then Player 1's pool is empty
      And Morgan Elsbeth has 3 resources

  @id:card.cal-kestis-af47
  Rule: Cal Kestis takes Yellow upgrades, and his special does more for each color revealed
    The special of [[AF 47]] deals 1 damage. Revealing a Yellow card from your hand deals 1 more,
    and revealing a Blue one heals 1. He is Yellow as well as Blue only after setup, and the
    upgrades must still pass the [[deckbuilding.affiliation|affiliation]] test.

    Scenario: Any number of hero and neutral Yellow upgrades are legal
      Given Player 1 has Cal Kestis (AF 47)
      And Player 1's deck is 2 copies of Jetpack (AW 66), 2 copies of Cunning (AW 65) and 2 copies of Second Chance (AW 137)
      Then Player 1's deck is legal apart from its size

    Scenario: A Yellow event is not, nor is a Yellow villain upgrade
      Given Player 1 has Cal Kestis (AF 47)
      And Player 1's deck is Negotiate (AW 131)
      And Player 2 has Cal Kestis (AF 47)
      And Player 2's deck is Gaffi Stick (AW 25)
      Then Player 1's deck is illegal because of color
      And Player 2's deck is illegal because of affiliation

    Scenario: Setup adds Yellow
      Given Player 1 has Cal Kestis (AF 47)
      Then Cal Kestis is not Yellow
      When the game is set up
      And the Cal Kestis die rolls 2 melee
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Cal Kestis is Blue and Yellow

    Scenario: Both colors are revealed, and stay in hand
      Given Player 1 has Cal Kestis (AF 47)
      And Cal Kestis has 2 damage
      And the Cal Kestis die shows special
      And Player 1 holds Jetpack (AW 66) and Lightsaber (AW 59)
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      When Player 1 resolves the Cal Kestis die, choosing Darth Vader, then Jetpack, then Nightsister, then Lightsaber, then Cal Kestis
      Then Darth Vader has 1 damage
      And Nightsister has 1 damage
      And Cal Kestis has 1 damage
      And Player 2 was shown Jetpack and Lightsaber
      And Player 1 holds only Jetpack and Lightsaber

    Scenario: He may keep the Yellow card hidden and still heal
      Given Player 1 has Cal Kestis (AF 47)
      And Cal Kestis has 2 damage
      And the Cal Kestis die shows special
      And Player 1 holds Jetpack (AW 66) and Lightsaber (AW 59)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Cal Kestis die, choosing Darth Vader, then nothing, then Lightsaber, then Cal Kestis
      Then Darth Vader has 1 damage
      And Cal Kestis has 1 damage
      And Player 2 was not shown Jetpack

    Scenario: A Gray card adds nothing
      Given Player 1 has Cal Kestis (AF 47)
      And Cal Kestis has 2 damage
      And the Cal Kestis die shows special
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Cal Kestis die on Darth Vader
      Then Darth Vader has 1 damage
      And Cal Kestis has 2 damage

  @id:card.paz-vizsla-af71
  Rule: Paz Vizsla fights on until the round has ended
    Damage defeats [[AF 71]] only after the round, even if he is healed in between, as is
    [[ruling.magnaguard-eaw3.healing-does-not-save|ruled for MagnaGuard]]. No book says
    whether a second lethal hit sets up a second defeat; we count only one.

    Source: the card's own text; arh-1.07, Card clarifications, MagnaGuard

    Scenario: Healed from lethal damage, he still falls after upkeep
      Given Player 1 has Paz Vizsla (AF 71) and Han Solo (AW 46)
      And Paz Vizsla has 9 damage
      And Player 1 holds Field Medic (AW 105)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      When Player 2 resolves the Darth Vader die on Paz Vizsla
      And Player 1 plays Field Medic, choosing Paz Vizsla
      Then Paz Vizsla has 9 damage
      When Player 2 passes
      And Player 1 passes
      Then Paz Vizsla is defeated

    @house
    Scenario: However often he is hit, one Second Chance answers the one delayed defeat
      Given Player 1 has elite Darth Vader (AW 10)
      And the first Darth Vader die shows 2 melee
      And the second Darth Vader die shows 2 melee
      And Player 2 has Paz Vizsla (AF 71)
      And Paz Vizsla has 9 damage
      And Player 2 holds Second Chance (AW 137)
      And Player 2 has 3 resources
      When Player 1 resolves the first Darth Vader die on Paz Vizsla
      And Player 1 also resolves the second Darth Vader die on Paz Vizsla
      And Player 2 plays Second Chance on Paz Vizsla
      And Player 1 passes
      And Player 2 passes
      Then it is round 2
      And Paz Vizsla is in play
      And Paz Vizsla has 6 damage

  @id:card.sabine-wren-af72
  Rule: Sabine Wren cheapens Ahsoka Tano, and her reroll deals 1 if it lands on damage
    After [[AF 72]] activates she may reroll a die in any pool, and the damage is unblockable. She
    is Blue as well as Yellow after setup, but not for building the deck.

    Scenario: Ahsoka Tano brings 31 points down to 30
      Given Player 1 has Sabine Wren (AF 72), Ahsoka Tano (EaW 31) and Hired Gun (AW 47)
      Then Player 1's team is legal

    Scenario: Another Blue hero at the same points does not
      Given Player 1 has Sabine Wren (AF 72), Qui-Gon Jinn (AW 37) and Hired Gun (AW 47)
      Then Player 1's team is illegal because of points

    Scenario: Blue comes with setup, too late for the deck
      Given Player 1 has Sabine Wren (AF 72)
      And Player 1's deck is Lightsaber (AW 59)
      Then Player 1's deck is illegal because of color
      When the game is set up
      And the Sabine Wren die rolls 2 melee
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Sabine Wren is Yellow and Blue

    Scenario: Vader's die lands on melee, and he is hurt through his shield
      Given Player 1 has Sabine Wren (AF 72)
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 1 shield
      And the Darth Vader die shows 1 resource
      When Player 1 activates Sabine Wren
      And Player 1 uses Sabine Wren, choosing the Darth Vader die, then Darth Vader
      And the Darth Vader die rolls 2 melee
      Then Darth Vader has 1 damage and 1 shield

    Scenario: It lands on a resource, and nobody is hurt
      Given Player 1 has Sabine Wren (AF 72)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 activates Sabine Wren
      And Player 1 uses Sabine Wren, choosing the Darth Vader die
      And the Darth Vader die rolls 1 resource
      Then the Darth Vader die shows 1 resource
      And Darth Vader has 0 damage
