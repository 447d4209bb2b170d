Feature: Display of Power upgrades
  What the upgrades of Display of Power do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.double-bladed-lightsaber-dop13
  Rule: Double-Bladed Lightsaber gets one more roll after its damage, to use at once or lose
    [[DoP 13]] must exhaust for it, so it happens once a round. The card
    [[golden-rule.card-wins|overrides]] the rule of one resolution for each die in an action.
    It has [[redeploy.move-on-defeat|Redeploy]] only on an Inquisitor.

    Scenario: The saber strikes twice and no more
      Given Player 1 has Nightsister (AW 12)
      And Double-Bladed Lightsaber (DoP 13) is attached to Nightsister
      And the Double-Bladed Lightsaber die shows 2 melee
      And Player 2 has Death Trooper (SoR 1) and Padawan (AW 36)
      When Player 1 resolves the Double-Bladed Lightsaber die on Death Trooper
      And the Double-Bladed Lightsaber die rolls 2 melee
      And Player 1 uses Double-Bladed Lightsaber
      And Player 1 chooses Padawan for the Double-Bladed Lightsaber die
      Then Death Trooper has 2 damage
      And Padawan has 2 damage
      And Double-Bladed Lightsaber is exhausted
      And Player 1's pool is empty

    Scenario: A second roll that lands on the modifier is removed
      Given Player 1 has Nightsister (AW 12)
      And Double-Bladed Lightsaber (DoP 13) is attached to Nightsister
      And the Double-Bladed Lightsaber die shows 2 melee
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 resolves the Double-Bladed Lightsaber die on Death Trooper
      And the Double-Bladed Lightsaber die rolls +2 melee
      Then Death Trooper has 2 damage
      And Double-Bladed Lightsaber is exhausted
      And Player 1's pool is empty

    Scenario: The saber's resource side earns no second roll
      Given Player 1 has Nightsister (AW 12)
      And Double-Bladed Lightsaber (DoP 13) is attached to Nightsister
      And the Double-Bladed Lightsaber die shows 1 resource
      When Player 1 resolves the Double-Bladed Lightsaber die
      Then Double-Bladed Lightsaber is ready

    Scenario: The saber redeploys from an Inquisitor to a witch, and loses the keyword
      Given Player 1 has Seventh Sister (EaW 10) and Nightsister (AW 12)
      And Double-Bladed Lightsaber (DoP 13) is attached to Seventh Sister
      And Seventh Sister has 8 damage
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 2 resolves the Padawan die on Seventh Sister
      And Player 1 uses Redeploy on Double-Bladed Lightsaber
      Then Double-Bladed Lightsaber is attached to Nightsister
      And Double-Bladed Lightsaber does not have Redeploy

  @id:card.force-retaliation-dop14
  Rule: Force Retaliation deals 1 damage for each die lost, whatever they showed
    [[DoP 14]] answers an opponent who removes its die or its bearer's
    [[character-die.not-upgrade-dice|character dice]], and must exhaust to do so. It goes on
    [[play-restrictions.color-character|a Blue character]].

    Scenario: Block takes two character dice and is repaid with 2 damage
      Given Player 1 has elite Darth Vader (AW 10)
      And Force Retaliation (DoP 14) is attached to Darth Vader
      And the first Darth Vader die shows 3 melee
      And the second Darth Vader die shows 2 melee
      And Player 2 has Padawan (AW 36)
      And Player 2 holds Block (AW 153)
      And Player 2 has 2 resources
      When Player 2 plays Block
      And Player 1 uses Force Retaliation, choosing Padawan
      Then Padawan has 2 damage
      And Force Retaliation is exhausted

    Scenario: Another upgrade's die is not avenged, but its own is
      Given Player 1 has Darth Vader (AW 10)
      And Force Retaliation (DoP 14) and Punch Dagger (CONV 171) are attached to Darth Vader
      And the Force Retaliation die shows 3 ranged
      And the Punch Dagger die shows 1 melee
      And Player 2 has Padawan (AW 36)
      And Player 2 holds Block (AW 153) and Dodge (AW 155)
      And Player 2 has 4 resources
      When Player 2 plays Block
      Then Force Retaliation is ready
      When Player 1 passes
      And Player 2 plays Dodge
      And Player 1 uses Force Retaliation, choosing Padawan
      Then Padawan has 1 damage

    Scenario: Force Retaliation goes on the Blue character, and ignores its player's removal
      Given Player 1 has Darth Vader (AW 10) and Death Trooper (SoR 1)
      And the Darth Vader die shows blank
      And Player 1 holds Force Retaliation (DoP 14) and Subjugate (TPG 22)
      And Player 1 has 6 resources
      Then Player 1 cannot play Force Retaliation on Death Trooper
      When Player 1 plays Force Retaliation on Darth Vader
      And Player 2 passes
      And Player 1 plays Subjugate
      Then the Darth Vader die is on its card
      And Force Retaliation is ready

  @id:card.light-repeating-blaster-dop27
  Rule: Light Repeating Blaster fires as its bearer activates, and stays in the pool
    The die of [[DoP 27]] is rerolled after that first use, and
    [[through-cards.pay-cost|its cost is still paid]]. The special's extra point of damage
    must go to [[choose-target.must-be-valid|a second character]]. It has
    [[redeploy.move-on-defeat|Redeploy]].

    Scenario: The blaster shoots on activation and rerolls to its special
      Given Player 1 has Death Trooper (SoR 1)
      And Light Repeating Blaster (DoP 27) is attached to Death Trooper
      And Player 2 has Padawan (AW 36) and Wookiee Warrior (EaW 41)
      When Player 1 activates Death Trooper
      And the Light Repeating Blaster die rolls 2 ranged
      And Player 1 uses Light Repeating Blaster
      And Player 1 chooses Padawan for the Light Repeating Blaster die
      And the Light Repeating Blaster die rolls special costing 1 indirect
      Then Padawan has 2 damage
      And the Light Repeating Blaster die shows special costing 1 indirect
      When Player 2 passes
      And Player 1 resolves the Light Repeating Blaster die, choosing Padawan, then Wookiee Warrior
      Then Padawan has 4 damage
      And Wookiee Warrior has 1 damage
      And Death Trooper has 1 damage
      And the Light Repeating Blaster die is on its card
      But Player 1 could not have chosen Padawan, then Padawan for Light Repeating Blaster

    Scenario: A teammate's activation does not fire the blaster, but the teammate inherits it
      Given Player 1 has Death Trooper (SoR 1) and Veteran Stormtrooper (LEG 13)
      And Light Repeating Blaster (DoP 27) is attached to Death Trooper
      And the Light Repeating Blaster die shows 2 indirect
      And Death Trooper has 8 damage
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 activates Veteran Stormtrooper
      And Player 2 resolves the Padawan die on Death Trooper
      And Player 1 uses Redeploy on Light Repeating Blaster
      Then Light Repeating Blaster is attached to Veteran Stormtrooper
      And Padawan has 0 damage

  @id:card.military-strategist-dop28
  Rule: Military Strategist counts kinds of damage, so it deals 3 at most
    [[DoP 28]] looks at your whole pool, [[showing.includes-modifiers|modifiers included]], and
    spends no dice. It goes on [[play-restrictions.color-character|a Red character]].

    Scenario Outline: Two ranged dice, a melee die and <side> deal <damage>
      Given Player 1 has Death Trooper (SoR 1), Nightsister (AW 12) and Pirate Loyalist (RM 27)
      And Military Strategist (DoP 28) is attached to Death Trooper
      And the Death Trooper die shows 2 ranged
      And the Nightsister die shows 1 ranged
      And the Pirate Loyalist die shows 2 melee
      And the Military Strategist die shows <side>
      And Player 2 has Veteran Stormtrooper (LEG 13)
      And the Veteran Stormtrooper die shows 3 indirect
      When Player 1 takes the power action on Military Strategist
      Then Veteran Stormtrooper has <damage> damage
      And Player 1's pool has 4 dice

      Examples:
        | side        | damage |
        | +1 indirect | 3      |
        | 1 focus     | 2      |

    Scenario: A witch cannot be the strategist
      Given Player 1 has Death Trooper (SoR 1) and Nightsister (AW 12)
      And Player 1 holds Military Strategist (DoP 28)
      And Player 1 has 2 resources
      Then Player 1 cannot play Military Strategist on Nightsister
      When Player 1 plays Military Strategist on Death Trooper
      Then Military Strategist is attached to Death Trooper

  @id:card.dauntless-dop41
  Rule: Dauntless goes past shields while an opponent shows damage
    Any [[showing.damage-kinds|damage die]] in an opposing pool makes the special on [[DoP 41]]
    [[unblockable.ignores-shields|unblockable]]. Your own dice do not count, and the amount is
    2 either way.

    Scenario Outline: Dauntless against a shielded trooper who shows <side>
      Given Player 1 has Pirate Loyalist (RM 27)
      And Dauntless (DoP 41) is attached to Pirate Loyalist
      And the Dauntless die shows special
      And the Pirate Loyalist die shows 2 melee
      And Player 2 has Veteran Stormtrooper (LEG 13)
      And Veteran Stormtrooper has 1 shield
      And the Veteran Stormtrooper die shows <side>
      When Player 1 resolves the Dauntless die on Veteran Stormtrooper
      Then Veteran Stormtrooper has <damage> damage and <shields> shields

      Examples:
        | side       | damage | shields |
        | 3 indirect | 2      | 1       |
        | 1 resource | 1      | 0       |

  @id:card.vambrace-flame-thrower-dop42
  Rule: Vambrace Flame Thrower adds 1 only when its damage is resolved as indirect
    The special on [[DoP 42]] discards a card that has [[copy.same-title|a copy]] in any
    player's discard pile. The upgrade follows it,
    [[then.needs-full-resolution|if a card was discarded]]. A card with no such copy
    [[choose-target.must-be-valid|cannot be chosen]]. Only the damage sides can become
    indirect, and the others [[symbol.decides-effect|keep their symbols]].

    Background:
      Given Player 1 has Pirate Loyalist (RM 27)
      And Vambrace Flame Thrower (DoP 42) is attached to Pirate Loyalist
      And Player 2 has Death Trooper (SoR 1)

    Scenario: A 4 melee becomes 5 indirect, at the same cost
      Given the Vambrace Flame Thrower die shows 4 melee costing 1
      And Player 1 has 1 resource
      When Player 1 resolves the Vambrace Flame Thrower die as indirect
      Then Death Trooper has 5 damage
      And Player 1 has 0 resources

    Scenario: As melee the flame keeps its printed value
      Given the Vambrace Flame Thrower die shows 2 melee
      When Player 1 resolves the Vambrace Flame Thrower die on Death Trooper
      Then Death Trooper has 2 damage

    Scenario: The disrupt side cannot become indirect
      Given the Vambrace Flame Thrower die shows 1 disrupt
      Then Player 1 cannot resolve the Vambrace Flame Thrower die as indirect

    Scenario: A copy in your own pile burns an opposing support
      Given the Vambrace Flame Thrower die shows special
      And Player 2 has Z-95 Headhunter (EaW 56) and Dark Trooper (HS 21)
      And Hunting Rifle (LEG 73) is attached to Death Trooper
      And Z-95 Headhunter (EaW 56) is in Player 1's discard pile
      And Hunting Rifle (LEG 73) is in Player 2's discard pile
      When Player 1 resolves the Vambrace Flame Thrower die, choosing Player 2's Z-95 Headhunter
      Then Player 2's Z-95 Headhunter is in Player 2's discard pile
      And Vambrace Flame Thrower is in Player 1's discard pile
      But Player 1 could not have chosen Dark Trooper for Vambrace Flame Thrower

    Scenario: With nothing to burn, the flame thrower stays
      Given the Vambrace Flame Thrower die shows special
      And Player 2 has Dark Trooper (HS 21)
      When Player 1 resolves the Vambrace Flame Thrower die
      Then Dark Trooper is in play
      And Vambrace Flame Thrower is attached to Pirate Loyalist

  @id:card.jedi-cloak-dop53
  Rule: Jedi Cloak makes room for itself
    [[DoP 53]] raises its bearer's [[upgrades.limit-three|limit]] to four as it arrives, so it
    can join three upgrades with no discard. Playing it also gives the bearer 1 shield.

    Scenario: The cloak is a fourth upgrade, and a fifth is one too many
      Given Player 1 has Padawan (AW 36)
      And Punch Dagger (CONV 171), Datapad (AW 62) and Survival Gear (AW 34) are attached to Padawan
      And Player 1 holds Jedi Cloak (DoP 53) and Hunting Rifle (LEG 73)
      And Player 1 has 2 resources
      When Player 1 plays Jedi Cloak on Padawan
      Then Punch Dagger, Datapad, Survival Gear and Jedi Cloak are attached to Padawan
      And Padawan has 1 shield
      When Player 2 passes
      And Player 1 plays Hunting Rifle on Padawan
      And Player 1 chooses Datapad for the limit
      Then Punch Dagger, Survival Gear, Jedi Cloak and Hunting Rifle are attached to Padawan
      And Datapad is in Player 1's discard pile
      And Padawan has 1 shield

  @id:card.lukes-teachings-dop54
  Rule: Luke's Teachings turns only its own shield sides into melee
    [[DoP 54]] does nothing for [[edge.substitution-named-dice|its bearer's other dice]]. It
    draws a card when the bearer activates, and goes on
    [[play-restrictions.color-character|a Blue character]]. Their shield sides
    [[symbol.decides-effect|stay shields]].

    Scenario: Qui-Gon draws, and strikes with the upgrade's shields but not his own
      Given Player 1 has Qui-Gon Jinn (AW 37)
      And Luke's Teachings (DoP 54) is attached to Qui-Gon Jinn
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 activates Qui-Gon Jinn
      And the Qui-Gon Jinn die rolls 2 shield
      And the Luke's Teachings die rolls 2 shield
      And Player 2 passes
      Then Player 1 holds 1 card
      And Player 1 cannot resolve the Qui-Gon Jinn die as melee on Death Trooper
      When Player 1 resolves the Luke's Teachings die as melee on Death Trooper
      Then Death Trooper has 2 damage

    Scenario: A Wookiee cannot take the teachings, and draws nothing by activating
      Given Player 1 has Padawan (AW 36) and Wookiee Warrior (EaW 41)
      And Player 1 holds Luke's Teachings (DoP 54)
      And Player 1 has 2 resources
      Then Player 1 cannot play Luke's Teachings on Wookiee Warrior
      When Player 1 plays Luke's Teachings on Padawan
      And Player 2 passes
      And Player 1 activates Wookiee Warrior
      Then Player 1's hand is empty

  @id:card.obi-wan-kenobis-lightsaber-dop55
  Rule: Obi-Wan Kenobi's Lightsaber heals after any of its sides, in his hands only
    [[DoP 55]] works on [[card-titles.any-version|any version]] of Obi-Wan, and exhausts to
    heal any character. It has [[redeploy.move-on-defeat|Redeploy]] on anyone.

    Scenario: Obi-Wan's resource side heals a Padawan
      Given Player 1 has Obi-Wan Kenobi (SoR 37) and Padawan (AW 36)
      And Obi-Wan Kenobi's Lightsaber (DoP 55) is attached to Obi-Wan Kenobi
      And the Obi-Wan Kenobi's Lightsaber die shows 1 resource
      And Padawan has 2 damage
      When Player 1 resolves the Obi-Wan Kenobi's Lightsaber die
      And Player 1 uses Obi-Wan Kenobi's Lightsaber, choosing Padawan
      Then Padawan has 1 damage
      And Obi-Wan Kenobi's Lightsaber is exhausted

    Scenario: On a Padawan the saber heals nobody, and redeploys to Obi-Wan
      Given Player 1 has Obi-Wan Kenobi (SoR 37) and Padawan (AW 36)
      And Obi-Wan Kenobi's Lightsaber (DoP 55) is attached to Padawan
      And the Obi-Wan Kenobi's Lightsaber die shows 1 resource
      And Padawan has 5 damage
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      When Player 1 resolves the Obi-Wan Kenobi's Lightsaber die
      Then Padawan has 5 damage
      When Player 2 resolves the Death Trooper die on Padawan
      And Player 1 uses Redeploy on Obi-Wan Kenobi's Lightsaber
      Then Obi-Wan Kenobi's Lightsaber is attached to Obi-Wan Kenobi

  @id:card.aayla-securas-lightsaber-dop67
  Rule: On Aayla Secura, her lightsaber deals damage and gives no shield
    [[DoP 67]] follows the power action of its own bearer. The damage
    [[replacement.original-never-happens|takes the place]] of the shield, and you have no
    choice between them.

    Scenario: Another bearer gets a shield, and a teammate's power action gives none
      Given Player 1 has Tobias Beckett (AtG 36) and Darth Vader (DoP 1)
      And Aayla Secura's Lightsaber (DoP 67) is attached to Tobias Beckett
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 takes the power action on Darth Vader
      Then Aayla Secura's Lightsaber is ready
      When Player 2 passes
      And Player 1 takes the power action on Tobias Beckett
      And Player 1 uses Aayla Secura's Lightsaber
      Then Tobias Beckett has 1 shield
      And Death Trooper has 2 damage
      And Aayla Secura's Lightsaber is exhausted

    Scenario: Aayla deals 1 indirect damage
      Given Player 1 has Aayla Secura (DoP 56)
      And Player 1 brings a Clone Trooper (LEG 38) die
      And Aayla Secura's Lightsaber (DoP 67) is attached to Aayla Secura
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 takes the power action on Aayla Secura
      And Player 1 declines Aayla Secura
      And Player 1 uses Aayla Secura's Lightsaber
      Then Death Trooper has 1 damage
      And Aayla Secura has 0 shields

  @id:card.lo-la59-dop68
  Rule: LO-LA59 spies for anyone, but brings shields only when played on Leia Organa
    The shields from [[DoP 68]] may go to any character. Its action
    [[look-at.keeps-position|leaves the card on top]] unless you send it to the bottom.

    Scenario: Played on Leia, the droid shields a Padawan and buries a card
      Given Player 1 has Leia Organa (AW 28) and Padawan (AW 36)
      And Player 1 holds LO-LA59 (DoP 68)
      And Player 1 has 1 resource
      And Player 2's deck is Dodge (AW 155) and Block (AW 153)
      When Player 1 plays LO-LA59 on Leia Organa
      And Player 1 uses LO-LA59, choosing Padawan
      And Player 2 passes
      And Player 1 takes the action on LO-LA59
      And Player 1 uses LO-LA59
      Then Padawan has 2 shields
      And Player 2's deck is Block and Dodge
      And LO-LA59 is exhausted

    Scenario: Played on the Padawan, the droid gives no shields and only looks
      Given Player 1 has Leia Organa (AW 28) and Padawan (AW 36)
      And Player 1 holds LO-LA59 (DoP 68)
      And Player 1 has 1 resource
      And Player 2's deck is Dodge (AW 155) and Block (AW 153)
      When Player 1 plays LO-LA59 on Padawan
      And Player 2 passes
      And Player 1 takes the action on LO-LA59
      And Player 1 declines LO-LA59
      Then Padawan has 0 shields
      And Player 1 was shown Dodge
      And Player 2 was not shown Dodge
      And Player 2's deck is Dodge and Block

  @id:card.beskar-hammer-dop79
  Rule: Beskar Hammer's damage lets you turn a character die in any pool
    [[DoP 79]] cannot turn [[character-die.not-upgrade-dice|an upgrade's die]], and its other
    sides turn nothing. It has [[redeploy.move-on-defeat|Redeploy]]. The die to turn
    [[choose-target.must-be-valid|is chosen]] once the damage has been dealt.

    Scenario: The hammer hits and blanks the trooper, but not his rifle
      Given Player 1 has Wookiee Warrior (EaW 41)
      And Beskar Hammer (DoP 79) is attached to Wookiee Warrior
      And the Beskar Hammer die shows 2 melee
      And Player 2 has Death Trooper (SoR 1)
      And Hunting Rifle (LEG 73) is attached to Death Trooper
      And the Death Trooper die shows 2 ranged
      And the Hunting Rifle die shows 1 ranged
      When Player 1 resolves the Beskar Hammer die on Death Trooper
      And Player 1 uses Beskar Hammer, choosing the Death Trooper die, then blank
      Then Death Trooper has 2 damage
      And the Death Trooper die shows blank
      But Player 1 could not have used Beskar Hammer, choosing the Hunting Rifle die, then blank

    Scenario: The hammer's resource side turns nothing, and it outlives its bearer
      Given Player 1 has Wookiee Warrior (EaW 41) and Padawan (AW 36)
      And Beskar Hammer (DoP 79) is attached to Wookiee Warrior
      And the Beskar Hammer die shows 1 resource
      And Wookiee Warrior has 8 damage
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      When Player 1 resolves the Beskar Hammer die
      Then the Death Trooper die shows 2 ranged
      When Player 2 resolves the Death Trooper die on Wookiee Warrior
      And Player 1 uses Redeploy on Beskar Hammer
      Then Beskar Hammer is attached to Padawan

  @id:card.renowned-dop80
  Rule: Renowned adds 1 to any symbol on its character's own dice
    The bare modifiers of [[DoP 80]] [[modifier.needs-same-symbol|cannot join]] another card's
    die. It goes on [[play-restrictions.only|a unique character]].

    Scenario: It raises Han's resource and not Leia's
      Given Player 1 has Han Solo (AW 46) and Leia Organa (AW 28)
      And Renowned (DoP 80) is attached to Han Solo
      And the Renowned die shows +1
      And the Han Solo die shows 1 resource
      And the Leia Organa die shows 1 resource
      Then Player 1 cannot resolve the Leia Organa die with the Renowned die
      When Player 1 resolves the Han Solo die with the Renowned die
      Then Player 1 has 2 resources

    Scenario: Han can be renowned, and a Hired Gun cannot
      Given Player 1 has Han Solo (AW 46) and Hired Gun (AW 47)
      And Player 1 holds Renowned (DoP 80)
      And Player 1 has 1 resource
      Then Player 1 cannot play Renowned on Hired Gun
      When Player 1 plays Renowned on Han Solo
      Then Renowned is attached to Han Solo

  @id:card.street-smart-dop81
  Rule: Street Smart echoes an opponent's symbol on their own turn, for 1 more
    [[DoP 81]] waits until their die [[after-abilities.follow-trigger|has resolved]]. Your die
    must belong to the bearer or to one of its upgrades. It goes on
    [[play-restrictions.color-character|a Yellow character]]. A die with another symbol
    [[choose-target.must-be-valid|cannot be chosen]].

    Scenario: An opposing resource is echoed for 2
      Given Player 1 has Wookiee Warrior (EaW 41) and Padawan (AW 36)
      And Street Smart (DoP 81), Hunting Rifle (LEG 73) and Punch Dagger (CONV 171) are attached to Wookiee Warrior
      And the Wookiee Warrior die shows 1 resource
      And the Hunting Rifle die shows 1 resource
      And the Punch Dagger die shows 1 disrupt
      And the Padawan die shows 1 resource
      And Player 2 has Nightsister (AW 12)
      And the Nightsister die shows 1 resource
      When Player 2 resolves the Nightsister die
      And Player 1 uses Street Smart, choosing the Hunting Rifle die
      Then Player 1 has 2 resources
      And Street Smart is exhausted
      And it is Player 1's turn
      But Player 1 could not have used Street Smart, choosing the Padawan die
      And Player 1 could not have used Street Smart, choosing the Punch Dagger die

    Scenario: Street Smart goes on the Yellow character, and ignores its own player's die
      Given Player 1 has Wookiee Warrior (EaW 41) and Padawan (AW 36)
      And the Wookiee Warrior die shows 1 resource
      And the Padawan die shows 1 resource
      And Player 1 holds Street Smart (DoP 81)
      Then Player 1 cannot play Street Smart on Padawan
      When Player 1 plays Street Smart on Wookiee Warrior
      And Player 2 passes
      And Player 1 resolves the Padawan die
      Then Player 1 has 1 resource
      And Street Smart is ready

  @id:card.absorb-energy-dop88
  Rule: Absorb Energy answers even damage that shields block
    [[DoP 88]] needs only that damage [[taking-damage.blocked-still-dealt|is dealt]] to its bearer,
    and that its die is in the pool. It goes on
    [[play-restrictions.color-character|a Blue character]].

    Background:
      Given Player 1 has Padawan (AW 36) and Hired Gun (AW 47)
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 1 ranged

    Scenario: A blocked shot turns 0 resources into 1
      Given Absorb Energy (DoP 88) is attached to Padawan
      And the Absorb Energy die shows 0 resource
      And Padawan has 1 shield
      When Player 2 resolves the Death Trooper die on Padawan
      And Player 1 uses Absorb Energy
      Then Player 1 has 1 resource
      And Padawan has 0 damage

    Scenario: Damage to a teammate is not absorbed
      Given Absorb Energy (DoP 88) is attached to Padawan
      And the Absorb Energy die shows 0 resource
      When Player 2 resolves the Death Trooper die on Hired Gun
      Then the Absorb Energy die shows 0 resource

    Scenario: Only the Blue character can learn to absorb energy
      Given Player 1 holds Absorb Energy (DoP 88)
      And Player 1 has 2 resources
      Then Player 1 cannot play Absorb Energy on Hired Gun
      When Player 1 plays Absorb Energy on Padawan
      Then Absorb Energy is attached to Padawan

  @id:card.force-sense-dop89
  Rule: Force Sense's special spends any die as a reroll of that die's value
    [[DoP 89]] can pick [[through-cards.either-pool|an opponent's die]], which then leaves
    their pool. Exhausting the upgrade keeps its own die for another roll. It goes on
    [[play-restrictions.color-character|a Blue character]], and may remove a die as it arrives.

    Scenario: Force Sense arrives on the Blue character and removes a die
      Given Player 1 has Qui-Gon Jinn (AW 37) and Wookiee Warrior (EaW 41)
      And Player 1 holds Force Sense (DoP 89)
      And Player 1 has 4 resources
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      Then Player 1 cannot play Force Sense on Wookiee Warrior
      When Player 1 plays Force Sense on Qui-Gon Jinn
      And Player 1 uses Force Sense, choosing the Death Trooper die
      Then Player 2's pool is empty

    Scenario: An opposing 2 ranged rerolls two dice, and Force Sense rolls again
      Given Player 1 has Padawan (AW 36)
      And Force Sense (DoP 89) is attached to Padawan
      And the Force Sense die shows special
      And the Padawan die shows blank
      And Player 2 has Death Trooper (SoR 1) and Nightsister (AW 12)
      And the Death Trooper die shows 2 ranged
      And the Nightsister die shows 1 discard
      When Player 1 resolves the Force Sense die, choosing the Death Trooper die
      And Player 1 chooses the Padawan die and the Nightsister die for the Death Trooper die
      And the Padawan die rolls 2 melee
      And Player 1 uses Force Sense
      And the Force Sense die rolls 3 melee
      Then the Death Trooper die is on its card
      And the Padawan die shows 2 melee
      And the Nightsister die shows blank
      And the Force Sense die shows 3 melee
      And Force Sense is exhausted

    Scenario: Exhausted, Force Sense loses its die
      Given Player 1 has Padawan (AW 36)
      And Force Sense (DoP 89) is attached to Padawan
      And Force Sense is exhausted
      And the Force Sense die shows special
      And the Padawan die shows 1 focus
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      When Player 1 resolves the Force Sense die, choosing the Padawan die
      And Player 1 chooses the Death Trooper die for the Padawan die
      Then the Death Trooper die shows blank
      And Player 1's pool is empty

  @id:card.training-lightsaber-dop90
  Rule: Training Lightsaber deals its damage whether or not you trade it in
    [[DoP 90]] may be set aside to play [[choose-target.must-be-valid|another lightsaber]] from
    your hand or discard pile for 1 less. You may roll the new die in
    [[then.after-may|only after that]].

    Scenario Outline: The training blade becomes a Lightsaber from the <pile>
      Given Player 1 has Qui-Gon Jinn (AW 37)
      And Training Lightsaber (DoP 90) is attached to Qui-Gon Jinn
      And the Training Lightsaber die shows special
      And Lightsaber (AW 59) and Punch Dagger (CONV 171) are in Player 1's <pile>
      And Player 1 has 2 resources
      And Player 2 has Death Trooper (SoR 1)
      Then Player 1 cannot resolve the Training Lightsaber die, choosing Death Trooper, then Punch Dagger, then Qui-Gon Jinn
      When Player 1 resolves the Training Lightsaber die, choosing Death Trooper, then Lightsaber, then Qui-Gon Jinn
      And Player 1 uses Training Lightsaber
      And the Lightsaber die rolls 1 shield
      Then Death Trooper has 1 damage
      And Training Lightsaber is set aside
      And Lightsaber is attached to Qui-Gon Jinn
      And Player 1 has 0 resources
      And the Lightsaber die shows 1 shield

      Examples:
        | pile         |
        | hand         |
        | discard pile |

    Scenario: The training blade deals 1 and is kept
      Given Player 1 has Qui-Gon Jinn (AW 37)
      And Training Lightsaber (DoP 90) is attached to Qui-Gon Jinn
      And the Training Lightsaber die shows special
      And Player 1 holds Lightsaber (AW 59)
      And Player 1 has 2 resources
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 resolves the Training Lightsaber die on Death Trooper
      And Player 1 declines Training Lightsaber
      Then Death Trooper has 1 damage
      And Training Lightsaber is attached to Qui-Gon Jinn
      And Player 1's pool is empty

  @id:card.chain-of-command-dop97
  Rule: Chain Of Command makes its character a leader
    The subtype comes with [[DoP 97]] wherever it is attached. It takes one die of a bearer who
    falls, and [[redeploy.move-on-defeat|Redeploy]] carries that along.

    Scenario: A Stormtrooper is promoted
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Chain Of Command (DoP 97) is attached to First Order Stormtrooper
      Then First Order Stormtrooper is a leader and a trooper

    Scenario: The command passes on, with the fallen trooper's die
      Given Player 1 has First Order Stormtrooper (AW 2) and Death Trooper (SoR 1)
      And Chain Of Command (DoP 97) is attached to First Order Stormtrooper
      And First Order Stormtrooper has 6 damage
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 1 melee
      When Player 2 resolves the Padawan die on First Order Stormtrooper
      And Player 1 uses Redeploy on Chain Of Command
      Then Death Trooper is a leader
      And the First Order Stormtrooper die matches Chain Of Command

  @id:card.se-14r-light-blaster-dop98
  Rule: Se-14r Light Blaster trades any damage side for 1 unblockable damage
    [[DoP 98]] removes its die, so
    [[removing-dice.unresolvable-counts|a lone modifier or an unpaid side]] will do. It has
    [[redeploy.move-on-defeat|Redeploy]].

    Scenario: A lone modifier shoots past a shield
      Given Player 1 has Death Trooper (SoR 1)
      And Se-14r Light Blaster (DoP 98) is attached to Death Trooper
      And the Se-14r Light Blaster die shows +2 ranged
      And Player 2 has Padawan (AW 36)
      And Padawan has 1 shield
      When Player 1 takes the action on Se-14r Light Blaster, choosing Padawan
      Then Padawan has 1 damage and 1 shield
      And Se-14r Light Blaster is exhausted
      And Player 1's pool is empty

    Scenario: A focus side shoots nobody, and the Se-14r outlives its bearer
      Given Player 1 has Death Trooper (SoR 1) and Nightsister (AW 12)
      And Se-14r Light Blaster (DoP 98) is attached to Death Trooper
      And the Se-14r Light Blaster die shows 1 focus
      And Death Trooper has 8 damage
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 takes the action on Se-14r Light Blaster
      Then Padawan has 0 damage
      And the Se-14r Light Blaster die shows 1 focus
      When Player 2 resolves the Padawan die on Death Trooper
      And Player 1 uses Redeploy on Se-14r Light Blaster
      Then Se-14r Light Blaster is attached to Nightsister

  @id:card.e-851-blaster-pistol-dop106
  Rule: A scoundrel can aim the indirect sides of E-851 Blaster Pistol
    On a scoundrel, [[DoP 106]] may resolve them as ranged, and its modifier may then
    [[modifier.needs-same-symbol|join a ranged die]]. On anyone else they
    [[symbol.decides-effect|stay indirect]]. It has [[redeploy.move-on-defeat|Redeploy]].

    Scenario: A pirate picks the target
      Given Player 1 has Pirate Loyalist (RM 27)
      And E-851 Blaster Pistol (DoP 106) is attached to Pirate Loyalist
      And the E-851 Blaster Pistol die shows 2 indirect
      And Player 2 has Padawan (AW 36) and Wookiee Warrior (EaW 41)
      When Player 1 resolves the E-851 Blaster Pistol die as ranged on Padawan
      Then Padawan has 2 damage

    Scenario: The pistol's modifier joins the pirate's ranged die
      Given Player 1 has Pirate Loyalist (RM 27)
      And E-851 Blaster Pistol (DoP 106) is attached to Pirate Loyalist
      And the E-851 Blaster Pistol die shows +3 indirect
      And the Pirate Loyalist die shows 2 ranged
      And Player 2 has Padawan (AW 36)
      When Player 1 resolves the Pirate Loyalist die with the E-851 Blaster Pistol die on Padawan
      Then Padawan has 5 damage

    Scenario: A trooper cannot aim the pistol, but can leave it to a pirate
      Given Player 1 has Death Trooper (SoR 1) and Pirate Loyalist (RM 27)
      And E-851 Blaster Pistol (DoP 106) is attached to Death Trooper
      And the E-851 Blaster Pistol die shows 2 indirect
      And Death Trooper has 8 damage
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      Then Player 1 cannot resolve the E-851 Blaster Pistol die as ranged on Padawan
      When Player 1 passes
      And Player 2 resolves the Padawan die on Death Trooper
      And Player 1 uses Redeploy on E-851 Blaster Pistol
      Then E-851 Blaster Pistol is attached to Pirate Loyalist

  @id:card.mk-sniper-rifle-dop115
  Rule: MK Sniper Rifle gives a shield when any card or die rerolls it, but not for the reroll action
    An opponent's effect counts for [[DoP 115]].
    [[reroll.discard-to-reroll|Discarding to reroll]] and the roll of an activation do not. It
    has [[redeploy.move-on-defeat|Redeploy]] only on a unique character.

    Scenario: Activation and the reroll action give nothing, and an opposing event gives a shield
      Given Player 1 has Death Trooper (SoR 1)
      And MK Sniper Rifle (DoP 115) is attached to Death Trooper
      And Player 1 holds Dodge (AW 155)
      And Player 2 holds Scramble (AW 161)
      When Player 1 activates Death Trooper
      And Player 2 passes
      And Player 1 discards Dodge to reroll the MK Sniper Rifle die
      Then Death Trooper has 0 shields
      When Player 2 plays Scramble
      Then Death Trooper has 1 shield

    Scenario: A reroll side gives the sniper a shield
      Given Player 1 has Tera Sinube (DoP 47)
      And MK Sniper Rifle (DoP 115) is attached to Tera Sinube
      And the Tera Sinube die shows 2 reroll
      And the MK Sniper Rifle die shows blank
      When Player 1 resolves the Tera Sinube die, choosing the MK Sniper Rifle die
      Then Tera Sinube has 1 shield

    Scenario: The rifle redeploys from Leia to a Gungan, and loses the keyword
      Given Player 1 has Leia Organa (AW 28) and Gungan Warrior (WotF 72)
      And MK Sniper Rifle (DoP 115) is attached to Leia Organa
      And Leia Organa has 9 damage
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      When Player 2 resolves the Death Trooper die on Leia Organa
      And Player 1 uses Redeploy on MK Sniper Rifle
      Then MK Sniper Rifle is attached to Gungan Warrior
      And MK Sniper Rifle does not have Redeploy
