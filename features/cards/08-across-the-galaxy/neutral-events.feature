Feature: Across the Galaxy neutral events
  What the neutral events of Across the Galaxy do. Errata and clarifications have entries of
  their own.

  Source: the cards' own text

  @id:card.at-odds-atg108
  Rule: At Odds removes a 1 or a 3, and can go under the deck even if it removes nothing
    [[AtG 108]] takes [[choose-target.must-be-valid|a die with an odd value]] from any pool. A
    [[value.blank-and-special-zero|blank or special is 0]], which is even. No "then" ties the
    [[ruling.at-odds-atg108.owners-deck|return to the deck]] to the removal.

    Background:
      Given Player 1 holds At Odds (AtG 108)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10), Nightsister (AW 12) and Kylo Ren (AW 11)
      And the Nightsister die shows 2 ranged
      And the Kylo Ren die shows special

    Scenario: A 3 is removed, and the event is left to be discarded
      Given the Darth Vader die shows 3 melee
      When Player 1 plays At Odds
      And Player 1 declines At Odds
      Then the Darth Vader die is on its card
      And Player 2's pool has 2 dice
      And At Odds is in Player 1's discard pile

    Scenario: A 2 and a special stay, and the event goes under the deck
      When Player 1 plays At Odds
      And Player 1 uses At Odds
      Then Player 2's pool has 2 dice
      And Player 1's deck ends with At Odds

  @id:card.common-cause-atg109
  Rule: Common Cause draws for as many of your Blue characters as you care to spot
    You may spot fewer than you have for [[AtG 109]], and exhausted ones count. Other colors
    and [[spotting.not-opponents|opposing characters]] are
    [[choose-target.must-be-valid|not valid]].

    Background:
      Given Player 1 has Padawan (AW 36), Rey (AW 38) and Finn (AW 45)
      And Rey is exhausted
      And Player 1 holds Common Cause (AtG 109)
      And Player 1 has 1 resource
      And Player 2 has Nightsister (AW 12)

    Scenario: Two Blue characters draw two cards
      When Player 1 plays Common Cause, choosing Padawan and Rey
      Then Player 1 holds 2 cards
      But Player 1 could not have chosen Padawan, Rey and Finn for Common Cause
      And Player 1 could not have chosen Padawan, Rey and Nightsister for Common Cause

    Scenario: Spotting one of the two draws one
      When Player 1 plays Common Cause, choosing Rey
      Then Player 1 holds 1 card

  @id:card.conflicted-atg110
  Rule: Conflicted gives 2 damage or 2 shields, and the roll decides which
    The amount from [[AtG 110]] does not depend on the die's value, and the die stays in the
    pool. It must be [[choose-target.must-be-valid|a Blue character die of yours]]. With none
    to reroll, [[then.failure-ends-ability|you do not get the shields either]].

    Background:
      Given Player 1 has Luke Skywalker (AW 35), Padawan (AW 36) and Finn (AW 45)
      And Lightsaber (AW 59) is attached to Luke Skywalker
      And the Lightsaber die shows blank
      And the Finn die shows blank
      And Player 1 holds Conflicted (AtG 110)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee

    Scenario: A 3 melee deals 2 and is still there to resolve
      Given the Luke Skywalker die shows blank
      And the Padawan die shows 1 focus
      When Player 1 plays Conflicted, choosing the Luke Skywalker die, then Darth Vader
      And the Luke Skywalker die rolls 3 melee
      Then Darth Vader has 2 damage and 0 shields
      And the Luke Skywalker die shows 3 melee
      But Player 1 could not have chosen the Lightsaber die, then Darth Vader for Conflicted
      And Player 1 could not have chosen the Finn die, then Darth Vader for Conflicted
      And Player 1 could not have chosen the Darth Vader die, then Darth Vader for Conflicted

    Scenario: A damage side rerolled to a focus gives 2 shields
      Given the Luke Skywalker die shows 2 melee
      When Player 1 plays Conflicted, choosing the Luke Skywalker die, then Finn
      And the Luke Skywalker die rolls 1 focus
      Then Finn has 0 damage and 2 shields

    Scenario: With no Blue character die in your pool, nothing happens
      When Player 1 plays Conflicted
      Then Luke Skywalker has 0 shields
      And Darth Vader has 0 damage
      And Conflicted is in Player 1's discard pile

  @id:card.deadly-advance-atg111
  Rule: Deadly Advance turns one die to melee for each exhausted opposing character
    Your own exhausted characters add nothing to [[AtG 111]], nor do exhausted supports. It
    turns [[choose-target.must-be-valid|no more dice than that]], all of them yours, and a
    [[showing.includes-modifiers|melee modifier]] is a melee side. Each die must go to
    [[turn-die.must-change-side|a new side]].

    Scenario: Two of three opponents are exhausted, so two dice turn
      Given Player 1 has Luke Skywalker (AW 35), Rey (AW 38) and Padawan (AW 36)
      And Luke Skywalker, Rey and Padawan are exhausted
      And the Luke Skywalker die shows blank
      And the Rey die shows blank
      And the Padawan die shows blank
      And Player 1 holds Deadly Advance (AtG 111)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10), Nightsister (AW 12), First Order Stormtrooper (AW 2) and AT-ST (AW 5)
      And Darth Vader, Nightsister and AT-ST are exhausted
      And the Darth Vader die shows 3 melee
      When Player 1 plays Deadly Advance, choosing the Luke Skywalker die and the Rey die, then 3 melee, then +2 melee
      Then the Luke Skywalker die shows 3 melee
      And the Rey die shows +2 melee
      But Player 1 could not have chosen the Luke Skywalker die, the Rey die and the Padawan die, then 3 melee, then +2 melee, then 2 melee for Deadly Advance
      And Player 1 could not have chosen the Luke Skywalker die, then 1 shield for Deadly Advance
      And Player 1 could not have chosen the Darth Vader die, then 2 melee for Deadly Advance

    Scenario: Against a ready team no die turns
      Given Player 1 has Luke Skywalker (AW 35)
      And Luke Skywalker is exhausted
      And the Luke Skywalker die shows blank
      And Player 1 holds Deadly Advance (AtG 111)
      And Player 1 has 2 resources
      When Player 1 plays Deadly Advance
      Then the Luke Skywalker die shows blank

  @id:card.no-questions-asked-atg112 @house
  Rule: No Questions Asked pays the opponent for each die that it removes
    The resources for [[AtG 112]] go to the opponent, not the supply, and you
    [[choose-target.must-be-valid|cannot give more than 3]], or more than you have. For the
    draw, we read "your battlefield" as the one you [[owner.who-brought-it|own]], whoever
    controls it, because other cards say "control" when they mean that.

    Background:
      Given Player 1 holds No Questions Asked (AtG 112)
      And Player 2 has elite Darth Vader (AW 10), Nightsister (AW 12) and First Order Stormtrooper (AW 2)
      And the first Darth Vader die shows 3 melee
      And the second Darth Vader die shows 2 melee
      And the Nightsister die shows 2 ranged
      And the First Order Stormtrooper die shows 1 ranged

    Scenario: On your own battlefield, two resources buy two dice and two cards
      Given Player 1 has Padawan (AW 36)
      And Player 1 has 4 resources
      And the battlefield is Player 1's Echo Base (AW 166)
      And Player 2 controls the battlefield
      When Player 1 plays No Questions Asked, choosing 2, then the first Darth Vader die and the Nightsister die
      Then Player 1 has 2 resources
      And Player 2 has 2 resources
      And the first Darth Vader die and the Nightsister die are on their cards
      And Player 1 holds 2 cards
      But Player 1 could not have chosen 4, then the first Darth Vader die, the second Darth Vader die, the Nightsister die and the First Order Stormtrooper die for No Questions Asked

    Scenario: On the opponent's battlefield, a last resource buys a die and no card
      Given Player 1 has Padawan (AW 36)
      And Player 1 has 1 resource
      And the battlefield is Player 2's Echo Base (AW 166)
      And Player 1 controls the battlefield
      When Player 1 plays No Questions Asked, choosing 1, then the first Darth Vader die
      Then Player 2 has 1 resource
      And Player 2's pool has 3 dice
      And Player 1 holds 0 cards
      But Player 1 could not have chosen 2, then the first Darth Vader die and the Nightsister die for No Questions Asked

    Scenario: With no Blue character nothing is given, removed or drawn
      Given Player 1 has Finn (AW 45)
      And Player 1 has 3 resources
      When Player 1 plays No Questions Asked
      Then Player 1 has 3 resources
      And Player 2's pool has 4 dice
      And Player 1 holds 0 cards

  @id:card.relinquish-atg113
  Rule: Relinquish goes by who owns the upgrade, not by who has it
    [[AtG 113]] can recover [[owner.who-brought-it|your upgrade]] from an opposing character,
    but [[choose-target.must-be-valid|cannot return]] one that you took from them.
    [[ambush.extra-action|Ambush]] lets you play the upgrade again at once.

    Scenario: A stolen lightsaber is recovered and played again
      Given Player 1 has Luke Skywalker (AW 35)
      And Datapad (AW 62) is attached to Luke Skywalker
      And Player 2's Hunting Rifle (LEG 73) is attached to Luke Skywalker
      And Player 1 holds Relinquish (AtG 113)
      And Player 1 has 4 resources
      And Player 2 has General Grievous (AW 3)
      And Player 1's Lightsaber (AW 59) is attached to General Grievous
      And the Lightsaber die shows special
      When Player 1 plays Relinquish, choosing Lightsaber
      Then Player 1 holds only Lightsaber
      And Player 2's pool is empty
      But Player 1 could not have chosen Hunting Rifle for Relinquish
      When Player 1 plays Lightsaber on Luke Skywalker
      Then Lightsaber is attached to Luke Skywalker
      And Player 1 has 0 resources

  @id:card.you-were-my-friend-atg114
  Rule: You Were My Friend does not count itself among your Blue cards
    [[AtG 114]] is [[in-play.events-never|never in play]], so it cannot break a tie. Blue
    upgrades and supports count along with characters. The turn needs no Blue card, only
    [[choose-target.must-be-valid|a character die]], and the removal is
    [[abilities.may-is-optional|optional]].

    Background:
      Given Player 1 has Padawan (AW 36) and Awakening (AW 124)
      And the Padawan die shows blank
      And Player 1 holds You Were My Friend (AtG 114)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And Force Choke (AW 13) is attached to Darth Vader
      And the Darth Vader die shows 3 melee
      And the Force Choke die shows special

    Scenario: Three Blue cards against two remove the die
      Given Lightsaber (AW 59) is attached to Padawan
      When Player 1 plays You Were My Friend, choosing the Darth Vader die, then blank
      And Player 1 uses You Were My Friend
      Then the Darth Vader die is on its card

    Scenario: A player who is ahead can turn their own die and keep it
      Given Lightsaber (AW 59) is attached to Padawan
      When Player 1 plays You Were My Friend, choosing the Padawan die, then 2 melee
      And Player 1 declines You Were My Friend
      Then the Padawan die shows 2 melee

    Scenario: Two Blue cards each, and the die is only turned
      Given Datapad (AW 62) is attached to Padawan
      When Player 1 plays You Were My Friend, choosing the Darth Vader die, then blank
      Then the Darth Vader die shows blank
      But Player 1 could not have chosen the Force Choke die, then blank for You Were My Friend

  @id:card.attack-formation-atg121
  Rule: Attack Formation always adds at least 1, since the die counts itself
    [[AtG 121]] counts [[copy.same-title|copies]] in your own pool, whatever they show, and
    they stay there. It resolves [[choose-target.must-be-valid|no character die]], and you must
    [[spotting.failure-does-nothing|spot a Red character]].

    Scenario: Two Headhunter dice in your pool add 2
      Given Player 1 has Leia Organa (AW 28), 2 copies of Z-95 Headhunter (EaW 56) and Black One (AW 32)
      And the first Z-95 Headhunter die shows 1 ranged
      And the second Z-95 Headhunter die shows blank
      And the Black One die shows 2 ranged
      And the Leia Organa die shows 2 ranged
      And Player 1 holds Attack Formation (AtG 121)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Attack Formation, choosing the first Z-95 Headhunter die
      And Player 1 chooses Darth Vader for the first Z-95 Headhunter die
      Then Darth Vader has 3 damage
      And the second Z-95 Headhunter die shows blank
      But Player 1 could not have chosen the Leia Organa die for Attack Formation

    Scenario: An upgrade die adds 1, with its copies unrolled or in the other pool
      Given Player 1 has Leia Organa (AW 28) and Finn (AW 45)
      And Hunting Rifle (LEG 73) is attached to Leia Organa
      And the Hunting Rifle die shows 1 resource
      And Hunting Rifle (LEG 73) is attached to Finn
      And Player 1 holds Attack Formation (AtG 121)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And Hunting Rifle (LEG 73) is attached to Darth Vader
      And Player 2's Hunting Rifle die shows 1 ranged
      When Player 1 plays Attack Formation
      Then Player 1 has 2 resources

    Scenario: Attack Formation resolves nothing without a Red character
      Given Player 1 has Finn (AW 45) and Z-95 Headhunter (EaW 56)
      And the Z-95 Headhunter die shows 1 resource
      And Player 1 holds Attack Formation (AtG 121)
      And Player 1 has 1 resource
      When Player 1 plays Attack Formation
      Then Player 1 has 0 resources
      And the Z-95 Headhunter die shows 1 resource

  @id:card.barrel-roll-atg122
  Rule: Barrel Roll gives a support two rounds of rerolls, chosen one after the other
    Each round of [[AtG 122]] takes any of
    [[choose-target.must-be-valid|that support's dice and its mods']]. A die can be in both,
    and [[choose-target.any-number-zero|skipping the first]] does not forfeit the second.

    Background:
      Given Player 1 has Leia Organa (AW 28), Black One (AW 32) and Z-95 Headhunter (EaW 56)
      And Dorsal Turret (AtG 131) is attached to Black One
      And the Leia Organa die shows blank
      And Player 1 holds Barrel Roll (AtG 122)

    Scenario: Both dice are rerolled, and one of them again
      When Player 1 plays Barrel Roll, choosing Black One, then the Black One die and the Dorsal Turret die, then the Black One die
      And the Black One die rolls blank
      And the Dorsal Turret die rolls blank
      And the Black One die rolls 1 disrupt
      And the Dorsal Turret die rolls +2 ranged
      And the Black One die rolls 3 ranged
      Then Black One is exhausted
      And the Black One die shows 3 ranged
      And the Dorsal Turret die shows +2 ranged
      But Player 1 could not have chosen Black One, then the Leia Organa die, then nothing for Barrel Roll
      And Player 1 could not have chosen Leia Organa, then nothing, then nothing for Barrel Roll

    Scenario: The first reroll is skipped and the second is used
      When Player 1 plays Barrel Roll, choosing Z-95 Headhunter, then nothing, then the Z-95 Headhunter die
      And the Z-95 Headhunter die rolls 1 ranged
      And the Z-95 Headhunter die rolls 1 resource
      Then the Z-95 Headhunter die shows 1 resource

  @id:card.deployment-atg123
  Rule: Deployment can activate a unique support, but not a unique character
    "Non-unique" on [[AtG 123]] [[choose-target.must-be-valid|limits only the characters]].
    Each card [[activate.exhaust-and-roll|is activated as usual]], with its upgrades' dice, so
    a support [[activate.diceless-support|needs a die]].

    Scenario: A Gungan and Black One roll together, and the Headhunter is held back
      Given Player 1 has Gungan Warrior (WotF 72), Leia Organa (AW 28), Black One (AW 32), Z-95 Headhunter (EaW 56) and Supporting Fire (AW 144)
      And Hunting Rifle (LEG 73) is attached to Gungan Warrior
      And Player 1 holds Deployment (AtG 123)
      And Player 1 has 1 resource
      And Player 2 has Nightsister (AW 12)
      When Player 1 plays Deployment, choosing Gungan Warrior and Black One
      Then Gungan Warrior and Black One are exhausted
      And Z-95 Headhunter is ready
      And Player 1's pool has 3 dice
      But Player 1 could not have chosen Gungan Warrior and Leia Organa for Deployment
      And Player 1 could not have chosen Supporting Fire for Deployment
      And Player 1 could not have chosen Nightsister for Deployment

  @id:card.fleet-command-atg124
  Rule: Fleet Command rerolls one die, from any pool, for each Red character that you spot
    The dice for [[AtG 124]] need not be Red. They
    [[choose-target.must-be-valid|must equal the characters in number]], and only
    [[spotting.not-opponents|your own]] Red characters can be spotted.

    Scenario: Two Red characters reroll a die on each side
      Given Player 1 has Leia Organa (AW 28), Gungan Warrior (WotF 72) and Padawan (AW 36)
      And the Padawan die shows blank
      And Player 1 holds Fleet Command (AtG 124)
      And Player 2 has Darth Vader (AW 10) and First Order Stormtrooper (AW 2)
      And the Darth Vader die shows 3 melee
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays Fleet Command, choosing Leia Organa and Gungan Warrior, then the Padawan die and the Darth Vader die
      And the Padawan die rolls 2 melee
      And the Darth Vader die rolls 1 shield
      Then the Padawan die shows 2 melee
      And the Darth Vader die shows 1 shield
      And the First Order Stormtrooper die shows 2 ranged
      But Player 1 could not have chosen Leia Organa, then the Padawan die and the Darth Vader die for Fleet Command
      And Player 1 could not have chosen Padawan, then the Padawan die for Fleet Command
      And Player 1 could not have chosen First Order Stormtrooper, then the Padawan die for Fleet Command

  @id:card.intense-fire-atg125
  Rule: Intense Fire adds 2 only if you lead in Red cards without it
    [[AtG 125]] is [[in-play.events-never|never in play]], so a tie adds just 1. Red upgrades
    and supports count along with characters. The die can be of any color, but
    [[choose-target.must-be-valid|must be yours and show damage]].

    Background:
      Given Player 1 has Gungan Warrior (WotF 72), Padawan (AW 36) and Finn (AW 45)
      And the Gungan Warrior die shows 2 indirect
      And the Padawan die shows 2 melee
      And the Finn die shows 1 shield
      And Player 1 holds Intense Fire (AtG 125)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged

    Scenario: One Red card each adds 1
      When Player 1 plays Intense Fire, choosing the Padawan die
      And Player 1 chooses Death Trooper for the Padawan die
      Then Death Trooper has 3 damage
      But Player 1 could not have chosen the Finn die for Intense Fire
      And Player 1 could not have chosen the Death Trooper die for Intense Fire

    Scenario: A Red upgrade takes the lead and adds 2 in all
      Given DH-17 Blaster Pistol (AW 54) is attached to Finn
      When Player 1 plays Intense Fire, choosing the Gungan Warrior die
      Then Death Trooper has 4 damage

  @id:card.revised-order-atg126
  Rule: Revised Order raises a die by exactly 1, and comes back if you have the battlefield
    The new side for [[AtG 126]] can have any symbol, but
    [[choose-target.must-be-valid|no other value]]. A [[value.blank-and-special-zero|blank]]
    goes to a 1. The event returns to your hand even if no die was turned. A die with no
    [[turn-die.must-change-side|such side to turn to]] cannot be picked.

    Background:
      Given Player 1 has Luke Skywalker (AW 35)
      And Player 1 holds Revised Order (AtG 126)
      And Player 1 has 2 resources

    Scenario: With the battlefield, one copy takes a blank to a 1 and then to a 2
      Given the Luke Skywalker die shows blank
      When Player 1 plays Revised Order, choosing the Luke Skywalker die, then 1 shield
      Then Player 1 holds only Revised Order
      But Player 1 could not have chosen the Luke Skywalker die, then 2 melee for Revised Order
      When Player 2 passes
      And Player 1 plays Revised Order, choosing the Luke Skywalker die, then 2 melee
      Then the Luke Skywalker die shows 2 melee
      And Player 1 has 0 resources

    Scenario: Without the battlefield, it turns an opposing die and is discarded
      Given Player 2 controls the battlefield
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 1 resource
      When Player 1 plays Revised Order, choosing the Darth Vader die, then 2 disrupt
      Then the Darth Vader die shows 2 disrupt
      And Revised Order is in Player 1's discard pile

    Scenario: It comes back with no die to turn
      When Player 1 plays Revised Order
      Then Player 1 holds only Revised Order
      And Player 1 has 1 resource

    Scenario: A bonus on the die counts for the new side as well as the old
      Given Player 1 has Example Amplifier (EX 20)
      And the Luke Skywalker die shows 1 resource
      When Player 1 plays Revised Order, choosing the Luke Skywalker die, then 2 melee
      Then the Luke Skywalker die shows 2 melee
      But Player 1 could not have chosen the Luke Skywalker die, then 3 melee for Revised Order

  @id:card.snuff-out-atg127
  Rule: Snuff Out removes your damage dice along with everyone else's
    [[AtG 127]] clears [[showing.damage-kinds|all three kinds of damage]] from every pool,
    [[showing.includes-modifiers|modifiers]] included. You must
    [[play-restrictions.only|control the battlefield]].

    Background:
      Given Player 1 has Finn (AW 45) and Padawan (AW 36)
      And the Finn die shows 2 ranged
      And the Padawan die shows 1 focus
      And Player 1 holds Snuff Out (AtG 127)
      And Player 1 has 2 resources
      And Player 2 has elite Kylo Ren (AW 11), Veteran Stormtrooper (LEG 13) and Death Trooper (SoR 1)
      And the first Kylo Ren die shows 2 melee costing 1
      And the second Kylo Ren die shows special
      And the Veteran Stormtrooper die shows 3 indirect
      And the Death Trooper die shows +2 ranged

    Scenario: Only a focus and a special are left
      When Player 1 plays Snuff Out
      Then Player 1's pool has 1 die
      And the Padawan die shows 1 focus
      And Player 2's pool has 1 die
      And the second Kylo Ren die shows special

    Scenario: Snuff Out cannot be played without the battlefield
      Given Player 2 controls the battlefield
      Then Player 1 cannot play Snuff Out

  @id:card.transfer-atg128
  Rule: Transfer moves a mod between your vehicles, and its rolled die is lost
    The mod that [[AtG 128]] moves is not played again, and its die
    [[move.upgrade-die-returns|goes back on the card]]. The new host must be
    [[choose-target.must-be-valid|a different vehicle support of yours]].

    Scenario: A turret leaves a spent vehicle and rolls again with a fresh one
      Given Player 1 has Black One (AW 32), Z-95 Headhunter (EaW 56), Millennium Falcon (AW 49) and Outpost (AW 53)
      And Dorsal Turret (AtG 131) is attached to Black One
      And Black One is exhausted
      And the Dorsal Turret die shows 1 ranged
      And Player 1 holds Transfer (AtG 128)
      And Player 2 has AT-ST (AW 5)
      And Targeting Astromech (AtG 154) is attached to AT-ST
      When Player 1 plays Transfer, choosing Dorsal Turret, then Z-95 Headhunter
      Then Dorsal Turret is attached to Z-95 Headhunter
      And the Dorsal Turret die is on its card
      But Player 1 could not have chosen Dorsal Turret, then Outpost for Transfer
      And Player 1 could not have chosen Dorsal Turret, then AT-ST for Transfer
      And Player 1 could not have chosen Dorsal Turret, then Black One for Transfer
      And Player 1 could not have chosen Targeting Astromech, then Z-95 Headhunter for Transfer
      When Player 2 passes
      And Player 1 activates Z-95 Headhunter
      Then the Dorsal Turret die is in Player 1's pool

  @id:card.across-the-galaxy-atg136
  Rule: Across The Galaxy changes the battlefield, but not who controls it
    [[AtG 136]] brings in [[setup.set-aside-battlefield|a set-aside battlefield]] if you
    [[spotting.failure-does-nothing|spot a vehicle]]. The resource is a separate sentence: it
    needs no vehicle, only that the battlefield is not under your control.

    Background:
      Given Player 1 holds Across The Galaxy (AtG 136)
      And Player 1 has 1 resource

    Scenario: Your battlefield comes in under the opponent's control, and you gain 1
      Given Player 1 has Z-95 Headhunter (EaW 56)
      And the battlefield is Player 2's Echo Base (AW 166)
      And Player 2 controls the battlefield
      And Player 1 brings Frozen Wastes (AW 168)
      When Player 1 plays Across The Galaxy
      Then the battlefield is Frozen Wastes
      And Echo Base is set aside
      And Player 2 controls the battlefield
      And Player 1 has 1 resource

    Scenario: The controller switches to the opponent's battlefield and gains nothing
      Given Player 1 has Z-95 Headhunter (EaW 56)
      And the battlefield is Echo Base (AW 166)
      And Player 2 brings Frozen Wastes (AW 168)
      When Player 1 plays Across The Galaxy
      Then the battlefield is Frozen Wastes
      And Player 1 controls the battlefield
      And Player 1 has 0 resources

    Scenario: With no vehicle of yours there is no switch, but the resource comes
      Given Player 2 has AT-ST (AW 5)
      And the battlefield is Player 2's Echo Base (AW 166)
      And Player 2 controls the battlefield
      And Player 1 brings Frozen Wastes (AW 168)
      When Player 1 plays Across The Galaxy
      Then the battlefield is Echo Base
      And Player 1 has 1 resource

  @id:card.cash-out-atg137
  Rule: Cash Out lets you gain resources and spend them in one turn
    [[AtG 137]] resolves [[choose-target.must-be-valid|resource dice of yours]], and
    [[through-cards.modifiers-need-multiple|modifiers can join]] them.
    [[ambush.extra-action|Ambush]] then gives you the action to spend what they made.

    Scenario: Two dice and a modifier pay for a lightsaber
      Given Player 1 has elite Finn (AW 45), Rey (AW 38) and Padawan (AW 36)
      And the first Finn die shows 1 resource
      And the second Finn die shows 1 shield
      And the Rey die shows +1 resource
      And the Padawan die shows 1 resource
      And Player 1 holds Cash Out (AtG 137) and Lightsaber (AW 59)
      And Player 2 has Nightsister (AW 12)
      And the Nightsister die shows 1 resource
      When Player 1 plays Cash Out, choosing the first Finn die, the Rey die and the Padawan die
      Then Player 1 has 3 resources
      And Player 1's pool has 1 die
      But Player 1 could not have chosen the second Finn die for Cash Out
      And Player 1 could not have chosen the Nightsister die for Cash Out
      When Player 1 plays Lightsaber on Finn
      Then Lightsaber is attached to Finn

  @id:card.dismantle-atg138
  Rule: Dismantle discards an unmodded support if you can pay its full cost
    [[AtG 138]] takes a support of any kind, but
    [[choose-target.must-be-valid|none with a mod]]. If you are short, you
    [[edge.spend-to-needs-resources|spend nothing and it stays]]. You must
    [[spotting.failure-does-nothing|spot a Yellow character]].

    Scenario: Three resources discard a Dark Trooper, and the modded fighter is safe
      Given Player 1 has Finn (AW 45)
      And Player 1 holds Dismantle (AtG 138)
      And Player 1 has 4 resources
      And Player 2 has Dark Trooper (HS 21), Z-95 Headhunter (EaW 56) and First Order TIE Fighter (AW 6)
      And Dorsal Turret (AtG 131) is attached to First Order TIE Fighter
      When Player 1 plays Dismantle, choosing Dark Trooper
      Then Dark Trooper is in Player 2's discard pile
      And Player 1 has 1 resource
      And Player 2 has 0 resources
      But Player 1 could not have chosen First Order TIE Fighter for Dismantle

    Scenario: Five resources do not reach an AT-ST
      Given Player 1 has Finn (AW 45)
      And Player 1 holds Dismantle (AtG 138)
      And Player 1 has 5 resources
      And Player 2 has AT-ST (AW 5)
      When Player 1 plays Dismantle
      Then AT-ST is in play
      And Player 1 has 5 resources

    Scenario: Dismantle does nothing without a Yellow character
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Dismantle (AtG 138)
      And Player 1 has 6 resources
      And Player 2 has AT-ST (AW 5)
      When Player 1 plays Dismantle
      Then AT-ST is in play
      And Player 1 has 6 resources

  @id:card.fight-fire-with-fire-atg139
  Rule: Fight Fire With Fire trades an indirect die of yours for any die
    The die that pays for [[AtG 139]] must be
    [[choose-target.must-be-valid|yours and show indirect damage]], and it deals none. It can
    be [[removing-dice.unresolvable-counts|a modifier]]. The other die can show anything.

    Background:
      Given Player 1 has Battle Droid (LEG 9), Veteran Stormtrooper (LEG 13) and Nightsister (AW 12)
      And the Nightsister die shows 2 ranged
      And Player 1 holds Fight Fire With Fire (AtG 139)
      And Player 2 has Luke Skywalker (AW 35) and Gungan Warrior (WotF 72)
      And the Luke Skywalker die shows 3 melee
      And the Gungan Warrior die shows 2 indirect

    Scenario: An indirect modifier takes a 3 melee with it
      Given the Battle Droid die shows +2 indirect
      And the Veteran Stormtrooper die shows 3 indirect
      When Player 1 plays Fight Fire With Fire, choosing the Battle Droid die, then the Luke Skywalker die
      Then the Battle Droid die and the Luke Skywalker die are on their cards
      And Luke Skywalker has 0 damage
      But Player 1 could not have chosen the Nightsister die, then the Luke Skywalker die for Fight Fire With Fire

    Scenario: With indirect damage only in the other pool, no die is removed
      When Player 1 plays Fight Fire With Fire
      Then Player 1's pool has 1 die
      And Player 2's pool has 2 dice

  @id:card.indifferent-atg140
  Rule: Indifferent needs a character who is neither hero nor villain
    "Neutral" on [[AtG 140]] is an [[affiliation.three-kinds|affiliation]], so the character
    can be of any color. A neutral support, or
    [[spotting.not-opponents|an opposing character]], does not serve.

    Background:
      Given Player 1 holds Indifferent (AtG 140)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and Jawa Scavenger (RIV 4)
      And the Darth Vader die shows 3 melee
      And the Jawa Scavenger die shows 1 ranged

    Scenario: Qi'Ra is Yellow and neutral, and removes a die
      Given Player 1 has Qi'Ra (AtG 135)
      When Player 1 plays Indifferent, choosing the Darth Vader die
      Then the Darth Vader die is on its card
      And the Jawa Scavenger die shows 1 ranged

    Scenario: A hero with a neutral support removes none
      Given Player 1 has Finn (AW 45) and Hired Muscle (AoN 12)
      When Player 1 plays Indifferent
      Then Player 2's pool has 2 dice

  @id:card.quick-thinking-atg141
  Rule: Quick Thinking resolves a Yellow die for each Yellow character, of any symbols
    The dice for [[AtG 141]] need not belong to the characters spotted, but
    [[choose-target.must-be-valid|must be Yellow and match them in number]]. They go in your
    order, so [[edge.earlier-die-pays|one can pay for the next]]. A modifier counts as one of
    the dice, and [[through-cards.modifiers-need-multiple|needs a plain die to join]].

    Scenario: Finn's resource pays for a support's shot
      Given Player 1 has Finn (AW 45), Wookiee Warrior (EaW 41), Padawan (AW 36) and Hired Muscle (AoN 12)
      And the Finn die shows 1 resource
      And the Hired Muscle die shows 2 ranged costing 1
      And the Wookiee Warrior die shows 1 shield
      And the Padawan die shows 2 melee
      And Player 1 holds Quick Thinking (AtG 141)
      And Player 2 has Tusken Raider (AW 22)
      When Player 1 plays Quick Thinking, choosing Finn and Wookiee Warrior, then the Finn die and the Hired Muscle die
      And Player 1 chooses Tusken Raider for the Hired Muscle die
      Then Tusken Raider has 2 damage
      And Player 1 has 0 resources
      And Player 1's pool has 2 dice
      But Player 1 could not have chosen Finn, then the Finn die and the Hired Muscle die for Quick Thinking
      And Player 1 could not have chosen Finn, then the Padawan die for Quick Thinking
      And Player 1 could not have chosen Padawan, then the Finn die for Quick Thinking
      And Player 1 could not have chosen Tusken Raider, then the Finn die for Quick Thinking

  @id:card.shock-tactic-atg142
  Rule: Shock Tactic removes every opposing copy of a die, whatever each shows
    [[AtG 142]] starts from [[choose-target.must-be-valid|a die whose card is not unique]], and
    takes the rest [[copy.same-title|by title]]. Copies in your own pool stay. The event has
    [[ambush.extra-action|Ambush]].

    Scenario: Both opposing trooper dice go, and yours stays
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1's First Order Stormtrooper die shows 2 ranged
      And Player 1 holds Shock Tactic (AtG 142)
      And Player 1 has 2 resources
      And Player 2 has 2 copies of First Order Stormtrooper (AW 2), Death Trooper (SoR 1) and Kylo Ren (AW 11)
      And Player 2's first First Order Stormtrooper die shows 2 ranged
      And Player 2's second First Order Stormtrooper die shows 1 resource
      And the Death Trooper die shows 2 ranged
      And the Kylo Ren die shows special
      When Player 1 plays Shock Tactic, choosing Player 2's first First Order Stormtrooper die
      Then Player 2's pool has 2 dice
      And the Death Trooper die and the Kylo Ren die are in Player 2's pool
      And Player 1's pool has 1 die
      And Player 1 has 1 extra action
      But Player 1 could not have chosen the Kylo Ren die for Shock Tactic

    Scenario: A die that is rolled in without its card takes its copy with it
      Given Player 1 holds Shock Tactic (AtG 142)
      And Player 1 has 2 resources
      And Player 2 has Director Krennic (SoR 3) and Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      And Player 2 brings a Death Trooper (SoR 1) die
      And Player 2 controls the battlefield
      When Player 2 activates Director Krennic
      And Player 1 plays Shock Tactic, choosing the second Death Trooper die
      Then the first Death Trooper die is on its card
      And the second Death Trooper die is set aside
      And the Director Krennic die is in Player 2's pool

  @id:card.shriek-atg149
  Rule: Shriek removes more than blanks and specials
    [[AtG 149]] takes [[value.blank-and-special-zero|those]] from one opposing pool, and also a
    printed 0 and [[x.defined-by-card|an X that comes to 0]]. Your own dice are safe.

    Scenario: Four kinds of zero go, and a 1 stays
      Given Player 1 has Nightsister (AW 12)
      And the Nightsister die shows blank
      And Player 1 holds Shriek (AtG 149)
      And Player 1 has 2 resources
      And Player 2 has elite Padme Amidala (AW 48), Padawan (AW 36) and Launch Bay (AW 31)
      And Lightsaber Training Staff (AtG 69) is attached to Padawan
      And Player 2's hand is empty
      And the first Padme Amidala die shows special
      And the second Padme Amidala die shows blank
      And the Lightsaber Training Staff die shows 0 melee
      And the Launch Bay die shows X ranged
      And the Padawan die shows 1 melee
      When Player 1 plays Shriek
      Then Player 2's pool has 1 die
      And the Padawan die shows 1 melee
      And the Nightsister die shows blank
