Feature: Elimination in a free-for-all
  What would lose a duel only knocks you out of a free-for-all. The others carry on without
  you and your cards, and may have to do without a battlefield controller for a while.

  Source: arh-1.07, Part 9, Player Elimination

  @id:free-for-all.eliminated-no-characters
  Rule: Losing your last character eliminates you on the spot
    You take no more turns, whatever else you have in play. It is enough to control no
    characters, so you are out even if the last one became something else, as [[AtG 91]] does.

    Rule until ffg-1.7: You are eliminated on the spot when all your characters are defeated
    You take no more turns, whatever else you have in play. Only defeats count, so you survive
    if the last one became something else, as [[AtG 91]] does.

    Source: arh-1.07, Part 9, Player Elimination; ffg-1.7, Part 9, Player Elimination

    Scenario: The turn skips a player whose last character has just fallen
      Given there are 3 players
      And Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Padawan (AW 36)
      And Padawan has 5 damage
      When Player 1 resolves the First Order Stormtrooper die on Padawan
      Then Player 2 is eliminated
      And it is Player 3's turn

    @since:arh-1.07
    Scenario: A player whose last character becomes an upgrade is out
      Given there are 3 players
      And Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has L3-37 (AtG 91) and Black One (AW 32)
      And L3-37 has 6 damage
      When Player 1 resolves the First Order Stormtrooper die on L3-37
      Then Player 2 is eliminated

    @only:ffg-launch @only:swdb-web @only:ffg-1.7
    Scenario: A player whose last character becomes an upgrade plays on
      Given there are 3 players
      And Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has L3-37 (AtG 91) and Black One (AW 32)
      And L3-37 has 6 damage
      When Player 1 resolves the First Order Stormtrooper die on L3-37
      Then L3-37 is attached to Black One
      And Player 2 is not eliminated

  @id:free-for-all.eliminated-no-cards
  Rule: Ending a round with no hand and no deck eliminates you
    Both must be empty, and it is checked only once upkeep is over, so you get to finish the
    round. The launch rules ask for no cards in "deck or hand", which is to say in neither.

    Scenario: The player with no cards is out and the player with one is not
      Given there are 3 players
      And Player 2's deck is empty
      And Player 3's deck is empty
      And Player 3 holds Dodge (AW 155)
      When Player 1 passes
      And Player 2 passes
      Then Player 2 is not eliminated
      When Player 3 passes
      Then Player 2 is eliminated
      But Player 3 is not eliminated

  @id:free-for-all.cards-removed
  Rule: An eliminated player's cards and dice are removed from the game
    Clear away their supports, pool, hand, deck and discard pile, and the downgrades that
    they [[downgrades.controller|control]] on other players' cards. Their ongoing effects
    stop, and no card can reach what they leave behind.

    Scenario: Nothing is left of the eliminated player
      Given there are 3 players
      And Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Padawan (AW 36) and Outpost (AW 53)
      And Padawan has 5 damage
      And the Outpost die shows 2 disrupt
      And Player 2 holds Dodge (AW 155)
      And Block (AW 153) is in Player 2's discard pile
      When Player 1 resolves the First Order Stormtrooper die on Padawan
      Then Outpost, Dodge and Block are out of the game
      And the Outpost die is out of the game

    Scenario: Their downgrade comes off a surviving player's character
      Given there are 3 players
      And Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Padawan (AW 36)
      And Padawan has 5 damage
      And Player 2's Wounded (CONV 161) is attached to First Order Stormtrooper
      Then First Order Stormtrooper has 6 health
      When Player 1 resolves the First Order Stormtrooper die on Padawan
      Then Wounded is out of the game
      And First Order Stormtrooper has 7 health

  @id:free-for-all.cards-that-stay
  Rule: Stolen cards and the battlefield in use outlast their owner
    If you control a card that an eliminated player owns, you keep it, die and all. Their
    battlefield stays too if the game is being fought on it.

    Scenario: Grievous keeps his trophy and the game stays at Echo Base
      Given there are 3 players
      And the battlefield is Player 2's Echo Base (AW 166)
      And Player 1 controls the battlefield
      And Player 1 has General Grievous (AW 3)
      And Player 2's Jetpack (AW 66) is attached to General Grievous
      And the General Grievous die shows 2 melee
      And Player 2 has Padawan (AW 36)
      And Padawan has 5 damage
      When Player 1 resolves the General Grievous die on Padawan
      Then Player 2 is eliminated
      And Jetpack is attached to General Grievous
      And the Jetpack die is on its card
      And the battlefield is Echo Base

  @id:free-for-all.battlefield-uncontrolled
  Rule: The battlefield has no controller after its controller is eliminated
    It does not pass to whoever knocked them out. The next player to claim takes it as
    usual. The books do not say who starts a round in the meantime, and we give that to the
    player on the eliminated controller's left. The launch rules do not cover the case at
    all, so we use the later rule there.

    @since:swdb-web
    Scenario: The battlefield has no controller until the third player claims it
      Given there are 3 players
      And Player 2 controls the battlefield
      And Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Padawan (AW 36)
      And Padawan has 5 damage
      When Player 1 resolves the First Order Stormtrooper die on Padawan
      Then nobody controls the battlefield
      When Player 3 claims the battlefield
      Then Player 3 controls the battlefield

    @house
    Scenario: With no claim the eliminated controller's left-hand neighbor starts the round
      Given there are 3 players
      And Player 2 controls the battlefield
      And Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Padawan (AW 36)
      And Padawan has 5 damage
      When Player 1 resolves the First Order Stormtrooper die on Padawan
      And Player 3 passes
      And Player 1 passes
      Then it is round 2
      And nobody controls the battlefield
      And it is Player 3's turn

  @id:free-for-all.no-second-claim @since:swdb-web
  Rule: Eliminating the claimer does not reopen the claim
    The round's [[claim.once-per-round|one claim]] has been used, so the battlefield lies
    uncontrolled until someone claims it in a later round. Who starts that round, and so has
    the first chance, is [[free-for-all.battlefield-uncontrolled|our own reading]].

    Scenario: The battlefield cannot be claimed from a fallen claimer until next round
      Given there are 3 players
      And Player 2 has Padawan (AW 36)
      And Padawan has 5 damage
      And Player 3 has Nightsister (AW 12)
      And the Nightsister die shows 2 ranged
      When Player 2 claims the battlefield
      And Player 3 resolves the Nightsister die on Padawan
      Then nobody controls the battlefield
      And Player 1 cannot claim the battlefield

    @house
    Scenario: The claim is open again in the next round
      Given there are 3 players
      And Player 2 has Padawan (AW 36)
      And Padawan has 5 damage
      And Player 3 has Nightsister (AW 12)
      And the Nightsister die shows 2 ranged
      When Player 2 claims the battlefield
      And Player 3 resolves the Nightsister die on Padawan
      And Player 1 passes
      And Player 3 passes
      And Player 3 claims the battlefield
      Then Player 3 controls the battlefield

  @id:free-for-all.left-player-orders @since:swdb-web
  Rule: The eliminated controller's left-hand neighbor settles timing between players
    Someone must still [[simultaneous.between-players|order simultaneous abilities]] that
    belong to different players. The neighbor does that job until the battlefield has a
    controller again, but does not count as controlling it.

    Scenario: The neighbor puts Jango first and exposes his die to the Jetpack
      Given there are 3 players
      And Player 2 controls the battlefield
      And Player 1 has First Order Stormtrooper (AW 2) and Tusken Raider (AW 22)
      And the First Order Stormtrooper die shows 2 ranged
      And Jetpack (AW 66) is attached to Tusken Raider
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Padawan (AW 36)
      And Padawan has 5 damage
      And Player 3 has Jango Fett (AW 21)
      When Player 1 resolves the First Order Stormtrooper die on Padawan
      And Player 3 passes
      And Player 1 activates Tusken Raider
      And the Jetpack die rolls special
      And Player 3 puts Jango Fett before Tusken Raider
      And Player 3 uses Jango Fett
      And the Jango Fett die rolls 1 melee
      And Player 1 uses Tusken Raider, choosing Dodge, then the Jetpack die
      And Player 1 chooses the Jango Fett die for Jetpack
      Then Jango Fett is exhausted
      And the Jango Fett die is on its card
      And nobody controls the battlefield

  @id:free-for-all.last-player-wins
  Rule: The last player standing wins
    The first elimination does not end the game, and knocking players out scores nothing in
    itself.

    Scenario: The player who makes the first kill loses to the survivor
      Given there are 3 players
      And Player 1 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper has 5 damage
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Padawan (AW 36)
      And Padawan has 5 damage
      And Player 3 has Nightsister (AW 12)
      And the Nightsister die shows 2 ranged
      When Player 1 resolves the First Order Stormtrooper die on Padawan
      Then the game goes on
      When Player 3 resolves the Nightsister die on First Order Stormtrooper
      Then Player 3 wins
