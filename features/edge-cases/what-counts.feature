Feature: What counts as having happened
  Passing, "then" and triggers all depend on whether something took place, and when.

  Source: arh-1.07, Part 7, Abilities

  @id:edge.lasting-effect-is-a-result
  Rule: An action that only starts a lasting effect is not a pass
    [[EX 70]] moves no card, die or token. It changes what a die is worth
    [[effects.duration|for the round]], so it is not
    [[passing.empty-action|an action that does nothing]].

    Source: arh-1.07, Part 5, Passing

    Scenario: The War Drum keeps the action phase going
      Given Player 1 has Hired Gun (AW 47) and Example War Drum (EX 70)
      And the Hired Gun die shows 1 resource
      When Player 2 passes
      And Player 1 takes the action on Example War Drum
      Then it is round 1
      And the Hired Gun die has a value of 2

  @id:edge.all-shields-then @house
  Rule: "Remove all shields" resolves in full on a single shield, or on none
    "All" asks for no set number. Once the character's only shield is gone, [[EX 71]]
    [[then.needs-full-resolution|goes on to its "then"]]. The books do not say what happens
    when "all" or "each" finds nothing to affect. We count that as resolved in full on every
    card, because nothing that the text asks for is left undone. What follows "then" or "to"
    happens, unless the card itself sets a minimum.

    Scenario: Salvage takes Rey's only shield and pays out
      Given Player 1 holds Example Salvage (EX 71)
      And Player 2 has Rey (AW 38)
      And Rey has 1 shield
      When Player 1 plays Example Salvage, choosing Rey
      Then Rey has no shields
      And Player 1 has 1 resource

    Scenario: Salvage pays out though Rey has no shield
      Given Player 1 holds Example Salvage (EX 71)
      And Player 2 has Rey (AW 38)
      When Player 1 plays Example Salvage, choosing Rey
      Then Player 1 has 1 resource

    Scenario: Act Of Cruelty finds nobody damaged and still discards
      Given Player 1 holds Act Of Cruelty (AtG 38)
      And Player 1 has 1 resource
      And Player 2 has Rey (AW 38) and Padawan (AW 36)
      And Padawan is defeated
      And Player 2 holds Dodge (AW 155)
      When Player 1 plays Act Of Cruelty
      Then Rey has 0 damage
      And Dodge is in Player 2's discard pile

  @id:edge.averted-defeat-is-none
  Rule: An upgrade discarded in place of a defeat is not a defeat
    [[SA 29]] readies only if his die defeats a character. With [[AW 137]] that defeat
    [[replacement.original-never-happens|never happens]], though a card leaves play.

    Scenario: Second Chance leaves Black Krrsantan exhausted
      Given Player 1 has Black Krrsantan (SA 29)
      And Black Krrsantan is exhausted
      And Player 2 has Hired Gun (AW 47) and Rey (AW 38)
      And Hired Gun has 8 damage
      And Second Chance (AW 137) is attached to Hired Gun
      When Player 1 takes the power action on Black Krrsantan
      And the Black Krrsantan die rolls 3 melee
      And Player 1 chooses Hired Gun for the Black Krrsantan die
      Then Hired Gun has 4 damage
      And Black Krrsantan is exhausted

    Scenario: Without it the Hired Gun falls and he readies
      Given Player 1 has Black Krrsantan (SA 29)
      And Black Krrsantan is exhausted
      And Player 2 has Hired Gun (AW 47) and Rey (AW 38)
      And Hired Gun has 8 damage
      When Player 1 takes the power action on Black Krrsantan
      And the Black Krrsantan die rolls 3 melee
      And Player 1 chooses Hired Gun for the Black Krrsantan die
      Then Hired Gun is defeated
      And Black Krrsantan is ready

  @id:edge.forced-trigger-chooses-anew
  Rule: A mandatory ability that triggers twice may choose a new target each time
    Two dice of one action draw [[resolve-dice.same-symbol|one after the other]], so
    [[DoP 16]] [[triggered.resolves-on-condition|resolves twice]].

    Scenario: General Kalani answers each of BB-8's draws
      Given Player 1 has Hired Gun (AW 47), Rey (AW 38) and elite BB-8 (UH 86)
      And the first BB-8 die shows special
      And the second BB-8 die shows special
      And Player 2 has General Kalani (DoP 16)
      When Player 1 resolves the first BB-8 die
      And Player 1 also resolves the second BB-8 die
      And Player 2 chooses Hired Gun for General Kalani
      And Player 2 chooses Rey for General Kalani
      Then Hired Gun has 1 damage
      And Rey has 1 damage

  @id:edge.played-card-leads-the-queue
  Rule: A played card resolves before after abilities set off in paying for it
    It joins the [[queue.first-in-first-out|queue]] as soon as it is shown. When [[DoP 94]]
    pays out, [[EX 73]] waits behind the ship and finds it in play.

    Source: arh-1.07, Part 5, Play a Card

    Scenario: Home One is there to collect the Dividend
      Given Player 1 has Hired Gun (AW 47), Kuat Drive Yards (DoP 94) and Example Dividend (EX 73)
      And Kuat Drive Yards has 2 resources
      And Player 1 holds Home One (RES 65)
      And Player 1 has 3 resources
      When Player 1 plays Home One
      And Player 1 uses Kuat Drive Yards, choosing 2
      Then Home One has 1 resource
      And Player 1 has 0 resources

  @id:edge.too-few-to-choose
  Rule: An effect that finds too few cards or dice does what it can, and buys nothing
    Asked for two, you [[abilities.as-much-as-possible|take the one that there is]]. That is
    not the whole effect, so whatever follows [[then.needs-full-resolution|"then" or "to"]] is lost.

    Scenario: Slice And Dice takes a lone melee die and deals no damage
      Given Player 1 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      And Player 1 holds Slice And Dice (AtG 100)
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47)
      When Player 1 plays Slice And Dice
      Then the Luke Skywalker die is on its card
      And Hired Gun has 0 damage

  @id:edge.giving-resources @house
  Rule: Resources are given all at once or not at all, and the other player gains them
    The books define [[taking-resources.counts-as-gained|taking]] resources but not giving them. We
    read a gift as a loss for the giver and a gain for the other player. Like
    [[edge.spend-to-needs-resources|a price]], it cannot be paid in part.

    Source: arh-1.07, Part 8, Taking resources

    Scenario: Everybody Profits hands over a resource, which Greed counts as gained
      Given Player 1 has Greed Can Be A Powerful Ally (SA 52)
      And Player 1 holds Everybody Profits (RM 30)
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47)
      When Player 1 plays Everybody Profits
      Then Player 1 has 0 resources
      And Player 2 has 1 resource
      And Greed Can Be A Powerful Ally has 1 resource
      And Hired Gun has 3 damage

    Scenario: With one resource of the two, nothing is given and nothing is bought
      Given Player 1 holds Paid Off (WotF 43)
      And Player 1 has 1 resource
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      When Player 1 plays Paid Off
      Then Player 1 has 1 resource
      And Player 2 has 0 resources
      And the Luke Skywalker die shows 3 melee
