Feature: Clarifications: Resurgence
  Rulings on single cards of this set: a location that holds an ability, what counts as
  a reveal or a card effect, and vehicles docked with Home One.

  Source: arh-1.07, Card clarifications

  @id:ruling.vergence-res90.character-for-playing
  Rule: Vergence is a character while a Blue ability is played on it or moved
    [[RES 90]] is a [[play-card.choose-host|legal host]] for a Blue ability however that is
    played or moved, and meets "Blue character only". So [[UH 89]] can use it as its other
    character. For any other upgrade, Vergence is
    [[upgrades.attach-to-own-character|not a character]].

    Source: arh-1.07, Card clarifications, Vergence

    Scenario: Grow Beyond plays Force Throw onto Vergence
      Given Player 1 has Luke Skywalker (AW 35) and Vergence (RES 90)
      And Force Throw (AW 57) is in Player 1's discard pile
      And Player 1 holds Grow Beyond (UH 89)
      And Player 1 has 2 resources
      When Player 1 plays Grow Beyond, choosing Luke Skywalker, then Force Throw, then Vergence
      Then Force Throw is attached to Vergence
      And Player 1 has 0 resources

    Scenario: Xanadu Blood moves Force Throw to it as to another character
      Given Player 1 has Darth Vader (AW 10), Vergence (RES 90) and Xanadu Blood (HS 35)
      And Force Throw (AW 57) is attached to Darth Vader
      And the Xanadu Blood die shows blank
      When Player 1 takes the power action on Xanadu Blood, choosing Force Throw, then Vergence
      Then Force Throw is attached to Vergence

    Scenario: A Blue weapon cannot be played on it
      Given Player 1 has Luke Skywalker (AW 35) and Vergence (RES 90)
      And Player 1 holds Lightsaber (AW 59)
      And Player 1 has 3 resources
      Then Player 1 cannot play Lightsaber on Vergence
      When Player 1 plays Lightsaber on Luke Skywalker
      Then Lightsaber is attached to Luke Skywalker

  @id:ruling.vergence-res90.absorb-energy-inert
  Rule: Absorb Energy's ability does nothing on Vergence
    Once the upgrade is attached, [[RES 90]] is just a support. [[DoP 88]] rolls with it, but
    has no attached character to meet its [[triggered.condition|trigger condition]].

    Source: arh-1.07, Card clarifications, Vergence

    Scenario: On Vergence the die rolls but does not answer damage
      Given Player 1 has Luke Skywalker (AW 35) and Vergence (RES 90)
      And Player 1 holds Absorb Energy (DoP 88)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      When Player 1 plays Absorb Energy on Vergence
      And Player 2 passes
      And Player 1 activates Vergence
      And the Absorb Energy die rolls 1 ranged
      And Player 2 resolves the Darth Vader die on Luke Skywalker
      Then the Absorb Energy die shows 1 ranged
      And Darth Vader has 0 damage

    Scenario: On Luke it strikes back
      Given Player 1 has Luke Skywalker (AW 35)
      And Absorb Energy (DoP 88) is attached to Luke Skywalker
      And the Absorb Energy die shows 1 ranged
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      When Player 2 resolves the Darth Vader die on Luke Skywalker
      And Player 1 uses Absorb Energy
      And Player 1 chooses Darth Vader for the Absorb Energy die
      Then Darth Vader has 2 damage

  @id:ruling.vergence-res90.jarkai-inert
  Rule: Jar'Kai does not raise Vergence's upgrade limit
    [[RES 90]] holds one upgrade. [[RM 77]] raises the [[upgrades.limit-three|limit]] of an attached
    character, and a support is not one.

    Source: arh-1.07, Card clarifications, Vergence

    Scenario: A second ability on Vergence forces a discard
      Given Player 1 has Luke Skywalker (AW 35) and Vergence (RES 90)
      And Jar'Kai (RM 77) is attached to Vergence
      And Player 1 holds Force Throw (AW 57)
      And Player 1 has 3 resources
      When Player 1 plays Force Throw on Vergence
      And Player 1 chooses Jar'Kai for the limit
      Then Force Throw is attached to Vergence
      And Jar'Kai is in Player 1's discard pile

    Scenario: On Luke it makes room for a fourth upgrade
      Given Player 1 has Luke Skywalker (AW 35)
      And Jar'Kai (RM 77), Survival Gear (AW 34) and DH-17 Blaster Pistol (AW 54) are attached to Luke Skywalker
      And Player 1 holds Force Throw (AW 57)
      And Player 1 has 3 resources
      When Player 1 plays Force Throw on Luke Skywalker
      Then Jar'Kai, Survival Gear, DH-17 Blaster Pistol and Force Throw are attached to Luke Skywalker

  @id:ruling.isb-central-office-res25.own-hand-counts
  Rule: Revealing a card from your own hand triggers ISB Central Office
    "A player's hand" on [[RES 25]] includes yours. Any card effect that makes you
    [[reveal.shown-to-all|reveal]] from it will do.

    Source: arh-1.07, Card clarifications, ISB Central Office

    Scenario: The card shown for Trick calls in an agent
      Given Player 1 has Jango Fett (AW 21) and ISB Central Office (RES 25)
      And Player 1 brings an ISB Agent (FA 14) die
      And Player 1 holds Trick (UH 38) and Dodge (AW 155)
      And Player 2 has Han Solo (AW 46)
      When Player 1 plays Trick, choosing Dodge
      And Player 1 uses ISB Central Office
      Then the ISB Agent die is in Player 1's pool
      And Han Solo has 1 damage

  @id:ruling.isb-central-office-res25.discard-is-not-hand-reveal
  Rule: Discarding a card does not trigger ISB Central Office
    A discarded card is first seen in the [[discard-pile.open|discard pile]], when it has already
    left the hand or deck. [[RES 25]] needs a card revealed while it is still there.

    Source: arh-1.07, Card clarifications, ISB Central Office

    Scenario: A discard is ignored and a Detect is not
      Given Player 1 has Tseebo (RM 16), Rey (AW 38) and ISB Central Office (RES 25)
      And Player 1 brings an ISB Agent (FA 14) die
      And the Rey die shows 1 discard
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 resolves the Rey die
      And Dodge is picked at random
      Then Player 1 can see Dodge
      And ISB Central Office is ready
      When Player 2 passes
      And Player 1 activates Tseebo
      And Player 1 uses ISB Central Office
      Then the ISB Agent die is in Player 1's pool

  @id:ruling.nemiks-manifesto-res84.triggers-on-itself
  Rule: Nemik's Manifesto triggers on its own play
    [[RES 84]] is a hero card, and is in play by the time that
    [[after-abilities.follow-trigger|after abilities]] trigger. The ability has no "may", so it
    exhausts at once, even with nothing to heal.

    Source: arh-1.07, Card clarifications, Nemik's Manifesto

    Scenario: It heals as it arrives
      Given Player 1 has Han Solo (AW 46)
      And Han Solo has 2 damage
      And Player 1 holds Nemik's Manifesto (RES 84)
      And Player 1 has 1 resource
      When Player 1 plays Nemik's Manifesto on Han Solo
      And Player 1 chooses Han Solo for Nemik's Manifesto
      Then Han Solo has 1 damage
      And Nemik's Manifesto is exhausted

    Scenario: It exhausts though nobody is hurt
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Nemik's Manifesto (RES 84)
      And Player 1 has 1 resource
      When Player 1 plays Nemik's Manifesto on Han Solo
      And Player 1 chooses Han Solo for Nemik's Manifesto
      Then Nemik's Manifesto is exhausted

  @id:ruling.crosshair-res14.die-effect-not-card-effect
  Rule: Cards that Crosshair picks are discarded by the die, not by a card effect
    [[RES 14]] only changes which cards the [[discard-symbol.random-cards|discard symbol]] takes.
    [[UH 25]], which waits for a discard by a card effect, gets nothing.

    Source: arh-1.07, Card clarifications, Crosshair

    Scenario: Crucial Intel ignores Crosshair and counts Vader
      Given Player 1 has Crosshair (RES 14), Darth Vader (AW 10) and Crucial Intel (UH 25)
      And the Crosshair die shows 1 discard
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 resolves the Crosshair die
      And Player 1 uses Crosshair, choosing Dodge
      Then Dodge is in Player 2's discard pile
      And Crucial Intel has 0 resources
      When Player 2 passes
      And Player 1 activates Darth Vader
      And Player 1 uses Darth Vader
      Then Crucial Intel has 1 resource

  @id:ruling.palpatine-res18.reduced-cost-used
  Rule: Palpatine turns a die to the reduced cost of the card he played
    After a discount, the rest of the power action on [[RES 18]] uses the new cost, and
    cannot [[turn-die.must-change-side|turn a die]] to the printed one. This is an exception: a
    decrease [[decreases.temporary|normally ends]] once the card is paid for.

    Source: arh-1.07, Card clarifications, Palpatine

    Scenario: A Lightsaber discounted to 2 turns the die to a 2
      Given Player 1 has Palpatine (RES 18), Darth Vader (AW 10) and It Binds All Things (AW 150)
      And the Darth Vader die shows blank
      And Player 1 holds Lightsaber (AW 59)
      And Player 1 has 2 resources
      When Player 1 takes the power action on Palpatine, choosing Lightsaber, then Darth Vader, then the Darth Vader die, then 2 melee
      And Player 1 uses It Binds All Things
      Then the Darth Vader die shows 2 melee
      But Player 1 could not have chosen Lightsaber, then Darth Vader, then the Darth Vader die, then 3 melee for Palpatine

  @id:ruling.palpatine-res18.renew-cost-used
  Rule: Palpatine can play a Renew card, and uses its Renew cost
    "Play a card" on [[RES 18]] names no area, so it [[renew.any-chance-to-play|allows Renew]].
    The [[renew.counts-as-cost|Renew cost]] is then the only value that the die can be
    [[turn-die.must-change-side|turned]] to.

    Source: arh-1.07, Card clarifications, Palpatine

    Scenario: Fear Nothing, renewed for 1, turns the die to a 1
      Given Player 1 has Palpatine (RES 18) and Darth Vader (AW 10)
      And the Darth Vader die shows 2 disrupt
      And Fear Nothing (UH 53) is in Player 1's discard pile
      And Player 1 has 1 resource
      When Player 1 takes the power action on Palpatine, choosing Fear Nothing, then the Darth Vader die, then 1 resource
      And Player 1 chooses Darth Vader for Fear Nothing
      Then the Darth Vader die shows 1 resource
      And Fear Nothing is set aside
      But Player 1 could not have chosen Fear Nothing, then the Darth Vader die, then blank for Palpatine

  @id:ruling.home-one-res65.attached-x-wing-counts
  Rule: An X-Wing docked with Home One still counts toward X
    [[RES 65]] makes the [[AtG 86]] an upgrade, but "copies of this support" goes
    [[self-reference.copies-any-type|by title]]. One docked and two flying make X equal 3 on all
    three dice.

    Source: arh-1.07, Card clarifications, Home One

    Scenario: A docked die and a flying die are each worth 3
      Given Player 1 has Home One (RES 65) and 3 copies of X-Wing (AtG 86)
      And the second X-Wing die shows X ranged
      When Player 1 takes the first power action on Home One, choosing the first X-Wing
      And Player 2 passes
      And Player 1 activates Home One
      And the first X-Wing die rolls X ranged
      Then the first X-Wing is an upgrade
      And the first X-Wing die has a value of 3
      And the second X-Wing die has a value of 3

  @id:ruling.home-one-res65.z-95-taken-as-upgrade
  Rule: A Z-95 docked with Home One can still be taken
    Docking with [[RES 65]] does not switch off the action on [[UH 113]]. The taker gets it as
    an upgrade, and [[controller.taken-upgrade-moves|must attach it]] to a support of their
    own, which need not be a vehicle.

    Source: arh-1.07, Card clarifications, Home One

    Scenario: The opponent attaches the Z-95 to a support that is no vehicle
      Given Player 1 has Home One (RES 65) and Z-95 (UH 113)
      And Player 2 has Underworld Connections (AW 101)
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 takes the first power action on Home One
      And Player 2 takes the action on Z-95
      Then Z-95 is attached to Underworld Connections
      And Player 2 controls Z-95
      And Player 2 holds 0 cards
