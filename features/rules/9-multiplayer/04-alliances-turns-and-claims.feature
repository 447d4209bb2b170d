Feature: Alliances: turns and claims
  The two sides alternate turns, as in a duel. The big change is claiming: three of the four
  players can do it each round, and the battlefields that were not chosen give each of them
  something to claim.

  Source: arh-1.07, Part 9, Alliances

  @id:alliances.turn-order @since:arh-1.07
  Rule: Turns follow the player numbers, so the alliances alternate
    The battlefield's controller starts the round, and play runs on from their number, with
    1 following 4. Teammates cannot trade turns.

    Scenario: A round started by the third player runs 3, 4, 1, 2
      Given four players play Alliances
      And Player 3 controls the battlefield
      When Player 1 passes
      And Player 2 passes
      And Player 3 passes
      And Player 4 passes
      Then it is Player 3's turn
      When Player 3 passes
      Then it is Player 4's turn
      When Player 4 passes
      Then it is Player 1's turn
      When Player 1 passes
      Then it is Player 2's turn

  @id:alliances.all-must-pass @since:arh-1.07
  Rule: It takes four passes in a row to end the action phase
    You pass for yourself alone, not for your alliance. If anyone acts, everyone who has not
    claimed gets another turn.

    Scenario: The fourth player's action cancels three passes
      Given four players play Alliances
      And Player 4 has Padawan (AW 36)
      When Player 1 passes
      And Player 2 passes
      And Player 3 passes
      And Player 4 activates Padawan
      And Player 1 passes
      And Player 2 passes
      And Player 3 passes
      Then it is round 1
      When Player 4 passes
      Then it is round 2

  @id:alliances.first-claim @since:arh-1.07
  Rule: The first claim of the round wins the battlefield
    That player takes control and may use its Claim ability, as in a duel. Only they are
    done for the round, and their teammate keeps taking turns.

    Scenario: The first claimer takes Echo Base and their teammate plays on
      Given four players play Alliances
      And the battlefield is Echo Base (AW 166)
      And Player 1 brings Separatist Base (AW 173)
      And Player 2 has Padawan (AW 36)
      When Player 2 claims the battlefield
      And Player 2 uses Echo Base, choosing Padawan
      And Player 2 chooses Separatist Base for the battlefield
      And Player 2 declines Separatist Base
      And Player 3 passes
      Then Player 2 controls the battlefield
      And Padawan has 1 shield
      And it is Player 4's turn

  @id:alliances.first-claim-flips @since:arh-1.07
  Rule: The first claimer also uses a set-aside battlefield
    Pick any faceup one, whoever brought it, and turn it facedown. You may use its Claim
    ability or its power action, but not both. This comes on top of the main battlefield's
    ability: the first claimer picks from all three, and later claimers from what is left.

    Scenario: One claim uses both Echo Base and an opponent's Command Center
      Given four players play Alliances
      And the battlefield is Echo Base (AW 166)
      And Player 1 has First Order Stormtrooper (AW 2)
      And Player 2 brings Command Center (AW 165)
      And Player 3 brings Separatist Base (AW 173)
      When Player 1 claims the battlefield
      And Player 1 uses Echo Base, choosing First Order Stormtrooper
      And Player 1 chooses Command Center for the battlefield
      And Player 1 uses Command Center
      Then First Order Stormtrooper has 1 shield
      And Player 2's discard pile has 2 cards
      And Command Center is face down
      But Separatist Base is not face down

    Scenario: The flipped battlefield's power action is used as part of the claim
      Given four players play Alliances
      And Player 1 has Padawan (AW 36)
      And the Padawan die shows blank
      And Player 3 brings Defensive Perimeter (RM 73)
      When Player 1 claims the battlefield
      And Player 1 chooses Defensive Perimeter for the battlefield
      And Player 1 uses Defensive Perimeter, choosing the Padawan die, then Padawan
      Then Padawan has 2 shields

  @id:alliances.later-claims @since:arh-1.07
  Rule: A second or third claim gets only a set-aside battlefield
    Flip one and use it [[alliances.first-claim-flips|as the first claimer does]]. Those
    already facedown are taken. The main battlefield and its Claim ability stay with the
    first claimer, who starts the next round.

    Scenario: The second claimer gets Echo Base but neither control nor Command Center
      Given four players play Alliances
      And the battlefield is Command Center (AW 165)
      And Player 2 has Padawan (AW 36)
      And Player 2 brings Separatist Base (AW 173)
      And Player 3 brings Echo Base (AW 166)
      And Player 4 brings Jedi Temple (AW 170)
      When Player 1 claims the battlefield
      And Player 1 declines Command Center
      And Player 1 chooses Separatist Base for the battlefield
      And Player 1 declines Separatist Base
      And Player 2 claims the battlefield
      And Player 2 chooses Echo Base for the battlefield
      And Player 2 uses Echo Base, choosing Padawan
      Then Padawan has 1 shield
      And Player 1 controls the battlefield
      And Player 1's discard pile is empty
      But Player 2 could not have chosen Separatist Base for the battlefield

  @id:alliances.three-claims @since:arh-1.07
  Rule: The fourth player cannot claim
    Three claims use up the three set-aside battlefields, and both teammates may be among
    the claimers. Whoever is left [[claim.opponent-continues|acts alone]] until they pass.

    Scenario: Three players claim and the last can only play on
      Given four players play Alliances
      And Player 2 brings Separatist Base (AW 173)
      And Player 3 brings Echo Base (AW 166)
      And Player 4 brings Command Center (AW 165)
      When Player 1 claims the battlefield
      And Player 1 chooses Separatist Base for the battlefield
      And Player 1 declines Separatist Base
      And Player 2 claims the battlefield
      And Player 2 chooses Echo Base for the battlefield
      And Player 2 declines Echo Base
      And Player 3 claims the battlefield
      And Player 3 chooses Command Center for the battlefield
      And Player 3 declines Command Center
      Then Player 4 cannot claim the battlefield
      When Player 4 passes
      Then it is round 2

  @id:alliances.claim-through-card @since:arh-1.07 @house
  Rule: A claim made by a card counts among the round's claims like any other
    [[EaW 125]] and [[SA 106]] [[alliances.first-claim-flips|flip a set-aside battlefield]] too.
    After another claim they win [[alliances.later-claims|neither control nor the main ability]].
    The rules for Alliances do not mention such cards. We read their text as
    permitting a claim, and leaving what a claim does to the format.

    Background:
      Given four players play Alliances
      And the battlefield is Command Center (AW 165)
      And Player 2 has Leia Organa (AW 28)
      And Player 2 holds The Day is Ours (EaW 125)
      And Player 2 has 2 resources
      And Player 3 brings Echo Base (AW 166)
      And Player 4 brings Separatist Base (AW 173)

    Scenario: As the first claim, The Day is Ours takes control and flips Echo Base
      When Player 2 plays The Day is Ours
      And Player 2 declines Command Center
      And Player 2 chooses Echo Base for the battlefield
      And Player 2 uses Echo Base, choosing Leia Organa
      Then Player 2 controls the battlefield
      And Echo Base is face down
      And Leia Organa has 1 shield

    Scenario: As the second claim, it only flips Echo Base
      When Player 1 claims the battlefield
      And Player 1 declines Command Center
      And Player 1 chooses Separatist Base for the battlefield
      And Player 1 declines Separatist Base
      And Player 2 plays The Day is Ours
      And Player 2 chooses Echo Base for the battlefield
      And Player 2 uses Echo Base, choosing Leia Organa
      Then Player 1 controls the battlefield
      And Echo Base is face down
      And Leia Organa has 1 shield

  @id:alliances.battlefields-reset @since:arh-1.07
  Rule: The set-aside battlefields turn faceup for each new round
    Facedown only marks one as taken for this round. The same player may pick the same one
    again next time.

    Scenario: Echo Base gives a shield in two rounds running
      Given four players play Alliances
      And Player 1 has Padawan (AW 36)
      And Player 2 brings Echo Base (AW 166)
      When Player 1 claims the battlefield
      And Player 1 chooses Echo Base for the battlefield
      And Player 1 uses Echo Base, choosing Padawan
      Then Echo Base is face down
      When Player 2 passes
      And Player 3 passes
      And Player 4 passes
      And Player 1 claims the battlefield
      And Player 1 chooses Echo Base for the battlefield
      And Player 1 uses Echo Base, choosing Padawan
      Then Padawan has 2 shields

  @id:alliances.one-controller @since:arh-1.07
  Rule: Your teammate's battlefield is not yours
    One player controls it, never an alliance. While your teammate has it, you do not meet a
    [[play-restrictions.only|restriction]] such as "play only if you control the
    battlefield".

    Scenario: Only the controller can play Dug in
      Given four players play Alliances
      And Player 3 controls the battlefield
      And Player 1 holds Dug in (AW 139)
      And Player 1 has 1 resource
      And Player 3 has Leia Organa (AW 28)
      And Player 3 holds Dug in (AW 139)
      And Player 3 has 1 resource
      Then Player 1 cannot play Dug in
      When Player 1 passes
      And Player 2 passes
      And Player 3 plays Dug in
      Then Leia Organa has 3 shields
