Feature: Uncharted Alliances supports
  What the supports of Uncharted Alliances do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.fyrnock-ua3
  Rule: Fyrnock bites its own side unless you hold the battlefield
    The damage from [[UA 3]] is [[abilities.as-much-as-possible|not optional]], and must go to
    [[choose-target.must-be-valid|a character of yours]]. [[ambush.extra-action|Ambush]] lets
    it activate at once.

    Scenario: With the battlefield it is played and activated safely
      Given Player 1 has Nightsister (AW 12)
      And Player 1 holds Fyrnock (UA 3)
      And Player 1 has 2 resources
      When Player 1 plays Fyrnock
      And Player 1 activates Fyrnock
      Then the Fyrnock die is in Player 1's pool
      And Nightsister has 0 damage

    Scenario: Without the battlefield it bites the Nightsister
      Given Player 1 has Nightsister (AW 12), Kylo Ren (AW 11) and Fyrnock (UA 3)
      And Player 2 has Han Solo (AW 46)
      And Player 2 controls the battlefield
      When Player 1 activates Fyrnock
      And Player 1 chooses Nightsister for Fyrnock
      Then Nightsister has 1 damage
      But Player 1 could not have chosen Han Solo for Fyrnock

  @id:card.at-st-ua7
  Rule: The AT-ST's special places its token first, and then counts only the tokens on itself
    [[UA 7]] starts with 2 damage, which does it [[supports.no-damage|no harm]]. The new token
    may go on any support, but raises the blast only if it goes on the AT-ST.

    Scenario: It arrives with 2 damage
      Given Player 1 has General Veers (AW 4)
      And Player 1 holds AT-ST (UA 7)
      And Player 1 has 5 resources
      When Player 1 plays AT-ST
      Then AT-ST has 2 damage and 0 shields
      And AT-ST has 0 resources

    Scenario Outline: With the token on <support>, each enemy is dealt <blast>
      Given Player 1 has General Veers (AW 4) and AT-ST (UA 7)
      And AT-ST has 2 damage
      And the AT-ST die shows special
      And Player 2 has Han Solo (AW 46), Rey (AW 38) and Outpost (AW 53)
      When Player 1 resolves the AT-ST die, choosing <support>
      Then Han Solo has <blast> damage
      And Rey has <blast> damage
      And General Veers has 0 damage
      And <support> has <tokens> damage

      Examples:
        | support | blast | tokens |
        | AT-ST   | 3     | 3      |
        | Outpost | 2     | 1      |

  @id:card.wampa-ua8
  Rule: The Wampa must hit a character whose die is in a pool, even one of yours
    [[UA 8]] [[choose-target.must-be-valid|cannot pick]] a character for
    [[character-die.not-upgrade-dice|an upgrade's die]]. It is
    [[abilities.as-much-as-possible|not optional]], so activate it before your own characters.

    Background:
      Given Player 1 has General Veers (AW 4) and Wampa (UA 8)
      And Player 2 has Han Solo (AW 46) and Rey (AW 38)
      And Lightsaber (AW 59) is attached to Rey
      And the Lightsaber die shows special

    Scenario: Han has a die out and is hit
      Given the Han Solo die shows blank
      And the General Veers die shows blank
      When Player 1 activates Wampa
      And Player 1 chooses Han Solo for Wampa
      Then Han Solo has 1 damage
      But Player 1 could not have chosen Rey for Wampa

    Scenario: Veers alone has a die out and is hit
      Given the General Veers die shows blank
      When Player 1 activates Wampa
      Then General Veers has 1 damage

    Scenario: With no character die out, nobody is hit
      When Player 1 activates Wampa
      Then General Veers has 0 damage
      And Rey has 0 damage

  @id:card.gamorrean-guard-ua11
  Rule: The Gamorrean Guard support can soak up any kind of damage, and is discarded at 3
    [[UA 11]] is an exception to [[supports.no-damage|the rule for supports]], and uses
    [[guardian.take-damage-remove-die|Guardian]] as a character would. Indirect damage can be
    assigned to it [[damage.distribute-cap|up to what is left of its 3 health]]. For anything
    but damage it is [[choose-target.must-be-valid|not a character]].

    Background:
      Given Player 1 has Jabba the Hutt (AW 20) and Gamorrean Guard (UA 11)
      And Player 2 has Finn (AW 45) and Veteran Stormtrooper (LEG 13)

    Scenario: It takes 2 by Guardian, and a third from a melee die discards it
      Given the Finn die shows 1 melee
      And the Veteran Stormtrooper die shows 2 ranged
      When Player 1 activates Gamorrean Guard
      And Player 1 uses Guardian on Gamorrean Guard, choosing the Veteran Stormtrooper die
      Then Gamorrean Guard has 2 damage
      And the Veteran Stormtrooper die is on its card
      When Player 2 resolves the Finn die on Gamorrean Guard
      Then Gamorrean Guard is in Player 1's discard pile
      And Player 1's pool is empty

    Scenario: With 1 damage on it, it can be assigned 2 indirect damage and no more
      Given Gamorrean Guard has 1 damage
      And the Veteran Stormtrooper die shows 3 indirect
      When Player 2 resolves the Veteran Stormtrooper die
      And Player 1 assigns 2 to Gamorrean Guard and 1 to Jabba the Hutt
      Then Gamorrean Guard is in Player 1's discard pile
      And Jabba the Hutt has 1 damage
      But Player 1 could not have assigned 3 to Gamorrean Guard

    Scenario: A special can damage it, but a shield cannot be given to it
      Given Lightsaber (AW 59) is attached to Finn
      And the Lightsaber die shows special
      And the Finn die shows 1 shield
      Then Player 2 cannot resolve the Finn die on Gamorrean Guard
      When Player 2 resolves the Lightsaber die on Gamorrean Guard
      Then Gamorrean Guard has 2 damage

  @id:card.rancor-ua12
  Rule: The Rancor readies when an enemy falls, and its reroll deals 2 without spending the die
    [[UA 12]] ignores your own losses. The power action
    [[then.needs-full-resolution|needs the die in a pool]], and deals 2 for any damage side,
    with no cost to pay.

    Background:
      Given Player 1 has Jabba the Hutt (AW 20), Tusken Raider (AW 22) and Rancor (UA 12)
      And Rancor is exhausted
      And Player 2 has Padawan (AW 36) and Finn (AW 45)

    Scenario: The reroll defeats the Padawan and the Rancor readies
      Given the Rancor die shows blank
      And Padawan has 5 damage
      When Player 1 takes the power action on Rancor, choosing Padawan
      And the Rancor die rolls 4 melee costing 1
      And Player 1 uses Rancor
      Then Padawan is defeated
      And Rancor is ready
      And the Rancor die shows 4 melee costing 1

    Scenario: A 3 deals only 2
      Given the Rancor die shows blank
      When Player 1 takes the power action on Rancor, choosing Finn
      And the Rancor die rolls 3 melee
      Then Finn has 2 damage
      And Rancor is exhausted

    Scenario: A reroll away from damage deals nothing
      Given the Rancor die shows 3 melee
      When Player 1 takes the power action on Rancor
      And the Rancor die rolls 2 disrupt
      Then the Rancor die shows 2 disrupt
      And Finn has 0 damage

    Scenario: A die on its card is not rolled
      When Player 1 takes the power action on Rancor
      Then the Rancor die is on its card

    Scenario: The fall of its own Raider leaves it exhausted
      Given Tusken Raider has 6 damage
      And the Finn die shows 2 ranged
      When Player 2 resolves the Finn die on Tusken Raider
      Then Tusken Raider is defeated
      And Rancor is exhausted

  @id:card.slave-i-ua13
  Rule: Slave I answers a bounty's activation, and a Fett adds two rerolls in any pool
    The rerolls from [[UA 13]], [[choose-target.must-be-valid|two at most]], belong to the same
    trigger. No
    [[then.needs-full-resolution|"then"]] ties them to the activation, so an exhausted ship
    still gives them. [[card-titles.any-version|Any Boba Fett or Jango Fett]] of yours will do.

    Background:
      Given Player 1 has Slave I (UA 13)
      And Player 2 has Finn (AW 45) and Rey (AW 38)
      And Wanted (CONV 143) is attached to Finn
      And Wounded (CONV 161) is attached to Rey

    Scenario: With no Fett it only activates, and only for the bounty
      Given Player 1 has IG-11 (HS 27)
      When Player 2 activates Rey
      Then Slave I is ready
      When Player 1 passes
      And Player 2 activates Finn
      And the Finn die rolls 2 ranged
      And Player 1 uses Slave I
      Then Slave I is exhausted
      And the Slave I die is in Player 1's pool
      And the Finn die shows 2 ranged

    Scenario: Boba rerolls the ship's new die and Finn's
      Given Player 1 has Boba Fett (LEG 19)
      And the Boba Fett die shows blank
      When Player 2 activates Finn
      And the Finn die rolls 2 ranged
      And Player 1 uses Slave I
      And the Slave I die rolls blank
      And Player 1 chooses the Slave I die and the Finn die for Slave I
      And the Slave I die rolls 2 indirect
      And the Finn die rolls 1 shield
      Then the Slave I die shows 2 indirect
      And the Finn die shows 1 shield
      But Player 1 could not have chosen the Slave I die, the Finn die and the Boba Fett die for Slave I

    Scenario: Jango rerolls Finn's die although the ship is exhausted
      Given Player 1 has Jango Fett (AW 21)
      And Jango Fett and Slave I are exhausted
      When Player 2 activates Finn
      And the Finn die rolls 2 ranged
      And Player 1 chooses the Finn die for Slave I
      And the Finn die rolls 1 shield
      Then the Finn die shows 1 shield
      And the Slave I die is on its card

  @id:card.krykna-ua14
  Rule: A deck may hold three Krykna, and each one played deals 1 for every Krykna you have
    [[UA 14]] has Ambush. The damage is indirect and optional. It counts the new copy, and
    [[spotting.not-opponents|not an opponent's]].

    Scenario: Three copies are legal
      Given Player 1's deck is 3 copies of Krykna (UA 14)
      Then Player 1's deck is legal apart from its size

    Scenario: Four are not
      Given Player 1's deck is 4 copies of Krykna (UA 14)
      Then Player 1's deck is illegal because of copies

    Scenario: The first deals 1 and the second 2
      Given Player 1 holds 2 copies of Krykna (UA 14)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10) and Krykna (UA 14)
      When Player 1 plays Player 1's first Krykna
      And Player 1 uses Player 1's first Krykna
      Then Darth Vader has 1 damage
      And Player 1 has 1 extra action
      When Player 1 plays Player 1's second Krykna
      And Player 1 uses Player 1's second Krykna
      Then Darth Vader has 3 damage

    Scenario: The damage may be declined
      Given Player 1 holds Krykna (UA 14)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Krykna
      And Player 1 declines Krykna
      Then Krykna is in play
      And Darth Vader has 0 damage

  @id:card.dume-ua17
  Rule: Dume's die resolves without using an action, but he cannot stay beside Kanan Jarrus
    The die of [[UA 17]] goes [[edge.before-each-action|ahead of an action]] of yours. With
    [[card-titles.any-version|any Kanan]] on your side he can be played, and is discarded at
    once.

    Scenario: He bites before your action and not before the opponent's
      Given Player 1 has Rey (AW 38) and Dume (UA 17)
      And the Dume die shows 2 melee
      And Player 2 has Kanan Jarrus (EaW 33) and Finn (AW 45)
      When Player 2 activates Finn
      Then the Dume die shows 2 melee
      When Player 1 activates Rey
      And Player 1 uses Dume
      And Player 1 chooses Finn for the Dume die
      Then Finn has 2 damage
      And Rey is exhausted
      And Dume is in play

    Scenario: His die may be kept for later
      Given Player 1 has Rey (AW 38) and Dume (UA 17)
      And the Dume die shows 2 melee
      When Player 1 activates Rey
      And Player 1 declines Dume
      Then the Dume die shows 2 melee

    Scenario: Played beside Kanan, he is paid for and discarded
      Given Player 1 has Kanan Jarrus (CM 55)
      And Player 1 holds Dume (UA 17)
      And Player 1 has 2 resources
      When Player 1 plays Dume
      Then Dume is in Player 1's discard pile
      And Player 1 has 0 resources

  @id:card.r2-d2-ua18
  Rule: R2-D2 follows C-3PO out, and steals a shield however he was activated
    [[UA 18]] works with [[card-titles.any-version|any C-3PO]]
    [[spotting.not-opponents|of yours]], ready or not. The shield must go from an opposing
    character to one of your own.

    Background:
      Given Player 1 has Rey (AW 38) and R2-D2 (UA 18)
      And Player 2 has Finn (AW 45)
      And Finn has 2 shields

    Scenario: One action activates both droids and moves a shield
      Given Player 1 has C-3PO (SoR 30)
      When Player 1 activates C-3PO
      And Player 1 uses R2-D2
      And Player 1 uses R2-D2, choosing Finn, then Rey
      Then the R2-D2 die is in Player 1's pool
      And Finn has 1 shield
      And Rey has 1 shield

    Scenario: Activated by himself, he needs only an exhausted C-3PO
      Given Player 1 has C-3PO (SoR 30)
      And C-3PO is exhausted
      When Player 1 activates R2-D2
      And Player 1 uses R2-D2, choosing Finn, then Rey
      Then Finn has 1 shield
      And Rey has 1 shield

    Scenario: An opponent's C-3PO neither wakes him nor helps him
      Given Player 2 has C-3PO (SoR 30)
      When Player 2 activates C-3PO
      Then R2-D2 is ready
      When Player 1 activates R2-D2
      Then Finn has 2 shields

  @id:card.c-3po-ua21
  Rule: C-3PO turns his die only if he gives an opponent a shield
    [[UA 21]] needs R2-D2 to make the gift, and
    [[then.after-may|declining it forfeits the turn]]. It must go to
    [[choose-target.must-be-valid|an opposing character]], from whom [[UA 18]] can take it.

    Background:
      Given Player 1 has Leia Organa (AW 28) and C-3PO (UA 21)
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)

    Scenario: Vader gets a shield and the die turns
      Given Player 1 has R2-D2 (UA 18)
      And R2-D2 is exhausted
      When Player 1 activates C-3PO
      And Player 1 uses C-3PO, choosing Darth Vader, then 1 resource
      Then Darth Vader has 1 shield
      And the C-3PO die shows 1 resource
      But Player 1 could not have used C-3PO, choosing Leia Organa, then 1 resource

    Scenario: R2-D2 takes the gift straight back
      Given Player 1 has R2-D2 (UA 18)
      When Player 1 activates C-3PO
      And Player 1 uses C-3PO, choosing Darth Vader, then 1 focus
      And Player 1 uses R2-D2
      And Player 1 uses R2-D2, choosing Darth Vader, then Leia Organa
      Then Darth Vader has 0 shields
      And Leia Organa has 1 shield
      And the C-3PO die shows 1 focus

    Scenario: No gift, no turn
      Given Player 1 has R2-D2 (UA 18)
      And R2-D2 is exhausted
      When Player 1 activates C-3PO
      And Player 1 declines C-3PO
      Then the C-3PO die shows blank
      And Darth Vader has 0 shields

    Scenario: Without R2-D2 the die stays as it fell
      When Player 1 activates C-3PO
      Then the C-3PO die shows blank
      And Darth Vader has 0 shields

  @id:card.tauntaun-ua22
  Rule: The Tauntaun brings a character out with it, and heals on any side worth 1
    [[UA 22]] activates [[choose-target.must-be-valid|a character of yours]] in the same
    action. The heal [[after-abilities.follow-trigger|comes on top of]] what the side does.

    Background:
      Given Player 1 has Leia Organa (AW 28), Finn (AW 45) and Tauntaun (UA 22)
      And Finn has 3 damage
      And Player 2 has Nightsister (AW 12)

    Scenario: Finn rides out, and the resource side heals him
      When Player 1 activates Tauntaun
      And the Tauntaun die rolls 1 resource
      And Player 1 uses Tauntaun, choosing Finn
      Then Finn is exhausted
      And Player 1's pool has 2 dice
      But Player 1 could not have used Tauntaun, choosing Nightsister
      When Player 2 passes
      And Player 1 resolves the Tauntaun die
      And Player 1 uses Tauntaun, choosing Finn
      Then Player 1 has 1 resource
      And Finn has 2 damage

    Scenario: Neither its 2 nor another die's 1 heals
      Given the Tauntaun die shows 2 shield
      And the Finn die shows 1 shield
      When Player 1 resolves the Tauntaun die on Finn
      And Player 1 also resolves the Finn die on Finn
      Then Finn has 3 damage and 3 shields

  @id:card.insurgent-spy-ua25
  Rule: Anyone can buy Insurgent Spy, but its power action works once a round in all
    A buyer gets [[power-action.survives-control-change|no second use]] of [[UA 25]]
    [[power-action.once-per-round|that round]]. The card
    discarded from hand can be one of the pair, which must
    [[choose-target.must-be-valid|lie in one pile and cost the same]]. An empty hand
    [[then.needs-full-resolution|stops it all]].

    Background:
      Given Player 1 has Finn (AW 45) and Insurgent Spy (UA 25)
      And Player 2 has Darth Vader (AW 10)

    Scenario: The discard completes a pair, and the buyer finds the power action spent
      Given Player 1 holds Dodge (AW 155)
      And Block (AW 153) is in Player 1's discard pile
      And Player 2 has 2 resources
      When Player 1 takes the power action on Insurgent Spy, choosing Dodge, then Dodge and Block
      Then Darth Vader has 3 damage
      And Dodge and Block are set aside
      When Player 2 takes the action on Insurgent Spy
      Then Player 2 controls Insurgent Spy
      And Player 2 has 0 resources
      And Player 1 has 0 resources
      When Player 1 passes
      Then Player 2 cannot take the power action on Insurgent Spy

    Scenario: A pair from the opposing pile serves, but not a mixed one
      Given Player 1 holds Dodge (AW 155)
      And Aim (AW 151), Flank (AW 156), Isolation (AW 85) and Block (AW 153) are in Player 2's discard pile
      When Player 1 takes the power action on Insurgent Spy, choosing Dodge, then Aim and Flank
      Then Darth Vader has 3 damage
      And Aim and Flank are set aside
      But Player 1 could not have chosen Dodge, then Aim and Block for Insurgent Spy
      And Player 1 could not have chosen Dodge, then Dodge and Block for Insurgent Spy

    Scenario: With no pair the card is discarded for nothing
      Given Player 1 holds Dodge (AW 155)
      When Player 1 takes the power action on Insurgent Spy
      Then Player 1 holds 0 cards
      And Darth Vader has 0 damage

    Scenario: With an empty hand a pair is no use
      Given Aim (AW 151) and Flank (AW 156) are in Player 1's discard pile
      When Player 1 takes the power action on Insurgent Spy
      Then Player 1's discard pile has 2 cards
      And Darth Vader has 0 damage

    Scenario: One resource does not buy the Spy
      Given Player 2 has 1 resource
      When Player 2 takes the action on Insurgent Spy
      Then Player 1 controls Insurgent Spy

  @id:card.moroff-ua26
  Rule: Moroff counts himself among your partisans, and can be spent on an opponent's claim
    The special of [[UA 26]] counts [[choose-target.must-be-valid|the partisans that you pick]],
    supports as well as characters, but
    [[spotting.not-opponents|only yours]]. A claim sets him off
    [[claim.already-controlled|even if control does not change]].

    Background:
      Given Player 1 has Saw Gerrera (UA 23), Finn (AW 45), Moroff (UA 26) and Insurgent Spy (UA 25)
      And Player 2 has Cham Syndulla (DoP 69)

    Scenario: Saw, the Spy and Moroff himself deal 3
      Given the Moroff die shows special
      When Player 1 resolves the Moroff die, choosing Saw Gerrera, Moroff and Insurgent Spy
      Then Cham Syndulla has 3 damage
      But Player 1 could not have chosen Moroff and Finn for the Moroff die
      And Player 1 could not have chosen Moroff and Cham Syndulla for the Moroff die

    Scenario: He is discarded to punish a claim by the controller
      Given Player 2 controls the battlefield
      When Player 2 claims the battlefield
      And Player 1 uses Moroff
      Then Cham Syndulla has 2 damage
      And Moroff is in Player 1's discard pile

    Scenario: He may be kept instead
      When Player 2 claims the battlefield
      And Player 1 declines Moroff
      Then Moroff is in play
      And Cham Syndulla has 0 damage

    Scenario: Your own claim does not set him off
      When Player 1 claims the battlefield
      Then Moroff is in play
      And Cham Syndulla has 0 damage

  @id:card.porg-ua27
  Rule: A Porg can be activated with no die, and heals two characters beside another creature
    [[UA 27]] is an exception to [[activate.diceless-support|the rule for diceless supports]],
    and its action works while it is exhausted. We read the larger heal as 1 each for two
    characters, because the text doubles the characters and not the damage.

    Background:
      Given Player 1 has Rey (AW 38), Finn (AW 45) and Porg (UA 27)
      And Rey has 3 damage
      And Finn has 3 damage
      And Player 2 has Darth Vader (AW 10) and Wampa (UA 8)

    Scenario: It activates, and with only an opposing creature it heals one character
      When Player 1 activates Porg
      Then Porg is exhausted
      And Player 1's pool is empty
      When Player 2 passes
      And Player 1 takes the action on Porg, choosing Rey
      Then Rey has 2 damage
      And Finn has 3 damage
      And Porg is in Player 1's discard pile

    @house
    Scenario: Beside a Krykna it heals two characters by 1
      Given Player 1 has Krykna (UA 14)
      When Player 1 takes the action on Porg, choosing Rey and Finn
      Then Rey has 2 damage
      And Finn has 2 damage
      And Porg is in Player 1's discard pile

  @id:card.rebel-airspeeder-ua28
  Rule: Rebel Airspeeder launches on anybody's roll of 1, and its special counts every pool
    [[rolling.includes-rerolls|A reroll]] sets off [[UA 28]] too, but turning a die does not.
    The special counts [[showing.includes-modifiers|modifiers]], and stops at 5.

    Background:
      Given Player 1 has elite Rey (AW 38), Finn (AW 45) and Rebel Airspeeder (UA 28)
      And Player 2 has elite Jango Fett (AW 21)
      And Jango Fett is exhausted

    Scenario: Your 2 leaves it ready, and an opposing reroll to 1 launches it
      Given the first Jango Fett die shows blank
      And Player 2 holds Dodge (AW 155)
      When Player 1 activates Finn
      And the Finn die rolls 2 ranged
      Then Rebel Airspeeder is ready
      When Player 2 discards Dodge to reroll the first Jango Fett die
      And the first Jango Fett die rolls 1 resource
      And Player 1 uses Rebel Airspeeder
      Then Rebel Airspeeder is exhausted
      And the Rebel Airspeeder die is in Player 1's pool

    Scenario: A die turned to 1 does not launch it, and your own roll of 1 does
      Given the first Rey die shows blank
      And Player 1 holds Use The Force (AW 149)
      And Player 1 has 1 resource
      When Player 1 plays Use The Force, choosing the first Rey die, then 1 melee
      Then Rebel Airspeeder is ready
      When Player 2 passes
      And Player 1 activates Finn
      And the Finn die rolls 1 shield
      And Player 1 uses Rebel Airspeeder
      Then Rebel Airspeeder is exhausted

    Scenario: A 1 in each pool deals 2
      Given the Rebel Airspeeder die shows special
      And the first Rey die shows +1 resource
      And the Finn die shows 2 ranged
      And the first Jango Fett die shows 1 melee
      And the second Jango Fett die shows blank
      When Player 1 resolves the Rebel Airspeeder die
      Then Jango Fett has 2 damage

    Scenario: Six 1s deal 5
      Given the Rebel Airspeeder die shows special
      And Hunting Rifle (LEG 73) is attached to Finn
      And the Hunting Rifle die shows 1 ranged
      And the first Rey die shows 1 melee
      And the second Rey die shows 1 discard
      And the Finn die shows 1 shield
      And the first Jango Fett die shows 1 melee
      And the second Jango Fett die shows 1 ranged
      When Player 1 resolves the Rebel Airspeeder die
      Then Jango Fett has 5 damage

  @id:card.bendu-ua29
  Rule: Bendu's die comes back blank when an opponent removes it
    The die of [[UA 29]] is not rolled, and returns
    [[after-abilities.wait-for-whole-ability|after the removing effect has finished]]. It stays
    away if you resolve it or remove it yourself.

    Background:
      Given Player 1 has Rey (AW 38) and Bendu (UA 29)
      And the Bendu die shows 3 indirect
      And Player 2 has Darth Vader (AW 10)

    Scenario: Subjugate only blanks it
      Given Player 2 holds Subjugate (TPG 22)
      And Player 2 has 2 resources
      When Player 2 plays Subjugate
      Then the Bendu die is in Player 1's pool
      And the Bendu die shows blank

    Scenario: Another die of yours is removed for good
      Given the Rey die shows 1 melee
      And Player 2 holds Subjugate (TPG 22)
      And Player 2 has 2 resources
      When Player 2 plays Subjugate, choosing the Rey die
      Then the Rey die is on its card
      And the Bendu die shows 3 indirect

    Scenario: Removed by its own player, it stays on the card
      Given Player 1 holds Nature (UA 34)
      When Player 1 plays Nature
      Then the Bendu die is on its card

    Scenario: Resolved, it stays on the card
      When Player 1 resolves the Bendu die
      Then Darth Vader has 3 damage
      And the Bendu die is on its card

  @id:card.omi-ua30
  Rule: Omi's special resolves her melee, focus, shield and reroll sides in any order
    Each side of [[UA 30]] has its own target, and the blank
    [[blank.cannot-resolve|is skipped]]. The die leaves the pool when all are done.

    Scenario: She is played and activated in one turn
      Given Player 1 has Rey (AW 38)
      And Player 1 holds Omi (UA 30)
      And Player 1 has 1 resource
      When Player 1 plays Omi
      And Player 1 activates Omi
      Then the Omi die is in Player 1's pool

    Scenario: The reroll goes first, so that the focus can mend it
      Given Player 1 has Rey (AW 38) and Omi (UA 30)
      And the Omi die shows special
      And the Rey die shows blank
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Omi die, choosing 1 reroll, then the Rey die, then 1 focus, then the Rey die, then 1 melee, then 1 shield, then Rey, then 1 melee, then Darth Vader
      And the Rey die rolls 1 discard
      Then the Rey die shows 1 melee
      And Rey has 1 shield
      And Darth Vader has 1 damage
      And the Omi die is on its card

    Scenario: In another order, the reroll hits Vader's die last
      Given Player 1 has Rey (AW 38) and Omi (UA 30)
      And the Omi die shows special
      And the Rey die shows blank
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 resolves the Omi die, choosing 1 melee, then Darth Vader, then 1 shield, then Rey, then 1 focus, then the Rey die, then 1 resource, then 1 reroll, then the Darth Vader die
      And the Darth Vader die rolls 1 shield
      Then the Darth Vader die shows 1 shield
      And the Rey die shows 1 resource
      And Darth Vader has 1 damage

  @id:card.bodhi-rook-ua31
  Rule: Bodhi Rook plants his die in the opposing pool, where it can drag another die out
    [[UA 31]] rolls without activating. His power action needs the die in an opponent's pool
    and [[choose-target.must-be-valid|another with its symbol]]. Until then the opponent
    [[resolve-dice.own-pool-only|may resolve it]], and even add a modifier to its 0.

    Background:
      Given Player 1 has Finn (AW 45) and Bodhi Rook (UA 31)
      And Player 2 has General Veers (AW 4), Nightsister (AW 12) and Kylo Ren (AW 11)

    Scenario: His ranged side takes Veers's ranged die with it
      Given the Nightsister die shows 1 ranged
      And the Kylo Ren die shows 1 melee
      When Player 2 activates General Veers
      And the General Veers die rolls 2 ranged
      And the Bodhi Rook die rolls 0 ranged
      Then the Bodhi Rook die is in Player 2's pool
      And Bodhi Rook is ready
      When Player 1 takes the power action on Bodhi Rook, choosing the General Veers die
      Then the General Veers die is on its card
      And the Bodhi Rook die is on its card
      But Player 1 could not have chosen the Kylo Ren die for Bodhi Rook

    Scenario: The opponent uses his 0 to carry a modifier
      When Player 2 activates General Veers
      And the General Veers die rolls +2 ranged
      And the Bodhi Rook die rolls 0 ranged
      And Player 1 passes
      And Player 2 resolves the Bodhi Rook die with the General Veers die on Finn
      Then Finn has 2 damage
      And the Bodhi Rook die is on its card

    Scenario: Your own character and an opposing support do not move him
      Given Player 2 has Dark Trooper (HS 21)
      When Player 1 activates Finn
      And Player 2 activates Dark Trooper
      Then the Bodhi Rook die is on its card

    Scenario: From your own pool his die removes nothing
      Given the Bodhi Rook die shows 0 ranged
      And the General Veers die shows 2 ranged
      When Player 1 takes the power action on Bodhi Rook
      Then the General Veers die shows 2 ranged
      And the Bodhi Rook die is in Player 1's pool

  @id:card.the-zillo-beast-ua32
  Rule: The Zillo Beast grows by one die a round, and keeps what it gains
    Each new die for [[UA 32]] is [[set-aside.extra-dice|a spare that you brought]], and waits
    on the card. It [[then.needs-full-resolution|needs the full 2 resources]]. We read the
    maximum as three dice in all, because its first die is a copy like the others.

    Background:
      Given Player 1 has General Veers (AW 4) and The Zillo Beast (UA 32)
      And Player 1 brings 3 The Zillo Beast (UA 32) dice

    Scenario: Two resources buy a second die, which rolls with the first
      Given Player 1 has 4 resources
      When Player 1 takes the power action on The Zillo Beast
      Then The Zillo Beast has 2 dice
      And Player 1 has 2 resources
      And Player 1's pool is empty
      When Player 2 passes
      And Player 1 activates The Zillo Beast
      Then Player 1's pool has 2 dice

    Scenario: One resource buys no die
      Given Player 1 has 1 resource
      When Player 1 takes the power action on The Zillo Beast
      Then The Zillo Beast has 1 die

    @house
    Scenario: It has three dice in round 2 and no more in round 3
      Given Player 1 has 2 resources
      When Player 1 takes the power action on The Zillo Beast
      And Player 2 passes
      And Player 1 passes
      And Player 1 takes the power action on The Zillo Beast
      Then The Zillo Beast has 3 dice
      When Player 2 passes
      And Player 1 passes
      And Player 1 takes the power action on The Zillo Beast
      Then The Zillo Beast has 3 dice

  @id:card.krayt-dragon-ua33
  Rule: The Krayt Dragon deals damage as it rolls, and again if its die is removed
    [[UA 33]] deals half of whatever value it rolls, on any symbol, and keeps the die. The
    other 3 damage follows a [[removing-dice.back-to-card|removal]] by either player, but not
    [[resolve-dice.return-to-card|resolving the die]].

    Background:
      Given Player 1 has Finn (AW 45) and Krayt Dragon (UA 33)
      And Player 2 has Darth Vader (AW 10)

    Scenario: A 3 discard deals 2, and removing it deals 3 more
      Given Player 2 holds Subjugate (TPG 22)
      And Player 2 has 2 resources
      When Player 1 activates Krayt Dragon
      And the Krayt Dragon die rolls 3 discard
      Then Darth Vader has 2 damage
      When Player 2 plays Subjugate
      Then Darth Vader has 5 damage
      And the Krayt Dragon die is on its card

    Scenario: A 6 deals 3, and resolving it adds only its own 6
      When Player 1 activates Krayt Dragon
      And the Krayt Dragon die rolls 6 indirect
      Then Darth Vader has 3 damage
      When Player 2 passes
      And Player 1 resolves the Krayt Dragon die
      Then Darth Vader has 9 damage

    Scenario: Its own player removes the die for 3
      Given the Krayt Dragon die shows 3 discard
      And Player 1 holds Nature (UA 34)
      When Player 1 plays Nature
      Then Darth Vader has 3 damage
      And Finn has 0 damage
