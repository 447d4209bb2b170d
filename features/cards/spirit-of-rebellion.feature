Feature: Spirit of Rebellion cards
  What some cards of this set do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.director-krennic-sor3
  Rule: Director Krennic needs the battlefield for his Death Trooper die
    [[SoR 3]] checks who controls it when his ability resolves.

    Scenario: The die is rolled only once the battlefield is his
      Given Player 1 has Director Krennic (SoR 3)
      And Player 1 brings a Death Trooper (SoR 1) die
      And Player 2 controls the battlefield
      When Player 1 activates Director Krennic
      Then the Death Trooper die is set aside
      When Player 2 passes
      And Player 1 claims the battlefield
      And Player 2 passes
      And Player 1 activates Director Krennic
      Then Player 1's pool has 2 dice

  @id:card.tie-pilot-sor4
  Rule: TIE Pilot stops a removal only if an opponent carries it out
    [[SoR 4]] asks who removes the die, not whose card makes them do it. No ruling covers a
    forced removal, so this reading is ours: a die that you are made to remove is not
    protected, and one that your own card has an opponent remove is.

    Scenario: An opponent's Subjugate removes a melee die and fails on a ranged one
      Given Player 1 holds 2 copies of Subjugate (TPG 22)
      And Player 1 has 4 resources
      And Player 2 has TIE Pilot (SoR 4), Death Trooper (SoR 1), Tusken Raider (AW 22) and Padawan (AW 36)
      And the TIE Pilot die shows blank
      And the Death Trooper die shows 2 ranged
      And the Tusken Raider die shows 1 melee
      When Player 1 plays the first Subjugate, choosing the Tusken Raider die
      And Player 2 activates Padawan
      And Player 1 plays the second Subjugate, choosing the Death Trooper die
      Then the Death Trooper die shows 2 ranged
      And the Tusken Raider die is on its card

    @house
    Scenario: Hutt Ties makes the pilot's player remove a ranged die
      Given Player 1 has Hutt Ties (EaW 85)
      And Player 2 has TIE Pilot (SoR 4) and Death Trooper (SoR 1)
      And the TIE Pilot die shows blank
      And the Death Trooper die shows 2 ranged
      When Player 1 takes the action on Hutt Ties
      And Player 2 chooses the second option (remove a die), then the Death Trooper die for Hutt Ties
      Then the Death Trooper die is on its card

    @house
    Scenario: The opponent cannot remove it for the pilot's own Distraction
      Given Player 1 has TIE Pilot (SoR 4) and Death Trooper (SoR 1)
      And the TIE Pilot die shows blank
      And the Death Trooper die shows 2 ranged
      And Player 1 holds Distraction (TPG 40)
      And Player 1 has 1 resource
      When Player 1 plays Distraction
      And Player 2 chooses the Death Trooper die for Distraction
      Then the Death Trooper die shows 2 ranged
      And Distraction is in Player 1's discard pile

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

  @id:card.darth-vader-sor10
  Rule: Darth Vader's special deals 3 damage and costs him 1
    The second part of the special on [[SoR 10]] is not optional.

    Scenario: Both characters are hurt
      Given Player 1 has Darth Vader (SoR 10)
      And the Darth Vader die shows special
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the Darth Vader die on Hired Gun
      Then Hired Gun has 3 damage
      And Darth Vader has 1 damage

  @id:card.royal-guard-sor12
  Rule: Royal Guard has Guardian and refuses Blue abilities only
    A Blue upgrade that is no ability, such as a weapon, can be played on [[SoR 12]]. The
    [[negative-effects.cannot-wins|ban]] says "you", so it does not bind a teammate in Alliances.

    Scenario: The Guard takes a Lightsaber and then a hit
      Given Player 1 has Royal Guard (SoR 12)
      And Player 1 holds Lightsaber (AW 59)
      And Player 1 has 3 resources
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 plays Lightsaber on Royal Guard
      And Player 2 passes
      And Player 1 activates Royal Guard
      And Player 1 uses Guardian on Royal Guard, choosing the Padawan die
      Then Lightsaber is attached to Royal Guard
      And Royal Guard has 2 damage

    @since:arh-1.07
    Scenario: A teammate can give him a Blue ability
      Given four players play Alliances
      And Player 1 has Royal Guard (SoR 12)
      And Player 1 holds Force Illusion (SoR 135)
      And Player 1 has 1 resource
      And Player 3 holds Force Choke (AW 13)
      And Player 3 has 2 resources
      Then Player 1 cannot play Force Illusion on Royal Guard
      When Player 1 passes
      And Player 2 passes
      And Player 3 plays Force Choke on Royal Guard
      Then Force Choke is attached to Royal Guard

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

  @id:card.obi-wan-kenobi-sor37
  Rule: Obi-Wan Kenobi can fall as a Guardian and still play his card
    [[SoR 37]] plays a Blue card free whatever defeats him, his own Guardian included.

    Scenario: His last stand arms the Padawan
      Given Player 1 has Obi-Wan Kenobi (SoR 37) and Padawan (AW 36)
      And Obi-Wan Kenobi has 9 damage
      And Player 1 holds Lightsaber (AW 59)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 activates Obi-Wan Kenobi
      And Player 1 uses Guardian on Obi-Wan Kenobi, choosing the Darth Vader die
      And Player 1 uses Obi-Wan Kenobi, choosing Lightsaber, then Padawan
      Then Obi-Wan Kenobi is defeated
      And Lightsaber is attached to Padawan

  @id:card.jyn-erso-sor44
  Rule: Jyn Erso discounts the first Yellow event of a round
    [[SoR 44]] takes 1 off its cost. Later ones that round are paid for in full.

    Scenario: Two Electroshocks cost 1 in all
      Given Player 1 has Jyn Erso (SoR 44)
      And Player 1 holds 2 copies of Electroshock (AW 159)
      And Player 1 has 2 resources
      When Player 1 plays the first Electroshock
      Then Player 1 has 2 resources
      When Player 2 activates Hired Gun
      And Player 1 plays the second Electroshock
      Then Player 1 has 1 resource

  @id:card.smuggling-freighter-sor47
  Rule: Smuggling Freighter goes on top of the deck after you resolve a 2
    [[SoR 47]] stays in play when its die is resolved on a 1.

    Scenario: Two resources cost the ship
      Given Player 1 has Smuggling Freighter (SoR 47)
      And the Smuggling Freighter die shows 2 resource
      When Player 1 resolves the Smuggling Freighter die
      Then Player 1 has 2 resources
      And Player 1's deck starts with Smuggling Freighter

    Scenario: One resource does not
      Given Player 1 has Smuggling Freighter (SoR 47)
      And the Smuggling Freighter die shows 1 resource
      When Player 1 resolves the Smuggling Freighter die
      Then Player 1 has 1 resource
      And Smuggling Freighter is in play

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

  @id:card.anger-sor71
  Rule: Anger needs two blanks in your pool
    With fewer, [[SoR 71]] [[play-restrictions.only|cannot be played]].

    Scenario: One blank is not enough, and two are
      Given Player 1 has Nightsister (AW 12) and Death Trooper (SoR 1)
      And the Nightsister die shows blank
      And Player 1 holds Anger (SoR 71)
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      Then Player 1 cannot play Anger
      When Player 1 activates Death Trooper
      And the Death Trooper die rolls blank
      And Player 2 passes
      And Player 1 plays Anger, choosing the Padawan die
      And Player 1 chooses Padawan for the Padawan die
      Then Padawan has 2 damage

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

  @id:card.destiny-sor101
  Rule: Destiny can play a card that costs 0 by removing a blank
    A blank [[value.blank-and-special-zero|is worth 0]] to [[SoR 101]], so
    [[choose-target.must-be-valid|a dearer card is out of reach]]. No ruling on Destiny
    covers removing no dice. We follow
    [[ruling.surgical-strike-aw112.zero-dice|the one on Surgical Strike]]: with no dice there is
    no value, so nothing is played.

    Scenario: A blank buys Hunker Down and not Survival Gear
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows blank
      And Player 1 holds Destiny (SoR 101), Hunker Down (AW 164) and Survival Gear (AW 34)
      When Player 1 plays Destiny, choosing the Padawan die, then Hunker Down, then Padawan
      Then Hunker Down is attached to Padawan
      And the Padawan die is on its card
      But Player 1 could not have chosen the Padawan die, then Survival Gear, then Padawan for Destiny

    @house
    Scenario: An empty pool does not buy even Hunker Down
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Destiny (SoR 101) and Hunker Down (AW 164)
      When Player 1 plays Destiny
      Then Hunker Down is in Player 1's hand
      And Destiny is in Player 1's discard pile

  @id:card.rebel-sor112
  Rule: Rebel plays a discarded card for 1 less
    [[SoR 112]] is [[play-restrictions.only|playable only]] while a die of yours shows discard.

    Scenario: A discard side brings BB-8 back for the price of the event
      Given Player 1 has Rey (AW 38)
      And Player 1 holds Rebel (SoR 112)
      And Player 1 has 2 resources
      And BB-8 (AW 43) is in Player 1's discard pile
      Then Player 1 cannot play Rebel
      When Player 1 activates Rey
      And the Rey die rolls 1 discard
      And Player 2 passes
      And Player 1 plays Rebel, choosing BB-8
      Then BB-8 is in play
      And Player 1 has 1 resource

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

  @id:card.rejuvenate-sor132
  Rule: Rejuvenate heals 1 damage if you spot a Blue character
    The character that [[SoR 132]] heals may be of any color.

    Scenario: A Padawan lets the trooper heal
      Given Player 1 has Rebel Trooper (AW 30) and Padawan (AW 36)
      And Rebel Trooper has 2 damage
      And Player 1 holds Rejuvenate (SoR 132)
      When Player 1 plays Rejuvenate, choosing Rebel Trooper
      Then Rebel Trooper has 1 damage

    Scenario: With no Blue character nobody heals
      Given Player 1 has Rebel Trooper (AW 30)
      And Rebel Trooper has 2 damage
      And Player 1 holds Rejuvenate (SoR 132)
      When Player 1 plays Rejuvenate
      Then Rebel Trooper has 2 damage
