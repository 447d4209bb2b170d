Feature: Team Up and parallel dice
  These two keywords matter before the game starts. One changes what a team costs, and the
  other tells you which dice to bring.

  Source: arh-1.07, Part 7, Team Up

  @id:team-up.lowers-points @since:arh-1.07
  Rule: Team Up makes the listed cards cheaper to put on the team
    Take the Team Up number off the points of each listed card when you count to
    [[team.thirty-points|30]]. The discount comes off the partner, once, whether it has
    one die or two. With no partner on the team it does nothing.

    Scenario: Savage Opress and Maul fit at 31 printed points
      Given Player 1 has elite Savage Opress (RM 4A) and elite Maul (SoH 3)
      Then Player 1's team is legal

    Scenario: The same 31 points without Maul are too many
      Given Player 1 has elite Savage Opress (RM 4A), Count Dooku (AW 9) and Tusken Raider (AW 22)
      Then Player 1's team is illegal because of points

  @id:team-up.example-bounty-hunters @since:arh-1.07
  Rule: "Team Up 1: Each unique bounty hunter" saves a point on every one of them
    With two such characters, [[TR 6A]] saves 2 points. Teammates who do not fit the
    description pay in full.

    Scenario: Two bounty hunters bring 32 printed points down to 30
      Given Player 1 has elite Jango Fett (AW 21), Boba Fett (LEG 19) and Closing In (TR 6A)
      Then Player 1's team is legal

    Scenario: One bounty hunter brings them down only to 31
      Given Player 1 has elite Jango Fett (AW 21), Captain Phasma (AW 1) and Closing In (TR 6A)
      Then Player 1's team is illegal because of points

  @id:parallel-die.borrowed-die @since:arh-1.07
  Rule: A parallel die is a die from another set, used as this card's own
    The card has no die printed for it, so it names one to borrow. That die matches the
    new card in every way, and brings none of the other card's abilities or statistics.

    Source: arh-1.07, Part 7, Parallel die

    Scenario: Anakin Skywalker rolls the borrowed die and uses his own text
      Given Player 1 has Anakin Skywalker (TR 1A)
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 activates Anakin Skywalker
      And the Anakin Skywalker die rolls 4 melee costing 1
      Then the Anakin Skywalker die is numbered CM 53
      And the Anakin Skywalker die matches Anakin Skywalker
      And the Anakin Skywalker die is in Player 1's pool
      And First Order Stormtrooper has 2 damage
