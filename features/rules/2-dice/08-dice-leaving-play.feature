Feature: Dice leaving play
  A die is in play for as long as its card is. That is simple until a player has two copies
  of an upgrade, whose dice look the same: the last three entries say which die goes.

  Source: arh-1.07, Part 2, Dice Leaving Play

  @id:dice-leaving-play.set-aside
  Rule: When a card leaves play, its die is set aside at once
    A discarded upgrade or support takes its die with it, even from a pool, and there is no
    last chance to resolve it. A die that is merely [[removing-dice.back-to-card|removed]]
    goes back to its card and stays in play.

    Scenario: Discarding a weapon takes its rolled die out of the pool
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 1 holds Disarm (AW 158)
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47)
      And DH-17 Blaster Pistol (AW 54) is attached to Hired Gun
      And the DH-17 Blaster Pistol die shows 1 ranged
      When Player 1 plays Disarm
      Then the DH-17 Blaster Pistol die is set aside
      And Player 2's pool is empty
      And the First Order Stormtrooper die is on its card

  @id:dice-leaving-play.can-return
  Rule: A die comes back when its card enters play again
    It is placed on the card, ready to be rolled, and the side that it last showed is
    forgotten. The two oldest editions say that the die is "removed from the game", but they
    let it return as well.

    Scenario: Rearm brings back a disarmed pistol with its die
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 1 holds Disarm (AW 158)
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47)
      And DH-17 Blaster Pistol (AW 54) is attached to Hired Gun
      And the DH-17 Blaster Pistol die shows 1 ranged
      And Player 2 holds Rearm (AW 109)
      When Player 1 plays Disarm
      Then the DH-17 Blaster Pistol die is set aside
      When Player 2 plays Rearm
      Then DH-17 Blaster Pistol is attached to Hired Gun
      And the DH-17 Blaster Pistol die is on its card

  @id:dice-leaving-play.twins-untracked
  Rule: Two copies of an upgrade on one character share their dice
    You need not remember which die came from which copy: when one copy goes, either die can
    stay with the other. Keep track only when the copies differ, as two of [[SoR 60]] do
    once they carry different amounts of damage.

    Scenario: The first pistol leaves and its die stays on with the second
      Given Player 1 has First Order Stormtrooper (AW 2)
      And 2 copies of DH-17 Blaster Pistol (AW 54) are attached to First Order Stormtrooper
      And the first DH-17 Blaster Pistol die shows 1 ranged
      And the second DH-17 Blaster Pistol die shows blank
      And the battlefield is Mos Eisley Spaceport (AW 172)
      When Player 1 claims the battlefield
      And Player 1 uses Mos Eisley Spaceport, choosing the first DH-17 Blaster Pistol, then the second DH-17 Blaster Pistol die
      Then the second DH-17 Blaster Pistol die is set aside
      And the first DH-17 Blaster Pistol die shows 1 ranged
      And the first DH-17 Blaster Pistol die matches the second DH-17 Blaster Pistol

    Scenario: Each Con Artist die counts the damage on its own card
      Given Player 1 has Hired Gun (AW 47)
      And 2 copies of Con Artist (SoR 60) are attached to Hired Gun
      And the first Con Artist has 3 damage
      And the second Con Artist die shows special
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the second Con Artist die
      Then the first Con Artist has 3 damage
      And the second Con Artist has 1 damage
      And Player 2's discard pile has 1 card

  @id:dice-leaving-play.twins-choice
  Rule: The player resolving the ability picks which twin's die is hit
    This arises when a character has two copies of an upgrade, both dice are in the pool, and an
    ability targets one copy. An opponent who discards one can take the better die with it.

    Rule until swdb-web: The upgrades' own player picks which twin's die is lost
    This arises when a character has two copies of an upgrade, both dice are in the pool, and
    one copy is discarded. Its player can keep the better die, even when an opponent caused the
    discard.

    Source: arh-1.07, Part 2, Dice Leaving Play; swdb-web, Part 2, Dice Leaving Play

    @since:ffg-1.7
    Scenario: The player of Disarm takes away the damage
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 1 holds Disarm (AW 158)
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47)
      And 2 copies of DH-17 Blaster Pistol (AW 54) are attached to Hired Gun
      And the first DH-17 Blaster Pistol die shows blank
      And the second DH-17 Blaster Pistol die shows 1 ranged
      When Player 1 plays Disarm, choosing the First Order Stormtrooper die, then the first DH-17 Blaster Pistol, then the second DH-17 Blaster Pistol die
      Then the second DH-17 Blaster Pistol die is set aside
      And the first DH-17 Blaster Pistol die shows blank

    @until:swdb-web
    Scenario: The victim of Disarm gave up the blank
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 1 holds Disarm (AW 158)
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47)
      And 2 copies of DH-17 Blaster Pistol (AW 54) are attached to Hired Gun
      And the first DH-17 Blaster Pistol die shows blank
      And the second DH-17 Blaster Pistol die shows 1 ranged
      When Player 1 plays Disarm, choosing the First Order Stormtrooper die, then the second DH-17 Blaster Pistol
      And Player 2 chooses the first DH-17 Blaster Pistol die for Disarm
      Then the first DH-17 Blaster Pistol die is set aside
      And the second DH-17 Blaster Pistol die shows 1 ranged

  @id:dice-leaving-play.track-by-character
  Rule: Copies of an upgrade on different characters keep their own dice
    Keep those dice apart in your pool. When one copy leaves play, the die that was rolled
    from it goes too, and nobody gets a choice.

    Scenario: The fallen bearer's pistol takes the good die with it
      Given Player 1 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      And Player 2 has First Order Stormtrooper (AW 2) and Hired Gun (AW 47)
      And First Order Stormtrooper has 5 damage
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And DH-17 Blaster Pistol (AW 54) is attached to Hired Gun
      And the first DH-17 Blaster Pistol die shows 1 ranged
      And the second DH-17 Blaster Pistol die shows blank
      When Player 1 resolves the Death Trooper die on First Order Stormtrooper
      Then the first DH-17 Blaster Pistol die is set aside
      And the second DH-17 Blaster Pistol die shows blank
