Feature: High Stakes downgrades
  What the downgrades of High Stakes do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.no-second-chances-hs4
  Rule: No Second Chances adds 1 to every hit, and lets its victim strike back in upkeep
    [[HS 4]] [[play-restrictions.only|needs an Inquisitor of yours]]. It adds 1 for
    [[damage.separate-per-die|each die]] or effect that deals its host damage. As upkeep
    begins, the host's owner may discard it to deal 5 to
    [[choose-target.must-be-valid|an Inquisitor on the other side]].

    Scenario: Two dice deal the host 1 more each, and its teammate nothing extra
      Given Player 1 has elite Seventh Sister (EaW 10) and Darth Vader (AW 10)
      And the first Seventh Sister die shows 1 melee
      And the second Seventh Sister die shows 2 melee
      And the Darth Vader die shows 2 melee
      And Player 1 holds No Second Chances (HS 4)
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      When Player 1 plays No Second Chances on Han Solo
      And Player 2 passes
      And Player 1 resolves the first Seventh Sister die on Han Solo
      And Player 1 also resolves the second Seventh Sister die on Han Solo
      And Player 1 also resolves the Darth Vader die on Padawan
      Then Han Solo has 5 damage
      And Padawan has 2 damage

    Scenario: An opponent's Inquisitor does not allow it
      Given Player 1 has Darth Vader (AW 10)
      And Player 1 holds No Second Chances (HS 4)
      And Player 2 has Seventh Sister (EaW 10)
      Then Player 1 cannot play No Second Chances on Seventh Sister

    Scenario: The victim keeps it for one upkeep, and throws it back in the next
      Given Player 1 has Seventh Sister (EaW 10), Grand Inquisitor (HS 3) and First Order Stormtrooper (AW 2)
      And Player 2 has Han Solo (AW 46)
      And No Second Chances (HS 4) is attached to Han Solo
      When Player 1 passes
      And Player 2 passes
      And Player 2 declines No Second Chances
      Then No Second Chances is attached to Han Solo
      When Player 1 passes
      And Player 2 passes
      And Player 2 uses No Second Chances, choosing Seventh Sister
      Then Seventh Sister has 5 damage
      And No Second Chances is in Player 1's discard pile
      But Player 2 could not have used No Second Chances, choosing First Order Stormtrooper

  @id:card.now-its-personal-hs28
  Rule: Now It's Personal can be played only after you have lost a unique character
    A non-unique loss, or an opponent's, [[play-restrictions.only|does not allow]] [[HS 28]].
    When its host is defeated, [[downgrades.controller|the player who played it]] may ready
    [[choose-target.must-be-valid|a bounty hunter]].

    Scenario: With Jabba dead, the bounty readies IG-11
      Given Player 1 has IG-11 (HS 27) and First Order Stormtrooper (AW 2)
      And Player 1's Jabba the Hutt (AW 20) is defeated
      And IG-11 and First Order Stormtrooper are exhausted
      And the IG-11 die shows 2 ranged
      And Player 1 holds Now It's Personal (HS 28)
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And Padawan has 5 damage
      When Player 1 plays Now It's Personal on Padawan
      And Player 2 passes
      And Player 1 resolves the IG-11 die on Padawan
      And Player 1 uses Now It's Personal, choosing IG-11
      Then IG-11 is ready
      And First Order Stormtrooper is exhausted
      But Player 1 could not have used Now It's Personal, choosing First Order Stormtrooper

    Scenario: Neither your dead Stormtrooper nor the opponent's dead Rey makes it personal
      Given Player 1 has IG-11 (HS 27)
      And Player 1's First Order Stormtrooper (AW 2) is defeated
      And Player 1 holds Now It's Personal (HS 28)
      And Player 2 has Han Solo (AW 46)
      And Player 2's Rey (AW 38) is defeated
      Then Player 1 cannot play Now It's Personal on Han Solo

    Scenario: Defeating the host's teammate readies nobody
      Given Player 1 has IG-11 (HS 27)
      And IG-11 is exhausted
      And the IG-11 die shows 2 ranged
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And Now It's Personal (HS 28) is attached to Han Solo
      And Padawan has 5 damage
      When Player 1 resolves the IG-11 die on Padawan
      Then Padawan is defeated
      And IG-11 is exhausted
