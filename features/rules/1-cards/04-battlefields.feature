Feature: Battlefields
  The battlefield is the one card that the players share. Whoever controls it
  [[action-phase.controller-first|starts each round]] and settles several kinds of tie, and
  a player gets it by [[claim.take-control|claiming]].

  Source: arh-1.07, Part 1, Battlefields

  @id:battlefields.one-is-used
  Rule: The game is fought on one battlefield
    Each player brings one, and the winner of the [[setup.roll-off|opening roll]] picks
    between them. Whoever claims uses the chosen battlefield's Claim ability, even if they
    brought the other. The unused one does nothing unless a card calls on it.

    Scenario: A claim uses the chosen battlefield and not the one the claimer brought
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 brings Command Center (AW 165)
      And Player 2 has Padawan (AW 36)
      And Player 2 brings Echo Base (AW 166)
      When the game is set up
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 chooses Command Center for the battlefield
      Then the battlefield is Command Center
      And Echo Base is not in play
      When Player 1 passes
      And Player 2 claims the battlefield
      And Player 2 uses Command Center
      Then Player 1's discard pile has 2 cards

  @id:battlefields.one-controller
  Rule: Control of the battlefield stays with one player until another takes it
    Its owner controls it first, and after that the most recent claimer. Control does not
    lapse or alternate when a round ends with no claim. A card that says
    [[play-restrictions.only|"play only if you control the battlefield"]] follows it back
    and forth.

    Scenario: A claim takes control away from the other player
      Given Player 1 controls the battlefield
      And Player 1 holds Occupation (AW 71)
      And Player 1 has 2 resources
      When Player 2 claims the battlefield
      Then Player 2 controls the battlefield
      And Player 1 cannot play Occupation

    Scenario: Control outlasts a round in which nobody claims
      Given Player 2 controls the battlefield
      And Player 2 holds Occupation (AW 71)
      When Player 2 passes
      And Player 1 passes
      Then Player 2 controls the battlefield
      When Player 2 plays Occupation
      Then Player 1 has 0 resources

  @id:battlefields.are-gray
  Rule: A battlefield is Gray unless it prints another color
    Its name and picture give it no color. The rulebook calls every battlefield Gray, but
    some later ones are printed Red, Blue or Yellow, and we let
    [[golden-rule.card-wins|the card win]].

    Scenario: The Jedi Temple of Awakenings is Gray despite its theme
      Then Jedi Temple (AW 170) is Gray
      But Jedi Temple (AW 170) is not Blue

    @house
    Scenario: A later Jedi Temple is printed Blue
      Then Jedi Temple (DoP 91) is Blue
