Feature: Way of the Force battlefields
  What the battlefields of Way of the Force do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.arena-of-death-wotf156
  Rule: Arena of Death counts the claimer's own defeated characters
    The opponent's losses add nothing to the [[claim.use-ability|Claim ability]] of
    [[WotF 156]]. It deals 3 at most, which they [[indirect.opponent-distributes|share out]].

    Scenario: Two fallen characters of yours deal 2
      Given the battlefield is Arena of Death (WotF 156)
      And Player 1 has Han Solo (AW 46)
      And Player 1's Padawan (AW 36) is defeated
      And Player 1's Rey (AW 38) is defeated
      And Player 2 has Kylo Ren (AW 11) and Nightsister (AW 12)
      And Player 2's Tusken Raider (AW 22) is defeated
      When Player 1 claims the battlefield
      And Player 1 uses Arena of Death
      And Player 2 assigns 1 to Kylo Ren and 1 to Nightsister
      Then Kylo Ren has 1 damage
      And Nightsister has 1 damage

    Scenario: Four fallen characters deal only 3
      Given the battlefield is Arena of Death (WotF 156)
      And Player 1 has Han Solo (AW 46)
      And Player 1's Padawan (AW 36) is defeated
      And Player 1's Rey (AW 38) is defeated
      And Player 1's Rebel Trooper (AW 30) is defeated
      And Player 1's Gungan Warrior (WotF 72) is defeated
      And Player 2 has Kylo Ren (AW 11)
      When Player 1 claims the battlefield
      And Player 1 uses Arena of Death
      Then Kylo Ren has 3 damage

  @id:card.bendus-lair-wotf157
  Rule: Bendu's Lair loses its die from the pool when it changes hands
    The [[battlefields.in-controllers-area|controller]] of [[WotF 157]], and
    [[card-action.follow-text|nobody else]], may roll its die
    [[power-action.once-per-round|once a round]], and a new controller
    [[power-action.survives-control-change|gets no second roll]]. Claiming it when it is
    already yours [[taking-battlefield.control-changes|is not taking control]], so the die
    stays.

    Scenario: The controller rolls and resolves the die, once
      Given the battlefield is Bendu's Lair (WotF 157)
      And Player 2 has Kylo Ren (AW 11)
      When Player 1 takes the power action on Bendu's Lair
      And the Bendu's Lair die rolls 2 indirect
      Then the Bendu's Lair die is in Player 1's pool
      When Player 2 passes
      And Player 1 resolves the Bendu's Lair die
      And Player 2 passes
      Then Kylo Ren has 2 damage
      But Player 1 cannot take the power action on Bendu's Lair

    Scenario: An opponent's claim removes the die
      Given the battlefield is Bendu's Lair (WotF 157)
      When Player 1 takes the power action on Bendu's Lair
      And the Bendu's Lair die rolls 2 shield
      Then Player 2 cannot take the power action on Bendu's Lair
      When Player 2 claims the battlefield
      Then the Bendu's Lair die is on its card

    Scenario: Seizing the lair removes the die and brings no new roll
      Given the battlefield is Bendu's Lair (WotF 157)
      And Player 2 has Death Trooper (SoR 1)
      And Player 2 holds Seizing Territory (SoH 129)
      When Player 1 takes the power action on Bendu's Lair
      And the Bendu's Lair die rolls 2 shield
      And Player 2 plays Seizing Territory
      Then the Bendu's Lair die is on its card
      And Player 2 has 1 extra action
      But Player 2 cannot take the power action on Bendu's Lair

    Scenario: The controller's own claim leaves the die in the pool
      Given the battlefield is Bendu's Lair (WotF 157)
      And the Bendu's Lair die shows 2 shield
      When Player 1 claims the battlefield
      Then the Bendu's Lair die shows 2 shield

  @id:card.comm-tower-wotf158
  Rule: Comm Tower resolves a die with or without a plot
    Only the extra 1 from [[WotF 158]] needs a plot, and it must be
    [[spotting.not-opponents|the claimer's own]]. So must
    [[choose-target.must-be-valid|the die]].

    Scenario: With a plot, 2 ranged deals 3
      Given the battlefield is Comm Tower (WotF 158)
      And Player 1 has Han Solo (AW 46) and Fortify (LEG 169)
      And the Han Solo die shows 2 ranged
      And Player 2 has Kylo Ren (AW 11)
      And the Kylo Ren die shows 1 resource
      When Player 1 claims the battlefield
      And Player 1 uses Comm Tower, choosing the Han Solo die
      And Player 1 chooses Kylo Ren for the Han Solo die
      Then Kylo Ren has 3 damage
      But Player 1 could not have chosen the Kylo Ren die for Comm Tower

    Scenario: With only an opposing plot, 2 ranged deals 2
      Given the battlefield is Comm Tower (WotF 158)
      And Player 1 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 2 has Kylo Ren (AW 11) and Fortify (LEG 169)
      When Player 1 claims the battlefield
      And Player 1 uses Comm Tower, choosing the Han Solo die
      And Player 1 chooses Kylo Ren for the Han Solo die
      Then Kylo Ren has 2 damage

  @id:card.mos-espa-arena-wotf159
  Rule: Mos Espa Arena gives the opponent a choice unless you have a podracer
    An opponent with no resources [[choose-either.opponent-too|may choose to lose one]], and so
    deny you the gain from [[WotF 159]]. With
    [[spotting.not-opponents|a podracer of your own]], both things happen.

    Scenario: An opponent with a podracer still chooses, and loses a resource
      Given the battlefield is Mos Espa Arena (WotF 159)
      And Player 2 has Podracer (WotF 153)
      And Player 2 has 2 resources
      When Player 1 claims the battlefield
      And Player 1 uses Mos Espa Arena
      And Player 2 chooses the first option (lose a resource) for Mos Espa Arena
      Then Player 2 has 1 resource
      And Player 1 has 0 resources

    Scenario: Against an ordinary vehicle the opponent lets you gain
      Given the battlefield is Mos Espa Arena (WotF 159)
      And Player 1 has Black One (AW 32)
      And Player 2 has 2 resources
      When Player 1 claims the battlefield
      And Player 1 uses Mos Espa Arena
      And Player 2 chooses the second option (the claimer gains) for Mos Espa Arena
      Then Player 2 has 2 resources
      And Player 1 has 1 resource

    Scenario: An opponent with nothing to lose gives you nothing
      Given the battlefield is Mos Espa Arena (WotF 159)
      When Player 1 claims the battlefield
      And Player 1 uses Mos Espa Arena
      And Player 2 chooses the first option (lose a resource) for Mos Espa Arena
      Then Player 1 has 0 resources

    Scenario: Your podracer forces both
      Given the battlefield is Mos Espa Arena (WotF 159)
      And Player 1 has Podracer (WotF 153)
      And Player 2 has 2 resources
      When Player 1 claims the battlefield
      And Player 1 uses Mos Espa Arena
      Then Player 2 has 1 resource
      And Player 1 has 1 resource

  @id:card.rift-valley-wotf160
  Rule: Rift Valley leaves the revealed card on your deck
    [[WotF 160]] [[reveal.shown-to-all|only shows]] the card, and a cost of 0 is even. On an
    odd cost you remove a die [[choose-target.must-be-valid|worth no more than 2]], which may
    be [[value.blank-and-special-zero|a special]].

    Scenario: A cost of 3 removes a 2 but not a 3
      Given the battlefield is Rift Valley (WotF 160)
      And Player 1's deck starts with Lightsaber (AW 59)
      And Player 2 has Darth Vader (AW 10), Nightsister (AW 12) and Kylo Ren (AW 11)
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 2 ranged
      And the Kylo Ren die shows special
      When Player 1 claims the battlefield
      And Player 1 uses Rift Valley, choosing the Nightsister die
      Then the Nightsister die is on its card
      And Player 2's pool has 2 dice
      And Player 2 was shown Lightsaber
      And Player 1's deck starts with Lightsaber
      But Player 1 could not have chosen the Darth Vader die for Rift Valley

    Scenario: A cost of 0 is shown and removes nothing
      Given the battlefield is Rift Valley (WotF 160)
      And Player 1's deck starts with Intimidate (AW 84)
      And Player 2 has Nightsister (AW 12)
      And the Nightsister die shows 2 ranged
      When Player 1 claims the battlefield
      And Player 1 uses Rift Valley
      Then Player 2 was shown Intimidate
      And the Nightsister die shows 2 ranged
