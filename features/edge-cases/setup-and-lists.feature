Feature: Setup and lists
  Teams and decks that are wrong in unusual ways, and the fine points of setting up.

  Source: arh-1.07, Part 4, Building a Team; arh-1.07, Part 4, Building a Deck

  @id:edge.team-holds-characters-and-plots
  Rule: A support cannot start on a team
    A team is [[team.thirty-points|characters]] and [[plots.at-most-one|a plot]]. Other cards
    [[deckbuilding.card-types|go in the deck]], although they have no points.

    Scenario: A team with an Outpost is illegal
      Given Player 1 has Hired Gun (AW 47) and Outpost (AW 53)
      Then Player 1's team is illegal because of card type

  @id:edge.spelling-makes-no-new-title @house
  Rule: An accent does not make a different title
    [[AW 48]] is spelt without an accent and [[UH 73]] with one, but they are one person and
    [[uniqueness.ignores-subtitle|cannot share a team]]. The rulebook compares titles without
    saying how exactly. We overlook accents, capitals and punctuation.

    Scenario: The two spellings cannot team up
      Given Player 1 has Padme Amidala (AW 48) and Padmé Amidala (UH 73)
      Then Player 1's team is illegal because of uniqueness

    Scenario: She teams up with a character of another title
      Given Player 1 has Padmé Amidala (UH 73) and Finn (AW 45)
      Then Player 1's team is legal

  @id:edge.allowance-keeps-copy-limit
  Rule: A card let in by an ability is still held to two copies
    [[AW 45]] lets Red villain weapons into the deck, and leaves
    [[deckbuilding.two-copies|the copy limit]] alone.

    Scenario: A third rifle is wrong only for being the third
      Given Player 1 has Finn (AW 45)
      And Player 1's deck is 3 copies of F-11D Rifle (AW 8)
      Then Player 1's deck is illegal because of copies

    Scenario: Two rifles are legal
      Given Player 1 has Finn (AW 45)
      And Player 1's deck is 2 copies of F-11D Rifle (AW 8)
      Then Player 1's deck is legal apart from its size

  @id:edge.overlapping-allowances
  Rule: A card that two abilities would let in uses up only one of them
    [[deckbuilding.abilities-separate|Each ability counts separately]]. A Red villain weapon
    can come in through [[AW 45]], which leaves [[CONV 142]] room for one other villain card.

    Scenario: A rifle and one villain event are legal
      Given Player 1 has Enfys Nest's Marauder (CONV 142), Finn (AW 45) and Rebel Trooper (AW 30)
      And Player 1's deck is F-11D Rifle (AW 8) and Tactical Mastery (AW 74)
      Then Player 1's deck is legal apart from its size

    Scenario: A rifle and two villain events are not
      Given Player 1 has Enfys Nest's Marauder (CONV 142), Finn (AW 45) and Rebel Trooper (AW 30)
      And Player 1's deck is F-11D Rifle (AW 8), Tactical Mastery (AW 74) and Endless Ranks (AW 70)
      Then Player 1's deck is illegal because of affiliation

    Scenario: A card that three abilities would let in makes room only once
      Given Player 1 has Enfys Nest's Marauder (CONV 142), Leia Organa (AtG 90), Qi'Ra (AtG 135) and Death of CT-4040 (RM 101)
      And Player 1's deck is Fight Dirty (AW 95) and 2 copies of Nowhere to Run (AW 91)
      Then Player 1's deck is illegal because of affiliation

  @id:edge.roll-off-picks-one-battlefield
  Rule: The winner of the starting roll picks exactly one battlefield
    They cannot [[setup.roll-off|choose]] both, and they cannot choose neither.

    Source: arh-1.07, Part 5, Setup

    Scenario: Echo Base alone is a legal choice
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 brings Echo Base (AW 166)
      And Player 2 brings Command Center (AW 165)
      When the game is set up
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 chooses Echo Base for the battlefield
      Then the battlefield is Echo Base
      But Player 1 could not have chosen Echo Base and Command Center for the battlefield
      And Player 1 could not have chosen nothing for the battlefield

  @id:edge.starting-hand-from-the-top
  Rule: The starting hand is the top five cards of the shuffled deck
    The rest [[deck.hidden-and-ordered|keep their order]] for the draws to come.

    Source: arh-1.07, Part 5, Setup

    Scenario: The sixth card stays on top
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1's deck is 5 copies of Take Cover (AW 157), Dodge (AW 155) and Block (AW 153)
      When the game is set up
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Player 1's deck is Dodge and Block
