Feature: Spirit of Rebellion cards
  Abilities of this set that no rule or ruling shows in play.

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
    A Blue upgrade that is no ability, such as a weapon, can be played on [[SoR 12]].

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

  @id:card.anger-sor71
  Rule: Anger needs two blanks in your pool
    With fewer, [[SoR 71]] [[play-restrictions.only|cannot be played]].

    Scenario: One blank is not enough
      Given Player 1 has Nightsister (AW 12)
      And the Nightsister die shows blank
      And Player 1 holds Anger (SoR 71)
      Then Player 1 cannot play Anger

  @id:card.rebel-sor112
  Rule: Rebel plays a discarded card for 1 less
    [[SoR 112]] is [[play-restrictions.only|playable only]] while a die of yours shows discard.

    Scenario: A discard side brings BB-8 back for nothing
      Given Player 1 has Rey (AW 38)
      And Player 1 holds Rebel (SoR 112)
      And Player 1 has 1 resource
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
