Feature: Redemption upgrades
  What the upgrades of Redemption do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.veteran-of-war-rm62
  Rule: Veteran of War's special boosts a Red die and removes an opposing one
    [[RM 62]] resolves your die at +1.

    Scenario: Leia's resource die pays 2 and Vader's die goes
      Given Player 1 has Leia Organa (AW 28)
      And Veteran of War (RM 62) is attached to Leia Organa
      And the Veteran of War die shows special
      And the Leia Organa die shows 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 resolves the Veteran of War die
      Then Player 1 has 2 resources
      And the Darth Vader die is on its card

  @id:card.jarkai-rm77
  Rule: Jar'Kai adds 1 to weapon dice when its character has two or more weapons
    [[RM 77]] does nothing for the character's own die.

    Scenario: The pistol deals 2 and Luke's die its printed 2
      Given Player 1 has Luke Skywalker (AW 35)
      And Jar'Kai (RM 77), DH-17 Blaster Pistol (AW 54) and Hunting Rifle (LEG 73) are attached to Luke Skywalker
      And the DH-17 Blaster Pistol die shows 1 ranged
      And the Luke Skywalker die shows 2 melee
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the DH-17 Blaster Pistol die on Darth Vader
      And Player 2 passes
      And Player 1 resolves the Luke Skywalker die on Darth Vader
      Then Darth Vader has 4 damage

  @id:card.mandalorian-executioner-vibro-ax-rm97
  Rule: Mandalorian Executioner Vibro-Ax deals 2 unblockable damage
    The special on [[RM 97]] [[unblockable.ignores-shields|ignores shields]].

    Scenario: Han's shield does not help
      Given Player 1 has Darth Vader (AW 10)
      And Mandalorian Executioner Vibro-Ax (RM 97) is attached to Darth Vader
      And the Mandalorian Executioner Vibro-Ax die shows special
      And Player 2 has Han Solo (AW 46)
      And Han Solo has 1 shield
      When Player 1 resolves the Mandalorian Executioner Vibro-Ax die on Han Solo
      Then Han Solo has 2 damage and 1 shield
