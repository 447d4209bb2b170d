Feature: Redemption characters
  What the characters of Redemption do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.darth-zannah-rm1
  Rule: Darth Zannah hurts another Sith to roll in its die
    After you activate [[RM 1]] this is not optional. After a Sith of yours is defeated, she
    [[ruling.darth-zannah-rm1.dice-become-hers|gains its dice]] and is a Sith herself.

    Scenario: Vader takes 1 damage and rolls without activating
      Given Player 1 has Darth Zannah (RM 1) and Darth Vader (AW 10)
      When Player 1 activates Darth Zannah
      Then Darth Vader has 1 damage
      And the Darth Vader die is in Player 1's pool
      And Darth Vader is ready

    Scenario: Her own damage defeats Vader, and she takes his place
      Given Player 1 has Darth Zannah (RM 1) and Darth Vader (AW 10)
      And Darth Vader has 12 damage
      When Player 1 activates Darth Zannah
      Then Darth Vader is defeated
      And the Darth Vader die matches Darth Zannah
      And Darth Zannah is a Sith

  @id:card.kylo-ren-rm2
  Rule: Kylo Ren deals 2 indirect damage as he activates, and the opponent sets his dice
    Neither part of that is optional for [[RM 2]]. Each of his character dice
    [[turn-die.must-change-side|must leave the side that it rolled]], and his
    [[character-die.not-upgrade-dice|upgrade dice]] are left alone. The four events that he may
    add are shuffled in early enough to be in the starting hand.

    Scenario: The four events are in the deck when the first hand is drawn
      Given Player 1 has Kylo Ren (RM 2)
      And Player 1's deck is Dodge (AW 155)
      And Player 1 brings 2 copies of Feel Your Anger (AW 82) and 2 copies of Anger (SoR 71)
      When the game is set up
      And Player 1 uses Kylo Ren
      And the Kylo Ren die rolls 2 melee
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Player 1 holds only Dodge, the first Feel Your Anger, the second Feel Your Anger, the first Anger and the second Anger

    Scenario: Declined, the events stay set aside
      Given Player 1 has Kylo Ren (RM 2)
      And Player 1 brings 2 copies of Feel Your Anger (AW 82) and 2 copies of Anger (SoR 71)
      When the game is set up
      And Player 1 declines Kylo Ren
      And the Kylo Ren die rolls 2 melee
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then the first Feel Your Anger and the first Anger are set aside
      And Player 1's deck has 5 cards

    Scenario: The opponent shares the damage and blanks his die, but not his dagger's
      Given Player 1 has Kylo Ren (RM 2)
      And Punch Dagger (CONV 171) is attached to Kylo Ren
      And Player 2 has Hired Gun (AW 47) and Padawan (AW 36)
      When Player 1 activates Kylo Ren
      And the Kylo Ren die rolls 2 melee
      And the Punch Dagger die rolls 1 melee
      And Player 2 assigns 1 to Hired Gun and 1 to Padawan
      And Player 2 chooses blank for Kylo Ren
      Then Hired Gun has 1 damage
      And Padawan has 1 damage
      And the Kylo Ren die shows blank
      And the Punch Dagger die shows 1 melee

    Scenario: Both dice of an elite Kylo must turn
      Given Player 1 has elite Kylo Ren (RM 2)
      And Player 2 has Hired Gun (AW 47)
      When Player 1 activates Kylo Ren
      And the first Kylo Ren die rolls 1 resource
      And the second Kylo Ren die rolls 1 resource
      And Player 2 chooses +3 melee, then +3 melee for Kylo Ren
      Then Hired Gun has 2 damage
      And the first Kylo Ren die shows +3 melee
      And the second Kylo Ren die shows +3 melee
      But Player 2 could not have chosen 1 resource, then +3 melee for Kylo Ren

  @id:card.maul-rm3a
  Rule: Maul counts your events and may flip from the seventh on
    [[RM 3A]] costs 2 resources to flip.

    Scenario: The seventh event flips him
      Given Player 1 has Maul (RM 3A)
      And Maul has 6 resources
      And Player 1 holds Don't Get Cocky (AW 127)
      And Player 1 has 2 resources
      When Player 1 plays Don't Get Cocky
      And Player 1 uses Maul
      Then Maul is flipped
      And Maul has 7 resources
      And Player 1 has 0 resources

    Scenario: An event that plays another does not flip him twice
      Given Player 1 has Maul (RM 3A) and Nightsister (AW 12)
      And Maul has 6 resources
      And Player 1 holds Magical Ichor (SA 9)
      And Player 1 has 5 resources
      And Dodge (AW 155) is in Player 2's discard pile
      When Player 1 plays Magical Ichor
      And Player 1 uses Maul
      Then Maul is flipped
      And Maul has 8 resources
      And Player 1 has 1 resource

    Scenario: The sixth event does not flip him
      Given Player 1 has Maul (RM 3A)
      And Maul has 5 resources
      And Player 1 holds Dodge (AW 155)
      And Player 1 has 4 resources
      When Player 1 plays Dodge
      Then Maul has 6 resources
      And Maul is not flipped

  @id:card.maul-rm3b
  Rule: The flipped Maul discounts an even-cost Blue event and can use both halves of his special
    The discount on [[RM 3B]] takes his power action. He goes on counting events, and needs
    7 or more resources on him [[choose-target.must-be-valid|for both halves]].

    Scenario: A 2-cost event is played for 1
      Given Player 1 has Maul (RM 3B)
      And Player 1 holds Abandon All Hope (AW 79)
      And Player 1 has 1 resource
      When Player 1 takes the power action on Maul
      And Player 2 chooses the first option for Abandon All Hope
      Then Player 1 has 0 resources
      And Maul has 1 resource

    Scenario: With 7 tokens he gains resources and then pays for a die
      Given Player 1 has Maul (RM 3B)
      And Maul has 7 resources
      And the Maul die shows special costing 1
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 3 ranged costing 1
      When Player 1 resolves the Maul die, choosing the first option and the second option, then the Han Solo die
      And Player 1 chooses Han Solo for the Han Solo die
      Then Han Solo has 3 damage
      And Player 1 has 1 resource

    Scenario: With 6 tokens he does one half only
      Given Player 1 has Maul (RM 3B)
      And Maul has 6 resources
      And the Maul die shows special costing 1
      And Player 1 has 1 resource
      When Player 1 resolves the Maul die, choosing the first option
      Then Player 1 has 2 resources
      But Player 1 could not have chosen the first option and the second option for Maul

  @id:card.savage-opress-rm4a
  Rule: Savage Opress flips for a card and 3 resources
    The back of [[RM 4A]] has a special that deals 2 damage or turns a die to a value of 0,
    and may do both while he has 6 or more damage.

    Scenario: He flips and uses both halves of his special
      Given Player 1 has Savage Opress (RM 4A)
      And Savage Opress has 6 damage
      And Player 1 holds Dodge (AW 155)
      And Player 1 has 3 resources
      And Player 2 has Han Solo (AW 46)
      When Player 1 takes the power action on Savage Opress
      And Player 2 activates Han Solo
      And the Han Solo die rolls 1 resource
      And Player 1 activates Savage Opress
      And the Savage Opress (RM 4B) die rolls special
      And Player 2 passes
      And Player 1 resolves the Savage Opress (RM 4B) die, choosing the first option and the second option, then Han Solo, then the Han Solo die, then blank
      Then Han Solo has 2 damage
      And the Han Solo die shows blank

    Scenario: A resource short, he loses the card and does not flip
      Given Player 1 has Savage Opress (RM 4A)
      And Player 1 holds only Dodge (AW 155)
      And Player 1 has 2 resources
      When Player 1 takes the power action on Savage Opress, choosing Dodge
      Then Dodge is in Player 1's discard pile
      And Savage Opress is not flipped

    Scenario: He takes a point off Maul, and off nobody else
      Given Player 1 has elite Savage Opress (RM 4A), elite Maul (RM 3A) and First Order Stormtrooper (AW 2)
      And Player 2 has elite Savage Opress (RM 4A), elite Kylo Ren (AW 11) and First Order Stormtrooper (AW 2)
      Then Player 1's team is legal
      And Player 2's team is illegal because of points

    Scenario: He guards before he has flipped
      Given Player 1 has Savage Opress (RM 4A)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 activates Savage Opress
      And Player 1 uses Guardian on Savage Opress
      Then Savage Opress has 2 damage

  @id:card.savage-opress-rm4b
  Rule: The flipped Savage Opress gets both halves of his special only from 6 damage on
    With less, [[RM 4B]] [[choose-target.must-be-valid|either]] deals 2 damage or turns a die to
    [[turn-die.must-change-side|another side worth 0]], which
    [[value.blank-and-special-zero|may be a special]] as well as a blank. The die can be in
    either pool. He keeps [[guardian.take-damage-remove-die|Guardian]].

    Scenario: At 5 damage he does just one half
      Given Player 1 has Savage Opress (RM 4B)
      And Savage Opress has 5 damage
      And the Savage Opress die shows special
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 resolves the Savage Opress die, choosing the first option (damage), then Han Solo
      Then Han Solo has 2 damage
      And the Han Solo die shows 2 ranged
      But Player 1 could not have chosen the first option and the second option, then Han Solo, then the Han Solo die, then blank for Savage Opress

    Scenario: At 6 damage he turns a friend's die to its special, and deals 2 afterwards
      Given Player 1 has Savage Opress (RM 4B) and Kylo Ren (AW 11)
      And Savage Opress has 6 damage
      And the Savage Opress die shows special
      And the Kylo Ren die shows 1 melee
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the Savage Opress die, choosing the second option and the first option, then the Kylo Ren die, then special, then Han Solo
      Then the Kylo Ren die shows special
      And Han Solo has 2 damage
      But Player 1 could not have chosen the second option and the first option, then the Kylo Ren die, then 1 shield, then Han Solo for Savage Opress

    Scenario: He guards against Han's shot
      Given Player 1 has Savage Opress (RM 4B)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 activates Savage Opress
      And Player 1 uses Guardian on Savage Opress
      Then Savage Opress has 2 damage
      And the Han Solo die is on its card

  @id:card.tenth-brother-rm5
  Rule: Tenth Brother borrows a special from either side of the table
    [[RM 5]] needs [[choose-target.must-be-valid|another card that is in play]], but not its
    die. This [[golden-rule.card-wins|overrides]] the rule that
    [[special.own-card-only|ties a special side to its own card]]. "You" in the borrowed text
    is his player. Two specials that borrow from each other do not go round for ever.

    Scenario: He uses the opponent's Lightsaber and leaves its die alone
      Given Player 1 has Tenth Brother (RM 5) and First Order TIE Fighter (AW 6)
      And the Tenth Brother die shows special
      And Force Choke (AW 13) is in Player 1's discard pile
      And Player 2 has Padawan (AW 36)
      And Lightsaber (AW 59) is attached to Padawan
      And the Lightsaber die shows 1 shield
      When Player 1 resolves the Tenth Brother die, choosing Lightsaber
      And Player 1 chooses Padawan for Lightsaber
      Then Padawan has 2 damage
      And the Lightsaber die shows 1 shield
      And the Tenth Brother die is on its card
      But Player 1 could not have chosen Force Choke for Tenth Brother
      And Player 1 could not have chosen Tenth Brother for Tenth Brother

    Scenario: He uses his own side's TIE Fighter while its die rests
      Given Player 1 has Tenth Brother (RM 5) and First Order TIE Fighter (AW 6)
      And the Tenth Brother die shows special
      And Tenth Brother has 1 shield
      And Player 2 has Padawan (AW 36)
      And Padawan has 2 shields
      When Player 1 resolves the Tenth Brother die, choosing First Order TIE Fighter
      Then Padawan has 0 shields
      And Tenth Brother has 1 shield

    Scenario: He and Cunning have only each other to borrow from, and nothing happens
      Given Player 1 has Tenth Brother (RM 5)
      And the Tenth Brother die shows special
      And Player 2 has Hired Gun (AW 47)
      And Cunning (AW 65) is attached to Hired Gun
      When Player 1 resolves the Tenth Brother die
      Then the Tenth Brother die is on its card
      And it is Player 2's turn

  @id:card.general-veers-rm13
  Rule: General Veers can buy a Snowtrooper only as the first round starts
    [[RM 13]] can pay with the [[setup.two-resources|starting resources]], before anyone takes
    a turn. His [[power-action.once-per-round|power action]] takes the battlefield without
    [[claim.take-control|claiming]] it, so there is no Claim ability and he plays on.

    Scenario: The starting resources buy one Snowtrooper
      Given Player 1 has General Veers (RM 13)
      And Player 1 brings Snowtrooper (RM 15)
      When the game is set up
      And the General Veers die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      And Player 1 uses General Veers
      Then Snowtrooper is in play
      And Snowtrooper is ready
      And Player 1 has 0 resources
      And it is Player 1's turn

    Scenario: An offer declined in the first round is not made in the second
      Given Player 1 has General Veers (RM 13)
      And Player 1 brings Snowtrooper (RM 15)
      When the game is set up
      And the General Veers die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      And Player 1 declines General Veers
      And Player 1 passes
      And Player 2 passes
      Then it is round 2
      And Snowtrooper is set aside
      And Player 1 has 4 resources

    Scenario: He takes Command Center without using it, and acts again later
      Given Player 1 has General Veers (RM 13)
      And the battlefield is Command Center (AW 165)
      And Player 2 controls the battlefield
      When Player 1 takes the power action on General Veers
      And Player 2 passes
      Then Player 1 controls the battlefield
      And Player 2's discard pile is empty
      And Player 1 cannot take the power action on General Veers
      When Player 1 activates General Veers
      Then General Veers is exhausted

  @id:card.kendal-ozzel-rm14
  Rule: Kendal Ozzel lets an opponent trade the starting roll for 2 more shields
    The choice that [[RM 14]] offers is the opponent's, and comes before
    [[setup.roll-off|the roll]]. Its shields are on top of
    [[setup.two-shields|the usual two]], which that player still gets if Ozzel's battlefield is
    picked. The offer is open
    [[ruling.kendal-ozzel-rm14.already-losing-the-roll|even to a player who must lose anyway]].

    Background:
      Given Player 1 has Kendal Ozzel (RM 14)
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)

    Scenario: The opponent gives up the roll and ends with four shields
      When the game is set up
      And Player 2 uses Kendal Ozzel
      And Player 2 assigns 1 to Han Solo and 1 to Padawan
      And Player 1 chooses Player 1's Open Ground for the battlefield
      And Player 2 assigns 2 to Han Solo
      Then Han Solo has 3 shields
      And Padawan has 1 shield
      And Player 1 controls the battlefield

    Scenario: The opponent declines and wins the roll
      When the game is set up
      And Player 2 declines Kendal Ozzel
      And the Han Solo die rolls 2 ranged
      And Player 2 chooses Player 2's Open Ground for the battlefield
      Then Han Solo has 0 shields
      And Kendal Ozzel has 2 shields
      And Player 2 controls the battlefield

  @id:card.snowtrooper-rm15 @house
  Rule: Snowtrooper has 9 health on Hoth, whoever controls the battlefield
    The books do not define "fighting on" a planet for [[RM 15]]. We read it as the subtitle of
    [[battlefields.one-is-used|the battlefield in use]], because that is where planets are
    printed. If the battlefield changes, 8 damage
    [[damage.defeats-at-health|defeats it at once]].

    Scenario: It survives 8 damage on the opponent's Echo Base until the battlefield changes
      Given Player 1 has Snowtrooper (RM 15) and Death Trooper (SoR 1)
      And Snowtrooper has 6 damage
      And the battlefield is Player 2's Echo Base (AW 166)
      And Player 2 controls the battlefield
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 1 brings Command Center (AW 165)
      And Player 2 holds Hyperspace Jump (AW 129)
      And Player 2 has 3 resources
      When Player 2 resolves the Han Solo die on Snowtrooper
      Then Snowtrooper has 9 health
      And Snowtrooper is in play
      And Death Trooper has 10 health
      When Player 1 passes
      And Player 2 plays Hyperspace Jump
      And Player 2 uses Hyperspace Jump
      Then Snowtrooper is defeated

    Scenario: A Hoth battlefield that is set aside gives nothing
      Given Player 1 has Snowtrooper (RM 15)
      And Player 1 brings Echo Base (AW 166)
      And the battlefield is Command Center (AW 165)
      Then Snowtrooper has 8 health

  @id:card.tseebo-rm16
  Rule: Tseebo shields an opposing character when he detects a hero card
    The drawback on [[RM 16]] is not optional.

    Scenario: Detecting Field Medic gives Han 2 shields
      Given Player 1 has Tseebo (RM 16)
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds Field Medic (AW 105)
      When Player 1 activates Tseebo
      Then Han Solo has 2 shields

  @id:card.garindan-rm26
  Rule: Garindan may draw whenever a detected card leaves a hand, even yours
    [[RM 26]] has [[detect.reveal-random|Detect]], and does not mind whether the card was
    [[detected.still-usable|played or discarded]]. His special borrows a die from either
    discard pile for one use, and the card stays where it is.

    Scenario: Only the detected event draws a card when it is played
      Given Player 1 has Garindan (RM 26)
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      And Player 2 has 4 resources
      When Player 1 activates Garindan
      And Block is picked at random
      And Player 2 plays Dodge
      Then Block is detected
      And Player 1's hand is empty
      When Player 1 passes
      And Player 2 plays Block
      And Player 1 uses Garindan
      Then Player 1 holds 1 card

    Scenario: His own player's detected card pays for a reroll and is replaced
      Given Player 1 has Garindan (RM 26)
      And the Garindan die shows blank
      And Player 1 holds Dodge (AW 155)
      And Dodge is detected
      And Player 1's deck starts with Block (AW 153)
      When Player 1 discards Dodge to reroll the Garindan die
      And Player 1 uses Garindan
      Then Player 1 holds only Block

    Scenario: The die of an opponent's discarded Jetpack serves once
      Given Player 1 has Garindan (RM 26)
      And the Garindan die shows special
      And Jetpack (AW 66) is in Player 2's discard pile
      And Hunting Rifle (LEG 73) is in Player 1's discard pile
      When Player 1 resolves the Garindan die, choosing Jetpack
      And the Jetpack die rolls 2 shield
      Then the Jetpack die is in Player 1's pool
      When Player 2 passes
      And Player 1 resolves the Jetpack die on Garindan
      Then Garindan has 2 shields
      And the Jetpack die is set aside
      And Jetpack is in Player 2's discard pile

    Scenario: A die from his own discard pile is set aside when it is removed
      Given Player 1 has Garindan (RM 26)
      And the Garindan die shows special
      And Hunting Rifle (LEG 73) is in Player 1's discard pile
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 2 resources
      When Player 1 resolves the Garindan die, choosing Hunting Rifle
      And the Hunting Rifle die rolls 1 ranged
      Then the Hunting Rifle die shows 1 ranged
      When Player 2 plays Dodge
      Then the Hunting Rifle die is set aside

  @id:card.skreek-rm28
  Rule: Skreek must roll damage himself to remove a damage die
    Damage on the vehicle that [[RM 28]] [[piloting.activate-vehicle|pilots]], or on
    [[character-die.not-upgrade-dice|an upgrade]], does not count. One resource removes one
    [[choose-target.must-be-valid|opposing damage die]], and his own die stays.

    Scenario: He rolls damage and pays to remove a melee die
      Given Player 1 has Skreek (RM 28)
      And Player 1 has 2 resources
      And Player 2 has Padawan (AW 36) and Hired Gun (AW 47)
      And the Padawan die shows 2 melee
      And the Hired Gun die shows 1 disrupt
      When Player 1 activates Skreek
      And the Skreek die rolls 2 ranged
      And Player 1 uses Skreek, choosing the Padawan die
      Then the Padawan die is on its card
      And the Skreek die shows 2 ranged
      And Player 1 has 1 resource
      But Player 1 could not have used Skreek, choosing the Hired Gun die
      And Player 1 could not have used Skreek, choosing the Skreek die

    Scenario: Damage on his ship and his rifle is not enough
      Given Player 1 has Skreek (RM 28) and Z-95 Headhunter (EaW 56)
      And Hunting Rifle (LEG 73) is attached to Skreek
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 activates Skreek
      And the Skreek die rolls 1 resource
      And the Hunting Rifle die rolls 1 ranged
      And Player 1 uses Piloting on Skreek, choosing Z-95 Headhunter
      And the Z-95 Headhunter die rolls 1 ranged
      Then Skreek is piloting Z-95 Headhunter
      And the Padawan die shows 2 melee
      And Player 1 has 1 resource

    Scenario: With no resource Skreek removes nothing
      Given Player 1 has Skreek (RM 28)
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 activates Skreek
      And the Skreek die rolls 2 ranged
      Then the Padawan die shows 2 melee

  @id:card.ziro-the-hutt-rm29
  Rule: Ziro The Hutt deals his damage only if he plays a downgrade
    [[RM 29]] pays the usual cost, and the damage
    [[then.needs-full-resolution|depends on that]]. It can go to any opposing character
    [[choose-target.must-be-valid|with a downgrade]]. We let the new downgrade
    [[play-card.waits-in-queue|attach at once]], because the rest of the ability looks for it.

    @house
    Scenario: The character who has just been Wounded is dealt 1
      Given Player 1 has Ziro The Hutt (RM 29)
      And Player 1 has 1 resource
      And Player 1's deck starts with Dodge (AW 155), Wounded (CONV 161), Block (AW 153), Aim (AW 151) and Wanted (CONV 143)
      And Player 2 has Hired Gun (AW 47) and Padawan (AW 36)
      When Player 1 takes the power action on Ziro The Hutt, choosing Wounded, then Padawan, then Aim, Dodge and Block, then Padawan
      Then Wounded is attached to Padawan
      And Padawan has 1 damage
      And Player 1 has 0 resources
      And Player 1's deck starts with Wanted
      And Player 1's deck ends with Aim, Dodge and Block
      But Player 1 could not have chosen Wounded, then Padawan, then Aim, Dodge and Block, then Hired Gun for Ziro The Hutt

    Scenario: The damage may go to the bearer of an older downgrade
      Given Player 1 has Ziro The Hutt (RM 29)
      And Player 1's deck starts with Wanted (CONV 143), Dodge (AW 155), Block (AW 153) and Aim (AW 151)
      And Player 2 has Hired Gun (AW 47) and Padawan (AW 36)
      And Wounded (CONV 161) is attached to Hired Gun
      When Player 1 takes the power action on Ziro The Hutt, choosing Wanted, then Padawan, then Dodge, Block and Aim, then Hired Gun
      Then Hired Gun has 1 damage
      And Padawan has 0 damage
      And Wanted is attached to Padawan

    Scenario: With no downgrade among the four, nobody is hurt
      Given Player 1 has Ziro The Hutt (RM 29)
      And Player 1's deck starts with Dodge (AW 155), Block (AW 153), Aim (AW 151), Hunker Down (AW 164) and Wanted (CONV 143)
      And Player 2 has Hired Gun (AW 47)
      And Wounded (CONV 161) is attached to Hired Gun
      When Player 1 takes the power action on Ziro The Hutt, choosing Dodge, Block, Aim and Hunker Down
      Then Hired Gun has 0 damage
      And Player 1's deck starts with Wanted

    Scenario: With three cards in the deck he plays the downgrade and deals nothing
      Given Player 1 has Ziro The Hutt (RM 29)
      And Player 1's deck is Wanted (CONV 143), Dodge (AW 155) and Block (AW 153)
      And Player 2 has Hired Gun (AW 47)
      When Player 1 takes the power action on Ziro The Hutt
      Then Wanted is attached to Hired Gun
      And Hired Gun has 0 damage

  @id:card.burryaga-agaburry-rm36
  Rule: Burryaga Agaburry trades one of his damage dice for a cheaper event
    The die that [[RM 36]] removes must be
    [[choose-target.must-be-valid|his own and show damage]], and
    [[showing.includes-modifiers|a modifier will do]]. Without one he plays nothing.

    Scenario: His modifier pays for half of Dodge
      Given Player 1 has elite Burryaga Agaburry (RM 36)
      And the first Burryaga Agaburry die shows +2 melee
      And the second Burryaga Agaburry die shows 1 shield
      And Player 1 holds Dodge (AW 155) and Punch Dagger (CONV 171)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 takes the power action on Burryaga Agaburry, choosing the first Burryaga Agaburry die, then Dodge
      Then the first Burryaga Agaburry die is on its card
      And the First Order Stormtrooper die is on its card
      And Player 1 has 0 resources
      But Player 1 could not have chosen the second Burryaga Agaburry die, then Dodge for Burryaga Agaburry
      And Player 1 could not have chosen the first Burryaga Agaburry die, then Punch Dagger for Burryaga Agaburry

    Scenario: The damage on his dagger's die buys no event
      Given Player 1 has Burryaga Agaburry (RM 36)
      And Punch Dagger (CONV 171) is attached to Burryaga Agaburry
      And the Burryaga Agaburry die shows 1 shield
      And the Punch Dagger die shows 1 melee
      And Player 1 holds Dodge (AW 155)
      And Player 1 has 2 resources
      When Player 1 takes the power action on Burryaga Agaburry
      Then Player 1 holds Dodge
      And Player 1's pool has 2 dice

  @id:card.jaro-tapal-rm37
  Rule: Jaro Tapal strikes back just before he takes damage
    You may resolve [[choose-target.must-be-valid|one of his own damage dice]] whenever [[RM 37]] is
    about to [[taking-damage.tokens-placed|take damage]], even from his own
    [[guardian.take-damage-remove-die|Guardian]]. He has [[team-up.lowers-points|Team Up]] for Cal
    Kestis.

    Scenario: Cal Kestis fits at 31 printed points, and Luke Skywalker does not
      Given Player 1 has elite Jaro Tapal (RM 37) and elite Cal Kestis (FA 31)
      And Player 2 has elite Jaro Tapal (RM 37) and Luke Skywalker (AW 35)
      Then Player 1's team is legal
      And Player 2's team is illegal because of points

    Scenario: He answers the blow that defeats him
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      And Player 2 has elite Jaro Tapal (RM 37) and Padawan (AW 36)
      And Jaro Tapal has 10 damage
      And the first Jaro Tapal die shows 2 melee
      And the second Jaro Tapal die shows 1 shield
      And the Padawan die shows 1 melee
      When Player 1 resolves the Darth Vader die on Jaro Tapal
      And Player 2 uses Jaro Tapal, choosing the first Jaro Tapal die
      And Player 2 chooses Darth Vader for the first Jaro Tapal die
      Then Darth Vader has 2 damage
      And Jaro Tapal is defeated
      But Player 2 could not have used Jaro Tapal, choosing the second Jaro Tapal die
      And Player 2 could not have used Jaro Tapal, choosing the Padawan die

    Scenario: A blow that his shields stop gives no chance
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      And Player 2 has Jaro Tapal (RM 37)
      And Jaro Tapal has 2 shields
      And the Jaro Tapal die shows 2 melee
      When Player 1 resolves the Darth Vader die on Jaro Tapal
      Then the Jaro Tapal die shows 2 melee
      And Darth Vader has 0 damage

    Scenario: Guardian lets him resolve the die that he has just rolled
      Given Player 1 has Jaro Tapal (RM 37)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 activates Jaro Tapal
      And the Jaro Tapal die rolls 2 melee
      And Player 1 uses Guardian on Jaro Tapal, choosing the Darth Vader die
      And Player 1 uses Jaro Tapal, choosing the Jaro Tapal die
      And Player 1 chooses Darth Vader for the Jaro Tapal die
      Then Jaro Tapal has 3 damage
      And Darth Vader has 2 damage
      And Player 2's pool is empty

  @id:card.jedi-apprentice-rm38
  Rule: Jedi Apprentice needs a Jedi, and passes weapons on
    A weapon has [[redeploy.move-on-defeat|Redeploy]] while it is on [[RM 38]], and no longer.

    Scenario: A Jedi will do, and another apprentice will not
      Given Player 1 has Luke Skywalker (AW 35) and Jedi Apprentice (RM 38)
      And Player 2 has Padawan (AW 36) and Jedi Apprentice (RM 38)
      Then Player 1's team is legal
      And Player 2's team is illegal because of restriction

    Scenario: The staff goes to Luke and the robes are lost
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      And Player 2 has Jedi Apprentice (RM 38) and Luke Skywalker (AW 35)
      And Rey's Staff (AW 44) and Jedi Robes (AW 40) are attached to Jedi Apprentice
      And Punch Dagger (CONV 171) is attached to Luke Skywalker
      And Jedi Apprentice has 4 damage
      Then Punch Dagger does not have Redeploy
      When Player 1 resolves the Darth Vader die on Jedi Apprentice
      And Player 2 uses Redeploy on Rey's Staff, choosing Luke Skywalker
      Then Rey's Staff is attached to Luke Skywalker
      And Jedi Robes is in Player 2's discard pile
      And Rey's Staff does not have Redeploy

  @id:card.leia-organa-rm39
  Rule: Leia Organa gives shields equal to the cost of your top card
    [[RM 39]] reveals it after you activate her.

    Scenario: A 2-cost card gives 2 shields
      Given Player 1 has Leia Organa (RM 39)
      And Player 1's deck starts with Dodge (AW 155)
      When Player 1 activates Leia Organa, choosing Leia Organa
      Then Leia Organa has 2 shields
      And Player 2 was shown Dodge

    Scenario: Her Guardian removes a die
      Given Player 1 has Leia Organa (RM 39)
      And Player 1's deck is empty
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 activates Leia Organa
      And Player 1 uses Guardian on Leia Organa
      Then Leia Organa has 3 damage
      And the Darth Vader die is on its card

  @id:card.luminara-unduli-rm40
  Rule: Luminara Unduli toughens apprentices and rolls their dice
    [[RM 40]] gives each of yours +1 health.

    Scenario: The Padawan is shielded and rolled in
      Given Player 1 has Luminara Unduli (RM 40) and Padawan (AW 36)
      And the Luminara Unduli die shows special
      When Player 1 resolves the Luminara Unduli die, choosing the second option and the third option, then Padawan, then the Padawan die
      Then Padawan has 1 shield
      And the Padawan die is in Player 1's pool
      And Padawan has 8 health

  @id:card.qui-gon-jinn-rm41
  Rule: Qui-Gon Jinn sells a third shield for a resource
    The power action on [[RM 41]] needs a character with 3 or more. He himself can keep four
    shields and four upgrades.

    Scenario: Three shields become two and a resource
      Given Player 1 has Qui-Gon Jinn (RM 41)
      And Qui-Gon Jinn has 3 shields
      When Player 1 takes the power action on Qui-Gon Jinn
      Then Qui-Gon Jinn has 2 shields
      And Player 1 has 1 resource

    Scenario: Two shields buy nothing
      Given Player 1 has Qui-Gon Jinn (RM 41)
      And Qui-Gon Jinn has 2 shields
      When Player 1 takes the power action on Qui-Gon Jinn
      Then Player 1 has 0 resources

    Scenario: He keeps a fourth shield and no fifth
      Given Player 1 has Qui-Gon Jinn (RM 41)
      And Qui-Gon Jinn has 3 shields
      And the Qui-Gon Jinn die shows 2 shield
      When Player 1 resolves the Qui-Gon Jinn die on Qui-Gon Jinn
      Then Qui-Gon Jinn has 4 shields

    Scenario: He keeps a fourth upgrade and no fifth
      Given Player 1 has Qui-Gon Jinn (RM 41)
      And Lightsaber (AW 59), Hunting Rifle (LEG 73) and Survival Gear (AW 34) are attached to Qui-Gon Jinn
      And Player 1 holds Hunker Down (AW 164) and Punch Dagger (CONV 171)
      And Player 1 has 1 resource
      When Player 1 plays Hunker Down on Qui-Gon Jinn
      Then Lightsaber, Hunting Rifle, Survival Gear and Hunker Down are attached to Qui-Gon Jinn
      When Player 2 passes
      And Player 1 plays Punch Dagger on Qui-Gon Jinn
      And Player 1 chooses Hunker Down for the limit
      Then Hunker Down is in Player 1's discard pile

  @id:card.admiral-ackbar-rm49
  Rule: Admiral Ackbar adds an X-Wing in each upkeep, and one after setup only if he is elite
    Each X-Wing from [[RM 49]] is optional and free. It is
    [[ruling.admiral-ackbar-rm49.x-wings-not-played|not played]], and
    [[ruling.admiral-ackbar-rm49.x-wings-come-with-die|comes with its die]]. He can
    [[piloting.activate-vehicle|pilot]] it.

    Scenario: Elite, he starts with one of two X-Wings and pilots it
      Given Player 1 has elite Admiral Ackbar (RM 49)
      And Player 1 brings 2 copies of X-Wing (AtG 86)
      When the game is set up
      And the first Admiral Ackbar die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      And Player 1 uses Admiral Ackbar
      Then the second X-Wing is set aside
      And Player 1 has 2 resources
      When Player 1 activates Admiral Ackbar
      And Player 1 uses Piloting on Admiral Ackbar
      Then Admiral Ackbar is piloting the first X-Wing

    Scenario: Non-elite, he waits until upkeep
      Given Player 1 has Admiral Ackbar (RM 49)
      And Player 1 brings X-Wing (AtG 86)
      When the game is set up
      And the Admiral Ackbar die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then X-Wing is set aside
      When Player 1 passes
      And Player 2 passes
      And Player 1 uses Admiral Ackbar
      Then X-Wing is in play
      And Player 1 has 4 resources

  @id:card.bothan-spy-rm50
  Rule: A Bothan Spy gets the Death Star Plans only from its own Detect
    [[RM 50]] must [[detect.reveal-random|turn up]] a support or an upgrade itself. A card that
    was detected earlier, or by a teammate, gives it nothing. The Plans are
    [[free.no-cost|free]] and go on that Spy.

    Scenario: A detected upgrade brings the Plans
      Given Player 1 has Bothan Spy (RM 50) and Hired Gun (AW 47)
      And Player 1 brings Death Star Plans (CM 126)
      And Player 2 holds Jetpack (AW 66) and Dodge (AW 155)
      When Player 1 activates Bothan Spy
      And Jetpack is picked at random
      And Player 1 uses Bothan Spy
      Then Jetpack is detected
      And Death Star Plans is attached to Bothan Spy

    Scenario: Only the Spy who found the support is offered the Plans
      Given Player 1 has 2 copies of Bothan Spy (RM 50)
      And Player 1 brings Death Star Plans (CM 126)
      And Player 1 has 1 resource
      And Player 2 holds Z-95 Headhunter (EaW 56)
      When Player 1 activates the second Bothan Spy
      And Player 1 uses the second Bothan Spy
      Then Death Star Plans is attached to the second Bothan Spy
      And Player 1 has 1 resource

    Scenario: An event brings nothing, even beside an upgrade that is already detected
      Given Player 1 has Bothan Spy (RM 50)
      And Player 1 brings Death Star Plans (CM 126)
      And Player 2 holds Jetpack (AW 66) and Dodge (AW 155)
      And Jetpack is detected
      When Player 1 activates Bothan Spy
      Then Dodge is detected
      And Death Star Plans is set aside

  @id:card.chewbacca-rm51
  Rule: Chewbacca strikes back for every Guardian on his team
    When [[guardian.take-damage-remove-die|Guardian]] removes an opposing character die,
    [[RM 51]] deals 1 damage to that character. An
    [[character-die.not-upgrade-dice|upgrade's die]] earns nothing. His power action moves two
    points [[choose-target.must-be-valid|within your team]], together or apart, and
    [[move.damage-ignores-shields|past shields]].

    Scenario: His own Guardian and a Rebel Trooper's each deal 1
      Given Player 1 has Chewbacca (RM 51) and Rebel Trooper (AW 30)
      And Player 2 has Death Trooper (SoR 1) and First Order Stormtrooper (AW 2)
      And the Death Trooper die shows 2 ranged
      And the First Order Stormtrooper die shows 1 ranged
      When Player 1 activates Chewbacca
      And Player 1 uses Guardian on Chewbacca, choosing the Death Trooper die
      Then Chewbacca has 2 damage
      And Death Trooper has 1 damage
      And First Order Stormtrooper has 0 damage
      When Player 2 passes
      And Player 1 activates Rebel Trooper
      And Player 1 uses Guardian on Rebel Trooper
      Then First Order Stormtrooper has 1 damage

    Scenario: Neither a guarded upgrade die nor a dodged character die deals damage
      Given Player 1 has Chewbacca (RM 51)
      And Player 1 holds Dodge (AW 155)
      And Player 1 has 2 resources
      And Player 2 has Death Trooper (SoR 1)
      And Punch Dagger (CONV 171) is attached to Death Trooper
      And the Punch Dagger die shows 1 melee
      And the Death Trooper die shows 2 ranged
      When Player 1 activates Chewbacca
      And Player 1 uses Guardian on Chewbacca, choosing the Punch Dagger die
      And Player 2 passes
      And Player 1 plays Dodge
      Then Player 2's pool is empty
      And Death Trooper has 0 damage

    Scenario: An opponent who guards against his die is not punished
      Given Player 1 has Chewbacca (RM 51)
      And the Chewbacca die shows 2 melee
      And Player 2 has Gamorrean Guard (EaW 19)
      When Player 2 activates Gamorrean Guard
      And Player 2 uses Guardian on Gamorrean Guard
      Then Gamorrean Guard has 2 damage
      And Chewbacca has 0 damage

    Scenario: He takes one damage from each friend, past his shield
      Given Player 1 has Chewbacca (RM 51), Rebel Trooper (AW 30) and Padawan (AW 36)
      And Chewbacca has 1 shield
      And Rebel Trooper has 3 damage
      And Padawan has 2 damage
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 takes the power action on Chewbacca, choosing Rebel Trooper, then Chewbacca, then Padawan, then Chewbacca
      Then Chewbacca has 2 damage and 1 shield
      And Rebel Trooper has 2 damage
      And Padawan has 1 damage
      But Player 1 could not have chosen Rebel Trooper, then Death Trooper, then Padawan, then Chewbacca for Chewbacca

    Scenario: Both points leave one friend, and a point that has moved does not move again
      Given Player 1 has Chewbacca (RM 51), Rebel Trooper (AW 30) and Padawan (AW 36)
      And Rebel Trooper has 2 damage
      When Player 1 takes the power action on Chewbacca, choosing Rebel Trooper, then Chewbacca, then Rebel Trooper, then Padawan
      Then Rebel Trooper has 0 damage
      And Chewbacca has 1 damage
      And Padawan has 1 damage
      But Player 1 could not have chosen Rebel Trooper, then Chewbacca, then Chewbacca, then Padawan for Chewbacca

    Scenario: A lone point moves once
      Given Player 1 has Chewbacca (RM 51), Rebel Trooper (AW 30) and Padawan (AW 36)
      And Rebel Trooper has 1 damage
      When Player 1 takes the power action on Chewbacca, choosing Rebel Trooper, then Chewbacca
      Then Chewbacca has 1 damage
      And Rebel Trooper has 0 damage

  @id:card.dak-ralter-rm52
  Rule: Dak Ralter gives or moves a shield each time he activates
    [[RM 52]] does so whether or not he [[piloting.activate-vehicle|pilots]] anything. Both
    options [[choose-target.must-be-valid|stay on your side]], so he cannot take an opponent's
    shield.

    Scenario: He pilots a ship and shields a friend
      Given Player 1 has Dak Ralter (RM 52), Padawan (AW 36) and Z-95 Headhunter (EaW 56)
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 activates Dak Ralter
      And Player 1 uses Piloting on Dak Ralter, choosing Z-95 Headhunter
      And Player 1 chooses the second option (give), then Padawan for Dak Ralter
      Then Dak Ralter is piloting Z-95 Headhunter
      And Padawan has 1 shield
      But Player 1 could not have chosen the second option (give), then Death Trooper for Dak Ralter

    Scenario: He moves one shield from a friend, and none from the opponent
      Given Player 1 has Dak Ralter (RM 52) and Padawan (AW 36)
      And Padawan has 2 shields
      And Player 2 has Death Trooper (SoR 1)
      And Death Trooper has 1 shield
      When Player 1 activates Dak Ralter
      And Player 1 chooses the first option (move), then Padawan, then Dak Ralter for Dak Ralter
      Then Padawan has 1 shield
      And Dak Ralter has 1 shield
      But Player 1 could not have chosen the first option (move), then Death Trooper, then Dak Ralter for Dak Ralter

  @id:card.general-rieekan-rm53
  Rule: General Rieekan draws a card for each of his shield dice, whatever their values
    [[RM 53]] counts only [[character-die.not-upgrade-dice|his own character dice]], and they
    stay in the pool. He can do it [[power-action.once-per-round|once a round]].

    Scenario: Two dice worth 3 shields draw two cards
      Given Player 1 has elite General Rieekan (RM 53)
      And the first General Rieekan die shows 2 shield
      And the second General Rieekan die shows 1 shield
      When Player 1 takes the power action on General Rieekan
      And Player 2 passes
      Then Player 1 holds 2 cards
      And Player 1's pool has 2 dice
      And Player 1 cannot take the power action on General Rieekan

    Scenario: His focus die and the shields on other dice draw nothing
      Given Player 1 has elite General Rieekan (RM 53) and Rebel Trooper (AW 30)
      And Survival Gear (AW 34) is attached to General Rieekan
      And the first General Rieekan die shows 2 shield
      And the second General Rieekan die shows 2 focus
      And the Survival Gear die shows 1 shield
      And the Rebel Trooper die shows 1 shield
      When Player 1 takes the power action on General Rieekan
      Then Player 1 holds 1 card

  @id:card.rebel-sniper-rm54
  Rule: Rebel Sniper discards a card to add 1 to any symbol on its own die
    [[RM 54]] is not limited to damage, but it resolves
    [[choose-target.must-be-valid|one of its character dice]] only, and you
    [[through-cards.pay-cost|still pay that side's cost]]. With an empty hand it does nothing.

    Scenario: A card and a resource make 3 ranged damage
      Given Player 1 has Rebel Sniper (RM 54)
      And Hunting Rifle (LEG 73) is attached to Rebel Sniper
      And the Rebel Sniper die shows 2 ranged costing 1
      And the Hunting Rifle die shows 1 ranged
      And Player 1 holds Dodge (AW 155) and Block (AW 153)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 takes the power action on Rebel Sniper, choosing Dodge, then the Rebel Sniper die
      And Player 1 chooses Death Trooper for the Rebel Sniper die
      Then Death Trooper has 3 damage
      And Player 1 holds only Block
      And Player 1 has 0 resources
      But Player 1 could not have chosen Dodge, then the Hunting Rifle die for Rebel Sniper

    Scenario: Its discard side takes two cards
      Given Player 1 has Rebel Sniper (RM 54)
      And the Rebel Sniper die shows 1 discard
      And Player 1 holds Dodge (AW 155)
      And Player 2 holds Block (AW 153) and Aim (AW 151)
      When Player 1 takes the power action on Rebel Sniper
      Then Player 2's hand is empty

    Scenario: With no card to discard the Sniper holds fire
      Given Player 1 has Rebel Sniper (RM 54)
      And the Rebel Sniper die shows 2 ranged
      When Player 1 takes the power action on Rebel Sniper
      Then the Rebel Sniper die shows 2 ranged

  @id:card.benthic-rm63
  Rule: Benthic punishes an opponent's claim, even if the battlefield was already theirs
    [[RM 63]] answers [[claim.already-controlled|any claim]] by an opponent, but no other way
    of taking control. His power action costs 1 indirect damage, which any of your characters
    may take, and removes [[choose-target.must-be-valid|a die that shows damage]]. He has
    [[piloting.activate-vehicle|Piloting]].

    Scenario: Taking the battlefield is safe, and claiming it afterwards costs 2 damage
      Given Player 1 has Benthic (RM 63)
      And Player 2 has Death Trooper (SoR 1) and General Veers (RM 13)
      When Player 2 takes the power action on General Veers
      And Player 1 activates Benthic
      Then Death Trooper has 0 damage
      When Player 2 claims the battlefield
      And Player 1 chooses Death Trooper for Benthic
      Then Death Trooper has 2 damage

    Scenario: He pilots a ship, and his own claim hurts nobody
      Given Player 1 has Benthic (RM 63) and Z-95 Headhunter (EaW 56)
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 activates Benthic
      And Player 1 uses Piloting on Benthic, choosing Z-95 Headhunter
      Then Benthic is piloting Z-95 Headhunter
      When Player 2 passes
      And Player 1 claims the battlefield
      Then Death Trooper has 0 damage
      And Benthic has 0 damage

    Scenario: A friend takes 1 damage to remove a 3 melee
      Given Player 1 has Benthic (RM 63) and Hired Gun (AW 47)
      And Player 2 has Darth Vader (AW 10) and Death Trooper (SoR 1)
      And the Darth Vader die shows 3 melee
      And the Death Trooper die shows 1 disrupt
      When Player 1 takes the power action on Benthic, choosing the Darth Vader die
      And Player 1 assigns 1 to Hired Gun
      Then Hired Gun has 1 damage
      And Benthic has 0 damage
      And the Darth Vader die is on its card
      But Player 1 could not have chosen the Death Trooper die for Benthic

  @id:card.dash-rendar-rm64
  Rule: Dash Rendar gives Ambush only to the Yellow card that his power action plays
    [[RM 64]] pays in full for [[choose-target.must-be-valid|a Yellow card from hand]], of any
    type. The [[ambush.extra-action|extra action]] can activate him, and he has
    [[piloting.activate-vehicle|Piloting]].

    Scenario: One turn plays a support and rolls Dash and his ship
      Given Player 1 has Dash Rendar (RM 64) and Z-95 Headhunter (EaW 56)
      And Player 1 holds Underworld Connections (AW 101) and BB-8 (AW 43)
      And Player 1 has 2 resources
      When Player 1 takes the power action on Dash Rendar, choosing Underworld Connections
      Then Underworld Connections is in play
      And Player 1 has 0 resources
      And Player 1 has 1 extra action
      But Player 1 could not have chosen BB-8 for Dash Rendar
      When Player 1 activates Dash Rendar
      And Player 1 uses Piloting on Dash Rendar, choosing Z-95 Headhunter
      Then Dash Rendar is piloting Z-95 Headhunter
      And it is Player 2's turn

    Scenario: A Yellow card played in the usual way ends the turn
      Given Player 1 has Dash Rendar (RM 64)
      And Player 1 holds Underworld Connections (AW 101)
      And Player 1 has 2 resources
      When Player 1 plays Underworld Connections
      Then it is Player 2's turn

    Scenario: A card that has Ambush already gives just one action
      Given Player 1 has Dash Rendar (RM 64)
      And Player 1 holds Street Informants (AW 136)
      When Player 1 takes the power action on Dash Rendar, choosing Street Informants
      Then Player 1 has 1 extra action

  @id:card.lumpawaroo-rm65
  Rule: Lumpawaroo hits back for half of the damage dealt to him, even if it was blocked
    [[RM 65]] counts [[taking-damage.blocked-still-dealt|what shields stop]] and what his own
    [[guardian.take-damage-remove-die|Guardian]] deals him, but only in the action phase. From
    6 damage on, his character dice deal 1 more.

    Scenario: Guarding against a 3 deals 1 back
      Given Player 1 has Lumpawaroo (RM 65)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 activates Lumpawaroo
      And Player 1 uses Guardian on Lumpawaroo
      And Player 1 chooses Darth Vader for Lumpawaroo
      Then Lumpawaroo has 3 damage
      And the Darth Vader die is on its card
      And Darth Vader has 1 damage

    Scenario: A blocked 4 deals 2 back
      Given Player 1 has Lumpawaroo (RM 65)
      And Lumpawaroo has 3 shields
      And Player 2 has elite Darth Vader (AW 10) and AT-ST (AW 5)
      And the AT-ST die shows 4 ranged
      When Player 2 resolves the AT-ST die on Lumpawaroo
      And Player 1 chooses Darth Vader for Lumpawaroo
      Then Lumpawaroo has 1 damage
      And Darth Vader has 2 damage

    Scenario: Damage in upkeep is not returned
      Given Player 1 has elite Nute Gunray (DoP 17)
      And Player 2 has Lumpawaroo (RM 65)
      When Player 1 passes
      And Player 2 passes
      And Player 2 uses Nute Gunray
      Then Lumpawaroo has 2 damage
      And Nute Gunray has 0 damage

    Scenario: At 6 damage his melee side grows, but not his disrupt or his dagger
      Given Player 1 has elite Lumpawaroo (RM 65)
      And Lumpawaroo has 6 damage
      And Punch Dagger (CONV 171) is attached to Lumpawaroo
      And the first Lumpawaroo die shows 2 melee costing 1
      And the second Lumpawaroo die shows 2 disrupt costing 1
      And the Punch Dagger die shows 1 melee
      And Player 1 has 2 resources
      And Player 2 has Death Trooper (SoR 1)
      And Player 2 has 3 resources
      When Player 1 resolves the first Lumpawaroo die on Death Trooper
      And Player 1 also resolves the Punch Dagger die on Death Trooper
      And Player 2 passes
      And Player 1 resolves the second Lumpawaroo die
      Then Death Trooper has 4 damage
      And Player 2 has 1 resource

    Scenario: At 5 damage he deals the printed 2
      Given Player 1 has Lumpawaroo (RM 65)
      And Lumpawaroo has 5 damage
      And the Lumpawaroo die shows 2 melee costing 1
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 resolves the Lumpawaroo die on Death Trooper
      Then Death Trooper has 2 damage

  @id:card.obi-wan-kenobi-rm66
  Rule: Obi-Wan Kenobi profits from a detected event and takes any Blue upgrade
    [[RM 66]] can detect the event himself in the same activation.

    Scenario: He detects Dodge and gains 1 resource
      Given Player 1 has Obi-Wan Kenobi (RM 66)
      And Player 2 holds Dodge (AW 155)
      When Player 1 activates Obi-Wan Kenobi
      Then Player 1 has 1 resource

    Scenario: Though Yellow, he can take a Blue-only upgrade
      Given Player 1 has Obi-Wan Kenobi (RM 66)
      And Player 1 holds Force Throw (AW 57)
      And Player 1 has 3 resources
      When Player 1 plays Force Throw on Obi-Wan Kenobi
      Then Force Throw is attached to Obi-Wan Kenobi

  @id:card.wullffwarro-rm67 @house
  Rule: Wullffwarro recruits a Wookiee after setup, and pays its points in damage
    [[RM 67]] must [[spotting.must-have-in-play|spot]] a Wookiee besides himself. The newcomer
    can take some of the damage, which is its elite value if it joins as elite. He names no
    card, so we let him [[set-aside.referenced|bring]] any Wookiee character, because the
    ability would otherwise have nobody to add.

    Scenario: He may bring a Wookiee who is not on the team
      Given Player 1 has Wullffwarro (RM 67) and Wookiee Warrior (EaW 41)
      And Player 1 brings Lumpawaroo (RM 65)
      Then Player 1's kit is legal

    Scenario: A non-elite Lumpawaroo costs 8 damage
      Given Player 1 has Wullffwarro (RM 67) and Wookiee Warrior (EaW 41)
      And Player 1 brings Lumpawaroo (RM 65) and a Lumpawaroo (RM 65) die
      When the game is set up
      And the Wullffwarro die rolls 2 melee
      And Player 1 chooses Player 1's Open Ground for the battlefield
      And Player 1 uses Wullffwarro, choosing Lumpawaroo, then the second option (non-elite)
      And Player 1 assigns 5 to Wullffwarro and 3 to Wookiee Warrior
      Then Lumpawaroo is in play
      And Lumpawaroo is ready
      And Lumpawaroo has 1 die
      And Wullffwarro has 5 damage
      And Wookiee Warrior has 3 damage

    Scenario: An elite Lumpawaroo costs 10, and takes a share
      Given Player 1 has Wullffwarro (RM 67) and Wookiee Warrior (EaW 41)
      And Player 1 brings Lumpawaroo (RM 65) and a Lumpawaroo (RM 65) die
      When the game is set up
      And the Wullffwarro die rolls 2 melee
      And Player 1 chooses Player 1's Open Ground for the battlefield
      And Player 1 uses Wullffwarro, choosing Lumpawaroo, then the first option (elite)
      And Player 1 assigns 4 to Wullffwarro and 6 to Lumpawaroo
      Then Lumpawaroo has 2 dice
      And Lumpawaroo has 6 damage
      And Wullffwarro has 4 damage

    Scenario: With no second Wookiee on his team he recruits nobody
      Given Player 1 has Wullffwarro (RM 67) and Hired Gun (AW 47)
      And Player 1 brings Lumpawaroo (RM 65)
      And Player 2 has Wookiee Warrior (EaW 41)
      When the game is set up
      And the Wullffwarro die rolls 2 melee
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Lumpawaroo is set aside
      And Wullffwarro has 0 damage

    Scenario: A recruit brought with both dice leaves one aside if he joins as non-elite
      Given Player 1 has Wullffwarro (RM 67) and Wookiee Warrior (EaW 41)
      And Player 1 brings elite Lumpawaroo (RM 65)
      When the game is set up
      And the Wullffwarro die rolls 2 melee
      And Player 1 chooses Player 1's Open Ground for the battlefield
      And Player 1 uses Wullffwarro, choosing Lumpawaroo, then the second option (non-elite)
      And Player 1 assigns 8 to Wullffwarro
      Then Lumpawaroo has 1 die
      And Wullffwarro has 8 damage

    Scenario: Elite means two dice, however many spares were brought
      Given Player 1 has Wullffwarro (RM 67) and Wookiee Warrior (EaW 41)
      And Player 1 brings Lumpawaroo (RM 65) and 2 Lumpawaroo (RM 65) dice
      When the game is set up
      And the Wullffwarro die rolls 2 melee
      And Player 1 chooses Player 1's Open Ground for the battlefield
      And Player 1 uses Wullffwarro, choosing Lumpawaroo, then the first option (elite)
      And Player 1 assigns 10 to Wullffwarro
      Then Lumpawaroo has 2 dice

  @id:card.doctor-aphra-rm87
  Rule: Doctor Aphra deals 1 indirect damage for each droid you play
    The damage from [[RM 87]] is optional. After setup she may add
    [[ruling.doctor-aphra-rm87.no-copy-limit|up to six droids]] to the deck.

    Scenario: BB-8's arrival hurts Vader
      Given Player 1 has Doctor Aphra (RM 87)
      And Player 1 holds BB-8 (AW 43)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays BB-8
      And Player 1 uses Doctor Aphra
      Then Darth Vader has 1 damage

    Scenario: A set-aside droid joins the deck after setup
      Given Player 1 has Doctor Aphra (RM 87)
      And Player 1 brings BB-8 (AW 43)
      When the game is set up
      And the Doctor Aphra die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      And Player 1 uses Doctor Aphra, choosing BB-8
      Then BB-8 is in Player 1's deck

  @id:card.hondo-ohnaka-rm88
  Rule: Hondo Ohnaka's special deals 3 damage once you have cost an opponent resources
    Until then in a round, [[RM 88]] deals 2. He may roll two Pirate Loyalist dice as he activates.

    Scenario: The special deals 2 before a disrupt and 3 after it
      Given Player 1 has elite Hondo Ohnaka (RM 88) and Han Solo (AW 46)
      And the first Hondo Ohnaka die shows special
      And the second Hondo Ohnaka die shows special
      And the Han Solo die shows 2 disrupt
      And Player 2 has Darth Vader (AW 10)
      And Player 2 has 1 resource
      When Player 1 resolves the first Hondo Ohnaka die
      Then Darth Vader has 2 damage
      When Player 2 passes
      And Player 1 resolves the Han Solo die
      And Player 2 passes
      And Player 1 resolves the second Hondo Ohnaka die
      Then Darth Vader has 5 damage

    Scenario: Two of three Loyalist dice roll in with his own
      Given Player 1 has Hondo Ohnaka (RM 88)
      And Player 1 brings 3 Pirate Loyalist (RM 27) dice
      When Player 1 activates Hondo Ohnaka
      And Player 1 uses Hondo Ohnaka
      Then Player 1's pool has 3 dice

    Scenario: Your own loss of resources does not raise it
      Given Player 1 has Hondo Ohnaka (RM 88)
      And the Hondo Ohnaka die shows special
      And Player 1 holds Everybody Profits (RM 30)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Everybody Profits
      And Player 2 passes
      And Player 1 resolves the Hondo Ohnaka die
      Then Darth Vader has 5 damage
