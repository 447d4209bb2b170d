Feature: Display of Power upgrades
  What the upgrades of Display of Power do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.renowned-dop80
  Rule: Renowned adds 1 to any symbol on its character's own dice
    The bare modifiers of [[DoP 80]] [[modifier.needs-same-symbol|cannot join]] another card's die.

    Scenario: It raises Han's resource and not Leia's
      Given Player 1 has Han Solo (AW 46) and Leia Organa (AW 28)
      And Renowned (DoP 80) is attached to Han Solo
      And the Renowned die shows +1
      And the Han Solo die shows 1 resource
      And the Leia Organa die shows 1 resource
      Then Player 1 cannot resolve the Leia Organa die with the Renowned die
      When Player 1 resolves the Han Solo die with the Renowned die
      Then Player 1 has 2 resources

  @id:card.chain-of-command-dop97
  Rule: Chain Of Command makes its character a leader
    The subtype comes with [[DoP 97]] wherever it is attached.

    Scenario: A Stormtrooper is promoted
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Chain Of Command (DoP 97) is attached to First Order Stormtrooper
      Then First Order Stormtrooper is a leader and a trooper
