Feature: Resolving dice through cards
  Many cards tell you to resolve a die. That is part of the card's effect and is not the
  [[resolve-dice.same-symbol|resolve dice action]], so you resolve only the dice that the
  card allows.

  Source: arh-1.07, Part 2, Resolving Dice Through Cards

  @id:through-cards.normal-effect
  Rule: A die that a card resolves does its usual job, plus what the card adds
    The symbol works as it always does, and the die returns to its card afterwards. Other
    dice showing that symbol do not get to come along.

    Scenario: Natural Talent makes one resource die worth 2
      Given Player 1 has Hired Gun (AW 47)
      And Survival Gear (AW 34) is attached to Hired Gun
      And the Hired Gun die shows 1 resource
      And the Survival Gear die shows 1 resource
      And Player 1 holds Natural Talent (AW 108)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 plays Natural Talent, choosing the Hired Gun die
      Then Player 1 has 2 resources
      And the Hired Gun die is on its card
      And the Survival Gear die shows 1 resource
      And it is Player 2's turn

  @id:through-cards.pay-cost
  Rule: You still pay a die's cost when a card resolves it
    The side's cost comes on top of the card's. If you
    [[die-costs.cannot-pay|cannot pay it]], the die is not resolved. Only text such as "for
    free", or that of [[AW 171]], lets you off. The book names resource costs here, but an
    [[die-costs.indirect|indirect damage cost]] is due as well.

    Scenario: One resource pays for Natural Talent and another for the die
      Given Player 1 has Hired Gun (AW 47)
      And the Hired Gun die shows 3 ranged costing 1
      And Player 1 holds Natural Talent (AW 108)
      And Player 1 has 2 resources
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 plays Natural Talent
      And Player 1 chooses First Order Stormtrooper for the Hired Gun die
      Then First Order Stormtrooper has 4 damage
      And Player 1 has 0 resources

    Scenario: With nothing left after paying for the card, the die stays put
      Given Player 1 has Hired Gun (AW 47)
      And the Hired Gun die shows 3 ranged costing 1
      And Player 1 holds Natural Talent (AW 108)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 plays Natural Talent
      Then First Order Stormtrooper has 0 damage
      And the Hired Gun die shows 3 ranged costing 1
      And Natural Talent is in Player 1's discard pile

    Scenario: Natural Talent does not spare its player an indirect damage cost
      Given Player 1 has Hired Gun (AW 47) and Defiant Uprising (UH 79)
      And the Defiant Uprising die shows 3 indirect costing 1 indirect
      And Player 1 holds Natural Talent (AW 108)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 plays Natural Talent
      Then Hired Gun has 1 damage
      And First Order Stormtrooper has 4 damage

  @id:through-cards.no-lone-modifier
  Rule: A card that resolves a die cannot resolve a modifier by itself
    A plus side [[modifier.not-alone|needs a plain die]] however it is resolved, unless the
    card lifts that rule as [[AW 124]] does. The older editions say so outright. Read
    literally, arh-1.07 exempts
    [[through-cards.modifiers-need-multiple|cards that resolve several dice]], such as
    [[AW 152]]; we take that for a slip, since its rule on modifiers has no such exception.

    Rule until ffg-1.7: the same

    Source: arh-1.07, Part 2, Resolving Dice Through Cards; ffg-1.7, Part 2, Resolving Dice Through Cards

    Scenario: Natural Talent finds nothing to resolve in a lone plus 2
      Given Player 1 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the DH-17 Blaster Pistol die shows +2 ranged
      And Player 1 holds Natural Talent (AW 108)
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47)
      When Player 1 plays Natural Talent
      Then Hired Gun has 0 damage
      And the DH-17 Blaster Pistol die shows +2 ranged
      And Natural Talent is in Player 1's discard pile

    Scenario: Awakening says that the plus may be ignored
      Given Player 1 has Rey (AW 38) and Awakening (AW 124)
      And the Rey die shows +2 melee
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 takes the action on Awakening
      And Player 1 chooses First Order Stormtrooper for the Rey die
      Then First Order Stormtrooper has 2 damage

    @until:ffg-1.7
    Scenario: All In could not resolve a lone plus 2
      Given Player 1 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the First Order Stormtrooper die shows 1 resource
      And the DH-17 Blaster Pistol die shows +2 ranged
      And Player 1 holds All In (AW 152)
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47)
      When Player 1 plays All In, choosing the First Order Stormtrooper die
      Then Player 1 has 1 resource
      And the DH-17 Blaster Pistol die shows +2 ranged
      But Player 1 could not have chosen the DH-17 Blaster Pistol die for All In

    @since:arh-1.07 @house
    Scenario: All In still cannot resolve a lone plus 2
      Given Player 1 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the First Order Stormtrooper die shows 1 resource
      And the DH-17 Blaster Pistol die shows +2 ranged
      And Player 1 holds All In (AW 152)
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47)
      When Player 1 plays All In, choosing the First Order Stormtrooper die
      Then Player 1 has 1 resource
      And the DH-17 Blaster Pistol die shows +2 ranged
      But Player 1 could not have chosen the DH-17 Blaster Pistol die for All In

  @id:through-cards.modifiers-need-multiple
  Rule: Modifiers can be added only if the card resolves several dice
    "Resolve one of your dice" means [[choose-target.must-be-valid|exactly one]], and a modifier
    would be a second. A card that can resolve several dice of one symbol, such as [[AW 152]],
    lets modifiers join in the usual way. The older editions state this rule, and arh-1.07 runs
    it together with [[through-cards.no-lone-modifier|the one on lone modifiers]].

    Source: arh-1.07, Part 2, Resolving Dice Through Cards; ffg-1.7, Part 2, Resolving Dice Through Cards

    Scenario: Natural Talent leaves the modifier behind
      Given Player 1 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the First Order Stormtrooper die shows 1 ranged
      And the DH-17 Blaster Pistol die shows +2 ranged
      And Player 1 holds Natural Talent (AW 108)
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47)
      When Player 1 plays Natural Talent, choosing the First Order Stormtrooper die
      And Player 1 chooses Hired Gun for the First Order Stormtrooper die
      Then Hired Gun has 2 damage
      And the DH-17 Blaster Pistol die shows +2 ranged
      But Player 1 could not have chosen the First Order Stormtrooper die and the DH-17 Blaster Pistol die for Natural Talent

    Scenario: All In takes the modifier along
      Given Player 1 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the First Order Stormtrooper die shows 1 ranged
      And the DH-17 Blaster Pistol die shows +2 ranged
      And Player 1 holds All In (AW 152)
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47)
      When Player 1 plays All In, choosing the First Order Stormtrooper die and the DH-17 Blaster Pistol die
      And Player 1 chooses Hired Gun for the First Order Stormtrooper die
      Then Hired Gun has 3 damage
      And Player 1's pool is empty

  @id:through-cards.after-abilities-wait
  Rule: After abilities wait until the card has resolved all its dice
    What one die triggers joins the queue
    [[after-abilities.wait-for-whole-ability|behind the card]], so it cannot come between
    that die and the next. In a plain resolve action it does come between them. [[SoR 11]]
    shows the difference.

    Scenario: With All In both dice land before Palpatine's damage is assigned
      Given Player 1 has Palpatine (SoR 11) and First Order Stormtrooper (AW 2)
      And the Palpatine die shows 2 ranged
      And the First Order Stormtrooper die shows 2 ranged
      And Player 1 holds All In (AW 152)
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47) and Wookiee Warrior (EaW 41)
      And Hired Gun has 5 damage
      When Player 1 plays All In, choosing the Palpatine die and the First Order Stormtrooper die
      And Player 1 chooses Hired Gun for the Palpatine die
      And Player 1 chooses Hired Gun for the First Order Stormtrooper die
      Then Hired Gun is defeated
      And Wookiee Warrior has 2 damage

    Scenario: In a resolve action the victim can still take a share of it
      Given Player 1 has Palpatine (SoR 11) and First Order Stormtrooper (AW 2)
      And the Palpatine die shows 2 ranged
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Hired Gun (AW 47) and Wookiee Warrior (EaW 41)
      And Hired Gun has 5 damage
      When Player 1 resolves the Palpatine die on Hired Gun
      And Player 2 assigns 1 to Hired Gun and 1 to Wookiee Warrior
      And Player 1 also resolves the First Order Stormtrooper die on Hired Gun
      Then Hired Gun is defeated
      And Wookiee Warrior has 1 damage

  @id:through-cards.either-pool
  Rule: A card that resolves "a die" can resolve an opponent's
    Text that names no owner reaches either pool, and the die works
    [[resolve-dice.opponents-die|as if it were yours]]. So [[AW 142]] can take an opponent's
    resource side.

    Rule until ffg-1.7: A card that resolves "a die" can resolve only your own
    You resolve only your own dice unless the card says otherwise, so [[AW 142]] cannot take an
    opponent's resource side.

    Source: arh-1.07, Part 2, Resolving Dice Through Cards; ffg-1.7, Part 3, Dice Pool

    @since:arh-1.07
    Scenario: Logistics cashes in the opponent's resource die
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Logistics (AW 142)
      And Player 2 has Hired Gun (AW 47)
      And the Hired Gun die shows 1 resource
      When Player 1 plays Logistics
      Then Player 1 has 2 resources
      And Player 2 has 0 resources
      And the Hired Gun die is on its card

    @until:ffg-1.7
    Scenario: Logistics could not reach the opponent's pool
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Logistics (AW 142)
      And Player 2 has Hired Gun (AW 47)
      And the Hired Gun die shows 1 resource
      When Player 1 plays Logistics
      Then Player 1 has 0 resources
      And the Hired Gun die shows 1 resource

    Scenario: Logistics works on the player's own die in every edition
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 resource
      And Player 1 holds Logistics (AW 142)
      When Player 1 plays Logistics
      Then Player 1 has 2 resources
