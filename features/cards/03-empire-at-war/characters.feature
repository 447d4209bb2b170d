Feature: Empire at War characters
  What the characters of Empire at War do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.magnaguard-eaw3
  Rule: MagnaGuard postpones only a defeat by damage
    An effect that defeats [[EaW 3]] outright works at once, even while it is holding on.

    Scenario: Mace Windu finishes a MagnaGuard that damage could not
      Given Player 1 has elite Mace Windu (EaW 34)
      And the first Mace Windu die shows 2 melee
      And the second Mace Windu die shows blank
      And Player 2 has MagnaGuard (EaW 3) and Death Trooper (SoR 1)
      And MagnaGuard has 6 damage
      When Player 1 resolves the first Mace Windu die on MagnaGuard
      Then MagnaGuard is in play
      When Player 2 passes
      And Player 1 takes the action on Mace Windu, choosing MagnaGuard
      Then MagnaGuard is defeated

  @id:card.servant-of-the-dark-side-eaw9
  Rule: Servant of the Dark Side inherits an upgrade from a Blue character
    Just before another Blue character of yours is defeated, [[EaW 9]] may take one of its upgrades.

    Scenario: The Nightsister's Force Choke passes to the Servant
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      And Player 2 has Nightsister (AW 12) and Servant of the Dark Side (EaW 9)
      And Force Choke (AW 13) is attached to Nightsister
      And Nightsister has 5 damage
      When Player 1 resolves the Padawan die on Nightsister
      And Player 2 uses Servant of the Dark Side, choosing Force Choke
      Then Force Choke is attached to Servant of the Dark Side

  @id:card.ahsoka-tano-eaw31
  Rule: Ahsoka Tano readies herself once a round
    Only the first activation of [[EaW 31]] in a round offers it, for 1 resource for each
    die just rolled.

    Scenario: The second activation leaves her exhausted
      Given Player 1 has Ahsoka Tano (EaW 31)
      And Player 1 has 3 resources
      When Player 1 activates Ahsoka Tano
      And Player 1 uses Ahsoka Tano
      And Player 2 passes
      And Player 1 activates Ahsoka Tano
      Then Ahsoka Tano is exhausted
      And Player 1 has 2 resources

  @id:card.sabine-wren-eaw40
  Rule: Sabine Wren replays a Thermal weapon for 1 less
    [[EaW 40]] plays the weapon [[before-abilities.interrupt|before she activates]], so its die
    rolls with hers.

    Scenario: A Thermal Detonator comes back for 2
      Given Player 1 has Sabine Wren (EaW 40)
      And Thermal Detonator (AW 67) is in Player 1's discard pile
      And Player 1 has 2 resources
      When Player 1 activates Sabine Wren
      And Player 1 uses Sabine Wren, choosing Thermal Detonator, then Sabine Wren
      And the Thermal Detonator die rolls special
      Then the Thermal Detonator die shows special
      And Player 1 has 0 resources
