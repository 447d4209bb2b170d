Feature: Spirit of Rebellion characters
  What the characters of Spirit of Rebellion do. Errata and clarifications have entries of
  their own.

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
