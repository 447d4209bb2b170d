Feature: Across the Galaxy characters
  What the characters of Across the Galaxy do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.darth-vader-atg1
  Rule: Darth Vader gets back only the dice that he lost on the opponent's latest turn
    One discard for [[AtG 1]] returns all of them,
    [[power-action.once-per-round|once a round]]. His
    [[character-die.not-upgrade-dice|upgrades' dice]] stay out, and the chance is gone once
    that opponent has had another turn.

    Scenario: Both of his dice return after Block, and the Lightsaber's does not
      Given Player 1 has elite Darth Vader (AtG 1)
      And Lightsaber (AW 59) is attached to Darth Vader
      And the first Darth Vader die shows 2 melee
      And the second Darth Vader die shows 3 melee
      And the Lightsaber die shows +2 melee
      And Player 1 holds Dodge (AW 155) and Aim (AW 151)
      And Player 2 holds Block (AW 153) and Subjugate (TPG 22)
      And Player 2 has 4 resources
      When Player 2 plays Block
      And Player 1 takes the power action on Darth Vader, choosing Dodge
      And the first Darth Vader die rolls 2 shield
      And the second Darth Vader die rolls 2 resource
      Then the first Darth Vader die shows 2 shield
      And the second Darth Vader die shows 2 resource
      And the Lightsaber die is on its card
      And Player 1 holds only Aim
      When Player 2 plays Subjugate, choosing the first Darth Vader die
      Then Player 1 cannot take the power action on Darth Vader

    Scenario: A die of Vader's that was not removed stays on his card
      Given Player 1 has elite Darth Vader (AtG 1)
      And the first Darth Vader die shows 3 melee
      And Player 1 holds Dodge (AW 155)
      And Player 2 holds Block (AW 153)
      And Player 2 has 2 resources
      When Player 2 plays Block
      And Player 1 takes the power action on Darth Vader
      Then Player 1's pool has 1 die
      And Dodge is in Player 1's discard pile

    Scenario: A turn later it is too late for Vader
      Given Player 1 has Darth Vader (AtG 1) and First Order Stormtrooper (AW 2)
      And the Darth Vader die shows 3 melee
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Hired Gun (AW 47)
      And Player 2 holds Block (AW 153)
      And Player 2 has 2 resources
      When Player 2 plays Block
      And Player 1 activates First Order Stormtrooper
      And Player 2 activates Hired Gun
      And Player 1 takes the power action on Darth Vader
      Then the Darth Vader die is on its card
      And Player 1 holds only Dodge

    Scenario: With no card to discard, Vader's die stays out
      Given Player 1 has Darth Vader (AtG 1)
      And the Darth Vader die shows 3 melee
      And Player 2 holds Block (AW 153)
      And Player 2 has 2 resources
      When Player 2 plays Block
      And Player 1 takes the power action on Darth Vader
      Then the Darth Vader die is on its card

  @id:card.luce-atg2
  Rule: Luce rerolls any die for each odd-cost card that you discard
    The action on [[AtG 2]] [[card-action.follow-text|can be taken turn after turn]]. A card
    that costs 0 is even, so it [[choose-target.must-be-valid|will not pay]].

    Scenario: Costs of 1 and 3 reroll an opposing die and then her own
      Given Player 1 has Luce (AtG 2)
      And the Luce die shows blank
      And Player 1 holds Aim (AW 151), Lightsaber (AW 59), Dodge (AW 155) and Take Cover (AW 157)
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 takes the action on Luce, choosing Aim, then the Padawan die
      And the Padawan die rolls 1 focus
      Then the Padawan die shows 1 focus
      But Player 1 could not have chosen Dodge, then the Padawan die for Luce
      And Player 1 could not have chosen Take Cover, then the Padawan die for Luce
      When Player 2 passes
      And Player 1 takes the action on Luce, choosing Lightsaber, then the Luce die
      And the Luce die rolls 2 ranged
      Then the Luce die shows 2 ranged
      And Player 1 holds only Dodge and Take Cover

    Scenario: A hand of even costs gives Luce no reroll
      Given Player 1 has Luce (AtG 2)
      And the Luce die shows 1 ranged
      And Player 1 holds Dodge (AW 155) and Take Cover (AW 157)
      When Player 1 takes the action on Luce
      Then the Luce die shows 1 ranged
      And Player 1 holds 2 cards

  @id:card.nightbrother-atg3
  Rule: Nightbrother's die can resolve after any card rerolls it, even an opponent's
    Two cards off your deck let [[AtG 3]] [[through-cards.normal-effect|resolve the new side]]
    for 1 more. The [[reroll.discard-to-reroll|reroll action]] is not a card effect, and a deck
    of one card cannot pay.

    Scenario: A Nightsister's reroll turns 2 melee into 3 damage
      Given Player 1 has Nightbrother (AtG 3) and Nightsister (AW 12)
      And the Nightbrother die shows blank
      And Player 1's deck is Dodge (AW 155), Block (AW 153) and Aim (AW 151)
      And Player 2 has Hired Gun (AW 47)
      When Player 1 takes the action on Nightsister
      And the Nightbrother die rolls 2 melee
      And Player 1 uses Nightbrother
      And Player 1 chooses Hired Gun for the Nightbrother die
      Then Hired Gun has 3 damage
      And the Nightbrother die is on its card
      And Dodge and Block are in Player 1's discard pile
      And Player 1's deck is Aim

    Scenario: One opposing Scramble is let go, and the next pays 2 resources
      Given Player 1 has Nightbrother (AtG 3) and Nightsister (AW 12)
      And the Nightbrother die shows 2 melee
      And the Nightsister die shows 2 ranged
      And Player 2 has Hired Gun (AW 47)
      And Player 2 holds 2 copies of Scramble (AW 161)
      When Player 2 plays the first Scramble
      And the Nightbrother die rolls 1 melee
      And Player 1 declines Nightbrother
      Then the Nightbrother die shows 1 melee
      And Player 1's deck has 10 cards
      When Player 1 passes
      And Player 2 plays the second Scramble
      And the Nightbrother die rolls 1 resource
      And Player 1 uses Nightbrother
      Then Player 1 has 2 resources
      And Player 1's deck has 8 cards

    Scenario: Neither the reroll action nor another die's reroll sets it off
      Given Player 1 has Nightbrother (AtG 3) and Nightsister (AW 12)
      And the Nightbrother die shows blank
      And the Nightsister die shows blank
      And Player 1 holds Dodge (AW 155)
      When Player 1 discards Dodge to reroll the Nightbrother die
      And the Nightbrother die rolls 2 melee
      And Player 2 passes
      And Player 1 takes the action on Nightsister, choosing the Nightsister die
      And the Nightsister die rolls 1 ranged
      Then the Nightbrother die shows 2 melee
      And Player 1's deck has 10 cards

    Scenario: The last two cards of a deck will pay
      Given Player 1 has Nightbrother (AtG 3) and Nightsister (AW 12)
      And the Nightbrother die shows blank
      And Player 1's deck is Dodge (AW 155) and Block (AW 153)
      When Player 1 takes the action on Nightsister
      And the Nightbrother die rolls 1 resource
      And Player 1 uses Nightbrother
      Then Player 1 has 2 resources
      And Player 1's deck has 0 cards

    Scenario: The last card of a deck is not enough
      Given Player 1 has Nightbrother (AtG 3) and Nightsister (AW 12)
      And the Nightbrother die shows blank
      And Player 1's deck is Dodge (AW 155)
      When Player 1 takes the action on Nightsister
      And the Nightbrother die rolls 2 melee
      Then the Nightbrother die shows 2 melee
      And Player 1's deck is Dodge

  @id:card.savage-opress-atg4
  Rule: Without Maul, Savage Opress has to open each of your rounds
    [[AtG 4]] [[golden-rule.card-wins|rules out any other first action]] while he can be
    activated. [[action-phase.one-action-or-pass|A pass is not an action]], so it only delays
    him. Any [[card-titles.any-version|Maul]] of [[spotting.not-opponents|your own]] lifts the
    duty.

    Scenario: He goes first in each round, and the second action is free
      Given Player 1 has Savage Opress (AtG 4) and First Order Stormtrooper (AW 2)
      And Player 1 holds Take Cover (AW 157)
      Then Player 1 cannot activate First Order Stormtrooper
      And Player 1 cannot play Take Cover, choosing Savage Opress
      And Player 1 cannot claim the battlefield
      When Player 1 activates Savage Opress
      And Player 2 passes
      And Player 1 activates First Order Stormtrooper
      And Player 2 passes
      And Player 1 passes
      Then it is round 2
      And Player 1 cannot activate First Order Stormtrooper

    Scenario: Neither a pass nor the opponent's Maul lets him off
      Given Player 1 has Savage Opress (AtG 4) and First Order Stormtrooper (AW 2)
      And Player 2 has Maul (LEG 2)
      When Player 1 passes
      And Player 2 activates Maul
      Then Player 1 cannot activate First Order Stormtrooper
      When Player 1 activates Savage Opress
      Then Savage Opress is exhausted

    Scenario: Beside Maul he can wait
      Given Player 1 has Savage Opress (AtG 4) and Maul (LEG 2)
      When Player 1 activates Maul
      Then Savage Opress is ready
      And Maul is exhausted

    Scenario: Exhausted, he demands nothing, even once he is readied
      Given Player 1 has Savage Opress (AtG 4), General Veers (AW 4) and First Order Stormtrooper (AW 2)
      And Savage Opress is exhausted
      And Player 1 holds Leadership (AW 141)
      And Player 1 has 1 resource
      When Player 1 plays Leadership, choosing General Veers, then Savage Opress
      And Player 2 passes
      And Player 1 activates First Order Stormtrooper
      Then Savage Opress is ready
      And First Order Stormtrooper is exhausted

  @id:card.iden-versio-atg18
  Rule: Iden Versio denies opponents their extra actions while her own die is in your pool
    A card with Ambush is still played, but [[AtG 18]]
    [[negative-effects.cannot-wins|forbids the action]] that would follow. Any side of her die
    will do, and [[character-die.not-upgrade-dice|an upgrade's die]] will not.

    Scenario: Her blank stops the opponent's Ambush and not her own player's
      Given Player 1 has Iden Versio (AtG 18)
      And the Iden Versio die shows blank
      And Player 1 holds Holdout Blaster (AW 63)
      And Player 1 has 2 resources
      And Player 2 holds Street Informants (AW 136)
      When Player 2 plays Street Informants
      Then Street Informants is in play
      And Player 2 has 0 extra actions
      And it is Player 1's turn
      When Player 1 plays Holdout Blaster on Iden Versio
      Then Player 1 has 1 extra action

    Scenario: An Ambush card that removes her die earns its action
      Given Player 1 has Iden Versio (AtG 18)
      And DH-17 Blaster Pistol (AW 54) is attached to Iden Versio
      And the Iden Versio die shows 2 focus
      And the DH-17 Blaster Pistol die shows 1 ranged
      And Player 2 has Hired Gun (AW 47)
      And Player 2 holds Daring Escape (AW 126)
      And Player 2 has 2 resources
      When Player 2 plays Daring Escape, choosing the Iden Versio die
      And the Iden Versio die rolls blank
      And Player 2 activates Hired Gun
      Then Hired Gun is exhausted
      And the DH-17 Blaster Pistol die shows 1 ranged

  @id:card.mauler-mithel-atg19
  Rule: "Mauler" Mithel wears a vehicle down until its damage reaches its cost
    [[AtG 19]] trades [[choose-target.must-be-valid|a ranged die of one of your vehicles]] for
    damage on any vehicle, though [[supports.no-damage|supports cannot be attacked]]. The
    damage stays there and adds up. [[then.after-may|Only a new hit]] checks it against the
    cost.

    Scenario: Two damage bring down a Headhunter
      Given Player 1 has "Mauler" Mithel (AtG 19), First Order Stormtrooper (AW 2), First Order TIE Fighter (AW 6), AT-ST (AW 5) and Speeder Bike Scout (AW 18)
      And the First Order TIE Fighter die shows 2 ranged
      And the Speeder Bike Scout die shows 2 ranged
      And the AT-ST die shows 2 shield
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Z-95 Headhunter (EaW 56) and Outpost (AW 53)
      And the Z-95 Headhunter die shows 1 ranged
      When Player 1 activates "Mauler" Mithel
      And Player 1 uses "Mauler" Mithel, choosing the First Order TIE Fighter die, then Z-95 Headhunter
      Then Z-95 Headhunter is in Player 2's discard pile
      And the First Order TIE Fighter die is on its card
      But Player 1 could not have chosen the First Order Stormtrooper die, then Z-95 Headhunter for "Mauler" Mithel
      And Player 1 could not have chosen the AT-ST die, then Z-95 Headhunter for "Mauler" Mithel
      And Player 1 could not have chosen the Z-95 Headhunter die, then Z-95 Headhunter for "Mauler" Mithel
      And Player 1 could not have chosen the First Order TIE Fighter die, then Outpost for "Mauler" Mithel

    Scenario: Black One survives 3 damage and falls to 2 more in the next round
      Given Player 1 has "Mauler" Mithel (AtG 19) and First Order TIE Fighter (AW 6)
      And the First Order TIE Fighter die shows 3 ranged costing 1
      And Player 2 has Black One (AW 32)
      When Player 1 activates "Mauler" Mithel
      And Player 1 uses "Mauler" Mithel, choosing the First Order TIE Fighter die, then Black One
      Then Black One is in play
      And Black One has 3 damage
      When Player 2 passes
      And Player 1 passes
      And Player 1 activates First Order TIE Fighter
      And the First Order TIE Fighter die rolls 2 ranged
      And Player 2 passes
      And Player 1 activates "Mauler" Mithel
      And Player 1 uses "Mauler" Mithel, choosing the First Order TIE Fighter die, then Black One
      Then Black One is in Player 2's discard pile

    Scenario: A vehicle upgrade can be shot down too
      Given Player 1 has "Mauler" Mithel (AtG 19) and First Order TIE Fighter (AW 6)
      And the First Order TIE Fighter die shows 2 ranged
      And Player 2 has Hired Gun (AW 47)
      And 74-Z Speeder Bike (LEG 64) is attached to Hired Gun
      When Player 1 activates "Mauler" Mithel
      And Player 1 uses "Mauler" Mithel, choosing the First Order TIE Fighter die, then 74-Z Speeder Bike
      Then 74-Z Speeder Bike is in Player 2's discard pile
      And Hired Gun has 0 damage

    Scenario: Mithel holds his fire and keeps the die
      Given Player 1 has "Mauler" Mithel (AtG 19) and First Order TIE Fighter (AW 6)
      And the First Order TIE Fighter die shows 2 ranged
      And Player 2 has Z-95 Headhunter (EaW 56)
      When Player 1 activates "Mauler" Mithel
      And Player 1 declines "Mauler" Mithel
      Then the First Order TIE Fighter die shows 2 ranged
      And Z-95 Headhunter has 0 damage

  @id:card.super-battle-droid-atg20
  Rule: Super Battle Droid turns the die of any droid character of yours, its own included
    A droid support's die [[choose-target.must-be-valid|does not qualify]] for [[AtG 20]]. The
    [[turn-die.must-change-side|new side]] must show damage, and a
    [[showing.includes-modifiers|modifier counts]]. The power action works
    [[power-action.once-per-round|once a round]].

    Scenario: A Battle Droid's blank becomes an indirect modifier
      Given Player 1 has Super Battle Droid (AtG 20), Battle Droid (LEG 9), First Order Stormtrooper (AW 2) and Dark Trooper (HS 21)
      And the Super Battle Droid die shows blank
      And the Battle Droid die shows blank
      And the First Order Stormtrooper die shows blank
      And the Dark Trooper die shows blank
      When Player 1 takes the power action on Super Battle Droid, choosing the Battle Droid die, then +2 indirect
      Then the Battle Droid die shows +2 indirect
      But Player 1 could not have chosen the First Order Stormtrooper die, then 2 ranged for Super Battle Droid
      And Player 1 could not have chosen the Dark Trooper die, then 2 ranged for Super Battle Droid
      When Player 2 passes
      Then Player 1 cannot take the power action on Super Battle Droid

    Scenario: It turns its own die, to damage only, and never an opposing droid's
      Given Player 1 has Super Battle Droid (AtG 20)
      And the Super Battle Droid die shows blank
      And Player 2 has Battle Droid (LEG 9)
      And the Battle Droid die shows 1 ranged
      When Player 1 takes the power action on Super Battle Droid, choosing the Super Battle Droid die, then 1 ranged
      Then the Super Battle Droid die shows 1 ranged
      But Player 1 could not have chosen the Super Battle Droid die, then 1 resource for Super Battle Droid
      And Player 1 could not have chosen the Battle Droid die, then +2 indirect for Super Battle Droid

  @id:card.wullf-yularen-atg21
  Rule: Wullf Yularen discards a card only if its title is already in that player's discard pile
    [[AtG 21]] sees the whole hand either way, [[power-action.once-per-round|once a round]].
    [[copy.same-title|Any card of that title]] is a copy, but one in another player's pile does
    not count.

    Scenario: One Black One in the pile condemns another in the hand
      Given Player 1 has Wullf Yularen (AtG 21)
      And Player 2 holds Black One (AW 32) and Dodge (AW 155)
      And Black One (AtG 85) is in Player 2's discard pile
      When Player 1 takes the power action on Wullf Yularen, choosing Player 2, then Black One (AW 32)
      Then Player 2 holds only Dodge
      And Player 2's discard pile has 2 cards
      And Player 1 was shown Dodge
      When Player 2 passes
      Then Player 1 cannot take the power action on Wullf Yularen

    Scenario: A copy in Yularen's own pile does the opponent no harm
      Given Player 1 has Wullf Yularen (AtG 21)
      And Dodge (AW 155) is in Player 1's discard pile
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      And Aim (AW 151) is in Player 2's discard pile
      When Player 1 takes the power action on Wullf Yularen, choosing Player 2, then Player 2's Dodge
      Then Player 2 holds 2 cards
      And Player 1 was shown Block

    Scenario: He can inspect his own player's hand
      Given Player 1 has Wullf Yularen (AtG 21)
      And Player 1 holds Dodge (AW 155) and Block (AW 153)
      And Dodge (AW 155) is in Player 1's discard pile
      And Player 2 holds Aim (AW 151)
      When Player 1 takes the power action on Wullf Yularen, choosing Player 1, then the first Dodge
      Then Player 1 holds only Block
      And Player 1 was not shown Aim

  @id:card.dryden-vos-atg35
  Rule: Dryden Vos shuffles first, so the free card cannot be planted
    The special of [[AtG 35]] [[free.no-cost|waives the cost]] of the new top card, and not its
    [[play-restrictions.only|play restrictions]]. A card that is not played
    [[look-at.keeps-position|stays on top]].

    Scenario: The shuffle brings up an AT-ST, which costs nothing
      Given Player 1 has Dryden Vos (AtG 35)
      And the Dryden Vos die shows special
      And Player 1's deck is Dodge (AW 155), Block (AW 153) and AT-ST (AW 5)
      And Player 1 has 1 resource
      When Player 1 resolves the Dryden Vos die
      And Player 1's deck is shuffled to AT-ST
      And Player 1 uses Dryden Vos
      Then AT-ST is in play
      And Player 1 has 1 resource
      And Player 1's deck is Dodge and Block

    Scenario: The card that Dryden declines stays on top, unseen by the opponent
      Given Player 1 has Dryden Vos (AtG 35)
      And the Dryden Vos die shows special
      And Player 1's deck is Dodge (AW 155) and AT-ST (AW 5)
      When Player 1 resolves the Dryden Vos die
      And Player 1's deck is shuffled to AT-ST
      And Player 1 declines Dryden Vos
      Then Player 1's deck is AT-ST and Dodge
      And Player 1 was shown AT-ST
      And Player 2 was not shown AT-ST

    Scenario: Force Choke finds no Blue character on Dryden's team
      Given Player 1 has Dryden Vos (AtG 35)
      And the Dryden Vos die shows special
      And Player 1's deck is Dodge (AW 155) and Force Choke (AW 13)
      When Player 1 resolves the Dryden Vos die
      And Player 1's deck is shuffled to Force Choke
      Then Player 1's deck is Force Choke and Dodge

  @id:card.tobias-beckett-atg36
  Rule: Tobias Beckett's power action gives every player a resource
    [[AtG 36]] pays the opponent too, which leaves his special something to take. The special
    gains 1 more if [[taking-resources.transfer|taking]] leaves that opponent with none.

    Scenario: Both players gain 1
      Given Player 1 has Tobias Beckett (AtG 36)
      When Player 1 takes the power action on Tobias Beckett
      Then Player 1 has 1 resource
      And Player 2 has 1 resource

    Scenario Outline: Against <before> resources his special brings in <gained>
      Given Player 1 has Tobias Beckett (AtG 36)
      And the Tobias Beckett die shows special
      And Player 2 has <before> resources
      When Player 1 resolves the Tobias Beckett die
      Then Player 1 has <gained> resources
      And Player 2 has <after> resources

      Examples:
        | before | gained | after |
        | 1      | 2      | 0     |
        | 2      | 1      | 1     |

  @id:card.val-atg37
  Rule: Val takes a resource first, and strikes only if that leaves the opponent with none
    So [[AtG 37]] both [[taking-resources.transfer|takes]] the last resource and deals the damage,
    to [[choose-target.must-be-valid|a character of that opponent's]]. She also
    [[ruling.val-atg37.no-take-needed|strikes with nothing to take]].

    Scenario: She takes the last resource and deals 2
      Given Player 1 has Val (AtG 37)
      And the Val die shows special
      And Player 2 has Padawan (AW 36) and Hired Gun (AW 47)
      And Player 2 has 1 resource
      When Player 1 resolves the Val die, choosing Padawan
      Then Player 1 has 1 resource
      And Player 2 has 0 resources
      And Padawan has 2 damage
      But Player 1 could not have chosen Val for Val

    Scenario: An opponent who keeps a resource is spared Val's shot
      Given Player 1 has Val (AtG 37)
      And the Val die shows special
      And Player 2 has Padawan (AW 36)
      And Player 2 has 2 resources
      When Player 1 resolves the Val die
      Then Player 1 has 1 resource
      And Player 2 has 1 resource
      And Padawan has 0 damage

  @id:card.barriss-offee-atg55
  Rule: Barriss Offee copies the symbol of any other character's die that is turned
    It does not matter to [[AtG 55]] whose die it is or who turned it. Her new side
    [[turn-die.must-change-side|must have that symbol]], at any value. Rerolls,
    [[character-die.not-upgrade-dice|upgrade dice]] and her own dice give her nothing to copy.

    Scenario: The Padawan turns to melee, and Barriss follows with her modifier
      Given Player 1 has Barriss Offee (AtG 55) and Padawan (AW 36)
      And the Barriss Offee die shows blank
      And the Padawan die shows 1 resource
      And Player 1 holds Use The Force (AW 149)
      And Player 1 has 1 resource
      When Player 1 plays Use The Force, choosing the Padawan die, then 1 melee
      And Player 1 uses Barriss Offee, choosing the Barriss Offee die, then +2 melee
      Then the Barriss Offee die shows +2 melee
      But Player 1 could not have chosen the Barriss Offee die, then 1 resource for Barriss Offee

    Scenario: She follows one of the opponent's turns and ignores another
      Given Player 1 has Barriss Offee (AtG 55)
      And the Barriss Offee die shows blank
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows blank
      And Player 2 holds 2 copies of Use The Force (AW 149)
      And Player 2 has 2 resources
      When Player 2 plays the first Use The Force, choosing the Padawan die, then 1 resource
      And Player 1 uses Barriss Offee
      Then the Barriss Offee die shows 1 resource
      When Player 1 passes
      And Player 2 plays the second Use The Force, choosing the Padawan die, then 2 melee
      And Player 1 declines Barriss Offee
      Then the Barriss Offee die shows 1 resource

    Scenario: Her own die, an upgrade die and a reroll leave her other die blank
      Given Player 1 has elite Barriss Offee (AtG 55) and Padawan (AW 36)
      And Survival Gear (AW 34) is attached to Padawan
      And the first Barriss Offee die shows blank
      And the second Barriss Offee die shows blank
      And the Survival Gear die shows 1 focus
      And the Padawan die shows blank
      And Player 1 holds 2 copies of Use The Force (AW 149) and Dodge (AW 155)
      And Player 1 has 2 resources
      When Player 1 plays the first Use The Force, choosing the first Barriss Offee die, then 1 melee
      And Player 2 passes
      And Player 1 plays the second Use The Force, choosing the Survival Gear die, then 1 shield
      And Player 2 passes
      And Player 1 discards Dodge to reroll the Padawan die
      And the Padawan die rolls 1 resource
      Then the second Barriss Offee die shows blank

  @id:card.force-mystic-atg56
  Rule: Force Mystic helps only the Blue abilities that it carries
    They have [[redeploy.move-on-defeat|Redeploy]] while they are on [[AtG 56]], and lose it
    once they have moved. The special rolls in the die of
    [[choose-target.must-be-valid|one of them]] that is still on its card.

    Scenario: Force Throw outlives the Mystic, but not its next bearer
      Given Player 1 has elite Darth Vader (AW 10)
      And the first Darth Vader die shows 2 melee
      And the second Darth Vader die shows 3 melee
      And Player 2 has Force Mystic (AtG 56), Padawan (AW 36) and Hired Gun (AW 47)
      And Force Throw (AW 57), Ancient Lightsaber (EaW 49) and Scout (AW 33) are attached to Force Mystic
      And Force Mystic has 6 damage
      And Padawan has 4 damage
      When Player 1 resolves the first Darth Vader die on Force Mystic
      And Player 2 uses Redeploy on Force Throw, choosing Padawan
      Then Force Throw is attached to Padawan
      And Ancient Lightsaber and Scout are in Player 2's discard pile
      When Player 2 passes
      And Player 1 resolves the second Darth Vader die on Padawan
      Then Force Throw is in Player 2's discard pile

    Scenario: The special rolls in one ability's die, and not a weapon's or a teammate's
      Given Player 1 has Force Mystic (AtG 56) and Padawan (AW 36)
      And Force Throw (AW 57), Force Training (AW 58) and Ancient Lightsaber (EaW 49) are attached to Force Mystic
      And Mind Probe (AW 60) is attached to Padawan
      And the Force Mystic die shows special
      Then Mind Probe does not have Redeploy
      When Player 1 resolves the Force Mystic die, choosing the Force Throw die
      And the Force Throw die rolls 2 disrupt
      Then the Force Throw die shows 2 disrupt
      And Player 1's pool has 1 die
      But Player 1 could not have chosen the Ancient Lightsaber die for Force Mystic
      And Player 1 could not have chosen the Mind Probe die for Force Mystic

    Scenario: An ability's die that is already in the pool is not rolled again
      Given Player 1 has Force Mystic (AtG 56)
      And Force Throw (AW 57) and Scout (AW 33) are attached to Force Mystic
      And the Force Mystic die shows special
      And the Force Throw die shows 1 disrupt
      When Player 1 resolves the Force Mystic die
      Then the Force Throw die shows 1 disrupt
      And the Scout die is on its card

  @id:card.kit-fisto-atg57
  Rule: Kit Fisto parries with one melee die of his own or of his upgrades
    [[AtG 57]] blocks as much as [[choose-target.must-be-valid|that die]] shows, and
    [[removing-dice.unresolvable-counts|a modifier or an unpaid side]] serves as well as any.
    He protects nobody else, and [[unblockable.ignores-card-blocks|unblockable damage]] gets
    through.

    Scenario: His 2 melee blocks 2 of 3 damage
      Given Player 1 has Kit Fisto (AtG 57) and Padawan (AW 36)
      And Lightsaber (AW 59) and Survival Gear (AW 34) are attached to Kit Fisto
      And the Kit Fisto die shows 2 melee
      And the Lightsaber die shows +2 melee
      And the Survival Gear die shows 2 shield
      And the Padawan die shows 2 melee
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 2 resolves the Darth Vader die on Kit Fisto
      And Player 1 uses Kit Fisto, choosing the Kit Fisto die
      Then Kit Fisto has 1 damage
      And the Kit Fisto die is on its card
      And the Lightsaber die shows +2 melee
      But Player 1 could not have chosen the Padawan die for Kit Fisto
      And Player 1 could not have chosen the Survival Gear die for Kit Fisto

    Scenario: He takes the first shot, and stops the second with a modifier
      Given Player 1 has Kit Fisto (AtG 57)
      And Ancient Lightsaber (EaW 49) is attached to Kit Fisto
      And the Ancient Lightsaber die shows +3 melee
      And Player 2 has First Order Stormtrooper (AW 2) and Death Trooper (SoR 1)
      And the First Order Stormtrooper die shows 1 ranged
      And the Death Trooper die shows 2 ranged
      When Player 2 resolves the First Order Stormtrooper die on Kit Fisto
      And Player 1 declines Kit Fisto
      And Player 2 also resolves the Death Trooper die on Kit Fisto
      And Player 1 uses Kit Fisto
      Then Kit Fisto has 1 damage
      And the Ancient Lightsaber die is on its card

    Scenario: He cannot parry for a teammate, or against unblockable damage
      Given Player 1 has Kit Fisto (AtG 57) and Padawan (AW 36)
      And the Kit Fisto die shows 2 melee
      And Player 2 has Darth Vader (AW 10)
      And Lightsaber (AW 59) is attached to Darth Vader
      And the Darth Vader die shows 3 melee
      And the Lightsaber die shows special
      When Player 2 resolves the Darth Vader die on Padawan
      And Player 1 passes
      And Player 2 resolves the Lightsaber die on Kit Fisto
      Then Padawan has 3 damage
      And Kit Fisto has 2 damage
      And the Kit Fisto die shows 2 melee

  @id:card.qui-gon-jinn-atg58
  Rule: Qui-Gon Jinn's dice are stronger only for as long as he keeps his shields
    Two shields on [[AtG 58]] add 1 to his character dice, and a third adds 1 to his upgrades'
    dice too. The bonus is [[ongoing-abilities.always-on|always on]], for every symbol but
    [[value.blank-and-special-zero|blanks and specials]].

    Scenario Outline: With <shields> shields, his die and a modifier deal <damage>
      Given Player 1 has Qui-Gon Jinn (AtG 58)
      And Lightsaber (AW 59) is attached to Qui-Gon Jinn
      And Qui-Gon Jinn has <shields> shields
      And the Qui-Gon Jinn die shows 2 melee
      And the Lightsaber die shows +2 melee
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the Qui-Gon Jinn die with the Lightsaber die on Hired Gun
      Then Hired Gun has <damage> damage

      Examples:
        | shields | damage |
        | 1       | 4      |
        | 2       | 5      |
        | 3       | 6      |

    Scenario: A lost shield weakens his upgrade's die, and a teammate's dice never gain
      Given Player 1 has Qui-Gon Jinn (AtG 58) and Padawan (AW 36)
      And Lightsaber (AW 59) is attached to Qui-Gon Jinn
      And Survival Gear (AW 34) is attached to Padawan
      And Qui-Gon Jinn has 3 shields
      And Padawan has 3 shields
      And the Qui-Gon Jinn die shows 1 resource
      And the Lightsaber die shows 1 resource
      And the Padawan die shows 1 melee
      And the Survival Gear die shows 1 melee
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 ranged
      Then the Lightsaber die has a value of 2
      And the Padawan die has a value of 1
      And the Survival Gear die has a value of 1
      When Player 2 resolves the First Order Stormtrooper die on Qui-Gon Jinn
      And Player 1 resolves the Qui-Gon Jinn die
      Then Player 1 has 2 resources
      And the Lightsaber die has a value of 1

  @id:card.biggs-darklighter-atg72
  Rule: Biggs Darklighter rerolls a vehicle's dice only if he has just activated it
    [[AtG 72]] needs [[choose-target.must-be-valid|a ready vehicle support of yours]].
    [[then.after-may|Only then]] do you reroll, choosing among its die and those of its mods.

    Scenario: The fighter and its turret roll, and roll again
      Given Player 1 has Biggs Darklighter (AtG 72), Z-95 Headhunter (EaW 56), Black One (AW 32) and Outpost (AW 53)
      And Dorsal Turret (AtG 131) is attached to Z-95 Headhunter
      And Player 2 has AT-ST (AW 5)
      When Player 1 activates Biggs Darklighter
      And Player 1 uses Biggs Darklighter, choosing Z-95 Headhunter, then the Z-95 Headhunter die and the Dorsal Turret die
      And the Z-95 Headhunter die rolls blank
      And the Dorsal Turret die rolls blank
      And the Z-95 Headhunter die rolls 1 ranged
      And the Dorsal Turret die rolls +2 ranged
      Then Z-95 Headhunter is exhausted
      And the Z-95 Headhunter die shows 1 ranged
      And the Dorsal Turret die shows +2 ranged
      But Player 1 could not have chosen Z-95 Headhunter, then the Biggs Darklighter die for Biggs Darklighter
      And Player 1 could not have chosen Outpost, then nothing for Biggs Darklighter
      And Player 1 could not have chosen AT-ST, then nothing for Biggs Darklighter

    Scenario: Biggs keeps a good first roll
      Given Player 1 has Biggs Darklighter (AtG 72) and Black One (AW 32)
      When Player 1 activates Biggs Darklighter
      And Player 1 uses Biggs Darklighter, choosing Black One, then nothing
      And the Black One die rolls 3 ranged
      Then the Black One die shows 3 ranged

    Scenario: Biggs may leave the vehicle ready
      Given Player 1 has Biggs Darklighter (AtG 72) and Black One (AW 32)
      When Player 1 activates Biggs Darklighter
      And Player 1 declines Biggs Darklighter
      Then Black One is ready

    Scenario: An exhausted vehicle gets no reroll from Biggs
      Given Player 1 has Biggs Darklighter (AtG 72) and Black One (AW 32)
      And Black One is exhausted
      And the Black One die shows 1 disrupt
      When Player 1 activates Biggs Darklighter
      Then the Black One die shows 1 disrupt

  @id:card.clone-commander-cody-atg73
  Rule: Clone Commander Cody makes Clone Troopers cheaper, and seizes and uses the battlefield
    On a team with [[AtG 73]], each [[LEG 38]] costs 1 point less, and so does
    [[card-titles.specific-printing|a reprint]]. His special is not a
    [[claim.take-control|claim]], so you go on taking turns. It can repeat a power action, though
    we take it to count as that action's [[power-action.once-per-round|use for the round]].

    Scenario: Three Clone Troopers fit at 33 printed points
      Given Player 1 has Clone Commander Cody (AtG 73), 2 copies of Clone Trooper (LEG 38) and Clone Trooper (EoD 13)
      Then Player 1's team is legal

    Scenario: A Rebel Trooper pays in full
      Given Player 1 has Clone Commander Cody (AtG 73), 2 copies of Clone Trooper (LEG 38) and Rebel Trooper (AW 30)
      Then Player 1's team is illegal because of points

    Scenario: He takes a claimed battlefield and uses its Claim ability again
      Given Player 1 has Clone Commander Cody (AtG 73)
      And the Clone Commander Cody die shows special
      And the battlefield is Command Center (AW 165)
      When Player 2 claims the battlefield
      And Player 2 uses Command Center
      And Player 1 resolves the Clone Commander Cody die
      Then Player 1 controls the battlefield
      And Player 2's discard pile has 2 cards
      And it is round 1
      And it is Player 1's turn

    Scenario: With the battlefield already his, he repeats its power action
      Given Player 1 has Clone Commander Cody (AtG 73) and 2 copies of Rebel Trooper (AW 30)
      And the Clone Commander Cody die shows special
      And the first Rebel Trooper die shows blank
      And the second Rebel Trooper die shows blank
      And the battlefield is Defensive Perimeter (RM 73)
      When Player 1 takes the power action on Defensive Perimeter, choosing the first Rebel Trooper die, then the first Rebel Trooper
      And Player 2 passes
      And Player 1 resolves the Clone Commander Cody die
      And Player 1 chooses the second Rebel Trooper die, then the second Rebel Trooper for Defensive Perimeter
      Then the first Rebel Trooper has 2 shields
      And the second Rebel Trooper has 2 shields

    @house
    Scenario: A power action that he has used cannot then be taken as usual
      Given Player 1 has Clone Commander Cody (AtG 73) and Rebel Trooper (AW 30)
      And the Clone Commander Cody die shows special
      And the Rebel Trooper die shows blank
      And the battlefield is Defensive Perimeter (RM 73)
      And Player 2 controls the battlefield
      When Player 1 resolves the Clone Commander Cody die
      And Player 1 chooses the Rebel Trooper die, then Rebel Trooper for Defensive Perimeter
      And Player 2 passes
      Then Rebel Trooper has 2 shields
      And Player 1 cannot take the power action on Defensive Perimeter

  @id:card.jyn-erso-atg74
  Rule: Jyn Erso orders three opposing cards before deciding on the discard
    So [[AtG 74]] can discard any one of the three, [[abilities.may-is-optional|or none]]. A
    shorter deck is [[abilities.as-much-as-possible|handled as far as it goes]]. We read the deck
    of her second sentence as the one that she looked at, so there is no discard without the look.

    @house
    Scenario: She declines to look, and is offered no discard
      Given Player 1 has Jyn Erso (AtG 74)
      And Player 2's deck is Dodge (AW 155) and Block (AW 153)
      When Player 1 activates Jyn Erso
      And Player 1 declines Jyn Erso
      Then Player 2's deck is Dodge and Block
      And Player 1 was not shown Dodge

    Scenario: She brings the third card to the top and discards it
      Given Player 1 has Jyn Erso (AtG 74)
      And Player 2's deck is Dodge (AW 155), Block (AW 153), AT-ST (AW 5) and Aim (AW 151)
      When Player 1 activates Jyn Erso
      And Player 1 uses Jyn Erso, choosing AT-ST, Block and Dodge
      And Player 1 uses Jyn Erso
      Then AT-ST is in Player 2's discard pile
      And Player 2's deck is Block, Dodge and Aim
      And Player 1 was not shown Aim
      And Player 2 was not shown Block

    Scenario: She swaps the last two cards of a deck and discards neither
      Given Player 1 has Jyn Erso (AtG 74)
      And Player 2's deck is Dodge (AW 155) and Block (AW 153)
      When Player 1 activates Jyn Erso
      And Player 1 uses Jyn Erso, choosing Block and Dodge
      And Player 1 declines Jyn Erso
      Then Player 2's deck is Block and Dodge
      And Player 1 was shown Dodge and Block

  @id:card.rebel-engineer-atg75
  Rule: Rebel Engineer buries the cards that it looks at, whether or not it finds a mod
    [[AtG 75]] takes [[choose-target.must-be-valid|one mod]] from among the top four and
    [[reveal.shown-to-all|shows it]]. If you decline to look, the deck stays as it is.

    Scenario: One of two mods is taken, and the other goes under with the rest
      Given Player 1 has Rebel Engineer (AtG 75)
      And Player 1's deck is Dodge (AW 155), Targeting Astromech (AtG 154), Jetpack (AW 66), Dorsal Turret (AtG 131) and Cluster Missiles (RES 115)
      When Player 1 activates Rebel Engineer
      And Player 1 uses Rebel Engineer, choosing Dorsal Turret, then Jetpack, Dodge and Targeting Astromech
      Then Player 1 holds only Dorsal Turret
      And Player 1's deck is Cluster Missiles, Jetpack, Dodge and Targeting Astromech
      And Player 2 was shown Dorsal Turret
      And Player 2 was not shown Jetpack
      But Player 1 could not have chosen Jetpack, then Dorsal Turret, Dodge and Targeting Astromech for Rebel Engineer
      And Player 1 could not have chosen Cluster Missiles, then Jetpack, Dodge and Targeting Astromech for Rebel Engineer

    Scenario: With no mod among them, all four go under
      Given Player 1 has Rebel Engineer (AtG 75)
      And Player 1's deck is Dodge (AW 155), Block (AW 153), Aim (AW 151), Jetpack (AW 66) and Dorsal Turret (AtG 131)
      When Player 1 activates Rebel Engineer
      And Player 1 uses Rebel Engineer, choosing Jetpack, Aim, Block and Dodge
      Then Player 1's hand is empty
      And Player 1's deck is Dorsal Turret, Jetpack, Aim, Block and Dodge

    Scenario: The Engineer does not have to look
      Given Player 1 has Rebel Engineer (AtG 75)
      And Player 1's deck starts with Dorsal Turret (AtG 131)
      When Player 1 activates Rebel Engineer
      And Player 1 declines Rebel Engineer
      Then Player 1's deck starts with Dorsal Turret
      And Player 1 was not shown Dorsal Turret

  @id:card.lando-calrissian-atg89
  Rule: Lando Calrissian plays a Yellow vehicle for 1 less, with Ambush
    The power action on [[AtG 89]] takes [[choose-target.must-be-valid|no other color]]. If the
    vehicle is [[card-titles.any-version|a Millennium Falcon]], you may activate it too.

    Scenario: The Falcon arrives for 4 and takes off
      Given Player 1 has Lando Calrissian (AtG 89)
      And Player 1 holds Millennium Falcon (AW 49)
      And Player 1 has 4 resources
      When Player 1 takes the power action on Lando Calrissian, choosing Millennium Falcon
      And Player 1 uses Lando Calrissian
      Then the Millennium Falcon die is in Player 1's pool
      And Player 1 has 0 resources
      And Player 1 has 1 extra action

    Scenario: Another vehicle stays on the ground
      Given Player 1 has Lando Calrissian (AtG 89)
      And Player 1 holds Smuggling Freighter (SoR 47), Millennium Falcon (AW 49) and Black One (AW 32)
      And Player 1 has 4 resources
      When Player 1 takes the power action on Lando Calrissian, choosing Smuggling Freighter
      Then Smuggling Freighter is in play
      And Smuggling Freighter is ready
      And Player 1 has 1 extra action
      But Player 1 could not have chosen Black One for Lando Calrissian

  @id:card.leia-organa-atg90
  Rule: Leia Organa takes five Yellow villain cards, and makes an opponent pay or suffer
    The special on [[AtG 90]] deals 2 damage to each of an opponent's characters unless they hand
    you 1 resource. The price is 2 if you [[spotting.must-have-in-play|spot]] a villain card.

    Scenario: Five Yellow villain cards of any type are legal, and six are not
      Given Player 1 has Leia Organa (AtG 90)
      And Player 1's deck is 2 copies of Fight Dirty (AW 95), 2 copies of Gaffi Stick (AW 25) and Backup Muscle (AW 99)
      And Player 2 has Leia Organa (AtG 90)
      And Player 2's deck is 2 copies of Fight Dirty (AW 95), 2 copies of Gaffi Stick (AW 25) and 2 copies of Backup Muscle (AW 99)
      Then Player 1's deck is legal apart from its size
      And Player 2's deck is illegal because of affiliation

    Scenario: A Red villain card is not among them
      Given Player 1 has Leia Organa (AtG 90) and Rebel Trooper (AW 30)
      And Player 1's deck is Probe (AW 72)
      Then Player 1's deck is illegal because of affiliation

    Scenario: The opponent pays 1, since their own villains are not hers to spot
      Given Player 1 has Leia Organa (AtG 90)
      And the Leia Organa die shows special
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And Player 2 has 3 resources
      When Player 1 resolves the Leia Organa die
      And Player 2 uses Leia Organa
      Then Player 1 has 1 resource
      And Player 2 has 2 resources
      And Darth Vader has 0 damage

    Scenario: The opponent refuses, and every character of theirs is hit
      Given Player 1 has Leia Organa (AtG 90)
      And the Leia Organa die shows special
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And Player 2 has 3 resources
      When Player 1 resolves the Leia Organa die
      And Player 2 declines Leia Organa
      Then Darth Vader has 2 damage
      And Nightsister has 2 damage
      And Leia Organa has 0 damage
      And Player 2 has 3 resources

    Scenario: A villain support raises the price to 2
      Given Player 1 has Leia Organa (AtG 90) and Underworld Connections (AW 101)
      And the Leia Organa die shows special
      And Player 2 has Darth Vader (AW 10)
      And Player 2 has 3 resources
      When Player 1 resolves the Leia Organa die
      And Player 2 uses Leia Organa
      Then Player 1 has 2 resources
      And Player 2 has 1 resource
      And Darth Vader has 0 damage

    Scenario: Half the price is no offer
      Given Player 1 has Leia Organa (AtG 90) and Underworld Connections (AW 101)
      And the Leia Organa die shows special
      And Player 2 has Darth Vader (AW 10)
      And Player 2 has 1 resource
      When Player 1 resolves the Leia Organa die
      Then Darth Vader has 2 damage
      And Player 2 has 1 resource

    Scenario: A Blue villain card gets no help with its affiliation or its color
      Given Player 1 has Leia Organa (AtG 90)
      And Player 1's deck is Abandon All Hope (AW 79)
      Then Player 1's deck is illegal because of affiliation and color

  @id:card.l3-37-atg91
  Rule: L3-37 readies a Millennium Falcon, and is set aside with her vehicle
    As an upgrade, [[AtG 91]] never reaches the discard pile.

    Scenario: She boards the Falcon, which an AT-ST then destroys
      Given Player 1 has General Veers (AW 4) and AT-ST (AW 5)
      And the General Veers die shows 2 ranged
      And the AT-ST die shows special
      And Player 2 has L3-37 (AtG 91), Han Solo (AW 46) and Millennium Falcon (AW 49)
      And L3-37 has 6 damage
      And Millennium Falcon is exhausted
      When Player 1 resolves the General Veers die on L3-37
      Then Millennium Falcon is ready
      When Player 2 passes
      And Player 1 resolves the AT-ST die, choosing Millennium Falcon
      Then L3-37 is set aside
      And L3-37 is not defeated

  @id:card.han-solo-atg134
  Rule: Han Solo's special can profit from a villain card and a hero card at once
    [[AtG 134]] always deals the indirect damage, and each reveal is
    [[abilities.may-is-optional|a separate option]]. The cards
    [[reveal.shown-to-all|stay in your hand]]. A neutral card
    [[choose-target.must-be-valid|serves for neither]].

    Scenario: Han shows a card of each side
      Given Player 1 has Han Solo (AtG 134)
      And the Han Solo die shows special
      And Player 1 holds Backup Muscle (AW 99), Negotiate (AW 131) and Dodge (AW 155)
      And Player 2 has Padawan (AW 36) and Hired Gun (AW 47)
      And Player 2 has 2 resources
      When Player 1 resolves the Han Solo die, choosing Backup Muscle, then Negotiate
      And Player 2 assigns 1 to Padawan and 1 to Hired Gun
      Then Padawan has 1 damage
      And Hired Gun has 1 damage
      And Player 2 has 1 resource
      And Player 1 has 1 resource
      And Player 2 was shown Backup Muscle and Negotiate
      And Player 1 holds 3 cards
      But Player 1 could not have chosen Dodge, then Negotiate for Han Solo
      And Player 1 could not have chosen Backup Muscle, then Dodge for Han Solo

    Scenario: Han shows only the hero card
      Given Player 1 has Han Solo (AtG 134)
      And the Han Solo die shows special
      And Player 1 holds Backup Muscle (AW 99) and Negotiate (AW 131)
      And Player 2 has 2 resources
      When Player 1 resolves the Han Solo die, choosing nothing, then Negotiate
      Then Player 1 has 1 resource
      And Player 2 has 2 resources
      And Player 2 was not shown Backup Muscle

    Scenario: With a neutral hand Han only deals the damage
      Given Player 1 has Han Solo (AtG 134)
      And the Han Solo die shows special
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Hired Gun (AW 47)
      And Player 2 has 2 resources
      When Player 1 resolves the Han Solo die
      Then Hired Gun has 2 damage
      And Player 1 has 0 resources
      And Player 2 has 2 resources

  @id:card.qi-ra-atg135
  Rule: Qi'Ra takes the Yellow events of both sides
    [[AtG 135]] needs no hero or villain beside her for them. Other types and colors follow
    [[deckbuilding.all-neutral-team|the usual rule]].

    Scenario: Hero and villain events share a deck
      Given Player 1 has Qi'Ra (AtG 135)
      And Player 1's deck is 2 copies of Negotiate (AW 131) and 2 copies of Fight Dirty (AW 95)
      Then Player 1's deck is legal apart from its size

    Scenario: A Yellow hero upgrade stays out, and so does a Blue villain event
      Given Player 1 has Qi'Ra (AtG 135)
      And Player 1's deck is Second Chance (AW 137)
      And Player 2 has Qi'Ra (AtG 135) and Padawan (AW 36)
      And Player 2's deck is Enrage (AW 81)
      Then Player 1's deck is illegal because of affiliation
      And Player 2's deck is illegal because of affiliation
