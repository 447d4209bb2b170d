Feature: Two-Player Game upgrades
  What the upgrades of Two-Player Game do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.captain-phasmas-blaster-tpg4
  Rule: Captain Phasma's Blaster redeploys from Phasma only
    [[TPG 4]] has [[redeploy.move-on-defeat|Redeploy]] while it is on any version of Captain
    Phasma, and loses it on its next bearer.

    Scenario: The blaster outlives Phasma and loses the keyword
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      And Player 2 has Captain Phasma (TPG 2) and First Order Stormtrooper (AW 2)
      And Captain Phasma's Blaster (TPG 4) is attached to Captain Phasma
      And Captain Phasma has 8 damage
      When Player 1 resolves the Padawan die on Captain Phasma
      And Player 2 uses Redeploy on Captain Phasma's Blaster
      Then Captain Phasma's Blaster is attached to First Order Stormtrooper
      And Captain Phasma's Blaster does not have Redeploy

  @id:card.praetorian-guard-tpg5
  Rule: Praetorian Guard makes its bearer a Guardian
    [[TPG 5]] gives [[guardian.take-damage-remove-die|Guardian]] to the character that it is on.

    Scenario: A trooper takes a die out of the opposing pool
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Praetorian Guard (TPG 5) is attached to First Order Stormtrooper
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 activates First Order Stormtrooper
      And Player 1 uses Guardian on First Order Stormtrooper, choosing the Padawan die
      Then First Order Stormtrooper has 2 damage
      And the Padawan die is on its card

    Scenario: A teammate gains nothing
      Given Player 1 has First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And Praetorian Guard (TPG 5) is attached to First Order Stormtrooper
      Then First Order Stormtrooper has Guardian
      But Nightsister does not have Guardian

  @id:card.dark-counsel-tpg6
  Rule: Dark Counsel draws a card and rolls again
    The special of [[TPG 6]] draws one card, and its die is rerolled and stays in the pool.

    Scenario: A card is drawn and the die stays
      Given Player 1 has Nightsister (AW 12)
      And Dark Counsel (TPG 6) is attached to Nightsister
      And the Dark Counsel die shows special
      When Player 1 resolves the Dark Counsel die
      And the Dark Counsel die rolls 1 focus
      Then Player 1 holds 1 card
      And the Dark Counsel die shows 1 focus

  @id:card.crossguard-lightsaber-tpg7
  Rule: Crossguard Lightsaber rewards Kylo Ren and punishes shields
    Playing [[TPG 7]] on Kylo Ren deals 1 damage. Its special deals 2, or 3 to a character with
    any shields.

    Scenario: Only the copy played on Kylo Ren deals damage
      Given Player 1 has Kylo Ren (TPG 1) and Nightsister (AW 12)
      And Player 1 holds 2 copies of Crossguard Lightsaber (TPG 7)
      And Player 1 has 4 resources
      And Player 2 has Hired Gun (AW 47)
      When Player 1 plays the first Crossguard Lightsaber on Nightsister
      And Player 2 passes
      And Player 1 plays the second Crossguard Lightsaber on Kylo Ren
      And Player 1 chooses Hired Gun for the second Crossguard Lightsaber
      Then Hired Gun has 1 damage

    Scenario: The special deals 3 against a shield and 2 once it is gone
      Given Player 1 has Nightsister (AW 12)
      And 2 copies of Crossguard Lightsaber (TPG 7) are attached to Nightsister
      And the first Crossguard Lightsaber die shows special
      And the second Crossguard Lightsaber die shows special
      And Player 2 has Hired Gun (AW 47)
      And Hired Gun has 1 shield
      When Player 1 resolves the first Crossguard Lightsaber die on Hired Gun
      And Player 1 also resolves the second Crossguard Lightsaber die on Hired Gun
      Then Hired Gun has 4 damage and 0 shields

    Scenario: A support that is dealt damage as a character has no shields, and is dealt 2
      Given Player 1 has Kylo Ren (TPG 1)
      And Crossguard Lightsaber (TPG 7) is attached to Kylo Ren
      And the Crossguard Lightsaber die shows special
      And Player 2 has Nightsister (AW 12) and Gamorrean Guard (UA 11)
      When Player 1 resolves the Crossguard Lightsaber die on Gamorrean Guard
      Then Gamorrean Guard has 2 damage

  @id:card.force-stasis-tpg8
  Rule: Force Stasis stops a ranged die and then deals 1 damage
    [[TPG 8]] goes [[play-restrictions.color-character|on a Blue character]]. Its special deals
    the damage [[then.needs-full-resolution|only if]] it has removed a ranged die.

    Scenario: The shot is stopped and returned
      Given Player 1 has Nightsister (AW 12)
      And Force Stasis (TPG 8) is attached to Nightsister
      And the Force Stasis die shows special
      And Player 2 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      When Player 1 resolves the Force Stasis die, choosing the Rebel Trooper die, then Rebel Trooper
      Then the Rebel Trooper die is on its card
      And Rebel Trooper has 1 damage

    Scenario: With no ranged die there is no damage
      Given Player 1 has Nightsister (AW 12)
      And Force Stasis (TPG 8) is attached to Nightsister
      And the Force Stasis die shows special
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 resolves the Force Stasis die
      Then Padawan has 0 damage
      And the Padawan die shows 2 melee

    Scenario: The Nightsister can learn it and the trooper cannot
      Given Player 1 has First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And Player 1 holds Force Stasis (TPG 8)
      And Player 1 has 2 resources
      Then Player 1 cannot play Force Stasis on First Order Stormtrooper
      When Player 1 plays Force Stasis on Nightsister
      Then Force Stasis is attached to Nightsister

  @id:card.jedi-rival-tpg9
  Rule: Jedi Rival strips a shield on activation
    After you activate the bearer of [[TPG 9]], you may take 1 shield off any character.

    Scenario: One of two shields goes
      Given Player 1 has Nightsister (AW 12)
      And Jedi Rival (TPG 9) is attached to Nightsister
      And Player 2 has Hired Gun (AW 47)
      And Hired Gun has 2 shields
      When Player 1 activates Nightsister
      And Player 1 uses Jedi Rival, choosing Hired Gun
      Then Hired Gun has 1 shield

    Scenario: A teammate's activation takes no shield, and the bearer's need not
      Given Player 1 has Nightsister (AW 12) and First Order Stormtrooper (AW 2)
      And Jedi Rival (TPG 9) is attached to Nightsister
      And Player 2 has Hired Gun (AW 47)
      And Hired Gun has 2 shields
      When Player 1 activates First Order Stormtrooper
      And Player 2 passes
      And Player 1 activates Nightsister
      And Player 1 declines Jedi Rival
      Then Hired Gun has 2 shields

  @id:card.teamwork-tpg28
  Rule: Teamwork shields its bearer and one other
    The special of [[TPG 28]] gives each of them 1 shield. The second is optional, and
    [[choose-target.must-be-valid|cannot go to the bearer]].

    Scenario: Two characters gain a shield each
      Given Player 1 has Rebel Trooper (AW 30) and Padawan (AW 36)
      And Teamwork (TPG 28) is attached to Rebel Trooper
      And the Teamwork die shows special
      When Player 1 resolves the Teamwork die, choosing Padawan
      Then Rebel Trooper has 1 shield
      And Padawan has 1 shield
      But Player 1 could not have chosen Rebel Trooper for Teamwork

    Scenario: The second shield need not go to the only other character, an enemy
      Given Player 1 has Rebel Trooper (AW 30)
      And Teamwork (TPG 28) is attached to Rebel Trooper
      And the Teamwork die shows special
      And Player 2 has Nightsister (AW 12)
      When Player 1 resolves the Teamwork die, choosing nothing
      Then Rebel Trooper has 1 shield
      And Nightsister has 0 shields

  @id:card.poe-damerons-blaster-tpg29
  Rule: Poe Dameron's Blaster hits harder in Poe's hands
    The special of [[TPG 29]] deals 2 damage, or 3 while it is on any version of Poe Dameron.

    Scenario: Poe deals 3
      Given Player 1 has Poe Dameron (TPG 25)
      And Poe Dameron's Blaster (TPG 29) is attached to Poe Dameron
      And the Poe Dameron's Blaster die shows special
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the Poe Dameron's Blaster die on Hired Gun
      Then Hired Gun has 3 damage

    Scenario: A trooper deals 2
      Given Player 1 has Rebel Trooper (AW 30)
      And Poe Dameron's Blaster (TPG 29) is attached to Rebel Trooper
      And the Poe Dameron's Blaster die shows special
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the Poe Dameron's Blaster die on Hired Gun
      Then Hired Gun has 2 damage

  @id:card.reys-lightsaber-tpg30
  Rule: Rey's Lightsaber shields the character it is played on
    Playing [[TPG 30]] gives 1 shield, or 2 to Rey. It has Redeploy, and moving that way gives none.

    Scenario: Rey gains 2 shields
      Given Player 1 has Rey (TPG 24)
      And Player 1 holds Rey's Lightsaber (TPG 30)
      And Player 1 has 3 resources
      When Player 1 plays Rey's Lightsaber on Rey
      Then Rey has 2 shields
      And Rey's Lightsaber has Redeploy

    Scenario: Luke gains 1 shield
      Given Player 1 has Luke Skywalker (AW 35)
      And Player 1 holds Rey's Lightsaber (TPG 30)
      And Player 1 has 3 resources
      When Player 1 plays Rey's Lightsaber on Luke Skywalker
      Then Luke Skywalker has 1 shield

    Scenario: Redeploying it to Rey gives no shield
      Given Player 1 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      And Player 2 has Padawan (AW 36) and Rey (TPG 24)
      And Rey's Lightsaber (TPG 30) is attached to Padawan
      And Padawan has 5 damage
      When Player 1 resolves the Death Trooper die on Padawan
      And Player 2 uses Redeploy on Rey's Lightsaber
      Then Rey's Lightsaber is attached to Rey
      And Rey has 0 shields

  @id:card.inner-strength-tpg31
  Rule: Inner Strength moves 1 damage to an unshielded enemy
    The special of [[TPG 31]] takes the damage from its bearer. An opposing character with a
    shield is [[choose-target.must-be-valid|no target]].

    Scenario: The damage goes to the character without a shield
      Given Player 1 has Padawan (AW 36)
      And Inner Strength (TPG 31) is attached to Padawan
      And the Inner Strength die shows special
      And Padawan has 2 damage
      And Player 2 has First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And Nightsister has 1 shield
      When Player 1 resolves the Inner Strength die on First Order Stormtrooper
      Then Padawan has 1 damage
      And First Order Stormtrooper has 1 damage
      But Player 1 could not have chosen Nightsister for Inner Strength

    Scenario: An unhurt bearer has nothing to move
      Given Player 1 has Padawan (AW 36)
      And Inner Strength (TPG 31) is attached to Padawan
      And the Inner Strength die shows special
      And Player 2 has Nightsister (AW 12)
      When Player 1 resolves the Inner Strength die
      Then Nightsister has 0 damage
