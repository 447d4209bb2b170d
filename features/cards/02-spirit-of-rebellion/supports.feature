Feature: Spirit of Rebellion supports
  What the supports of Spirit of Rebellion do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.e-web-emplacement-sor5
  Rule: E-Web Emplacement's die is worth 1 more for as long as you hold the battlefield
    The increase on [[SoR 5]] is [[ongoing-abilities.always-on|always on]], so cards that read
    the die's value see it too. Costs do not rise, and
    [[blank.value-fixed|the blank stays at 0]].

    Scenario: A 2 costing 1 deals 3 for the same price
      Given Player 1 has First Order Stormtrooper (AW 2) and E-Web Emplacement (SoR 5)
      And the E-Web Emplacement die shows 2 ranged costing 1
      And the First Order Stormtrooper die shows 1 ranged
      And Player 1 has 2 resources
      And Player 2 has Padawan (AW 36)
      Then the First Order Stormtrooper die has a value of 1
      When Player 1 resolves the E-Web Emplacement die on Padawan
      Then Padawan has 3 damage
      And Player 1 has 1 resource

    Scenario: The shield side loses its bonus when the opponent claims
      Given Player 1 has First Order Stormtrooper (AW 2) and E-Web Emplacement (SoR 5)
      And the E-Web Emplacement die shows 2 shield
      Then the E-Web Emplacement die has a value of 3
      When Player 2 claims the battlefield
      And Player 1 resolves the E-Web Emplacement die on First Order Stormtrooper
      Then First Order Stormtrooper has 2 shields

    Scenario: The emplacement's blank is still worth nothing
      Given Player 1 has First Order Stormtrooper (AW 2) and E-Web Emplacement (SoR 5)
      And the E-Web Emplacement die shows blank
      Then the E-Web Emplacement die has a value of 0

  @id:card.command-shuttle-sor13
  Rule: Command Shuttle uses a character's special without that character's die
    [[SoR 13]] borrows the text of [[choose-target.must-be-valid|a character of yours]], not of
    an upgrade. No side of that character's die is resolved, so no
    [[die-costs.pay-resources|cost printed on it]] is due.

    Scenario: The shuttle fires Baze's special, and cannot borrow from a weapon or an enemy
      Given Player 1 has Baze Malbus (SoR 26), Rebel Commando (SoR 28) and Command Shuttle (SoR 13)
      And IQA-11 Blaster Rifle (AW 55) is attached to Baze Malbus
      And the Command Shuttle die shows special
      And the Baze Malbus die shows 2 ranged
      And Player 2 has Kylo Ren (AW 11) and First Order Stormtrooper (AW 2)
      When Player 1 resolves the Command Shuttle die, choosing Baze Malbus
      Then Kylo Ren has 1 damage
      And First Order Stormtrooper has 1 damage
      And the Baze Malbus die shows 2 ranged
      And the Command Shuttle die is on its card
      But Player 1 could not have chosen IQA-11 Blaster Rifle for Command Shuttle
      And Player 1 could not have chosen Kylo Ren for Command Shuttle

    Scenario: An exhausted Commando's special is free through the shuttle
      Given Player 1 has Rebel Commando (SoR 28) and Command Shuttle (SoR 13)
      And Rebel Commando is exhausted
      And the Command Shuttle die shows special
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 resolves the Command Shuttle die, choosing Rebel Commando
      Then the Padawan die is on its card
      And Player 1 has 1 resource

  @id:card.interrogation-droid-sor17
  Rule: Interrogation Droid always sees a card, and can trade its die only for an event
    The look that [[SoR 17]] gives is free, and comes
    [[after-abilities.follow-trigger|after its roll]]. So you know both the side and the card
    before you decide.

    Background:
      Given Player 1 has First Order Stormtrooper (AW 2) and Interrogation Droid (SoR 17)
      And Player 2 holds Dodge (AW 155) and Jetpack (AW 66)

    Scenario: A blank is traded for the event that turns up
      When Player 1 activates Interrogation Droid
      And the Interrogation Droid die rolls blank
      And Dodge is picked at random
      And Player 1 uses Interrogation Droid
      Then Dodge is in Player 2's discard pile
      And Player 2 holds only Jetpack
      And the Interrogation Droid die is on its card
      And Player 1 was not shown Jetpack

    Scenario: Keeping the droid's die leaves the event in hand
      When Player 1 activates Interrogation Droid
      And the Interrogation Droid die rolls 1 resource
      And Dodge is picked at random
      And Player 1 declines Interrogation Droid
      Then Player 1 was shown Dodge
      And Player 2 holds only Dodge and Jetpack
      And the Interrogation Droid die shows 1 resource

    Scenario: An upgrade is seen and stays in hand
      When Player 1 activates Interrogation Droid
      And Jetpack is picked at random
      Then Player 1 was shown Jetpack
      And Player 2 holds only Dodge and Jetpack
      And the Interrogation Droid die is in Player 1's pool

    Scenario: Activating a character starts no interrogation
      When Player 1 activates First Order Stormtrooper
      Then Player 1 was not shown Dodge and Jetpack

  @id:card.slave-i-sor22
  Rule: Slave I counts the opponent's dice, whatever they show
    Each die in that pool adds 1 to the special of [[SoR 22]], blanks included, and none is
    removed. The opponent [[damage.distribute-assign|shares out]] the total.

    Background:
      Given Player 1 has First Order Stormtrooper (AW 2) and Slave I (SoR 22)
      And the Slave I die shows special
      And the First Order Stormtrooper die shows 1 ranged
      And Player 2 has elite Rey (AW 38) and Padawan (AW 36)

    Scenario: Three opposing dice make 3 damage
      Given the first Rey die shows blank
      And the second Rey die shows +2 melee
      And the Padawan die shows 2 melee
      When Player 1 resolves the Slave I die
      And Player 2 assigns 2 to Rey and 1 to Padawan
      Then Rey has 2 damage
      And Padawan has 1 damage
      And Player 2's pool has 3 dice

    Scenario: An empty pool has nothing to fear from Slave I
      When Player 1 resolves the Slave I die
      Then Rey has 0 damage
      And Padawan has 0 damage
      And the Slave I die is on its card

  @id:card.c-3po-sor30
  Rule: C-3PO changes a die's symbol and keeps its value
    The action on [[SoR 30]] needs his die [[removing-dice.pool-only|in the pool]], on any side.
    The other die must be [[choose-target.must-be-valid|yours, and the symbol a new one]]. Its
    [[ruling.c-3po-sor30.cost-still-paid|cost is still due]].

    Background:
      Given Player 1 has Luke Skywalker (AW 35) and C-3PO (SoR 30)
      And the Luke Skywalker die shows 3 melee
      And Player 2 has Nightsister (AW 12)
      And the Nightsister die shows 2 ranged

    Scenario: Luke's 3 melee becomes 3 resources
      Given the C-3PO die shows blank
      When Player 1 takes the action on C-3PO, choosing the Luke Skywalker die
      And Player 1 chooses resource for the Luke Skywalker die
      Then Player 1 has 3 resources
      And Player 1's pool is empty
      But Player 1 could not have chosen the Nightsister die for C-3PO
      And Player 1 could not have chosen melee, then Nightsister for the Luke Skywalker die

    Scenario: With his die on its card he translates nothing
      When Player 1 takes the action on C-3PO
      Then the Luke Skywalker die shows 3 melee

  @id:card.u-wing-sor31
  Rule: U-Wing hits one whole team or shields all of yours
    A special on [[SoR 31]] gives [[special.choose-among-several|one of the two]]. Each of your
    characters gets 2 shields of its own, up to [[shields.limit-three|its limit]].

    Background:
      Given Player 1 has Padawan (AW 36), Rey (AW 38) and U-Wing (SoR 31)
      And the U-Wing die shows special
      And Player 2 has First Order Stormtrooper (AW 2) and Nightsister (AW 12)

    Scenario: A strafing run deals 2 to both enemies
      When Player 1 resolves the U-Wing die, choosing the first option
      Then First Order Stormtrooper has 2 damage
      And Nightsister has 2 damage
      And Padawan has 0 damage and 0 shields

    Scenario: Covering fire shields both friends
      When Player 1 resolves the U-Wing die, choosing the second option
      Then Padawan has 2 shields
      And Rey has 2 shields
      And Nightsister has 0 damage and 0 shields

  @id:card.delta-7-interceptor-sor38
  Rule: Delta-7 Interceptor can mix both pools in its three rerolls
    [[SoR 38]] rerolls [[choose-target.must-be-valid|no more than three]] dice in all. They are
    [[choose-target.simultaneous|picked together]], before any is rolled.

    Background:
      Given Player 1 has Padawan (AW 36) and Delta-7 Interceptor (SoR 38)
      And the Delta-7 Interceptor die shows special
      And the Padawan die shows blank
      And Player 2 has First Order Stormtrooper (AW 2), Nightsister (AW 12) and Tusken Raider (AW 22)
      And the First Order Stormtrooper die shows 2 ranged
      And the Nightsister die shows 2 ranged
      And the Tusken Raider die shows 1 melee

    Scenario: One friendly die and two enemy dice roll again, but not a fourth
      When Player 1 resolves the Delta-7 Interceptor die, choosing the Padawan die, the First Order Stormtrooper die and the Nightsister die
      And the Padawan die rolls 2 melee
      And the First Order Stormtrooper die rolls 1 resource
      And the Nightsister die rolls 1 disrupt
      Then the Padawan die shows 2 melee
      And the First Order Stormtrooper die shows 1 resource
      And the Nightsister die shows 1 disrupt
      And the Tusken Raider die shows 1 melee
      But Player 1 could not have chosen the Padawan die, the First Order Stormtrooper die, the Nightsister die and the Tusken Raider die for Delta-7 Interceptor

    Scenario: The interceptor may reroll nothing
      When Player 1 resolves the Delta-7 Interceptor die, choosing nothing
      Then the Nightsister die shows 2 ranged
      And the Delta-7 Interceptor die is on its card

    Scenario: The interceptor may stop at one die
      When Player 1 resolves the Delta-7 Interceptor die, choosing the Nightsister die
      And the Nightsister die rolls blank
      Then the Nightsister die shows blank
      And the First Order Stormtrooper die shows 2 ranged

  @id:card.r2-d2-sor42
  Rule: R2-D2 adds 1 to a die that you could resolve anyway
    The special on [[SoR 42]] takes [[choose-target.must-be-valid|a die of yours]] with any
    symbol. You [[through-cards.pay-cost|pay its cost]], and
    [[through-cards.no-lone-modifier|a modifier will not do]]. Nor will a die
    [[resolve-dice.once-per-action|already resolved in that action]].

    Scenario: A 2 costing 1 deals 3, where a modifier or an enemy die could not be picked
      Given Player 1 has Hired Gun (AW 47) and R2-D2 (SoR 42)
      And DH-17 Blaster Pistol (AW 54) is attached to Hired Gun
      And the R2-D2 die shows special
      And the Hired Gun die shows 2 ranged costing 1
      And the DH-17 Blaster Pistol die shows +2 ranged
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 1 resource
      When Player 1 resolves the R2-D2 die, choosing the Hired Gun die
      And Player 1 chooses Padawan for the Hired Gun die
      Then Padawan has 3 damage
      And Player 1 has 0 resources
      And the R2-D2 die and the Hired Gun die are on their cards
      But Player 1 could not have chosen the DH-17 Blaster Pistol die for R2-D2
      And Player 1 could not have chosen the Padawan die for R2-D2

    Scenario: R2-D2 turns one resource into two
      Given Player 1 has Padawan (AW 36) and R2-D2 (SoR 42)
      And the R2-D2 die shows special
      And the Padawan die shows 1 resource
      When Player 1 resolves the R2-D2 die, choosing the Padawan die
      Then Player 1 has 2 resources

    Scenario: Black One has fired and rerolled, so R2-D2 must help another die
      Given Player 1 has Padawan (AW 36), R2-D2 (SoR 42) and Black One (AW 32)
      And the R2-D2 die shows special
      And the Black One die shows special
      And the Padawan die shows 1 resource
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the Black One die on Hired Gun
      And the Black One die rolls 1 disrupt
      And Player 1 also resolves the R2-D2 die, choosing the Padawan die
      Then Player 1 has 2 resources
      But Player 1 could not have chosen the Black One die for R2-D2

  @id:card.smuggling-freighter-sor47
  Rule: Smuggling Freighter goes on top of the deck after you resolve a 2
    [[SoR 47]] stays in play when its die is resolved on a 1. What counts is the value that the
    die shows with ongoing effects, and not the printed one.

    Scenario: Two resources cost the ship
      Given Player 1 has Smuggling Freighter (SoR 47)
      And the Smuggling Freighter die shows 2 resource
      When Player 1 resolves the Smuggling Freighter die
      Then Player 1 has 2 resources
      And Player 1's deck starts with Smuggling Freighter

    Scenario: One resource does not
      Given Player 1 has Smuggling Freighter (SoR 47)
      And the Smuggling Freighter die shows 1 resource
      When Player 1 resolves the Smuggling Freighter die
      Then Player 1 has 1 resource
      And Smuggling Freighter is in play

    Scenario: A 2 with a modifier on it is still a 2
      Given Player 1 has Rey (AW 38) and Smuggling Freighter (SoR 47)
      And the Smuggling Freighter die shows 2 resource
      And the Rey die shows +1 resource
      When Player 1 resolves the Smuggling Freighter die with the Rey die
      Then Player 1 has 3 resources
      And Player 1's deck starts with Smuggling Freighter

    Scenario: A 1 that is amplified to 2 costs the ship too
      Given Player 1 has Smuggling Freighter (SoR 47) and Example Amplifier (EX 20)
      And the Smuggling Freighter die shows 1 resource
      When Player 1 resolves the Smuggling Freighter die
      Then Player 1 has 2 resources
      And Player 1's deck starts with Smuggling Freighter

  @id:card.supply-line-sor51
  Rule: Supply Line rerolls your dice with no card discarded
    The special on [[SoR 51]] reaches [[choose-target.must-be-valid|only your own dice]], and
    [[choose-target.any-number-zero|may take none]].

    Background:
      Given Player 1 has elite Rey (AW 38), Rebel Trooper (AW 30) and Supply Line (SoR 51)
      And the Supply Line die shows special
      And the first Rey die shows blank
      And the second Rey die shows 1 melee
      And the Rebel Trooper die shows blank
      And Player 1 holds Dodge (AW 155)
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged

    Scenario: Two blanks are resupplied and the hand is untouched
      When Player 1 resolves the Supply Line die, choosing the first Rey die and the Rebel Trooper die
      And the first Rey die rolls +2 melee
      And the Rebel Trooper die rolls 2 ranged
      Then the first Rey die shows +2 melee
      And the second Rey die shows 1 melee
      And the Rebel Trooper die shows 2 ranged
      And Player 1 holds only Dodge
      But Player 1 could not have chosen the First Order Stormtrooper die for Supply Line

    Scenario: The Supply Line die is spent even on no dice
      When Player 1 resolves the Supply Line die, choosing nothing
      Then the Supply Line die is on its card
      And the second Rey die shows 1 melee

  @id:card.astromech-sor52
  Rule: Astromech can turn an opponent's vehicle die as well as yours
    [[SoR 52]] gives up its die, whatever that shows, to turn
    [[choose-target.must-be-valid|a vehicle's die]] in any pool. An upgrade that is a vehicle
    [[dice.share-card-traits|counts]].

    Scenario: A blank Astromech die aims a speeder bike, but not its rider
      Given Player 1 has Rebel Trooper (AW 30) and Astromech (SoR 52)
      And 74-Z Speeder Bike (LEG 64) is attached to Rebel Trooper
      And the Astromech die shows blank
      And the 74-Z Speeder Bike die shows blank
      And the Rebel Trooper die shows blank
      When Player 1 takes the action on Astromech, choosing the 74-Z Speeder Bike die, then 1 shield
      Then the 74-Z Speeder Bike die shows 1 shield
      And the Astromech die is on its card
      But Player 1 could not have chosen the Rebel Trooper die, then 2 ranged for Astromech

    Scenario: An enemy TIE Fighter is blanked
      Given Player 1 has Rebel Trooper (AW 30) and Astromech (SoR 52)
      And the Astromech die shows 1 shield
      And Player 2 has First Order TIE Fighter (AW 6)
      And the First Order TIE Fighter die shows 2 ranged
      When Player 1 takes the action on Astromech, choosing the First Order TIE Fighter die, then blank
      Then the First Order TIE Fighter die shows blank

    Scenario: An Astromech that has not rolled turns nothing
      Given Player 1 has Rebel Trooper (AW 30), Astromech (SoR 52) and Black One (AW 32)
      And the Black One die shows blank
      When Player 1 takes the action on Astromech
      Then the Black One die shows blank

  @id:card.quadjumper-sor58
  Rule: Quadjumper can be cashed in for another support after it has been used
    [[SoR 58]] need not be ready, but its die [[dice-leaving-play.set-aside|leaves with it]].
    It takes 3 off [[choose-target.must-be-valid|a support in your hand]], vehicle or not, and
    gives no change.

    Scenario: An exhausted Quadjumper pays 3 toward the Falcon
      Given Player 1 has Hired Gun (AW 47) and Quadjumper (SoR 58)
      And Quadjumper is exhausted
      And the Quadjumper die shows 1 resource
      And Player 1 holds Millennium Falcon (AW 49) and Jetpack (AW 66)
      And Black One (AW 32) is in Player 1's discard pile
      And Player 1 has 3 resources
      And Player 2 has Padawan (AW 36)
      When Player 1 takes the action on Quadjumper, choosing Millennium Falcon
      Then Millennium Falcon is in play
      And Player 1 has 1 resource
      And Quadjumper is in Player 1's discard pile
      And the Quadjumper die is set aside
      But Player 1 could not have chosen Jetpack for Quadjumper
      And Player 1 could not have chosen Black One for Quadjumper

    Scenario: A support that costs 2 is free and no more
      Given Player 1 has Quadjumper (SoR 58)
      And Player 1 holds Outpost (AW 53)
      When Player 1 takes the action on Quadjumper, choosing Outpost
      Then Outpost is in play
      And Player 1 has 0 resources

  @id:card.attrition-sor69
  Rule: Attrition answers every loss on your own team
    [[SoR 69]] does not exhaust, so it [[triggered.resolves-on-condition|triggers for each]]
    character that you lose. An opponent's loss [[triggered.condition|does not count]].

    Scenario: Two losses deal 1 each
      Given Player 1 has First Order Stormtrooper (AW 2), Nightsister (AW 12), General Veers (AW 4) and Attrition (SoR 69)
      And First Order Stormtrooper has 6 damage
      And Nightsister has 6 damage
      And Player 2 has Padawan (AW 36) and Rey (AW 38)
      And the Padawan die shows 1 melee
      And the Rey die shows 1 melee
      When Player 2 resolves the Padawan die on First Order Stormtrooper
      And Player 1 chooses Rey for Attrition
      Then Rey has 1 damage
      And Attrition is ready
      When Player 1 passes
      And Player 2 resolves the Rey die on Nightsister
      And Player 1 chooses Padawan for Attrition
      Then Padawan has 1 damage
      And Rey has 1 damage

    Scenario: Defeating an enemy does not set off Attrition
      Given Player 1 has First Order Stormtrooper (AW 2) and Attrition (SoR 69)
      And the First Order Stormtrooper die shows 1 ranged
      And Player 2 has Padawan (AW 36) and Rey (AW 38)
      And Padawan has 6 damage
      When Player 1 resolves the First Order Stormtrooper die on Padawan
      Then Padawan is defeated
      And Rey has 0 damage

  @id:card.imperial-inspection-sor70
  Rule: Imperial Inspection returns a cheap upgrade when any die of yours rolls a disrupt
    [[rolling.includes-rerolls|A reroll counts]] for [[SoR 70]]. The upgrade may be anyone's,
    but [[choose-target.must-be-valid|must cost 2 or less]].

    Background:
      Given Player 1 has Nightsister (AW 12) and Imperial Inspection (SoR 70)
      And Player 2 has Hired Gun (AW 47)
      And Jetpack (AW 66), Datapad (AW 62) and Lightsaber (AW 59) are attached to Hired Gun

    Scenario: A rerolled disrupt sends the Jetpack home, and cannot reach the Lightsaber
      Given the Nightsister die shows blank
      And Player 1 holds Dodge (AW 155)
      When Player 1 discards Dodge to reroll the Nightsister die
      And the Nightsister die rolls 1 disrupt
      And Player 1 uses Imperial Inspection, choosing Jetpack
      Then Player 2 holds only Jetpack
      But Player 1 could not have chosen Lightsaber for Imperial Inspection

    Scenario: Your discard and an opponent's disrupt bring no inspection
      When Player 1 activates Nightsister
      And the Nightsister die rolls 1 discard
      And Player 2 activates Hired Gun
      And the Hired Gun die rolls 1 disrupt
      Then Player 2 holds 0 cards
      And Imperial Inspection is ready

  @id:card.dark-presence-sor78
  Rule: Dark Presence lets the opponent pick the die that they lose
    [[SoR 78]] waits for a die of yours to land on discard, and
    [[rolling.includes-rerolls|a reroll counts]]. That die stays in your pool.

    Background:
      Given Player 1 has Nightsister (AW 12) and Dark Presence (SoR 78)
      And Player 2 has Padawan (AW 36) and Rey (AW 38)
      And the Padawan die shows 2 melee

    Scenario: The opponent gives up a blank, and a second discard finds the support exhausted
      Given the Rey die shows blank
      And Player 1 holds Dodge (AW 155)
      When Player 1 activates Nightsister
      And the Nightsister die rolls 1 discard
      And Player 1 uses Dark Presence
      And Player 2 chooses the Rey die for Dark Presence
      Then the Rey die is on its card
      And the Nightsister die shows 1 discard
      And Dark Presence is exhausted
      When Player 2 passes
      And Player 1 discards Dodge to reroll the Nightsister die
      And the Nightsister die rolls 1 discard
      Then the Padawan die shows 2 melee

    Scenario: Neither a disrupt nor the opponent's discard wakes it, but a reroll to discard does
      Given Player 1 holds Dodge (AW 155)
      When Player 1 activates Nightsister
      And the Nightsister die rolls 1 disrupt
      And Player 2 activates Rey
      And the Rey die rolls 1 discard
      Then Dark Presence is ready
      And Player 2's pool has 2 dice
      When Player 1 discards Dodge to reroll the Nightsister die
      And the Nightsister die rolls 1 discard
      And Player 1 uses Dark Presence
      And Player 2 chooses the Padawan die for Dark Presence
      Then the Padawan die is on its card

  @id:card.salvage-stand-sor88
  Rule: Salvage Stand triggers on a resource modifier too
    A plus side [[showing.includes-modifiers|has the symbol]] that [[SoR 88]] looks for. The
    opponent's resource goes to the supply, not to you.

    Background:
      Given Player 1 has Guavian Enforcer (SoR 19) and Salvage Stand (SoR 88)
      And Player 2 has Padawan (AW 36)
      And Player 2 has 3 resources

    Scenario: A +1 resource costs the opponent 1
      When Player 1 activates Guavian Enforcer
      And the Guavian Enforcer die rolls +1 resource
      And Player 1 uses Salvage Stand
      Then Player 2 has 2 resources
      And Player 1 has 0 resources
      And Salvage Stand is exhausted

    Scenario: The stand may be saved for later
      When Player 1 activates Guavian Enforcer
      And the Guavian Enforcer die rolls +1 resource
      And Player 1 declines Salvage Stand
      Then Player 2 has 3 resources
      And Salvage Stand is ready

    Scenario: Your ranged side and the opponent's resource side salvage nothing
      When Player 1 activates Guavian Enforcer
      And the Guavian Enforcer die rolls 1 ranged
      And Player 2 activates Padawan
      And the Padawan die rolls 1 resource
      Then Player 2 has 3 resources
      And Salvage Stand is ready

  @id:card.planetary-uprising-sor97
  Rule: Planetary Uprising needs your claim, not a change of control
    [[SoR 97]] triggers even when you [[claim.already-controlled|claim what you already hold]].
    The opponent [[damage.distribute-assign|shares out]] the 2 damage.

    Background:
      Given Player 1 has Rebel Trooper (AW 30) and Planetary Uprising (SoR 97)
      And Player 2 has First Order Stormtrooper (AW 2) and Nightsister (AW 12)

    Scenario: The controller claims again and the opponent splits 2
      Given Player 1 controls the battlefield
      When Player 1 claims the battlefield
      And Player 2 assigns 1 to First Order Stormtrooper and 1 to Nightsister
      Then First Order Stormtrooper has 1 damage
      And Nightsister has 1 damage
      And Rebel Trooper has 0 damage

    Scenario: The opponent's claim starts no uprising
      When Player 2 claims the battlefield
      Then First Order Stormtrooper has 0 damage
      And Nightsister has 0 damage
      And Rebel Trooper has 0 damage

  @id:card.spy-net-sor98
  Rule: Spy Net discards one card, whatever the value of the focus
    A die of yours must [[rolling.includes-rerolls|be rolled]] to focus for [[SoR 98]].
    [[turn-die.new-side-shows|Turning]] it there is no roll.

    Background:
      Given Player 1 has Mon Mothma (SoR 27), Padawan (AW 36) and Spy Net (SoR 98)
      And Player 2 has Jedi Acolyte (SoR 34)
      And Player 2's deck is Dodge (AW 155), Block (AW 153) and Aim (AW 151)

    Scenario: A 2 focus takes only the top card
      When Player 1 activates Mon Mothma
      And the Mon Mothma die rolls 2 focus
      And Player 1 uses Spy Net
      Then Dodge is in Player 2's discard pile
      And Player 2's deck is Block and Aim
      And Spy Net is exhausted

    Scenario: A turn to focus, an enemy's focus and a rolled shield all slip through the net
      Given the Padawan die shows 1 focus
      When Player 1 activates Mon Mothma
      And the Mon Mothma die rolls 1 shield
      And Player 2 activates Jedi Acolyte
      And the Jedi Acolyte die rolls 1 focus
      And Player 1 resolves the Padawan die, choosing the Mon Mothma die, then 2 focus
      Then Player 2's deck has 3 cards
      And Spy Net is ready

  @id:card.your-eyes-can-deceive-you-sor107
  Rule: Your Eyes Can Deceive You works even when the opponent rerolls your die
    [[SoR 107]] asks whose die landed on a shield, not
    [[rolling.includes-rerolls|who rolled it]]. The die that you turn must be
    [[choose-target.must-be-valid|an opponent's]].

    Background:
      Given Player 1 has Rebel Trooper (AW 30) and Your Eyes Can Deceive You (SoR 107)
      And Player 2 has Nightsister (AW 12) and General Veers (AW 4)

    Scenario: The Nightsister rerolls the trooper into a shield and is blanked for it
      Given the Rebel Trooper die shows 2 ranged
      And the Nightsister die shows 2 ranged
      When Player 2 takes the action on Nightsister, choosing the Rebel Trooper die
      And the Rebel Trooper die rolls 1 shield
      And Player 1 uses Your Eyes Can Deceive You, choosing the Nightsister die, then blank
      Then the Nightsister die shows blank
      And the Rebel Trooper die shows 1 shield
      And Your Eyes Can Deceive You is exhausted
      But Player 1 could not have chosen the Rebel Trooper die, then 2 ranged for Your Eyes Can Deceive You

    Scenario: The opponent's shield and your resource deceive nobody
      When Player 2 activates General Veers
      And the General Veers die rolls 1 shield
      And Player 1 activates Rebel Trooper
      And the Rebel Trooper die rolls 1 resource
      Then the General Veers die shows 1 shield
      And Your Eyes Can Deceive You is ready

  @id:card.double-dealing-sor117
  Rule: Double-Dealing pays for rolling a special, not for resolving it
    [[SoR 117]] leaves the die in your pool. It [[exhausted.not-twice|exhausts only once]], so
    two specials rolled together still bring 1 resource.

    Background:
      Given Player 1 has elite Chewbacca (SoR 43) and Double-Dealing (SoR 117)
      And Player 2 has Kylo Ren (AW 11)

    Scenario: Two specials in one roll pay once
      When Player 1 activates Chewbacca
      And the first Chewbacca die rolls special
      And the second Chewbacca die rolls special
      And Player 1 uses Double-Dealing
      Then Player 1 has 1 resource
      And Double-Dealing is exhausted
      And Player 1's pool has 2 dice

    Scenario: Other symbols and an enemy's special pay nothing
      When Player 1 activates Chewbacca
      And the first Chewbacca die rolls 1 resource
      And the second Chewbacca die rolls blank
      And Player 2 activates Kylo Ren
      And the Kylo Ren die rolls special
      Then Player 1 has 0 resources
      And Double-Dealing is ready

  @id:card.aftermath-sor123 @since:arh-1.07
  Rule: Aftermath pays for anyone's defeated character
    One of your own will do for [[SoR 123]]. It must be [[exhausted.not-twice|ready]].

    Background:
      Given Player 1 has Padawan (AW 36), Rey (AW 38) and Aftermath (SoR 123)
      And Padawan has 6 damage
      And Player 2 has Nightsister (AW 12)
      And the Nightsister die shows 1 ranged

    Scenario: Losing the Padawan earns 1 resource
      When Player 2 resolves the Nightsister die on Padawan
      And Player 1 uses Aftermath
      Then Player 1 has 1 resource
      And Aftermath is exhausted

    Scenario: An exhausted Aftermath earns nothing
      Given Aftermath is exhausted
      When Player 2 resolves the Nightsister die on Padawan
      Then Padawan is defeated
      And Player 1 has 0 resources

  @id:card.air-superiority-sor124
  Rule: Air Superiority hands out three shields and is not refilled
    [[SoR 124]] exhausts to move one of its own, which the character
    [[move.shields-count-as-gained|gains]]. Once empty, it
    [[supports.stay-in-play|stays in play]] with nothing to give.

    Scenario: It arrives with three shields and parts with one
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 1 holds Air Superiority (SoR 124)
      And Player 1 has 1 resource
      When Player 1 plays Air Superiority
      Then Air Superiority has 3 shields
      And Rebel Trooper has 0 shields
      When Player 2 passes
      And Player 1 takes the action on Air Superiority, choosing Rebel Trooper
      Then Air Superiority has 2 shields
      And Rebel Trooper has 1 shield
      And Air Superiority is exhausted

    Scenario: Exhausted, it keeps its shields
      Given Player 1 has Rebel Trooper (AW 30) and Air Superiority (SoR 124)
      And Air Superiority has 2 shields
      And Air Superiority is exhausted
      When Player 1 takes the action on Air Superiority
      Then Air Superiority has 2 shields
      And Rebel Trooper has 0 shields

    Scenario: After the last shield, the next round brings no more
      Given Player 1 has Rebel Trooper (AW 30) and Air Superiority (SoR 124)
      And Air Superiority has 1 shield
      When Player 1 takes the action on Air Superiority, choosing Rebel Trooper
      And Player 2 passes
      And Player 1 passes
      Then it is round 2
      And Air Superiority is in play
      And Air Superiority has 0 shields
      And Rebel Trooper has 1 shield

  @id:card.meditate-sor134
  Rule: Meditate spends a blank to fix another die, but never onto damage
    Both dice for [[SoR 134]] [[choose-target.must-be-valid|must be yours]]. A modifier with a
    damage symbol [[showing.includes-modifiers|shows damage]], so it is ruled out as
    [[turn-die.must-change-side|the new side]] too.

    Background:
      Given Player 1 has Padawan (AW 36), Rey (AW 38) and Meditate (SoR 134)
      And the Rey die shows 1 discard
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows blank

    Scenario: The Padawan's blank turns Rey to a resource
      Given the Padawan die shows blank
      When Player 1 takes the action on Meditate, choosing the Padawan die, then the Rey die, then 1 resource
      Then the Rey die shows 1 resource
      And the Padawan die is on its card
      And Meditate is exhausted
      But Player 1 could not have chosen the Padawan die, then the Rey die, then 1 melee for Meditate
      And Player 1 could not have chosen the Padawan die, then the Rey die, then +2 melee for Meditate
      And Player 1 could not have chosen the Padawan die, then the First Order Stormtrooper die, then 1 resource for Meditate

    Scenario: An exhausted Meditate turns nothing
      Given the Padawan die shows blank
      And Meditate is exhausted
      When Player 1 takes the action on Meditate
      Then the Rey die shows 1 discard

    Scenario: The opponent's blank is no use for meditation
      Given the Padawan die shows 1 melee
      When Player 1 takes the action on Meditate
      Then the Rey die shows 1 discard
      And the Padawan die shows 1 melee
      And the First Order Stormtrooper die shows blank

  @id:card.resolve-sor140
  Rule: Resolve can be used for as long as you have cards to discard
    [[SoR 140]] does not exhaust. Each use [[card-action.follow-text|takes an action]] and a
    card, and rerolls [[choose-target.must-be-valid|one opposing die]].

    Scenario: Two cards buy two rerolls, and an empty hand buys none
      Given Player 1 has Padawan (AW 36) and Resolve (SoR 140)
      And the Padawan die shows blank
      And Player 1 holds Dodge (AW 155) and Block (AW 153)
      And Player 2 has First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 takes the action on Resolve, choosing Dodge, then the First Order Stormtrooper die
      And the First Order Stormtrooper die rolls 1 ranged
      Then the First Order Stormtrooper die shows 1 ranged
      And Player 1 holds only Block
      But Player 1 could not have chosen Dodge, then the Padawan die for Resolve
      When Player 2 passes
      And Player 1 takes the action on Resolve, choosing Block, then the First Order Stormtrooper die
      And the First Order Stormtrooper die rolls 1 resource
      And Player 2 activates Nightsister
      And Player 1 takes the action on Resolve
      Then the First Order Stormtrooper die shows 1 resource
      And Dodge and Block are in Player 1's discard pile

  @id:card.improvisation-sor148
  Rule: Improvisation loses one blank to reroll the rest
    The blank paid for [[SoR 148]] [[removing-dice.back-to-card|leaves the pool]], so it is not
    among [[choose-target.must-be-valid|your dice to reroll]]. [[ambush.extra-action|Ambush]]
    lets you use the support on the turn that you play it.

    Background:
      Given Player 1 has Padawan (AW 36), Rey (AW 38) and Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 1 shield
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows blank

    Scenario: It is played and used in a single turn
      Given Player 1 holds Improvisation (SoR 148)
      And the Padawan die shows blank
      And the Rey die shows blank
      When Player 1 plays Improvisation
      And Player 1 takes the action on Improvisation, choosing the Padawan die, then the Rey die and the Rebel Trooper die
      And the Rey die rolls 1 melee
      And the Rebel Trooper die rolls 2 ranged
      Then the Padawan die is on its card
      And the Rey die shows 1 melee
      And the Rebel Trooper die shows 2 ranged
      And Improvisation is ready
      But Player 1 could not have chosen the Padawan die, then the Padawan die for Improvisation
      And Player 1 could not have chosen the Padawan die, then the First Order Stormtrooper die for Improvisation

    Scenario: With no blank of your own there is no improvising
      Given Player 1 has Improvisation (SoR 148)
      And the Padawan die shows 1 melee
      When Player 1 takes the action on Improvisation
      Then the Padawan die shows 1 melee
      And the Rebel Trooper die shows 1 shield
      And the First Order Stormtrooper die shows blank

  @id:card.outmaneuver-sor149
  Rule: Outmaneuver pays for your claim even if the battlefield was already yours
    [[SoR 149]] asks for [[claim.already-controlled|a claim]], not for a change of control. It
    must be [[faq.outmaneuver-played-by-docking-bay|in play by then]].

    Background:
      Given Player 1 has Outmaneuver (SoR 149)

    Scenario: Keeping the battlefield earns 1 resource
      When Player 1 claims the battlefield
      Then Player 1 has 1 resource

    Scenario: An opponent's claim pays nobody
      When Player 2 claims the battlefield
      Then Player 1 has 0 resources
      And Player 2 has 0 resources
