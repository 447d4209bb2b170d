Feature: Convergence errata
  Four Convergence cards play differently from their printed text.

  Source: arh-1.07, Errata

  @id:errata.force-storm
  Rule: Force Storm must exhaust to gain a resource
    The special on [[CONV 14]] deals damage equal to the resources on it, and adds one first
    only if the upgrade [[exhausted.not-twice|can be exhausted]], so usually once a round.
    As printed, it grew every time the special was resolved.

    Source: arh-1.07, Errata, Force Storm

    Scenario: The second special in a round is no bigger than the first
      Given Player 1 has Darth Vader (AW 10)
      And Force Storm (CONV 14) is attached to Darth Vader
      And the Force Storm die shows special
      And Player 2 has Rey (AW 38)
      When Player 1 resolves the Force Storm die, choosing Rey
      And the Force Storm die rolls special
      And Player 2 passes
      And Player 1 resolves the Force Storm die, choosing Rey
      Then Force Storm is exhausted
      And Force Storm has 1 resource
      And Rey has 2 damage

    Scenario: As printed, each special is bigger than the last
      Given Player 1 has Darth Vader (AW 10)
      And Force Storm (CONV 14) is attached to Darth Vader
      And Force Storm is played as printed
      And the Force Storm die shows special
      And Player 2 has Rey (AW 38)
      When Player 1 resolves the Force Storm die, choosing Rey
      And the Force Storm die rolls special
      And Player 2 passes
      And Player 1 resolves the Force Storm die, choosing Rey
      Then Force Storm has 2 resources
      And Rey has 3 damage

  @id:errata.laat-gunship
  Rule: The trooper die that LAAT Gunship rolls in is resolved at once or removed
    The special on [[CONV 84]] rolls in a trooper die from one of your cards in play. You
    [[through-cards.normal-effect|resolve it]] there and then, and remove it if you cannot.
    As printed, it stayed in the pool. Either way the gunship's own die is rerolled.

    Source: arh-1.07, Errata, LAAT Gunship

    Scenario: A damage side is resolved on the spot
      Given Player 1 has Rebel Trooper (AW 30) and LAAT Gunship (CONV 84)
      And the LAAT Gunship die shows special
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the LAAT Gunship die
      And the Rebel Trooper die rolls 2 ranged
      And Player 1 chooses Darth Vader for the Rebel Trooper die
      And the LAAT Gunship die rolls 2 shield
      Then Darth Vader has 2 damage
      And the Rebel Trooper die is on its card
      And the LAAT Gunship die shows 2 shield

    Scenario: A modifier cannot be resolved, so it is removed
      Given Player 1 has Rebel Trooper (AW 30) and LAAT Gunship (CONV 84)
      And the LAAT Gunship die shows special
      When Player 1 resolves the LAAT Gunship die
      And the Rebel Trooper die rolls +1 ranged
      Then the Rebel Trooper die is on its card

    Scenario: As printed, the trooper die stays
      Given Player 1 has Rebel Trooper (AW 30) and LAAT Gunship (CONV 84)
      And LAAT Gunship is played as printed
      And the LAAT Gunship die shows special
      When Player 1 resolves the LAAT Gunship die
      And the Rebel Trooper die rolls +1 ranged
      Then the Rebel Trooper die shows +1 ranged

  @id:errata.wat-tambor
  Rule: Wat Tambor plays only Red supports
    The power action on [[CONV 22]] plays a support from your hand, paying its cost, and rolls
    its die in, but only a Red one is a [[choose-target.must-be-valid|valid choice]]. As
    printed, any support was.

    Source: arh-1.07, Errata, Wat Tambor

    Scenario: The Red fighter is played and rolled, and the Gray one cannot be
      Given Player 1 has Wat Tambor (CONV 22)
      And Player 1 holds First Order TIE Fighter (AW 6) and Z-95 Headhunter (EaW 56)
      And Player 1 has 3 resources
      When Player 1 takes the power action on Wat Tambor, choosing First Order TIE Fighter
      And the First Order TIE Fighter die rolls 2 ranged
      Then the First Order TIE Fighter die shows 2 ranged
      And Player 1 has 0 resources
      But Player 1 could not have chosen Z-95 Headhunter for Wat Tambor

    Scenario: As printed, the Gray fighter will do
      Given Player 1 has Wat Tambor (CONV 22)
      And Wat Tambor is played as printed
      And Player 1 holds Z-95 Headhunter (EaW 56)
      And Player 1 has 2 resources
      When Player 1 takes the power action on Wat Tambor, choosing Z-95 Headhunter
      And the Z-95 Headhunter die rolls 1 ranged
      Then the Z-95 Headhunter die shows 1 ranged

  @id:errata.watto
  Rule: Watto's dice are safe from Blue events only
    An opponent's Blue event [[negative-effects.cannot-wins|cannot]] remove the character dice
    of [[CONV 38]]; a Red, Yellow or Gray event can. As printed, no opposing event could.
    His power action is unchanged.

    Source: arh-1.07, Errata, Watto

    Scenario: Isolation fails and Electroshock works
      Given Player 1 has Count Dooku (AW 9) and Bala-Tik (AW 19)
      And Player 1 holds Isolation (AW 85) and Electroshock (AW 159)
      And Player 1 has 2 resources
      And Player 2 has Watto (CONV 38)
      And the Watto die shows 2 disrupt
      When Player 1 plays Isolation
      Then the Watto die shows 2 disrupt
      When Player 2 passes
      And Player 1 plays Electroshock
      Then the Watto die is on its card

    Scenario: As printed, Electroshock fails too
      Given Player 1 has Bala-Tik (AW 19)
      And Player 1 holds Electroshock (AW 159)
      And Player 1 has 1 resource
      And Player 2 has Watto (CONV 38)
      And Watto is played as printed
      And the Watto die shows 2 disrupt
      When Player 1 plays Electroshock
      Then the Watto die shows 2 disrupt
