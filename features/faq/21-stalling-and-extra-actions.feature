Feature: Stalling and extra actions
  Which moves keep the round going although they achieve nothing, and who gets to use an
  extra action.

  Source: arh-1.07, FAQ; ffg-1.7, FAQ

  @id:faq.useless-play-is-not-a-pass
  Rule: Can I stall by playing a card that does nothing?
    Yes. [[AW 118]] with no Blue character to defeat still takes a card out of your hand, so it
    is [[passing.idle-card-is-pass|not a pass]]. Mind that an event which can do something
    [[abilities.as-much-as-possible|must]].

    Rule in swdb-web:
    No. [[AW 118]] with no Blue character to defeat is played, but the turn
    [[passing.idle-card-is-pass|counts as a pass]].

    @except:swdb-web
    Scenario: An empty Noble Sacrifice keeps the round going
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Noble Sacrifice (AW 118)
      When Player 2 passes
      And Player 1 plays Noble Sacrifice
      Then it is round 1
      And it is Player 2's turn

    @only:swdb-web
    Scenario: In swdb-web it ended the round
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Noble Sacrifice (AW 118)
      When Player 2 passes
      And Player 1 plays Noble Sacrifice
      Then it is round 2

    Scenario: With a Blue character the sacrifice is real
      Given Player 1 has Hired Gun (AW 47) and Padawan (AW 36)
      And Player 1 holds Noble Sacrifice (AW 118)
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 plays Noble Sacrifice, choosing Padawan, then First Order Stormtrooper
      Then Padawan is defeated
      And First Order Stormtrooper is exhausted

  @id:faq.useless-exhaust-is-not-a-pass
  Rule: Can I stall by exhausting a card to no effect?
    Yes. Exhausting an empty [[AW 99]] changes the table, so it is
    [[passing.example-backup-muscle|not a pass]]. It works once until the card readies, since a
    card [[exhausted.not-twice|cannot be exhausted twice]].

    Rule in swdb-web:
    No. Exhausting an empty [[AW 99]] changes nothing else, so it
    [[passing.example-backup-muscle|counts as a pass]].

    @except:swdb-web
    Scenario: An empty Backup Muscle buys one more turn, and no second
      Given Player 1 has Backup Muscle (AW 99)
      When Player 2 passes
      And Player 1 takes the action on Backup Muscle
      Then Backup Muscle is exhausted
      And it is round 1
      When Player 2 passes
      And Player 1 takes the action on Backup Muscle
      Then it is round 2

    @only:swdb-web
    Scenario: In swdb-web it bought nothing
      Given Player 1 has Backup Muscle (AW 99)
      When Player 2 passes
      And Player 1 takes the action on Backup Muscle
      Then it is round 2

  @id:faq.useless-power-action-is-not-a-pass @since:ffg-1.7
  Rule: Is a power action that does nothing a pass?
    No. You may use [[LEG 25]] with no Yellow die to reroll. The power action is then
    [[power-action.once-per-round|spent for the round]], which is a change, so the rule that
    [[passing.empty-action|an empty action is a pass]] does not apply.

    Source: arh-1.07, FAQ

    Scenario: Slave I stalls once with an empty pool
      Given Player 1 has Slave I (LEG 25)
      When Player 2 passes
      And Player 1 takes the power action on Slave I
      Then it is round 1
      And it is Player 2's turn
      When Player 2 passes
      Then Player 1 cannot take the power action on Slave I

  @id:faq.rey-after-claiming-imperial-armory
  Rule: Does Rey get her extra action when Imperial Armory plays an upgrade on her?
    No. [[AW 38]] offers the action, but a player who has claimed [[AW 169]]
    [[claim.no-extra-actions|must pass up every action]] for the rest of the round.

    Scenario: The upgrade arrives by the claim, and the turn moves on
      Given the battlefield is Imperial Armory (AW 169)
      And Player 1 has Rey (AW 38)
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      When Player 1 claims the battlefield, choosing DH-17 Blaster Pistol, then Rey
      And Player 1 uses Rey
      Then DH-17 Blaster Pistol is attached to Rey
      And Player 1 has 0 extra actions
      And it is Player 2's turn

    Scenario: The same upgrade played as an action earns another
      Given the battlefield is Imperial Armory (AW 169)
      And Player 1 has Rey (AW 38)
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      And Player 1 has 1 resource
      When Player 1 plays DH-17 Blaster Pistol on Rey
      And Player 1 uses Rey
      Then Player 1 has 1 extra action

  @id:faq.lure-with-sabine-wren
  Rule: Who acts first when Lure makes Sabine Wren play an Ambush weapon?
    The player of [[LEG 154]]. Its Ambush action is created before [[EaW 40]] activates, and
    extra actions go [[extra-actions.creation-order|oldest first]]. Part 7 grants Ambush only
    once a card has resolved, which would put Sabine first, but the FAQ rules on this very case.
    Her player's [[action-phase.alternate|own turn]] still comes afterwards.

    Scenario: Lure's player shoots before Sabine's can
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 1 holds Lure (LEG 154)
      And Player 1 has 1 resource
      And Player 2 has Sabine Wren (EaW 40)
      And Holdout Blaster (AW 63) is in Player 2's discard pile
      And Player 2 has 2 resources
      When Player 1 plays Lure, choosing Sabine Wren
      And Player 2 uses Sabine Wren, choosing Holdout Blaster, then Sabine Wren
      And the Sabine Wren die rolls 3 ranged
      Then Player 2 has 1 extra action
      But Player 2 cannot resolve the Sabine Wren die on First Order Stormtrooper
      When Player 1 resolves the First Order Stormtrooper die on Sabine Wren
      And Player 2 resolves the Sabine Wren die on First Order Stormtrooper
      Then First Order Stormtrooper has 3 damage
      And it is Player 2's turn
