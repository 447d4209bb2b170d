Feature: Legacies battlefields
  What the battlefields of Legacies do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.arid-wasteland-leg174
  Rule: The resource lost to Arid Wasteland does not go to you
    [[LEG 174]] sends it [[supply.tokens-come-and-go|back to the supply]]. It serves
    [[claim.use-ability|whoever claims]], even against the player who brought it.

    Scenario: The owner of the battlefield loses one of two resources
      Given the battlefield is Arid Wasteland (LEG 174)
      And Player 1 has 2 resources
      And Player 2 has 1 resource
      When Player 2 claims the battlefield
      And Player 2 uses Arid Wasteland
      Then Player 1 has 1 resource
      And Player 2 has 1 resource

  @id:card.citadel-landing-zone-leg175
  Rule: Citadel Landing Zone can resolve a die that it did not reroll
    [[LEG 175]] rerolls [[choose-target.must-be-valid|only your own dice]], and
    [[choose-target.any-number-zero|rerolling none]] still lets you go on. The die resolves
    [[through-cards.modifiers-need-multiple|without modifiers]].

    Background:
      Given the battlefield is Citadel Landing Zone (LEG 175)
      And Player 1 has First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And the First Order Stormtrooper die shows blank
      And the Nightsister die shows 1 resource
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee

    Scenario: Two dice are rerolled and one is resolved
      When Player 1 claims the battlefield
      And Player 1 uses Citadel Landing Zone, choosing the First Order Stormtrooper die and the Nightsister die, then the First Order Stormtrooper die
      And the First Order Stormtrooper die rolls 2 ranged
      And the Nightsister die rolls 1 ranged
      And Player 1 chooses Padawan for the First Order Stormtrooper die
      Then Padawan has 2 damage
      And the Nightsister die shows 1 ranged
      But Player 1 could not have used Citadel Landing Zone, choosing the Padawan die, then the Nightsister die

    Scenario: Nothing is rerolled and a die is resolved as it lies
      When Player 1 claims the battlefield
      And Player 1 uses Citadel Landing Zone, choosing nothing, then the Nightsister die
      Then Player 1 has 1 resource
      And the Nightsister die is on its card
      But Player 1 could not have used Citadel Landing Zone, choosing nothing, then the Padawan die

    Scenario: The new roll need not be resolved
      When Player 1 claims the battlefield
      And Player 1 uses Citadel Landing Zone, choosing the First Order Stormtrooper die, then nothing
      And the First Order Stormtrooper die rolls 2 ranged
      Then the First Order Stormtrooper die shows 2 ranged
      And Player 1's pool has 2 dice

  @id:card.imperial-palace-leg176
  Rule: The player who claims Imperial Palace picks the discard
    [[LEG 176]] lets you [[look-at.keeps-position|look at]] the opponent's whole hand, and the
    card may be of any type.

    Scenario: An upgrade is picked out of three cards
      Given the battlefield is Imperial Palace (LEG 176)
      And Player 2 holds Dodge (AW 155), Jetpack (AW 66) and Black One (AW 32)
      When Player 1 claims the battlefield
      And Player 1 uses Imperial Palace, choosing Jetpack
      Then Jetpack is in Player 2's discard pile
      And Player 2 holds only Dodge and Black One
      And Player 1 was shown Dodge and Black One

  @id:card.launch-deck-leg177
  Rule: Launch Deck turns a die of any symbol into indirect damage
    [[LEG 177]] removes [[choose-target.must-be-valid|a die of yours]] and deals half its
    value, rounded up. A cost on the side [[removing-dice.unresolvable-counts|is not paid]],
    and [[value.blank-and-special-zero|a blank]] deals nothing.

    Background:
      Given the battlefield is Launch Deck (LEG 177)
      And Player 1 has Hired Gun (AW 47)
      And Player 2 has Nightsister (AW 12)

    Scenario: An unpaid 3 deals 2, which the opponent splits
      Given the Hired Gun die shows 3 ranged costing 1
      And Player 2 has Tusken Raider (AW 22)
      And the Nightsister die shows 2 ranged
      When Player 1 claims the battlefield
      And Player 1 uses Launch Deck, choosing the Hired Gun die
      And Player 2 assigns 1 to Nightsister and 1 to Tusken Raider
      Then the Hired Gun die is on its card
      And Nightsister has 1 damage
      And Tusken Raider has 1 damage
      But Player 1 could not have used Launch Deck, choosing the Nightsister die

    Scenario Outline: A launched <side> deals <damage>
      Given the Hired Gun die shows <side>
      When Player 1 claims the battlefield
      And Player 1 uses Launch Deck
      Then the Hired Gun die is on its card
      And Nightsister has <damage> damage

      Examples:
        | side       | damage |
        | 1 resource | 1      |
        | blank      | 0      |

  @id:card.outer-rim-outpost-leg178
  Rule: Outer Rim Outpost gives its resource even when you have no card to draw
    The two halves of [[LEG 178]] [[abilities.as-much-as-possible|are independent]]. Since you
    [[claim.auto-pass|pass for the rest of the round]], the card usually waits for the next.

    Background:
      Given the battlefield is Outer Rim Outpost (LEG 178)

    Scenario: The claim brings a resource and the top card
      Given Player 1's deck starts with Dodge (AW 155)
      When Player 1 claims the battlefield
      And Player 1 uses Outer Rim Outpost
      Then Player 1 has 1 resource
      And Player 1 holds only Dodge

    Scenario: An empty deck leaves just the resource
      Given Player 1's deck is empty
      When Player 1 claims the battlefield
      And Player 1 uses Outer Rim Outpost
      Then Player 1 has 1 resource
      And Player 1's hand is empty

  @id:card.petranaki-arena-leg179
  Rule: Your shields can block the price of Petranaki Arena, but the target's cannot block
    Only the second damage from [[LEG 179]] is [[unblockable.ignores-shields|unblockable]]. The
    first pays for it [[taking-damage.blocked-still-dealt|even when blocked]].

    Background:
      Given the battlefield is Petranaki Arena (LEG 179)
      And Player 1 has Padawan (AW 36) and Hired Gun (AW 47)
      And Padawan has 1 shield
      And Player 2 has Nightsister (AW 12)
      And Nightsister has 2 shields

    Scenario: The Hired Gun takes 1 to get past two shields
      When Player 1 claims the battlefield
      And Player 1 uses Petranaki Arena, choosing Nightsister
      And Player 1 assigns 1 to Hired Gun
      Then Hired Gun has 1 damage
      And Nightsister has 1 damage and 2 shields

    Scenario: The Padawan's shield pays instead
      When Player 1 claims the battlefield
      And Player 1 uses Petranaki Arena, choosing Nightsister
      And Player 1 assigns 1 to Padawan
      Then Padawan has 0 damage and 0 shields
      And Nightsister has 1 damage and 2 shields

  @id:card.power-generator-trench-leg180
  Rule: Power Generator Trench turns a die in either pool, and does not resolve it
    After claiming [[LEG 180]] you [[claim.auto-pass|take no more actions]] this round, so it
    is mostly used to spoil an opposing die.

    Background:
      Given the battlefield is Power Generator Trench (LEG 180)
      And Player 1 has Padawan (AW 36)
      And the Padawan die shows blank
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee

    Scenario: Vader's 3 becomes a blank
      When Player 1 claims the battlefield
      And Player 1 uses Power Generator Trench, choosing the Darth Vader die, then blank
      Then the Darth Vader die shows blank

    Scenario: Your own die turns and stays unresolved
      When Player 1 claims the battlefield
      And Player 1 uses Power Generator Trench, choosing the Padawan die, then 2 melee
      Then the Padawan die shows 2 melee
      And Darth Vader has 0 damage
