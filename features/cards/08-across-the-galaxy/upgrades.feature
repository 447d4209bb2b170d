Feature: Across the Galaxy upgrades
  What the upgrades of Across the Galaxy do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.bloodlust-atg14
  Rule: Bloodlust adds a separate point of damage for each damage die of its bearer
    The point from [[AtG 14]] may go to any character, and comes
    [[triggered.resolves-on-condition|with every such die]] that you resolve. The dice of
    [[character-die.not-upgrade-dice|upgrades]] and of other characters do not count.

    Scenario: Each of Vader's dice offers a point
      Given Player 1 has elite Darth Vader (AW 10)
      And Bloodlust (AtG 14) is attached to Darth Vader
      And the first Darth Vader die shows 2 melee
      And the second Darth Vader die shows 3 melee
      And Player 2 has Hired Gun (AW 47) and Padawan (AW 36)
      When Player 1 resolves the first Darth Vader die on Hired Gun
      And Player 1 uses Bloodlust, choosing Padawan
      And Player 1 also resolves the second Darth Vader die on Hired Gun
      And Player 1 declines Bloodlust
      Then Hired Gun has 5 damage
      And Padawan has 1 damage

    Scenario: Indirect damage feeds Bloodlust too
      Given Player 1 has Veteran Stormtrooper (LEG 13)
      And Bloodlust (AtG 14) is attached to Veteran Stormtrooper
      And the Veteran Stormtrooper die shows 3 indirect
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the Veteran Stormtrooper die
      And Player 1 uses Bloodlust, choosing Hired Gun
      Then Hired Gun has 4 damage

    Scenario: An upgrade's die, a teammate's die and a resource side add nothing
      Given Player 1 has Darth Vader (AW 10) and Pirate Loyalist (RM 27)
      And Bloodlust (AtG 14) and Punch Dagger (CONV 171) are attached to Darth Vader
      And the Darth Vader die shows 1 resource
      And the Punch Dagger die shows 1 melee
      And the Pirate Loyalist die shows 2 melee
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the Punch Dagger die on Hired Gun
      And Player 1 also resolves the Pirate Loyalist die on Hired Gun
      And Player 2 passes
      And Player 1 resolves the Darth Vader die
      Then Hired Gun has 3 damage

  @id:card.chain-sickle-atg15
  Rule: Chain Sickle rerolls its victim's dice only if some damage gets through
    You pick among [[choose-target.must-be-valid|the dice of that character and its upgrades]].
    Damage from [[AtG 15]] that shields absorb is [[taking-damage.tokens-placed|not taken]].

    Scenario: One point past a shield rerolls the Padawan's die and its weapon's
      Given Player 1 has Nightsister (AW 12)
      And Chain Sickle (AtG 15) is attached to Nightsister
      And the Chain Sickle die shows 2 melee
      And Player 2 has Padawan (AW 36) and Hired Gun (AW 47)
      And Lightsaber (AW 59) and Survival Gear (AW 34) are attached to Padawan
      And Padawan has 1 shield
      And the Padawan die shows 2 melee
      And the Lightsaber die shows +2 melee
      And the Survival Gear die shows 1 focus
      And the Hired Gun die shows 1 disrupt
      When Player 1 resolves the Chain Sickle die on Padawan
      And Player 1 chooses the Padawan die and the Lightsaber die for Chain Sickle
      And the Padawan die rolls 1 resource
      And the Lightsaber die rolls blank
      Then the Padawan die shows 1 resource
      And the Lightsaber die shows blank
      And the Survival Gear die shows 1 focus
      But Player 1 could not have chosen the Hired Gun die for Chain Sickle

    Scenario: Neither a blocked sickle nor its bearer's own die rerolls anything
      Given Player 1 has Pirate Loyalist (RM 27)
      And Chain Sickle (AtG 15) is attached to Pirate Loyalist
      And the Chain Sickle die shows 2 melee
      And the Pirate Loyalist die shows 2 melee
      And Player 2 has Padawan (AW 36)
      And Padawan has 2 shields
      And the Padawan die shows 2 melee
      When Player 1 resolves the Chain Sickle die on Padawan
      And Player 1 also resolves the Pirate Loyalist die on Padawan
      Then Padawan has 2 damage
      And the Padawan die shows 2 melee

  @id:card.darth-vader-s-lightsaber-atg16
  Rule: Darth Vader's Lightsaber can buy back the die that it has just modified
    That die is [[resolve-dice.return-to-card|on its card again]] by the time [[AtG 16]]
    triggers. Darth Vader's extra damage [[then.after-may|depends on paying for the roll]].

    Scenario: Vader strikes for 5, rolls his die back in and deals 1 more
      Given Player 1 has Darth Vader (AW 10)
      And Darth Vader's Lightsaber (AtG 16) is attached to Darth Vader
      And the Darth Vader die shows 2 melee
      And the Darth Vader's Lightsaber die shows +3 melee
      And Player 1 has 2 resources
      And Player 2 has Hired Gun (AW 47) and Padawan (AW 36)
      When Player 1 resolves the Darth Vader die with the Darth Vader's Lightsaber die on Hired Gun
      And Player 1 uses Darth Vader's Lightsaber, choosing the Darth Vader die, then Padawan
      And the Darth Vader die rolls 2 disrupt
      Then Hired Gun has 5 damage
      And Padawan has 1 damage
      And the Darth Vader die shows 2 disrupt
      And Player 1 has 1 resource

    Scenario: Another bearer gets the die and no extra damage
      Given Player 1 has Nightsister (AW 12) and Darth Vader (AW 10)
      And Darth Vader's Lightsaber (AtG 16) is attached to Nightsister
      And the Darth Vader's Lightsaber die shows 2 shield
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the Darth Vader's Lightsaber die on Nightsister
      And Player 1 uses Darth Vader's Lightsaber
      Then the Nightsister die is in Player 1's pool
      And Player 1's pool has 1 die
      And Player 1 has 0 resources
      And Hired Gun has 0 damage

    Scenario: Vader keeps the resource and forgoes the damage
      Given Player 1 has Darth Vader (AW 10)
      And Darth Vader's Lightsaber (AtG 16) is attached to Darth Vader
      And the Darth Vader's Lightsaber die shows 1 melee
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the Darth Vader's Lightsaber die on Hired Gun
      And Player 1 declines Darth Vader's Lightsaber
      Then Hired Gun has 1 damage
      And Player 1's pool is empty
      And Player 1 has 1 resource

    Scenario: With no resource Vader has nothing to decide
      Given Player 1 has Darth Vader (AW 10)
      And Darth Vader's Lightsaber (AtG 16) is attached to Darth Vader
      And the Darth Vader's Lightsaber die shows 1 melee
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the Darth Vader's Lightsaber die on Hired Gun
      Then Hired Gun has 1 damage
      And Player 1's pool is empty

  @id:card.energy-bow-atg17
  Rule: Energy Bow gets one reroll when a card of yours rerolls anyone's character dice
    It is one for the whole effect, however many dice that rerolls. [[AtG 17]] ignores
    [[reroll.discard-to-reroll|the reroll action]], an opponent's cards and
    [[character-die.not-upgrade-dice|upgrade dice]].

    Scenario: Scramble rerolls two opposing dice, and the bow rerolls once
      Given Player 1 has Pirate Loyalist (RM 27)
      And Energy Bow (AtG 17) is attached to Pirate Loyalist
      And the Energy Bow die shows blank
      And Player 1 holds 2 copies of Scramble (AW 161)
      And Player 2 has Padawan (AW 36) and Hired Gun (AW 47)
      And the Padawan die shows 2 melee
      And the Hired Gun die shows 1 disrupt
      When Player 1 plays the first Scramble
      And Player 1 uses Energy Bow
      And the Energy Bow die rolls +2 ranged
      Then the Energy Bow die shows +2 ranged
      When Player 2 passes
      And Player 1 plays the second Scramble
      And Player 1 declines Energy Bow
      Then the Energy Bow die shows +2 ranged

    Scenario: Three other kinds of reroll leave the bow alone
      Given Player 1 has Nightsister (AW 12)
      And Energy Bow (AtG 17) and Hunting Rifle (LEG 73) are attached to Nightsister
      And the Energy Bow die shows 1 disrupt
      And the Nightsister die shows blank
      And the Hunting Rifle die shows blank
      And Player 1 holds Dodge (AW 155)
      And Player 2 holds Unpredictable (AW 162)
      When Player 1 discards Dodge to reroll the Nightsister die
      And Player 2 plays Unpredictable, choosing the Nightsister die
      And Player 2 declines an extra action
      And Player 1 takes the action on Nightsister, choosing the Hunting Rifle die
      Then the Energy Bow die shows 1 disrupt

  @id:card.inferno-squad-id10-seeker-droid-atg34
  Rule: The ID10 Seeker Droid picks a discard, and its victim gets a double turn in return
    The special of [[AtG 34]] [[abilities.special-mandatory|cannot leave out]] the extra
    action. It [[extra-actions.use-or-lose|follows the first action]] of that opponent's next
    turn, and lapses when the round ends.

    Scenario: The opponent loses Dodge, and acts twice on one turn only
      Given Player 1 has Death Trooper (SoR 1)
      And Inferno Squad ID10 Seeker Droid (AtG 34) is attached to Death Trooper
      And the Inferno Squad ID10 Seeker Droid die shows special
      And Player 2 has Padawan (AW 36), Hired Gun (AW 47) and Gungan Warrior (WotF 72)
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 resolves the Inferno Squad ID10 Seeker Droid die, choosing Dodge
      Then Player 2 holds only Block
      And Player 1 was shown Block
      When Player 2 activates Padawan
      Then Player 2 has 1 extra action
      When Player 2 activates Hired Gun
      And Player 1 activates Death Trooper
      And Player 2 activates Gungan Warrior
      Then Player 2 has 0 extra actions
      And it is Player 1's turn

    Scenario: An opponent who has claimed is owed nothing in the next round
      Given Player 1 has Death Trooper (SoR 1)
      And Inferno Squad ID10 Seeker Droid (AtG 34) is attached to Death Trooper
      And the Inferno Squad ID10 Seeker Droid die shows special
      And Player 2 has Padawan (AW 36)
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 2 claims the battlefield
      And Player 1 resolves the Inferno Squad ID10 Seeker Droid die, choosing Dodge
      And Player 1 passes
      And Player 2 activates Padawan
      Then it is round 2
      And Player 2 has 0 extra actions
      And it is Player 1's turn

  @id:card.donderbus-blaster-pistol-atg50
  Rule: Playing Donderbus Blaster Pistol may activate its bearer
    [[AtG 50]] is already attached by then, so its die is rolled too. It is played on
    [[play-restrictions.color-character|a Yellow character]], but
    [[redeploy.ignores-restrictions|redeploys to any]].

    Scenario: A Stormtrooper cannot be given the pistol, but can inherit it
      Given Player 1 has Jango Fett (AW 21) and First Order Stormtrooper (AW 2)
      And Jango Fett has 9 damage
      And Jango Fett is exhausted
      And Player 1 holds Donderbus Blaster Pistol (AtG 50)
      And Player 1 has 2 resources
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      Then Player 1 cannot play Donderbus Blaster Pistol on First Order Stormtrooper
      When Player 1 plays Donderbus Blaster Pistol on Jango Fett
      And Player 2 resolves the Padawan die on Jango Fett
      And Player 1 uses Redeploy on Donderbus Blaster Pistol
      Then Donderbus Blaster Pistol is attached to First Order Stormtrooper
      And First Order Stormtrooper is ready

    Scenario: Jango rolls both dice
      Given Player 1 has Jango Fett (AW 21)
      And Player 1 holds Donderbus Blaster Pistol (AtG 50)
      And Player 1 has 2 resources
      When Player 1 plays Donderbus Blaster Pistol on Jango Fett
      And Player 1 uses Donderbus Blaster Pistol
      Then Player 1's pool has 2 dice

  @id:card.grappling-boa-atg51
  Rule: Grappling Boa removes a character die of a character that it wounds
    The die must be [[choose-target.must-be-valid|that character's own]], and not an upgrade's.
    [[AtG 51]] does nothing if shields leave [[taking-damage.tokens-placed|no damage to take]].

    Scenario: One of Vader's two dice is pulled away
      Given Player 1 has Pirate Loyalist (RM 27)
      And Grappling Boa (AtG 51) is attached to Pirate Loyalist
      And the Grappling Boa die shows 1 melee
      And Player 2 has elite Darth Vader (AW 10) and Nightsister (AW 12)
      And Lightsaber (AW 59) is attached to Darth Vader
      And the first Darth Vader die shows 3 melee
      And the second Darth Vader die shows 2 melee
      And the Lightsaber die shows +2 melee
      And the Nightsister die shows 2 ranged
      When Player 1 resolves the Grappling Boa die on Darth Vader
      And Player 1 uses Grappling Boa, choosing the first Darth Vader die
      Then the first Darth Vader die is on its card
      And Player 2's pool has 3 dice
      But Player 1 could not have chosen the Lightsaber die for Grappling Boa
      And Player 1 could not have chosen the Nightsister die for Grappling Boa

    Scenario: A shield stops the boa, and its bearer's own die removes nothing
      Given Player 1 has Pirate Loyalist (RM 27)
      And Grappling Boa (AtG 51) is attached to Pirate Loyalist
      And the Grappling Boa die shows 1 melee
      And the Pirate Loyalist die shows 2 melee
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 1 shield
      And the Darth Vader die shows 3 melee
      When Player 1 resolves the Grappling Boa die on Darth Vader
      And Player 1 also resolves the Pirate Loyalist die on Darth Vader
      Then Darth Vader has 2 damage
      And the Darth Vader die shows 3 melee

  @id:card.tobias-beckett-s-rifle-atg52
  Rule: Tobias Beckett's Rifle hits a penniless opponent harder, whoever carries it
    Only the resource lost on playing [[AtG 52]] needs Tobias Beckett as the bearer. The
    special is aimed at [[choose-target.must-be-valid|an opponent's character]], and looks at
    that opponent's resources.

    Scenario: Played on Beckett, it takes the last resource and then deals 3
      Given Player 1 has Tobias Beckett (AtG 36)
      And Player 1 holds Tobias Beckett's Rifle (AtG 52)
      And Player 1 has 4 resources
      And Player 2 has Padawan (AW 36)
      And Player 2 has 1 resource
      When Player 1 plays Tobias Beckett's Rifle on Tobias Beckett
      And Player 1 uses Tobias Beckett's Rifle
      Then Player 2 has 0 resources
      And Player 1 has 1 resource
      When Player 2 passes
      And Player 1 activates Tobias Beckett
      And the Tobias Beckett's Rifle die rolls special
      And Player 2 passes
      And Player 1 resolves the Tobias Beckett's Rifle die on Padawan
      Then Padawan has 3 damage

    Scenario: An opponent with 3 resources loses only 1
      Given Player 1 has Tobias Beckett (AtG 36)
      And Player 1 holds Tobias Beckett's Rifle (AtG 52)
      And Player 1 has 3 resources
      And Player 2 has 3 resources
      When Player 1 plays Tobias Beckett's Rifle on Tobias Beckett
      And Player 1 uses Tobias Beckett's Rifle
      Then Player 2 has 2 resources

    Scenario: Played on his teammate, it takes nothing and then deals 2
      Given Player 1 has Tobias Beckett (AtG 36) and Pirate Loyalist (RM 27)
      And Player 1 holds Tobias Beckett's Rifle (AtG 52)
      And Player 1 has 3 resources
      And Player 2 has Padawan (AW 36) and Hired Gun (AW 47)
      And Player 2 has 1 resource
      When Player 1 plays Tobias Beckett's Rifle on Pirate Loyalist
      Then Player 2 has 1 resource
      When Player 2 passes
      And Player 1 activates Pirate Loyalist
      And the Tobias Beckett's Rifle die rolls special
      And Player 2 passes
      And Player 1 resolves the Tobias Beckett's Rifle die, choosing Padawan
      Then Padawan has 2 damage
      But Player 1 could not have chosen Pirate Loyalist for Tobias Beckett's Rifle

  @id:card.vow-of-vengeance-atg53
  Rule: Vow Of Vengeance adds 1 to its bearer's damage sides for each teammate who has fallen
    [[AtG 53]] raises those dice [[ongoing-abilities.always-on|as they lie in the pool]]. It does
    not count an opponent's losses, and does nothing for other symbols or for
    [[character-die.not-upgrade-dice|upgrade dice]].

    Scenario: Two fallen troopers add 2, to Vader's damage side alone
      Given Player 1 has elite Darth Vader (AW 10), Death Trooper (SoR 1), First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And Vow Of Vengeance (AtG 53) and Lightsaber (AW 59) are attached to Darth Vader
      And Death Trooper and First Order Stormtrooper are defeated
      And the first Darth Vader die shows 2 melee
      And the second Darth Vader die shows 1 resource
      And the Lightsaber die shows +2 melee
      And the Nightsister die shows 2 ranged
      And Player 2 has Hired Gun (AW 47)
      Then the second Darth Vader die has a value of 1
      And the Lightsaber die has a value of 2
      And the Nightsister die has a value of 2
      When Player 1 resolves the first Darth Vader die on Hired Gun
      Then Hired Gun has 4 damage

    Scenario: The opponent's losses avenge nobody
      Given Player 1 has Darth Vader (AW 10)
      And Vow Of Vengeance (AtG 53) is attached to Darth Vader
      And the Darth Vader die shows 2 melee
      And Player 2 has Hired Gun (AW 47) and Padawan (AW 36)
      And Padawan is defeated
      When Player 1 resolves the Darth Vader die on Hired Gun
      Then Hired Gun has 2 damage

  @id:card.counterstroke-atg68
  Rule: Counterstroke answers an opponent's hit even when shields block it all
    [[taking-damage.blocked-still-dealt|Blocked damage is still dealt]], so the die of
    [[AtG 68]] may resolve for 1 more, at [[through-cards.pay-cost|its usual cost]]. Damage
    that you deal yourself does not count. It is for
    [[play-restrictions.color-character|a Blue character]].

    Scenario: A blocked shot is repaid with 3 melee
      Given Player 1 has Padawan (AW 36)
      And Counterstroke (AtG 68) is attached to Padawan
      And Padawan has 2 shields
      And the Counterstroke die shows 2 melee costing 1
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 2 resolves the First Order Stormtrooper die on Padawan
      And Player 1 uses Counterstroke
      And Player 1 chooses First Order Stormtrooper for the Counterstroke die
      Then First Order Stormtrooper has 3 damage
      And Player 1 has 0 resources
      And the Counterstroke die is on its card

    Scenario: Neither a hit on a teammate nor your own Enrage is answered
      Given Player 1 has Padawan (AW 36) and Hired Gun (AW 47)
      And Counterstroke (AtG 68) is attached to Padawan
      And the Counterstroke die shows 1 melee
      And Player 1 holds Enrage (AW 81)
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 2 resolves the First Order Stormtrooper die on Hired Gun
      And Player 1 plays Enrage
      Then Padawan has 1 damage
      And the Counterstroke die shows 1 melee

    Scenario: Counterstroke goes on the Padawan and not on the Hired Gun
      Given Player 1 has Padawan (AW 36) and Hired Gun (AW 47)
      And Player 1 holds Counterstroke (AtG 68)
      And Player 1 has 2 resources
      Then Player 1 cannot play Counterstroke on Hired Gun
      When Player 1 plays Counterstroke on Padawan
      Then Counterstroke is attached to Padawan

  @id:card.pillio-star-compass-atg70
  Rule: Pillio Star Compass copies a symbol and a value, and not a cost or a plus sign
    Its die stays in the pool as the model for [[turn-die.must-change-side|the new side]] of
    [[choose-target.must-be-valid|a die of yours]]. [[AtG 70]] does this
    [[power-action.once-per-round|once a round]], and has nothing to copy while its die
    [[dice-on-cards.inactive|is on the card]].

    Scenario: Its costly 2 shield is copied as a free one
      Given Player 1 has Gungan Warrior (WotF 72)
      And Pillio Star Compass (AtG 70), Survival Gear (AW 34) and Jetpack (AW 66) are attached to Gungan Warrior
      And the Pillio Star Compass die shows 2 shield costing 1
      And the Survival Gear die shows 1 melee
      And the Jetpack die shows blank
      And Player 2 has AT-ST (AW 5)
      And the AT-ST die shows 4 ranged
      When Player 1 takes the power action on Pillio Star Compass, choosing the Survival Gear die, then 2 shield
      Then the Survival Gear die shows 2 shield
      And the Pillio Star Compass die shows 2 shield costing 1
      But Player 1 could not have chosen the Survival Gear die, then 1 shield for Pillio Star Compass
      And Player 1 could not have chosen the Jetpack die, then +2 ranged for Pillio Star Compass
      And Player 1 could not have chosen the AT-ST die, then 2 shield for Pillio Star Compass
      When Player 2 passes
      Then Player 1 cannot take the power action on Pillio Star Compass

    Scenario: Its resource modifier finds a plain side to join
      Given Player 1 has Padawan (AW 36)
      And Pillio Star Compass (AtG 70) is attached to Padawan
      And the Pillio Star Compass die shows +1 resource
      And the Padawan die shows blank
      When Player 1 takes the power action on Pillio Star Compass, choosing the Padawan die, then 1 resource
      Then the Padawan die shows 1 resource

    Scenario: On its card the compass points nowhere
      Given Player 1 has Padawan (AW 36)
      And Pillio Star Compass (AtG 70) is attached to Padawan
      And the Padawan die shows 2 melee
      When Player 1 takes the power action on Pillio Star Compass
      Then the Padawan die shows 2 melee

  @id:card.qui-gon-jinn-s-lightsaber-atg71
  Rule: Qui-Gon Jinn's Lightsaber gives any bearer one shield back, after the damage has landed
    Shields [[shields.block-one-each|that block are removed]], which sets off [[AtG 71]]. The new
    shield comes too late for that hit. Only Qui-Gon Jinn draws a card, and
    [[ruling.qui-gon-jinns-lightsaber-atg71.then-effect|only if he gets the shield]].

    Scenario: The Padawan loses two shields, regains one and draws nothing
      Given Player 1 has Padawan (AW 36) and Qui-Gon Jinn (AtG 58)
      And Qui-Gon Jinn's Lightsaber (AtG 71) is attached to Padawan
      And Padawan has 2 shields
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 2 resolves the Darth Vader die on Padawan
      And Player 1 uses Qui-Gon Jinn's Lightsaber
      Then Padawan has 1 damage and 1 shield
      And Qui-Gon Jinn's Lightsaber is exhausted
      And Player 1 holds 0 cards

    Scenario: Qui-Gon regains his shield and draws, and a teammate's is gone for good
      Given Player 1 has Padawan (AW 36) and Qui-Gon Jinn (AtG 58)
      And Qui-Gon Jinn's Lightsaber (AtG 71) is attached to Qui-Gon Jinn
      And Padawan has 1 shield
      And Qui-Gon Jinn has 1 shield
      And Player 2 has elite Darth Vader (AW 10)
      And the first Darth Vader die shows 3 melee
      And the second Darth Vader die shows 2 melee
      When Player 2 resolves the first Darth Vader die on Padawan
      Then Padawan has 2 damage and 0 shields
      When Player 1 passes
      And Player 2 resolves the second Darth Vader die on Qui-Gon Jinn
      And Player 1 uses Qui-Gon Jinn's Lightsaber
      And Player 1 uses Qui-Gon Jinn's Lightsaber
      Then Qui-Gon Jinn has 1 damage and 1 shield
      And Player 1 holds 1 card

  @id:card.jyn-erso-s-blaster-atg87
  Rule: Jyn Erso's Blaster rerolls Jyn's dice even if you decline the rest of it
    When its bearer activates, [[AtG 87]] offers a reroll of its die or a discard from any
    deck. Jyn's reroll has no [[then.after-may|"then"]] before it, and is for
    [[choose-target.must-be-valid|her character dice]]. The card has
    [[redeploy.move-on-defeat|Redeploy]].

    Scenario: On the Hired Gun it rerolls its own die only
      Given Player 1 has Hired Gun (AW 47) and Jyn Erso (SoR 44)
      And Jyn Erso's Blaster (AtG 87) is attached to Hired Gun
      And the Jyn Erso die shows 1 resource
      When Player 1 activates Hired Gun
      And the Jyn Erso's Blaster die rolls blank
      And Player 1 uses Jyn Erso's Blaster, choosing the first option (the reroll)
      And the Jyn Erso's Blaster die rolls 3 indirect
      Then the Jyn Erso's Blaster die shows 3 indirect
      And the Jyn Erso die shows 1 resource
      And Player 2's deck has 10 cards

    Scenario: On Jyn it discards a card and rerolls her die
      Given Player 1 has Jyn Erso (SoR 44)
      And Jyn Erso's Blaster (AtG 87) is attached to Jyn Erso
      And Player 2's deck starts with AT-ST (AW 5)
      When Player 1 activates Jyn Erso
      And the Jyn Erso die rolls blank
      And the Jyn Erso's Blaster die rolls +3 ranged
      And Player 1 uses Jyn Erso's Blaster, choosing the second option (the discard), then Player 2, then the Jyn Erso die
      And the Jyn Erso die rolls 2 ranged
      Then AT-ST is in Player 2's discard pile
      And the Jyn Erso die shows 2 ranged
      And the Jyn Erso's Blaster die shows +3 ranged
      But Player 1 could not have chosen the second option, then Player 2, then the Jyn Erso's Blaster die for Jyn Erso's Blaster

    Scenario: It redeploys to Jyn, who declines both options and still rerolls
      Given Player 1 has Hired Gun (AW 47) and Jyn Erso (SoR 44)
      And Jyn Erso's Blaster (AtG 87) is attached to Hired Gun
      And Hired Gun has 7 damage
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 2 resolves the First Order Stormtrooper die on Hired Gun
      And Player 1 uses Redeploy on Jyn Erso's Blaster
      Then Jyn Erso's Blaster is attached to Jyn Erso
      When Player 1 activates Jyn Erso
      And the Jyn Erso die rolls blank
      And Player 1 declines Jyn Erso's Blaster
      And Player 1 chooses the Jyn Erso die for Jyn Erso's Blaster
      And the Jyn Erso die rolls 2 discard
      Then the Jyn Erso die shows 2 discard

  @id:card.r2-astromech-atg88
  Rule: R2 Astromech readies its vehicle and stays exhausted itself
    So [[AtG 88]] sells one more activation a round, and only to a player who
    [[edge.spend-to-needs-resources|has both resources]]. It is played on
    [[modify.eligible-host|a vehicle support]].

    Scenario: Two resources ready the Headhunter, and two more do not
      Given Player 1 has Hired Gun (AW 47), Z-95 Headhunter (EaW 56) and Outpost (AW 53)
      And Z-95 Headhunter is exhausted
      And Player 1 holds R2 Astromech (AtG 88)
      And Player 1 has 4 resources
      And Player 2 has Padawan (AW 36)
      Then Player 1 cannot play R2 Astromech on Hired Gun
      And Player 1 cannot play R2 Astromech on Outpost
      When Player 1 plays R2 Astromech on Z-95 Headhunter
      And Player 2 passes
      And Player 1 takes the action on R2 Astromech
      Then Z-95 Headhunter is ready
      And R2 Astromech is exhausted
      And Player 1 has 2 resources
      When Player 2 passes
      And Player 1 activates Z-95 Headhunter
      And Player 2 activates Padawan
      And Player 1 takes the action on R2 Astromech
      Then Z-95 Headhunter is exhausted

    Scenario: Exactly two resources are enough
      Given Player 1 has Z-95 Headhunter (EaW 56)
      And R2 Astromech (AtG 88) is attached to Z-95 Headhunter
      And Z-95 Headhunter is exhausted
      And Player 1 has 2 resources
      When Player 1 takes the action on R2 Astromech
      Then Z-95 Headhunter is ready
      And Player 1 has 0 resources

    Scenario: One resource readies nothing
      Given Player 1 has Z-95 Headhunter (EaW 56)
      And R2 Astromech (AtG 88) is attached to Z-95 Headhunter
      And Z-95 Headhunter is exhausted
      And Player 1 has 1 resource
      When Player 1 takes the action on R2 Astromech
      Then Z-95 Headhunter is exhausted
      And Player 1 has 1 resource

  @id:card.decoy-atg105
  Rule: Decoy draws a whole hit onto its bearer, whose shields are the ones that block
    The first target of the damage is [[replacement.original-never-happens|never dealt it]].
    [[AtG 105]] exhausts to do this, and is played on
    [[play-restrictions.color-character|a Yellow character]].

    Scenario: The Hired Gun takes the first blow for the Padawan, and not the second
      Given Player 1 has Hired Gun (AW 47) and Padawan (AW 36)
      And Decoy (AtG 105) is attached to Hired Gun
      And Hired Gun has 1 shield
      And Padawan has 1 shield
      And Player 2 has elite Darth Vader (AW 10)
      And the first Darth Vader die shows 3 melee
      And the second Darth Vader die shows 2 melee
      When Player 2 resolves the first Darth Vader die on Padawan
      And Player 1 uses Decoy
      Then Hired Gun has 2 damage and 0 shields
      And Padawan has 0 damage and 1 shield
      And Decoy is exhausted
      When Player 1 passes
      And Player 2 resolves the second Darth Vader die on Padawan
      Then Padawan has 1 damage
      And Hired Gun has 2 damage

    Scenario: Decoy goes on a Yellow character, and may let a hit through
      Given Player 1 has Hired Gun (AW 47) and Padawan (AW 36)
      And Player 1 holds Decoy (AtG 105)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      Then Player 1 cannot play Decoy on Padawan
      When Player 1 plays Decoy on Hired Gun
      And Player 2 resolves the Darth Vader die on Padawan
      And Player 1 declines Decoy
      Then Padawan has 2 damage
      And Decoy is ready

  @id:card.energy-pike-atg106
  Rule: Energy Pike counts your resources without spending them
    The [[special.uses-card-ability|special]] of [[AtG 106]] deals 1 damage for each, and stops
    at 3. An opponent's resources are not counted.

    Scenario Outline: With <resources> resources the pike deals <damage>
      Given Player 1 has Hired Gun (AW 47)
      And Energy Pike (AtG 106) is attached to Hired Gun
      And the Energy Pike die shows special
      And Player 1 has <resources> resources
      And Player 2 has Padawan (AW 36)
      And Player 2 has 4 resources
      When Player 1 resolves the Energy Pike die on Padawan
      Then Padawan has <damage> damage
      And Player 1 has <resources> resources

      Examples:
        | resources | damage |
        | 1         | 1      |
        | 3         | 3      |
        | 4         | 3      |

  @id:card.token-of-affection-atg107
  Rule: Token Of Affection changes hands before the action that Ambush gives
    [[extra-actions.wait-for-triggers|That action waits]], so it can activate the new bearer of
    [[AtG 107]] and roll [[move.upgrade-die-returns|the returned die]] again. The bearer must
    be [[choose-target.must-be-valid|another character of yours]].

    Scenario: The token's blank is rolled afresh by the Padawan
      Given Player 1 has Hired Gun (AW 47), Padawan (AW 36) and Gungan Warrior (WotF 72)
      And Token Of Affection (AtG 107) is attached to Hired Gun
      And the Token Of Affection die shows blank
      And Player 1 holds Street Informants (AW 136)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Street Informants
      And Player 1 uses Token Of Affection, choosing Padawan
      Then Token Of Affection is attached to Padawan
      And the Token Of Affection die is on its card
      But Player 1 could not have chosen Darth Vader for Token Of Affection
      And Player 1 could not have chosen Hired Gun for Token Of Affection
      When Player 1 activates Padawan
      And the Token Of Affection die rolls 1 shield
      Then the Token Of Affection die shows 1 shield

    Scenario: A card without Ambush and an opponent's Ambush leave the token where it is
      Given Player 1 has Hired Gun (AW 47) and Padawan (AW 36)
      And Token Of Affection (AtG 107) is attached to Hired Gun
      And Player 1 holds Take Cover (AW 157)
      And Player 2 holds Street Informants (AW 136)
      When Player 1 plays Take Cover, choosing Padawan
      And Player 2 plays Street Informants
      Then Token Of Affection is attached to Hired Gun

  @id:card.force-lift-atg118
  Rule: Force Lift deals 2 damage or sends a cheap support back to hand, never both
    The special of [[AtG 118]] reaches either player's support, if it
    [[choose-target.must-be-valid|costs no more than 3]]. Its mods are
    [[upgrades.stay-until-host-leaves|discarded]]. Force Lift is for
    [[play-restrictions.color-character|a Blue character]].

    Scenario: A TIE Fighter is lifted out of play, and Black One is too heavy
      Given Player 1 has Padawan (AW 36) and Outpost (AW 53)
      And Force Lift (AtG 118) is attached to Padawan
      And the Force Lift die shows special
      And Player 2 has Hired Gun (AW 47), First Order TIE Fighter (AW 6) and Black One (AW 32)
      And Dorsal Turret (AtG 131) is attached to First Order TIE Fighter
      When Player 1 resolves the Force Lift die, choosing the second option (a support), then First Order TIE Fighter
      Then Player 2 holds only First Order TIE Fighter
      And Dorsal Turret is in Player 2's discard pile
      And Hired Gun has 0 damage
      But Player 1 could not have chosen the second option, then Black One for Force Lift

    Scenario: Force Lift goes on the Padawan, who uses it for damage
      Given Player 1 has Padawan (AW 36) and Hired Gun (AW 47)
      And Player 1 holds Force Lift (AtG 118)
      And Player 1 has 3 resources
      And Player 2 has Death Trooper (SoR 1) and First Order TIE Fighter (AW 6)
      Then Player 1 cannot play Force Lift on Hired Gun
      When Player 1 plays Force Lift on Padawan
      And Player 2 passes
      And Player 1 activates Padawan
      And the Force Lift die rolls special
      And Player 2 passes
      And Player 1 resolves the Force Lift die, choosing the first option (damage), then Death Trooper
      Then Death Trooper has 2 damage
      And First Order TIE Fighter is in play

  @id:card.shatterpoint-atg119
  Rule: Shatterpoint counts the Blue ability dice in your pool, its own among them
    That number is the highest cost that [[AtG 119]] can break, and the card
    [[choose-target.must-be-valid|must be a weapon or an equipment]]. Abilities whose dice are
    on their cards add nothing. It is for
    [[play-restrictions.color-character|a Blue character]].

    Scenario: Alone, it breaks an equipment that costs 1
      Given Player 1 has Padawan (AW 36)
      And Shatterpoint (AtG 119) and Force Throw (AW 57) are attached to Padawan
      And the Shatterpoint die shows special costing 1
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1) and First Order Stormtrooper (AW 2)
      And Datapad (AW 62), Hunting Rifle (LEG 73) and Holdout Blaster (AW 63) are attached to Death Trooper
      And Promotion (AW 56) is attached to First Order Stormtrooper
      When Player 1 resolves the Shatterpoint die, choosing Datapad
      Then Datapad is in Player 2's discard pile
      And Player 1 has 0 resources
      But Player 1 could not have chosen Holdout Blaster for Shatterpoint
      And Player 1 could not have chosen Promotion for Shatterpoint

    Scenario: One more Blue ability die makes it 2, and other dice do not make it 3
      Given Player 1 has Padawan (AW 36) and Gungan Warrior (WotF 72)
      And Shatterpoint (AtG 119), Force Throw (AW 57) and Lightsaber (AW 59) are attached to Padawan
      And Scout (AW 33) is attached to Gungan Warrior
      And the Shatterpoint die shows special costing 1
      And the Force Throw die shows blank
      And the Lightsaber die shows blank
      And the Scout die shows blank
      And Player 1 has 1 resource
      And Player 2 has Nightsister (AW 12) and Death Trooper (SoR 1)
      And Force Choke (AW 13) is attached to Nightsister
      And the Force Choke die shows blank
      And Hunting Rifle (LEG 73), Holdout Blaster (AW 63) and IQA-11 Blaster Rifle (AW 55) are attached to Death Trooper
      When Player 1 resolves the Shatterpoint die, choosing Holdout Blaster
      Then Holdout Blaster is in Player 2's discard pile
      But Player 1 could not have chosen IQA-11 Blaster Rifle for Shatterpoint

    Scenario: Shatterpoint goes on the Padawan and not on the Hired Gun
      Given Player 1 has Padawan (AW 36) and Hired Gun (AW 47)
      And Player 1 holds Shatterpoint (AtG 119)
      And Player 1 has 2 resources
      Then Player 1 cannot play Shatterpoint on Hired Gun
      When Player 1 plays Shatterpoint on Padawan
      Then Shatterpoint is attached to Padawan

  @id:card.treasured-lightsaber-atg120
  Rule: Treasured Lightsaber can refill the hand that its special rewards
    Playing [[AtG 120]] may draw a card. The special counts your hand as it resolves, and
    [[unblockable.ignores-shields|goes past shields]] for 2 or for 3.

    Scenario: The draw makes five cards, and the special deals 3
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Treasured Lightsaber (AtG 120)
      And Player 1 holds 5 cards
      And Player 1 has 2 resources
      And Player 2 has Padawan (AW 36)
      And Padawan has 2 shields
      When Player 1 plays Treasured Lightsaber on Hired Gun
      And Player 1 uses Treasured Lightsaber
      Then Player 1 holds 5 cards
      When Player 2 passes
      And Player 1 activates Hired Gun
      And the Treasured Lightsaber die rolls special
      And Player 2 passes
      And Player 1 resolves the Treasured Lightsaber die on Padawan
      Then Padawan has 3 damage and 2 shields

    Scenario: Without the draw there are four cards, and the special deals 2
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Treasured Lightsaber (AtG 120)
      And Player 1 holds 5 cards
      And Player 1 has 2 resources
      And Player 2 has Padawan (AW 36)
      And Padawan has 2 shields
      And Player 2 holds 5 cards
      When Player 1 plays Treasured Lightsaber on Hired Gun
      And Player 1 declines Treasured Lightsaber
      And Player 2 passes
      And Player 1 activates Hired Gun
      And the Treasured Lightsaber die rolls special
      And Player 2 passes
      And Player 1 resolves the Treasured Lightsaber die on Padawan
      Then Padawan has 2 damage and 2 shields

  @id:card.dorsal-turret-atg131
  Rule: Dorsal Turret may roll in as it is played
    [[AtG 131]] does not wait for its vehicle, which stays ready.

    Scenario: The turret rolls and the Z-95 does not
      Given Player 1 has Leia Organa (AW 28) and Z-95 Headhunter (EaW 56)
      And Player 1 holds Dorsal Turret (AtG 131)
      And Player 1 has 1 resource
      When Player 1 plays Dorsal Turret on Z-95 Headhunter
      And Player 1 uses Dorsal Turret
      Then the Dorsal Turret die is in Player 1's pool
      And Z-95 Headhunter is ready

  @id:card.handheld-l-s1-cannon-atg132
  Rule: Handheld L-S1 Cannon leaves its bearer room for just one other upgrade
    [[AtG 132]] lowers [[upgrades.limit-three|the limit]] to two, and is itself one of the two.
    Other characters keep their three. The limit
    [[edge.limit-moves-while-discarding|goes back up as soon as the cannon leaves]].

    Scenario: A third upgrade is one too many for the bearer, and not for a teammate
      Given Player 1 has Hired Gun (AW 47) and Padawan (AW 36)
      And Handheld L-S1 Cannon (AtG 132) and Jetpack (AW 66) are attached to Hired Gun
      And Lightsaber (AW 59) and Survival Gear (AW 34) are attached to Padawan
      And Player 1 holds Datapad (AW 62) and Hunting Rifle (LEG 73)
      And Player 1 has 2 resources
      When Player 1 plays Datapad on Hired Gun
      And Player 1 chooses Jetpack for the limit
      And Player 2 passes
      And Player 1 plays Hunting Rifle on Padawan
      Then Jetpack is in Player 1's discard pile
      And Handheld L-S1 Cannon and Datapad are attached to Hired Gun
      And Lightsaber, Survival Gear and Hunting Rifle are attached to Padawan

  @id:card.triple-laser-turret-atg133
  Rule: An opponent has to remove the Triple Laser Turret's die before its vehicle's
    [[AtG 133]] [[negative-effects.cannot-wins|protects]] the die of the
    [[modify.eligible-host|vehicle support that it is on]], and not its own. That die can still
    be rerolled or turned, and you can remove it yourself.

    Scenario: The Headhunter's die is safe until the turret's is gone
      Given Player 1 has Z-95 Headhunter (EaW 56)
      And Triple Laser Turret (AtG 133) is attached to Z-95 Headhunter
      And the Z-95 Headhunter die shows 1 ranged
      And the Triple Laser Turret die shows blank
      And Player 2 holds 3 copies of Subjugate (TPG 22)
      And Player 2 has 6 resources
      When Player 2 plays the first Subjugate, choosing the Z-95 Headhunter die
      Then the Z-95 Headhunter die shows 1 ranged
      When Player 1 passes
      And Player 2 plays the second Subjugate, choosing the Triple Laser Turret die
      And Player 1 passes
      And Player 2 plays the third Subjugate
      Then Player 1's pool is empty

    Scenario: Dodge takes another vehicle's die, and the turret's own player can remove the first
      Given Player 1 has Z-95 Headhunter (EaW 56) and Black One (AW 32)
      And Triple Laser Turret (AtG 133) is attached to Z-95 Headhunter
      And the Z-95 Headhunter die shows 1 ranged
      And the Black One die shows 2 ranged
      And the Triple Laser Turret die shows 1 shield
      And Player 1 holds He Doesn't Like You (AW 97)
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 2 resources
      When Player 2 plays Dodge
      Then the Black One die is on its card
      And the Z-95 Headhunter die shows 1 ranged
      When Player 1 plays He Doesn't Like You, choosing the Z-95 Headhunter die, then the Padawan die
      Then the Z-95 Headhunter die is on its card
      And the Padawan die is on its card

    Scenario: The turret fits only a vehicle
      Given Player 1 has Hired Gun (AW 47), Z-95 Headhunter (EaW 56) and Outpost (AW 53)
      And Player 1 holds Triple Laser Turret (AtG 133)
      And Player 1 has 2 resources
      Then Player 1 cannot play Triple Laser Turret on Hired Gun
      And Player 1 cannot play Triple Laser Turret on Outpost
      When Player 1 plays Triple Laser Turret on Z-95 Headhunter
      Then Triple Laser Turret is attached to Z-95 Headhunter

  @id:card.arc-caster-atg146
  Rule: Arc Caster gives its reroll only if it activates its vehicle
    [[AtG 146]] is already on [[modify.eligible-host|the vehicle]], so its own die is rolled
    too. Any die can then be rerolled. If the vehicle is exhausted or you decline,
    [[then.after-may|there is no reroll]].

    Scenario: The Headhunter takes off, and Vader's die is rerolled
      Given Player 1 has Hired Gun (AW 47) and Z-95 Headhunter (EaW 56)
      And Player 1 holds Arc Caster (AtG 146)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      Then Player 1 cannot play Arc Caster on Hired Gun
      When Player 1 plays Arc Caster on Z-95 Headhunter
      And Player 1 uses Arc Caster
      And the Arc Caster die rolls 3 indirect
      And Player 1 uses Arc Caster, choosing the Darth Vader die
      And the Darth Vader die rolls 1 shield
      Then Z-95 Headhunter is exhausted
      And the Z-95 Headhunter die is in Player 1's pool
      And the Arc Caster die shows 3 indirect
      And the Darth Vader die shows 1 shield

    Scenario: Declined on one vehicle and played on an exhausted one, it rerolls nothing
      Given Player 1 has Z-95 Headhunter (EaW 56) and Black One (AW 32)
      And Black One is exhausted
      And Player 1 holds 2 copies of Arc Caster (AtG 146)
      And Player 1 has 4 resources
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays the first Arc Caster on Z-95 Headhunter
      And Player 1 declines the first Arc Caster
      And Player 2 passes
      And Player 1 plays the second Arc Caster on Black One
      Then Z-95 Headhunter is ready
      And Player 1's pool is empty
      And the Darth Vader die shows 3 melee

  @id:card.black-sun-blaster-pistol-atg147
  Rule: Black Sun Blaster Pistol redeploys from a neutral character, to any other
    Only the bearer that [[AtG 147]] leaves has to be neutral for
    [[redeploy.move-on-defeat|Redeploy]]. You aim the special's last point after the opponent
    has placed the indirect damage, even if
    [[taking-damage.blocked-still-dealt|shields blocked that]].

    Scenario: It passes from Han to a hero, and no further
      Given Player 1 has Han Solo (AtG 134), Padawan (AW 36) and Hired Gun (AW 47)
      And Black Sun Blaster Pistol (AtG 147) is attached to Han Solo
      And Han Solo has 9 damage
      And Padawan has 4 damage
      And Player 2 has elite Darth Vader (AW 10)
      And the first Darth Vader die shows 2 melee
      And the second Darth Vader die shows 3 melee
      When Player 2 resolves the first Darth Vader die on Han Solo
      And Player 1 uses Redeploy on Black Sun Blaster Pistol, choosing Padawan
      Then Black Sun Blaster Pistol is attached to Padawan
      When Player 1 passes
      And Player 2 resolves the second Darth Vader die on Padawan
      Then Black Sun Blaster Pistol is in Player 1's discard pile

    Scenario: Shields soak up the indirect damage, and the last point still lands
      Given Player 1 has Hired Gun (AW 47)
      And Black Sun Blaster Pistol (AtG 147) is attached to Hired Gun
      And the Black Sun Blaster Pistol die shows special
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And Darth Vader has 2 shields
      When Player 1 resolves the Black Sun Blaster Pistol die, choosing Nightsister
      And Player 2 assigns 2 to Darth Vader
      Then Darth Vader has 0 damage and 0 shields
      And Nightsister has 1 damage

  @id:card.flame-projector-atg148
  Rule: Flame Projector trades the choice of target for 1 more damage
    The action of [[AtG 148]] turns a melee side into damage that
    [[indirect.opponent-distributes|the opponent places]], and
    [[through-cards.pay-cost|the side's cost is still due]]. It is for
    [[play-restrictions.color-character|a Yellow character]].

    Scenario: A paid 2 melee becomes 3 indirect damage
      Given Player 1 has Hired Gun (AW 47)
      And Flame Projector (AtG 148) is attached to Hired Gun
      And the Flame Projector die shows 2 melee costing 1
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      When Player 1 takes the action on Flame Projector
      And Player 2 assigns 2 to Darth Vader and 1 to Nightsister
      Then Darth Vader has 2 damage
      And Nightsister has 1 damage
      And Player 1 has 0 resources
      And the Flame Projector die is on its card

    Scenario: The action has no use for a disrupt side, or for another melee die
      Given Player 1 has Pirate Loyalist (RM 27)
      And Flame Projector (AtG 148) is attached to Pirate Loyalist
      And the Flame Projector die shows 1 disrupt
      And the Pirate Loyalist die shows 2 melee
      And Player 2 has Padawan (AW 36)
      When Player 1 takes the action on Flame Projector
      Then Padawan has 0 damage
      And Player 1's pool has 2 dice

    Scenario: Flame Projector goes on the Hired Gun and not on the Gungan
      Given Player 1 has Hired Gun (AW 47) and Gungan Warrior (WotF 72)
      And Player 1 holds Flame Projector (AtG 148)
      And Player 1 has 2 resources
      Then Player 1 cannot play Flame Projector on Gungan Warrior
      When Player 1 plays Flame Projector on Hired Gun
      Then Flame Projector is attached to Hired Gun

  @id:card.laser-cannon-atg152
  Rule: Laser Cannon fires when its vehicle is activated, whatever is rolled
    [[AtG 152]] goes on [[modify.eligible-host|a vehicle support]], and does nothing when
    another card is activated. [[indirect.opponent-distributes|The opponent places]] the
    damage.

    Scenario: The cannon is silent for Black One, and fires for its own Headhunter
      Given Player 1 has Hired Gun (AW 47), Z-95 Headhunter (EaW 56) and Black One (AW 32)
      And Player 1 holds Laser Cannon (AtG 152)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      Then Player 1 cannot play Laser Cannon on Hired Gun
      When Player 1 plays Laser Cannon on Z-95 Headhunter
      And Player 2 passes
      And Player 1 activates Black One
      And Player 2 passes
      And Player 1 activates Z-95 Headhunter
      And Player 1 uses Laser Cannon
      And Player 2 assigns 1 to Darth Vader
      Then Darth Vader has 1 damage
      And Nightsister has 0 damage

    Scenario: The cannon may hold its fire
      Given Player 1 has Z-95 Headhunter (EaW 56)
      And Laser Cannon (AtG 152) is attached to Z-95 Headhunter
      And Player 2 has Padawan (AW 36)
      When Player 1 activates Z-95 Headhunter
      And Player 1 declines Laser Cannon
      Then Padawan has 0 damage

  @id:card.systems-gauge-atg153
  Rule: Systems Gauge buys off one damage die each time its vehicle is activated
    The die [[choose-target.must-be-valid|must show damage]], of
    [[showing.damage-kinds|any of the three kinds]], and the resource
    [[edge.spend-to-needs-resources|must be paid]]. [[AtG 153]] goes on
    [[modify.eligible-host|a vehicle support]].

    Scenario: One resource removes an indirect die, and could not remove a resource die
      Given Player 1 has Hired Gun (AW 47) and Z-95 Headhunter (EaW 56)
      And Player 1 holds Systems Gauge (AtG 153)
      And Player 1 has 3 resources
      And Player 2 has Veteran Stormtrooper (LEG 13), Pirate Loyalist (RM 27) and Nightsister (AW 12)
      And the Veteran Stormtrooper die shows 3 indirect
      And the Pirate Loyalist die shows 2 melee
      And the Nightsister die shows 1 resource
      Then Player 1 cannot play Systems Gauge on Hired Gun
      When Player 1 plays Systems Gauge on Z-95 Headhunter
      And Player 2 passes
      And Player 1 activates Z-95 Headhunter
      And Player 1 uses Systems Gauge, choosing the Veteran Stormtrooper die
      Then the Veteran Stormtrooper die is on its card
      And Player 1 has 1 resource
      But Player 1 could not have chosen the Nightsister die for Systems Gauge
      When Player 2 passes
      And Player 1 activates Hired Gun
      Then the Pirate Loyalist die shows 2 melee

    Scenario: With no resource the gauge removes nothing
      Given Player 1 has Z-95 Headhunter (EaW 56)
      And Systems Gauge (AtG 153) is attached to Z-95 Headhunter
      And Player 2 has Pirate Loyalist (RM 27)
      And the Pirate Loyalist die shows 2 melee
      When Player 1 activates Z-95 Headhunter
      Then the Pirate Loyalist die shows 2 melee

  @id:card.targeting-astromech-atg154
  Rule: Targeting Astromech turns its vehicle's die
    [[AtG 154]] exhausts to do it, and the side is your choice. It is played on
    [[modify.eligible-host|a vehicle support]], and has no die to turn if it ends up on a character.

    Scenario: The astromech fits only a vehicle
      Given Player 1 has Hired Gun (AW 47), Z-95 Headhunter (EaW 56) and Outpost (AW 53)
      And Player 1 holds Targeting Astromech (AtG 154)
      And Player 1 has 1 resource
      Then Player 1 cannot play Targeting Astromech on Hired Gun
      And Player 1 cannot play Targeting Astromech on Outpost
      When Player 1 plays Targeting Astromech on Z-95 Headhunter
      Then Targeting Astromech is attached to Z-95 Headhunter

    Scenario: Chopper is no support, so his die stays as it is
      Given Player 1 has Chopper (SoH 94)
      And Targeting Astromech (AtG 154) is attached to Chopper
      And the Chopper die shows blank
      When Player 1 takes the action on Targeting Astromech
      Then the Chopper die shows blank

    Scenario: A blank becomes a shot
      Given Player 1 has Leia Organa (AW 28) and Z-95 Headhunter (EaW 56)
      And Targeting Astromech (AtG 154) is attached to Z-95 Headhunter
      And the Z-95 Headhunter die shows blank
      When Player 1 takes the action on Targeting Astromech, choosing the Z-95 Headhunter die, then 1 ranged
      Then the Z-95 Headhunter die shows 1 ranged
      And Targeting Astromech is exhausted
