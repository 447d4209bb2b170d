Feature: Transformations characters
  What the characters of Transformations do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.anakin-skywalker-tr1a
  Rule: Anakin Skywalker must deal his damage, and flips if it defeats the other character
    Activating [[TR 1A]] deals him 1 damage and
    [[choose-target.must-be-valid|any other character]] 2, and
    [[abilities.may-is-optional|neither is optional]]. Damage that his shield blocks is
    [[taking-damage.blocked-still-dealt|still dealt]], so it does not stop
    [[double-sided.example-anakin|the flip]]. A victim on his own team will do. He rolls a
    [[parallel-die.borrowed-die|parallel die]].

    Scenario: The trooper survives and Anakin stays himself
      Given Player 1 has Anakin Skywalker (TR 1A)
      And Player 2 has First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And First Order Stormtrooper has 4 damage
      When Player 1 activates Anakin Skywalker, choosing First Order Stormtrooper
      Then Anakin Skywalker has 1 damage
      And First Order Stormtrooper has 6 damage
      And Anakin Skywalker is not flipped
      And Anakin Skywalker has Parallel Die
      But Player 1 could not have chosen Anakin Skywalker for Anakin Skywalker

    Scenario: Behind a shield, he turns by striking down his own Padawan
      Given Player 1 has Anakin Skywalker (TR 1A) and Padawan (AW 36)
      And Anakin Skywalker has 1 shield
      And Padawan has 6 damage
      When Player 1 activates Anakin Skywalker, choosing Padawan
      Then Padawan is defeated
      And Anakin Skywalker is titled "Darth Vader"
      And Darth Vader has 0 damage and 0 shields

    Scenario: His own damage defeats him before he can turn
      Given Player 1 has Anakin Skywalker (TR 1A) and Padawan (AW 36)
      And Anakin Skywalker has 9 damage
      And Player 2 has First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And First Order Stormtrooper has 5 damage
      When Player 1 activates Anakin Skywalker, choosing First Order Stormtrooper
      Then First Order Stormtrooper and Anakin Skywalker are defeated
      And Anakin Skywalker is not flipped

    Scenario: A victim saved by Second Chance does not turn him
      Given Player 1 has Anakin Skywalker (TR 1A)
      And Player 2 has Han Solo (AW 46) and Rebel Trooper (AW 30)
      And Second Chance (AW 137) is attached to Han Solo
      And Han Solo has 8 damage
      When Player 1 activates Anakin Skywalker, choosing Han Solo
      Then Han Solo has 5 damage
      And Anakin Skywalker is not flipped

    Scenario: He can strike a support that is dealt damage as a character
      Given Player 1 has Anakin Skywalker (TR 1A)
      And Player 2 has Nightsister (AW 12) and Gamorrean Guard (UA 11)
      When Player 1 activates Anakin Skywalker, choosing Gamorrean Guard
      Then Gamorrean Guard has 2 damage
      And Anakin Skywalker is not flipped

  @id:card.darth-vader-tr1b
  Rule: Darth Vader strips shields or turns a die into melee damage, or both
    The power action on [[TR 1B]] adds 1 to the die. Both halves need a defeated opposing
    character, and come in either order.

    Scenario: With nobody defeated he only strips the shields
      Given Player 1 has Darth Vader (TR 1B)
      And the Darth Vader die shows 2 disrupt
      And Player 2 has Rey (AW 38)
      And Rey has 2 shields
      When Player 1 takes the power action on Darth Vader, choosing the first option (shields), then Rey
      Then Rey has 0 damage and 0 shields

    Scenario: With the Padawan defeated he follows through
      Given Player 1 has Darth Vader (TR 1B)
      And the Darth Vader die shows 2 disrupt
      And Player 2 has Rey (AW 38) and Padawan (AW 36)
      And Padawan is defeated
      And Rey has 2 shields
      When Player 1 takes the power action on Darth Vader, choosing the first option (shields), then Rey, then the Darth Vader die
      And Player 1 chooses Rey for the Darth Vader die
      Then Rey has 3 damage and 0 shields

    Scenario: His own fallen teammate earns him only one half
      Given Player 1 has Darth Vader (TR 1B) and Nightsister (AW 12)
      And Nightsister is defeated
      And the Darth Vader die shows 1 resource
      And Player 2 has Rey (AW 38)
      And Rey has 3 shields
      When Player 1 takes the power action on Darth Vader, choosing the second option (melee), then the Darth Vader die
      And Player 1 chooses Rey for the Darth Vader die
      Then Rey has 0 damage and 1 shield
      And Player 1 has 0 resources

    Scenario: He may stop after the first half
      Given Player 1 has Darth Vader (TR 1B)
      And the Darth Vader die shows 2 disrupt
      And Player 2 has Rey (AW 38) and Padawan (AW 36)
      And Padawan is defeated
      And Rey has 2 shields
      When Player 1 takes the power action on Darth Vader, choosing the first option (shields), then Rey
      And Player 1 declines Darth Vader
      Then Rey has 0 damage and 0 shields
      And the Darth Vader die shows 2 disrupt

  @id:card.luke-skywalker-tr2a
  Rule: Luke Skywalker teams up with his masters, and flips in upkeep once he is trained
    [[TR 2A]] has [[team-up.lowers-points|Team Up]] for Obi-Wan Kenobi and Yoda. To flip he needs 3
    shields, 3 Blue upgrades with dice, and 2 resources as upkeep begins, which is before you
    [[upkeep.gain-two|gain that round's two]].

    Scenario: Obi-Wan Kenobi fits at 31 printed points, and Qui-Gon Jinn does not
      Given Player 1 has elite Luke Skywalker (TR 2A) and elite Obi-Wan Kenobi (RM 66)
      And Player 2 has elite Luke Skywalker (TR 2A) and elite Qui-Gon Jinn (RM 41)
      Then Player 1's team is legal
      And Player 2's team is illegal because of points

    Scenario: Yoda fits too
      Given Player 1 has elite Luke Skywalker (TR 2A), Yoda (LEG 33) and Rey (AW 38)
      Then Player 1's team is legal

    Scenario: Fully trained, he pays 2 and flips
      Given Player 1 has Luke Skywalker (TR 2A)
      And Lightsaber (AW 59), Force Throw (AW 57) and Jedi Robes (AW 40) are attached to Luke Skywalker
      And Luke Skywalker has 3 shields
      And Player 1 has 2 resources
      When Player 1 passes
      And Player 2 passes
      And Player 1 uses Luke Skywalker
      Then Luke Skywalker is flipped
      And Luke Skywalker has 15 health
      And Luke Skywalker has 3 shields
      And Player 1 has 2 resources

    Scenario Outline: He stays as he is with <lack>
      Given Player 1 has Luke Skywalker (TR 2A)
      And Lightsaber (AW 59), Force Throw (AW 57) and <third> are attached to Luke Skywalker
      And Luke Skywalker has <shields> shields
      And Player 1 has <resources> resources
      When Player 1 passes
      And Player 2 passes
      Then Luke Skywalker is not flipped

      Examples:
        | lack               | third              | shields | resources |
        | 2 shields          | Jedi Robes (AW 40) | 2       | 2         |
        | a diceless upgrade | Knighthood (AoN 5) | 3       | 2         |
        | a Gray upgrade     | Comlink (AW 61)    | 3       | 2         |
        | 1 resource         | Jedi Robes (AW 40) | 3       | 1         |

  @id:card.luke-skywalker-tr2b
  Rule: Luke Skywalker gains 2 shields or spends 2 on damage, or both
    The power action on [[TR 2B]] allows both halves, in either order, if he has 3 Blue upgrades.
    These need no dice.

    Scenario: With two Blue upgrades he only gains the shields
      Given Player 1 has Luke Skywalker (TR 2B)
      And Lightsaber (AW 59), Force Throw (AW 57) and Comlink (AW 61) are attached to Luke Skywalker
      When Player 1 takes the power action on Luke Skywalker, choosing the first option (shields)
      Then Luke Skywalker has 2 shields

    Scenario: Two shields become 2 damage
      Given Player 1 has Luke Skywalker (TR 2B)
      And Luke Skywalker has 3 shields
      And Player 2 has Darth Vader (AW 10)
      When Player 1 takes the power action on Luke Skywalker, choosing the second option (damage), then Darth Vader
      Then Darth Vader has 2 damage
      And Luke Skywalker has 1 shield

    Scenario: One shield is too few
      Given Player 1 has Luke Skywalker (TR 2B)
      And Luke Skywalker has 1 shield
      And Player 2 has Darth Vader (AW 10)
      When Player 1 takes the power action on Luke Skywalker, choosing the second option (damage)
      Then Darth Vader has 0 damage

    Scenario: With three Blue upgrades he gains the shields and spends them
      Given Player 1 has Luke Skywalker (TR 2B)
      And Lightsaber (AW 59), Force Throw (AW 57) and Knighthood (AoN 5) are attached to Luke Skywalker
      And Player 2 has Darth Vader (AW 10)
      When Player 1 takes the power action on Luke Skywalker, choosing the first option (shields), then Darth Vader
      And Player 1 uses Luke Skywalker
      Then Darth Vader has 2 damage
      And Luke Skywalker has 0 shields

    Scenario: At the shield limit he spends first and gains them back
      Given Player 1 has Luke Skywalker (TR 2B)
      And Lightsaber (AW 59), Force Throw (AW 57) and Knighthood (AoN 5) are attached to Luke Skywalker
      And Luke Skywalker has 3 shields
      And Player 2 has Darth Vader (AW 10)
      When Player 1 takes the power action on Luke Skywalker, choosing the second option (damage), then Darth Vader
      And Player 1 uses Luke Skywalker
      Then Darth Vader has 2 damage
      And Luke Skywalker has 3 shields

    Scenario: He need not do both
      Given Player 1 has Luke Skywalker (TR 2B)
      And Lightsaber (AW 59), Force Throw (AW 57) and Knighthood (AoN 5) are attached to Luke Skywalker
      When Player 1 takes the power action on Luke Skywalker, choosing the first option (shields)
      And Player 1 declines Luke Skywalker
      Then Luke Skywalker has 2 shields

  @id:card.obi-wan-kenobi-tr3a
  Rule: Obi-Wan Kenobi gives his life to remove dice
    The action on [[TR 3A]] removes a damage die if you spot another Blue character. It defeats
    him either way, and removes up to three more dice of any kind if he is elite. He has
    [[guardian.take-damage-remove-die|Guardian]], and any defeat brings him back as [[TR 3B]],
    ready.

    Scenario: Elite Obi-Wan takes both of Vader's dice with him
      Given Player 1 has elite Obi-Wan Kenobi (TR 3A) and Luke Skywalker (AW 35)
      And Player 2 has elite Darth Vader (AW 10)
      And the first Darth Vader die shows 3 melee
      And the second Darth Vader die shows 2 disrupt
      When Player 1 takes the action on Obi-Wan Kenobi, choosing the first Darth Vader die, then the second Darth Vader die
      Then Player 2's pool is empty
      And Obi-Wan Kenobi is flipped

    Scenario: Non-elite and with no other Blue character, he falls for nothing
      Given Player 1 has Obi-Wan Kenobi (TR 3A) and Hired Gun (AW 47)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 takes the action on Obi-Wan Kenobi
      Then Obi-Wan Kenobi is flipped
      And the Darth Vader die shows 3 melee

    Scenario: Non-elite, he removes the damage die and no other
      Given Player 1 has Obi-Wan Kenobi (TR 3A) and Luke Skywalker (AW 35)
      And Player 2 has elite Darth Vader (AW 10)
      And the first Darth Vader die shows 3 melee
      And the second Darth Vader die shows 2 disrupt
      When Player 1 takes the action on Obi-Wan Kenobi
      Then the first Darth Vader die is on its card
      And the second Darth Vader die shows 2 disrupt

    Scenario: He falls as a Guardian, exhausted, and returns ready
      Given Player 1 has Obi-Wan Kenobi (TR 3A) and Luke Skywalker (AW 35)
      And Obi-Wan Kenobi has 7 damage
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 activates Obi-Wan Kenobi
      And Player 1 uses Guardian on Obi-Wan Kenobi
      Then the Darth Vader die is on its card
      And Obi-Wan Kenobi is flipped
      And Obi-Wan Kenobi is ready

  @id:card.obi-wan-kenobis-spirit-tr3b
  Rule: Obi-Wan Kenobi's Spirit shields a Blue character and rerolls their dice
    [[TR 3B]] is set aside if anything would take it out of play. Its power action
    [[choose-target.must-be-valid|reaches only a Blue character]], and the dice of that
    character and its upgrades.

    Scenario: Luke is shielded and rerolls, and an AT-ST then banishes the Spirit
      Given Player 1 has Luke Skywalker (AW 35) and Obi-Wan Kenobi's Spirit (TR 3B)
      And the Luke Skywalker die shows blank
      And Player 2 has General Veers (AW 4) and AT-ST (AW 5)
      And the AT-ST die shows special
      When Player 1 takes the power action on Obi-Wan Kenobi's Spirit, choosing Luke Skywalker, then the Luke Skywalker die
      And the Luke Skywalker die rolls 3 melee
      Then Luke Skywalker has 1 shield
      And the Luke Skywalker die shows 3 melee
      When Player 2 resolves the AT-ST die, choosing Obi-Wan Kenobi's Spirit
      Then Obi-Wan Kenobi's Spirit is set aside

    Scenario: Luke's upgrade die is rerolled, and his Red teammate is out of reach
      Given Player 1 has Luke Skywalker (AW 35), Rebel Trooper (AW 30) and Obi-Wan Kenobi's Spirit (TR 3B)
      And Comlink (AW 61) is attached to Luke Skywalker
      And the Comlink die shows blank
      And the Rebel Trooper die shows blank
      When Player 1 takes the power action on Obi-Wan Kenobi's Spirit, choosing Luke Skywalker, then the Comlink die
      And the Comlink die rolls 1 shield
      Then the Comlink die shows 1 shield
      But Player 1 could not have chosen Luke Skywalker, then the Rebel Trooper die for Obi-Wan Kenobi's Spirit
      And Player 1 could not have chosen Rebel Trooper, then the Rebel Trooper die for Obi-Wan Kenobi's Spirit
