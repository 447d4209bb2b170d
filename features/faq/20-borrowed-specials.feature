Feature: Borrowed specials and abilities
  Some cards use a special or a Claim ability that belongs to another card, which may be an
  opponent's or out of play. These answers say how much of the ability comes along.

  Source: arh-1.07, FAQ; ffg-1.7, FAQ

  @id:faq.crime-lord-via-ace-in-the-hole
  Rule: Does Crime Lord's special work on a die rolled in by Ace in the Hole?
    Yes. The special of [[AW 23]] is [[inherent.work-without-card|inherent to its die]], so it
    works although [[AW 92]] has put the card in the discard pile. It still costs 5 resources.

    Scenario: A discarded Crime Lord defeats a character
      Given Player 1 has Tusken Raider (AW 22)
      And Player 1 holds Ace in the Hole (AW 92) and Crime Lord (AW 23)
      And Player 1 has 5 resources
      And Player 2 has Hired Gun (AW 47) and Rebel Trooper (AW 30)
      When Player 1 plays Ace in the Hole, choosing Crime Lord
      And the Crime Lord die rolls special
      And Player 2 passes
      And Player 1 resolves the Crime Lord die, choosing Rebel Trooper
      Then Crime Lord is in Player 1's discard pile
      And Player 1 has 0 resources
      When Player 2 passes
      And Player 1 passes
      Then Rebel Trooper is defeated

  @id:faq.rebel-war-room-with-crime-lord
  Rule: Does Rebel War Room waive the 5 resources for Crime Lord?
    No. [[AW 171]] waives only a [[die-costs.pay-resources|cost printed on the die's side]]. The
    5 resources are part of the special ability of [[AW 23]], and are spent as usual.

    Scenario: The special still takes 5 resources
      Given the battlefield is Rebel War Room (AW 171)
      And Player 1 has Tusken Raider (AW 22)
      And Crime Lord (AW 23) is attached to Tusken Raider
      And the Crime Lord die shows special
      And Player 1 has 5 resources
      And Player 2 has Hired Gun (AW 47)
      When Player 1 claims the battlefield, choosing the Crime Lord die
      And Player 1 chooses Hired Gun for Crime Lord
      Then Player 1 has 0 resources

    Scenario: The cost on the disrupt side is waived
      Given the battlefield is Rebel War Room (AW 171)
      And Player 1 has Tusken Raider (AW 22)
      And Crime Lord (AW 23) is attached to Tusken Raider
      And the Crime Lord die shows 3 disrupt costing 1
      And Player 1 has 5 resources
      And Player 2 has 3 resources
      When Player 1 claims the battlefield, choosing the Crime Lord die
      Then Player 1 has 5 resources
      And Player 2 has 0 resources

  @id:faq.poe-with-black-one
  Rule: Does Black One's die join the pool when Poe Dameron uses its special?
    No. [[AW 29]] resolves a side of the discarded card without rolling its die, so [[AW 32]]
    deals its 1 damage and has [[dice-pool.manipulable|no die in the pool to reroll]].

    Scenario: Through Poe, the damage is dealt and nothing is rolled
      Given Player 1 has Poe Dameron (AW 29)
      And the Poe Dameron die shows special
      And Player 1 holds Black One (AW 32)
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the Poe Dameron die, choosing Black One, then special
      And Player 1 chooses Hired Gun for Black One
      Then Hired Gun has 1 damage
      And Player 1's pool is empty

    Scenario: From the pool, the die is rerolled and stays
      Given Player 1 has Poe Dameron (AW 29) and Black One (AW 32)
      And the Black One die shows special
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the Black One die on Hired Gun
      And the Black One die rolls 3 ranged
      Then Hired Gun has 1 damage
      And the Black One die shows 3 ranged

  @id:faq.cunning-with-opposing-grenades
  Rule: Can Cunning set off an opponent's Thermal Detonator or Infantry Grenades?
    Yes. [[AW 65]] uses the special as if the card were yours, so [[AW 67]] or [[AW 17]] hits
    your opponent's characters. The weapon is then discarded, to
    [[out-of-play.owner-only|its owner's pile]].

    Scenario: The detonator goes off in its owner's hands
      Given Player 1 has Hired Gun (AW 47)
      And Cunning (AW 65) is attached to Hired Gun
      And the Cunning die shows special
      And Player 2 has Tusken Raider (AW 22) and First Order Stormtrooper (AW 2)
      And Thermal Detonator (AW 67) is attached to Tusken Raider
      When Player 1 resolves the Cunning die, choosing Thermal Detonator
      Then Tusken Raider has 3 damage
      And First Order Stormtrooper has 3 damage
      And Hired Gun has 0 damage
      And Thermal Detonator is in Player 2's discard pile
      And Cunning is attached to Hired Gun

    Scenario: So do the grenades
      Given Player 1 has Hired Gun (AW 47)
      And Cunning (AW 65) is attached to Hired Gun
      And the Cunning die shows special
      And Player 2 has First Order Stormtrooper (AW 2)
      And Infantry Grenades (AW 17) is attached to First Order Stormtrooper
      When Player 1 resolves the Cunning die, choosing Infantry Grenades
      Then First Order Stormtrooper has 2 damage
      And Infantry Grenades is in Player 2's discard pile

  @id:faq.cunning-with-opposing-sith-holocron
  Rule: Can Cunning swap an opponent's Sith Holocron for a card in my hand?
    No. [[AW 65]] may pick their [[AW 16]], but the switch would put
    [[out-of-play.owner-only|their card in your hand]], so nothing happens at all.

    Scenario: The opponent's Holocron stays where it is
      Given Player 1 has Tusken Raider (AW 22)
      And Cunning (AW 65) is attached to Tusken Raider
      And the Cunning die shows special
      And Player 1 holds Force Choke (AW 13)
      And Player 2 has Nightsister (AW 12)
      And Sith Holocron (AW 16) is attached to Nightsister
      When Player 1 resolves the Cunning die, choosing Sith Holocron
      Then Sith Holocron is attached to Nightsister
      And Player 1 holds only Force Choke

    Scenario: Your own Holocron is switched
      Given Player 1 has Tusken Raider (AW 22) and Nightsister (AW 12)
      And Cunning (AW 65) is attached to Tusken Raider
      And the Cunning die shows special
      And Player 1 holds Force Choke (AW 13)
      And Sith Holocron (AW 16) is attached to Nightsister
      When Player 1 resolves the Cunning die, choosing Sith Holocron
      Then Force Choke is attached to Nightsister
      And Player 1 holds only Sith Holocron

  @id:faq.cunning-with-opposing-black-one
  Rule: What does Cunning do with an opponent's Black One?
    You deal the 1 damage, and no die is rerolled. [[AW 65]] borrows the special of [[AW 32]],
    whose reroll [[replacement.original-never-happens|replaces]] the Black One die leaving your
    pool. That never happens, and the Cunning die does not stand in for it.

    Scenario: The damage is dealt and both dice behave as usual
      Given Player 1 has Tusken Raider (AW 22)
      And Cunning (AW 65) is attached to Tusken Raider
      And the Cunning die shows special
      And Player 2 has Hired Gun (AW 47) and Black One (AW 32)
      And the Black One die shows 3 ranged
      When Player 1 resolves the Cunning die, choosing Black One
      And Player 1 chooses Hired Gun for Black One
      Then Hired Gun has 1 damage
      And the Cunning die is on its card
      And the Black One die shows 3 ranged

  @id:faq.sith-holocron-onto-royal-guard
  Rule: Can Sith Holocron switch a Blue ability onto a Royal Guard?
    Yes. [[AW 16]] switches the upgrade in and does not play it. [[SoR 12]]
    [[negative-effects.cannot-wins|forbids]] only playing Blue abilities on him.

    Scenario: Force Choke cannot be played on the Guard but can be switched in
      Given Player 1 has Royal Guard (SoR 12)
      And Sith Holocron (AW 16) is attached to Royal Guard
      And the Sith Holocron die shows special
      And Player 1 holds Force Choke (AW 13)
      And Player 1 has 2 resources
      Then Player 1 cannot play Force Choke on Royal Guard
      When Player 1 resolves the Sith Holocron die, choosing Force Choke
      And Player 1 declines Sith Holocron
      Then Force Choke is attached to Royal Guard
      And Player 1 holds only Sith Holocron

  @id:faq.ascension-gun-with-main-plaza
  Rule: Can Ascension Gun move damage to or from a set-aside Main Plaza?
    Yes, either way. [[SoR 59]] uses the Claim ability of [[EaW 157]] where it lies, and the
    damage stays on the battlefield although it is [[set-aside.defeated-and-unused|out of play]].

    Scenario: Damage is parked on the Plaza and later sent across
      Given Player 1 has Death Trooper (SoR 1)
      And 2 copies of Ascension Gun (SoR 59) are attached to Death Trooper
      And the first Ascension Gun die shows special
      And the second Ascension Gun die shows special
      And Death Trooper has 1 damage
      And Player 1 brings Main Plaza (EaW 157)
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the first Ascension Gun die, choosing Main Plaza
      And Player 1 chooses the first option (move damage here), then Death Trooper for Main Plaza
      Then Main Plaza has 1 damage
      And Death Trooper has 0 damage
      When Player 2 passes
      And Player 1 resolves the second Ascension Gun die, choosing Main Plaza
      And Player 1 chooses the second option (move damage away), then Hired Gun for Main Plaza
      Then Main Plaza has 0 damage
      And Hired Gun has 1 damage
