Feature: Transformations clarifications
  Rulings on the [[double-sided.two-faces|double-sided cards]] of Transformations: which
  side they start on, and what they have when they turn over.

  Source: arh-1.07, Card clarifications

  @id:ruling.captured-tr6b.controller-may-flip
  Rule: As printed, the captor could flip Captured by paying themselves
    The printed action on [[TR 6B]] is open to any player, so its
    [[downgrades.controller|controller]] could hand themselves the resource. The same rulebook's
    [[errata.captured|erratum]] reserves the action for the captive's player. Follow the
    erratum; this ruling holds for the printed text only.

    Source: arh-1.07, Card clarifications, Captured

    Scenario: The captor flips the printed card and keeps the resource
      Given Player 1 has Jango Fett (AW 21)
      And Player 1 has 1 resource
      And Player 2 has Rey (AW 38)
      And Captured (TR 6B) is attached to Rey
      And Captured is played as printed
      When Player 1 takes the action on Captured
      Then Captured is a plot
      And Player 1 has 1 resource

  @id:ruling.mortis-tr10a.starts-on-side-a
  Rule: Mortis starts the game on its Day side
    Whoever [[setup.owner-controls-battlefield|brings it]] has no choice of side: [[TR 10A]]
    is faceup first. Unless a claim flips it, the first upkeep heals and the second, with
    [[TR 10B]] faceup, deals damage.

    Source: arh-1.07, Card clarifications, Mortis

    Scenario: Day comes first and Night second
      Given Player 1 has Rey (AW 38)
      And Player 1 brings Mortis (Day) (TR 10A)
      When the game is set up
      And the Rey die rolls 1 melee
      And Player 1 chooses Mortis (Day) for the battlefield
      Then Mortis (Day) is not flipped
      When Player 1 passes
      And Player 2 passes
      Then Mortis (Day) is flipped
      And Rey has 0 damage
      When Player 1 passes
      And Player 2 passes
      Then Rey has 1 damage

  @id:ruling.obi-wan-kenobi-tr3a.spirit-has-one-die
  Rule: Obi-Wan Kenobi's Spirit has one die, even if Obi-Wan was elite
    [[TR 3A]] leaves play and comes back as [[TR 3B]], so the rule for a card that
    [[double-sided.flip-gains-dice|flips while in play]] does not give it two dice. Compare
    [[ruling.snoke-sa5a.elite-laboratory-two-dice|Snoke]], whose own text makes his other side
    elite.

    Source: arh-1.07, Card clarifications, Obi-Wan Kenobi

    Scenario: Elite Obi-Wan falls and his Spirit rolls a single die
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      And Player 2 has elite Obi-Wan Kenobi (TR 3A) and Luke Skywalker (AW 35)
      And Obi-Wan Kenobi has 7 damage
      When Player 1 resolves the Darth Vader die on Obi-Wan Kenobi
      Then Obi-Wan Kenobi's Spirit is in play
      And Obi-Wan Kenobi's Spirit is a support
      When Player 2 activates Obi-Wan Kenobi's Spirit
      Then Player 2's pool has 1 die

  @id:ruling.sweeper-droid-infiltration-tr4a.played-card-waits
  Rule: A card played through Sweeper Droid Infiltration resolves after the plot's action
    The card that pays for [[TR 4A]] or [[TR 4B]]
    [[play-card.waits-in-queue|waits in the queue]]. The reroll or the indirect damage comes
    first, and so does the flip.

    Source: arh-1.07, Card clarifications, Sweeper Droid Infiltration, Demolition Droid

    Scenario: The die is rerolled first and Aim then turns it
      Given Player 1 has General Veers (AW 4) and Sweeper Droid Infiltration (TR 4A)
      And the General Veers die shows 1 shield
      And Player 1 holds Aim (AW 151)
      And Player 1 has 1 resource
      When Player 1 takes the action on Sweeper Droid Infiltration
      And the General Veers die rolls blank
      And Player 1 chooses the General Veers die, then 2 ranged for Aim
      Then the General Veers die shows 2 ranged
      And Sweeper Droid Infiltration is flipped

    Scenario: Demolition Droid's damage is assigned before Target Acquired arrives
      Given Player 1 has Leia Organa (AW 28) and Demolition Droid (TR 4B)
      And Player 1 holds Target Acquired (CONV 76)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And Nightsister has 1 damage
      When Player 1 takes the action on Demolition Droid, choosing Target Acquired, then Nightsister
      And Player 2 assigns 1 to Darth Vader
      Then Darth Vader has 1 damage
      And Target Acquired is attached to Nightsister

  @id:ruling.send-in-the-troopers-tr5a.choose-reverse-side
  Rule: You pick the back of Send in the Troopers at the start of each game
    [[TR 5A]] has three possible [[double-sided.two-faces|backs]]: [[TR 5B]], [[TR 5C]] and
    [[TR 5D]]. You commit to one as the game begins, and cannot switch on hearing the
    opponent's guess. Scenarios give that guess as an option: the three backs in this order,
    then any other character.

    Source: arh-1.07, Card clarifications, Send in the Troopers

    Scenario: The opponent guesses Echo, and Echo it has to be
      Given Player 1 has elite Leia Organa (AW 28), Rebel Trooper (AW 30) and Send in the Troopers (TR 5A)
      And Send in the Troopers has Arc Trooper Echo (TR 5B) on its back
      And DH-17 Blaster Pistol (AW 54) and Holdout Blaster (AW 63) are attached to Leia Organa
      And the first Leia Organa die shows 1 ranged
      And the second Leia Organa die shows 1 ranged
      And the Rebel Trooper die shows 1 ranged
      And the DH-17 Blaster Pistol die shows 1 ranged
      And the Holdout Blaster die shows 1 ranged
      When Player 1 takes the action on Send in the Troopers
      And Player 2 chooses the first option (Echo) for Send in the Troopers
      Then Send in the Troopers is titled "Arc Trooper Echo"
      And Arc Trooper Echo is a character and non-elite

    Scenario: The same guess misses when Fives was picked
      Given Player 1 has elite Leia Organa (AW 28), Rebel Trooper (AW 30) and Send in the Troopers (TR 5A)
      And Send in the Troopers has Arc Trooper Fives (TR 5C) on its back
      And DH-17 Blaster Pistol (AW 54) and Holdout Blaster (AW 63) are attached to Leia Organa
      And the first Leia Organa die shows 1 ranged
      And the second Leia Organa die shows 1 ranged
      And the Rebel Trooper die shows 1 ranged
      And the DH-17 Blaster Pistol die shows 1 ranged
      And the Holdout Blaster die shows 1 ranged
      When Player 1 takes the action on Send in the Troopers
      And Player 2 chooses the first option (Echo) for Send in the Troopers
      Then Send in the Troopers is titled "Arc Trooper Fives"
      And Arc Trooper Fives is a character and elite
