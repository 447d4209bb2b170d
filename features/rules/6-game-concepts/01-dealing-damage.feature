Feature: Dealing damage
  Damage is first dealt, then blocked by any shields, and what gets through is
  [[taking-damage.tokens-placed|taken]]. It builds up on a character until the character is
  defeated.

  Source: arh-1.07, Part 6, Damage

  @id:damage.placed-on-character
  Rule: Damage goes on the character and stays there
    New damage adds to old, and none wears off between rounds. While the character is in
    play, it takes an effect, such as [[heal.removes-damage|healing]] or a move, to get
    damage off. A damaged character's dice and abilities work as well as ever.

    Scenario: New damage is added to old
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Hired Gun (AW 47)
      And Hired Gun has 3 damage
      When Player 1 resolves the First Order Stormtrooper die on Hired Gun
      Then Hired Gun has 5 damage

    Scenario: Damage outlasts the round
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the First Order Stormtrooper die on Hired Gun
      And Player 2 passes
      And Player 1 passes
      Then it is round 2
      And Hired Gun has 2 damage

  @id:damage.token-values @prose
  Rule: Damage tokens are worth one or three
    Make change between them whenever you like, since only the total on a character counts.
    If the tokens run out, [[supply.proxies|anything else will do]].

    Source: ffg-1.7, Part 6, Damage

  @id:damage.defeats-at-health
  Rule: A character is defeated as soon as its damage reaches its health
    Equal is enough. The character dies there and then, in the middle of an action if need
    be, and its player gets no turn in which to heal it.

    Scenario: One point short, the Stormtrooper lives
      Given Player 1 has Death Trooper (SoR 1)
      And the Death Trooper die shows 1 ranged
      And Player 2 has First Order Stormtrooper (AW 2) and Hired Gun (AW 47)
      And First Order Stormtrooper has 5 damage
      When Player 1 resolves the Death Trooper die on First Order Stormtrooper
      Then First Order Stormtrooper has 6 damage
      And First Order Stormtrooper is in play

    Scenario: Seven damage on 7 health defeats it
      Given Player 1 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      And Player 2 has First Order Stormtrooper (AW 2) and Hired Gun (AW 47)
      And First Order Stormtrooper has 5 damage
      When Player 1 resolves the Death Trooper die on First Order Stormtrooper
      Then First Order Stormtrooper is defeated
      And the game goes on

  @id:damage.excess-ignored
  Rule: Damage beyond a character's health is ignored
    Overkill does not spill onto a teammate, and it is not remembered. A character saved by
    [[AW 137]] heals from exactly its health, however large the blow. The two oldest
    editions mention only a character who is defeated; we drop the excess there in every
    case.

    Rule until swdb-web: the same

    Scenario: The spare damage hurts nobody
      Given Player 1 has Death Trooper (SoR 1)
      And DH-17 Blaster Pistol (AW 54) is attached to Death Trooper
      And the Death Trooper die shows 2 ranged
      And the DH-17 Blaster Pistol die shows +2 ranged
      And Player 2 has Hired Gun (AW 47) and Wookiee Warrior (EaW 41)
      And Hired Gun has 8 damage
      When Player 1 resolves the Death Trooper die with the DH-17 Blaster Pistol die on Hired Gun
      Then Hired Gun is defeated
      And Wookiee Warrior has 0 damage

    @since:ffg-1.7
    Scenario: Finn is dealt 6 on his last health and ends with 5 damage
      Given Player 1 has Darth Vader (AW 10)
      And Kylo Ren's Lightsaber (AW 15) is attached to Darth Vader
      And the Darth Vader die shows 3 melee
      And the Kylo Ren's Lightsaber die shows +3 melee
      And Player 2 has Finn (AW 45)
      And Finn has 9 damage
      And Second Chance (AW 137) is attached to Finn
      When Player 1 resolves the Darth Vader die with the Kylo Ren's Lightsaber die on Finn
      Then Finn is in play
      And Finn has 5 damage

    @until:swdb-web @house
    Scenario: In the two oldest editions too, a survivor's excess is dropped
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      And Player 2 has Han Solo (AW 46)
      And Han Solo has 9 damage
      And Second Chance (AW 137) is attached to Han Solo
      When Player 1 resolves the Darth Vader die on Han Solo
      Then Han Solo has 5 damage

  @id:damage.separate-per-die
  Rule: Each die deals its damage separately
    Two plain dice in one action are two hits, and an ability that answers damage, like that
    of [[AW 9]], triggers for each. A die and its modifiers are the one case in which
    several dice make a single hit.

    Scenario: Two plain dice give Count Dooku two chances
      Given Player 1 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the First Order Stormtrooper die shows 2 ranged
      And the DH-17 Blaster Pistol die shows 1 ranged
      And Player 2 has Count Dooku (AW 9)
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 resolves the First Order Stormtrooper die on Count Dooku
      And Player 2 uses Count Dooku, choosing Dodge
      And Player 1 also resolves the DH-17 Blaster Pistol die on Count Dooku
      And Player 2 uses Count Dooku, choosing Block
      Then Count Dooku has 1 damage
      And Player 2's hand is empty

    Scenario: A modified die gives him only one
      Given Player 1 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the First Order Stormtrooper die shows 1 ranged
      And the DH-17 Blaster Pistol die shows +2 ranged
      And Player 2 has Count Dooku (AW 9)
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 resolves the First Order Stormtrooper die with the DH-17 Blaster Pistol die on Count Dooku
      And Player 2 uses Count Dooku, choosing Dodge
      Then Count Dooku has 2 damage
      And Player 2 holds only Block

    Scenario: Two plain dice are two hits with a target each
      Given Player 1 has First Order Stormtrooper (AW 2) and Death Trooper (SoR 1)
      And the First Order Stormtrooper die shows 2 ranged
      And the Death Trooper die shows 2 ranged
      And Player 2 has Hired Gun (AW 47) and Wookiee Warrior (EaW 41)
      When Player 1 resolves the First Order Stormtrooper die on Hired Gun
      And Player 1 also resolves the Death Trooper die on Wookiee Warrior
      Then Hired Gun has 2 damage
      And Wookiee Warrior has 2 damage

  @id:damage.zero-is-none
  Rule: Dealing 0 damage is not dealing damage
    An ability that waits for a character to be dealt damage, like that of [[WotF 17]], does
    not trigger. Do not confuse this with damage that shields block in full, which
    [[taking-damage.blocked-still-dealt|was dealt]].

    Scenario: Throwing a blank does not trigger Torment
      Given Player 1 has Luke Skywalker (AW 35)
      And Force Throw (AW 57) is attached to Luke Skywalker
      And the Force Throw die shows special
      And Player 2 has First Order Stormtrooper (AW 2)
      And Torment (WotF 17) is attached to First Order Stormtrooper
      And the First Order Stormtrooper die shows blank
      When Player 1 resolves the Force Throw die, choosing the First Order Stormtrooper die, then First Order Stormtrooper
      Then the First Order Stormtrooper die is on its card
      And Torment is ready
      And Player 2 has 0 resources

    Scenario: Throwing a 1 does
      Given Player 1 has Luke Skywalker (AW 35)
      And Force Throw (AW 57) is attached to Luke Skywalker
      And the Force Throw die shows special
      And Player 2 has First Order Stormtrooper (AW 2)
      And Torment (WotF 17) is attached to First Order Stormtrooper
      And the First Order Stormtrooper die shows 1 ranged
      When Player 1 resolves the Force Throw die, choosing the First Order Stormtrooper die, then First Order Stormtrooper
      And Player 2 uses Torment
      Then First Order Stormtrooper has 1 damage
      And Player 2 has 1 resource

  @id:damage.untyped-by-default
  Rule: Damage from card text is neither melee nor ranged unless it says so
    This holds for a weapon's special too. When a card such as [[AW 160]] removes a die and
    deals "that damage", it copies the amount and not the kind, so [[AW 164]] is not
    discarded.

    Scenario: Reversal turns a melee die into plain damage
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Reversal (AW 160)
      And Player 1 has 3 resources
      And Player 2 has Darth Vader (AW 10)
      And Hunker Down (AW 164) is attached to Darth Vader
      And the Darth Vader die shows 3 melee
      When Player 1 plays Reversal, choosing the Darth Vader die, then Darth Vader
      Then Darth Vader has 3 damage
      And Hunker Down is attached to Darth Vader

    Scenario: A resolved melee die deals melee damage
      Given Player 1 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      And Player 2 has Darth Vader (AW 10)
      And Hunker Down (AW 164) is attached to Darth Vader
      When Player 1 resolves the Luke Skywalker die on Darth Vader
      Then Darth Vader has 3 damage
      And Hunker Down is in Player 2's discard pile

    Scenario: A Lightsaber's special is not melee damage
      Given Player 1 has Luke Skywalker (AW 35)
      And Lightsaber (AW 59) is attached to Luke Skywalker
      And the Lightsaber die shows special
      And Player 2 has Darth Vader (AW 10)
      And Hunker Down (AW 164) is attached to Darth Vader
      When Player 1 resolves the Lightsaber die on Darth Vader
      Then Darth Vader has 2 damage
      And Hunker Down is attached to Darth Vader

  @id:damage.example-deflect
  Rule: Example: Deflect does not deal ranged damage
    [[AW 145]] needs a die showing ranged damage, but the damage that it deals comes from
    the event and [[damage.untyped-by-default|has no kind]]. A defense against ranged
    damage, such as [[SoR 24]], is no help.

    Scenario: Personal Shield cannot answer Deflect
      Given Player 1 has Luke Skywalker (AW 35)
      And Player 1 holds Deflect (AW 145)
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47)
      And Personal Shield (SoR 24) is attached to Hired Gun
      And the Hired Gun die shows 3 ranged costing 1
      When Player 1 plays Deflect, choosing the Hired Gun die, then Hired Gun
      Then Hired Gun has 2 damage
      And Personal Shield is ready

    Scenario: Personal Shield answers the same amount from a ranged die
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Hired Gun (AW 47)
      And Personal Shield (SoR 24) is attached to Hired Gun
      When Player 1 resolves the First Order Stormtrooper die on Hired Gun
      And Player 2 uses Personal Shield
      Then Hired Gun has 1 damage
      And Personal Shield is exhausted
