Feature: Awaiting Fate downgrades
  What the downgrades of Awaiting Fate do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.4-lom-af32 @house
  Rule: 4-LOM moves on to his next victim only while you have Zuckuss
    [[AF 32]] [[downgrades.die-rolls-for-controller|rolls for you]] when his host activates.
    Redeploy is [[redeploy.upgrades-only|written for upgrades]], so we read it as moving him to
    a teammate of the fallen host, where a downgrade can be.

    Background:
      Given Player 1 has IG-11 (HS 27)
      And the IG-11 die shows 2 ranged
      And Player 2 has Padawan (AW 36) and Finn (AW 45)
      And Padawan has 5 damage
      And 4-LOM (AF 32) is attached to Padawan

    Scenario: With Zuckuss he passes to Finn, and rolls when Finn activates
      Given Player 1 has Zuckuss (AF 39)
      When Player 1 resolves the IG-11 die on Padawan
      And Player 1 uses Redeploy on 4-LOM
      Then 4-LOM is attached to Finn
      When Player 2 activates Finn
      Then the 4-LOM die is in Player 1's pool

    Scenario: With no Zuckuss he is discarded
      When Player 1 resolves the IG-11 die on Padawan
      Then 4-LOM is in Player 1's discard pile

    Scenario: The victim's Zuckuss does not count
      Given Player 2 has Zuckuss (AF 39)
      Then 4-LOM does not have Redeploy

  @id:card.no-escape-af33
  Rule: No Escape resolves a bounty hunter die on the opponent's turn, and rolls one in at the kill
    [[AF 33]] serves [[downgrades.controller|the player who played it]], and only for
    [[choose-target.must-be-valid|bounty hunters]]. The roll does not need the downgrade to be
    ready, and [[triggered.independent-of-source|happens]] although it is discarded.

    Background:
      Given Player 1 has IG-11 (HS 27), Cad Bane (HS 25) and Nightsister (AW 12)
      And Player 2 has Padawan (AW 36) and Finn (AW 45)
      And No Escape (AF 33) is attached to Padawan

    Scenario: The host's activation draws fire, and a teammate's does not
      Given the IG-11 die shows 2 ranged
      And the Cad Bane die shows 3 ranged
      And the Nightsister die shows 2 ranged
      When Player 2 activates Finn
      And Player 1 passes
      And Player 2 activates Padawan
      And Player 1 uses No Escape, choosing the Cad Bane die
      And Player 1 chooses Finn for the Cad Bane die
      Then Finn has 3 damage
      And No Escape is exhausted
      And it is Player 1's turn
      But Player 1 could not have used No Escape, choosing the Nightsister die

    Scenario: Exhausted, it resolves nothing
      Given the IG-11 die shows 2 ranged
      And No Escape is exhausted
      When Player 2 activates Padawan
      Then the IG-11 die shows 2 ranged

    Scenario: The die that made the kill comes back
      Given the IG-11 die shows 2 ranged
      And No Escape is exhausted
      And Padawan has 5 damage
      When Player 1 resolves the IG-11 die on Padawan
      And Player 1 uses No Escape, choosing the IG-11 die
      And the IG-11 die rolls 1 resource
      Then the IG-11 die shows 1 resource
      And No Escape is in Player 1's discard pile
      But Player 1 could not have used No Escape, choosing the Nightsister die

  @id:card.new-republic-bureaucracy-af60
  Rule: New Republic Bureaucracy gains one token for each of its host's dice that is used or lost
    [[AF 60]] ignores [[character-die.not-upgrade-dice|upgrade dice]] and other characters.
    [[downgrades.controller|Its player]] spends two tokens on a discount for
    [[choose-target.must-be-valid|a Red card]].

    Background:
      Given Player 1 has Leia Organa (AW 28)
      And Player 2 has elite Darth Vader (AW 10) and Nightsister (AW 12)
      And New Republic Bureaucracy (AF 60) is attached to Darth Vader

    Scenario: One Vader die is resolved and one removed, for two tokens
      Given Lightsaber (AW 59) is attached to Darth Vader
      And the first Darth Vader die shows 1 resource
      And the second Darth Vader die shows 3 melee
      And the Lightsaber die shows 1 resource
      And the Nightsister die shows 1 resource
      And Player 1 holds Parry (SoR 138)
      And Player 1 has 1 resource
      When Player 2 resolves the first Darth Vader die
      And Player 2 also resolves the Lightsaber die
      And Player 2 also resolves the Nightsister die
      Then New Republic Bureaucracy has 1 resource
      When Player 1 plays Parry
      Then New Republic Bureaucracy has 2 resources

    Scenario: Two tokens take 1 off a Red support
      Given New Republic Bureaucracy has 3 resources
      And Player 1 holds Outpost (AW 53), Supporting Fire (AW 144) and BB-8 (AW 43)
      And Player 1 has 1 resource
      When Player 1 takes the action on New Republic Bureaucracy, choosing Outpost
      Then Outpost is in play
      And Player 1 has 0 resources
      And New Republic Bureaucracy has 1 resource
      And New Republic Bureaucracy is exhausted
      But Player 1 could not have chosen BB-8 for New Republic Bureaucracy

    Scenario: One token plays nothing
      Given New Republic Bureaucracy has 1 resource
      And Player 1 holds Outpost (AW 53)
      And Player 1 has 2 resources
      When Player 1 takes the action on New Republic Bureaucracy
      Then Player 1 holds only Outpost
      And New Republic Bureaucracy is exhausted

    Scenario: Exhausted, it plays nothing
      Given New Republic Bureaucracy has 2 resources
      And New Republic Bureaucracy is exhausted
      And Player 1 holds Outpost (AW 53)
      And Player 1 has 2 resources
      When Player 1 takes the action on New Republic Bureaucracy
      Then Player 1 holds only Outpost

    Scenario: Exactly two tokens are enough
      Given New Republic Bureaucracy has 2 resources
      And Player 1 holds Outpost (AW 53)
      And Player 1 has 1 resource
      When Player 1 takes the action on New Republic Bureaucracy
      Then Outpost is in play
      And New Republic Bureaucracy has 0 resources
