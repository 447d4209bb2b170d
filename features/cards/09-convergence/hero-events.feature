Feature: Convergence hero events
  What the hero events of Convergence do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.a-friend-lost-conv59
  Rule: A Friend Lost needs a fallen unique character of your own
    A non-unique loss, or an opponent's, does not [[play-restrictions.only|allow]] [[CONV 59]].
    It turns [[choose-target.must-be-valid|at most two dice, both yours]], and each may end on
    a different kind of damage, but on [[turn-die.must-change-side|no other side]].

    Scenario: With Rey gone, two blanks become melee and indirect
      Given Player 1 has Rey (AW 38), Padawan (AW 36), Gungan Warrior (WotF 72) and Rebel Trooper (AW 30)
      And Rey is defeated
      And the Padawan die shows blank
      And the Gungan Warrior die shows blank
      And the Rebel Trooper die shows blank
      And Player 1 holds A Friend Lost (CONV 59)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays A Friend Lost, choosing the Padawan die and the Gungan Warrior die, then 2 melee, then 2 indirect
      Then the Padawan die shows 2 melee
      And the Gungan Warrior die shows 2 indirect
      But Player 1 could not have chosen the Padawan die, then 1 focus for A Friend Lost
      And Player 1 could not have chosen the Darth Vader die, then 2 melee for A Friend Lost
      And Player 1 could not have chosen the Padawan die, the Gungan Warrior die and the Rebel Trooper die, then 2 melee, then 2 indirect, then 2 ranged for A Friend Lost

    Scenario: Neither a fallen Padawan nor a fallen Vader is such a friend
      Given Player 1 has Rey (AW 38) and Padawan (AW 36)
      And Padawan is defeated
      And Player 1 holds A Friend Lost (CONV 59)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And Darth Vader is defeated
      Then Player 1 cannot play A Friend Lost

  @id:card.channel-the-force-conv60
  Rule: One Jedi leader earns all three parts of Channel the Force
    The reroll on [[CONV 60]] comes first and is not optional. The turn and the removal each
    need [[spotting.must-have-in-play|their own spot]], and neither depends on the other.

    Scenario: Mace Windu rerolls one die, turns a second and removes a third
      Given Player 1 has Mace Windu (EaW 34)
      And the Mace Windu die shows blank
      And Player 1 holds Channel the Force (CONV 60)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 2 ranged
      When Player 1 plays Channel the Force, choosing the Nightsister die, then the Mace Windu die, then 4 melee costing 1, then the Darth Vader die
      And the Nightsister die rolls 1 disrupt
      Then the Nightsister die shows 1 disrupt
      And the Mace Windu die shows 4 melee costing 1
      And the Darth Vader die is on its card

    Scenario: A Jedi who is no leader rerolls and removes
      Given Player 1 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows blank
      And Player 1 holds Channel the Force (CONV 60)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Channel the Force, choosing the Luke Skywalker die, then the Darth Vader die
      And the Luke Skywalker die rolls 2 melee
      Then the Luke Skywalker die shows 2 melee
      And the Darth Vader die is on its card

    Scenario: A leader who is no Jedi rerolls and turns
      Given Player 1 has Leia Organa (AW 28)
      And the Leia Organa die shows blank
      And Player 1 holds Channel the Force (CONV 60)
      And Player 1 has 2 resources
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      When Player 1 plays Channel the Force, choosing the Leia Organa die, then the Luke Skywalker die, then blank
      And the Leia Organa die rolls 1 ranged
      Then the Leia Organa die shows 1 ranged
      And the Luke Skywalker die shows blank

    Scenario: Content with the reroll, Mace Windu declines the rest
      Given Player 1 has Mace Windu (EaW 34)
      And the Mace Windu die shows blank
      And Player 1 holds Channel the Force (CONV 60)
      And Player 1 has 2 resources
      When Player 1 plays Channel the Force
      And the Mace Windu die rolls 2 melee
      And Player 1 declines Channel the Force
      And Player 1 declines Channel the Force
      Then the Mace Windu die shows 2 melee

  @id:card.disciplined-mind-conv62
  Rule: Disciplined Mind can remove the die of a Jedi's weapon
    A die is Jedi only if [[dice.share-card-traits|its own card]] is, so [[CONV 62]] reaches a
    Jedi's upgrades but [[choose-target.must-be-valid|not the Jedi]].

    Scenario: Luke's Lightsaber is removed, and Luke could not have been
      Given Player 1 has Qui-Gon Jinn (AW 37)
      And Player 1 holds Disciplined Mind (CONV 62)
      And Player 1 has 1 resource
      And Player 2 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And Lightsaber (AW 59) is attached to Luke Skywalker
      And the Luke Skywalker die shows 3 melee
      And the Lightsaber die shows +2 melee
      And the Padawan die shows 2 melee
      When Player 1 plays Disciplined Mind, choosing the Lightsaber die
      Then the Lightsaber die is on its card
      And Player 2's pool has 2 dice
      But Player 1 could not have chosen the Luke Skywalker die for Disciplined Mind

    Scenario: A Padawan is not yet a Jedi
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Disciplined Mind (CONV 62)
      And Player 1 has 1 resource
      And Player 2 has Luke Skywalker (AW 35) and Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      When Player 1 plays Disciplined Mind
      Then the Rebel Trooper die shows 2 ranged

  @id:card.strong-intuition-conv63
  Rule: Strong Intuition asks for a discard only after a full draw of three
    You may discard any card that you hold to [[CONV 63]], old or new. A short deck
    [[then.needs-full-resolution|fails the "then"]], so you keep everything.

    Scenario: Three cards are drawn and an older one is discarded
      Given Player 1 holds Strong Intuition (CONV 63) and Aim (AW 151)
      And Player 1 has 1 resource
      And Player 1's deck is Dodge (AW 155), Block (AW 153), Flank (AW 156) and Jetpack (AW 66)
      When Player 1 plays Strong Intuition, choosing Aim
      Then Player 1 holds only Dodge, Block and Flank
      And Aim is in Player 1's discard pile
      And Player 1's deck is Jetpack

    Scenario: A deck of two is drawn with no discard
      Given Player 1 holds Strong Intuition (CONV 63) and Aim (AW 151)
      And Player 1 has 1 resource
      And Player 1's deck is Dodge (AW 155) and Block (AW 153)
      When Player 1 plays Strong Intuition
      Then Player 1 holds only Aim, Dodge and Block

  @id:card.upper-hand-conv64
  Rule: Upper Hand removes a special or a blank while a single die of yours is worth 2
    Two 1s do not add up to [[play-restrictions.only|allow]] [[CONV 64]], and an opponent's
    dice do not count. Specials and blanks are [[value.blank-and-special-zero|worth 0]], and
    anything higher is [[choose-target.must-be-valid|out of reach]].

    Scenario: A 2 melee gets the better of Kylo Ren's special
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      And Player 1 holds Upper Hand (CONV 64)
      And Player 2 has Kylo Ren (AW 11), Nightsister (AW 12) and Tusken Raider (AW 22)
      And the Kylo Ren die shows special
      And the Nightsister die shows blank
      And the Tusken Raider die shows 1 melee
      When Player 1 plays Upper Hand, choosing the Kylo Ren die
      Then the Kylo Ren die is on its card
      And Player 2's pool has 2 dice
      And the Padawan die shows 2 melee
      But Player 1 could not have chosen the Tusken Raider die for Upper Hand

    Scenario: Two 1s of yours and an opposing 3 give no upper hand
      Given Player 1 has Padawan (AW 36) and Rey (AW 38)
      And the Padawan die shows 1 melee
      And the Rey die shows 1 melee
      And Player 1 holds Upper Hand (CONV 64)
      And Player 2 has Kylo Ren (AW 11) and Darth Vader (AW 10)
      And the Kylo Ren die shows special
      And the Darth Vader die shows 3 melee
      Then Player 1 cannot play Upper Hand

  @id:card.aggressive-negotiations-conv77
  Rule: Aggressive Negotiations charges 2 for each damage die that the opponent keeps
    The values on the dice do not matter to [[CONV 77]], and
    [[showing.includes-modifiers|a modifier counts]]. Removing none
    [[choose-target.any-number-zero|still satisfies the "then"]].

    Scenario: One of two damage dice is given up
      Given Player 1 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      And Player 1 holds Aggressive Negotiations (CONV 77)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10), Nightsister (AW 12) and Tusken Raider (AW 22)
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 1 ranged
      And the Tusken Raider die shows 1 shield
      When Player 1 plays Aggressive Negotiations
      And Player 2 chooses the Nightsister die for Aggressive Negotiations
      And Player 2 assigns 1 to Darth Vader and 1 to Tusken Raider
      Then Darth Vader has 1 damage
      And Tusken Raider has 1 damage
      And the Nightsister die is on its card
      And Player 2's pool has 2 dice

    Scenario: Keeping an indirect die and a modifier costs 4
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 1 holds Aggressive Negotiations (CONV 77)
      And Player 1 has 2 resources
      And Player 2 has Veteran Stormtrooper (LEG 13)
      And F-11D Rifle (AW 8) is attached to Veteran Stormtrooper
      And the Veteran Stormtrooper die shows 3 indirect
      And the F-11D Rifle die shows +1 ranged
      When Player 1 plays Aggressive Negotiations
      And Player 2 chooses nothing for Aggressive Negotiations
      Then Veteran Stormtrooper has 4 damage
      And Player 2's pool has 2 dice

    Scenario: Giving up every damage die costs no damage
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 1 holds Aggressive Negotiations (CONV 77)
      And Player 1 has 2 resources
      And Player 2 has elite Darth Vader (AW 10)
      And the first Darth Vader die shows 3 melee
      And the second Darth Vader die shows 2 melee
      When Player 1 plays Aggressive Negotiations
      And Player 2 chooses the first Darth Vader die and the second Darth Vader die for Aggressive Negotiations
      Then Darth Vader has 0 damage
      And Player 2's pool is empty

  @id:card.honorable-sacrifice-conv79
  Rule: Honorable Sacrifice removes dice only if your character really falls
    [[CONV 79]] trades a character of yours for
    [[choose-target.must-be-valid|no more than two damage dice]]. A defeat that is replaced
    [[replacement.original-never-happens|never happens]], and buys nothing.

    Scenario: A trooper falls to stop melee and indirect damage
      Given Player 1 has Rebel Trooper (AW 30) and Leia Organa (AW 28)
      And Player 1 holds Honorable Sacrifice (CONV 79)
      And Player 2 has elite Darth Vader (AW 10), Veteran Stormtrooper (LEG 13) and Nightsister (AW 12)
      And the first Darth Vader die shows 3 melee
      And the second Darth Vader die shows 2 disrupt
      And the Veteran Stormtrooper die shows 3 indirect
      And the Nightsister die shows 2 ranged
      When Player 1 plays Honorable Sacrifice, choosing Rebel Trooper, then the first Darth Vader die and the Veteran Stormtrooper die
      Then Rebel Trooper is defeated
      And the first Darth Vader die and the Veteran Stormtrooper die are on their cards
      And Player 2's pool has 2 dice
      But Player 1 could not have chosen Rebel Trooper, then the second Darth Vader die for Honorable Sacrifice
      And Player 1 could not have chosen Rebel Trooper, then the first Darth Vader die, the Veteran Stormtrooper die and the Nightsister die for Honorable Sacrifice
      And Player 1 could not have chosen Nightsister, then the first Darth Vader die for Honorable Sacrifice

    Scenario: Second Chance spoils the sacrifice
      Given Player 1 has Han Solo (AW 46) and Leia Organa (AW 28)
      And Han Solo has 6 damage
      And Second Chance (AW 137) is attached to Han Solo
      And Player 1 holds Honorable Sacrifice (CONV 79)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Honorable Sacrifice, choosing Han Solo
      Then Han Solo has 1 damage
      And Second Chance is in Player 1's discard pile
      And the Darth Vader die shows 3 melee

  @id:card.power-surge-conv80
  Rule: Power Surge doubles one damage die, and stops at 6
    [[CONV 80]] resolves a single [[choose-target.must-be-valid|damage die of yours]], so
    [[through-cards.modifiers-need-multiple|no modifier can join it]]. The side's
    [[through-cards.pay-cost|cost is still due]], and is not doubled.

    Scenario: A 2 indirect surges to 4
      Given Player 1 has Gungan Warrior (WotF 72), Rebel Trooper (AW 30) and Padawan (AW 36)
      And the Gungan Warrior die shows 2 indirect
      And the Rebel Trooper die shows 1 ranged
      And the Padawan die shows 1 resource
      And Player 1 holds Power Surge (CONV 80)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Power Surge, choosing the Gungan Warrior die
      Then Darth Vader has 4 damage
      And the Gungan Warrior die is on its card
      But Player 1 could not have chosen the Padawan die for Power Surge
      And Player 1 could not have chosen the Darth Vader die for Power Surge

    Scenario: A paid 4 melee surges only to 6
      Given Player 1 has Mace Windu (EaW 34)
      And the Mace Windu die shows 4 melee costing 1
      And Player 1 holds Power Surge (CONV 80)
      And Player 1 has 4 resources
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Power Surge
      And Player 1 chooses Darth Vader for the Mace Windu die
      Then Darth Vader has 6 damage
      And Player 1 has 1 resource

  @id:card.unfetter-conv81
  Rule: A downgrade stops Unfetter just as an upgrade does
    [[CONV 81]] [[ready.readying|readies]] a Red character only if
    [[choose-target.must-be-valid|nothing at all is attached]], whoever put it there. Damage
    and shields are not cards, and do not matter.

    Scenario: A battered trooper readies and rolls again
      Given Player 1 has Death Trooper (SoR 1), Gungan Warrior (WotF 72), Leia Organa (AW 28) and Padawan (AW 36)
      And Death Trooper, Gungan Warrior, Leia Organa and Padawan are exhausted
      And Death Trooper has 2 damage and 1 shield
      And DH-17 Blaster Pistol (AW 54) is attached to Leia Organa
      And Player 1 holds Unfetter (CONV 81)
      And Player 1 has 2 resources
      When Player 1 plays Unfetter, choosing Death Trooper
      Then Death Trooper is ready
      And Gungan Warrior is exhausted
      But Player 1 could not have chosen Leia Organa for Unfetter
      And Player 1 could not have chosen Padawan for Unfetter
      When Player 2 passes
      And Player 1 activates Death Trooper
      Then the Death Trooper die is in Player 1's pool

    Scenario: A bounty keeps Leia fettered
      Given Player 1 has Leia Organa (AW 28)
      And Leia Organa is exhausted
      And Wanted (CONV 143) is attached to Leia Organa
      And Player 1 holds Unfetter (CONV 81)
      And Player 1 has 2 resources
      When Player 1 plays Unfetter
      Then Leia Organa is exhausted

  @id:card.calculated-risk-conv92
  Rule: Calculated Risk pays you for a high roll, even on an opponent's die
    [[CONV 92]] reads [[value.number-on-side|the value]] after the reroll, whatever the symbol.
    The die stays in its pool.

    Scenario: An opposing die rolls a 2, and you are paid
      Given Player 1 holds Calculated Risk (CONV 92)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 1 shield
      When Player 1 plays Calculated Risk
      And the Darth Vader die rolls 2 disrupt
      Then Player 1 has 1 resource
      And Player 2 has 0 resources
      And the Darth Vader die shows 2 disrupt

    Scenario: A 2 rerolled into a 1 pays nothing, whatever other dice show
      Given Player 1 has Finn (AW 45)
      And the Finn die shows 2 ranged
      And Player 1 holds Calculated Risk (CONV 92)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Calculated Risk, choosing the Finn die
      And the Finn die rolls 1 resource
      Then Player 1 has 0 resources
      And the Finn die shows 1 resource

  @id:card.convergence-conv93
  Rule: Convergence discards a card whose cost is exactly the number of characters spotted
    One subtype must be on [[choose-target.must-be-valid|every character]] that you spot for
    [[CONV 93]]. You may spot fewer than you could, or
    [[ruling.convergence-conv93.spot-zero|even none]], to reach a cheaper card.

    Scenario: Two scoundrels discard an upgrade that costs 2
      Given Player 1 has Han Solo (AW 46), Hired Gun (AW 47) and Rey (AW 38)
      And Player 1 holds Convergence (CONV 93)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10), Underworld Connections (AW 101) and BB-8 (AW 43)
      And Jetpack (AW 66) and Lightsaber (AW 59) are attached to Darth Vader
      When Player 1 plays Convergence, choosing Han Solo and Hired Gun, then Jetpack
      Then Jetpack is in Player 2's discard pile
      And Underworld Connections is in play
      But Player 1 could not have chosen Han Solo and Rey, then Jetpack for Convergence
      And Player 1 could not have chosen Han Solo and Hired Gun, then Lightsaber for Convergence
      And Player 1 could not have chosen Han Solo and Hired Gun, then BB-8 for Convergence

    Scenario: One of two scoundrels is spotted for a support that costs 1
      Given Player 1 has Han Solo (AW 46) and Hired Gun (AW 47)
      And Player 1 holds Convergence (CONV 93)
      And Player 1 has 2 resources
      And Player 2 has Rey (AW 38) and BB-8 (AW 43)
      When Player 1 plays Convergence, choosing Han Solo, then BB-8
      Then BB-8 is in Player 2's discard pile

  @id:card.flee-the-scene-conv95
  Rule: The two passes after Flee the Scene are real passes, and lapse with the round
    After [[CONV 95]] you [[negative-effects.cannot-wins|cannot act]] on your next two turns,
    so the opponent can [[action-phase.ends-on-two-passes|end the phase]] by passing too. An
    extra action belongs to the present turn and may still be taken. It removes
    [[choose-target.must-be-valid|two dice at most]].

    Scenario: Two dice go, two turns are passed, and the third is free
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Flee the Scene (CONV 95)
      And Player 1 has 1 resource
      And Player 2 has elite Darth Vader (AW 10), Death Trooper (SoR 1) and Nightsister (AW 12)
      And the first Darth Vader die shows 3 melee
      And the second Darth Vader die shows 2 melee
      And the Nightsister die shows 1 resource
      When Player 1 plays Flee the Scene, choosing the first Darth Vader die and the second Darth Vader die
      Then Player 2's pool has 1 die
      But Player 1 could not have chosen the first Darth Vader die, the second Darth Vader die and the Nightsister die for Flee the Scene
      When Player 2 resolves the Nightsister die
      Then Player 1 cannot activate Han Solo
      When Player 1 passes
      And Player 2 activates Death Trooper
      Then Player 1 cannot claim the battlefield
      When Player 1 passes
      And Player 2 activates Nightsister
      And Player 1 activates Han Solo
      Then Han Solo is exhausted

    Scenario: The round ends after one pass, and the other is not owed
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Flee the Scene (CONV 95)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Flee the Scene, choosing the Darth Vader die
      And Player 2 passes
      And Player 1 passes
      Then it is round 2
      When Player 1 activates Han Solo
      Then Han Solo is exhausted

    Scenario: With Ambush there is one more action before the passes, even if no die was removed
      Given Player 1 has Finn (AW 45) and Infamous (AW 163)
      And Player 1 holds Flee the Scene (CONV 95)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 plays Flee the Scene
      And Player 1 uses Infamous
      And Player 1 activates Finn
      Then Finn is exhausted
      When Player 2 activates Death Trooper
      Then Player 1 cannot claim the battlefield

  @id:card.instigate-conv96
  Rule: Instigate lets you roll and resolve before the opponent can answer
    [[CONV 96]] activates a character or a support [[choose-target.must-be-valid|of yours]],
    and its [[ambush.extra-action|Ambush]] action comes once the dice are in the pool.

    Scenario: A Headhunter is activated and fires in one turn
      Given Player 1 has Finn (AW 45) and Z-95 Headhunter (EaW 56)
      And Player 1 holds Instigate (CONV 96)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 plays Instigate, choosing Z-95 Headhunter
      And the Z-95 Headhunter die rolls 1 ranged
      Then Z-95 Headhunter is exhausted
      And Finn is ready
      But Player 1 could not have chosen Death Trooper for Instigate
      When Player 1 resolves the Z-95 Headhunter die on Death Trooper
      Then Death Trooper has 1 damage
      And it is Player 2's turn

    Scenario: A character of any color is instigated along with its upgrade
      Given Player 1 has Padawan (AW 36)
      And Lightsaber (AW 59) is attached to Padawan
      And Player 1 holds Instigate (CONV 96)
      And Player 1 has 1 resource
      When Player 1 plays Instigate
      Then Padawan is exhausted
      And Player 1's pool has 2 dice
      And Player 1 has 1 extra action

  @id:card.reap-the-reward-conv97
  Rule: Reap the Reward pays the die's value on top of its usual effect
    [[CONV 97]] needs [[spotting.not-opponents|a scoundrel of yours]], but the die may be that
    of any character or upgrade of yours. A support's die is
    [[choose-target.must-be-valid|not a valid pick]]. The side's
    [[through-cards.pay-cost|cost is due]] before the reward comes. An
    [[queue.example-reap-the-reward|increase counts]], and
    [[edge.special-resolves-for-zero|a special pays nothing]].

    Scenario: A teammate's blaster deals 1 and earns 1
      Given Player 1 has Han Solo (AW 46), Rey (AW 38) and BB-8 (AW 43)
      And Holdout Blaster (AW 63) is attached to Rey
      And the Han Solo die shows 2 ranged
      And the Holdout Blaster die shows 1 ranged
      And the BB-8 die shows 1 shield
      And Player 1 holds Reap the Reward (CONV 97)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Reap the Reward, choosing the Holdout Blaster die
      And Player 1 chooses Darth Vader for the Holdout Blaster die
      Then Darth Vader has 1 damage
      And Player 1 has 1 resource
      But Player 1 could not have chosen the BB-8 die for Reap the Reward

    Scenario: The reward cannot pay for the die that would earn it
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows 3 ranged costing 1
      And Player 1 holds Reap the Reward (CONV 97)
      And Player 1 has 2 resources
      When Player 1 plays Reap the Reward
      Then the Han Solo die shows 3 ranged costing 1
      And Player 1 has 0 resources

    Scenario: An opposing scoundrel reaps nothing for you
      Given Player 1 has Rey (AW 38)
      And the Rey die shows 1 resource
      And Player 1 holds Reap the Reward (CONV 97)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46)
      When Player 1 plays Reap the Reward
      Then the Rey die shows 1 resource
      And Player 1 has 0 resources

  @id:card.sure-shot-conv98
  Rule: Sure Shot removes a die of the character that was shot, even if shields took the hit
    The second die for [[CONV 98]] must belong to
    [[choose-target.must-be-valid|that character or its upgrades]]. If no ranged die of yours
    is resolved, [[then.needs-full-resolution|nothing is removed]].

    Scenario: A blocked shot still knocks away the Lightsaber die
      Given Player 1 has Finn (AW 45)
      And the Finn die shows 2 ranged
      And Player 1 holds Sure Shot (CONV 98)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And Darth Vader has 2 shields
      And Lightsaber (AW 59) is attached to Darth Vader
      And the Darth Vader die shows 3 melee
      And the Lightsaber die shows +2 melee
      And the Nightsister die shows 2 ranged
      When Player 1 plays Sure Shot, choosing the Finn die, then the Lightsaber die
      And Player 1 chooses Darth Vader for the Finn die
      Then Darth Vader has 0 damage and 0 shields
      And the Lightsaber die and the Finn die are on their cards
      And Player 2's pool has 2 dice
      But Player 1 could not have chosen the Finn die, then the Nightsister die for Sure Shot

    Scenario: Vader is hit and loses his character die
      Given Player 1 has Finn (AW 45)
      And the Finn die shows 2 ranged
      And Player 1 holds Sure Shot (CONV 98)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Sure Shot
      And Player 1 chooses Darth Vader for the Finn die
      Then Darth Vader has 2 damage
      And Player 2's pool is empty

    Scenario: A melee side and an unpaid ranged side make no shot
      Given Player 1 has Finn (AW 45) and Hired Gun (AW 47)
      And the Finn die shows 1 melee
      And the Hired Gun die shows 3 ranged costing 1
      And Player 1 holds Sure Shot (CONV 98)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Sure Shot
      Then Darth Vader has 0 damage
      And the Darth Vader die shows 3 melee
      And Player 1's pool has 2 dice

  @id:card.were-home-conv99
  Rule: A resource side rolled for We're Home can pay to ready the vehicle
    [[CONV 99]] activates
    [[choose-target.must-be-valid|a Yellow vehicle and two scoundrels at most]], and a
    scoundrel may be a support. The resource die is [[removing-dice.back-to-card|removed]] and
    gains nothing. Only the vehicle readies, and its die stays in the pool.

    Scenario: Han's roll readies the Falcon
      Given Player 1 has Han Solo (AW 46), Finn (AW 45), Padawan (AW 36), Hired Muscle (AoN 12), Millennium Falcon (AW 49), Smuggling Freighter (SoR 47) and Z-95 Headhunter (EaW 56)
      And Player 1 holds We're Home (CONV 99)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 plays We're Home, choosing Millennium Falcon, then Han Solo and Hired Muscle, then the Han Solo die
      And the Millennium Falcon die rolls 4 ranged
      And the Han Solo die rolls 1 resource
      Then Millennium Falcon is ready
      And the Millennium Falcon die shows 4 ranged
      And Han Solo and Hired Muscle are exhausted
      And the Han Solo die is on its card
      And Player 1 has 0 resources
      But Player 1 could not have chosen Z-95 Headhunter, then Han Solo and Hired Muscle, then the Han Solo die for We're Home
      And Player 1 could not have chosen Millennium Falcon, then Han Solo and Padawan, then the Han Solo die for We're Home
      And Player 1 could not have chosen Millennium Falcon, then Han Solo, Finn and Hired Muscle, then the Han Solo die for We're Home

    Scenario: Keeping the resource side leaves the Falcon exhausted
      Given Player 1 has Han Solo (AW 46) and Millennium Falcon (AW 49)
      And Player 1 holds We're Home (CONV 99)
      And Player 1 has 1 resource
      When Player 1 plays We're Home, choosing Millennium Falcon, then Han Solo
      And the Millennium Falcon die rolls 2 resource
      And Player 1 declines We're Home
      Then Millennium Falcon and Han Solo are exhausted
      And the Millennium Falcon die shows 2 resource

    Scenario: An opponent's resource side cannot ready the Falcon
      Given Player 1 has Han Solo (AW 46) and Millennium Falcon (AW 49)
      And Player 1 holds We're Home (CONV 99)
      And Player 1 has 1 resource
      And Player 2 has Nightsister (AW 12)
      And the Nightsister die shows 1 resource
      When Player 1 plays We're Home, choosing Millennium Falcon, then nothing
      And the Millennium Falcon die rolls 3 ranged
      Then Millennium Falcon is exhausted
      And Han Solo is ready
      And the Nightsister die shows 1 resource

    Scenario: With no vehicle the scoundrels still come home
      Given Player 1 has Han Solo (AW 46) and Finn (AW 45)
      And Player 1 holds We're Home (CONV 99)
      And Player 1 has 1 resource
      When Player 1 plays We're Home, choosing Han Solo and Finn
      Then Han Solo and Finn are exhausted
      And Player 1's pool has 2 dice
