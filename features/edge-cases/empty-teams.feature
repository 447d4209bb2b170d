Feature: A team with no characters
  A position is taken as given, so it can start with a list that no judge would allow.

  Source: arh-1.07, Part 9, Player elimination

  @id:edge.no-characters-at-setup @house
  Rule: A player with no characters is out as soon as the teams are laid out
    The books never meet this case, since
    [[team.at-least-one-character|a team needs a character]]. We apply
    [[free-for-all.eliminated-no-characters|elimination]] before hands are drawn, and the
    others set up without that player.

    Scenario: Two of three players set up and play on
      Given there are 3 players
      And Player 1 has First Order Stormtrooper (AW 2)
      And Player 3 has no characters
      When the game is set up
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Player 3 is eliminated
      And Player 3 holds 0 cards
      And Player 2 holds 5 cards
      And the game goes on
