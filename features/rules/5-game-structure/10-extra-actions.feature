Feature: Extra actions
  [[ambush.extra-action|Ambush]] and some card text grant an additional action, which lets a
  player act again before the opponent can respond. It may be any of the six kinds. Players
  call this "action cheating".

  Source: arh-1.07, Part 5, Extra Actions

  @id:extra-actions.use-or-lose
  Rule: An extra action is taken at once or lost
    It follows straight on from the action that granted it. You may decline it, but you
    cannot bank it for a later turn.

    Scenario: Tactical Mastery rolls and resolves in one turn
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Tactical Mastery (AW 74)
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47)
      When Player 1 plays Tactical Mastery
      And Player 1 activates First Order Stormtrooper
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 resolves the First Order Stormtrooper die on Hired Gun
      Then Hired Gun has 2 damage
      And it is Player 2's turn

    Scenario: An action that was declined does not come back next turn
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Tactical Mastery (AW 74)
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47)
      When Player 1 plays Tactical Mastery
      And Player 1 activates First Order Stormtrooper
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 declines an extra action
      And Player 2 activates Hired Gun
      And Player 1 resolves the First Order Stormtrooper die on Hired Gun
      Then Player 1 has 0 extra actions
      And it is Player 2's turn

    Scenario: The choice is to act now or to decline
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Tactical Mastery (AW 74)
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47)
      When Player 1 plays Tactical Mastery
      Then Player 1 can only activate First Order Stormtrooper, claim the battlefield or decline an extra action

  @id:extra-actions.declining-not-pass
  Rule: Declining an extra action is not a pass
    You took an action that turn, so if the opponent then passes you get another turn.

    Rule in ffg-launch: Declining an extra action is a pass
    The only way to turn down the action is to pass. If the opponent then passes too, that
    [[action-phase.ends-on-two-passes|ends the phase]].

    Source: arh-1.07, Part 5, Extra Actions; ffg-launch, Part 5, Actions

    @since:swdb-web
    Scenario: The round goes on after a declined Ambush and a pass
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Holdout Blaster (AW 63)
      And Player 1 has 2 resources
      When Player 1 plays Holdout Blaster on First Order Stormtrooper
      And Player 1 declines an extra action
      And Player 2 passes
      Then it is round 1
      And it is Player 1's turn

    @only:ffg-launch
    Scenario: A declined Ambush and a pass ended the phase
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Holdout Blaster (AW 63)
      And Player 1 has 2 resources
      When Player 1 plays Holdout Blaster on First Order Stormtrooper
      And Player 1 declines an extra action
      And Player 2 passes
      Then it is round 2

  @id:extra-actions.out-of-turn
  Rule: An action granted on another player's turn is taken there and then
    It does not wait for your own turn, and is lost if you decline it. [[AW 110]] gives the
    opponent one such action before it ends the phase. The word in ffg-launch is "must", but
    Retreat says "may", and [[golden-rule.card-wins|the card wins]], so there too you can
    decline.

    Scenario: The opponent fires a last shot during Retreat
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Retreat (AW 110)
      And Player 1 has 2 resources
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays Retreat
      Then it is Player 1's turn
      And Player 2 has 1 extra action
      When Player 2 resolves the First Order Stormtrooper die on Hired Gun
      Then Hired Gun has 2 damage
      And it is round 2

    Scenario: The opponent declines and has nothing saved for the next round
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Retreat (AW 110)
      And Player 1 has 2 resources
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 plays Retreat
      And Player 2 declines an extra action
      Then it is round 2
      And Player 2 has 0 extra actions

  @id:extra-actions.wait-for-triggers @since:swdb-web
  Rule: An extra action waits until the last action and its triggers are done
    Extra actions are not in [[queue.first-in-first-out|the queue]]. The queue must be empty
    before one starts, even of abilities that triggered after the action was granted. The
    wording of ffg-launch suggests that the action is taken as soon as the ability that
    grants it resolves.

    Source: arh-1.07, Part 5, Extra Actions; ffg-launch, Part 5, Actions

    Scenario: Luke Skywalker draws in time for the second action to play the card
      Given Player 1 has Luke Skywalker (AW 35) and First Order Stormtrooper (AW 2)
      And Player 1 holds Tactical Mastery (AW 74)
      And Player 1's deck starts with DH-17 Blaster Pistol (AW 54)
      And Player 1 has 2 resources
      When Player 1 plays Tactical Mastery
      And Player 1 activates Luke Skywalker
      Then Player 1 holds DH-17 Blaster Pistol
      And Player 1 has 1 extra action
      When Player 1 plays DH-17 Blaster Pistol on First Order Stormtrooper
      Then DH-17 Blaster Pistol is attached to First Order Stormtrooper

  @id:extra-actions.example-rey-and-jango @since:swdb-web
  Rule: Example: Jango Fett responds between Rey's two extra actions
    An Ambush upgrade on [[AW 38]] earns two actions. If the first activates her, [[AW 21]]
    [[extra-actions.wait-for-triggers|activates before the second]], which can then deal
    with his dice. Under the wording of ffg-launch he would seem to wait for both.

    Source: arh-1.07, Part 5, Extra Actions; ffg-launch, Part 5, Actions

    Scenario: The second action dodges the die that Jango Fett has just rolled
      Given Player 1 has Rey (AW 38)
      And Player 1 holds Holdout Blaster (AW 63) and Dodge (AW 155)
      And Player 1 has 4 resources
      And Player 2 has Jango Fett (AW 21)
      When Player 1 plays Holdout Blaster on Rey
      And Player 1 uses Rey
      And Player 1 activates Rey
      And Player 2 uses Jango Fett
      And the Jango Fett die rolls 2 ranged
      Then the Jango Fett die shows 2 ranged
      And Player 1 has 1 extra action
      When Player 1 plays Dodge
      Then the Jango Fett die is on its card
      And it is Player 2's turn

  @id:extra-actions.creation-order @since:swdb-web
  Rule: Extra actions are taken in the order they were gained
    This matters when both players have one waiting: the older goes first, and
    [[action-phase.alternate|the other player must wait]]. The FAQ puts the Ambush of
    [[LEG 154]]
    [[faq.lure-with-sabine-wren|ahead of one gained during the activation that it forces]].

    Scenario: Lure's action comes before the one from Sabine Wren's weapon
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 1 holds Lure (LEG 154)
      And Player 1 has 1 resource
      And Player 2 has Sabine Wren (EaW 40)
      And Holdout Blaster (AW 63) is in Player 2's discard pile
      And Player 2 has 2 resources
      When Player 1 plays Lure
      And Player 2 uses Sabine Wren, choosing Holdout Blaster, then Sabine Wren
      And the Holdout Blaster die rolls 1 shield
      Then Player 2 has 1 extra action
      And Player 2 cannot resolve the Holdout Blaster die on Sabine Wren
      When Player 1 resolves the First Order Stormtrooper die on Sabine Wren
      And Player 2 resolves the Holdout Blaster die on Sabine Wren
      Then Sabine Wren has 2 damage and 1 shield
