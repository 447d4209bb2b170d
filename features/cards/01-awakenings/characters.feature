Feature: Awakenings characters
  What the characters of Awakenings do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.captain-phasma-aw1
  Rule: Captain Phasma gives your non-unique characters Guardian
    [[AW 1]] shares [[guardian.take-damage-remove-die|Guardian]] with your side only, and
    being unique she lacks it herself.

    Scenario: A Stormtrooper beside Phasma absorbs a die
      Given Player 1 has Captain Phasma (AW 1) and First Order Stormtrooper (AW 2)
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 activates First Order Stormtrooper
      And Player 1 uses Guardian on First Order Stormtrooper, choosing the Padawan die
      Then First Order Stormtrooper has 2 damage
      And the Padawan die is on its card
      And Captain Phasma does not have Guardian
      And Padawan does not have Guardian

  @id:card.first-order-stormtrooper-aw2
  Rule: First Order Stormtrooper is a plain ranged character
    [[AW 2]] has no abilities. One of its two 2 ranged sides
    [[die-costs.pay-resources|costs a resource]].

    Scenario: The paid side costs 1 and deals 2
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 has 1 resource
      And the First Order Stormtrooper die shows 2 ranged costing 1
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the First Order Stormtrooper die on Hired Gun
      Then Hired Gun has 2 damage
      And Player 1 has 0 resources

  @id:card.general-grievous-aw3
  Rule: General Grievous takes an upgrade from a dying enemy
    [[AW 3]] may take any of its upgrades
    [[choose-target.must-be-valid|except an ability]]. He controls the trophy, but
    [[owner.who-brought-it|does not own it]].

    Scenario: He takes the pistol and could not have taken the ability
      Given Player 1 has General Grievous (AW 3)
      And the General Grievous die shows 2 melee
      And Player 2 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And Padawan has 5 damage
      And DH-17 Blaster Pistol (AW 54) and Infiltrate (AW 52) are attached to Padawan
      When Player 1 resolves the General Grievous die on Padawan
      And Player 1 uses General Grievous, choosing DH-17 Blaster Pistol
      Then DH-17 Blaster Pistol is attached to General Grievous
      And Player 1 controls DH-17 Blaster Pistol
      And Player 2 owns DH-17 Blaster Pistol
      And Infiltrate is in Player 2's discard pile
      But Player 1 could not have chosen Infiltrate for General Grievous

    Scenario: A friend's upgrade is not his to take
      Given Player 1 has General Grievous (AW 3) and First Order Stormtrooper (AW 2)
      And First Order Stormtrooper has 6 damage
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 1 melee
      When Player 2 resolves the Padawan die on First Order Stormtrooper
      Then DH-17 Blaster Pistol is in Player 1's discard pile

  @id:card.general-veers-aw4
  Rule: General Veers trades his die to turn a support die
    The action on [[AW 4]] removes his die, whatever it shows, and
    [[turn-die.new-side-shows|turns]] a support die, which
    [[choose-target.must-be-valid|must be yours]]. His die
    [[removing-dice.pool-only|has to be in a pool]].

    Scenario: A blank of his buys the AT-ST's 4 ranged
      Given Player 1 has General Veers (AW 4) and AT-ST (AW 5)
      And the General Veers die shows blank
      And the AT-ST die shows 2 shield
      When Player 1 takes the action on General Veers, choosing the AT-ST die, then 4 ranged
      Then the AT-ST die shows 4 ranged
      And the General Veers die is on its card

    Scenario: He reaches neither a character die nor an opposing support die
      Given Player 1 has General Veers (AW 4), First Order Stormtrooper (AW 2) and AT-ST (AW 5)
      And the General Veers die shows 1 shield
      And the First Order Stormtrooper die shows blank
      And the AT-ST die shows 2 shield
      And Player 2 has Black One (AW 32)
      And the Black One die shows 3 ranged
      When Player 1 takes the action on General Veers, choosing the AT-ST die, then special
      Then the AT-ST die shows special
      But Player 1 could not have chosen the First Order Stormtrooper die, then 1 ranged for General Veers
      And Player 1 could not have chosen the Black One die, then blank for General Veers

    Scenario: With his die on its card the AT-ST die stays as it is
      Given Player 1 has General Veers (AW 4) and AT-ST (AW 5)
      And the AT-ST die shows 2 shield
      When Player 1 takes the action on General Veers
      Then the AT-ST die shows 2 shield

  @id:card.count-dooku-aw9
  Rule: Count Dooku discards a card for a shield as damage comes in
    The shield that [[AW 9]] buys arrives in time to block. He triggers on damage dealt,
    so it does not matter that
    [[taking-damage.blocked-still-dealt|a shield would stop it anyway]].

    Scenario: He triggers even though he already has a shield for the hit
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 ranged
      And Player 2 has Count Dooku (AW 9)
      And Count Dooku has 1 shield
      And Player 2 holds Dodge (AW 155)
      When Player 1 resolves the First Order Stormtrooper die on Count Dooku
      And Player 2 uses Count Dooku, choosing Dodge
      Then Count Dooku has 0 damage and 1 shield
      And Player 2's hand is empty

    Scenario: With an empty hand he gets no shield
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Count Dooku (AW 9)
      When Player 1 resolves the First Order Stormtrooper die on Count Dooku
      Then Count Dooku has 2 damage and 0 shields

  @id:card.darth-vader-aw10
  Rule: Darth Vader makes an opponent discard when he activates
    The opponent picks the card that [[AW 10]] costs them. It is not
    [[discard-symbol.random-cards|random]]. Whether they discard at all is
    [[abilities.may-is-optional|up to you]].

    Scenario: The opponent gives up the card they need least
      Given Player 1 has Darth Vader (AW 10)
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 activates Darth Vader
      And Player 1 uses Darth Vader
      And Player 2 chooses Block for Darth Vader
      Then Player 2 holds only Dodge

    Scenario: His player can leave the opposing hand alone
      Given Player 1 has Darth Vader (AW 10)
      And Player 2 holds Dodge (AW 155)
      When Player 1 activates Darth Vader
      And Player 1 declines Darth Vader
      Then Player 2 holds only Dodge

  @id:card.kylo-ren-aw11
  Rule: Kylo Ren's special deals the cost of a random card
    [[AW 11]] picks [[choose-target.must-be-valid|an opposing character]] first, then
    [[look-at.keeps-position|looks at]] a random card in that opponent's hand. The card stays
    there.

    Scenario: A 5-cost card means 5 damage
      Given Player 1 has Kylo Ren (AW 11)
      And the Kylo Ren die shows special
      And Player 2 has First Order Stormtrooper (AW 2)
      And Player 2 holds Dodge (AW 155) and Millennium Falcon (AW 49)
      When Player 1 resolves the Kylo Ren die on First Order Stormtrooper
      And Millennium Falcon is picked at random
      Then First Order Stormtrooper has 5 damage
      And Player 2 holds 2 cards
      And Player 1 was shown Millennium Falcon
      And Player 1 was not shown Dodge

    Scenario: An empty hand means no damage, and he cannot aim at himself
      Given Player 1 has Kylo Ren (AW 11)
      And the Kylo Ren die shows special
      And Player 1 holds Dodge (AW 155)
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Kylo Ren die on First Order Stormtrooper
      Then First Order Stormtrooper has 0 damage
      But Player 1 could not have chosen Kylo Ren for Kylo Ren

  @id:card.nightsister-aw12
  Rule: Nightsister rerolls any die at the price of 1 damage
    [[AW 12]] can reach either pool and does not exhaust. The damage is no cost, and
    [[abilities.as-much-as-possible|is dealt even with no die to reroll]].
    [[shields.must-block|A shield blocks]] it.

    Scenario: A shield pays for rerolling an opposing die
      Given Player 1 has Nightsister (AW 12)
      And Nightsister has 1 shield
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 takes the action on Nightsister, choosing the First Order Stormtrooper die
      And the First Order Stormtrooper die rolls 1 resource
      Then the First Order Stormtrooper die shows 1 resource
      And Nightsister has 0 damage and 0 shields
      And Nightsister is ready

    Scenario: With both pools empty she is hurt for nothing
      Given Player 1 has Nightsister (AW 12)
      When Player 1 takes the action on Nightsister
      Then Nightsister has 1 damage

  @id:card.bala-tik-aw19
  Rule: Bala-Tik readies when an enemy falls
    [[AW 19]] may [[ready.readying|ready]] each time an opponent's character is defeated.
    Your own losses do nothing for him.

    Scenario: He readies after a kill
      Given Player 1 has Bala-Tik (AW 19)
      And Bala-Tik is exhausted
      And the Bala-Tik die shows 1 ranged
      And Player 2 has First Order Stormtrooper (AW 2) and Padawan (AW 36)
      And First Order Stormtrooper has 6 damage
      When Player 1 resolves the Bala-Tik die on First Order Stormtrooper
      And Player 1 uses Bala-Tik
      Then Bala-Tik is ready

    Scenario: He stays exhausted when a friend falls
      Given Player 1 has Bala-Tik (AW 19) and First Order Stormtrooper (AW 2)
      And Bala-Tik is exhausted
      And First Order Stormtrooper has 6 damage
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 1 melee
      When Player 2 resolves the Padawan die on First Order Stormtrooper
      Then Bala-Tik is exhausted

  @id:card.jabba-the-hutt-aw20
  Rule: Jabba the Hutt rerolls a Yellow die when he activates
    [[AW 20]] can pick [[choose-target.must-be-valid|any Yellow die]] in either pool,
    including the one he just rolled.

    Scenario: He rerolls an opposing Yellow die, but not a Red one
      Given Player 1 has Jabba the Hutt (AW 20)
      And Player 2 has Tusken Raider (AW 22) and First Order Stormtrooper (AW 2)
      And the Tusken Raider die shows 1 melee
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 activates Jabba the Hutt
      And Player 1 uses Jabba the Hutt, choosing the Tusken Raider die
      And the Tusken Raider die rolls 1 shield
      Then the Tusken Raider die shows 1 shield
      But Player 1 could not have chosen the First Order Stormtrooper die for Jabba the Hutt

    Scenario: He rerolls his own blank
      Given Player 1 has Jabba the Hutt (AW 20)
      When Player 1 activates Jabba the Hutt
      And the Jabba the Hutt die rolls blank
      And Player 1 uses Jabba the Hutt, choosing the Jabba the Hutt die
      And the Jabba the Hutt die rolls 2 discard
      Then the Jabba the Hutt die shows 2 discard

  @id:card.jango-fett-aw21
  Rule: Jango Fett activates in reply to an opposing character
    [[AW 21]] may activate without spending an action after an opponent activates a
    character. A support [[triggered.condition|does not set him off]].

    Scenario: He ignores a vehicle and answers a trooper
      Given Player 1 has First Order Stormtrooper (AW 2) and First Order TIE Fighter (AW 6)
      And Player 2 has Jango Fett (AW 21)
      When Player 1 activates First Order TIE Fighter
      Then Jango Fett is ready
      When Player 2 passes
      And Player 1 activates First Order Stormtrooper
      And Player 2 uses Jango Fett
      And the Jango Fett die rolls 2 ranged
      Then the Jango Fett die shows 2 ranged
      And it is Player 2's turn

    Scenario: A friend's activation does not stir him
      Given Player 1 has Jango Fett (AW 21) and First Order Stormtrooper (AW 2)
      When Player 1 activates First Order Stormtrooper
      Then Jango Fett is ready

  @id:card.tusken-raider-aw22
  Rule: Tusken Raider discards a card to resolve a die straight away
    After activating, [[AW 22]] can resolve its own die or an upgrade's, but
    [[choose-target.must-be-valid|not another character's]].
    [[through-cards.pay-cost|A cost on the side is still due]].

    Scenario: The fresh roll hits before the opponent can act
      Given Player 1 has Tusken Raider (AW 22)
      And Player 1 holds Dodge (AW 155)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 activates Tusken Raider
      And the Tusken Raider die rolls 3 melee costing 1
      And Player 1 uses Tusken Raider, choosing Dodge, then the Tusken Raider die
      And Player 1 chooses First Order Stormtrooper for the Tusken Raider die
      Then First Order Stormtrooper has 3 damage
      And Player 1 has 0 resources
      And Player 1's hand is empty

    Scenario: Its pistol's die will do, and a friend's die will not
      Given Player 1 has Tusken Raider (AW 22) and Nightsister (AW 12)
      And DH-17 Blaster Pistol (AW 54) is attached to Tusken Raider
      And the Nightsister die shows 2 ranged
      And Player 1 holds Dodge (AW 155)
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 activates Tusken Raider
      And the DH-17 Blaster Pistol die rolls 1 ranged
      And Player 1 uses Tusken Raider, choosing Dodge, then the DH-17 Blaster Pistol die
      And Player 1 chooses First Order Stormtrooper for the DH-17 Blaster Pistol die
      Then First Order Stormtrooper has 1 damage
      But Player 1 could not have chosen Dodge, then the Nightsister die for Tusken Raider

    Scenario: With nothing to discard the die waits in the pool
      Given Player 1 has Tusken Raider (AW 22)
      When Player 1 activates Tusken Raider
      And the Tusken Raider die rolls 1 resource
      Then the Tusken Raider die shows 1 resource
      And Player 1 has 0 resources

  @id:card.admiral-ackbar-aw27
  Rule: Admiral Ackbar punishes an opponent for emptying their hand
    [[AW 27]] [[triggered.condition|triggers]] whether an opponent plays their last card or
    discards it, but not if you play it for them. That opponent picks which of their characters
    is dealt the 2 damage. The rulebooks do not say whether a card lost to your discard die
    counts as discarded by them; we read it so.

    Scenario: Playing the last card hurts, and the one before it does not
      Given Player 1 has First Order Stormtrooper (AW 2) and Tusken Raider (AW 22)
      And Player 1 holds Intimidate (AW 84) and Underworld Connections (AW 101)
      And Player 1 has 2 resources
      And Player 2 has Admiral Ackbar (AW 27)
      When Player 1 plays Underworld Connections
      And Player 2 passes
      And Player 1 plays Intimidate, choosing Admiral Ackbar
      And Player 1 chooses Tusken Raider for Admiral Ackbar
      Then Tusken Raider has 2 damage
      And First Order Stormtrooper has 0 damage

    Scenario: Discarding a whole hand at once hurts once
      Given Player 1 has Admiral Ackbar (AW 27)
      And Player 1 holds Abandon All Hope (AW 79)
      And Player 1 has 2 resources
      And Player 2 has First Order Stormtrooper (AW 2)
      And Player 2 holds 3 cards
      When Player 1 plays Abandon All Hope
      And Player 2 chooses the second option (discard the hand) for Abandon All Hope
      Then First Order Stormtrooper has 2 damage
      And Admiral Ackbar has 0 damage

    @house
    Scenario: Losing the last card to a discard die hurts too
      Given Player 1 has Admiral Ackbar (AW 27)
      And the Admiral Ackbar die shows 1 discard
      And Player 2 has First Order Stormtrooper (AW 2)
      And Player 2 holds Dodge (AW 155)
      When Player 1 resolves the Admiral Ackbar die
      Then First Order Stormtrooper has 2 damage

    Scenario: His own player's last card hurts nobody
      Given Player 1 has Admiral Ackbar (AW 27)
      And Player 1 holds Drudge Work (AW 76)
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 plays Drudge Work
      Then Admiral Ackbar has 0 damage
      And First Order Stormtrooper has 0 damage

    Scenario: When Kallus plays the opponent's last card, only his own 1 damage is dealt
      Given Player 1 has Admiral Ackbar (AW 27) and Kallus (SA 59)
      And Player 2 has First Order Stormtrooper (AW 2)
      And Player 1 has 1 resource
      And Player 2 holds Defensive Stance (AW 115)
      When Player 1 takes the power action on Kallus, choosing Defensive Stance
      And Player 1 chooses Kallus for Defensive Stance
      Then Player 2's hand is empty
      And First Order Stormtrooper has 1 damage

  @id:card.leia-organa-aw28
  Rule: Leia Organa trades her die for two rerolls
    The action on [[AW 28]] [[removing-dice.back-to-card|removes her die]] and rerolls up to
    two other dice, which [[choose-target.must-be-valid|must be yours]].

    Scenario: Her blank rerolls two more
      Given Player 1 has Leia Organa (AW 28) and Rebel Trooper (AW 30)
      And DH-17 Blaster Pistol (AW 54) is attached to Rebel Trooper
      And the Leia Organa die shows blank
      And the Rebel Trooper die shows blank
      And the DH-17 Blaster Pistol die shows blank
      When Player 1 takes the action on Leia Organa, choosing the Rebel Trooper die and the DH-17 Blaster Pistol die
      And the Rebel Trooper die rolls 2 ranged
      And the DH-17 Blaster Pistol die rolls +2 ranged
      Then the Leia Organa die is on its card
      And the Rebel Trooper die shows 2 ranged
      And the DH-17 Blaster Pistol die shows +2 ranged

    Scenario: An elite Leia picks which of her dice to spend
      Given Player 1 has elite Leia Organa (AW 28)
      And the first Leia Organa die shows 1 focus
      And the second Leia Organa die shows blank
      When Player 1 takes the action on Leia Organa, choosing the second Leia Organa die, then the first Leia Organa die
      And the first Leia Organa die rolls 2 ranged
      Then the first Leia Organa die shows 2 ranged
      And the second Leia Organa die is on its card

    Scenario: She rerolls neither three dice nor an opposing one
      Given Player 1 has Leia Organa (AW 28), Rebel Trooper (AW 30), Padawan (AW 36) and BB-8 (AW 43)
      And the Leia Organa die shows blank
      And the Rebel Trooper die shows blank
      And the Padawan die shows blank
      And the BB-8 die shows blank
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 takes the action on Leia Organa, choosing the Padawan die
      And the Padawan die rolls 2 melee
      Then the Padawan die shows 2 melee
      But Player 1 could not have chosen the Rebel Trooper die, the Padawan die and the BB-8 die for Leia Organa
      And Player 1 could not have chosen the First Order Stormtrooper die for Leia Organa

    Scenario: With her die on its card nothing is rerolled
      Given Player 1 has Leia Organa (AW 28) and Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 1 shield
      When Player 1 takes the action on Leia Organa
      Then the Rebel Trooper die shows 1 shield

  @id:card.poe-dameron-aw29
  Rule: Poe Dameron's special fires a side of a card in hand
    [[AW 29]] discards a card and, if it has a die, resolves any one side with no roll. If it
    was a vehicle, he may then pay to play it. The rulebooks do not say whether "if able"
    excuses a vehicle with no die. We hold that it stays discarded, because
    [[then.needs-full-resolution|"then"]] needs the side to have resolved.

    Scenario: The Falcon deals 4 from hand and is too dear to keep
      Given Player 1 has Poe Dameron (AW 29)
      And the Poe Dameron die shows special
      And Player 1 holds Millennium Falcon (AW 49)
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Poe Dameron die, choosing Millennium Falcon, then 4 ranged
      And Player 1 chooses First Order Stormtrooper for the Millennium Falcon die
      Then First Order Stormtrooper has 4 damage
      And Millennium Falcon is in Player 1's discard pile

    Scenario: A card without a die is discarded for nothing
      Given Player 1 has Poe Dameron (AW 29)
      And the Poe Dameron die shows special
      And Player 1 holds Dodge (AW 155)
      When Player 1 resolves the Poe Dameron die, choosing Dodge
      Then Dodge is in Player 1's discard pile

    Scenario: Black One deals 3 from hand and is then bought for 4
      Given Player 1 has Poe Dameron (AW 29)
      And the Poe Dameron die shows special
      And Player 1 holds Black One (AW 32)
      And Player 1 has 4 resources
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Poe Dameron die, choosing Black One, then 3 ranged
      And Player 1 chooses First Order Stormtrooper for the Black One die
      And Player 1 uses Poe Dameron
      Then First Order Stormtrooper has 3 damage
      And Black One is in play
      And Player 1 has 0 resources

    Scenario: A support that is no vehicle stays discarded
      Given Player 1 has Poe Dameron (AW 29)
      And the Poe Dameron die shows special
      And Player 1 holds BB-8 (AW 43)
      And Player 1 has 1 resource
      When Player 1 resolves the Poe Dameron die, choosing BB-8, then 1 resource
      Then Player 1 has 2 resources
      And BB-8 is in Player 1's discard pile

    @house
    Scenario: A vehicle without a die cannot be bought back
      Given Player 1 has Poe Dameron (AW 29)
      And the Poe Dameron die shows special
      And Player 1 holds X-34 Landspeeder (AtG 151)
      And Player 1 has 1 resource
      When Player 1 resolves the Poe Dameron die, choosing X-34 Landspeeder
      Then X-34 Landspeeder is in Player 1's discard pile
      And Player 1 has 1 resource

  @id:card.rebel-trooper-aw30
  Rule: Rebel Trooper has Guardian
    When [[AW 30]] activates, it may
    [[guardian.take-damage-remove-die|take the damage on an opposing die]] to remove it. A
    [[showing.includes-modifiers|modifier]] will do.

    Scenario: It absorbs a +2 ranged side
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 2 has General Veers (AW 4)
      And the General Veers die shows +2 ranged
      When Player 1 activates Rebel Trooper
      And Player 1 uses Guardian on Rebel Trooper, choosing the General Veers die
      Then Rebel Trooper has 2 damage
      And the General Veers die is on its card

    Scenario: A die that shows no damage is safe from it
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 2 has General Veers (AW 4)
      And the General Veers die shows 1 shield
      When Player 1 activates Rebel Trooper
      Then Rebel Trooper has 0 damage
      And the General Veers die shows 1 shield

  @id:card.luke-skywalker-aw35
  Rule: Luke Skywalker draws a card when he activates
    The draw from [[AW 35]] is [[abilities.as-much-as-possible|not optional]].

    Scenario: Activating him draws the top card
      Given Player 1 has Luke Skywalker (AW 35)
      And Player 1's deck starts with Dodge (AW 155)
      When Player 1 activates Luke Skywalker
      Then Player 1 holds only Dodge

    Scenario: Activating a friend draws nothing
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      When Player 1 activates Padawan
      Then Player 1's hand is empty

  @id:card.padawan-aw36
  Rule: Padawan gets a first weapon for 1 less
    The [[decreases.temporary|discount]] lasts while [[AW 36]] has no upgrade of any kind, and
    applies only to weapons played on that Padawan.

    Scenario: The first weapon is cheaper and the second is not
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds DH-17 Blaster Pistol (AW 54) and Rey's Staff (AW 44)
      And Player 1 has 3 resources
      When Player 1 plays DH-17 Blaster Pistol on Padawan
      Then Player 1 has 3 resources
      When Player 2 passes
      And Player 1 plays Rey's Staff on Padawan
      Then Player 1 has 1 resource

    Scenario: Equipment costs full price
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Survival Gear (AW 34)
      And Player 1 has 2 resources
      When Player 1 plays Survival Gear on Padawan
      Then Player 1 has 0 resources

    Scenario: A weapon for a friend costs full price
      Given Player 1 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And Player 1 holds Rey's Staff (AW 44)
      And Player 1 has 2 resources
      When Player 1 plays Rey's Staff on Rebel Trooper
      Then Player 1 has 0 resources

  @id:card.qui-gon-jinn-aw37
  Rule: Qui-Gon Jinn turns an old shield into damage as he gains new ones
    [[AW 37]] triggers once for each gain, however many shields it brings, and needs
    [[before-abilities.interrupt|a shield already on him]].

    Scenario: With one shield he deals 1 and ends with the two new ones
      Given Player 1 has Qui-Gon Jinn (AW 37)
      And Qui-Gon Jinn has 1 shield
      And the Qui-Gon Jinn die shows 2 shield
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Qui-Gon Jinn die on Qui-Gon Jinn
      And Player 1 uses Qui-Gon Jinn, choosing First Order Stormtrooper
      Then First Order Stormtrooper has 1 damage
      And Qui-Gon Jinn has 2 shields

    Scenario: With none he has nothing to trade
      Given Player 1 has Qui-Gon Jinn (AW 37)
      And the Qui-Gon Jinn die shows 2 shield
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Qui-Gon Jinn die on Qui-Gon Jinn
      Then First Order Stormtrooper has 0 damage
      And Qui-Gon Jinn has 2 shields

    Scenario: He can hit a support that is dealt damage as a character
      Given Player 1 has Qui-Gon Jinn (AW 37)
      And Qui-Gon Jinn has 1 shield
      And the Qui-Gon Jinn die shows 1 shield
      And Player 2 has Gamorrean Guard (UA 11)
      When Player 1 resolves the Qui-Gon Jinn die on Qui-Gon Jinn
      And Player 1 uses Qui-Gon Jinn, choosing Gamorrean Guard
      Then Gamorrean Guard has 1 damage

  @id:card.rey-aw38
  Rule: Rey acts again after you play an upgrade on her
    [[AW 38]] offers one [[extra-actions.use-or-lose|extra action]]. An upgrade played on
    someone else gives none.

    Scenario: Only the upgrade on Rey earns an action
      Given Player 1 has Rey (AW 38) and Rebel Trooper (AW 30)
      And Player 1 holds DH-17 Blaster Pistol (AW 54) and Survival Gear (AW 34)
      And Player 1 has 3 resources
      When Player 1 plays Survival Gear on Rebel Trooper
      And Player 2 passes
      And Player 1 plays DH-17 Blaster Pistol on Rey
      And Player 1 uses Rey
      Then Player 1 has 1 extra action

  @id:card.finn-aw45
  Rule: Finn uses any weapon and opens the deck to Red villain gear
    [[AW 45]] ignores [[play-restrictions.color-character|play restrictions]] on weapons
    played on him. His deck may hold Red villain weapons and vehicles, even with no Red
    character.

    Scenario: He takes a Blue-only weapon but not a Blue-only ability
      Given Player 1 has Finn (AW 45)
      And Player 1 holds Luke Skywalker's Lightsaber (AW 41) and Force Protection (AW 39)
      And Player 1 has 3 resources
      Then Player 1 cannot play Force Protection on Finn
      When Player 1 plays Luke Skywalker's Lightsaber on Finn
      Then Luke Skywalker's Lightsaber is attached to Finn

    Scenario: A Red villain rifle and fighter are legal in his deck
      Given Player 1 has Finn (AW 45)
      And Player 1's deck is F-11D Rifle (AW 8) and First Order TIE Fighter (AW 6)
      Then Player 1's deck is legal apart from its size

    Scenario: A Red villain event is not
      Given Player 1 has Finn (AW 45) and Rebel Trooper (AW 30)
      And Player 1's deck is Probe (AW 72)
      Then Player 1's deck is illegal because of affiliation

    Scenario: His friend is still bound by the weapon's restriction
      Given Player 1 has Finn (AW 45) and Rebel Trooper (AW 30)
      And Player 1 holds Luke Skywalker's Lightsaber (AW 41)
      And Player 1 has 3 resources
      Then Player 1 cannot play Luke Skywalker's Lightsaber on Rebel Trooper

  @id:card.han-solo-aw46
  Rule: Han Solo gains a shield when you play an Ambush card
    [[AW 46]] counts any card of yours with [[ambush.extra-action|Ambush]], printed or
    granted.

    Scenario: An Ambush support shields him
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Street Informants (AW 136)
      When Player 1 plays Street Informants
      And Player 1 uses Han Solo
      Then Han Solo has 1 shield

    Scenario: So does a card made an ambush by Infamous
      Given Player 1 has Han Solo (AW 46) and Infamous (AW 163)
      And Player 1 holds Don't Get Cocky (AW 127)
      When Player 1 plays Don't Get Cocky
      And Player 1 uses Infamous
      And Player 1 uses Han Solo
      Then Han Solo has 1 shield

    Scenario: A card without Ambush gives him nothing
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Don't Get Cocky (AW 127)
      When Player 1 plays Don't Get Cocky
      Then Han Solo has 0 shields

    Scenario: An opponent's Ambush card gives him nothing
      Given Player 1 has Han Solo (AW 46)
      And Player 2 holds Street Informants (AW 136)
      When Player 2 plays Street Informants
      Then Han Solo has 0 shields

  @id:card.hired-gun-aw47
  Rule: Hired Gun shoots only for pay
    [[AW 47]] has no abilities, and both damage sides
    [[die-costs.cannot-pay|need a resource]].

    Scenario: One resource buys 3 ranged damage
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 has 1 resource
      And the Hired Gun die shows 3 ranged costing 1
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Hired Gun die on First Order Stormtrooper
      Then First Order Stormtrooper has 3 damage
      And Player 1 has 0 resources

    Scenario: With no resource it cannot shoot
      Given Player 1 has Hired Gun (AW 47)
      And the Hired Gun die shows 2 ranged costing 1
      And Player 2 has First Order Stormtrooper (AW 2)
      Then Player 1 cannot resolve the Hired Gun die on First Order Stormtrooper

  @id:card.padme-amidala-aw48
  Rule: Padme Amidala's special mills one card, or two for a resource
    [[AW 48]] discards from the top of an opponent's deck, working toward
    [[winning.out-of-cards|a win on cards]]. The text says "or" without
    [[choose-either.empty-option|"choose either"]]; we still let a player with no resource
    pick the paid option, to no effect.

    Scenario: One card goes for free
      Given Player 1 has Padme Amidala (AW 48)
      And the Padme Amidala die shows special
      And Player 1 has 1 resource
      When Player 1 resolves the Padme Amidala die, choosing the first option (one card)
      Then Player 2's deck has 9 cards
      And Player 1 has 1 resource

    Scenario: Two cards go for a resource
      Given Player 1 has Padme Amidala (AW 48)
      And the Padme Amidala die shows special
      And Player 1 has 1 resource
      When Player 1 resolves the Padme Amidala die, choosing the second option (two cards)
      Then Player 2's deck has 8 cards
      And Player 1 has 0 resources

    @house
    Scenario: Picking the paid option with no resource discards nothing
      Given Player 1 has Padme Amidala (AW 48)
      And the Padme Amidala die shows special
      When Player 1 resolves the Padme Amidala die, choosing the second option (two cards)
      Then Player 2's discard pile is empty
      And the Padme Amidala die is on its card
