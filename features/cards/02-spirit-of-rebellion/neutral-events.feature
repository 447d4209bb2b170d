Feature: Spirit of Rebellion neutral events
  What the neutral events of Spirit of Rebellion do. Errata and clarifications have entries of
  their own.

  Source: the cards' own text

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

  @id:card.evade-tpg43
  Rule: Evade removes a ranged die
    [[TPG 43]] reprints [[SoR 136]]. A melee die is [[choose-target.must-be-valid|no target]].

    Scenario: The ranged die goes and the melee die cannot
      Given Player 1 holds Evade (TPG 43)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 2 ranged
      When Player 1 plays Evade, choosing the Nightsister die
      Then the Nightsister die is on its card
      But Player 1 could not have chosen the Darth Vader die for Evade

  @id:card.parry-tpg21
  Rule: Parry removes a melee die
    [[TPG 21]] reprints [[SoR 138]]. A ranged die is [[choose-target.must-be-valid|no target]].

    Scenario: The melee die goes and the ranged die cannot
      Given Player 1 holds Parry (TPG 21)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And the Padawan die shows 2 melee
      And the Rebel Trooper die shows 2 ranged
      When Player 1 plays Parry, choosing the Padawan die
      Then the Padawan die is on its card
      But Player 1 could not have chosen the Rebel Trooper die for Parry
