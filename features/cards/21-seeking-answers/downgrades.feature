Feature: Seeking Answers downgrades
  What the downgrades of Seeking Answers do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.poison-dart-sa6
  Rule: Poison Dart hurts its host for each character die resolved, while its player has a witch
    Any symbol sets off [[SA 6]], but [[character-die.not-upgrade-dice|an upgrade's die]] does
    not. The witch must belong to [[downgrades.controller|the player who played it]], and it is
    discarded as soon as they have none.

    Scenario: Han's resource side costs him 1 damage, and his rifle's does not
      Given Player 1 has Nightsister (AW 12)
      And Player 1 holds Poison Dart (SA 6)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And Hunting Rifle (LEG 73) is attached to Han Solo
      And the Han Solo die shows 1 resource
      And the Hunting Rifle die shows 1 resource
      And the Padawan die shows 1 resource
      When Player 1 plays Poison Dart on Han Solo
      And Player 2 resolves the Han Solo die
      And Player 2 also resolves the Hunting Rifle die
      And Player 2 also resolves the Padawan die
      Then Han Solo has 1 damage
      And Padawan has 0 damage

    Scenario: The dart goes with its player's last witch, though its host is one
      Given Player 1 has Nightsister (AW 12) and Death Trooper (SoR 1)
      And Nightsister has 6 damage
      And Player 2 has Nightsister Acolyte (UH 3) and First Order Stormtrooper (AW 2)
      And Poison Dart (SA 6) is attached to Nightsister Acolyte
      And the First Order Stormtrooper die shows 1 ranged
      When Player 2 resolves the First Order Stormtrooper die on Nightsister
      Then Poison Dart is in Player 1's discard pile

  @id:card.most-wanted-sa33
  Rule: Most Wanted needs a bounty hunter only as it is played
    After that, each time the opponent activates its host, [[SA 33]] may make them discard a card
    of their choice. The bounty hunter is [[play-restrictions.only|a play restriction]], and must
    be [[spotting.not-opponents|yours]].

    Scenario: Jango marks Han, whose activation costs a card
      Given Player 1 has Jango Fett (AW 21)
      And Jango Fett is exhausted
      And Player 1 holds Most Wanted (SA 33)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 plays Most Wanted on Han Solo
      And Player 2 activates Han Solo
      And Player 1 uses Most Wanted
      And Player 2 chooses Block for Most Wanted
      Then Player 2 holds only Dodge

    Scenario: An opposing bounty hunter does not let it be played
      Given Player 1 has Death Trooper (SoR 1)
      And Player 1 holds Most Wanted (SA 33)
      And Player 1 has 1 resource
      And Player 2 has Jango Fett (AW 21)
      Then Player 1 cannot play Most Wanted on Jango Fett

    Scenario: With no bounty hunter left it still works, but only for its host
      Given Player 1 has Death Trooper (SoR 1)
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And Most Wanted (SA 33) is attached to Han Solo
      And Player 2 holds Dodge (AW 155)
      When Player 2 activates Padawan
      Then Player 2 holds Dodge
      When Player 1 passes
      And Player 2 activates Han Solo
      And Player 1 uses Most Wanted
      Then Player 2's hand is empty

    Scenario: With an empty hand Han has nothing to lose, and nothing is asked
      Given Player 2 has Han Solo (AW 46)
      And Most Wanted (SA 33) is attached to Han Solo
      When Player 2 activates Han Solo
      Then Player 2's discard pile is empty
