Feature: Allies of Necessity supports
  What the supports of Allies of Necessity do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.sniper-team-aon3
  Rule: The Sniper Team climbs one value a round, starting from a blank
    A blank is [[value.blank-and-special-zero|worth 0]], so [[AoN 3]] turns it to the 1.
    Nothing lies above the 4. The [[power-action.once-per-round|power action]] costs a card,
    and a side's resource cost is paid only when you resolve it.

    Scenario Outline: A card turns <before> to <after>
      Given Player 1 has Sniper Team (AoN 3)
      And the Sniper Team die shows <before>
      And Player 1 holds Dodge (AW 155)
      When Player 1 takes the power action on Sniper Team
      Then the Sniper Team die shows <after>
      And Dodge is in Player 1's discard pile
      When Player 2 passes
      Then Player 1 cannot take the power action on Sniper Team

      Examples:
        | before             | after              |
        | blank              | 1 ranged           |
        | 2 ranged           | 3 ranged costing 1 |
        | 3 ranged costing 1 | 4 ranged costing 2 |

    Scenario: The 4 stays where it is
      Given Player 1 has Sniper Team (AoN 3)
      And the Sniper Team die shows 4 ranged costing 2
      And Player 1 holds Dodge (AW 155)
      When Player 1 takes the power action on Sniper Team
      Then the Sniper Team die shows 4 ranged costing 2

    Scenario: An empty hand turns nothing
      Given Player 1 has Sniper Team (AoN 3)
      And the Sniper Team die shows 1 ranged
      When Player 1 takes the power action on Sniper Team
      Then the Sniper Team die shows 1 ranged

  @id:card.lr-57-combat-droid-aon17
  Rule: The first special of an LR-57 Combat Droid deals 2, and each later one 1 more
    [[AoN 17]] gets a resource when played, and its special adds another before it counts. They
    come from the [[supply.tokens-come-and-go|supply]] and stay on the card, so they
    [[die-costs.cannot-pay|cannot pay]] for its die.

    Scenario: It is played, rolled and fired for 2
      Given Player 1 holds LR-57 Combat Droid (AoN 17)
      And Player 1 has 4 resources
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 plays LR-57 Combat Droid
      Then LR-57 Combat Droid has 1 resource
      When Player 2 passes
      And Player 1 activates LR-57 Combat Droid
      And the LR-57 Combat Droid die rolls special
      And Player 2 passes
      And Player 1 resolves the LR-57 Combat Droid die on Death Trooper
      Then Death Trooper has 2 damage
      And LR-57 Combat Droid has 2 resources
      And Player 1 has 1 resource

    Scenario: With 3 on it, the paid special deals 4 and shields block
      Given Player 1 has LR-57 Combat Droid (AoN 17)
      And LR-57 Combat Droid has 3 resources
      And the LR-57 Combat Droid die shows special costing 1
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)
      And Death Trooper has 1 shield
      When Player 1 resolves the LR-57 Combat Droid die on Death Trooper
      Then Death Trooper has 3 damage and 0 shields
      And LR-57 Combat Droid has 4 resources
      And Player 1 has 0 resources

    Scenario: The resources on the droid do not pay for its special
      Given Player 1 has LR-57 Combat Droid (AoN 17)
      And LR-57 Combat Droid has 3 resources
      And the LR-57 Combat Droid die shows special costing 1
      And Player 2 has Death Trooper (SoR 1)
      Then Player 1 cannot resolve the LR-57 Combat Droid die on Death Trooper
