Feature: Keywords and Ambush
  A keyword stands for an ability that the rulebook spells out once. Ambush, Guardian and
  Redeploy are in every edition. Charm, Detect, Modify, Piloting, Renew, Resilience, Team
  Up and parallel dice are in arh-1.07 only.

  Source: arh-1.07, Part 7, Keywords

  @id:keywords.no-stacking
  Rule: Keywords do not stack
    A card has a keyword or lacks it, and never has it twice. Giving Ambush to a card that
    prints it earns one extra action, and Guardian from two sources removes one die.

    Scenario: Double Ambush is one extra action
      Given Player 1 has Hired Gun (AW 47) and Infamous (AW 163)
      And Player 1 holds Street Informants (AW 136)
      When Player 1 plays Street Informants
      And Player 1 uses Infamous
      Then Infamous is exhausted
      And Player 1 has 1 extra action

    Scenario: Double Guardian is one die
      Given Player 1 has Rebel Trooper (AW 30)
      And Personal Escort (AW 78) is attached to Rebel Trooper
      And Player 2 has First Order Stormtrooper (AW 2) and Tusken Raider (AW 22)
      And the First Order Stormtrooper die shows 2 ranged
      And the Tusken Raider die shows 1 melee
      When Player 1 activates Rebel Trooper
      And Player 1 uses Guardian on Rebel Trooper, choosing the First Order Stormtrooper die
      Then Rebel Trooper has 2 damage
      And the Tusken Raider die shows 1 melee

  @id:keywords.loss-is-total
  Rule: A card that loses a keyword loses it from every source
    Gains and losses are not counted against each other. One loss outweighs the printed
    keyword and any number of grants.

    Scenario: Mind Extraction removes both printed and granted Guardian
      Given Player 1 holds Mind Extraction (CONV 5)
      And Player 1 has 2 resources
      And Player 2 has Rebel Trooper (AW 30)
      And Personal Escort (AW 78) is attached to Rebel Trooper
      Then Rebel Trooper has Guardian
      When Player 1 plays Mind Extraction on Rebel Trooper
      Then Rebel Trooper does not have Guardian

  @id:keywords.rules-beat-reminder
  Rule: The rulebook defines a keyword, not the reminder on the card
    The italic explanation after a keyword is a summary, frozen when the card was printed.
    When the rule changes, old cards change with it.

    @since:ffg-1.7
    Scenario: A Guardian printed before indirect damage existed can stop it
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 2 has Veteran Stormtrooper (LEG 13)
      And the Veteran Stormtrooper die shows 3 indirect
      When Player 1 activates Rebel Trooper
      And Player 1 uses Guardian on Rebel Trooper
      Then Rebel Trooper has 3 damage
      And the Veteran Stormtrooper die is on its card

  @id:ambush.extra-action
  Rule: Ambush lets you take another action after playing the card
    The card resolves first, and so do the
    [[extra-actions.wait-for-triggers|abilities it triggers]]. Then take any one action, or
    decline. If that action plays another Ambush card, you go again.

    Rule in ffg-launch:
    The card resolves first. Then take any one action, or
    [[extra-actions.declining-not-pass|pass]]. The wording suggests that the action is taken at
    once, ahead of triggers queued later. If that action plays another Ambush card, you go
    again.

    Source: arh-1.07, Part 7, Ambush

    Scenario: A die is rerolled and resolved before the opponent can act
      Given Player 1 has Hired Gun (AW 47)
      And the Hired Gun die shows blank
      And Player 1 holds Unpredictable (AW 162)
      When Player 1 plays Unpredictable
      And the Hired Gun die rolls 1 resource
      And Player 1 resolves the Hired Gun die
      Then Player 1 has 1 resource
      And it is Player 2's turn

    @since:swdb-web
    Scenario: The card's own after ability comes ahead of the action
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds DL-44 Heavy Blaster Pistol (AW 51)
      And Player 1 has 3 resources
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays DL-44 Heavy Blaster Pistol on Hired Gun
      Then the First Order Stormtrooper die is on its card
      And Player 1 has 1 extra action

    Scenario: One Ambush card leads to another
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Street Informants (AW 136) and Holdout Blaster (AW 63)
      And Player 1 has 2 resources
      When Player 1 plays Street Informants
      And Player 1 plays Holdout Blaster on Hired Gun
      And Player 1 activates Hired Gun
      Then Player 1's pool has 2 dice
      And it is Player 2's turn
