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

  @id:card.extremist-campaign-fa83
  Rule: Extremist Campaign needs an all-Yellow team
    One character of another color breaks the [[team.include-restrictions|restriction]] on [[FA 83]].

    Scenario: A Red character is not allowed
      Given Player 1 has Han Solo (AW 46), Rebel Trooper (AW 30) and Extremist Campaign (FA 83)
      Then Player 1's team is illegal because of restriction

    Scenario: Two Yellow characters are
      Given Player 1 has Han Solo (AW 46), Hired Gun (AW 47) and Extremist Campaign (FA 83)
      Then Player 1's team is legal
