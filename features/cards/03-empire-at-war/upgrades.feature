Feature: Empire at War upgrades
  What the upgrades of Empire at War do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.id9-seeker-droid-eaw13
  Rule: An ID9 Seeker Droid die counts itself for whoever resolves it
    An opponent resolves the [[EaW 13]] die [[resolve-dice.opponents-die|as if it were in their pool]],
    so X is 1 plus the seeker dice that they have there.

    Scenario: Double-Cross gets 1 damage out of one of two seekers
      Given Player 1 has Hired Gun (AW 47)
      And the Hired Gun die shows blank
      And Player 1 holds Double-Cross (EaW 110)
      And Player 1 has 2 resources
      And Player 2 has Nightsister (AW 12)
      And 2 copies of ID9 Seeker Droid (EaW 13) are attached to Nightsister
      And the first ID9 Seeker Droid die shows X melee
      And the second ID9 Seeker Droid die shows blank
      When Player 1 plays Double-Cross, choosing the Hired Gun die, then the first ID9 Seeker Droid die
      And Player 1 chooses Nightsister for the first ID9 Seeker Droid die
      Then Nightsister has 1 damage

  @id:card.grand-inquisitors-lightsaber-eaw15
  Rule: Grand Inquisitor's Lightsaber goes on a Blue character
    [[EaW 15]] [[play-restrictions.color-character|cannot be played]] on any other.

    Scenario: Vader can wield it and the trooper cannot
      Given Player 1 has Darth Vader (AW 10) and Death Trooper (SoR 1)
      And Player 1 holds Grand Inquisitor's Lightsaber (EaW 15)
      And Player 1 has 4 resources
      Then Player 1 cannot play Grand Inquisitor's Lightsaber on Death Trooper
      When Player 1 plays Grand Inquisitor's Lightsaber on Darth Vader
      Then Grand Inquisitor's Lightsaber is attached to Darth Vader
