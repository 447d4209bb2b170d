Feature: Faltering Allegiances characters
  What the characters of Faltering Allegiances do. Errata and clarifications have entries of
  their own.

  Source: the cards' own text

  @id:card.second-sister-fa3
  Rule: Second Sister's special turns and resolves another character die, with a bonus
    [[FA 3]] adds 1, or 2 if an opposing die shows the same symbol.

    Scenario: Melee that an opponent also shows gets +2
      Given Player 1 has Second Sister (FA 3) and Darth Vader (AW 10)
      And the Second Sister die shows special
      And the Darth Vader die shows blank
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 2 melee
      When Player 1 resolves the Second Sister die, choosing the Darth Vader die, then 3 melee
      And Player 1 chooses Luke Skywalker for the Darth Vader die
      Then Luke Skywalker has 5 damage

    Scenario: An unmatched resource gets +1
      Given Player 1 has Second Sister (FA 3) and Darth Vader (AW 10)
      And the Second Sister die shows special
      And the Darth Vader die shows blank
      When Player 1 resolves the Second Sister die, choosing the Darth Vader die, then 1 resource
      Then Player 1 has 2 resources

  @id:card.isb-agent-fa14
  Rule: ISB Agent makes an opponent discard a detected card in place of a hidden one
    [[FA 14]] has [[detect.reveal-random|Detect]] to supply that card.

    Scenario: The detected Dodge pays for the reroll
      Given Player 1 has ISB Agent (FA 14)
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows blank
      When Player 1 activates ISB Agent
      And Dodge is picked at random
      And Player 2 discards Block to reroll the Han Solo die
      And Player 1 uses ISB Agent
      Then Player 2 holds only Block

  @id:card.cal-kestis-fa31
  Rule: Cal Kestis takes only Blue upgrades, and a full set adds 1 to his die
    You [[negative-effects.cannot-wins|cannot]] play another color on [[FA 31]]. The set is an
    equipment, a weapon and an ability. We count a modifier as a die resolved.

    Scenario: A Gray upgrade must go to his teammate
      Given Player 1 has Cal Kestis (FA 31) and Padawan (AW 36)
      And Player 1 holds Datapad (AW 62) and Force Throw (AW 57)
      And Player 1 has 4 resources
      Then Player 1 cannot play Datapad on Cal Kestis
      When Player 1 plays Force Throw on Cal Kestis
      And Player 2 passes
      And Player 1 plays Datapad on Padawan
      Then Force Throw is attached to Cal Kestis
      And Datapad is attached to Padawan

    Scenario: With all three, his own die gains 1 and his upgrade's does not
      Given Player 1 has Cal Kestis (FA 31)
      And Jedi Robes (AW 40), Lightsaber (AW 59) and Force Throw (AW 57) are attached to Cal Kestis
      And the Cal Kestis die shows 1 resource
      And the Jedi Robes die shows 1 resource
      When Player 1 resolves the Cal Kestis die
      Then Player 1 has 2 resources
      When Player 2 passes
      And Player 1 resolves the Jedi Robes die
      Then Player 1 has 3 resources

    Scenario: A second ability is no substitute for the equipment
      Given Player 1 has Cal Kestis (FA 31)
      And Mind Probe (AW 60), Lightsaber (AW 59) and Force Throw (AW 57) are attached to Cal Kestis
      And the Cal Kestis die shows 1 resource
      When Player 1 resolves the Cal Kestis die
      Then Player 1 has 1 resource

    @house
    Scenario: Two of his dice resolved together gain 1 each
      Given Player 1 has elite Cal Kestis (FA 31)
      And Jedi Robes (AW 40), Lightsaber (AW 59) and Force Throw (AW 57) are attached to Cal Kestis
      And the first Cal Kestis die shows 1 melee
      And the second Cal Kestis die shows +2 melee
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the first Cal Kestis die with the second Cal Kestis die on Darth Vader
      Then Darth Vader has 5 damage

  @id:card.cassian-andor-fa40
  Rule: Cassian Andor takes any four intel cards, and plays a Yellow card to ready another card
    [[FA 40]] has [[detect.reveal-random|Detect]]. We read "different" as one copy of each, and intel
    that the team could take anyway uses up none of the four. His power action readies
    [[choose-target.must-be-valid|anything but a character]], if you
    [[then.needs-full-resolution|played the Yellow card]] and spot a leader.

    Scenario: Four intel cards of the wrong side or color, and two that need no help
      Given Player 1 has Cassian Andor (FA 40)
      And Player 1's deck is Extort Cooperation (FA 25), Dark Memories (RM 89), Intel Breach (HS 18), Slice (HS 100) and 2 copies of Target Acquired (CONV 76)
      Then Player 1's deck is legal apart from its size

    Scenario: A fifth of the wrong color is too many
      Given Player 1 has Cassian Andor (FA 40)
      And Player 1's deck is Secrets Laid Bare (CONV 105), Forewarned (FA 80), Tailed (FA 77), Dark Memories (RM 89) and Slice (HS 100)
      Then Player 1's deck is illegal because of color

    Scenario: A Yellow card that is not intel stays out
      Given Player 1 has Cassian Andor (FA 40)
      And Player 1's deck is Electroshock (AW 159)
      Then Player 1's deck is illegal because of color

    @house
    Scenario: So does a second copy
      Given Player 1 has Cassian Andor (FA 40)
      And Player 1's deck is 2 copies of Slice (HS 100)
      Then Player 1's deck is illegal because of color

    Scenario: He detects a card as he activates
      Given Player 1 has Cassian Andor (FA 40)
      And Player 2 holds Dodge (AW 155)
      When Player 1 activates Cassian Andor
      Then Dodge is detected

    Scenario: With Leia beside him, a Yellow card readies a ship
      Given Player 1 has Cassian Andor (FA 40), Leia Organa (AW 28) and Black One (AW 32)
      And Leia Organa and Black One are exhausted
      And Player 1 holds Infamous (AW 163) and Take Cover (AW 157)
      And Player 1 has 1 resource
      When Player 1 takes the power action on Cassian Andor, choosing Infamous, then Black One
      Then Infamous is in play
      And Player 1 has 0 resources
      And Black One is ready
      But Player 1 could not have chosen Infamous, then Leia Organa for Cassian Andor
      And Player 1 could not have chosen Take Cover, then Black One for Cassian Andor

    Scenario: With no leader he only plays the card
      Given Player 1 has Cassian Andor (FA 40) and Black One (AW 32)
      And Black One is exhausted
      And Player 1 holds Infamous (AW 163)
      And Player 1 has 1 resource
      When Player 1 takes the power action on Cassian Andor
      Then Infamous is in play
      And Black One is exhausted

    Scenario: With no Yellow card he readies nothing
      Given Player 1 has Cassian Andor (FA 40), Leia Organa (AW 28) and Black One (AW 32)
      And Black One is exhausted
      When Player 1 takes the power action on Cassian Andor
      Then Black One is exhausted

  @id:card.jyn-erso-fa42
  Rule: Jyn Erso locks and discards detected cards
    Opponents [[negative-effects.cannot-wins|cannot]] play a detected card while [[FA 42]] is in
    play, and her power action trades a card of yours for one.

    Scenario: The detected card cannot be played and is then discarded
      Given Player 1 has Jyn Erso (FA 42)
      And Player 1 holds Dodge (AW 155)
      And Player 2 holds Take Cover (AW 157)
      When Player 1 activates Jyn Erso
      Then Player 2 cannot play Take Cover
      When Player 2 passes
      And Player 1 takes the power action on Jyn Erso
      Then Player 1's hand is empty
      And Player 2's hand is empty

  @id:card.saw-gerrera-fa52
  Rule: An elite Saw Gerrera hurts his own team when his die is rolled or turned
    In the action phase, each roll or turn of a die of an elite [[FA 52]] costs 1 indirect
    damage.

    Scenario: Two rolls and a turn deal 3 damage
      Given Player 1 has elite Saw Gerrera (FA 52)
      And Player 1 holds Concentrate (TPG 38)
      And Player 1 has 1 resource
      When Player 1 activates Saw Gerrera
      And Player 2 passes
      And Player 1 plays Concentrate, choosing the first Saw Gerrera die, then 3 disrupt
      Then Saw Gerrera has 3 damage

    Scenario: A non-elite Saw rolls for nothing
      Given Player 1 has Saw Gerrera (FA 52)
      When Player 1 activates Saw Gerrera
      Then Saw Gerrera has 0 damage

  @id:card.merrin-fa63
  Rule: Merrin takes Blue villain curses, starts with a Zombie, and exhausts the cursed
    [[FA 63]] adds a [[SoH 4]] that you [[set-aside.referenced|brought]]. Her power action exhausts
    [[choose-target.must-be-valid|an opposing character with a curse]], and
    [[then.needs-full-resolution|then]] rolls its character and upgrade dice for its player. That
    is not an activation.

    Scenario: A Blue villain curse is allowed, and another Blue villain downgrade is not
      Given Player 1 has Merrin (FA 63)
      And Player 1's deck is 2 copies of Recurring Nightmare (CM 5)
      And Player 2 has Merrin (FA 63)
      And Player 2's deck is Mind Extraction (CONV 5)
      Then Player 1's deck is legal apart from its size
      And Player 2's deck is illegal because of affiliation

    Scenario: She may bring a Zombie
      Given Player 1 has Merrin (FA 63)
      And Player 1 brings Echo Base (AW 166) and Nightsister Zombie (SoH 4)
      Then Player 1's kit is legal

    Scenario: One Zombie joins her after setup
      Given Player 1 has Merrin (FA 63)
      And Player 1 brings 2 copies of Nightsister Zombie (SoH 4)
      When the game is set up
      And the Merrin die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then the first Nightsister Zombie is in play
      And the first Nightsister Zombie is ready
      But the second Nightsister Zombie is set aside

    Scenario: The cursed Luke rolls without activating
      Given Player 1 has Merrin (FA 63)
      And Player 2 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And Lightsaber (AW 59), Recurring Nightmare (CM 5) and Dark Memories (RM 89) are attached to Luke Skywalker
      And Wounded (CONV 161) is attached to Padawan
      When Player 1 takes the power action on Merrin, choosing Luke Skywalker
      Then Luke Skywalker is exhausted
      And the Luke Skywalker die and the Lightsaber die are in Player 2's pool
      And the Recurring Nightmare die is on its card
      And Luke Skywalker has 0 damage
      But Player 1 could not have chosen Padawan for Merrin

    Scenario: A Luke who is already exhausted rolls nothing
      Given Player 1 has Merrin (FA 63)
      And Player 2 has Luke Skywalker (AW 35)
      And Recurring Nightmare (CM 5) is attached to Luke Skywalker
      And Luke Skywalker is exhausted
      When Player 1 takes the power action on Merrin
      Then Player 2's pool is empty
