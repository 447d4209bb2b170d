Feature: Activating a card
  Activating is how dice get into your pool. One action activates one character or support,
  and costs no resources. Players also call it rolling out or rolling in.

  Source: arh-1.07, Part 5, Activate a Card

  @id:activate.exhaust-and-roll
  Rule: To activate a character or support, exhaust it and roll its dice
    The dice of its upgrades are rolled into your pool along with its own. The dice of your
    other cards stay where they are. A downgrade's die is no part of this roll, and
    [[downgrades.die-rolls-for-controller|follows it]].

    Scenario: A character rolls out with its pistol
      Given Player 1 has First Order Stormtrooper (AW 2) and Hired Gun (AW 47)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And Player 2 has Darth Vader (AW 10)
      When Player 1 activates First Order Stormtrooper
      And the First Order Stormtrooper die rolls 2 ranged
      And the DH-17 Blaster Pistol die rolls 1 shield
      Then First Order Stormtrooper is exhausted
      And the First Order Stormtrooper die shows 2 ranged
      And the DH-17 Blaster Pistol die shows 1 shield
      And the Hired Gun die is on its card

    Scenario: A support activates on its own
      Given Player 1 has First Order Stormtrooper (AW 2) and Z-95 Headhunter (EaW 56)
      When Player 1 activates Z-95 Headhunter
      And the Z-95 Headhunter die rolls 1 ranged
      Then Z-95 Headhunter is exhausted
      And the Z-95 Headhunter die shows 1 ranged
      And First Order Stormtrooper is ready

  @id:activate.all-dice
  Rule: No die can be held back from an activation
    Both dice of an elite character and the die of every upgrade are rolled. You cannot
    roll only some, and leave one on its card to keep it out of an opponent's reach.

    Source: arh-1.07, Part 5, Activate a Card; ffg-1.7, Part 5, Activate a Character or Support

    Scenario: An elite character with two upgrades rolls four dice
      Given Player 1 has elite Leia Organa (AW 28)
      And DH-17 Blaster Pistol (AW 54) and Survival Gear (AW 34) are attached to Leia Organa
      When Player 1 activates Leia Organa
      Then Player 1's pool has 4 dice

  @id:activate.pool-dice-stay
  Rule: Dice already in the pool are not rerolled by an activation
    When a readied character activates again, only the dice that are back on its cards are
    rolled. The others keep their sides, and no second copy of a die appears. The two oldest
    editions omit this, and we apply it there too.

    Rule until swdb-web: the same

    @since:ffg-1.7
    Scenario: Bala-Tik is readied with his die in the pool and activates again
      Given Player 1 has Bala-Tik (AW 19)
      And Bala-Tik is exhausted
      And DH-17 Blaster Pistol (AW 54) is attached to Bala-Tik
      And the Bala-Tik die shows 1 focus
      And the DH-17 Blaster Pistol die shows 1 ranged
      And Player 2 has Hired Gun (AW 47) and Rey (AW 38)
      And Hired Gun has 8 damage
      When Player 1 resolves the DH-17 Blaster Pistol die on Hired Gun
      And Player 1 uses Bala-Tik
      And Player 2 passes
      And Player 1 activates Bala-Tik
      And the DH-17 Blaster Pistol die rolls 1 shield
      Then the Bala-Tik die shows 1 focus
      And the DH-17 Blaster Pistol die shows 1 shield
      And Player 1's pool has 2 dice

    @until:swdb-web @house
    Scenario: In the two oldest editions too, a die in the pool keeps its side
      Given Player 1 has elite Han Solo (AW 46)
      And the first Han Solo die shows 2 ranged
      When Player 1 activates Han Solo
      And the second Han Solo die rolls 2 disrupt
      Then the first Han Solo die shows 2 ranged
      And Player 1's pool has 2 dice

  @id:activate.resolve-later
  Rule: Rolled dice do nothing until a later action resolves them
    [[action-phase.alternate|The opponent has a turn]] in between, and can use it to remove
    or change what you rolled.

    Scenario: The damage lands a turn after the roll
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 2 has Hired Gun (AW 47)
      When Player 1 activates First Order Stormtrooper
      And the First Order Stormtrooper die rolls 2 ranged
      Then Hired Gun has 0 damage
      And Player 1 cannot resolve the First Order Stormtrooper die on Hired Gun
      When Player 2 passes
      And Player 1 resolves the First Order Stormtrooper die on Hired Gun
      Then Hired Gun has 2 damage

  @id:activate.diceless-support
  Rule: A support with no die cannot be activated
    You cannot exhaust it that way just to use up a turn. If it has an action that exhausts
    it, that is a [[card-action.follow-text|card action]] and not an activation. The ban
    does not cover characters with no die.

    Scenario: The support with a die can be activated and the other cannot
      Given Player 1 has First Order Stormtrooper (AW 2), Underworld Connections (AW 101) and First Order TIE Fighter (AW 6)
      Then Player 1 cannot activate Underworld Connections
      When Player 1 activates First Order TIE Fighter
      Then First Order TIE Fighter is exhausted

    Scenario: A character with no die can be activated
      Given Player 1 has Pyke Sentinel (CM 40)
      When Player 1 activates Pyke Sentinel
      Then Pyke Sentinel is exhausted

  @id:activate.not-exhausted
  Rule: An exhausted card cannot be activated
    That holds even when it has dice waiting on it. An upgrade played on an exhausted
    character is therefore not rolled until the character is [[ready.readying|readied]] and
    activates again.

    Scenario: A new pistol does not earn a second activation
      Given Player 1 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper is exhausted
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      And Player 1 has 1 resource
      When Player 1 plays DH-17 Blaster Pistol on First Order Stormtrooper
      And Player 2 passes
      Then Player 1 cannot activate First Order Stormtrooper
      When Player 1 passes
      And Player 1 activates First Order Stormtrooper
      Then Player 1's pool has 2 dice
