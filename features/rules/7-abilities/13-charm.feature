Feature: Charm
  Charm puts charm tokens on characters. A token does nothing by itself: other abilities
  count or spend it.

  Source: arh-1.07, Part 7, Charm

  @id:charm.place-token @since:arh-1.07
  Rule: After you activate your Charm card, you may put a charm token on any character
    The character can be yours, an opponent's or the Charm card itself. Each activation
    places one token, and it stays from round to round.

    Scenario: Max Rebo charms an opposing character and the token outlasts the round
      Given Player 1 has Max Rebo (DoP 108)
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 activates Max Rebo
      And Player 1 uses Charm on Max Rebo, choosing First Order Stormtrooper
      And Player 2 passes
      And Player 1 passes
      Then it is round 2
      And First Order Stormtrooper has 1 charm token

    Scenario: Max Rebo charms himself
      Given Player 1 has Max Rebo (DoP 108)
      When Player 1 activates Max Rebo
      And Player 1 uses Charm on Max Rebo, choosing Max Rebo
      Then Max Rebo has 1 charm token

  @id:charm.controller-must-activate @since:arh-1.07
  Rule: Charm triggers only when the card's controller activates it
    If an opponent's effect activates the card, no token is placed. Guardian, Piloting and
    Detect are different: they trigger no matter who does the activating.

    Source: arh-1.07, Part 7, Charm; arh-1.07, Card clarifications, Roll in the Mud

    Scenario: An opponent's Roll In The Mud activates Max Rebo without Charm
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Roll In The Mud (HS 57)
      And Player 1 has 1 resource
      And Player 2 has Max Rebo (DoP 108)
      When Player 1 plays Roll In The Mud, choosing Hired Gun, then Max Rebo, then the Max Rebo die
      Then Max Rebo is exhausted
      And Max Rebo has 0 charm tokens
      And Hired Gun has 0 charm tokens

    Scenario: His own player's Roll In The Mud triggers it
      Given Player 1 has Max Rebo (DoP 108)
      And Player 1 holds Roll In The Mud (HS 57)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 plays Roll In The Mud, choosing Max Rebo, then First Order Stormtrooper, then the First Order Stormtrooper die
      And Player 1 uses Charm on Max Rebo, choosing First Order Stormtrooper
      Then First Order Stormtrooper has 1 charm token

  @id:charm.tokens-shared @since:arh-1.07
  Rule: Charm tokens belong to nobody
    There is no need to track who placed one. An opponent with a card that spends charm
    tokens can spend those you put down.

    Scenario: The opponent spends Max Rebo's token against him
      Given Player 1 has Max Rebo (DoP 108)
      And Player 2 has First Order Stormtrooper (AW 2)
      And Player 2 holds Charm Offensive (SA 104)
      When Player 1 activates Max Rebo
      And Player 1 uses Charm on Max Rebo, choosing Max Rebo
      Then Max Rebo has 1 charm token
      When Player 2 plays Charm Offensive
      Then Charm Offensive is in Player 2's discard pile
      And Max Rebo has 0 charm tokens
      And the Max Rebo die is on its card
