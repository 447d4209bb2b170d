Feature: Supports
  Supports are vehicles, droids, bases and favors owed. They stand on the table by
  themselves, attached to nobody, so they outlast any one character.

  Source: arh-1.07, Part 1, Supports

  @id:supports.enter-play
  Rule: A support enters play ready, with its die on the card
    Put it faceup in your area and fetch its die, if it has one, from your set-aside zone.
    Playing it does not roll the die. That takes
    [[supports.roll-on-activation|an activation]].

    Scenario: A TIE Fighter arrives with its die unrolled
      Given Player 1 holds First Order TIE Fighter (AW 6)
      And Player 1 has 3 resources
      Then the First Order TIE Fighter die is set aside
      When Player 1 plays First Order TIE Fighter
      Then First Order TIE Fighter is in play
      And First Order TIE Fighter is ready
      And the First Order TIE Fighter die is on its card

  @id:supports.roll-on-activation
  Rule: A support is activated by itself to roll its die
    That is an action of its own, and you may take it in the round you played the support.
    The die is not rolled along with a character's, though
    [[piloting.activate-vehicle|Piloting]] can activate a vehicle straight afterwards. A
    support [[activate.diceless-support|with no die]] cannot be activated.

    Scenario: The TIE Fighter's die waits for the TIE Fighter's own activation
      Given Player 1 has First Order Stormtrooper (AW 2) and First Order TIE Fighter (AW 6)
      When Player 1 activates First Order Stormtrooper
      Then the First Order TIE Fighter die is on its card
      When Player 2 passes
      And Player 1 activates First Order TIE Fighter
      And the First Order TIE Fighter die rolls 2 ranged
      Then the First Order TIE Fighter die shows 2 ranged
      And First Order TIE Fighter is exhausted

  @id:supports.stay-in-play
  Rule: A support stays until something discards it
    Using it does not use it up. It readies in upkeep and works again every round.

    Scenario: Underworld Connections pays out in two rounds running
      Given Player 1 has Underworld Connections (AW 101)
      When Player 1 takes the action on Underworld Connections
      And Player 2 passes
      And Player 1 passes
      Then Player 1 has 3 resources
      When Player 1 takes the action on Underworld Connections
      Then Player 1 has 4 resources
      And Underworld Connections is in play

  @id:supports.no-damage
  Rule: You cannot attack a support
    It has no health, so even a vehicle is [[choose-target.must-be-valid|no target]] for
    [[ranged.deals-value|a damage die]]. To be rid of one you need a card that discards it.
    Damage tokens that a card such as [[AW 99]] places on itself are only counters.

    Scenario: A shot must go at the character and not the vehicle
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Leia Organa (AW 28) and Black One (AW 32)
      Then Player 1 cannot resolve the First Order Stormtrooper die on Black One
      When Player 1 resolves the First Order Stormtrooper die on Leia Organa
      Then Leia Organa has 2 damage

  @id:supports.no-limit
  Rule: You may have as many supports as you can pay for
    The limit of three is for [[upgrades.limit-three|upgrades]]. Only Alliances
    [[alliances.three-dice-supports|caps supports]], and then only those with dice.

    Scenario: A fourth support with a die pushes nothing out
      Given Player 1 has AT-ST (AW 5), First Order TIE Fighter (AW 6) and Speeder Bike Scout (AW 18)
      And Player 1 holds Outpost (AW 53)
      And Player 1 has 2 resources
      When Player 1 plays Outpost
      Then AT-ST, First Order TIE Fighter, Speeder Bike Scout and Outpost are in play

  @id:supports.elite @since:arh-1.07
  Rule: An elite support has a second die
    The die is [[elite.needs-spare-die|a spare]] from its controller's set-aside zone, and
    one activation rolls both. If the support stops being elite, its controller picks which
    die to set aside. No printed card causes that, so [[EX 11]] stands in.

    Scenario: BB-8 is made elite and rolls two dice
      Given Player 1 holds BB-8 (UH 86)
      And Player 1 brings a BB-8 (UH 86) die
      And Player 1 has 2 resources
      When Player 1 plays BB-8
      And Player 1 uses BB-8
      And Player 2 passes
      And Player 1 activates BB-8
      Then BB-8 is elite
      And Player 1's pool has 2 dice

    Scenario: BB-8's controller keeps the better die when he loses elite
      Given Player 1 has elite BB-8 (UH 86)
      And the first BB-8 die shows 1 resource
      And the second BB-8 die shows blank
      And Player 2 holds Example Demotion (EX 11)
      When Player 2 plays Example Demotion, choosing BB-8
      And Player 1 chooses the second BB-8 die for Example Demotion
      Then the second BB-8 die is set aside
      And the first BB-8 die shows 1 resource
      And BB-8 is non-elite
