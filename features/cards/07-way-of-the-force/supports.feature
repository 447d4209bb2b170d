Feature: Way of the Force supports
  What the supports of Way of the Force do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.dark-empowerment-wotf12
  Rule: Dark Empowerment needs both itself ready and a blank of your own
    [[WotF 12]] deals its damage only if you pay both parts, much as with
    [[then.needs-full-resolution|"then"]]. An opponent's blank is
    [[choose-target.must-be-valid|no valid choice]].

    Scenario: One blank becomes 1 indirect damage, and the other must wait
      Given Player 1 has Nightsister (AW 12), First Order Stormtrooper (AW 2) and Dark Empowerment (WotF 12)
      And the Nightsister die shows blank
      And the First Order Stormtrooper die shows blank
      And Player 2 has Rey (AW 38) and Padawan (AW 36)
      And the Padawan die shows blank
      When Player 1 takes the action on Dark Empowerment, choosing the Nightsister die
      And Player 2 assigns 1 to Rey
      Then Rey has 1 damage
      And the Nightsister die is on its card
      And Dark Empowerment is exhausted
      But Player 1 could not have chosen the Padawan die for Dark Empowerment
      When Player 2 activates Rey
      And Player 1 takes the action on Dark Empowerment
      Then Rey has 1 damage
      And Padawan has 0 damage

    Scenario: Dark Empowerment deals nothing without a blank
      Given Player 1 has Nightsister (AW 12) and Dark Empowerment (WotF 12)
      And the Nightsister die shows 1 ranged
      And Player 2 has Rey (AW 38)
      When Player 1 takes the action on Dark Empowerment
      Then Rey has 0 damage
      And the Nightsister die shows 1 ranged

  @id:card.count-dookus-solar-sailer-wotf13
  Rule: Count Dooku's Solar Sailer draws when it activates, with or without Dooku
    [[WotF 13]] draws whatever it rolls, and even into a [[hand.no-maximum|full hand]]. The
    draw is [[abilities.may-is-optional|optional]].

    Scenario: The Sailer draws a sixth card
      Given Player 1 has Nightsister (AW 12) and Count Dooku's Solar Sailer (WotF 13)
      And Player 1 holds 5 cards
      When Player 1 activates Count Dooku's Solar Sailer
      And Player 1 uses Count Dooku's Solar Sailer
      Then Player 1 holds 6 cards
      And Player 1's deck has 9 cards

    Scenario: Another support draws nothing, and the Sailer need not
      Given Player 1 has Z-95 Headhunter (EaW 56) and Count Dooku's Solar Sailer (WotF 13)
      When Player 1 activates Z-95 Headhunter
      And Player 2 passes
      And Player 1 activates Count Dooku's Solar Sailer
      And Player 1 declines Count Dooku's Solar Sailer
      Then Player 1's hand is empty

  @id:card.climate-disruption-array-wotf30
  Rule: Climate Disruption Array hits you first, so it cannot force a draw
    Each player [[indirect.opponent-distributes|shares out]] their own 2 damage from
    [[WotF 30]]. If yours defeats your last character, you
    [[winning.no-characters|lose at once]], before the opponent is dealt any.

    Scenario: Each player places 2, and the Array is spent for the round
      Given Player 1 has First Order Stormtrooper (AW 2), Nightsister (AW 12) and Climate Disruption Array (WotF 30)
      And Player 2 has Rey (AW 38) and Finn (AW 45)
      When Player 1 takes the action on Climate Disruption Array
      And Player 1 assigns 1 to First Order Stormtrooper and 1 to Nightsister
      And Player 2 assigns 2 to Finn
      Then First Order Stormtrooper has 1 damage
      And Nightsister has 1 damage
      And Finn has 2 damage
      And Climate Disruption Array is exhausted
      When Player 2 activates Rey
      And Player 1 takes the action on Climate Disruption Array
      Then Finn has 2 damage
      And Nightsister has 1 damage

    Scenario: With both sides 2 from defeat, the Array's player loses
      Given Player 1 has Padawan (AW 36)
      And Padawan has 5 damage
      And Player 2 has First Order Stormtrooper (AW 2) and Climate Disruption Array (WotF 30)
      And First Order Stormtrooper has 5 damage
      When Player 2 takes the action on Climate Disruption Array
      Then Player 1 wins
      And Padawan has 5 damage

  @id:card.general-grievous-wheel-bike-wotf31
  Rule: General Grievous' Wheel Bike readies for 1 resource, or for nothing beside Grievous
    [[card-titles.any-version|Any version]] of him will do for [[WotF 31]], if he is
    [[spotting.not-opponents|yours]]. Either way it readies only
    [[power-action.once-per-round|once a round]].

    Scenario: Grievous rides again for free, but just once
      Given Player 1 has General Grievous (AW 3) and General Grievous' Wheel Bike (WotF 31)
      And General Grievous' Wheel Bike is exhausted
      And Player 1 has 1 resource
      When Player 1 takes the power action on General Grievous' Wheel Bike, choosing the second option (spot)
      Then General Grievous' Wheel Bike is ready
      And Player 1 has 1 resource
      When Player 2 passes
      And Player 1 activates General Grievous' Wheel Bike
      And Player 2 passes
      Then Player 1 cannot take the power action on General Grievous' Wheel Bike, choosing the first option (spend)

    Scenario: A Stormtrooper pays to ready the bike
      Given Player 1 has First Order Stormtrooper (AW 2) and General Grievous' Wheel Bike (WotF 31)
      And General Grievous' Wheel Bike is exhausted
      And Player 1 has 2 resources
      When Player 1 takes the power action on General Grievous' Wheel Bike, choosing the first option (spend)
      Then General Grievous' Wheel Bike is ready
      And Player 1 has 1 resource

    Scenario Outline: With no resources and only an opposing Grievous, <option> readies nothing
      Given Player 1 has First Order Stormtrooper (AW 2) and General Grievous' Wheel Bike (WotF 31)
      And General Grievous' Wheel Bike is exhausted
      And Player 2 has General Grievous (AW 3)
      When Player 1 takes the power action on General Grievous' Wheel Bike, choosing <option>
      Then General Grievous' Wheel Bike is exhausted

      Examples:
        | option            |
        | the first option  |
        | the second option |

  @id:card.imperial-troop-transport-wotf32
  Rule: Imperial Troop Transport counts the non-unique characters that you have left
    The X on [[WotF 32]] is not fixed by the roll, so it drops when one of them is defeated.
    Unique and opposing characters add nothing. The text is
    [[inherent.listed-dice|inherent to the die]].

    Scenario: The Transport's 2 becomes a 1 when a Stormtrooper falls
      Given Player 1 has General Veers (AW 4), First Order Stormtrooper (AW 2), Nightsister (AW 12) and Imperial Troop Transport (WotF 32)
      And First Order Stormtrooper has 5 damage
      And the Imperial Troop Transport die shows X ranged
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      Then the Imperial Troop Transport die has a value of 2
      When Player 2 resolves the Padawan die on First Order Stormtrooper
      And Player 1 resolves the Imperial Troop Transport die on Padawan
      Then Padawan has 1 damage

    Scenario: With only Veers aboard, the Transport deals nothing
      Given Player 1 has General Veers (AW 4) and Imperial Troop Transport (WotF 32)
      And the Imperial Troop Transport die shows X ranged
      And Player 2 has Padawan (AW 36)
      When Player 1 resolves the Imperial Troop Transport die on Padawan
      Then Padawan has 0 damage

  @id:card.planetary-bombardment-wotf33
  Rule: Planetary Bombardment arrives with 1 indirect damage for each of your vehicles
    [[WotF 33]] has Ambush, and does not count an opponent's vehicles.

    Scenario: Two vehicles deal 2
      Given Player 1 has General Veers (AW 4), AT-ST (AW 5) and First Order TIE Fighter (AW 6)
      And Player 1 holds Planetary Bombardment (WotF 33)
      And Player 1 has 6 resources
      And Player 2 has Rey (AW 38) and Z-95 Headhunter (EaW 56)
      When Player 1 plays Planetary Bombardment
      And Player 1 uses Planetary Bombardment
      Then Rey has 2 damage
      And Player 1 has 1 extra action

  @id:card.0-0-0-wotf49
  Rule: 0-0-0 answers only indirect damage that you deal to your own side
    [[WotF 49]] deals 1 each time, however much you were dealt, and even if
    [[taking-damage.blocked-still-dealt|shields blocked it all]]. An opponent's indirect damage
    does not [[triggered.condition|trigger it]], though you are the one who assigns that.

    Scenario: A Dangerous Maneuver into shields costs the opponent 1
      Given Player 1 has Tusken Raider (AW 22) and 0-0-0 (WotF 49)
      And Tusken Raider has 2 shields
      And Player 1 holds Dangerous Maneuver (LEG 150)
      And Player 2 has Rey (AW 38)
      When Player 1 plays Dangerous Maneuver
      And Player 1 uses 0-0-0
      Then Tusken Raider has 0 damage and 0 shields
      And Rey has 1 damage

    Scenario: 0-0-0 triggers once when both players are hit
      Given Player 1 has First Order Stormtrooper (AW 2), 0-0-0 (WotF 49) and Climate Disruption Array (WotF 30)
      And Player 2 has Rey (AW 38)
      When Player 1 takes the action on Climate Disruption Array
      And Player 1 uses 0-0-0
      Then First Order Stormtrooper has 2 damage
      And Rey has 3 damage

    Scenario: 0-0-0 ignores Enrage, and all of an opponent's indirect damage
      Given Player 1 has Nightsister (AW 12) and 0-0-0 (WotF 49)
      And Player 1 holds Enrage (AW 81)
      And Player 2 has First Order Stormtrooper (AW 2) and Climate Disruption Array (WotF 30)
      When Player 1 plays Enrage
      And Player 2 takes the action on Climate Disruption Array
      Then Nightsister has 3 damage
      And First Order Stormtrooper has 2 damage

  @id:card.sebulbas-podracer-wotf50
  Rule: Sebulba's Podracer adds 1 damage to any side, and Sebulba lets you aim it
    [[WotF 50]] has [[ambush.extra-action|Ambush]]. You get one of its two effects, never both,
    and the aimed one needs [[spotting.not-opponents|a Sebulba of your own]].

    Scenario: Sebulba's Podracer rolls at once, and its disrupt brings indirect damage
      Given Player 1 has Tusken Raider (AW 22)
      And Player 1 holds Sebulba's Podracer (WotF 50)
      And Player 1 has 2 resources
      And Player 2 has Rey (AW 38) and Finn (AW 45)
      When Player 1 plays Sebulba's Podracer
      And Player 1 activates Sebulba's Podracer
      And the Sebulba's Podracer die rolls 1 disrupt
      And Player 2 passes
      And Player 1 resolves the Sebulba's Podracer die
      And Player 1 uses Sebulba's Podracer, choosing the first option (indirect)
      And Player 2 assigns 1 to Finn
      Then Finn has 1 damage
      And Rey has 0 damage

    Scenario: Sebulba picks the victim
      Given Player 1 has Sebulba (WotF 38) and Sebulba's Podracer (WotF 50)
      And the Sebulba's Podracer die shows 1 shield
      And Player 2 has Rey (AW 38) and Finn (AW 45)
      When Player 1 resolves the Sebulba's Podracer die on Sebulba
      And Player 1 uses Sebulba's Podracer, choosing the second option (aimed), then Rey
      Then Sebulba has 1 shield
      And Rey has 1 damage
      And Finn has 0 damage

    Scenario: An opposing Sebulba aims nothing
      Given Player 1 has Tusken Raider (AW 22) and Sebulba's Podracer (WotF 50)
      And the Sebulba's Podracer die shows 1 disrupt
      And Player 2 has Sebulba (WotF 38)
      When Player 1 resolves the Sebulba's Podracer die
      And Player 1 uses Sebulba's Podracer, choosing the second option (aimed)
      Then Sebulba has 0 damage

  @id:card.plo-koons-starfighter-wotf65
  Rule: Plo Koon's Starfighter turns a non-unique character's die, but never Plo Koon's
    He is unique, so his die is [[choose-target.must-be-valid|no valid choice]] for
    [[WotF 65]]. [[spotting.must-have-in-play|Spotting him]] only adds the option of resolving
    the die that you turned.

    Scenario: Beside Plo Koon, a Padawan's blank strikes at once
      Given Player 1 has Plo Koon (WotF 57), Padawan (AW 36) and Plo Koon's Starfighter (WotF 65)
      And the Padawan die shows blank
      And Player 2 has Darth Vader (AW 10)
      When Player 1 activates Plo Koon's Starfighter
      And Player 1 uses Plo Koon's Starfighter, choosing the Padawan die, then 2 melee
      And Player 1 uses Plo Koon's Starfighter
      And Player 1 chooses Darth Vader for the Padawan die
      Then Darth Vader has 2 damage
      And the Padawan die is on its card

    Scenario: Plo Koon may leave the turned die in the pool
      Given Player 1 has Plo Koon (WotF 57), Padawan (AW 36) and Plo Koon's Starfighter (WotF 65)
      And the Padawan die shows blank
      When Player 1 activates Plo Koon's Starfighter
      And Player 1 uses Plo Koon's Starfighter, choosing the Padawan die, then 1 resource
      And Player 1 declines Plo Koon's Starfighter
      Then the Padawan die shows 1 resource
      And Player 1 has 0 resources

    Scenario: With Plo Koon on the other side, the die is only turned
      Given Player 1 has Rey (AW 38), Padawan (AW 36) and Plo Koon's Starfighter (WotF 65)
      And Lightsaber (AW 59) is attached to Padawan
      And the Rey die, the Padawan die and the Lightsaber die are in Player 1's pool
      And Player 2 has Plo Koon (WotF 57) and Hired Gun (AW 47)
      And the Hired Gun die shows 1 disrupt
      When Player 1 activates Plo Koon's Starfighter
      And Player 1 uses Plo Koon's Starfighter, choosing the Padawan die, then 1 resource
      Then the Padawan die shows 1 resource
      And Player 1 has 0 resources
      But Player 1 could not have used Plo Koon's Starfighter, choosing the Rey die, then 1 resource
      And Player 1 could not have used Plo Koon's Starfighter, choosing the Lightsaber die, then 1 resource
      And Player 1 could not have used Plo Koon's Starfighter, choosing the Hired Gun die, then blank

  @id:card.gungan-catapult-wotf82
  Rule: Gungan Catapult must be rolled first to get a reroll from each Gungan
    A die [[dice-on-cards.inactive|on its card cannot be rerolled]], so a Gungan that activates
    ahead of [[WotF 82]] does nothing for it.

    Scenario: Two Gungans give two chances, and the second is declined
      Given Player 1 has 2 copies of Gungan Warrior (WotF 72) and Gungan Catapult (WotF 82)
      And the Gungan Catapult die shows blank
      When Player 1 activates the first Gungan Warrior
      And Player 1 uses Gungan Catapult
      And the Gungan Catapult die rolls 4 indirect
      And Player 2 passes
      And Player 1 activates the second Gungan Warrior
      And Player 1 declines Gungan Catapult
      Then the Gungan Catapult die shows 4 indirect

    Scenario: An early Gungan, a Padawan and an opposing Gungan reroll nothing
      Given Player 1 has Gungan Warrior (WotF 72), Padawan (AW 36) and Gungan Catapult (WotF 82)
      And Player 2 has Gungan Warrior (WotF 72)
      When Player 1 activates Gungan Warrior
      Then the Gungan Catapult die is on its card
      When Player 2 passes
      And Player 1 activates Gungan Catapult
      And the Gungan Catapult die rolls 2 ranged
      And Player 2 activates Gungan Warrior
      And Player 1 activates Padawan
      Then the Gungan Catapult die shows 2 ranged

  @id:card.resistance-crait-speeder-wotf83
  Rule: Resistance Crait Speeder adds 1 to any side, once, and its damage stays
    The damage on [[WotF 83]] only marks that the [[increases.temporary|increase]] was used.
    Upkeep does not clear it, and it does not harm the support.

    Scenario: The Speeder deals 3 in one round and 2 in the next
      Given Player 1 has Resistance Crait Speeder (WotF 83)
      And the Resistance Crait Speeder die shows 2 ranged
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Resistance Crait Speeder die on Darth Vader
      And Player 1 uses Resistance Crait Speeder
      Then Darth Vader has 3 damage
      And Resistance Crait Speeder has 1 damage
      When Player 2 passes
      And Player 1 passes
      And Player 1 activates Resistance Crait Speeder
      And the Resistance Crait Speeder die rolls 2 ranged
      And Player 2 passes
      And Player 1 resolves the Resistance Crait Speeder die on Darth Vader
      Then Darth Vader has 5 damage
      And Resistance Crait Speeder has 1 damage

    Scenario Outline: The player <answers> the increase on a resource side
      Given Player 1 has Resistance Crait Speeder (WotF 83)
      And the Resistance Crait Speeder die shows 1 resource
      When Player 1 resolves the Resistance Crait Speeder die
      And Player 1 <answers> Resistance Crait Speeder
      Then Player 1 has <resources> resources
      And Resistance Crait Speeder has <damage> damage

      Examples:
        | answers  | resources | damage |
        | uses     | 2         | 1      |
        | declines | 1         | 0      |

  @id:card.suppressive-fire-wotf84
  Rule: Suppressive Fire removes a character die before its player can use it
    [[WotF 84]] takes no action, and you decide
    [[after-abilities.follow-trigger|after the roll]]. It reaches only
    [[choose-target.must-be-valid|the activated character's own dice]], and needs the resource
    as well as the discard.

    Scenario: Han loses his better die
      Given Player 1 has Rebel Trooper (AW 30) and Suppressive Fire (WotF 84)
      And Player 1 has 2 resources
      And Player 2 has elite Han Solo (AW 46) and Padawan (AW 36)
      And Hunting Rifle (LEG 73) is attached to Han Solo
      And the Padawan die shows 2 melee
      When Player 2 activates Han Solo
      And the first Han Solo die rolls 2 ranged
      And Player 1 uses Suppressive Fire, choosing the first Han Solo die
      Then the first Han Solo die is on its card
      And Player 2's pool has 3 dice
      And Player 1 has 1 resource
      And Suppressive Fire is in Player 1's discard pile
      And it is Player 1's turn
      But Player 1 could not have used Suppressive Fire, choosing the Hunting Rifle die
      And Player 1 could not have used Suppressive Fire, choosing the Padawan die

    Scenario: Suppressive Fire is not offered against a support, but is against your own character
      Given Player 1 has Padawan (AW 36) and Suppressive Fire (WotF 84)
      And Player 1 has 1 resource
      And Player 2 has Z-95 Headhunter (EaW 56)
      When Player 2 activates Z-95 Headhunter
      And Player 1 activates Padawan
      And Player 1 declines Suppressive Fire
      Then Suppressive Fire is in play
      And Player 1 has 1 resource
      And the Z-95 Headhunter die is in Player 2's pool

    Scenario: With no resource, Suppressive Fire stays silent
      Given Player 1 has Suppressive Fire (WotF 84)
      And Player 2 has Padawan (AW 36)
      When Player 2 activates Padawan
      Then the Padawan die is in Player 2's pool
      And Suppressive Fire is in play

  @id:card.anakin-skywalkers-podracer-wotf102
  Rule: Anakin Skywalker's Podracer discards from a deck, or from a hand if you have Anakin
    [[WotF 102]] has [[ambush.extra-action|Ambush]]. Its die triggers it even when resolved
    [[modifier.adds-value|as a modifier]]. You get one effect or the other, and
    [[card-titles.any-version|any Anakin Skywalker]] of yours allows the second.

    Scenario: Anakin's Podracer rolls at once, and its modifier takes a card off a deck
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows 1 resource
      And Player 1 holds Anakin Skywalker's Podracer (WotF 102)
      And Player 1 has 2 resources
      And Player 2 holds 2 cards
      When Player 1 plays Anakin Skywalker's Podracer
      And Player 1 activates Anakin Skywalker's Podracer
      And the Anakin Skywalker's Podracer die rolls +1 resource
      And Player 2 passes
      And Player 1 resolves the Padawan die with the Anakin Skywalker's Podracer die
      And Player 1 uses Anakin Skywalker's Podracer, choosing the first option (deck), then Player 2
      Then Player 1 has 2 resources
      And Player 2's deck has 9 cards
      And Player 2 holds 2 cards

    Scenario: Anakin takes a random card from the hand
      Given Player 1 has Anakin Skywalker (WotF 88) and Anakin Skywalker's Podracer (WotF 102)
      And the Anakin Skywalker's Podracer die shows 2 shield
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 resolves the Anakin Skywalker's Podracer die on Anakin Skywalker
      And Player 1 uses Anakin Skywalker's Podracer, choosing the second option (hand)
      And Block is picked at random
      Then Player 2 holds only Dodge
      And Player 2's deck has 10 cards

    Scenario: An opposing Anakin does not open the hand
      Given Player 1 has Padawan (AW 36) and Anakin Skywalker's Podracer (WotF 102)
      And the Anakin Skywalker's Podracer die shows 1 disrupt
      And Player 2 has Anakin Skywalker (WotF 88)
      And Player 2 holds Dodge (AW 155)
      When Player 1 resolves the Anakin Skywalker's Podracer die
      And Player 1 uses Anakin Skywalker's Podracer, choosing the second option (hand)
      Then Player 2 holds Dodge

  @id:card.n-1-starfighter-wotf103
  Rule: N-1 Starfighter readies or discards an exhausted vehicle on either side
    A ready vehicle is [[choose-target.must-be-valid|safe]] from [[WotF 103]]. So is
    [[copy.same-title|every N-1 Starfighter]], an opponent's too.

    Background:
      Given Player 1 has N-1 Starfighter (WotF 103) and Z-95 Headhunter (EaW 56)
      And Player 2 has N-1 Starfighter (WotF 103), Black One (AW 32), Millennium Falcon (AW 49) and BB-8 (AW 43)
      And Player 1's N-1 Starfighter, Z-95 Headhunter, Player 2's N-1 Starfighter, Black One and BB-8 are exhausted
      And Player 1's N-1 Starfighter die shows special
      And the Black One die shows 3 ranged

    Scenario: The N-1 readies a wingman and not itself
      When Player 1 resolves Player 1's N-1 Starfighter die, choosing the first option (ready), then Z-95 Headhunter
      Then Z-95 Headhunter is ready
      And Black One is exhausted
      But Player 1 could not have chosen the first option (ready), then Player 1's N-1 Starfighter for Player 1's N-1 Starfighter

    Scenario: The N-1 shoots down Black One, die and all
      When Player 1 resolves Player 1's N-1 Starfighter die, choosing the second option (discard), then Black One
      Then Black One is in Player 2's discard pile
      And Player 2's pool is empty
      But Player 1 could not have chosen the second option (discard), then Millennium Falcon for Player 1's N-1 Starfighter
      And Player 1 could not have chosen the second option (discard), then BB-8 for Player 1's N-1 Starfighter
      And Player 1 could not have chosen the second option (discard), then Player 2's N-1 Starfighter for Player 1's N-1 Starfighter

  @id:card.dexs-diner-wotf107
  Rule: Dex's Diner heals 2 from a character who has 6 damage as you order
    [[WotF 107]] counts the damage before it [[heal.removes-damage|heals]], and only on the
    character that you pick. It must exhaust and you must pay, or nobody heals.

    Scenario Outline: The Diner takes <before> damage down to <after>
      Given Player 1 has Rey (AW 38), Finn (AW 45) and Dex's Diner (WotF 107)
      And Rey has <before> damage
      And Finn has 7 damage
      And Player 1 has 2 resources
      When Player 1 takes the action on Dex's Diner, choosing Rey
      Then Rey has <after> damage
      And Finn has 7 damage
      And Player 1 has 1 resource
      And Dex's Diner is exhausted

      Examples:
        | before | after |
        | 5      | 4     |
        | 6      | 4     |

    Scenario: The Diner gives no credit
      Given Player 1 has Rey (AW 38) and Dex's Diner (WotF 107)
      And Rey has 6 damage
      When Player 1 takes the action on Dex's Diner
      Then Rey has 6 damage

    Scenario: An exhausted Diner serves nobody
      Given Player 1 has Rey (AW 38) and Dex's Diner (WotF 107)
      And Dex's Diner is exhausted
      And Rey has 6 damage
      And Player 1 has 1 resource
      When Player 1 takes the action on Dex's Diner
      Then Rey has 6 damage

  @id:card.honed-skills-wotf116
  Rule: Honed Skills raises your characters' upgrade limit only while it is in play
    Each copy of [[WotF 116]] adds 1. When one leaves play, a character who is now over
    [[upgrades.limit-three|the limit]] discards down to it at once.

    Scenario: A fourth upgrade stays until the AT-ST discards Honed Skills
      Given Player 1 has Padawan (AW 36) and Honed Skills (WotF 116)
      And Lightsaber (AW 59), Jedi Robes (AW 40) and Comlink (AW 61) are attached to Padawan
      And Player 1 holds Datapad (AW 62)
      And Player 1 has 1 resource
      And Player 2 has AT-ST (AW 5)
      And the AT-ST die shows special
      When Player 1 plays Datapad on Padawan
      Then Lightsaber, Jedi Robes, Comlink and Datapad are attached to Padawan
      When Player 2 resolves the AT-ST die, choosing Honed Skills
      And Player 1 chooses Comlink for the limit
      Then Honed Skills and Comlink are in Player 1's discard pile
      And Lightsaber, Jedi Robes and Datapad are attached to Padawan

    Scenario: Two copies allow five upgrades and not six
      Given Player 1 has Padawan (AW 36) and 2 copies of Honed Skills (WotF 116)
      And Lightsaber (AW 59), Jedi Robes (AW 40), Comlink (AW 61) and Survival Gear (AW 34) are attached to Padawan
      And Player 1 holds Datapad (AW 62) and Hunker Down (AW 164)
      And Player 1 has 1 resource
      When Player 1 plays Datapad on Padawan
      Then Player 1's discard pile is empty
      When Player 2 passes
      And Player 1 plays Hunker Down on Padawan
      And Player 1 chooses Comlink for the limit
      Then Player 1's discard pile has 1 card

    Scenario: An opponent's Honed Skills make no room
      Given Player 1 has Padawan (AW 36)
      And Lightsaber (AW 59), Jedi Robes (AW 40) and Comlink (AW 61) are attached to Padawan
      And Player 1 holds Hunker Down (AW 164)
      And Player 2 has Honed Skills (WotF 116)
      When Player 1 plays Hunker Down on Padawan
      And Player 1 chooses Comlink for the limit
      Then Comlink is in Player 1's discard pile

  @id:card.ammo-reserves-wotf128
  Rule: Ammo Reserves deals its damage one point at a time, and shields block it
    The token on [[WotF 128]] is spent, not moved, so the opponent is dealt ordinary
    [[indirect.opponent-distributes|indirect damage]]. Once empty, the support stays in play
    and deals nothing.

    Scenario: Ammo Reserves arrives with 3 and fires one into a shield
      Given Player 1 holds Ammo Reserves (WotF 128)
      And Player 1 has 1 resource
      And Player 2 has Rey (AW 38)
      And Rey has 1 shield
      When Player 1 plays Ammo Reserves
      Then Ammo Reserves has 3 damage
      When Player 2 passes
      And Player 1 takes the action on Ammo Reserves
      Then Ammo Reserves has 2 damage
      And Ammo Reserves is exhausted
      And Rey has 0 damage and 0 shields
      When Player 2 activates Rey
      And Player 1 takes the action on Ammo Reserves
      Then Rey has 0 damage

    Scenario: The last round of ammo hits, and then there is none
      Given Player 1 has Ammo Reserves (WotF 128)
      And Ammo Reserves has 1 damage
      And Player 2 has Rey (AW 38)
      When Player 1 takes the action on Ammo Reserves
      And Player 2 passes
      And Player 1 passes
      And Player 1 takes the action on Ammo Reserves
      Then Rey has 1 damage
      And Ammo Reserves has 0 damage
      And Ammo Reserves is in play

  @id:card.arc-170-starfighter-wotf129
  Rule: ARC-170 Starfighter escapes a discard from play, but not one from hand
    [[WotF 129]] leaves play either way, so
    [[dice-leaving-play.set-aside|its die is set aside]]. In your hand
    [[out-of-play.abilities-inactive|its text does nothing]].

    Scenario Outline: Under the AT-ST's fire, its player <answers> the way out
      Given Player 1 has AT-ST (AW 5)
      And the AT-ST die shows special
      And Player 2 has ARC-170 Starfighter (WotF 129)
      And the ARC-170 Starfighter die shows 2 ranged
      When Player 1 resolves the AT-ST die, choosing ARC-170 Starfighter
      And Player 2 <answers> ARC-170 Starfighter
      Then ARC-170 Starfighter is in Player 2's <pile>
      And the ARC-170 Starfighter die is set aside

      Examples:
        | answers  | pile         |
        | uses     | hand         |
        | declines | discard pile |

    Scenario: An ARC-170 discarded for a reroll stays discarded
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows blank
      And Player 1 holds ARC-170 Starfighter (WotF 129)
      When Player 1 discards ARC-170 Starfighter to reroll the Padawan die
      Then ARC-170 Starfighter is in Player 1's discard pile

  @id:card.hailfire-droid-tank-wotf130
  Rule: Hailfire Droid Tank sets off both of its own abilities as it arrives
    [[WotF 130]] is a vehicle and a droid, and each paragraph is
    [[abilities.one-per-paragraph|an ability of its own]]. For a later droid, the card that
    activates is that droid and not the tank.

    Scenario: The tank deals 1 and rolls in
      Given Player 1 holds Hailfire Droid Tank (WotF 130)
      And Player 1 has 4 resources
      And Player 2 has Rey (AW 38)
      When Player 1 plays Hailfire Droid Tank
      And Player 1 uses Hailfire Droid Tank
      And Player 1 uses Hailfire Droid Tank
      And the Hailfire Droid Tank die rolls 3 indirect
      Then Rey has 1 damage
      And Hailfire Droid Tank is exhausted
      And the Hailfire Droid Tank die shows 3 indirect

    Scenario: A later vehicle only deals 1, and a later droid only activates
      Given Player 1 has Hailfire Droid Tank (WotF 130)
      And Player 1 holds Z-95 Headhunter (EaW 56) and BB-8 (AW 43)
      And Player 1 has 3 resources
      And Player 2 has Rey (AW 38)
      When Player 1 plays Z-95 Headhunter
      And Player 1 uses Hailfire Droid Tank
      Then Rey has 1 damage
      And Z-95 Headhunter is ready
      When Player 2 passes
      And Player 1 plays BB-8
      And Player 1 uses Hailfire Droid Tank
      Then BB-8 is exhausted
      And the BB-8 die is in Player 1's pool
      And Hailfire Droid Tank is ready
      And Rey has 1 damage

    Scenario: The tank ignores an opponent's vehicle and droid
      Given Player 1 has Hailfire Droid Tank (WotF 130)
      And Player 2 has Rey (AW 38)
      And Player 2 holds Z-95 Headhunter (EaW 56) and BB-8 (AW 43)
      And Player 2 has 3 resources
      When Player 2 plays Z-95 Headhunter
      And Player 1 passes
      And Player 2 plays BB-8
      Then Rey has 0 damage
      And BB-8 is ready

  @id:card.prized-goods-wotf139
  Rule: Prized Goods costs a character's activation to load, and another to unload
    Each use of [[WotF 139]] needs a character of yours who
    [[exhausted.not-twice|can still be exhausted]], and who rolls no dice. Resources on the
    support [[play-card.cannot-afford|pay for nothing]] until you take them.

    Scenario: Three resources go on in one round and come off in the next
      Given Player 1 has Hired Gun (AW 47), Padawan (AW 36) and Prized Goods (WotF 139)
      And Prized Goods has 1 resource
      And Player 1 holds Datapad (AW 62)
      When Player 1 takes the action on Prized Goods, choosing Hired Gun, then the first option (place)
      Then Prized Goods has 4 resources
      And Prized Goods and Hired Gun are exhausted
      And Padawan is ready
      And Player 1's pool is empty
      When Player 2 passes
      Then Player 1 cannot play Datapad on Padawan
      When Player 1 passes
      And Player 1 takes the action on Prized Goods, choosing Padawan, then the second option (take)
      Then Player 1 has 6 resources
      And Prized Goods has 0 resources
      And Padawan is exhausted

    Scenario: With no ready character of yours, the goods stay where they are
      Given Player 1 has Hired Gun (AW 47) and Prized Goods (WotF 139)
      And Hired Gun is exhausted
      And Prized Goods has 3 resources
      And Player 2 has Rey (AW 38)
      When Player 1 takes the action on Prized Goods
      Then Prized Goods has 3 resources
      And Player 1 has 0 resources
      And Rey is ready

  @id:card.streetwise-wotf140
  Rule: Streetwise can pay for a Yellow event that you could not otherwise afford
    The discount from [[WotF 140]] [[play-card.discounts-count|counts toward the cost]]. It is
    for one event, and [[play-card.cannot-afford|no help]] with other colors or other Yellow
    cards.

    Scenario: Streetwise pays for Electroshock, and for nothing else
      Given Player 1 has Hired Gun (AW 47) and Streetwise (WotF 140)
      And Player 1 holds Electroshock (AW 159), Disarm (AW 158), Aim (AW 151) and Infamous (AW 163)
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      Then Player 1 cannot play Aim
      And Player 1 cannot play Infamous
      When Player 1 plays Electroshock
      And Player 1 uses Streetwise
      Then the Padawan die is on its card
      And Streetwise is exhausted
      When Player 2 passes
      Then Player 1 cannot play Disarm

    Scenario: Streetwise takes off just 1, and not for an opponent
      Given Player 1 has Streetwise (WotF 140)
      And Player 1 holds Reversal (AW 160)
      And Player 1 has 3 resources
      And Player 2 holds Electroshock (AW 159)
      And Player 2 has 1 resource
      When Player 2 plays Electroshock
      And Player 1 plays Reversal
      And Player 1 uses Streetwise
      Then Player 2 has 0 resources
      And Player 1 has 1 resource

  @id:card.xs-stock-light-freighter-wotf141
  Rule: XS Stock Light Freighter gives an extra action whether it loads or unloads
    [[WotF 141]] has [[ambush.extra-action|Ambush]]. Its special takes one of the two options,
    and the [[extra-actions.use-or-lose|extra action]] can spend what you have just taken off
    it.

    Scenario: The freighter rolls at once, and later loads 2
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds XS Stock Light Freighter (WotF 141)
      And Player 1 has 2 resources
      When Player 1 plays XS Stock Light Freighter
      And Player 1 activates XS Stock Light Freighter
      And the XS Stock Light Freighter die rolls special
      And Player 2 passes
      And Player 1 resolves the XS Stock Light Freighter die, choosing the first option (place)
      And Player 1 uses XS Stock Light Freighter
      Then XS Stock Light Freighter has 2 resources
      And Player 1 has 0 resources
      And Player 1 has 1 extra action

    Scenario: The whole cargo comes off and buys a Lightsaber
      Given Player 1 has Hired Gun (AW 47) and XS Stock Light Freighter (WotF 141)
      And XS Stock Light Freighter has 4 resources
      And the XS Stock Light Freighter die shows special
      And Player 1 holds Lightsaber (AW 59)
      When Player 1 resolves the XS Stock Light Freighter die, choosing the second option (take)
      And Player 1 uses XS Stock Light Freighter
      And Player 1 plays Lightsaber on Hired Gun
      Then XS Stock Light Freighter has 0 resources
      And Player 1 has 1 resource
      And it is Player 2's turn

  @id:card.lotho-minor-junkers-wotf152
  Rule: Lotho Minor Junkers pays 2 for a piece of scrap, whatever it cost
    [[WotF 152]] sets aside one card of
    [[choose-target.must-be-valid|a listed subtype, from your own discard pile]]. With no such
    card you [[choose-target.none-valid|gain nothing]].

    Scenario Outline: The Junkers sell <card>
      Given Player 1 has Lotho Minor Junkers (WotF 152)
      And the Lotho Minor Junkers die shows special
      And BB-8 (AW 43), Datapad (AW 62), AT-ST (AW 5), Lightsaber (AW 59) and Force Throw (AW 57) are in Player 1's discard pile
      When Player 1 resolves the Lotho Minor Junkers die, choosing <card>
      Then <card> is set aside
      And Player 1 has 2 resources
      And Player 1's discard pile has 4 cards
      But Player 1 could not have chosen Force Throw for Lotho Minor Junkers

      Examples:
        | card       |
        | BB-8       |
        | Datapad    |
        | AT-ST      |
        | Lightsaber |

    Scenario: The Junkers cannot sell from your hand or an opponent's pile
      Given Player 1 has Lotho Minor Junkers (WotF 152)
      And the Lotho Minor Junkers die shows special
      And Player 1 holds Datapad (AW 62)
      And Lightsaber (AW 59) is in Player 2's discard pile
      When Player 1 resolves the Lotho Minor Junkers die
      Then Player 1 has 0 resources
      And Player 1 holds Datapad
      And Lightsaber is in Player 2's discard pile

  @id:card.podracer-wotf153
  Rule: Podracer crashes on a rolled blank, but not on a turned one
    [[WotF 153]] has [[ambush.extra-action|Ambush]]. Its return to hand is not optional, and
    [[rolling.includes-rerolls|a reroll]] causes it too, even an opponent's.

    Scenario: Podracer is played, rolls a blank and is back in hand
      Given Player 1 holds Podracer (WotF 153)
      And Player 1 has 1 resource
      When Player 1 plays Podracer
      And Player 1 activates Podracer
      And the Podracer die rolls blank
      Then Player 1 holds Podracer
      And the Podracer die is set aside
      And Player 1 has 0 resources

    Scenario: Podracer survives its roll and not the opponent's Scramble
      Given Player 1 has Podracer (WotF 153)
      And Player 2 has Hired Gun (AW 47)
      And Player 2 holds Scramble (AW 161)
      When Player 1 activates Podracer
      And the Podracer die rolls 2 indirect
      Then Podracer is in play
      When Player 2 plays Scramble
      And the Podracer die rolls blank
      Then Player 1 holds Podracer
      And Player 1's pool is empty

    Scenario: Turned to its blank, Podracer stays
      Given Player 1 has Podracer (WotF 153)
      And the Podracer die shows 2 indirect
      And Player 2 has Padawan (AW 36)
      And Player 2 holds Use The Force (AW 149)
      And Player 2 has 1 resource
      When Player 2 plays Use The Force, choosing the Podracer die, then blank
      Then the Podracer die shows blank
      And Podracer is in play
