Feature: Alliances: helping your teammate
  A teammate is neither you nor an opponent. The format grants three ways to help them:
  upgrades, Redeploy and focus. Otherwise a card reaches their side only if it could reach
  anybody's, as "a character" or "a die" does.

  Source: arh-1.07, Part 9, Alliances, Additional Rules and Clarifications

  @id:alliances.upgrade-teammate @since:arh-1.07
  Rule: You may play an upgrade on your teammate's character
    You pay for it, and its die then rolls into their pool when they activate that
    character. An opponent's character is still
    [[upgrades.attach-to-own-character|off limits]].

    Scenario: One player buys the pistol and the other rolls it
      Given four players play Alliances
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      And Player 1 has 1 resource
      And Player 2 has Nightsister (AW 12)
      And Player 3 has Padawan (AW 36)
      And Survival Gear (AW 34) is attached to Padawan
      Then Player 1 cannot play DH-17 Blaster Pistol on Nightsister
      When Player 1 plays DH-17 Blaster Pistol on Padawan
      And Player 2 passes
      And Player 3 activates Padawan
      Then Player 1 has 0 resources
      And the DH-17 Blaster Pistol die is in Player 3's pool

  @id:alliances.redeploy-to-teammate @since:arh-1.07
  Rule: Redeploy can hand an upgrade to your teammate
    Their characters are destinations as well as your own, so
    [[redeploy.move-on-defeat|Redeploy]] saves a weapon even when your last character falls.

    Scenario: A Holdout Blaster passes from a player's last character to the teammate's
      Given four players play Alliances
      And Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Padawan (AW 36)
      And Padawan has 5 damage
      And Holdout Blaster (AW 63) is attached to Padawan
      And Player 4 has Leia Organa (AW 28)
      When Player 1 resolves the First Order Stormtrooper die on Padawan
      And Player 2 uses Redeploy on Holdout Blaster, choosing Leia Organa
      Then Holdout Blaster is attached to Leia Organa

  @id:alliances.focus-teammate @since:arh-1.07
  Rule: Focus can turn your teammate's dice
    The dice stay in their pool, for them to resolve on their own turn. Focus still
    [[focus.not-opponents-dice|cannot turn an opponent's]].

    Scenario: Leia's focus fixes a teammate's blank
      Given four players play Alliances
      And Player 1 has Leia Organa (AW 28)
      And the Leia Organa die shows 1 focus
      And Player 2 has Nightsister (AW 12)
      And the Nightsister die shows 2 ranged
      And Player 3 has Padawan (AW 36)
      And the Padawan die shows blank
      When Player 1 resolves the Leia Organa die, choosing the Padawan die, then 2 melee
      Then the Padawan die shows 2 melee
      And the Padawan die is in Player 3's pool
      But Player 1 could not have chosen the Nightsister die, then blank for the Leia Organa die

  @id:alliances.no-reroll-teammate @since:arh-1.07
  Rule: You cannot discard a card to reroll your teammate's dice
    The [[reroll.discard-to-reroll|reroll action]] covers your own pool only. An effect that
    rerolls "a die" can still pick theirs.

    Scenario: The reroll action stops at the player's own pool
      Given four players play Alliances
      And Player 1 has Leia Organa (AW 28)
      And the Leia Organa die shows blank
      And Player 1 holds Dodge (AW 155)
      And Player 3 has Padawan (AW 36)
      And the Padawan die shows blank
      Then Player 1 cannot discard Dodge to reroll the Padawan die
      When Player 1 discards Dodge to reroll the Leia Organa die
      And the Leia Organa die rolls 2 ranged
      Then the Leia Organa die shows 2 ranged

    Scenario: A Nightsister rerolls the teammate's die with her ability
      Given four players play Alliances
      And Player 1 has Nightsister (AW 12)
      And Player 3 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows blank
      When Player 1 takes the action on Nightsister, choosing the First Order Stormtrooper die
      And the First Order Stormtrooper die rolls 2 ranged
      Then the First Order Stormtrooper die shows 2 ranged

  @id:alliances.your-excludes-teammate @since:arh-1.07
  Rule: "You" and "your" mean one player, not the alliance
    Your teammate's dice and characters are
    [[choose-target.must-be-valid|not valid targets]] for "one of your dice" or "your
    characters". Their actions do not trigger your "after you" abilities.

    Scenario: Aim turns the player's own die but not the teammate's
      Given four players play Alliances
      And Player 1 has Leia Organa (AW 28)
      And the Leia Organa die shows blank
      And Player 1 holds Aim (AW 151)
      And Player 1 has 1 resource
      And Player 3 has Han Solo (AW 46)
      And the Han Solo die shows blank
      When Player 1 plays Aim, choosing the Leia Organa die, then 2 ranged
      Then the Leia Organa die shows 2 ranged
      But Player 1 could not have chosen the Han Solo die, then 2 ranged for Aim

    Scenario: Han gains a shield for his own player's Ambush card and not the teammate's
      Given four players play Alliances
      And Player 1 has Han Solo (AW 46)
      And Player 1 holds Street Informants (AW 136)
      And Player 3 holds Street Informants (AW 136)
      When Player 3 plays Street Informants
      Then Han Solo has 0 shields
      When Player 3 declines an extra action
      And Player 4 passes
      And Player 1 plays Street Informants
      And Player 1 uses Han Solo
      Then Han Solo has 1 shield

  @id:alliances.no-spotting-teammate @since:arh-1.07
  Rule: You cannot spot your teammate's cards
    [[spotting.must-have-in-play|Spotting]] needs a card that you control. With the only
    Blue character on your teammate's side, your "spot a Blue character" does nothing.

    Scenario: Use The Force fails beside a teammate's Padawan and works for its controller
      Given four players play Alliances
      And Player 1 has Leia Organa (AW 28)
      And the Leia Organa die shows blank
      And Player 1 holds Use The Force (AW 149)
      And Player 1 has 1 resource
      And Player 3 has Padawan (AW 36)
      And Player 3 holds Use The Force (AW 149)
      And Player 3 has 1 resource
      When Player 1 plays Use The Force
      Then the Leia Organa die shows blank
      When Player 2 passes
      And Player 3 plays Use The Force, choosing the Leia Organa die, then 2 ranged
      Then the Leia Organa die shows 2 ranged

  @id:alliances.separate-resources @since:arh-1.07
  Rule: Teammates cannot lend or pool resources
    If you [[play-card.cannot-afford|cannot afford]] a card or a die's cost by yourself,
    your teammate's savings are no help. The nearest thing to a gift is
    [[alliances.upgrade-teammate|buying them an upgrade]].

    Scenario: A rich teammate cannot make up the difference
      Given four players play Alliances
      And Player 1 holds Outpost (AW 53) and BB-8 (AW 43)
      And Player 1 has 1 resource
      And Player 3 has 5 resources
      Then Player 1 cannot play Outpost
      When Player 1 plays BB-8
      Then Player 1 has 0 resources
      And Player 3 has 5 resources

  @id:alliances.no-support-for-teammate @since:arh-1.07
  Rule: A support that you play is always your own
    Unlike an upgrade, it cannot be put on your teammate's side. Only you can
    [[activate.exhaust-and-roll|activate]] it or take its Action.

    Scenario: The teammate cannot activate the new Outpost
      Given four players play Alliances
      And Player 1 holds Outpost (AW 53)
      And Player 1 has 2 resources
      When Player 1 plays Outpost
      And Player 2 passes
      Then Player 1 controls Outpost
      And Player 3 cannot activate Outpost
      When Player 3 passes
      And Player 4 passes
      And Player 1 activates Outpost
      Then the Outpost die is in Player 1's pool

  @id:alliances.three-dice-supports @since:arh-1.07
  Rule: Each player may keep only three supports with dice
    In Alliances, a player with four supports that have dice must discard one of them. Playing
    the fourth is legal, and its player picks which one goes. Supports without dice and your
    teammate's supports do not count. A duel has [[supports.no-limit|no such limit]].

    Scenario: A fourth support with a die forces a discard
      Given four players play Alliances
      And Player 1 has BB-8 (AW 43), Black One (AW 32) and Launch Bay (AW 31)
      And Player 1 holds Outpost (AW 53)
      And Player 1 has 2 resources
      When Player 1 plays Outpost
      And Player 1 chooses BB-8 for the limit
      Then BB-8 is in Player 1's discard pile
      And Black One, Launch Bay and Outpost are in play

    Scenario: Diceless supports and the teammate's supports are not counted
      Given four players play Alliances
      And Player 1 has BB-8 (AW 43), Black One (AW 32) and Supporting Fire (AW 144)
      And Player 1 holds Outpost (AW 53)
      And Player 1 has 2 resources
      And Player 3 has Launch Bay (AW 31)
      When Player 1 plays Outpost
      Then BB-8, Black One, Supporting Fire, Outpost and Launch Bay are in play

  @id:alliances.no-indirect-to-teammate @since:arh-1.07
  Rule: You cannot pass indirect damage on to your teammate
    The attacker picks one opponent, who must [[damage.distribute-assign|assign all of it]]
    among their own characters, even if that defeats one.

    Scenario: The chosen opponent takes all three points
      Given four players play Alliances
      And Player 1 has Veteran Stormtrooper (LEG 13)
      And the Veteran Stormtrooper die shows 3 indirect
      And Player 2 has Padawan (AW 36) and Han Solo (AW 46)
      And Player 4 has Leia Organa (AW 28)
      When Player 1 resolves the Veteran Stormtrooper die, choosing Player 2
      And Player 2 assigns 1 to Padawan and 2 to Han Solo
      Then Han Solo has 2 damage
      But Player 2 could not have assigned 1 to Padawan and 2 to Leia Organa
