Feature: Questions about turns, hands and timing
  What new players ask about who may play whom, the shape of a round, and the order in
  which abilities resolve.

  Source: arh-1.07, FAQ

  @id:faq.same-affiliation-opponents
  Rule: Can villains play against villains, or heroes against heroes?
    Yes. [[team.no-hero-with-villain|Affiliation]] limits what goes on one team, not who
    it faces. Even a mirror match with
    [[uniqueness.per-player|the same unique characters]] is fine.

    Scenario: Two Captain Phasmas set up, and one shoots off the other's shields
      Given Player 1 has Captain Phasma (AW 1)
      And Player 2 has Captain Phasma (AW 1)
      And Player 1's deck has 30 cards
      And Player 2's deck has 30 cards
      When the game is set up
      And Player 1's Captain Phasma die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Player 2's Captain Phasma has 2 shields
      When Player 1 activates Player 1's Captain Phasma
      And Player 1's Captain Phasma die rolls 2 ranged
      And Player 2 passes
      And Player 1 resolves Player 1's Captain Phasma die on Player 2's Captain Phasma
      Then Player 2's Captain Phasma has 0 damage and 0 shields
      And Player 1's Captain Phasma is exhausted
      And the game goes on

  @id:faq.hand-above-hand-size
  Rule: Can I hold more than five cards?
    Yes. Hand size is [[hand.no-maximum|not a maximum]], and nothing makes you discard
    down to it. You simply [[upkeep.full-hand-no-draw|draw nothing in upkeep]] unless your
    discards take you below it.

    Scenario: Seven cards survive upkeep and none is drawn
      Given Player 1 holds 7 cards
      When Player 1 passes
      And Player 2 passes
      Then it is round 2
      And Player 1 holds 7 cards
      And Player 1's deck has 10 cards

    Scenario: Discarding from six down to four draws one
      Given Player 1 holds Dodge (AW 155) and Block (AW 153)
      And Player 1 holds 6 cards
      When Player 1 passes
      And Player 2 passes
      And Player 1 chooses Dodge and Block for upkeep
      Then Player 1 holds 5 cards
      And Player 1's deck has 9 cards

  @id:faq.turn-versus-round
  Rule: How does a turn differ from a round?
    A turn is [[action-phase.one-action-or-pass|one action by one player]]. A round is all
    the turns of [[rounds.two-phases|an action phase, plus the upkeep]] that follows.

    Scenario: Four turns go by in one round
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 2 has Hired Gun (AW 47)
      When Player 1 activates First Order Stormtrooper
      And Player 2 activates Hired Gun
      And Player 1 passes
      Then it is round 1
      And it is Player 2's turn
      When Player 2 passes
      Then it is round 2
      And First Order Stormtrooper and Hired Gun are ready

  @id:faq.after-ability-from-before-ability
  Rule: When does an after ability resolve if a before ability set it off?
    Last. It [[queue.added-goes-last|joins the back of the queue]], behind the ability
    that was interrupted and behind every after ability already waiting. It does not
    inherit the before ability's speed. Below, Count Dooku's discard sets off Admiral
    Ackbar while Jango Fett, on Dooku's team, is waiting to activate. The other Jango
    can reply only because he gets to do so.

    Scenario: Jango Fett, already queued, activates before Ackbar's damage defeats him
      Given Player 1 has Tusken Raider (AW 22), Admiral Ackbar (AW 27) and Jango Fett (AW 21)
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Count Dooku (AW 9) and Jango Fett (AW 21)
      And Player 2's Jango Fett has 8 damage
      And Player 2 holds Aim (AW 151)
      When Player 1 activates Tusken Raider
      And the Tusken Raider die rolls 1 melee
      And Player 1 uses Tusken Raider, choosing Dodge, then the Tusken Raider die
      And Player 1 chooses Count Dooku for the Tusken Raider die
      And Player 2 uses Count Dooku, choosing Aim
      And Player 2 uses Player 2's Jango Fett
      And Player 2 chooses Player 2's Jango Fett for Admiral Ackbar
      And Player 1 uses Player 1's Jango Fett
      Then Player 2's Jango Fett is defeated
      And Player 1's Jango Fett is exhausted
      And Count Dooku has 0 damage and 0 shields

  @id:faq.reroll-to-same-side-is-not-a-pass
  Rule: Is a reroll that lands on the same side a pass?
    No. The die was rolled, which is something happening, so the action is not
    [[passing.empty-action|an empty one]] and the phase goes on.

    Scenario: Play continues after a blank rerolls into a blank
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows blank
      And Player 1 holds Dodge (AW 155)
      When Player 2 passes
      And Player 1 discards Dodge to reroll the First Order Stormtrooper die
      And the First Order Stormtrooper die rolls blank
      Then it is round 1
      And it is Player 2's turn
      And Dodge is in Player 1's discard pile

    @since:swdb-web
    Scenario: A reroll that costs nothing is no pass either
      Given Player 1 has Example Lucky Charm (EX 40)
      And Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows blank
      When Player 2 passes
      And Player 1 takes the action on Example Lucky Charm, choosing the First Order Stormtrooper die
      And the First Order Stormtrooper die rolls blank
      Then it is round 1
      And it is Player 2's turn
      When Player 2 passes
      And Player 1 passes
      Then it is round 2

    @since:swdb-web
    Scenario: The same action with no die to reroll is a pass
      Given Player 1 has Example Lucky Charm (EX 40)
      And Player 1 has First Order Stormtrooper (AW 2)
      When Player 2 passes
      And Player 1 takes the action on Example Lucky Charm
      Then it is round 2
