Feature: Two-Player Game characters
  What the characters of Two-Player Game do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.kylo-ren-tpg1
  Rule: Kylo Ren deals 2 damage if he guesses a card's color
    After [[TPG 1]] activates, you may name a color and reveal a random card from an
    opponent's hand. A match deals 2 damage to a character.

    Scenario: Kylo guesses right
      Given Player 1 has Kylo Ren (TPG 1)
      And Player 2 has Hired Gun (AW 47)
      And Player 2 holds Dodge (AW 155) and Field Medic (AW 105)
      When Player 1 activates Kylo Ren
      And Player 1 uses Kylo Ren, choosing Red, then Hired Gun
      And Field Medic is picked at random
      Then Hired Gun has 2 damage

    Scenario: Kylo guesses wrong
      Given Player 1 has Kylo Ren (TPG 1)
      And Player 2 has Hired Gun (AW 47)
      And Player 2 holds Dodge (AW 155) and Field Medic (AW 105)
      When Player 1 activates Kylo Ren
      And Player 1 uses Kylo Ren, choosing Red
      And Dodge is picked at random
      Then Player 1 was shown Dodge
      And Hired Gun has 0 damage

    Scenario: With no guess, no card is revealed
      Given Player 1 has Kylo Ren (TPG 1)
      And Player 2 holds Dodge (AW 155)
      When Player 1 activates Kylo Ren
      And Player 1 declines Kylo Ren
      Then Kylo Ren is exhausted
      And Player 1 was not shown Dodge

    Scenario: Against an empty hand no guess is right
      Given Player 1 has Kylo Ren (TPG 1)
      And Player 2 has Hired Gun (AW 47)
      When Player 1 activates Kylo Ren
      And Player 1 uses Kylo Ren, choosing Gray
      Then Hired Gun has 0 damage

  @id:card.captain-phasma-tpg2
  Rule: Captain Phasma's special hits the wounded harder
    The special of [[TPG 2]] deals 2 damage, or 3 to a character that has at least 6.

    Scenario: Five damage draws 2, and then seven draws 3
      Given Player 1 has elite Captain Phasma (TPG 2)
      And the first Captain Phasma die shows special
      And the second Captain Phasma die shows special
      And Player 2 has Luke Skywalker (AW 35)
      And Luke Skywalker has 5 damage
      When Player 1 resolves the first Captain Phasma die on Luke Skywalker
      And Player 1 also resolves the second Captain Phasma die on Luke Skywalker
      Then Luke Skywalker has 10 damage

    Scenario: Exactly six damage is enough
      Given Player 1 has Captain Phasma (TPG 2)
      And the Captain Phasma die shows special
      And Player 2 has Luke Skywalker (AW 35)
      And Luke Skywalker has 6 damage
      When Player 1 resolves the Captain Phasma die on Luke Skywalker
      Then Luke Skywalker has 9 damage

    Scenario: A support that is dealt damage as a character is a target
      Given Player 1 has Captain Phasma (TPG 2)
      And the Captain Phasma die shows special
      And Player 2 has Nightsister (AW 12) and Gamorrean Guard (UA 11)
      When Player 1 resolves the Captain Phasma die on Gamorrean Guard
      Then Gamorrean Guard has 2 damage

  @id:card.rey-tpg24
  Rule: Rey deals 1 damage when she activates with a shield
    [[TPG 24]] needs at least one shield, and does not spend it.

    Scenario: A shielded Rey deals 1
      Given Player 1 has Rey (TPG 24)
      And Rey has 1 shield
      And Player 2 has Hired Gun (AW 47)
      When Player 1 activates Rey
      And Player 1 uses Rey, choosing Hired Gun
      Then Hired Gun has 1 damage
      And Rey has 1 shield

    Scenario: An unshielded Rey only rolls
      Given Player 1 has Rey (TPG 24)
      And Player 2 has Hired Gun (AW 47)
      When Player 1 activates Rey
      Then Hired Gun has 0 damage
      And it is Player 2's turn

    Scenario: A shielded Rey may hold back
      Given Player 1 has Rey (TPG 24)
      And Rey has 1 shield
      And Player 2 has Hired Gun (AW 47)
      When Player 1 activates Rey
      And Player 1 declines Rey
      Then Hired Gun has 0 damage

    Scenario: She can hit a support that is dealt damage as a character
      Given Player 1 has Rey (TPG 24)
      And Rey has 2 shields
      And Player 2 has Nightsister (AW 12) and Gamorrean Guard (UA 11)
      When Player 1 activates Rey
      And Player 1 uses Rey, choosing Gamorrean Guard
      Then Gamorrean Guard has 1 damage

  @id:card.poe-dameron-tpg25
  Rule: Poe Dameron's special gives a shield and turns a die
    [[TPG 25]] shields any character, and may turn one other die, an opponent's included.

    Scenario: Poe shields himself and blanks Vader
      Given Player 1 has Poe Dameron (TPG 25)
      And the Poe Dameron die shows special
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 resolves the Poe Dameron die, choosing Poe Dameron, then the Darth Vader die, then blank
      Then Poe Dameron has 1 shield
      And the Darth Vader die shows blank

    Scenario: The shield comes without turning a die
      Given Player 1 has Poe Dameron (TPG 25) and Rey (AW 38)
      And the Poe Dameron die shows special
      And the Rey die shows 1 melee
      When Player 1 resolves the Poe Dameron die, choosing Rey, then nothing
      Then Rey has 1 shield
      And the Rey die shows 1 melee
