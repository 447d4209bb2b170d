Feature: Faltering Allegiances cards
  What some cards of this set do. Errata and clarifications have entries of their own.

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

  @id:card.the-inquisitorius-fa9
  Rule: The Inquisitorius needs a team of Inquisitors, and blanks a character die
    You exhaust [[FA 9]] to turn [[choose-target.must-be-valid|an opponent's character die]] to a
    blank.

    Scenario: Two Inquisitors may take it, and one with a Nightsister may not
      Given Player 1 has Seventh Sister (EaW 10), Second Sister (FA 3) and The Inquisitorius (FA 9)
      And Player 2 has Seventh Sister (EaW 10), Nightsister (AW 12) and The Inquisitorius (FA 9)
      Then Player 1's team is legal
      And Player 2's team is illegal because of restriction

    Scenario: One of Luke's dice is blanked, and the exhausted plot cannot reach the other
      Given Player 1 has Seventh Sister (EaW 10) and The Inquisitorius (FA 9)
      And the Seventh Sister die shows 1 melee
      And Player 2 has elite Luke Skywalker (AW 35)
      And Lightsaber (AW 59) is attached to Luke Skywalker
      And the first Luke Skywalker die shows 3 melee
      And the second Luke Skywalker die shows 2 melee
      And the Lightsaber die shows +2 melee
      And Player 2 holds Drudge Work (AW 76)
      When Player 1 takes the action on The Inquisitorius, choosing the first Luke Skywalker die, then blank
      Then the first Luke Skywalker die shows blank
      And The Inquisitorius is exhausted
      But Player 1 could not have chosen the Lightsaber die, then blank for The Inquisitorius
      And Player 1 could not have chosen the Seventh Sister die, then blank for The Inquisitorius
      When Player 2 plays Drudge Work
      And Player 1 takes the action on The Inquisitorius
      Then the second Luke Skywalker die shows 2 melee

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

  @id:card.fn-2199s-riot-baton-fa20
  Rule: FN-2199's Riot Baton hurts non-unique characters and disarms unique ones
    The special on [[FA 20]] deals 3 damage to the one or removes a die of the other. A die
    that its after ability cannot resolve is removed.

    Scenario: The special deals a Padawan 3 damage
      Given Player 1 has Darth Vader (AW 10)
      And FN-2199's Riot Baton (FA 20) is attached to Darth Vader
      And the FN-2199's Riot Baton die shows special
      And Player 2 has Padawan (AW 36)
      When Player 1 resolves the FN-2199's Riot Baton die, choosing the first option (damage), then Padawan
      Then Padawan has 3 damage

    Scenario: The special removes Han's die
      Given Player 1 has First Order Stormtrooper (AW 2)
      And FN-2199's Riot Baton (FA 20) is attached to First Order Stormtrooper
      And the FN-2199's Riot Baton die shows special
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 resolves the FN-2199's Riot Baton die, choosing the second option (remove), then the Han Solo die
      Then the Han Solo die is on its card

    Scenario: A blank rolled in answer to damage is removed
      Given Player 1 has First Order Stormtrooper (AW 2)
      And FN-2199's Riot Baton (FA 20) is attached to First Order Stormtrooper
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 2 resolves the Han Solo die on First Order Stormtrooper
      And Player 1 uses FN-2199's Riot Baton
      And the FN-2199's Riot Baton die rolls blank
      Then FN-2199's Riot Baton is exhausted
      And Player 1's pool is empty

  @id:card.extort-cooperation-fa25
  Rule: Extort Cooperation saves up its die's resources
    Resources from the die of [[FA 25]] go on the card, and its action does nothing until they
    reach the character's points.

    Scenario: Three resources are banked, which is too few
      Given Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And Extort Cooperation (FA 25) is attached to Han Solo
      And the Extort Cooperation die shows 3 resource costing 1
      When Player 1 resolves the Extort Cooperation die
      And Player 2 activates Han Solo
      And Player 1 takes the action on Extort Cooperation
      Then Extort Cooperation has 3 resources
      And Player 1 has 0 resources
      And Player 2 controls Han Solo

  @id:card.rotten-deal-fa28
  Rule: Rotten Deal lets each player play one of the opponent's top two cards
    Whoever plays [[FA 28]] picks first, and may take the card that was not revealed.

    Scenario: Both cards are played for free
      Given Player 1 has Jango Fett (AW 21)
      And Player 1 holds Rotten Deal (FA 28)
      And Player 1 has 2 resources
      And Player 2's deck starts with Z-95 Headhunter (EaW 56) and Underworld Connections (AW 101)
      When Player 1 plays Rotten Deal
      And Player 2 chooses Underworld Connections for Rotten Deal
      And Player 1 uses Rotten Deal, choosing Z-95 Headhunter
      And Player 2 uses Rotten Deal, choosing Underworld Connections
      Then Player 1 controls Z-95 Headhunter
      And Underworld Connections is in play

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

  @id:card.intelligence-operation-fa62
  Rule: Intelligence Operation needs a team of spies, and plays one detected card
    You exhaust [[FA 62]] and pay for the card, which must be
    [[choose-target.must-be-valid|detected]] and may be in any hand. The plot does not
    [[upkeep.ready|ready in upkeep]], but a card such as [[FA 40]] can ready it.

    Scenario: Two spies may take it, and one with a trooper may not
      Given Player 1 has Jyn Erso (FA 42), Kallus (SA 59) and Intelligence Operation (FA 62)
      And Player 2 has Jyn Erso (FA 42), Rebel Trooper (AW 30) and Intelligence Operation (FA 62)
      Then Player 1's team is legal
      And Player 2's team is illegal because of restriction

    Scenario: The opponent's detected ship changes sides
      Given Player 1 has ISB Agent (FA 14) and Intelligence Operation (FA 62)
      And Player 1 has 2 resources
      And Player 2 holds Z-95 Headhunter (EaW 56) and Infamous (AW 163)
      And Z-95 Headhunter is detected
      When Player 1 takes the action on Intelligence Operation, choosing Z-95 Headhunter
      Then Player 1 controls Z-95 Headhunter
      And Player 1 has 0 resources
      And Intelligence Operation is exhausted
      But Player 1 could not have chosen Infamous for Intelligence Operation

    Scenario: Your own detected card can be played too
      Given Player 1 has ISB Agent (FA 14) and Intelligence Operation (FA 62)
      And Player 1 holds Drudge Work (AW 76)
      And Drudge Work is detected
      When Player 1 takes the action on Intelligence Operation
      Then Drudge Work is in play

    Scenario: Once exhausted it plays nothing, and upkeep passes it by
      Given Player 1 has ISB Agent (FA 14) and Intelligence Operation (FA 62)
      And ISB Agent and Intelligence Operation are exhausted
      And Player 2 holds Drudge Work (AW 76)
      And Drudge Work is detected
      When Player 1 takes the action on Intelligence Operation
      And Player 2 passes
      Then it is round 2
      And Player 2 holds Drudge Work
      And ISB Agent is ready
      But Intelligence Operation is exhausted

    Scenario: Cassian Andor readies it
      Given Player 1 has Cassian Andor (FA 40), Jyn Erso (FA 42) and Intelligence Operation (FA 62)
      And Intelligence Operation is exhausted
      And Player 1 holds Long Con (SoR 113)
      When Player 1 takes the power action on Cassian Andor, choosing Long Con, then Intelligence Operation
      Then Intelligence Operation is ready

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

  @id:card.kamino-cloning-facility-fa72
  Rule: Kamino Cloning Facility grows with each Red die resolved
    You may put 1 resource on [[FA 72]] each time. We count a Red modifier as a die resolved.

    Scenario: A Stormtrooper die adds a token
      Given Player 1 has First Order Stormtrooper (AW 2) and Kamino Cloning Facility (FA 72)
      And the First Order Stormtrooper die shows 1 resource
      When Player 1 resolves the First Order Stormtrooper die
      And Player 1 uses Kamino Cloning Facility
      Then Kamino Cloning Facility has 1 resource

    @house
    Scenario: A Red die with a Red modifier adds two
      Given Player 1 has First Order Stormtrooper (AW 2) and Kamino Cloning Facility (FA 72)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the First Order Stormtrooper die shows 1 ranged
      And the DH-17 Blaster Pistol die shows +2 ranged
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the First Order Stormtrooper die with the DH-17 Blaster Pistol die on Han Solo
      And Player 1 uses Kamino Cloning Facility
      And Player 1 uses Kamino Cloning Facility
      Then Kamino Cloning Facility has 2 resources

  @id:card.tailed-fa77
  Rule: Tailed turns a die of its host, which the host's player picks
    After the host of [[FA 77]] activates, its player picks
    [[choose-target.must-be-valid|one of its character dice]]. You may turn that die if you
    [[spotting.not-opponents|spot an exhausted character of your own]], or else by discarding Tailed.

    Background:
      Given Player 1 has Han Solo (AW 46)
      And Player 2 has elite Luke Skywalker (AW 35)
      And Lightsaber (AW 59) and Tailed (FA 77) are attached to Luke Skywalker

    Scenario: An exhausted Han turns the die and keeps Tailed
      Given Han Solo is exhausted
      When Player 2 activates Luke Skywalker
      And the second Luke Skywalker die rolls 3 melee
      And Player 2 chooses the second Luke Skywalker die for Tailed
      And Player 1 uses Tailed, choosing the first option (spot), then 1 shield
      Then the second Luke Skywalker die shows 1 shield
      And Tailed is attached to Luke Skywalker
      But Player 2 could not have chosen the Lightsaber die for Tailed

    Scenario: With Han ready, spotting turns nothing
      When Player 2 activates Luke Skywalker
      And the second Luke Skywalker die rolls 3 melee
      And Player 2 chooses the second Luke Skywalker die for Tailed
      And Player 1 uses Tailed, choosing the first option (spot)
      Then the second Luke Skywalker die shows 3 melee

    Scenario: Discarding Tailed turns it instead
      When Player 2 activates Luke Skywalker
      And the second Luke Skywalker die rolls 3 melee
      And Player 2 chooses the second Luke Skywalker die for Tailed
      And Player 1 uses Tailed, choosing the second option (discard), then 1 shield
      Then the second Luke Skywalker die shows 1 shield
      And Tailed is in Player 1's discard pile

  @id:card.forewarned-fa80
  Rule: Forewarned removes a die that shows less than an opponent's detected card costs
    For [[FA 80]] an equal value is [[choose-target.must-be-valid|too high]]. Hidden cards and your own
    detected cards do not count.

    Scenario: A detected Dodge, costing 2, reaches a 1 and not a 2
      Given Player 1 holds Forewarned (FA 80) and Black One (AW 32)
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And the Darth Vader die shows 2 melee
      And the Nightsister die shows 1 ranged
      And Player 2 holds Dodge (AW 155) and AT-ST (AW 5)
      And Dodge and Black One are detected
      When Player 1 plays Forewarned, choosing the Nightsister die
      Then the Nightsister die is on its card
      But Player 1 could not have chosen the Darth Vader die for Forewarned

  @id:card.extremist-campaign-fa83
  Rule: Extremist Campaign needs an all-Yellow team
    One character of another color breaks the [[team.include-restrictions|restriction]] on [[FA 83]].

    Scenario: A Red character is not allowed
      Given Player 1 has Han Solo (AW 46), Rebel Trooper (AW 30) and Extremist Campaign (FA 83)
      Then Player 1's team is illegal because of restriction

    Scenario: Two Yellow characters are
      Given Player 1 has Han Solo (AW 46), Hired Gun (AW 47) and Extremist Campaign (FA 83)
      Then Player 1's team is legal
