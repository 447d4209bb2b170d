Feature: Covert Missions plots
  What the plots of Covert Missions do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.rule-of-two-cm12
  Rule: Rule of Two is lost as soon as either of the pair falls
    [[CM 12]] needs a team of exactly two, a Sith and a separate apprentice, for the whole game
    and [[faq.rule-of-two-with-doctor-aphra|not just at setup]]. Its action adds 1 to your only
    character die, [[ruling.rule-of-two-cm12.other-dice-allowed|whatever other dice you have]].

    Scenario: The apprentice's lone die gains 1, once a round
      Given Player 1 has Darth Vader (AW 10), Kylo Ren (AW 11) and Rule of Two (CM 12)
      And the Kylo Ren die shows 1 resource
      And Player 2 has Finn (AW 45)
      And the Finn die shows 1 resource
      When Player 1 takes the action on Rule of Two
      Then Player 1 has 2 resources
      And Rule of Two is exhausted
      When Player 2 resolves the Finn die
      And Player 1 activates Darth Vader
      And the Darth Vader die rolls 1 resource
      And Player 1 declines Darth Vader
      And Player 2 activates Finn
      And Player 1 takes the action on Rule of Two
      Then the Darth Vader die shows 1 resource
      And Player 1 has 2 resources

    Scenario: The apprentice falls, and the master pays for it
      Given Player 1 has Darth Vader (AW 10), Kylo Ren (AW 11) and Rule of Two (CM 12)
      And Kylo Ren has 10 damage
      And Player 2 has Finn (AW 45)
      And the Finn die shows 1 ranged
      When Player 2 resolves the Finn die on Kylo Ren
      Then Rule of Two is set aside
      And Darth Vader has 1 damage

    Scenario: One character cannot be both of the pair
      Given Player 1 has Darth Vader (SoR 10), Nightsister (AW 12) and Rule of Two (CM 12)
      When the game is set up
      And Player 1 assigns 1 to Nightsister
      And the Darth Vader die rolls 2 melee
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Rule of Two is set aside
      And Nightsister has 1 damage

    Scenario: A Sith apprentice can be the master of another apprentice
      Given Player 1 has Darth Vader (SoR 10), Kylo Ren (AW 11) and Rule of Two (CM 12)
      When the game is set up
      And the Darth Vader die rolls 2 melee
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Rule of Two is in play
      And Darth Vader has 0 damage

    Scenario: A third character breaks the rule
      Given Player 1 has Darth Vader (SoR 10), Kylo Ren (AW 11), First Order Stormtrooper (AW 2) and Rule of Two (CM 12)
      When the game is set up
      And Player 1 assigns 1 to Kylo Ren
      And the Darth Vader die rolls 2 melee
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Rule of Two is set aside
      And Kylo Ren has 1 damage

  @id:card.construct-the-death-star-cm30
  Rule: Construct the Death Star banks pairs of resource dice, and wins at 15
    The action on [[CM 30]] removes [[choose-target.must-be-valid|two of your resource dice]] to put
    2 resources on it, whatever their values. [[then.needs-full-resolution|Only then]] does it count.

    Background:
      Given Player 1 has Director Krennic (CM 21), Jango Fett (AW 21), Nightsister (AW 12) and Construct the Death Star (CM 30)
      And the Director Krennic die shows 1 resource
      And the Nightsister die shows 1 ranged

    Scenario: Fourteen are not enough
      Given the Jango Fett die shows +1 resource
      And Construct the Death Star has 12 resources
      When Player 1 takes the action on Construct the Death Star, choosing the Director Krennic die and the Jango Fett die
      Then Construct the Death Star has 14 resources
      And Player 1's pool has 1 die
      And the game goes on
      But Player 1 could not have chosen the Director Krennic die and the Nightsister die for Construct the Death Star

    Scenario: Fifteen win the game
      Given the Jango Fett die shows 1 resource
      And Construct the Death Star has 13 resources
      When Player 1 takes the action on Construct the Death Star, choosing the Director Krennic die and the Jango Fett die
      Then Player 1 wins

    Scenario: One resource die adds nothing and wins nothing
      Given Construct the Death Star has 15 resources
      When Player 1 takes the action on Construct the Death Star
      Then Construct the Death Star has 15 resources
      And the game goes on

  @id:card.jedi-trials-cm65
  Rule: Jedi Trials counts only the apprentice's own dice toward its value of 3
    [[CM 65]] asks for three Blue abilities, three shields and a
    [[character-die.not-upgrade-dice|character dice]] total of 3, all on one apprentice. If any
    is missing, [[then.needs-full-resolution|the plot stays]]. The apprentice need not be hurt or
    exhausted, and [[ruling.jedi-trials-cm65.three-dice-still-elite|may be elite already]].

    Background:
      Given Player 1 has elite Rey (TPG 24) and Jedi Trials (CM 65)
      And Player 1 brings a Rey (TPG 24) die
      And Force Protection (AW 39) and Force Throw (AW 57) are attached to Rey
      And the first Rey die shows 2 melee

    Scenario: A ready, unhurt Rey passes with two different symbols, and keeps her shields
      Given Force Training (AW 58) is attached to Rey
      And Rey has 3 shields
      And the second Rey die shows 1 resource
      When Player 1 takes the action on Jedi Trials
      Then Rey is a Jedi and an apprentice
      And Rey has 3 dice
      And Rey has 3 shields
      And Player 1's pool has 2 dice
      And Jedi Trials is set aside

    Scenario: An ability's die does not make up the value
      Given Force Training (AW 58) is attached to Rey
      And Rey has 4 damage and 3 shields
      And the Force Throw die shows 2 disrupt
      When Player 1 takes the action on Jedi Trials
      Then Rey has 4 damage
      And Jedi Trials is in play

    Scenario: Two shields fail the trials
      Given Force Training (AW 58) is attached to Rey
      And Rey has 4 damage and 2 shields
      And the second Rey die shows 1 resource
      When Player 1 takes the action on Jedi Trials
      Then Rey has 4 damage
      And Jedi Trials is in play

    Scenario: A Blue weapon is not a third ability
      Given Lightsaber (AW 59) is attached to Rey
      And Rey has 4 damage and 3 shields
      And the second Rey die shows 1 resource
      When Player 1 takes the action on Jedi Trials
      Then Rey has 4 damage
      And Jedi Trials is in play

  @id:card.destroy-the-death-star-cm81
  Rule: Pilots and vehicles shoot the shields off Destroy the Death Star
    [[CM 81]] starts with 20, and other dice are [[choose-target.must-be-valid|no use]] against it.

    Scenario: Poe can hit it and Leia cannot
      Given Player 1 has Poe Dameron (AW 29), Leia Organa (AW 28) and Destroy the Death Star (CM 81)
      And Destroy the Death Star has 20 shields
      And the Poe Dameron die shows 2 ranged
      And the Leia Organa die shows 2 ranged
      Then Player 1 cannot resolve the Leia Organa die on Destroy the Death Star
      When Player 1 resolves the Poe Dameron die on Destroy the Death Star
      Then Destroy the Death Star has 18 shields

    Scenario: Setup raises the shields
      Given Player 1 has Poe Dameron (AW 29) and Destroy the Death Star (CM 81)
      When the game is set up
      And the Poe Dameron die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Destroy the Death Star has 20 shields

    Scenario: One shield left stops the attack run
      Given Player 1 has Poe Dameron (AW 29), Z-95 Headhunter (EaW 56) and Destroy the Death Star (CM 81)
      And Destroy the Death Star has 1 shield
      And the Poe Dameron die shows 2 ranged
      And the Z-95 Headhunter die shows 1 ranged
      And Player 1 has 1 resource
      When Player 1 takes the action on Destroy the Death Star
      Then the Poe Dameron die shows 2 ranged
      And Player 1 has 1 resource

  @id:card.spectre-cell-cm104
  Rule: Spectre Cell needs a team of Spectres
    One other character breaks the [[team.include-restrictions|restriction]] on [[CM 104]].

    Scenario: Two Spectres worth 31 points are legal
      Given Player 1 has elite Sabine Wren (EaW 40), elite Chopper (SoH 94) and Spectre Cell (CM 104)
      Then Player 1's team is legal

    Scenario: Maz Kanata in Chopper's place is not
      Given Player 1 has elite Sabine Wren (EaW 40), elite Maz Kanata (SoR 45) and Spectre Cell (CM 104)
      Then Player 1's team is illegal because of restriction

  @id:card.valorous-tribe-cm105
  Rule: Valorous Tribe moves damage first, and heals only afterwards
    [[CM 105]] moves damage [[move.damage-ignores-shields|past shields]] onto
    [[choose-target.must-be-valid|a character of yours]]. If that defeats your only Wookiee,
    there is [[spotting.must-have-in-play|none to spot]] for the heal.

    Background:
      Given Player 1 has Finn (AW 45) and Valorous Tribe (CM 105)
      And Player 2 has Darth Vader (AW 10)

    Scenario: The Wookiee takes on 2 damage and heals 1 of it
      Given Player 1 has Wookiee Warrior (EaW 41)
      And Finn has 3 damage
      And Wookiee Warrior has 1 shield
      When Player 1 takes the action on Valorous Tribe, choosing 2, then Finn, then Wookiee Warrior, then Wookiee Warrior
      Then Finn has 1 damage
      And Wookiee Warrior has 1 damage and 1 shield
      And Valorous Tribe is exhausted
      But Player 1 could not have chosen 2, then Finn, then Darth Vader, then Finn for Valorous Tribe
      And Player 1 could not have chosen 3, then Finn, then Wookiee Warrior, then Finn for Valorous Tribe

    Scenario: A team with no Wookiee only moves the damage
      Given Player 1 has Padawan (AW 36)
      And Finn has 3 damage
      When Player 1 takes the action on Valorous Tribe, choosing 1, then Finn, then Padawan
      Then Finn has 2 damage
      And Padawan has 1 damage

    Scenario: A Wookiee who falls to the move heals nobody
      Given Player 1 has Wookiee Warrior (EaW 41)
      And Finn has 3 damage
      And Wookiee Warrior has 8 damage
      When Player 1 takes the action on Valorous Tribe, choosing 2, then Finn, then Wookiee Warrior
      Then Wookiee Warrior is defeated
      And Finn has 1 damage

    Scenario: Moving no damage still allows the heal
      Given Player 1 has Wookiee Warrior (EaW 41)
      And Finn has 3 damage
      When Player 1 takes the action on Valorous Tribe, choosing 0, then Finn
      Then Finn has 2 damage
      And Wookiee Warrior has 0 damage

    Scenario: An exhausted Valorous Tribe neither moves nor heals
      Given Player 1 has Wookiee Warrior (EaW 41)
      And Finn has 3 damage
      And Valorous Tribe is exhausted
      When Player 1 takes the action on Valorous Tribe
      Then Finn has 3 damage
      And Wookiee Warrior has 0 damage

  @id:card.coaxium-heist-cm139
  Rule: Coaxium Heist trades four different symbols for 10 resources
    [[CM 139]] pays only if no opponent controls a Pyke Sentinel. You must bring one to the
    game, and it joins an opposing team after setup.

    Scenario: The heist comes off
      Given Player 1 has elite Han Solo (AW 46), elite Finn (AW 45) and Coaxium Heist (CM 139)
      And the first Han Solo die shows 2 ranged
      And the second Han Solo die shows 2 disrupt
      And the first Finn die shows 1 shield
      And the second Finn die shows blank
      When Player 1 takes the action on Coaxium Heist
      Then Player 1 has 10 resources
      And Player 1's pool is empty
      And Coaxium Heist is set aside

    Scenario: An opposing Sentinel foils it
      Given Player 1 has elite Han Solo (AW 46), elite Finn (AW 45) and Coaxium Heist (CM 139)
      And the first Han Solo die shows 2 ranged
      And the second Han Solo die shows 2 disrupt
      And the first Finn die shows 1 shield
      And the second Finn die shows blank
      And Player 2 has Jango Fett (AW 21) and Pyke Sentinel (CM 40)
      When Player 1 takes the action on Coaxium Heist
      Then Player 1 has 0 resources
      And Coaxium Heist is in play

    Scenario: The Sentinel joins the opponent after setup
      Given Player 1 has Han Solo (AW 46) and Coaxium Heist (CM 139)
      And Player 1 brings Pyke Sentinel (CM 40)
      When the game is set up
      And the Han Solo die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Player 2 controls Pyke Sentinel

    Scenario: A team that brings no Sentinel is illegal
      Given Player 1 has Han Solo (AW 46) and Coaxium Heist (CM 139)
      Then Player 1's team is illegal because of restriction
