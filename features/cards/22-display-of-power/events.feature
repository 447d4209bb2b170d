Feature: Display of Power events
  What the events of Display of Power do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.display-of-power-dop6
  Rule: Display Of Power rolls in the die of any ready upgrade of yours
    The upgrade for [[DoP 6]] need not be Blue or sit on the Blue character, and its host may
    be exhausted. The upgrade itself [[exhausted.not-twice|must be ready]]. It must also be
    [[choose-target.must-be-valid|one that you control]].
    Its die may be in [[ruling.sy-snootles-sa32.from-opponents-pool|an opponent's pool]].

    Scenario: A rifle on an exhausted trooper rolls in
      Given Player 1 has Nightsister (AW 12) and Death Trooper (SoR 1)
      And Hunting Rifle (LEG 73), Datapad (AW 62) and Punch Dagger (CONV 171) are attached to Death Trooper
      And Death Trooper and Punch Dagger are exhausted
      And Player 1 holds Display Of Power (DoP 6)
      And Player 1 has 1 resource
      When Player 1 plays Display Of Power, choosing Hunting Rifle
      And the Hunting Rifle die rolls 1 ranged
      Then Hunting Rifle is exhausted
      And the Hunting Rifle die shows 1 ranged
      And Player 1's pool has 1 die
      But Player 1 could not have chosen Punch Dagger for Display Of Power

    Scenario: With no Blue character the rifle stays put
      Given Player 1 has Death Trooper (SoR 1)
      And Hunting Rifle (LEG 73) is attached to Death Trooper
      And Player 1 holds Display Of Power (DoP 6)
      And Player 1 has 1 resource
      When Player 1 plays Display Of Power
      Then Player 1's pool is empty

    Scenario: The rifle's die is pulled out of the opponent's pool
      Given Player 1 has Nightsister (AW 12)
      And Hunting Rifle (LEG 73) is attached to Nightsister
      And the Hunting Rifle die is in Player 2's pool
      And Player 1 holds Display Of Power (DoP 6)
      And Player 1 has 1 resource
      When Player 1 plays Display Of Power
      Then the Hunting Rifle die is in Player 1's pool

  @id:card.force-destruction-dop7
  Rule: Force Destruction measures one Blue damage die against a support's cost
    [[DoP 7]] removes the die and does not resolve it, so
    [[removing-dice.unresolvable-counts|its cost goes unpaid]]. The support
    [[choose-target.must-be-valid|may cost no more than the value]].

    Scenario: An unpaid 2 melee discards a support of cost 2, and not one of cost 3
      Given Player 1 has Kylo Ren (AW 11)
      And the Kylo Ren die shows 2 melee costing 1
      And Player 1 holds Force Destruction (DoP 7)
      And Player 1 has 1 resource
      And Player 2 has Z-95 Headhunter (EaW 56), Awakening (AW 124) and Black Market (AW 64)
      When Player 1 plays Force Destruction, choosing the Kylo Ren die, then Z-95 Headhunter
      Then Z-95 Headhunter is in Player 2's discard pile
      And the Kylo Ren die is on its card
      But Player 1 could not have chosen the Kylo Ren die, then Black Market for Force Destruction

    Scenario: A Red damage die and a Blue resource die destroy nothing
      Given Player 1 has Kylo Ren (AW 11) and Death Trooper (SoR 1)
      And the Kylo Ren die shows 1 resource
      And the Death Trooper die shows 2 ranged
      And Player 1 holds Force Destruction (DoP 7)
      And Player 1 has 1 resource
      And Player 2 has Awakening (AW 124)
      When Player 1 plays Force Destruction
      Then Awakening is in play
      And Player 1's pool has 2 dice

  @id:card.hate-grows-in-you-dop8
  Rule: Hate Grows In You needs both a melee side and a discard side in your pool
    [[play-restrictions.only|One of the two]] is not enough for [[DoP 8]], and neither die is
    spent. The opponent picks the card to discard.

    Scenario: With both sides showing, a die is blanked and a card is lost
      Given Player 1 has Darth Vader (AW 10) and Nightsister (AW 12)
      And the Darth Vader die shows 2 melee
      And the Nightsister die shows 1 discard
      And Player 1 holds Hate Grows In You (DoP 8)
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 plays Hate Grows In You, choosing the Padawan die, then blank
      And Player 2 chooses Dodge for Hate Grows In You
      Then the Padawan die shows blank
      And Player 2 holds only Block
      And Player 1's pool has 2 dice

    Scenario Outline: <vader> with <sister> is not enough, whatever the opponent shows
      Given Player 1 has Darth Vader (AW 10) and Nightsister (AW 12)
      And the Darth Vader die shows <vader>
      And the Nightsister die shows <sister>
      And Player 1 holds Hate Grows In You (DoP 8)
      And Player 2 has Padawan (AW 36) and Wookiee Warrior (EaW 41)
      And the Padawan die shows 2 melee
      And the Wookiee Warrior die shows 1 discard
      Then Player 1 cannot play Hate Grows In You

      Examples:
        | vader    | sister    |
        | 2 melee  | 2 ranged  |
        | 1 shield | 1 discard |

  @id:card.mercy-doesnt-defeat-the-enemy-dop9
  Rule: The limit on Mercy Doesn't Defeat The Enemy is 3, whatever die pays for it
    [[DoP 9]] takes one Blue damage die of yours. It removes one or two dice whose
    [[combined-value.sum|values total]] no more than 3. A third die is
    [[choose-target.must-be-valid|not allowed]], even a blank.

    Scenario: A 1 melee removes a 2 and a 1, but not two 2s
      Given Player 1 has Kylo Ren (AW 11)
      And the Kylo Ren die shows 1 melee
      And Player 1 holds Mercy Doesn't Defeat The Enemy (DoP 9)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1), Pirate Loyalist (RM 27), Padawan (AW 36) and Hired Gun (AW 47)
      And the Death Trooper die shows 2 ranged
      And the Pirate Loyalist die shows 2 melee
      And the Padawan die shows 1 focus
      And the Hired Gun die shows blank
      When Player 1 plays Mercy Doesn't Defeat The Enemy, choosing the Kylo Ren die, then the Death Trooper die and the Padawan die
      Then the Death Trooper die is on its card
      And the Padawan die is on its card
      And Player 1's pool is empty
      And Player 2's pool has 2 dice
      But Player 1 could not have chosen the Kylo Ren die, then the Death Trooper die and the Pirate Loyalist die for Mercy Doesn't Defeat The Enemy
      And Player 1 could not have chosen the Kylo Ren die, then the Death Trooper die, the Padawan die and the Hired Gun die for Mercy Doesn't Defeat The Enemy

    Scenario: Without a Blue damage die of your own, no die is removed
      Given Player 1 has Kylo Ren (AW 11) and Death Trooper (SoR 1)
      And the Kylo Ren die shows 1 shield
      And the Death Trooper die shows 2 ranged
      And Player 1 holds Mercy Doesn't Defeat The Enemy (DoP 9)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 plays Mercy Doesn't Defeat The Enemy
      Then the Padawan die shows 2 melee
      And Player 1's pool has 2 dice

  @id:card.sanction-dop10
  Rule: Sanction removes every die with the chosen title, yours included
    [[copy.same-title|Copies go by title]], so [[DoP 10]] also takes the dice of another
    version of the character, whatever they show. You start from
    [[character-die.not-upgrade-dice|a character die]]. An upgrade's die is
    [[choose-target.must-be-valid|no valid choice]].

    Scenario: Three Vader dice leave two pools
      Given Player 1 has Darth Vader (SoR 10)
      And Player 1's Darth Vader die shows blank
      And Player 1 holds Sanction (DoP 10)
      And Player 1 has 2 resources
      And Player 2 has elite Darth Vader (AW 10) and Death Trooper (SoR 1)
      And Hunting Rifle (LEG 73) is attached to Player 2's Darth Vader
      And Player 2's first Darth Vader die shows 3 melee
      And Player 2's second Darth Vader die shows 1 shield
      And the Death Trooper die shows 2 ranged
      And the Hunting Rifle die shows 1 ranged
      When Player 1 plays Sanction, choosing Player 2's first Darth Vader die
      Then Player 1's pool is empty
      And Player 2's pool has 2 dice
      And the Death Trooper die and the Hunting Rifle die are in Player 2's pool
      But Player 1 could not have chosen the Hunting Rifle die for Sanction

    Scenario: A Red team's Sanction removes nothing
      Given Player 1 has Death Trooper (SoR 1)
      And Player 1 holds Sanction (DoP 10)
      And Player 1 has 2 resources
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 plays Sanction
      Then the Padawan die shows 2 melee

  @id:card.fire-across-the-galaxy-dop19
  Rule: Fire Across The Galaxy offers its draw only if a die was removed
    [[DoP 19]] needs a value of exactly 1, and [[value.blank-and-special-zero|a blank is 0]].
    The opponent decides whether to draw, and [[then.needs-full-resolution|is not asked]] if
    no die went.

    Scenario: A 1 focus goes, and its player draws
      Given Player 1 holds Fire Across The Galaxy (DoP 19)
      And Player 2 has Padawan (AW 36) and Death Trooper (SoR 1)
      And the Padawan die shows 1 focus
      And the Death Trooper die shows 2 ranged
      When Player 1 plays Fire Across The Galaxy
      And Player 2 uses Fire Across The Galaxy
      Then the Padawan die is on its card
      And the Death Trooper die shows 2 ranged
      And Player 2 holds 1 card
      And Player 1's hand is empty

    Scenario: An opposing blank and your own 1 are safe, and nobody draws
      Given Player 1 has Death Trooper (SoR 1)
      And the Death Trooper die shows 1 ranged
      And Player 1 holds Fire Across The Galaxy (DoP 19)
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows blank
      When Player 1 plays Fire Across The Galaxy
      Then the Padawan die shows blank
      And the Death Trooper die shows 1 ranged
      And Player 2's hand is empty

  @id:card.imperial-justice-dop20
  Rule: Imperial Justice counts dice in every pool, and not their values
    Each die with the symbol adds 1 to [[DoP 20]],
    [[showing.includes-modifiers|modifiers too]], up to 4. The dice stay where they are.

    Scenario: Three ranged dice in two pools deal 3
      Given Player 1 has Death Trooper (SoR 1) and Veteran Stormtrooper (LEG 13)
      And the Death Trooper die shows +2 ranged
      And the Veteran Stormtrooper die shows 2 ranged
      And Player 1 holds Imperial Justice (DoP 20)
      And Player 1 has 1 resource
      And Player 2 has elite Finn (AW 45)
      And the first Finn die shows 2 ranged
      And the second Finn die shows 1 melee
      When Player 1 plays Imperial Justice, choosing ranged
      Then Finn has 3 damage
      And Player 1's pool has 2 dice

    Scenario: Five blanks deal 4
      Given Player 1 has Death Trooper (SoR 1), Veteran Stormtrooper (LEG 13) and Z-95 Headhunter (EaW 56)
      And the Death Trooper die, the Veteran Stormtrooper die and the Z-95 Headhunter die are in Player 1's pool
      And Player 1 holds Imperial Justice (DoP 20)
      And Player 1 has 1 resource
      And Player 2 has elite Finn (AW 45)
      And the first Finn die shows blank
      And the second Finn die shows blank
      When Player 1 plays Imperial Justice, choosing blank
      Then Finn has 4 damage

    Scenario: Imperial Justice needs a Red character of your own
      Given Player 1 has Pirate Loyalist (RM 27)
      And Player 1 holds Imperial Justice (DoP 20)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      When Player 1 plays Imperial Justice
      Then Death Trooper has 0 damage

  @id:card.sinister-motives-dop21
  Rule: Sinister Motives needs an exact match between cost and value
    [[DoP 21]] removes one die worth just what the discarded card costs. If two of your
    characters have no subtype in common, two dice may make up that
    [[combined-value.sum|total]]. A lower value
    [[choose-target.must-be-valid|does not qualify]].

    Scenario: Two troopers remove one die of value 2, and not two of value 1
      Given Player 1 has Death Trooper (SoR 1) and Captain Phasma (TPG 2)
      And Player 1 holds Sinister Motives (DoP 21) and Dodge (AW 155)
      And Player 1 has 1 resource
      And Player 2 has elite Finn (AW 45), Padawan (AW 36) and Pirate Loyalist (RM 27)
      And the first Finn die shows 1 ranged
      And the second Finn die shows 1 melee
      And the Padawan die shows 2 melee
      And the Pirate Loyalist die shows 2 ranged
      When Player 1 plays Sinister Motives, choosing Dodge, then the Padawan die
      Then the Padawan die is on its card
      And Dodge is in Player 1's discard pile
      But Player 1 could not have chosen Dodge, then the first Finn die for Sinister Motives
      And Player 1 could not have chosen Dodge, then the first Finn die and the second Finn die for Sinister Motives

    Scenario: A trooper and a witch remove two dice that total 2
      Given Player 1 has Death Trooper (SoR 1) and Nightsister (AW 12)
      And Player 1 holds Sinister Motives (DoP 21) and Dodge (AW 155)
      And Player 1 has 1 resource
      And Player 2 has elite Finn (AW 45) and Padawan (AW 36)
      And the first Finn die shows 1 ranged
      And the second Finn die shows 1 melee
      And the Padawan die shows 2 melee
      When Player 1 plays Sinister Motives, choosing Dodge, then the first Finn die and the second Finn die
      Then Player 2's pool has 1 die
      And the Padawan die shows 2 melee
      But Player 1 could not have chosen Dodge, then the first Finn die and the Padawan die for Sinister Motives

    Scenario: With nothing to discard, even a blank is safe
      Given Player 1 holds Sinister Motives (DoP 21)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows blank
      When Player 1 plays Sinister Motives
      Then the Padawan die shows blank

  @id:card.await-the-dawn-dop36
  Rule: Await The Dawn removes its die even if shields absorb the price
    [[DoP 36]] takes [[choose-target.must-be-valid|a die of value 2 or more]] with any symbol.
    You share out that much damage, and
    [[taking-damage.blocked-still-dealt|blocked damage is still dealt]].

    Scenario: Two shields pay for a 2 disrupt
      Given Player 1 has Pirate Loyalist (RM 27) and Death Trooper (SoR 1)
      And Death Trooper has 2 shields
      And Player 1 holds Await The Dawn (DoP 36)
      And Player 2 has elite Darth Vader (AW 10) and Padawan (AW 36)
      And the first Darth Vader die shows 2 disrupt
      And the second Darth Vader die shows 3 melee
      And the Padawan die shows 1 melee
      When Player 1 plays Await The Dawn, choosing the first Darth Vader die
      And Player 1 assigns 2 to Death Trooper
      Then the first Darth Vader die is on its card
      And Death Trooper has 0 damage and 0 shields
      But Player 1 could not have chosen the Padawan die for Await The Dawn

    Scenario Outline: Awaiting the dawn with <name> leaves <dice> opposing dice
      Given Player 1 has <name> (<number>)
      And Player 1 holds Await The Dawn (DoP 36)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Await The Dawn
      Then <name> has <damage> damage
      And Player 2's pool has <dice> dice

      Examples:
        | name            | number | damage | dice |
        | Pirate Loyalist | RM 27  | 3      | 0    |
        | Death Trooper   | SoR 1  | 0      | 1    |

  @id:card.infamy-dop37
  Rule: Infamy needs exactly one character die, and other dice do not matter
    [[character-die.not-upgrade-dice|Upgrade dice]] neither meet nor spoil the
    [[play-restrictions.only|restriction]] on [[DoP 37]]. The damage counts every kind of die
    in the opposing pool.

    Scenario: One character die and a weapon die allow 3 damage
      Given Player 1 has Pirate Loyalist (RM 27)
      And Punch Dagger (CONV 171) is attached to Pirate Loyalist
      And the Pirate Loyalist die and the Punch Dagger die are in Player 1's pool
      And Player 1 holds Infamy (DoP 37)
      And Player 1 has 2 resources
      And Player 2 has elite Finn (AW 45) and Z-95 Headhunter (EaW 56)
      And the first Finn die, the second Finn die and the Z-95 Headhunter die are in Player 2's pool
      When Player 1 plays Infamy
      Then Finn has 3 damage

    Scenario Outline: Infamy is refused with <first> and <second> dice
      Given Player 1 has Pirate Loyalist (RM 27), Death Trooper (SoR 1) and Z-95 Headhunter (EaW 56)
      And Punch Dagger (CONV 171) is attached to Pirate Loyalist
      And the <first> die and the <second> die are in Player 1's pool
      And Player 1 holds Infamy (DoP 37)
      And Player 1 has 2 resources
      Then Player 1 cannot play Infamy

      Examples:
        | first           | second          |
        | Pirate Loyalist | Death Trooper   |
        | Punch Dagger    | Z-95 Headhunter |

  @id:card.the-upper-hand-dop38
  Rule: The Upper Hand needs a strictly larger hand, and you pick the discard
    [[DoP 38]] [[ruling.the-upper-hand-dop38.counts-itself|counts itself]], but a tie does not meet
    its [[play-restrictions.only|restriction]]. Its damage is
    [[unblockable.ignores-shields|unblockable]].

    Background:
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds The Upper Hand (DoP 38)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      And Padawan has 1 shield
      And Player 2 holds Dodge (AW 155) and Block (AW 153)

    Scenario: Three cards against two go past a shield and take Dodge
      Given Player 1 holds 3 cards
      When Player 1 plays The Upper Hand, choosing Padawan, then Dodge
      Then Padawan has 1 damage and 1 shield
      And Player 2 holds only Block

    Scenario: Two cards against two are not enough
      Given Player 1 holds 2 cards
      Then Player 1 cannot play The Upper Hand

  @id:card.binary-force-dop48
  Rule: Binary Force may copy the symbol on an opponent's character die
    The model for [[DoP 48]] is any other [[character-die.matches-character|character die]] in
    a pool, and the values need not agree. The turn
    [[then.needs-full-resolution|needs the activation]]. It can be
    [[renew.play-from-discard|renewed]] for 1. A symbol that only an upgrade's die shows is
    [[turn-die.must-change-side|not on offer]].

    Scenario: Qui-Gon matches an opposing melee, but not a support's resource
      Given Player 1 has Qui-Gon Jinn (AW 37) and Z-95 Headhunter (EaW 56)
      And the Z-95 Headhunter die shows 1 resource
      And Player 1 holds Binary Force (DoP 48)
      And Player 2 has Kylo Ren (AW 11)
      And the Kylo Ren die shows 1 melee
      When Player 1 plays Binary Force, choosing Qui-Gon Jinn, then the Qui-Gon Jinn die, then 2 melee
      Then Qui-Gon Jinn is exhausted
      And the Qui-Gon Jinn die shows 2 melee
      But Player 1 could not have chosen Qui-Gon Jinn, then the Qui-Gon Jinn die, then 1 resource for Binary Force

    Scenario: Renewed for 1, Binary Force activates a Padawan and is set aside
      Given Player 1 has Padawan (AW 36)
      And Binary Force (DoP 48) is in Player 1's discard pile
      And Player 1 has 1 resource
      When Player 1 plays Binary Force
      Then Padawan is exhausted
      And Player 1 has 0 resources
      And Binary Force is set aside

    Scenario: With the only Blue character exhausted, nothing activates or turns
      Given Player 1 has Padawan (AW 36) and Wookiee Warrior (EaW 41)
      And Padawan is exhausted
      And the Padawan die shows blank
      And Player 1 holds Binary Force (DoP 48)
      And Player 2 has Kylo Ren (AW 11)
      And the Kylo Ren die shows 1 melee
      When Player 1 plays Binary Force
      Then Wookiee Warrior is ready
      And the Padawan die shows blank

  @id:card.may-the-force-be-with-you-dop49
  Rule: May The Force Be With You removes a die after you have seen the new rolls
    [[DoP 49]] resolves a reroll side of yours, which
    [[reroll-symbol.any-pools|reaches any pool]]. You must then remove one of
    [[choose-target.must-be-valid|the dice that it rerolled]].

    Scenario: Two dice are rerolled, and the one that lands on damage goes
      Given Player 1 has Tera Sinube (DoP 47)
      And the Tera Sinube die shows 2 reroll
      And Player 1 holds May The Force Be With You (DoP 49)
      And Player 2 has Death Trooper (SoR 1), Pirate Loyalist (RM 27) and Nightsister (AW 12)
      And the Death Trooper die shows 2 ranged
      And the Pirate Loyalist die shows 1 resource
      And the Nightsister die shows 2 ranged
      When Player 1 plays May The Force Be With You, choosing the Tera Sinube die, then the Pirate Loyalist die
      And Player 1 chooses the Death Trooper die and the Pirate Loyalist die for the Tera Sinube die
      And the Pirate Loyalist die rolls 2 melee
      Then the Pirate Loyalist die is on its card
      And the Death Trooper die shows blank
      And Player 1's pool is empty
      But Player 1 could not have chosen the Tera Sinube die, then the Nightsister die for May The Force Be With You

    Scenario: An opponent's reroll side is no use
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows 1 focus
      And Player 1 holds May The Force Be With You (DoP 49)
      And Player 2 has Tera Sinube (DoP 47)
      And the Tera Sinube die shows 2 reroll
      When Player 1 plays May The Force Be With You
      Then the Tera Sinube die shows 2 reroll
      And the Padawan die shows 1 focus

  @id:card.wield-the-force-dop50
  Rule: Wield The Force gives shields for the new roll, whoever owns the die
    [[DoP 50]] reads the value after the reroll, whatever the symbol, and the die stays in its
    pool. It has [[ambush.extra-action|Ambush]].

    Scenario: Vader's 1 shield rerolls to 3 melee and gives 3 shields
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Wield The Force (DoP 50)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 1 shield
      When Player 1 plays Wield The Force, choosing the Darth Vader die, then Padawan
      And the Darth Vader die rolls 3 melee
      Then Padawan has 3 shields
      And the Darth Vader die shows 3 melee
      And Player 1 has 1 extra action

    Scenario: With no die to reroll, only the Ambush is left
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Wield The Force (DoP 50)
      And Player 1 has 1 resource
      When Player 1 plays Wield The Force
      Then Padawan has 0 shields
      And Player 1 has 1 extra action

  @id:card.reckless-advance-dop61
  Rule: Reckless Advance names its symbol before the roll, and hands the opponent an action
    [[DoP 61]] resolves dice of the activated character and its upgrades, with
    [[through-cards.modifiers-need-multiple|modifiers]] if you like. The opponent's
    [[extra-actions.use-or-lose|extra action]] comes on their next turn, even if you resolved
    nothing. The character must be [[choose-target.must-be-valid|Red]].

    Scenario: A trooper fires at once, and the opponent acts twice
      Given Player 1 has Death Trooper (SoR 1) and Veteran Stormtrooper (LEG 13)
      And Overkill (SoR 33) is attached to Death Trooper
      And the Veteran Stormtrooper die shows 2 ranged
      And Player 1 holds Reckless Advance (DoP 61)
      And Player 2 has Wookiee Warrior (EaW 41) and Padawan (AW 36)
      When Player 1 plays Reckless Advance, choosing ranged, then Death Trooper, then the Death Trooper die and the Overkill die
      And the Death Trooper die rolls 2 ranged
      And the Overkill die rolls +3 ranged
      And Player 1 chooses Wookiee Warrior for the Death Trooper die
      Then Wookiee Warrior has 5 damage
      But Player 1 could not have chosen ranged, then Death Trooper, then the Veteran Stormtrooper die for Reckless Advance
      When Player 2 activates Wookiee Warrior
      And Player 2 activates Padawan
      Then it is Player 1's turn

    Scenario: A wrong guess resolves nothing, and the opponent still acts twice, once
      Given Player 1 has Death Trooper (SoR 1) and Pirate Loyalist (RM 27)
      And Player 1 holds Reckless Advance (DoP 61)
      And Player 2 has Wookiee Warrior (EaW 41), Padawan (AW 36) and Z-95 Headhunter (EaW 56)
      When Player 1 plays Reckless Advance, choosing ranged, then Death Trooper
      And the Death Trooper die rolls 1 disrupt
      Then the Death Trooper die shows 1 disrupt
      But Player 1 could not have chosen ranged, then Pirate Loyalist for Reckless Advance
      When Player 2 activates Wookiee Warrior
      And Player 2 activates Padawan
      And Player 1 passes
      And Player 2 activates Z-95 Headhunter
      Then it is Player 1's turn

  @id:card.this-is-our-rebellion-dop62
  Rule: This Is Our Rebellion can never remove a damage die
    The Red die that you give up to [[DoP 62]] must show something else, and it sets the symbol
    of [[choose-target.must-be-valid|the opposing dice]]. Values do not matter. With no such
    die, [[then.needs-full-resolution|nothing goes]].

    Scenario: One resource die takes two
      Given Player 1 has Gungan Warrior (WotF 72)
      And the Gungan Warrior die shows 1 resource
      And Player 1 holds This Is Our Rebellion (DoP 62)
      And Player 1 has 1 resource
      And Player 2 has elite Jango Fett (AW 21), Nightsister (AW 12) and Death Trooper (SoR 1)
      And the first Jango Fett die shows 1 resource
      And the second Jango Fett die shows +1 resource
      And the Nightsister die shows 1 resource
      And the Death Trooper die shows 1 disrupt
      When Player 1 plays This Is Our Rebellion, choosing the Gungan Warrior die, then the second Jango Fett die and the Nightsister die
      Then Player 1's pool is empty
      And Player 2's pool has 2 dice
      And the first Jango Fett die shows 1 resource
      But Player 1 could not have chosen the Gungan Warrior die, then the Death Trooper die for This Is Our Rebellion
      And Player 1 could not have chosen the Gungan Warrior die, then the first Jango Fett die, the second Jango Fett die and the Nightsister die for This Is Our Rebellion

    Scenario: A Red indirect die and a Blue resource die cannot start the rebellion
      Given Player 1 has Gungan Warrior (WotF 72) and Padawan (AW 36)
      And the Gungan Warrior die shows 2 indirect
      And the Padawan die shows 1 resource
      And Player 1 holds This Is Our Rebellion (DoP 62)
      And Player 1 has 1 resource
      And Player 2 has Veteran Stormtrooper (LEG 13) and Nightsister (AW 12)
      And the Veteran Stormtrooper die shows 3 indirect
      And the Nightsister die shows 1 resource
      When Player 1 plays This Is Our Rebellion
      Then Player 1's pool has 2 dice
      And Player 2's pool has 2 dice

  @id:card.vision-of-hope-dop63
  Rule: Vision Of Hope heals only from the second copy on, and only if it removes a die
    [[DoP 63]] is [[limbo.event-while-resolving|not yet in your discard pile]] as it resolves.
    The healing [[then.needs-full-resolution|follows the removal]]. You need
    [[play-restrictions.only|the battlefield]] to play it.

    Scenario: The first copy only removes, and the second also heals
      Given Player 1 has Gungan Warrior (WotF 72)
      And Gungan Warrior has 3 damage
      And Player 1 holds 2 copies of Vision Of Hope (DoP 63)
      And Player 1 has 2 resources
      And Player 2 has Death Trooper (SoR 1) and Nightsister (AW 12)
      And the Death Trooper die shows 2 ranged
      And the Nightsister die shows 1 discard
      When Player 1 plays the first Vision Of Hope, choosing the Death Trooper die
      Then Gungan Warrior has 3 damage
      When Player 2 passes
      And Player 1 plays the second Vision Of Hope, choosing the Nightsister die, then Gungan Warrior
      Then Gungan Warrior has 1 damage
      And Player 2's pool is empty

    Scenario: With no opposing die, a second copy heals nothing
      Given Player 1 has Gungan Warrior (WotF 72)
      And Gungan Warrior has 3 damage
      And the Gungan Warrior die shows blank
      And Player 1 holds Vision Of Hope (DoP 63)
      And Vision Of Hope (DoP 63) is in Player 1's discard pile
      And Player 1 has 1 resource
      When Player 1 plays the first Vision Of Hope
      Then Gungan Warrior has 3 damage
      And the Gungan Warrior die shows blank

    Scenario: Vision Of Hope is refused without the battlefield
      Given Player 2 controls the battlefield
      And Player 1 holds Vision Of Hope (DoP 63)
      And Player 1 has 1 resource
      Then Player 1 cannot play Vision Of Hope

  @id:card.a-step-ahead-dop73
  Rule: The two halves of A Step Ahead are independent, and look only at your dice
    [[DoP 73]] gives 1 resource for a side with a resource cost and 1 shield for a side with
    [[die-costs.indirect|an indirect cost]], however many you show. You
    [[spotting.not-opponents|cannot spot an opponent's die]].

    Scenario Outline: <gun> and <vizago> give <resources> resources and <shields> shields
      Given Player 1 has Hired Gun (AW 47) and Cikatro Vizago (DoP 100)
      And the Hired Gun die shows <gun>
      And the Cikatro Vizago die shows <vizago>
      And Player 1 holds A Step Ahead (DoP 73)
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 plays A Step Ahead, choosing Hired Gun
      Then Player 1 has <resources> resources
      And Hired Gun has <shields> shields

      Examples:
        | gun                | vizago                       | resources | shields |
        | 2 ranged costing 1 | 2 discard costing 1 indirect | 1         | 1       |
        | 1 disrupt          | 2 discard costing 1 indirect | 0         | 1       |

    Scenario: Two resource costs give 1 resource and no shield
      Given Player 1 has Hired Gun (AW 47) and Cikatro Vizago (DoP 100)
      And the Hired Gun die shows 2 ranged costing 1
      And the Cikatro Vizago die shows 3 indirect costing 1
      And Player 1 holds A Step Ahead (DoP 73)
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 plays A Step Ahead
      Then Player 1 has 1 resource
      And Hired Gun has 0 shields

    Scenario: Costs in the opposing pool give nothing
      Given Player 1 has Wookiee Warrior (EaW 41)
      And Player 1 holds A Step Ahead (DoP 73)
      And Player 2 has Hired Gun (AW 47) and Cikatro Vizago (DoP 100)
      And the Hired Gun die shows 2 ranged costing 1
      And the Cikatro Vizago die shows 2 discard costing 1 indirect
      When Player 1 plays A Step Ahead
      Then Player 1 has 0 resources
      And Wookiee Warrior has 0 shields

  @id:card.asteroid-sanctuary-dop74
  Rule: Asteroid Sanctuary heals 2 for any vehicle die of yours, even a blank
    [[DoP 74]] heals [[choose-target.must-be-valid|only your own character]]. Its
    [[ambush.extra-action|Ambush]] works with or without the die.

    Scenario: A blank Headhunter die heals 2
      Given Player 1 has Wookiee Warrior (EaW 41), Padawan (AW 36) and Z-95 Headhunter (EaW 56)
      And Wookiee Warrior has 3 damage
      And Padawan has 1 damage
      And the Z-95 Headhunter die shows blank
      And Player 1 holds Asteroid Sanctuary (DoP 74)
      And Player 2 has Death Trooper (SoR 1)
      And Death Trooper has 2 damage
      When Player 1 plays Asteroid Sanctuary, choosing the Z-95 Headhunter die, then Wookiee Warrior
      Then Wookiee Warrior has 1 damage
      And the Z-95 Headhunter die is on its card
      And Player 1 has 1 extra action
      But Player 1 could not have chosen the Z-95 Headhunter die, then Death Trooper for Asteroid Sanctuary

    Scenario: A character die and an opposing vehicle die heal nothing
      Given Player 1 has Wookiee Warrior (EaW 41)
      And Wookiee Warrior has 3 damage
      And the Wookiee Warrior die shows blank
      And Player 1 holds Asteroid Sanctuary (DoP 74)
      And Player 2 has Z-95 Headhunter (EaW 56)
      And the Z-95 Headhunter die shows 1 ranged
      When Player 1 plays Asteroid Sanctuary
      Then Wookiee Warrior has 3 damage
      And the Z-95 Headhunter die shows 1 ranged
      And Player 1 has 1 extra action

  @id:card.fight-for-the-cause-dop75
  Rule: Fight For The Cause costs 0, but does nothing unless you have a resource to give
    The resource for [[DoP 75]] comes out of your own, and
    [[then.needs-full-resolution|the rest depends on it]]. The die must be
    [[choose-target.must-be-valid|both Yellow and a leader's]], and its side's cost is waived.
    The [[turn-die.must-change-side|new side]] has to show damage.

    Scenario: The last resource is handed over, and a costed side resolves anyway
      Given Player 1 has Cikatro Vizago (DoP 100), Wookiee Warrior (EaW 41) and Leia Organa (AW 28)
      And the Cikatro Vizago die, the Wookiee Warrior die and the Leia Organa die are in Player 1's pool
      And Player 1 holds Fight For The Cause (DoP 75)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 plays Fight For The Cause, choosing the Cikatro Vizago die, then 3 indirect costing 1
      Then Death Trooper has 3 damage
      And Player 1 has 0 resources
      And Player 2 has 1 resource
      But Player 1 could not have chosen the Wookiee Warrior die, then 3 melee costing 1 for Fight For The Cause
      And Player 1 could not have chosen the Leia Organa die, then 2 ranged for Fight For The Cause
      And Player 1 could not have chosen the Cikatro Vizago die, then 2 disrupt for Fight For The Cause

    Scenario: With no resource to give, the leader's die stays blank
      Given Player 1 has Cikatro Vizago (DoP 100)
      And the Cikatro Vizago die shows blank
      And Player 1 holds Fight For The Cause (DoP 75)
      When Player 1 plays Fight For The Cause
      Then the Cikatro Vizago die shows blank
      And Player 2 has 0 resources

  @id:card.quite-the-mercenary-dop76
  Rule: Quite The Mercenary answers only the opponent's latest turn
    [[DoP 76]] [[play-restrictions.only|needs]] damage dealt to a scoundrel of yours in that
    turn, and [[taking-damage.blocked-still-dealt|blocked damage counts]]. Both the healing and
    the turned die go to that scoundrel. Another character's die
    [[choose-target.must-be-valid|cannot be turned]].

    Background:
      Given Player 1 has Hired Gun (AW 47) and Padawan (AW 36)
      And Player 1 holds Quite The Mercenary (DoP 76)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee

    Scenario: The scoundrel heals 2 and turns its weapon's die
      Given Hunting Rifle (LEG 73) is attached to Hired Gun
      And the Hired Gun die, the Hunting Rifle die and the Padawan die are in Player 1's pool
      When Player 2 resolves the Darth Vader die on Hired Gun
      And Player 1 plays Quite The Mercenary, choosing the Hunting Rifle die, then 1 ranged
      Then Hired Gun has 1 damage
      And the Hunting Rifle die shows 1 ranged
      But Player 1 could not have chosen the Padawan die, then 2 melee for Quite The Mercenary

    Scenario: A blow that shields stopped still lets old damage heal
      Given Hired Gun has 2 damage and 3 shields
      When Player 2 resolves the Darth Vader die on Hired Gun
      And Player 1 plays Quite The Mercenary
      Then Hired Gun has 0 damage

    Scenario: Damage to a Padawan does not allow the mercenary's answer
      When Player 2 resolves the Darth Vader die on Padawan
      Then Player 1 cannot play Quite The Mercenary

    Scenario: One turn later it is too late
      When Player 2 resolves the Darth Vader die on Hired Gun
      And Player 1 activates Padawan
      And Player 2 passes
      Then Player 1 cannot play Quite The Mercenary

  @id:card.balance-the-force-dop84
  Rule: Balance The Force compares dice to be played, and cards in play for its shields
    [[DoP 84]] [[play-restrictions.only|needs]] a strictly larger opposing pool. For the
    shields, count characters, attachments, supports, plots and
    [[battlefields.in-controllers-area|the battlefield]].

    Scenario: Three cards against two give the shields
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Balance The Force (DoP 84)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1) and Nightsister (AW 12)
      And Hunting Rifle (LEG 73) is attached to Death Trooper
      And the Death Trooper die shows 2 ranged
      When Player 1 plays Balance The Force, choosing the Death Trooper die, then Padawan
      Then Player 2's pool is empty
      And Padawan has 2 shields

    Scenario: The battlefield levels the count, and only the die goes
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Balance The Force (DoP 84)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1) and Nightsister (AW 12)
      And the Death Trooper die shows 2 ranged
      When Player 1 plays Balance The Force
      Then Player 2's pool is empty
      And Padawan has 0 shields

    Scenario: Equal pools need no balancing
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows blank
      And Player 1 holds Balance The Force (DoP 84)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      Then Player 1 cannot play Balance The Force

  @id:card.lightsaber-reflection-dop85
  Rule: Lightsaber Reflection removes any die, and deals 1 only for a damage die
    [[DoP 85]] needs [[exhausted.not-twice|a ready upgrade]] of yours with the word anywhere in
    its title. The damage is 1 whatever the die's value, and
    [[showing.damage-kinds|indirect counts]].

    Background:
      Given Player 1 has Padawan (AW 36)
      And Lightsaber Training Staff (AtG 69) and Punch Dagger (CONV 171) are attached to Padawan
      And Player 1 holds Lightsaber Reflection (DoP 85)
      And Player 1 has 1 resource
      And Player 2 has Veteran Stormtrooper (LEG 13)

    Scenario: A training staff reflects 3 indirect for 1 damage
      Given the Veteran Stormtrooper die shows 3 indirect
      When Player 1 plays Lightsaber Reflection, choosing Lightsaber Training Staff, then the Veteran Stormtrooper die, then Veteran Stormtrooper
      Then Lightsaber Training Staff is exhausted
      And Player 2's pool is empty
      And Veteran Stormtrooper has 1 damage

    Scenario: A resource die is removed for no damage
      Given the Veteran Stormtrooper die shows 1 resource
      When Player 1 plays Lightsaber Reflection
      Then Player 2's pool is empty
      And Veteran Stormtrooper has 0 damage

    Scenario: An exhausted staff, a dagger and an opposing saber reflect nothing
      Given Lightsaber Training Staff is exhausted
      And Lightsaber (AW 59) is attached to Veteran Stormtrooper
      And the Veteran Stormtrooper die shows 3 indirect
      When Player 1 plays Lightsaber Reflection
      Then the Veteran Stormtrooper die shows 3 indirect
      And Punch Dagger is ready

  @id:card.suppress-your-fears-dop86
  Rule: Suppress Your Fears grants its action only after turning a die
    [[DoP 86]] turns damage to [[turn-die.must-change-side|a side that is not damage]].
    [[then.needs-full-resolution|If it did]], an exhausted upgrade of yours earns another
    action. A ready upgrade [[upgrades.do-not-exhaust-with-host|on an exhausted host]] does
    not.

    Background:
      Given Player 1 holds Suppress Your Fears (DoP 86)
      And Player 2 has Veteran Stormtrooper (LEG 13)
      And the Veteran Stormtrooper die shows 2 ranged

    Scenario: An exhausted dagger earns another action
      Given Player 1 has Padawan (AW 36)
      And Punch Dagger (CONV 171) is attached to Padawan
      And Punch Dagger is exhausted
      When Player 1 plays Suppress Your Fears, choosing the Veteran Stormtrooper die, then blank
      And Player 1 uses Suppress Your Fears
      Then the Veteran Stormtrooper die shows blank
      And Player 1 has 1 extra action

    Scenario: A ready dagger on an exhausted Padawan earns none
      Given Player 1 has Padawan (AW 36)
      And Punch Dagger (CONV 171) is attached to Padawan
      And Padawan is exhausted
      When Player 1 plays Suppress Your Fears, choosing the Veteran Stormtrooper die, then 1 resource
      Then the Veteran Stormtrooper die shows 1 resource
      And it is Player 2's turn
      But Player 1 could not have chosen the Veteran Stormtrooper die, then 3 indirect for Suppress Your Fears

    Scenario: With no Blue character there is no turn and no action
      Given Player 1 has Wookiee Warrior (EaW 41)
      And Punch Dagger (CONV 171) is attached to Wookiee Warrior
      And Punch Dagger is exhausted
      When Player 1 plays Suppress Your Fears
      Then the Veteran Stormtrooper die shows 2 ranged
      And it is Player 2's turn

  @id:card.battle-tactic-dop92
  Rule: Battle Tactic needs a pair of symbols within the opposing pool
    [[DoP 92]] removes one die of the pair. Values may differ and
    [[showing.includes-modifiers|modifiers count]], but a match with a die of yours does not.
    It has [[ambush.extra-action|Ambush]]. A die with no partner
    [[choose-target.must-be-valid|cannot be chosen]].

    Scenario: A modifier makes a pair, and a match across pools does not
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      And Player 1 holds Battle Tactic (DoP 92)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1), Nightsister (AW 12) and Pirate Loyalist (RM 27)
      And the Death Trooper die shows +2 ranged
      And the Nightsister die shows 1 ranged
      And the Pirate Loyalist die shows 2 melee
      When Player 1 plays Battle Tactic, choosing the Nightsister die
      Then the Nightsister die is on its card
      And Player 2's pool has 2 dice
      And Player 1 has 1 extra action
      But Player 1 could not have chosen the Pirate Loyalist die for Battle Tactic

  @id:card.name-the-system-dop93 @house
  Rule: Name The System turns a character die to a value that the opposing hand names
    [[DoP 93]] can turn [[character-die.matches-character|a character die]] in any pool, and a
    card of cost 0 [[value.blank-and-special-zero|allows a blank]]. We read the turn as needing
    the leader too, because "that opponent" is the one whose hand was revealed. The
    [[turn-die.must-change-side|new side]] must match a cost exactly, and a support's die
    [[choose-target.must-be-valid|cannot be chosen]].

    Scenario: A free event in hand blanks Vader
      Given Player 1 has Leia Organa (AW 28)
      And Player 1 holds Name The System (DoP 93)
      And Player 2 has Darth Vader (AW 10) and Z-95 Headhunter (EaW 56)
      And the Darth Vader die shows 3 melee
      And the Z-95 Headhunter die shows 1 ranged
      And Player 2 holds Enrage (AW 81) and Dodge (AW 155)
      When Player 1 plays Name The System, choosing the Darth Vader die, then blank
      Then the Darth Vader die shows blank
      And Player 1 was shown Enrage and Dodge
      But Player 1 could not have chosen the Darth Vader die, then 1 shield for Name The System
      And Player 1 could not have chosen the Z-95 Headhunter die, then blank for Name The System

    Scenario: A cost of 2 turns Leia's own die to 2 ranged
      Given Player 1 has Leia Organa (AW 28)
      And the Leia Organa die shows blank
      And Player 1 holds Name The System (DoP 93)
      And Player 2 holds Dodge (AW 155)
      When Player 1 plays Name The System, choosing the Leia Organa die, then 2 ranged
      Then the Leia Organa die shows 2 ranged

    Scenario: With no leader nothing is revealed or turned
      Given Player 1 has Gungan Warrior (WotF 72)
      And Player 1 holds Name The System (DoP 93)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      And Player 2 holds Enrage (AW 81)
      When Player 1 plays Name The System
      Then Player 1 was not shown Enrage
      And the Darth Vader die shows 3 melee

  @id:card.dejarik-dop103
  Rule: In Dejarik you finish your option before the opponent picks theirs
    Both players read the options on [[DoP 103]] from their own side, and may pick the same
    one. The player who loses a die picks it. The reroll
    [[choose-target.any-number-zero|takes any number]] of dice, from any pool. The first option
    resolves [[choose-target.must-be-valid|only a die of the player who picks it]].

    Scenario: One player resolves for 1 more, and the other rerolls in both pools
      Given Player 1 has Pirate Loyalist (RM 27) and Nightsister (AW 12)
      And the Pirate Loyalist die shows 2 melee
      And the Nightsister die shows 2 ranged
      And Player 1 holds Dejarik (DoP 103)
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 1 disrupt
      When Player 1 plays Dejarik, choosing the first option (resolve), then the Pirate Loyalist die
      And Player 1 chooses Death Trooper for the Pirate Loyalist die
      And Player 2 chooses the third option (reroll), then the Nightsister die and the Death Trooper die for Dejarik
      And the Death Trooper die rolls 2 ranged
      Then Death Trooper has 3 damage
      And the Nightsister die shows blank
      And the Death Trooper die shows 2 ranged
      But Player 1 could not have chosen the first option, then the Death Trooper die for Dejarik

    Scenario: The opponent gives up a die, and then resolves another
      Given Player 1 has Pirate Loyalist (RM 27)
      And Player 1 holds Dejarik (DoP 103)
      And Player 2 has Death Trooper (SoR 1) and Nightsister (AW 12)
      And the Death Trooper die shows 1 disrupt
      And the Nightsister die shows 1 resource
      When Player 1 plays Dejarik, choosing the second option (remove)
      And Player 2 chooses the Death Trooper die, then the first option (resolve), then the Nightsister die for Dejarik
      Then Player 2's pool is empty
      And Player 2 has 2 resources
      And Player 1 has 0 resources

  @id:card.guarded-dop109
  Rule: Guarded may remove a different die from the one that it rerolled
    [[DoP 109]] looks for damage after the reroll. Both steps
    [[then.needs-full-resolution|depend on]] activating a guard of yours, so the guard
    [[activate.not-exhausted|must be ready]].

    Scenario: One die is rerolled to a blank and the other is removed
      Given Player 1 has Gamorrean Guard (EaW 19)
      And Player 1 holds Guarded (DoP 109)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1), Padawan (AW 36) and Nightsister (AW 12)
      And the Death Trooper die shows 2 ranged
      And the Padawan die shows 2 melee
      And the Nightsister die shows 1 discard
      When Player 1 plays Guarded, choosing Gamorrean Guard, then the Death Trooper die, then the Padawan die
      Then Gamorrean Guard is exhausted
      And Gamorrean Guard has 0 damage
      And the Death Trooper die shows blank
      And the Padawan die is on its card
      And the Nightsister die shows 1 discard

    Scenario: An exhausted guard and a ready pirate do nothing
      Given Player 1 has Gamorrean Guard (EaW 19) and Pirate Loyalist (RM 27)
      And Gamorrean Guard is exhausted
      And Player 1 holds Guarded (DoP 109)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      When Player 1 plays Guarded
      Then Pirate Loyalist is ready
      And the Death Trooper die shows 2 ranged

  @id:card.mimic-dop110
  Rule: Mimic can borrow the subtype of any card of yours, not just a character
    A die [[dice.share-card-traits|has the subtypes of its card]], so a weapon of yours lets
    [[DoP 110]] remove an opposing weapon's die. It has [[ambush.extra-action|Ambush]]. The
    subtype must be [[choose-target.must-be-valid|on a card of yours]], and the die must be an
    opponent's.

    Scenario: A dagger mimics a rifle, but nothing mimics a trooper
      Given Player 1 has Padawan (AW 36)
      And Punch Dagger (CONV 171) is attached to Padawan
      And the Punch Dagger die shows 1 melee
      And Player 1 holds Mimic (DoP 110)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1) and Kylo Ren (AW 11)
      And Hunting Rifle (LEG 73) and DH-17 Blaster Pistol (AW 54) are attached to Death Trooper
      And the Death Trooper die, the Kylo Ren die, the Hunting Rifle die and the DH-17 Blaster Pistol die are in Player 2's pool
      When Player 1 plays Mimic, choosing weapon, then the Hunting Rifle die
      Then the Hunting Rifle die is on its card
      And Player 2's pool has 3 dice
      And Player 1 has 1 extra action
      But Player 1 could not have chosen trooper, then the Death Trooper die for Mimic
      And Player 1 could not have chosen weapon, then the Kylo Ren die for Mimic
      And Player 1 could not have chosen weapon, then the Punch Dagger die for Mimic

  @id:card.outwit-dop111
  Rule: Outwit's extra action needs a downgrade on the character that it activates
    [[DoP 111]] discards one downgrade, which goes to
    [[out-of-play.owner-only|its owner's pile]]. An exhausted character cannot be activated,
    and [[then.needs-full-resolution|keeps its downgrades]].

    Scenario: The Padawan sheds one of two downgrades and acts again
      Given Player 1 has Padawan (AW 36)
      And Wounded (CONV 161) and Wanted (CONV 143) are attached to Padawan
      And Player 1 holds Outwit (DoP 111)
      When Player 1 plays Outwit, choosing Padawan, then Wounded
      Then Padawan is exhausted
      And Wounded is in Player 2's discard pile
      And Wanted is attached to Padawan
      And Player 1 has 1 extra action

    Scenario: A downgrade on an exhausted teammate stays, and the turn ends
      Given Player 1 has Padawan (AW 36) and Wookiee Warrior (EaW 41)
      And Wounded (CONV 161) is attached to Wookiee Warrior
      And Wookiee Warrior is exhausted
      And Player 1 holds Outwit (DoP 111)
      When Player 1 plays Outwit
      Then Padawan is exhausted
      And Wounded is attached to Wookiee Warrior
      And it is Player 2's turn
