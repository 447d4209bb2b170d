Feature: Covert Missions clarifications
  Rulings on single cards from Covert Missions. Most are about cards that change hands, or
  about where an ability falls in [[queue.first-in-first-out|the queue]].

  Source: arh-1.07, Card clarifications

  @id:ruling.coaxium-heist-cm139.sentinel-returns-to-owner
  Rule: The Pyke Sentinel from Coaxium Heist ends up as your defeated character
    [[CM 139]] lends [[CM 40]] to an opponent, but you still own it. When it falls it goes to
    [[out-of-play.owner-only|your set-aside zone]], and counts as defeated for you, not them.

    Source: arh-1.07, Card clarifications, Coaxium Heist

    Scenario: Setup hands the Sentinel to the opponent
      Given Player 1 has Jango Fett (AW 21) and Coaxium Heist (CM 139)
      And Player 1 brings Pyke Sentinel (CM 40)
      And Player 2 has Han Solo (AW 46)
      When the game is set up
      And the Jango Fett die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Player 2 controls Pyke Sentinel
      And Player 1 owns Pyke Sentinel

    Scenario: Its defeat feeds its owner's Vow Of Vengeance and not the opponent's
      Given Player 1 has elite Jango Fett (AW 21), Coaxium Heist (CM 139) and Pyke Sentinel (CM 40)
      And Player 2 has Tusken Raider (AW 22)
      And Vow Of Vengeance (AtG 53) is attached to Tusken Raider
      And the Tusken Raider die shows 1 melee
      And Player 2 controls Pyke Sentinel
      And Pyke Sentinel has 5 damage
      And Vow Of Vengeance (AtG 53) is attached to Jango Fett
      And the first Jango Fett die shows 2 ranged
      And the second Jango Fett die shows 1 melee
      When Player 1 resolves the first Jango Fett die on Pyke Sentinel
      Then Pyke Sentinel is defeated
      And the second Jango Fett die has a value of 2
      But the Tusken Raider die has a value of 1

  @id:ruling.commander-pyre-cm20.claim-triggers-once
  Rule: Commander Pyre and Cruel Methods trigger once on a claim
    Claiming an opponent's battlefield also [[claim.take-control|takes control]] of it, but
    that is one occurrence for [[CM 20]] and [[CM 25]]. To trigger them twice,
    [[taking-battlefield.control-changes|take it]] with a card and claim it later.

    Source: arh-1.07, Card clarifications, Commander Pyre, Cruel Methods

    Scenario: Claiming the opponent's battlefield deals 1 from each card
      Given Player 1 has Commander Pyre (CM 20)
      And Player 2 has Rey (AW 38)
      And Cruel Methods (CM 25) is attached to Rey
      And Player 2 controls the battlefield
      When Player 1 claims the battlefield
      And Player 1 uses Commander Pyre
      And Player 1 uses Cruel Methods
      Then Rey has 2 damage

    Scenario: Seizing it and then claiming it deals 2 from each card
      Given Player 1 has Commander Pyre (CM 20)
      And Player 1 holds Seizing Territory (SoH 129)
      And Player 2 has Rey (AW 38)
      And Cruel Methods (CM 25) is attached to Rey
      And Player 2 controls the battlefield
      When Player 1 plays Seizing Territory
      And Player 1 uses Commander Pyre
      And Player 1 uses Cruel Methods
      And Player 1 claims the battlefield
      And Player 1 uses Commander Pyre
      And Player 1 uses Cruel Methods
      Then Rey has 4 damage

  @id:ruling.death-star-plans-cm126.mover-gains-control
  Rule: An opponent who steals the Death Star Plans controls them
    [[CM 126]] is [[controller.by-area|controlled]] by the player whose character carries it.
    [[card-action.follow-text|The action]] becomes theirs, and the owner can win the plans
    back in the same way.

    Source: arh-1.07, Card clarifications, Death Star Plans

    Scenario: The plans change hands with each hit
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      And Player 2 has Leia Organa (AW 28)
      And the Leia Organa die shows 1 ranged
      And Death Star Plans (CM 126) is attached to Leia Organa
      When Player 1 resolves the Darth Vader die on Leia Organa
      And Player 1 uses Death Star Plans
      Then Death Star Plans is attached to Darth Vader
      And Player 1 controls Death Star Plans
      But Player 2 cannot take the action on Death Star Plans
      When Player 2 resolves the Leia Organa die on Darth Vader
      And Player 2 uses Death Star Plans
      Then Player 2 controls Death Star Plans

  @id:ruling.jedi-trials-cm65.three-dice-still-elite
  Rule: Jedi Trials can give an elite character a third die
    Two dice are no ceiling for [[CM 65]]. A character with three is
    [[elite.two-or-more-dice|still elite]], and rolls them all.

    Source: arh-1.07, Card clarifications, Jedi Trials

    Scenario: Elite Rey passes the trials
      Given Player 1 has elite Rey (TPG 24) and Jedi Trials (CM 65)
      And Player 1 brings a Rey (TPG 24) die
      And Force Protection (AW 39), Force Throw (AW 57) and Force Training (AW 58) are attached to Rey
      And Rey has 4 damage and 3 shields
      And Rey is exhausted
      And the first Rey die shows 2 melee
      And the second Rey die shows 1 melee
      When Player 1 takes the action on Jedi Trials
      Then Rey has 3 dice
      And Rey is elite and a Jedi
      And Rey has 1 damage
      And Rey is ready
      And Jedi Trials is set aside
      When Player 2 passes
      And Player 1 activates Rey
      And the third Rey die rolls 1 shield
      And Player 1 declines Rey
      Then the third Rey die shows 1 shield

  @id:ruling.magna-glove-cm145.gain-control
  Rule: You control the upgrade that Magna-Glove takes
    The weapon or equipment that [[CM 145]] pulls over is [[controller.by-area|yours to use]],
    die and all. The opponent [[owner.who-brought-it|still owns it]].

    Source: arh-1.07, Card clarifications, Magna-Glove

    Scenario: A scavenger takes a pistol and rolls it in
      Given Player 1 has Tusken Raider (AW 22)
      And Magna-Glove (CM 145) is attached to Tusken Raider
      And the Magna-Glove die shows special costing 1
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46)
      And DH-17 Blaster Pistol (AW 54) is attached to Han Solo
      When Player 1 resolves the Magna-Glove die
      Then DH-17 Blaster Pistol is attached to Tusken Raider
      And Player 1 controls DH-17 Blaster Pistol
      And the DH-17 Blaster Pistol die is in Player 1's pool
      And Player 2 owns DH-17 Blaster Pistol

  @id:ruling.rule-of-two-cm12.other-dice-allowed
  Rule: Rule of Two ignores your upgrade and support dice
    The action on [[CM 12]] wants exactly one
    [[character-die.not-upgrade-dice|character die]] in your pool, not exactly one die.

    Source: arh-1.07, Card clarifications, Rule of Two

    Scenario: A Lightsaber die does not get in the way
      Given Player 1 has Darth Vader (AW 10), Kylo Ren (AW 11) and Rule of Two (CM 12)
      And Lightsaber (AW 59) is attached to Darth Vader
      And the Darth Vader die shows 2 melee
      And the Lightsaber die shows 1 shield
      And Player 2 has Rey (AW 38)
      When Player 1 takes the action on Rule of Two
      And Player 1 chooses Rey for the Darth Vader die
      Then Rey has 3 damage
      And Rule of Two is exhausted

    Scenario: A second character die does
      Given Player 1 has Darth Vader (AW 10), Kylo Ren (AW 11) and Rule of Two (CM 12)
      And the Darth Vader die shows 2 melee
      And the Kylo Ren die shows 1 shield
      When Player 1 takes the action on Rule of Two
      Then the Darth Vader die shows 2 melee
      And Rule of Two is ready

  @id:ruling.tactical-delay-cm125.before-first-turn
  Rule: Tactical Delay resolves before the first turn of the round
    [[CM 125]] counts down as the action phase opens. Its two actions are
    [[extra-actions.out-of-turn|taken at once]], so they come before the first turn even
    when the opponent has the battlefield.

    Source: arh-1.07, Card clarifications, Tactical Delay

    Scenario: Leia rolls and fires before the battlefield's controller can act
      Given Player 1 has Darth Vader (AW 10)
      And Player 1 controls the battlefield
      And Player 2 has Leia Organa (AW 28) and Tactical Delay (CM 125)
      And Tactical Delay has 1 resource
      When Player 1 passes
      And Player 2 passes
      Then Player 2 has 2 extra actions
      When Player 2 activates Leia Organa
      And the Leia Organa die rolls 2 ranged
      And Player 2 resolves the Leia Organa die on Darth Vader
      Then Darth Vader has 2 damage
      And it is Player 1's turn

  @id:ruling.trust-your-feelings-cm63.plot-action-queued
  Rule: The plot action from Trust Your Feelings waits its turn in the queue
    [[CM 63]] puts the action of [[CM 81]] [[queue.added-goes-last|at the back]] of the queue.
    Whatever the event's rerolls and die have already triggered resolves first, so the
    plot's own reroll comes last.

    Source: arh-1.07, Card clarifications, Trust Your Feelings

    Scenario: Han Solo's Dice rerolls the blank first, and the plot then rolls the winning shot
      Given Player 1 has Poe Dameron (AW 29), Rey (AW 38), Z-95 Headhunter (EaW 56) and Destroy the Death Star (CM 81)
      And Han Solo's Dice (SoH 109) is attached to Poe Dameron
      And the Poe Dameron die shows 1 disrupt
      And the Rey die shows 1 resource
      And the Z-95 Headhunter die shows blank
      And Player 1 holds Trust Your Feelings (CM 63)
      When Player 1 plays Trust Your Feelings, choosing the Poe Dameron die, then the Rey die
      And the Poe Dameron die rolls blank
      And Player 1 uses Trust Your Feelings
      And Player 1 uses Han Solo's Dice
      And the Poe Dameron die rolls 1 resource
      And the Poe Dameron die rolls 2 ranged
      And the Z-95 Headhunter die rolls 1 ranged
      Then Player 1 wins
      And Player 1 has 1 resource

  @id:ruling.viper-probe-droid-cm34.one-trigger-per-die
  Rule: Viper Probe Droid can remove every die that rolled damage together
    [[CM 34]] triggers once for each such die. The first use discards it, but that is no cost,
    and the other triggers [[triggered.independent-of-source|stay in the queue]]. Pay 1
    resource for each die you want gone.

    Source: arh-1.07, Card clarifications, Viper Probe Droid

    Scenario: Two resources remove both of Han's dice
      Given Player 1 has elite Han Solo (AW 46)
      And Player 2 has General Veers (AW 4) and Viper Probe Droid (CM 34)
      And Player 2 has 2 resources
      When Player 1 activates Han Solo
      And the first Han Solo die rolls 2 ranged
      And the second Han Solo die rolls 2 ranged
      And Player 2 uses Viper Probe Droid
      And Player 2 uses Viper Probe Droid
      Then Player 1's pool is empty
      And Player 2 has 0 resources
      And Viper Probe Droid is in Player 2's discard pile

    Scenario: A later roll comes too late for the discarded droid
      Given Player 1 has Han Solo (AW 46) and Finn (AW 45)
      And Player 2 has General Veers (AW 4) and Viper Probe Droid (CM 34)
      And Player 2 has 2 resources
      When Player 1 activates Han Solo
      And the Han Solo die rolls 2 ranged
      And Player 2 uses Viper Probe Droid
      And Player 2 passes
      And Player 1 activates Finn
      And the Finn die rolls 2 ranged
      Then the Han Solo die is on its card
      And the Finn die shows 2 ranged
