Feature: Way of the Force upgrades
  What the upgrades of Way of the Force do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.rexs-blaster-pistol-wotf87
  Rule: Rex's Blaster Pistol activates a second character if you have the battlefield
    [[WotF 87]] does this on any bearer, not only on Rex.

    Scenario: Leia brings Han with her
      Given Player 1 has Leia Organa (AW 28) and Han Solo (AW 46)
      And Rex's Blaster Pistol (WotF 87) is attached to Leia Organa
      When Player 1 activates Leia Organa
      And Player 1 uses Rex's Blaster Pistol
      Then Han Solo is exhausted

    Scenario: Without the battlefield she goes alone
      Given Player 1 has Leia Organa (AW 28) and Han Solo (AW 46)
      And Rex's Blaster Pistol (WotF 87) is attached to Leia Organa
      And Player 2 controls the battlefield
      When Player 1 activates Leia Organa
      Then Han Solo is ready

  @id:card.stealthy-wotf105
  Rule: Stealthy's special discards as many cards off a deck as a character die shows
    [[WotF 105]] only reads the die, which stays in your pool.

    Scenario: Han's 2 discards two cards
      Given Player 1 has Han Solo (AW 46)
      And Stealthy (WotF 105) is attached to Han Solo
      And the Stealthy die shows special
      And the Han Solo die shows 2 ranged
      When Player 1 resolves the Stealthy die, choosing Player 2, then the Han Solo die
      Then Player 2's deck has 8 cards
      And the Han Solo die shows 2 ranged
