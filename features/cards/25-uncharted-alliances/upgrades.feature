Feature: Uncharted Alliances upgrades
  What the upgrades of Uncharted Alliances do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.id9-seeker-droid-ua4
  Rule: The ID9 Seeker Droid counts blanks in all pools, and takes no room on Seventh Sister
    The [[x.defined-by-card|X]] on [[UA 4]] runs from 0 to 2. On
    [[card-titles.any-version|any Seventh Sister]] it is outside
    [[upgrades.limit-three|the limit]], so it [[choose-target.must-be-valid|cannot be]] the
    upgrade given up for it either.

    Scenario Outline: X is <x> when the other dice show <mine>, <han> and <rey>
      Given Player 1 has Nightsister (AW 12)
      And ID9 Seeker Droid (UA 4) is attached to Nightsister
      And the ID9 Seeker Droid die shows X melee
      And the Nightsister die shows <mine>
      And Player 2 has Han Solo (AW 46) and Rey (AW 38)
      And the Han Solo die shows <han>
      And the Rey die shows <rey>
      When Player 1 resolves the ID9 Seeker Droid die on Han Solo
      Then Han Solo has <x> damage

      Examples:
        | mine     | han      | rey     | x |
        | 1 ranged | blank    | 1 melee | 1 |
        | blank    | 2 ranged | blank   | 2 |
        | blank    | blank    | blank   | 2 |

    Scenario: Seventh Sister carries it beside three others, but not four
      Given Player 1 has Seventh Sister (EaW 10)
      And Lightsaber (AW 59), Force Choke (AW 13) and Datapad (AW 62) are attached to Seventh Sister
      And Player 1 holds ID9 Seeker Droid (UA 4) and Punch Dagger (CONV 171)
      And Player 1 has 2 resources
      When Player 1 plays ID9 Seeker Droid on Seventh Sister
      Then ID9 Seeker Droid, Lightsaber, Force Choke and Datapad are attached to Seventh Sister
      When Player 2 passes
      And Player 1 plays Punch Dagger on Seventh Sister
      And Player 1 chooses Datapad for the limit
      Then Datapad is in Player 1's discard pile
      But Player 1 could not have chosen ID9 Seeker Droid for the limit

    Scenario: Redeployed to Kylo Ren, it counts like any other
      Given Player 1 has Seventh Sister (EaW 10) and Kylo Ren (AW 11)
      And Seventh Sister has 8 damage
      And ID9 Seeker Droid (UA 4) is attached to Seventh Sister
      And Lightsaber (AW 59), Force Choke (AW 13) and Datapad (AW 62) are attached to Kylo Ren
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 2 resolves the Han Solo die on Seventh Sister
      And Player 1 uses Redeploy on ID9 Seeker Droid
      And Player 1 chooses Datapad for the limit
      Then ID9 Seeker Droid is attached to Kylo Ren
      And Datapad is in Player 1's discard pile

  @id:card.feral-ua37
  Rule: Feral adds 1 indirect damage to any side of its creature's die
    [[UA 37]] goes [[modify.eligible-host|only on a creature support]], and
    [[exhausted.not-twice|must be ready]] to add the damage. Other creatures' dice do not
    count.

    Background:
      Given Player 1 has Finn (AW 45), Tauntaun (UA 22), Krykna (UA 14) and Z-95 Headhunter (EaW 56)
      And the Krykna die shows 1 disrupt
      And Player 2 has Darth Vader (AW 10)

    Scenario: It is played on the Krykna, whose disrupt side deals 1 in the same turn
      Given Player 1 holds Feral (UA 37)
      Then Player 1 cannot play Feral on Finn
      And Player 1 cannot play Feral on Z-95 Headhunter
      When Player 1 plays Feral on Krykna
      And Player 1 resolves the Krykna die
      And Player 1 uses Feral
      Then Darth Vader has 1 damage
      And Feral is exhausted

    Scenario: On the Tauntaun it ignores the Krykna's die
      Given Feral (UA 37) is attached to Tauntaun
      When Player 1 resolves the Krykna die
      Then Darth Vader has 0 damage
      And Feral is ready

    Scenario: Exhausted, it adds nothing
      Given Feral (UA 37) is attached to Krykna
      And Feral is exhausted
      When Player 1 resolves the Krykna die
      Then Darth Vader has 0 damage

  @id:card.tamed-ua38
  Rule: Tamed comes back from the discard pile for free, and rerolls a die in any pool
    [[UA 38]] goes [[modify.eligible-host|only on a creature support]], and exhausts after that
    creature's die resolves. It is no event, so once [[renew.play-from-discard|renewed]] it
    stays in play as usual.

    Background:
      Given Player 1 has Finn (AW 45), Tauntaun (UA 22), Krykna (UA 14) and Z-95 Headhunter (EaW 56)
      And the Krykna die shows 1 disrupt
      And the Finn die shows blank
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee

    Scenario: Renewed on the Krykna, it rerolls Vader's die
      Given Tamed (UA 38) is in Player 1's discard pile
      Then Player 1 cannot play Tamed on Finn
      And Player 1 cannot play Tamed on Z-95 Headhunter
      When Player 1 plays Tamed on Krykna
      And Player 2 passes
      And Player 1 resolves the Krykna die
      And Player 1 uses Tamed, choosing the Darth Vader die
      And the Darth Vader die rolls 1 shield
      Then the Darth Vader die shows 1 shield
      And Tamed is attached to Krykna
      And Tamed is exhausted

    Scenario: On another creature it offers no reroll
      Given Tamed (UA 38) is attached to Tauntaun
      When Player 1 resolves the Krykna die
      Then the Darth Vader die shows 3 melee
      And Tamed is ready
