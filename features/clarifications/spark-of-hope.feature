Feature: Spark of Hope clarifications
  Rulings on single cards from Spark of Hope, including the Nightsister Zombies and what
  Thrawn may do with an opponent's deck.

  Source: arh-1.07, Card clarifications

  @id:ruling.b-wing-soh86.before-first-turn
  Rule: B-Wing activates before anyone takes a turn
    [[SoH 86]] may activate as the action phase opens, even ahead of an opponent who
    [[action-phase.controller-first|has the first turn]]. It does not use up a turn.

    Source: arh-1.07, Card clarifications, B-Wing

    Scenario: The die is in the pool when the battlefield's controller starts
      Given Player 1 controls the battlefield
      And Player 2 has Leia Organa (AW 28) and B-Wing (SoH 86)
      When Player 1 passes
      And Player 2 passes
      And Player 2 uses B-Wing
      And the B-Wing die rolls 2 ranged
      Then the B-Wing die shows 2 ranged
      And it is round 2
      And it is Player 1's turn

  @id:ruling.crushing-advantage-soh26.one-of-each-type
  Rule: Crushing Advantage removes at most one die of each type
    [[SoH 26]] makes three separate comparisons: [[character-die.matches-character|character]]
    dice, support dice and upgrade dice. Each one you win removes one die of that type, so it
    never takes two or three character dice.

    Source: arh-1.07, Card clarifications, Crushing Advantage

    Scenario: Three character dice against two remove only one
      Given Player 1 has elite General Veers (AW 4) and Nightsister (AW 12)
      And the first General Veers die shows blank
      And the second General Veers die shows blank
      And the Nightsister die shows blank
      And Player 1 holds Crushing Advantage (SoH 26)
      And Player 1 has 2 resources
      And Player 2 has Rey (AW 38) and Finn (AW 45)
      And the Rey die shows 1 melee
      And the Finn die shows 2 ranged
      When Player 1 plays Crushing Advantage, choosing the Finn die
      Then the Finn die is on its card
      And the Rey die shows 1 melee

    Scenario: A lead in support dice takes a support die, and a tie in character dice takes none
      Given Player 1 has General Veers (AW 4), AT-ST (AW 5) and First Order TIE Fighter (AW 6)
      And the General Veers die shows blank
      And the AT-ST die shows 2 shield
      And the First Order TIE Fighter die shows blank
      And Player 1 holds Crushing Advantage (SoH 26)
      And Player 1 has 2 resources
      And Player 2 has Finn (AW 45) and Z-95 Headhunter (EaW 56)
      And the Finn die shows 2 ranged
      And the Z-95 Headhunter die shows 1 ranged
      When Player 1 plays Crushing Advantage
      Then the Z-95 Headhunter die is on its card
      And the Finn die shows 2 ranged

    Scenario: A lead in all three types takes three dice
      Given Player 1 has elite General Veers (AW 4) and 2 copies of First Order TIE Fighter (AW 6)
      And Comlink (AW 61) and Holdout Blaster (AW 63) are attached to General Veers
      And the first General Veers die shows blank
      And the second General Veers die shows blank
      And the first First Order TIE Fighter die shows blank
      And the second First Order TIE Fighter die shows blank
      And the Comlink die shows blank
      And the Holdout Blaster die shows blank
      And Player 1 holds Crushing Advantage (SoH 26)
      And Player 1 has 2 resources
      And Player 2 has Finn (AW 45) and Z-95 Headhunter (EaW 56)
      And Jetpack (AW 66) is attached to Finn
      And the Finn die shows 2 ranged
      And the Z-95 Headhunter die shows 1 ranged
      And the Jetpack die shows +3 ranged
      When Player 1 plays Crushing Advantage
      Then Player 2's pool is empty

  @id:ruling.han-solos-dice-soh109.repeats-on-han
  Rule: On Han Solo, Han Solo's Dice rerolls blanks until they are gone
    [[SoH 109]] may ready itself on [[AW 46]] or any other card of that title, and a reroll
    [[rolling.includes-rerolls|is a roll]] that can trigger it again. On anyone else it stays
    exhausted after one use.

    Source: arh-1.07, Card clarifications, Han Solo's Dice

    Scenario: Han rerolls two blanks in a row
      Given Player 1 has Han Solo (AW 46)
      And Han Solo's Dice (SoH 109) is attached to Han Solo
      When Player 1 activates Han Solo
      And the Han Solo die rolls blank
      And Player 1 uses Han Solo's Dice
      And the Han Solo die rolls blank
      And Player 1 uses Han Solo's Dice
      And Player 1 uses Han Solo's Dice
      And the Han Solo die rolls 2 ranged
      And Player 1 uses Han Solo's Dice
      Then the Han Solo die shows 2 ranged
      And Han Solo's Dice is ready

    Scenario: Finn is stuck with his second blank
      Given Player 1 has Finn (AW 45)
      And Han Solo's Dice (SoH 109) is attached to Finn
      When Player 1 activates Finn
      And the Finn die rolls blank
      And Player 1 uses Han Solo's Dice
      And the Finn die rolls blank
      Then the Finn die shows blank
      And Han Solo's Dice is exhausted

  @id:ruling.lightspeed-assault-soh81.no-opposing-vehicle
  Rule: Lightspeed Assault deals damage even if the opponent has no vehicle
    Once your leader and vehicle are gone, [[SoH 81]] does
    [[abilities.as-much-as-possible|as much as it can]]. With no opposing vehicle to discard,
    the indirect damage is the cost of yours alone.

    Source: arh-1.07, Card clarifications, Lightspeed Assault

    Scenario: A 2-cost vehicle alone deals 2
      Given Player 1 has Leia Organa (AW 28), Han Solo (AW 46) and Z-95 Headhunter (EaW 56)
      And Player 1 holds Lightspeed Assault (SoH 81)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Lightspeed Assault
      Then Leia Organa is defeated
      And Z-95 Headhunter is in Player 1's discard pile
      And Darth Vader has 2 damage

    Scenario: An opposing 6-cost vehicle makes it 8
      Given Player 1 has Leia Organa (AW 28), Han Solo (AW 46) and Z-95 Headhunter (EaW 56)
      And Player 1 holds Lightspeed Assault (SoH 81)
      And Player 2 has Darth Vader (AW 10) and AT-ST (AW 5)
      When Player 1 plays Lightspeed Assault
      Then AT-ST is in Player 2's discard pile
      And Darth Vader has 8 damage

    Scenario: With no vehicle of your own, the leader dies for nothing
      Given Player 1 has Leia Organa (AW 28) and Han Solo (AW 46)
      And Player 1 holds Lightspeed Assault (SoH 81)
      And Player 2 has Darth Vader (AW 10) and AT-ST (AW 5)
      When Player 1 plays Lightspeed Assault
      Then Leia Organa is defeated
      And AT-ST is in play
      And Darth Vader has 0 damage

  @id:ruling.moving-rocks-soh66.from-characters-only
  Rule: Moving Rocks moves shields from characters only
    [[SoH 66]] does not say where its shields come from. They can be
    [[move.somewhere-else|moved]] off any number of characters on either side, but a plot
    such as [[CM 81]] is [[choose-target.must-be-valid|not a valid source]].

    Source: arh-1.07, Card clarifications, Moving Rocks

    Scenario: Luke strips two enemies and cannot touch the plot
      Given Player 1 has Luke Skywalker (AW 35) and Destroy the Death Star (CM 81)
      And Destroy the Death Star has 20 shields
      And Player 1 holds Moving Rocks (SoH 66)
      And Player 1 has 3 resources
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And Darth Vader has 2 shields
      And Nightsister has 1 shield
      When Player 1 plays Moving Rocks, choosing Darth Vader and Nightsister, then 2, then 1
      And Player 1 assigns 2 to Luke Skywalker
      And Player 1 assigns 1 to Luke Skywalker
      Then Luke Skywalker has 3 shields
      And Darth Vader has 0 shields
      And Nightsister has 0 shields
      But Player 1 could not have chosen Destroy the Death Star, then 3 for Moving Rocks

  @id:ruling.nightsister-zombie-soh4.target-acquired-overrides
  Rule: Target Acquired sends indirect damage to a Nightsister Zombie first
    [[SoH 4]] must be [[damage.distribute-assign|assigned]] indirect damage last, and
    [[CONV 76]] says its host must get it. When the two meet, ignore the Zombie's ability:
    it is [[damage.distribute-cap|filled up]] before anyone else is assigned any.

    Source: arh-1.07, Card clarifications, Nightsister Zombie

    Scenario: The targeted Zombie takes the damage
      Given Player 1 has Veteran Stormtrooper (LEG 13)
      And the Veteran Stormtrooper die shows 3 indirect
      And Player 2 has Nightsister Zombie (SoH 4) and Nightsister (AW 12)
      And Nightsister Zombie has 1 damage
      And Target Acquired (CONV 76) is attached to Nightsister Zombie
      When Player 1 resolves the Veteran Stormtrooper die
      And Player 2 assigns 3 to Nightsister Zombie
      Then Nightsister Zombie has 4 damage
      But Player 2 could not have assigned 3 to Nightsister

    Scenario: An untargeted Zombie cannot take it
      Given Player 1 has Veteran Stormtrooper (LEG 13)
      And the Veteran Stormtrooper die shows 3 indirect
      And Player 2 has Nightsister Zombie (SoH 4) and Nightsister (AW 12)
      When Player 1 resolves the Veteran Stormtrooper die
      And Player 2 assigns 3 to Nightsister
      Then Nightsister has 3 damage
      But Player 2 could not have assigned 3 to Nightsister Zombie

  @id:ruling.nightsister-zombie-soh4.only-zombies-left
  Rule: A team of nothing but Nightsister Zombies splits indirect damage freely
    If every character you have is a [[SoH 4]], you [[damage.distribute-assign|assign indirect damage]]
    among them as you wish, within the [[damage.distribute-cap|usual cap]]. The ability that puts
    a Zombie last applies only while you also have a character who is not one.

    Source: arh-1.07, Card clarifications, Nightsister Zombie

    Scenario: Two Zombies share the damage
      Given Player 1 has Veteran Stormtrooper (LEG 13)
      And the Veteran Stormtrooper die shows 3 indirect
      And Player 2 has 2 copies of Nightsister Zombie (SoH 4)
      When Player 1 resolves the Veteran Stormtrooper die
      And Player 2 assigns 2 to the first Nightsister Zombie and 1 to the second Nightsister Zombie
      Then the first Nightsister Zombie has 2 damage
      And the second Nightsister Zombie has 1 damage

    Scenario: A living Nightsister must be filled up before the Zombie
      Given Player 1 has Veteran Stormtrooper (LEG 13)
      And the Veteran Stormtrooper die shows 3 indirect
      And Player 2 has Nightsister Zombie (SoH 4) and Nightsister (AW 12)
      And Nightsister has 5 damage
      When Player 1 resolves the Veteran Stormtrooper die
      And Player 2 assigns 2 to Nightsister and 1 to Nightsister Zombie
      Then Nightsister is defeated
      And Nightsister Zombie has 1 damage
      But Player 2 could not have assigned 1 to Nightsister and 2 to Nightsister Zombie

  @id:ruling.old-daka-soh5.set-aside-not-defeated
  Rule: Old Daka's set-aside Zombies are not defeated
    When [[SoH 5]] falls, each [[SoH 4]] leaves play
    [[defeated.other-exits|without being defeated]], so it triggers no defeat ability. Neither
    those nor the spares that she never raised count among your defeated characters.

    Source: arh-1.07, Card clarifications, Old Daka

    Scenario: Vow Of Vengeance counts Old Daka and neither Zombie
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 2 has Old Daka (SoH 5), Nightsister Zombie (SoH 4) and Tusken Raider (AW 22)
      And Player 2 brings Nightsister Zombie (SoH 4)
      And Old Daka has 7 damage
      And Vow Of Vengeance (AtG 53) is attached to Tusken Raider
      And the Tusken Raider die shows 1 melee
      When Player 1 resolves the Han Solo die on Old Daka
      Then the first Nightsister Zombie is set aside
      And the first Nightsister Zombie is not defeated
      And the Tusken Raider die has a value of 2

  @id:ruling.talisman-of-resurrection-soh19.starting-point-value
  Rule: Talisman of Resurrection charges the point value that the character started with
    For [[SoH 19]], pay the elite value if the character began the game elite, and the
    [[point-value.fixed-in-game|non-elite value]] if not. A discount such as
    [[team-up.lowers-points|Team Up]] does not lower the price.

    Source: arh-1.07, Card clarifications, Talisman of Resurrection

    Scenario: Elite Count Dooku costs 15, not 11
      Given Player 1 has Nightsister (AW 12) and elite Count Dooku (AW 9)
      And Count Dooku is defeated
      And Talisman of Resurrection (SoH 19) is attached to Nightsister
      And the Talisman of Resurrection die shows special
      And Player 1 has 13 resources
      When Player 1 resolves the Talisman of Resurrection die, choosing Count Dooku
      Then Count Dooku is in play
      And Count Dooku has 2 dice
      And Player 1 has 0 resources

    Scenario: Jango Fett costs his full 12 despite Team Up
      Given Player 1 has Nightsister (AW 12), Jango Fett (AW 21) and Closing In (TR 6A)
      And Jango Fett is defeated
      And Talisman of Resurrection (SoH 19) is attached to Nightsister
      And the Talisman of Resurrection die shows special
      And Player 1 has 10 resources
      When Player 1 resolves the Talisman of Resurrection die, choosing Jango Fett
      Then Jango Fett is in play
      And Player 1 has 0 resources

  @id:ruling.thrawn-soh23.play-restrictions-apply
  Rule: An event played through Thrawn must meet its play restrictions
    [[SoH 23]] lets you spot the opponent's cards for their event, and waives nothing else.
    A "play only if" condition is judged for you, [[play-restrictions.only|as usual]], and an
    event that fails it is [[choose-target.must-be-valid|not a valid pick]].

    Source: arh-1.07, Card clarifications, Thrawn

    Scenario: Without the battlefield he cannot play Occupation
      Given Player 1 has Thrawn (SoH 23)
      And Player 1 has 2 resources
      And Player 2 controls the battlefield
      And Player 2's deck is Occupation (AW 71) and Take Cover (AW 157)
      When Player 1 takes the power action on Thrawn, choosing Player 2's Take Cover
      And Player 1 chooses Thrawn for Player 2's Take Cover
      Then Thrawn has 1 shield
      But Player 1 could not have chosen Occupation for Thrawn

    Scenario: With the battlefield he can
      Given Player 1 has Thrawn (SoH 23)
      And Player 1 has 2 resources
      And Player 1 controls the battlefield
      And Player 2's deck is Occupation (AW 71) and Take Cover (AW 157)
      And Player 2 has 3 resources
      When Player 1 takes the power action on Thrawn, choosing Occupation
      Then Player 2 has 0 resources
      And Occupation is in Player 2's discard pile

  @id:ruling.thrawn-soh23.order-kept
  Rule: The cards that Thrawn does not play keep their order
    [[SoH 23]] only [[reveal.shown-to-all|reveals]] the top four cards. Apart from the event
    you play, they stay on top as they were: no shuffle and no rearranging.

    Source: arh-1.07, Card clarifications, Thrawn

    Scenario: The second card is played and the others close up
      Given Player 1 has Thrawn (SoH 23)
      And Player 2's deck is Jetpack (AW 66), Take Cover (AW 157), Dodge (AW 155), Comlink (AW 61) and Block (AW 153)
      When Player 1 takes the power action on Thrawn, choosing Player 2's Take Cover
      And Player 1 chooses Thrawn for Player 2's Take Cover
      Then Player 2's deck is Jetpack, Dodge, Comlink and Block
      And Player 1 was shown Jetpack, Dodge and Comlink
      But Player 1 was not shown Block
