Feature: Awaiting Fate events
  What the events of Awaiting Fate do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.emergence-af6
  Rule: Emergence counts the odd cards, and does not add up their costs
    [[AF 6]] treats a cost of 0 as even. The cards [[reveal.shown-to-all|stay where they are]],
    and a deck of fewer than three [[abilities.as-much-as-possible|shows what it has]].

    Background:
      Given Player 1 has Nightsister (AW 12)
      And Player 1 holds Emergence (AF 6)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)

    Scenario: Costs of 1, 0 and 3 deal 2, and the fourth card stays hidden
      Given Player 1's deck starts with Isolation (AW 85), Enrage (AW 81), Reversal (AW 160) and Aim (AW 151)
      When Player 1 plays Emergence
      Then Han Solo has 2 damage
      And Player 2 was shown Isolation, Enrage and Reversal
      And Player 2 was not shown Aim
      And Player 1's deck starts with Isolation, Enrage, Reversal and Aim

    Scenario: A deck of two still deals 1 for its odd card
      Given Player 1's deck is Dodge (AW 155) and Isolation (AW 85)
      When Player 1 plays Emergence
      Then Han Solo has 1 damage

  @id:card.exploit-weakness-af7
  Rule: Exploit Weakness gives its focus only after two dice have been blanked
    [[AF 7]] [[then.needs-full-resolution|stops]] if the first player has just one die to turn.
    The focus comes from [[choose-target.must-be-valid|another player's die]] and keeps that
    die's value. Whoever owns it, it [[resolve-dice.opponents-die|turns your dice]].

    Background:
      Given Player 1 has Darth Vader (AW 10) and Nightsister (AW 12)
      And the Darth Vader die shows 1 shield
      And the Nightsister die shows 1 disrupt
      And Player 1 holds Exploit Weakness (AF 7)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46) and Rey (AW 38)
      And the Han Solo die shows 2 ranged

    Scenario: Two opposing dice go blank, and Vader's shield serves as a focus
      Given the Rey die shows 1 melee
      When Player 1 plays Exploit Weakness, choosing Player 2, then the Han Solo die and the Rey die, then blank, then blank, then Player 1, then the Darth Vader die
      And Player 1 chooses the Nightsister die, then 2 ranged for the Darth Vader die
      Then the Han Solo die shows blank
      And the Rey die shows blank
      And the Nightsister die shows 2 ranged
      And the Darth Vader die is on its card
      And Darth Vader has 0 shields
      But Player 1 could not have chosen Player 2, then the Han Solo die and the Rey die, then blank, then blank, then Player 2, then the Han Solo die for Exploit Weakness

    Scenario: You blank your own two dice, and Han's 2 turns both again
      When Player 1 plays Exploit Weakness, choosing Player 1, then the Darth Vader die and the Nightsister die, then blank, then blank, then Player 2, then the Han Solo die
      And Player 1 chooses the Darth Vader die and the Nightsister die, then 3 melee, then 2 ranged for the Han Solo die
      Then the Darth Vader die shows 3 melee
      And the Nightsister die shows 2 ranged
      And the Han Solo die is on its card

    Scenario: The focus may be passed up
      Given the Rey die shows 1 melee
      When Player 1 plays Exploit Weakness, choosing Player 2, then the Han Solo die and the Rey die, then blank, then blank, then nothing
      Then the Han Solo die shows blank
      And Player 1's pool has 2 dice

    Scenario: One blanked die earns no focus
      When Player 1 plays Exploit Weakness, choosing Player 2, then the Han Solo die, then blank
      Then the Han Solo die shows blank
      And the Darth Vader die shows 1 shield
      And the Nightsister die shows 1 disrupt

  @id:card.the-chosen-one-af8
  Rule: The Chosen One needs a lone Blue character die, whatever else is in the pool
    [[AF 8]] [[play-restrictions.only|cannot be played]] with two such dice or with none. Other
    colors, [[character-die.not-upgrade-dice|upgrade dice]] and opposing dice do not count.

    Background:
      Given Player 1 has elite Darth Vader (AW 10) and First Order Stormtrooper (AW 2)
      And Lightsaber (AW 59) is attached to Darth Vader
      And the Lightsaber die shows 1 shield
      And the First Order Stormtrooper die shows 1 ranged
      And Player 1 holds The Chosen One (AF 8)
      And Player 2 has Rey (AW 38)
      And the Rey die shows 1 melee

    Scenario: Vader's only die in the pool deals 4
      Given the first Darth Vader die shows 3 melee
      When Player 1 plays The Chosen One
      And Player 1 chooses Rey for the first Darth Vader die
      Then Rey has 4 damage
      And Player 1's pool has 2 dice

    Scenario: Two Vader dice are one too many
      Given the first Darth Vader die shows 3 melee
      And the second Darth Vader die shows blank
      Then Player 1 cannot play The Chosen One

    Scenario: A Blue upgrade die and a Red character die are not enough
      Then Player 1 cannot play The Chosen One

  @id:card.your-thoughts-betray-you-af9
  Rule: Your Thoughts Betray You discards the card whether or not you guess its color
    Only the damage from [[AF 9]] depends on the guess, and the hand may be your own. With no
    Blue character to spot, [[then.needs-full-resolution|nothing is discarded]].

    Background:
      Given Player 1 holds Your Thoughts Betray You (AF 9) and Enrage (AW 81)
      And Player 1 has 1 resource
      And Player 2 has Rey (AW 38)
      And Player 2 holds Field Medic (AW 105) and Dodge (AW 155)

    Scenario: A right guess deals 2
      Given Player 1 has Nightsister (AW 12)
      When Player 1 plays Your Thoughts Betray You, choosing Red, then Player 2, then Rey
      And Field Medic is picked at random
      Then Rey has 2 damage
      And Player 2 holds only Dodge

    Scenario: A wrong guess only discards
      Given Player 1 has Nightsister (AW 12)
      When Player 1 plays Your Thoughts Betray You, choosing Red, then Player 2
      And Dodge is picked at random
      Then Rey has 0 damage
      And Player 2 holds only Field Medic

    Scenario: Your own last card is a sure guess
      Given Player 1 has Nightsister (AW 12)
      When Player 1 plays Your Thoughts Betray You, choosing Blue, then Player 1, then Rey
      Then Rey has 2 damage
      And Enrage is in Player 1's discard pile
      And Player 2 holds 2 cards

    Scenario: The opponent's Rey does not open any hand
      Given Player 1 has First Order Stormtrooper (AW 2)
      When Player 1 plays Your Thoughts Betray You
      Then Player 2 holds 2 cards
      And Player 1 holds only Enrage

  @id:card.assume-i-know-everything-af20 @house
  Rule: Assume I Know Everything counts kinds of damage, and discards at random
    Two ranged dice count once for [[AF 20]], and
    [[showing.includes-modifiers|a modifier counts]]. The card does not say who picks. We read
    the discards as random, because it lets you see no [[hand.cards-hidden|hidden card]] and
    gives the opponent no choice.

    Background:
      Given Player 1 holds Assume I Know Everything (AF 20)
      And Player 1 has 1 resource
      And Player 2 has Gungan Warrior (WotF 72)
      And the Gungan Warrior die shows 2 indirect
      And Player 2 holds Dodge (AW 155), Block (AW 153), Aim (AW 151) and Flank (AW 156)

    Scenario: Two ranged dice and a melee modifier discard two cards
      Given Player 1 has First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And Lightsaber (AW 59) is attached to Nightsister
      And the First Order Stormtrooper die shows 1 ranged
      And the Nightsister die shows 2 ranged
      And the Lightsaber die shows +2 melee
      When Player 1 plays Assume I Know Everything
      And Block and Flank are picked at random
      Then Player 2 holds only Dodge and Aim

    Scenario: With no Red character of yours the hand is safe
      Given Player 1 has Nightsister (AW 12)
      And the Nightsister die shows 2 ranged
      When Player 1 plays Assume I Know Everything
      Then Player 2 holds 4 cards

  @id:card.long-live-the-empire-af21
  Rule: Long Live The Empire takes an event for a harmless die, and any other card for a damage die
    The card that you give up for [[AF 21]] fixes
    [[choose-target.must-be-valid|which dice can go]]. The event
    [[limbo.event-while-resolving|cannot pay for itself]].

    Background:
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Long Live The Empire (AF 21)
      And Player 2 has Han Solo (AW 46), Rey (AW 38), Padawan (AW 36) and Gungan Warrior (WotF 72)
      And the Han Solo die shows 2 disrupt
      And the Rey die shows 1 resource
      And the Padawan die shows 2 melee
      And the Gungan Warrior die shows 2 indirect

    Scenario: An event removes a disrupt die
      Given Player 1 holds Dodge (AW 155), Block (AW 153) and Comlink (AW 61)
      When Player 1 plays Long Live The Empire, choosing the first option, then Dodge, then the Han Solo die
      Then the Han Solo die is on its card
      And Player 1 holds only Block and Comlink
      But Player 1 could not have chosen the first option, then Comlink, then the Han Solo die for Long Live The Empire
      And Player 1 could not have chosen the first option, then Dodge, then the Padawan die for Long Live The Empire

    Scenario: A support removes an indirect die
      Given Player 1 holds Dodge (AW 155), Outpost (AW 53) and Comlink (AW 61)
      When Player 1 plays Long Live The Empire, choosing the second option, then Outpost, then the Gungan Warrior die
      Then the Gungan Warrior die is on its card
      And Player 1 holds only Dodge and Comlink
      But Player 1 could not have chosen the second option, then Dodge, then the Padawan die for Long Live The Empire
      And Player 1 could not have chosen the second option, then Outpost, then the Han Solo die for Long Live The Empire

    Scenario: With no other event to discard, no die goes
      When Player 1 plays Long Live The Empire, choosing the first option
      Then Player 2's pool has 4 dice

  @id:card.imperial-security-af22
  Rule: Imperial Security sells removals at 1 resource each, capped by the revealed cost and by 2
    [[AF 22]] can use either deck, and the card [[reveal.shown-to-all|stays on top]]. You
    decide [[choose-target.must-be-valid|what to spend]] after seeing it.

    Background:
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Imperial Security (AF 22)
      And Player 1 has 3 resources
      And Player 2 has Han Solo (AW 46), Rey (AW 38) and Padawan (AW 36)
      And the Han Solo die shows 2 ranged
      And the Rey die shows 1 melee
      And the Padawan die shows 2 melee

    Scenario: A card that costs 5 allows two removals and no third
      Given Player 2's deck starts with Launch Bay (AW 31)
      When Player 1 plays Imperial Security, choosing Player 2, then 2, then the Han Solo die and the Padawan die
      Then Player 2's pool has 1 die
      And the Rey die shows 1 melee
      And Player 1 has 1 resource
      And Player 1 was shown Launch Bay
      And Player 2's deck starts with Launch Bay
      But Player 1 could not have chosen Player 2, then 3, then the Han Solo die, the Rey die and the Padawan die for Imperial Security

    Scenario: Your own card that costs 1 allows one removal
      Given Player 1's deck starts with Aim (AW 151)
      When Player 1 plays Imperial Security, choosing Player 1, then 1, then the Han Solo die
      Then the Han Solo die is on its card
      And Player 1 has 2 resources
      But Player 1 could not have chosen Player 1, then 2, then the Han Solo die and the Padawan die for Imperial Security

    Scenario: A card that costs 0 allows none
      When Player 1 plays Imperial Security, choosing Player 2
      Then Player 2's pool has 3 dice
      And Player 1 has 3 resources

  @id:card.oppress-freedom-af23
  Rule: Oppress Freedom trades the battlefield for a discard only after it removes a die
    [[AF 23]] must [[then.needs-full-resolution|first remove]] a die, of
    [[choose-target.must-be-valid|value 0, 1 or 2]]. You cannot give away a battlefield that
    you do not control. The damage needs the discarded card to be an event.

    Background:
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Oppress Freedom (AF 23)
      And Player 1 has 1 resource
      And Player 2 has Luke Skywalker (AW 35), Han Solo (AW 46) and Rey (AW 38)
      And the Luke Skywalker die shows 3 melee
      And Player 2 holds Dodge (AW 155) and Comlink (AW 61)

    Scenario: The battlefield buys an event and 1 damage
      Given the Han Solo die shows 2 ranged
      And the Rey die shows blank
      When Player 1 plays Oppress Freedom
      And Player 1 uses Oppress Freedom, choosing the Han Solo die, then Rey
      And Dodge is picked at random
      Then the Han Solo die is on its card
      And Player 2 controls the battlefield
      And Player 2 holds only Comlink
      And Rey has 1 damage
      But Player 1 could not have used Oppress Freedom, choosing the Luke Skywalker die, then Rey

    Scenario: A discarded upgrade deals nothing
      Given the Han Solo die shows 2 ranged
      When Player 1 plays Oppress Freedom
      And Player 1 uses Oppress Freedom
      And Comlink is picked at random
      Then Player 2 holds only Dodge
      And Rey has 0 damage

    Scenario: You may keep the battlefield
      Given the Han Solo die shows 2 ranged
      When Player 1 plays Oppress Freedom
      And Player 1 declines Oppress Freedom
      Then Player 1 controls the battlefield
      And Player 2 holds 2 cards

    Scenario: Without the battlefield there is only the removal
      Given the Han Solo die shows 2 ranged
      And Player 2 controls the battlefield
      When Player 1 plays Oppress Freedom
      Then the Han Solo die is on its card
      And Player 2 holds 2 cards

    Scenario: With no die to remove there is no trade
      When Player 1 plays Oppress Freedom
      Then the Luke Skywalker die shows 3 melee
      And Player 1 controls the battlefield
      And Player 2 holds 2 cards

  @id:card.detonation-af34
  Rule: Detonation changes the symbol of two dice, and keeps their values and costs
    [[AF 34]] [[choose-target.must-be-valid|reaches only your dice]], which need not match each
    other. A side's [[through-cards.pay-cost|cost is still due]], and a modifier that
    [[through-cards.modifiers-need-multiple|joins a plain die]] is one of the two.

    Background:
      Given Player 1 has Jabba the Hutt (AW 20), Tusken Raider (AW 22) and Nightsister (AW 12)
      And the Jabba the Hutt die shows 2 disrupt
      And the Tusken Raider die shows 3 melee costing 1
      And the Nightsister die shows 1 resource
      And Player 1 holds Detonation (AF 34)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 2 has 2 resources

    Scenario: A disrupt and a paid melee side deal 5
      When Player 1 plays Detonation, choosing the Jabba the Hutt die and the Tusken Raider die
      Then Han Solo has 5 damage
      And Player 1 has 0 resources
      And Player 2 has 2 resources
      And the Nightsister die shows 1 resource
      But Player 1 could not have chosen the Jabba the Hutt die, the Tusken Raider die and the Nightsister die for Detonation
      And Player 1 could not have chosen the Han Solo die for Detonation

    Scenario: One resource die deals 1 and gains nothing
      When Player 1 plays Detonation, choosing the Nightsister die
      Then Han Solo has 1 damage
      And Player 1 has 1 resource
      And Player 1's pool has 2 dice

    Scenario: A melee modifier joins the Raider's die
      Given Lightsaber (AW 59) is attached to Nightsister
      And the Lightsaber die shows +2 melee
      When Player 1 plays Detonation, choosing the Tusken Raider die and the Lightsaber die
      Then Han Solo has 5 damage
      And Player 1's pool has 2 dice

    Scenario: A ranged modifier joins a melee die, since both count as indirect
      Given DH-17 Blaster Pistol (AW 54) is attached to Nightsister
      And the DH-17 Blaster Pistol die shows +2 ranged
      When Player 1 plays Detonation, choosing the Tusken Raider die and the DH-17 Blaster Pistol die
      Then Han Solo has 5 damage
      And Player 1's pool has 2 dice

  @id:card.influenced-af35
  Rule: Influenced buys one of three effects for 1 damage that a shield may block
    You assign the damage from [[AF 35]] among your own characters. Blocked, it is
    [[taking-damage.blocked-still-dealt|still dealt]], and so still pays.

    Background:
      Given Player 1 has Tusken Raider (AW 22) and Nightsister (AW 12)
      And Nightsister has 1 shield
      And Player 1 holds Influenced (AF 35)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged

    Scenario: One damage for one damage
      When Player 1 plays Influenced, choosing the first option (damage), then Han Solo
      And Player 1 assigns 1 to Tusken Raider
      Then Tusken Raider has 1 damage
      And Han Solo has 1 damage
      And Player 1 holds 0 cards

    Scenario: A shield pays for turning an opposing die
      When Player 1 plays Influenced, choosing the second option (turn), then the Han Solo die, then blank
      And Player 1 assigns 1 to Nightsister
      Then Nightsister has 0 damage and 0 shields
      And the Han Solo die shows blank
      And Han Solo has 0 damage

    Scenario: One damage for one card
      When Player 1 plays Influenced, choosing the third option (draw)
      And Player 1 assigns 1 to Tusken Raider
      Then Tusken Raider has 1 damage
      And Player 1 holds 1 card

  @id:card.thrifty-af36
  Rule: Thrifty does not waive the cost on the die
    [[AF 36]] needs [[choose-target.must-be-valid|a side with a cost]], of either kind, and you
    [[through-cards.pay-cost|pay it]]. If no such die resolves, none is removed.

    Background:
      Given Player 1 has Tusken Raider (AW 22), First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And the Tusken Raider die shows 3 melee costing 1
      And the First Order Stormtrooper die shows 2 ranged costing 1
      And the Nightsister die shows 2 ranged
      And Player 1 holds Thrifty (AF 36)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged

    Scenario: The Raider pays, hits and removes Han's die
      Given Player 1 has 1 resource
      When Player 1 plays Thrifty, choosing the Tusken Raider die, then the Han Solo die
      And Player 1 chooses Han Solo for the Tusken Raider die
      Then Han Solo has 3 damage
      And Player 1 has 0 resources
      And the Han Solo die is on its card
      But Player 1 could not have chosen the Nightsister die, then the Han Solo die for Thrifty

    Scenario: With no resource to pay, every die stays
      When Player 1 plays Thrifty
      Then Player 1's pool has 3 dice
      And the Han Solo die shows 2 ranged

    Scenario: A cost in indirect damage serves as well
      Given Player 1 has The Zillo Beast (UA 32)
      And the The Zillo Beast die shows 3 melee costing 1 indirect
      When Player 1 plays Thrifty, choosing the The Zillo Beast die, then the Han Solo die
      And Player 1 assigns 1 to Nightsister
      And Player 1 chooses Han Solo for the The Zillo Beast die
      Then Han Solo has 3 damage
      And Nightsister has 1 damage
      And the Han Solo die is on its card

  @id:card.anakin-skywalkers-teachings-af49
  Rule: Anakin Skywalker's Teachings looks only at the dice that its activation rolls
    An upgrade's die or [[showing.includes-modifiers|a modifier]] is enough for [[AF 49]]. A
    damage die that was [[activate.pool-dice-stay|already in the pool]] is not.

    Background:
      Given Player 1 has Rey (AW 38) and Padawan (AW 36)
      And Lightsaber (AW 59) is attached to Rey
      And Player 1 holds Anakin Skywalker's Teachings (AF 49)
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 1 shield

    Scenario: The Lightsaber's modifier sends 1 damage past a shield
      When Player 1 plays Anakin Skywalker's Teachings, choosing Rey, then Darth Vader
      And the Rey die rolls blank
      And the Lightsaber die rolls +2 melee
      Then Rey is exhausted
      And Darth Vader has 1 damage and 1 shield

    Scenario: Damage that was already showing earns nothing
      Given the Lightsaber die shows +2 melee
      When Player 1 plays Anakin Skywalker's Teachings, choosing Rey
      And the Rey die rolls 1 resource
      Then Rey is exhausted
      And Darth Vader has 0 damage and 1 shield

  @id:card.clarity-of-purpose-af50
  Rule: Clarity Of Purpose turns two dice to shields, which Ambush lets you resolve at once
    [[AF 50]] turns [[choose-target.must-be-valid|only your dice]], two at most, each to
    [[turn-die.must-change-side|a new side]] with a shield. It resolves neither. That takes the
    [[ambush.extra-action|extra action]].

    Scenario: Two dice turn and one is resolved in the same turn
      Given Player 1 has Luke Skywalker (AW 35) and Finn (AW 45)
      And Survival Gear (AW 34) is attached to Finn
      And the Luke Skywalker die shows blank
      And the Finn die shows blank
      And the Survival Gear die shows 1 melee
      And Player 1 holds Clarity Of Purpose (AF 50)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Clarity Of Purpose, choosing the Luke Skywalker die and the Survival Gear die, then 1 shield, then 2 shield
      Then the Luke Skywalker die shows 1 shield
      And the Finn die shows blank
      But Player 1 could not have chosen the Darth Vader die, then 1 shield for Clarity Of Purpose
      And Player 1 could not have chosen the Survival Gear die, then 1 focus for Clarity Of Purpose
      And Player 1 could not have chosen the Luke Skywalker die, the Finn die and the Survival Gear die, then 1 shield, then 1 shield, then 2 shield for Clarity Of Purpose
      When Player 1 resolves the Survival Gear die on Finn
      Then Finn has 2 shields

  @id:card.shielding-stance-af51
  Rule: Shielding Stance removes a die only if a Blue character of yours activates for it
    [[AF 51]] needs [[choose-target.must-be-valid|a Blue character]] who is
    [[activate.not-exhausted|ready]]. It can remove any die, but only a damage die earns that
    character the shield.

    Background:
      Given Player 1 has Rey (AW 38), Padawan (AW 36) and Finn (AW 45)
      And Player 1 holds Shielding Stance (AF 51)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and First Order Stormtrooper (AW 2)
      And the Darth Vader die shows 3 melee
      And the First Order Stormtrooper die shows 1 resource

    Scenario: Rey activates, removes a melee die and is shielded
      When Player 1 plays Shielding Stance, choosing Rey, then the Darth Vader die
      Then Rey is exhausted
      And the Rey die is in Player 1's pool
      And the Darth Vader die is on its card
      And Rey has 1 shield
      But Player 1 could not have chosen Finn, then the Darth Vader die for Shielding Stance

    Scenario: Removing a resource die gives no shield
      When Player 1 plays Shielding Stance, choosing Rey, then the First Order Stormtrooper die
      Then the First Order Stormtrooper die is on its card
      And Rey has 0 shields

    Scenario: With both Blue characters exhausted, nothing is removed
      Given Rey and Padawan are exhausted
      When Player 1 plays Shielding Stance
      Then Player 2's pool has 2 dice
      And Finn is ready

  @id:card.stay-together-af52
  Rule: Stay Together loses its shield to a blank on either die, even an opponent's
    The first die for [[AF 52]] [[choose-target.must-be-valid|must be]] a character die of
    yours, and the second can be any other. The shield
    [[then.needs-full-resolution|needs both rerolls]]. The event can be
    [[renew.play-from-discard|renewed]] for 1.

    Background:
      Given Player 1 has Rey (AW 38) and Padawan (AW 36)
      And the Rey die shows blank
      And Player 2 has Darth Vader (AW 10)

    Scenario: Two live sides give a shield
      Given Player 1 holds Stay Together (AF 52)
      And Lightsaber (AW 59) is attached to Rey
      And the Lightsaber die shows blank
      And the Padawan die shows blank
      And the Darth Vader die shows 3 melee
      When Player 1 plays Stay Together, choosing the Rey die, then the Lightsaber die, then Padawan
      And the Rey die rolls 1 melee
      And the Lightsaber die rolls +2 melee
      Then Padawan has 1 shield
      And the Lightsaber die shows +2 melee
      But Player 1 could not have chosen the Lightsaber die, then the Darth Vader die, then Padawan for Stay Together
      And Player 1 could not have chosen the Rey die and the Padawan die, then the Lightsaber die, then Padawan for Stay Together
      And Player 1 could not have chosen the Rey die, then the Lightsaber die and the Padawan die, then Padawan for Stay Together

    Scenario: Renewed, it rerolls Vader's die into a blank and gives no shield
      Given Stay Together (AF 52) is in Player 1's discard pile
      And Player 1 has 1 resource
      And the Darth Vader die shows 3 melee
      When Player 1 plays Stay Together, choosing the Rey die, then the Darth Vader die
      And the Rey die rolls 1 melee
      And the Darth Vader die rolls blank
      Then the Darth Vader die shows blank
      And Rey has 0 shields
      And Player 1 has 0 resources
      And Stay Together is set aside

    Scenario: A lone die is rerolled for no shield
      Given Player 1 holds Stay Together (AF 52)
      When Player 1 plays Stay Together
      And the Rey die rolls 1 melee
      Then the Rey die shows 1 melee
      And Rey has 0 shields

  @id:card.bacta-spray-af61
  Rule: Bacta Spray heals a second character if one color or one subtype runs through your side
    Either is enough for [[AF 61]], but every character of yours must have it. The second
    [[heal.removes-damage|heal]] must go to [[choose-target.must-be-valid|somebody else]].

    Background:
      Given Player 1 has Rebel Trooper (AW 30)
      And Rebel Trooper has 3 damage
      And Player 1 holds Bacta Spray (AF 61)
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 1 damage

    Scenario: Two Red characters heal 1 each
      Given Player 1 has Leia Organa (AW 28)
      And Leia Organa has 2 damage
      When Player 1 plays Bacta Spray, choosing Rebel Trooper, then Leia Organa
      Then Rebel Trooper has 2 damage
      And Leia Organa has 1 damage
      But Player 1 could not have chosen Rebel Trooper, then Rebel Trooper for Bacta Spray

    Scenario: Troopers of two colors heal 1 each
      Given Player 1 has Wookiee Warrior (EaW 41)
      And Wookiee Warrior has 2 damage
      When Player 1 plays Bacta Spray, choosing Rebel Trooper, then Wookiee Warrior
      Then Rebel Trooper has 2 damage
      And Wookiee Warrior has 1 damage

    Scenario: A color shared with one friend and a subtype with another is not enough
      Given Player 1 has Leia Organa (AW 28) and Wookiee Warrior (EaW 41)
      And Leia Organa has 2 damage
      When Player 1 plays Bacta Spray, choosing Rebel Trooper
      Then Rebel Trooper has 2 damage
      And Leia Organa has 2 damage

    Scenario: A first heal that finds no damage earns no second
      Given Player 1 has Leia Organa (AW 28)
      When Player 1 plays Bacta Spray, choosing Leia Organa
      Then Rebel Trooper has 3 damage

  @id:card.opportunistic-offense-af62
  Rule: Opportunistic Offense pays off only if you pay for an upgrade as well
    [[AF 62]] gives no discount. If you [[play-card.cannot-afford|cannot afford]] the upgrade
    after the event, you get neither the removal nor the damage.

    Background:
      Given Player 1 has Leia Organa (AW 28)
      And Player 1 holds Opportunistic Offense (AF 62) and Survival Gear (AW 34)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee

    Scenario: Survival Gear is bought and a die is removed
      Given Player 1 has 3 resources
      When Player 1 plays Opportunistic Offense, choosing Survival Gear, then Leia Organa, then the first option (remove), then the Darth Vader die
      Then Survival Gear is attached to Leia Organa
      And Player 1 has 0 resources
      And the Darth Vader die is on its card
      And Darth Vader has 0 damage

    Scenario: Survival Gear is bought and deals its cost of 2
      Given Player 1 has 3 resources
      When Player 1 plays Opportunistic Offense, choosing Survival Gear, then Leia Organa, then the second option (damage)
      Then Darth Vader has 2 damage
      And the Darth Vader die shows 3 melee

    Scenario: One resource short, it does nothing
      Given Player 1 has 2 resources
      When Player 1 plays Opportunistic Offense
      Then Player 1 holds only Survival Gear
      And Darth Vader has 0 damage
      And the Darth Vader die shows 3 melee

  @id:card.battle-confidence-af73
  Rule: Battle Confidence counts your supports or your upgrades, never both
    [[AF 73]] [[spotting.not-opponents|ignores an opponent's cards]], and all the shields go to
    one character, who need not carry the upgrades. It has [[ambush.extra-action|Ambush]].

    Background:
      Given Player 1 has Finn (AW 45), Rey (AW 38) and Z-95 Headhunter (EaW 56)
      And Hunting Rifle (LEG 73) and Hunker Down (AW 164) are attached to Finn
      And Player 1 holds Battle Confidence (AF 73)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and Dark Trooper (HS 21)
      And Lightsaber (AW 59) is attached to Darth Vader

    Scenario: One support gives one shield
      When Player 1 plays Battle Confidence, choosing the first option (support), then Rey
      Then Rey has 1 shield
      And Player 1 has 1 extra action

    Scenario: Finn's two upgrades give Rey two shields
      When Player 1 plays Battle Confidence, choosing the second option (upgrade), then Rey
      Then Rey has 2 shields

  @id:card.digging-for-answers-af74 @house
  Rule: Digging For Answers sends all three cards the same way before you draw
    [[AF 74]] [[reveal.shown-to-all|shows them to everyone]], and a deck of fewer than three
    [[then.failure-ends-ability|ends the effect there]]. We read it as one end of the deck for
    all three, because [[AW 87]] says "and/or" where cards may be split.

    Background:
      Given Player 1 has Finn (AW 45)
      And Player 1 holds Digging For Answers (AF 74) and Flank (AW 156)

    Scenario: The third card is brought to the top and drawn
      Given Player 1's deck starts with Dodge (AW 155), Block (AW 153) and Aim (AW 151)
      When Player 1 plays Digging For Answers, choosing top, then Aim, Dodge and Block, then Flank
      Then Player 2 was shown Dodge, Block and Aim
      And Player 1 holds only Aim
      And Flank is in Player 1's discard pile
      And Player 1's deck starts with Dodge and Block

    Scenario: All three are buried, and with no discard there is no draw
      Given Player 1's deck starts with Dodge (AW 155), Block (AW 153) and Aim (AW 151)
      When Player 1 plays Digging For Answers, choosing bottom, then Block, Aim and Dodge, then nothing
      Then Player 1's deck ends with Block, Aim and Dodge
      And Player 1 holds only Flank

    Scenario: A deck of two is only shown
      Given Player 1's deck is Dodge (AW 155) and Block (AW 153)
      When Player 1 plays Digging For Answers
      Then Player 2 was shown Dodge and Block
      And Player 1's deck is Dodge and Block
      And Player 1 holds only Flank

  @id:card.honor-and-loyalty-af75
  Rule: Honor And Loyalty can turn anybody's die, but resolves only your own
    [[AF 75]] is [[play-restrictions.only|only for a team of one color]]. The turn and what
    follows it [[then.needs-full-resolution|depend on the removal]].

    Background:
      Given Player 1 has Finn (AW 45) and Wookiee Warrior (EaW 41)
      And the Finn die shows blank
      And Player 1 holds Honor And Loyalty (AF 75)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10) and First Order Stormtrooper (AW 2)
      And the Darth Vader die shows 3 melee
      And the First Order Stormtrooper die shows 2 ranged

    Scenario: Finn's die is turned and fired
      When Player 1 plays Honor And Loyalty, choosing the Darth Vader die, then the Finn die, then 2 ranged
      And Player 1 uses Honor And Loyalty
      And Player 1 chooses Darth Vader for the Finn die
      Then the Darth Vader die is on its card
      And Darth Vader has 2 damage
      And Player 1's pool is empty

    Scenario: Finn's die is turned and kept
      When Player 1 plays Honor And Loyalty, choosing the Darth Vader die, then the Finn die, then 2 ranged
      And Player 1 declines Honor And Loyalty
      Then the Finn die shows 2 ranged

    Scenario: An opposing die is turned and cannot be cashed in
      When Player 1 plays Honor And Loyalty, choosing the Darth Vader die, then the First Order Stormtrooper die, then 1 resource
      Then the First Order Stormtrooper die shows 1 resource
      And Player 1 has 0 resources

    Scenario: A Blue teammate forbids it
      Given Player 1 has Padawan (AW 36)
      Then Player 1 cannot play Honor And Loyalty

  @id:card.walking-carpet-af76
  Rule: Walking Carpet rolls a die in or removes one, by who has the dearest character
    [[AF 76]] compares [[point-value.by-dice-count|the values that were paid]], so an elite
    character uses its higher one. The die removed can be
    [[choose-target.must-be-valid|any character die]]. On a tie between players we do both,
    because each then controls a character that nobody outranks.
    The die rolled in may come from
    [[ruling.sy-snootles-sa32.from-opponents-pool|an opponent's pool]].

    Background:
      Given Player 1 holds Walking Carpet (AF 76)
      And Player 1 has 1 resource

    Scenario: Elite Han at 18 outranks Vader at 16 and rolls one die in
      Given Player 1 has elite Han Solo (AW 46) and Rey (AW 38)
      And Han Solo is exhausted
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Walking Carpet, choosing the first Han Solo die
      And the first Han Solo die rolls 2 ranged
      Then the first Han Solo die shows 2 ranged
      And Player 1's pool has 1 die
      And the Darth Vader die shows 3 melee

    Scenario: Han at 14 is outranked, and removes the die of Vader's teammate
      Given Player 1 has Han Solo (AW 46)
      And Player 2 has Darth Vader (AW 10) and First Order Stormtrooper (AW 2)
      And Lightsaber (AW 59) is attached to Darth Vader
      And the Darth Vader die shows blank
      And the Lightsaber die shows special
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays Walking Carpet, choosing the First Order Stormtrooper die
      Then the First Order Stormtrooper die is on its card
      And Player 1's pool is empty
      But Player 1 could not have chosen the Lightsaber die for Walking Carpet

    @house
    Scenario: Han and Poe tie at 14, and both halves happen
      Given Player 1 has Han Solo (AW 46)
      And Player 2 has Poe Dameron (AW 29)
      And the Poe Dameron die shows 2 ranged
      When Player 1 plays Walking Carpet, choosing the Han Solo die, then the Poe Dameron die
      Then the Han Solo die is in Player 1's pool
      And the Poe Dameron die is on its card

    Scenario: Han's die comes back from the opponent's pool
      Given Player 1 has Han Solo (AW 46)
      And Player 2 has Rey (AW 38)
      And the Han Solo die is in Player 2's pool
      When Player 1 plays Walking Carpet
      Then the Han Solo die is in Player 1's pool
      And Player 2's pool is empty

  @id:card.agility-af83
  Rule: Agility cannot be paid with a die that already shows its only blank
    The die for [[AF 83]] must [[turn-die.must-change-side|really turn]]. The second die must
    be [[choose-target.must-be-valid|an opponent's]].

    Background:
      Given Player 1 has Rey (AW 38)
      And Player 1 holds Agility (AF 83)
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 2 ranged

    Scenario: Rey's die goes blank to spoil Vader's
      Given the Rey die shows 1 resource
      When Player 1 plays Agility, choosing the Rey die, then blank, then the Darth Vader die, then 1 shield
      Then the Rey die shows blank
      And the Darth Vader die shows 1 shield
      And Player 1 has 1 extra action
      But Player 1 could not have chosen the Rey die, then blank, then the Rey die, then 1 melee for Agility

    Scenario: Rey's die is blank already, so nothing turns
      Given the Rey die shows blank
      When Player 1 plays Agility
      Then the Darth Vader die shows 3 melee
      And the Nightsister die shows 2 ranged

  @id:card.collateral-damage-af91
  Rule: Collateral Damage hurts you first, and then boosts a Red die of any symbol
    [[AF 91]] needs [[choose-target.must-be-valid|a Red die of yours]]. The damage is
    [[abilities.as-much-as-possible|dealt even if you have none]], and a die whose character it
    defeats [[defeated.leaves-with-dice|is gone]] before it can resolve.

    Background:
      Given Player 1 has First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And the First Order Stormtrooper die shows 1 resource
      And the Nightsister die shows 2 ranged
      And Player 1 holds Collateral Damage (AF 91)
      And Player 2 has Han Solo (AW 46)

    Scenario: A Red resource die pays 2
      Given Player 1 has General Veers (AW 4)
      And the General Veers die shows 1 shield
      When Player 1 plays Collateral Damage, choosing the First Order Stormtrooper die
      And Player 1 assigns 1 to Nightsister
      Then Player 1 has 2 resources
      And Nightsister has 1 damage
      But Player 1 could not have chosen the Nightsister die for Collateral Damage

    Scenario: The trooper falls before his die can pay
      Given First Order Stormtrooper has 6 damage
      When Player 1 plays Collateral Damage
      And Player 1 assigns 1 to First Order Stormtrooper
      Then First Order Stormtrooper is defeated
      And Player 1 has 0 resources
      And the Nightsister die shows 2 ranged

  @id:card.last-resort-af92
  Rule: Last Resort gives the removal and the heal for any one sacrifice
    [[AF 92]] takes a character, an upgrade or a support, which
    [[choose-target.must-be-valid|must be yours]]. You may
    [[choose-either.empty-option|pick the discard]] with nothing to discard, and then get
    neither.

    Background:
      Given Player 1 has Leia Organa (AW 28) and Gungan Warrior (WotF 72)
      And Leia Organa has 3 damage
      And Player 1 holds Last Resort (AF 92)
      And Player 2 has Darth Vader (AW 10) and Dark Trooper (HS 21)
      And the Darth Vader die shows 3 melee

    Scenario: The Gungan is sacrificed
      When Player 1 plays Last Resort, choosing the first option (defeat), then Gungan Warrior, then the Darth Vader die, then Leia Organa
      Then Gungan Warrior is defeated
      And the Darth Vader die is on its card
      And Leia Organa has 2 damage
      But Player 1 could not have chosen the first option (defeat), then Darth Vader for Last Resort

    Scenario Outline: <card> is sacrificed from play
      Given Player 1 has Outpost (AW 53)
      And Hunting Rifle (LEG 73) is attached to Leia Organa
      When Player 1 plays Last Resort, choosing the second option (discard), then <card>, then the Darth Vader die, then Leia Organa
      Then <card> is in Player 1's discard pile
      And the Darth Vader die is on its card
      And Leia Organa has 2 damage
      But Player 1 could not have chosen the second option (discard), then Dark Trooper, then the Darth Vader die, then Leia Organa for Last Resort

      Examples:
        | card          |
        | Outpost       |
        | Hunting Rifle |

    Scenario: No sacrifice, no reward
      When Player 1 plays Last Resort, choosing the second option (discard)
      Then the Darth Vader die shows 3 melee
      And Leia Organa has 3 damage

  @id:card.stand-down-af93
  Rule: Stand Down! is cheaper by the kinds of damage in your pool, not by the dice
    Two ranged dice take only 1 off [[AF 93]], and opposing dice take nothing off. The discount
    [[play-card.discounts-count|counts]] when you ask whether you
    [[play-card.cannot-afford|can afford it]].

    Background:
      Given Player 1 has Leia Organa (AW 28), Finn (AW 45) and Rey (AW 38)
      And the Leia Organa die shows 2 ranged
      And the Finn die shows 1 ranged
      And Player 1 holds Stand Down! (AF 93)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee

    Scenario: Ranged and a melee modifier make it free
      Given the Rey die shows +2 melee
      When Player 1 plays Stand Down!, choosing the Darth Vader die
      Then the Darth Vader die is on its card
      And Player 1 has 0 resources

    Scenario: Two ranged dice and a discard leave 1 to pay
      Given the Rey die shows 1 discard
      And Player 1 has 2 resources
      When Player 1 plays Stand Down!, choosing the Darth Vader die
      Then Player 1 has 1 resource

    Scenario: An opposing melee die does not make up the difference
      Then Player 1 cannot play Stand Down!

  @id:card.tides-of-battle-af94
  Rule: Tides Of Battle gives you no choice between its damage and its shield
    [[battlefields.one-controller|Control of the battlefield]] decides what [[AF 94]] does. It
    has [[ambush.extra-action|Ambush]] either way.

    Background:
      Given Player 1 has Leia Organa (AW 28)
      And Player 1 holds Tides Of Battle (AF 94)
      And Player 2 has Darth Vader (AW 10)

    Scenario: With the battlefield it deals 1
      When Player 1 plays Tides Of Battle, choosing Darth Vader
      Then Darth Vader has 1 damage and 0 shields
      And Player 1 has 1 extra action

    Scenario: Without the battlefield it shields
      Given Player 2 controls the battlefield
      When Player 1 plays Tides Of Battle, choosing Leia Organa
      Then Leia Organa has 0 damage and 1 shield
      And Player 1 has 1 extra action

  @id:card.long-shot-af99
  Rule: Long Shot wins on the symbol or the value, and cannot remove the die that it rerolled
    One match is enough for [[AF 99]]. The removal
    [[edge.spend-to-needs-resources|costs 1 resource]] and needs
    [[choose-target.must-be-valid|some other die]].

    Background:
      Given Player 1 has Finn (AW 45)
      And the Finn die shows blank
      And Player 1 holds Long Shot (AF 99)
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 2 ranged

    Scenario Outline: A call of ranged and 1 is won by <side>
      Given Player 1 has 1 resource
      When Player 1 plays Long Shot, choosing ranged, then 1, then the Nightsister die, then the Darth Vader die
      And the Nightsister die rolls <side>
      Then the Darth Vader die is on its card
      And the Nightsister die shows <side>
      And Player 1 has 0 resources
      But Player 1 could not have chosen ranged, then 1, then the Nightsister die, then the Nightsister die for Long Shot

      Examples:
        | side      |
        | 2 ranged  |
        | 1 disrupt |

    Scenario: A miss on both removes nothing
      Given Player 1 has 1 resource
      When Player 1 plays Long Shot, choosing ranged, then 2, then the Finn die
      And the Finn die rolls 1 melee
      Then Player 2's pool has 2 dice
      And Player 1 has 1 resource

    Scenario: A hit with no resource to spend removes nothing
      When Player 1 plays Long Shot, choosing ranged, then 2, then the Finn die
      And the Finn die rolls 2 ranged
      Then the Finn die shows 2 ranged
      And Player 2's pool has 2 dice

  @id:card.outmaneuver-af100
  Rule: Outmaneuver removes a die only after a character die of yours deals its damage
    [[AF 100]] [[choose-target.must-be-valid|cannot use]] an upgrade's die, another symbol or
    [[through-cards.no-lone-modifier|a modifier]].

    Background:
      Given Player 1 has Finn (AW 45), Padawan (AW 36) and Rey (AW 38)
      And Hunting Rifle (LEG 73) is attached to Finn
      And the Hunting Rifle die shows 1 ranged
      And Player 1 holds Outmaneuver (AF 100)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee

    Scenario: Finn fires, removes Vader's die and acts again
      Given the Finn die shows 2 ranged
      And the Padawan die shows 1 melee
      And the Rey die shows 1 resource
      When Player 1 plays Outmaneuver, choosing the Finn die, then the Darth Vader die
      And Player 1 chooses Darth Vader for the Finn die
      Then Darth Vader has 2 damage
      And the Darth Vader die is on its card
      And Player 1 has 1 extra action
      But Player 1 could not have chosen the Hunting Rifle die, then the Darth Vader die for Outmaneuver
      And Player 1 could not have chosen the Rey die, then the Darth Vader die for Outmaneuver

    Scenario: Rey's modifier cannot buy the removal
      Given the Rey die shows +2 melee
      When Player 1 plays Outmaneuver
      Then the Darth Vader die shows 3 melee
      And Player 1's pool has 2 dice

  @id:card.prospering-galaxy-af101
  Rule: Prospering Galaxy resolves one die of each symbol, and rewards five of them
    [[choose-target.must-be-valid|No two dice]] for [[AF 101]] may share a symbol, so a modifier
    [[through-cards.modifiers-need-multiple|has nothing to join]]. Melee, ranged and indirect
    are [[showing.damage-kinds|three different symbols]].

    Background:
      Given Player 1 has elite Finn (AW 45), Rey (AW 38) and Gungan Warrior (WotF 72)
      And Hunting Rifle (LEG 73) and Punch Dagger (CONV 171) are attached to Finn
      And Finn has 3 damage
      And the first Finn die shows 2 ranged
      And the second Finn die shows 1 shield
      And the Rey die shows 1 resource
      And the Gungan Warrior die shows 2 indirect
      And the Punch Dagger die shows 1 melee
      And the Hunting Rifle die shows 1 ranged
      And Player 1 holds Prospering Galaxy (AF 101)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10)

    Scenario: Five symbols draw 2 and heal 2
      When Player 1 plays Prospering Galaxy, choosing the first Finn die, the second Finn die, the Rey die, the Gungan Warrior die and the Punch Dagger die, then Finn
      And Player 1 chooses Darth Vader for the first Finn die
      And Player 1 chooses Rey for the second Finn die
      And Player 1 chooses Darth Vader for the Punch Dagger die
      Then Darth Vader has 5 damage
      And Rey has 1 shield
      And Player 1 has 1 resource
      And Player 1 holds 2 cards
      And Finn has 1 damage

    Scenario: Four symbols earn no more, and a second ranged die cannot be the fifth
      When Player 1 plays Prospering Galaxy, choosing the first Finn die, the second Finn die, the Rey die and the Gungan Warrior die
      And Player 1 chooses Darth Vader for the first Finn die
      And Player 1 chooses Rey for the second Finn die
      Then Darth Vader has 4 damage
      And Player 1 holds 0 cards
      And Finn has 3 damage
      But Player 1 could not have chosen the first Finn die, the second Finn die, the Rey die, the Gungan Warrior die and the Hunting Rifle die, then Finn for Prospering Galaxy

    Scenario: A die that a focus turns to a symbol already used is left in the pool
      Given Player 1 has Leia Organa (AW 28)
      And the Leia Organa die shows 1 focus
      When Player 1 plays Prospering Galaxy, choosing the first Finn die, the Leia Organa die and the second Finn die
      And Player 1 chooses Darth Vader for the first Finn die
      And Player 1 chooses the second Finn die, then 2 ranged for the Leia Organa die
      Then Darth Vader has 2 damage
      And the second Finn die shows 2 ranged

  @id:card.smugglers-run-af102
  Rule: Smuggler's Run keeps the die in the pool, and Ambush can resolve it again
    [[AF 102]] needs a resource side on
    [[choose-target.must-be-valid|a scoundrel, vehicle or pilot die]]. The
    [[ambush.extra-action|extra action]] is a new action, so the die
    [[resolve-dice.once-per-action|may go a second time]].

    Background:
      Given Player 1 has Finn (AW 45), Rebel Pilot (HS 52), Rey (AW 38) and Z-95 Headhunter (EaW 56)
      And the Finn die shows 1 resource
      And the Rebel Pilot die shows 1 resource
      And the Rey die shows 1 resource
      And the Z-95 Headhunter die shows 1 resource
      And Player 1 holds Smuggler's Run (AF 102)
      And Player 2 has Darth Vader (AW 10)

    Scenario Outline: The <card> die pays, rerolls and fires
      When Player 1 plays Smuggler's Run, choosing the <card> die
      And the <card> die rolls 1 ranged
      Then Player 1 has 1 resource
      And the <card> die shows 1 ranged
      But Player 1 could not have chosen the Rey die for Smuggler's Run
      When Player 1 resolves the <card> die on Darth Vader
      Then Darth Vader has 1 damage

      Examples:
        | card            |
        | Finn            |
        | Rebel Pilot     |
        | Z-95 Headhunter |

    Scenario: A scoundrel die with another symbol cannot make the run
      Given Player 1 has Pirate Loyalist (RM 27)
      And the Pirate Loyalist die shows 2 ranged
      Then Player 1 cannot play Smuggler's Run, choosing the Pirate Loyalist die

  @id:card.jawa-reclaim-af105
  Rule: Jawa Reclaim trades one support toward another, and gives no change
    [[AF 105]] discards [[choose-target.must-be-valid|a support of yours]], and you
    [[play-card.discounts-count|pay the difference]]. With none in play, it plays nothing.

    Background:
      Given Player 1 has Leia Organa (AW 28)
      And Player 1 holds Jawa Reclaim (AF 105), Black One (AW 32) and BB-8 (AW 43)
      And Player 1 has 3 resources
      And Player 2 has Darth Vader (AW 10) and Dark Trooper (HS 21)

    Scenario: A Headhunter pays for half of Black One
      Given Player 1 has Z-95 Headhunter (EaW 56) and Outpost (AW 53)
      When Player 1 plays Jawa Reclaim, choosing Z-95 Headhunter, then Black One
      Then Black One is in play
      And Z-95 Headhunter is in Player 1's discard pile
      And Player 1 has 0 resources
      But Player 1 could not have chosen Dark Trooper, then Black One for Jawa Reclaim

    Scenario: A cheaper support is free and no more
      Given Player 1 has Z-95 Headhunter (EaW 56)
      When Player 1 plays Jawa Reclaim, choosing Z-95 Headhunter, then BB-8
      Then BB-8 is in play
      And Player 1 has 2 resources

    Scenario: With nothing to trade, even an affordable support stays in hand
      When Player 1 plays Jawa Reclaim
      Then Player 1 holds only Black One and BB-8

  @id:card.neutralize-af106
  Rule: Neutralize can exhaust an upgrade on an exhausted character
    Upgrades [[upgrades.do-not-exhaust-with-host|stay ready]] when their host activates, so any
    of yours can pay for [[AF 106]], and its die stays in the pool. One that is
    [[exhausted.not-twice|already exhausted]] cannot.

    Background:
      Given Player 1 has Finn (AW 45)
      And Finn is exhausted
      And Hunting Rifle (LEG 73) is attached to Finn
      And the Hunting Rifle die shows 1 ranged
      And Player 1 holds Neutralize (AF 106)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And Lightsaber (AW 59) is attached to Darth Vader
      And the Darth Vader die shows 3 melee

    Scenario: The Rifle exhausts, and still fires with the extra action
      When Player 1 plays Neutralize, choosing Hunting Rifle, then the Darth Vader die
      Then Hunting Rifle is exhausted
      And the Darth Vader die is on its card
      When Player 1 resolves the Hunting Rifle die on Darth Vader
      Then Darth Vader has 1 damage

    Scenario: Neither a spent Rifle nor Vader's Lightsaber can pay
      Given Hunting Rifle is exhausted
      When Player 1 plays Neutralize
      Then the Darth Vader die shows 3 melee
      And Lightsaber is ready

  @id:card.plan-b-af107
  Rule: Plan B needs a plot of yours that is still in play
    [[AF 107]] does not use the plot up. [[spotting.not-opponents|An opponent's plot]] is no
    help, and nor is one that [[spotting.must-have-in-play|has been set aside]].

    Background:
      Given Player 1 has Finn (AW 45) and Fortify (LEG 169)
      And Player 1 holds Plan B (AF 107)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and Stolen Intel (LEG 172)
      And the Darth Vader die shows 3 melee

    Scenario: Fortify is spotted and a die goes
      When Player 1 plays Plan B
      Then the Darth Vader die is on its card
      And Fortify is in play

    Scenario: With Fortify set aside, the opposing plot does not serve
      Given Fortify is set aside
      When Player 1 plays Plan B
      Then the Darth Vader die shows 3 melee

  @id:card.pretty-gutsy-move-kid-af108
  Rule: Pretty Gutsy Move, Kid! counts and turns modifiers in every pool
    [[AF 108]] deals 1 for each such die, whatever its value. It is
    [[limbo.event-while-resolving|not yet in the discard pile]], so without an earlier copy
    there you [[choose-either.empty-option|pick one half]]. A turned die must land on a
    modifier [[turn-die.must-change-side|that it was not showing]].

    Background:
      Given Player 1 has Rey (AW 38)
      And Lightsaber (AW 59) is attached to Rey
      And the Rey die shows +2 melee
      And the Lightsaber die shows blank
      And Player 1 holds Pretty Gutsy Move, Kid! (AF 108)
      And Player 1 has 1 resource
      And Player 2 has General Veers (AW 4)
      And F-11D Rifle (AW 8) is attached to General Veers
      And the General Veers die shows 2 ranged
      And the F-11D Rifle die shows +1 ranged

    Scenario: A modifier in each pool deals 2, and the first copy does no more
      When Player 1 plays Pretty Gutsy Move, Kid!, choosing the first option (damage)
      Then General Veers has 2 damage
      And the Lightsaber die shows blank
      But Player 1 could not have chosen the second option and the first option, then the Lightsaber die, then +2 melee for Pretty Gutsy Move, Kid!

    Scenario: A die in each pool turns to a modifier
      When Player 1 plays Pretty Gutsy Move, Kid!, choosing the second option (turn), then the Lightsaber die and the General Veers die, then +2 melee, then +2 ranged
      Then the Lightsaber die shows +2 melee
      And the General Veers die shows +2 ranged
      And General Veers has 0 damage
      But Player 1 could not have chosen the second option (turn), then the Rey die, then 1 melee for Pretty Gutsy Move, Kid!

    Scenario: The second copy turns two dice first and deals 4
      Given Pretty Gutsy Move, Kid! (AF 108) is in Player 1's discard pile
      When Player 1 plays the first Pretty Gutsy Move, Kid!, choosing the second option and the first option, then the Lightsaber die and the General Veers die, then +2 melee, then +2 ranged
      Then General Veers has 4 damage

  @id:card.what-do-you-sacrifice-af109
  Rule: What Do You Sacrifice? takes a token off anybody's card, but leaves plots alone
    [[AF 109]] [[choose-target.must-be-valid|cannot take from a plot or give to one]], or put
    the token back where it was. A player's own [[resources.currency|stock of resources]] is on
    no card, and is safe.

    Background:
      Given Player 1 has Saw Gerrera (UA 23)
      And Player 1 holds What Do You Sacrifice? (AF 109)
      And Player 2 has General Veers (AW 4), Tactical Delay (CM 125) and Construct the Death Star (CM 30)
      And Construct the Death Star has 4 resources
      And Player 2 has 2 resources

    Scenario: An opposing support's token becomes a resource
      Given Tactical Delay has 2 resources
      And Saw Gerrera has 1 resource
      When Player 1 plays What Do You Sacrifice?, choosing Tactical Delay, then the first option (gain)
      Then Tactical Delay has 1 resource
      And Player 1 has 1 resource
      But Player 1 could not have chosen Construct the Death Star, then the first option (gain) for What Do You Sacrifice?

    Scenario: The token goes to Saw instead
      Given Tactical Delay has 2 resources
      When Player 1 plays What Do You Sacrifice?, choosing Tactical Delay, then the second option (place), then Saw Gerrera
      Then Saw Gerrera has 1 resource
      And Tactical Delay has 1 resource
      And Player 1 has 0 resources
      But Player 1 could not have chosen Tactical Delay, then the second option (place), then Construct the Death Star for What Do You Sacrifice?
      And Player 1 could not have chosen Tactical Delay, then the second option (place), then Tactical Delay for What Do You Sacrifice?

    Scenario: With tokens only on a plot, nothing is gained
      When Player 1 plays What Do You Sacrifice?
      Then Player 1 has 0 resources
      And Player 2 has 2 resources
      And Construct the Death Star has 4 resources
