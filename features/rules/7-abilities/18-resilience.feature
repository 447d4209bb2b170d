Feature: Resilience
  Resilience protects a character from losing several of its own dice to one action. It
  limits [[removing-dice.back-to-card|removal]] only: the dice can be turned, rerolled and
  resolved as usual.

  Source: arh-1.07, Part 7, Resilience

  @id:resilience.one-die-per-action @since:arh-1.07
  Rule: One action removes at most one character die of a character with Resilience
    The limit covers the whole action, however many effects it includes. It does not
    protect the [[character-die.not-upgrade-dice|dice of the character's upgrades]].

    Scenario: Dodge takes the pistol's die and just one of Enfys Nest's
      Given Player 1 holds Dodge (AW 155)
      And Player 1 has 2 resources
      And Player 2 has elite Enfys Nest (RES 72)
      And DH-17 Blaster Pistol (AW 54) is attached to Enfys Nest
      And the first Enfys Nest die shows 2 ranged
      And the second Enfys Nest die shows 2 ranged
      And the DH-17 Blaster Pistol die shows 1 ranged
      When Player 1 plays Dodge, choosing the first Enfys Nest die
      Then the DH-17 Blaster Pistol die is on its card
      And Player 2's pool has 1 die

    Scenario: Two Jetpack specials in one action remove one die between them
      Given Player 1 has Hired Gun (AW 47) and Rebel Trooper (AW 30)
      And Jetpack (AW 66) is attached to Hired Gun
      And Jetpack (AW 66) is attached to Rebel Trooper
      And the first Jetpack die shows special
      And the second Jetpack die shows special
      And Player 2 has elite Enfys Nest (RES 72)
      And the first Enfys Nest die shows 4 melee costing 1
      And the second Enfys Nest die shows 4 melee costing 1
      When Player 1 resolves the first Jetpack die, choosing the first Enfys Nest die
      And Player 2 declines Enfys Nest
      And Player 1 also resolves the second Jetpack die
      Then the second Jetpack die is on its card
      And the first Enfys Nest die is on its card
      And the second Enfys Nest die shows 4 melee costing 1

  @id:resilience.resolver-chooses @since:arh-1.07
  Rule: The player resolving the removal picks which die goes
    When an effect would take several of the character's dice, the defender does not get
    to keep the better one.

    Scenario: The player of Defensive Position takes the 4 and leaves the 2
      Given Player 1 holds Defensive Position (AW 104)
      And Player 1 has 1 resource
      And Player 2 has elite Enfys Nest (RES 72)
      And the first Enfys Nest die shows 2 ranged
      And the second Enfys Nest die shows 4 melee costing 1
      When Player 1 plays Defensive Position, choosing the second Enfys Nest die
      Then the second Enfys Nest die is on its card
      And the first Enfys Nest die shows 2 ranged

  @id:resilience.separate-actions @since:arh-1.07
  Rule: Two actions in one turn can each remove a die
    The limit is per action, not per turn or round. An extra action, such as one from
    [[ambush.extra-action|Ambush]], starts a fresh count.

    Scenario: Electroshock with Ambush is followed by Dodge
      Given Player 1 has Hired Gun (AW 47) and Infamous (AW 163)
      And Player 1 holds Electroshock (AW 159) and Dodge (AW 155)
      And Player 1 has 3 resources
      And Player 2 has elite Enfys Nest (RES 72)
      And the first Enfys Nest die shows 2 ranged
      And the second Enfys Nest die shows 2 ranged
      When Player 1 plays Electroshock, choosing the first Enfys Nest die
      And Player 1 uses Infamous
      And Player 1 plays Dodge
      Then Player 2's pool is empty
