Feature: Across the Galaxy errata
  A plot and a battlefield from Across the Galaxy play differently from their printed text.

  Source: arh-1.07, Errata

  @id:errata.armored-reinforcement
  Rule: Armored Reinforcement fetches only a Red vehicle
    [[AtG 129]] [[search.private-look|searches]] your deck or discard pile and plays what it
    finds for 1 less, but only a Red vehicle support is a
    [[choose-target.must-be-valid|valid find]]. As printed, the vehicle could be any color.

    Source: arh-1.07, Errata, Armored Reinforcement

    Scenario: The Red fighter can be fetched, and the Gray one cannot
      Given Player 1 has General Veers (AW 4) and Armored Reinforcement (AtG 129)
      And Player 1's deck is Z-95 Headhunter (EaW 56) and First Order TIE Fighter (AW 6)
      And Player 1 has 2 resources
      When Player 1 takes the action on Armored Reinforcement, choosing the first option (the deck), then First Order TIE Fighter
      Then First Order TIE Fighter is in play
      And Player 1 has 0 resources
      And Armored Reinforcement is set aside
      But Player 1 could not have chosen the first option (the deck), then Z-95 Headhunter for Armored Reinforcement

    Scenario: As printed, the Gray fighter can be fetched
      Given Player 1 has General Veers (AW 4) and Armored Reinforcement (AtG 129)
      And Armored Reinforcement is played as printed
      And Z-95 Headhunter (EaW 56) is in Player 1's discard pile
      And Player 1 has 2 resources
      When Player 1 takes the action on Armored Reinforcement, choosing the second option (the discard pile), then Z-95 Headhunter
      Then Z-95 Headhunter is in play
      And Player 1 has 1 resource

  @id:errata.theed-royal-palace
  Rule: Theed Royal Palace takes one of your dice for its resource
    The power action on [[AtG 159]] gains 1 resource only if you
    [[removing-dice.pool-only|remove a die]] of your own. As printed, the resource was free.
    The extra action for a neutral character is unchanged. The rulebook calls it Theed Palace.

    Source: arh-1.07, Errata, Theed Palace

    Scenario: A blank die buys the resource
      Given Player 1 has Han Solo (AW 46)
      And the battlefield is Theed Royal Palace (AtG 159)
      And the Han Solo die shows blank
      When Player 1 takes the power action on Theed Royal Palace
      Then the Han Solo die is on its card
      And Player 1 has 1 resource

    Scenario: An empty pool buys nothing
      Given the battlefield is Theed Royal Palace (AtG 159)
      When Player 1 takes the power action on Theed Royal Palace
      Then Player 1 has 0 resources

    Scenario: As printed, no die is needed
      Given the battlefield is Theed Royal Palace (AtG 159)
      And Theed Royal Palace is played as printed
      When Player 1 takes the power action on Theed Royal Palace
      Then Player 1 has 1 resource
