Feature: Rivals battlefields
  What the battlefields of Rivals do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.dry-fields-riv19
  Rule: Dry Fields pays only a claimer who has nothing left
    [[RIV 19]] looks at the resources of the player who [[claim.use-ability|claims it]], and
    ignores the opponent's.

    Scenario: A player with none gains 1
      Given the battlefield is Dry Fields (RIV 19)
      And Player 1 has 3 resources
      When Player 2 claims the battlefield
      And Player 2 uses Dry Fields
      Then Player 2 has 1 resource
      And Player 1 has 3 resources

    Scenario: A player with 1 gains none
      Given the battlefield is Dry Fields (RIV 19)
      And Player 1 has 1 resource
      When Player 1 claims the battlefield
      And Player 1 uses Dry Fields
      Then Player 1 has 1 resource

  @id:card.sith-temple-riv20
  Rule: Sith Temple turns any leftover die into 1 unblockable damage
    The side showing makes no difference to [[RIV 20]], but the die
    [[choose-target.must-be-valid|must be yours]]. The damage
    [[unblockable.ignores-shields|goes past shields]].

    Background:
      Given the battlefield is Sith Temple (RIV 20)
      And Player 1 has Darth Vader (AW 10) and Nightsister (AW 12)
      And Player 2 has Han Solo (AW 46)
      And Han Solo has 1 shield
      And the Han Solo die shows 2 ranged

    Scenario: A blank deals 1 past a shield
      Given the Darth Vader die shows blank
      And the Nightsister die shows 1 disrupt
      When Player 1 claims the battlefield, choosing the Darth Vader die, then Han Solo
      Then Han Solo has 1 damage and 1 shield
      And the Darth Vader die is on its card
      And the Nightsister die shows 1 disrupt
      But Player 1 could not have chosen the Han Solo die, then Han Solo for Sith Temple

    Scenario: An empty pool deals nothing
      When Player 1 claims the battlefield
      And Player 1 uses Sith Temple
      Then Han Solo has 0 damage and 1 shield
      And the Han Solo die shows 2 ranged
