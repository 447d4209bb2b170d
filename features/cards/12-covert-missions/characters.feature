Feature: Covert Missions characters
  What the characters of Covert Missions do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.darth-bane-cm1
  Rule: Darth Bane's discount comes once a game, whether or not you need it
    The first ability played on [[CM 1]] uses it up, even one that costs 0. After that you
    [[play-card.cannot-afford|pay in full]]. His special reads the cost of
    [[choose-target.must-be-valid|an upgrade on him]],
    [[decreases.temporary|not what you paid]].

    Scenario: Only his own first ability is cheaper, and a new round brings no new discount
      Given Player 1 has Darth Bane (CM 1) and Nightsister (AW 12)
      And Player 1 holds Force Choke (AW 13), Lightsaber (AW 59), Force Throw (AW 57) and Immobilize (AW 14)
      And Player 1 has 10 resources
      When Player 1 plays Force Choke on Nightsister
      And Player 2 passes
      And Player 1 plays Lightsaber on Darth Bane
      Then Player 1 has 5 resources
      When Player 2 passes
      And Player 1 plays Force Throw on Darth Bane
      Then Player 1 has 4 resources
      When Player 2 passes
      And Player 1 passes
      Then Player 1 has 6 resources
      When Player 1 plays Immobilize on Darth Bane
      Then Player 1 has 4 resources

    Scenario: The discount does not bring a 3 within reach of no resources
      Given Player 1 has Darth Bane (CM 1)
      And Player 1 holds Force Throw (AW 57)
      Then Player 1 cannot play Force Throw on Darth Bane

    Scenario: Hunker Down wastes the discount
      Given Player 1 has Darth Bane (CM 1)
      And Player 1 holds Hunker Down (AW 164) and Force Choke (AW 13)
      And Player 1 has 1 resource
      When Player 1 plays Hunker Down on Darth Bane
      And Player 2 passes
      Then Player 1 has 1 resource
      And Player 1 cannot play Force Choke on Darth Bane

    Scenario: A Force Throw bought for 1 deals 3 indirect damage
      Given Player 1 has Darth Bane (CM 1) and Nightsister (AW 12)
      And Datapad (AW 62) is attached to Darth Bane
      And Mind Probe (AW 60) is attached to Nightsister
      And the Darth Bane die shows special
      And Player 1 holds Force Throw (AW 57)
      And Player 1 has 1 resource
      And Player 2 has Rey (AW 38) and Padawan (AW 36)
      When Player 1 plays Force Throw on Darth Bane
      And Player 2 passes
      And Player 1 resolves the Darth Bane die, choosing Force Throw
      And Player 2 assigns 2 to Rey and 1 to Padawan
      Then Rey has 2 damage
      And Padawan has 1 damage
      But Player 1 could not have chosen Mind Probe for Darth Bane

  @id:card.darth-vader-cm2
  Rule: Darth Vader destroys a vehicle only by defeating its pilot with his special
    [[CM 2]] discards the vehicle that his victim [[piloting.activate-vehicle|was piloting]] as
    it fell. A pilot who is [[replacement.original-never-happens|saved from defeat]] keeps the
    ship.

    Scenario: Vader takes off in a TIE Fighter
      Given Player 1 has Darth Vader (CM 2) and First Order TIE Fighter (AW 6)
      When Player 1 activates Darth Vader
      And Player 1 uses Piloting on Darth Vader, choosing First Order TIE Fighter
      Then Darth Vader is piloting First Order TIE Fighter
      And the First Order TIE Fighter die is in Player 1's pool

    Scenario: The second special finishes the pilot, and his ship goes with him
      Given Player 1 has elite Darth Vader (CM 2)
      And the first Darth Vader die shows special
      And the second Darth Vader die shows special
      And Player 2 has Rebel Pilot (HS 52), Hired Gun (AW 47), Z-95 Headhunter (EaW 56) and Black One (AW 32)
      And Rebel Pilot is piloting Z-95 Headhunter
      And Rebel Pilot has 4 damage
      When Player 1 resolves the first Darth Vader die on Rebel Pilot
      Then Rebel Pilot has 6 damage
      And Z-95 Headhunter is in play
      When Player 2 passes
      And Player 1 resolves the second Darth Vader die on Rebel Pilot
      Then Rebel Pilot is defeated
      And Z-95 Headhunter is in Player 2's discard pile
      And Black One is in play

    Scenario: Second Chance saves pilot and ship
      Given Player 1 has Darth Vader (CM 2)
      And the Darth Vader die shows special
      And Player 2 has Torra Doza (CM 91) and Z-95 Headhunter (EaW 56)
      And Torra Doza is piloting Z-95 Headhunter
      And Torra Doza has 9 damage
      And Second Chance (AW 137) is attached to Torra Doza
      When Player 1 resolves the Darth Vader die on Torra Doza
      Then Torra Doza has 6 damage
      And Z-95 Headhunter is in play

  @id:card.pong-krell-cm3
  Rule: Pong Krell takes four Blue hero cards, and recycles a hero card to deal 1 damage
    We read "different" on [[CM 3]] as one copy of each. After he activates, you may put
    [[choose-target.must-be-valid|a hero card]] from any discard pile under that player's deck. The
    damage [[then.after-may|follows only if you do]].

    Scenario: Four Blue hero cards are legal, and five are not
      Given Player 1 has Pong Krell (CM 3)
      And Player 1's deck is Riposte (AW 121), Heroism (AW 117), Jedi Robes (AW 40) and Awakening (AW 124)
      And Player 2 has Pong Krell (CM 3)
      And Player 2's deck is Riposte (AW 121), Heroism (AW 117), Jedi Robes (AW 40), Awakening (AW 124) and Patience (AW 119)
      Then Player 1's deck is legal apart from its size
      And Player 2's deck is illegal because of affiliation

    Scenario: A Red hero card is not among them
      Given Player 1 has Pong Krell (CM 3) and First Order Stormtrooper (AW 2)
      And Player 1's deck is Field Medic (AW 105)
      Then Player 1's deck is illegal because of affiliation

    @house
    Scenario: Nor is a second copy
      Given Player 1 has Pong Krell (CM 3)
      And Player 1's deck is 2 copies of Riposte (AW 121)
      Then Player 1's deck is illegal because of affiliation

    Scenario: The opponent's card goes under the opponent's deck
      Given Player 1 has Pong Krell (CM 3)
      And Riposte (AW 121) and Enrage (AW 81) are in Player 1's discard pile
      And Player 2 has Rey (AW 38)
      And Field Medic (AW 105) is in Player 2's discard pile
      When Player 1 activates Pong Krell
      And Player 1 uses Pong Krell, choosing Field Medic, then Rey
      Then Player 2's deck ends with Field Medic
      And Rey has 1 damage
      But Player 1 could not have used Pong Krell, choosing Enrage, then Rey

    Scenario: His own card goes under his own
      Given Player 1 has Pong Krell (CM 3)
      And Riposte (AW 121) is in Player 1's discard pile
      And Player 2 has Rey (AW 38)
      When Player 1 activates Pong Krell
      And Player 1 uses Pong Krell, choosing Riposte, then Rey
      Then Player 1's deck ends with Riposte
      And Rey has 1 damage

    Scenario: With the card left where it is, there is no damage
      Given Player 1 has Pong Krell (CM 3)
      And Riposte (AW 121) is in Player 1's discard pile
      And Player 2 has Rey (AW 38)
      When Player 1 activates Pong Krell
      And Player 1 declines Pong Krell
      Then Rey has 0 damage

  @id:card.snokes-praetorian-guard-cm4
  Rule: Snoke's Praetorian Guard must roll damage on its own die to remove another
    [[CM 4]] [[character-die.not-upgrade-dice|cannot pay with an upgrade's die]]. The die that
    it takes out [[choose-target.must-be-valid|must show damage of at most 2]], and
    [[showing.includes-modifiers|may be a modifier]].

    Scenario: Its 1 melee takes out a +2, but neither a 3 nor a resource
      Given Player 1 has Snoke's Praetorian Guard (CM 4)
      And Player 2 has Luke Skywalker (AW 35), Rey (AW 38), Padawan (AW 36) and Hired Gun (AW 47)
      And the Luke Skywalker die shows 3 melee
      And the Rey die shows +2 melee
      And the Padawan die shows 2 melee
      And the Hired Gun die shows 1 resource
      When Player 1 activates Snoke's Praetorian Guard
      And the Snoke's Praetorian Guard die rolls 1 melee
      And Player 1 uses Snoke's Praetorian Guard, choosing the Snoke's Praetorian Guard die, then the Rey die
      Then the Rey die is on its card
      And Player 1's pool is empty
      And Player 2's pool has 3 dice
      But Player 1 could not have chosen the Snoke's Praetorian Guard die, then the Luke Skywalker die for Snoke's Praetorian Guard
      And Player 1 could not have chosen the Snoke's Praetorian Guard die, then the Hired Gun die for Snoke's Praetorian Guard

    Scenario: It rolls a shield, and its dagger cannot pay instead
      Given Player 1 has Snoke's Praetorian Guard (CM 4)
      And Punch Dagger (CONV 171) is attached to Snoke's Praetorian Guard
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 activates Snoke's Praetorian Guard
      And the Snoke's Praetorian Guard die rolls 1 shield
      And the Punch Dagger die rolls 1 melee
      Then the Padawan die shows 2 melee
      And Player 1's pool has 2 dice

  @id:card.commander-pyre-cm20
  Rule: Commander Pyre fires on any claim of yours, even of a battlefield that you already hold
    [[CM 20]] needs either a claim or a
    [[taking-battlefield.control-changes|change of control]] in your favor. A claim that is both
    [[ruling.commander-pyre-cm20.claim-triggers-once|counts once]].

    Background:
      Given Player 1 has Commander Pyre (CM 20)
      And Player 2 has Rey (AW 38) and Padawan (AW 36)

    Scenario: He keeps the battlefield, and the opponent assigns the damage
      When Player 1 claims the battlefield
      And Player 1 uses Commander Pyre
      And Player 2 assigns 1 to Padawan
      Then Padawan has 1 damage
      And Rey has 0 damage

    Scenario: He seizes the battlefield with no claim
      Given Player 2 controls the battlefield
      And Player 1 holds Seizing Territory (SoH 129)
      When Player 1 plays Seizing Territory
      And Player 1 uses Commander Pyre
      And Player 2 assigns 1 to Rey
      Then Rey has 1 damage

    Scenario: The opponent's claim sets nothing off
      When Player 2 claims the battlefield
      Then Rey has 0 damage
      And Padawan has 0 damage

  @id:card.director-krennic-cm21
  Rule: Director Krennic makes a Death Star plot cheaper, and turns a die to a 1
    The plot costs 1 point less beside [[CM 21]]. After he activates, you may turn
    [[choose-target.must-be-valid|a die of yours]] to
    [[turn-die.must-change-side|another side]] with a value of 1, even a modifier.

    Scenario: Construct the Death Star fits at 31 printed points
      Given Player 1 has elite Director Krennic (CM 21), Darth Vader (AW 10) and Construct the Death Star (CM 30)
      Then Player 1's team is legal

    Scenario: At 32 printed points it does not
      Given Player 1 has elite Director Krennic (CM 21), Darth Bane (CM 1) and Construct the Death Star (CM 30)
      Then Player 1's team is illegal because of points

    Scenario: Another plot of 2 points does not
      Given Player 1 has elite Director Krennic (CM 21), Darth Vader (AW 10) and Fortify (LEG 169)
      Then Player 1's team is illegal because of points

    Scenario: Jango Fett's blank becomes a modifier of 1
      Given Player 1 has Director Krennic (CM 21) and Jango Fett (AW 21)
      And the Jango Fett die shows blank
      And Player 2 has Rey (AW 38)
      And the Rey die shows blank
      When Player 1 activates Director Krennic
      And Player 1 uses Director Krennic, choosing the Jango Fett die, then +1 resource
      Then the Jango Fett die shows +1 resource
      But Player 1 could not have used Director Krennic, choosing the Jango Fett die, then 2 ranged
      And Player 1 could not have used Director Krennic, choosing the Rey die, then 1 melee

  @id:card.elrik-vonreg-cm22
  Rule: Elrik Vonreg's die guards the dice of his ship, and is itself unguarded
    While a die of [[CM 22]] is in your pool, on any side, opponents
    [[negative-effects.cannot-wins|cannot remove]] the dice of the vehicle that he pilots or of
    its upgrades. An effect that removes several dice at once takes his and leaves the ship's.

    Scenario: Dodge gets only the ship that he is not flying
      Given Player 1 has Elrik Vonreg (CM 22), First Order TIE Fighter (AW 6) and Z-95 Headhunter (EaW 56)
      And Dorsal Turret (AtG 131) is attached to First Order TIE Fighter
      And the Z-95 Headhunter die shows 1 ranged
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 2 resources
      When Player 1 activates Elrik Vonreg
      And the Elrik Vonreg die rolls blank
      And Player 1 uses Piloting on Elrik Vonreg, choosing First Order TIE Fighter
      And the First Order TIE Fighter die rolls 2 ranged
      And the Dorsal Turret die rolls 1 ranged
      And Player 2 plays Dodge
      Then the Z-95 Headhunter die is on its card
      And the First Order TIE Fighter die shows 2 ranged
      And the Dorsal Turret die shows 1 ranged

    Scenario: One Dodge removes his die, and a second removes the ship's
      Given Player 1 has Elrik Vonreg (CM 22) and First Order TIE Fighter (AW 6)
      And Elrik Vonreg is piloting First Order TIE Fighter
      And the Elrik Vonreg die shows 1 ranged
      And the First Order TIE Fighter die shows 2 ranged
      And Player 2 holds 2 copies of Dodge (AW 155)
      And Player 2 has 4 resources
      When Player 2 plays the first Dodge
      Then the Elrik Vonreg die is on its card
      And the First Order TIE Fighter die shows 2 ranged
      When Player 1 passes
      And Player 2 plays the second Dodge
      Then Player 1's pool is empty

    Scenario: His own player can still spend the ship's die
      Given Player 1 has Elrik Vonreg (CM 22) and First Order TIE Fighter (AW 6)
      And Elrik Vonreg is piloting First Order TIE Fighter
      And the Elrik Vonreg die shows 1 ranged
      And the First Order TIE Fighter die shows blank
      And Player 1 holds He Doesn't Like You (AW 97)
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 plays He Doesn't Like You, choosing the First Order TIE Fighter die, then the Padawan die
      Then the First Order TIE Fighter die is on its card
      And the Padawan die is on its card

  @id:card.imperial-death-trooper-cm23
  Rule: Imperial Death Trooper copies another die, and has Guardian beside Director Krennic
    The power action on [[CM 23]] needs a side with both the same symbol and the same value.

    Scenario: An opposing Krennic gives it no Guardian
      Given Player 1 has Imperial Death Trooper (CM 23)
      And Player 2 has Director Krennic (CM 21)
      Then Imperial Death Trooper does not have Guardian

    Scenario: A blank copies Krennic's resource
      Given Player 1 has Imperial Death Trooper (CM 23) and Director Krennic (SoR 3)
      And the Imperial Death Trooper die shows blank
      And the Director Krennic die shows 1 resource
      When Player 1 takes the power action on Imperial Death Trooper, choosing the Imperial Death Trooper die, then the Director Krennic die, then 1 resource
      Then the Imperial Death Trooper die shows 1 resource
      And Imperial Death Trooper has Guardian

  @id:card.imperial-pilot-cm24
  Rule: Imperial Pilot turns the die of a Red vehicle that it is piloting
    The power action on [[CM 24]] does nothing for a vehicle of another color.

    Scenario: The Pilot takes off in a TIE Fighter
      Given Player 1 has Imperial Pilot (CM 24) and First Order TIE Fighter (AW 6)
      When Player 1 activates Imperial Pilot
      And Player 1 uses Piloting on Imperial Pilot, choosing First Order TIE Fighter
      Then Imperial Pilot is piloting First Order TIE Fighter

    Scenario: The TIE Fighter's blank becomes a shot
      Given Player 1 has Imperial Pilot (CM 24) and First Order TIE Fighter (AW 6)
      And Imperial Pilot is piloting First Order TIE Fighter
      And the First Order TIE Fighter die shows blank
      When Player 1 takes the power action on Imperial Pilot, choosing the First Order TIE Fighter die, then 2 ranged
      Then the First Order TIE Fighter die shows 2 ranged

    Scenario: A Gray Z-95 keeps its blank
      Given Player 1 has Imperial Pilot (CM 24) and Z-95 Headhunter (EaW 56)
      And Imperial Pilot is piloting Z-95 Headhunter
      And the Z-95 Headhunter die shows blank
      When Player 1 takes the power action on Imperial Pilot
      Then the Z-95 Headhunter die shows blank

  @id:card.boba-fett-cm38
  Rule: Boba Fett rolls in one die for each bounty that the fallen character carried
    [[CM 38]] counts the bounties although they are discarded by then. Each is good for
    [[choose-target.must-be-valid|a die of his or of his upgrades]], even the one that dealt
    the blow, which has [[resolve-dice.return-to-card|gone back to its card]].

    Scenario: Two bounties bring back the killing die and add his rifle's
      Given Player 1 has Boba Fett (CM 38) and Tusken Raider (AW 22)
      And Hunting Rifle (LEG 73) and Punch Dagger (CONV 171) are attached to Boba Fett
      And Boba Fett is exhausted
      And the Boba Fett die shows 2 ranged
      And Player 2 has Padawan (AW 36) and Rey (AW 38)
      And Padawan has 5 damage
      And Wanted (CONV 143) and Death Mark (CONV 39) are attached to Padawan
      When Player 1 resolves the Boba Fett die on Padawan
      And Player 1 chooses the Boba Fett die, then the Hunting Rifle die for Boba Fett
      And Player 1 declines Wanted
      And Player 1 declines Death Mark
      Then the Boba Fett die and the Hunting Rifle die are in Player 1's pool
      And Player 1's pool has 2 dice
      And Boba Fett is exhausted

    Scenario: An injury is no bounty, and a teammate's die is not his
      Given Player 1 has Boba Fett (CM 38) and Tusken Raider (AW 22)
      And Hunting Rifle (LEG 73) is attached to Boba Fett
      And the Tusken Raider die shows 1 melee
      And Player 2 has Padawan (AW 36) and Rey (AW 38)
      And Padawan has 5 damage
      And Wanted (CONV 143) and Wounded (CONV 161) are attached to Padawan
      When Player 1 resolves the Tusken Raider die on Padawan
      And Player 1 uses Boba Fett, choosing the Hunting Rifle die
      And Player 1 declines Wanted
      Then the Hunting Rifle die is in Player 1's pool
      And Player 1's pool has 1 die
      But Player 1 could not have used Boba Fett, choosing the Tusken Raider die

    Scenario: A bounty on a survivor earns nothing
      Given Player 1 has Boba Fett (CM 38)
      And the Boba Fett die shows 2 ranged
      And Player 2 has Padawan (AW 36) and Rey (AW 38)
      And Padawan has 5 damage
      And Wanted (CONV 143) is attached to Rey
      When Player 1 resolves the Boba Fett die on Padawan
      Then Padawan is defeated
      And Player 1's pool is empty

    Scenario: Nor does a bounty on his own teammate
      Given Player 1 has Boba Fett (CM 38) and Tusken Raider (AW 22)
      And Tusken Raider has 6 damage
      And Wanted (CONV 143) is attached to Tusken Raider
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 2 resolves the Padawan die on Tusken Raider
      And Player 2 declines Wanted
      Then Tusken Raider is defeated
      And Player 1's pool is empty

  @id:card.kragan-gorr-cm39
  Rule: Kragan Gorr can rob an opponent whether or not he activates a pirate
    The two halves of [[CM 39]] are [[abilities.may-is-optional|separate options]]. The first
    needs [[choose-target.must-be-valid|a pirate of yours]]. The second needs an exhausted
    opposing character, and any damage in that pool stops it,
    [[showing.includes-modifiers|even a modifier]].

    Scenario: He calls up a pirate and takes a resource
      Given Player 1 has Kragan Gorr (CM 39), Pirate Loyalist (RM 27) and Tusken Raider (AW 22)
      And Player 2 has Rey (AW 38)
      And Rey is exhausted
      And the Rey die shows 1 discard
      And Player 2 has 2 resources
      When Player 1 activates Kragan Gorr
      And the Kragan Gorr die rolls 2 ranged
      And Player 1 uses Kragan Gorr, choosing Pirate Loyalist
      And Player 1 uses Kragan Gorr
      Then Pirate Loyalist is exhausted
      And the Pirate Loyalist die is in Player 1's pool
      And Player 1 has 1 resource
      And Player 2 has 1 resource

    Scenario: He leaves the pirate ready and still takes it
      Given Player 1 has Kragan Gorr (CM 39) and Pirate Loyalist (RM 27)
      And Player 2 has Rey (AW 38)
      And Rey is exhausted
      And Player 2 has 2 resources
      When Player 1 activates Kragan Gorr
      And Player 1 declines Kragan Gorr
      And Player 1 uses Kragan Gorr
      Then Pirate Loyalist is ready
      And Player 1 has 1 resource

    Scenario: A lone melee modifier keeps Kragan off
      Given Player 1 has Kragan Gorr (CM 39)
      And Player 2 has Rey (AW 38)
      And Rey is exhausted
      And the Rey die shows +2 melee
      And Player 2 has 2 resources
      When Player 1 activates Kragan Gorr
      Then Player 1 has 0 resources
      And Player 2 has 2 resources

    Scenario: Against a ready team he only calls up the pirate
      Given Player 1 has Kragan Gorr (CM 39), Pirate Loyalist (RM 27) and Tusken Raider (AW 22)
      And Player 2 has 2 resources
      When Player 1 activates Kragan Gorr
      And Player 1 uses Kragan Gorr, choosing Pirate Loyalist
      Then Pirate Loyalist is exhausted
      And Player 2 has 2 resources
      But Player 1 could not have used Kragan Gorr, choosing Tusken Raider

  @id:card.pyke-sentinel-cm40
  Rule: Pyke Sentinel has no die, and activates in order to use Guardian
    [[CM 40]] rolls nothing of its own, but
    [[guardian.take-damage-remove-die|still guards]] when it activates. Only a support
    [[activate.diceless-support|needs a die to activate]].

    Background:
      Given Player 1 has Pyke Sentinel (CM 40)
      And Player 2 has Luke Skywalker (AW 35)

    Scenario: It takes Luke's 3 melee out of the pool
      Given the Luke Skywalker die shows 3 melee
      When Player 1 activates Pyke Sentinel
      And Player 1 uses Guardian on Pyke Sentinel, choosing the Luke Skywalker die
      Then Pyke Sentinel has 3 damage
      And Player 1's pool is empty
      And Player 2's pool is empty

    Scenario: With no damage showing, it only exhausts
      Given the Luke Skywalker die shows 1 resource
      When Player 1 activates Pyke Sentinel
      Then Pyke Sentinel is exhausted
      And the Luke Skywalker die shows 1 resource

  @id:card.synara-san-cm41
  Rule: Synara San costs an opponent a card if they have an exhausted character and show no damage
    The opponent picks the discard for [[CM 41]]. One exhausted character is enough, and
    [[showing.damage-kinds|damage of any kind]] in their pool protects them.

    Scenario: One of two characters is exhausted, and their player gives up Dodge
      Given Player 1 has Synara San (CM 41)
      And Player 2 has Rey (AW 38) and Padawan (AW 36)
      And Rey is exhausted
      And the Rey die shows 1 resource
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 activates Synara San
      And the Synara San die rolls 2 ranged
      And Player 1 uses Synara San
      And Player 2 chooses Dodge for Synara San
      Then Player 2 holds only Block
      And Dodge is in Player 2's discard pile

    Scenario: Indirect damage in the pool protects the hand
      Given Player 1 has Synara San (CM 41)
      And Player 2 has Gungan Warrior (WotF 72)
      And Gungan Warrior is exhausted
      And the Gungan Warrior die shows 2 indirect
      And Player 2 holds Dodge (AW 155)
      When Player 1 activates Synara San
      Then Player 2 holds only Dodge

    Scenario: An exhausted support does not expose it
      Given Player 1 has Synara San (CM 41)
      And Player 2 has Rey (AW 38) and Z-95 Headhunter (EaW 56)
      And Z-95 Headhunter is exhausted
      And Player 2 holds Dodge (AW 155)
      When Player 1 activates Synara San
      Then Player 2 holds only Dodge

  @id:card.trandoshan-hunter-cm42
  Rule: Trandoshan Hunter spots the downgrades that you played, not those on your team
    A downgrade [[downgrades.controller|belongs to whoever played it]], and any kind will do.
    [[CM 42]] then turns
    [[choose-target.must-be-valid|a bounty hunter die of yours]] to
    [[turn-die.must-change-side|another side]] that shows damage,
    [[power-action.once-per-round|once a round]].

    Scenario: A wounded enemy lets it turn Jango Fett's die
      Given Player 1 has Trandoshan Hunter (CM 42), Jango Fett (AW 21) and Tusken Raider (AW 22)
      And the Trandoshan Hunter die shows blank
      And the Jango Fett die shows blank
      And the Tusken Raider die shows blank
      And Player 2 has Rey (AW 38)
      And Wounded (CONV 161) is attached to Rey
      When Player 1 takes the power action on Trandoshan Hunter, choosing the Jango Fett die, then 2 ranged
      Then the Jango Fett die shows 2 ranged
      But Player 1 could not have chosen the Jango Fett die, then 1 resource for Trandoshan Hunter
      And Player 1 could not have chosen the Tusken Raider die, then 1 ranged for Trandoshan Hunter
      When Player 2 passes
      Then Player 1 cannot take the power action on Trandoshan Hunter

    Scenario: Its own wound is the opponent's card
      Given Player 1 has Trandoshan Hunter (CM 42)
      And Wounded (CONV 161) is attached to Trandoshan Hunter
      And the Trandoshan Hunter die shows blank
      When Player 1 takes the power action on Trandoshan Hunter
      Then the Trandoshan Hunter die shows blank

  @id:card.anakin-skywalker-cm53
  Rule: Anakin Skywalker moves a shield between any two characters, and draws for an apprentice
    [[CM 53]] can take the shield from an opponent. It costs a card from your hand, and the
    draw [[then.needs-full-resolution|follows only]] if an apprentice is the one who receives
    it.

    Scenario: Vader's shield goes to the Padawan, and a card is drawn
      Given Player 1 has Anakin Skywalker (CM 53) and Padawan (AW 36)
      And Player 1 holds Dodge (AW 155)
      And Player 1's deck starts with Block (AW 153)
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 2 shields
      When Player 1 activates Anakin Skywalker
      And Player 1 uses Anakin Skywalker, choosing Dodge, then Darth Vader, then Padawan
      Then Darth Vader has 1 shield
      And Padawan has 1 shield
      And Dodge is in Player 1's discard pile
      And Player 1 holds only Block

    Scenario: A shield taken from the Padawan draws nothing
      Given Player 1 has Anakin Skywalker (CM 53) and Padawan (AW 36)
      And Padawan has 1 shield
      And Player 1 holds Dodge (AW 155)
      When Player 1 activates Anakin Skywalker
      And Player 1 uses Anakin Skywalker, choosing Dodge, then Padawan, then Anakin Skywalker
      Then Anakin Skywalker has 1 shield
      And Padawan has 0 shields
      And Player 1's hand is empty

    Scenario: With no card to discard, the shield stays
      Given Player 1 has Anakin Skywalker (CM 53) and Padawan (AW 36)
      And Anakin Skywalker has 1 shield
      When Player 1 activates Anakin Skywalker
      Then Anakin Skywalker has 1 shield
      And Player 1's hand is empty

  @id:card.jedi-knight-cm54
  Rule: The shield from Jedi Knight's special counts toward the three that raise its damage
    [[CM 54]] may take 2 shields [[setup.after-setup-abilities|after setup]], so its first
    special can already deal 2. Only the Knight's own shields count, whoever gets the new one.
    A shield [[shields.limit-three|over the limit]] is still given, so the damage follows it.

    Scenario: It starts with 2 shields
      Given Player 1 has Jedi Knight (CM 54)
      When the game is set up
      And the Jedi Knight die rolls 2 melee
      And Player 1 chooses Player 1's Open Ground for the battlefield
      And Player 1 uses Jedi Knight
      Then Jedi Knight has 2 shields

    Scenario: It gives itself the third shield and deals 2
      Given Player 1 has Jedi Knight (CM 54)
      And Jedi Knight has 2 shields
      And the Jedi Knight die shows special
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Jedi Knight die, choosing Jedi Knight, then Darth Vader
      Then Jedi Knight has 3 shields
      And Darth Vader has 2 damage

    Scenario: A teammate's third shield leaves the damage at 1
      Given Player 1 has Jedi Knight (CM 54) and Padawan (AW 36)
      And Jedi Knight has 2 shields
      And Padawan has 2 shields
      And the Jedi Knight die shows special
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Jedi Knight die, choosing Padawan, then Darth Vader
      Then Padawan has 3 shields
      And Darth Vader has 1 damage

    Scenario: A fourth shield is given and discarded, and the damage still follows
      Given Player 1 has Jedi Knight (CM 54)
      And Jedi Knight has 3 shields
      And the Jedi Knight die shows special
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Jedi Knight die, choosing Jedi Knight, then Darth Vader
      Then Jedi Knight has 3 shields
      And Darth Vader has 2 damage

    Scenario: Already at three, it shields a teammate and deals 2
      Given Player 1 has Jedi Knight (CM 54) and Padawan (AW 36)
      And Jedi Knight has 3 shields
      And the Jedi Knight die shows special
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Jedi Knight die, choosing Padawan, then Darth Vader
      Then Padawan has 1 shield
      And Darth Vader has 2 damage

  @id:card.kanan-jarrus-cm55
  Rule: Kanan Jarrus is cheaper beside a Spectre, and has an opponent turn a die away from a symbol
    [[CM 55]] costs 1 point less, however many other Spectres there are. After he activates, you
    may name a symbol and any die. The opponent picks its new side, which
    [[choose-target.must-be-valid|cannot show that symbol]] and
    [[turn-die.must-change-side|cannot be the side that is up]].

    Scenario: With Chopper he fits at 31 printed points
      Given Player 1 has elite Kanan Jarrus (CM 55), elite Chopper (SoH 94) and Rebel Trooper (AW 30)
      Then Player 1's team is legal

    Scenario: He is not his own other Spectre
      Given Player 1 has elite Kanan Jarrus (CM 55), elite Maz Kanata (SoR 45) and Rebel Trooper (AW 30)
      Then Player 1's team is illegal because of points

    Scenario: Two Spectres do not save him 2 points
      Given Player 1 has Kanan Jarrus (CM 55), Sabine Wren (EaW 40) and Chopper (SoH 94)
      Then Player 1's team is illegal because of points

    Scenario: Darth Vader's die must leave melee
      Given Player 1 has Kanan Jarrus (CM 55)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 activates Kanan Jarrus
      And Player 1 uses Kanan Jarrus, choosing melee, then the Darth Vader die
      And Player 2 chooses 1 resource for Kanan Jarrus
      Then the Darth Vader die shows 1 resource
      But Player 2 could not have chosen 2 melee for Kanan Jarrus

    Scenario: The opponent turns Kanan's own die, and may not pick the blank
      Given Player 1 has Kanan Jarrus (CM 55)
      When Player 1 activates Kanan Jarrus
      And the Kanan Jarrus die rolls 1 discard
      And Player 1 uses Kanan Jarrus, choosing blank, then the Kanan Jarrus die
      And Player 2 chooses 1 shield for Kanan Jarrus
      Then the Kanan Jarrus die shows 1 shield
      But Player 2 could not have chosen blank for Kanan Jarrus
      And Player 2 could not have chosen 1 discard for Kanan Jarrus

  @id:card.luke-skywalker-cm56
  Rule: Luke Skywalker makes a Death Star plot cheaper, and adds 1 to the vehicle that he pilots
    The plot costs 1 point less beside [[CM 56]], who has [[piloting.activate-vehicle|Piloting]].
    The bonus is for the vehicle's own die, and not for those of its mods. We count a modifier as a
    die resolved.

    Scenario: Destroy the Death Star fits at 31 printed points
      Given Player 1 has elite Luke Skywalker (CM 56), Jyn Erso (FA 42) and Destroy the Death Star (CM 81)
      Then Player 1's team is legal

    Scenario: Fortify, at the same 2 points, does not
      Given Player 1 has elite Luke Skywalker (CM 56), Jyn Erso (FA 42) and Fortify (LEG 169)
      Then Player 1's team is illegal because of points

    Scenario: He takes off in a B-Wing, whose 2 ranged deals 3
      Given Player 1 has Luke Skywalker (CM 56) and B-Wing (SoH 86)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 activates Luke Skywalker
      And Player 1 uses Piloting on Luke Skywalker, choosing B-Wing
      And the B-Wing die rolls 2 ranged
      And Player 2 passes
      And Player 1 resolves the B-Wing die on Darth Vader
      And Player 1 uses Luke Skywalker
      Then Darth Vader has 3 damage

    Scenario: His ship's turret and another pilot's ship get nothing
      Given Player 1 has Luke Skywalker (CM 56), Rebel Pilot (HS 52), Black One (AW 32) and Z-95 Headhunter (EaW 56)
      And Dorsal Turret (AtG 131) is attached to Black One
      And Luke Skywalker is piloting Black One
      And Rebel Pilot is piloting Z-95 Headhunter
      And the Dorsal Turret die shows 1 ranged
      And the Z-95 Headhunter die shows 1 ranged
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Dorsal Turret die on Darth Vader
      And Player 1 also resolves the Z-95 Headhunter die on Darth Vader
      Then Darth Vader has 2 damage

    @house
    Scenario: The B-Wing's modifier gets the bonus too
      Given Player 1 has Luke Skywalker (CM 56) and B-Wing (SoH 86)
      And Luke Skywalker is piloting B-Wing
      And the Luke Skywalker die shows 1 ranged
      And the B-Wing die shows +3 ranged
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Luke Skywalker die with the B-Wing die on Darth Vader
      And Player 1 uses Luke Skywalker
      Then Darth Vader has 5 damage

  @id:card.hera-syndulla-cm70
  Rule: Hera Syndulla readies her vehicle after it has rolled
    Piloting [[after-abilities.wait-for-whole-ability|finishes first]], so [[CM 70]] pays 2 for
    a ready ship whose die is already in the pool. She can also board and ready one that
    [[piloting.exhausted-vehicle|was exhausted earlier]].

    Scenario: The Z-95 rolls and is ready again
      Given Player 1 has Hera Syndulla (CM 70) and Z-95 Headhunter (EaW 56)
      And Player 1 has 3 resources
      When Player 1 activates Hera Syndulla
      And Player 1 uses Piloting on Hera Syndulla, choosing Z-95 Headhunter
      And Player 1 uses Hera Syndulla
      Then Z-95 Headhunter is ready
      And the Z-95 Headhunter die is in Player 1's pool
      And Hera Syndulla is piloting Z-95 Headhunter
      And Player 1 has 1 resource

    Scenario: Another pilot gets no offer, and Hera readies the ship as she joins him
      Given Player 1 has Hera Syndulla (CM 70), Rebel Pilot (HS 52) and Z-95 Headhunter (EaW 56)
      And Player 1 has 2 resources
      When Player 1 activates Rebel Pilot
      And Player 1 uses Piloting on Rebel Pilot, choosing Z-95 Headhunter
      Then Z-95 Headhunter is exhausted
      When Player 2 passes
      And Player 1 activates Hera Syndulla
      And Player 1 uses Piloting on Hera Syndulla, choosing Z-95 Headhunter
      And Player 1 uses Hera Syndulla
      Then Z-95 Headhunter is ready
      And Player 1 has 0 resources

    Scenario: One resource readies nothing
      Given Player 1 has Hera Syndulla (CM 70) and Z-95 Headhunter (EaW 56)
      And Player 1 has 1 resource
      When Player 1 activates Hera Syndulla
      And Player 1 uses Piloting on Hera Syndulla, choosing Z-95 Headhunter
      Then Z-95 Headhunter is exhausted
      And Player 1 has 1 resource

  @id:card.kashyyyk-warrior-cm71
  Rule: A badly hurt Kashyyyk Warrior adds 1 to its own damage die as it resolves
    [[CM 71]] needs 6 damage on it. The bonus [[increases.temporary|is not there]] while the
    die waits in the pool, and [[character-die.not-upgrade-dice|upgrade dice]] never get it.

    Scenario: At 6 damage its 1 melee deals 2, and its dagger and resource are unchanged
      Given Player 1 has elite Kashyyyk Warrior (CM 71)
      And Kashyyyk Warrior has 6 damage
      And Punch Dagger (CONV 171) is attached to Kashyyyk Warrior
      And the first Kashyyyk Warrior die shows 1 melee
      And the second Kashyyyk Warrior die shows 1 resource
      And the Punch Dagger die shows 1 melee
      And Player 2 has Darth Vader (AW 10)
      Then the first Kashyyyk Warrior die has a value of 1
      When Player 1 resolves the first Kashyyyk Warrior die on Darth Vader
      Then Darth Vader has 2 damage
      When Player 2 passes
      And Player 1 resolves the Punch Dagger die on Darth Vader
      And Player 2 passes
      And Player 1 resolves the second Kashyyyk Warrior die
      Then Darth Vader has 3 damage
      And Player 1 has 1 resource

    Scenario: At 5 damage the Warrior deals 1
      Given Player 1 has Kashyyyk Warrior (CM 71)
      And Kashyyyk Warrior has 5 damage
      And the Kashyyyk Warrior die shows 1 melee
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Kashyyyk Warrior die on Darth Vader
      Then Darth Vader has 1 damage

  @id:card.kazuda-xiono-cm72
  Rule: Kazuda Xiono can fly one vehicle and ground another in the same activation
    For 1 resource [[CM 72]] exhausts [[choose-target.must-be-valid|any player's vehicle]].
    That rolls no die, and the vehicle [[activate.not-exhausted|cannot activate]] until it
    readies.

    Scenario: He takes off and grounds a TIE Fighter
      Given Player 1 has Kazuda Xiono (CM 72) and Z-95 Headhunter (EaW 56)
      And Player 1 has 2 resources
      And Player 2 has First Order TIE Fighter (AW 6), AT-ST (AW 5) and Outpost (AW 53)
      When Player 1 activates Kazuda Xiono
      And Player 1 uses Piloting on Kazuda Xiono, choosing Z-95 Headhunter
      And Player 1 uses Kazuda Xiono, choosing First Order TIE Fighter
      Then Kazuda Xiono is piloting Z-95 Headhunter
      And First Order TIE Fighter is exhausted
      And Player 2's pool is empty
      And Player 1 has 1 resource
      But Player 1 could not have used Kazuda Xiono, choosing Outpost
      And Player 2 cannot activate First Order TIE Fighter

    Scenario: His last resource is enough
      Given Player 1 has Kazuda Xiono (CM 72)
      And Player 1 has 1 resource
      And Player 2 has First Order TIE Fighter (AW 6)
      When Player 1 activates Kazuda Xiono
      And Player 1 uses Kazuda Xiono, choosing First Order TIE Fighter
      Then First Order TIE Fighter is exhausted
      And Player 1 has 0 resources

    Scenario: With no resource he grounds nothing
      Given Player 1 has Kazuda Xiono (CM 72)
      And Player 2 has First Order TIE Fighter (AW 6)
      When Player 1 activates Kazuda Xiono
      Then First Order TIE Fighter is ready

  @id:card.poe-dameron-cm73
  Rule: Poe Dameron can push each vehicle once, until its damage is repaired
    The [[power-action.once-per-round|power action]] on [[CM 73]] needs an undamaged vehicle
    [[spotting.not-opponents|of your own]]. Its die resolves for 1 more, or 2 more with Poe
    aboard, and you [[through-cards.pay-cost|still pay its cost]].

    Scenario: With Poe aboard a paid 2 deals 4
      Given Player 1 has Poe Dameron (CM 73) and Z-95 Headhunter (EaW 56)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      When Player 1 activates Poe Dameron
      And Player 1 uses Piloting on Poe Dameron, choosing Z-95 Headhunter
      And the Z-95 Headhunter die rolls 2 ranged costing 1
      And Player 2 passes
      And Player 1 takes the power action on Poe Dameron
      And Player 1 chooses Darth Vader for the Z-95 Headhunter die
      Then Darth Vader has 4 damage
      And Z-95 Headhunter has 1 damage
      And Player 1 has 0 resources
      When Player 2 passes
      Then Player 1 cannot take the power action on Poe Dameron

    Scenario: His own ship is damaged, so the other one fires at +1
      Given Player 1 has Poe Dameron (CM 73), Black One (AW 32) and Z-95 Headhunter (EaW 56)
      And Poe Dameron is piloting Black One
      And Black One has 1 damage
      And the Black One die shows 3 ranged
      And the Z-95 Headhunter die shows 1 ranged
      And Player 2 has Darth Vader (AW 10) and First Order TIE Fighter (AW 6)
      And the First Order TIE Fighter die shows 2 ranged
      When Player 1 takes the power action on Poe Dameron
      And Player 1 chooses Darth Vader for the Z-95 Headhunter die
      Then Darth Vader has 2 damage
      And Z-95 Headhunter has 1 damage
      And Black One has 1 damage
      And the Black One die shows 3 ranged

    Scenario: A ship that shows a resource is damaged for nothing, whatever its turret shows
      Given Player 1 has Poe Dameron (CM 73) and Z-95 Headhunter (EaW 56)
      And Dorsal Turret (AtG 131) is attached to Z-95 Headhunter
      And the Z-95 Headhunter die shows 1 resource
      And the Dorsal Turret die shows 1 ranged
      When Player 1 takes the power action on Poe Dameron
      Then Z-95 Headhunter has 1 damage
      And Player 1's pool has 2 dice
      And Player 1 has 0 resources

  @id:card.tarfful-cm74
  Rule: Tarfful's defeat can take another Wookiee with him
    [[CM 74]] adds 1 to the health of your other Wookiees only
    [[ongoing-abilities.always-on|while he is in play]], and one who relied on it is
    [[damage.defeats-at-health|defeated at once]]. From 6 damage on, his own damage dice
    resolve for 1 more.

    Scenario: The extra health is for his player's other Wookiees
      Given Player 1 has Tarfful (CM 74), Wookiee Warrior (EaW 41) and Hired Gun (AW 47)
      And Player 2 has Kashyyyk Warrior (CM 71)
      Then Wookiee Warrior has 11 health
      But Tarfful has 11 health
      And Hired Gun has 9 health
      And Kashyyyk Warrior has 10 health

    Scenario: A Wookiee on 10 damage lives only as long as Tarfful
      Given Player 1 has Tarfful (CM 74), Wookiee Warrior (EaW 41) and Hired Gun (AW 47)
      And Tarfful has 9 damage
      And Wookiee Warrior has 8 damage
      And Player 2 has elite Darth Vader (AW 10)
      And the first Darth Vader die shows 2 melee
      And the second Darth Vader die shows 2 melee
      When Player 2 resolves the first Darth Vader die on Wookiee Warrior
      Then Wookiee Warrior has 10 damage
      When Player 1 passes
      And Player 2 resolves the second Darth Vader die on Tarfful
      Then Tarfful and Wookiee Warrior are defeated

    Scenario: His sixth damage raises his next blow, but not his dagger's
      Given Player 1 has elite Tarfful (CM 74)
      And Tarfful has 5 damage
      And Punch Dagger (CONV 171) is attached to Tarfful
      And the first Tarfful die shows 1 ranged
      And the second Tarfful die shows 2 melee
      And the Punch Dagger die shows 1 melee
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 1 ranged
      When Player 1 resolves the first Tarfful die on Death Trooper
      Then Death Trooper has 1 damage
      When Player 2 resolves the Death Trooper die on Tarfful
      And Player 1 resolves the second Tarfful die on Death Trooper
      Then Death Trooper has 4 damage
      When Player 2 passes
      And Player 1 resolves the Punch Dagger die on Death Trooper
      Then Death Trooper has 5 damage

    Scenario: His resource side gets no bonus
      Given Player 1 has Tarfful (CM 74)
      And Tarfful has 6 damage
      And the Tarfful die shows 1 resource
      When Player 1 resolves the Tarfful die
      Then Player 1 has 1 resource

  @id:card.master-smuggler-cm88
  Rule: Master Smuggler cashes in a scoundrel die at its full value
    [[CM 88]] changes only the symbol of
    [[choose-target.must-be-valid|a scoundrel die of yours]]. The value stays, and so does
    [[through-cards.pay-cost|any cost]].

    Scenario: Han's 2 disrupt gains 2 and disrupts nothing
      Given Player 1 has Master Smuggler (CM 88), Han Solo (AW 46) and Padawan (AW 36)
      And the Han Solo die shows 2 disrupt
      And the Padawan die shows 2 melee
      And Player 2 has Bala-Tik (AW 19)
      And the Bala-Tik die shows 1 ranged
      And Player 2 has 2 resources
      When Player 1 activates Master Smuggler
      And the Master Smuggler die rolls 1 ranged
      And Player 1 uses Master Smuggler, choosing the Han Solo die
      Then Player 1 has 2 resources
      And Player 2 has 2 resources
      And the Han Solo die is on its card
      But Player 1 could not have used Master Smuggler, choosing the Padawan die
      And Player 1 could not have used Master Smuggler, choosing the Bala-Tik die

    Scenario: Its own 3 ranged costs 1 and gains 3
      Given Player 1 has Master Smuggler (CM 88)
      And Player 1 has 1 resource
      When Player 1 activates Master Smuggler
      And the Master Smuggler die rolls 3 ranged costing 1
      And Player 1 uses Master Smuggler, choosing the Master Smuggler die
      Then Player 1 has 3 resources
      And Player 1's pool is empty

  @id:card.sabine-wren-cm89
  Rule: Sabine Wren's special does not count its own die as the Yellow one
    [[CM 89]] deals 3 rather than 2 only if the rest of your pool has all three
    [[dice.share-card-traits|colors]], on any sides. Her second die will do for Yellow.
    We let a die of two colors count for both. It is a die of each, and "another" rules out only
    the die being resolved.

    Scenario: Sabine takes off in a Z-95
      Given Player 1 has Sabine Wren (CM 89) and Z-95 Headhunter (EaW 56)
      When Player 1 activates Sabine Wren
      And Player 1 uses Piloting on Sabine Wren, choosing Z-95 Headhunter
      Then Sabine Wren is piloting Z-95 Headhunter

    Scenario Outline: Beside <others> Sabine's special deals <damage>
      Given Player 1 has elite Sabine Wren (CM 89), Padawan (AW 36) and Rebel Trooper (AW 30)
      And the first Sabine Wren die shows special
      And <others> are in Player 1's pool
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows blank
      When Player 1 resolves the first Sabine Wren die
      Then Darth Vader has <damage> damage

      Examples:
        | others                                                                | damage |
        | the Padawan die, the Rebel Trooper die and the second Sabine Wren die | 3      |
        | the Padawan die and the Rebel Trooper die                             | 2      |
        | the Padawan die and the second Sabine Wren die                        | 2      |
        | the Rebel Trooper die and the second Sabine Wren die                  | 2      |

    @house
    Scenario: Aayla Secura's one die is both the Blue and the Red
      Given Player 1 has elite Sabine Wren (CM 89) and Aayla Secura (DoP 56)
      And Player 2 has Darth Vader (AW 10)
      When the game is set up
      And the Aayla Secura die rolls 2 melee
      And Player 1 chooses Player 1's Open Ground for the battlefield
      And Player 2 assigns 2 to Darth Vader
      And Player 1 activates Aayla Secura
      And Player 2 passes
      And Player 1 activates Sabine Wren
      And the first Sabine Wren die rolls special
      And Player 2 passes
      And Player 1 resolves the first Sabine Wren die
      Then Darth Vader has 1 damage and 0 shields

  @id:card.sinjir-rath-velus-cm90
  Rule: Sinjir Rath Velus removes a die with the symbol that he just resolved
    The die for [[CM 90]] [[choose-target.must-be-valid|must match that symbol]], whatever its
    value. The card that pays goes under your deck.
    [[character-die.not-upgrade-dice|His upgrades' dice]] give no such chance.

    Scenario: His 2 melee lands and takes out Vader's 3 melee
      Given Player 1 has Sinjir Rath Velus (CM 90)
      And the Sinjir Rath Velus die shows 2 melee
      And Player 1 holds Dodge (AW 155) and Block (AW 153)
      And Player 2 has Darth Vader (AW 10), Tusken Raider (AW 22) and Nightsister (AW 12)
      And the Darth Vader die shows 3 melee
      And the Tusken Raider die shows 1 melee
      And the Nightsister die shows 2 ranged
      When Player 1 resolves the Sinjir Rath Velus die on Darth Vader
      And Player 1 uses Sinjir Rath Velus, choosing Dodge, then the Darth Vader die
      Then Darth Vader has 2 damage
      And the Darth Vader die is on its card
      And Player 1's deck ends with Dodge
      And Player 1 holds only Block
      But Player 1 could not have used Sinjir Rath Velus, choosing Dodge, then the Nightsister die

    Scenario: His dagger's die removes nothing
      Given Player 1 has Sinjir Rath Velus (CM 90)
      And Punch Dagger (CONV 171) is attached to Sinjir Rath Velus
      And the Punch Dagger die shows 1 melee
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 resolves the Punch Dagger die on Darth Vader
      Then the Darth Vader die shows 3 melee
      And Player 1 holds only Dodge

    Scenario: With an empty hand Sinjir removes nothing
      Given Player 1 has Sinjir Rath Velus (CM 90)
      And the Sinjir Rath Velus die shows 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 1 resource
      When Player 1 resolves the Sinjir Rath Velus die
      Then the Darth Vader die shows 1 resource

  @id:card.torra-doza-cm91
  Rule: Torra Doza can resolve a die that her vehicle has just rolled
    Piloting [[after-abilities.wait-for-whole-ability|rolls the vehicle first]]. [[CM 91]] then
    resolves [[choose-target.must-be-valid|one die of that vehicle or of its upgrades]], which
    may also be left over from [[piloting.exhausted-vehicle|an earlier activation]].

    Scenario: She fires the turret as she takes off
      Given Player 1 has Torra Doza (CM 91), Z-95 Headhunter (EaW 56) and Black One (AW 32)
      And Dorsal Turret (AtG 131) is attached to Z-95 Headhunter
      And the Black One die shows 3 ranged
      And Player 2 has Darth Vader (AW 10)
      When Player 1 activates Torra Doza
      And the Torra Doza die rolls 1 resource
      And Player 1 uses Piloting on Torra Doza, choosing Z-95 Headhunter
      And the Z-95 Headhunter die rolls 1 resource
      And the Dorsal Turret die rolls 2 indirect
      And Player 1 uses Torra Doza, choosing the Dorsal Turret die
      Then Darth Vader has 2 damage
      And the Z-95 Headhunter die shows 1 resource
      But Player 1 could not have used Torra Doza, choosing the Black One die
      And Player 1 could not have used Torra Doza, choosing the Torra Doza die

    Scenario: Another pilot's roll waits until Torra comes aboard
      Given Player 1 has Torra Doza (CM 91), Rebel Pilot (HS 52) and Z-95 Headhunter (EaW 56)
      When Player 1 activates Rebel Pilot
      And Player 1 uses Piloting on Rebel Pilot, choosing Z-95 Headhunter
      And the Z-95 Headhunter die rolls 1 resource
      Then Player 1 has 0 resources
      When Player 2 passes
      And Player 1 activates Torra Doza
      And Player 1 uses Piloting on Torra Doza, choosing Z-95 Headhunter
      And Player 1 uses Torra Doza, choosing the Z-95 Headhunter die
      Then Player 1 has 1 resource

  @id:card.vengeful-wookiee-cm92
  Rule: Vengeful Wookiee must reroll a die before it can remove one
    With 6 or more damage, [[CM 92]] may remove
    [[choose-target.must-be-valid|any die in a pool]], the rerolled one or another.
    [[then.after-may|Skipping the reroll skips the removal]]. All this comes
    [[before-abilities.interrupt|before its upgrades roll]].

    Background:
      Given Player 1 has Vengeful Wookiee (CM 92)
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 2 ranged

    Scenario: At 6 damage it rerolls one die and removes another
      Given Vengeful Wookiee has 6 damage
      When Player 1 activates Vengeful Wookiee
      And Player 1 chooses the Nightsister die, then the Darth Vader die for Vengeful Wookiee
      And the Nightsister die rolls 1 disrupt
      Then the Nightsister die shows 1 disrupt
      And the Darth Vader die is on its card

    Scenario: At 5 damage it only rerolls, and its rifle's die is not yet there to choose
      Given Vengeful Wookiee has 5 damage
      And Hunting Rifle (LEG 73) is attached to Vengeful Wookiee
      When Player 1 activates Vengeful Wookiee
      And Player 1 uses Vengeful Wookiee, choosing the Nightsister die
      And the Nightsister die rolls 1 disrupt
      Then the Nightsister die shows 1 disrupt
      And the Darth Vader die shows 3 melee
      But Player 1 could not have used Vengeful Wookiee, choosing the Hunting Rifle die

    Scenario: No reroll, no removal
      Given Vengeful Wookiee has 6 damage
      When Player 1 activates Vengeful Wookiee
      And Player 1 declines Vengeful Wookiee
      Then Player 2's pool has 2 dice

  @id:card.nar-shaddaa-thief-cm129
  Rule: Nar Shaddaa Thief must be exhausted, and 2 resources behind, to steal
    [[CM 129]] has no die, but can be activated in order to exhaust it. Used too early, its
    [[power-action.once-per-round|power action]] takes nothing and is spent all the same.

    Scenario: It activates, then steals from a player who is 2 ahead
      Given Player 1 has Nar Shaddaa Thief (CM 129)
      And Player 1 has 1 resource
      And Player 2 has 3 resources
      When Player 1 activates Nar Shaddaa Thief
      And Player 2 passes
      And Player 1 takes the power action on Nar Shaddaa Thief
      Then Player 1 has 2 resources
      And Player 2 has 2 resources

    Scenario: A lead of 1 is safe
      Given Player 1 has Nar Shaddaa Thief (CM 129)
      And Nar Shaddaa Thief is exhausted
      And Player 1 has 1 resource
      And Player 2 has 2 resources
      When Player 1 takes the power action on Nar Shaddaa Thief
      Then Player 1 has 1 resource
      And Player 2 has 2 resources

    Scenario: A ready Thief wastes its chance for the round
      Given Player 1 has Nar Shaddaa Thief (CM 129)
      And Player 2 has 3 resources
      When Player 1 takes the power action on Nar Shaddaa Thief
      Then Player 2 has 3 resources
      When Player 2 activates Hired Gun
      And Player 1 activates Nar Shaddaa Thief
      And Player 2 passes
      Then Player 1 cannot take the power action on Nar Shaddaa Thief

  @id:card.jawa-junk-dealer-cm147
  Rule: Jawa Junk Dealer discounts only a card that is both Gray and neutral
    After [[CM 147]] activates, [[choose-target.must-be-valid|such a card]] of any type costs 1
    less. An upgrade played on the Dealer [[upgrades.die-on-card|is too late to roll]].

    Scenario: A Z-95 costs 1, and neither a Gray hero card nor a Red neutral one is on offer
      Given Player 1 has Jawa Junk Dealer (CM 147)
      And Player 1 holds Z-95 Headhunter (EaW 56), Datapad (AW 62), BB-8 (AW 43) and Outpost (AW 53)
      And Player 1 has 2 resources
      When Player 1 activates Jawa Junk Dealer
      And Player 1 uses Jawa Junk Dealer, choosing Z-95 Headhunter
      Then Z-95 Headhunter is in play
      And Player 1 has 1 resource
      But Player 1 could not have used Jawa Junk Dealer, choosing BB-8
      And Player 1 could not have used Jawa Junk Dealer, choosing Outpost

    Scenario: A free Datapad misses the activation
      Given Player 1 has Jawa Junk Dealer (CM 147)
      And Player 1 holds Datapad (AW 62)
      When Player 1 activates Jawa Junk Dealer
      And Player 1 uses Jawa Junk Dealer, choosing Datapad, then Jawa Junk Dealer
      Then Datapad is attached to Jawa Junk Dealer
      And the Datapad die is on its card
