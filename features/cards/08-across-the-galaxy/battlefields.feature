Feature: Across the Galaxy battlefields
  What the battlefields of Across the Galaxy do. Errata and clarifications have entries of
  their own.

  Source: the cards' own text

  @id:card.landing-dock-atg157
  Rule: Landing Dock can be taken by playing a vehicle, but its reroll does not refresh
    Whoever plays a vehicle, support or upgrade, may take [[AtG 157]]. That is not a claim, so
    they play on. Its [[card-action.follow-text|power action]] is
    [[battlefields.in-controllers-area|the controller's]], and works
    [[power-action.once-per-round|once a round]] even if
    [[power-action.survives-control-change|control changes]].

    Background:
      Given the battlefield is Landing Dock (AtG 157)
      And Player 2 has Finn (AW 45)
      And the Finn die shows 2 ranged

    Scenario: A vehicle support takes the dock, whose reroll is already spent
      Given Player 2 holds Z-95 Headhunter (EaW 56)
      And Player 2 has 2 resources
      When Player 1 takes the power action on Landing Dock
      And the Finn die rolls 1 shield
      Then the Finn die shows 1 shield
      When Player 2 plays Z-95 Headhunter
      And Player 2 uses Landing Dock
      Then Player 2 controls the battlefield
      When Player 1 passes
      Then Player 2 cannot take the power action on Landing Dock

    Scenario: A vehicle upgrade takes the dock, and its new controller uses the reroll
      Given Player 2 holds 74-Z Speeder Bike (LEG 64)
      And Player 2 has 2 resources
      When Player 2 plays 74-Z Speeder Bike on Finn
      And Player 2 uses Landing Dock
      Then Player 1 cannot take the power action on Landing Dock
      When Player 1 passes
      And Player 2 takes the power action on Landing Dock
      And the Finn die rolls 1 resource
      Then the Finn die shows 1 resource

    Scenario: Another support offers nothing, and a vehicle's offer can be declined
      Given Player 2 holds Outpost (AW 53) and Z-95 Headhunter (EaW 56)
      And Player 2 has 4 resources
      When Player 2 plays Outpost
      Then Player 1 controls the battlefield
      When Player 1 passes
      And Player 2 plays Z-95 Headhunter
      And Player 2 declines Landing Dock
      Then Player 1 controls the battlefield

  @id:card.occupied-city-atg158
  Rule: Occupied City works for whoever controls it
    The "you" of [[AtG 158]] is [[edge.battlefield-ability-follows-control|its controller]],
    who [[abilities.may-is-optional|may]] take a card off an opposing deck for every support or
    upgrade that its player plays. Events and downgrades do not
    [[triggered.condition|trigger it]].

    Scenario: A support and an upgrade each cost a card, and a third chance is declined
      Given the battlefield is Occupied City (AtG 158)
      And Player 2 has Finn (AW 45)
      And Player 2 holds Outpost (AW 53), Datapad (AW 62) and Hired Muscle (AoN 12)
      And Player 2 has 4 resources
      And Player 2's deck starts with Dodge (AW 155), Block (AW 153) and Aim (AW 151)
      When Player 2 plays Outpost
      And Player 1 uses Occupied City
      Then Dodge is in Player 2's discard pile
      When Player 1 passes
      And Player 2 plays Datapad on Finn
      And Player 1 uses Occupied City
      Then Block is in Player 2's discard pile
      When Player 1 passes
      And Player 2 plays Hired Muscle
      And Player 1 declines Occupied City
      Then Player 2's deck starts with Aim
      And Player 1's deck has 10 cards

    Scenario: An event, a downgrade and the controller's own support cost nothing
      Given the battlefield is Occupied City (AtG 158)
      And Player 1 has Padawan (AW 36)
      And Player 1 holds Outpost (AW 53)
      And Player 1 has 2 resources
      And Player 2 has Finn (AW 45)
      And Player 2 holds Defensive Stance (AW 115) and Wounded (CONV 161)
      And Player 2 has 2 resources
      When Player 2 plays Defensive Stance, choosing Finn
      And Player 1 plays Outpost
      And Player 2 plays Wounded on Padawan
      Then Player 1's deck has 10 cards
      And Player 2's deck has 10 cards

    Scenario: Once claimed, it works against the player who brought it
      Given the battlefield is Occupied City (AtG 158)
      And Player 1 holds Outpost (AW 53)
      And Player 1 has 2 resources
      When Player 2 claims the battlefield
      And Player 1 plays Outpost
      And Player 2 uses Occupied City
      Then Player 1's deck has 9 cards
      And Player 2's deck has 10 cards

  @id:card.theed-royal-palace-atg159
  Rule: Theed Royal Palace gives an extra action for a neutral character
    That part of [[AtG 159]] does not depend on [[errata.theed-royal-palace|removing a die]].

    Scenario: Enfys Nest acts again with an empty pool
      Given Player 1 has Enfys Nest (CONV 141)
      And the battlefield is Theed Royal Palace (AtG 159)
      When Player 1 takes the power action on Theed Royal Palace
      Then Player 1 has 1 extra action
      And Player 1 has 0 resources

    Scenario: A hero gets the resource but no extra action, though the opponent is neutral
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows blank
      And Player 2 has Enfys Nest (CONV 141)
      And the battlefield is Theed Royal Palace (AtG 159)
      When Player 1 takes the power action on Theed Royal Palace
      Then Player 1 has 1 resource
      And the Padawan die is on its card
      And Player 1 has 0 extra actions
      And it is Player 2's turn

  @id:card.training-room-atg160
  Rule: Training Room rerolls the character dice of your non-unique characters, and no others
    [[AtG 160]] [[choose-target.must-be-valid|does not reach]] a unique character's die, an
    opponent's, or [[character-die.not-upgrade-dice|that of an upgrade]] on a non-unique
    character. It works [[power-action.once-per-round|once a round]].

    Scenario: Two troopers reroll, and their officer and pistol cannot
      Given the battlefield is Training Room (AtG 160)
      And Player 1 has First Order Stormtrooper (AW 2), Death Trooper (SoR 1) and General Veers (AW 4)
      And DH-17 Blaster Pistol (AW 54) is attached to Death Trooper
      And the First Order Stormtrooper die shows blank
      And the Death Trooper die shows blank
      And the General Veers die shows blank
      And the DH-17 Blaster Pistol die shows blank
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 takes the power action on Training Room, choosing the First Order Stormtrooper die and the Death Trooper die
      And the First Order Stormtrooper die rolls 1 ranged
      And the Death Trooper die rolls 2 ranged
      Then the First Order Stormtrooper die shows 1 ranged
      And the Death Trooper die shows 2 ranged
      But Player 1 could not have chosen the General Veers die for Training Room
      And Player 1 could not have chosen the DH-17 Blaster Pistol die for Training Room
      And Player 1 could not have chosen the Padawan die for Training Room
      When Player 2 passes
      Then Player 1 cannot take the power action on Training Room
