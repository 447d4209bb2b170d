Feature: Unlikely Heroes characters
  What the characters of Unlikely Heroes do. Errata and clarifications have entries of their
  own.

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
