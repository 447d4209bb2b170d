Feature: Passing and blocking
  What a club wrote down for its newcomers.

  Source: arh-1.07, Part 4, Passing

  Background:
    Given Player 1 has First Order Stormtrooper (AW 2)
    And Player 2 has Rey (AW 38)
    And Player 1's deck is empty
    And Player 2's deck is empty
    And Player 1 holds 1 card
    And Player 2 holds 1 card

  @id:club.passing
  Rule: A pass hands over the turn
    It costs nothing, and [[club.blocking|shields]] stay where they are.

    Scenario: The turn moves on
      When Player 1 passes
      Then it is Player 2's turn

    # A comment above a tag.
    @house @except:swdb-web
    Scenario: Shields stay
      Given Rey has 1 shield
      When Player 1 passes
      Then Rey has 1 shield

    @until:swdb-web
    Scenario: No pass out of turn
      Given it is Player 1's turn
      Then Player 2 cannot pass
      But the game goes on

  @id:club.blocking @since:ffg-1.7
  Rule: Each shield blocks 1 damage
    Even [[AW 38]] must use hers.

    Source: arh-1.07, Part 6, Shields; Club night, 3 März

    Background:
      Given the First Order Stormtrooper die shows 2 ranged

    Scenario Outline: <shields> shields against 2 damage
      Given Rey has <shields> shields
      When Player 1 resolves the First Order Stormtrooper die on Rey
      # A comment among the steps.
      Then Rey has <damage> damage

      Examples:
        | shields | damage |
        | 0       | 2      |
        | 3       | 0      |

  @id:club.paid-passing @proposed @only:arh-1.07
  Rule: Does a pass earn a resource?
    Yes, says one of us, and the engine disputes it.

    Scenario: A pass earns 1
      When Player 1 passes
      Then Player 1 has 1 resource

  @id:club.etiquette @prose
  Rule: Say that you pass
    See [[club.passing]].
