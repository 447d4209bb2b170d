Feature: The resolve dice action
  This action spends dice from your pool for their effects. Pick a symbol, then resolve dice
  that show it, one after another, until you choose to stop. A card that resolves a die
  follows [[through-cards.normal-effect|rules of its own]].

  Source: arh-1.07, Part 5, Resolve Dice

  @id:resolve-dice.same-symbol
  Rule: One action resolves any number of dice that show one symbol
    The dice may come from different cards, and you do not have to resolve them all. Melee,
    ranged and indirect are three symbols, so mixed damage takes more than one action.

    Scenario: Two ranged dice go together and the melee die must wait
      Given Player 1 has First Order Stormtrooper (AW 2) and Hired Gun (AW 47)
      And DH-17 Blaster Pistol (AW 54) and Survival Gear (AW 34) are attached to Hired Gun
      And the First Order Stormtrooper die shows 1 ranged
      And the DH-17 Blaster Pistol die shows 1 ranged
      And the Survival Gear die shows 1 melee
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the First Order Stormtrooper die on Darth Vader
      And Player 1 also resolves the DH-17 Blaster Pistol die on Darth Vader
      Then Player 1 cannot also resolve the Survival Gear die on Darth Vader
      And Darth Vader has 2 damage

    Scenario: A die with the same symbol may be kept back
      Given Player 1 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the First Order Stormtrooper die shows 2 ranged
      And the DH-17 Blaster Pistol die shows 1 ranged
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the First Order Stormtrooper die on Hired Gun
      Then Hired Gun has 2 damage
      And the DH-17 Blaster Pistol die shows 1 ranged
      And it is Player 2's turn

  @id:resolve-dice.mixed-values
  Rule: The dice need not show the same value
    Only the symbol has to match. Free sides and pay sides can share an action as well.

    Scenario: A 1, a 2 and a paid 3 are resolved in one action
      Given Player 1 has First Order Stormtrooper (AW 2) and Hired Gun (AW 47)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the DH-17 Blaster Pistol die shows 1 ranged
      And the First Order Stormtrooper die shows 2 ranged
      And the Hired Gun die shows 3 ranged costing 1
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 resolves the DH-17 Blaster Pistol die on Death Trooper
      And Player 1 also resolves the First Order Stormtrooper die on Death Trooper
      And Player 1 also resolves the Hired Gun die on Death Trooper
      Then Death Trooper has 6 damage

  @id:resolve-dice.one-at-a-time
  Rule: The dice are resolved one at a time, in the order you choose
    Each is finished, along with any defeat or ability that it sets off, before the next
    begins. Only [[modifier.adds-value|modifiers]] resolve at the same moment as another
    die, and [[modifier.needs-same-symbol|two plain dice cannot be merged]].

    Scenario: Two plain dice cannot be resolved as one
      Given Player 1 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the First Order Stormtrooper die shows 2 ranged
      And the DH-17 Blaster Pistol die shows 1 ranged
      And Player 2 has Hired Gun (AW 47)
      Then Player 1 cannot resolve the First Order Stormtrooper die with the DH-17 Blaster Pistol die on Hired Gun
      When Player 1 resolves the DH-17 Blaster Pistol die on Hired Gun
      And Player 1 also resolves the First Order Stormtrooper die on Hired Gun
      Then Hired Gun has 3 damage

    Scenario: Second Chance heals between the two dice
      Given Player 1 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the First Order Stormtrooper die shows 2 ranged
      And the DH-17 Blaster Pistol die shows 1 ranged
      And Player 2 has Hired Gun (AW 47)
      And Hired Gun has 8 damage
      And Second Chance (AW 137) is attached to Hired Gun
      When Player 1 resolves the DH-17 Blaster Pistol die on Hired Gun
      And Player 1 also resolves the First Order Stormtrooper die on Hired Gun
      Then Hired Gun has 6 damage

  @id:resolve-dice.return-to-card
  Rule: A die is paid for, takes effect, and returns to its card
    It is then [[dice-on-cards.inactive|out of use]] until it is rolled again. Its card does
    not ready, and an upgrade is not used up.

    Scenario: The pistol's die goes back to the pistol
      Given Player 1 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper is exhausted
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the DH-17 Blaster Pistol die shows 2 ranged costing 1
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the DH-17 Blaster Pistol die on Hired Gun
      Then Player 1 has 0 resources
      And Hired Gun has 2 damage
      And the DH-17 Blaster Pistol die is on its card
      And DH-17 Blaster Pistol is attached to First Order Stormtrooper
      And First Order Stormtrooper is exhausted

  @id:resolve-dice.own-pool-only
  Rule: The action reaches only the dice in your own pool
    An opponent's die cannot be resolved with it, nor borrowed as a modifier. That takes
    [[resolve-dice.opponents-die|a card effect]].

    Scenario: The opponent's dice are out of reach, plain or plus
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 ranged
      And Player 2 has Death Trooper (SoR 1)
      And DH-17 Blaster Pistol (AW 54) is attached to Death Trooper
      And the Death Trooper die shows 2 ranged
      And the DH-17 Blaster Pistol die shows +2 ranged
      Then Player 1 cannot resolve the Death Trooper die on Death Trooper
      And Player 1 cannot resolve the First Order Stormtrooper die with the DH-17 Blaster Pistol die on Death Trooper
      When Player 1 resolves the First Order Stormtrooper die on Death Trooper
      Then Death Trooper has 1 damage

  @id:resolve-dice.at-least-one
  Rule: The action must resolve at least one die
    You cannot name a symbol and resolve nothing in order to stall. With nothing that you
    can resolve, take another action or [[passing.may-act-later|pass]].

    Scenario: No dice is not an action, and one die is
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 resource
      Then Player 1 cannot resolve no dice
      When Player 1 resolves the First Order Stormtrooper die
      Then Player 1 has 1 resource

  @id:resolve-dice.newly-showing
  Rule: A die that comes to show the symbol can join the same action
    You do not name all the dice at the start. Focus can turn a die to focus, or a special
    turn one to a special, and you may go straight on to resolve it. A die turned to
    [[resolve-dice.same-symbol|another symbol]] must wait. The rule is not printed in
    ffg-launch, and we apply it there too.

    Rule in ffg-launch: the same

    @since:swdb-web
    Scenario: One focus is turned into two, which turns two more dice
      Given Player 1 has Admiral Ackbar (AW 27) and Hired Gun (AW 47)
      And Survival Gear (AW 34) and DH-17 Blaster Pistol (AW 54) are attached to Hired Gun
      And the Survival Gear die shows 1 focus
      And the Admiral Ackbar die shows blank
      And the Hired Gun die shows blank
      And the DH-17 Blaster Pistol die shows blank
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Survival Gear die, choosing the Admiral Ackbar die, then 2 focus
      And Player 1 also resolves the Admiral Ackbar die, choosing the Hired Gun die and the DH-17 Blaster Pistol die, then 1 disrupt, then 1 ranged
      Then Player 1 cannot also resolve the DH-17 Blaster Pistol die on First Order Stormtrooper
      And the Hired Gun die shows 1 disrupt
      And the DH-17 Blaster Pistol die shows 1 ranged

    @only:ffg-launch @house
    Scenario: At launch too, a die turned to focus joins the action
      Given Player 1 has Leia Organa (AW 28), Padawan (AW 36) and Rey (AW 38)
      And the Leia Organa die shows 1 focus
      And the Padawan die shows blank
      And the Rey die shows blank
      When Player 1 resolves the Leia Organa die, choosing the Padawan die, then 1 focus
      And Player 1 also resolves the Padawan die, choosing the Rey die, then 1 melee
      Then the Rey die shows 1 melee

  @id:resolve-dice.once-per-action
  Rule: No die can be resolved twice in one action
    A die that stays in the pool, or comes back to it, must wait for another action even if
    it [[resolve-dice.newly-showing|shows the symbol again]]. It does not matter whether it
    [[special.reroll-not-twice|rerolled itself]] or something else turned it, or whether
    you or a card of yours would resolve it. Only a card that says to resolve it again, such as
    [[FA 67]], overrides this. The rule is not printed in ffg-launch, and we apply it there too.

    Rule in ffg-launch: the same

    @since:swdb-web
    Scenario: The Datapad restores Black One's special too late for this action
      Given Player 1 has Hired Gun (AW 47) and Black One (AW 32)
      And Datapad (AW 62) is attached to Hired Gun
      And the Black One die shows special
      And the Datapad die shows special
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Black One die on First Order Stormtrooper
      And the Black One die rolls blank
      And Player 1 also resolves the Datapad die, choosing the Black One die, then special
      Then Player 1 cannot also resolve the Black One die on First Order Stormtrooper
      And First Order Stormtrooper has 1 damage

    @since:swdb-web
    Scenario: It is in time if Black One has not been resolved yet
      Given Player 1 has Hired Gun (AW 47) and Black One (AW 32)
      And Datapad (AW 62) is attached to Hired Gun
      And the Black One die shows blank
      And the Datapad die shows special
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Datapad die, choosing the Black One die, then special
      And Player 1 also resolves the Black One die on First Order Stormtrooper
      Then First Order Stormtrooper has 1 damage

    @since:swdb-web
    Scenario: The War Room cannot resolve Black One's die a second time
      Given the battlefield is Rebel War Room (AW 171)
      And Player 1 has Hired Gun (AW 47), Black One (AW 32) and Outpost (AW 53)
      And the Black One die shows special
      And the Outpost die shows special
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Black One die on First Order Stormtrooper
      And the Black One die rolls 3 ranged
      And Player 1 also resolves the Outpost die
      Then First Order Stormtrooper has 1 damage
      And the Black One die shows 3 ranged

    @only:ffg-launch @house
    Scenario: At launch too, a die turned back to its special cannot go again
      Given Player 1 has Hired Gun (AW 47) and Black One (AW 32)
      And Datapad (AW 62) is attached to Hired Gun
      And the Black One die shows special
      And the Datapad die shows special
      And Player 2 has Nightsister (AW 12)
      When Player 1 resolves the Black One die on Nightsister
      And the Black One die rolls blank
      And Player 1 also resolves the Datapad die, choosing the Black One die, then special
      Then Player 1 cannot also resolve the Black One die on Nightsister

  @id:resolve-dice.opponents-die
  Rule: An opponent's die that you resolve works as if it were in your pool
    When a card such as [[EaW 110]] lets you do this, you pay the die's cost, make its
    choices and get its benefit, and "an opponent" means your opponent. The die then returns
    to its own card.

    Scenario: The borrower pays the cost and picks the target
      Given Player 1 has Hired Gun (AW 47)
      And the Hired Gun die shows blank
      And Player 1 holds Double-Cross (EaW 110)
      And Player 1 has 3 resources
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged costing 1
      And Player 2 has 1 resource
      When Player 1 plays Double-Cross
      And Player 1 chooses First Order Stormtrooper for the First Order Stormtrooper die
      Then First Order Stormtrooper has 2 damage
      And Player 1 has 0 resources
      And Player 2 has 1 resource
      And the First Order Stormtrooper die is on its card

    Scenario: A borrowed disrupt hits the die's owner
      Given Player 1 has Hired Gun (AW 47)
      And the Hired Gun die shows blank
      And Player 1 holds Double-Cross (EaW 110)
      And Player 1 has 3 resources
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 1 disrupt
      And Player 2 has 1 resource
      When Player 1 plays Double-Cross
      Then Player 1 has 1 resource
      And Player 2 has 0 resources
