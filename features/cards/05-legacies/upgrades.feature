Feature: Legacies upgrades
  What the upgrades of Legacies do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.crystal-ball-leg6
  Rule: Crystal Ball shows the top card of either deck to you alone
    [[LEG 6]] works only when its bearer is activated. The card
    [[look-at.keeps-position|stays where it is]], and not even its owner sees it.

    Scenario: The opponent's top card is seen and left in place
      Given Player 1 has Dark Advisor (LEG 1)
      And Crystal Ball (LEG 6) is attached to Dark Advisor
      And Player 2's deck starts with Dodge (AW 155) and Block (AW 153)
      When Player 1 activates Dark Advisor
      And Player 1 uses Crystal Ball, choosing Player 2
      Then Player 1 was shown Dodge
      And Player 2's deck starts with Dodge and Block
      But Player 1 was not shown Block
      And Player 2 was not shown Dodge

    Scenario: A teammate's activation shows nothing, and the bearer's shows your own card
      Given Player 1 has Dark Advisor (LEG 1) and Pirate Loyalist (RM 27)
      And Crystal Ball (LEG 6) is attached to Dark Advisor
      And Player 1's deck starts with Dodge (AW 155)
      When Player 1 activates Pirate Loyalist
      Then Player 1 was not shown Dodge
      When Player 2 passes
      And Player 1 activates Dark Advisor
      And Player 1 uses Crystal Ball, choosing Player 1
      Then Player 1 was shown Dodge

  @id:card.force-rend-leg7
  Rule: Force Rend discards a support or upgrade only if you pay its whole cost
    You must be able to [[choose-target.must-be-valid|afford the card]] that you pick for the
    special on [[LEG 7]], and one that costs 0 goes for nothing. It is played on
    [[play-restrictions.color-character|a Blue character]].

    Scenario: Two resources wreck a Headhunter, and could not break a Lightsaber
      Given Player 1 has Dark Advisor (LEG 1)
      And Force Rend (LEG 7) is attached to Dark Advisor
      And the Force Rend die shows special
      And Player 1 has 2 resources
      And Player 2 has Padawan (AW 36) and Z-95 Headhunter (EaW 56)
      And Lightsaber (AW 59) and Punch Dagger (CONV 171) are attached to Padawan
      When Player 1 resolves the Force Rend die, choosing Z-95 Headhunter
      Then Z-95 Headhunter is in Player 2's discard pile
      And Player 1 has 0 resources
      But Player 1 could not have chosen Lightsaber for Force Rend

    Scenario: An upgrade that costs 0 is torn off with no resources
      Given Player 1 has Dark Advisor (LEG 1)
      And Force Rend (LEG 7) is attached to Dark Advisor
      And the Force Rend die shows special
      And Player 2 has Hired Gun (AW 47)
      And Hunker Down (AW 164) is attached to Hired Gun
      When Player 1 resolves the Force Rend die, choosing Hunker Down
      Then Hunker Down is in Player 2's discard pile

    Scenario: The advisor can learn to rend and the pirate cannot
      Given Player 1 has Dark Advisor (LEG 1) and Pirate Loyalist (RM 27)
      And Player 1 holds Force Rend (LEG 7)
      And Player 1 has 3 resources
      Then Player 1 cannot play Force Rend on Pirate Loyalist
      When Player 1 plays Force Rend on Dark Advisor
      Then Force Rend is attached to Dark Advisor

  @id:card.mauls-lightsaber-leg8
  Rule: One shield anywhere on the opposing team stops Maul's Lightsaber
    The [[power-action.once-per-round|power action]] on [[LEG 8]] needs every character of an
    opponent to be without shields. Your own shields do not matter, and the bearer may be
    exhausted. Its bearer must be [[play-restrictions.color-character|Blue]].

    Scenario: An exhausted, shielded Maul rolls it in once for 1 resource
      Given Player 1 has Maul (LEG 2)
      And Maul's Lightsaber (LEG 8) is attached to Maul
      And Maul is exhausted
      And Maul has 1 shield
      And Player 1 has 2 resources
      When Player 1 takes the power action on Maul's Lightsaber
      And the Maul's Lightsaber die rolls 2 melee
      Then the Maul's Lightsaber die shows 2 melee
      And Player 1 has 1 resource
      When Player 2 passes
      Then Player 1 cannot take the power action on Maul's Lightsaber

    Scenario: One of two opposing characters has a shield
      Given Player 1 has Maul (LEG 2)
      And Maul's Lightsaber (LEG 8) is attached to Maul
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36) and Hired Gun (AW 47)
      And Padawan has 1 shield
      When Player 1 takes the power action on Maul's Lightsaber
      Then the Maul's Lightsaber die is on its card
      And Player 1 has 1 resource

    Scenario: With no resource to spend the die stays on its card
      Given Player 1 has Maul (LEG 2)
      And Maul's Lightsaber (LEG 8) is attached to Maul
      When Player 1 takes the power action on Maul's Lightsaber
      Then the Maul's Lightsaber die is on its card

    Scenario: Vader can wield it and a stormtrooper cannot
      Given Player 1 has Darth Vader (AW 10) and First Order Stormtrooper (AW 2)
      And Player 1 holds Maul's Lightsaber (LEG 8)
      And Player 1 has 3 resources
      Then Player 1 cannot play Maul's Lightsaber on First Order Stormtrooper
      When Player 1 plays Maul's Lightsaber on Darth Vader
      Then Maul's Lightsaber is attached to Darth Vader

    Scenario: One unshielded opponent of two is enough
      Given there are 3 players
      And Player 1 has Maul (LEG 2)
      And Maul's Lightsaber (LEG 8) is attached to Maul
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      And Padawan has 1 shield
      When Player 1 takes the power action on Maul's Lightsaber
      Then the Maul's Lightsaber die is in Player 1's pool

  @id:card.fragmentation-grenade-leg15
  Rule: Fragmentation Grenade does its damage first, and then costs 1 resource to keep
    You decide about [[LEG 15]] [[after-abilities.follow-trigger|once its die has resolved]]. A
    die that is [[removing-dice.back-to-card|removed]] costs nothing and loses nothing.

    Scenario: A resource keeps the grenade
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Fragmentation Grenade (LEG 15) is attached to First Order Stormtrooper
      And the Fragmentation Grenade die shows 3 indirect
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      When Player 1 resolves the Fragmentation Grenade die
      And Player 1 uses Fragmentation Grenade
      Then Padawan has 3 damage
      And Fragmentation Grenade is attached to First Order Stormtrooper
      And Player 1 has 0 resources

    Scenario: Its player keeps the resource and loses the grenade
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Fragmentation Grenade (LEG 15) is attached to First Order Stormtrooper
      And the Fragmentation Grenade die shows 2 indirect
      And Player 1 has 1 resource
      When Player 1 resolves the Fragmentation Grenade die
      And Player 1 declines Fragmentation Grenade
      Then Fragmentation Grenade is in Player 1's discard pile
      And Player 1 has 1 resource

    Scenario: With no resource the grenade explodes and is gone
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Fragmentation Grenade (LEG 15) is attached to First Order Stormtrooper
      And the Fragmentation Grenade die shows 2 indirect
      And Player 2 has Padawan (AW 36)
      When Player 1 resolves the Fragmentation Grenade die
      Then Padawan has 2 damage
      And Fragmentation Grenade is in Player 1's discard pile

    Scenario: Neither the bearer's die resolving nor its own being removed sets it off
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Fragmentation Grenade (LEG 15) is attached to First Order Stormtrooper
      And the Fragmentation Grenade die shows 2 indirect
      And the First Order Stormtrooper die shows 1 ranged
      And Player 2 has Hired Gun (AW 47)
      And Player 2 holds Electroshock (AW 159)
      And Player 2 has 1 resource
      When Player 1 resolves the First Order Stormtrooper die on Hired Gun
      And Player 2 plays Electroshock
      Then the Fragmentation Grenade die is on its card
      And Fragmentation Grenade is attached to First Order Stormtrooper

  @id:card.grand-moff-leg16
  Rule: Grand Moff uses or swaps the battlefield without claiming it
    The [[power-action.once-per-round|power action]] on [[LEG 16]] works whoever controls the
    battlefield, and control does not change. A swap brings in
    [[setup.set-aside-battlefield|the set-aside one]] but does not use its Claim ability. The
    card is played only on a character who is
    [[play-restrictions.color-character|both unique and Red]].

    Scenario: The opponent's Command Center is used against them, and can still be claimed
      Given Player 1 has General Veers (AW 4)
      And Grand Moff (LEG 16) is attached to General Veers
      And Player 1 brings Echo Base (AW 166)
      And Player 2 controls the battlefield
      And the battlefield is Command Center (AW 165)
      When Player 1 takes the power action on Grand Moff, choosing the first option (Claim ability)
      Then Player 2's discard pile has 2 cards
      And Player 2 controls the battlefield
      When Player 2 passes
      Then Player 1 cannot take the power action on Grand Moff
      When Player 1 claims the battlefield
      And Player 1 uses Command Center
      Then Player 2's discard pile has 4 cards

    Scenario: Echo Base is swapped in under the same controller, and gives no shield
      Given Player 1 has General Veers (AW 4)
      And Grand Moff (LEG 16) is attached to General Veers
      And Player 1 brings Echo Base (AW 166)
      And Player 2 controls the battlefield
      And the battlefield is Command Center (AW 165)
      When Player 1 takes the power action on Grand Moff, choosing the second option (switch), then Echo Base
      Then the battlefield is Echo Base
      And Command Center is set aside
      And Player 2 controls the battlefield
      And General Veers has 0 shields

    Scenario: Veers can be Grand Moff, but neither a stormtrooper nor Vader can
      Given Player 1 has General Veers (AW 4), First Order Stormtrooper (AW 2) and Darth Vader (AW 10)
      And Player 1 holds Grand Moff (LEG 16)
      And Player 1 has 4 resources
      Then Player 1 cannot play Grand Moff on First Order Stormtrooper
      And Player 1 cannot play Grand Moff on Darth Vader
      When Player 1 plays Grand Moff on General Veers
      Then Grand Moff is attached to General Veers

  @id:card.kallus-bo-rifle-leg17
  Rule: Kallus' Bo-Rifle can be played and rolled in one turn, on any character
    [[LEG 17]] has [[ambush.extra-action|Ambush]], and its bearer need not be Kallus. Its die
    [[upgrades.die-on-card|waits on the card]] until the bearer activates.

    Scenario: A stormtrooper takes the rifle and activates at once
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Kallus' Bo-Rifle (LEG 17)
      And Player 1 has 3 resources
      When Player 1 plays Kallus' Bo-Rifle on First Order Stormtrooper
      Then Player 1 has 1 extra action
      And the Kallus' Bo-Rifle die is on its card
      When Player 1 activates First Order Stormtrooper
      Then the Kallus' Bo-Rifle die is in Player 1's pool
      And it is Player 2's turn

  @id:card.hunter-instinct-leg26
  Rule: Hunter Instinct looks at the damage that its target already has
    The special on [[LEG 26]] deals 2 [[replacement.original-never-happens|in place of]] 1 to a
    character with at least 3 damage. Its own point does not count towards the 3, nor does
    damage on its bearer.

    Scenario: A target on 2 damage takes 1
      Given Player 1 has Pirate Loyalist (RM 27)
      And Pirate Loyalist has 3 damage
      And Hunter Instinct (LEG 26) is attached to Pirate Loyalist
      And the Hunter Instinct die shows special
      And Player 2 has Padawan (AW 36)
      And Padawan has 2 damage
      When Player 1 resolves the Hunter Instinct die on Padawan
      Then Padawan has 3 damage

    Scenario: A target on 3 damage takes 2
      Given Player 1 has Pirate Loyalist (RM 27)
      And Hunter Instinct (LEG 26) is attached to Pirate Loyalist
      And the Hunter Instinct die shows special
      And Player 2 has Padawan (AW 36)
      And Padawan has 3 damage
      When Player 1 resolves the Hunter Instinct die on Padawan
      Then Padawan has 5 damage

  @id:card.wrist-rockets-leg27
  Rule: Wrist Rockets sells one more shot, at the same target or another
    The special on [[LEG 27]] deals 2 damage, and 2 more if you
    [[edge.spend-to-needs-resources|pay 1 resource]]. You can pay only once. It is played on
    [[play-restrictions.color-character|a Yellow character]].

    Scenario: The paid rocket hits a second character
      Given Player 1 has Pirate Loyalist (RM 27)
      And Wrist Rockets (LEG 27) is attached to Pirate Loyalist
      And the Wrist Rockets die shows special
      And Player 1 has 2 resources
      And Player 2 has Padawan (AW 36) and Hired Gun (AW 47)
      When Player 1 resolves the Wrist Rockets die, choosing Padawan, then Hired Gun
      Then Padawan has 2 damage
      And Hired Gun has 2 damage
      And Player 1 has 1 resource

    Scenario: Both rockets hit the same character
      Given Player 1 has Pirate Loyalist (RM 27)
      And Wrist Rockets (LEG 27) is attached to Pirate Loyalist
      And the Wrist Rockets die shows special
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      When Player 1 resolves the Wrist Rockets die, choosing Padawan, then Padawan
      Then Padawan has 4 damage

    Scenario: The second rocket may be saved
      Given Player 1 has Pirate Loyalist (RM 27)
      And Wrist Rockets (LEG 27) is attached to Pirate Loyalist
      And the Wrist Rockets die shows special
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      When Player 1 resolves the Wrist Rockets die on Padawan
      And Player 1 declines Wrist Rockets
      Then Padawan has 2 damage
      And Player 1 has 1 resource

    Scenario: Only the pirate can wear them, and with no resource left he fires once
      Given Player 1 has Pirate Loyalist (RM 27) and First Order Stormtrooper (AW 2)
      And Player 1 holds Wrist Rockets (LEG 27)
      And Player 1 has 3 resources
      And Player 2 has Padawan (AW 36)
      Then Player 1 cannot play Wrist Rockets on First Order Stormtrooper
      When Player 1 plays Wrist Rockets on Pirate Loyalist
      And Player 2 passes
      And Player 1 activates Pirate Loyalist
      And the Wrist Rockets die rolls special
      And Player 2 passes
      And Player 1 resolves the Wrist Rockets die on Padawan
      Then Padawan has 2 damage

  @id:card.force-meditation-leg36
  Rule: Force Meditation goes on any character, and discards from either deck
    You need [[spotting.not-opponents|a Blue character of your own]]
    [[play-restrictions.only|to play]] [[LEG 36]], but it need not be the bearer. The special
    takes both cards from [[edge.one-deck|one deck]], or the last card if that is all there is.

    Scenario: The opponent loses two cards
      Given Player 1 has Padawan (AW 36)
      And Force Meditation (LEG 36) is attached to Padawan
      And the Force Meditation die shows special
      And Player 2's deck starts with Dodge (AW 155), Block (AW 153) and Aim (AW 151)
      When Player 1 resolves the Force Meditation die, choosing Player 2
      Then Dodge and Block are in Player 2's discard pile
      And Player 2's deck starts with Aim
      And Player 1's discard pile is empty

    Scenario: Its own player discards their last card
      Given Player 1 has Padawan (AW 36)
      And Force Meditation (LEG 36) is attached to Padawan
      And the Force Meditation die shows special
      And Player 1's deck is Dodge (AW 155)
      When Player 1 resolves the Force Meditation die, choosing Player 1
      Then Dodge is in Player 1's discard pile
      And Player 2's discard pile is empty

    Scenario: A Gungan meditates beside his own Padawan, and a Wookiee facing her cannot
      Given Player 1 has Gungan Warrior (WotF 72) and Padawan (AW 36)
      And Player 1 holds Force Meditation (LEG 36)
      And Player 1 has 2 resources
      And Player 2 has Wookiee Warrior (EaW 41)
      And Player 2 holds Force Meditation (LEG 36)
      And Player 2 has 2 resources
      When Player 1 plays Force Meditation on Gungan Warrior
      Then Player 1's Force Meditation is attached to Gungan Warrior
      But Player 2 cannot play Force Meditation on Wookiee Warrior

  @id:card.obi-wan-kenobis-lightsaber-leg37
  Rule: Obi-Wan Kenobi's Lightsaber counts the shield that it has just given
    The special on [[LEG 37]] shields its bearer and then deals
    [[unblockable.ignores-shields|unblockable damage]] for each shield there, without spending
    them. It still deals damage if the bearer was [[shields.limit-three|already full]]. It is
    played on [[play-restrictions.color-character|a Blue character]].

    Scenario: One shield becomes two, and 2 damage go past the target's own
      Given Player 1 has Padawan (AW 36)
      And Padawan has 1 shield
      And Obi-Wan Kenobi's Lightsaber (LEG 37) is attached to Padawan
      And the Obi-Wan Kenobi's Lightsaber die shows special
      And Player 2 has Pirate Loyalist (RM 27)
      And Pirate Loyalist has 3 shields
      When Player 1 resolves the Obi-Wan Kenobi's Lightsaber die on Pirate Loyalist
      Then Padawan has 2 shields
      And Pirate Loyalist has 2 damage and 3 shields

    Scenario: A bearer with three shields gains none and deals 3
      Given Player 1 has Padawan (AW 36)
      And Padawan has 3 shields
      And Obi-Wan Kenobi's Lightsaber (LEG 37) is attached to Padawan
      And the Obi-Wan Kenobi's Lightsaber die shows special
      And Player 2 has Pirate Loyalist (RM 27)
      When Player 1 resolves the Obi-Wan Kenobi's Lightsaber die on Pirate Loyalist
      Then Padawan has 3 shields
      And Pirate Loyalist has 3 damage

    Scenario: The temple guard can wield it and the Gungan cannot
      Given Player 1 has Jedi Temple Guard (LEG 30) and Gungan Warrior (WotF 72)
      And Player 1 holds Obi-Wan Kenobi's Lightsaber (LEG 37)
      And Player 1 has 3 resources
      Then Player 1 cannot play Obi-Wan Kenobi's Lightsaber on Gungan Warrior
      When Player 1 plays Obi-Wan Kenobi's Lightsaber on Jedi Temple Guard
      Then Obi-Wan Kenobi's Lightsaber is attached to Jedi Temple Guard

  @id:card.camouflaged-rifle-leg44
  Rule: Camouflaged Rifle deals 3 in place of 2 while you control the battlefield
    The [[special.uses-card-ability|special]] on [[LEG 44]] is one hit on one character. What
    counts is who controls the battlefield now, and not who brought it.

    Scenario Outline: <holder> controls the battlefield, and the special deals <damage>
      Given Player 1 has Rebel Trooper (AW 30)
      And Camouflaged Rifle (LEG 44) is attached to Rebel Trooper
      And the Camouflaged Rifle die shows special
      And Player 2 has Darth Vader (AW 10)
      And the battlefield is Player 2's Echo Base (AW 166)
      And <holder> controls the battlefield
      When Player 1 resolves the Camouflaged Rifle die on Darth Vader
      Then Darth Vader has <damage> damage

      Examples:
        | holder   | damage |
        | Player 1 | 3      |
        | Player 2 | 2      |

  @id:card.rebellion-leader-leg45
  Rule: Rebellion Leader removes a die whose symbol you match, and you keep yours
    The [[power-action.once-per-round|power action]] on [[LEG 45]] takes
    [[choose-target.must-be-valid|an opposing die with a symbol that shows in your pool]].
    Values do not matter, and [[showing.includes-modifiers|modifiers count]]. The card is
    played only on a character who is [[play-restrictions.color-character|both unique and Red]].

    Scenario: A teammate's 1 ranged removes a +2 ranged, but no melee die
      Given Player 1 has Leia Organa (AW 28) and Rebel Trooper (AW 30)
      And Rebellion Leader (LEG 45) is attached to Leia Organa
      And the Rebel Trooper die shows 1 ranged
      And Player 2 has Death Trooper (SoR 1), First Order Stormtrooper (AW 2) and Pirate Loyalist (RM 27)
      And the Death Trooper die shows +2 ranged
      And the First Order Stormtrooper die shows 2 ranged
      And the Pirate Loyalist die shows 2 melee
      When Player 1 takes the power action on Rebellion Leader, choosing the Death Trooper die
      Then the Death Trooper die is on its card
      And Player 2's pool has 2 dice
      And the Rebel Trooper die shows 1 ranged
      But Player 1 could not have chosen the Pirate Loyalist die for Rebellion Leader
      And Player 1 could not have chosen the Rebel Trooper die for Rebellion Leader
      When Player 2 passes
      Then Player 1 cannot take the power action on Rebellion Leader

    Scenario: Leia can lead the Rebellion, but neither a trooper nor Han can
      Given Player 1 has Leia Organa (AW 28), Rebel Trooper (AW 30) and Han Solo (AW 46)
      And Player 1 holds Rebellion Leader (LEG 45)
      And Player 1 has 4 resources
      Then Player 1 cannot play Rebellion Leader on Rebel Trooper
      And Player 1 cannot play Rebellion Leader on Han Solo
      When Player 1 plays Rebellion Leader on Leia Organa
      Then Rebellion Leader is attached to Leia Organa

  @id:card.roguish-charm-leg53
  Rule: Roguish Charm pays you the cost on the die that it removes
    The special on [[LEG 53]] removes [[choose-target.must-be-valid|a damage die]], and you
    gain what is in its [[die-costs.pay-resources|yellow box]]. The opponent loses no
    resources, and a side with no cost pays nothing. It is played on
    [[play-restrictions.color-character|a Yellow character]].

    Scenario: A 6 that costs 2 pays 2
      Given Player 1 has Wookiee Warrior (EaW 41)
      And Roguish Charm (LEG 53) is attached to Wookiee Warrior
      And the Roguish Charm die shows special
      And Player 2 has Padawan (AW 36) and Resistance Bomber (LEG 43)
      And the Resistance Bomber die shows 6 indirect costing 2
      And the Padawan die shows 1 focus
      And Player 2 has 2 resources
      When Player 1 resolves the Roguish Charm die, choosing the Resistance Bomber die
      Then the Resistance Bomber die is on its card
      And Player 1 has 2 resources
      And Player 2 has 2 resources
      But Player 1 could not have chosen the Padawan die for Roguish Charm

    Scenario: A free side is removed for no gain
      Given Player 1 has Wookiee Warrior (EaW 41)
      And Roguish Charm (LEG 53) is attached to Wookiee Warrior
      And the Roguish Charm die shows special
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 resolves the Roguish Charm die
      Then the Padawan die is on its card
      And Player 1 has 0 resources

    Scenario: With no other damage die, it has to take its bearer's
      Given Player 1 has Wookiee Warrior (EaW 41)
      And Roguish Charm (LEG 53) is attached to Wookiee Warrior
      And the Roguish Charm die shows special
      And the Wookiee Warrior die shows 3 melee costing 1
      When Player 1 resolves the Roguish Charm die
      Then the Wookiee Warrior die is on its card
      And Player 1 has 1 resource

    Scenario: The Wookiee can be charming and the Padawan cannot
      Given Player 1 has Wookiee Warrior (EaW 41) and Padawan (AW 36)
      And Player 1 holds Roguish Charm (LEG 53)
      And Player 1 has 2 resources
      Then Player 1 cannot play Roguish Charm on Padawan
      When Player 1 plays Roguish Charm on Wookiee Warrior
      Then Roguish Charm is attached to Wookiee Warrior

  @id:card.zeb-orrelios-bo-rifle-leg54
  Rule: Zeb Orrelios' Bo-Rifle fires a modifier alone for 1 resource
    The action on [[LEG 54]] lifts [[modifier.not-alone|the need for a plain side]], for its
    own die only. The ordinary resolve action does not. Beside a plain side the die is an
    ordinary modifier and costs nothing.

    Scenario: A lone +3 melee deals 3 through the action
      Given Player 1 has Wookiee Warrior (EaW 41)
      And Zeb Orrelios' Bo-Rifle (LEG 54) is attached to Wookiee Warrior
      And the Zeb Orrelios' Bo-Rifle die shows +3 melee
      And Player 1 has 1 resource
      And Player 2 has Pirate Loyalist (RM 27)
      Then Player 1 cannot resolve the Zeb Orrelios' Bo-Rifle die on Pirate Loyalist
      When Player 1 takes the action on Zeb Orrelios' Bo-Rifle
      And Player 1 chooses Pirate Loyalist for the Zeb Orrelios' Bo-Rifle die
      Then Pirate Loyalist has 3 damage
      And Player 1 has 0 resources
      And the Zeb Orrelios' Bo-Rifle die is on its card

    Scenario: With no resource the rifle does not fire
      Given Player 1 has Wookiee Warrior (EaW 41)
      And Zeb Orrelios' Bo-Rifle (LEG 54) is attached to Wookiee Warrior
      And the Zeb Orrelios' Bo-Rifle die shows +2 ranged
      When Player 1 takes the action on Zeb Orrelios' Bo-Rifle
      Then the Zeb Orrelios' Bo-Rifle die shows +2 ranged

    Scenario: The action resolves neither its plain side nor another die's modifier
      Given Player 1 has Rebel Trooper (AW 30)
      And Zeb Orrelios' Bo-Rifle (LEG 54) is attached to Rebel Trooper
      And the Zeb Orrelios' Bo-Rifle die shows 1 resource
      And the Rebel Trooper die shows +1 ranged
      And Player 1 has 1 resource
      When Player 1 takes the action on Zeb Orrelios' Bo-Rifle
      Then the Zeb Orrelios' Bo-Rifle die shows 1 resource
      And the Rebel Trooper die shows +1 ranged

  @id:card.force-focus-leg56
  Rule: Force Focus turns an opposing die only if you show a Blue card
    The special on [[LEG 56]] first turns [[choose-target.must-be-valid|a die of yours]]. The
    Blue card for the second turn [[reveal.shown-to-all|stays in your hand]]. You need
    [[spotting.not-opponents|a Blue character of your own]]
    [[play-restrictions.only|to play it]], but it can go on anyone.

    Scenario: A Blue card is shown and both dice turn
      Given Player 1 has Padawan (AW 36)
      And Force Focus (LEG 56) is attached to Padawan
      And the Force Focus die shows special
      And the Padawan die shows blank
      And Player 1 holds Deflect (AW 145) and Dodge (AW 155)
      And Player 2 has Pirate Loyalist (RM 27)
      And the Pirate Loyalist die shows 2 melee
      When Player 1 resolves the Force Focus die, choosing the Padawan die, then 2 melee, then Deflect, then the Pirate Loyalist die, then blank
      Then the Padawan die shows 2 melee
      And the Pirate Loyalist die shows blank
      And Player 2 was shown Deflect
      And Player 1 holds only Deflect and Dodge
      But Player 1 could not have chosen the Padawan die, then 2 melee, then Dodge, then the Pirate Loyalist die, then blank for Force Focus
      And Player 1 could not have chosen the Pirate Loyalist die, then 1 resource, then Deflect, then the Pirate Loyalist die, then blank for Force Focus

    Scenario: The Blue card stays hidden and only your die turns
      Given Player 1 has Padawan (AW 36)
      And Force Focus (LEG 56) is attached to Padawan
      And the Force Focus die shows special
      And the Padawan die shows blank
      And Player 1 holds Deflect (AW 145)
      And Player 2 has Pirate Loyalist (RM 27)
      And the Pirate Loyalist die shows 2 melee
      When Player 1 resolves the Force Focus die, choosing the Padawan die, then 2 melee
      And Player 1 declines Force Focus
      Then the Padawan die shows 2 melee
      And the Pirate Loyalist die shows 2 melee
      And Player 2 was not shown Deflect

    Scenario: With only a Gray card in hand the opposing die is safe
      Given Player 1 has Padawan (AW 36)
      And Force Focus (LEG 56) is attached to Padawan
      And the Force Focus die shows special
      And the Padawan die shows blank
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Pirate Loyalist (RM 27)
      And the Pirate Loyalist die shows 2 melee
      When Player 1 resolves the Force Focus die, choosing the Padawan die, then 2 melee
      Then the Pirate Loyalist die shows 2 melee

    Scenario: A Gungan learns focus from his own Padawan, and a pirate facing her cannot
      Given Player 1 has Gungan Warrior (WotF 72) and Padawan (AW 36)
      And Player 1 holds Force Focus (LEG 56)
      And Player 1 has 2 resources
      And Player 2 has Pirate Loyalist (RM 27)
      And Player 2 holds Force Focus (LEG 56)
      And Player 2 has 2 resources
      When Player 1 plays Force Focus on Gungan Warrior
      Then Player 1's Force Focus is attached to Gungan Warrior
      But Player 2 cannot play Force Focus on Pirate Loyalist

  @id:card.force-wave-leg57
  Rule: Force Wave hits your own characters when the opponent has fewer than three
    The special on [[LEG 57]] deals 3, 2 and 1 damage to
    [[choose-target.must-be-valid|three different characters]], and
    [[abilities.special-mandatory|no part is optional]]. It is played on
    [[play-restrictions.color-character|a Blue character]].

    Scenario: Three opposing characters take 3, 2 and 1
      Given Player 1 has Padawan (AW 36)
      And Force Wave (LEG 57) is attached to Padawan
      And the Force Wave die shows special costing 1
      And Player 1 has 1 resource
      And Player 2 has Pirate Loyalist (RM 27), Death Trooper (SoR 1) and First Order Stormtrooper (AW 2)
      When Player 1 resolves the Force Wave die, choosing Death Trooper, then Pirate Loyalist, then First Order Stormtrooper
      Then Death Trooper has 3 damage
      And Pirate Loyalist has 2 damage
      And First Order Stormtrooper has 1 damage
      And Padawan has 0 damage
      But Player 1 could not have chosen Death Trooper, then Death Trooper, then Pirate Loyalist for Force Wave
      And Player 1 could not have chosen Death Trooper, then Pirate Loyalist, then Death Trooper for Force Wave

    Scenario: One against one, the bearer takes the 2 and nobody the 1
      Given Player 1 has Padawan (AW 36)
      And Force Wave (LEG 57) is attached to Padawan
      And the Force Wave die shows special costing 1
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 resolves the Force Wave die, choosing Death Trooper, then Padawan
      Then Death Trooper has 3 damage
      And Padawan has 2 damage

    Scenario: The Padawan can learn the wave and the Gungan cannot
      Given Player 1 has Padawan (AW 36) and Gungan Warrior (WotF 72)
      And Player 1 holds Force Wave (LEG 57)
      And Player 1 has 3 resources
      Then Player 1 cannot play Force Wave on Gungan Warrior
      When Player 1 plays Force Wave on Padawan
      Then Force Wave is attached to Padawan

  @id:card.heirloom-lightsaber-leg58
  Rule: Heirloom Lightsaber redeploys from a Blue character, to a character of any color
    Only the color of its present bearer gives [[LEG 58]] [[redeploy.move-on-defeat|Redeploy]].
    On anyone else it is [[defeated.upgrades-discarded|discarded with them]].

    Scenario: It passes from the Padawan to a Gungan, and loses the keyword
      Given Player 1 has Pirate Loyalist (RM 27)
      And the Pirate Loyalist die shows 2 melee
      And Player 2 has Padawan (AW 36) and Gungan Warrior (WotF 72)
      And Padawan has 5 damage
      And Heirloom Lightsaber (LEG 58) is attached to Padawan
      When Player 1 resolves the Pirate Loyalist die on Padawan
      And Player 2 uses Redeploy on Heirloom Lightsaber
      Then Heirloom Lightsaber is attached to Gungan Warrior
      And Heirloom Lightsaber does not have Redeploy

    Scenario: It falls with the Gungan, though a Blue heir is waiting
      Given Player 1 has Pirate Loyalist (RM 27)
      And the Pirate Loyalist die shows 2 melee
      And Player 2 has Padawan (AW 36) and Gungan Warrior (WotF 72)
      And Gungan Warrior has 4 damage
      And Heirloom Lightsaber (LEG 58) is attached to Gungan Warrior
      When Player 1 resolves the Pirate Loyalist die on Gungan Warrior
      Then Heirloom Lightsaber is in Player 2's discard pile

  @id:card.hush-98-comlink-leg59
  Rule: Hush-98 Comlink trades its die, on any side, for as many activations as you like
    The action on [[LEG 59]] needs its die [[removing-dice.pool-only|in your pool]]. It
    activates characters and supports that are [[choose-target.must-be-valid|yours]] and
    [[activate.not-exhausted|ready]], one after another.

    Scenario: A blank sends in two characters and a support
      Given Player 1 has Padawan (AW 36), Gungan Warrior (WotF 72), Wookiee Warrior (EaW 41), Z-95 Headhunter (EaW 56) and Hired Muscle (AoN 12)
      And Padawan is exhausted
      And Hush-98 Comlink (LEG 59) is attached to Padawan
      And the Hush-98 Comlink die shows blank
      And Player 2 has Pirate Loyalist (RM 27)
      When Player 1 takes the action on Hush-98 Comlink, choosing Gungan Warrior, Z-95 Headhunter and Wookiee Warrior
      Then Gungan Warrior, Z-95 Headhunter and Wookiee Warrior are exhausted
      And Hired Muscle is ready
      And the Hush-98 Comlink die is on its card
      And Player 1's pool has 3 dice
      But Player 1 could not have chosen Padawan for Hush-98 Comlink
      And Player 1 could not have chosen Pirate Loyalist for Hush-98 Comlink

    Scenario: With its die on the card the comlink calls nobody
      Given Player 1 has Padawan (AW 36) and Z-95 Headhunter (EaW 56)
      And Hush-98 Comlink (LEG 59) is attached to Padawan
      When Player 1 takes the action on Hush-98 Comlink
      Then Padawan and Z-95 Headhunter are ready

  @id:card.e-11-blaster-leg63
  Rule: E-11 Blaster survives its bearer, but its roll does not
    [[LEG 63]] has [[redeploy.move-on-defeat|Redeploy]]. If its die was in the pool, it
    [[redeploy.die-leaves-pool|goes back on the card]].

    Scenario: The blaster moves to a teammate with its die on the card
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      And Player 2 has First Order Stormtrooper (AW 2) and Pirate Loyalist (RM 27)
      And First Order Stormtrooper has 5 damage
      And E-11 Blaster (LEG 63) is attached to First Order Stormtrooper
      And the E-11 Blaster die shows 2 indirect
      When Player 1 resolves the Padawan die on First Order Stormtrooper
      And Player 2 uses Redeploy on E-11 Blaster
      Then E-11 Blaster is attached to Pirate Loyalist
      And the E-11 Blaster die is on its card

  @id:card.74-z-speeder-bike-leg64
  Rule: 74-Z Speeder Bike resolves its die and its rider's in one action
    The two dice for [[LEG 64]] may show different symbols, and go in the order you like. They
    may also show the same one, so a modifier on the character die
    [[through-cards.modifiers-need-multiple|can join]] the bike's die.

    Scenario: The rider's modifier adds to the bike's shot
      Given Player 1 has Finn (LEG 39)
      And 74-Z Speeder Bike (LEG 64) is attached to Finn
      And the Finn die shows +2 ranged
      And the 74-Z Speeder Bike die shows 2 ranged costing 1
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      When Player 1 takes the action on 74-Z Speeder Bike, choosing the Finn die, then the 74-Z Speeder Bike die and the Finn die
      And Player 1 chooses Darth Vader for the 74-Z Speeder Bike die
      Then Darth Vader has 4 damage
      And the Finn die is on its card
      And Player 1 has 0 resources

    Scenario: A modifier of another symbol stays behind
      Given Player 1 has Finn (LEG 39)
      And 74-Z Speeder Bike (LEG 64) is attached to Finn
      And the Finn die shows +2 ranged
      And the 74-Z Speeder Bike die shows 1 resource
      When Player 1 takes the action on 74-Z Speeder Bike
      Then Player 1 has 1 resource
      And the Finn die shows +2 ranged

    Scenario: The rider's resource pays for the bike's shot
      Given Player 1 has Leia Organa (AW 28)
      And 74-Z Speeder Bike (LEG 64) is attached to Leia Organa
      And the Leia Organa die shows 1 resource
      And the 74-Z Speeder Bike die shows 2 ranged costing 1
      And Player 2 has Darth Vader (AW 10)
      When Player 1 takes the action on 74-Z Speeder Bike, choosing the Leia Organa die, then the Leia Organa die and the 74-Z Speeder Bike die
      And Player 1 chooses Darth Vader for the 74-Z Speeder Bike die
      Then Darth Vader has 2 damage
      And Player 1 has 0 resources

  @id:card.bartering-leg67
  Rule: Bartering makes everyone draw or nobody, and pays either way
    Only the player who resolves the special on [[LEG 67]]
    [[abilities.may-is-optional|decides on the draw]]. An opponent cannot refuse it, even with
    [[hand.no-maximum|a full hand]].

    Scenario: Both players draw, one of them a sixth card
      Given Player 1 has Wookiee Warrior (EaW 41)
      And Bartering (LEG 67) is attached to Wookiee Warrior
      And the Bartering die shows special
      And Player 2 holds 5 cards
      When Player 1 resolves the Bartering die
      And Player 1 uses Bartering
      Then Player 1 has 1 resource
      And Player 2 has 0 resources
      And Player 1 holds 1 card
      And Player 2 holds 6 cards

    Scenario: The resource comes without the draw
      Given Player 1 has Wookiee Warrior (EaW 41)
      And Bartering (LEG 67) is attached to Wookiee Warrior
      And the Bartering die shows special
      When Player 1 resolves the Bartering die
      And Player 1 declines Bartering
      Then Player 1 has 1 resource
      And Player 1's hand is empty
      And Player 2's hand is empty

  @id:card.gang-up-leg68
  Rule: Gang Up counts the Yellow characters that you have in play now
    The X on [[LEG 68]] leaves out an opponent's characters, Yellow cards of other types, and
    [[defeated.leaves-with-dice|the defeated]]. Its bearer need not be Yellow.

    Scenario: Two Hired Guns make it 2, whatever else is Yellow
      Given Player 1 has Padawan (AW 36), 2 copies of Hired Gun (AW 47) and Maz's Vault (LEG 122)
      And Gang Up (LEG 68) is attached to Padawan
      And the Gang Up die shows X shield
      And Player 2 has Greedo (LEG 21)
      When Player 1 resolves the Gang Up die on Padawan
      Then Padawan has 2 shields

    Scenario: With the only Yellow character defeated it is 0
      Given Player 1 has Padawan (AW 36) and Hired Gun (AW 47)
      And Hired Gun is defeated
      And Gang Up (LEG 68) is attached to Padawan
      And the Gang Up die shows X shield
      And Player 2 has Greedo (LEG 21)
      Then the Gang Up die has a value of 0

  @id:card.vibrocutlass-leg69
  Rule: Vibrocutlass swings for free on a Yellow character
    On a Yellow bearer, [[LEG 69]] takes 1 off the [[die-costs.pay-resources|cost]] of its own
    die's sides. Any other bearer or die [[die-costs.cannot-pay|must pay in full]]. It has
    [[redeploy.move-on-defeat|Redeploy]] on anyone.

    Scenario: A penniless Wookiee resolves the cutlass but not his own die
      Given Player 1 has Wookiee Warrior (EaW 41)
      And Vibrocutlass (LEG 69) is attached to Wookiee Warrior
      And the Vibrocutlass die shows 4 melee costing 1
      And the Wookiee Warrior die shows 2 melee costing 1
      And Player 2 has Death Trooper (SoR 1)
      Then Player 1 cannot resolve the Wookiee Warrior die on Death Trooper
      When Player 1 resolves the Vibrocutlass die on Death Trooper
      Then Death Trooper has 4 damage
      And Player 1 has 0 resources

    Scenario: A side with no cost gives nothing back
      Given Player 1 has Wookiee Warrior (EaW 41)
      And Vibrocutlass (LEG 69) is attached to Wookiee Warrior
      And the Vibrocutlass die shows 2 melee
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 resolves the Vibrocutlass die on Death Trooper
      Then Player 1 has 0 resources

    Scenario: A Gungan cannot swing it for free, but leaves it to his Yellow teammate
      Given Player 1 has Gungan Warrior (WotF 72) and Wookiee Warrior (EaW 41)
      And Gungan Warrior has 4 damage
      And Vibrocutlass (LEG 69) is attached to Gungan Warrior
      And the Vibrocutlass die shows 3 melee costing 1
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      Then Player 1 cannot resolve the Vibrocutlass die on Death Trooper
      When Player 1 passes
      And Player 2 resolves the Death Trooper die on Gungan Warrior
      And Player 1 uses Redeploy on Vibrocutlass
      Then Vibrocutlass is attached to Wookiee Warrior

  @id:card.canto-bight-pistol-leg71
  Rule: Canto Bight Pistol looks at the affiliation of its target
    The special on [[LEG 71]] deals 3 to a [[affiliation.three-kinds|villain]] and 2 to anyone
    else, even a neutral character on a team of villains. The card has
    [[redeploy.move-on-defeat|Redeploy]].

    Scenario: A villain takes 3
      Given Player 1 has Gungan Warrior (WotF 72)
      And Canto Bight Pistol (LEG 71) is attached to Gungan Warrior
      And the Canto Bight Pistol die shows special
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 resolves the Canto Bight Pistol die on Death Trooper
      Then Death Trooper has 3 damage

    Scenario: A villain's neutral teammate takes 2
      Given Player 1 has Gungan Warrior (WotF 72)
      And Canto Bight Pistol (LEG 71) is attached to Gungan Warrior
      And the Canto Bight Pistol die shows special
      And Player 2 has Death Trooper (SoR 1) and Hondo Ohnaka (LEG 65)
      When Player 1 resolves the Canto Bight Pistol die on Hondo Ohnaka
      Then Hondo Ohnaka has 2 damage

    Scenario: A villain shoots a hero for 2, falls, and passes the pistol on
      Given Player 1 has Pirate Loyalist (RM 27) and Death Trooper (SoR 1)
      And Pirate Loyalist has 5 damage
      And Canto Bight Pistol (LEG 71) is attached to Pirate Loyalist
      And the Canto Bight Pistol die shows special
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 resolves the Canto Bight Pistol die on Padawan
      Then Padawan has 2 damage
      When Player 2 resolves the Padawan die on Pirate Loyalist
      And Player 1 uses Redeploy on Canto Bight Pistol
      Then Canto Bight Pistol is attached to Death Trooper

  @id:card.hidden-blaster-leg72
  Rule: Hidden Blaster strips a shield before its Ambush action
    The shield that [[LEG 72]] may remove is
    [[extra-actions.wait-for-triggers|gone by the time]] you take the
    [[ambush.extra-action|extra action]]. Declining the one does not cost you the other.

    Scenario: One of two shields goes, and the shot that follows gets through
      Given Player 1 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper has 1 shield
      And the First Order Stormtrooper die shows 2 ranged
      And Player 1 holds Hidden Blaster (LEG 72)
      And Player 1 has 2 resources
      And Player 2 has Padawan (AW 36)
      And Padawan has 2 shields
      When Player 1 plays Hidden Blaster on First Order Stormtrooper
      And Player 1 uses Hidden Blaster, choosing Padawan
      Then Padawan has 1 shield
      When Player 1 resolves the First Order Stormtrooper die on Padawan
      Then Padawan has 1 damage and 0 shields

    Scenario: You need not remove your own shield to get the action
      Given Player 1 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper has 1 shield
      And Player 1 holds Hidden Blaster (LEG 72)
      And Player 1 has 2 resources
      When Player 1 plays Hidden Blaster on First Order Stormtrooper
      And Player 1 declines Hidden Blaster
      Then First Order Stormtrooper has 1 shield
      And Player 1 has 1 extra action

  @id:card.stun-baton-leg74
  Rule: Stun Baton stuns only if its damage gets past the shields
    When a character [[taking-damage.tokens-placed|takes damage]] from the die of [[LEG 74]],
    you may pay 1 resource to remove one of
    [[choose-target.must-be-valid|that character's dice]]. It must be
    [[character-die.not-upgrade-dice|a character die]].

    Scenario: One point gets through, and a resource removes the victim's die
      Given Player 1 has Gungan Warrior (WotF 72)
      And Stun Baton (LEG 74) is attached to Gungan Warrior
      And the Stun Baton die shows 2 melee
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1) and Pirate Loyalist (RM 27)
      And Death Trooper has 1 shield
      And Hunting Rifle (LEG 73) is attached to Death Trooper
      And the Death Trooper die shows 2 ranged
      And the Hunting Rifle die shows 1 ranged
      And the Pirate Loyalist die shows 2 melee
      When Player 1 resolves the Stun Baton die on Death Trooper
      And Player 1 uses Stun Baton, choosing the Death Trooper die
      Then the Death Trooper die is on its card
      And Player 1 has 0 resources
      But Player 1 could not have chosen the Hunting Rifle die for Stun Baton
      And Player 1 could not have chosen the Pirate Loyalist die for Stun Baton

    Scenario: Neither a blocked baton nor its bearer's own blow stuns
      Given Player 1 has Gungan Warrior (WotF 72)
      And Stun Baton (LEG 74) is attached to Gungan Warrior
      And the Stun Baton die shows 2 melee
      And the Gungan Warrior die shows 1 melee
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)
      And Death Trooper has 2 shields
      And the Death Trooper die shows 2 ranged
      When Player 1 resolves the Stun Baton die on Death Trooper
      And Player 1 also resolves the Gungan Warrior die on Death Trooper
      Then Death Trooper has 1 damage
      And the Death Trooper die shows 2 ranged
      And Player 1 has 1 resource

    Scenario: With no resource the baton only hurts
      Given Player 1 has Gungan Warrior (WotF 72)
      And Stun Baton (LEG 74) is attached to Gungan Warrior
      And the Stun Baton die shows 2 melee
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      When Player 1 resolves the Stun Baton die on Death Trooper
      Then Death Trooper has 2 damage
      And the Death Trooper die shows 2 ranged

  @id:card.diplomatic-protection-leg123
  Rule: Diplomatic Protection shields the survivors and does not save its bearer
    [[LEG 123]] [[before-abilities.interrupt|interrupts]] its bearer's defeat to give every
    other character of yours 2 shields, and the defeat then goes ahead. The shields are there
    for the next die of the same action.

    Scenario: The Gungan falls, and the new shields stop the next die
      Given Player 1 has First Order Stormtrooper (AW 2) and Death Trooper (SoR 1)
      And the First Order Stormtrooper die shows 2 ranged
      And the Death Trooper die shows 1 ranged
      And Player 2 has Gungan Warrior (WotF 72), Padawan (AW 36) and Hired Gun (AW 47)
      And Gungan Warrior has 4 damage
      And Diplomatic Protection (LEG 123) is attached to Gungan Warrior
      When Player 1 resolves the First Order Stormtrooper die on Gungan Warrior
      And Player 2 uses Diplomatic Protection
      And Player 1 also resolves the Death Trooper die on Padawan
      Then Gungan Warrior is defeated
      And Diplomatic Protection is in Player 2's discard pile
      And Hired Gun has 2 shields
      And Padawan has 0 damage and 1 shield
      And Death Trooper has 0 shields

    Scenario: A teammate's defeat does not call on it
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Gungan Warrior (WotF 72), Padawan (AW 36) and Hired Gun (AW 47)
      And Gungan Warrior has 4 damage
      And Diplomatic Protection (LEG 123) is attached to Hired Gun
      When Player 1 resolves the First Order Stormtrooper die on Gungan Warrior
      Then Diplomatic Protection is attached to Hired Gun
      And Padawan has 0 shields

    Scenario: Declined, it is discarded with its bearer and gives nothing
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Gungan Warrior (WotF 72) and Padawan (AW 36)
      And Gungan Warrior has 4 damage
      And Diplomatic Protection (LEG 123) is attached to Gungan Warrior
      When Player 1 resolves the First Order Stormtrooper die on Gungan Warrior
      And Player 2 declines Diplomatic Protection
      Then Diplomatic Protection is in Player 2's discard pile
      And Padawan has 0 shields

  @id:card.resilient-leg135
  Rule: Resilient rolls back one character die of its bearer
    [[LEG 135]] [[exhausted.not-twice|must be ready]], so it saves one die even if two are
    removed at once. It ignores [[character-die.not-upgrade-dice|upgrade dice]], and removals by
    your own cards or [[ruling.resilient-leg135.special-not-card-effect|by a special]].

    Scenario: Block removes both of Vader's dice, and one comes back
      Given Player 1 holds Block (AW 153)
      And Player 1 has 2 resources
      And Player 2 has elite Darth Vader (AW 10)
      And Resilient (LEG 135) is attached to Darth Vader
      And the first Darth Vader die shows 3 melee
      And the second Darth Vader die shows 2 melee
      When Player 1 plays Block
      And Player 2 uses Resilient
      And the first Darth Vader die rolls 2 disrupt
      Then the first Darth Vader die shows 2 disrupt
      And the second Darth Vader die is on its card
      And Resilient is exhausted

    Scenario: Neither his lightsaber's die nor another character's comes back
      Given Player 1 holds Block (AW 153)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10) and Padawan (AW 36)
      And Resilient (LEG 135) and Lightsaber (AW 59) are attached to Darth Vader
      And the Lightsaber die shows +2 melee
      And the Padawan die shows 2 melee
      When Player 1 plays Block
      Then Player 2's pool is empty
      And Resilient is ready

    Scenario: A die that its own player's event removes stays removed
      Given Player 1 has Darth Vader (AW 10)
      And Resilient (LEG 135) is attached to Darth Vader
      And the Darth Vader die shows blank
      And Player 1 holds He Doesn't Like You (AW 97)
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 plays He Doesn't Like You
      Then the Darth Vader die is on its card
      And Resilient is ready

  @id:card.bodyguard-leg166
  Rule: Bodyguard gives Guardian to a non-unique character
    [[LEG 166]] [[play-restrictions.only|cannot be played]] on a unique one. Its bearer, and
    nobody else, has [[guardian.take-damage-remove-die|Guardian]] from then on.

    Scenario: The Wookiee takes the job and a shot, and Leia cannot
      Given Player 1 has Wookiee Warrior (EaW 41) and Leia Organa (AW 28)
      And Player 1 holds Bodyguard (LEG 166)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      Then Player 1 cannot play Bodyguard on Leia Organa
      When Player 1 plays Bodyguard on Wookiee Warrior
      And Player 2 passes
      And Player 1 activates Wookiee Warrior
      And Player 1 uses Guardian on Wookiee Warrior
      Then Wookiee Warrior has 2 damage
      And the Death Trooper die is on its card
      And Leia Organa does not have Guardian

  @id:card.quickdraw-holster-leg167
  Rule: Quickdraw Holster rerolls only the weapon dice of its bearer
    [[LEG 167]] comes [[after-abilities.follow-trigger|after the roll]], so you keep the
    results that you like. The bearer's own die, their other upgrades and a teammate's weapons
    [[choose-target.must-be-valid|do not qualify]].

    Scenario: Both blank weapons are rerolled
      Given Player 1 has Gungan Warrior (WotF 72)
      And Quickdraw Holster (LEG 167), Hunting Rifle (LEG 73) and Punch Dagger (CONV 171) are attached to Gungan Warrior
      When Player 1 activates Gungan Warrior
      And the Hunting Rifle die rolls blank
      And the Punch Dagger die rolls blank
      And Player 1 uses Quickdraw Holster, choosing the Hunting Rifle die and the Punch Dagger die
      And the Hunting Rifle die rolls 1 ranged
      And the Punch Dagger die rolls 1 melee
      Then the Hunting Rifle die shows 1 ranged
      And the Punch Dagger die shows 1 melee

    Scenario: A teammate's activation offers nothing, and the bearer's reaches only his rifle
      Given Player 1 has Gungan Warrior (WotF 72) and Wookiee Warrior (EaW 41)
      And Quickdraw Holster (LEG 167), Hunting Rifle (LEG 73) and Survival Gear (AW 34) are attached to Gungan Warrior
      And Punch Dagger (CONV 171) is attached to Wookiee Warrior
      When Player 1 activates Wookiee Warrior
      And Player 2 passes
      And Player 1 activates Gungan Warrior
      And the Hunting Rifle die rolls blank
      And Player 1 uses Quickdraw Holster, choosing the Hunting Rifle die
      And the Hunting Rifle die rolls 1 ranged
      Then the Hunting Rifle die shows 1 ranged
      But Player 1 could not have chosen the Gungan Warrior die for Quickdraw Holster
      And Player 1 could not have chosen the Survival Gear die for Quickdraw Holster
      And Player 1 could not have chosen the Punch Dagger die for Quickdraw Holster
