Feature: Melee, ranged and indirect damage
  Three symbols deal damage. With melee and ranged, the player who resolves the die picks
  one character. With indirect, the opponent decides who is hurt.
  [[damage.placed-on-character|Part 6]] says what happens to the damage next.

  Source: arh-1.07, Part 2, Dice Symbols

  @id:melee.deals-value
  Rule: A melee side deals its value to a character of your choice
    Any character in play will do, whether ready or exhausted, and even one of your own. The
    character does not strike back.

    Scenario: The attacker picks the target and is unharmed
      Given Player 1 has Wookiee Warrior (EaW 41)
      And the Wookiee Warrior die shows 3 melee costing 1
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2) and Death Trooper (SoR 1)
      And Death Trooper is exhausted
      When Player 1 resolves the Wookiee Warrior die on Death Trooper
      Then Death Trooper has 3 damage
      And First Order Stormtrooper has 0 damage
      And Wookiee Warrior has 0 damage

    Scenario: A player may strike their own character
      Given Player 1 has Hired Gun (AW 47)
      And Survival Gear (AW 34) is attached to Hired Gun
      And the Survival Gear die shows 1 melee
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Survival Gear die on Hired Gun
      Then Hired Gun has 1 damage
      And First Order Stormtrooper has 0 damage

  @id:melee.one-target-per-die
  Rule: One melee die cannot be split between characters
    Its whole value goes to one target, even if that is more than it takes to defeat the
    target. A modifier goes wherever the die it joins goes.

    Scenario: Damage that is not needed cannot be sent elsewhere
      Given Player 1 has Wookiee Warrior (EaW 41)
      And the Wookiee Warrior die shows 3 melee costing 1
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2) and Death Trooper (SoR 1)
      And First Order Stormtrooper has 6 damage
      Then Player 1 cannot resolve the Wookiee Warrior die on First Order Stormtrooper and Death Trooper
      When Player 1 resolves the Wookiee Warrior die on First Order Stormtrooper
      Then First Order Stormtrooper is defeated
      And Death Trooper has 0 damage

    Scenario: A modified melee die has one target too
      Given Player 1 has Rey (AW 38)
      And Survival Gear (AW 34) is attached to Rey
      And the Survival Gear die shows 1 melee
      And the Rey die shows +2 melee
      And Player 2 has First Order Stormtrooper (AW 2) and Hired Gun (AW 47)
      Then Player 1 cannot resolve the Survival Gear die with the Rey die on First Order Stormtrooper and Hired Gun
      When Player 1 resolves the Survival Gear die with the Rey die on Hired Gun
      Then Hired Gun has 3 damage

  @id:melee.dice-may-differ
  Rule: Each melee die in an action has its own target
    Two plain dice are [[damage.separate-per-die|two hits]], not one total. Aim them at
    different characters or at the same one, as you please.

    Scenario: Two melee dice hit two characters
      Given Player 1 has Wookiee Warrior (EaW 41)
      And Survival Gear (AW 34) is attached to Wookiee Warrior
      And the Wookiee Warrior die shows 2 melee costing 1
      And the Survival Gear die shows 1 melee
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2) and Death Trooper (SoR 1)
      When Player 1 resolves the Wookiee Warrior die on First Order Stormtrooper
      And Player 1 also resolves the Survival Gear die on Death Trooper
      Then First Order Stormtrooper has 2 damage
      And Death Trooper has 1 damage

  @id:ranged.deals-value
  Rule: A ranged side deals its value to a character of your choice
    It works just as melee does. The difference is only that they are separate symbols: they
    [[resolve-dice.same-symbol|take separate actions]], have their own modifiers, and are
    answered by different cards, such as [[AW 155]] and [[AW 153]].

    Scenario: Two ranged deals 2 to the chosen character alone
      Given Player 1 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      And Player 2 has Hired Gun (AW 47) and Wookiee Warrior (EaW 41)
      When Player 1 resolves the Death Trooper die on Wookiee Warrior
      Then Wookiee Warrior has 2 damage
      And Hired Gun has 0 damage

    Scenario: A support's ranged die works like a character's
      Given Player 1 has First Order Stormtrooper (AW 2) and Z-95 Headhunter (EaW 56)
      And the Z-95 Headhunter die shows 1 ranged
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the Z-95 Headhunter die on Hired Gun
      Then Hired Gun has 1 damage

  @id:ranged.one-target-per-die
  Rule: One ranged die cannot be split between characters
    That holds when it is modified as well: you cannot send the plain value at one character
    and the plus value at another. Of the damage symbols only
    [[indirect.may-split|indirect]] can be divided.

    Scenario: Two ranged is not two shots of 1
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Hired Gun (AW 47) and Rey (AW 38)
      Then Player 1 cannot resolve the First Order Stormtrooper die on Hired Gun and Rey
      When Player 1 resolves the First Order Stormtrooper die on Hired Gun
      Then Hired Gun has 2 damage
      And Rey has 0 damage

    Scenario: A modifier follows its die to the same target
      Given Player 1 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the First Order Stormtrooper die shows 2 ranged
      And the DH-17 Blaster Pistol die shows +2 ranged
      And Player 2 has Hired Gun (AW 47) and Wookiee Warrior (EaW 41)
      Then Player 1 cannot resolve the First Order Stormtrooper die with the DH-17 Blaster Pistol die on Hired Gun and Wookiee Warrior
      When Player 1 resolves the First Order Stormtrooper die with the DH-17 Blaster Pistol die on Wookiee Warrior
      Then Wookiee Warrior has 4 damage
      And Hired Gun has 0 damage

  @id:ranged.dice-may-differ
  Rule: Each ranged die in an action has its own target
    You name a die's target when you come to it, so you can see what the first shot did
    before you aim the second.

    Scenario: The first shot defeats one character and the second moves on
      Given Player 1 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the First Order Stormtrooper die shows 2 ranged
      And the DH-17 Blaster Pistol die shows 1 ranged
      And Player 2 has Hired Gun (AW 47) and Wookiee Warrior (EaW 41)
      And Hired Gun has 7 damage
      When Player 1 resolves the First Order Stormtrooper die on Hired Gun
      And Player 1 also resolves the DH-17 Blaster Pistol die on Wookiee Warrior
      Then Hired Gun is defeated
      And Wookiee Warrior has 1 damage

  @id:indirect.opponent-distributes @since:swdb-web
  Rule: An indirect side deals its value, and the opponent says where
    You resolve the die against a player, not a character. That player
    [[damage.distribute-assign|assigns the damage]] among their own characters, and shields
    block it as usual.

    Scenario: The defender puts all of it on the character with shields
      Given Player 1 has Veteran Stormtrooper (LEG 13)
      And the Veteran Stormtrooper die shows 3 indirect
      And Player 2 has Hired Gun (AW 47) and Wookiee Warrior (EaW 41)
      And Wookiee Warrior has 2 shields
      When Player 1 resolves the Veteran Stormtrooper die
      And Player 2 assigns 3 to Wookiee Warrior
      Then Wookiee Warrior has 1 damage and 0 shields
      And Hired Gun has 0 damage

    Scenario: A lone character is dealt all of it
      Given Player 1 has Veteran Stormtrooper (LEG 13)
      And the Veteran Stormtrooper die shows 3 indirect
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the Veteran Stormtrooper die
      Then Hired Gun has 3 damage

  @id:indirect.may-split @since:swdb-web
  Rule: Indirect damage from one die can be split
    The defender may spread it over any number of their characters, in equal shares or not.
    A modified die is one total to share out. Newer editions
    [[damage.distribute-cap|cap the share]] of a character who is nearly defeated.

    Scenario: Three indirect is split 2 and 1
      Given Player 1 has Veteran Stormtrooper (LEG 13)
      And the Veteran Stormtrooper die shows 3 indirect
      And Player 2 has Hired Gun (AW 47) and Wookiee Warrior (EaW 41)
      When Player 1 resolves the Veteran Stormtrooper die
      And Player 2 assigns 2 to Hired Gun and 1 to Wookiee Warrior
      Then Hired Gun has 2 damage
      And Wookiee Warrior has 1 damage

    Scenario: A modified die need not be split along the lines of its dice
      Given Player 1 has Veteran Stormtrooper (LEG 13)
      And Auto Cannon (LEG 62) is attached to Veteran Stormtrooper
      And the Veteran Stormtrooper die shows 3 indirect
      And the Auto Cannon die shows +4 indirect
      And Player 2 has Hired Gun (AW 47) and Wookiee Warrior (EaW 41)
      When Player 1 resolves the Veteran Stormtrooper die with the Auto Cannon die
      And Player 2 assigns 2 to Hired Gun and 5 to Wookiee Warrior
      Then Hired Gun has 2 damage
      And Wookiee Warrior has 5 damage
