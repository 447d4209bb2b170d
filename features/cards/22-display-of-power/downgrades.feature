Feature: Display of Power downgrades
  What the downgrades of Display of Power do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.weak-mind-dop5
  Rule: The focus on Weak Mind turns the victim's dice and never yours
    The die of [[DoP 5]] [[downgrades.die-rolls-for-controller|rolls into your pool]], but its
    focus [[golden-rule.card-wins|reverses the usual rule]]. It reaches any die of the player
    whose character bears it. You need [[play-restrictions.only|a Blue character]] to play it.
    As with any focus, a die [[focus.not-opponents-dice|out of its reach]] cannot be named.

    Scenario: Weak Mind blanks a teammate of its host
      Given Player 1 has Nightsister (AW 12)
      And the Nightsister die shows blank
      And Player 1 holds Weak Mind (DoP 5)
      And Player 2 has Death Trooper (SoR 1) and Pirate Loyalist (RM 27)
      And the Pirate Loyalist die shows 2 melee
      When Player 1 plays Weak Mind on Death Trooper
      And Player 2 activates Death Trooper
      And the Weak Mind die rolls 1 focus
      Then Player 1 cannot resolve the Weak Mind die, choosing the Nightsister die, then 2 ranged
      When Player 1 resolves the Weak Mind die, choosing the Pirate Loyalist die, then blank
      Then the Pirate Loyalist die shows blank

    Scenario: An opposing Blue character does not allow Weak Mind
      Given Player 1 has Death Trooper (SoR 1)
      And Player 1 holds Weak Mind (DoP 5)
      And Player 2 has Padawan (AW 36)
      Then Player 1 cannot play Weak Mind on Padawan

  @id:card.no-witnesses-dop35
  Rule: No Witnesses pays out though it leaves play with its host
    [[DoP 35]] [[triggered.independent-of-source|still resolves]] for the player who played it,
    and adds 2 to one die of any symbol. You need [[play-restrictions.only|a Yellow character]]
    to play it. The die must be [[choose-target.must-be-valid|in your own pool]].

    Scenario: The host falls, and a resource side gains 3
      Given Player 1 has Pirate Loyalist (RM 27) and Veteran Stormtrooper (LEG 13)
      And the Pirate Loyalist die shows 2 melee
      And the Veteran Stormtrooper die shows 1 resource
      And Player 1 holds No Witnesses (DoP 35)
      And Player 2 has Padawan (AW 36) and Wookiee Warrior (EaW 41)
      And Padawan has 5 damage
      And the Wookiee Warrior die shows 1 shield
      When Player 1 plays No Witnesses on Padawan
      And Player 2 passes
      And Player 1 resolves the Pirate Loyalist die on Padawan
      And Player 1 uses No Witnesses, choosing the Veteran Stormtrooper die
      Then Player 1 has 3 resources
      And No Witnesses is in Player 1's discard pile
      But Player 1 could not have used No Witnesses, choosing the Wookiee Warrior die

    Scenario: Another character's defeat does not count
      Given Player 1 has Pirate Loyalist (RM 27) and Veteran Stormtrooper (LEG 13)
      And the Pirate Loyalist die shows 2 melee
      And the Veteran Stormtrooper die shows 1 resource
      And Player 2 has Padawan (AW 36) and Wookiee Warrior (EaW 41)
      And No Witnesses (DoP 35) is attached to Wookiee Warrior
      And Padawan has 5 damage
      When Player 1 resolves the Pirate Loyalist die on Padawan
      Then Padawan is defeated
      And Player 1 has 0 resources

    Scenario: A Red team cannot play No Witnesses
      Given Player 1 has Death Trooper (SoR 1)
      And Player 1 holds No Witnesses (DoP 35)
      And Player 2 has Wookiee Warrior (EaW 41)
      Then Player 1 cannot play No Witnesses on Wookiee Warrior

  @id:card.public-enemy-dop102
  Rule: Public Enemy answers a neutral card of any color, for the price of a die
    Neutral is [[affiliation.three-kinds|an affiliation]], so [[DoP 102]] is not limited to
    Gray cards. It must exhaust and you must give up a die. You need
    [[play-restrictions.only|a bounty hunter]] to play it.

    Scenario: A hero card is safe, a neutral Red card is not, and the next finds it exhausted
      Given Player 1 has Jango Fett (AW 21) and Death Trooper (SoR 1)
      And the Jango Fett die shows blank
      And the Death Trooper die shows blank
      And Player 1 holds Public Enemy (DoP 102)
      And Player 1 has 1 resource
      And Player 2 has Wookiee Warrior (EaW 41)
      And Player 2 holds Play the Odds (AW 135), Supporting Fire (AW 144) and Z-95 Headhunter (EaW 56)
      And Player 2 has 5 resources
      When Player 1 plays Public Enemy on Wookiee Warrior
      And Player 2 plays Play the Odds
      And Player 1 passes
      And Player 2 plays Supporting Fire
      And Player 1 uses Public Enemy, choosing the Death Trooper die
      Then Wookiee Warrior has 2 damage
      And Public Enemy is exhausted
      And the Death Trooper die is on its card
      When Player 1 passes
      And Player 2 plays Z-95 Headhunter
      Then Wookiee Warrior has 2 damage

    Scenario: Public Enemy ignores its own player's card, and needs a die
      Given Player 1 has Pirate Loyalist (RM 27)
      And the Pirate Loyalist die shows 2 ranged
      And Player 1 holds Take Cover (AW 157)
      And Player 2 has Wookiee Warrior (EaW 41)
      And Public Enemy (DoP 102) is attached to Wookiee Warrior
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 2 resources
      When Player 1 plays Take Cover, choosing Pirate Loyalist
      And Player 2 plays Dodge
      Then Wookiee Warrior has 0 damage
      And Public Enemy is ready

    Scenario: A scoundrel cannot play Public Enemy
      Given Player 1 has Pirate Loyalist (RM 27)
      And Player 1 holds Public Enemy (DoP 102)
      And Player 1 has 1 resource
      And Player 2 has Jango Fett (AW 21)
      Then Player 1 cannot play Public Enemy on Jango Fett
