Feature: Unlikely Heroes battlefields
  What the battlefields of Unlikely Heroes do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.palace-of-the-jedi-uh95
  Rule: Palace Of The Jedi's die is removed when the battlefield changes hands
    The controller rolls in the die of [[UH 95]] by a power action, and loses it if an opponent
    [[taking-battlefield.control-changes|takes control]]. Its special moves damage
    [[move.damage-ignores-shields|past shields]].

    Background:
      Given the battlefield is Palace Of The Jedi (UH 95)
      And Player 1 has Luke Skywalker (AW 35)
      And Player 2 has Darth Vader (AW 10)

    Scenario: The palace's special moves 1 damage across the table
      Given Luke Skywalker has 2 damage
      And Darth Vader has 1 shield
      When Player 1 takes the power action on Palace Of The Jedi
      And the Palace Of The Jedi die rolls special
      And Player 2 passes
      And Player 1 resolves the Palace Of The Jedi die, choosing Luke Skywalker, then Darth Vader
      Then Luke Skywalker has 1 damage
      And Darth Vader has 1 damage and 1 shield

    Scenario: An opponent's claim removes the die
      Given the Palace Of The Jedi die shows 2 shield
      When Player 2 claims the battlefield
      Then the Palace Of The Jedi die is on its card

    Scenario: The controller's own claim leaves the die
      Given the Palace Of The Jedi die shows 2 shield
      When Player 1 claims the battlefield
      Then the Palace Of The Jedi die shows 2 shield

  @id:card.tipoca-city-uh102
  Rule: At Tipoca City you see the reroll before deciding whether the die resolves
    The power action on [[UH 102]] takes [[choose-target.must-be-valid|a die of yours]], and
    the [[claim.use-ability|Claim ability]] an opponent's. An opponent who is made to resolve a
    die makes its choices and gets its effect.

    Background:
      Given the battlefield is Tipoca City (UH 102)
      And Player 1 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows blank
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee

    Scenario: Your blank rerolls to melee and strikes at once
      When Player 1 takes the power action on Tipoca City
      And the Luke Skywalker die rolls 3 melee
      And Player 1 uses Tipoca City
      And Player 1 chooses Darth Vader for the Luke Skywalker die
      Then Darth Vader has 3 damage

    Scenario: The power action rerolls only a die of yours, and a blank stays
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows 1 focus
      When Player 1 takes the power action on Tipoca City, choosing the Luke Skywalker die
      And the Luke Skywalker die rolls blank
      Then the Luke Skywalker die shows blank
      But Player 1 could not have chosen the Darth Vader die for Tipoca City

    Scenario: You may keep the rerolled die for later
      When Player 1 takes the power action on Tipoca City
      And the Luke Skywalker die rolls 1 focus
      And Player 1 declines Tipoca City
      Then the Luke Skywalker die shows 1 focus

    Scenario: The claim makes the opponent spend the die on a shield
      When Player 1 claims the battlefield
      And Player 1 uses Tipoca City, choosing the Darth Vader die
      And the Darth Vader die rolls 1 shield
      And Player 1 uses Tipoca City
      And Player 2 chooses Darth Vader for the Darth Vader die
      Then Darth Vader has 1 shield
      And the Darth Vader die is on its card

    Scenario: A rerolled blank cannot be forced out of the pool
      When Player 1 claims the battlefield, choosing the Darth Vader die
      And the Darth Vader die rolls blank
      Then the Darth Vader die shows blank

  @id:card.undercity-uh109
  Rule: Undercity's power action exchanges a card, and its Claim ability adds one
    With [[UH 109]] you draw first, and may bury the very card that you drew. An empty deck
    gives no card, [[then.needs-full-resolution|so none is buried]].

    Background:
      Given the battlefield is Undercity (UH 109)
      And Player 1 holds Dodge (AW 155)

    Scenario: An old card goes under the deck, and the claim then draws
      Given Player 1's deck is Block (AW 153), Aim (AW 151) and Flank (AW 156)
      When Player 1 takes the power action on Undercity, choosing Dodge
      Then Player 1 holds only Block
      And Player 1's deck is Aim, Flank and Dodge
      When Player 2 passes
      And Player 1 claims the battlefield
      And Player 1 uses Undercity
      Then it is round 1
      And Player 1 holds only Block and Aim

    Scenario: The drawn card can be the one buried
      Given Player 1's deck is Block (AW 153) and Aim (AW 151)
      When Player 1 takes the power action on Undercity, choosing Block
      Then Player 1 holds only Dodge
      And Player 1's deck is Aim and Block

    Scenario: An empty deck buries nothing
      Given Player 1's deck is empty
      When Player 1 takes the power action on Undercity
      Then Player 1 holds only Dodge

  @id:card.high-valley-uh115
  Rule: High Valley adds 1 to the die of a non-unique character
    [[UH 115]] works on any symbol, [[power-action.once-per-round|once a round]]. It
    [[choose-target.must-be-valid|takes]] neither a unique character's die nor an upgrade's.

    Scenario: A Padawan's 2 melee deals 3
      Given the battlefield is High Valley (UH 115)
      And Player 1 has Padawan (AW 36) and Luke Skywalker (AW 35)
      And Hunting Rifle (LEG 73) is attached to Padawan
      And the Padawan die shows 2 melee
      And the Luke Skywalker die shows 1 resource
      And the Hunting Rifle die shows 1 resource
      And Player 2 has Darth Vader (AW 10)
      When Player 1 takes the power action on High Valley, choosing the Padawan die
      And Player 1 chooses Darth Vader for the Padawan die
      Then Darth Vader has 3 damage
      But Player 1 could not have chosen the Luke Skywalker die for High Valley
      And Player 1 could not have chosen the Hunting Rifle die for High Valley
      When Player 2 passes
      Then Player 1 cannot take the power action on High Valley
