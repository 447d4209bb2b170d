Feature: Characters
  Characters are your team: they roll your dice, carry your upgrades and take your
  opponent's damage. You buy them with points before the game, and
  [[winning.no-characters|lose when the last is gone]].

  Source: arh-1.07, Part 1, Characters

  @id:characters.in-play-until-defeated
  Rule: Characters begin in play and stay until they are defeated
    You do not draw your team or pay resources for it. Damage stays on a character from
    round to round, and a wounded one works as well as a fresh one until the damage
    [[damage.defeats-at-health|reaches its health]].

    Scenario: A character one point from defeat lasts into the next round and falls there
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 2 has Padawan (AW 36) and Leia Organa (AW 28)
      And Padawan has 6 damage
      When Player 1 passes
      And Player 2 passes
      Then Padawan is in play
      When Player 1 activates First Order Stormtrooper
      And the First Order Stormtrooper die rolls 1 ranged
      And Player 2 passes
      And Player 1 resolves the First Order Stormtrooper die on Padawan
      Then Padawan is defeated
      And Padawan is not in play

  @id:characters.one-or-two-dice
  Rule: A character rolls the one or two dice it was bought with
    The number is settled when you build the team, and [[activate.all-dice|activating]]
    rolls them all. A few later cards break the pattern: [[SoH 95]] has no die, and
    [[HS 63]] can have [[point-value.three-or-more|three]].

    Scenario: A non-elite Leia rolls one die
      Given Player 1 has Leia Organa (AW 28)
      When Player 1 activates Leia Organa
      Then Player 1's pool has 1 die

    Scenario: An elite Leia rolls two in the same activation
      Given Player 1 has elite Leia Organa (AW 28)
      When Player 1 activates Leia Organa
      Then Player 1's pool has 2 dice

  @id:health.means-total
  Rule: "Health" in card text ignores damage
    Damage does not lower health. It counts up toward it. A wounded character still meets a
    [[play-restrictions.only|play restriction]] such as "13 or more health", and a card that
    cares about wounds says [[remaining-health.health-minus-damage|remaining health]].

    Source: arh-1.07, Part 1, Health

    Scenario: A badly hurt Vader qualifies for the Vibro-Ax and an unhurt Dooku does not
      Given Player 1 has Darth Vader (AW 10) and Count Dooku (AW 9)
      And Darth Vader has 9 damage
      And Player 1 holds Mandalorian Executioner Vibro-Ax (RM 97)
      And Player 1 has 2 resources
      Then Darth Vader has 13 health
      But Player 1 cannot play Mandalorian Executioner Vibro-Ax on Count Dooku
      When Player 1 plays Mandalorian Executioner Vibro-Ax on Darth Vader
      Then Mandalorian Executioner Vibro-Ax is attached to Darth Vader

  @id:point-value.by-dice-count
  Rule: The left point value buys one die and the right buys two
    Pay one value or the other, never both: [[AW 28]] (12/16) costs 16 in all with two dice. The
    right value need not be the larger: [[FA 52]] (17/15) costs 15 with two.

    Rule until ffg-1.7: The smaller point value buys one die and the larger buys two
    Pay one value or the other, never both: [[AW 28]] (12/16) costs 16 in all with two dice.
    Their order on the card does not matter, so [[FA 52]] (17/15) would cost 17 with two.

    Source: arh-1.07, Part 1, Point Values; ffg-1.7, Part 1, Point Values

    Scenario: Leia is 12 points with one die and 16 with two
      Given Player 1 has Leia Organa (AW 28)
      And Player 2 has elite Leia Organa (AW 28)
      Then Player 1's Leia Organa is worth 12 points
      And Player 2's Leia Organa is worth 16 points

    @since:arh-1.07
    Scenario: Elite Saw Gerrera costs the value on the right and fits beside Han
      Given Player 1 has elite Saw Gerrera (FA 52) and Han Solo (AW 46)
      Then Saw Gerrera is worth 15 points
      And Player 1's team is legal

    @only:ffg-launch @only:swdb-web @only:ffg-1.7
    Scenario: Elite Saw Gerrera costs the larger value and does not fit beside Han
      Given Player 1 has elite Saw Gerrera (FA 52) and Han Solo (AW 46)
      Then Saw Gerrera is worth 17 points
      And Player 1's team is illegal because of points

  @id:point-value.three-or-more @since:arh-1.07
  Rule: Each further point value buys one more die
    Count along the values from the left. [[HS 63]] (14/18/22) starts with three dice for 22
    points, which leaves 8 for the rest of the team.

    Source: arh-1.07, Part 1, Point Values

    Scenario: Din Djarin with three dice leaves room for an 8-point partner
      Given Player 1 has three-dice Din Djarin (HS 63) and Rebel Trooper (AW 30)
      Then Din Djarin has 3 dice
      And Din Djarin is worth 22 points
      And Player 1's team is legal

    Scenario: A 9-point partner is too much for him
      Given Player 1 has three-dice Din Djarin (HS 63) and Rey (AW 38)
      Then Player 1's team is illegal because of points

  @id:point-value.elite-character
  Rule: A character with at least two of its own dice is elite
    Upgrade dice do not count, and neither does a subtitle such as "Elite Trooper". A
    non-unique character with a second point value, such as [[CM 23]], can be elite too,
    although Part 4 mentions the choice only for unique ones. Effects can also
    [[elite.gains-set-aside-die|make a card elite]] during play.

    Source: arh-1.07, Part 1, Point Values

    Scenario: A second character die makes a character elite and an upgrade die does not
      Given Player 1 has elite General Veers (AW 4) and Captain Phasma (AW 1)
      And DH-17 Blaster Pistol (AW 54) is attached to Captain Phasma
      Then General Veers is elite
      And Captain Phasma is non-elite

    Scenario: A non-unique Imperial Death Trooper is elite at its second point value
      Given Player 1 has elite Imperial Death Trooper (CM 23)
      Then Imperial Death Trooper is non-unique and elite
      And Imperial Death Trooper is worth 11 points
      And Player 1's team is legal

    Scenario: Three dice are elite too
      Given Player 1 has three-dice Din Djarin (HS 63)
      Then Din Djarin is elite

  @id:point-value.fixed-in-game
  Rule: Becoming elite during the game does not change a point value
    A character is worth what you paid for it. [[AW 10]] (16/21) bought with one die and
    given a second by [[WotF 119]] is still a 16-point character, too few for [[RM 96]].

    Source: arh-1.07, Part 1, Point Values

    Scenario: A Vader made elite in play is still worth 16 and Fury misses
      Given Player 1 has Darth Vader (AW 10)
      And Player 1 brings a Darth Vader (AW 10) die
      And Player 1 holds Way of the Force (WotF 119) and Fury (RM 96)
      And Player 1 has 4 resources
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 plays Way of the Force on Darth Vader
      And Player 2 passes
      And Player 1 plays Fury
      Then Darth Vader is elite
      And Darth Vader is worth 16 points
      And the Padawan die shows 2 melee

    Scenario: A Vader bought elite is worth 21 and Fury works
      Given Player 1 has elite Darth Vader (AW 10)
      And Player 1 holds Fury (RM 96)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 plays Fury, choosing the Padawan die
      Then the Padawan die is on its card
