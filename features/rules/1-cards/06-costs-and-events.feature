Feature: Costs and events
  The cards in your deck are paid for with resources as you play them. The simplest is the
  event, which does one thing and is gone.

  Source: arh-1.07, Part 1, Events

  @id:cost.pay-to-play
  Rule: Playing a card takes your action and its cost in resources
    Pay the whole cost at once: if you are short, you
    [[play-card.cannot-afford|cannot play the card]]. A card that costs 0 needs no resources
    but still uses up your turn.

    Source: arh-1.07, Part 1, Cost

    Scenario: Two resources buy a 1-cost card and not a 3-cost one
      Given Player 1 has Leia Organa (AW 28)
      And Player 1 holds IQA-11 Blaster Rifle (AW 55) and DH-17 Blaster Pistol (AW 54)
      And Player 1 has 2 resources
      Then Player 1 cannot play IQA-11 Blaster Rifle on Leia Organa
      When Player 1 plays DH-17 Blaster Pistol on Leia Organa
      Then Player 1 has 1 resource
      And it is Player 2's turn

    Scenario: A card that costs nothing still takes the turn
      Given Player 1 holds Drudge Work (AW 76)
      When Player 1 plays Drudge Work
      Then Drudge Work is in play
      And it is Player 2's turn

  @id:events.resolve-then-discard
  Rule: An event does what it says and is then discarded
    Follow the text from top to bottom, and only afterwards put the card in your discard
    pile. [[limbo.event-while-resolving|In between]] it is in neither your hand nor that
    pile. What it did is not undone when it goes.

    Scenario: Defensive Stance goes and its shields remain
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Defensive Stance (AW 115)
      And Player 1 has 1 resource
      When Player 1 plays Defensive Stance, choosing Padawan
      Then Padawan has 2 shields
      And Defensive Stance is in Player 1's discard pile

  @id:events.playable-without-effect
  Rule: You may play an event that will have no effect
    It needs no target, and you pay in full. You must still meet any
    [[play-restrictions.only|play restriction]], marked by the word "only". In swdb-web a
    play with no effect [[passing.idle-card-is-pass|counts as a pass]].

    Scenario: Dodge is played against an empty pool
      Given Player 1 holds Dodge (AW 155)
      And Player 1 has 2 resources
      And Player 2's pool is empty
      When Player 1 plays Dodge
      Then Dodge is in Player 1's discard pile
      And Player 1 has 0 resources

    Scenario: An unmet restriction stops Defensive Position from being thrown away
      Given Player 1 holds Defensive Position (AW 104)
      And Player 1 has 2 resources
      And Player 2 controls the battlefield
      Then Player 1 cannot play Defensive Position
