Feature: Uncharted Alliances supports
  What the supports of Uncharted Alliances do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.krykna-ua14
  Rule: A deck may hold three Krykna, and each one played deals 1 for every Krykna you have
    [[UA 14]] has Ambush. The damage is indirect and optional. It counts the new copy, and
    [[spotting.not-opponents|not an opponent's]].

    Scenario: Three copies are legal
      Given Player 1's deck is 3 copies of Krykna (UA 14)
      Then Player 1's deck is legal apart from its size

    Scenario: Four are not
      Given Player 1's deck is 4 copies of Krykna (UA 14)
      Then Player 1's deck is illegal because of copies

    Scenario: The first deals 1 and the second 2
      Given Player 1 holds 2 copies of Krykna (UA 14)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10) and Krykna (UA 14)
      When Player 1 plays Player 1's first Krykna
      And Player 1 uses Player 1's first Krykna
      Then Darth Vader has 1 damage
      And Player 1 has 1 extra action
      When Player 1 plays Player 1's second Krykna
      And Player 1 uses Player 1's second Krykna
      Then Darth Vader has 3 damage

    Scenario: The damage may be declined
      Given Player 1 holds Krykna (UA 14)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Krykna
      And Player 1 declines Krykna
      Then Krykna is in play
      And Darth Vader has 0 damage
