Feature: Defeated characters
  A character is defeated when [[damage.defeats-at-health|its damage reaches its health]],
  or when a card says to defeat it. It leaves play with all that it carried, and a player
  with no characters left [[winning.no-characters|loses]].

  Source: arh-1.07, Part 6, Defeated Characters

  @id:defeated.leaves-with-dice
  Rule: A defeated character is set aside with its dice and its upgrades' dice
    Dice that it had already rolled leave the pool too, and
    [[dice-on-cards.inactive|cannot be resolved]]. The card does not go to the discard pile.
    The two oldest editions call this removing it from the game, which comes to the same
    thing.

    Scenario: The dead character's rolled dice are lost and a teammate's stays
      Given Player 1 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      And Player 2 has First Order Stormtrooper (AW 2) and Hired Gun (AW 47)
      And First Order Stormtrooper has 5 damage
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the First Order Stormtrooper die shows 2 ranged
      And the DH-17 Blaster Pistol die shows 1 ranged
      And the Hired Gun die shows 1 resource
      When Player 1 resolves the Death Trooper die on First Order Stormtrooper
      Then First Order Stormtrooper is set aside
      And the First Order Stormtrooper die and the DH-17 Blaster Pistol die are set aside
      And the Hired Gun die shows 1 resource
      But Player 2 cannot resolve the First Order Stormtrooper die on Death Trooper

  @id:defeated.upgrades-discarded
  Rule: A defeated character's upgrades are discarded
    They go to their owner's discard pile, with no refund, where other cards can fetch them.
    They do not pass to a teammate unless an ability such as
    [[redeploy.move-on-defeat|Redeploy]] moves them.

    Scenario: Both upgrades go to the discard pile
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Hired Gun (AW 47) and Wookiee Warrior (EaW 41)
      And Hired Gun has 7 damage
      And DH-17 Blaster Pistol (AW 54) and Survival Gear (AW 34) are attached to Hired Gun
      When Player 1 resolves the First Order Stormtrooper die on Hired Gun
      Then DH-17 Blaster Pistol and Survival Gear are in Player 2's discard pile
      And Player 2's discard pile has 2 cards
      And Player 2 has 0 resources

  @id:defeated.returned-not-defeated
  Rule: A character who returns to play is no longer defeated
    It can be activated and damaged like any other. Cards that count your defeated
    characters, such as [[AtG 53]], stop counting it.

    Scenario: Endless Ranks puts a Stormtrooper back in the fight
      Given Player 1 has Darth Vader (AW 10)
      And Player 1's First Order Stormtrooper (AW 2) is defeated
      And Player 1 holds Endless Ranks (AW 70)
      And Player 1 has 5 resources
      When Player 1 plays Endless Ranks
      Then First Order Stormtrooper is in play
      And First Order Stormtrooper is not defeated

    Scenario: Vow Of Vengeance loses its bonus
      Given Player 1 has Darth Vader (AW 10)
      And Player 1's First Order Stormtrooper (AW 2) is defeated
      And Vow Of Vengeance (AtG 53) is attached to Darth Vader
      And the Darth Vader die shows 2 melee
      And Player 1 holds Endless Ranks (AW 70)
      And Player 1 has 5 resources
      Then the Darth Vader die has a value of 3
      When Player 1 plays Endless Ranks
      Then the Darth Vader die has a value of 2

  @id:defeated.other-exits
  Rule: A character who leaves play in another way is not defeated
    Being set aside is not the same as being defeated, although both end in one zone. A
    zombie that [[SoH 5]] sets aside triggers no ability that waits for a defeat, and is not
    counted among your defeated characters.

    Scenario: Old Daka counts as defeated and her zombie does not
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Old Daka (SoH 5), Nightsister Zombie (SoH 4) and Darth Vader (AW 10)
      And Old Daka has 7 damage
      And Vow Of Vengeance (AtG 53) is attached to Darth Vader
      And the Darth Vader die shows 2 melee
      When Player 1 resolves the First Order Stormtrooper die on Old Daka
      Then Old Daka is defeated
      And Nightsister Zombie is set aside
      And Nightsister Zombie is not defeated
      And the Darth Vader die has a value of 3
