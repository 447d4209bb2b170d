Feature: Spirit of Rebellion villain events
  What the villain events of Spirit of Rebellion do. Errata and clarifications have entries of
  their own.

  Source: the cards' own text

  @id:card.anger-sor71
  Rule: Anger needs two blanks in your pool
    With fewer, [[SoR 71]] [[play-restrictions.only|cannot be played]].

    Scenario: One blank is not enough, and two are
      Given Player 1 has Nightsister (AW 12) and Death Trooper (SoR 1)
      And the Nightsister die shows blank
      And Player 1 holds Anger (SoR 71)
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      Then Player 1 cannot play Anger
      When Player 1 activates Death Trooper
      And the Death Trooper die rolls blank
      And Player 2 passes
      And Player 1 plays Anger, choosing the Padawan die
      And Player 1 chooses Padawan for the Padawan die
      Then Padawan has 2 damage

  @id:card.doubt-tpg20
  Rule: Doubt rerolls an opposing die, which must then be used or lost
    After [[TPG 20]] rerolls the die, its player resolves it on the spot or removes it. The
    text does not say "choose", so we hold that its victim has no empty option to escape by:
    a die that cannot be resolved is removed. It reprints [[SoR 80]].

    Scenario: The opponent resolves the new side
      Given Player 1 holds Doubt (TPG 20)
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      When Player 1 plays Doubt
      And the Luke Skywalker die rolls 1 resource
      And Player 2 chooses the first option (resolve it) for Doubt
      Then Player 2 has 1 resource
      And the Luke Skywalker die is on its card

    Scenario: The opponent gives the die up
      Given Player 1 holds Doubt (TPG 20)
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      When Player 1 plays Doubt
      And the Luke Skywalker die rolls 1 resource
      And Player 2 chooses the second option (remove it) for Doubt
      Then Player 2 has 0 resources
      And the Luke Skywalker die is on its card

    @house
    Scenario: A blank can only be removed
      Given Player 1 holds Doubt (TPG 20)
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      When Player 1 plays Doubt
      And the Luke Skywalker die rolls blank
      Then the Luke Skywalker die is on its card
