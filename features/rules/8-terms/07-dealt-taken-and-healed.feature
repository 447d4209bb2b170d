Feature: Damage dealt, taken and healed
  Damage is first dealt, then perhaps blocked, and what is left is taken. Abilities name
  one step or the other, so the verb on the card decides whether a shield stops the
  trigger.

  Source: arh-1.07, Part 8, Taking damage

  @id:taking-damage.tokens-placed
  Rule: Damage is taken only if some of it lands on the character
    One point getting through is enough. If shields or a card block all of it, the
    character took no damage, and "takes damage" abilities stay silent.

    Scenario: One melee damage gets past the shields and costs Hunker Down
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      And Player 2 has Hired Gun (AW 47)
      And Hired Gun has 2 shields
      And Hunker Down (AW 164) is attached to Hired Gun
      When Player 1 resolves the Darth Vader die on Hired Gun
      Then Hired Gun has 1 damage
      And Hunker Down is in Player 2's discard pile

    Scenario: Damage blocked by a card is not taken either
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      And Player 2 has Hired Gun (AW 47)
      And Hunker Down (AW 164) and Armor Plating (SoR 89) are attached to Hired Gun
      When Player 1 resolves the Darth Vader die on Hired Gun
      And Player 2 uses Armor Plating, choosing 2
      Then Armor Plating is in Player 2's discard pile
      And Hunker Down is attached to Hired Gun

  @id:taking-damage.example-hunker-down
  Rule: Hunker Down stays when two shields stop two melee damage
    [[AW 164]] leaves when its bearer takes melee damage. Losing shields to a melee die is
    not that, so the upgrade can go on replacing them.

    Scenario: The shields go, and Hunker Down supplies another
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      And Player 2 has Hired Gun (AW 47)
      And Hired Gun has 2 shields
      And Hunker Down (AW 164) is attached to Hired Gun
      When Player 1 resolves the Darth Vader die on Hired Gun
      Then Hired Gun has 0 damage and 0 shields
      When Player 2 takes the action on Hunker Down
      Then Hired Gun has 1 shield

  @id:taking-damage.blocked-still-dealt
  Rule: Blocked damage still counts as dealt
    An ability that says "is dealt damage" triggers even when shields stop every point.
    By contrast, [[damage.zero-is-none|an amount of 0]] is not dealt.

    Scenario: Count Dooku triggers on a point that his shield would stop anyway
      Given Player 1 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 1 ranged
      And Player 2 has Count Dooku (AW 9)
      And Count Dooku has 1 shield
      And Player 2 holds Dodge (AW 155)
      When Player 1 resolves the Rebel Trooper die on Count Dooku
      And Player 2 uses Count Dooku
      Then Count Dooku has 0 damage and 1 shield
      And Dodge is in Player 2's discard pile

    Scenario: Torment pays out on a hit that was wholly blocked
      Given Player 1 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      And Player 2 has Nightsister (AW 12)
      And Nightsister has 2 shields
      And Torment (WotF 17) is attached to Nightsister
      When Player 1 resolves the Rebel Trooper die on Nightsister
      And Player 2 uses Torment
      Then Nightsister has 0 damage
      And Player 2 has 1 resource

  @id:unblockable.ignores-shields
  Rule: Unblockable damage goes past shields and leaves them there
    The character takes all of it. The shields are not spent, and still block the next
    ordinary damage.

    Source: arh-1.07, Part 8, Unblockable damage

    Scenario: The shields miss the Lightsaber and stop the next blow
      Given Player 1 has Padawan (AW 36)
      And Lightsaber (AW 59) is attached to Padawan
      And the Lightsaber die shows special
      And the Padawan die shows 2 melee
      And Player 2 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper has 2 shields
      When Player 1 resolves the Lightsaber die on First Order Stormtrooper
      Then First Order Stormtrooper has 2 damage and 2 shields
      When Player 2 passes
      And Player 1 resolves the Padawan die on First Order Stormtrooper
      Then First Order Stormtrooper has 2 damage and 0 shields

  @id:unblockable.ignores-card-blocks
  Rule: Cards cannot block unblockable damage either
    The word "block" on a card is what fails. Effects that heal the damage afterwards, or
    [[replacement.example-second-chance|replace the defeat]], are not blocks and work as
    usual.

    Source: arh-1.07, Part 8, Unblockable damage

    Scenario: Armor Plating is no use against a Lightsaber's special
      Given Player 1 has Padawan (AW 36)
      And Lightsaber (AW 59) is attached to Padawan
      And the Lightsaber die shows special
      And Player 2 has First Order Stormtrooper (AW 2)
      And Armor Plating (SoR 89) is attached to First Order Stormtrooper
      When Player 1 resolves the Lightsaber die on First Order Stormtrooper
      Then First Order Stormtrooper has 2 damage

    Scenario: Armor Plating stops an ordinary blow of the same size
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      And Player 2 has First Order Stormtrooper (AW 2)
      And Armor Plating (SoR 89) is attached to First Order Stormtrooper
      When Player 1 resolves the Padawan die on First Order Stormtrooper
      And Player 2 uses Armor Plating, choosing 2
      Then First Order Stormtrooper has 0 damage
      And Armor Plating is in Player 2's discard pile

  @id:unblockable.covers-modifiers
  Rule: Modifiers on an unblockable die are unblockable too
    A die and its modifiers [[modifier.adds-value|make one amount of damage]], and none of
    it can be blocked. A separate die in the same action gains nothing.

    Source: arh-1.07, Part 8, Unblockable damage

    Scenario: Rey's +2 rides past the shields on a Vibroknife
      Given Player 1 has Rey (AW 38)
      And Vibroknife (SoR 57) is attached to Rey
      And the Vibroknife die shows 1 melee
      And the Rey die shows +2 melee
      And Player 2 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper has 2 shields
      When Player 1 resolves the Vibroknife die with the Rey die on First Order Stormtrooper
      Then First Order Stormtrooper has 3 damage and 2 shields

    Scenario: Rey's plain 1 is a separate hit and is blocked
      Given Player 1 has Rey (AW 38)
      And Vibroknife (SoR 57) is attached to Rey
      And the Vibroknife die shows 1 melee
      And the Rey die shows 1 melee
      And Player 2 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper has 2 shields
      When Player 1 resolves the Vibroknife die on First Order Stormtrooper
      And Player 1 also resolves the Rey die on First Order Stormtrooper
      Then First Order Stormtrooper has 1 damage and 1 shield

  @id:remaining-health.health-minus-damage @since:swdb-web
  Rule: Remaining health is health minus damage
    Shields do not add to it. A card that says plain [[health.means-total|"health"]] means
    the full number. A character with too much left is
    [[choose-target.must-be-valid|not a valid target]] for an effect that sets a maximum.

    Source: arh-1.07, Part 8, Remaining health

    Scenario: Mace Windu finishes a shielded character on 2, and not a bare one on 3
      Given Player 1 has Mace Windu (EaW 34)
      And the Mace Windu die shows blank
      And Player 2 has First Order Stormtrooper (AW 2) and Tusken Raider (AW 22)
      And First Order Stormtrooper has 5 damage and 3 shields
      And Tusken Raider has 5 damage
      When Player 1 takes the action on Mace Windu, choosing First Order Stormtrooper
      Then First Order Stormtrooper is defeated
      And Tusken Raider has 3 remaining health
      But Player 1 could not have chosen Tusken Raider for Mace Windu

  @id:heal.removes-damage
  Rule: Healing takes damage off a character
    The tokens go back to the supply. The character's health and shields do not change.

    Source: arh-1.07, Part 8, Heal

    Scenario: Field Medic heals 2 of 5
      Given Player 1 has Rebel Trooper (AW 30)
      And Rebel Trooper has 5 damage and 1 shield
      And Player 1 holds Field Medic (AW 105)
      And Player 1 has 1 resource
      When Player 1 plays Field Medic, choosing Rebel Trooper
      Then Rebel Trooper has 3 damage and 1 shield
      And Rebel Trooper has 7 health

  @id:heal.excess-ignored
  Rule: Healing beyond the damage is lost
    You remove all the damage that you can. The surplus does not become shields or extra
    health, and does not pass to another character.

    Source: arh-1.07, Part 8, Heal

    Scenario: Field Medic heals 1 and wastes 1
      Given Player 1 has Rebel Trooper (AW 30) and Hired Gun (AW 47)
      And Rebel Trooper has 1 damage
      And Hired Gun has 3 damage
      And Player 1 holds Field Medic (AW 105)
      And Player 1 has 1 resource
      When Player 1 plays Field Medic, choosing Rebel Trooper
      Then Rebel Trooper has 0 damage and 0 shields
      And Hired Gun has 3 damage

  @id:heal.none-removed
  Rule: A character that lost no damage was not healed
    You may aim healing at an undamaged character, but "after you heal" abilities do not
    trigger. One point removed is enough for them.

    Source: arh-1.07, Part 8, Heal

    Scenario: Healing an unhurt character does not trigger Medic
      Given Player 1 has Rebel Trooper (AW 30) and Hired Gun (AW 47)
      And Medic (AF 67) is attached to Rebel Trooper
      And Hired Gun has 3 damage
      And Player 1 holds Field Medic (AW 105)
      And Player 1 has 1 resource
      When Player 1 plays Field Medic, choosing Rebel Trooper
      Then Player 1 has 0 resources
      And Medic is ready
      And Hired Gun has 3 damage

    Scenario: Healing a single point does
      Given Player 1 has Rebel Trooper (AW 30) and Hired Gun (AW 47)
      And Medic (AF 67) is attached to Rebel Trooper
      And Rebel Trooper has 1 damage
      And Hired Gun has 3 damage
      And Player 1 holds Field Medic (AW 105)
      And Player 1 has 1 resource
      When Player 1 plays Field Medic, choosing Rebel Trooper
      And Player 1 uses Medic, choosing Hired Gun
      Then Hired Gun has 2 damage
