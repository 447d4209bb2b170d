Feature: Resolving dice through cards
  Limits on the number, symbol and order of dice that a card resolves.

  Source: arh-1.07, Part 2, Resolving Dice Through Cards

  @id:edge.up-to-two-in-all
  Rule: "Up to 2 dice" is a limit on the whole effect
    [[SoR 45]] resolves any of her player's dice one at a time, but
    [[choose-target.must-be-valid|never more than two]], however they are picked.

    Source: arh-1.07, Part 2, Resolving Dice Through Cards

    Scenario: After one die, only one more can follow
      Given Player 1 has Maz Kanata (SoR 45), Hired Gun (AW 47) and First Order Stormtrooper (AW 2)
      And the Hired Gun die shows 1 resource
      And the First Order Stormtrooper die shows 1 resource
      When Player 1 activates Maz Kanata
      And the Maz Kanata die rolls 1 resource
      And Player 1 uses Maz Kanata, choosing the Hired Gun die, then the Maz Kanata die
      Then Player 1 has 2 resources
      And the First Order Stormtrooper die shows 1 resource
      And Player 1 could not have used Maz Kanata, choosing the Hired Gun die, then the Maz Kanata die and the First Order Stormtrooper die

  @id:edge.same-symbol-through-card
  Rule: Dice "showing the same symbol" must all agree
    [[WotF 92]] resolves several dice, and the first fixes the symbol that
    [[choose-target.must-be-valid|the rest must show]].

    Source: arh-1.07, Part 2, Resolving Dice Through Cards

    Scenario: A disrupt die cannot join a resource die
      Given Player 1 has Hired Gun (AW 47) and Wookiee Warrior (EaW 41)
      And Player 2 has First Order Stormtrooper (AW 2)
      And Player 1 holds Clandestine Operation (WotF 92)
      And Player 1 has 1 resource
      And the Hired Gun die shows 1 disrupt
      And the Wookiee Warrior die shows 1 resource
      When Player 1 plays Clandestine Operation, choosing the Wookiee Warrior die, then Player 2
      Then Player 1 has 1 resource
      And Player 2's deck has 9 cards
      And Player 1 could not have chosen the Wookiee Warrior die and the Hired Gun die, then Player 2 for Clandestine Operation

  @id:edge.named-symbol-through-card
  Rule: A card that names a symbol resolves no other
    [[CONV 111]] takes up to two dice, and each
    [[choose-target.must-be-valid|must show melee damage]].

    Source: arh-1.07, Part 2, Resolving Dice Through Cards

    Scenario: Twin Strike leaves a resource side alone
      Given Player 1 has elite Rey (AW 38)
      And Player 2 has Hired Gun (AW 47)
      And Player 1 holds Twin Strike (CONV 111)
      And the first Rey die shows 1 melee
      And the second Rey die shows 1 resource
      When Player 1 plays Twin Strike, choosing the first Rey die
      And Player 1 chooses Hired Gun for the first Rey die
      Then Hired Gun has 1 damage
      And Player 1 could not have chosen the second Rey die for Twin Strike

  @id:edge.earlier-die-pays
  Rule: One die can pay for the next within one effect
    [[AW 152]] resolves dice in order, and each [[through-cards.pay-cost|cost is paid]] when its
    die comes up. The first die must be [[die-costs.cannot-pay|affordable]] at once.

    Source: arh-1.07, Part 2, Resolving Dice Through Cards

    Scenario: A resource side pays for the shot that follows
      Given Player 1 has Hired Gun (AW 47) and First Order Stormtrooper (AW 2)
      And Player 2 has Rey (AW 38)
      And Player 1 holds All In (AW 152)
      And Player 1 has 1 resource
      And the Hired Gun die shows 3 ranged costing 1
      And the First Order Stormtrooper die shows 1 resource
      When Player 1 plays All In, choosing the First Order Stormtrooper die and the Hired Gun die
      And Player 1 chooses Rey for the Hired Gun die
      Then Rey has 3 damage
      And Player 1 has 0 resources
      And Player 1 could not have chosen the Hired Gun die and the First Order Stormtrooper die for All In

  @id:edge.modifier-alone-among-many
  Rule: "Any number of dice" does not let a modifier resolve alone
    [[AW 152]] can take [[modifier.not-alone|a modifier]] only
    [[through-cards.modifiers-need-multiple|with a die that it modifies]]. The older editions
    say so. arh-1.07 can be read to allow a lone modifier here, which
    [[through-cards.no-lone-modifier|we take for a slip]].

    Rule until ffg-1.7: the same

    Source: arh-1.07, Part 2, Resolving Dice Through Cards; ffg-1.7, Part 2, Resolving Dice Through Cards

    @until:ffg-1.7
    Scenario: All In needs the plain die too
      Given Player 1 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And Player 2 has Hired Gun (AW 47)
      And Player 1 holds All In (AW 152)
      And Player 1 has 1 resource
      And the DH-17 Blaster Pistol die shows +2 ranged
      And the First Order Stormtrooper die shows 1 ranged
      When Player 1 plays All In, choosing the First Order Stormtrooper die and the DH-17 Blaster Pistol die
      And Player 1 chooses Hired Gun for the First Order Stormtrooper die
      Then Hired Gun has 3 damage
      And Player 1 could not have chosen the DH-17 Blaster Pistol die for All In

    @since:arh-1.07 @house
    Scenario: All In still needs the plain die too
      Given Player 1 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And Player 2 has Hired Gun (AW 47)
      And Player 1 holds All In (AW 152)
      And Player 1 has 1 resource
      And the DH-17 Blaster Pistol die shows +2 ranged
      And the First Order Stormtrooper die shows 1 ranged
      When Player 1 plays All In, choosing the First Order Stormtrooper die and the DH-17 Blaster Pistol die
      And Player 1 chooses Hired Gun for the First Order Stormtrooper die
      Then Hired Gun has 3 damage
      And Player 1 could not have chosen the DH-17 Blaster Pistol die for All In

  @id:edge.substitution-named-dice
  Rule: "As if" covers only the dice that the card names
    [[CONV 133]] gives a use to blanks on trooper dice. Any other die
    [[symbol.decides-effect|keeps its symbol]], and
    [[blank.cannot-resolve|a blank cannot be resolved]].

    Source: arh-1.07, Part 2, Dice Symbols

    Scenario: A scoundrel's blank stays blank beside a trooper's
      Given Player 1 has Hired Gun (AW 47), First Order Stormtrooper (AW 2) and Advanced Training (CONV 133)
      And Player 2 has Rey (AW 38)
      And the Hired Gun die shows blank
      And the First Order Stormtrooper die shows blank
      Then Player 1 cannot resolve the Hired Gun die as indirect
      When Player 1 resolves the First Order Stormtrooper die as indirect
      Then Rey has 1 damage

  @id:edge.substitution-through-card
  Rule: A die resolved through a card may still use an "as if"
    The die has [[through-cards.normal-effect|its normal effect]] unless its player opts for
    [[WotF 56]]'s other symbol. It is [[choose-target.must-be-valid|one or the other]].
    The other symbol takes its own modifiers, but [[blank.cannot-resolve|a blank]] stays a blank.

    Source: arh-1.07, Part 2, Resolving Dice Through Cards

    Scenario: Luke's shields stay shields
      Given Player 1 has Luke Skywalker (WotF 56)
      And the battlefield is Rebel War Room (AW 171)
      And the Luke Skywalker die shows 2 shield
      When Player 1 claims the battlefield, choosing the Luke Skywalker die
      And Player 1 chooses Luke Skywalker for the Luke Skywalker die
      Then Luke Skywalker has 2 shields

    Scenario: Luke's shields become melee damage
      Given Player 1 has Luke Skywalker (WotF 56)
      And Player 2 has Hired Gun (AW 47)
      And the battlefield is Rebel War Room (AW 171)
      And the Luke Skywalker die shows 2 shield
      When Player 1 claims the battlefield, choosing the Luke Skywalker die
      And Player 1 chooses melee, then Hired Gun for the Luke Skywalker die
      Then Hired Gun has 2 damage
      And Player 1 could not have chosen melee and shield, then Hired Gun for the Luke Skywalker die

    Scenario: Zeb takes a ranged modifier through All In, which still cannot resolve a blank
      Given Player 1 has Zeb Orrelios (LEG 50) and Rebel Trooper (AW 30)
      And DH-17 Blaster Pistol (AW 54) is attached to Zeb Orrelios
      And the Zeb Orrelios die shows 2 melee
      And the DH-17 Blaster Pistol die shows +2 ranged
      And the Rebel Trooper die shows blank
      And Player 1 holds All In (AW 152)
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47)
      When Player 1 plays All In, choosing the Zeb Orrelios die and the DH-17 Blaster Pistol die
      And Player 1 chooses Hired Gun for the Zeb Orrelios die
      Then Hired Gun has 4 damage
      But Player 1 could not have chosen the Zeb Orrelios die, the DH-17 Blaster Pistol die and the Rebel Trooper die for All In

    Scenario: A DL-18 joins Zeb's die as a modifier, and so fires for nothing
      Given Player 1 has Zeb Orrelios (LEG 50)
      And DL-18 Blaster (FA 59) is attached to Zeb Orrelios
      And the Zeb Orrelios die shows 2 melee
      And the DL-18 Blaster die shows 2 ranged costing 1
      And Player 1 holds All In (AW 152)
      And Player 1 has 2 resources
      And Player 2 has Hired Gun (AW 47)
      When Player 1 plays All In, choosing the Zeb Orrelios die and the DL-18 Blaster die
      And Player 1 chooses Hired Gun for the Zeb Orrelios die
      Then Hired Gun has 4 damage
      And Player 1 has 1 resource

  @id:edge.special-resolves-for-zero
  Rule: A special is resolved for a value of 0
    [[CONV 97]] pays out the value of the die that it resolves, and
    [[special.value-fixed|a special's is always 0]]. Nor does it set off [[RES 5]], which waits for an
    odd value.

    Source: arh-1.07, Part 2, Dice Symbols

    Scenario: Reap the Reward gains nothing from a Lightsaber special
      Given Player 1 has Hired Gun (AW 47)
      And Lightsaber (AW 59) is attached to Hired Gun
      And Player 2 has Rey (AW 38)
      And the Lightsaber die shows special
      And Player 1 holds Reap the Reward (CONV 97)
      And Player 1 has 2 resources
      When Player 1 plays Reap the Reward, choosing the Lightsaber die
      And Player 1 chooses Rey for the Lightsaber die
      Then Rey has 2 damage
      And Player 1 has 0 resources

    Scenario: Life Drain finds no odd value on Baze's special
      Given Player 1 has Nightsister (AW 12)
      And Player 2 has Baze Malbus (SoR 26)
      And Life Drain (RES 5) is attached to Baze Malbus
      And the Baze Malbus die shows special
      When Player 2 resolves the Baze Malbus die
      Then Nightsister has 1 damage
      And Baze Malbus has 0 damage
      And Life Drain is ready

  @id:edge.reroll-symbol-other-dice
  Rule: A reroll side rerolls other dice, or none
    It rerolls [[reroll-symbol.up-to-value|up to its value]] in dice, and that includes zero.
    The books do not say whether it can pick itself. We say no, since the die is about to
    [[resolve-dice.return-to-card|return to its card]].

    Source: arh-1.07, Part 2, Dice Symbols

    Scenario: Vergence rerolls nothing
      Given Player 1 has Hired Gun (AW 47) and Vergence (RES 90)
      And the Vergence die shows 2 reroll
      And the Hired Gun die shows 1 resource
      When Player 1 resolves the Vergence die, choosing nothing
      Then the Vergence die is on its card
      And the Hired Gun die shows 1 resource

    @house
    Scenario: Vergence cannot pick its own die
      Given Player 1 has Hired Gun (AW 47) and Vergence (RES 90)
      And the Vergence die shows 2 reroll
      And the Hired Gun die shows blank
      Then Player 1 cannot resolve the Vergence die, choosing the Vergence die
      When Player 1 resolves the Vergence die, choosing the Hired Gun die
      And the Hired Gun die rolls 1 disrupt
      Then the Hired Gun die shows 1 disrupt

  @id:edge.focus-turns-none
  Rule: A focus side may turn no dice
    It turns [[focus.up-to-value|up to its value]], and that includes zero.

    Source: arh-1.07, Part 2, Dice Symbols

    Scenario: Survival Gear's focus is spent on nothing
      Given Player 1 has Hired Gun (AW 47)
      And Survival Gear (AW 34) is attached to Hired Gun
      And the Survival Gear die shows 1 focus
      And the Hired Gun die shows blank
      When Player 1 resolves the Survival Gear die, choosing nothing
      Then the Survival Gear die is on its card
      And the Hired Gun die shows blank

  @id:edge.resilience-own-dice
  Rule: Resilience counts only its own character's dice
    Another die removed earlier in the action does not use up
    [[resilience.one-die-per-action|the one removal allowed]].

    Source: arh-1.07, Part 7, Resilience

    Scenario: One Jetpack removes a Wookiee's die and the other removes Enfys Nest's
      Given Player 1 has Hired Gun (AW 47) and First Order Stormtrooper (AW 2)
      And Jetpack (AW 66) is attached to Hired Gun
      And Jetpack (AW 66) is attached to First Order Stormtrooper
      And the first Jetpack die shows special
      And the second Jetpack die shows special
      And Player 2 has Enfys Nest (RES 72) and Wookiee Warrior (EaW 41)
      And the Enfys Nest die shows 4 melee costing 1
      And the Wookiee Warrior die shows 2 melee costing 1
      When Player 1 resolves the first Jetpack die, choosing the Wookiee Warrior die
      And Player 2 declines Enfys Nest
      And Player 1 also resolves the second Jetpack die, choosing the Enfys Nest die
      Then Player 2's pool is empty

  @id:edge.turn-needs-such-a-side @house
  Rule: "Turn a die to a blank" must pick a die that has a blank to turn to
    Where the text fixes the kind of side, as on [[AW 14]], we read having such a side as
    [[choose-target.must-be-valid|a requirement of the target]]. The books state no general rule.
    A card that chooses its die in a step of its own, or takes the side from a second die that
    you pick, [[ruling.second-sister-fa3.may-choose-to-fail|can be aimed so that it fails]].

    Source: arh-1.07, Part 8, Turn (die)

    Scenario: Immobilize cannot be wasted on the Falcon, which has no blank
      Given Player 1 has Nightsister (AW 12)
      And Immobilize (AW 14) is attached to Nightsister
      And the Immobilize die shows 1 shield
      And Player 2 has Rebel Trooper (AW 30) and Millennium Falcon (AW 49)
      And the Rebel Trooper die shows 2 ranged
      And the Millennium Falcon die shows 4 ranged
      When Player 1 takes the action on Immobilize
      Then the Rebel Trooper die shows blank
      And the Millennium Falcon die shows 4 ranged

  @id:edge.die-is-free-again-between-actions
  Rule: A die that stayed in the pool can be resolved again as soon as the action is over
    The [[resolve-dice.once-per-action|limit of once an action]] ends with that action, and does
    not last until the next one begins. So [[EaW 33]] can resolve the die in between.

    Scenario: Kanan's die pays through My Ally Is The Force, and again before the Ambush action
      Given Player 1 has Kanan Jarrus (EaW 33) and Padawan (AW 36)
      And the Kanan Jarrus die shows 1 resource
      And Player 1 holds My Ally Is The Force (SoR 105)
      And Player 1 has 2 resources
      When Player 1 plays My Ally Is The Force
      And Player 1 declines Kanan Jarrus
      And Player 1 activates Padawan
      And Player 1 uses Kanan Jarrus
      Then Player 1 has 2 resources
      And the Kanan Jarrus die is on its card
