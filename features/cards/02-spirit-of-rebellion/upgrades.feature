Feature: Spirit of Rebellion upgrades
  What the upgrades of Spirit of Rebellion do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.z6-riot-control-baton-sor8
  Rule: Z6 Riot Control Baton gets one free reroll on its way into the pool
    The reroll of [[SoR 8]] does not earn another. The card also has Redeploy.

    Scenario: A second blank has to stand
      Given Player 1 has Death Trooper (SoR 1)
      And Z6 Riot Control Baton (SoR 8) is attached to Death Trooper
      When Player 1 activates Death Trooper
      And Player 1 uses Z6 Riot Control Baton
      Then the Z6 Riot Control Baton die shows blank
      And Z6 Riot Control Baton has Redeploy

  @id:card.force-lightning-sor14
  Rule: Force Lightning goes on a Blue character
    [[SoR 14]] [[play-restrictions.color-character|cannot be played]] on any other.

    Scenario: The Nightsister can learn it and the trooper cannot
      Given Player 1 has Nightsister (AW 12) and Death Trooper (SoR 1)
      And Player 1 holds Force Lightning (SoR 14)
      And Player 1 has 4 resources
      Then Player 1 cannot play Force Lightning on Death Trooper
      When Player 1 plays Force Lightning on Nightsister
      Then Force Lightning is attached to Nightsister

  @id:card.vibroknife-sor57
  Rule: Vibroknife has Ambush
    Its [[errata.vibroknife|erratum]] leaves the keyword on [[SoR 57]].

    Scenario: Playing the knife earns another action
      Given Player 1 has Death Trooper (SoR 1)
      And Player 1 holds Vibroknife (SoR 57)
      And Player 1 has 2 resources
      When Player 1 plays Vibroknife on Death Trooper
      Then Player 1 has 1 extra action

  @id:card.con-artist-sor60
  Rule: Con Artist goes on a Yellow character
    [[SoR 60]] [[play-restrictions.color-character|cannot be played]] on any other.

    Scenario: The Raider can run the con and the trooper cannot
      Given Player 1 has Tusken Raider (AW 22) and Death Trooper (SoR 1)
      And Player 1 holds Con Artist (SoR 60)
      And Player 1 has 2 resources
      Then Player 1 cannot play Con Artist on Death Trooper
      When Player 1 plays Con Artist on Tusken Raider
      Then Con Artist is attached to Tusken Raider

  @id:card.armor-plating-sor89
  Rule: Armor Plating blocks as much as 2 damage, once
    [[SoR 89]] is discarded once used, even if its player blocks only 1.

    Scenario: The player blocks only 1 of 3
      Given Player 1 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      And Player 2 has Hired Gun (AW 47)
      And Armor Plating (SoR 89) is attached to Hired Gun
      When Player 1 resolves the Luke Skywalker die on Hired Gun
      And Player 2 uses Armor Plating, choosing 1
      Then Hired Gun has 2 damage
      And Armor Plating is in Player 2's discard pile

  @id:card.training-sor125
  Rule: Training is for non-unique Red characters
    [[SoR 125]] [[play-restrictions.color-character|cannot be played]] on any other.

    Scenario: Of three characters only the trooper can be trained
      Given Player 1 has Leia Organa (AW 28), Padawan (AW 36) and Rebel Trooper (AW 30)
      And Player 1 holds Training (SoR 125)
      And Player 1 has 2 resources
      Then Player 1 cannot play Training on Leia Organa
      And Player 1 cannot play Training on Padawan
      When Player 1 plays Training on Rebel Trooper
      Then Training is attached to Rebel Trooper
