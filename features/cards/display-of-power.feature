Feature: Display of Power cards
  What some cards of this set do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.fifth-brother-dop2
  Rule: Fifth Brother's special deals 2 damage and may remove a blank
    [[DoP 2]] can take the blank from any pool.

    Scenario: Han is hurt and loses his blank
      Given Player 1 has Fifth Brother (DoP 2)
      And the Fifth Brother die shows special
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows blank
      When Player 1 resolves the Fifth Brother die, choosing Han Solo, then the Han Solo die
      Then Han Solo has 2 damage
      And the Han Solo die is on its card

  @id:card.general-kalani-dop16
  Rule: General Kalani makes each other droid a point cheaper
    The [[team-up.lowers-points|Team Up]] on [[DoP 16]] does not lower his own points.

    Scenario: Two droids bring 32 points down to 30
      Given Player 1 has elite General Kalani (DoP 16), elite Droideka (UH 16) and Droideka (UH 16)
      Then Player 1's team is legal

    Scenario: One point more is too many
      Given Player 1 has General Kalani (DoP 16), elite IG-11 (HS 27) and Tusken Raider (AW 22)
      Then Player 1's team is illegal because of points

  @id:card.nute-gunray-dop17
  Rule: An opponent can pay Nute Gunray in damage to keep their hand size
    [[DoP 17]] asks 1 damage, or 2 if he is elite.

    Scenario: Two damage buy a full hand from an elite Nute
      Given Player 1 has elite Nute Gunray (DoP 17)
      And Player 2 has Han Solo (AW 46)
      When Player 1 passes
      And Player 2 passes
      And Player 2 uses Nute Gunray
      Then Han Solo has 2 damage
      And Player 2 holds 5 cards

  @id:card.executor-dop23
  Rule: Executor's power action bombards or destroys a support
    [[DoP 23]] rolls in a [[WotF 33]] die, or discards a support for 2 resources.

    Scenario: The bombardment die rolls in
      Given Player 1 has Executor (DoP 23)
      And Player 1 brings a Planetary Bombardment (WotF 33) die
      When Player 1 takes the power action on Executor, choosing the first option (roll)
      Then the Planetary Bombardment die is in Player 1's pool

    Scenario: Two resources discard the Headhunter
      Given Player 1 has Executor (DoP 23)
      And Player 1 has 2 resources
      And Player 2 has Z-95 Headhunter (EaW 56)
      When Player 1 takes the power action on Executor, choosing the second option (discard), then Z-95 Headhunter
      Then Z-95 Headhunter is in Player 2's discard pile
      And Player 1 has 0 resources

  @id:card.maul-dop31
  Rule: Maul draws from self-inflicted damage and punishes uneven hands
    [[DoP 31]] may draw the first time in each action phase that you deal damage to a
    character of yours. His power action deals at most 4.

    Scenario: Paying an indirect cost draws a card
      Given Player 1 has Maul (DoP 31)
      And the Maul die shows 2 discard costing 1 indirect
      When Player 1 resolves the Maul die
      And Player 1 uses Maul
      Then Player 1 holds 1 card

    Scenario: A gap of five cards deals 4
      Given Player 1 has Maul (DoP 31)
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds 5 cards
      When Player 1 takes the power action on Maul
      Then Han Solo has 4 damage

  @id:card.obi-wan-kenobi-dop45
  Rule: Obi-Wan Kenobi shields a character and rerolls its dice
    [[DoP 45]] may also resolve his discard sides as melee.

    Scenario: He rerolls into a discard side and strikes with it
      Given Player 1 has Obi-Wan Kenobi (DoP 45)
      And the Obi-Wan Kenobi die shows blank
      And Player 2 has Darth Vader (AW 10)
      When Player 1 takes the power action on Obi-Wan Kenobi, choosing Obi-Wan Kenobi, then the Obi-Wan Kenobi die
      And the Obi-Wan Kenobi die rolls 2 discard
      And Player 2 passes
      And Player 1 resolves the Obi-Wan Kenobi die as melee on Darth Vader
      Then Obi-Wan Kenobi has 1 shield
      And Darth Vader has 2 damage

  @id:card.aayla-secura-dop56
  Rule: Aayla Secura rolls in a Clone Trooper die
    [[DoP 56]] may reroll it once.

    Scenario: A blank is rerolled into 2 ranged
      Given Player 1 has Aayla Secura (DoP 56)
      And Player 1 brings a Clone Trooper (LEG 38) die
      When Player 1 takes the power action on Aayla Secura
      And the Clone Trooper die rolls blank
      And Player 1 uses Aayla Secura
      And the Clone Trooper die rolls 2 ranged
      Then the Clone Trooper die shows 2 ranged

  @id:card.cham-syndulla-dop69
  Rule: Cham Syndulla turns his tokens into indirect damage
    [[DoP 69]] can spend up to 3 at a time.

    Scenario: Three of four tokens deal 3 damage
      Given Player 1 has Cham Syndulla (DoP 69)
      And Cham Syndulla has 4 resources
      And Player 2 has Darth Vader (AW 10)
      When Player 1 takes the power action on Cham Syndulla, choosing 3
      Then Darth Vader has 3 damage
      And Cham Syndulla has 1 resource

  @id:card.renowned-dop80
  Rule: Renowned adds 1 to any symbol on its character's own dice
    The bare modifiers of [[DoP 80]] [[modifier.needs-same-symbol|cannot join]] another card's die.

    Scenario: It raises Han's resource and not Leia's
      Given Player 1 has Han Solo (AW 46) and Leia Organa (AW 28)
      And Renowned (DoP 80) is attached to Han Solo
      And the Renowned die shows +1
      And the Han Solo die shows 1 resource
      And the Leia Organa die shows 1 resource
      Then Player 1 cannot resolve the Leia Organa die with the Renowned die
      When Player 1 resolves the Han Solo die with the Renowned die
      Then Player 1 has 2 resources

  @id:card.kuat-drive-yards-dop94
  Rule: Kuat Drive Yards gains a token for each Red resource die
    The token on [[DoP 94]] comes on top of the resources that the die gives you. We count a
    Red modifier as a die resolved.

    Scenario: Leia's resource die pays twice
      Given Player 1 has Leia Organa (AW 28) and Kuat Drive Yards (DoP 94)
      And the Leia Organa die shows 1 resource
      When Player 1 resolves the Leia Organa die
      Then Kuat Drive Yards has 1 resource
      And Player 1 has 1 resource

    @house
    Scenario: A Red die with a Red modifier adds two tokens
      Given Player 1 has elite Nute Gunray (DoP 17) and Kuat Drive Yards (DoP 94)
      And the first Nute Gunray die shows 1 resource
      And the second Nute Gunray die shows +1 resource
      When Player 1 resolves the first Nute Gunray die with the second Nute Gunray die
      Then Kuat Drive Yards has 2 resources

  @id:card.chain-of-command-dop97
  Rule: Chain Of Command makes its character a leader
    The subtype comes with [[DoP 97]] wherever it is attached.

    Scenario: A Stormtrooper is promoted
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Chain Of Command (DoP 97) is attached to First Order Stormtrooper
      Then First Order Stormtrooper is a leader and a trooper

  @id:card.max-rebo-dop108
  Rule: Max Rebo turns a charmed character's die into shields
    [[DoP 108]] spends the charm token and leaves the die in its pool.

    Scenario: Vader's 3 melee shields Max Rebo
      Given Player 1 has Max Rebo (DoP 108)
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 1 charm token
      And the Darth Vader die shows 3 melee
      When Player 1 takes the power action on Max Rebo
      And Player 1 chooses Max Rebo for the Darth Vader die
      Then Max Rebo has 3 shields
      And the Darth Vader die is in Player 2's pool
      And Darth Vader has 0 charm tokens

  @id:card.jawa-trade-route-dop116
  Rule: Jawa Trade Route takes a resource if its die cannot be resolved
    [[DoP 116]] removes the die to do so.

    Scenario: A blank takes 1 resource
      Given the battlefield is Jawa Trade Route (DoP 116)
      And Player 1 brings a Jawa Scavenger (RIV 4) die
      And Player 2 has 1 resource
      When Player 1 claims the battlefield
      And Player 1 uses Jawa Trade Route
      And the Jawa Scavenger die rolls blank
      Then Player 1 has 1 resource
      And Player 2 has 0 resources
