Feature: Moving cards
  What goes with a card that changes host, type or controller.

  Source: arh-1.07, Part 8, Move

  @id:edge.move-needs-second-host
  Rule: An upgrade with nowhere to go stays put
    A move must be [[move.somewhere-else|to another card]], so with one character
    [[SoR 152]] does nothing and the die stays in the pool.

    Source: arh-1.07, Part 8, Move

    Scenario: Cargo Hold has a lone character to work with
      Given Player 1 has Hired Gun (AW 47)
      And DH-17 Blaster Pistol (AW 54) is attached to Hired Gun
      And the DH-17 Blaster Pistol die shows 1 ranged
      And the battlefield is Cargo Hold (SoR 152)
      And Player 2 controls the battlefield
      When Player 1 claims the battlefield
      And Player 1 uses Cargo Hold
      Then the DH-17 Blaster Pistol die shows 1 ranged
      And Player 1 controls the battlefield

  @id:edge.moved-twin-die
  Rule: Moving one of two identical upgrades takes either die
    The twins' dice are not told apart, so [[dice-leaving-play.twins-choice|a player picks]]
    the one that [[move.upgrade-die-returns|leaves the pool]].

    Source: arh-1.07, Part 2, Dice Leaving Play

    Scenario: Cargo Hold moves a pistol and gives up the blank
      Given Player 1 has Hired Gun (AW 47) and Rey (AW 38)
      And 2 copies of DH-17 Blaster Pistol (AW 54) are attached to Hired Gun
      And the first DH-17 Blaster Pistol die shows 1 ranged
      And the second DH-17 Blaster Pistol die shows blank
      And the battlefield is Cargo Hold (SoR 152)
      When Player 1 claims the battlefield, choosing the first DH-17 Blaster Pistol, then Rey, then the second DH-17 Blaster Pistol die
      Then the first DH-17 Blaster Pistol die shows 1 ranged
      And Player 1's pool has 1 die
      And Player 1 could not have chosen the first DH-17 Blaster Pistol, then Rey, then the second DH-17 Blaster Pistol die and the first DH-17 Blaster Pistol die for Cargo Hold

  @id:edge.twins-in-different-states
  Rule: Two copies of an upgrade in different states keep their own dice
    Copies with different damage on them
    [[dice-leaving-play.twins-untracked|can be told apart]], so there is no
    [[dice-leaving-play.twins-choice|choice of die]].

    Source: arh-1.07, Part 2, Dice Leaving Play

    Scenario: A copy with damage on it takes its own die along
      Given Player 1 has Hired Gun (AW 47) and Rey (AW 38)
      And 2 copies of Con Artist (SoR 60) are attached to Hired Gun
      And the first Con Artist has 1 damage
      And the first Con Artist die shows special
      And the second Con Artist die shows blank
      And the battlefield is Cargo Hold (SoR 152)
      When Player 1 claims the battlefield, choosing the first Con Artist, then Rey
      Then the second Con Artist die shows blank
      And Player 1's pool has 1 die

  @id:edge.control-brings-die
  Rule: A die changes sides with its card
    Whoever takes [[controller.by-area|control]] of [[UH 113]] rolls its die from then on. The
    books do not cover a die that is already in a pool, and we move it to the new controller's
    pool.

    Source: arh-1.07, Part 8, Controller

    Scenario: A Z-95 is taken over and rolls for its new side
      Given Player 1 holds 2 cards
      And Player 2 has First Order Stormtrooper (AW 2) and Z-95 (UH 113)
      When Player 1 takes the action on Z-95
      And Player 2 passes
      And Player 1 activates Z-95
      Then the Z-95 die is in Player 1's pool

    @house
    Scenario: A rolled Z-95 is taken over
      Given Player 1 holds 2 cards
      And Player 2 has First Order Stormtrooper (AW 2) and Z-95 (UH 113)
      And the Z-95 die shows 1 ranged
      When Player 1 takes the action on Z-95
      Then Player 1 controls Z-95
      And the Z-95 die is in Player 1's pool

  @id:edge.support-stays-support
  Rule: A support cannot become a support
    [[AtG 102]] [[type-change.dice-return|returns its die]] only when its type really
    changes.

    Source: arh-1.07, Part 5, Changing Card Types

    Scenario: An undocked Escape Craft keeps its die in the pool
      Given Player 1 has Hired Gun (AW 47) and Escape Craft (AtG 102)
      And the Escape Craft die shows 2 resource
      When Player 1 takes the first action on Escape Craft
      And Player 2 claims the battlefield
      And Player 1 resolves the Escape Craft die
      Then Player 1 has 2 resources

  @id:edge.attached-from-deck
  Rule: A support put into play as a mod is an upgrade
    [[AtG 103]] fetches [[AtG 102]], which [[type-change.loses-old-type|is no support]]
    while attached.

    Source: arh-1.07, Part 5, Changing Card Types

    Scenario: Escape Craft arrives docked
      Given Player 1 holds Millennium Falcon (AtG 103)
      And Player 1 has 6 resources
      And Escape Craft (AtG 102) is in Player 1's discard pile
      When Player 1 plays Millennium Falcon
      And Player 1 uses Millennium Falcon, choosing the second option, then Escape Craft
      Then Escape Craft is an upgrade
      And Escape Craft is not a support
      And Escape Craft is attached to Millennium Falcon

  @id:edge.stacked-face-down
  Rule: A card stacked by Premonitions lies face down
    [[SoR 131]] is [[set-aside.open-during-play|open to view]] once set aside, but the card
    with it is not.

    Source: arh-1.07, Part 3, Set-Aside Zone

    Scenario: The opponent sees Premonitions and not Dodge
      Given Player 1 holds Premonitions (SoR 131) and Dodge (AW 155)
      When Player 1 plays Premonitions, choosing the first option, then Dodge
      Then Dodge is face down
      And Player 2 can see Premonitions
      And Player 2 cannot see Dodge

  @id:edge.switched-battlefield-in-play
  Rule: A battlefield that is switched in is in play
    [[SoR 137]] swaps it with the old one, which is
    [[setup.set-aside-battlefield|set aside]].

    Source: arh-1.07, Part 3, Battlefield

    Scenario: New Orders brings in Imperial Armory
      Given the battlefield is Rebel War Room (AW 171)
      And Player 2 brings Imperial Armory (AW 169)
      And Player 1 holds New Orders (SoR 137)
      And Player 1 has 2 resources
      When Player 1 plays New Orders, choosing Imperial Armory
      Then Imperial Armory is in play
      And Rebel War Room is set aside

  @id:edge.redeploy-needs-character
  Rule: Redeploy cannot move a weapon to a support
    It [[redeploy.move-on-defeat|moves to another character]], and [[RES 90]] stands in for
    one towards Blue abilities alone.

    Source: arh-1.07, Part 7, Redeploy

    Scenario: A Lightsaber passes Vergence by
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Rey (AW 38), Hired Gun (AW 47) and Vergence (RES 90)
      And Rey has 9 damage
      And Lightsaber (AW 59) is attached to Rey
      When Player 1 resolves the First Order Stormtrooper die on Rey
      And Player 2 uses Redeploy on Lightsaber
      Then Lightsaber is attached to Hired Gun

  @id:edge.dice-need-an-heir
  Rule: Dice that nobody can gain leave with their character
    With no scoundrel to spot, the dice of [[DoP 29]] are
    [[defeated.leaves-with-dice|set aside]].

    Source: arh-1.07, Part 6, Defeated Characters

    Scenario: The Thug Droid falls among troopers
      Given Player 1 has Rey (AW 38)
      And the Rey die shows 1 melee
      And Player 2 has IG-RM Thug Droid (DoP 29) and First Order Stormtrooper (AW 2)
      And IG-RM Thug Droid has 6 damage
      When Player 1 resolves the Rey die on IG-RM Thug Droid
      Then the IG-RM Thug Droid die is set aside
      And First Order Stormtrooper has 1 die

  @id:edge.becomes-ready-support
  Rule: One With The Force starts ready as a support
    [[AW 42]] says so in parentheses, and the older editions have no rule against it. In
    arh-1.07 a card that changes type [[type-change.keeps-ready-state|stays exhausted]], and
    [[reminder-text.not-rules|a reminder overrides no rule]]. Read strictly, that leaves an
    exhausted copy exhausted; we follow the card.

    Rule until ffg-1.7: the same

    Source: arh-1.07, Part 5, Changing Card Types; arh-1.07, Part 5, Reminder Text

    @until:ffg-1.7
    Scenario: An exhausted One With The Force outlives Rey
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Rey (AW 38) and Hired Gun (AW 47)
      And Rey has 9 damage
      And One With The Force (AW 42) is attached to Rey
      And One With The Force is exhausted
      When Player 1 resolves the First Order Stormtrooper die on Rey
      Then One With The Force is a support
      And One With The Force is ready

    @since:arh-1.07 @house
    Scenario: The rule on changing type does not keep it exhausted
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Rey (AW 38) and Hired Gun (AW 47)
      And Rey has 9 damage
      And One With The Force (AW 42) is attached to Rey
      And One With The Force is exhausted
      When Player 1 resolves the First Order Stormtrooper die on Rey
      Then One With The Force is a support
      And One With The Force is ready

  @id:edge.flipped-to-plot-detaches
  Rule: A downgrade that flips to a plot leaves its host
    [[TR 6B]] [[double-sided.flip-stays-in-play|stays in play]] as a plot, and the former
    captive's defeat does not touch it.

    Source: arh-1.07, Part 1, Double-Sided Cards

    Scenario: Closing In survives the character that it held
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Rey (AW 38) and Hired Gun (AW 47)
      And Rey has 9 damage
      And Captured (TR 6B) is attached to Rey
      And Player 2 has 1 resource
      When Player 2 takes the action on Captured
      And Player 1 resolves the First Order Stormtrooper die on Rey
      Then Rey is defeated
      And Closing In is in play

  @id:edge.detected-card-shown
  Rule: A detected card is shown as it is turned up
    Detecting is a kind of [[reveal.shown-to-all|revealing]], and the other cards in hand
    are not shown.

    Source: arh-1.07, Part 7, Detect

    Scenario: Tseebo is shown one card of two
      Given Player 1 has Tseebo (RM 16)
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 activates Tseebo
      And Block is picked at random
      Then Player 1 was shown Block
      And Player 1 was not shown Dodge
