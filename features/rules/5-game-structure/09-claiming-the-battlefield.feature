Feature: Claiming the battlefield
  Claiming trades the rest of your round for the battlefield, its Claim ability and the
  first turn of the next round. It is the last action that you take until then.

  Source: arh-1.07, Part 5, Claim the Battlefield

  @id:claim.take-control
  Rule: Claiming takes control of the battlefield
    It costs nothing, and the old controller cannot refuse. The battlefield stays the same
    card, and you keep it in later rounds until somebody takes it from you.

    Scenario: The claimer has the battlefield at once and starts the next round
      Given Player 1 controls the battlefield
      When Player 2 claims the battlefield
      Then Player 2 controls the battlefield
      When Player 1 passes
      Then it is round 2
      And it is Player 2's turn

  @id:claim.use-ability
  Rule: The player who claims may use the Claim ability
    It resolves once, as part of the claim, and works for the claimer no matter who brought
    the battlefield. Merely controlling the battlefield does not give you its Claim ability.
    A battlefield that has none can still be claimed. The two oldest editions assume that
    every battlefield has one.

    Scenario: Command Center is turned against its owner
      Given the battlefield is Command Center (AW 165)
      And Player 1 controls the battlefield
      When Player 2 claims the battlefield
      And Player 2 uses Command Center
      Then Player 1's discard pile has 2 cards
      And Player 2's discard pile is empty

  @id:claim.ability-optional
  Rule: The Claim ability may be skipped
    This holds even if its text has no "may". You still take the battlefield, and you are
    still done for the round.

    Scenario: The claimer declines to mill the opponent
      Given the battlefield is Command Center (AW 165)
      And Player 1 controls the battlefield
      When Player 2 claims the battlefield
      And Player 2 declines Command Center
      Then Player 2 controls the battlefield
      And Player 1's discard pile is empty

  @id:claim.order-of-control-and-ability @since:arh-1.07
  Rule: Control passes before the Claim ability resolves
    So "if you control the battlefield" is already true for anything that the ability sets
    off. The older editions mention the ability before the change of control, which suggests
    the opposite order, but they do not say so.

    Source: arh-1.07, Part 5, Claim the Battlefield; ffg-1.7, Part 5, Claim the Battlefield

    Scenario: The Camouflaged Rifle gets its bonus from a battlefield just claimed
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the battlefield is Rebel War Room (AW 171)
      And Player 1 controls the battlefield
      And Player 2 has Hired Gun (AW 47)
      And Camouflaged Rifle (LEG 44) is attached to Hired Gun
      And the Camouflaged Rifle die shows special
      When Player 2 claims the battlefield
      And Player 2 uses Rebel War Room
      And Player 2 chooses First Order Stormtrooper for Camouflaged Rifle
      Then First Order Stormtrooper has 3 damage

  @id:claim.already-controlled
  Rule: You may claim a battlefield that you already control
    It gets you the Claim ability, and
    [[claim.once-per-round|stops the opponent from claiming]] this round, so you keep the
    first turn.

    Scenario: The controller claims for a shield and keeps the battlefield
      Given Player 1 has Hired Gun (AW 47)
      And the battlefield is Echo Base (AW 166)
      And Player 1 controls the battlefield
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 claims the battlefield
      And Player 1 uses Echo Base, choosing Hired Gun
      Then Hired Gun has 1 shield
      And Player 1 controls the battlefield

  @id:claim.once-per-round
  Rule: The battlefield can be claimed only once a round
    The limit is for the table, not for each player: once anybody has claimed, nobody can
    claim it back until the next round. Only Alliances allows
    [[alliances.three-claims|more claims]].

    Scenario: The opponent must wait a round to claim it back
      Given Player 1 controls the battlefield
      When Player 2 claims the battlefield
      Then Player 1 cannot claim the battlefield
      When Player 1 passes
      And Player 2 passes
      And Player 1 claims the battlefield
      Then Player 1 controls the battlefield

    Scenario: One player's claim takes that option from the other
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 2 has Hired Gun (AW 47)
      Then Player 1 can claim the battlefield
      When Player 1 claims the battlefield
      Then Player 2 can only activate Hired Gun or pass

  @id:claim.auto-pass
  Rule: After claiming, you pass every turn for the rest of the round
    Unlike [[passing.may-act-later|an ordinary pass]], this cannot be taken back. You get no
    more [[action-phase.alternate|actions]], so dice left in your pool and characters still
    ready go unused, unless [[claim.abilities-still-work|a triggered ability]] uses them.

    Scenario: The claimer's damage is never resolved
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Hired Gun (AW 47)
      When Player 1 claims the battlefield
      And Player 2 activates Hired Gun
      Then it is Player 2's turn
      And Player 1 cannot resolve the First Order Stormtrooper die on Hired Gun
      When Player 2 passes
      Then it is round 2
      And Hired Gun has 0 damage

  @id:claim.opponent-continues
  Rule: The opponent plays on after a claim
    A claim does not end the round. The other player takes turn after turn, for as long as
    they like, and their first pass ends the action phase.

    Scenario: The opponent rolls and resolves unopposed
      Given Player 1 has Hired Gun (AW 47)
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 claims the battlefield
      And Player 2 activates First Order Stormtrooper
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 2 resolves the First Order Stormtrooper die on Hired Gun
      Then Hired Gun has 2 damage
      And it is round 1
      When Player 2 passes
      Then it is round 2

  @id:claim.no-extra-actions
  Rule: After claiming, you must decline every extra action
    That includes one earned by the Claim ability itself, as when [[AW 169]] plays a card
    with Ambush. The card is played, and the [[claim.auto-pass|action is lost]].

    Scenario: Ambush from the Imperial Armory is wasted
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Holdout Blaster (AW 63)
      And Player 1 has 1 resource
      And the battlefield is Imperial Armory (AW 169)
      When Player 1 claims the battlefield
      And Player 1 uses Imperial Armory
      Then Holdout Blaster is attached to First Order Stormtrooper
      And Player 1 has 0 extra actions
      And it is Player 2's turn

    Scenario: The same card played as an action earns one
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Holdout Blaster (AW 63)
      And Player 1 has 2 resources
      When Player 1 plays Holdout Blaster on First Order Stormtrooper
      Then Player 1 has 1 extra action

  @id:claim.abilities-still-work
  Rule: Your abilities keep working after you claim
    You give up actions and nothing else. Ongoing abilities still apply, and you may still
    use triggered ones, like that of [[AW 9]]. An "Action" ability
    [[claim.auto-pass|needs an action]], so it is out of reach.

    Scenario: Count Dooku defends himself after his player has claimed
      Given Player 1 has Count Dooku (AW 9)
      And Player 1 holds Dodge (AW 155)
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 claims the battlefield
      And Player 2 resolves the First Order Stormtrooper die on Count Dooku
      And Player 1 uses Count Dooku, choosing Dodge
      Then Count Dooku has 1 damage
