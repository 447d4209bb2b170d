Feature: Unlikely Heroes downgrades
  What the downgrades of Unlikely Heroes do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.influence-uh5
  Rule: Influence lets the opponent pick between losing a die and your gaining a resource
    The action on [[UH 5]] belongs to [[downgrades.controller|the player who played it]], who
    needs a witch. The die [[choose-target.must-be-valid|must be]] a character die of the host.
    The resource comes from the supply.

    Background:
      Given Player 2 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And Influence (UH 5) and Hunting Rifle (LEG 73) are attached to Luke Skywalker
      And the Luke Skywalker die shows 3 melee
      And the Hunting Rifle die shows blank
      And the Padawan die shows blank
      And Player 2 has 1 resource

    Scenario: The opponent gives up the host's die
      Given Player 1 has Nightsister (AW 12)
      When Player 1 takes the action on Influence
      And Player 2 chooses the first option (remove a die), then the Luke Skywalker die for Influence
      Then the Luke Skywalker die is on its card
      And Influence is exhausted
      And Player 1 has 0 resources
      But Player 2 could not have chosen the first option, then the Hunting Rifle die for Influence
      And Player 2 could not have chosen the first option, then the Padawan die for Influence

    Scenario: The opponent allows the resource, and Influence is spent for the round
      Given Player 1 has Nightsister (AW 12)
      When Player 1 takes the action on Influence
      And Player 2 chooses the second option (a resource) for Influence
      And Player 2 resolves the Luke Skywalker die on Nightsister
      And Player 1 takes the action on Influence
      Then Player 1 has 1 resource
      And Player 2 has 1 resource

    Scenario: With no witch, the opponent is asked nothing
      Given Player 1 has Darth Vader (AW 10)
      When Player 1 takes the action on Influence
      Then the Luke Skywalker die shows 3 melee
      And Player 1 has 0 resources

  @id:card.inhibitor-chip-uh20
  Rule: Inhibitor Chip steals a die from its second use on
    [[UH 20]] keeps its resources, so every later use works too. The opponent picks among the
    host's [[choose-target.must-be-valid|character dice]], and you roll that die
    [[then.needs-full-resolution|only if it was removed]].

    Background:
      Given Player 2 has elite Luke Skywalker (AW 35)
      And Player 1's Inhibitor Chip (UH 20) and Lightsaber (AW 59) are attached to Luke Skywalker
      And the Lightsaber die shows 1 shield

    Scenario: The first use only charges the chip
      Given the first Luke Skywalker die shows 3 melee
      When Player 1 takes the action on Inhibitor Chip
      Then Inhibitor Chip has 1 resource
      And Inhibitor Chip is exhausted
      And Player 2's pool has 2 dice

    Scenario: The second use takes the die that the opponent gives up
      Given Inhibitor Chip has 1 resource
      And the first Luke Skywalker die shows 3 melee
      And the second Luke Skywalker die shows blank
      When Player 1 takes the action on Inhibitor Chip
      And Player 2 chooses the second Luke Skywalker die for Inhibitor Chip
      And the second Luke Skywalker die rolls 2 melee
      Then the second Luke Skywalker die is in Player 1's pool
      And the second Luke Skywalker die shows 2 melee
      And Inhibitor Chip has 2 resources
      But Player 2 could not have chosen the Lightsaber die for Inhibitor Chip

    Scenario: A die that is still on its card is safe from the chip
      Given Inhibitor Chip has 1 resource
      When Player 1 takes the action on Inhibitor Chip
      Then Player 1's pool is empty

    Scenario: With two opponents, you say which of them gives up the die
      Given there are 3 players
      And Inhibitor Chip has 1 resource
      And the first Luke Skywalker die shows 3 melee
      When Player 1 takes the action on Inhibitor Chip, choosing Player 2
      Then the first Luke Skywalker die is in Player 1's pool

  @id:card.data-heist-uh34
  Rule: Data Heist plays an opponent's card with the help of that opponent's team
    [[UH 34]] [[play-restrictions.only|needs]] a spy or bounty hunter of yours. When its host
    falls, you may play [[choose-target.must-be-valid|one of four cards]] at no cost, and
    [[spotting.not-opponents|by exception]] may spot that opponent's cards for it. An event
    ends in [[out-of-play.owner-only|its owner's]] discard pile.

    Background:
      Given Player 2 has First Order Stormtrooper (AW 2) and Darth Vader (AW 10)
      And Player 2's deck starts with Dodge (AW 155), Block (AW 153), Aim (AW 151), Isolation (AW 85) and Subjugate (TPG 22)

    Scenario: A bounty hunter's heist plays Isolation by spotting Darth Vader
      Given Player 1 has Jango Fett (AW 21)
      And the Jango Fett die shows 2 ranged
      And Player 1 holds Data Heist (UH 34)
      And First Order Stormtrooper has 5 damage
      And the Darth Vader die shows 3 melee
      When Player 1 plays Data Heist on First Order Stormtrooper
      And Player 2 passes
      And Player 1 resolves the Jango Fett die on First Order Stormtrooper
      And Player 1 chooses Isolation for Data Heist
      Then the Darth Vader die is on its card
      And Isolation is in Player 2's discard pile
      And Player 2's deck starts with Dodge, Block, Aim and Subjugate
      But Player 1 could not have chosen Subjugate for Data Heist

    Scenario: A spy can play it, and another character's defeat reveals nothing
      Given Player 1 has ISB Agent (FA 14) and Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      And Player 1 holds Data Heist (UH 34)
      And First Order Stormtrooper has 5 damage
      When Player 1 plays Data Heist on Darth Vader
      And Player 2 passes
      And Player 1 resolves the Death Trooper die on First Order Stormtrooper
      Then Player 1 was not shown Dodge
      And Data Heist is attached to Darth Vader

    Scenario: With neither subtype it cannot be played
      Given Player 1 has Death Trooper (SoR 1)
      And Player 1 holds Data Heist (UH 34)
      Then Player 1 cannot play Data Heist on Darth Vader

  @id:card.tracked-target-uh104
  Rule: Tracked Target draws for the player who played it
    [[UH 104]] [[play-restrictions.only|needs]] a bounty hunter of yours, and stays
    [[downgrades.controller|under your control]]. It offers a card for each activation of its
    host, and a last one for the host's defeat.

    Scenario: The host's activation and defeat each draw a card
      Given Player 1 has Boba Fett (LEG 19)
      And the Boba Fett die shows 2 ranged
      And Player 1 holds Tracked Target (UH 104)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2) and Death Trooper (SoR 1)
      And First Order Stormtrooper has 5 damage
      When Player 1 plays Tracked Target on First Order Stormtrooper
      And Player 2 activates Death Trooper
      Then Player 1 holds 0 cards
      When Player 1 passes
      And Player 2 activates First Order Stormtrooper
      And Player 1 uses Tracked Target
      Then Player 1 holds 1 card
      When Player 1 resolves the Boba Fett die on First Order Stormtrooper
      And Player 1 uses Tracked Target
      Then Player 1 holds 2 cards
      And Player 2 holds 0 cards

    Scenario: An opposing bounty hunter does not allow it
      Given Player 1 holds Tracked Target (UH 104)
      And Player 1 has 1 resource
      And Player 2 has Boba Fett (LEG 19)
      Then Player 1 cannot play Tracked Target on Boba Fett
