Feature: Spirit of Rebellion villain events
  What the villain events of Spirit of Rebellion do. Errata and clarifications have entries of
  their own.

  Source: the cards' own text

  @id:card.doubt-tpg20
  Rule: Doubt rerolls an opposing die, which must then be used or lost
    After [[TPG 20]] rerolls the die, its player resolves it on the spot or removes it. The
    text does not say "choose", so we hold that its victim has no empty option to escape by:
    a die that cannot be resolved is removed. It reprints [[SoR 80]].

    Scenario: The opponent resolves the new side
      Given Player 1 holds Doubt (TPG 20)
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      When Player 1 plays Doubt
      And the Luke Skywalker die rolls 1 resource
      And Player 2 chooses the first option (resolve it) for Doubt
      Then Player 2 has 1 resource
      And the Luke Skywalker die is on its card

    Scenario: The opponent gives the die up
      Given Player 1 holds Doubt (TPG 20)
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      When Player 1 plays Doubt
      And the Luke Skywalker die rolls 1 resource
      And Player 2 chooses the second option (remove it) for Doubt
      Then Player 2 has 0 resources
      And the Luke Skywalker die is on its card

    @house
    Scenario: A blank can only be removed
      Given Player 1 holds Doubt (TPG 20)
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      When Player 1 plays Doubt
      And the Luke Skywalker die rolls blank
      Then the Luke Skywalker die is on its card

  @id:card.battle-formation-sor61
  Rule: Battle Formation rerolls one die for each of your Red characters, or none at all
    [[SoR 61]] counts exhausted characters too, and the dice may be of any color. It does not
    say "up to": you may [[abilities.may-is-optional|decline]], but otherwise you
    [[choose-target.must-be-valid|pick the full number]] from your own pool.

    Background:
      Given Player 1 has Death Trooper (SoR 1), General Veers (AW 4) and Nightsister (AW 12)
      And Death Trooper is exhausted
      And the Death Trooper die shows blank
      And the General Veers die shows 1 shield
      And the Nightsister die shows blank
      And Player 1 holds Battle Formation (SoR 61)
      And Player 2 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged

    Scenario: Two Red characters reroll exactly two dice
      When Player 1 plays Battle Formation, choosing the Death Trooper die and the Nightsister die
      And the Death Trooper die rolls 2 ranged
      And the Nightsister die rolls 1 discard
      Then the Death Trooper die shows 2 ranged
      And the Nightsister die shows 1 discard
      And the General Veers die shows 1 shield
      And Player 1 has 1 extra action
      But Player 1 could not have chosen the Death Trooper die, the Nightsister die and the General Veers die for Battle Formation
      And Player 1 could not have chosen the Death Trooper die for Battle Formation
      And Player 1 could not have chosen the Death Trooper die and the Rebel Trooper die for Battle Formation

    Scenario: The reroll is declined and Ambush still applies
      When Player 1 plays Battle Formation
      And Player 1 declines Battle Formation
      Then the General Veers die shows 1 shield
      And Player 1 has 1 extra action

  @id:card.imperial-war-machine-sor62
  Rule: Imperial War Machine works only on a Red side that has a resource cost
    [[SoR 62]] makes that side [[free.no-cost|free]]. A side with no cost is
    [[choose-target.must-be-valid|not a valid choice]], and neither is a die of another color.

    Scenario: The AT-ST fires its 5 and the resource is kept
      Given Player 1 has Death Trooper (SoR 1), First Order Stormtrooper (AW 2), Tusken Raider (AW 22) and AT-ST (AW 5)
      And the AT-ST die shows 5 ranged costing 1
      And the First Order Stormtrooper die shows 2 ranged costing 1
      And the Death Trooper die shows 2 ranged
      And the Tusken Raider die shows 3 melee costing 1
      And Player 1 holds Imperial War Machine (SoR 62)
      And Player 1 has 1 resource
      And Player 2 has Poe Dameron (AW 29)
      And the Poe Dameron die shows 3 ranged costing 1
      When Player 1 plays Imperial War Machine, choosing the AT-ST die
      And Player 1 chooses Poe Dameron for the AT-ST die
      Then Poe Dameron has 5 damage
      And Player 1 has 1 resource
      And the First Order Stormtrooper die shows 2 ranged costing 1
      But Player 1 could not have chosen the Death Trooper die for Imperial War Machine
      And Player 1 could not have chosen the Tusken Raider die for Imperial War Machine
      And Player 1 could not have chosen the Poe Dameron die for Imperial War Machine

    Scenario: A player with no resources resolves a costly side
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged costing 1
      And Player 1 holds Imperial War Machine (SoR 62)
      When Player 1 plays Imperial War Machine
      And Player 1 chooses Hired Gun for the First Order Stormtrooper die
      Then Hired Gun has 2 damage

  @id:card.lockdown-sor63
  Rule: Lockdown takes the battlefield without claiming it
    After [[SoR 63]] you keep playing, no Claim ability is used, and either player can still
    make [[claim.once-per-round|the round's one claim]]. Both Red characters must be
    [[spotting.not-opponents|your own]].

    Scenario: The battlefield changes hands and is then claimed back
      Given the battlefield is Command Center (AW 165)
      And Player 2 controls the battlefield
      And Player 1 has Death Trooper (SoR 1) and General Veers (AW 4)
      And Player 1 holds Lockdown (SoR 63)
      When Player 1 plays Lockdown
      Then Player 1 controls the battlefield
      And Player 2's discard pile is empty
      And Player 1 has 1 extra action
      When Player 1 activates Death Trooper
      And Player 2 claims the battlefield
      And Player 2 declines Command Center
      Then Player 2 controls the battlefield

    Scenario: An opposing Red character does not make up the pair
      Given Player 1 has Death Trooper (SoR 1) and Nightsister (AW 12)
      And Player 1 holds Lockdown (SoR 63)
      And Player 2 has Rebel Trooper (AW 30)
      And Player 2 controls the battlefield
      When Player 1 plays Lockdown
      Then Player 2 controls the battlefield
      And Player 1 has 1 extra action

  @id:card.sustained-fire-sor64
  Rule: Sustained Fire needs two ranged dice and spends neither
    [[SoR 64]] [[play-restrictions.only|checks]] the number of dice in your pool, whatever
    their values, and [[showing.includes-modifiers|a modifier counts]].

    Scenario: A modifier is the second die, and every opposing shield goes
      Given Player 1 has Death Trooper (SoR 1) and General Veers (AW 4)
      And Death Trooper has 1 shield
      And the Death Trooper die shows 2 ranged
      And Player 1 holds Sustained Fire (SoR 64)
      And Player 1 has 1 resource
      And Player 2 has Rebel Trooper (AW 30) and Padawan (AW 36)
      And Rebel Trooper has 3 shields
      And Padawan has 1 shield
      And the Rebel Trooper die shows 1 ranged
      Then Player 1 cannot play Sustained Fire
      When Player 1 activates General Veers
      And the General Veers die rolls +2 ranged
      And Player 2 passes
      And Player 1 plays Sustained Fire
      Then Rebel Trooper has 0 shields
      And Padawan has 0 shields
      And Death Trooper has 1 shield
      And Player 1's pool has 2 dice

  @id:card.traitor-sor65
  Rule: Traitor! removes a die worth no more than the card that it mills
    [[SoR 65]] reaches either pool. A special is
    [[choose-target.must-be-valid|never a valid choice]], though its value is 0. With an empty
    deck [[then.needs-full-resolution|no die is removed]].

    Scenario: A card that costs 2 removes a 2, and not a 3 or a special
      Given Player 1 has Death Trooper (SoR 1)
      And the Death Trooper die shows blank
      And Player 1 holds Traitor! (SoR 65)
      And Player 1 has 1 resource
      And Player 1's deck starts with Dodge (AW 155)
      And Player 2 has Luke Skywalker (AW 35), Padawan (AW 36) and Poe Dameron (AW 29)
      And the Luke Skywalker die shows 3 melee
      And the Padawan die shows 2 melee
      And the Poe Dameron die shows special
      When Player 1 plays Traitor!, choosing the Padawan die
      Then the Padawan die is on its card
      And Dodge is in Player 1's discard pile
      And Player 1 has 1 extra action
      But Player 1 could not have chosen the Luke Skywalker die for Traitor!
      And Player 1 could not have chosen the Poe Dameron die for Traitor!

    Scenario: A card that costs 0 takes its own player's blank
      Given Player 1 has Death Trooper (SoR 1)
      And the Death Trooper die shows blank
      And Player 1 holds Traitor! (SoR 65)
      And Player 1 has 1 resource
      And Player 1's deck starts with Enrage (AW 81)
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 1 melee
      When Player 1 plays Traitor!
      Then the Death Trooper die is on its card
      And the Padawan die shows 1 melee

    Scenario: An empty deck removes not even a blank
      Given Player 1 holds Traitor! (SoR 65)
      And Player 1 has 1 resource
      And Player 1's deck is empty
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows blank
      When Player 1 plays Traitor!
      Then the Padawan die shows blank

  @id:card.trench-warfare-sor66
  Rule: Trench Warfare needs a shield side in your pool, and turns opposing dice to theirs
    You pick the dice for [[SoR 66]], and [[turn-die.new-side-shows|the side]] if a die has
    several that show shields. Each must turn to [[turn-die.must-change-side|a new shield side]].
    An opponent's shield side does not [[play-restrictions.only|let you play it]].

    Scenario: Two dice are turned and a third is left
      Given Player 1 has General Veers (AW 4)
      And the General Veers die shows 1 shield
      And Player 1 holds Trench Warfare (SoR 66)
      And Player 2 has Luke Skywalker (AW 35), Qui-Gon Jinn (AW 37) and Rebel Trooper (AW 30)
      And the Luke Skywalker die shows 3 melee
      And the Qui-Gon Jinn die shows 2 melee
      And the Rebel Trooper die shows 1 ranged
      When Player 1 plays Trench Warfare, choosing the Luke Skywalker die and the Qui-Gon Jinn die, then 1 shield, then 2 shield
      Then the Luke Skywalker die shows 1 shield
      And the Qui-Gon Jinn die shows 2 shield
      And the Rebel Trooper die shows 1 ranged
      And the General Veers die shows 1 shield
      But Player 1 could not have chosen the Qui-Gon Jinn die, then 1 resource for Trench Warfare

    Scenario: Shield tokens and an opposing shield side are not enough
      Given Player 1 has General Veers (AW 4)
      And General Veers has 1 shield
      And the General Veers die shows 1 ranged
      And Player 1 holds Trench Warfare (SoR 66)
      And Player 2 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 1 shield
      Then Player 1 cannot play Trench Warfare

  @id:card.undying-loyalty-sor67
  Rule: Undying Loyalty can return to the deck only if a second copy is already discarded
    [[SoR 67]] [[limbo.event-while-resolving|does not count itself]]. The copy that returns is
    the one just played. It heals
    [[choose-target.must-be-valid|only a Red character]].

    Background:
      Given Player 1 has Death Trooper (SoR 1), General Veers (AW 4) and Nightsister (AW 12)
      And Player 1 holds Undying Loyalty (SoR 67)

    Scenario: The first copy heals and is discarded
      Given Death Trooper has 2 damage
      And General Veers has 1 damage
      And Nightsister has 2 damage
      And Player 1 has 1 resource
      And Undying Loyalty (SoR 67) is in Player 2's discard pile
      When Player 1 plays Undying Loyalty, choosing Death Trooper
      Then Death Trooper has 1 damage
      And Player 1's discard pile has 1 card
      And Player 1 has 1 resource
      But Player 1 could not have chosen Nightsister for Undying Loyalty

    Scenario: With a copy discarded, 1 resource puts it on top of the deck
      Given Death Trooper has 2 damage
      And Player 1 has 1 resource
      And Undying Loyalty (SoR 67) is in Player 1's discard pile
      When Player 1 plays the first Undying Loyalty, choosing Death Trooper
      And Player 1 uses the first Undying Loyalty
      Then Death Trooper has 1 damage
      And Player 1's deck starts with the first Undying Loyalty
      And the second Undying Loyalty is in Player 1's discard pile
      And Player 1 has 0 resources

    Scenario: Its player may keep the resource instead
      Given Death Trooper has 2 damage
      And Player 1 has 1 resource
      And Undying Loyalty (SoR 67) is in Player 1's discard pile
      When Player 1 plays the first Undying Loyalty, choosing Death Trooper
      And Player 1 declines the first Undying Loyalty
      Then Player 1's discard pile has 2 cards
      And Player 1 has 1 resource

    Scenario: With no resource to spend it is discarded
      Given Death Trooper has 2 damage
      And Undying Loyalty (SoR 67) is in Player 1's discard pile
      When Player 1 plays the first Undying Loyalty, choosing Death Trooper
      Then Player 1's discard pile has 2 cards

  @id:card.we-have-them-now-sor68
  Rule: We Have Them Now can mix kinds of damage among its four dice
    [[SoR 68]] reaches [[choose-target.must-be-valid|at most four dice, all yours]]. It turns each
    to [[turn-die.must-change-side|a new damage side]] of your choice, and
    [[showing.damage-kinds|indirect is damage too]]. It is
    [[play-restrictions.only|playable only]] while the battlefield is yours.

    Background:
      Given Player 1 holds We Have Them Now (SoR 68)
      And Player 1 has 2 resources

    Scenario: Four of five dice turn to ranged and melee
      Given Player 1 has Death Trooper (SoR 1), Nightsister (AW 12), Tusken Raider (AW 22), General Veers (AW 4) and AT-ST (AW 5)
      And the Death Trooper die shows blank
      And the Nightsister die shows blank
      And the Tusken Raider die shows blank
      And the General Veers die shows blank
      And the AT-ST die shows 2 shield
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows blank
      When Player 1 plays We Have Them Now, choosing the Death Trooper die, the Nightsister die, the Tusken Raider die and the AT-ST die, then +2 ranged, then 2 ranged, then 1 melee, then 4 ranged
      Then the Death Trooper die shows +2 ranged
      And the Nightsister die shows 2 ranged
      And the Tusken Raider die shows 1 melee
      And the AT-ST die shows 4 ranged
      And the General Veers die shows blank
      But Player 1 could not have chosen the Death Trooper die, the Nightsister die, the Tusken Raider die, the AT-ST die and the General Veers die, then +2 ranged, then 2 ranged, then 1 melee, then 4 ranged, then 2 ranged for We Have Them Now
      And Player 1 could not have chosen the Nightsister die, then 1 resource for We Have Them Now
      And Player 1 could not have chosen the Padawan die, then 2 melee for We Have Them Now

    Scenario: One die turns to indirect damage
      Given Player 1 has Veteran Stormtrooper (LEG 13)
      And the Veteran Stormtrooper die shows blank
      When Player 1 plays We Have Them Now, choosing the Veteran Stormtrooper die, then 3 indirect
      Then the Veteran Stormtrooper die shows 3 indirect

    Scenario: The opponent has the battlefield, so no dice can be turned
      Given Player 1 has Death Trooper (SoR 1)
      And the Death Trooper die shows blank
      And Player 2 controls the battlefield
      Then Player 1 cannot play We Have Them Now

  @id:card.anger-sor71
  Rule: Anger needs two blanks in your pool
    With fewer, [[SoR 71]] [[play-restrictions.only|cannot be played]].

    Scenario: One blank is not enough, and two are
      Given Player 1 has Nightsister (AW 12) and Death Trooper (SoR 1)
      And the Nightsister die shows blank
      And Player 1 holds Anger (SoR 71)
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      Then Player 1 cannot play Anger
      When Player 1 activates Death Trooper
      And the Death Trooper die rolls blank
      And Player 2 passes
      And Player 1 plays Anger, choosing the Padawan die
      And Player 1 chooses Padawan for the Padawan die
      Then Padawan has 2 damage

  @id:card.lightsaber-throw-sor72
  Rule: Lightsaber Throw needs a melee die but does not deal melee damage
    The die only [[play-restrictions.only|lets you play]] [[SoR 72]], and stays in your pool.
    The 2 damage [[damage.untyped-by-default|has no kind]].

    Scenario: The throw leaves the die in the pool and Hunker Down in play
      Given Player 1 has Tusken Raider (AW 22)
      And the Tusken Raider die shows 1 melee
      And Player 1 holds Lightsaber Throw (SoR 72)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      And Hunker Down (AW 164) is attached to Padawan
      When Player 1 plays Lightsaber Throw, choosing Padawan
      Then Padawan has 2 damage
      And Hunker Down is attached to Padawan
      And the Tusken Raider die shows 1 melee

    Scenario: An opposing melee die does not allow the throw
      Given Player 1 has Tusken Raider (AW 22)
      And the Tusken Raider die shows 1 ranged
      And Player 1 holds Lightsaber Throw (SoR 72)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      Then Player 1 cannot play Lightsaber Throw

  @id:card.manipulate-sor73
  Rule: Manipulate blanks an opposing die only if your own die really turns
    A die that shows its only blank [[turn-die.must-change-side|cannot be turned to it]], so
    [[SoR 73]] [[then.needs-full-resolution|stops there]]. A die with two blanks can
    [[turn-die.identical-side|go from one to the other]].

    Background:
      Given Player 1 holds Manipulate (SoR 73)
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee

    Scenario: A die on each side turns to a blank
      Given Player 1 has Nightsister (AW 12)
      And the Nightsister die shows 1 disrupt
      When Player 1 plays Manipulate
      Then the Nightsister die shows blank
      And the Luke Skywalker die shows blank

    Scenario: A die on its only blank pays for nothing
      Given Player 1 has Nightsister (AW 12)
      And the Nightsister die shows blank
      When Player 1 plays Manipulate
      Then the Luke Skywalker die shows 3 melee

    Scenario: A Stormtrooper die turns to its other blank
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows blank
      When Player 1 plays Manipulate, choosing the First Order Stormtrooper die, then blank, then the Luke Skywalker die, then blank
      Then the Luke Skywalker die shows blank

  @id:card.no-disintegrations-sor74
  Rule: No Disintegrations mills three cards in place of one, not on top of it
    [[SoR 74]] looks for its other copy in your own discard pile, and
    [[limbo.event-while-resolving|does not count itself]].

    Scenario: The first copy mills one and the second mills three
      Given Player 1 holds 2 copies of No Disintegrations (SoR 74)
      And Player 1 has 2 resources
      And Player 2's deck starts with Dodge (AW 155)
      When Player 1 plays the first No Disintegrations
      Then Dodge is in Player 2's discard pile
      And Player 2's deck has 10 cards
      When Player 2 passes
      And Player 1 plays the second No Disintegrations
      Then Player 2's deck has 7 cards
      And Player 1's deck has 10 cards

    Scenario: A copy in the opposing discard pile mills nothing extra
      Given Player 1 holds No Disintegrations (SoR 74)
      And Player 1 has 1 resource
      And No Disintegrations (SoR 74) is in Player 2's discard pile
      When Player 1 plays No Disintegrations
      Then Player 2's deck has 9 cards

  @id:card.now-you-will-die-sor75
  Rule: Now You Will Die changes only the symbol of a side
    [[SoR 75]] deals real melee damage, and the printed symbol does nothing. The side's
    [[through-cards.pay-cost|cost is still due]], and a modifier
    [[through-cards.no-lone-modifier|still cannot resolve alone]]. The die
    [[choose-target.must-be-valid|must be one of yours that you can resolve]].

    Scenario: Two disrupt become two melee damage
      Given Player 1 has Darth Vader (AW 10), Death Trooper (SoR 1) and Nightsister (AW 12)
      And the Darth Vader die shows 2 disrupt
      And the Death Trooper die shows +2 ranged
      And the Nightsister die shows 1 resource
      And Player 1 holds Now You Will Die (SoR 75)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      And Hunker Down (AW 164) is attached to Padawan
      And the Padawan die shows 1 focus
      And Player 2 has 2 resources
      When Player 1 plays Now You Will Die, choosing the Darth Vader die
      And Player 1 chooses Padawan for the Darth Vader die
      Then Padawan has 2 damage
      And Hunker Down is in Player 2's discard pile
      And Player 2 has 2 resources
      And the Darth Vader die is on its card
      But Player 1 could not have chosen the Death Trooper die for Now You Will Die
      And Player 1 could not have chosen the Padawan die for Now You Will Die

    Scenario: Dooku's discard side costs 1 as melee too
      Given Player 1 has Count Dooku (AW 9)
      And the Count Dooku die shows 2 discard costing 1
      And Player 1 holds Now You Will Die (SoR 75)
      And Player 1 has 2 resources
      When Player 1 plays Now You Will Die
      And Player 1 chooses Hired Gun for the Count Dooku die
      Then Hired Gun has 2 damage
      And Player 1 has 0 resources

  @id:card.rise-again-sor76
  Rule: Rise Again brings back an upgrade however little it heals
    No [[then.needs-full-resolution|"then"]] joins the two parts of [[SoR 76]]. The character
    [[choose-target.must-be-valid|must be both unique and Blue]], and the upgrade, of any
    color, goes on that same character [[free.no-cost|for free]].

    Background:
      Given Player 1 holds Rise Again (SoR 76)
      And Player 1 has 5 resources

    Scenario: Vader heals 5, which a Nightsister or Veers could not
      Given Player 1 has Darth Vader (AW 10), Kylo Ren (AW 11), Nightsister (AW 12) and General Veers (AW 4)
      And Darth Vader has 7 damage
      And Kylo Ren has 1 damage
      And Nightsister has 5 damage
      And General Veers has 5 damage
      When Player 1 plays Rise Again, choosing Darth Vader
      Then Darth Vader has 2 damage
      But Player 1 could not have chosen Nightsister for Rise Again
      And Player 1 could not have chosen General Veers for Rise Again

    Scenario: He heals only 1 and still gets a free rifle
      Given Player 1 has Darth Vader (AW 10) and Nightsister (AW 12)
      And Darth Vader has 1 damage
      And IQA-11 Blaster Rifle (AW 55) and Mind Probe (AW 60) are in Player 1's discard pile
      And Player 1 holds Lightsaber (AW 59)
      When Player 1 plays Rise Again, choosing Darth Vader, then IQA-11 Blaster Rifle, then Darth Vader
      Then Darth Vader has 0 damage
      And IQA-11 Blaster Rifle is attached to Darth Vader
      And Player 1 has 0 resources
      But Player 1 could not have chosen Darth Vader, then Lightsaber, then Darth Vader for Rise Again

    Scenario: The upgrade may stay in the discard pile
      Given Player 1 has Darth Vader (AW 10)
      And Darth Vader has 5 damage
      And Mind Probe (AW 60) is in Player 1's discard pile
      When Player 1 plays Rise Again
      And Player 1 declines Rise Again
      Then Darth Vader has 0 damage
      And Mind Probe is in Player 1's discard pile

  @id:card.the-price-of-failure-sor77
  Rule: The Price of Failure may sacrifice the Blue character that you spotted
    [[SoR 77]] spots first and defeats afterwards. The victim
    [[choose-target.must-be-valid|must be yours]], and the readied character may be of any
    color. With [[spotting.failure-does-nothing|nobody to spot]], nobody is defeated.

    Scenario: The only Blue character falls to ready a trooper
      Given Player 1 has Nightsister (AW 12) and Death Trooper (SoR 1)
      And Death Trooper is exhausted
      And Player 1 holds The Price of Failure (SoR 77)
      And Player 2 has Padawan (AW 36)
      When Player 1 plays The Price of Failure, choosing Nightsister, then Death Trooper
      Then Nightsister is defeated
      And Death Trooper is ready
      But Player 1 could not have chosen Padawan, then Death Trooper for The Price of Failure

    Scenario: An all-Red team loses nobody and readies nobody
      Given Player 1 has General Veers (AW 4) and Death Trooper (SoR 1)
      And General Veers is exhausted
      And Player 1 holds The Price of Failure (SoR 77)
      And Player 2 has Padawan (AW 36)
      When Player 1 plays The Price of Failure
      Then Death Trooper and General Veers are in play
      And General Veers is exhausted

  @id:card.arms-deal-sor81
  Rule: Arms Deal pays 1 for each weapon, whatever the weapon costs
    [[SoR 81]] buys [[choose-target.must-be-valid|only weapons in your hand]]. You may keep
    some or [[choose-target.any-number-zero|all]] of them.

    Background:
      Given Player 1 has Tusken Raider (AW 22)
      And Infantry Grenades (AW 17) is attached to Tusken Raider
      And Player 1 holds Arms Deal (SoR 81), Flame Thrower (AW 24), Gaffi Stick (AW 25), Holdout Blaster (AW 63) and Jetpack (AW 66)

    Scenario: Two of three weapons are sold for 2
      When Player 1 plays Arms Deal, choosing Flame Thrower and Gaffi Stick
      Then Player 1 has 2 resources
      And Flame Thrower and Gaffi Stick are in Player 1's discard pile
      And Player 1 holds only Holdout Blaster and Jetpack
      But Player 1 could not have chosen Jetpack for Arms Deal
      And Player 1 could not have chosen Infantry Grenades for Arms Deal

    Scenario: No weapon is sold and nothing is gained
      When Player 1 plays Arms Deal, choosing nothing
      Then Player 1 has 0 resources
      And Player 1 holds 4 cards

  @id:card.bait-and-switch-sor82
  Rule: Bait and Switch turns a resource die in time for you to resolve it
    [[SoR 82]] takes [[choose-target.must-be-valid|a resource side of your own]], even
    [[showing.includes-modifiers|a modifier]]. Its [[ambush.extra-action|Ambush]] lets you use
    the new side before the opponent acts.

    Scenario: A resource modifier becomes 2 ranged and is resolved at once
      Given Player 1 has Jango Fett (AW 21), Tusken Raider (AW 22) and Nightsister (AW 12)
      And the Jango Fett die shows +1 resource
      And the Tusken Raider die shows 1 resource
      And the Nightsister die shows blank
      And Player 1 holds Bait and Switch (SoR 82)
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 1 resource
      When Player 1 plays Bait and Switch, choosing the Jango Fett die, then 2 ranged
      Then the Jango Fett die shows 2 ranged
      But Player 1 could not have chosen the Nightsister die, then 2 ranged for Bait and Switch
      And Player 1 could not have chosen the Padawan die, then blank for Bait and Switch
      When Player 1 resolves the Jango Fett die on Padawan
      Then Padawan has 2 damage

  @id:card.friends-in-high-places-sor83
  Rule: Friends in High Places uses up all three cards, whether or not you play one
    [[SoR 83]] [[play-restrictions.only|needs]] a [[combined-value.sum|total]] of 7 in your
    pool, in any mix of symbols, and spends no dice.
    [[choose-target.must-be-valid|One of the three]] may be played [[free.no-cost|for free]].

    Background:
      Given Player 1 has elite Darth Vader (AW 10) and Tusken Raider (AW 22)
      And the first Darth Vader die shows 3 melee
      And the second Darth Vader die shows 3 melee
      And Player 1 holds Friends in High Places (SoR 83)
      And Player 1's deck is Dodge (AW 155), AT-ST (AW 5), Underworld Connections (AW 101) and Backup Muscle (AW 99)

    Scenario: A total of 7 buys a free AT-ST
      Given the Tusken Raider die shows 1 shield
      When Player 1 plays Friends in High Places, choosing AT-ST
      Then AT-ST is in play
      And Dodge and Underworld Connections are in Player 1's discard pile
      And Player 1's deck is Backup Muscle
      And Player 1's pool has 3 dice
      But Player 1 could not have chosen Backup Muscle for Friends in High Places

    Scenario: Nothing is played and all three are discarded
      Given the Tusken Raider die shows 1 shield
      When Player 1 plays Friends in High Places, choosing nothing
      Then Dodge, AT-ST and Underworld Connections are in Player 1's discard pile
      And Player 1's deck is Backup Muscle

    Scenario: A total of 6 gets no help from an opposing die
      Given the Tusken Raider die shows blank
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      Then Player 1 cannot play Friends in High Places

  @id:card.loose-ends-sor84
  Rule: Loose Ends mills four cards whatever the ranged die is worth
    [[SoR 84]] accepts even [[removing-dice.unresolvable-counts|a lone modifier]]. With
    [[choose-target.none-valid|no ranged die of your own]] to remove, it mills nothing.

    Background:
      Given Player 1 has Death Trooper (SoR 1)
      And Player 1 holds Loose Ends (SoR 84)
      And Player 1 has 2 resources
      And Player 2 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged

    Scenario: A ranged modifier pays for four cards
      Given the Death Trooper die shows +2 ranged
      When Player 1 plays Loose Ends
      Then the Death Trooper die is on its card
      And Player 2's deck has 6 cards
      And Player 2's discard pile has 4 cards
      And Player 1 has 1 extra action

    Scenario: A disrupt side pays for none
      Given the Death Trooper die shows 1 disrupt
      When Player 1 plays Loose Ends
      Then Player 2's deck has 10 cards
      And the Death Trooper die shows 1 disrupt
      And the Rebel Trooper die shows 2 ranged

  @id:card.one-quarter-portion-sor85
  Rule: One-Quarter Portion pays the opponent only if they lose a die
    The resource from [[SoR 85]] [[then.needs-full-resolution|follows the removal]], and comes
    from the supply.

    Background:
      Given Player 1 has Tusken Raider (AW 22)
      And the Tusken Raider die shows blank
      And Player 1 holds One-Quarter Portion (SoR 85)
      And Player 1 has 2 resources
      And Player 2 has Luke Skywalker (AW 35)

    Scenario: Luke's 3 melee is bought off for 1 resource
      Given the Luke Skywalker die shows 3 melee
      When Player 1 plays One-Quarter Portion
      Then the Luke Skywalker die is on its card
      And Player 2 has 1 resource
      And Player 1 has 1 resource

    Scenario: An empty opposing pool earns no portion
      When Player 1 plays One-Quarter Portion
      Then Player 2 has 0 resources
      And the Tusken Raider die shows blank

  @id:card.relentless-pursuit-sor86
  Rule: Relentless Pursuit can defeat a shielded character with a teammate's damage
    The damage that [[SoR 86]] moves [[move.damage-ignores-shields|goes past shields]]. It
    [[choose-target.must-be-valid|must come from an opposing character]].

    Background:
      Given Player 1 has Tusken Raider (AW 22)
      And Tusken Raider has 2 damage
      And Player 1 holds Relentless Pursuit (SoR 86)
      And Player 2 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And Luke Skywalker has 4 damage
      And Padawan has 2 shields

    Scenario: Two damage leaves Luke and finishes the Padawan
      Given Padawan has 5 damage
      When Player 1 plays Relentless Pursuit, choosing 2, then Luke Skywalker, then Padawan
      Then Padawan is defeated
      And Luke Skywalker has 2 damage
      But Player 1 could not have chosen 2, then Tusken Raider, then Padawan for Relentless Pursuit

    Scenario: One damage may be moved, and three may not
      When Player 1 plays Relentless Pursuit, choosing 1, then Luke Skywalker, then Padawan
      Then Padawan has 1 damage and 2 shields
      And Luke Skywalker has 3 damage
      But Player 1 could not have chosen 3, then Luke Skywalker, then Padawan for Relentless Pursuit

  @id:card.scrap-buy-sor87
  Rule: Scrap Buy is not one of the three cards that it needs
    [[SoR 87]] is [[limbo.event-while-resolving|not yet in your discard pile]], so it neither
    helps to meet its own [[play-restrictions.only|restriction]] nor can be the random card.

    Background:
      Given Player 1 holds Scrap Buy (SoR 87)
      And Dodge (AW 155) and Jetpack (AW 66) are in Player 1's discard pile

    Scenario: One of three discarded cards returns, and the opponent sees which
      Given Block (AW 153) is in Player 1's discard pile
      When Player 1 plays Scrap Buy
      And Jetpack is picked at random
      Then Player 1 holds only Jetpack
      And Player 2 was shown Jetpack
      And Dodge, Block and Scrap Buy are in Player 1's discard pile

    Scenario: Two discarded cards are too few, whatever the opponent has
      Given Player 2's discard pile has 3 cards
      Then Player 1 cannot play Scrap Buy
