Feature: Passing and illegal actions
  A turn can come to nothing in three ways. A player may choose to pass. A legal action that
  changes nothing counts as a pass. An illegal action is undone, and the player goes again.

  Source: arh-1.07, Part 5, Passing

  @id:passing.may-act-later
  Rule: Passing does not put you out of the round
    If the opponent takes an action, you get another turn and may act as usual. The risk of
    waiting is that they [[action-phase.ends-on-two-passes|pass too]].

    Scenario: A player waits to see the roll and then dodges it
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Dodge (AW 155)
      And Player 1 has 2 resources
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 passes
      And Player 2 activates First Order Stormtrooper
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 plays Dodge
      Then the First Order Stormtrooper die is on its card
      And First Order Stormtrooper is exhausted
      And it is round 1

  @id:passing.empty-action @since:swdb-web
  Rule: An action that changes nothing counts as a pass
    You cannot stall with it. A very small change is enough to make it a real action: a die
    spent, a die [[faq.reroll-to-same-side-is-not-a-pass|rerolled to the same side]], or a
    [[faq.useless-power-action-is-not-a-pass|power action used up]]. In swdb-web, merely
    playing or exhausting a card [[passing.idle-card-is-pass|is not enough]]. In ffg-launch,
    which has no such rule, even an empty action would seem to count as an action.

    Scenario: Leia Organa's action with no die to remove ends the phase
      Given Player 1 has Leia Organa (AW 28)
      When Player 2 passes
      And Player 1 takes the action on Leia Organa
      Then it is round 2

    Scenario: Spending a disrupt die on nothing is still an action
      Given Player 1 has Hired Gun (AW 47)
      And the Hired Gun die shows 1 disrupt
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 2 passes
      And Player 1 resolves the Hired Gun die
      Then it is round 1
      And it is Player 2's turn

    Scenario: The Son's action with no resources on him to remove ends the phase
      Given Player 1 has The Son (DoP 4)
      When Player 2 passes
      And Player 1 takes the action on The Son
      Then it is round 2

    Scenario: Removing his only resource is an action, though it buys him no die
      Given Player 1 has The Son (DoP 4)
      And The Son has 1 resource
      When Player 2 passes
      And Player 1 takes the action on The Son
      Then The Son has 0 resources
      And it is round 1

  @id:passing.example-veers @since:swdb-web
  Rule: Example: General Veers's action is a pass if his die is not in the pool
    [[AW 4]] must remove his die to turn a support's die. Trying without it is legal, but
    [[passing.empty-action|does nothing]]. In ffg-launch, which lacks that rule, it would
    seem to be an action all the same.

    Scenario: With his die on his card, the action ends the phase
      Given Player 1 has General Veers (AW 4) and First Order TIE Fighter (AW 6)
      And the First Order TIE Fighter die shows blank
      When Player 2 passes
      And Player 1 takes the action on General Veers
      Then it is round 2

    Scenario: With his die in the pool, the round goes on
      Given Player 1 has General Veers (AW 4) and First Order TIE Fighter (AW 6)
      And the General Veers die shows blank
      And the First Order TIE Fighter die shows blank
      When Player 2 passes
      And Player 1 takes the action on General Veers, choosing the First Order TIE Fighter die, then 2 ranged
      Then the First Order TIE Fighter die shows 2 ranged
      And it is round 1

  @id:passing.idle-card-is-pass
  Rule: Playing or exhausting a card to no effect is not a pass
    A card leaving your hand or turning sideways is change enough, so you can stall with a
    useless event.

    Rule in swdb-web: Playing or exhausting a card to no effect is a pass
    The card is still paid for and played, or exhausted. But if nothing else changes, the turn
    counts as passed, so you cannot stall with a useless event.

    Source: swdb-web, Part 5, Passing; arh-1.07, Part 5, Passing

    @except:swdb-web
    Scenario: Noble Sacrifice with no Blue character keeps the round going
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Noble Sacrifice (AW 118)
      When Player 2 passes
      And Player 1 plays Noble Sacrifice
      Then Noble Sacrifice is in Player 1's discard pile
      And it is round 1

    @only:swdb-web
    Scenario: Noble Sacrifice with no Blue character ended the phase
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Noble Sacrifice (AW 118)
      When Player 2 passes
      And Player 1 plays Noble Sacrifice
      Then Noble Sacrifice is in Player 1's discard pile
      And it is round 2

  @id:passing.example-backup-muscle
  Rule: Example: exhausting an empty Backup Muscle is not a pass
    [[AW 99]] with no damage left has nothing to move, but
    [[passing.idle-card-is-pass|it does exhaust]], so it buys one turn each round.

    Rule in swdb-web: Example: exhausting an empty Backup Muscle is a pass
    [[AW 99]] with no damage left has nothing to move, and
    [[passing.idle-card-is-pass|exhausting it is not enough]], so it buys no turn.

    Source: arh-1.07, Part 5, Passing; swdb-web, Part 5, Passing

    @except:swdb-web
    Scenario: The opponent has to take another turn
      Given Player 1 has First Order Stormtrooper (AW 2) and Backup Muscle (AW 99)
      When Player 2 passes
      And Player 1 takes the action on Backup Muscle
      Then Backup Muscle is exhausted
      And it is round 1
      And it is Player 2's turn

    @only:swdb-web
    Scenario: The phase ended as if both had passed
      Given Player 1 has First Order Stormtrooper (AW 2) and Backup Muscle (AW 99)
      When Player 2 passes
      And Player 1 takes the action on Backup Muscle
      Then it is round 2

  @id:illegal-actions.reversed @since:arh-1.07
  Rule: An illegal action is undone completely
    Put back every card, die and resource. Nothing triggers from it, and it uses up nothing, not
    even your [[upgrades.replace-once-per-round|replacement for the round]]. This covers an
    action that the rules forbid or that cannot be completed, such as playing a card with no
    host or one that you [[play-card.cannot-afford|cannot afford]]; a legal action with no
    result is [[passing.empty-action|a pass]].

    Source: arh-1.07, Part 5, Illegal Actions

    Scenario: A replacement that cannot be paid for leaves no trace
      Given Player 1 has Rey (AW 38)
      And DH-17 Blaster Pistol (AW 54) is attached to Rey
      And Player 1 holds Lightsaber (AW 59) and Survival Gear (AW 34)
      And Player 1 has 1 resource
      Then Player 1 cannot play Lightsaber on Rey, replacing DH-17 Blaster Pistol
      And DH-17 Blaster Pistol is attached to Rey
      And Player 1 has 0 extra actions
      When Player 1 plays Survival Gear on Rey, replacing DH-17 Blaster Pistol
      And Player 1 declines Rey
      Then Survival Gear is attached to Rey
      And Player 1 holds only Lightsaber

  @id:illegal-actions.act-again @since:arh-1.07
  Rule: After an illegal action the same player goes again
    The mistake does not cost the turn and is not a pass. Having tried, say, to activate
    [[activate.not-exhausted|an exhausted card]], you may take any legal action or pass.

    Source: arh-1.07, Part 5, Illegal Actions

    Scenario: A slip after the opponent's pass does not end the phase
      Given Player 1 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper is exhausted
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Hired Gun (AW 47)
      When Player 2 passes
      Then Player 1 cannot activate First Order Stormtrooper
      And it is Player 1's turn
      When Player 1 resolves the First Order Stormtrooper die on Hired Gun
      Then Hired Gun has 2 damage
      And it is round 1

  @id:illegal-actions.deck-not-reversible @since:arh-1.07
  Rule: An action that has touched a deck cannot be undone
    Once it has shuffled a deck, revealed cards from one, or moved cards to or from one, it
    stands. The book does not say what follows if that action was illegal, so check
    restrictions and [[play-card.cannot-afford|costs]] before anyone touches a deck.

    Source: arh-1.07, Part 5, Illegal Actions

    Scenario: Scavenge runs out of deck and the discards stand
      Given Player 1 holds Scavenge (AW 132)
      And Player 1's deck is DH-17 Blaster Pistol (AW 54) and Dodge (AW 155)
      When Player 1 plays Scavenge
      Then Scavenge, DH-17 Blaster Pistol and Dodge are in Player 1's discard pile
      And it is Player 2's turn

    Scenario: An unaffordable draw is stopped before a card is drawn
      Given Player 1 has Count Dooku (AW 9)
      And the Count Dooku die shows 1 resource
      And Player 1 holds Boundless Ambition (AW 80)
      And Player 1's deck starts with Dodge (AW 155)
      Then Player 1 cannot play Boundless Ambition
      And Player 1 cannot see Dodge
      When Player 1 resolves the Count Dooku die
      And Player 2 passes
      And Player 1 plays Boundless Ambition
      Then Player 1 holds Dodge
