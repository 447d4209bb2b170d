Feature: Redemption battlefields
  What the battlefields of Redemption do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.defensive-perimeter-rm73
  Rule: Defensive Perimeter turns any die of yours into 2 shields, once a round
    A blank will do for [[RM 73]], but the die must be
    [[choose-target.must-be-valid|your own]]. With none to remove there are no shields. Like any
    power action, it works [[power-action.once-per-round|once a round]].

    Background:
      Given the battlefield is Defensive Perimeter (RM 73)
      And Player 1 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee

    Scenario: The Padawan's blank shields the trooper
      Given the Padawan die shows blank
      When Player 1 takes the power action on Defensive Perimeter, choosing the Padawan die, then Rebel Trooper
      Then Rebel Trooper has 2 shields
      And the Padawan die is on its card
      But Player 1 could not have chosen the Darth Vader die, then Rebel Trooper for Defensive Perimeter
      When Player 2 passes
      Then Player 1 cannot take the power action on Defensive Perimeter

    Scenario: An empty pool buys no shields
      When Player 1 takes the power action on Defensive Perimeter
      Then Rebel Trooper has 0 shields
      And Padawan has 0 shields

  @id:card.cloud-city-rm98
  Rule: Cloud City shows anyone a hand, but only a pilot discards from it
    [[RM 98]] discards [[choose-target.must-be-valid|a card that costs 0]]. We let the opponent
    draw only if a card was discarded, because the draw follows
    [[then.needs-full-resolution|a "then"]] and makes up for the loss.

    Background:
      Given the battlefield is Cloud City (RM 98)
      And Player 2 holds Dodge (AW 155)
      And Player 2's deck starts with Block (AW 153)

    Scenario: A pilot discards the free event and the opponent draws
      Given Player 1 has Rebel Pilot (HS 52)
      And Player 2 holds Probe (AW 72) and Enrage (AW 81)
      When Player 1 takes the power action on Cloud City, choosing Probe
      And Player 2 uses Cloud City
      Then Probe is in Player 2's discard pile
      And Player 2 holds only Dodge, Enrage and Block
      And Player 1 was shown Dodge
      But Player 1 could not have chosen Dodge for Cloud City

    @house
    Scenario: With no pilot there is a look and nothing more
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 2 holds Probe (AW 72)
      When Player 1 takes the power action on Cloud City
      Then Player 1 was shown Probe
      And Player 2 holds only Dodge and Probe

    Scenario: A pilot who finds no free card gives no draw
      Given Player 1 has Rebel Pilot (HS 52)
      When Player 1 takes the power action on Cloud City
      Then Player 2 holds only Dodge

  @id:card.cyber-center-rm99
  Rule: Cyber Center draws its extra card in upkeep, and for that round only
    Claiming [[RM 99]] heals at once. The larger hand size is for the player who claimed, and
    [[increases.temporary|lasts]] through [[upkeep.discard-then-draw|the coming upkeep]].

    Scenario: The claimer heals 1 and fills up to six, and a round later to five
      Given the battlefield is Cyber Center (RM 99)
      And Player 1 has Padawan (AW 36)
      And Padawan has 2 damage
      And Player 1's deck starts with Hunker Down (AW 164)
      When Player 1 claims the battlefield, choosing Padawan
      Then Padawan has 1 damage
      And Player 1's hand is empty
      When Player 2 passes
      Then Player 1 holds 6 cards
      And Player 2 holds 5 cards
      When Player 1 plays Hunker Down on Padawan
      And Player 2 passes
      And Player 1 passes
      Then it is round 3
      And Player 1 holds 5 cards

  @id:card.perimeter-outpost-rm100
  Rule: Perimeter Outpost needs two Red characters, and is given away for two actions
    The opponent who receives [[RM 100]] [[power-action.survives-control-change|cannot use it]]
    until [[power-action.once-per-round|the next round]], but needs no Red characters to do so.

    Scenario: Two Red characters may bring it, and one may not
      Given Player 1 has 2 copies of Rebel Trooper (AW 30) and Padawan (AW 36)
      And Player 1 brings Perimeter Outpost (RM 100)
      And Player 2 has elite Leia Organa (AW 28) and Padawan (AW 36)
      And Player 2 brings Perimeter Outpost (RM 100)
      Then Player 1's kit is legal
      And Player 2's kit is illegal because of restriction

    Scenario: Two activations cost the battlefield, which comes back the same way
      Given Player 1 has Leia Organa (AW 28) and Rebel Trooper (AW 30)
      And the battlefield is Perimeter Outpost (RM 100)
      When Player 1 takes the power action on Perimeter Outpost
      Then Player 2 controls the battlefield
      And Player 1 has 2 extra actions
      When Player 1 activates Leia Organa
      And Player 1 activates Rebel Trooper
      Then Player 2 cannot take the power action on Perimeter Outpost
      When Player 2 passes
      And Player 1 passes
      And Player 2 takes the power action on Perimeter Outpost
      Then Player 1 controls the battlefield
      And Player 2 has 2 extra actions

    Scenario: Used from the set-aside zone in Alliances, it hands nothing over
      Given four players play Alliances
      And Player 3 brings Perimeter Outpost (RM 100)
      When Player 1 claims the battlefield
      And Player 1 chooses Perimeter Outpost for the battlefield
      And Player 1 uses Perimeter Outpost
      Then Player 1 controls the battlefield
