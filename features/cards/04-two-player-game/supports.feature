Feature: Two-Player Game supports
  What the supports of Two-Player Game do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.droid-commandos-tpg3
  Rule: Droid Commandos deal 1 damage to as many characters as you like
    The special of [[TPG 3]] hits each character that you pick once, and may spare any.

    Scenario: Two of three characters are hit
      Given Player 1 has Droid Commandos (TPG 3)
      And the Droid Commandos die shows special
      And Player 2 has Padawan (AW 36), Rebel Trooper (AW 30) and Rey (AW 38)
      When Player 1 resolves the Droid Commandos die, choosing Padawan and Rey
      Then Padawan has 1 damage
      And Rey has 1 damage
      And Rebel Trooper has 0 damage

    Scenario: The volley takes in a support that is dealt damage as a character
      Given Player 1 has Droid Commandos (TPG 3)
      And the Droid Commandos die shows special
      And Player 2 has Nightsister (AW 12) and Gamorrean Guard (UA 11)
      When Player 1 resolves the Droid Commandos die, choosing Nightsister and Gamorrean Guard
      Then Nightsister has 1 damage
      And Gamorrean Guard has 1 damage

  @id:card.armored-support-tpg10
  Rule: Armored Support rerolls a Red die and adds 1 damage on a hit
    Exhaust [[TPG 10]] to reroll a Red die of yours. If it lands on damage, you deal 1 and the
    die stays in the pool.

    Scenario: The reroll lands on ranged
      Given Player 1 has First Order Stormtrooper (AW 2) and Armored Support (TPG 10)
      And the First Order Stormtrooper die shows blank
      And Player 2 has Hired Gun (AW 47)
      When Player 1 takes the action on Armored Support, choosing the First Order Stormtrooper die, then Hired Gun
      And the First Order Stormtrooper die rolls 2 ranged
      Then Hired Gun has 1 damage
      And the First Order Stormtrooper die shows 2 ranged
      And Armored Support is exhausted

    Scenario: The reroll lands on a resource
      Given Player 1 has First Order Stormtrooper (AW 2) and Armored Support (TPG 10)
      And the First Order Stormtrooper die shows blank
      And Player 2 has Hired Gun (AW 47)
      When Player 1 takes the action on Armored Support
      And the First Order Stormtrooper die rolls 1 resource
      Then Hired Gun has 0 damage

    Scenario: Exhausted, it rerolls nothing
      Given Player 1 has First Order Stormtrooper (AW 2) and Armored Support (TPG 10)
      And Armored Support is exhausted
      And the First Order Stormtrooper die shows 1 resource
      When Player 1 takes the action on Armored Support
      Then the First Order Stormtrooper die shows 1 resource

    Scenario: Your Blue die and an opposing Red die are out of its reach
      Given Player 1 has Nightsister (AW 12) and Armored Support (TPG 10)
      And the Nightsister die shows 1 resource
      And Player 2 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      When Player 1 takes the action on Armored Support
      Then the Nightsister die shows 1 resource
      And the Rebel Trooper die shows 2 ranged

  @id:card.medical-droid-tpg26
  Rule: Medical Droid heals 1 damage
    The special of [[TPG 26]] [[heal.removes-damage|heals]] any one character.

    Scenario: Three damage becomes two
      Given Player 1 has Padawan (AW 36) and Medical Droid (TPG 26)
      And Padawan has 3 damage
      And the Medical Droid die shows special
      When Player 1 resolves the Medical Droid die on Padawan
      Then Padawan has 2 damage

  @id:card.strike-team-tpg27
  Rule: Strike Team is cheaper against a rich opponent
    [[TPG 27]] has Ambush, and costs 4 while an opponent has at least 3 resources. Otherwise
    [[play-card.cannot-afford|it needs all 5]].

    Scenario: Against 3 resources it costs 4
      Given Player 1 holds Strike Team (TPG 27)
      And Player 1 has 4 resources
      And Player 2 has 3 resources
      When Player 1 plays Strike Team
      Then Player 1 has 0 resources
      And Player 1 has 1 extra action

    Scenario: Against 2 resources, 4 is not enough
      Given Player 1 holds Strike Team (TPG 27)
      And Player 1 has 4 resources
      And Player 2 has 2 resources
      Then Player 1 cannot play Strike Team

    Scenario: Your own wealth earns no discount
      Given Player 1 holds Strike Team (TPG 27)
      And Player 1 has 5 resources
      When Player 1 plays Strike Team
      Then Player 1 has 0 resources

  @id:card.lukes-protection-tpg32
  Rule: Luke's Protection trades itself for a shield
    The action on [[TPG 32]] puts it on top of your deck and gives 1 shield to
    [[choose-target.must-be-valid|a Blue character]].

    Scenario: The Padawan is shielded and the support will be drawn again
      Given Player 1 has Padawan (AW 36), Rebel Trooper (AW 30) and Luke's Protection (TPG 32)
      When Player 1 takes the action on Luke's Protection, choosing Padawan
      Then Padawan has 1 shield
      And Player 1's deck starts with Luke's Protection
      But Player 1 could not have chosen Rebel Trooper for Luke's Protection

  @id:card.honor-guard-tpg33
  Rule: Honor Guard trades itself for a damage die
    The action on [[TPG 33]] discards it and removes one die
    [[choose-target.must-be-valid|that shows damage]].

    Scenario: Vader's 3 melee is removed
      Given Player 1 has Honor Guard (TPG 33)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 takes the action on Honor Guard, choosing the Darth Vader die
      Then the Darth Vader die is on its card
      And Honor Guard is in Player 1's discard pile

    Scenario: A ranged die can go, and a disrupt die cannot
      Given Player 1 has Honor Guard (TPG 33)
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And the Darth Vader die shows 2 disrupt
      And the Nightsister die shows 1 ranged
      When Player 1 takes the action on Honor Guard, choosing the Nightsister die
      Then the Nightsister die is on its card
      But Player 1 could not have chosen the Darth Vader die for Honor Guard
