Feature: Covert Missions characters
  What the characters of Covert Missions do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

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

  @id:card.director-krennic-cm21
  Rule: Director Krennic makes a Death Star plot cheaper, and turns a die to a 1
    The plot costs 1 point less beside [[CM 21]]. After he activates, you may turn
    [[choose-target.must-be-valid|a die of yours]] to
    [[turn-die.must-change-side|another side]] with a value of 1, even a modifier.

    Scenario: Construct the Death Star fits at 31 printed points
      Given Player 1 has elite Director Krennic (CM 21), Darth Vader (AW 10) and Construct the Death Star (CM 30)
      Then Player 1's team is legal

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

  @id:card.imperial-death-trooper-cm23
  Rule: Imperial Death Trooper copies another die, and has Guardian beside Director Krennic
    The power action on [[CM 23]] needs a side with both the same symbol and the same value.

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
