Feature: Rivals events
  What the events of Rivals do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.hidden-motive-riv5
  Rule: Hidden Motive names its symbol before the reroll
    Only the new roll matters to [[RIV 5]], and a
    [[showing.includes-modifiers|modifier counts as its symbol]]. You may name blank. The die
    [[choose-target.must-be-valid|must be an opponent's]].

    Scenario: Ranged is named, and a ranged modifier is rolled and removed
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows blank
      And Player 1 holds Hidden Motive (RIV 5)
      And Player 2 has Death Trooper (SoR 1) and Tusken Raider (AW 22)
      And the Death Trooper die shows 1 disrupt
      And the Tusken Raider die shows 1 ranged
      When Player 1 plays Hidden Motive, choosing ranged, then the Death Trooper die
      And the Death Trooper die rolls +2 ranged
      Then the Death Trooper die is on its card
      And the Tusken Raider die shows 1 ranged
      But Player 1 could not have chosen ranged, then the Padawan die for Hidden Motive

    Scenario: A die that rolls away from the named symbol stays
      Given Player 1 holds Hidden Motive (RIV 5)
      And Player 2 has Tusken Raider (AW 22)
      And the Tusken Raider die shows 1 ranged
      When Player 1 plays Hidden Motive, choosing ranged, then the Tusken Raider die
      And the Tusken Raider die rolls 1 melee
      Then the Tusken Raider die shows 1 melee

    Scenario: Blank is named and rolled
      Given Player 1 holds Hidden Motive (RIV 5)
      And Player 2 has Tusken Raider (AW 22)
      And the Tusken Raider die shows 1 ranged
      When Player 1 plays Hidden Motive, choosing blank, then the Tusken Raider die
      And the Tusken Raider die rolls blank
      Then the Tusken Raider die is on its card

  @id:card.targeting-computer-riv7
  Rule: Targeting Computer reaches both pools, but no character die
    [[RIV 7]] names no owner, so it can [[dice-pool.manipulable|spoil an opponent's die]] as
    well as improve yours. The die [[choose-target.must-be-valid|must belong to]] a support or
    an upgrade.

    Background:
      Given Player 1 has Rebel Trooper (AW 30) and Black One (AW 32)
      And the Rebel Trooper die shows blank
      And the Black One die shows blank
      And Player 1 holds Targeting Computer (RIV 7)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)
      And IQA-11 Blaster Rifle (AW 55) is attached to Death Trooper
      And the IQA-11 Blaster Rifle die shows 2 ranged

    Scenario: Its player's ship is turned to 3 ranged
      When Player 1 plays Targeting Computer, choosing the Black One die, then 3 ranged
      Then the Black One die shows 3 ranged
      But Player 1 could not have chosen the Rebel Trooper die, then 2 ranged for Targeting Computer

    Scenario: An opposing rifle is turned to a blank
      When Player 1 plays Targeting Computer, choosing the IQA-11 Blaster Rifle die, then blank
      Then the IQA-11 Blaster Rifle die shows blank
      And the Black One die shows blank

  @id:card.tinker-riv9
  Rule: Tinker finds any side with a 1 on it, a +1 included
    [[RIV 9]] cares about the [[value.number-on-side|number]] and not the symbol. It cannot
    [[turn-die.must-change-side|turn a die]] to a special, which is
    [[value.blank-and-special-zero|worth 0]], or
    [[choose-target.must-be-valid|reach a die of an opponent's]].

    Background:
      Given Player 1 has Hired Gun (AW 47)
      And On The Hunt (AW 26) is attached to Hired Gun
      And the On The Hunt die shows blank
      And the Hired Gun die shows blank
      And Player 1 holds Tinker (RIV 9)
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged

    Scenario: A blank becomes 1 resource, but never 2 ranged
      When Player 1 plays Tinker, choosing the Hired Gun die, then 1 resource
      Then the Hired Gun die shows 1 resource
      But Player 1 could not have chosen the Hired Gun die, then 2 ranged costing 1 for Tinker
      And Player 1 could not have chosen the Death Trooper die, then 1 disrupt for Tinker

    Scenario: A blank becomes +1 ranged, but never a special
      When Player 1 plays Tinker, choosing the On The Hunt die, then +1 ranged
      Then the On The Hunt die shows +1 ranged
      But Player 1 could not have chosen the On The Hunt die, then special for Tinker

  @id:card.emulate-riv11
  Rule: Emulate counts copies on both sides of the table
    For [[RIV 11]], any two cards in play [[copy.same-title|with one title]] will do, whoever
    controls them. An elite character is still one card. Only a
    [[character-die.not-upgrade-dice|character die]] can be
    [[choose-target.must-be-valid|chosen]], from either pool.

    Scenario: One of two Stormtroopers has its die turned, and not its rifle's
      Given Player 1 has 2 copies of First Order Stormtrooper (AW 2)
      And Hunting Rifle (LEG 73) is attached to the first First Order Stormtrooper
      And the first First Order Stormtrooper die shows blank
      And the second First Order Stormtrooper die shows blank
      And the Hunting Rifle die shows blank
      And Player 1 holds Emulate (RIV 11)
      When Player 1 plays Emulate, choosing the first First Order Stormtrooper die, then 2 ranged
      Then the first First Order Stormtrooper die shows 2 ranged
      And the second First Order Stormtrooper die shows blank
      But Player 1 could not have chosen the Hunting Rifle die, then 1 ranged for Emulate

    Scenario: Another version of Darth Vader lets the opposing one be blanked
      Given Player 1 has Darth Vader (SoR 10)
      And Player 1 holds Emulate (RIV 11)
      And Player 2 has Darth Vader (AW 10)
      And Player 2's Darth Vader die shows 3 melee
      When Player 1 plays Emulate, choosing Player 2's Darth Vader die, then blank
      Then Player 2's Darth Vader die shows blank

    Scenario: An elite character is not two copies
      Given Player 1 has elite Han Solo (AW 46)
      And the first Han Solo die shows blank
      And Player 1 holds Emulate (RIV 11)
      When Player 1 plays Emulate
      Then the first Han Solo die shows blank

    Scenario: A defeated copy does not count
      Given Player 1 has 2 copies of First Order Stormtrooper (AW 2)
      And the second First Order Stormtrooper is defeated
      And the first First Order Stormtrooper die shows blank
      And Player 1 holds Emulate (RIV 11)
      When Player 1 plays Emulate
      Then the first First Order Stormtrooper die shows blank

  @id:card.fight-back-riv12
  Rule: Fight Back can be paid for with any die of yours, even a blank
    Only the second die removed by [[RIV 12]] [[choose-target.must-be-valid|has to]] show
    [[showing.damage-kinds|damage]]. With an empty pool you remove nothing.

    Background:
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Fight Back (RIV 12)
      And Player 1 has 1 resource
      And Player 2 has Veteran Stormtrooper (LEG 13), Tusken Raider (AW 22) and Nightsister (AW 12)
      And the Veteran Stormtrooper die shows 3 indirect
      And the Tusken Raider die shows 1 melee
      And the Nightsister die shows 1 disrupt

    Scenario: A blank is traded for 3 indirect
      Given the Padawan die shows blank
      When Player 1 plays Fight Back, choosing the Padawan die, then the Veteran Stormtrooper die
      Then the Padawan die and the Veteran Stormtrooper die are on their cards
      And Player 2's pool has 2 dice
      But Player 1 could not have chosen the Padawan die, then the Nightsister die for Fight Back

    Scenario: With no die to give up, nothing is removed
      When Player 1 plays Fight Back
      Then Player 2's pool has 3 dice

  @id:card.resourceful-riv13
  Rule: Resourceful needs a Gray character, and a neutral one is not enough
    Gray is a [[colors.four-colors|color]], and [[RIV 13]] needs it on a character
    [[spotting.not-opponents|of your own]]. The die that you give up can be
    [[choose-target.must-be-valid|any of yours]], and pays 1 whatever it shows.

    Scenario: With a Jawa on the team, a teammate's die pays 1
      Given Player 1 has Jawa Scavenger (RIV 4) and Luke Skywalker (AW 35)
      And the Jawa Scavenger die shows blank
      And the Luke Skywalker die shows 3 melee
      And Player 1 holds Resourceful (RIV 13)
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      When Player 1 plays Resourceful, choosing the Luke Skywalker die
      Then Player 1 has 1 resource
      And the Luke Skywalker die is on its card
      And the Jawa Scavenger die shows blank
      But Player 1 could not have chosen the Death Trooper die for Resourceful

    Scenario: Lobot, a Gray support and an opposing Jawa earn nothing
      Given Player 1 has Lobot (RIV 2) and Z-95 Headhunter (EaW 56)
      And the Z-95 Headhunter die shows blank
      And Player 1 holds Resourceful (RIV 13)
      And Player 2 has Jawa Scavenger (RIV 4)
      When Player 1 plays Resourceful
      Then Player 1 has 0 resources
      And the Z-95 Headhunter die shows blank

    Scenario: A Jawa with no die in the pool earns nothing
      Given Player 1 has Jawa Scavenger (RIV 4)
      And Player 1 holds Resourceful (RIV 13)
      When Player 1 plays Resourceful
      Then Player 1 has 0 resources

  @id:card.surprise-attack-riv14
  Rule: Surprise Attack adds 1 to a single damage die, which you still pay for
    [[RIV 14]] takes [[choose-target.must-be-valid|one die of yours]] with any kind of damage.
    Its [[through-cards.pay-cost|cost is due]] as usual, and
    [[through-cards.modifiers-need-multiple|no modifier can join it]].

    Scenario: A paid 3 ranged deals 4
      Given Player 1 has Hired Gun (AW 47), Padawan (AW 36) and Rebel Trooper (AW 30)
      And the Hired Gun die shows 3 ranged costing 1
      And the Padawan die shows 2 melee
      And the Rebel Trooper die shows 1 shield
      And Player 1 holds Surprise Attack (RIV 14)
      And Player 1 has 2 resources
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      When Player 1 plays Surprise Attack, choosing the Hired Gun die
      And Player 1 chooses Death Trooper for the Hired Gun die
      Then Death Trooper has 4 damage
      And Player 1 has 0 resources
      And the Padawan die shows 2 melee
      But Player 1 could not have chosen the Rebel Trooper die for Surprise Attack
      And Player 1 could not have chosen the Death Trooper die for Surprise Attack

    Scenario: 3 indirect deals 4, and the modifier stays behind
      Given Player 1 has Veteran Stormtrooper (LEG 13) and Battle Droid (LEG 9)
      And the Veteran Stormtrooper die shows 3 indirect
      And the Battle Droid die shows +2 indirect
      And Player 1 holds Surprise Attack (RIV 14)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      When Player 1 plays Surprise Attack
      Then Han Solo has 4 damage
      And the Battle Droid die shows +2 indirect
