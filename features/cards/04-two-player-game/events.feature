Feature: Two-Player Game events
  What the events of Two-Player Game do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.first-strike-tpg11
  Rule: First Strike copies the value of an opposing damage die
    [[TPG 11]] deals as much damage as the die shows, and leaves the die in its pool.

    Scenario: Luke is dealt his own 3
      Given Player 1 holds First Strike (TPG 11)
      And Player 1 has 2 resources
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      When Player 1 plays First Strike, choosing Luke Skywalker, then the Luke Skywalker die
      Then Luke Skywalker has 3 damage
      And the Luke Skywalker die shows 3 melee

    Scenario: Your own damage die is not copied
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 1 holds First Strike (TPG 11)
      And Player 1 has 2 resources
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 1 focus
      When Player 1 plays First Strike
      Then Luke Skywalker has 0 damage
      And Player 1 has 0 resources

  @id:card.i-have-you-now-tpg12
  Rule: I Have You Now turns any die to damage
    [[TPG 12]] reaches a die in either pool, and
    [[turn-die.must-change-side|turns it]] to a damage side only.

    Scenario: A blank becomes 2 ranged
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows blank
      And Player 1 holds I Have You Now (TPG 12)
      And Player 1 has 1 resource
      When Player 1 plays I Have You Now, choosing the First Order Stormtrooper die, then 2 ranged
      Then the First Order Stormtrooper die shows 2 ranged
      But Player 1 could not have chosen the First Order Stormtrooper die, then 1 resource for I Have You Now

    Scenario: An opponent's 3 melee is turned down to 2
      Given Player 1 holds I Have You Now (TPG 12)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays I Have You Now
      Then the Darth Vader die shows 2 melee

  @id:card.imperial-envoy-tpg13
  Rule: Imperial Envoy deals 1 damage for each event or support it reveals
    [[TPG 13]] reveals two random cards from an opponent's hand, and one character is dealt
    the damage. A hand of fewer than two cards
    [[then.needs-full-resolution|stops it short]].

    Scenario: An event and a support deal 2
      Given Player 1 holds Imperial Envoy (TPG 13)
      And Player 1 has 2 resources
      And Player 2 has Padawan (AW 36)
      And Player 2 holds Dodge (AW 155), BB-8 (AW 43) and Jetpack (AW 66)
      When Player 1 plays Imperial Envoy, choosing Padawan
      And Dodge and BB-8 are picked at random
      Then Padawan has 2 damage
      And Player 2 holds 3 cards

    Scenario: An upgrade adds nothing
      Given Player 1 holds Imperial Envoy (TPG 13)
      And Player 1 has 2 resources
      And Player 2 has Padawan (AW 36)
      And Player 2 holds Dodge (AW 155) and Jetpack (AW 66)
      When Player 1 plays Imperial Envoy, choosing Padawan
      Then Padawan has 1 damage

    Scenario: A lone event is revealed and deals nothing
      Given Player 1 holds Imperial Envoy (TPG 13)
      And Player 1 has 2 resources
      And Player 2 has Padawan (AW 36)
      And Player 2 holds Dodge (AW 155)
      When Player 1 plays Imperial Envoy
      Then Player 1 was shown Dodge
      And Padawan has 0 damage

  @id:card.mobilize-tpg14
  Rule: Mobilize gains 4 resources
    [[TPG 14]] costs 3, so it leaves you 1 ahead.

    Scenario: Three resources become four
      Given Player 1 holds Mobilize (TPG 14)
      And Player 1 has 3 resources
      When Player 1 plays Mobilize
      Then Player 1 has 4 resources

  @id:card.as-i-have-foreseen-tpg16
  Rule: As I Have Foreseen shows you every opposing hand
    [[TPG 16]] has [[ambush.extra-action|Ambush]], so you can act at once on what you saw.

    Scenario: The hand is seen and another action follows
      Given Player 1 holds As I Have Foreseen (TPG 16)
      And Player 2 holds Dodge (AW 155) and Jetpack (AW 66)
      When Player 1 plays As I Have Foreseen
      Then Player 1 was shown Dodge and Jetpack
      And Player 1 has 1 extra action

  @id:card.clash-tpg17
  Rule: Clash turns your die to melee and blanks an opposing melee die
    The two halves of [[TPG 17]] are independent, so either happens without the other.

    Scenario: Both dice turn
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows blank
      And Player 1 holds Clash (TPG 17)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 plays Clash, choosing the Darth Vader die, then 3 melee, then the Padawan die, then blank
      Then the Darth Vader die shows 3 melee
      And the Padawan die shows blank

    Scenario: With an empty pool the opposing die is still blanked
      Given Player 1 holds Clash (TPG 17)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 plays Clash
      Then the Padawan die shows blank

    Scenario: An opposing ranged die is left alone, and yours still turns
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows blank
      And Player 1 holds Clash (TPG 17)
      And Player 1 has 1 resource
      And Player 2 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      When Player 1 plays Clash, choosing the Darth Vader die, then 3 melee
      Then the Darth Vader die shows 3 melee
      And the Rebel Trooper die shows 2 ranged

  @id:card.your-skills-are-complete-tpg19
  Rule: Your Skills Are Complete blanks an upgrade die
    [[TPG 19]] [[choose-target.must-be-valid|cannot pick]] a character die.

    Scenario: The Lightsaber is blanked and its bearer's die is safe
      Given Player 1 holds Your Skills Are Complete (TPG 19)
      And Player 2 has Padawan (AW 36)
      And Lightsaber (AW 59) is attached to Padawan
      And the Padawan die shows 2 melee
      And the Lightsaber die shows +2 melee
      When Player 1 plays Your Skills Are Complete, choosing the Lightsaber die, then blank
      Then the Lightsaber die shows blank
      But Player 1 could not have chosen the Padawan die, then blank for Your Skills Are Complete

  @id:card.subjugate-tpg22
  Rule: Subjugate removes any die
    [[TPG 22]] sets no condition on the die's card or side.

    Scenario: A support's special is removed
      Given Player 1 holds Subjugate (TPG 22)
      And Player 1 has 2 resources
      And Player 2 has Black One (AW 32)
      And the Black One die shows special
      When Player 1 plays Subjugate, choosing the Black One die
      Then the Black One die is on its card

  @id:card.direct-hit-tpg34
  Rule: Direct Hit resolves a damage die, adding 2 to its value
    [[TPG 34]] [[through-cards.normal-effect|resolves]] one of your dice that shows damage.

    Scenario: Two ranged deals 4
      Given Player 1 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      And Player 1 holds Direct Hit (TPG 34)
      And Player 1 has 2 resources
      And Player 2 has Hired Gun (AW 47)
      When Player 1 plays Direct Hit, choosing the Rebel Trooper die
      And Player 1 chooses Hired Gun for the Rebel Trooper die
      Then Hired Gun has 4 damage

    Scenario: Neither your resource die nor an opposing damage die is resolved
      Given Player 1 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 1 resource
      And Player 1 holds Direct Hit (TPG 34)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      When Player 1 plays Direct Hit
      Then Player 1 has 0 resources
      And the Rebel Trooper die shows 1 resource
      And the Darth Vader die shows 2 melee

  @id:card.recon-tpg36
  Rule: Recon turns one die to another's symbol
    Name a symbol showing in either pool, and [[TPG 36]] turns a second die to
    [[choose-target.must-be-valid|a side with that symbol]].

    Scenario: Vader's melee lets Luke turn to melee
      Given Player 1 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows blank
      And Player 1 holds Recon (TPG 36)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      When Player 1 plays Recon, choosing melee, then the Luke Skywalker die, then 3 melee
      Then the Luke Skywalker die shows 3 melee
      But Player 1 could not have chosen melee, then the Darth Vader die, then 3 melee for Recon

  @id:card.concentrate-tpg38
  Rule: Concentrate turns one of your dice, or two for a resource more
    The second die for [[TPG 38]] [[choose-target.must-be-valid|must be a different one]].

    Scenario: A second resource turns a second die
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And the Luke Skywalker die shows blank
      And the Padawan die shows blank
      And Player 1 holds Concentrate (TPG 38)
      And Player 1 has 2 resources
      When Player 1 plays Concentrate, choosing the Luke Skywalker die, then 3 melee, then the Padawan die, then 2 melee
      Then the Luke Skywalker die shows 3 melee
      And the Padawan die shows 2 melee
      And Player 1 has 0 resources
      But Player 1 could not have chosen the Luke Skywalker die, then 3 melee, then the Luke Skywalker die, then 2 melee for Concentrate

    Scenario: With nothing left to spend, one die turns
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And the Luke Skywalker die shows blank
      And the Padawan die shows blank
      And Player 1 holds Concentrate (TPG 38)
      And Player 1 has 1 resource
      When Player 1 plays Concentrate, choosing the Luke Skywalker die, then 3 melee
      Then the Luke Skywalker die shows 3 melee
      And the Padawan die shows blank

    Scenario: The spare resource may be kept
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And the Luke Skywalker die shows blank
      And the Padawan die shows blank
      And Player 1 holds Concentrate (TPG 38)
      And Player 1 has 2 resources
      When Player 1 plays Concentrate, choosing the Luke Skywalker die, then 3 melee, then nothing
      Then the Padawan die shows blank
      And Player 1 has 1 resource

  @id:card.distraction-tpg40
  Rule: Distraction makes an opponent remove one of two dice
    You pick the pair for [[TPG 40]], and they pick [[choose-target.must-be-valid|within it]].
    With only one die in the pools it [[then.needs-full-resolution|does nothing]].

    Scenario: The opponent gives up the weaker of the pair
      Given Player 1 holds Distraction (TPG 40)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10), Nightsister (AW 12) and Tusken Raider (AW 22)
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 2 ranged
      And the Tusken Raider die shows blank
      When Player 1 plays Distraction, choosing the Darth Vader die and the Nightsister die
      And Player 2 chooses the Nightsister die for Distraction
      Then the Nightsister die is on its card
      And the Darth Vader die shows 3 melee
      But Player 2 could not have chosen the Tusken Raider die for Distraction

    Scenario: A lone die is safe
      Given Player 1 holds Distraction (TPG 40)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Distraction
      Then the Darth Vader die shows 3 melee

  @id:card.do-or-do-not-tpg41
  Rule: Do Or Do Not rerolls your die, to be resolved with 1 more or lost
    A die that [[TPG 41]] does not resolve is removed, whether you would not or could not.

    Scenario: The new side is resolved with 1 more
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows blank
      And Player 1 holds Do Or Do Not (TPG 41)
      When Player 1 plays Do Or Do Not
      And the Padawan die rolls 1 resource
      And Player 1 uses Do Or Do Not
      Then Player 1 has 2 resources

    Scenario: A blank is removed
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows 1 focus
      And Player 1 holds Do Or Do Not (TPG 41)
      When Player 1 plays Do Or Do Not
      And the Padawan die rolls blank
      Then the Padawan die is on its card

    Scenario: A side that the player turns down is removed
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows blank
      And Player 1 holds Do Or Do Not (TPG 41)
      When Player 1 plays Do Or Do Not
      And the Padawan die rolls 1 resource
      And Player 1 declines Do Or Do Not
      Then the Padawan die is on its card
      And Player 1 has 0 resources

  @id:card.fierce-resolve-tpg42
  Rule: Fierce Resolve rerolls your die and deals its value
    Any symbol will do for [[TPG 42]], and the die stays in the pool.

    Scenario: Two disrupt deals 2 damage
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows blank
      And Player 1 holds Fierce Resolve (TPG 42)
      And Player 1 has 2 resources
      And Player 2 has Hired Gun (AW 47)
      When Player 1 plays Fierce Resolve, choosing the Han Solo die, then Hired Gun
      And the Han Solo die rolls 2 disrupt
      Then Hired Gun has 2 damage
      And the Han Solo die shows 2 disrupt

    Scenario: With no die of your own to reroll there is no damage
      Given Player 1 holds Fierce Resolve (TPG 42)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Fierce Resolve
      Then Darth Vader has 0 damage
      And the Darth Vader die shows 3 melee

  @id:card.sound-the-alarm-tpg45
  Rule: Sound The Alarm rerolls opposing damage dice
    [[TPG 45]] takes as many of one opponent's dice as you like,
    [[choose-target.must-be-valid|if they show damage]].

    Scenario: The melee die is rerolled and the resource die cannot be
      Given Player 1 holds Sound The Alarm (TPG 45)
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 1 resource
      When Player 1 plays Sound The Alarm, choosing the Darth Vader die
      And the Darth Vader die rolls 1 shield
      Then the Darth Vader die shows 1 shield
      But Player 1 could not have chosen the Nightsister die for Sound The Alarm
