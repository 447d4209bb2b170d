Feature: Redemption downgrades
  What the downgrades of Redemption do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.the-haunted-rm6
  Rule: The Haunted raises a Zombie for the player who played it
    [[RM 6]] is [[downgrades.controller|yours]], though it sits on an opposing character. You
    need a witch [[play-restrictions.only|to play it]], but
    [[play-restrictions.checked-once|not afterwards]].

    Scenario: The cursed Padawan falls and a Zombie joins the witch
      Given Player 1 has Nightsister (AW 12)
      And the Nightsister die shows 2 ranged
      And Player 1 brings Nightsister Zombie (SoH 4)
      And Player 1 holds The Haunted (RM 6)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36) and Hired Gun (AW 47)
      And Padawan has 5 damage
      When Player 1 plays The Haunted on Padawan
      And Player 2 passes
      And Player 1 resolves the Nightsister die on Padawan
      Then Player 1 has Nightsister Zombie
      And The Haunted is in Player 1's discard pile

    Scenario: Only the bearer's defeat counts, and no witch is needed by then
      Given Player 1 has elite Darth Vader (AW 10)
      And the first Darth Vader die shows 2 melee
      And the second Darth Vader die shows 2 melee
      And Player 1 brings Nightsister Zombie (SoH 4)
      And Player 2 has Padawan (AW 36), Hired Gun (AW 47) and Rebel Trooper (AW 30)
      And Padawan has 5 damage
      And Hired Gun has 7 damage
      And The Haunted (RM 6) is attached to Padawan
      When Player 1 resolves the first Darth Vader die on Hired Gun
      Then Nightsister Zombie is set aside
      When Player 2 passes
      And Player 1 resolves the second Darth Vader die on Padawan
      Then Player 1 has Nightsister Zombie

    Scenario: An opposing witch does not let you play it
      Given Player 1 has Darth Vader (AW 10)
      And Player 1 holds The Haunted (RM 6)
      And Player 1 has 1 resource
      And Player 2 has Nightsister (AW 12)
      Then Player 1 cannot play The Haunted on Nightsister

  @id:card.grand-theft-speeder-rm68
  Rule: Grand Theft Speeder resolves one die of an opposing vehicle as your own
    [[RM 68]] goes on [[modify.eligible-host|an opponent's vehicle support]], and you decide
    after seeing the roll. The die must be
    [[choose-target.must-be-valid|that vehicle's or its upgrade's]]. You
    [[resolve-dice.opponents-die|pay its cost and get its effect]].

    Scenario: The opponent's ship shoots its own side, at the thief's expense
      Given Player 1 has Hired Gun (AW 47) and Black One (AW 32)
      And Player 1 holds Grand Theft Speeder (RM 68)
      And Player 1 has 2 resources
      And Player 2 has Death Trooper (SoR 1), Z-95 Headhunter (EaW 56) and Outpost (AW 53)
      And the Death Trooper die shows 2 ranged
      And Player 2 has 1 resource
      Then Player 1 cannot play Grand Theft Speeder on Black One
      And Player 1 cannot play Grand Theft Speeder on Outpost
      And Player 1 cannot play Grand Theft Speeder on Death Trooper
      When Player 1 plays Grand Theft Speeder on Z-95 Headhunter
      And Player 2 activates Z-95 Headhunter
      And the Z-95 Headhunter die rolls 3 ranged costing 1
      And Player 1 uses Grand Theft Speeder, choosing the Z-95 Headhunter die
      And Player 1 chooses Death Trooper for the Z-95 Headhunter die
      Then Death Trooper has 3 damage
      And Player 1 has 0 resources
      And Player 2 has 1 resource
      And Grand Theft Speeder is in Player 1's discard pile
      But Player 1 could not have used Grand Theft Speeder, choosing the Death Trooper die

    Scenario: The turret's die is taken and the ship's is left
      Given Player 2 has Death Trooper (SoR 1) and Z-95 Headhunter (EaW 56)
      And Dorsal Turret (AtG 131) and Grand Theft Speeder (RM 68) are attached to Z-95 Headhunter
      When Player 2 activates Z-95 Headhunter
      And the Z-95 Headhunter die rolls 1 ranged
      And the Dorsal Turret die rolls 2 indirect
      And Player 1 uses Grand Theft Speeder, choosing the Dorsal Turret die
      Then Death Trooper has 2 damage
      And the Z-95 Headhunter die shows 1 ranged

    Scenario: The trap can wait for a better roll
      Given Player 2 has Z-95 Headhunter (EaW 56)
      And Grand Theft Speeder (RM 68) is attached to Z-95 Headhunter
      When Player 2 activates Z-95 Headhunter
      And the Z-95 Headhunter die rolls 1 resource
      And Player 1 declines Grand Theft Speeder
      Then Grand Theft Speeder is attached to Z-95 Headhunter
      And the Z-95 Headhunter die shows 1 resource

  @id:card.dark-memories-rm89
  Rule: Dark Memories hurts its bearer at each activation, and rolls a die for you
    The damage from [[RM 89]] is not optional, and [[shields.must-block|shields block it]]. Its
    die goes to [[downgrades.die-rolls-for-controller|the player who played it]]. With
    [[redeploy.upgrades-only|Redeploy]] it passes to a teammate of a defeated bearer.

    Background:
      Given Player 2 has Padawan (AW 36) and Hired Gun (AW 47)
      And Dark Memories (RM 89) is attached to Padawan

    Scenario: Only the bearer's activation deals 1
      When Player 2 activates Hired Gun
      Then Padawan has 0 damage
      When Player 1 passes
      And Player 2 activates Padawan
      Then Padawan has 1 damage
      And the Dark Memories die is in Player 1's pool

    Scenario: It defeats its bearer and moves on
      Given Padawan has 6 damage
      When Player 2 activates Padawan
      And Player 1 uses Redeploy on Dark Memories
      Then Padawan is defeated
      And Dark Memories is attached to Player 2's Hired Gun
