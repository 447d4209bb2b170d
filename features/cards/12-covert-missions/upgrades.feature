Feature: Covert Missions upgrades
  What the upgrades of Covert Missions do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.shien-mastery-cm114
  Rule: Shien Mastery rolls in at once, and its special hits and parries
    [[CM 114]] deals 2 damage, and may remove a die that shows damage.

    Scenario: It rolls a special on the turn that it is played
      Given Player 1 has Luke Skywalker (AW 35)
      And Player 1 holds Shien Mastery (CM 114)
      And Player 1 has 4 resources
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Shien Mastery on Luke Skywalker
      And Player 1 uses Shien Mastery
      And the Shien Mastery die rolls special
      And Player 2 passes
      And Player 1 resolves the Shien Mastery die, choosing Darth Vader, then the Darth Vader die
      Then Darth Vader has 2 damage
      And the Darth Vader die is on its card

  @id:card.death-star-plans-cm126
  Rule: Death Star Plans works on your Death Star plot once a round
    [[CM 126]] exhausts to put a resource on the plot or to take two shields off it.

    Scenario: Two shields come off
      Given Player 1 has Leia Organa (AW 28) and Destroy the Death Star (CM 81)
      And Destroy the Death Star has 20 shields
      And Death Star Plans (CM 126) is attached to Leia Organa
      When Player 1 takes the action on Death Star Plans, choosing Destroy the Death Star, then the second option (shields)
      Then Destroy the Death Star has 18 shields

    Scenario: A resource goes on
      Given Player 1 has Leia Organa (AW 28) and Destroy the Death Star (CM 81)
      And Death Star Plans (CM 126) is attached to Leia Organa
      When Player 1 takes the action on Death Star Plans, choosing Destroy the Death Star, then the first option (resource)
      Then Destroy the Death Star has 1 resource
