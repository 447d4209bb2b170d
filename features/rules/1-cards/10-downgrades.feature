Feature: Downgrades
  A downgrade is a wound, a curse or a price on someone's head. You attach it to an enemy,
  and it goes on working for you from their side of the table. Only arh-1.07 has downgrades.

  Source: arh-1.07, Part 1, Downgrades

  @id:downgrades.attach-to-opponent @since:arh-1.07
  Rule: A downgrade goes on an opponent's character
    Your own characters are not [[play-card.choose-host|eligible hosts]], even when that
    would suit you. A downgrade needs [[modify.eligible-host|Modify]] to go on a support.

    Scenario: Wounded can be played across the table only
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Wounded (CONV 161)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      Then Player 1 cannot play Wounded on First Order Stormtrooper
      When Player 1 plays Wounded on Padawan
      Then Wounded is attached to Padawan
      And Padawan has 6 health

  @id:downgrades.controller @since:arh-1.07
  Rule: You control the downgrades that you play
    "You" in a downgrade's text means you, not the player whose character carries it. This
    is the one exception to [[controller.by-area|control by play area]].

    Scenario: Death Mark rewards the player who played it
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 1 holds Death Mark (CONV 39)
      And Player 2 has Padawan (AW 36) and Leia Organa (AW 28)
      And Padawan has 5 damage
      When Player 1 plays Death Mark on Padawan
      Then Player 1 controls Death Mark
      When Player 2 passes
      And Player 1 resolves the First Order Stormtrooper die on Padawan
      And Player 1 uses Death Mark
      Then Player 1 holds 3 cards
      And Player 2 holds 0 cards

  @id:downgrades.stay-until-host-leaves @since:arh-1.07
  Rule: A downgrade does not wear off
    It carries over from round to round until an effect discards it or its host leaves play.
    It then goes to the discard pile of [[out-of-play.owner-only|its owner]], not of the
    host's player.

    Scenario: Wounded lasts into the next round and leaves with its host
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 2 has Padawan (AW 36) and Leia Organa (AW 28)
      And Wounded (CONV 161) is attached to Padawan
      And Padawan has 5 damage
      When Player 1 passes
      And Player 2 passes
      Then Wounded is attached to Padawan
      When Player 1 activates First Order Stormtrooper
      And the First Order Stormtrooper die rolls 1 ranged
      And Player 2 passes
      And Player 1 resolves the First Order Stormtrooper die on Padawan
      Then Wounded is in Player 1's discard pile

  @id:downgrades.limit-three @since:arh-1.07
  Rule: A fourth downgrade may be played, and the victim discards one
    The host's controller picks which to lose, so a fourth lets your opponent shed whichever
    hurts most. The rulebook's "its controller" comes in a sentence about the host. Three
    downgrades and three upgrades are separate limits, although the section on Modify names them
    in one breath.

    Scenario: The host's player throws off the new Death Mark
      Given Player 1 holds Death Mark (CONV 39)
      And Player 2 has Leia Organa (AW 28)
      And 2 copies of Wounded (CONV 161) and Mind Extraction (CONV 5) are attached to Leia Organa
      When Player 1 plays Death Mark on Leia Organa
      And Player 2 chooses Death Mark for the limit
      Then Death Mark is in Player 1's discard pile
      And Mind Extraction is attached to Leia Organa

    Scenario: Three upgrades and three downgrades fit on one character
      Given Player 1 holds Death Mark (CONV 39)
      And Player 2 has Leia Organa (AW 28)
      And Survival Gear (AW 34), Datapad (AW 62) and Jetpack (AW 66) are attached to Leia Organa
      And 2 copies of Wounded (CONV 161) are attached to Leia Organa
      When Player 1 plays Death Mark on Leia Organa
      Then Death Mark, Survival Gear, Datapad and Jetpack are attached to Leia Organa
      And Player 1's discard pile is empty

  @id:downgrades.die-rolls-for-controller @since:arh-1.07
  Rule: A downgrade's die rolls into your pool when your opponent activates the host
    It costs you no action, and the die is yours to resolve. The roll is not part of the
    activation but follows it, so we queue it like an
    [[after-abilities.follow-trigger|after ability]] of the downgrade's controller. The
    battlefield's controller then [[simultaneous.between-players|orders it]] against Guardian.

    Scenario: Activating the cursed character hands the opponent a die
      Given Player 1 has Nightsister (AW 12)
      And Player 2 has Padawan (AW 36)
      And Recurring Nightmare (CM 5) is attached to Padawan
      When Player 2 activates Padawan
      And the Recurring Nightmare die rolls 2 melee
      Then the Recurring Nightmare die is in Player 1's pool
      When Player 1 resolves the Recurring Nightmare die on Padawan
      Then Padawan has 2 damage

    @house
    Scenario: A die rolled ahead of Guardian can be removed by it
      Given Player 1 controls the battlefield
      And Player 2 has Rebel Trooper (AW 30)
      And Recurring Nightmare (CM 5) is attached to Rebel Trooper
      When Player 2 activates Rebel Trooper
      And Player 1 puts Recurring Nightmare before Guardian on Rebel Trooper
      And the Recurring Nightmare die rolls 2 melee
      And Player 2 uses Guardian on Rebel Trooper, choosing the Recurring Nightmare die
      Then Rebel Trooper has 2 damage
      And the Recurring Nightmare die is on its card

    @house
    Scenario: A die rolled behind Guardian is out of its reach
      Given Player 1 controls the battlefield
      And Player 2 has Rebel Trooper (AW 30)
      And Recurring Nightmare (CM 5) is attached to Rebel Trooper
      When Player 2 activates Rebel Trooper
      And Player 1 puts Guardian on Rebel Trooper before Recurring Nightmare
      And the Recurring Nightmare die rolls 2 melee
      Then Rebel Trooper has 0 damage
      And the Recurring Nightmare die shows 2 melee

  @id:downgrades.elite @since:arh-1.07
  Rule: An elite downgrade has a second die
    The spare comes from the set-aside zone of the downgrade's controller. That player, not
    the host's, also picks which die to set aside if it stops being elite. No printed card
    does either, so [[EX 10]] and [[EX 11]] stand in.

    Scenario: An elite Recurring Nightmare rolls two dice for its controller
      Given Player 1 holds Example Commendation (EX 10)
      And Player 2 has Padawan (AW 36)
      And Recurring Nightmare (CM 5) is attached to Padawan
      And Player 1 brings a Recurring Nightmare (CM 5) die
      When Player 1 plays Example Commendation, choosing Recurring Nightmare
      And Player 2 activates Padawan
      Then Recurring Nightmare is elite
      And Player 1's pool has 2 dice

    Scenario: The downgrade's controller picks the die that it loses
      Given Player 2 has Padawan (AW 36)
      And elite Recurring Nightmare (CM 5) is attached to Padawan
      And the first Recurring Nightmare die shows 2 melee
      And the second Recurring Nightmare die shows blank
      And Player 2 holds Example Demotion (EX 11)
      When Player 2 plays Example Demotion, choosing Recurring Nightmare
      And Player 1 chooses the second Recurring Nightmare die for Example Demotion
      Then the second Recurring Nightmare die is set aside
      And the first Recurring Nightmare die shows 2 melee
