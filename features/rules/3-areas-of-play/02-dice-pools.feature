Feature: Dice pools and dice on cards
  A die in play is either resting on its card or rolled into a pool. Only in a pool does it
  show a side, and only there can it be resolved, turned, rerolled or removed.

  Source: arh-1.07, Part 3, Dice Pool

  @id:dice-pool.own-pool
  Rule: Each player has a separate dice pool
    Everything you activate rolls into the same one, so dice from different characters and
    supports can be used together. Keep it apart from your opponent's, whose dice you
    [[resolve-dice.own-pool-only|cannot resolve]] with your action.

    Scenario: Two activations share a pool and the opponent's goes elsewhere
      Given Player 1 has First Order Stormtrooper (AW 2) and First Order TIE Fighter (AW 6)
      And Player 2 has Padawan (AW 36)
      When Player 1 activates First Order Stormtrooper
      And Player 2 activates Padawan
      And Player 1 activates First Order TIE Fighter
      Then the First Order Stormtrooper die and the First Order TIE Fighter die are in Player 1's pool
      And the Padawan die is in Player 2's pool

  @id:dice-pool.manipulable
  Rule: A die in a pool is open to both players' effects
    Until you resolve it, it can be turned, rerolled or removed, and cards can count the
    side it shows. This is the risk of rolling well: your opponent usually acts before you
    can use the result.

    Scenario: One die is turned, rerolled and removed in turn
      Given Player 1 has Padawan (AW 36) and Hired Gun (AW 47)
      And Player 1 holds Use The Force (AW 149), Scramble (AW 161) and Electroshock (AW 159)
      And Player 1 has 2 resources
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays Use The Force, choosing the First Order Stormtrooper die, then 1 resource
      Then the First Order Stormtrooper die shows 1 resource
      When Player 2 passes
      And Player 1 plays Scramble
      And the First Order Stormtrooper die rolls 1 ranged
      Then the First Order Stormtrooper die shows 1 ranged
      When Player 2 passes
      And Player 1 plays Electroshock, choosing the First Order Stormtrooper die
      Then the First Order Stormtrooper die is on its card

    Scenario: A die is counted for its side and can still be resolved
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      And Player 1 holds Close Quarters Assault (AW 154)
      And Player 2 has First Order Stormtrooper (AW 2)
      And Player 2 holds Dodge (AW 155)
      When Player 1 plays Close Quarters Assault
      And Player 2 passes
      And Player 1 resolves the Padawan die on First Order Stormtrooper
      Then Dodge is in Player 2's discard pile
      And First Order Stormtrooper has 2 damage

  @id:dice-pool.the-pool
  Rule: "The pool" is whichever pool the die belongs in
    It follows the controller of the dice that the card is talking about, not the player of
    the card. So [[RM 90]], which removes dice just rolled into "the pool", works on your
    opponent's dice.

    Scenario: Headstrong removes a die that the opponent rolled into their own pool
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Headstrong (RM 90)
      And Player 1 has 2 resources
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 2 activates First Order Stormtrooper
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 plays Headstrong, choosing the First Order Stormtrooper die
      Then Player 2's pool is empty
      And Headstrong is in Player 1's discard pile

  @id:dice-on-cards.rest-on-card
  Rule: Between rolls a die sits on its own card
    It goes back there when it is resolved or [[removing-dice.back-to-card|removed]], and in
    upkeep if it was never used. It is still in play, and is rolled again at the next
    activation.

    Source: arh-1.07, Part 3, Dice on Cards

    Scenario: A resolved die and an unused die both go home
      Given Player 1 has Leia Organa (AW 28)
      And Survival Gear (AW 34) is attached to Leia Organa
      And the Leia Organa die shows blank
      And the Survival Gear die shows 1 resource
      When Player 1 resolves the Survival Gear die
      Then the Survival Gear die is on its card
      When Player 2 passes
      And Player 1 passes
      Then the Leia Organa die is on its card

  @id:dice-on-cards.inactive
  Rule: A die on its card shows nothing and cannot be manipulated
    Whichever face happens to be up is meaningless. You cannot
    [[resolve-dice.own-pool-only|resolve]] or [[reroll.discard-to-reroll|reroll]] that die,
    and it is [[choose-target.must-be-valid|not a valid target]] for an effect that turns or
    removes one.

    Source: arh-1.07, Part 3, Dice on Cards

    Scenario: Use The Force turns a rolled die but not a resting one
      Given Player 1 has Padawan (AW 36) and Leia Organa (AW 28)
      And the Padawan die shows blank
      And Player 1 holds Use The Force (AW 149)
      And Player 1 has 1 resource
      When Player 1 plays Use The Force, choosing the Padawan die, then 1 resource
      Then the Padawan die shows 1 resource
      But Player 1 could not have chosen the Leia Organa die, then 1 resource for Use The Force

    Scenario: A resting die can be neither resolved nor rerolled
      Given Player 1 has Padawan (AW 36) and Leia Organa (AW 28)
      And the Padawan die shows blank
      And Player 1 holds Dodge (AW 155)
      Then Player 1 cannot resolve the Leia Organa die
      And Player 1 cannot discard Dodge to reroll the Leia Organa die
      When Player 1 discards Dodge to reroll the Padawan die
      And the Padawan die rolls 2 melee
      Then the Padawan die shows 2 melee
