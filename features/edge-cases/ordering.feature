Feature: Triggers and their order
  Abilities that overlap, repeat or outlive what gave rise to them.

  Source: arh-1.07, Part 7, Triggered abilities

  @id:edge.delayed-effect-outlasts-other-triggers
  Rule: A delayed effect waits for its own moment, whatever triggers in between
    Other abilities that resolve in the meantime neither set it off nor cancel it. It
    [[delayed-effects.happen-later|happens at the time that it names]].

    Source: arh-1.07, Part 7, Delayed effects

    Scenario: Luke draws a card, and Crime Lord still defeats him
      Given Player 1 has Tusken Raider (AW 22)
      And Crime Lord (AW 23) is attached to Tusken Raider
      And the Crime Lord die shows special
      And Player 1 has 5 resources
      And Player 2 has Luke Skywalker (AW 35) and Padawan (AW 36)
      When Player 1 resolves the Crime Lord die, choosing Luke Skywalker
      And Player 2 activates Luke Skywalker
      And Player 1 passes
      And Player 2 passes
      Then Luke Skywalker is defeated

    Scenario: A vehicle taken from a discard pile goes back in upkeep
      Given Player 1 has Luke Skywalker (AW 35)
      And Player 1 holds Take Control (SoH 85)
      And Player 1 has 1 resource
      And Z-95 Headhunter (EaW 56) is in Player 2's discard pile
      When Player 1 plays Take Control, choosing Z-95 Headhunter
      And Player 2 passes
      And Player 1 activates Luke Skywalker
      Then Z-95 Headhunter is in play
      When Player 2 passes
      And Player 1 passes
      Then Z-95 Headhunter is in Player 2's discard pile

  @id:edge.each-trigger-chooses-anew
  Rule: An ability that triggers twice in an action makes its choices twice
    Each [[triggered.resolves-on-condition|resolution]] stands alone.

    Scenario: Qui-Gon hits a different character for each shield die
      Given Player 1 has elite Qui-Gon Jinn (AW 37)
      And Qui-Gon Jinn has 1 shield
      And the first Qui-Gon Jinn die shows 1 shield
      And the second Qui-Gon Jinn die shows 1 shield
      And Player 2 has Padawan (AW 36) and Rey (AW 38)
      When Player 1 resolves the first Qui-Gon Jinn die on Qui-Gon Jinn
      And Player 1 also resolves the second Qui-Gon Jinn die on Qui-Gon Jinn
      And Player 1 uses Qui-Gon Jinn, choosing Padawan
      And Player 1 uses Qui-Gon Jinn, choosing Rey
      Then Padawan has 1 damage
      And Rey has 1 damage

  @id:edge.guardian-outlives-its-source @since:arh-1.07
  Rule: Guardian that has triggered still takes one die after the keyword is lost
    A triggered ability is [[triggered.independent-of-source|independent of its source]], and
    its [[guardian.number|number]] is unchanged.

    Scenario: The Jawa sells its Praetorian Guard and then guards
      Given Player 1 has Jawa Scavenger (RIV 4)
      And Praetorian Guard (TPG 5) is attached to Jawa Scavenger
      And Player 2 has First Order Stormtrooper (AW 2) and Padawan (AW 36)
      And the First Order Stormtrooper die shows 2 ranged
      And the Padawan die shows 1 melee
      When Player 1 activates Jawa Scavenger
      And Player 1 puts Jawa Scavenger before Guardian on Jawa Scavenger
      And Player 1 uses Jawa Scavenger, choosing Praetorian Guard
      And Player 1 uses Guardian on Jawa Scavenger, choosing the Padawan die
      Then Praetorian Guard is in Player 1's discard pile
      And Jawa Scavenger has 1 damage
      And the Padawan die is on its card
      But Player 1 could not have used Guardian on Jawa Scavenger, choosing the Padawan die and the First Order Stormtrooper die

  @id:edge.hand-ability-works-once-drawn
  Rule: An ability that works from hand does so as soon as its card is drawn
    It [[abilities.from-out-of-play|needs only to be there]] when its trigger comes.

    Scenario: Luke draws Resurgence, and the next heal plays it
      Given Player 1 has Luke Skywalker (AW 35) and Medical Droid (TPG 26)
      And Luke Skywalker has 1 damage
      And the Medical Droid die shows special
      And Player 1's deck starts with Resurgence (RES 63)
      When Player 1 activates Luke Skywalker
      And Player 2 passes
      And Player 1 resolves the Medical Droid die, choosing Luke Skywalker
      And Player 1 uses Resurgence
      And Player 1 chooses the Luke Skywalker die, then 2 melee for Resurgence
      Then Resurgence is in Player 1's discard pile

  @id:edge.triggers-from-before-an-action
  Rule: What is triggered just before an action resolves ahead of the card then played
    [[EaW 33]] resolves his die
    [[ruling.kanan-jarrus-eaw33.no-declaration-needed|before the action is declared]]. An
    after ability that the die sets off is already waiting, and the queue is
    [[queue.first-in-first-out|first in, first out]].

    Source: arh-1.07, Part 7, Queue; arh-1.07, Card clarifications, Kanan Jarrus

    Scenario: Black Krrsantan hits back before Take Cover gives its shield
      Given Player 1 has Kanan Jarrus (EaW 33)
      And the Kanan Jarrus die shows 2 melee
      And Player 1 holds Take Cover (AW 157)
      And Player 2 has Black Krrsantan (SA 29)
      When Player 1 plays Take Cover, choosing Kanan Jarrus
      And Player 1 uses Kanan Jarrus
      And Player 1 chooses Black Krrsantan for the Kanan Jarrus die
      Then Kanan Jarrus has 1 damage and 1 shield

  @id:edge.unstated-order @house
  Rule: Unless a scenario orders them, a player's abilities go as their cards were introduced
    This is a convention of the scenarios: at a table the player
    [[simultaneous.own-order|picks the order]]. When a scenario does not say, it is the order
    of its `Given` steps, and not the order of entering play.

    Source: arh-1.07, Part 7, Simultaneous abilities

    Scenario: Jedi Rival, named first but played later, strips the shield before the Raider fires
      Given Player 1 holds Jedi Rival (TPG 9) and Dodge (AW 155)
      And Player 1 has Tusken Raider (AW 22)
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47)
      And Hired Gun has 1 shield
      When Player 1 plays Jedi Rival on Tusken Raider
      And Player 2 passes
      And Player 1 activates Tusken Raider
      And the Tusken Raider die rolls 1 ranged
      And Player 1 uses Jedi Rival, choosing Hired Gun
      And Player 1 uses Tusken Raider, choosing Dodge, then the Tusken Raider die
      And Player 1 chooses Hired Gun for the Tusken Raider die
      Then Hired Gun has 1 damage and 0 shields
