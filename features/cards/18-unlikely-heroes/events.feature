Feature: Unlikely Heroes events
  What the events of Unlikely Heroes do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.expunge-weakness-uh6
  Rule: Expunge Weakness removes an opposing die only after a blank of yours has gone
    [[UH 6]] needs a Blue character and
    [[choose-target.must-be-valid|a blank in your own pool]], on a die of any color. Without
    both, [[then.needs-full-resolution|the opponent loses nothing]].

    Background:
      Given Player 1 has Death Trooper (SoR 1)
      And Player 1 holds Expunge Weakness (UH 6)
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee

    Scenario: A Red blank is traded for 3 melee
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      And the Death Trooper die shows blank
      When Player 1 plays Expunge Weakness, choosing the Death Trooper die, then the Luke Skywalker die
      Then the Death Trooper die and the Luke Skywalker die are on their cards
      But Player 1 could not have chosen the Darth Vader die, then the Luke Skywalker die for Expunge Weakness
      And Player 1 could not have chosen the Death Trooper die, then the Darth Vader die for Expunge Weakness

    Scenario: With no blank to expunge, the opposing die stays
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      When Player 1 plays Expunge Weakness
      Then the Luke Skywalker die shows 3 melee

    Scenario: With no Blue character, even the blank stays
      Given the Death Trooper die shows blank
      When Player 1 plays Expunge Weakness
      Then the Death Trooper die shows blank
      And the Luke Skywalker die shows 3 melee

  @id:card.through-power-gain-strength-uh7
  Rule: Through Power, Gain Strength removes first, even if the only die is yours
    The removal on [[UH 7]] is [[abilities.as-much-as-possible|not optional]]. What follows is,
    and adds 2 to [[choose-target.must-be-valid|a damage die]] that is still in your pool.

    Background:
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      And Player 1 holds Through Power, Gain Strength (UH 7)
      And Player 1 has 2 resources
      And Player 2 has Luke Skywalker (AW 35)

    Scenario: An opposing die goes, and 2 melee deals 4
      Given Hunting Rifle (LEG 73) is attached to Darth Vader
      And the Hunting Rifle die shows 1 resource
      And the Luke Skywalker die shows 3 melee
      When Player 1 plays Through Power, Gain Strength, choosing the Luke Skywalker die, then the Darth Vader die
      And Player 1 chooses Luke Skywalker for the Darth Vader die
      Then Luke Skywalker has 4 damage
      And the Luke Skywalker die is on its card
      But Player 1 could not have chosen the Luke Skywalker die, then the Hunting Rifle die for Through Power, Gain Strength

    Scenario: The only die is removed before it can strike
      When Player 1 plays Through Power, Gain Strength
      Then the Darth Vader die is on its card
      And Luke Skywalker has 0 damage

  @id:card.vile-machinations-uh8
  Rule: Each half of Vile Machinations needs only its own color
    With [[UH 8]], Yellow removes a die that [[showing.damage-kinds|shows no damage]], and Blue
    blanks [[choose-target.must-be-valid|one that does]]. A team with both colors may do both.

    Background:
      Given Player 1 holds Vile Machinations (UH 8)
      And Player 1 has 1 resource
      And Player 2 has Luke Skywalker (AW 35) and Hired Gun (AW 47)
      And the Luke Skywalker die shows 3 melee
      And the Hired Gun die shows 1 resource

    Scenario: Both colors remove one die and blank the other
      Given Player 1 has Pirate Loyalist (RM 27) and Nightsister (AW 12)
      When Player 1 plays Vile Machinations, choosing the Hired Gun die, then the Luke Skywalker die, then blank
      Then the Hired Gun die is on its card
      And the Luke Skywalker die shows blank

    Scenario: Yellow alone removes the harmless die
      Given Player 1 has Pirate Loyalist (RM 27)
      When Player 1 plays Vile Machinations, choosing the Hired Gun die
      Then the Hired Gun die is on its card
      And the Luke Skywalker die shows 3 melee
      But Player 1 could not have chosen the Luke Skywalker die for Vile Machinations

    Scenario: Blue alone blanks the damage die
      Given Player 1 has Nightsister (AW 12)
      When Player 1 plays Vile Machinations, choosing the Luke Skywalker die, then blank
      Then the Luke Skywalker die shows blank
      And the Hired Gun die shows 1 resource
      But Player 1 could not have chosen the Hired Gun die, then blank for Vile Machinations

  @id:card.at-all-costs-uh21
  Rule: At All Costs accepts either kind of cost, and pays neither
    [[UH 21]] [[turn-die.must-change-side|turns]] a die of yours to
    [[choose-target.must-be-valid|a side that costs]] [[die-costs.pay-resources|resources]] or
    [[die-costs.indirect|indirect damage]]. You pay when you resolve it.

    Background:
      Given Player 1 has First Order Stormtrooper (AW 2) and Tarkin (UH 19)
      And the First Order Stormtrooper die shows blank
      And the Tarkin die shows blank
      And Player 1 holds At All Costs (UH 21)

    Scenario: A penniless player turns to a resource cost
      Given Player 2 has Hired Gun (AW 47)
      And the Hired Gun die shows 1 resource
      When Player 1 plays At All Costs, choosing the First Order Stormtrooper die, then 2 ranged costing 1
      Then the First Order Stormtrooper die shows 2 ranged costing 1
      But Player 1 could not have chosen the First Order Stormtrooper die, then 1 ranged for At All Costs
      And Player 1 could not have chosen the Hired Gun die, then 2 ranged costing 1 for At All Costs

    Scenario: Turning to an indirect cost deals no damage
      When Player 1 plays At All Costs, choosing the Tarkin die, then 3 indirect costing 1 indirect
      Then the Tarkin die shows 3 indirect costing 1 indirect
      And Tarkin has 0 damage

  @id:card.casualties-of-war-uh22
  Rule: Casualties Of War can spend a card from either discard pile
    The die's value [[choose-target.must-be-valid|must equal]] the cost of the card that
    [[UH 22]] sets aside. The event is [[limbo.event-while-resolving|not yet discarded]], so it
    cannot spend itself.

    Background:
      Given Player 1 holds Casualties Of War (UH 22)
      And Player 1 has 1 resource
      And Player 2 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And the Luke Skywalker die shows 2 melee
      And the Padawan die shows 1 melee

    Scenario: The opponent's Dodge removes a 2 and not a 1
      Given Dodge (AW 155) is in Player 2's discard pile
      When Player 1 plays Casualties Of War, choosing Dodge, then the Luke Skywalker die
      Then Dodge is set aside
      And the Luke Skywalker die is on its card
      But Player 1 could not have chosen Dodge, then the Padawan die for Casualties Of War

    Scenario: Empty discard piles remove nothing
      When Player 1 plays Casualties Of War
      Then Player 2's pool has 2 dice
      And Casualties Of War is in Player 1's discard pile

  @id:card.defensive-effort-uh23
  Rule: Defensive Effort needs a battlefield to give away
    Only [[battlefields.one-controller|its controller]] can pay for [[UH 23]]. Each Red
    character spotted, two at most, then removes
    [[choose-target.must-be-valid|one damage die]].

    Background:
      Given Player 1 has Death Trooper (SoR 1)
      And Player 1 holds Defensive Effort (UH 23)
      And Player 1 has 1 resource
      And Player 2 has elite Luke Skywalker (AW 35) and Padawan (AW 36)
      And the first Luke Skywalker die shows 3 melee
      And the second Luke Skywalker die shows 2 melee
      And the Padawan die shows 1 focus

    Scenario: Two Red characters remove two damage dice
      Given Player 1 has General Veers (AW 4)
      When Player 1 plays Defensive Effort, choosing Death Trooper and General Veers, then the first Luke Skywalker die and the second Luke Skywalker die
      Then Player 2's pool has 1 die
      And Player 2 controls the battlefield
      But Player 1 could not have chosen Death Trooper and General Veers, then the first Luke Skywalker die and the Padawan die for Defensive Effort

    Scenario: One Red character removes one damage die
      Given Player 1 has Nightsister (AW 12)
      When Player 1 plays Defensive Effort, choosing Death Trooper, then the first Luke Skywalker die
      Then the second Luke Skywalker die shows 2 melee
      And the first Luke Skywalker die is on its card
      But Player 1 could not have chosen Death Trooper and Nightsister, then the first Luke Skywalker die and the second Luke Skywalker die for Defensive Effort

    Scenario: Without the battlefield the effort removes nothing
      Given Player 2 controls the battlefield
      When Player 1 plays Defensive Effort
      Then Player 2's pool has 3 dice

  @id:card.good-soldiers-follow-orders-uh24
  Rule: Good Soldiers Follow Orders turns any trooper die, but resolves only yours
    [[UH 24]] needs no Blue character to turn [[choose-target.must-be-valid|a trooper die]].
    You must [[spotting.must-have-in-play|spot one]] to resolve it afterwards.

    Background:
      Given Player 1 has Death Trooper (SoR 1)
      And the Death Trooper die shows blank
      And Player 1 holds Good Soldiers Follow Orders (UH 24)
      And Player 1 has 1 resource
      And Player 2 has Wookiee Warrior (EaW 41)

    Scenario: With a Blue character the trooper fires at once
      Given Player 1 has Darth Vader (AW 10)
      When Player 1 plays Good Soldiers Follow Orders, choosing the Death Trooper die, then 2 ranged
      And Player 1 uses Good Soldiers Follow Orders
      And Player 1 chooses Wookiee Warrior for the Death Trooper die
      Then Wookiee Warrior has 2 damage

    Scenario: Without a Blue character the trooper die is only turned
      When Player 1 plays Good Soldiers Follow Orders, choosing the Death Trooper die, then 2 ranged
      Then the Death Trooper die shows 2 ranged

    Scenario: An opposing trooper die is turned and not resolved
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows blank
      And the Wookiee Warrior die shows 3 melee costing 1
      When Player 1 plays Good Soldiers Follow Orders, choosing the Wookiee Warrior die, then 1 resource
      Then the Wookiee Warrior die shows 1 resource
      And Player 1 has 0 resources
      But Player 1 could not have chosen the Darth Vader die, then 3 melee for Good Soldiers Follow Orders

  @id:card.alternative-methods-uh35
  Rule: Alternative Methods deals 5 at most, and needs a bounty hunter
    [[UH 35]] deals [[indirect.opponent-distributes|indirect damage]] for the gap between the
    hands, [[ruling.alternative-methods-uh35.absolute-difference|whichever is larger]].

    Background:
      Given Player 1 holds Alternative Methods (UH 35)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds 7 cards

    Scenario: A gap of seven deals 5
      Given Player 1 has Jango Fett (AW 21)
      When Player 1 plays Alternative Methods
      Then Han Solo has 5 damage

    Scenario: With no bounty hunter the gap deals nothing
      Given Player 1 has Death Trooper (SoR 1)
      When Player 1 plays Alternative Methods
      Then Han Solo has 0 damage

  @id:card.for-mandalore-uh36
  Rule: For Mandalore! rolls in a die only after it has removed one
    [[UH 36]] [[choose-target.must-be-valid|cannot remove]] a support die, and
    [[then.needs-full-resolution|stops]] if nothing is removed. The die rolled in is that of an
    [[elite.two-or-more-dice|elite]] character of yours, or of an upgrade on one.
    It may come from [[ruling.sy-snootles-sa32.from-opponents-pool|an opponent's pool]].

    Background:
      Given Player 1 has elite Jango Fett (AW 21) and Death Trooper (SoR 1)
      And Hunting Rifle (LEG 73) is attached to Jango Fett
      And Player 1 holds For Mandalore! (UH 36)
      And Player 1 has 2 resources
      And Player 2 has Luke Skywalker (AW 35) and Z-95 Headhunter (EaW 56)
      And the Z-95 Headhunter die shows 1 ranged

    Scenario: A character die goes and an elite character's weapon comes in
      Given the Luke Skywalker die shows 3 melee
      When Player 1 plays For Mandalore!, choosing the Luke Skywalker die, then the Hunting Rifle die
      Then the Luke Skywalker die is on its card
      And the Hunting Rifle die is in Player 1's pool
      But Player 1 could not have chosen the Z-95 Headhunter die, then the Hunting Rifle die for For Mandalore!
      And Player 1 could not have chosen the Luke Skywalker die, then the Death Trooper die for For Mandalore!

    Scenario: An upgrade die goes and an elite character's own die comes in
      Given Punch Dagger (CONV 171) is attached to Luke Skywalker
      And the Punch Dagger die shows 1 melee
      When Player 1 plays For Mandalore!, choosing the Punch Dagger die, then the first Jango Fett die
      Then the Punch Dagger die is on its card
      And Player 1's pool has 1 die

    Scenario: With only a support die showing, nothing is rolled in
      When Player 1 plays For Mandalore!
      Then Player 1's pool is empty
      And the Z-95 Headhunter die shows 1 ranged

    Scenario: Luke's die goes, and Jango's comes back from the same pool
      Given the Luke Skywalker die shows 3 melee
      And the first Jango Fett die is in Player 2's pool
      When Player 1 plays For Mandalore!, choosing the Luke Skywalker die, then the first Jango Fett die
      Then the first Jango Fett die is in Player 1's pool
      And Player 2's pool has 1 die

  @id:card.lawless-uh37
  Rule: With Lawless you pick the first die and the opponent picks the rest
    After your removal with [[UH 37]], the opponent cuts their pool to three. With no Yellow
    character there is no first removal, [[then.needs-full-resolution|and so no second]].

    Background:
      Given Player 1 holds Lawless (UH 37)
      And Player 1 has 2 resources
      And Player 2 has Luke Skywalker (AW 35), Padawan (AW 36) and Hired Gun (AW 47)
      And Hunting Rifle (LEG 73), Punch Dagger (CONV 171) and Datapad (AW 62) are attached to Hired Gun
      And the Luke Skywalker die, the Padawan die, the Hired Gun die and the Hunting Rifle die are in Player 2's pool

    Scenario: Six dice become three
      Given Player 1 has Pirate Loyalist (RM 27)
      And the Punch Dagger die and the Datapad die are in Player 2's pool
      When Player 1 plays Lawless, choosing the Luke Skywalker die
      And Player 2 chooses the Padawan die and the Datapad die for Lawless
      Then the Luke Skywalker die, the Padawan die and the Datapad die are on their cards
      And Player 2's pool has 3 dice

    Scenario: Four dice lose only the one that you pick
      Given Player 1 has Pirate Loyalist (RM 27)
      When Player 1 plays Lawless, choosing the Luke Skywalker die
      Then Player 2's pool has 3 dice

    Scenario: Without a Yellow character the pool is not cut
      Given Player 1 has Death Trooper (SoR 1)
      When Player 1 plays Lawless
      Then Player 2's pool has 4 dice

  @id:card.trick-uh38
  Rule: With Trick you set the value and the opponent picks the die
    The die [[choose-target.must-be-valid|must show]] exactly the cost of the card that
    [[UH 38]] reveals. That card stays in your hand, and
    [[ruling.trick-uh38.cannot-reveal-itself|cannot be the Trick being played]].

    Background:
      Given Player 1 holds Trick (UH 38) and Dodge (AW 155)
      And Player 2 has Darth Vader (AW 10), Death Trooper (SoR 1) and General Veers (AW 4)
      And the Darth Vader die shows 2 disrupt
      And the Death Trooper die shows 2 ranged
      And the General Veers die shows 1 resource

    Scenario: A card of cost 2 costs the opponent either of their 2s
      Given Player 1 has Jango Fett (AW 21)
      When Player 1 plays Trick, choosing Dodge
      And Player 2 chooses the Darth Vader die for Trick
      Then the Darth Vader die is on its card
      And Player 1 holds only Dodge
      And Player 2 was shown Dodge
      But Player 2 could not have chosen the General Veers die for Trick

    Scenario: Without a Yellow character there is no trick
      Given Player 1 has Nightsister (AW 12)
      When Player 1 plays Trick
      Then Player 2's pool has 3 dice

  @id:card.vicious-tactics-uh44
  Rule: Vicious Tactics adds a die's cost to its value, and the cost is still paid
    [[UH 44]] takes [[choose-target.must-be-valid|a side with a cost]] of either kind, and
    [[through-cards.pay-cost|waives nothing]].

    Background:
      Given Player 1 holds Vicious Tactics (UH 44)
      And Player 2 has Luke Skywalker (AW 35)

    Scenario: Two ranged costing 1 deals 3 for a resource
      Given Player 1 has First Order Stormtrooper (AW 2) and Death Trooper (SoR 1)
      And the First Order Stormtrooper die shows 2 ranged costing 1
      And the Death Trooper die shows 2 ranged
      And Player 1 has 1 resource
      When Player 1 plays Vicious Tactics, choosing the First Order Stormtrooper die
      And Player 1 chooses Luke Skywalker for the First Order Stormtrooper die
      Then Luke Skywalker has 3 damage
      And Player 1 has 0 resources
      But Player 1 could not have chosen the Death Trooper die for Vicious Tactics

    Scenario: An indirect cost is added too
      Given Player 1 has Bossk (UH 31)
      And the Bossk die shows 4 indirect costing 1 indirect
      When Player 1 plays Vicious Tactics
      Then Luke Skywalker has 5 damage
      And Bossk has 1 damage

  @id:card.as-the-force-wills-it-uh50
  Rule: As The Force Wills It stops a blank from being rerolled, but not from being turned
    [[choose-target.must-be-valid|The blank die]] that [[UH 50]] picks
    [[negative-effects.cannot-wins|cannot]] be rerolled until the round is over. The event can
    be [[renew.play-from-discard|renewed]] for 1.

    Background:
      Given Player 2 has Death Trooper (SoR 1) and General Veers (AW 4)
      And the Death Trooper die shows blank
      And the General Veers die shows 1 shield
      And Player 2 holds Dodge (AW 155) and Aim (AW 151)
      And Player 2 has 1 resource

    Scenario: The held blank can still be turned
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds As The Force Wills It (UH 50)
      When Player 1 plays As The Force Wills It, choosing the Death Trooper die
      Then Player 1 could not have chosen the General Veers die for As The Force Wills It
      And Player 2 cannot discard Dodge to reroll the Death Trooper die
      When Player 2 plays Aim, choosing the Death Trooper die, then 2 ranged
      Then the Death Trooper die shows 2 ranged

    Scenario: Renewed, it holds the die for this round only
      Given Player 1 has Padawan (AW 36)
      And As The Force Wills It (UH 50) is in Player 1's discard pile
      And Player 1 has 1 resource
      When Player 1 plays As The Force Wills It
      Then As The Force Wills It is set aside
      And Player 1 has 0 resources
      And Player 2 cannot discard Dodge to reroll the Death Trooper die
      When Player 2 passes
      And Player 1 passes
      And Player 1 passes
      And Player 2 activates Death Trooper
      And Player 1 passes
      And Player 2 discards Dodge to reroll the Death Trooper die
      And the Death Trooper die rolls 2 ranged
      Then the Death Trooper die shows 2 ranged

    Scenario: Without a Blue character the blank is free to reroll
      Given Player 1 holds As The Force Wills It (UH 50)
      When Player 1 plays As The Force Wills It
      And Player 2 discards Dodge to reroll the Death Trooper die
      And the Death Trooper die rolls 2 ranged
      Then the Death Trooper die shows 2 ranged

  @id:card.deep-meditation-uh51
  Rule: Deep Meditation counts the value that the die is turned to
    [[UH 51]] turns [[choose-target.must-be-valid|an opposing die]] and
    [[then.needs-full-resolution|then]] discards from the deck that you pick. The old side does
    not matter.

    Scenario: Three melee turned to 2 disrupt discards two cards
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows blank
      And Player 1 holds Deep Meditation (UH 51)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Deep Meditation, choosing the Darth Vader die, then 2 disrupt, then Player 2
      Then the Darth Vader die shows 2 disrupt
      And Player 2's discard pile has 2 cards
      And Player 2's deck has 8 cards
      But Player 1 could not have chosen the Padawan die, then 2 melee, then Player 2 for Deep Meditation

  @id:card.echo-three-to-echo-seven-uh52
  Rule: Echo Three To Echo Seven copies both symbol and value between character dice
    The two dice for [[UH 52]] may be in different pools, but
    [[choose-target.must-be-valid|both must be character dice]].
    [[turn-die.must-change-side|The new side]] must match in both ways. The shield needs a
    Yellow character, and [[then.needs-full-resolution|a die that was turned]].

    Background:
      Given Player 1 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows blank
      And Player 1 holds Echo Three To Echo Seven (UH 52)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)

    Scenario: Luke copies Vader's 3 melee, and a Yellow teammate adds a shield
      Given Player 1 has Hired Gun (AW 47)
      And Punch Dagger (CONV 171) is attached to Hired Gun
      And the Punch Dagger die shows 1 resource
      And the Darth Vader die shows 3 melee
      When Player 1 plays Echo Three To Echo Seven, choosing the Darth Vader die, then the Luke Skywalker die, then 3 melee, then Luke Skywalker
      Then the Luke Skywalker die shows 3 melee
      And Luke Skywalker has 1 shield
      But Player 1 could not have chosen the Darth Vader die, then the Luke Skywalker die, then 2 melee, then Luke Skywalker for Echo Three To Echo Seven
      And Player 1 could not have chosen the Punch Dagger die, then the Luke Skywalker die, then 1 resource, then Luke Skywalker for Echo Three To Echo Seven

    Scenario: Vader copies Luke's blank, with no Yellow character and no shield
      Given the Darth Vader die shows 3 melee
      When Player 1 plays Echo Three To Echo Seven, choosing the Luke Skywalker die, then the Darth Vader die, then blank
      Then the Darth Vader die shows blank
      And Luke Skywalker has 0 shields

    Scenario: With no second die to turn there is no shield
      Given Player 1 has Hired Gun (AW 47)
      When Player 1 plays Echo Three To Echo Seven
      Then Luke Skywalker has 0 shields
      And Hired Gun has 0 shields

  @id:card.fear-nothing-uh53
  Rule: Fear Nothing draws a card only when it comes from the discard pile
    [[UH 53]] shields [[choose-target.must-be-valid|a Blue character]] either way. It can be
    [[renew.play-from-discard|renewed]] for 1.

    Scenario: From hand it only shields, and renewed it also draws
      Given Player 1 has Padawan (AW 36) and Hired Gun (AW 47)
      And Player 1 holds Fear Nothing (UH 53)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 plays Fear Nothing, choosing Padawan
      Then Padawan has 1 shield
      And Player 1 holds 0 cards
      But Player 1 could not have chosen Hired Gun for Fear Nothing
      When Player 2 passes
      And Player 1 plays Fear Nothing
      Then Padawan has 2 shields
      And Player 1 holds 1 card
      And Player 1 has 0 resources
      And Fear Nothing is set aside

  @id:card.i-dont-need-luck-uh54
  Rule: I Don't Need Luck does nothing for a single blank
    [[UH 54]] must [[spotting.failure-does-nothing|spot]] two blanks
    [[choose-target.must-be-valid|in your own pool]]. Each then turns to a side of its own.

    Background:
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And the Luke Skywalker die shows blank
      And Player 1 holds I Don't Need Luck (UH 54)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows blank

    Scenario: Two blanks turn to different symbols
      Given the Padawan die shows blank
      When Player 1 plays I Don't Need Luck, choosing the Luke Skywalker die and the Padawan die, then 3 melee, then 1 resource
      Then the Luke Skywalker die shows 3 melee
      And the Padawan die shows 1 resource
      But Player 1 could not have chosen the Luke Skywalker die and the Darth Vader die, then 3 melee, then 1 resource for I Don't Need Luck

    Scenario: One blank of yours and one of theirs are not enough
      Given the Padawan die shows 1 melee
      When Player 1 plays I Don't Need Luck
      Then the Luke Skywalker die shows blank

  @id:card.i-have-you-uh55
  Rule: I Have You gives its shields only if two characters of different colors activate
    [[choose-target.must-be-valid|One of the pair]] gets both shields from [[UH 55]]. An
    exhausted character [[activate.not-exhausted|cannot be activated]], and
    [[then.needs-full-resolution|half a pair earns nothing]].

    Background:
      Given Player 1 has Padawan (AW 36), Hired Gun (AW 47) and Wookiee Warrior (EaW 41)
      And Player 1 holds I Have You (UH 55)
      And Player 1 has 1 resource

    Scenario: A Blue and a Yellow character activate together
      When Player 1 plays I Have You, choosing Padawan and Hired Gun, then Padawan
      Then Padawan and Hired Gun are exhausted
      And Player 1's pool has 2 dice
      And Padawan has 2 shields
      And Hired Gun has 0 shields
      But Player 1 could not have chosen Hired Gun and Wookiee Warrior, then Hired Gun for I Have You
      And Player 1 could not have chosen Padawan and Hired Gun, then Wookiee Warrior for I Have You

    Scenario: With both Yellow characters exhausted there are no shields
      Given Hired Gun and Wookiee Warrior are exhausted
      When Player 1 plays I Have You
      Then Padawan has 0 shields

  @id:card.restore-uh56
  Rule: Restore heals the character whose die it removes
    [[UH 56]] takes [[choose-target.must-be-valid|a Blue character die]] of yours, and heals 2
    whatever the die shows. It can be [[renew.play-from-discard|renewed]] for 1.

    Scenario: Played and then renewed, it heals each die's own character
      Given Player 1 has Luke Skywalker (AW 35), Padawan (AW 36) and Hired Gun (AW 47)
      And Lightsaber (AW 59) is attached to Luke Skywalker
      And Luke Skywalker has 5 damage
      And Padawan has 3 damage
      And the Luke Skywalker die, the Padawan die, the Hired Gun die and the Lightsaber die are in Player 1's pool
      And Player 1 holds Restore (UH 56)
      And Player 1 has 1 resource
      When Player 1 plays Restore, choosing the Luke Skywalker die
      Then Luke Skywalker has 3 damage
      And the Luke Skywalker die is on its card
      But Player 1 could not have chosen the Hired Gun die for Restore
      And Player 1 could not have chosen the Lightsaber die for Restore
      When Player 2 passes
      And Player 1 plays Restore, choosing the Padawan die
      Then Padawan has 1 damage
      And Player 1 has 0 resources
      And Restore is set aside

    Scenario: With no die to give up, Restore heals nothing
      Given Player 1 has Padawan (AW 36)
      And Padawan has 3 damage
      And Player 1 holds Restore (UH 56)
      When Player 1 plays Restore
      Then Padawan has 3 damage

  @id:card.hold-the-line-uh64
  Rule: Hold The Line cannot be played when the pools are level
    [[UH 64]] [[play-restrictions.only|needs]] your pool to be the smaller, blanks included. It
    then removes any [[choose-target.must-be-valid|opposing die]].

    Background:
      Given Player 1 has Rebel Pilot (HS 52)
      And the Rebel Pilot die shows blank
      And Player 1 holds Hold The Line (UH 64)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and Death Trooper (SoR 1)
      And the Darth Vader die shows 3 melee

    Scenario: One die against two holds the line
      Given the Death Trooper die shows blank
      When Player 1 plays Hold The Line, choosing the Darth Vader die
      Then the Darth Vader die is on its card
      But Player 1 could not have chosen the Rebel Pilot die for Hold The Line

    Scenario: One die against one does not
      Then Player 1 cannot play Hold The Line

  @id:card.maintain-position-uh65
  Rule: Maintain Position gives shields twice for a discarded Hold The Line and the battlefield
    [[UH 65]] shields [[choose-target.must-be-valid|two characters of yours]] at most each
    time. The second time needs [[UH 64]] in your own discard pile, and
    [[battlefields.one-controller|the battlefield]] to hand over.

    Background:
      Given Player 1 has Rebel Pilot (HS 52), Padawan (AW 36) and Gungan Warrior (WotF 72)
      And Player 1 holds Maintain Position (UH 65)
      And Player 1 has 1 resource

    Scenario: The battlefield buys two more shields
      Given Hold The Line (UH 64) is in Player 1's discard pile
      When Player 1 plays Maintain Position, choosing Rebel Pilot and Padawan, then Rebel Pilot and Gungan Warrior
      Then Rebel Pilot has 2 shields
      And Padawan has 1 shield
      And Gungan Warrior has 1 shield
      And Player 2 controls the battlefield

    Scenario: The opponent's Hold The Line does not count
      Given Hold The Line (UH 64) is in Player 2's discard pile
      When Player 1 plays Maintain Position, choosing Rebel Pilot and Padawan
      Then Rebel Pilot has 1 shield
      And Padawan has 1 shield
      And Player 1 controls the battlefield
      But Player 1 could not have chosen Rebel Pilot, Padawan and Gungan Warrior for Maintain Position

    Scenario: With no battlefield to give, the shields come once
      Given Hold The Line (UH 64) is in Player 1's discard pile
      And Player 2 controls the battlefield
      When Player 1 plays Maintain Position, choosing Rebel Pilot
      Then Rebel Pilot has 1 shield
      And Padawan has 0 shields

  @id:card.this-is-war-uh66 @house
  Rule: This Is War! removes only a die that is both harmless and low
    [[UH 66]] needs a Blue character, and a Red one that
    [[activate.not-exhausted|can activate]]. We read its last words as
    [[choose-target.must-be-valid|two tests]], no damage and a value of 1 at most, because the
    other reading would let a free event remove 3 melee.

    Background:
      Given Player 1 has Gungan Warrior (WotF 72)
      And Player 1 holds This Is War! (UH 66)
      And Player 2 has Darth Vader (AW 10), Death Trooper (SoR 1) and General Veers (AW 4)
      And the Darth Vader die shows 2 disrupt
      And the Death Trooper die shows 1 ranged
      And the General Veers die shows 1 resource

    Scenario: A Red activation removes 1 resource
      Given Player 1 has Padawan (AW 36)
      When Player 1 plays This Is War!, choosing Gungan Warrior, then the General Veers die
      Then Gungan Warrior is exhausted
      And the Gungan Warrior die is in Player 1's pool
      And the General Veers die is on its card
      But Player 1 could not have chosen Gungan Warrior, then the Darth Vader die for This Is War!
      And Player 1 could not have chosen Gungan Warrior, then the Death Trooper die for This Is War!
      And Player 1 could not have chosen Padawan, then the General Veers die for This Is War!

    Scenario: An exhausted Red character cannot go to war
      Given Player 1 has Padawan (AW 36)
      And Gungan Warrior is exhausted
      When Player 1 plays This Is War!
      Then Player 2's pool has 3 dice

    Scenario: Without a Blue character the resource die stays
      When Player 1 plays This Is War!
      Then Player 2's pool has 3 dice

  @id:card.a-gift-uh76
  Rule: A Gift's discount stands whether or not the opponent takes the die
    [[UH 76]] plays [[choose-target.must-be-valid|a support that has a die]] for 2 less. The
    opponent may borrow [[ruling.a-gift-uh76.die-is-the-matching-die|that very die]].

    Background:
      Given Player 1 holds A Gift (UH 76), AT-TE (UH 67), Z-95 Headhunter (EaW 56) and New Base (UH 81)
      And Player 1 has 1 resource

    Scenario: A support of cost 3 costs 1, and the opponent rolls its die
      When Player 1 plays A Gift, choosing AT-TE
      And Player 2 uses A Gift
      Then AT-TE is in play
      And Player 1 has 0 resources
      And the AT-TE die is in Player 2's pool

    Scenario: The opponent turns the gift down
      When Player 1 plays A Gift, choosing AT-TE
      And Player 2 declines A Gift
      Then the AT-TE die is on its card
      And Player 1 has 0 resources
      But Player 1 could not have chosen New Base for A Gift

  @id:card.strike-a-deal-uh77
  Rule: Strike A Deal pays the opponent half the die's value, rounded up
    [[UH 77]] [[choose-target.must-be-valid|cannot take]] a blank or a special, whose
    [[value.blank-and-special-zero|value is 0]]. The resources come from the supply.

    Scenario: Removing a 3 pays 2
      Given Player 1 holds Strike A Deal (UH 77)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and Kylo Ren (AW 11)
      And the Darth Vader die shows 3 melee
      And the Kylo Ren die shows special
      When Player 1 plays Strike A Deal, choosing the Darth Vader die
      Then the Darth Vader die is on its card
      And Player 2 has 2 resources
      And Player 1 has 1 resource
      But Player 1 could not have chosen the Kylo Ren die for Strike A Deal

    Scenario: Every opponent is paid for the deal
      Given there are 3 players
      And Player 1 holds Strike A Deal (UH 77)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      When Player 1 plays Strike A Deal
      Then Player 2 has 1 resource
      And Player 3 has 1 resource

  @id:card.swift-uh78
  Rule: Swift gives two actions, neither of which can resolve dice
    [[UH 78]] [[negative-effects.cannot-wins|forbids]] that action until your turn ends.
    [[ruling.swift-uh78.effects-may-resolve-dice|Cards can still resolve dice]].

    Scenario: Han rolls at once, but must wait a turn to fire
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Swift (UH 78)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Swift
      And Player 1 activates Han Solo
      And the Han Solo die rolls 2 ranged
      Then Player 1 has 1 extra action
      But Player 1 cannot resolve the Han Solo die on Darth Vader
      When Player 1 declines an extra action
      And Player 2 passes
      And Player 1 resolves the Han Solo die on Darth Vader
      Then Darth Vader has 2 damage

  @id:card.bendus-foresight-uh88
  Rule: Bendu's Foresight allows a second guess only after a miss
    The repeat of [[UH 88]] starts afresh, with a new number and any die, and there is no third
    try. A guess of 0 catches [[value.blank-and-special-zero|a blank or a special]].

    Background:
      Given Player 1 holds Bendu's Foresight (UH 88)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and Death Trooper (SoR 1)
      And the Darth Vader die shows 3 melee
      And the Death Trooper die shows 2 ranged

    Scenario: A right guess removes the die and ends the event
      When Player 1 plays Bendu's Foresight, choosing 2, then the Darth Vader die
      And the Darth Vader die rolls 2 disrupt
      Then the Darth Vader die is on its card
      And the Death Trooper die shows 2 ranged

    Scenario: After a miss, a guess of 0 catches another die's blank
      When Player 1 plays Bendu's Foresight, choosing 2, then the Darth Vader die, then 0, then the Death Trooper die
      And the Darth Vader die rolls 1 shield
      And the Death Trooper die rolls blank
      Then the Darth Vader die shows 1 shield
      And the Death Trooper die is on its card

    Scenario: Two misses leave the die in the pool
      When Player 1 plays Bendu's Foresight, choosing 2, then the Darth Vader die, then 2, then the Darth Vader die
      And the Darth Vader die rolls 1 shield
      And the Darth Vader die rolls 1 resource
      Then the Darth Vader die shows 1 resource

  @id:card.grow-beyond-uh89
  Rule: A renewed Grow Beyond also rolls the ability's die
    [[UH 89]] must be played [[renew.play-from-discard|from the discard pile]] for that. Either
    way the ability costs 1 less, and goes on a character other than the Jedi or Sith that you
    spot.

    Scenario: The Padawan learns Force Throw and rolls it at once
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And Grow Beyond (UH 89) and Force Throw (AW 57) are in Player 1's discard pile
      And Player 1 has 4 resources
      When Player 1 plays Grow Beyond
      Then Force Throw is attached to Padawan
      And the Force Throw die is in Player 1's pool

    Scenario: From hand it teaches the ability and rolls nothing
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And Player 1 holds Grow Beyond (UH 89)
      And Force Throw (AW 57) is in Player 1's discard pile
      And Player 1 has 2 resources
      When Player 1 plays Grow Beyond
      Then Force Throw is attached to Padawan
      And Player 1 has 0 resources
      And Player 1's pool is empty

    Scenario: A lone Jedi has nobody to teach
      Given Player 1 has Luke Skywalker (AW 35)
      And Player 1 holds Grow Beyond (UH 89)
      And Force Throw (AW 57) is in Player 1's discard pile
      And Player 1 has 2 resources
      When Player 1 plays Grow Beyond
      Then Force Throw is in Player 1's discard pile

  @id:card.hawk-bat-swoop-uh90 @house
  Rule: Hawk-Bat Swoop turns a shield side into melee with or without Ataru Mastery
    [[UH 90]] takes [[choose-target.must-be-valid|a character or upgrade die]], and [[UH 93]]
    is needed only for the bonus. We read "attached character" as the one whose die or upgrade
    it is, because an event is attached to nobody. The shields are counted and kept.

    Background:
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And Luke Skywalker has 3 shields
      And Player 1 holds Hawk-Bat Swoop (UH 90)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)

    Scenario: The master's upgrade die swoops for 2 plus 3 shields
      Given Ataru Mastery (UH 93) is attached to Luke Skywalker
      And the Ataru Mastery die shows 2 shield
      And the Luke Skywalker die shows 2 melee
      And Player 1 has Outpost (AW 53)
      And the Outpost die shows 1 shield
      When Player 1 plays Hawk-Bat Swoop, choosing the Ataru Mastery die
      And Player 1 chooses Darth Vader for the Ataru Mastery die
      Then Darth Vader has 5 damage
      And Luke Skywalker has 3 shields
      But Player 1 could not have chosen the Outpost die for Hawk-Bat Swoop
      And Player 1 could not have chosen the Luke Skywalker die for Hawk-Bat Swoop

    Scenario: A teammate's Ataru Mastery adds nothing to the swoop
      Given Ataru Mastery (UH 93) is attached to Padawan
      And the Luke Skywalker die shows 1 shield
      When Player 1 plays Hawk-Bat Swoop
      And Player 1 chooses Darth Vader for the Luke Skywalker die
      Then Darth Vader has 1 damage

  @id:card.saber-swarm-uh91
  Rule: Saber Swarm must resolve a melee die before it removes anything
    [[UH 91]] takes [[choose-target.must-be-valid|a character or upgrade die]], and
    [[through-cards.no-lone-modifier|not a lone modifier]]. The shields go to that die's
    character, if that character carries [[UH 93]].

    Background:
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And Ataru Mastery (UH 93) and Lightsaber (AW 59) are attached to Luke Skywalker
      And Player 1 holds Saber Swarm (UH 91)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee

    Scenario: The master strikes, removes a die and gains 2 shields
      Given the Ataru Mastery die shows 2 melee
      And the Luke Skywalker die shows 1 resource
      When Player 1 plays Saber Swarm, choosing the Ataru Mastery die, then the Darth Vader die
      And Player 1 chooses Darth Vader for the Ataru Mastery die
      Then Darth Vader has 2 damage
      And the Darth Vader die is on its card
      And Luke Skywalker has 2 shields
      But Player 1 could not have chosen the Luke Skywalker die, then the Darth Vader die for Saber Swarm

    Scenario: A teammate's die removes one and earns no shields
      Given the Padawan die shows 1 melee
      When Player 1 plays Saber Swarm
      And Player 1 chooses Darth Vader for the Padawan die
      Then the Darth Vader die is on its card
      And Padawan has 0 shields
      And Luke Skywalker has 0 shields

    Scenario: A lone modifier starts no swarm
      Given the Lightsaber die shows +2 melee
      When Player 1 plays Saber Swarm
      Then the Darth Vader die shows 3 melee
      And Luke Skywalker has 0 shields

  @id:card.i-am-no-jedi-uh96
  Rule: I Am No Jedi draws for a Red character even without a Blue one
    The two sentences of [[UH 96]] [[spotting.failure-does-nothing|spot separately]]. The first
    changes the symbol of [[choose-target.must-be-valid|a Red character die]] of yours, and
    keeps its value.

    Background:
      Given Player 1 holds I Am No Jedi (UH 96)
      And Player 1 has 1 resource

    Scenario: Two ranged becomes 2 resources, and a card is drawn
      Given Player 1 has Rebel Pilot (HS 52) and Padawan (AW 36)
      And DH-17 Blaster Pistol (AW 54) is attached to Rebel Pilot
      And the Rebel Pilot die shows 2 ranged
      And the Padawan die shows 2 melee
      And the DH-17 Blaster Pistol die shows 1 ranged
      When Player 1 plays I Am No Jedi, choosing the Rebel Pilot die
      And Player 1 chooses resource for the Rebel Pilot die
      Then Player 1 has 2 resources
      And Player 1 holds 1 card
      But Player 1 could not have chosen the Padawan die for I Am No Jedi
      And Player 1 could not have chosen the DH-17 Blaster Pistol die for I Am No Jedi

    Scenario: A Red team only draws
      Given Player 1 has Rebel Pilot (HS 52)
      And the Rebel Pilot die shows 2 ranged
      When Player 1 plays I Am No Jedi
      Then the Rebel Pilot die shows 2 ranged
      And Player 1 holds 1 card

    Scenario: A Blue team does not draw
      Given Player 1 has Padawan (AW 36)
      When Player 1 plays I Am No Jedi
      Then Player 1 holds 0 cards

  @id:card.black-market-connection-uh105 @house
  Rule: The first Black Market Connection is discarded, and the second fetches an upgrade
    With a copy in your discard pile, [[UH 105]] plays
    [[choose-target.must-be-valid|an upgrade]] from the deck for 3 less, and both copies are
    set aside. We read a copy that makes no search as simply discarded, because the setting
    aside [[then.needs-full-resolution|follows a "then"]].

    Background:
      Given Player 1 has Hired Gun (AW 47)
      And Player 1's deck is Dodge (AW 155), Diplomatic Immunity (AW 50) and Block (AW 153)
      And Player 1 holds Black Market Connection (UH 105)
      And Player 1 has 2 resources

    Scenario: With a discarded copy, an upgrade of cost 4 costs 1
      Given Black Market Connection (UH 105) is in Player 1's discard pile
      When Player 1 plays the first Black Market Connection, choosing Diplomatic Immunity, then Hired Gun
      And Player 1's deck is shuffled to Block
      Then Diplomatic Immunity is attached to Hired Gun
      And Player 1 has 1 resource
      And Player 1's deck is Block and Dodge
      And the first Black Market Connection and the second Black Market Connection are set aside
      But Player 1 could not have chosen Dodge for the first Black Market Connection

    Scenario: A copy in the opponent's pile makes no connection
      Given Black Market Connection (UH 105) is in Player 2's discard pile
      When Player 1 plays Black Market Connection
      Then Player 1's deck has 3 cards
      And Player 1's Black Market Connection is in Player 1's discard pile

  @id:card.complicated-profession-uh106
  Rule: Complicated Profession pays its resource whether or not it removes a die
    To remove [[choose-target.must-be-valid|a die worth 2 at most]], [[UH 106]] needs both a
    bounty hunter and a bounty. You can spot
    [[downgrades.controller|a bounty that you played]], though it lies on an opposing
    character.

    Background:
      Given Player 1 holds Complicated Profession (UH 106)
      And Player 1 has 1 resource
      And Player 2 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And the Luke Skywalker die shows 3 melee
      And the Padawan die shows 2 melee

    Scenario: A hunter and a bounty remove a 2
      Given Player 1 has Boba Fett (LEG 19)
      And Wanted (CONV 143) is attached to Luke Skywalker
      When Player 1 plays Complicated Profession, choosing the Padawan die
      Then the Padawan die is on its card
      And Player 1 has 1 resource
      But Player 1 could not have chosen the Luke Skywalker die for Complicated Profession

    Scenario: A bounty on your own hunter is not yours to spot
      Given Player 1 has Boba Fett (LEG 19)
      And Wanted (CONV 143) is attached to Boba Fett
      When Player 1 plays Complicated Profession
      Then Player 2's pool has 2 dice
      And Player 1 has 1 resource

    Scenario: A bounty with no hunter only gains the resource
      Given Wanted (CONV 143) is attached to Luke Skywalker
      When Player 1 plays Complicated Profession
      Then Player 2's pool has 2 dice
      And Player 1 has 1 resource

  @id:card.greed-uh107
  Rule: Greed gives its extra action only after it has removed a die
    [[UH 107]] needs a Yellow character and a die of yours. If either is missing,
    [[then.failure-ends-ability|the rest is lost]], even with a Red character.

    Background:
      Given Player 1 holds Greed (UH 107)

    Scenario: A Yellow team trades a die for a resource
      Given Player 1 has Jango Fett (AW 21)
      And the Jango Fett die shows blank
      When Player 1 plays Greed
      Then the Jango Fett die is on its card
      And Player 1 has 1 resource
      And it is Player 2's turn

    Scenario: A Red teammate adds an action
      Given Player 1 has Jango Fett (AW 21) and Death Trooper (SoR 1)
      And the Death Trooper die shows blank
      When Player 1 plays Greed
      Then Player 1 has 1 resource
      And Player 1 has 1 extra action

    Scenario: A Red team gets nothing from Greed
      Given Player 1 has Death Trooper (SoR 1)
      And the Death Trooper die shows blank
      When Player 1 plays Greed
      Then the Death Trooper die shows blank
      And Player 1 has 0 resources
      And it is Player 2's turn

  @id:card.hold-fast-uh110
  Rule: Hold Fast is paid for with the die of a non-unique character
    [[UH 110]] [[choose-target.must-be-valid|accepts]] neither a unique character's die nor
    [[character-die.not-upgrade-dice|an upgrade's]]. The die that it then removes can be any.

    Background:
      Given Player 1 has Padawan (AW 36) and Luke Skywalker (AW 35)
      And Hunting Rifle (LEG 73) is attached to Padawan
      And the Luke Skywalker die and the Hunting Rifle die are in Player 1's pool
      And Player 1 holds Hold Fast (UH 110)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee

    Scenario: A Padawan's blank removes Vader's die
      Given the Padawan die shows blank
      When Player 1 plays Hold Fast, choosing the Padawan die, then the Darth Vader die
      Then the Padawan die and the Darth Vader die are on their cards
      But Player 1 could not have chosen the Luke Skywalker die, then the Darth Vader die for Hold Fast
      And Player 1 could not have chosen the Hunting Rifle die, then the Darth Vader die for Hold Fast

    Scenario: With the Padawan's die on its card, Vader's stays
      When Player 1 plays Hold Fast
      Then the Darth Vader die shows 3 melee
      And Player 1's pool has 2 dice

  @id:card.unique-perspectives-uh111
  Rule: Unique Perspectives rewards a pair that is alike in just one way
    For [[UH 111]], a common subtype across two colors deals 2, and one color with no common
    subtype heals 2. Each sentence [[spotting.must-have-in-play|spots]] its own pair, so three
    characters can earn both.

    Background:
      Given Player 1 has Wookiee Warrior (EaW 41)
      And Wookiee Warrior has 3 damage
      And Player 1 holds Unique Perspectives (UH 111)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)

    Scenario: A Yellow and a Red trooper deal 2
      Given Player 1 has Rebel Trooper (AW 30)
      When Player 1 plays Unique Perspectives, choosing Death Trooper
      Then Death Trooper has 2 damage
      And Wookiee Warrior has 3 damage

    Scenario: A Yellow trooper and a Yellow scoundrel heal 2
      Given Player 1 has Hired Gun (AW 47)
      When Player 1 plays Unique Perspectives, choosing Wookiee Warrior
      Then Wookiee Warrior has 1 damage
      And Death Trooper has 0 damage

    Scenario: One character serves in both pairs
      Given Player 1 has Rebel Trooper (AW 30) and Hired Gun (AW 47)
      When Player 1 plays Unique Perspectives, choosing Death Trooper, then Wookiee Warrior
      Then Death Trooper has 2 damage
      And Wookiee Warrior has 1 damage

    Scenario: Pairs that share everything or nothing earn neither
      Given Player 1 has Bo-Katan Kryze (WotF 89) and Padawan (AW 36)
      When Player 1 plays Unique Perspectives
      Then Death Trooper has 0 damage
      And Wookiee Warrior has 3 damage
