Feature: Redeploy
  An upgrade with Redeploy can outlive its bearer. When that character is defeated, you
  may pass the upgrade to a teammate. This is a [[move.ignores-restrictions|move]]: you
  pay nothing, and the upgrade is not played again.

  Source: arh-1.07, Part 7, Redeploy

  @id:redeploy.move-on-defeat
  Rule: When its bearer is defeated, a Redeploy upgrade may move to another of your characters
    It must be [[choose-target.must-be-valid|your own character]], and only a defeat triggers
    it. The move takes the place of the discard, in the middle of the defeat.

    Rule until swdb-web: After its bearer is defeated, a Redeploy upgrade may move to another of your characters
    It must be [[choose-target.must-be-valid|your own character]], and only a defeat triggers
    it. Redeploy is an after ability, so the upgrade waits for its turn in the queue.

    Source: arh-1.07, Part 7, Redeploy; swdb-web, Part 7, Redeploy

    Scenario: The blaster goes to a teammate, never to an opponent
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Rebel Trooper (AW 30) and Hired Gun (AW 47)
      And Rebel Trooper has 5 damage
      And Holdout Blaster (AW 63) is attached to Rebel Trooper
      When Player 1 resolves the First Order Stormtrooper die on Rebel Trooper
      And Player 2 uses Redeploy on Holdout Blaster, choosing Hired Gun
      Then Holdout Blaster is attached to Hired Gun
      But Player 2 could not have used Redeploy on Holdout Blaster, choosing First Order Stormtrooper

    Scenario: A blaster that is not redeployed is discarded
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Rebel Trooper (AW 30) and Hired Gun (AW 47)
      And Rebel Trooper has 5 damage
      And Holdout Blaster (AW 63) is attached to Rebel Trooper
      When Player 1 resolves the First Order Stormtrooper die on Rebel Trooper
      And Player 2 declines Redeploy on Holdout Blaster
      Then Holdout Blaster is in Player 2's discard pile

    Scenario: Redeploy is no help against Disarm
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 1 holds Disarm (AW 158)
      And Player 1 has 1 resource
      And Player 2 has Rebel Trooper (AW 30) and Hired Gun (AW 47)
      And Holdout Blaster (AW 63) is attached to Rebel Trooper
      When Player 1 plays Disarm
      Then Holdout Blaster is in Player 2's discard pile

    @since:ffg-1.7
    Scenario: The blaster moves in the middle of All In, and Grievous takes it from its new bearer
      Given Player 1 has elite General Grievous (AW 3)
      And the first General Grievous die shows 2 melee
      And the second General Grievous die shows 2 melee
      And Player 1 holds All In (AW 152)
      And Player 1 has 1 resource
      And Player 2 has Rebel Trooper (AW 30), Padawan (AW 36) and Hired Gun (AW 47)
      And Rebel Trooper has 5 damage
      And Padawan has 5 damage
      And Lightsaber (AW 59) and Holdout Blaster (AW 63) are attached to Rebel Trooper
      When Player 1 plays All In, choosing the first General Grievous die and the second General Grievous die
      And Player 1 chooses Rebel Trooper for the first General Grievous die
      And Player 1 uses General Grievous, choosing Lightsaber
      And Player 2 uses Redeploy on Holdout Blaster, choosing Padawan
      And Player 1 chooses Padawan for the second General Grievous die
      And Player 1 uses General Grievous, choosing Holdout Blaster
      Then Lightsaber and Holdout Blaster are attached to General Grievous

    @until:swdb-web
    Scenario: The blaster waits until All In is over, and goes to the survivor
      Given Player 1 has elite General Grievous (AW 3)
      And the first General Grievous die shows 2 melee
      And the second General Grievous die shows 2 melee
      And Player 1 holds All In (AW 152)
      And Player 1 has 1 resource
      And Player 2 has Rebel Trooper (AW 30), Padawan (AW 36) and Hired Gun (AW 47)
      And Rebel Trooper has 5 damage
      And Padawan has 5 damage
      And Lightsaber (AW 59) and Holdout Blaster (AW 63) are attached to Rebel Trooper
      When Player 1 plays All In, choosing the first General Grievous die and the second General Grievous die
      And Player 1 chooses Rebel Trooper for the first General Grievous die
      And Player 1 uses General Grievous, choosing Lightsaber
      And Player 1 chooses Padawan for the second General Grievous die
      And Player 2 uses Redeploy on Holdout Blaster, choosing Hired Gun
      Then Holdout Blaster is attached to Hired Gun
      But Player 2 could not have used Redeploy on Holdout Blaster, choosing Padawan

  @id:redeploy.upgrades-only
  Rule: Redeploy is a keyword for upgrades
    It saves the upgrade that has it, not the others on the same character. The rulebook
    says that no other type has the keyword, but [[RM 89]] is a downgrade that does.
    [[golden-rule.card-wins|The card wins]]: we read it as moving to another character on
    the same team.

    Scenario: Of two upgrades, only the one with the keyword survives
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Rebel Trooper (AW 30) and Hired Gun (AW 47)
      And Rebel Trooper has 5 damage
      And Holdout Blaster (AW 63) and DH-17 Blaster Pistol (AW 54) are attached to Rebel Trooper
      When Player 1 resolves the First Order Stormtrooper die on Rebel Trooper
      And Player 2 uses Redeploy on Holdout Blaster
      Then Holdout Blaster is attached to Hired Gun
      And DH-17 Blaster Pistol is in Player 2's discard pile

    @house
    Scenario: Dark Memories passes to the victim's teammate
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Rebel Trooper (AW 30) and Hired Gun (AW 47)
      And Rebel Trooper has 5 damage
      And Dark Memories (RM 89) is attached to Rebel Trooper
      When Player 1 resolves the First Order Stormtrooper die on Rebel Trooper
      And Player 1 uses Redeploy on Dark Memories
      Then Dark Memories is attached to Hired Gun

  @id:redeploy.die-leaves-pool
  Rule: A redeployed upgrade's die leaves the pool
    Whatever it was showing is lost. The die rests on the upgrade until the new bearer
    activates, which can be in the same round if that character is still ready.

    Scenario: The rolled side is lost and the new bearer rolls the die afresh
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Rebel Trooper (AW 30) and Hired Gun (AW 47)
      And Rebel Trooper has 5 damage
      And Holdout Blaster (AW 63) is attached to Rebel Trooper
      And the Holdout Blaster die shows 1 ranged
      When Player 1 resolves the First Order Stormtrooper die on Rebel Trooper
      And Player 2 uses Redeploy on Holdout Blaster
      Then the Holdout Blaster die is on its card
      When Player 2 activates Hired Gun
      And the Holdout Blaster die rolls 1 shield
      Then the Holdout Blaster die shows 1 shield

  @id:redeploy.ignores-restrictions
  Rule: Redeploy ignores play restrictions
    A "Yellow character only" weapon can land on a Red character, because
    [[play-restrictions.checked-once|restrictions are checked only when a card is played]].
    For the same reason, its "after you play" ability does not trigger.

    Scenario: A Yellow-only pistol redeploys to a Stormtrooper
      Given Player 1 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      And Player 2 has Tusken Raider (AW 22) and First Order Stormtrooper (AW 2)
      And Tusken Raider has 6 damage
      And Donderbus Blaster Pistol (AtG 50) is attached to Tusken Raider
      When Player 1 resolves the Rebel Trooper die on Tusken Raider
      And Player 2 uses Redeploy on Donderbus Blaster Pistol
      Then Donderbus Blaster Pistol is attached to First Order Stormtrooper
      And First Order Stormtrooper is ready

  @id:redeploy.not-to-dying-character
  Rule: An upgrade cannot redeploy to a character that the same effect is defeating
    When one blast defeats two characters at the same time, neither is a
    [[redeploy.move-on-defeat|valid destination]] for the other's upgrades. They go to a
    survivor or to the discard pile. Only arh-1.07 prints this rule, and we read the older
    editions the same way.

    Rule until ffg-1.7: the same

    @since:arh-1.07
    Scenario: After a Thermal Detonator the blaster must go to the survivor
      Given Player 1 has Hired Gun (AW 47)
      And Thermal Detonator (AW 67) is attached to Hired Gun
      And the Thermal Detonator die shows special
      And Player 2 has First Order Stormtrooper (AW 2), Nightsister (AW 12) and Tusken Raider (AW 22)
      And First Order Stormtrooper has 4 damage
      And Nightsister has 4 damage
      And Holdout Blaster (AW 63) is attached to First Order Stormtrooper
      When Player 1 resolves the Thermal Detonator die
      And Player 2 uses Redeploy on Holdout Blaster, choosing Tusken Raider
      Then Holdout Blaster is attached to Tusken Raider
      But Player 2 could not have used Redeploy on Holdout Blaster, choosing Nightsister

    @until:ffg-1.7 @house
    Scenario: In the older editions too, the blaster cannot go to the other victim
      Given Player 1 has Hired Gun (AW 47)
      And Thermal Detonator (AW 67) is attached to Hired Gun
      And the Thermal Detonator die shows special
      And Player 2 has Padawan (AW 36), Rebel Trooper (AW 30) and Rey (AW 38)
      And Padawan has 4 damage
      And Rebel Trooper has 4 damage
      And Holdout Blaster (AW 63) is attached to Padawan
      When Player 1 resolves the Thermal Detonator die
      And Player 2 uses Redeploy on Holdout Blaster, choosing Rey
      Then Holdout Blaster is attached to Rey
      But Player 2 could not have used Redeploy on Holdout Blaster, choosing Rebel Trooper
