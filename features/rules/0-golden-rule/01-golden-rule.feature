Feature: The Golden Rule
  Cards bend the rules, and this page settles how far. First look for a way to obey both the
  card and the rule. Only when there is none does the card overrule the book.

  Source: arh-1.07, The Golden Rule

  @id:golden-rule.card-wins
  Rule: Card text beats a rule that it directly contradicts
    When a card and the rulebook conflict, do what the card says. A modifier
    [[modifier.not-alone|cannot be resolved alone]], yet [[AW 124]] tells you to resolve one
    as a plain side, so you do. Between two cards,
    [[negative-effects.cannot-wins|"cannot" beats "can"]].

    Scenario: Awakening resolves a modifier that the rules would leave stranded
      Given Player 1 has Rey (AW 38) and Awakening (AW 124)
      And the Rey die shows +2 melee
      And Player 2 has First Order Stormtrooper (AW 2)
      Then Player 1 cannot resolve the Rey die
      When Player 1 takes the action on Awakening, choosing the Rey die
      And Player 1 chooses First Order Stormtrooper for the Rey die
      Then First Order Stormtrooper has 2 damage

  @id:golden-rule.follow-both
  Rule: A card overrides no more of the rules than it has to
    Silence is not a contradiction: every rule that the card leaves room for still applies.
    [[AW 108]] resolves a die and says nothing about its cost, so you
    [[through-cards.pay-cost|still pay it]]. [[AW 171]] waives the cost because it says so.

    Scenario: Natural Talent adds its bonus and the die's cost is still due
      Given Player 1 has Hired Gun (AW 47)
      And the Hired Gun die shows 2 ranged costing 1
      And Player 1 holds Natural Talent (AW 108)
      And Player 1 has 2 resources
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 plays Natural Talent, choosing the Hired Gun die
      And Player 1 chooses First Order Stormtrooper for the Hired Gun die
      Then First Order Stormtrooper has 3 damage
      And Player 1 has 0 resources

    Scenario: Rebel War Room contradicts the cost rule, so nothing is paid
      Given Player 1 has Hired Gun (AW 47)
      And the Hired Gun die shows 2 ranged costing 1
      And Player 1 has 2 resources
      And the battlefield is Rebel War Room (AW 171)
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 claims the battlefield
      And Player 1 uses Rebel War Room, choosing the Hired Gun die
      And Player 1 chooses First Order Stormtrooper for the Hired Gun die
      Then First Order Stormtrooper has 2 damage
      And Player 1 has 2 resources
