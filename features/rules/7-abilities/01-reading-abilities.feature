Feature: Reading an ability
  An ability is a piece of game text on a card. Its first words tell you what kind it is,
  and the kind tells you when it works. Whatever the kind, you carry out all of it that
  you can, unless the text leaves the decision to you.

  Source: arh-1.07, Part 7, Abilities

  @id:abilities.five-types
  Rule: An ability is an action, claim, ongoing, special or triggered ability
    Look at how it opens. A bold "Action" or "Power Action" costs your turn, a bold
    "Claim" needs the battlefield claimed, the special symbol needs that die side
    resolved, and "before" or "after" waits for a trigger. Anything else is
    [[ongoing-abilities.always-on|ongoing]]. A keyword is a short name for an ability
    that many cards share.

    Scenario: An action ability does nothing until a turn is spent on it
      Given Player 1 holds Underworld Connections (AW 101)
      And Player 1 has 2 resources
      When Player 1 plays Underworld Connections
      Then Player 1 has 0 resources
      When Player 2 passes
      And Player 1 takes the action on Underworld Connections
      Then Player 1 has 1 resource

    Scenario: A claim ability comes with claiming the battlefield
      Given the battlefield is Echo Base (AW 166)
      And Player 1 has First Order Stormtrooper (AW 2)
      When Player 1 claims the battlefield
      And Player 1 uses Echo Base, choosing First Order Stormtrooper
      Then First Order Stormtrooper has 1 shield

    Scenario: An ongoing ability needs no move at all
      Given Player 1 has Captain Phasma (AW 1) and First Order Stormtrooper (AW 2)
      Then First Order Stormtrooper has Guardian

    Scenario: A special ability comes with resolving the special side
      Given Player 1 has Hired Gun (AW 47)
      And IQA-11 Blaster Rifle (AW 55) is attached to Hired Gun
      And the IQA-11 Blaster Rifle die shows special
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the IQA-11 Blaster Rifle die on First Order Stormtrooper
      Then First Order Stormtrooper has 2 damage

    Scenario: A triggered ability rides on something else happening
      Given Player 1 has Luke Skywalker (AW 35)
      When Player 1 activates Luke Skywalker
      Then Player 1 holds 1 card

  @id:abilities.one-per-paragraph
  Rule: Each paragraph on a card is an ability of its own
    Paragraphs work independently: each has its own timing, and using one neither uses nor
    requires another. Sentences within one paragraph belong together and resolve in order.

    Scenario: Hunker Down's action does not set off its other paragraph
      Given Player 1 has Hired Gun (AW 47)
      And Hunker Down (AW 164) is attached to Hired Gun
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 takes the action on Hunker Down
      Then Hired Gun has 1 shield
      And Hunker Down is attached to Hired Gun
      When Player 2 resolves the Darth Vader die on Hired Gun
      Then Hunker Down is in Player 1's discard pile

  @id:abilities.example-finn
  Rule: Finn has two abilities, one for play and one for deck building
    [[AW 45]] can carry any weapon, whatever its
    [[play-restrictions.color-character|play restriction]]. Separately, he opens your deck
    to villain weapons and vehicles that are Red. The limits of the second paragraph do
    not narrow the first.

    Scenario: The first paragraph covers a weapon that the second does not mention
      Given Player 1 has Finn (AW 45) and Hired Gun (AW 47)
      And Player 1 holds Luke Skywalker's Lightsaber (AW 41)
      And Player 1 has 3 resources
      Then Player 1 cannot play Luke Skywalker's Lightsaber on Hired Gun
      When Player 1 plays Luke Skywalker's Lightsaber on Finn
      Then Luke Skywalker's Lightsaber is attached to Finn

    Scenario: The second paragraph admits a Red villain weapon
      Given Player 1 has Finn (AW 45) and Rebel Trooper (AW 30)
      And Player 1's deck is F-11D Rifle (AW 8)
      Then Player 1's deck is legal apart from its size

    Scenario: Without Finn the same weapon is barred
      Given Player 1 has Han Solo (AW 46) and Rebel Trooper (AW 30)
      And Player 1's deck is F-11D Rifle (AW 8)
      Then Player 1's deck is illegal because of affiliation

  @id:abilities.from-out-of-play
  Rule: An ability works from out of play only if it says so
    Text is normally live only [[in-play.abilities-usable|while its card is in play]], or
    for an event, as it is played. An ability that says its card is used from the hand,
    the discard pile or another out-of-play area works from there. A die's
    [[inherent.work-without-card|inherent abilities]] work wherever its card is.

    Scenario: Resurgence answers healing from the hand
      Given Player 1 has Rebel Trooper (AW 30)
      And Rebel Trooper has 2 damage
      And the Rebel Trooper die shows blank
      And Player 1 holds Field Medic (AW 105) and Resurgence (RES 63)
      And Player 1 has 1 resource
      When Player 1 plays Field Medic, choosing Rebel Trooper
      And Player 1 uses Resurgence
      And Player 1 chooses the Rebel Trooper die, then 2 ranged for Resurgence
      Then the Rebel Trooper die shows 2 ranged
      And Resurgence is in Player 1's discard pile

    Scenario: Resurgence is silent in the discard pile
      Given Player 1 has Rebel Trooper (AW 30)
      And Rebel Trooper has 2 damage
      And the Rebel Trooper die shows blank
      And Player 1 holds Field Medic (AW 105)
      And Resurgence (RES 63) is in Player 1's discard pile
      And Player 1 has 1 resource
      When Player 1 plays Field Medic, choosing Rebel Trooper
      Then Rebel Trooper has 0 damage
      And the Rebel Trooper die shows blank

  @id:abilities.as-much-as-possible
  Rule: An ability is mandatory, and resolves as far as it can
    You cannot skip a part that hurts you, and a part that is impossible does not cancel
    the rest. If you are told to remove two dice and have one, remove the one. A part is
    optional only with [[abilities.may-is-optional|"may" or a stated choice]], and depends
    on another only through a word such as [[then.needs-full-resolution|"then"]].

    Scenario: Told to remove two dice, a player with one removes it
      Given Player 1 has Hired Gun (AW 47)
      And the Hired Gun die shows blank
      And Player 1 holds Negotiate (AW 131)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays Negotiate
      Then the First Order Stormtrooper die is on its card

    Scenario: Luke Skywalker draws the last card of the deck without being asked
      Given Player 1 has Luke Skywalker (AW 35)
      And Player 1's deck is Dodge (AW 155)
      When Player 1 activates Luke Skywalker
      Then Player 1 holds only Dodge
      And Player 1's deck is empty

  @id:abilities.may-is-optional
  Rule: "May" lets you decline
    You decide each time the ability resolves, and declining once does not bind you later.
    The same goes for a choice that the text offers in so many words, such as
    [[choose-either.empty-option|either of two options]].

    Scenario: Darth Vader's player takes up the offer
      Given Player 1 has Darth Vader (AW 10)
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 activates Darth Vader
      And Player 1 uses Darth Vader
      And Player 2 chooses Block for Darth Vader
      Then Player 2 holds only Dodge

    Scenario: Darth Vader's player turns it down
      Given Player 1 has Darth Vader (AW 10)
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 activates Darth Vader
      And Player 1 declines Darth Vader
      Then Darth Vader is exhausted
      And Player 2 holds only Dodge and Block

  @id:abilities.special-mandatory
  Rule: Resolving a special commits you to the whole ability
    Your choice is whether to resolve the die. Once you do, the drawback comes with the
    benefit, and you can skip only what the text
    [[abilities.may-is-optional|makes optional]]. To avoid a special, leave the die in the
    pool or reroll it.

    Scenario: Infantry Grenades cannot deal their damage and stay
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Infantry Grenades (AW 17) is attached to First Order Stormtrooper
      And the Infantry Grenades die shows special
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the Infantry Grenades die
      Then Hired Gun has 2 damage
      And Infantry Grenades is in Player 1's discard pile

    Scenario: A special left in the pool does nothing
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Infantry Grenades (AW 17) is attached to First Order Stormtrooper
      And the Infantry Grenades die shows special
      And Player 2 has Hired Gun (AW 47)
      When Player 1 passes
      And Player 2 passes
      Then it is round 2
      And Hired Gun has 0 damage
      And Infantry Grenades is attached to First Order Stormtrooper

  @id:action-abilities.example-underworld-connections
  Rule: An action ability, such as Underworld Connections, takes your turn
    Using [[AW 101]] is [[card-action.follow-text|your action for the turn]]: it exhausts
    and you gain a resource. Nothing limits a plain action ability but its own text. This
    one works once a round only because an
    [[exhausted.not-twice|exhausted card cannot exhaust again]].

    Source: arh-1.07, Part 7, Action abilities

    Scenario: One turn buys one resource
      Given Player 1 has Underworld Connections (AW 101)
      When Player 1 takes the action on Underworld Connections
      Then Player 1 has 1 resource
      And Underworld Connections is exhausted
      And it is Player 2's turn

  @id:ongoing-abilities.always-on
  Rule: An ongoing ability applies all the time
    Text with no trigger, no bold lead word and no keyword is ongoing, or passive. Nobody
    uses it and it never enters the queue. It holds whether its card is ready or
    exhausted, and stops the moment the card leaves play.

    Source: arh-1.07, Part 7, Ongoing abilities

    Scenario: Captain Phasma grants Guardian while exhausted, and until she falls
      Given Player 1 has Captain Phasma (AW 1) and First Order Stormtrooper (AW 2)
      And Captain Phasma is exhausted
      And Captain Phasma has 10 damage
      And Player 2 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 1 ranged
      Then First Order Stormtrooper has Guardian
      When Player 2 resolves the Rebel Trooper die on Captain Phasma
      Then First Order Stormtrooper does not have Guardian

  @id:ongoing-abilities.example-personal-escort
  Rule: Personal Escort gives Guardian for as long as it is attached
    [[AW 78]] has no trigger of its own. It just keeps the keyword on its bearer, and it
    is [[guardian.take-damage-remove-die|Guardian]] that triggers when the bearer
    activates.

    Source: arh-1.07, Part 7, Ongoing abilities

    Scenario: The keyword comes and goes with the upgrade
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Personal Escort (AW 78)
      And Player 1 has 1 resource
      And Player 2 holds Confiscation (AW 94)
      And Player 2 has 1 resource
      When Player 1 plays Personal Escort on First Order Stormtrooper
      Then First Order Stormtrooper has Guardian
      When Player 2 plays Confiscation, choosing Personal Escort
      Then First Order Stormtrooper does not have Guardian
