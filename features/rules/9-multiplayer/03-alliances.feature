Feature: Alliances: building, setup and winning
  Alliances is the two-against-two team format, found only in arh-1.07. Each player still
  has their own team, deck and turns. In the scenarios, Players 1 and 3 play against Players
  2 and 4. Player 1 faces Player 2, and Player 3 faces Player 4. One player answers for a
  choice that belongs to their alliance.

  Source: arh-1.07, Part 9, Alliances

  @id:alliances.two-against-two @since:arh-1.07
  Rule: Teammates win or lose as one
    There is no individual winner. You share the victory even if your own characters fell
    long before.

    Scenario: A player with no characters left wins with their teammate
      Given four players play Alliances
      And Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Padawan (AW 36)
      And Padawan has 5 damage
      And Player 3 has no characters
      And Player 4 has no characters
      When Player 1 resolves the First Order Stormtrooper die on Padawan
      Then Player 1 and Player 3 win

  @id:alliances.one-affiliation @since:arh-1.07
  Rule: An alliance is all heroes or all villains, neutrals aside
    Two teams that are each legal alone cannot ally if one has a hero and the other a
    villain. The ban is lifted if either player uses [[SoH 119]].

    Scenario: A villain team cannot ally with a hero team
      Given four players play Alliances
      And Player 1 has First Order Stormtrooper (AW 2)
      And Player 3 has Padawan (AW 36)
      Then Player 1's team is illegal because of affiliation

    Scenario: A villain team can ally with a neutral one
      Given four players play Alliances
      And Player 1 has First Order Stormtrooper (AW 2)
      And Player 3 has Ketsu Onyo (RIV 3)
      Then Player 1's team is legal

    Scenario: Temporary Truce lets Kylo Ren and Rey ally with a hero
      Given four players play Alliances
      And Player 1 has Kylo Ren (AW 11), Rey (AW 38) and Temporary Truce (SoH 119)
      And Player 3 has Padawan (AW 36)
      Then Player 1's team is legal
      And Player 3's team is legal

  @id:alliances.shared-uniqueness @since:arh-1.07
  Rule: Teammates share one copy of each unique card
    You cannot field a unique character that your teammate has, or
    [[uniqueness.one-in-play|play a unique card]] while they have it in play. The other
    alliance's copies do not matter.

    Scenario: Teammates cannot both field Han Solo
      Given four players play Alliances
      And Player 1 has Han Solo (AW 46)
      And Player 3 has Han Solo (AW 46)
      Then Player 1's team is illegal because of uniqueness

    Scenario: A teammate's unique support blocks a copy and an opponent's does not
      Given four players play Alliances
      And Player 1 holds Resistance HQ (AW 113) and BB-8 (AW 43)
      And Player 1 has 2 resources
      And Player 3 has Resistance HQ (AW 113)
      And Player 2 has BB-8 (AW 43)
      Then Player 1 cannot play Resistance HQ
      When Player 1 plays BB-8
      Then Player 1's BB-8 is in play

  @id:alliances.no-duplicate-battlefield-or-plot @since:arh-1.07
  Rule: Teammates must bring different battlefields and different plots
    This holds although those cards are not unique. Each of you may still have a plot, and
    either may match an opponent's.

    Scenario: Teammates cannot double up on Fortify or Echo Base
      Given four players play Alliances
      And Player 1 has Han Solo (AW 46) and Fortify (LEG 169)
      And Player 1 brings Echo Base (AW 166)
      And Player 3 has Leia Organa (AW 28) and Fortify (LEG 169)
      And Player 3 brings Echo Base (AW 166)
      Then Player 1's team is illegal because of plots
      And Player 1's kit is illegal because of battlefields

    Scenario: Matching an opponent is fine
      Given four players play Alliances
      And Player 1 has Han Solo (AW 46) and Fortify (LEG 169)
      And Player 1 brings Echo Base (AW 166)
      And Player 2 has Padawan (AW 36) and Fortify (LEG 169)
      And Player 2 brings Echo Base (AW 166)
      And Player 3 has Leia Organa (AW 28) and Stolen Intel (LEG 172)
      And Player 3 brings Command Center (AW 165)
      Then Player 1's team is legal
      And Player 1's kit is legal

  @id:alliances.seating @since:arh-1.07
  Rule: You sit beside your teammate and across from an opponent
    The alliances take one side of the table each. Whom you face matters, because the player
    across from the chosen battlefield's owner [[alliances.player-numbers|goes second]].

    Scenario: The first turn is followed by that of the opponent across the table
      Given four players play Alliances
      And Player 4 has Padawan (AW 36)
      And Player 4 brings Echo Base (AW 166)
      And Player 3 has Nightsister (AW 12)
      When the game is set up
      And the Padawan die rolls 2 melee
      And Player 2 chooses Echo Base for the battlefield
      And Player 3 assigns 2 to Nightsister
      And Player 4 passes
      Then it is Player 3's turn

  @id:alliances.combined-roll-off @since:arh-1.07
  Rule: Teammates add their opening rolls together
    The alliance with the greater sum picks one of the four battlefields, even if an
    opponent rolled the best single total. Leave the other three faceup nearby, because
    [[alliances.first-claim-flips|claims use them]].

    Scenario: Two rolls of 2 beat one roll of 3
      Given four players play Alliances
      And Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 brings Echo Base (AW 166)
      And Player 2 has Luke Skywalker (AW 35)
      And Player 2 brings Command Center (AW 165)
      And Player 3 has Nightsister (AW 12)
      When the game is set up
      And the First Order Stormtrooper die rolls 2 ranged
      And the Luke Skywalker die rolls 3 melee
      And the Nightsister die rolls 2 ranged
      And Player 1 chooses Echo Base for the battlefield
      And Player 2 assigns 2 to Luke Skywalker
      Then the battlefield is Echo Base
      And Command Center is set aside
      And Command Center is not face down

  @id:alliances.player-numbers @since:arh-1.07
  Rule: The chosen battlefield fixes the order of play for the whole game
    Its owner is first, then the opponent facing them, then the owner's teammate, then the
    remaining opponent. The rulebook calls them Players 1 to 4, and later claims do not
    renumber them. Scenarios keep the numbers they began with.

    Scenario: Choosing the second player's battlefield reorders the table
      Given four players play Alliances
      And Player 1 has First Order Stormtrooper (AW 2)
      And Player 2 brings Echo Base (AW 166)
      When the game is set up
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 chooses Echo Base for the battlefield
      And Player 1 assigns 2 to First Order Stormtrooper
      Then the turn order is Player 2, Player 1, Player 4 and Player 3

  @id:alliances.two-shields @since:arh-1.07
  Rule: The alliance that goes second shares two shields
    That is two between them, not two each, placed on either player's characters. The
    teammate of the battlefield's owner gets none, although their battlefield was passed
    over too.

    Scenario: The two shields are split between teammates
      Given four players play Alliances
      And Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 brings Echo Base (AW 166)
      And Player 2 has Padawan (AW 36)
      And Player 3 has Nightsister (AW 12)
      And Player 4 has Leia Organa (AW 28)
      When the game is set up
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 chooses Echo Base for the battlefield
      And Player 2 assigns 1 to Padawan and 1 to Leia Organa
      Then Padawan has 1 shield
      And Leia Organa has 1 shield
      And Nightsister has 0 shields

  @id:alliances.lose-together @since:arh-1.07
  Rule: An alliance loses only when both its players are beaten
    Each must have no characters, or end the round with no hand and no deck, and they need
    not fail the same way. We count cards only at the moment a round ends, and do not carry
    the result over. So the game ends in mid-round only if neither has a character.

    Scenario: One teammate has no characters and the other runs out of cards
      Given four players play Alliances
      And Player 2 has no characters
      And Player 4's deck is empty
      When Player 1 passes
      And Player 2 passes
      And Player 3 passes
      Then the game goes on
      When Player 4 passes
      Then Player 1 and Player 3 win

    Scenario: One teammate out of cards is not enough
      Given four players play Alliances
      And Player 4's deck is empty
      When Player 1 passes
      And Player 2 passes
      And Player 3 passes
      And Player 4 passes
      Then it is round 2
      And the game goes on

    @house
    Scenario: Running out of cards last round does not end the game when the teammate falls
      Given four players play Alliances
      And Player 1 has Backup Muscle (AW 99)
      And Backup Muscle has 1 damage
      And Player 2 has Padawan (AW 36)
      And Padawan has 6 damage
      And Player 4's deck is empty
      When Player 1 passes
      And Player 2 passes
      And Player 3 passes
      And Player 4 passes
      And Player 1 takes the action on Backup Muscle, choosing Padawan
      Then Padawan is defeated
      And the game goes on
      When Player 2 passes
      And Player 3 passes
      And Player 4 passes
      And Player 1 passes
      Then Player 1 and Player 3 win

  @id:alliances.no-lone-elimination @since:arh-1.07
  Rule: You keep playing after your last character is defeated
    Unlike in a [[free-for-all.eliminated-no-characters|free-for-all]], your cards stay and
    your turns go on. You can still use your supports, play events and equip your teammate.

    Scenario: A player with no characters shields their teammate
      Given four players play Alliances
      And Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Padawan (AW 36)
      And Padawan has 5 damage
      And Player 2 holds Defensive Stance (AW 115)
      And Player 2 has 1 resource
      And Player 4 has Leia Organa (AW 28)
      When Player 1 resolves the First Order Stormtrooper die on Padawan
      Then Player 2 is not eliminated
      When Player 2 plays Defensive Stance, choosing Leia Organa
      Then Leia Organa has 2 shields
