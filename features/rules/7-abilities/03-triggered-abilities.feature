Feature: Triggered abilities: before and after
  A triggered ability names a moment and says what happens then. The opening word sets the
  timing: a "before" ability stops the game and resolves on the spot, while an "after"
  ability takes a place in [[queue.first-in-first-out|the queue]].

  Source: arh-1.07, Part 7, Triggered abilities

  @id:triggered.resolves-on-condition
  Rule: A triggered ability resolves every time its condition is met
    It costs no action and has no once-a-round limit unless it prints one. It does not
    matter whether the card is exhausted or whose turn it is.

    Scenario: Luke Skywalker draws for each of two activations in a round
      Given Player 1 has Luke Skywalker (AW 35) and Leia Organa (AW 28)
      And Player 1 holds Leadership (AW 141)
      And Player 1 has 1 resource
      When Player 1 activates Luke Skywalker
      And Player 2 passes
      And Player 1 plays Leadership, choosing Leia Organa, then Luke Skywalker
      And Player 2 passes
      And Player 1 activates Luke Skywalker
      Then Player 1 holds 2 cards
      And it is round 1

  @id:triggered.condition
  Rule: The trigger condition is exactly what follows "before" or "after"
    Every word of it must fit: who acts, what they do and to which kind of card. Something
    similar is not enough. [[AW 21]] answers an opponent activating a character, so he
    ignores their supports and anything that his own player activates.

    Source: arh-1.07, Part 7, Trigger condition

    Scenario: An opposing character wakes Jango Fett, and an opposing support does not
      Given Player 1 has First Order Stormtrooper (AW 2) and First Order TIE Fighter (AW 6)
      And Player 2 has Jango Fett (AW 21)
      When Player 1 activates First Order TIE Fighter
      Then Jango Fett is ready
      When Player 2 passes
      And Player 1 activates First Order Stormtrooper
      And Player 2 uses Jango Fett
      Then Jango Fett is exhausted

    Scenario: A character on his own team does not
      Given Player 1 has Jango Fett (AW 21) and First Order Stormtrooper (AW 2)
      When Player 1 activates First Order Stormtrooper
      Then First Order Stormtrooper is exhausted
      And Jango Fett is ready

  @id:triggered.example-qui-gon
  Rule: Qui-Gon Jinn triggers when he is about to gain a shield
    The new shield has not arrived when [[AW 37]] resolves, so the one he trades for 1
    damage must be one he already has. He gains the new shield either way.

    Source: arh-1.07, Part 7, Trigger condition

    Scenario: An old shield becomes damage and the new one takes its place
      Given Player 1 has Qui-Gon Jinn (AW 37)
      And Qui-Gon Jinn has 1 shield
      And Player 1 holds Take Cover (AW 157)
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 plays Take Cover, choosing Qui-Gon Jinn
      And Player 1 uses Qui-Gon Jinn, choosing First Order Stormtrooper
      Then First Order Stormtrooper has 1 damage
      And Qui-Gon Jinn has 1 shield

    Scenario: With no shield yet he has nothing to trade
      Given Player 1 has Qui-Gon Jinn (AW 37)
      And Player 1 holds Take Cover (AW 157)
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 plays Take Cover, choosing Qui-Gon Jinn
      Then First Order Stormtrooper has 0 damage
      And Qui-Gon Jinn has 1 shield

  @id:triggered.independent-of-source
  Rule: An ability that has triggered resolves even if its card leaves play
    Defeating or discarding the source does not pull its ability out of the queue. To stop
    the ability, get rid of the card before the condition is met.

    Scenario: Admiral Ackbar is defeated with his ability waiting
      Given Player 1 has Tusken Raider (AW 22)
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Admiral Ackbar (AW 27) and Hired Gun (AW 47)
      And Admiral Ackbar has 8 damage
      When Player 1 activates Tusken Raider
      And the Tusken Raider die rolls 1 melee
      And Player 1 uses Tusken Raider
      And Player 1 chooses Admiral Ackbar for the Tusken Raider die
      Then Admiral Ackbar is defeated
      And Tusken Raider has 2 damage

    Scenario: Admiral Ackbar is defeated before the hand runs out
      Given Player 1 has Tusken Raider (AW 22)
      And the Tusken Raider die shows 1 melee
      And Player 1 holds Take Cover (AW 157)
      And Player 2 has Admiral Ackbar (AW 27) and Hired Gun (AW 47)
      And Admiral Ackbar has 8 damage
      When Player 1 resolves the Tusken Raider die on Admiral Ackbar
      And Player 2 passes
      And Player 1 plays Take Cover, choosing Tusken Raider
      Then Tusken Raider has 0 damage and 1 shield

  @id:before-abilities.interrupt
  Rule: A before ability interrupts, and resolves ahead of its trigger
    Pause whatever is resolving, finish the before ability, then carry on from where you
    stopped. It skips the queue, so it is in time to change the outcome of the very thing
    that triggered it.

    Source: arh-1.07, Part 7, Before abilities

    Scenario: Count Dooku's shield arrives in time to save him
      Given Player 1 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 1 ranged
      And Player 2 has Count Dooku (AW 9)
      And Count Dooku has 9 damage
      And Player 2 holds Dodge (AW 155)
      When Player 1 resolves the Rebel Trooper die on Count Dooku
      And Player 2 uses Count Dooku
      Then Count Dooku has 9 damage and 0 shields
      And Dodge is in Player 2's discard pile

  @id:before-abilities.example-one-with-the-force
  Rule: One With The Force is a support by the time its bearer falls
    A defeat [[defeated.upgrades-discarded|discards the character's upgrades]], but
    [[AW 42]] has interrupted and is no longer one of them. It does not prevent the
    defeat.

    Source: arh-1.07, Part 7, Before abilities

    Scenario: It stays in play while the other upgrade is discarded
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Padawan (AW 36) and Hired Gun (AW 47)
      And Padawan has 5 damage
      And One With The Force (AW 42) and Survival Gear (AW 34) are attached to Padawan
      When Player 1 resolves the First Order Stormtrooper die on Padawan
      Then Padawan is defeated
      And Survival Gear is in Player 2's discard pile
      And One With The Force is in play
      And One With The Force is a support

  @id:after-abilities.follow-trigger
  Rule: An after ability waits until its trigger has finished
    It interrupts nothing. "After you activate" comes once the card is exhausted and all
    its dice are rolled, so it can use those dice. It still resolves within the same
    action, before the opponent's turn.

    Source: arh-1.07, Part 7, After abilities

    Scenario: Tusken Raider resolves an upgrade die that the activation rolled
      Given Player 1 has Tusken Raider (AW 22)
      And Survival Gear (AW 34) is attached to Tusken Raider
      And Player 1 holds Dodge (AW 155)
      When Player 1 activates Tusken Raider
      And the Survival Gear die rolls 1 resource
      And Player 1 uses Tusken Raider, choosing Dodge, then the Survival Gear die
      Then Player 1 has 1 resource
      And it is Player 2's turn

  @id:after-abilities.example-comlink
  Rule: Comlink is paid for and attached before it rerolls anything
    "After you play" means after every step of playing [[AW 61]]. You pick its host and
    pay without knowing the reroll, and a die that left play on the way is
    [[choose-target.must-be-valid|not a valid choice]].

    Source: arh-1.07, Part 7, After abilities

    Scenario: The replaced upgrade's die has gone when the reroll comes
      Given Player 1 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the First Order Stormtrooper die shows blank
      And the DH-17 Blaster Pistol die shows blank
      And Player 1 holds Comlink (AW 61)
      And Player 1 has 1 resource
      When Player 1 plays Comlink on First Order Stormtrooper, replacing DH-17 Blaster Pistol
      And Player 1 uses Comlink, choosing the First Order Stormtrooper die
      And the First Order Stormtrooper die rolls 2 ranged
      Then the First Order Stormtrooper die shows 2 ranged
      And Player 1 has 0 resources
      But Player 1 could not have used Comlink, choosing the DH-17 Blaster Pistol die

  @id:after-abilities.wait-for-whole-ability
  Rule: An after ability triggered partway through an ability waits for all of it
    If the trigger is one step of a longer text, the remaining steps come first. An event
    that resolves several dice finishes them all before any after ability resolves.

    Source: arh-1.07, Part 7, After abilities

    Scenario: Admiral Ackbar cannot defeat Tusken Raider between the discard and the die
      Given Player 1 has Tusken Raider (AW 22) and First Order Stormtrooper (AW 2)
      And Tusken Raider has 6 damage
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Admiral Ackbar (AW 27)
      When Player 1 activates Tusken Raider
      And the Tusken Raider die rolls 1 melee
      And Player 1 uses Tusken Raider
      And Player 1 chooses Admiral Ackbar for the Tusken Raider die
      And Player 1 chooses Tusken Raider for Admiral Ackbar
      Then Admiral Ackbar has 1 damage
      And Tusken Raider is defeated
