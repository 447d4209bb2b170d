Feature: Distributing damage
  Indirect damage, and any damage that a player distributes "as they wish", is handled in
  two steps. The player first assigns all of it to their characters, and then it is all
  dealt at once. The two oldest editions give no procedure and allow any split.

  Source: arh-1.07, Part 6, Damage

  @id:damage.distribute-assign @since:ffg-1.7
  Rule: All the damage is assigned before any is dealt
    The player shares the full amount among their own characters, and may leave some
    characters out. Nothing triggers during this step, so a shield that [[AW 9]] is about to
    gain does not raise [[damage.distribute-cap|the most he can be assigned]].

    Scenario: Every point must go to one of the victim's own characters
      Given Player 1 has Veteran Stormtrooper (LEG 13)
      And the Veteran Stormtrooper die shows 3 indirect
      And Player 2 has Hired Gun (AW 47) and Wookiee Warrior (EaW 41)
      When Player 1 resolves the Veteran Stormtrooper die
      And Player 2 assigns 1 to Hired Gun and 2 to Wookiee Warrior
      Then Hired Gun has 1 damage
      And Wookiee Warrior has 2 damage
      But Player 2 could not have assigned 1 to Hired Gun and 1 to Wookiee Warrior
      And Player 2 could not have assigned 1 to Hired Gun and 2 to Veteran Stormtrooper

    Scenario: Count Dooku cannot count on a shield that he does not have yet
      Given Player 1 has Veteran Stormtrooper (LEG 13)
      And the Veteran Stormtrooper die shows 3 indirect
      And Player 2 has Count Dooku (AW 9) and First Order Stormtrooper (AW 2)
      And Count Dooku has 9 damage
      And Player 2 holds Dodge (AW 155)
      When Player 1 resolves the Veteran Stormtrooper die
      And Player 2 assigns 1 to Count Dooku and 2 to First Order Stormtrooper
      And Player 2 uses Count Dooku, choosing Dodge
      Then Count Dooku has 9 damage
      And First Order Stormtrooper has 2 damage
      But Player 2 could not have assigned 2 to Count Dooku and 1 to First Order Stormtrooper

  @id:damage.distribute-cap
  Rule: A character cannot be assigned more than its remaining health plus shields
    You cannot dump indirect damage on an almost dead character while another has room for it.
    You may assign exactly enough to defeat one.

    Rule until swdb-web: A character can be assigned more than its remaining health plus shields
    Any split is legal. You may dump all of the damage on an almost dead character, and the
    [[damage.excess-ignored|excess is lost]].

    Source: arh-1.07, Part 6, Damage; swdb-web, Part 6, Defeated Characters

    @since:ffg-1.7
    Scenario: One health and one shield make room for 2 of 3 indirect
      Given Player 1 has Veteran Stormtrooper (LEG 13)
      And the Veteran Stormtrooper die shows 3 indirect
      And Player 2 has Hired Gun (AW 47) and Wookiee Warrior (EaW 41)
      And Hired Gun has 8 damage and 1 shield
      When Player 1 resolves the Veteran Stormtrooper die
      And Player 2 assigns 2 to Hired Gun and 1 to Wookiee Warrior
      Then Hired Gun is defeated
      And Wookiee Warrior has 1 damage
      But Player 2 could not have assigned 3 to Hired Gun

    @until:swdb-web
    Scenario: A dying character could soak up all of the F-11D's damage
      Given Player 1 has First Order Stormtrooper (AW 2)
      And F-11D Rifle (AW 8) is attached to First Order Stormtrooper
      And the F-11D Rifle die shows special
      And Player 2 has Hired Gun (AW 47) and Rey (AW 38)
      And Hired Gun has 8 damage
      When Player 1 resolves the F-11D Rifle die
      And Player 2 assigns 2 to Hired Gun
      Then Hired Gun is defeated
      And Rey has 0 damage

  @id:damage.distribute-overflow @since:ffg-1.7
  Rule: Once every character is at its cap, the rest goes anywhere
    Fill each character [[damage.distribute-cap|to its cap]] first, then place what is left
    over as you choose. The choice matters when an ability is about to save one of them, as
    that of [[AW 9]] can.

    Scenario: The spare point goes on the Stormtrooper and Count Dooku survives
      Given Player 1 has Veteran Stormtrooper (LEG 13)
      And the Veteran Stormtrooper die shows 3 indirect
      And Player 2 has Count Dooku (AW 9) and First Order Stormtrooper (AW 2)
      And Count Dooku has 9 damage
      And First Order Stormtrooper has 6 damage
      And Player 2 holds Dodge (AW 155)
      When Player 1 resolves the Veteran Stormtrooper die
      And Player 2 assigns 1 to Count Dooku and 2 to First Order Stormtrooper
      And Player 2 uses Count Dooku, choosing Dodge
      Then First Order Stormtrooper is defeated
      And Count Dooku is in play
      But Player 2 could not have assigned 3 to First Order Stormtrooper

    Scenario: The spare point may go on Count Dooku, and both fall
      Given Player 1 has Veteran Stormtrooper (LEG 13)
      And the Veteran Stormtrooper die shows 3 indirect
      And Player 2 has Count Dooku (AW 9) and First Order Stormtrooper (AW 2)
      And Count Dooku has 9 damage
      And First Order Stormtrooper has 6 damage
      And Player 2 holds Dodge (AW 155)
      When Player 1 resolves the Veteran Stormtrooper die
      And Player 2 assigns 2 to Count Dooku and 1 to First Order Stormtrooper
      And Player 2 uses Count Dooku, choosing Dodge
      Then Player 1 wins

  @id:damage.distribute-simultaneous @since:ffg-1.7
  Rule: Assigned damage is dealt all at once
    Each character's share is one hit, not a point at a time, so it triggers an ability
    once. Characters who take lethal shares fall together, and
    [[redeploy.move-on-defeat|Redeploy]] cannot move an upgrade
    [[redeploy.not-to-dying-character|from one of them to the other]].

    Scenario: Three indirect on Count Dooku triggers him once
      Given Player 1 has Veteran Stormtrooper (LEG 13)
      And the Veteran Stormtrooper die shows 3 indirect
      And Player 2 has Count Dooku (AW 9) and First Order Stormtrooper (AW 2)
      And Player 2 holds Dodge (AW 155), Block (AW 153) and Aim (AW 151)
      When Player 1 resolves the Veteran Stormtrooper die
      And Player 2 assigns 3 to Count Dooku
      And Player 2 uses Count Dooku, choosing Dodge
      Then Count Dooku has 2 damage
      And Player 2 holds only Block and Aim

    Scenario: Two characters fall together, so the blaster goes to the third
      Given Player 1 has First Order Stormtrooper (AW 2)
      And F-11D Rifle (AW 8) is attached to First Order Stormtrooper
      And the F-11D Rifle die shows special
      And Player 2 has Hired Gun (AW 47), Padawan (AW 36) and Rey (AW 38)
      And Hired Gun has 8 damage
      And Padawan has 6 damage
      And Holdout Blaster (AW 63) is attached to Hired Gun
      When Player 1 resolves the F-11D Rifle die
      And Player 2 assigns 1 to Hired Gun and 1 to Padawan
      And Player 2 uses Redeploy on Holdout Blaster, choosing Rey
      Then Hired Gun and Padawan are defeated
      And Holdout Blaster is attached to Rey
      But Player 2 could not have used Redeploy on Holdout Blaster, choosing Padawan

  @id:damage.example-f-11d
  Rule: Example: the F-11D Rifle finishes two characters on 1 health each
    The special of [[AW 8]] makes the opponent distribute 2 damage, and
    [[damage.distribute-cap|each has room for only 1]]. A shield on either makes room for both
    points, which saves the other.

    Rule until swdb-web: Example: the F-11D Rifle need finish only one of two characters on 1 health each
    The special of [[AW 8]] makes the opponent distribute 2 damage.
    [[damage.distribute-cap|One character can take both points]], with or without a shield,
    which saves the other.

    Source: arh-1.07, Part 6, Damage; swdb-web, Part 6, Defeated Characters

    @since:ffg-1.7
    Scenario: With no shields both characters fall
      Given Player 1 has First Order Stormtrooper (AW 2)
      And F-11D Rifle (AW 8) is attached to First Order Stormtrooper
      And the F-11D Rifle die shows special
      And Player 2 has Hired Gun (AW 47) and Rey (AW 38)
      And Hired Gun has 8 damage
      And Rey has 9 damage
      When Player 1 resolves the F-11D Rifle die
      And Player 2 assigns 1 to Hired Gun and 1 to Rey
      Then Player 1 wins
      But Player 2 could not have assigned 2 to Hired Gun

    Scenario: With a shield one character can take both points
      Given Player 1 has First Order Stormtrooper (AW 2)
      And F-11D Rifle (AW 8) is attached to First Order Stormtrooper
      And the F-11D Rifle die shows special
      And Player 2 has Hired Gun (AW 47) and Rey (AW 38)
      And Hired Gun has 8 damage and 1 shield
      And Rey has 9 damage
      When Player 1 resolves the F-11D Rifle die
      And Player 2 assigns 2 to Hired Gun
      Then Hired Gun is defeated
      And the game goes on

    @until:swdb-web
    Scenario: One character could take both points with no shield
      Given Player 1 has First Order Stormtrooper (AW 2)
      And F-11D Rifle (AW 8) is attached to First Order Stormtrooper
      And the F-11D Rifle die shows special
      And Player 2 has Hired Gun (AW 47) and Rey (AW 38)
      And Hired Gun has 8 damage
      And Rey has 9 damage
      When Player 1 resolves the F-11D Rifle die
      And Player 2 assigns 2 to Hired Gun
      Then Hired Gun is defeated
      And the game goes on
