Feature: Legacies hero events
  What the hero events of Legacies do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.adapt-leg100
  Rule: Adapt gains nothing unless a shield of your own comes off
    [[LEG 100]] trades exactly one shield, from
    [[choose-target.must-be-valid|a character that you control]].

    Background:
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Adapt (LEG 100)
      And Player 2 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper has 1 shield

    Scenario: One of two shields becomes a resource
      Given Padawan has 2 shields
      When Player 1 plays Adapt, choosing Padawan
      Then Padawan has 1 shield
      And Player 1 has 1 resource
      But Player 1 could not have chosen First Order Stormtrooper for Adapt

    Scenario: An unshielded team gains nothing
      When Player 1 plays Adapt
      Then Player 1 has 0 resources
      And First Order Stormtrooper has 1 shield

  @id:card.ataru-strike-leg101
  Rule: Ataru Strike counts the shields of the die's own character, and does not spend them
    [[LEG 101]] takes [[choose-target.must-be-valid|a Blue character die of yours]] that shows
    melee damage, never an upgrade's die. A side that
    [[faq.luke-shield-side-with-melee-events|may be resolved as melee]] will do.

    Background:
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And the Luke Skywalker die shows 3 melee
      And Padawan has 1 shield
      And Player 1 holds Ataru Strike (LEG 101)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)

    Scenario: Luke's two shields make his 3 a 5
      Given Luke Skywalker has 2 shields
      And Player 1 has Finn (AW 45)
      And Lightsaber (AW 59) is attached to Luke Skywalker
      And the Finn die shows 1 melee
      And the Lightsaber die shows 3 melee costing 1
      And the Padawan die shows 1 resource
      And the Darth Vader die shows 2 melee
      And Player 1 has 2 resources
      When Player 1 plays Ataru Strike, choosing the Luke Skywalker die
      And Player 1 chooses Darth Vader for the Luke Skywalker die
      Then Darth Vader has 5 damage
      And Luke Skywalker has 2 shields
      But Player 1 could not have chosen the Finn die for Ataru Strike
      And Player 1 could not have chosen the Lightsaber die for Ataru Strike
      And Player 1 could not have chosen the Padawan die for Ataru Strike
      And Player 1 could not have chosen the Darth Vader die for Ataru Strike

    Scenario: A teammate's shield adds nothing to an unshielded Luke
      When Player 1 plays Ataru Strike
      And Player 1 chooses Darth Vader for the Luke Skywalker die
      Then Darth Vader has 3 damage

  @id:card.heightened-awareness-leg102
  Rule: Heightened Awareness gives all its shields to one character
    Any that [[LEG 102]] gives [[shields.limit-three|past the limit]] are lost, and do not go
    to a teammate. It has [[ambush.extra-action|Ambush]].

    Background:
      Given Player 1 has Padawan (AW 36) and Hired Gun (AW 47)
      And Player 1 holds Heightened Awareness (LEG 102)
      And Player 1 has 2 resources
      And Player 2 has First Order Stormtrooper (AW 2)

    Scenario: Three shields and another action
      When Player 1 plays Heightened Awareness, choosing Padawan
      Then Padawan has 3 shields
      And Player 1 has 1 extra action

    Scenario: A character with room for four shields gets three
      Given Player 1 has Qui-Gon Jinn (RM 41)
      When Player 1 plays Heightened Awareness, choosing Qui-Gon Jinn
      Then Qui-Gon Jinn has 3 shields

    Scenario: A character with two shields keeps only one more
      Given Padawan has 2 shields
      When Player 1 plays Heightened Awareness, choosing Padawan
      Then Padawan has 3 shields
      And Hired Gun has 0 shields

  @id:card.investigate-leg103
  Rule: Investigate does not show the opponent the card that you take
    [[LEG 103]] reaches [[choose-target.must-be-valid|only your top five cards]], and nothing
    is revealed or shuffled. A shorter deck
    [[abilities.as-much-as-possible|still gives you a card]].

    Background:
      Given Player 1 holds Investigate (LEG 103)
      And Player 1 has 1 resource

    Scenario: The fifth card is taken and the other four are restacked
      Given Player 1's deck is Dodge (AW 155), Block (AW 153), Aim (AW 151), Flank (AW 156), Jetpack (AW 66) and Comlink (AW 61)
      When Player 1 plays Investigate, choosing Jetpack, then Aim, Flank, Block and Dodge
      Then Player 1 holds only Jetpack
      And Player 1's deck is Aim, Flank, Block, Dodge and Comlink
      And Player 1 was not shown Comlink
      And Player 2 was not shown Jetpack
      But Player 1 could not have chosen Comlink, then Aim, Flank, Block and Dodge for Investigate

    Scenario: A deck of three still gives one
      Given Player 1's deck is Dodge (AW 155), Block (AW 153) and Aim (AW 151)
      When Player 1 plays Investigate, choosing Block, then Aim and Dodge
      Then Player 1 holds only Block
      And Player 1's deck is Aim and Dodge

  @id:card.strength-through-weakness-leg104
  Rule: Strength Through Weakness may be aimed at your own deck
    [[LEG 104]] takes its four cards from [[edge.one-deck|one deck]]. A shorter deck
    [[abilities.as-much-as-possible|loses what it has]].

    Background:
      Given Player 1 holds Strength Through Weakness (LEG 104)
      And Player 1 has 3 resources

    Scenario: The opponent keeps only the fifth card
      Given Player 2's deck is Dodge (AW 155), Block (AW 153), Aim (AW 151), Flank (AW 156) and Jetpack (AW 66)
      When Player 1 plays Strength Through Weakness, choosing Player 2
      Then Dodge, Block, Aim and Flank are in Player 2's discard pile
      And Player 2's deck is Jetpack
      And Player 1's deck has 10 cards

    Scenario: Your own deck of two is emptied
      Given Player 1's deck is Dodge (AW 155) and Block (AW 153)
      When Player 1 plays Strength Through Weakness, choosing Player 1
      Then Dodge and Block are in Player 1's discard pile
      And Player 2's deck has 10 cards

  @id:card.unbreakable-leg105
  Rule: Unbreakable adds up the shields on your whole team, and spends none
    [[LEG 105]] removes [[choose-target.must-be-valid|a die worth no more than that total]].
    An opponent's shields do not count. With none of your own, it
    [[ruling.unbreakable-leg105.zero-value-no-shields|still reaches a 0]].

    Scenario: One shield on each of two characters removes a 2, but not a 3
      Given Player 1 has Padawan (AW 36) and Hired Gun (AW 47)
      And Padawan has 1 shield
      And Hired Gun has 1 shield
      And Player 1 holds Unbreakable (LEG 105)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And Darth Vader has 1 shield
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 2 ranged
      When Player 1 plays Unbreakable, choosing the Nightsister die
      Then the Nightsister die is on its card
      And Padawan has 1 shield
      And Hired Gun has 1 shield
      But Player 1 could not have chosen the Darth Vader die for Unbreakable

  @id:card.attack-run-leg108
  Rule: Attack Run rolls a support and lets you resolve it in the same turn
    [[LEG 108]] takes [[choose-target.must-be-valid|a support of yours]] of any color, and has
    [[ambush.extra-action|Ambush]]. It does not activate
    [[activate.not-exhausted|an exhausted one]].

    Background:
      Given Player 1 has Hired Gun (AW 47) and Millennium Falcon (AW 49)
      And Player 1 holds Attack Run (LEG 108)
      And Player 2 has First Order Stormtrooper (AW 2) and AT-ST (AW 5)

    Scenario: The Falcon rolls and fires
      When Player 1 plays Attack Run, choosing Millennium Falcon
      And the Millennium Falcon die rolls 4 ranged
      Then Millennium Falcon is exhausted
      But Player 1 could not have chosen Hired Gun for Attack Run
      And Player 1 could not have chosen AT-ST for Attack Run
      When Player 1 resolves the Millennium Falcon die on First Order Stormtrooper
      Then First Order Stormtrooper has 4 damage
      And it is Player 2's turn

    Scenario: An exhausted Falcon stays down, and Ambush still works
      Given Millennium Falcon is exhausted
      When Player 1 plays Attack Run
      Then Player 1's pool is empty
      And Player 1 has 1 extra action

  @id:card.equip-leg109
  Rule: Equip moves a weapon without playing it, and its die leaves the pool
    [[LEG 109]] takes [[choose-target.must-be-valid|a weapon on a character of yours]] to a
    different character. The move [[move.ignores-restrictions|ignores play restrictions]], and
    the die [[move.upgrade-die-returns|goes back on its card]].

    Scenario: A Hired Gun takes Luke's lightsaber and rolls it again
      Given Player 1 has Padawan (AW 36) and Hired Gun (AW 47)
      And Luke Skywalker's Lightsaber (AW 41) and Survival Gear (AW 34) are attached to Padawan
      And the Luke Skywalker's Lightsaber die shows blank
      And Player 1 holds Equip (LEG 109)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      When Player 1 plays Equip, choosing Luke Skywalker's Lightsaber, then Hired Gun
      Then Luke Skywalker's Lightsaber is attached to Hired Gun
      And the Luke Skywalker's Lightsaber die is on its card
      But Player 1 could not have chosen Survival Gear, then Hired Gun for Equip
      And Player 1 could not have chosen DH-17 Blaster Pistol, then Hired Gun for Equip
      And Player 1 could not have chosen Luke Skywalker's Lightsaber, then Padawan for Equip
      When Player 2 passes
      And Player 1 activates Hired Gun
      Then the Luke Skywalker's Lightsaber die is in Player 1's pool

  @id:card.final-moment-leg110
  Rule: Final Moment loses you the game unless you win in this action phase
    [[LEG 110]] readies your characters, but not your supports. The loss is
    [[delayed-effects.event-discarded|a delayed effect]] that comes
    [[edge.phase-end-before-upkeep|ahead of upkeep]], even if nobody was readied.

    Background:
      Given Player 1 has Rebel Trooper (AW 30), Padawan (AW 36) and Black One (AW 32)
      And Player 1 holds Final Moment (LEG 110)
      And Player 1 has 4 resources
      And Player 2 has Nightsister (AW 12)

    Scenario: A second activation wins in time
      Given Rebel Trooper, Padawan, Black One and Nightsister are exhausted
      And Nightsister has 5 damage
      When Player 1 plays Final Moment
      Then Rebel Trooper and Padawan are ready
      And Black One and Nightsister are exhausted
      When Player 2 passes
      And Player 1 activates Padawan
      And the Padawan die rolls 2 melee
      And Player 2 passes
      And Player 1 resolves the Padawan die on Nightsister
      Then Player 1 wins

    Scenario: A team that was ready all along still loses
      When Player 1 plays Final Moment
      Then the game goes on
      When Player 2 passes
      And Player 1 passes
      Then Player 2 wins

  @id:card.light-em-up-leg111 @house
  Rule: Light 'Em Up adds 2 to one of its two dice, not to both
    If the die that [[LEG 111]] rerolls lands on ranged damage, you may resolve it with
    [[choose-target.must-be-valid|one other ranged die of yours]], which
    [[through-cards.modifiers-need-multiple|may be a modifier]]. We read it as resolving alone
    if there is no other, because an ability [[abilities.as-much-as-possible|does all it can]].
    A scenario names the rerolled die, then the other, then the one to increase.

    Background:
      Given Player 1 has Rebel Trooper (AW 30) and Han Solo (AW 46)
      And the Rebel Trooper die shows blank
      And Player 1 holds Light 'Em Up (LEG 111)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2) and Nightsister (AW 12)

    Scenario: The two dice hit different targets, and the other die takes the bonus
      Given the Han Solo die shows 2 ranged
      And the Nightsister die shows 2 ranged
      When Player 1 plays Light 'Em Up, choosing the Rebel Trooper die, then the Han Solo die, then the Han Solo die
      And the Rebel Trooper die rolls 1 ranged
      And Player 1 chooses Nightsister for the Rebel Trooper die
      And Player 1 chooses First Order Stormtrooper for the Han Solo die
      Then Nightsister has 1 damage
      And First Order Stormtrooper has 4 damage
      And Player 1's pool is empty
      But Player 1 could not have chosen the Rebel Trooper die, then the Nightsister die, then the Rebel Trooper die for Light 'Em Up

    Scenario: A modifier joins the rerolled die for 5 in all
      Given DH-17 Blaster Pistol (AW 54) is attached to Han Solo
      And the DH-17 Blaster Pistol die shows +2 ranged
      When Player 1 plays Light 'Em Up, choosing the Rebel Trooper die, then the DH-17 Blaster Pistol die, then the Rebel Trooper die
      And the Rebel Trooper die rolls 1 ranged
      And Player 1 chooses Nightsister for the Rebel Trooper die
      Then Nightsister has 5 damage
      And Player 1's pool is empty

    Scenario: A rerolled modifier joins the other die
      Given DH-17 Blaster Pistol (AW 54) is attached to Han Solo
      And the DH-17 Blaster Pistol die shows blank
      And the Han Solo die shows 2 ranged
      When Player 1 plays Light 'Em Up, choosing the DH-17 Blaster Pistol die, then the Han Solo die, then the Han Solo die
      And the DH-17 Blaster Pistol die rolls +2 ranged
      And Player 1 chooses Nightsister for the Han Solo die
      Then Nightsister has 6 damage
      And Player 1's pool has 1 die

    Scenario: A lone die resolves with the bonus
      When Player 1 plays Light 'Em Up
      And the Rebel Trooper die rolls 2 ranged
      And Player 1 uses Light 'Em Up
      And Player 1 chooses Nightsister for the Rebel Trooper die
      Then Nightsister has 4 damage

    Scenario: The ranged roll may be kept for later
      When Player 1 plays Light 'Em Up
      And the Rebel Trooper die rolls 2 ranged
      And Player 1 declines Light 'Em Up
      Then the Rebel Trooper die shows 2 ranged

    Scenario: A shield roll resolves neither die
      Given the Han Solo die shows 2 ranged
      When Player 1 plays Light 'Em Up, choosing the Rebel Trooper die
      And the Rebel Trooper die rolls 1 shield
      Then the Rebel Trooper die shows 1 shield
      And the Han Solo die shows 2 ranged

  @id:card.mend-leg112
  Rule: Mend works on a character or on a support, and either may be an opponent's
    [[LEG 112]] takes 3 damage off one card, or [[heal.excess-ignored|all that it has]] if that
    is less. On a support, it removes [[supports.no-damage|the tokens used as counters]].

    Background:
      Given Player 1 has Rebel Trooper (AW 30)
      And Rebel Trooper has 4 damage
      And Player 1 holds Mend (LEG 112)
      And Player 1 has 2 resources
      And Player 2 has Tusken Raider (AW 22) and Backup Muscle (AW 99)
      And Backup Muscle has 3 damage

    Scenario: The trooper heals 3 of 4
      When Player 1 plays Mend, choosing the first option (heal), then Rebel Trooper
      Then Rebel Trooper has 1 damage
      And Backup Muscle has 3 damage

    Scenario: The opponent's Backup Muscle is emptied
      When Player 1 plays Mend, choosing the second option (support), then Backup Muscle
      Then Backup Muscle has 0 damage
      And Rebel Trooper has 4 damage

  @id:card.refit-leg113
  Rule: Refit puts its damage on the vehicle, even one that is an upgrade
    [[LEG 113]] plays [[choose-target.must-be-valid|a vehicle]] for 1 less, and you pay the
    rest. The token is [[supports.no-damage|only a counter]], and hurts no character.

    Background:
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 1 holds Refit (LEG 113)

    Scenario: Black One costs 3 and arrives dented
      Given Player 1 holds Black One (AW 32) and Outpost (AW 53)
      And Player 1 has 3 resources
      When Player 1 plays Refit, choosing Black One
      Then Black One is in play
      And Black One has 1 damage
      And Player 1 has 0 resources
      But Player 1 could not have chosen Outpost for Refit

    Scenario: A speeder bike takes the token and its rider does not
      Given Player 1 holds 74-Z Speeder Bike (LEG 64)
      And Player 1 has 1 resource
      When Player 1 plays Refit, choosing 74-Z Speeder Bike, then Rebel Trooper
      Then 74-Z Speeder Bike is attached to Rebel Trooper
      And 74-Z Speeder Bike has 1 damage
      And Rebel Trooper has 0 damage
      And Player 1 has 0 resources

    Scenario: Two resources are still too few for Black One
      Given Player 1 holds Black One (AW 32)
      And Player 1 has 2 resources
      When Player 1 plays Refit
      Then Player 1 holds only Black One
      And Player 1 has 2 resources

  @id:card.special-modification-leg114
  Rule: Special Modification reaches an opponent's supports as well as yours
    [[LEG 114]] removes damage or turns a die, never both. Either way it needs
    [[choose-target.must-be-valid|a support]], and cannot touch a character or a character's
    die.

    Background:
      Given Player 1 has Rebel Trooper (AW 30) and Black One (AW 32)
      And Rebel Trooper has 3 damage
      And Black One has 4 damage
      And the Rebel Trooper die shows blank
      And the Black One die shows blank
      And Player 1 holds Special Modification (LEG 114)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2) and AT-ST (AW 5)
      And the AT-ST die shows 4 ranged

    Scenario: Three of four tokens come off Black One
      When Player 1 plays Special Modification, choosing the first option (remove damage), then Black One
      Then Black One has 1 damage
      And the Black One die shows blank
      But Player 1 could not have chosen the first option, then Rebel Trooper for Special Modification

    Scenario: The opposing AT-ST is turned away from its guns
      When Player 1 plays Special Modification, choosing the second option (turn), then the AT-ST die, then 2 shield
      Then the AT-ST die shows 2 shield
      And Black One has 4 damage
      But Player 1 could not have chosen the second option, then the Rebel Trooper die, then 2 ranged for Special Modification

  @id:card.bravado-leg116
  Rule: Bravado deals its damage only if it removed a die
    [[LEG 116]] needs a Yellow character to spot and
    [[choose-target.must-be-valid|an opposing die]] to remove, or
    [[then.needs-full-resolution|the damage does not follow]]. The target need not be the die's
    character.

    Background:
      Given Player 1 holds Bravado (LEG 116)
      And Player 1 has 3 resources
      And Player 2 has Tusken Raider (AW 22) and Nightsister (AW 12)

    Scenario: The Raider loses a die and the Nightsister takes 2
      Given Player 1 has Hired Gun (AW 47)
      And the Hired Gun die shows blank
      And the Tusken Raider die shows 1 melee
      When Player 1 plays Bravado, choosing the Tusken Raider die, then Nightsister
      Then the Tusken Raider die is on its card
      And Nightsister has 2 damage
      But Player 1 could not have chosen the Hired Gun die, then Nightsister for Bravado

    Scenario: An empty opposing pool means no damage
      Given Player 1 has Hired Gun (AW 47)
      When Player 1 plays Bravado
      Then Nightsister has 0 damage
      And Tusken Raider has 0 damage

    Scenario: A Blue team neither removes nor damages
      Given Player 1 has Padawan (AW 36)
      And the Tusken Raider die shows 1 melee
      When Player 1 plays Bravado
      Then the Tusken Raider die shows 1 melee
      And Nightsister has 0 damage
      And Tusken Raider has 0 damage

  @id:card.easy-pickings-leg117
  Rule: Easy Pickings removes a matching pair or nothing
    The two dice for [[LEG 117]] [[choose-target.must-be-valid|must agree]] in symbol and
    value, though a plus sign or a cost makes no difference. They may come from different
    pools. You must [[spotting.must-have-in-play|spot]] a Yellow character.

    Background:
      Given Player 1 holds Easy Pickings (LEG 117)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2), Tusken Raider (AW 22) and Darth Vader (AW 10)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the First Order Stormtrooper die shows 2 ranged costing 1
      And the Tusken Raider die shows 1 ranged
      And the Darth Vader die shows 2 melee

    Scenario: A modifier pairs with a side that has a cost
      Given Player 1 has Hired Gun (AW 47)
      And the DH-17 Blaster Pistol die shows +2 ranged
      When Player 1 plays Easy Pickings, choosing the First Order Stormtrooper die and the DH-17 Blaster Pistol die
      Then the First Order Stormtrooper die and the DH-17 Blaster Pistol die are on their cards
      And Player 2's pool has 2 dice
      But Player 1 could not have chosen the First Order Stormtrooper die and the Tusken Raider die for Easy Pickings
      And Player 1 could not have chosen the First Order Stormtrooper die and the Darth Vader die for Easy Pickings

    Scenario: Your own die completes the pair
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 plays Easy Pickings, choosing the Han Solo die and the First Order Stormtrooper die
      Then the Han Solo die and the First Order Stormtrooper die are on their cards

    Scenario: With no pair, not even one die goes
      Given Player 1 has Hired Gun (AW 47)
      When Player 1 plays Easy Pickings
      Then Player 2's pool has 3 dice

    Scenario: A Blue team leaves the pair alone
      Given Player 1 has Padawan (AW 36)
      And the DH-17 Blaster Pistol die shows +2 ranged
      When Player 1 plays Easy Pickings
      Then Player 2's pool has 4 dice

  @id:card.explosive-tactics-leg118
  Rule: Explosive Tactics hurts the opponent whichever deck it discards from
    [[LEG 118]] deals the discarded card's cost as
    [[indirect.opponent-distributes|indirect damage]], so
    [[edge.cost-zero-is-zero|a cost of 0 deals none]].

    Background:
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Explosive Tactics (LEG 118)
      And Player 1 has 2 resources
      And Player 1's deck starts with Millennium Falcon (AW 49)
      And Player 2 has First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And Player 2's deck starts with Enrage (AW 81)

    Scenario: Your own Falcon goes up for 5
      When Player 1 plays Explosive Tactics, choosing Player 1
      And Player 2 assigns 3 to First Order Stormtrooper and 2 to Nightsister
      Then Millennium Falcon is in Player 1's discard pile
      And First Order Stormtrooper has 3 damage
      And Nightsister has 2 damage
      And Hired Gun has 0 damage

    Scenario: The opponent's Enrage is a dud
      When Player 1 plays Explosive Tactics, choosing Player 2
      Then Enrage is in Player 2's discard pile
      And First Order Stormtrooper has 0 damage
      And Nightsister has 0 damage

  @id:card.impulsive-leg119
  Rule: Impulsive resolves one die and leaves you an action
    [[LEG 119]] takes [[choose-target.must-be-valid|one die of yours]],
    [[through-cards.modifiers-need-multiple|without modifiers]]. With
    [[ambush.extra-action|Ambush]], a second symbol can resolve in the same turn.

    Scenario: A resource die pays for the shot that follows
      Given Player 1 has Hired Gun (AW 47) and Padawan (AW 36)
      And the Hired Gun die shows 3 ranged costing 1
      And the Padawan die shows 1 resource
      And Player 1 holds Impulsive (LEG 119)
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 resource
      When Player 1 plays Impulsive, choosing the Padawan die
      Then Player 1 has 1 resource
      And the Padawan die is on its card
      But Player 1 could not have chosen the First Order Stormtrooper die for Impulsive
      When Player 1 resolves the Hired Gun die on First Order Stormtrooper
      Then First Order Stormtrooper has 3 damage
      And it is Player 2's turn

  @id:card.scruffy-looking-nerf-herder-leg120
  Rule: Scruffy Looking Nerf-Herder names the type before you see the hand
    [[LEG 120]] discards [[choose-target.must-be-valid|one card of that type]], and you pick
    which. A wrong guess discards nothing, but you still see every card.

    Background:
      Given Player 1 holds Scruffy Looking Nerf-Herder (LEG 120)
      And Player 1 has 1 resource
      And Player 2 holds Dodge (AW 155), Block (AW 153) and Jetpack (AW 66)

    Scenario: One of two events is discarded
      When Player 1 plays Scruffy Looking Nerf-Herder, choosing the first option (event), then Dodge
      Then Dodge is in Player 2's discard pile
      And Player 2 holds only Block and Jetpack
      But Player 1 could not have chosen the first option, then Jetpack for Scruffy Looking Nerf-Herder

    Scenario: A call for an upgrade finds the Jetpack
      When Player 1 plays Scruffy Looking Nerf-Herder, choosing the third option (upgrade), then Jetpack
      Then Player 2 holds only Dodge and Block

    Scenario: A call for a support misses, and shows the hand
      When Player 1 plays Scruffy Looking Nerf-Herder, choosing the second option (support)
      Then Player 1 was shown Dodge, Block and Jetpack
      And Player 2 holds 3 cards

  @id:card.smugglers-run-leg121
  Rule: Smuggler's Run gains 1 resource at most, and the dice stay in the pool
    [[LEG 121]] activates [[choose-target.must-be-valid|a Yellow character of yours]] and
    checks the dice that this rolls, upgrades included. A die that
    [[activate.pool-dice-stay|was already in the pool]] does not count.

    Background:
      Given Player 1 has Hired Gun (AW 47) and Padawan (AW 36)
      And Datapad (AW 62) is attached to Hired Gun
      And Player 1 holds Smuggler's Run (LEG 121)
      And Player 2 has Tusken Raider (AW 22)

    Scenario: Two resource sides gain 1
      When Player 1 plays Smuggler's Run, choosing Hired Gun
      And the Hired Gun die rolls 1 resource
      And the Datapad die rolls 1 resource
      Then Hired Gun is exhausted
      And Player 1 has 1 resource
      And Player 1's pool has 2 dice
      But Player 1 could not have chosen Padawan for Smuggler's Run
      And Player 1 could not have chosen Tusken Raider for Smuggler's Run

    Scenario: A resource modifier on the upgrade is enough
      When Player 1 plays Smuggler's Run
      And the Hired Gun die rolls blank
      And the Datapad die rolls +1 resource
      Then Player 1 has 1 resource

    Scenario: A resource side left from earlier gains nothing
      Given the Datapad die shows 1 resource
      When Player 1 plays Smuggler's Run
      And the Hired Gun die rolls 1 disrupt
      Then Hired Gun is exhausted
      And Player 1 has 0 resources

  @id:card.into-the-garbage-chute-leg124
  Rule: Into The Garbage Chute costs a ready character its activation
    The character rolls nothing, and [[exhausted.not-twice|an exhausted one cannot pay]] for
    [[LEG 124]]. It removes [[choose-target.must-be-valid|at most two damage dice]], whose
    symbols may differ.

    Background:
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Into The Garbage Chute (LEG 124)
      And Player 1 has 1 resource
      And Player 2 has Veteran Stormtrooper (LEG 13), Nightsister (AW 12) and elite Darth Vader (AW 10)
      And the Veteran Stormtrooper die shows 3 indirect
      And the Nightsister die shows 2 ranged
      And the first Darth Vader die shows 3 melee
      And the second Darth Vader die shows 2 disrupt

    Scenario: A melee die and an indirect die go down the chute
      When Player 1 plays Into The Garbage Chute, choosing Padawan, then the Veteran Stormtrooper die and the first Darth Vader die
      Then Padawan is exhausted
      And Player 1's pool is empty
      And the Veteran Stormtrooper die and the first Darth Vader die are on their cards
      But Player 1 could not have chosen Padawan, then the second Darth Vader die for Into The Garbage Chute
      And Player 1 could not have chosen Padawan, then the Veteran Stormtrooper die, the Nightsister die and the first Darth Vader die for Into The Garbage Chute

    Scenario: One ranged die may go alone
      When Player 1 plays Into The Garbage Chute, choosing Padawan, then the Nightsister die
      Then the Nightsister die is on its card
      And Player 2's pool has 3 dice

    Scenario: The character is exhausted even if no die is taken
      When Player 1 plays Into The Garbage Chute, choosing Padawan, then nothing
      Then Padawan is exhausted
      And Player 2's pool has 4 dice

    Scenario: An exhausted team removes nothing
      Given Padawan is exhausted
      When Player 1 plays Into The Garbage Chute
      Then Player 2's pool has 4 dice
      And Darth Vader is ready
