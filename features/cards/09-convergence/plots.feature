Feature: Convergence plots
  What the plots of Convergence do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.separatist-conspiracy-conv52
  Rule: One resource or one discard stops the whole draw from Separatist Conspiracy
    [[CONV 52]] draws a card for each leader character [[choose-target.must-be-valid|of yours]]
    that you spot. The opponent's price is the same however many there are. The plot is
    exhausted either way, so it works [[exhausted.not-twice|once until it readies]].

    Scenario: Two leaders draw two cards, and a second try draws none
      Given Player 1 has General Veers (AW 4), Jabba the Hutt (AW 20), First Order Stormtrooper (AW 2) and Separatist Conspiracy (CONV 52)
      And Player 2 has Leia Organa (AW 28)
      And Player 2 has 1 resource
      When Player 1 takes the action on Separatist Conspiracy, choosing General Veers and Jabba the Hutt
      And Player 2 declines Separatist Conspiracy
      Then Player 1 holds 2 cards
      And Separatist Conspiracy is exhausted
      And Player 2 has 1 resource
      But Player 1 could not have chosen General Veers and First Order Stormtrooper for Separatist Conspiracy
      And Player 1 could not have chosen General Veers and Leia Organa for Separatist Conspiracy
      When Player 2 activates Leia Organa
      And Player 1 takes the action on Separatist Conspiracy
      Then Player 1 holds 2 cards

    Scenario: One resource is spent to stop both cards
      Given Player 1 has General Veers (AW 4), Jabba the Hutt (AW 20) and Separatist Conspiracy (CONV 52)
      And Player 2 has 2 resources
      And Player 2 holds Dodge (AW 155)
      When Player 1 takes the action on Separatist Conspiracy, choosing General Veers and Jabba the Hutt
      And Player 2 uses Separatist Conspiracy, choosing the first option (spend a resource)
      Then Player 1's hand is empty
      And Player 1 has 0 resources
      And Player 2 has 1 resource
      And Player 2 holds only Dodge
      And Separatist Conspiracy is exhausted

    Scenario: A discard of the opponent's choice stops them too
      Given Player 1 has General Veers (AW 4), Jabba the Hutt (AW 20) and Separatist Conspiracy (CONV 52)
      And Player 2 has 2 resources
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 takes the action on Separatist Conspiracy, choosing General Veers and Jabba the Hutt
      And Player 2 uses Separatist Conspiracy, choosing the second option (discard a card), then Block
      Then Player 1's hand is empty
      And Player 2 has 2 resources
      And Player 2 holds only Dodge

    Scenario: Spotting one of two leaders draws one, and an opponent with nothing cannot stop it
      Given Player 1 has General Veers (AW 4), Jabba the Hutt (AW 20) and Separatist Conspiracy (CONV 52)
      When Player 1 takes the action on Separatist Conspiracy, choosing General Veers
      Then Player 1 holds 1 card

  @id:card.force-flow-conv113
  Rule: Force Flow turns one die in any pool, once a game
    [[CONV 113]] is set aside to pay for the turn, and its action
    [[out-of-play.abilities-inactive|cannot be used from there]]. The die
    [[turn-die.must-change-side|has to change sides]].

    Scenario: An opposing die is blanked, and the plot is still gone next round
      Given Player 1 has Padawan (AW 36) and Force Flow (CONV 113)
      And the Padawan die shows blank
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 takes the action on Force Flow, choosing the Darth Vader die, then blank
      Then the Darth Vader die shows blank
      And Force Flow is set aside
      But Player 1 could not have chosen the Darth Vader die, then 3 melee for Force Flow
      When Player 2 passes
      And Player 1 passes
      Then it is round 2
      And Player 1 cannot take the action on Force Flow

    Scenario: The Force turns your own blank into damage
      Given Player 1 has Padawan (AW 36) and Force Flow (CONV 113)
      And the Padawan die shows blank
      When Player 1 takes the action on Force Flow, choosing the Padawan die, then 2 melee
      Then the Padawan die shows 2 melee

  @id:card.lightsaber-mastery-conv114
  Rule: Lightsaber Mastery leaves alone the moves set aside for another card
    The limit of two on [[CONV 114]] counts only the moves brought for it. A list that also
    sets moves aside for [[FA 65]] says which ones are under the plot. The action exhausts the
    plot, so it plays [[exhausted.not-twice|one move until it readies]].

    Scenario: With nothing else to bring them for, both moves start under the plot
      Given Player 1 has Luke Skywalker (AW 35) and Lightsaber Mastery (CONV 114)
      And Player 1 brings Circle of Shelter (CONV 107) and Finishing Strike (EoD 176)
      When the game is set up
      And the Luke Skywalker die rolls 3 melee
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Circle of Shelter and Finishing Strike are under Lightsaber Mastery

    Scenario: One move is played and set aside, and the other has to wait
      Given Player 1 has Luke Skywalker (AW 35) and Lightsaber Mastery (CONV 114)
      And Twin Strike (CONV 111) and Circle of Shelter (CONV 107) are under Lightsaber Mastery
      And the Luke Skywalker die shows 2 melee
      And Player 2 has Hired Gun (AW 47)
      When Player 1 takes the action on Lightsaber Mastery, choosing Circle of Shelter
      And Player 1 chooses Luke Skywalker for the Luke Skywalker die
      And Player 2 activates Hired Gun
      And Player 1 takes the action on Lightsaber Mastery
      Then Luke Skywalker has 2 shields
      And Circle of Shelter is set aside
      And Twin Strike is under Lightsaber Mastery

    Scenario: One move is under the plot and two wait for Form Drills
      Given Player 1 has Luke Skywalker (AW 35) and Lightsaber Mastery (CONV 114)
      And Twin Strike (CONV 111) is under Lightsaber Mastery
      And Player 1's deck starts with Form Drills (FA 65)
      And Player 1 brings Circle of Shelter (CONV 107) and Finishing Strike (EoD 176)
      When the game is set up
      And the Luke Skywalker die rolls 3 melee
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Twin Strike is under Lightsaber Mastery
      And Circle of Shelter and Finishing Strike are set aside

    Scenario: Five moves are legal when only two are for the plot
      Given Player 1 has Luke Skywalker (AW 35) and Lightsaber Mastery (CONV 114)
      And Twin Strike (CONV 111) and Circle of Shelter (CONV 107) are under Lightsaber Mastery
      And Player 1's deck is Form Drills (FA 65)
      And Player 1 brings Twin Strike (CONV 111), Circle of Shelter (CONV 107) and Finishing Strike (EoD 176)
      Then Player 1's kit is legal

    Scenario: Two copies of one move cannot both go under it
      Given Player 1 has Luke Skywalker (AW 35) and Lightsaber Mastery (CONV 114)
      And 2 copies of Twin Strike (CONV 111) are under Lightsaber Mastery
      Then Player 1's kit is illegal because of restriction

  @id:card.advanced-training-conv133
  Rule: Advanced Training makes a trooper's blank worth 1 only as it is resolved
    With [[CONV 133]] such a die can share an action with
    [[resolve-dice.same-symbol|real indirect sides]]. An opponent's trooper die that you resolve
    [[resolve-dice.opponents-die|counts as yours]], but the opponent
    [[symbol.decides-effect|gets no use from their blanks]]. It
    [[ruling.advanced-training-conv133.blank-as-melee|chains with Captain Phasma]], and covers
    [[edge.substitution-named-dice|no other die]].

    Scenario: A blank joins a 3 indirect in one action
      Given Player 1 has First Order Stormtrooper (AW 2), Veteran Stormtrooper (LEG 13) and Advanced Training (CONV 133)
      And the First Order Stormtrooper die shows blank
      And the Veteran Stormtrooper die shows 3 indirect
      And Player 2 has Rey (AW 38)
      When Player 1 resolves the Veteran Stormtrooper die
      And Player 1 also resolves the First Order Stormtrooper die as indirect
      Then Rey has 4 damage
      And Player 1's pool is empty

    Scenario: The opposing troopers are not trained
      Given Player 1 has First Order Stormtrooper (AW 2) and Advanced Training (CONV 133)
      And Player 2 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows blank
      Then Player 2 cannot resolve the Rebel Trooper die as indirect

    Scenario: A blank robbed from an opposing trooper deals 1
      Given Player 1 has Jabba the Hutt (AW 20), First Order Stormtrooper (AW 2) and Advanced Training (CONV 133)
      And Player 1 holds Conveyex Robbery (CONV 42)
      And Player 1 has 3 resources
      And Player 2 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows blank
      When Player 1 plays Conveyex Robbery
      Then Rebel Trooper has 1 damage
      And Player 2's pool is empty

  @id:card.profiteering-conv151
  Rule: Profiteering cashes a scoundrel's resource side on a roll or a reroll, but not on a turn
    [[CONV 151]] [[abilities.may-is-optional|offers]] to resolve the die at once, and
    [[rolling.includes-rerolls|a reroll is a roll]]. It watches only your own dice, and
    [[dice.share-card-traits|a scoundrel's upgrade]] is not a scoundrel. The die
    [[faq.profiteering-with-grand-entrance|may have changed sides]] by the time that it resolves.

    Scenario: Han's resource is cashed, and his blaster's is not
      Given Player 1 has Han Solo (AW 46) and Profiteering (CONV 151)
      And Holdout Blaster (AW 63) is attached to Han Solo
      When Player 1 activates Han Solo
      And the Han Solo die rolls 1 resource
      And the Holdout Blaster die rolls 1 resource
      And Player 1 uses Profiteering
      Then Player 1 has 1 resource
      And the Han Solo die is on its card
      And the Holdout Blaster die shows 1 resource

    Scenario: A reroll makes the offer too, and it is declined
      Given Player 1 has Han Solo (AW 46) and Profiteering (CONV 151)
      And the Han Solo die shows blank
      And Player 1 holds Calculated Risk (CONV 92)
      When Player 1 plays Calculated Risk
      And the Han Solo die rolls 1 resource
      And Player 1 declines Profiteering
      Then Player 1 has 0 resources
      And the Han Solo die shows 1 resource

    Scenario: A die that is turned to a resource was not rolled
      Given Player 1 has Han Solo (AW 46), Luke Skywalker (AW 35) and Profiteering (CONV 151)
      And the Han Solo die shows blank
      And Player 1 holds Use the Force (AW 149)
      And Player 1 has 1 resource
      When Player 1 plays Use the Force, choosing the Han Solo die, then 1 resource
      Then the Han Solo die shows 1 resource

    Scenario: Neither your scoundrel's damage nor an opposing scoundrel's resource is a profit
      Given Player 1 has Han Solo (AW 46) and Profiteering (CONV 151)
      And Player 2 has Hired Gun (AW 47)
      When Player 1 activates Han Solo
      And the Han Solo die rolls 2 ranged
      And Player 2 activates Hired Gun
      And the Hired Gun die rolls 1 resource
      Then the Han Solo die shows 2 ranged
      And the Hired Gun die shows 1 resource
