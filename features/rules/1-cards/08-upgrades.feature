Feature: Upgrades
  An upgrade is a weapon, a piece of equipment or a talent, attached to one of your
  characters. Most bring a die, which is rolled along with that character's own. The card
  that carries an upgrade is called its host in this book.

  Source: arh-1.07, Part 1, Upgrades

  @id:upgrades.attach-to-own-character
  Rule: An upgrade goes on one of your own characters
    You [[play-card.choose-host|choose the host]] as you play it, ready or exhausted. It
    cannot go on an opponent's character, or on a support unless it has
    [[modify.eligible-host|Modify]].

    Scenario: A pistol goes on an exhausted friend but not on an enemy or a vehicle
      Given Player 1 has Leia Organa (AW 28) and Black One (AW 32)
      And Leia Organa is exhausted
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      Then Player 1 cannot play DH-17 Blaster Pistol on First Order Stormtrooper
      And Player 1 cannot play DH-17 Blaster Pistol on Black One
      When Player 1 plays DH-17 Blaster Pistol on Leia Organa
      Then DH-17 Blaster Pistol is attached to Leia Organa

  @id:upgrades.color-need-not-match
  Rule: An upgrade and its host may be different colors
    Color is checked when you [[deckbuilding.color|build the deck]], not when you attach.
    Only a printed restriction such as
    [[play-restrictions.color-character|"Blue character only"]] ties an upgrade to a color.

    Scenario: Red Leia can take a Blue Lightsaber but not a Blue-only ability
      Given Player 1 has Leia Organa (AW 28) and Padawan (AW 36)
      And Player 1 holds Lightsaber (AW 59) and Force Throw (AW 57)
      And Player 1 has 3 resources
      Then Player 1 cannot play Force Throw on Leia Organa
      When Player 1 plays Lightsaber on Leia Organa
      Then Lightsaber is attached to Leia Organa

  @id:upgrades.die-on-card
  Rule: A new upgrade's die waits on the card
    Take it from your set-aside zone and do not roll it, even if the host's other dice are
    in the pool. Played on a character that has already activated, it will usually sit idle
    until next round.

    Scenario: The pistol's die misses an activation that has already happened
      Given Player 1 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper is exhausted
      And the First Order Stormtrooper die shows 1 ranged
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      And Player 1 has 1 resource
      Then the DH-17 Blaster Pistol die is set aside
      When Player 1 plays DH-17 Blaster Pistol on First Order Stormtrooper
      Then the DH-17 Blaster Pistol die is on its card
      And Player 1's pool has 1 die

  @id:upgrades.roll-with-host
  Rule: An upgrade's die is rolled whenever its host activates
    The upgrade is never activated itself, so it does not matter whether it is ready.
    Exhausting an upgrade does not switch off its die.

    Scenario: An exhausted upgrade rolls with its own host only
      Given Player 1 has Leia Organa (AW 28) and Han Solo (AW 46)
      And Survival Gear (AW 34) is attached to Leia Organa
      And DH-17 Blaster Pistol (AW 54) is attached to Han Solo
      And Survival Gear is exhausted
      When Player 1 activates Leia Organa
      And the Survival Gear die rolls 2 shield
      Then the Survival Gear die shows 2 shield
      And the DH-17 Blaster Pistol die is on its card

  @id:upgrades.do-not-exhaust-with-host
  Rule: Upgrades stay ready when their host exhausts
    Turn only the character sideways. An upgrade that says "exhaust this upgrade" can still
    be used after its host has activated.

    Scenario: Hunker Down is used after its host has activated
      Given Player 1 has Han Solo (AW 46)
      And Hunker Down (AW 164) is attached to Han Solo
      When Player 1 activates Han Solo
      Then Han Solo is exhausted
      And Hunker Down is ready
      When Player 2 passes
      And Player 1 takes the action on Hunker Down
      Then Han Solo has 1 shield

  @id:upgrades.stay-until-host-leaves
  Rule: An upgrade lasts as long as its host, unless it is discarded first
    Resolving its die does not spend it, and it carries over from round to round. When the
    host is defeated, the upgrade [[defeated.upgrades-discarded|is discarded]] unless
    [[redeploy.move-on-defeat|Redeploy]] saves it.

    Scenario: A pistol survives being fired and the end of the round
      Given Player 1 has Leia Organa (AW 28)
      And DH-17 Blaster Pistol (AW 54) is attached to Leia Organa
      And the DH-17 Blaster Pistol die shows 1 ranged
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the DH-17 Blaster Pistol die on First Order Stormtrooper
      And Player 2 passes
      And Player 1 passes
      Then it is round 2
      And DH-17 Blaster Pistol is attached to Leia Organa

    Scenario: A pistol does not survive its bearer
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Padawan (AW 36) and Leia Organa (AW 28)
      And DH-17 Blaster Pistol (AW 54) is attached to Padawan
      And Padawan has 5 damage
      When Player 1 resolves the First Order Stormtrooper die on Padawan
      Then DH-17 Blaster Pistol is in Player 2's discard pile

  @id:upgrades.any-mix-of-subtypes
  Rule: There are no slots for weapons, equipment or abilities
    A character can carry three weapons and roll all three. Only a printed
    [[limits.per-character|"Limit 1"]] restricts a subtype.

    Scenario: A stormtrooper picks up a third weapon
      Given Player 1 has First Order Stormtrooper (AW 2)
      And F-11D Rifle (AW 8) and IQA-11 Blaster Rifle (AW 55) are attached to First Order Stormtrooper
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      And Player 1 has 1 resource
      When Player 1 plays DH-17 Blaster Pistol on First Order Stormtrooper
      Then F-11D Rifle, IQA-11 Blaster Rifle and DH-17 Blaster Pistol are attached to First Order Stormtrooper

  @id:upgrades.duplicate-non-unique
  Rule: A character may carry two of the same upgrade
    Each copy has its own die and counts toward the limit of three. The exception is a
    [[uniqueness.one-in-play|unique]] upgrade.

    Scenario: Two identical pistols roll a die each
      Given Player 1 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      And Player 1 has 1 resource
      When Player 1 plays the second DH-17 Blaster Pistol on First Order Stormtrooper
      And Player 2 passes
      And Player 1 activates First Order Stormtrooper
      Then Player 1's pool has 3 dice

  @id:upgrades.elite @since:arh-1.07
  Rule: An elite upgrade has a second die
    The die is [[elite.needs-spare-die|a spare]] from its controller's set-aside zone. Both
    roll with the host, which does not become elite itself. If the upgrade stops being
    elite, its controller picks which die to set aside, as [[EX 11]] shows.

    Scenario: Sabine's Westar is made elite and both its dice roll with her
      Given Player 1 has Sabine Wren (EaW 40)
      And Player 1 holds Sabine's Westar (SA 81)
      And Player 1 brings a Sabine's Westar (SA 81) die
      And Player 1 has 3 resources
      When Player 1 plays Sabine's Westar on Sabine Wren
      And Player 1 uses Sabine's Westar
      And Player 2 passes
      And Player 1 activates Sabine Wren
      Then Player 1's pool has 3 dice
      And Sabine's Westar is elite
      But Sabine Wren is non-elite

    Scenario: The Westar's controller picks the die that it loses
      Given Player 1 has Sabine Wren (EaW 40)
      And elite Sabine's Westar (SA 81) is attached to Sabine Wren
      And the first Sabine's Westar die shows blank
      And the second Sabine's Westar die shows 2 ranged
      And Player 2 holds Example Demotion (EX 11)
      When Player 2 plays Example Demotion, choosing Sabine's Westar
      And Player 1 chooses the first Sabine's Westar die for Example Demotion
      Then the first Sabine's Westar die is set aside
      And the second Sabine's Westar die shows 2 ranged
