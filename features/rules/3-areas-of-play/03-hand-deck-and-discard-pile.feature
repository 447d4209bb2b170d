Feature: Hand, deck and discard pile
  Cards travel from your deck through your hand to your discard pile. How many are in each
  place is always public. Which cards they are is known to nobody in the deck, to you in
  your hand, and to everyone in the discard pile.

  Source: arh-1.07, Part 3, Hand, Deck and Discard Pile

  @id:hand.size-five
  Rule: Your hand size is five
    It is the number that you [[upkeep.discard-then-draw|draw up to]] in upkeep, not the
    number you draw and not the number you now hold. Cards such as [[AW 88]] change it.

    Scenario: Each player refills to their own hand size
      Given Player 1 holds 2 cards
      And Player 2 holds 2 cards
      And Player 2 has Emperor's Favor (AW 88)
      When Player 1 passes
      And Player 2 passes
      Then Player 1 holds 5 cards
      And Player 2 holds 6 cards

  @id:hand.no-maximum
  Rule: Hand size is not a hand limit
    You may draw past it and keep the extra cards, even through upkeep. You just
    [[upkeep.full-hand-no-draw|draw none]] in that upkeep.

    Scenario: Seven cards are kept into the next round
      Given Player 1 holds 5 cards
      And Player 2 holds Don't Get Cocky (AW 127)
      When Player 2 plays Don't Get Cocky
      And Player 1 passes
      And Player 2 passes
      Then it is round 2
      And Player 1 holds 7 cards

  @id:hand.cards-hidden
  Rule: Your opponent may count your hand but not read it
    You must answer truthfully when asked how many cards you hold. Seeing them takes an
    effect that [[look-at.keeps-position|looks at]] or [[reveal.shown-to-all|reveals]] them.

    Scenario: The opponent knows that a card was drawn but not which
      Given Player 1 has Luke Skywalker (AW 35)
      And Player 1's deck starts with Dodge (AW 155)
      When Player 1 activates Luke Skywalker
      Then Player 1 can see Dodge
      And Player 2 can see that Player 1 holds 1 card
      But Player 2 cannot see Dodge

  @id:deck.undrawn-cards
  Rule: During a game, your deck is what you have left to draw
    Card text that says "deck" does not mean all 30 cards that you brought. The discard pile
    is not reshuffled when it runs out, and [[winning.out-of-cards|running out of cards]]
    can lose you the game.

    Scenario: An empty deck stays empty whatever is in the discard pile
      Given Player 1's deck is Dodge (AW 155)
      And Player 1's discard pile has 6 cards
      When Player 1 passes
      And Player 2 passes
      Then Player 1 holds only Dodge
      And Player 1's deck is empty
      And Player 1's discard pile has 6 cards

  @id:deck.hidden-and-ordered
  Rule: You may not look through or rearrange a deck, even your own
    It stays facedown in the order of the last shuffle. An ability that lets you look shows
    only the cards that it names, and moves them only if it says so.

    Scenario: Jedi Council shows two cards and leaves the order alone
      Given Player 1 has Jedi Council (AW 123)
      And Player 1's deck is Dodge (AW 155), Block (AW 153) and Aim (AW 151)
      Then Player 1 cannot see Dodge, Block and Aim
      When Player 1 takes the action on Jedi Council, choosing Player 1, then nothing
      Then Player 1 was shown Dodge and Block
      But Player 1 was not shown Aim
      And Player 1's deck is Dodge, Block and Aim

  @id:deck.count-open
  Rule: Either player may count a deck
    Count it facedown and keep the order. You are entitled to know how close your opponent
    is to being milled out.

    Scenario: Both players can tell what Command Center has left
      Given the battlefield is Command Center (AW 165)
      And Player 2's deck has 7 cards
      When Player 1 claims the battlefield
      And Player 1 uses Command Center
      Then Player 1 can see that Player 2's deck has 5 cards
      And Player 2 can see that Player 2's deck has 5 cards

  @id:discard-pile.open
  Rule: Anyone may look through any discard pile at any time
    Discards go faceup, including those spent on a reroll or dropped in upkeep. You cannot
    hide what you threw away.

    Scenario: A card discarded for a reroll becomes public
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows blank
      And Player 1 holds Dodge (AW 155)
      Then Player 2 cannot see Dodge
      When Player 1 discards Dodge to reroll the Padawan die
      Then Player 2 can see Dodge

  @id:discard-pile.order-irrelevant
  Rule: You may sort your discard pile however you like
    Its order is not part of the game. An effect that takes a card from it can take any that
    qualifies, however deeply buried.

    Scenario: Starship Graveyard digs a card out of the middle
      Given the battlefield is Starship Graveyard (AW 174)
      And Datapad (AW 62), Jetpack (AW 66) and Outpost (AW 53) are in Player 1's discard pile
      When Player 1 claims the battlefield
      And Player 1 uses Starship Graveyard, choosing Jetpack
      Then Player 1's deck starts with Jetpack
