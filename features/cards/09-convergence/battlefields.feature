Feature: Convergence battlefields
  What the battlefields of Convergence do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.deathwatch-hideout-conv174
  Rule: Deathwatch Hideout pays any claimer, and recycles a card only for Satine Kryze's player
    The resource from [[CONV 174]] needs no spot. The card comes from
    [[choose-target.must-be-valid|your own discard pile]], and
    [[spotting.not-opponents|an opponent's Satine]] does not count.

    Scenario: Satine puts a discarded card under the deck
      Given the battlefield is Deathwatch Hideout (CONV 174)
      And Player 1 has Satine Kryze (CONV 91)
      And Dodge (AW 155) and Block (AW 153) are in Player 1's discard pile
      And Jetpack (AW 66) is in Player 2's discard pile
      When Player 1 claims the battlefield, choosing Dodge
      Then Player 1 has 1 resource
      And Player 1's deck ends with Dodge
      And Block is in Player 1's discard pile
      But Player 1 could not have chosen Jetpack for Deathwatch Hideout

    Scenario: Satine's opponent gets only the resource
      Given the battlefield is Deathwatch Hideout (CONV 174)
      And Player 1 has Satine Kryze (CONV 91)
      And Dodge (AW 155) is in Player 2's discard pile
      When Player 2 claims the battlefield
      And Player 2 uses Deathwatch Hideout
      Then Player 2 has 1 resource
      And Player 1 has 0 resources
      And Dodge is in Player 2's discard pile

  @id:card.fighting-pit-conv175
  Rule: In the Fighting Pit each character is hurt by the other's new value, whatever the symbol
    [[CONV 175]] rerolls [[choose-target.must-be-valid|one character die on each side]], and
    both stay in their pools. If either is missing,
    [[then.needs-full-resolution|no damage follows]]. Its controller can use it
    [[power-action.once-per-round|once a round]].

    Scenario: Luke's 3 melee meets Vader's 1 resource
      Given the battlefield is Fighting Pit (CONV 175)
      And Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And Survival Gear (AW 34) is attached to Luke Skywalker
      And the Luke Skywalker die shows blank
      And the Padawan die shows blank
      And the Survival Gear die shows 1 focus
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And Lightsaber (AW 59) is attached to Darth Vader
      And the Darth Vader die shows 2 melee
      And the Nightsister die shows 1 ranged
      And the Lightsaber die shows +2 melee
      When Player 1 takes the power action on Fighting Pit, choosing the Darth Vader die, then the Luke Skywalker die
      And the Darth Vader die rolls 1 resource
      And the Luke Skywalker die rolls 3 melee
      Then Darth Vader has 3 damage
      And Luke Skywalker has 1 damage
      And the Darth Vader die shows 1 resource
      And the Luke Skywalker die shows 3 melee
      But Player 1 could not have chosen the Lightsaber die, then the Luke Skywalker die for Fighting Pit
      And Player 1 could not have chosen the Darth Vader die, then the Survival Gear die for Fighting Pit
      When Player 2 passes
      Then Player 1 cannot take the power action on Fighting Pit, choosing the Nightsister die, then the Padawan die

    Scenario: A fighter who is defeated in the pit still lands his blow
      Given the battlefield is Fighting Pit (CONV 175)
      And Player 1 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows blank
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And Darth Vader has 12 damage
      And the Darth Vader die shows blank
      When Player 1 takes the power action on Fighting Pit
      And the Darth Vader die rolls 2 disrupt
      And the Luke Skywalker die rolls 1 focus
      Then Darth Vader is defeated
      And Luke Skywalker has 2 damage

    Scenario: With no die of your own there is a reroll and no fight
      Given the battlefield is Fighting Pit (CONV 175)
      And Player 1 has Luke Skywalker (AW 35)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 takes the power action on Fighting Pit
      And the Darth Vader die rolls 2 melee
      Then the Darth Vader die shows 2 melee
      And Luke Skywalker has 0 damage
      And Darth Vader has 0 damage

  @id:card.lair-of-general-grievous-conv176
  Rule: The opponent can buy off the Lair's indirect damage, but not General Grievous
    [[CONV 176]] offers one effect or the other. The second lets you pick the character, and
    needs [[card-titles.any-version|any version]] of General Grievous
    [[spotting.not-opponents|on your own side]].

    Scenario: The opponent refuses to pay and places the damage
      Given the battlefield is Lair of General Grievous (CONV 176)
      And Player 1 has Death Trooper (SoR 1)
      And Player 2 has Rey (AW 38) and Finn (AW 45)
      And Player 2 has 1 resource
      When Player 1 claims the battlefield, choosing the first option (indirect damage)
      And Player 2 declines Lair of General Grievous
      And Player 2 assigns 1 to Finn
      Then Finn has 1 damage
      And Player 2 has 1 resource

    Scenario: The opponent hands over a resource instead
      Given the battlefield is Lair of General Grievous (CONV 176)
      And Player 1 has General Grievous (AW 3)
      And Player 2 has Rey (AW 38)
      And Player 2 has 2 resources
      When Player 1 claims the battlefield, choosing the first option (indirect damage)
      And Player 2 uses Lair of General Grievous
      Then Rey has 0 damage
      And Player 1 has 1 resource
      And Player 2 has 1 resource

    Scenario: Grievous picks his victim, and no payment is offered
      Given the battlefield is Lair of General Grievous (CONV 176)
      And Player 1 has General Grievous (AW 3)
      And Player 2 has Rey (AW 38) and Finn (AW 45)
      And Player 2 has 1 resource
      When Player 1 claims the battlefield, choosing the second option (spot General Grievous), then Rey
      Then Rey has 1 damage
      And Finn has 0 damage
      And Player 2 has 1 resource

    Scenario: The opponent's Grievous does nothing for you
      Given the battlefield is Lair of General Grievous (CONV 176)
      And Player 1 has Rey (AW 38)
      And Player 2 has General Grievous (CONV 21)
      When Player 1 claims the battlefield, choosing the second option (spot General Grievous)
      Then General Grievous has 0 damage
      And Rey has 0 damage

  @id:card.mean-streets-conv177
  Rule: The resources on Mean Streets are never spent, and serve whoever claims it
    A scoundrel adds one to [[CONV 177]] from [[supply.tokens-come-and-go|the supply]], in time
    for that claim's discount. You need no scoundrel to use what is already there. The card
    played [[choose-target.must-be-valid|must be an event]].

    Scenario: The new resource takes 1 off Dodge
      Given the battlefield is Mean Streets (CONV 177)
      And Player 1 has Finn (AW 45)
      And Player 1 holds Dodge (AW 155), Block (AW 153) and Underworld Connections (AW 101)
      And Player 1 has 2 resources
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      When Player 1 claims the battlefield
      And Player 1 uses Mean Streets
      And Player 1 uses Mean Streets
      And Player 1 uses Mean Streets, choosing Dodge
      Then Mean Streets has 1 resource
      And Player 1 has 1 resource
      And Player 2's pool is empty

    Scenario: A player with no scoundrel profits from what the opponent left
      Given the battlefield is Mean Streets (CONV 177)
      And Mean Streets has 2 resources
      And Player 1 has Finn (AW 45)
      And the Finn die shows 2 ranged
      And Player 2 has Death Trooper (SoR 1)
      And Player 2 holds Dodge (AW 155), Block (AW 153) and Underworld Connections (AW 101)
      When Player 2 claims the battlefield, choosing Dodge
      Then Player 1's pool is empty
      And Mean Streets has 2 resources
      And Player 2 has 0 resources
      But Player 2 could not have chosen Underworld Connections for Mean Streets

    Scenario: A scoundrel adds a resource and keeps the event
      Given the battlefield is Mean Streets (CONV 177)
      And Mean Streets has 1 resource
      And Player 1 has Finn (AW 45)
      And Player 1 holds Dodge (AW 155)
      When Player 1 claims the battlefield
      And Player 1 uses Mean Streets
      And Player 1 uses Mean Streets
      And Player 1 declines Mean Streets
      Then Mean Streets has 2 resources
      And Player 1 holds only Dodge

    Scenario: A scoundrel plays an event without adding to the pile
      Given the battlefield is Mean Streets (CONV 177)
      And Player 1 has Finn (AW 45)
      And Player 1 holds Dodge (AW 155)
      And Player 1 has 2 resources
      When Player 1 claims the battlefield
      And Player 1 uses Mean Streets
      And Player 1 declines Mean Streets
      And Player 1 uses Mean Streets, choosing Dodge
      Then Mean Streets has 0 resources
      And Player 1 has 0 resources
      And Dodge is in Player 1's discard pile

  @id:card.military-camp-conv178 @house
  Rule: Military Camp activates a pair with any subtype in common, and rerolls one trooper die
    The pair for [[CONV 178]] need not be troopers, but
    [[choose-target.must-be-valid|must share a subtype]]. Two troopers still earn one reroll,
    and not of [[character-die.not-upgrade-dice|an upgrade's die]]. We allow a lone character,
    because the card says "up to". It works [[power-action.once-per-round|once a round]].

    Scenario: Two troopers roll, and one of them tries again
      Given the battlefield is Military Camp (CONV 178)
      And Player 1 has Death Trooper (SoR 1), First Order Stormtrooper (AW 2), Veteran Stormtrooper (LEG 13) and Nightsister (AW 12)
      And DH-17 Blaster Pistol (AW 54) is attached to Death Trooper
      When Player 1 takes the power action on Military Camp, choosing Death Trooper and First Order Stormtrooper, then the Death Trooper die
      And the Death Trooper die rolls blank
      And the Death Trooper die rolls 2 ranged
      Then Death Trooper and First Order Stormtrooper are exhausted
      And the Death Trooper die shows 2 ranged
      And the First Order Stormtrooper die shows blank
      But Player 1 could not have chosen Death Trooper and Nightsister, then the Death Trooper die for Military Camp
      And Player 1 could not have chosen Death Trooper, First Order Stormtrooper and Veteran Stormtrooper, then the Death Trooper die for Military Camp
      And Player 1 could not have chosen Death Trooper and First Order Stormtrooper, then the DH-17 Blaster Pistol die for Military Camp
      When Player 2 passes
      Then Player 1 cannot take the power action on Military Camp, choosing Nightsister

    Scenario: Two scoundrels roll, and a trooper who was not activated gets no reroll
      Given the battlefield is Military Camp (CONV 178)
      And Player 1 has Han Solo (AW 46), Finn (AW 45) and Rebel Trooper (AW 30)
      And the Rebel Trooper die shows blank
      When Player 1 takes the power action on Military Camp, choosing Han Solo and Finn
      Then Han Solo and Finn are exhausted
      And Player 1's pool has 3 dice
      And the Rebel Trooper die shows blank

    Scenario: A lone trooper rolls and keeps the result
      Given the battlefield is Military Camp (CONV 178)
      And Player 1 has Death Trooper (SoR 1) and Nightsister (AW 12)
      When Player 1 takes the power action on Military Camp, choosing Death Trooper
      And the Death Trooper die rolls 2 ranged
      And Player 1 declines Military Camp
      Then the Death Trooper die shows 2 ranged
      And Nightsister is ready

  @id:card.salt-flats-conv179
  Rule: Salt Flats blanks any die, but gives a free choice of side only to your leaders
    The controller of [[CONV 179]] does one or the other,
    [[power-action.once-per-round|once a round]]. The die of a leader's upgrade, or of an
    opposing leader, is [[choose-target.must-be-valid|not valid]] for the second option.

    Scenario: Vader's die is blanked, with no leader needed
      Given the battlefield is Salt Flats (CONV 179)
      And Player 1 has Padawan (AW 36)
      And the Padawan die shows 1 focus
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 takes the power action on Salt Flats, choosing the first option (a blank), then the Darth Vader die, then blank
      Then the Darth Vader die shows blank
      When Player 2 passes
      Then Player 1 cannot take the power action on Salt Flats, choosing the first option (a blank), then the Padawan die, then blank

    Scenario: Leia's die turns to damage
      Given the battlefield is Salt Flats (CONV 179)
      And Player 1 has Leia Organa (AW 28) and Admiral Ackbar (AW 27)
      And DH-17 Blaster Pistol (AW 54) is attached to Leia Organa
      And the Leia Organa die shows blank
      And the Admiral Ackbar die shows blank
      And the DH-17 Blaster Pistol die shows blank
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 takes the power action on Salt Flats, choosing the second option (a leader die), then the Leia Organa die, then 2 ranged
      Then the Leia Organa die shows 2 ranged
      And the Darth Vader die shows 3 melee
      But Player 1 could not have chosen the second option (a leader die), then the DH-17 Blaster Pistol die, then 1 ranged for Salt Flats
      And Player 1 could not have chosen the second option (a leader die), then the Darth Vader die, then 1 shield for Salt Flats

  @id:card.wattos-shop-conv180
  Rule: Watto's Shop pays the full cost of a support or upgrade, however cheaply you got it
    A discount [[decreases.temporary|ends once the card is played]], so [[CONV 180]] ignores
    it. You [[choose-target.must-be-valid|cannot sell]] a downgrade or an opponent's card.

    Scenario: A Lightsaber bought for 2 sells for 3
      Given the battlefield is Watto's Shop (CONV 180)
      And Player 1 has Padawan (AW 36) and BB-8 (AW 43)
      And Player 1 holds Lightsaber (AW 59)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10) and AT-ST (AW 5)
      And Wounded (CONV 161) is attached to Darth Vader
      When Player 1 plays Lightsaber on Padawan
      And Player 2 passes
      And Player 1 claims the battlefield, choosing Lightsaber
      Then Player 1 has 3 resources
      And Lightsaber is in Player 1's discard pile
      And BB-8 is in play
      But Player 1 could not have chosen Wounded for Watto's Shop
      And Player 1 could not have chosen AT-ST for Watto's Shop

    Scenario: An exhausted AT-ST sells for 6
      Given the battlefield is Watto's Shop (CONV 180)
      And Player 2 has Darth Vader (AW 10) and AT-ST (AW 5)
      And AT-ST is exhausted
      When Player 2 claims the battlefield
      And Player 2 uses Watto's Shop
      Then Player 2 has 6 resources
      And AT-ST is in Player 2's discard pile
