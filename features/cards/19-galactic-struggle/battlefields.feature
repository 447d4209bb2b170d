Feature: Galactic Struggle battlefields
  What the battlefields of Galactic Struggle do. Errata and clarifications have entries of
  their own.

  Source: the cards' own text

  @id:card.emperors-tower-gs18
  Rule: A die that is already blank pays for Emperor's Tower only if it has a second blank
    [[GS 18]] needs your die to [[turn-die.must-change-side|really turn]], and a
    [[turn-die.identical-side|twin side]] counts. The battlefield's controller can do this
    [[power-action.once-per-round|once a round]].

    Background:
      Given the battlefield is Emperor's Tower (GS 18)
      And Player 1 has Darth Vader (AW 10) and First Order Stormtrooper (AW 2)
      And Player 2 has Luke Skywalker (AW 35) and Han Solo (AW 46)
      And the Luke Skywalker die shows 3 melee

    Scenario: A shield side is given up to blank 3 melee
      Given the Darth Vader die shows 1 shield
      And the Han Solo die shows 2 ranged
      When Player 1 takes the power action on Emperor's Tower, choosing the Darth Vader die, then blank, then the Luke Skywalker die, then blank
      Then the Darth Vader die shows blank
      And the Luke Skywalker die shows blank
      And the Han Solo die shows 2 ranged
      When Player 2 passes
      Then Player 1 cannot take the power action on Emperor's Tower

    Scenario: A Stormtrooper's die turns from one blank to the other
      Given the First Order Stormtrooper die shows blank
      When Player 1 takes the power action on Emperor's Tower
      Then the Luke Skywalker die shows blank

    Scenario: Vader's only blank pays for nothing
      Given the Darth Vader die shows blank
      When Player 1 takes the power action on Emperor's Tower
      Then the Luke Skywalker die shows 3 melee

  @id:card.reactor-shaft-gs36
  Rule: Reactor Shaft fires a cheap vehicle without activating it
    The vehicle for [[GS 36]] may be exhausted, and its mods' dice stay put. It must be
    [[choose-target.must-be-valid|yours and cost 3 at most]]. We read a die that is already in
    the pool as [[then.needs-full-resolution|not resolved]], because it cannot be rolled in.

    Background:
      Given the battlefield is Reactor Shaft (GS 36)
      And Player 1 has Han Solo (AW 46) and Fang Fighter (RIV 8)
      And Player 2 has Death Trooper (SoR 1) and First Order TIE Fighter (AW 6)

    Scenario: An exhausted ship that costs 3 fires for 1 indirect damage
      Given Player 1 has Rebel Trooper (AW 30), Z-95 Headhunter (EaW 56), Black One (AW 32) and Hired Muscle (AoN 12)
      And Dorsal Turret (AtG 131) is attached to Fang Fighter
      And Fang Fighter is exhausted
      When Player 1 claims the battlefield, choosing Fang Fighter
      And Player 1 assigns 1 to Rebel Trooper
      And the Fang Fighter die rolls 3 ranged
      And Player 1 chooses Death Trooper for the Fang Fighter die
      Then Rebel Trooper has 1 damage
      And Death Trooper has 3 damage
      And Player 1's pool is empty
      But Player 1 could not have chosen Black One for Reactor Shaft
      And Player 1 could not have chosen Hired Muscle for Reactor Shaft
      And Player 1 could not have chosen First Order TIE Fighter for Reactor Shaft

    Scenario: A blank stays in the pool, and the ship stays ready
      When Player 1 claims the battlefield
      And Player 1 uses Reactor Shaft
      And the Fang Fighter die rolls blank
      Then Han Solo has 1 damage
      And the Fang Fighter die shows blank
      And Fang Fighter is ready

    @house
    Scenario: A die that is already in the pool is neither rolled nor resolved
      Given the Fang Fighter die shows 3 ranged
      When Player 1 claims the battlefield
      And Player 1 uses Reactor Shaft
      Then the Fang Fighter die shows 3 ranged
      And Death Trooper has 0 damage
