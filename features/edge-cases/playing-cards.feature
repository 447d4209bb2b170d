Feature: Playing cards
  Plays made through other cards, and plays that the rules refuse.

  Source: arh-1.07, Part 5, Play a Card

  @id:edge.replace-through-effect
  Rule: An upgrade played through an effect may replace another
    The play follows the usual steps, so the
    [[upgrades.replace-for-discount|discount for replacing]] adds to that of [[AW 169]]. Only
    one upgrade can be replaced. Replacing is optional, and the books do not cover a player
    who uses such an effect and can pay in no other way. We have that player replace.

    Source: arh-1.07, Part 1, Upgrades

    Scenario: Imperial Armory and a replaced pistol pay for Survival Gear
      Given Player 1 has Hired Gun (AW 47)
      And DH-17 Blaster Pistol (AW 54) is attached to Hired Gun
      And Player 1 holds Survival Gear (AW 34)
      And Player 1 has 1 resource
      And the battlefield is Imperial Armory (AW 169)
      When Player 1 claims the battlefield, choosing Survival Gear, then Hired Gun, then replacing DH-17 Blaster Pistol
      Then Player 1 has 1 resource
      And DH-17 Blaster Pistol is in Player 1's discard pile

    Scenario: A player who can pay keeps the old upgrade
      Given Player 1 has Hired Gun (AW 47)
      And DH-17 Blaster Pistol (AW 54) is attached to Hired Gun
      And Player 1 holds Survival Gear (AW 34)
      And Player 1 has 1 resource
      And the battlefield is Imperial Armory (AW 169)
      When Player 1 claims the battlefield, choosing Survival Gear, then Hired Gun
      Then Player 1 has 0 resources
      And DH-17 Blaster Pistol and Survival Gear are attached to Hired Gun

    @house
    Scenario: A player who cannot pay otherwise must replace
      Given Player 1 has Hired Gun (AW 47)
      And DH-17 Blaster Pistol (AW 54) is attached to Hired Gun
      And Player 1 holds Survival Gear (AW 34)
      And the battlefield is Imperial Armory (AW 169)
      When Player 1 claims the battlefield
      And Player 1 uses Imperial Armory
      Then Survival Gear is attached to Hired Gun
      And DH-17 Blaster Pistol is in Player 1's discard pile

    Scenario: Two upgrades cannot both make way
      Given Player 1 has Hired Gun (AW 47)
      And DH-17 Blaster Pistol (AW 54) and Jetpack (AW 66) are attached to Hired Gun
      And Player 1 holds Survival Gear (AW 34)
      And the battlefield is Imperial Armory (AW 169)
      When Player 1 claims the battlefield, choosing Survival Gear, then Hired Gun, then replacing Jetpack
      Then DH-17 Blaster Pistol and Survival Gear are attached to Hired Gun
      And Player 1 could not have chosen Survival Gear, then Hired Gun, then replacing Jetpack and replacing DH-17 Blaster Pistol for Imperial Armory

  @id:edge.host-only-for-attachments @house
  Rule: A move names a host for an upgrade, and none for an event
    [[play-card.choose-host|Choosing a host]] is a step in playing an upgrade or downgrade,
    and in playing nothing else. The books do not say how a play is worded. In scenarios we
    want the host named even when there is only one, and an event's target given as a choice.

    Source: arh-1.07, Part 5, Play a Card

    Scenario: A pistol is not played on its own
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      And Player 1 has 1 resource
      Then Player 1 cannot play DH-17 Blaster Pistol
      When Player 1 plays DH-17 Blaster Pistol on Hired Gun
      Then DH-17 Blaster Pistol is attached to Hired Gun

    Scenario: Take Cover is not played on a character
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Take Cover (AW 157)
      Then Player 1 cannot play Take Cover on Hired Gun
      When Player 1 plays Take Cover, choosing Hired Gun
      Then Hired Gun has 1 shield

  @id:edge.character-not-playable
  Rule: A character is never played from hand
    Only [[deckbuilding.card-types|the four types that go in a deck]] can be played.

    Source: arh-1.07, Part 4, Building a Deck

    Scenario: A Stormtrooper in hand stays there
      Given Player 1 holds First Order Stormtrooper (AW 2) and DH-17 Blaster Pistol (AW 54)
      And Player 1 has Hired Gun (AW 47)
      And Player 1 has 9 resources
      Then Player 1 cannot play First Order Stormtrooper
      When Player 1 plays DH-17 Blaster Pistol on Hired Gun
      Then Player 1 holds only First Order Stormtrooper

  @id:edge.two-optional-discounts
  Rule: Either of two optional discounts can be passed over if the other is enough
    Each [[AW 150]] is a separate choice. A player may decline any that they do not need in
    order to [[play-card.cannot-afford|afford the card]].

    Source: arh-1.07, Part 5, Play a Card

    Scenario: The second It Binds All Things pays alone
      Given Player 1 has Hired Gun (AW 47) and 2 copies of It Binds All Things (AW 150)
      And Player 1 holds Lightsaber (AW 59)
      And Player 1 has 2 resources
      When Player 1 plays Lightsaber on Hired Gun
      And Player 1 declines the first It Binds All Things
      And Player 1 uses the second It Binds All Things
      Then the first It Binds All Things is ready
      And the second It Binds All Things is exhausted
      And Player 1 has 0 resources

    Scenario: The last discount cannot be declined when it is needed
      Given Player 1 has Hired Gun (AW 47) and It Binds All Things (AW 150)
      And Player 1 holds Lightsaber (AW 59)
      And Player 1 has 2 resources
      When Player 1 plays Lightsaber on Hired Gun
      And Player 1 uses It Binds All Things
      Then Player 1 has 0 resources
      And Player 1 could not have declined It Binds All Things

  @id:edge.stand-in-meets-restriction
  Rule: A support that stands in for a Blue character meets "Blue character only"
    [[RES 90]] counts as a Blue character towards a Blue ability,
    [[play-restrictions.color-character|play restriction]] included.

    Source: arh-1.07, Part 8, Play restrictions

    Scenario: Force Throw goes on Vergence but not on a Yellow character
      Given Player 1 has Hired Gun (AW 47) and Vergence (RES 90)
      And Player 1 holds Force Throw (AW 57)
      And Player 1 has 3 resources
      Then Player 1 cannot play Force Throw on Hired Gun
      When Player 1 plays Force Throw on Vergence
      Then Force Throw is attached to Vergence

  @id:edge.downgrade-wrong-side
  Rule: A downgrade cannot be played on its own player's character
    It goes on [[downgrades.attach-to-opponent|an opponent's character]], even when one of
    your own meets its play restriction.

    Source: arh-1.07, Part 1, Downgrades

    Scenario: Target Acquired has two damaged characters in view and one legal host
      Given Player 1 has Hired Gun (AW 47)
      And Player 2 has First Order Stormtrooper (AW 2)
      And Hired Gun has 1 damage
      And First Order Stormtrooper has 1 damage
      And Player 1 holds Target Acquired (CONV 76)
      And Player 1 has 1 resource
      Then Player 1 cannot play Target Acquired on Hired Gun
      When Player 1 plays Target Acquired on First Order Stormtrooper
      Then Target Acquired is attached to First Order Stormtrooper

  @id:edge.downgrade-replaces-nothing
  Rule: A downgrade played through an effect replaces nothing
    [[upgrades.replace-for-discount|Replacing]] is for upgrades alone, so the host keeps
    what it has.

    Source: arh-1.07, Part 1, Downgrades

    Scenario: Jedi Temple plays Target Acquired beside a pistol
      Given Player 1 has Hired Gun (AW 47)
      And the battlefield is Jedi Temple (DoP 91)
      And Player 2 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper has 1 damage
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And Player 1 holds Target Acquired (CONV 76)
      And Player 1 has 1 resource
      When Player 1 takes the action on Jedi Temple, choosing Target Acquired, then First Order Stormtrooper, then Hired Gun
      Then Target Acquired and DH-17 Blaster Pistol are attached to First Order Stormtrooper
      And Player 1 has 0 resources

    Scenario: The pistol cannot pay for a player with no resources
      Given Player 1 has Hired Gun (AW 47)
      And the battlefield is Jedi Temple (DoP 91)
      And Player 2 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper has 1 damage
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And Player 1 holds Target Acquired (CONV 76)
      When Player 1 takes the action on Jedi Temple, choosing Hired Gun
      Then Player 1 holds Target Acquired
      And DH-17 Blaster Pistol is attached to First Order Stormtrooper

  @id:edge.host-gone-before-upgrade @since:arh-1.07
  Rule: An upgrade whose host falls while it waits is discarded
    A card played through an effect [[play-card.waits-in-queue|waits in the queue]]. Its host
    was chosen when it was played. The books do not say what happens if that host has gone by
    then; we discard the upgrade and offer no other host.

    Source: arh-1.07, Part 5, Play a Card

    @house
    Scenario: All In buys a pistol for a character and then defeats it
      Given Player 1 has Hired Gun (AW 47), First Order Stormtrooper (AW 2) and Black Market (AW 64)
      And Hired Gun has 8 damage
      And Player 2 has Rey (AW 38)
      And Player 1 holds All In (AW 152) and DH-17 Blaster Pistol (AW 54)
      And Player 1 has 1 resource
      And the Black Market die shows special
      And the First Order Stormtrooper die shows 1 ranged
      When Player 1 plays All In, choosing the Black Market die and the First Order Stormtrooper die
      And Player 1 chooses DH-17 Blaster Pistol, then Hired Gun for the Black Market die
      And Player 1 chooses Hired Gun for the First Order Stormtrooper die
      Then Hired Gun is defeated
      And DH-17 Blaster Pistol is in Player 1's discard pile

    Scenario: The pistol arrives if the shot goes elsewhere
      Given Player 1 has Hired Gun (AW 47), First Order Stormtrooper (AW 2) and Black Market (AW 64)
      And Hired Gun has 8 damage
      And Player 2 has Rey (AW 38)
      And Player 1 holds All In (AW 152) and DH-17 Blaster Pistol (AW 54)
      And Player 1 has 1 resource
      And the Black Market die shows special
      And the First Order Stormtrooper die shows 1 ranged
      When Player 1 plays All In, choosing the Black Market die and the First Order Stormtrooper die
      And Player 1 chooses DH-17 Blaster Pistol, then Hired Gun for the Black Market die
      And Player 1 chooses Rey for the First Order Stormtrooper die
      Then DH-17 Blaster Pistol is attached to Hired Gun

  @id:edge.stacked-card-waits @since:arh-1.07
  Rule: The card that Premonitions plays resolves after Premonitions has finished
    It [[play-card.waits-in-queue|waits in the queue]], so the set-aside copy of [[SoR 131]]
    is in the discard pile by then.

    Source: arh-1.07, Part 5, Play a Card

    Scenario: Return of the Jedi takes back the copy that it lay on
      Given Player 1 has Rey (AW 38)
      And Player 1 holds 2 copies of Premonitions (SoR 131) and Return of the Jedi (AW 120)
      When Player 1 plays the first Premonitions, choosing the first option, then Return of the Jedi
      And Player 2 passes
      And Player 1 plays the second Premonitions, choosing the second option, then the first Premonitions
      And Player 1 chooses the first Premonitions for Return of the Jedi
      Then Player 1 holds only the first Premonitions
