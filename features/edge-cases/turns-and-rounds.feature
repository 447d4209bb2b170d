Feature: Turns and rounds
  Who may move, what counts as a pass, and what happens between one round and the next.

  Source: arh-1.07, Part 5, Actions

  @id:edge.extra-action-is-not-passed @since:swdb-web
  Rule: An extra action is declined and a turn is passed, never the other way round
    An extra action is [[extra-actions.use-or-lose|taken or declined]] at once. With none
    waiting there is nothing to decline, and a player who wants to do nothing passes.
    ffg-launch [[extra-actions.declining-not-pass|has no such distinction]]: there an extra
    action is turned down by passing.

    Source: arh-1.07, Part 5, Extra Actions

    Scenario: The action from Ambush cannot be passed
      Given Player 1 holds Street Informants (AW 136)
      When Player 1 plays Street Informants
      Then Player 1 cannot pass
      When Player 1 declines an extra action
      Then it is Player 2's turn

    Scenario: An ordinary turn cannot be declined
      Given it is Player 1's turn
      Then Player 1 cannot decline an extra action
      When Player 1 passes
      Then it is Player 2's turn

  @id:edge.before-each-action
  Rule: "Before you take an action" comes round with every action, and only with an action
    [[EaW 33]] may resolve a die ahead of each one. To
    [[extra-actions.use-or-lose|decline an extra action]] is not to take one.

    Scenario: Kanan resolves one die on each of two turns
      Given Player 1 has elite Kanan Jarrus (EaW 33) and 2 copies of Outpost (AW 53)
      And the first Kanan Jarrus die shows 1 resource
      And the second Kanan Jarrus die shows 1 resource
      When Player 1 activates the first Outpost
      And Player 1 uses Kanan Jarrus, choosing the first Kanan Jarrus die
      And Player 2 passes
      And Player 1 activates the second Outpost
      And Player 1 uses Kanan Jarrus
      Then Player 1 has 2 resources

    Scenario: Declining gives Kanan no chance to resolve his die
      Given Player 1 has Kanan Jarrus (EaW 33)
      And the Kanan Jarrus die shows 1 resource
      And Player 1 has 1 extra action
      When Player 1 declines an extra action
      Then the Kanan Jarrus die shows 1 resource
      And it is Player 2's turn

  @id:edge.reroll-needs-card-in-hand
  Rule: Only a card in your own hand pays for a reroll
    A card in play or in an opponent's hand cannot be
    [[reroll.discard-to-reroll|discarded to reroll]].

    Source: arh-1.07, Part 5, Reroll Dice

    Scenario: Neither a support nor an opponent's event will do
      Given Player 1 has Hired Gun (AW 47) and Outpost (AW 53)
      And the Hired Gun die shows blank
      And Player 1 holds Block (AW 153)
      And Player 2 has Padawan (AW 36)
      And Player 2 holds Dodge (AW 155)
      Then Player 1 cannot discard Outpost to reroll the Hired Gun die
      And Player 1 cannot discard Dodge to reroll the Hired Gun die
      When Player 1 discards Block to reroll the Hired Gun die
      And the Hired Gun die rolls 1 disrupt
      Then the Hired Gun die shows 1 disrupt

  @id:edge.modifier-counts-once
  Rule: One modifier cannot be added twice to the same die
    A modifier is resolved with the die that it joins, and each die resolves
    [[resolve-dice.once-per-action|once in an action]].

    Scenario: A pistol adds 2 and not 4
      Given Player 1 has Death Trooper (SoR 1)
      And DH-17 Blaster Pistol (AW 54) is attached to Death Trooper
      And the Death Trooper die shows 1 ranged
      And the DH-17 Blaster Pistol die shows +2 ranged
      And Player 2 has Padawan (AW 36)
      Then Player 1 cannot resolve the Death Trooper die with the DH-17 Blaster Pistol die and the DH-17 Blaster Pistol die on Padawan
      When Player 1 resolves the Death Trooper die with the DH-17 Blaster Pistol die on Padawan
      Then Padawan has 3 damage

  @id:edge.own-die-in-opposing-pool
  Rule: Your own die is not yours to resolve while it is in an opponent's pool
    The resolve action goes [[resolve-dice.own-pool-only|by pool]], whoever owns the die.

    Scenario: The Headhunter die pays the player whose pool it is in
      Given Player 1 has Hired Gun (AW 47) and Z-95 Headhunter (EaW 56)
      And the Z-95 Headhunter die shows 1 resource
      And the Z-95 Headhunter die is in Player 2's pool
      Then Player 1 cannot resolve the Z-95 Headhunter die
      When Player 1 passes
      And Player 2 resolves the Z-95 Headhunter die
      Then Player 2 has 1 resource

  @id:edge.roll-in-from-opposing-pool @house
  Rule: "Roll into your pool" can take a die out of an opponent's pool
    The books say so of [[ruling.sy-snootles-sa32.from-opponents-pool|Sy Snootles]] and
    [[ruling.black-krrsantan-sa29.die-from-opponents-pool|Black Krrsantan]]. We read every card
    with such words alike, and in the older editions too, which are silent. It does not hold
    where the text asks for a die "on" a card, or for one of "your" dice, as
    [[faq.endurance-after-prized-possession|Endurance]] does, nor for
    [[ruling.greedo-leg21.only-dice-on-card|Greedo]], who has a ruling of his own.

    Source: arh-1.07, Card clarifications, Sy Snootles; arh-1.07, Card clarifications, Black Krrsantan

    Scenario: Vader's Fist takes its own die back
      Given Player 1 has Vader's Fist (AtG 13)
      And the Vader's Fist die shows 2 shield
      And the Vader's Fist die is in Player 2's pool
      When Player 1 takes the power action on Vader's Fist
      And the Vader's Fist die rolls 3 ranged
      Then the Vader's Fist die is in Player 1's pool
      And the Vader's Fist die shows 3 ranged

    Scenario: Darth Vader recovers the die that Inhibitor Chip removed and took
      Given Player 1 has Darth Vader (AtG 1)
      And the Darth Vader die shows 3 melee
      And Player 2's Inhibitor Chip (UH 20) is attached to Darth Vader
      And Inhibitor Chip has 1 resource
      And Player 1 holds Dodge (AW 155)
      When Player 2 takes the action on Inhibitor Chip
      Then the Darth Vader die is in Player 2's pool
      When Player 1 takes the power action on Darth Vader
      Then the Darth Vader die is in Player 1's pool

    Scenario: Call to Action gathers one die from the card and one from across the table
      Given Player 1 has elite Rey (AW 38)
      And the first Rey die shows 1 melee
      And the first Rey die is in Player 2's pool
      And Player 1 holds Call to Action (CM 26)
      And Player 1 has 2 resources
      When Player 1 plays Call to Action
      Then Player 1's pool has 2 dice
      And Player 2's pool is empty

    Scenario: Darth Vader's Lightsaber may prefer the lost die to the one on the card
      Given Player 1 has elite Rey (AW 38)
      And Darth Vader's Lightsaber (AtG 16) is attached to Rey
      And the Darth Vader's Lightsaber die shows 2 shield
      And the first Rey die shows 1 melee
      And the first Rey die is in Player 2's pool
      And Player 1 has 1 resource
      When Player 1 resolves the Darth Vader's Lightsaber die on Rey
      And Player 1 uses Darth Vader's Lightsaber, choosing the first Rey die
      Then the first Rey die is in Player 1's pool
      And the second Rey die is on its card

    Scenario: Bib Fortuna asks for a die on a character, and leaves the lost one
      Given Player 1 has Bib Fortuna (LEG 18) and Darth Vader (AW 10)
      And the Bib Fortuna die shows special
      And the Darth Vader die shows 3 melee
      And the Darth Vader die is in Player 2's pool
      When Player 1 resolves the Bib Fortuna die
      Then the Darth Vader die is in Player 2's pool

  @id:edge.claimer-cannot-cut-in
  Rule: A player who has claimed cannot act between an opponent's actions
    Their turns are [[claim.auto-pass|passed for them]] until the round is over.

    Scenario: The claimer's character stays ready
      Given Player 1 has Padawan (AW 36)
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 claims the battlefield
      And Player 2 activates First Order Stormtrooper
      Then Player 1 cannot activate Padawan
      And it is Player 2's turn

  @id:edge.no-acting-out-of-turn
  Rule: A player who has passed cannot act until the opponent has had a turn
    A pass ends your turn just as an action does, and turns
    [[action-phase.alternate|alternate]]. You may act again once your opponent has acted.

    Scenario: A pass cannot be followed by an activation
      Given Player 1 has Padawan (AW 36)
      And Player 2 has Hired Gun (AW 47)
      When Player 1 passes
      Then Player 1 cannot activate Padawan
      And it is Player 2's turn
      When Player 2 activates Hired Gun
      And Player 1 activates Padawan
      Then Padawan is exhausted

  @id:edge.last-action-after-claiming
  Rule: Retreat ends the phase even if the opponent has claimed
    [[AW 110]] offers an action that a claimer [[claim.no-extra-actions|cannot take]]. They
    forgo it, just as if they had declined, and the action phase ends.

    Scenario: The next round begins at once
      Given Player 1 holds Retreat (AW 110)
      And Player 1 has 2 resources
      When Player 2 claims the battlefield
      And Player 1 plays Retreat
      Then it is round 2

  @id:edge.forced-and-forbidden
  Rule: A forced action that is also forbidden leaves the player free
    [[LEG 22]] forces an activation only "if able", and
    [[negative-effects.cannot-wins|"cannot" wins]]. The books do not cover two different
    forced actions. We let the player pick which [[golden-rule.card-wins|card to obey]].

    Source: arh-1.07, Part 7, Negative effects

    Scenario: Running Interference lifts the duty to activate
      Given Player 1 has Rebel Traitor (LEG 22) and Running Interference (EaW 115)
      And Player 2 has Padawan (AW 36)
      When Player 1 activates Rebel Traitor
      And Player 1 uses Rebel Traitor
      And Player 1 uses Running Interference
      Then Player 2 cannot activate Padawan
      When Player 2 claims the battlefield
      Then Player 2 controls the battlefield

    Scenario: Forbidding another kind of action leaves the duty in place
      Given Player 1 has Rebel Traitor (LEG 22) and Running Interference (EaW 115)
      And Player 1 has 2 extra actions
      And Player 1 holds Take Cover (AW 157)
      And Player 2 has Padawan (AW 36)
      When Player 1 activates Rebel Traitor
      And Player 1 uses Rebel Traitor
      And Player 1 declines Running Interference
      And Player 1 plays Take Cover, choosing Rebel Traitor
      And Player 1 uses Running Interference
      Then Player 2 cannot claim the battlefield
      When Player 2 activates Padawan
      Then Padawan is exhausted

    @house
    Scenario: Forced both to activate and to play an event, a player does one of them
      Given Player 1 has Rebel Traitor (LEG 22)
      And Player 1 has 2 extra actions
      And Player 1 has 1 resource
      And Player 1 holds Coercion (EaW 81)
      And Player 2 has Padawan (AW 36)
      And Player 2 holds Intimidate (AW 84)
      When Player 1 activates Rebel Traitor
      And Player 1 uses Rebel Traitor
      And Player 1 plays Coercion, choosing Intimidate
      Then Player 2 cannot claim the battlefield
      When Player 2 activates Padawan
      Then Padawan is exhausted

    @house
    Scenario: Forced both to activate and to play an event, a player may play the event
      Given Player 1 has Rebel Traitor (LEG 22)
      And Player 1 has 2 extra actions
      And Player 1 has 1 resource
      And Player 1 holds Coercion (EaW 81)
      And Player 2 has Padawan (AW 36)
      And Player 2 holds Intimidate (AW 84)
      When Player 1 activates Rebel Traitor
      And Player 1 uses Rebel Traitor
      And Player 1 plays Coercion, choosing Intimidate
      And Player 2 plays Intimidate, choosing Rebel Traitor
      Then Intimidate is in Player 2's discard pile
      And Padawan is ready

  @id:edge.idle-card-and-its-cost
  Rule: A card that changes something besides itself is never a pass
    In swdb-web [[passing.idle-card-is-pass|a card played to no effect]] is a pass, however
    much it cost. Exhausting another card is an effect, and we count resources spent by a
    card's own text as one too.

    Source: swdb-web, Part 5, Passing

    Scenario: Disable exhausts a support and the round goes on
      Given Player 1 holds Disable (EaW 137)
      And Player 2 has Padawan (AW 36) and Outpost (AW 53)
      When Player 2 passes
      And Player 1 plays Disable, choosing Outpost
      Then Outpost is exhausted
      And it is round 1

    @only:swdb-web
    Scenario: Paying 2 for a Dodge that removed nothing was still a pass
      Given Player 1 holds Dodge (AW 155)
      And Player 1 has 2 resources
      When Player 2 passes
      And Player 1 plays Dodge
      Then it is round 2

    @only:swdb-web @house
    Scenario: Ciena Ree spent 2 with no vehicle to ready, and the round went on
      Given Player 1 has Ciena Ree (EaW 1)
      And Ciena Ree is played as printed
      And Player 1 has 2 resources
      When Player 2 passes
      And Player 1 takes the action on Ciena Ree
      Then Player 1 has 0 resources
      And it is round 1

  @id:edge.look-does-not-last
  Rule: A look at a hand is over when the effect is
    The cards are [[hand.cards-hidden|hidden]] again for every later move.

    Source: arh-1.07, Part 8, Look at

    Scenario: Street Informants shows the hand once
      Given Player 1 has Padawan (AW 36) and Street Informants (AW 136)
      And Player 2 holds Dodge (AW 155)
      When Player 1 takes the action on Street Informants
      Then Player 1 was shown Dodge
      When Player 2 claims the battlefield
      Then Player 1 was not shown Dodge
      And Player 1 cannot see Dodge

  @id:edge.one-spare-battlefield-a-claim @since:arh-1.07
  Rule: An Alliances claim turns just one set-aside battlefield face down
    The claimer [[alliances.first-claim-flips|picks one]] and leaves the rest to later claims.

    Source: arh-1.07, Part 9, Alliances

    Scenario: Two battlefields cannot be picked together
      Given four players play Alliances
      And Player 2 brings Command Center (AW 165)
      And Player 3 brings Separatist Base (AW 173)
      When Player 1 claims the battlefield
      And Player 1 chooses Command Center for the battlefield
      And Player 1 declines Command Center
      Then Command Center is face down
      And Separatist Base is not face down
      But Player 1 could not have chosen Command Center and Separatist Base for the battlefield

  @id:edge.phase-end-before-upkeep
  Rule: What follows the action phase resolves before upkeep does anything
    A player who loses to [[LEG 110]] never reaches [[upkeep.gain-two|the upkeep income]].

    Source: arh-1.07, Part 5, Upkeep Phase

    Scenario: Final Moment ends the game with no resources gained
      Given Player 1 has Rebel Trooper (AW 30)
      And Rebel Trooper is exhausted
      And Player 1 holds Final Moment (LEG 110)
      And Player 1 has 4 resources
      When Player 1 plays Final Moment
      And Player 2 passes
      And Player 1 passes
      Then Player 2 wins
      And Player 2 has 0 resources

  @id:edge.round-end-before-next-round
  Rule: What follows the end of a round resolves before the next action phase
    [[EaW 3]] falls between the rounds, so whatever its defeat sets off is outside
    [[rounds.two-phases|both phases]].

    Source: arh-1.07, Part 5, Rounds

    Scenario: Aftermath's resource is not gained during an action phase
      Given Player 1 has First Order Stormtrooper (AW 2) and Aftermath (SoR 123)
      And Aftermath is played as printed
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has MagnaGuard (EaW 3) and Cham Syndulla (DoP 69)
      And MagnaGuard has 7 damage
      When Player 1 resolves the First Order Stormtrooper die on MagnaGuard
      And Player 2 passes
      And Player 1 passes
      Then Player 1 has 3 resources
      And Cham Syndulla has 0 resources

  @id:edge.round-end-abilities-before-card-check @since:arh-1.07
  Rule: Abilities set off just before a round ends resolve before anyone runs out of cards
    In arh-1.07 [[AW 23]] strikes before the round ends. The defeat and all that it triggers
    come ahead of [[winning.out-of-cards|the check for an empty hand and deck]].

    Source: arh-1.07, Part 5, Winning the Game; arh-1.07, Card clarifications, Crime Lord

    Scenario: Aftermath pays out before the opponent loses
      Given Player 1 has Hired Gun (AW 47) and Aftermath (SoR 123)
      And Aftermath is played as printed
      And Crime Lord (AW 23) is attached to Hired Gun
      And the Crime Lord die shows special
      And Player 1 has 5 resources
      And Player 2 has First Order Stormtrooper (AW 2) and Padawan (AW 36)
      And Player 2's deck is empty
      When Player 1 resolves the Crime Lord die, choosing Padawan
      And Player 2 passes
      And Player 1 passes
      Then Player 1 wins
      And Player 1 has 3 resources

  @id:edge.no-extra-action-from-upkeep @house
  Rule: An extra action gained in upkeep is not carried into the next round
    Extra actions [[extra-actions.use-or-lose|cannot be saved]], so the new round opens with
    the [[action-phase.controller-first|battlefield controller's turn]]. The books have an
    action gained out of turn [[extra-actions.out-of-turn|taken at once]], but do not say
    whether that holds in upkeep. We allow no action outside the action phase, so it is lost.

    Source: arh-1.07, Part 5, Extra Actions

    Scenario: Obi-Wan falls in upkeep and plays a card with Ambush
      Given the battlefield is Mortis (Night) (TR 10B)
      And Player 2 has Obi-Wan Kenobi (SoR 37) and Padawan (AW 36)
      And Obi-Wan Kenobi has 10 damage
      And Player 2 holds As I Have Foreseen (TPG 16)
      When Player 1 passes
      And Player 2 passes
      And Player 2 uses Obi-Wan Kenobi, choosing As I Have Foreseen
      Then As I Have Foreseen is in Player 2's discard pile
      And Player 2 has 0 extra actions
      And it is Player 1's turn

  @id:edge.delayed-effect-is-a-result
  Rule: An action that only sets up a delayed effect is not a pass
    In most editions playing a card is never a pass. In swdb-web
    [[passing.idle-card-is-pass|an idle card is one]], and there we read the loss that
    [[LEG 110]] stores up as something happening.

    Rule in swdb-web: the same

    Source: arh-1.07, FAQ; swdb-web, Part 5, Passing

    @since:ffg-1.7
    Scenario: Final Moment with nothing to ready keeps the phase going
      Given Player 1 holds Final Moment (LEG 110)
      And Player 1 has 4 resources
      When Player 2 passes
      And Player 1 plays Final Moment
      Then Final Moment is in Player 1's discard pile
      And the game goes on
      And it is Player 2's turn

    @only:swdb-web @house
    Scenario: The loss that it stored up kept the phase going in swdb-web too
      Given Player 1 holds Final Moment (LEG 110)
      And Player 1 has 4 resources
      When Player 2 passes
      And Player 1 plays Final Moment
      Then Final Moment is in Player 1's discard pile
      And the game goes on
      And it is Player 2's turn
