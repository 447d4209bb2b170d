Feature: Clarifications: Seeking Answers
  Rulings on single cards of this set: what counts as revealing a card, dice that sit in
  the wrong player's pool, and Snoke's return.

  Source: arh-1.07, Card clarifications

  @id:ruling.anticipation-sa103.played-is-not-revealed
  Rule: Anticipation played in response was never revealed or detected
    [[SA 103]] leaves the hand [[before-abilities.interrupt|before]] the reveal, Detect or
    discard reaches it. Abilities that wait for a card to be revealed or detected do not
    trigger.

    Source: arh-1.07, Card clarifications, Anticipation

    Scenario: Played in answer to Detect, it does not trigger Kallus
      Given Player 1 has Tseebo (RM 16) and Kallus (SA 59)
      And Player 2 has Black Krrsantan (SA 29)
      And Player 2 holds Anticipation (SA 103)
      When Player 1 activates Tseebo
      And Player 2 uses Anticipation
      Then the Black Krrsantan die is in Player 2's pool
      And Anticipation is in Player 2's discard pile
      And Black Krrsantan has 0 damage

    Scenario: Left in hand, it is detected and Kallus triggers
      Given Player 1 has Tseebo (RM 16) and Kallus (SA 59)
      And Player 2 has Black Krrsantan (SA 29)
      And Player 2 holds Anticipation (SA 103)
      When Player 1 activates Tseebo
      And Player 2 declines Anticipation
      Then Anticipation is detected
      And Black Krrsantan has 1 damage

  @id:ruling.anticipation-sa103.effect-is-spent
  Rule: An effect that Anticipation dodges does not pick another card
    Once [[SA 103]] is played in response, the [[discard-symbol.random-cards|discard]] or
    [[detect.reveal-random|reveal]] counts as complete. No other card is taken in its place.
    An effect on several cards still reaches the rest of them. The ruling is silent on a "then"
    that follows. We let it resolve, since the effect before it counts as complete.

    Source: arh-1.07, Card clarifications, Anticipation

    Scenario: The discard die takes nothing else
      Given Player 1 has Rey (AW 38)
      And the Rey die shows 1 discard
      And Player 2 has Black Krrsantan (SA 29)
      And Player 2 holds Anticipation (SA 103) and Dodge (AW 155)
      When Player 1 resolves the Rey die
      And Anticipation is picked at random
      And Player 2 uses Anticipation
      Then the Black Krrsantan die is in Player 2's pool
      And Player 2 holds only Dodge

    Scenario: Detect reveals nothing else
      Given Player 1 has Tseebo (RM 16)
      And Player 2 has Black Krrsantan (SA 29)
      And Player 2 holds Anticipation (SA 103) and Dodge (AW 155)
      When Player 1 activates Tseebo
      And Anticipation is picked at random
      And Player 2 uses Anticipation
      Then Anticipation is in Player 2's discard pile
      And Dodge is not detected

    @house
    Scenario: The reveal is complete, so Imperial Envoy's "then" still resolves
      Given Player 1 holds Imperial Envoy (TPG 13)
      And Player 1 has 2 resources
      And Player 2 has Black Krrsantan (SA 29)
      And Player 2 holds Anticipation (SA 103) and Dodge (AW 155)
      When Player 1 plays Imperial Envoy, choosing Black Krrsantan
      And Player 2 uses Anticipation
      Then Black Krrsantan has 1 damage

    @house
    Scenario: The discard is complete, so No Answer goes on to the deck
      Given Player 1 holds No Answer (CONV 128)
      And Player 1 has 2 resources
      And Player 2 has Black Krrsantan (SA 29)
      And Player 2 holds Anticipation (SA 103)
      When Player 1 plays No Answer
      And Player 2 uses Anticipation
      Then the Black Krrsantan die is in Player 2's pool
      And Player 2's deck has 7 cards

  @id:ruling.black-krrsantan-sa29.die-from-opponents-pool
  Rule: Black Krrsantan can take his die back from an opponent's pool
    A die that [[SA 29]] has lost to a card such as [[UH 20]] is still
    [[character-die.matches-character|his character die]]. His power action rolls it into your
    pool and resolves it.

    Source: arh-1.07, Card clarifications, Black Krrsantan

    Scenario: The die taken by Inhibitor Chip strikes its taker
      Given Player 1 has Black Krrsantan (SA 29)
      And the Black Krrsantan die shows 2 shield
      And Inhibitor Chip (UH 20) is attached to Black Krrsantan
      And Inhibitor Chip has 1 resource
      And Player 2 has Darth Vader (AW 10)
      When Player 2 takes the action on Inhibitor Chip
      Then the Black Krrsantan die is in Player 2's pool
      When Player 1 takes the power action on Black Krrsantan
      And the Black Krrsantan die rolls 3 melee
      And Player 1 chooses Darth Vader for the Black Krrsantan die
      Then Darth Vader has 3 damage
      And Player 2's pool is empty

  @id:ruling.greed-can-be-a-powerful-ally-sa52.any-increase-is-a-gain
  Rule: Greed Can Be A Powerful Ally counts resources that an opponent takes or is given
    The word "gain" need not appear for [[SA 52]] to trigger:
    [[taking-resources.counts-as-gained|taking]] or being given resources counts too. Tokens
    placed on a card are not the player's resources, and do not. The card watches the action
    phase only, so the 2 resources of upkeep add nothing.

    Source: arh-1.07, Card clarifications, Greed Can Be A Powerful Ally

    Scenario: A resource taken is a resource gained
      Given Player 1 has Luke Skywalker (AW 35) and Greed Can Be A Powerful Ally (SA 52)
      And Player 1 has 1 resource
      And Player 2 holds Salvage Run (RM 31)
      And Player 2 has 2 resources
      When Player 2 plays Salvage Run
      Then Player 2 has 1 resource
      And Greed Can Be A Powerful Ally has 1 resource

    Scenario: A resource handed over to Leia is a resource gained
      Given Player 1 has Luke Skywalker (AW 35) and Greed Can Be A Powerful Ally (SA 52)
      And Player 1 has 1 resource
      And Player 2 has Leia Organa (AtG 90)
      And the Leia Organa die shows special
      When Player 2 resolves the Leia Organa die
      And Player 1 uses Leia Organa
      Then Player 2 has 1 resource
      And Greed Can Be A Powerful Ally has 1 resource

    Scenario: A resource placed on a downgrade is not
      Given Player 1 has Luke Skywalker (AW 35) and Greed Can Be A Powerful Ally (SA 52)
      And Inhibitor Chip (UH 20) is attached to Luke Skywalker
      When Player 2 takes the action on Inhibitor Chip
      Then Inhibitor Chip has 1 resource
      And Greed Can Be A Powerful Ally has 0 resources

  @id:ruling.kallus-sa59.empty-hand-reveal
  Rule: Kallus can reveal an empty hand
    You need no cards to pay for the power action on [[SA 59]]. The opponent's hand is
    [[reveal.shown-to-all|revealed]] all the same. The rulebook's heading numbers him 61.

    Source: arh-1.07, Card clarifications, Kallus

    Scenario: With no cards of his own he sees the other hand and plays from it
      Given Player 1 has Kallus (SA 59)
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds Jetpack (AW 66) and Don't Get Cocky (AW 127)
      When Player 1 takes the power action on Kallus, choosing Don't Get Cocky
      Then Player 1 was shown Jetpack
      And Player 1 holds 2 cards
      And Don't Get Cocky is in Player 2's discard pile

  @id:ruling.kallus-sa59.nothing-revealed-no-damage
  Rule: Kallus deals no damage when the opponent's hand is empty
    The [[triggered.condition|trigger condition]] on [[SA 59]] is one or more opposing cards
    being revealed. Revealing an empty hand shows none, and your own cards do not count.

    Source: arh-1.07, Card clarifications, Kallus

    Scenario: An empty hand costs no damage
      Given Player 1 has Kallus (SA 59)
      And Player 1 holds Jetpack (AW 66)
      And Player 2 has Han Solo (AW 46)
      When Player 1 takes the power action on Kallus
      Then Player 2 was shown Jetpack
      And Han Solo has 0 damage

    Scenario: A hand of two cards costs 1 damage
      Given Player 1 has Kallus (SA 59)
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds Jetpack (AW 66) and Survival Gear (AW 34)
      When Player 1 takes the power action on Kallus
      Then Han Solo has 1 damage

  @id:ruling.krayt-dragon-bones-sa109.anticipation-still-target
  Rule: Krayt Dragon Bones uses Anticipation's cost even if it is played in response
    The card that [[SA 109]] picked stays its target. [[SA 103]] may
    [[ruling.anticipation-sa103.played-is-not-revealed|escape the reveal]], but its cost of 1
    still discards the top card of a deck.

    Source: arh-1.07, Card clarifications, Krayt Dragon Bones

    Scenario: Anticipation is played and a deck still loses its top card
      Given Player 1 has Krayt Dragon Bones (SA 109)
      And Player 2 has Black Krrsantan (SA 29)
      And Player 2 holds Anticipation (SA 103)
      And Player 2's deck starts with Jetpack (AW 66)
      When Player 1 takes the action on Krayt Dragon Bones, choosing Player 2
      And Player 2 uses Anticipation
      Then the Black Krrsantan die is in Player 2's pool
      And Jetpack is in Player 2's discard pile

  @id:ruling.krayt-dragon-bones-sa109.already-revealed-target
  Rule: Krayt Dragon Bones can hit a card that is already detected
    [[SA 109]] picks from the whole hand and uses the cost of whatever it hits. A card that is
    face up already is [[reveal.not-twice|not revealed again]], so nothing triggers on it.

    Source: arh-1.07, Card clarifications, Krayt Dragon Bones

    Scenario: A detected Dodge earns the resource without triggering Kallus
      Given Player 1 has Kallus (SA 59) and Krayt Dragon Bones (SA 109)
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      And Dodge is detected
      When Player 1 takes the action on Krayt Dragon Bones
      And Dodge is picked at random
      Then Player 1 has 1 resource
      And Han Solo has 0 damage

    Scenario: A hidden Block earns the resource and triggers Kallus
      Given Player 1 has Kallus (SA 59) and Krayt Dragon Bones (SA 109)
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      And Dodge is detected
      When Player 1 takes the action on Krayt Dragon Bones
      And Block is picked at random
      Then Player 1 has 1 resource
      And Han Solo has 1 damage

  @id:ruling.no-room-for-failure-sa10.binds-both-players
  Rule: No Room For Failure stops opponents rerolling your character dice too
    [[SA 10]] says that the dice [[negative-effects.cannot-wins|cannot]] be rerolled, without
    saying by whom. Your upgrade and support dice have no such protection.

    Source: arh-1.07, Card clarifications, No Room For Failure

    Scenario: Scramble rerolls the pistol and leaves Vader's die
      Given Player 1 has Darth Vader (AW 10) and No Room For Failure (SA 10)
      And DH-17 Blaster Pistol (AW 54) is attached to Darth Vader
      And the Darth Vader die shows 3 melee
      And the DH-17 Blaster Pistol die shows 1 ranged
      And Player 2 holds Scramble (AW 161)
      When Player 2 plays Scramble
      And the DH-17 Blaster Pistol die rolls blank
      Then the DH-17 Blaster Pistol die shows blank
      And the Darth Vader die shows 3 melee

    Scenario: Its own player can discard to reroll the pistol but not Vader's die
      Given Player 1 has Darth Vader (AW 10) and No Room For Failure (SA 10)
      And DH-17 Blaster Pistol (AW 54) is attached to Darth Vader
      And the Darth Vader die shows blank
      And the DH-17 Blaster Pistol die shows blank
      And Player 1 holds Dodge (AW 155)
      Then Player 1 cannot discard Dodge to reroll the Darth Vader die
      When Player 1 discards Dodge to reroll the DH-17 Blaster Pistol die
      And the DH-17 Blaster Pistol die rolls 1 ranged
      Then the DH-17 Blaster Pistol die shows 1 ranged

  @id:ruling.no-room-for-failure-sa10.reroll-instead-fails
  Rule: Under No Room For Failure, a die to be rerolled instead of removed is removed
    [[SA 10]] forbids the reroll, so nothing replaces the die's
    [[resolve-dice.return-to-card|return to its card]]. The power action on [[SA 3]] still
    resolves the die, but does not keep it.

    Source: arh-1.07, Card clarifications, No Room For Failure

    Scenario: With the plot, Talzin's die goes back to her
      Given Player 1 has Mother Talzin (SA 3) and No Room For Failure (SA 10)
      And the Mother Talzin die shows 3 melee
      And Player 2 has Han Solo (AW 46)
      When Player 1 takes the power action on Mother Talzin
      And Player 1 chooses Han Solo for the Mother Talzin die
      Then Han Solo has 3 damage
      And the Mother Talzin die is on its card

    Scenario: Without the plot, it is rerolled
      Given Player 1 has Mother Talzin (SA 3)
      And the Mother Talzin die shows 3 melee
      And Player 2 has Han Solo (AW 46)
      When Player 1 takes the power action on Mother Talzin
      And Player 1 chooses Han Solo for the Mother Talzin die
      And the Mother Talzin die rolls 2 ranged
      Then the Mother Talzin die shows 2 ranged

  @id:ruling.rey-sa45b.die-in-opponents-pool
  Rule: Rey can remove her die from an opponent's pool to heal
    The power action on [[SA 45B]] asks for one of her
    [[character-die.matches-character|character dice]], not one in your pool. A die that
    [[UH 20]] took will do, and the opponent loses it.

    Source: arh-1.07, Card clarifications, Rey

    Scenario: The die taken by Inhibitor Chip heals her by 3
      Given Player 1 has Rey (SA 45B)
      And Rey has 4 damage
      And the Rey die shows 2 shield
      And Inhibitor Chip (UH 20) is attached to Rey
      And Inhibitor Chip has 1 resource
      When Player 2 takes the action on Inhibitor Chip
      And the Rey die rolls 3 melee
      Then the Rey die is in Player 2's pool
      When Player 1 takes the power action on Rey
      Then Rey has 1 damage
      And the Rey die is on its card

  @id:ruling.sith-citadel-laboratory-sa5b.elite-flips-to-two-dice
  Rule: An elite Sith Citadel Laboratory flips back into an elite Snoke
    [[SA 5B]] stays elite through the flip, so [[SA 5A]]
    [[double-sided.flip-gains-dice|gains two dice]]. A Laboratory with one die gives him one.

    Source: arh-1.07, Card clarifications, Sith Citadel Laboratory

    Scenario: The elite Laboratory runs out and Snoke has two dice
      Given Player 1 has First Order Stormtrooper (AW 2) and elite Sith Citadel Laboratory (SA 5B)
      And Sith Citadel Laboratory has 1 resource
      When Player 1 passes
      And Player 2 passes
      Then Snoke is a character
      And Snoke has 2 dice
      And Snoke has 5 damage

    Scenario: The non-elite Laboratory gives him one
      Given Player 1 has First Order Stormtrooper (AW 2) and Sith Citadel Laboratory (SA 5B)
      And Sith Citadel Laboratory has 1 resource
      When Player 1 passes
      And Player 2 passes
      Then Snoke is a character
      And Snoke has 1 die

  @id:ruling.snoke-sa5a.elite-laboratory-two-dice
  Rule: A defeated elite Snoke returns as a Laboratory with two dice
    [[SA 5A]] passes his elite status to [[SA 5B]], which enters play as an
    [[supports.elite|elite support]]. What counts is whether he was elite as he fell, not
    which point value you paid. A non-elite Snoke leaves it one die.

    Source: arh-1.07, Card clarifications, Snoke

    Scenario: Elite Snoke falls and the Laboratory has two dice
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 2 has elite Snoke (SA 5A) and First Order Stormtrooper (AW 2)
      And Snoke has 9 damage
      When Player 1 resolves the Han Solo die on Snoke
      Then Sith Citadel Laboratory is a support
      And Sith Citadel Laboratory has 2 dice
      And Sith Citadel Laboratory has 2 resources

    Scenario: Non-elite Snoke falls and the Laboratory has one
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 2 has Snoke (SA 5A) and First Order Stormtrooper (AW 2)
      And Snoke has 9 damage
      When Player 1 resolves the Han Solo die on Snoke
      Then Sith Citadel Laboratory is a support
      And Sith Citadel Laboratory has 1 die

    Scenario: Snoke, made elite during the game, also leaves it two
      Given Player 1 has Snoke (SA 5A) and First Order Stormtrooper (AW 2)
      And Snoke has 9 damage
      And Player 1 brings a Snoke (SA 5A) die and a Sith Citadel Laboratory (SA 5B) die
      And Player 1 holds Way of the Force (WotF 119)
      And Player 1 has 3 resources
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 plays Way of the Force on Snoke
      Then Snoke has 2 dice
      When Player 2 resolves the Han Solo die on Snoke
      Then Sith Citadel Laboratory is a support
      And Sith Citadel Laboratory has 2 dice

  @id:ruling.sy-snootles-sa32.not-from-own-pool
  Rule: Sy Snootles cannot roll in a die that is already in your pool
    The power action on [[SA 32]] is no reroll. A die in your pool cannot be rolled into it,
    so it is not a [[choose-target.must-be-valid|valid choice]].

    Source: arh-1.07, Card clarifications, Sy Snootles

    Scenario: Only the die on the card can be rolled in
      Given Player 1 has Sy Snootles (SA 32) and elite Darth Vader (AW 10)
      And Darth Vader is exhausted
      And Darth Vader has 2 charm tokens
      And the first Darth Vader die shows 1 shield
      When Player 1 takes the power action on Sy Snootles, choosing Darth Vader, then the second Darth Vader die
      Then Player 1's pool has 2 dice
      But Player 1 could not have chosen Darth Vader, then the first Darth Vader die for Sy Snootles

  @id:ruling.sy-snootles-sa32.from-opponents-pool
  Rule: Sy Snootles can roll a die out of an opponent's pool into yours
    The die that [[SA 32]] takes need not be on its card. It leaves the opponent's
    [[dice-pool.own-pool|pool]], is rolled afresh, and is yours to resolve.

    Source: arh-1.07, Card clarifications, Sy Snootles

    Scenario: Luke's die changes pools
      Given Player 1 has Sy Snootles (SA 32)
      And Player 2 has Luke Skywalker (AW 35)
      And Luke Skywalker is exhausted
      And Luke Skywalker has 2 charm tokens
      And the Luke Skywalker die shows 3 melee
      When Player 1 takes the power action on Sy Snootles
      And the Luke Skywalker die rolls 2 melee
      Then the Luke Skywalker die is in Player 1's pool
      And the Luke Skywalker die shows 2 melee
      And Luke Skywalker has 0 charm tokens
