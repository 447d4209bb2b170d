Feature: High Stakes plots
  What the plots of High Stakes do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.protect-the-child-hs45
  Rule: Protect The Child passes Grogu's damage to another of your characters
    [[HS 45]] needs [[HS 39A]] on the team, and exhausts to do this. The other character, who
    [[choose-target.must-be-valid|must be yours]], [[taking-damage.tokens-placed|takes]] the damage
    without being dealt it, so we let only Grogu's shields block.

    Scenario: It may join Grogu
      Given Player 1 has Grogu (HS 39A), Han Solo (AW 46) and Protect The Child (HS 45)
      Then Player 1's team is legal

    Scenario: Another Blue hero will not do
      Given Player 1 has Padawan (AW 36), Han Solo (AW 46) and Protect The Child (HS 45)
      Then Player 1's team is illegal because of restriction

    Scenario: Han takes the first blow, and Grogu the second
      Given Player 1 has elite Darth Vader (AW 10)
      And the first Darth Vader die shows 3 melee
      And the second Darth Vader die shows 2 melee
      And Player 2 has Grogu (HS 39A), Han Solo (AW 46) and Protect The Child (HS 45)
      When Player 1 resolves the first Darth Vader die on Grogu
      And Player 2 uses Protect The Child, choosing Han Solo
      Then Han Solo has 3 damage
      And Grogu has 0 damage
      And Protect The Child is exhausted
      But Player 2 could not have chosen Darth Vader for Protect The Child
      When Player 2 passes
      And Player 1 resolves the second Darth Vader die on Grogu
      Then Grogu has 2 damage

    Scenario: Damage to anyone else is not passed on
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      And Player 2 has Grogu (HS 39A), Han Solo (AW 46) and Protect The Child (HS 45)
      When Player 1 resolves the Darth Vader die on Han Solo
      Then Han Solo has 3 damage
      And Protect The Child is ready

    @house
    Scenario: Grogu's shield blocks 1, and Han's block none of the rest
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      And Player 2 has Grogu (HS 39A), Han Solo (AW 46) and Protect The Child (HS 45)
      And Grogu has 1 shield
      And Han Solo has 2 shields
      When Player 1 resolves the Darth Vader die on Grogu
      And Player 2 uses Protect The Child, choosing Han Solo
      Then Grogu has 0 damage and 0 shields
      And Han Solo has 2 damage and 2 shields

  @id:card.stay-ahead-hs72
  Rule: Stay Ahead turns a leftover die into 2 damage when you claim
    [[HS 72]] takes [[choose-target.must-be-valid|any die in your own pool]], even a blank. It
    works on a battlefield that [[claim.already-controlled|you already control]].

    Scenario: A blank deals 2 as you claim
      Given Player 1 has Han Solo (AW 46) and Stay Ahead (HS 72)
      And the Han Solo die shows blank
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 claims the battlefield
      And Player 1 uses Stay Ahead, choosing the Han Solo die, then Darth Vader
      Then Darth Vader has 2 damage
      And Player 1's pool is empty
      But Player 1 could not have used Stay Ahead, choosing the Darth Vader die, then Darth Vader

    Scenario: A claim with an empty pool deals nothing
      Given Player 1 has Han Solo (AW 46) and Stay Ahead (HS 72)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 claims the battlefield
      Then Darth Vader has 0 damage

    Scenario: An opponent's claim deals nothing
      Given Player 1 has Han Solo (AW 46) and Stay Ahead (HS 72)
      And the Han Solo die shows blank
      And Player 2 has Darth Vader (AW 10)
      When Player 2 claims the battlefield
      Then Darth Vader has 0 damage
      And the Han Solo die shows blank

  @id:card.lightsaber-ignition-hs81
  Rule: Lightsaber Ignition is used up whether or not the reroll finds melee
    [[HS 81]] rerolls [[choose-target.must-be-valid|a Blue die of yours]], and a melee side may
    resolve at +2. The plot is set aside [[abilities.as-much-as-possible|either way]].

    Background:
      Given Player 1 has Luke Skywalker (AW 35), Finn (AW 45) and Lightsaber Ignition (HS 81)
      And the Luke Skywalker die shows blank
      And the Finn die shows blank
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee

    Scenario: Luke rerolls into 3 melee and deals 5
      When Player 1 takes the action on Lightsaber Ignition, choosing the Luke Skywalker die
      And the Luke Skywalker die rolls 3 melee
      And Player 1 uses Lightsaber Ignition
      And Player 1 chooses Darth Vader for the Luke Skywalker die
      Then Darth Vader has 5 damage
      And Lightsaber Ignition is set aside

    Scenario: A resource side stays in the pool, and the plot is gone
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows blank
      When Player 1 takes the action on Lightsaber Ignition, choosing the Luke Skywalker die
      And the Luke Skywalker die rolls 1 resource
      Then the Luke Skywalker die shows 1 resource
      And Player 1 has 0 resources
      And Lightsaber Ignition is set aside
      But Player 1 could not have chosen the Finn die for Lightsaber Ignition
      And Player 1 could not have chosen the Darth Vader die for Lightsaber Ignition

    Scenario: Melee that is kept for later gets no increase
      When Player 1 takes the action on Lightsaber Ignition, choosing the Luke Skywalker die
      And the Luke Skywalker die rolls 2 melee
      And Player 1 declines Lightsaber Ignition
      And Player 2 passes
      And Player 1 resolves the Luke Skywalker die on Darth Vader
      Then Darth Vader has 2 damage
      And Lightsaber Ignition is set aside

  @id:card.fortified-position-hs90
  Rule: Fortified Position adds its shield to any from the starting roll
    [[HS 90]] resolves [[setup.after-setup-abilities|once setup is done]], so it can join the
    [[setup.two-shields|two shields]] for an unused battlefield.

    Scenario: The trooper starts with three shields
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 2 has Rebel Trooper (AW 30) and Fortified Position (HS 90)
      When the game is set up
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      And Player 2 chooses Rebel Trooper for Fortified Position
      Then Rebel Trooper has 3 shields
      And First Order Stormtrooper has 0 shields

  @id:card.high-stakes-hs101
  Rule: High Stakes gives the opponent an extra starting resource too
    [[HS 101]] raises everyone's [[setup.two-resources|starting resources]] by 1, and a second
    copy raises them again. It adds nothing [[upkeep.gain-two|in upkeep]].

    Scenario: Both players start with 3, and upkeep adds the usual 2
      Given Player 1 has Han Solo (AW 46) and High Stakes (HS 101)
      And Player 2 has Tusken Raider (AW 22)
      When the game is set up
      And the Han Solo die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Player 1 has 3 resources
      And Player 2 has 3 resources
      When Player 1 passes
      And Player 2 passes
      Then Player 1 has 5 resources
      And Player 2 has 5 resources

    Scenario: With a copy on each side, both start with 4
      Given Player 1 has Han Solo (AW 46) and High Stakes (HS 101)
      And Player 2 has Tusken Raider (AW 22) and High Stakes (HS 101)
      When the game is set up
      And the Han Solo die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Player 1 has 4 resources
      And Player 2 has 4 resources
