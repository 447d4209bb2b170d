Feature: Awakenings clarifications
  Rulings on single cards from Awakenings, in order of title. A few appear only in the
  older rulebooks; they still follow from the current rules.

  Source: arh-1.07, Card clarifications

  @id:ruling.abandon-all-hope-aw79.either-option
  Rule: Abandon All Hope lets the opponent give up what they do not have
    The victim of [[AW 79]] may pick resources while holding none, or their hand while it
    is empty, and lose nothing.
    [[choose-either.opponent-too|An option with no effect is still an option]].

    Source: arh-1.07, Card clarifications, Abandon All Hope

    Scenario: With no resources the opponent keeps their hand
      Given Player 1 holds Abandon All Hope (AW 79)
      And Player 1 has 2 resources
      And Player 2 holds 3 cards
      When Player 1 plays Abandon All Hope
      And Player 2 chooses the first option (lose all resources) for Abandon All Hope
      Then Player 2 holds 3 cards
      And Abandon All Hope is in Player 1's discard pile

    Scenario: With no hand the opponent keeps their resources
      Given Player 1 holds Abandon All Hope (AW 79)
      And Player 1 has 2 resources
      And Player 2 has 3 resources
      When Player 1 plays Abandon All Hope
      And Player 2 chooses the second option (discard the hand) for Abandon All Hope
      Then Player 2 has 3 resources

    Scenario: The costly option is open to them too
      Given Player 1 holds Abandon All Hope (AW 79)
      And Player 1 has 2 resources
      And Player 2 holds 3 cards
      When Player 1 plays Abandon All Hope
      And Player 2 chooses the second option (discard the hand) for Abandon All Hope
      Then Player 2's hand is empty

  @id:ruling.ace-in-the-hole-aw92.inherent-abilities-work
  Rule: A die from Ace in the Hole keeps its special
    [[AW 92]] leaves the upgrade in the discard pile, but
    [[inherent.work-without-card|inherent abilities travel with the die]], and a special
    is inherent in every edition. [[inherent.which-abilities|What else counts]] varies: at
    launch, nothing does.

    Rule in swdb-web and ffg-1.7:
    [[AW 92]] leaves the upgrade in the discard pile, but
    [[inherent.work-without-card|inherent abilities travel with the die]]. A special is one, and
    [[inherent.which-abilities|so is]] the split of [[AW 50]].

    Source: arh-1.07, Card clarifications, Ace in the Hole; ffg-launch, Card clarifications, Ace in the Hole

    Scenario: A discarded Flame Thrower still burns two characters
      Given Player 1 holds Ace in the Hole (AW 92) and Flame Thrower (AW 24)
      And Player 2 has First Order Stormtrooper (AW 2) and Tusken Raider (AW 22)
      When Player 1 plays Ace in the Hole, choosing Flame Thrower
      And the Flame Thrower die rolls special
      And Player 2 passes
      And Player 1 resolves the Flame Thrower die, choosing First Order Stormtrooper and Tusken Raider
      Then First Order Stormtrooper has 1 damage
      And Tusken Raider has 1 damage
      And Flame Thrower is in Player 1's discard pile
      And the Flame Thrower die is set aside

    @since:swdb-web @until:ffg-1.7
    Scenario: Diplomatic Immunity's split is inherent too, so all four shields are kept
      Given Player 1 has First Order Stormtrooper (AW 2) and Tusken Raider (AW 22)
      And Player 1 holds Ace in the Hole (AW 92) and Diplomatic Immunity (AW 50)
      When Player 1 plays Ace in the Hole, choosing Diplomatic Immunity
      And the Diplomatic Immunity die rolls 4 shield
      And Player 2 passes
      And Player 1 resolves the Diplomatic Immunity die
      And Player 1 assigns 2 to First Order Stormtrooper and 2 to Tusken Raider
      Then First Order Stormtrooper has 2 shields
      And Tusken Raider has 2 shields

    @only:ffg-launch @only:arh-1.07
    Scenario: Where the split is not inherent, one character keeps three of the four
      Given Player 1 has First Order Stormtrooper (AW 2) and Tusken Raider (AW 22)
      And Player 1 holds Ace in the Hole (AW 92) and Diplomatic Immunity (AW 50)
      When Player 1 plays Ace in the Hole, choosing Diplomatic Immunity
      And the Diplomatic Immunity die rolls 4 shield
      And Player 2 passes
      And Player 1 resolves the Diplomatic Immunity die on First Order Stormtrooper
      Then First Order Stormtrooper has 3 shields
      And Tusken Raider has 0 shields

  @id:ruling.ace-in-the-hole-aw92.other-abilities-do-not-apply
  Rule: A die from Ace in the Hole gets nothing else from its card
    The upgrade discarded to [[AW 92]] is out of play, so text that is not
    [[inherent.which-abilities|inherent]] does nothing. The shields of [[AW 50]] therefore
    [[shield-symbol.one-target-per-die|go to one character]].

    Rule in swdb-web and ffg-1.7: A die from Ace in the Hole gets only inherent text from its card
    The upgrade discarded to [[AW 92]] is out of play, so text that is not
    [[inherent.which-abilities|inherent]] does nothing. The split of [[AW 50]] counts as
    inherent, so its shields can still be shared out.

    Source: arh-1.07, Card clarifications, Ace in the Hole; ffg-1.7, Card clarifications, Ace in the Hole; ffg-launch, Card clarifications, Ace in the Hole

    Scenario: A discarded DL-44 brings its die but neither Ambush nor its removal
      Given Player 1 holds Ace in the Hole (AW 92) and DL-44 Heavy Blaster Pistol (AW 51)
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays Ace in the Hole, choosing DL-44 Heavy Blaster Pistol
      And the DL-44 Heavy Blaster Pistol die rolls 3 ranged
      Then the DL-44 Heavy Blaster Pistol die shows 3 ranged
      And the First Order Stormtrooper die shows 2 ranged
      And it is Player 2's turn

    @only:ffg-launch @only:arh-1.07
    Scenario: Diplomatic Immunity's shields cannot be split
      Given Player 1 has First Order Stormtrooper (AW 2) and Tusken Raider (AW 22)
      And Player 1 holds Ace in the Hole (AW 92) and Diplomatic Immunity (AW 50)
      When Player 1 plays Ace in the Hole, choosing Diplomatic Immunity
      And the Diplomatic Immunity die rolls 2 shield
      And Player 2 passes
      Then Player 1 cannot resolve the Diplomatic Immunity die on First Order Stormtrooper and Tusken Raider
      When Player 1 resolves the Diplomatic Immunity die on Tusken Raider
      Then Tusken Raider has 2 shields

    @since:swdb-web @until:ffg-1.7
    Scenario: The split survives where it counts as inherent
      Given Player 1 has First Order Stormtrooper (AW 2) and Tusken Raider (AW 22)
      And Player 1 holds Ace in the Hole (AW 92) and Diplomatic Immunity (AW 50)
      When Player 1 plays Ace in the Hole, choosing Diplomatic Immunity
      And the Diplomatic Immunity die rolls 2 shield
      And Player 2 passes
      And Player 1 resolves the Diplomatic Immunity die
      And Player 1 assigns 1 to First Order Stormtrooper and 1 to Tusken Raider
      Then First Order Stormtrooper has 1 shield
      And Tusken Raider has 1 shield

  @id:ruling.boundless-ambition-aw80.up-to-hand-size
  Rule: Boundless Ambition refills the hand and no more
    [[AW 80]] draws the difference between your hand and your
    [[hand.size-five|hand size]], not five fresh cards. The event itself has left your
    hand by then.

    Source: arh-1.07, Card clarifications, Boundless Ambition

    Scenario: Two cards left in hand means three drawn
      Given Player 1 holds Boundless Ambition (AW 80), Dodge (AW 155) and Block (AW 153)
      And Player 1 has 1 resource
      When Player 1 plays Boundless Ambition
      Then Player 1 holds 5 cards
      And Player 1's deck has 7 cards

    Scenario: A hand that is still full draws nothing
      Given Player 1 holds Boundless Ambition (AW 80)
      And Player 1 holds 6 cards
      And Player 1 has 1 resource
      When Player 1 plays Boundless Ambition
      Then Player 1 holds 5 cards
      And Player 1's deck has 10 cards

  @id:ruling.count-dooku-aw9.modified-die-one-source
  Rule: Count Dooku gets one shield against a die and its modifier
    A die and its modifiers are [[damage.separate-per-die|a single hit]], so [[AW 9]]
    triggers once however many cards his player holds. arh-1.07 drops this clarification,
    but its damage rules give the same result.

    Source: ffg-1.7, Card clarifications, Count Dooku

    Scenario: One discard is all he is offered against 1 and +2 ranged
      Given Player 1 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the First Order Stormtrooper die shows 1 ranged
      And the DH-17 Blaster Pistol die shows +2 ranged
      And Player 2 has Count Dooku (AW 9)
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 resolves the First Order Stormtrooper die with the DH-17 Blaster Pistol die on Count Dooku
      And Player 2 uses Count Dooku, choosing Dodge
      Then Count Dooku has 2 damage and 0 shields
      And Player 2 holds only Block

  @id:ruling.count-dooku-aw9.separate-dice
  Rule: Count Dooku can buy a shield against each plain die
    Plain dice [[resolve-dice.one-at-a-time|resolve one by one]] even within one action,
    so [[AW 9]] may discard before each of them. Compare
    [[ruling.count-dooku-aw9.modified-die-one-source|a die with a modifier]].

    Source: arh-1.07, Card clarifications, Count Dooku

    Scenario: Two dice in one action meet two shields
      Given Player 1 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the First Order Stormtrooper die shows 2 ranged
      And the DH-17 Blaster Pistol die shows 1 ranged
      And Player 2 has Count Dooku (AW 9)
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 resolves the First Order Stormtrooper die on Count Dooku
      And Player 2 uses Count Dooku, choosing Dodge
      And Player 1 also resolves the DH-17 Blaster Pistol die on Count Dooku
      And Player 2 uses Count Dooku, choosing Block
      Then Count Dooku has 1 damage and 0 shields
      And Player 2's hand is empty

  @id:ruling.crime-lord-aw23.outlives-its-card
  Rule: Crime Lord still defeats its target after leaving play
    Once the 5 resources are paid, [[AW 23]] has made a
    [[delayed-effects.happen-later|delayed effect]] that no longer needs the card. The
    marked character falls at the end of the round even if the upgrade and its bearer are
    gone.

    Source: arh-1.07, Card clarifications, Crime Lord

    Scenario: The bearer dies first and the mark dies at the round's end
      Given Player 1 has Tusken Raider (AW 22) and Nightsister (AW 12)
      And Crime Lord (AW 23) is attached to Tusken Raider
      And Tusken Raider has 7 damage
      And the Crime Lord die shows special
      And Player 1 has 5 resources
      And Player 2 has First Order Stormtrooper (AW 2) and Padawan (AW 36)
      And the First Order Stormtrooper die shows 1 ranged
      When Player 1 resolves the Crime Lord die, choosing Padawan
      And Player 2 resolves the First Order Stormtrooper die on Tusken Raider
      Then Crime Lord is in Player 1's discard pile
      And Padawan is in play
      When Player 1 passes
      And Player 2 passes
      Then Padawan is defeated

  @id:ruling.crime-lord-aw23.versus-running-out-of-cards
  Rule: Crime Lord's defeat comes before a loss for running out of cards
    [[AW 23]] strikes before the round ends, so it can win for a player who is
    [[winning.out-of-cards|out of cards]]. arh-1.07 lists no erratum, but
    [[delayed-effects.example-crime-lord|quotes the card]] as saying "before", where the older
    editions quote "after".

    Rule until ffg-1.7: Crime Lord's defeat comes after a loss for running out of cards
    [[AW 23]] strikes [[delayed-effects.example-crime-lord|after the round ends]], so a player
    who is [[winning.out-of-cards|out of cards]] loses first.

    Source: arh-1.07, Card clarifications, Crime Lord; ffg-1.7, Card clarifications, Crime Lord

    @since:arh-1.07
    Scenario: The last opposing character falls just in time
      Given Player 1 has Tusken Raider (AW 22)
      And Crime Lord (AW 23) is attached to Tusken Raider
      And the Crime Lord die shows special
      And Player 1 has 5 resources
      And Player 1's deck is empty
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Crime Lord die, choosing First Order Stormtrooper
      And Player 2 passes
      And Player 1 passes
      Then First Order Stormtrooper is defeated
      And Player 1 wins

    @until:ffg-1.7
    Scenario: The empty deck loses before the hit lands
      Given Player 1 has Tusken Raider (AW 22)
      And Crime Lord (AW 23) is attached to Tusken Raider
      And the Crime Lord die shows special
      And Player 1 has 5 resources
      And Player 1's deck is empty
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Crime Lord die, choosing First Order Stormtrooper
      And Player 2 passes
      And Player 1 passes
      Then First Order Stormtrooper is in play
      And Player 2 wins

  @id:ruling.daring-escape-aw126.removes-unrerolled-blanks
  Rule: Daring Escape also removes blanks that it did not reroll
    [[AW 126]] sweeps every blank in that opponent's pool. You may leave the existing blanks
    alone and reroll only the rest, or [[choose-target.any-number-zero|nothing at all]].

    Source: arh-1.07, Card clarifications, Daring Escape

    Scenario: An untouched blank goes while a lucky reroll stays
      Given Player 1 holds Daring Escape (AW 126)
      And Player 1 has 2 resources
      And Player 2 has First Order Stormtrooper (AW 2) and Tusken Raider (AW 22)
      And the First Order Stormtrooper die shows blank
      And the Tusken Raider die shows 1 melee
      When Player 1 plays Daring Escape, choosing the Tusken Raider die
      And the Tusken Raider die rolls 1 resource
      Then the First Order Stormtrooper die is on its card
      And the Tusken Raider die shows 1 resource

    Scenario: The blanks go even if no die is rerolled
      Given Player 1 holds Daring Escape (AW 126)
      And Player 1 has 2 resources
      And Player 2 has First Order Stormtrooper (AW 2) and Tusken Raider (AW 22)
      And the First Order Stormtrooper die shows blank
      And the Tusken Raider die shows 1 melee
      When Player 1 plays Daring Escape, choosing nothing
      Then the First Order Stormtrooper die is on its card
      And the Tusken Raider die shows 1 melee

  @id:ruling.force-training-aw58.two-different-options
  Rule: Force Training cannot take the same option twice
    The special of [[AW 58]] needs two different [[choose-either.empty-option|options]] of
    its three. It never deals 2 damage, gains 2 resources or gives 2 shields.

    Source: arh-1.07, Card clarifications, Force Training

    Scenario: Damage and a resource are allowed, but not two resources
      Given Player 1 has Padawan (AW 36)
      And Force Training (AW 58) is attached to Padawan
      And the Force Training die shows special
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Force Training die, choosing the first option and the second option, then First Order Stormtrooper
      Then First Order Stormtrooper has 1 damage
      And Player 1 has 1 resource
      But Player 1 could not have chosen the second option and the second option for Force Training

  @id:ruling.general-grievous-aw3.before-redeploy
  Rule: General Grievous takes an upgrade before it can redeploy
    [[AW 3]] acts [[before-abilities.interrupt|before the defeat]], and
    [[redeploy.move-on-defeat|Redeploy]] only when the defeat reaches the upgrades. Who
    controls the battlefield makes no difference.

    Source: arh-1.07, Card clarifications, General Grievous

    Scenario: The blaster is stolen although its owner has the battlefield
      Given Player 1 has General Grievous (AW 3)
      And the General Grievous die shows 2 melee
      And Player 2 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And Padawan has 5 damage
      And Holdout Blaster (AW 63) is attached to Padawan
      And Player 2 controls the battlefield
      When Player 1 resolves the General Grievous die on Padawan
      And Player 1 uses General Grievous, choosing Holdout Blaster
      Then Holdout Blaster is attached to General Grievous
      And Padawan is defeated

    Scenario: If Grievous passes it up, the blaster redeploys
      Given Player 1 has General Grievous (AW 3)
      And the General Grievous die shows 2 melee
      And Player 2 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And Padawan has 5 damage
      And Holdout Blaster (AW 63) is attached to Padawan
      When Player 1 resolves the General Grievous die on Padawan
      And Player 1 declines General Grievous
      And Player 2 uses Redeploy on Holdout Blaster
      Then Holdout Blaster is attached to Rebel Trooper

  @id:ruling.hunker-down-aw164.fully-blocked-melee
  Rule: Hunker Down stays when shields stop the whole blow
    [[AW 164]] leaves only if its bearer takes melee damage, and damage that shields
    absorb is [[taking-damage.tokens-placed|never taken]].

    Source: arh-1.07, Card clarifications, Hunker Down

    Scenario: Two shields stop two melee damage
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      And Player 2 has Rey (AW 38)
      And Hunker Down (AW 164) is attached to Rey
      And Rey has 2 shields
      When Player 1 resolves the Darth Vader die on Rey
      Then Rey has 0 damage and 0 shields
      And Hunker Down is attached to Rey

    Scenario: One point gets through
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      And Player 2 has Rey (AW 38)
      And Hunker Down (AW 164) is attached to Rey
      And Rey has 2 shields
      When Player 1 resolves the Darth Vader die on Rey
      Then Rey has 1 damage
      And Hunker Down is in Player 2's discard pile

  @id:ruling.hyperspace-jump-aw129.control-unchanged
  Rule: Hyperspace Jump does not change who controls the battlefield
    [[AW 129]] swaps the card, not its controller. Whoever held the old battlefield holds
    the new one and [[action-phase.controller-first|starts the next round]], even if the
    jumper brought it.

    Source: arh-1.07, Card clarifications, Hyperspace Jump

    Scenario: The opponent ends up controlling the jumper's own battlefield
      Given Player 2 controls the battlefield
      And the battlefield is Command Center (AW 165)
      And Player 1 brings Echo Base (AW 166)
      And Player 1 holds Hyperspace Jump (AW 129)
      And Player 1 has 3 resources
      When Player 1 plays Hyperspace Jump
      And Player 1 uses Hyperspace Jump
      Then the battlefield is Echo Base
      And Command Center is set aside
      And Player 2 controls the battlefield
      And it is Player 2's turn

    Scenario: Control stays put without a switch as well
      Given Player 2 controls the battlefield
      And the battlefield is Command Center (AW 165)
      And Player 1 brings Echo Base (AW 166)
      And Player 1 holds Hyperspace Jump (AW 129)
      And Player 1 has 3 resources
      When Player 1 plays Hyperspace Jump
      And Player 1 declines Hyperspace Jump
      Then it is round 2
      And the battlefield is Command Center
      And Player 2 controls the battlefield

  @id:ruling.hyperspace-jump-aw129.no-claim-ability
  Rule: Hyperspace Jump uses no Claim ability
    Ending the phase with [[AW 129]] is not [[claim.use-ability|claiming]], so neither the
    old battlefield nor the new one does anything.

    Source: arh-1.07, Card clarifications, Hyperspace Jump

    Scenario: Neither battlefield harms the opponent
      Given the battlefield is Command Center (AW 165)
      And Player 1 holds Hyperspace Jump (AW 129)
      And Player 1 has 3 resources
      And Player 2 has First Order Stormtrooper (AW 2)
      And Player 2 brings Separatist Base (AW 173)
      When Player 1 plays Hyperspace Jump
      And Player 1 uses Hyperspace Jump
      Then the battlefield is Separatist Base
      And Player 2's discard pile is empty
      And First Order Stormtrooper has 0 damage

    Scenario: A real claim in the next round does use the new battlefield
      Given the battlefield is Command Center (AW 165)
      And Player 1 holds Hyperspace Jump (AW 129)
      And Player 1 has 3 resources
      And Player 2 has First Order Stormtrooper (AW 2)
      And Player 2 brings Separatist Base (AW 173)
      When Player 1 plays Hyperspace Jump
      And Player 1 uses Hyperspace Jump
      And Player 1 claims the battlefield
      And Player 1 uses Separatist Base
      Then First Order Stormtrooper has 1 damage

  @id:ruling.imperial-armory-aw169.finish-claim-before-draw
  Rule: Imperial Armory finishes before the upgrade draws its card
    If [[AW 169]] plays an upgrade such as [[AW 56]], the draw
    [[after-abilities.wait-for-whole-ability|waits until the claim is over]], so the card
    drawn is [[choose-target.must-be-valid|too late to be played]] by it. Only the launch
    rules spell this out; later editions get there through the queue.

    Source: ffg-launch, Card clarifications, Imperial Armory

    Scenario: The upgrade drawn by Promotion stays in hand
      Given Player 1 has Rebel Trooper (AW 30)
      And the battlefield is Imperial Armory (AW 169)
      And Player 1 holds Promotion (AW 56)
      And Player 1's deck starts with DH-17 Blaster Pistol (AW 54)
      When Player 1 claims the battlefield
      And Player 1 uses Imperial Armory, choosing Promotion, then Rebel Trooper
      And Player 1 uses Promotion
      Then Promotion is attached to Rebel Trooper
      And Player 1 holds only DH-17 Blaster Pistol
      But Player 1 could not have chosen DH-17 Blaster Pistol, then Rebel Trooper for Imperial Armory

  @id:ruling.let-the-wookiee-win-aw130.either-option
  Rule: Let The Wookiee Win allows the option that hurts least
    The victim of [[AW 130]] may pick the damage with nobody exhausted, or the removal
    with fewer than two dice, and then [[choose-either.resolve-fully|does what they can]].
    The rulebooks misspell the title as Let the Wookie Win.

    Source: arh-1.07, Card clarifications, Let the Wookie Win

    Scenario: With nobody exhausted the damage option costs nothing
      Given Player 1 holds Let The Wookiee Win (AW 130)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays Let The Wookiee Win
      And Player 2 chooses the first option (2 damage) for Let The Wookiee Win
      Then First Order Stormtrooper has 0 damage
      And the First Order Stormtrooper die shows 2 ranged

    Scenario: With a single die the removal option takes just that one
      Given Player 1 holds Let The Wookiee Win (AW 130)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper is exhausted
      And the First Order Stormtrooper die shows blank
      When Player 1 plays Let The Wookiee Win
      And Player 2 chooses the second option (remove dice), then the First Order Stormtrooper die for Let The Wookiee Win
      Then First Order Stormtrooper has 0 damage
      And the First Order Stormtrooper die is on its card

  @id:ruling.nightsister-aw12.may-defeat-herself
  Rule: A Nightsister can spend her last health on a reroll
    [[AW 12]] rerolls first and takes the damage second, so the reroll stands although she
    is [[damage.defeats-at-health|then defeated]].

    Source: arh-1.07, Card clarifications, Nightsister

    Scenario: The reroll stands and she falls
      Given Player 1 has Nightsister (AW 12) and First Order Stormtrooper (AW 2)
      And Nightsister has 6 damage
      And the First Order Stormtrooper die shows blank
      When Player 1 takes the action on Nightsister, choosing the First Order Stormtrooper die
      And the First Order Stormtrooper die rolls 2 ranged
      Then the First Order Stormtrooper die shows 2 ranged
      And Nightsister is defeated

  @id:ruling.one-with-the-force-aw42.die-follows-to-support
  Rule: One With The Force takes its die along when it becomes a support
    The die of [[AW 42]] is not set aside with the fallen character's. It
    [[type-change.dice-return|goes onto the support]], leaving the pool if it was there. The
    support starts ready, so a later activation can roll the die again that round.

    Source: arh-1.07, Card clarifications, One With The Force

    Scenario: The die leaves the pool and the new support rolls it again
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 ranged
      And Player 2 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And Padawan has 6 damage
      And One With The Force (AW 42) is attached to Padawan
      And the One With The Force die shows 2 focus
      When Player 1 resolves the First Order Stormtrooper die on Padawan
      Then One With The Force is a support
      And the One With The Force die is on its card
      When Player 2 activates One With The Force
      And the One With The Force die rolls 3 ranged
      Then the One With The Force die shows 3 ranged

  @id:ruling.padawan-aw36.no-discount-when-replacing
  Rule: A Padawan gives no discount on a replacement weapon
    [[AW 36]] must have no upgrade while the cost is worked out, and the one being
    replaced [[upgrades.replaced-leaves-on-entry|is still there]] until the new one
    arrives.

    Source: arh-1.07, Card clarifications, Padawan

    Scenario: A Lightsaber that replaces a 0-cost upgrade costs the full 3
      Given Player 1 has Padawan (AW 36)
      And Hunker Down (AW 164) is attached to Padawan
      And Player 1 holds Lightsaber (AW 59)
      And Player 1 has 3 resources
      When Player 1 plays Lightsaber on Padawan, replacing Hunker Down
      Then Player 1 has 0 resources
      And Hunker Down is in Player 1's discard pile

    Scenario: On a bare Padawan it costs 2
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Lightsaber (AW 59)
      And Player 1 has 3 resources
      When Player 1 plays Lightsaber on Padawan
      Then Player 1 has 1 resource

  @id:ruling.poe-dameron-aw29.nested-special-before-then
  Rule: Poe Dameron finishes the borrowed special before playing the vehicle
    A special that [[AW 29]] picks from the discarded card resolves in full ahead of his
    [[then.needs-full-resolution|"then"]]. The vehicle is still in the discard pile at
    that point, so it is [[choose-target.must-be-valid|no target]] for its own special.

    Source: arh-1.07, Card clarifications, Poe Dameron

    Scenario: The AT-ST destroys a support first and arrives afterwards
      Given Player 1 has Poe Dameron (AW 29)
      And the Poe Dameron die shows special
      And Player 1 holds AT-ST (AW 5)
      And Player 1 has 6 resources
      And Player 2 has Outpost (AW 53)
      When Player 1 resolves the Poe Dameron die, choosing AT-ST, then special
      And Player 1 chooses Outpost for AT-ST
      And Player 1 uses Poe Dameron
      Then Outpost is in Player 2's discard pile
      And AT-ST is in play
      And Player 1 has 0 resources
      But Player 1 could not have chosen AT-ST for AT-ST

  @id:ruling.qui-gon-jinn-aw37.at-max-shields
  Rule: Qui-Gon Jinn still triggers with 3 shields
    Being at the [[shields.limit-three|shield limit]] does not stop [[AW 37]]. His ability
    [[before-abilities.interrupt|comes first]]: he trades a shield for 1 damage, and the
    new shield fills the gap.

    Source: arh-1.07, Card clarifications, Qui-Gon Jinn

    Scenario: A shield from an event deals 1 damage and leaves him at three
      Given Player 1 has Qui-Gon Jinn (AW 37)
      And Qui-Gon Jinn has 3 shields
      And Player 1 holds Take Cover (AW 157)
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 plays Take Cover, choosing Qui-Gon Jinn
      And Player 1 uses Qui-Gon Jinn, choosing First Order Stormtrooper
      Then First Order Stormtrooper has 1 damage
      And Qui-Gon Jinn has 3 shields

    Scenario: A shield from a die does the same
      Given Player 1 has Qui-Gon Jinn (AW 37)
      And Qui-Gon Jinn has 3 shields
      And the Qui-Gon Jinn die shows 1 shield
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Qui-Gon Jinn die on Qui-Gon Jinn
      And Player 1 uses Qui-Gon Jinn, choosing First Order Stormtrooper
      Then First Order Stormtrooper has 1 damage
      And Qui-Gon Jinn has 3 shields

  @id:ruling.retreat-aw110.control-unchanged
  Rule: Retreat does not take the battlefield
    [[AW 110]] ends the phase without a claim, so the
    [[battlefields.one-controller|current controller]] starts the next round. The opponent
    can still spend their one action on claiming it.

    Source: ffg-launch, Card clarifications, Retreat

    Scenario: The opponent keeps the battlefield and goes first
      Given Player 2 controls the battlefield
      And Player 1 holds Retreat (AW 110)
      And Player 1 has 2 resources
      When Player 1 plays Retreat
      And Player 2 declines an extra action
      Then it is round 2
      And Player 2 controls the battlefield
      And it is Player 2's turn

    Scenario: The granted action can be a claim
      Given Player 1 controls the battlefield
      And Player 1 holds Retreat (AW 110)
      And Player 1 has 2 resources
      When Player 1 plays Retreat
      And Player 2 claims the battlefield
      Then it is round 2
      And Player 2 controls the battlefield

  @id:ruling.retreat-aw110.delayed-end-of-phase
  Rule: Retreat ends the phase once the opponent has acted or declined
    The last sentence of [[AW 110]] is a [[delayed-effects.happen-later|delayed effect]]
    that waits for the opponent's [[extra-actions.out-of-turn|one action]]. Despite the
    word "then", declining that action does not keep the phase going.

    Source: arh-1.07, Card clarifications, Retreat

    Scenario: The opponent gets a last shot in
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 1 holds Retreat (AW 110)
      And Player 1 has 2 resources
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays Retreat
      Then it is round 1
      When Player 2 resolves the First Order Stormtrooper die on Rebel Trooper
      Then Rebel Trooper has 2 damage
      And it is round 2

    Scenario: Declining ends the phase all the same
      Given Player 1 holds Retreat (AW 110)
      And Player 1 has 2 resources
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays Retreat
      And Player 2 declines an extra action
      Then it is round 2
      And the First Order Stormtrooper die is on its card

  @id:ruling.rey-aw38.ambush-gives-two-actions
  Rule: An Ambush upgrade on Rey gives two extra actions
    [[AW 38]] grants one action and [[ambush.extra-action|Ambush]] another. They stack, so
    she can roll the new weapon and fire it before the opponent moves.

    Source: arh-1.07, Card clarifications, Rey

    Scenario: Rey draws, rolls and fires in one turn
      Given Player 1 has Rey (AW 38)
      And Player 1 holds Holdout Blaster (AW 63)
      And Player 1 has 2 resources
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 plays Holdout Blaster on Rey
      And Player 1 uses Rey
      And Player 1 activates Rey
      And the Holdout Blaster die rolls 1 ranged
      And Player 1 resolves the Holdout Blaster die on First Order Stormtrooper
      Then First Order Stormtrooper has 1 damage
      And it is Player 2's turn

    Scenario: An upgrade without Ambush gives her only one
      Given Player 1 has Rey (AW 38)
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      And Player 1 has 1 resource
      When Player 1 plays DH-17 Blaster Pistol on Rey
      And Player 1 uses Rey
      And Player 1 activates Rey
      Then Rey is exhausted
      And it is Player 2's turn

  @id:ruling.second-chance-aw137.only-one-copy-resolves
  Rule: Two copies of Second Chance are spent one at a time
    The first [[AW 137]] replaces the defeat, which leaves the other
    [[replacement.only-one-applies|nothing to replace]]. It stays attached for next time.

    Source: arh-1.07, Card clarifications, Second Chance

    Scenario: One copy heals 5 and the other stays
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 ranged
      And Player 2 has Hired Gun (AW 47)
      And Hired Gun has 8 damage
      And 2 copies of Second Chance (AW 137) are attached to Hired Gun
      When Player 1 resolves the First Order Stormtrooper die on Hired Gun
      Then Hired Gun has 4 damage
      And the first Second Chance is in Player 2's discard pile
      And the second Second Chance is attached to Hired Gun

    Scenario: The spare copy saves the character from the next defeat
      Given Player 1 has Darth Vader (AW 10) and First Order Stormtrooper (AW 2)
      And Kylo Ren's Lightsaber (AW 15) is attached to Darth Vader
      And the First Order Stormtrooper die shows 1 ranged
      And the Darth Vader die shows 2 melee
      And the Kylo Ren's Lightsaber die shows +3 melee
      And Player 2 has Hired Gun (AW 47)
      And Hired Gun has 8 damage
      And 2 copies of Second Chance (AW 137) are attached to Hired Gun
      When Player 1 resolves the First Order Stormtrooper die on Hired Gun
      And Player 2 passes
      And Player 1 resolves the Darth Vader die with the Kylo Ren's Lightsaber die on Hired Gun
      Then Hired Gun has 4 damage
      And Player 2's discard pile has 2 cards

  @id:ruling.second-chance-aw137.excess-damage-ignored
  Rule: Overkill does not eat into Second Chance's healing
    [[damage.excess-ignored|Damage past a character's health is lost]] before [[AW 137]]
    heals. A character saved from lethal damage always has 5 health left, however big the
    hit.

    Source: arh-1.07, Card clarifications, Second Chance

    Scenario: Finn on 1 health is dealt 6 and ends with 5 damage
      Given Player 1 has Darth Vader (AW 10)
      And Kylo Ren's Lightsaber (AW 15) is attached to Darth Vader
      And the Darth Vader die shows 3 melee
      And the Kylo Ren's Lightsaber die shows +3 melee
      And Player 2 has Finn (AW 45)
      And Finn has 9 damage
      And Second Chance (AW 137) is attached to Finn
      When Player 1 resolves the Darth Vader die with the Kylo Ren's Lightsaber die on Finn
      Then Finn is in play
      And Finn has 5 damage
      And Second Chance is in Player 2's discard pile

  @id:ruling.sith-holocron-aw16.ignores-blue-restriction
  Rule: Sith Holocron puts "Blue character only" abilities on anyone
    [[AW 16]] switches the upgrade in without playing it, so its
    [[play-restrictions.color-character|color restriction]] is never checked.

    Source: arh-1.07, Card clarifications, Sith Holocron

    Scenario: A Stormtrooper cannot be given Force Choke except by the switch
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Sith Holocron (AW 16) is attached to First Order Stormtrooper
      And the Sith Holocron die shows special
      And Player 1 holds Force Choke (AW 13)
      And Player 1 has 2 resources
      Then Player 1 cannot play Force Choke on First Order Stormtrooper
      When Player 1 resolves the Sith Holocron die, choosing Force Choke
      And Player 1 declines Sith Holocron
      Then Force Choke is attached to First Order Stormtrooper
      And Player 1 holds only Sith Holocron

  @id:ruling.sith-holocron-aw16.switch-is-free
  Rule: Sith Holocron's switch costs nothing
    [[AW 16]] never charges the [[cost.pay-to-play|cost]] of the upgrade it brings in. The
    only payment is the optional 1 resource to roll the new die.

    Source: arh-1.07, Card clarifications, Sith Holocron

    Scenario: Mind Probe arrives with no resources at all
      Given Player 1 has Nightsister (AW 12)
      And Sith Holocron (AW 16) is attached to Nightsister
      And the Sith Holocron die shows special
      And Player 1 holds Mind Probe (AW 60)
      When Player 1 resolves the Sith Holocron die, choosing Mind Probe
      Then Mind Probe is attached to Nightsister
      And the Mind Probe die is on its card

    Scenario: A rich player pays only for the roll
      Given Player 1 has Nightsister (AW 12)
      And Sith Holocron (AW 16) is attached to Nightsister
      And the Sith Holocron die shows special
      And Player 1 holds Mind Probe (AW 60)
      And Player 1 has 5 resources
      When Player 1 resolves the Sith Holocron die, choosing Mind Probe
      And Player 1 uses Sith Holocron
      And the Mind Probe die rolls 2 disrupt
      Then Player 1 has 4 resources
      And the Mind Probe die shows 2 disrupt

  @id:ruling.surgical-strike-aw112.zero-dice
  Rule: Surgical Strike needs a die even against a 0-cost support
    With no dice removed, [[AW 112]] has no [[combined-value.sum|combined value]] to
    compare, which is not the same as a value of 0. Nothing is discarded.

    Source: arh-1.07, Card clarifications, Surgical Strike

    Scenario: Removing no dice leaves Drudge Work in play
      Given Player 1 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 1 ranged
      And Player 1 holds Surgical Strike (AW 112)
      And Player 1 has 1 resource
      And Player 2 has Drudge Work (AW 76)
      When Player 1 plays Surgical Strike, choosing nothing
      Then Drudge Work is in play
      And the Rebel Trooper die shows 1 ranged

    Scenario: Removing one die discards it
      Given Player 1 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 1 ranged
      And Player 1 holds Surgical Strike (AW 112)
      And Player 1 has 1 resource
      And Player 2 has Drudge Work (AW 76)
      When Player 1 plays Surgical Strike, choosing the Rebel Trooper die, then Drudge Work
      Then Drudge Work is in Player 2's discard pile
