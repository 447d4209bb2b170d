Feature: Unlikely Heroes cards
  What some cards of this set do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.droideka-uh16
  Rule: Droideka starts the game with a shield
    [[UH 16]] gains it after setup.

    Scenario: It is shielded though its own battlefield was chosen
      Given Player 1 has Droideka (UH 16)
      When the game is set up
      And the Droideka die rolls 1 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Droideka has 1 shield

  @id:card.iden-versio-uh18
  Rule: Iden Versio's die adds 1 to your piloted vehicles
    The bonus from [[UH 18]] lasts while her die is in your pool.

    Scenario: The Headhunter loses its bonus when her die is spent
      Given Player 1 has Iden Versio (UH 18) and Z-95 Headhunter (EaW 56)
      And Iden Versio is piloting Z-95 Headhunter
      And the Iden Versio die shows 1 resource
      And the Z-95 Headhunter die shows 1 ranged
      Then the Z-95 Headhunter die has a value of 2
      When Player 1 resolves the Iden Versio die
      Then the Z-95 Headhunter die has a value of 1

  @id:card.crucial-intel-uh25
  Rule: Crucial Intel trades 3 tokens for 2 actions
    The power action on [[UH 25]] spends the resources on the plot.

    Scenario: Three tokens buy two extra actions
      Given Player 1 has Captain Phasma (AW 1) and Crucial Intel (UH 25)
      And Crucial Intel has 3 resources
      When Player 1 takes the power action on Crucial Intel
      Then Player 1 has 2 extra actions
      And Crucial Intel has 0 resources

    Scenario: Two resources stay on it and buy no action
      Given Player 1 has Crucial Intel (UH 25)
      And Crucial Intel has 2 resources
      When Player 1 takes the power action on Crucial Intel
      Then Crucial Intel has 2 resources
      And it is Player 2's turn

  @id:card.padme-amidala-uh73
  Rule: Padmé Amidala earns a free Diplomatic Immunity
    Three resources on [[UH 73]] play a set-aside [[AW 50]].

    Scenario: Three tokens play the upgrade
      Given Player 1 has Padmé Amidala (UH 73)
      And Padmé Amidala has 3 resources
      And Player 1 brings Diplomatic Immunity (AW 50)
      When Player 1 takes the power action on Padmé Amidala
      Then Diplomatic Immunity is attached to Padmé Amidala
      And Padmé Amidala has 0 resources

  @id:card.defiant-uprising-uh79
  Rule: Defiant Uprising may activate after a Blue or Red character
    A character of neither color does not stir [[UH 79]].

    Scenario: It ignores Han and follows Leia
      Given Player 1 has Han Solo (AW 46), Leia Organa (AW 28) and Defiant Uprising (UH 79)
      When Player 1 activates Han Solo
      Then Defiant Uprising is ready
      When Player 2 passes
      And Player 1 activates Leia Organa
      And Player 1 uses Defiant Uprising
      Then the Defiant Uprising die is in Player 1's pool

  @id:card.grow-beyond-uh89
  Rule: A renewed Grow Beyond also rolls the ability's die
    [[UH 89]] must be played from the discard pile for that.

    Scenario: The Padawan learns Force Throw and rolls it at once
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And Grow Beyond (UH 89) and Force Throw (AW 57) are in Player 1's discard pile
      And Player 1 has 4 resources
      When Player 1 plays Grow Beyond
      Then Force Throw is attached to Padawan
      And the Force Throw die is in Player 1's pool

  @id:card.z-95-uh113
  Rule: Activating the Z-95 costs 1 indirect damage
    [[UH 113]] deals it to whoever activates it.

    Scenario: Han takes the damage
      Given Player 1 has Han Solo (AW 46) and Z-95 (UH 113)
      When Player 1 activates Z-95
      Then Han Solo has 1 damage
