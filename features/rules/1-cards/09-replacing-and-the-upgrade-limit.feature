Feature: Replacing upgrades and the limit of three
  There are two ways for a new upgrade to push out an old one, and they are easily confused.
  Replacing, which players call overwriting, is your choice and earns a discount. Discarding
  down to the limit is forced and earns nothing.

  Source: arh-1.07, Part 1, Upgrades

  @id:upgrades.replace-for-discount
  Rule: Replace an upgrade to take its cost off a new one
    As you play an upgrade, you may give up one that is on the same character and pay only
    the difference. The host need not be full, and the two need not share a subtype. The old
    upgrade's die goes with it, even from the pool.

    Scenario: A 3-cost rifle overwrites 2-cost gear for 1 resource
      Given Player 1 has Leia Organa (AW 28)
      And Survival Gear (AW 34) is attached to Leia Organa
      And the Survival Gear die shows 2 shield
      And Player 1 holds IQA-11 Blaster Rifle (AW 55)
      And Player 1 has 1 resource
      When Player 1 plays IQA-11 Blaster Rifle on Leia Organa, replacing Survival Gear
      Then Player 1 has 0 resources
      And IQA-11 Blaster Rifle is attached to Leia Organa
      And Survival Gear is in Player 1's discard pile
      And the Survival Gear die is set aside

    Scenario: An upgrade on another character cannot be traded in
      Given Player 1 has Leia Organa (AW 28) and Han Solo (AW 46)
      And Survival Gear (AW 34) is attached to Han Solo
      And Player 1 holds IQA-11 Blaster Rifle (AW 55)
      And Player 1 has 3 resources
      Then Player 1 cannot play IQA-11 Blaster Rifle on Leia Organa, replacing Survival Gear

  @id:upgrades.replace-down-to-free
  Rule: Replacing gives no change
    If the old upgrade cost as much as the new one or more, you pay nothing. The difference
    is lost: you gain no resources and no credit toward a later card.

    Source: arh-1.07, FAQ; ffg-1.7, Part 5, Play a Card from Hand

    Scenario: Trading a 3-cost rifle for a 1-cost pistol costs nothing and refunds nothing
      Given Player 1 has Leia Organa (AW 28)
      And IQA-11 Blaster Rifle (AW 55) is attached to Leia Organa
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      And Player 1 has 1 resource
      When Player 1 plays DH-17 Blaster Pistol on Leia Organa, replacing IQA-11 Blaster Rifle
      Then DH-17 Blaster Pistol is attached to Leia Organa
      And Player 1 has 1 resource

  @id:upgrades.replace-once-per-round
  Rule: You can replace an upgrade only once per round
    You cannot overwrite twice, even on different characters: the limit is per player. Your
    opponent has their own replacement, and yours returns next round. In swdb-web the limit is
    in Parts 5 and 8, and Part 1 does not mention it.

    Rule in ffg-launch: You can replace upgrades any number of times in a round
    The launch rules set no limit. You may overwrite twice or more, with each upgrade that you
    play.

    Source: arh-1.07, Part 1, Upgrades; swdb-web, Part 5, Play a Card from Hand; ffg-launch, Part 1, Upgrades

    @since:swdb-web
    Scenario: A second replacement on another character waits for the next round
      Given Player 1 has Leia Organa (AW 28) and Han Solo (AW 46)
      And Survival Gear (AW 34) is attached to Leia Organa
      And Jetpack (AW 66) is attached to Han Solo
      And Player 1 holds DH-17 Blaster Pistol (AW 54) and Datapad (AW 62)
      When Player 1 plays DH-17 Blaster Pistol on Leia Organa, replacing Survival Gear
      And Player 2 passes
      Then Player 1 cannot play Datapad on Han Solo, replacing Jetpack
      When Player 1 passes
      And Player 1 plays Datapad on Han Solo, replacing Jetpack
      Then it is round 2
      And Datapad is attached to Han Solo

    Scenario: Both players replace in the same round
      Given Player 1 has Leia Organa (AW 28)
      And Survival Gear (AW 34) is attached to Leia Organa
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      And Player 2 has Bala-Tik (AW 19)
      And Jetpack (AW 66) is attached to Bala-Tik
      And Player 2 holds Datapad (AW 62)
      When Player 1 plays DH-17 Blaster Pistol on Leia Organa, replacing Survival Gear
      And Player 2 plays Datapad on Bala-Tik, replacing Jetpack
      Then Datapad is attached to Bala-Tik

    @only:ffg-launch
    Scenario: At launch a player replaces twice in one round
      Given Player 1 has Leia Organa (AW 28) and Han Solo (AW 46)
      And Survival Gear (AW 34) is attached to Leia Organa
      And Jetpack (AW 66) is attached to Han Solo
      And Player 1 holds DH-17 Blaster Pistol (AW 54) and Datapad (AW 62)
      When Player 1 plays DH-17 Blaster Pistol on Leia Organa, replacing Survival Gear
      And Player 2 passes
      And Player 1 plays Datapad on Han Solo, replacing Jetpack
      Then it is round 1
      And Datapad is attached to Han Solo

  @id:upgrades.replaced-leaves-on-entry
  Rule: The old upgrade is still attached while you pay for the new one
    It is discarded only as its replacement enters play. So [[AW 36]], whose weapons are
    cheaper while he has no upgrade, cannot add that discount to a replacement. In arh-1.07
    only the clarification on that card still says so.

    Source: ffg-1.7, Part 5, Play a Card from Hand; arh-1.07, Card clarifications, Padawan

    Scenario: A Padawan who replaces his only upgrade gets just the one discount
      Given Player 1 has Padawan (AW 36)
      And Survival Gear (AW 34) is attached to Padawan
      And Player 1 holds Lightsaber (AW 59)
      And Player 1 has 3 resources
      When Player 1 plays Lightsaber on Padawan, replacing Survival Gear
      Then Player 1 has 2 resources

    Scenario: A Padawan with no upgrade gets his own discount
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Lightsaber (AW 59)
      And Player 1 has 3 resources
      When Player 1 plays Lightsaber on Padawan
      Then Player 1 has 1 resource

  @id:upgrades.limit-three
  Rule: A fourth upgrade may be played, and then one of the four is discarded
    Three is the most that a card can keep, with or without dice. Its controller picks which
    to lose, and may pick the newcomer. Part 5 of the launch rules seems to forbid the play,
    but we follow their Part 1, which agrees with the later editions.

    Rule in ffg-launch: the same

    @since:swdb-web
    Scenario: A fourth upgrade pushes out the one its controller picks
      Given Player 1 has Leia Organa (AW 28)
      And Survival Gear (AW 34), Datapad (AW 62) and Hunker Down (AW 164) are attached to Leia Organa
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      And Player 1 has 1 resource
      When Player 1 plays DH-17 Blaster Pistol on Leia Organa
      And Player 1 chooses Datapad for the limit
      Then Survival Gear, Hunker Down and DH-17 Blaster Pistol are attached to Leia Organa
      And Datapad is in Player 1's discard pile

    @since:swdb-web
    Scenario: The new upgrade may be the one to go
      Given Player 1 has Leia Organa (AW 28)
      And Survival Gear (AW 34), Datapad (AW 62) and Hunker Down (AW 164) are attached to Leia Organa
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      And Player 1 has 1 resource
      When Player 1 plays DH-17 Blaster Pistol on Leia Organa
      And Player 1 chooses DH-17 Blaster Pistol for the limit
      Then Survival Gear, Datapad and Hunker Down are attached to Leia Organa
      And DH-17 Blaster Pistol is in Player 1's discard pile

    @only:ffg-launch @house
    Scenario: At launch too, a fourth upgrade is played and one is given up
      Given Player 1 has Leia Organa (AW 28)
      And Survival Gear (AW 34), Datapad (AW 62) and Hunker Down (AW 164) are attached to Leia Organa
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      And Player 1 has 1 resource
      When Player 1 plays DH-17 Blaster Pistol on Leia Organa
      And Player 1 chooses Hunker Down for the limit
      Then DH-17 Blaster Pistol is attached to Leia Organa
      And Hunker Down is in Player 1's discard pile

  @id:upgrades.limit-discard-no-discount
  Rule: Discarding for the limit is not replacing
    You have already paid full price by then. In return it does not use up your
    [[upgrades.replace-once-per-round|one replacement]] for the round, and you can still do
    it after that is spent.

    Rule in ffg-launch:
    You have already paid full price by then, so the discarded upgrade takes nothing off the
    cost.

    Source: ffg-1.7, Part 1, Upgrades

    Scenario: A fourth upgrade costs full price and leaves the replacement unspent
      Given Player 1 has Leia Organa (AW 28)
      And Survival Gear (AW 34), Jetpack (AW 66) and Hunker Down (AW 164) are attached to Leia Organa
      And Player 1 holds IQA-11 Blaster Rifle (AW 55) and Datapad (AW 62)
      And Player 1 has 3 resources
      When Player 1 plays IQA-11 Blaster Rifle on Leia Organa
      And Player 1 chooses Survival Gear for the limit
      Then Player 1 has 0 resources
      When Player 2 passes
      And Player 1 plays Datapad on Leia Organa, replacing Jetpack
      Then Datapad is attached to Leia Organa

    Scenario: A fourth upgrade can still be played once the replacement is spent
      Given Player 1 has Leia Organa (AW 28)
      And Survival Gear (AW 34), Jetpack (AW 66) and Hunker Down (AW 164) are attached to Leia Organa
      And Player 1 holds DH-17 Blaster Pistol (AW 54) and Datapad (AW 62)
      And Player 1 has 1 resource
      When Player 1 plays Datapad on Leia Organa, replacing Jetpack
      And Player 2 passes
      And Player 1 plays DH-17 Blaster Pistol on Leia Organa
      And Player 1 chooses Survival Gear for the limit
      Then Hunker Down, Datapad and DH-17 Blaster Pistol are attached to Leia Organa
      And Player 1 has 0 resources
