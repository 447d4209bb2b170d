Feature: Redemption events
  What the events of Redemption do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.chant-of-resurrection-rm7
  Rule: Chant of Resurrection raises three Zombies that last until the action phase ends
    [[RM 7]] needs a ready witch to exhaust. Its
    [[delayed-effects.happen-later|delayed effect]] defeats those three, and spares any Zombie
    that you had before.

    Scenario: The three new Zombies fall and the old one stays
      Given Player 1 has Nightsister (AW 12) and Nightsister Zombie (SoH 4)
      And Nightsister Zombie is exhausted
      And Player 1 brings 3 copies of Nightsister Zombie (SoH 4)
      And Player 1 holds Chant of Resurrection (RM 7)
      And Player 1 has 1 resource
      When Player 1 plays Chant of Resurrection
      Then Nightsister is exhausted
      And the second Nightsister Zombie, the third Nightsister Zombie and the fourth Nightsister Zombie are in play
      And the second Nightsister Zombie is ready
      When Player 2 passes
      And Player 1 passes
      Then the second Nightsister Zombie, the third Nightsister Zombie and the fourth Nightsister Zombie are defeated
      And the first Nightsister Zombie is in play

    Scenario: An exhausted witch and a ready Sith raise nobody
      Given Player 1 has Nightsister (AW 12) and Darth Vader (AW 10)
      And Nightsister is exhausted
      And Player 1 brings 3 copies of Nightsister Zombie (SoH 4)
      And Player 1 holds Chant of Resurrection (RM 7)
      And Player 1 has 1 resource
      When Player 1 plays Chant of Resurrection
      Then the first Nightsister Zombie is set aside
      And Darth Vader is ready

  @id:card.force-drain-rm8
  Rule: Force Drain heals only if its 3 damage defeats the target
    [[RM 8]] is [[play-card.discounts-count|1 cheaper]] if any opposing character has a
    downgrade, and is otherwise [[play-card.cannot-afford|a full 4]]. You exhaust
    [[choose-target.must-be-valid|a Blue character of yours]], and may heal a different one.

    Scenario: A downgrade elsewhere gives the discount, and the kill heals Vader
      Given Player 1 has Nightsister (AW 12), Darth Vader (AW 10) and Death Trooper (SoR 1)
      And Darth Vader has 6 damage
      And Death Trooper has 5 damage
      And Player 1 holds Force Drain (RM 8)
      And Player 1 has 3 resources
      And Player 2 has Padawan (AW 36) and Hired Gun (AW 47)
      And Padawan has 4 damage
      And Wounded (CONV 161) is attached to Hired Gun
      When Player 1 plays Force Drain, choosing Nightsister, then Padawan, then Darth Vader
      Then Nightsister is exhausted
      And Padawan is defeated
      And Darth Vader has 1 damage
      And Player 1 has 0 resources
      But Player 1 could not have chosen Death Trooper, then Padawan, then Darth Vader for Force Drain
      And Player 1 could not have chosen Nightsister, then Padawan, then Death Trooper for Force Drain

    Scenario: A target who survives heals nobody
      Given Player 1 has Darth Vader (AW 10)
      And Darth Vader has 6 damage
      And Player 1 holds Force Drain (RM 8)
      And Player 1 has 4 resources
      And Player 2 has Padawan (AW 36)
      When Player 1 plays Force Drain
      Then Padawan has 3 damage
      And Darth Vader has 6 damage
      And Player 1 has 0 resources

    Scenario: A downgrade on your own character gives no discount
      Given Player 1 has Darth Vader (AW 10)
      And Wounded (CONV 161) is attached to Darth Vader
      And Player 1 holds Force Drain (RM 8)
      And Player 1 has 3 resources
      Then Player 1 cannot play Force Drain

    Scenario: An exhausted Vader drains nothing
      Given Player 1 has Darth Vader (AW 10)
      And Darth Vader is exhausted
      And Player 1 holds Force Drain (RM 8)
      And Player 1 has 4 resources
      And Player 2 has Padawan (AW 36)
      When Player 1 plays Force Drain
      Then Padawan has 0 damage

  @id:card.your-powers-are-weak-rm9
  Rule: Your Powers Are Weak removes or blanks every die that it rerolls
    You name the symbol for [[RM 9]] before rolling [[edge.up-to-bounds|at most three]]
    [[choose-target.must-be-valid|opposing dice]]. Those that land on it are removed,
    [[showing.includes-modifiers|modifiers too]], and the others are turned to blanks. It needs
    an Inquisitor or a Sith [[spotting.not-opponents|of your own]].

    Scenario: Two melee results go and the third die is blanked
      Given Player 1 has Darth Vader (AW 10)
      And Player 1 holds Your Powers Are Weak (RM 9)
      And Player 1 has 2 resources
      And Player 2 has Rey (AW 38), Padawan (AW 36), Rebel Trooper (AW 30) and Luke Skywalker (AW 35)
      And the Rey die shows 1 discard
      And the Padawan die shows 1 focus
      And the Rebel Trooper die shows 2 ranged
      And the Luke Skywalker die shows 2 melee
      When Player 1 plays Your Powers Are Weak, choosing melee, then the Rey die, the Padawan die and the Rebel Trooper die, then blank
      And the Rey die rolls +2 melee
      And the Padawan die rolls 1 melee
      And the Rebel Trooper die rolls 1 ranged
      Then the Rey die is on its card
      And the Padawan die is on its card
      And the Rebel Trooper die shows blank
      And the Luke Skywalker die shows 2 melee
      But Player 1 could not have chosen melee, then the Rey die, the Padawan die, the Rebel Trooper die and the Luke Skywalker die for Your Powers Are Weak

    Scenario: An Inquisitor serves as well as a Sith
      Given Player 1 has Tenth Brother (RM 5)
      And Player 1 holds Your Powers Are Weak (RM 9)
      And Player 1 has 2 resources
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 plays Your Powers Are Weak, choosing focus, then the Padawan die
      And the Padawan die rolls 1 focus
      Then the Padawan die is on its card

    Scenario: A witch cannot borrow the opponent's Sith
      Given Player 1 has Nightsister (AW 12)
      And Player 1 holds Your Powers Are Weak (RM 9)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Your Powers Are Weak
      Then the Darth Vader die shows 3 melee

  @id:card.enfilading-fire-rm17
  Rule: Enfilading Fire charges 1 resource a die to hit a whole team
    [[RM 17]] takes at most two damage dice, which must be
    [[choose-target.must-be-valid|those of your non-unique Red characters]]. A side's own cost
    is [[through-cards.pay-cost|paid as well]], once. You resolve one die for each resource if you
    can, and [[through-cards.modifiers-need-multiple|a modifier may be the second]]. Indirect
    damage is aimed at no character, so we have the opponent share it out once, as usual.

    Scenario: Two dice hit both opposing characters
      Given Player 1 has First Order Stormtrooper (AW 2), Death Trooper (SoR 1) and General Veers (AW 4)
      And the First Order Stormtrooper die shows 2 ranged
      And the Death Trooper die shows 1 ranged
      And the General Veers die shows 2 ranged
      And Player 1 holds Enfilading Fire (RM 17)
      And Player 1 has 3 resources
      And Player 2 has Hired Gun (AW 47) and Padawan (AW 36)
      When Player 1 plays Enfilading Fire, choosing 2, then the First Order Stormtrooper die and the Death Trooper die
      Then Hired Gun has 3 damage
      And Padawan has 3 damage
      And Player 1 has 1 resource
      But Player 1 could not have chosen 2, then the First Order Stormtrooper die and the General Veers die for Enfilading Fire
      And Player 1 could not have chosen 1, then the First Order Stormtrooper die and the Death Trooper die for Enfilading Fire
      And Player 1 could not have chosen 3 for Enfilading Fire

    Scenario: One die with a cost takes 2 resources in all
      Given Player 1 has First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the First Order Stormtrooper die shows 2 ranged costing 1
      And the DH-17 Blaster Pistol die shows 1 ranged
      And the Nightsister die shows 2 ranged
      And Player 1 holds Enfilading Fire (RM 17)
      And Player 1 has 3 resources
      And Player 2 has Hired Gun (AW 47) and Padawan (AW 36)
      When Player 1 plays Enfilading Fire, choosing 1, then the First Order Stormtrooper die
      Then Hired Gun has 2 damage
      And Padawan has 2 damage
      And Player 1 has 1 resource
      But Player 1 could not have chosen 1, then the Nightsister die for Enfilading Fire
      And Player 1 could not have chosen 1, then the DH-17 Blaster Pistol die for Enfilading Fire

    Scenario: A modifier is the second die, and two resources cannot stop at one
      Given Player 1 has First Order Stormtrooper (AW 2) and Death Trooper (SoR 1)
      And the First Order Stormtrooper die shows 1 ranged
      And the Death Trooper die shows +2 ranged
      And Player 1 holds Enfilading Fire (RM 17)
      And Player 1 has 2 resources
      And Player 2 has Hired Gun (AW 47) and Padawan (AW 36)
      When Player 1 plays Enfilading Fire, choosing 2, then the First Order Stormtrooper die and the Death Trooper die
      Then Hired Gun has 3 damage
      And Padawan has 3 damage
      But Player 1 could not have chosen 2, then the First Order Stormtrooper die for Enfilading Fire

    @house
    Scenario: Indirect damage is dealt only once
      Given Player 1 has Veteran Stormtrooper (LEG 13)
      And the Veteran Stormtrooper die shows 3 indirect
      And Player 1 holds Enfilading Fire (RM 17)
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47) and Padawan (AW 36)
      When Player 1 plays Enfilading Fire, choosing 1, then the Veteran Stormtrooper die
      And Player 2 assigns 3 to Hired Gun
      Then Hired Gun has 3 damage
      And Padawan has 0 damage

  @id:card.offensive-position-rm18
  Rule: Offensive Position takes the battlefield even when no die comes back
    The two sentences of [[RM 18]] [[abilities.as-much-as-possible|stand apart]]. The die must
    be Red, and an opponent must have removed it on their most recent turn.

    Scenario: The dodged Red die returns and the Blue one does not
      Given Player 1 has Death Trooper (SoR 1) and Nightsister (AW 12)
      And the Death Trooper die shows 2 ranged
      And the Nightsister die shows 2 ranged
      And Player 1 holds Offensive Position (RM 18)
      And Player 1 has 1 resource
      And Player 2 controls the battlefield
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 2 resources
      When Player 2 plays Dodge
      And Player 1 plays Offensive Position
      And the Death Trooper die rolls 1 disrupt
      Then the Death Trooper die shows 1 disrupt
      And the Nightsister die is on its card
      And Player 1 controls the battlefield

    Scenario: A turn too late, only the battlefield is gained
      Given Player 1 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      And Player 1 holds Offensive Position (RM 18)
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47)
      And Player 2 controls the battlefield
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 2 resources
      When Player 2 plays Dodge
      And Player 1 passes
      And Player 2 activates Hired Gun
      And Player 1 plays Offensive Position
      Then the Death Trooper die is on its card
      And Player 1 controls the battlefield

  @id:card.reckless-charge-rm19
  Rule: Reckless Charge readies the survivors, whatever happens to the others
    [[RM 19]] deals 3 damage to each [[choose-target.must-be-valid|non-unique Red character]]
    that you pick from your team. [[shields.must-block|Shields block it]], and they still
    ready.

    Scenario: A shielded trooper readies, one falls and one stays behind
      Given Player 1 has Death Trooper (SoR 1), First Order Stormtrooper (AW 2) and Veteran Stormtrooper (LEG 13)
      And Death Trooper, First Order Stormtrooper and Veteran Stormtrooper are exhausted
      And Death Trooper has 2 shields
      And First Order Stormtrooper has 4 damage
      And Player 1 holds Reckless Charge (RM 19)
      And Player 1 has 2 resources
      When Player 1 plays Reckless Charge, choosing Death Trooper and First Order Stormtrooper
      Then Death Trooper has 1 damage and 0 shields
      And Death Trooper is ready
      And First Order Stormtrooper is defeated
      And Veteran Stormtrooper is exhausted
      And Veteran Stormtrooper has 0 damage

    Scenario: Unique, Blue and opposing characters cannot charge
      Given Player 1 has Death Trooper (SoR 1), General Veers (AW 4) and Nightsister (AW 12)
      And Death Trooper, General Veers and Nightsister are exhausted
      And Player 1 holds Reckless Charge (RM 19)
      And Player 1 has 2 resources
      And Player 2 has Rebel Trooper (AW 30)
      When Player 1 plays Reckless Charge, choosing Death Trooper
      Then Death Trooper has 3 damage
      But Player 1 could not have chosen General Veers for Reckless Charge
      And Player 1 could not have chosen Nightsister for Reckless Charge
      And Player 1 could not have chosen Rebel Trooper for Reckless Charge

  @id:card.salvage-the-assault-rm20
  Rule: Salvage the Assault pays nothing for just one character
    [[RM 20]] gains its resources [[then.needs-full-resolution|only if two were exhausted]].
    Both must be [[choose-target.must-be-valid|ready, Red and non-unique]].

    Scenario: Two troopers exhaust for 2 resources
      Given Player 1 has Death Trooper (SoR 1), First Order Stormtrooper (AW 2) and General Veers (AW 4)
      And Player 1 holds Salvage the Assault (RM 20)
      When Player 1 plays Salvage the Assault, choosing Death Trooper and First Order Stormtrooper
      Then Death Trooper and First Order Stormtrooper are exhausted
      And Player 1 has 2 resources
      And Player 1's pool is empty
      But Player 1 could not have chosen Death Trooper and General Veers for Salvage the Assault

    Scenario: One ready trooper and a witch gain nothing
      Given Player 1 has Death Trooper (SoR 1), First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And First Order Stormtrooper is exhausted
      And Player 1 holds Salvage the Assault (RM 20)
      When Player 1 plays Salvage the Assault
      Then Player 1 has 0 resources
      And Nightsister is ready

  @id:card.everybody-profits-rm30
  Rule: Everybody Profits needs a resource of your own to give
    [[RM 30]] costs 0, but the gift comes from your stock and
    [[edge.spend-to-needs-resources|is the price of the damage]]. The opponent
    [[indirect.opponent-distributes|shares out]] the 3.

    Scenario: One resource changes hands for 3 indirect damage
      Given Player 1 holds Everybody Profits (RM 30)
      And Player 1 has 2 resources
      And Player 2 has Rey (AW 38) and Padawan (AW 36)
      When Player 1 plays Everybody Profits
      And Player 2 assigns 2 to Rey and 1 to Padawan
      Then Player 1 has 1 resource
      And Player 2 has 1 resource
      And Rey has 2 damage
      And Padawan has 1 damage

    Scenario: With nothing to give, nobody profits
      Given Player 1 holds Everybody Profits (RM 30)
      And Player 2 has Rey (AW 38)
      When Player 1 plays Everybody Profits
      Then Player 2 has 0 resources
      And Rey has 0 damage

  @id:card.salvage-run-rm31
  Rule: Salvage Run takes a resource and, with a scoundrel or pirate, a small die
    [[RM 31]] removes an opposing die of value 2 or less.

    Scenario: The 2 melee goes and the 3 melee stays
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Salvage Run (RM 31)
      And Player 1 has 2 resources
      And Player 2 has elite Darth Vader (AW 10)
      And the first Darth Vader die shows 2 melee
      And the second Darth Vader die shows 3 melee
      When Player 1 plays Salvage Run
      Then the first Darth Vader die is on its card
      And the second Darth Vader die shows 3 melee

  @id:card.triple-dark-attack-rm32
  Rule: Triple Dark Attack activates a pirate only after an opposing character has activated
    If every opposing character is exhausted, [[RM 32]]
    [[then.needs-full-resolution|stops there]], though its [[ambush.extra-action|Ambush]] still
    works. The second activation is optional, and [[choose-target.must-be-valid|for a pirate]].

    Scenario: The Padawan and a pirate roll, and an action is left
      Given Player 1 has Pirate Loyalist (RM 27) and Death Trooper (SoR 1)
      And Player 1 holds Triple Dark Attack (RM 32)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36) and Rey (AW 38)
      When Player 1 plays Triple Dark Attack, choosing Padawan, then Pirate Loyalist
      Then the Padawan die is in Player 2's pool
      And the Pirate Loyalist die is in Player 1's pool
      And Rey is ready
      And Player 1 has 1 extra action
      But Player 1 could not have chosen Padawan, then Death Trooper for Triple Dark Attack

    Scenario: Against an exhausted team the pirate stays ready
      Given Player 1 has Pirate Loyalist (RM 27)
      And Player 1 holds Triple Dark Attack (RM 32)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      And Padawan is exhausted
      When Player 1 plays Triple Dark Attack
      Then Pirate Loyalist is ready
      And Player 1 has 1 extra action

  @id:card.force-mirage-rm42
  Rule: Force Mirage keeps a shield die's value and changes its symbol
    [[RM 42]] works on [[choose-target.must-be-valid|a die of yours that shows a shield]], of
    any color, and the new symbol cannot be shield. Both Blue characters must be
    [[spotting.not-opponents|yours]].

    Scenario: Two shields become 2 ranged damage
      Given Player 1 has Padawan (AW 36) and Rey (AW 38)
      And Survival Gear (AW 34) is attached to Rey
      And the Survival Gear die shows 2 shield
      And the Padawan die shows 1 focus
      And Player 1 holds Force Mirage (RM 42)
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 plays Force Mirage, choosing the Survival Gear die
      And Player 1 chooses ranged, then Death Trooper for the Survival Gear die
      Then Death Trooper has 2 damage and 0 shields
      And the Survival Gear die is on its card
      But Player 1 could not have chosen the Padawan die for Force Mirage
      And Player 1 could not have chosen shield, then Rey for the Survival Gear die

    Scenario: One Blue character on each side makes no mirage
      Given Player 1 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 1 shield
      And Player 1 holds Force Mirage (RM 42)
      And Player 2 has Nightsister (AW 12)
      When Player 1 plays Force Mirage
      Then the Rebel Trooper die shows 1 shield

  @id:card.force-reflexes-rm43
  Rule: Force Reflexes measures with a Blue die and does not spend it
    [[RM 43]] removes [[choose-target.must-be-valid|one or two dice]] whose
    [[combined-value.sum|total]] is at most 1 above that die's value. Even
    [[value.blank-and-special-zero|a blank]] can remove a 1.

    Scenario: A 2 removes a 2 and a 1
      Given Player 1 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And the Padawan die shows 2 melee
      And the Rebel Trooper die shows 2 ranged
      And Player 1 holds Force Reflexes (RM 43)
      And Player 1 has 2 resources
      And Player 2 has Death Trooper (SoR 1), Nightsister (AW 12), Darth Vader (AW 10) and Z-95 Headhunter (EaW 56)
      And the Death Trooper die shows 2 ranged
      And the Nightsister die shows 1 discard
      And the Darth Vader die shows 2 melee
      And the Z-95 Headhunter die shows blank
      When Player 1 plays Force Reflexes, choosing the Padawan die, then the Death Trooper die and the Nightsister die
      Then Player 2's pool has 2 dice
      And the Padawan die shows 2 melee
      But Player 1 could not have chosen the Padawan die, then the Death Trooper die and the Darth Vader die for Force Reflexes
      And Player 1 could not have chosen the Padawan die, then the Death Trooper die, the Nightsister die and the Z-95 Headhunter die for Force Reflexes
      And Player 1 could not have chosen the Rebel Trooper die, then the Death Trooper die for Force Reflexes
      And Player 1 could not have chosen the Darth Vader die, then the Death Trooper die for Force Reflexes

    Scenario: A Blue blank removes a 1
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows blank
      And Player 1 holds Force Reflexes (RM 43)
      And Player 1 has 2 resources
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 1 ranged
      When Player 1 plays Force Reflexes, choosing the Padawan die, then the Death Trooper die
      Then the Death Trooper die is on its card

  @id:card.move-along-rm44
  Rule: Move Along goes by the points at which your Blue character was taken
    For [[RM 44]], Luke Skywalker is big enough at
    [[point-value.by-dice-count|his elite value]] and not at his other one. It reaches
    [[choose-target.must-be-valid|any non-unique card or die]], supports and upgrades among
    them.

    Scenario: A 17-point Qui-Gon exhausts a ship without rolling it
      Given Player 1 has elite Qui-Gon Jinn (AW 37)
      And Player 1 holds Move Along (RM 44)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and Z-95 Headhunter (EaW 56)
      When Player 1 plays Move Along, choosing the first option (exhaust), then Z-95 Headhunter
      Then Z-95 Headhunter is exhausted
      And Player 2's pool is empty
      But Player 1 could not have chosen the first option (exhaust), then Darth Vader for Move Along

    Scenario: The die of Vader's non-unique dagger can go, and his own cannot
      Given Player 1 has elite Luke Skywalker (AW 35)
      And Player 1 holds Move Along (RM 44)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And Punch Dagger (CONV 171) is attached to Darth Vader
      And the Darth Vader die shows 3 melee
      And the Punch Dagger die shows 1 melee
      When Player 1 plays Move Along, choosing the second option (remove), then the Punch Dagger die
      Then the Punch Dagger die is on its card
      But Player 1 could not have chosen the second option (remove), then the Darth Vader die for Move Along

    Scenario: A 15-point Luke and an 18-point Han move nobody along
      Given Player 1 has Luke Skywalker (AW 35) and elite Han Solo (AW 46)
      And Player 1 holds Move Along (RM 44)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      When Player 1 plays Move Along
      Then Death Trooper is ready
      And the Death Trooper die shows 2 ranged

  @id:card.you-will-go-to-the-dagobah-system-rm45
  Rule: You Will Go to the Dagobah System adds Jedi Trials even with no apprentice
    The two sentences of [[RM 45]] [[abilities.as-much-as-possible|stand apart]]. The shields go
    to [[choose-target.must-be-valid|one apprentice of yours]], and the plot may be
    [[ruling.you-will-go-to-the-dagobah-system-rm45.several-plots|your second]].

    Background:
      Given Player 1 holds You Will Go to the Dagobah System (RM 45)
      And Player 1 brings Jedi Trials (CM 65)
      And Player 1 has 3 resources
      And Player 2 has Kylo Ren (AW 11)

    Scenario: The Padawan gets three shields and the plot
      Given Player 1 has Padawan (AW 36) and Luke Skywalker (AW 35)
      When Player 1 plays You Will Go to the Dagobah System, choosing Padawan
      Then Padawan has 3 shields
      And Player 1 has Jedi Trials
      But Player 1 could not have chosen Luke Skywalker for You Will Go to the Dagobah System
      And Player 1 could not have chosen Kylo Ren for You Will Go to the Dagobah System

    Scenario: A Jedi gets the plot and no shields
      Given Player 1 has Luke Skywalker (AW 35)
      When Player 1 plays You Will Go to the Dagobah System
      Then Luke Skywalker has 0 shields
      And Player 1 has Jedi Trials

  @id:card.heroic-protector-rm55
  Rule: Heroic Protector returns the damage that a Guardian takes, and does not prevent it
    [[RM 55]] activates [[choose-target.must-be-valid|a character who has Guardian]].
    [[guardian.take-damage-remove-die|Guardian]] stays optional, and only that character's use
    of it in this turn deals damage.

    Scenario: The trooper takes 3 and Vader is dealt 3
      Given Player 1 has Rebel Trooper (AW 30) and Padawan (AW 36)
      And Player 1 holds Heroic Protector (RM 55)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Heroic Protector, choosing Rebel Trooper
      And Player 1 uses Guardian on Rebel Trooper
      And Player 1 chooses Darth Vader for Heroic Protector
      Then the Rebel Trooper die is in Player 1's pool
      And Rebel Trooper has 3 damage
      And Darth Vader has 3 damage
      And the Darth Vader die is on its card

    Scenario: The same trooper guarding in a later turn deals nothing
      Given Player 1 has Rebel Trooper (AW 30) and Leia Organa (AW 28)
      And Player 1 holds Heroic Protector (RM 55) and Leadership (AW 141)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Heroic Protector, choosing Rebel Trooper
      And Player 1 declines Guardian on Rebel Trooper
      Then Player 1 could not have chosen Leia Organa for Heroic Protector
      When Player 2 passes
      And Player 1 plays Leadership, choosing Leia Organa, then Rebel Trooper
      And Player 2 passes
      And Player 1 activates Rebel Trooper
      And Player 1 uses Guardian on Rebel Trooper
      Then Rebel Trooper has 3 damage
      And Darth Vader has 0 damage

  @id:card.lets-make-a-deal-rm69
  Rule: Let's Make a Deal takes 2 resources in all, and one of them goes to the opponent
    [[RM 69]] [[play-restrictions.only|needs a team of one color]]. If its cost leaves you
    [[edge.spend-to-needs-resources|nothing to give]], no die is removed. The dice must
    [[choose-target.must-be-valid|show damage]], and three is the most.

    Scenario: Three of four damage dice go
      Given Player 1 has Hired Gun (AW 47) and Finn (AW 45)
      And Player 1 holds Let's Make a Deal (RM 69)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10), Veteran Stormtrooper (LEG 13), Death Trooper (SoR 1), Z-95 Headhunter (EaW 56) and Outpost (AW 53)
      And the Darth Vader die shows 3 melee
      And the Veteran Stormtrooper die shows 3 indirect
      And the Death Trooper die shows +2 ranged
      And the Z-95 Headhunter die shows 1 ranged
      And the Outpost die shows 1 focus
      When Player 1 plays Let's Make a Deal, choosing the Darth Vader die, the Veteran Stormtrooper die and the Death Trooper die
      Then Player 2's pool has 2 dice
      And Player 1 has 0 resources
      And Player 2 has 1 resource
      But Player 1 could not have chosen the Outpost die for Let's Make a Deal
      And Player 1 could not have chosen the Darth Vader die, the Veteran Stormtrooper die, the Death Trooper die and the Z-95 Headhunter die for Let's Make a Deal

    Scenario: One resource plays the event and makes no deal
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Let's Make a Deal (RM 69)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Let's Make a Deal
      Then the Darth Vader die shows 3 melee
      And Player 2 has 0 resources

    Scenario: A Yellow and Blue team cannot deal
      Given Player 1 has Hired Gun (AW 47) and Padawan (AW 36)
      And Player 1 holds Let's Make a Deal (RM 69)
      And Player 1 has 2 resources
      Then Player 1 cannot play Let's Make a Deal

  @id:card.rallying-cry-rm70
  Rule: Rallying Cry can answer damage that shields blocked
    [[RM 70]] is [[play-restrictions.only|playable only]] if an opponent's latest turn dealt
    damage to your team, and [[taking-damage.blocked-still-dealt|blocked damage was dealt]].
    With a Yellow character it removes
    [[choose-target.must-be-valid|an opposing die of value 2 or less]].

    Scenario: A blocked shot lets the Hired Gun remove a 2
      Given Player 1 has Hired Gun (AW 47)
      And Hired Gun has 1 shield
      And Player 1 holds Rallying Cry (RM 70)
      And Player 2 has Death Trooper (SoR 1) and elite Darth Vader (AW 10)
      And the Death Trooper die shows 1 ranged
      And the first Darth Vader die shows 2 melee
      And the second Darth Vader die shows 3 melee
      When Player 2 resolves the Death Trooper die on Hired Gun
      And Player 1 plays Rallying Cry, choosing the first Darth Vader die
      Then the first Darth Vader die is on its card
      But Player 1 could not have chosen the second Darth Vader die for Rallying Cry

    Scenario: Damage from two turns ago is too old
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Rallying Cry (RM 70)
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 1 ranged
      When Player 2 resolves the Death Trooper die on Hired Gun
      And Player 1 activates Hired Gun
      And Player 2 passes
      Then Player 1 cannot play Rallying Cry

    Scenario: With no Yellow character the cry goes unanswered
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Rallying Cry (RM 70)
      And Player 2 has Death Trooper (SoR 1) and Darth Vader (AW 10)
      And the Death Trooper die shows 1 ranged
      And the Darth Vader die shows 2 melee
      When Player 2 resolves the Death Trooper die on Padawan
      And Player 1 plays Rallying Cry
      Then the Darth Vader die shows 2 melee

  @id:card.harness-the-force-rm74
  Rule: Harness the Force resolves a special only if the die really turned
    A die that already shows its only special [[turn-die.must-change-side|cannot turn]], so
    [[RM 74]] [[then.needs-full-resolution|does not resolve it]]. You need a Blue character,
    but the die may be of any color.

    Scenario: A Red rifle turns to its special and fires
      Given Player 1 has Padawan (AW 36)
      And IQA-11 Blaster Rifle (AW 55) is attached to Padawan
      And the IQA-11 Blaster Rifle die shows blank
      And Player 1 holds Harness the Force (RM 74)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 plays Harness the Force, choosing the IQA-11 Blaster Rifle die, then special
      And Player 1 uses Harness the Force
      And Player 1 chooses Death Trooper for IQA-11 Blaster Rifle
      Then Death Trooper has 2 damage
      And the IQA-11 Blaster Rifle die is on its card

    Scenario: A Lightsaber already on its special stays unresolved
      Given Player 1 has Padawan (AW 36)
      And Lightsaber (AW 59) is attached to Padawan
      And the Lightsaber die shows special
      And Player 1 holds Harness the Force (RM 74)
      And Player 1 has 1 resource
      When Player 1 plays Harness the Force
      Then the Lightsaber die shows special

    Scenario: A Blue weapon is no Blue character
      Given Player 1 has Hired Gun (AW 47)
      And Lightsaber (AW 59) is attached to Hired Gun
      And the Lightsaber die shows blank
      And Player 1 holds Harness the Force (RM 74)
      And Player 1 has 1 resource
      When Player 1 plays Harness the Force
      Then the Lightsaber die shows blank

  @id:card.rising-whirlwind-rm75
  Rule: Rising Whirlwind removes the lower of two rerolled dice, even if it is yours
    [[RM 75]] needs both weapons on one Blue character. You pick the die to remove
    [[choose-target.must-be-valid|only in a tie]]. With a single die to reroll,
    [[then.needs-full-resolution|nothing is removed]].

    Background:
      Given Player 1 has Padawan (AW 36) and Rey (AW 38)
      And Punch Dagger (CONV 171) is attached to Padawan
      And Player 1 holds Rising Whirlwind (RM 75)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee

    Scenario: The Padawan's die rolls lower and must go
      Given Hunting Rifle (LEG 73) is attached to Padawan
      And the Padawan die shows blank
      When Player 1 plays Rising Whirlwind, choosing the Padawan die and the Darth Vader die, then the Padawan die
      And the Padawan die rolls 1 melee
      And the Darth Vader die rolls 2 disrupt
      Then the Padawan die is on its card
      And the Darth Vader die shows 2 disrupt
      But Player 1 could not have chosen the Padawan die and the Darth Vader die, then the Darth Vader die for Rising Whirlwind

    Scenario: In a tie the player takes Vader's die
      Given Hunting Rifle (LEG 73) is attached to Padawan
      And the Padawan die shows blank
      When Player 1 plays Rising Whirlwind, choosing the Padawan die and the Darth Vader die, then the Darth Vader die
      And the Padawan die rolls 2 melee
      And the Darth Vader die rolls 2 disrupt
      Then the Darth Vader die is on its card
      And the Padawan die shows 2 melee

    Scenario: A lone die is not removed
      Given Hunting Rifle (LEG 73) is attached to Padawan
      When Player 1 plays Rising Whirlwind
      Then the Darth Vader die is in Player 2's pool

    Scenario: One weapon each on two characters raises no wind
      Given Hunting Rifle (LEG 73) is attached to Rey
      And Survival Gear (AW 34) is attached to Padawan
      And the Padawan die shows 1 focus
      When Player 1 plays Rising Whirlwind
      Then the Darth Vader die shows 3 melee
      And the Padawan die shows 1 focus

  @id:card.power-of-the-tribe-rm80
  Rule: Power of the Tribe's second die must differ in both symbol and value
    Any team removes the first die with [[RM 80]]. The second is optional, needs one subtype
    that all your characters have, and
    [[choose-target.must-be-valid|can match the first in neither respect]].

    Scenario: Two troopers remove a 2 melee and a 1 ranged
      Given Player 1 has Rebel Trooper (AW 30) and Wookiee Warrior (EaW 41)
      And Player 1 holds Power of the Tribe (RM 80)
      And Player 1 has 2 resources
      And Player 2 has elite Darth Vader (AW 10), Death Trooper (SoR 1) and Nightsister (AW 12)
      And the first Darth Vader die shows 2 melee
      And the second Darth Vader die shows 3 melee
      And the Death Trooper die shows 2 ranged
      And the Nightsister die shows 1 ranged
      When Player 1 plays Power of the Tribe, choosing the first Darth Vader die, then the Nightsister die
      Then the first Darth Vader die is on its card
      And the Nightsister die is on its card
      But Player 1 could not have chosen the first Darth Vader die, then the second Darth Vader die for Power of the Tribe
      And Player 1 could not have chosen the first Darth Vader die, then the Death Trooper die for Power of the Tribe

    Scenario: An apprentice among the troopers leaves them one removal
      Given Player 1 has Rebel Trooper (AW 30), Wookiee Warrior (EaW 41) and Padawan (AW 36)
      And Player 1 holds Power of the Tribe (RM 80)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And the Darth Vader die shows 2 melee
      And the Nightsister die shows 1 ranged
      When Player 1 plays Power of the Tribe, choosing the Darth Vader die
      Then the Darth Vader die is on its card
      And the Nightsister die shows 1 ranged

  @id:card.small-battles-won-rm81
  Rule: Small Battles Won lets a Red 1 be resolved twice
    The die stays on its side after [[RM 81]], ready for a later action. It must be
    [[choose-target.must-be-valid|Red, yours and worth exactly 1]], with any symbol.

    Scenario: A 1 resource side pays twice
      Given Player 1 has Rebel Trooper (AW 30), Leia Organa (AW 28) and Padawan (AW 36)
      And the Rebel Trooper die shows 1 resource
      And the Leia Organa die shows 2 ranged
      And the Padawan die shows 1 resource
      And Player 1 holds Small Battles Won (RM 81)
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 1 disrupt
      When Player 1 plays Small Battles Won, choosing the Rebel Trooper die
      Then Player 1 has 1 resource
      And the Rebel Trooper die shows 1 resource
      But Player 1 could not have chosen the Leia Organa die for Small Battles Won
      And Player 1 could not have chosen the Padawan die for Small Battles Won
      And Player 1 could not have chosen the Death Trooper die for Small Battles Won
      When Player 2 passes
      And Player 1 resolves the Rebel Trooper die
      Then Player 1 has 2 resources
      And the Rebel Trooper die is on its card

  @id:card.tactical-retreat-rm82
  Rule: Tactical Retreat gives no shields unless you have the battlefield to give up
    [[RM 82]] counts [[spotting.not-opponents|your own]] Red characters, but the shields may go
    to teammates of any color.

    Scenario: Two Red characters make two shields
      Given Player 1 has Rebel Trooper (AW 30), Leia Organa (AW 28) and Padawan (AW 36)
      And Player 1 holds Tactical Retreat (RM 82)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 plays Tactical Retreat
      And Player 1 assigns 1 to Leia Organa and 1 to Padawan
      Then Player 2 controls the battlefield
      And Leia Organa has 1 shield
      And Padawan has 1 shield

    Scenario: A player without the battlefield cannot retreat from it
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 1 holds Tactical Retreat (RM 82)
      And Player 1 has 1 resource
      And Player 2 controls the battlefield
      When Player 1 plays Tactical Retreat
      Then Rebel Trooper has 0 shields

  @id:card.headstrong-rm90
  Rule: Headstrong reaches dice that entered a pool last turn, and not those that were rerolled
    [[RM 90]] needs [[spotting.must-have-in-play|a Yellow character]]. It removes
    [[edge.up-to-bounds|at most two]] dice, which must have been
    [[choose-target.must-be-valid|rolled in during the turn before this one]].

    Background:
      Given Player 1 holds Headstrong (RM 90)
      And Player 1 has 2 resources
      And Player 2 has elite Luke Skywalker (AW 35) and Padawan (AW 36)
      And Lightsaber (AW 59) is attached to Luke Skywalker
      And the Padawan die shows 2 melee

    Scenario: Two of the three new dice go, and the old one is safe
      Given Player 1 has Hired Gun (AW 47)
      When Player 2 activates Luke Skywalker
      And Player 1 plays Headstrong, choosing the first Luke Skywalker die and the Lightsaber die
      Then the first Luke Skywalker die and the Lightsaber die are on their cards
      And Player 2's pool has 2 dice
      But Player 1 could not have chosen the Padawan die for Headstrong
      And Player 1 could not have chosen the first Luke Skywalker die, the second Luke Skywalker die and the Lightsaber die for Headstrong

    Scenario: A reroll does not expose a die
      Given Player 1 has Hired Gun (AW 47)
      And Player 2 holds Dodge (AW 155)
      When Player 2 discards Dodge to reroll the Padawan die
      And Player 1 plays Headstrong
      Then the Padawan die is in Player 2's pool

    Scenario: A Red team removes nothing
      Given Player 1 has Rebel Trooper (AW 30)
      When Player 2 activates Luke Skywalker
      And Player 1 plays Headstrong
      Then Player 2's pool has 4 dice

    Scenario: A die from two turns ago is too old
      Given Player 1 has Hired Gun (AW 47)
      When Player 1 activates Hired Gun
      And Player 2 activates Luke Skywalker
      And Player 1 plays Headstrong, choosing the Lightsaber die
      Then the Lightsaber die is on its card
      But Player 1 could not have chosen the Hired Gun die for Headstrong

  @id:card.unfair-trade-rm91
  Rule: Unfair Trade swaps what is left after the disrupt
    The opponent [[disrupt.loses-value|loses resources]] first, and the swap from [[RM 91]] is
    not optional. With no disrupt die to resolve,
    [[then.needs-full-resolution|there is no swap]].

    Scenario: Five resources shrink to three and change hands
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows 2 disrupt
      And Player 1 holds Unfair Trade (RM 91)
      And Player 1 has 1 resource
      And Player 2 has 5 resources
      When Player 1 plays Unfair Trade
      Then Player 1 has 3 resources
      And Player 2 has 1 resource
      And the Han Solo die is on its card

    Scenario: The richer player must swap too
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows 2 disrupt
      And Player 1 holds Unfair Trade (RM 91)
      And Player 1 has 4 resources
      And Player 2 has 1 resource
      When Player 1 plays Unfair Trade
      Then Player 1 has 0 resources
      And Player 2 has 4 resources

    Scenario: An opposing disrupt die starts no trade
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows 1 resource
      And Player 1 holds Unfair Trade (RM 91)
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 1 disrupt
      And Player 2 has 5 resources
      When Player 1 plays Unfair Trade
      Then Player 1 has 0 resources
      And Player 2 has 5 resources

  @id:card.fury-rm96
  Rule: Fury needs one character of 17 points, whatever its color
    [[RM 96]] goes by [[point-value.by-dice-count|the value at which a character was taken]],
    and only [[spotting.not-opponents|your own]] count. It removes
    [[choose-target.must-be-valid|any die of an opponent's]].

    Background:
      Given Player 1 holds Fury (RM 96)
      And Player 1 has 1 resource
      And Player 2 has elite Luke Skywalker (AW 35)
      And the first Luke Skywalker die shows 3 melee

    Scenario: A 17-point Qui-Gon removes Luke's die
      Given Player 1 has elite Qui-Gon Jinn (AW 37) and Padawan (AW 36)
      And the first Qui-Gon Jinn die shows blank
      When Player 1 plays Fury, choosing the first Luke Skywalker die
      Then the first Luke Skywalker die is on its card
      But Player 1 could not have chosen the first Qui-Gon Jinn die for Fury

    Scenario: A 16-point Vader does not, even with a friend
      Given Player 1 has Darth Vader (AW 10) and Nightsister (AW 12)
      When Player 1 plays Fury
      Then the first Luke Skywalker die shows 3 melee
