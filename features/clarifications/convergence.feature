Feature: Convergence clarifications
  Rulings on single cards from Convergence: trooper dice, cards kept under a plot, and
  abilities that an opponent helps to resolve.

  Source: arh-1.07, Card clarifications

  @id:ruling.advanced-training-conv133.blank-as-melee
  Rule: Advanced Training and Captain Phasma turn a trooper's blank into 1 melee damage
    The two effects chain. [[CONV 133]] lets a [[blank.cannot-resolve|blank]] trooper die
    resolve as 1 indirect damage, and [[CONV 18]] lets that damage resolve as melee. Neither
    gets there [[symbol.decides-effect|alone]].

    Source: arh-1.07, Card clarifications, Advanced Training

    Scenario: With both cards the blank is aimed at Rey
      Given Player 1 has Captain Phasma (CONV 18), First Order Stormtrooper (AW 2) and Advanced Training (CONV 133)
      And the First Order Stormtrooper die shows blank
      And Player 2 has Rey (AW 38) and Finn (AW 45)
      When Player 1 resolves the First Order Stormtrooper die as melee on Rey
      Then Rey has 1 damage

    Scenario: With the plot alone it is only indirect damage
      Given Player 1 has First Order Stormtrooper (AW 2) and Advanced Training (CONV 133)
      And the First Order Stormtrooper die shows blank
      And Player 2 has Rey (AW 38) and Finn (AW 45)
      Then Player 1 cannot resolve the First Order Stormtrooper die as melee on Rey
      When Player 1 resolves the First Order Stormtrooper die as indirect
      And Player 2 assigns 1 to Finn
      Then Finn has 1 damage

    Scenario: With Phasma alone the blank cannot be resolved
      Given Player 1 has Captain Phasma (CONV 18) and First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows blank
      And Player 2 has Rey (AW 38)
      Then Player 1 cannot resolve the First Order Stormtrooper die as melee on Rey

  @id:ruling.barter-with-blood-conv41.source-is-the-player
  Rule: Whoever plays Barter With Blood deals all of its damage
    The opponent picks their own bid on [[CONV 41]], but does not deal themselves the damage.
    So [[ruling.doctor-aphra-leg20.not-opponents-indirect|Doctor Aphra]] draws only for the
    player of the event, however the [[damage.distribute-assign|damage is assigned]].

    Source: arh-1.07, Card clarifications, Barter With Blood

    Scenario: A tied bid hurts two Aphras and draws for one
      Given Player 1 has Doctor Aphra (LEG 20)
      And Player 1 holds Barter With Blood (CONV 41)
      And Player 1 has 2 resources
      And Player 2 has Doctor Aphra (LEG 20)
      When Player 1 plays Barter With Blood, choosing 2
      And Player 2 chooses 2 for Barter With Blood
      And Player 1 uses Player 1's Doctor Aphra
      Then Player 1's Doctor Aphra has 2 damage
      And Player 2's Doctor Aphra has 2 damage
      And Player 1 holds 1 card
      And Player 2 holds 0 cards

  @id:ruling.captain-phasma-conv18.identical-reprints
  Rule: Awakenings Stormtrooper dice work with Captain Phasma and Megablaster Troopers
    [[CONV 18]] and [[CONV 31]] name [[CONV 20]], and an
    [[card-titles.specific-printing|identical printing]] such as [[AW 2]] is as good. Another
    kind of stormtrooper is not. The rulebook's example cites "CVG2", which is no stormtrooper,
    but the ruling itself covers any identical card from an earlier set.

    Source: arh-1.07, Card clarifications, Captain Phasma, Megablaster Troopers

    Scenario: Phasma rolls in two older dice
      Given Player 1 has Captain Phasma (CONV 18)
      And Player 1 brings 2 First Order Stormtrooper (AW 2) dice
      When Player 1 takes the power action on Captain Phasma
      Then the first First Order Stormtrooper die and the second First Order Stormtrooper die are in Player 1's pool

    Scenario: Megablaster Troopers rolls in an older die
      Given Player 1 has Count Dooku (AW 9) and Megablaster Troopers (CONV 31)
      And Player 1 brings a First Order Stormtrooper (AW 2) die
      When Player 1 activates Megablaster Troopers
      And the First Order Stormtrooper die rolls 2 ranged
      Then the First Order Stormtrooper die shows 2 ranged

    Scenario: Veteran Stormtrooper dice stay set aside
      Given Player 1 has Captain Phasma (CONV 18)
      And Player 1 brings 2 Veteran Stormtrooper (LEG 13) dice
      When Player 1 takes the power action on Captain Phasma
      Then Player 1's pool is empty

  @id:ruling.convergence-conv93.spot-zero
  Rule: Convergence can spot no characters to discard a 0-cost card
    "Any number" on [[CONV 93]] [[choose-target.any-number-zero|includes zero]]. The number
    spotted [[choose-target.must-be-valid|must equal]] the cost of the support, upgrade or
    downgrade, so zero is the only way to hit one that costs 0.

    Source: arh-1.07, Card clarifications, Convergence

    Scenario: Spotting nobody discards Hunker Down and not the pistol
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Convergence (CONV 93)
      And Player 1 has 2 resources
      And Player 2 has Jango Fett (AW 21)
      And Hunker Down (AW 164) and DH-17 Blaster Pistol (AW 54) are attached to Jango Fett
      When Player 1 plays Convergence, choosing nothing, then Hunker Down
      Then Hunker Down is in Player 2's discard pile
      But Player 1 could not have chosen nothing, then DH-17 Blaster Pistol for Convergence

    Scenario: Spotting Han discards the pistol and not Hunker Down
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Convergence (CONV 93)
      And Player 1 has 2 resources
      And Player 2 has Jango Fett (AW 21)
      And Hunker Down (AW 164) and DH-17 Blaster Pistol (AW 54) are attached to Jango Fett
      When Player 1 plays Convergence, choosing Han Solo, then DH-17 Blaster Pistol
      Then DH-17 Blaster Pistol is in Player 2's discard pile
      But Player 1 could not have chosen Han Solo, then Hunker Down for Convergence

  @id:ruling.hampered-conv121.modifier-side-usable
  Rule: A Hampered character's modifier can still join another card's die
    [[CONV 121]] [[negative-effects.cannot-wins|stops]] the character's dice from being
    modified, not from [[modifier.adds-value|modifying]]. The plus side can go with another
    card's die that shows the same symbol, but not with that character's other die.

    Source: arh-1.07, Card clarifications, Hampered

    Scenario: Rey's +2 joins her gear but not her own second die
      Given Player 1 has elite Rey (AW 38)
      And Hampered (CONV 121) and Survival Gear (AW 34) are attached to Rey
      And the first Rey die shows 1 melee
      And the second Rey die shows +2 melee
      And the Survival Gear die shows 1 melee
      And Player 2 has Darth Vader (AW 10)
      Then Player 1 cannot resolve the first Rey die with the second Rey die on Darth Vader
      When Player 1 resolves the Survival Gear die with the second Rey die on Darth Vader
      Then Darth Vader has 3 damage

  @id:ruling.hampered-conv121.per-turn
  Rule: Hampered allows one character die each turn, not each round
    A character with [[CONV 121]] [[negative-effects.cannot-wins|cannot]] resolve both dice
    together, but the second is free again on your next [[action-phase.alternate|turn]].

    Source: arh-1.07, Card clarifications, Hampered

    Scenario: Luke's second die waits one turn
      Given Player 1 has elite Luke Skywalker (AW 35)
      And Hampered (CONV 121) is attached to Luke Skywalker
      And the first Luke Skywalker die shows 2 melee
      And the second Luke Skywalker die shows 3 melee
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the first Luke Skywalker die on Darth Vader
      Then Player 1 cannot also resolve the second Luke Skywalker die on Darth Vader
      When Player 2 passes
      And Player 1 resolves the second Luke Skywalker die on Darth Vader
      Then Darth Vader has 5 damage
      And it is round 1

  @id:ruling.lightsaber-mastery-conv114.moves-outside-deck
  Rule: The moves under Lightsaber Mastery are not part of the deck
    The events brought for [[CONV 114]] ignore [[deckbuilding.affiliation|affiliation]] and
    every other deckbuilding limit. One can be a [[deckbuilding.two-copies|third copy]] of a
    card in your deck, or a hero card on a villain team.

    Source: arh-1.07, Card clarifications, Lightsaber Mastery

    Scenario: A villain brings a hero move and a third Twin Strike
      Given Player 1 has Darth Vader (AW 10) and Lightsaber Mastery (CONV 114)
      And Player 1's deck is 2 copies of Twin Strike (CONV 111)
      And Player 1 brings Finishing Strike (EoD 176) and Twin Strike (CONV 111)
      Then Player 1's deck is legal apart from its size
      And Player 1's kit is legal

    Scenario: The same cards are illegal inside the deck
      Given Player 1 has Darth Vader (AW 10) and Lightsaber Mastery (CONV 114)
      And Player 1's deck is Finishing Strike (EoD 176) and 3 copies of Twin Strike (CONV 111)
      Then Player 1's deck is illegal because of affiliation and copies

    Scenario: Darth Vader plays the hero move from under the plot
      Given Player 1 has Darth Vader (AW 10) and Lightsaber Mastery (CONV 114)
      And Finishing Strike (EoD 176) is under Lightsaber Mastery
      And the Darth Vader die shows 3 melee
      And Player 1 has 1 resource
      And Player 2 has Rey (AW 38)
      When Player 1 takes the action on Lightsaber Mastery
      And Player 1 chooses Rey for the Darth Vader die
      Then Rey has 3 damage
      And Finishing Strike is set aside

  @id:ruling.lightsaber-mastery-conv114.moves-fixed-for-tournament
  Rule: The moves for Lightsaber Mastery are fixed for a whole tournament
    Choose the events for [[CONV 114]] before the tournament begins. They are not a sideboard:
    you [[set-aside.referenced|bring]] two at most, and do not pick them after seeing the
    opponent's team.

    Source: arh-1.07, Card clarifications, Lightsaber Mastery

    Scenario: The two listed moves go under the plot with no choice offered
      Given Player 1 has Luke Skywalker (AW 35) and Lightsaber Mastery (CONV 114)
      And Player 1 brings Twin Strike (CONV 111) and Circle of Shelter (CONV 107)
      When the game is set up
      And the Luke Skywalker die rolls 3 melee
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Twin Strike and Circle of Shelter are under Lightsaber Mastery

    Scenario: Bringing three moves to pick from is illegal
      Given Player 1 has Luke Skywalker (AW 35) and Lightsaber Mastery (CONV 114)
      And Player 1 brings Twin Strike (CONV 111), Circle of Shelter (CONV 107) and Finishing Strike (EoD 176)
      Then Player 1's kit is illegal because of restriction

  @id:ruling.lightsaber-mastery-conv114.controller-may-look
  Rule: You may look at the events under your Lightsaber Mastery at any time
    The cards under [[CONV 114]] are facedown only to hide them from opponents, like the
    cards in [[hand.cards-hidden|your hand]]. You need not remember which is which.

    Source: arh-1.07, Card clarifications, Lightsaber Mastery

    Scenario: Only the plot's controller sees the move
      Given Player 1 has Luke Skywalker (AW 35) and Lightsaber Mastery (CONV 114)
      And Player 1 brings Twin Strike (CONV 111)
      When the game is set up
      And the Luke Skywalker die rolls 3 melee
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Twin Strike is under Lightsaber Mastery
      And Player 1 can see Twin Strike
      But Player 2 cannot see Twin Strike

  @id:ruling.maz-kanata-conv90.opponent-first-as-own
  Rule: The opponent resolves their pick from Maz Kanata first, as their own effect
    For the option that the opponent takes from [[CONV 90]], [[controller.your|"your dice"]]
    are theirs, and the opposing dice that they [[choose-target.must-be-valid|can pick]] are
    yours. They finish it before you choose anything.

    Source: arh-1.07, Card clarifications, Maz Kanata

    Scenario: The opponent blanks Maz's die, and her player then rerolls it
      Given Player 1 has Maz Kanata (CONV 90)
      And the Maz Kanata die shows 2 ranged
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      When Player 1 takes the power action on Maz Kanata, choosing the third option (reroll), then the Maz Kanata die, then the fourth option (draw)
      And Player 2 chooses the second option (turn a die), then the Maz Kanata die, then blank for Maz Kanata
      And the Maz Kanata die rolls 1 shield
      Then the Maz Kanata die shows 1 shield
      But Player 2 could not have chosen the second option (turn a die), then the Darth Vader die, then 3 melee for Maz Kanata

    Scenario: The opponent who picks the draw gets the card
      Given Player 1 has Maz Kanata (CONV 90)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 takes the power action on Maz Kanata, choosing the second option (turn a die), then the third option (reroll)
      And Player 2 chooses the fourth option (draw) for Maz Kanata
      Then Player 2 holds 1 card
      And Player 1 holds 0 cards

  @id:ruling.maz-kanata-conv90.two-of-the-rest
  Rule: Maz Kanata's player takes two different options from the three that are left
    You cannot pick the option on [[CONV 90]] that the opponent took, nor the same one twice.
    An option [[choose-either.empty-option|that does nothing]] is a legal pick, so an opponent
    can take one just to deny it to you.

    Source: arh-1.07, Card clarifications, Maz Kanata

    Scenario: The opponent denies the reroll, leaving damage and a draw
      Given Player 1 has Maz Kanata (CONV 90)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 takes the power action on Maz Kanata, choosing the first option (damage), then Player 2, then the fourth option (draw)
      And Player 2 chooses the third option (reroll) for Maz Kanata
      Then Darth Vader has 1 damage
      And Player 1 holds 1 card
      But Player 1 could not have chosen the third option (reroll), then the fourth option (draw) for Maz Kanata
      And Player 1 could not have chosen the fourth option (draw), then the fourth option (draw) for Maz Kanata

  @id:ruling.no-answer-conv128.then-effect
  Rule: No Answer reaches the deck only if it discarded the opponent's last card
    Read the last sentence of [[CONV 128]] as a [[then.needs-full-resolution|"then" effect]],
    though the word is not printed. An opponent whose hand was already empty loses nothing
    from their deck.

    Source: arh-1.07, Card clarifications, No Answer

    Scenario: The last card goes and three more follow
      Given Player 1 holds No Answer (CONV 128)
      And Player 1 has 1 resource
      And Player 2 holds Dodge (AW 155)
      When Player 1 plays No Answer
      Then Dodge is in Player 2's discard pile
      And Player 2's deck has 7 cards

    Scenario: An empty hand keeps the deck safe
      Given Player 1 holds No Answer (CONV 128)
      And Player 1 has 1 resource
      When Player 1 plays No Answer
      Then Player 2's deck has 10 cards

  @id:ruling.uneti-force-tree-conv66.then-effect
  Rule: Uneti Force Tree draws cards only when it exhausts
    Read the last sentence of [[CONV 66]] as a [[then.needs-full-resolution|"then" effect]],
    though the word is not printed. A tree that is
    [[exhausted.not-twice|already exhausted]] draws for nobody, not even for you.

    Source: arh-1.07, Card clarifications, Uneti Force Tree

    Scenario: A ready tree draws for both players
      Given Player 1 has Rey (AW 38) and Uneti Force Tree (CONV 66)
      When Player 1 takes the action on Uneti Force Tree
      Then Player 1 holds 1 card
      And Player 2 holds 1 card

    Scenario: An exhausted tree draws nothing
      Given Player 1 has Rey (AW 38) and Uneti Force Tree (CONV 66)
      And Uneti Force Tree is exhausted
      When Player 1 takes the action on Uneti Force Tree
      Then Player 1 holds 0 cards
      And Player 2 holds 0 cards
