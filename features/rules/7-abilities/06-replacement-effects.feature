Feature: Replacement effects
  The word "instead" marks a replacement effect. It swaps one thing that is about to
  happen for another. It has nothing to do with
  [[upgrades.replace-for-discount|replacing an upgrade]].

  Source: arh-1.07, Part 7, Replacement effects

  @id:replacement.original-never-happens
  Rule: What was replaced never happened, and triggers nothing
    An ability that waits for the original event gets no trigger. If a defeat is replaced,
    nothing that says "after a character is defeated" resolves.

    Scenario: Second Chance leaves Bala-Tik exhausted
      Given Player 1 has Bala-Tik (AW 19)
      And Bala-Tik is exhausted
      And the Bala-Tik die shows 1 ranged
      And Player 2 has Hired Gun (AW 47) and Rebel Trooper (AW 30)
      And Hired Gun has 8 damage
      And Second Chance (AW 137) is attached to Hired Gun
      When Player 1 resolves the Bala-Tik die on Hired Gun
      Then Hired Gun has 4 damage
      And Bala-Tik is exhausted

    Scenario: A real defeat readies Bala-Tik
      Given Player 1 has Bala-Tik (AW 19)
      And Bala-Tik is exhausted
      And the Bala-Tik die shows 1 ranged
      And Player 2 has Hired Gun (AW 47) and Rebel Trooper (AW 30)
      And Hired Gun has 8 damage
      When Player 1 resolves the Bala-Tik die on Hired Gun
      And Player 1 uses Bala-Tik
      Then Bala-Tik is ready

  @id:replacement.can-trigger
  Rule: What happens instead can trigger abilities
    The substitute is an effect like any other. Healing done in place of a defeat is still
    healing, and sets off whatever watches for it.

    Scenario: Medic follows the healing from Second Chance
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 ranged
      And Player 2 has Hired Gun (AW 47)
      And Hired Gun has 8 damage
      And Second Chance (AW 137) and Medic (AF 67) are attached to Hired Gun
      When Player 1 resolves the First Order Stormtrooper die on Hired Gun
      And Player 2 uses Medic, choosing Hired Gun
      Then Hired Gun has 3 damage
      And Medic is exhausted

  @id:replacement.example-second-chance
  Rule: A character saved by Second Chance was never defeated
    It does not leave play and come back. With [[AW 137]] it keeps its other upgrades and
    its dice in the pool, and a player whose last character it is has not lost.

    Scenario: The last character keeps its upgrade and its rolled die
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Hired Gun (AW 47)
      And Hired Gun has 7 damage
      And Second Chance (AW 137) and Survival Gear (AW 34) are attached to Hired Gun
      And the Hired Gun die shows 1 resource
      When Player 1 resolves the First Order Stormtrooper die on Hired Gun
      Then Hired Gun has 4 damage
      And Second Chance is in Player 2's discard pile
      And Survival Gear is attached to Hired Gun
      And the Hired Gun die shows 1 resource
      And the game goes on

  @id:replacement.would-be-first @since:ffg-1.7
  Rule: A "would be" replacement is faster than other before abilities
    The two are not simultaneous, so nobody chooses their order. "Before it would be
    defeated" resolves first, and "before it is defeated" then has no defeat to trigger
    on. swdb-web and ffg-launch lack this rule, which seems to leave the two
    [[simultaneous.between-players|simultaneous]] there.

    Scenario: Second Chance keeps One With The Force an upgrade
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And Padawan has 5 damage
      And One With The Force (AW 42) and Second Chance (AW 137) are attached to Padawan
      When Player 1 resolves the First Order Stormtrooper die on Padawan
      Then Padawan has 2 damage
      And One With The Force is attached to Padawan

  @id:replacement.example-grievous @since:ffg-1.7
  Rule: General Grievous takes nothing from a character with Second Chance
    [[AW 137]] [[replacement.would-be-first|goes first]] even when the player of [[AW 3]]
    has the battlefield. Under swdb-web and ffg-launch, which give "would be" no priority,
    that player could arguably steal an upgrade first.

    Scenario: Second Chance denies Grievous his trigger
      Given Player 1 has General Grievous (AW 3)
      And the General Grievous die shows 2 melee
      And Player 1 controls the battlefield
      And Player 2 has Hired Gun (AW 47) and Rebel Trooper (AW 30)
      And Hired Gun has 7 damage
      And Second Chance (AW 137) and DH-17 Blaster Pistol (AW 54) are attached to Hired Gun
      When Player 1 resolves the General Grievous die on Hired Gun
      Then Hired Gun has 4 damage
      And DH-17 Blaster Pistol is attached to Hired Gun

    Scenario: Without Second Chance, Grievous takes the pistol
      Given Player 1 has General Grievous (AW 3)
      And the General Grievous die shows 2 melee
      And Player 2 has Hired Gun (AW 47) and Rebel Trooper (AW 30)
      And Hired Gun has 7 damage
      And DH-17 Blaster Pistol (AW 54) is attached to Hired Gun
      When Player 1 resolves the General Grievous die on Hired Gun
      And Player 1 uses General Grievous, choosing DH-17 Blaster Pistol
      Then DH-17 Blaster Pistol is attached to General Grievous

  @id:replacement.only-one-applies
  Rule: One event is replaced only once
    When the first replacement has resolved, the event is gone and its rivals do nothing.
    They are not spent, and can replace a later event.

    Scenario: Of two copies of Second Chance, one resolves and one stays
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Hired Gun (AW 47)
      And Hired Gun has 7 damage
      And 2 copies of Second Chance (AW 137) are attached to Hired Gun
      When Player 1 resolves the First Order Stormtrooper die on Hired Gun
      Then Hired Gun has 4 damage
      And the first Second Chance is in Player 2's discard pile
      And the second Second Chance is attached to Hired Gun

  @id:replacement.own-order
  Rule: You choose among your own rival replacements
    Putting one first amounts to picking it, since
    [[replacement.only-one-applies|the other then lapses]].

    Rule until swdb-web: The battlefield's controller chooses among your rival replacements
    That player picks even when both effects are an opponent's, and
    [[replacement.only-one-applies|the other then lapses]].

    Source: arh-1.07, Part 7, Replacement effects; swdb-web, Part 7, Replacement effects

    @only:arh-1.07 @only:ffg-1.7
    Scenario: Without the battlefield, Paz Vizsla's player saves Second Chance for later
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 1 controls the battlefield
      And Player 2 has Paz Vizsla (AF 71)
      And Paz Vizsla has 9 damage
      And Second Chance (AW 137) is attached to Paz Vizsla
      When Player 1 resolves the First Order Stormtrooper die on Paz Vizsla
      And Player 2 puts Paz Vizsla before Second Chance
      Then Paz Vizsla has 11 damage
      And Second Chance is attached to Paz Vizsla
      But Player 1 could not have put Second Chance before Paz Vizsla

    @only:arh-1.07 @only:ffg-1.7
    Scenario: The same player may spend Second Chance at once
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 1 controls the battlefield
      And Player 2 has Paz Vizsla (AF 71)
      And Paz Vizsla has 9 damage
      And Second Chance (AW 137) is attached to Paz Vizsla
      When Player 1 resolves the First Order Stormtrooper die on Paz Vizsla
      And Player 2 puts Second Chance before Paz Vizsla
      And Player 2 passes
      And Player 1 passes
      Then it is round 2
      And Paz Vizsla has 6 damage

    @only:swdb-web @only:ffg-launch
    Scenario: The opponent with the battlefield makes him spend Second Chance
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 1 controls the battlefield
      And Player 2 has Paz Vizsla (AF 71)
      And Paz Vizsla has 9 damage
      And Second Chance (AW 137) is attached to Paz Vizsla
      When Player 1 resolves the First Order Stormtrooper die on Paz Vizsla
      And Player 1 puts Second Chance before Paz Vizsla
      Then Paz Vizsla has 6 damage
      And Second Chance is in Player 2's discard pile

  @id:replacement.between-players
  Rule: The battlefield's controller chooses between different players' replacements
    The controller may favor either player's effect, and the one put first is the one that
    applies. It does not matter who controls the card that is affected.

    Scenario: With the battlefield, Impound beats Redeploy
      Given Player 1 has Jango Fett (AW 21) and Impound (SoH 48)
      And the Jango Fett die shows 2 ranged
      And Player 1 controls the battlefield
      And Player 2 has Rebel Trooper (AW 30) and Hired Gun (AW 47)
      And Rebel Trooper has 5 damage
      And Holdout Blaster (AW 63) is attached to Rebel Trooper
      When Player 1 resolves the Jango Fett die on Rebel Trooper
      And Player 1 puts Impound before Redeploy on Holdout Blaster
      And Player 1 uses Impound
      Then Holdout Blaster is attached to Jango Fett
      But Player 2 could not have put Redeploy on Holdout Blaster before Impound

    Scenario: With the battlefield, Redeploy beats Impound
      Given Player 1 has Jango Fett (AW 21) and Impound (SoH 48)
      And the Jango Fett die shows 2 ranged
      And Player 2 controls the battlefield
      And Player 2 has Rebel Trooper (AW 30) and Hired Gun (AW 47)
      And Rebel Trooper has 5 damage
      And Holdout Blaster (AW 63) is attached to Rebel Trooper
      When Player 1 resolves the Jango Fett die on Rebel Trooper
      And Player 2 puts Redeploy on Holdout Blaster before Impound
      And Player 2 uses Redeploy on Holdout Blaster
      Then Holdout Blaster is attached to Hired Gun
      And Impound is in play
