Feature: Resurgence upgrades
  What the upgrades of Resurgence do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.dark-devastation-res11
  Rule: Dark Devastation counts its own die when it compares pools
    The die of [[RES 11]] is [[edge.die-cannot-resolve-inside-itself|still in your pool]]
    during its special. With more dice than an opponent you may pick any side, and otherwise
    only a blank. The die to turn [[choose-target.must-be-valid|cannot be]] a support's. The
    card goes [[play-restrictions.color-character|on a Blue character]]. Either way the die must
    [[turn-die.must-change-side|change sides]].

    Scenario: Dark Devastation goes on Vader and not on a trooper
      Given Player 1 has Darth Vader (AW 10) and Death Trooper (SoR 1)
      And Player 1 holds Dark Devastation (RES 11)
      And Player 1 has 2 resources
      Then Player 1 cannot play Dark Devastation on Death Trooper
      When Player 1 plays Dark Devastation on Darth Vader
      Then Dark Devastation is attached to Darth Vader

    Scenario: Two dice against one turn Vader's to 3 melee
      Given Player 1 has Darth Vader (AW 10)
      And Dark Devastation (RES 11) is attached to Darth Vader
      And the Dark Devastation die shows special
      And the Darth Vader die shows blank
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 resolves the Dark Devastation die, choosing Han Solo, then the Darth Vader die, then 3 melee
      Then Han Solo has 2 damage
      And the Darth Vader die shows 3 melee

    Scenario: Two dice against two allow only a blank
      Given Player 1 has Darth Vader (AW 10)
      And Dark Devastation (RES 11) is attached to Darth Vader
      And the Dark Devastation die shows special
      And the Darth Vader die shows 1 shield
      And Player 2 has Han Solo (AW 46) and Z-95 Headhunter (EaW 56)
      And Jetpack (AW 66) is attached to Han Solo
      And the Jetpack die shows +3 ranged
      And the Z-95 Headhunter die shows 1 ranged
      When Player 1 resolves the Dark Devastation die, choosing Han Solo, then the Jetpack die, then blank
      Then Han Solo has 2 damage
      And the Jetpack die shows blank
      But Player 1 could not have chosen Han Solo, then the Darth Vader die, then 3 melee for Dark Devastation
      And Player 1 could not have chosen Han Solo, then the Z-95 Headhunter die, then blank for Dark Devastation

  @id:card.darth-vaders-lightsaber-res12
  Rule: Darth Vader's Lightsaber shields him even when an opponent discards to reroll
    [[RES 12]] answers any discard from an opposing hand, except
    [[upkeep.discard-then-draw|in upkeep]]. Its bearer must be
    [[card-titles.any-version|a Darth Vader]]. It has [[redeploy.move-on-defeat|Redeploy]].

    Background:
      Given Player 1 has Darth Vader (AW 10) and Death Trooper (SoR 1)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 2 holds Dodge (AW 155) and Block (AW 153)

    Scenario: Two rerolls give Vader one shield
      Given Darth Vader's Lightsaber (RES 12) is attached to Darth Vader
      When Player 2 discards Dodge to reroll the Han Solo die
      And Player 1 uses Darth Vader's Lightsaber
      Then Darth Vader has 1 shield
      When Player 1 passes
      And Player 2 discards Block to reroll the Han Solo die
      Then Darth Vader has 1 shield
      And Darth Vader's Lightsaber is exhausted

    Scenario: An upkeep discard gives Vader no shield
      Given Darth Vader's Lightsaber (RES 12) is attached to Darth Vader
      When Player 1 passes
      And Player 2 passes
      And Player 2 chooses Dodge for upkeep
      Then Darth Vader has 0 shields

    Scenario: The saber does nothing on a trooper, and redeploys to Vader
      Given Darth Vader's Lightsaber (RES 12) is attached to Death Trooper
      And Death Trooper has 9 damage
      When Player 2 discards Dodge to reroll the Han Solo die
      And the Han Solo die rolls 2 ranged
      Then Darth Vader's Lightsaber is ready
      When Player 1 passes
      And Player 2 resolves the Han Solo die on Death Trooper
      And Player 1 uses Redeploy on Darth Vader's Lightsaber
      Then Darth Vader's Lightsaber is attached to Darth Vader

  @id:card.pyrokinesis-res13
  Rule: Pyrokinesis can burn an opponent with their own die
    [[RES 13]] resolves the rerolled die [[resolve-dice.opponents-die|as if it were yours]],
    and you [[through-cards.pay-cost|pay any cost]].
    [[through-cards.no-lone-modifier|A modifier]] or a side that you cannot afford is just
    removed. The card goes [[play-restrictions.color-character|on a Blue character]].

    Scenario: Pyrokinesis goes on Vader and not on a trooper
      Given Player 1 has Darth Vader (AW 10) and Death Trooper (SoR 1)
      And Player 1 holds Pyrokinesis (RES 13)
      And Player 1 has 3 resources
      Then Player 1 cannot play Pyrokinesis on Death Trooper
      When Player 1 plays Pyrokinesis on Darth Vader
      Then Pyrokinesis is attached to Darth Vader

    Scenario Outline: With <resources> to spend, a roll of <side> deals Han <damage>
      Given Player 1 has Darth Vader (AW 10)
      And Pyrokinesis (RES 13) is attached to Darth Vader
      And the Pyrokinesis die shows special
      And Player 1 has <resources> resources
      And Player 2 has Han Solo (AW 46)
      And Jetpack (AW 66) is attached to Han Solo
      And the Han Solo die shows 2 ranged
      And the Jetpack die shows 2 shield
      When Player 1 resolves the Pyrokinesis die, choosing the <card> die
      And the <card> die rolls <side>
      Then Han Solo has <damage> damage
      And the <card> die is on its card
      And Player 1 has 0 resources

      Examples:
        | card     | side               | resources | damage |
        | Han Solo | 2 disrupt          | 0         | 2      |
        | Han Solo | 3 ranged costing 1 | 1         | 3      |
        | Han Solo | 3 ranged costing 1 | 0         | 0      |
        | Jetpack  | +3 ranged          | 0         | 0      |

  @id:card.imperial-rule-res27
  Rule: Imperial Rule checks the top card's affiliation and color separately
    A Red villain card gives [[RES 27]] both the damage and the draw. A card that is not drawn
    [[reveal.shown-to-all|stays on top]]. The upgrade has [[redeploy.move-on-defeat|Redeploy]].

    Background:
      Given Player 1 has Death Trooper (SoR 1) and General Veers (AW 4)
      And Imperial Rule (RES 27) is attached to Death Trooper
      And the Imperial Rule die shows 1 resource
      And Player 2 has Han Solo (AW 46)

    Scenario: A Red villain card deals 1 and is drawn
      Given Player 1's deck starts with Probe (AW 72)
      When Player 1 resolves the Imperial Rule die
      And Player 1 uses Imperial Rule, choosing Han Solo
      And Player 1 uses Imperial Rule
      Then Han Solo has 1 damage
      And Player 1 holds only Probe

    Scenario: A Blue villain card deals 1 and stays
      Given Player 1's deck starts with Enrage (AW 81)
      When Player 1 resolves the Imperial Rule die
      And Player 1 uses Imperial Rule, choosing Han Solo
      Then Han Solo has 1 damage
      And Player 1's deck starts with Enrage
      And Player 2 was shown Enrage

    Scenario: A Red neutral card is only drawn
      Given Player 1's deck starts with Logistics (AW 142)
      When Player 1 resolves the Imperial Rule die
      And Player 1 uses Imperial Rule
      And Player 1 uses Imperial Rule
      Then Han Solo has 0 damage
      And Player 1 holds only Logistics

    Scenario: Imperial Rule redeploys to Veers
      Given Death Trooper has 9 damage
      And the Han Solo die shows 2 ranged
      When Player 2 resolves the Han Solo die on Death Trooper
      And Player 1 uses Redeploy on Imperial Rule
      Then Imperial Rule is attached to General Veers

  @id:card.tyrant-res28
  Rule: Tyrant turns any matching pair of your dice into 4 indirect damage, even two blanks
    The dice for [[RES 28]] [[choose-target.must-be-valid|must share a symbol]]. Their values
    do not matter, and they [[removing-dice.unresolvable-counts|need not be resolvable]].

    Background:
      Given Player 1 has elite General Veers (AW 4), Death Trooper (SoR 1) and Nightsister (AW 12)
      And Tyrant (RES 28) is attached to General Veers
      And the first General Veers die shows blank
      And the second General Veers die shows +2 ranged
      And Player 2 has Han Solo (AW 46)

    Scenario: Two blanks deal 4
      Given the Death Trooper die shows blank
      And the Nightsister die shows 1 ranged
      When Player 1 takes the action on Tyrant, choosing the first General Veers die and the Death Trooper die
      Then Han Solo has 4 damage
      And Player 1's pool has 2 dice
      And Tyrant is exhausted
      But Player 1 could not have chosen the first General Veers die and the Nightsister die for Tyrant

    Scenario: Han's blank makes no pair for Tyrant
      Given the Han Solo die shows blank
      When Player 1 takes the action on Tyrant
      Then Han Solo has 0 damage

    Scenario: An exhausted Tyrant deals nothing
      Given the Death Trooper die shows blank
      And Tyrant is exhausted
      When Player 1 takes the action on Tyrant
      Then Han Solo has 0 damage

  @id:card.jango-fetts-westar-34-res42
  Rule: Jango Fett can carry two Westar-34s on top of three other upgrades
    [[RES 42]] escapes [[uniqueness.one-in-play|uniqueness]] and
    [[upgrades.limit-three|the upgrade limit]] only once a copy is on him. Played on anyone, it
    may trade [[choose-target.must-be-valid|a Yellow die of yours]] for a resource. It has
    [[redeploy.move-on-defeat|Redeploy]].

    Scenario: Jango takes a fourth and a fifth upgrade
      Given Player 1 has Jango Fett (AW 21)
      And Hunting Rifle (LEG 73), Punch Dagger (CONV 171) and Jetpack (AW 66) are attached to Jango Fett
      And Player 1 holds 2 copies of Jango Fett's Westar-34 (RES 42)
      And Player 1 has 4 resources
      When Player 1 plays the first Jango Fett's Westar-34 on Jango Fett
      And Player 2 passes
      And Player 1 plays the second Jango Fett's Westar-34 on Jango Fett
      Then the first Jango Fett's Westar-34 and the second Jango Fett's Westar-34 are attached to Jango Fett
      And Player 1's discard pile is empty

    Scenario: On a pirate the Westar is unique and takes a slot
      Given Player 1 has Pirate Loyalist (RM 27) and Jango Fett (AW 21)
      And Hunting Rifle (LEG 73), Punch Dagger (CONV 171) and Jetpack (AW 66) are attached to Pirate Loyalist
      And Player 1 holds 2 copies of Jango Fett's Westar-34 (RES 42)
      And Player 1 has 4 resources
      When Player 1 plays the first Jango Fett's Westar-34 on Pirate Loyalist
      And Player 1 chooses Punch Dagger for the limit
      And Player 2 passes
      Then Punch Dagger is in Player 1's discard pile
      And Player 1 cannot play the second Jango Fett's Westar-34 on Jango Fett

    Scenario: The pirate's blank refunds 1, and the Westar later redeploys to him
      Given Player 1 has Pirate Loyalist (RM 27) and Death Trooper (SoR 1)
      And Death Trooper has 9 damage
      And the Pirate Loyalist die shows blank
      And the Death Trooper die shows blank
      And Player 1 holds Jango Fett's Westar-34 (RES 42)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 plays Jango Fett's Westar-34 on Death Trooper
      And Player 1 uses Jango Fett's Westar-34, choosing the Pirate Loyalist die
      Then Player 1 has 1 resource
      And the Pirate Loyalist die is on its card
      But Player 1 could not have chosen the Death Trooper die for Jango Fett's Westar-34
      And Player 1 could not have chosen the Han Solo die for Jango Fett's Westar-34
      When Player 2 resolves the Han Solo die on Death Trooper
      And Player 1 uses Redeploy on Jango Fett's Westar-34
      Then Jango Fett's Westar-34 is attached to Pirate Loyalist

  @id:card.projectile-rifle-res43
  Rule: Projectile Rifle's special is any one of three, and only the first is unblockable
    You [[special.choose-among-several|choose]] as you resolve the die of [[RES 43]]. The
    shield and the removal do not depend on the damage getting through. It has
    [[redeploy.move-on-defeat|Redeploy]].

    Background:
      Given Player 1 has Pirate Loyalist (RM 27) and Death Trooper (SoR 1)
      And Projectile Rifle (RES 43) is attached to Pirate Loyalist
      And the Projectile Rifle die shows special
      And Player 2 has Han Solo (AW 46)
      And Han Solo has 1 shield
      And the Han Solo die shows 2 ranged

    Scenario: Three damage goes past Han's shield
      When Player 1 resolves the Projectile Rifle die, choosing the first option, then Han Solo
      Then Han Solo has 3 damage and 1 shield

    Scenario: Two damage meets the shield, and the trooper gains one
      When Player 1 resolves the Projectile Rifle die, choosing the second option, then Han Solo, then Death Trooper
      Then Han Solo has 1 damage and 0 shields
      And Death Trooper has 1 shield

    Scenario: One damage is blocked, and Han's die still goes
      When Player 1 resolves the Projectile Rifle die, choosing the third option, then Han Solo, then the Han Solo die
      Then Han Solo has 0 damage and 0 shields
      And the Han Solo die is on its card

    Scenario: Projectile Rifle redeploys to the trooper
      Given Pirate Loyalist has 6 damage
      When Player 2 resolves the Han Solo die on Pirate Loyalist
      And Player 1 uses Redeploy on Projectile Rifle
      Then Projectile Rifle is attached to Death Trooper

  @id:card.consular-teachings-res54
  Rule: Consular Teachings rolls a die again when it redeploys
    [[edge.redeploy-is-a-move|Redeploy is a move]], so it triggers [[RES 54]] as playing does.
    Its own die is free. Another die costs 1, and [[choose-target.must-be-valid|must be]] that
    of an ability on the same character.

    Scenario: Playing the Teachings rolls their die for nothing
      Given Player 1 has Luke Skywalker (AW 35)
      And Player 1 holds Consular Teachings (RES 54)
      And Player 1 has 3 resources
      When Player 1 plays Consular Teachings on Luke Skywalker
      And Player 1 uses Consular Teachings, choosing the first option (this die)
      Then the Consular Teachings die is in Player 1's pool
      And Player 1 has 1 resource

    Scenario: The Teachings redeploy to Luke, who pays 1 to roll Force Throw
      Given Player 1 has Luke Skywalker (AW 35), Padawan (AW 36) and Rey (AW 38)
      And Force Throw (AW 57) and Punch Dagger (CONV 171) are attached to Luke Skywalker
      And Mind Probe (AW 60) is attached to Rey
      And Consular Teachings (RES 54) is attached to Padawan
      And Padawan has 6 damage
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      When Player 2 resolves the Darth Vader die on Padawan
      And Player 1 uses Redeploy on Consular Teachings, choosing Luke Skywalker
      And Player 1 uses Consular Teachings, choosing the second option (pay), then the Force Throw die
      Then Consular Teachings is attached to Luke Skywalker
      And the Force Throw die is in Player 1's pool
      And Player 1's pool has 1 die
      And Player 1 has 0 resources
      But Player 1 could not have chosen the second option, then the Punch Dagger die for Consular Teachings
      And Player 1 could not have chosen the second option, then the Mind Probe die for Consular Teachings

  @id:card.morichro-res55
  Rule: Morichro can strip one character's shields and hurt another
    The damage of [[RES 55]] is [[unblockable.ignores-shields|unblockable]], and is dealt
    [[abilities.as-much-as-possible|even with too few shields]] to remove. Only Yaddle may draw
    with it. The card goes [[play-restrictions.color-character|on a Blue character]].

    Scenario: Morichro goes on Luke and not on Han
      Given Player 1 has Luke Skywalker (AW 35) and Han Solo (AW 46)
      And Player 1 holds Morichro (RES 55)
      And Player 1 has 3 resources
      Then Player 1 cannot play Morichro on Han Solo
      When Player 1 plays Morichro on Luke Skywalker
      Then Morichro is attached to Luke Skywalker

    Scenario: Luke strips Vader, hurts the trooper and draws nothing
      Given Player 1 has Luke Skywalker (AW 35) and Yaddle (RES 48)
      And Morichro (RES 55) is attached to Luke Skywalker
      And the Morichro die shows special
      And Player 2 has Darth Vader (AW 10) and Death Trooper (SoR 1)
      And Darth Vader has 3 shields
      And Death Trooper has 1 shield
      When Player 1 resolves the Morichro die, choosing Darth Vader, then Death Trooper
      Then Darth Vader has 0 damage and 1 shield
      And Death Trooper has 2 damage and 1 shield
      And Player 1 holds 0 cards

    Scenario: Yaddle finds one shield to strip, deals 2 and draws
      Given Player 1 has Yaddle (RES 48)
      And Morichro (RES 55) is attached to Yaddle
      And the Morichro die shows special
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 1 shield
      When Player 1 resolves the Morichro die, choosing Darth Vader, then Darth Vader
      And Player 1 uses Morichro
      Then Darth Vader has 2 damage and 0 shields
      And Player 1 holds 1 card
      And Morichro is exhausted

  @id:card.obi-wans-teachings-res56
  Rule: Obi-Wan's Teachings gives a shield for the damage of its own Guardian
    You deal the damage for [[guardian.take-damage-remove-die|Guardian]], so it triggers
    [[RES 56]]. The shield [[after-abilities.follow-trigger|comes too late]] to block it.
    Damage from an opponent gives none.

    Background:
      Given Player 1 has Padawan (AW 36) and Han Solo (AW 46)
      And Obi-Wan's Teachings (RES 56) is attached to Padawan
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee

    Scenario: The Padawan guards for 3 and then gains a shield
      When Player 1 activates Padawan
      And Player 1 uses Guardian on Padawan
      And Player 1 uses Obi-Wan's Teachings
      Then Padawan has 3 damage and 1 shield
      And the Darth Vader die is on its card
      And Obi-Wan's Teachings is exhausted
      And Han Solo does not have Guardian

    Scenario: Vader's blow gives the Padawan no shield
      When Player 2 resolves the Darth Vader die on Padawan
      Then Padawan has 3 damage and 0 shields

  @id:card.shaak-tis-lightsaber-res57
  Rule: Shaak Ti's Lightsaber works the same on any bearer
    The special of [[RES 57]] deals 1 [[unblockable.ignores-shields|unblockable]] damage, or
    turns [[choose-target.must-be-valid|a trooper die of yours]] and resolves it. You
    [[through-cards.pay-cost|pay the cost]] of the new side.

    Background:
      Given Player 1 has Luke Skywalker (AW 35), Wookiee Warrior (EaW 41) and Rebel Trooper (AW 30)
      And Shaak Ti's Lightsaber (RES 57) is attached to Luke Skywalker
      And the Shaak Ti's Lightsaber die shows special
      And the Luke Skywalker die shows blank
      And the Wookiee Warrior die shows blank
      And the Rebel Trooper die shows blank
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)
      And Death Trooper has 1 shield
      And the Death Trooper die shows blank

    Scenario: The saber deals 1 past a shield
      When Player 1 resolves the Shaak Ti's Lightsaber die, choosing the first option (damage), then Death Trooper
      Then Death Trooper has 1 damage and 1 shield

    Scenario: The Wookiee's blank becomes a paid 3 melee
      When Player 1 resolves the Shaak Ti's Lightsaber die, choosing the second option (trooper), then the Wookiee Warrior die, then 3 melee costing 1
      And Player 1 chooses Death Trooper for the Wookiee Warrior die
      Then Death Trooper has 2 damage and 0 shields
      And Player 1 has 0 resources
      But Player 1 could not have chosen the second option, then the Luke Skywalker die, then 3 melee for Shaak Ti's Lightsaber
      And Player 1 could not have chosen the second option, then the Death Trooper die, then 2 ranged for Shaak Ti's Lightsaber

  @id:card.dc-17m-blaster-rifle-res69
  Rule: DC-17M Blaster Rifle gains its +1 as soon as only Red characters are left
    The bonus of [[RES 69]] is [[ongoing-abilities.always-on|always on]], and ignores defeated
    characters. It lifts the sides printed 0, but [[blank.value-fixed|not the blank]]. The
    rifle has [[redeploy.move-on-defeat|Redeploy]].

    Scenario: An all-Red team gains 1 from the 0 resource side
      Given Player 1 has Leia Organa (AW 28) and Gungan Warrior (WotF 72)
      And DC-17M Blaster Rifle (RES 69) is attached to Leia Organa
      And the DC-17M Blaster Rifle die shows 0 resource
      And the Leia Organa die shows 1 ranged
      Then the Leia Organa die has a value of 1
      When Player 1 resolves the DC-17M Blaster Rifle die
      Then Player 1 has 1 resource

    Scenario: Han holds the rifle back until he falls and it redeploys to Leia
      Given Player 1 has Leia Organa (AW 28) and Han Solo (AW 46)
      And DC-17M Blaster Rifle (RES 69) is attached to Han Solo
      And Han Solo has 9 damage
      And the DC-17M Blaster Rifle die shows 1 ranged
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      Then the DC-17M Blaster Rifle die has a value of 1
      When Player 2 resolves the Darth Vader die on Han Solo
      And Player 1 uses Redeploy on DC-17M Blaster Rifle
      And Player 1 activates Leia Organa
      And the DC-17M Blaster Rifle die rolls 1 ranged
      Then the DC-17M Blaster Rifle die has a value of 2

    Scenario: A Red bearer is not enough beside Han
      Given Player 1 has Leia Organa (AW 28) and Han Solo (AW 46)
      And DC-17M Blaster Rifle (RES 69) is attached to Leia Organa
      And the DC-17M Blaster Rifle die shows 1 ranged
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the DC-17M Blaster Rifle die on Darth Vader
      Then Darth Vader has 1 damage

  @id:card.courage-res83
  Rule: Courage's die is worth 1 more only as it resolves
    [[RES 83]] adds 1 to any symbol if an opposing die [[showing.damage-kinds|shows damage]] at
    that moment, and several add no more. In the pool the die
    [[increases.temporary|keeps its value]]. The extra health is unconditional.

    Background:
      Given Player 1 has Han Solo (AW 46) and Padawan (AW 36)
      And Courage (RES 83) is attached to Han Solo
      And the Courage die shows 1 shield
      And the Padawan die shows 2 melee
      And Player 2 has elite Darth Vader (AW 10)

    Scenario: Facing two melee dice, Courage gives 2 shields
      Given the first Darth Vader die shows 2 melee
      And the second Darth Vader die shows 3 melee
      Then the Courage die has a value of 1
      When Player 1 resolves the Courage die on Han Solo
      Then Han Solo has 2 shields

    Scenario: Facing only disrupt, Courage gives 1 shield and still adds health
      Given the first Darth Vader die shows 2 disrupt
      When Player 1 resolves the Courage die on Han Solo
      Then Han Solo has 1 shield
      And Han Solo has 11 health
      And Padawan has 7 health

  @id:card.nemiks-manifesto-res84
  Rule: Nemik's Manifesto makes its character a partisan with room for a fourth upgrade
    [[RES 84]] in effect takes up no [[upgrades.limit-three|upgrade slot]]. It must exhaust to
    heal 1 after you play a hero card, and has [[redeploy.move-on-defeat|Redeploy]].

    Scenario: Han keeps three upgrades beside it
      Given Player 1 has Han Solo (AW 46)
      And Nemik's Manifesto (RES 84), Survival Gear (AW 34) and Hunting Rifle (LEG 73) are attached to Han Solo
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      And Player 1 has 1 resource
      When Player 1 plays DH-17 Blaster Pistol on Han Solo
      Then Han Solo is a partisan
      And Player 1's discard pile is empty

    Scenario: A hero support heals Han
      Given Player 1 has Han Solo (AW 46)
      And Han Solo has 2 damage
      And Nemik's Manifesto (RES 84) is attached to Han Solo
      And Player 1 holds Honor Guard (TPG 33)
      And Player 1 has 1 resource
      When Player 1 plays Honor Guard
      And Player 1 chooses Han Solo for Nemik's Manifesto
      Then Han Solo has 1 damage
      And Nemik's Manifesto is exhausted

    Scenario: The Manifesto outlives the Padawan
      Given Player 1 has Han Solo (AW 46) and Padawan (AW 36)
      And Padawan has 6 damage
      And Nemik's Manifesto (RES 84) is attached to Padawan
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      When Player 2 resolves the Darth Vader die on Padawan
      And Player 1 uses Redeploy on Nemik's Manifesto
      Then Nemik's Manifesto is attached to Han Solo

  @id:card.partisan-rifle-res85
  Rule: Partisan Rifle comes with one boosted shot, and Redeploy does not reload it
    [[RES 85]] gets its resource as it [[in-play.enters-play|enters play]], and
    [[redeploy.move-on-defeat|redeploying]] only moves it. The action boosts any side of its
    own die that can be resolved.

    Scenario: The rifle arrives loaded and fires for 3
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Partisan Rifle (RES 85)
      And Player 1 has 3 resources
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Partisan Rifle on Han Solo
      Then Partisan Rifle has 1 resource
      When Player 2 passes
      And Player 1 activates Han Solo
      And the Partisan Rifle die rolls 2 ranged
      And Player 2 passes
      And Player 1 takes the action on Partisan Rifle
      And Player 1 chooses Darth Vader for the Partisan Rifle die
      Then Darth Vader has 3 damage
      And Partisan Rifle has 0 resources

    Scenario: An empty rifle redeploys empty, and its action resolves nothing
      Given Player 1 has Han Solo (AW 46) and Padawan (AW 36)
      And Partisan Rifle (RES 85) is attached to Padawan
      And Padawan has 6 damage
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and Death Trooper (SoR 1)
      And the Darth Vader die shows 2 melee
      When Player 2 resolves the Darth Vader die on Padawan
      And Player 1 uses Redeploy on Partisan Rifle
      Then Partisan Rifle is attached to Han Solo
      And Partisan Rifle has 0 resources
      When Player 1 activates Han Solo
      And the Partisan Rifle die rolls 2 ranged
      And Player 2 activates Death Trooper
      And Player 1 takes the action on Partisan Rifle
      Then the Partisan Rifle die shows 2 ranged
      And Player 1 has 1 resource

  @id:card.battle-meditation-res91
  Rule: Battle Meditation boosts your die even if the opponent has none to resolve
    There is [[abilities.as-much-as-possible|no "then"]] between the halves of [[RES 91]]. You
    pick the opposing die, but its player aims it, and it resolves first. The card goes
    [[play-restrictions.color-character|on a Blue character]].

    Scenario: Battle Meditation goes on Luke and not on Han
      Given Player 1 has Luke Skywalker (AW 35) and Han Solo (AW 46)
      And Player 1 holds Battle Meditation (RES 91)
      And Player 1 has 2 resources
      Then Player 1 cannot play Battle Meditation on Han Solo
      When Player 1 plays Battle Meditation on Luke Skywalker
      Then Battle Meditation is attached to Luke Skywalker

    Scenario: Vader's 3 deals 2, and Luke's 3 deals 4
      Given Player 1 has Luke Skywalker (AW 35) and Han Solo (AW 46)
      And Battle Meditation (RES 91) is attached to Luke Skywalker
      And the Battle Meditation die shows special
      And the Luke Skywalker die shows 3 melee
      And the Han Solo die shows 1 resource
      And Player 2 has Darth Vader (AW 10) and Death Trooper (SoR 1)
      And the Darth Vader die shows 3 melee
      And the Death Trooper die shows 1 ranged
      When Player 1 resolves the Battle Meditation die, choosing the Darth Vader die, then the Luke Skywalker die
      And Player 2 chooses Han Solo for the Darth Vader die
      And Player 1 chooses Darth Vader for the Luke Skywalker die
      Then Han Solo has 2 damage
      And Darth Vader has 4 damage
      And the Death Trooper die shows 1 ranged

    Scenario: Against an empty pool Luke still gains 2 resources
      Given Player 1 has Luke Skywalker (AW 35)
      And Battle Meditation (RES 91) is attached to Luke Skywalker
      And the Battle Meditation die shows special
      And the Luke Skywalker die shows 1 resource
      When Player 1 resolves the Battle Meditation die
      Then Player 1 has 2 resources

  @id:card.count-dookus-lightsaber-res92
  Rule: Count Dooku's Lightsaber adds damage to Dooku's die, and not to its own
    [[RES 92]] follows any side of [[character-die.not-upgrade-dice|a character die]] of its
    bearer, who must be [[card-titles.any-version|a Count Dooku]]. It exhausts to do so.

    Scenario: Only the first of Dooku's own dice adds 1 damage
      Given Player 1 has elite Count Dooku (AW 9)
      And Count Dooku's Lightsaber (RES 92) is attached to Count Dooku
      And the Count Dooku's Lightsaber die shows 2 melee
      And the first Count Dooku die shows 1 resource
      And the second Count Dooku die shows 1 resource
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the Count Dooku's Lightsaber die on Han Solo
      Then Han Solo has 2 damage
      When Player 2 passes
      And Player 1 resolves the first Count Dooku die
      And Player 1 uses Count Dooku's Lightsaber
      And Player 1 also resolves the second Count Dooku die
      Then Han Solo has 3 damage
      And Count Dooku's Lightsaber is exhausted

    Scenario: On Vader the saber follows neither his die nor Dooku's
      Given Player 1 has Count Dooku (AW 9) and Darth Vader (AW 10)
      And Count Dooku's Lightsaber (RES 92) is attached to Darth Vader
      And the Count Dooku die shows 1 resource
      And the Darth Vader die shows 1 resource
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the Darth Vader die
      And Player 1 also resolves the Count Dooku die
      Then Han Solo has 0 damage

  @id:card.automated-turret-res99
  Rule: Automated Turret must fire at the first opposing character to activate
    [[RES 99]] has [[abilities.as-much-as-possible|no "may"]], so you cannot save it for a
    better target. It [[modify.eligible-host|goes on a vehicle support]], which need not be
    ready.

    Scenario: The turret goes on a vehicle and not on a character
      Given Player 1 has Leia Organa (AW 28) and Z-95 Headhunter (EaW 56)
      And Player 1 holds Automated Turret (RES 99)
      And Player 1 has 1 resource
      Then Player 1 cannot play Automated Turret on Leia Organa
      When Player 1 plays Automated Turret on Z-95 Headhunter
      Then Automated Turret is attached to Z-95 Headhunter

    Scenario: The turret lets a TIE and Leia by, hits the trooper and is spent for the witch
      Given Player 1 has Leia Organa (AW 28) and Z-95 Headhunter (EaW 56)
      And Automated Turret (RES 99) is attached to Z-95 Headhunter
      And Z-95 Headhunter is exhausted
      And Player 2 has Death Trooper (SoR 1), Nightsister (AW 12) and First Order TIE Fighter (AW 6)
      When Player 2 activates First Order TIE Fighter
      And Player 1 activates Leia Organa
      And Player 2 activates Death Trooper
      And Player 1 passes
      And Player 2 activates Nightsister
      Then Death Trooper has 1 damage
      And Nightsister has 0 damage
      And Leia Organa has 0 damage
      And Automated Turret is exhausted

  @id:card.commander-res100
  Rule: Commander activates a Red support first, and can then turn the die that it rolled
    The die for [[RES 100]] may be [[choose-target.must-be-valid|any vehicle or trooper die]],
    an opponent's included, and must end on a value of 1. The bearer is a leader, besides
    [[card-types.may-have-subtypes|its other subtypes]]. The turned die must
    [[turn-die.must-change-side|change sides]].

    Background:
      Given Player 1 has Nightsister (AW 12), First Order TIE Fighter (AW 6), Dark Trooper (HS 21) and Z-95 Headhunter (EaW 56)
      And Commander (RES 100) is attached to Nightsister
      And Player 2 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged

    Scenario: The TIE launches, and its blank becomes 1 ranged
      When Player 1 activates Nightsister
      And Player 1 uses Commander, choosing First Order TIE Fighter, then the First Order TIE Fighter die, then 1 ranged
      Then First Order TIE Fighter is exhausted
      And the First Order TIE Fighter die shows 1 ranged
      And Nightsister has the subtypes witch and leader
      But Player 1 could not have chosen First Order TIE Fighter, then the First Order TIE Fighter die, then 2 ranged for Commander
      And Player 1 could not have chosen Z-95 Headhunter, then the Z-95 Headhunter die, then 1 ranged for Commander

    Scenario: The Dark Trooper marches, and an opposing trooper's die drops to 1
      When Player 1 activates Nightsister
      And Player 1 uses Commander, choosing Dark Trooper, then the Rebel Trooper die, then 1 shield
      Then Dark Trooper is exhausted
      And the Rebel Trooper die shows 1 shield
      But Player 1 could not have chosen Dark Trooper, then the Nightsister die, then 1 ranged for Commander

  @id:card.bryar-pistol-res108
  Rule: Bryar Pistol takes 1 off either kind of cost, on any die of yours
    The action of [[RES 108]] resolves a die that you
    [[die-costs.cannot-pay|could not afford]], or spares you
    [[die-costs.indirect|the indirect damage]]. The pistol has
    [[redeploy.move-on-defeat|Redeploy]].

    Background:
      Given Player 1 has Han Solo (AW 46) and Padawan (AW 36)
      And Bryar Pistol (RES 108) is attached to Padawan
      And the Han Solo die shows 3 ranged costing 1
      And the Bryar Pistol die shows 3 ranged costing 1 indirect
      And Player 2 has Darth Vader (AW 10)

    Scenario: Han shoots with no resource
      Then Player 1 cannot resolve the Han Solo die on Darth Vader
      When Player 1 takes the action on Bryar Pistol, choosing the Han Solo die
      And Player 1 chooses Darth Vader for the Han Solo die
      Then Darth Vader has 3 damage
      And Bryar Pistol is exhausted

    Scenario: The pistol fires without hurting its own side
      When Player 1 takes the action on Bryar Pistol, choosing the Bryar Pistol die
      And Player 1 chooses Darth Vader for the Bryar Pistol die
      Then Darth Vader has 3 damage
      And Han Solo has 0 damage
      And Padawan has 0 damage

    Scenario: An exhausted Bryar Pistol redeploys and resolves nothing
      Given Bryar Pistol is exhausted
      And Padawan has 6 damage
      And the Darth Vader die shows 2 melee
      When Player 2 resolves the Darth Vader die on Padawan
      And Player 1 uses Redeploy on Bryar Pistol
      And Player 1 takes the action on Bryar Pistol
      Then Bryar Pistol is attached to Han Solo
      And the Han Solo die shows 3 ranged costing 1

  @id:card.blaster-rifle-res114
  Rule: A trooper support can carry one Blaster Rifle, and rolls its die
    [[RES 114]] can be played on any character, or on
    [[play-card.choose-host|a support that is a trooper]]. Its power action moves it
    [[choose-target.must-be-valid|only to a trooper of yours]], of either type, and
    [[move.upgrade-die-returns|its die leaves the pool]]. Any other support is
    [[upgrades.attach-to-own-character|no host]] for it.

    Scenario: A Dark Trooper takes the rifle that a ship cannot
      Given Player 1 has Darth Vader (AW 10), Dark Trooper (HS 21) and Z-95 Headhunter (EaW 56)
      And Player 1 holds Blaster Rifle (RES 114)
      And Player 1 has 2 resources
      Then Player 1 cannot play Blaster Rifle on Z-95 Headhunter
      When Player 1 plays Blaster Rifle on Dark Trooper
      And Player 2 passes
      And Player 1 activates Dark Trooper
      Then the Blaster Rifle die is in Player 1's pool

    Scenario: A second rifle is one too many for a Dark Trooper
      Given Player 1 has Darth Vader (AW 10) and Dark Trooper (HS 21)
      And Player 1 holds 2 copies of Blaster Rifle (RES 114)
      And Player 1 has 4 resources
      When Player 1 plays the first Blaster Rifle on Dark Trooper
      And Player 2 passes
      And Player 1 plays the second Blaster Rifle on Dark Trooper
      And Player 1 chooses the first Blaster Rifle for the limit
      Then the first Blaster Rifle is in Player 1's discard pile
      And the second Blaster Rifle is attached to Dark Trooper

    Scenario Outline: Vader hands the rifle to the <trooper>
      Given Player 1 has Darth Vader (AW 10), Nightsister (AW 12), Death Trooper (SoR 1) and Dark Trooper (HS 21)
      And Blaster Rifle (RES 114) is attached to Darth Vader
      And the Blaster Rifle die shows blank
      And Player 2 has Rebel Trooper (AW 30)
      When Player 1 takes the power action on Blaster Rifle, choosing <trooper>
      Then Blaster Rifle is attached to <trooper>
      And the Blaster Rifle die is on its card
      But Player 1 could not have chosen Nightsister for Blaster Rifle
      And Player 1 could not have chosen Rebel Trooper for Blaster Rifle

      Examples:
        | trooper       |
        | Death Trooper |
        | Dark Trooper  |

  @id:card.cluster-missiles-res115
  Rule: Cluster Missiles trade a die of their vehicle for 1 damage to each opposing character
    [[RES 115]] [[modify.eligible-host|goes on a vehicle support]]. The die
    [[choose-target.must-be-valid|must be]] the vehicle's own or that of an upgrade on it, whatever
    it shows. The action does not exhaust the card.

    Scenario: They go on a vehicle and not on a character
      Given Player 1 has Leia Organa (AW 28) and Z-95 Headhunter (EaW 56)
      And Player 1 holds Cluster Missiles (RES 115)
      And Player 1 has 1 resource
      Then Player 1 cannot play Cluster Missiles on Leia Organa
      When Player 1 plays Cluster Missiles on Z-95 Headhunter
      Then Cluster Missiles is attached to Z-95 Headhunter

    Scenario: The turret's blank and the vehicle's each hit the whole team
      Given Player 1 has Leia Organa (AW 28) and Z-95 Headhunter (EaW 56)
      And Cluster Missiles (RES 115) and Dorsal Turret (AtG 131) are attached to Z-95 Headhunter
      And the Z-95 Headhunter die shows blank
      And the Dorsal Turret die shows blank
      And the Leia Organa die shows blank
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      When Player 1 takes the action on Cluster Missiles, choosing the Dorsal Turret die
      Then Darth Vader has 1 damage
      And Nightsister has 1 damage
      And Leia Organa has 0 damage
      But Player 1 could not have chosen the Leia Organa die for Cluster Missiles
      When Player 2 passes
      And Player 1 takes the action on Cluster Missiles
      Then Darth Vader has 2 damage
      And the Z-95 Headhunter die is on its card

    Scenario: Another vehicle's die fires nothing
      Given Player 1 has Leia Organa (AW 28), Z-95 Headhunter (EaW 56) and Black One (AW 32)
      And Cluster Missiles (RES 115) is attached to Z-95 Headhunter
      And the Black One die shows blank
      And Player 2 has Darth Vader (AW 10)
      When Player 1 takes the action on Cluster Missiles
      Then Darth Vader has 0 damage
      And the Black One die is in Player 1's pool

  @id:card.heavy-laser-cannon-res116
  Rule: Heavy Laser Cannon can reroll an opponent's die as its vehicle activates
    [[RES 116]] takes [[choose-target.must-be-valid|a vehicle or upgrade die]] in any pool,
    after you have seen the roll. It [[modify.eligible-host|goes on a vehicle support]].

    Scenario: The cannon goes on a vehicle and not on a character
      Given Player 1 has Leia Organa (AW 28) and Z-95 Headhunter (EaW 56)
      And Player 1 holds Heavy Laser Cannon (RES 116)
      And Player 1 has 2 resources
      Then Player 1 cannot play Heavy Laser Cannon on Leia Organa
      When Player 1 plays Heavy Laser Cannon on Z-95 Headhunter
      Then Heavy Laser Cannon is attached to Z-95 Headhunter

    Scenario: Another vehicle does nothing, and the cannon's own rerolls that vehicle's die
      Given Player 1 has Leia Organa (AW 28), Z-95 Headhunter (EaW 56) and Black One (AW 32)
      And Heavy Laser Cannon (RES 116) is attached to Z-95 Headhunter
      When Player 1 activates Black One
      And Player 2 passes
      And Player 1 activates Z-95 Headhunter
      And Player 1 uses Heavy Laser Cannon, choosing the Black One die
      And the Black One die rolls 3 ranged
      Then the Black One die shows 3 ranged
      And Heavy Laser Cannon is exhausted

    Scenario: The cannon rerolls Vader's lightsaber, and cannot reroll Vader
      Given Player 1 has Leia Organa (AW 28) and Z-95 Headhunter (EaW 56)
      And Heavy Laser Cannon (RES 116) is attached to Z-95 Headhunter
      And Player 2 has Darth Vader (AW 10)
      And Lightsaber (AW 59) is attached to Darth Vader
      And the Darth Vader die shows 3 melee
      And the Lightsaber die shows special
      When Player 1 activates Z-95 Headhunter
      And Player 1 uses Heavy Laser Cannon, choosing the Lightsaber die
      And the Lightsaber die rolls 1 shield
      Then the Lightsaber die shows 1 shield
      But Player 1 could not have chosen the Darth Vader die for Heavy Laser Cannon

  @id:card.resilience-res117
  Rule: The Resilience upgrade needs a character bought for 18 points or more
    [[RES 117]] [[play-restrictions.only|checks]] the
    [[point-value.by-dice-count|value that you paid]], so an elite character may qualify where
    one die would not. It in effect takes no [[upgrades.limit-three|upgrade slot]], and grants
    [[resilience.one-die-per-action|the keyword]].

    Scenario: Elite Han at 18 takes it as a fourth upgrade, and Vader at 16 cannot
      Given Player 1 has elite Han Solo (AW 46) and Darth Vader (AW 10)
      And Hunting Rifle (LEG 73), Punch Dagger (CONV 171) and Jetpack (AW 66) are attached to Han Solo
      And Player 1 holds Resilience (RES 117)
      Then Player 1 cannot play Resilience on Darth Vader
      When Player 1 plays Resilience on Han Solo
      Then Resilience is attached to Han Solo
      And Player 1's discard pile is empty

    Scenario: Dodge takes only one of a resilient Han's dice
      Given Player 1 has elite Han Solo (AW 46)
      And Resilience (RES 117) is attached to Han Solo
      And the first Han Solo die shows 2 ranged
      And the second Han Solo die shows 2 ranged
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 2 resources
      When Player 2 plays Dodge, choosing the first Han Solo die
      Then the second Han Solo die shows 2 ranged
      And Player 1's pool has 1 die
