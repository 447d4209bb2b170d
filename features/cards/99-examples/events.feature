Feature: Example events
  What the made-up events do. None is a Destiny card: each shows a rule that no real card can.

  Source: the cards' own text

  @id:card.example-commendation-ex10 @since:arh-1.07
  Rule: Example Commendation makes a support, upgrade or downgrade elite
    The card that [[EX 10]] picks gains [[elite.needs-spare-die|a spare die]]. A character is
    [[choose-target.must-be-valid|not a legal choice]].

    Scenario: The pistol gains a die, and its bearer could not
      Given Player 1 has Rey (AW 38)
      And DH-17 Blaster Pistol (AW 54) is attached to Rey
      And Player 1 brings a DH-17 Blaster Pistol (AW 54) die
      And Player 1 brings a Rey (AW 38) die
      And Player 1 holds Example Commendation (EX 10)
      When Player 1 plays Example Commendation, choosing DH-17 Blaster Pistol
      Then DH-17 Blaster Pistol is elite
      And DH-17 Blaster Pistol has 2 dice
      But Player 1 could not have chosen Rey for Example Commendation

    Scenario: With no spare die the support keeps its one
      Given Player 1 has Hired Gun (AW 47) and Outpost (AW 53)
      And Player 1 holds Example Commendation (EX 10)
      When Player 1 plays Example Commendation, choosing Outpost
      Then Outpost is non-elite

  @id:card.example-demotion-ex11 @since:arh-1.07
  Rule: Example Demotion takes a die from an elite support, upgrade or downgrade
    You pick the card for [[EX 11]], and its controller picks the die. A character is
    [[choose-target.must-be-valid|not a legal choice]].

    Scenario: The pistol gives up its blank, and elite Rey could not be picked
      Given Player 1 holds Example Demotion (EX 11)
      And Player 2 has elite Rey (AW 38)
      And elite DH-17 Blaster Pistol (AW 54) is attached to Rey
      And the first DH-17 Blaster Pistol die shows 1 ranged
      And the second DH-17 Blaster Pistol die shows blank
      When Player 1 plays Example Demotion, choosing DH-17 Blaster Pistol
      And Player 2 chooses the second DH-17 Blaster Pistol die for Example Demotion
      Then the second DH-17 Blaster Pistol die is set aside
      And DH-17 Blaster Pistol is non-elite
      But Player 1 could not have chosen Rey for Example Demotion

    Scenario: A support with one die keeps it
      Given Player 1 holds Example Demotion (EX 11)
      And Player 2 has Padawan (AW 36) and Outpost (AW 53)
      When Player 1 plays Example Demotion
      Then the Outpost die is on its card

  @id:card.example-blast-ex21
  Rule: Example Blast deals 1 damage to every character
    [[EX 21]] hits your own characters too, and [[shields.must-block|shields block it]].

    Scenario: Both teams are hit, and a shield saves one character
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Example Blast (EX 21)
      And Player 2 has Padawan (AW 36) and Rey (AW 38)
      And Rey has 1 shield
      When Player 1 plays Example Blast
      Then Hired Gun has 1 damage
      And Padawan has 1 damage
      And Rey has 0 damage and 0 shields

  @id:card.example-rationing-ex23
  Rule: Example Rationing makes your dice worth 2 for the round
    [[EX 23]] raises or lowers each die in your pool, [[effects.duration|until the round ends]].

    Scenario: Your 1 and your 3 become 2, and an opponent's 1 does not
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And the Luke Skywalker die shows 3 melee
      And the Padawan die shows 1 melee
      And Player 1 holds Example Rationing (EX 23)
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 ranged
      When Player 1 plays Example Rationing
      Then the Luke Skywalker die has a value of 2
      And the Padawan die has a value of 2
      And the First Order Stormtrooper die has a value of 1

    Scenario: A die rolled next round has its printed value
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Example Rationing (EX 23)
      When Player 1 plays Example Rationing
      And Player 2 passes
      And Player 1 passes
      And Player 1 activates Padawan
      And the Padawan die rolls 1 melee
      Then it is round 2
      And the Padawan die has a value of 1

  @id:card.example-muster-ex55
  Rule: Example Muster activates a support of yours, with or without a die
    [[EX 55]] sets aside the rule that [[activate.diceless-support|a support needs a die]]. The
    support must still be [[choose-target.must-be-valid|ready and yours]].

    Scenario: A diceless support is exhausted, and an opponent's could not be
      Given Player 1 has Hired Gun (AW 47) and Example Lucky Charm (EX 40)
      And Player 1 holds Example Muster (EX 55)
      And Player 2 has Padawan (AW 36) and Outpost (AW 53)
      When Player 1 plays Example Muster, choosing Example Lucky Charm
      Then Example Lucky Charm is exhausted
      But Player 1 could not have chosen Outpost for Example Muster

    Scenario: A ready support rolls its die, and an exhausted one could not
      Given Player 1 has Hired Gun (AW 47), Outpost (AW 53) and Black One (AW 32)
      And Black One is exhausted
      And Player 1 holds Example Muster (EX 55)
      When Player 1 plays Example Muster, choosing Outpost
      And the Outpost die rolls 2 disrupt
      Then the Outpost die shows 2 disrupt
      But Player 1 could not have chosen Black One for Example Muster

  @id:card.example-salvage-ex71
  Rule: Example Salvage strips one character's shields and gains 1 resource
    [[EX 71]] pays the same for any number of shields, [[edge.all-shields-then|even none]].

    Scenario: Three shields pay 1, and a teammate keeps its own
      Given Player 1 holds Example Salvage (EX 71)
      And Player 2 has Rey (AW 38) and Padawan (AW 36)
      And Rey has 3 shields
      And Padawan has 1 shield
      When Player 1 plays Example Salvage, choosing Rey
      Then Rey has no shields
      And Padawan has 1 shield
      And Player 1 has 1 resource

  @id:card.example-stipend-ex80
  Rule: Example Stipend pays 1 resource after each of your turns this round
    [[EX 80]] counts the turn in which it is played, and none of an opponent's. It stops
    [[effects.duration|when the round ends]].

    Scenario: Your turn pays, and an opponent's does not
      Given Player 1 holds Example Stipend (EX 80)
      And Player 2 has Padawan (AW 36)
      When Player 1 plays Example Stipend
      And Player 2 activates Padawan
      Then Player 1 has 1 resource
      And Player 2 has 0 resources

    Scenario: A turn of the next round pays nothing
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Example Stipend (EX 80)
      When Player 1 plays Example Stipend
      And Player 2 passes
      And Player 1 passes
      # The turn of the play, the turn of the pass, and 2 from upkeep.
      Then Player 1 has 4 resources
      When Player 1 activates Padawan
      Then Player 1 has 4 resources

  @id:card.example-shakedown-ex90
  Rule: Example Shakedown makes an opponent discard 2 cards of their choice
    The victim of [[EX 90]] [[choose-target.must-be-valid|must pick two]], or
    [[abilities.as-much-as-possible|the one that they hold]].

    Scenario: Two of three cards go, and one would not do
      Given Player 1 holds Example Shakedown (EX 90)
      And Player 2 holds Dodge (AW 155), Block (AW 153) and Aim (AW 151)
      When Player 1 plays Example Shakedown
      And Player 2 chooses Block and Aim for Example Shakedown
      Then Player 2 holds only Dodge
      But Player 2 could not have chosen Block for Example Shakedown

    Scenario: A hand of one is emptied
      Given Player 1 holds Example Shakedown (EX 90)
      And Player 2 holds Dodge (AW 155)
      When Player 1 plays Example Shakedown
      Then Dodge is in Player 2's discard pile
