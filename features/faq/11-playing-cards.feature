Feature: Questions about upgrades, supports and unique cards
  What new players ask about putting cards into play, replacing upgrades, and second
  copies.

  Source: arh-1.07, FAQ

  @id:faq.upgrade-on-exhausted-character
  Rule: Does an upgrade played on an exhausted character roll its die?
    No. The die [[upgrades.die-on-card|waits on the upgrade]] until the character has
    readied and [[activate.exhaust-and-roll|activates again]], usually next round.

    Scenario: The pistol's die waits for round 2
      Given Player 1 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper is exhausted
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      And Player 1 has 1 resource
      When Player 1 plays DH-17 Blaster Pistol on First Order Stormtrooper
      Then the DH-17 Blaster Pistol die is on its card
      When Player 2 passes
      And Player 1 passes
      And Player 1 activates First Order Stormtrooper
      And the DH-17 Blaster Pistol die rolls 1 ranged
      Then the DH-17 Blaster Pistol die shows 1 ranged

  @id:faq.redeploy-onto-full-character
  Rule: Can I redeploy onto a character who already has three upgrades?
    Yes. The upgrade [[redeploy.move-on-defeat|moves]], and you then discard one from that
    character to get back to [[upgrades.limit-three|the limit]].

    Scenario: The blaster arrives and the pistol makes room
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 ranged
      And Player 2 has Padawan (AW 36) and Hired Gun (AW 47)
      And Padawan has 6 damage
      And Holdout Blaster (AW 63) is attached to Padawan
      And DH-17 Blaster Pistol (AW 54), Survival Gear (AW 34) and Datapad (AW 62) are attached to Hired Gun
      When Player 1 resolves the First Order Stormtrooper die on Padawan
      And Player 2 uses Redeploy on Holdout Blaster
      And Player 2 chooses DH-17 Blaster Pistol for the limit
      Then Holdout Blaster, Survival Gear and Datapad are attached to Hired Gun
      And DH-17 Blaster Pistol is in Player 2's discard pile

  @id:faq.replace-across-colors
  Rule: Must a replaced upgrade match the color of the new one?
    No. Any upgrade on the character can be
    [[upgrades.replace-for-discount|replaced for its cost]], whether it is Gray, Red, Blue
    or Yellow.

    Scenario: A Gray upgrade pays toward a Red one
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Datapad (AW 62) is attached to First Order Stormtrooper
      And Player 1 holds Survival Gear (AW 34)
      And Player 1 has 1 resource
      When Player 1 plays Survival Gear on First Order Stormtrooper, replacing Datapad
      Then Survival Gear is attached to First Order Stormtrooper
      And Player 1 has 0 resources

    Scenario: A Red upgrade pays toward a Gray one
      Given Player 1 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And Player 1 holds Infantry Grenades (AW 17)
      And Player 1 has 1 resource
      When Player 1 plays Infantry Grenades on First Order Stormtrooper, replacing DH-17 Blaster Pistol
      Then Infantry Grenades is attached to First Order Stormtrooper
      And Player 1 has 0 resources

  @id:faq.replace-with-cheaper-upgrade
  Rule: What do I pay to replace an upgrade with a cheaper one?
    Nothing. The cost [[upgrades.replace-down-to-free|stops at 0]], and you get no change
    back.

    Scenario: A 1-cost pistol over 2-cost gear neither costs nor earns anything
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Survival Gear (AW 34) is attached to First Order Stormtrooper
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      And Player 1 has 1 resource
      When Player 1 plays DH-17 Blaster Pistol on First Order Stormtrooper, replacing Survival Gear
      Then DH-17 Blaster Pistol is attached to First Order Stormtrooper
      And Player 1 has 1 resource

  @id:faq.replace-unique-with-its-copy
  Rule: Can I replace a unique upgrade with its second copy?
    No. The first copy is still in play when you try, so the second
    [[uniqueness.one-in-play|cannot be played at all]]. A non-unique upgrade can replace
    its twin.

    Scenario: A second staff cannot overwrite the first
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Rey's Staff (AW 44) is attached to First Order Stormtrooper
      And Player 1 holds Rey's Staff (AW 44)
      And Player 1 has 2 resources
      Then Player 1 cannot play the second Rey's Staff on First Order Stormtrooper, replacing the first Rey's Staff

    Scenario: A second pistol can overwrite the first
      Given Player 1 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      When Player 1 plays the second DH-17 Blaster Pistol on First Order Stormtrooper, replacing the first DH-17 Blaster Pistol
      Then the second DH-17 Blaster Pistol is attached to First Order Stormtrooper
      And the first DH-17 Blaster Pistol is in Player 1's discard pile

  @id:faq.support-action-not-on-play
  Rule: Does a support's Action happen when I play the support?
    No. Playing it is one action, and [[card-action.follow-text|using its Action]] is
    another, so it waits for your next turn unless you have an extra action.

    Scenario: Underworld Connections pays only when it is used
      Given Player 1 holds Underworld Connections (AW 101)
      And Player 1 has 2 resources
      When Player 1 plays Underworld Connections
      Then Player 1 has 0 resources
      And Underworld Connections is ready
      When Player 2 passes
      And Player 1 takes the action on Underworld Connections
      Then Player 1 has 1 resource

  @id:faq.uniqueness-per-player
  Rule: Can I play a unique card that my opponent already has in play?
    Yes. Uniqueness is [[uniqueness.per-player|counted for each player]]. Your deck may
    hold two copies, but [[uniqueness.one-in-play|your own copy in play]] bars the other.

    Scenario: The opponent's BB-8 is no obstacle, but your own is
      Given Player 1 holds 2 copies of BB-8 (AW 43)
      And Player 1 has 2 resources
      And Player 2 has BB-8 (AW 43)
      When Player 1 plays Player 1's first BB-8
      And Player 2 passes
      Then Player 1's first BB-8 is in play
      And Player 2's BB-8 is in play
      But Player 1 cannot play Player 1's second BB-8
