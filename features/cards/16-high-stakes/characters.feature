Feature: High Stakes characters
  What the characters of High Stakes do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.alazmec-colonist-hs1
  Rule: Alazmec Colonist turns a random discarded card into indirect damage
    [[HS 1]] [[abilities.as-much-as-possible|must]] do this whenever you activate it. The card
    is set aside, and its player [[indirect.opponent-distributes|shares out]] damage to match
    its cost. Your own discard pile is never used.

    Scenario: A discarded Lightsaber deals 3
      Given Player 1 has Alazmec Colonist (HS 1)
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And Dodge (AW 155) and Lightsaber (AW 59) are in Player 2's discard pile
      When Player 1 activates Alazmec Colonist
      And Lightsaber is picked at random
      And Player 2 assigns 2 to Han Solo and 1 to Padawan
      Then Han Solo has 2 damage
      And Padawan has 1 damage
      And Lightsaber is set aside
      And Dodge is in Player 2's discard pile

    Scenario: With the opposing discard pile empty, the Colonist deals nothing
      Given Player 1 has Alazmec Colonist (HS 1)
      And Dodge (AW 155) is in Player 1's discard pile
      And Player 2 has Han Solo (AW 46)
      When Player 1 activates Alazmec Colonist
      Then Han Solo has 0 damage
      And Alazmec Colonist has 0 damage
      And Dodge is in Player 1's discard pile

  @id:card.darth-momin-hs2a
  Rule: Darth Momin comes back as his Mask, but only if a teammate is left to wear it
    [[HS 2A]] is really defeated before he returns as [[HS 2B]], so losing him last
    [[winning.no-characters|loses the game]]. His power action plays
    [[choose-target.must-be-valid|a Blue ability in your hand]]. Opposing blanks take 1 off its
    cost, however many there are.

    Scenario: Two opposing blanks take 1 off Force Throw
      Given Player 1 has Darth Momin (HS 2A)
      And Player 1 holds Force Throw (AW 57), Force Choke (AW 13), Lightsaber (AW 59) and On The Hunt (AW 26)
      And Player 1 has 3 resources
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And the Han Solo die shows blank
      And the Padawan die shows blank
      When Player 1 takes the power action on Darth Momin, choosing Force Throw, then Darth Momin
      Then Force Throw is attached to Darth Momin
      And Player 1 has 1 resource
      But Player 1 could not have chosen Lightsaber, then Darth Momin for Darth Momin
      And Player 1 could not have chosen On The Hunt, then Darth Momin for Darth Momin

    Scenario: Momin's own blank earns no discount, and a teammate may take the ability
      Given Player 1 has Darth Momin (HS 2A) and Nightsister (AW 12)
      And the Darth Momin die shows blank
      And Player 1 holds Force Throw (AW 57)
      And Player 1 has 3 resources
      When Player 1 takes the power action on Darth Momin, choosing Force Throw, then Nightsister
      Then Force Throw is attached to Nightsister
      And Player 1 has 0 resources

    Scenario: Defeated while exhausted, Momin returns ready on a teammate
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 2 has Darth Momin (HS 2A), Nightsister (AW 12) and First Order Stormtrooper (AW 2)
      And Force Throw (AW 57) is attached to Darth Momin
      And Darth Momin has 9 damage
      And Darth Momin is exhausted
      When Player 1 resolves the Han Solo die on Darth Momin
      And Player 2 chooses First Order Stormtrooper for Darth Momin
      Then Mask Of Momin is attached to First Order Stormtrooper
      And Mask Of Momin is flipped
      And Mask Of Momin is ready
      And Force Throw is in Player 2's discard pile
      But Player 2 could not have chosen Han Solo for Darth Momin

    Scenario: Momin falls last and the game is lost
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 2 has Darth Momin (HS 2A)
      And Darth Momin has 9 damage
      When Player 1 resolves the Han Solo die on Darth Momin
      Then Player 1 wins

  @id:card.mask-of-momin-hs2b
  Rule: Mask Of Momin hurts its wearer whether or not an ability is played
    The power action of [[HS 2B]] deals its 1 damage, and
    [[abilities.as-much-as-possible|separately]] plays
    [[choose-target.must-be-valid|a Blue ability that is in your discard pile]], for 1 less if
    an opponent shows a blank. You [[negative-effects.cannot-wins|cannot]] cash in the Mask's
    cost of 4 by [[upgrades.replace-for-discount|replacing it]].

    Scenario: One damage and 2 resources bring back Force Throw
      Given Player 1 has Nightsister (AW 12)
      And Mask Of Momin (HS 2B) is attached to Nightsister
      And Force Throw (AW 57), Force Choke (AW 13) and Lightsaber (AW 59) are in Player 1's discard pile
      And Player 1 holds Immobilize (AW 14)
      And Player 1 has 3 resources
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows blank
      When Player 1 takes the power action on Mask Of Momin, choosing Force Throw, then Nightsister
      Then Nightsister has 1 damage
      And Force Throw is attached to Nightsister
      And Player 1 has 1 resource
      But Player 1 could not have chosen Lightsaber, then Nightsister for Mask Of Momin
      And Player 1 could not have chosen Immobilize, then Nightsister for Mask Of Momin

    Scenario: With no opposing blank the Mask's ability costs in full
      Given Player 1 has Nightsister (AW 12)
      And Mask Of Momin (HS 2B) is attached to Nightsister
      And the Nightsister die shows blank
      And Force Throw (AW 57) is in Player 1's discard pile
      And Player 1 has 3 resources
      When Player 1 takes the power action on Mask Of Momin, choosing Force Throw, then Nightsister
      Then Force Throw is attached to Nightsister
      And Player 1 has 0 resources

    Scenario: With nothing to play, the Mask still deals its damage
      Given Player 1 has Nightsister (AW 12)
      And Mask Of Momin (HS 2B) is attached to Nightsister
      When Player 1 takes the power action on Mask Of Momin
      Then Nightsister has 1 damage

    Scenario: The rifle beside the Mask can be replaced, and the Mask cannot
      Given Player 1 has Nightsister (AW 12)
      And Mask Of Momin (HS 2B) and Hunting Rifle (LEG 73) are attached to Nightsister
      And Player 1 holds Lightsaber (AW 59)
      And Player 1 has 3 resources
      Then Player 1 cannot play Lightsaber on Nightsister, replacing Mask Of Momin
      When Player 1 plays Lightsaber on Nightsister, replacing Hunting Rifle
      Then Mask Of Momin and Lightsaber are attached to Nightsister
      And Player 1 has 1 resource

  @id:card.grand-inquisitor-hs3
  Rule: The Grand Inquisitor cheapens other Inquisitors, and his special follows 1 damage with a die
    The special of [[HS 3]] resolves a damage die from
    [[choose-target.must-be-valid|one of your characters or upgrades]]. It is worth 2 more while an
    opponent has a blank. His [[team-up.lowers-points|Team Up]] does not lower his own points.

    Scenario: Seventh Sister brings 31 printed points down to 30
      Given Player 1 has elite Grand Inquisitor (HS 3) and elite Seventh Sister (EaW 10)
      Then Player 1's team is legal

    Scenario: With no other Inquisitor they stay at 31
      Given Player 1 has elite Grand Inquisitor (HS 3) and elite General Veers (AW 4)
      Then Player 1's team is illegal because of points

    Scenario: An opposing blank raises the second die from 2 to 4
      Given Player 1 has elite Grand Inquisitor (HS 3)
      And the first Grand Inquisitor die shows special
      And the second Grand Inquisitor die shows 2 melee
      And Player 2 has Han Solo (AW 46) and Rey (AW 38)
      And the Rey die shows blank
      When Player 1 resolves the first Grand Inquisitor die, choosing Rey, then the second Grand Inquisitor die
      And Player 1 chooses Han Solo for the second Grand Inquisitor die
      Then Rey has 1 damage
      And Han Solo has 4 damage
      And Player 1's pool is empty

    Scenario: Your own blank adds nothing, and a support's die cannot be chosen
      Given Player 1 has Grand Inquisitor (HS 3), First Order Stormtrooper (AW 2) and Z-95 Headhunter (EaW 56)
      And Holdout Blaster (AW 63) is attached to First Order Stormtrooper
      And the Grand Inquisitor die shows special
      And the First Order Stormtrooper die shows blank
      And the Holdout Blaster die shows 1 ranged
      And the Z-95 Headhunter die shows 1 ranged
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the Grand Inquisitor die, choosing Han Solo, then the Holdout Blaster die
      And Player 1 chooses Han Solo for the Holdout Blaster die
      Then Han Solo has 2 damage
      But Player 1 could not have chosen Han Solo, then the Z-95 Headhunter die for the Grand Inquisitor die

  @id:card.dr-pershing-hs13
  Rule: Dr. Pershing must be ready to revive a character
    Each activation puts a resource on [[HS 13]], but leaves him
    [[exhausted.not-twice|unable to exhaust]] for his power action. That needs 4 resources from
    his card, not from your stock.
    [[choose-target.must-be-valid|A defeated character of yours]] returns ready, with 5 damage.

    Scenario: Four stored resources bring Vader back
      Given Player 1 has Dr. Pershing (HS 13)
      And Dr. Pershing has 5 resources
      And Player 1's Darth Vader (AW 10) is defeated
      And Player 1's First Order Stormtrooper (AW 2) is defeated
      And Player 2 has Han Solo (AW 46)
      And Player 2's Padawan (AW 36) is defeated
      When Player 1 takes the power action on Dr. Pershing, choosing Darth Vader
      Then Darth Vader is in play
      And Darth Vader is ready
      And Darth Vader has 5 damage
      And First Order Stormtrooper is defeated
      And Dr. Pershing is exhausted
      And Dr. Pershing has 1 resource
      But Player 1 could not have chosen Padawan for Dr. Pershing

    Scenario: The activation that stores the fourth resource leaves him too tired to use it
      Given Player 1 has Dr. Pershing (HS 13)
      And Dr. Pershing has 3 resources
      And Player 1's Darth Vader (AW 10) is defeated
      When Player 1 activates Dr. Pershing
      Then Dr. Pershing has 4 resources
      And Player 1 has 0 resources
      When Player 2 passes
      And Player 1 takes the power action on Dr. Pershing
      Then Darth Vader is defeated

    Scenario: Your own resources do not make up for a missing fourth
      Given Player 1 has Dr. Pershing (HS 13)
      And Dr. Pershing has 3 resources
      And Player 1 has 4 resources
      And Player 1's Darth Vader (AW 10) is defeated
      When Player 1 takes the power action on Dr. Pershing
      Then Darth Vader is defeated
      And Player 1 has 4 resources

  @id:card.incinerator-trooper-hs14
  Rule: A defeated Incinerator Trooper burns its own team
    [[HS 14]] deals 1 damage to each character on its side, and none to the opponent's.
    [[shields.block-one-each|Shields block it]]. A second Trooper that falls to this damage
    [[triggered.resolves-on-condition|triggers in turn]].

    Scenario: Each teammate is dealt 1, and the attacker nothing
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 2 has Incinerator Trooper (HS 14), Darth Vader (AW 10) and Nightsister (AW 12)
      And Incinerator Trooper has 5 damage
      And Nightsister has 1 shield
      When Player 1 resolves the Han Solo die on Incinerator Trooper
      Then Darth Vader has 1 damage
      And Nightsister has 0 damage and 0 shields
      And Han Solo has 0 damage

    Scenario: One Incinerator Trooper sets off another
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 2 has 2 copies of Incinerator Trooper (HS 14) and Darth Vader (AW 10)
      And the first Incinerator Trooper has 5 damage
      And the second Incinerator Trooper has 6 damage
      When Player 1 resolves the Han Solo die on the first Incinerator Trooper
      Then the second Incinerator Trooper is defeated
      And Darth Vader has 2 damage

    Scenario: A teammate's defeat starts no fire
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 2 has Incinerator Trooper (HS 14) and Nightsister (AW 12)
      And Nightsister has 5 damage
      When Player 1 resolves the Han Solo die on Nightsister
      Then Nightsister is defeated
      And Incinerator Trooper has 0 damage

  @id:card.moff-gideon-hs15 @house
  Rule: Moff Gideon borrows a detected weapon or vehicle until the action phase ends
    [[HS 15]] can [[simultaneous.own-order|detect first]], and then play
    [[choose-target.must-be-valid|a weapon or vehicle that is now detected]]. You deal yourself
    half its cost in indirect damage, rounding up. We use the printed cost, because the
    [[free.no-cost|free]] cost of 0 would make that sentence idle. Only a card that is still in
    play goes back to its owner's hand.

    Scenario: A borrowed Lightsaber costs 2 damage, and goes home after the action phase
      Given Player 1 has Moff Gideon (HS 15) and First Order Stormtrooper (AW 2)
      And Player 2 holds Lightsaber (AW 59), Survival Gear (AW 34) and Hunting Rifle (LEG 73)
      When Player 1 activates Moff Gideon
      And Lightsaber and Survival Gear are picked at random
      And Player 1 uses Moff Gideon, choosing Lightsaber, then First Order Stormtrooper
      And Player 1 assigns 1 to Moff Gideon and 1 to First Order Stormtrooper
      Then Lightsaber is attached to First Order Stormtrooper
      And Survival Gear is detected
      And Moff Gideon has 1 damage
      And First Order Stormtrooper has 1 damage
      But Player 1 could not have used Moff Gideon, choosing Survival Gear, then First Order Stormtrooper
      And Player 1 could not have used Moff Gideon, choosing Hunting Rifle, then First Order Stormtrooper
      When Player 2 passes
      And Player 1 passes
      Then Lightsaber is in Player 2's hand

    Scenario: A borrowed vehicle that is shot down stays in the discard pile
      Given Player 1 has Moff Gideon (HS 15)
      And Player 2 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      And Player 2 holds Z-95 Headhunter (EaW 56), Dodge (AW 155) and Surgical Strike (AW 112)
      And Player 2 has 1 resource
      When Player 1 activates Moff Gideon
      And Z-95 Headhunter and Dodge are picked at random
      And Player 1 uses Moff Gideon, choosing Z-95 Headhunter
      Then Player 1 controls Z-95 Headhunter
      And Moff Gideon has 1 damage
      When Player 2 plays Surgical Strike, choosing the Rebel Trooper die, then Z-95 Headhunter
      And Player 1 passes
      And Player 2 passes
      Then it is round 2
      And Z-95 Headhunter is in Player 2's discard pile

    Scenario: Gideon declines and takes no damage
      Given Player 1 has Moff Gideon (HS 15)
      And Player 2 holds Z-95 Headhunter (EaW 56), Dodge (AW 155) and Block (AW 153)
      When Player 1 activates Moff Gideon
      And Z-95 Headhunter and Dodge are picked at random
      And Player 1 declines Moff Gideon
      Then Z-95 Headhunter and Dodge are detected
      And Block is not detected
      And Moff Gideon has 0 damage

    Scenario: The weapon is attached before the damage, so it can redeploy from a bearer who falls
      Given Player 1 has Moff Gideon (HS 15) and First Order Stormtrooper (AW 2)
      And First Order Stormtrooper has 5 damage
      And Player 2 holds Lightsaber (AW 59)
      When Player 1 activates Moff Gideon
      And Player 1 uses Moff Gideon, choosing Lightsaber, then First Order Stormtrooper
      And Player 1 assigns 2 to First Order Stormtrooper
      And Player 1 uses Redeploy on Lightsaber
      Then First Order Stormtrooper is defeated
      And Lightsaber is attached to Moff Gideon

  @id:card.cad-bane-hs25
  Rule: Cad Bane loots one weapon or equipment from a falling enemy
    [[HS 25]] takes [[choose-target.must-be-valid|one such upgrade of that character]], and
    [[ruling.cad-bane-hs25.before-redeploy|Redeploy cannot save it]]. He takes nothing from his own
    team.

    Scenario Outline: He takes the <loot> and leaves the ability
      Given Player 1 has Cad Bane (HS 25)
      And the Cad Bane die shows 2 ranged
      And Player 2 has Padawan (AW 36) and Han Solo (AW 46)
      And Hunting Rifle (LEG 73), Datapad (AW 62) and Force Throw (AW 57) are attached to Padawan
      And Jetpack (AW 66) is attached to Han Solo
      And Padawan has 5 damage
      When Player 1 resolves the Cad Bane die on Padawan
      And Player 1 uses Cad Bane, choosing <loot>
      Then <loot> is attached to Cad Bane
      And Player 1 controls <loot>
      And <left> and Force Throw are in Player 2's discard pile
      But Player 1 could not have used Cad Bane, choosing Force Throw
      And Player 1 could not have used Cad Bane, choosing Jetpack

      Examples:
        | loot          | left          |
        | Hunting Rifle | Datapad       |
        | Datapad       | Hunting Rifle |

    Scenario: A fallen teammate's rifle is lost
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 2 has Cad Bane (HS 25) and Nightsister (AW 12)
      And Hunting Rifle (LEG 73) is attached to Nightsister
      And Nightsister has 5 damage
      When Player 1 resolves the Han Solo die on Nightsister
      Then Hunting Rifle is in Player 2's discard pile

  @id:card.gamorrean-fighter-hs26
  Rule: Gamorrean Fighter's duel can hurt either side, and pays 1 resource when it loses
    [[HS 26]] rerolls its die and [[choose-target.must-be-valid|an opposing character die]].
    The lower value's character is dealt 2, and you break a tie. The Fighter then trades its
    die for a resource if it was the one hit,
    [[taking-damage.blocked-still-dealt|even behind shields]]. There is no duel unless
    [[then.needs-full-resolution|both dice were rerolled]].

    Scenario: The Fighter rolls higher and keeps its die
      Given Player 1 has Gamorrean Fighter (HS 26)
      And the Gamorrean Fighter die shows blank
      And Player 2 has Han Solo (AW 46)
      And Hunting Rifle (LEG 73) is attached to Han Solo
      And the Han Solo die shows 2 ranged
      And the Hunting Rifle die shows 1 ranged
      When Player 1 takes the power action on Gamorrean Fighter, choosing the Han Solo die
      And the Gamorrean Fighter die rolls +2 melee
      And the Han Solo die rolls 1 resource
      Then Han Solo has 2 damage
      And Gamorrean Fighter has 0 damage
      And the Gamorrean Fighter die shows +2 melee
      And Player 1 has 0 resources
      But Player 1 could not have chosen the Hunting Rifle die for Gamorrean Fighter

    Scenario: The Fighter rolls lower, and is paid although shields block the damage
      Given Player 1 has Gamorrean Fighter (HS 26)
      And Gamorrean Fighter has 2 shields
      And the Gamorrean Fighter die shows 3 melee costing 1
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows blank
      When Player 1 takes the power action on Gamorrean Fighter
      And the Gamorrean Fighter die rolls 1 melee
      And the Han Solo die rolls 2 disrupt
      Then Gamorrean Fighter has 0 damage and 0 shields
      And Han Solo has 0 damage
      And the Gamorrean Fighter die is on its card
      And Player 1 has 1 resource

    Scenario: The Fighter's player breaks a tie
      Given Player 1 has Gamorrean Fighter (HS 26)
      And the Gamorrean Fighter die shows blank
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 takes the power action on Gamorrean Fighter, choosing the Han Solo die, then Han Solo
      And the Gamorrean Fighter die rolls 1 disrupt
      And the Han Solo die rolls 1 resource
      Then Han Solo has 2 damage
      And Gamorrean Fighter has 0 damage

    Scenario: With no opposing die there is no duel
      Given Player 1 has Gamorrean Fighter (HS 26)
      And the Gamorrean Fighter die shows blank
      And Player 2 has Han Solo (AW 46)
      When Player 1 takes the power action on Gamorrean Fighter
      Then Gamorrean Fighter has 0 damage
      And Han Solo has 0 damage
      And Player 1 has 0 resources

  @id:card.ig-11-hs27
  Rule: IG-11 joins heroes only if one of them is an engineer
    [[HS 27]] stays a villain, so [[deckbuilding.mixed-team|the deck may draw on both sides]]. The
    engineer must be a hero, and [[ruling.ig-11-hs27.no-other-villains|no other villain may follow]].

    Scenario: Kuiil makes room for IG-11
      Given Player 1 has IG-11 (HS 27), Kuiil (HS 65) and Padawan (AW 36)
      Then Player 1's team is legal

    Scenario: Heroes with no engineer cannot take IG-11
      Given Player 1 has IG-11 (HS 27), Rebel Trooper (AW 30) and Padawan (AW 36)
      Then Player 1's team is illegal because of affiliation

  @id:card.ahsoka-tano-hs38
  Rule: Ahsoka Tano gets an extra roll from a pair of weapons
    [[HS 38]] must exhaust [[choose-target.must-be-valid|two of her own weapons]], and one is
    not enough. She does not activate. The exhausted weapons
    [[upgrades.roll-with-host|still roll]] when she does.

    Scenario: Two weapons roll, and one rolls again when she activates
      Given Player 1 has Ahsoka Tano (HS 38) and Padawan (AW 36)
      And Punch Dagger (CONV 171), Hunting Rifle (LEG 73) and Survival Gear (AW 34) are attached to Ahsoka Tano
      And Lightsaber (AW 59) is attached to Padawan
      And Player 2 has Darth Vader (AW 10)
      When Player 1 takes the power action on Ahsoka Tano, choosing Punch Dagger and Hunting Rifle
      And the Punch Dagger die rolls 1 melee
      Then Punch Dagger and Hunting Rifle are exhausted
      And Ahsoka Tano is ready
      And the Punch Dagger die and the Hunting Rifle die are in Player 1's pool
      And Player 1's pool has 2 dice
      But Player 1 could not have chosen Punch Dagger and Survival Gear for Ahsoka Tano
      And Player 1 could not have chosen Punch Dagger and Lightsaber for Ahsoka Tano
      When Player 2 passes
      And Player 1 resolves the Punch Dagger die on Darth Vader
      And Player 2 passes
      And Player 1 activates Ahsoka Tano
      Then the Punch Dagger die is in Player 1's pool

    Scenario: With one of her two weapons exhausted, Ahsoka rolls nothing
      Given Player 1 has Ahsoka Tano (HS 38)
      And Punch Dagger (CONV 171) and Hunting Rifle (LEG 73) are attached to Ahsoka Tano
      And Hunting Rifle is exhausted
      When Player 1 takes the power action on Ahsoka Tano
      Then Player 1's pool is empty

    Scenario: Of three weapons she exhausts exactly two
      Given Player 1 has Ahsoka Tano (HS 38)
      And Lightsaber (AW 59), Hunting Rifle (LEG 73) and Vibroblade (HS 105) are attached to Ahsoka Tano
      When Player 1 takes the power action on Ahsoka Tano, choosing Lightsaber and Vibroblade
      Then Player 1's pool has 2 dice
      But Player 1 could not have chosen Lightsaber for Ahsoka Tano
      And Player 1 could not have chosen Lightsaber, Hunting Rifle and Vibroblade for Ahsoka Tano

  @id:card.grogu-hs39a
  Rule: Grogu hurts himself to use an ability from the deck, and is captured when defeated
    Each activation of [[HS 39A]] deals him 1 damage. You then discard
    [[choose-target.must-be-valid|a Blue ability]] from your deck and get one use of its die. Once
    defeated he comes back as [[HS 39B]], under an opponent's control.

    Scenario: Force Throw is discarded, and its die is set aside once resolved
      Given Player 1 has Grogu (HS 39A)
      And Player 1's deck is Lightsaber (AW 59), Force Throw (AW 57) and Dodge (AW 155)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 activates Grogu, choosing Force Throw
      And the Force Throw die rolls 1 ranged
      And Player 1's deck is shuffled to Dodge
      Then Grogu has 1 damage
      And Force Throw is in Player 1's discard pile
      And the Force Throw die is in Player 1's pool
      And Player 1's deck is Dodge and Lightsaber
      But Player 1 could not have chosen Lightsaber for Grogu
      When Player 2 passes
      And Player 1 resolves the Force Throw die on Darth Vader
      Then Darth Vader has 1 damage
      And the Force Throw die is set aside

    Scenario: The borrowed die's special works, though its card is in the discard pile
      Given Player 1 has Grogu (HS 39A)
      And Player 1's deck is Force Throw (AW 57) and Dodge (AW 155)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 activates Grogu, choosing Force Throw
      And the Force Throw die rolls special
      And Player 2 passes
      And Player 1 resolves the Force Throw die, choosing the Darth Vader die, then Darth Vader
      Then Darth Vader has 3 damage

    Scenario: He takes the damage even if nothing is found
      Given Player 1 has Grogu (HS 39A)
      When Player 1 activates Grogu
      Then Grogu has 1 damage
      And Player 1's pool is empty

    Scenario: Defeated, he becomes the opponent's plot
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      And Player 2 has Grogu (HS 39A) and Han Solo (AW 46)
      And Grogu has 4 damage
      When Player 1 resolves the Darth Vader die on Grogu
      Then Grogu is flipped
      And Player 1 controls Force Experiments
      And Player 2 owns Force Experiments
      And Force Experiments is a plot

    Scenario: The search still happens when his own damage defeats him
      Given Player 1 has Grogu (HS 39A) and Han Solo (AW 46)
      And Grogu has 5 damage
      And Player 1's deck is Force Throw (AW 57) and Dodge (AW 155)
      When Player 1 activates Grogu, choosing Force Throw
      Then the Force Throw die is in Player 1's pool
      And Player 2 controls Force Experiments

  @id:card.force-experiments-hs39b
  Rule: Force Experiments uses up discarded abilities until its controller loses a character
    The power action of [[HS 39B]] sets aside [[choose-target.must-be-valid|a Blue ability]] from
    any discard pile, for one use of its die. When one of your characters is defeated, the card goes
    to an opponent as [[HS 39A]]. It has [[double-sided.build-with-side-a|no place on a team]] this
    side up.

    Scenario: An ability from the opponent's discard pile lends its die
      Given Player 1 has Darth Vader (AW 10) and Force Experiments (HS 39B)
      And Player 2 has Rey (AW 38)
      And Force Throw (AW 57) and Lightsaber (AW 59) are in Player 2's discard pile
      When Player 1 takes the power action on Force Experiments, choosing Force Throw
      And the Force Throw die rolls 1 ranged
      Then Force Throw is set aside
      And the Force Throw die is in Player 1's pool
      But Player 1 could not have chosen Lightsaber for Force Experiments
      When Player 2 passes
      And Player 1 resolves the Force Throw die on Rey
      Then Rey has 1 damage
      And the Force Throw die is set aside

    Scenario: Grogu is captured, and then rescued unhurt
      Given Player 1 has Darth Vader (AW 10) and First Order Stormtrooper (AW 2)
      And the Darth Vader die shows 2 melee
      And First Order Stormtrooper has 5 damage
      And Player 2 has Grogu (HS 39A) and Han Solo (AW 46)
      And Grogu has 4 damage
      And the Han Solo die shows 2 ranged
      When Player 1 resolves the Darth Vader die on Grogu
      And Player 2 resolves the Han Solo die on First Order Stormtrooper
      Then Player 2 controls Grogu
      And Grogu is a character
      And Grogu has 0 damage

    Scenario: Two characters defeated at once free him once
      Given Player 1 has Han Solo (AW 46)
      And Thermal Detonator (AW 67) is attached to Han Solo
      And the Thermal Detonator die shows special
      And Player 2 has Darth Vader (AW 10), Nightsister (AW 12), Tusken Raider (AW 22) and Force Experiments (HS 39B)
      And Nightsister has 5 damage
      And Tusken Raider has 5 damage
      When Player 1 resolves the Thermal Detonator die
      Then Player 1 controls Grogu
      And Grogu is a character

    Scenario: An opposing character's defeat frees nobody
      Given Player 1 has Darth Vader (AW 10) and Force Experiments (HS 39B)
      And the Darth Vader die shows 2 melee
      And Player 2 has Rey (AW 38) and Han Solo (AW 46)
      And Rey has 8 damage
      When Player 1 resolves the Darth Vader die on Rey
      Then Rey is defeated
      And Player 1 controls Force Experiments
      And Force Experiments is a plot

    Scenario: A team cannot start with it
      Given Player 1 has Darth Vader (AW 10) and Force Experiments (HS 39B)
      Then Player 1's team is illegal because of side

  @id:card.guardian-of-the-whills-hs40
  Rule: Guardian Of The Whills is Blue, but no Blue ability can be played on it
    [[HS 40]] [[negative-effects.cannot-wins|refuses]] only upgrades that are both Blue and
    abilities. It has [[guardian.take-damage-remove-die|Guardian]].

    Scenario: A Blue weapon and a Red ability go on, and Force Throw must go elsewhere
      Given Player 1 has Guardian Of The Whills (HS 40) and Padawan (AW 36)
      And Player 1 holds Force Throw (AW 57), Lightsaber (AW 59) and Scout (AW 33)
      And Player 1 has 7 resources
      Then Player 1 cannot play Force Throw on Guardian Of The Whills
      When Player 1 plays Lightsaber on Guardian Of The Whills
      And Player 2 passes
      And Player 1 plays Scout on Guardian Of The Whills
      And Player 2 passes
      And Player 1 plays Force Throw on Padawan
      Then Lightsaber and Scout are attached to Guardian Of The Whills
      And Force Throw is attached to Padawan

    Scenario: It takes Vader's blow as it activates
      Given Player 1 has Guardian Of The Whills (HS 40)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 activates Guardian Of The Whills
      And Player 1 uses Guardian on Guardian Of The Whills, choosing the Darth Vader die
      Then Guardian Of The Whills has 3 damage
      And Player 2's pool is empty

  @id:card.ki-adi-mundi-hs41
  Rule: Ki-Adi-Mundi gives a shield for any card that you play out of your discard pile
    That includes a [[renew.play-from-discard|renewed]] card, and the one from the power action
    of [[HS 41]]. The power action plays
    [[choose-target.must-be-valid|a weapon or equipment, which must be Blue]], at full cost.

    Scenario: A Lightsaber comes back for 3 and brings a shield
      Given Player 1 has Ki-Adi-Mundi (HS 41) and Rebel Trooper (AW 30)
      And Lightsaber (AW 59), Jedi Robes (AW 40), Force Throw (AW 57), Hunting Rifle (LEG 73) and Survival Gear (AW 34) are in Player 1's discard pile
      And Player 1 has 3 resources
      When Player 1 takes the power action on Ki-Adi-Mundi, choosing Lightsaber, then Ki-Adi-Mundi
      And Player 1 uses Ki-Adi-Mundi, choosing Rebel Trooper
      Then Lightsaber is attached to Ki-Adi-Mundi
      And Player 1 has 0 resources
      And Rebel Trooper has 1 shield
      But Player 1 could not have chosen Force Throw, then Ki-Adi-Mundi for Ki-Adi-Mundi
      And Player 1 could not have chosen Hunting Rifle, then Ki-Adi-Mundi for Ki-Adi-Mundi
      And Player 1 could not have chosen Survival Gear, then Ki-Adi-Mundi for Ki-Adi-Mundi

    Scenario: Blue equipment comes back too
      Given Player 1 has Ki-Adi-Mundi (HS 41) and Rebel Trooper (AW 30)
      And Jedi Robes (AW 40) is in Player 1's discard pile
      And Player 1 has 2 resources
      When Player 1 takes the power action on Ki-Adi-Mundi, choosing Jedi Robes, then Rebel Trooper
      And Player 1 uses Ki-Adi-Mundi, choosing Ki-Adi-Mundi
      Then Jedi Robes is attached to Rebel Trooper
      And Ki-Adi-Mundi has 1 shield

    Scenario: An event earns his shield when renewed, and not when played from hand
      Given Player 1 has Ki-Adi-Mundi (HS 41) and Rebel Trooper (AW 30)
      And Player 1 holds Fear Nothing (UH 53)
      And Player 1 has 1 resource
      When Player 1 plays Fear Nothing
      Then Ki-Adi-Mundi has 1 shield
      And Rebel Trooper has 0 shields
      When Player 2 passes
      And Player 1 plays Fear Nothing
      And Player 1 uses Ki-Adi-Mundi, choosing Rebel Trooper
      Then Ki-Adi-Mundi has 2 shields
      And Rebel Trooper has 1 shield

    Scenario: An opponent's renewed event earns him nothing
      Given Player 1 has Ki-Adi-Mundi (HS 41)
      And Player 2 has Padawan (AW 36)
      And Fear Nothing (UH 53) is in Player 2's discard pile
      And Player 2 has 1 resource
      When Player 2 plays Fear Nothing, choosing Padawan
      Then Ki-Adi-Mundi has 0 shields
      And Padawan has 1 shield

  @id:card.cara-dune-hs51
  Rule: Cara Dune hits villains harder and shoots when armed
    The power action on [[HS 51]] adds 1 against a villain, or gives a shield against a hero.
    While she has a weapon on her, and only then, you may resolve her damage sides
    [[symbol.decides-effect|as ranged]]. Her melee can then
    [[modifier.needs-same-symbol|take a ranged modifier]].

    Scenario: Her 2 melee deals a villain 3
      Given Player 1 has Cara Dune (HS 51)
      And the Cara Dune die shows 2 melee
      And Player 2 has Darth Vader (AW 10)
      When Player 1 takes the power action on Cara Dune, choosing the Cara Dune die, then Darth Vader
      Then Darth Vader has 3 damage

    Scenario: Against a hero it deals 2 and gives a shield
      Given Player 1 has Cara Dune (HS 51)
      And the Cara Dune die shows 2 melee
      And Player 2 has Han Solo (AW 46)
      When Player 1 takes the power action on Cara Dune, choosing the Cara Dune die, then Han Solo, then Cara Dune
      Then Han Solo has 2 damage
      And Cara Dune has 1 shield

    Scenario: With a weapon her melee takes a ranged modifier
      Given Player 1 has Cara Dune (HS 51)
      And DH-17 Blaster Pistol (AW 54) is attached to Cara Dune
      And the Cara Dune die shows 2 melee
      And the DH-17 Blaster Pistol die shows +2 ranged
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Cara Dune die with the DH-17 Blaster Pistol die as ranged on Darth Vader
      Then Darth Vader has 4 damage

    Scenario: A weapon on a teammate does not let her melee count as ranged
      Given Player 1 has Cara Dune (HS 51) and Rebel Trooper (AW 30)
      And DH-17 Blaster Pistol (AW 54) is attached to Rebel Trooper
      And the Cara Dune die shows 2 melee
      And the DH-17 Blaster Pistol die shows +2 ranged
      And Player 2 has Darth Vader (AW 10)
      Then Player 1 cannot resolve the Cara Dune die with the DH-17 Blaster Pistol die on Darth Vader
      And Player 1 cannot resolve the Cara Dune die as ranged on Darth Vader

  @id:card.rebel-pilot-hs52
  Rule: Rebel Pilot activates a vehicle along with itself
    [[HS 52]] has [[piloting.activate-vehicle|Piloting]], which works on any vehicle of yours and
    is optional.

    Scenario: The Pilot takes the Headhunter up
      Given Player 1 has Rebel Pilot (HS 52) and Z-95 Headhunter (EaW 56)
      When Player 1 activates Rebel Pilot
      And Player 1 uses Piloting on Rebel Pilot, choosing Z-95 Headhunter
      Then Rebel Pilot is piloting Z-95 Headhunter
      And Player 1's pool has 2 dice

    Scenario: The Pilot stays on the ground
      Given Player 1 has Rebel Pilot (HS 52) and Z-95 Headhunter (EaW 56)
      When Player 1 activates Rebel Pilot
      And Player 1 declines Piloting on Rebel Pilot
      Then Rebel Pilot is piloting nothing
      And Z-95 Headhunter is ready

  @id:card.wedge-antilles-hs53
  Rule: Wedge Antilles counts a blank that has already been removed
    [[HS 53]] asks what the dice just rolled, not what they still show.

    Scenario: Roll In The Mud removes his blank and he still gains a shield
      Given Player 1 has Wedge Antilles (HS 53)
      And Player 1 holds Roll In The Mud (HS 57)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      When Player 1 plays Roll In The Mud, choosing Wedge Antilles, then Han Solo, then the Wedge Antilles die
      And the Wedge Antilles die rolls blank
      And Player 1 uses Wedge Antilles
      Then the Wedge Antilles die is on its card
      And Wedge Antilles has 1 shield

    Scenario: Wedge pilots, and a roll with no blank earns no shield
      Given Player 1 has Wedge Antilles (HS 53) and Z-95 Headhunter (EaW 56)
      When Player 1 activates Wedge Antilles
      And the Wedge Antilles die rolls 1 ranged
      And Player 1 uses Piloting on Wedge Antilles, choosing Z-95 Headhunter
      Then Wedge Antilles is piloting Z-95 Headhunter
      And Wedge Antilles has 0 shields

  @id:card.din-djarin-hs63
  Rule: Din Djarin's power action plays an upgrade on him with Ambush
    [[HS 63]] still pays for it. As he activates, he may trade a damage die of his own for half its
    value in resources, rounded up.

    Scenario: A pistol earns an extra action
      Given Player 1 has Din Djarin (HS 63)
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      And Player 1 has 1 resource
      When Player 1 takes the power action on Din Djarin
      Then DH-17 Blaster Pistol is attached to Din Djarin
      And Player 1 has 1 extra action

    Scenario: His 3 ranged is traded for 2 resources
      Given Player 1 has Din Djarin (HS 63)
      When Player 1 activates Din Djarin
      And the Din Djarin die rolls 3 ranged
      And Player 1 uses Din Djarin
      Then Player 1 has 2 resources
      And Player 1's pool is empty

  @id:card.han-solo-hs64
  Rule: Han Solo has no die of his own, and rolls two borrowed ones only if elite
    Elite [[HS 64]] rolls in two [[set-aside.referenced|set-aside]] [[LEG 13]] dice, whether or
    not you [[abilities.may-is-optional|choose]] to trade a card in hand for a new one. Each
    goes back aside once it is resolved or removed. He has [[detect.reveal-random|Detect]] at
    either price.

    Scenario: Elite Han keeps his hand and rolls two dice, each good for one use
      Given Player 1 has elite Han Solo (HS 64)
      And Player 1 brings 2 Veteran Stormtrooper (LEG 13) dice
      And Player 1 holds Block (AW 153)
      And Player 2 has Darth Vader (AW 10)
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 2 resources
      When Player 1 activates Han Solo
      And Player 1 declines Han Solo
      And the first Veteran Stormtrooper die rolls 2 ranged
      And the second Veteran Stormtrooper die rolls 3 indirect
      Then Player 1's pool has 2 dice
      And Player 1 holds only Block
      When Player 2 plays Dodge
      And Player 1 resolves the second Veteran Stormtrooper die
      Then Darth Vader has 3 damage
      And the first Veteran Stormtrooper die and the second Veteran Stormtrooper die are set aside

    Scenario: Non-elite Han detects and trades a card, but rolls nothing
      Given Player 1 has Han Solo (HS 64)
      And Player 1 brings 2 Veteran Stormtrooper (LEG 13) dice
      And Player 1 holds Block (AW 153)
      And Player 1's deck starts with Jetpack (AW 66)
      And Player 2 holds Dodge (AW 155) and Aim (AW 151)
      When Player 1 activates Han Solo
      And Dodge is picked at random
      And Player 1 uses Han Solo, choosing Block
      Then Dodge is detected
      And Aim is not detected
      And Player 1 holds only Jetpack
      And Block is in Player 1's discard pile
      And Player 1's pool is empty

    Scenario: With no card to discard, Han draws none
      Given Player 1 has Han Solo (HS 64)
      When Player 1 activates Han Solo
      Then Player 1's hand is empty

  @id:card.kuiil-hs65
  Rule: Kuiil adds a token to a support or upgrade, or takes one off
    [[HS 65]] pays with his die. A scenario names the card, then add or remove, then
    the token (resource, damage, shield or charm). The text names no kind, so any will do.

    Scenario: He repairs Razor Crest
      Given Player 1 has Kuiil (HS 65) and Razor Crest (HS 73)
      And Razor Crest has 1 damage
      And the Kuiil die shows blank
      When Player 1 takes the power action on Kuiil, choosing Razor Crest, then the second option (remove), then the second option (damage)
      Then Razor Crest has 0 damage

    Scenario: A shield is a token too
      Given Player 1 has Kuiil (HS 65) and Razor Crest (HS 73)
      And the Kuiil die shows blank
      When Player 1 takes the power action on Kuiil, choosing Razor Crest, then the first option (add), then the third option (shield)
      Then Razor Crest has 1 shield

  @id:card.greef-karga-hs96
  Rule: Greef Karga starts the game with a free Bounty Board
    [[HS 96]] may add a set-aside [[CONV 47]] after setup. Before you draw, he shuffles
    [[choose-target.must-be-valid|up to two different set-aside bounties]] into your deck.

    Scenario: The Board is in play before the first turn
      Given Player 1 has Greef Karga (HS 96)
      And Player 1 brings Bounty Board (CONV 47)
      When the game is set up
      And the Greef Karga die rolls 1 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      And Player 1 uses Greef Karga
      Then Bounty Board is in play
      And Player 1 has 2 resources

    Scenario: A bounty joins the deck before the hand is drawn
      Given Player 1 has Greef Karga (HS 96)
      And Player 1 brings Now It's Personal (HS 28), Death Mark (CONV 39) and Wanted (CONV 143)
      When the game is set up
      And Player 1 chooses Now It's Personal for Greef Karga
      And the Greef Karga die rolls 1 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Now It's Personal is in Player 1's deck
      But Player 1 could not have chosen Now It's Personal, Death Mark and Wanted for Greef Karga
