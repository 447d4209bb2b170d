Feature: Simultaneous abilities
  One event can trigger several abilities at once, and somebody must put them in order.
  Before abilities then resolve in that order, and after abilities join the queue in it.
  Who decides has changed between editions.

  Source: arh-1.07, Part 7, Simultaneous abilities

  @id:simultaneous.own-order
  Rule: You order your own simultaneous abilities
    When all the triggers are yours, you choose which goes first, whoever has the battlefield.

    Rule in ffg-launch: The battlefield's controller orders your simultaneous abilities
    That player chooses which goes first, even when all the triggers are an opponent's.

    Source: arh-1.07, Part 7, Simultaneous abilities; ffg-launch, Part 7, Simultaneous abilities

    @since:swdb-web
    Scenario: Without the battlefield, a player still puts the resource ahead of the cost
      Given Player 1 has 2 copies of Tusken Raider (AW 22)
      And Player 1 holds Squad Tactics (AW 143), Dodge (AW 155) and Block (AW 153)
      And Player 2 has Hired Gun (AW 47)
      And Player 2 controls the battlefield
      When Player 1 plays Squad Tactics, choosing the first Tusken Raider and the second Tusken Raider
      And the first Tusken Raider die rolls 3 melee costing 1
      And the second Tusken Raider die rolls 1 resource
      And Player 1 puts the second Tusken Raider before the first Tusken Raider
      And Player 1 uses the second Tusken Raider, choosing Dodge, then the second Tusken Raider die
      And Player 1 uses the first Tusken Raider, choosing Block, then the first Tusken Raider die
      And Player 1 chooses Hired Gun for the first Tusken Raider die
      Then Hired Gun has 3 damage

    @only:ffg-launch
    Scenario: The opponent with the battlefield puts the cost ahead of the resource
      Given Player 1 has 2 copies of Tusken Raider (AW 22)
      And Player 1 holds Squad Tactics (AW 143), Dodge (AW 155) and Block (AW 153)
      And Player 2 has Hired Gun (AW 47)
      And Player 2 controls the battlefield
      When Player 1 plays Squad Tactics, choosing the first Tusken Raider and the second Tusken Raider
      And the first Tusken Raider die rolls 1 resource
      And the second Tusken Raider die rolls 3 melee costing 1
      And Player 2 puts the second Tusken Raider before the first Tusken Raider
      And Player 1 declines the second Tusken Raider
      And Player 1 uses the first Tusken Raider, choosing Dodge, then the first Tusken Raider die
      Then Player 1 has 1 resource
      And the second Tusken Raider die shows 3 melee costing 1

  @id:simultaneous.between-players
  Rule: The battlefield's controller decides whose abilities go first
    Whose turn it is makes no difference. The controller picks a player, that player orders and
    places all their own triggers, and the next player follows.

    Rule until swdb-web: The battlefield's controller orders both players' abilities one by one
    Whose turn it is makes no difference. The controller places every ability singly, and can
    put one player's between two of another's.

    Source: arh-1.07, Part 7, Simultaneous abilities; swdb-web, Part 7, Simultaneous abilities

    Scenario: With the battlefield, Jabba's player lets Jango Fett roll and then rerolls him
      Given Player 1 has Jabba the Hutt (AW 20)
      And Player 2 has Jango Fett (AW 21)
      And Player 1 controls the battlefield
      When Player 1 activates Jabba the Hutt
      And Player 1 puts Jango Fett before Jabba the Hutt
      And Player 2 uses Jango Fett
      And the Jango Fett die rolls 2 ranged
      And Player 1 uses Jabba the Hutt, choosing the Jango Fett die
      And the Jango Fett die rolls blank
      Then the Jango Fett die shows blank

    @since:ffg-1.7
    Scenario: The controller picks the player, who orders their own two abilities
      Given Player 1 has Jabba the Hutt (AW 20)
      And Fast Hands (SoR 150) is attached to Jabba the Hutt
      And Player 2 has Jango Fett (AW 21)
      And Player 2 controls the battlefield
      When Player 1 activates Jabba the Hutt
      And the Jabba the Hutt die rolls 1 resource
      And Player 2 puts Jabba the Hutt before Jango Fett
      And Player 1 puts Fast Hands before Jabba the Hutt
      And Player 1 uses Fast Hands
      And Player 2 uses Jango Fett
      And the Jango Fett die rolls 2 ranged
      Then Player 1 has 1 resource
      And the Jango Fett die shows 2 ranged

    @only:swdb-web @only:ffg-launch
    Scenario: The controller slips Jango Fett between two abilities of one player
      Given Player 1 has Jabba the Hutt (AW 20)
      And Fast Hands (SoR 150) is attached to Jabba the Hutt
      And Player 2 has Jango Fett (AW 21)
      And Player 1 controls the battlefield
      When Player 1 activates Jabba the Hutt
      And the Jabba the Hutt die rolls 1 resource
      And Player 1 puts Fast Hands before Jango Fett
      And Player 1 puts Jango Fett before Jabba the Hutt
      And Player 1 uses Fast Hands
      And Player 2 uses Jango Fett
      And the Jango Fett die rolls 2 ranged
      And Player 1 uses Jabba the Hutt, choosing the Jango Fett die
      And the Jango Fett die rolls blank
      Then Player 1 has 1 resource
      And the Jango Fett die shows blank

  @id:simultaneous.example-tusken-and-jango
  Rule: Tusken Raider activates opposite Jango Fett: the battlefield settles who is first
    Both [[AW 22]] and [[AW 21]] trigger on the one activation. Going first does not let Jango
    shoot first: his own [[SoR 150]] triggers later and
    [[queue.added-goes-last|joins at the back]].

    Rule until swdb-web:
    Both [[AW 22]] and [[AW 21]] trigger on the one activation. The controller
    [[simultaneous.between-players|orders every ability]], so if the Raider has two, Jango can
    go between them. What Jango's activation triggers still
    [[queue.added-goes-last|joins at the back]].

    Source: arh-1.07, Part 7, Simultaneous abilities; swdb-web, Part 7, Simultaneous abilities

    @since:ffg-1.7
    Scenario: Jango Fett activates first, yet both Raider abilities beat his Fast Hands
      Given Player 1 has Tusken Raider (AW 22)
      And Fast Hands (SoR 150) and Jetpack (AW 66) are attached to Tusken Raider
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Jango Fett (AW 21)
      And Fast Hands (SoR 150) is attached to Jango Fett
      And Player 1 controls the battlefield
      When Player 1 activates Tusken Raider
      And the Tusken Raider die rolls 1 resource
      And the Jetpack die rolls special
      And Player 1 puts Jango Fett before Tusken Raider
      And Player 2 uses Jango Fett
      And the Jango Fett die rolls 1 melee
      And Player 1 uses Tusken Raider, choosing Dodge, then the Tusken Raider die
      And Player 1 uses Player 1's Fast Hands, choosing the Jetpack die
      Then the Jango Fett die is on its card
      And Tusken Raider has 0 damage and 1 shield

    @only:swdb-web @only:ffg-launch
    Scenario: Jango Fett's player, with the battlefield, goes between the Raider's abilities
      Given Player 1 has Tusken Raider (AW 22)
      And Fast Hands (SoR 150) and Jetpack (AW 66) are attached to Tusken Raider
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Jango Fett (AW 21)
      And Player 2 controls the battlefield
      When Player 1 activates Tusken Raider
      And the Tusken Raider die rolls 1 resource
      And the Jetpack die rolls special
      And Player 2 puts Fast Hands before Jango Fett
      And Player 2 puts Jango Fett before Tusken Raider
      And Player 1 uses Fast Hands, choosing the Jetpack die
      And Player 2 uses Jango Fett
      And the Jango Fett die rolls 1 melee
      And Player 1 uses Tusken Raider, choosing Dodge, then the Tusken Raider die
      Then the Jango Fett die shows 1 melee
      And the Jetpack die is on its card
      And Player 1 has 1 resource

    @only:swdb-web @only:ffg-launch
    Scenario: Of two Jetpack specials, only the one after Jango Fett's roll removes a die
      Given Player 1 has Tusken Raider (AW 22)
      And Fast Hands (SoR 150) and 2 copies of Jetpack (AW 66) are attached to Tusken Raider
      And Player 1 holds Dodge (AW 155)
      And Player 2 has elite Jango Fett (AW 21)
      And Player 2 controls the battlefield
      When Player 1 activates Tusken Raider
      And the first Jetpack die rolls special
      And the second Jetpack die rolls special
      And Player 2 puts Fast Hands before Jango Fett
      And Player 2 puts Jango Fett before Tusken Raider
      And Player 1 uses Fast Hands, choosing the first Jetpack die
      And Player 2 uses Jango Fett
      And the first Jango Fett die rolls 1 melee
      And the second Jango Fett die rolls 1 melee
      And Player 1 uses Tusken Raider, choosing Dodge, then the second Jetpack die
      And Player 1 chooses the first Jango Fett die for the second Jetpack die
      Then the first Jango Fett die is on its card
      And the second Jango Fett die shows 1 melee
