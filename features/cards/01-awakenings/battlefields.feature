Feature: Awakenings battlefields
  What the battlefields of Awakenings do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.command-center-aw165
  Rule: Command Center mills each opponent for two
    Claiming [[AW 165]] discards the top two cards of every opponent's deck.

    Scenario: The opponent's top two cards go
      Given the battlefield is Command Center (AW 165)
      And Player 2's deck starts with Dodge (AW 155) and Block (AW 153)
      When Player 1 claims the battlefield
      And Player 1 uses Command Center
      Then Dodge and Block are in Player 2's discard pile
      And Player 1's deck has 10 cards

    Scenario: With three players both opponents lose two cards
      Given there are 3 players
      And the battlefield is Command Center (AW 165)
      When Player 1 claims the battlefield
      And Player 1 uses Command Center
      Then Player 2's deck has 8 cards
      And Player 3's deck has 8 cards

  @id:card.echo-base-aw166
  Rule: Echo Base gives a shield
    Claiming [[AW 166]] gives 1 shield to any character.

    Scenario: The claimer shields a trooper
      Given the battlefield is Echo Base (AW 166)
      And Player 1 has Rebel Trooper (AW 30)
      When Player 1 claims the battlefield
      And Player 1 uses Echo Base, choosing Rebel Trooper
      Then Rebel Trooper has 1 shield

  @id:card.emperors-throne-room-aw167
  Rule: Emperor's Throne Room turns a die to its special and may resolve it
    Claiming [[AW 167]] sets a die of yours to a special side. The die
    [[edge.turn-needs-such-a-side|must have one to turn to]], and you may resolve it only if
    it [[turn-die.must-change-side|really turned]].

    Scenario: A blank Lightsaber deals its 2 damage
      Given the battlefield is Emperor's Throne Room (AW 167)
      And Player 1 has Rebel Trooper (AW 30)
      And Lightsaber (AW 59) is attached to Rebel Trooper
      And the Lightsaber die shows blank
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 claims the battlefield
      And Player 1 uses Emperor's Throne Room, choosing the Lightsaber die, then special
      And Player 1 uses Emperor's Throne Room
      And Player 1 chooses First Order Stormtrooper for Lightsaber
      Then First Order Stormtrooper has 2 damage
      And the Lightsaber die is on its card

    Scenario: A die already on its only special cannot turn, and stays unresolved
      Given the battlefield is Emperor's Throne Room (AW 167)
      And Player 1 has Rebel Trooper (AW 30)
      And Lightsaber (AW 59) is attached to Rebel Trooper
      And the Lightsaber die shows special
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 claims the battlefield
      And Player 1 uses Emperor's Throne Room
      Then First Order Stormtrooper has 0 damage
      And the Lightsaber die shows special

    Scenario: The special can be left in the pool
      Given the battlefield is Emperor's Throne Room (AW 167)
      And Player 1 has Rebel Trooper (AW 30)
      And Lightsaber (AW 59) is attached to Rebel Trooper
      And the Lightsaber die shows blank
      When Player 1 claims the battlefield
      And Player 1 uses Emperor's Throne Room, choosing the Lightsaber die, then special
      And Player 1 declines Emperor's Throne Room
      Then the Lightsaber die shows special

    @house
    Scenario: A die with no special cannot be picked
      Given the battlefield is Emperor's Throne Room (AW 167)
      And Player 1 has Rebel Trooper (AW 30)
      And Lightsaber (AW 59) is attached to Rebel Trooper
      And the Lightsaber die shows blank
      And the Rebel Trooper die shows blank
      When Player 1 claims the battlefield
      And Player 1 uses Emperor's Throne Room
      And Player 1 declines Emperor's Throne Room
      Then the Lightsaber die shows special
      And the Rebel Trooper die shows blank

  @id:card.frozen-wastes-aw168
  Rule: Frozen Wastes removes a character die
    Claiming [[AW 168]] removes one [[character-die.matches-character|character die]] from
    either pool.

    Scenario: The opponent's trooper loses its die
      Given the battlefield is Frozen Wastes (AW 168)
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 claims the battlefield
      And Player 1 uses Frozen Wastes, choosing the First Order Stormtrooper die
      Then the First Order Stormtrooper die is on its card

    Scenario: An upgrade die is safe
      Given the battlefield is Frozen Wastes (AW 168)
      And Player 2 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the DH-17 Blaster Pistol die shows 1 ranged
      When Player 1 claims the battlefield
      And Player 1 uses Frozen Wastes
      Then the DH-17 Blaster Pistol die shows 1 ranged

  @id:card.imperial-armory-aw169
  Rule: Imperial Armory plays an upgrade for 1 less
    Claiming [[AW 169]] plays it from your hand, and
    [[play-card.cannot-afford|you must pay the rest]].

    Scenario: Survival Gear costs 1
      Given the battlefield is Imperial Armory (AW 169)
      And Player 1 has Rebel Trooper (AW 30)
      And Player 1 holds Survival Gear (AW 34)
      And Player 1 has 1 resource
      When Player 1 claims the battlefield
      And Player 1 uses Imperial Armory, choosing Survival Gear, then Rebel Trooper
      Then Survival Gear is attached to Rebel Trooper
      And Player 1 has 0 resources

    Scenario: With no resources neither a 2-cost upgrade nor a 1-cost support is played
      Given the battlefield is Imperial Armory (AW 169)
      And Player 1 holds Survival Gear (AW 34) and BB-8 (AW 43)
      When Player 1 claims the battlefield
      And Player 1 uses Imperial Armory
      Then Player 1 holds only Survival Gear and BB-8

  @id:card.jedi-temple-aw170
  Rule: Jedi Temple discards up to two events from an opponent's hand
    Claiming [[AW 170]] shows you the whole hand, and you pick
    [[choose-target.must-be-valid|among its events]].

    Scenario: Two events go and the upgrade is only seen
      Given the battlefield is Jedi Temple (AW 170)
      And Player 2 holds Dodge (AW 155), Block (AW 153) and Jetpack (AW 66)
      When Player 1 claims the battlefield
      And Player 1 uses Jedi Temple, choosing Dodge and Block
      Then Player 2 holds only Jetpack
      And Player 1 was shown Jetpack
      But Player 1 could not have chosen Dodge and Jetpack for Jedi Temple

    Scenario: One event may go, but not three
      Given the battlefield is Jedi Temple (AW 170)
      And Player 2 holds Dodge (AW 155), Block (AW 153) and Aim (AW 151)
      When Player 1 claims the battlefield
      And Player 1 uses Jedi Temple, choosing Aim
      Then Player 2 holds only Dodge and Block
      But Player 1 could not have chosen Dodge, Block and Aim for Jedi Temple

  @id:card.rebel-war-room-aw171
  Rule: Rebel War Room resolves a die without its resource cost
    Claiming [[AW 171]] resolves one die of yours and waives
    [[die-costs.pay-resources|the cost on its side]].

    Scenario: Han's paid side is free
      Given the battlefield is Rebel War Room (AW 171)
      And Player 1 has Han Solo (AW 46)
      And the Han Solo die shows 3 ranged costing 1
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 claims the battlefield
      And Player 1 uses Rebel War Room, choosing the Han Solo die
      And Player 1 chooses First Order Stormtrooper for the Han Solo die
      Then First Order Stormtrooper has 3 damage

    Scenario: A cost in indirect damage is still due
      Given the battlefield is Rebel War Room (AW 171)
      And Player 1 has Han Solo (AW 46) and Defiant Uprising (UH 79)
      And the Defiant Uprising die shows 3 indirect costing 1 indirect
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 claims the battlefield
      And Player 1 uses Rebel War Room, choosing the Defiant Uprising die
      Then First Order Stormtrooper has 3 damage
      And Han Solo has 1 damage

    Scenario: It does not make a lone modifier resolvable
      Given the battlefield is Rebel War Room (AW 171)
      And Player 1 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows +1 ranged
      When Player 1 claims the battlefield
      And Player 1 uses Rebel War Room
      Then the Rebel Trooper die shows +1 ranged
      And Player 1 controls the battlefield

  @id:card.mos-eisley-spaceport-aw172
  Rule: Mos Eisley Spaceport returns an upgrade to hand for a resource
    Claiming [[AW 172]] pays only if one of [[controller.your|your upgrades]] does go back.

    Scenario: The pistol goes back and pays 1
      Given the battlefield is Mos Eisley Spaceport (AW 172)
      And Player 1 has Rebel Trooper (AW 30)
      And DH-17 Blaster Pistol (AW 54) is attached to Rebel Trooper
      When Player 1 claims the battlefield
      And Player 1 uses Mos Eisley Spaceport, choosing DH-17 Blaster Pistol
      Then Player 1 holds only DH-17 Blaster Pistol
      And Player 1 has 1 resource

    Scenario: With no upgrade there is no resource
      Given the battlefield is Mos Eisley Spaceport (AW 172)
      When Player 1 claims the battlefield
      And Player 1 uses Mos Eisley Spaceport
      Then Player 1 has 0 resources

    Scenario: An opposing upgrade stays where it is
      Given the battlefield is Mos Eisley Spaceport (AW 172)
      And Player 2 has Rebel Trooper (AW 30)
      And Jetpack (AW 66) is attached to Rebel Trooper
      When Player 1 claims the battlefield
      And Player 1 uses Mos Eisley Spaceport
      Then Jetpack is attached to Rebel Trooper
      And Player 1 has 0 resources

  @id:card.separatist-base-aw173
  Rule: Separatist Base deals each opponent 1 unblockable damage
    Each opponent picks which of their characters [[AW 173]] hits, and
    [[unblockable.ignores-shields|shields do not help]].

    Scenario: The opponent's shield does not help
      Given the battlefield is Separatist Base (AW 173)
      And Player 2 has First Order Stormtrooper (AW 2) and Tusken Raider (AW 22)
      And Tusken Raider has 1 shield
      When Player 1 claims the battlefield
      And Player 1 uses Separatist Base
      And Player 2 chooses Tusken Raider for Separatist Base
      Then Tusken Raider has 1 damage and 1 shield

    Scenario: With three players both opponents are hit
      Given there are 3 players
      And the battlefield is Separatist Base (AW 173)
      And Player 2 has First Order Stormtrooper (AW 2)
      And Player 3 has Padawan (AW 36)
      When Player 1 claims the battlefield
      And Player 1 uses Separatist Base
      Then First Order Stormtrooper has 1 damage
      And Padawan has 1 damage

    Scenario: The opponent can hand the damage to Gamorrean Guard
      Given the battlefield is Separatist Base (AW 173)
      And Player 2 has Tusken Raider (AW 22) and Gamorrean Guard (UA 11)
      When Player 1 claims the battlefield
      And Player 1 uses Separatist Base
      And Player 2 chooses Gamorrean Guard for Separatist Base
      Then Gamorrean Guard has 1 damage
      And Tusken Raider has 0 damage

  @id:card.starship-graveyard-aw174
  Rule: Starship Graveyard puts a discarded support or upgrade on top of your deck
    Claiming [[AW 174]] sets up your next draw. Events are
    [[choose-target.must-be-valid|not eligible]].

    Scenario: The Jetpack comes back, where Dodge could not
      Given the battlefield is Starship Graveyard (AW 174)
      And Jetpack (AW 66) and Dodge (AW 155) are in Player 1's discard pile
      When Player 1 claims the battlefield
      And Player 1 uses Starship Graveyard, choosing Jetpack
      Then Player 1's deck starts with Jetpack
      But Player 1 could not have chosen Dodge for Starship Graveyard

    Scenario: A support comes back too, but only from your own pile
      Given the battlefield is Starship Graveyard (AW 174)
      And BB-8 (AW 43) is in Player 1's discard pile
      And Jetpack (AW 66) is in Player 2's discard pile
      When Player 1 claims the battlefield
      And Player 1 uses Starship Graveyard, choosing BB-8
      Then Player 1's deck starts with BB-8
      But Player 1 could not have chosen Jetpack for Starship Graveyard
