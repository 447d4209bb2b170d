Feature: Awaiting Fate battlefields
  What the battlefields of Awaiting Fate do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.astral-henge-af89
  Rule: Astral Henge turns your die only to a copy of the side that you gave the opponent
    Both dice for [[AF 89]] must be [[choose-target.must-be-valid|character dice]], and symbol
    and value must both agree. If yours has no such side, the opposing die
    [[abilities.as-much-as-possible|turns all the same]].

    Background:
      Given the battlefield is Astral Henge (AF 89)
      And Player 1 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows blank
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And Lightsaber (AW 59) is attached to Darth Vader
      And the Lightsaber die shows special

    Scenario: Vader drops to 2 melee and Luke rises to it
      Given the Darth Vader die shows 3 melee
      And the Nightsister die shows 2 ranged
      When Player 1 takes the power action on Astral Henge, choosing the Darth Vader die, then 2 melee, then the Luke Skywalker die, then 2 melee
      Then the Darth Vader die shows 2 melee
      And the Luke Skywalker die shows 2 melee
      But Player 1 could not have chosen the Lightsaber die, then 1 shield, then the Luke Skywalker die, then 1 shield for Astral Henge
      And Player 1 could not have chosen the Luke Skywalker die, then 3 melee for Astral Henge

    Scenario: Luke has no disrupt side and stays blank
      Given the Darth Vader die shows 3 melee
      When Player 1 takes the power action on Astral Henge, choosing the Darth Vader die, then 2 disrupt, then the Luke Skywalker die
      Then the Darth Vader die shows 2 disrupt
      And the Luke Skywalker die shows blank

    Scenario: With no opposing character die, Luke's does not turn
      When Player 1 takes the power action on Astral Henge
      Then the Luke Skywalker die shows blank
      And the Lightsaber die shows special

  @id:card.remnant-headquarters-af96
  Rule: Remnant Headquarters checks the hand after its discard
    Taking the last card earns the damage from [[AF 96]], and so does a hand that was empty
    already. With no die of your own to remove,
    [[then.needs-full-resolution|none of it happens]].

    Background:
      Given the battlefield is Remnant Headquarters (AF 96)
      And Player 1 has Leia Organa (AW 28)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee

    Scenario: The last card goes and Vader is dealt 1
      Given the Leia Organa die shows blank
      And Player 2 holds Dodge (AW 155)
      When Player 1 claims the battlefield, choosing the Leia Organa die, then Darth Vader
      Then the Leia Organa die is on its card
      And Dodge is in Player 2's discard pile
      And Darth Vader has 1 damage

    Scenario: A card left in hand spares him
      Given the Leia Organa die shows blank
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 claims the battlefield, choosing the Leia Organa die
      And Block is picked at random
      Then Player 2 holds only Dodge
      And Darth Vader has 0 damage

    Scenario: A hand that was already empty does not
      Given the Leia Organa die shows blank
      When Player 1 claims the battlefield, choosing the Leia Organa die, then Darth Vader
      Then Darth Vader has 1 damage

    Scenario: An empty pool buys no discard
      Given Player 2 holds Dodge (AW 155)
      When Player 1 claims the battlefield
      And Player 1 uses Remnant Headquarters
      Then Player 2 holds only Dodge
      And the Darth Vader die shows 3 melee
      And Darth Vader has 0 damage

  @id:card.boba-fetts-bacta-chamber-af104
  Rule: Boba Fett's Bacta Chamber heals only the character whose die is removed
    [[AF 104]] takes [[choose-target.must-be-valid|a character die of yours]]. Any damage side
    heals 2 whatever its value, [[showing.includes-modifiers|even a modifier]].

    Background:
      Given the battlefield is Boba Fett's Bacta Chamber (AF 104)
      And Player 1 has Rey (AW 38) and Finn (AW 45)
      And Hunting Rifle (LEG 73) is attached to Finn
      And Rey has 4 damage
      And Finn has 4 damage
      And the Rey die shows +2 melee
      And the Finn die shows blank
      And the Hunting Rifle die shows 1 ranged
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee

    Scenario: A blank heals Finn by 1
      When Player 1 takes the power action on Boba Fett's Bacta Chamber, choosing the Finn die
      Then Finn has 3 damage
      And Rey has 4 damage
      And the Finn die is on its card
      But Player 1 could not have chosen the Hunting Rifle die for Boba Fett's Bacta Chamber
      And Player 1 could not have chosen the Darth Vader die for Boba Fett's Bacta Chamber

    Scenario: A melee modifier heals Rey by 2
      When Player 1 takes the power action on Boba Fett's Bacta Chamber, choosing the Rey die
      Then Rey has 2 damage
      And Finn has 4 damage

  @id:card.great-forge-af114
  Rule: Great Forge switches an upgrade's exhaust ability on or off, and leaves its die alone
    [[AF 114]] reaches either player's upgrades,
    [[power-action.once-per-round|once a round]]. An exhausted upgrade
    [[upgrades.roll-with-host|still rolls with its host]].

    Background:
      Given the battlefield is Great Forge (AF 114)
      And Player 1 has Finn (AW 45)
      And Hunker Down (AW 164) is attached to Finn
      And Player 2 has Nightsister (AW 12)
      And Lightsaber (AW 59) is attached to Nightsister

    Scenario: Hunker Down is readied and gives a second shield
      When Player 1 takes the action on Hunker Down
      And Player 2 passes
      And Player 1 takes the power action on Great Forge, choosing the first option (ready), then Hunker Down
      And Player 2 passes
      And Player 1 takes the action on Hunker Down
      Then Finn has 2 shields
      When Player 2 passes
      Then Player 1 cannot take the power action on Great Forge

    Scenario: An opposing Lightsaber is exhausted and rolls anyway
      When Player 1 takes the power action on Great Forge, choosing the second option (exhaust), then Lightsaber
      Then Lightsaber is exhausted
      And Nightsister is ready
      When Player 2 activates Nightsister
      Then the Lightsaber die is in Player 2's pool

  @id:card.outlands-af115
  Rule: Outlands must show the opponent's top card, and everything after that is optional
    You decide for each deck whether [[AF 115]] buries the card. Your own can be buried only if
    you [[reveal.shown-to-all|show it to everyone]] first.

    Background:
      Given the battlefield is Outlands (AF 115)
      And Player 1's deck starts with Aim (AW 151)
      And Player 2's deck starts with Dodge (AW 155)

    Scenario: Both top cards are shown and buried
      When Player 1 takes the power action on Outlands
      And Player 1 uses Outlands
      And Player 1 uses Outlands
      And Player 1 uses Outlands
      Then Player 2's deck ends with Dodge
      And Player 1's deck ends with Aim
      And Player 2 was shown Aim

    Scenario: Both are shown and left on top
      When Player 1 takes the power action on Outlands
      And Player 1 declines Outlands
      And Player 1 uses Outlands
      And Player 1 declines Outlands
      Then Player 2's deck starts with Dodge
      And Player 1's deck starts with Aim
      And Player 1 was shown Dodge and Aim

    Scenario: Your own card stays hidden and in place
      When Player 1 takes the power action on Outlands
      And Player 1 uses Outlands
      And Player 1 declines Outlands
      Then Player 2's deck ends with Dodge
      And Player 1's deck starts with Aim
      And Player 2 was not shown Aim
