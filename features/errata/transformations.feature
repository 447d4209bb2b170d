Feature: Transformations errata
  Three faces of the [[double-sided.two-faces|double-sided cards]] in Transformations play
  differently from their printed text.

  Source: arh-1.07, Errata

  @id:errata.captured
  Rule: Only the captive's player can flip Captured, and it costs them nothing
    The action on [[TR 6B]] belongs to whoever controls the attached character. It flips the
    card, and the [[downgrades.controller|downgrade's controller]] gains 1 resource from the
    supply. As printed, [[ruling.captured-tr6b.controller-may-flip|any player]] could
    [[card-action.follow-text|use it]], by paying that resource out of their own.

    Source: arh-1.07, Errata, Captured

    Scenario: The captive's player frees her without paying
      Given Player 1 has Jango Fett (AW 21)
      And Player 2 has Rey (AW 38)
      And Captured (TR 6B) is attached to Rey
      And Player 2 has 1 resource
      When Player 2 takes the action on Captured
      Then Captured is a plot
      And Player 1 has 1 resource
      And Player 2 has 1 resource

    Scenario: The captor cannot flip it
      Given Player 1 has Jango Fett (AW 21)
      And Player 1 has 1 resource
      And Player 2 has Rey (AW 38)
      And Captured (TR 6B) is attached to Rey
      Then Player 1 cannot take the action on Captured

    Scenario: As printed, the captive's player pays a ransom
      Given Player 1 has Jango Fett (AW 21)
      And Player 2 has Rey (AW 38)
      And Captured (TR 6B) is attached to Rey
      And Captured is played as printed
      And Player 2 has 1 resource
      When Player 2 takes the action on Captured
      Then Captured is a plot
      And Player 1 has 1 resource
      And Player 2 has 0 resources

  @id:errata.united
  Rule: United is spent only when you roll the die back in
    [[TR 9A]] is set aside, or flipped if elite, as a [[then.after-may|"then" effect]], so you
    can decline and save it for a better die. As printed, the first removal used it up
    whether or not you rolled.

    Source: arh-1.07, Errata, United

    Scenario: United is saved for the second removal
      Given Player 1 has Bala-Tik (AW 19)
      And Player 1 holds Electroshock (AW 159) and Dodge (AW 155)
      And Player 1 has 3 resources
      And Player 2 has elite Han Solo (AW 46) and United (TR 9A)
      And the first Han Solo die shows blank
      And the second Han Solo die shows 2 ranged
      When Player 1 plays Electroshock, choosing the first Han Solo die
      And Player 2 declines United
      Then United is in play
      When Player 2 passes
      And Player 1 plays Dodge
      And Player 2 uses United
      And the second Han Solo die rolls 2 disrupt
      Then the second Han Solo die shows 2 disrupt
      And United is set aside

    Scenario: As printed, declining loses United
      Given Player 1 holds Dodge (AW 155)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46) and United (TR 9A)
      And United is played as printed
      And the Han Solo die shows 2 ranged
      When Player 1 plays Dodge
      And Player 2 declines United
      Then United is set aside

  @id:errata.we-stand
  Rule: We Stand is spent only when you pay to ready the character
    [[TR 9B]] is set aside as a [[then.after-may|"then" effect]], once you have given up 2
    resources and 2 cards to ready the character who lost a die. As printed, it was set aside
    even if you declined.

    Source: arh-1.07, Errata, We Stand

    Scenario: Paying readies Han and spends We Stand
      Given Player 1 holds Dodge (AW 155)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46) and We Stand (TR 9B)
      And Han Solo is exhausted
      And the Han Solo die shows 2 ranged
      And Player 2 has 2 resources
      And Player 2 holds 2 cards
      When Player 1 plays Dodge
      And Player 2 uses We Stand
      Then Han Solo is ready
      And Player 2 has 0 resources
      And Player 2 holds 0 cards
      And We Stand is set aside

    Scenario: Declining keeps We Stand
      Given Player 1 holds Dodge (AW 155)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46) and We Stand (TR 9B)
      And Han Solo is exhausted
      And the Han Solo die shows 2 ranged
      And Player 2 has 2 resources
      And Player 2 holds 2 cards
      When Player 1 plays Dodge
      And Player 2 declines We Stand
      Then We Stand is in play

    Scenario: As printed, declining loses We Stand
      Given Player 1 holds Dodge (AW 155)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46) and We Stand (TR 9B)
      And We Stand is played as printed
      And Han Solo is exhausted
      And the Han Solo die shows 2 ranged
      And Player 2 has 2 resources
      And Player 2 holds 2 cards
      When Player 1 plays Dodge
      And Player 2 declines We Stand
      Then We Stand is set aside
