Feature: Covert Missions downgrades
  What the downgrades of Covert Missions do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.recurring-nightmare-cm5
  Rule: The Recurring Nightmare die is yours, and can hit only its victim
    The die of [[CM 5]] [[downgrades.die-rolls-for-controller|rolls into your pool]] when the
    victim activates. It has [[choose-target.must-be-valid|no other target]], while your other
    dice go where you like.

    Scenario: Rey's nightmare cannot be aimed at the Padawan, and a Raider's die can
      Given Player 1 has Tusken Raider (AW 22)
      And the Tusken Raider die shows 1 melee
      And Player 2 has Rey (AW 38) and Padawan (AW 36)
      And Recurring Nightmare (CM 5) is attached to Rey
      When Player 2 activates Rey
      And the Recurring Nightmare die rolls 2 melee
      Then Player 1 cannot resolve the Recurring Nightmare die on Padawan
      When Player 1 resolves the Recurring Nightmare die on Rey
      And Player 1 also resolves the Tusken Raider die on Padawan
      Then Rey has 2 damage
      And Padawan has 1 damage

  @id:card.cruel-methods-cm25
  Rule: Cruel Methods answers your claims, not those of its victim's player
    "You" on [[CM 25]] is [[downgrades.controller|the player who played it]]. It works on a claim
    of a battlefield that you [[claim.already-controlled|already hold]], and a claim that takes
    control [[ruling.commander-pyre-cm20.claim-triggers-once|counts once]].

    Background:
      Given Player 2 has Rey (AW 38) and Padawan (AW 36)
      And Cruel Methods (CM 25) is attached to Rey

    Scenario: Keeping the battlefield hurts Rey
      When Player 1 claims the battlefield
      And Player 1 uses Cruel Methods
      Then Rey has 1 damage
      And Padawan has 0 damage

    Scenario: So does taking it with a card
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 2 controls the battlefield
      And Player 1 holds Seizing Territory (SoH 129)
      When Player 1 plays Seizing Territory
      And Player 1 uses Cruel Methods
      Then Rey has 1 damage

    Scenario: Her own player claims in safety
      When Player 2 claims the battlefield
      Then Rey has 0 damage

  @id:card.forced-labor-cm43
  Rule: Forced Labor gets one free use out of a defeated character's die
    The die for [[CM 43]] lands in its owner's pool, but you
    [[resolve-dice.opponents-die|resolve it as your own]] or remove it straight away. It must
    be [[choose-target.must-be-valid|a character die]], and it ends up set aside again.

    Background:
      Given Player 1 has Tusken Raider (AW 22)
      And the Tusken Raider die shows 1 melee
      And Player 2 has Hired Gun (AW 47) and Rey (AW 38)
      And Hired Gun has 8 damage
      And Forced Labor (CM 43) and Hunting Rifle (LEG 73) are attached to Hired Gun

    Scenario: The fallen Hired Gun shoots Rey, and nobody pays
      When Player 1 resolves the Tusken Raider die on Hired Gun
      And Player 1 uses Forced Labor, choosing the Hired Gun die, then the first option (resolve it)
      And the Hired Gun die rolls 3 ranged costing 1
      And Player 1 chooses Rey for the Hired Gun die
      Then Rey has 3 damage
      And the Hired Gun die is set aside
      But Player 1 could not have used Forced Labor, choosing the Hunting Rifle die, then the second option (remove it)

    Scenario: A resource side pays the player of the bounty
      When Player 1 resolves the Tusken Raider die on Hired Gun
      And Player 1 uses Forced Labor, choosing the Hired Gun die, then the first option (resolve it)
      And the Hired Gun die rolls 1 resource
      Then Player 1 has 1 resource
      And Player 2 has 0 resources

    Scenario: An unwanted die is removed, and its owner never gets to use it
      When Player 1 resolves the Tusken Raider die on Hired Gun
      And Player 1 uses Forced Labor, choosing the Hired Gun die, then the second option (remove it)
      And the Hired Gun die rolls 1 disrupt
      Then Player 2's pool is empty
      And the Hired Gun die is set aside

  @id:card.pestering-cm44
  Rule: Rerolling the Pestering die lets you reroll a die of its victim
    It does not matter who rerolls the die of [[CM 44]], but
    [[downgrades.die-rolls-for-controller|rolling it into your pool]] is no reroll. You pick
    among [[choose-target.must-be-valid|the attached character's own dice]].

    Background:
      Given Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And Pestering (CM 44) and Hunting Rifle (LEG 73) are attached to Han Solo

    Scenario: The first roll does nothing, and a reroll spoils Han's shot
      Given Player 1 has Tusken Raider (AW 22)
      And Player 1 holds Dodge (AW 155)
      And the Padawan die shows 2 melee
      When Player 2 activates Han Solo
      And the Han Solo die rolls 2 ranged
      Then the Pestering die is in Player 1's pool
      And the Han Solo die shows 2 ranged
      When Player 1 discards Dodge to reroll the Pestering die
      And Player 1 uses Pestering, choosing the Han Solo die
      And the Han Solo die rolls 1 resource
      Then the Han Solo die shows 1 resource
      But Player 1 could not have used Pestering, choosing the Hunting Rifle die
      And Player 1 could not have used Pestering, choosing the Padawan die

    Scenario: The victim's own Scramble sets it off
      Given the Pestering die shows 1 resource
      And the Han Solo die shows 2 ranged
      And Player 2 holds Scramble (AW 161)
      When Player 2 plays Scramble
      And Player 1 uses Pestering, choosing the Han Solo die
      And the Han Solo die rolls 1 resource
      Then the Han Solo die shows 1 resource

  @id:card.systems-malfunction-cm116
  Rule: The special on Systems Malfunction discards its vehicle
    [[CM 116]] goes with it, to its own player's discard pile. It is played on
    [[modify.eligible-host|an opposing vehicle support]].

    Scenario: It goes on the opposing ship, and not on its pilot or a ship of your own
      Given Player 1 has General Veers (AW 4) and First Order TIE Fighter (AW 6)
      And Player 1 holds Systems Malfunction (CM 116)
      And Player 1 has 1 resource
      And Player 2 has Leia Organa (AW 28) and Z-95 Headhunter (EaW 56)
      Then Player 1 cannot play Systems Malfunction on Leia Organa
      And Player 1 cannot play Systems Malfunction on First Order TIE Fighter
      When Player 1 plays Systems Malfunction on Z-95 Headhunter
      Then Systems Malfunction is attached to Z-95 Headhunter

    Scenario: The Z-95 breaks down
      Given Player 2 has Leia Organa (AW 28) and Z-95 Headhunter (EaW 56)
      And Systems Malfunction (CM 116) is attached to Z-95 Headhunter
      And the Systems Malfunction die shows special
      When Player 1 resolves the Systems Malfunction die
      Then Z-95 Headhunter is in Player 2's discard pile
      And Systems Malfunction is in Player 1's discard pile

  @id:card.outdated-tech-cm148
  Rule: Outdated Tech takes 1 off the vehicle's own die, at its player's choice
    [[CM 148]] goes on [[modify.eligible-host|an opposing vehicle support]], and
    [[downgrades.controller|you decide]] each time that its die resolves. The dice of the
    vehicle's upgrades keep their value.

    Scenario: Black One's 3 deals 2, and its turret's 1 deals 1
      Given Player 1 has Darth Vader (AW 10) and First Order TIE Fighter (AW 6)
      And Player 1 holds Outdated Tech (CM 148)
      And Player 1 has 1 resource
      And Player 2 has Rey (AW 38), Black One (AW 32) and Outpost (AW 53)
      And Dorsal Turret (AtG 131) is attached to Black One
      And the Black One die shows 3 ranged
      And the Dorsal Turret die shows 1 ranged
      Then Player 1 cannot play Outdated Tech on Rey
      And Player 1 cannot play Outdated Tech on Outpost
      And Player 1 cannot play Outdated Tech on First Order TIE Fighter
      When Player 1 plays Outdated Tech on Black One
      Then the Black One die has a value of 3
      When Player 2 resolves the Black One die on Darth Vader
      And Player 1 uses Outdated Tech
      Then Darth Vader has 2 damage
      When Player 1 passes
      And Player 2 resolves the Dorsal Turret die on Darth Vader
      Then Darth Vader has 3 damage

    Scenario: A +3 adds only 2
      Given Player 1 has Darth Vader (AW 10)
      And Player 2 has Rebel Trooper (AW 30) and B-Wing (SoH 86)
      And Outdated Tech (CM 148) is attached to B-Wing
      And the Rebel Trooper die shows 1 ranged
      And the B-Wing die shows +3 ranged
      When Player 2 resolves the Rebel Trooper die with the B-Wing die on Darth Vader
      And Player 1 uses Outdated Tech
      Then Darth Vader has 3 damage

    Scenario: A resource side is worth nothing
      Given Player 2 has Z-95 Headhunter (EaW 56)
      And Outdated Tech (CM 148) is attached to Z-95 Headhunter
      And the Z-95 Headhunter die shows 1 resource
      When Player 2 resolves the Z-95 Headhunter die
      And Player 1 uses Outdated Tech
      Then Player 2 has 0 resources
      And the Z-95 Headhunter die is on its card
