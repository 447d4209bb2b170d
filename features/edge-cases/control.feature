Feature: Control
  Who has a card or the battlefield, what an attachment does to its host, and who goes first
  when nobody has the battlefield.

  Source: arh-1.07, Part 8, Controller

  @id:edge.own-card-is-not-taken
  Rule: Taking control of a card that you already control does nothing
    Its [[controller.by-area|controller]] stays the same, so from swdb-web on an action that
    does no more [[passing.empty-action|counts as a pass]].

    Source: arh-1.07, Part 5, Passing

    @since:swdb-web
    Scenario: Requisitioning one's own Outpost ends the action phase
      Given Player 1 has Hired Gun (AW 47), Outpost (AW 53) and Example Requisition (EX 81)
      When Player 2 passes
      And Player 1 takes the action on Example Requisition, choosing Outpost
      Then it is round 2

    Scenario: Requisitioning the opponent's Outpost keeps it going
      Given Player 1 has Hired Gun (AW 47) and Example Requisition (EX 81)
      And Player 2 has Padawan (AW 36) and Outpost (AW 53)
      When Player 2 passes
      And Player 1 takes the action on Example Requisition, choosing Outpost
      Then Player 1 controls Outpost
      And it is round 1

  @id:edge.battlefield-ability-follows-control
  Rule: A battlefield's ongoing ability serves whoever has taken it
    The "you" of [[EaW 159]] changes when
    [[taking-battlefield.control-changes|control of the battlefield]] does.

    Scenario: Port District gives Ambush to the player who claimed it last round
      Given the battlefield is Port District (EaW 159)
      And Player 2 controls the battlefield
      And Player 1 has Rebel Trooper (AW 30)
      And Player 1 holds Lightsaber (AW 59)
      And Player 1 has 1 resource
      When Player 1 claims the battlefield
      And Player 2 passes
      And Player 1 plays Lightsaber on Rebel Trooper
      Then Player 1 has 1 extra action

    Scenario: The player who lost Port District gets no Ambush
      Given the battlefield is Port District (EaW 159)
      And Player 2 controls the battlefield
      And Player 2 has Rebel Trooper (AW 30)
      And Player 2 holds Lightsaber (AW 59)
      And Player 2 has 3 resources
      When Player 1 claims the battlefield
      And Player 2 plays Lightsaber on Rebel Trooper
      Then Lightsaber is attached to Rebel Trooper
      And Player 2 has 0 extra actions

  @id:edge.lost-action-cannot-be-taken
  Rule: A character that has lost its abilities has no action to take
    Under [[CONV 5]] there is no [[card-action.follow-text|text to follow]], so the action
    cannot even be tried.

    Source: arh-1.07, Part 5, Use a card action

    Scenario: Leia cannot use her action, while the other Leia can
      Given Player 1 has Leia Organa (AW 28)
      And Mind Extraction (CONV 5) is attached to Leia Organa
      And Player 2 has Leia Organa (AW 28)
      And Player 1's Leia Organa die shows blank
      And Player 2's Leia Organa die shows blank
      Then Player 1 cannot take the action on Leia Organa
      When Player 1 passes
      And Player 2 takes the action on Leia Organa
      Then Player 2's Leia Organa die is on its card

  @id:edge.limit-moves-while-discarding
  Rule: Discarding for the upgrade limit stops as soon as the limit is met
    Upgrades go [[upgrades.limit-three|until it is met]], and the limit changes when
    [[AtG 132]] or [[RM 77]] is among them. While an upgrade changes the limit, name them one
    at a time.

    Source: arh-1.07, Part 1, Upgrades

    Scenario: Giving up one of two cannons is enough
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Handheld L-S1 Cannon (AtG 132) and Survival Gear (AW 34) are attached to First Order Stormtrooper
      And Player 1 holds Handheld L-S1 Cannon (AtG 132)
      And Player 1 has 2 resources
      When Player 1 plays the second Handheld L-S1 Cannon on First Order Stormtrooper
      And Player 1 chooses the first Handheld L-S1 Cannon for the limit
      Then the first Handheld L-S1 Cannon is in Player 1's discard pile
      And the second Handheld L-S1 Cannon and Survival Gear are attached to First Order Stormtrooper

    Scenario: Giving up the Survival Gear is not
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Handheld L-S1 Cannon (AtG 132) and Survival Gear (AW 34) are attached to First Order Stormtrooper
      And Player 1 holds Handheld L-S1 Cannon (AtG 132)
      And Player 1 has 2 resources
      When Player 1 plays the second Handheld L-S1 Cannon on First Order Stormtrooper
      And Player 1 chooses Survival Gear for the limit
      And Player 1 chooses the first Handheld L-S1 Cannon for the limit
      Then Survival Gear and the first Handheld L-S1 Cannon are in Player 1's discard pile
      And the second Handheld L-S1 Cannon is attached to First Order Stormtrooper

    Scenario: Giving up Jar'Kai costs two more upgrades
      Given Player 1 has Luke Skywalker (AW 35)
      And Jar'Kai (RM 77), 2 copies of Survival Gear (AW 34), Datapad (AW 62) and Comlink (AW 61) are attached to Luke Skywalker
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      And Player 1 has 1 resource
      When Player 1 plays DH-17 Blaster Pistol on Luke Skywalker
      And Player 1 chooses Jar'Kai for the limit
      And Player 1 chooses Datapad and Comlink for the limit
      Then Jar'Kai, Datapad and Comlink are in Player 1's discard pile
      And DH-17 Blaster Pistol is attached to Luke Skywalker

  @id:edge.three-teams-without-dice @since:arh-1.07
  Rule: One random pick settles a starting roll among three teams with no dice
    The highest total [[setup.roll-off-undecidable|cannot be found]], and the player picked
    chooses the battlefield.

    Source: arh-1.07, Part 5, Setup

    Scenario: Player 3 is picked and fights at home
      Given there are 3 players
      And Player 1 has Pyke Sentinel (CM 40)
      And Player 2 has Pyke Sentinel (CM 40)
      And Player 3 has Pyke Sentinel (CM 40)
      When the game is set up
      And Player 3 is picked at random
      And Player 3 chooses Player 3's Open Ground for the battlefield
      Then Player 3 controls the battlefield

  @id:edge.first-player-out-before-first-turn @since:arh-1.07 @house
  Rule: If the starting player is eliminated before the first turn, the next one acts
    A player who is [[free-for-all.eliminated-no-characters|out]] takes no turn, and leaves
    [[free-for-all.battlefield-uncontrolled|the battlefield with no controller]]. The books
    do not say who starts then. We go on [[free-for-all.clockwise|clockwise]], to the player
    on their left.

    Source: arh-1.07, Part 9, Free-for-all

    Scenario: Player 1 wins the battlefield and falls to the omen
      Given there are 3 players
      And Player 1 has Padawan (AW 36) and Example Omen (EX 88)
      When the game is set up
      And the Padawan die rolls 2 melee
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Player 1 is eliminated
      And it is Player 2's turn

  @id:edge.no-teams-at-all @house
  Rule: If no player has a character at setup, the first seat wins
    The books never meet this case, since a legal team has a character. When
    [[winning.no-characters|both teams fall together]] we give the game to the battlefield's
    controller. There is none yet, so we have Player 1 stand in.

    Source: arh-1.07, Part 5, Winning the game

    Scenario: Two empty teams are laid out
      Given Player 1 has no characters
      And Player 2 has no characters
      When the game is set up
      Then Player 1 wins
