Feature: Two-Player Game, Rey's deck
  Cards 24 to 46 of the Two-Player Game: the hero team, its deck and its battlefield.

  Source: the cards' own text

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

  @id:card.medical-droid-tpg26
  Rule: Medical Droid heals 1 damage
    The special of [[TPG 26]] [[heal.removes-damage|heals]] any one character.

    Scenario: Three damage becomes two
      Given Player 1 has Padawan (AW 36) and Medical Droid (TPG 26)
      And Padawan has 3 damage
      And the Medical Droid die shows special
      When Player 1 resolves the Medical Droid die on Padawan
      Then Padawan has 2 damage

  @id:card.strike-team-tpg27
  Rule: Strike Team is cheaper against a rich opponent
    [[TPG 27]] has Ambush, and costs 4 while an opponent has at least 3 resources. Otherwise
    [[play-card.cannot-afford|it needs all 5]].

    Scenario: Against 3 resources it costs 4
      Given Player 1 holds Strike Team (TPG 27)
      And Player 1 has 4 resources
      And Player 2 has 3 resources
      When Player 1 plays Strike Team
      Then Player 1 has 0 resources
      And Player 1 has 1 extra action

    Scenario: Against 2 resources, 4 is not enough
      Given Player 1 holds Strike Team (TPG 27)
      And Player 1 has 4 resources
      And Player 2 has 2 resources
      Then Player 1 cannot play Strike Team

  @id:card.teamwork-tpg28
  Rule: Teamwork shields its bearer and one other
    The special of [[TPG 28]] gives each of them 1 shield. The second is optional, and
    [[choose-target.must-be-valid|cannot go to the bearer]].

    Scenario: Two characters gain a shield each
      Given Player 1 has Rebel Trooper (AW 30) and Padawan (AW 36)
      And Teamwork (TPG 28) is attached to Rebel Trooper
      And the Teamwork die shows special
      When Player 1 resolves the Teamwork die, choosing Padawan
      Then Rebel Trooper has 1 shield
      And Padawan has 1 shield
      But Player 1 could not have chosen Rebel Trooper for Teamwork

  @id:card.poe-damerons-blaster-tpg29
  Rule: Poe Dameron's Blaster hits harder in Poe's hands
    The special of [[TPG 29]] deals 2 damage, or 3 while it is on any version of Poe Dameron.

    Scenario: Poe deals 3
      Given Player 1 has Poe Dameron (TPG 25)
      And Poe Dameron's Blaster (TPG 29) is attached to Poe Dameron
      And the Poe Dameron's Blaster die shows special
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the Poe Dameron's Blaster die on Hired Gun
      Then Hired Gun has 3 damage

    Scenario: A trooper deals 2
      Given Player 1 has Rebel Trooper (AW 30)
      And Poe Dameron's Blaster (TPG 29) is attached to Rebel Trooper
      And the Poe Dameron's Blaster die shows special
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the Poe Dameron's Blaster die on Hired Gun
      Then Hired Gun has 2 damage

  @id:card.reys-lightsaber-tpg30
  Rule: Rey's Lightsaber shields the character it is played on
    Playing [[TPG 30]] gives 1 shield, or 2 to Rey. It has Redeploy, and moving that way gives none.

    Scenario: Rey gains 2 shields
      Given Player 1 has Rey (TPG 24)
      And Player 1 holds Rey's Lightsaber (TPG 30)
      And Player 1 has 3 resources
      When Player 1 plays Rey's Lightsaber on Rey
      Then Rey has 2 shields
      And Rey's Lightsaber has Redeploy

    Scenario: Luke gains 1 shield
      Given Player 1 has Luke Skywalker (AW 35)
      And Player 1 holds Rey's Lightsaber (TPG 30)
      And Player 1 has 3 resources
      When Player 1 plays Rey's Lightsaber on Luke Skywalker
      Then Luke Skywalker has 1 shield

    Scenario: Redeploying it to Rey gives no shield
      Given Player 1 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      And Player 2 has Padawan (AW 36) and Rey (TPG 24)
      And Rey's Lightsaber (TPG 30) is attached to Padawan
      And Padawan has 5 damage
      When Player 1 resolves the Death Trooper die on Padawan
      And Player 2 uses Redeploy on Rey's Lightsaber
      Then Rey's Lightsaber is attached to Rey
      And Rey has 0 shields

  @id:card.inner-strength-tpg31
  Rule: Inner Strength moves 1 damage to an unshielded enemy
    The special of [[TPG 31]] takes the damage from its bearer. An opposing character with a
    shield is [[choose-target.must-be-valid|no target]].

    Scenario: The damage goes to the character without a shield
      Given Player 1 has Padawan (AW 36)
      And Inner Strength (TPG 31) is attached to Padawan
      And the Inner Strength die shows special
      And Padawan has 2 damage
      And Player 2 has First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And Nightsister has 1 shield
      When Player 1 resolves the Inner Strength die on First Order Stormtrooper
      Then Padawan has 1 damage
      And First Order Stormtrooper has 1 damage
      But Player 1 could not have chosen Nightsister for Inner Strength

  @id:card.lukes-protection-tpg32
  Rule: Luke's Protection trades itself for a shield
    The action on [[TPG 32]] puts it on top of your deck and gives 1 shield to
    [[choose-target.must-be-valid|a Blue character]].

    Scenario: The Padawan is shielded and the support will be drawn again
      Given Player 1 has Padawan (AW 36), Rebel Trooper (AW 30) and Luke's Protection (TPG 32)
      When Player 1 takes the action on Luke's Protection, choosing Padawan
      Then Padawan has 1 shield
      And Player 1's deck starts with Luke's Protection
      But Player 1 could not have chosen Rebel Trooper for Luke's Protection

  @id:card.honor-guard-tpg33
  Rule: Honor Guard trades itself for a damage die
    The action on [[TPG 33]] discards it and removes one die that shows damage.

    Scenario: Vader's 3 melee is removed
      Given Player 1 has Honor Guard (TPG 33)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 takes the action on Honor Guard, choosing the Darth Vader die
      Then the Darth Vader die is on its card
      And Honor Guard is in Player 1's discard pile

  @id:card.direct-hit-tpg34
  Rule: Direct Hit resolves a damage die, adding 2 to its value
    [[TPG 34]] [[through-cards.normal-effect|resolves]] one of your dice that shows damage.

    Scenario: Two ranged deals 4
      Given Player 1 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      And Player 1 holds Direct Hit (TPG 34)
      And Player 1 has 2 resources
      And Player 2 has Hired Gun (AW 47)
      When Player 1 plays Direct Hit, choosing the Rebel Trooper die
      And Player 1 chooses Hired Gun for the Rebel Trooper die
      Then Hired Gun has 4 damage

  @id:card.logistics-tpg35
  Rule: Logistics resolves a resource die, adding 1 to its value
    [[TPG 35]] reprints [[AW 142]], and needs a Red character of yours to
    [[spotting.must-have-in-play|spot]].

    Scenario: One resource becomes two
      Given Player 1 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 1 resource
      And Player 1 holds Logistics (TPG 35)
      When Player 1 plays Logistics, choosing the Rebel Trooper die
      Then Player 1 has 2 resources

  @id:card.recon-tpg36
  Rule: Recon turns one die to another's symbol
    Name a symbol showing in either pool, and [[TPG 36]] turns a second die to
    [[choose-target.must-be-valid|a side with that symbol]].

    Scenario: Vader's melee lets Luke turn to melee
      Given Player 1 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows blank
      And Player 1 holds Recon (TPG 36)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      When Player 1 plays Recon, choosing melee, then the Luke Skywalker die, then 3 melee
      Then the Luke Skywalker die shows 3 melee
      But Player 1 could not have chosen melee, then the Darth Vader die, then 3 melee for Recon

  @id:card.strategic-planning-tpg37
  Rule: Strategic Planning readies or exhausts a support
    [[TPG 37]] reprints [[AW 111]] and shares [[errata.strategic-planning|its erratum]].

    Scenario: A spent support is readied
      Given Player 1 has Black One (AW 32)
      And Black One is exhausted
      And Player 1 holds Strategic Planning (TPG 37)
      And Player 1 has 1 resource
      When Player 1 plays Strategic Planning, choosing the first option (ready a support), then Black One
      Then Black One is ready

  @id:card.concentrate-tpg38
  Rule: Concentrate turns one of your dice, or two for a resource more
    The second die for [[TPG 38]] [[choose-target.must-be-valid|must be a different one]].

    Scenario: A second resource turns a second die
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And the Luke Skywalker die shows blank
      And the Padawan die shows blank
      And Player 1 holds Concentrate (TPG 38)
      And Player 1 has 2 resources
      When Player 1 plays Concentrate, choosing the Luke Skywalker die, then 3 melee, then the Padawan die, then 2 melee
      Then the Luke Skywalker die shows 3 melee
      And the Padawan die shows 2 melee
      And Player 1 has 0 resources
      But Player 1 could not have chosen the Luke Skywalker die, then 3 melee, then the Luke Skywalker die, then 2 melee for Concentrate

    Scenario: With nothing left to spend, one die turns
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And the Luke Skywalker die shows blank
      And the Padawan die shows blank
      And Player 1 holds Concentrate (TPG 38)
      And Player 1 has 1 resource
      When Player 1 plays Concentrate, choosing the Luke Skywalker die, then 3 melee
      Then the Luke Skywalker die shows 3 melee
      And the Padawan die shows blank

  @id:card.defensive-stance-tpg39
  Rule: Defensive Stance gives 2 shields
    [[TPG 39]] reprints [[AW 115]]. Both shields go to one character.

    Scenario: The Padawan gains both shields
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Defensive Stance (TPG 39)
      And Player 1 has 1 resource
      When Player 1 plays Defensive Stance, choosing Padawan
      Then Padawan has 2 shields

  @id:card.distraction-tpg40
  Rule: Distraction makes an opponent remove one of two dice
    You pick the pair for [[TPG 40]], and they pick [[choose-target.must-be-valid|within it]].
    With only one die in the pools it [[then.needs-full-resolution|does nothing]].

    Scenario: The opponent gives up the weaker of the pair
      Given Player 1 holds Distraction (TPG 40)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10), Nightsister (AW 12) and Tusken Raider (AW 22)
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 2 ranged
      And the Tusken Raider die shows blank
      When Player 1 plays Distraction, choosing the Darth Vader die and the Nightsister die
      And Player 2 chooses the Nightsister die for Distraction
      Then the Nightsister die is on its card
      And the Darth Vader die shows 3 melee
      But Player 2 could not have chosen the Tusken Raider die for Distraction

    Scenario: A lone die is safe
      Given Player 1 holds Distraction (TPG 40)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Distraction
      Then the Darth Vader die shows 3 melee

  @id:card.do-or-do-not-tpg41
  Rule: Do Or Do Not rerolls your die, to be resolved with 1 more or lost
    A die that [[TPG 41]] does not resolve is removed, whether you would not or could not.

    Scenario: The new side is resolved with 1 more
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows blank
      And Player 1 holds Do Or Do Not (TPG 41)
      When Player 1 plays Do Or Do Not
      And the Padawan die rolls 1 resource
      And Player 1 uses Do Or Do Not
      Then Player 1 has 2 resources

    Scenario: A blank is removed
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows 1 focus
      And Player 1 holds Do Or Do Not (TPG 41)
      When Player 1 plays Do Or Do Not
      And the Padawan die rolls blank
      Then the Padawan die is on its card

    Scenario: A side that the player turns down is removed
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows blank
      And Player 1 holds Do Or Do Not (TPG 41)
      When Player 1 plays Do Or Do Not
      And the Padawan die rolls 1 resource
      And Player 1 declines Do Or Do Not
      Then the Padawan die is on its card
      And Player 1 has 0 resources

  @id:card.fierce-resolve-tpg42
  Rule: Fierce Resolve rerolls your die and deals its value
    Any symbol will do for [[TPG 42]], and the die stays in the pool.

    Scenario: Two disrupt deals 2 damage
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows blank
      And Player 1 holds Fierce Resolve (TPG 42)
      And Player 1 has 2 resources
      And Player 2 has Hired Gun (AW 47)
      When Player 1 plays Fierce Resolve, choosing the Han Solo die, then Hired Gun
      And the Han Solo die rolls 2 disrupt
      Then Hired Gun has 2 damage
      And the Han Solo die shows 2 disrupt

  @id:card.evade-tpg43
  Rule: Evade removes a ranged die
    [[TPG 43]] reprints [[SoR 136]]. A melee die is [[choose-target.must-be-valid|no target]].

    Scenario: The ranged die goes and the melee die cannot
      Given Player 1 holds Evade (TPG 43)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 2 ranged
      When Player 1 plays Evade, choosing the Nightsister die
      Then the Nightsister die is on its card
      But Player 1 could not have chosen the Darth Vader die for Evade

  @id:card.flank-tpg44
  Rule: Flank removes a die from an opponent with fewer ready characters
    [[TPG 44]] reprints [[AW 156]]. With equal numbers it [[play-restrictions.only|cannot be played]].

    Scenario: Flank waits until the opponent has activated
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Flank (TPG 44)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      Then Player 1 cannot play Flank
      When Player 1 passes
      And Player 2 activates First Order Stormtrooper
      And Player 1 plays Flank, choosing the First Order Stormtrooper die
      Then the First Order Stormtrooper die is on its card

  @id:card.sound-the-alarm-tpg45
  Rule: Sound The Alarm rerolls opposing damage dice
    [[TPG 45]] takes as many of one opponent's dice as you like,
    [[choose-target.must-be-valid|if they show damage]].

    Scenario: The melee die is rerolled and the resource die cannot be
      Given Player 1 holds Sound The Alarm (TPG 45)
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 1 resource
      When Player 1 plays Sound The Alarm, choosing the Darth Vader die
      And the Darth Vader die rolls 1 shield
      Then the Darth Vader die shows 1 shield
      But Player 1 could not have chosen the Nightsister die for Sound The Alarm

  @id:card.obi-wans-hut-tpg46
  Rule: Obi-Wan's Hut shields a Blue character, or a non-Blue one for 1 resource
    Claiming [[TPG 46]] gives one shield in all.

    Scenario: The Padawan's shield is free
      Given the battlefield is Obi-Wan's Hut (TPG 46)
      And Player 1 has Padawan (AW 36)
      And Player 1 has 1 resource
      When Player 1 claims the battlefield, choosing the first option (a Blue character), then Padawan
      Then Padawan has 1 shield
      And Player 1 has 1 resource

    Scenario: The trooper's shield costs 1
      Given the battlefield is Obi-Wan's Hut (TPG 46)
      And Player 1 has Rebel Trooper (AW 30)
      And Player 1 has 1 resource
      When Player 1 claims the battlefield, choosing the second option (another character), then Rebel Trooper
      Then Rebel Trooper has 1 shield
      And Player 1 has 0 resources

    Scenario: With no resource the trooper gets no shield
      Given the battlefield is Obi-Wan's Hut (TPG 46)
      And Player 1 has Rebel Trooper (AW 30)
      When Player 1 claims the battlefield, choosing the second option (pay)
      Then Rebel Trooper has 0 shields
      And Player 1 controls the battlefield
