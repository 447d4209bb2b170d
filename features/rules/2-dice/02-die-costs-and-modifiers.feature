Feature: Die costs and modifiers
  Two marks put a condition on resolving a side. A box at its foot is a cost that must be
  paid first. A plus sign on a blue side makes it a modifier, which works only by joining
  another die.

  Source: arh-1.07, Part 2, Costs; arh-1.07, Part 2, Modifier

  @id:die-costs.pay-resources
  Rule: A side with a yellow box costs that many resources to resolve
    You pay when you resolve the die, not when you roll it. Each die is paid for separately,
    and that includes a modifier with a cost of its own. Players call these pay sides.

    Scenario: Two pay sides in one action cost 1 each
      Given Player 1 has Hired Gun (AW 47)
      And DH-17 Blaster Pistol (AW 54) is attached to Hired Gun
      And the Hired Gun die shows 3 ranged costing 1
      And the DH-17 Blaster Pistol die shows 2 ranged costing 1
      And Player 1 has 3 resources
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Hired Gun die on First Order Stormtrooper
      And Player 1 also resolves the DH-17 Blaster Pistol die on First Order Stormtrooper
      Then First Order Stormtrooper has 5 damage
      And Player 1 has 1 resource

    Scenario: A modifier's cost is added to the bill
      Given Player 1 has Hired Gun (AW 47)
      And Auto Cannon (LEG 62) is attached to Hired Gun
      And the Hired Gun die shows 2 ranged costing 1
      And the Auto Cannon die shows +4 ranged costing 1
      And Player 1 has 2 resources
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Hired Gun die with the Auto Cannon die on First Order Stormtrooper
      Then First Order Stormtrooper has 6 damage
      And Player 1 has 0 resources

    Scenario: Rolling a pay side costs nothing
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 activates Hired Gun
      And the Hired Gun die rolls 3 ranged costing 1
      Then the Hired Gun die shows 3 ranged costing 1
      And Player 1 has 1 resource

  @id:die-costs.cannot-pay
  Rule: A side that you cannot pay for cannot be resolved
    There is no credit and no reduced effect. The die stays in your pool, where it
    [[removing-dice.unresolvable-counts|still shows its symbol]], and you may resolve it
    once you have the resources.

    Scenario: With no resources only the free die can be resolved
      Given Player 1 has Hired Gun (AW 47)
      And DH-17 Blaster Pistol (AW 54) is attached to Hired Gun
      And the Hired Gun die shows 3 ranged costing 1
      And the DH-17 Blaster Pistol die shows 1 ranged
      And Player 2 has First Order Stormtrooper (AW 2)
      Then Player 1 cannot resolve the Hired Gun die on First Order Stormtrooper
      When Player 1 resolves the DH-17 Blaster Pistol die on First Order Stormtrooper
      Then First Order Stormtrooper has 1 damage
      And the Hired Gun die shows 3 ranged costing 1

    Scenario: One resource pays for only one of two pay sides
      Given Player 1 has Hired Gun (AW 47)
      And DH-17 Blaster Pistol (AW 54) is attached to Hired Gun
      And the Hired Gun die shows 3 ranged costing 1
      And the DH-17 Blaster Pistol die shows 2 ranged costing 1
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Hired Gun die on First Order Stormtrooper
      Then Player 1 cannot also resolve the DH-17 Blaster Pistol die on First Order Stormtrooper
      And First Order Stormtrooper has 3 damage

    Scenario Outline: A free modifier opens no way round the cost, with <resources> to spend
      Given Player 1 has Hired Gun (AW 47)
      And Hired Gun is exhausted
      And DH-17 Blaster Pistol (AW 54) is attached to Hired Gun
      And the Hired Gun die shows 3 ranged costing 1
      And the DH-17 Blaster Pistol die shows +2 ranged
      And Player 1 has <resources> resources
      And Player 2 has First Order Stormtrooper (AW 2)
      Then Player 1 can only <moves>

      Examples:
        | resources | moves                                                    |
        | 0         | claim the battlefield or pass                            |
        | 1         | resolve the Hired Gun die, claim the battlefield or pass |

  @id:die-costs.indirect @since:arh-1.07
  Rule: A side with a red box costs indirect damage to your own team
    To resolve it, deal yourself that much
    [[indirect.opponent-distributes|indirect damage]], shared among your characters as you
    like. It takes no resources. Shields block this damage as they block any other, and the
    cost is still paid.

    Scenario: The player picks which of their characters pays
      Given Player 1 has Hired Gun (AW 47), Wookiee Warrior (EaW 41) and Defiant Uprising (UH 79)
      And the Defiant Uprising die shows 3 indirect costing 1 indirect
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Defiant Uprising die
      And Player 1 assigns 1 to Wookiee Warrior
      Then Wookiee Warrior has 1 damage
      And Hired Gun has 0 damage
      And First Order Stormtrooper has 3 damage
      And Player 1 has 1 resource

    Scenario: A shield absorbs the cost and the die still resolves
      Given Player 1 has Hired Gun (AW 47) and Defiant Uprising (UH 79)
      And Hired Gun has 1 shield
      And the Defiant Uprising die shows 3 indirect costing 1 indirect
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Defiant Uprising die
      Then Hired Gun has 0 damage and 0 shields
      And First Order Stormtrooper has 3 damage

  @id:modifier.needs-same-symbol
  Rule: A modifier joins only a plain side with the same symbol
    A plain side is one with no plus. It may be on any die in your pool, whichever card that
    die came from. Melee, ranged and indirect are three different symbols, so +2 ranged adds
    nothing to melee damage.

    Scenario: Plus 2 ranged joins another character's ranged die, but not its bearer's melee
      Given Player 1 has Hired Gun (AW 47) and First Order Stormtrooper (AW 2)
      And Survival Gear (AW 34) and DH-17 Blaster Pistol (AW 54) are attached to Hired Gun
      And the Survival Gear die shows 1 melee
      And the DH-17 Blaster Pistol die shows +2 ranged
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Darth Vader (AW 10)
      Then Player 1 cannot resolve the Survival Gear die with the DH-17 Blaster Pistol die on Darth Vader
      When Player 1 resolves the First Order Stormtrooper die with the DH-17 Blaster Pistol die on Darth Vader
      Then Darth Vader has 4 damage

    Scenario: Plus 1 resource joins a resource and not a shield
      Given Player 1 has Hired Gun (AW 47)
      And Survival Gear (AW 34) and DH-17 Blaster Pistol (AW 54) are attached to Hired Gun
      And the Hired Gun die shows 1 resource
      And the Survival Gear die shows +1 resource
      And the DH-17 Blaster Pistol die shows 1 shield
      And Player 2 has First Order Stormtrooper (AW 2)
      Then Player 1 cannot resolve the DH-17 Blaster Pistol die with the Survival Gear die on Hired Gun
      When Player 1 resolves the Hired Gun die with the Survival Gear die
      Then Player 1 has 2 resources

  @id:modifier.adds-value
  Rule: A die and its modifiers resolve together as one value
    Any number of modifiers may stack on one plain die. Their values are added, the total
    has a single effect, and all of those dice return to their cards. Adding a modifier is
    optional: you may keep it for another die.

    Scenario: Two modifiers stack on one die
      Given Player 1 has First Order Stormtrooper (AW 2)
      And 2 copies of DH-17 Blaster Pistol (AW 54) are attached to First Order Stormtrooper
      And the First Order Stormtrooper die shows 1 ranged
      And the first DH-17 Blaster Pistol die shows +2 ranged
      And the second DH-17 Blaster Pistol die shows +2 ranged
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the First Order Stormtrooper die with the first DH-17 Blaster Pistol die and the second DH-17 Blaster Pistol die on Hired Gun
      Then Hired Gun has 5 damage
      And Player 1's pool is empty

    Scenario: A modifier is kept for the second die of the action
      Given Player 1 has First Order Stormtrooper (AW 2) and Death Trooper (SoR 1)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the First Order Stormtrooper die shows 2 ranged
      And the DH-17 Blaster Pistol die shows 1 ranged
      And the Death Trooper die shows +2 ranged
      And Player 2 has Hired Gun (AW 47) and Wookiee Warrior (EaW 41)
      When Player 1 resolves the First Order Stormtrooper die on Hired Gun
      And Player 1 also resolves the DH-17 Blaster Pistol die with the Death Trooper die on Wookiee Warrior
      Then Hired Gun has 2 damage
      And Wookiee Warrior has 3 damage

  @id:modifier.example-ranged
  Rule: Example: +2 ranged and 1 ranged make 3, unless the 1 is already spent
    The two dice must be resolved at the same moment. Once the 1 ranged has gone back to its
    card, the +2 is [[modifier.not-alone|stranded]], even within the same action.

    Scenario: Resolved together they deal 3
      Given Player 1 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the First Order Stormtrooper die shows 1 ranged
      And the DH-17 Blaster Pistol die shows +2 ranged
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the First Order Stormtrooper die with the DH-17 Blaster Pistol die on Hired Gun
      Then Hired Gun has 3 damage

    Scenario: Spending the 1 first strands the modifier
      Given Player 1 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the First Order Stormtrooper die shows 1 ranged
      And the DH-17 Blaster Pistol die shows +2 ranged
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the First Order Stormtrooper die on Hired Gun
      Then Player 1 cannot also resolve the DH-17 Blaster Pistol die on Hired Gun
      And Hired Gun has 1 damage
      And the DH-17 Blaster Pistol die shows +2 ranged

  @id:modifier.not-alone
  Rule: A modifier cannot be resolved by itself
    A +2 with no plain die to join does nothing, and two plus sides cannot carry each other.
    The die waits in the pool until a
    [[modifier.needs-same-symbol|plain side of its symbol]] turns up. It takes card text,
    such as that of [[AW 124]], to resolve one alone.

    Scenario: A lone plus 1 resource gains nothing until it joins a plain die
      Given Player 1 has Hired Gun (AW 47)
      And Survival Gear (AW 34) is attached to Hired Gun
      And the Survival Gear die shows +1 resource
      And the Hired Gun die shows 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      Then Player 1 cannot resolve the Survival Gear die
      When Player 1 resolves the Hired Gun die with the Survival Gear die
      Then Player 1 has 2 resources

    Scenario: Two modifiers still need a plain die
      Given Player 1 has First Order Stormtrooper (AW 2) and Death Trooper (SoR 1)
      And DH-17 Blaster Pistol (AW 54) is attached to Death Trooper
      And the Death Trooper die shows +2 ranged
      And the DH-17 Blaster Pistol die shows +2 ranged
      And the First Order Stormtrooper die shows 1 ranged
      And Player 2 has Hired Gun (AW 47)
      Then Player 1 cannot resolve the Death Trooper die on Hired Gun
      And Player 1 cannot resolve the Death Trooper die with the DH-17 Blaster Pistol die on Hired Gun
      When Player 1 resolves the First Order Stormtrooper die with the Death Trooper die and the DH-17 Blaster Pistol die on Hired Gun
      Then Hired Gun has 5 damage
