Feature: Seeking Answers events
  What the events of Seeking Answers do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.apology-accepted-sa7
  Rule: Apology Accepted readies a Sith only at the price of a unique Red leader
    The victim of [[SA 7]] must be [[choose-target.must-be-valid|all three, and yours]].
    Without one the event [[choose-target.none-valid|does nothing]].

    Scenario: Veers falls and Vader readies
      Given Player 1 has Darth Vader (AW 10), General Veers (AW 4), Captain Phasma (TPG 2) and Death Trooper (SoR 1)
      And Darth Vader and Death Trooper are exhausted
      And Player 1 holds Apology Accepted (SA 7)
      And Player 1 has 2 resources
      When Player 1 plays Apology Accepted, choosing General Veers, then Darth Vader
      Then General Veers is defeated
      And Darth Vader is ready
      But Player 1 could not have chosen General Veers, then Death Trooper for Apology Accepted

    Scenario: A non-unique leader, a unique guard and an opposing leader are no apology
      Given Player 1 has Darth Vader (AW 10), Republic Senator (UH 62) and Rukh (SA 15)
      And Darth Vader is exhausted
      And Player 1 holds Apology Accepted (SA 7)
      And Player 1 has 2 resources
      And Player 2 has General Veers (AW 4)
      When Player 1 plays Apology Accepted
      Then Darth Vader is exhausted
      And Republic Senator, Rukh and General Veers are in play

  @id:card.desecration-sa8 @house
  Rule: Desecration hurts a character with half of its own die, and blanks that die
    [[SA 8]] rounds up, and needs you to [[spotting.must-have-in-play|have a Blue character]].
    We read "its" as the character who is dealt the damage, because that is the nearer of the
    two in the sentence. The die must be
    [[choose-target.must-be-valid|one of its character dice]].

    Background:
      Given Player 1 holds Desecration (SA 8)
      And Player 1 has 1 resource
      And Player 2 has Luke Skywalker (AW 35) and Han Solo (AW 46)
      And the Luke Skywalker die shows 3 melee
      And the Han Solo die shows 2 ranged

    Scenario: Luke's 3 deals him 2 and becomes a blank
      Given Player 1 has Nightsister (AW 12)
      And Punch Dagger (CONV 171) is attached to Luke Skywalker
      And the Punch Dagger die shows 1 melee
      When Player 1 plays Desecration, choosing Luke Skywalker, then the Luke Skywalker die, then blank
      Then Luke Skywalker has 2 damage
      And the Luke Skywalker die shows blank
      But Player 1 could not have chosen Luke Skywalker, then the Han Solo die, then blank for Desecration
      And Player 1 could not have chosen Luke Skywalker, then the Punch Dagger die, then blank for Desecration

    Scenario: Desecration does nothing for a Red team
      Given Player 1 has Death Trooper (SoR 1)
      When Player 1 plays Desecration
      Then Luke Skywalker has 0 damage
      And the Luke Skywalker die shows 3 melee

  @id:card.magical-ichor-sa9
  Rule: Magical Ichor borrows an opponent's spent event, and their cards to spot for it
    You pay 1 less for [[choose-target.must-be-valid|the event]] that [[SA 9]] plays, and it
    [[out-of-play.owner-only|goes back to its owner's pile]]. The witch must be
    [[spotting.not-opponents|your own]].

    Scenario: A witch spots Han to Electroshock his die
      Given Player 1 has Nightsister (AW 12)
      And Player 1 holds Magical Ichor (SA 9)
      And Aim (AW 151) is in Player 1's discard pile
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Electroshock (AW 159), Take Cover (AW 157) and Infamous (AW 163) are in Player 2's discard pile
      When Player 1 plays Magical Ichor, choosing Electroshock
      Then the Han Solo die is on its card
      And Electroshock is in Player 2's discard pile
      But Player 1 could not have chosen Infamous for Magical Ichor
      And Player 1 could not have chosen Aim for Magical Ichor

    Scenario: The opponent's witch is no help to Magical Ichor
      Given Player 1 has Darth Vader (AW 10)
      And Player 1 holds Magical Ichor (SA 9)
      And Player 1 has 1 resource
      And Player 2 has Nightsister (AW 12)
      And the Nightsister die shows 2 ranged
      And Isolation (AW 85) is in Player 2's discard pile
      When Player 1 plays Magical Ichor
      Then the Nightsister die shows 2 ranged

  @id:card.espionage-sa18
  Rule: Espionage removes a die whose value is exactly some cost in the opposing hand
    [[SA 18]] [[choose-target.must-be-valid|needs an exact match]], and discards nothing. A
    card that costs 0 matches [[value.blank-and-special-zero|a blank or a special]].

    Scenario: Dodge in hand exposes a 2 and Take Cover a special, but nothing exposes a 1
      Given Player 1 holds Espionage (SA 18)
      And Player 1 has 1 resource
      And Player 2 has Kylo Ren (AW 11), Darth Vader (AW 10) and Death Trooper (SoR 1)
      And the Kylo Ren die shows special
      And the Darth Vader die shows 2 melee
      And the Death Trooper die shows 1 ranged
      And Player 2 holds Dodge (AW 155) and Take Cover (AW 157)
      When Player 1 plays Espionage, choosing the Kylo Ren die
      Then the Kylo Ren die is on its card
      And Player 2's pool has 2 dice
      And Player 1 was shown Dodge and Take Cover
      And Player 2 holds 2 cards
      But Player 1 could not have chosen the Death Trooper die for Espionage

    Scenario: An empty hand matches no die
      Given Player 1 holds Espionage (SA 18) and Dodge (AW 155)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      When Player 1 plays Espionage
      Then the Darth Vader die shows 2 melee

  @id:card.only-stormtroopers-are-so-precise-sa19
  Rule: Only Stormtroopers Are So Precise also works for a weapon that no trooper carries
    [[SA 19]] takes [[choose-target.must-be-valid|a ranged die of either kind]], and its damage
    [[unblockable.ignores-shields|goes past shields]].

    Background:
      Given Player 1 has Death Trooper (SoR 1) and General Veers (AW 4)
      And Hunting Rifle (LEG 73) and Punch Dagger (CONV 171) are attached to General Veers
      And the Death Trooper die shows 2 ranged
      And the General Veers die shows 2 ranged
      And the Hunting Rifle die shows 1 ranged
      And the Punch Dagger die shows 1 melee
      And Player 1 holds Only Stormtroopers Are So Precise (SA 19)
      And Player 2 has Han Solo (AW 46)
      And Han Solo has 2 shields

    Scenario: The trooper shoots past two shields
      When Player 1 plays Only Stormtroopers Are So Precise, choosing the Death Trooper die
      And Player 1 chooses Han Solo for the Death Trooper die
      Then Han Solo has 2 damage and 2 shields

    Scenario: The general's rifle qualifies, but not his own die or his dagger
      When Player 1 plays Only Stormtroopers Are So Precise, choosing the Hunting Rifle die
      And Player 1 chooses Han Solo for the Hunting Rifle die
      Then Han Solo has 1 damage and 2 shields
      But Player 1 could not have chosen the General Veers die for Only Stormtroopers Are So Precise
      And Player 1 could not have chosen the Punch Dagger die for Only Stormtroopers Are So Precise

  @id:card.scanning-crew-sa20
  Rule: Scanning Crew takes one copy of the named card, from the deck alone
    You name the card before [[SA 20]] [[search.private-look|shows you the deck]], and must
    then [[choose-target.must-be-valid|take that title]] or nothing. A copy in hand is safe.

    Scenario: One of two Dodges is set aside and the deck is shuffled
      Given Player 1 holds Scanning Crew (SA 20)
      And Player 1 has 1 resource
      And Player 2's deck is 2 copies of Dodge (AW 155) and Block (AW 153)
      When Player 1 plays Scanning Crew, choosing the first Dodge, then the first Dodge
      And Player 2's deck is shuffled to Block
      Then the first Dodge is set aside
      And Player 2's deck is Block and the second Dodge
      But Player 1 could not have chosen the first Dodge, then Block for Scanning Crew

    Scenario: The named card is in hand and stays there
      Given Player 1 holds Scanning Crew (SA 20)
      And Player 1 has 1 resource
      And Player 2 holds Dodge (AW 155)
      When Player 1 plays Scanning Crew, choosing Dodge
      Then Player 2 holds Dodge
      And Player 2's deck has 10 cards

  @id:card.shield-recharge-sa21
  Rule: The damage from Shield Recharge cannot be paid with a shield
    It is [[unblockable.ignores-shields|unblockable]], and comes before the 2 shields, so it
    can defeat the character. [[SA 21]] works on
    [[choose-target.must-be-valid|your own character]] and has [[ambush.extra-action|Ambush]].

    Scenario: A shielded trooper takes 1 and ends with 3 shields
      Given Player 1 has Death Trooper (SoR 1) and General Veers (AW 4)
      And Death Trooper has 1 shield
      And Player 1 holds Shield Recharge (SA 21)
      And Player 2 has Han Solo (AW 46)
      When Player 1 plays Shield Recharge, choosing Death Trooper
      Then Death Trooper has 1 damage and 3 shields
      And Player 1 has 1 extra action
      But Player 1 could not have chosen Han Solo for Shield Recharge

    Scenario: A trooper on 1 health falls before the shields arrive
      Given Player 1 has Death Trooper (SoR 1) and General Veers (AW 4)
      And Death Trooper has 9 damage
      And Player 1 holds Shield Recharge (SA 21)
      When Player 1 plays Shield Recharge, choosing Death Trooper
      Then Death Trooper is defeated
      And General Veers has 0 shields

  @id:card.youre-far-too-trusting-sa22
  Rule: You're Far Too Trusting resolves an opposing die for your benefit
    The die works [[resolve-dice.opponents-die|as if it were yours]], and
    [[choose-target.must-be-valid|must not show damage]]. For [[SA 22]] one card of yours must
    be both Red and a leader.

    Background:
      Given Player 1 holds You're Far Too Trusting (SA 22)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46), Padawan (AW 36) and Rebel Pilot (HS 52)
      And Player 2 has 3 resources
      And the Han Solo die shows 2 disrupt
      And the Padawan die shows 2 melee
      And the Rebel Pilot die shows 1 resource

    Scenario: Han's disrupt side drains his own player
      Given Player 1 has General Veers (AW 4)
      When Player 1 plays You're Far Too Trusting, choosing the Han Solo die
      Then Player 2 has 1 resource
      And the Han Solo die is on its card
      But Player 1 could not have chosen the Padawan die for You're Far Too Trusting

    Scenario: A Blue leader and a Red trooper do not make a Red leader
      Given Player 1 has Darth Vader (AW 10) and Death Trooper (SoR 1)
      When Player 1 plays You're Far Too Trusting
      Then Player 2's pool has 3 dice

  @id:card.e-chu-ta-sa34
  Rule: E Chu Ta! must answer a removal on the very next turn
    [[SA 34]] [[play-restrictions.only|cannot be played]] unless the opponent's latest turn
    removed a die of yours. It removes
    [[choose-target.must-be-valid|an opposing die of value 2 at most]].

    Background:
      Given Player 1 has Pirate Loyalist (RM 27)
      And the Pirate Loyalist die shows 2 ranged
      And Player 1 holds E Chu Ta! (SA 34)
      And Player 2 has Luke Skywalker (AW 35), Han Solo (AW 46) and Padawan (AW 36)
      And the Luke Skywalker die shows 3 melee
      And the Han Solo die shows 2 ranged
      And the Padawan die shows 1 melee
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 2 resources

    Scenario: Dodge is answered by removing a 2
      When Player 2 plays Dodge
      And Player 1 plays E Chu Ta!, choosing the Han Solo die
      Then the Han Solo die is on its card
      But Player 1 could not have chosen the Luke Skywalker die for E Chu Ta!

    Scenario: A turn later it is too late to curse
      When Player 2 plays Dodge
      And Player 1 activates Pirate Loyalist
      And Player 2 passes
      Then Player 1 cannot play E Chu Ta!

  @id:card.prizefighter-sa35
  Rule: Prizefighter deals the die's full value to each of two characters
    [[SA 35]] removes the die and does not resolve it, so
    [[removing-dice.unresolvable-counts|its cost goes unpaid]]. It must be
    [[choose-target.must-be-valid|a Yellow damage die]] of a character or upgrade. The event
    has [[ambush.extra-action|Ambush]].

    Background:
      Given Player 1 has Tusken Raider (AW 22), Death Trooper (SoR 1) and Hired Muscle (AoN 12)
      And Gaffi Stick (AW 25) is attached to Death Trooper
      And Player 1 holds Prizefighter (SA 35)
      And Player 1 has 3 resources
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)

    Scenario: An unpaid 3 melee hits two characters for 3
      Given the Tusken Raider die shows 3 melee costing 1
      And the Gaffi Stick die shows 1 resource
      And the Death Trooper die shows 2 ranged
      And the Hired Muscle die shows 3 melee costing 1
      When Player 1 plays Prizefighter, choosing the Tusken Raider die, then Han Solo and Padawan
      Then Han Solo has 3 damage
      And Padawan has 3 damage
      And the Tusken Raider die is on its card
      And Player 1 has 1 extra action
      But Player 1 could not have chosen the Death Trooper die, then Han Solo and Padawan for Prizefighter
      And Player 1 could not have chosen the Hired Muscle die, then Han Solo and Padawan for Prizefighter
      And Player 1 could not have chosen the Gaffi Stick die, then Han Solo and Padawan for Prizefighter

    Scenario: A Yellow weapon's modifier will do, on a Red character
      Given the Gaffi Stick die shows +2 melee
      When Player 1 plays Prizefighter, choosing the Gaffi Stick die, then Han Solo and Padawan
      Then Han Solo has 2 damage
      And Padawan has 2 damage

  @id:card.swindle-sa36
  Rule: Swindle resolves any die that shows a cost, without the cost
    [[SA 36]] reaches [[through-cards.either-pool|either pool]], and waives
    [[die-costs.indirect|an indirect cost]] as it does resources. A side with no cost
    [[choose-target.must-be-valid|cannot be chosen]].

    Background:
      Given Player 1 holds Swindle (SA 36)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And the Han Solo die shows 3 ranged costing 1
      And the Padawan die shows 2 melee

    Scenario: Han is shot with his own die and nobody pays
      Given Player 1 has Pirate Loyalist (RM 27)
      When Player 1 plays Swindle, choosing the Han Solo die
      And Player 1 chooses Han Solo for the Han Solo die
      Then Han Solo has 3 damage
      But Player 1 could not have chosen the Padawan die for Swindle

    Scenario: Swindle waives the indirect cost on your own die
      Given Player 1 has Pirate Loyalist (RM 27) and Night Buzzard (SA 11)
      And the Night Buzzard die shows 3 ranged costing 1 indirect
      When Player 1 plays Swindle, choosing the Night Buzzard die
      And Player 1 declines Night Buzzard
      And Player 1 chooses Padawan for the Night Buzzard die
      Then Padawan has 3 damage
      And Pirate Loyalist has 0 damage

    Scenario: Without a scoundrel nobody is swindled
      Given Player 1 has Tusken Raider (AW 22)
      When Player 1 plays Swindle
      Then the Han Solo die shows 3 ranged costing 1

  @id:card.in-harmony-sa47
  Rule: In Harmony needs a shield and a special showing, and spends neither
    [[SA 47]] checks [[play-restrictions.only|that restriction]] again when it is
    [[renew.play-from-discard|renewed]]. It removes
    [[choose-target.must-be-valid|an opposing die of value 2 at most]].

    Background:
      Given Player 1 has Luke Skywalker (AW 35) and Yoda (SA 46)
      And Player 1 holds In Harmony (SA 47)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10), Death Trooper (SoR 1) and Kylo Ren (AW 11)

    Scenario: The same two dice serve for a play and a renewal
      Given the Luke Skywalker die shows 1 shield
      And the Yoda die shows special
      And the Darth Vader die shows 3 melee
      And the Death Trooper die shows 2 ranged
      And the Kylo Ren die shows 1 melee
      When Player 1 plays In Harmony, choosing the Death Trooper die
      Then Player 1 could not have chosen the Darth Vader die for In Harmony
      When Player 2 passes
      And Player 1 plays In Harmony, choosing the Kylo Ren die
      Then Player 2's pool has 1 die
      And Player 1's pool has 2 dice
      And Player 1 has 0 resources
      And In Harmony is set aside

    Scenario: An opponent's special does not complete the pair
      Given the Luke Skywalker die shows 1 shield
      And the Kylo Ren die shows special
      Then Player 1 cannot play In Harmony

    Scenario: A special without a shield is not harmony
      Given the Yoda die shows special
      And the Kylo Ren die shows 1 shield
      Then Player 1 cannot play In Harmony

  @id:card.lukes-offer-sa48
  Rule: Luke's Offer gives a cheaper weapon or shields, and not both
    [[SA 48]] plays [[choose-target.must-be-valid|a weapon]] from hand or discard pile for 1
    less. The second shield needs [[spotting.must-have-in-play|a Yellow character of yours]],
    who need not be the one to gain it.

    Scenario: A discarded Lightsaber returns for 2
      Given Player 1 has Luke Skywalker (AW 35)
      And Player 1 holds Luke's Offer (SA 48) and Hunting Rifle (LEG 73)
      And Lightsaber (AW 59) and Jetpack (AW 66) are in Player 1's discard pile
      And Player 1 has 2 resources
      When Player 1 plays Luke's Offer, choosing the first option (a weapon), then Lightsaber, then Luke Skywalker
      Then Lightsaber is attached to Luke Skywalker
      And Player 1 has 0 resources
      And Luke Skywalker has 0 shields
      But Player 1 could not have chosen the first option (a weapon), then Jetpack, then Luke Skywalker for Luke's Offer

    Scenario: A rifle from hand costs nothing
      Given Player 1 has Luke Skywalker (AW 35)
      And Player 1 holds Luke's Offer (SA 48) and Hunting Rifle (LEG 73)
      When Player 1 plays Luke's Offer, choosing the first option (a weapon), then Hunting Rifle, then Luke Skywalker
      Then Hunting Rifle is attached to Luke Skywalker

    Scenario: Luke gains 2 shields beside Han, and the opponent's Padawan only 1
      Given Player 1 has Luke Skywalker (AW 35) and Han Solo (AW 46)
      And Player 1 holds Luke's Offer (SA 48)
      And Player 2 has Padawan (AW 36)
      And Player 2 holds Luke's Offer (SA 48)
      When Player 1 plays Luke's Offer, choosing the second option (shields), then Luke Skywalker
      And Player 2 plays Luke's Offer, choosing the second option (shields), then Padawan
      Then Luke Skywalker has 2 shields
      And Padawan has 1 shield

  @id:card.proficient-attack-sa49
  Rule: Proficient Attack gives its shield even with no die to resolve
    No "then" joins the halves of [[SA 49]], so
    [[abilities.as-much-as-possible|each happens if it can]]. The die must be
    [[choose-target.must-be-valid|Blue and show damage]]. [[renew.play-from-discard|Renewed]],
    the event gives 2 shields.

    Scenario: From hand it resolves Luke's die and gives 1 shield
      Given Player 1 has Luke Skywalker (AW 35), Han Solo (AW 46) and Padawan (AW 36)
      And the Luke Skywalker die shows 3 melee
      And the Han Solo die shows 2 ranged
      And the Padawan die shows 1 resource
      And Player 1 holds Proficient Attack (SA 49)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Proficient Attack, choosing the Luke Skywalker die, then Han Solo
      And Player 1 chooses Darth Vader for the Luke Skywalker die
      Then Darth Vader has 3 damage
      And Han Solo has 1 shield
      But Player 1 could not have chosen the Han Solo die, then Han Solo for Proficient Attack
      And Player 1 could not have chosen the Padawan die, then Han Solo for Proficient Attack

    Scenario: Renewed over an empty pool, it gives 2 shields
      Given Player 1 has Luke Skywalker (AW 35)
      And Proficient Attack (SA 49) is in Player 1's discard pile
      And Player 1 has 1 resource
      When Player 1 plays Proficient Attack, choosing Luke Skywalker
      Then Luke Skywalker has 2 shields
      And Player 1 has 0 resources
      And Proficient Attack is set aside

  @id:card.seeking-answers-sa50
  Rule: Seeking Answers counts opposing dice, and not their values
    [[SA 50]] draws 3 cards at most. [[showing.includes-modifiers|Modifiers]] count, and your
    own dice do not.

    Scenario: Two ranged dice draw two cards
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 1 holds Seeking Answers (SA 50)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1), General Veers (AW 4) and Darth Vader (AW 10)
      And the Death Trooper die shows +2 ranged
      And the General Veers die shows 2 ranged
      And the Darth Vader die shows 3 melee
      When Player 1 plays Seeking Answers, choosing ranged
      Then Player 1 holds 2 cards

    Scenario: Four blanks draw three cards
      Given Player 1 holds Seeking Answers (SA 50)
      And Player 1 has 1 resource
      And Player 2 has elite General Veers (AW 4) and elite Kylo Ren (AW 11)
      And the first General Veers die shows blank
      And the second General Veers die shows blank
      And the first Kylo Ren die shows blank
      And the second Kylo Ren die shows blank
      When Player 1 plays Seeking Answers, choosing blank
      Then Player 1 holds 3 cards

  @id:card.the-way-of-the-jedi-sa51
  Rule: The Way Of The Jedi removes a damage die, and a Jedi may pay to remove one of another kind
    The first half of [[SA 51]] needs [[spotting.must-have-in-play|a Blue character]]. The
    second needs a Jedi and 1 more resource, and its die
    [[choose-target.must-be-valid|must not show damage]].

    Background:
      Given Player 1 holds The Way Of The Jedi (SA 51)
      And Player 2 has Darth Vader (AW 10), Death Trooper (SoR 1) and Kylo Ren (AW 11)
      And the Darth Vader die shows 3 melee
      And the Death Trooper die shows 2 ranged
      And the Kylo Ren die shows special

    Scenario: Luke removes one die of each kind for 2 resources
      Given Player 1 has Luke Skywalker (AW 35)
      And Player 1 has 2 resources
      When Player 1 plays The Way Of The Jedi, choosing the Darth Vader die, then the Kylo Ren die
      Then Player 2's pool has 1 die
      And Player 1 has 0 resources
      But Player 1 could not have chosen the Darth Vader die, then the Death Trooper die for The Way Of The Jedi

    Scenario: A Jedi with no resource to spare removes only the damage
      Given Player 1 has Luke Skywalker (AW 35)
      And Player 1 has 1 resource
      When Player 1 plays The Way Of The Jedi, choosing the Darth Vader die
      Then Player 2's pool has 2 dice
      But Player 1 could not have chosen the Kylo Ren die for The Way Of The Jedi

    Scenario: An apprentice is not offered the second die
      Given Player 1 has Padawan (AW 36)
      And Player 1 has 2 resources
      When Player 1 plays The Way Of The Jedi, choosing the Darth Vader die
      Then the Kylo Ren die shows special
      And Player 1 has 1 resource

    Scenario: A Yellow scoundrel removes neither die
      Given Player 1 has Han Solo (AW 46)
      And Player 1 has 2 resources
      When Player 1 plays The Way Of The Jedi
      Then Player 2's pool has 3 dice

  @id:card.behind-enemy-lines-sa62
  Rule: Behind Enemy Lines plays an event out of the opposing hand, at its full cost
    [[SA 62]] also takes a spy and a discard of your own.
    [[choose-target.must-be-valid|The event]] works for you and ends in
    [[out-of-play.owner-only|its owner's discard pile]].

    Background:
      Given Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      And Player 2 holds Defensive Stance (AW 115) and Infamous (AW 163)

    Scenario: A spy gives up Dodge to play the opponent's Defensive Stance
      Given Player 1 has ISB Agent (FA 14)
      And Player 1 holds Behind Enemy Lines (SA 62) and Dodge (AW 155)
      When Player 1 plays Behind Enemy Lines, choosing Dodge, then Defensive Stance
      And Player 1 chooses ISB Agent for Defensive Stance
      Then ISB Agent has 2 shields
      And Player 1 has 0 resources
      And Dodge is in Player 1's discard pile
      And Defensive Stance is in Player 2's discard pile
      But Player 1 could not have chosen Dodge, then Infamous for Behind Enemy Lines

    Scenario: With nothing to discard the spy only looks
      Given Player 1 has ISB Agent (FA 14)
      And Player 1 holds Behind Enemy Lines (SA 62)
      When Player 1 plays Behind Enemy Lines
      Then Player 1 was shown Defensive Stance and Infamous
      And Player 2 holds 2 cards

    Scenario: With no spy the hand stays hidden
      Given Player 1 has Rebel Pilot (HS 52)
      And Player 1 holds Behind Enemy Lines (SA 62) and Dodge (AW 155)
      When Player 1 plays Behind Enemy Lines
      Then Player 1 was not shown Infamous
      And Player 1 holds Dodge

  @id:card.code-k-one-zero-sa63
  Rule: Code K-One-Zero ends the phase only for three of your dice
    [[SA 63]] then brings in [[setup.set-aside-battlefield|the unused battlefield]] and gives
    you its Claim ability. That is no claim, so control of the battlefield does not change. The
    event is set aside even if it fails.

    Background:
      Given Player 1 has Rebel Pilot (HS 52), Padawan (AW 36) and Han Solo (AW 46)
      And the Rebel Pilot die shows blank
      And the Padawan die shows blank
      And Player 1 holds Code K-One-Zero (SA 63)
      And Player 1 has 3 resources
      And Player 1 brings Echo Base (AW 166)
      And Player 2 controls the battlefield
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee

    Scenario: Three blanks end the round and buy a shield from Echo Base
      Given the Han Solo die shows blank
      When Player 1 plays Code K-One-Zero
      And Player 1 chooses Padawan for Echo Base
      Then it is round 2
      And the battlefield is Echo Base
      And Player 2 controls the battlefield
      And Padawan has 1 shield
      And Code K-One-Zero is set aside

    Scenario: Two dice are not enough to evacuate
      When Player 1 plays Code K-One-Zero
      Then it is round 1
      And the Darth Vader die shows 3 melee
      And Echo Base and Code K-One-Zero are set aside

  @id:card.contingency-plan-sa64
  Rule: Contingency Plan plays an event off the top of either deck, at its full cost
    [[SA 64]] needs a character of yours that is both unique and Red. You may play
    [[choose-target.must-be-valid|one event of the three cards]], and the rest
    [[reveal.shown-to-all|stay where they were]].

    Scenario: The opponent's Defensive Stance shields Ackbar
      Given Player 1 has Admiral Ackbar (AW 27)
      And Player 1 holds Contingency Plan (SA 64)
      And Player 1 has 1 resource
      And Player 2's deck is Infamous (AW 163), Block (AW 153), Defensive Stance (AW 115) and Aim (AW 151)
      When Player 1 plays Contingency Plan, choosing Player 2, then Defensive Stance
      And Player 1 chooses Admiral Ackbar for Defensive Stance
      Then Admiral Ackbar has 2 shields
      And Player 1 has 0 resources
      And Defensive Stance is in Player 2's discard pile
      And Player 2's deck is Infamous, Block and Aim
      But Player 1 could not have chosen Player 2, then Infamous for Contingency Plan
      And Player 1 could not have chosen Player 2, then Aim for Contingency Plan

    Scenario: A unique Yellow character and a non-unique Red one reveal nothing
      Given Player 1 has Han Solo (AW 46) and Rebel Pilot (HS 52)
      And Player 1 holds Contingency Plan (SA 64)
      And Player 1's deck starts with Aim (AW 151)
      When Player 1 plays Contingency Plan
      Then Player 1 was not shown Aim

  @id:card.deploy-sa65
  Rule: Deploy compares the pools after its first activation
    The dice just rolled count, and a tie gives no second activation from [[SA 65]]. Either
    card may be a character or [[supports.roll-on-activation|a support]], if it is
    [[choose-target.must-be-valid|yours]].

    Background:
      Given Player 1 has Padawan (AW 36), Han Solo (AW 46) and Z-95 Headhunter (EaW 56)
      And Player 1 holds Deploy (SA 65)
      And Player 2 has Darth Vader (AW 10) and Death Trooper (SoR 1)
      And the Darth Vader die shows 3 melee

    Scenario: One die against two earns a second activation
      Given the Death Trooper die shows 2 ranged
      When Player 1 plays Deploy, choosing Padawan, then Z-95 Headhunter
      Then Padawan and Z-95 Headhunter are exhausted
      And Player 1's pool has 2 dice

    Scenario: One die against one does not
      When Player 1 plays Deploy, choosing Z-95 Headhunter
      Then Player 1's pool has 1 die
      And Padawan and Han Solo are ready
      But Player 1 could not have chosen Death Trooper for Deploy

  @id:card.lightspeed-skipping-sa66
  Rule: Lightspeed Skipping gives the opponent one turn to get rid of your die
    [[SA 66]] marks [[choose-target.must-be-valid|a piloted vehicle's die]] and
    [[delayed-effects.happen-later|waits]]. If that die is still in your pool when the
    opponent's turn ends, you pick two of their dice to remove.

    Background:
      Given Player 1 has Rebel Pilot (HS 52) and Z-95 Headhunter (EaW 56)
      And the Z-95 Headhunter die shows 1 ranged
      And Player 1 holds Lightspeed Skipping (SA 66)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10), Death Trooper (SoR 1) and General Veers (AW 4)
      And the Darth Vader die shows 3 melee
      And the Death Trooper die shows 2 ranged

    Scenario: The die survives, and a die rolled on that turn can be one of the two
      Given Rebel Pilot is piloting Z-95 Headhunter
      When Player 1 plays Lightspeed Skipping
      Then Player 2's pool has 2 dice
      When Player 2 activates General Veers
      And Player 1 chooses the Darth Vader die and the General Veers die for Lightspeed Skipping
      Then Player 2's pool has 1 die
      And the Z-95 Headhunter die shows 1 ranged

    Scenario: Evade removes the marked die in time
      Given Rebel Pilot is piloting Z-95 Headhunter
      And Player 2 holds Evade (SoR 136)
      And Player 2 has 1 resource
      When Player 1 plays Lightspeed Skipping
      And Player 2 plays Evade, choosing the Z-95 Headhunter die
      Then Player 2's pool has 2 dice

    Scenario: A ship with no pilot cannot skip
      When Player 1 plays Lightspeed Skipping
      And Player 2 activates General Veers
      Then Player 2's pool has 3 dice

  @id:card.get-around-sa76
  Rule: Get Around rerolls as many dice as the discarded card costs, whatever their values
    The deck and [[choose-target.must-be-valid|the dice]] for [[SA 76]] may be anyone's,
    [[edge.up-to-bounds|up to that number]]. An empty deck
    [[then.needs-full-resolution|allows no reroll]].

    Background:
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows blank
      And Player 1 holds Get Around (SA 76)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and Death Trooper (SoR 1)
      And the Darth Vader die shows 3 melee
      And the Death Trooper die shows 2 ranged

    Scenario: The opponent's Dodge rerolls a die in each pool
      Given Player 2's deck starts with Dodge (AW 155)
      When Player 1 plays Get Around, choosing Player 2, then the Han Solo die and the Darth Vader die
      And the Han Solo die rolls 2 ranged
      And the Darth Vader die rolls blank
      Then Dodge is in Player 2's discard pile
      And the Han Solo die shows 2 ranged
      And the Darth Vader die shows blank
      But Player 1 could not have chosen Player 2, then the Han Solo die, the Darth Vader die and the Death Trooper die for Get Around

    Scenario: Your own card can be the one to go
      Given Player 1's deck starts with Aim (AW 151)
      When Player 1 plays Get Around, choosing Player 1, then the Darth Vader die
      And the Darth Vader die rolls blank
      Then Aim is in Player 1's discard pile
      And the Darth Vader die shows blank

  @id:card.so-long-sky-trash-sa77
  Rule: So Long, Sky Trash needs an indirect side and a resource side, and spends neither
    Both must be showing in your pool [[play-restrictions.only|to play]] [[SA 77]]. Its damage
    is [[damage.untyped-by-default|not indirect]], so you pick the character.

    Background:
      Given Player 1 has Gungan Warrior (WotF 72) and Han Solo (AW 46)
      And Player 1 holds So Long, Sky Trash (SA 77)
      And Player 2 has Darth Vader (AW 10) and Veteran Stormtrooper (LEG 13)

    Scenario: The pair deals 1 and gains 1
      Given the Gungan Warrior die shows 2 indirect
      And the Han Solo die shows 1 resource
      When Player 1 plays So Long, Sky Trash, choosing Darth Vader
      Then Darth Vader has 1 damage
      And Player 1 has 1 resource
      And Player 1's pool has 2 dice

    Scenario: Melee damage is no stand-in for indirect
      Given the Gungan Warrior die shows 1 melee
      And the Han Solo die shows 1 resource
      And the Veteran Stormtrooper die shows 3 indirect
      Then Player 1 cannot play So Long, Sky Trash

    Scenario: Resource tokens are no stand-in for a resource side
      Given the Gungan Warrior die shows 2 indirect
      And Player 1 has 2 resources
      Then Player 1 cannot play So Long, Sky Trash

  @id:card.this-is-the-way-sa78
  Rule: This Is The Way needs one color or one subtype that the whole team has
    It is [[play-restrictions.only|not enough]] for [[SA 78]] that each character has something
    in common with some other. It removes [[choose-target.must-be-valid|any opposing die]]. The
    books do not say whether a defeated character is still on the team. We leave it out, as it is
    [[defeated.leaves-with-dice|no longer in play]].

    Background:
      Given Player 1 holds This Is The Way (SA 78)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee

    Scenario: Two Yellow characters share a color
      Given Player 1 has Han Solo (AW 46) and Wookiee Warrior (EaW 41)
      And the Han Solo die shows blank
      When Player 1 plays This Is The Way
      Then the Darth Vader die is on its card
      And the Han Solo die shows blank

    Scenario: A Red trooper and a Yellow trooper share a subtype
      Given Player 1 has Rebel Trooper (AW 30) and Wookiee Warrior (EaW 41)
      When Player 1 plays This Is The Way
      Then the Darth Vader die is on its card

    @house
    Scenario: A defeated Padawan no longer holds Han back
      Given Player 1 has Han Solo (AW 46) and Padawan (AW 36)
      And Padawan is defeated
      When Player 1 plays This Is The Way
      Then the Darth Vader die is on its card

    Scenario: A chain of shared traits is not the way
      Given Player 1 has Rebel Trooper (AW 30), Wookiee Warrior (EaW 41) and Hired Gun (AW 47)
      Then Player 1 cannot play This Is The Way

  @id:card.blue-milk-sa83
  Rule: Blue Milk pays your opponent too, and either heals or returns to your deck
    The resources from [[SA 83]] come with both options. If you heal, it is
    [[events.resolve-then-discard|discarded as usual]].

    Background:
      Given Player 1 has Padawan (AW 36)
      And Padawan has 2 damage
      And Player 1 holds Blue Milk (SA 83)

    Scenario: The milk goes under the deck and heals nobody
      When Player 1 plays Blue Milk, choosing the first option (the deck)
      Then Player 1 has 1 resource
      And Player 2 has 1 resource
      And Player 1's deck ends with Blue Milk
      And Padawan has 2 damage

    Scenario: The milk heals and is discarded
      When Player 1 plays Blue Milk, choosing the second option (heal), then Padawan
      Then Player 1 has 1 resource
      And Player 2 has 1 resource
      And Padawan has 1 damage
      And Blue Milk is in Player 1's discard pile

  @id:card.lightsaber-feint-sa84
  Rule: Lightsaber Feint trades a Jedi or Sith die for an activation
    [[SA 84]] activates a Blue character, and has Ambush.

    Scenario: Luke's blank activates the Padawan
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And the Luke Skywalker die shows blank
      And Player 1 holds Lightsaber Feint (SA 84)
      And Player 1 has 1 resource
      When Player 1 plays Lightsaber Feint, choosing the Luke Skywalker die, then Padawan
      Then Padawan is exhausted
      And Player 1 has 1 extra action

  @id:card.methodical-sa85
  Rule: Methodical must really resolve your Blue die before it removes anything
    [[blank.cannot-resolve|A blank]] is no use to [[SA 85]]. Your die
    [[choose-target.must-be-valid|must not show damage]], and the opponent's must.

    Background:
      Given Player 1 has Luke Skywalker (AW 35), Padawan (AW 36) and Han Solo (AW 46)
      And the Luke Skywalker die shows 3 melee
      And the Han Solo die shows 1 resource
      And Player 1 holds Methodical (SA 85)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10), Death Trooper (SoR 1) and General Veers (AW 4)
      And the Darth Vader die shows 3 melee
      And the Death Trooper die shows 1 disrupt
      And the General Veers die shows 2 ranged

    Scenario: A Blue resource side pays out and removes Vader's die
      Given the Padawan die shows 1 resource
      When Player 1 plays Methodical, choosing the Padawan die, then the Darth Vader die
      Then Player 1 has 1 resource
      And the Darth Vader die is on its card
      But Player 1 could not have chosen the Padawan die, then the Death Trooper die for Methodical

    Scenario: A Blue blank, Blue damage and a Yellow resource remove nothing
      Given the Padawan die shows blank
      When Player 1 plays Methodical
      Then Player 1's pool has 3 dice
      And Player 2's pool has 3 dice

  @id:card.presence-sa89
  Rule: Presence needs a capital ship of your own, ready or not
    [[SA 89]] then removes any die. A vehicle is no capital ship, and
    [[spotting.not-opponents|an opponent's]] does not count.

    Scenario: An exhausted Home One removes Vader's die
      Given Player 1 has Rebel Pilot (HS 52) and Home One (RES 65)
      And Home One is exhausted
      And Player 1 holds Presence (SA 89)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Presence
      Then the Darth Vader die is on its card

    Scenario: A fighter facing the Executor has no presence
      Given Player 1 has Rebel Pilot (HS 52) and Z-95 Headhunter (EaW 56)
      And Player 1 holds Presence (SA 89)
      And Player 2 has Darth Vader (AW 10) and Executor (DoP 23)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Presence
      Then the Darth Vader die shows 3 melee

  @id:card.war-is-inevitable-sa90
  Rule: War Is Inevitable needs ranged and focus showing, but can turn an opposing die
    [[SA 90]] [[play-restrictions.only|cannot be played]] without both symbols in your pool. It
    does not resolve the focus, so [[focus.not-opponents-dice|that symbol's limit]] does not
    apply.

    Background:
      Given Player 1 has Rebel Pilot (HS 52) and Padawan (AW 36)
      And Player 1 holds War Is Inevitable (SA 90)
      And Player 2 has Darth Vader (AW 10) and Death Trooper (SoR 1)
      And the Darth Vader die shows 3 melee

    Scenario: Vader's die is blanked and the trooper is hurt
      Given the Rebel Pilot die shows 1 ranged
      And the Padawan die shows 1 focus
      When Player 1 plays War Is Inevitable, choosing the Darth Vader die, then blank, then Death Trooper
      Then the Darth Vader die shows blank
      And Death Trooper has 1 damage
      And Player 1's pool has 2 dice

    Scenario: Ranged without focus starts no war
      Given the Rebel Pilot die shows 1 ranged
      Then Player 1 cannot play War Is Inevitable

    Scenario: Focus with only an opponent's ranged starts no war
      Given the Padawan die shows 1 focus
      And the Death Trooper die shows 1 ranged
      Then Player 1 cannot play War Is Inevitable

  @id:card.cheap-shot-sa97
  Rule: Cheap Shot turns a 1 of any symbol into 1 ranged damage
    The die does not also have its usual effect. [[SA 97]] needs
    [[choose-target.must-be-valid|a value of exactly 1]], and
    [[through-cards.no-lone-modifier|a modifier will not do]]. It has
    [[ambush.extra-action|Ambush]].

    Scenario: A resource side shoots Vader and gains nothing
      Given Player 1 has Hired Gun (AW 47), Padawan (AW 36), Rey (AW 38) and Rebel Pilot (HS 52)
      And the Hired Gun die shows 1 resource
      And the Padawan die shows 1 focus
      And the Rey die shows +1 resource
      And the Rebel Pilot die shows 2 ranged
      And Player 1 holds Cheap Shot (SA 97)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 1 shield
      When Player 1 plays Cheap Shot, choosing the Hired Gun die
      And Player 1 chooses Darth Vader for the Hired Gun die
      Then Darth Vader has 1 damage
      And Player 1 has 0 resources
      And Player 1 has 1 extra action
      But Player 1 could not have chosen the Rebel Pilot die for Cheap Shot
      And Player 1 could not have chosen the Rey die for Cheap Shot
      And Player 1 could not have chosen the Darth Vader die for Cheap Shot

  @id:card.sabacc-sa98
  Rule: Sabacc pays whoever comes closest to 7 without going over, and all who tie
    The winner of [[SA 98]] may be your opponent. The cards are only
    [[reveal.shown-to-all|revealed]], and stay on their decks.

    Background:
      Given Player 1 holds Sabacc (SA 98)

    Scenario: Exactly 7 beats 8
      Given Player 1's deck is AT-ST (AW 5), Take Cover (AW 157), Aim (AW 151) and Block (AW 153)
      And Player 2's deck is Millennium Falcon (AW 49), Dodge (AW 155) and Flank (AW 156)
      When Player 1 plays Sabacc
      Then Player 1 has 2 resources
      And Player 2 has 0 resources
      And Player 2 was shown AT-ST
      And Player 1's deck is AT-ST, Take Cover, Aim and Block

    Scenario: The opponent's 2 beats your 1
      Given Player 1's deck starts with Aim (AW 151)
      And Player 2's deck starts with Dodge (AW 155)
      When Player 1 plays Sabacc
      Then Player 1 has 0 resources
      And Player 2 has 2 resources

    Scenario: A tied hand of sabacc pays both
      Given Player 1's deck starts with Block (AW 153)
      And Player 2's deck starts with Dodge (AW 155)
      When Player 1 plays Sabacc
      Then Player 1 has 2 resources
      And Player 2 has 2 resources

    Scenario: Both players go over and neither is paid
      Given Player 1's deck starts with AT-ST (AW 5) and Block (AW 153)
      And Player 2's deck starts with Millennium Falcon (AW 49) and Black One (AW 32)
      When Player 1 plays Sabacc
      Then Player 1 has 0 resources
      And Player 2 has 0 resources

  @id:card.anticipation-sa103
  Rule: Anticipation is free only against an opponent's reveal or discard
    [[SA 103]] rolls in a die of a character of yours that is worth
    [[point-value.by-dice-count|18 points or more as you took it]]. Played in response, it
    [[ruling.anticipation-sa103.played-is-not-revealed|is never revealed]] and
    [[ruling.anticipation-sa103.effect-is-spent|no other card takes its place]].

    Scenario: Elite Han is worth 18, and rolls one die though exhausted
      Given Player 1 has elite Han Solo (AW 46)
      And Han Solo is exhausted
      And the first Han Solo die shows blank
      And Player 1 holds Anticipation (SA 103)
      And Player 1 has 1 resource
      When Player 1 plays Anticipation
      Then Player 1's pool has 2 dice
      And Player 1 has 0 resources

    Scenario: Han with one die is worth too little
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Anticipation (SA 103)
      And Player 1 has 1 resource
      When Player 1 plays Anticipation
      Then Player 1's pool is empty

    Scenario: It answers an opposing discard die with no resources
      Given Player 1 has Black Krrsantan (SA 29)
      And Player 1 holds Anticipation (SA 103)
      And Player 2 has Rey (AW 38)
      And the Rey die shows 1 discard
      When Player 2 resolves the Rey die
      And Player 1 uses Anticipation
      Then the Black Krrsantan die is in Player 1's pool

    Scenario: It answers a look at the hand too
      Given Player 1 has Black Krrsantan (SA 29)
      And Player 1 holds Anticipation (SA 103)
      And Player 2 holds Espionage (SA 18)
      And Player 2 has 1 resource
      When Player 2 plays Espionage
      And Player 1 uses Anticipation
      Then the Black Krrsantan die is in Player 1's pool

    Scenario: Your own discard to reroll does not play it
      Given Player 1 has Black Krrsantan (SA 29) and Jango Fett (AW 21)
      And the Jango Fett die shows 1 melee
      And Player 1 holds Anticipation (SA 103)
      When Player 1 discards Anticipation to reroll the Jango Fett die
      Then the Black Krrsantan die is on its card

  @id:card.charm-offensive-sa104
  Rule: The die that Charm Offensive removes need not be the charmed character's
    [[SA 104]] takes [[charm.tokens-shared|any charm token]], even one on your own character. The
    die must be [[choose-target.must-be-valid|a character die]].

    Background:
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Charm Offensive (SA 104)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee

    Scenario: The Padawan's token removes Vader's die, and could not remove his pistol's
      Given Padawan has 2 charm tokens
      And DH-17 Blaster Pistol (AW 54) is attached to Darth Vader
      And the DH-17 Blaster Pistol die shows 1 ranged
      When Player 1 plays Charm Offensive, choosing Padawan, then the Darth Vader die
      Then the Darth Vader die is on its card
      And Padawan has 1 charm token
      But Player 1 could not have chosen Padawan, then the DH-17 Blaster Pistol die for Charm Offensive

    Scenario: With no charm token in play Vader's die stays
      When Player 1 plays Charm Offensive
      Then the Darth Vader die shows 3 melee

  @id:card.dank-farrik-sa105
  Rule: Dank Farrik rerolls both pools, straight after an opponent removes a die of yours
    [[SA 105]] spares none of your own dice. [[renew.play-from-discard|Renewing]] it costs
    nothing, but [[play-restrictions.only|the restriction]] applies all the same.

    Background:
      Given Player 1 has Han Solo (AW 46) and Padawan (AW 36)
      And the Han Solo die shows 2 ranged
      And the Padawan die shows 2 melee
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 2 resources

    Scenario: Dodge is answered by rerolling what is left
      Given Player 1 holds Dank Farrik (SA 105)
      When Player 2 plays Dodge
      And Player 1 plays Dank Farrik
      And the Padawan die rolls 1 focus
      And the Darth Vader die rolls 1 shield
      Then the Padawan die shows 1 focus
      And the Darth Vader die shows 1 shield
      And the Han Solo die is on its card
      When Player 2 passes
      Then Player 1 cannot play Dank Farrik

    Scenario: Dank Farrik answers from the discard pile and is set aside
      Given Dank Farrik (SA 105) is in Player 1's discard pile
      When Player 2 plays Dodge
      And Player 1 plays Dank Farrik
      Then the Darth Vader die shows blank
      And Dank Farrik is set aside

  @id:card.harvest-sa106
  Rule: Harvest is a real claim, and ends your round like one
    [[SA 106]] gives you control and the Claim ability, and you then
    [[claim.auto-pass|pass every turn]]. It [[golden-rule.card-wins|overrides]] the limit of
    [[claim.once-per-round|one claim a round]]. With no location there is no claim, and
    [[then.needs-full-resolution|so no resources]].

    Background:
      Given the battlefield is Echo Base (AW 166)
      And Player 2 controls the battlefield
      And Player 1 has Padawan (AW 36)
      And Player 1 holds Harvest (SA 106)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)

    Scenario: Harvest claims, pays 2 and leaves the opponent to play on
      Given Player 1 has Uneti Force Tree (CONV 66)
      When Player 1 plays Harvest
      And Player 1 chooses Padawan for Echo Base
      Then Player 1 controls the battlefield
      And Padawan has 1 shield
      And Player 1 has 2 resources
      When Player 2 activates Death Trooper
      Then it is Player 2's turn
      And Player 2 cannot claim the battlefield

    Scenario: Harvest takes back a claimed battlefield, and the round ends
      Given Player 1 has Uneti Force Tree (CONV 66)
      When Player 2 claims the battlefield, choosing Death Trooper
      And Player 1 plays Harvest
      And Player 1 chooses Padawan for Echo Base
      Then it is round 2
      And Player 1 controls the battlefield
      And Player 1 has 4 resources

    Scenario: Without a location there is no harvest
      When Player 1 plays Harvest
      Then Player 2 controls the battlefield
      And Player 1 has 0 resources

    Scenario: A claim that cannot be paid for is not made, and yields nothing
      Given Player 1 has Uneti Force Tree (CONV 66)
      And Player 2 has Temmin "Snap" Wexley (SoR 29)
      And the Temmin "Snap" Wexley die shows blank
      When Player 1 plays Harvest
      Then Player 2 controls the battlefield
      And Player 1 has 0 resources

  @id:card.mad-about-me-sa107
  Rule: Mad About Me charms any character without activating your musician
    The token from [[SA 107]] is [[charm.tokens-shared|like any other]], and a musician support
    can be spotted for it. [[ambush.extra-action|Ambush]] applies even with no musician.

    Scenario: The band charms Vader
      Given Player 1 has Padawan (AW 36) and The Modal Nodes (SA 111)
      And Player 1 holds Mad About Me (SA 107)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Mad About Me, choosing Darth Vader
      Then Darth Vader has 1 charm token
      And Darth Vader has 0 damage and 0 resources
      And Player 1 has 1 extra action

    Scenario: An opposing musician charms nobody for you
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Mad About Me (SA 107)
      And Player 1 has 1 resource
      And Player 2 has Max Rebo (DoP 108)
      When Player 1 plays Mad About Me
      Then Max Rebo has 0 charm tokens
      And Player 1 has 1 extra action

  @id:card.solitary-sa108
  Rule: Solitary removes a second die if your lone character is the nearest to defeat
    [[SA 108]] can be played [[play-restrictions.only|only with one character in play]], and
    compares [[remaining-health.health-minus-damage|remaining health]]. The second die
    [[choose-target.must-be-valid|must not show damage]]. The books do not say what a tie does. We
    count it as having the least, because no character has less.

    Background:
      Given Player 1 has Luke Skywalker (AW 35)
      And Player 1 holds Solitary (SA 108)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10), Death Trooper (SoR 1) and Kylo Ren (AW 11)
      And the Darth Vader die shows 3 melee
      And the Death Trooper die shows 2 ranged
      And the Kylo Ren die shows special

    Scenario: Luke on 9 health, below the trooper's 10, removes two dice
      Given Luke Skywalker has 3 damage
      When Player 1 plays Solitary, choosing the Darth Vader die, then the Kylo Ren die
      Then Player 2's pool has 1 die
      But Player 1 could not have chosen the Darth Vader die, then the Death Trooper die for Solitary

    @house
    Scenario: Luke on 10 health, level with the trooper, removes two dice
      Given Luke Skywalker has 2 damage
      When Player 1 plays Solitary, choosing the Darth Vader die, then the Kylo Ren die
      Then Player 2's pool has 1 die

    Scenario: Luke on 11 health removes one die
      Given Luke Skywalker has 1 damage
      When Player 1 plays Solitary, choosing the Darth Vader die
      Then Player 2's pool has 2 dice

    Scenario: With a Padawan beside him Luke is not solitary
      Given Player 1 has Padawan (AW 36)
      Then Player 1 cannot play Solitary
