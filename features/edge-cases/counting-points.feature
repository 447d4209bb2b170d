Feature: Counting a team's points
  Lists with a card that has fewer point values than the list calls for.

  Source: arh-1.07, Part 1, Point Values

  @id:edge.second-die-needs-second-value @since:swdb-web
  Rule: A card with one point value cannot be taken with two dice
    Each [[point-value.by-dice-count|point value]] buys a set number of dice. [[EX 72]] has
    no price for a second die, however many [[team.thirty-points|points]] are left.

    Scenario: The plot is legal with one die
      Given Player 1 has Hired Gun (AW 47) and Example Gambit (EX 72)
      Then Player 1's team is legal

    Scenario: The plot is illegal with two
      Given Player 1 has Hired Gun (AW 47) and elite Example Gambit (EX 72)
      Then Player 1's team is illegal because of points

  @id:edge.no-point-value-adds-nothing
  Rule: A card with no point value adds nothing to a team's total
    A support [[edge.team-holds-characters-and-plots|has no place on a team]], but it does
    not also take a full team past [[team.thirty-points|30 points]].

    Scenario: An Outpost is the only fault in a 30-point team
      Given Player 1 has elite Leia Organa (AW 28), Han Solo (AW 46) and Outpost (AW 53)
      Then Player 1's team is illegal because of card type
