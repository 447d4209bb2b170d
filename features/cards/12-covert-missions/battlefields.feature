Feature: Covert Missions battlefields
  What the battlefields of Covert Missions do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.abandoned-refinery-cm157
  Rule: Abandoned Refinery takes off 1, whatever the scrapped card cost
    [[battlefields.in-controllers-area|The controller]] of [[CM 157]] may,
    [[power-action.once-per-round|once a round]], scrap
    [[choose-target.must-be-valid|a support or upgrade of their own]] to play one of either
    type. The draw comes [[then.needs-full-resolution|only if a card was played]]. No other player
    [[card-action.follow-text|can use the action]].

    Background:
      Given the battlefield is Abandoned Refinery (CM 157)
      And Player 1 has Finn (AW 45)
      And Player 1's deck starts with Dodge (AW 155)
      And Player 2 has Darth Vader (AW 10) and First Order TIE Fighter (AW 6)

    Scenario: A Lightsaber is scrapped for a ship at 1 less
      Given Lightsaber (AW 59) and Hunting Rifle (LEG 73) are attached to Finn
      And Player 1 holds Z-95 Headhunter (EaW 56), Datapad (AW 62) and Aim (AW 151)
      And Player 1 has 2 resources
      When Player 1 takes the power action on Abandoned Refinery, choosing Lightsaber, then Z-95 Headhunter
      Then Lightsaber is in Player 1's discard pile
      And Z-95 Headhunter is in play
      And Player 1 has 1 resource
      And Player 1 holds only Datapad, Aim and Dodge
      But Player 1 could not have chosen First Order TIE Fighter, then Z-95 Headhunter for Abandoned Refinery
      And Player 1 could not have chosen Lightsaber, then Aim for Abandoned Refinery
      When Player 2 passes
      Then Player 1 cannot take the power action on Abandoned Refinery

    Scenario: A ship is scrapped for an upgrade
      Given Player 1 has Z-95 Headhunter (EaW 56)
      And Player 1 holds Lightsaber (AW 59)
      And Player 1 has 2 resources
      When Player 1 takes the power action on Abandoned Refinery
      Then Z-95 Headhunter is in Player 1's discard pile
      And Lightsaber is attached to Finn
      And Player 1 has 0 resources
      And Player 1 holds only Dodge

    Scenario: With nothing to scrap, nothing is played or drawn
      Given Player 1 holds Lightsaber (AW 59)
      And Player 1 has 3 resources
      When Player 1 takes the power action on Abandoned Refinery
      Then Player 1 holds only Lightsaber
      And Player 1 has 3 resources

    Scenario: With nothing to play, nothing is drawn
      Given Player 1 has Z-95 Headhunter (EaW 56)
      When Player 1 takes the power action on Abandoned Refinery
      Then Player 1's hand is empty

    Scenario: The other player has no use of the refinery
      Given Player 2 holds Datapad (AW 62)
      Then Player 2 cannot take the power action on Abandoned Refinery

  @id:card.colossus-cm158
  Rule: Colossus goes to a player who starts piloting, and gives a reroll to whoever takes it
    Taking [[CM 158]] by [[piloting.activate-vehicle|piloting]] is optional and is not a claim.
    A claim earns the reroll too, but
    [[taking-battlefield.control-changes|only if control changes]].

    Background:
      Given the battlefield is Colossus (CM 158)
      And Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      And Player 2 has Rebel Pilot (HS 52) and Z-95 Headhunter (EaW 56)

    Scenario: A pilot takes the battlefield, rerolls a die and plays on
      When Player 2 activates Rebel Pilot
      And Player 2 uses Piloting on Rebel Pilot
      And Player 2 uses Colossus
      And Player 2 uses Colossus, choosing the Darth Vader die
      And the Darth Vader die rolls 1 shield
      Then Player 2 controls the battlefield
      And the Darth Vader die shows 1 shield
      When Player 1 passes
      Then it is Player 2's turn
      And it is round 1

    Scenario: A pilot may leave the battlefield where it is
      When Player 2 activates Rebel Pilot
      And Player 2 uses Piloting on Rebel Pilot
      And Player 2 declines Colossus
      Then Player 1 controls the battlefield
      And the Darth Vader die shows 3 melee

    Scenario: A ship with no pilot takes nothing
      When Player 2 activates Z-95 Headhunter
      Then Player 1 controls the battlefield

    Scenario: Claiming it from the opponent earns the reroll
      When Player 2 claims the battlefield
      And Player 2 uses Colossus
      And the Darth Vader die rolls 1 shield
      Then the Darth Vader die shows 1 shield

    Scenario: Claiming it again as its controller does not
      When Player 1 claims the battlefield
      Then the Darth Vader die shows 3 melee

  @id:card.pyke-syndicate-mine-cm159
  Rule: Pyke Syndicate Mine pays 1 resource at most
    [[CM 159]] digs into [[edge.one-deck|either deck]], and pays the claimer if anything but an
    event turns up. It digs two cards deep for a [[diceless.no-matching-die|diceless]]
    character [[spotting.not-opponents|of your own]].

    Background:
      Given the battlefield is Pyke Syndicate Mine (CM 159)

    Scenario: An upgrade off the player's own deck pays 1
      Given Player 1's deck starts with Jetpack (AW 66) and Dodge (AW 155)
      When Player 1 claims the battlefield
      And Player 1 uses Pyke Syndicate Mine, choosing Player 1
      Then Jetpack is in Player 1's discard pile
      And Player 1's deck starts with Dodge
      And Player 1 has 1 resource

    Scenario: An event pays nothing, and an opposing diceless character digs no deeper
      Given Player 2 has Imperial Pilot (CM 24)
      And Player 2's deck starts with Dodge (AW 155) and Jetpack (AW 66)
      When Player 1 claims the battlefield
      And Player 1 uses Pyke Syndicate Mine, choosing Player 2
      Then Player 2's deck starts with Jetpack
      And Player 1 has 0 resources

    Scenario: A diceless character reaches the upgrade under the event
      Given Player 1 has Imperial Pilot (CM 24)
      And Player 2's deck starts with Dodge (AW 155) and Jetpack (AW 66)
      When Player 1 claims the battlefield
      And Player 1 uses Pyke Syndicate Mine, choosing Player 2
      Then Dodge and Jetpack are in Player 2's discard pile
      And Player 1 has 1 resource
      And Player 2 has 0 resources

    Scenario: Two finds still pay 1
      Given Player 1 has Imperial Pilot (CM 24)
      And Player 2's deck starts with Outpost (AW 53) and Jetpack (AW 66)
      When Player 1 claims the battlefield
      And Player 1 uses Pyke Syndicate Mine, choosing Player 2
      Then Player 2's discard pile has 2 cards
      And Player 1 has 1 resource

  @id:card.valley-of-the-dark-lords-cm160
  Rule: Valley of the Dark Lords removes any die but a character's own
    An upgrade's die [[character-die.not-upgrade-dice|is not a character die]], so [[CM 160]]
    [[choose-target.must-be-valid|can take it]], as it can a support's.

    Background:
      Given the battlefield is Valley of the Dark Lords (CM 160)
      And Player 2 has Darth Vader (AW 10) and First Order TIE Fighter (AW 6)
      And Lightsaber (AW 59) is attached to Darth Vader
      And the Darth Vader die shows 3 melee
      And the Lightsaber die shows +2 melee
      And the First Order TIE Fighter die shows 2 ranged

    Scenario: The claim removes the Lightsaber's die, and cannot remove Vader's
      When Player 1 claims the battlefield
      And Player 1 uses Valley of the Dark Lords, choosing the Lightsaber die
      Then the Lightsaber die is on its card
      And Player 2's pool has 2 dice
      But Player 1 could not have used Valley of the Dark Lords, choosing the Darth Vader die

    Scenario: The claim removes a support's die
      When Player 1 claims the battlefield
      And Player 1 uses Valley of the Dark Lords, choosing the First Order TIE Fighter die
      Then the First Order TIE Fighter die is on its card
