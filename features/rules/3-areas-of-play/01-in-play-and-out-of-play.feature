Feature: In play and out of play
  Every card is on one side of a line. In play are your team, the supports, upgrades and
  downgrades on the table, and the battlefield. Out of play are hands, decks, discard piles
  and set-aside zones. Where a card is decides whether its text works.

  Source: arh-1.07, Part 3, In-Play

  @id:areas.each-player-has-own
  Rule: Each player has their own deck, discard pile and other areas
    That goes for areas in play and out, though tokens come from a common supply. A card
    that you make your opponent discard goes to their pile, while the event that did it goes
    to yours.

    Source: arh-1.07, Part 3, Areas of Play

    Scenario: An event and its victim end up in different discard piles
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows 1 melee
      And Player 1 holds Close Quarters Assault (AW 154)
      And Player 2 holds Dodge (AW 155)
      When Player 1 plays Close Quarters Assault
      Then Close Quarters Assault is in Player 1's discard pile
      And Dodge is in Player 2's discard pile

  @id:in-play.played-cards
  Rule: Supports, upgrades and downgrades are in play once they have been played
    They join your characters and plot, which were there from the start. From then on they
    can be [[spotting.must-have-in-play|spotted]], counted and targeted.

    Scenario: A support and an upgrade go from hand to table
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Drudge Work (AW 76) and Hunker Down (AW 164)
      Then Drudge Work and Hunker Down are not in play
      When Player 1 plays Drudge Work
      And Player 2 passes
      And Player 1 plays Hunker Down on First Order Stormtrooper
      Then Drudge Work and Hunker Down are in play

    Scenario: A downgrade is in play on the opponent's character
      Given Player 1 holds Wounded (CONV 161)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      When Player 1 plays Wounded on Padawan
      Then Wounded is in play

  @id:in-play.events-never
  Rule: An event is played but is never in play
    It triggers abilities that watch for a card being played. It does not trigger those that
    watch for one entering or leaving play, such as [[EX 12]]. The statement is gone from
    arh-1.07, where an event still passes from the queue straight to the discard pile.

    Source: ffg-1.7, Part 3, In-Play

    Scenario: Han sees an event played and the Turnstile sees nothing enter play
      Given Player 1 has Han Solo (AW 46) and Example Turnstile (EX 12)
      And the Han Solo die shows blank
      And Player 1 holds Unpredictable (AW 162)
      When Player 1 plays Unpredictable, choosing the Han Solo die
      And Player 1 uses Han Solo
      Then Han Solo has 1 shield
      And Player 1 has 0 resources

    Scenario: Both of them see a support
      Given Player 1 has Han Solo (AW 46) and Example Turnstile (EX 12)
      And Player 1 holds Street Informants (AW 136)
      When Player 1 plays Street Informants
      And Player 1 uses Han Solo
      Then Han Solo has 1 shield
      And Player 1 has 1 resource

  @id:battlefields.in-controllers-area
  Rule: The battlefield is in play on its controller's side
    It crosses the table when the other player claims it, and counts as that player's card
    for as long as they keep it. Its [[owner.who-brought-it|owner]] is still whoever brought
    it.

    Source: arh-1.07, Part 3, Battlefield

    Scenario: A claimed battlefield changes sides without changing owner
      Given the battlefield is Player 1's Echo Base (AW 166)
      When Player 2 claims the battlefield
      And Player 2 declines Echo Base
      Then Echo Base is in play
      And Player 2 controls Echo Base
      And Player 1 owns Echo Base

  @id:in-play.abilities-usable
  Rule: A card's abilities work as soon as it is in play
    There is no summoning sickness: an ongoing ability applies at once, and an Action can be
    your very next action. They stop when the card
    [[out-of-play.abilities-inactive|leaves]].

    Scenario: Underworld Connections is used in the round it was played
      Given Player 1 holds Underworld Connections (AW 101)
      And Player 1 has 2 resources
      When Player 1 plays Underworld Connections
      And Player 2 passes
      And Player 1 takes the action on Underworld Connections
      Then Player 1 has 1 resource
      And it is round 1

  @id:out-of-play.abilities-inactive
  Rule: A card that is out of play does nothing
    Its text is dormant in your hand, deck, discard pile or set-aside zone, so you cannot
    [[card-action.follow-text|take its Action]], and a defeated character's abilities end.
    The exception is text that [[abilities.from-out-of-play|says it works from there]].

    Source: arh-1.07, Part 3, Out-of-Play

    Scenario: Only the copy on the table can be used
      Given Player 1 holds Underworld Connections (AW 101)
      And Player 1 has Underworld Connections (AW 101)
      Then Player 1 cannot take the action on the first Underworld Connections
      When Player 1 takes the action on the second Underworld Connections
      Then Player 1 has 1 resource

    Scenario: Captain Phasma's troopers lose Guardian when she is defeated
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      And Player 2 has Captain Phasma (AW 1) and First Order Stormtrooper (AW 2)
      And Captain Phasma has 9 damage
      Then First Order Stormtrooper has Guardian
      When Player 1 resolves the Padawan die on Captain Phasma
      Then First Order Stormtrooper does not have Guardian

  @id:in-play.enters-play
  Rule: A card enters play whenever it arrives from out of play
    It need not come from your hand, and it need not be played. A character brought back
    from the set-aside zone enters play. An upgrade that moves between characters does not,
    since it was in play all along. [[EX 12]] keeps count.

    Scenario: A stormtrooper returned by Endless Ranks enters play
      Given Player 1 has Captain Phasma (AW 1) and Example Turnstile (EX 12)
      And Player 1's First Order Stormtrooper (AW 2) is defeated
      And Player 1 holds Endless Ranks (AW 70)
      And Player 1 has 5 resources
      When Player 1 plays Endless Ranks, choosing First Order Stormtrooper
      Then First Order Stormtrooper is in play
      And Player 1 has 1 resource

    Scenario: An upgrade moved by Cargo Hold does not
      Given Player 1 has Leia Organa (AW 28), Han Solo (AW 46) and Example Turnstile (EX 12)
      And Survival Gear (AW 34) is attached to Leia Organa
      And the battlefield is Cargo Hold (SoR 152)
      When Player 1 claims the battlefield
      And Player 1 uses Cargo Hold, choosing Survival Gear, then Han Solo
      Then Survival Gear is attached to Han Solo
      And Player 1 has 0 resources

  @id:out-of-play.leaves-play
  Rule: A card leaves play whenever it goes from the table to an out-of-play area
    Being discarded is only one way. A return to hand or deck counts, and so does being set
    aside. A card discarded from your hand does not leave play, because it was never there.

    Source: arh-1.07, Part 3, Out-of-Play

    Scenario: Prized Possession frees its captive die when it is returned to hand
      Given Player 1 has Bala-Tik (AW 19)
      And Player 1 holds Confiscation (AW 94)
      And Player 1 has 4 resources
      And Player 2 has Jabba the Hutt (AW 20)
      And Player 2 holds Prized Possession (AW 102)
      And Player 2 has 4 resources
      And the Bala-Tik die shows 1 ranged
      When Player 2 plays Prized Possession on Jabba the Hutt
      And Player 2 uses Prized Possession, choosing the Bala-Tik die
      And Player 1 plays Confiscation, choosing Prized Possession
      Then Prized Possession is in Player 2's hand
      And the Bala-Tik die is on its card

    Scenario: A support discarded from hand has not left play
      Given Player 1 has First Order Stormtrooper (AW 2) and Example Turnstile (EX 12)
      And the First Order Stormtrooper die shows blank
      And Player 1 holds Drudge Work (AW 76)
      When Player 1 discards Drudge Work to reroll the First Order Stormtrooper die
      Then Drudge Work is in Player 1's discard pile
      And Player 1 has 0 resources

  @id:in-play.from-play
  Rule: "From play" means from among the cards on the table
    An effect that discards a card from play cannot reach into a hand or deck, so a card
    there is [[choose-target.must-be-valid|not a valid target]]. Unless it names a player,
    it can take either player's card.

    Scenario: The AT-ST destroys a support on the table but not one in hand
      Given Player 1 has AT-ST (AW 5)
      And the AT-ST die shows special
      And Player 2 has Outpost (AW 53)
      And Player 2 holds Black One (AW 32)
      When Player 1 resolves the AT-ST die
      And Player 1 chooses Outpost for AT-ST
      Then Outpost is in Player 2's discard pile
      But Player 1 could not have chosen Black One for AT-ST

  @id:out-of-play.tokens-removed
  Rule: Tokens come off a card as it leaves play
    Damage, shields and resources on it go back to the supply. If the card returns, it does
    not get them back.

    Source: arh-1.07, Part 3, Out-of-Play

    Scenario: Backup Muscle takes no damage tokens to the discard pile
      Given Player 1 has AT-ST (AW 5)
      And the AT-ST die shows special
      And Player 2 has Backup Muscle (AW 99)
      And Backup Muscle has 2 damage
      When Player 1 resolves the AT-ST die
      And Player 1 chooses Backup Muscle for AT-ST
      Then Backup Muscle is in Player 2's discard pile
      And Backup Muscle has 0 damage

  @id:in-play.new-instance
  Rule: A card that leaves play and returns is a new card
    It remembers nothing. It comes back ready, and a
    [[power-action.once-per-round|power action]] that it used earlier in the round can be
    used again.

    Scenario: Hunker Down gives a second shield after a trip to the hand
      Given Player 1 has Han Solo (AW 46)
      And Hunker Down (AW 164) is attached to Han Solo
      And Player 2 holds Confiscation (AW 94)
      When Player 1 takes the action on Hunker Down
      And Player 2 plays Confiscation, choosing Hunker Down
      And Player 1 plays Hunker Down on Han Solo
      And Player 2 passes
      And Player 1 takes the action on Hunker Down
      Then Han Solo has 2 shields

    Scenario: A spent power action is fresh once its card has been replayed
      Given Player 1 has elite Bala-Tik (AW 19)
      And the first Bala-Tik die shows blank
      And the second Bala-Tik die shows blank
      And Modified Relby V-10 (UH 43) is attached to Bala-Tik
      And Player 1 has 3 resources
      And Player 2 holds Confiscation (AW 94)
      And Player 2 has 3 resources
      When Player 1 takes the power action on Modified Relby V-10, choosing the first Bala-Tik die
      And Player 2 plays Confiscation, choosing Modified Relby V-10
      And Player 1 plays Modified Relby V-10 on Bala-Tik
      And Player 2 passes
      And Player 1 takes the power action on Modified Relby V-10, choosing the second Bala-Tik die
      Then the Modified Relby V-10 die is in Player 1's pool

  @id:out-of-play.owner-only
  Rule: A card that leaves play goes home to its owner
    You can control an opponent's card on the table, but never hold it in your hand, deck,
    discard pile or set-aside zone. We apply this in every edition, although swdb-web
    mentions only the hand and deck and the launch rules are silent.

    Rule until swdb-web: the same

    Source: arh-1.07, Part 3, Out-of-Play

    @since:ffg-1.7
    Scenario: A stolen Jetpack is discarded to the pile of the player who brought it
      Given Player 1 has General Grievous (AW 3)
      And Player 2's Jetpack (AW 66) is attached to General Grievous
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      When Player 1 plays DH-17 Blaster Pistol on General Grievous, replacing Jetpack
      Then Jetpack is in Player 2's discard pile
      And Player 1's discard pile is empty

    @until:swdb-web @house
    Scenario: In the two oldest editions too, a stolen Comlink goes to its owner's pile
      Given Player 1 has General Grievous (AW 3)
      And Player 2's Comlink (AW 61) is attached to General Grievous
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      When Player 1 plays DH-17 Blaster Pistol on General Grievous, replacing Comlink
      Then Comlink is in Player 2's discard pile

  @id:limbo.event-while-resolving
  Rule: A card being played is in neither your hand nor your discard pile
    So as it resolves, an event cannot count itself or [[choose-target.must-be-valid|choose]]
    itself in either place. A card played by another card's effect
    [[play-card.waits-in-queue|waits in the queue]] until that effect is over. For its own play
    restriction, [[DoP 38]]
    [[ruling.the-upper-hand-dop38.counts-itself|still counts as in your hand]].

    Rule until ffg-1.7: An event being played is in limbo, not in your hand or discard pile
    So as it resolves, it cannot count itself or [[choose-target.must-be-valid|choose]] itself
    in either place. A card played by another card's effect
    [[play-card.waits-in-queue|resolves on the spot]].

    Source: arh-1.07, Part 3, Queue; ffg-1.7, Part 3, Limbo

    Scenario: Return of the Jedi cannot fetch itself
      Given Player 1 holds Return of the Jedi (AW 120)
      And Player 1 has 1 resource
      And Deflect (AW 145) is in Player 1's discard pile
      When Player 1 plays Return of the Jedi, choosing Deflect
      Then Player 1 holds only Deflect
      But Player 1 could not have chosen Return of the Jedi for Return of the Jedi

    Scenario: Boundless Ambition does not count itself in the hand
      Given Player 1 holds Boundless Ambition (AW 80)
      And Player 1 has 1 resource
      When Player 1 plays Boundless Ambition
      Then Player 1 holds 5 cards

    @since:arh-1.07
    Scenario: Electroshock waits for the Outlaw's reroll and catches the lower value
      Given Player 1 has Outer Rim Outlaw (AoN 9)
      And Player 1 holds Electroshock (AW 159)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 takes the power action on Outer Rim Outlaw, choosing Electroshock, then the first option, then the Darth Vader die
      And the Darth Vader die rolls 2 melee
      Then the Darth Vader die is on its card

    @only:ffg-launch @only:swdb-web @only:ffg-1.7
    Scenario: Electroshock resolves before the Outlaw's reroll and finds nothing low enough
      Given Player 1 has Outer Rim Outlaw (AoN 9)
      And Player 1 holds Electroshock (AW 159)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 takes the power action on Outer Rim Outlaw, choosing Electroshock, then the first option, then the Darth Vader die
      And the Darth Vader die rolls 2 melee
      Then the Darth Vader die shows 2 melee
