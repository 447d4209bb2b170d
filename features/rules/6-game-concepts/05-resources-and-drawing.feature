Feature: Resources and drawing
  Resources and cards in hand are what a player has to spend. Both are topped up in every
  [[upkeep.gain-two|upkeep phase]], and dice and abilities can bring in more.

  Source: arh-1.07, Part 6, Draw

  @id:resources.currency
  Rule: One stock of resources pays for cards, abilities and dice
    Resources belong to the player and not to a character, and it does not matter where they
    came from. What you spend or lose goes back to the supply, unless another player
    [[taking-resources.transfer|takes it]]. What you do not spend you keep, and
    [[die-costs.cannot-pay|you cannot spend more than you have]].

    Source: arh-1.07, Part 6, Resources

    Scenario: A resource from one character's die pays for another's
      Given Player 1 has First Order Stormtrooper (AW 2) and Hired Gun (AW 47)
      And the First Order Stormtrooper die shows 1 resource
      And the Hired Gun die shows 3 ranged costing 1
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 1 ranged
      When Player 1 resolves the First Order Stormtrooper die
      And Player 2 resolves the Death Trooper die on First Order Stormtrooper
      And Player 1 resolves the Hired Gun die on Death Trooper
      Then Death Trooper has 3 damage
      And Player 1 has 0 resources
      And Player 2 has 0 resources

    Scenario: A card and a die draw on the same stock
      Given Player 1 has Hired Gun (AW 47)
      And the Hired Gun die shows 3 ranged costing 1
      And Player 1 holds Survival Gear (AW 34)
      And Player 1 has 2 resources
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 plays Survival Gear on Hired Gun
      And Player 2 passes
      Then Player 1 has 0 resources
      And Player 1 cannot resolve the Hired Gun die on First Order Stormtrooper

    Scenario: An ability draws on that stock too
      Given Player 1 has First Order Stormtrooper (AW 2) and Separatist Landing Craft (LEG 14)
      And Player 1 brings Battle Droid (LEG 9)
      And the Separatist Landing Craft die shows special
      And Player 1 has 3 resources
      When Player 1 resolves the Separatist Landing Craft die
      Then Battle Droid is in play
      And Player 1 has 1 resource
      And Player 2 has 0 resources

  @id:draw.top-card
  Rule: To draw is to take the top card of your deck into your hand
    You do not choose the card or show it. An effect can draw you past your hand size, since
    [[hand.no-maximum|there is no maximum]].

    Scenario: Luke Skywalker draws the top card, unseen by the opponent
      Given Player 1 has Luke Skywalker (AW 35)
      And Player 1's deck is Dodge (AW 155) and Block (AW 153)
      When Player 1 activates Luke Skywalker
      Then Player 1 holds only Dodge
      And Player 1's deck is Block
      And Player 2 cannot see Dodge

  @id:draw.simultaneous
  Rule: Cards drawn by one effect are drawn together
    "Draw 2 cards" is a single draw. Nothing can happen between the cards, and an ability
    that answers a draw, like that of [[DoP 16]], triggers once.

    Scenario: Each player takes their top two cards
      Given Player 1 holds Don't Get Cocky (AW 127)
      And Player 1's deck is Dodge (AW 155), Block (AW 153) and Aim (AW 151)
      When Player 1 plays Don't Get Cocky
      Then Player 1 holds only Dodge and Block
      And Player 2 holds 2 cards

    Scenario: General Kalani answers two cards with 1 damage
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Don't Get Cocky (AW 127)
      And Player 2 has General Kalani (DoP 16)
      When Player 1 plays Don't Get Cocky
      And Player 2 chooses Hired Gun for General Kalani
      Then Player 1 holds 2 cards
      And Hired Gun has 1 damage

  @id:draw.short-deck
  Rule: A short deck gives what it has, and an empty one gives nothing
    The discard pile is not reshuffled, and failing to draw carries no penalty. You lose
    only if your hand and deck are [[winning.out-of-cards|both empty when a round ends]].

    Scenario: Drawing two from a deck of one gives one
      Given Player 1 holds Don't Get Cocky (AW 127)
      And Player 1's deck is Dodge (AW 155)
      And Block (AW 153) is in Player 1's discard pile
      When Player 1 plays Don't Get Cocky
      Then Player 1 holds only Dodge
      And Player 1's deck is empty
      And Block is in Player 1's discard pile

    Scenario: Drawing from an empty deck does no harm
      Given Player 1 has Luke Skywalker (AW 35)
      And Player 1's deck is empty
      When Player 1 activates Luke Skywalker
      Then Player 1's hand is empty
      And Luke Skywalker has 0 damage
      And the game goes on
