Feature: Display of Power battlefields
  What the battlefields of Display of Power do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.jedi-temple-dop91
  Rule: Jedi Temple rerolls exactly as many dice as the card costs, and gives its shield regardless
    The dice for [[DoP 91]] come from any pools, and you [[choose-target.must-be-valid|cannot pick]]
    fewer. The card [[ruling.jedi-temple-dop91.played-card-waits|resolves last]]. The shield is
    [[abilities.as-much-as-possible|a sentence of its own]], and needs no card.
    We count the printed cost even after a discount, because
    [[decreases.temporary|a decrease ends]] with the payment, and
    [[ruling.palpatine-res18.reduced-cost-used|the exception]] names only Palpatine.

    Background:
      Given the battlefield is Jedi Temple (DoP 91)
      And Player 1 has Padawan (AW 36)
      And the Padawan die shows blank
      And Player 2 has Death Trooper (SoR 1) and First Order Stormtrooper (AW 2)
      And the Death Trooper die shows 2 ranged
      And the First Order Stormtrooper die shows 1 resource

    Scenario: A card that costs 2 rerolls two dice
      Given Player 1 holds NED-B (DoP 83)
      And Player 1 has 2 resources
      When Player 1 takes the power action on Jedi Temple, choosing NED-B, then the Padawan die and the Death Trooper die, then Padawan
      And the Padawan die rolls 2 melee
      And the Death Trooper die rolls 1 disrupt
      Then the Padawan die shows 2 melee
      And the Death Trooper die shows 1 disrupt
      And NED-B is in play
      And Padawan has 1 shield
      But Player 1 could not have chosen NED-B, then the Padawan die, then Padawan for Jedi Temple

    Scenario: An empty hand still earns the shield
      When Player 1 takes the power action on Jedi Temple, choosing Padawan
      Then Padawan has 1 shield
      And the Death Trooper die shows 2 ranged

    @house
    Scenario: An upgrade discounted from 2 to 1 still rerolls two dice
      Given Player 1 has It Binds All Things (AW 150)
      And Player 1 holds Force Training (AW 58)
      And Player 1 has 2 resources
      When Player 1 takes the power action on Jedi Temple, choosing Force Training, then Padawan, then the Padawan die and the Death Trooper die, then Padawan
      And Player 1 uses It Binds All Things
      And the Padawan die rolls 2 melee
      And the Death Trooper die rolls 1 disrupt
      Then Player 1 has 1 resource
      And the Padawan die shows 2 melee
      And the Death Trooper die shows 1 disrupt

  @id:card.hangar-bay-dop99
  Rule: Hangar Bay changes hands each time that it deals damage
    [[DoP 99]] [[edge.battlefield-ability-follows-control|serves its controller]], who may give
    it away after activating a character. That is not a claim, so the players can pass it back
    and forth in one round. Activating a support does not count.

    Scenario: The hangar goes across the table and comes back
      Given the battlefield is Hangar Bay (DoP 99)
      And Player 1 has Padawan (AW 36)
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 activates Padawan
      And Player 1 uses Hangar Bay
      Then Player 2 controls the battlefield
      And Death Trooper has 1 damage
      When Player 2 activates Death Trooper
      And Player 2 uses Hangar Bay
      Then Player 1 controls the battlefield
      And Padawan has 1 damage

    Scenario: A support, the other player's character and a declined offer leave it alone
      Given the battlefield is Hangar Bay (DoP 99)
      And Player 1 has Padawan (AW 36) and Z-95 Headhunter (EaW 56)
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 activates Z-95 Headhunter
      And Player 2 activates Death Trooper
      And Player 1 activates Padawan
      And Player 1 declines Hangar Bay
      Then Player 1 controls the battlefield
      And Death Trooper has 0 damage
      And Padawan has 0 damage

  @id:card.daiyu-city-dop107
  Rule: Daiyu City turns an opposing die to the cost of a card that you keep
    The card shown for [[DoP 107]] [[reveal.shown-to-all|stays in your hand]]. The new side
    must have exactly that value, and a cost of 0
    [[value.blank-and-special-zero|allows a blank]]. The die
    [[turn-die.must-change-side|must change sides]].

    Scenario Outline: Showing <card> turns Vader to <side>
      Given the battlefield is Daiyu City (DoP 107)
      And Player 1 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      And Player 1 holds Take Cover (AW 157) and Aim (AW 151)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 takes the power action on Daiyu City, choosing <card>, then the Darth Vader die, then <side>
      Then the Darth Vader die shows <side>
      And Player 2 was shown <card>
      And Player 1 holds 2 cards
      But Player 1 could not have chosen <card>, then the Darth Vader die, then 2 melee for Daiyu City

      Examples:
        | card       | side     |
        | Take Cover | blank    |
        | Aim        | 1 shield |

    Scenario: An empty hand turns nothing
      Given the battlefield is Daiyu City (DoP 107)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 takes the power action on Daiyu City
      Then the Darth Vader die shows 3 melee

  @id:card.jawa-trade-route-dop116
  Rule: Jawa Trade Route takes a resource if its die cannot be resolved
    [[DoP 116]] removes the die to do so. You must [[set-aside.referenced|bring that die]]
    along with it.

    Scenario: A blank takes 1 resource
      Given the battlefield is Jawa Trade Route (DoP 116)
      And Player 1 brings a Jawa Scavenger (RIV 4) die
      And Player 2 has 1 resource
      When Player 1 claims the battlefield
      And Player 1 uses Jawa Trade Route
      And the Jawa Scavenger die rolls blank
      Then Player 1 has 1 resource
      And Player 2 has 0 resources

    Scenario: The trade route cannot be brought without its Jawa
      Given Player 1 brings Jawa Trade Route (DoP 116)
      Then Player 1's kit is illegal because of restriction
