Feature: Allies of Necessity plots
  What the plots of Allies of Necessity do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.astrogation-aon4
  Rule: Astrogation answers an upgrade of any color, and can discard from either deck
    [[AoN 4]] needs a Blue character [[spotting.not-opponents|on your side]], who need not be
    the one upgraded. Once used, it [[exhausted.not-twice|waits until it is readied]].

    Scenario: The first upgrade costs the opponent a card, and the second does not
      Given Player 1 has Padawan (AW 36), Hired Gun (AW 47) and Astrogation (AoN 4)
      And Player 1 holds Hunker Down (AW 164) and Datapad (AW 62)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)
      And Player 2's deck is Dodge (AW 155) and Block (AW 153)
      When Player 1 plays Hunker Down on Hired Gun
      And Player 1 uses Astrogation, choosing Player 2
      Then Dodge is in Player 2's discard pile
      And Astrogation is exhausted
      When Player 2 passes
      And Player 1 plays Datapad on Padawan
      Then Player 2's deck is Block

    Scenario: It is declined, and later used on its player's own deck
      Given Player 1 has Padawan (AW 36) and Astrogation (AoN 4)
      And Player 1 holds Hunker Down (AW 164) and Datapad (AW 62)
      And Player 1 has 1 resource
      And Player 1's deck is Dodge (AW 155) and Block (AW 153)
      When Player 1 plays Hunker Down on Padawan
      And Player 1 declines Astrogation
      Then Astrogation is ready
      When Player 2 passes
      And Player 1 plays Datapad on Padawan
      And Player 1 uses Astrogation, choosing Player 1
      Then Player 1's deck is Block
      And Player 2's deck has 10 cards

    Scenario: A support and an opponent's upgrade do not trigger it
      Given Player 1 has Padawan (AW 36) and Astrogation (AoN 4)
      And Player 1 holds Awakening (AW 124)
      And Player 1 has 1 resource
      And Player 2 has Nightsister (AW 12)
      And Player 2 holds Hunker Down (AW 164)
      When Player 1 plays Awakening
      And Player 2 plays Hunker Down on Nightsister
      Then Astrogation is ready
      And Player 2's deck has 10 cards

    Scenario: An opposing Blue character is no help to Astrogation
      Given Player 1 has Hired Gun (AW 47) and Astrogation (AoN 4)
      And Player 1 holds Hunker Down (AW 164)
      And Player 2 has Nightsister (AW 12)
      When Player 1 plays Hunker Down on Hired Gun
      Then Player 1's deck has 10 cards
      And Player 2's deck has 10 cards

  @id:card.grand-design-aon8
  Rule: Grand Design draws for a support of any color, while you have a Red character
    [[AoN 8]] must [[spotting.not-opponents|spot one of your own]]. It draws
    [[exhausted.not-twice|once until it is readied]], and you may save it for a later support.

    Scenario: Of three supports, the first is passed over and the second draws
      Given Player 1 has Death Trooper (SoR 1) and Grand Design (AoN 8)
      And Player 1 holds Drudge Work (AW 76), Infamous (AW 163) and Emperor's Favor (AW 88)
      And Player 1 has 2 resources
      And Player 1's deck is Dodge (AW 155) and Block (AW 153)
      When Player 1 plays Drudge Work
      And Player 1 declines Grand Design
      Then Grand Design is ready
      When Player 2 passes
      And Player 1 plays Infamous
      And Player 1 uses Grand Design
      Then Player 1 holds only Emperor's Favor and Dodge
      And Grand Design is exhausted
      When Player 2 passes
      And Player 1 plays Emperor's Favor
      Then Player 1 holds only Dodge

    Scenario: An upgrade and an opponent's support draw nothing
      Given Player 1 has Death Trooper (SoR 1) and Grand Design (AoN 8)
      And Player 1 holds Hunker Down (AW 164)
      And Player 2 holds Drudge Work (AW 76)
      When Player 1 plays Hunker Down on Death Trooper
      And Player 2 plays Drudge Work
      Then Player 1's hand is empty
      And Grand Design is ready

    Scenario: A Red support and an opposing Red character are not enough
      Given Player 1 has Tusken Raider (AW 22) and Grand Design (AoN 8)
      And Player 1 holds Drudge Work (AW 76)
      And Player 2 has Rebel Trooper (AW 30)
      When Player 1 plays Drudge Work
      Then Player 1's hand is empty

  @id:card.perilous-escapade-aon11
  Rule: The damage from Perilous Escapade need not land on the downgraded character
    The opponent [[indirect.opponent-distributes|places the damage]] from [[AoN 11]]. You need
    a Yellow character [[spotting.not-opponents|of your own]], and the plot
    [[exhausted.not-twice|must be ready]].

    Scenario: The first downgrade deals 1, and the second none
      Given Player 1 has Hired Gun (AW 47) and Perilous Escapade (AoN 11)
      And Player 1 holds Wanted (CONV 143) and Wounded (CONV 161)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1) and Nightsister (AW 12)
      When Player 1 plays Wounded on Death Trooper
      And Player 1 uses Perilous Escapade
      And Player 2 assigns 1 to Nightsister
      Then Perilous Escapade is exhausted
      When Player 2 passes
      And Player 1 plays Wanted on Death Trooper
      Then Nightsister has 1 damage
      And Death Trooper has 0 damage

    Scenario: An upgrade, an opponent's downgrade and a declined chance deal nothing
      Given Player 1 has Hired Gun (AW 47) and Perilous Escapade (AoN 11)
      And Player 1 holds Hunker Down (AW 164) and Wanted (CONV 143)
      And Player 2 has Tusken Raider (AW 22)
      And Player 2 holds Wounded (CONV 161)
      And Player 2 has 1 resource
      When Player 1 plays Hunker Down on Hired Gun
      And Player 2 plays Wounded on Hired Gun
      Then Perilous Escapade is ready
      When Player 1 plays Wanted on Tusken Raider
      And Player 1 declines Perilous Escapade
      Then Tusken Raider has 0 damage
      And Perilous Escapade is ready

    Scenario: The downgraded character cannot be the Yellow one spotted
      Given Player 1 has Padawan (AW 36) and Perilous Escapade (AoN 11)
      And Player 1 holds Wanted (CONV 143)
      And Player 2 has Tusken Raider (AW 22)
      When Player 1 plays Wanted on Tusken Raider
      Then Tusken Raider has 0 damage

  @id:card.allies-of-necessity-aon16
  Rule: Allies of Necessity needs two characters of one color, and costs a card and 2 resources
    The rest of the team may be any color. You pay for [[AoN 16]]
    [[setup.after-setup-abilities|after setup]], out of your starting hand and resources.

    Scenario: Two Blue characters and a Yellow one, worth 32 points
      Given Player 1 has elite Count Dooku (AW 9), Nightsister (AW 12), Tusken Raider (AW 22) and Allies of Necessity (AoN 16)
      Then Player 1's team is legal

    Scenario: Three colors share nothing, and nor does a lone character
      Given Player 1 has Count Dooku (AW 9), First Order Stormtrooper (AW 2), Tusken Raider (AW 22) and Allies of Necessity (AoN 16)
      And Player 2 has elite Darth Vader (AW 10) and Allies of Necessity (AoN 16)
      Then Player 1's team is illegal because of restriction
      And Player 2's team is illegal because of restriction

    Scenario: The game starts with four cards and no resources
      Given Player 1 has General Veers (AW 4), First Order Stormtrooper (AW 2) and Allies of Necessity (AoN 16)
      And Player 1's deck starts with Dodge (AW 155)
      When the game is set up
      And the General Veers die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      And Player 1 chooses Dodge for Allies of Necessity
      Then Dodge is in Player 1's discard pile
      And Player 1 holds 4 cards
      And Player 1 has 0 resources
      But Player 2 has 2 resources
